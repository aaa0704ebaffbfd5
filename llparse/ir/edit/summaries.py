"""Which edits make a ThinLTO summary stale.

A summary lists each global's linkage, references and calls. The linker trusts it, and deletes a
function that it says nothing calls. So the editor drops it when any of those may have changed.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from llparse.ir.core.objects import Editable
from llparse.ir.meta.attachments import Attachable
from llparse.ir.operands.values import Local
from llparse.ir.symbols.directives import SummaryEntry
from llparse.ir.symbols.globals import GlobalValue


def is_summarized(owner: Editable) -> bool:
    """Tell if a summary depends on something. It does not on metadata, structs or comdats."""
    return isinstance(owner, (GlobalValue, Local)) and not owner._is_debug_info


def changes_summary(owner: Editable, fields: Mapping[str, object]) -> bool:
    """Tell if a summary depends on some fields, which are about to get these values."""
    if fields.keys() != {"attachments"} or not isinstance(owner, Attachable):
        return is_summarized(owner)
    new = fields["attachments"]
    assert isinstance(new, tuple)
    # On an instruction, an attachment is at most a hint to ThinLTO. A vtable's `!type` is not.
    changed = set(owner._attachments).symmetric_difference(new)
    return isinstance(owner, GlobalValue) and any(kind != "dbg" for kind, _ in changed)


def has_entry(symbol: Editable, summary: Iterable[SummaryEntry]) -> bool:
    return any(entry.symbol is symbol for entry in summary)


def needs_entry(entity: Editable) -> bool:
    return isinstance(entity, GlobalValue) and not entity.is_declaration
