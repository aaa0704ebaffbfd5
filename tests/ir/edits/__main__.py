"""`python -m tests.ir.edits COUNT [SEED]` makes that many random edits, and lists what fails."""

import sys
import traceback
from collections import Counter
from itertools import count

from llparse.testing.generator.dice import Dice
from tests import corpus
from tests.ir.edits.session import FILES, Session


def run(seed):
    dice = Dice(seed)
    path = dice.choice(FILES)
    session = Session(corpus.text_of(path), corpus.release_of(path))
    for _ in range(8):
        for _ in range(4):
            session.edit(dice.getrandbits(32))
        session.risky_edits(dice.getrandbits(32), dice.randint(1, 4))
    session.undone_edits(dice.getrandbits(32), 30)
    session.finish()
    return session.outcomes


def main(wanted, first_seed=0):
    outcomes, failures = Counter(), 0
    for seed in count(first_seed):
        try:
            outcomes += run(seed)
        except Exception:
            failures += 1
            print(f"seed {seed}:\n{traceback.format_exc(limit=4)}", flush=True)
        if outcomes["made"] + outcomes["undone"] >= wanted or failures == 20:
            print(f"{seed - first_seed + 1} modules, {failures} failed: {dict(outcomes)}")
            return bool(failures)
    return True


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
