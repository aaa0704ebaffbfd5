"""The grammar, and the tables that are made from it."""

import json

import pytest

from llparse.syntax import tables
from llparse.syntax.parser import Parser, shared_parser
from tests import judge
from tests.syntax.reading import by_lark, by_shapes


def test_strict_lark_finds_no_conflict():
    assert by_lark("@g = external global i8") == [
        (
            "variable",
            "@g",
            ("external_qualifiers", ("external", "external")),
            ("storage", "global"),
            "i8",
            ("global_clauses",),
            ("attributes",),
        )
    ]


def test_no_priority_hides_a_conflict_between_rules():
    heads = [line.partition(":")[0] for line in tables.grammar_text().split("\n")]
    assert [head for head in heads if head[:1] not in " /" and head.islower() and "." in head] == []


@pytest.mark.parametrize(
    ("text", "spellings"),
    [
        ("addnuw add", ["addnuw", "add"]),
        ("ret: 1: -a.b:", ["ret:", "1:", "-a.b:"]),
        ("i1true", ["i1", "true"]),
        ("[4x i8]", ["[", "4", "x", "i8", "]"]),
        ("i8-1,%a-1", ["i8", "-1", ",", "%a-1"]),
        ('c"a;\n\\"b', ["c", '"a;\n\\"', "b"]),
        ("1.e5 0xK1F u0x1F", ["1.e5", "0xK1F", "u0x1F"]),
        ("!DIExpression !DIExpressions", ["!DIExpression", "!DIExpressions"]),
        ("a\0b;c\rd/* e **/ f */g", ["a", "b", "d", "g"]),
    ],
)
def test_tokens(text, spellings):
    assert [token.text for token in shared_parser().tokens(text, 0, len(text))] == [*spellings, ""]


@pytest.mark.parametrize(
    "text",
    [
        "declare void @f() memory(argmem : read, inaccessiblemem:none)",
        "declare void @f(ptr captures(ret : address), float nofpclass(sub zero))",
        "^0 = gv : ( guid : 1 )",
        'define void @f() { br label %-1 -1: br label %"a b" "a b": ret void }',
        "@a = global [u0x1 x i8] undef @b = global {} {} @c = global [0 x ptr] []",
        "define void @f() prefix { i8 } { i8 1 } !a !{} { ret void }",
    ],
)
def test_rare_spellings_that_llvm_accepts(text):
    assert by_shapes(text) == by_lark(text)
    assert judge.accepts(text, 22)


def test_shipped_tables_serve_only_their_own_grammar(tmp_path, monkeypatch):
    fresh = json.loads(json.dumps(shared_parser()._tables))
    grammar = tables.grammar_text()
    (tmp_path / "tables.json").write_text(json.dumps(fresh))
    monkeypatch.setattr(tables, "_HERE", tmp_path)
    monkeypatch.setattr(tables, "build_tables", lambda: "rebuilt")

    monkeypatch.setattr(tables, "grammar_text", lambda: grammar)
    tree, _ = Parser(tables.load_tables()).statement("ret i8 1", 0, 8)
    assert repr(tree) == "instruction(ret(typed_value(i8, 1)))"

    monkeypatch.setattr(tables, "grammar_text", lambda: grammar + "\n")
    assert tables.load_tables() == "rebuilt"
