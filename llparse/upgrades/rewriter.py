"""What upgrading and converting share: a few steps that are made of the editor's primitives.

A module passes through states that no release accepts, so nothing here is checked.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from llparse import ir
from llparse.builder.declaring import declare, intrinsic_header
from llparse.builder.emitter import Emitter
from llparse.ir.attrs.attributes import Attribute, Attributes, merged
from llparse.ir.contents.flags import behavior_number, decode_flag
from llparse.ir.core.objects import NOWHERE
from llparse.ir.core.sequences import spliced
from llparse.ir.edit.replacing import substitute
from llparse.ir.semantics.mangling import mangled
from llparse.ir.typesystem.types import I32, VOID
from llparse.spec.checks import Rule
from llparse.spec.releases import MIXED_POINTERS, Feature

_Owner = ir.GlobalObject | ir.CallSite | None


class Site(NamedTuple):
    """Where a set of attributes stands.

    `place` is "f", "p" or "r". `owner` is the global or the call, or None for an attribute group.
    `type` is that of the parameter or the return value.
    """

    place: str
    owner: _Owner
    type: ir.Type | None = None


AttributeChange = Callable[[Attributes, Site], Attributes]


class Rewriter:
    """Rewrites a module for the release `target`.

    With `imitates_llvm`, the result is to the letter what LLVM makes on reading, down to the hints
    that it loses. Without, new instructions get names, so that no others are renumbered.
    """

    def __init__(self, module: ir.Module, target: int, imitates_llvm: bool) -> None:
        self.module, self.editor = module, module._editor
        self.source, self.target, self.imitates_llvm = module.llvm, target, imitates_llvm
        self.source_releases = module._releases

    def accepts(self, feature: Feature) -> bool:
        """Tell whether the target has a feature."""
        return feature.holds_in(self.target)

    def enforces(self, rule: Rule) -> bool:
        """Tell whether the target refuses what breaks a rule."""
        return rule.holds_in(self.target)

    def gains(self, feature: Feature) -> bool:
        """Tell if the target has something that the module's own release lacks."""
        return self.accepts(feature) and not feature.holds_in(self.source)

    def may_gain(self, feature: Feature) -> bool:
        """Like `gains`, but a module that names no release may be from the oldest that reads it."""
        return self.accepts(feature) and not feature.holds_in(self.source_releases._oldest)

    def instructions(self) -> list[ir.Instruction]:
        blocks = (block for function in self.module.functions for block in function._chain())
        return [instruction for block in blocks for instruction in block._instructions]

    def calls(self) -> list[ir.CallSite]:
        return [each for each in self.instructions() if isinstance(each, ir.CallSite)]

    def calls_by_intrinsic(self) -> dict[ir.Function, list[ir.CallSite]]:
        calls: dict[ir.Function, list[ir.CallSite]] = defaultdict(list)
        for call in self.calls():
            if isinstance(callee := call.callee, ir.Function) and callee.is_intrinsic:
                calls[callee].append(call)
        return calls

    def is_used(self, function: ir.Function) -> bool:
        return bool(self.editor.uses.holders_of(function))

    def before(self, instruction: ir.Instruction, like: ir.Instruction | None = None) -> Emitter:
        """Return the place before an instruction, with its debug location or that of `like`."""
        emit = Emitter(instruction, names_values=not self.imitates_llvm)
        emit.debug_location = (like or instruction).debug_location
        return emit

    def declare(self, name: str, signature: ir.FunctionType) -> ir.Function:
        """Return the function of this name and type. If the name is taken, it gets a suffix."""
        found = self.module.get(name)
        if isinstance(found, ir.Function) and self.has_signature(found, signature):
            return found
        return declare(self.module, name, signature)

    def has_signature(self, symbol: ir.GlobalValue, signature: ir.FunctionType) -> bool:
        """A release that reads each typed pointer as `ptr` sees no difference between them."""
        if symbol.value_type is signature:
            return True
        spellings = {mangled(e, erases_pointees=True) for e in (symbol.value_type, signature)}
        return self.imitates_llvm and self.accepts(MIXED_POINTERS) and len(spellings) == 1

    def intrinsic(self, stem: str, *overloads: ir.Type) -> ir.Function:
        """Return the declaration of one of the target's intrinsics, named without `llvm.`."""
        return self.declare(*intrinsic_header(self.module, f"llvm.{stem}", overloads))

    def set_signature(
        self, function: ir.Function, type: ir.FunctionType, *params: ir.Argument
    ) -> None:
        """Change the type of a declaration. Without `params`, it gets plain ones."""
        for param in list(function.params):
            self.editor.unlink(param)
        for param in params or [ir.Argument(each, None) for each in type.params]:
            self.editor.link(param, function)
        self.editor.set(
            function, value_type=type, type=self.module.pointer_type(type, function.addrspace)
        )
        if type.return_type is VOID:
            self.editor.set_return_attributes(function, ())

    def redirect(
        self,
        call: ir.CallSite,
        callee: ir.Function | ir.InlineAsm,
        args: Sequence[ir.Value] | None = None,
        sets: Sequence[Attributes] | None = None,
    ) -> None:
        """Give a call another callee. Without `sets`, each position keeps its attributes."""
        form, args = call._form, list(call.args if args is None else args)
        type = callee.value_type if isinstance(callee, ir.Function) else callee.function_type
        rest = call.operands[1 + len(form.arg_attributes) :]
        if sets is None:
            sets = (*form.arg_attributes, *[()] * len(args))[: len(args)]
        form = form._replace(type=type, arg_attributes=tuple(sets))
        if type.return_type is not call.type:
            form = form._replace(return_attributes=())
        if type.return_type is VOID:
            self.editor.rename(call, None)
        self.editor.set(call, form=form, operands=[callee, *args, *rest], type=type.return_type)

    def splice_arguments(
        self, call: ir.CallSite, callee: ir.Function, start: int, stop: int, *new: ir.Value
    ) -> None:
        """Give a call another callee, and replace some arguments. Others keep their attributes."""
        sets = spliced(call._form.arg_attributes, start, stop, [()] * len(new))
        self.redirect(call, callee, spliced(list(call.args), start, stop, new), sets)

    def set_argument_attribute(self, call: ir.CallSite, at: int, name: str, value: object) -> None:
        """Set a keyword attribute that has a value, such as `align`. None removes it."""
        sets = list(call._form.arg_attributes)
        others = tuple(each for each in sets[at] if each.name != name or each.is_string)
        sets[at] = others if value is None else (*others, Attribute(name, value))
        self.editor.set_form(call, arg_attributes=tuple(sets))

    def replace_string(self, function: ir.Function, key: str, *new: Attribute) -> None:
        """Put attributes in the place of a function's string attribute, or last if it has none."""
        old = function._attributes
        places = (at for at, each in enumerate(old) if each.is_string and each.name == key)
        at = next(places, len(old))
        self.editor.set_attributes(function, merged(spliced(old, at, at + 1, new)))

    def set_flag(self, name: str, value: int, behavior: str) -> None:
        """Add a module flag, or replace it in its place."""
        node = ir.MDTuple([behavior_number(behavior), name, ir.ConstantInt(I32, value)])
        listed = self.module.named_metadata.setdefault("llvm.module.flags")
        names = [flag and flag.name for flag in map(decode_flag, listed)]
        if name in names:
            self.replace_listed(listed, names.index(name), node)
        else:
            listed.append(node)

    def replace_listed(self, listed: ir.NamedMetadata, at: int, new: ir.MDTuple) -> None:
        """Replace an entry of named metadata. A conversion keeps its number and its line."""
        old = listed[at]
        if isinstance(old, ir.MDTuple) and not self.imitates_llvm and old.users == [listed]:
            old[:] = list(new)
        else:
            listed[at] = new

    def change_attributes(self, change: AttributeChange) -> None:
        """Replace each set of attributes that is not empty by what `change` gives for it."""

        def changed(
            attributes: Attributes, place: str, owner: _Owner, type: ir.Type | None
        ) -> Attributes:
            return change(attributes, Site(place, owner, type)) if attributes else attributes

        module, editor, written = self.module, self.editor, self.module._written
        # A group is rewritten where it stands, so a call that has nothing but it keeps its text.
        whole_groups = set(written.groups.values()) - written.spelt_out
        for key, group in written.groups.items():
            if (new := changed(group, "f", None, None)) != group:
                editor.set_group(key, new)
        for symbol in (*module.globals, *module.functions):
            editor.set_attributes(symbol, changed(symbol._attributes, "f", symbol, None))
        for function in module.functions:
            returned = changed(function._return_attributes, "r", function, function.return_type)
            editor.set_return_attributes(function, returned)
            for param in function.params:
                editor.set_attributes(param, changed(param._attributes, "p", function, param.type))
        unchanged: set[object] = set()  # Calls with one signature and callee fare alike.
        for call in self.calls():
            if (kind := (call._signature or call, call.callee)) in unchanged:
                continue
            old = call._form
            args = zip(old.arg_attributes, call._arguments, strict=True)
            inline = old._replace(
                return_attributes=changed(old.return_attributes, "r", call, call.type),
                arg_attributes=tuple([changed(each, "p", call, arg.type) for each, arg in args]),
            )
            form = inline._replace(attributes=changed(old.attributes, "f", call, None))
            if form == old:
                unchanged.add(kind)
            elif inline == old and old.attributes in whole_groups and form.attributes:
                editor.set_unwritten(call, form=form)
            else:
                editor.set(call, form=form)

    def replace(self, old: ir.Instruction, new: ir.Value) -> None:
        """Put a value in the place of an instruction. A new instruction inherits its name."""
        name = old.name
        self.remove(old, new)
        if name is not None and isinstance(new, ir.Instruction) and new._origin == NOWHERE:
            self.editor.rename(new, name)

    def remove(
        self, old: ir.Instruction | ir.Function, replacement: ir.Value | None = None
    ) -> None:
        """Remove an instruction, or the declaration of an intrinsic."""
        if replacement is not None:
            # Unreachable code may hold a cycle of instructions that only pass a value on.
            substitute(self.module, old, ir.Poison(old.type) if replacement is old else replacement)
        if isinstance(old, ir.Function):
            self.editor.remove(old)
        else:
            self.editor.unlink(old)
