"""A state machine of random edits. `python -m tests.ir.edits COUNT` runs many more."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from llparse.testing.strategies import module_texts
from tests import corpus, judge
from tests.ir.edits.session import FILES, Session

SEEDS = st.integers(0, 9999)


class Edits(RuleBasedStateMachine):
    session = None

    @initialize(data=st.data(), is_generated=st.booleans())
    def load(self, data, is_generated):
        if is_generated:
            release = data.draw(st.sampled_from(judge.REQUIRED_RELEASES))
            self.session = Session(data.draw(module_texts(release)), release)
        else:
            path = data.draw(st.sampled_from(FILES))
            self.session = Session(corpus.text_of(path), corpus.release_of(path))

    @rule(seed=SEEDS)
    def edit(self, seed):
        self.session.edit(seed)

    @rule(seed=SEEDS, count=st.integers(1, 8))
    def undone_edits(self, seed, count):
        self.session.undone_edits(seed, count)

    @rule(seed=SEEDS, count=st.integers(1, 3))
    def risky_edits(self, seed, count):
        self.session.risky_edits(seed, count)

    def teardown(self):
        if self.session:
            self.session.finish()


TestEdits = Edits.TestCase
TestEdits.settings = settings(stateful_step_count=12)
