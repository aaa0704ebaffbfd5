"""Whether the code of one function means the same under the attributes of another."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from llparse.ir.attrs.attributes import Attribute, Attributes, clauses_of, merged
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.semantics.intrinsics import intrinsics_by_nearness
from llparse.ir.semantics.meanings import in_force, meaning_of, spelling
from llparse.ir.typesystem.types import FloatType, Type, VectorType, types_within
from llparse.spec import moving as spec
from llparse.spec import targets
from llparse.spec.meanings.columns import Inlining
from llparse.spec.releases import NEWEST

_Words = Mapping[str, Attribute]


class Conflict(NamedTuple):
    word: str
    """The attribute at fault."""
    reason: str


def conflicts(source: Function, target: Function, header: Attributes) -> Iterator[Conflict]:
    """Say why the code of `source` cannot stand in `target` with the attributes `header`."""
    theirs, ours, label = in_force(source._attributes), in_force(header), target._label
    for name, attribute in theirs.items():
        row = meaning_of(attribute)
        is_needed = row is not None and row.inlining in (Inlining.EQUAL, Inlining.NEEDED)
        is_needed |= name.startswith("no-builtin-") and "no-builtins" not in ours
        if is_needed and ours.get(name) != attribute:
            yield Conflict(name, f"it has {spelling(attribute)}, which {label} lacks")
        elif name in spec.STACK_PROTECTORS and ours.keys().isdisjoint(spec.STACK_PROTECTORS):
            yield Conflict(name, f"it has {spelling(attribute)}, and {label} no stack protector")
    yield from _float_conflicts(source, theirs, ours, label)
    yield from _matrix_conflicts(theirs, ours, label)
    yield from _feature_conflicts(source, target, theirs, ours)


def merged_header(caller: Attributes, callee: Attributes) -> Attributes:
    """Return the attributes that a caller must have once it holds its callee's code."""
    theirs, ours = in_force(callee), in_force(caller)
    result = {each.name: each for each in caller}
    for name, attribute in (ours | theirs).items():
        row = meaning_of(attribute)
        rule = row and row.inlining
        if rule is Inlining.GAINED and name not in ours:
            result[name] = attribute
        elif rule is Inlining.KEPT_IF_BOTH and name not in theirs:
            del result[name]
        elif rule is Inlining.LARGEST:
            result[name] = max((side[name] for side in (ours, theirs) if name in side), key=_number)
        elif row and rule is Inlining.SMALLEST:
            default = Attribute(name, row.inert[0], is_string=True)
            result[name] = min(ours.get(name, default), theirs.get(name, default), key=_number)
    if own := [name for name in spec.STACK_PROTECTORS if name in ours]:
        strongest = Attribute([n for n in spec.STACK_PROTECTORS if n in ours or n in theirs][-1])
        result.update(dict.fromkeys(own, strongest))
    if spec.VECTOR_WIDTH in ours and _vector_width(theirs) > _vector_width(ours):
        if spec.VECTOR_WIDTH in theirs:
            result[spec.VECTOR_WIDTH] = theirs[spec.VECTOR_WIDTH]
        else:
            del result[spec.VECTOR_WIDTH]
    return merged(result.values())


def make_calls_strict(code: Iterable[Instruction]) -> None:
    """Mark each call `strictfp`, as those in a `strictfp` function must be."""
    for call in code:
        if isinstance(call, CallSite) and not call._is_debug_info:
            attributes = merged([*call._form.attributes, Attribute("strictfp")])
            call._home()._editor.set_form(call, attributes=attributes)


def _number(attribute: Attribute) -> int:
    return int(text) if (text := str(attribute.value)).isdecimal() else 0


def _vector_width(words: _Words) -> float:
    """A function that names no width may need any."""
    return _number(words[spec.VECTOR_WIDTH]) if spec.VECTOR_WIDTH in words else float("inf")


def _text(words: _Words, name: str) -> str:
    return str(words[name].value) if name in words else ""


# ---- Floating point


def _float_conflicts(
    source: Function, theirs: _Words, ours: _Words, label: str
) -> Iterator[Conflict]:
    if "strictfp" in theirs and "strictfp" not in ours:
        yield Conflict("strictfp", f"it is 'strictfp', and {label} is not")
    if "strictfp" in ours and "strictfp" not in theirs and any(map(_rounds, source.instructions)):
        yield Conflict("strictfp", f"it computes with floats, and {label} is 'strictfp'")
    pairs = zip(_denormal_modes(theirs), _denormal_modes(ours), strict=True)
    if any(needed not in (present, "dynamic") for needed, present in pairs):
        name = next(name for name in spec.FLOAT_MODES if theirs.get(name) != ours.get(name))
        yield Conflict(name, f"it needs another '{name}' than that of {label}")


def _rounds(instruction: Instruction) -> bool:
    """Tell if an instruction assumes the default floating-point environment."""
    name = instruction.intrinsic if isinstance(instruction, CallSite) else instruction.opcode
    constrained = f"llvm.experimental.constrained.{(name or '').removeprefix('llvm.')}"
    return any(each.name == constrained for each in intrinsics_by_nearness(constrained, NEWEST))


def _denormal_modes(words: _Words) -> list[str]:
    """Return the modes for results and for inputs: first of all types, then of `float`."""
    modes: dict[str | None, tuple[str, ...]] = {}
    if "denormal_fpenv" in words:
        modes.update(clauses_of("denormal_fpenv", _text(words, "denormal_fpenv")))
    for scope, name in ((None, "denormal-fp-math"), ("float", "denormal-fp-math-f32")):
        if text := _text(words, name):
            modes[scope] = tuple(text.replace("-", "").split(","))
    general = modes.get(None, ("ieee",))
    return [pair[at] for pair in (general, modes.get("float", general)) for at in (0, -1)]


# ---- Arm's streaming mode and matrix state


def _matrix_conflicts(theirs: _Words, ours: _Words, label: str) -> Iterator[Conflict]:
    def mode(words: _Words) -> str:
        return next(
            (mode for name, mode in spec.STREAMING_MODES.items() if name in words), "normal"
        )

    if mode(theirs) not in (mode(ours), "streaming-compatible"):
        word = next(name for name in spec.STREAMING_MODES if name in theirs or name in ours)
        yield Conflict(word, f"it runs in {mode(theirs)} mode, and {label} in {mode(ours)} mode")
    if spec.AGNOSTIC_STATE in theirs:
        return
    for state, names in spec.MATRIX_STATES.items():
        holders = [[name for name in names if name in side] for side in (theirs, ours)]
        if spec.AGNOSTIC_STATE in ours or bool(holders[0]) != bool(holders[1]):
            word = (*holders[0], *holders[1], spec.AGNOSTIC_STATE)[0]
            yield Conflict(word, f"it does not share the state of {state} as {label} does")


# ---- Target features


def _feature_conflicts(
    source: Function, target: Function, theirs: _Words, ours: _Words
) -> Iterator[Conflict]:
    module = target._home()
    triple, release = module.triple, module._releases.until
    needed, present = (
        (_text(w, "target-cpu"), _text(w, "target-features")) for w in (theirs, ours)
    )
    is_x86 = targets.target_of(triple) == "x86"
    if triple.startswith("x86_64"):  # Each machine of the target has that much.
        needed, present = (each if any(each) else ("x86-64", "") for each in (needed, present))
    if needed != present and (triple or any(needed)):
        if word := targets.inlining_obstacle(triple, present, needed, release):
            name = (
                "target-features" if word.lstrip("+-") in needed[1] + present[1] else "target-cpu"
            )
            word = f"+{word}" if f"+{word}" in f"{needed[1]},{present[1]}".split(",") else word
            yield Conflict(name, f"it and {target._label} differ in the target feature '{word}'")
        sets = [targets.enabled_features(triple, *each, release) for each in (needed, present)]
        for feature in sorted((sets[0] ^ sets[1]) & spec.VECTOR_REGISTER_FEATURES):
            bits = 0 if feature in spec.FLOAT_REGISTER_FEATURES else 1
            if call := _passing(_calls_in(source), bits):
                reason = (
                    f"'{feature}' in {target._label} would change how {call._label} passes values"
                )
                yield Conflict("target-features", reason)
    elif needed != present and (call := _passing(_calls_in(source), 1)):
        reason = f"the features of {target._label} may change how {call._label} passes vectors"
        yield Conflict("target-features", reason)
    if is_x86 and _uses_wide_registers(theirs) != _uses_wide_registers(ours):
        # The two end up with the larger width, and with the caller's preference.
        calls = _calls_in(source)
        if _vector_width(theirs) > _vector_width(ours):
            calls += (call for call in _calls_in(target) if call.called_function is not source)
            is_own = _is_wide(target.value_type, spec.NARROW_VECTOR_BITS + 1)
        else:
            is_own = False
        if is_own or _passing(calls, spec.NARROW_VECTOR_BITS + 1):
            reason = f"it and {target._label} pass vectors of 512 bits in different registers"
            yield Conflict(spec.VECTOR_WIDTH, reason)


def _uses_wide_registers(words: _Words) -> tuple[bool, str]:
    is_needed = _vector_width(words) > spec.NARROW_VECTOR_BITS
    return is_needed, "" if is_needed else _text(words, "prefer-vector-width")


def _calls_in(function: Function) -> list[CallSite]:
    calls = (each for each in function.instructions if isinstance(each, CallSite))
    return [call for call in calls if not call._is_call_of("llvm.")]


def _passing(calls: Iterable[CallSite], bits: int) -> CallSite | None:
    """Return a call that passes a vector of at least that many bits. With 0, any float counts."""
    for call in calls:
        if any(_is_wide(value.type, bits) for value in (call, *call.args)):
            return call
    return None


def _is_wide(type: Type, bits: int) -> bool:
    for part in types_within([type], enter_named=True):
        if isinstance(part, VectorType):
            lane = getattr(part.element, "width", spec.WIDEST_LANE_BITS)
            if part.count * max(lane, 8) >= bits:
                return True
        elif isinstance(part, FloatType) and not bits:
            return True
    return False
