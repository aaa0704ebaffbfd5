"""The named numbers of debug info: DWARF's constants, and LLVM's own kinds and flags."""

from llparse.spec.releases import NEWEST, OLDEST, Feature, ReleaseRange, table_row


@table_row
class DwarfName(Feature):
    """A word that stands for a number, and the releases whose llvm-as accepts it."""

    number: int


def _family(prefix: str, words: str, since: int = OLDEST) -> dict[str, DwarfName]:
    """Read words of the form `name[=number][@since[-until]]`. Numbers count on, as in a C enum."""
    names = {}
    number = -1
    for word in words.split():
        word, _, releases = word.partition("@")
        word, _, written = word.partition("=")
        first, _, last = releases.partition("-")
        number = int(written, 0) if written else number + 1
        name = prefix + word
        names[name] = DwarfName(name, number, since=int(first or since), until=int(last or NEWEST))
    return names


def _numbered(stem: str, first: int) -> str:
    return "".join(f" {stem}{index}={first + index}" for index in range(32))


_TAGS = """
    null=0 array_type class_type entry_point enumeration_type formal_parameter
    imported_declaration=8 label=0xa lexical_block member=0xd pointer_type=0xf reference_type
    compile_unit string_type structure_type subroutine_type=0x15 typedef union_type
    unspecified_parameters variant common_block common_inclusion inheritance inlined_subroutine
    module ptr_to_member_type set_type subrange_type with_stmt access_declaration base_type
    catch_block const_type constant enumerator file_type friend namelist namelist_item packed_type
    subprogram template_type_parameter template_value_parameter thrown_type try_block variant_part
    variable volatile_type dwarf_procedure restrict_type interface_type namespace imported_module
    unspecified_type partial_unit imported_unit condition=0x3f shared_type type_unit
    rvalue_reference_type template_alias coarray_type generic_subrange dynamic_type atomic_type
    call_site call_site_parameter skeleton_unit immutable_type MIPS_loop=0x4081
    format_label=0x4101 function_template class_template GNU_BINCL@13 GNU_EINCL@13
    GNU_template_template_param GNU_template_parameter_pack GNU_formal_parameter_pack
    GNU_call_site GNU_call_site_parameter APPLE_property=0x4200 SUN_function_template@13
    SUN_class_template@13 SUN_struct_template@13 SUN_union_template@13 SUN_indirect_inheritance@13
    SUN_codeflags@13 SUN_memop_info@13 SUN_omp_child_func@13 SUN_rtti_descriptor@13
    SUN_dtor_info@13 SUN_dtor@13 SUN_f90_interface@13 SUN_fortran_vax_structure@13
    SUN_hi=0x42ff@13 LLVM_ptrauth_type@16 ALTIUM_circ_type=0x5101@13 ALTIUM_mwa_circ_type@13
    ALTIUM_rev_carry_type@13 ALTIUM_rom=0x5111@13 LLVM_annotation=0x6000@14
    GHS_namespace=0x8004@13 GHS_using_namespace@13 GHS_using_declaration@13
    GHS_template_templ_param@13 UPC_shared_type=0x8765@13 UPC_strict_type@13 UPC_relaxed@13
    PGI_kanji_type=0xa000@13 PGI_interface_block=0xa020@13 BORLAND_property=0xb000
    BORLAND_Delphi_string BORLAND_Delphi_dynamic_array BORLAND_Delphi_set BORLAND_Delphi_variant
"""
_ENCODINGS = """
    address=1 boolean complex_float float signed signed_char unsigned unsigned_char
    imaginary_float packed_decimal numeric_string edited signed_fixed unsigned_fixed decimal_float
    UTF UCS ASCII HP_complex_float=0x81@13 HP_float128@13 HP_complex_float128@13
    HP_floathpintel@13 HP_imaginary_float90@13 HP_imaginary_float128@13
"""
_LANGUAGES = """
    C89=1 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99
    Ada95 Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell
    C_plus_plus_03 C_plus_plus_11 OCaml Rust C11 Swift Julia Dylan C_plus_plus_14 Fortran03
    Fortran08 RenderScript BLISS Kotlin@16 Zig@16 Crystal@16 C_plus_plus_17=0x2a@16
    C_plus_plus_20@16 C17@16 Fortran18@16 Ada2005@16 Ada2012@16 HIP@19 Assembly@19 C_sharp@19
    Mojo@17 GLSL@19 GLSL_ES@19 HLSL@19 OpenCL_CPP@19 CPP_for_OpenCL@19 SYCL@19 Metal=0x3d@20
    Ruby=0x40@19 Move@19 Hylo@19 Mips_Assembler=0x8001 GOOGLE_RenderScript=0x8e57
    BORLAND_Delphi=0xb000
"""
_LANGUAGE_NAMES = """
    Ada=1 BLISS C C_plus_plus Cobol Crystal D Dylan Fortran Go Haskell Java Julia Kotlin Modula2
    Modula3 ObjC ObjC_plus_plus OCaml OpenCL_C Pascal PLI Python RenderScript Rust Swift UPC Zig
    Assembly C_sharp Mojo GLSL GLSL_ES HLSL OpenCL_CPP CPP_for_OpenCL SYCL Ruby Move Hylo
    HIP@23 Metal=0x2c
"""
_CONVENTIONS = """
    normal=1 program nocall pass_by_reference pass_by_value GNU_renesas_sh=0x40
    GNU_borland_fastcall_i386 BORLAND_safecall=0xb0 BORLAND_stdcall BORLAND_pascal
    BORLAND_msfastcall BORLAND_msreturn BORLAND_thiscall BORLAND_fastcall LLVM_vectorcall=0xc0
    LLVM_Win64 LLVM_X86_64SysV LLVM_AAPCS LLVM_AAPCS_VFP LLVM_IntelOclBicc LLVM_SpirFunction
    LLVM_DeviceKernel@21 LLVM_Swift LLVM_PreserveMost LLVM_PreserveAll LLVM_X86RegCall
    LLVM_M68kRTD@18 LLVM_PreserveNone@19 LLVM_RISCVVectorCall@19 LLVM_SwiftTail@19
    LLVM_RISCVVLSCall@21 GDB_IBM_OpenCL=0xff LLVM_OpenCLKernel=0xc7@7-20
"""
_OPS = """
    addr=3 deref=6 const1u=8 const1s const2u const2s const4u const4s const8u const8s constu consts
    dup drop over pick swap rot xderef abs and div minus mod mul neg not or plus plus_uconst shl
    shr shra xor bra eq ge gt le lt ne skip regx=0x90 fbreg bregx piece deref_size xderef_size nop
    push_object_address call2 call4 call_ref form_tls_address call_frame_cfa bit_piece
    implicit_value stack_value implicit_pointer addrx constx entry_value const_type regval_type
    deref_type xderef_type convert reinterpret GNU_push_tls_address=0xe0 HP_is_value@13
    HP_fltconst4@13 HP_fltconst8@13 HP_mod_range@13 HP_unmod_range@13 HP_tls@13
    INTEL_bit_piece=0xe8@13 LLVM_user@17 WASM_location=0xed@10 WASM_location_int@11
    APPLE_uninit=0xf0@13 GNU_implicit_pointer=0xf2@21 GNU_entry_value@9 PGI_omp_thread_num=0xf8@13
    GNU_addr_index=0xfb GNU_const_index LLVM_fragment=0x1000 LLVM_convert@9 LLVM_tag_offset@9
    LLVM_entry_value@10 LLVM_implicit_pointer@12 LLVM_arg@13 LLVM_extract_bits_sext@19
    LLVM_extract_bits_zext@19
"""
_OPS += _numbered("lit", 0x30) + _numbered("reg", 0x50) + _numbered("breg", 0x70)
_FLAGS = """
    Private=1 Protected=2 Public=3 FwdDecl=0x4 AppleBlock=0x8 ReservedBit4=0x10@10 Virtual=0x20
    IndirectVirtualBase=0x24 Artificial=0x40 Explicit=0x80 Prototyped=0x100
    ObjcClassComplete=0x200 ObjectPointer=0x400 Vector=0x800 StaticMember=0x1000
    LValueReference=0x2000 RValueReference=0x4000 ExportSymbols=0x8000@10
    SingleInheritance=0x1_0000 MultipleInheritance=0x2_0000 VirtualInheritance=0x3_0000
    IntroducedVirtual=0x4_0000 BitField=0x8_0000 NoReturn=0x10_0000 TypePassByValue=0x40_0000
    TypePassByReference=0x80_0000 EnumClass=0x100_0000@8 Thunk=0x200_0000 NonTrivial=0x400_0000@9
    BigEndian=0x800_0000@8 LittleEndian=0x1000_0000@8 AllCallsDescribed=0x2000_0000@8
    NameIsSimplified=0x4000_0000@22 BlockByrefStruct=0x10@7-9 Reserved=0x8000@7-9
    MainSubprogram=0x20_0000@7-8 FixedEnum=0x100_0000@7-7 Trivial=0x400_0000@7-8
    ArgumentNotModified=0x20_0000@9-9
"""
_SUBPROGRAM_FLAGS = """
    Virtual=0x1 PureVirtual=0x2 LocalToUnit=0x4 Definition=0x8 Optimized=0x10 Pure=0x20@9
    Elemental=0x40@9 Recursive=0x80@9 MainSubprogram=0x100@9 Deleted=0x200@10 ObjCDirect=0x800@10
"""

ENUMS: dict[str, dict[str, DwarfName]] = {
    "tag": _family("DW_TAG_", _TAGS),
    "encoding": _family("DW_ATE_", _ENCODINGS),
    "virtuality": _family("DW_VIRTUALITY_", "none virtual pure_virtual"),
    "language": _family("DW_LANG_", _LANGUAGES),
    "language name": _family("DW_LNAME_", _LANGUAGE_NAMES, since=22),
    "dialect": _family("DW_LLVM_LANG_DIALECT_", "simt=1 tile", since=23),
    "cc": _family("DW_CC_", _CONVENTIONS),
    "macinfo": _family("DW_MACINFO_", "define=1 undef start_file end_file vendor_ext=0xff"),
    "op": _family("DW_OP_", _OPS),
    "emission kind": _family("", "NoDebug FullDebug LineTablesOnly DebugDirectivesOnly@8"),
    "name table kind": _family("", "Default GNU None Apple@17", since=8),
    "checksum kind": _family("CSK_", "MD5=1 SHA1 SHA256@11"),
    "fixed point kind": _family("", "Binary Decimal Rational", since=21),
    "enum kind": _family("DW_APPLE_ENUM_KIND_", "Closed Open", since=21),
    "DIFlag": _family("DIFlag", _FLAGS),
    "DISPFlag": _family("DISPFlag", _SUBPROGRAM_FLAGS, since=8),
}

# Masks whose bits have one name together. llvm-dis prints these first, then single bits upwards.
FLAG_GROUPS: dict[str, tuple[int, ...]] = {
    "DIFlag": (0x3, 0x3_0000, 0x24),  # access, inheritance model, indirect virtual base
    "DISPFlag": (),
}


def _ops(words: str, value: int) -> dict[str, int]:
    return {f"DW_OP_{word}": value for word in words.split()}


# The operations that a valid DIExpression may hold, and how many arguments each takes.
OP_ARGUMENTS: dict[str, int] = {
    **_ops("deref xderef dup over swap rot push_object_address stack_value lit0", 0),
    **_ops("abs and div minus mod mul neg not or plus shl shr shra xor eq ge gt le lt ne", 0),
    **_ops("LLVM_implicit_pointer", 0),
    **{f"DW_OP_reg{index}": 0 for index in range(32)},
    **{f"DW_OP_breg{index}": 1 for index in range(32)},
    **_ops("constu consts plus_uconst deref_size regx", 1),
    **_ops("LLVM_arg LLVM_entry_value LLVM_tag_offset", 1),
    **_ops("bregx LLVM_convert LLVM_fragment LLVM_extract_bits_sext LLVM_extract_bits_zext", 2),
}

# Operations that had a name before they were valid in a DIExpression.
VALID_OPS = {
    f"DW_OP_{name}": ReleaseRange(since)
    for since, names in (
        (9, "deref_size"),
        (10, "regx bregx " + " ".join(f"reg{index} breg{index}" for index in range(32))),
        (11, "push_object_address"),
        (12, "consts over"),
        (17, "eq ge gt le lt ne"),
        (22, "abs neg rot"),
    )
    for name in names.split()
}
