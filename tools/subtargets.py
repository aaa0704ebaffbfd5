"""Asking one release's libLLVM for the CPUs, the features and the data layouts of its targets.

No stable interface lists them, so this reads the members of `MCSubtargetInfo` on a 64-bit host with
libstdc++. A new release may move them: compare the offsets with its `llvm/MC/MCSubtargetInfo.h`.
"""

from __future__ import annotations

import ctypes
from ctypes import c_void_p
from pathlib import Path
from typing import NamedTuple

from tools.libllvm import Library, String, Vector

_BACK_ENDS = (
    "AArch64 AMDGPU ARM AVR BPF Hexagon Lanai LoongArch M68k MSP430 Mips NVPTX PowerPC RISCV SPIRV"
    " Sparc SystemZ VE WebAssembly X86 XCore Xtensa"
)
_INITIALIZERS = tuple(
    f"LLVMInitialize{name}{part}"
    for name in _BACK_ENDS.split()
    for part in ("TargetInfo", "Target", "TargetMC")
)
SYMBOLS = (*_INITIALIZERS, "LLVMCreateTargetMachine", "LLVMCopyStringRepOfTargetData")

_WORD = 8
_ROOM = 1024
# `TargetMachine::getSubtargetImpl` follows the two destructors in the virtual table.
_SUBTARGET_SLOT = 2


class Subtarget(NamedTuple):
    """The features that are on, and the tables of the target. Implied features are direct ones."""

    enabled: frozenset[str]
    features: dict[str, frozenset[str]]
    cpus: dict[str, frozenset[str]]
    tunings: dict[str, frozenset[str]]


def _number(address: int, size: int = _WORD) -> int:
    return int.from_bytes(ctypes.string_at(address, size), "little")


class BackEnds(Library):
    """The targets of a library. A process can load only one."""

    def __init__(self, release: int, path: Path) -> None:
        super().__init__(release, path)
        for symbol in _INITIALIZERS:
            if hasattr(self._library, symbol):
                self._call(symbol)
        # The size of a `FeatureBitset`, which grows with the largest target.
        self._width = _WORD * (3 + sum(release >= since for since in (12, 18, 21)))

    def _machine(self, triple: str) -> int:
        target, error = c_void_p(), c_void_p()
        name = triple.encode()
        self._call("LLVMGetTargetFromTriple", name, ctypes.byref(target), ctypes.byref(error))
        if not target:
            return 0
        return self._call("LLVMCreateTargetMachine", target, name, b"", b"", 0, 0, 0)

    def layout(self, triple: str) -> str | None:
        """Return the data layout of a triple, or None if the library lacks its back end."""
        if not (machine := self._machine(triple)):
            return None
        layout = self._call("LLVMCreateTargetDataLayout", machine)
        text = ctypes.string_at(self._call("LLVMCopyStringRepOfTargetData", layout)).decode()
        self._call("LLVMDisposeTargetMachine", machine)
        return text

    def _subtarget_address(self, machine: int, cpu: str, features: str) -> int:
        void = self._call("LLVMVoidTypeInContext", self._context)
        type = self._call("LLVMFunctionType", void, None, 0, 0)
        function = self._call("LLVMAddFunction", self._module, b"f", type)
        for key, value in ((b"target-cpu", cpu), (b"target-features", features)):
            if value:
                self._call("LLVMAddTargetDependentFunctionAttr", function, key, value.encode())
        method = _number(_number(machine) + _SUBTARGET_SLOT * _WORD)
        return int(ctypes.CFUNCTYPE(c_void_p, c_void_p, c_void_p)(method)(machine, function) or 0)

    def subtarget(self, triple: str, cpu: str = "", features: str = "") -> Subtarget | None:
        """Return the subtarget of a function with these attributes, if the library has one."""
        machine = self._machine(triple)
        if not (machine and (address := self._subtarget_address(machine, cpu, features))):
            return None
        release, width = self._release, self._width
        # Before the two arrays come the triple, the CPU, the CPU to tune for and the CPUs' names.
        offset = 12 if release < 12 else 16 if release < 20 else 18
        arrays = address + offset * _WORD
        if release < 9:
            feature_size = cpu_size = 2 * _WORD + 2 * width
        elif release < 23:
            feature_size = 3 * _WORD + width
            cpu_size = 2 * _WORD + width * (1 if release < 12 else 2)
        else:
            feature_size, cpu_size = _WORD + width, _WORD + 2 * width
        feature_rows = self._entries(arrays, feature_size)
        cpu_rows = self._entries(arrays + 2 * _WORD, cpu_size)
        bits = {name: self._bit(row) for name, row in feature_rows.items()}

        def names(address: int) -> frozenset[str]:
            mask = _number(address, width)
            return frozenset(name for name, bit in bits.items() if mask & bit)

        first = _WORD * (2 if release < 9 else 1)
        return Subtarget(
            names(arrays + _WORD * (11 if 9 <= release < 23 else 12)),
            {name: names(row + feature_size - width) for name, row in feature_rows.items()},
            {name: names(row + first) for name, row in cpu_rows.items()},
            {name: names(row + first + width) for name, row in cpu_rows.items() if release >= 12},
        )

    def aarch64_aliases(self) -> dict[str, str]:
        """Return the CPU that each name stands for. From release 19, aliases have no entries."""
        if self._release < 19:
            return {}
        room = (String * _ROOM)()
        vector = Vector(ctypes.addressof(room), 0, _ROOM)
        self._call(
            "_ZN4llvm7AArch6420fillValidCPUArchListERNS_15SmallVectorImplINS_9StringRefEEE",
            ctypes.byref(vector),
        )
        resolve = self._library["_ZN4llvm7AArch6415resolveCPUAliasENS_9StringRefE"]
        resolve.restype, resolve.argtypes = String, [ctypes.c_char_p, ctypes.c_size_t]
        listed = [ctypes.string_at(name.data, name.size) for name in room[: vector.size]]
        # LLVM keeps one alias off its list.
        found = {name: resolve(name, len(name)) for name in [*listed, b"apple-latest"]}
        return {
            name.decode(): ctypes.string_at(cpu.data, cpu.size).decode()
            for name, cpu in found.items()
        }

    def _entries(self, array: int, size: int) -> dict[str, int]:
        """Return the address of each entry of an `ArrayRef`, by its key."""
        rows = [_number(array) + at * size for at in range(_number(array + _WORD))]
        # From release 23 a key is at a distance from its entry, which needs no relocation.
        keys = (row + _number(row, 2) if self._release >= 23 else _number(row) for row in rows)
        entries = {ctypes.string_at(key).decode(): row for key, row in zip(keys, rows, strict=True)}
        return {key: row for key, row in entries.items() if key}

    def _bit(self, feature: int) -> int:
        if self._release < 9:
            return _number(feature + 2 * _WORD, self._width)
        return 1 << _number(feature + (4 if self._release >= 23 else 2 * _WORD), 4)
