; ModuleID = 'src/vectors.c'
source_filename = "src/vectors.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@tau = dso_local local_unnamed_addr constant x86_fp80 f0x4001C90FDAA22168C235, align 16, !dbg !0
@limits = dso_local local_unnamed_addr constant [6 x double] [double 1.000000e-01, double f0x3FE6666666666666, double -0.000000e+00, double 1.000000e-310, double +inf, double +nan(0x2A)], align 16, !dbg !7

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local <4 x float> @cross(<4 x float> noundef %0, <4 x float> noundef %1) local_unnamed_addr #0 !dbg !27 {
    #dbg_value(<4 x float> %0, !36, !DIExpression(), !38)
    #dbg_value(<4 x float> %1, !37, !DIExpression(), !38)
  %3 = shufflevector <4 x float> %0, <4 x float> poison, <4 x i32> <i32 1, i32 2, i32 0, i32 3>, !dbg !39
  %4 = shufflevector <4 x float> %1, <4 x float> poison, <4 x i32> <i32 2, i32 0, i32 1, i32 3>, !dbg !40
  %5 = shufflevector <4 x float> %0, <4 x float> poison, <4 x i32> <i32 2, i32 0, i32 1, i32 3>, !dbg !41
  %6 = fneg <4 x float> %1, !dbg !42
  %7 = shufflevector <4 x float> %6, <4 x float> poison, <4 x i32> <i32 1, i32 2, i32 0, i32 3>, !dbg !42
  %8 = fmul <4 x float> %5, %7, !dbg !42
  %9 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %3, <4 x float> %4, <4 x float> %8), !dbg !43
  ret <4 x float> %9, !dbg !44
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local range(i32 0, 256) <4 x i32> @quantize(<4 x float> noundef %0, float noundef %1) local_unnamed_addr #0 !dbg !45 {
    #dbg_value(<4 x float> %0, !52, !DIExpression(), !55)
    #dbg_value(float %1, !53, !DIExpression(), !55)
  %3 = insertelement <4 x float> poison, float %1, i64 0, !dbg !56
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !56
  %5 = fdiv <4 x float> %0, %4, !dbg !57
  %6 = fadd <4 x float> %5, splat (float 5.000000e-01), !dbg !58
  %7 = fptosi <4 x float> %6 to <4 x i32>, !dbg !59
    #dbg_value(<4 x i32> %7, !54, !DIExpression(), !55)
  %8 = tail call <4 x i32> @llvm.smax.v4i32(<4 x i32> %7, <4 x i32> zeroinitializer), !dbg !60
  %9 = and <4 x i32> %8, splat (i32 255), !dbg !61
  ret <4 x i32> %9, !dbg !62
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @scale(ptr noalias nofree noundef writeonly captures(none) %0, ptr noalias nofree noundef readonly captures(none) %1, i32 noundef %2) local_unnamed_addr #2 !dbg !63 {
    #dbg_value(ptr %0, !72, !DIExpression(), !77)
    #dbg_value(ptr %1, !73, !DIExpression(), !77)
    #dbg_value(i32 %2, !74, !DIExpression(), !77)
    #dbg_value(i32 0, !75, !DIExpression(), !78)
  %4 = icmp sgt i32 %2, 0, !dbg !79
  br i1 %4, label %5, label %22, !dbg !81

5:                                                ; preds = %3
  %6 = zext nneg i32 %2 to i64, !dbg !82
  %7 = icmp ult i32 %2, 4, !dbg !83
  br i1 %7, label %20, label %8, !dbg !83

8:                                                ; preds = %5
  %9 = and i64 %6, 2147483644
  br label %10, !dbg !83

10:                                               ; preds = %10, %8
  %11 = phi i64 [ 0, %8 ], [ %16, %10 ], !dbg !84
  %12 = getelementptr inbounds nuw [4 x i8], ptr %1, i64 %11, !dbg !85
  %13 = load <4 x float>, ptr %12, align 4, !dbg !85, !tbaa !86
  %14 = fmul <4 x float> %13, splat (float 3.000000e-01), !dbg !88
  %15 = getelementptr inbounds nuw [4 x i8], ptr %0, i64 %11, !dbg !89
  store <4 x float> %14, ptr %15, align 4, !dbg !90, !tbaa !86
  %16 = add nuw i64 %11, 4, !dbg !84
  %17 = icmp eq i64 %16, %9, !dbg !91
  br i1 %17, label %18, label %10, !dbg !91, !llvm.loop !92

18:                                               ; preds = %10
  %19 = icmp eq i64 %9, %6, !dbg !91
  br i1 %19, label %22, label %20, !dbg !91

20:                                               ; preds = %5, %18
  %21 = phi i64 [ 0, %5 ], [ %9, %18 ]
  br label %23, !dbg !91

22:                                               ; preds = %23, %18, %3
  ret void, !dbg !97

23:                                               ; preds = %20, %23
  %24 = phi i64 [ %29, %23 ], [ %21, %20 ]
    #dbg_value(i64 %24, !75, !DIExpression(), !78)
  %25 = getelementptr inbounds nuw [4 x i8], ptr %1, i64 %24, !dbg !85
  %26 = load float, ptr %25, align 4, !dbg !85, !tbaa !86
  %27 = fmul float %26, 3.000000e-01, !dbg !88
  %28 = getelementptr inbounds nuw [4 x i8], ptr %0, i64 %24, !dbg !89
  store float %27, ptr %28, align 4, !dbg !90, !tbaa !86
  %29 = add nuw nsw i64 %24, 1, !dbg !84
    #dbg_value(i64 %29, !75, !DIExpression(), !78)
  %30 = icmp eq i64 %29, %6, !dbg !82
  br i1 %30, label %22, label %23, !dbg !91, !llvm.loop !98
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local double @energy(ptr nofree noundef readonly captures(none) %0, i32 noundef %1) local_unnamed_addr #3 !dbg !99 {
    #dbg_value(ptr %0, !106, !DIExpression(), !111)
    #dbg_value(i32 %1, !107, !DIExpression(), !111)
    #dbg_value(double 0.000000e+00, !108, !DIExpression(), !111)
    #dbg_value(i32 0, !109, !DIExpression(), !112)
  %3 = icmp sgt i32 %1, 0, !dbg !113
  br i1 %3, label %4, label %21, !dbg !115

4:                                                ; preds = %2
  %5 = zext nneg i32 %1 to i64, !dbg !116
  %6 = and i64 %5, 1, !dbg !117
  %7 = icmp eq i32 %1, 1, !dbg !117
  br i1 %7, label %12, label %8, !dbg !117

8:                                                ; preds = %4
  %9 = and i64 %5, 2147483646, !dbg !117
  br label %23, !dbg !117

10:                                               ; preds = %23
  %11 = icmp eq i64 %6, 0, !dbg !117
  br i1 %11, label %21, label %12, !dbg !117

12:                                               ; preds = %10, %4
  %13 = phi i64 [ 0, %4 ], [ %38, %10 ]
  %14 = phi double [ 0.000000e+00, %4 ], [ %37, %10 ]
  %15 = trunc i32 %1 to i1, !dbg !118
  tail call void @llvm.assume(i1 %15), !dbg !118
    #dbg_value(i64 %13, !109, !DIExpression(), !112)
    #dbg_value(double %14, !108, !DIExpression(), !111)
  %16 = getelementptr inbounds nuw [2 x i8], ptr %0, i64 %13, !dbg !119
  %17 = load i16, ptr %16, align 2, !dbg !119, !tbaa !120
  %18 = sitofp i16 %17 to double, !dbg !119
  %19 = fmul reassoc nnan contract double %18, %18, !dbg !122
  %20 = fadd reassoc contract double %14, %19, !dbg !123
    #dbg_value(double %20, !108, !DIExpression(), !111)
    #dbg_value(i64 %13, !109, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !112)
  br label %21, !dbg !124

21:                                               ; preds = %12, %10, %2
  %22 = phi double [ 0.000000e+00, %2 ], [ %37, %10 ], [ %20, %12 ], !dbg !111
  ret double %22, !dbg !124

23:                                               ; preds = %23, %8
  %24 = phi i64 [ 0, %8 ], [ %38, %23 ]
  %25 = phi double [ 0.000000e+00, %8 ], [ %37, %23 ]
  %26 = phi i64 [ 0, %8 ], [ %39, %23 ]
    #dbg_value(i64 %24, !109, !DIExpression(), !112)
    #dbg_value(double %25, !108, !DIExpression(), !111)
  %27 = getelementptr inbounds nuw [2 x i8], ptr %0, i64 %24, !dbg !119
  %28 = load i16, ptr %27, align 2, !dbg !119, !tbaa !120
  %29 = sitofp i16 %28 to double, !dbg !119
  %30 = fmul reassoc nnan contract double %29, %29, !dbg !122
  %31 = fadd reassoc contract double %25, %30, !dbg !125
    #dbg_value(double %31, !108, !DIExpression(), !111)
    #dbg_value(i64 %24, !109, !DIExpression(DW_OP_constu, 1, DW_OP_or, DW_OP_stack_value), !112)
  %32 = getelementptr inbounds nuw [2 x i8], ptr %0, i64 %24, !dbg !119
  %33 = getelementptr inbounds nuw i8, ptr %32, i64 2, !dbg !119
  %34 = load i16, ptr %33, align 2, !dbg !119, !tbaa !120
  %35 = sitofp i16 %34 to double, !dbg !119
  %36 = fmul reassoc nnan contract double %35, %35, !dbg !122
  %37 = fadd reassoc contract double %31, %36, !dbg !126
    #dbg_value(double %37, !108, !DIExpression(), !111)
  %38 = add nuw nsw i64 %24, 2, !dbg !127
    #dbg_value(i64 %38, !109, !DIExpression(), !112)
  %39 = add i64 %26, 2, !dbg !128
  %40 = icmp eq i64 %39, %9, !dbg !128
  br i1 %40, label %10, label %23, !dbg !128, !llvm.loop !129
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local noundef x86_fp80 @turns(x86_fp80 noundef %0) local_unnamed_addr #4 !dbg !133 {
    #dbg_value(x86_fp80 %0, !137, !DIExpression(DW_OP_LLVM_fragment, 0, 80), !138)
  %2 = fdiv x86_fp80 %0, f0xC001C90FDAA22168C235, !dbg !139
  ret x86_fp80 %2, !dbg !140
}

; Function Attrs: nounwind uwtable
define dso_local { double, double } @rotate(double noundef %0, double noundef %1, double noundef %2, double noundef %3) local_unnamed_addr #5 !dbg !141 {
    #dbg_value(double %0, !146, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !148)
    #dbg_value(double %1, !146, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !148)
    #dbg_value(double %2, !147, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !148)
    #dbg_value(double %3, !147, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !148)
  %5 = fmul double %0, %2, !dbg !149
  %6 = fmul double %1, %3, !dbg !149
  %7 = fmul double %0, %3, !dbg !149
  %8 = fmul double %1, %2, !dbg !149
  %9 = fsub double %5, %6, !dbg !149
  %10 = fadd double %8, %7, !dbg !149
  %11 = fcmp uno double %9, 0.000000e+00, !dbg !149
  br i1 %11, label %12, label %18, !dbg !149, !prof !150

12:                                               ; preds = %4
  %13 = fcmp uno double %10, 0.000000e+00, !dbg !149
  br i1 %13, label %14, label %18, !dbg !149, !prof !150

14:                                               ; preds = %12
  %15 = tail call { double, double } @__muldc3(double noundef %0, double noundef %1, double noundef %2, double noundef %3) #8, !dbg !149
  %16 = extractvalue { double, double } %15, 0, !dbg !149
  %17 = extractvalue { double, double } %15, 1, !dbg !149
  br label %18, !dbg !149

18:                                               ; preds = %14, %12, %4
  %19 = phi double [ %9, %4 ], [ %9, %12 ], [ %16, %14 ], !dbg !151
  %20 = phi double [ %10, %4 ], [ %10, %12 ], [ %17, %14 ], !dbg !151
  %21 = insertvalue { double, double } poison, double %19, 0, !dbg !152
  %22 = insertvalue { double, double } %21, double %20, 1, !dbg !152
  ret { double, double } %22, !dbg !153
}

declare { double, double } @__muldc3(double, double, double, double) local_unnamed_addr

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #7

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #8 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!15, !16, !17, !18, !19, !20}
!llvm.ident = !{!21}
!llvm.errno.tbaa = !{!22}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "tau", scope: !2, file: !3, line: 5, type: !13, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !6, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/vectors.c", directory: ".", checksumkind: CSK_MD5, checksum: "64f571e61f200d674db46df47fd46b86")
!4 = !{!5}
!5 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!6 = !{!0, !7}
!7 = !DIGlobalVariableExpression(var: !8, expr: !DIExpression())
!8 = distinct !DIGlobalVariable(name: "limits", scope: !2, file: !3, line: 6, type: !9, isLocal: false, isDefinition: true)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 384, elements: !11)
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!11 = !{!12}
!12 = !DISubrange(count: 6)
!13 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!14 = !DIBasicType(name: "long double", size: 128, encoding: DW_ATE_float)
!15 = !{i32 7, !"Dwarf Version", i32 5}
!16 = !{i32 2, !"Debug Info Version", i32 3}
!17 = !{i32 8, !"PIC Level", i32 2}
!18 = !{i32 7, !"PIE Level", i32 2}
!19 = !{i32 7, !"uwtable", i32 2}
!20 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!21 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!22 = !{!23, !24, i64 0}
!23 = !{!"__libc_errno", !24, i64 0}
!24 = !{!"int", !25, i64 0}
!25 = !{!"omnipotent char", !26, i64 0}
!26 = !{!"Simple C/C++ TBAA"}
!27 = distinct !DISubprogram(name: "cross", scope: !3, file: !3, line: 8, type: !28, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !35, keyInstructions: true)
!28 = !DISubroutineType(types: !29)
!29 = !{!30, !30, !30}
!30 = !DIDerivedType(tag: DW_TAG_typedef, name: "float4", file: !3, line: 2, baseType: !31)
!31 = !DICompositeType(tag: DW_TAG_array_type, baseType: !32, size: 128, flags: DIFlagVector, elements: !33)
!32 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!33 = !{!34}
!34 = !DISubrange(count: 4)
!35 = !{!36, !37}
!36 = !DILocalVariable(name: "a", arg: 1, scope: !27, file: !3, line: 8, type: !30)
!37 = !DILocalVariable(name: "b", arg: 2, scope: !27, file: !3, line: 8, type: !30)
!38 = !DILocation(line: 0, scope: !27)
!39 = !DILocation(line: 8, column: 43, scope: !27)
!40 = !DILocation(line: 8, column: 52, scope: !27)
!41 = !DILocation(line: 8, column: 61, scope: !27)
!42 = !DILocation(line: 8, column: 59, scope: !27)
!43 = !DILocation(line: 8, column: 59, scope: !27, atomGroup: 1, atomRank: 2)
!44 = !DILocation(line: 8, column: 36, scope: !27, atomGroup: 1, atomRank: 1)
!45 = distinct !DISubprogram(name: "quantize", scope: !3, file: !3, line: 10, type: !46, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !51, keyInstructions: true)
!46 = !DISubroutineType(types: !47)
!47 = !{!48, !30, !32}
!48 = !DIDerivedType(tag: DW_TAG_typedef, name: "int4", file: !3, line: 3, baseType: !49)
!49 = !DICompositeType(tag: DW_TAG_array_type, baseType: !50, size: 128, flags: DIFlagVector, elements: !33)
!50 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!51 = !{!52, !53, !54}
!52 = !DILocalVariable(name: "value", arg: 1, scope: !45, file: !3, line: 10, type: !30)
!53 = !DILocalVariable(name: "step", arg: 2, scope: !45, file: !3, line: 10, type: !32)
!54 = !DILocalVariable(name: "level", scope: !45, file: !3, line: 11, type: !48)
!55 = !DILocation(line: 0, scope: !45)
!56 = !DILocation(line: 11, column: 48, scope: !45)
!57 = !DILocation(line: 11, column: 46, scope: !45)
!58 = !DILocation(line: 11, column: 53, scope: !45, atomGroup: 1, atomRank: 3)
!59 = !DILocation(line: 11, column: 16, scope: !45, atomGroup: 1, atomRank: 2)
!60 = !DILocation(line: 12, column: 16, scope: !45)
!61 = !DILocation(line: 12, column: 30, scope: !45, atomGroup: 3, atomRank: 2)
!62 = !DILocation(line: 12, column: 3, scope: !45, atomGroup: 3, atomRank: 1)
!63 = distinct !DISubprogram(name: "scale", scope: !3, file: !3, line: 15, type: !64, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !71, keyInstructions: true)
!64 = !DISubroutineType(types: !65)
!65 = !{null, !66, !68, !50}
!66 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !67)
!67 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !32, size: 64)
!68 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !69)
!69 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !70, size: 64)
!70 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !32)
!71 = !{!72, !73, !74, !75}
!72 = !DILocalVariable(name: "out", arg: 1, scope: !63, file: !3, line: 15, type: !66)
!73 = !DILocalVariable(name: "in", arg: 2, scope: !63, file: !3, line: 15, type: !68)
!74 = !DILocalVariable(name: "count", arg: 3, scope: !63, file: !3, line: 15, type: !50)
!75 = !DILocalVariable(name: "i", scope: !76, file: !3, line: 17, type: !50)
!76 = distinct !DILexicalBlock(scope: !63, file: !3, line: 17, column: 3)
!77 = !DILocation(line: 0, scope: !63)
!78 = !DILocation(line: 0, scope: !76)
!79 = !DILocation(line: 17, column: 21, scope: !80, atomGroup: 10, atomRank: 1)
!80 = distinct !DILexicalBlock(scope: !76, file: !3, line: 17, column: 3)
!81 = !DILocation(line: 17, column: 3, scope: !76, atomGroup: 11, atomRank: 1)
!82 = !DILocation(line: 17, column: 21, scope: !80, atomGroup: 2, atomRank: 1)
!83 = !DILocation(line: 17, column: 3, scope: !76)
!84 = !DILocation(line: 17, column: 31, scope: !80, atomGroup: 5, atomRank: 2)
!85 = !DILocation(line: 18, column: 14, scope: !80)
!86 = !{!87, !87, i64 0}
!87 = !{!"float", !25, i64 0}
!88 = !DILocation(line: 18, column: 20, scope: !80, atomGroup: 4, atomRank: 2)
!89 = !DILocation(line: 18, column: 5, scope: !80)
!90 = !DILocation(line: 18, column: 12, scope: !80, atomGroup: 4, atomRank: 1)
!91 = !DILocation(line: 17, column: 3, scope: !76, atomGroup: 3, atomRank: 1)
!92 = distinct !{!92, !93, !94, !95, !96}
!93 = !{!"llvm.loop.mustprogress"}
!94 = !{!"llvm.loop.unroll.disable"}
!95 = !{!"llvm.loop.isvectorized", i32 1}
!96 = !{!"llvm.loop.unroll.runtime.disable"}
!97 = !DILocation(line: 19, column: 1, scope: !63, atomGroup: 7, atomRank: 1)
!98 = distinct !{!98, !93, !94, !96, !95}
!99 = distinct !DISubprogram(name: "energy", scope: !3, file: !3, line: 21, type: !100, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !105, keyInstructions: true)
!100 = !DISubroutineType(types: !101)
!101 = !{!5, !102, !50}
!102 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !103, size: 64)
!103 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !104)
!104 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!105 = !{!106, !107, !108, !109}
!106 = !DILocalVariable(name: "samples", arg: 1, scope: !99, file: !3, line: 21, type: !102)
!107 = !DILocalVariable(name: "count", arg: 2, scope: !99, file: !3, line: 21, type: !50)
!108 = !DILocalVariable(name: "sum", scope: !99, file: !3, line: 23, type: !5)
!109 = !DILocalVariable(name: "i", scope: !110, file: !3, line: 25, type: !50)
!110 = distinct !DILexicalBlock(scope: !99, file: !3, line: 25, column: 3)
!111 = !DILocation(line: 0, scope: !99)
!112 = !DILocation(line: 0, scope: !110)
!113 = !DILocation(line: 25, column: 21, scope: !114, atomGroup: 12, atomRank: 1)
!114 = distinct !DILexicalBlock(scope: !110, file: !3, line: 25, column: 3)
!115 = !DILocation(line: 25, column: 3, scope: !110, atomGroup: 13, atomRank: 1)
!116 = !DILocation(line: 25, column: 21, scope: !114, atomGroup: 3, atomRank: 1)
!117 = !DILocation(line: 25, column: 3, scope: !110)
!118 = !DILocation(line: 25, column: 3, scope: !110, atomGroup: 4, atomRank: 1)
!119 = !DILocation(line: 26, column: 12, scope: !114)
!120 = !{!121, !121, i64 0}
!121 = !{!"short", !25, i64 0}
!122 = !DILocation(line: 26, column: 23, scope: !114)
!123 = !DILocation(line: 26, column: 9, scope: !114, atomGroup: 14, atomRank: 2)
!124 = !DILocation(line: 27, column: 3, scope: !99, atomGroup: 9, atomRank: 1)
!125 = !DILocation(line: 26, column: 9, scope: !114, atomGroup: 5, atomRank: 2)
!126 = !DILocation(line: 26, column: 9, scope: !114, atomGroup: 18, atomRank: 2)
!127 = !DILocation(line: 25, column: 31, scope: !114, atomGroup: 19, atomRank: 2)
!128 = !DILocation(line: 25, column: 3, scope: !110, atomGroup: 21, atomRank: 1)
!129 = distinct !{!129, !117, !130, !93, !131, !132, !94}
!130 = !DILocation(line: 26, column: 42, scope: !110)
!131 = !{!"llvm.loop.vectorize.width", i32 1}
!132 = !{!"llvm.loop.isvectorized"}
!133 = distinct !DISubprogram(name: "turns", scope: !3, file: !3, line: 30, type: !134, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !136, keyInstructions: true)
!134 = !DISubroutineType(types: !135)
!135 = !{!14, !14}
!136 = !{!137}
!137 = !DILocalVariable(name: "angle", arg: 1, scope: !133, file: !3, line: 30, type: !14)
!138 = !DILocation(line: 0, scope: !133)
!139 = !DILocation(line: 30, column: 54, scope: !133, atomGroup: 1, atomRank: 2)
!140 = !DILocation(line: 30, column: 40, scope: !133, atomGroup: 1, atomRank: 1)
!141 = distinct !DISubprogram(name: "rotate", scope: !3, file: !3, line: 32, type: !142, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !145, keyInstructions: true)
!142 = !DISubroutineType(types: !143)
!143 = !{!144, !144, !144}
!144 = !DIBasicType(name: "complex", size: 128, encoding: DW_ATE_complex_float)
!145 = !{!146, !147}
!146 = !DILocalVariable(name: "point", arg: 1, scope: !141, file: !3, line: 32, type: !144)
!147 = !DILocalVariable(name: "by", arg: 2, scope: !141, file: !3, line: 32, type: !144)
!148 = !DILocation(line: 0, scope: !141)
!149 = !DILocation(line: 32, column: 82, scope: !141)
!150 = !{!"branch_weights", i32 1, i32 1048575}
!151 = !DILocation(line: 32, column: 82, scope: !141, atomGroup: 1, atomRank: 2)
!152 = !DILocation(line: 32, column: 69, scope: !141, atomGroup: 1, atomRank: 2)
!153 = !DILocation(line: 32, column: 69, scope: !141, atomGroup: 1, atomRank: 1)
