"""Move some blocks to a new function, and call that in their place."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from llparse.analysis.dominance import Dominators
from llparse.builder.calls import fit_calls, put_in_funclet
from llparse.builder.emitter import emit, emit_call, entry_alloca, location_of
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import Phi
from llparse.ir.core.objects import Printable, expect_name, mapped
from llparse.ir.edit.moving import move_blocks
from llparse.ir.edit.replacing import remap, substitute
from llparse.ir.meta.metadata import DIArgList, MetadataValue
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Local, Value
from llparse.ir.typesystem.types import I32, VOID, FunctionType, PointerType
from llparse.spec.moving import ENTRY_STRINGS, INHERITED_KEYWORDS, NEED_PERSONALITY
from llparse.transforms.outlining.debuginfo import first_location, give_subprogram
from llparse.transforms.outlining.region import Region


def outline(blocks: Iterable[Block], name: str | None = None) -> Function:
    """Move blocks to a new internal function, which is returned, and call it in their place.

    Control may enter them at one block only, and leave for any number. Values from outside become
    parameters, and those that are used outside come back through pointers. What cannot be outlined
    raises EditError, which says why.
    """
    region = Region(list(blocks))
    function = region.function
    module = function._home()
    name = expect_name(name) or module.unique_name(f"{function._name or 'function'}.part")
    module.functions._check_free(name)
    with module.transaction():
        region.isolate()
        inputs, outputs = region.inputs(), region.outputs()
        layout = module.datalayout
        slots = [
            entry_alloca(function, e._type, e._name and f"{e._name}.out", layout.abi_align(e._type))
            for e in outputs
        ]
        part = _declare_part(function, name, [*inputs, *slots], len(region.exits))
        call = _call_in_place(region, part, [*inputs, *slots])
        _load_outputs(region, call, outputs, slots)
        _fill_part(region, part, inputs)
        _store_outputs(region, part, outputs, part._params[len(inputs) :])
        give_subprogram(part, function)
        fit_calls(function, [call])
    return part


def _declare_part(function: Function, name: str, args: Sequence[Local], exits: int) -> Function:
    """With more than one exit, the part returns the number of the one that it takes."""
    module = function._home()
    type = FunctionType(I32 if exits > 1 else VOID, [each._type for each in args])
    pointer = PointerType(type if module._is_typed else None, function.addrspace)
    inherited = tuple(
        each
        for each in function._attributes
        if (
            not each.name.startswith(ENTRY_STRINGS)
            if each.is_string
            else each.name in INHERITED_KEYWORDS
        )
    )
    part = Function._declaration(name, type, pointer)
    for param, argument in zip(part._params, args, strict=True):
        param._initialize(name=argument._name)
    part._initialize(linkage="internal", attributes=inherited, gc=function._gc)
    module._editor.add([part])
    return part


def _call_in_place(region: Region, part: Function, args: Sequence[Value]) -> Instruction:
    site, editor = region.call_site, part._home()._editor
    editor.unlink(site._instructions[-1])
    call = emit_call(site, part, *args)
    location = first_location(region.blocks)
    editor.set(call, attachments=location)
    assert isinstance(call, CallSite)
    put_in_funclet(call, region.funclet)
    targets = list(region.exits.values())
    if len(targets) > 1:
        cases = [e for at, to in enumerate(targets) for e in (ConstantInt(I32, at), to)]
        emit(site, "switch", call, *cases[1:], attachments=location)
    else:
        emit(site, "br" if targets else "unreachable", *targets, attachments=location)
    for stub in region.exits:
        substitute(part._home(), stub, site, lambda user: isinstance(user, Phi))
    return call


def _load_outputs(
    region: Region, call: Instruction, outputs: Sequence[Instruction], slots: Sequence[Instruction]
) -> None:
    """Where the part has not computed an output, what is loaded is never used."""
    module, jump = call._home(), call._placed()._instructions[-1]
    for output, slot in zip(outputs, slots, strict=True):
        form = Form("load", type=output._type, align=slot._form.align)
        name = output._name and region.function.unique_name(f"{output._name}.reload")
        substitute(module, output, emit(jump, form, slot, name=name), region.is_outside)
    for each in region.instructions():
        if each._type is not VOID and any(map(region.is_outside, each.users)):
            substitute(module, each, module._unknown(each._type), region.is_outside)


def _fill_part(region: Region, part: Function, inputs: Sequence[Local]) -> None:
    module, header = part._home(), region.blocks[0]
    for at, stub in enumerate(region.exits):
        jump = stub._instructions[-1]
        results = [ConstantInt(I32, at)] if len(region.exits) > 1 else []
        emit(jump, "ret", *results, attachments=location_of(jump))
        module._editor.unlink(jump)
    entry = part.add_block(region.function.unique_name("entry"))
    replacements: dict[Printable, Printable] = {region.call_site: entry}
    replacements.update(zip(inputs, part._params, strict=False))

    def change(used: Printable) -> Printable:
        if isinstance(used, (MetadataValue, DIArgList)):
            return used._rebuilt(mapped(list(used._parts()), change))
        if used in replacements or not isinstance(used, Local) or region.defines(used):
            return replacements.get(used, used)
        return module._unknown(used._type)  # Only debug info has a use for it.

    for block in region.blocks:
        for statement in list(block._statements()):
            remap(statement, change)
    needs_personality = any(e.opcode in NEED_PERSONALITY for e in region.instructions())
    move_blocks(region.blocks, part)
    emit(entry, "br", header)
    if needs_personality:
        module._editor.set(part, personality=region.function._personality)


def _store_outputs(
    region: Region, part: Function, outputs: Sequence[Instruction], pointers: Sequence[Value]
) -> None:
    tree, layout = Dominators(part), part._home().datalayout
    for stub in region.exits:
        ret = stub._instructions[-1]
        for output, pointer in zip(outputs, pointers, strict=True):
            if tree.dominates(output, ret):
                emit(ret, Form("store", align=layout.abi_align(output._type)), output, pointer)
