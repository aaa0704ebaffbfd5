"""Parsing each shape once gives what parsing everything gives."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from llparse.source import Source
from llparse.syntax import statements
from llparse.syntax.statements import Scanner, text_of
from tests.syntax.reading import (
    SMALL_PRINTED,
    WRITTEN,
    by_lark,
    by_shapes,
    name_of,
    nested,
    one_by_one,
    scan,
    text_at,
    with_random_blanks,
)


@pytest.fixture
def cache(monkeypatch):
    """An empty cache, with room for a few lines."""
    small = statements._ShapeCache(capacity=1000)
    monkeypatch.setattr(statements, "_cache", small)
    return small


def scanner_of(text):
    return Scanner(Source(text, "a.ll"), lambda error: pytest.fail(error.message))


@pytest.mark.parametrize("path", [*WRITTEN, *SMALL_PRINTED], ids=name_of)
def test_corpus_reads_as_plain_lark_reads_it(path):
    text = text_at(path)
    assert by_shapes(text) == by_lark(text)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(with_random_blanks(WRITTEN))
def test_blanks_between_tokens_change_nothing(texts):
    original, changed = texts
    assert by_shapes(changed) == one_by_one(changed) == by_lark(original)


@pytest.mark.parametrize(
    "text",
    [
        "@a = global i8 1\n@b = global i8 2\n, align 4",
        "declare void @f()\ndeclare void @g()\nnounwind\n#0",
        "%a = type i8\n%b = type i8\n*",
        "ret void\nret void\n()* null",
        '@a = global [1 x i8] c";"\n@b = global [2 x i8] c"\n"',
        "@a = global i8 1 /* %x */\n@b = global i8 2 /* %y */",
        "@a = global i8 1 /* ; */, align 1\n@b = global i8 2 /* ; */, align 2",
        "@a = global i8 1 ; */\n/*\n@b = global i8 2 ; */\n",
        "@a = global i8 1\n@b = global i8 1.0\n@c = global i8 0x1\n@d = global i8 -1",
        '\na:\n"b c":\n7:\nret:',
        '@"a b" = global ptr @0\n@c = global ptr @"; }"',
    ],
)
def test_lines_that_only_look_alike(text):
    assert by_shapes(text) == by_lark(text)


NODE_LINES = st.builds(
    "\n!{} = {}{}{}".format,
    st.sampled_from(["0", "17", "name"]),
    st.sampled_from(["", "distinct "]),
    st.builds(
        str.format,
        st.sampled_from(["!{{i32 {}, !{}}}", "!DIFile(line: {}, file: {})"]),
        st.sampled_from(["1", "-20", "1.5", "0x1", "u0x1", "1 ", "1a", ""]),
        st.sampled_from(["3", "-3", '"a"', '""', '"a\\22;)"', '"a" "b"', '"', "{}"]),
    ),
    st.sampled_from(["", "", "\r", " ; a comment", " !1 = !{}", ","]),
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(NODE_LINES, min_size=20, max_size=60))
def test_patterns_of_common_shapes_read_what_the_scanner_reads(lines):
    lines = ["\n!0 = !{i32 1, !2}", '\n!0 = !DIFile(line: 1, file: "")', *lines]
    source, starts = Source("".join(lines), "a.ll"), [0, *accumulate(map(len, lines[:-1]))]

    def read(family):
        errors = []
        scanner = Scanner(source, errors.append)
        found = [scanner.statement_at(start, family) for start in starts]
        assert bool(scanner._common) == bool(family)
        return [each and (each[0], nested(each[1].tree, each[2])) for each in found], errors

    with mock.patch.object(statements, "_USES_FOR_PATTERN", 1):
        assert read("nodes") == read("")


def test_statements_of_one_shape_share_it():
    (first, second), _ = scan("\n  %a = add i32 %b, 1 ; one\n  %7 = add i32 %long.name, -20 ; two")
    assert first[1] is second[1]
    assert [text_of(hole, second[2]) for hole in second[1].holes if hole] == [
        *("%7", "%long.name", "-20")
    ]


def test_scan_stops_after_a_header():
    text = "@g = global i8 0\ndefine void @f() {\n  ret void\n}\n"
    found = []
    assert scanner_of(text).scan(0, len(text), found) == text.index("{") + 1
    assert [shape.kind for _, shape, _ in found] == ["variable", "definition"]


def test_scan_pauses_between_statements():
    text = "@g = global i8 0\n!0 = !{}\n"
    found = []
    assert scanner_of(text).scan(0, len(text), found, re.compile(r"\n!")) == text.index("\n")
    assert len(found) == 1
    assert scanner_of(text).statement_at(text.index("\n"))[1].kind == "metadata_definition"


@pytest.mark.parametrize(
    "body",
    [
        "ret void",
        "\n  ret { i8, {} } { i8 1, {} {\n} }, !a !{}\n",
        '\n"}": ; }\r  ret [2 x i8] c"\n}" /*\n} */',
    ],
)
def test_body_end(body):
    header = "define void @f() {"
    text = f"{header}{body}}}\ndefine void @g() {{\n  ret void\n}}\n"
    assert scanner_of(text).body_end(len(header)) == (len(header + body), True)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("rest", ["", "declare void @g()", "define void @g() {\n  ret void\n}\n}"])
def test_body_with_no_end(rest, line_end):
    first = "define void @f() {\n  ret void\n".replace("\n", line_end)
    text = first + rest.replace("\n", line_end)
    assert scanner_of(text).body_end(text.index("{") + 1) == (len(first), False)


def test_cache_is_bounded(cache):
    for width in range(1, 500):
        assert by_shapes(f"%t = type i{width}") == [("type_definition", "%t", f"i{width}")]
        assert 0 < len(cache.shapes) <= cache.capacity // len("%t = type i1")


def test_threads_share_a_cache_that_keeps_overflowing(cache):
    texts = [text_at(path) for path in WRITTEN]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            results = list(pool.map(by_shapes, texts * 2))
    finally:
        sys.setswitchinterval(interval)
    assert results == list(map(one_by_one, texts)) * 2


def test_huge_initializer_is_not_kept(cache):
    count = 100_000
    elements = ", ".join(f"i32 {number}" for number in range(count))
    [(_, shape, holes)], errors = scan(f"@g = global [{count} x i32] [{elements}]\n")
    assert errors == []
    assert holes[2:] == tuple(map(str, range(count)))
    assert len(shape.tree.find("array").children) == count
    assert not shape.is_shared
    assert shape not in cache.shapes.values()
