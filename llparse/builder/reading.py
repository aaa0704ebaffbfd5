"""What reading any snippet begins and ends with."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import SupportsIndex, TypeAlias

from llparse.builder.bindings import make_plain, mentions_in
from llparse.ir.core.objects import Printable, expect
from llparse.ir.edit.pointers import can_take_typed_pointers, take_typed_pointers
from llparse.ir.meta.metadata import MetadataLike
from llparse.ir.module import Module
from llparse.lower.loader import first_pointer

Binding: TypeAlias = "Printable | MetadataLike | float | SupportsIndex | bytes | Iterable[Binding]"


@contextmanager
def reading(
    module: Module, text: str, bindings: dict[str, Binding], depth: int = 1
) -> Iterator[None]:
    """Open a transaction. A module that has no pointer type yet takes the snippet's kind.

    `depth` is the number of our own frames between this and the user's code.
    """
    make_plain(bindings)
    with module.transaction():
        wants_typed = "*" in expect(text, str, "a snippet") and first_pointer(text) == "*"
        if wants_typed and not module._is_typed and can_take_typed_pointers(module):
            take_typed_pointers(module)
        yield
        if unused := unused_bindings(text, bindings):
            warnings.warn(f"the snippet never uses the binding '{unused[0]}'", stacklevel=3 + depth)


def unused_bindings(text: str, bindings: Mapping[str, Binding]) -> list[str]:
    return sorted(bindings.keys() - {name for _, name in mentions_in(text)}) if bindings else []
