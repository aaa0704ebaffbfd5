"""A class for each kind of debug-info node, with its fields under snake-case names."""

from __future__ import annotations

from llparse.ir.meta.metadata import DIExpression, DIField, DINode, FlagsField, ListField, Metadata

__all__ = [
    "DI_CLASSES",
    "DIAssignID",
    "DIBasicType",
    "DICommonBlock",
    "DICompileUnit",
    "DICompositeType",
    "DIDerivedType",
    "DIEnumerator",
    "DIFile",
    "DIFixedPointType",
    "DIGenericSubrange",
    "DIGlobalVariable",
    "DIGlobalVariableExpression",
    "DIImportedEntity",
    "DILabel",
    "DILexicalBlock",
    "DILexicalBlockFile",
    "DILocalScope",
    "DILocalVariable",
    "DILocation",
    "DIMacro",
    "DIMacroFile",
    "DIModule",
    "DINamespace",
    "DIObjCProperty",
    "DIScope",
    "DIStringType",
    "DISubprogram",
    "DISubrange",
    "DISubrangeType",
    "DISubroutineType",
    "DITemplateTypeParameter",
    "DITemplateValueParameter",
    "DIType",
    "DIVariable",
    "GenericDINode",
]


class DIScope(DINode):
    """Something in which names are declared."""

    __slots__ = ()


class DIType(DIScope):
    """A type of the source language."""

    __slots__ = ()


class DILocalScope(DIScope):
    """A function, or a block within one."""

    __slots__ = ()

    file: DIField[DIFile | None] = DIField("file")


class DIVariable(DINode):
    """A variable of the source program."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    file: DIField[DIFile | None] = DIField("file")
    line: DIField[int] = DIField("line")
    type: DIField[DIType | None] = DIField("type")
    align: DIField[int] = DIField("align")
    annotations: ListField = ListField("annotations")


class DILocation(DINode):
    """A place in the source, as `!dbg` attaches it to an instruction."""

    __slots__ = ()

    line: DIField[int] = DIField("line")
    column: DIField[int] = DIField("column")
    scope: DIField[DILocalScope] = DIField("scope")
    inlined_at: DIField[DILocation | None] = DIField("inlinedAt")
    is_implicit_code: DIField[bool] = DIField("isImplicitCode")
    atom_group: DIField[int] = DIField("atomGroup")
    atom_rank: DIField[int] = DIField("atomRank")


class DIFile(DIScope):
    """A source file."""

    __slots__ = ()

    filename: DIField[str] = DIField("filename")
    directory: DIField[str] = DIField("directory")
    checksumkind: DIField[str | int | None] = DIField("checksumkind")
    checksum: DIField[str | None] = DIField("checksum")
    source: DIField[str | None] = DIField("source")


class DICompileUnit(DIScope):
    """A translation unit: the root of its debug info. Always distinct."""

    __slots__ = ()

    language: DIField[str | int | None] = DIField("language")
    source_language_name: DIField[str | int | None] = DIField("sourceLanguageName")
    source_language_version: DIField[int] = DIField("sourceLanguageVersion")
    file: DIField[DIFile] = DIField("file")
    producer: DIField[str] = DIField("producer")
    is_optimized: DIField[bool] = DIField("isOptimized")
    flags: DIField[str] = DIField("flags")
    runtime_version: DIField[int] = DIField("runtimeVersion")
    split_debug_filename: DIField[str] = DIField("splitDebugFilename")
    emission_kind: DIField[str | int] = DIField("emissionKind")
    enums: ListField = ListField("enums")
    retained_types: ListField = ListField("retainedTypes")
    globals: ListField = ListField("globals")
    imports: ListField = ListField("imports")
    macros: ListField = ListField("macros")
    dwo_id: DIField[int] = DIField("dwoId")
    split_debug_inlining: DIField[bool] = DIField("splitDebugInlining")
    debug_info_for_profiling: DIField[bool] = DIField("debugInfoForProfiling")
    name_table_kind: DIField[str | int] = DIField("nameTableKind")
    gnu_pubnames: DIField[bool] = DIField("gnuPubnames")
    debug_base_address: DIField[bool] = DIField("debugBaseAddress")
    ranges_base_address: DIField[bool] = DIField("rangesBaseAddress")
    sysroot: DIField[str] = DIField("sysroot")
    sdk: DIField[str] = DIField("sdk")
    dialect: DIField[str | int] = DIField("dialect")


class DINamespace(DIScope):
    """A namespace; anonymous if it has no name."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    scope: DIField[DIScope | None] = DIField("scope")
    export_symbols: DIField[bool] = DIField("exportSymbols")


class DIModule(DIScope):
    """A module of the source language, such as a Clang or Fortran module."""

    __slots__ = ()

    scope: DIField[DIScope | None] = DIField("scope")
    name: DIField[str] = DIField("name")
    config_macros: DIField[str] = DIField("configMacros")
    include_path: DIField[str] = DIField("includePath")
    isysroot: DIField[str] = DIField("isysroot")
    sysroot: DIField[str] = DIField("sysroot")
    apinotes: DIField[str] = DIField("apinotes")
    file: DIField[DIFile | None] = DIField("file")
    line: DIField[int] = DIField("line")
    is_decl: DIField[bool] = DIField("isDecl")


class DICommonBlock(DIScope):
    """A Fortran common block."""

    __slots__ = ()

    scope: DIField[DIScope | None] = DIField("scope")
    declaration: DIField[DIGlobalVariable | None] = DIField("declaration")
    name: DIField[str] = DIField("name")
    file: DIField[DIFile | None] = DIField("file")
    line: DIField[int] = DIField("line")


class DISubprogram(DILocalScope):
    """A function. A definition must be distinct."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    linkage_name: DIField[str] = DIField("linkageName")
    scope: DIField[DIScope | None] = DIField("scope")
    line: DIField[int] = DIField("line")
    type: DIField[DISubroutineType | None] = DIField("type")
    scope_line: DIField[int] = DIField("scopeLine")
    containing_type: DIField[DIType | None] = DIField("containingType")
    virtual_index: DIField[int] = DIField("virtualIndex")
    this_adjustment: DIField[int] = DIField("thisAdjustment")
    flags: FlagsField = FlagsField("flags")
    sp_flags: FlagsField = FlagsField("spFlags")
    unit: DIField[DICompileUnit | None] = DIField("unit")
    template_params: ListField = ListField("templateParams")
    declaration: DIField[DISubprogram | None] = DIField("declaration")
    retained_nodes: ListField = ListField("retainedNodes")
    thrown_types: ListField = ListField("thrownTypes")
    annotations: ListField = ListField("annotations")
    target_func_name: DIField[str] = DIField("targetFuncName")
    key_instructions: DIField[bool] = DIField("keyInstructions")


class DILexicalBlock(DILocalScope):
    """A nested block of statements."""

    __slots__ = ()

    scope: DIField[DILocalScope] = DIField("scope")
    line: DIField[int] = DIField("line")
    column: DIField[int] = DIField("column")


class DILexicalBlockFile(DILocalScope):
    """A part of a scope that lies in another file or has its own discriminator."""

    __slots__ = ()

    scope: DIField[DILocalScope] = DIField("scope")
    discriminator: DIField[int] = DIField("discriminator")


class DIBasicType(DIType):
    """A primitive type, such as `int`. Sizes are in bits."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    name: DIField[str] = DIField("name")
    scope: DIField[DIScope | None] = DIField("scope")
    file: DIField[DIFile | None] = DIField("file")
    line: DIField[int] = DIField("line")
    size: DIField[int | Metadata] = DIField("size")
    align: DIField[int] = DIField("align")
    data_size: DIField[int] = DIField("dataSize")
    encoding: DIField[str | int] = DIField("encoding")
    num_extra_inhabitants: DIField[int] = DIField("num_extra_inhabitants")
    flags: FlagsField = FlagsField("flags")


class DIFixedPointType(DIType):
    """A number scaled by a power of two, a power of ten or a fraction."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    name: DIField[str] = DIField("name")
    scope: DIField[DIScope | None] = DIField("scope")
    file: DIField[DIFile | None] = DIField("file")
    line: DIField[int] = DIField("line")
    size: DIField[int | Metadata] = DIField("size")
    align: DIField[int] = DIField("align")
    encoding: DIField[str | int] = DIField("encoding")
    flags: FlagsField = FlagsField("flags")
    kind: DIField[str | int] = DIField("kind")
    factor: DIField[int] = DIField("factor")
    numerator: DIField[int] = DIField("numerator")
    denominator: DIField[int] = DIField("denominator")


class DIStringType(DIType):
    """A Fortran character type."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    name: DIField[str] = DIField("name")
    string_length: DIField[DIVariable | None] = DIField("stringLength")
    string_length_expression: DIField[DIExpression | None] = DIField("stringLengthExpression")
    string_location_expression: DIField[DIExpression | None] = DIField("stringLocationExpression")
    size: DIField[int | Metadata] = DIField("size")
    align: DIField[int] = DIField("align")
    encoding: DIField[str | int] = DIField("encoding")


class DIDerivedType(DIType):
    """A pointer, qualifier, typedef or member: a type made from one other."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    name: DIField[str] = DIField("name")
    scope: DIField[DIScope | None] = DIField("scope")
    file: DIField[DIFile | None] = DIField("file")
    line: DIField[int] = DIField("line")
    base_type: DIField[DIType | None] = DIField("baseType")
    size: DIField[int | Metadata] = DIField("size")
    align: DIField[int] = DIField("align")
    offset: DIField[int | Metadata] = DIField("offset")
    flags: FlagsField = FlagsField("flags")
    extra_data: DIField[Metadata] = DIField("extraData")
    dwarf_address_space: DIField[int | None] = DIField("dwarfAddressSpace")
    annotations: ListField = ListField("annotations")
    ptr_auth_key: DIField[int] = DIField("ptrAuthKey")
    ptr_auth_is_address_discriminated: DIField[bool] = DIField("ptrAuthIsAddressDiscriminated")
    ptr_auth_extra_discriminator: DIField[int] = DIField("ptrAuthExtraDiscriminator")
    ptr_auth_isa_pointer: DIField[bool] = DIField("ptrAuthIsaPointer")
    ptr_auth_authenticates_null_values: DIField[bool] = DIField("ptrAuthAuthenticatesNullValues")


class DICompositeType(DIType):
    """A structure, class, union, enumeration or array."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    name: DIField[str] = DIField("name")
    scope: DIField[DIScope | None] = DIField("scope")
    file: DIField[DIFile | None] = DIField("file")
    line: DIField[int] = DIField("line")
    base_type: DIField[DIType | None] = DIField("baseType")
    size: DIField[int | Metadata] = DIField("size")
    align: DIField[int] = DIField("align")
    offset: DIField[int | Metadata] = DIField("offset")
    num_extra_inhabitants: DIField[int] = DIField("num_extra_inhabitants")
    flags: FlagsField = FlagsField("flags")
    elements: ListField = ListField("elements")
    runtime_lang: DIField[str | int] = DIField("runtimeLang")
    vtable_holder: DIField[DIType | None] = DIField("vtableHolder")
    template_params: ListField = ListField("templateParams")
    identifier: DIField[str] = DIField("identifier")
    discriminator: DIField[DIDerivedType | None] = DIField("discriminator")
    data_location: DIField[DIVariable | DIExpression | None] = DIField("dataLocation")
    associated: DIField[DIVariable | DIExpression | None] = DIField("associated")
    allocated: DIField[DIVariable | DIExpression | None] = DIField("allocated")
    rank: DIField[int | Metadata] = DIField("rank")
    annotations: ListField = ListField("annotations")
    specification: DIField[DIType | None] = DIField("specification")
    enum_kind: DIField[str | int | None] = DIField("enumKind")
    bit_stride: DIField[Metadata] = DIField("bitStride")


class DISubrangeType(DIType):
    """A type that holds a range of another, as in Ada and Pascal."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    scope: DIField[DIScope | None] = DIField("scope")
    file: DIField[DIFile | None] = DIField("file")
    line: DIField[int] = DIField("line")
    size: DIField[int | Metadata] = DIField("size")
    align: DIField[int] = DIField("align")
    flags: FlagsField = FlagsField("flags")
    base_type: DIField[DIType | None] = DIField("baseType")
    lower_bound: DIField[int | Metadata] = DIField("lowerBound")
    upper_bound: DIField[int | Metadata] = DIField("upperBound")
    stride: DIField[int | Metadata] = DIField("stride")
    bias: DIField[int | Metadata] = DIField("bias")


class DISubroutineType(DIType):
    """A signature. `types` holds the result, then the parameters; None is void."""

    __slots__ = ()

    flags: FlagsField = FlagsField("flags")
    cc: DIField[str | int] = DIField("cc")
    types: ListField = ListField("types")

    @property
    def name(self) -> None:
        """Every other kind of type can have one."""


class DISubrange(DINode):
    """One dimension of an array."""

    __slots__ = ()

    count: DIField[int | Metadata] = DIField("count")
    lower_bound: DIField[int | Metadata] = DIField("lowerBound")
    upper_bound: DIField[int | Metadata] = DIField("upperBound")
    stride: DIField[int | Metadata] = DIField("stride")


class DIGenericSubrange(DINode):
    """Every dimension of an array whose rank is known only at run time."""

    __slots__ = ()

    count: DIField[int | Metadata] = DIField("count")
    lower_bound: DIField[int | Metadata] = DIField("lowerBound")
    upper_bound: DIField[int | Metadata] = DIField("upperBound")
    stride: DIField[int | Metadata] = DIField("stride")


class DIEnumerator(DINode):
    """One named value of an enumeration."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    value: DIField[int] = DIField("value")
    is_unsigned: DIField[bool] = DIField("isUnsigned")


class DITemplateTypeParameter(DINode):
    """A template argument that is a type."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    type: DIField[DIType | None] = DIField("type")
    defaulted: DIField[bool] = DIField("defaulted")


class DITemplateValueParameter(DINode):
    """A template argument that is a value, a template or a pack."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    name: DIField[str] = DIField("name")
    type: DIField[DIType | None] = DIField("type")
    defaulted: DIField[bool] = DIField("defaulted")
    value: DIField[Metadata] = DIField("value")


class DIGlobalVariable(DIVariable):
    """A variable with static storage."""

    __slots__ = ()

    linkage_name: DIField[str] = DIField("linkageName")
    scope: DIField[DIScope | None] = DIField("scope")
    is_local: DIField[bool] = DIField("isLocal")
    is_definition: DIField[bool] = DIField("isDefinition")
    declaration: DIField[DIDerivedType | None] = DIField("declaration")
    template_params: ListField = ListField("templateParams")


class DILocalVariable(DIVariable):
    """A local variable, or a parameter if `arg`, which counts from 1, is set."""

    __slots__ = ()

    arg: DIField[int] = DIField("arg")
    scope: DIField[DILocalScope] = DIField("scope")
    flags: FlagsField = FlagsField("flags")


class DIGlobalVariableExpression(DINode):
    """A global variable and how to find its value."""

    __slots__ = ()

    var: DIField[DIGlobalVariable | None] = DIField("var")
    expr: DIField[DIExpression | None] = DIField("expr")


class DILabel(DINode):
    """A label in the source."""

    __slots__ = ()

    scope: DIField[DILocalScope] = DIField("scope")
    name: DIField[str] = DIField("name")
    file: DIField[DIFile | None] = DIField("file")
    line: DIField[int] = DIField("line")
    column: DIField[int] = DIField("column")
    is_artificial: DIField[bool] = DIField("isArtificial")
    coro_suspend_idx: DIField[int | None] = DIField("coroSuspendIdx")


class DIImportedEntity(DINode):
    """An import, such as a C++ `using`."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    name: DIField[str] = DIField("name")
    scope: DIField[DIScope | None] = DIField("scope")
    entity: DIField[DINode | None] = DIField("entity")
    file: DIField[DIFile | None] = DIField("file")
    line: DIField[int] = DIField("line")
    elements: ListField = ListField("elements")


class DIObjCProperty(DINode):
    """An Objective-C property."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    file: DIField[DIFile | None] = DIField("file")
    line: DIField[int] = DIField("line")
    setter: DIField[str] = DIField("setter")
    getter: DIField[str] = DIField("getter")
    attributes: DIField[int] = DIField("attributes")
    type: DIField[DIType | None] = DIField("type")


class DIMacro(DINode):
    """A `#define` or `#undef`."""

    __slots__ = ()

    type: DIField[str | int] = DIField("type")
    line: DIField[int] = DIField("line")
    name: DIField[str] = DIField("name")
    value: DIField[str] = DIField("value")


class DIMacroFile(DINode):
    """The macros that an included file brings."""

    __slots__ = ()

    type: DIField[str | int] = DIField("type")
    line: DIField[int] = DIField("line")
    file: DIField[DIFile | None] = DIField("file")
    nodes: ListField = ListField("nodes")


class DIAssignID(DINode):
    """The link between a store and its assignment records. Always distinct."""

    __slots__ = ()


class GenericDINode(DINode):
    """A DWARF entry that has no node of its own."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    header: DIField[str] = DIField("header")
    operands: DIField[tuple[Metadata, ...]] = DIField("operands")


DI_CLASSES: dict[str, type[DINode]] = {
    cls.__name__: cls
    for cls in (
        DILocation,
        DIFile,
        DICompileUnit,
        DINamespace,
        DIModule,
        DICommonBlock,
        DISubprogram,
        DILexicalBlock,
        DILexicalBlockFile,
        DIBasicType,
        DIFixedPointType,
        DIStringType,
        DIDerivedType,
        DICompositeType,
        DISubrangeType,
        DISubroutineType,
        DISubrange,
        DIGenericSubrange,
        DIEnumerator,
        DITemplateTypeParameter,
        DITemplateValueParameter,
        DIGlobalVariable,
        DILocalVariable,
        DIGlobalVariableExpression,
        DILabel,
        DIImportedEntity,
        DIObjCProperty,
        DIMacro,
        DIMacroFile,
        DIAssignID,
        GenericDINode,
    )
}
