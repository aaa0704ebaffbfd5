import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import llparse
from llparse import ir
from tests.pickles.values import values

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


def test_a_released_pickle_loads_before_anything_is_imported():
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer)['flag'].value)"
    printed = subprocess.check_output([sys.executable, "-c", program], input=RELEASED.read_bytes())
    assert printed.strip() == b"i32 42"


def test_operands_that_belong_to_no_module_pickle():
    text = 'define void @f() {\n  call void asm sideeffect "nop", ""()\n  ret void\n}\n'
    asm = llparse.parse(text).functions["f"].instructions[0].callee
    operands = asm, ir.MetadataValue("text"), ir.DIArgList([ir.ConstantInt(ir.IntType(8), 1)])
    assert pickle.loads(pickle.dumps(operands)) == operands
