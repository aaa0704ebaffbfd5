"""Graphs, as Graphviz reads them."""

import json
import os
from pathlib import Path
from xml.etree import ElementTree

import pytest

import llparse
from tests import corpus, judge
from tests.cli.conftest import cli, files  # noqa: F401  # They are fixtures.

TEXT = """\
declare void @work(i32)
declare i32 @personality(...)
define i32 @retry(i32 %n, ptr %done) personality ptr @personality {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %again ]
  switch i32 %i, label %try [ i32 3, label %end  i32 7, label %end ]
try:
  invoke void @work(i32 %i) to label %end unwind label %again
again:
  %error = landingpad { ptr, i32 } catch ptr null
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  call void %done()
  call void @work(i32 0)
  ret i32 %i
}
"""


def edges(item):
    graph = json.loads(judge.run("dot", None, "-Tjson0", stdin=llparse.to_dot(item).encode()))
    names = [each["label"].split(":")[0] for each in graph["objects"]]
    return {(names[e["tail"]], names[e["head"]], e.get("label", "")) for e in graph["edges"]}


def texts_in(svg):
    return ["".join(each.itertext()) for each in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_edges_and_their_labels():
    module = llparse.parse(TEXT)
    assert edges(module) == {("retry", "work", "2"), ("retry", "(through a pointer)", "")}
    assert edges(module.functions["retry"]) == {
        *(("entry", "loop", ""), ("loop", "try", "default"), ("loop", "end", "3, 7")),
        *(("try", "end", "normal"), ("try", "again", "unwind")),
        *(("again", "loop", "true"), ("again", "end", "false")),
    }


@pytest.mark.parametrize("name", ['"]; x -> y [a="', "\\N\\l\\", "<b>&amp;{|}", "größe"])
def test_names_stay_text(name):
    module = llparse.parse(TEXT)
    module.functions["work"].name = name
    assert name in texts_in(judge.run("dot", None, "-Tsvg", stdin=llparse.to_dot(module).encode()))
    drawn = judge.run(
        "dot", None, "-Tsvg", stdin=llparse.to_dot(module.functions["retry"]).encode()
    )
    call = str(module.functions["retry"].instructions[-2])
    assert call in [each.replace("\xa0", " ").strip() for each in texts_in(drawn)]


@pytest.mark.parametrize("letters", ["N", '&"\\', "語"])
def test_long_names_are_drawn_whole(letters):
    module, name = llparse.parse(TEXT), letters * (18000 // len(letters))
    module.functions["work"].name = name
    module.functions["retry"].name = name + "2"
    drawn = judge.run("dot", None, "-Tsvg", stdin=llparse.to_dot(module).encode())
    assert name + "2" in "".join(texts_in(drawn))
    drawn = judge.run(
        "dot", None, "-Tsvg", stdin=llparse.to_dot(module.functions[name + "2"]).encode()
    )
    assert module.functions[name + "2"].reference in "".join(texts_in(drawn))


def test_the_command_and_the_picture_in_the_manual(cli, files, monkeypatch):  # noqa: F811
    files({"a.ll": TEXT})
    judge.tool("dot")
    assert cli("graph", "a.ll").out.startswith("digraph {")
    assert cli("graph", "a.ll", "--function", "retry", "-o", "a.png").status == 0
    assert Path("a.png").read_bytes().startswith(b"\x89PNG\r\n")
    cli("graph", "a.ll", "--function", "@retry", "-o", "a.svg")
    shown = (corpus.ROOT / "docs/control-flow.svg").read_bytes()
    assert texts_in(Path("a.svg").read_bytes()) == texts_in(shown)
    assert "did you mean '@retry'" in cli("graph", "a.ll", "--function", "rerty").err
    monkeypatch.setenv("PATH", os.devnull)
    assert "install graphviz" in cli("graph", "a.ll", "-o", "b.svg").err
