"""Rewrite a module for another release of LLVM, in small steps over the model."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial

from llparse import ir
from llparse.conversion.atomics import convert_atomics
from llparse.conversion.attribute_types import imply_element_types
from llparse.conversion.attributes import convert_attributes
from llparse.conversion.constants import convert_constants
from llparse.conversion.conventions import keep_conventions
from llparse.conversion.coroutines import convert_coroutines
from llparse.conversion.debug_rules import meet_debug_rules
from llparse.conversion.debuginfo import convert_debug_info
from llparse.conversion.former_words import convert_former_words
from llparse.conversion.headers import convert_headers
from llparse.conversion.intrinsics import convert_intrinsics, settle_intrinsics
from llparse.conversion.kernels import convert_kernels
from llparse.conversion.layouts import refuse_moved_data, state_alignments
from llparse.conversion.leftovers import refuse_early_opaque_pointers, refuse_leftovers
from llparse.conversion.machines import convert_machines
from llparse.conversion.operations import convert_negations, convert_operations
from llparse.conversion.pointers import convert_types
from llparse.conversion.poison import convert_freezes, convert_poison, weaken_promises
from llparse.conversion.progress import keep_endless_code
from llparse.conversion.records import convert_records
from llparse.conversion.selection import make_buildable
from llparse.conversion.spellings import convert_spellings
from llparse.conversion.state import Conversion, how_to_allow
from llparse.conversion.unread import settle_unread_words
from llparse.conversion.upward import upgrade_calls, upgrade_module
from llparse.garbage import collection_paused
from llparse.ir.core.objects import words_in
from llparse.ir.core.releases import Releases
from llparse.ir.module import expect_module
from llparse.messages import ConvertError, Diagnostic
from llparse.transforms.strip import strip_debug_info
from llparse.upgrades.local_debug_info import relist_local_nodes
from llparse.verifier import check_model, check_program, in_order
from llparse.verifier.debuginfo import check_debug_info

_DEBUG_INFO = "debug-info"
_Step = Callable[[Conversion], None]
_STEPS: Sequence[_Step] = (
    refuse_early_opaque_pointers,
    refuse_moved_data,
    keep_conventions,
    state_alignments,
    convert_spellings,
    keep_endless_code,
    upgrade_module,
    convert_machines,
    convert_former_words,
    convert_headers,
    meet_debug_rules,
    convert_records,
    relist_local_nodes,
    convert_debug_info,
    convert_coroutines,
    weaken_promises,
    convert_intrinsics,
    convert_attributes,
    convert_operations,
    convert_atomics,
    make_buildable,
    convert_constants,
    convert_negations,
    convert_freezes,
    convert_types,
    upgrade_calls,
    settle_intrinsics,
    imply_element_types,
    convert_poison,
    convert_kernels,
    settle_unread_words,
)


def convert(
    module: ir.Module,
    *,
    llvm: int,
    infer_pointees: bool = False,
    like: ir.Module | None = None,
    allow_loss: Iterable[str] = (),
) -> list[Diagnostic]:
    """Make a module one for the release `llvm`, and return a warning for each kind of loss.

    Only hints are dropped. Anything else that the release lacks or ignores raises ConvertError, and
    the module then stays as it was. `allow_loss` lists words that may go all the same, as the
    error names them.

    Where opaque pointers become typed, they point to `i8`. With `infer_pointees` they point to what
    their uses show. Each function or variable that the module `like` also has takes its type there.
    """
    expect_module(module)._load()
    if Releases(llvm).named is None:
        raise TypeError("convert() needs a release as llvm=")
    steps, allowed = _steps(infer_pointees, like), words_in(allow_loss)
    with collection_paused(), module.transaction():
        try:
            return _convert(module, llvm, steps, allowed, accepts_invalid_debug_info=False)
        except _InvalidDebugInfoError as error:
            finding = error.finding
        # The module is as it was again. Was the debug info sound before the conversion?
        was_invalid = bool(check_model(module, check_debug_info))
        warnings = _convert(module, llvm, steps, allowed, accepts_invalid_debug_info=True)
        if was_invalid:
            return warnings
        if _DEBUG_INFO not in allowed:
            message = f"LLVM {llvm} would discard all debug info, since {finding.message}"
            message += f"; {how_to_allow(_DEBUG_INFO)}"
            refusal = replace(finding, severity="error", message=message, code="not-convertible")
            raise ConvertError([refusal])
        strip_debug_info(module)
    message = f"dropped all debug info: in LLVM {llvm}, {finding.message}"
    return [*warnings, replace(finding, message=message, code="lossy-conversion")]


def _steps(infer_pointees: bool, like: ir.Module | None) -> Sequence[_Step]:
    if not infer_pointees and like is None:
        return _STEPS
    from llparse.conversion.pointees import convert_pointees  # it is seldom needed

    if like is not None:
        expect_module(like)
    informed = partial(convert_pointees, infers=infer_pointees, like=like)
    return [informed if step is convert_types else step for step in _STEPS]


class _InvalidDebugInfoError(Exception):
    """The target would discard the module's debug info."""

    def __init__(self, finding: Diagnostic) -> None:
        self.finding = finding


def _convert(
    module: ir.Module,
    release: int,
    steps: Sequence[_Step],
    allowed: Collection[str],
    accepts_invalid_debug_info: bool,
) -> list[Diagnostic]:
    """No step has to foresee a refusal: the result is checked, and undone if it falls short."""
    with module.transaction():
        job = Conversion(module, release, allowed)
        for step in steps:
            job.editor.uses.forget()
            step(job)
        refuse_leftovers(job)
        if job.refusals:
            refusals = sorted(set(job.refusals), key=lambda each: (each.line, each.message))
            raise ConvertError(refusals)
        found = check_model(module, check_program)
        about_debug_info = check_model(module, partial(check_debug_info, consequence=""))
        everything = (*found, *about_debug_info, *module._written.notes)
        if errors := [each for each in everything if each.severity == "error"]:
            messages = (replace(e, message=f"in LLVM {release}, {e.message}") for e in errors)
            raise ConvertError(in_order(messages))
        if about_debug_info and not accepts_invalid_debug_info:
            raise _InvalidDebugInfoError(in_order(about_debug_info)[0])
    # What is left is a name under `llvm.` that no release knows.
    return [*job.warnings(), *found]
