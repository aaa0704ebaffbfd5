"""Turning bitcode into text, with an installed llvm-dis."""

from __future__ import annotations

import re
from contextlib import suppress

from llparse.messages import ParseError, diagnose_file
from llparse.toolchain import RefusalError, disassemblers, run_tool

_WRAPPER = b"\xde\xc0\x17\x0b"
_IDENTIFICATION_BLOCK, _DEFINITION, _PLAIN_RECORD = 13, 2, 3
_CHAR6 = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"


def disassembled(data: bytes, name: str, release: int | None) -> bytes:
    """Return the text of some bitcode, by the llvm-dis of `release` or of the one that wrote it.

    Failing that, the next newer one serves. An older one might skip what it does not know.
    """
    producer, tools = _producer(data), disassemblers()
    if release is not None and producer is not None and release < producer:
        raise _failure(name, f"it is from LLVM {producer}, for which llvm-dis-{release} is too old")
    fitting = [n for n in tools if n == release or (release is None and n >= (producer or 0))]
    if not fitting:
        wanted = f"llvm-dis-{release}" if release else "llvm-dis"
        reason = f"that needs {wanted}, which is not on PATH"
        if release is None and tools:
            reason = f"it is from LLVM {producer}, for which llvm-dis {max(tools)} is too old"
        raise _failure(name, reason)
    try:
        return run_tool(tools[min(fitting) if producer else max(fitting)], data).output
    except RefusalError as refusal:
        raise _failure(name, f"{refusal.tool} says: {refusal.reason}") from None


def _failure(name: str, reason: str) -> ParseError:
    return ParseError([diagnose_file(name, f"cannot read this LLVM bitcode: {reason}", "not-ir")])


def _producer(data: bytes) -> int | None:
    """Return the release that the first record names, as in "LLVM19.1.7", if it names one."""
    start = int.from_bytes(data[8:12], "little") if data.startswith(_WRAPPER) else 0
    with suppress(IndexError):
        if data[start + 4] >> 2 == _IDENTIFICATION_BLOCK:
            bits = _Bits(data[start + 12 : start + 200])
            if bits.fixed(5) == _DEFINITION:
                bits.fixed(5 + 9 + 4 + 4)  # The abbreviation is always an array of 6-bit letters.
            if bits.fixed(5) == _PLAIN_RECORD:
                bits.variable()
                text = "".join(chr(bits.variable() % 128) for _ in range(min(bits.variable(), 8)))
            else:
                text = "".join(_CHAR6[bits.fixed(6)] for _ in range(min(bits.variable(), 8)))
            if found := re.match(r"LLVM(\d+)", text):
                return int(found[1])
    return None


class _Bits:
    def __init__(self, data: bytes) -> None:
        self._rest = int.from_bytes(data, "little")

    def fixed(self, width: int) -> int:
        self._rest, value = divmod(self._rest, 1 << width)
        return value

    def variable(self) -> int:
        """Read a number in chunks of six bits, whose top bit says that another follows."""
        goes_on, low = divmod(self.fixed(6), 32)
        return low + 32 * self.variable() if goes_on else low
