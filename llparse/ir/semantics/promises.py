"""What the attributes of a call, of its callee and of LLVM's table promise together."""

from __future__ import annotations

from llparse.ir.attrs.attributes import Attribute, clauses_of
from llparse.ir.attrs.effects import keywords_from_memory
from llparse.ir.operands.form import Form
from llparse.ir.operands.values import InlineAsm, Value
from llparse.ir.symbols.globals import GlobalObject
from llparse.ir.typesystem.types import FunctionType
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.moving import BUNDLES_WITHOUT_EFFECTS

_MEMORY_KEYWORDS = frozenset({"readnone", "readonly"})


def call_promises(form: Form, callee: Value, release: int) -> set[str]:
    """Return a call's function attributes as keywords. `memory` gives those that it replaced."""
    promises = _keywords(form.attributes)
    if isinstance(callee, InlineAsm) and "unwind" not in callee.flags:
        promises.add("nounwind")
    if isinstance(callee, GlobalObject) and isinstance(callee._value_type, FunctionType):
        declared = _keywords(callee._attributes)
        if (callee._name or "").startswith("llvm."):
            from llparse.ir.semantics.intrinsics import intrinsics_by_nearness

            if intrinsic := next(intrinsics_by_nearness(callee._name or "", release), None):
                declared = _keywords(intrinsic.attributes(callee._value_type).function)
        if any(tag not in BUNDLES_WITHOUT_EFFECTS for tag, _ in form.bundles):
            declared -= _MEMORY_KEYWORDS
        promises |= declared
    if not ATTRIBUTES["mustprogress"].holds_in(release):  # Older ones took that for granted.
        promises.add("willreturn")
    return promises


def is_pure(promises: set[str]) -> bool:
    """Tell if a call returns, and does nothing but give a value."""
    return {"nounwind", "willreturn"} <= promises and not _MEMORY_KEYWORDS.isdisjoint(promises)


def _keywords(attributes: tuple[Attribute, ...]) -> set[str]:
    """Return the names of attributes, and the older keywords that a `memory` stands for."""
    keywords = {each.name for each in attributes if not each.is_string}
    for each in attributes:
        if each.name == "memory" and not each.is_string:
            keywords.update(keywords_from_memory(clauses_of("memory", each.value))[0])
    return keywords
