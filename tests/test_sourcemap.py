"""Partial reading, and the map between a text and its objects."""

import subprocess
import sys

import pytest

import llparse
from llparse.lower.loader import read_partly
from llparse.source import Source
from llparse.sourcemap import SourceMap
from tests import corpus

BROKEN = """\
%t = type { i8 }
@g = global i8 0
@h = global
define i8 @bad(i8 %a) {
  %t = load %t, ptr @g
  %b = add i8 %a, %nothing
  %c = ad i8 %a, %b
  ret i8 %c
}
define i8 @good(i8 %a) {
  ret i8 %a, !note !0
}
!0 = !{!9}
"""


def map_of(text, llvm=None):
    return SourceMap(read_partly(Source(text, "a.ll"), llvm).module)


def test_a_partial_module_has_what_was_sound_and_the_errors_of_parse():
    module, error, _ = read_partly(Source(BROKEN, "<string>"))
    with pytest.raises(llparse.ParseError) as raised:
        llparse.parse(BROKEN)
    assert error.diagnostics == raised.value.diagnostics
    assert [each.name for each in module.symbols] == ["g", "bad", "good"]
    assert [len(each.instructions) for each in module.functions] == [0, 1]


def test_partial_reading_goes_on_after_more_errors_than_are_shown():
    text = "".join(f"@g{n} = global ptr @no{n}\n" for n in range(50))
    module, error, _ = read_partly(Source(text + "define void @f() {\n  ret void\n}", "a.ll"))
    assert (len(error.diagnostics), len(module.functions["f"].blocks)) == (20, 1)


def test_names_in_a_broken_function_keep_their_meaning():
    found = map_of(BROKEN)

    def at(context):
        return found.names.mention_at(BROKEN.index(context))

    assert str(found.meaning(at("%t = load").name).type) == "%t"
    assert found.meaning(at("%t, ptr").name) is found.meaning(at("%t = type").name)
    assert found.meaning(at("%b\n").name).opcode == "add"
    assert found.meaning(at("%nothing").name) is None
    assert found.names.definition_of(at("%c\n").name) == at("%c = ")
    assert len(list(found.names.mentions_of(at("%a)").name))) == 3


@corpus.over(corpus.WRITTEN + corpus.COMPILED[::12])
def test_each_mention_leads_to_the_object_that_loading_made(path):
    found = map_of(corpus.text_of(path), corpus.release_of(path))
    names, text = found.names, found.source.text
    for each in list(names.mentions_in(names.entries))[:1500]:
        start, end = names.span(each.entry, each.token)
        assert names.mention_at(end - 1).name == each.name
        thing = found.meaning(each.name)
        if each.name.kind in ("local", "global"):
            assert found.key_of(thing)[1:] == each.name.key
        if each.is_definition and (origin := getattr(thing, "_origin", None)) is not None:
            assert found.source.skip_blanks(origin) == names.extent(each.entry)[0], text[start:end]


def test_checking_a_clean_file_does_not_import_it(tmp_path):
    (path := tmp_path / "a.ll").write_text("define i8 @f(i8 %a) {\n  ret i8 %a\n}\n")
    command = [sys.executable, "-X", "importtime", "-m", "llparse", "check", path]
    imported = set(
        subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    )
    assert "llparse.verifier.places" in imported
    assert not imported & {"llparse.sourcemap", "llparse.syntax.names"}
