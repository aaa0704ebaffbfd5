"""Reading sources, and writing files so that a failure loses nothing."""

from __future__ import annotations

import os
import re
import stat
from contextlib import suppress
from typing import BinaryIO

from llparse.diagnostics import Diagnostic, ParseError
from llparse.source import MAX_FILE_BYTES, Source, decode, encode

_TOO_LARGE = f"this is larger than the limit of {MAX_FILE_BYTES >> 30} GiB"
# Files that are often taken for IR. A parser's message about their first byte would not help.
_OTHER_FORMATS = (
    (r"BC\udcc0\udcde|\udcde\udcc0\x17\x0b", "this is LLVM bitcode; llvm-dis turns it into text"),
    (
        r"\udcff\udcfe|\udcfe\udcff|(?:[^\0]\0){4}|(?:\0[^\0]){4}",
        "this is UTF-16; save it as UTF-8",
    ),
    (
        r"\ufeff?(?:\s++|/\*[\s\S]*?\*/|//.*+)*+%(?:\{|%|top\s*\{|(?:option|[sx])[ \t]+\w)",
        "this is the source of a flex scanner, not LLVM IR",
    ),
)


def source_of(content: str | bytes, path: str) -> Source:
    if not isinstance(content, (str, bytes, bytearray, memoryview)):
        hint = "; load() reads a file" * isinstance(content, os.PathLike)
        raise TypeError(f"expected text or bytes, not {type(content).__name__}{hint}")
    if len(content) > MAX_FILE_BYTES:
        raise ParseError([Diagnostic("error", _TOO_LARGE, path, 1, 1)])
    text = content if isinstance(content, str) else decode(bytes(content))
    if (
        not text.startswith((";", "source_filename", "target", "define", "declare", "@"))
        or "\0" in text[:2]
    ):
        for pattern, message in _OTHER_FORMATS:
            if re.match(pattern, text):
                raise ParseError([Diagnostic("error", message, path, 1, 1)])
    return Source(text, path)


def read_source(path: str | os.PathLike[str], name: str | None = None) -> Source:
    """`name` is what messages call the file, if not its path."""
    name = name or os.fsdecode(path)
    with open(path, "rb") as file:
        if os.fstat(file.fileno()).st_size > MAX_FILE_BYTES:
            raise ParseError([Diagnostic("error", _TOO_LARGE, name, 1, 1)])
        return read_stream(file, name)


def read_stream(stream: BinaryIO, name: str) -> Source:
    """Stop at the limit, since a stream may have no end."""
    data = bytearray()
    while len(data) <= MAX_FILE_BYTES and (chunk := stream.read(1 << 24)):
        data += chunk
    return source_of(data, name)


def write_text(path: str | os.PathLike[str], text: str) -> bool:
    """Replace a file, or the one that a symbolic link names. Return False if it had that text."""
    data = encode(text)
    try:
        status = os.stat(path)
    except FileNotFoundError:
        status = None
    if status and not stat.S_ISREG(status.st_mode):  # a pipe or a device cannot be replaced
        with open(path, "wb") as file:
            file.write(data)
        return True
    if status:
        with open(path, "rb") as file:
            if status.st_size == len(data) and file.read() == data:
                return False
        os.close(os.open(path, os.O_WRONLY))  # a rename would not respect a read-only file
    target = os.path.realpath(path)
    temporary = os.path.join(os.path.dirname(target), f".llparse-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if status:
                os.chmod(temporary, stat.S_IMODE(status.st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        with suppress(OSError):
            os.unlink(temporary)
    return True
