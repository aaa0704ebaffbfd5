"""Give each intrinsic the name and the type that it has in a release.

LLVM puts the new declaration last in the module. A conversion leaves it where the old one stood.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial

from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.names import unused_name
from llparse.ir.operands.constants import ConstantInt, Poison
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.ir.semantics.intrinsics import Intrinsic, find_intrinsic, intrinsics_by_nearness
from llparse.ir.semantics.upgrades import find_upgrade, successor, with_literal_result
from llparse.ir.typesystem.types import (
    I8,
    FloatType,
    FunctionType,
    IntType,
    NamedStruct,
    PointerType,
    StructType,
    Type,
    VectorType,
    types_within,
)
from llparse.messages import EditError
from llparse.source import encode
from llparse.spec.intrinsics.upgrades import (
    BFLOAT_DOT_PRODUCTS,
    FLOAT_PAIRWISE_ADDS,
    REMADE_WHEN_RENAMED,
    UPGRADED_BY_LLVM_ALONE,
    OldName,
)
from llparse.upgrades.calls import (
    CallUpgrade,
    UpgradeRule,
    is_float_pairwise_add,
    rule_for,
)
from llparse.upgrades.rewriter import Rewriter


def upgrade_intrinsics(rewriter: Rewriter) -> Iterator[object]:
    module, upgrader = rewriter.module, Upgrader(rewriter)
    implicit = sorted(module._implicit_functions(), key=lambda each: encode(each._name or ""))
    yield from implicit[:1]
    upgrader.declare_implicit(implicit)
    for function in list(module.functions):
        is_declared = function.is_intrinsic and function.is_declaration and function._module
        if is_declared and upgrader.rule_for(function):
            yield function
            upgrader.upgrade(function)


class Upgrader:
    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter = rewriter

    @cached_property
    def calls(self) -> dict[Function, list[CallSite]]:
        return self._rewriter.calls_by_intrinsic()

    def declare_implicit(self, functions: Sequence[Function]) -> None:
        """One name without a suffix may be called with several types."""
        rewriter = self._rewriter
        uses = [(str(each._name), self.calls.pop(each, [])) for each in functions]
        for each in functions:  # They all go first, since one may have the full name of another.
            rewriter.remove(each)
        for name, calls in uses:
            # LLVM goes through a use list, which has the last use first.
            for call in reversed(calls) if rewriter.imitates_llvm else calls:
                type = call.function_type
                declared = rewriter.declare(suffixed(name, type, rewriter.target), type)
                rewriter.redirect(call, declared, call._arguments, call._form.arg_attributes)
                self.calls[declared].append(call)

    def rule_for(self, function: Function) -> UpgradeRule | None:
        """Return how LLVM upgrades a declaration and its calls, if it does."""
        rewriter, name, type = self._rewriter, str(function._name), function._value_type
        found = find_intrinsic(name, rewriter.target)
        overloads = found and found.match(type)
        is_current = found and overloads is not None and _is_name_for(name, found, overloads)
        is_pairwise = rewriter.accepts(FLOAT_PAIRWISE_ADDS) and is_float_pairwise_add(name, type)
        if found and is_current and not (is_pairwise or _is_byte_dot_product(found, type)):
            return None
        row = find_upgrade(name, type, rewriter.target)
        if isinstance(row, OldName):
            found = successor(name, row, rewriter.target)
        is_plain_rename = isinstance(row, OldName) and row.successor is not None
        is_remade = rewriter.imitates_llvm and name.startswith(REMADE_WHEN_RENAMED)
        if (row or is_current or is_remade) and not is_plain_rename and rule_for(name, type):
            return rule_for(name, type)
        if found is not None and (row or overloads is not None or _has_named_result(type)):
            return partial(_adapted, found)
        return None

    def upgrade(self, function: Function) -> None:
        """A declaration that LLVM would refuse stays as it is, for `verify` to report."""
        rule, type = self.rule_for(function), function._value_type
        # An upgrade that was undone may have left calls in the list that are not there.
        calls = [e for e in self.calls[function] if e._block and e._operands[0] is function]
        if rule is not None and all(call.function_type is type for call in calls):
            with suppress(EditError), self._rewriter.module.transaction():
                self._replace(function, calls, rule)

    def _replace(self, old: Function, calls: list[CallSite], rule: UpgradeRule) -> None:
        rewriter, module = self._rewriter, self._rewriter.module
        rewriter.editor.rename(old, None)  # The new declaration may need the name.
        count = len(module.functions)
        upgrade = rule(rewriter, old._value_type)
        for call in reversed(dict.fromkeys(calls)):
            upgrade(call)
            callee = call._operands[0]
            if call._block is not None and isinstance(callee, Function):
                self.calls[callee].append(call)
        if rewriter.editor.uses.holders_of(old):
            raise EditError("an intrinsic can only be called")
        if rewriter.imitates_llvm or len(module.functions) == count:
            rewriter.remove(old)
        else:
            self._keep_place(old, module.functions[count])

    def _keep_place(self, old: Function, new: Function) -> None:
        """Make the old declaration say what the new one does, so that it stays where it stood."""
        rewriter, name = self._rewriter, new.name
        rewriter.set_signature(old, new.value_type)
        rewriter.editor.set(old, attributes=(), return_attributes=())
        rewriter.remove(new, old)
        rewriter.editor.rename(old, name)
        self.calls[old] = self.calls.pop(new, [])


def _is_name_for(name: str, intrinsic: Intrinsic, overloads: Sequence[Type]) -> bool:
    """Unnamed structs all have one suffix, so a number after it tells them apart."""
    structs = (each for each in types_within(overloads) if isinstance(each, NamedStruct))
    stem, _, number = name.rpartition(".")
    is_numbered = number.isdigit() and any(each._name is None for each in structs)
    return intrinsic.mangled_name(overloads) == (stem if is_numbered else name)


def suffixed(name: str, signature: FunctionType, release: int) -> str:
    """Return the name in the nearest release where the signature suits it, or else as it is."""
    for intrinsic in intrinsics_by_nearness(name, release):
        if (overloads := intrinsic.match(signature)) is not None:
            return intrinsic.mangled_name(overloads)
    return name


def _adapted(intrinsic: Intrinsic, rewriter: Rewriter, old: FunctionType) -> CallUpgrade:
    """Call an intrinsic with the same arguments, through casts where it has other types now."""
    overloads: Sequence[Type] | None = intrinsic.match(old)
    if (
        overloads is None
        and rewriter.imitates_llvm
        and intrinsic.stem.startswith(UPGRADED_BY_LLVM_ALONE)
    ):
        raise EditError(f"LLVM upgrades '{intrinsic.name}' in another way")
    if overloads is None or _is_byte_dot_product(intrinsic, old):
        overloads = _new_overloads(intrinsic, old)
        type = intrinsic.function_type(overloads, rewriter.module._is_typed)
        if len(type.params) != len(old.params):
            raise EditError(f"'{intrinsic.name}' takes other arguments")
    else:
        type = old
    name = intrinsic.mangled_name(overloads)
    clash = rewriter.module.get(name)
    if clash is not None and not rewriter.has_signature(clash, type):
        rewriter.editor.rename(clash, unused_name(f"{name}.renamed", rewriter.module._symbols))
    new = rewriter.declare(name, type)

    def upgrade(call: CallSite) -> None:
        if type is old:
            rewriter.redirect(call, new, call._arguments, call._form.arg_attributes)
            return
        args = [
            _cast(rewriter, call, *pair) for pair in zip(call._arguments, type.params, strict=True)
        ]
        result = rewriter.before(call).call(new, *args)
        if isinstance(type.return_type, StructType):
            rewriter.editor.set(result, form=call._form._replace(type=type, tail=None))
            rewriter.remove(call, _cast(rewriter, call, result, old.return_type))
        else:
            rewriter.replace(call, _cast(rewriter, call, result, old.return_type))

    return upgrade


def _has_named_result(type: FunctionType) -> bool:
    return with_literal_result(type) is not type


def _is_byte_dot_product(intrinsic: Intrinsic, type: FunctionType) -> bool:
    """Arm's `bfdot` took bytes in place of `bfloat` lanes, which still suits its signature."""
    is_upgraded = BFLOAT_DOT_PRODUCTS.holds_in(intrinsic.release)
    return is_upgraded and intrinsic.stem.endswith("neon.bfdot") and type.params[-1].scalar is I8


def _new_overloads(intrinsic: Intrinsic, old: FunctionType) -> Sequence[Type]:
    result = old.return_type
    if _is_byte_dot_product(intrinsic, old) and isinstance(result, VectorType):
        return result, VectorType(FloatType("bfloat"), 2 * result.count)
    return intrinsic.match(with_literal_result(old)) or ()


def _cast(rewriter: Rewriter, before: Instruction, value: Value, type: Type) -> Value:
    source = value._type
    if source is type:
        return value
    if isinstance(type, StructType):
        whole: Value = Poison(type)
        for at in range(len(type.elements)):
            member = rewriter.before(before)(Form("extractvalue", indices=(at,)), value)
            whole = rewriter.before(before)(Form("insertvalue", indices=(at,)), whole, member)
        return whole
    if isinstance(source, IntType) and isinstance(type, IntType):
        if isinstance(value, ConstantInt):
            return ConstantInt(type, value.value)
        opcode = "trunc" if source.width > type.width else "sext"
    else:
        opcode = "addrspacecast" if isinstance(type, PointerType) else "bitcast"
    return rewriter.before(before)(Form(opcode, type=type), value)
