"""Intrinsics that belong in certain functions or places, or together with other calls."""

from __future__ import annotations

from functools import partial

from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import Alloca, LandingPad
from llparse.ir.meta.metadata import MDTuple, MetadataValue
from llparse.ir.operands.constants import Constant, ConstantInt, Poison, Undef
from llparse.ir.operands.rules import convention_name
from llparse.ir.semantics.mangling import mangled
from llparse.ir.typesystem.types import VOID, FunctionType, PointerType, Type
from llparse.messages import counted
from llparse.spec.checks import ALWAYS, Rule
from llparse.spec.intrinsics import rules
from llparse.verifier.attributes import keywords
from llparse.verifier.intrinsics.arguments import (
    Check,
    callee_label,
    is_call_of,
    must,
    number,
)
from llparse.verifier.problems import RESULT, Problem, Problems

_STATEPOINT = "llvm.experimental.gc.statepoint"
# The arguments of a statepoint before those that it passes on, and after them.
_LEADING, _TRAILING = 5, 2


def _caller(call: CallSite) -> Function:
    assert isinstance(call._body, Function)
    return call._body


def _only(call: CallSite, where: str, rule: Rule = ALWAYS) -> Problem:
    return Problem(f"{callee_label(call)} can only be called {where}", call._operands[0], rule)


def _are_alike(one: Type, other: Type) -> bool:
    """Newer releases read typed pointers as `ptr`."""
    return mangled(one, erases_pointees=True) == mangled(other, erases_pointees=True)


def _variadic_problems(call: CallSite) -> Problems:
    if not _caller(call).is_vararg:
        yield _only(call, "in a function with '...'", rules.VARIADIC_CALLERS)


def _convention_problems(conventions: tuple[str, ...], call: CallSite) -> Problems:
    if convention_name(_caller(call)._convention) not in conventions:
        yield _only(call, "in a function that is " + " or ".join(f"'{c}'" for c in conventions))


# ---- Garbage collection


def _collector_problems(call: CallSite) -> Problems:
    if not _caller(call)._gc:
        yield _only(call, "in a function with 'gc'")


def _root_problems(call: CallSite) -> Problems:
    slot, data = call.args[0].strip_pointer_casts(), call.args[1]
    holds_other = isinstance(slot, Alloca) and not isinstance(slot.allocated_type, PointerType)
    if holds_other and isinstance(data, Constant) and data.is_zero:
        yield must(call, 1, "not be 'null' if the 'alloca' holds no pointer")


def _wrapped_type(statepoint: CallSite) -> FunctionType | None:
    if len(statepoint.args) < _LEADING:
        return None
    pointee = getattr(statepoint.args[2]._type, "pointee", None)
    type = keywords(statepoint._form.arg_attributes[2]).get("elementtype", pointee)
    return type if isinstance(type, FunctionType) else None


def _statepoint_problems(call: CallSite) -> Problems:
    type, count, args = _wrapped_type(call), number(call.args[3]), list(call.args)
    if type is None and "elementtype" not in keywords(call._form.arg_attributes[2]):
        yield must(call, 2, "point to a function", rules.TYPED_CALLEES)
    if type is None or count is None:
        return
    if count < len(type.params) or (count > len(type.params) and not type.is_vararg):
        yield must(call, 3, f"be the number of arguments of the callee, {len(type.params)}")
    elif len(args) != _LEADING + count + _TRAILING:
        need = counted(_LEADING + count + _TRAILING, "argument")
        rule = ALWAYS if len(args) < _LEADING + count + _TRAILING else rules.STATEPOINT_BUNDLES
        yield Problem(f"this statepoint must have {need}", call._operands[0], rule)
    else:
        for at, param in enumerate(type.params, _LEADING):
            if not _are_alike(args[at]._type, param):
                yield must(call, at, f"have the type '{param}'")
        for at in range(_LEADING + count, len(args)):
            if number(args[at]) != 0:
                yield must(
                    call, at, "be 0; operand bundles have taken its place", rules.STATEPOINT_BUNDLES
                )
    readers = ("llvm.experimental.gc.result", "llvm.experimental.gc.relocate")
    if not all(any(is_call_of(user, name) for name in readers) for user in call.users):
        yield Problem("a statepoint can only be used by 'gc.result' and 'gc.relocate'")


def _result_problems(call: CallSite) -> Problems:
    token = call.args[0]
    if not (isinstance(token, CallSite) and is_call_of(token, _STATEPOINT)):
        rule = rules.UNDEFINED_RESULT_TOKENS if isinstance(token, (Undef, Poison)) else ALWAYS
        yield must(call, 0, "be a statepoint", rule)
    elif (type := _wrapped_type(token)) and not _are_alike(type.return_type, call._type):
        yield must(call, RESULT, f"have the type that the callee returns, '{type.return_type}'")


def _relocation_problems(call: CallSite) -> Problems:
    token: object = call.args[0]
    pointer, space = call._type.scalar, rules.MANAGED_SPACES.get(_caller(call)._gc or "")
    if isinstance(pointer, PointerType) and space not in (None, pointer.addrspace):
        need = f"be in address space {space}, which the collector manages"
        if not isinstance(token, Constant):
            yield must(call, RESULT, need, rules.MANAGED_POINTERS)
    if isinstance(token, LandingPad):
        invokers = {source.terminator for source in token._placed().predecessors}
        token = invokers.pop() if len(invokers) == 1 else None
    if not (isinstance(token, CallSite) and is_call_of(token, _STATEPOINT)):
        rule = rules.UNDEFINED_RELOCATION_TOKENS if isinstance(token, (Undef, Poison)) else ALWAYS
        yield must(call, 0, "be a statepoint, or the landing pad of just one", rule)
        return
    live = next((each.operands for each in token.bundles if each.tag == "gc-live"), None)
    for at in (1, 2) if live is not None else ():
        index = number(call.args[at])
        if live is None or index is None:
            continue
        if index < _LEADING + _TRAILING:
            yield must(call, at, "pick an argument of the statepoint", rules.LIVE_ARGUMENTS)
        if index >= len(live):
            yield must(call, at, f'pick one of the {len(live)} in the "gc-live" bundle')
        elif at == 2 and not _are_alike(live[index]._type, call._type):
            yield must(call, RESULT, "be shaped like the pointer, in the same address space")


# ---- Deoptimization


def _state_problems(call: CallSite) -> Problems:
    if [each.tag for each in call.bundles].count("deopt") != 1:
        yield _only(call, 'with one "deopt" bundle')


def _deoptimize_problems(call: CallSite) -> Problems:
    following = call.next
    if not _are_alike(call._type, _caller(call).return_type):
        yield must(call, RESULT, "have the type that the caller returns")
    elif following is None or following.opcode != "ret":
        yield _only(call, "right before 'ret'")
    elif call._type is not VOID and following._operands[0] is not call:
        yield must(call, RESULT, "be returned")


# ---- Frames and scopes


def _escapes(function: Function) -> list[CallSite]:
    entry = function._chain()[0]._instructions
    return [e for e in entry if isinstance(e, CallSite) and is_call_of(e, "llvm.localescape")]


def _escape_problems(call: CallSite) -> Problems:
    if _escapes(_caller(call))[:1] != [call]:
        yield _only(call, "once, in the entry block")
    for at, value in enumerate(call.args):
        slot = value.strip_pointer_casts()
        is_static = (
            isinstance(slot, Alloca)
            and slot._block is _caller(call)._chain()[0]
            and (slot.count is None or isinstance(slot.count, ConstantInt))
        )
        if not (is_static or (isinstance(value, Constant) and value.is_zero)):
            yield must(call, at, "be an 'alloca' of a fixed size in the entry block")


def _recovery_problems(call: CallSite) -> Problems:
    parent, index = call.args[0].strip_pointer_casts(), number(call.args[2])
    if isinstance(parent, Function) and not parent.is_declaration and index is not None:
        count = sum(len(each.args) for each in _escapes(parent))
        if index >= count:
            yield must(call, 2, f"pick one of the {count} that {parent._label} lets escape")


def _scope_problems(call: CallSite) -> Problems:
    scopes = call.args[0].value if isinstance(call.args[0], MetadataValue) else None
    if not isinstance(scopes, MDTuple) or len(scopes._loaded()) != 1:
        yield must(call, 0, "be a list of one scope")


# ---- Convergence


def _control_problems(needs_token: bool, call: CallSite) -> Problems:
    if any(each.tag == "convergencectrl" for each in call.bundles) != needs_token:
        yield _only(call, f'with{"" if needs_token else "out"} a "convergencectrl" bundle')


def _is_convergent(instruction: Instruction) -> bool:
    if not isinstance(instruction, CallSite):
        return False
    callee = instruction.called_function
    own = () if callee is None or callee.is_intrinsic else callee._attributes
    return "convergent" in keywords((*own, *instruction._form.attributes))


def _leading_problems(call: CallSite) -> Problems:
    block = call._placed()._instructions
    if any(map(_is_convergent, block[: block.index(call)])):
        yield _only(call, "before the other convergent calls of its block")


def _entry_problems(call: CallSite) -> Problems:
    caller = _caller(call)
    if call._block is not caller._chain()[0] or "convergent" not in keywords(caller._attributes):
        yield _only(call, "in the entry block of a function that is 'convergent'")
    elif call._placed()._instructions[0] is not call:
        yield _only(call, "first in its block", rules.FIRST_ENTRIES)


_CONVERGENCE = "experimental.convergence"
CHECKS: list[tuple[str, Check]] = [
    ("va_start", _variadic_problems),
    *((n, partial(_convention_problems, each)) for n, each in rules.CALLER_CONVENTIONS.items()),
    (rules.NEED_COLLECTOR, _collector_problems),
    ("gcroot", _root_problems),
    ("experimental.gc.statepoint", _statepoint_problems),
    ("experimental.gc.result", _result_problems),
    ("experimental.gc.relocate", _relocation_problems),
    ("experimental.guard experimental.deoptimize", _state_problems),
    ("experimental.deoptimize", _deoptimize_problems),
    ("localescape", _escape_problems),
    ("localrecover", _recovery_problems),
    ("experimental.noalias.scope.decl", _scope_problems),
    (f"{_CONVERGENCE}.entry {_CONVERGENCE}.anchor", partial(_control_problems, False)),
    (f"{_CONVERGENCE}.loop", partial(_control_problems, True)),
    (f"{_CONVERGENCE}.entry {_CONVERGENCE}.loop", _leading_problems),
    (f"{_CONVERGENCE}.entry", _entry_problems),
]
