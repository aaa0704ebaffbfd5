"""The arrays that LLVM gives a meaning by name: `llvm.used`, `llvm.global_ctors` and their kin."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast, overload

from llparse.docstrings import documented
from llparse.ir.core.objects import expect
from llparse.ir.edit.replacing import LONG_LIST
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
from llparse.messages import EditError

if TYPE_CHECKING:
    from llparse.ir.module import Module

T = TypeVar("T")


class _SpecialArray(Sequence[T]):
    """An appending array. The variable is made for the first entry, and goes with the last."""

    __slots__ = ("_module", "_name")
    _section: str | None = None

    def __init__(self, module: Module, name: str) -> None:
        self._module, self._name = module, name

    def _decode(self, element: Constant) -> T:
        raise NotImplementedError

    def _elements(self) -> Sequence[Constant]:
        variable = self._module.globals.get(self._name)
        if variable is None or variable._value is None:
            return []
        if not isinstance(variable._value_type, ArrayType):
            raise EditError(f"{variable._label} is not an array")
        value = variable._value
        if isinstance(value, ConstantAggregate):
            return value.elements
        return value if isinstance(value, list) else expanded(value)

    def _element_type(self) -> Type | None:
        variable = self._module.globals.get(self._name)
        return None if variable is None else getattr(variable._value_type, "element", None)

    def _pointer(self, pointee: Type, addrspace: int = 0) -> PointerType:
        return PointerType(pointee if self._module._is_typed else None, addrspace)

    def _extend(self, added: list[Constant]) -> None:
        """Add entries in a time that does not depend on how many there are."""
        variable, editor = self._module.globals.get(self._name), self._module._editor
        length = len(self)
        if variable is None or not isinstance(variable._value, (list, ConstantAggregate)):
            self._store([*self._elements(), *added])
            return
        editor.check(variable, added)
        variable._retype(ArrayType(added[0]._type, length + len(added)), variable.addrspace)
        editor.unpack_initializer(variable)
        editor.splice(variable, "value", length, length, added)
        variable.linkage = "appending"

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
        variable._initialize(linkage="appending", value=array, section=self._section)
        self._module._add([variable])

    def _delete(self, places: set[int]) -> None:
        if places:
            self._store([each for at, each in enumerate(self._elements()) if at not in places])

    def clear(self) -> None:
        """Remove all entries, and with them the variable."""
        self._store([])

    def __len__(self) -> int:
        return len(self._elements())

    def __iter__(self) -> Iterator[T]:
        return map(self._decode, list(self._elements()))

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return list(map(self._decode, self._elements()[index]))
        return self._decode(self._elements()[index])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (list, tuple, _SpecialArray)) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


class UsedGlobals(_SpecialArray[GlobalValue]):
    """The globals in `llvm.used` or `llvm.compiler.used`, without their casts."""

    __slots__ = ()
    _section = "llvm.metadata"

    def _decode(self, element: Constant) -> GlobalValue:
        return cast(GlobalValue, element.strip_pointer_casts())

    def __contains__(self, symbol: object) -> bool:
        """A long array is searched only if the use list of the symbol leads to it."""
        if len(self) >= LONG_LIST and isinstance(symbol, GlobalValue):
            variable = self._module.globals[self._name]
            if variable not in self._module._editor.uses.holders_of(symbol):
                return False
            return bool(self._entries_for(symbol))
        return super().__contains__(symbol)

    def add(self, *symbols: GlobalValue) -> None:
        """Add the globals that are not there yet."""
        for symbol in symbols:
            if expect(symbol, GlobalValue, f"a member of @{self._name}")._name is None:
                raise EditError(f"a member of @{self._name} needs a name")
        type = self._element_type() or self._pointer(I8)
        added = [pointer_cast(each, type) for each in dict.fromkeys(symbols) if each not in self]
        if added:
            self._extend(added)

    def remove(self, *symbols: GlobalValue) -> None:
        """Remove globals, or raise ValueError if one is not there."""
        for symbol in symbols:
            if symbol not in self:
                raise ValueError(f"{symbol!r} is not in @{self._name}")
        if len(symbols) == 1 and len(self) >= LONG_LIST:
            self._remove_in_place(symbols[0])
        else:
            going = set(symbols)
            self._store([each for each in self._elements() if self._decode(each) not in going])

    def _remove_in_place(self, symbol: GlobalValue) -> None:
        variable, editor = self._module.globals[self._name], self._module._editor
        editor.unpack_initializer(variable)
        elements, entries = self._elements(), self._entries_for(symbol)
        with self._module.transaction():
            for entry in entries:
                while entry in elements:
                    at = elements.index(entry)
                    editor.splice(variable, "value", at, at + 1, [])
            variable._retype(ArrayType(entries[0]._type, len(elements)), variable.addrspace)

    def _entries_for(self, symbol: GlobalValue) -> list[Constant]:
        """Return the symbol and its casts, as far as the array holds them."""
        users = self._module._editor.uses.users_through_constants(symbol)
        casts = (e for e in users if isinstance(e, Constant) and self._decode(e) is symbol)
        return [each for each in dict.fromkeys((symbol, *casts)) if each in self._elements()]


@documented
class Structor(NamedTuple):
    """An entry of `llvm.global_ctors` or `llvm.global_dtors`."""

    priority: int
    """The order: constructors with a lower one run first, and destructors last."""
    function: Constant | None
    """The function that is run."""
    data: Constant | None = None
    """A global without which the entry is discarded, or None."""


class Structors(_SpecialArray[Structor]):
    """The entries of `llvm.global_ctors` or `llvm.global_dtors`, without their casts."""

    __slots__ = ()

    def _decode(self, element: Constant) -> Structor:
        fields = element.elements if isinstance(element._type, StructType) else ()
        if len(fields) not in (2, 3) or not isinstance(fields[0], ConstantInt):
            raise EditError(f"'{element}' is not an entry of @{self._name}")
        pointers = (
            None if e.is_zero else cast(Constant, e.strip_pointer_casts()) for e in fields[1:]
        )
        return Structor(fields[0].unsigned, *pointers)

    def add(
        self, function: Constant, priority: int = 65535, data: GlobalValue | None = None
    ) -> None:
        """Add an entry. A constructor with a lower priority runs earlier."""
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
        self._extend([ConstantAggregate(type, fields)])

    def remove(self, entry: Structor | Constant) -> None:
        """Remove an entry, or all those of a function. Raise ValueError if there is none."""
        elements, entries = list(self._elements()), list(self)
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
