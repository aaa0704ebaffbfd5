; ModuleID = 'src/atomics.c'
source_filename = "src/atomics.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.node = type { %struct.node*, i32 }

@top = internal global %struct.node* null, align 8, !dbg !0
@status = common dso_local global i8 0, align 1, !dbg !13
@last_error = external thread_local(initialexec) local_unnamed_addr global i32, align 4
@pushes = dso_local thread_local local_unnamed_addr global i32 0, align 4, !dbg !6
@total = common dso_local global float 0.000000e+00, align 4, !dbg !9

; Function Attrs: nofree norecurse nounwind uwtable
define dso_local void @push(%struct.node* %0) local_unnamed_addr #0 !dbg !27 {
  call void @llvm.dbg.value(metadata %struct.node* %0, metadata !31, metadata !DIExpression()), !dbg !32
  %2 = load atomic i64, i64* bitcast (%struct.node** @top to i64*) monotonic, align 8, !dbg !33
  %3 = inttoptr i64 %2 to %struct.node*, !dbg !33
  %4 = getelementptr inbounds %struct.node, %struct.node* %0, i64 0, i32 0, !dbg !34
  store %struct.node* %3, %struct.node** %4, align 8, !dbg !35, !tbaa !36
  %5 = ptrtoint %struct.node* %0 to i64, !dbg !42
  %6 = bitcast %struct.node* %0 to i64*, !dbg !42
  %7 = cmpxchg weak i64* bitcast (%struct.node** @top to i64*), i64 %2, i64 %5 release monotonic, !dbg !42
  %8 = extractvalue { i64, i1 } %7, 1, !dbg !42
  br i1 %8, label %17, label %9, !dbg !42

9:                                                ; preds = %1, %9
  %10 = phi { i64, i1 } [ %15, %9 ], [ %7, %1 ]
  %11 = extractvalue { i64, i1 } %10, 0, !dbg !42
  store i64 %11, i64* %6, align 8, !dbg !42
  %12 = load volatile i8, i8* @status, align 1, !dbg !43, !tbaa !44
  %13 = zext i8 %12 to i32, !dbg !43
  store i32 %13, i32* @last_error, align 4, !dbg !45, !tbaa !46
  %14 = load i64, i64* %6, align 8, !dbg !42
  %15 = cmpxchg weak i64* bitcast (%struct.node** @top to i64*), i64 %14, i64 %5 release monotonic, !dbg !42
  %16 = extractvalue { i64, i1 } %15, 1, !dbg !42
  br i1 %16, label %17, label %9, !dbg !42, !llvm.loop !47

17:                                               ; preds = %9, %1
  %18 = load i32, i32* @pushes, align 4, !dbg !49, !tbaa !46
  %19 = add i32 %18, 1, !dbg !49
  store i32 %19, i32* @pushes, align 4, !dbg !49, !tbaa !46
  %20 = getelementptr inbounds %struct.node, %struct.node* %0, i64 0, i32 1, !dbg !50
  %21 = load i32, i32* %20, align 8, !dbg !50, !tbaa !51
  %22 = sitofp i32 %21 to float, !dbg !52
  %23 = load atomic i32, i32* bitcast (float* @total to i32*) seq_cst, align 4, !dbg !53, !tbaa !44
  br label %24, !dbg !53

24:                                               ; preds = %24, %17
  %25 = phi i32 [ %23, %17 ], [ %30, %24 ]
  %26 = bitcast i32 %25 to float, !dbg !53
  %27 = fadd float %22, %26, !dbg !53
  %28 = bitcast float %27 to i32, !dbg !53
  %29 = cmpxchg i32* bitcast (float* @total to i32*), i32 %25, i32 %28 seq_cst seq_cst, !dbg !53
  %30 = extractvalue { i32, i1 } %29, 0, !dbg !53
  %31 = extractvalue { i32, i1 } %29, 1, !dbg !53
  br i1 %31, label %32, label %24, !dbg !53

32:                                               ; preds = %24
  ret void, !dbg !54
}

; Function Attrs: nofree norecurse nounwind uwtable
define dso_local %struct.node* @take_all() local_unnamed_addr #0 !dbg !55 {
  %1 = atomicrmw xchg i64* bitcast (%struct.node** @top to i64*), i64 0 acq_rel, !dbg !58
  %2 = inttoptr i64 %1 to %struct.node*, !dbg !58
  ret %struct.node* %2, !dbg !59
}

; Function Attrs: nofree norecurse nounwind uwtable
define dso_local i32 @update(i32* nocapture %0, i32* nocapture %1, i32 %2) local_unnamed_addr #0 !dbg !60 {
  call void @llvm.dbg.value(metadata i32* %0, metadata !66, metadata !DIExpression()), !dbg !70
  call void @llvm.dbg.value(metadata i32* %1, metadata !67, metadata !DIExpression()), !dbg !70
  call void @llvm.dbg.value(metadata i32 %2, metadata !68, metadata !DIExpression()), !dbg !70
  %4 = atomicrmw or i32* %0, i32 %2 acquire, !dbg !71
  call void @llvm.dbg.value(metadata i32 %4, metadata !69, metadata !DIExpression()), !dbg !70
  %5 = atomicrmw nand i32* %0, i32 %2 seq_cst, !dbg !72
  %6 = add nsw i32 %5, %4, !dbg !73
  call void @llvm.dbg.value(metadata i32 %6, metadata !69, metadata !DIExpression()), !dbg !70
  %7 = atomicrmw min i32* %0, i32 %6 monotonic, !dbg !74
  %8 = add nsw i32 %6, %7, !dbg !75
  call void @llvm.dbg.value(metadata i32 %8, metadata !69, metadata !DIExpression()), !dbg !70
  fence seq_cst, !dbg !76
  %9 = atomicrmw umax i32* %1, i32 7 monotonic, !dbg !77
  fence syncscope("singlethread") acquire, !dbg !78
  store atomic i32 %8, i32* %0 release, align 4, !dbg !79
  ret i32 %8, !dbg !80
}

; Function Attrs: nounwind readnone speculatable willreturn
declare void @llvm.dbg.value(metadata, metadata, metadata) #1

attributes #0 = { nofree norecurse nounwind uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #1 = { nounwind readnone speculatable willreturn }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!23, !24, !25}
!llvm.ident = !{!26}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "top", scope: !2, file: !3, line: 7, type: !17, isLocal: true, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, producer: "clang version 10.0.0 (https://github.com/conda-forge/clangdev-feedstock 8347e8bce0124aaa9dffffe38bef684d9e5ac232)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, globals: !5, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/atomics.c", directory: ".")
!4 = !{}
!5 = !{!0, !6, !9, !13}
!6 = !DIGlobalVariableExpression(var: !7, expr: !DIExpression())
!7 = distinct !DIGlobalVariable(name: "pushes", scope: !2, file: !3, line: 8, type: !8, isLocal: false, isDefinition: true)
!8 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!9 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
!10 = distinct !DIGlobalVariable(name: "total", scope: !2, file: !3, line: 10, type: !11, isLocal: false, isDefinition: true)
!11 = !DIDerivedType(tag: DW_TAG_atomic_type, baseType: !12)
!12 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!13 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!14 = distinct !DIGlobalVariable(name: "status", scope: !2, file: !3, line: 11, type: !15, isLocal: false, isDefinition: true)
!15 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !16)
!16 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", file: !3, line: 2, size: 128, elements: !19)
!19 = !{!20, !21}
!20 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !18, file: !3, line: 3, baseType: !17, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !18, file: !3, line: 4, baseType: !22, size: 32, offset: 64)
!22 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!23 = !{i32 7, !"Dwarf Version", i32 4}
!24 = !{i32 2, !"Debug Info Version", i32 3}
!25 = !{i32 1, !"wchar_size", i32 4}
!26 = !{!"clang version 10.0.0 (https://github.com/conda-forge/clangdev-feedstock 8347e8bce0124aaa9dffffe38bef684d9e5ac232)"}
!27 = distinct !DISubprogram(name: "push", scope: !3, file: !3, line: 13, type: !28, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!28 = !DISubroutineType(types: !29)
!29 = !{null, !17}
!30 = !{!31}
!31 = !DILocalVariable(name: "node", arg: 1, scope: !27, file: !3, line: 13, type: !17)
!32 = !DILocation(line: 0, scope: !27)
!33 = !DILocation(line: 14, column: 16, scope: !27)
!34 = !DILocation(line: 14, column: 9, scope: !27)
!35 = !DILocation(line: 14, column: 14, scope: !27)
!36 = !{!37, !38, i64 0}
!37 = !{!"node", !38, i64 0, !41, i64 8}
!38 = !{!"any pointer", !39, i64 0}
!39 = !{!"omnipotent char", !40, i64 0}
!40 = !{!"Simple C/C++ TBAA"}
!41 = !{!"int", !39, i64 0}
!42 = !DILocation(line: 15, column: 11, scope: !27)
!43 = !DILocation(line: 17, column: 18, scope: !27)
!44 = !{!39, !39, i64 0}
!45 = !DILocation(line: 17, column: 16, scope: !27)
!46 = !{!41, !41, i64 0}
!47 = distinct !{!47, !48, !43}
!48 = !DILocation(line: 15, column: 3, scope: !27)
!49 = !DILocation(line: 18, column: 9, scope: !27)
!50 = !DILocation(line: 19, column: 18, scope: !27)
!51 = !{!37, !41, i64 8}
!52 = !DILocation(line: 19, column: 12, scope: !27)
!53 = !DILocation(line: 19, column: 9, scope: !27)
!54 = !DILocation(line: 20, column: 1, scope: !27)
!55 = distinct !DISubprogram(name: "take_all", scope: !3, file: !3, line: 22, type: !56, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !4)
!56 = !DISubroutineType(types: !57)
!57 = !{!17}
!58 = !DILocation(line: 22, column: 38, scope: !55)
!59 = !DILocation(line: 22, column: 31, scope: !55)
!60 = distinct !DISubprogram(name: "update", scope: !3, file: !3, line: 24, type: !61, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !65)
!61 = !DISubroutineType(types: !62)
!62 = !{!22, !63, !64, !22}
!63 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64)
!64 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64)
!65 = !{!66, !67, !68, !69}
!66 = !DILocalVariable(name: "word", arg: 1, scope: !60, file: !3, line: 24, type: !63)
!67 = !DILocalVariable(name: "limit", arg: 2, scope: !60, file: !3, line: 24, type: !64)
!68 = !DILocalVariable(name: "mask", arg: 3, scope: !60, file: !3, line: 24, type: !22)
!69 = !DILocalVariable(name: "seen", scope: !60, file: !3, line: 25, type: !22)
!70 = !DILocation(line: 0, scope: !60)
!71 = !DILocation(line: 25, column: 14, scope: !60)
!72 = !DILocation(line: 26, column: 11, scope: !60)
!73 = !DILocation(line: 26, column: 8, scope: !60)
!74 = !DILocation(line: 27, column: 11, scope: !60)
!75 = !DILocation(line: 27, column: 8, scope: !60)
!76 = !DILocation(line: 28, column: 3, scope: !60)
!77 = !DILocation(line: 29, column: 3, scope: !60)
!78 = !DILocation(line: 30, column: 3, scope: !60)
!79 = !DILocation(line: 31, column: 3, scope: !60)
!80 = !DILocation(line: 32, column: 3, scope: !60)
