"""The tables of CPUs, features and data layouts, and their lookups, held against LLVM."""

import random
import re
import subprocess
from pathlib import Path

import pytest

from llparse.spec import targets
from llparse.spec.releases import RELEASES
from llparse.spec.targets import facts
from llparse.spec.targets.table import FOLDER, WITHOUT_TABLE, releases_of, rows
from llparse.spec.targets.triples import ARCHITECTURES
from tests import judge
from tools.libllvm import library_path
from tools.subtargets import SYMBOLS
from tools.targets import TRIPLES, committed_facts, facts_in, file_text

X86 = "x86_64-unknown-linux-gnu"
AARCH64 = "aarch64-unknown-linux-gnu"
ARM = "armv7-unknown-linux-gnueabihf"
THUMB = "thumbv7em-unknown-none-eabihf"
RISCV = "riscv64-unknown-linux-gnu"
PPC = "powerpc64le-unknown-linux-gnu"
WASM = "wasm32-unknown-unknown"
NVPTX = "nvptx64-nvidia-cuda"
AMDGCN = "amdgcn-amd-amdhsa"


def attributes(cpu, features):
    pairs = (("target-cpu", cpu), ("target-features", features))
    return " ".join(f'"{key}"="{value}"' for key, value in pairs if value)


@pytest.mark.parametrize("release", judge.INSTALLED if judge.IS_EXHAUSTIVE else [22])
def test_the_table_is_fresh(release):
    judge.tool("llvm-as", release)
    if (path := library_path(release, SYMBOLS)) is None:
        pytest.skip(f"LLVM {release} has no shared library")
    found, listed = facts_in(release, path), committed_facts(release)
    # Builds differ in their experimental targets.
    assert ("x86", "cpu") in found
    assert found == {key: listed.get(key) for key in found}, f"python -m tools.targets {release}"


def test_the_files_are_as_the_generator_writes_them():
    assert {path.stem for path in Path(FOLDER).iterdir()} == TRIPLES.keys()
    assert ARCHITECTURES.keys() == TRIPLES.keys() | WITHOUT_TABLE
    releases = {release: committed_facts(release) for release in RELEASES}
    for target in TRIPLES:
        assert Path(FOLDER, f"{target}.txt").read_text() == file_text(target, releases)


def listed_by_llc(triple, release):
    command = [judge.tool("llc", release), f"-mtriple={triple}", "-mattr=help"]
    done = subprocess.run(command, input="", capture_output=True, text=True, check=False)
    parts = done.stderr.split("Available features for this target")[:2]
    return [set(re.findall(r"^  (\S+) +- ", part, re.MULTILINE)) for part in parts]


@pytest.mark.parametrize(("triple", "release"), [(X86, 14), (AARCH64, 22), (RISCV, 19)])
def test_llc_lists_the_same_names(triple, release):
    cpus, features = listed_by_llc(triple, release)
    assert cpus == rows(targets.target_of(triple), "cpu", release).keys() - {"apple-latest"}
    assert features == rows(targets.target_of(triple), "feature", release).keys()


def test_each_architecture_has_its_target():
    for target, groups in TRIPLES.items():
        for architecture in " ".join(groups).split():
            assert targets.target_of(f"{architecture}-unknown-unknown") == target
    assert targets.target_of("arm64_32-apple-watchos") == "aarch64"
    assert [targets.target_of(triple) for triple in ("", "armour-x", "spir64")] == [None] * 3


def test_the_facts_name_real_features():
    for target in TRIPLES:
        known = releases_of(target, "feature").keys()
        stand_ins = facts.STAND_INS.get(target, {})
        named = {*stand_ins, *facts.IGNORED_BY_INLINER.get(target, ())}
        named.update(*facts.RENAMED.get(target, ()), *stand_ins.values())
        assert named <= known
        for names in facts.RENAMED_CPUS.get(target, ()):
            assert set(names) <= releases_of(target, "cpu").keys()
        assert not [f for f in known if facts.is_tuning(target, f) and facts.is_binding(target, f)]


def test_features_imply_in_both_directions():
    def enabled(cpu, features):
        return targets.enabled_features(X86, cpu, features, 19)

    assert {"avx", "sse4.2", "ours"} <= enabled("", "+avx2,+ours")
    assert enabled("haswell", "-avx") & {"avx2", "fma", "sse4.2", "bmi2"} == {"sse4.2", "bmi2"}
    assert enabled("no-such-cpu", "") == enabled("", "") > {"sse2"}
    assert targets.enabled_features("", "", "+a,+b,-a", 19) == {"b"}


def inlined_by_opt(triple, pairs, release):
    text = f'target triple = "{triple}"\n' + "".join(
        f"define void @callee{at}() {attributes(*callee)} {{ ret void }}\n"
        f"define void @caller{at}() {attributes(*caller)} {{ call void @callee{at}() ret void }}\n"
        for at, (caller, callee) in enumerate(pairs)
    )
    output = judge.run("opt", release, "-S", "-passes=cgscc(inline)", stdin=text.encode()).decode()
    return [f"call void @callee{at}()" not in output for at in range(len(pairs))]


# CPUs and features that releases 14 to 22 all have.
SAMPLES = {
    X86: ("x86-64 nehalem haswell znver2", "avx avx2 sse4.2 cx16 sahf bmi retpoline soft-float"),
    AARCH64: ("generic cortex-a53 cortex-a76", "sve lse crc neon strict-align reserve-x18 v8.2a"),
    ARM: ("generic cortex-a8 cortex-a15", "neon crc d32 thumb-mode long-calls dotprod vfp4"),
    RISCV: ("generic-rv64 sifive-u74", "m a c zbb v reserve-x5"),
    PPC: ("pwr8 pwr9", "htm crypto longcall power9-vector"),
    WASM: ("mvp generic", "simd128 atomics sign-ext"),
    NVPTX: ("sm_60 sm_70", "ptx63 ptx70"),
    AMDGCN: ("gfx900 gfx906 gfx1030", "dl-insts dot1-insts cumode"),
    "mips-unknown-linux-gnu": ("mips32r2 mips32r5", "eva mt nomadd4"),
    "": ("a b", "c d"),
}


def inlining_mismatches(triple, release, count):
    """Where only tuning differs, llparse may inline what LLVM does not."""
    cpus, features = (words.split() for words in SAMPLES[triple])
    chance = random.Random(release)

    def function():
        words = (chance.choice("+++-") + name for name in chance.sample(features, 2))
        return chance.choice(["", *cpus]), ",".join(list(words)[: chance.randrange(3)])

    pairs = [(function(), function()) for _ in range(count)]
    mismatches = []
    for pair, is_inlined in zip(pairs, inlined_by_opt(triple, pairs, release), strict=True):
        obstacle = targets.inlining_obstacle(triple, *pair, release)
        outer, inner = (targets.enabled_features(triple, *side, release) for side in pair)
        is_tuned = any(targets.is_tuning(targets.target_of(triple), f) for f in outer ^ inner)
        if is_inlined if obstacle else not (is_inlined or is_tuned):
            mismatches.append((pair, obstacle))
    return mismatches


@pytest.mark.parametrize("release", [14, 22])
@pytest.mark.parametrize("triple", SAMPLES)
def test_inlining_agrees_with_opt(triple, release):
    assert inlining_mismatches(triple, release, 30) == []


def test_an_obstacle_is_named():
    assert targets.inlining_obstacle(X86, ("x86-64", ""), ("x86-64", "+avx2"), 19) == "avx2"
    assert targets.inlining_obstacle(X86, ("x86-64", ""), ("x86-64", "+ours"), 19) == "ours"
    assert targets.inlining_obstacle(X86, ("x86-64", ""), ("znver5", ""), 14) == "znver5"
    assert targets.inlining_obstacle(PPC, ("pwr9", ""), ("pwr8", ""), 14) == "pwr8"


def clang_attributes(triple, options, release):
    arguments = (f"--target={triple}", *options.split(), "-S", "-emit-llvm", "-xc", "-", "-o-")
    text = judge.run("clang", release, *arguments, stdin=b"void f(void) {}").decode()
    found = dict(re.findall(r'"(target-cpu|target-features)"="([^"]*)"', text))
    return found.get("target-cpu", ""), found.get("target-features", "")


def build(triple, functions, release):
    """Return llc's assembly. A warning counts as a refusal."""
    text = f'target triple = "{triple}"\n' + "".join(
        f"define void @f{at}() {attributes(cpu, features)} {{ ret void }}\n"
        for at, (cpu, features, *_) in enumerate(functions)
    )
    return judge.run("llc", release, stdin=text.encode()).decode()


@pytest.mark.parametrize(
    ("triple", "options"),
    [
        (X86, "-march=znver5"),
        (AARCH64, "-mcpu=neoverse-v2"),
        (THUMB, "-mcpu=cortex-m85"),
        (RISCV, "-march=rv64gcv_zicond"),
        (PPC, "-mcpu=pwr11"),
        (WASM, "-mcpu=bleeding-edge"),
    ],
)
def test_an_older_llc_is_quiet(triple, options):
    original = clang_attributes(triple, options, 22)
    with pytest.raises(judge.RefusedError, match="not a recognized"):
        build(triple, [original], 14)
    respelt = targets.respelt_for(triple, *original, 22, 14)
    assert respelt.lost == ()
    assert "f0" in build(triple, [respelt], 14)


@pytest.mark.parametrize(
    ("triple", "original", "source", "release", "expected"),
    [
        (X86, ("haswell", "+avx2,+ours"), 22, 7, ("haswell", "+avx2,+ours", (), ())),
        (X86, ("", "+ours,+crc32,-amx-tile"), None, 10, ("", "+ours", ("+crc32", "-amx-tile"), ())),
        (X86, ("", "+retpoline-indirect-calls"), 22, 7, ("", "+retpoline", (), ())),
        (X86, ("", "+lvi-cfi"), 22, 10, ("", "", (), ("+lvi-cfi",))),
        (X86, ("", "+avx512f,-evex512"), 19, 17, ("", "+avx512f", (), ("-evex512",))),
        (AARCH64, ("", "+pauth"), 22, 11, ("", "+pa", (), ())),
        (AARCH64, ("", "+pa,-perfmon"), 11, 22, ("", "+pauth,-perfmon", (), ())),
        (AARCH64, ("", "+execute-only"), 22, 19, ("", "", (), ("+execute-only",))),
        (RISCV, ("", "+zicond"), 22, 17, ("", "+experimental-zicond", (), ())),
        (NVPTX, ("sm_90a", "+ptx80,+sm_90a"), 22, 14, ("sm_86", "+ptx75,+sm_86", (), ())),
        (AMDGCN, ("gfx1100", ""), 22, 14, ("gfx1100", "", (), ("gfx1100",))),
    ],
)
def test_respelling(triple, original, source, release, expected):
    assert targets.respelt_for(triple, *original, source, release) == expected


def test_a_substitute_has_the_same_instructions():
    cpu, features, *_ = targets.respelt_for(X86, "x86-64-v3", "", 22, 10)
    enabled = targets.enabled_features(X86, cpu, features, 10)
    assert {"avx2", "bmi2", "fma", "movbe", "64bit"} <= enabled
    assert not enabled & {"pclmul", "aes", "rdrnd"}


def test_an_old_implication_brings_no_vectors():
    respelt = targets.respelt_for(AARCH64, "apple-m4", "+sme", 22, 13)
    assert "sve" not in targets.enabled_features(AARCH64, *respelt[:2], 13)


def test_a_small_floating_point_unit_stays_small():
    down = targets.respelt_for(THUMB, "", "+vfp4d16sp", 22, 8)
    assert {"vfp4", "d16", "fp-only-sp"} <= targets.enabled_features(THUMB, *down[:2], 8)
    up = targets.respelt_for(THUMB, "", "+vfp4,+d16,+fp-only-sp", 8, 22)
    enabled = targets.enabled_features(THUMB, *up[:2], 22)
    assert (enabled & {"vfp4d16sp", "d32", "fp64"}, up.lost, down.lost) == ({"vfp4d16sp"}, (), ())


def test_the_smaller_lookups():
    assert targets.nearest_cpu(X86, "znver4", 14) == "znver3"
    assert targets.nearest_cpu(X86, "ours", 14) == "ours"
    assert targets.split_features(X86, "x86-64", "+sse4.2", 13, 22) == ("+crc32",)
    assert targets.split_features(X86, "nehalem", "", 13, 22) == ()
    words = ("x86-64-v3", "+lvi-cfi", "crc32", "ours")
    assert [targets.first_release(X86, word) for word in words] == [12, 11, 14, None]


def layout_by_llc(triple, release):
    text = f'target triple = "{triple}"\n'.encode()
    output = judge.run("llc", release, "-stop-after=verify", stdin=text).decode()
    return re.search(r'target datalayout = "(.*)"', output)[1]


@pytest.mark.parametrize(
    ("triple", "release"),
    [
        ("x86_64-linux-gnu", 14),
        ("i686-pc-windows-msvc19.29.0", 22),
        ("arm64-apple-macosx14.0.0", 19),
        ("armv7-none-linux-androideabi21", 16),
        (THUMB, 15),
        ("wasm32-wasi", 22),
    ],
)
def test_default_layouts_are_those_of_llc(triple, release):
    assert targets.default_layout(triple, release) == layout_by_llc(triple, release)


def test_an_uncertain_layout_is_not_guessed():
    for triple in ("", "x86_64-unknown-ours", "x86_64-apple-macosx-ours", "x86_64-windows-msvc"):
        assert targets.default_layout(triple, 19) is None
    assert targets.default_layout(RISCV, 7) is None
