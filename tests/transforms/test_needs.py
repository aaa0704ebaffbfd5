"""Extracting and linking only what is needed: against llvm-extract, and by running the result."""

import re

import pytest

import llparse
from tests import corpus, judge
from tests.transforms.sweeps import compiled
from tests.transforms.test_link import gist
from tests.transforms.test_link_generated import PAIRS, pair

PROGRAM = r"""
int printf(const char *, ...);
int g, other;
static int twice(int n) { return 2 * n; }
static int (*table[])(int) = {twice};
int also(int) __attribute__((alias("twice")));
static void *pick(void) { return twice; }
int chosen(int) __attribute__((ifunc("pick")));
__attribute__((used)) static int named_in_assembly = 5;
__asm__(".text\nfrom_assembly: movl named_in_assembly(%rip), %eax\nret");
int from_assembly(void);
static int seed;
__attribute__((constructor(101))) static void first(void) { seed = 3; }
__attribute__((constructor)) void second(void) { g = seed + 1; }
__attribute__((constructor)) void unrelated(void) { other = printf("hello\n"); }
__attribute__((destructor)) static void last(void) { printf("last %d\n", g); }
static void early(void) { g = 9; printf("early\n"); }
__attribute__((used, section(".preinit_array"))) static void (*hook)(void) = early;
int get(void) { return g; }
int unused(void) { return 1; }
int main(void) { printf("%d %d\n", table[0](get()) + also(1) + chosen(2), from_assembly()); }
"""
SMALL = "int g; __attribute__((constructor)) void c(void) { g = 4; } int main(void) { return g; }"


def c_to_ir(source, release):
    options = ("-xc", "-g", "-S", "-emit-llvm", "-o-", "-")
    return judge.run("clang", release, *options, stdin=source.encode()).decode()


def defined(module):
    return {symbol.name for symbol in module.symbols if not symbol.is_declaration}


@pytest.mark.parametrize("release", [14, 22])
def test_main_and_what_it_needs_is_the_same_program(release, tmp_path):
    for text in (c_to_ir(PROGRAM, release), compiled("program.cpp", release, "-O0", "-g")):
        part = llparse.extract(llparse.parse(text, llvm=release), ["main"], recursive=True)
        assert "unused" not in defined(part)
        expected = corpus.output_of(text, release, tmp_path)
        assert corpus.output_of(str(part), release, tmp_path) == expected


def test_a_function_brings_only_the_constructors_of_its_variables():
    part = llparse.extract(llparse.parse(c_to_ir(PROGRAM, 22)), ["get"], recursive=True)
    entries = [(entry.priority, entry.function.name) for entry in (*part.ctors, *part.dtors)]
    assert entries == [(101, "first"), (65535, "second"), (65535, "last")]
    assert [symbol.name for symbol in part.compiler_used] == ["hook"]
    assert not part.asm


@pytest.mark.parametrize(
    ("names", "count"),
    [("g c main", 1), ("g c main llvm.global_ctors", 1), ("g c", 0), ("c main", 0), ("g main", 0)],
)
def test_only_a_whole_program_lists_its_constructors(names, count):
    module = llparse.parse(c_to_ir(SMALL + "void spare(void) {}", 14))
    assert len(llparse.extract(module, names.split()).ctors) == count


def test_a_part_with_every_definition_lists_its_constructors():
    module = llparse.parse(c_to_ir(SMALL.replace("main", "get"), 14))
    assert len(llparse.extract(module, ["g", "c", "get"]).ctors) == 1


@pytest.mark.parametrize("release", [14, 22])
def test_a_library_that_is_linked_as_needed_and_internalized_still_runs(release, tmp_path):
    text = compiled("program.cpp", release, "-O0", "-g")
    library = llparse.parse(text, llvm=release)
    library.functions["main"].name = "start"
    module = llparse.parse(c_to_ir("int start(void); int main(void) { return start(); }", release))
    llparse.link(module, library, only_needed=True, internalize=True)
    assert module.functions["start"].linkage == "internal"
    expected = corpus.output_of(text, release, tmp_path)
    assert corpus.output_of(str(module), release, tmp_path) == expected


def test_internalizing_spares_what_something_outside_may_need():
    module = llparse.Module(llvm=22)
    names = ("used", "compiler_used", "__stack_chk_guard", "plain")
    other = llparse.parse("".join(f"@{name} = global i8 0\n" for name in names))
    other.used.add(other.globals["used"])
    other.compiler_used.add(other.globals["compiler_used"])
    llparse.link(module, other, internalize=True)
    internal = {symbol.name for symbol in module.symbols if symbol.linkage == "internal"}
    assert internal == {"compiler_used", "plain"}


@pytest.mark.parametrize("release", [19, 22])
def test_a_recursive_extract_is_what_llvm_extract_makes_of_the_same_names(release):
    for seed in range(PAIRS // 2):
        # LLVM drops the constructors, and may write a part of a comdat under the whole's name.
        text = re.sub(
            r"^@llvm.*|^\$.*|,? comdat\(.*?\)|^!.*", "", pair(seed, release)[0], flags=re.M
        )
        module = llparse.parse(text, llvm=release)
        if module.ifuncs or "@use_" not in text:  # llvm-extract cannot name an ifunc.
            continue
        root = [name for name in sorted(defined(module)) if name.startswith("use_")][-1]
        part = llparse.extract(module, [root], recursive=True)
        assert defined(part) == {symbol.name for symbol in part.symbols} & defined(module)
        tables = {"glob": part.globals, "func": part.functions, "alias": part.aliases}
        names = [f"--{kind}={each.name}" for kind, table in tables.items() for each in table]
        expected = judge.run("llvm-extract", release, "-S", *names, stdin=text.encode()).decode()
        assert gist(judge.reprint(str(part), release)) == gist(judge.reprint(expected, release))
