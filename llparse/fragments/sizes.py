"""How large a fragment shows a missing struct to be, by what it does with an `alloca` of it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from llparse.graphs import reachable
from llparse.ir.typesystem.datalayout import DataLayout
from llparse.ir.typesystem.types import I8, ArrayType, StructType, Type
from llparse.messages import EditError
from llparse.syntax.names import Name

TypeRun = tuple[int, Type]
"""A number of values of one type, side by side."""


class Sizes:
    def __init__(self) -> None:
        self.allocas: dict[Type, list[Name]] = defaultdict(list)
        self.offsets: dict[Name, dict[Name, TypeRun]] = defaultdict(dict)
        """For each pointer, those that lie at a constant distance after it."""
        self.extents: dict[Name, list[TypeRun]] = defaultdict(list)
        """What each pointer must have room for."""

    def padding(self, struct: Type, fields: Sequence[Type], layout: str) -> list[Type]:
        """Return the field, if any, that makes a guessed body as large as the struct must be."""
        with suppress(EditError):  # Reading the text will report a wrong layout.
            rules = DataLayout(layout)
            needed = max(self._ends(struct, rules), default=0)
            # A field whose own size is a guess counts as empty, which errs towards more room.
            known = StructType([*(e for e in fields if e.is_sized), ArrayType(I8, 0)])
            if needed > max(rules.alloc_size(known), 1):
                return [ArrayType(I8, needed - rules.field_offsets(known)[-1])]
        return []

    def _ends(self, struct: Type, rules: DataLayout) -> Iterator[int]:
        def size(span: TypeRun) -> int:
            return span[0] * rules.alloc_size(span[1]) if span[1].is_sized else 0

        starts = dict.fromkeys(self.allocas[struct], 0)
        for pointer in reachable(self.allocas[struct], self.offsets.__getitem__):
            for later, distance in self.offsets[pointer].items():
                starts[later] = starts[pointer] + size(distance)
            yield starts[pointer] + max(map(size, self.extents[pointer]), default=0)
