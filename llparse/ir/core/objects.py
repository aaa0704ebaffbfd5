"""What all model objects share: each is either immutable or reports its changes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from enum import IntEnum
from operator import index
from threading import Lock
from typing import (
    TYPE_CHECKING,
    Any,
    Generic,
    NoReturn,
    Self,
    SupportsIndex,
    TypeAlias,
    TypeVar,
    cast,
    overload,
)
from weakref import WeakValueDictionary

from llparse.docstrings import Documented
from llparse.graphs import reachable
from llparse.ir.core.fields import FieldRole, field_table, fields_of
from llparse.messages import EditError, NestingError, suggestion
from llparse.source import MAX_NESTING, TOO_DEEP, Location
from llparse.spec.releases import Feature

if TYPE_CHECKING:
    from llparse.ir.code.function import Function
    from llparse.ir.module import Module
    from llparse.syntax.spans import Span

T = TypeVar("T")
_Word = TypeVar("_Word", bound=str)
_I = TypeVar("_I", bound="Immutable")
Part: TypeAlias = "Printable | str | None"
"""What an object can refer to. Only metadata has strings and None among its parts."""
Change: TypeAlias = "Callable[[Printable], Printable]"

NOWHERE = -1
"""The origin of what was not read from the module's text."""

_SHALLOW = 16
_interned: WeakValueDictionary[tuple[object, ...], Immutable] = WeakValueDictionary()
_interning = Lock()


class Tracking(IntEnum):
    """Which table lists the users of an object."""

    NOBODY = 0
    FUNCTION = 1
    MODULE = 2
    WRAPPER = 3
    """Its users count as the users of its parts."""


class Printable:
    """Something whose `str()` is its LLVM text."""

    __slots__ = ()
    _tracking = Tracking.NOBODY
    _depth = 0
    """How deeply types or constants are nested in this."""

    @property
    def _is_debug_info(self) -> bool:
        """True for a debug record, and for a call of an intrinsic that stands for one."""
        return False

    def _parts(self) -> Sequence[Part]:
        """Return what this refers to directly. The most numerous classes have a faster way."""
        return self._held_in(FieldRole.REFERENCES)

    def _mentions(self) -> Sequence[Printable]:
        """Return what the text of this has directly: its parts, their types, and its own types."""
        parts = self._held_in(FieldRole.REFERENCES, FieldRole.TYPES)
        return parts + [type for part in parts if (type := getattr(part, "_type", None))]

    def _contents(self) -> dict[str, object]:
        """Return all that this says, by field, in a form that is equal where the meaning is."""
        roles = field_table(self.__class__).items()
        return {
            slot: getattr(self, slot) for slot, role in roles if role is not FieldRole.BOOKKEEPING
        }

    def _held_in(self, *roles: FieldRole) -> list[Printable]:
        return parts_in([getattr(self, slot) for slot in fields_of(self.__class__, *roles)])

    def __str__(self) -> str:
        from llparse.printer.single import text_of

        return text_of(self)


class Immutable(Printable):
    """Types, constants and the like. Equal ones are the same object."""

    __slots__ = ()

    def _rebuilt(self, parts: Sequence[Any]) -> Self:
        """Return one of the same kind with other parts. Its constructor checks their classes."""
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


def parts_in(value: object) -> list[Printable]:
    """Return the objects in the value of a field, through any tuples, lists and dictionaries."""
    if isinstance(value, Printable):
        return [value]
    parts = []
    members = value.values() if isinstance(value, dict) else value
    for each in members if isinstance(value, (dict, list, tuple)) else ():  # type: ignore[attr-defined]
        if isinstance(each, Printable):
            parts.append(each)
        elif each and isinstance(each, (dict, list, tuple)):
            parts += parts_in(each)
    return parts


def mapped(value: T, change: Change) -> T:
    """Return the value of a field, with what `change` gives for each object in it."""
    new: object = value
    if isinstance(value, Printable):
        new = change(value)
    elif isinstance(value, dict):
        new = {key: mapped(each, change) for key, each in value.items()}
    elif isinstance(value, list):
        new = [mapped(each, change) for each in value]
    elif isinstance(value, tuple) and value:  # This keeps the class of a named tuple.
        new = tuple.__new__(value.__class__, [mapped(each, change) for each in value])
    return cast(T, new)


def intern(cls: type[_I], key: tuple[object, ...], /, **slots: object) -> _I:
    """Return the one object with this key. Keys hold ids, so as to keep no module alive."""
    key = (cls, *key)
    found = _interned.get(key)
    if found is None:
        found = object.__new__(cls)
        for name, value in slots.items():
            object.__setattr__(found, name, value)
        with _interning:
            found = _interned.setdefault(key, found)
    return found  # type: ignore[return-value]  # The class is a part of the key.


def depth_above(parts: Iterable[Printable]) -> int:
    """Return the depth of what holds these. A limit lets printers and others recurse."""
    depth = max((part._depth for part in parts), default=0) + 1
    if depth > MAX_NESTING:
        raise NestingError(TOO_DEEP)
    return depth


def fill_inner_parts(whole: object, memo: Mapping[Any, object]) -> None:
    """Fill a memo for a deep type or constant from the inside out, so that it need not recurse."""

    def unknown_parts(outer: Printable) -> list[Printable]:
        return [e for e in outer._parts() if isinstance(e, Immutable) and e not in memo]

    if isinstance(whole, Printable) and whole._depth > _SHALLOW:
        inner = reachable(unknown_parts(whole), unknown_parts)
        for part in sorted(inner, key=lambda each: each._depth):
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
    def span(self) -> Span | None:
        """The stretch of text that this was read from, or None if it was made later.

        It covers a statement without its comments, and the whole of a function's definition.
        """
        module = self.module
        if module is None or self._origin == NOWHERE:
            return None
        from llparse.syntax.spans import statement_span

        return statement_span(module._source, self._origin)

    @property
    def _body(self) -> Function | None:
        """The function whose local values this may refer to."""
        return None

    @property
    def _label(self) -> str:
        """What messages call this."""
        raise NotImplementedError

    @property
    def _line(self) -> str:
        """What messages add to help find this."""
        location = self.location
        return "" if location is None else f" on line {location.line}"

    @property
    def _has_identity(self) -> bool:
        """False for the nodes that LLVM merges with equal ones."""
        return True

    def _initialize(self, **fields: object) -> Self:
        """Set fields of an object that is in no module yet, as `Editor.set` would."""
        assert self.module is None
        for name, value in fields.items():
            setattr(self, f"_{name}", value)
        return self

    def _forget_text(self) -> None:
        """Drop the offsets into the snippet that this was read from, as it joins a module."""
        self._origin = NOWHERE  # type: ignore[misc]  # Each subclass has the slot.

    def _home(self) -> Module:
        module = self.module
        if module is None:
            raise EditError(f"{self._label} has been erased")
        return module

    def _watching_calls(self) -> AbstractContextManager[None]:
        """Around an edit of a function or a call, note the calls that it makes disagree."""
        return nullcontext()

    def _change(self, needs: Iterable[Feature] = (), /, **fields: object) -> None:
        """Set fields, unless the module cannot refer to their values or lacks what they need."""
        editor = self._home()._editor
        editor.check(self, parts_in(fields), needs)
        editor.set(self, **fields)

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"{self._label} cannot be copied or pickled apart from its module")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._label}>"


Check: TypeAlias = Callable[[Any, Any], object]
Reduction: TypeAlias = tuple[Callable[..., object], tuple[object, ...]]
"""What `__reduce__` gives pickle: something to call, and its arguments."""


class Setting(Documented, Generic[T]):
    """A writable field, kept in the slot of the same name with an underscore before it.

    `check(owner, value)` raises EditError to refuse a value.
    """

    def __init__(self, check: Check) -> None:
        self._check = check

    def __set_name__(self, owner: type, name: str) -> None:
        super().__set_name__(owner, name)
        self._name, self._slot = name, f"_{name}"

    @overload
    def __get__(self, owner: None, cls: type) -> Self: ...
    @overload
    def __get__(self, owner: Editable, cls: type) -> T: ...
    def __get__(self, owner: Editable | None, cls: type) -> Self | T:
        return self if owner is None else getattr(owner, self._slot)

    def __set__(self, owner: Editable, value: T) -> None:
        self._check(owner, value)
        if value != getattr(owner, self._slot):
            owner._change(**{self._name: value})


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


def expect_integer(value: object, what: str) -> int:
    """Return an `int`, also for an integer of NumPy and the like."""
    is_foreign = not isinstance(value, int) and isinstance(value, SupportsIndex)
    return expect(index(cast(SupportsIndex, value)) if is_foreign else value, int, what)


def expect_word(word: object, known: Iterable[_Word], what: str) -> _Word:
    known = list(known)
    if not isinstance(word, str) or word not in known:
        hint = suggestion(str(word), known) or f"; expected one of {', '.join(known)}"
        raise EditError(f"unknown {what} '{word}'{hint}")
    return word


def words_in(words: Iterable[str]) -> frozenset[str]:
    """Read an argument such as `allow_loss`. A lone string is one word, and not its letters."""
    return frozenset([words] if isinstance(words, str) else words)


def expect_name(name: object) -> str | None:
    """Return a name to keep. None and the empty string both mean that there is none."""
    if name is not None and "\0" in expect(name, str, "a name"):
        raise EditError("a name cannot hold a NUL byte")
    return str(name) if name else None
