"""New code, written as LLVM text."""

from __future__ import annotations

import builtins
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeAlias, TypeVar, cast

from llparse.diagnostics import EditError
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Block, Function, Statement
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.core.objects import Printable, expect
from llparse.ir.edit.pointers import can_take_typed_pointers, take_typed_pointers
from llparse.ir.edit.validation import check_code
from llparse.ir.meta.debuginfo import DILocation, DISubprogram
from llparse.ir.meta.metadata import Metadata, MetadataLike
from llparse.ir.module import Module, expect_module
from llparse.ir.operands.constants import Constant
from llparse.ir.semantics.intrinsics import exact_intrinsic
from llparse.ir.symbols.globals import GlobalValue
from llparse.ir.typesystem.types import Type
from llparse.lower.context import LoweringError
from llparse.lower.loader import first_pointer
from llparse.lower.snippets import Snippet, read_constant, read_metadata, read_type
from llparse.source import BLOCK_COMMENT, LINE_COMMENT, STRING, unescape
from llparse.spec.instructions import BLOCK_LEADERS
from llparse.syntax.tree import Tree

Anchor = TypeVar("Anchor", bound=Instruction | Block)
Binding: TypeAlias = "Printable | MetadataLike | float | bytes"

_NAME = re.compile(
    rf"[%@$!](?P<name>[-\w$.\\]+)|[%@$](?P<quoted>{STRING})|(?P<label>[-\w$.]+|{STRING}):"
    rf"|{STRING}|{LINE_COMMENT}|{BLOCK_COMMENT}"
)
_HEADER_FIELDS = {
    "source_filename": "source_filename",
    "triple": "triple",
    "datalayout": "datalayout",
    "module_asm": "asm",
}


class Builder:
    """Makes types, constants, metadata and code for a module, from snippets of LLVM text.

    A keyword argument binds `%name`, `@name`, `$name` or `!name` to a model object. `%name` also
    takes a type, a Python number, or bytes for a string constant. A Python string gives a name,
    or for `!name` a metadata string. Nothing is ever pasted into the text.

    A snippet that is refused raises an error that is both a ParseError and an EditError. A keyword
    argument that the snippet never uses gives a UserWarning.
    """

    def __init__(self, module: Module) -> None:
        expect_module(module)
        self._module = module

    def type(self, text: str, /, **bindings: Binding) -> Type:
        """Return a type such as `{ i32, ptr }`."""
        with _reading(self._module, text, bindings):
            return read_type(self._module, text, bindings)

    def constant(self, text: str, /, **bindings: Binding) -> Constant:
        """Return a constant such as `i32 42`."""
        with _reading(self._module, text, bindings):
            return read_constant(self._module, text, bindings)

    def metadata(self, text: str, /, **bindings: Binding) -> Metadata:
        """Return metadata such as `distinct !{}`. Of several definitions, return the first."""
        with _reading(self._module, text, bindings):
            return read_metadata(self._module, text, bindings)

    def add(self, text: str, /, **bindings: Binding) -> GlobalValue:
        """Add top-level statements, and return the last global.

        The result is typed for that usual case. With no global it is whatever was defined last,
        such as a struct, a comdat or a node, or else None.
        """
        module = self._module
        with _reading(module, text, bindings):
            snippet = Snippet(module, text, bindings)
            snippet.index()
            _set_headers(snippet)
            definitions, named, nodes = snippet.entities()
            module._add(definitions)
            lists = [module.named_metadata.setdefault(each._name) for each in named]
            for existing, new in zip(lists, named, strict=True):
                existing.extend(new._nodes)
        symbols = [each for each in definitions if isinstance(each, GlobalValue)]
        made: Sequence[object] = symbols or definitions or lists or nodes
        return cast(GlobalValue, made[-1] if made else None)

    def intrinsic(self, name: str, /, *types: Type) -> Function:
        """Return the declaration of an intrinsic such as `llvm.umax`, adding it if need be.

        `types` are its overloaded types, in the order of the suffixes that its name gets.
        """
        module = self._module
        intrinsic = exact_intrinsic(expect(name, str, "a name"), module.llvm)
        types = tuple(expect(each, Type, "an overloaded type") for each in types)
        type = intrinsic.function_type(types, module._is_typed)
        full_name = intrinsic.mangled_name(types)
        found: object = module.get(full_name)
        if found is None:
            bound = {f"t{at}": each for at, each in enumerate(type._parts())}
            result, *params = (f"%{each}" for each in bound)
            listed = ", ".join(params + ["..."] * type.is_vararg)
            found = self.add(f"declare {result} @name({listed})", name=full_name, **bound)
        if not isinstance(found, Function) or found._value_type is not type:
            raise EditError(f"@{full_name} exists already, and is no function of the type '{type}'")
        return found

    def before(self, instruction: Instruction) -> Cursor:
        return Cursor(self._own(instruction, Instruction), is_after=False)

    def after(self, instruction: Instruction) -> Cursor:
        """After a phi, code that is no phi goes after the last one."""
        return Cursor(self._own(instruction, Instruction), is_after=True)

    def at_start(self, block: Block) -> Cursor:
        """Code that is no phi goes after the block's phis and its exception pad."""
        return Cursor(self._own(block, Block), is_after=True)

    def at_end(self, block: Block) -> Cursor:
        """The block must not have its terminator yet, unless the code starts with a label."""
        return Cursor(self._own(block, Block), is_after=False)

    def _own(self, anchor: Anchor, cls: builtins.type[Anchor]) -> Anchor:
        if expect(anchor, cls, "the place")._home() is not self._module:
            raise EditError(f"{anchor._label} belongs to another module")
        return anchor


class Cursor:
    """A place in a function. Each `add` goes on where the last one ended."""

    def __init__(self, anchor: Instruction | Block, is_after: bool) -> None:
        self._anchor, self._is_after = anchor, is_after

    def add(self, text: str, /, **bindings: Binding) -> Instruction:
        """Insert instructions and debug records, and return the last.

        Numbers such as `%0` that the text defines are its own temporaries. Labels make new blocks.
        If the last of those has no terminator, it takes over the code that follows this place.

        The result is typed for the usual case. It is a DebugRecord if the text ends in one, and
        None if the text has neither.
        """
        module, function = self._anchor._home(), self._anchor._body
        assert function is not None
        with _reading(module, text, bindings):
            snippet = Snippet(module, text, bindings)
            first, *others = snippet.code(function)
            chunks = [list(each._statements()) for each in (first, *others)]
            code = [statement for chunk in chunks for statement in chunk]
            block, before = self._place(first)
            splits = bool(others) and before is not None and others[-1].terminator is None
            _check_ends(snippet, block, before, first, splits)
            _add_required_locations(function, code)
            if snippet.implicit_functions:
                module._add(snippet.implicit_functions)
            check_code(function, [*others, *code])

            last = block
            for each in others:
                each._set_instructions([])
                each._forget_text()
                function._link_block(each, last)
                last = each
            if splits and before is not None:
                block._move_tail(before, last)
            for each, chunk in zip((block, *others), chunks, strict=True):
                for statement in chunk:
                    statement._forget_text()
                    is_here = each is (last if splits else block)
                    module._editor.link(statement, each, before if is_here else None)
        self._advance(last if splits or before is None else block, before)
        return cast(Instruction, code[-1] if code else None)

    def _place(self, code: Block) -> tuple[Block, Instruction | None]:
        anchor = self._anchor
        block = anchor if isinstance(anchor, Block) else anchor._placed()
        instruction = anchor if isinstance(anchor, Instruction) else None
        if not self._is_after:
            return block, instruction
        before = block._instructions._after(instruction)
        if not (code._instructions and code._instructions[0].opcode in BLOCK_LEADERS):
            while before is not None and before.opcode in BLOCK_LEADERS:
                before = before.next
        return block, before

    def _advance(self, block: Block, before: Instruction | None) -> None:
        neighbor = block._instructions._before(before) if self._is_after else before
        block._home()._editor.log.assign(self, "_anchor", neighbor or block)


def _check_ends(
    snippet: Snippet, block: Block, before: Instruction | None, first: Block, splits: bool
) -> None:
    """Refuse code that would leave a phi or a terminator in the middle of a block."""
    previous = block._instructions._before(before)

    def check(instruction: Instruction) -> None:
        nonlocal previous
        left, previous = previous, instruction
        is_last = instruction is first._instructions[-1]
        block._check_between(left, instruction, before if is_last and not splits else None)

    def check_record(record: DebugRecord) -> None:
        following = record.instruction or (None if splits else before)
        if following is not None and following.opcode == "phi":
            raise EditError("a debug record cannot come before a 'phi'")

    snippet.check_each(first._instructions, check)
    snippet.check_each([e for e in first._statements() if isinstance(e, DebugRecord)], check_record)
    if splits and before is not None:
        snippet.origin = 0
        if first.terminator is None:
            snippet.report(snippet.diagnostic("the code before the first label needs a terminator"))
        elif before.opcode in BLOCK_LEADERS:
            message = f"a block cannot be split before its '{before.opcode}'"
            snippet.report(snippet.diagnostic(message))
    snippet.raise_errors()


def _add_required_locations(function: Function, code: Sequence[Statement]) -> None:
    """LLVM drops all debug info if a call that it could inline has no location."""
    scope = function.attachments.get("dbg")
    if not isinstance(scope, DISubprogram):
        return
    for each in code:
        if isinstance(each, CallSite) and "dbg" not in each.attachments:
            callee = each.called_function
            if callee is not None and "dbg" in callee.attachments:
                each._initialize(attachments=(("dbg", DILocation(scope=scope)), *each._attachments))


def _set_headers(snippet: Snippet) -> None:
    """Set the triple and the like first, since the rest may depend on them."""
    module = snippet.module

    def set_header(tree: Tree) -> None:
        if properties := tree.find("asm_properties"):
            raise LoweringError("a snippet cannot give 'module asm' properties", properties)
        for value in map(snippet.string, tree.children):
            earlier = module.asm if tree.kind == "module_asm" else ""
            setattr(module, _HEADER_FIELDS[tree.kind], earlier + value)

    for kind in _HEADER_FIELDS:
        snippet.each(snippet.unit.statements[kind], set_header)


@contextmanager
def _reading(module: Module, text: str, bindings: Mapping[str, Binding]) -> Iterator[None]:
    """Open a transaction. A module that has no pointer type yet takes the snippet's kind."""
    with module.transaction():
        wants_typed = "*" in expect(text, str, "a snippet") and first_pointer(text) == "*"
        if wants_typed and not module._is_typed and can_take_typed_pointers(module):
            take_typed_pointers(module)
        yield
        if bindings and (unused := sorted(bindings.keys() - _names_in(text))):
            # The frames above this one are those of the context manager and of the method.
            warnings.warn(f"the snippet never uses the binding '{unused[0]}'", stacklevel=4)


@lru_cache(maxsize=256)
def _names_in(text: str) -> frozenset[str]:
    written = (found[found.lastgroup] for found in _NAME.finditer(text) if found.lastgroup)
    return frozenset(unescape(each.strip('"')) for each in written)
