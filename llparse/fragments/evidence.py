"""What a fragment's statements show about the globals and the structs that they use."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from llparse.fragments.sizes import Sizes
from llparse.fragments.structs import MOST_FIELDS, PathIndex, TypePath
from llparse.ir.module import Module
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.operands.constraints import listed
from llparse.ir.operands.rules import field_index
from llparse.ir.semantics.intrinsics import intrinsics_by_nearness
from llparse.ir.typesystem.types import (
    I8,
    I32,
    METADATA,
    VOID,
    ArrayType,
    FunctionType,
    NamedStruct,
    PointerType,
    StructType,
    Type,
)
from llparse.lower.attributes import lower_convention
from llparse.lower.constants import typed_constant
from llparse.lower.context import FAILURES, Context
from llparse.lower.types import address_space, lower_type
from llparse.lower.unit import Unit
from llparse.source import read_integer
from llparse.spec.intrinsics.rules import ORIGINS
from llparse.spec.meanings.keywords import OF_CONVENTION
from llparse.spec.releases import NEWEST
from llparse.syntax.names import Entry, Name, Names
from llparse.syntax.tree import Tree

_PTR = PointerType()
# For each family of intrinsics, which argument is a number of bytes, and which point to them.
_LENGTHS = {
    **dict.fromkeys(("llvm.lifetime.", "llvm.invariant.start"), (0, [1])),
    **dict.fromkeys(("llvm.memcpy.", "llvm.memmove."), (2, [0, 1])),
    "llvm.memset.": (2, [0]),
}


class CallShape(NamedTuple):
    """What a declaration must share with a call. The words are as the text has them."""

    type: FunctionType
    prefix: Sequence[str] = ()
    attributes: Sequence[Sequence[str]] = ()
    """For each argument."""
    address_space: str = ""

    def agrees_with(self, other: CallShape) -> bool:
        return self.type is other.type and self._words() == other._words()

    def _words(self) -> list[set[str]]:
        """A declaration says nothing of the arguments that its `...` takes."""
        result = [each for each in self.prefix if each != "ccc"]
        listed = (result, *self.attributes[: len(self.type.params)])
        return [{"".join(word.split()) for word in each} for each in listed]


@dataclass
class Symbol:
    """What the uses of one global show."""

    pointer: PointerType | None = None
    calls: list[CallShape] = field(default_factory=list)
    likely_signature: FunctionType | None = None
    """Set where only a function makes sense."""
    contents: list[Type] = field(default_factory=list)
    """The types with which it is loaded, stored and indexed."""
    labels: list[str] = field(default_factory=list)
    """The keys of the blocks whose address is taken."""
    needs_definition: bool = False
    is_thread_local: bool = False
    is_compared_with_null: bool = False
    lists_coroutine_parts: bool = False


class Evidence:
    def __init__(
        self, names: Names, missing_types: Iterable[str], llvm: int | None, is_typed: bool
    ) -> None:
        self.structs = {key: _placeholder(key) for key in missing_types}
        self.symbols: dict[str, Symbol] = defaultdict(Symbol)
        self.accesses: list[TypePath] = []
        """What must hold of the structs."""
        self.hints: list[TypePath] = []
        self.sized: set[Type] = set()
        self.sizes = Sizes()
        self.constants: dict[Type, bool] = {}
        """The structs that a constant spells out, and whether they are packed."""

        self._names = names
        self._local_types: dict[Name, Type] = {}
        self._local_contents: dict[Name, list[Type]] = defaultdict(list)
        self._addresses: list[tuple[TypePath, Name]] = []
        self._members: list[tuple[TypePath, Name]] = []
        """Each `getelementptr` and `extractvalue` with its result, whose uses show its type."""

        module = Module(llvm=llvm)
        cx = self._cx = Context(module, names.source, module._written)
        cx.is_typed, cx.reads_past_errors = is_typed, True
        cx.written.types.update(self.structs)
        unit = Unit(cx)
        types = (each for each in names.entries if each.shape.kind == "type_definition")
        unit.statements["type_definition"] = [each[:3] for each in types]
        unit.declare()

    def gather(self, entries: Iterable[Entry]) -> None:
        """Read the statements. One with an error is skipped: parsing reports that later."""
        readers: dict[str, Callable[[Tree], None]] = {
            **dict.fromkeys(("parameter", "call_argument"), self._parameter),
            **dict.fromkeys(("binary", "compare"), self._binary),
            **dict.fromkeys(("load", "store", "cmpxchg", "atomicrmw"), self._memory),
            "typed_value": self._typed_value,
            "expression": self._expression,
            "phi": self._phi,
            "variable": self._variable,
            "address_expression": self._address_expression,
            "instruction": self._instruction,
            "call_site": self._call_site,
            "function_data": self._function_data,
            "bundle": self._bundle,
            "block_address": self._block_address,
            "alias": self._alias,
        }
        for self._entry in entries:
            for tree in self._cx.enter(self._entry[:3]).walk():
                with suppress(*FAILURES):
                    if tree.kind != "typed_pointer":
                        direct = (each for each in tree.children if each.kind == "named_type")
                        self.sized.update(map(self._type, direct))
                    if tree.kind in readers:
                        readers[tree.kind](tree)
        for access, result in self._members:
            self.accesses.append(access._replace(reached=self._local_types.get(result)))
        for access, result in self._addresses:
            self.accesses.append(access._replace(reached=_pointee(self._local_types.get(result))))
            if contents := self._local_contents.get(result):
                self.hints.append(access._replace(reached=likeliest(contents)))

    def _type(self, tree: Tree) -> Type:
        return lower_type(self._cx, tree)

    def _local(self, token: Tree) -> Name:
        return Name("local", self._entry.key(token), self._entry.function)

    def _symbol(self, token: Tree) -> Symbol:
        return self.symbols[self._entry.key(token)]

    def _text(self, tree: Tree) -> str:
        return self._names.source.text[slice(*self._names.span(self._entry, tree))]

    # ---- Values

    def _value(self, type: Type, value: Tree) -> None:
        if value.kind == "LOCAL":
            self._local_types.setdefault(self._local(value), type)
        elif value.kind in ("GLOBAL", "global_wrapper") and isinstance(type, PointerType):
            symbol = self._symbol(value.children[-1] if value.children else value)
            symbol.pointer = symbol.pointer or type
            if value.kind == "global_wrapper" and value.children[0].text != "no_cfi":
                symbol.likely_signature = FunctionType(VOID)
        elif value.kind == "address_expression":
            self.accesses.append(self._address(value)._replace(reached=_pointee(type)))
        elif value.kind in ("struct", "packed_struct") and isinstance(type, NamedStruct):
            self.constants.setdefault(type, value.kind == "packed_struct")
            for at, member in enumerate(value.children):
                self.accesses.append(
                    TypePath(type, (PathIndex(at),), self._type(member.children[0]))
                )

    def _typed_value(self, tree: Tree) -> None:
        self._value(self._type(tree.children[0]), tree.children[-1])

    def _parameter(self, tree: Tree) -> None:
        type = self._type(tree.children[0])
        words = {each.children[0].text: each for each in tree.children[1].find_all("word")}
        if words.keys() & OF_CONVENTION and (pointee := _pointee(type)):
            self.sized.add(pointee)  # Older releases write `byval` without its type.
        if tree.kind == "call_argument":
            self._value(type, value := tree.children[-1])
            for word in words.keys() & ("byval", "sret", "elementtype"):
                for argument in words[word].walk():
                    if argument.kind == "argument":
                        self._holds(value, self._type(argument.children[0]))
                        self._spans(value, 1, self._type(argument.children[0]))
            for word in words.keys() & ("dereferenceable", "dereferenceable_or_null"):
                for number in (each for each in words[word].walk() if each.kind == "INTEGER"):
                    self._spans(value, self._count(number), I8)

    def _binary(self, tree: Tree) -> None:
        lhs, rhs = tree.children[2:4]
        self._value(self._type(lhs.children[0]), rhs)
        if tree.kind == "compare":
            self._comparison([lhs.children[1], rhs])

    def _expression(self, tree: Tree) -> None:
        if tree.children[0].kind == "compare_opcode":
            self._comparison([each.children[1] for each in tree.find_all("typed_value")])

    def _comparison(self, operands: Sequence[Tree]) -> None:
        values = list(map(_without_casts, operands))
        if any(self._is_zero(each) for each in values):
            for each in (each for each in values if each.kind == "GLOBAL"):
                self._symbol(each).is_compared_with_null = True

    def _is_zero(self, value: Tree) -> bool:
        if value.kind == "keyword_constant":
            return value.children[0].text in ("null", "zeroinitializer")
        return value.kind == "INTEGER" and self._cx.integer(value) == 0

    def _phi(self, tree: Tree) -> None:
        for incoming in tree.find_all("incoming"):
            self._value(self._type(tree.children[1]), incoming.children[0])

    def _variable(self, tree: Tree) -> None:
        if tree.children[1].kind == "qualifiers":
            self._value(self._type(tree.children[3]), tree.children[4])

    # ---- Memory and members

    def _holds(self, pointer: Tree, type: Type) -> None:
        """Note what is kept where a value points."""
        if pointer.kind == "LOCAL":
            self._local_contents[self._local(pointer)].append(type)
        elif pointer.kind == "GLOBAL" and isinstance(type, FunctionType):
            self._symbol(pointer).likely_signature = type
        elif pointer.kind == "GLOBAL":
            self._symbol(pointer).contents.append(type)
        elif pointer.kind == "address_expression":
            self.hints.append(self._address(pointer)._replace(reached=type))

    def _memory(self, tree: Tree) -> None:
        operands = tree.find_all("typed_value")
        pointer = operands.pop(tree.kind == "store")
        type = self._type(operands[0].children[0] if operands else tree.children[1])
        self._holds(pointer.children[1], type)
        self._spans(pointer.children[1], 1, type)

    def _spans(self, pointer: Tree, count: int, type: Type) -> None:
        if pointer.kind == "LOCAL":
            self.sizes.extents[self._local(pointer)].append((count, type))

    def _count(self, value: Tree) -> int:
        """Return 0 for what is no plausible size or offset, such as a variable or -1."""
        number = self._cx.integer(value) if value.kind == "INTEGER" else 0
        return number if 0 <= number < 1 << 31 else 0

    def _pointer(self, result: Name, operation: Tree) -> None:
        """Note an `alloca` of one value, or the least distance of a result from its operand."""
        values = [each.children[1] for each in operation.find_all("typed_value")]
        if operation.kind == "alloca":
            if all(self._count(each) == 1 for each in values):
                self.sizes.allocas[self._type(operation.children[1])].append(result)
        elif values[0].kind == "LOCAL":
            base, *indices = values
            if indices and not all(self._is_zero(e) or self._count(e) for e in indices):
                return
            distance = (
                (self._count(indices[0]), self._type(operation.children[1])) if indices else (0, I8)
            )
            self.sizes.offsets[self._local(base)][result] = distance

    def _address(self, tree: Tree) -> TypePath:
        parts = [each for each in tree.children if each.kind not in ("in_range", "attachment")]
        source, indices = self._type(parts[1]), parts[4:]
        self._holds(parts[2].children[1], source)
        unmarked = (e.children[0] if e.kind == "in_range_index" else e for e in indices)
        return TypePath(source, tuple(map(self._step, unmarked)))

    def _step(self, index: Tree) -> PathIndex:
        if index.children[1].kind in ("INTEGER", "keyword_constant", "vector", "splat"):
            constant = typed_constant(self._cx, index)
            number = field_index(constant)
            if number is not None and number < MOST_FIELDS:
                return PathIndex(number)
            if isinstance(constant, ConstantInt) and 0 <= constant.value < 1 << 32:
                return PathIndex(constant.value, needs_array=True)
        return PathIndex(0, needs_array=True)

    def _address_expression(self, tree: Tree) -> None:
        self.accesses.append(self._address(tree))

    def _instruction(self, tree: Tree) -> None:
        *name, operation = tree.children
        if name and operation.kind in ("alloca", "getelementptr", "cast"):
            self._pointer(self._local(name[0]), operation)
        if operation.kind == "getelementptr":
            access, awaiting = self._address(operation), self._addresses
        elif operation.kind == "member_access":
            types = [self._type(each.children[0]) for each in operation.find_all("typed_value")]
            path = (
                PathIndex(self._cx.unsigned(each, 32)) for each in operation.find_all("INTEGER")
            )
            access, awaiting = TypePath(types[0], tuple(path), *types[1:]), self._members
        else:
            return
        self.accesses.append(access)
        if name and access.reached is None:
            awaiting.append((access, self._local(name[0])))

    # ---- Functions

    def _call_site(self, tree: Tree) -> None:
        prefix, written_type, callee, listed_arguments, *_ = tree.children
        arguments = [each for each in listed_arguments.children if each.kind != "ellipsis"]
        type = self._type(written_type)
        if not isinstance(type, FunctionType):
            params = (
                METADATA if each.kind == "metadata_operand" else self._type(each.children[0])
                for each in arguments
            )
            type = FunctionType(type, params)
        space = prefix.find("address_space")
        if callee.kind == "GLOBAL":
            words = [e for each in prefix.children if (e := lower_convention(self._cx, each))]
            passing = [self._passing(each.find("attributes")) for each in arguments]
            call = CallShape(
                type, words + self._passing(prefix), passing, self._text(space) if space else ""
            )
            self._symbol(callee).calls.append(call)
            if (name := self._entry.key(callee)).startswith("llvm."):
                self._intrinsic_call(name, arguments)
        elif callee.kind == "inline_asm":
            constraints = listed(self._cx.string(callee.children[-1]))
            outputs = sum(e.startswith("=") and not e.startswith("=*") for e in constraints)
            if outputs > 1:
                self.accesses.append(TypePath(type.return_type, (PathIndex(outputs - 1),)))
        elif self._cx.is_typed:
            self._value(PointerType(type, address_space(self._cx, space) if space else 0), callee)

    def _intrinsic_call(self, name: str, arguments: Sequence[Tree]) -> None:
        """Some intrinsics show the size of an object, and some take only one kind of global."""
        for family, (length, pointers) in _LENGTHS.items():
            if name.startswith(family) and len(arguments) > max(length, *pointers):
                count = self._count(arguments[length].children[-1])
                for at in pointers:
                    self._spans(arguments[at].children[-1], count, I8)
        intrinsic = next(intrinsics_by_nearness(name, NEWEST), None)
        for row in ORIGINS:
            if not (intrinsic and intrinsic.stem in row.names.split() and row.at < len(arguments)):
                continue
            for token in (each for each in arguments[row.at].walk() if each.kind == "GLOBAL"):
                symbol = self._symbol(token)
                symbol.is_thread_local |= row.kind == "thread-local"
                symbol.needs_definition |= row.kind in ("definition", "coroutine parts")
                if row.kind in ("function", "definition"):
                    self._expect_function(token, FunctionType(VOID))
                elif row.kind == "coroutine parts":
                    symbol.lists_coroutine_parts = True
                    symbol.contents.append(ArrayType(_PTR, 3))  # resume, destroy and clean up

    def _passing(self, attributes: Tree | None) -> list[str]:
        """Return the attributes that say how a value is passed."""
        words = attributes.find_all("word") if attributes else ()
        return [self._text(each) for each in words if each.children[0].text in OF_CONVENTION]

    def _expect_function(self, value: Tree, signature: FunctionType) -> None:
        if value.kind == "GLOBAL":
            self._symbol(value).likely_signature = signature

    def _function_data(self, tree: Tree) -> None:
        if tree.children[0].text == "personality":
            self._expect_function(tree.children[1].children[1], FunctionType(I32, (), True))

    def _bundle(self, tree: Tree) -> None:
        if self._cx.string(tree.children[0]) == "clang.arc.attachedcall":
            for each in tree.find_all("typed_value"):
                self._expect_function(each.children[1], FunctionType(_PTR, [_PTR]))

    def _block_address(self, tree: Tree) -> None:
        function, label = tree.children
        self._expect_function(function, FunctionType(VOID))
        self._symbol(function).labels.append(self._entry.key(label))
        self._symbol(function).needs_definition = True

    def _alias(self, tree: Tree) -> None:
        type, is_ifunc = self._type(tree.children[3]), tree.children[2].children[0].text == "ifunc"
        for each in tree.children[4].walk():
            if each.kind == "GLOBAL":
                self._symbol(each).needs_definition = True
                self._holds(each, FunctionType(_PTR) if is_ifunc else type)


def likeliest(contents: Sequence[Type]) -> Type:
    """Choose what memory holds. An aggregate may be accessed by its first member, or by bytes."""
    return max(contents, key=lambda e: (isinstance(e, (StructType, ArrayType)), e is not I8))


def _without_casts(value: Tree) -> Tree:
    while value.kind == "cast_expression":
        value = value.children[1].children[1]
    return value


def _placeholder(key: str) -> NamedStruct:
    if not key.isdigit():
        return NamedStruct(key.removeprefix("'"))
    return NamedStruct(None)._initialize(number=read_integer(key))


def _pointee(type: Type | None) -> Type | None:
    return type.scalar.pointee if type and isinstance(type.scalar, PointerType) else None
