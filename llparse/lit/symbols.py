"""Rename globals and comdats in the patterns of FileCheck."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping

from llparse.source import read_name, spell_name

Symbol = tuple[str, str | int]
"""A sigil, and a name or a number."""

_REGEX_OR_VARIABLE = re.compile(r"\{\{(.*?)\}\}(?!\})|\[\[(?:\$?\w+:(.*?)|.*?)\]\](?!\])")
_IN_TEXT = re.compile(r'(?<![-\w$.])([@$])([-A-Za-z$._0-9]++|"[^"]*+")')
# In a regular expression a name is whole if nothing after it could match more of a name.
_IN_REGEX = re.compile(r"(?<![-\w$\[])(@)((?>(?:[-\w]|\\[.$])+))(?=[ ,|)$]|\\\(|\Z)", re.ASCII)
_REGEX_MARK = re.compile(r"[\\.$^*+?()\[\]{}|]")
_OPENING = re.compile(r"\{\{+|\[\[+")
# A label, or a word after the mnemonic that is no register, directive or relocation.
_IN_ASSEMBLY = re.compile(r"(?<![-\w.%@])([A-Za-z_][\w.]*+)", re.ASCII)
# A test of llc may check IR too, where a bare word is a keyword.
_LIKE_IR = re.compile(r"(?:%[-\w$.]+|[\]}]{2}) = |\b(?:i\d+|ptr|label|void|float|double)\**(?: |$)")


class SymbolRenamer:
    def __init__(
        self, changes: Mapping[Symbol, Symbol], defined: Iterable[Symbol], is_assembly: bool
    ) -> None:
        """`defined` has the module's globals. With `is_assembly`, patterns may lack the `@`."""
        self._changes, self._defined, self._is_assembly = changes, set(defined), is_assembly

    def replacements(self, line: re.Match[str]) -> Iterator[tuple[int, int, str]]:
        """Yield the start, the end and the new text of each name in one of the `check_lines`."""
        text, (position, end) = line.string, line.span(1)
        is_literal = text.endswith("{LITERAL}:", 0, position)
        if not is_literal:
            for special in _REGEX_OR_VARIABLE.finditer(text, position, end):
                yield from self._in_text(line, position, special.start(), is_literal)
                if special.lastindex:
                    yield from self._in_regex(text, *special.span(special.lastindex))
                position = special.end()
        yield from self._in_text(line, position, end, is_literal)

    def _in_text(
        self, line: re.Match[str], start: int, end: int, is_literal: bool
    ) -> Iterator[tuple[int, int, str]]:
        for found in _IN_TEXT.finditer(line.string, start, end):
            old = found[1], read_name(found[2])
            may_go_on = found.end() == end < line.end() and found[2][0] != '"'
            if old in self._changes and not (may_go_on and self._starts_another(old)):
                new = self._spelling(old)
                if not is_literal:
                    new = _OPENING.sub(lambda marks: f"{{{{({_escaped(marks[0])})}}}}", new)
                yield *found.span(2), new
        if self._is_assembly and not _LIKE_IR.search(line[1]):
            yield from self._in_assembly(line, start, end)

    def _in_regex(self, text: str, start: int, end: int) -> Iterator[tuple[int, int, str]]:
        for found in _IN_REGEX.finditer(text[start:end]):
            if (old := (found[1], read_name(found[2].replace("\\", "")))) in self._changes:
                yield start + found.start(2), start + found.end(2), _escaped(self._spelling(old))

    def _in_assembly(
        self, line: re.Match[str], start: int, end: int
    ) -> Iterator[tuple[int, int, str]]:
        text = line.string
        for found in _IN_ASSEMBLY.finditer(text, start, end):
            is_mnemonic = not text[line.start(1) : found.start()].strip()
            if is_mnemonic and text[found.end() : found.end() + 1] != ":" and line[1].split()[1:]:
                continue
            if is_mnemonic and line[1].strip() == found[1] and "-LABEL" not in line[0]:
                continue
            for prefix in ("", "_"):  # Mach-O puts an underscore before each name.
                old = "@", found[1].removeprefix(prefix)
                if old in self._defined:
                    if old in self._changes and text[found.start() - 1] != '"':
                        yield found.start() + len(prefix), found.end(), self._spelling(old)
                    break

    def _starts_another(self, symbol: Symbol) -> bool:
        others = (str(name) for _, name in self._defined if name != symbol[1])
        return any(name.startswith(str(symbol[1])) for name in others)

    def _spelling(self, old: Symbol) -> str:
        """Spell the new name as LLVM prints it, since that is what FileCheck will read."""
        name = self._changes[old][1]
        return str(name) if isinstance(name, int) else spell_name(name)


def _escaped(text: str) -> str:
    return _REGEX_MARK.sub(r"\\\g<0>", text)
