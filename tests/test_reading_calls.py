"""A call that reads a module never writes to it, so many threads can make such calls at once."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import llparse
from llparse.ir.edit.undo import UndoLog
from tests import corpus

OLDER_IR = Path(__file__).with_name("upgrades").joinpath("upgrades.txt").read_text().split("\n\n")
WITH_DEBUG_INFO = min(
    (path for path in corpus.CORPUS.rglob("*.ll") if b"!DILocalVariable" in path.read_bytes()),
    key=lambda path: (b"llvm.loop" not in path.read_bytes(), path.stat().st_size),
)


def read_in_every_way(module, other):
    styles = [llparse.unparse(module, style) for style in ("canonical", "preserve", "tidy")]
    differences = [str(each) for each in llparse.diff(module, other, ignore={"debug"})]
    return styles, llparse.verify(module), differences, llparse.to_dot(module)


@pytest.mark.parametrize("release", [None, 9, 16, 22])
def test_reading_calls_no_primitive_of_the_editor(release, monkeypatch):
    """Every primitive writes through the module's undo log, whether or not that is recording."""
    written = set()

    def noting(method):
        return lambda log, *arguments: (written.add(log), method(log, *arguments))[1]

    for name in ("assign", "put", "delete", "include", "on_undo", "transaction"):
        monkeypatch.setattr(UndoLog, name, noting(getattr(UndoLog, name)))
    logs = set()
    for text in (*OLDER_IR, WITH_DEBUG_INFO.read_bytes()):
        try:
            module, other = (llparse.parse(text, llvm=release) for _ in range(2))
        except llparse.ParseError:
            continue
        read_in_every_way(module, other)
        logs |= {module._editor.log, other._editor.log}
    assert (len(logs) > 20, logs & written) == (True, set())
    module.triple = "changed"
    assert module._editor.log in written


@pytest.mark.parametrize("lazy", [False, True])
def test_threads_can_read_one_module(lazy):
    bodies = (
        f"define i8 @f{n}(i8 %x) {{\n  %y = call i8 @llvm.cttz.i8(i8 %x), !a !{n}\n"
        f"  ret i8 %y\n}}\n!{n} = !{{i32 {n}}}\n"
        for n in range(40)
    )
    text = "declare i8 @llvm.cttz.i8(i8)\n" + "".join(bodies)
    alone, shared, other = (llparse.parse(text, llvm=19, lazy=lazy) for _ in range(3))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            results = list(pool.map(lambda _: read_in_every_way(shared, other), range(4)))
    finally:
        sys.setswitchinterval(interval)
    assert results == [read_in_every_way(alone, other)] * 4
