"""`save` replaces a file all at once, or not at all."""

import errno
import os
import resource
import signal
import stat
import struct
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


def attributes(path):
    return path.stat().st_mode, {name: os.getxattr(path, name) for name in os.listxattr(path)}


def let_one_user_read(path, kind):
    """Do what `setfacl -m u:1234:r,g::-,o::-` does."""
    rights = {0x01: 7, 0x02: 4, 0x04: 0, 0x10: 4, 0x20: 0}  # owner, user, group, mask, others
    entries = b"".join(struct.pack("<HHI", tag, bits, 1234) for tag, bits in rights.items())
    try:
        os.setxattr(path, f"system.posix_acl_{kind}", struct.pack("<I", 2) + entries)
        os.setxattr(path, "user.origin", b"clang")
    except OSError:
        pytest.skip("this file system has no ACLs")


@pytest.mark.parametrize("kind", ["access", "default"])
def test_an_acl_is_neither_lost_nor_gained(path, kind):
    let_one_user_read(path if kind == "access" else path.parent, kind)
    before, inode = attributes(path), path.stat().st_ino
    llparse.save(llparse.parse(NEW), path)
    assert (path.read_text(), attributes(path)) == (NEW, before)
    assert path.stat().st_ino != inode


def test_permissions_that_cannot_be_copied_stay_all_the_same(path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    let_one_user_read(path, "access")
    before = attributes(path)
    monkeypatch.setattr(os, "setxattr", refuse)
    llparse.save(llparse.parse(NEW), path)
    assert (path.read_text(), attributes(path), os.listdir(path.parent)) == (NEW, before, ["a.ll"])


def test_a_kill_while_writing_through_a_hard_link_leaves_a_private_backup(path):
    os.link(path, path.with_name("b.ll"))
    code = f"""import llparse, resource, signal
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))
llparse.save(llparse.parse({NEW + ";" * 99!r}), "a.ll")"""
    done = subprocess.run([sys.executable, "-B", "-c", code], cwd=path.parent, check=False)
    (backup,) = path.parent.glob("a.ll.*.bak")
    assert done.returncode == -signal.SIGXFSZ
    assert (backup.read_text(), stat.S_IMODE(backup.stat().st_mode)) == (OLD, 0o600)
    backup.unlink()
    llparse.save(llparse.parse(NEW), path)
    assert [each.read_text() for each in path.parent.iterdir()] == [NEW, NEW]
