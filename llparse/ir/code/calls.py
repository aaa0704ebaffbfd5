"""Calls. Their operands are the callee, the arguments, those of the bundles, then any labels."""

from __future__ import annotations

from collections.abc import Iterable, MutableSequence, Sequence
from contextlib import AbstractContextManager
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, cast

from llparse.docstrings import documented
from llparse.ir.attrs.attributes import Attributes, AttributeSet
from llparse.ir.code.agreement import following
from llparse.ir.code.factory import new_instruction
from llparse.ir.code.instruction import CLASSES, Detail, Instruction, Operand
from llparse.ir.code.parameters import Moves, moved_attachments, moved_attributes
from llparse.ir.code.terminators import Terminator
from llparse.ir.core.objects import expect
from llparse.ir.core.sequences import (
    Answer,
    Guessed,
    Sources,
    View,
    following_moves,
    list_property,
    sources_of,
    spliced,
)
from llparse.ir.meta.metadata import DIExpression, Node
from llparse.ir.operands.form import Form
from llparse.ir.operands.rules import expect_convention
from llparse.ir.operands.values import InlineAsm, Value
from llparse.ir.semantics.promises import call_promises, is_pure
from llparse.ir.symbols.globals import GlobalValue
from llparse.ir.typesystem.types import LABEL, FunctionType
from llparse.messages import EditError
from llparse.spec.checks import ATTACHMENT_OPCODES, INVOKABLE

if TYPE_CHECKING:
    from llparse.ir.code.function import Block, Function


@documented
class Bundle(NamedTuple):
    """An operand bundle: `"deopt"(i32 1)`."""

    tag: str
    """The bundle's name, such as "deopt" or "funclet"."""
    operands: Sequence[Value]
    """The values in its parentheses."""


class CallSite(Instruction):
    """The base of `call`, `invoke` and `callbr`."""

    __slots__ = ()
    function_type: Detail[FunctionType] = Detail("type")
    """The type with which the callee is called."""

    @property
    def callee(self) -> Value:
        """What is called. A new function brings its type and its way of passing arguments."""
        return self._operands[0]

    @callee.setter
    def callee(self, callee: Value) -> None:
        self.retarget(callee, self.args)

    @property
    def called_function(self) -> Function | None:
        """The function that is called, through any casts. None for an indirect call."""
        return _function_behind(self.callee)

    @property
    def intrinsic(self) -> str | None:
        """The intrinsic that is called, without type suffixes, such as "llvm.memcpy". Or None."""
        callee = self.called_function
        return None if callee is None else callee.intrinsic

    @list_property
    def args(self) -> MutableSequence[Value]:
        """The arguments.

        One that moves takes its attributes along, and one that is assigned inherits them.
        """

        def splice(start: int, stop: int, items: list[Value], sources: Sources) -> None:
            old = self._arguments
            if isinstance(sources, Guessed):
                sources = self._settled(sources, items, range(start, stop), self.callee)
            all_sources = spliced(range(len(old)), start, stop, sources)
            self._change_call(None, spliced(old, start, stop, items), all_sources)

        return View(lambda: self._arguments, splice)

    def retarget(self, callee: Value, args: Sequence[Value]) -> None:
        """Change the callee and the arguments at once. Those that stay keep their attributes."""
        args = list(args)
        sources = sources_of(self._arguments, args)
        if isinstance(sources, Guessed):
            sources = self._settled(sources, args, range(len(self._arguments)), callee)
        elif callee is not self.callee:  # The same callee expects the same at each position.
            sources = following_moves(self._arguments, args, sources)
        self._change_call(expect(callee, Value, "a callee"), args, sources)

    @property
    def calling_convention(self) -> str:
        """The calling convention as it is written, such as "ccc" or "fastcc"."""
        return self._form.convention

    @calling_convention.setter
    def calling_convention(self, convention: str) -> None:
        self._update(self._form._replace(convention=expect_convention(convention)))

    @property
    def attributes(self) -> AttributeSet:
        """The function attributes on this call, without those of its callee."""

        def write(attributes: Attributes) -> None:
            self._set_form(self._form._replace(attributes=attributes))

        return AttributeSet(self, "f", None, lambda: self._form.attributes, write)

    @property
    def return_attributes(self) -> AttributeSet:
        """The attributes of the result on this call."""

        def write(attributes: Attributes) -> None:
            self._set_form(self._form._replace(return_attributes=attributes))

        return AttributeSet(self, "r", self._type, lambda: self._form.return_attributes, write)

    @property
    def arg_attributes(self) -> tuple[AttributeSet, ...]:
        """The attributes of each argument on this call."""
        return tuple(map(self._argument_set, range(len(self._form.arg_attributes))))

    @list_property
    def bundles(self) -> MutableSequence[Bundle]:
        """The operand bundles."""

        def read() -> list[Bundle]:
            rest = iter(self._operands[1 + len(self._form.arg_attributes) :])
            return [Bundle(tag, tuple(islice(rest, size))) for tag, size in self._form.bundles]

        def splice(start: int, stop: int, items: list[Bundle], _: Sources) -> None:
            bundles = spliced(read(), start, stop, items)
            sizes = tuple((expect(tag, str, "a tag"), len(values)) for tag, values in bundles)
            values = [value for _, operands in bundles for value in operands]
            span = 1 + len(self._form.arg_attributes), labels_start(self._form)
            self._update(self._form._replace(bundles=sizes), spliced(self._operands, *span, values))

        return View(read, splice)

    @property
    def has_side_effects(self) -> bool:
        """False if the attributes promise that the call returns and writes no memory."""
        callee = self.callee
        is_marked = isinstance(callee, InlineAsm) and "sideeffect" in callee.flags
        is_needed = self.is_terminator or self._form.tail == "musttail" or self._is_debug_info
        return is_marked or is_needed or not is_pure(self._promises())

    def _update(self, form: Form, operands: Iterable[Value] | None = None) -> None:
        new = self._operands if operands is None else list(operands)
        if new and isinstance(new[0], Value) and new[0] is not self.callee:
            old, callee = self.called_function, _function_behind(new[0])
            if callee is not None and callee is not old:
                form = following(form, old, callee)
        with self._watching_calls():
            super()._update(form, new)

    def _watching_calls(self) -> AbstractContextManager[None]:
        return self._home()._editor.calls.over([self])

    def _promises(self) -> set[str]:
        return call_promises(self._form, self.callee, self._home()._known_releases.since)

    def _is_call_of(self, *prefixes: str) -> bool:
        callee = self._operands[0]
        return isinstance(callee, GlobalValue) and (callee._name or "").startswith(prefixes)

    @property
    def _is_debug_info(self) -> bool:
        return self._is_call_of("llvm.dbg.")

    def _become(self, opcode: str, labels: Sequence[Block]) -> None:
        """Turn into another kind of call, without the hints that it cannot have."""
        form = self._form._replace(opcode=opcode, tail=None, flags=frozenset())
        attached = tuple(
            (kind, node)
            for kind, node in self._attachments
            if opcode in ATTACHMENT_OPCODES.get(kind, [[opcode]])[0]
            and not _is_only_for(self, kind, node)
        )
        operands = [*self._operands[: labels_start(form)], *labels]
        self._home()._editor.set(
            self, cls=CLASSES[opcode], form=form, operands=operands, attachments=attached
        )

    @property
    def _arguments(self) -> list[Value]:
        return self._operands[1 : 1 + len(self._form.arg_attributes)]

    def _splice(self, start: int, stop: int, operands: list[Value], sources: Sources) -> None:
        count = len(self._form.arg_attributes)
        if start > count or stop - start != len(operands):
            super()._splice(start, stop, operands, sources)
            return
        new = [
            expect(e, Value, "an operand") for e in spliced(self._operands, start, stop, operands)
        ]
        all_sources = spliced(range(len(new)), start, stop, sources)[1 : 1 + count]
        moved = [at - 1 if at is not None and 0 < at <= count else None for at in all_sources]
        moves = self._moves(new[1 : 1 + count], moved)
        self._rearrange(self._form_for(moves), new, moves)

    def _change_call(self, callee: Value | None, args: list[Value], sources: Sources) -> None:
        """None keeps the callee, and with it the call's own type for as long as that fits."""
        old, args = self._arguments, [expect(each, Value, "an argument") for each in args]
        moves = self._moves(args, sources)
        form, target = self._form_for(moves), callee or self.callee
        type = self._type_for(target, args)
        is_changed = target is not self.callee or [a._type for a in args] != [a._type for a in old]
        if is_changed or (callee is not None and _takes(type, args)):
            form = form._replace(type=type)
            if type.return_type is not self._type:
                form = form._replace(return_attributes=())
        self._rearrange(form, [target, *args, *self._operands[1 + len(old) :]], moves)

    def _rearrange(self, form: Form, operands: list[Value], moves: Moves) -> None:
        self._update(form, operands)
        self._home()._editor.set_attachments(self, moved_attachments(self._attachments, moves))

    def _settled(
        self, guessed: Sources, args: list[Value], replaced: range, callee: Value
    ) -> Sources:
        """Decide which argument is which where one value is passed in different ways."""
        old, sets, sources = self._arguments, self._form.arg_attributes, list(guessed)
        is_function = isinstance(callee, GlobalValue) and callee._kind == "function"
        params = cast("Function", callee)._params if is_function else ()
        for at, value in enumerate(args):
            ways: dict[Attributes, int | None] = {sets[e]: e for e in replaced if old[e] is value}
            change = args.count(value) - old[replaced.start : replaced.stop].count(value)
            if change > 0:
                ways.setdefault((), None)
            if not change or len(ways) == 1:
                continue
            place = replaced.start + at
            if place < len(params) and params[place]._attributes in ways:
                sources[at] = ways[params[place]._attributes]
            elif any(map(_says_how_it_is_passed, ways)):
                raise EditError(
                    f"{value.reference} is passed more than once, with different attributes, so it"
                    " is unclear which stay; use 'del args[i]' or 'args.insert(i, value)'"
                )
            else:  # The others are promises about the one value, and it is safe to make none.
                sources[at] = None
        return sources

    def _moves(self, args: list[Value], sources: Sources) -> Moves:
        """An argument counts as the old one only if it has that one's type."""
        old = self._arguments
        positions = {
            source: at
            for at, source in enumerate(sources)
            if source is not None and old[source]._type is args[at]._type
        }
        return Moves(positions, len(old), args)

    def _form_for(self, moves: Moves) -> Form:
        """Return the form with the attributes that new arguments inherit from the old ones."""
        form = self._form
        sets = {at: form.arg_attributes[source] for source, at in moves.positions.items()}
        return form._replace(
            arg_attributes=tuple(sets.get(at, ()) for at in range(len(moves.values))),
            attributes=moved_attributes(form.attributes, moves),
        )

    def _type_for(self, callee: Value, args: list[Value]) -> FunctionType:
        if isinstance(callee, InlineAsm):
            return callee.function_type
        known = callee._value_type if isinstance(callee, GlobalValue) else None
        known = known or getattr(callee._type, "pointee", None)
        if isinstance(known, FunctionType):
            return known
        if self.function_type.is_vararg:
            return self.function_type
        return FunctionType(self._type, [each._type for each in args])

    def _set_form(self, form: Form) -> None:
        self._home()._editor.set(self, form=form)

    def _argument_set(self, at: int) -> AttributeSet:
        count = len(self._form.arg_attributes)

        def write(attributes: Attributes) -> None:
            if len(self._form.arg_attributes) != count:
                raise EditError("the arguments have changed; ask for 'arg_attributes' again")
            sets = tuple(spliced(self._form.arg_attributes, at, at + 1, [attributes]))
            self._set_form(self._form._replace(arg_attributes=sets))

        type = self._operands[1 + at]._type
        return AttributeSet(self, "p", type, lambda: self._form.arg_attributes[at], write)


class Call(CallSite):
    """A `call` instruction."""

    __slots__ = ()
    _opcodes = ("call",)
    tail: Detail[str | None] = Detail("tail")
    """The tail-call marker: "tail", "musttail", "notail" or None."""

    def to_invoke(self, unwind: Block) -> Invoke:
        """Make this an `invoke`, and move the code after it to a new block. Return this object.

        It is for the caller to give the phis of `unwind` their values, and the function a
        personality.
        """
        block = self._placed()
        function = block._placed()
        if getattr(unwind, "function", None) is not function or unwind._type is not LABEL:
            raise EditError(f"{unwind!r} is not a block of {function._label}")
        if self.tail == "musttail":
            raise EditError("a 'musttail' call cannot become an 'invoke'")
        if not self._is_invokable:
            raise EditError(f"{self.callee.reference} cannot be invoked")
        name = block._name and function.unique_name(f"{block._name.partition('.cont')[0]}.cont")
        normal = function.add_block(name, after=block)
        if (following := self.next) is not None:
            block._move_tail(following, normal)
        self._become("invoke", [normal, unwind])
        return cast(Invoke, self)

    @property
    def _is_invokable(self) -> bool:
        return not self._is_call_of("llvm.") or self._is_call_of(*(f"llvm.{e}" for e in INVOKABLE))


class _CallingTerminator(CallSite, Terminator):
    __slots__ = ()

    @property
    def successors(self) -> list[Block]:
        """The blocks where execution can go on after the call."""
        return cast("list[Block]", Answer(self._operands[labels_start(self._form) :]))


class Invoke(_CallingTerminator):
    """An `invoke` instruction: a call with a block for exceptions."""

    __slots__ = ()
    _opcodes = ("invoke",)
    normal: Operand[Block] = Operand(-2)
    """The block that runs when the callee returns."""
    unwind: Operand[Block] = Operand(-1)
    """The block that runs when the callee throws."""

    def to_call(self) -> Call:
        """Make this a `call`, with a branch to the normal block after it. Return this object."""
        block, module, normal, unwind = self._placed(), self._home(), self.normal, self.unwind
        moving = tuple(pair for pair in self._attachments if pair[0] in ("dbg", "llvm.loop"))
        branch = new_instruction(Form("br"), [normal], is_typed=False, attachments=moving)
        self._become("call", [])
        self.attachments.pop("llvm.loop", None)
        module._editor.link(branch, block)
        unwind.remove_predecessor(block)
        return cast(Call, self)


class CallBr(_CallingTerminator):
    """A `callbr` instruction: a call of inline assembly that may jump, as `asm goto` does."""

    __slots__ = ()
    _opcodes = ("callbr",)

    @list_property
    def targets(self) -> MutableSequence[Block]:
        """The default target, and then the indirect ones."""
        return self._slice(labels_start(self._form))


def _says_how_it_is_passed(attributes: Attributes) -> bool:
    from llparse.ir.semantics.meanings import convention_of

    is_for_intrinsic = any(each.name in ("elementtype", "immarg") for each in attributes)
    return is_for_intrinsic or bool(convention_of(attributes))


def _function_behind(callee: Value) -> Function | None:
    callee = callee.strip_pointer_casts()
    is_function = isinstance(callee, GlobalValue) and callee._kind == "function"
    return cast("Function", callee) if is_function else None


def _is_only_for(call: CallSite, kind: str, node: Node | DIExpression) -> bool:
    """Tell if an attachment would be wrong on the other kind of call."""
    parts = node._parts()
    weighs_edges = kind == "prof" and list(parts[:1]) == ["branch_weights"] and call.is_terminator
    return kind == "fpmath" or (weighs_edges and sum(not isinstance(e, str) for e in parts) > 1)


def labels_start(form: Form) -> int:
    return 1 + len(form.arg_attributes) + sum(size for _, size in form.bundles)


def _takes(type: FunctionType, args: list[Value]) -> bool:
    types = tuple(each._type for each in args)
    return type.params == (types[: len(type.params)] if type.is_vararg else types)
