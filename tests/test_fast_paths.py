"""The paths that make large files fast give what the plain ones give, for damaged files too.

`LLPARSE_MUTANTS=10000` tries more mutants than usual. A failure names its seed.
"""

import os
import random
import re
from contextlib import contextmanager
from pathlib import Path

import pytest

import llparse
from llparse.ir.edit.editor import Editor
from llparse.ir.meta import columns
from llparse.lower.globals import create_global
from llparse.lower.headers import HeaderPlanner
from llparse.spec.debuginfo import NODES
from llparse.spec.dwarf import ENUMS
from llparse.syntax import comments, sections, statements
from tests import corpus
from tests.mutation import mutated

MUTANTS = int(os.environ.get("LLPARSE_MUTANTS", "150"))
SAMPLE = Path(__file__).with_name("fast_paths.ll").read_text()
OTHERS = [
    corpus.text_of(corpus.CORPUS / name)
    for name in (
        "written/debug-info.llvm22.ll",
        "written/debug-intrinsics.llvm14.ll",
        "compiled/kernel-amdgcn-O2g.llvm19.ll",
    )
]
NUMBERS = ("0", "0", "1", "2", "007", "-1", "65536", "4294967295", "4294967296", "9" * 20)
FIELD = re.compile(r'(\w+): (?:"[^"]*"|[^,()]+)')


@contextmanager
def paths(*, fast):
    """Take each fast path however small the file is, or take none."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(columns, "MIN_NODES", 0 if fast else 1 << 32)
        patch.setattr(statements, "_USES_FOR_PATTERN", 2 if fast else 0)
        patch.setattr(sections, "MIN_LENGTH", 0 if fast else 1 << 32)
        if not fast:
            patch.setattr(HeaderPlanner, "create_global", lambda s, t: create_global(s._cx, t))
            patch.setattr(Editor, "_is_watched", lambda *_: True)
            patch.setattr(comments, "_is_bare", lambda _: False)
        yield


def outcome(text, release, *, fast):
    """Return all that reading, checking, printing and stripping a text give."""
    with paths(fast=fast):
        try:
            module = llparse.parse(text, llvm=release)
        except llparse.ParseError as error:
            return {"errors": error.diagnostics}
        found = {"llvm": module.llvm, "findings": llparse.verify(module)}
        found["canonical"] = llparse.unparse(module, "canonical")
        if not fast:
            module._source.bodies.clear()
        llparse.strip_debug_info(module)
        return found | {"stripped": llparse.unparse(module), "stripped llvm": module.llvm}


def lazy_outcome(text, release, *, fast):
    """Return a text with one more list of metadata, and its symbols. None if it is refused."""
    with paths(fast=fast):
        try:
            module = llparse.parse(text, llvm=release, lazy=True)
            module.named_metadata["added"] = [("x",)]
            return llparse.unparse(module), [(each.name, each.span) for each in module.symbols]
        except llparse.ParseError:
            return None


def replaced(pattern, text, dice, new):
    """Replace one match by what `new` gives for it."""
    if not (matches := list(re.finditer(pattern, text))):
        return text
    match = dice.choice(matches)
    return text[: match.start()] + new(match) + text[match.end() :]


def damaged_line(line, numbers, dice):
    def reference(_=None):
        return "!" + dice.choice(numbers)

    def word(match):
        family = next((each for each in ENUMS.values() if match[0] in each), [match[0]])
        return dice.choice(sorted(family))

    def extra_field(match):
        row = dice.choice(list(NODES[match[1]].fields.values())) if match[1] in NODES else None
        value = {"node": reference(), "string": '"s"', "bool": "true"}.get(row and row.kind, "1")
        return f"{match[0]}{row.name}: {value}, " if row else match[0]

    inline = ("null", "!{}", '!"s"', "i32 1", "ptr @f", "!DIExpression(DW_OP_plus)", "!999")
    pattern, new = dice.choice(
        [
            *[(r"(?<=[ {])![0-9]+", reference)] * 6,
            *[(r"(?<= )[0-9]+", lambda _: dice.choice(NUMBERS))] * 3,
            (r"(?<=[ {])![0-9]+", lambda _: dice.choice(inline)),
            (r'"[^"]*"', lambda _: dice.choice(['""', '"x"', '"\\5C1 !2"', '"é;@="'])),
            (r"\b(?:DW_|DIFlag|DISPFlag)\w+", word),
            (FIELD.pattern + ", ", lambda _: ""),
            (r"!(\w+)\(", extra_field),
            (r"= (distinct )?", lambda match: "= " if match[1] else "= distinct "),
            (r"$", lambda _: dice.choice([" ; note", "\n", " ", "\n; note"])),
        ]
    )
    return replaced(pattern, line, dice, new)


def mutant(seed):
    """Return a damaged text, and a release to read it as."""
    dice = random.Random(seed)
    text = SAMPLE if dice.random() < 0.9 else dice.choice(OTHERS)
    for _ in range(dice.choice([1, 1, 2, 3])):
        numbers = re.findall(r"(?m)^!([0-9]+) = ", text) or ["0"]
        lines, way = text.split("\n"), dice.random()
        at = dice.choice([at for at, line in enumerate(lines) if "!" in line or "@" in line])
        if way < 0.1:
            return mutated(text, dice), None
        if way < 0.5 and (defined := re.match(r"!([0-9]+)( = .*)", lines[at])):
            # A damaged twin comes after its original, and so is not the first of its table.
            twin = f"!{max(map(int, numbers)) + 1}"
            text = replaced(rf"(?<=[ {{])!{defined[1]}\b", text, dice, lambda _, t=twin: t)
            text += damaged_line(twin + defined[2], numbers, dice) + "\n"
        else:
            lines[at] = damaged_line(lines[at], numbers, dice)
            text = "\n".join(lines)
    line_end = dice.choice(["\n"] * 8 + ["\r\n", "\r"])
    return text.replace("\n", line_end), dice.choice([None, None, None, 19, 22, 23])


def test_mutants_fare_the_same_on_both_paths():
    verdicts = set()
    for seed in range(MUTANTS):
        text, release = mutant(seed)
        plain = outcome(text, release, fast=False)
        assert outcome(text, release, fast=True) == plain, f"seed {seed}"
        lazy = [lazy_outcome(text, release, fast=fast) for fast in (True, False)]
        assert lazy[0] == lazy[1], f"seed {seed}"
        verdicts.add("refused" if "errors" in plain else bool(plain["findings"]))
    assert verdicts == {"refused", True, False}


@corpus.over([path for path in corpus.COMPILED if "classes-x86_64-O2g" in path.name][-2:])
def test_compiler_output_fares_the_same_on_both_paths(path):
    text = corpus.text_of(path)
    assert outcome(text, None, fast=True) == outcome(text, None, fast=False)


def test_tables_spare_most_nodes_the_parser(monkeypatch):
    """Without this, the tests above would pass if the fast path always gave up."""
    lines = [f"!{at} = !DILocation(line: {at}, scope: !10)\n" for at in range(100, 1100)]
    scanned, scan = [], statements.Scanner.statement_at
    monkeypatch.setattr(
        statements.Scanner, "statement_at", lambda *given: scanned.append(given) or scan(*given)
    )
    module = llparse.parse(SAMPLE + "".join(lines))
    assert len(scanned) < 40
    assert module._written.nodes["1099"].line == 1099


@pytest.mark.parametrize(
    "between",
    [
        "  !added = !{!1}",
        "!added ; note\n = !{!1}",
        '@s = constant [16 x i8] c"\n!added = !{!1}\n"',
        "/*\n!added = !{!1}\n*/",
        " !99 = !{}",
        'module asm "nop"',
        'target triple = "x86_64"',
        '^0 = module: (path: "a.o", hash: (0, 0, 0, 0, 0))',
    ],
)
def test_a_lazy_load_sees_what_stands_between_the_globals(between):
    text = SAMPLE.replace("declare void @a", f"{between}\ndeclare void @a")
    assert lazy_outcome(text, None, fast=True) == lazy_outcome(text, None, fast=False)


def test_a_lazy_load_of_a_large_text_reads_the_globals_when_they_are_touched():
    broken = SAMPLE.replace("@v = global i32 0", "@v = global i32 @nowhere")
    with paths(fast=True):
        module, sound = (llparse.parse(text, lazy=True) for text in (broken, SAMPLE))
    assert module.source_filename == "a.c"
    for _ in range(2):
        with pytest.raises(llparse.ParseError, match="@nowhere"):
            module.get("f")
    assert sound.flags["pair"].value.type is sound.types["s"]


def test_a_new_function_is_built_the_same_on_both_paths():
    def built():
        module = llparse.Module(llvm=19)
        build = llparse.Builder(module)
        function = build.add("declare i32 @f(i32 %x)")
        place, value = build.at_end(function.add_block()), function.params[0]
        for at in range(6):
            value = place.add("%named = add %v, 1" if at == 1 else "add %v, 1", v=value)
            if at == 3:
                assert function.locals["named"].users
        place.add("ret %v", v=value)
        return str(module), [len(each.users) for each in function.instructions[:-1]]

    with paths(fast=False):
        plain = built()
    assert built() == plain


def test_a_subprogram_is_not_cleared_by_another_that_has_the_same_list():
    text = SAMPLE.replace("retainedNodes: !27", "retainedNodes: !17")
    plain = outcome(text, 22, fast=False)
    assert "another subprogram" in plain["findings"][0].message
    assert outcome(text, 22, fast=True) == plain
