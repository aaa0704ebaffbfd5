"""Text that only some releases read, for a model that all of them can hold."""

from __future__ import annotations

import re
from bisect import bisect_right
from math import isinf

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.ir.core.objects import NOWHERE, Editable
from llparse.ir.edit.uses import mentioned_by
from llparse.source import BLOCK_COMMENT, LINE_COMMENT, STRING, written_key
from llparse.spec import releases
from llparse.spec.floats import TYPED_LITERALS
from llparse.syntax.trivia import BLANKS

_NAME = rf"(?:[-\w$.]++|{STRING})"


def convert_spellings(job: Conversion) -> None:
    module, source = job.module, job.source_releases
    patterns = []
    if not module.has_typed_pointers and source.all_have(releases.MIXED_POINTERS):
        patterns.append(r"\*")
    if not job.accepts(releases.NAMED_ADDRESS_SPACES):
        patterns.append(rf'addrspace{BLANKS}\({BLANKS}(?=")')
    if job.target_lacks(releases.PARENTHESIZED_ALIGNMENTS):
        patterns.append(rf"align{BLANKS}\(")
    if job.target_lacks(releases.FUNCTION_ADDRESS_SPACES):
        patterns.append(rf"addrspace{BLANKS}\({BLANKS}0")
    inlined = _inline_definitions(job) if job.target != job.source else set()
    if patterns or inlined:
        _touch_mentions(job, [*patterns, *[rf"[%!]{_NAME}"] * bool(inlined)], inlined)
    if job.accepts(TYPED_LITERALS) != TYPED_LITERALS.holds_in(source.since):
        for holder in job.holders():
            numbers = [each for each in mentioned_by(holder) if isinstance(each, ir.ConstantFloat)]
            # Newer releases read all the old literals, but for a decimal that overflows.
            if any(job.target < job.source or isinf(each.value) for each in numbers):
                job.editor.rewrite(holder)
    _close_gaps(job)
    _respell_numbers(job)
    _respell_top_level(job)
    for function in module._written.disputed_headers if job.target != job.source else ():
        job.editor.rewrite(function)


def _inline_definitions(job: Conversion) -> set[str]:
    """Remove the type aliases, whose text no step sees, and any numbered `!DIArgList`."""
    written, source, inlined = job.module._written, job.module._source, set()
    structs = {each._origin for each in written.types.values() if isinstance(each, ir.NamedStruct)}
    for origin in set(written.origins.get("type_definition", ())) - structs:
        name = re.compile(rf"%({_NAME})").match(source.text, source.skip_blanks(origin))
        assert name is not None
        inlined.add(f"%{written_key(name[1])}")
        job.editor.remove_text(origin)
    for key, node in written.nodes.items():
        if isinstance(node, ir.DIArgList):
            inlined.add(f"!{key}")
            job.editor.remove_text(written.node_origins[key])
    return inlined


def _touch_mentions(job: Conversion, patterns: list[str], inlined: set[str]) -> None:
    """Have each statement written anew in whose text a pattern matches."""
    text = job.module._source.text
    if not (inlined or "*" in text or "addrspace" in text or "align" in text):
        return
    search = re.compile(rf"({'|'.join(patterns)})|{STRING}|{LINE_COMMENT}|{BLOCK_COMMENT}")
    offsets = [
        found.start()
        for found in search.finditer(text)
        if (word := found[1])
        and (word[0] not in "%!" or word[0] + written_key(word[1:]) in inlined)
    ]
    placed: dict[int, Editable] = {}
    for holder in (*job.module.types, *job.holders()) if offsets else ():
        placed.setdefault(holder._origin, holder)  # an inline node comes after its statement
    placed.pop(NOWHERE, None)
    origins = sorted({*placed, *job.editor.journal.removed})
    for offset in offsets:
        at = bisect_right(origins, offset)
        if at and origins[at - 1] in placed:
            job.editor.rewrite(placed[origins[at - 1]])


def _respell_numbers(job: Conversion) -> None:
    """The oldest releases number parameters and blocks by their places alone."""
    changes_labels = job.target_lacks(releases.NUMBERED_LABELS) or job.gains(
        releases.NUMBERED_LABELS
    )
    for function in job.module.functions:
        has_unnamed = any(each.name is None for each in function.params)
        if has_unnamed and job.target_lacks(releases.NUMBERED_PARAMETERS):
            job.editor.rewrite(function)
        if changes_labels and not function.is_declaration:
            job.editor.renumber_locals(function)


def _respell_top_level(job: Conversion) -> None:
    module = job.module
    origins = module._written.origins
    if job.target_lacks(releases.NODUPLICATES) or job.gains(releases.NODUPLICATES):
        for comdat in module.comdats:
            if comdat.selection == "nodeduplicate":
                job.editor.rewrite(comdat)
    if releases.LATE_HEADERS in module._written.spellings and not job.accepts(
        releases.LATE_HEADERS
    ):
        for kind in ("source_filename", "datalayout", "triple"):
            job.editor.set_module(kind)  # The printer moves it up.
    if not job.accepts(releases.DEPENDENT_LIBRARIES):  # Every release ignored these.
        for origin in origins.get("dependent_libraries", ()):
            job.editor.remove_text(origin)


def _close_gaps(job: Conversion) -> None:
    module = job.module
    if not job.accepts(releases.LOCAL_NUMBER_GAPS):
        for function in module.functions:
            numbers = [int(key) for key in function._spellings if key.isdigit()]
            if numbers and max(numbers) >= len(numbers):
                job.editor.renumber_locals(function)
    if not job.accepts(releases.GLOBAL_NUMBER_GAPS):
        for symbol in module.symbols:
            if symbol.name is None:
                job.editor.renumber(symbol)
