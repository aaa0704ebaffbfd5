"""Move some blocks to a new function, and call that in their place."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from llparse import ir
from llparse.analysis.dominance import Dominators
from llparse.builder.calls import fit_calls, put_in_funclet
from llparse.builder.declaring import declare
from llparse.builder.emitter import Emitter, entry_alloca
from llparse.ir.attrs.attributes import Attributes, merged
from llparse.ir.code.function import Block, Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import Phi
from llparse.ir.core.mapping import PartMap
from llparse.ir.core.objects import Part, Printable, expect_name
from llparse.ir.edit.editor import editor_of
from llparse.ir.edit.moving import move_blocks
from llparse.ir.edit.replacing import remap, substitute
from llparse.ir.meta.metadata import DIArgList, MetadataValue
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Local, Value
from llparse.ir.semantics.meanings import is_of_kind, meaning_of
from llparse.ir.typesystem.types import I32, VOID, FunctionType
from llparse.spec.meanings import attachment_meaning
from llparse.spec.meanings.columns import Kind, Outlining
from llparse.spec.moving import NEED_PERSONALITY, STREAMING_MODES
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
    name = expect_name(name) or module.unique_name(f"{function.name or 'function'}.part")
    module.functions._check_free(name)
    with module.transaction():
        region.isolate()
        inputs, outputs, cleanups = region.inputs(), region.outputs(), region.cleanups
        align_of = module._layout.abi_align
        slots = [
            entry_alloca(function, e.type, e.name and f"{e.name}.out", align_of(e.type))
            for e in outputs
        ]
        args = [*inputs, *slots]
        if cleanups:
            args.append(entry_alloca(function, I32, "exit"))
        part = _declare_part(function, name, args, len(region.exits))
        call = _call_in_place(region, part, args)
        _load_outputs(region, call, outputs, slots)
        _fill_part(region, part, inputs)
        _store_outputs(region, part, outputs, slots, part.params[len(inputs) :])
        if cleanups:
            part.attributes.discard("nounwind")
            cleanups.resume_at_exits(part, list(region.exits), part.params[-1])
            jump = call._placed().instructions[-1]
            number = cleanups.land_again(call, args[-1])
            if isinstance(jump, ir.Switch):
                jump.replace_operand(call, number)
        give_subprogram(part, function)
        fit_calls(function, [call])
    return part


def _declare_part(function: Function, name: str, args: Sequence[Local], exits: int) -> Function:
    """With more than one exit, the part returns the number of the one that it takes."""
    module = function._home()
    type = FunctionType(I32 if exits > 1 else VOID, [each.type for each in args])
    part = declare(module, name, type, function.addrspace)
    for param, argument in zip(part.params, args, strict=True):
        param.name = argument.name
    rows = ((pair, attachment_meaning(pair[0])) for pair in function._attachments)
    module._editor.set(
        part,
        linkage="internal",
        convention="spir_func" if function.calling_convention.startswith("spir_") else "ccc",
        attributes=_inherited(function._attributes),
        attachments=tuple(p for p, row in rows if row and row.outlining is Outlining.INHERITED),
        gc=function.gc,
        section=function.section,
        partition=function.partition,
    )
    return part


def _inherited(attributes: Attributes) -> Attributes:
    """Return what a part gets of its function's attributes. It keeps those that have no row."""
    kept = []
    for each in attributes:
        row = meaning_of(each)
        if row is None or row.outlining is Outlining.INHERITED:
            kept.append(each)
        elif row.instead is not None:
            kept.append(each._replace(name=row.instead))
    if any(STREAMING_MODES.get(each.name) == "streaming" for each in kept):
        kept = [each for each in kept if STREAMING_MODES.get(each.name) != "streaming-compatible"]
    return merged(kept)


def _call_in_place(region: Region, part: Function, args: Sequence[Value]) -> ir.Call:
    site, editor = region.call_site, editor_of(part)
    editor.unlink(site.instructions[-1])
    emit = Emitter(site)
    emit.debug_location = first_location(region.blocks)
    call = emit.call(part, *args)
    modes = (e for e in part._attributes if e.name == "strictfp" or is_of_kind(e, Kind.CONVENTION))
    editor.set_form(call, attributes=tuple(modes))
    put_in_funclet(call, region.funclet)
    targets = list(region.exits.values())
    if len(targets) > 1:
        cases = [e for at, to in enumerate(targets) for e in (ConstantInt(I32, at), to)]
        emit("switch", call, *cases[1:])
    else:
        emit("br" if targets else "unreachable", *targets)
    for stub in region.exits:
        substitute(part._home(), stub, site, lambda user: isinstance(user, Phi))
    return call


def _load_outputs(
    region: Region, call: Instruction, outputs: Sequence[Instruction], slots: Sequence[ir.Alloca]
) -> None:
    """Where the part has not computed an output, what is loaded is never used."""
    module, jump = call._home(), call._placed().instructions[-1]
    for output, slot in zip(outputs, slots, strict=True):
        form = Form("load", type=output.type, align=slot.align)
        name = output.name and f"{output.name}.reload"
        substitute(module, output, Emitter(jump)(form, slot, name=name), region.is_outside)
    for each in region.instructions():
        if each.type is not VOID and any(map(region.is_outside, each.users)):
            substitute(module, each, module._unknown(each.type), region.is_outside)


def _fill_part(region: Region, part: Function, inputs: Sequence[Local]) -> None:
    module, header = part._home(), region.blocks[0]
    for at, stub in enumerate(region.exits):
        jump = stub.instructions[-1]
        results = [ConstantInt(I32, at)] if len(region.exits) > 1 else []
        Emitter(jump)("ret", *results)
        module._editor.unlink(jump)
    entry = part.add_block(region.function.unique_name("entry"))
    replacements: dict[Printable, Part] = {region.call_site: entry}
    replacements.update(zip(inputs, part.params, strict=False))

    def rule(change: PartMap, used: Printable) -> Printable:
        if isinstance(used, Local) and not region.defines(used):
            return module._unknown(used.type)  # Only debug info has a use for it.
        return change.rebuilt(used) if isinstance(used, (MetadataValue, DIArgList)) else used

    change = PartMap(rule, replacements)
    for block in region.blocks:
        for statement in list(block._statements()):
            remap(statement, change)
    needs_personality = any(e.opcode in NEED_PERSONALITY for e in region.instructions())
    move_blocks(region.blocks, part)
    Emitter(entry)("br", header)
    if needs_personality:
        module._editor.set(part, personality=region.function.personality)


def _store_outputs(
    region: Region,
    part: Function,
    outputs: Sequence[Instruction],
    slots: Sequence[ir.Alloca],
    pointers: Sequence[Value],
) -> None:
    tree = Dominators(part)
    for stub in region.exits:
        ret = stub.instructions[-1]
        for output, slot, pointer in zip(outputs, slots, pointers, strict=False):
            if tree.dominates(output, ret):
                Emitter(ret)(Form("store", align=slot.align), output, pointer)
