"""The fields of ThinLTO summary entries."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from llparse.spec.globals import LINKAGES
from llparse.spec.releases import NEWEST, OLDEST

Atom: TypeAlias = Literal["a number", "a string", "a range", "a reference such as ^1"]
NUMBER: Atom = "a number"
STRING: Atom = "a string"
RANGE: Atom = "a range"
REFERENCE: Atom = "a reference such as ^1"


class Field(NamedTuple):
    """`key: value`, or with no key a bare value. A set as `value` lists the words it can be."""

    key: str | None
    value: Atom | frozenset[str] | Group
    since: int = OLDEST
    until: int = NEWEST


class Group(NamedTuple):
    """Fields in parentheses. Each entry of `required` gives the choices for one place.

    Any number of `optional` fields follow them, in any order.
    """

    required: tuple[tuple[Field, ...], ...]
    optional: tuple[Field, ...] = ()


def _group(*required: Field | tuple[Field, ...], optional: tuple[Field, ...] = ()) -> Group:
    return Group(tuple((each,) if isinstance(each, Field) else each for each in required), optional)


def _some(*choices: Field) -> Group:
    return Group((choices,), choices)


def _list(value: Atom | frozenset[str] | Group) -> Group:
    return _some(Field(None, value))


def _numbers(keys: str, since: int = OLDEST) -> tuple[Field, ...]:
    return tuple(Field(key, NUMBER, since) for key in keys.split())


def _words(words: str) -> frozenset[str]:
    return frozenset(words.split())


ACCESSES = ("readonly", "writeonly")
"""What may come before a reference to a global."""

# The oldest releases need exactly these flags, in this order.
FORMER_FLAGS = ("linkage", "notEligibleToImport", "live", "dsoLocal")
FORMER_FLAGS_UNTIL = 8
# Older releases also find a global that has been used above the entry, and is defined below it.
NO_FORWARD_NAMES_SINCE = 13

_OFFSET = Field("offset", NUMBER)
_CALLEE = Field("callee", REFERENCE)
_REFS = Field("refs", _list(REFERENCE))
_HEAD = (
    Field("module", REFERENCE),
    Field(
        "flags",
        _some(
            Field("linkage", frozenset(LINKAGES)),
            Field("visibility", _words("default hidden protected"), since=13),
            *_numbers("notEligibleToImport live dsoLocal"),
            *_numbers("canAutoHide", since=9),
            Field("importType", _words("definition declaration"), since=19),
            *_numbers("noRenameOnPromotion", since=23),
        ),
    ),
)

_VIRTUAL_FUNCTION = Field(
    "vFuncId", _group((Field("guid", NUMBER), Field(None, REFERENCE)), _OFFSET)
)
_ARGUMENTS = Field("args", _list(NUMBER))
_CONSTANT_CALLS = _some(
    Field(None, _group(_VIRTUAL_FUNCTION, optional=(_ARGUMENTS,))),
    # Release 7 has no parentheses around each call.
    *(each._replace(until=7) for each in (_VIRTUAL_FUNCTION, _ARGUMENTS)),
)
_TYPE_ID_INFO = _some(
    Field("typeTests", _some(Field(None, REFERENCE), Field(None, NUMBER))),
    Field("typeTestAssumeVCalls", _some(_VIRTUAL_FUNCTION)),
    Field("typeCheckedLoadVCalls", _some(_VIRTUAL_FUNCTION)),
    Field("typeTestAssumeConstVCalls", _CONSTANT_CALLS),
    Field("typeCheckedLoadConstVCalls", _CONSTANT_CALLS),
)
_CALL = _group(
    _CALLEE,
    optional=(
        Field("hotness", _words("unknown cold none hot critical")),
        *_numbers("relbf"),
        *_numbers("tail", since=18),
    ),
)
_ACCESS = (Field("param", NUMBER), Field("offset", RANGE))
_PARAMETER = _group(*_ACCESS, optional=(Field("calls", _list(_group(_CALLEE, *_ACCESS))),))
_ALLOCATION_TYPES = _words("none notcold cold hot notcoldandcold")
_STACK = Field("stackIds", _group(optional=(Field(None, NUMBER),)))
_ALLOCATION = _group(
    Field("versions", _list(_ALLOCATION_TYPES)),
    Field("memProf", _list(_group(Field("type", _ALLOCATION_TYPES), _STACK))),
)
_CALL_SITE = _group(
    (_CALLEE, Field("callee", _words("null"))), Field("clones", _list(NUMBER)), _STACK
)
_FUNCTION_FLAGS = (
    *_numbers("readNone readOnly noRecurse returnDoesNotAlias"),
    *_numbers("noInline", since=8),
    *_numbers("alwaysInline", since=10),
    *_numbers("noUnwind mayThrow hasUnknownCall mustBeUnreachable", since=14),
)
_FUNCTION = _group(
    *_HEAD,
    Field("insts", NUMBER),
    optional=(
        Field("funcFlags", _some(*_FUNCTION_FLAGS)),
        Field("calls", _list(_CALL)),
        Field("typeIdInfo", _TYPE_ID_INFO),
        Field("params", _list(_PARAMETER), since=11),
        Field("allocs", _list(_ALLOCATION), since=16),
        Field("callsites", _list(_CALL_SITE), since=16),
        _REFS,
    ),
)
_VARIABLE = _group(
    *_HEAD,
    Field("varFlags", _some(*_numbers("readonly writeonly constant vcall_visibility")), since=8),
    optional=(Field("vTableFuncs", _list(_group(Field("virtFunc", REFERENCE), _OFFSET))), _REFS),
)
_ALIAS = _group(*_HEAD, (Field("aliasee", REFERENCE), Field("aliasee", _words("null"))))
_SUMMARIES = _some(
    Field("function", _FUNCTION), Field("variable", _VARIABLE), Field("alias", _ALIAS)
)

_TYPE_TEST = _group(
    Field("kind", _words("unknown unsat byteArray inline single allOnes")),
    Field("sizeM1BitWidth", NUMBER),
    optional=_numbers("alignLog2 sizeM1 bitMask inlineBits"),
)
_BY_ARGUMENT = _group(
    Field("kind", _words("indir uniformRetVal uniqueRetVal virtualConstProp")),
    optional=_numbers("info byte bit"),
)
_DEVIRTUALIZATION = _group(
    Field("kind", _words("indir singleImpl branchFunnel")),
    optional=(
        Field("singleImplName", STRING),
        Field("resByArg", _some(_ARGUMENTS, Field("byArg", _BY_ARGUMENT))),
    ),
)
_TYPE_ID = _group(
    Field("typeTestRes", _TYPE_TEST),
    optional=(Field("wpdResolutions", _list(_group(_OFFSET, Field("wpdRes", _DEVIRTUALIZATION)))),),
)
_NAME = Field("name", STRING)

ENTRIES = (
    Field(
        "module", _group(Field("path", STRING), Field("hash", _group(*[Field(None, NUMBER)] * 5)))
    ),
    Field("gv", _group((_NAME, Field("guid", NUMBER)), optional=(Field("summaries", _SUMMARIES),))),
    Field("typeid", _group(_NAME, Field("summary", _TYPE_ID))),
    Field(
        "typeidCompatibleVTable",
        _group(_NAME, Field("summary", _list(_group(_OFFSET, Field(None, REFERENCE))))),
    ),
    *_numbers("flags blockcount", since=11),
)
LAST_KNOWN = 22
"""Later releases may have more fields: no tool that reads their summaries was there to ask."""
