"""Calls: their attributes and bundles, `musttail`, and inline asm."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import Alloca, Pad
from llparse.ir.operands.constants import Constant, ConstantInt, Poison, Undef
from llparse.ir.operands.constraints import is_indirect, listed, operand_constraints
from llparse.ir.operands.rules import convention_name
from llparse.ir.operands.values import InlineAsm, Value
from llparse.ir.typesystem.types import (
    I1,
    I32,
    I64,
    METADATA,
    TOKEN,
    VOID,
    X86_AMX,
    PointerType,
    StructType,
    Type,
)
from llparse.messages import counted
from llparse.spec import checks
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.checks import INVOKABLE
from llparse.verifier.attributes import AttributedType, Keywords, keywords
from llparse.verifier.problems import Problem, Problems, only_in
from llparse.verifier.types import intrinsic_only


def call_signature(call: CallSite) -> AttributedType:
    form = call._form
    return AttributedType(
        form.attributes,
        call._type,
        form.return_attributes,
        tuple([each._type for each in call._arguments]),
        form.arg_attributes,
        len(call.function_type.params),
        call.function_type.is_vararg,
    )


def call_problems(call: CallSite) -> Problems:
    """Yield the problems that do not depend on the values of the arguments."""
    callee, form = call._operands[0], call._form
    function = callee if isinstance(callee, Function) else None
    name = function._name if function and function.is_intrinsic else None
    words = keywords(form.attributes)
    if "speculatable" in words and not (name or "speculatable" in _attributes_of(call)):
        yield Problem("a call can be 'speculatable' only if its callee is", "speculatable")
    for word in words.keys() & ("align", "denormal_fpenv"):
        yield Problem(f"'{word}' is for a function, not for a call", word)
    if "preallocated" in words and name != "llvm.call.preallocated.arg":
        yield Problem(
            "only a call of @llvm.call.preallocated.arg can be 'preallocated'", "preallocated"
        )
    if (convention := convention_name(form.convention)) in checks.ENTRY_CONVENTIONS:
        message = f"a function that is '{convention}' cannot be called"
        yield Problem(message, convention, checks.CALLED_ENTRIES)
    if name is None:
        yield from _ordinary_problems(call)
    elif call.opcode == "invoke" and not name.removeprefix("llvm.").startswith(INVOKABLE):
        yield Problem(f"@{name} cannot be invoked; use 'call'", callee)
    if isinstance(callee, InlineAsm):
        yield from _asm_problems(call, callee)
    elif call.opcode == "callbr":
        rule = checks.ALWAYS if name is None else checks.INTRINSIC_CALLBR
        yield Problem("'callbr' is only for inline asm", callee, rule)


def _attributes_of(call: CallSite) -> Keywords:
    function = call.called_function
    return keywords(function._attributes) if function else {}


def _ordinary_problems(call: CallSite) -> Problems:
    callee = call._operands[0]
    if not isinstance(callee, Function):  # For a direct call, the callee's header is checked.
        for at, type in enumerate(call.function_type.params):
            if type in (METADATA, TOKEN):
                yield intrinsic_only("take", type, (at, ""))
        if call._type in (TOKEN, X86_AMX):
            yield intrinsic_only("return", call._type)
    for at, attributes in enumerate(call._form.arg_attributes):
        words = keywords(attributes)
        if "sret" in words and at >= len(call.function_type.params):
            yield Problem("'sret' cannot be among the variable arguments", (at, "sret"))
        if "immarg" in words:
            yield Problem("'immarg' is only for intrinsics", (at, "immarg"))
        if "elementtype" in words and isinstance(callee, InlineAsm):
            message = "'elementtype' is only for calls of intrinsics"
            yield Problem(message, (at, "elementtype"), checks.ASM_ELEMENT_TYPES)
        elif "elementtype" in words:
            message = "'elementtype' is only for calls of intrinsics and inline asm"
            yield Problem(message, (at, "elementtype"))


def watched_arguments(call: CallSite) -> list[tuple[int, str]]:
    """Return each argument that an attribute or a type restricts, with that keyword."""
    callee, sets = call._operands[0], call._form.arg_attributes
    watched = [(at, a.name) for at, each in enumerate(sets) for a in each if not a.is_string]
    # LLVM replaces the attributes of an intrinsic that it knows.
    if (
        isinstance(callee, Function)
        and callee._value_type is call._form.type
        and not callee.intrinsic
    ):
        params = enumerate(callee._params)
        watched += [
            (at, a.name) for at, each in params for a in each._attributes if not a.is_string
        ]
    watched += [(at, "x86_amx") for at, each in enumerate(call._arguments) if each._type is X86_AMX]
    return [each for each in watched if each[1] in ("immarg", "swifterror", "inalloca", "x86_amx")]


def argument_problems(call: CallSite, watched: list[tuple[int, str]]) -> Problems:
    for at, name in watched:
        value = call._operands[at + 1]
        if name == "immarg":
            if not isinstance(value, Constant) or isinstance(value, (Undef, Poison)):
                yield Problem("an argument that is 'immarg' must be a constant number", (at, ""))
        elif name == "x86_amx":
            if isinstance(value, Constant):
                message = "an argument of the type 'x86_amx' cannot be a constant"
                yield Problem(message, (at, ""), checks.AMX_USES)
        elif name == "swifterror":
            if not is_swifterror(value.strip_pointer_casts()):
                yield Problem("this must be a 'swifterror' alloca or parameter", (at, ""))
        elif (
            isinstance(slot := value.strip_pointer_casts(), Alloca) and "inalloca" not in slot.flags
        ):
            yield Problem("an 'alloca' that is passed as 'inalloca' must say so too", (at, ""))


def is_swifterror(value: Value) -> bool:
    if isinstance(value, Alloca):
        return "swifterror" in value.flags
    return "swifterror" in keywords(getattr(value, "_attributes", ()))


def bundle_problems(call: CallSite) -> Problems:
    seen, callee = set(), call._operands[0]
    for tag, values in call.bundles:
        at, rule = f'"{tag}"', checks.SINGLE_BUNDLES.get(tag)
        if rule and tag in seen:
            yield Problem(f"a call can have only one {at} bundle", at, rule)
        elif rule and (need := _unmet_need(tag, values)):
            yield Problem(f"a {at} bundle takes {need}", at, rule)
        elif rule and tag == "ptrauth" and isinstance(callee, Function):
            yield Problem(f"a direct call cannot have a {at} bundle", at, rule)
        elif isinstance(callee, Function) and callee._name == "llvm.assume":
            if tag not in ATTRIBUTES and tag not in ("ignore", "separate_storage"):
                message = "a bundle of @llvm.assume must have the name of an attribute"
                yield Problem(message, at, checks.ASSUME_BUNDLES)
            elif call.args != [ConstantInt(I1, 1)]:
                message = "with bundles, the condition of @llvm.assume must be 'true'"
                yield Problem(message, (0, ""), checks.CONDITIONAL_BUNDLES)
        if any(each._type is METADATA for each in values):
            yield Problem("a bundle cannot hold metadata", at, checks.METADATA_BUNDLES)
        seen.add(tag)


def _unmet_need(tag: str, values: Sequence[Value]) -> str | None:
    types, first = [each._type for each in values], values[0] if values else None
    need, is_met = {
        "funclet": ("one 'catchpad' or 'cleanuppad'", len(values) == 1 and isinstance(first, Pad)),
        "cfguardtarget": ("one operand", len(values) == 1),
        "preallocated": ("one token", types == [TOKEN]),
        "clang.arc.attachedcall": (
            "one function",
            len(values) == 1 and isinstance(first, Function),
        ),
        "kcfi": ("one constant 'i32'", types == [I32] and isinstance(first, ConstantInt)),
        "ptrauth": (
            "a constant 'i32' and an 'i64'",
            types == [I32, I64] and isinstance(first, ConstantInt),
        ),
    }.get(tag, (None, True))
    return None if is_met else need


def musttail_problems(
    call: CallSite, caller: Function, following: Sequence[Instruction]
) -> Problems:
    what, form = "a 'musttail' call", call._form
    convention = convention_name(form.convention)
    if isinstance(call._operands[0], InlineAsm):
        yield Problem("inline asm cannot be 'musttail'")
    elif not _are_congruent([call._type], [caller.return_type]):
        yield Problem(f"{what} must return the same type as its caller")
    elif convention != convention_name(caller._convention):
        yield Problem(f"{what} must have the calling convention of its caller")
    else:
        yield from _return_problems(call, following)
        yield from _passing_problems(call, caller, convention)


def _return_problems(call: CallSite, following: Sequence[Instruction]) -> Problems:
    result: Instruction = call
    if following and following[0].opcode == "bitcast" and following[0]._operands[0] is call:
        result, following = following[0], following[1:]
        message = "no 'bitcast' can come between a 'musttail' call and its 'ret'"
        yield Problem(message, rule=checks.MUSTTAIL_CASTS)
    if not following or following[0].opcode != "ret":
        yield Problem("a 'musttail' call must be followed by 'ret'")
    elif any(
        v is not result and not isinstance(v, (Undef, Poison)) for v in following[0]._operands
    ):
        yield Problem("the result of a 'musttail' call must be returned")


def _passing_problems(call: CallSite, caller: Function, convention: str) -> Problems:
    own = [keywords(each._attributes) for each in caller._params]
    passed = [keywords(each) for each in call._form.arg_attributes]
    mismatches = _parameter_mismatches(call, caller, own, passed)
    if convention not in ("tailcc", "swifttailcc"):
        yield from mismatches
        return
    yield from only_in(checks.TAIL_SIGNATURES, mismatches)
    for name in checks.REFUSED_IN_TAIL_CONVENTIONS:
        if any(name in words for words in (*own, *passed)):
            message = f"with '{convention}', neither side of 'musttail' can have '{name}'"
            yield Problem(message, rule=checks.TAIL_CONVENTIONS)


def _parameter_mismatches(
    call: CallSite, caller: Function, own: list[Keywords], passed: list[Keywords]
) -> Problems:
    if call.function_type.is_vararg != caller.is_vararg or not (
        getattr(call._operands[0], "is_intrinsic", False)
        or _are_congruent(call.function_type.params, caller._value_type.params)
    ):
        yield Problem("a 'musttail' call must have the same parameters as its caller")
        return
    for at, (mine, theirs) in enumerate(zip(own, passed, strict=False)):
        for name in checks.PASSING_ATTRIBUTES:
            if (name in mine) != (name in theirs):
                message = f"a 'musttail' call must have '{name}' exactly where its caller has"
                yield Problem(message, (at, name))
        if mine.get("align") != theirs.get("align"):
            message = "a 'musttail' call must have the same 'align' as its caller's parameter"
            yield Problem(message, rule=checks.MUSTTAIL_ALIGNMENT)


def _are_congruent(ones: Sequence[Type], others: Sequence[Type]) -> bool:
    def erased(types: Sequence[Type]) -> list[object]:
        return [each.addrspace if isinstance(each, PointerType) else each for each in types]

    return erased(ones) == erased(others)


def _asm_problems(call: CallSite, asm: InlineAsm) -> Problems:
    constraints, inputs = listed(asm.constraints), operand_constraints(asm.constraints)
    outputs = [c for c in constraints if c.startswith("=") and not c.startswith("=*")]
    labels = [c for c in constraints if c.startswith("!")]
    ranks = [{"=": 0, "~": 2}.get(each[0], 1) for each in constraints]
    type = call._type
    results = len(type.elements) if isinstance(type, StructType) else int(type is not VOID)
    if labels:
        yield Problem("a constraint cannot start with '!'", "asm", checks.NO_LABEL_CONSTRAINTS)
    if ranks != sorted(ranks):
        yield Problem("the constraints must list outputs first, and clobbers last", "asm")
    elif len(inputs) != len(call.function_type.params):
        has = f"the constraints name {counted(len(inputs), 'input')}"
        yield Problem(f"{has}, but the call has {len(call.function_type.params)}", "asm")
    elif isinstance(type, StructType) if len(outputs) == 1 else results != len(outputs):
        has = f"the constraints name {counted(len(outputs), 'output')}"
        yield Problem(f"{has}, but the call returns '{type}'", "asm")
    elif len(labels) != max(len(call.successors) - 1, 0) * (call.opcode == "callbr"):
        message = f"there are {counted(len(labels), 'label constraint')}, but not as many targets"
        yield Problem(message, "asm", checks.LABEL_CONSTRAINTS)
    else:
        for at, (each, given) in enumerate(zip(inputs, call._form.arg_attributes, strict=False)):
            if is_indirect(each) and "elementtype" not in keywords(given):
                message = "the operand of an indirect constraint needs 'elementtype'"
                yield Problem(message, (at, ""), checks.INDIRECT_CONSTRAINTS)
            elif "elementtype" in keywords(given) and not is_indirect(each):
                yield Problem(
                    "'elementtype' is only for an indirect constraint", (at, "elementtype")
                )
