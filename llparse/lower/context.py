"""What lowering knows about one text: its names, its current statement, and its errors."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple, NoReturn, TypeVar

from llparse.ir.attrs.attributes import Attribute, Attributes
from llparse.ir.code.function import Block, Function
from llparse.ir.core.releases import Releases
from llparse.ir.meta.metadata import Metadata
from llparse.ir.module import Module, Written
from llparse.ir.operands.constants import Constant
from llparse.ir.operands.values import Local, Value
from llparse.ir.symbols.globals import Comdat
from llparse.ir.typesystem.types import LABEL, FunctionType, NamedStruct, Type
from llparse.memo import Memo
from llparse.messages import (
    MAX_ERRORS,
    Code,
    Diagnostic,
    EditError,
    ParseError,
    diagnose,
    diagnose_statement,
    suggestion,
)
from llparse.source import TOO_DEEP, Source, read_integer, read_name, unescape, written_key
from llparse.spec.releases import Feature
from llparse.syntax.parser import shared_parser
from llparse.syntax.statements import Holes, ScannedStatement, text_of
from llparse.syntax.tree import Tree

T = TypeVar("T")


class LoweringError(Exception):
    """Something is wrong at a tree of the current statement."""

    def __init__(
        self, message: str, tree: Tree | None = None, code: Code = "invalid-statement"
    ) -> None:
        self.message, self.tree, self.code = message, tree, code


class AlreadyReportedError(Exception):
    """The statement depends on one that was refused, so more messages would only distract."""


class MixedPointersError(Exception):
    """A text that began with typed pointers has `ptr` too."""


FAILURES = (LoweringError, AlreadyReportedError, EditError, RecursionError)
"""What lowering one statement can raise."""


class BodyRecord(NamedTuple):
    """What reading one body did to the state that later bodies are read in."""

    releases_before: Releases
    releases_after: Releases
    failures: int


class Context:
    """The state of lowering one file. The subclass `Snippet` also looks names up in a module."""

    is_snippet = False
    shares_plans = True
    reads_past_errors = False
    """Whether to go on after as many errors as are shown."""

    def __init__(self, module: Module, source: Source, written: Written) -> None:
        self.module, self.source, self.written = module, source, written
        self.releases = module._known_releases
        self.is_typed = module._is_typed
        self.errors: list[Diagnostic] = []
        self.failures = 0
        """Counts the errors, and the statements that failed because of an earlier error."""
        self.body_records: dict[Function, BodyRecord] = {}
        """Kept only with `reads_past_errors`, so that an editor can have one body read again."""
        self.failed_names: set[str] = set()
        """The names, with their sigils, whose definitions were refused."""

        self.origin = 0
        self.holes: Holes = ()
        self.function: Function | None = None
        self.locals: dict[str, Local] = {}

        self.forward_blocks: dict[Function, dict[str, tuple[Block, int, Tree]]] = {}
        """The blocks that `blockaddress` has named before their function was read."""
        self.implicit_functions: list[Function] = []
        self.hints: set[Feature] = set()
        """What marks a text as older, unless the rest of it rules that out.

        Newer releases parse it, so it is left to `verify` to refuse it for them.
        """
        self.is_in_metadata = False
        self.holes_within: Memo[tuple[int, ...]] = Memo(Tree.holes)
        self.keyword_attributes: dict[tuple[str, object], Attribute] = {}
        self.attribute_lists: dict[tuple[object, ...], Attributes] = {}
        self._unknown_words: set[str] = set()
        self._omitted_structs: dict[str, NamedStruct] = {}

    def enter(self, statement: ScannedStatement) -> Tree:
        self.origin, shape, self.holes = statement
        return shape.tree

    def each(self, statements: Iterable[ScannedStatement], lower: Callable[[Tree], object]) -> None:
        """Lower statements one by one, and go on after an error."""
        for statement in statements:
            try:
                lower(self.enter(statement))
            except FAILURES as failure:
                self.fail(failure)

    # ---- The text of tokens

    def text(self, token: Tree) -> str:
        return text_of(token, self.holes)

    def key(self, token: Tree) -> str:
        """Return the key of a name that has a sigil."""
        return written_key(self.text(token)[1:])

    def name(self, token: Tree) -> str | int:
        name = read_name(self.text(token)[1:])
        if isinstance(name, str) and "\0" in name:
            raise LoweringError("a name cannot hold a NUL byte", token)
        return name

    def string(self, token: Tree) -> str:
        return unescape(self.text(token)[1:-1])

    def integer(self, token: Tree) -> int:
        if token.kind != "INTEGER":
            raise LoweringError("expected an integer", token)
        return read_integer(self.text(token))

    def unsigned(self, token: Tree, bits: int) -> int:
        number = self.integer(token)
        if number >> bits:
            raise LoweringError(f"expected an unsigned {bits}-bit number", token)
        return number

    # ---- Names that the text does not define. In a file most are errors; a snippet looks further.

    def missing_global(self, key: str, token: Tree) -> Constant:
        self.undefined("global", "@", key, token, self.written.globals)

    def missing_comdat(self, key: str, token: Tree) -> Comdat:
        self.undefined("comdat", "$", key, token, self.written.comdats)

    def missing_node(self, key: str, token: Tree) -> Metadata:
        self.undefined("metadata", "!", key, token, ())

    def missing_type(self, key: str, token: Tree) -> Type:
        """llvm-dis can omit a struct that only metadata mentions. Its output must still load."""
        if not self.is_in_metadata:
            self.undefined("type", "%", key, token, self.written.types)
        if key not in self._omitted_structs:
            struct = self._omitted_structs[key] = NamedStruct(str(self.name(token)))
            struct._module = self.module
            message = f"use of undefined type '{self.text(token)}'"
            hint = suggestion(key, self.written.types, "%")
            self.written.notes.append(self.diagnostic(message + hint, token, "undefined-name"))
        return self._omitted_structs[key]

    def missing_local(self, key: str, token: Tree, type: Type) -> Value:
        self.undefined("label" if type is LABEL else "value", "%", key, token, self.locals)

    def block_of(self, function: Function, key: str) -> Local | None:
        """Return what `blockaddress` means by a label, if the function has been read."""
        return function._spellings.get(key)

    def missing_group(self, key: str, token: Tree) -> Attributes:
        """LLVM takes a group that is not defined as empty."""
        return ()

    def given_name(self, name: str) -> str:
        """Return the name that a definition gets. A snippet can bind it to another."""
        return name

    def binds_constant(self, token: Tree, is_fixed: bool) -> bool:
        """Tell if `%name` stands for a constant whose value the instruction depends on."""
        return False

    def implied_type(self, type_tree: Tree, wanted: Type | None) -> Type | None:
        """Return the type of an operand that a snippet writes with none, if it is a number."""
        return None

    def known_type(self, tree: Tree) -> Type | None:
        """Return the type of an operand of a snippet, if a name alone tells it."""
        return None

    def bare_callee(self, type_tree: Tree) -> tuple[FunctionType, int, Function | None] | None:
        """Return the type and the address space of a callee that a snippet writes with none."""
        return None

    def bound(self, token: Tree, may_be_local: bool = False) -> Metadata:
        raise LoweringError(f"expected metadata, found '{self.text(token)}'", token)

    def undefined(
        self, noun: str, sigil: str, key: str, token: Tree, known: Iterable[str]
    ) -> NoReturn:
        if sigil + key in self.failed_names:
            raise AlreadyReportedError
        self.failed_names.add(sigil + key)
        known = known if len(self.errors) < MAX_ERRORS else ()  # A hint is slow to find.
        hint = suggestion(key, (each for each in known if each[0].isalpha()), sigil)
        if not hint and sigil == "%" and key in self.written.globals and not key.isdigit():
            hint = f"; did you mean '@{key}'?"
        raise LoweringError(
            f"use of undefined {noun} '{self.text(token)}'{hint}", token, "undefined-name"
        )

    # ---- Errors

    def require(self, feature: Feature, tree: Tree | None = None) -> None:
        try:
            (self.releases.require if self.is_snippet else self.releases.meet)(feature)
        except EditError as error:
            raise LoweringError(str(error), tree, error._code) from None

    def require_spelling(self, feature: Feature, tree: Tree | None = None) -> None:
        """Require a feature of the syntax that the model does not record, so no edit removes it."""
        self.require(feature, tree)
        self.written.spellings.add(feature)

    def checked(self, tree: Tree, make: Callable[..., T], *arguments: object) -> T:
        """Call `make`, and report an EditError that it raises at `tree`."""
        try:
            return make(*arguments)
        except EditError as error:
            raise LoweringError(str(error), tree, error._code) from None

    def redefinition(self, token: Tree, first_origin: int) -> LoweringError:
        line = self.source.locate(self.source.skip_blanks(max(first_origin, 0))).line
        first = f"; the first is on line {line}" * (first_origin >= 0 and not self.is_snippet)
        return LoweringError(
            f"redefinition of '{self.text(token).rstrip(':')}'{first}", token, "redefinition"
        )

    def unknown_word(self, word: str, noun: str, tree: Tree, known: Iterable[str]) -> None:
        """Note a word that is kept as it is, for the verifier to report."""
        if word not in self._unknown_words and len(self._unknown_words) <= MAX_ERRORS:
            self._unknown_words.add(word)
            message = f"unknown {noun} '{word}'{suggestion(word, known)}"
            self.written.unknown_words.append(self.diagnostic(message, tree, "unknown-word"))

    def diagnostic(
        self, message: str, tree: Tree | None = None, code: Code = "invalid-statement"
    ) -> Diagnostic:
        if tree is None:
            return diagnose_statement(self.source, self.origin, message, code)
        start, end = shared_parser().span_of(tree, self.source.text, self.origin)
        return diagnose(self.source, start, message, code, end)

    def fail(self, failure: Exception) -> None:
        """Report what was raised for the current statement."""
        if isinstance(failure, LoweringError):
            self.report(self.diagnostic(failure.message, failure.tree, failure.code))
        elif isinstance(failure, RecursionError):
            self.report(self.diagnostic(TOO_DEEP, code="too-deep"))
        elif isinstance(failure, EditError):
            self.report(self.diagnostic(str(failure), code=failure._code))
        elif not self.errors:  # an earlier call reported it, and this one must fail too
            self.report(self.diagnostic("this statement depends on one that has an error"))
        else:
            self.failures += 1

    def report(self, error: Diagnostic) -> None:
        self.failures += 1
        self.errors.append(error)
        if len(self.errors) >= MAX_ERRORS and not self.reads_past_errors:
            self.raise_errors()

    def raise_errors(self) -> None:
        if self.errors:
            from llparse.syntax.conflicts import merge_conflicts
            from llparse.syntax.obsolete import obsolete_syntax

            errors, self.errors = self.errors[:MAX_ERRORS], []
            self.failed_names.clear()
            if conflicts := merge_conflicts(self.source):
                raise ParseError(conflicts)
            if obsolete := obsolete_syntax(self.source, errors):
                raise ParseError([obsolete])
            error = ParseError(sorted(errors, key=lambda each: (each.line, each.column)))
            error._unknown_words = tuple(self.written.unknown_words)
            raise error


class ClauseOrder:
    """Refuses clauses that are repeated, or out of the order that LLVM reads them in."""

    def __init__(self, *order: str, repeatable: Iterable[str] = ()) -> None:
        self._ranks = {name: rank for rank, name in enumerate(order)}
        self._repeatable = set(repeatable)

    def check(self, last: str | None, role: str, tree: Tree) -> str:
        if last is not None:
            if role == last and role not in self._repeatable:
                raise LoweringError(f"duplicate {role}", tree)
            if self._ranks[role] < self._ranks[last]:
                raise LoweringError(f"the {role} must come before the {last}", tree)
        return role
