import pickle
import subprocess
import sys
from dataclasses import replace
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


def test_pickles_load_whole():
    made = values() | later_values()
    assert comparable(pickle.loads(pickle.dumps(made))) == comparable(made)


def test_pickles_of_the_first_format_load_whole():
    """A diagnostic had no code and no end then."""
    expected = comparable(values())
    finding = replace(expected["diagnostic"], code="", end_line=0, end_column=0)
    expected |= {"diagnostic": finding, "error": [finding]}
    assert comparable(pickle.loads(RELEASED.read_bytes())) == expected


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


def test_errors_of_edits_from_the_second_format_load():
    errors = pickle.loads(RELEASED.with_name("format-2-errors.pickle").read_bytes())
    assert [isinstance(each, llparse.Error) for each in errors] == [True] * 4
    assert errors[0].diagnostics[0].excerpt.startswith("@q = oops")
    assert [str(each).split()[0] for each in errors[1:]] == ["expected", "the", "'code_model'"]


def test_a_diagnostic_from_protocol_0_works_as_a_new_one():
    stored = pickle.loads(RELEASED.with_name("format-2.pickle").read_bytes())
    old, new = pickle.loads(stored["protocol 0"]), later_values()["finding"]
    assert (old != new, replace(old, line=9)) == (False, replace(new, line=9))
    assert pickle.loads(pickle.dumps(old)) == new
