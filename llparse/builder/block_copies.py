"""Copies of code for a place in the same module: `Cursor.copy`, and what inlining needs of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import cast

from llparse.analysis.funclets import bundled_pad
from llparse.builder.calls import fit_calls
from llparse.builder.nodes import InlinedNodes, NodeMap, declared_scopes, whole_loops
from llparse.ir.code.calls import CallSite
from llparse.ir.code.code_copier import CodeCopier
from llparse.ir.code.function import Block, Function, Statement
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.terminators import check_return
from llparse.ir.core.mapping import PartMap
from llparse.ir.core.objects import Part, Printable, expect
from llparse.ir.edit.editor import editor_of
from llparse.ir.edit.uses import locals_in
from llparse.ir.edit.validation import Checker
from llparse.ir.meta.debuginfo import DILocation
from llparse.ir.meta.metadata import Node
from llparse.ir.operands import rules
from llparse.ir.operands.constants import BlockAddress, Compound
from llparse.ir.operands.values import Value
from llparse.messages import EditError
from llparse.spec.linking import DEBUG_ATTACHMENTS
from llparse.spec.moving import NEED_PERSONALITY


def copy_to(
    block: Block,
    before: Instruction | None,
    originals: Sequence[Instruction | Block],
    mapping: Mapping[Value, Value],
) -> dict[Value, Value]:
    """Return the copy of each block and instruction. The caller has opened a transaction."""
    function, values = block._placed(), _checked_mapping(mapping)
    source = _common_function(originals, function)
    blocks = [each for each in originals if isinstance(each, Block)]
    if blocks:
        last = block
        for each in blocks:
            values[each] = last = add_copy_of_block(each, function, last)
        chunks = [list(each._statements()) for each in blocks]
    else:
        chunks = [cast("list[Statement]", list(originals))]
    chunks = [[each for each in chunk if each not in mapping] for chunk in chunks]
    code = [each for chunk in chunks for each in chunk]
    _prepare(code, values, source, function)
    _share_personality(code, source, function)
    place = before or block._instructions._before(None)
    copies = copied_code(chunks, values, function, place, is_inlined=source is not function)
    new = [each for chunk in copies for each in chunk]
    if not blocks or source is not function:
        _leave_funclets(new, set(values.values()))
    _check(new, function)
    if blocks:
        for each, chunk in zip(blocks, copies, strict=True):
            link_copies(chunk, cast(Block, values[each]), None)
        _extend_phis(blocks, values)
    else:
        for copy in copies[0]:
            block._check_place(cast(Instruction, copy), before)
            link_copies([copy], block, before)
    fit_calls(function, new)
    listed = (each for each in (*blocks, *code) if isinstance(each, Value))
    return {each: values[each] for each in listed if each in values}  # Debug calls may be gone.


def copied_code(
    chunks: Sequence[Sequence[Statement]],
    values: dict[Value, Value],
    function: Function,
    place: Instruction | None,
    is_inlined: bool,
) -> list[list[Statement]]:
    """Return detached copies for a function. `values` gains each instruction that is copied.

    Code that `is_inlined` gets scopes and loop IDs of its own, and its locations are inlined at
    that of `place`. If the function has no debug info, the copies have none.
    """
    scope = function.subprogram
    drops_debug_info = is_inlined and scope is None
    if drops_debug_info:
        chunks = [[each for each in chunk if not each._is_debug_info] for chunk in chunks]
    code = [each for chunk in chunks for each in chunk]
    if is_inlined:
        attached = place.attachments.get("dbg") if place else None
        site = attached if isinstance(attached, DILocation) else None
        if scope is None or site is None:
            site = None if scope is None else DILocation(scope=scope)
        nodes: NodeMap = InlinedNodes(code, site)
    else:
        nodes = NodeMap(code, [*declared_scopes(code), *whole_loops(code)], moves=False)

    def rule(change: PartMap, part: Printable) -> Part:
        if isinstance(part, Node):
            return nodes[part]
        if isinstance(part, Value) and part in values:
            return values[part]
        is_rebuilt = isinstance(part, Compound) and not isinstance(part, BlockAddress)
        return change.rebuilt(part) if is_rebuilt else part

    copies = iter(CodeCopier(PartMap(rule), function._home()).statements(code, values))
    copied = [[next(copies) for _ in chunk] for chunk in chunks]
    for each in (each for chunk in copied for each in chunk) if drops_debug_info else ():
        if isinstance(each, Instruction):
            kept = (pair for pair in each._attachments if pair[0] not in DEBUG_ATTACHMENTS)
            each._initialize(attachments=tuple(kept))
    return copied


def link_copies(code: Sequence[Statement], block: Block, before: Instruction | None) -> None:
    """Insert detached code. A name that is taken gets a suffix."""
    function, editor = block._placed(), editor_of(block)
    for each in code:
        if isinstance(each, Instruction) and each._name is not None:
            each._initialize(name=function.unique_name(each._name))
        editor.link(each, block, before)


def add_copy_of_block(original: Block, function: Function, after: Block) -> Block:
    """Add an empty block with a name like another's."""
    return function.add_block(original._name and function.unique_name(original._name), after)


def _checked_mapping(mapping: Mapping[Value, Value]) -> dict[Value, Value]:
    for old, new in mapping.items():
        if (
            expect(old, Value, "a key of the mapping")._type
            is not expect(new, Value, "a value of the mapping")._type
        ):
            types = f"has the type '{old._type}', and its replacement '{new._type}'"
            raise EditError(f"{old.reference} {types}")
    return dict(mapping)


def _common_function(originals: Sequence[Instruction | Block], target: Function) -> Function:
    cls = Block if originals and isinstance(originals[0], Block) else Instruction
    if not all(isinstance(each, cls) for each in originals):
        raise EditError("copy either instructions or blocks")
    if len(set(originals)) < len(originals):
        raise EditError("something is listed twice, and would have two copies")
    for each in originals:
        if each._home() is not target._module:
            raise EditError(f"{each._label} belongs to another module; clone() or link() it first")
        if each._body is not originals[0]._body:
            raise EditError(f"{each._label} is not in the same function as {originals[0]._label}")
    return (originals[0]._body if originals else None) or target


def _prepare(
    code: Sequence[Statement], values: dict[Value, Value], source: Function, target: Function
) -> None:
    """Refuse a jump by address into the copy. Debug info forgets the values that stay behind."""
    copied = set(code)
    for each in code:
        if isinstance(each, Instruction) and each.opcode in ("indirectbr", "callbr"):
            for block in each.successors:
                if block in values and block._addresses():
                    raise EditError(
                        f"{each._label} finds {block._label} by address, and not its copy"
                    )
    if source is not target:
        needed = {o for each in code if not each._is_debug_info for o in each._operands}
        for each in filter(lambda each: each._is_debug_info, code):
            for local in locals_in(each):
                if local not in copied and local not in needed:
                    values.setdefault(local, target._home()._unknown(local._type))


def _share_personality(code: Sequence[Statement], source: Function, target: Function) -> None:
    if any(isinstance(each, Instruction) and each.opcode in NEED_PERSONALITY for each in code):
        if target._personality not in (None, source._personality):
            raise EditError(f"this code needs the personality of {source._label}")
        target.personality = source._personality


def _extend_phis(blocks: Sequence[Block], values: dict[Value, Value]) -> None:
    """A block that both an original and its copy go to gets the copy's values too."""
    copies = {values[each] for each in blocks}
    for block in blocks:
        copy = cast(Block, values[block])
        for target in copy.terminator.successors if copy.terminator else ():
            if target not in copies:
                for phi in target.phis:
                    if block in phi._operands:
                        value = phi.value_for(block)
                        phi.incoming.append((values.get(value, value), copy))


def _leave_funclets(code: Sequence[Statement], known: set[Value]) -> None:
    """Drop the bundles that name a funclet of the old place. Those of the new one come later."""
    for call in code:
        if isinstance(call, CallSite) and (pad := bundled_pad(call)) and pad not in known:
            bundles = tuple(each for each in call._form.bundles if each[0] != "funclet")
            operands = [each for each in call._operands if each is not pad]
            call._initialize(form=call._form._replace(bundles=bundles), operands=operands)


def _check(code: Sequence[Statement], function: Function) -> None:
    module = function._home()
    checker = Checker(module, arriving=set(code))
    for each in code:
        try:
            checker.statement(each, function)
        except EditError as error:
            raise EditError(f"{error}; give its replacement in 'mapping'") from None
        if isinstance(each, Instruction):
            if each.opcode == "ret":
                check_return(function.return_type, each._operands)
            if rules.result_type(each._form, each._operands, module._is_typed) is not each._type:
                raise EditError(f"the mapping would change the type of {each._label}")
    module._editor.inference.require(checker.features)
