"""The fields of ThinLTO summary entries."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from llparse.spec.globals import LINKAGES
from llparse.spec.releases import NEWEST, OLDEST, Feature, ReleaseRange

Atom: TypeAlias = Literal["a number", "a string", "a range", "a reference such as ^1"]
NUMBER: Atom = "a number"
STRING: Atom = "a string"
RANGE: Atom = "a range"
REFERENCE: Atom = "a reference such as ^1"


class SummaryFieldRow(ReleaseRange):
    """`key: value`, or with no key a bare value. A set as `value` lists the words it can be."""

    def __init__(
        self,
        key: str | None,
        value: Atom | frozenset[str] | Group,
        since: int = OLDEST,
        until: int = NEWEST,
    ) -> None:
        self.key, self.value, self.since, self.until = key, value, since, until


class Group(NamedTuple):
    """Fields in parentheses. Each entry of `required` gives the choices for one place.

    Any number of `optional` fields follow them, in any order.
    """

    required: tuple[tuple[SummaryFieldRow, ...], ...]
    optional: tuple[SummaryFieldRow, ...] = ()


def _group(
    *required: SummaryFieldRow | tuple[SummaryFieldRow, ...],
    optional: tuple[SummaryFieldRow, ...] = (),
) -> Group:
    return Group(
        tuple((each,) if isinstance(each, SummaryFieldRow) else each for each in required), optional
    )


def _some(*choices: SummaryFieldRow) -> Group:
    return Group((choices,), choices)


def _list(value: Atom | frozenset[str] | Group) -> Group:
    return _some(SummaryFieldRow(None, value))


def _numbers(keys: str, since: int = OLDEST) -> tuple[SummaryFieldRow, ...]:
    return tuple(SummaryFieldRow(key, NUMBER, since) for key in keys.split())


def _words(words: str) -> frozenset[str]:
    return frozenset(words.split())


ACCESSES = ("readonly", "writeonly")
"""What may come before a reference to a global."""

# The oldest releases need exactly these flags, in this order.
FORMER_FLAGS = ("linkage", "notEligibleToImport", "live", "dsoLocal")
FREE_FLAGS = Feature("other flags, or another order", since=9)
# Older releases also find a global that has been used above the entry, and is defined below it.
FORWARD_NAMES = Feature("an entry for a global that is defined below", until=12)

_OFFSET = SummaryFieldRow("offset", NUMBER)
_CALLEE = SummaryFieldRow("callee", REFERENCE)
_REFS = SummaryFieldRow("refs", _list(REFERENCE))
_HEAD = (
    SummaryFieldRow("module", REFERENCE),
    SummaryFieldRow(
        "flags",
        _some(
            SummaryFieldRow("linkage", frozenset(LINKAGES)),
            SummaryFieldRow("visibility", _words("default hidden protected"), since=13),
            *_numbers("notEligibleToImport live dsoLocal"),
            *_numbers("canAutoHide", since=9),
            SummaryFieldRow("importType", _words("definition declaration"), since=19),
            *_numbers("noRenameOnPromotion", since=23),
        ),
    ),
)

_VIRTUAL_FUNCTION = SummaryFieldRow(
    "vFuncId", _group((SummaryFieldRow("guid", NUMBER), SummaryFieldRow(None, REFERENCE)), _OFFSET)
)
_ARGUMENTS = SummaryFieldRow("args", _list(NUMBER))
_CONSTANT_CALLS = _some(
    SummaryFieldRow(None, _group(_VIRTUAL_FUNCTION, optional=(_ARGUMENTS,))),
    # Release 7 has no parentheses around each call.
    *(SummaryFieldRow(each.key, each.value, until=7) for each in (_VIRTUAL_FUNCTION, _ARGUMENTS)),
)
_TYPE_ID_INFO = _some(
    SummaryFieldRow(
        "typeTests", _some(SummaryFieldRow(None, REFERENCE), SummaryFieldRow(None, NUMBER))
    ),
    SummaryFieldRow("typeTestAssumeVCalls", _some(_VIRTUAL_FUNCTION)),
    SummaryFieldRow("typeCheckedLoadVCalls", _some(_VIRTUAL_FUNCTION)),
    SummaryFieldRow("typeTestAssumeConstVCalls", _CONSTANT_CALLS),
    SummaryFieldRow("typeCheckedLoadConstVCalls", _CONSTANT_CALLS),
)
_CALL = _group(
    _CALLEE,
    optional=(
        SummaryFieldRow("hotness", _words("unknown cold none hot critical")),
        *_numbers("relbf"),
        *_numbers("tail", since=18),
    ),
)
_ACCESS = (SummaryFieldRow("param", NUMBER), SummaryFieldRow("offset", RANGE))
_PARAMETER = _group(
    *_ACCESS, optional=(SummaryFieldRow("calls", _list(_group(_CALLEE, *_ACCESS))),)
)
_ALLOCATION_TYPES = _words("none notcold cold hot notcoldandcold")
_STACK = SummaryFieldRow("stackIds", _group(optional=(SummaryFieldRow(None, NUMBER),)))
_ALLOCATION = _group(
    SummaryFieldRow("versions", _list(_ALLOCATION_TYPES)),
    SummaryFieldRow("memProf", _list(_group(SummaryFieldRow("type", _ALLOCATION_TYPES), _STACK))),
)
_CALL_SITE = _group(
    (_CALLEE, SummaryFieldRow("callee", _words("null"))),
    SummaryFieldRow("clones", _list(NUMBER)),
    _STACK,
)
_FUNCTION_FLAGS = (
    *_numbers("readNone readOnly noRecurse returnDoesNotAlias"),
    *_numbers("noInline", since=8),
    *_numbers("alwaysInline", since=10),
    *_numbers("noUnwind mayThrow hasUnknownCall mustBeUnreachable", since=14),
)
_FUNCTION = _group(
    *_HEAD,
    SummaryFieldRow("insts", NUMBER),
    optional=(
        SummaryFieldRow("funcFlags", _some(*_FUNCTION_FLAGS)),
        SummaryFieldRow("calls", _list(_CALL)),
        SummaryFieldRow("typeIdInfo", _TYPE_ID_INFO),
        SummaryFieldRow("params", _list(_PARAMETER), since=11),
        SummaryFieldRow("allocs", _list(_ALLOCATION), since=16),
        SummaryFieldRow("callsites", _list(_CALL_SITE), since=16),
        _REFS,
    ),
)
_VARIABLE = _group(
    *_HEAD,
    SummaryFieldRow(
        "varFlags", _some(*_numbers("readonly writeonly constant vcall_visibility")), since=8
    ),
    optional=(
        SummaryFieldRow(
            "vTableFuncs", _list(_group(SummaryFieldRow("virtFunc", REFERENCE), _OFFSET))
        ),
        _REFS,
    ),
)
_ALIAS = _group(
    *_HEAD, (SummaryFieldRow("aliasee", REFERENCE), SummaryFieldRow("aliasee", _words("null")))
)
_SUMMARIES = _some(
    SummaryFieldRow("function", _FUNCTION),
    SummaryFieldRow("variable", _VARIABLE),
    SummaryFieldRow("alias", _ALIAS),
)

_TYPE_TEST = _group(
    SummaryFieldRow("kind", _words("unknown unsat byteArray inline single allOnes")),
    SummaryFieldRow("sizeM1BitWidth", NUMBER),
    optional=_numbers("alignLog2 sizeM1 bitMask inlineBits"),
)
_BY_ARGUMENT = _group(
    SummaryFieldRow("kind", _words("indir uniformRetVal uniqueRetVal virtualConstProp")),
    optional=_numbers("info byte bit"),
)
_DEVIRTUALIZATION = _group(
    SummaryFieldRow("kind", _words("indir singleImpl branchFunnel")),
    optional=(
        SummaryFieldRow("singleImplName", STRING),
        SummaryFieldRow("resByArg", _some(_ARGUMENTS, SummaryFieldRow("byArg", _BY_ARGUMENT))),
    ),
)
_TYPE_ID = _group(
    SummaryFieldRow("typeTestRes", _TYPE_TEST),
    optional=(
        SummaryFieldRow(
            "wpdResolutions", _list(_group(_OFFSET, SummaryFieldRow("wpdRes", _DEVIRTUALIZATION)))
        ),
    ),
)
_NAME = SummaryFieldRow("name", STRING)

ENTRIES = (
    SummaryFieldRow(
        "module",
        _group(
            SummaryFieldRow("path", STRING),
            SummaryFieldRow("hash", _group(*[SummaryFieldRow(None, NUMBER)] * 5)),
        ),
    ),
    SummaryFieldRow(
        "gv",
        _group(
            (_NAME, SummaryFieldRow("guid", NUMBER)),
            optional=(SummaryFieldRow("summaries", _SUMMARIES),),
        ),
    ),
    SummaryFieldRow("typeid", _group(_NAME, SummaryFieldRow("summary", _TYPE_ID))),
    SummaryFieldRow(
        "typeidCompatibleVTable",
        _group(
            _NAME,
            SummaryFieldRow("summary", _list(_group(_OFFSET, SummaryFieldRow(None, REFERENCE)))),
        ),
    ),
    *_numbers("flags blockcount", since=11),
)
LAST_KNOWN = 22
"""Later releases may have more fields: no tool that reads their summaries was there to ask."""
