"""The field table: each class of the model says what kind of thing each of its slots holds.

Use lists, replacing, copying and comparing all work from it, so none of them can overlook a field.
"""

from enum import StrEnum

from llparse.docstrings import field_docstrings


class FieldRole(StrEnum):
    SCALAR = "words, numbers and the like"
    TYPES = "types, or something that holds types, such as attributes"
    REFERENCES = "values, nodes or comdats, whose use lists count the owner"
    CHILDREN = "parameters, blocks, instructions or debug records that belong to the owner"
    BOOKKEEPING = "where the owner is, and caches: nothing that the IR says"


class Slots(dict[str, str | None]):
    """A `__slots__` with the role of each slot. `help()` looks up docstrings in it."""

    def __init__(self, roles: dict[str, FieldRole]) -> None:
        super().__init__(dict.fromkeys(roles))
        self.roles = roles

    def __set_name__(self, owner: type, name: str) -> None:
        self._class = owner.__name__

    def __getitem__(self, slot: str) -> str | None:
        return field_docstrings(self._class).get(slot)


def slots(
    *,
    scalars: str = "",
    types: str = "",
    references: str = "",
    children: str = "",
    bookkeeping: str = "",
) -> Slots:
    """Return a value for `__slots__`. Each argument lists names, with spaces between them."""
    names = (scalars, types, references, children, bookkeeping)
    return Slots(
        {name: role for role, some in zip(FieldRole, names, strict=True) for name in some.split()}
    )


_tables: dict[type, dict[str, FieldRole]] = {}
_selections: dict[tuple[type, tuple[FieldRole, ...]], tuple[str, ...]] = {}


def field_table(cls: type) -> dict[str, FieldRole]:
    """Return the role of every slot of a class, those of its base classes first."""
    if cls not in _tables:
        own = (vars(base).get("__slots__") for base in reversed(cls.__mro__))
        _tables[cls] = {name: role for each in own if each for name, role in each.roles.items()}
    return _tables[cls]


def fields_of(cls: type, *roles: FieldRole) -> tuple[str, ...]:
    if (cls, roles) not in _selections:
        _selections[cls, roles] = tuple(k for k, role in field_table(cls).items() if role in roles)
    return _selections[cls, roles]
