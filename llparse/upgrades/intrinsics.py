"""Give each intrinsic the name and the type that it has in a release.

LLVM puts the new declaration last in the module. A conversion leaves it where the old one stood.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial

from llparse import ir
from llparse.ir.operands.form import Form
from llparse.ir.semantics.intrinsics import Intrinsic, find_intrinsic, intrinsics_by_nearness
from llparse.ir.semantics.upgrades import find_upgrade, successor, with_literal_result
from llparse.ir.typesystem.types import (
    I8,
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
    implicit = sorted(module._implicit_functions(), key=lambda each: encode(each.name or ""))
    yield from implicit[:1]
    upgrader.declare_implicit(implicit)
    for function in list(module.functions):
        is_declared = function.is_intrinsic and function.is_declaration and function.module
        if is_declared and upgrader.rule_for(function):
            yield function
            upgrader.upgrade(function)


class Upgrader:
    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter = rewriter

    @cached_property
    def calls(self) -> dict[ir.Function, list[ir.CallSite]]:
        return self._rewriter.calls_by_intrinsic()

    def declare_implicit(self, functions: Sequence[ir.Function]) -> None:
        """One name without a suffix may be called with several types."""
        rewriter = self._rewriter
        uses = [(str(each.name), self.calls.pop(each, [])) for each in functions]
        for each in functions:  # They all go first, since one may have the full name of another.
            rewriter.remove(each)
        for name, calls in uses:
            # LLVM goes through a use list, which has the last use first.
            for call in reversed(calls) if rewriter.imitates_llvm else calls:
                type = call.function_type
                # An older target would take `llvm.memset.inline` for a misspelt `llvm.memset`.
                release = max(rewriter.source, rewriter.target)
                declared = rewriter.declare(suffixed(name, type, release), type)
                rewriter.redirect(call, declared)
                self.calls[declared].append(call)

    def rule_for(self, function: ir.Function) -> UpgradeRule | None:
        """Return how LLVM upgrades a declaration and its calls, if it does."""
        rewriter, name, type = self._rewriter, str(function.name), function.value_type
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

    def upgrade(self, function: ir.Function, rule: UpgradeRule | None = None) -> None:
        """A declaration that LLVM would refuse stays as it is, for `verify` to report."""
        rule, type = rule or self.rule_for(function), function.value_type
        # An upgrade that was undone may have left calls in the list that are not there.
        calls = [call for call in self.calls[function] if call.block and call.callee is function]
        if rule is not None and all(call.function_type is type for call in calls):
            with suppress(EditError), self._rewriter.module.transaction():
                self._replace(function, calls, rule)

    def _replace(self, old: ir.Function, calls: list[ir.CallSite], rule: UpgradeRule) -> None:
        rewriter, module = self._rewriter, self._rewriter.module
        rewriter.editor.rename(old, None)  # The new declaration may need the name.
        count = len(module.functions)
        upgrade = rule(rewriter, old.value_type)
        for call in reversed(dict.fromkeys(calls)):
            upgrade(call)
            callee = call.callee
            if call.block is not None and isinstance(callee, ir.Function):
                self.calls[callee].append(call)
        if rewriter.is_used(old):
            raise EditError("an intrinsic can only be called")
        if rewriter.imitates_llvm or len(module.functions) == count:
            rewriter.remove(old)
        else:
            self._keep_place(old, module.functions[count])

    def _keep_place(self, old: ir.Function, new: ir.Function) -> None:
        """Make the old declaration say what the new one does, so that it stays where it stood."""
        rewriter, name = self._rewriter, new.name
        if old.return_type is not new.return_type:
            rewriter.editor.set_return_attributes(old, ())
        # A parameter that is still there keeps its name and its attributes.
        left = iter(list(old.params))
        params = [
            next((param for param in left if param.type is type), None) or ir.Argument(type, None)
            for type in new.value_type.params
        ]
        rewriter.set_signature(old, new.value_type, *params)
        rewriter.remove(new, old)
        rewriter.editor.rename(old, name)
        self.calls[old] = self.calls.pop(new, [])


def _is_name_for(name: str, intrinsic: Intrinsic, overloads: Sequence[ir.Type]) -> bool:
    """Unnamed structs all have one suffix, so a number after it tells them apart."""
    structs = (each for each in types_within(overloads) if isinstance(each, ir.NamedStruct))
    stem, _, number = name.rpartition(".")
    is_numbered = number.isdigit() and any(each.name is None for each in structs)
    return intrinsic.mangled_name(overloads) == (stem if is_numbered else name)


def suffixed(name: str, signature: ir.FunctionType, release: int) -> str:
    """Return the name in the nearest release where the signature suits it, or else as it is."""
    for intrinsic in intrinsics_by_nearness(name, release):
        if (overloads := intrinsic.match(signature)) is not None:
            return intrinsic.mangled_name(overloads)
    return name


def _adapted(intrinsic: Intrinsic, rewriter: Rewriter, old: ir.FunctionType) -> CallUpgrade:
    """Call an intrinsic with the same arguments, through casts where it has other types now."""
    overloads: Sequence[ir.Type] | None = intrinsic.match(old)
    if (
        overloads is None
        and rewriter.imitates_llvm
        and intrinsic.stem.startswith(UPGRADED_BY_LLVM_ALONE)
    ):
        raise EditError(f"LLVM upgrades '{intrinsic.name}' in another way")
    if overloads is None or _is_byte_dot_product(intrinsic, old):
        overloads = _new_overloads(intrinsic, old)
        type = intrinsic.function_type(overloads, rewriter.module.has_typed_pointers)
        if len(type.params) != len(old.params):
            raise EditError(f"'{intrinsic.name}' takes other arguments")
    else:
        type = old
    name = intrinsic.mangled_name(overloads)
    clash = rewriter.module.get(name)
    if clash is not None and not rewriter.has_signature(clash, type):
        rewriter.editor.rename(clash, rewriter.module.unique_name(f"{name}.renamed"))
    new = rewriter.declare(name, type)

    def upgrade(call: ir.CallSite) -> None:
        if type is old:
            rewriter.redirect(call, new)
            return
        args = [_cast(rewriter, call, *pair) for pair in zip(call.args, type.params, strict=True)]
        result = rewriter.before(call).call(new, *args)
        if isinstance(type.return_type, ir.StructType):
            rewriter.editor.set(result, form=call._form._replace(type=type, tail=None))
            rewriter.remove(call, _cast(rewriter, call, result, old.return_type))
        else:
            rewriter.replace(call, _cast(rewriter, call, result, old.return_type))

    return upgrade


def _has_named_result(type: ir.FunctionType) -> bool:
    return with_literal_result(type) is not type


def _is_byte_dot_product(intrinsic: Intrinsic, type: ir.FunctionType) -> bool:
    """Arm's `bfdot` took bytes in place of `bfloat` lanes, which still suits its signature."""
    is_upgraded = BFLOAT_DOT_PRODUCTS.holds_in(intrinsic.release)
    return is_upgraded and intrinsic.stem.endswith("neon.bfdot") and type.params[-1].scalar is I8


def _new_overloads(intrinsic: Intrinsic, old: ir.FunctionType) -> Sequence[ir.Type]:
    result = old.return_type
    if _is_byte_dot_product(intrinsic, old) and isinstance(result, ir.VectorType):
        return result, ir.VectorType(ir.FloatType("bfloat"), 2 * result.count)
    return intrinsic.match(with_literal_result(old)) or ()


def _cast(rewriter: Rewriter, before: ir.Instruction, value: ir.Value, type: ir.Type) -> ir.Value:
    source = value.type
    if source is type:
        return value
    if isinstance(type, ir.StructType):
        whole: ir.Value = ir.Poison(type)
        for at in range(len(type.elements)):
            member = rewriter.before(before)(Form("extractvalue", indices=(at,)), value)
            whole = rewriter.before(before)(Form("insertvalue", indices=(at,)), whole, member)
        return whole
    if isinstance(source, ir.IntType) and isinstance(type, ir.IntType):
        if isinstance(value, ir.ConstantInt):
            return ir.ConstantInt(type, value.value)
        opcode = "trunc" if source.width > type.width else "sext"
    else:
        opcode = "addrspacecast" if isinstance(type, ir.PointerType) else "bitcast"
    return rewriter.before(before)(Form(opcode, type=type), value)
