; ModuleID = 'src/machine.c'
source_filename = "src/machine.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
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
define dso_local i32 @run(ptr noundef readonly captures(none) %0, i32 noundef %1) local_unnamed_addr #0 !dbg !13 {
    #dbg_value(ptr %0, !26, !DIExpression(), !80)
    #dbg_value(i32 %1, !27, !DIExpression(), !80)
  %3 = zext i32 %1 to i64, !dbg !81
  %4 = alloca i32, i64 %3, align 4, !dbg !82
    #dbg_value(i64 %3, !28, !DIExpression(), !80)
    #dbg_declare(ptr %4, !30, !DIExpression(), !83)
    #dbg_value(ptr %4, !34, !DIExpression(), !80)
  br label %5, !dbg !84

5:                                                ; preds = %12, %2
  %6 = phi ptr [ %0, %2 ], [ %14, %12 ]
  %7 = phi ptr [ %4, %2 ], [ %13, %12 ]
  br label %40

8:                                                ; preds = %40
    #dbg_label(!36, !85)
  %9 = ashr i16 %42, 3, !dbg !86
  %10 = sext i16 %9 to i32, !dbg !87
  %11 = getelementptr inbounds nuw i8, ptr %7, i64 4, !dbg !88
    #dbg_value(ptr %11, !34, !DIExpression(), !80)
  store i32 %10, ptr %7, align 4, !dbg !89, !tbaa !76
    #dbg_value(ptr %41, !26, !DIExpression(DW_OP_plus_uconst, 4, DW_OP_stack_value), !80)
  br label %12, !dbg !90

12:                                               ; preds = %15, %8
  %13 = phi ptr [ %11, %8 ], [ %16, %15 ]
  %14 = getelementptr inbounds nuw i8, ptr %41, i64 4, !dbg !80
  br label %5

15:                                               ; preds = %40
    #dbg_label(!37, !91)
  %16 = getelementptr inbounds i8, ptr %7, i64 -4, !dbg !92
    #dbg_value(ptr %16, !34, !DIExpression(), !80)
  %17 = getelementptr inbounds i8, ptr %7, i64 -8, !dbg !93
  %18 = load i32, ptr %17, align 4, !dbg !93, !tbaa !76
  %19 = load i32, ptr %16, align 4, !dbg !95, !tbaa !76
  %20 = tail call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %18, i32 %19), !dbg !96
  %21 = extractvalue { i32, i1 } %20, 1, !dbg !96
  %22 = extractvalue { i32, i1 } %20, 0, !dbg !96
  store i32 %22, ptr %17, align 4, !dbg !96
  br i1 %21, label %23, label %12, !dbg !97, !prof !98

23:                                               ; preds = %15
  tail call void @llvm.trap(), !dbg !99
  unreachable, !dbg !99

24:                                               ; preds = %40
    #dbg_label(!38, !100)
  %25 = and i16 %42, 4, !dbg !101
  %26 = icmp eq i16 %25, 0, !dbg !101
  br i1 %26, label %31, label %27, !dbg !103

27:                                               ; preds = %24
  %28 = ashr i16 %42, 3, !dbg !104
  %29 = sext i16 %28 to i32, !dbg !104
  tail call void (ptr, ...) @trace(ptr noundef nonnull @.str.1, i32 noundef %29, double noundef 5.000000e-01) #7, !dbg !105
  %30 = load i16, ptr %41, align 4, !dbg !106
  br label %31, !dbg !105

31:                                               ; preds = %27, %24
  %32 = phi i16 [ %30, %27 ], [ %42, %24 ], !dbg !106
  %33 = ashr i16 %32, 3, !dbg !106
  %34 = sext i16 %33 to i64, !dbg !107
  %35 = getelementptr inbounds %struct.instruction, ptr %41, i64 %34, !dbg !108
    #dbg_value(ptr %35, !26, !DIExpression(), !80)
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 4, !dbg !109
    #dbg_value(ptr %36, !26, !DIExpression(), !80)
  br label %40, !dbg !110

37:                                               ; preds = %40
    #dbg_label(!39, !111)
  %38 = getelementptr inbounds i8, ptr %7, i64 -4, !dbg !112
  %39 = load i32, ptr %38, align 4, !dbg !113, !tbaa !76
  ret i32 %39, !dbg !114

40:                                               ; preds = %5, %31
  %41 = phi ptr [ %36, %31 ], [ %6, %5 ]
  %42 = load i16, ptr %41, align 4, !dbg !80
  %43 = and i16 %42, 3, !dbg !80
  %44 = zext nneg i16 %43 to i64, !dbg !80
  %45 = getelementptr inbounds nuw ptr, ptr @run.handlers, i64 %44, !dbg !80
  %46 = load ptr, ptr %45, align 8, !dbg !80, !tbaa !115
    #dbg_value(ptr %7, !34, !DIExpression(), !80)
    #dbg_value(ptr %41, !26, !DIExpression(), !80)
  indirectbr ptr %46, [label %8, label %15, label %24, label %37]
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

declare !dbg !117 void @trace(ptr noundef, ...) local_unnamed_addr #3

; Function Attrs: nofree norecurse nosync nounwind uwtable
define dso_local double @sum(ptr noundef readonly captures(none) %0, ...) local_unnamed_addr #4 !dbg !120 {
  %2 = alloca %struct.__va_list, align 8, !DIAssignID !135
    #dbg_assign(i1 poison, !125, !DIExpression(), !135, ptr %2, !DIExpression(), !136)
    #dbg_value(ptr %0, !124, !DIExpression(), !136)
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #7, !dbg !137
  call void @llvm.va_start.p0(ptr nonnull %2), !dbg !138
    #dbg_value(double 0.000000e+00, !134, !DIExpression(), !136)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 28
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %9 = load ptr, ptr %8, align 8
  %10 = load i32, ptr %4, align 8
  %11 = load i32, ptr %7, align 4
  br label %12, !dbg !139

12:                                               ; preds = %72, %1
  %13 = phi i32 [ %11, %1 ], [ %73, %72 ]
  %14 = phi i32 [ %10, %1 ], [ %74, %72 ]
  %15 = phi ptr [ %3, %1 ], [ %75, %72 ]
  %16 = phi double [ 0.000000e+00, %1 ], [ %76, %72 ], !dbg !140
  %17 = phi ptr [ %0, %1 ], [ %77, %72 ]
    #dbg_value(ptr %17, !124, !DIExpression(), !136)
    #dbg_value(double %16, !134, !DIExpression(), !136)
  %18 = load i8, ptr %17, align 1, !dbg !141, !tbaa !144
  switch i8 %18, label %72 [
    i8 0, label %78
    i8 99, label %19
    i8 105, label %19
    i8 102, label %37
    i8 107, label %54
  ], !dbg !145

19:                                               ; preds = %12, %12
  %20 = icmp sgt i32 %14, -1, !dbg !146
  br i1 %20, label %27, label %21, !dbg !146

21:                                               ; preds = %19
  %22 = add nsw i32 %14, 8, !dbg !146
  store i32 %22, ptr %4, align 8, !dbg !146, !DIAssignID !149
    #dbg_assign(i32 %22, !125, !DIExpression(DW_OP_LLVM_fragment, 192, 32), !149, ptr %4, !DIExpression(), !136)
  %23 = icmp samesign ult i32 %14, -7, !dbg !146
  br i1 %23, label %24, label %27, !dbg !146

24:                                               ; preds = %21
  %25 = sext i32 %14 to i64, !dbg !146
  %26 = getelementptr inbounds i8, ptr %6, i64 %25, !dbg !146
  br label %30, !dbg !146

27:                                               ; preds = %21, %19
  %28 = phi i32 [ %22, %21 ], [ %14, %19 ]
  %29 = getelementptr inbounds nuw i8, ptr %15, i64 8, !dbg !146
  store ptr %29, ptr %2, align 8, !dbg !146, !DIAssignID !150
    #dbg_assign(ptr %29, !125, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !150, ptr %2, !DIExpression(), !136)
  br label %30, !dbg !146

30:                                               ; preds = %27, %24
  %31 = phi i32 [ %22, %24 ], [ %28, %27 ]
  %32 = phi ptr [ %15, %24 ], [ %29, %27 ]
  %33 = phi ptr [ %26, %24 ], [ %15, %27 ], !dbg !146
  %34 = load i32, ptr %33, align 8, !dbg !146, !tbaa !76
  %35 = sitofp i32 %34 to double, !dbg !146
  %36 = fadd double %16, %35, !dbg !151
    #dbg_value(double %36, !134, !DIExpression(), !136)
  br label %72, !dbg !152

37:                                               ; preds = %12
  %38 = icmp sgt i32 %13, -1, !dbg !153
  br i1 %38, label %45, label %39, !dbg !153

39:                                               ; preds = %37
  %40 = add nsw i32 %13, 16, !dbg !153
  store i32 %40, ptr %7, align 4, !dbg !153, !DIAssignID !154
    #dbg_assign(i32 %40, !125, !DIExpression(DW_OP_LLVM_fragment, 224, 32), !154, ptr %7, !DIExpression(), !136)
  %41 = icmp samesign ult i32 %13, -15, !dbg !153
  br i1 %41, label %42, label %45, !dbg !153

42:                                               ; preds = %39
  %43 = sext i32 %13 to i64, !dbg !153
  %44 = getelementptr inbounds i8, ptr %9, i64 %43, !dbg !153
  br label %48, !dbg !153

45:                                               ; preds = %39, %37
  %46 = phi i32 [ %40, %39 ], [ %13, %37 ]
  %47 = getelementptr inbounds nuw i8, ptr %15, i64 8, !dbg !153
  store ptr %47, ptr %2, align 8, !dbg !153, !DIAssignID !155
    #dbg_assign(ptr %47, !125, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !155, ptr %2, !DIExpression(), !136)
  br label %48, !dbg !153

48:                                               ; preds = %45, %42
  %49 = phi i32 [ %40, %42 ], [ %46, %45 ]
  %50 = phi ptr [ %15, %42 ], [ %47, %45 ]
  %51 = phi ptr [ %44, %42 ], [ %15, %45 ], !dbg !153
  %52 = load double, ptr %51, align 8, !dbg !153, !tbaa !156
  %53 = fadd double %16, %52, !dbg !158
    #dbg_value(double %53, !134, !DIExpression(), !136)
  br label %72, !dbg !159

54:                                               ; preds = %12
  %55 = icmp sgt i32 %14, -1, !dbg !160
  br i1 %55, label %62, label %56, !dbg !160

56:                                               ; preds = %54
  %57 = add nsw i32 %14, 16, !dbg !160
  store i32 %57, ptr %4, align 8, !dbg !160, !DIAssignID !161
    #dbg_assign(i32 %57, !125, !DIExpression(DW_OP_LLVM_fragment, 192, 32), !161, ptr %4, !DIExpression(), !136)
  %58 = icmp samesign ult i32 %14, -15, !dbg !160
  br i1 %58, label %59, label %62, !dbg !160

59:                                               ; preds = %56
  %60 = sext i32 %14 to i64, !dbg !160
  %61 = getelementptr inbounds i8, ptr %6, i64 %60, !dbg !160
  br label %65, !dbg !160

62:                                               ; preds = %56, %54
  %63 = phi i32 [ %57, %56 ], [ %14, %54 ]
  %64 = getelementptr inbounds nuw i8, ptr %15, i64 16, !dbg !160
  store ptr %64, ptr %2, align 8, !dbg !160, !DIAssignID !162
    #dbg_assign(ptr %64, !125, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !162, ptr %2, !DIExpression(), !136)
  br label %65, !dbg !160

65:                                               ; preds = %62, %59
  %66 = phi i32 [ %57, %59 ], [ %63, %62 ]
  %67 = phi ptr [ %15, %59 ], [ %64, %62 ]
  %68 = phi ptr [ %61, %59 ], [ %15, %62 ], !dbg !160
  %69 = getelementptr inbounds nuw i8, ptr %68, i64 1, !dbg !163
  %70 = load double, ptr %69, align 1, !dbg !163, !tbaa !144
  %71 = fadd double %16, %70, !dbg !164
    #dbg_value(double %71, !134, !DIExpression(), !136)
  br label %72, !dbg !165

72:                                               ; preds = %12, %30, %48, %65
  %73 = phi i32 [ %13, %12 ], [ %13, %30 ], [ %49, %48 ], [ %13, %65 ]
  %74 = phi i32 [ %14, %12 ], [ %31, %30 ], [ %14, %48 ], [ %66, %65 ]
  %75 = phi ptr [ %15, %12 ], [ %32, %30 ], [ %50, %48 ], [ %67, %65 ]
  %76 = phi double [ %16, %12 ], [ %36, %30 ], [ %53, %48 ], [ %71, %65 ], !dbg !136
    #dbg_value(double %76, !134, !DIExpression(), !136)
  %77 = getelementptr inbounds nuw i8, ptr %17, i64 1, !dbg !166
    #dbg_value(ptr %77, !124, !DIExpression(), !136)
  br label %12, !dbg !167, !llvm.loop !168

78:                                               ; preds = %12
  call void @llvm.va_end.p0(ptr nonnull %2), !dbg !172
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #7, !dbg !173
  ret double %16, !dbg !174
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
!llvm.module.flags = !{!67, !68, !69, !70, !71, !72, !73, !74}
!llvm.ident = !{!75}
!llvm.errno.tbaa = !{!76}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 21, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "src/machine.c", directory: ".", checksumkind: CSK_MD5, checksum: "883b20b616742c8a4098a9911877ff29")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 80, elements: !5)
!4 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_unsigned_char)
!5 = !{!6}
!6 = !DISubrange(count: 10)
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "pool", scope: !9, file: !2, line: 21, type: !50, isLocal: false, isDefinition: true)
!9 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !10, splitDebugInlining: false, nameTableKind: None)
!10 = !{!0, !7, !11, !45}
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(name: "handlers", scope: !13, file: !2, line: 25, type: !40, isLocal: true, isDefinition: true)
!13 = distinct !DISubprogram(name: "run", scope: !2, file: !2, line: 24, type: !14, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !25, keyInstructions: true)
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
!36 = !DILabel(scope: !13, name: "push", file: !2, line: 28, column: 1)
!37 = !DILabel(scope: !13, name: "add", file: !2, line: 31, column: 1)
!38 = !DILabel(scope: !13, name: "jump", file: !2, line: 36, column: 1)
!39 = !DILabel(scope: !13, name: "halt", file: !2, line: 41, column: 1)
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
!73 = !{i32 7, !"frame-pointer", i32 4}
!74 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!75 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!76 = !{!77, !77, i64 0}
!77 = !{!"int", !78, i64 0}
!78 = !{!"omnipotent char", !79, i64 0}
!79 = !{!"Simple C/C++ TBAA"}
!80 = !DILocation(line: 0, scope: !13)
!81 = !DILocation(line: 26, column: 3, scope: !13)
!82 = !DILocation(line: 26, column: 3, scope: !13, atomGroup: 1, atomRank: 2)
!83 = !DILocation(line: 26, column: 7, scope: !13)
!84 = !DILocation(line: 27, column: 3, scope: !13, atomGroup: 2, atomRank: 1)
!85 = !DILocation(line: 28, column: 1, scope: !13)
!86 = !DILocation(line: 29, column: 18, scope: !13, atomGroup: 3, atomRank: 3)
!87 = !DILocation(line: 29, column: 18, scope: !13, atomGroup: 3, atomRank: 2)
!88 = !DILocation(line: 29, column: 7, scope: !13, atomGroup: 4, atomRank: 2)
!89 = !DILocation(line: 29, column: 10, scope: !13, atomGroup: 3, atomRank: 1)
!90 = !DILocation(line: 30, column: 3, scope: !13, atomGroup: 5, atomRank: 1)
!91 = !DILocation(line: 31, column: 1, scope: !13)
!92 = !DILocation(line: 32, column: 6, scope: !13, atomGroup: 7, atomRank: 2)
!93 = !DILocation(line: 33, column: 47, scope: !94)
!94 = distinct !DILexicalBlock(scope: !13, file: !2, line: 33, column: 7)
!95 = !DILocation(line: 33, column: 56, scope: !94)
!96 = !DILocation(line: 33, column: 24, scope: !94)
!97 = !DILocation(line: 33, column: 7, scope: !94, atomGroup: 8, atomRank: 1)
!98 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!99 = !DILocation(line: 34, column: 5, scope: !94)
!100 = !DILocation(line: 36, column: 1, scope: !13)
!101 = !DILocation(line: 37, column: 7, scope: !102, atomGroup: 11, atomRank: 2)
!102 = distinct !DILexicalBlock(scope: !13, file: !2, line: 37, column: 7)
!103 = !DILocation(line: 37, column: 7, scope: !102, atomGroup: 11, atomRank: 1)
!104 = !DILocation(line: 38, column: 34, scope: !102)
!105 = !DILocation(line: 38, column: 5, scope: !102)
!106 = !DILocation(line: 39, column: 17, scope: !13)
!107 = !DILocation(line: 39, column: 8, scope: !13)
!108 = !DILocation(line: 39, column: 8, scope: !13, atomGroup: 12, atomRank: 2)
!109 = !DILocation(line: 40, column: 3, scope: !13, atomGroup: 14, atomRank: 2)
!110 = !DILocation(line: 40, column: 3, scope: !13, atomGroup: 13, atomRank: 1)
!111 = !DILocation(line: 41, column: 1, scope: !13)
!112 = !DILocation(line: 42, column: 10, scope: !13)
!113 = !DILocation(line: 42, column: 10, scope: !13, atomGroup: 16, atomRank: 2)
!114 = !DILocation(line: 43, column: 1, scope: !13, atomGroup: 16, atomRank: 1)
!115 = !{!116, !116, i64 0}
!116 = !{!"any pointer", !78, i64 0}
!117 = !DISubprogram(name: "trace", scope: !2, file: !2, line: 22, type: !118, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!118 = !DISubroutineType(types: !119)
!119 = !{null, !63, null}
!120 = distinct !DISubprogram(name: "sum", scope: !2, file: !2, line: 45, type: !121, scopeLine: 45, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !9, retainedNodes: !123, keyInstructions: true)
!121 = !DISubroutineType(types: !122)
!122 = !{!61, !63, null}
!123 = !{!124, !125, !134}
!124 = !DILocalVariable(name: "kinds", arg: 1, scope: !120, file: !2, line: 45, type: !63)
!125 = !DILocalVariable(name: "arguments", scope: !120, file: !2, line: 46, type: !126)
!126 = !DIDerivedType(tag: DW_TAG_typedef, name: "__builtin_va_list", file: !2, baseType: !127)
!127 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "__va_list", size: 256, elements: !128)
!128 = !{!129, !130, !131, !132, !133}
!129 = !DIDerivedType(tag: DW_TAG_member, name: "__stack", scope: !127, file: !2, line: 46, baseType: !42, size: 64)
!130 = !DIDerivedType(tag: DW_TAG_member, name: "__gr_top", scope: !127, file: !2, line: 46, baseType: !42, size: 64, offset: 64)
!131 = !DIDerivedType(tag: DW_TAG_member, name: "__vr_top", scope: !127, file: !2, line: 46, baseType: !42, size: 64, offset: 128)
!132 = !DIDerivedType(tag: DW_TAG_member, name: "__gr_offs", scope: !127, file: !2, line: 46, baseType: !16, size: 32, offset: 192)
!133 = !DIDerivedType(tag: DW_TAG_member, name: "__vr_offs", scope: !127, file: !2, line: 46, baseType: !16, size: 32, offset: 224)
!134 = !DILocalVariable(name: "total", scope: !120, file: !2, line: 48, type: !61)
!135 = distinct !DIAssignID()
!136 = !DILocation(line: 0, scope: !120)
!137 = !DILocation(line: 46, column: 3, scope: !120)
!138 = !DILocation(line: 47, column: 3, scope: !120)
!139 = !DILocation(line: 49, column: 3, scope: !120)
!140 = !DILocation(line: 48, column: 10, scope: !120, atomGroup: 1, atomRank: 1)
!141 = !DILocation(line: 49, column: 10, scope: !142)
!142 = distinct !DILexicalBlock(scope: !143, file: !2, line: 49, column: 3)
!143 = distinct !DILexicalBlock(scope: !120, file: !2, line: 49, column: 3)
!144 = !{!78, !78, i64 0}
!145 = !DILocation(line: 49, column: 3, scope: !143, atomGroup: 3, atomRank: 1)
!146 = !DILocation(line: 53, column: 16, scope: !147)
!147 = distinct !DILexicalBlock(scope: !148, file: !2, line: 50, column: 21)
!148 = distinct !DILexicalBlock(scope: !142, file: !2, line: 49, column: 27)
!149 = distinct !DIAssignID()
!150 = distinct !DIAssignID()
!151 = !DILocation(line: 53, column: 13, scope: !147, atomGroup: 5, atomRank: 2)
!152 = !DILocation(line: 54, column: 7, scope: !147, atomGroup: 6, atomRank: 1)
!153 = !DILocation(line: 56, column: 16, scope: !147)
!154 = distinct !DIAssignID()
!155 = distinct !DIAssignID()
!156 = !{!157, !157, i64 0}
!157 = !{!"double", !78, i64 0}
!158 = !DILocation(line: 56, column: 13, scope: !147, atomGroup: 7, atomRank: 2)
!159 = !DILocation(line: 57, column: 7, scope: !147, atomGroup: 8, atomRank: 1)
!160 = !DILocation(line: 59, column: 16, scope: !147)
!161 = distinct !DIAssignID()
!162 = distinct !DIAssignID()
!163 = !DILocation(line: 59, column: 16, scope: !147, atomGroup: 9, atomRank: 1)
!164 = !DILocation(line: 59, column: 13, scope: !147, atomGroup: 9, atomRank: 2)
!165 = !DILocation(line: 60, column: 5, scope: !147)
!166 = !DILocation(line: 49, column: 23, scope: !142, atomGroup: 10, atomRank: 2)
!167 = !DILocation(line: 49, column: 3, scope: !142)
!168 = distinct !{!168, !169, !170, !171}
!169 = !DILocation(line: 49, column: 3, scope: !143)
!170 = !DILocation(line: 61, column: 3, scope: !143)
!171 = !{!"llvm.loop.mustprogress"}
!172 = !DILocation(line: 62, column: 3, scope: !120)
!173 = !DILocation(line: 64, column: 1, scope: !120)
!174 = !DILocation(line: 63, column: 3, scope: !120, atomGroup: 13, atomRank: 1)
