"""`save` replaces a file all at once, or not at all."""

import os
import resource
import stat
import subprocess
import sys

import pytest

import llparse

OLD, NEW = "@old = global i8 0\n", "@new = global i8 0\n"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "a.ll").write_text(OLD)
    return tmp_path / "a.ll"


def test_bytes_survive_loading_and_saving(path, tmp_path):
    data = b'\xef\xbb\xbf; caf\xe9\r\n@"\xff" = global i8 0\t; \x0c\r\n@b = global i8 1'
    path.write_bytes(data)
    llparse.save(llparse.load(path), tmp_path / "b.ll")
    assert (tmp_path / "b.ll").read_bytes() == data


def test_the_mode_and_a_link_stay(path, tmp_path):
    path.chmod(0o640)
    link = tmp_path / "link.ll"
    link.symlink_to(path.name)
    llparse.save(llparse.parse(NEW), link)
    assert link.is_symlink()
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == (NEW, 0o640)


def test_an_unchanged_file_is_not_touched(path):
    os.utime(path, (1, 1))
    llparse.save(llparse.parse(OLD), path)
    assert path.stat().st_mtime == 1


def test_a_write_that_runs_out_of_room_leaves_the_old_file(path):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (8, 8))

    code = f"import llparse; llparse.save(llparse.parse({NEW!r}), 'a.ll')"
    command = [sys.executable, "-B", "-c", code]
    done = subprocess.run(command, cwd=path.parent, preexec_fn=limit_file_size, capture_output=True)
    assert done.stderr.endswith(b"File too large: 'a.ll'\n")
    assert (path.read_text(), os.listdir(path.parent)) == (OLD, ["a.ll"])
