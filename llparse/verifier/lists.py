"""Module flags, and the other named metadata whose shape LLVM prescribes."""

from __future__ import annotations

from collections.abc import Sequence

from llparse.ir.core.comparison import would_merge
from llparse.ir.meta.metadata import MDTuple, Metadata, Node
from llparse.ir.operands.constants import ConstantInt
from llparse.source import quote
from llparse.spec import checks
from llparse.spec.checks import Rule
from llparse.spec.globals import FLAG_BEHAVIORS
from llparse.spec.releases import OLDEST
from llparse.verifier.members import is_integer, members_of
from llparse.verifier.problems import Problem, Problems
from llparse.verifier.report import Report
from llparse.verifier.tbaa import struct_path_problem


def check_lists(report: Report) -> None:
    named = report.module._named
    for name in named.keys() & checks.STRING_LISTS:
        for node in named[name]._nodes:
            if [member.__class__ for member in members_of(node)] != [str]:
                owner = node if isinstance(node, Node) else named[name]
                need = f"an entry of !{name} must hold one string"
                report.error(owner, need, rule=checks.STRING_LISTS[name])
    if (errno := named.get("llvm.errno.tbaa")) is not None:
        if not errno:
            report.error(errno, "!llvm.errno.tbaa cannot be empty", rule=checks.ERRNO_TAGS)
        for node in errno:
            if message := struct_path_problem(members_of(node)):
                report.error(
                    errno, f"an entry of !llvm.errno.tbaa {message}", rule=checks.ERRNO_TAGS
                )
    if (flags := named.get("llvm.module.flags")) is not None:
        values: dict[str, Metadata] = {}
        requirements: list[MDTuple] = []
        for node in flags._nodes:
            problems = list(
                _flag_problems(members_of(node), values, "llvm.linker.options" in named)
            )
            report.errors(node if isinstance(node, Node) else flags, problems)
            if isinstance(node, MDTuple) and not problems and _is_requirement(node):
                requirements.append(node)
        if sum(name in values for name in checks.POINTER_AUTH_FLAGS) == 1:
            names = " and ".join(map(quote, checks.POINTER_AUTH_FLAGS))
            report.error(flags, f"the flags {names} go together", rule=checks.POINTER_AUTH_ABI)
        for node in requirements:
            report.errors(node, _requirement_problems(members_of(node[2]), values))


def _is_requirement(flag: MDTuple) -> bool:
    return FLAG_BEHAVIORS[getattr(flag[0], "unsigned", 0)].name == "require"


def _flag_problems(
    members: Sequence[Metadata], values: dict[str, Metadata], has_options: bool
) -> Problems:
    if len(members) != 3:
        yield Problem("a module flag holds a behavior, a name and a value")
        return
    number, name, value = members
    row = FLAG_BEHAVIORS.get(number.unsigned) if isinstance(number, ConstantInt) else None
    if row is None:
        yield Problem(
            f"the behavior of a flag is a number from 1 to {len(FLAG_BEHAVIORS)}", (0, "")
        )
        return
    behavior = row.name
    if row.since > OLDEST:
        message = f"the behavior '{behavior}' needs LLVM {row.since} or later"
        yield Problem(message, (0, ""), Rule.before(row))
    if not isinstance(name, str):
        yield Problem("the name of a flag must be a string", (1, ""))
        return
    if behavior != "require":
        if name in values:
            yield Problem(f"the module already has a flag {quote(name)}", (1, ""))
        values[name] = value
    if need := _unmet_need(behavior, name, value):
        yield Problem(f"this flag needs {need}", (2, ""))
    elif name in checks.INTEGER_FLAGS and not is_integer(value):
        yield Problem("this flag needs an integer", (2, ""), checks.INTEGER_FLAGS[name])
    if name == "Linker Options" and not has_options:
        yield Problem("linker options are no longer a flag; list them in !llvm.linker.options")


def _unmet_need(behavior: str, name: str, value: Metadata) -> str | None:
    members = members_of(value)
    if behavior in ("max", "min") and not is_integer(value):
        return "an integer"
    if behavior.startswith("append") and not isinstance(value, Node):
        return "a node"
    if behavior == "require" and not (len(members) == 2 and isinstance(members[0], str)):
        return "a node with a name and a value"
    if name == "CG Profile" and any(len(members_of(edge)) != 3 for edge in members):
        return "nodes that each hold two functions and a count"
    return None


def _requirement_problems(requirement: Sequence[Metadata], values: dict[str, Metadata]) -> Problems:
    name, wanted = requirement
    assert isinstance(name, str)
    if name not in values:
        yield Problem(f"this requires the flag {quote(name)}, which the module lacks")
    # Nodes are not compared: two of them may be different objects that LLVM would merge.
    elif not would_merge(values[name], wanted):
        yield Problem(f"this requires another value of the flag {quote(name)}")
