"""The checks of LLVM's parser and verifier that loading a module has not already made."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable
from itertools import count

from llparse.garbage import collection_paused
from llparse.ir.module import Module, expect_module
from llparse.messages import MAX_ERRORS, Diagnostic, ParseError, diagnose
from llparse.verifier.code import CodeChecker
from llparse.verifier.debuginfo import check_debug_info
from llparse.verifier.lists import check_lists
from llparse.verifier.report import Report
from llparse.verifier.symbols import check_symbols
from llparse.verifier.uselists import check_use_list_orders

# These say how a completed fragment differs from its text, so the user needs every one.
_ALL_SHOWN = ("guessed-declaration", "dropped-metadata")


def verify(module: Module, *, allow_unknown: bool = False) -> list[Diagnostic]:
    """Return what llvm-as would refuse, as errors, and what it would warn about, in text order.

    Unless a release was named, an error means that no release accepts the module. With
    `allow_unknown`, attributes, intrinsics and other words that llparse does not know pass. Only
    the first 20 of each severity are returned, besides all warnings from `partial=True`.
    """
    return findings_in(expect_module(module), allow_unknown)


def findings_in(
    module: Module, allow_unknown: bool, ignore: Container[str] = ()
) -> list[Diagnostic]:
    """Verify a module. Findings with a code in `ignore` do not count towards the limit."""
    try:
        module._load()
    except ParseError as error:
        return error._findings(allow_unknown)
    return shown_findings(module, check_model(module), allow_unknown, ignore)


def shown_findings(
    module: Module, in_model: Iterable[Diagnostic], allow_unknown: bool, ignore: Container[str]
) -> list[Diagnostic]:
    """Add what parsing has found to what `check_model` has, and keep what the user is to see."""
    found = (*_found_while_parsing(module, allow_unknown), *in_model)
    kept = (each for each in found if not (allow_unknown and each.code == "unknown-intrinsic"))
    return in_order(each for each in kept if each.code not in ignore)


def in_order(found: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Sort findings by their place, and keep the first few of each severity."""
    found = sorted(dict.fromkeys(found), key=lambda each: (not each.line, each.line, each.column))
    counts = {"error": count(), "warning": count()}
    return [e for e in found if e.code in _ALL_SHOWN or next(counts[e.severity]) < MAX_ERRORS]


def check_model(module: Module, *checks: Callable[[Report], None]) -> list[Diagnostic]:
    """Check the model of a loaded module, in full or with only the given checks.

    Problems found while parsing are not included.
    """
    report = Report(module)
    with collection_paused():
        for check in checks or (check_program, check_debug_info):
            check(report)
        return report.diagnostics()


def _found_while_parsing(module: Module, allow_unknown: bool) -> list[Diagnostic]:
    found = [*module._written.notes, *(() if allow_unknown else module._written.unknown_words)]
    if module._source.start:
        message = "the file starts with a UTF-8 byte-order mark, which llvm-as refuses"
        message += "; 'llparse fmt' removes it"
        found.append(diagnose(module._source, 0, message, "byte-order-mark", 0))
    return found


def check_program(report: Report) -> None:
    """Check all but the debug info."""
    check_symbols(report.about("invalid-global"))
    code = CodeChecker(report)
    for function in report.module.functions:
        code.check(function)
    code.check_intrinsic_declarations()
    for call, message in report.module._editor.calls.problems():
        report.about("invalid-call").error(call, message)
    check_use_list_orders(report.about("invalid-use-list-order"))
    check_lists(report.about("invalid-metadata"))
    if report.module._summary:  # Few modules have one, and its rules take time to load.
        from llparse.verifier.summaries import check_summary

        check_summary(report.about("invalid-summary"))
