source_filename = "debug-info"

@counter = global i32 0, !dbg !0
@block = global [8 x i8] zeroinitializer, !dbg !24

define void @step(i32 %n, i32 %m, ptr %p) !dbg !27 {
entry:
  %slot = alloca i32, align 4, !DIAssignID !77
    #dbg_assign(i1 poison, !78, !DIExpression(), !77, ptr %slot, !DIExpression(), !80)
    #dbg_declare(ptr %p, !81, !DIExpression(DW_OP_deref, DW_OP_plus_uconst, 8), !80)
    #dbg_declare_value(ptr %p, !82, !DIExpression(), !80)
    #dbg_value(i32 %n, !48, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !80)
    #dbg_value(!DIArgList(i32 %n, i32 %later, i32 3), !48, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_LLVM_arg, 2, DW_OP_mul, DW_OP_stack_value), !80)
  %later = add i32 %n, %m, !dbg !83
  br label %again, !dbg !85

again:                                            ; preds = %entry
    #dbg_label(!49, !80)
    #dbg_value(!70, !48, !DIExpression(), !80)
    #dbg_value(i8 -1, !86, !DIExpression(DW_OP_LLVM_convert, 8, DW_ATE_signed, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !88)
  ret void, !dbg !88
}

!llvm.dbg.cu = !{!28}
!llvm.module.flags = !{!51}
!types = !{!52, !53, !54, !55, !56, !15, !57, !7, !30, !58, !63, !66, !69, !72, !73, !76}
!rest = !{!39, !26}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "counter", linkageName: "counter", scope: !2, file: !4, line: 1, type: !5, isLocal: false, isDefinition: true, declaration: !6, align: 32)
!2 = !DINamespace(name: "v1", scope: !3, exportSymbols: true)
!3 = !DINamespace(scope: null)
!4 = !DIFile(filename: "a.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f", source: "int counter;\0A")
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DIDerivedType(tag: DW_TAG_variable, name: "limit", scope: !7, baseType: !5, flags: DIFlagStaticMember, extraData: i32 3)
!7 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Box<int, 3>", scope: !2, file: !4, line: 4, size: 128, align: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !8, vtableHolder: !7, templateParams: !17, identifier: "box", annotations: !22)
!8 = !{!9, !11, !6, !12}
!9 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !7, baseType: !10, flags: DIFlagPublic | DIFlagVirtual, extraData: i32 0)
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "Base", flags: DIFlagFwdDecl)
!11 = !DIDerivedType(tag: DW_TAG_member, name: "bits", scope: !7, file: !4, line: 5, baseType: !5, size: 3, offset: 66, flags: DIFlagPrivate | DIFlagBitField, extraData: i64 64)
!12 = !DISubprogram(name: "step", scope: !7, file: !4, line: 6, type: !13, containingType: !7, virtualIndex: 0, thisAdjustment: -8, flags: DIFlagPrototyped | DIFlagLValueReference, spFlags: DISPFlagPureVirtual | DISPFlagOptimized, thrownTypes: !16)
!13 = !DISubroutineType(cc: DW_CC_LLVM_Swift, types: !14)
!14 = !{null, !5, !5, !15}
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, dwarfAddressSpace: 0)
!16 = !{!10}
!17 = !{!18, !19, !20}
!18 = !DITemplateTypeParameter(name: "T", type: !5, defaulted: true)
!19 = !DITemplateValueParameter(name: "N", type: !5, value: i32 3)
!20 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Rest", value: !21)
!21 = !{!18}
!22 = !{!23}
!23 = !{!"btf_decl_tag", !"boxed"}
!24 = !DIGlobalVariableExpression(var: !25, expr: !DIExpression(DW_OP_plus_uconst, 4))
!25 = distinct !DIGlobalVariable(name: "second", scope: !26, type: !5, isLocal: true, isDefinition: true)
!26 = !DICommonBlock(scope: !27, declaration: !25, name: "shared", file: !50, line: 3)
!27 = distinct !DISubprogram(name: "step", linkageName: "step", scope: !7, file: !4, line: 10, type: !13, scopeLine: 11, flags: DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition, unit: !28, declaration: !12, retainedNodes: !47, targetFuncName: "real_step", keyInstructions: true)
!28 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !4, producer: "corpus", isOptimized: true, flags: "-g", runtimeVersion: 0, splitDebugFilename: "a.dwo", emissionKind: FullDebug, enums: !29, retainedTypes: !35, globals: !36, imports: !37, macros: !42, dwoId: 18446744073709551615, splitDebugInlining: false, debugInfoForProfiling: true, nameTableKind: GNU, rangesBaseAddress: true, sysroot: "root", sdk: "sdk")
!29 = !{!30}
!30 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Level", file: !4, baseType: !5, size: 32, flags: DIFlagEnumClass, elements: !31, enumKind: DW_APPLE_ENUM_KIND_Closed)
!31 = !{!32, !33, !34}
!32 = !DIEnumerator(name: "low", value: -1)
!33 = !DIEnumerator(name: "none", value: 0)
!34 = !DIEnumerator(name: "huge", value: 340282366920938463463374607431768211455, isUnsigned: true)
!35 = !{!7}
!36 = !{!0, !24}
!37 = !{!38, !41}
!38 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !28, entity: !39, file: !4, line: 2, elements: !40)
!39 = !DIModule(scope: null, name: "Kit", configMacros: "-DKIT", includePath: "kit", apinotes: "kit.apinotes", file: !4, line: 1, isDecl: true)
!40 = !{!41}
!41 = !DIImportedEntity(tag: DW_TAG_imported_declaration, name: "Crate", scope: !28, entity: !7)
!42 = !{!43}
!43 = !DIMacroFile(file: !4, nodes: !44)
!44 = !{!45, !46}
!45 = !DIMacro(type: DW_MACINFO_define, line: 1, name: "TWICE(x)", value: "((x) * 2)")
!46 = !DIMacro(type: DW_MACINFO_undef, name: "OLD")
!47 = !{!48, !49}
!48 = !DILocalVariable(name: "n", arg: 1, scope: !27, file: !4, line: 10, type: !5)
!49 = !DILabel(scope: !27, name: "again", file: !4, line: 14, column: 1, isArtificial: true)
!50 = !DIFile(filename: "b.f90", directory: "")
!51 = !{i32 2, !"Debug Info Version", i32 3}
!52 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "nullptr_t")
!53 = !DIBasicType(name: "big", size: 16, encoding: DW_ATE_unsigned, num_extra_inhabitants: 2, flags: DIFlagBigEndian)
!54 = !DIFixedPointType(name: "q4", size: 16, encoding: DW_ATE_signed_fixed, kind: Binary, factor: -4)
!55 = !DIStringType(name: "character(*)", stringLength: !48, stringLocationExpression: !DIExpression(DW_OP_push_object_address, DW_OP_deref), size: 8, encoding: DW_ATE_ASCII)
!56 = !DISubrangeType(name: "digit", file: !50, line: 2, size: 8, baseType: !5, lowerBound: i64 0, upperBound: i64 9)
!57 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !15, ptrAuthKey: 2, ptrAuthIsAddressDiscriminated: true, ptrAuthExtraDiscriminator: 1234, ptrAuthIsaPointer: false, ptrAuthAuthenticatesNullValues: false)
!58 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, elements: !59)
!59 = !{!60, !61, !62}
!60 = !DISubrange(count: 4, lowerBound: 0)
!61 = !DISubrange(count: !48)
!62 = !DISubrange(lowerBound: -2, upperBound: !DIExpression(DW_OP_constu, 7), stride: 2)
!63 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 128, flags: DIFlagVector, elements: !64)
!64 = !{!65}
!65 = !DISubrange(count: 4)
!66 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, elements: !67, dataLocation: !DIExpression(DW_OP_push_object_address), associated: !48, allocated: !48, rank: !DIExpression(DW_OP_lit0))
!67 = !{!68}
!68 = !DIGenericSubrange(count: !48, lowerBound: 1, stride: !DIExpression(DW_OP_over))
!69 = !DICompositeType(tag: DW_TAG_variant_part, size: 32, elements: !70, discriminator: !71)
!70 = !{}
!71 = !DIDerivedType(tag: DW_TAG_member, baseType: !5, size: 32, flags: DIFlagArtificial)
!72 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !5, size: 64, extraData: !7)
!73 = !DICompositeType(tag: DW_TAG_structure_type, name: "View", elements: !74, runtimeLang: DW_LANG_ObjC)
!74 = !{!75}
!75 = !DIObjCProperty(name: "title", file: !4, line: 9, setter: "title", getter: "title", attributes: 2316, type: !15)
!76 = !GenericDINode(tag: DW_TAG_entry_point, header: "some\00text", operands: {!5, null, !"more"})
!77 = distinct !DIAssignID()
!78 = !DILocalVariable(name: "slot", scope: !79, type: !5, align: 64)
!79 = distinct !DILexicalBlock(scope: !27, file: !4, line: 12, column: 3)
!80 = !DILocation(line: 10, scope: !27)
!81 = !DILocalVariable(arg: 3, scope: !27, type: !15, flags: DIFlagArtificial | DIFlagObjectPointer)
!82 = !DILocalVariable(name: "context", scope: !27, type: !15)
!83 = !DILocation(line: 12, column: 65535, scope: !84, isImplicitCode: true, atomGroup: 1, atomRank: 2)
!84 = !DILexicalBlockFile(scope: !79, file: !50, discriminator: 0)
!85 = !DILocation(line: 0, scope: !27)
!86 = !DILocalVariable(name: "inner", scope: !87, type: !5)
!87 = distinct !DISubprogram(name: "inlined", scope: null, file: !4, type: !13, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !28)
!88 = !DILocation(line: 2, scope: !87, inlinedAt: !89)
!89 = distinct !DILocation(line: 15, column: 5, scope: !79)
