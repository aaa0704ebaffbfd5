"""Find the few nodes of a large module that may have a problem, without checking each one.

The rules in `nodes.py` give one verdict for all nodes that have the same *outline*: the same
fields, keywords and flags, the same kinds of referents, and zero or "" in the same places. So they
run on one node of each outline. This only ever clears nodes. The rest are checked one by one, which
also words the messages.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import filterfalse

from llparse.ir.meta import debuginfo as di
from llparse.ir.meta.columns import columns_of
from llparse.ir.meta.metadata import DIExpression, MDTuple, Node
from llparse.memo import Memo, grouped
from llparse.verifier.members import members_of
from llparse.verifier.nodes import is_definition, is_plain_location

# The kinds of node whose rules ask for nothing but the outline. Any other is checked by itself.
_OUTLINED = (
    di.DILexicalBlock,
    di.DILocalVariable,
    di.DIDerivedType,
    di.DISubprogram,
    di.DISubroutineType,
    di.DITemplateTypeParameter,
)
# Of these fields the rules ask only whether they are zero or empty.
_ONLY_TESTED = frozenset(
    (
        *("name", "linkageName", "line", "scopeLine", "column", "arg", "size", "offset", "align"),
        "virtualIndex",
    )
)


def suspects_among(nodes: Sequence[Node], has_problem: Callable[[Node], bool]) -> set[Node]:
    """Return the nodes with a problem, and any others that have the same outline as one."""
    suspects: set[Node] = set()
    outlines: Memo[object] = Memo(_outline)
    for cls, group in grouped(map(type, nodes), nodes).items():
        if cls is MDTuple:  # Only an expression among its members can give a tuple a problem.
            holders = (each for each in group if DIExpression in map(type, each._values))
            suspects.update(filter(has_problem, holders))
        elif cls is di.DILocation:
            suspects.update(filter(has_problem, filterfalse(is_plain_location, group)))
        elif cls in _OUTLINED:
            for alike in _by_outline(group, outlines):
                if has_problem(alike[0]):
                    suspects.update(alike)
        else:
            suspects.update(filter(has_problem, group))
    return suspects


def _by_outline(nodes: list[Node], outlines: Memo[object]) -> Iterable[list[Node]]:
    for group in grouped([tuple(node._values) for node in nodes], nodes).values():
        columns: list[Iterable[object]] = [[node._distinct for node in group]]
        for name, column in columns_of([node._values for node in group]).items():
            if name == "retainedNodes":  # The rules ask if each member is in this very subprogram.
                pairs = zip(group, column, strict=True)
                columns.append([node if members_of(e) else outlines[e] for node, e in pairs])
            elif name in _ONLY_TESTED and set(map(type, column)) <= {int, str}:
                columns.append(map(bool, column))
            else:
                columns.append(map(outlines.__getitem__, column))
        yield from grouped(zip(*columns, strict=True), group).values()


def _outline(value: object) -> object:
    """Return what the rules can see of the value of a field."""
    if isinstance(value, MDTuple):
        return frozenset(map(type, value._values)), MDTuple
    if isinstance(value, di.DISubprogram):
        return di.DISubprogram, value._distinct or is_definition(value)
    return type(value) if isinstance(value, Node) else value
