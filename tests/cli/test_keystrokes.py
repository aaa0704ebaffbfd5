"""After any edits, the language server answers as it would after a fresh start.

For a longer run: `python -m tests.cli.test_keystrokes FIRST_SEED LAST_SEED`.
"""

import random
import re
import sys
from unittest import mock

import pytest
from lsprotocol import types
from pygls.workspace import PositionCodec

from llparse.api import check_source
from llparse.cli.lsp import colouring, completing, describing, drafts, findings
from llparse.cli.lsp.documents import Document
from llparse.cli.settings import Settings
from llparse.ir.meta.columns import MIN_NODES
from llparse.messages import ParseError
from llparse.source import Source, change_between

PLAIN = """\
%T = type { i32, ptr }
@v = global i32 0 ; é😀
define i32 @a(i32 %x, ptr %p) #0 {
  %1 = add i32 %x, 1
  %2 = load i32, ptr %p, align 4, !range !9
  br label %next
next:
  %"é😀" = phi i32 [ %1, %0 ]
  ret i32 %2
}
declare i32 @llvm.ctpop.i32(i32)
define i32 @b(i32 %x, ptr %p) {
entry:
\t%y = call i32 @a(i32 %x, ptr @v) #0
  %z = call i32 @llvm.ctpop.i32(i32 %y)
  br label %next
next:
  ret i32 %z
}
@w = global i32 1
define i32 @c(i32 %x, ptr %p) {
  %s = alloca %T
  br label %next
next:
  ret i32 0
}
attributes #0 = { nounwind }
attributes #1 = { alwaysinline noinline }
!8 = !{}
!9 = !{i32 0, i32 5}"""
DEBUG = (
    PLAIN.replace("#0 {", "#0 !dbg !2 {")
    .replace("%x, 1", "%x, 1, !dbg !3")
    .replace("ptr %p) {\n  %s = alloca %T", "ptr %p) !dbg !5 {\n  %s = alloca %T, !dbg !6")
    + """
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!4}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = distinct !DISubprogram(name: "a", file: !1, unit: !0, spFlags: DISPFlagDefinition)
!3 = !DILocation(line: 3, column: 9, scope: !2)
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = distinct !DISubprogram(name: "c", file: !1, unit: !0, spFlags: DISPFlagDefinition)
!6 = !DILocation(line: 7, scope: !5)
!7 = !DILocation(line: 8, scope: !1)
"""
)
TYPED = PLAIN.replace("ptr", "i32*")
MANY_NODES = "".join(
    f"!{n} = !DILocation(line: {n}, scope: !2)\n" for n in range(10, MIN_NODES + 20)
)
TEXTS = [
    PLAIN,
    DEBUG,
    TYPED,
    DEBUG.replace("\n", "\r\n") + MANY_NODES,
    f"; llparse: llvm=16\n{TYPED}",
    f"; llparse: llvm=17\n{DEBUG}",
    f"{PLAIN}\n@to = global ptr blockaddress(@b, %next)\ndeclare void @llvm.novel()",
    PLAIN.replace("ret i32 0", "ret i32 %no").replace("add i32", "or disjoint i32"),
    PLAIN.replace("alloca %T", "add i32 %t, 1\n  %t = add i32 1, 1").replace("%p) #0", "%p) naked"),
    DEBUG.replace('name: "c", file: !1', 'name: "c", file: !8'),
    DEBUG.replace("line: 7, scope: !5", "line: 7, scope: !8"),
    f"; RUN: split-file %s %t\n;--- a.ll\n{PLAIN}\n;--- b.ll\n{DEBUG}",
]
LINES = [
    *("%n = add i32 %x, 2", "%m = add i32 %n, %m", "%3 = mul i32 %x, %x", "%7 = add i32 1, 1"),
    *("add i32 1, 2", "; a } comment", "", "ret i32 1", "more:", "5:", '%"1" = add i32 0, 0'),
    *(
        "%o = or disjoint i32 %x, 1",
        "%f = freeze i32 poison",
        "%e = add i32 0, udiv (i32 1, i32 1)",
    ),
    *("%q = load i32, ptr %p, !range !8", "%r = load i32, ptr @v, !range !9", "%u = alloca %U"),
    *("%k = load i32, i32* %p", "store i32 0, ptr @nowhere", "store i8 0, ptr %p, !note !{}"),
    *("store ptr blockaddress(@a, %next), ptr %p", "store ptr @llvm.ctpop.i32, ptr %p"),
    *("call void @llvm.trap()", "call void @llvm.novel()", "call i8 @llvm.ctpop.i32(i8 0)"),
    *("%h = call i32 @c(i32 0, ptr %p) #1", "%i = call i32 @a(i32 0, ptr %p) novel"),
    *("fence seq_cst, !dbg !3", "fence seq_cst, !dbg !6", "fence seq_cst, !dbg !7", "/* c */"),
    *("fence seq_cst, !dbg !11", "fence seq_cst, !dbg !99", "fence seq_cst, !dbg !8"),
    *("#dbg_value(i32 %x, !8, !DIExpression(DW_OP_plus), !3)", "uselistorder i32 %x, { 1, 0 }"),
    *('call void asm "", "=*m"(i32* %p)', "%l = load i32* %p", "<<<<<<< ours", "!10 = !{}"),
    *("}", "define void @d() {", "declare void @e()", ";--- c.ll", "; llparse: llvm=14"),
]
KEYS = [*'{}"%@!;:*, 019xp\n\r😀', "/*", "*/", "define ", "ptr"]


def opened(text, folder="/no/such/folder"):
    item = types.TextDocumentItem(f"file://{folder}/a.ll", "llvm", 0, text)
    return Document(item, PositionCodec())


def retype(document, text):
    start, old_end, new_end = change_between(document.source.text, text)
    if "\r" in text or "\r" in document.source.text:  # No position lies between CR and LF.
        document.apply(types.TextDocumentContentChangeWholeDocument(text))
    else:
        span = document.range(document.source, start, old_end)
        document.apply(types.TextDocumentContentChangePartial(span, text[start:new_end]))


def edited(dice, text):
    lines = [each.start() for each in re.finditer(r"(?<=\n)[ \t]", text)] or [0]
    at, choice = dice.choice(lines), dice.random()
    if choice < 0.5:
        return f"{text[:at]}  {dice.choice(LINES)}\n{text[at:]}"
    if choice < 0.6:
        return text[:at] + text[at:].partition("\n")[2]
    at = at + dice.randrange(25) if choice < 0.85 else dice.randrange(len(text))
    return text[:at] + dice.choice([*KEYS, "", "", ""]) + text[at + dice.randrange(2) :]


def navigation(document, cursor):
    for draft in document.drafts():
        names, source_map = draft.names, draft.source_map()
        mentions = list(names.mentions_in(names.entries))
        yield [(e.name, e.is_definition, names.span(e.entry, e.token)) for e in mentions]
        for name in list(dict.fromkeys(each.name for each in mentions))[:50]:
            yield describing.description(source_map, name)
            if name.kind == "local":
                yield getattr(source_map.meaning(name), "_origin", None)
        yield describing.outline(document, names), list(describing.folds(document, names))
        yield completing.completions(document, names, cursor % (len(names.source.text) + 1))


def raised_or_returned(check, *arguments):
    try:
        return list(check(*arguments))
    except ParseError as error:
        return error.diagnostics


def play(seed, steps):
    dice = random.Random(seed)
    history = [TEXTS[seed % len(TEXTS)]]
    document = opened(history[0])
    painter = colouring.Painter(document)
    tokens = painter.everything()
    data = list(tokens.data)
    findings.diagnostics(document)
    for _ in range(steps):
        if len(history) > 1 and dice.random() < 0.25 * len(history):
            del history[-dice.randint(1, min(2, len(history) - 1)) :]
        else:
            history.append(edited(dice, history[-1]))
        retype(document, text := history[-1])
        assert document.source.text == text
        fresh = opened(text)
        if dice.random() < 0.85:  # An editor does not ask after each keystroke.
            assert findings.diagnostics(document) == findings.diagnostics(fresh), (seed, text)
            if ";---" not in text and "llparse:" not in text:
                plain = Source(text, document.path), None, False
                assert raised_or_returned(
                    document.drafts()[0].findings, Settings()
                ) == raised_or_returned(check_source, *plain), (seed, text)
        if dice.random() < 0.5:
            cursor = dice.randrange(len(text))
            assert [*navigation(document, cursor)] == [*navigation(fresh, cursor)], (seed, text)
            tokens = painter.changes_since(tokens.result_id)
            for edit in tokens.edits:
                data[edit.start : edit.start + edit.delete_count] = edit.data
            assert data == colouring.Painter(fresh).everything().data, (seed, text)


@pytest.mark.parametrize("seed", range(len(TEXTS)))
def test_the_answers_are_those_of_a_fresh_start(seed):
    play(seed, steps=10)


@pytest.mark.parametrize("text", [PLAIN, DEBUG, TYPED, TEXTS[3], TEXTS[-1]], ids=range(5))
def test_typing_in_bodies_needs_no_full_reading(text):
    document = opened(text)
    assert findings.diagnostics(document) == []
    with mock.patch.object(drafts, "Reading", side_effect=AssertionError):
        for place in ("  ret i32 %z", "  ret i32 %2", "  ret i32 0"):
            line, codes = "  %n = add i32 %x, %n", set()
            for length in range(len(line) + 1):
                retype(
                    document, text.replace(place, f"{line[:length]}\n %l = add i8 0, 0\n{place}", 1)
                )
                codes |= {each.code for each in findings.diagnostics(document)}
                document.drafts()[0].source_map()
            assert {"syntax-error", "use-before-definition"} <= codes
            assert "internal-error" not in codes
            retype(document, text)
            assert findings.diagnostics(document) == []


def test_many_errors_before_the_first_ptr_give_what_check_gives():
    loads = "  load i8, i32* %p\n" * 25
    text = f"define void @f(i32* %p) {{\n{loads}  alloca ptr\n  ret void\n}}"
    assert [each.code for each in findings.diagnostics(opened(text))] == ["mixed-pointers"]


if __name__ == "__main__":
    for number in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        play(number, steps=50)
        print(number, flush=True)
