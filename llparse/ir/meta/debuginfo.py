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
    """The source file."""


class DIVariable(DINode):
    """A variable of the source program."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    """The name in the source."""
    file: DIField[DIFile | None] = DIField("file")
    """The source file."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    type: DIField[DIType | None] = DIField("type")
    """The type in the source language."""
    align: DIField[int] = DIField("align")
    """The alignment in bits, or 0 for the default."""
    annotations: ListField = ListField("annotations")
    """Pairs of a name and a value, such as those of `btf_decl_tag`."""


class DILocation(DINode):
    """A place in the source, as `!dbg` attaches it to an instruction."""

    __slots__ = ()

    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    column: DIField[int] = DIField("column")
    """The column in the source, or 0 if it has none."""
    scope: DIField[DILocalScope] = DIField("scope")
    """The function or block that the place is in."""
    inlined_at: DIField[DILocation | None] = DIField("inlinedAt")
    """The location of the call that this code was inlined at, or None."""
    is_implicit_code: DIField[bool] = DIField("isImplicitCode")
    """Whether the compiler made up this code, so that coverage passes over it."""
    atom_group: DIField[int] = DIField("atomGroup")
    """The group of instructions that make one step in a debugger, or 0."""
    atom_rank: DIField[int] = DIField("atomRank")
    """How well this instruction stands for its group. A lower number is preferred."""


class DIFile(DIScope):
    """A source file."""

    __slots__ = ()

    filename: DIField[str] = DIField("filename")
    """The file's path, which may be relative to `directory`."""
    directory: DIField[str] = DIField("directory")
    """The directory in which the compiler ran."""
    checksumkind: DIField[str | int | None] = DIField("checksumkind")
    """The hash function of `checksum`, such as "CSK_MD5"."""
    checksum: DIField[str | None] = DIField("checksum")
    """The hash of the file's contents, in hexadecimal."""
    source: DIField[str | None] = DIField("source")
    """The file's text, if it is embedded."""


class DICompileUnit(DIScope):
    """A translation unit: the root of its debug info. Always distinct."""

    __slots__ = ()

    language: DIField[str | int | None] = DIField("language")
    """The source language, such as "DW_LANG_C11"."""
    source_language_name: DIField[str | int | None] = DIField("sourceLanguageName")
    """The source language as DWARF 6 names it, such as "DW_LNAME_C"."""
    source_language_version: DIField[int] = DIField("sourceLanguageVersion")
    """The version that goes with `source_language_name`."""
    file: DIField[DIFile] = DIField("file")
    """The source file."""
    producer: DIField[str] = DIField("producer")
    """The compiler's name and version."""
    is_optimized: DIField[bool] = DIField("isOptimized")
    """Whether the code was compiled with optimization."""
    flags: DIField[str] = DIField("flags")
    """The compiler's command-line options."""
    runtime_version: DIField[int] = DIField("runtimeVersion")
    """The version of the Objective-C runtime."""
    split_debug_filename: DIField[str] = DIField("splitDebugFilename")
    """The name of the `.dwo` file, for split DWARF."""
    emission_kind: DIField[str | int] = DIField("emissionKind")
    """How much is emitted, such as "FullDebug" or "LineTablesOnly"."""
    enums: ListField = ListField("enums")
    """The enumeration types, which are emitted even if nothing uses them."""
    retained_types: ListField = ListField("retainedTypes")
    """Other types that are emitted even if nothing uses them."""
    globals: ListField = ListField("globals")
    """The global variables, each a `DIGlobalVariableExpression`."""
    imports: ListField = ListField("imports")
    """The imported entities at file scope."""
    macros: ListField = ListField("macros")
    """The macros, and the files that bring them."""
    dwo_id: DIField[int] = DIField("dwoId")
    """The number that ties a skeleton unit to its `.dwo` file."""
    split_debug_inlining: DIField[bool] = DIField("splitDebugInlining")
    """Whether the skeleton unit describes inlining too."""
    debug_info_for_profiling: DIField[bool] = DIField("debugInfoForProfiling")
    """Whether extra detail is emitted for sample-based profiling."""
    name_table_kind: DIField[str | int] = DIField("nameTableKind")
    """The kind of name index, such as "Default", "GNU" or "None"."""
    gnu_pubnames: DIField[bool] = DIField("gnuPubnames")
    """Whether GNU's name index is emitted. Later releases have `name_table_kind`."""
    debug_base_address: DIField[bool] = DIField("debugBaseAddress")
    """The first name of `ranges_base_address`."""
    ranges_base_address: DIField[bool] = DIField("rangesBaseAddress")
    """Whether address ranges are given relative to a base address."""
    sysroot: DIField[str] = DIField("sysroot")
    """The root of the system headers."""
    sdk: DIField[str] = DIField("sdk")
    """The name of the SDK."""
    dialect: DIField[str | int] = DIField("dialect")
    """The dialect of the source language."""


class DINamespace(DIScope):
    """A namespace; anonymous if it has no name."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    """The name in the source."""
    scope: DIField[DIScope | None] = DIField("scope")
    """The scope that holds this."""
    export_symbols: DIField[bool] = DIField("exportSymbols")
    """Whether its names are visible in the enclosing scope, as in an inline namespace."""


class DIModule(DIScope):
    """A module of the source language, such as a Clang or Fortran module."""

    __slots__ = ()

    scope: DIField[DIScope | None] = DIField("scope")
    """The scope that holds this."""
    name: DIField[str] = DIField("name")
    """The name in the source."""
    config_macros: DIField[str] = DIField("configMacros")
    """The `-D` and `-U` options that the module was built with."""
    include_path: DIField[str] = DIField("includePath")
    """The path of the module's headers."""
    isysroot: DIField[str] = DIField("isysroot")
    """The first name of `sysroot`."""
    sysroot: DIField[str] = DIField("sysroot")
    """The root of the system headers."""
    apinotes: DIField[str] = DIField("apinotes")
    """The path of the module's API notes."""
    file: DIField[DIFile | None] = DIField("file")
    """The source file."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    is_decl: DIField[bool] = DIField("isDecl")
    """Whether this only refers to a module that is defined elsewhere."""


class DICommonBlock(DIScope):
    """A Fortran common block."""

    __slots__ = ()

    scope: DIField[DIScope | None] = DIField("scope")
    """The scope that holds this."""
    declaration: DIField[DIGlobalVariable | None] = DIField("declaration")
    """The variable that stands for the whole block."""
    name: DIField[str] = DIField("name")
    """The name in the source."""
    file: DIField[DIFile | None] = DIField("file")
    """The source file."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""


class DISubprogram(DILocalScope):
    """A function. A definition must be distinct."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    """The name in the source."""
    linkage_name: DIField[str] = DIField("linkageName")
    """The mangled name of the symbol."""
    scope: DIField[DIScope | None] = DIField("scope")
    """The scope that holds this."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    type: DIField[DISubroutineType | None] = DIField("type")
    """The signature."""
    scope_line: DIField[int] = DIField("scopeLine")
    """The line where the body starts."""
    containing_type: DIField[DIType | None] = DIField("containingType")
    """The class whose vtable has this virtual function."""
    virtual_index: DIField[int] = DIField("virtualIndex")
    """The position in the vtable."""
    this_adjustment: DIField[int] = DIField("thisAdjustment")
    """The bytes that are added to `this` on entry, under Microsoft's ABI."""
    flags: FlagsField = FlagsField("flags")
    """The set of `DIFlag` names, such as "DIFlagArtificial"."""
    sp_flags: FlagsField = FlagsField("spFlags")
    """The set of `DISPFlag` names, such as "DISPFlagDefinition"."""
    unit: DIField[DICompileUnit | None] = DIField("unit")
    """The compile unit of a definition."""
    template_params: ListField = ListField("templateParams")
    """The template arguments."""
    declaration: DIField[DISubprogram | None] = DIField("declaration")
    """The separate declaration of this, such as a member of a class."""
    retained_nodes: ListField = ListField("retainedNodes")
    """The variables and labels that are emitted even if their code is optimized out."""
    thrown_types: ListField = ListField("thrownTypes")
    """The types of the exceptions that it may throw."""
    annotations: ListField = ListField("annotations")
    """Pairs of a name and a value, such as those of `btf_decl_tag`."""
    target_func_name: DIField[str] = DIField("targetFuncName")
    """The function that a debugger steps into in place of this trampoline."""
    key_instructions: DIField[bool] = DIField("keyInstructions")
    """Whether its locations have atom groups."""


class DILexicalBlock(DILocalScope):
    """A nested block of statements."""

    __slots__ = ()

    scope: DIField[DILocalScope] = DIField("scope")
    """The scope that holds this."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    column: DIField[int] = DIField("column")
    """The column in the source, or 0 if it has none."""


class DILexicalBlockFile(DILocalScope):
    """A part of a scope that lies in another file or has its own discriminator."""

    __slots__ = ()

    scope: DIField[DILocalScope] = DIField("scope")
    """The scope that holds this."""
    discriminator: DIField[int] = DIField("discriminator")
    """The number that tells apart code on the same line."""


class DIBasicType(DIType):
    """A primitive type, such as `int`. Sizes are in bits."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    """The DWARF tag, which is usually "DW_TAG_base_type"."""
    name: DIField[str] = DIField("name")
    """The name in the source."""
    scope: DIField[DIScope | None] = DIField("scope")
    """The scope that holds this."""
    file: DIField[DIFile | None] = DIField("file")
    """The source file."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    size: DIField[int | Metadata] = DIField("size")
    """The size in bits."""
    align: DIField[int] = DIField("align")
    """The alignment in bits, or 0 for the default."""
    data_size: DIField[int] = DIField("dataSize")
    """The bits that hold the value, if the rest of `size` is padding."""
    encoding: DIField[str | int] = DIField("encoding")
    """How the bits are read, such as "DW_ATE_signed"."""
    num_extra_inhabitants: DIField[int] = DIField("num_extra_inhabitants")
    """How many bit patterns are no valid value, and so are free for enum tags."""
    flags: FlagsField = FlagsField("flags")
    """The set of `DIFlag` names, such as "DIFlagArtificial"."""


class DIFixedPointType(DIType):
    """A number scaled by a power of two, a power of ten or a fraction."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    """The DWARF tag, which is "DW_TAG_base_type"."""
    name: DIField[str] = DIField("name")
    """The name in the source."""
    scope: DIField[DIScope | None] = DIField("scope")
    """The scope that holds this."""
    file: DIField[DIFile | None] = DIField("file")
    """The source file."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    size: DIField[int | Metadata] = DIField("size")
    """The size in bits."""
    align: DIField[int] = DIField("align")
    """The alignment in bits, or 0 for the default."""
    encoding: DIField[str | int] = DIField("encoding")
    """How the bits are read, such as "DW_ATE_signed"."""
    flags: FlagsField = FlagsField("flags")
    """The set of `DIFlag` names, such as "DIFlagArtificial"."""
    kind: DIField[str | int] = DIField("kind")
    """The kind of scale: "Binary", "Decimal" or "Rational"."""
    factor: DIField[int] = DIField("factor")
    """The exponent of a binary or decimal scale."""
    numerator: DIField[int] = DIField("numerator")
    """The numerator of a rational scale."""
    denominator: DIField[int] = DIField("denominator")
    """The denominator of a rational scale."""


class DIStringType(DIType):
    """A Fortran character type."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    """The DWARF tag, which is "DW_TAG_string_type"."""
    name: DIField[str] = DIField("name")
    """The name in the source."""
    string_length: DIField[DIVariable | None] = DIField("stringLength")
    """The variable that holds the length."""
    string_length_expression: DIField[DIExpression | None] = DIField("stringLengthExpression")
    """How to compute the length."""
    string_location_expression: DIField[DIExpression | None] = DIField("stringLocationExpression")
    """How to compute the address of the characters."""
    size: DIField[int | Metadata] = DIField("size")
    """The size in bits."""
    align: DIField[int] = DIField("align")
    """The alignment in bits, or 0 for the default."""
    encoding: DIField[str | int] = DIField("encoding")
    """How the bits are read, such as "DW_ATE_signed"."""


class DIDerivedType(DIType):
    """A pointer, qualifier, typedef or member: a type made from one other."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    """The DWARF tag, such as "DW_TAG_member"."""
    name: DIField[str] = DIField("name")
    """The name in the source."""
    scope: DIField[DIScope | None] = DIField("scope")
    """The scope that holds this."""
    file: DIField[DIFile | None] = DIField("file")
    """The source file."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    base_type: DIField[DIType | None] = DIField("baseType")
    """The type that this is made from."""
    size: DIField[int | Metadata] = DIField("size")
    """The size in bits."""
    align: DIField[int] = DIField("align")
    """The alignment in bits, or 0 for the default."""
    offset: DIField[int | Metadata] = DIField("offset")
    """The position within the enclosing type, in bits."""
    flags: FlagsField = FlagsField("flags")
    """The set of `DIFlag` names, such as "DIFlagArtificial"."""
    extra_data: DIField[Metadata] = DIField("extraData")
    """What else the tag needs, such as the class of a pointer to a member."""
    dwarf_address_space: DIField[int | None] = DIField("dwarfAddressSpace")
    """The DWARF address space of a pointer, or None."""
    annotations: ListField = ListField("annotations")
    """Pairs of a name and a value, such as those of `btf_decl_tag`."""
    ptr_auth_key: DIField[int] = DIField("ptrAuthKey")
    """The key with which the pointer is signed."""
    ptr_auth_is_address_discriminated: DIField[bool] = DIField("ptrAuthIsAddressDiscriminated")
    """Whether the pointer's own address goes into its signature."""
    ptr_auth_extra_discriminator: DIField[int] = DIField("ptrAuthExtraDiscriminator")
    """The constant that goes into the pointer's signature."""
    ptr_auth_isa_pointer: DIField[bool] = DIField("ptrAuthIsaPointer")
    """Whether the signed pointer is an Objective-C `isa`."""
    ptr_auth_authenticates_null_values: DIField[bool] = DIField("ptrAuthAuthenticatesNullValues")
    """Whether a null pointer is signed too."""


class DICompositeType(DIType):
    """A structure, class, union, enumeration or array."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    """The DWARF tag, such as "DW_TAG_structure_type"."""
    name: DIField[str] = DIField("name")
    """The name in the source."""
    scope: DIField[DIScope | None] = DIField("scope")
    """The scope that holds this."""
    file: DIField[DIFile | None] = DIField("file")
    """The source file."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    base_type: DIField[DIType | None] = DIField("baseType")
    """The element type of an array, or the underlying type of an enumeration."""
    size: DIField[int | Metadata] = DIField("size")
    """The size in bits."""
    align: DIField[int] = DIField("align")
    """The alignment in bits, or 0 for the default."""
    offset: DIField[int | Metadata] = DIField("offset")
    """The position within the enclosing type, in bits."""
    num_extra_inhabitants: DIField[int] = DIField("num_extra_inhabitants")
    """How many bit patterns are no valid value, and so are free for enum tags."""
    flags: FlagsField = FlagsField("flags")
    """The set of `DIFlag` names, such as "DIFlagArtificial"."""
    elements: ListField = ListField("elements")
    """The members, enumerators or dimensions."""
    runtime_lang: DIField[str | int] = DIField("runtimeLang")
    """The language whose runtime lays it out, such as "DW_LANG_ObjC"."""
    vtable_holder: DIField[DIType | None] = DIField("vtableHolder")
    """The class that holds its vtable pointer."""
    template_params: ListField = ListField("templateParams")
    """The template arguments."""
    identifier: DIField[str] = DIField("identifier")
    """The mangled name by which LLVM merges this type across modules."""
    discriminator: DIField[DIDerivedType | None] = DIField("discriminator")
    """The member that says which variant is present."""
    data_location: DIField[DIVariable | DIExpression | None] = DIField("dataLocation")
    """How to find the data of a Fortran array from its descriptor."""
    associated: DIField[DIVariable | DIExpression | None] = DIField("associated")
    """Whether a Fortran pointer array is associated, as a variable or an expression."""
    allocated: DIField[DIVariable | DIExpression | None] = DIField("allocated")
    """Whether a Fortran array is allocated, as a variable or an expression."""
    rank: DIField[int | Metadata] = DIField("rank")
    """The number of dimensions of an array whose rank is known only at run time."""
    annotations: ListField = ListField("annotations")
    """Pairs of a name and a value, such as those of `btf_decl_tag`."""
    specification: DIField[DIType | None] = DIField("specification")
    """The generic type of which this is an instance."""
    enum_kind: DIField[str | int | None] = DIField("enumKind")
    """Whether an enumeration is open or closed, as in "DW_APPLE_ENUM_KIND_Open"."""
    bit_stride: DIField[Metadata] = DIField("bitStride")
    """The distance between the elements of an array, in bits."""


class DISubrangeType(DIType):
    """A type that holds a range of another, as in Ada and Pascal."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    """The name in the source."""
    scope: DIField[DIScope | None] = DIField("scope")
    """The scope that holds this."""
    file: DIField[DIFile | None] = DIField("file")
    """The source file."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    size: DIField[int | Metadata] = DIField("size")
    """The size in bits."""
    align: DIField[int] = DIField("align")
    """The alignment in bits, or 0 for the default."""
    flags: FlagsField = FlagsField("flags")
    """The set of `DIFlag` names, such as "DIFlagArtificial"."""
    base_type: DIField[DIType | None] = DIField("baseType")
    """The type that this is made from."""
    lower_bound: DIField[int | Metadata] = DIField("lowerBound")
    """The first index or value: a number, a variable or an expression."""
    upper_bound: DIField[int | Metadata] = DIField("upperBound")
    """The last index or value: a number, a variable or an expression."""
    stride: DIField[int | Metadata] = DIField("stride")
    """The distance from one element to the next."""
    bias: DIField[int | Metadata] = DIField("bias")
    """What is added to the stored number to give the value."""


class DISubroutineType(DIType):
    """A signature. `types` holds the result, then the parameters; None is void."""

    __slots__ = ()

    flags: FlagsField = FlagsField("flags")
    """The set of `DIFlag` names, such as "DIFlagArtificial"."""
    cc: DIField[str | int] = DIField("cc")
    """The calling convention, such as "DW_CC_normal"."""
    types: ListField = ListField("types")
    """The result type, and then the parameter types. None stands for `void`."""

    @property
    def name(self) -> None:
        """Every other kind of type can have one."""


class DISubrange(DINode):
    """One dimension of an array."""

    __slots__ = ()

    count: DIField[int | Metadata] = DIField("count")
    """The number of elements: a number, a variable or an expression."""
    lower_bound: DIField[int | Metadata] = DIField("lowerBound")
    """The first index or value: a number, a variable or an expression."""
    upper_bound: DIField[int | Metadata] = DIField("upperBound")
    """The last index or value: a number, a variable or an expression."""
    stride: DIField[int | Metadata] = DIField("stride")
    """The distance from one element to the next."""


class DIGenericSubrange(DINode):
    """Every dimension of an array whose rank is known only at run time."""

    __slots__ = ()

    count: DIField[int | Metadata] = DIField("count")
    """The number of elements: a number, a variable or an expression."""
    lower_bound: DIField[int | Metadata] = DIField("lowerBound")
    """The first index or value: a number, a variable or an expression."""
    upper_bound: DIField[int | Metadata] = DIField("upperBound")
    """The last index or value: a number, a variable or an expression."""
    stride: DIField[int | Metadata] = DIField("stride")
    """The distance from one element to the next."""


class DIEnumerator(DINode):
    """One named value of an enumeration."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    """The name in the source."""
    value: DIField[int] = DIField("value")
    """The number that the name stands for."""
    is_unsigned: DIField[bool] = DIField("isUnsigned")
    """Whether the value is read as unsigned."""


class DITemplateTypeParameter(DINode):
    """A template argument that is a type."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    """The name in the source."""
    type: DIField[DIType | None] = DIField("type")
    """The type in the source language."""
    defaulted: DIField[bool] = DIField("defaulted")
    """Whether this argument is the template's default."""


class DITemplateValueParameter(DINode):
    """A template argument that is a value, a template or a pack."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    """The DWARF tag, such as "DW_TAG_template_value_parameter"."""
    name: DIField[str] = DIField("name")
    """The name in the source."""
    type: DIField[DIType | None] = DIField("type")
    """The type in the source language."""
    defaulted: DIField[bool] = DIField("defaulted")
    """Whether this argument is the template's default."""
    value: DIField[Metadata] = DIField("value")
    """The constant, the template's name, or the arguments of the pack."""


class DIGlobalVariable(DIVariable):
    """A variable with static storage."""

    __slots__ = ()

    linkage_name: DIField[str] = DIField("linkageName")
    """The mangled name of the symbol."""
    scope: DIField[DIScope | None] = DIField("scope")
    """The scope that holds this."""
    is_local: DIField[bool] = DIField("isLocal")
    """Whether it is visible in its own unit only, as with `static`."""
    is_definition: DIField[bool] = DIField("isDefinition")
    """Whether this unit defines it."""
    declaration: DIField[DIDerivedType | None] = DIField("declaration")
    """The separate declaration of this, such as a member of a class."""
    template_params: ListField = ListField("templateParams")
    """The template arguments."""


class DILocalVariable(DIVariable):
    """A local variable, or a parameter if `arg`, which counts from 1, is set."""

    __slots__ = ()

    arg: DIField[int] = DIField("arg")
    """The position of a parameter, from 1. It is 0 for other variables."""
    scope: DIField[DILocalScope] = DIField("scope")
    """The scope that holds this."""
    flags: FlagsField = FlagsField("flags")
    """The set of `DIFlag` names, such as "DIFlagArtificial"."""


class DIGlobalVariableExpression(DINode):
    """A global variable and how to find its value."""

    __slots__ = ()

    var: DIField[DIGlobalVariable | None] = DIField("var")
    """The variable."""
    expr: DIField[DIExpression | None] = DIField("expr")
    """How to compute its value from the address of the global."""


class DILabel(DINode):
    """A label in the source."""

    __slots__ = ()

    scope: DIField[DILocalScope] = DIField("scope")
    """The scope that holds this."""
    name: DIField[str] = DIField("name")
    """The name in the source."""
    file: DIField[DIFile | None] = DIField("file")
    """The source file."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    column: DIField[int] = DIField("column")
    """The column in the source, or 0 if it has none."""
    is_artificial: DIField[bool] = DIField("isArtificial")
    """Whether the compiler made it up."""
    coro_suspend_idx: DIField[int | None] = DIField("coroSuspendIdx")
    """The number of the coroutine's suspension point that it marks, or None."""


class DIImportedEntity(DINode):
    """An import, such as a C++ `using`."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    """The DWARF tag, such as "DW_TAG_imported_module"."""
    name: DIField[str] = DIField("name")
    """The name in the source."""
    scope: DIField[DIScope | None] = DIField("scope")
    """The scope that holds this."""
    entity: DIField[DINode | None] = DIField("entity")
    """What is imported."""
    file: DIField[DIFile | None] = DIField("file")
    """The source file."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    elements: ListField = ListField("elements")
    """The entities that are imported under other names."""


class DIObjCProperty(DINode):
    """An Objective-C property."""

    __slots__ = ()

    name: DIField[str] = DIField("name")
    """The name in the source."""
    file: DIField[DIFile | None] = DIField("file")
    """The source file."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    setter: DIField[str] = DIField("setter")
    """The name of the method that writes it."""
    getter: DIField[str] = DIField("getter")
    """The name of the method that reads it."""
    attributes: DIField[int] = DIField("attributes")
    """The `DW_APPLE_PROPERTY` bits, such as that for `readonly`."""
    type: DIField[DIType | None] = DIField("type")
    """The type in the source language."""


class DIMacro(DINode):
    """A `#define` or `#undef`."""

    __slots__ = ()

    type: DIField[str | int] = DIField("type")
    """The kind of entry: "DW_MACINFO_define" or "DW_MACINFO_undef"."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    name: DIField[str] = DIField("name")
    """The name in the source."""
    value: DIField[str] = DIField("value")
    """The text that the macro expands to."""


class DIMacroFile(DINode):
    """The macros that an included file brings."""

    __slots__ = ()

    type: DIField[str | int] = DIField("type")
    """The kind of entry, which is "DW_MACINFO_start_file"."""
    line: DIField[int] = DIField("line")
    """The line in the source, or 0 if it has none."""
    file: DIField[DIFile | None] = DIField("file")
    """The source file."""
    nodes: ListField = ListField("nodes")
    """The macros that the file defines, and the files that it includes."""


class DIAssignID(DINode):
    """The link between a store and its assignment records. Always distinct."""

    __slots__ = ()


class GenericDINode(DINode):
    """A DWARF entry that has no node of its own."""

    __slots__ = ()

    tag: DIField[str | int] = DIField("tag")
    """The DWARF tag, such as "DW_TAG_member"."""
    header: DIField[str] = DIField("header")
    """The entry's scalar fields, as one string."""
    operands: DIField[tuple[Metadata, ...]] = DIField("operands")
    """The metadata that the entry refers to."""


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
