"""Let the pickles of 0.1.0 load. They name the private modules that their contents were in then.

Public names are pickled under `llparse` and `llparse.ir` now, so later moves add nothing here.
"""

from __future__ import annotations

import sys
from functools import cache, partial
from importlib import import_module
from types import ModuleType

_MOVED = {
    "analysis.verify": "verifier",
    "batch.checking": "api",
    "diagnostics": "messages",
    "ir.attributes": "ir.attrs.attributes",
    "ir.calls": "ir",
    "ir.constants": "ir.operands.constants",
    "ir.datalayout": "ir.typesystem.datalayout",
    "ir.directives": "ir",
    "ir.expressions": "ir",
    "ir.form": "ir.operands.form",
    "ir.metadata": "ir",
    "ir.rules": "ir.operands.rules",
    "ir.special": "ir",
    "ir.types": "ir",
    "lower.snippets": "builder.snippets",
    "transforms.conversion": "conversion",
}


def register_old_modules() -> None:
    for old, new in _MOVED.items():
        module = sys.modules[f"llparse.{old}"] = ModuleType(f"llparse.{old}")
        vars(module)["__getattr__"] = partial(_moved, f"llparse.{new}")


def _moved(home: str, name: str) -> object:
    if name.startswith("__"):  # Tools that go through all modules ask for such names.
        raise AttributeError(name)
    return _tuple_diagnostic() if name == "Diagnostic" else getattr(import_module(home), name)


@cache
def _tuple_diagnostic() -> type:
    """The class is made on demand, so that importing the package need not import its base."""
    from collections import namedtuple

    from llparse import messages

    class TupleDiagnostic(
        namedtuple("Fields", "severity message path line column excerpt"), messages.Diagnostic
    ):
        """What stands for `Diagnostic` in a pickle from when it was a tuple of six fields.

        Protocols 0 and 1 can make only a tuple. The others call `__new__`, and get the real one.
        """

        def __new__(cls, *fields: str, **named: str) -> messages.Diagnostic:  # type: ignore[misc]
            return messages.Diagnostic(*fields, **named)  # type: ignore[arg-type]

        def __eq__(self, other: object) -> bool:
            return messages.Diagnostic(*self, **vars(self)) == other

        __ne__ = object.__ne__
        __hash__ = messages.Diagnostic.__hash__

        def __reduce__(self) -> tuple[object, ...]:
            return messages.Diagnostic, (*self, self.code, self.end_line, self.end_column)

    return TupleDiagnostic
