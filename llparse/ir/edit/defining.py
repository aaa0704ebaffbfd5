"""Giving a declaration its definition in place, so that its users need not change."""

from __future__ import annotations

from llparse.ir.code.function import Function
from llparse.ir.core.fields import FieldRole, fields_of
from llparse.ir.edit.editor import BodyItem
from llparse.ir.edit.moving import move_blocks
from llparse.ir.edit.replacing import substitute
from llparse.ir.symbols.globals import GlobalValue
from llparse.syntax.comments import NO_COMMENTS


def take_definition(declaration: GlobalValue, definition: GlobalValue) -> None:
    """Give a global the header and the contents of another of its class. Nothing is checked.

    It keeps its name, its place and its users. `definition` is used up. It is either in no module,
    or is a function of the same module and type, which is then erased.
    """
    module = declaration._home()
    slots = fields_of(type(declaration), FieldRole.SCALAR, FieldRole.TYPES, FieldRole.REFERENCES)
    header = {slot[1:]: getattr(definition, slot) for slot in slots if slot != "_name"}
    if isinstance(declaration, Function) and isinstance(definition, Function):
        (_link_body if definition.module is None else _move_body)(declaration, definition)
    module._editor.set(declaration, **header, type=definition.type)
    module._editor.rewrite(declaration)
    if definition.module is not None:
        substitute(module, definition, declaration)
        definition.erase()


def _link_body(declaration: Function, definition: Function) -> None:
    """Take the parameters too, since the two functions may differ in type."""
    editor = declaration._home()._editor
    definition._forget_text()
    for param in declaration.params:
        editor.unlink(param)
    code: list[BodyItem] = [*definition.params, *definition.blocks]
    for item in code:
        editor.link(item, declaration)


def _move_body(declaration: Function, definition: Function) -> None:
    """Move the blocks and the comments. The declaration's parameters stay valid objects."""
    module = declaration._home()
    editor = module._editor
    for param in declaration.params:
        editor.rename(param, None)
    for param, model in zip(declaration.params, definition.params, strict=True):
        editor.set_attributes(param, model._attributes)
        editor.rename(param, model.name)
        substitute(module, model, param)
    old, new = editor.comments.get(declaration), editor.comments.get(definition)
    editor.comments.set(definition, NO_COMMENTS)
    move_blocks(list(definition.blocks), declaration)
    above = (*old.above, *new.further_up, *new.above)
    trailing = " ".join(filter(None, (old.trailing, new.trailing))) or None
    editor.comments.set(declaration, old._replace(above=above, trailing=trailing, below=new.below))
