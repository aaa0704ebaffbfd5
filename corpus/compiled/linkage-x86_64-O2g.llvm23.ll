; ModuleID = 'src/linkage.c'
source_filename = "src/linkage.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

module asm(target_features: "+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87", target_cpu: "x86-64")
    ".section .note.corpus, \22a\22"
    "\09.long 1"
    "\09.previous"

@tuning = weak dso_local global i32 3, section ".data.tuning", align 64, !dbg !0
@version = internal constant [4 x i8] c"1.0\00", align 1, !dbg !7
@optional = extern_weak global i32, align 4
@shared = common dso_local local_unnamed_addr global i32 0, align 4, !dbg !14
@"odd name$1" = protected global i32 0, align 4, !dbg !17
@.str = private unnamed_addr constant [5 x i8] c"kept\00", section "llvm.metadata"
@.str.1 = private unnamed_addr constant [14 x i8] c"src/linkage.c\00", section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 200, ptr @start, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @stop, ptr null }]
@llvm.global.annotations = appending global [1 x { ptr, ptr, ptr, i32, ptr }] [{ ptr, ptr, ptr, i32, ptr } { ptr @"odd name$1", ptr @.str, ptr @.str.1, i32 8, ptr null }], section "llvm.metadata"
@llvm.compiler.used = appending global [1 x ptr] [ptr @version], section "llvm.metadata"

@setting = dso_local alias i32, ptr @tuning
@finish = weak dso_local alias void (), ptr @stop

@count = dso_local ifunc i32 (i32), ptr @choose_count

; Function Attrs: disable_sanitizer_instrumentation mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local noundef nonnull ptr @choose_count() #0 !dbg !33 {
  %1 = icmp eq ptr @optional, null, !dbg !40
  %2 = select i1 %1, ptr @count_slowly, ptr @count_quickly, !dbg !41
  ret ptr %2, !dbg !42
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal range(i32 0, 33) i32 @count_quickly(i32 noundef %0) #1 !dbg !43 {
    #dbg_value(i32 %0, !45, !DIExpression(), !46)
  %2 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %0), !dbg !47
  ret i32 %2, !dbg !48
}

; Function Attrs: nofree norecurse nosync nounwind memory(none) uwtable
define internal i32 @count_slowly(i32 noundef %0) #2 !dbg !49 {
    #dbg_value(i32 %0, !51, !DIExpression(), !52)
  %2 = icmp eq i32 %0, 0, !dbg !53
  br i1 %2, label %10, label %3, !dbg !54

3:                                                ; preds = %1, %3
  %4 = phi i32 [ %7, %3 ], [ %0, %1 ]
  %5 = phi i32 [ %8, %3 ], [ 0, %1 ]
    #dbg_value(i32 %4, !51, !DIExpression(), !52)
  %6 = and i32 %4, 1, !dbg !55
  %7 = lshr i32 %4, 1, !dbg !56
  %8 = add i32 %6, %5, !dbg !57
    #dbg_value(i32 %7, !51, !DIExpression(), !52)
  %9 = icmp eq i32 %7, 0, !dbg !58
  br i1 %9, label %10, label %3, !dbg !59

10:                                               ; preds = %3, %1
  %11 = phi i32 [ 0, %1 ], [ %8, %3 ]
  ret i32 %11, !dbg !60
}

; Function Attrs: cold nounwind optsize uwtable
define internal void @start() #3 !dbg !61 {
  %1 = load i32, ptr @tuning, align 64, !dbg !64, !tbaa !65
  %2 = tail call i32 @count(i32 noundef %1) #8, !dbg !66
  store i32 %2, ptr @shared, align 4, !dbg !67, !tbaa !65
  ret void, !dbg !68
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none, target_mem: none) uwtable
define hidden void @stop() #4 !dbg !69 {
  store i32 0, ptr @shared, align 4, !dbg !70, !tbaa !65
  ret void, !dbg !71
}

; Function Attrs: noinline nounwind uwtable
define dso_local win64cc i64 @ticks() local_unnamed_addr #5 !dbg !72 {
  %1 = tail call { i32, i32 } asm sideeffect "rdtsc", "={ax},={dx},~{memory},~{dirflag},~{fpsr},~{flags}"() #8, !dbg !79, !srcloc !80
  %2 = extractvalue { i32, i32 } %1, 0, !dbg !81
  %3 = extractvalue { i32, i32 } %1, 1, !dbg !82
    #dbg_value(i32 %2, !77, !DIExpression(), !83)
    #dbg_value(i32 %3, !78, !DIExpression(), !83)
  %4 = zext i32 %3 to i64, !dbg !84
  %5 = shl nuw i64 %4, 32, !dbg !85
  %6 = zext i32 %2 to i64, !dbg !86
  %7 = or disjoint i64 %5, %6, !dbg !87
  ret i64 %7, !dbg !88
}

; Function Attrs: nounwind uwtable
define dso_local range(i32 0, 2) i32 @release(ptr noundef %0) local_unnamed_addr #6 !dbg !89 {
    #dbg_value(ptr %0, !94, !DIExpression(), !96)
  callbr void asm sideeffect "lock decl $0\0A\09jz ${1:l}", "*m,!i,~{cc},~{memory},~{dirflag},~{fpsr},~{flags}"(ptr elementtype(i32) %0) #8
          to label %3 [label %2], !dbg !97, !srcloc !98

2:                                                ; preds = %1
    #dbg_label(!95, !99)
  br label %3, !dbg !100

3:                                                ; preds = %1, %2
  %4 = phi i32 [ 1, %2 ], [ 0, %1 ], !dbg !96
  ret i32 %4, !dbg !101
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #7

attributes #0 = { disable_sanitizer_instrumentation mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+popcnt,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree norecurse nosync nounwind memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { cold nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none, target_mem: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!21, !22, !23, !24, !25, !26}
!llvm.ident = !{!27}
!llvm.errno.tbaa = !{!28}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "tuning", scope: !2, file: !3, line: 5, type: !16, isLocal: false, isDefinition: true, align: 512)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !6, imports: !19, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/linkage.c", directory: ".", checksumkind: CSK_MD5, checksum: "4086ad64a67daecdb579e0e33bd1bdec")
!4 = !{!5}
!5 = !DIBasicType(name: "unsigned __int128", size: 128, encoding: DW_ATE_unsigned)
!6 = !{!0, !7, !14, !17}
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "version", scope: !2, file: !3, line: 7, type: !9, isLocal: true, isDefinition: true)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 32, elements: !12)
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!11 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!12 = !{!13}
!13 = !DISubrange(count: 4)
!14 = !DIGlobalVariableExpression(var: !15, expr: !DIExpression())
!15 = distinct !DIGlobalVariable(name: "shared", scope: !2, file: !3, line: 4, type: !16, isLocal: false, isDefinition: true)
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !DIGlobalVariableExpression(var: !18, expr: !DIExpression())
!18 = distinct !DIGlobalVariable(name: "renamed", linkageName: "odd name$1", scope: !2, file: !3, line: 8, type: !16, isLocal: false, isDefinition: true)
!19 = !{!20}
!20 = !DIImportedEntity(tag: DW_TAG_imported_declaration, name: "setting", scope: !2, entity: !1, file: !3, line: 9)
!21 = !{i32 7, !"Dwarf Version", i32 5}
!22 = !{i32 2, !"Debug Info Version", i32 3}
!23 = !{i32 8, !"PIC Level", i32 2}
!24 = !{i32 7, !"PIE Level", i32 2}
!25 = !{i32 7, !"uwtable", i32 2}
!26 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!27 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!28 = !{!29, !30, i64 0}
!29 = !{!"__libc_errno", !30, i64 0}
!30 = !{!"int", !31, i64 0}
!31 = !{!"omnipotent char", !32, i64 0}
!32 = !{!"Simple C/C++ TBAA"}
!33 = distinct !DISubprogram(name: "choose_count", scope: !3, file: !3, line: 15, type: !34, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!34 = !DISubroutineType(types: !35)
!35 = !{!36}
!36 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!37 = !DISubroutineType(types: !38)
!38 = !{!16, !39}
!39 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!40 = !DILocation(line: 15, column: 46, scope: !33)
!41 = !DILocation(line: 15, column: 46, scope: !33, atomGroup: 1, atomRank: 2)
!42 = !DILocation(line: 15, column: 39, scope: !33, atomGroup: 1, atomRank: 1)
!43 = distinct !DISubprogram(name: "count_quickly", scope: !3, file: !3, line: 12, type: !37, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !44, keyInstructions: true)
!44 = !{!45}
!45 = !DILocalVariable(name: "word", arg: 1, scope: !43, file: !3, line: 12, type: !39)
!46 = !DILocation(line: 0, scope: !43)
!47 = !DILocation(line: 13, column: 10, scope: !43, atomGroup: 1, atomRank: 2)
!48 = !DILocation(line: 13, column: 3, scope: !43, atomGroup: 1, atomRank: 1)
!49 = distinct !DISubprogram(name: "count_slowly", scope: !3, file: !3, line: 11, type: !37, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !50, keyInstructions: true)
!50 = !{!51}
!51 = !DILocalVariable(name: "word", arg: 1, scope: !49, file: !3, line: 11, type: !39)
!52 = !DILocation(line: 0, scope: !49)
!53 = !DILocation(line: 11, column: 49, scope: !49, atomGroup: 6, atomRank: 2)
!54 = !DILocation(line: 11, column: 49, scope: !49, atomGroup: 6, atomRank: 1)
!55 = !DILocation(line: 11, column: 62, scope: !49)
!56 = !DILocation(line: 11, column: 87, scope: !49)
!57 = !DILocation(line: 11, column: 67, scope: !49)
!58 = !DILocation(line: 11, column: 49, scope: !49, atomGroup: 2, atomRank: 2)
!59 = !DILocation(line: 11, column: 49, scope: !49, atomGroup: 2, atomRank: 1)
!60 = !DILocation(line: 11, column: 42, scope: !49, atomGroup: 1, atomRank: 1)
!61 = distinct !DISubprogram(name: "start", scope: !3, file: !3, line: 18, type: !62, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!62 = !DISubroutineType(types: !63)
!63 = !{null}
!64 = !DILocation(line: 18, column: 82, scope: !61)
!65 = !{!30, !30, i64 0}
!66 = !DILocation(line: 18, column: 76, scope: !61, atomGroup: 1, atomRank: 2)
!67 = !DILocation(line: 18, column: 74, scope: !61, atomGroup: 1, atomRank: 1)
!68 = !DILocation(line: 18, column: 91, scope: !61, atomGroup: 2, atomRank: 1)
!69 = distinct !DISubprogram(name: "stop", scope: !3, file: !3, line: 19, type: !62, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!70 = !DILocation(line: 19, column: 76, scope: !69, atomGroup: 1, atomRank: 1)
!71 = !DILocation(line: 19, column: 81, scope: !69, atomGroup: 2, atomRank: 1)
!72 = distinct !DISubprogram(name: "ticks", scope: !3, file: !3, line: 22, type: !73, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !76, keyInstructions: true)
!73 = !DISubroutineType(cc: DW_CC_LLVM_Win64, types: !74)
!74 = !{!75}
!75 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!76 = !{!77, !78}
!77 = !DILocalVariable(name: "low", scope: !72, file: !3, line: 23, type: !39)
!78 = !DILocalVariable(name: "high", scope: !72, file: !3, line: 23, type: !39)
!79 = !DILocation(line: 24, column: 3, scope: !72, atomGroup: 1, atomRank: 1)
!80 = !{i64 1236}
!81 = !DILocation(line: 24, column: 3, scope: !72, atomGroup: 2, atomRank: 2)
!82 = !DILocation(line: 24, column: 3, scope: !72, atomGroup: 3, atomRank: 2)
!83 = !DILocation(line: 0, scope: !72)
!84 = !DILocation(line: 25, column: 10, scope: !72)
!85 = !DILocation(line: 25, column: 34, scope: !72)
!86 = !DILocation(line: 25, column: 42, scope: !72)
!87 = !DILocation(line: 25, column: 40, scope: !72, atomGroup: 5, atomRank: 3)
!88 = !DILocation(line: 25, column: 3, scope: !72, atomGroup: 5, atomRank: 1)
!89 = distinct !DISubprogram(name: "release", scope: !3, file: !3, line: 28, type: !90, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !93, keyInstructions: true)
!90 = !DISubroutineType(types: !91)
!91 = !{!16, !92}
!92 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!93 = !{!94, !95}
!94 = !DILocalVariable(name: "references", arg: 1, scope: !89, file: !3, line: 28, type: !92)
!95 = !DILabel(scope: !89, name: "last", file: !3, line: 31, column: 1)
!96 = !DILocation(line: 0, scope: !89)
!97 = !DILocation(line: 29, column: 3, scope: !89, atomGroup: 1, atomRank: 1)
!98 = !{i64 1378, i64 1393}
!99 = !DILocation(line: 31, column: 1, scope: !89)
!100 = !DILocation(line: 32, column: 3, scope: !89, atomGroup: 3, atomRank: 1)
!101 = !DILocation(line: 33, column: 1, scope: !89, atomGroup: 4, atomRank: 1)
