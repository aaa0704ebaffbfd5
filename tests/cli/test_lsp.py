"""A real client drives `llparse lsp`. One server serves most tests, each with its own document."""

import asyncio
import random
import re
import subprocess
import sys
from functools import partial

import pytest
import pytest_asyncio
import pytest_lsp
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.workspace import PositionCodec

import llparse
from llparse.cli.lsp.colouring import LEGEND
from llparse.cli.lsp.documents import Document
from tests import judge

pytestmark = pytest.mark.asyncio(loop_scope="module")
SERVER = pytest_lsp.ClientServerConfig([sys.executable, "-m", "llparse", "lsp"])
LINE_END = re.compile(r"\r\n?|\n")

PROGRAM = """\
%x = type { i32 } ; \f \u2028 %x
$f = comdat any
@"😀" = global ptr blockaddress(@f, %next), !note !4
define i32 @f(i32 %x, i32 %0) #7 comdat !dbg !2 {
  %"é😀" = alloca %x, i32 %x
  %2 = add i32 %x, %0, !dbg !3
  %3 = add i32 %2, 1
  br label %next
next:
  %r = phi i32 [ %3, %1 ]
  ret i32 %r
}
define void @g(i8 %x) #7 {
  ret void
}
attributes #7 = { nounwind "a"="```" }
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = distinct !DISubprogram(name: "f", file: !1, unit: !0, spFlags: DISPFlagDefinition)
!3 = !DILocation(line: 3, column: 9, scope: !5, inlinedAt: !DILocation(line: 8, scope: !2))
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = distinct !DISubprogram(name: "inner", file: !1, unit: !0, spFlags: DISPFlagDefinition)
"""
BROKEN = PROGRAM.replace("%3 = add i32 %2, 1", "%3 = ad i32 %2, 1").replace("ret void", "ret")


class Editor:
    """One document, with its own arithmetic of positions."""

    def __init__(self, client, path, encoding="utf-16-le"):
        self.client, self.encoding = client, encoding
        self.id = types.TextDocumentIdentifier(path.as_uri())

    def position(self, offset):
        lines = LINE_END.split(self.text[:offset])
        unit = len("a".encode(self.encoding))
        return types.Position(len(lines) - 1, len(lines[-1].encode(self.encoding)) // unit)

    def offset(self, position):
        offsets = (at for at in range(len(self.text) + 1) if self.position(at) == position)
        return next(at for at in offsets if self.text[max(at - 1, 0) : at + 1] != "\r\n")

    def quoted(self, range):
        return range.start.line, self.text[self.offset(range.start) : self.offset(range.end)]

    async def open(self, text):
        self.text, self.version = text, 0
        item = types.TextDocumentItem(self.id.uri, "llvm", 0, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return await self.findings()

    def type(self, old, new):
        start = self.text.index(old)
        range = types.Range(self.position(start), self.position(start + len(old)))
        self.text, self.version = self.text.replace(old, new, 1), self.version + 1
        self.client.text_document_did_change(
            types.DidChangeTextDocumentParams(
                types.VersionedTextDocumentIdentifier(self.version, self.id.uri),
                [types.TextDocumentContentChangePartial(range, new)],
            )
        )

    async def findings(self):
        """The next that are published must be those of the latest version."""
        coming = self.client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        published = await asyncio.wait_for(coming, 60)
        assert (published.uri, published.version) == (self.id.uri, self.version)
        return [(each.code, *self.quoted(each.range)) for each in published.diagnostics]

    def at(self, context):
        return {"text_document": self.id, "position": self.position(self.text.index(context))}

    def edited(self, edits):
        text = self.text
        for each in sorted(edits, key=lambda edit: edit.range.start, reverse=True):
            start, end = self.offset(each.range.start), self.offset(each.range.end)
            text = text[:start] + each.new_text + text[end:]
        return text

    async def references(self, context):
        params = types.ReferenceParams(types.ReferenceContext(True), **self.at(context))
        return [
            self.quoted(e.range) for e in await self.client.text_document_references_async(params)
        ]

    async def definition(self, context):
        params = types.DefinitionParams(**self.at(context))
        found = await self.client.text_document_definition_async(params)
        return found and self.quoted(found.range)

    async def hover(self, context):
        found = await self.client.text_document_hover_async(types.HoverParams(**self.at(context)))
        return found and found.contents.value

    async def renamed(self, context, name):
        params = types.RenameParams(new_name=name, **self.at(context))
        return self.edited(
            (await self.client.text_document_rename_async(params)).changes[self.id.uri]
        )

    async def formatted(self):
        params = types.DocumentFormattingParams(self.id, types.FormattingOptions(2, True))
        return self.edited(await self.client.text_document_formatting_async(params))


async def session(capabilities):
    client = await SERVER.start()
    await client.initialize_session(types.InitializeParams(capabilities))
    return client


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def client():
    started = await session(pytest_lsp.client_capabilities("visual-studio-code"))
    yield started
    await started.shutdown_session()
    await started.stop()


@pytest.fixture
def editor(client, tmp_path):
    return Editor(client, tmp_path / "a file.ll")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
async def test_diagnostics_follow_the_typing(editor, line_end):
    assert await editor.open(PROGRAM.replace("\n", line_end)) == []
    editor.type("%x, i32 %x", '%x, i32 %"😀"')
    assert await editor.findings() == [("undefined-name", 4, '%"😀"')]
    editor.type('i32 %"😀"', f"i32 %x{line_end}  %s = add i32 %3, 1")
    assert await editor.findings() == [("use-before-definition", 5, "%3")]


async def test_a_burst_of_keystrokes_gets_one_check(editor):
    await editor.open("@g = global ptr @x\n")
    for _ in range(20):
        editor.type("@x", "@xy")
    assert await editor.findings() == [("undefined-name", 0, "@x" + "y" * 20)]


async def test_a_byte_order_mark_counts_as_a_column(editor):
    assert await editor.open("\ufeff@g = global ptr @h") == [("undefined-name", 0, "@h")]
    assert await editor.references("@g") == [(0, "@g")]


async def test_a_client_may_count_in_utf8(tmp_path):
    client = await session(pytest_lsp.client_capabilities("neovim@v0.11.0"))
    editor = Editor(client, tmp_path / "a.ll", "utf-8")
    assert await editor.open('@"é😀" = global ptr @h') == [("undefined-name", 0, "@h")]
    assert await editor.references("@h") == [(0, "@h")]
    await client.shutdown_session()
    await client.stop()
    assert client._server.returncode == 0


@pytest.mark.parametrize("text", [PROGRAM, BROKEN], ids=["sound", "broken"])
async def test_definitions_and_references(editor, text):
    await editor.open(text)
    assert await editor.references("%x, %0") == [(3, "%x"), (4, "%x"), (5, "%x")]
    assert await editor.references("%x, i32 %x") == [(0, "%x"), (4, "%x")]
    assert await editor.references("next:") == [(2, "%next"), (7, "%next"), (8, "next:")]
    assert await editor.references("%2 =") == [(5, "%2"), (6, "%2")]
    assert await editor.references("$f") == [(1, "$f"), (3, "comdat")]
    assert await editor.references("@f(") == [(2, "@f"), (3, "@f")]
    assert await editor.definition("#7") == (15, "#7")
    assert await editor.definition("!4") == (22, "!4")
    assert await editor.definition("%3, %1") == (6, "%3")
    assert await editor.definition("%1 ]") == (4, "")
    assert await editor.definition("%x\n$f") is None


@pytest.mark.parametrize("text", [PROGRAM, BROKEN], ids=["sound", "broken"])
async def test_hover(editor, text):
    await editor.open(text)
    assert await editor.hover("%x) #7") == "```llvm\ni8 %x\n```"
    assert await editor.hover("%r\n") == "```llvm\ni32 %r\n%r = phi i32 [ %3, %1 ]\n```"
    assert await editor.hover("%x, i32 %x") == "```llvm\n%x = type { i32 }\n```"
    assert await editor.hover("#7") == '````llvm\nattributes #7 = { nounwind "a"="```" }\n````'
    places = "```llvm\n; a.c:3:9 in inner\n; inlined at a.c:8 in f\n!3 = "
    assert (await editor.hover("!dbg !3")).startswith(places)
    assert await editor.hover("phi") is None


@pytest.mark.parametrize(
    ("context", "name", "changes"),
    [
        ("%x, %0", "%n", {"i32 %x": "i32 %n"}),
        ("%x = ", "a b", {"%x =": '%"a b" =', "alloca %x": 'alloca %"a b"'}),
        ("next:", "5", {"%next": '%"5"', "next:": '"5":'}),
        ('%"é', 'q"\n', {'"é😀"': r'"q\22\0A"'}),
        ("%2 =", "sum", {"%2": "%sum", "%3": "%2"}),
        ("%0)", "y", {"%0": "%y", "%1": "%0", "%2": "%1", "%3": "%2"}),
        ("@f(", "h", {"@f": "@h", "$f": "$h"}),
        ("!4", "!40", {"!4": "!40"}),
        ("#7", "0", {"#7": "#0"}),
    ],
)
async def test_rename(editor, context, name, changes):
    def changed(text):
        return re.sub("|".join(map(re.escape, changes)), lambda match: changes[match[0]], text)

    await editor.open(PROGRAM)
    assert await editor.renamed(context, name) == changed(PROGRAM)
    judge.assemble(changed(PROGRAM), 16)
    await editor.open(BROKEN)
    assert await editor.renamed(context, name) == changed(BROKEN)


@pytest.mark.parametrize(
    ("context", "name", "reason"),
    [
        ("%r =", "next", "'%next' is already defined, on line 9"),
        ("@g", '"f"', "'@f' is already defined"),
        ("@g", "llvm.g", "reserved for LLVM"),
        ("!4", "0", "'!0' is already defined"),
        ("#7", "seven", "only get another number"),
        ("%r =", "", "cannot be empty"),
        ("$f", "c", "is named after '@f'"),
        ("%1 ]", "entry", "no definition of '%1'"),
    ],
)
async def test_refused_renames(editor, context, name, reason):
    await editor.open(PROGRAM)
    with pytest.raises(JsonRpcException, match=reason):
        await editor.renamed(context, name)


async def test_a_global_that_assembly_names_is_not_renamed(editor):
    await editor.open('module asm "jmp f"\ndeclare void @f()\n')
    with pytest.raises(JsonRpcException, match="'module asm' names it"):
        await editor.renamed("@f", "g")


async def test_a_number_after_a_gap_is_not_taken_from_a_block_that_needs_it(editor):
    await editor.open("define void @f(i8 %5) {\n  br label %7\n  ret void\n}")
    with pytest.raises(JsonRpcException, match="no written number"):
        await editor.renamed("%5", "a")


async def test_prepare_rename(editor):
    await editor.open(PROGRAM)
    prepare = editor.client.text_document_prepare_rename_async
    found = await prepare(types.PrepareRenameParams(**editor.at("next:")))
    assert (editor.quoted(found.range), found.placeholder) == ((8, "next:"), "next")
    assert await prepare(types.PrepareRenameParams(**editor.at("alloca"))) is None


async def test_outline(editor):
    await editor.open(BROKEN)
    params = types.DocumentSymbolParams(editor.id)
    found = await editor.client.text_document_document_symbol_async(params)
    assert [each.name for each in found] == ["%x", "$f", '@"😀"', "@f", "@g", "#7"]
    assert (found[3].range.start.line, found[3].range.end.line) == (3, 11)
    assert [each.name for each in found[3].children] == ["%next"]


async def test_formatting(editor):
    await editor.open('@"😀"   = global i8 0\r\n@h = global i8 1\r\n@i=global  i8 2')
    assert (
        await editor.formatted()
        == '@"😀" = global i8 0\r\n@h = global i8 1\r\n@i = global i8 2\r\n'
    )
    await editor.open("@g   = global i8 0\n@h = global i8 1\n")
    assert await editor.formatted() == "@g = global i8 0\n@h = global i8 1\n"
    await editor.open("@g   = global ,\n")
    assert await editor.formatted() == "@g   = global ,\n"


async def test_settings(editor, tmp_path):
    write = (tmp_path / "llparse.toml").write_text
    text = "declare  void @llvm.nonsense(ptr)\n"
    assert await editor.open(text) == [("unknown-intrinsic", 0, "@llvm.nonsense")]
    write('ignore = ["unknown-intrinsic"]\n[fmt]\nexclude = ["*.ll"]')
    assert (await editor.open(text), await editor.formatted()) == ([], text)
    write("llvm = 12")
    assert await editor.open(text) == [("wrong-release", 0, "ptr")]
    assert await editor.open(f"; llparse: skip\n{text}") == []
    write("lvm = 12")
    assert await editor.open(text) == [("file-error", 0, "")]


async def test_each_part_of_a_split_test_is_a_module(editor, tmp_path):
    (tmp_path / "llparse.toml").write_text("lit = true")
    parts = ";--- a.ll\n@g = global i8 0\n;--- b.ll\n@g = global ptr @g\n@p = global ptr @no\n"
    assert await editor.open(f"; RUN: split-file %s %t\n{parts}") == [("undefined-name", 5, "@no")]
    assert await editor.references("@g\n") == [(4, "@g"), (4, "@g")]


async def test_random_changes_leave_the_text_that_the_editor_has(tmp_path):
    dice, editor = random.Random(0), Editor(None, tmp_path)
    words = partial(dice.choices, ["a", "😀", "\r", "\n", "\r\n", "\f"])
    editor.text = ""
    document = Document(types.TextDocumentItem("a", "llvm", 0, ""), PositionCodec())
    for _ in range(500):
        offsets = sorted(dice.randint(0, len(editor.text)) for _ in "ab")
        if not any(editor.text[max(at - 1, 0) : at + 1] == "\r\n" for at in offsets):
            edit = types.TextEdit(types.Range(*map(editor.position, offsets)), "".join(words(k=4)))
            document.apply(types.TextDocumentContentChangePartial(edit.range, edit.new_text))
            editor.text = editor.edited([edit])
            assert document.source.text == editor.text


async def test_a_missing_extra_is_named():
    script = "import sys; sys.modules['pygls'] = None; from llparse.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", script, "lsp"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert "'lsp' extra" in done.stderr


async def test_the_server_takes_stdio_and_tells_its_version():
    client = await pytest_lsp.ClientServerConfig([*SERVER.server_command, "--stdio"]).start()
    answer = await client.initialize_session(types.InitializeParams(types.ClientCapabilities()))
    await client.shutdown_session()
    await client.stop()
    assert answer.server_info.version == llparse.__version__


async def test_navigation_obeys_lit_false(editor, tmp_path):
    (tmp_path / "llparse.toml").write_text("lit = false")
    parts = ";--- a.ll\n@g = global i8 0\n;--- b.ll\n@p = global ptr @g\n; CHECK: @g\n"
    assert await editor.open(f"; RUN: split-file %s %t\n{parts}") == []
    assert await editor.references("@g\n") == [(2, "@g"), (4, "@g")]
    assert await editor.renamed("@g", "h") == editor.text.replace("@g", "@h", 2)


@pytest.mark.parametrize("text", [PROGRAM, BROKEN], ids=["sound", "broken"])
async def test_highlights_and_folds(editor, text):
    await editor.open(text.replace("\n", "\r\n"))
    params = types.DocumentHighlightParams(**editor.at("%x, %0"))
    found = await editor.client.text_document_document_highlight_async(params)
    assert [(*editor.quoted(each.range), each.kind) for each in found] == [
        (3, "%x", types.DocumentHighlightKind.Write),
        (4, "%x", types.DocumentHighlightKind.Read),
        (5, "%x", types.DocumentHighlightKind.Read),
    ]
    params = types.FoldingRangeParams(editor.id)
    folds = await editor.client.text_document_folding_range_async(params)
    assert [(each.start_line, each.end_line) for each in folds] == [(3, 10), (12, 13)]


@pytest.mark.parametrize(
    ("line", "offered", "withheld"),
    [
        ("\t%n = add i32 %‸", ['%"é😀"', "%r", "%2", "%next"], ["@f", "add"]),
        ('%"😀" = load i8, ptr %"é‸"', ['%"é😀"'], ["%r"]),
        ("br label %‸", ["%next"], ["%r"]),
        ("call void @‸", ["@f", "@g", '@"😀"'], ["%r"]),
        ("%n = al‸", ["alloca", "call"], ["align", "false"]),
        ("%n = icmp s‸ i32 0, 0", ["slt"], ["store"]),
        ("%n = add i32\n  sto‸", ["store"], []),
        ("%n = load i‸", ["i32", "volatile"], ["icmp"]),
        ("fence seq_cst, !d‸", ["!dbg"], ["!3"]),
        ("fence seq_cst, !dbg !‸", ["!3"], []),
        ("fence seq_cst, !dbg !DILocation(li‸", ["line:"], ["linkageName:"]),
        ("call void @g(i8 0) #‸", ["#7"], []),
        ("}\n@v = global i8 0, comdat($‸", ["$f"], []),
        ("}\n@v = global %‸", ["%x"], ["%r"]),
        ("; %‸", [], ["%r"]),
        ('call void asm "re‸', [], ["ret"]),
    ],
)
async def test_completion(editor, line, offered, withheld):
    marked = PROGRAM.replace("  ret i32 %r", f"{line}\n  ret i32 %r")
    await editor.open(marked.replace("‸", ""))
    params = types.CompletionParams(editor.id, editor.position(marked.index("‸")))
    items = {e.label: e for e in (await editor.client.text_document_completion_async(params)).items}
    assert items.keys() >= set(offered)
    assert items.keys().isdisjoint(withheld)
    for label in offered[:1]:
        expected = re.sub(r'[%@$!#]?(?:"é‸"|\w*‸)', label, marked)
        assert editor.edited([items[label].text_edit]) == expected


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
async def test_semantic_tokens(editor, line_end):
    text = (
        "; RUN: split-file %s %t\n;--- notes.txt\nret 1\n;--- a.ll\n; é😀\n%T = type { ptr }\n"
        'define void @"😀"(%T %T) #0 {\n\tbr label %b /* x\ny */\nb:\n  oops 1.5 !a "s" }'
    )
    await editor.open(text.replace("\n", line_end))

    def decoded(tokens):
        found, line, column = [], 0, 0
        for at in range(0, len(tokens.data), 5):
            down, right, length, kind, is_definition = tokens.data[at : at + 5]
            line, column = line + down, right if down else column + right
            span = types.Range(types.Position(line, column), types.Position(line, column + length))
            found.append(
                f"{LEGEND.token_types[kind]}{'=' * is_definition} {editor.quoted(span)[1]}"
            )
        return found

    client = editor.client
    whole = await client.text_document_semantic_tokens_full_async(
        types.SemanticTokensParams(editor.id)
    )
    assert decoded(whole) == [
        *("comment ; é😀", "type= %T", "keyword type", "type ptr", "keyword define", "type void"),
        *('function= @"😀"', "type %T", "variable= %T", "decorator #0", "keyword br"),
        *("type label", "label %b", "comment /* x", "comment y */", "label= b:", "keyword oops"),
        *("number 1.5", "macro !a", 'string "s"'),
    ]
    lines = types.Range(types.Position(7, 0), types.Position(9, 0))
    some = await client.text_document_semantic_tokens_range_async(
        types.SemanticTokensRangeParams(editor.id, lines)
    )
    assert decoded(some) == decoded(whole)[10:15]


async def test_a_rename_reaches_the_filecheck_lines(editor):
    text = """\
; RUN: opt -S %s | FileCheck %s --check-prefixes=ONE,TWO
; RUN: opt -S %s | FileCheck %s -check-prefix THREE
; ONE: $‸ = comdat any
; TWO-LABEL: 😀 @‸(
; THREE-NEXT: call {{.*}}@‸(ptr @old.1, ptr @older, ptr %old, ptr @"old x", ptr @«"old"»)
; ONE-SAME: [[F:@‸]] {{@‸|@x}} {{@old.*}} [[G:@old[0-9]+]] @old{{.*}} [[@LINE]]
; ONE{LITERAL}: {{@‸}}
; CHECK: @old
; a comment on @old
$‸ = comdat any
@old.1 = global i8 0
define void @‸() comdat { ret void }"""
    await editor.open(re.sub("[«»]", "", text).replace("‸", "old").replace("\n", "\r\n"))
    expected = re.sub("‸|«.*»", "new", text).replace("\n", "\r\n")
    assert await editor.renamed("@old() comdat", "new") == expected


async def test_filecheck_lines_get_the_name_as_llvm_prints_it(editor):
    code = "define void @f() {\n  ret void\n}\n"
    await editor.open(f"; RUN: opt -S %s | FileCheck %s\n; CHECK: @f(\n; CHECK: {{{{@f}}}}\n{code}")
    lines = (await editor.renamed("@f()", "é.[[")).split("\n")
    assert lines[1:3] == [
        r'; CHECK: @"\C3\A9.{{(\[\[)}}"(',
        r'; CHECK: {{@"\\C3\\A9\.\[\["}}',
    ]


async def test_a_rename_reaches_checks_of_assembly(editor):
    text = """\
; RUN: llc < %s | FileCheck %s
; CHECK-LABEL: ‸:
; CHECK: add %add, 1
; CHECK: callq _‸@PLT
; CHECK: %sum = add nsw
; CHECK: atomicrmw add ptr @‸
define void @‸() { ret void }
"""
    await editor.open(text.replace("‸", "add"))
    assert await editor.renamed("@add(", "sum") == text.replace("‸", "sum")


async def test_a_rename_leaves_the_checks_of_other_parts(editor):
    part = "; CHECK: @{0}\n@{0} = global i8 0\n"
    text = "; RUN: split-file %s %t\n;--- a.ll\n{}@a = global i8 0\n; CHECK: @b\n;--- b.ll\n{}"
    await editor.open(text.format(part.format("g"), part.format("g")) + "@b = global i8 0")
    assert await editor.renamed("@g =", "h") == editor.text.replace("@g", "@h", 2)
    assert await editor.renamed("@b =", "c") == editor.text.replace("@b", "@c")
