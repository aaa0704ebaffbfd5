"""A class for each kind of debug-info node, with its fields under snake-case names."""

from __future__ import annotations

from llparse.ir.meta.metadata import DIExpression, DINode, Field, FlagsField, ListField, Metadata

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

    file: Field[DIFile | None] = Field("file")


class DIVariable(DINode):
    """A variable of the source program."""

    __slots__ = ()

    name: Field[str] = Field("name")
    file: Field[DIFile | None] = Field("file")
    line: Field[int] = Field("line")
    type: Field[DIType | None] = Field("type")
    align: Field[int] = Field("align")
    annotations: ListField = ListField("annotations")


class DILocation(DINode):
    """A place in the source, as `!dbg` attaches it to an instruction."""

    __slots__ = ()

    line: Field[int] = Field("line")
    column: Field[int] = Field("column")
    scope: Field[DILocalScope] = Field("scope")
    inlined_at: Field[DILocation | None] = Field("inlinedAt")
    is_implicit_code: Field[bool] = Field("isImplicitCode")
    atom_group: Field[int] = Field("atomGroup")
    atom_rank: Field[int] = Field("atomRank")


class DIFile(DIScope):
    """A source file."""

    __slots__ = ()

    filename: Field[str] = Field("filename")
    directory: Field[str] = Field("directory")
    checksumkind: Field[str | int | None] = Field("checksumkind")
    checksum: Field[str | None] = Field("checksum")
    source: Field[str | None] = Field("source")


class DICompileUnit(DIScope):
    """A translation unit: the root of its debug info. Always distinct."""

    __slots__ = ()

    language: Field[str | int | None] = Field("language")
    source_language_name: Field[str | int | None] = Field("sourceLanguageName")
    source_language_version: Field[int] = Field("sourceLanguageVersion")
    file: Field[DIFile] = Field("file")
    producer: Field[str] = Field("producer")
    is_optimized: Field[bool] = Field("isOptimized")
    flags: Field[str] = Field("flags")
    runtime_version: Field[int] = Field("runtimeVersion")
    split_debug_filename: Field[str] = Field("splitDebugFilename")
    emission_kind: Field[str | int] = Field("emissionKind")
    enums: ListField = ListField("enums")
    retained_types: ListField = ListField("retainedTypes")
    globals: ListField = ListField("globals")
    imports: ListField = ListField("imports")
    macros: ListField = ListField("macros")
    dwo_id: Field[int] = Field("dwoId")
    split_debug_inlining: Field[bool] = Field("splitDebugInlining")
    debug_info_for_profiling: Field[bool] = Field("debugInfoForProfiling")
    name_table_kind: Field[str | int] = Field("nameTableKind")
    gnu_pubnames: Field[bool] = Field("gnuPubnames")
    debug_base_address: Field[bool] = Field("debugBaseAddress")
    ranges_base_address: Field[bool] = Field("rangesBaseAddress")
    sysroot: Field[str] = Field("sysroot")
    sdk: Field[str] = Field("sdk")
    dialect: Field[str | int] = Field("dialect")


class DINamespace(DIScope):
    """A namespace; anonymous if it has no name."""

    __slots__ = ()

    name: Field[str] = Field("name")
    scope: Field[DIScope | None] = Field("scope")
    export_symbols: Field[bool] = Field("exportSymbols")


class DIModule(DIScope):
    """A module of the source language, such as a Clang or Fortran module."""

    __slots__ = ()

    scope: Field[DIScope | None] = Field("scope")
    name: Field[str] = Field("name")
    config_macros: Field[str] = Field("configMacros")
    include_path: Field[str] = Field("includePath")
    isysroot: Field[str] = Field("isysroot")
    sysroot: Field[str] = Field("sysroot")
    apinotes: Field[str] = Field("apinotes")
    file: Field[DIFile | None] = Field("file")
    line: Field[int] = Field("line")
    is_decl: Field[bool] = Field("isDecl")


class DICommonBlock(DIScope):
    """A Fortran common block."""

    __slots__ = ()

    scope: Field[DIScope | None] = Field("scope")
    declaration: Field[DIGlobalVariable | None] = Field("declaration")
    name: Field[str] = Field("name")
    file: Field[DIFile | None] = Field("file")
    line: Field[int] = Field("line")


class DISubprogram(DILocalScope):
    """A function. A definition must be distinct."""

    __slots__ = ()

    name: Field[str] = Field("name")
    linkage_name: Field[str] = Field("linkageName")
    scope: Field[DIScope | None] = Field("scope")
    line: Field[int] = Field("line")
    type: Field[DISubroutineType | None] = Field("type")
    scope_line: Field[int] = Field("scopeLine")
    containing_type: Field[DIType | None] = Field("containingType")
    virtual_index: Field[int] = Field("virtualIndex")
    this_adjustment: Field[int] = Field("thisAdjustment")
    flags: FlagsField = FlagsField("flags")
    sp_flags: FlagsField = FlagsField("spFlags")
    unit: Field[DICompileUnit | None] = Field("unit")
    template_params: ListField = ListField("templateParams")
    declaration: Field[DISubprogram | None] = Field("declaration")
    retained_nodes: ListField = ListField("retainedNodes")
    thrown_types: ListField = ListField("thrownTypes")
    annotations: ListField = ListField("annotations")
    target_func_name: Field[str] = Field("targetFuncName")
    key_instructions: Field[bool] = Field("keyInstructions")


class DILexicalBlock(DILocalScope):
    """A nested block of statements."""

    __slots__ = ()

    scope: Field[DILocalScope] = Field("scope")
    line: Field[int] = Field("line")
    column: Field[int] = Field("column")


class DILexicalBlockFile(DILocalScope):
    """A part of a scope that lies in another file or has its own discriminator."""

    __slots__ = ()

    scope: Field[DILocalScope] = Field("scope")
    discriminator: Field[int] = Field("discriminator")


class DIBasicType(DIType):
    """A primitive type, such as `int`. Sizes are in bits."""

    __slots__ = ()

    tag: Field[str | int] = Field("tag")
    name: Field[str] = Field("name")
    scope: Field[DIScope | None] = Field("scope")
    file: Field[DIFile | None] = Field("file")
    line: Field[int] = Field("line")
    size: Field[int | Metadata] = Field("size")
    align: Field[int] = Field("align")
    data_size: Field[int] = Field("dataSize")
    encoding: Field[str | int] = Field("encoding")
    num_extra_inhabitants: Field[int] = Field("num_extra_inhabitants")
    flags: FlagsField = FlagsField("flags")


class DIFixedPointType(DIType):
    """A number scaled by a power of two, a power of ten or a fraction."""

    __slots__ = ()

    tag: Field[str | int] = Field("tag")
    name: Field[str] = Field("name")
    scope: Field[DIScope | None] = Field("scope")
    file: Field[DIFile | None] = Field("file")
    line: Field[int] = Field("line")
    size: Field[int | Metadata] = Field("size")
    align: Field[int] = Field("align")
    encoding: Field[str | int] = Field("encoding")
    flags: FlagsField = FlagsField("flags")
    kind: Field[str | int] = Field("kind")
    factor: Field[int] = Field("factor")
    numerator: Field[int] = Field("numerator")
    denominator: Field[int] = Field("denominator")


class DIStringType(DIType):
    """A Fortran character type."""

    __slots__ = ()

    tag: Field[str | int] = Field("tag")
    name: Field[str] = Field("name")
    string_length: Field[DIVariable | None] = Field("stringLength")
    string_length_expression: Field[DIExpression | None] = Field("stringLengthExpression")
    string_location_expression: Field[DIExpression | None] = Field("stringLocationExpression")
    size: Field[int | Metadata] = Field("size")
    align: Field[int] = Field("align")
    encoding: Field[str | int] = Field("encoding")


class DIDerivedType(DIType):
    """A pointer, qualifier, typedef or member: a type made from one other."""

    __slots__ = ()

    tag: Field[str | int] = Field("tag")
    name: Field[str] = Field("name")
    scope: Field[DIScope | None] = Field("scope")
    file: Field[DIFile | None] = Field("file")
    line: Field[int] = Field("line")
    base_type: Field[DIType | None] = Field("baseType")
    size: Field[int | Metadata] = Field("size")
    align: Field[int] = Field("align")
    offset: Field[int | Metadata] = Field("offset")
    flags: FlagsField = FlagsField("flags")
    extra_data: Field[Metadata] = Field("extraData")
    dwarf_address_space: Field[int | None] = Field("dwarfAddressSpace")
    annotations: ListField = ListField("annotations")
    ptr_auth_key: Field[int] = Field("ptrAuthKey")
    ptr_auth_is_address_discriminated: Field[bool] = Field("ptrAuthIsAddressDiscriminated")
    ptr_auth_extra_discriminator: Field[int] = Field("ptrAuthExtraDiscriminator")
    ptr_auth_isa_pointer: Field[bool] = Field("ptrAuthIsaPointer")
    ptr_auth_authenticates_null_values: Field[bool] = Field("ptrAuthAuthenticatesNullValues")


class DICompositeType(DIType):
    """A structure, class, union, enumeration or array."""

    __slots__ = ()

    tag: Field[str | int] = Field("tag")
    name: Field[str] = Field("name")
    scope: Field[DIScope | None] = Field("scope")
    file: Field[DIFile | None] = Field("file")
    line: Field[int] = Field("line")
    base_type: Field[DIType | None] = Field("baseType")
    size: Field[int | Metadata] = Field("size")
    align: Field[int] = Field("align")
    offset: Field[int | Metadata] = Field("offset")
    num_extra_inhabitants: Field[int] = Field("num_extra_inhabitants")
    flags: FlagsField = FlagsField("flags")
    elements: ListField = ListField("elements")
    runtime_lang: Field[str | int] = Field("runtimeLang")
    vtable_holder: Field[DIType | None] = Field("vtableHolder")
    template_params: ListField = ListField("templateParams")
    identifier: Field[str] = Field("identifier")
    discriminator: Field[DIDerivedType | None] = Field("discriminator")
    data_location: Field[DIVariable | DIExpression | None] = Field("dataLocation")
    associated: Field[DIVariable | DIExpression | None] = Field("associated")
    allocated: Field[DIVariable | DIExpression | None] = Field("allocated")
    rank: Field[int | Metadata] = Field("rank")
    annotations: ListField = ListField("annotations")
    specification: Field[DIType | None] = Field("specification")
    enum_kind: Field[str | int | None] = Field("enumKind")
    bit_stride: Field[Metadata] = Field("bitStride")


class DISubrangeType(DIType):
    """A type that holds a range of another, as in Ada and Pascal."""

    __slots__ = ()

    name: Field[str] = Field("name")
    scope: Field[DIScope | None] = Field("scope")
    file: Field[DIFile | None] = Field("file")
    line: Field[int] = Field("line")
    size: Field[int | Metadata] = Field("size")
    align: Field[int] = Field("align")
    flags: FlagsField = FlagsField("flags")
    base_type: Field[DIType | None] = Field("baseType")
    lower_bound: Field[int | Metadata] = Field("lowerBound")
    upper_bound: Field[int | Metadata] = Field("upperBound")
    stride: Field[int | Metadata] = Field("stride")
    bias: Field[int | Metadata] = Field("bias")


class DISubroutineType(DIType):
    """A signature. `types` holds the result, then the parameters; None is void."""

    __slots__ = ()

    flags: FlagsField = FlagsField("flags")
    cc: Field[str | int] = Field("cc")
    types: ListField = ListField("types")

    @property
    def name(self) -> None:
        """Every other kind of type can have one."""


class DISubrange(DINode):
    """One dimension of an array."""

    __slots__ = ()

    count: Field[int | Metadata] = Field("count")
    lower_bound: Field[int | Metadata] = Field("lowerBound")
    upper_bound: Field[int | Metadata] = Field("upperBound")
    stride: Field[int | Metadata] = Field("stride")


class DIGenericSubrange(DINode):
    """Every dimension of an array whose rank is known only at run time."""

    __slots__ = ()

    count: Field[int | Metadata] = Field("count")
    lower_bound: Field[int | Metadata] = Field("lowerBound")
    upper_bound: Field[int | Metadata] = Field("upperBound")
    stride: Field[int | Metadata] = Field("stride")


class DIEnumerator(DINode):
    """One named value of an enumeration."""

    __slots__ = ()

    name: Field[str] = Field("name")
    value: Field[int] = Field("value")
    is_unsigned: Field[bool] = Field("isUnsigned")


class DITemplateTypeParameter(DINode):
    """A template argument that is a type."""

    __slots__ = ()

    name: Field[str] = Field("name")
    type: Field[DIType | None] = Field("type")
    defaulted: Field[bool] = Field("defaulted")


class DITemplateValueParameter(DINode):
    """A template argument that is a value, a template or a pack."""

    __slots__ = ()

    tag: Field[str | int] = Field("tag")
    name: Field[str] = Field("name")
    type: Field[DIType | None] = Field("type")
    defaulted: Field[bool] = Field("defaulted")
    value: Field[Metadata] = Field("value")


class DIGlobalVariable(DIVariable):
    """A variable with static storage."""

    __slots__ = ()

    linkage_name: Field[str] = Field("linkageName")
    scope: Field[DIScope | None] = Field("scope")
    is_local: Field[bool] = Field("isLocal")
    is_definition: Field[bool] = Field("isDefinition")
    declaration: Field[DIDerivedType | None] = Field("declaration")
    template_params: ListField = ListField("templateParams")


class DILocalVariable(DIVariable):
    """A local variable, or a parameter if `arg`, which counts from 1, is set."""

    __slots__ = ()

    arg: Field[int] = Field("arg")
    scope: Field[DILocalScope] = Field("scope")
    flags: FlagsField = FlagsField("flags")


class DIGlobalVariableExpression(DINode):
    """A global variable and how to find its value."""

    __slots__ = ()

    var: Field[DIGlobalVariable | None] = Field("var")
    expr: Field[DIExpression | None] = Field("expr")


class DILabel(DINode):
    """A label in the source."""

    __slots__ = ()

    scope: Field[DILocalScope] = Field("scope")
    name: Field[str] = Field("name")
    file: Field[DIFile | None] = Field("file")
    line: Field[int] = Field("line")
    column: Field[int] = Field("column")
    is_artificial: Field[bool] = Field("isArtificial")
    coro_suspend_idx: Field[int | None] = Field("coroSuspendIdx")


class DIImportedEntity(DINode):
    """An import, such as a C++ `using`."""

    __slots__ = ()

    tag: Field[str | int] = Field("tag")
    name: Field[str] = Field("name")
    scope: Field[DIScope | None] = Field("scope")
    entity: Field[DINode | None] = Field("entity")
    file: Field[DIFile | None] = Field("file")
    line: Field[int] = Field("line")
    elements: ListField = ListField("elements")


class DIObjCProperty(DINode):
    """An Objective-C property."""

    __slots__ = ()

    name: Field[str] = Field("name")
    file: Field[DIFile | None] = Field("file")
    line: Field[int] = Field("line")
    setter: Field[str] = Field("setter")
    getter: Field[str] = Field("getter")
    attributes: Field[int] = Field("attributes")
    type: Field[DIType | None] = Field("type")


class DIMacro(DINode):
    """A `#define` or `#undef`."""

    __slots__ = ()

    type: Field[str | int] = Field("type")
    line: Field[int] = Field("line")
    name: Field[str] = Field("name")
    value: Field[str] = Field("value")


class DIMacroFile(DINode):
    """The macros that an included file brings."""

    __slots__ = ()

    type: Field[str | int] = Field("type")
    line: Field[int] = Field("line")
    file: Field[DIFile | None] = Field("file")
    nodes: ListField = ListField("nodes")


class DIAssignID(DINode):
    """The link between a store and its assignment records. Always distinct."""

    __slots__ = ()


class GenericDINode(DINode):
    """A DWARF entry that has no node of its own."""

    __slots__ = ()

    tag: Field[str | int] = Field("tag")
    header: Field[str] = Field("header")
    operands: Field[tuple[Metadata, ...]] = Field("operands")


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
