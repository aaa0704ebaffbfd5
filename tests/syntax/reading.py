"""Read text by each route, into a form that can be compared."""

from functools import cache
from pathlib import Path
from typing import get_args

import lark
from hypothesis import strategies as st

from llparse.source import Source, decode
from llparse.syntax.parser import shared_parser
from llparse.syntax.statements import Scanner, parsed_statements, text_of
from llparse.syntax.tables import Start, grammar_text
from llparse.syntax.tree import Token

CORPUS = Path(__file__).parents[2] / "corpus"
WRITTEN = sorted(CORPUS.glob("written/*.ll"))
PRINTED = sorted([*CORPUS.glob("canonical/*.ll"), *CORPUS.glob("compiled/*.ll")])
SMALL_PRINTED = [path for path in PRINTED if path.stat().st_size < 16_000]

BLANKS = (
    *(" ", "  ", "\t", "\0", "\n", "\n\n", "\r\n", "\r", "\n  ", "\n          ", "\r \n"),
    *(" ; plain\n", ';{0} "%x @y !1\n  ', "\n; }\n", "\n\t; /* \r\n", ";\r"),
    *("/**/", " /* 1 %x */ ", '/* ; " */', "/*\nret void\n}\n*/"),
)


def text_at(path):
    return decode(path.read_bytes())


def name_of(path):
    return f"{path.parent.name}/{path.name}"


def scan(text):
    """Return the statements and the errors."""
    statements, errors = [], []
    scanner, position = Scanner(Source(text, "a.ll"), errors.append), 0
    while position < len(text):
        position = scanner.scan(position, len(text), statements)
    return statements, errors


def by_shapes(text):
    statements, errors = scan(text)
    assert errors == []
    return [nested(shape.tree, holes) for _, shape, holes in statements]


def one_by_one(text):
    return [nested(tree, None) for tree, _ in parsed_statements(text, 0, len(text))]


def by_lark(text):
    return list(map(_nested_lark, _plain_lark().parse(text, start="module").children))


@st.composite
def with_random_blanks(draw, paths):
    """Draw a text, and the same with other blanks between some of its tokens."""
    text = text_at(draw(st.sampled_from(paths)))
    random = draw(st.randoms(use_true_random=True))
    rate = draw(st.sampled_from((0.02, 0.2, 1)))
    parts, end = [], 0
    for token in shared_parser().tokens(text, 0, len(text)):
        blanks = random.choice(BLANKS) if random.random() < rate else text[end : token.start]
        parts += blanks, token.text
        end = token.end
    return text, "".join(parts)


def nested(tree, holes):
    if isinstance(tree, Token):
        return tree.text if holes is None else text_of(tree, holes)
    return (tree.kind, *(nested(child, holes) for child in tree.children))


def _nested_lark(tree):
    if isinstance(tree, lark.Token):
        return str(tree)
    return (str(tree.data), *map(_nested_lark, tree.children))


@cache
def _plain_lark():
    """Lark with none of our code. Strict mode refuses a grammar that has conflicts."""
    options = {"lexer": "basic", "maybe_placeholders": False, "strict": True}
    return lark.Lark(grammar_text(), parser="lalr", start=["module", *get_args(Start)], **options)
