"""Views of what LLVM gives a meaning by name: the special arrays, and the module flags."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from llparse.diagnostics import EditError
from llparse.ir.core.objects import expect, expect_word
from llparse.ir.meta.metadata import MDTuple, as_member
from llparse.ir.operands.constants import (
    Constant,
    ConstantAggregate,
    ConstantInt,
    ConstantNull,
    expanded,
)
from llparse.ir.operands.expressions import pointer_cast
from llparse.ir.symbols.globals import GlobalValue, GlobalVariable
from llparse.ir.typesystem.types import (
    I8,
    I32,
    VOID,
    ArrayType,
    FunctionType,
    PointerType,
    StructType,
    Type,
)
from llparse.spec.globals import FLAG_BEHAVIORS

if TYPE_CHECKING:
    from llparse.ir.module import Module

T = TypeVar("T")

_FLAGS = "llvm.module.flags"
_BEHAVIOR_NUMBERS = {row.name: number for number, row in FLAG_BEHAVIORS.items()}


class _SpecialArray(Sequence[T]):
    """An appending array. The variable is made for the first entry, and goes with the last."""

    __slots__ = ("_module", "_name")
    _section: str | None = None

    def __init__(self, module: Module, name: str) -> None:
        self._module, self._name = module, name

    def _decode(self, element: Constant) -> T:
        raise NotImplementedError

    def _elements(self) -> list[Constant]:
        variable = self._module.globals.get(self._name)
        if variable is None or variable._initializer is None:
            return []
        if not isinstance(variable._value_type, ArrayType):
            raise EditError(f"{variable._label} is not an array")
        return expanded(variable._initializer)

    def _element_type(self) -> Type | None:
        variable = self._module.globals.get(self._name)
        return None if variable is None else getattr(variable._value_type, "element", None)

    def _pointer(self, pointee: Type, addrspace: int = 0) -> PointerType:
        return PointerType(pointee if self._module._is_typed else None, addrspace)

    def _store(self, elements: list[Constant]) -> None:
        variable = self._module.globals.get(self._name)
        if not elements:
            if variable is not None:
                variable.erase()
            return
        array = ConstantAggregate(ArrayType(elements[0]._type, len(elements)), elements)
        if variable is not None:
            variable.replace_initializer(array)
            variable.linkage = "appending"
            return
        type = self._pointer(array._type, self._module.datalayout.globals_addrspace)
        variable = GlobalVariable._detached(self._name, array._type, type)
        variable._linkage, variable._initializer = "appending", array
        variable._section = self._section
        self._module._editor.add([variable])

    def clear(self) -> None:
        self._store([])

    def __len__(self) -> int:
        return len(self._elements())

    def __iter__(self) -> Iterator[T]:
        return map(self._decode, self._elements())

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (list, tuple, _SpecialArray)) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


class UsedGlobals(_SpecialArray[Any]):
    """The globals in `llvm.used` or `llvm.compiler.used`, without their casts."""

    __slots__ = ()
    _section = "llvm.metadata"

    def _decode(self, element: Constant) -> Any:
        return element.strip_pointer_casts()

    def add(self, *symbols: GlobalValue) -> None:
        """Add the globals that are not there yet."""
        for symbol in symbols:
            if expect(symbol, GlobalValue, f"a member of @{self._name}")._name is None:
                raise EditError(f"a member of @{self._name} needs a name")
        type, present = self._element_type() or self._pointer(I8), set(self)
        added = [pointer_cast(each, type) for each in dict.fromkeys(symbols) if each not in present]
        if added:
            self._store(self._elements() + added)

    def remove(self, *symbols: GlobalValue) -> None:
        """Remove globals, or raise ValueError if one is not there."""
        going = set(symbols)
        if missing := going.difference(self):
            raise ValueError(f"{missing.pop()!r} is not in @{self._name}")
        self._store([each for each in self._elements() if self._decode(each) not in going])


class Structor(NamedTuple):
    """A constructor or destructor. `data` is the global that it is dropped with, or None."""

    priority: int
    function: Any
    data: Any = None


class Structors(_SpecialArray[Structor]):
    """The entries of `llvm.global_ctors` or `llvm.global_dtors`, without their casts."""

    __slots__ = ()

    def _decode(self, element: Constant) -> Structor:
        fields = element.elements if isinstance(element._type, StructType) else ()
        if len(fields) not in (2, 3) or not isinstance(fields[0], ConstantInt):
            raise EditError(f"'{element}' is not an entry of @{self._name}")
        pointers = (None if each.is_zero else each.strip_pointer_casts() for each in fields[1:])
        return Structor(fields[0].unsigned, *pointers)

    def add(
        self, function: Constant, priority: int = 65535, data: GlobalValue | None = None
    ) -> None:
        if not 0 <= expect(priority, int, "a priority") < 1 << 32:
            raise EditError("a priority must be an unsigned 32-bit number")
        code = self._pointer(FunctionType(VOID), self._module.datalayout.program_addrspace)
        type = self._element_type() or StructType([I32, code, self._pointer(I8)])
        if not isinstance(type, StructType) or len(type.elements) != 3:
            raise EditError(f"the entries of @{self._name} do not have three fields")
        _, code_type, data_type = type.elements
        fields = [
            ConstantInt(I32, priority),
            pointer_cast(function, code_type),
            ConstantNull(data_type) if data is None else pointer_cast(data, data_type),
        ]
        self._store([*self._elements(), ConstantAggregate(type, fields)])

    def remove(self, entry: Structor | Constant) -> None:
        """Remove an entry, or all those of a function. Raise ValueError if there is none."""
        elements, entries = self._elements(), list(self)
        if isinstance(entry, tuple) and entry in entries:
            del elements[entries.index(entry)]
        else:
            elements = [each for each in elements if self._decode(each).function is not entry]
        if len(elements) == len(entries):
            raise ValueError(f"{entry!r} is not in @{self._name}")
        self._store(elements)

    def sort(self) -> None:
        """Put the entries in order of priority. Equal ones keep their order."""
        if elements := self._elements():
            self._store(sorted(elements, key=lambda each: self._decode(each).priority))


class ModuleFlag(NamedTuple):
    """`behavior` is "error", "warning", "require", "override", "append", "append_unique", "max"
    or "min". `value` is a constant, a string or a node."""

    name: str
    value: Any
    behavior: str


class ModuleFlags(Mapping[str, ModuleFlag]):
    """The entries of `!llvm.module.flags`, by name."""

    __slots__ = ("_module",)

    def __init__(self, module: Module) -> None:
        self._module = module

    def set(self, name: str, value: Any, behavior: str | None = None) -> None:
        """Add or replace a flag. A Python integer is an `i32`.

        Without `behavior`, a flag keeps the one that it has, and a new one gets "error".
        """
        nodes, old = self._nodes(), self.get(expect(name, str, "the name of a flag"))
        behavior = behavior or (old.behavior if old else "error")
        number = _BEHAVIOR_NUMBERS[expect_word(behavior, _BEHAVIOR_NUMBERS, "behavior")]
        value = ConstantInt(I32, value) if isinstance(value, int) else as_member(value)
        if behavior in ("max", "min") and not isinstance(value, ConstantInt):
            raise EditError(f"a flag with the behavior '{behavior}' needs an integer")
        if behavior.startswith(("append", "require")) and not isinstance(value, MDTuple):
            raise EditError(f"a flag with the behavior '{behavior}' needs a tuple")
        members = [ConstantInt(I32, number), name, value]
        feature = FLAG_BEHAVIORS[number]._replace(name=f"the behavior '{behavior}'")
        with self._module._editor.requiring([feature]):
            if old is None:
                self._module.named_metadata[_FLAGS] = [*nodes, members]
            else:
                next(node for node in nodes if _flag_name(node) == name)[:] = members

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        if kept := [node for node in self._nodes() if _flag_name(node) != name]:
            self._module.named_metadata[_FLAGS] = kept
        else:
            del self._module.named_metadata[_FLAGS]

    def _nodes(self) -> list[Any]:
        return list(self._module._named.get(_FLAGS, ()))

    def __getitem__(self, name: str) -> ModuleFlag:
        for flag, _ in self._entries():
            if flag.name == name:
                return flag
        raise KeyError(name)

    def _entries(self) -> Iterator[tuple[ModuleFlag, MDTuple]]:
        return ((flag, node) for node in self._nodes() if (flag := decode_flag(node)))

    def __iter__(self) -> Iterator[str]:
        names = (name for node in self._nodes() if (name := _flag_name(node)) is not None)
        return iter(dict.fromkeys(names))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))


def decode_flag(node: Any) -> ModuleFlag | None:
    if (name := _flag_name(node)) is None:
        return None
    row = FLAG_BEHAVIORS.get(node[0].unsigned)
    return ModuleFlag(name, node[2], row.name if row else str(node[0].unsigned))


def behavior_number(behavior: str) -> ConstantInt:
    return ConstantInt(I32, _BEHAVIOR_NUMBERS[behavior])


def _flag_name(node: Any) -> str | None:
    """Return None for a malformed flag, which is the verifier's to report."""
    is_flag = isinstance(node, MDTuple) and len(node) == 3 and isinstance(node[0], ConstantInt)
    return node[1] if is_flag and isinstance(node[1], str) else None
