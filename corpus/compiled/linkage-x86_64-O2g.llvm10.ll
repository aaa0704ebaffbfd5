; ModuleID = 'src/linkage.c'
source_filename = "src/linkage.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

module asm ".section .note.corpus, \22a\22"
module asm "\09.long 1"
module asm "\09.previous"

@tuning = weak dso_local global i32 3, section ".data.tuning", align 64, !dbg !0
@version = internal constant [4 x i8] c"1.0\00", align 1, !dbg !8
@optional = extern_weak dso_local global i32, align 4
@shared = common dso_local local_unnamed_addr global i32 0, align 4, !dbg !15
@"odd name$1" = common protected global i32 0, align 4, !dbg !18
@.str = private unnamed_addr constant [5 x i8] c"kept\00", section "llvm.metadata"
@.str.1 = private unnamed_addr constant [14 x i8] c"src/linkage.c\00", section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, void ()*, i8* }] [{ i32, void ()*, i8* } { i32 200, void ()* @start, i8* null }]
@llvm.global_dtors = appending global [1 x { i32, void ()*, i8* }] [{ i32, void ()*, i8* } { i32 65535, void ()* @stop, i8* null }]
@llvm.global.annotations = appending global [1 x { i8*, i8*, i8*, i32 }] [{ i8*, i8*, i8*, i32 } { i8* bitcast (i32* @"odd name$1" to i8*), i8* getelementptr inbounds ([5 x i8], [5 x i8]* @.str, i32 0, i32 0), i8* getelementptr inbounds ([14 x i8], [14 x i8]* @.str.1, i32 0, i32 0), i32 8 }], section "llvm.metadata"
@llvm.used = appending global [1 x i8*] [i8* getelementptr inbounds ([4 x i8], [4 x i8]* @version, i32 0, i32 0)], section "llvm.metadata"

@setting = dso_local alias i32, i32* @tuning
@finish = weak dso_local alias void (), void ()* @stop

@count = dso_local ifunc i32 (i32), bitcast (i32 (i32)* ()* @choose_count to i32 (i32)*)

; Function Attrs: norecurse nounwind readnone uwtable
define dso_local i32 (i32)* @choose_count() #0 !dbg !24 {
  ret i32 (i32)* select (i1 icmp ne (i32* @optional, i32* null), i32 (i32)* @count_quickly, i32 (i32)* @count_slowly), !dbg !31
}

; Function Attrs: nounwind readnone uwtable
define internal i32 @count_quickly(i32 %0) #1 !dbg !32 {
  call void @llvm.dbg.value(metadata i32 %0, metadata !34, metadata !DIExpression()), !dbg !35
  %2 = tail call i32 @llvm.ctpop.i32(i32 %0), !dbg !36, !range !37
  ret i32 %2, !dbg !38
}

; Function Attrs: nounwind readnone uwtable
define internal i32 @count_slowly(i32 %0) #2 !dbg !39 {
  call void @llvm.dbg.value(metadata i32 %0, metadata !41, metadata !DIExpression()), !dbg !42
  %2 = icmp eq i32 %0, 0, !dbg !43
  br i1 %2, label %10, label %3, !dbg !43

3:                                                ; preds = %1, %3
  %4 = phi i32 [ %7, %3 ], [ %0, %1 ]
  %5 = phi i32 [ %8, %3 ], [ 0, %1 ]
  call void @llvm.dbg.value(metadata i32 %4, metadata !41, metadata !DIExpression()), !dbg !42
  %6 = and i32 %4, 1, !dbg !44
  %7 = lshr i32 %4, 1, !dbg !45
  %8 = add i32 %6, %5, !dbg !46
  call void @llvm.dbg.value(metadata i32 %7, metadata !41, metadata !DIExpression()), !dbg !42
  %9 = icmp eq i32 %7, 0, !dbg !43
  br i1 %9, label %10, label %3, !dbg !43

10:                                               ; preds = %3, %1
  %11 = phi i32 [ 0, %1 ], [ %8, %3 ]
  ret i32 %11, !dbg !47
}

; Function Attrs: cold nounwind optsize uwtable
define internal void @start() #3 !dbg !48 {
  %1 = load i32, i32* @tuning, align 64, !dbg !51, !tbaa !52
  %2 = tail call i32 @count(i32 %1) #8, !dbg !56
  store i32 %2, i32* @shared, align 4, !dbg !57, !tbaa !52
  ret void, !dbg !58
}

; Function Attrs: nofree norecurse nounwind uwtable writeonly
define hidden void @stop() #4 !dbg !59 {
  store i32 0, i32* @shared, align 4, !dbg !60, !tbaa !52
  ret void, !dbg !61
}

; Function Attrs: noinline nounwind uwtable
define dso_local win64cc i64 @ticks() local_unnamed_addr #5 !dbg !62 {
  %1 = tail call { i32, i32 } asm sideeffect "rdtsc", "={ax},={dx},~{memory},~{dirflag},~{fpsr},~{flags}"() #8, !dbg !69, !srcloc !70
  %2 = extractvalue { i32, i32 } %1, 0, !dbg !69
  %3 = extractvalue { i32, i32 } %1, 1, !dbg !69
  call void @llvm.dbg.value(metadata i32 %2, metadata !67, metadata !DIExpression()), !dbg !71
  call void @llvm.dbg.value(metadata i32 %3, metadata !68, metadata !DIExpression()), !dbg !71
  %4 = zext i32 %3 to i64, !dbg !72
  %5 = shl nuw i64 %4, 32, !dbg !73
  %6 = zext i32 %2 to i64, !dbg !74
  %7 = or i64 %5, %6, !dbg !75
  ret i64 %7, !dbg !76
}

; Function Attrs: nounwind uwtable
define dso_local i32 @release(i32* %0) #6 !dbg !77 {
  call void @llvm.dbg.value(metadata i32* %0, metadata !82, metadata !DIExpression()), !dbg !84
  callbr void asm sideeffect "lock decl $0\0A\09jz ${1:l}", "*m,X,~{cc},~{memory},~{dirflag},~{fpsr},~{flags}"(i32* %0, i8* blockaddress(@release, %2)) #8
          to label %3 [label %2], !dbg !85, !srcloc !86

2:                                                ; preds = %1
  call void @llvm.dbg.label(metadata !83), !dbg !87
  br label %3, !dbg !88

3:                                                ; preds = %1, %2
  %4 = phi i32 [ 1, %2 ], [ 0, %1 ], !dbg !84
  ret i32 %4, !dbg !89
}

; Function Attrs: nounwind readnone speculatable willreturn
declare void @llvm.dbg.label(metadata) #7

; Function Attrs: nounwind readnone speculatable willreturn
declare i32 @llvm.ctpop.i32(i32) #7

; Function Attrs: nounwind readnone speculatable willreturn
declare void @llvm.dbg.value(metadata, metadata, metadata) #7

attributes #0 = { norecurse nounwind readnone uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #1 = { nounwind readnone uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+popcnt,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #2 = { nounwind readnone uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #3 = { cold nounwind optsize uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #4 = { nofree norecurse nounwind uwtable writeonly "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #5 = { noinline nounwind uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #6 = { nounwind uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #7 = { nounwind readnone speculatable willreturn }
attributes #8 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!20, !21, !22}
!llvm.ident = !{!23}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "tuning", scope: !2, file: !3, line: 5, type: !17, isLocal: false, isDefinition: true, align: 512)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, producer: "clang version 10.0.0 (https://github.com/conda-forge/clangdev-feedstock 8347e8bce0124aaa9dffffe38bef684d9e5ac232)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !5, globals: !7, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/linkage.c", directory: ".")
!4 = !{}
!5 = !{!6}
!6 = !DIBasicType(name: "unsigned __int128", size: 128, encoding: DW_ATE_unsigned)
!7 = !{!0, !8, !15, !18}
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(name: "version", scope: !2, file: !3, line: 7, type: !10, isLocal: true, isDefinition: true)
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, size: 32, elements: !13)
!11 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!12 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!13 = !{!14}
!14 = !DISubrange(count: 4)
!15 = !DIGlobalVariableExpression(var: !16, expr: !DIExpression())
!16 = distinct !DIGlobalVariable(name: "shared", scope: !2, file: !3, line: 4, type: !17, isLocal: false, isDefinition: true)
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !DIGlobalVariableExpression(var: !19, expr: !DIExpression())
!19 = distinct !DIGlobalVariable(name: "renamed", linkageName: "odd name$1", scope: !2, file: !3, line: 8, type: !17, isLocal: false, isDefinition: true)
!20 = !{i32 7, !"Dwarf Version", i32 4}
!21 = !{i32 2, !"Debug Info Version", i32 3}
!22 = !{i32 1, !"wchar_size", i32 4}
!23 = !{!"clang version 10.0.0 (https://github.com/conda-forge/clangdev-feedstock 8347e8bce0124aaa9dffffe38bef684d9e5ac232)"}
!24 = distinct !DISubprogram(name: "choose_count", scope: !3, file: !3, line: 15, type: !25, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !4)
!25 = !DISubroutineType(types: !26)
!26 = !{!27}
!27 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !28, size: 64)
!28 = !DISubroutineType(types: !29)
!29 = !{!17, !30}
!30 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!31 = !DILocation(line: 15, column: 39, scope: !24)
!32 = distinct !DISubprogram(name: "count_quickly", scope: !3, file: !3, line: 12, type: !28, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !33)
!33 = !{!34}
!34 = !DILocalVariable(name: "word", arg: 1, scope: !32, file: !3, line: 12, type: !30)
!35 = !DILocation(line: 0, scope: !32)
!36 = !DILocation(line: 13, column: 10, scope: !32)
!37 = !{i32 0, i32 33}
!38 = !DILocation(line: 13, column: 3, scope: !32)
!39 = distinct !DISubprogram(name: "count_slowly", scope: !3, file: !3, line: 11, type: !28, scopeLine: 11, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !40)
!40 = !{!41}
!41 = !DILocalVariable(name: "word", arg: 1, scope: !39, file: !3, line: 11, type: !30)
!42 = !DILocation(line: 0, scope: !39)
!43 = !DILocation(line: 11, column: 49, scope: !39)
!44 = !DILocation(line: 11, column: 62, scope: !39)
!45 = !DILocation(line: 11, column: 87, scope: !39)
!46 = !DILocation(line: 11, column: 67, scope: !39)
!47 = !DILocation(line: 11, column: 42, scope: !39)
!48 = distinct !DISubprogram(name: "start", scope: !3, file: !3, line: 18, type: !49, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !4)
!49 = !DISubroutineType(types: !50)
!50 = !{null}
!51 = !DILocation(line: 18, column: 82, scope: !48)
!52 = !{!53, !53, i64 0}
!53 = !{!"int", !54, i64 0}
!54 = !{!"omnipotent char", !55, i64 0}
!55 = !{!"Simple C/C++ TBAA"}
!56 = !DILocation(line: 18, column: 76, scope: !48)
!57 = !DILocation(line: 18, column: 74, scope: !48)
!58 = !DILocation(line: 18, column: 91, scope: !48)
!59 = distinct !DISubprogram(name: "stop", scope: !3, file: !3, line: 19, type: !49, scopeLine: 19, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !4)
!60 = !DILocation(line: 19, column: 76, scope: !59)
!61 = !DILocation(line: 19, column: 81, scope: !59)
!62 = distinct !DISubprogram(name: "ticks", scope: !3, file: !3, line: 22, type: !63, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !66)
!63 = !DISubroutineType(cc: DW_CC_LLVM_Win64, types: !64)
!64 = !{!65}
!65 = !DIBasicType(name: "long long unsigned int", size: 64, encoding: DW_ATE_unsigned)
!66 = !{!67, !68}
!67 = !DILocalVariable(name: "low", scope: !62, file: !3, line: 23, type: !30)
!68 = !DILocalVariable(name: "high", scope: !62, file: !3, line: 23, type: !30)
!69 = !DILocation(line: 24, column: 3, scope: !62)
!70 = !{i32 1236}
!71 = !DILocation(line: 0, scope: !62)
!72 = !DILocation(line: 25, column: 10, scope: !62)
!73 = !DILocation(line: 25, column: 34, scope: !62)
!74 = !DILocation(line: 25, column: 42, scope: !62)
!75 = !DILocation(line: 25, column: 40, scope: !62)
!76 = !DILocation(line: 25, column: 3, scope: !62)
!77 = distinct !DISubprogram(name: "release", scope: !3, file: !3, line: 28, type: !78, scopeLine: 28, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !81)
!78 = !DISubroutineType(types: !79)
!79 = !{!17, !80}
!80 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !17, size: 64)
!81 = !{!82, !83}
!82 = !DILocalVariable(name: "references", arg: 1, scope: !77, file: !3, line: 28, type: !80)
!83 = !DILabel(scope: !77, name: "last", file: !3, line: 31)
!84 = !DILocation(line: 0, scope: !77)
!85 = !DILocation(line: 29, column: 3, scope: !77)
!86 = !{i32 1378, i32 1393}
!87 = !DILocation(line: 31, column: 1, scope: !77)
!88 = !DILocation(line: 32, column: 3, scope: !77)
!89 = !DILocation(line: 33, column: 1, scope: !77)
