"""CUDA kernels are converted, and made into PTX by llc and by NVIDIA's libNVVM."""

import ctypes
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest

import llparse
from tests import corpus, judge, manual

KERNEL = Path(__file__).with_name("kernel.cu")
DEVICE = "-x cuda --cuda-device-only -nocudainc -nocudalib --cuda-gpu-arch=sm_75"


@cache
def compiled(release, flags):
    options = f"{DEVICE} -Wno-unknown-cuda-version -Xclang -target-feature -Xclang +ptx63 {flags}"
    return judge.run("clang", release, *options.split(), "-S", "-emit-llvm", "-o-", KERNEL).decode()


def assert_is_the_kernel(ptx):
    assert ".extern .func" not in ptx
    wanted = [r"\.entry tally\(", r"\.maxntid 128\b", r"\.minnctapersm 2\b", r"\.shared "]
    wanted += [r"bar\.sync", r"bar\.red\.or", r"(atom|red)\S*\.add\.f32", r"atom\S*\.cas"]
    assert [each for each in wanted if not re.search(each, ptx)] == []


@pytest.mark.parametrize(
    ("source", "target"), [(14, 22), (19, 22), (22, 19), (22, 14), (23, 19), (23, 22), (22, 7)]
)
def test_llc_makes_the_same_kernel(source, target):
    module = llparse.parse(compiled(source, "-O2 -g"), llvm=source)
    llparse.convert(module, llvm=target)
    for function in module.functions:  # These pass as they are written.
        function.attributes.strings.pop("target-cpu", None)
        function.attributes.strings.pop("target-features", None)
    options = ("-mcpu=sm_70", "-mattr=+ptx60")
    assert_is_the_kernel(judge.run("llc", target, *options, stdin=str(module).encode()).decode())


@pytest.mark.parametrize(("source", "target"), [(19, 22), (22, 19), (22, 23), (14, 23), (23, 14)])
def test_a_kernel_is_described_as_the_targets_clang_does(source, target):
    def description(module):
        kernel = module.functions["tally"]
        bounds = {key: each for key, each in kernel.attributes.strings.items() if "nvvm" in key}
        nodes = module.named_metadata.get("nvvm.annotations", ())
        notes = {(node[1], node[2].value) for node in nodes if node[0] is kernel}
        is_kernel = kernel.calling_convention == "ptx_kernel" or ("kernel", 1) in notes
        return is_kernel, bounds, notes - {("kernel", 1)}

    module = llparse.parse(compiled(source, "-O2 -g"), llvm=source)
    llparse.convert(module, llvm=target)
    judge.assemble(str(module), target)
    assert description(module) == description(llparse.parse(compiled(target, "-O2 -g")))


def libnvvm():
    """Load the library from the toolkit that nvcc belongs to."""
    if not (shutil.which("nvcc") and shutil.which("ptxas")):
        pytest.skip("the CUDA toolkit is not installed")
    steps = subprocess.run(["nvcc", "--dryrun", KERNEL], capture_output=True, text=True).stderr
    toolkit = Path(re.search(r"TOP=(.*)", steps)[1])
    found = [*toolkit.glob("nvvm/lib*/libnvvm.so*"), *toolkit.glob("lib*/libnvvm.so*")]
    return ctypes.CDLL(found[0]) if found else pytest.skip("libNVVM is not installed")


def ptx_from_libnvvm(text):
    library, program, data = libnvvm(), ctypes.c_void_p(), text.encode()

    def fetch(what):
        size = ctypes.c_size_t()
        getattr(library, f"nvvmGet{what}Size")(program, ctypes.byref(size))
        buffer = ctypes.create_string_buffer(size.value)
        getattr(library, f"nvvmGet{what}")(program, buffer)
        return buffer.value.decode()

    options = (ctypes.c_char_p * 1)(b"-arch=compute_75")
    library.nvvmCreateProgram(ctypes.byref(program))
    library.nvvmAddModuleToProgram(program, data, ctypes.c_size_t(len(data)), b"kernel")
    assert library.nvvmVerifyProgram(program, 1, options) == 0, fetch("ProgramLog")
    assert library.nvvmCompileProgram(program, 1, options) == 0, fetch("ProgramLog")
    return fetch("CompiledResult")


@pytest.mark.parametrize("flags", ["-O2", "-O2 -g", "-O0 -g"])
def test_libnvvm_and_ptxas_take_a_kernel_converted_to_7(flags, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    *_, recipes = manual.run_page(corpus.ROOT / "docs/convert.md")
    ptx = ptx_from_libnvvm(recipes["for_libnvvm"](compiled(22, flags)))
    assert_is_the_kernel(ptx)
    (tmp_path / "kernel.ptx").write_text(ptx)
    judge.run("ptxas", None, "-arch=sm_75", tmp_path / "kernel.ptx", "-o", tmp_path / "kernel.o")


@pytest.mark.parametrize("flags", ["-O2 -g", "-O0"])
def test_libnvvm_takes_a_kernel_with_inferred_pointees(flags):
    module = llparse.parse(compiled(22, flags), llvm=22)
    llparse.convert(module, llvm=7, infer_pointees=True)
    version = llparse.Builder(module).metadata("!{i32 2, i32 0, i32 3, i32 1}")
    module.named_metadata["nvvmir.version"] = [version]
    assert_is_the_kernel(ptx_from_libnvvm(str(module)))
