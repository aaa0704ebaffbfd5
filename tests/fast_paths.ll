source_filename = "a.c"

%s = type { i32 }

$f = comdat any
$g = comdat any
$h = comdat any

@v = global i32 0, !dbg !30

define linkonce_odr i32 @f(i32 noundef %0, ptr %p) comdat !dbg !10 {
    #dbg_value(i32 %0, !14, !DIExpression(), !20)
    #dbg_value(ptr %p, !15, !DIExpression(), !21)
  %2 = add i32 %0, 1, !dbg !22
    #dbg_value(i32 %2, !16, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !22)
    #dbg_value(i32 %2, !19, !DIExpression(), !23)
  br label %3, !dbg !23

3:                                                ; preds = %3, %1
  %4 = load i32, ptr %p, align 4, !dbg !24, !noundef !9 ; kept
  br i1 true, label %3, label %5, !dbg !21, !llvm.loop !26

5:                                                ; preds = %3
  ret i32 %4, !dbg !21
}

define linkonce_odr i32 @g(i32 noundef %0, ptr %p) comdat !dbg !11 {
    #dbg_value(i32 %0, !19, !DIExpression(), !25)
  %2 = call i32 @f(i32 %0, ptr %p), !dbg !25
  ret i32 %2, !dbg !25
}

declare void @a(i32 signext) align 2

declare void @c(i32 signext) align 2

declare void @b(i32 signext) align 2

define linkonce_odr i32 @h(i32 noundef %0, ptr %p) comdat !dbg !37 {
  ret i32 0
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !38}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !28, globals: !29)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64, dwarfAddressSpace: 1)
!5 = !DIDerivedType(tag: DW_TAG_typedef, name: "t\22", file: !1, line: 1, baseType: !3)
!6 = !DIDerivedType(tag: DW_TAG_typedef, name: "u", file: !1, line: 2, baseType: !5)
!7 = !DISubroutineType(types: !8)
!8 = !{!3, !6, !4}
!9 = !{}
!10 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 3, type: !7, spFlags: DISPFlagDefinition, unit: !0, declaration: !12, retainedNodes: !17)
!11 = distinct !DISubprogram(name: "g", scope: !1, file: !1, line: 9, type: !7, spFlags: DISPFlagDefinition, unit: !0, declaration: !13, retainedNodes: !27)
!12 = !DISubprogram(name: "f", scope: !1, file: !1, line: 3, type: !7, flags: DIFlagPrototyped, spFlags: 0)
!13 = !DISubprogram(name: "g", scope: !1, file: !1, line: 9, type: !7, flags: DIFlagPrototyped, spFlags: 0)
!14 = !DILocalVariable(name: "x", arg: 1, scope: !10, file: !1, line: 3, type: !3)
!15 = !DILocalVariable(name: "p", arg: 2, scope: !10, file: !1, line: 3, type: !4)
!16 = !DILocalVariable(name: "y", scope: !18, file: !1, line: 4, type: !6)
!17 = !{!14, !15, !16}
!18 = distinct !DILexicalBlock(scope: !10, file: !1, line: 4, column: 3)
!19 = !DILocalVariable(name: "z", arg: 1, scope: !11, file: !1, line: 9, type: !3)
!20 = !DILocation(line: 0, scope: !10)
!21 = !DILocation(line: 5, column: 1, scope: !10)
!22 = !DILocation(line: 4, column: 7, scope: !18)
!23 = !DILocation(line: 9, column: 2, scope: !11, inlinedAt: !22)
!24 = !DILocation(line: 9, column: 8, scope: !11, inlinedAt: !21)
!25 = !DILocation(line: 10, column: 4, scope: !11)
!26 = distinct !{!26, !21, !32}
!27 = !{!19}
!28 = !{!33}
!29 = !{!30}
!30 = !DIGlobalVariableExpression(var: !31, expr: !DIExpression())
!31 = distinct !DIGlobalVariable(name: "v", scope: !0, file: !1, line: 1, type: !3, isLocal: false, isDefinition: true)
!32 = !{!"llvm.loop.mustprogress"}
!33 = !DICompositeType(tag: DW_TAG_structure_type, name: "s", templateParams: !34)
!34 = !{!35, !36}
!35 = !DITemplateTypeParameter(name: "T", type: !3)
!36 = !DITemplateTypeParameter(name: "U", type: !4)
!37 = distinct !DISubprogram(name: "h", type: !7, spFlags: DISPFlagDefinition, unit: !0)
!38 = !{i32 1, !"pair", %s { i32 1 }}
