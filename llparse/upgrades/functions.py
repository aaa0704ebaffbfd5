"""Older attributes whose upgrade depends on their function, or changes more than themselves."""

from __future__ import annotations

from collections.abc import Iterator

from llparse import ir
from llparse.ir.attrs.attributes import Attribute, clauses_value, merged
from llparse.spec import releases
from llparse.spec import upgrades as spec
from llparse.spec.checks import DENORMAL_MODES
from llparse.spec.conversion import DENORMAL_STRINGS
from llparse.spec.meanings import STRING_ATTRIBUTES
from llparse.upgrades.rewriter import Rewriter

_STRICT = Attribute("strictfp")
_UNSAFE_ATOMICS = "amdgpu-unsafe-fp-atomics"
_WRAPPING_CASTS = "strict-float-cast-overflow"


def upgrade_functions(rewriter: Rewriter) -> Iterator[object]:
    for function in list(rewriter.module.functions):
        strings = dict(function.attributes.strings)
        section = strings.get("implicit-section-name")
        if section is not None and rewriter.accepts(releases.PRINTS_IMPLICIT_SECTIONS):
            yield function
            rewriter.editor.set(function, section=section or None)
            rewriter.replace_string(function, "implicit-section-name")
        if rewriter.accepts(releases.PRINTS_FORMER_STRINGS):
            if "nooutline" in strings:
                yield function
                rewriter.replace_string(function, "nooutline", Attribute("nooutline"))
            yield from _upgrade_denormal_modes(rewriter, function, strings)
        has_atomics = _UNSAFE_ATOMICS in strings and not function.is_declaration
        if has_atomics and rewriter.accepts(spec.ATOMIC_ATTACHMENTS):
            yield function
            if strings[_UNSAFE_ATOMICS] == "true":
                _mark_unsafe_atomics(rewriter, function)
            rewriter.replace_string(function, _UNSAFE_ATOMICS)
        if strings.get(_WRAPPING_CASTS) == "false" and not rewriter.imitates_llvm:
            _saturate_casts(rewriter, function)


def _upgrade_denormal_modes(
    rewriter: Rewriter, function: ir.Function, strings: dict[str, str]
) -> Iterator[object]:
    modes = {
        label: mode
        for label, key in DENORMAL_STRINGS.items()
        if key in strings and (mode := _denormal_mode(strings[key]))
    }
    for label in modes:
        yield function
        new = Attribute("denormal_fpenv", clauses_value("denormal_fpenv", tuple(modes.items())))
        rewriter.replace_string(function, DENORMAL_STRINGS[label], new)


def _denormal_mode(text: str) -> tuple[str, ...]:
    """Return the words of `denormal_fpenv` for one such as "preserve-sign,ieee", if it is valid."""
    outputs, _, inputs = text.partition(",")
    if not {outputs, inputs}.issubset(DENORMAL_MODES):
        return ()
    return tuple((each or "ieee").replace("-", "") for each in (outputs, inputs or outputs))


def _mark_unsafe_atomics(rewriter: Rewriter, function: ir.Function) -> None:
    empty = ir.MDTuple()
    for atomic in function.instructions:
        if isinstance(atomic, ir.AtomicRMW) and atomic.operation.startswith("f"):
            for kind, misspelt in spec.UNSAFE_ATOMIC_ATTACHMENTS.items():
                atomic.attachments[misspelt if rewriter.imitates_llvm else kind] = empty


def _saturate_casts(rewriter: Rewriter, function: ir.Function) -> None:
    """Keep casts of floats that are out of range from being poison, as newer clangs do."""
    if STRING_ATTRIBUTES[_WRAPPING_CASTS].is_read(rewriter.target):
        return
    for cast in list(function.instructions):
        if isinstance(cast, ir.Cast) and cast.opcode in ("fptosi", "fptoui"):
            name, types = f"llvm.{cast.opcode}.sat", [cast.type, cast.value.type]
            rewriter.replace(cast, rewriter.before(cast).intrinsic(name, types, cast.value))
    rewriter.replace_string(function, _WRAPPING_CASTS)


def upgrade_strict_calls(rewriter: Rewriter) -> Iterator[object]:
    """Make `strictfp` on a call `nobuiltin`, which is all that it meant in a plain function."""
    if not rewriter.accepts(spec.NOBUILTIN_CALLS):
        return
    functions = rewriter.module.functions
    strict = {function for function in functions if _STRICT in function._attributes}
    # LLVM ignores the attributes that the declaration of an intrinsic is written with.
    callees = {function for function in strict if not function.intrinsic}
    for call in rewriter.calls():
        old = call._form.attributes
        if _STRICT in old or (callees and _callee(rewriter, call) in callees):
            new = merged((*(each for each in old if each != _STRICT), Attribute("nobuiltin")))
            is_constrained = (call.intrinsic or "").startswith("llvm.experimental.constrained.")
            if new != old and call.function not in strict and not is_constrained:
                yield call
                rewriter.editor.set_form(call, attributes=new)


def _callee(rewriter: Rewriter, call: ir.CallSite) -> ir.Value | None:
    return call.called_function if rewriter.accepts(spec.CAST_CALLEES) else call.callee
