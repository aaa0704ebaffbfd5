"""Let pickles from release 0.1 load. They name the modules that their classes were in then."""

import sys
from importlib import import_module
from types import ModuleType

from llparse.ir.contents.arrays import Structor
from llparse.ir.contents.flags import ModuleFlag

_MOVED = {
    "attributes": "attrs.attributes",
    "calls": "code.calls",
    "constants": "operands.constants",
    "datalayout": "typesystem.datalayout",
    "directives": "symbols.directives",
    "expressions": "operands.expressions",
    "form": "operands.form",
    "metadata": "meta.metadata",
    "types": "typesystem.types",
}


def register_old_paths() -> None:
    for old, new in _MOVED.items():
        sys.modules[f"llparse.ir.{old}"] = import_module(f"llparse.ir.{new}")
    special = sys.modules["llparse.ir.special"] = ModuleType("llparse.ir.special")
    vars(special).update(ModuleFlag=ModuleFlag, Structor=Structor)
