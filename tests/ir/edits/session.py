"""Makes the same random edits on an eager and a lazy copy of a module, and checks the outcome."""

import re
from collections import Counter, defaultdict
from contextlib import suppress

import llparse
from llparse import ir
from llparse.ir.core.comparison import mismatch
from llparse.testing.generator.dice import Dice
from tests import corpus, judge
from tests.ir.edits.actions import RISKY, SAFE

FILES = [path for path in corpus.WRITTEN + corpus.COMPILED if path.stat().st_size < 30_000]


class RejectedError(Exception):
    """Undoes a transaction."""


class Session:
    def __init__(self, text, release):
        self.release, self.outcomes = release, Counter()
        self.copies = [llparse.parse(text, llvm=release, lazy=lazy) for lazy in (False, True)]
        check_uses(self.copies[0])  # From here on its use lists are kept up, and not built.

    def edit(self, seed):
        self._on_both(lambda module: [apply(module, SAFE, Dice(seed))])

    def undone_edits(self, seed, count):
        self._on_both(lambda module: self._transaction(module, seed, count, keeps=False))

    def risky_edits(self, seed, count):
        """Keep them if `verify` is silent, which `finish` then puts to LLVM."""
        self._on_both(lambda module: self._transaction(module, seed, count, keeps=True))

    def finish(self):
        eager, lazy = self.copies
        text = llparse.unparse(eager)
        assert llparse.unparse(lazy) == text
        if found := llparse.verify(eager):  # Random names can clash in ways that LLVM forbids.
            assert not judge.accepts(text, self.release), found
            self.outcomes["modules left invalid"] += 1
        else:
            self._check_same_meaning(text, llparse.unparse(eager, "canonical"))
        difference = mismatch(llparse.parse(text, llvm=self.release), eager)
        assert difference is None, (difference, *map(str, difference[:2]))
        for module in self.copies:
            check_uses(module)

    def _on_both(self, action):
        first, second = map(action, self.copies)
        assert first == second
        self.outcomes.update(first)

    def _transaction(self, module, seed, count, keeps):
        dice, outcomes = Dice(seed), []
        before = snapshot(module) if module is self.copies[0] else None
        with suppress(RejectedError), module.transaction():
            for _ in range(count):
                outcomes.append(apply(module, dice.one(SAFE, RISKY, RISKY), dice))
            if keeps and not llparse.verify(module):
                return outcomes
            raise RejectedError
        assert before is None or snapshot(module) == before
        return ["undone" if each == "made" else each for each in outcomes]

    def _check_same_meaning(self, *texts):
        first, second = map(self._meaning, texts)
        # LLVM keeps a node with `offset: 0` apart from one without, until it has printed them.
        assert first == second or self._meaning(first) == self._meaning(second)

    def _meaning(self, text):
        printed = judge.reprint(text, self.release)
        return re.sub(r" *; preds = .*|^\^\d.*", "", printed, flags=re.M)


def apply(module, edits, dice):
    try:
        dice.choice(list(edits.values()))(module, dice)
    except IndexError:
        return "found nothing to edit"
    except (llparse.EditError, llparse.LinkError):
        return "refused"
    return "made"


def values_in(module):
    local = (v for f in module.functions for v in (*f.params, *f.blocks, *f.instructions))
    return [*module.symbols, *local]


def snapshot(module):
    return str(module), module.llvm, [(value, value.users) for value in values_in(module)]


def check_uses(module):
    """Find the instructions and records that use each value, without the use lists."""
    users = defaultdict(set)
    for function in module.functions:
        for instruction in function.instructions:
            for user in (instruction, *instruction.debug_records):
                waiting = list(user.operands)
                while waiting:
                    part = waiting.pop()
                    users[part].add(user)
                    if isinstance(part, ir.MetadataValue):
                        waiting.append(part.value)
                    elif isinstance(part, ir.DIArgList):
                        waiting += part.values
    for value in values_in(module):
        listed = {u for u in value.users if isinstance(u, (ir.Instruction, ir.DebugRecord))}
        assert listed == users[value]
