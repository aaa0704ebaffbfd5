; Every kind of debug-info node and debug record.
source_filename = "debug-info"

@counter = global i32 0, !dbg !60
@block = global [8 x i8] zeroinitializer, !dbg !62

define void @step(i32 %n, i32 %m, ptr %p) !dbg !70 {
entry:
  %slot = alloca i32, !DIAssignID !90
    #dbg_assign(i1 poison, !81, !DIExpression(), !90, ptr %slot, !DIExpression(), !91)
    #dbg_declare(ptr %p, !82, !DIExpression(DW_OP_deref, DW_OP_plus_uconst, 8), !91)
    #dbg_declare_value(ptr %p, !85, !DIExpression(), !91)
    #dbg_value(i32 %n, !80, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !91)
    #dbg_value(!DIArgList(i32 %n, i32 %later, i32 3), !80,
               !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_LLVM_arg, 2,
                             DW_OP_mul, DW_OP_stack_value), !91)
  %later = add i32 %n, %m, !dbg !92
  br label %again, !dbg !DILocation(line: 0, scope: !70)
again:
    #dbg_label(!83, !91)
    #dbg_value(!{}, !80, !DIExpression(), !91)
    #dbg_value(i8 -1, !84, !DIExpression(DW_OP_LLVM_convert, 8, DW_ATE_signed,
                                         DW_OP_LLVM_convert, 32, 5, DW_OP_stack_value), !93)
  ret void, !dbg !93
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!types = !{!11, !12, !13, !14, !15, !16, !17, !20, !30, !32, !33, !34, !35, !37, !40, !45}
!rest = !{!50, !57}

!0 = distinct !DICompileUnit(file: !2, language: DW_LANG_C_plus_plus_14, producer: "corpus",
    isOptimized: true, flags: "-g", runtimeVersion: 0, splitDebugFilename: "a.dwo", emissionKind: 1,
    enums: !{!30}, retainedTypes: !{!20}, globals: !{!60, !62}, imports: !{!53, !54}, macros: !{!55},
    dwoId: 18446744073709551615, splitDebugInlining: false, debugInfoForProfiling: true,
    nameTableKind: GNU, rangesBaseAddress: true, sysroot: "root", sdk: "sdk")
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(directory: ".", filename: "a.cpp", checksumkind: CSK_MD5,
             checksum: "000102030405060708090a0b0c0d0e0f", source: "int counter;\0A")
!3 = !DIFile(filename: "b.f90", directory: "")

; Scalars. Numbers that have names are printed by name.
!10 = !DIBasicType(tag: DW_TAG_base_type, name: "int", size: 32, align: 0, encoding: 5)
!11 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "nullptr_t")
!12 = !DIBasicType(name: "big", size: 16, encoding: DW_ATE_unsigned, flags: DIFlagBigEndian,
                   num_extra_inhabitants: 2)
!13 = !DIFixedPointType(name: "q4", size: 16, encoding: DW_ATE_signed_fixed, kind: Binary, factor: -4)
!14 = !DIStringType(name: "character(*)", stringLength: !80, size: 8, encoding: DW_ATE_ASCII,
                    stringLocationExpression: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!15 = !DISubrangeType(name: "digit", file: !3, line: 2, size: 8, baseType: !10,
                      lowerBound: i64 0, upperBound: i64 9)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, dwarfAddressSpace: 0)
!17 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !16, ptrAuthKey: 2,
                     ptrAuthIsAddressDiscriminated: true, ptrAuthExtraDiscriminator: 1234)

; A class template.
!20 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Box<int, 3>", scope: !51, file: !2,
    line: 4, size: 128, align: 64, flags: DIFlagNonTrivial | DIFlagTypePassByReference,
    elements: !{!21, !22, !23, !24}, vtableHolder: !20, templateParams: !{!25, !26, !27},
    identifier: "box", annotations: !{!{!"btf_decl_tag", !"boxed"}})
!21 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !20, baseType: !28, extraData: i32 0,
                     flags: DIFlagVirtual | DIFlagPublic)
!22 = !DIDerivedType(tag: DW_TAG_member, name: "bits", scope: !20, file: !2, line: 5, baseType: !10,
                     size: 3, offset: 66, flags: DIFlagBitField | 1, extraData: i64 64)
!23 = !DIDerivedType(tag: DW_TAG_variable, name: "limit", scope: !20, baseType: !10,
                     flags: DIFlagStaticMember, extraData: i32 3)
!24 = !DISubprogram(name: "step", scope: !20, file: !2, line: 6, type: !29, containingType: !20,
    virtualIndex: 0, thisAdjustment: -8, flags: DIFlagPrototyped | DIFlagLValueReference,
    spFlags: DISPFlagOptimized | DISPFlagPureVirtual, thrownTypes: !{!28})
!25 = !DITemplateTypeParameter(name: "T", type: !10, defaulted: true)
!26 = !DITemplateValueParameter(name: "N", type: !10, value: i32 3)
!27 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Rest", value: !{!25})
!28 = !DICompositeType(tag: DW_TAG_structure_type, name: "Base", flags: DIFlagFwdDecl)
!29 = !DISubroutineType(cc: DW_CC_LLVM_Swift, flags: 0, types: !{null, !10, !10, !16})

; Enumerations, arrays and variants.
!30 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Level", file: !2, baseType: !10, size: 32,
    flags: DIFlagEnumClass, enumKind: DW_APPLE_ENUM_KIND_Closed,
    elements: !{!DIEnumerator(name: "low", value: -1), !DIEnumerator(name: "none", value: 0), !31})
!31 = !DIEnumerator(name: "huge", value: 340282366920938463463374607431768211455, isUnsigned: true)
!32 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10,
    elements: !{!DISubrange(count: 4, lowerBound: 0), !DISubrange(count: !80),
                !DISubrange(lowerBound: -2, upperBound: !DIExpression(DW_OP_constu, 7), stride: 2)})
!33 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 128, flags: DIFlagVector,
                       elements: !{!DISubrange(count: 4)})
!34 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, rank: !DIExpression(DW_OP_lit0),
    dataLocation: !DIExpression(DW_OP_push_object_address), associated: !80, allocated: !80,
    elements: !{!DIGenericSubrange(count: !80, lowerBound: 1, stride: !DIExpression(DW_OP_over))})
!35 = !DICompositeType(tag: DW_TAG_variant_part, size: 32, discriminator: !36, elements: !{})
!36 = !DIDerivedType(tag: DW_TAG_member, baseType: !10, size: 32, flags: DIFlagArtificial)
!37 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !10, size: 64, extraData: !20)

!40 = !DICompositeType(tag: DW_TAG_structure_type, name: "View", runtimeLang: DW_LANG_ObjC,
                       elements: !{!41})
!41 = !DIObjCProperty(name: "title", file: !2, line: 9, getter: "title", setter: "title",
                      attributes: 2316, type: !16)
!45 = !GenericDINode(tag: DW_TAG_entry_point, header: "some\00text", operands: {!10, null, !"more"})

; Scopes, imports and macros.
!50 = !DIModule(scope: null, name: "Kit", configMacros: "-DKIT", includePath: "kit",
                apinotes: "kit.apinotes", file: !2, line: 1, isDecl: true)
!51 = !DINamespace(name: "v1", scope: !52, exportSymbols: true)
!52 = !DINamespace(scope: null)
!53 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !50, file: !2, line: 2,
                        elements: !{!54})
!54 = !DIImportedEntity(tag: DW_TAG_imported_declaration, name: "Crate", scope: !0, entity: !20)
!55 = !DIMacroFile(line: 0, file: !2, nodes: !{!56, !DIMacro(type: DW_MACINFO_undef, name: "OLD")})
!56 = !DIMacro(type: DW_MACINFO_define, line: 1, name: "TWICE(x)", value: "((x) * 2)")
!57 = !DICommonBlock(scope: !70, declaration: !63, name: "shared", file: !3, line: 3)

!60 = !DIGlobalVariableExpression(var: !61, expr: !DIExpression())
!61 = distinct !DIGlobalVariable(name: "counter", linkageName: "counter", scope: !51, file: !2,
    line: 1, type: !10, isLocal: false, isDefinition: true, declaration: !23, align: 32)
!62 = !DIGlobalVariableExpression(var: !63, expr: !DIExpression(DW_OP_plus_uconst, 4))
!63 = distinct !DIGlobalVariable(name: "second", scope: !57, type: !10, isLocal: true)

!70 = distinct !DISubprogram(name: "step", linkageName: "step", scope: !20, file: !2, line: 10,
    type: !29, scopeLine: 11, flags: DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition, unit: !0,
    declaration: !24, retainedNodes: !{!80, !83}, targetFuncName: "real_step", keyInstructions: true)
!71 = distinct !DILexicalBlock(scope: !70, file: !2, line: 12, column: 3)
!72 = !DILexicalBlockFile(scope: !71, file: !3, discriminator: 0)
!73 = distinct !DISubprogram(name: "inlined", file: !2, type: !29, unit: !0,
                             spFlags: DISPFlagLocalToUnit | DISPFlagDefinition)

!80 = !DILocalVariable(name: "n", arg: 1, scope: !70, file: !2, line: 10, type: !10)
!81 = !DILocalVariable(name: "slot", scope: !71, type: !10, align: 64)
!82 = !DILocalVariable(arg: 3, scope: !70, type: !16, flags: DIFlagObjectPointer | DIFlagArtificial)
!83 = !DILabel(scope: !70, name: "again", file: !2, line: 14, column: 1, isArtificial: true)
!84 = !DILocalVariable(name: "inner", scope: !73, type: !10)
!85 = !DILocalVariable(name: "context", scope: !70, type: !16)

!90 = distinct !DIAssignID()
!91 = !DILocation(line: 10, column: 0, scope: !70)
!92 = !DILocation(line: 12, column: 65535, scope: !72, isImplicitCode: true, atomGroup: 1, atomRank: 2)
!93 = !DILocation(line: 2, scope: !73, inlinedAt: !94)
!94 = distinct !DILocation(line: 15, column: 5, scope: !71)
