"""Let `help()` show the string that follows a field in its class, as editors do.

Python keeps no such string, so it is read from the source when something asks for it.
"""

from __future__ import annotations

from functools import cache
from operator import itemgetter
from typing import TypeVar

_Class = TypeVar("_Class", bound=type)


class _Docstring:
    """The `__doc__` of a descriptor's class. Each instance gives that of its own field."""

    def __init__(self, of_class: str | None) -> None:
        self._of_class = of_class

    def __get__(self, field: Documented | None, cls: type) -> str | None:
        return (
            self._of_class if field is None else field_docstrings(field._class).get(field._member)
        )


class Documented:
    """The base of descriptors whose docstring follows their assignment."""

    _class: str
    _member: str

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__doc__ = _Docstring(cls.__doc__)  # type: ignore[assignment]

    def __set_name__(self, owner: type, name: str) -> None:
        self._class, self._member = owner.__name__, name


class _TupleField(Documented, property):
    """A field of a named tuple. Hot loops read these, so no Python code runs for that."""

    def __init__(self, at: int) -> None:
        super().__init__(itemgetter(at))
        vars(self).pop("__doc__", None)  # That is the getter's.


class _DataField(Documented):
    """What a dataclass has under the name of a field: its default."""

    def __init__(self, default: object) -> None:
        self._default = default

    def __get__(self, record: object, cls: type) -> object:
        return self if record is None else self._default


def documented(cls: _Class) -> _Class:
    """Give the fields of a named tuple or a dataclass their docstrings."""
    for at, name in enumerate(cls.__match_args__):  # type: ignore[attr-defined]
        field = _TupleField(at) if issubclass(cls, tuple) else _DataField(getattr(cls, name, None))
        field.__set_name__(cls, name)
        setattr(cls, name, field)
    return cls


@cache
def field_docstrings(class_name: str) -> dict[str, str]:
    """Return the strings that follow the assignments in a class of this package."""
    import ast
    from inspect import cleandoc
    from itertools import pairwise

    found = {}
    sources = (text for text in _sources() if f"\nclass {class_name}" in text)
    for cls in (statement for text in sources for statement in ast.parse(text).body):
        if isinstance(cls, ast.ClassDef) and cls.name == class_name:
            for pair in pairwise(cls.body):
                match pair:
                    case (
                        ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]),
                        ast.Expr(ast.Constant(str(text))),
                    ):
                        found[name] = cleandoc(text)
    return found


@cache
def _sources() -> list[str]:
    """A public class gives `llparse` as its module, so that does not lead to its file."""
    from pathlib import Path

    return [path.read_text("utf-8") for path in sorted(Path(__file__).parent.rglob("*.py"))]
