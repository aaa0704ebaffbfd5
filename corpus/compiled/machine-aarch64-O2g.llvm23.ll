; ModuleID = 'src/machine.c'
source_filename = "src/machine.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.constant = type <{ i8, %union.anon }>
%union.anon = type { i64 }
%struct.__va_list = type { ptr, ptr, ptr, i32, i32 }

@.str = private unnamed_addr constant [10 x i8] c"caf\C3\A9 \22\\\0A\00", align 1, !dbg !0
@pool = dso_local local_unnamed_addr constant <{ %struct.constant, <{ i8, { ptr } }> }> <{ %struct.constant <{ i8 105, %union.anon { i64 -1 } }>, <{ i8, { ptr } }> <{ i8 115, { ptr } { ptr @.str } }> }>, align 1, !dbg !7
@run.handlers = internal unnamed_addr constant [4 x ptr] [ptr blockaddress(@run, %8), ptr blockaddress(@run, %15), ptr blockaddress(@run, %24), ptr blockaddress(@run, %37)], align 8, !dbg !33
@.str.1 = private unnamed_addr constant [14 x i8] c"jump %d at %f\00", align 1, !dbg !11

; Function Attrs: nounwind uwtable
define dso_local i32 @run(ptr nofree noundef readonly captures(none) %0, i32 noundef %1) local_unnamed_addr #0 !dbg !35 {
    #dbg_value(ptr %0, !48, !DIExpression(), !86)
    #dbg_value(i32 %1, !49, !DIExpression(), !86)
  %3 = zext i32 %1 to i64, !dbg !87
  %4 = alloca i32, i64 %3, align 4, !dbg !88
    #dbg_value(i64 %3, !50, !DIExpression(), !86)
    #dbg_declare(ptr %4, !52, !DIExpression(), !89)
    #dbg_value(ptr %4, !56, !DIExpression(), !86)
  br label %5, !dbg !90

5:                                                ; preds = %12, %2
  %6 = phi ptr [ %0, %2 ], [ %14, %12 ]
  %7 = phi ptr [ %4, %2 ], [ %13, %12 ]
  br label %40

8:                                                ; preds = %40
    #dbg_label(!58, !91)
  %9 = ashr i16 %42, 3, !dbg !92
  %10 = sext i16 %9 to i32, !dbg !93
  %11 = getelementptr inbounds nuw i8, ptr %7, i64 4, !dbg !94
    #dbg_value(ptr %11, !56, !DIExpression(), !86)
  store i32 %10, ptr %7, align 4, !dbg !95, !tbaa !96
    #dbg_value(ptr %41, !48, !DIExpression(DW_OP_plus_uconst, 4, DW_OP_stack_value), !86)
  br label %12, !dbg !97

12:                                               ; preds = %15, %8
  %13 = phi ptr [ %11, %8 ], [ %16, %15 ]
  %14 = getelementptr inbounds nuw i8, ptr %41, i64 4, !dbg !86
  br label %5

15:                                               ; preds = %40
    #dbg_label(!59, !98)
  %16 = getelementptr inbounds i8, ptr %7, i64 -4, !dbg !99
    #dbg_value(ptr %16, !56, !DIExpression(), !86)
  %17 = getelementptr inbounds i8, ptr %7, i64 -8, !dbg !100
  %18 = load i32, ptr %17, align 4, !dbg !100, !tbaa !96
  %19 = load i32, ptr %16, align 4, !dbg !102, !tbaa !96
  %20 = tail call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %18, i32 %19), !dbg !103
  %21 = extractvalue { i32, i1 } %20, 1, !dbg !103
  %22 = extractvalue { i32, i1 } %20, 0, !dbg !103
  store i32 %22, ptr %17, align 4, !dbg !103
  br i1 %21, label %23, label %12, !dbg !104, !prof !105

23:                                               ; preds = %15
  tail call void @llvm.trap(), !dbg !106
  unreachable, !dbg !106

24:                                               ; preds = %40
    #dbg_label(!60, !107)
  %25 = and i16 %42, 4, !dbg !108
  %26 = icmp eq i16 %25, 0, !dbg !108
  br i1 %26, label %31, label %27, !dbg !110

27:                                               ; preds = %24
  %28 = ashr i16 %42, 3, !dbg !111
  %29 = sext i16 %28 to i32, !dbg !111
  tail call void (ptr, ...) @trace(ptr noundef nonnull @.str.1, i32 noundef %29, double noundef 5.000000e-01) #7, !dbg !112
  %30 = load i16, ptr %41, align 4, !dbg !113
  br label %31, !dbg !112

31:                                               ; preds = %27, %24
  %32 = phi i16 [ %30, %27 ], [ %42, %24 ], !dbg !113
  %33 = ashr i16 %32, 3, !dbg !113
  %34 = sext i16 %33 to i64, !dbg !114
  %35 = getelementptr inbounds [4 x i8], ptr %41, i64 %34, !dbg !115
    #dbg_value(ptr %35, !48, !DIExpression(), !86)
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 4, !dbg !116
    #dbg_value(ptr %36, !48, !DIExpression(), !86)
  br label %40, !dbg !117

37:                                               ; preds = %40
    #dbg_label(!61, !118)
  %38 = getelementptr inbounds i8, ptr %7, i64 -4, !dbg !119
  %39 = load i32, ptr %38, align 4, !dbg !120, !tbaa !96
  ret i32 %39, !dbg !121

40:                                               ; preds = %5, %31
  %41 = phi ptr [ %36, %31 ], [ %6, %5 ]
  %42 = load i16, ptr %41, align 4, !dbg !86
  %43 = and i16 %42, 3, !dbg !86
  %44 = zext nneg i16 %43 to i64, !dbg !86
  %45 = getelementptr inbounds nuw [8 x i8], ptr @run.handlers, i64 %44, !dbg !86
  %46 = load ptr, ptr %45, align 8, !dbg !86, !tbaa !122
    #dbg_value(ptr %7, !56, !DIExpression(), !86)
    #dbg_value(ptr %41, !48, !DIExpression(), !86)
  indirectbr ptr %46, [label %8, label %15, label %24, label %37]
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

declare !dbg !124 void @trace(ptr noundef, ...) local_unnamed_addr #3

; Function Attrs: nofree norecurse nosync nounwind uwtable
define dso_local double @sum(ptr nofree noundef readonly captures(none) %0, ...) local_unnamed_addr #4 !dbg !127 {
  %2 = alloca %struct.__va_list, align 8, !DIAssignID !142
    #dbg_assign(i1 poison, !132, !DIExpression(), !142, ptr %2, !DIExpression(), !143)
    #dbg_value(ptr %0, !131, !DIExpression(), !143)
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #7, !dbg !144
  call void @llvm.va_start.p0(ptr nonnull %2), !dbg !145
    #dbg_value(double 0.000000e+00, !141, !DIExpression(), !143)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 28
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %9 = load ptr, ptr %8, align 8
  %10 = load i32, ptr %4, align 8
  %11 = load i32, ptr %7, align 4
  br label %12, !dbg !146

12:                                               ; preds = %72, %1
  %13 = phi i32 [ %11, %1 ], [ %73, %72 ]
  %14 = phi i32 [ %10, %1 ], [ %74, %72 ]
  %15 = phi ptr [ %3, %1 ], [ %75, %72 ]
  %16 = phi double [ 0.000000e+00, %1 ], [ %76, %72 ], !dbg !147
  %17 = phi ptr [ %0, %1 ], [ %77, %72 ]
    #dbg_value(ptr %17, !131, !DIExpression(), !143)
    #dbg_value(double %16, !141, !DIExpression(), !143)
  %18 = load i8, ptr %17, align 1, !dbg !148, !tbaa !151
  switch i8 %18, label %72 [
    i8 0, label %78
    i8 99, label %19
    i8 105, label %19
    i8 102, label %37
    i8 107, label %54
  ], !dbg !152

19:                                               ; preds = %12, %12
  %20 = icmp sgt i32 %14, -1, !dbg !153
  br i1 %20, label %27, label %21, !dbg !153

21:                                               ; preds = %19
  %22 = add nsw i32 %14, 8, !dbg !153
  store i32 %22, ptr %4, align 8, !dbg !153, !DIAssignID !156
    #dbg_assign(i32 %22, !132, !DIExpression(DW_OP_LLVM_fragment, 192, 32), !156, ptr %4, !DIExpression(), !143)
  %23 = icmp samesign ult i32 %14, -7, !dbg !153
  br i1 %23, label %24, label %27, !dbg !153

24:                                               ; preds = %21
  %25 = sext i32 %14 to i64, !dbg !153
  %26 = getelementptr inbounds i8, ptr %6, i64 %25, !dbg !153
  br label %30, !dbg !153

27:                                               ; preds = %21, %19
  %28 = phi i32 [ %22, %21 ], [ %14, %19 ]
  %29 = getelementptr inbounds nuw i8, ptr %15, i64 8, !dbg !153
  store ptr %29, ptr %2, align 8, !dbg !153, !DIAssignID !157
    #dbg_assign(ptr %29, !132, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !157, ptr %2, !DIExpression(), !143)
  br label %30, !dbg !153

30:                                               ; preds = %27, %24
  %31 = phi i32 [ %22, %24 ], [ %28, %27 ]
  %32 = phi ptr [ %15, %24 ], [ %29, %27 ]
  %33 = phi ptr [ %26, %24 ], [ %15, %27 ], !dbg !153
  %34 = load i32, ptr %33, align 8, !dbg !153, !tbaa !96
  %35 = sitofp i32 %34 to double, !dbg !153
  %36 = fadd double %16, %35, !dbg !158
    #dbg_value(double %36, !141, !DIExpression(), !143)
  br label %72, !dbg !159

37:                                               ; preds = %12
  %38 = icmp sgt i32 %13, -1, !dbg !160
  br i1 %38, label %45, label %39, !dbg !160

39:                                               ; preds = %37
  %40 = add nsw i32 %13, 16, !dbg !160
  store i32 %40, ptr %7, align 4, !dbg !160, !DIAssignID !161
    #dbg_assign(i32 %40, !132, !DIExpression(DW_OP_LLVM_fragment, 224, 32), !161, ptr %7, !DIExpression(), !143)
  %41 = icmp samesign ult i32 %13, -15, !dbg !160
  br i1 %41, label %42, label %45, !dbg !160

42:                                               ; preds = %39
  %43 = sext i32 %13 to i64, !dbg !160
  %44 = getelementptr inbounds i8, ptr %9, i64 %43, !dbg !160
  br label %48, !dbg !160

45:                                               ; preds = %39, %37
  %46 = phi i32 [ %40, %39 ], [ %13, %37 ]
  %47 = getelementptr inbounds nuw i8, ptr %15, i64 8, !dbg !160
  store ptr %47, ptr %2, align 8, !dbg !160, !DIAssignID !162
    #dbg_assign(ptr %47, !132, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !162, ptr %2, !DIExpression(), !143)
  br label %48, !dbg !160

48:                                               ; preds = %45, %42
  %49 = phi i32 [ %40, %42 ], [ %46, %45 ]
  %50 = phi ptr [ %15, %42 ], [ %47, %45 ]
  %51 = phi ptr [ %44, %42 ], [ %15, %45 ], !dbg !160
  %52 = load double, ptr %51, align 8, !dbg !160, !tbaa !163
  %53 = fadd double %16, %52, !dbg !165
    #dbg_value(double %53, !141, !DIExpression(), !143)
  br label %72, !dbg !166

54:                                               ; preds = %12
  %55 = icmp sgt i32 %14, -1, !dbg !167
  br i1 %55, label %62, label %56, !dbg !167

56:                                               ; preds = %54
  %57 = add nsw i32 %14, 16, !dbg !167
  store i32 %57, ptr %4, align 8, !dbg !167, !DIAssignID !168
    #dbg_assign(i32 %57, !132, !DIExpression(DW_OP_LLVM_fragment, 192, 32), !168, ptr %4, !DIExpression(), !143)
  %58 = icmp samesign ult i32 %14, -15, !dbg !167
  br i1 %58, label %59, label %62, !dbg !167

59:                                               ; preds = %56
  %60 = sext i32 %14 to i64, !dbg !167
  %61 = getelementptr inbounds i8, ptr %6, i64 %60, !dbg !167
  br label %65, !dbg !167

62:                                               ; preds = %56, %54
  %63 = phi i32 [ %57, %56 ], [ %14, %54 ]
  %64 = getelementptr inbounds nuw i8, ptr %15, i64 16, !dbg !167
  store ptr %64, ptr %2, align 8, !dbg !167, !DIAssignID !169
    #dbg_assign(ptr %64, !132, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !169, ptr %2, !DIExpression(), !143)
  br label %65, !dbg !167

65:                                               ; preds = %62, %59
  %66 = phi i32 [ %57, %59 ], [ %63, %62 ]
  %67 = phi ptr [ %15, %59 ], [ %64, %62 ]
  %68 = phi ptr [ %61, %59 ], [ %15, %62 ], !dbg !167
  %69 = getelementptr inbounds nuw i8, ptr %68, i64 1, !dbg !170
  %70 = load double, ptr %69, align 1, !dbg !170, !tbaa !151
  %71 = fadd double %16, %70, !dbg !171
    #dbg_value(double %71, !141, !DIExpression(), !143)
  br label %72, !dbg !172

72:                                               ; preds = %12, %30, %48, %65
  %73 = phi i32 [ %13, %12 ], [ %13, %30 ], [ %49, %48 ], [ %13, %65 ]
  %74 = phi i32 [ %14, %12 ], [ %31, %30 ], [ %14, %48 ], [ %66, %65 ]
  %75 = phi ptr [ %15, %12 ], [ %32, %30 ], [ %50, %48 ], [ %67, %65 ]
  %76 = phi double [ %16, %12 ], [ %36, %30 ], [ %53, %48 ], [ %71, %65 ], !dbg !143
    #dbg_value(double %76, !141, !DIExpression(), !143)
  %77 = getelementptr inbounds nuw i8, ptr %17, i64 1, !dbg !173
    #dbg_value(ptr %77, !131, !DIExpression(), !143)
  br label %12, !dbg !174, !llvm.loop !175

78:                                               ; preds = %12
  call void @llvm.va_end.p0(ptr nonnull %2), !dbg !179
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #7, !dbg !180
  ret double %16, !dbg !181
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #6

attributes #0 = { nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #4 = { nofree norecurse nosync nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #7 = { nounwind }

!llvm.dbg.cu = !{!9}
!llvm.module.flags = !{!67, !68, !69, !70, !71, !72, !73, !74, !75, !76, !77, !78, !79}
!llvm.ident = !{!80}
!llvm.errno.tbaa = !{!81}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 21, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "src/machine.c", directory: ".", checksumkind: CSK_MD5, checksum: "883b20b616742c8a4098a9911877ff29")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 80, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!5 = !{!6}
!6 = !DISubrange(count: 10)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "pool", scope: !9, file: !2, line: 21, type: !16, isLocal: false, isDefinition: true)
!9 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !10, splitDebugInlining: false, nameTableKind: None)
!10 = !{!0, !7, !11}
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(scope: null, file: !2, line: 38, type: !13, isLocal: true, isDefinition: true)
!13 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 112, elements: !14)
!14 = !{!15}
!15 = !DISubrange(count: 14)
!16 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 144, elements: !31)
!17 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!18 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "constant", file: !2, line: 12, size: 72, elements: !19)
!19 = !{!20, !21}
!20 = !DIDerivedType(tag: DW_TAG_member, name: "kind", scope: !18, file: !2, line: 13, baseType: !4, size: 8)
!21 = !DIDerivedType(tag: DW_TAG_member, name: "as", scope: !18, file: !2, line: 18, baseType: !22, size: 64, offset: 8)
!22 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !18, file: !2, line: 14, size: 64, elements: !23)
!23 = !{!24, !26, !28}
!24 = !DIDerivedType(tag: DW_TAG_member, name: "whole", scope: !22, file: !2, line: 15, baseType: !25, size: 64)
!25 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!26 = !DIDerivedType(tag: DW_TAG_member, name: "real", scope: !22, file: !2, line: 16, baseType: !27, size: 64)
!27 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!28 = !DIDerivedType(tag: DW_TAG_member, name: "text", scope: !22, file: !2, line: 17, baseType: !29, size: 64)
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !30, size: 64)
!30 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!31 = !{!32}
!32 = !DISubrange(count: 2)
!33 = !DIGlobalVariableExpression(var: !34, expr: !DIExpression())
!34 = distinct !DIGlobalVariable(name: "handlers", scope: !35, file: !2, line: 25, type: !62, isLocal: true, isDefinition: true)
!35 = distinct !DISubprogram(name: "run", scope: !2, file: !2, line: 24, type: !36, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !47, keyInstructions: true)
!36 = !DISubroutineType(types: !37)
!37 = !{!38, !39, !38}
!38 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!39 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !40, size: 64)
!40 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !41)
!41 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "instruction", file: !2, line: 6, size: 32, elements: !42)
!42 = !{!43, !45, !46}
!43 = !DIDerivedType(tag: DW_TAG_member, name: "opcode", scope: !41, file: !2, line: 7, baseType: !44, size: 2, flags: DIFlagBitField, extraData: i64 0)
!44 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!45 = !DIDerivedType(tag: DW_TAG_member, name: "traced", scope: !41, file: !2, line: 8, baseType: !44, size: 1, offset: 2, flags: DIFlagBitField, extraData: i64 0)
!46 = !DIDerivedType(tag: DW_TAG_member, name: "operand", scope: !41, file: !2, line: 9, baseType: !38, size: 13, offset: 3, flags: DIFlagBitField, extraData: i64 0)
!47 = !{!48, !49, !33, !50, !52, !56, !58, !59, !60, !61}
!48 = !DILocalVariable(name: "code", arg: 1, scope: !35, file: !2, line: 24, type: !39)
!49 = !DILocalVariable(name: "depth", arg: 2, scope: !35, file: !2, line: 24, type: !38)
!50 = !DILocalVariable(name: "__vla_expr0", scope: !35, type: !51, flags: DIFlagArtificial)
!51 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!52 = !DILocalVariable(name: "stack", scope: !35, file: !2, line: 26, type: !53)
!53 = !DICompositeType(tag: DW_TAG_array_type, baseType: !38, elements: !54)
!54 = !{!55}
!55 = !DISubrange(count: !50)
!56 = !DILocalVariable(name: "top", scope: !35, file: !2, line: 26, type: !57)
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !38, size: 64)
!58 = !DILabel(scope: !35, name: "push", file: !2, line: 28, column: 1)
!59 = !DILabel(scope: !35, name: "add", file: !2, line: 31, column: 1)
!60 = !DILabel(scope: !35, name: "jump", file: !2, line: 36, column: 1)
!61 = !DILabel(scope: !35, name: "halt", file: !2, line: 41, column: 1)
!62 = !DICompositeType(tag: DW_TAG_array_type, baseType: !63, size: 256, elements: !65)
!63 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !64)
!64 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!65 = !{!66}
!66 = !DISubrange(count: 4)
!67 = !{i32 7, !"Dwarf Version", i32 5}
!68 = !{i32 2, !"Debug Info Version", i32 3}
!69 = !{i32 1, !"ptrauth-elf-got", i32 0}
!70 = !{i32 1, !"ptrauth-init-fini", i32 0}
!71 = !{i32 1, !"ptrauth-init-fini-address-discrimination", i32 0}
!72 = !{i32 1, !"ptrauth-sign-personality", i32 0}
!73 = !{i32 1, !"aarch64-elf-pauthabi-platform", i32 268435458}
!74 = !{i32 1, !"aarch64-elf-pauthabi-version", i32 0}
!75 = !{i32 8, !"PIC Level", i32 2}
!76 = !{i32 7, !"PIE Level", i32 2}
!77 = !{i32 7, !"uwtable", i32 2}
!78 = !{i32 7, !"frame-pointer", i32 4}
!79 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!80 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!81 = !{!82, !83, i64 0}
!82 = !{!"__libc_errno", !83, i64 0}
!83 = !{!"int", !84, i64 0}
!84 = !{!"omnipotent char", !85, i64 0}
!85 = !{!"Simple C/C++ TBAA"}
!86 = !DILocation(line: 0, scope: !35)
!87 = !DILocation(line: 26, column: 3, scope: !35)
!88 = !DILocation(line: 26, column: 3, scope: !35, atomGroup: 1, atomRank: 2)
!89 = !DILocation(line: 26, column: 7, scope: !35)
!90 = !DILocation(line: 27, column: 3, scope: !35, atomGroup: 2, atomRank: 1)
!91 = !DILocation(line: 28, column: 1, scope: !35)
!92 = !DILocation(line: 29, column: 18, scope: !35, atomGroup: 3, atomRank: 3)
!93 = !DILocation(line: 29, column: 18, scope: !35, atomGroup: 3, atomRank: 2)
!94 = !DILocation(line: 29, column: 7, scope: !35, atomGroup: 4, atomRank: 2)
!95 = !DILocation(line: 29, column: 10, scope: !35, atomGroup: 3, atomRank: 1)
!96 = !{!83, !83, i64 0}
!97 = !DILocation(line: 30, column: 3, scope: !35, atomGroup: 5, atomRank: 1)
!98 = !DILocation(line: 31, column: 1, scope: !35)
!99 = !DILocation(line: 32, column: 6, scope: !35, atomGroup: 7, atomRank: 2)
!100 = !DILocation(line: 33, column: 47, scope: !101)
!101 = distinct !DILexicalBlock(scope: !35, file: !2, line: 33, column: 7)
!102 = !DILocation(line: 33, column: 56, scope: !101)
!103 = !DILocation(line: 33, column: 24, scope: !101)
!104 = !DILocation(line: 33, column: 7, scope: !101, atomGroup: 8, atomRank: 1)
!105 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!106 = !DILocation(line: 34, column: 5, scope: !101)
!107 = !DILocation(line: 36, column: 1, scope: !35)
!108 = !DILocation(line: 37, column: 7, scope: !109, atomGroup: 11, atomRank: 2)
!109 = distinct !DILexicalBlock(scope: !35, file: !2, line: 37, column: 7)
!110 = !DILocation(line: 37, column: 7, scope: !109, atomGroup: 11, atomRank: 1)
!111 = !DILocation(line: 38, column: 34, scope: !109)
!112 = !DILocation(line: 38, column: 5, scope: !109)
!113 = !DILocation(line: 39, column: 17, scope: !35)
!114 = !DILocation(line: 39, column: 8, scope: !35)
!115 = !DILocation(line: 39, column: 8, scope: !35, atomGroup: 12, atomRank: 2)
!116 = !DILocation(line: 40, column: 3, scope: !35, atomGroup: 14, atomRank: 2)
!117 = !DILocation(line: 40, column: 3, scope: !35, atomGroup: 13, atomRank: 1)
!118 = !DILocation(line: 41, column: 1, scope: !35)
!119 = !DILocation(line: 42, column: 10, scope: !35)
!120 = !DILocation(line: 42, column: 10, scope: !35, atomGroup: 16, atomRank: 2)
!121 = !DILocation(line: 43, column: 1, scope: !35, atomGroup: 16, atomRank: 1)
!122 = !{!123, !123, i64 0}
!123 = !{!"any pointer", !84, i64 0}
!124 = !DISubprogram(name: "trace", scope: !2, file: !2, line: 22, type: !125, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!125 = !DISubroutineType(types: !126)
!126 = !{null, !29, null}
!127 = distinct !DISubprogram(name: "sum", scope: !2, file: !2, line: 45, type: !128, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !130, keyInstructions: true)
!128 = !DISubroutineType(types: !129)
!129 = !{!27, !29, null}
!130 = !{!131, !132, !141}
!131 = !DILocalVariable(name: "kinds", arg: 1, scope: !127, file: !2, line: 45, type: !29)
!132 = !DILocalVariable(name: "arguments", scope: !127, file: !2, line: 46, type: !133)
!133 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !2, baseType: !134)
!134 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list", size: 256, elements: !135)
!135 = !{!136, !137, !138, !139, !140}
!136 = !DIDerivedType(tag: DW_TAG_member, name: "__stack", scope: !134, file: !2, line: 46, baseType: !64, size: 64)
!137 = !DIDerivedType(tag: DW_TAG_member, name: "__gr_top", scope: !134, file: !2, line: 46, baseType: !64, size: 64, offset: 64)
!138 = !DIDerivedType(tag: DW_TAG_member, name: "__vr_top", scope: !134, file: !2, line: 46, baseType: !64, size: 64, offset: 128)
!139 = !DIDerivedType(tag: DW_TAG_member, name: "__gr_offs", scope: !134, file: !2, line: 46, baseType: !38, size: 32, offset: 192)
!140 = !DIDerivedType(tag: DW_TAG_member, name: "__vr_offs", scope: !134, file: !2, line: 46, baseType: !38, size: 32, offset: 224)
!141 = !DILocalVariable(name: "total", scope: !127, file: !2, line: 48, type: !27)
!142 = distinct !DIAssignID()
!143 = !DILocation(line: 0, scope: !127)
!144 = !DILocation(line: 46, column: 3, scope: !127)
!145 = !DILocation(line: 47, column: 3, scope: !127)
!146 = !DILocation(line: 49, column: 3, scope: !127)
!147 = !DILocation(line: 48, column: 10, scope: !127, atomGroup: 1, atomRank: 1)
!148 = !DILocation(line: 49, column: 10, scope: !149)
!149 = distinct !DILexicalBlock(scope: !150, file: !2, line: 49, column: 3)
!150 = distinct !DILexicalBlock(scope: !127, file: !2, line: 49, column: 3)
!151 = !{!84, !84, i64 0}
!152 = !DILocation(line: 49, column: 3, scope: !150, atomGroup: 3, atomRank: 1)
!153 = !DILocation(line: 53, column: 16, scope: !154)
!154 = distinct !DILexicalBlock(scope: !155, file: !2, line: 50, column: 21)
!155 = distinct !DILexicalBlock(scope: !149, file: !2, line: 49, column: 27)
!156 = distinct !DIAssignID()
!157 = distinct !DIAssignID()
!158 = !DILocation(line: 53, column: 13, scope: !154, atomGroup: 5, atomRank: 2)
!159 = !DILocation(line: 54, column: 7, scope: !154, atomGroup: 6, atomRank: 1)
!160 = !DILocation(line: 56, column: 16, scope: !154)
!161 = distinct !DIAssignID()
!162 = distinct !DIAssignID()
!163 = !{!164, !164, i64 0}
!164 = !{!"double", !84, i64 0}
!165 = !DILocation(line: 56, column: 13, scope: !154, atomGroup: 7, atomRank: 2)
!166 = !DILocation(line: 57, column: 7, scope: !154, atomGroup: 8, atomRank: 1)
!167 = !DILocation(line: 59, column: 16, scope: !154)
!168 = distinct !DIAssignID()
!169 = distinct !DIAssignID()
!170 = !DILocation(line: 59, column: 16, scope: !154, atomGroup: 9, atomRank: 1)
!171 = !DILocation(line: 59, column: 13, scope: !154, atomGroup: 9, atomRank: 2)
!172 = !DILocation(line: 60, column: 5, scope: !154)
!173 = !DILocation(line: 49, column: 23, scope: !149, atomGroup: 10, atomRank: 2)
!174 = !DILocation(line: 49, column: 3, scope: !149)
!175 = distinct !{!175, !176, !177, !178}
!176 = !DILocation(line: 49, column: 3, scope: !150)
!177 = !DILocation(line: 61, column: 3, scope: !150)
!178 = !{!"llvm.loop.mustprogress"}
!179 = !DILocation(line: 62, column: 3, scope: !127)
!180 = !DILocation(line: 64, column: 1, scope: !127)
!181 = !DILocation(line: 63, column: 3, scope: !127, atomGroup: 13, atomRank: 1)
