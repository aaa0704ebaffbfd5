"""Put a syntax error in the user's terms."""

from __future__ import annotations

import re
from itertools import pairwise

from llparse.messages import suggestion
from llparse.source import LINE_END, TOO_DEEP
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.instructions import OPCODES
from llparse.syntax.parser import END, STRAY, TooDeepError, UnexpectedError, shared_parser
from llparse.syntax.tables import Start
from llparse.syntax.tree import Token

_TOP_LEVEL_WORDS = ("define", "declare", "attributes", "target", "source_filename", "module")
_STATEMENT_WORDS = (*OPCODES, *_TOP_LEVEL_WORDS, "tail", "musttail", "notail", "uselistorder")
_TYPE_WORDS = ("ptr", "void", "label", "float", "double", "half", "bfloat", "fp128", "metadata")
_TYPES_OF_C = {"int": "i32", "char": "i8", "short": "i16", "long": "i64", "bool": "i1"}

# When one of these could come next, so could all that the phrase stands for.
_PHRASES = {
    "'define'": "an instruction, a definition or a declaration",
    "'unreachable'": "an instruction",
    "INTEGER_TYPE": "a type",
    "'zeroinitializer'": "a value",
    "METADATA_ID": "metadata",
    "'global'": "'global', 'constant', 'alias' or 'ifunc'",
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
_SNIPPET_NOUNS = {
    "type_snippet": "a type",
    "constant_snippet": "a type and a value",
    "metadata_snippet": "metadata",
}
_STRAY_HINTS = {
    '"': "this string has no closing quote",
    "//": "comments start with ';' in LLVM IR, not '//'",
    "/*": "this comment has no closing '*/'",
    "\ufeff": "a byte-order mark can only come first in a file",
    "\x1b[": "this is a terminal's colour code; save the text without colours",
    "\xa0": "a no-break space is no white space in LLVM IR",
    "'": "strings take double quotes",
    **dict.fromkeys("\u201c\u201d", 'strings take plain quotes ("), not typographic ones'),
    **dict.fromkeys("%@", "a name must follow; put one with other characters in double quotes"),
}
_DEFINED_NAMES = ("LOCAL", "GLOBAL", "COMDAT", "METADATA_ID", "METADATA_NAME", "SUMMARY_ID")
_TOKENS_IN_SIGHT = 8
"""How far before an error its cause is looked for."""


def explain(text: str, error: UnexpectedError) -> tuple[int, str]:
    """Return the offset that is to blame, and a message."""
    *accepted, found = error.tokens
    if isinstance(error, TooDeepError):
        return found.start, TOO_DEEP
    if runaway := runaway_string(error.tokens):
        return runaway.start, "this string has no closing quote on its line"
    if found.kind == STRAY:
        return found.start, _explain_stray(text, found)
    if found.text == "=" and _took_next_name(text, accepted):
        found = accepted.pop()

    parser = shared_parser()
    expected = parser.expected_after(accepted, error.rule)
    if guess := _misspelt_word(text, accepted, found, expected) or _lone_name(accepted, expected):
        return guess
    wanted = f"expected {_describe(expected, error.rule)}"
    if not accepted and error.rule == "statement":
        return found.start, f"{wanted}, found '{found.text}'"
    if not accepted:
        instead = "nothing" if found.kind == END else f"'{found.text}'{_hint(found, expected)}"
        return found.start, f"expected {_SNIPPET_NOUNS[error.rule]}, found {instead}"
    if error.rule == "metadata_snippet" and found.text == "," and END in expected:
        return found.start, "expected one piece of metadata; a tuple is written !{...}"
    last = accepted[-1]
    if found.kind == END or (found.kind in parser.first_kinds and _apart(text, last, found)):
        # The next line is most likely sound, and this one cut short.
        return last.end, f"{wanted} after '{last.text}'"
    if found.text == "*" and last.text in ("ptr", "void"):
        return found.start, f"'{last.text}*' is no type; write 'ptr'"
    return found.start, f"{wanted}, found '{found.text}'{_hint(found, expected)}"


def _apart(text: str, before: Token, after: Token) -> bool:
    return LINE_END.search(text, before.end, after.start) is not None


def runaway_string(tokens: list[Token]) -> Token | None:
    """A string may span lines. One that does, in a statement with an error, has lost its quote."""
    return next((each for each in tokens if LINE_END.search(each.text)), None)


def _took_next_name(text: str, tokens: list[Token]) -> bool:
    """Tell if a statement that was cut short has taken the name that the next line defines."""
    return len(tokens) > 1 and tokens[-1].kind in _DEFINED_NAMES and _apart(text, *tokens[-2:])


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


def _misspelt_word(
    text: str, accepted: list[Token], found: Token, expected: set[str]
) -> tuple[int, str] | None:
    """Find a misspelt keyword. It parses as an attribute, so the error comes at a later token."""
    if found.kind == "WORD" and "'unreachable'" in expected:
        return found.start, _unknown_statement(found.text, at_start=not accepted)
    first = _first_on_line(text, [*accepted[-_TOKENS_IN_SIGHT:], found])
    if first and first is not found and _is_unknown(first) and _resembles_statement(first.text):
        return first.start, _unknown_statement(first.text, at_start=True)
    if not (accepted and _is_unknown(word := accepted[-1])):
        return None
    if "INTEGER_TYPE" in expected and (hint := _type_hint(word.text)):
        return word.start, f"unknown type '{word.text}'{hint}"
    if "'global'" in expected and (hint := suggestion(word.text, ("global", "constant"))):
        return word.start, f"unknown keyword '{word.text}'{hint}"
    if "'zeroinitializer'" in expected and found.text in (",", ")"):
        return word.start, f"expected a value, found '{word.text}'{_sigil_hint(word.text)}"
    return None


def _first_on_line(text: str, tokens: list[Token]) -> Token | None:
    """Return the token that starts the last line, if the tokens span several."""
    starts = [after for before, after in pairwise(tokens) if _apart(text, before, after)]
    return starts[-1] if starts else None


def _is_unknown(token: Token) -> bool:
    return token.kind == "WORD" and token.text not in ATTRIBUTES


def _resembles_statement(word: str) -> bool:
    return bool(suggestion(word, _STATEMENT_WORDS))


def _lone_name(accepted: list[Token], expected: set[str]) -> tuple[int, str] | None:
    """A value without its type is taken for the name of a type."""
    if not (accepted and accepted[-1].kind == "LOCAL" and "'zeroinitializer'" in expected):
        return None
    name = accepted[-1]
    hint = f"; did you mean 'label {name.text}'?" * (
        len(accepted) > 1 and accepted[-2].text == "br"
    )
    return name.start, f"expected a type and a value, found only '{name.text}'{hint}"


def _unknown_statement(word: str, at_start: bool) -> str:
    known = _STATEMENT_WORDS if at_start else (*OPCODES, "tail", "type")
    completions = [each for each in known if each.startswith(word)]
    hint = suggestion(word, completions) or suggestion(word, known)
    is_top_level = any(f"'{each}'" in hint for each in _TOP_LEVEL_WORDS)
    return f"unknown {'keyword' if is_top_level else 'instruction'} '{word}'{hint}"


def _describe(expected: set[str], rule: Start) -> str:
    phrases = [phrase for kind, phrase in _PHRASES.items() if kind in expected]
    if phrases:
        return phrases[0]
    if "'*'" in expected:  # a type can always go on, but that is seldom what is missing
        expected = expected - {"'*'", "'('", "'addrspace'"} or {"'('"}
    if len(expected) > 5 or END in expected:
        expected = {kind for kind in expected if not kind.strip("'")[0].isalpha()} or expected
    end = "the end of the statement" if rule == "statement" else "the end of the snippet"
    names = sorted(end if kind == END else _TOKEN_NAMES.get(kind, kind) for kind in expected)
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
