"""Type checkers accept a plain program, and reject each line that is marked wrong."""

import json
import re
import subprocess
import sys
from pathlib import Path

import llparse
from tests import manual

PROGRAM = """\
from typing import assert_type

import llparse
from llparse import ir

module = llparse.parse("")
function = module.functions["f"]
function.linkage = "internal"
place: llparse.Cursor = llparse.Builder(module).at_start(function.blocks[0])
total = place.add("add i32 %a, %n", a=function.params[0], n=1)
assert_type(total, ir.Instruction)
function.params[0].replace_all_uses_with(total)
subprogram = ir.DISubprogram(name="f", distinct=True, retained_nodes=(), flags="DIFlagPrototyped")
total.attachments["dbg"] = ir.DILocation(line=3, scope=subprogram)
total.attachments["note"] = ("text", None, (function,))
module.named_metadata.setdefault("notes").append(("text",))
with module.transaction():
    total.erase()

llparse.no_such_function()  # wrong
ir.DILocation(lin=3)  # wrong
ir.DILocation(line="3")  # wrong
function.linkage = "intrnal"  # wrong
function.visibility = "hiden"  # wrong
llparse.Builder(module).add("").nonsense  # wrong
total.users[0].nonsense  # wrong
total.attachments["dbg"].nonsense  # wrong
total.operands[0].nonsense  # wrong
"""
WRONG = {at for at, line in enumerate(PROGRAM.split("\n"), 1) if line.endswith("# wrong")}
ROOT = Path(llparse.__file__).parent.parent


def output_of(folder, *command):
    program = folder / "program.py"
    program.write_text(PROGRAM)
    line = [sys.executable, "-m", *command, program]
    return subprocess.run(line, cwd=ROOT, capture_output=True, text=True, check=False).stdout


def test_mypy(tmp_path):
    """The recipes of the manual that have annotations must pass too."""
    blocks = (code for page in manual.PAGES for code in manual.python_in(page))
    recipes = [code for code in blocks if re.search(r"^def .* -> ", code, re.M)]
    paths = [tmp_path / f"recipe{number}.py" for number in range(len(recipes))]
    for path, code in zip(paths, recipes, strict=True):
        path.write_text(code)
    assert len(recipes) >= 5
    assert not any("cast(" in code.replace("_cast(", "") for code in recipes)
    lines = output_of(tmp_path, "mypy", "--strict", "--output=json", *paths).splitlines()
    found = [each for each in map(json.loads, lines) if each["severity"] == "error"]
    places = {(Path(each["file"]).name, each["line"]) for each in found}
    assert places == {("program.py", line) for line in WRONG}, found


def test_pyright(tmp_path):
    report = json.loads(output_of(tmp_path, "pyright", "--outputjson"))["generalDiagnostics"]
    found = [each for each in report if each["severity"] == "error"]
    assert {each["range"]["start"]["line"] + 1 for each in found} == WRONG, found
