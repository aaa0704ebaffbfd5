"""New code, written as LLVM text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from llparse.diagnostics import EditError
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import expect
from llparse.ir.edit.pointers import is_undecided, set_typed
from llparse.ir.edit.validation import Admission
from llparse.ir.meta.debuginfo import DILocation, DISubprogram
from llparse.ir.module import Module, expect_module
from llparse.ir.operands.constants import Constant
from llparse.ir.symbols.globals import GlobalValue
from llparse.ir.typesystem.types import Type
from llparse.lower.context import LoweringError
from llparse.lower.loader import first_pointer
from llparse.lower.snippets import Snippet, read_constant, read_metadata, read_type
from llparse.printer.preserving.naming import local_numbers
from llparse.spec.instructions import BLOCK_LEADERS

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

    A snippet that is refused raises an error that is both a ParseError and an EditError.
    """

    def __init__(self, module: Module) -> None:
        expect_module(module)
        self._module = module

    def type(self, text: str, /, **bindings: Any) -> Type:
        """Return a type such as `{ i32, ptr }`."""
        with _pointers_for(self._module, text):
            return read_type(self._module, text, bindings)

    def constant(self, text: str, /, **bindings: Any) -> Constant:
        """Return a constant such as `i32 42`."""
        with _pointers_for(self._module, text):
            return read_constant(self._module, text, bindings)

    def metadata(self, text: str, /, **bindings: Any) -> Any:
        """Return metadata such as `distinct !{}`. Of several definitions, return the first."""
        with _pointers_for(self._module, text):
            return read_metadata(self._module, text, bindings)

    def add(self, text: str, /, **bindings: Any) -> Any:
        """Add top-level statements. Return the last global, or else what was defined last."""
        module = self._module
        with _pointers_for(module, text):
            snippet = Snippet(module, text, bindings)
            snippet.index()
            with _headers_of(snippet):
                definitions, named, nodes = snippet.entities()
                listed = Admission(module, arriving=set(definitions))
                listed.check([node for each in named for node in each._nodes], None)
                with module._editor.requiring(listed.features):
                    module._editor.add(definitions)
        lists = [module.named_metadata.setdefault(each._name) for each in named]
        for existing, new in zip(lists, named, strict=True):
            existing.extend(new._nodes)
        symbols = [each for each in definitions if isinstance(each, GlobalValue)]
        return next(reversed(symbols or definitions or lists or nodes), None)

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

    def _own(self, anchor: Any, cls: Any) -> Any:
        if expect(anchor, cls, "the place")._home() is not self._module:
            raise EditError(f"{anchor._label} belongs to another module")
        return anchor


class Cursor:
    """A place in a function. Each `add` goes on where the last one ended."""

    def __init__(self, anchor: Instruction | Block, is_after: bool) -> None:
        self._anchor, self._is_after = anchor, is_after

    def add(self, text: str, /, **bindings: Any) -> Any:
        """Insert instructions and debug records, and return the last.

        Numbers such as `%0` that the text defines are its own temporaries. Labels make new blocks.
        If the last of those has no terminator, it takes over the code that follows this place.
        """
        module, function = self._anchor._home(), self._anchor._body
        assert function is not None
        with _pointers_for(module, text):
            snippet = Snippet(module, text, bindings)
            snippet.numbered_locals = lambda: local_numbers(function)
            first, *others = snippet.code(function)
            chunks = [list(each._statements()) for each in (first, *others)]
            code = [statement for chunk in chunks for statement in chunk]
            block, before = self._place(first)
            splits = bool(others) and before is not None and others[-1].terminator is None
            _check_ends(snippet, block, before, first, splits)
            _add_required_locations(function, code)
            _admit(snippet, function, [*others, *code])

        last = block
        for each in others:
            each._set_instructions([])
            function._link_block(each, last)
            last = each
        if splits:
            block._hand_over(before, last)
        editor = module._editor
        for each, chunk in zip((block, *others), chunks, strict=True):
            editor.place(each, before if each is (last if splits else block) else None, chunk)
        editor.connect(code)
        self._advance(last if splits or before is None else block, before)
        return code[-1] if code else None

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
        if self._is_after:
            self._anchor = block._instructions._before(before) or block
        else:
            self._anchor = before or block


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

    snippet.check_each(first._instructions, check)
    if splits and before is not None:
        snippet.origin = 0
        if first.terminator is None:
            snippet.report(snippet.diagnostic("the code before the first label needs a terminator"))
        elif before.opcode in BLOCK_LEADERS:
            message = f"a block cannot be split before its '{before.opcode}'"
            snippet.report(snippet.diagnostic(message))
    snippet.raise_errors()


def _add_required_locations(function: Function, code: Sequence[Any]) -> None:
    """LLVM drops all debug info if a call that it could inline has no location."""
    scope = function.attachments.get("dbg")
    for each in code if isinstance(scope, DISubprogram) else ():
        if isinstance(each, CallSite) and "dbg" not in each.attachments:
            callee = each.called_function
            if callee is not None and "dbg" in callee.attachments:
                each._attachments = (("dbg", DILocation(scope=scope)), *each._attachments)


def _admit(snippet: Snippet, function: Function, code: Sequence[Any]) -> None:
    editor, intrinsics = snippet.module._editor, snippet.implicit_functions
    admission = editor.check_code(function, code, arriving=intrinsics)
    with editor.requiring(admission.features):
        editor.add(intrinsics)
    editor.admit(admission)


@contextmanager
def _headers_of(snippet: Snippet) -> Iterator[None]:
    """Set the triple and the like, which the rest depends on, and undo that if it is refused."""
    module = snippet.module
    before = {field: getattr(module, field) for field in _HEADER_FIELDS.values()}
    rewritten, window = set(module._editor.journal.headers), module._window.copy()

    def set_header(tree: Any) -> None:
        if properties := tree.find("asm_properties"):
            raise LoweringError("a snippet cannot give 'module asm' properties", properties)
        for value in map(snippet.string, tree.children):
            earlier = module.asm if tree.kind == "module_asm" else ""
            setattr(module, _HEADER_FIELDS[tree.kind], earlier + value)

    try:
        for kind in _HEADER_FIELDS:
            snippet.each(snippet.unit.statements[kind], set_header)
        yield
    except EditError:
        module._window.restore(window)
        for field, value in before.items():
            setattr(module, field, value)
        module._editor.journal.headers = rewritten
        raise


@contextmanager
def _pointers_for(module: Module, text: str) -> Iterator[None]:
    """A module that has mentioned no pointer type yet takes the kind that a snippet has."""
    wants_typed = "*" in expect(text, str, "a snippet") and first_pointer(text) == "*"
    switches = wants_typed and not module._is_typed and is_undecided(module)
    if switches:
        set_typed(module, True)
    try:
        yield
    except EditError:
        if switches:
            set_typed(module, False)
        raise
