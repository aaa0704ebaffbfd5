; ModuleID = 'src/linkage.c'
source_filename = "src/linkage.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

module asm ".section .note.corpus, \22a\22"
module asm "\09.long 1"
module asm "\09.previous"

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
define dso_local noundef nonnull ptr @choose_count() #0 !dbg !29 {
  %1 = icmp eq ptr @optional, null, !dbg !36
  %2 = select i1 %1, ptr @count_slowly, ptr @count_quickly, !dbg !36
  ret ptr %2, !dbg !37
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define internal range(i32 0, 33) i32 @count_quickly(i32 noundef %0) #1 !dbg !38 {
    #dbg_value(i32 %0, !40, !DIExpression(), !41)
  %2 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %0), !dbg !42
  ret i32 %2, !dbg !43
}

; Function Attrs: nofree norecurse nosync nounwind memory(none) uwtable
define internal i32 @count_slowly(i32 noundef %0) #2 !dbg !44 {
    #dbg_value(i32 %0, !46, !DIExpression(), !47)
  %2 = icmp eq i32 %0, 0, !dbg !48
  br i1 %2, label %10, label %3, !dbg !48

3:                                                ; preds = %1, %3
  %4 = phi i32 [ %7, %3 ], [ %0, %1 ]
  %5 = phi i32 [ %8, %3 ], [ 0, %1 ]
    #dbg_value(i32 %4, !46, !DIExpression(), !47)
  %6 = and i32 %4, 1, !dbg !49
  %7 = lshr i32 %4, 1, !dbg !50
  %8 = add i32 %6, %5, !dbg !51
    #dbg_value(i32 %7, !46, !DIExpression(), !47)
  %9 = icmp ult i32 %4, 2, !dbg !48
  br i1 %9, label %10, label %3, !dbg !48

10:                                               ; preds = %3, %1
  %11 = phi i32 [ 0, %1 ], [ %8, %3 ]
  ret i32 %11, !dbg !52
}

; Function Attrs: cold nounwind optsize uwtable
define internal void @start() #3 !dbg !53 {
  %1 = load i32, ptr @tuning, align 64, !dbg !56, !tbaa !57
  %2 = tail call i32 @count(i32 noundef %1) #8, !dbg !61
  store i32 %2, ptr @shared, align 4, !dbg !62, !tbaa !57
  ret void, !dbg !63
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none) uwtable
define hidden void @stop() #4 !dbg !64 {
  store i32 0, ptr @shared, align 4, !dbg !65, !tbaa !57
  ret void, !dbg !66
}

; Function Attrs: noinline nounwind uwtable
define dso_local win64cc i64 @ticks() local_unnamed_addr #5 !dbg !67 {
  %1 = tail call { i32, i32 } asm sideeffect "rdtsc", "={ax},={dx},~{memory},~{dirflag},~{fpsr},~{flags}"() #8, !dbg !74, !srcloc !75
  %2 = extractvalue { i32, i32 } %1, 0, !dbg !74
  %3 = extractvalue { i32, i32 } %1, 1, !dbg !74
    #dbg_value(i32 %2, !72, !DIExpression(), !76)
    #dbg_value(i32 %3, !73, !DIExpression(), !76)
  %4 = zext i32 %3 to i64, !dbg !77
  %5 = shl nuw i64 %4, 32, !dbg !78
  %6 = zext i32 %2 to i64, !dbg !79
  %7 = or disjoint i64 %5, %6, !dbg !80
  ret i64 %7, !dbg !81
}

; Function Attrs: nounwind uwtable
define dso_local range(i32 0, 2) i32 @release(ptr noundef %0) local_unnamed_addr #6 !dbg !82 {
    #dbg_value(ptr %0, !87, !DIExpression(), !89)
  callbr void asm sideeffect "lock decl $0\0A\09jz ${1:l}", "*m,!i,~{cc},~{memory},~{dirflag},~{fpsr},~{flags}"(ptr elementtype(i32) %0) #8
          to label %3 [label %2], !dbg !90, !srcloc !91

2:                                                ; preds = %1
    #dbg_label(!88, !92)
  br label %3, !dbg !93

3:                                                ; preds = %1, %2
  %4 = phi i32 [ 1, %2 ], [ 0, %1 ], !dbg !89
  ret i32 %4, !dbg !94
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #7

attributes #0 = { disable_sanitizer_instrumentation mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+popcnt,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree norecurse nosync nounwind memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { cold nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!21, !22, !23, !24, !25, !26, !27}
!llvm.ident = !{!28}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "tuning", scope: !2, file: !3, line: 5, type: !16, isLocal: false, isDefinition: true, align: 512)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !6, imports: !19, splitDebugInlining: false, nameTableKind: None)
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
!23 = !{i32 1, !"wchar_size", i32 4}
!24 = !{i32 8, !"PIC Level", i32 2}
!25 = !{i32 7, !"PIE Level", i32 2}
!26 = !{i32 7, !"uwtable", i32 2}
!27 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!28 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!29 = distinct !DISubprogram(name: "choose_count", scope: !3, file: !3, line: 15, type: !30, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!30 = !DISubroutineType(types: !31)
!31 = !{!32}
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64)
!33 = !DISubroutineType(types: !34)
!34 = !{!16, !35}
!35 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!36 = !DILocation(line: 15, column: 46, scope: !29)
!37 = !DILocation(line: 15, column: 39, scope: !29)
!38 = distinct !DISubprogram(name: "count_quickly", scope: !3, file: !3, line: 12, type: !33, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !39)
!39 = !{!40}
!40 = !DILocalVariable(name: "word", arg: 1, scope: !38, file: !3, line: 12, type: !35)
!41 = !DILocation(line: 0, scope: !38)
!42 = !DILocation(line: 13, column: 10, scope: !38)
!43 = !DILocation(line: 13, column: 3, scope: !38)
!44 = distinct !DISubprogram(name: "count_slowly", scope: !3, file: !3, line: 11, type: !33, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !45)
!45 = !{!46}
!46 = !DILocalVariable(name: "word", arg: 1, scope: !44, file: !3, line: 11, type: !35)
!47 = !DILocation(line: 0, scope: !44)
!48 = !DILocation(line: 11, column: 49, scope: !44)
!49 = !DILocation(line: 11, column: 62, scope: !44)
!50 = !DILocation(line: 11, column: 87, scope: !44)
!51 = !DILocation(line: 11, column: 67, scope: !44)
!52 = !DILocation(line: 11, column: 42, scope: !44)
!53 = distinct !DISubprogram(name: "start", scope: !3, file: !3, line: 18, type: !54, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!54 = !DISubroutineType(types: !55)
!55 = !{null}
!56 = !DILocation(line: 18, column: 82, scope: !53)
!57 = !{!58, !58, i64 0}
!58 = !{!"int", !59, i64 0}
!59 = !{!"omnipotent char", !60, i64 0}
!60 = !{!"Simple C/C++ TBAA"}
!61 = !DILocation(line: 18, column: 76, scope: !53)
!62 = !DILocation(line: 18, column: 74, scope: !53)
!63 = !DILocation(line: 18, column: 91, scope: !53)
!64 = distinct !DISubprogram(name: "stop", scope: !3, file: !3, line: 19, type: !54, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!65 = !DILocation(line: 19, column: 76, scope: !64)
!66 = !DILocation(line: 19, column: 81, scope: !64)
!67 = distinct !DISubprogram(name: "ticks", scope: !3, file: !3, line: 22, type: !68, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !71)
!68 = !DISubroutineType(cc: DW_CC_LLVM_Win64, types: !69)
!69 = !{!70}
!70 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!71 = !{!72, !73}
!72 = !DILocalVariable(name: "low", scope: !67, file: !3, line: 23, type: !35)
!73 = !DILocalVariable(name: "high", scope: !67, file: !3, line: 23, type: !35)
!74 = !DILocation(line: 24, column: 3, scope: !67)
!75 = !{i64 1236}
!76 = !DILocation(line: 0, scope: !67)
!77 = !DILocation(line: 25, column: 10, scope: !67)
!78 = !DILocation(line: 25, column: 34, scope: !67)
!79 = !DILocation(line: 25, column: 42, scope: !67)
!80 = !DILocation(line: 25, column: 40, scope: !67)
!81 = !DILocation(line: 25, column: 3, scope: !67)
!82 = distinct !DISubprogram(name: "release", scope: !3, file: !3, line: 28, type: !83, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !86)
!83 = !DISubroutineType(types: !84)
!84 = !{!16, !85}
!85 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!86 = !{!87, !88}
!87 = !DILocalVariable(name: "references", arg: 1, scope: !82, file: !3, line: 28, type: !85)
!88 = !DILabel(scope: !82, name: "last", file: !3, line: 31)
!89 = !DILocation(line: 0, scope: !82)
!90 = !DILocation(line: 29, column: 3, scope: !82)
!91 = !{i64 1378, i64 1393}
!92 = !DILocation(line: 31, column: 1, scope: !82)
!93 = !DILocation(line: 32, column: 3, scope: !82)
!94 = !DILocation(line: 33, column: 1, scope: !82)
