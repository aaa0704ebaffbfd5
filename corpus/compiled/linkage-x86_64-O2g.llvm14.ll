; ModuleID = 'src/linkage.c'
source_filename = "src/linkage.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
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
@llvm.global_ctors = appending global [1 x { i32, void ()*, i8* }] [{ i32, void ()*, i8* } { i32 200, void ()* @start, i8* null }]
@llvm.global_dtors = appending global [1 x { i32, void ()*, i8* }] [{ i32, void ()*, i8* } { i32 65535, void ()* @stop, i8* null }]
@llvm.global.annotations = appending global [1 x { i8*, i8*, i8*, i32, i8* }] [{ i8*, i8*, i8*, i32, i8* } { i8* bitcast (i32* @"odd name$1" to i8*), i8* getelementptr inbounds ([5 x i8], [5 x i8]* @.str, i32 0, i32 0), i8* getelementptr inbounds ([14 x i8], [14 x i8]* @.str.1, i32 0, i32 0), i32 8, i8* null }], section "llvm.metadata"
@llvm.compiler.used = appending global [1 x i8*] [i8* getelementptr inbounds ([4 x i8], [4 x i8]* @version, i32 0, i32 0)], section "llvm.metadata"

@setting = dso_local alias i32, i32* @tuning
@finish = weak dso_local alias void (), void ()* @stop

@count = dso_local ifunc i32 (i32), i32 (i32)* ()* @choose_count

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone uwtable willreturn
define dso_local i32 (i32)* @choose_count() #0 !dbg !26 {
  ret i32 (i32)* select (i1 icmp ne (i32* @optional, i32* null), i32 (i32)* @count_quickly, i32 (i32)* @count_slowly), !dbg !34
}

; Function Attrs: mustprogress nofree nosync nounwind readnone uwtable willreturn
define internal i32 @count_quickly(i32 noundef %0) #1 !dbg !35 {
  call void @llvm.dbg.value(metadata i32 %0, metadata !37, metadata !DIExpression()), !dbg !38
  %2 = tail call i32 @llvm.ctpop.i32(i32 %0), !dbg !39, !range !40
  ret i32 %2, !dbg !41
}

; Function Attrs: nofree nosync nounwind readnone uwtable
define internal i32 @count_slowly(i32 noundef %0) #2 !dbg !42 {
  call void @llvm.dbg.value(metadata i32 %0, metadata !44, metadata !DIExpression()), !dbg !45
  %2 = icmp eq i32 %0, 0, !dbg !46
  br i1 %2, label %10, label %3, !dbg !46

3:                                                ; preds = %1, %3
  %4 = phi i32 [ %7, %3 ], [ %0, %1 ]
  %5 = phi i32 [ %8, %3 ], [ 0, %1 ]
  call void @llvm.dbg.value(metadata i32 %4, metadata !44, metadata !DIExpression()), !dbg !45
  %6 = and i32 %4, 1, !dbg !47
  %7 = lshr i32 %4, 1, !dbg !48
  %8 = add i32 %6, %5, !dbg !49
  call void @llvm.dbg.value(metadata i32 %7, metadata !44, metadata !DIExpression()), !dbg !45
  %9 = icmp ult i32 %4, 2, !dbg !46
  br i1 %9, label %10, label %3, !dbg !46

10:                                               ; preds = %3, %1
  %11 = phi i32 [ 0, %1 ], [ %8, %3 ], !dbg !49
  ret i32 %11, !dbg !50
}

; Function Attrs: cold nounwind optsize uwtable
define internal void @start() #3 !dbg !51 {
  %1 = load i32, i32* @tuning, align 64, !dbg !54, !tbaa !55
  %2 = tail call i32 @count(i32 noundef %1) #9, !dbg !59
  store i32 %2, i32* @shared, align 4, !dbg !60, !tbaa !55
  ret void, !dbg !61
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind uwtable willreturn writeonly
define hidden void @stop() #4 !dbg !62 {
  store i32 0, i32* @shared, align 4, !dbg !63, !tbaa !55
  ret void, !dbg !64
}

; Function Attrs: noinline nounwind uwtable
define dso_local win64cc i64 @ticks() local_unnamed_addr #5 !dbg !65 {
  %1 = tail call { i32, i32 } asm sideeffect "rdtsc", "={ax},={dx},~{memory},~{dirflag},~{fpsr},~{flags}"() #9, !dbg !72, !srcloc !73
  %2 = extractvalue { i32, i32 } %1, 0, !dbg !72
  %3 = extractvalue { i32, i32 } %1, 1, !dbg !72
  call void @llvm.dbg.value(metadata i32 %2, metadata !70, metadata !DIExpression()), !dbg !74
  call void @llvm.dbg.value(metadata i32 %3, metadata !71, metadata !DIExpression()), !dbg !74
  %4 = zext i32 %3 to i64, !dbg !75
  %5 = shl nuw i64 %4, 32, !dbg !76
  %6 = zext i32 %2 to i64, !dbg !77
  %7 = or i64 %5, %6, !dbg !78
  ret i64 %7, !dbg !79
}

; Function Attrs: nounwind uwtable
define dso_local i32 @release(i32* noundef %0) #6 !dbg !80 {
  call void @llvm.dbg.value(metadata i32* %0, metadata !85, metadata !DIExpression()), !dbg !87
  callbr void asm sideeffect "lock decl $0\0A\09jz ${1:l}", "*m,i,~{cc},~{memory},~{dirflag},~{fpsr},~{flags}"(i32* elementtype(i32) %0, i8* blockaddress(@release, %2)) #9
          to label %3 [label %2], !dbg !88, !srcloc !89

2:                                                ; preds = %1
  call void @llvm.dbg.label(metadata !86), !dbg !90
  br label %3, !dbg !91

3:                                                ; preds = %1, %2
  %4 = phi i32 [ 1, %2 ], [ 0, %1 ], !dbg !87
  ret i32 %4, !dbg !92
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.label(metadata) #7

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare i32 @llvm.ctpop.i32(i32) #7

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.value(metadata, metadata, metadata) #8

attributes #0 = { mustprogress nofree norecurse nosync nounwind readnone uwtable willreturn "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree nosync nounwind readnone uwtable willreturn "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+popcnt,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree nosync nounwind readnone uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { cold nounwind optsize uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind uwtable willreturn writeonly "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { noinline nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { mustprogress nofree nosync nounwind readnone speculatable willreturn }
attributes #8 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #9 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!19, !20, !21, !22, !23, !24}
!llvm.ident = !{!25}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "tuning", scope: !2, file: !3, line: 5, type: !16, isLocal: false, isDefinition: true, align: 512)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !6, splitDebugInlining: false, nameTableKind: None)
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
!19 = !{i32 7, !"Dwarf Version", i32 5}
!20 = !{i32 2, !"Debug Info Version", i32 3}
!21 = !{i32 1, !"wchar_size", i32 4}
!22 = !{i32 7, !"PIC Level", i32 2}
!23 = !{i32 7, !"PIE Level", i32 2}
!24 = !{i32 7, !"uwtable", i32 1}
!25 = !{!"Debian clang version 14.0.6"}
!26 = distinct !DISubprogram(name: "choose_count", scope: !3, file: !3, line: 15, type: !27, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !33)
!27 = !DISubroutineType(types: !28)
!28 = !{!29}
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !30, size: 64)
!30 = !DISubroutineType(types: !31)
!31 = !{!16, !32}
!32 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!33 = !{}
!34 = !DILocation(line: 15, column: 39, scope: !26)
!35 = distinct !DISubprogram(name: "count_quickly", scope: !3, file: !3, line: 12, type: !30, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !36)
!36 = !{!37}
!37 = !DILocalVariable(name: "word", arg: 1, scope: !35, file: !3, line: 12, type: !32)
!38 = !DILocation(line: 0, scope: !35)
!39 = !DILocation(line: 13, column: 10, scope: !35)
!40 = !{i32 0, i32 33}
!41 = !DILocation(line: 13, column: 3, scope: !35)
!42 = distinct !DISubprogram(name: "count_slowly", scope: !3, file: !3, line: 11, type: !30, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !43)
!43 = !{!44}
!44 = !DILocalVariable(name: "word", arg: 1, scope: !42, file: !3, line: 11, type: !32)
!45 = !DILocation(line: 0, scope: !42)
!46 = !DILocation(line: 11, column: 49, scope: !42)
!47 = !DILocation(line: 11, column: 62, scope: !42)
!48 = !DILocation(line: 11, column: 87, scope: !42)
!49 = !DILocation(line: 11, column: 67, scope: !42)
!50 = !DILocation(line: 11, column: 42, scope: !42)
!51 = distinct !DISubprogram(name: "start", scope: !3, file: !3, line: 18, type: !52, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !33)
!52 = !DISubroutineType(types: !53)
!53 = !{null}
!54 = !DILocation(line: 18, column: 82, scope: !51)
!55 = !{!56, !56, i64 0}
!56 = !{!"int", !57, i64 0}
!57 = !{!"omnipotent char", !58, i64 0}
!58 = !{!"Simple C/C++ TBAA"}
!59 = !DILocation(line: 18, column: 76, scope: !51)
!60 = !DILocation(line: 18, column: 74, scope: !51)
!61 = !DILocation(line: 18, column: 91, scope: !51)
!62 = distinct !DISubprogram(name: "stop", scope: !3, file: !3, line: 19, type: !52, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !33)
!63 = !DILocation(line: 19, column: 76, scope: !62)
!64 = !DILocation(line: 19, column: 81, scope: !62)
!65 = distinct !DISubprogram(name: "ticks", scope: !3, file: !3, line: 22, type: !66, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !69)
!66 = !DISubroutineType(cc: DW_CC_LLVM_Win64, types: !67)
!67 = !{!68}
!68 = !DIBasicType(name: "unsigned long long", size: 64, encoding: DW_ATE_unsigned)
!69 = !{!70, !71}
!70 = !DILocalVariable(name: "low", scope: !65, file: !3, line: 23, type: !32)
!71 = !DILocalVariable(name: "high", scope: !65, file: !3, line: 23, type: !32)
!72 = !DILocation(line: 24, column: 3, scope: !65)
!73 = !{i64 1236}
!74 = !DILocation(line: 0, scope: !65)
!75 = !DILocation(line: 25, column: 10, scope: !65)
!76 = !DILocation(line: 25, column: 34, scope: !65)
!77 = !DILocation(line: 25, column: 42, scope: !65)
!78 = !DILocation(line: 25, column: 40, scope: !65)
!79 = !DILocation(line: 25, column: 3, scope: !65)
!80 = distinct !DISubprogram(name: "release", scope: !3, file: !3, line: 28, type: !81, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !84)
!81 = !DISubroutineType(types: !82)
!82 = !{!16, !83}
!83 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!84 = !{!85, !86}
!85 = !DILocalVariable(name: "references", arg: 1, scope: !80, file: !3, line: 28, type: !83)
!86 = !DILabel(scope: !80, name: "last", file: !3, line: 31)
!87 = !DILocation(line: 0, scope: !80)
!88 = !DILocation(line: 29, column: 3, scope: !80)
!89 = !{i64 1378, i64 1393}
!90 = !DILocation(line: 31, column: 1, scope: !80)
!91 = !DILocation(line: 32, column: 3, scope: !80)
!92 = !DILocation(line: 33, column: 1, scope: !80)
