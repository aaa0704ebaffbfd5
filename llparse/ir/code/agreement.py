"""What a direct call and its callee must agree on: the type, the convention and its attributes.

LLVM accepts a call that disagrees, and takes it for undefined behaviour.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from llparse.ir.attrs.attributes import Attributes, merged
from llparse.ir.operands.form import Form

if TYPE_CHECKING:
    from llparse.ir.code.function import Function

_EXTENSIONS = ("zeroext", "signext", "noext")


def disagreements(form: Form, callee: Function) -> frozenset[str]:
    """Return what a call differs in, as words for a message."""
    found = set()
    if form.type is not callee._value_type:
        found.add("type")
    if form.convention != callee._convention:
        found.add("calling convention")
    own = (form.return_attributes, *form.arg_attributes)
    for ours, theirs in zip(own, _sets_of(callee), strict=False):
        if ours != theirs:
            from llparse.ir.semantics.meanings import convention_of

            differing = set(convention_of(ours)).symmetric_difference(convention_of(theirs))
            # LLVM extends an argument of a direct call if the callee alone asks for that.
            differing.difference_update(e for e in theirs if e.name in _EXTENSIONS)
            found.update(f"'{each.name}'" for each in differing)
    return frozenset(found)


def following(form: Form, old: Function | None, new: Function) -> Form:
    """Return the form of a call that passes its arguments as a new callee expects them.

    The promises that the call repeated from the old callee go, unless the new one makes them too.
    """
    from llparse.ir.semantics.meanings import convention_of, is_promise_of_body

    def kept(own: Attributes, was: Attributes, now: Attributes, is_result: bool) -> Attributes:
        gone = (each for each in was if each not in now)
        broken = {each.name for each in gone if is_promise_of_body(each, is_result)}
        broken.update(each.name for each in convention_of(was) if each not in now)
        return tuple(each for each in own if each.name not in broken or each in now)

    attributes = kept(form.attributes, old._attributes if old else (), new._attributes, False)
    form = form._replace(convention=new._convention, attributes=attributes)
    if form.type is not new._value_type:
        return form
    sets = [form.return_attributes, *form.arg_attributes]
    earlier = _sets_of(old) if old else []
    for at, now in enumerate(_sets_of(new)):
        was = earlier[at] if at < len(earlier) else ()
        wrong = set(convention_of(sets[at])).difference(convention_of(now))
        own = (each for each in kept(sets[at], was, now, at == 0) if each not in wrong)
        sets[at] = merged([*own, *convention_of(now)])
    return form._replace(return_attributes=sets[0], arg_attributes=tuple(sets[1:]))


def _sets_of(function: Function) -> list[Attributes]:
    return [function._return_attributes, *(param._attributes for param in function._params)]
