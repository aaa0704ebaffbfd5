; ModuleID = 'src/atomics.c'
source_filename = "src/atomics.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@top = internal global ptr null, align 8, !dbg !0
@status = dso_local global i8 0, align 1, !dbg !12
@last_error = external thread_local(initialexec) local_unnamed_addr global i32, align 4
@pushes = dso_local thread_local local_unnamed_addr global i32 0, align 4, !dbg !5
@total = dso_local global float 0.000000e+00, align 4, !dbg !8

; Function Attrs: nofree norecurse nounwind uwtable
define dso_local void @push(ptr noundef %0) local_unnamed_addr #0 !dbg !30 {
    #dbg_value(ptr %0, !34, !DIExpression(), !35)
  %2 = load atomic i64, ptr @top monotonic, align 8, !dbg !36
  %3 = inttoptr i64 %2 to ptr, !dbg !36
  store ptr %3, ptr %0, align 8, !dbg !37, !tbaa !38
  %4 = ptrtoint ptr %0 to i64
  %5 = cmpxchg weak ptr @top, i64 %2, i64 %4 release monotonic, align 8, !dbg !44
  %6 = extractvalue { i64, i1 } %5, 1, !dbg !44
  br i1 %6, label %17, label %7, !dbg !44

7:                                                ; preds = %1
  %8 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @last_error)
  br label %9, !dbg !44

9:                                                ; preds = %7, %9
  %10 = phi { i64, i1 } [ %5, %7 ], [ %15, %9 ]
  %11 = extractvalue { i64, i1 } %10, 0, !dbg !44
  store i64 %11, ptr %0, align 8, !dbg !44
  %12 = load volatile i8, ptr @status, align 1, !dbg !45, !tbaa !46
  %13 = zext i8 %12 to i32, !dbg !45
  store i32 %13, ptr %8, align 4, !dbg !47, !tbaa !48
  %14 = load i64, ptr %0, align 8, !dbg !44
  %15 = cmpxchg weak ptr @top, i64 %14, i64 %4 release monotonic, align 8, !dbg !44
  %16 = extractvalue { i64, i1 } %15, 1, !dbg !44
  br i1 %16, label %17, label %9, !dbg !44, !llvm.loop !49

17:                                               ; preds = %9, %1
  %18 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @pushes), !dbg !52
  %19 = load i32, ptr %18, align 4, !dbg !53, !tbaa !48
  %20 = add i32 %19, 1, !dbg !53
  store i32 %20, ptr %18, align 4, !dbg !53, !tbaa !48
  %21 = getelementptr inbounds i8, ptr %0, i64 8, !dbg !54
  %22 = load i32, ptr %21, align 8, !dbg !54, !tbaa !55
  %23 = sitofp i32 %22 to float, !dbg !56
  %24 = load atomic float, ptr @total seq_cst, align 4, !dbg !57, !tbaa !46
  br label %25, !dbg !57

25:                                               ; preds = %25, %17
  %26 = phi float [ %24, %17 ], [ %33, %25 ], !dbg !57
  %27 = fadd float %26, %23, !dbg !57
  %28 = bitcast float %26 to i32, !dbg !57
  %29 = bitcast float %27 to i32, !dbg !57
  %30 = cmpxchg ptr @total, i32 %28, i32 %29 seq_cst seq_cst, align 4, !dbg !57
  %31 = extractvalue { i32, i1 } %30, 0, !dbg !57
  %32 = extractvalue { i32, i1 } %30, 1, !dbg !57
  %33 = bitcast i32 %31 to float, !dbg !57
  br i1 %32, label %34, label %25, !dbg !57

34:                                               ; preds = %25
  ret void, !dbg !58
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #1

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) uwtable
define dso_local ptr @take_all() local_unnamed_addr #2 !dbg !59 {
  %1 = atomicrmw xchg ptr @top, i64 0 acq_rel, align 8, !dbg !62
  %2 = inttoptr i64 %1 to ptr, !dbg !62
  ret ptr %2, !dbg !63
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn uwtable
define dso_local i32 @update(ptr nocapture noundef %0, ptr nocapture noundef %1, i32 noundef %2) local_unnamed_addr #3 !dbg !64 {
    #dbg_value(ptr %0, !70, !DIExpression(), !74)
    #dbg_value(ptr %1, !71, !DIExpression(), !74)
    #dbg_value(i32 %2, !72, !DIExpression(), !74)
  %4 = atomicrmw or ptr %0, i32 %2 acquire, align 4, !dbg !75
    #dbg_value(i32 %4, !73, !DIExpression(), !74)
  %5 = atomicrmw nand ptr %0, i32 %2 seq_cst, align 4, !dbg !76
  %6 = add nsw i32 %5, %4, !dbg !77
    #dbg_value(i32 %6, !73, !DIExpression(), !74)
  %7 = atomicrmw min ptr %0, i32 %6 monotonic, align 4, !dbg !78
  %8 = add nsw i32 %6, %7, !dbg !79
    #dbg_value(i32 %8, !73, !DIExpression(), !74)
  fence seq_cst, !dbg !80
  %9 = atomicrmw umax ptr %1, i32 7 monotonic, align 4, !dbg !81
  fence syncscope("singlethread") acquire, !dbg !82
  store atomic i32 %8, ptr %0 release, align 4, !dbg !83
  ret i32 %8, !dbg !84
}

attributes #0 = { nofree norecurse nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nofree norecurse nounwind willreturn uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!22, !23, !24, !25, !26, !27, !28}
!llvm.ident = !{!29}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "top", scope: !2, file: !3, line: 7, type: !16, isLocal: true, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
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
!24 = !{i32 1, !"wchar_size", i32 4}
!25 = !{i32 8, !"PIC Level", i32 2}
!26 = !{i32 7, !"PIE Level", i32 2}
!27 = !{i32 7, !"uwtable", i32 2}
!28 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!29 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!30 = distinct !DISubprogram(name: "push", scope: !3, file: !3, line: 13, type: !31, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !33)
!31 = !DISubroutineType(types: !32)
!32 = !{null, !16}
!33 = !{!34}
!34 = !DILocalVariable(name: "node", arg: 1, scope: !30, file: !3, line: 13, type: !16)
!35 = !DILocation(line: 0, scope: !30)
!36 = !DILocation(line: 14, column: 16, scope: !30)
!37 = !DILocation(line: 14, column: 14, scope: !30)
!38 = !{!39, !40, i64 0}
!39 = !{!"node", !40, i64 0, !43, i64 8}
!40 = !{!"any pointer", !41, i64 0}
!41 = !{!"omnipotent char", !42, i64 0}
!42 = !{!"Simple C/C++ TBAA"}
!43 = !{!"int", !41, i64 0}
!44 = !DILocation(line: 15, column: 11, scope: !30)
!45 = !DILocation(line: 17, column: 18, scope: !30)
!46 = !{!41, !41, i64 0}
!47 = !DILocation(line: 17, column: 16, scope: !30)
!48 = !{!43, !43, i64 0}
!49 = distinct !{!49, !50, !45, !51}
!50 = !DILocation(line: 15, column: 3, scope: !30)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !DILocation(line: 18, column: 3, scope: !30)
!53 = !DILocation(line: 18, column: 9, scope: !30)
!54 = !DILocation(line: 19, column: 18, scope: !30)
!55 = !{!39, !43, i64 8}
!56 = !DILocation(line: 19, column: 12, scope: !30)
!57 = !DILocation(line: 19, column: 9, scope: !30)
!58 = !DILocation(line: 20, column: 1, scope: !30)
!59 = distinct !DISubprogram(name: "take_all", scope: !3, file: !3, line: 22, type: !60, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!60 = !DISubroutineType(types: !61)
!61 = !{!16}
!62 = !DILocation(line: 22, column: 38, scope: !59)
!63 = !DILocation(line: 22, column: 31, scope: !59)
!64 = distinct !DISubprogram(name: "update", scope: !3, file: !3, line: 24, type: !65, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !69)
!65 = !DISubroutineType(types: !66)
!66 = !{!21, !67, !68, !21}
!67 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!68 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64)
!69 = !{!70, !71, !72, !73}
!70 = !DILocalVariable(name: "word", arg: 1, scope: !64, file: !3, line: 24, type: !67)
!71 = !DILocalVariable(name: "limit", arg: 2, scope: !64, file: !3, line: 24, type: !68)
!72 = !DILocalVariable(name: "mask", arg: 3, scope: !64, file: !3, line: 24, type: !21)
!73 = !DILocalVariable(name: "seen", scope: !64, file: !3, line: 25, type: !21)
!74 = !DILocation(line: 0, scope: !64)
!75 = !DILocation(line: 25, column: 14, scope: !64)
!76 = !DILocation(line: 26, column: 11, scope: !64)
!77 = !DILocation(line: 26, column: 8, scope: !64)
!78 = !DILocation(line: 27, column: 11, scope: !64)
!79 = !DILocation(line: 27, column: 8, scope: !64)
!80 = !DILocation(line: 28, column: 3, scope: !64)
!81 = !DILocation(line: 29, column: 3, scope: !64)
!82 = !DILocation(line: 30, column: 3, scope: !64)
!83 = !DILocation(line: 31, column: 3, scope: !64)
!84 = !DILocation(line: 32, column: 3, scope: !64)
