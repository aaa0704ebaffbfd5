"""Put a syntax error in the user's terms."""

from __future__ import annotations

import re

from llparse.diagnostics import suggestion
from llparse.source import LINE_END, MAX_NESTING
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.instructions import OPCODES
from llparse.syntax.parser import END, STRAY, TooDeepError, UnexpectedError, shared_parser
from llparse.syntax.tree import Token

_TOP_LEVEL_WORDS = ("define", "declare", "attributes", "target", "source_filename", "module")
_STATEMENT_WORDS = (*OPCODES, *_TOP_LEVEL_WORDS, "tail", "musttail", "notail", "uselistorder")
_TYPE_WORDS = ("ptr", "void", "label", "float", "double", "half", "bfloat", "fp128", "metadata")
_TYPES_OF_C = {"int": "i32", "char": "i8", "short": "i16", "long": "i64", "bool": "i1"}

# When one of these could come next, so could all that the phrase stands for.
_PHRASES = {
    "'define'": "an instruction, a definition or a declaration",
    "'ret'": "an instruction",
    "INTEGER_TYPE": "a type",
    "'zeroinitializer'": "a value",
    "METADATA_ID": "metadata",
}
_TOKEN_NAMES = {
    "LOCAL": "a local name such as '%x'",
    "GLOBAL": "a global name such as '@x'",
    "COMDAT": "a comdat name such as '$x'",
    "METADATA_NAME": "a metadata name such as '!dbg'",
    "GROUP_ID": "a group number such as '#0'",
    "SUMMARY_ID": "a summary number such as '^0'",
    "LABEL": "a field such as 'name:'",
    "INTEGER": "an integer",
    "FLOAT": "a number",
    "STRING": "a string",
    "WORD": "a keyword",
}
_STRAY_HINTS = {
    '"': "this string has no closing quote",
    "//": "comments start with ';' in LLVM IR, not '//'",
    "/*": "this comment has no closing '*/'",
    "\ufeff": "a byte-order mark can only come first in a file",
    "\xa0": "a no-break space is no white space in LLVM IR",
    "'": "strings take double quotes",
    **dict.fromkeys("\u201c\u201d", 'strings take plain quotes ("), not typographic ones'),
    **dict.fromkeys("%@", "a name must follow; put one with other characters in double quotes"),
}
_BLANK_TO_LINE_START = re.compile(r"(?:\A|[\r\n])[ \t]*\Z")


def explain(text: str, error: UnexpectedError) -> tuple[int, str]:
    """Return the offset that is to blame, and a message."""
    *accepted, found = error.tokens
    if isinstance(error, TooDeepError):
        return found.start, f"nested more than {MAX_NESTING} levels deep"
    if runaway := _runaway_string(accepted):
        return runaway.start, "this string has no closing quote on its line"
    if found.kind == STRAY:
        return found.start, _explain_stray(text, found)
    if misspelt := _misspelt_word(text, error):
        return misspelt

    expected = f"expected {_describe(error.expected)}"
    if accepted and (found.kind == END or LINE_END.search(text, accepted[-1].end, found.start)):
        # The next line is most likely sound, and this one cut short.
        return accepted[-1].end, f"{expected} after '{accepted[-1].text}'"
    if found.kind == "'*'" and accepted and accepted[-1].text in ("ptr", "void"):
        return found.start, f"'{accepted[-1].text}*' is no type; write 'ptr'"
    return found.start, f"{expected}, found '{found.text}'{_hint(found, error.expected)}"


def _runaway_string(tokens: list[Token]) -> Token | None:
    """A string may span lines. One that does, just before an error, has lost its quote."""
    return next((each for each in tokens[-8:] if '"' in each.text and "\n" in each.text), None)


def _explain_stray(text: str, found: Token) -> str:
    from unicodedata import name

    if hint := _STRAY_HINTS.get(text[found.start : found.start + 2], _STRAY_HINTS.get(found.text)):
        return hint
    if found.text.isascii() and found.text.isprintable():
        return f"unexpected '{found.text}'"
    if "\udc80" <= found.text <= "\udcff":
        return f"unexpected byte 0x{ord(found.text) & 0xFF:02X} outside a string or comment"
    described = f"U+{ord(found.text):04X} {name(found.text, '').lower()}".strip()
    advice = "; put a name that has it in double quotes" * found.text.isalpha()
    return f"unexpected character {described}{advice}"


def _misspelt_word(text: str, error: UnexpectedError) -> tuple[int, str] | None:
    """Any word can be an attribute, so a misspelt keyword shows only a little later."""
    found = error.tokens[-1]
    if found.kind == "WORD" and "'ret'" in error.expected:
        return found.start, _unknown_statement(found.text, "'define'" in error.expected)
    before = _word_before(text, error)
    if before is None or before.text in ATTRIBUTES:
        return None
    starts_line = _BLANK_TO_LINE_START.search(text, max(before.start - 80, 0), before.start)
    if starts_line and suggestion(before.text, _STATEMENT_WORDS):
        return before.start, _unknown_statement(before.text, at_start=True)
    if "INTEGER_TYPE" in error.expected and (hint := _type_hint(before.text)):
        return before.start, f"unknown type '{before.text}'{hint}"
    if "'global'" in error.expected and (hint := suggestion(before.text, ("global", "constant"))):
        return before.start, f"unknown keyword '{before.text}'{hint}"
    if "'zeroinitializer'" in error.expected and found.text in ",)":
        return before.start, f"expected a value, found '{before.text}'{_sigil_hint(before.text)}"
    return None


def _word_before(text: str, error: UnexpectedError) -> Token | None:
    """Return the word just before the error, even if the statement before has swallowed it."""
    if len(error.tokens) > 1:
        return error.tokens[-2] if error.tokens[-2].kind == "WORD" else None
    start = error.tokens[0].start
    word = re.compile(r"[\r\n][ \t]*([a-z_]+)[ \t]+\Z").search(text, max(start - 80, 0), start)
    return Token("WORD", word[1], word.start(1), 0) if word else None


def _unknown_statement(word: str, at_start: bool) -> str:
    hint = suggestion(word, _STATEMENT_WORDS if at_start else (*OPCODES, "tail", "type"))
    is_top_level = any(f"'{each}'" in hint for each in _TOP_LEVEL_WORDS)
    return f"unknown {'keyword' if is_top_level else 'instruction'} '{word}'{hint}"


def _describe(expected: set[str]) -> str:
    phrases = [phrase for kind, phrase in _PHRASES.items() if kind in expected]
    if phrases:
        return phrases[0]
    if "'*'" in expected:  # a type can always go on, but that is seldom what is missing
        expected = expected - {"'*'", "'('", "'addrspace'"} or {"'('"}
    names = sorted(_TOKEN_NAMES.get(kind, kind) for kind in expected)
    if len(names) > 5:
        names = [name for name in names if not name.strip("'")[0].isalpha()] or names[:5]
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _hint(found: Token, expected: set[str]) -> str:
    if found.kind != "WORD":
        return ""
    if "INTEGER_TYPE" in expected:
        return _type_hint(found.text)
    keywords = [word for word in shared_parser().keywords if f"'{word}'" in expected]
    return suggestion(found.text, keywords) or _sigil_hint(found.text) * ("LOCAL" in expected)


def _type_hint(word: str) -> str:
    if word in _TYPES_OF_C:
        return f"; did you mean '{_TYPES_OF_C[word]}'?"
    if integer := re.fullmatch(r"(?:u?int|[uI])(\d+)(?:_t)?", word):
        return f"; did you mean 'i{integer[1]}'?"
    return suggestion(word, _TYPE_WORDS)


def _sigil_hint(word: str) -> str:
    return f"; did you mean '%{word}' or '@{word}'?"
