"""The verifier must say what each release's llvm-as says, for small modules that break one rule.

A blank line parts the modules of `cases/*.txt`. In one that some release refuses or warns about,
`; <- text` marks the line that we blame, and gives a part of our message.
"""

import re
from pathlib import Path

import pytest

import llparse
from tests import judge
from tests.verifier.verdicts import LETTERS, stale, verdicts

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
            whole = f"{text}\n{DEBUG_INFO * (path.stem == 'debuginfo')}"
            typed = re.sub(r"\bptr\b", "i8*", whole)
            yield f"{path.stem}:{line}", {n: typed if n <= 14 else whole for n in judge.RELEASES}
            line += text.count("\n") + 2


CASES = dict(read_cases())


def findings(text, release=None):
    try:
        return llparse.verify(llparse.parse(text, llvm=release))
    except llparse.ParseError as error:
        return error.diagnostics


def verdict(found):
    return LETTERS[min((each.severity for each in found), default="clean")]


@pytest.mark.parametrize("name", CASES)
def test_verdict_is_that_of_llvm_and_blames_the_marked_line(name):
    texts = CASES[name]
    text, theirs = texts[judge.RELEASES[-1]], verdicts(texts)
    found = {release: findings(each, release) for release, each in texts.items()}
    assert {n: verdict(found[n]) for n in theirs} == theirs
    readers = (n for n in judge.PREFERRED if n in theirs and texts[n] == text)
    if any(theirs[n] != LETTERS["error"] for n in readers):
        assert verdict(findings(text)) != LETTERS["error"]
    before, mark, after = text.partition(MARK)
    line, words = before.count("\n") + 1, after.split("\n")[0]
    blamed = (each for n in found for each in found[n] if each.line == line)
    assert not mark or any(words in each.message for each in blamed), found


@pytest.mark.parametrize("release", judge.INSTALLED)
def test_the_record_is_fresh(release):
    assert stale(list(CASES.values()), release) == []
