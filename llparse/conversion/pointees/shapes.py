"""Which member of a type lies at an offset.

A shape is a type whose pointers are still opaque, such as `[4 x ptr]`.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from llparse import ir
from llparse.memo import Memo
from llparse.messages import EditError

# Without a data layout, the back end brings its own. Then only what these two agree on is known.
_UNLIKE_LAYOUTS = ("p:16:8-i16:8-i32:8-i64:8-f16:8-f32:8-f64:8-v64:8-v128:8", "i64:64-i128:128")


class GepIndex(NamedTuple):
    """One index of a `getelementptr`."""

    outer: ir.Type | None
    """What it indexes into. The first index steps over whole pointees, and has None."""
    reached: ir.Type
    constant: int = 0
    terms: tuple[int, ...] = ()
    """The places of the variable terms that it sums."""
    offset: int = 0
    """The bytes that its constant stands for."""


class Shapes:
    def __init__(self, module: ir.Module) -> None:
        layout = module.datalayout
        self._layouts = [layout] if str(layout) else list(map(ir.DataLayout, _UNLIKE_LAYOUTS))
        self.sizes: Memo[int | None] = Memo(self._size)
        self.field_offsets: Memo[tuple[int, ...] | None] = Memo(self._field_offsets)
        self._routes: Memo[list[GepIndex] | None] = Memo(lambda key: self._route(*key))

    def index_bits(self, addrspace: int) -> int:
        return self._layouts[-1]._pointer(addrspace).index_bits

    def route(self, type: ir.Type, offset: int, scales: tuple[int, ...]) -> list[GepIndex] | None:
        """Return the fewest indices that lead from a pointee to an address, if there are any.

        The address is `offset` bytes further on, plus some multiple of each of the `scales`.
        """
        return self._routes[type, offset, scales]

    def members_at(self, type: ir.Type, offset: int, scales: tuple[int, ...]) -> list[GepIndex]:
        """Return the last step of the route, and each further one that stays at that address."""
        steps = self.route(type, offset, scales)
        return [steps[-1], *leading_members(steps[-1].reached)] if steps else []

    def _size(self, type: ir.Type) -> int | None:
        try:
            sizes = {each.alloc_size(type) for each in self._layouts}
        except EditError:
            return None
        return sizes.pop() if len(sizes) == 1 else None

    def _field_offsets(self, struct: ir.StructType) -> tuple[int, ...] | None:
        try:
            offsets = {each.field_offsets(struct) for each in self._layouts}
        except EditError:
            return None
        return offsets.pop() if len(offsets) == 1 else None

    def _route(self, type: ir.Type, offset: int, scales: tuple[int, ...]) -> list[GepIndex] | None:
        left = dict(enumerate(scales))
        is_endless = offset >= 0 and _ends_in_flexible_array(type)
        steps = [GepIndex(None, type) if is_endless else self._step_over(None, type, offset, left)]
        while (offset := offset - steps[-1].offset) or left:
            outer = steps[-1].reached
            if isinstance(outer, ir.ArrayType):
                steps.append(self._step_over(outer, outer.element, offset, left))
            elif isinstance(outer, ir.StructType) and (starts := self.field_offsets[outer]):
                if offset < 0:
                    return None
                field = bisect_right(starts, offset) - 1
                steps.append(GepIndex(outer, outer.elements[field], field, offset=starts[field]))
            else:
                return None
        return steps

    def _step_over(
        self, outer: ir.Type | None, element: ir.Type, offset: int, left: dict[int, int]
    ) -> GepIndex:
        """Take whole elements from the offset, and from `left` the terms that count them."""
        size = self.sizes[element]
        if not size:
            return GepIndex(outer, element)
        terms = tuple(at for at, scale in left.items() if scale % size == 0)
        for at in terms:
            del left[at]
        # `a[i][j - 1]` should not become `a[i - 1][j + 7]`, so the nearest row is taken.
        slack = (size - 1) // 2 if left and isinstance(element, ir.ArrayType) else 0
        count = (offset + slack) // size
        return GepIndex(outer, element, count, terms, count * size)


def _ends_in_flexible_array(type: ir.Type) -> bool:
    last = type.elements[-1] if isinstance(type, ir.StructType) and type.elements else None
    return isinstance(last, ir.ArrayType) and not last.count


def leading_members(type: ir.Type) -> Iterator[GepIndex]:
    """Yield the first member of an array or struct, then the first member of that, and so on."""
    seen = set()  # Older releases let a struct hold itself.
    while isinstance(type, ir.ArrayType) or (isinstance(type, ir.StructType) and type.elements):
        if type in seen:
            return
        seen.add(type)
        outer, type = type, member_type(type, [0])
        yield GepIndex(outer, type)


def member_type(type: ir.Type, indices: Iterable[int]) -> ir.Type:
    """Return the type that some indices select within structs, arrays and vectors."""
    for index in indices:
        type = type._parts()[index if isinstance(type, ir.StructType) else 0]
    return type


def innermost(type: ir.Type) -> ir.Type:
    """Return the element of an array of any number of dimensions, or else the type itself."""
    while isinstance(type, ir.ArrayType):
        type = type.element
    return type
