"""The language server's rename, without the protocol. `‸` marks the cursor."""

import pytest

import llparse
from llparse.cli.lsp import renaming
from llparse.lower.loader import read_partly
from llparse.source import Source
from llparse.sourcemap import SourceMap
from tests import corpus, judge


def map_of(text):
    return SourceMap(read_partly(Source(text, "a.ll")).module)


def applied(found, mention, wish):
    text = found.source.text
    for start, end, new in reversed(
        renaming.in_code(found.names, renaming.new_names(found, mention, wish))
    ):
        text = text[:start] + new + text[end:]
    return text


def renamed(marked, wish):
    found = map_of(marked.replace("‸", ""))
    return applied(found, found.names.mention_at(marked.index("‸")), wish)


def body(params, *lines):
    return "\n".join((f"define void @f({params}) {{", *lines, "ret void", "}\n"))


@pytest.mark.parametrize(
    ("wish", "symbol", "string"), [("g", "g", "g"), ('é"', '"é\\22"', r"\C3\A9\22")]
)
@pytest.mark.parametrize("entry", ['gv: (name: "{}")', 'gv : (name : "{}")', 'gv: (name: "{}"'])
def test_a_summary_follows_its_global(wish, symbol, string, entry):
    text = 'declare void @{}()\n^0 = module: (path: "f", hash: (0, 0, 0, 0, 0))\n^1 = ' + entry
    assert renamed(text.format("‸f", "f"), wish) == text.format(symbol, string)
    if entry.endswith(")"):
        judge.assemble(text.format(symbol, string), 22)


def test_a_comdat_follows_its_global():
    text = "$f = comdat any\n@v = global i8 0, comdat($f)\ndefine void @‸f() comdat { ret void }\n"
    expected = (
        "$g = comdat any\n@v = global i8 0, comdat($g)\ndefine void @g() comdat { ret void }\n"
    )
    assert renamed(text, "g") == expected


@pytest.mark.parametrize(
    ("text", "wish", "reason"),
    [
        (
            "define void @‸f() {\ncall void @g()\nret void\n}",
            "g",
            "'@g' is already in use, on line 2",
        ),
        (body("ptr %‸p", "store i8 0, ptr %q"), "q", "'%q' is already in use"),
        ("%‸a = type { %b }", "b", "'%b' is already in use"),
        ("!‸0 = !{!1}", "1", "'!1' is already in use"),
        ("$‸a = comdat any\n@b = global i8 0, comdat", "b", "'$b' is already in use"),
        (
            "$a = comdat any\n$b = comdat any\n@‸a = global i8 0, comdat",
            "b",
            "'$b' is already defined",
        ),
        (
            "%T = type {}\n" + body("ptr %‸T", "store i8 0 ptr %T"),
            "p",
            "3 may be a type or a value",
        ),
        ("%‸T = type {}\n" + body("ptr %T", "%v = load %T ptr %T"), "U", "a type or a value"),
        ("%‸T = type {\n" + body("ptr %p", "%v = load %T ptr %p"), "U", "a type or a value"),
        (body("ptr %‸T", "%a = alloca %T", "%v = load %T ptr %T"), "p", "a type or a value"),
        ("%1 = type {}\n" + body("i8 %‸0", "%2 = phi i8 [0, %1"), "p", "'%1' on line 3 may be"),
        (body("ptr %‸x", "}", "store i8 0, ptr %x"), "p", "'%x' on line 3 is outside any function"),
        (body("ptr %‸x", "@g = global i8 0", "store i8 0, ptr %x"), "p", "outside any function"),
        (body("ptr %‸x", "declare void @g(,)", "store i8 0, ptr %x"), "p", "outside any function"),
        (body("i8 %‸0, ptr %1", "}", "store i8 0, ptr %1"), "p", "'%1' on line 3 is outside"),
        (body("ptr %‸x", "store ptr blockaddress(@g, %x) ptr null"), "p", "another function"),
    ],
)
def test_refusals(text, wish, reason):
    with pytest.raises(llparse.EditError) as raised:
        renamed(text, wish)
    assert reason in str(raised.value)


@pytest.mark.parametrize(
    "text",
    [
        "%‸x = type {}\n" + body("ptr %p", "%v = load %x ptr %p"),
        "%T = type {}\n" + body("ptr %‸x", "%v = load %T ptr %x"),
    ],
)
def test_a_broken_line_that_leaves_no_doubt_is_changed(text):
    assert renamed(text, "y") == text.replace("‸", "").replace("%x", "%y")


@corpus.over(corpus.WRITTEN + corpus.COMPILED[::40])
def test_it_agrees_with_the_model_on_the_corpus(path):
    agree(corpus.text_of(path))


def test_it_agrees_with_the_model_on_a_summary(tmp_path):
    (path := tmp_path / "a.c").write_text("int v; static int f() { return v; } void *p = f;")
    bitcode = judge.run("clang", 22, "-flto=thin", "-c", "-o-", str(path))
    (path := tmp_path / "a.bc").write_bytes(bitcode)
    text = judge.run("llvm-dis", 22, "-o", "-", str(path)).decode()
    assert 'gv: (name: "f"' in text
    agree(text)


def agree(text):
    """Rename one name of each sort, in the text and in the model."""
    found = map_of(text)
    samples = {
        (each.name.kind, each.name.key.isdigit(), each.entry.shape.kind): each
        for each in reversed(list(found.names.mentions_in(found.names.entries)))
        if each.name.kind in ("local", "global", "type")
        and (each.is_definition or each.token.kind == "STRING")
        and not each.name.key.startswith("llvm.")
    }
    for mention in samples.values():
        module = llparse.parse(text)
        meaning = SourceMap(module).meaning
        meaning(mention.name).name = "a new name"
        comdat = meaning(mention.name._replace(kind="comdat"))
        if comdat and mention.name.kind == "global":
            comdat.name = "a new name"
        patched = llparse.parse(applied(found, mention, "a new name"))
        assert llparse.unparse(patched, "canonical") == llparse.unparse(module, "canonical")
