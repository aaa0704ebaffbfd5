"""What an LLVM release must have to read each kind of object."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from llparse.ir.attrs.attributes import Attributes, alignment_features, attribute_features
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.code.signatures import InstructionSignature, signature_of
from llparse.ir.core.objects import Editable, Immutable, Printable, fill_inner_parts
from llparse.ir.meta.difields import field_features, word_features
from llparse.ir.meta.metadata import DIArgList, DIExpression, DINode
from llparse.ir.operands import rules
from llparse.ir.operands.constants import Poison, Splat, ZeroInitializer
from llparse.ir.operands.expressions import ConstantExpr
from llparse.ir.symbols.globals import (
    GlobalIFunc,
    GlobalObject,
    GlobalValue,
    GlobalVariable,
    sanitizer_feature,
)
from llparse.ir.typesystem.types import (
    X86_AMX,
    ByteType,
    FloatType,
    IntType,
    KeywordType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
)
from llparse.memo import Memo
from llparse.messages import EditError
from llparse.spec import releases
from llparse.spec.debuginfo import ARGUMENT_LISTS, UNCOUNTED_SUBRANGES
from llparse.spec.globals import CODE_MODEL, PREFERRED_ALIGNMENT
from llparse.spec.instructions import DEBUG_RECORDS, MAX_INTEGER_BITS
from llparse.spec.layouts import releases_allowing
from llparse.spec.releases import Feature


def own_features(item: Printable) -> Iterator[Feature]:
    """Yield what an object needs by itself, apart from the types and values that it mentions."""
    if isinstance(item, Type):
        yield from _type_features(item)
    elif isinstance(item, Instruction):
        yield from rules.features(item._form, item._operands)
        yield from _attribute_features(item._form.attribute_sets())
    elif isinstance(item, DebugRecord):
        yield DEBUG_RECORDS[item._keyword].called(f"'{item._keyword}'")
    elif isinstance(item, GlobalValue):
        yield from _global_features(item)
    elif isinstance(item, ConstantExpr):
        yield from item._features()
    elif isinstance(item, ZeroInitializer) and isinstance(item._type, TargetType):
        yield zero_feature(item._type)
    elif isinstance(item, Splat):
        yield releases.SPLATS
    elif isinstance(item, Poison):
        yield releases.POISON
    elif isinstance(item, DIArgList):
        yield ARGUMENT_LISTS
    elif isinstance(item, DIExpression):
        yield from word_features("op", item.elements)
        yield from word_features("encoding", item.elements)
    elif isinstance(item, DINode):
        row = item._row
        yield row.called(f"'!{row.name}'")
        if row.name == "DISubrange" and "count" not in item._loaded():
            yield UNCOUNTED_SUBRANGES
        for name, value in item._loaded().items():
            if name in row.fields:
                yield from field_features(row.fields[name], value)


def zero_feature(type: TargetType) -> Feature:
    allowing = releases_allowing("zero", type.name)
    if not allowing:
        raise EditError(f"the type '{type}' has no 'zeroinitializer'")
    return Feature(f"a 'zeroinitializer' of '{type}'", allowing[0], allowing[-1])


def _type_features(type: Type) -> Iterator[Feature]:
    if isinstance(type, PointerType) and type.pointee is None:
        yield releases.OPAQUE_POINTERS
    elif isinstance(type, PointerType) and type.pointee is X86_AMX:
        yield releases.AMX_POINTERS
    elif isinstance(type, IntType) and type.width > MAX_INTEGER_BITS:
        yield releases.WIDE_INTEGERS
    elif isinstance(type, StructType):
        if any(isinstance(each, VectorType) and each.scalable for each in type._parts()):
            yield releases.SCALABLE_MEMBERS
    elif isinstance(type, TargetType):
        yield releases.TARGET_TYPES
    elif isinstance(type, ByteType):
        yield releases.BYTE_TYPES
    elif isinstance(type, VectorType) and type.scalable:
        yield releases.SCALABLE_VECTORS
    elif isinstance(type, (FloatType, KeywordType)) and type.name in releases.KEYWORD_TYPES:
        yield releases.KEYWORD_TYPES[type.name]


def _global_features(symbol: GlobalValue) -> Iterator[Feature]:
    if symbol._partition:
        yield releases.PARTITIONS
    if isinstance(symbol, GlobalObject):
        yield from alignment_features(symbol._align)
    if isinstance(symbol, GlobalVariable):
        yield from _attribute_features([symbol._attributes])
        yield from map(sanitizer_feature, symbol._sanitizer_flags)
        if symbol._code_model is not None:
            yield CODE_MODEL
    elif isinstance(symbol, Function):
        params = (param._attributes for param in symbol._params)
        yield from _attribute_features([symbol._attributes, symbol._return_attributes, *params])
        yield from rules.convention_features(symbol._convention)
        if symbol.addrspace:
            yield releases.FUNCTION_ADDRESS_SPACES
        if symbol._prefalign:
            yield PREFERRED_ALIGNMENT
    elif isinstance(symbol, GlobalIFunc) and symbol._attachments:
        yield releases.IFUNC_ATTACHMENTS


def _attribute_features(sets: Iterable[Attributes]) -> Iterator[Feature]:
    for attributes in sets:
        if attributes:
            yield from attribute_features(attributes)


class Features:
    """Finds all that whole statements need. It remembers each type and constant that it meets."""

    def __init__(self) -> None:
        self._of_part: Memo[frozenset[Feature]] = Memo(self._gather)
        self._of_signature: dict[InstructionSignature, frozenset[Feature]] = {}

    def of(self, statement: Editable) -> frozenset[Feature]:
        """The globals, structs and nodes that it names are statements of their own."""
        if not isinstance(statement, Instruction):
            return self._gather(statement)
        signature = statement._signature or signature_of(statement)
        if not signature.has_plain_operands or statement._attachments:
            return self._gather(statement)
        if signature not in self._of_signature:
            self._of_signature[signature] = self._gather(statement)
        return self._of_signature[signature]

    def _gather(self, item: Printable) -> frozenset[Feature]:
        fill_inner_parts(item, self._of_part)
        inner = [self._of_part[each] for each in item._mentions() if isinstance(each, Immutable)]
        return frozenset(own_features(item)).union(*inner)
