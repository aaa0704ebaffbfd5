"""Regular expressions work on every Python that llparse supports.

Early releases of 3.11, such as Debian 12's, match a possessive group like `(?:ab)*+` wrongly
(CPython gh-106052). The atomic `(?>(?:ab)*)` means the same, and works.
"""

import re
import tracemalloc
from pathlib import Path

import pytest

import llparse
from llparse.lower.loader import first_pointer

ROOT = Path(__file__).parents[2]
# A field of an f-string may hold a group too.
POSSESSIVE_GROUP = re.compile(r"(?:(?<!\\)\)|\{[A-Za-z_][\w.]*\})(?:[*+?]|\{+[\d,]+\}+)\+")


@pytest.mark.parametrize("pattern", ["(?:ab)*+", "(a|b)++", "(ab)?+", "(ab){{0,4}}+", "{NAME}*+"])
def test_the_search_finds_a_possessive_group(pattern):
    assert POSSESSIVE_GROUP.search(pattern)


def test_no_pattern_has_a_possessive_group():
    found = [
        f"{path}:{number}"
        for path in [*Path(llparse.__file__).parent.rglob("*.py"), ROOT / "grammar/llvm.lark"]
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), start=1)
        if POSSESSIVE_GROUP.search(line)
    ]
    assert found == []


def test_a_rename_reaches_every_mention():
    text = "define void @f() {\n  call void @f()\n  ret void\n}\n"
    module = llparse.parse(text)
    module.functions["f"].name = "g"
    assert str(module) == text.replace("@f", "@g")


def test_a_pointer_to_an_array_is_typed():
    assert llparse.parse("declare void @f([2 x i8]*)\n").has_typed_pointers


def test_a_scan_of_a_whole_file_needs_less_memory_than_the_file():
    text = '!0 = !{!"a"}\n' * 100_000 + "declare void @f(ptr)\n"
    tracemalloc.start()
    try:
        assert first_pointer(text) == "ptr"
        assert tracemalloc.get_traced_memory()[1] < len(text)
    finally:
        tracemalloc.stop()
