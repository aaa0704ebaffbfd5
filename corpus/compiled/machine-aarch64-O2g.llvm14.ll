; ModuleID = 'src/machine.c'
source_filename = "src/machine.c"
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

%struct.constant = type <{ i8, %union.anon }>
%union.anon = type { i64 }
%struct.instruction = type { i16, [2 x i8] }
%struct.__va_list = type { i8*, i8*, i8*, i32, i32 }

@.str = private unnamed_addr constant [10 x i8] c"caf\C3\A9 \22\\\0A\00", align 1
@pool = dso_local local_unnamed_addr constant <{ %struct.constant, <{ i8, { i8* } }> }> <{ %struct.constant <{ i8 105, %union.anon { i64 -1 } }>, <{ i8, { i8* } }> <{ i8 115, { i8* } { i8* getelementptr inbounds ([10 x i8], [10 x i8]* @.str, i32 0, i32 0) } }> }>, align 1, !dbg !0
@run.handlers = internal unnamed_addr constant [4 x i8*] [i8* blockaddress(@run, %8), i8* blockaddress(@run, %15), i8* blockaddress(@run, %24), i8* blockaddress(@run, %37)], align 8, !dbg !5
@.str.1 = private unnamed_addr constant [14 x i8] c"jump %d at %f\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @run(%struct.instruction* nocapture noundef readonly %0, i32 noundef %1) #0 !dbg !7 {
  call void @llvm.dbg.value(metadata %struct.instruction* %0, metadata !20, metadata !DIExpression()), !dbg !69
  call void @llvm.dbg.value(metadata i32 %1, metadata !21, metadata !DIExpression()), !dbg !69
  %3 = zext i32 %1 to i64, !dbg !70
  %4 = alloca i32, i64 %3, align 4, !dbg !70
  call void @llvm.dbg.value(metadata i64 %3, metadata !22, metadata !DIExpression()), !dbg !69
  call void @llvm.dbg.declare(metadata i32* %4, metadata !24, metadata !DIExpression()), !dbg !71
  call void @llvm.dbg.value(metadata i32* %4, metadata !28, metadata !DIExpression()), !dbg !69
  br label %5, !dbg !72

5:                                                ; preds = %12, %2
  %6 = phi %struct.instruction* [ %0, %2 ], [ %14, %12 ]
  %7 = phi i32* [ %4, %2 ], [ %13, %12 ]
  br label %40

8:                                                ; preds = %40
  call void @llvm.dbg.label(metadata !30), !dbg !73
  %9 = ashr i16 %43, 3, !dbg !74
  %10 = sext i16 %9 to i32, !dbg !74
  %11 = getelementptr inbounds i32, i32* %7, i64 1, !dbg !75
  call void @llvm.dbg.value(metadata i32* %11, metadata !28, metadata !DIExpression()), !dbg !69
  store i32 %10, i32* %7, align 4, !dbg !76, !tbaa !77
  call void @llvm.dbg.value(metadata %struct.instruction* %41, metadata !20, metadata !DIExpression(DW_OP_plus_uconst, 4, DW_OP_stack_value)), !dbg !69
  br label %12, !dbg !81

12:                                               ; preds = %15, %8
  %13 = phi i32* [ %11, %8 ], [ %16, %15 ]
  %14 = getelementptr inbounds %struct.instruction, %struct.instruction* %41, i64 1, !dbg !69
  br label %5

15:                                               ; preds = %40
  call void @llvm.dbg.label(metadata !31), !dbg !82
  %16 = getelementptr inbounds i32, i32* %7, i64 -1, !dbg !83
  call void @llvm.dbg.value(metadata i32* %16, metadata !28, metadata !DIExpression()), !dbg !69
  %17 = getelementptr inbounds i32, i32* %7, i64 -2, !dbg !84
  %18 = load i32, i32* %17, align 4, !dbg !84, !tbaa !77
  %19 = load i32, i32* %16, align 4, !dbg !86, !tbaa !77
  %20 = tail call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %18, i32 %19), !dbg !87
  %21 = extractvalue { i32, i1 } %20, 1, !dbg !87
  %22 = extractvalue { i32, i1 } %20, 0, !dbg !87
  store i32 %22, i32* %17, align 4, !dbg !87
  br i1 %21, label %23, label %12, !dbg !88, !prof !89

23:                                               ; preds = %15
  tail call void @llvm.trap(), !dbg !90
  unreachable, !dbg !90

24:                                               ; preds = %40
  call void @llvm.dbg.label(metadata !32), !dbg !91
  %25 = and i16 %43, 4, !dbg !92
  %26 = icmp eq i16 %25, 0, !dbg !92
  br i1 %26, label %31, label %27, !dbg !94

27:                                               ; preds = %24
  %28 = ashr i16 %43, 3, !dbg !95
  %29 = sext i16 %28 to i32, !dbg !95
  tail call void (i8*, ...) @trace(i8* noundef getelementptr inbounds ([14 x i8], [14 x i8]* @.str.1, i64 0, i64 0), i32 noundef %29, double noundef 5.000000e-01) #8, !dbg !96
  %30 = load i16, i16* %42, align 4, !dbg !97
  br label %31, !dbg !96

31:                                               ; preds = %27, %24
  %32 = phi i16 [ %30, %27 ], [ %43, %24 ], !dbg !97
  %33 = ashr i16 %32, 3, !dbg !97
  %34 = sext i16 %33 to i64, !dbg !98
  %35 = getelementptr inbounds %struct.instruction, %struct.instruction* %41, i64 1, !dbg !98
  call void @llvm.dbg.value(metadata %struct.instruction* %35, metadata !20, metadata !DIExpression()), !dbg !69
  %36 = getelementptr inbounds %struct.instruction, %struct.instruction* %35, i64 %34, !dbg !99
  call void @llvm.dbg.value(metadata %struct.instruction* %36, metadata !20, metadata !DIExpression()), !dbg !69
  br label %40, !dbg !99

37:                                               ; preds = %40
  call void @llvm.dbg.label(metadata !33), !dbg !100
  %38 = getelementptr inbounds i32, i32* %7, i64 -1, !dbg !101
  %39 = load i32, i32* %38, align 4, !dbg !101, !tbaa !77
  ret i32 %39, !dbg !102

40:                                               ; preds = %5, %31
  %41 = phi %struct.instruction* [ %36, %31 ], [ %6, %5 ]
  %42 = getelementptr %struct.instruction, %struct.instruction* %41, i64 0, i32 0, !dbg !69
  %43 = load i16, i16* %42, align 4, !dbg !69
  %44 = and i16 %43, 3, !dbg !69
  %45 = zext i16 %44 to i64, !dbg !69
  %46 = getelementptr inbounds [4 x i8*], [4 x i8*]* @run.handlers, i64 0, i64 %45, !dbg !69
  %47 = load i8*, i8** %46, align 8, !dbg !69, !tbaa !103
  call void @llvm.dbg.value(metadata i32* %7, metadata !28, metadata !DIExpression()), !dbg !69
  call void @llvm.dbg.value(metadata %struct.instruction* %41, metadata !20, metadata !DIExpression()), !dbg !69
  indirectbr i8* %47, [label %8, label %15, label %24, label %37]
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.label(metadata) #1

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #1

; Function Attrs: cold noreturn nounwind
declare void @llvm.trap() #2

declare !dbg !105 void @trace(i8* noundef, ...) local_unnamed_addr #3

; Function Attrs: nofree nosync nounwind uwtable
define dso_local double @sum(i8* nocapture noundef readonly %0, ...) local_unnamed_addr #4 !dbg !109 {
  %2 = alloca %struct.__va_list, align 8
  call void @llvm.dbg.value(metadata i8* %0, metadata !113, metadata !DIExpression()), !dbg !125
  %3 = bitcast %struct.__va_list* %2 to i8*, !dbg !126
  call void @llvm.lifetime.start.p0i8(i64 32, i8* nonnull %3) #8, !dbg !126
  call void @llvm.dbg.declare(metadata %struct.__va_list* %2, metadata !114, metadata !DIExpression()), !dbg !127
  call void @llvm.va_start(i8* nonnull %3), !dbg !128
  call void @llvm.dbg.value(metadata double 0.000000e+00, metadata !124, metadata !DIExpression()), !dbg !125
  %4 = getelementptr inbounds %struct.__va_list, %struct.__va_list* %2, i64 0, i32 3
  %5 = getelementptr inbounds %struct.__va_list, %struct.__va_list* %2, i64 0, i32 1
  %6 = load i8*, i8** %5, align 8
  %7 = getelementptr inbounds %struct.__va_list, %struct.__va_list* %2, i64 0, i32 0
  %8 = getelementptr inbounds %struct.__va_list, %struct.__va_list* %2, i64 0, i32 4
  %9 = getelementptr inbounds %struct.__va_list, %struct.__va_list* %2, i64 0, i32 2
  %10 = load i8*, i8** %9, align 8
  br label %11, !dbg !129

11:                                               ; preds = %68, %1
  %12 = phi double [ 0.000000e+00, %1 ], [ %69, %68 ], !dbg !130
  %13 = phi i8* [ %0, %1 ], [ %70, %68 ]
  call void @llvm.dbg.value(metadata i8* %13, metadata !113, metadata !DIExpression()), !dbg !125
  call void @llvm.dbg.value(metadata double %12, metadata !124, metadata !DIExpression()), !dbg !125
  %14 = load i8, i8* %13, align 1, !dbg !131, !tbaa !134
  switch i8 %14, label %68 [
    i8 0, label %71
    i8 99, label %15
    i8 105, label %15
    i8 102, label %33
    i8 107, label %50
  ], !dbg !135

15:                                               ; preds = %11, %11
  %16 = load i32, i32* %4, align 8, !dbg !136
  %17 = icmp sgt i32 %16, -1, !dbg !136
  br i1 %17, label %24, label %18, !dbg !136

18:                                               ; preds = %15
  %19 = add nsw i32 %16, 8, !dbg !136
  store i32 %19, i32* %4, align 8, !dbg !136
  %20 = icmp ult i32 %16, -7, !dbg !136
  br i1 %20, label %21, label %24, !dbg !136

21:                                               ; preds = %18
  %22 = sext i32 %16 to i64, !dbg !136
  %23 = getelementptr inbounds i8, i8* %6, i64 %22, !dbg !136
  br label %27, !dbg !136

24:                                               ; preds = %18, %15
  %25 = load i8*, i8** %7, align 8, !dbg !136
  %26 = getelementptr inbounds i8, i8* %25, i64 8, !dbg !136
  store i8* %26, i8** %7, align 8, !dbg !136
  br label %27, !dbg !136

27:                                               ; preds = %24, %21
  %28 = phi i8* [ %23, %21 ], [ %25, %24 ]
  %29 = bitcast i8* %28 to i32*, !dbg !136
  %30 = load i32, i32* %29, align 8, !dbg !136
  %31 = sitofp i32 %30 to double, !dbg !136
  %32 = fadd double %12, %31, !dbg !139
  call void @llvm.dbg.value(metadata double %32, metadata !124, metadata !DIExpression()), !dbg !125
  br label %68, !dbg !140

33:                                               ; preds = %11
  %34 = load i32, i32* %8, align 4, !dbg !141
  %35 = icmp sgt i32 %34, -1, !dbg !141
  br i1 %35, label %42, label %36, !dbg !141

36:                                               ; preds = %33
  %37 = add nsw i32 %34, 16, !dbg !141
  store i32 %37, i32* %8, align 4, !dbg !141
  %38 = icmp ult i32 %34, -15, !dbg !141
  br i1 %38, label %39, label %42, !dbg !141

39:                                               ; preds = %36
  %40 = sext i32 %34 to i64, !dbg !141
  %41 = getelementptr inbounds i8, i8* %10, i64 %40, !dbg !141
  br label %45, !dbg !141

42:                                               ; preds = %36, %33
  %43 = load i8*, i8** %7, align 8, !dbg !141
  %44 = getelementptr inbounds i8, i8* %43, i64 8, !dbg !141
  store i8* %44, i8** %7, align 8, !dbg !141
  br label %45, !dbg !141

45:                                               ; preds = %42, %39
  %46 = phi i8* [ %41, %39 ], [ %43, %42 ]
  %47 = bitcast i8* %46 to double*, !dbg !141
  %48 = load double, double* %47, align 8, !dbg !141
  %49 = fadd double %12, %48, !dbg !142
  call void @llvm.dbg.value(metadata double %49, metadata !124, metadata !DIExpression()), !dbg !125
  br label %68, !dbg !143

50:                                               ; preds = %11
  %51 = load i32, i32* %4, align 8, !dbg !144
  %52 = icmp sgt i32 %51, -1, !dbg !144
  br i1 %52, label %59, label %53, !dbg !144

53:                                               ; preds = %50
  %54 = add nsw i32 %51, 16, !dbg !144
  store i32 %54, i32* %4, align 8, !dbg !144
  %55 = icmp ult i32 %51, -15, !dbg !144
  br i1 %55, label %56, label %59, !dbg !144

56:                                               ; preds = %53
  %57 = sext i32 %51 to i64, !dbg !144
  %58 = getelementptr inbounds i8, i8* %6, i64 %57, !dbg !144
  br label %62, !dbg !144

59:                                               ; preds = %53, %50
  %60 = load i8*, i8** %7, align 8, !dbg !144
  %61 = getelementptr inbounds i8, i8* %60, i64 16, !dbg !144
  store i8* %61, i8** %7, align 8, !dbg !144
  br label %62, !dbg !144

62:                                               ; preds = %59, %56
  %63 = phi i8* [ %58, %56 ], [ %60, %59 ]
  %64 = getelementptr inbounds i8, i8* %63, i64 1, !dbg !144
  %65 = bitcast i8* %64 to double*, !dbg !144
  %66 = load double, double* %65, align 1, !dbg !144, !tbaa.struct !145
  %67 = fadd double %12, %66, !dbg !150
  call void @llvm.dbg.value(metadata double %67, metadata !124, metadata !DIExpression()), !dbg !125
  br label %68, !dbg !151

68:                                               ; preds = %11, %27, %45, %62
  %69 = phi double [ %67, %62 ], [ %49, %45 ], [ %32, %27 ], [ %12, %11 ], !dbg !125
  call void @llvm.dbg.value(metadata double %69, metadata !124, metadata !DIExpression()), !dbg !125
  %70 = getelementptr inbounds i8, i8* %13, i64 1, !dbg !152
  call void @llvm.dbg.value(metadata i8* %70, metadata !113, metadata !DIExpression()), !dbg !125
  br label %11, !dbg !153, !llvm.loop !154

71:                                               ; preds = %11
  call void @llvm.va_end(i8* nonnull %3), !dbg !157
  call void @llvm.lifetime.end.p0i8(i64 32, i8* nonnull %3) #8, !dbg !158
  ret double %12, !dbg !159
}

; Function Attrs: argmemonly mustprogress nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #5

; Function Attrs: mustprogress nofree nosync nounwind willreturn
declare void @llvm.va_start(i8*) #6

; Function Attrs: mustprogress nofree nosync nounwind willreturn
declare void @llvm.va_end(i8*) #6

; Function Attrs: argmemonly mustprogress nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #5

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.value(metadata, metadata, metadata) #7

attributes #0 = { nounwind uwtable "frame-pointer"="non-leaf" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #1 = { mustprogress nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { cold noreturn nounwind }
attributes #3 = { "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #4 = { nofree nosync nounwind uwtable "frame-pointer"="non-leaf" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #5 = { argmemonly mustprogress nofree nosync nounwind willreturn }
attributes #6 = { mustprogress nofree nosync nounwind willreturn }
attributes #7 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #8 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!57, !58, !59, !60, !61, !62, !63, !64, !65, !66, !67}
!llvm.ident = !{!68}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "pool", scope: !2, file: !3, line: 21, type: !39, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/machine.c", directory: ".", checksumkind: CSK_MD5, checksum: "883b20b616742c8a4098a9911877ff29")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "handlers", scope: !7, file: !3, line: 25, type: !34, isLocal: true, isDefinition: true)
!7 = distinct !DISubprogram(name: "run", scope: !3, file: !3, line: 24, type: !8, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !19)
!8 = !DISubroutineType(types: !9)
!9 = !{!10, !11, !10}
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!12 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!13 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "instruction", file: !3, line: 6, size: 32, elements: !14)
!14 = !{!15, !17, !18}
!15 = !DIDerivedType(tag: DW_TAG_member, name: "opcode", scope: !13, file: !3, line: 7, baseType: !16, size: 2, flags: DIFlagBitField, extraData: i64 0)
!16 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!17 = !DIDerivedType(tag: DW_TAG_member, name: "traced", scope: !13, file: !3, line: 8, baseType: !16, size: 1, offset: 2, flags: DIFlagBitField, extraData: i64 0)
!18 = !DIDerivedType(tag: DW_TAG_member, name: "operand", scope: !13, file: !3, line: 9, baseType: !10, size: 13, offset: 3, flags: DIFlagBitField, extraData: i64 0)
!19 = !{!20, !21, !22, !24, !28, !30, !31, !32, !33}
!20 = !DILocalVariable(name: "code", arg: 1, scope: !7, file: !3, line: 24, type: !11)
!21 = !DILocalVariable(name: "depth", arg: 2, scope: !7, file: !3, line: 24, type: !10)
!22 = !DILocalVariable(name: "__vla_expr0", scope: !7, type: !23, flags: DIFlagArtificial)
!23 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!24 = !DILocalVariable(name: "stack", scope: !7, file: !3, line: 26, type: !25)
!25 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !26)
!26 = !{!27}
!27 = !DISubrange(count: !22)
!28 = !DILocalVariable(name: "top", scope: !7, file: !3, line: 26, type: !29)
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!30 = !DILabel(scope: !7, name: "push", file: !3, line: 28)
!31 = !DILabel(scope: !7, name: "add", file: !3, line: 31)
!32 = !DILabel(scope: !7, name: "jump", file: !3, line: 36)
!33 = !DILabel(scope: !7, name: "halt", file: !3, line: 41)
!34 = !DICompositeType(tag: DW_TAG_array_type, baseType: !35, size: 256, elements: !37)
!35 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !36)
!36 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!37 = !{!38}
!38 = !DISubrange(count: 4)
!39 = !DICompositeType(tag: DW_TAG_array_type, baseType: !40, size: 144, elements: !55)
!40 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !41)
!41 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "constant", file: !3, line: 12, size: 72, elements: !42)
!42 = !{!43, !45}
!43 = !DIDerivedType(tag: DW_TAG_member, name: "kind", scope: !41, file: !3, line: 13, baseType: !44, size: 8)
!44 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!45 = !DIDerivedType(tag: DW_TAG_member, name: "as", scope: !41, file: !3, line: 18, baseType: !46, size: 64, offset: 8)
!46 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !41, file: !3, line: 14, size: 64, elements: !47)
!47 = !{!48, !50, !52}
!48 = !DIDerivedType(tag: DW_TAG_member, name: "whole", scope: !46, file: !3, line: 15, baseType: !49, size: 64)
!49 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!50 = !DIDerivedType(tag: DW_TAG_member, name: "real", scope: !46, file: !3, line: 16, baseType: !51, size: 64)
!51 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!52 = !DIDerivedType(tag: DW_TAG_member, name: "text", scope: !46, file: !3, line: 17, baseType: !53, size: 64)
!53 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !54, size: 64)
!54 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !44)
!55 = !{!56}
!56 = !DISubrange(count: 2)
!57 = !{i32 7, !"Dwarf Version", i32 5}
!58 = !{i32 2, !"Debug Info Version", i32 3}
!59 = !{i32 1, !"wchar_size", i32 4}
!60 = !{i32 1, !"branch-target-enforcement", i32 0}
!61 = !{i32 1, !"sign-return-address", i32 0}
!62 = !{i32 1, !"sign-return-address-all", i32 0}
!63 = !{i32 1, !"sign-return-address-with-bkey", i32 0}
!64 = !{i32 7, !"PIC Level", i32 2}
!65 = !{i32 7, !"PIE Level", i32 2}
!66 = !{i32 7, !"uwtable", i32 1}
!67 = !{i32 7, !"frame-pointer", i32 1}
!68 = !{!"Debian clang version 14.0.6"}
!69 = !DILocation(line: 0, scope: !7)
!70 = !DILocation(line: 26, column: 3, scope: !7)
!71 = !DILocation(line: 26, column: 7, scope: !7)
!72 = !DILocation(line: 27, column: 3, scope: !7)
!73 = !DILocation(line: 28, column: 1, scope: !7)
!74 = !DILocation(line: 29, column: 18, scope: !7)
!75 = !DILocation(line: 29, column: 7, scope: !7)
!76 = !DILocation(line: 29, column: 10, scope: !7)
!77 = !{!78, !78, i64 0}
!78 = !{!"int", !79, i64 0}
!79 = !{!"omnipotent char", !80, i64 0}
!80 = !{!"Simple C/C++ TBAA"}
!81 = !DILocation(line: 30, column: 3, scope: !7)
!82 = !DILocation(line: 31, column: 1, scope: !7)
!83 = !DILocation(line: 32, column: 6, scope: !7)
!84 = !DILocation(line: 33, column: 47, scope: !85)
!85 = distinct !DILexicalBlock(scope: !7, file: !3, line: 33, column: 7)
!86 = !DILocation(line: 33, column: 56, scope: !85)
!87 = !DILocation(line: 33, column: 24, scope: !85)
!88 = !DILocation(line: 33, column: 7, scope: !7)
!89 = !{!"branch_weights", i32 1, i32 2000}
!90 = !DILocation(line: 34, column: 5, scope: !85)
!91 = !DILocation(line: 36, column: 1, scope: !7)
!92 = !DILocation(line: 37, column: 7, scope: !93)
!93 = distinct !DILexicalBlock(scope: !7, file: !3, line: 37, column: 7)
!94 = !DILocation(line: 37, column: 7, scope: !7)
!95 = !DILocation(line: 38, column: 34, scope: !93)
!96 = !DILocation(line: 38, column: 5, scope: !93)
!97 = !DILocation(line: 39, column: 17, scope: !7)
!98 = !DILocation(line: 39, column: 8, scope: !7)
!99 = !DILocation(line: 40, column: 3, scope: !7)
!100 = !DILocation(line: 41, column: 1, scope: !7)
!101 = !DILocation(line: 42, column: 10, scope: !7)
!102 = !DILocation(line: 43, column: 1, scope: !7)
!103 = !{!104, !104, i64 0}
!104 = !{!"any pointer", !79, i64 0}
!105 = !DISubprogram(name: "trace", scope: !3, file: !3, line: 22, type: !106, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !108)
!106 = !DISubroutineType(types: !107)
!107 = !{null, !53, null}
!108 = !{}
!109 = distinct !DISubprogram(name: "sum", scope: !3, file: !3, line: 45, type: !110, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !112)
!110 = !DISubroutineType(types: !111)
!111 = !{!51, !53, null}
!112 = !{!113, !114, !124}
!113 = !DILocalVariable(name: "kinds", arg: 1, scope: !109, file: !3, line: 45, type: !53)
!114 = !DILocalVariable(name: "arguments", scope: !109, file: !3, line: 46, type: !115)
!115 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !116, baseType: !117)
!116 = !DIFile(filename: "src/machine.c", directory: ".")
!117 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list", size: 256, elements: !118)
!118 = !{!119, !120, !121, !122, !123}
!119 = !DIDerivedType(tag: DW_TAG_member, name: "__stack", scope: !117, file: !116, line: 46, baseType: !36, size: 64)
!120 = !DIDerivedType(tag: DW_TAG_member, name: "__gr_top", scope: !117, file: !116, line: 46, baseType: !36, size: 64, offset: 64)
!121 = !DIDerivedType(tag: DW_TAG_member, name: "__vr_top", scope: !117, file: !116, line: 46, baseType: !36, size: 64, offset: 128)
!122 = !DIDerivedType(tag: DW_TAG_member, name: "__gr_offs", scope: !117, file: !116, line: 46, baseType: !10, size: 32, offset: 192)
!123 = !DIDerivedType(tag: DW_TAG_member, name: "__vr_offs", scope: !117, file: !116, line: 46, baseType: !10, size: 32, offset: 224)
!124 = !DILocalVariable(name: "total", scope: !109, file: !3, line: 48, type: !51)
!125 = !DILocation(line: 0, scope: !109)
!126 = !DILocation(line: 46, column: 3, scope: !109)
!127 = !DILocation(line: 46, column: 21, scope: !109)
!128 = !DILocation(line: 47, column: 3, scope: !109)
!129 = !DILocation(line: 49, column: 3, scope: !109)
!130 = !DILocation(line: 48, column: 10, scope: !109)
!131 = !DILocation(line: 49, column: 10, scope: !132)
!132 = distinct !DILexicalBlock(scope: !133, file: !3, line: 49, column: 3)
!133 = distinct !DILexicalBlock(scope: !109, file: !3, line: 49, column: 3)
!134 = !{!79, !79, i64 0}
!135 = !DILocation(line: 49, column: 3, scope: !133)
!136 = !DILocation(line: 53, column: 16, scope: !137)
!137 = distinct !DILexicalBlock(scope: !138, file: !3, line: 50, column: 21)
!138 = distinct !DILexicalBlock(scope: !132, file: !3, line: 49, column: 27)
!139 = !DILocation(line: 53, column: 13, scope: !137)
!140 = !DILocation(line: 54, column: 7, scope: !137)
!141 = !DILocation(line: 56, column: 16, scope: !137)
!142 = !DILocation(line: 56, column: 13, scope: !137)
!143 = !DILocation(line: 57, column: 7, scope: !137)
!144 = !DILocation(line: 59, column: 16, scope: !137)
!145 = !{i64 0, i64 8, !146, i64 0, i64 8, !148, i64 0, i64 8, !103}
!146 = !{!147, !147, i64 0}
!147 = !{!"long long", !79, i64 0}
!148 = !{!149, !149, i64 0}
!149 = !{!"double", !79, i64 0}
!150 = !DILocation(line: 59, column: 13, scope: !137)
!151 = !DILocation(line: 60, column: 5, scope: !137)
!152 = !DILocation(line: 49, column: 23, scope: !132)
!153 = !DILocation(line: 49, column: 3, scope: !132)
!154 = distinct !{!154, !135, !155, !156}
!155 = !DILocation(line: 61, column: 3, scope: !133)
!156 = !{!"llvm.loop.mustprogress"}
!157 = !DILocation(line: 62, column: 3, scope: !109)
!158 = !DILocation(line: 64, column: 1, scope: !109)
!159 = !DILocation(line: 63, column: 3, scope: !109)
