"""Reading sources, and writing files so that a failure loses nothing."""

from __future__ import annotations

import errno
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import BinaryIO

from llparse.messages import Code, Diagnostic, Error, ParseError
from llparse.source import MAX_FILE_BYTES, Source, decode, encode

_TOO_LARGE = f"this is larger than the limit of {MAX_FILE_BYTES >> 30} GiB"
_CHUNK_BYTES = 1 << 20
_DESCRIPTORS = ("/dev/stdout", "/dev/stderr", "/dev/fd/")
# Extended attributes that vouch for the old content, and which the kernel renews or drops.
_CONTENT_SEALS = ("security.ima", "security.evm", "security.capability")
BITCODE_MARKS = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_USUAL_STARTS = (";", "source_filename", "target", "define", "declare", "@")
# Files that are often taken for IR. A parser's message about their first byte would not help.
_OTHER_FORMATS = (
    (r"BC\udcc0\udcde|\udcde\udcc0\x17\x0b", "this is LLVM bitcode; load() reads a file of it"),
    (
        r"\udcff\udcfe|\udcfe\udcff|(?:[^\0]\0){4}|(?:\0[^\0]){4}",
        "this is UTF-16; save it as UTF-8",
    ),
    (
        # After any comments: a directive, or else a definition, with a line of `%%` further on.
        r"\ufeff?(?>(?:\s++|/\*[\s\S]*?\*/|//.*+)*)(?:%(?:\{|%|top\s*\{|(?:option|[sx])[ \t]+\w)"
        r"|(?!source_filename|target|define|declare|module|attributes)"
        r"%?\w++(?!\s*+[-=$.;/])[\s\S]*?\n%%)",
        "this is the source of a flex scanner, not LLVM IR",
    ),
)


class BitcodeError(Error, OSError):
    """Text was about to be written where bitcode is expected."""


def source_of(content: str | bytes, path: str) -> Source:
    if not isinstance(content, (str, bytes, bytearray, memoryview)):
        hint = "; load() reads a file" * isinstance(content, os.PathLike)
        raise TypeError(f"expected text or bytes, not {type(content).__name__}{hint}")
    if len(content) > MAX_FILE_BYTES:
        raise _refusal(path, _TOO_LARGE, "too-large")
    text = content if isinstance(content, str) else decode(bytes(content))
    if not text.startswith(_USUAL_STARTS) or "\0" in text[:2]:
        for pattern, message in _OTHER_FORMATS:
            if re.match(pattern, text):
                raise _refusal(path, message, "not-ir")
    return Source(text, path)


def read_source(
    path: str | os.PathLike[str], name: str | None = None, llvm: int | None = None
) -> Source:
    """Read text, or bitcode through the llvm-dis of `llvm`. Messages call the file `name`."""
    name = name or os.fsdecode(path)
    with open(path, "rb") as file:
        size = os.fstat(file.fileno()).st_size
        if size > MAX_FILE_BYTES:
            raise _refusal(name, _TOO_LARGE, "too-large")
        # A pipe has no size.
        return _text_of(file.read(), name, llvm) if size else read_stream(file, name, llvm)


def read_stream(stream: BinaryIO, name: str, llvm: int | None = None) -> Source:
    """Stop at the limit, since a stream may have no end."""
    chunks = [stream.read(_CHUNK_BYTES)]
    while len(chunks[-1]) == _CHUNK_BYTES and len(chunks) * _CHUNK_BYTES <= MAX_FILE_BYTES:
        chunks.append(stream.read(_CHUNK_BYTES))
    if sum(map(len, chunks)) > MAX_FILE_BYTES:
        raise _refusal(name, _TOO_LARGE, "too-large")
    return _text_of(b"".join(chunks), name, llvm)


def _text_of(data: bytes, name: str, llvm: int | None) -> Source:
    if not data.startswith(BITCODE_MARKS):
        return source_of(data, name)
    from llparse.bitcode import disassembled

    source = source_of(disassembled(data, name, llvm), name)
    source.is_from_bitcode = True
    return source


def _refusal(name: str, message: str, code: Code) -> ParseError:
    return ParseError(
        [Diagnostic("error", message, name, 1, 1, code=code, end_line=1, end_column=1)]
    )


def write_text(path: str | os.PathLike[str], text: str, new_mode: int = 0o666) -> None:
    """Replace a file, or the one that a symbolic link names, unless it already has that text.

    A file that does not exist yet gets `new_mode`, less the umask.
    """
    path = os.fspath(path)
    if any(each.lower().endswith(".bc") for each in (path, os.path.realpath(path))):
        raise BitcodeError(f"{path} is a name for bitcode, and llparse writes only text")
    try:
        old = os.stat(path)
    except FileNotFoundError:
        if not os.path.basename(path):
            raise
        old = None
    if old and (not stat.S_ISREG(old.st_mode) or path.startswith(_DESCRIPTORS)):
        with open(path, "ab") as stream:  # a pipe or a device cannot be replaced
            stream.write(encode(text))
        return
    if old:
        with open(path, "rb") as file:
            if file.peek(4).startswith(BITCODE_MARKS):
                raise BitcodeError(f"{path} holds bitcode, and llparse writes only text")
            if all(file.read(len(each)) == each for each in _encoded(text)) and not file.read(1):
                return
        os.close(os.open(path, os.O_WRONLY))  # a rename would not respect a read-only file
    try:
        target = os.path.realpath(path)
        if (old and old.st_nlink > 1) or not _replace(target, text, old, new_mode):
            _overwrite(target, encode(text))
    except OSError as error:  # name the user's file, not the temporary one
        raise OSError(error.errno, error.strerror, path) from None


def _encoded(text: str) -> Iterator[bytes]:
    """Yield the bytes of a text in pieces, so that a large one is not in memory twice."""
    for start in range(0, len(text), _CHUNK_BYTES):
        yield encode(text[start : start + _CHUNK_BYTES])


def _replace(target: str, text: str, old: os.stat_result | None, new_mode: int) -> bool:
    """Rename a new file over the old one. Return False if it cannot have the same permissions."""
    with _temporary(
        os.path.dirname(target), _encoded(text), 0o600 if old else new_mode
    ) as temporary:
        if old and not _copy_permissions(target, old, temporary):
            return False
        os.replace(temporary, target)
    return True


@contextmanager
def _temporary(folder: str, data: Iterable[bytes], mode: int) -> Iterator[str]:
    """Yield a file that holds the data, and then remove it unless it was renamed."""
    path = os.path.join(folder, f".llparse-{os.urandom(6).hex()}.tmp")
    try:
        with open(path, "xb", opener=partial(os.open, mode=mode)) as file:
            file.writelines(data)
            file.flush()
            os.fsync(file.fileno())
        yield path
    finally:
        with suppress(OSError):
            os.unlink(path)


def _copy_permissions(source: str, old: os.stat_result, path: str) -> bool:
    """Give a private file the owner, ACL and mode of another, and return whether that worked.

    The mode comes last: before that, its group bits would open the file to the wrong users.
    """
    if not hasattr(os, "listxattr"):  # Python can only see the ACLs of Linux
        return False
    try:
        new = os.stat(path)
        if (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
            os.chown(path, old.st_uid, old.st_gid)
        wanted, inherited = _extended_attributes(source), _extended_attributes(path)
        for name in inherited.keys() - wanted.keys():
            os.removexattr(path, name)
        for name, value in wanted.items() - inherited.items():
            os.setxattr(path, name, value)
        os.chmod(path, stat.S_IMODE(old.st_mode))
    except OSError:
        return False
    return True


def _extended_attributes(path: str) -> dict[str, bytes]:
    try:
        names = os.listxattr(path)
    except OSError as error:
        if error.errno != errno.ENOTSUP:
            raise
        return {}
    return {name: os.getxattr(path, name) for name in names if name not in _CONTENT_SEALS}


def _overwrite(path: str, data: bytes) -> None:
    """Write in place, which keeps hard links and permissions. A backup outlives a kill."""
    with open(path, "rb") as file:
        old_data = file.read()
    backup = _back_up(path, old_data)
    try:
        _write_over(path, data)
    except BaseException:
        _write_over(path, old_data)  # if this fails too, the backup stays
        os.unlink(backup)
        raise
    os.unlink(backup)


def _back_up(path: str, data: bytes) -> str:
    """Return a copy that only this user can read. It gets its name once it is whole."""
    folder, name = os.path.split(path)
    if not os.access(folder, os.W_OK):
        from tempfile import gettempdir

        folder = gettempdir()
    backup = os.path.join(folder, f"{name[:50]}.{os.urandom(4).hex()}.bak")
    with _temporary(folder, [data], 0o600) as temporary:
        os.replace(temporary, backup)
    return backup


def _write_over(path: str, data: bytes) -> None:
    with open(path, "r+b") as file:  # truncating first would give up the room for the old text
        file.write(data)
        file.truncate()
        os.fsync(file.fileno())
