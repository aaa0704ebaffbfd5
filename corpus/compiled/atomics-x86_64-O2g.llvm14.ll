; ModuleID = 'src/atomics.c'
source_filename = "src/atomics.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.node = type { %struct.node*, i32 }

@top = internal global %struct.node* null, align 8, !dbg !0
@status = dso_local global i8 0, align 1, !dbg !12
@last_error = external thread_local(initialexec) local_unnamed_addr global i32, align 4
@pushes = dso_local thread_local local_unnamed_addr global i32 0, align 4, !dbg !5
@total = dso_local global float 0.000000e+00, align 4, !dbg !8

; Function Attrs: nofree norecurse nounwind uwtable
define dso_local void @push(%struct.node* noundef %0) local_unnamed_addr #0 !dbg !29 {
  call void @llvm.dbg.value(metadata %struct.node* %0, metadata !33, metadata !DIExpression()), !dbg !34
  %2 = load atomic i64, i64* bitcast (%struct.node** @top to i64*) monotonic, align 8, !dbg !35
  %3 = inttoptr i64 %2 to %struct.node*, !dbg !35
  %4 = getelementptr inbounds %struct.node, %struct.node* %0, i64 0, i32 0, !dbg !36
  store %struct.node* %3, %struct.node** %4, align 8, !dbg !37, !tbaa !38
  %5 = bitcast %struct.node* %0 to i64*
  %6 = ptrtoint %struct.node* %0 to i64
  %7 = cmpxchg weak i64* bitcast (%struct.node** @top to i64*), i64 %2, i64 %6 release monotonic, align 8, !dbg !44
  %8 = extractvalue { i64, i1 } %7, 1, !dbg !44
  br i1 %8, label %17, label %9, !dbg !44

9:                                                ; preds = %1, %9
  %10 = phi { i64, i1 } [ %15, %9 ], [ %7, %1 ]
  %11 = extractvalue { i64, i1 } %10, 0, !dbg !44
  store i64 %11, i64* %5, align 8, !dbg !44
  %12 = load volatile i8, i8* @status, align 1, !dbg !45, !tbaa !46
  %13 = zext i8 %12 to i32, !dbg !45
  store i32 %13, i32* @last_error, align 4, !dbg !47, !tbaa !48
  %14 = load i64, i64* %5, align 8, !dbg !44
  %15 = cmpxchg weak i64* bitcast (%struct.node** @top to i64*), i64 %14, i64 %6 release monotonic, align 8, !dbg !44
  %16 = extractvalue { i64, i1 } %15, 1, !dbg !44
  br i1 %16, label %17, label %9, !dbg !44, !llvm.loop !49

17:                                               ; preds = %9, %1
  %18 = load i32, i32* @pushes, align 4, !dbg !52, !tbaa !48
  %19 = add i32 %18, 1, !dbg !52
  store i32 %19, i32* @pushes, align 4, !dbg !52, !tbaa !48
  %20 = getelementptr inbounds %struct.node, %struct.node* %0, i64 0, i32 1, !dbg !53
  %21 = load i32, i32* %20, align 8, !dbg !53, !tbaa !54
  %22 = sitofp i32 %21 to float, !dbg !55
  %23 = load atomic i32, i32* bitcast (float* @total to i32*) seq_cst, align 4, !dbg !56, !tbaa !46
  br label %24, !dbg !56

24:                                               ; preds = %24, %17
  %25 = phi i32 [ %23, %17 ], [ %30, %24 ]
  %26 = bitcast i32 %25 to float, !dbg !56
  %27 = fadd float %22, %26, !dbg !56
  %28 = bitcast float %27 to i32, !dbg !56
  %29 = cmpxchg i32* bitcast (float* @total to i32*), i32 %25, i32 %28 seq_cst seq_cst, align 4, !dbg !56
  %30 = extractvalue { i32, i1 } %29, 0, !dbg !56
  %31 = extractvalue { i32, i1 } %29, 1, !dbg !56
  br i1 %31, label %32, label %24, !dbg !56

32:                                               ; preds = %24
  ret void, !dbg !57
}

; Function Attrs: mustprogress nofree norecurse nounwind uwtable willreturn
define dso_local %struct.node* @take_all() local_unnamed_addr #1 !dbg !58 {
  %1 = atomicrmw xchg i64* bitcast (%struct.node** @top to i64*), i64 0 acq_rel, align 8, !dbg !62
  %2 = inttoptr i64 %1 to %struct.node*, !dbg !62
  ret %struct.node* %2, !dbg !63
}

; Function Attrs: mustprogress nofree norecurse nounwind uwtable willreturn
define dso_local i32 @update(i32* nocapture noundef %0, i32* nocapture noundef %1, i32 noundef %2) local_unnamed_addr #1 !dbg !64 {
  call void @llvm.dbg.value(metadata i32* %0, metadata !70, metadata !DIExpression()), !dbg !74
  call void @llvm.dbg.value(metadata i32* %1, metadata !71, metadata !DIExpression()), !dbg !74
  call void @llvm.dbg.value(metadata i32 %2, metadata !72, metadata !DIExpression()), !dbg !74
  %4 = atomicrmw or i32* %0, i32 %2 acquire, align 4, !dbg !75
  call void @llvm.dbg.value(metadata i32 %4, metadata !73, metadata !DIExpression()), !dbg !74
  %5 = atomicrmw nand i32* %0, i32 %2 seq_cst, align 4, !dbg !76
  %6 = add nsw i32 %5, %4, !dbg !77
  call void @llvm.dbg.value(metadata i32 %6, metadata !73, metadata !DIExpression()), !dbg !74
  %7 = atomicrmw min i32* %0, i32 %6 monotonic, align 4, !dbg !78
  %8 = add nsw i32 %6, %7, !dbg !79
  call void @llvm.dbg.value(metadata i32 %8, metadata !73, metadata !DIExpression()), !dbg !74
  fence seq_cst, !dbg !80
  %9 = atomicrmw umax i32* %1, i32 7 monotonic, align 4, !dbg !81
  fence syncscope("singlethread") acquire, !dbg !82
  store atomic i32 %8, i32* %0 release, align 4, !dbg !83
  ret i32 %8, !dbg !84
}

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.value(metadata, metadata, metadata) #2

attributes #0 = { nofree norecurse nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree norecurse nounwind uwtable willreturn "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree nosync nounwind readnone speculatable willreturn }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!22, !23, !24, !25, !26, !27}
!llvm.ident = !{!28}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "top", scope: !2, file: !3, line: 7, type: !16, isLocal: true, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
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
!25 = !{i32 7, !"PIC Level", i32 2}
!26 = !{i32 7, !"PIE Level", i32 2}
!27 = !{i32 7, !"uwtable", i32 1}
!28 = !{!"Debian clang version 14.0.6"}
!29 = distinct !DISubprogram(name: "push", scope: !3, file: !3, line: 13, type: !30, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !32)
!30 = !DISubroutineType(types: !31)
!31 = !{null, !16}
!32 = !{!33}
!33 = !DILocalVariable(name: "node", arg: 1, scope: !29, file: !3, line: 13, type: !16)
!34 = !DILocation(line: 0, scope: !29)
!35 = !DILocation(line: 14, column: 16, scope: !29)
!36 = !DILocation(line: 14, column: 9, scope: !29)
!37 = !DILocation(line: 14, column: 14, scope: !29)
!38 = !{!39, !40, i64 0}
!39 = !{!"node", !40, i64 0, !43, i64 8}
!40 = !{!"any pointer", !41, i64 0}
!41 = !{!"omnipotent char", !42, i64 0}
!42 = !{!"Simple C/C++ TBAA"}
!43 = !{!"int", !41, i64 0}
!44 = !DILocation(line: 15, column: 11, scope: !29)
!45 = !DILocation(line: 17, column: 18, scope: !29)
!46 = !{!41, !41, i64 0}
!47 = !DILocation(line: 17, column: 16, scope: !29)
!48 = !{!43, !43, i64 0}
!49 = distinct !{!49, !50, !45, !51}
!50 = !DILocation(line: 15, column: 3, scope: !29)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !DILocation(line: 18, column: 9, scope: !29)
!53 = !DILocation(line: 19, column: 18, scope: !29)
!54 = !{!39, !43, i64 8}
!55 = !DILocation(line: 19, column: 12, scope: !29)
!56 = !DILocation(line: 19, column: 9, scope: !29)
!57 = !DILocation(line: 20, column: 1, scope: !29)
!58 = distinct !DISubprogram(name: "take_all", scope: !3, file: !3, line: 22, type: !59, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !61)
!59 = !DISubroutineType(types: !60)
!60 = !{!16}
!61 = !{}
!62 = !DILocation(line: 22, column: 38, scope: !58)
!63 = !DILocation(line: 22, column: 31, scope: !58)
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
