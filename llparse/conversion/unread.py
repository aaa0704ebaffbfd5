"""The words that the source release acts on, and that the target would silently ignore.

llvm-as accepts any string attribute, module flag or attachment. What the earlier steps have
not respelt is looked up in the table of meanings: a hint goes, and anything else is refused.
"""

from __future__ import annotations

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.ir.attrs.attributes import Attribute, Attributes
from llparse.ir.core.objects import Editable
from llparse.ir.semantics.meanings import meaning_of, spelling
from llparse.memo import Memo
from llparse.spec import meanings
from llparse.spec.meanings.columns import Kind, Meaning, Outlining
from llparse.spec.releases import RELEASES
from llparse.upgrades.rewriter import Site

_MAY_GO = (Kind.HINT, Kind.PROMISE)


def readers_if_lost(job: Conversion, row: Meaning | None, value: str | None = None) -> list[int]:
    """Return the releases that act on a word, if the source may be one and the target is not."""
    if row is None or value in row.inert or row.is_read(job.target, job.machine, value):
        return []
    readers = [release for release in RELEASES if row.is_read(release, job.machine, value)]
    if set(job.source_releases.numbers).isdisjoint(readers):
        return []
    # A newer release that has stopped reading a hint still carries it along, and so do we.
    return [] if row.kind in _MAY_GO and readers[0] < job.target else readers


def settle_unread_words(job: Conversion) -> None:
    _settle_attributes(job)
    _settle_flags(job)
    if job.may_go_down:
        _settle_metadata(job)


def _settle_attributes(job: Conversion) -> None:
    readers: Memo[list[int]] = Memo(lambda each: readers_if_lost(job, meaning_of(each), each.value))

    def stays(attribute: Attribute, site: Site) -> bool:
        if not attribute.is_string or not readers[attribute]:
            return True
        row, owner = meaning_of(attribute), site.owner
        if owner is not None and row is not None:
            # What an outlined function would inherit is about a body, and says nothing elsewhere.
            has_body = isinstance(owner, ir.Function) and not owner.is_declaration
            is_idle = row.kind is Kind.BINDING and row.outlining is Outlining.INHERITED
            if row.kind in _MAY_GO or (is_idle and not has_body):
                job.drop(f'"{attribute.name}"', owner)
            else:
                job.refuse_loss(attribute.name, spelling(attribute), owner, readers[attribute])
        return False

    def change(attributes: Attributes, site: Site) -> Attributes:
        return tuple([each for each in attributes if stays(each, site)])

    job.change_attributes(change)


def _settle_flags(job: Conversion) -> None:
    flags = job.module.flags
    for flag, node in list(flags._entries()):
        row, value = meanings.flag_meaning(flag.name), flag.value
        text = str(value.unsigned) if isinstance(value, ir.ConstantInt) else None
        readers = readers_if_lost(job, row, value if isinstance(value, str) else text)
        if row is not None and readers and flag.name in flags:
            _settle(job, row, flag.name, f'the module flag "{flag.name}"', node, readers)
            del flags[flag.name]


def _settle_metadata(job: Conversion) -> None:
    """Hints stay here: an older release takes them for the user's own, and passes them on."""

    def binding(row: Meaning | None) -> list[int]:
        readers = readers_if_lost(job, row) if row and row.kind not in _MAY_GO else []
        return readers if readers and readers[0] > job.target else []

    for name, listed in list(job.module.named_metadata.items()):
        if len(listed) and (readers := binding(meanings.named_metadata_meaning(name))):
            job.refuse_loss(name, f"'!{name}'", listed, readers)
            del job.module.named_metadata[name]
    lost: Memo[list[int]] = Memo(lambda kind: binding(meanings.attachment_meaning(kind)))
    owners: list[ir.GlobalObject | ir.Instruction] = [*job.module.globals, *job.module.functions]
    owners += job.instructions()
    for owner in owners:
        for kind in list(owner.attachments):
            if lost[kind] and kind in owner.attachments:
                job.refuse_loss(kind, f"'!{kind}'", owner, lost[kind])
                del owner.attachments[kind]


def _settle(
    job: Conversion, row: Meaning, word: str, what: str, user: Editable, readers: list[int]
) -> None:
    if row.kind in _MAY_GO:
        job.drop(what, user)
    else:
        job.refuse_loss(word, what, user, readers)
