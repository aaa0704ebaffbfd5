"""The tools of LLVM and Graphviz that are installed."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from functools import cache
from typing import NamedTuple

from llparse.source import decode, encode
from llparse.spec.releases import RELEASES

_PLACE = re.compile(r"<stdin>:(\d+):(\d+): (?:error: )?(.*)")
_TOOL_PREFIX = re.compile(r"^\S*llvm-(?:as|dis)\S*: (?:error: )?", re.MULTILINE)
_CRASH_REPORT = re.compile(r"^(?:PLEASE submit|Stack dump).*", re.MULTILINE | re.DOTALL)


class RefusalError(Exception):
    """A tool did not accept a text. `line` is 0 if it named none, as the verifier does not."""

    def __init__(self, tool: str, output: str) -> None:
        self.tool = os.path.basename(tool)
        place = _PLACE.search(output)
        self.line, self.column = (int(place[1]), int(place[2])) if place else (0, 0)
        self.reason = place[3].strip() if place else _gist(output) or "it crashed"


class ToolError(OSError):
    """A tool could not be started."""


class Disassembly(NamedTuple):
    text: str
    warning: str


class Llvm(NamedTuple):
    release: int
    assembler: str
    disassembler: str

    @property
    def name(self) -> str:
        return os.path.basename(self.assembler)

    def read(self, text: str) -> Disassembly:
        """Return what `llvm-as | llvm-dis` prints, or raise RefusalError."""
        try:
            assembled = run_tool(self.assembler, encode(text))
            printed = run_tool(self.disassembler, assembled.output)
        except RefusalError:
            _require_working(self)
            raise
        return Disassembly(decode(printed.output), assembled.warning or printed.warning)


class ToolResult(NamedTuple):
    output: bytes
    warning: str


def run_tool(tool: str, data: bytes) -> ToolResult:
    """Pass some data through llvm-as or llvm-dis, or raise RefusalError."""
    done = _run(tool, "-o", "-", data=data)
    if done.returncode:
        raise RefusalError(tool, decode(done.stderr))
    return ToolResult(done.stdout, _gist(decode(done.stderr)))


def draw(graph: str, format: str) -> str:
    """Have Graphviz turn DOT text into a picture, such as an "svg"."""
    drawn = _run("dot", f"-T{format}", data=encode(graph))
    if drawn.returncode:
        raise ToolError(f"Graphviz failed: {decode(drawn.stderr).strip()}")
    return decode(drawn.stdout)


@cache
def _require_working(llvm: Llvm) -> None:
    """Tools that fail on an empty module are broken, and their refusals say nothing of a file."""
    data = b""
    for tool in (llvm.assembler, llvm.disassembler):
        done = _run(tool, "-o", "-", data=data)
        if done.returncode:
            reason = _gist(decode(done.stderr)) or f"exit status {done.returncode}"
            raise ToolError(f"cannot run {tool}: {reason}")
        data = done.stdout


def installed(release: int | None) -> list[Llvm]:
    """List the releases on PATH, oldest first, or only the one that is named."""
    found = _search(os.environ.get("PATH", os.defpath))
    return [llvm for llvm in found if release in (None, llvm.release)]


def disassemblers() -> dict[int, str]:
    """Return the llvm-dis of each release on PATH, even where its llvm-as is missing."""
    found = {n: tool for n in RELEASES if (tool := shutil.which(f"llvm-dis-{n}"))}
    if (plain := shutil.which("llvm-dis")) and (release := _release_of(plain)):
        found.setdefault(release, plain)
    return found


@cache
def _search(path: str) -> list[Llvm]:
    found: dict[int, Llvm] = {}
    for release in (*RELEASES, None):
        suffix = f"-{release}" if release else ""
        if not (assembler := shutil.which(f"llvm-as{suffix}", path=path)):
            continue
        # The llvm-dis that lies beside it is of the same release.
        beside = os.path.dirname(os.path.realpath(assembler))
        disassembler = shutil.which("llvm-dis", path=beside) if not release else None
        disassembler = disassembler or shutil.which(f"llvm-dis{suffix}", path=path)
        disassembler = disassembler or shutil.which("llvm-dis", path=beside)
        if disassembler and (number := release or _release_of(assembler)):
            found.setdefault(number, Llvm(number, assembler, disassembler))
    return sorted(found.values())


@cache
def _release_of(tool: str) -> int | None:
    version = re.search(rb"LLVM version (\d+)", _run(tool, "--version").stdout)
    return int(version[1]) if version else None


def _run(tool: str, *arguments: str, data: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    # Some input makes LLVM crash, and it would then spend seconds on a backtrace.
    environment = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"}
    try:
        return subprocess.run([tool, *arguments], input=data, capture_output=True, env=environment)
    except OSError as error:
        raise ToolError(f"cannot run {tool}: {error.strerror}") from None


def _gist(output: str) -> str:
    """Return the first line that says what is wrong."""
    lines = _TOOL_PREFIX.sub("", _CRASH_REPORT.sub("", output)).strip().split("\n")
    return next((line for line in lines if not line.startswith("assembly parsed")), "")[:300]
