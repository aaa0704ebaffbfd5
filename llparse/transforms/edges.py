"""Putting a new block on edges of the control flow."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.builder.emitter import Emitter
from llparse.graphs import reachable
from llparse.ir.code.function import Block
from llparse.ir.code.instruction import CLASSES, Instruction
from llparse.ir.core.objects import expect
from llparse.ir.edit.editor import editor_of
from llparse.ir.edit.replacing import substitute
from llparse.ir.meta.metadata import Attached
from llparse.ir.operands.constants import BlockAddress
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import Value
from llparse.messages import EditError
from llparse.spec.moving import FUNCLET_PADS

_LONGEST_STEM = 200


def split_edge(source: Block, target: Block, name: str | None = None) -> Block:
    """Put a new block between two, and return it. It takes every edge from `source` to `target`.

    If `target` is a landing pad, the new block becomes one, and so does a second new block for the
    other invokes that unwind there.
    """
    module = expect(source, Block, "the source of an edge")._home()
    expect(target, Block, "the target of an edge")
    jump = source.terminator
    if jump is None or not editor_of(source).places_of(jump, target):
        raise EditError(f"there is no edge from {source.reference} to {target.reference}")
    with module.transaction():
        return split_predecessors(target, [source], source._placed()._free_name(name))


def split_predecessors(target: Block, sources: Sequence[Block], name: str | None) -> Block:
    """Lead some predecessors of a block through a new one, which merges their values in phis."""
    leader = target.first_non_phi
    if leader is not None and leader.opcode in FUNCLET_PADS:
        raise EditError(f"an edge to the '{leader.opcode}' of {target.reference} cannot be split")
    if leader is None or leader.opcode != "landingpad":
        return _lead_through_new_block(target, sources, name)
    chosen = set(sources)
    others = [each for each in target.predecessors if each not in chosen]
    middles = [_lead_through_new_block(target, sources, name)]
    if others:
        middles.append(_lead_through_new_block(target, others, derived_name(target, "pad")))
    editor, pads = editor_of(target), []
    for middle in middles:
        emit, name = Emitter(middle.instructions[-1]), derived_name(leader, "pad")
        clauses, attached = leader.operands, leader._attachments
        pads += [emit(leader._form, *clauses, name=name, attachments=attached), middle]
    editor.set(leader, cls=CLASSES["phi"], form=Form("phi", type=leader.type), operands=pads)
    editor.set_attachments(leader, leader._debug_attachment)
    return middles[0]


def derived_name(original: Block | Instruction, suffix: str) -> str | None:
    """Return a free name such as `loop.split`, or none if the original has none."""
    function = original.function
    assert function is not None
    stem = (original.name or "").partition(f".{suffix}")[0][:_LONGEST_STEM]
    return function.unique_name(f"{stem}.{suffix}") if original.name else None


def _lead_through_new_block(target: Block, sources: Sequence[Block], name: str | None) -> Block:
    function, editor = target._placed(), editor_of(target)
    jumps = [each.instructions[-1] for each in sources]
    addresses = target._addresses() if any(map(_goes_by_address, jumps)) else []
    others = set(target.predecessors).difference(sources) if addresses else ()
    if any(_goes_by_address(each.instructions[-1]) for each in others):
        raise EditError(
            f"other blocks jump to the address of {target.reference} too, so it must stay"
        )
    hints = _take_loop_id(jumps, target)
    middle = function.add_block(name, after=sources[-1])
    emit = Emitter(middle)
    emit.debug_location = jumps[-1].debug_location
    branch = emit("br", target, attachments=hints)
    for jump in jumps:
        for at in editor.places_of(jump, target):
            editor.splice_operands(jump, at, 1, middle)
    for address in addresses:
        substitute(target._home(), address, BlockAddress(middle))
    for phi in target.phis:
        places = sorted({at - 1 for each in sources for at in editor.places_of(phi, each)})
        if not places:
            continue
        moving = [each for at in places for each in phi.operands[at : at + 2]]
        value: Value = moving[0]
        if any(each is not value for each in moving[::2]):
            value = Emitter(branch)(phi._form, *moving, name=derived_name(phi, "merged"))
        for at in reversed(places[1:]):
            editor.splice_operands(phi, at, 2)
        editor.splice_operands(phi, places[0], 2, value, middle)
    return middle


def _goes_by_address(jump: Instruction) -> bool:
    return jump.opcode in ("indirectbr", "callbr")


def _take_loop_id(jumps: Sequence[Instruction], target: Block) -> Attached:
    """A block on a loop's back edges is its new latch, and the latch must have the loop's ID."""
    latches = [each for each in jumps if "llvm.loop" in each.attachments]
    if not latches:
        return ()
    earlier = reachable((e._placed() for e in jumps), lambda each: each.predecessors, {target})
    if target._placed().blocks[0] in earlier:  # Not every path to them passes the target.
        return ()
    loop_id = latches[0].attachments["llvm.loop"]
    for jump in latches:
        del jump.attachments["llvm.loop"]
    return (("llvm.loop", loop_id),)
