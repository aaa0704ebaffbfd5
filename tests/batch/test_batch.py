"""`map_files`, `check_file`, and what lets results cross between processes."""

import os
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path

import pytest

import llparse


@pytest.fixture
def folder(tmp_path):
    for name in "abcde":
        (tmp_path / f"{name}.ll").write_text(f"declare void @{name}()\n")
    (tmp_path / "c.ll").write_text("declare void\n")
    return tmp_path


def first_name(path):
    return next(iter(llparse.load(path).functions)).name


def die_on_b(path):
    if Path(path).stem == "b":
        os._exit(1)
    return Path(path).stem


@pytest.mark.parametrize("executor", [None, ThreadPoolExecutor, ProcessPoolExecutor])
def test_results_come_in_order_and_a_failure_stops_nothing(folder, executor):
    results = list(llparse.map_files(first_name, folder, executor=executor, in_flight=2))
    assert [each.value for each in results] == ["a", "b", None, "d", "e"]
    (failure,) = (each for each in results if each.error)
    assert failure.path == failure.error.diagnostics[0].path == str(folder / "c.ll")


def test_the_built_in_check(folder):
    with ProcessPoolExecutor(2) as pool:
        results = list(llparse.map_files(llparse.check_file, folder, executor=pool))
        assert pool.submit(abs, -1).result() == 1, "the caller's executor stays open"
    assert [len(each.value) for each in results] == [0, 0, 1, 0, 0]


def test_work_in_flight_is_bounded():
    numbers = count()
    paths = (f"{number}.ll" for number in numbers)
    results = llparse.map_files(len, paths, executor=ThreadPoolExecutor, in_flight=4)
    assert [each.path for each in islice(results, 3)] == ["0.ll", "1.ll", "2.ll"]
    results.close()
    assert next(numbers) <= 3 + 4


def test_a_dying_worker_costs_only_its_own_file(folder):
    results = list(llparse.map_files(die_on_b, folder, executor=ProcessPoolExecutor))
    assert [each.value for each in results] == ["a", None, "c", "d", "e"]
    assert isinstance(results[1].error, ChildProcessError)


def test_a_deep_edited_module_pickles():
    chain = "".join(f"!{n} = !{{!{n + 1}}}\n" for n in range(5000)) + "!5000 = !{}\n"
    text = "@g = global i8 0 ; kept\n!root = !{!0}\n" + chain
    module = llparse.parse(text, llvm=16)
    module.globals["g"].name = "h"
    copy = pickle.loads(pickle.dumps(module))
    assert (llparse.unparse(copy), copy.llvm) == (text.replace("@g", "@h"), 16)


def test_errors_pickle_with_their_diagnostics():
    with pytest.raises(llparse.ParseError) as caught:
        llparse.parse("@g = global i8 @h\n")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.diagnostics, str(copy)) == (caught.value.diagnostics, str(caught.value))


def test_unknown_words_are_reported_beside_errors_in_reading(tmp_path):
    (tmp_path / "a.ll").write_text("declare void @f() nounwnd\n@g = global ptr @h\n")
    assert [each.line for each in llparse.check_file(tmp_path / "a.ll")] == [1, 2]
    assert [each.line for each in llparse.check_file(tmp_path / "a.ll", allow_unknown=True)] == [2]
