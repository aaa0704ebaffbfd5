"""The specialised metadata nodes and their fields. DIExpression and DIArgList have no fields."""

from dataclasses import replace

from llparse.spec.releases import OLDEST, Feature, table_row


@table_row
class FieldRow(Feature):
    """A field of a node, and the releases whose llvm-as accepts it."""

    # node, string, unsigned, signed, bigint, bool, enum, flags, signed_or_node, unsigned_or_node
    # or nodes.
    kind: str
    # The value when absent. None for a number, enum or string: absent differs from every value.
    default: object = None
    required: bool = False
    # Printed even when it has its default.
    always: bool = False
    # Where LLVM stores the operand, which decides the order in which children are numbered.
    slot: int | None = None
    # The largest number allowed. A signed field goes down to -limit - 1.
    limit: int | None = None
    # The key in dwarf.ENUMS.
    family: str | None = None
    # Whether `null`, or "" for a string, is allowed.
    nullable: bool = True


@table_row
class NodeRow(Feature):
    """A kind of node, with its fields in the order in which llvm-dis prints them."""

    fields: dict[str, FieldRow]
    distinct: bool = False


NODE_SIZES = Feature("a node as a size or an offset", since=21)
NODE_LOWER_BOUNDS = Feature("a 'lowerBound' that is not a number", since=11)
UNCOUNTED_SUBRANGES = Feature("a '!DISubrange' with no 'count'", since=11)
WIDE_ENUMERATORS = Feature("an enumerator of more than 64 bits", since=11)
ARGUMENT_LISTS = Feature("'!DIArgList'", since=13)
# llvm-dis drops the `distinct` of these, and then merges them like any other node.
NEVER_DISTINCT = frozenset({"DISubrange", "DIGenericSubrange"})

_U8, _U16, _U32, _U64 = (2**bits - 1 for bits in (8, 16, 32, 64))
_I32, _I64 = 2**31 - 1, 2**63 - 1


def _node(name: str, slot: int, since: int = OLDEST) -> FieldRow:
    return FieldRow(name, "node", slot=slot, since=since)


def _string(name: str, slot: int, since: int = OLDEST) -> FieldRow:
    return FieldRow(name, "string", "", slot=slot, since=since)


def _unsigned(name: str, limit: int = _U32, since: int = OLDEST) -> FieldRow:
    return FieldRow(name, "unsigned", 0, limit=limit, since=since)


def _bool(name: str, default: bool = False, since: int = OLDEST) -> FieldRow:
    return FieldRow(name, "bool", default, since=since)


def _enum(
    name: str, family: str, limit: int, default: str | int | None = 0, since: int = OLDEST
) -> FieldRow:
    return FieldRow(name, "enum", default, limit=limit, family=family, since=since)


def _tag(default: str | None = None) -> FieldRow:
    row = _enum("tag", "tag", _U16, default)
    return row if default else _required(row)


def _bound(name: str, slot: int, since: int = OLDEST) -> FieldRow:
    return FieldRow(name, "signed_or_node", slot=slot, limit=_I64, since=since)


def _always(row: FieldRow) -> FieldRow:
    return replace(row, always=True)


def _required(row: FieldRow, nullable: bool = True) -> FieldRow:
    """A required field is always printed: the text would not assemble without it."""
    return replace(row, required=True, always=True, nullable=nullable)


def _optional(row: FieldRow) -> FieldRow:
    """Mark a field for which zero or "" is not the same as absence."""
    return replace(row, default=None)


def _row(name: str, *fields: FieldRow, distinct: bool = False, since: int = OLDEST) -> NodeRow:
    rows = {row.name: replace(row, since=since) if row.since < since else row for row in fields}
    return NodeRow(name, rows, distinct, since=since)


_FILE = _node("file", 0)
_SCOPE = _node("scope", 1)
_NAME = _string("name", 2)
_LINE = _unsigned("line")
_COLUMN = _unsigned("column", _U16)
_SIZE = FieldRow("size", "unsigned_or_node", 0, slot=3, limit=_U64)
_OFFSET = FieldRow("offset", "unsigned_or_node", 0, slot=4, limit=_U64)
_ALIGN = _unsigned("align")
_ENCODING = _enum("encoding", "encoding", _U8)
_FLAGS = FieldRow("flags", "flags", frozenset(), limit=_U32, family="DIFlag")
_EXTRA_INHABITANTS = _unsigned("num_extra_inhabitants", since=20)
_BASIC_TYPE_PLACE = tuple(replace(row, since=23) for row in (_SCOPE, _FILE, _LINE))
_BOUNDS = (
    _bound("lowerBound", 1),
    _bound("upperBound", 2, since=11),
    _bound("stride", 3, since=11),
)

_ROWS = (
    _row(
        "DILocation",
        _always(_LINE),
        _COLUMN,
        _required(_node("scope", 0), nullable=False),
        _node("inlinedAt", 1),
        _bool("isImplicitCode", since=8),
        _unsigned("atomGroup", _U64, since=21),
        _unsigned("atomRank", _U8, since=21),
    ),
    _row("DIAssignID", distinct=True, since=16),
    _row(
        "GenericDINode",
        _tag(),
        _string("header", 0),
        FieldRow("operands", "nodes", (), slot=1),
    ),
    _row("DISubrange", replace(_bound("count", 0), nullable=False), *_BOUNDS),
    _row("DIGenericSubrange", _bound("count", 0), *_BOUNDS, since=12),
    _row(
        "DIEnumerator",
        _required(_string("name", 0)),
        _required(FieldRow("value", "bigint", 0)),
        _bool("isUnsigned"),
    ),
    _row(
        "DIBasicType",
        _tag("DW_TAG_base_type"),
        _NAME,
        *_BASIC_TYPE_PLACE,
        _SIZE,
        _ALIGN,
        _unsigned("dataSize", since=22),
        _ENCODING,
        _EXTRA_INHABITANTS,
        replace(_FLAGS, since=8),
    ),
    _row(
        "DIFixedPointType",
        _tag("DW_TAG_base_type"),
        _NAME,
        *_BASIC_TYPE_PLACE,
        _SIZE,
        _ALIGN,
        _ENCODING,
        _FLAGS,
        _always(_enum("kind", "fixed point kind", 2, "Binary")),
        FieldRow("factor", "signed", 0, limit=_I64),
        FieldRow("numerator", "bigint", 0),
        FieldRow("denominator", "bigint", 0),
        since=21,
    ),
    _row(
        "DIStringType",
        _tag("DW_TAG_string_type"),
        _NAME,
        _node("stringLength", 5),
        _node("stringLengthExpression", 6),
        _node("stringLocationExpression", 7, since=14),
        _SIZE,
        _ALIGN,
        _ENCODING,
        since=12,
    ),
    _row(
        "DIDerivedType",
        _tag(),
        _NAME,
        _SCOPE,
        _FILE,
        _LINE,
        _required(_node("baseType", 5)),
        _SIZE,
        _ALIGN,
        _OFFSET,
        _FLAGS,
        _node("extraData", 6),
        _optional(_unsigned("dwarfAddressSpace")),
        _node("annotations", 7, since=14),
        _unsigned("ptrAuthKey", 7, since=19),
        _bool("ptrAuthIsAddressDiscriminated", since=19),
        _unsigned("ptrAuthExtraDiscriminator", _U16, since=19),
        _bool("ptrAuthIsaPointer", since=19),
        _bool("ptrAuthAuthenticatesNullValues", since=19),
    ),
    _row(
        "DISubrangeType",
        _NAME,
        _SCOPE,
        _FILE,
        _LINE,
        _SIZE,
        _ALIGN,
        _FLAGS,
        _always(_node("baseType", 5)),
        _bound("lowerBound", 6),
        _bound("upperBound", 7),
        _bound("stride", 8),
        _bound("bias", 9),
        since=21,
    ),
    _row(
        "DICompositeType",
        _tag(),
        _NAME,
        _SCOPE,
        _FILE,
        _LINE,
        _node("baseType", 5),
        _SIZE,
        _ALIGN,
        _OFFSET,
        _EXTRA_INHABITANTS,
        _FLAGS,
        _node("elements", 6),
        _enum("runtimeLang", "language", _U16),
        _node("vtableHolder", 7),
        _node("templateParams", 8),
        _string("identifier", 9),
        _node("discriminator", 10),
        _node("dataLocation", 11, since=11),
        _node("associated", 12, since=12),
        _node("allocated", 13, since=12),
        _bound("rank", 14, since=12),
        _node("annotations", 15, since=14),
        _node("specification", 16, since=20),
        _enum("enumKind", "enum kind", 1, None, since=21),
        _node("bitStride", 17, since=21),
    ),
    _row("DISubroutineType", _FLAGS, _enum("cc", "cc", _U8), _required(_node("types", 5))),
    _row(
        "DIFile",
        _required(_string("filename", 0)),
        _required(_string("directory", 1)),
        _enum("checksumkind", "checksum kind", 3, None),
        _optional(_string("checksum", 2)),
        _optional(_string("source", 3)),
    ),
    _row(
        "DICompileUnit",
        # Exactly one of these two is required.
        _enum("language", "language", _U16, None),
        _enum("sourceLanguageName", "language name", _U32, None, since=22),
        _unsigned("sourceLanguageVersion", since=22),
        _required(_FILE, nullable=False),
        _string("producer", 1),
        _always(_bool("isOptimized")),
        _string("flags", 2),
        _always(_unsigned("runtimeVersion")),
        _string("splitDebugFilename", 3),
        _always(_enum("emissionKind", "emission kind", 3, "NoDebug")),
        _node("enums", 4),
        _node("retainedTypes", 5),
        _node("globals", 6),
        _node("imports", 7),
        _node("macros", 8),
        _unsigned("dwoId", _U64),
        _bool("splitDebugInlining", True),
        _bool("debugInfoForProfiling"),
        _enum("nameTableKind", "name table kind", 3, "Default", since=8),
        replace(_bool("gnuPubnames"), until=7),
        replace(_bool("debugBaseAddress", since=8), until=10),
        _bool("rangesBaseAddress", since=11),
        _string("sysroot", 9, since=11),
        _string("sdk", 10, since=11),
        _enum("dialect", "dialect", 2, since=23),
        distinct=True,
    ),
    _row(
        "DISubprogram",
        _NAME,
        _string("linkageName", 3),
        _always(_SCOPE),
        _FILE,
        _LINE,
        _node("type", 4),
        # These two, `virtuality` and `isOptimized` are the old spelling of spFlags. They are read
        # when that is absent, and printed only by the releases that lack it.
        _bool("isLocal"),
        _bool("isDefinition", True),
        _unsigned("scopeLine"),
        _node("containingType", 8),
        _enum("virtuality", "virtuality", 2, "DW_VIRTUALITY_none"),
        _unsigned("virtualIndex"),
        FieldRow("thisAdjustment", "signed", 0, limit=_I32),
        _FLAGS,
        replace(
            _FLAGS,
            name="spFlags",
            default=frozenset({"DISPFlagDefinition"}),
            family="DISPFlag",
            since=8,
        ),
        _bool("isOptimized"),
        _node("unit", 5),
        _node("templateParams", 9),
        _node("declaration", 6),
        _node("retainedNodes", 7),
        _node("thrownTypes", 10),
        _node("annotations", 11, since=14),
        _string("targetFuncName", 12, since=15),
        _bool("keyInstructions", since=21),
    ),
    _row("DILexicalBlock", _required(_SCOPE, nullable=False), _FILE, _LINE, _COLUMN),
    _row(
        "DILexicalBlockFile",
        _required(_SCOPE, nullable=False),
        _FILE,
        _required(_unsigned("discriminator")),
    ),
    _row("DINamespace", _NAME, _required(_SCOPE), _bool("exportSymbols")),
    _row(
        "DICommonBlock",
        _required(_node("scope", 0)),
        _always(_node("declaration", 1)),
        _NAME,
        _node("file", 3),
        _LINE,
        since=9,
    ),
    _row(
        "DIModule",
        _required(_SCOPE),
        _required(_NAME),
        _string("configMacros", 3),
        _string("includePath", 4),
        replace(_string("isysroot", 5), until=9),
        replace(_string("sysroot", 5, since=10), until=10),
        _string("apinotes", 5, since=11),
        replace(_FILE, since=11),
        replace(_LINE, since=11),
        _bool("isDecl", since=12),
    ),
    _row(
        "DIMacro",
        _required(_enum("type", "macinfo", _U8, None)),
        _LINE,
        _required(_string("name", 0)),
        _string("value", 1),
    ),
    _row(
        "DIMacroFile",
        _enum("type", "macinfo", _U8, "DW_MACINFO_start_file"),
        _LINE,
        _required(_FILE),
        _node("nodes", 1),
    ),
    _row(
        "DITemplateTypeParameter",
        _string("name", 0),
        _required(_node("type", 1)),
        _bool("defaulted", since=11),
    ),
    _row(
        "DITemplateValueParameter",
        _tag("DW_TAG_template_value_parameter"),
        _string("name", 0),
        _node("type", 1),
        _bool("defaulted", since=11),
        _required(_node("value", 2)),
    ),
    _row(
        "DIGlobalVariable",
        replace(_string("name", 1), nullable=False),
        _string("linkageName", 5),
        _always(_node("scope", 0)),
        _node("file", 2),
        _LINE,
        _node("type", 3),
        _always(_bool("isLocal")),
        _always(_bool("isDefinition", True)),
        _node("declaration", 6),
        _node("templateParams", 7, since=8),
        _ALIGN,
        _node("annotations", 8, since=14),
    ),
    _row(
        "DIGlobalVariableExpression",
        _required(_node("var", 0)),
        _required(_node("expr", 1)),
    ),
    _row(
        "DILocalVariable",
        _string("name", 1),
        _unsigned("arg", _U16),
        _required(_node("scope", 0), nullable=False),
        _node("file", 2),
        _LINE,
        _node("type", 3),
        _FLAGS,
        _ALIGN,
        _node("annotations", 4, since=14),
    ),
    _row(
        "DILabel",
        _required(_node("scope", 0), nullable=False),
        _required(_string("name", 1)),
        _required(_node("file", 2)),
        _required(_LINE),
        _unsigned("column", _U16, since=21),
        _bool("isArtificial", since=21),
        _optional(_unsigned("coroSuspendIdx", _U64, since=21)),
    ),
    _row(
        "DIObjCProperty",
        _string("name", 0),
        _node("file", 1),
        _LINE,
        _string("setter", 3),
        _string("getter", 2),
        _unsigned("attributes"),
        _node("type", 4),
    ),
    _row(
        "DIImportedEntity",
        _tag(),
        _NAME,
        _required(_node("scope", 0)),
        _node("entity", 1),
        _node("file", 3),
        _LINE,
        _node("elements", 4, since=14),
    ),
)

NODES: dict[str, NodeRow] = {row.name: row for row in _ROWS}
