"""`llparse roundtrip`: the same bytes, stable canonical text, and the same meaning to LLVM."""

from __future__ import annotations

import re
from collections.abc import Container
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from llparse.api import unparse
from llparse.cli.diffs import short_diff
from llparse.cli.inputs import InputFile, combined
from llparse.cli.outcomes import Outcome, Verdict, faulted
from llparse.cli.settings import Settings
from llparse.cli.stability import UnstableError, stable_canonical_text, without_predecessors
from llparse.cli.tasks import Task
from llparse.ir.module import Module
from llparse.lower.loader import read_module
from llparse.messages import Code, Diagnostic, ParseError, diagnose, diagnose_file
from llparse.source import Source, decode, encode
from llparse.spec.releases import OLDEST_PREFERRED, RELEASES
from llparse.toolchain import Disassembly, Llvm, RefusalError, installed
from llparse.verifier import check_model, findings_in
from llparse.verifier.debuginfo import check_debug_info

_MOST_LINES = 20
_LINE = re.compile(r".*\n?")


def prove(task: Task, require_llvm: bool) -> Outcome:
    work = partial(_prove, require_llvm=require_llvm)
    return combined(InputFile(task).judge(work).values())


def _prove(source: Source, settings: Settings, require_llvm: bool) -> Outcome:
    try:
        module = read_module(source, settings.llvm, lazy=False)
    except ParseError as error:
        return _unreadable(source, installed(settings.llvm), error)

    releases = range(module._releases.since, module._releases.until + 1)
    candidates = _likeliest_first(installed(settings.llvm), module, releases)
    try:
        judged = _first_to_accept(source.text, candidates, releases)
    except RefusalError as refusal:
        return Outcome(Verdict.REFUSED, [_refusal(source, refusal)])
    found = [] if judged else findings_in(module, settings.allow_unknown, settings.ignore)
    if any(each.severity == "error" for each in found):
        return Outcome(Verdict.INVALID, found)
    if not judged and (refused := _refused_by_all(module, settings.llvm)):
        return refused

    if (preserved := unparse(module)) != source.text:
        diff = short_diff(source.text, preserved, ("source", "printed back"))
        return _failed(source.path, "the bytes changed", diff)
    try:
        canonical = stable_canonical_text(module, settings.llvm)
    except UnstableError as error:
        return _failed(source.path, *error.args)
    if judged:
        return _compare_meaning(module, canonical, *judged)
    if require_llvm:
        return faulted(Verdict.UNFINISHED, "llvm-missing", source.path, missing_llvm(releases))
    return Outcome(Verdict.UNCONFIRMED, found)


def _refused_by_all(module: Module, named: int | None) -> Outcome | None:
    """Fail a file that names no release, if no installed llvm-as accepts it.

    Its syntax may be that of another release on purpose, but only its author can say so.
    """
    source, everyone = module._source, [] if named else installed(None)
    try:
        _first_to_accept(source.text, everyone, RELEASES)
    except RefusalError as refusal:
        finding, release = _refusal(source, refusal), module.llvm
        how = f"; if it is for LLVM {release}, say so with --llvm {release}, 'llvm = {release}' in"
        how += f" llparse.toml, or the comment '; llparse: llvm={release}'"
        return Outcome(Verdict.REFUSED, [replace(finding, message=finding.message + how)])
    return None


def _failed(name: str, message: str, excerpt: str = "") -> Outcome:
    return faulted(Verdict.FAILED, "round-trip-failed", name, message, excerpt)


def missing_llvm(releases: range) -> str:
    which = f"{releases[0]} to {releases[-1]}" if len(releases) > 1 else releases[0]
    return f"--require-llvm: PATH has no llvm-as and llvm-dis of LLVM {which}"


def _likeliest_first(candidates: list[Llvm], module: Module, releases: range) -> list[Llvm]:
    """Start with the oldest that fits: it upgrades least, and so hides least.

    The older releases let more pass, and lack some of what is printed for 14, so they judge only
    the modules that are theirs.
    """
    inferred = module.llvm
    if inferred >= OLDEST_PREFERRED:
        candidates = [each for each in candidates if each.release >= OLDEST_PREFERRED]
    return sorted(candidates, key=lambda c: (c.release not in releases, c.release < inferred))


def _first_to_accept(
    text: str, candidates: list[Llvm], releases: Container[int]
) -> tuple[Llvm, Disassembly] | None:
    """Prefer one that has no warning. The refusal of a release that does not fit says nothing."""
    warned, refusals = None, []
    for llvm in candidates:
        try:
            reading = llvm.read(text)
        except RefusalError as refusal:
            refusals += [refusal] * (llvm.release in releases)
            continue
        if not reading.warning:
            return llvm, reading
        warned = warned or (llvm, reading)
    if refusals and not warned:
        # The one that got furthest has the real reason, and not just some newer syntax.
        raise max(refusals, key=lambda each: (not each.line, each.line, each.column))
    return warned


def _unreadable(source: Source, candidates: list[Llvm], error: ParseError) -> Outcome:
    """Find out whether the fault is the file's or ours."""
    candidates = sorted(candidates, key=lambda each: each.release < OLDEST_PREFERRED)
    try:
        judged = _first_to_accept(source.text, candidates, [each.release for each in candidates])
    except RefusalError as refusal:
        return Outcome(Verdict.REFUSED, [*error.diagnostics, _refusal(source, refusal)])
    if not judged:
        return Outcome(Verdict.INVALID, error.diagnostics)
    message = f"{judged[0].name} accepts this file, but llparse cannot read it"
    failure = diagnose_file(source.path, message, "round-trip-failed")
    return Outcome(Verdict.FAILED, [*error.diagnostics, failure])


def _refusal(source: Source, refusal: RefusalError) -> Diagnostic:
    message = f"{refusal.tool} refuses the source itself: "
    if source.start:
        message += "it has a byte-order mark; 'llparse fmt' removes it"
        return diagnose(source, 0, message, "byte-order-mark", 0)
    return diagnose(
        source, _offset(source.text, refusal), message + refusal.reason, "refused-by-llvm"
    )


def _offset(text: str, refusal: RefusalError) -> int:
    """LLVM counts line feeds and bytes."""
    for number, line in enumerate(_LINE.finditer(text) if refusal.line else (), start=1):
        if number == refusal.line:
            return line.start() + len(decode(encode(line[0])[: max(refusal.column - 1, 0)]))
    return -1


def _compare_meaning(module: Module, canonical: str, llvm: Llvm, reading: Disassembly) -> Outcome:
    source = module._source
    try:
        ours = llvm.read(canonical)
    except RefusalError as refusal:
        offset = _offset(canonical, refusal)
        excerpt = diagnose(Source(canonical, source.path), offset, "", "round-trip-failed").excerpt
        message = f"{refusal.tool} refuses the canonical text: {refusal.reason}"
        return _failed(source.path, message, excerpt)
    if ours.warning and not reading.warning:
        message = f"{llvm.name} warns about the canonical text: {ours.warning}"
        return _failed(source.path, message)

    before, after = reading.text, ours.text
    if before != after:
        with suppress(RefusalError):  # LLVM needs a second pass to settle on a few files
            before, after = llvm.read(before).text, llvm.read(after).text
        before, after = without_predecessors(before), without_predecessors(after)
    if before != after:
        return _failed(source.path, f"the meaning changed for {llvm.name}", _changes(before, after))
    if reading.warning:
        message = f"{llvm.name} warns about the source, and may ignore a part: {reading.warning}"
        is_about_debug_info = bool(check_model(module, check_debug_info))
        code: Code = "invalid-debug-info" if is_about_debug_info else "llvm-warning"
        return Outcome(Verdict.PROVED, [diagnose_file(source.path, message, code)])
    return Outcome(Verdict.PROVED)


def _changes(before: str, after: str) -> str:
    """Explain how two of LLVM's texts differ. Lines are compared if the models show nothing."""
    from llparse.comparing.differences import diff
    from llparse.comparing.hunks import hunks

    names = "the source, to LLVM", "the canonical text, to LLVM"
    lines: list[str] = []
    with suppress(ParseError):
        old, new = (
            read_module(Source(text, name), None, lazy=False)
            for text, name in ((before, "source"), (after, "canonical"))
        )
        lines = list(islice(hunks(diff(old, new)), _MOST_LINES))
    return (
        "\n".join([f"--- {names[0]}", f"+++ {names[1]}", *lines])
        if lines
        else short_diff(before, after, names)
    )
