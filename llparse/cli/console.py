"""Standard output and standard error, whatever they are connected to."""

from __future__ import annotations

import errno
import os
import sys
from typing import Any, Literal, TextIO

import click

from llparse.source import encode


class OutputError(Exception):
    """A stream takes no more. The message is empty if its reader has merely left."""


class Stream:
    def __init__(self, name: Literal["stdout", "stderr"]) -> None:
        self._file: TextIO | None = getattr(sys, name)
        self._name = "standard output" if name == "stdout" else "standard error"
        self.is_terminal = self._file is not None and self._file.isatty()
        self.has_colour = (
            self.is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        )

    def styled(self, text: str, **style: Any) -> str:
        return click.style(text, **style) if self.has_colour else text

    def say(self, line: str) -> None:
        """Write a line for people, in their encoding."""
        encoding = self._file.encoding if self._file else "utf-8"
        self._write(f"{line}\n".encode(encoding, "backslashreplace"))

    def write(self, text: str) -> None:
        """Write text for programs: the bytes that a file would get."""
        self._write(encode(text))

    def _write(self, data: bytes) -> None:
        if self._file is None:
            raise OutputError(f"{self._name} is closed")
        try:
            rest = memoryview(data)
            while rest:  # an unbuffered stream may take only a part
                rest = rest[self._file.buffer.write(rest) :]
            self._file.flush()
        except OSError as error:
            # Python flushes once more as it exits, and would complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._file.fileno())
            reason = f"cannot write to {self._name}: {error.strerror}"
            raise OutputError("" if error.errno == errno.EPIPE else reason) from None


def printable(text: str) -> str:
    """Escape what would steer a terminal, start a new line, or is no character at all."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() or each == "\t" else _escaped(each) for each in text)


def _escaped(character: str) -> str:
    if "\udc80" <= character <= "\udcff":  # a byte that is not UTF-8
        return f"\\x{ord(character) - 0xDC00:02x}"
    return ascii(character)[1:-1]
