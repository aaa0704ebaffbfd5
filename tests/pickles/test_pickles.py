import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import llparse
from llparse import ir
from tests.pickles.values import later_values, values

RELEASED = Path(__file__).with_name("format-1.pickle")


def comparable(stored):
    module, layout = stored["module"], stored["layout"]
    return stored | {
        "module": (str(module), module.llvm),
        "error": stored["error"].diagnostics,
        "layout": (layout, layout.alloc_size(ir.PointerType())),
    }


@pytest.mark.parametrize("data", [RELEASED.read_bytes, lambda: pickle.dumps(values())])
def test_pickles_load_whole(data):
    assert comparable(pickle.loads(data())) == comparable(values())


def test_pickles_of_the_second_format_load_whole():
    stored = pickle.loads(RELEASED.with_name("format-2.pickle").read_bytes())
    assert pickle.loads(stored.pop("protocol 0")) == later_values()["finding"]
    assert comparable(stored) == comparable(values() | later_values())
    assert str(stored["difference"]) == str(later_values()["difference"])


@pytest.mark.parametrize("package", [llparse, ir])
def test_public_names_report_a_public_module(package):
    names = set(package.__all__) - {"ir", "__version__"}
    assert {getattr(package, name).__module__ for name in names} <= {"llparse", "llparse.ir"}


def test_a_released_pickle_loads_before_anything_is_imported():
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer)['flag'].value)"
    printed = subprocess.check_output([sys.executable, "-c", program], input=RELEASED.read_bytes())
    assert printed.strip() == b"i32 42"


def test_operands_that_belong_to_no_module_pickle():
    text = 'define void @f() {\n  call void asm sideeffect "nop", ""()\n  ret void\n}\n'
    asm = llparse.parse(text).functions["f"].instructions[0].callee
    operands = asm, ir.MetadataValue("text"), ir.DIArgList([ir.ConstantInt(ir.IntType(8), 1)])
    assert pickle.loads(pickle.dumps(operands)) == operands
