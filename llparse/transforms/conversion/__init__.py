"""Rewrite a module for another release of LLVM, in small steps over the model."""

from __future__ import annotations

from llparse.analysis.verify import verify
from llparse.diagnostics import ConvertError, Diagnostic, ParseError
from llparse.ir.core.releases import Window
from llparse.ir.module import Module, expect_module
from llparse.memory import collection_paused
from llparse.transforms.cloning import reread
from llparse.transforms.conversion.attributes import convert_attributes
from llparse.transforms.conversion.constants import convert_constants
from llparse.transforms.conversion.debuginfo import convert_debug_info
from llparse.transforms.conversion.headers import convert_headers
from llparse.transforms.conversion.imports import convert_imports
from llparse.transforms.conversion.intrinsics import convert_intrinsics
from llparse.transforms.conversion.job import Job
from llparse.transforms.conversion.leftovers import refuse_leftovers
from llparse.transforms.conversion.operations import convert_operations
from llparse.transforms.conversion.pointers import convert_types
from llparse.transforms.conversion.records import convert_records
from llparse.transforms.conversion.spellings import convert_spellings
from llparse.transforms.strip import strip_debug_info

_STEPS = (
    convert_spellings,
    convert_headers,
    convert_records,
    convert_imports,
    convert_debug_info,
    convert_intrinsics,
    convert_attributes,
    convert_operations,
    convert_constants,
    convert_types,
)


def convert(module: Module, *, llvm: int) -> list[Diagnostic]:
    """Make a module one for the release `llvm`, and return a warning for each kind of loss.

    Only hints are ever dropped. Anything else that the release lacks raises ConvertError, and the
    module then stays as it was.
    """
    expect_module(module)._load()
    if Window(llvm).named is None:
        raise TypeError("convert() needs a release as llvm=")
    with collection_paused():
        strips = _rehearse(module, llvm)
        job = _run(module, llvm)
        if strips is not None:
            strip_debug_info(module)
    return job.warnings() + ([] if strips is None else [strips])


def _rehearse(module: Module, release: int) -> Diagnostic | None:
    """Convert a copy, so that no step has to foresee a refusal or undo its work.

    Return a warning if the release would discard debug info that is sound so far.
    """
    try:
        copy = reread(module)
    except ParseError as error:
        raise ConvertError(error.diagnostics) from None
    job = _run(copy, release)
    refuse_leftovers(job)
    if job.refusals:
        raise ConvertError(sorted(set(job.refusals), key=lambda each: (each.line, each.message)))
    copy._written.notes = [each for each in copy._written.notes if each.severity == "error"]
    copy._source.start = 0  # a byte-order mark is no matter of releases
    found = verify(copy, allow_unknown=True)
    if errors := [each for each in found if each.severity == "error"]:
        raise ConvertError(e._replace(message=f"in LLVM {release}, {e.message}") for e in errors)
    if found and not any("debug info" in each.message for each in verify(module)):
        reason = found[0].message.partition(";")[0]
        return found[0]._replace(message=f"dropped all debug info: in LLVM {release}, {reason}")
    return None


def _run(module: Module, release: int) -> Job:
    job = Job(module, release)
    for step in _STEPS:
        step(job)
        job.flush()
    module._window = Window(release)
    for function in module.functions:
        function._numbers = None
    return job
