"""The wheel and the sdist, built with the hatchling that is installed and no network."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from llparse.spec.intrinsics.table import GENERIC, TARGETS
from tests.corpus import ROOT
from tools.targets import TRIPLES

TABLES = "llparse/syntax/tables.json"


def build(kind, source, folder):
    """Call the build backend as pip does, and return the file that it makes."""
    folder.mkdir(exist_ok=True)
    code = f"import sys, hatchling.build as backend; backend.build_{kind}(sys.argv[1])"
    subprocess.run([sys.executable, "-c", code, folder], cwd=source, check=True)
    (built,) = folder.iterdir()
    return built


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build("wheel", ROOT, tmp_path_factory.mktemp("wheel"))


def test_the_wheel_is_pure_and_holds_the_package_and_its_data(wheel):
    assert wheel.name.endswith("-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if ".dist-info/" not in name]
    modules = [path.relative_to(ROOT).as_posix() for path in ROOT.glob("llparse/**/*.py")]
    data = [TABLES, "llparse/grammar/llvm.lark", "llparse/py.typed"]
    data += [f"llparse/spec/intrinsics/tables/{target}.zlib" for target in (GENERIC, *TARGETS)]
    data += [f"llparse/spec/targets/tables/{target}.zlib" for target in TRIPLES]
    data += [f"llparse/spec/selection/tables/{target}.zlib" for target in ("aarch64", "x86")]
    assert sorted(names) == sorted(modules + data)


def test_the_wheel_reads_its_packed_intrinsics(wheel, tmp_path):
    shutil.unpack_archive(wheel, tmp_path, "zip")
    code = "from llparse.spec.intrinsics.table import *; print(FOLDER, min(history('llvm.umax')))"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert printed.startswith(str(tmp_path))
    assert printed.endswith(" 12\n")


def test_the_wheel_uses_its_own_tables_away_from_the_checkout(wheel, tmp_path):
    shutil.unpack_archive(wheel, tmp_path / "site", "zip")
    code = (
        "from llparse.syntax import parser, tables\n"
        "del tables.build_tables\n"
        "text = '@g = global i8 0'\n"
        "assert parser.shared_parser().only_statement(text, 0, len(text))\n"
        "print(tables.__file__)"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    used = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment)
    assert Path(os.fsdecode(used.strip())).is_relative_to(tmp_path)


def test_the_sdist_builds_the_same_wheel_despite_stale_tables(wheel, tmp_path):
    shutil.unpack_archive(build("sdist", ROOT, tmp_path / "sdist"), tmp_path / "source")
    (source,) = (tmp_path / "source").iterdir()
    (source / TABLES).write_text("{}")
    assert build("wheel", source, tmp_path / "wheel").read_bytes() == wheel.read_bytes()
