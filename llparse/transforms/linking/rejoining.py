"""Linking a part that `extract` made back into the module that it came from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from llparse import ir
from llparse.spec.globals import LOCAL_LINKAGES


@contextmanager
def rejoining(module: ir.Module, part: ir.Module, is_replacing: bool) -> Iterator[None]:
    """Around a link, keep one of each static variable, constructor and destructor.

    A part has the `source_filename` of its origin, whose local globals are hidden ones in it.
    Only a link that `is_replacing` definitions lets the part's declarations find local ones.
    """
    if not module.source_filename or module.source_filename != part.source_filename:
        yield
        return
    shared = [own for own in module.symbols if _is_shared(own, part, is_replacing)]
    linkages = {own.name or "": own.linkage for own in shared}
    for own in shared:
        own.linkage, own.visibility = "external", "hidden"
    lists = (module.ctors, part.ctors), (module.dtors, part.dtors)
    repeats = [(ours, len(ours), _shared_names(ours, theirs)) for ours, theirs in lists]
    yield
    for name, linkage in linkages.items():
        if (joined := module.get(name)) and not joined.is_declaration:
            joined.linkage = linkage
    for ours, count, names in repeats:
        added = list(enumerate(ours))[count:]
        ours._delete({at for at, entry in added if getattr(entry.function, "name", "") in names})


def _shared_names(ours: Iterable[ir.Structor], theirs: Iterable[ir.Structor]) -> set[str | None]:
    """Return the names of the functions that both lists have, and that `theirs` exports."""
    own = {e.function.name for e in ours if isinstance(e.function, ir.Function)}
    functions = (e.function for e in theirs if isinstance(e.function, ir.Function))
    return own & {function.name for function in functions if function.linkage not in LOCAL_LINKAGES}


def _is_shared(own: ir.GlobalValue, part: ir.Module, is_replacing: bool) -> bool:
    """A copy will do for code and for constants, but not for state or for a mere declaration."""
    copy = part.get(own.name or "") if own.linkage in LOCAL_LINKAGES else None
    if copy is None or copy.visibility != "hidden" or type(copy) is not type(own):
        return False
    if str(copy.value_type) != str(own.value_type):
        return False
    if copy.is_declaration:
        return is_replacing
    return isinstance(copy, ir.GlobalVariable) and bool(copy.section or not copy.is_constant)
