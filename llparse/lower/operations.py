"""The form and the operands of each kind of instruction.

An operand that can differ between statements of one shape becomes a `Slot`, which has only a type.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import chain, repeat
from typing import Any, TypeAlias

from llparse.ir.attrs.attributes import Attributes, check_alignment, merged
from llparse.ir.code.function import Function
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import InlineAsm, Value
from llparse.ir.typesystem.types import (
    I1,
    I32,
    I64,
    LABEL,
    METADATA,
    TOKEN,
    FunctionType,
    IntType,
    Type,
)
from llparse.lower.attributes import lower_attributes, lower_convention, plain_word
from llparse.lower.constants import lower_constant, lower_flags
from llparse.lower.context import ClauseOrder, Context, LoweringError
from llparse.lower.types import address_space, lower_type, pointer_to, split_ellipsis
from llparse.spec.instructions import ASM_FLAGS, FAST_MATH_FLAGS, FLAGS
from llparse.spec.releases import FUNCTION_ADDRESS_SPACES
from llparse.syntax.tree import NO_HOLE, Tree

_CALL_PREFIX = ClauseOrder(
    *("fast-math flag", "calling convention", "return attribute", "address space"),
    repeatable=("fast-math flag", "return attribute"),
)
_FormFields: TypeAlias = dict[str, Any]
"""Keyword arguments for a `Form`."""


class Slot(Value):
    __slots__ = ("tree",)

    def __init__(self, type: Type, tree: Tree) -> None:
        self._type, self.tree = type, tree


class WrittenOperands:
    """The operands of one instruction, each with the tree to blame for it."""

    def __init__(self, cx: Context) -> None:
        self.cx = cx
        self.values: list[Value] = []
        self.trees: list[Tree] = []

    def add(self, type: Type, tree: Tree, is_fixed: bool = False) -> None:
        """With `is_fixed` a constant gets no `Slot`, since checks or printing need its value."""
        kind = tree.kind
        is_integer = kind == "INTEGER" and tree.hole != NO_HOLE and isinstance(type, IntType)
        is_local = kind == "LOCAL" and not self.cx.binds_constant(tree, is_fixed)
        if is_local or (not is_fixed and (kind == "GLOBAL" or is_integer)):
            self.append(Slot(type, tree), tree)
        else:
            self.append(lower_constant(self.cx, type, tree), tree)

    def type(self, tree: Tree, wanted: Type | None) -> Type:
        """`wanted` is what a number in a snippet gets, if it is written with no type."""
        return self.cx.implied_type(tree, wanted) or lower_type(self.cx, tree)

    def append(self, value: Value, tree: Tree) -> None:
        self.values.append(value)
        self.trees.append(tree)

    def add_all(
        self, trees: Sequence[Tree], is_fixed: bool = False, wanted: Type | None = None
    ) -> None:
        """Add the typed values, labels and metadata operands among some trees."""
        for tree in trees:
            if tree.kind == "typed_value":
                self.add(self.type(tree.children[0], wanted), tree.children[1], is_fixed)
            elif tree.kind == "destination":
                self.add(LABEL, tree.children[0])
            elif tree.kind == "destinations":
                self.add_all(tree.children)
            elif tree.kind == "metadata_operand":
                self.append(Slot(METADATA, tree), tree)


def lower_operation(cx: Context, tree: Tree) -> tuple[Form, WrittenOperands]:
    operands = WrittenOperands(cx)
    parts = [each for each in tree.children if each.kind != "attachment"]
    opcode = tree.kind
    if parts and parts[0].kind.endswith("_opcode"):
        opcode = parts.pop(0).children[0].text
    return _LOWERINGS.get(tree.kind, _plain)(cx, opcode, parts, operands), operands


def _plain(cx: Context, opcode: str, parts: list[Tree], operands: WrittenOperands) -> Form:
    wanted = cx.function.return_type if opcode == "ret" and cx.function else None
    if opcode == "select":
        wanted = next(filter(None, (cx.known_type(each.children[1]) for each in parts[2:])), None)
    first = {"select": 2, "br": 1}.get(opcode, 0)  # The parts up to the condition.
    operands.add_all(parts[:first], wanted=I1)
    operands.add_all(parts[first:], wanted=wanted)
    has_flags = parts and parts[0].kind == "flags"
    return Form(opcode, lower_flags(opcode, parts[0].children if has_flags else ()))


def _binary(cx: Context, opcode: str, parts: list[Tree], operands: WrittenOperands) -> Form:
    words, lhs, rhs = list(parts[0].children), *parts[1:]
    predicate = ""
    if opcode.endswith("cmp"):
        if not words:
            example = "eq" if opcode == "icmp" else "oeq"
            raise LoweringError(f"'{opcode}' needs a predicate such as '{example}'", lhs)
        predicate = words.pop().text
    operands.add_all([lhs], wanted=cx.known_type(rhs))
    operands.add(operands.values[0]._type, rhs)
    return Form(opcode, lower_flags(opcode, words), word=predicate)


def _with_last_type(cx: Context, opcode: str, parts: list[Tree], operands: WrittenOperands) -> Form:
    return _plain(cx, opcode, parts, operands)._replace(type=lower_type(cx, parts[-1]))


def _switch(cx: Context, opcode: str, parts: list[Tree], operands: WrittenOperands) -> Form:
    operands.add_all(parts[:2])
    operands.add_all(parts[2:], is_fixed=True, wanted=operands.values[0]._type)
    return Form(opcode)


def _member_access(cx: Context, opcode: str, parts: list[Tree], operands: WrittenOperands) -> Form:
    operands.add_all(parts)
    return Form(opcode, indices=tuple(cx.integer(each) for each in parts if each.kind == "INTEGER"))


def _phi(cx: Context, opcode: str, parts: list[Tree], operands: WrittenOperands) -> Form:
    type = lower_type(cx, parts[1])
    for incoming in parts[2:]:
        operands.add(type, incoming.children[0])
        operands.add(LABEL, incoming.children[1])
    return Form(opcode, lower_flags(opcode, parts[0].children), type)


def _funclet(cx: Context, opcode: str, parts: list[Tree], operands: WrittenOperands) -> Form:
    operands.add(TOKEN, parts[0])
    operands.add_all(parts[1:])
    return Form(opcode, unwinds=opcode == "catchswitch" and parts[-1].kind == "destination")


def _landingpad(cx: Context, opcode: str, parts: list[Tree], operands: WrittenOperands) -> Form:
    clauses = [each.children for each in parts if each.kind == "landing_clause"]
    operands.add_all([value for _, value in clauses], is_fixed=True)
    return Form(
        opcode,
        type=lower_type(cx, parts[0]),
        word="cleanup" if any(each.kind == "cleanup" for each in parts) else "",
        clauses=tuple(keyword.text for keyword, _ in clauses),
    )


def _getelementptr(cx: Context, opcode: str, parts: list[Tree], operands: WrittenOperands) -> Form:
    for at, tree in enumerate(parts[2:]):
        type = operands.type(tree.children[0], None if at == 0 else I64 if at == 1 else I32)
        # An `i32` may pick a field of a struct, and a named type may be `i32` in another statement.
        is_free = at < 2 or (type is I64 and tree.children[0].kind == "INTEGER_TYPE")
        operands.add(type, tree.children[1], is_fixed=not is_free)
    return Form(opcode, lower_flags(opcode, parts[0].children), lower_type(cx, parts[1]))


def _memory(cx: Context, opcode: str, parts: list[Tree], operands: WrittenOperands) -> Form:
    operands.add_all(parts, is_fixed=opcode == "alloca")
    words = list(parts[0].children) if opcode != "fence" else []
    fields: _FormFields = {}
    is_atomic = opcode not in ("alloca", "load", "store")
    if opcode in ("load", "store") and words and words[0].text == "atomic":
        is_atomic, words = True, words[1:]
    if opcode == "atomicrmw":
        fields["word"] = words.pop().text
    if opcode in ("alloca", "load"):
        fields["type"] = lower_type(cx, parts[1])
    for tree in parts:
        if tree.kind == "align":
            fields["align"] = cx.checked(tree, check_alignment, cx.integer(tree.children[0]))
        elif tree.kind == "address_space":
            fields["addrspace"] = address_space(cx, tree)
        elif tree.kind == "atomicity":
            fields.update(_atomicity(cx, opcode, is_atomic, tree))
    flags = lower_flags(opcode, words)
    if [each.text for each in words] != [each for each in FLAGS[opcode] if each in flags]:
        raise LoweringError(f"'{words[1].text}' must come before '{words[0].text}'", words[1])
    return Form(opcode, flags, **fields)


def _atomicity(cx: Context, opcode: str, is_atomic: bool, tree: Tree) -> _FormFields:
    words = [each for each in tree.children if each.kind == "WORD"]
    if not is_atomic:
        if tree.children:
            found = cx.text(tree.children[0])
            raise LoweringError(f"unexpected '{found}': this '{opcode}' is not 'atomic'", tree)
        return {}
    names = ("ordering", "failure_ordering")[: 1 + (opcode == "cmpxchg")]
    if len(words) > len(names):
        raise LoweringError(f"unexpected '{words[len(names)].text}'", words[len(names)])
    if len(words) < len(names):
        count = "an ordering" if len(names) == 1 else "two orderings"
        raise LoweringError(f"an atomic '{opcode}' needs {count} such as 'seq_cst'")
    scope = cx.string(tree.children[0]) if len(tree.children) > len(words) else ""
    return {
        "syncscope": scope,
        **{name: word.text for name, word in zip(names, words, strict=True)},
    }


def _call(cx: Context, opcode: str, parts: list[Tree], operands: WrittenOperands) -> Form:
    tail = parts.pop(0).children[0].text if parts[0].kind == "tail" else None
    prefix, written_type, callee, arguments, attributes, bundles = parts[0].children
    fields, addrspace = _call_prefix(cx, opcode, prefix)
    trees, has_ellipsis = split_ellipsis(arguments.children)
    if has_ellipsis and tail != "musttail":
        raise LoweringError("only a 'musttail' call can pass on '...'", arguments.children[-1])

    args = WrittenOperands(cx)
    arg_attributes: list[Attributes] = []
    bare = cx.bare_callee(written_type)
    wanted = iter(bare[0].params if bare else ())
    for tree in trees:
        param = next(wanted, None)
        if tree.kind == "metadata_operand":
            args.add_all([tree])
            arg_attributes.append(())
        else:
            args.add(args.type(tree.children[0], param), tree.children[2])
            arg_attributes.append(lower_attributes(cx, tree.children[1].children, "p"))
    signature = bare[0] if bare else lower_type(cx, written_type)
    if bare:
        addrspace = bare[1]
    if not isinstance(signature, FunctionType):
        types = [each._type for each in args.values]
        signature = cx.checked(written_type, FunctionType, signature, types)

    pointer = pointer_to(cx, signature, addrspace)
    if callee.kind == "inline_asm":
        flags, assembly, constraints = callee.children
        words = [each.text for each in flags.children]
        if words != [each for each in ASM_FLAGS if each in words]:
            raise LoweringError(f"the flags of 'asm' are, in order: {' '.join(ASM_FLAGS)}", flags)
        strings = cx.string(assembly), cx.string(constraints)
        operands.append(InlineAsm(pointer_to(cx, signature, 0), signature, *strings, words), callee)
    else:
        operands.add(pointer, callee)
    operands.values += args.values
    operands.trees += args.trees
    for bundle in bundles.children:
        operands.add_all(bundle.children)
    operands.add_all(parts[1:])
    form = Form(
        opcode,
        type=signature,
        tail=tail,
        attributes=lower_attributes(cx, attributes.children, "f"),
        arg_attributes=tuple(arg_attributes),
        bundles=tuple((cx.string(b.children[0]), len(b.children) - 1) for b in bundles.children),
        **fields,
    )
    return _as_declared(form, bare[2], "convention" in fields) if bare and bare[2] else form


def _as_declared(form: Form, callee: Function, has_convention: bool) -> Form:
    """A call must pass its values as its callee expects them, or else it has undefined behavior."""

    def with_abi(own: Attributes, declared: Attributes) -> Attributes:
        if not declared:
            return own
        from llparse.ir.semantics.meanings import convention_of

        return merged([*convention_of(declared), *own])

    declared = chain((each._attributes for each in callee._params), repeat(()))
    return form._replace(
        convention=form.convention if has_convention else callee._convention,
        return_attributes=with_abi(form.return_attributes, callee._return_attributes),
        arg_attributes=tuple(map(with_abi, form.arg_attributes, declared)),
    )


def _call_prefix(cx: Context, opcode: str, prefix: Tree) -> tuple[_FormFields, int]:
    addrspace = 0 if opcode == "callbr" else cx.module._layout.program_addrspace
    fields: _FormFields = {}
    flags, attributes, last = [], [], None
    for tree in prefix.children:
        if plain_word(tree) in FAST_MATH_FLAGS:
            role = "fast-math flag"
            flags.append(tree.children[0])
        elif tree.kind == "address_space":
            if opcode == "callbr":
                raise LoweringError("a 'callbr' cannot have an address space", tree)
            cx.require_spelling(FUNCTION_ADDRESS_SPACES, tree)
            role, addrspace = "address space", address_space(cx, tree)
        elif convention := lower_convention(cx, tree):
            role, fields["convention"] = "calling convention", convention
        else:
            role = "return attribute"
            attributes.append(tree)
        last = _CALL_PREFIX.check(last, role, tree)
    fields["flags"] = lower_flags(opcode, flags)
    fields["return_attributes"] = lower_attributes(cx, attributes, "r")
    return fields, addrspace


_LOWERINGS: dict[str, Callable[[Context, str, list[Tree], WrittenOperands], Form]] = {
    **dict.fromkeys(("binary", "compare"), _binary),
    **dict.fromkeys(("cast", "va_arg"), _with_last_type),
    **dict.fromkeys(("call", "invoke", "callbr"), _call),
    **dict.fromkeys(("catchswitch", "catchret", "cleanupret", "pad"), _funclet),
    **dict.fromkeys(("alloca", "load", "store", "fence", "cmpxchg", "atomicrmw"), _memory),
    "switch": _switch,
    "member_access": _member_access,
    "phi": _phi,
    "landingpad": _landingpad,
    "getelementptr": _getelementptr,
}
