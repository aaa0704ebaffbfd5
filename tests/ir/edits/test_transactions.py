"""An exception in `with module.transaction():` takes back every kind of edit."""

from contextlib import contextmanager

import pytest

import llparse
from llparse import ir
from tests import corpus
from tests.ir.edits.session import RejectedError, snapshot

TEXT = """\
@g = global i32 0  ; kept
declare void @use(i32)
define i32 @f(i32 %x) {
  %sum = add i32 %x, 1  ; one more
  call void @use(i32 %sum)
  ret i32 %sum
}
!first = !{}
!second = !{}
"""


@contextmanager
def undone(module):
    before = snapshot(module), llparse.unparse(module, "canonical")
    with pytest.raises(RejectedError), module.transaction():  # noqa: PT012
        yield
        assert str(module) != before[0][0]
        raise RejectedError
    assert (snapshot(module), llparse.unparse(module, "canonical")) == before


@pytest.mark.parametrize("lazy", [False, True])
def test_erased_objects_are_valid_again_and_new_ones_are_erased(lazy):
    module = llparse.parse(TEXT, lazy=lazy)
    call = module.functions["f"].instructions[1]
    with undone(module):
        new = llparse.Builder(module).before(call).add("%twice = mul i32 %x, 2")
        module.erase(call, module.functions["use"])
        del module.named_metadata["first"]
    assert new.module is None
    call.args[0] = module.functions["f"].params[0]
    assert str(module) == TEXT.replace("@use(i32 %sum)", "@use(i32 %x)")


def test_an_inner_transaction_is_undone_alone_or_with_the_outer_one():
    module = llparse.parse(TEXT)
    with undone(module):
        with module.transaction():
            module.globals["g"].name = "h"
        with undone(module):
            module.triple = "wasm32"
        assert str(module) == TEXT.replace("@g", "@h")


def test_edits_stay_when_nothing_is_raised():
    module = llparse.parse(TEXT)
    with module.transaction():
        module.globals["g"].name = "h"
    assert str(module) == TEXT.replace("@g", "@h")


JOBS = {
    "strip": llparse.strip_debug_info,
    "down": lambda module: llparse.convert(module, llvm=14),
    "up": lambda module: llparse.convert(module, llvm=23),
    "link": lambda module: llparse.link(module, llparse.parse("define void @new() {\nret void }")),
}


@pytest.mark.parametrize("job", JOBS)
@pytest.mark.parametrize("release", [14, 22])
def test_jobs_on_whole_modules_are_undone(job, release):
    (path,) = (p for p in corpus.COMPILED if p.name == f"classes-x86_64-O2g.llvm{release}.ll")
    module, fresh = llparse.load(path), llparse.load(path)
    with undone(module):
        JOBS[job](module)
        module.source_filename = "changed"
    JOBS[job](module)
    JOBS[job](fresh)
    assert str(module) == str(fresh)


def test_the_inferred_release_follows_the_model():
    text = "define i1 @f(ptr %p, i32 %x) {\n  %c = icmp samesign ult i32 %x, 1\n  ret i1 %c\n}\n"
    module = llparse.parse(text)
    compare = module.functions["f"].locals["c"]
    with undone(module):
        compare.flags = ()
        assert module.llvm == 15
        llparse.Builder(module).add("@old = global i32 mul (i32 ptrtoint (ptr @f to i32), i32 2)")
        llparse.Builder(module).add("declare void @mmx(x86_mmx)")
    assert module.llvm == 20


def test_what_only_the_text_shows_still_counts_after_an_edit():
    module = llparse.parse("/* new */\n@g = global i8 0\n@h = global i8 0\n")
    module.globals["g"].erase()
    assert module.llvm == llparse.parse(str(module)).llvm == 20


@corpus.over(corpus.WRITTEN + corpus.COMPILED)
def test_the_model_alone_gives_the_releases_that_reading_found(path):
    module = llparse.load(path)
    before = module.llvm, module._releases.until
    module._editor.inference.may_widen()
    assert (module.llvm, module._releases.until) == before


def test_a_long_table_is_edited_in_place_and_undone():
    names = [f"g{at}" for at in range(40)]
    listed = ", ".join(f"ptr @{name}" for name in names)
    text = "".join(f"@{name} = global i8 0\n" for name in names)
    module = llparse.parse(f"{text}@t = global [40 x ptr] [{listed}]\n")
    first, second, table = module.globals["g0"], module.globals["g1"], module.globals["t"]
    with undone(module):
        second.replace_all_uses_with(first)
        second.erase()
        module.used.add(*list(module.globals)[:35])
        module.used.add(first, table)
        assert len(module.used) == 36
        assert f"[{listed.replace('@g1,', '@g0,')}]" in str(module)
        assert table.initializer in first.users
        assert isinstance(table.initializer, ir.ConstantAggregate)
        assert table.initializer.users == [table]
        module.used.remove(first)
        assert (len(module.used), first in module.used) == (35, False)
    with undone(module):
        second.replace_all_uses_with(first)
    table.initializer = ir.ConstantAggregate(table.value_type, table.initializer.elements[::-1])
    second.replace_all_uses_with(first)
    assert second.users == []


def test_a_cursor_goes_on_where_it_was():
    module = llparse.parse(TEXT)
    cursor = llparse.Builder(module).after(module.functions["f"].locals["sum"])
    with undone(module):
        cursor.add("fence acquire")
    assert cursor.add("fence release").previous.name == "sum"


def test_printing_an_edit_reads_no_other_lazy_body():
    broken = "define void @g() {\n  nonsense\n}\n"
    text = "define void @f() {\n  or disjoint i8 1, 2\n  ret void\n}\n"
    module = llparse.parse(text + broken, lazy=True)
    module.functions["f"].instructions[0].erase()
    assert str(module).endswith(broken)
