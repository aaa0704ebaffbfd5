"""The blocks that are to be outlined, and how they are set apart from the rest."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NoReturn, cast

from llparse.analysis.funclets import bundled_pad
from llparse.builder.calls import is_musttail, put_in_funclet
from llparse.builder.emitter import Emitter, is_static_alloca
from llparse.graphs import reachable
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Block
from llparse.ir.code.instruction import DebugRecord, Instruction
from llparse.ir.code.operations import LandingPad
from llparse.ir.core.objects import Printable, expect
from llparse.ir.operands.values import Local
from llparse.ir.semantics.meanings import meaning_of, spelling
from llparse.ir.typesystem.types import LABEL, TOKEN, VOID, X86_AMX
from llparse.messages import EditError
from llparse.spec.instructions import BLOCK_LEADERS
from llparse.spec.meanings import bundle_meaning
from llparse.spec.meanings.columns import Outlining
from llparse.spec.moving import FUNCLET_PADS, TIED_TO_FRAME, TIED_TO_FRAME_WHEN_OUTLINED
from llparse.transforms.edges import derived_name, split_predecessors
from llparse.transforms.outlining.exceptions import Cleanups
from llparse.transforms.outlining.selectors import keep_callers_selectors
from llparse.transforms.outlining.stack import stack_obstacles


class Region:
    """Blocks with one way in. The first of `blocks` is that one."""

    call_site: Block
    """After `isolate`, the one block that leads into the region, and nowhere else."""
    cleanups: Cleanups
    """After `isolate`, the pads whose exceptions are resumed outside."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        if not blocks:
            raise EditError("there are no blocks to outline")
        self.function = expect(blocks[0], Block, "what is outlined")._placed()
        for block in blocks:
            if expect(block, Block, "what is outlined")._placed() is not self.function:
                raise EditError(f"{block.reference} is not a block of {self.function.reference}")
        self._members = set(blocks)
        self.blocks = sorted(self._members, key=self.function._chain()._rank)
        self.exits: dict[Block, Block] = {}
        """After `isolate`, each block outside that the region leads to, by the one that does so."""
        self.funclet: Instruction | None = None
        entries = [each for each in self.blocks if self._is_entry(each)]
        self._dead_ends: list[Block] = []
        if len(entries) > 1:
            entries = self._live_entries(entries)
        if len(entries) > 1:
            self._refuse(f"control enters at {entries[0].reference} and at {entries[1].reference}")
        self.blocks.sort(key=lambda each: each not in entries)
        for reason in self._obstacles():
            self._refuse(reason)

    def instructions(self) -> list[Instruction]:
        return [each for block in self.blocks for each in block.instructions]

    def defines(self, local: Local) -> bool:
        return (local.block if isinstance(local, Instruction) else local) in self._members

    def is_outside(self, user: Printable) -> bool:
        owner = user._owner if isinstance(user, DebugRecord) else user
        return not (isinstance(owner, Local) and self.defines(owner))

    def inputs(self) -> list[Local]:
        used = (o for each in self.instructions() for o in each.operands if isinstance(o, Local))
        found = [e for e in dict.fromkeys(used) if e.type is not LABEL and not self.defines(e)]
        for each in found:
            self._check_crossing(each)
        return found

    def outputs(self) -> list[Instruction]:
        results = (each for each in self.instructions() if each.type is not VOID)
        found = [each for each in results if any(map(self.is_outside, each.non_debug_users))]
        for each in found:
            self._check_crossing(each)
        return found

    def isolate(self) -> None:
        """Give the region one block before it, and one last block for each exit."""
        for block in self._dead_ends:
            jump = block.instructions[-1]
            targets = block.successors
            if jump.type is not VOID:
                jump.replace_all_uses_with(block._home()._unknown(jump.type))
            Emitter(jump)("unreachable")
            jump.erase()
            for target in targets:
                target.remove_predecessor(block)
        self._make_call_site()
        resumes = any(each.opcode == "resume" for each in self.instructions())
        earlier = reachable(self.blocks[:1], lambda each: each.predecessors) if resumes else ()
        follows_landing = any(isinstance(each.first_non_phi, LandingPad) for each in earlier)
        for each in self.instructions():
            # The function itself must return, and resume an exception that has landed in it.
            if each.opcode == "ret" or (each.opcode == "resume" and follows_landing):
                each._placed().split(each, derived_name(each._placed(), "return"))
            elif (
                isinstance(each, CallSite) and (pad := bundled_pad(each)) and not self.defines(pad)
            ):
                self.funclet = pad
                put_in_funclet(each, None)
        sources: dict[Block, list[Block]] = {}
        for block in self.blocks:
            for target in filter(self.is_outside, block.successors):
                sources.setdefault(target, []).append(block)
        for target, blocks in sources.items():
            stub = split_predecessors(target, blocks, derived_name(target, "leave"))
            self.exits[stub] = target
        self.blocks += self.exits
        self._members.update(self.exits)
        self._check_addresses()
        self.cleanups = Cleanups(self.blocks, self.exits)
        if self.cleanups and not self.cleanups.is_usual:
            self._refuse(
                f"{self.cleanups.pads[0]._label} and its 'resume' would be in different functions"
            )
        keep_callers_selectors(self.instructions(), self.call_site.instructions[-1])
        self._drop_lifetimes()

    def _make_call_site(self) -> None:
        function, header = self.function, self.blocks[0]
        if header is function.blocks[0]:
            self.call_site = function.add_block(derived_name(header, "call"))
            self.call_site.move_before(header)
            jump = Emitter(self.call_site)("br", header)
            # The function's variables outlive the part, so they stay.
            for each in filter(is_static_alloca, header.instructions):
                each.move_before(jump)
        elif sources := list(filter(self.is_outside, header.predecessors)):
            self.call_site = split_predecessors(header, sources, derived_name(header, "call"))
            self.call_site.move_before(header)
        else:
            self._refuse("control never enters them")

    def _drop_lifetimes(self) -> None:
        """A marker must be on an `alloca` of its own function. Without any, one is always live."""

        def variable(marker: Instruction) -> Printable:
            return cast(CallSite, marker).args[-1].strip_pointer_casts()

        def markers(code: Sequence[Instruction]) -> list[Instruction]:
            return [each for each in code if each._is_call_of("llvm.lifetime.")]

        if outer := set(filter(self.is_outside, map(variable, markers(self.instructions())))):
            going = (
                each for each in markers(self.function.instructions) if variable(each) in outer
            )
            self.function._home().erase(*going)

    def _check_addresses(self) -> None:
        """The addresses of blocks may be compared or subtracted, so they must move together."""
        blocks = self.function.blocks if self.call_site._home()._has_block_addresses else ()
        addressed = [each for each in blocks if each._addresses()]
        staying = list(filter(self.is_outside, addressed))
        if 0 < len(staying) < len(addressed):
            self._refuse(
                f"some have their address taken, and so has {staying[0].reference} outside"
            )

    def _live_entries(self, entries: list[Block]) -> list[Block]:
        """A block that never runs is no way in. It is noted, to be cut off."""
        first = self.function.blocks[0]
        live = set(reachable([first], lambda each: each.successors))
        sources = {e: list(filter(self.is_outside, e.predecessors)) for e in entries}
        found = [e for e in entries if e is first or not live.isdisjoint(sources[e])] or entries
        dead = (source for each in entries if each not in found for source in sources[each])
        self._dead_ends = list(dict.fromkeys(dead))
        return found

    def _is_entry(self, block: Block) -> bool:
        return block is self.function.blocks[0] or any(map(self.is_outside, block.predecessors))

    def _obstacles(self) -> Iterator[str]:
        header, code = self.blocks[0], self.instructions()
        for attribute in self.function._attributes:
            if (row := meaning_of(attribute)) and row.outlining is Outlining.FORBIDDEN:
                yield f"it is {spelling(attribute)}"
        if (leader := header.first_non_phi) is not None and leader.opcode in BLOCK_LEADERS:
            yield f"{header.reference} is entered by an exception"
        for block in self.blocks:
            if block.terminator is None:
                yield f"{block.reference} has no terminator"
            for target in filter(self.is_outside, block.successors):
                if (pad := target.first_non_phi) is not None and pad.opcode in FUNCLET_PADS:
                    yield f"{block.reference} leads to the '{pad.opcode}' of {target.reference}"
        yield from stack_obstacles(self.function, code, self.is_outside)
        for each in code:
            if not isinstance(each, CallSite):
                continue
            if each._is_call_of(*TIED_TO_FRAME, *TIED_TO_FRAME_WHEN_OUTLINED):
                yield f"they call {each.callee.reference}, which cannot move to another function"
            for tag, _ in each.bundles:
                if (row := bundle_meaning(tag)) and row.outlining is Outlining.FORBIDDEN:
                    yield f'{each._label} has a "{tag}" bundle'
            if "returns_twice" in each._promises():
                yield f"they call {each.callee.reference}, which returns twice"
            if is_musttail(each):
                yield f"{each._label} is a 'musttail' call"

    def _check_crossing(self, value: Local) -> None:
        """Refuse a value that cannot be passed to the part, or back."""
        if value.type in (TOKEN, X86_AMX):
            self._refuse(f"the {value.type} {value._label} would be used outside its function")
        words = value.flags if isinstance(value, Instruction) else getattr(value, "attributes", ())
        if "swifterror" in words:
            self._refuse(f"{value._label} is a 'swifterror' value")

    def _refuse(self, reason: str) -> NoReturn:
        raise EditError(f"these blocks of {self.function.reference} cannot be outlined: {reason}")
