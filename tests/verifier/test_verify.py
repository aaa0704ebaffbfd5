"""The verifier must say what each release's llvm-as says, for small modules that break one rule.

A blank line parts the modules of `cases/*.txt`. In one that some release refuses or warns about,
`; <- text` marks the line that we blame, and gives a part of our message.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import llparse
from tests import judge

DEBUG_INFO = """
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !5, unit: !0)
!4 = !DIBasicType(name: "int", size: 32)
!5 = !DISubroutineType(types: !{null})
!6 = !DILocation(line: 1, scope: !3)
!7 = !DILocalVariable(name: "v", scope: !3, type: !4)
"""
MARK = "; <- "


def read_cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.txt")):
        line = 1
        for text in path.read_text().split("\n\n"):
            shared = DEBUG_INFO * (path.stem == "debuginfo")
            yield pytest.param(f"{text}\n{shared}", id=f"{path.stem}:{line}")
            line += text.count("\n") + 2


def spelt_for(release, text):
    return re.sub(r"\bptr\b", "i8*", text) if release <= 14 else text


def verdict_of_llvm(text, release):
    command = [judge.tool("llvm-as", release), "-o", os.devnull]
    done = subprocess.run(command, input=text.encode(), capture_output=True, check=False)
    return "error" if done.returncode else "warning" if done.stderr else "clean"


def findings(text, release=None):
    try:
        return llparse.verify(llparse.parse(text, llvm=release))
    except llparse.ParseError as error:
        return error.diagnostics


def verdict(found):
    return min((each.severity for each in found), default="clean")


@pytest.mark.parametrize("text", list(read_cases()))
def test_verdict_is_that_of_llvm(text):
    # The tools of a release that comes only as a library skip summaries.
    releases = [n for n in judge.INSTALLED if "^0" not in text or shutil.which(f"opt-{n}")]
    texts = {release: spelt_for(release, text) for release in releases}
    ours = {release: verdict(findings(each, release)) for release, each in texts.items()}
    # One more release, which differs from case to case, looks between the edges.
    asked = {*judge.edges(ours), releases[len(text) % len(releases)]}
    assert {n: ours[n] for n in asked} == {n: verdict_of_llvm(texts[n], n) for n in asked}
    if any(ours[n] != "error" for n in judge.PREFERRED if texts.get(n) == text):
        assert verdict(findings(text)) != "error"


@pytest.mark.parametrize("text", [each for each in read_cases() if MARK in each.values[0]])
def test_message_blames_the_marked_line(text):
    before, _, after = text.partition(MARK)
    line, words = before.count("\n") + 1, after.split("\n")[0]
    found = [d for n in judge.RELEASES for d in findings(spelt_for(n, text), n)]
    assert any(each.line == line and words in each.message for each in found), found
