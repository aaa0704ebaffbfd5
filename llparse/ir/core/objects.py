"""What all model objects share: each is either immutable or reports its changes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from threading import Lock
from typing import TYPE_CHECKING, Any, Generic, NoReturn, Self, TypeVar, cast, overload
from weakref import WeakValueDictionary

from llparse.diagnostics import EditError, suggestion
from llparse.source import MAX_NESTING, TOO_DEEP, Location

if TYPE_CHECKING:
    from llparse.ir.code.function import Function
    from llparse.ir.module import Module

T = TypeVar("T")
_I = TypeVar("_I", bound="Immutable")
Change = Callable[[Any], Any]

NOWHERE = -1
"""The origin of what was not read from the module's text."""

_SHALLOW = 16
_interned: WeakValueDictionary[tuple[object, ...], Any] = WeakValueDictionary()
_interning = Lock()


class Tracking(IntEnum):
    """Who keeps the list of an object's users."""

    NOBODY = 0
    FUNCTION = 1
    MODULE = 2
    WRAPPER = 3
    """Its users count as the users of its parts."""


class Printable:
    """Something whose `str()` is its LLVM text."""

    __slots__ = ()
    _tracking = Tracking.NOBODY

    def _parts(self) -> Sequence[Any]:
        """Return what this refers to directly. Strings and None may be among it."""
        return ()

    def __str__(self) -> str:
        from llparse.printer.single import text_of

        return text_of(self)


class Immutable(Printable):
    """Types, constants and the like. Equal ones are the same object."""

    __slots__ = ()

    def _rebuilt(self, parts: Sequence[Any]) -> Self:
        """Return the like of this, with other parts."""
        return self

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable: make a new one")

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        text = str(self)
        return f"<{type(self).__name__} {text if len(text) < 80 else text[:76] + '...'}>"


def intern(cls: type[_I], key: tuple[object, ...], /, **slots: object) -> _I:
    """Return the one object with this key. Keys hold ids, so as to keep no module alive."""
    key = (cls, *key)
    found: _I | None = _interned.get(key)
    if found is None:
        found = object.__new__(cls)
        for name, value in slots.items():
            object.__setattr__(found, name, value)
        with _interning:
            found = _interned.setdefault(key, found)
    return found


def depth_above(parts: Iterable[Any]) -> int:
    """Return the depth of what holds these. A limit lets printers and others recurse."""
    depth: int = max((part._depth for part in parts), default=0) + 1
    if depth > MAX_NESTING:
        raise EditError(TOO_DEEP)
    return depth


def fill_inner_parts(whole: Any, memo: Mapping[Any, object]) -> None:
    """Have a memo work through a deep type or constant from the inside out, to spare the stack."""
    if getattr(whole, "_depth", 0) > _SHALLOW:
        found: dict[Any, None] = {}
        waiting = list(whole._parts())
        while waiting:
            part = waiting.pop()
            if isinstance(part, Immutable) and part not in memo and part not in found:
                found[part] = None
                waiting += part._parts()
        for part in sorted(found, key=lambda each: each._depth):
            memo[part]


class Editable(Printable):
    """Something with an identity, which tells its module about each change."""

    __slots__ = ()

    _origin: int
    """The offset of its statement in the module's text, or NOWHERE."""

    @property
    def module(self) -> Module | None:
        """The module that holds this, or None once it is erased."""
        raise NotImplementedError

    @property
    def location(self) -> Location | None:
        """Where this was read, or None if it was made later."""
        module = self.module
        if module is None or self._origin == NOWHERE:
            return None
        return module._source.locate(module._source.skip_blanks(self._origin))

    @property
    def _body(self) -> Function | None:
        """The function whose local values this may refer to."""
        return None

    @property
    def _label(self) -> str:
        """What messages call this."""
        raise NotImplementedError

    def _map_parts(self, change: Change) -> None:
        """Replace each part by what `change` gives for it. Nothing is checked or reported."""

    def _home(self) -> Module:
        module = self.module
        if module is None:
            raise EditError(f"{self._label} has been erased")
        return module

    def _edit(self, removed: Sequence[Any] = (), added: Sequence[Any] = ()) -> None:
        """Check and report a change of parts. The caller then makes it, and cannot fail."""
        self._home()._editor.change(self, removed, added)

    def __reduce__(self) -> str | tuple[Any, ...]:
        raise TypeError(f"{self._label} cannot be copied or pickled apart from its module")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._label}>"


class Setting(Generic[T]):
    """A writable field, kept in the slot of the same name with an underscore before it.

    `check(owner, value)` raises EditError to refuse a value.
    """

    def __init__(self, check: Callable[[Any, Any], object]) -> None:
        self._check = check

    def __set_name__(self, owner: type, name: str) -> None:
        self._slot = f"_{name}"

    @overload
    def __get__(self, owner: None, cls: type) -> Self: ...
    @overload
    def __get__(self, owner: Editable, cls: type) -> T: ...
    def __get__(self, owner: Editable | None, cls: type) -> Any:
        return self if owner is None else getattr(owner, self._slot)

    def __set__(self, owner: Editable, value: T) -> None:
        old = getattr(owner, self._slot)
        self._check(owner, value)
        if value != old:
            owner._edit([old], [value])
            setattr(owner, self._slot, value)


def expect(value: object, cls: type[T], what: str) -> T:
    """Refuse a value of the wrong Python class, before it can reach the text."""
    if not isinstance(value, cls) or (cls is int and isinstance(value, bool)):
        raise EditError(f"{what} must be of class {cls.__name__}, not {type(value).__name__}")
    if isinstance(value, str) and not value.isascii():
        try:
            value.encode("utf-8", "surrogateescape")
        except UnicodeEncodeError as error:
            raise EditError(f"{what} cannot be written as UTF-8: {error.reason}") from None
    return cast(T, value)


def expect_word(word: object, known: Iterable[str], what: str) -> str:
    known = list(known)
    if not isinstance(word, str) or word not in known:
        hint = suggestion(str(word), known) or f"; expected one of {', '.join(known)}"
        raise EditError(f"unknown {what} '{word}'{hint}")
    return word


def expect_name(name: object) -> str | None:
    """Return a name to keep. None and the empty string both mean that there is none."""
    if name is not None and "\0" in expect(name, str, "a name"):
        raise EditError("a name cannot hold a NUL byte")
    return str(name) if name else None
