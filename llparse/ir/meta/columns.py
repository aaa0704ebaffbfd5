"""Many nodes at once, as columns.

With debug info most of a file is nodes, and they have few layouts. Reading, verifying and printing
each look at a layout once, and then go down its columns in loops that do little for each node.
The results are those of taking the nodes one by one, which a mutation test checks.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeVar

T = TypeVar("T")

MIN_NODES = 200
"""With fewer nodes than this, setting up the columns costs more than it saves."""


def pays_off(count: int) -> bool:
    """Tell if so many nodes are faster as columns than one by one."""
    return count >= MIN_NODES


def columns_of(rows: Sequence[Mapping[str, T]]) -> dict[str, list[T]]:
    """Return the values of each field, for nodes that have the same fields."""
    return {name: [row[name] for row in rows] for name in rows[0]}
