"""The table of meanings, held against what LLVM reads, writes, inlines and extracts."""

import ast
import mmap
import re
import subprocess
from pathlib import Path

import pytest

from llparse.spec import meanings
from llparse.spec.attachments import builtin_kinds
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.checks import SINGLE_BUNDLES
from llparse.spec.meanings.columns import Inlining, Kind, Outlining
from llparse.spec.releases import NEWEST, OLDEST, RELEASES
from llparse.spec.targets.triples import ARCHITECTURES, target_of
from tests import corpus, judge

NAMED_TABLES = (meanings.STRING_ATTRIBUTES, meanings.FLAGS, meanings.NAMED_METADATA)
TABLES = (*NAMED_TABLES, meanings.KEYWORDS, meanings.ATTACHMENTS, meanings.BUNDLES)
X86 = "x86_64-linux-gnu"
AARCH64 = "aarch64-linux-gnu"


def string_meaning(name):
    return meanings.attribute_meaning(name, is_string=True)


def test_each_keyword_fixed_kind_and_bundle_has_a_row():
    assert meanings.KEYWORDS.keys() == ATTRIBUTES.keys()
    for release in RELEASES:
        for kind in builtin_kinds(release):
            assert meanings.attachment_meaning(kind).is_read(release), kind
    assert all(map(meanings.bundle_meaning, SINGLE_BUNDLES))


def test_bundles_have_rows_for_all_the_tags_in_bitcode():
    dump = judge.run("llvm-bcanalyzer", 22, "-dump", stdin=judge.assemble("", 22)).decode()
    records = re.findall(r"<OPERAND_BUNDLE_TAG (.*?)/>", dump)
    tags = [bytes(map(int, re.findall(r"=(\d+)", each))).decode() for each in records]
    assert "deopt" in tags
    assert [tag for tag in tags if not meanings.bundle_meaning(tag).is_read(22)] == []


def test_no_word_has_two_rows():
    """Ruff finds a key that is repeated within one dictionary."""
    parts = (meanings.STRINGS, meanings.TARGET_STRINGS, meanings.GPU_STRINGS)
    assert sum(map(len, parts)) == len(meanings.STRING_ATTRIBUTES)
    tree = ast.parse(Path(meanings.keywords.__file__).read_text())
    calls = [each.func for each in ast.walk(tree) if isinstance(each, ast.Call)]
    assert sum(getattr(each, "id", "") == "_row" for each in calls) == len(meanings.KEYWORDS)


def test_the_columns_of_a_row_agree():
    for name, row in (each for table in TABLES for each in table.items()):
        assert (row.outlining is Outlining.REPLACED) == (row.instead in meanings.STRING_ATTRIBUTES)
        assert row.why or row.inlining is not Inlining.OWN_RULE, name
        assert row.kind is Kind.HINT or any(map(row.is_read, RELEASES)), name
        narrowed = {target for target, _ in row.narrower} - {None}
        assert narrowed <= set(row.targets or ARCHITECTURES) <= ARCHITECTURES.keys(), name


def test_a_word_is_found_by_its_name_or_its_family():
    assert string_meaning("no-builtin-memset") is meanings.STRING_ATTRIBUTES["no-builtin-*"]
    assert meanings.flag_meaning("wasm-feature-simd128").targets == ("wasm",)
    assert meanings.flag_meaning("no-builtin-memset") is None
    assert string_meaning("cold") is None
    assert meanings.attribute_meaning("cold", is_string=False).kind is Kind.HINT


# ---- Releases

# An optimized build compares these piece by piece, so its library need not hold them whole.
COMPARED_IN_PIECES = ("Objective-C ", "SmallDataLimit", "no-builtin-")
# The usual builds leave out these targets, or did at first.
EXPERIMENTAL = {"dx", "spv"}


def binary_of(release):
    """Return the release's libLLVM, or its opt if that is linked statically."""
    program = judge.tool("opt" if release == OLDEST else "llvm-as", release)
    program = Path(program).resolve()
    libraries = subprocess.check_output([judge.tool("ldd"), program], text=True)
    found = re.search(r"libLLVM[-.]\S* => (\S+)", libraries)
    return Path(found[1]) if found else program


@pytest.mark.parametrize("release", judge.INSTALLED)
@pytest.mark.sampled
def test_a_release_holds_each_string_that_it_is_the_first_or_last_to_read(release):
    words = [
        name.removesuffix("*")
        for table in NAMED_TABLES
        for name, row in table.items()
        if row.is_read(release) and not EXPERIMENTAL.intersection(row.targets)
        if judge.IS_EXHAUSTIVE
        or release in {row.releases.since, row.releases.until} - {OLDEST, NEWEST}
        if not name.startswith(COMPARED_IN_PIECES)
    ]
    with (
        binary_of(release).open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        assert [word for word in words if data.find(word.encode()) < 0] == []


def instructions(triple, attribute, release):
    """Return the instructions of a function with a large frame, or None if llc gives up."""
    text = f"""target triple = "{triple}"
        declare void @use(i8*)
        define void @f() nounwind {attribute} {{
          %a = alloca i8, i32 200000
          call void @use(i8* %a)
          ret void
        }}"""
    try:
        assembly = judge.run("llc", release, stdin=text.encode()).decode()
    except judge.RefusedError:
        return None
    return re.findall(r"(?m)^\t[a-z].*", assembly)


@pytest.mark.parametrize(
    ("triple", "name", "value"),
    [
        (AARCH64, "probe-stack", "inline-asm"),
        ("riscv64", "probe-stack", "inline-asm"),
        (X86, "frame-pointer", "non-leaf-no-reserve"),
        (AARCH64, "branch-target-enforcement", ""),
        (X86, "instrument-function-entry-inlined", "mcount"),
        (X86, "no-frame-pointer-elim", "true"),
        (X86, "zero-call-used-regs", "all-gpr"),
        ("riscv64", "zero-call-used-regs", "all-gpr"),
        ("riscv64", "patchable-function-entry", "4"),
        ("thumbv8.1m.main-none-eabi", "sign-return-address", "all"),
    ],
)
def test_llc_acts_on_a_string_where_its_row_says(triple, name, value):
    row = string_meaning(name)
    answers = {each: row.is_read(each, target_of(triple), value) for each in judge.INSTALLED}
    # Release 23 has no llc, and the builds of those before 10 have few targets.
    answers = {n: answers[n] for n in answers if n < NEWEST and (n >= 10 or triple == X86)}
    for release in judge.edges(answers):
        special = instructions(triple, f'"{name}"="{value}"', release)
        acts = special not in (None, instructions(triple, "", release))
        assert acts == answers[release], release


# ---- What front ends write


def words_of(text):
    """Yield the name, the row and the value of each string attribute and module flag."""
    groups = "".join(re.findall(r"(?m)^attributes #.*", text))
    for name, value in re.findall(r'(?<= )"([^"]+)"(?:="([^"]*)")?', groups):
        yield name, string_meaning(name), value
    listed = "".join(re.findall(r"(?m)^!llvm.module.flags = .*", text))
    for number in re.findall(r"!\d+", listed):
        flag = re.search(rf'(?m)^{number} = !{{i32 \d, !"(.*?)", (?:i\d+ |!)?"?([^"}}]*)', text)
        yield flag[1], meanings.flag_meaning(flag[1]), flag[2]


def unknown_words(text):
    named = re.findall(r"(?m)^!([a-z][\w.-]*) =", text)
    attached = re.findall(r"(?m) !([a-zA-Z][\w.-]*) !\d", text)
    return {
        *(name for name, row, _ in words_of(text) if row is None),
        *(name for name in named if not meanings.named_metadata_meaning(name)),
        *(kind for kind in attached if not meanings.attachment_meaning(kind)),
    }


def compiled(triple, options):
    source = b"void use(void *); int n; int f(int (*g)(int)) { char b[99]; use(b); return g(n); }"
    line = f"--target={triple} -xc -w -O2 -g {options} -S -emit-llvm -o - -"
    return judge.run("clang", 22, *line.split(), stdin=source).decode()


def test_each_word_of_the_compiled_corpus_has_a_row():
    assert set().union(*(unknown_words(corpus.text_of(e)) for e in corpus.COMPILED)) == set()


OPTIONS = [
    (X86, "-fstack-protector-all -mstack-protector-guard=global -fstack-clash-protection -pg"),
    (X86, "-fzero-call-used-regs=all -fpatchable-function-entry=4,2 -fcf-protection -mfentry -pg"),
    (X86, "-ffast-math -ffreestanding -fno-jump-tables -mstackrealign -mcmodel=medium -fno-plt"),
    (X86, "-fsanitize=kcfi -fsplit-stack -finstrument-functions -mfunction-return=thunk-extern"),
    (X86, "-fxray-instrument -fopenmp -flto=thin -fno-builtin-memset -frecord-command-line"),
    ("x86_64-pc-windows-msvc", "-Xclang -cfguard -Xclang -ehcontguard -fms-hotpatch"),
    (AARCH64, "-mbranch-protection=pac-ret+pc+bti+gcs -fstack-clash-protection"),
    ("aarch64-linux-pauthtest", ""),
    ("arm64-apple-macos", "-xobjective-c -fobjc-arc"),
    ("thumbv8.1m.main-none-eabi", "-mcmse -mbranch-protection=standard"),
    ("riscv64", "-fcf-protection=return -march=rv64gc_zicfiss1p0 -menable-experimental-extensions"),
    ("s390x-linux-gnu", "-mbackchain -mpacked-stack -msoft-float"),
    ("mips-linux-gnu", "-mips16"),
    ("amdgcn-amd-amdhsa", "-nogpulib -mcpu=gfx900"),
    ("wasm32", "-pthread"),
]


@pytest.mark.parametrize(("triple", "options"), OPTIONS)
def test_each_word_that_clang_writes_has_a_row(triple, options):
    assert unknown_words(compiled(triple, options)) == set()


@pytest.mark.parametrize("triple", [X86, AARCH64, "x86_64-pc-windows-msvc", "arm64-apple-macos"])
def test_ordinary_output_binds_no_release_to_a_word_that_it_lacks(triple):
    """Every release has some spelling of a frame pointer."""
    lacking = {
        name
        for name, row, value in words_of(compiled(triple, ""))
        if row.kind in (Kind.BINDING, Kind.CONVENTION) and value not in row.inert
        if row.is_read(22, target_of(triple), value)
        if not row.is_read(OLDEST, target_of(triple), value)
    }
    assert lacking <= {"frame-pointer"}


# ---- Inlining and outlining

KEYWORD_SPELLINGS = {
    "alignstack": "alignstack(32)",
    "allockind": 'allockind("free")',
    "allocsize": "allocsize(0)",
    "memory": "memory(read)",
    "optnone": "optnone noinline",
    "vscale_range": "vscale_range(1,2)",
}
# llvm-as turns these into something else, or wants more of the function that has one.
UNSPELT = {"align", "builtin", "jumptable", "naked", "preallocated", "coroutine.presplit"}
FUNCTION_KEYWORDS = {
    name: KEYWORD_SPELLINGS.get(name, name)
    for name, row in ATTRIBUTES.items()
    if "f" in row.on and row.since <= 22 and name not in UNSPELT
    if not re.search("memonly|^read|^writeonly", name)
}
STRING_VALUES = {
    **dict.fromkeys(("denormal-fp-math", "denormal-fp-math-f32"), "preserve-sign"),
    **dict.fromkeys(("frame-pointer", "sign-return-address"), "all"),
    **dict.fromkeys(("branch-protection-pauth-lr", "guarded-control-stack"), ""),
    "alloc-variant-zeroed": "zeroed",
    "branch-target-enforcement": "",
}
# These need a value of a special form, another attribute, or a call to stand on.
UNSPELT_STRINGS = (
    *("target-", "tune-cpu", "modular-format", "vector-function-abi-variant", "function-inline-"),
    *("sign-return-address-key", "aarch64_zt0_undef", "call-"),
)


def spelt_strings(target):
    for name, row in meanings.STRING_ATTRIBUTES.items():
        if row.is_read(22, target) and not name.startswith(UNSPELT_STRINGS):
            value = STRING_VALUES.get(name, "true" if "false" in row.inert else "1")
            yield row, f'"{name.replace("*", "memset")}"="{value}"'


def attributes_by_function(text):
    groups = dict(re.findall(r"(?m)^attributes (#\d+) = \{ (.*) \}", text))
    headers = re.findall(r"(?m)^define .*?@([\w.]+)\(.*\)[^#\n]*(#\d+)?", text)
    return {name: groups.get(group, "") for name, group in headers}


@pytest.mark.parametrize(("triple", "feature"), [(AARCH64, "+sme"), ("amdgcn-amd-amdhsa", "+dpp")])
def test_a_word_that_llvms_inliner_heeds_is_not_ignored(triple, feature):
    words = [(meanings.KEYWORDS[name], text) for name, text in FUNCTION_KEYWORDS.items()]
    words = [(row, text) for row, text in words if "noinline" not in text]
    words += spelt_strings(target_of(triple))
    text = f'target triple = "{triple}"\ndefine void @plain(i32 %n) {{ ret void }}\n'
    for at, (_, word) in enumerate(words):
        text += f"""
            define void @callee{at}(i32 %n) {word} {{ ret void }}
            define void @lacks{at}(i32 %n) {{ call void @callee{at}(i32 0)  ret void }}
            define void @has{at}(i32 %n) {word} {{ call void @plain(i32 0)  ret void }}"""
    options = ("-S", "-passes=inline", f"-mattr={feature}")
    result = judge.run("opt", 22, *options, stdin=text.encode()).decode()
    calling = set(re.findall(r"@(\w+)\(.*\{\n  call ", result))
    after = attributes_by_function(result)
    assert calling
    for at, (row, word) in enumerate(words):
        if f"has{at}" in calling:
            assert row.inlining in (Inlining.EQUAL, Inlining.OWN_RULE), word
        # A caller that gains this one keeps the meaning of both, as its row says.
        if f"lacks{at}" in calling and word != "null_pointer_is_valid":
            refusals = (Inlining.EQUAL, Inlining.NEEDED, Inlining.FORBIDDEN, Inlining.OWN_RULE)
            assert row.inlining in refusals, word
        if after[f"lacks{at}"] != after["plain"] or after[f"has{at}"] != after[f"callee{at}"]:
            assert row.inlining is not Inlining.IGNORED, word


def test_a_part_gets_the_keywords_that_llvms_extractor_gives_it_or_the_row_says_why():
    text = "declare void @g()\n"
    for name, word in FUNCTION_KEYWORDS.items():
        text += f"""define void @{name}(i32 %n) {word} {{
            br label %away
          away:
            call void @g()
            ret void
          }}\n"""
    blocks = [f"--bb={name}:away" for name in FUNCTION_KEYWORDS]
    result = judge.run("llvm-extract", 22, "-S", *blocks, stdin=text.encode()).decode()
    parts = attributes_by_function(result)
    for name in FUNCTION_KEYWORDS:
        row = meanings.KEYWORDS[name]
        is_given = name in re.findall(r"\w+", parts[f"{name}.away"])
        assert is_given == (row.outlining is Outlining.INHERITED) or row.why, name
