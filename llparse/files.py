"""Reading sources, and writing files so that a failure loses nothing."""

from __future__ import annotations

import os
import re
import stat
from contextlib import suppress
from functools import partial
from typing import BinaryIO

from llparse.diagnostics import Code, Diagnostic, ParseError
from llparse.source import MAX_FILE_BYTES, Source, decode, encode

_TOO_LARGE = f"this is larger than the limit of {MAX_FILE_BYTES >> 30} GiB"
_CHUNK_BYTES = 1 << 20
_DESCRIPTORS = ("/dev/stdout", "/dev/stderr", "/dev/fd/")
_USUAL_STARTS = (";", "source_filename", "target", "define", "declare", "@")
# Files that are often taken for IR. A parser's message about their first byte would not help.
_OTHER_FORMATS = (
    (r"BC\udcc0\udcde|\udcde\udcc0\x17\x0b", "this is LLVM bitcode; llvm-dis turns it into text"),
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


def read_source(path: str | os.PathLike[str], name: str | None = None) -> Source:
    """`name` is what messages call the file, if not its path."""
    name = name or os.fsdecode(path)
    with open(path, "rb") as file:
        size = os.fstat(file.fileno()).st_size
        if size > MAX_FILE_BYTES:
            raise _refusal(name, _TOO_LARGE, "too-large")
        return source_of(file.read(), name) if size else read_stream(file, name)  # a pipe has none


def read_stream(stream: BinaryIO, name: str) -> Source:
    """Stop at the limit, since a stream may have no end."""
    chunks = [stream.read(_CHUNK_BYTES)]
    while len(chunks[-1]) == _CHUNK_BYTES and len(chunks) * _CHUNK_BYTES <= MAX_FILE_BYTES:
        chunks.append(stream.read(_CHUNK_BYTES))
    if sum(map(len, chunks)) > MAX_FILE_BYTES:
        raise _refusal(name, _TOO_LARGE, "too-large")
    return source_of(b"".join(chunks), name)


def _refusal(name: str, message: str, code: Code) -> ParseError:
    return ParseError(
        [Diagnostic("error", message, name, 1, 1, code=code, end_line=1, end_column=1)]
    )


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Replace a file, or the one that a symbolic link names, unless it already has that text."""
    path, data = os.fspath(path), encode(text)
    try:
        old = os.stat(path)
    except FileNotFoundError:
        if not os.path.basename(path):
            raise
        old = None
    if old and (not stat.S_ISREG(old.st_mode) or path.startswith(_DESCRIPTORS)):
        with open(path, "ab") as stream:  # a pipe or a device cannot be replaced
            stream.write(data)
        return
    if old:
        with open(path, "rb") as file:
            if old.st_size == len(data) and file.read() == data:
                return
        os.close(os.open(path, os.O_WRONLY))  # a rename would not respect a read-only file
    try:
        if old and old.st_nlink > 1:
            _overwrite(path, data)
        else:
            _replace(os.path.realpath(path), data, old)
    except OSError as error:  # name the user's file, not the temporary one
        raise OSError(error.errno, error.strerror, path) from None


def _overwrite(path: str, data: bytes) -> None:
    """Write in place, as a rename would leave the other hard links with the old text."""
    with open(path, "rb") as file:
        old_data = file.read()
    try:
        _write_over(path, data)
    except BaseException:
        _write_over(path, old_data)
        raise


def _write_over(path: str, data: bytes) -> None:
    with open(path, "r+b") as file:  # truncating first would give up the room for the old text
        file.write(data)
        file.truncate()
        os.fsync(file.fileno())


def _replace(target: str, data: bytes, old: os.stat_result | None) -> None:
    temporary = os.path.join(os.path.dirname(target), f".llparse-{os.urandom(6).hex()}.tmp")
    mode = 0o600 if old else 0o666
    try:
        with open(temporary, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if old:
            _copy_permissions(old, temporary)
        os.replace(temporary, target)
    finally:
        with suppress(OSError):
            os.unlink(temporary)


def _copy_permissions(old: os.stat_result, path: str) -> None:
    if hasattr(os, "chown"):
        with suppress(OSError):  # a member may set the group, and only root the owner
            os.chown(path, -1, old.st_gid)
            os.chown(path, old.st_uid, -1)
    os.chmod(path, stat.S_IMODE(old.st_mode))
