"""Function bodies: a random graph of blocks, filled with instructions in SSA form."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from llparse.testing.generator import types
from llparse.testing.generator.constants import constant
from llparse.testing.generator.debuginfo import DebugInfo
from llparse.testing.generator.dice import Names, commas, words
from llparse.testing.generator.draft import Draft, Type
from llparse.testing.generator.metadata import attachments
from llparse.testing.generator.operations import OPERATIONS, call_site, fast_math

# Numbers follow the order of the text, which is decided last. Until then these marks, which no
# generated string holds, stand for a mention of a local and for its definition.
_MENTION, _DEFINITION = "\U000f0000", "\U000f0001"
_MARK = re.compile(f"([{_MENTION}{_DEFINITION}])([0-9]+)\\1")


@dataclass(eq=False)
class _Block:
    label: str
    successors: list[_Block] = field(default_factory=list)
    values: list[tuple[Type, str]] = field(default_factory=list)
    """The type and mention of all that its end can use."""
    phis: list[tuple[Type, str]] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)


class Body:
    """A function's body that is being written."""

    def __init__(self, draft: Draft, signature: Type, debug_info: DebugInfo | None) -> None:
        self.draft, self.dice = draft, draft.dice
        self._result, *params = signature.parts
        self._debug_info = debug_info
        self.scopes = debug_info.subprogram() if debug_info else []
        self.may_unwind = self.dice.chance(0.3)
        self._names = Names(self.dice)
        self._locals: list[tuple[str, bytes | None]] = []
        self._values = [(type, self._local("parameter")) for type in params]
        self.parameters = [_defined(mention) for _, mention in self._values]
        self._pads: list[_Block] = []

    def value(self, type: Type) -> str:
        known = [mention for each, mention in self._values if each == type]
        if known and self.dice.chance(0.85):
            return self.dice.choice(known)
        return constant(self.draft, type)

    def typed(self, type: Type) -> str:
        return f"{type} {self.value(type)}"

    def any_type(self) -> Type:
        if self._values and self.dice.chance(0.7):
            return self.dice.choice(self._values)[0]
        return types.any_type(self.draft)

    def type_of(self, kind: str) -> Type:
        """Return a scalar of some kind or a vector of it, preferring those that have values."""
        known = [type for type, _ in self._values if types.scalar_of(type).kind == kind]
        if known and self.dice.chance(0.7):
            return self.dice.choice(known)
        make = {"int": types.any_integer, "float": types.any_float, "pointer": types.any_pointer}
        return types.any_shape(self.draft, make[kind](self.draft))

    def text(self, header: str) -> str:
        blocks = self._graph()
        parameters = self._values
        for block, dominator in _immediate_dominators(blocks).items():
            block.values = self._values = list(dominator.values if dominator else parameters)
            self._fill(block, has_edges=any(block in each.successors for each in blocks))
        for block in blocks:
            block.lines[:0] = [self._phi(blocks, block, *phi) for phi in block.phis]
        lines = [header + " {"]
        for block in [blocks[0], *self.dice.shuffled(blocks[1:] + self._pads)]:
            lines += [_defined(block.label), *block.lines]
        indent = self.dice.one("\n", "\n  ", "\n\t")
        return self._numbered(indent.join(lines) + "\n}")

    def _local(self, kind: str) -> str:
        self._locals.append((kind, self._names.fresh() if self.dice.chance() else None))
        return f"{_MENTION}{len(self._locals) - 1}{_MENTION}"

    def _graph(self) -> list[_Block]:
        """Each block is reached from an earlier one, so its dominators come before it."""
        dice = self.dice
        blocks = [_Block(self._local("block")) for _ in dice.times(6, 1)]
        for at, block in enumerate(blocks[1:], 1):
            dice.choice(blocks[:at]).successors.append(block)
        targets = blocks[1:]
        if dice.chance(0.15):
            blocks.append(_Block(self._local("block")))  # Nothing reaches it.
        for _ in dice.times(len(targets)):
            dice.choice(blocks).successors.append(dice.choice(targets))
        return blocks

    def _fill(self, block: _Block, has_edges: bool) -> None:
        dice = self.dice
        for _ in dice.times(2 * has_edges):
            block.phis.append((self.any_type(), self._local("result")))
        self._values += block.phis
        for _ in dice.times(6):
            if self._debug_info and dice.chance(0.3):
                values = [self.typed(self.any_type()) for _ in range(dice.one(0, 1, 1, 1, 2))]
                block.lines.append(self._debug_info.record(self.scopes, values))
            type, text = dice.choice(OPERATIONS)(self)
            if type != types.VOID:
                self._values.append((type, self._local("result")))
                text = _defined(self._values[-1][1]) + text
            block.lines.append(self._attached(text))
        block.lines.append(self._attached(self._terminator(dice.shuffled(block.successors))))

    def _attached(self, text: str) -> str:
        found = attachments(self.draft, 0.1)
        if self._debug_info:
            found.append(f"!dbg {self._debug_info.location(self.scopes)}")
        return commas(text, *self.dice.shuffled(found))

    def _phi(self, blocks: list[_Block], block: _Block, type: Type, mention: str) -> str:
        edges = []
        for source in blocks:
            self._values = source.values
            edges += [f"[{self.value(type)}, {source.label}]"] * source.successors.count(block)
        rest = self._attached(words(str(type), commas(*self.dice.shuffled(edges))))
        # llvm-as drops the flags of a phi that has attachments.
        flags = fast_math(self, type) if rest.endswith("]") and self.draft.release >= 10 else ""
        return _defined(mention) + words("phi", flags, rest)

    def _terminator(self, successors: list[_Block]) -> str:
        dice, labels = self.dice, [f"label {each.label}" for each in successors]
        if not labels:
            result = "void" if self._result == types.VOID else self.typed(self._result)
            return dice.one(f"ret {result}", f"ret {result}", "unreachable")
        if len(labels) == 1 and self.may_unwind:
            type, site = call_site(self, may_be_asm=False)
            result = "" if type == types.VOID else _defined(self._local("result"))
            return f"{result}invoke {site} to {labels[0]} unwind label {self._landing_pad()}"
        if len(labels) < 3 and dice.chance(0.8):
            return f"br {commas(self.typed(types.I1) * (len(labels) == 2), *labels)}"
        if dice.chance(0.2):
            address = self.typed(types.pointer(self.draft, types.I8))
            return f"indirectbr {address}, [{commas(*labels)}]"
        type = dice.one(types.I8, types.I32, types.integer(128))
        values = dice.sample(range(256), len(labels) - 1)
        cases = [
            f"{type} {dice.integer(type.size, value)}, {label}"
            for value, label in zip(values, labels[1:], strict=True)
        ]
        return f"switch {self.typed(type)}, {labels[0]} [{words(*cases)}]"

    def _landing_pad(self) -> str:
        dice = self.dice
        if not self._pads or dice.chance():
            address = types.pointer(self.draft, types.I8)
            type, caught = types.struct([address, types.I32]), self._local("result")
            clauses = ("", f"catch {address} null", f"filter [0 x {address}] zeroinitializer")
            lines = [
                words(f"{_defined(caught)}landingpad {type} cleanup", *dice.some(clauses)),
                f"resume {type} {caught}",
            ]
            self._pads.append(_Block(self._local("block"), lines=lines))
        return dice.choice(self._pads).label

    def _numbered(self, text: str) -> str:
        dice, definitions, mentions, number = self.dice, {}, {}, 0
        may_skip = self.draft.release >= 18 and dice.chance(0.3)
        for mark, at in _MARK.findall(text):
            if mark == _MENTION:
                continue
            kind, name = self._locals[int(at)]
            if name is not None:
                written, mentions[at] = dice.name(name), dice.name(name)
            else:
                # Older releases do not count a first parameter that is not written.
                is_written = dice.chance(0.7) or (kind == "parameter" and self.draft.release < 18)
                is_written &= self.draft.release >= {"block": 9, "parameter": 10}.get(kind, 0)
                number += dice.randint(0, 2) * (may_skip and is_written and kind != "parameter")
                written, mentions[at] = str(number) * is_written, str(number)
                number += 1
            form = {"parameter": "%{}", "block": "{}:", "result": "%{} = "}[kind]
            definitions[at] = written and form.format(written)
        return _MARK.sub(
            lambda mark: f"%{mentions[mark[2]]}" if mark[1] == _MENTION else definitions[mark[2]],
            text,
        )


def _defined(mention: str) -> str:
    return mention.replace(_MENTION, _DEFINITION)


def _immediate_dominators(blocks: list[_Block]) -> dict[_Block, _Block | None]:
    def reached_without(barrier: _Block | None) -> set[_Block | None]:
        seen, waiting = {barrier}, [blocks[0]]
        while waiting:
            if (block := waiting.pop()) not in seen:
                seen.add(block)
                waiting += block.successors
        return seen

    reachable = reached_without(None)
    dominators: dict[_Block, _Block | None] = dict.fromkeys(blocks)
    for barrier in blocks:
        dominators |= dict.fromkeys(filter(None, reachable - reached_without(barrier)), barrier)
    return dominators
