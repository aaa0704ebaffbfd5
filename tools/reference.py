"""Write docs/reference.md from the docstrings. Run it as `python -m tools.reference`."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Literal, get_args, get_origin

import llparse
from llparse import api, ir, messages, testing
from llparse.comparing import digests
from llparse.docstrings import field_docstrings
from llparse.ir.code.instruction import Operand
from llparse.ir.contents import arrays, flags, tables
from llparse.ir.core.sequences import list_property
from llparse.source import Location
from llparse.spec import globals as spec
from llparse.syntax.spans import Span

PAGE = Path(__file__).parent.parent / "docs/reference.md"
_HEAD = """\
# Reference

Every public name and member, as `help()` describes it. A class also has the members of its bases.
[The model](model.md) explains how they fit together. `python -m tools.reference` writes this page.
`llparse.__version__` is the version of the package.

In signatures, `Metadata` is a node, a string, a value or None. `MetadataLike` may also be a tuple,
which stands for a new `MDTuple`. A `Binding` is the value of [a snippet's name](code.md#snippets).
`Editable` is any object with an identity. A `User` is whatever can refer to a value.
"""
_RETURNED: list[type] = [Location, Span]
"""Classes that programs get from a call or a field, and never name."""
_RETURNED += [arrays.UsedGlobals, arrays.Structors, flags.ModuleFlags]
_RETURNED += [tables.StructTable, tables.ComdatTable, tables.NamedMetadataTable]
_GROUPS: dict[str, tuple[type, ...]] = {
    "Instructions": (ir.Instruction, ir.Bundle),
    "Globals and functions": (ir.GlobalValue, ir.Argument, ir.Block, ir.Comdat, ir.AttributeSet),
    "Values and constants": (ir.Value,),
    "Types": (ir.Type, ir.DataLayout),
    "Debug info": (ir.DINode, ir.DIExpression, ir.DIArgList, ir.DebugRecord),
    "Metadata and the rest": (object,),
}
_ALIASES = {
    "ListField": "MDTuple | None",
    "FlagsField": "frozenset[str | int]",
    "Fill": "Callable[[CallSite], Iterable[Value | float]]",
    "Attachments": "MutableMapping[str, Node]",
    "Holder": "Editable",
    **dict.fromkeys(("NamedChain", "SymbolTable"), "Sequence"),
    "_NamedOperand": "Constant",
    "_Compared": "Module | Function",
    "_LocalsByName": "Mapping[str | int, Argument | Block | Instruction]",
    **{
        name: " | ".join(map(repr, get_args(words)))
        for package in (spec, digests, api, messages)
        for name, words in vars(package).items()
        if get_origin(words) is Literal
    },
}
"""What the private names in annotations stand for."""
_PRIVATE_PATH = re.compile(r"\b(?:llparse|collections|typing|ir|spec|builtins)(?:\.[a-z_]+)*\.")


def public_objects(package: ModuleType) -> dict[str, object]:
    named = {name: getattr(package, name) for name in package.__all__}
    return {name: each for name, each in named.items() if callable(each)}


@cache
def public_classes() -> list[type]:
    found = (
        each for package in (llparse, ir, testing) for each in public_objects(package).values()
    )
    return list(dict.fromkeys([*(each for each in found if isinstance(each, type)), *_RETURNED]))


def members(cls: type) -> dict[str, type]:
    """Return the public members that no public base lists, each with the class that defines it."""
    inherited = {each for base in _public_bases(cls) for each in base.__mro__}
    ours = [e for e in cls.__mro__ if e not in inherited and e.__module__.startswith("llparse")]
    found: dict[str, type] = {}
    for owner in ours:
        for name in (*inspect.get_annotations(owner), *vars(owner)):
            if not name.startswith("_"):
                found.setdefault(name, owner)
    return found


def docstring(owner: type, name: str) -> str:
    if name not in vars(owner):
        return field_docstrings(owner.__name__).get(name, "")
    member = getattr(owner, name)
    return inspect.getdoc(member) or ""


def page() -> str:
    sections = {"Functions": list(_functions(llparse, "llparse"))}
    classes = sorted(public_classes(), key=lambda cls: cls.__name__)
    model = [cls for cls in classes if getattr(ir, cls.__name__, None) is cls]
    model.remove(ir.Module)
    outer = [cls for cls in classes if cls not in model and cls not in _RETURNED]
    sections["Modules, builders and results"] = _classes(outer)
    sections["Tables and places"] = _classes(_RETURNED)
    for title, bases in _GROUPS.items():
        chosen = [cls for cls in model if issubclass(cls, bases)]
        model = [cls for cls in model if cls not in chosen]
        sections[title] = _classes(sorted(chosen, key=lambda cls: cls not in bases))
    sections["Instructions"][:0] = _instruction_table(classes)
    sections["Testing"] = list(_functions(testing, "llparse.testing"))
    contents = "\n".join(f"- [{title}](#{_anchor(title)})" for title in sections)
    parts = (part for title, body in sections.items() for part in (f"## {title}", *body))
    return "\n\n".join([_HEAD.strip(), contents, *parts]) + "\n"


def _functions(package: ModuleType, prefix: str) -> Iterator[str]:
    functions = public_objects(package) | (public_objects(ir) if package is llparse else {})
    for name, function in sorted(functions.items()):
        if not isinstance(function, type):
            full = f"{prefix if hasattr(package, name) else 'ir'}.{name}"
            yield f"### {full}"
            yield f"```py\n{name}{_signature(function)}\n```"
            yield inspect.getdoc(function) or ""


def _classes(classes: Sequence[type]) -> list[str]:
    parts = []
    for cls in classes:
        prefix = "" if cls in _RETURNED else "llparse." if hasattr(llparse, cls.__name__) else "ir."
        parts += [f"### {prefix}{cls.__name__}", inspect.cleandoc(cls.__doc__ or "")]
        if bases := _public_bases(cls):
            parts.append(f"Derives from {' and '.join(f'`{base.__name__}`' for base in bases)}.")
        if maker := _constructor(cls):
            parts.append(f"```py\n{cls.__name__}{maker}\n```")
        if listed := [_member(owner, name) for name, owner in members(cls).items()]:
            parts.append("\n".join(listed))
    return parts


def _constructor(cls: type) -> str:
    """Return the signature of a class that programs call."""
    is_called = issubclass(cls, (ir.Type, ir.Constant, ir.InlineAsm, ir.DIExpression, ir.DIArgList))
    is_called |= cls in (ir.Module, llparse.Builder, ir.DataLayout, ir.MDTuple, ir.MetadataValue)
    if not is_called or issubclass(cls, (ir.GlobalValue, ir.NamedStruct, ir.ConstantExpr)):
        return ""
    maker = cls.__new__ if inspect.isfunction(cls.__new__) else vars(cls).get("__init__")
    return _signature(maker).rpartition(" -> ")[0] if maker else ""


def _member(owner: type, name: str) -> str:
    member = vars(owner).get(name)
    member = member._view_of if isinstance(member, list_property) else member
    if inspect.isfunction(member) and not isinstance(vars(owner)[name], list_property):
        shown = _signature(member)
    else:
        getter = member.fget if isinstance(member, property) else member
        is_computed = inspect.isfunction(getter)
        annotations = getter.__annotations__ if is_computed else owner.__annotations__
        written = annotations["return" if is_computed else name]
        shown = f": {_plain(getattr(written, '__forward_arg__', written))}"
    return f"- `{name}{shown}` — {' '.join(docstring(owner, name).split())}"


def _signature(function: object) -> str:
    assert callable(function)
    signature = inspect.signature(function)
    params = [each for each in signature.parameters.values() if each.name not in ("self", "cls")]
    text = re.sub(r"(: |-> )'([^']*)'", r"\1\2", str(signature.replace(parameters=params)))
    return _plain(text.replace("(/, ", "(").replace("<IntType i8>", "IntType(8)"))


def _plain(annotation: object) -> str:
    """Spell a type without the modules of its classes, and without the descriptor that holds it."""
    text = annotation.__name__ if isinstance(annotation, type) else str(annotation)
    text = re.sub(r"^(?:DIField|Detail|Setting|(?:Last)?Operand)\[(.*)\]$", r"\1", text)
    return re.sub(r"\w+", lambda word: _ALIASES.get(word[0], word[0]), _PRIVATE_PATH.sub("", text))


def _instruction_table(classes: Sequence[type]) -> list[str]:
    rows = ["| Class | Opcodes | Operands | Other fields |", "|---|---|---|---|"]
    for cls in classes:
        if issubclass(cls, ir.Instruction) and vars(cls).get("_opcodes"):
            own = [base for base in cls.__mro__[::-1] if base not in ir.Instruction.__mro__]
            fields = {k: v for base in own for k, v in vars(base).items() if _is_field(k, v)}
            operands = [name for name, field in fields.items() if _is_operand(name, field)]
            cells = cls._opcodes, operands, [name for name in fields if name not in operands]
            listed = (", ".join(f"`{word}`" for word in cell) for cell in cells)
            rows.append(f"| [`{cls.__name__}`](#ir{cls.__name__.lower()}) | {' | '.join(listed)} |")
    return [
        "Each instruction also has `operands`, a list in the order of the text.",
        "\n".join(rows),
    ]


def _is_field(name: str, member: object) -> bool:
    is_own = not name.startswith("_") and not hasattr(ir.Instruction, name)
    return is_own and inspect.isdatadescriptor(member)


def _is_operand(name: str, field: object) -> bool:
    return isinstance(field, (Operand, list_property)) or name in ("callee", "condition", "unwind")


def _public_bases(cls: type) -> list[type]:
    public = [each for each in cls.__mro__[1:] if each in public_classes()]
    return [e for e in public if not any(o is not e and issubclass(o, e) for o in public)]


def _anchor(title: str) -> str:
    return title.lower().replace(",", "").replace(" ", "-")


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
