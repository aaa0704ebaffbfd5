"""New code, written as LLVM text."""

from __future__ import annotations

import builtins
from collections.abc import Sequence
from typing import TypeVar, cast

from llparse.builder.cursor import Cursor, statement_owners
from llparse.builder.declaring import declare, intrinsic_header
from llparse.builder.operand_snippets import read_constant, read_metadata, read_type
from llparse.builder.reading import Binding, reading
from llparse.builder.snippets import Snippet, declaration_for
from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.core.objects import Editable, expect
from llparse.ir.edit.defining import take_definition
from llparse.ir.edit.validation import check_parts
from llparse.ir.meta.metadata import Metadata
from llparse.ir.module import Module, expect_module
from llparse.ir.operands.constants import Constant
from llparse.ir.symbols.globals import GlobalValue, GlobalVariable
from llparse.ir.typesystem.types import Type
from llparse.lower.context import LoweringError
from llparse.messages import EditError
from llparse.source import encode
from llparse.syntax.tree import Tree

Anchor = TypeVar("Anchor", bound=Instruction | Block)
_HEADER_FIELDS = {
    "source_filename": "source_filename",
    "triple": "triple",
    "datalayout": "datalayout",
    "module_asm": "asm",
}


class Builder:
    """Makes types, constants, metadata and code for a module, from snippets of LLVM text.

    A keyword argument binds `%name`, `@name`, `$name` or `!name` to a model object. `%name` also
    takes a type, a Python number, a list, or bytes for a string constant. A Python string gives a
    name, or for `!name` a metadata string. No string is ever pasted into the text.

    A value needs no type before it, and a callee brings its type and calling convention.

    A snippet that is refused raises an error that is both a ParseError and an EditError. A keyword
    argument that the snippet never uses gives a UserWarning.
    """

    __module__ = "llparse"

    def __init__(self, module: Module) -> None:
        expect_module(module)
        self._module = module

    def type(self, text: str, /, **bindings: Binding) -> Type:
        """Return a type such as `{ i32, ptr }`."""
        with reading(self._module, text, bindings):
            return read_type(self._module, text, bindings)

    def constant(self, text: str, /, **bindings: Binding) -> Constant:
        """Return a constant such as `i32 42`."""
        with reading(self._module, text, bindings):
            return read_constant(self._module, text, bindings)

    def metadata(self, text: str, /, **bindings: Binding) -> Metadata:
        """Return metadata such as `distinct !{}`. Of several definitions, return the first."""
        with reading(self._module, text, bindings):
            return read_metadata(self._module, text, bindings)

    def add(self, text: str, /, **bindings: Binding) -> GlobalValue:
        """Add top-level statements, and return the last global.

        The `define` of a function that is declared gives that function its body and header.

        The result is typed for the usual case. With no global it is whatever was defined last,
        such as a struct, a comdat or a node, or else None.
        """
        module = self._module
        with reading(module, text, bindings):
            snippet = Snippet(module, text, bindings)
            snippet.index()
            _set_headers(snippet)
            definitions, named, nodes = snippet.entities()
            owners: dict[int, Editable] = {each._origin: each for each in definitions}
            for function in (each for each in definitions if isinstance(each, Function)):
                owners |= statement_owners(function._chain())
            declared = {e: old for e in definitions if (old := declaration_for(e, module))}
            for each in declared:
                each._initialize(name=None)
            module._add(definitions)
            module._editor.comments.add_to_module(
                below=module._editor.comments.adopt(snippet.source, owners)
            )
            for each, declaration in declared.items():
                take_definition(declaration, cast(Function, each))
            definitions = [declared.get(each, each) for each in definitions]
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
        types = tuple(expect(each, Type, "an overloaded type") for each in types)
        module = self._module
        name, type = intrinsic_header(module, expect(name, str, "a name"), types)
        found = module.get(name)
        if found is None:
            check_parts(module, [type], None)
        elif not isinstance(found, Function) or found.value_type is not type:
            raise EditError(f"@{name} exists already, and is no function of the type '{type}'")
        return declare(module, name, type)

    def declare(self, text: str, /, **bindings: Binding) -> Function:
        """Return the function of a header such as `i32 @puts(ptr)`, declaring it if need be."""
        module = self._module
        with reading(module, text, bindings):
            snippet = Snippet(module, text, bindings, prefix="declare")
            new = snippet.declaration()
            found = module.get(new._name) if new._name is not None else None
            if found is None:
                owners: dict[int, Editable] = {new._origin: new}
                module._add([new])
                module._editor.comments.adopt(snippet.source, owners)
            elif not isinstance(found, Function) or found._value_type is not new._value_type:
                has = f"{found._label} exists already, with the type '{found._value_type}'"
                snippet.report(snippet.diagnostic(has))
                snippet.raise_errors()
        return cast(Function, found or new)

    def string(self, text: str | bytes, name: str = ".str") -> GlobalVariable:
        """Add a private constant with some text and a zero byte. A taken name gets a suffix."""
        data = text if isinstance(text, bytes) else encode(expect(text, str, "a string"))
        code = "@it = private unnamed_addr constant %data, align 1"
        name = self._module.unique_name(name)
        return cast(GlobalVariable, self.add(code, it=name, data=data + b"\0"))

    def before(self, instruction: Instruction) -> Cursor:
        """Return the place before an instruction. New code there gets its debug location."""
        return Cursor(self._own(instruction, Instruction), is_after=False)

    def after(self, instruction: Instruction) -> Cursor:
        """Return the place after an instruction. New code there gets its debug location.

        After a phi, code that is no phi goes after the last one.
        """
        return Cursor(self._own(instruction, Instruction), is_after=True)

    def at_start(self, block: Block) -> Cursor:
        """Return the place at the start of a block.

        Code that is no phi goes after the block's phis and its exception pad.
        """
        return Cursor(self._own(block, Block), is_after=True)

    def at_end(self, block: Block) -> Cursor:
        """Return the place at the end of a block.

        The block must not have its terminator yet, unless the code starts with a label.
        """
        return Cursor(self._own(block, Block), is_after=False)

    def _own(self, anchor: Anchor, cls: builtins.type[Anchor]) -> Anchor:
        if expect(anchor, cls, "the place")._home() is not self._module:
            raise EditError(f"{anchor._label} belongs to another module")
        return anchor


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
