"""Make a module of a fragment, by declaring what it uses and does not define.

The work is done on the text, since a statement cannot be read until its types are known. The
result is then read like any file, so the fragment's own errors are found in the usual way.
"""

from __future__ import annotations

from llparse.fragments.declarations import declare, numbered_globals
from llparse.fragments.dumps import refuse_logs_and_loops, with_headings_as_comments
from llparse.fragments.metadata import MetadataRepair
from llparse.fragments.misspellings import warn_of_misspellings
from llparse.fragments.patches import Patch
from llparse.garbage import collection_paused
from llparse.ir.module import Module
from llparse.lower.loader import read_module
from llparse.messages import ParseError
from llparse.source import Source, name_key
from llparse.syntax.names import UNPARSED, Mention, Name, Names

_OF_SYNTAX = ("syntax-error", "obsolete-syntax", "merge-conflict", "too-deep")


def read_fragment(source: Source, llvm: int | None, lazy: bool) -> Module:
    source = with_headings_as_comments(source)
    with collection_paused():
        names = Names(source)
        mentions = list(names.mentions_in(names.entries))
        refuse_logs_and_loops(names, mentions)
        defined = {each.name for each in mentions if each.is_definition}
        defined.update(Name("global", name_key(number)) for number in numbered_globals(names))
        patch = Patch(names)
        repair = MetadataRepair(patch, mentions, defined)
        repair.drop_what_cannot_be_valid()
        missing: dict[Name, Mention] = {}
        for each in mentions:
            is_use = each.entry.shape.kind != "summary_entry"
            if is_use and each.name not in defined and not patch.removes(each.entry, each.token):
                missing.setdefault(each.name, each)
        has_syntax_errors = any(each.shape.kind == UNPARSED for each in names.entries)
        warn_of_misspellings(patch, missing, defined)
        declare(patch, missing, llvm)
        repair.define_nodes(missing)
    try:
        module = read_module(patch.applied(), llvm, lazy)
    except ParseError as error:
        # The guesses lacked what a broken statement says, so any other error may be false.
        if has_syntax_errors and (own := [e for e in error.diagnostics if e.code in _OF_SYNTAX]):
            raise ParseError(own) from None
        raise
    module._written.notes += patch.warnings
    return module
