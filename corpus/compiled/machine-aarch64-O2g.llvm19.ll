; ModuleID = 'src/machine.c'
source_filename = "src/machine.c"
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

%struct.constant = type <{ i8, %union.anon }>
%union.anon = type { i64 }
%struct.instruction = type { i16, [2 x i8] }
%struct.__va_list = type { ptr, ptr, ptr, i32, i32 }

@.str = private unnamed_addr constant [10 x i8] c"caf\C3\A9 \22\\\0A\00", align 1, !dbg !0
@pool = dso_local local_unnamed_addr constant <{ %struct.constant, <{ i8, { ptr } }> }> <{ %struct.constant <{ i8 105, %union.anon { i64 -1 } }>, <{ i8, { ptr } }> <{ i8 115, { ptr } { ptr @.str } }> }>, align 1, !dbg !7
@run.handlers = internal unnamed_addr constant [4 x ptr] [ptr blockaddress(@run, %8), ptr blockaddress(@run, %15), ptr blockaddress(@run, %24), ptr blockaddress(@run, %37)], align 8, !dbg !11
@.str.1 = private unnamed_addr constant [14 x i8] c"jump %d at %f\00", align 1, !dbg !45

; Function Attrs: nounwind uwtable
define dso_local i32 @run(ptr nocapture noundef readonly %0, i32 noundef %1) #0 !dbg !13 {
    #dbg_value(ptr %0, !26, !DIExpression(), !76)
    #dbg_value(i32 %1, !27, !DIExpression(), !76)
  %3 = zext i32 %1 to i64, !dbg !77
  %4 = alloca i32, i64 %3, align 4, !dbg !77
    #dbg_value(i64 %3, !28, !DIExpression(), !76)
    #dbg_declare(ptr %4, !30, !DIExpression(), !78)
    #dbg_value(ptr %4, !34, !DIExpression(), !76)
  br label %5, !dbg !79

5:                                                ; preds = %12, %2
  %6 = phi ptr [ %0, %2 ], [ %14, %12 ]
  %7 = phi ptr [ %4, %2 ], [ %13, %12 ]
  br label %40

8:                                                ; preds = %40
    #dbg_label(!36, !80)
  %9 = ashr i16 %42, 3, !dbg !81
  %10 = sext i16 %9 to i32, !dbg !81
  %11 = getelementptr inbounds i8, ptr %7, i64 4, !dbg !82
    #dbg_value(ptr %11, !34, !DIExpression(), !76)
  store i32 %10, ptr %7, align 4, !dbg !83, !tbaa !84
    #dbg_value(ptr %41, !26, !DIExpression(DW_OP_plus_uconst, 4, DW_OP_stack_value), !76)
  br label %12, !dbg !88

12:                                               ; preds = %15, %8
  %13 = phi ptr [ %11, %8 ], [ %16, %15 ]
  %14 = getelementptr inbounds i8, ptr %41, i64 4, !dbg !76
  br label %5

15:                                               ; preds = %40
    #dbg_label(!37, !89)
  %16 = getelementptr inbounds i8, ptr %7, i64 -4, !dbg !90
    #dbg_value(ptr %16, !34, !DIExpression(), !76)
  %17 = getelementptr inbounds i8, ptr %7, i64 -8, !dbg !91
  %18 = load i32, ptr %17, align 4, !dbg !91, !tbaa !84
  %19 = load i32, ptr %16, align 4, !dbg !93, !tbaa !84
  %20 = tail call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %18, i32 %19), !dbg !94
  %21 = extractvalue { i32, i1 } %20, 1, !dbg !94
  %22 = extractvalue { i32, i1 } %20, 0, !dbg !94
  store i32 %22, ptr %17, align 4, !dbg !94
  br i1 %21, label %23, label %12, !dbg !95, !prof !96

23:                                               ; preds = %15
  tail call void @llvm.trap(), !dbg !97
  unreachable, !dbg !97

24:                                               ; preds = %40
    #dbg_label(!38, !98)
  %25 = and i16 %42, 4, !dbg !99
  %26 = icmp eq i16 %25, 0, !dbg !99
  br i1 %26, label %31, label %27, !dbg !101

27:                                               ; preds = %24
  %28 = ashr i16 %42, 3, !dbg !102
  %29 = sext i16 %28 to i32, !dbg !102
  tail call void (ptr, ...) @trace(ptr noundef nonnull @.str.1, i32 noundef %29, double noundef 5.000000e-01) #7, !dbg !103
  %30 = load i16, ptr %41, align 4, !dbg !104
  br label %31, !dbg !103

31:                                               ; preds = %27, %24
  %32 = phi i16 [ %30, %27 ], [ %42, %24 ], !dbg !104
  %33 = ashr i16 %32, 3, !dbg !104
  %34 = sext i16 %33 to i64, !dbg !105
  %35 = getelementptr inbounds %struct.instruction, ptr %41, i64 %34, !dbg !105
    #dbg_value(ptr %35, !26, !DIExpression(), !76)
  %36 = getelementptr inbounds i8, ptr %35, i64 4, !dbg !106
    #dbg_value(ptr %36, !26, !DIExpression(), !76)
  br label %40, !dbg !106

37:                                               ; preds = %40
    #dbg_label(!39, !107)
  %38 = getelementptr inbounds i8, ptr %7, i64 -4, !dbg !108
  %39 = load i32, ptr %38, align 4, !dbg !108, !tbaa !84
  ret i32 %39, !dbg !109

40:                                               ; preds = %5, %31
  %41 = phi ptr [ %36, %31 ], [ %6, %5 ]
  %42 = load i16, ptr %41, align 4, !dbg !76
  %43 = and i16 %42, 3, !dbg !76
  %44 = zext nneg i16 %43 to i64, !dbg !76
  %45 = getelementptr inbounds [4 x ptr], ptr @run.handlers, i64 0, i64 %44, !dbg !76
  %46 = load ptr, ptr %45, align 8, !dbg !76, !tbaa !110
    #dbg_value(ptr %7, !34, !DIExpression(), !76)
    #dbg_value(ptr %41, !26, !DIExpression(), !76)
  indirectbr ptr %46, [label %8, label %15, label %24, label %37]
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

declare !dbg !112 void @trace(ptr noundef, ...) local_unnamed_addr #3

; Function Attrs: nofree norecurse nosync nounwind uwtable
define dso_local double @sum(ptr nocapture noundef readonly %0, ...) local_unnamed_addr #4 !dbg !115 {
  %2 = alloca %struct.__va_list, align 8, !DIAssignID !130
    #dbg_assign(i1 undef, !120, !DIExpression(), !130, ptr %2, !DIExpression(), !131)
    #dbg_value(ptr %0, !119, !DIExpression(), !131)
  call void @llvm.lifetime.start.p0(i64 32, ptr nonnull %2) #7, !dbg !132
  call void @llvm.va_start.p0(ptr nonnull %2), !dbg !133
    #dbg_value(double 0.000000e+00, !129, !DIExpression(), !131)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds i8, ptr %2, i64 24
  %5 = getelementptr inbounds i8, ptr %2, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %2, i64 28
  %8 = getelementptr inbounds i8, ptr %2, i64 16
  %9 = load ptr, ptr %8, align 8
  %10 = load i32, ptr %4, align 8
  %11 = load i32, ptr %7, align 4
  br label %12, !dbg !134

12:                                               ; preds = %72, %1
  %13 = phi i32 [ %11, %1 ], [ %73, %72 ]
  %14 = phi i32 [ %10, %1 ], [ %74, %72 ]
  %15 = phi ptr [ %3, %1 ], [ %75, %72 ]
  %16 = phi double [ 0.000000e+00, %1 ], [ %76, %72 ], !dbg !135
  %17 = phi ptr [ %0, %1 ], [ %77, %72 ]
    #dbg_value(ptr %17, !119, !DIExpression(), !131)
    #dbg_value(double %16, !129, !DIExpression(), !131)
  %18 = load i8, ptr %17, align 1, !dbg !136, !tbaa !139
  switch i8 %18, label %72 [
    i8 0, label %78
    i8 99, label %19
    i8 105, label %19
    i8 102, label %37
    i8 107, label %54
  ], !dbg !140

19:                                               ; preds = %12, %12
  %20 = icmp sgt i32 %14, -1, !dbg !141
  br i1 %20, label %27, label %21, !dbg !141

21:                                               ; preds = %19
  %22 = add nsw i32 %14, 8, !dbg !141
  store i32 %22, ptr %4, align 8, !dbg !141, !DIAssignID !144
    #dbg_assign(i32 %22, !120, !DIExpression(DW_OP_LLVM_fragment, 192, 32), !144, ptr %4, !DIExpression(), !131)
  %23 = icmp ult i32 %14, -7, !dbg !141
  br i1 %23, label %24, label %27, !dbg !141

24:                                               ; preds = %21
  %25 = sext i32 %14 to i64, !dbg !141
  %26 = getelementptr inbounds i8, ptr %6, i64 %25, !dbg !141
  br label %30, !dbg !141

27:                                               ; preds = %21, %19
  %28 = phi i32 [ %22, %21 ], [ %14, %19 ]
  %29 = getelementptr inbounds i8, ptr %15, i64 8, !dbg !141
  store ptr %29, ptr %2, align 8, !dbg !141, !DIAssignID !145
    #dbg_assign(ptr %29, !120, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !145, ptr %2, !DIExpression(), !131)
  br label %30, !dbg !141

30:                                               ; preds = %27, %24
  %31 = phi i32 [ %22, %24 ], [ %28, %27 ]
  %32 = phi ptr [ %15, %24 ], [ %29, %27 ]
  %33 = phi ptr [ %26, %24 ], [ %15, %27 ], !dbg !141
  %34 = load i32, ptr %33, align 8, !dbg !141, !tbaa !84
  %35 = sitofp i32 %34 to double, !dbg !141
  %36 = fadd double %16, %35, !dbg !146
    #dbg_value(double %36, !129, !DIExpression(), !131)
  br label %72, !dbg !147

37:                                               ; preds = %12
  %38 = icmp sgt i32 %13, -1, !dbg !148
  br i1 %38, label %45, label %39, !dbg !148

39:                                               ; preds = %37
  %40 = add nsw i32 %13, 16, !dbg !148
  store i32 %40, ptr %7, align 4, !dbg !148, !DIAssignID !149
    #dbg_assign(i32 %40, !120, !DIExpression(DW_OP_LLVM_fragment, 224, 32), !149, ptr %7, !DIExpression(), !131)
  %41 = icmp ult i32 %13, -15, !dbg !148
  br i1 %41, label %42, label %45, !dbg !148

42:                                               ; preds = %39
  %43 = sext i32 %13 to i64, !dbg !148
  %44 = getelementptr inbounds i8, ptr %9, i64 %43, !dbg !148
  br label %48, !dbg !148

45:                                               ; preds = %39, %37
  %46 = phi i32 [ %40, %39 ], [ %13, %37 ]
  %47 = getelementptr inbounds i8, ptr %15, i64 8, !dbg !148
  store ptr %47, ptr %2, align 8, !dbg !148, !DIAssignID !150
    #dbg_assign(ptr %47, !120, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !150, ptr %2, !DIExpression(), !131)
  br label %48, !dbg !148

48:                                               ; preds = %45, %42
  %49 = phi i32 [ %40, %42 ], [ %46, %45 ]
  %50 = phi ptr [ %15, %42 ], [ %47, %45 ]
  %51 = phi ptr [ %44, %42 ], [ %15, %45 ], !dbg !148
  %52 = load double, ptr %51, align 8, !dbg !148, !tbaa !151
  %53 = fadd double %16, %52, !dbg !153
    #dbg_value(double %53, !129, !DIExpression(), !131)
  br label %72, !dbg !154

54:                                               ; preds = %12
  %55 = icmp sgt i32 %14, -1, !dbg !155
  br i1 %55, label %62, label %56, !dbg !155

56:                                               ; preds = %54
  %57 = add nsw i32 %14, 16, !dbg !155
  store i32 %57, ptr %4, align 8, !dbg !155, !DIAssignID !156
    #dbg_assign(i32 %57, !120, !DIExpression(DW_OP_LLVM_fragment, 192, 32), !156, ptr %4, !DIExpression(), !131)
  %58 = icmp ult i32 %14, -15, !dbg !155
  br i1 %58, label %59, label %62, !dbg !155

59:                                               ; preds = %56
  %60 = sext i32 %14 to i64, !dbg !155
  %61 = getelementptr inbounds i8, ptr %6, i64 %60, !dbg !155
  br label %65, !dbg !155

62:                                               ; preds = %56, %54
  %63 = phi i32 [ %57, %56 ], [ %14, %54 ]
  %64 = getelementptr inbounds i8, ptr %15, i64 16, !dbg !155
  store ptr %64, ptr %2, align 8, !dbg !155, !DIAssignID !157
    #dbg_assign(ptr %64, !120, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !157, ptr %2, !DIExpression(), !131)
  br label %65, !dbg !155

65:                                               ; preds = %62, %59
  %66 = phi i32 [ %57, %59 ], [ %63, %62 ]
  %67 = phi ptr [ %15, %59 ], [ %64, %62 ]
  %68 = phi ptr [ %61, %59 ], [ %15, %62 ], !dbg !155
  %69 = getelementptr inbounds i8, ptr %68, i64 1, !dbg !155
  %70 = load double, ptr %69, align 1, !dbg !155, !tbaa !139
  %71 = fadd double %16, %70, !dbg !158
    #dbg_value(double %71, !129, !DIExpression(), !131)
  br label %72, !dbg !159

72:                                               ; preds = %12, %30, %48, %65
  %73 = phi i32 [ %13, %65 ], [ %49, %48 ], [ %13, %30 ], [ %13, %12 ]
  %74 = phi i32 [ %66, %65 ], [ %14, %48 ], [ %31, %30 ], [ %14, %12 ]
  %75 = phi ptr [ %67, %65 ], [ %50, %48 ], [ %32, %30 ], [ %15, %12 ]
  %76 = phi double [ %71, %65 ], [ %53, %48 ], [ %36, %30 ], [ %16, %12 ], !dbg !131
    #dbg_value(double %76, !129, !DIExpression(), !131)
  %77 = getelementptr inbounds i8, ptr %17, i64 1, !dbg !160
    #dbg_value(ptr %77, !119, !DIExpression(), !131)
  br label %12, !dbg !161, !llvm.loop !162

78:                                               ; preds = %12
  call void @llvm.va_end.p0(ptr nonnull %2), !dbg !165
  call void @llvm.lifetime.end.p0(i64 32, ptr nonnull %2) #7, !dbg !166
  ret double %16, !dbg !167
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #5

attributes #0 = { nounwind uwtable "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #4 = { nofree norecurse nosync nounwind uwtable "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #7 = { nounwind }

!llvm.dbg.cu = !{!9}
!llvm.module.flags = !{!67, !68, !69, !70, !71, !72, !73, !74}
!llvm.ident = !{!75}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 21, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "src/machine.c", directory: ".", checksumkind: CSK_MD5, checksum: "883b20b616742c8a4098a9911877ff29")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 80, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!5 = !{!6}
!6 = !DISubrange(count: 10)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "pool", scope: !9, file: !2, line: 21, type: !50, isLocal: false, isDefinition: true)
!9 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !10, splitDebugInlining: false, nameTableKind: None)
!10 = !{!0, !7, !11, !45}
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(name: "handlers", scope: !13, file: !2, line: 25, type: !40, isLocal: true, isDefinition: true)
!13 = distinct !DISubprogram(name: "run", scope: !2, file: !2, line: 24, type: !14, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !25)
!14 = !DISubroutineType(types: !15)
!15 = !{!16, !17, !16}
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !19)
!19 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "instruction", file: !2, line: 6, size: 32, elements: !20)
!20 = !{!21, !23, !24}
!21 = !DIDerivedType(tag: DW_TAG_member, name: "opcode", scope: !19, file: !2, line: 7, baseType: !22, size: 2, flags: DIFlagBitField, extraData: i64 0)
!22 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!23 = !DIDerivedType(tag: DW_TAG_member, name: "traced", scope: !19, file: !2, line: 8, baseType: !22, size: 1, offset: 2, flags: DIFlagBitField, extraData: i64 0)
!24 = !DIDerivedType(tag: DW_TAG_member, name: "operand", scope: !19, file: !2, line: 9, baseType: !16, size: 13, offset: 3, flags: DIFlagBitField, extraData: i64 0)
!25 = !{!26, !27, !28, !30, !34, !36, !37, !38, !39}
!26 = !DILocalVariable(name: "code", arg: 1, scope: !13, file: !2, line: 24, type: !17)
!27 = !DILocalVariable(name: "depth", arg: 2, scope: !13, file: !2, line: 24, type: !16)
!28 = !DILocalVariable(name: "__vla_expr0", scope: !13, type: !29, flags: DIFlagArtificial)
!29 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
!30 = !DILocalVariable(name: "stack", scope: !13, file: !2, line: 26, type: !31)
!31 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, elements: !32)
!32 = !{!33}
!33 = !DISubrange(count: !28)
!34 = !DILocalVariable(name: "top", scope: !13, file: !2, line: 26, type: !35)
!35 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!36 = !DILabel(scope: !13, name: "push", file: !2, line: 28)
!37 = !DILabel(scope: !13, name: "add", file: !2, line: 31)
!38 = !DILabel(scope: !13, name: "jump", file: !2, line: 36)
!39 = !DILabel(scope: !13, name: "halt", file: !2, line: 41)
!40 = !DICompositeType(tag: DW_TAG_array_type, baseType: !41, size: 256, elements: !43)
!41 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !42)
!42 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!43 = !{!44}
!44 = !DISubrange(count: 4)
!45 = !DIGlobalVariableExpression(var: !46, expr: !DIExpression())
!46 = distinct !DIGlobalVariable(scope: null, file: !2, line: 38, type: !47, isLocal: true, isDefinition: true)
!47 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 112, elements: !48)
!48 = !{!49}
!49 = !DISubrange(count: 14)
!50 = !DICompositeType(tag: DW_TAG_array_type, baseType: !51, size: 144, elements: !65)
!51 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !52)
!52 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "constant", file: !2, line: 12, size: 72, elements: !53)
!53 = !{!54, !55}
!54 = !DIDerivedType(tag: DW_TAG_member, name: "kind", scope: !52, file: !2, line: 13, baseType: !4, size: 8)
!55 = !DIDerivedType(tag: DW_TAG_member, name: "as", scope: !52, file: !2, line: 18, baseType: !56, size: 64, offset: 8)
!56 = distinct !DICompositeType(tag: DW_TAG_union_type, scope: !52, file: !2, line: 14, size: 64, elements: !57)
!57 = !{!58, !60, !62}
!58 = !DIDerivedType(tag: DW_TAG_member, name: "whole", scope: !56, file: !2, line: 15, baseType: !59, size: 64)
!59 = !DIBasicType(name: "long long", size: 64, encoding: DW_ATE_signed)
!60 = !DIDerivedType(tag: DW_TAG_member, name: "real", scope: !56, file: !2, line: 16, baseType: !61, size: 64)
!61 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!62 = !DIDerivedType(tag: DW_TAG_member, name: "text", scope: !56, file: !2, line: 17, baseType: !63, size: 64)
!63 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !64, size: 64)
!64 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!65 = !{!66}
!66 = !DISubrange(count: 2)
!67 = !{i32 7, !"Dwarf Version", i32 5}
!68 = !{i32 2, !"Debug Info Version", i32 3}
!69 = !{i32 1, !"wchar_size", i32 4}
!70 = !{i32 8, !"PIC Level", i32 2}
!71 = !{i32 7, !"PIE Level", i32 2}
!72 = !{i32 7, !"uwtable", i32 2}
!73 = !{i32 7, !"frame-pointer", i32 1}
!74 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!75 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!76 = !DILocation(line: 0, scope: !13)
!77 = !DILocation(line: 26, column: 3, scope: !13)
!78 = !DILocation(line: 26, column: 7, scope: !13)
!79 = !DILocation(line: 27, column: 3, scope: !13)
!80 = !DILocation(line: 28, column: 1, scope: !13)
!81 = !DILocation(line: 29, column: 18, scope: !13)
!82 = !DILocation(line: 29, column: 7, scope: !13)
!83 = !DILocation(line: 29, column: 10, scope: !13)
!84 = !{!85, !85, i64 0}
!85 = !{!"int", !86, i64 0}
!86 = !{!"omnipotent char", !87, i64 0}
!87 = !{!"Simple C/C++ TBAA"}
!88 = !DILocation(line: 30, column: 3, scope: !13)
!89 = !DILocation(line: 31, column: 1, scope: !13)
!90 = !DILocation(line: 32, column: 6, scope: !13)
!91 = !DILocation(line: 33, column: 47, scope: !92)
!92 = distinct !DILexicalBlock(scope: !13, file: !2, line: 33, column: 7)
!93 = !DILocation(line: 33, column: 56, scope: !92)
!94 = !DILocation(line: 33, column: 24, scope: !92)
!95 = !DILocation(line: 33, column: 7, scope: !13)
!96 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!97 = !DILocation(line: 34, column: 5, scope: !92)
!98 = !DILocation(line: 36, column: 1, scope: !13)
!99 = !DILocation(line: 37, column: 7, scope: !100)
!100 = distinct !DILexicalBlock(scope: !13, file: !2, line: 37, column: 7)
!101 = !DILocation(line: 37, column: 7, scope: !13)
!102 = !DILocation(line: 38, column: 34, scope: !100)
!103 = !DILocation(line: 38, column: 5, scope: !100)
!104 = !DILocation(line: 39, column: 17, scope: !13)
!105 = !DILocation(line: 39, column: 8, scope: !13)
!106 = !DILocation(line: 40, column: 3, scope: !13)
!107 = !DILocation(line: 41, column: 1, scope: !13)
!108 = !DILocation(line: 42, column: 10, scope: !13)
!109 = !DILocation(line: 43, column: 1, scope: !13)
!110 = !{!111, !111, i64 0}
!111 = !{!"any pointer", !86, i64 0}
!112 = !DISubprogram(name: "trace", scope: !2, file: !2, line: 22, type: !113, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!113 = !DISubroutineType(types: !114)
!114 = !{null, !63, null}
!115 = distinct !DISubprogram(name: "sum", scope: !2, file: !2, line: 45, type: !116, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !118)
!116 = !DISubroutineType(types: !117)
!117 = !{!61, !63, null}
!118 = !{!119, !120, !129}
!119 = !DILocalVariable(name: "kinds", arg: 1, scope: !115, file: !2, line: 45, type: !63)
!120 = !DILocalVariable(name: "arguments", scope: !115, file: !2, line: 46, type: !121)
!121 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !2, baseType: !122)
!122 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list", size: 256, elements: !123)
!123 = !{!124, !125, !126, !127, !128}
!124 = !DIDerivedType(tag: DW_TAG_member, name: "__stack", scope: !122, file: !2, line: 46, baseType: !42, size: 64)
!125 = !DIDerivedType(tag: DW_TAG_member, name: "__gr_top", scope: !122, file: !2, line: 46, baseType: !42, size: 64, offset: 64)
!126 = !DIDerivedType(tag: DW_TAG_member, name: "__vr_top", scope: !122, file: !2, line: 46, baseType: !42, size: 64, offset: 128)
!127 = !DIDerivedType(tag: DW_TAG_member, name: "__gr_offs", scope: !122, file: !2, line: 46, baseType: !16, size: 32, offset: 192)
!128 = !DIDerivedType(tag: DW_TAG_member, name: "__vr_offs", scope: !122, file: !2, line: 46, baseType: !16, size: 32, offset: 224)
!129 = !DILocalVariable(name: "total", scope: !115, file: !2, line: 48, type: !61)
!130 = distinct !DIAssignID()
!131 = !DILocation(line: 0, scope: !115)
!132 = !DILocation(line: 46, column: 3, scope: !115)
!133 = !DILocation(line: 47, column: 3, scope: !115)
!134 = !DILocation(line: 49, column: 3, scope: !115)
!135 = !DILocation(line: 48, column: 10, scope: !115)
!136 = !DILocation(line: 49, column: 10, scope: !137)
!137 = distinct !DILexicalBlock(scope: !138, file: !2, line: 49, column: 3)
!138 = distinct !DILexicalBlock(scope: !115, file: !2, line: 49, column: 3)
!139 = !{!86, !86, i64 0}
!140 = !DILocation(line: 49, column: 3, scope: !138)
!141 = !DILocation(line: 53, column: 16, scope: !142)
!142 = distinct !DILexicalBlock(scope: !143, file: !2, line: 50, column: 21)
!143 = distinct !DILexicalBlock(scope: !137, file: !2, line: 49, column: 27)
!144 = distinct !DIAssignID()
!145 = distinct !DIAssignID()
!146 = !DILocation(line: 53, column: 13, scope: !142)
!147 = !DILocation(line: 54, column: 7, scope: !142)
!148 = !DILocation(line: 56, column: 16, scope: !142)
!149 = distinct !DIAssignID()
!150 = distinct !DIAssignID()
!151 = !{!152, !152, i64 0}
!152 = !{!"double", !86, i64 0}
!153 = !DILocation(line: 56, column: 13, scope: !142)
!154 = !DILocation(line: 57, column: 7, scope: !142)
!155 = !DILocation(line: 59, column: 16, scope: !142)
!156 = distinct !DIAssignID()
!157 = distinct !DIAssignID()
!158 = !DILocation(line: 59, column: 13, scope: !142)
!159 = !DILocation(line: 60, column: 5, scope: !142)
!160 = !DILocation(line: 49, column: 23, scope: !137)
!161 = !DILocation(line: 49, column: 3, scope: !137)
!162 = distinct !{!162, !140, !163, !164}
!163 = !DILocation(line: 61, column: 3, scope: !138)
!164 = !{!"llvm.loop.mustprogress"}
!165 = !DILocation(line: 62, column: 3, scope: !115)
!166 = !DILocation(line: 64, column: 1, scope: !115)
!167 = !DILocation(line: 63, column: 3, scope: !115)
