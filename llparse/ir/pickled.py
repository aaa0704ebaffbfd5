"""Let pickles from release 0.1 load. They name the modules that their classes were in then."""

import sys
from importlib import import_module

_MOVED = {
    "attributes": "attrs.attributes",
    "calls": "code.calls",
    "constants": "operands.constants",
    "datalayout": "typesystem.datalayout",
    "directives": "symbols.directives",
    "expressions": "operands.expressions",
    "form": "operands.form",
    "metadata": "meta.metadata",
    "special": "contents.arrays",
    "types": "typesystem.types",
}


def register_old_paths() -> None:
    for old, new in _MOVED.items():
        sys.modules[f"llparse.ir.{old}"] = import_module(f"llparse.ir.{new}")
