"""Constants, and references to globals."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.ir.code.function import Block, Function
from llparse.ir.edit.features import zero_feature
from llparse.ir.operands import floats
from llparse.ir.operands.constants import (
    BlockAddress,
    Constant,
    ConstantAggregate,
    ConstantFloat,
    ConstantInt,
    ConstantNone,
    ConstantNull,
    ConstantString,
    Poison,
    Splat,
    Undef,
    ZeroInitializer,
)
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.operands.form import Form
from llparse.ir.operands.rules import OperandError, check_flag
from llparse.ir.operands.values import Value
from llparse.ir.typesystem.types import (
    I1,
    ArrayType,
    FloatType,
    StructType,
    TargetType,
    Type,
    VectorType,
)
from llparse.lower.context import Context, LoweringError
from llparse.lower.types import lower_type
from llparse.messages import EditError
from llparse.source import unescape_bytes
from llparse.spec import releases
from llparse.spec.instructions import EXPRESSIONS, FAST_MATH_FLAGS
from llparse.syntax.tree import Tree

_KEYWORDS = {
    each._keyword: each for each in (ConstantNull, ConstantNone, Undef, Poison, ZeroInitializer)
}
_BRACKETS = {"array": "[...]", "vector": "<...>", "struct": "{...}", "packed_struct": "<{...}>"}


def typed_constant(cx: Context, tree: Tree) -> Constant:
    return lower_constant(cx, lower_type(cx, tree.children[0]), tree.children[1])


def lower_constant(cx: Context, type: Type, tree: Tree) -> Constant:
    kind = tree.kind
    try:
        if kind == "INTEGER":
            return ConstantInt(type, cx.integer(tree))
        if kind == "keyword_constant":
            word = tree.children[0].text
            if word == "zeroinitializer" and isinstance(type, TargetType):
                cx.require(zero_feature(type), tree)
            elif word == "poison":
                cx.require(releases.POISON, tree)
            if word in _KEYWORDS:
                return _KEYWORDS[word](type)
            constant: Constant = ConstantInt(I1, word == "true")
        elif kind == "GLOBAL":
            constant = lower_global(cx, tree)
        elif kind in _BRACKETS:
            if _bracket_kind(type) != kind:
                raise EditError(f"a constant of the type '{type}' is not written {_BRACKETS[kind]}")
            elements: list[Constant] = []
            for each in tree.children:  # A comprehension would cost a stack frame per level.
                element_type, element = each.children
                implied = cx.is_snippet and cx.implied_type(
                    element_type, _member(type, len(elements))
                )
                elements.append(
                    lower_constant(cx, implied or lower_type(cx, element_type), element)
                )
            return ConstantAggregate(type, elements)
        elif kind == "FLOAT":
            return _float(cx, type, tree.text)
        elif kind == "byte_string":
            data = unescape_bytes(cx.text(tree.children[0])[1:-1])
            if not isinstance(type, ArrayType):
                raise EditError(f"a string cannot have the type '{type}'")
            constant = ConstantString(data, type.element)
        elif kind == "splat":
            cx.require(releases.SPLATS, tree)
            return Splat(type, typed_constant(cx, tree.children[0]))
        elif kind == "block_address":
            cx.module._has_block_addresses = True
            constant = BlockAddress(named_block(cx, *tree.children))
        elif kind == "LOCAL":
            constant = _bound_constant(cx, type, tree)
        elif kind == "inline_asm":
            raise EditError("inline asm can only be called")
        else:
            constant = lower_expression(cx, tree)
    except EditError as error:
        raise LoweringError(str(error), tree, error._code) from None
    if constant._type is not type:
        raise wrong_type(cx, constant, type, tree)
    return constant


def wrong_type(cx: Context, value: Value, type: Type, tree: Tree) -> LoweringError:
    what = f"'{cx.text(tree)}'" if tree.kind in ("LOCAL", "GLOBAL") else "this constant"
    return LoweringError(
        f"{what} has the type '{value._type}', not '{type}'", tree, "type-mismatch"
    )


def lower_global(cx: Context, token: Tree) -> Constant:
    key = cx.key(token)
    found = cx.written.globals.get(key)
    return cx.missing_global(key, token) if found is None else found


def named_block(cx: Context, function_name: Tree, label: Tree) -> Block:
    """Return the block that a `blockaddress` or a `uselistorder_bb` names.

    If its function is not read yet, make an empty block, which reading the body will fill.
    """
    function, key = lower_global(cx, function_name), cx.key(label)
    if not isinstance(function, Function) or function.is_declaration:
        raise LoweringError(f"'{cx.text(function_name)}' is not a defined function", function_name)
    block = cx.block_of(function, key)
    if block is None and function._blocks is None:
        forward = cx.forward_blocks.setdefault(function, {})
        if key not in forward:
            forward[key] = Block(), cx.origin, label
            forward[key][0]._function = function
        block = forward[key][0]
    if not isinstance(block, Block):
        raise LoweringError(f"{function._label} has no block '{cx.text(label)}'", label)
    return block


def lower_expression(cx: Context, tree: Tree) -> ConstantExpr:
    head, *rest = tree.children
    if tree.kind == "global_wrapper":
        return _expression(cx, tree, Form(head.text), [lower_global(cx, rest[0])], rest)
    if tree.kind == "address_expression":
        form, trees = _address_form(cx, head, rest)
    elif tree.kind == "cast_expression":
        form, trees = Form(head.children[0].text, type=lower_type(cx, rest[1])), rest[:1]
    else:
        opcode, words = head.children[0].text, list(rest[0].children)
        trees = [each for each in rest[1:] if each.kind == "typed_value"]
        indices = tuple(map(cx.integer, rest[1 + len(trees) :]))
        if indices and not opcode.endswith("value"):
            raise LoweringError("expected a type and a value", rest[-1])
        predicate = words.pop().text if words and opcode.endswith("cmp") else ""
        form = Form(opcode, lower_flags(opcode, words), word=predicate, indices=indices)
    operands = []
    for each in trees:
        operand_type, operand = each.children
        operands.append(lower_constant(cx, lower_type(cx, operand_type), operand))
    return _expression(cx, tree, form, operands, trees)


def lower_flags(opcode: str, tokens: Sequence[Tree]) -> frozenset[str]:
    flags: set[str] = set()
    for token in tokens:
        try:
            check_flag(opcode, token.text)
        except EditError as error:
            raise LoweringError(str(error), token, error._code) from None
        if token.text in flags and not _is_repeatable(opcode, token.text):
            raise LoweringError(f"duplicate '{token.text}'", token)
        if token.text in FAST_MATH_FLAGS and "nneg" in flags:
            raise LoweringError(f"'{token.text}' must come before 'nneg'", token)
        flags.add(token.text)
    return frozenset(flags)


def _is_repeatable(opcode: str, flag: str) -> bool:
    return opcode == "getelementptr" or flag in FAST_MATH_FLAGS


def _expression(
    cx: Context, tree: Tree, form: Form, operands: list[Constant], trees: list[Tree]
) -> ConstantExpr:
    if form.opcode not in EXPRESSIONS:
        raise LoweringError(f"'{form.opcode}' is not a constant expression", tree)
    try:
        expression = ConstantExpr._of(form, operands)
    except OperandError as error:
        raise LoweringError(str(error), trees[error.at], error._code) from None
    except EditError as error:
        raise LoweringError(str(error), tree, error._code) from None
    for feature in expression._features():
        cx.require(feature, tree)
    return expression


def _address_form(cx: Context, flags: Tree, rest: list[Tree]) -> tuple[Form, list[Tree]]:
    indices: tuple[int, ...] = ()
    if rest[0].kind == "in_range":
        bounds = rest.pop(0)
        indices = tuple(map(cx.integer, bounds.children))
        if indices[0] >= indices[1]:
            raise LoweringError("the end of 'inrange' must be above its start", bounds)
    trees = []
    for at, each in enumerate(rest[1:]):
        if each.kind == "in_range_index":
            if indices or not at:
                raise LoweringError("'inrange' can only be on one index", each)
            indices, each = (at,), each.children[0]
        trees.append(each)
    words = lower_flags("getelementptr", flags.children)
    return Form("getelementptr", words, lower_type(cx, rest[0]), indices=indices), trees


def _member(aggregate: Type, at: int) -> Type | None:
    members = aggregate._parts()
    return next(iter(members[at:] if isinstance(aggregate, StructType) else members), None)


def _bracket_kind(type: Type) -> str | None:
    if isinstance(type, StructType):
        return "packed_struct" if type.packed else "struct"
    return {ArrayType: "array", VectorType: "vector"}.get(type.__class__)


def _float(cx: Context, type: Type, literal: str) -> ConstantFloat:
    if not isinstance(type, FloatType):
        raise EditError(f"a floating-point number cannot have the type '{type}'")
    try:
        bits = floats.parse_float(literal, type._format, cx.releases.named)
    except ValueError as error:
        raise EditError(str(error)) from None
    if not cx.releases.named:
        since = floats.oldest_release(literal, type._format)
        if since > releases.OLDEST:
            cx.require_spelling(releases.Feature(f"'{type} {literal}'", since))
    return ConstantFloat(type, bits=bits)


def _bound_constant(cx: Context, type: Type, token: Tree) -> Constant:
    """Only a snippet's `%name` can stand for a constant."""
    value = cx.missing_local(cx.key(token), token, type) if cx.is_snippet else None
    if not isinstance(value, Constant):
        raise LoweringError(f"expected a constant, found the local '{cx.text(token)}'", token)
    return value
