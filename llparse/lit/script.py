"""Read the RUN lines of a test as LLVM's `lit` does, into commands. Nothing is ever run."""

from __future__ import annotations

import posixpath
import re
import shlex
from collections.abc import Iterator
from itertools import dropwhile, islice
from typing import NamedTuple

_KEYWORD_LINE = re.compile(r"\b(RUN:|XFAIL:|END\.|(?:RE)?DEFINE:)([^\r\n]*)")
_DEFINITION = re.compile(r"\s*(%\{[^{}\s]+\})\s*=(.*)")
_ALWAYS = re.compile(r"(?:^|,)\s*(?:\*|true)\s*(?:,|$)")
_NAMED = re.compile(r"%\{[^{}\s]+\}")
_INNERMOST_IF = re.compile(
    r"%if\s[^%]*%\{((?:(?!%if\s|%\}).)*)%\}(?:\s*%else\s*%\{((?:(?!%if\s|%\}).)*)%\}|(?!\s*%else))"
)
_SELF = re.compile(r"%[/:]?s(?![A-Za-z_]\w)|%\{[/:]?s:(?:real|regex_replacement)\}")
_FOLDER = re.compile(r"%[/:]?[Sp](?![\w])|%\{[/:]?[Sp]:(?:real|regex_replacement)\}")
_TEMPORARY = re.compile(r"%[/:]t(?![A-Za-z])|%\{[/:]?t:(?:real|regex_replacement)\}")
_ODD_CHARACTER = re.compile(r"[^\w./%*?+-]")
_OWN_NAME = "%{s:basename}"
_LINE_NUMBER = re.compile(r"%\(line(?: *[-+] *\d+)?\)")
_ESCAPED_PERCENT = "\0percent"
_PIPES = ("|", "|&")
_COMMAND_ENDS = (*_PIPES, "&&", "||", ";", "&", "(", ")")
_NEGATIONS = ("not", "%not", "!")
_MOST_ROUNDS, _MOST_VARIANTS, _LONGEST_LINE = 20, 256, 100_000


class Command(NamedTuple):
    """One command of a pipeline."""

    tool: str
    """Its name without a folder or a release: `opt` for `/usr/bin/opt-17` and for `%opt`."""
    arguments: tuple[str, ...]
    """With redirections, such as `<` and the file after it."""
    prefix: tuple[str, ...] = ()
    """The words before the tool, as in `env A=1 not --crash opt`."""
    is_substitution: bool = False
    """True if the suite's lit.cfg says what the tool is, as for `%gold`."""
    is_negated: bool = False
    may_fail: bool = False
    """True under `not`, and before `||`."""
    folder: str = ""
    """Where the last `cd` has led."""

    def path_in(self, word: str) -> str:
        """Return the file that a word names, also as the value of an option."""
        path = plain_path(word.rpartition("=")[2])
        return posixpath.normpath(path if path[:1] == "%" else posixpath.join(self.folder, path))


class Script(NamedTuple):
    commands: list[Command]
    """Those of every branch of each `%if`."""
    is_understood: bool
    """False if some RUN line may do more than `commands` shows."""
    always_fails: bool
    """True for `XFAIL: *`. A test that fails only on some systems must pass on the others."""
    has_xfail: bool


def plain_path(path: str) -> str:
    """Spell a path with nothing that a shell would take apart, so that `%s` is always one word."""
    return _ODD_CHARACTER.sub("_", path)


def read_script(text: str, path: str) -> Script:
    """Read the test in `text`. `path` is what `%s` stands for, and must be plain."""
    definitions: dict[str, str] = {}
    commands: list[Command] = []
    is_understood, failures = True, []
    for keyword, line in _keyword_lines(text):
        line = line.replace("%%", _ESCAPED_PERCENT)
        if keyword == "XFAIL:":
            failures.append(line)
        elif keyword != "RUN:":
            if definition := _DEFINITION.match(line):
                definitions[definition[1]] = definition[2].strip()
        else:
            line = _expanded(line, definitions)
            variants = list(islice(_branches(line), _MOST_VARIANTS))
            is_understood &= len(variants) < _MOST_VARIANTS and len(line) < _LONGEST_LINE
            for variant in variants:
                words, is_plain = _words(variant, path)
                is_understood &= is_plain
                commands += _commands_in(words)
    folder = ""
    for at, command in enumerate(commands):
        commands[at] = command = command._replace(folder=folder)
        if command.tool == "cd" and command.arguments:
            folder = command.path_in(command.arguments[-1])
    always_fails = any(map(_ALWAYS.search, failures))
    return Script(list(dict.fromkeys(commands)), is_understood, always_fails, bool(failures))


def _keyword_lines(text: str) -> list[tuple[str, str]]:
    """List each keyword with its text, which a backslash continues on the next such line."""
    lines: list[tuple[str, str]] = []
    if not any(word in text and f"{word}:" in text for word in ("RUN", "XFAIL", "DEFINE")):
        return lines  # These searches are much faster than the pattern, and most files end here.
    for keyword, line in _KEYWORD_LINE.findall(text):
        if keyword == "END.":
            if not line.strip():
                break
        elif lines and lines[-1][1].endswith("\\"):
            lines[-1] = keyword, lines[-1][1][:-1] + line.rstrip()
        else:
            lines.append((keyword, line.rstrip()))
    return lines


def _expanded(line: str, definitions: dict[str, str]) -> str:
    """Put in the values of `DEFINE`, which may use each other."""
    for _ in range(_MOST_ROUNDS):
        line, before = _NAMED.sub(lambda name: definitions.get(name[0], name[0]), line), line
        if line == before or len(line) >= _LONGEST_LINE:
            break
    return line


def _branches(line: str) -> Iterator[str]:
    """Yield the line once for each way in which its `%if` conditions can turn out."""
    waiting = [line]
    while waiting:
        line = waiting.pop()
        if found := _INNERMOST_IF.search(line):
            before, after = line[: found.start()], line[found.end() :]
            waiting += (before + branch + after for branch in found.groups(""))
        else:
            yield line


def _words(line: str, path: str) -> tuple[list[str], bool]:
    """Split a line as a shell would, and tell if that shows all that it does."""
    is_plain = not re.search(r"`|%if\s|%else|%\}", line)
    folder, name = posixpath.split(path)
    line = _TEMPORARY.sub("%t", _LINE_NUMBER.sub("1", line.replace(_OWN_NAME, name)))
    line = _FOLDER.sub(folder, _SELF.sub(path, line))
    lexer = shlex.shlex(line.replace(_ESCAPED_PERCENT, "%"), posix=True, punctuation_chars=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    try:
        return list(lexer), is_plain
    except ValueError:  # a quote is not closed
        return line.split(), False


def _commands_in(words: list[str]) -> Iterator[Command]:
    """Split words into commands. `cat FILE | tool` comes out as `tool < FILE`."""
    current: list[str] = []
    piped: list[str] = []
    for word in (*words, ";"):
        if word not in _COMMAND_ENDS:
            current.append(word)
        elif len(current) == 2 and current[0] == "cat" and word in _PIPES:
            current, piped = [], ["<", current[1]]
        elif current:
            yield _command(current + piped, is_before_or=word == "||")
            current, piped = [], []


def _command(words: list[str], is_before_or: bool) -> Command:
    tool, *arguments = list(dropwhile(_comes_before_tool, words)) or [""]
    prefix = words[: len(words) - len(arguments) - bool(tool)]
    is_negated = sum(word in _NEGATIONS for word in prefix) % 2 == 1
    name = re.sub(r"^.*[/%{]|(?:-[\d.]+)?(?:[-.]exe)?\}?$", "", tool.lower())
    is_substitution = tool.rpartition("/")[2].startswith(("%", "$"))
    return Command(
        name,
        tuple(arguments),
        tuple(prefix),
        is_substitution,
        is_negated,
        is_negated or is_before_or,
    )


def _comes_before_tool(word: str) -> bool:
    return word in (*_NEGATIONS, "env") or word.startswith("-") or "=" in word
