"""The direct calls that an edit has made disagree with their callees.

A program may edit a function and then its calls, so they can disagree between two edits. They must
not be written that way. A call that was read or spelt so is its author's business.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from llparse.ir.code.agreement import disagreements
from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.edit.undo import UndoLog
from llparse.messages import EditError


class CallWatch:
    def __init__(self, log: UndoLog) -> None:
        self._log = log
        self._noted: dict[CallSite, frozenset[str]] = {}
        """For each call that an edit has harmed, what it disagreed in before that."""

    @contextmanager
    def over(self, users: Iterable[object]) -> Iterator[None]:
        """Note each call among the users that the block makes disagree in a new way."""
        calls = (each for each in users if isinstance(each, CallSite))
        before = {call: found for call in calls if (found := _disagreements(call)) is not None}
        yield
        for call, old in before.items():
            if call not in self._noted and not old.issuperset(_disagreements(call) or ()):
                self._log.put(self._noted, call, old)

    def problems(self) -> Iterator[tuple[CallSite, str]]:
        """Yield each call that still disagrees, and a message."""
        for call, old in self._noted.items():
            if call.module is not None and (new := (_disagreements(call) or old) - old):
                message = f"after an edit, {call._label} in {call._home_function()._label} differs"
                message += (
                    f" from its callee {call.callee.reference} in {' and '.join(sorted(new))}"
                )
                yield call, f"{message}; edit the call too, or use change_signature"

    def refuse_problems(self) -> None:
        for _, message in self.problems():
            raise EditError(message)


def _disagreements(call: CallSite) -> frozenset[str] | None:
    callee = call.callee
    return disagreements(call._form, callee) if isinstance(callee, Function) else None
