"""Linking, against llvm-link."""

import itertools
import re
import subprocess
import sys

import pytest

import llparse
from tests import corpus, judge


def gist(text):
    """Return each statement with its metadata and attributes written out, in no order."""
    groups = dict(re.findall(r"^attributes (#\d+) = (.*)", text, re.M))
    nodes = dict(re.findall(r"^(!\d+) = (?:distinct )?(.*)", text, re.M))
    text = re.sub(r"^(attributes |!\d+ = |source_filename|;).*", "", text, flags=re.M)
    for _ in range(3):
        text = re.sub(r"[!#]\d+", lambda m: groups.get(m[0]) or nodes.get(m[0], m[0]), text)
    text = re.sub(r"(!|@g\.)\d+", r"\1N", text)
    return sorted(re.findall(r"^define .*?^\}|^\S[^\n]*", text, re.M | re.S))


def linked_by_llvm(first, second, release, folder):
    (folder / "a.ll").write_text(first)
    (folder / "b.ll").write_text(second)
    arguments = ("-S", "--suppress-warnings", folder / "a.ll", folder / "b.ll")
    return judge.run("llvm-link", release, *arguments).decode()


def expect_as_llvm(first, second, folder, release=22):
    module, other = (llparse.parse(each, llvm=release) for each in (first, second))
    try:
        expected = linked_by_llvm(first, second, release, folder)
    except judge.RefusedError:
        with pytest.raises(llparse.LinkError):
            llparse.link(module, other)
        assert llparse.unparse(module) == first
        return
    llparse.link(module, other)
    assert llparse.unparse(other) == second
    ours = judge.reprint(llparse.unparse(module), release)
    assert gist(ours) == gist(expected)


LINKAGES = ("", "weak", "weak_odr", "linkonce", "common", "available_externally", "internal")


def variable(linkage, size, user):
    definition = {"external": "", "extern_weak": ""}.get(linkage, " zeroinitializer")
    return f"@g = {linkage} global [{size} x i8]{definition}\n@{user} = global ptr @g\n"


@pytest.mark.parametrize("mine", [*LINKAGES, "external", "extern_weak"])
def test_linkage_decides_which_definition_stays(mine, tmp_path):
    for theirs in (*LINKAGES, "external", "extern_weak"):
        expect_as_llvm(variable(mine, 1, "a"), variable(theirs, 2, "b"), tmp_path)


SELECTIONS = ("any", "largest", "samesize", "exactmatch")


@pytest.mark.parametrize(("mine", "theirs"), list(itertools.product(SELECTIONS, repeat=2)))
def test_comdats_are_chosen_whole(mine, theirs, tmp_path):
    def module(selection, type, value, name):
        return (
            f"$c = comdat {selection}\n@c = weak global {type} {value}, comdat\n"
            f"define weak void @{name}() comdat($c) {{\n  ret void\n}}\n"
        )

    for type, value in (("i8", 1), ("i8", 2), ("i32", 1)):
        expect_as_llvm(module(mine, "i8", 1, "f"), module(theirs, type, value, "g"), tmp_path)


BEHAVIORS = {
    1: "i32 {}",
    2: "i32 {}",
    4: "i32 {}",
    5: "!{{i32 {}}}",
    6: "!{{i32 {}}}",
    7: "i32 {}",
    8: "i32 {}",
}


def flags(*nodes):
    names = ", ".join(f"!{at}" for at in range(len(nodes)))
    lines = "".join(f"!{at} = !{{{node}}}\n" for at, node in enumerate(nodes))
    return f"!llvm.module.flags = !{{{names}}}\n{lines}"


@pytest.mark.parametrize("mine", BEHAVIORS)
def test_each_pair_of_flag_behaviors(mine, tmp_path):
    def flag(behavior, value):
        return flags(f'i32 {behavior}, !"f", {BEHAVIORS[behavior].format(value)}')

    for theirs, value in itertools.product(BEHAVIORS, (1, 2)):
        expect_as_llvm(flag(mine, 1), flag(theirs, value), tmp_path)
    expect_as_llvm(flag(mine, 1), flags('i32 1, !"other", i32 1'), tmp_path)


CTORS = "@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } "
PAIRS = {
    "requirement met": (
        flags('i32 1, !"f", i32 1'),
        flags('i32 1, !"f", i32 1', 'i32 3, !"r", !{!"f", i32 1}'),
    ),
    "requirement broken": (
        flags('i32 4, !"f", i32 2'),
        flags('i32 1, !"f", i32 1', 'i32 3, !"r", !{!"f", i32 1}'),
    ),
    "declaration gets a body": (
        "declare i32 @f(i32)\ndefine i32 @main() {\n  %r = call i32 @f(i32 1)\n  ret i32 %r\n}\n",
        "define i32 @f(i32 %x) {\n  %y = call i32 @f(i32 %x)\n  ret i32 %y\n}\n",
    ),
    "weak body is replaced": (
        "define weak i32 @f(i32) {\n  %2 = add i32 %0, 1\n  ret i32 %2\n}\n",
        (
            "@to = global ptr blockaddress(@f, %b)\ndefine i32 @f(i32 %x) {\n  br label %b\n"
            "b:\n  ret i32 %x\n}\n"
        ),
    ),
    "variable becomes function": (
        "@f = external global i8\n@p = global ptr @f\n",
        "define void @f() {\n  ret void\n}\n",
    ),
    "function becomes alias": (
        "declare void @f()\n@p = global ptr @f\n",
        "@f = alias void (), ptr @g\ndefine internal void @g() {\n  ret void\n}\n",
    ),
    "other address space": (
        "@g = external addrspace(1) global i8\n@p = global ptr addrspace(1) @g\n",
        "@g = global i8 1\n",
    ),
    "visibility": (
        "@g = hidden unnamed_addr global i8 0\n",
        "@g = external protected global i8\n@p = global ptr @g\n",
    ),
    "unused locals": (
        "",
        "@a = internal global i8 0\n@b = linkonce global i8 0\ndeclare void @c()\n",
    ),
    "comdat members follow": (
        "@a = external global i8\n@p = global ptr @a\n",
        (
            "$c = comdat any\n@a = linkonce global i8 0, comdat($c)\n"
            "@b = linkonce global i8 0, comdat($c)\n"
        ),
    ),
    "appending": (
        "@l = appending global [1 x i8] [i8 1]\n",
        "@l = appending global [2 x i8] [i8 2, i8 3]\n",
    ),
    "appending conflict": (
        "@l = appending global [1 x i8] [i8 1]\n",
        "@l = appending global [1 x i16] [i16 2]\n",
    ),
    "constructor of a lost global": tuple(
        f"$g = comdat any\n@g = weak global i8 0, comdat\n"
        f"{CTORS}{{ i32 1, ptr @{name}, ptr @g }}]\n"
        f"define internal void @{name}() comdat($g) {{\n  ret void\n}}\n"
        for name in "ab"
    ),
    "same struct": (
        "%s = type { i8, [2 x ptr] }\n@a = global %s undef\n",
        "%s = type { i8, [2 x ptr] }\n@b = global %s undef\n",
    ),
    "other struct": (
        "%s = type { i8 }\n@a = global %s undef\n",
        "%s = type { i16 }\n@b = global %s undef\n",
    ),
    "named metadata": (
        '!n = !{!0}\n!0 = !{!"a"}\n',
        '@g = global i8 0\n!n = !{!0, !1}\n!0 = !{!"a"}\n!1 = !{ptr @g}\n',
    ),
    "alias of an overridden weak variable": (
        "@g = global i32 1\n",
        "@g = weak global i32 2\n@a = alias i32, ptr @g\n",
    ),
    "alias in a comdat that both have": (
        "$g = comdat any\n@g = global i32 1, comdat\n@a = alias i32, ptr @g\n",
    )
    * 2,
    "alias in a beaten comdat": (
        "$g = comdat largest\n@g = global i8 1, comdat\n@a = hidden alias i8, ptr @g\n"
        "@unused = alias i8, ptr @g\n@p = global ptr @a\n",
        "$g = comdat largest\n@g = global i32 2, comdat\n",
    ),
    "helper in a beaten comdat": (
        "$g = comdat largest\n@g = global ptr @h, comdat\n@h = internal global i8 1, comdat($g)\n",
        "$g = comdat largest\n@g = global [9 x i8] undef, comdat\n@h = global i8 2\n",
    ),
    "used member of a beaten comdat": (
        "$g = comdat largest\n@g = global i8 1, comdat\n@h = global i8 1, comdat($g)\n"
        "@p = global ptr @h\n",
        "$g = comdat largest\n@g = global i32 2, comdat\n",
    ),
    "comdat without members": ("$g = comdat any\n", "$g = comdat any\n@g = global i8 1, comdat\n"),
    "exact match of addresses": (
        "$g = comdat exactmatch\n@g = global ptr @l, comdat\n@l = internal global i8 0\n",
    )
    * 2,
    "never deduplicated": tuple(
        f"$g = comdat nodeduplicate\n@g = {linkage} global i32 {len(linkage)}, comdat\n"
        for linkage in ("weak", "weak_odr")
    ),
    "resolver becomes a variable": (
        "@i = ifunc void (), ptr @r\ndefine weak ptr @r() {\n  ret ptr null\n}\n",
        "@r = global i8 0\n",
    ),
    "assembly for arm64": ("", 'target triple = "arm64-apple-ios"\nmodule asm "b"\n'),
    "listed global is replaced": (
        "@g = external global i8\n@p = global ptr @g\n!n = !{!0}\n!0 = !{ptr @g}\n",
        "define void @g() {\n  ret void\n}\n!n = !{!0}\n!0 = !{ptr @g}\n",
    ),
    "headers": ('module asm "a"\n', 'target triple = "x86_64-pc-linux-gnu"\nmodule asm "b"\n'),
}


@pytest.mark.parametrize("name", PAIRS)
def test_pairs_link_as_in_llvm(name, tmp_path):
    expect_as_llvm(*PAIRS[name], tmp_path)


def test_typed_pointers_get_casts_and_structs_get_bodies(tmp_path):
    first = (
        "%n = type opaque\n@list = external global %n*\ndeclare void @f(i8*)\n"
        "@p = global void (i8*)* @f\n@q = global %n** @list\n"
    )
    second = "%n = type { %n* }\n@list = global %n* null\ndefine void @f(%n* %x) {\n  ret void\n}\n"
    expect_as_llvm(first, second, tmp_path, release=14)


@pytest.mark.parametrize("release", [14, 22])
def test_compiled_programs_link(release):
    names = (
        "classes-x86_64-O2g",
        "exceptions-x86_64-O0g",
        "linkage-x86_64-O2g",
        "vectors-x86_64-O0",
    )
    module, *others = (
        llparse.load(corpus.CORPUS / f"compiled/{n}.llvm{release}.ll") for n in names
    )
    for other in others:
        llparse.link(module, other)
        strong = {f.name for f in other.functions if f.linkage == "external" and f.blocks}
        assert all(module.functions[name].blocks for name in strong)
    text = llparse.unparse(module)
    assert judge.reprint(text, release) == judge.reprint(
        llparse.unparse(module, "canonical"), release
    )
    assert len(module.named_metadata["llvm.dbg.cu"]) == 3


def test_only_what_the_link_touches_changes():
    module = llparse.parse(
        "; mine\n@x = internal global i8 1\ndeclare void @f()\n@p  =  global ptr @f\n"
    )
    declaration = module.functions["f"]
    other = "@x = internal global i8 2\ndefine void @f() {\n  store i8 3, ptr @x\n  ret void\n}\n"
    assert llparse.link(module, llparse.parse(other)) == []
    assert module.functions["f"] is declaration
    assert module.globals["x.1"].users == [declaration.instructions[0]]
    assert llparse.unparse(module) == (
        "; mine\n@x = internal global i8 1\n"
        "define void @f() {\n  store i8 3, ptr @x.1\n  ret void\n}\n"
        "@p  =  global ptr @f\n@x.1 = internal global i8 2\n"
    )


def test_mismatches_are_warnings():
    module, other = (
        llparse.parse(f'target triple = "{triple}"\n' + flags(f'i32 2, !"f", i32 {value}'))
        for triple, value in (("arm", 1), ("mips", 2))
    )
    assert [each.message for each in llparse.link(module, other)] == [
        "the triple 'mips' gives way to 'arm'",
        "the flag 'f' is i32 1 in one module and i32 2 in the other",
    ]


@pytest.mark.parametrize(
    ("first", "second", "message"),
    [
        (
            "@g = global i8 0\n",
            "\n@g = global i8 1\n",
            "both modules define @g: at <string>:1:1 and <string>:2:1",
        ),
        ("@g = global i8* null\n", "@h = global ptr null\n", "only the other module has opaque"),
        (
            "declare void @f(x86_mmx)\n",
            "define void @g(ptr captures(none)) {\n  ret void\n}\n",
            "convert",
        ),
    ],
)
def test_a_conflict_names_its_cause_and_changes_nothing(first, second, message):
    module = llparse.parse(first)
    with pytest.raises(llparse.LinkError, match=message):
        llparse.link(module, llparse.parse(second))
    assert llparse.unparse(module) == first


def test_the_module_keeps_its_unused_definitions():
    module = llparse.parse("@g = linkonce global i8 1\n")
    llparse.link(module, llparse.parse("@g = linkonce global i8 2\n@p = global ptr @g\n"))
    assert str(module) == "@g = linkonce global i8 1\n@p = global ptr @g\n"


def test_a_private_member_of_a_lost_comdat_stays_defined():
    module = llparse.parse("$c = comdat any\n@c = global i8 1, comdat\n")
    other = "$c = comdat any\n@h = private global i8 2, comdat($c)\n@p = global ptr @h\n"
    llparse.link(module, llparse.parse(other))
    assert module.globals["h"].linkage == "private"


def test_metadata_does_not_keep_a_beaten_comdat_from_going():
    module = llparse.parse(
        "$g = comdat largest\n@g = global i8 1, comdat\n@h = internal global i8 1, comdat($g)\n"
        "!n = !{!0}\n!0 = !{ptr @h}\n"
    )
    other = "$g = comdat largest\n@g = global i32 2, comdat\n@h = global i8 3\n"
    llparse.link(module, llparse.parse(other))
    assert "@h = global i8 3" in judge.reprint(str(module), 22)


def test_the_command_names_both_definitions_in_a_clash(tmp_path):
    files = {"a.ll": "@g = external global i8\n", "b.ll": "\n@g = global i8 1\n"}
    for name, text in {**files, "c.ll": "@g = global i8 2\n"}.items():
        (tmp_path / name).write_text(text)
    command = [sys.executable, "-m", "llparse", "link", "a.ll", "b.ll", "c.ll"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert "both modules define @g: at b.ll:2:1 and c.ll:1:1" in done.stderr
