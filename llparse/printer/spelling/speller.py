"""The text of types, constants and references. A subclass says what unnamed things are called."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from llparse.ir.attrs.attributes import Attributes
from llparse.ir.core.objects import fill_inner_parts
from llparse.ir.meta.diflags import expression_words
from llparse.ir.meta.metadata import (
    Attached,
    DIArgList,
    DIExpression,
    Metadata,
    MetadataValue,
    Node,
)
from llparse.ir.operands import floats
from llparse.ir.operands.constants import (
    BlockAddress,
    Constant,
    ConstantAggregate,
    ConstantFloat,
    ConstantInt,
    ConstantString,
    KeywordConstant,
    Poison,
    Splat,
    Undef,
    ZeroInitializer,
    expanded,
    zero,
)
from llparse.ir.operands.expressions import GLOBAL_WRAPPERS, ConstantExpr
from llparse.ir.operands.form import reduced_flags
from llparse.ir.operands.values import InlineAsm, Local, Value
from llparse.ir.symbols.globals import GlobalValue
from llparse.ir.typesystem.types import (
    I1,
    I8,
    I32,
    ArrayType,
    ByteType,
    FloatType,
    FunctionType,
    IntType,
    KeywordType,
    NamedStruct,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    shaped_like,
)
from llparse.memo import Memo
from llparse.source import quote, quote_bytes, spell_integer, spell_metadata_name, spell_name
from llparse.spec import releases
from llparse.spec.instructions import ASM_FLAGS, CASTS, FLAGS
from llparse.spec.releases import Feature

if TYPE_CHECKING:
    from llparse.ir.semantics.folding.folder import Folder


class Speller:
    """`types`, `values` and `metadata` give the text of an object, and remember it.

    A canonical speller writes what llvm-dis would. Other spellers keep closer to the model.
    """

    def __init__(self, release: int, is_canonical: bool = False, is_named: bool = False) -> None:
        self.release, self.is_canonical = release, is_canonical
        self.respells = is_canonical and is_named
        """Whether the text may be one that only this release accepts."""
        self.erases_pointees = self.upgrades(releases.MIXED_POINTERS)
        self.program_addrspace = 0
        self.types: Memo[str] = Memo(self._type)
        self.values: Memo[str] = Memo(self._value)
        self.metadata: Memo[str] = Memo(self._metadata)
        self.kinds: Memo[str] = Memo(lambda kind: f"!{spell_metadata_name(kind)}")
        self.structs: list[NamedStruct] = []
        """The named structs that have been spelt so far."""
        self.attribute_lists: dict[tuple[Attributes, str], str] = {}

    def writes_number(self, feature: Feature) -> bool:
        """Tell if an unnamed block or parameter shows its number, which old releases refuse."""
        return feature.holds_in(self.release)

    def upgrades(self, feature: Feature) -> bool:
        return self.respells and feature.holds_in(self.release)

    def folded(self, constant: Constant) -> Constant:
        """Return what the named release makes of an expression. Anything else is returned as is."""
        if not self.respells or not isinstance(constant, (ConstantExpr, Splat)):
            return constant
        return self._folder.folded(constant)

    @cached_property
    def _folder(self) -> Folder:
        from llparse.ir.semantics.folding.folder import Folder  # Most programs never need it.

        return Folder(self.release, self.erases_pointees)

    def escaped(self, text: str) -> str:
        """Return IR with each backslash in its strings escaped as the release does it."""
        if releases.PRINTS_DOUBLE_BACKSLASHES.holds_in(self.release):
            return text
        return text.replace("\\\\", "\\5C")

    def struct_number(self, struct: NamedStruct) -> str:
        raise NotImplementedError

    def global_number(self, symbol: GlobalValue) -> str:
        raise NotImplementedError

    def local_number(self, local: Local) -> str:
        raise NotImplementedError

    def node_reference(self, node: Node) -> str:
        raise NotImplementedError

    def function_attributes(self, attributes: Attributes) -> str:
        """Return function attributes, written inline or as a reference to a group."""
        raise NotImplementedError

    def sorted_attachments(self, attached: Attached) -> Attached:
        return attached

    def attachments(self, attached: Attached, separator: str) -> str:
        if len(attached) == 1:
            ((kind, node),) = attached
            return f"{separator}{self.kinds[kind]} {self.metadata[node]}"
        pairs = self.sorted_attachments(attached)
        return "".join([f"{separator}{self.kinds[k]} {self.metadata[node]}" for k, node in pairs])

    def typed(self, value: Value) -> str:
        return f"{self.types[value._type]} {self.values[value]}"

    # ---- Types

    def struct_body(self, struct: StructType) -> str:
        if struct.is_opaque:
            return "opaque"
        return _braced([self.types[each] for each in struct.elements], struct.packed)

    def _type(self, type: Type) -> str:
        types = self.types
        if isinstance(type, NamedStruct):
            self.structs.append(type)
            return f"%{self.struct_number(type) if type._name is None else spell_name(type._name)}"
        if isinstance(type, PointerType):
            space = f" addrspace({type.addrspace})" if type.addrspace else ""
            if type.pointee is None or self.erases_pointees:
                return f"ptr{space}"
            fill_inner_parts(type, types)
            return f"{types[type.pointee]}{space}*"
        fill_inner_parts(type, types)
        if isinstance(type, (IntType, ByteType)):
            return f"{'i' if isinstance(type, IntType) else 'b'}{type.width}"
        if isinstance(type, ArrayType):
            return f"[{type.count} x {types[type.element]}]"
        if isinstance(type, VectorType):
            return f"<{'vscale x ' * type.scalable}{type.count} x {types[type.element]}>"
        if isinstance(type, StructType):
            return self.struct_body(type)
        if isinstance(type, FunctionType):
            params = [types[each] for each in type.params] + ["..."] * type.is_vararg
            return f"{types[type.return_type]} ({', '.join(params)})"
        if isinstance(type, TargetType):
            parts = (quote(type.name), *(types[t] for t in type.types), *map(str, type.integers))
            return f"target({', '.join(parts)})"
        assert isinstance(type, (FloatType, KeywordType))
        return type.name

    # ---- Values

    def _value(self, value: Value) -> str:
        if isinstance(value, ConstantInt):
            if value._type is I1:
                return "true" if value.value else "false"
            return spell_integer(value.value)
        if isinstance(value, Local):
            return (
                f"%{self.local_number(value) if value._name is None else spell_name(value._name)}"
            )
        if isinstance(value, GlobalValue):
            name = value._name
            return f"@{self.global_number(value) if name is None else spell_name(name)}"
        if isinstance(value, MetadataValue):
            return self.metadata[value.value]
        if isinstance(value, ConstantFloat):
            return floats.format_float(value.bits, value._type._format, self.release)
        if isinstance(value, KeywordConstant):
            is_spelt_out = self.is_canonical and isinstance(value, ZeroInitializer)
            plain = zero(value._type) if is_spelt_out else value
            if plain is not value:
                return self.values[plain]
            return self._zeros(value._type) if is_spelt_out else value._keyword
        if isinstance(value, ConstantString):
            is_zero = self.is_canonical and value.is_zero
            return "zeroinitializer" if is_zero else f"c{quote_bytes(value.data)}"
        if isinstance(value, InlineAsm):
            flags = "".join(f"{flag} " for flag in ASM_FLAGS if flag in value.flags)
            assembly = value.assembly
            return f"asm {flags}{quote(assembly)}, {quote(value.constraints)}"
        if isinstance(value, BlockAddress):
            return f"blockaddress({self.values[value.function]}, {self.values[value.block]})"
        assert isinstance(value, Constant)
        folded = self.folded(value)
        if folded != value:
            return self.values[folded]
        fill_inner_parts(value, self.values)
        if isinstance(value, ConstantExpr):
            return self._expression(value)
        assert isinstance(value, (ConstantAggregate, Splat))
        if self.is_canonical and (collapsed := self._collapsed(value)):
            return collapsed
        return self._splat(value) if isinstance(value, Splat) else self._listed(value)

    def _is_zero(self, value: Constant) -> bool:
        value = self.folded(value)
        if isinstance(value, (ConstantInt, ConstantFloat, ZeroInitializer)):
            return value.is_zero
        return self.values[value] in (self._zeros(value._type), "null", "none", "0")

    def _zeros(self, type: Type) -> str:
        """Return how llvm-dis writes an aggregate in which everything is zero."""
        lane = type.element if isinstance(type, VectorType) else None
        if isinstance(lane, PointerType) and self.upgrades(releases.PRINTS_NULL_SPLATS):
            return f"splat ({self.types[lane]} null)"
        return "zeroinitializer"

    def _collapsed(self, value: ConstantAggregate | Splat) -> str | None:
        """Return the shorter way in which llvm-dis writes some aggregates."""
        type, elements = value._type, value._operands
        if isinstance(type, ArrayType) and not elements:
            if not self.respells:
                return "[]"
            return "poison" if self.upgrades(releases.PRINTS_POISON_ARRAYS) else "undef"
        if all(map(self._is_zero, elements)):
            return self._zeros(type)
        first = self.values[elements[0]]
        is_uniform = all(self.values[each] == first for each in elements)
        if self.upgrades(releases.PRINTS_POISON_AS_UNDEF) and not isinstance(type, VectorType):
            is_undefined = all(self.values[each] in ("undef", "poison") for each in elements)
            if is_undefined and (is_uniform or isinstance(type, StructType)):
                return "undef"
        if is_uniform and first in ("undef", "poison"):
            return first
        if isinstance(type, VectorType):
            is_number = isinstance(self.folded(elements[0]), (ConstantInt, ConstantFloat))
            if is_uniform and is_number and releases.PRINTS_SPLATS.holds_in(self.release):
                return f"splat ({self.typed(elements[0])})"
        elif (
            isinstance(type, ArrayType)
            and type.element in (I8, ByteType(8))
            and all(isinstance(self.folded(e), (ConstantInt, ZeroInitializer)) for e in elements)
        ):
            return (
                f"c{quote_bytes(bytes(getattr(self.folded(e), 'unsigned', 0) for e in elements))}"
            )
        return None

    def _listed(self, value: ConstantAggregate) -> str:
        type, members = value._type, list(map(self.typed, value._operands))
        if isinstance(type, StructType):
            return _braced(members, type.packed)
        return (
            f"[{', '.join(members)}]" if isinstance(type, ArrayType) else f"<{', '.join(members)}>"
        )

    def _splat(self, splat: Splat) -> str:
        type, lane = splat._type, self.typed(splat.value)
        if not self.respells:
            return f"splat ({lane})"
        if not type.scalable:
            return f"<{', '.join([lane] * len(expanded(splat)))}>"
        vector, mask = self.types[type], self.types[shaped_like(type, I32)]
        first = f"{vector} insertelement ({vector} poison, {lane}, i64 0)"
        return f"shufflevector ({first}, {vector} poison, {mask} zeroinitializer)"

    def shuffle_mask(self, mask: Constant) -> str:
        """A mask is a list of numbers to LLVM, so it is never a `splat`."""
        if not self.is_canonical:
            return self.typed(mask)
        unused = "poison" if releases.PRINTS_POISON_LANES.holds_in(self.release) else "undef"
        if mask.is_zero or isinstance(mask, (Undef, Poison)):
            return f"{self.types[mask._type]} {'zeroinitializer' if mask.is_zero else unused}"
        lanes = [self.values[e] if isinstance(e, ConstantInt) else unused for e in expanded(mask)]
        listed = unused if set(lanes) == {unused} else f"<{', '.join(f'i32 {e}' for e in lanes)}>"
        return f"{self.types[mask._type]} {listed}"

    def flags(self, opcode: str, flags: frozenset[str]) -> str:
        """Return the flags in LLVM's order, each with a space before it."""
        if not flags:
            return ""
        flags = reduced_flags(flags)
        return "".join([f" {flag}" for flag in FLAGS[opcode] if flag in flags])

    def _expression(self, expression: ConstantExpr) -> str:
        form, operands = expression._form, expression._operands
        opcode = form.opcode
        if opcode in GLOBAL_WRAPPERS:
            return f"{opcode} {self.values[operands[0]]}"
        head = opcode + self.flags(opcode, form.flags) + f" {form.word}" * bool(form.word)
        parts = list(map(self.typed, operands))
        if opcode in CASTS:
            target = self.types[form.type]
            if self.is_canonical and target == self.types[operands[0]._type]:
                return self.values[operands[0]]
            return f"{head} ({parts[0]} to {target})"
        if opcode == "getelementptr":
            if len(form.indices) == 2:
                head += " inrange({}, {})".format(*form.indices)
            elif form.indices:
                parts[form.indices[0]] = f"inrange {parts[form.indices[0]]}"
            parts.insert(0, self.types[form.type])
        elif opcode == "shufflevector":
            if self.upgrades(releases.PRINTS_SPLATS) and (lane := _splat_lane(operands)):
                return f"splat ({self.typed(lane)})"
            parts[2] = self.shuffle_mask(operands[2])
        elif opcode == "ptrauth":
            while self.is_canonical and len(parts) > 2 and self._is_zero(operands[len(parts) - 1]):
                parts.pop()
        else:
            parts += map(str, form.indices)
        return f"{head} ({', '.join(parts)})"

    # ---- Metadata

    def _metadata(self, item: Metadata) -> str:
        if isinstance(item, Node):
            return self.node_reference(item)
        if isinstance(item, str):
            return f"!{quote(item)}"
        if isinstance(item, DIExpression):
            elements = item.elements
            words = expression_words(elements, self.release) if self.is_canonical else elements
            return f"!DIExpression({', '.join(map(str, words))})"
        if isinstance(item, DIArgList):
            return f"!DIArgList({', '.join(map(self.typed, item.values))})"
        return "null" if item is None else self.typed(item)


def _braced(members: Sequence[str], is_packed: bool) -> str:
    text = f"{{ {', '.join(members)} }}" if members else "{}"
    return f"<{text}>" if is_packed else text


def _splat_lane(operands: Sequence[Constant]) -> Constant | None:
    """Return the number that a `shufflevector` of an `insertelement` puts in every lane."""
    inserted, second, mask = operands
    if not isinstance(second, (Undef, Poison)):
        return None
    if mask.is_zero and isinstance(inserted, ConstantExpr) and inserted.opcode == "insertelement":
        vector, lane, index = inserted._operands
        is_number = isinstance(lane, (ConstantInt, ConstantFloat))
        if is_number and index.is_zero and isinstance(vector, (Undef, Poison)):
            return lane
    return None
