"""Asking one release's libLLVM for the signature and the attributes of every intrinsic.

LLVM has no stable interface for signatures, so this decodes its `IITDescriptor`s. A new release may
number them differently: compare `KINDS` with its `llvm/IR/Intrinsics.h`.
"""

from __future__ import annotations

import atexit
import ctypes
import ctypes.util
import re
import shutil
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from ctypes import c_size_t, c_uint, c_void_p
from functools import cache
from pathlib import Path

from llparse.spec.intrinsics.table import Definition

_FIXED = "void ... mmx token metadata f16 bf16 f32 f64 f128 integer vector address struct"
_OLDEST = _FIXED.replace(" bf16", "") + " argument extend truncate half like to to_element pointers"
_TYPED = f"{_FIXED} argument extend truncate half like to to_element pointers"
_DERIVED = "element subdivide2 subdivide4 integers"
# The members of `IITDescriptorKind` in order, from each release that changed them.
KINDS = {
    7: f"{_OLDEST} element",
    10: f"{_OLDEST} element scalable subdivide2 subdivide4 integers",
    11: f"{_TYPED} {_DERIVED} amx ppcf128 any_to_element",
    17: f"{_FIXED} argument extend truncate half like pointers {_DERIVED} amx ppcf128 svcount",
    21: f"{_FIXED} argument extend truncate part like pointers {_DERIVED} amx ppcf128 svcount",
    23: f"{_FIXED} amx ppcf128 svcount externref funcref overload same extend truncate part like"
    f" {_DERIVED} pointers",
}
_REFERENCES = {
    "same": "T{}",
    "half": "part(T{},2)",
    "subdivide2": "subdivide(T{},2)",
    "subdivide4": "subdivide(T{},4)",
    "to": "pointer(T{})",
    "to_element": "pointer(element(T{}))",
    **{kind: kind + "(T{})" for kind in ("extend", "truncate", "element", "integers")},
}
_ARGUMENT_KINDS = ("any", "anyint", "anyfloat", "anyvector", "anyptr")
# From release 23 a constraint has two parts: vector or scalar, and the kind of element.
_CONSTRAINTS = {
    0x00: "any",
    0x01: "anyint",
    0x02: "anyfloat",
    0x10: "anyvector",
    0x23: "anyptr",
    0x11: "anyintvector",
    0x12: "anyfloatvector",
    0x13: "anyptrvector",
    0x21: "anyscalarint",
    0x22: "anyscalarfloat",
}
_LAST_INTRINSIC = "llvm.xcore.zext"
_ROOM = 512
# Divisible by every number that `part` divides by.
_LANES = 840
_TYPE_WORDS = re.compile(
    r"target\([^)]*\)|addrspace\(\d+\)|(?<!range\()\bi\d+\b|<[^>]*>|\{.*\}|\*|\.\.\."
    r"|\b(?:void|ptr|half|bfloat|float|double|(?:ppc_)?fp128|x86_\w+|token|metadata)\b"
)


def library_path(release: int, symbols: tuple[str, ...] = ()) -> Path | None:
    """Return a release's shared library: the one beside its llvm-as, or else the system's.

    `symbols` are the functions outside LLVM's core that a library made from static ones must have.
    """
    if tool := shutil.which(f"llvm-as-{release}"):
        folder = Path(tool).resolve().parent.parent / "lib"
        for pattern in (f"libLLVM-{release}.so*", f"libLLVM.so.{release}*"):
            for path in sorted(folder.glob(pattern)):
                if path.exists():
                    return path
        if (folder / "libLLVMCore.a").exists():
            return _linked(release, folder, symbols)
    name = ctypes.util.find_library(f"LLVM-{release}")
    return Path(name) if name else None


@cache
def _linked(release: int, folder: Path, symbols: tuple[str, ...]) -> Path | None:
    """Make a shared library for a release that comes with static ones only, as 7 does."""
    if not (compiler := shutil.which("c++")):
        return None
    scratch = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, scratch)
    path = Path(scratch, f"libLLVM-{release}.so")
    whole = ["-Wl,--whole-archive", str(folder / "libLLVMCore.a"), "-Wl,--no-whole-archive"]
    archives = map(str, sorted(folder.glob("libLLVM*.a")))
    needed = [*(f"-Wl,-u,{name}" for name in symbols), "-Wl,-(", *archives, "-Wl,-)"]
    # Functions that are never called here, such as those of zlib, stay undefined.
    subprocess.run([compiler, "-shared", "-Wl,-z,lazy", "-o", path, *whole, *needed], check=True)
    return path


class Vector(ctypes.Structure):
    """`llvm::SmallVectorImpl`"""

    _fields_ = (("data", c_void_p), ("size", c_uint), ("capacity", c_uint))


class String(ctypes.Structure):
    """`llvm::StringRef`"""

    _fields_ = (("data", c_void_p), ("size", c_size_t))


class Library:
    """A process can load only one."""

    def __init__(self, release: int, path: Path) -> None:
        self._release, self._library = release, ctypes.CDLL(str(path))
        self._kinds = KINDS[max(since for since in KINDS if since <= release)].split()
        # Until release 10 the number of an intrinsic was an enum, which shows in C++ symbols.
        self._id = "NS0_2IDE" if release < 10 else "j"
        self._context = self._call("LLVMContextCreate")
        self._module = self._call("LLVMModuleCreateWithNameInContext", b"", self._context)

    def definitions(self) -> dict[str, Definition]:
        signatures: dict[str, str] = {}
        unreachable = set()
        while _LAST_INTRINSIC not in signatures:
            number = len(signatures) + 1
            signatures[self._name(number)] = signature = self._signature(number)
            # A few names are filed under the wrong target, so LLVM never recognises them.
            if not self._call("LLVMGetIntrinsicID", self._declare(number, signature)) & 0xFFFFFFFF:
                unreachable.add(self._name(number))
        text = ctypes.string_at(self._call("LLVMPrintModuleToString", self._module)).decode()
        return {
            name: Definition(signature, attributes)
            for (name, signature), attributes in zip(
                signatures.items(), _declared_attributes(text), strict=True
            )
            if name not in unreachable
        }

    def _call(self, symbol: str, *arguments: object) -> int:
        """Every argument that is used here, and every result, travels as a pointer would."""
        function = getattr(self._library, symbol)
        if function.argtypes is None:
            function.restype, function.argtypes = c_void_p, [c_void_p] * len(arguments)
        return int(function(*arguments) or 0)

    def _name(self, number: int) -> str:
        method = "11getBaseName" if self._release >= 13 else "7getName"
        function = getattr(self._library, f"_ZN4llvm9Intrinsic{method}E{self._id}")
        function.restype = String
        name = function(number)
        return ctypes.string_at(name.data, name.size).decode()

    def _signature(self, number: int) -> str:
        layout = "IIB3x" if self._release >= 11 else "II"
        width = struct.calcsize(layout)
        room = ctypes.create_string_buffer(width * _ROOM)
        vector = Vector(ctypes.addressof(room), 0, _ROOM)
        hidden_result = [ctypes.byref(ctypes.create_string_buffer(64))] * (self._release >= 23)
        self._call(
            f"_ZN4llvm9Intrinsic28getIntrinsicInfoTableEntriesE{self._id}"
            "RNS_15SmallVectorImplINS0_13IITDescriptorEEE",
            *hidden_result,
            number,
            ctypes.byref(vector),
        )
        data = ctypes.string_at(vector.data, width * vector.size)
        descriptors = list(struct.iter_unpack(layout, data))[::-1]
        types = []
        while descriptors:
            types.append(self._type(descriptors))
        signature = f"{types[0]} ({', '.join(types[1:])})"
        # Until release 9, a second mention of an overloaded type looked like the first.
        return re.sub(
            r"(T\d+)=any\w*",
            lambda found: found[1 if f"{found[1]}=" in signature[: found.start()] else 0],
            signature,
        )

    def _type(self, descriptors: list[tuple[int, ...]]) -> str:
        """Take one type's descriptors off the end of the list."""
        code, field, *is_scalable = descriptors.pop()
        kind, high, low = self._kinds[code], field >> 16, field & 0xFFFF
        index = field & 0xFF if self._release >= 23 else field >> 3
        match kind:
            case "integer":
                return f"i{field}"
            case "mmx" if self._release >= 20:
                return "v1i64"
            case "vector":
                return f"{'nx' * any(each & 1 for each in is_scalable)}v{field}" + self._type(
                    descriptors
                )
            case "scalable":
                return f"nx{self._type(descriptors)}"
            case "address":
                return f"p{field}{self._type(descriptors) if self._release <= 16 else ''}"
            case "struct":
                return f"{{{','.join([self._type(descriptors) for _ in range(field)])}}}"
            case "argument":
                return f"T{index}" + ("" if field & 7 == 7 else f"={_ARGUMENT_KINDS[field & 7]}")
            case "overload":
                return f"T{index}={_CONSTRAINTS[field >> 8]}"
            case "like":
                return f"like(T{index},{self._type(descriptors)})"
            case "part":
                return f"part(T{low},{high})"
            case "pointers":
                own, other = (low, high) if self._release >= 23 else (high, low)
                return f"T{own}=pointers(T{other})"
            case "any_to_element":
                return f"T{high}=pointer(element(T{low}))"
        return _REFERENCES.get(kind, kind).format(index)

    def _declare(self, number: int, signature: str) -> int:
        """LLVM tells the attributes of a declaration, so make one with any types that suit."""
        constraints = {int(at): kind for at, kind in re.findall(r"T(\d+)=(\w+)", signature)}
        types = [self._example(constraints[at]) for at in sorted(constraints)]
        method = "22getOrInsertDeclaration" if self._release >= 20 else "14getDeclaration"
        return self._call(
            f"_ZN4llvm9Intrinsic{method}EPNS_6ModuleE{self._id}NS_8ArrayRefIPNS_4TypeEEE",
            self._module,
            number,
            (c_void_p * len(types))(*types),
            len(types),
        )

    def _example(self, constraint: str) -> int:
        scalar = "Float" if "float" in constraint else "Int32"
        type = self._call(f"LLVM{scalar}TypeInContext", self._context)
        if "ptr" in constraint or "pointer" in constraint:
            type = self._call("LLVMPointerType", type, 0)
        is_scalar = constraint in ("anyptr", "pointer") or "scalar" in constraint
        return type if is_scalar else self._call("LLVMVectorType", type, _LANES)


def _declared_attributes(module: str) -> Iterator[str]:
    groups = dict(re.findall(r"^attributes (#\d+) = \{ (.*) \}$", module, re.MULTILINE))
    pattern = r"^declare (.*?) @[^(]*\((.*)\) ?(#\d+)?$"
    for result, params, group in re.findall(pattern, module, re.MULTILINE):
        yield _attributes_text(groups.get(group, ""), result, params)


@cache
def _attributes_text(function: str, result: str, params: str) -> str:
    places = {"result": _TYPE_WORDS.sub("", result)}
    # No type is left that holds a comma, but the argument of an attribute may.
    bare = re.split(r",(?![^(]*\))", _TYPE_WORDS.sub("", params))
    places |= {str(at): words for at, words in enumerate(bare)}
    parts = [f"{place}: {words.strip()}" for place, words in places.items() if words.strip()]
    # The type of a range is that of its place, which may be overloaded.
    return re.sub(r"range\(i\d+ ", "range(", " | ".join([function, *parts])).strip()
