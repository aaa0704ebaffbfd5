"""The data layout, module flags, and what else concerns a module as a whole."""

from __future__ import annotations

import re
from collections.abc import Iterator

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.ir.contents.flags import behavior_number
from llparse.messages import EditError
from llparse.spec import releases
from llparse.spec.conversion import BINDING_SANITIZER_FLAGS
from llparse.spec.globals import FLAG_BEHAVIORS, PREFERRED_ALIGNMENT, SANITIZER_FLAGS
from llparse.spec.layouts import GLOBALS_SPACES
from llparse.spec.linking import upgraded_behavior

_BEHAVIORS = {row.name: row for row in FLAG_BEHAVIORS.values()}


def convert_headers(job: Conversion) -> None:
    module = job.module
    _convert_layout(job)
    _convert_flags(job)
    if module.asm and job.target < releases.MODULE_ASM_LISTS.since <= job.source_releases.since:
        job.editor.set_module("module_asm")
    if any(module._asm_properties) and not job.accepts(releases.MODULE_ASM_PROPERTIES):
        job.drop("the properties of 'module asm'", None)
        job.editor.set_module("module_asm", asm_properties=[()] * len(module._asm_properties))
    for function in () if job.accepts(PREFERRED_ALIGNMENT) else module.functions:
        if function._prefalign:
            job.drop("'prefalign'", function)
            job.editor.set(function, prefalign=None)
    for variable in module.globals:
        for flag in variable.sanitizer_flags.difference(BINDING_SANITIZER_FLAGS):
            if not job.accepts(SANITIZER_FLAGS[flag]):
                job.drop(f"'{flag}'", variable)
                job.editor.set(variable, sanitizer_flags=variable.sanitizer_flags - {flag})
    for ifunc in () if job.accepts(releases.IFUNC_ATTACHMENTS) else module.ifuncs:
        if ifunc.attachments:
            job.drop("the attachments of an ifunc", ifunc)
            job.editor.set_attachments(ifunc, ())
    if job.target != job.source:
        for entry in job.summary:
            job.drop("a summary entry", entry)
        del module.summary
        orders = [order for each in module._orders.values() for order in each]
        for _ in orders:
            job.drop("'uselistorder'", None)
        job.editor.drop_use_list_orders()


def _convert_flags(job: Conversion) -> None:
    for flag, node in job.module.flags._entries():
        if flag.behavior in _BEHAVIORS and not job.accepts(_BEHAVIORS[flag.behavior]):
            # The flags that are `min` had `error` before.
            if upgraded_behavior(flag.name, "error", releases.NEWEST) != flag.behavior:
                job.drop(f"the behavior '{flag.behavior}' of a module flag, for 'error',", node)
            node[0] = behavior_number(upgraded_behavior(flag.name, "error", job.target))


def _convert_layout(job: Conversion) -> None:
    layout = job.module._layout
    parts = []
    for part in str(layout).split("-") if str(layout) else ():
        found = next((each for each in _spellings(part) if _stands_for(job, each, part)), None)
        if found is None and part.startswith("G") and not job.accepts(GLOBALS_SPACES):
            job.drop("the address space for the globals that passes add", None)
            found = ""
        if found is None:
            job.refuse(None, str(ir.DataLayout(part)._refusal(job.target)))
        parts.append(part if found is None else found)
    text = "-".join(filter(None, parts))
    header = None if text == str(layout) else "datalayout"
    job.editor.set_module(header, layout=ir.DataLayout(text, job.target))


def _spellings(part: str) -> Iterator[str]:
    """Yield a part, and then ways to say less or the same in other words."""
    fields = re.sub(r"\(.*\)", "", part).split(":")
    yield part
    for count in range(len(fields), 0, -1):
        yield ":".join(fields[:count])
        yield ":".join(
            [fields[0], *(field if field.strip("0") else "8" for field in fields[1:count])]
        )
    yield from (part[0], "")


def _stands_for(job: Conversion, spelling: str, part: str) -> bool:
    try:
        new, old = ir.DataLayout(spelling, job.target), ir.DataLayout(part, job.target)
    except EditError:
        return False
    has_flags = part[0] == "p" and part[1:2].isalpha()
    return new._refusal(job.target) is None and (
        spelling == part or (not has_flags and _meaning(new) == _meaning(old))
    )


def _meaning(layout: ir.DataLayout) -> object:
    rules = layout._rules
    pointers = {space: each._replace(name="") for space, each in rules.pointers.items()}
    alignments = {
        (kind, bits): pair
        for kind, rows in rules.alignments.items()
        for bits, pair in rows.items()
        if bits or kind == "a"
    }
    switches = (rules.is_big_endian, rules.aligns_vectors_like_elements)
    return pointers, alignments, rules.spaces, switches
