"""The preserve style: the module's text, with only what edits have touched written anew."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from functools import cached_property
from typing import TypeAlias

from llparse.garbage import collection_paused
from llparse.graphs import reachable
from llparse.ir.attrs.attributes import Attribute, Attributes
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import NOWHERE, Editable
from llparse.ir.meta.metadata import Metadata, NamedMetadata, Node
from llparse.ir.module import Module
from llparse.ir.symbols.globals import GlobalObject, GlobalValue
from llparse.ir.typesystem.types import NamedStruct, types_within
from llparse.printer.preserving.bodies import (
    BodyWriter,
    local_respellings,
    numbered_by_place,
    with_line_ends,
)
from llparse.printer.preserving.comments import (
    TopLevelComments,
)
from llparse.printer.preserving.groups import mentioned_groups
from llparse.printer.preserving.layout import SECTIONS, Layout, Place
from llparse.printer.preserving.mentions import Mentions
from llparse.printer.preserving.naming import FaithfulSpeller, unused_numbers
from llparse.printer.spelling import code
from llparse.printer.spelling.entities import (
    HEADER_KINDS,
    entity_text,
    group_text,
    header_lines,
    node_body,
)
from llparse.source import name_key, written_key
from llparse.spec.releases import BLOCK_COMMENTS, LATE_HEADERS
from llparse.syntax.statements import parsed_statements
from llparse.syntax.trivia import comments_in, rest_of_line, with_line_comments

_GROUP_NUMBER = re.compile(r"#([0-9]+)")

_Lines: TypeAlias = list[tuple[Editable | None, str]]
"""Statements to insert, each with the entity that it defines. An attribute group has none."""


def preserved_text(module: Module) -> str:
    module._editor.calls.refuse_problems()
    editor = module._editor
    if editor.journal.headers or editor.journal.commented:
        module._load_symbols()  # These go next to the first definition.
    # No other thread may read the symbols while the printer counts on their being unread.
    with collection_paused(), editor.lock if module._has_unread_symbols else nullcontext():
        text = _Preserver(module).text() if editor.journal else module._source.text
    return text if module._releases.some_have(BLOCK_COMMENTS) else with_line_comments(text)


class _Preserver(FaithfulSpeller):
    module: Module

    def __init__(self, module: Module) -> None:
        self._journal = module._editor.journal
        self._orphans = module._editor.uses.orphaned_nodes()
        self._changed = _with_holders_of_inline_nodes(module, self._journal.changed)
        super().__init__(module)
        self._source, self._written = module._source, module._written
        self._layout = Layout(module)
        self._templates = code.Templates(self)
        self._comments = TopLevelComments(self, self._layout, self._changed)
        self._mentions = Mentions(self._source.text, self._written.types)
        self._bodies = {each for each in self._journal.bodies if each._module is module}
        self._bodies.update(filter(None, {each._body for each in self._changed}))
        # The tables of a lazy module may still be empty. Then their text stays as it is.
        self._tables: dict[str, Iterable[Editable]] = {
            "comdat_definition": module._comdats,
            "variable": module._globals,
            "alias": module._aliases,
            "ifunc": module._ifuncs,
            "function": module._functions,
        }
        self._places: dict[Editable | None, Place] = {
            entity: place for section in self._tables for entity, place in self._place(section)
        }
        self._new_groups: dict[int, Attributes] = {}
        self._old_groups: set[str] | None = None
        """The attribute groups in the old text of the statement being rendered.

        None if its function attributes are to be written inline.
        """

    def text(self) -> str:
        layout = self._layout
        self._find_respellings()
        for origin in self._journal.removed:
            layout.remove(origin)
        self._write_headers()
        self._comments.write()
        lines = {section: self._write_table(section) for section in self._tables}
        lines["named_metadata"] = self._write_entities(self.module._named.values())
        self._write_entities(self.module._summary)
        lines["metadata_definition"] = self._write_nodes()
        lines["attribute_group"] = self._group_lines()
        lines["type_definition"] = self._write_structs()
        for section in (
            "type_definition",
            *self._tables,
            "attribute_group",
            "named_metadata",
            "metadata_definition",
        ):
            self._insert(section, lines[section])
        text = layout.splices.apply(self._mentions.copy)
        if self._update_groups(text):
            text = layout.splices.apply(self._mentions.copy)
        text = text if re.search(r"\S", self._source.text) else text.lstrip("\r\n")
        return self._comments.around_module(text)

    # ---- What unnamed things are called

    def globals_in_order(self) -> Iterable[GlobalValue]:
        def position(symbol: GlobalValue) -> tuple[int, bool]:
            place = self._places.get(symbol)
            return (place.offset, False) if place else (self._layout.span(symbol._origin)[0], True)

        return sorted((each for each in self.module.symbols if each._name is None), key=position)

    def node_reference(self, node: Node) -> str:
        is_inline = node._number is None and node._origin != NOWHERE
        if is_inline and node not in self._changed and node not in self._listed_nodes:
            return node_body(self, node)
        return super().node_reference(node)

    def function_attributes(self, attributes: Attributes) -> str:
        if self._old_groups is None:
            return super().function_attributes(attributes)
        wanted = frozenset(attributes)
        for key in self._old_groups:
            if frozenset(self._written.groups.get(key, ())) == wanted:
                return f"#{key}"
        if wanted not in self._group_keys:
            number = next(self._group_numbers)
            self._group_keys[wanted], self._new_groups[number] = str(number), attributes
        return f"#{self._group_keys[wanted]}"

    @cached_property
    def _listed_nodes(self) -> set[Metadata]:
        """Named metadata cannot hold a node inline."""
        return {node for named in self.module._named.values() for node in named._nodes}

    @cached_property
    def _group_keys(self) -> dict[frozenset[Attribute], str]:
        return {frozenset(group): key for key, group in reversed(self._written.groups.items())}

    @cached_property
    def _group_numbers(self) -> Iterator[int]:
        """A group that is used but not defined must stay empty, so its number is taken too."""
        return unused_numbers({*self._written.groups, *mentioned_groups(self._source.text)})

    # ---- Names that have changed

    def _find_respellings(self) -> None:
        mentions, renamed, written = self._mentions, self._journal.renamed, self._written
        for key, symbol in written.globals.items():
            if symbol._module and (symbol in renamed or symbol._name is None):
                spelling = self.values[symbol][1:]
                if written_key(spelling) != key:
                    mentions.globals[key] = spelling
                    self._note_respelt_definition(symbol)
            if symbol in self._bodies and self.module._has_block_addresses:
                assert isinstance(symbol, Function)
                mentions.blocks[key] = local_respellings(symbol)
        for key, comdat in written.comdats.items():
            if comdat in renamed and name_key(comdat._name) != key:
                mentions.comdats[key] = comdat._label[1:]
        for key, struct in written.types.items():
            if isinstance(struct, NamedStruct) and struct in renamed and self._defines(key, struct):
                mentions.types[key] = self.types[struct][1:]
        if mentions.types:  # a value may have the same name, so go statement by statement
            self.module._load()
            functions = self.module.functions
            self._bodies.update(
                f for f in functions if not mentions.types.keys().isdisjoint(f._spellings)
            )

    def _defines(self, key: str, struct: NamedStruct) -> bool:
        """Tell if `key` is a renamed struct's old name, and not a type alias for the struct."""
        start = self._source.skip_blanks(struct._origin)
        _, tokens = next(parsed_statements(self._source.text, start, len(self._source.text)))
        return written_key(tokens[0].text[1:]) == key and key != written_key(self.types[struct][1:])

    def _note_respelt_definition(self, symbol: GlobalValue) -> None:
        if symbol._origin != NOWHERE and '@""' in self._source.text[slice(*self._head(symbol))]:
            self._changed.add(symbol)

    # ---- Statements

    def _render(self, statement: Editable, old: str | None) -> str:
        had = mentioned_groups(old) if old and "#" in old else set()
        self._old_groups = had if had or (old is None and self._written.groups) else None
        if isinstance(statement, Instruction):
            # Which group stands for a call's attributes depends on its old text.
            is_special = bool(statement._form.attributes)
            text = code.instruction_text(
                self, statement, self._templates.get(statement, is_special)
            )
        elif isinstance(statement, DebugRecord):
            text = code.record_text(self, statement)
        else:
            text = entity_text(self, statement)
        return with_line_ends(text, self._source.line_end)

    def _head(self, entity: Editable) -> tuple[int, int]:
        """Return the span of a statement, without any body."""
        start, end = self._layout.span(entity._origin)
        body = entity._span if isinstance(entity, Function) else None
        return start, body[0] if body else end

    def _rewritten(self, entity: Editable) -> str | None:
        """Return the new text of an entity from the source, or None if its old text will do."""
        start, end = self._head(entity)
        old = self._source.text[start:end]
        edited = entity if isinstance(entity, Function) and entity in self._bodies else None
        if entity in self._changed or (
            edited is not None and self._lacks_names(edited, start, end)
        ):
            comments = "".join(each + self._source.line_end for each in comments_in(old))
            head = comments + self._render(entity, old)
        elif (bare := self._stale_comdat(entity, start, end)) or entity in self._bodies:
            head = self._copied_head(entity, start, end, bare)
        else:
            return None
        if not isinstance(entity, Function):
            return head
        if entity.is_declaration:  # The comment after the opening brace outlives the body.
            is_kept = entity._span is not None and entity not in self._comments.changed
            rest = (rest_of_line(self._source.text, end) or "") if is_kept else ""
            is_last = (
                rest_of_line(self._source.text, self._layout.span(entity._origin)[1]) is not None
            )
            return head + (rest + self._source.line_end * (not is_last) if rest.strip() else "")
        if entity in self._bodies:
            return head + self._body(entity)
        assert entity._span is not None
        return head + self._mentions.copy(end, entity._span[1] + 1)

    def _copied_head(self, entity: Editable, start: int, end: int, bare_comdat: int | None) -> str:
        if isinstance(entity, Function) and entity in self._bodies:
            respellings = local_respellings(entity)
            text = self._mentions.copy_statement(start, end, respellings, entity._spellings)
        else:
            text = self._mentions.copy_statement(start, end, {}, ())
        if bare_comdat is None:
            return text
        _, tokens = next(parsed_statements(text, 0, len(text)))
        at = tokens[bare_comdat].end
        assert isinstance(entity, GlobalObject)
        assert entity._comdat is not None
        return f"{text[:at]}({entity._comdat._label}){text[at:]}"

    def _stale_comdat(self, entity: Editable, start: int, end: int) -> int | None:
        """Return the token index of a `comdat` with no name, if a rename has made it wrong.

        Such a `comdat` means the one that has the same name as the global.
        """
        if not isinstance(entity, GlobalObject):
            return None
        comdat = entity._comdat
        if (
            not comdat
            or comdat._name == entity._name
            or not {entity, comdat} & self._journal.renamed
        ):
            return None
        tree, _ = next(parsed_statements(self._source.text, start, end))
        return next((t.index for t in tree.walk() if t.kind == "comdat" and not t.children), None)

    def _lacks_names(self, function: Function, start: int, end: int) -> bool:
        """Tell if a parameter with no written name or number now needs one."""
        by_place = numbered_by_place(function)
        params = (key for key, local in function._spellings.items() if local in function._params)
        has_gap = any(k.isdigit() and function._spellings[k] not in by_place for k in params)
        if not (has_gap or any(each._name is None for each in function._params[1:])):
            return False
        tree, tokens = next(parsed_statements(self._source.text, start, end))
        written = [each.children[-1] for each in tree.walk() if each.kind == "parameter"]
        if not has_gap:
            # Releases differ on whether a first parameter with no written name takes a number.
            pairs = zip(written, function._params, strict=True)
            is_numbered = any(t.kind == "LOCAL" and param._name is None for t, param in pairs)
            return is_numbered and written[0].kind != "LOCAL"
        return any(each.kind != "LOCAL" or tokens[each.index].text == '%""' for each in written)

    def _body(self, function: Function) -> str:
        context = self._source, self._mentions, function, self._changed, self._render
        return BodyWriter(self, *context, self._comments.by_origin).text(self._lists_predecessors)

    @cached_property
    def _lists_predecessors(self) -> bool:
        return "; preds = " in self._source.text

    # ---- Sections

    def _place(self, section: str) -> Iterable[tuple[Editable, Place]]:
        """Say where each entity goes that is new or has moved: after the one before it."""
        moved, layout = self._journal.moved, self._layout
        waiting: list[Editable] = []
        last = None
        for entity in self._tables[section]:
            if entity._origin != NOWHERE and entity not in moved:
                if waiting:
                    place = layout.before(entity._origin) if last is None else layout.after(last)
                    yield from ((each, place) for each in waiting)
                waiting, last = [], entity._origin
            else:
                waiting.append(entity)
        if waiting:
            place = layout.section_end(section) if last is None else layout.after(last)
            yield from ((each, place) for each in waiting)

    def _write_headers(self) -> None:
        layout, line_end = self._layout, self._source.line_end
        for kind in HEADER_KINDS:
            if kind not in self._journal.headers:
                continue
            text = line_end.join(header_lines(self, self.module, kind))
            origins = list(layout.origins[kind])
            if text and origins and not self._is_too_late(kind, origins[-1]):
                layout.splices.replace(*layout.span(origins.pop()), text)
            elif text:
                layout.insert(layout.section_end(kind), text, is_paragraph=False)
            for origin in origins:
                layout.remove(origin)

    def _is_too_late(self, kind: str, origin: int) -> bool:
        """Tell if a header follows a definition, where only the oldest releases read it."""
        if kind == "module_asm" or self.module._releases.some_have(LATE_HEADERS):
            return False
        others = SECTIONS[SECTIONS.index("module_asm") :]
        return any(each < origin for section in others for each in self._layout.origins[section])

    def _write_table(self, section: str) -> _Lines:
        return self._write_entities(self._tables[section])

    def _write_entities(self, entities: Iterable[Editable]) -> _Lines:
        """Rewrite the entities that stay in place. Return new and moved ones with their text."""
        layout = self._layout
        elsewhere: _Lines = []
        touched = {*self._changed, *self._bodies, *self._journal.moved}
        for entity in entities:
            if entity._origin == NOWHERE:
                elsewhere.append((entity, self._new(entity)))
            elif entity in touched or (self._journal.renamed and getattr(entity, "_comdat", None)):
                start, end = layout.span(entity._origin)
                new = self._rewritten(entity)
                if entity in self._journal.moved:
                    elsewhere.append((entity, self._moved(entity, new)))
                elif new is not None:
                    self._comments.update_attributes(entity)
                    layout.splices.replace(start, end, new)
                if isinstance(entity, NamedMetadata):
                    for origin in entity._repeats:
                        layout.remove(origin)
        return elsewhere

    def _new(self, entity: Editable) -> str:
        text = self._render(entity, None)
        if isinstance(entity, Function) and not entity.is_declaration:
            text += self._body(entity)
        return text

    def _moved(self, entity: Editable, new: str | None) -> str:
        """The comments right above an entity, and the one that ends its line, go with it."""
        layout = self._layout
        start, end = layout.span(entity._origin)
        first_line = layout.comments_above(entity._origin)
        above, trail = self._comments.of_moved(entity)
        layout.remove(entity._origin, first_line, keeps_comments=False)
        return above + (self._mentions.copy(start, end) if new is None else new) + trail

    # ---- Nodes, structs and attribute groups

    def _write_nodes(self) -> _Lines:
        self._layout.remove_nodes({n._origin for n in self._orphans if n._number is not None})
        changed = (each for each in self._changed if isinstance(each, Node))
        kept = [each for each in changed if each._number is not None and each not in self._orphans]
        self._write_entities(sorted(kept, key=lambda node: node._origin))
        return [(node, self._render(node, None)) for node in self.new_nodes]  # the list grows

    def _write_structs(self) -> _Lines:
        """A struct must be defined before a use that needs its size, so a later one moves up."""
        structs, layout = self.module._types, self._layout
        first_global = min(self._written.origins.get("global") or [len(self._source.text)])
        late = [each for each in structs if each._origin > first_global]
        if late and not self._journal.moved:
            rendered = [each for each in structs if each in self._changed]
            needed = set(types_within([*self.structs, *rendered], enter_named=True))
            late = [each for each in late if each in needed] if self._changed else []
        for struct in late:
            layout.remove(struct._origin)
        moving = set(late)
        staying = self._write_entities(each for each in structs if each not in moving)
        return [(each, self._render(each, None)) for each in late] + staying

    def _group_lines(self) -> _Lines:
        return [(None, group_text(self, *group)) for group in self._new_groups.items()]

    def _insert(self, section: str, lines: _Lines) -> None:
        end = self._layout.section_end(section) if lines else None
        is_new = not self._layout.origins[section]
        for at, (entity, text) in enumerate(lines):
            place = self._places.get(entity, end)
            assert place is not None
            if entity is not None and entity._origin == NOWHERE:
                text = self._comments.around_new(entity, text)
            starts_section = is_new and at == (0 if place.follows else len(lines) - 1)
            is_spaced = section in ("function", "comdat_definition")
            self._layout.insert(place, text, is_paragraph=starts_section or is_spaced)

    def _update_groups(self, text: str) -> bool:
        """Remove the groups that `text` no longer uses, and rewrite those that have changed."""
        layout, changed = self._layout, self._journal.groups
        lost = {key for old in layout.splices.replaced_texts() for key in mentioned_groups(old)}
        orphans = lost and lost - mentioned_groups(text)
        for origin in layout.origins["attribute_group"] if orphans or changed else ():
            number = _GROUP_NUMBER.search(self._source.text, self._source.skip_blanks(origin))
            key = written_key(number[1]) if number else ""
            members = self._written.groups[key]
            if key in orphans or not members:
                layout.remove(origin)
            elif key in changed:
                layout.splices.replace(*layout.span(origin), group_text(self, int(key), members))
        return bool(orphans or changed)


def _with_holders_of_inline_nodes(module: Module, changed: set[Editable]) -> set[Editable]:
    """A node that is written inline has no statement of its own to rewrite."""

    def holders(statement: Editable) -> list[Editable]:
        return module._editor.uses.holders_of(statement) if _is_inline(statement) else []

    alive = {each for each in changed if each.module is module}
    above = reachable(list(filter(_is_inline, alive)), holders)
    return alive.union(each for each in above if not _is_inline(each))


def _is_inline(statement: Editable) -> bool:
    return (
        isinstance(statement, Node) and statement._number is None and statement._origin != NOWHERE
    )
