"""One walk over each body, which hands every instruction to the rules that concern it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from llparse.ir.code.calls import CallSite
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.signatures import InstructionSignature, signature_of
from llparse.ir.core.objects import Editable
from llparse.ir.meta.debuginfo import DILocation
from llparse.ir.meta.metadata import Metadata
from llparse.ir.operands.constants import BlockAddress, Constant
from llparse.ir.operands.values import Local, Value
from llparse.ir.typesystem.types import StructType
from llparse.memo import Memo
from llparse.spec.checks import FAST_MATH_STRUCTS, OPAQUE_VALUES, REFUSED_LOCATIONS
from llparse.spec.instructions import FAST_MATH_FLAGS
from llparse.verifier import calls
from llparse.verifier.accesses import MEMORY_OPCODES, memory_problems
from llparse.verifier.attachments import attachment_problems
from llparse.verifier.attributes import signature_problems
from llparse.verifier.flow import check_flow
from llparse.verifier.pads import EXCEPTION_OPCODES, check_pads
from llparse.verifier.problems import Problem, Problems
from llparse.verifier.report import Report
from llparse.verifier.string_attributes import header_string_problems, module_string_problems
from llparse.verifier.symbols import function_signature
from llparse.verifier.types import is_opaque_struct

if TYPE_CHECKING:
    from llparse.verifier.intrinsics.checker import IntrinsicChecker


class CodeChecker:
    """Instructions that share a signature, a callee or an attachment share their problems."""

    def __init__(self, report: Report) -> None:
        self._report, self._layout = report, report.module._layout
        self._call_report = report.about("invalid-call")
        self._metadata_report = report.about("invalid-metadata")
        self._intrinsics = {each for each in report.module.functions if each.is_intrinsic}
        self._by_prototype: Memo[list[Problem]] = Memo(
            lambda prototype: [
                *signature_problems(prototype, self._layout),
                *module_string_problems(prototype, report.module),
            ]
        )
        self._by_call: dict[
            tuple[InstructionSignature, Value], tuple[list[Problem], list[tuple[int, str]]]
        ] = {}
        self._plain: set[InstructionSignature | None] = set()
        """The signatures whose instructions have no problems but in their operands or nodes."""
        self._attachments: set[tuple[InstructionSignature, str, Metadata]] = set()
        self._sound_tags: set[tuple[str, Metadata]] = set()
        """A `!tbaa` tag takes long to check, and of its instruction only the opcode counts."""

    def check(self, function: Function) -> None:
        report, flow_report = self._report, self._report.about("invalid-control-flow")
        if not function.is_intrinsic:  # LLVM replaces the attributes of an intrinsic.
            problems = self._by_prototype[function_signature(function)]
            problems = [*problems, *header_string_problems(function)]
            report.about("invalid-signature").errors(function, problems)
        if function.is_declaration or not check_flow(flow_report, function):
            return
        exceptional, plain, intrinsics = [], self._plain, self._intrinsics
        special: list[Local] = [each for each in function._params if each._attributes]
        for block in function._chain():
            for at, instruction in enumerate(block._instructions):
                form = instruction._form
                if form.opcode in EXCEPTION_OPCODES:
                    exceptional.append(instruction)
                elif "swifterror" in form.flags:
                    special.append(instruction)
                elif form.tail == "musttail":
                    assert isinstance(instruction, CallSite)
                    following = block._instructions[at + 1 : at + 3]
                    self._call_report.errors(
                        instruction, calls.musttail_problems(instruction, function, following)
                    )
                signature = instruction._signature
                if (
                    signature not in plain
                    or instruction._attachments
                    or not intrinsics.isdisjoint(instruction._operands)
                ):
                    self._check_instruction(instruction)
        check_pads(report.about("invalid-exception-handling"), function, exceptional)
        for value in filter(calls.is_swifterror, special):
            for user in report.module._editor.uses.holders_of(value):
                report.errors(user, _swifterror_problems(value, user))
        if report.module._has_block_addresses:
            entry = function._chain()[0]
            if any(isinstance(each, BlockAddress) for each in entry.users):
                flow_report.error(entry, "the address of the entry block cannot be taken")

    def check_intrinsic_declarations(self) -> None:
        for function in filter(self._intrinsics.__contains__, self._report.module.functions):
            self._intrinsic_checker.check_declaration(function)
        if self._intrinsics:
            self._intrinsic_checker.check_addresses(self._intrinsics)

    def check_intrinsic_uses(self, statements: Iterable[Editable]) -> None:
        """Check what `check_intrinsic_declarations` does, as far as some statements bear on it."""
        if self._intrinsics:
            self._intrinsic_checker.check_called_declarations()
            self._intrinsic_checker.check_addresses(self._intrinsics, statements)

    @cached_property
    def _intrinsic_checker(self) -> IntrinsicChecker:
        """Its rules take time to load, so a module with no intrinsic does without them."""
        from llparse.verifier.intrinsics.checker import IntrinsicChecker

        return IntrinsicChecker(self._report.about("invalid-intrinsic"))

    def _check_instruction(self, instruction: Instruction) -> None:
        report, form = self._report, instruction._form
        signature = instruction._signature or signature_of(instruction)
        if isinstance(instruction, CallSite):
            self._check_call(instruction, signature)
            if form.flags:
                report.errors(instruction, _struct_flag_problems(instruction))
        elif signature not in self._plain:
            problems = list(_struct_flag_problems(instruction))
            if form.opcode in MEMORY_OPCODES:
                problems += memory_problems(instruction, self._layout)
            if any(is_opaque_struct(each._type) for each in instruction._operands):
                problems += _opaque_value_problems(instruction)
            elif not any(report.may_apply(each.rule) for each in problems):
                self._plain.add(signature)
            report.errors(instruction, problems)
        for kind, node in instruction._attachments:
            if kind == "dbg":
                if node.__class__ is not DILocation:
                    message = "the '!dbg' of an instruction must be a DILocation"
                    self._metadata_report.error(instruction, message, "!dbg", REFUSED_LOCATIONS)
            elif kind == "tbaa" and (form.opcode, node) in self._sound_tags:
                continue
            elif (key := (signature, kind, node)) not in self._attachments:
                self._attachments.add(key)
                problems = list(attachment_problems(instruction, kind, node))
                self._metadata_report.errors(instruction, problems)
                if kind == "tbaa" and not problems:
                    self._sound_tags.add((form.opcode, node))

    def _check_call(self, call: CallSite, signature: InstructionSignature) -> None:
        key = (signature, call._operands[0])
        if key not in self._by_call:
            problems = [*self._by_prototype[calls.call_signature(call)], *calls.call_problems(call)]
            self._by_call[key] = problems, calls.watched_arguments(call)
        problems, watched = self._by_call[key]
        if problems:
            self._call_report.errors(call, problems)
        if watched:
            self._call_report.errors(call, calls.argument_problems(call, watched))
        if call._form.bundles:
            self._call_report.errors(call, calls.bundle_problems(call))
        callee = call._operands[0]
        if isinstance(callee, Function) and callee.is_intrinsic:
            self._intrinsic_checker.check_call(call, callee)


def _opaque_value_problems(instruction: Instruction) -> Problems:
    for value in instruction._operands:
        is_refused = isinstance(value, Constant) or instruction.opcode == "phi"
        if is_refused and is_opaque_struct(value._type):
            message = f"no constant or phi can have the opaque type '{value._type}'"
            yield Problem(message, None, OPAQUE_VALUES)
            return


def _struct_flag_problems(instruction: Instruction) -> Problems:
    fast = instruction._form.flags & FAST_MATH_FLAGS
    if fast and isinstance(instruction._type, StructType):
        message = "fast-math flags need a floating-point result, not a struct"
        yield Problem(message, min(fast), FAST_MATH_STRUCTS)


def _swifterror_problems(value: Local, user: object) -> Problems:
    if isinstance(user, Instruction) and value in user._operands:
        is_stored = user.opcode == "store" and user._operands[0] is value
        if is_stored or user.opcode not in ("load", "store", "call", "invoke"):
            yield Problem("a 'swifterror' value can only be loaded, stored to or passed on", value)
        elif isinstance(user, CallSite):
            watched = calls.watched_arguments(user)
            for at, each in enumerate(user._arguments):
                if each is value and (at, "swifterror") not in watched:
                    yield Problem("a 'swifterror' value must be passed as 'swifterror'", (at, ""))
