"""`Cursor.copy`: checked copies of a user's choice of instructions or blocks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import cast

from llparse.analysis.funclets import bundled_pad
from llparse.builder.calls import fit_calls
from llparse.builder.copying import add_copy_of_block, copied_code, link_copies
from llparse.diagnostics import EditError
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Block, Function, Statement
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.terminators import check_return
from llparse.ir.core.objects import expect
from llparse.ir.edit.uses import locals_in
from llparse.ir.edit.validation import Checker
from llparse.ir.operands import rules
from llparse.ir.operands.values import Value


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
    return {each: values[each] for each in (*blocks, *code) if isinstance(each, Value)}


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
            raise EditError(f"{error}; give what stands for it in 'mapping'") from None
        if isinstance(each, Instruction):
            if each.opcode == "ret":
                check_return(function.return_type, each._operands)
            if rules.result_type(each._form, each._operands, module._is_typed) is not each._type:
                raise EditError(f"the mapping would change the type of {each._label}")
    module._editor.inference.require(checker.features)
