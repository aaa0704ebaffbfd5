"""What lies between the tokens of a text: spaces, line breaks and comments."""

from __future__ import annotations

import re

from llparse.source import BLOCK_COMMENT, LINE_COMMENT, LINE_END, STRING

BLANKS = rf"(?>(?:[ \t\r\n\0]++|{LINE_COMMENT}|{BLOCK_COMMENT})*)"

_CODE = re.compile(rf'(?>(?:{BLANKS}(?>(?:{STRING}|[^ \t\r\n\0;"/]++)+))*)')
_COMMENT = re.compile(rf"{STRING}|({LINE_COMMENT}|{BLOCK_COMMENT})")
_REST_OF_LINE = re.compile(rf"(?>(?:[ \t\0]++|{BLOCK_COMMENT})*)(?:{LINE_COMMENT})?(?=[\r\n]|\Z)")
_LINE_BREAK = re.compile(r"\r\n?|\n|\Z")


def code_end(text: str, start: int, limit: int) -> int:
    """Return the end of the last token before `limit`."""
    code = _CODE.match(text, start, limit)
    assert code is not None
    return code.end()


def comments_in(text: str) -> list[str]:
    return [each for each in _COMMENT.findall(text) if each] if ";" in text or "/" in text else []


def with_line_comments(text: str) -> str:
    """Turn each `/* */` comment into `;` comments, for a release that has no others."""

    def respelt(match: re.Match[str]) -> str:
        if not (match[1] or "").startswith("/*"):
            return match[0]
        lines = LINE_END.sub(lambda end: f"{end[0]};", match[1][2:-2]).rstrip(" ")
        line_end = LINE_END.search(text, match.end()) or "\n"
        return f";{lines}{line_end[0] * (rest_of_line(text, match.end()) is None)}"

    return _COMMENT.sub(respelt, text) if "/*" in text else text


def rest_of_line(text: str, offset: int) -> str | None:
    """Return the spaces and comments up to the line's end, or None if a token comes first."""
    rest = _REST_OF_LINE.match(text, offset)
    return rest[0] if rest else None


def after_line_break(text: str, offset: int) -> int:
    line_break = _LINE_BREAK.match(text, offset)
    return line_break.end() if line_break else offset


def line_start(text: str, offset: int) -> int | None:
    """Return where a line starts, if it has only spaces before `offset`."""
    while offset and text[offset - 1] in " \t":
        offset -= 1
    return offset if not offset or text[offset - 1] in "\r\n\ufeff" else None


def line_above(text: str, start: int) -> tuple[int, str] | None:
    """Return the start and the text of the line before the one at `start`."""
    end = start - 2 if text.endswith("\r\n", 0, start) else start - 1
    if end < 0 or text[end] not in "\r\n":
        return None
    # A search for the kind of line end that a file lacks would go through all of it.
    begin = text.rfind(text[start - 1], 0, end) + 1
    begin = max(begin, *(text.rfind(each, begin, end) + 1 for each in "\r\n"))
    begin += text.startswith("\ufeff", begin)
    return begin, text[begin:end]
