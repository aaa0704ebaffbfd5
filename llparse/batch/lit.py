"""What the RUN lines of a test for LLVM's `lit` say about its text. Nothing is ever run."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from functools import cached_property
from itertools import dropwhile
from typing import NamedTuple

from llparse.source import LINE_START, Section, Source

_WHOLE_FILE = "%s"
# The value of a substitution is read as a command of its own, wherever it is used.
_KEYWORD_LINE = re.compile(r"\b(RUN:|XFAIL:|END\.|(?:RE)?DEFINE:)(?: *%\{[^}]*\} *=)?([^\r\n]*)")
_CONDITIONAL = re.compile(r"%if [^%]*%\{|%else *%\{|%\}")
_SEPARATOR = re.compile(LINE_START + r"(?://|[^\r\n])--- ([^\r\n]*)(?:\r\n?|\n)?")
_ALWAYS = re.compile(r"(?:^|,)\s*(?:\*|true)\s*(?:,|$)")
_PIPES = ("|", "|&")
_COMMAND_ENDS = (*_PIPES, "&&", "||", ";", "&", "(", ")")
_NEGATIONS = ("not", "%not", "!")

# These make IR out of a text, which may be a template or a fragment.
_REWRITERS = frozenset(
    (
        *("sed", "awk", "perl", "python", "python3", "m4", "cpp", "envsubst"),
        *("tr", "grep", "head", "tail", "cat"),
    )
)
# These do not care whether a file is IR.
_BYSTANDERS = frozenset(
    ("filecheck", "split-file", "diff", "cmp", "count", "wc", "test", "ls", "cp", "mv", "ln", "rm")
)
_TEXT_READERS = _REWRITERS - {"cat", "head", "tail"} | {"diff", "cmp"}
_IR_TOOLS = frozenset(("llvm-as", "opt", "llc", "lli", "llvm-link"))


class FilePart(NamedTuple):
    """A stretch of a file that is a module by itself. `name` is how a command refers to it."""

    start: int
    end: int
    name: str = _WHOLE_FILE

    def source_in(self, whole: Source) -> Source:
        return whole if self.name == _WHOLE_FILE else Section(whole, self.start, self.end)


class _Command(NamedTuple):
    tool: str
    """Its name without a folder or a release: `opt` for `/usr/bin/opt-17` and for `%opt`."""
    arguments: list[str]
    must_fail: bool

    def reads(self, name: str) -> bool:
        if name == _WHOLE_FILE:
            return any(each.rpartition("=")[2] in ("%s", "%/s") for each in self.arguments)
        return any(each == name or each.endswith(f"/{name}") for each in self.arguments)

    @property
    def may_parse(self) -> bool:
        return self.tool not in _REWRITERS and self.tool not in _BYSTANDERS

    @property
    def verifies(self) -> bool:
        return not any(each.lstrip("-") == "disable-verify" for each in self.arguments)


class LitTest:
    def __init__(self, source: Source) -> None:
        self._text = source.text

    @cached_property
    def is_split(self) -> bool:
        """Tell if the test cuts itself into several files with `split-file`."""
        return (
            "split-file" in self._text
            and any(e.tool == "split-file" and e.reads(_WHOLE_FILE) for e in self._commands)
            and _SEPARATOR.search(self._text) is not None
        )

    @property
    def preamble_end(self) -> int:
        """Where the text before the first part ends. It belongs to none of them."""
        first = _SEPARATOR.search(self._text) if self.is_split else None
        return first.start() if first else 0

    def parts(self) -> list[FilePart]:
        """List the parts that are IR."""
        return [each for each in self.all_parts() if not self.is_split or self._is_ir(each.name)]

    def all_parts(self) -> list[FilePart]:
        if not self.is_split:
            return [FilePart(0, len(self._text))]
        separators = list(_SEPARATOR.finditer(self._text))
        ends = [*(each.start() for each in separators[1:]), len(self._text)]
        return [
            FilePart(e.end(), end, e[1].strip()) for e, end in zip(separators, ends, strict=True)
        ]

    def expects_errors(self, part: FilePart, is_from_verifier: bool) -> bool:
        """Tell if the test can do as it should although this part is invalid."""
        # A test that fails only on some systems must be valid for the others.
        if any(keyword == "XFAIL:" and _ALWAYS.search(text) for keyword, text in self._lines):
            return True
        readers = [each for each in self._commands if each.reads(part.name)]
        if any(each.must_fail and each.tool == "llvm-as" for each in readers):
            return True  # llvm-as has no other reason to fail
        accepting = [each for each in readers if each.may_parse and not each.must_fail]
        if accepting:
            return is_from_verifier and not any(each.verifies for each in accepting)
        if any(each.tool in _REWRITERS for each in readers):
            return True
        # A whole file may reach the failing command under another name, as a copy does.
        suspects = self._commands if part.name == _WHOLE_FILE else readers
        return any(each.must_fail and each.may_parse for each in suspects)

    def depends_on_spacing(self, part: FilePart) -> bool:
        """Tell if a command such as `sed` or `diff` looks at the text of a part, and not its IR."""
        return any(each.tool in _TEXT_READERS and each.reads(part.name) for each in self._commands)

    def _is_ir(self, name: str) -> bool:
        if "." in name.rpartition("/")[2]:
            return name.endswith(".ll")
        return any(each.tool in _IR_TOOLS and each.reads(name) for each in self._commands)

    @cached_property
    def _lines(self) -> list[tuple[str, str]]:
        """Each keyword with its text, which a backslash continues on the next such line."""
        lines: list[tuple[str, str]] = []
        for keyword, text in _KEYWORD_LINE.findall(self._text):
            if keyword == "END.":
                if not text.strip():
                    break
            elif lines and lines[-1][1].endswith("\\"):
                lines[-1] = keyword, lines[-1][1][:-1] + text.rstrip()
            else:
                lines.append((keyword, text.rstrip()))
        return lines

    @cached_property
    def _commands(self) -> list[_Command]:
        scripts = (text for keyword, text in self._lines if keyword != "XFAIL:")
        return [command for script in scripts for command in _commands_in(script)]


def _commands_in(script: str) -> Iterator[_Command]:
    words: list[str] = []
    piped_file: list[str] = []
    for word in (*_words(_CONDITIONAL.sub(" ; ", script)), ";"):
        if word not in _COMMAND_ENDS:
            words.append(word)
            continue
        command, words, piped_file = _command(words + piped_file), [], []
        if command and command.tool == "cat" and len(command.arguments) == 1 and word in _PIPES:
            piped_file = command.arguments
        elif command:
            yield command


def _words(script: str) -> list[str]:
    lexer = shlex.shlex(script, posix=True, punctuation_chars=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    try:
        return list(lexer)
    except ValueError:  # a quote is not closed
        return script.split()


def _command(words: list[str]) -> _Command | None:
    rest = list(dropwhile(_comes_before_tool, words))
    if not rest:
        return None
    negations = sum(word in _NEGATIONS for word in words[: -len(rest)])
    tool = re.sub(r"^.*[/%{]|(?:-[\d.]+)?(?:\.exe)?\}?$", "", rest[0].lower())
    arguments = [word for word in rest[1:] if word != "<"]
    return _Command(tool, arguments, negations % 2 == 1)


def _comes_before_tool(word: str) -> bool:
    """As in `env A=1 not --crash opt`."""
    return word in (*_NEGATIONS, "env") or word.startswith("-") or "=" in word
