"""Types and address spaces."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from llparse.ir.edit.features import own_features
from llparse.ir.typesystem.types import (
    METADATA,
    VOID,
    X86_AMX,
    ArrayType,
    ByteType,
    FloatType,
    FunctionType,
    IntType,
    KeywordType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    check_address_space,
)
from llparse.lower.context import Context, LoweringError, MixedPointersError
from llparse.messages import EditError
from llparse.source import read_integer
from llparse.spec import releases
from llparse.spec.floats import FORMATS
from llparse.syntax.tree import Tree

_PTR = PointerType()
# Every release has the integer types that are written with no more characters than this.
_SHORT_INTEGER = len("i999999")
_PTR_AFTER_TYPED = releases.MIXED_POINTERS.called("'ptr' after a typed pointer")


def lower_type(cx: Context, tree: Tree) -> Type:
    kind, children = tree.kind, tree.children
    try:
        if kind == "INTEGER_TYPE":
            integer = _word_type(tree.text)
            return _required(cx, integer, tree) if len(tree.text) > _SHORT_INTEGER else integer
        if kind == "opaque_pointer":
            return _opaque_pointer(cx, tree)
        if kind == "named_type":
            key = cx.key(children[0])
            return cx.written.types.get(key) or cx.missing_type(key, children[0])
        if kind == "typed_pointer":
            space = address_space(cx, children[1]) if len(children) > 1 else 0
            typed = PointerType(lower_type(cx, children[0]), space)
            if typed.pointee is X86_AMX:
                cx.require(releases.AMX_POINTERS, tree)
            return typed if cx.is_typed else PointerType(None, space)
        if kind == "array_type":
            return ArrayType(lower_type(cx, children[1]), cx.integer(children[0]))
        if kind == "vector_type":
            element = lower_type(cx, children[-1])
            if len(children) == 3:
                cx.require(releases.SCALABLE_VECTORS, tree)
            return VectorType(element, cx.integer(children[-2]), len(children) == 3)
        if kind in ("struct_type", "packed_struct_type"):
            fields = [lower_type(cx, each) for each in children]
            return _required(cx, StructType(fields, kind != "struct_type"), tree)
        if kind == "function_type":
            params, is_vararg = split_ellipsis(children[1:])
            result = lower_type(cx, children[0])
            return FunctionType(result, [lower_type(cx, each) for each in params], is_vararg)
        return _rare_type(cx, tree)
    except EditError as error:
        raise LoweringError(str(error), tree, error._code) from None


def _required(cx: Context, type: Type, tree: Tree) -> Type:
    for feature in own_features(type):
        cx.require(feature, tree)
    return type


def split_ellipsis(trees: Sequence[Tree]) -> tuple[Sequence[Tree], bool]:
    for tree in trees[:-1]:
        if tree.kind == "ellipsis":
            raise LoweringError("'...' must come last", tree)
    is_vararg = bool(trees) and trees[-1].kind == "ellipsis"
    return trees[: len(trees) - is_vararg], is_vararg


def pointer_to(cx: Context, pointee: Type, addrspace: int) -> PointerType:
    return PointerType(pointee if cx.is_typed else None, addrspace)


def address_space(cx: Context, tree: Tree) -> int:
    token = tree.children[0]
    if token.kind == "INTEGER":
        number = cx.integer(token)
        cx.checked(token, check_address_space, number)
        return number
    layout, name = cx.module._layout, cx.string(token)
    symbolic = {
        "A": layout.alloca_addrspace,
        "G": layout.globals_addrspace,
        "P": layout.program_addrspace,
    }
    if name in symbolic:
        cx.require_spelling(releases.SYMBOLIC_ADDRESS_SPACES, token)
        return symbolic[name]
    if name not in layout._named_addrspaces:
        raise LoweringError(f"the data layout names no address space {cx.text(token)}", token)
    return layout._named_addrspaces[name]


@lru_cache(maxsize=256)
def _word_type(word: str) -> Type:
    if word[1:].isdigit():
        return (IntType if word[0] == "i" else ByteType)(read_integer(word[1:]))
    return FloatType(word) if word in FORMATS else KeywordType(word)


def _opaque_pointer(cx: Context, tree: Tree) -> Type:
    if cx.is_typed and cx.is_snippet:
        raise LoweringError(
            "this module has typed pointers, so it cannot use 'ptr'", tree, "wrong-release"
        )
    if cx.releases.named and cx.releases.all_have(releases.EARLY_OPAQUE_POINTERS):
        cx.require_spelling(releases.EARLY_OPAQUE_POINTERS, tree)
    elif cx.is_typed:
        cx.require(releases.OPAQUE_POINTERS, tree)
        cx.require(_PTR_AFTER_TYPED, tree)
        raise MixedPointersError
    elif cx.releases.since < releases.OPAQUE_POINTERS.since:
        cx.require(releases.OPAQUE_POINTERS, tree)
    return PointerType(None, address_space(cx, tree.children[0])) if tree.children else _PTR


def _rare_type(cx: Context, tree: Tree) -> Type:
    kind = tree.kind
    if kind == "void":
        return VOID
    if kind == "metadata_type":
        return METADATA
    if kind == "keyword_type":
        if feature := releases.KEYWORD_TYPES.get(tree.children[0].text):
            cx.require(feature, tree)
        return _word_type(tree.children[0].text)
    if kind == "BYTE_TYPE":
        cx.require(releases.BYTE_TYPES, tree)
        return _word_type(tree.text)
    if kind != "target_type":
        raise LoweringError("expected a type", tree)
    cx.require(releases.TARGET_TYPES, tree)
    name, *parameters = tree.children
    types: list[Type] = []
    integers: list[int] = []
    for each in parameters:
        if each.kind == "INTEGER":
            integers.append(cx.integer(each))
        elif integers:
            raise LoweringError("the types of a target type must come before its numbers", each)
        else:
            types.append(lower_type(cx, each))
    return TargetType(cx.string(name), types, integers)
