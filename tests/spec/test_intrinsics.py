"""The generated table of intrinsics, and what is computed from it, against LLVM."""

import subprocess
import sys
from pathlib import Path

import pytest

import llparse
from llparse import EditError
from llparse.ir import FloatType, FunctionType, IntType, PointerType, VectorType
from llparse.ir.semantics.intrinsics import find_intrinsic
from llparse.spec.intrinsics.comments import ARGUMENT_COMMENTS
from llparse.spec.intrinsics.table import FOLDER, GENERIC, TARGETS
from tests import judge
from tools.intrinsics import committed_histories, definitions_in, file_texts
from tools.libllvm import library_path

I32, F64 = IntType(32), FloatType("double")


@pytest.fixture(scope="module")
def histories():
    return committed_histories()


@pytest.mark.parametrize("release", judge.INSTALLED if judge.IS_EXHAUSTIVE else [14, 22])
def test_the_table_is_fresh(histories, release):
    judge.tool("llvm-as", release)
    if (path := library_path(release)) is None:
        pytest.skip(f"LLVM {release} has no shared library")
    listed = {name: each[release] for name, each in histories.items() if release in each}
    assert listed == definitions_in(release, path), f"run: python -m tools.intrinsics {release}"


def test_the_files_are_as_the_generator_writes_them(histories):
    files = {path.stem: path.read_text() for path in Path(FOLDER).iterdir()}
    assert files.keys() == {GENERIC, *TARGETS}
    assert files == file_texts(histories)


def example_overloads(intrinsic, is_typed):
    types = []
    for constraint in intrinsic.constraints.values():
        kind = constraint.kind
        scalar = F64 if "float" in kind else I32
        if "ptr" in kind or "pointer" in kind:
            scalar = PointerType(I32 if is_typed else None, 1)
        is_scalar = kind in ("anyptr", "pointer") or "scalar" in kind
        types.append(scalar if is_scalar else VectorType(scalar, 840))
    return types


@pytest.mark.parametrize("release", judge.INSTALLED)
def test_declarations_print_as_llvm_prints_them(histories, release):
    """A tenth of the definitions. LLVM would correct a wrong suffix, which would show."""
    examples = {each[release]: name for name, each in histories.items() if release in each}
    lines = []
    dropped = ("llvm.dbg.", "llvm.x86.avx512.broadcastm")  # LLVM lists them, yet replaces them
    names = [name for name in examples.values() if not name.startswith(dropped)]
    for name in names[release % 10 :: 10]:
        intrinsic = find_intrinsic(name, release)
        overloads = example_overloads(intrinsic, release < 15)
        type = intrinsic.function_type(overloads, release < 15)
        assert intrinsic.match(type) == tuple(overloads)
        params = ", ".join([*map(str, type.params), *["..."] * type.is_vararg])
        lines.append(
            f"declare {type.return_type} @{intrinsic.mangled_name(overloads)}({params}) cold"
        )
    text = "\n".join(lines)
    printed = llparse.unparse(llparse.parse(text, llvm=release), style="canonical")
    assert printed.split("\n") == judge.reprint(text, release).split("\n")


@pytest.mark.parametrize("release", [each for each in judge.INSTALLED if each >= 21])
def test_comments_on_arguments_and_unknown_names(release):
    calls, declarations = [], ["declare void @llvm.x86.nothing()", "declare void @llvm.trap.i8()"]
    for stem, rows in ARGUMENT_COMMENTS.items():
        if intrinsic := find_intrinsic(f"llvm.{stem}", release):
            kinds = {"anyint": I32, "anyfloat": F64, "anyptr": PointerType(None, 1)}
            overloads = [kinds[each.kind] for each in intrinsic.constraints.values()]
            type, name = intrinsic.function_type(overloads), intrinsic.mangled_name(overloads)
            declarations.append(
                f"declare {type.return_type} @{name}({', '.join(map(str, type.params))})"
            )
            for row in rows:
                for value in range(len(row.words)) or ([1] if row.label else [0, 3, 612, 1023]):
                    values = dict.fromkeys(intrinsic.immediates, 1) | {row.at: value}
                    args = (f"{t} {values.get(at, 'poison')}" for at, t in enumerate(type.params))
                    calls.append(f"call {type.return_type} @{name}({', '.join(args)})")
    text = "\n".join([*declarations, "define void @f() {", *calls, "ret void }"])
    module = llparse.parse(text, llvm=release)
    assert llparse.unparse(module, style="canonical") == judge.reprint(text, release)
    assert llparse.unparse(module) == text


def test_with_no_release_named_the_attributes_stay():
    text = "declare void @llvm.trap() #0\n\nattributes #0 = { hot }\n"
    assert llparse.unparse(llparse.parse(text), style="canonical").endswith(text)


@pytest.mark.parametrize(
    ("name", "release", "expected"),
    [
        ("llvm.umax.i32", 14, "llvm.umax"),
        ("llvm.umax", 14, "llvm.umax"),
        ("llvm.umax.i32", 11, None),
        ("llvm.memcpy.inline.p0.p0.i64", 19, "llvm.memcpy.inline"),
        ("llvm.memcpy.element.p0", 19, None),
        ("llvm.trap.i32", 19, None),
        ("llvm.x86.sse2.pause", 22, "llvm.x86.sse2.pause"),
        ("llvm.", 22, None),
        ("umax", 22, None),
    ],
)
def test_lookup(name, release, expected):
    assert getattr(find_intrinsic(name, release), "name", None) == expected


def test_wrong_types():
    umax = find_intrinsic("llvm.umax", 19)
    wrong = FunctionType(I32, [I32, F64])
    assert umax.match(wrong) is None
    assert umax.expected(given=wrong) == "'i32 (i32, i32)'"
    with pytest.raises(EditError, match=r"'T0 \(T0, T0\)', where T0 is an integer type"):
        umax.function_type([F64])
    with pytest.raises(EditError, match="takes 1 overloaded type, not 0"):
        umax.function_type([])


def test_only_the_targets_that_a_module_names_are_loaded():
    """Any intrinsic also brings in the table of those that have no target."""
    program = """
import llparse
from llparse.spec.intrinsics.table import table
for text in ("declare void @f()", "declare void @llvm.x86.sse2.pause()"):
    module = llparse.parse(text, llvm=22)
    llparse.verify(module), llparse.unparse(module, style="canonical")
    print(table.cache_info().currsize)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["0", "2"]
