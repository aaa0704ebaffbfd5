; ModuleID = 'src/atomics.c'
source_filename = "src/atomics.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@top = internal global ptr null, align 8, !dbg !0
@status = dso_local global i8 0, align 1, !dbg !12
@last_error = external thread_local(initialexec) local_unnamed_addr global i32, align 4
@pushes = dso_local thread_local local_unnamed_addr global i32 0, align 4, !dbg !5
@total = dso_local global float 0.000000e+00, align 4, !dbg !8

; Function Attrs: norecurse nounwind uwtable
define dso_local void @push(ptr noundef initializes((0, 8)) %0) local_unnamed_addr #0 !dbg !34 {
    #dbg_value(ptr %0, !38, !DIExpression(), !39)
  %2 = load atomic ptr, ptr @top monotonic, align 8, !dbg !40
  store ptr %2, ptr %0, align 8, !dbg !41, !tbaa !42
  %3 = cmpxchg weak ptr @top, ptr %2, ptr %0 release monotonic, align 8, !dbg !46
  %4 = extractvalue { ptr, i1 } %3, 1, !dbg !47
  br i1 %4, label %15, label %5, !dbg !46

5:                                                ; preds = %1
  %6 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @last_error)
  br label %7, !dbg !46

7:                                                ; preds = %5, %7
  %8 = phi { ptr, i1 } [ %3, %5 ], [ %13, %7 ]
  %9 = extractvalue { ptr, i1 } %8, 0, !dbg !48
  store ptr %9, ptr %0, align 8, !dbg !49
  %10 = load volatile i8, ptr @status, align 1, !dbg !50, !tbaa !51
  %11 = zext i8 %10 to i32, !dbg !52
  store i32 %11, ptr %6, align 4, !dbg !53, !tbaa !54
  %12 = load ptr, ptr %0, align 8, !dbg !46
  %13 = cmpxchg weak ptr @top, ptr %12, ptr %0 release monotonic, align 8, !dbg !46
  %14 = extractvalue { ptr, i1 } %13, 1, !dbg !55
  br i1 %14, label %15, label %7, !dbg !46, !llvm.loop !56

15:                                               ; preds = %7, %1
  %16 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @pushes), !dbg !60
  %17 = load i32, ptr %16, align 4, !dbg !61, !tbaa !54
  %18 = add i32 %17, 1, !dbg !62
  store i32 %18, ptr %16, align 4, !dbg !63, !tbaa !54
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8, !dbg !64
  %20 = load i32, ptr %19, align 8, !dbg !64, !tbaa !65
  %21 = sitofp i32 %20 to float, !dbg !66
  %22 = load atomic float, ptr @total seq_cst, align 4, !dbg !67, !tbaa !51
  br label %23, !dbg !67

23:                                               ; preds = %23, %15
  %24 = phi float [ %22, %15 ], [ %31, %23 ], !dbg !67
  %25 = fadd float %24, %21, !dbg !67
  %26 = bitcast float %24 to i32, !dbg !67
  %27 = bitcast float %25 to i32, !dbg !67
  %28 = cmpxchg ptr @total, i32 %26, i32 %27 seq_cst seq_cst, align 4, !dbg !67
  %29 = extractvalue { i32, i1 } %28, 0, !dbg !67
  %30 = extractvalue { i32, i1 } %28, 1, !dbg !67
  %31 = bitcast i32 %29 to float, !dbg !67
  br i1 %30, label %32, label %23, !dbg !67

32:                                               ; preds = %23
  ret void, !dbg !68
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #1

; Function Attrs: mustprogress norecurse nounwind willreturn uwtable
define dso_local ptr @take_all() local_unnamed_addr #2 !dbg !69 {
  %1 = atomicrmw xchg ptr @top, ptr null acq_rel, align 8, !dbg !72
  ret ptr %1, !dbg !73
}

; Function Attrs: mustprogress norecurse nounwind willreturn uwtable
define dso_local i32 @update(ptr nofree noundef captures(none) %0, ptr nofree noundef captures(none) %1, i32 noundef %2) local_unnamed_addr #2 !dbg !74 {
    #dbg_value(ptr %0, !80, !DIExpression(), !84)
    #dbg_value(ptr %1, !81, !DIExpression(), !84)
    #dbg_value(i32 %2, !82, !DIExpression(), !84)
  %4 = atomicrmw or ptr %0, i32 %2 acquire, align 4, !dbg !85
    #dbg_value(i32 %4, !83, !DIExpression(), !84)
  %5 = atomicrmw nand ptr %0, i32 %2 seq_cst, align 4, !dbg !86
  %6 = add nsw i32 %5, %4, !dbg !87
    #dbg_value(i32 %6, !83, !DIExpression(), !84)
  %7 = atomicrmw min ptr %0, i32 %6 monotonic, align 4, !dbg !88
  %8 = add nsw i32 %6, %7, !dbg !89
    #dbg_value(i32 %8, !83, !DIExpression(), !84)
  fence seq_cst, !dbg !90
  %9 = atomicrmw umax ptr %1, i32 7 monotonic, align 4, !dbg !91
  fence syncscope("singlethread") acquire, !dbg !92
  store atomic i32 %8, ptr %0 release, align 4, !dbg !93
  ret i32 %8, !dbg !94
}

attributes #0 = { norecurse nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress norecurse nounwind willreturn uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!22, !23, !24, !25, !26, !27}
!llvm.ident = !{!28}
!llvm.errno.tbaa = !{!29}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "top", scope: !2, file: !3, line: 7, type: !16, isLocal: true, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/atomics.c", directory: ".", checksumkind: CSK_MD5, checksum: "35ba288ac29f2ce0bad55420ccb8d5de")
!4 = !{!0, !5, !8, !12}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "pushes", scope: !2, file: !3, line: 8, type: !7, isLocal: false, isDefinition: true)
!7 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(name: "total", scope: !2, file: !3, line: 10, type: !10, isLocal: false, isDefinition: true)
!10 = !DIDerivedType(tag: DW_TAG_atomic_type, baseType: !11)
!11 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!12 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression())
!13 = distinct !DIGlobalVariable(name: "status", scope: !2, file: !3, line: 11, type: !14, isLocal: false, isDefinition: true)
!14 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !15)
!15 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!17 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", file: !3, line: 2, size: 128, elements: !18)
!18 = !{!19, !20}
!19 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !17, file: !3, line: 3, baseType: !16, size: 64)
!20 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !17, file: !3, line: 4, baseType: !21, size: 32, offset: 64)
!21 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!22 = !{i32 7, !"Dwarf Version", i32 5}
!23 = !{i32 2, !"Debug Info Version", i32 3}
!24 = !{i32 8, !"PIC Level", i32 2}
!25 = !{i32 7, !"PIE Level", i32 2}
!26 = !{i32 7, !"uwtable", i32 2}
!27 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!28 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!29 = !{!30, !31, i64 0}
!30 = !{!"__libc_errno", !31, i64 0}
!31 = !{!"int", !32, i64 0}
!32 = !{!"omnipotent char", !33, i64 0}
!33 = !{!"Simple C/C++ TBAA"}
!34 = distinct !DISubprogram(name: "push", scope: !3, file: !3, line: 13, type: !35, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !37, keyInstructions: true)
!35 = !DISubroutineType(types: !36)
!36 = !{null, !16}
!37 = !{!38}
!38 = !DILocalVariable(name: "node", arg: 1, scope: !34, file: !3, line: 13, type: !16)
!39 = !DILocation(line: 0, scope: !34)
!40 = !DILocation(line: 14, column: 16, scope: !34, atomGroup: 2, atomRank: 2)
!41 = !DILocation(line: 14, column: 14, scope: !34, atomGroup: 1, atomRank: 1)
!42 = !{!43, !44, i64 0}
!43 = !{!"node", !44, i64 0, !31, i64 8}
!44 = !{!"p1 _ZTS4node", !45, i64 0}
!45 = !{!"any pointer", !32, i64 0}
!46 = !DILocation(line: 15, column: 11, scope: !34)
!47 = !DILocation(line: 15, column: 11, scope: !34, atomGroup: 11, atomRank: 3)
!48 = !DILocation(line: 15, column: 11, scope: !34, atomGroup: 3, atomRank: 2)
!49 = !DILocation(line: 15, column: 11, scope: !34, atomGroup: 3, atomRank: 1)
!50 = !DILocation(line: 17, column: 18, scope: !34, atomGroup: 6, atomRank: 3)
!51 = !{!32, !32, i64 0}
!52 = !DILocation(line: 17, column: 18, scope: !34, atomGroup: 6, atomRank: 2)
!53 = !DILocation(line: 17, column: 16, scope: !34, atomGroup: 6, atomRank: 1)
!54 = !{!31, !31, i64 0}
!55 = !DILocation(line: 15, column: 11, scope: !34, atomGroup: 3, atomRank: 3)
!56 = distinct !{!56, !57, !58, !59}
!57 = !DILocation(line: 15, column: 3, scope: !34)
!58 = !DILocation(line: 17, column: 18, scope: !34)
!59 = !{!"llvm.loop.mustprogress"}
!60 = !DILocation(line: 18, column: 3, scope: !34)
!61 = !DILocation(line: 18, column: 9, scope: !34)
!62 = !DILocation(line: 18, column: 9, scope: !34, atomGroup: 7, atomRank: 2)
!63 = !DILocation(line: 18, column: 9, scope: !34, atomGroup: 7, atomRank: 1)
!64 = !DILocation(line: 19, column: 18, scope: !34)
!65 = !{!43, !31, i64 8}
!66 = !DILocation(line: 19, column: 12, scope: !34)
!67 = !DILocation(line: 19, column: 9, scope: !34)
!68 = !DILocation(line: 20, column: 1, scope: !34, atomGroup: 8, atomRank: 1)
!69 = distinct !DISubprogram(name: "take_all", scope: !3, file: !3, line: 22, type: !70, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!70 = !DISubroutineType(types: !71)
!71 = !{!16}
!72 = !DILocation(line: 22, column: 38, scope: !69, atomGroup: 2, atomRank: 2)
!73 = !DILocation(line: 22, column: 31, scope: !69, atomGroup: 1, atomRank: 1)
!74 = distinct !DISubprogram(name: "update", scope: !3, file: !3, line: 24, type: !75, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !79, keyInstructions: true)
!75 = !DISubroutineType(types: !76)
!76 = !{!21, !77, !78, !21}
!77 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!78 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64)
!79 = !{!80, !81, !82, !83}
!80 = !DILocalVariable(name: "word", arg: 1, scope: !74, file: !3, line: 24, type: !77)
!81 = !DILocalVariable(name: "limit", arg: 2, scope: !74, file: !3, line: 24, type: !78)
!82 = !DILocalVariable(name: "mask", arg: 3, scope: !74, file: !3, line: 24, type: !21)
!83 = !DILocalVariable(name: "seen", scope: !74, file: !3, line: 25, type: !21)
!84 = !DILocation(line: 0, scope: !74)
!85 = !DILocation(line: 25, column: 14, scope: !74, atomGroup: 2, atomRank: 2)
!86 = !DILocation(line: 26, column: 11, scope: !74, atomGroup: 4, atomRank: 2)
!87 = !DILocation(line: 26, column: 8, scope: !74, atomGroup: 3, atomRank: 2)
!88 = !DILocation(line: 27, column: 11, scope: !74, atomGroup: 6, atomRank: 2)
!89 = !DILocation(line: 27, column: 8, scope: !74, atomGroup: 5, atomRank: 2)
!90 = !DILocation(line: 28, column: 3, scope: !74)
!91 = !DILocation(line: 29, column: 3, scope: !74, atomGroup: 7, atomRank: 2)
!92 = !DILocation(line: 30, column: 3, scope: !74)
!93 = !DILocation(line: 31, column: 3, scope: !74, atomGroup: 8, atomRank: 1)
!94 = !DILocation(line: 32, column: 3, scope: !74, atomGroup: 10, atomRank: 1)
