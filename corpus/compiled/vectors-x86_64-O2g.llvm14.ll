; ModuleID = 'src/vectors.c'
source_filename = "src/vectors.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@tau = dso_local local_unnamed_addr constant x86_fp80 0xK4001C90FDAA22168C235, align 16, !dbg !0
@limits = dso_local local_unnamed_addr constant [6 x double] [double 1.000000e-01, double 0x3FE6666666666666, double -0.000000e+00, double 1.000000e-310, double 0x7FF0000000000000, double 0x7FF800000000002A], align 16, !dbg !7

; Function Attrs: mustprogress nofree nosync nounwind readnone uwtable willreturn
define dso_local <4 x float> @cross(<4 x float> noundef %0, <4 x float> noundef %1) local_unnamed_addr #0 !dbg !22 {
  call void @llvm.dbg.value(metadata <4 x float> %0, metadata !31, metadata !DIExpression()), !dbg !33
  call void @llvm.dbg.value(metadata <4 x float> %1, metadata !32, metadata !DIExpression()), !dbg !33
  %3 = shufflevector <4 x float> %0, <4 x float> poison, <4 x i32> <i32 1, i32 2, i32 0, i32 3>, !dbg !34
  %4 = shufflevector <4 x float> %1, <4 x float> poison, <4 x i32> <i32 2, i32 0, i32 1, i32 3>, !dbg !35
  %5 = shufflevector <4 x float> %0, <4 x float> poison, <4 x i32> <i32 2, i32 0, i32 1, i32 3>, !dbg !36
  %6 = shufflevector <4 x float> %1, <4 x float> poison, <4 x i32> <i32 1, i32 2, i32 0, i32 3>, !dbg !37
  %7 = fneg <4 x float> %5, !dbg !38
  %8 = fmul <4 x float> %6, %7, !dbg !38
  %9 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %3, <4 x float> %4, <4 x float> %8), !dbg !38
  ret <4 x float> %9, !dbg !39
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone uwtable willreturn
define dso_local <4 x i32> @quantize(<4 x float> noundef %0, float noundef %1) local_unnamed_addr #2 !dbg !40 {
  call void @llvm.dbg.value(metadata <4 x float> %0, metadata !47, metadata !DIExpression()), !dbg !50
  call void @llvm.dbg.value(metadata float %1, metadata !48, metadata !DIExpression()), !dbg !50
  %3 = insertelement <4 x float> poison, float %1, i64 0, !dbg !51
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !51
  %5 = fdiv <4 x float> %0, %4, !dbg !52
  %6 = fadd <4 x float> %5, <float 5.000000e-01, float 5.000000e-01, float 5.000000e-01, float 5.000000e-01>, !dbg !53
  %7 = fptosi <4 x float> %6 to <4 x i32>, !dbg !54
  call void @llvm.dbg.value(metadata <4 x i32> %7, metadata !49, metadata !DIExpression()), !dbg !50
  %8 = icmp sgt <4 x i32> %7, zeroinitializer, !dbg !55
  %9 = select <4 x i1> %8, <4 x i32> %7, <4 x i32> zeroinitializer, !dbg !56
  %10 = and <4 x i32> %9, <i32 255, i32 255, i32 255, i32 255>, !dbg !57
  ret <4 x i32> %10, !dbg !58
}

; Function Attrs: nofree norecurse nosync nounwind uwtable
define dso_local void @scale(float* noalias nocapture noundef writeonly %0, float* noalias nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #3 !dbg !59 {
  call void @llvm.dbg.value(metadata float* %0, metadata !68, metadata !DIExpression()), !dbg !73
  call void @llvm.dbg.value(metadata float* %1, metadata !69, metadata !DIExpression()), !dbg !73
  call void @llvm.dbg.value(metadata i32 %2, metadata !70, metadata !DIExpression()), !dbg !73
  call void @llvm.dbg.value(metadata i32 0, metadata !71, metadata !DIExpression()), !dbg !74
  %4 = icmp sgt i32 %2, 0, !dbg !75
  br i1 %4, label %5, label %24, !dbg !77

5:                                                ; preds = %3
  %6 = zext i32 %2 to i64, !dbg !75
  %7 = icmp ult i32 %2, 4, !dbg !77
  br i1 %7, label %22, label %8, !dbg !77

8:                                                ; preds = %5
  %9 = and i64 %6, 4294967292, !dbg !77
  br label %10, !dbg !77

10:                                               ; preds = %10, %8
  %11 = phi i64 [ 0, %8 ], [ %18, %10 ], !dbg !78
  %12 = getelementptr inbounds float, float* %1, i64 %11, !dbg !78
  %13 = bitcast float* %12 to <4 x float>*, !dbg !79
  %14 = load <4 x float>, <4 x float>* %13, align 4, !dbg !79, !tbaa !80
  %15 = fmul <4 x float> %14, <float 0x3FD3333340000000, float 0x3FD3333340000000, float 0x3FD3333340000000, float 0x3FD3333340000000>, !dbg !84
  %16 = getelementptr inbounds float, float* %0, i64 %11, !dbg !78
  %17 = bitcast float* %16 to <4 x float>*, !dbg !85
  store <4 x float> %15, <4 x float>* %17, align 4, !dbg !85, !tbaa !80
  %18 = add nuw i64 %11, 4, !dbg !78
  %19 = icmp eq i64 %18, %9, !dbg !78
  br i1 %19, label %20, label %10, !dbg !78, !llvm.loop !86

20:                                               ; preds = %10
  %21 = icmp eq i64 %9, %6, !dbg !77
  br i1 %21, label %24, label %22, !dbg !77

22:                                               ; preds = %5, %20
  %23 = phi i64 [ 0, %5 ], [ %9, %20 ]
  br label %25, !dbg !77

24:                                               ; preds = %25, %20, %3
  ret void, !dbg !91

25:                                               ; preds = %22, %25
  %26 = phi i64 [ %31, %25 ], [ %23, %22 ]
  call void @llvm.dbg.value(metadata i64 %26, metadata !71, metadata !DIExpression()), !dbg !74
  %27 = getelementptr inbounds float, float* %1, i64 %26, !dbg !79
  %28 = load float, float* %27, align 4, !dbg !79, !tbaa !80
  %29 = fmul float %28, 0x3FD3333340000000, !dbg !84
  %30 = getelementptr inbounds float, float* %0, i64 %26, !dbg !92
  store float %29, float* %30, align 4, !dbg !85, !tbaa !80
  %31 = add nuw nsw i64 %26, 1, !dbg !78
  call void @llvm.dbg.value(metadata i64 %31, metadata !71, metadata !DIExpression()), !dbg !74
  %32 = icmp eq i64 %31, %6, !dbg !75
  br i1 %32, label %24, label %25, !dbg !77, !llvm.loop !93
}

; Function Attrs: nofree norecurse nosync nounwind readonly uwtable
define dso_local double @energy(i16* nocapture noundef readonly %0, i32 noundef %1) local_unnamed_addr #4 !dbg !95 {
  call void @llvm.dbg.value(metadata i16* %0, metadata !102, metadata !DIExpression()), !dbg !107
  call void @llvm.dbg.value(metadata i32 %1, metadata !103, metadata !DIExpression()), !dbg !107
  call void @llvm.dbg.value(metadata double 0.000000e+00, metadata !104, metadata !DIExpression()), !dbg !107
  call void @llvm.dbg.value(metadata i32 0, metadata !105, metadata !DIExpression()), !dbg !108
  %3 = icmp sgt i32 %1, 0, !dbg !109
  br i1 %3, label %4, label %28, !dbg !111

4:                                                ; preds = %2
  %5 = zext i32 %1 to i64, !dbg !109
  %6 = add nsw i64 %5, -1, !dbg !111
  %7 = and i64 %5, 3, !dbg !111
  %8 = icmp ult i64 %6, 3, !dbg !111
  br i1 %8, label %11, label %9, !dbg !111

9:                                                ; preds = %4
  %10 = and i64 %5, 4294967292, !dbg !111
  br label %30, !dbg !111

11:                                               ; preds = %30, %4
  %12 = phi double [ undef, %4 ], [ %56, %30 ]
  %13 = phi i64 [ 0, %4 ], [ %57, %30 ]
  %14 = phi double [ 0.000000e+00, %4 ], [ %56, %30 ]
  %15 = icmp eq i64 %7, 0, !dbg !111
  br i1 %15, label %28, label %16, !dbg !111

16:                                               ; preds = %11, %16
  %17 = phi i64 [ %25, %16 ], [ %13, %11 ]
  %18 = phi double [ %24, %16 ], [ %14, %11 ]
  %19 = phi i64 [ %26, %16 ], [ 0, %11 ]
  call void @llvm.dbg.value(metadata i64 %17, metadata !105, metadata !DIExpression()), !dbg !108
  call void @llvm.dbg.value(metadata double %18, metadata !104, metadata !DIExpression()), !dbg !107
  %20 = getelementptr inbounds i16, i16* %0, i64 %17, !dbg !112
  %21 = load i16, i16* %20, align 2, !dbg !112, !tbaa !113
  %22 = sitofp i16 %21 to double, !dbg !112
  %23 = fmul reassoc contract double %22, %22, !dbg !115
  %24 = fadd reassoc contract double %18, %23, !dbg !116
  call void @llvm.dbg.value(metadata double %24, metadata !104, metadata !DIExpression()), !dbg !107
  %25 = add nuw nsw i64 %17, 1, !dbg !117
  call void @llvm.dbg.value(metadata i64 %25, metadata !105, metadata !DIExpression()), !dbg !108
  %26 = add i64 %19, 1, !dbg !111
  %27 = icmp eq i64 %26, %7, !dbg !111
  br i1 %27, label %28, label %16, !dbg !111, !llvm.loop !118

28:                                               ; preds = %11, %16, %2
  %29 = phi double [ 0.000000e+00, %2 ], [ %12, %11 ], [ %24, %16 ], !dbg !107
  ret double %29, !dbg !119

30:                                               ; preds = %30, %9
  %31 = phi i64 [ 0, %9 ], [ %57, %30 ]
  %32 = phi double [ 0.000000e+00, %9 ], [ %56, %30 ]
  %33 = phi i64 [ 0, %9 ], [ %58, %30 ]
  call void @llvm.dbg.value(metadata i64 %31, metadata !105, metadata !DIExpression()), !dbg !108
  call void @llvm.dbg.value(metadata double %32, metadata !104, metadata !DIExpression()), !dbg !107
  %34 = getelementptr inbounds i16, i16* %0, i64 %31, !dbg !112
  %35 = load i16, i16* %34, align 2, !dbg !112, !tbaa !113
  %36 = sitofp i16 %35 to double, !dbg !112
  %37 = fmul reassoc contract double %36, %36, !dbg !115
  %38 = fadd reassoc contract double %32, %37, !dbg !116
  call void @llvm.dbg.value(metadata double %38, metadata !104, metadata !DIExpression()), !dbg !107
  %39 = or i64 %31, 1, !dbg !117
  call void @llvm.dbg.value(metadata i64 %39, metadata !105, metadata !DIExpression()), !dbg !108
  call void @llvm.dbg.value(metadata i64 %39, metadata !105, metadata !DIExpression()), !dbg !108
  call void @llvm.dbg.value(metadata double %38, metadata !104, metadata !DIExpression()), !dbg !107
  %40 = getelementptr inbounds i16, i16* %0, i64 %39, !dbg !112
  %41 = load i16, i16* %40, align 2, !dbg !112, !tbaa !113
  %42 = sitofp i16 %41 to double, !dbg !112
  %43 = fmul reassoc contract double %42, %42, !dbg !115
  %44 = fadd reassoc contract double %38, %43, !dbg !116
  call void @llvm.dbg.value(metadata double %44, metadata !104, metadata !DIExpression()), !dbg !107
  %45 = or i64 %31, 2, !dbg !117
  call void @llvm.dbg.value(metadata i64 %45, metadata !105, metadata !DIExpression()), !dbg !108
  call void @llvm.dbg.value(metadata i64 %45, metadata !105, metadata !DIExpression()), !dbg !108
  call void @llvm.dbg.value(metadata double %44, metadata !104, metadata !DIExpression()), !dbg !107
  %46 = getelementptr inbounds i16, i16* %0, i64 %45, !dbg !112
  %47 = load i16, i16* %46, align 2, !dbg !112, !tbaa !113
  %48 = sitofp i16 %47 to double, !dbg !112
  %49 = fmul reassoc contract double %48, %48, !dbg !115
  %50 = fadd reassoc contract double %44, %49, !dbg !116
  call void @llvm.dbg.value(metadata double %50, metadata !104, metadata !DIExpression()), !dbg !107
  %51 = or i64 %31, 3, !dbg !117
  call void @llvm.dbg.value(metadata i64 %51, metadata !105, metadata !DIExpression()), !dbg !108
  call void @llvm.dbg.value(metadata i64 %51, metadata !105, metadata !DIExpression()), !dbg !108
  call void @llvm.dbg.value(metadata double %50, metadata !104, metadata !DIExpression()), !dbg !107
  %52 = getelementptr inbounds i16, i16* %0, i64 %51, !dbg !112
  %53 = load i16, i16* %52, align 2, !dbg !112, !tbaa !113
  %54 = sitofp i16 %53 to double, !dbg !112
  %55 = fmul reassoc contract double %54, %54, !dbg !115
  %56 = fadd reassoc contract double %50, %55, !dbg !116
  call void @llvm.dbg.value(metadata double %56, metadata !104, metadata !DIExpression()), !dbg !107
  %57 = add nuw nsw i64 %31, 4, !dbg !117
  call void @llvm.dbg.value(metadata i64 %57, metadata !105, metadata !DIExpression()), !dbg !108
  %58 = add i64 %33, 4, !dbg !111
  %59 = icmp eq i64 %58, %10, !dbg !111
  br i1 %59, label %11, label %30, !dbg !111, !llvm.loop !120
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone uwtable willreturn
define dso_local x86_fp80 @turns(x86_fp80 noundef %0) local_unnamed_addr #5 !dbg !127 {
  call void @llvm.dbg.value(metadata x86_fp80 %0, metadata !131, metadata !DIExpression()), !dbg !132
  %2 = fdiv x86_fp80 %0, 0xKC001C90FDAA22168C235, !dbg !133
  ret x86_fp80 %2, !dbg !134
}

; Function Attrs: nounwind uwtable
define dso_local { double, double } @rotate(double noundef %0, double noundef %1, double noundef %2, double noundef %3) local_unnamed_addr #6 !dbg !135 {
  call void @llvm.dbg.value(metadata double %0, metadata !140, metadata !DIExpression(DW_OP_LLVM_fragment, 0, 64)), !dbg !142
  call void @llvm.dbg.value(metadata double %1, metadata !140, metadata !DIExpression(DW_OP_LLVM_fragment, 64, 64)), !dbg !142
  call void @llvm.dbg.value(metadata double %2, metadata !141, metadata !DIExpression(DW_OP_LLVM_fragment, 0, 64)), !dbg !142
  call void @llvm.dbg.value(metadata double %3, metadata !141, metadata !DIExpression(DW_OP_LLVM_fragment, 64, 64)), !dbg !142
  %5 = fmul double %0, %2, !dbg !143
  %6 = fmul double %1, %3, !dbg !143
  %7 = fmul double %0, %3, !dbg !143
  %8 = fmul double %1, %2, !dbg !143
  %9 = fsub double %5, %6, !dbg !143
  %10 = fadd double %8, %7, !dbg !143
  %11 = fcmp uno double %9, 0.000000e+00, !dbg !143
  br i1 %11, label %12, label %18, !dbg !143, !prof !144

12:                                               ; preds = %4
  %13 = fcmp uno double %10, 0.000000e+00, !dbg !143
  br i1 %13, label %14, label %18, !dbg !143, !prof !144

14:                                               ; preds = %12
  %15 = tail call { double, double } @__muldc3(double noundef %0, double noundef %1, double noundef %2, double noundef %3) #8, !dbg !143
  %16 = extractvalue { double, double } %15, 0, !dbg !143
  %17 = extractvalue { double, double } %15, 1, !dbg !143
  br label %18, !dbg !143

18:                                               ; preds = %14, %12, %4
  %19 = phi double [ %9, %4 ], [ %9, %12 ], [ %16, %14 ], !dbg !143
  %20 = phi double [ %10, %4 ], [ %10, %12 ], [ %17, %14 ], !dbg !143
  %21 = insertvalue { double, double } poison, double %19, 0, !dbg !145
  %22 = insertvalue { double, double } %21, double %20, 1, !dbg !145
  ret { double, double } %22, !dbg !145
}

declare { double, double } @__muldc3(double, double, double, double) local_unnamed_addr

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.value(metadata, metadata, metadata) #7

attributes #0 = { mustprogress nofree nosync nounwind readnone uwtable willreturn "frame-pointer"="none" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { mustprogress nofree norecurse nosync nounwind readnone uwtable willreturn "frame-pointer"="none" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nofree norecurse nosync nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nofree norecurse nosync nounwind readonly uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind readnone uwtable willreturn "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #8 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!15, !16, !17, !18, !19, !20}
!llvm.ident = !{!21}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "tau", scope: !2, file: !3, line: 5, type: !13, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !6, splitDebugInlining: false, nameTableKind: None)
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
!17 = !{i32 1, !"wchar_size", i32 4}
!18 = !{i32 7, !"PIC Level", i32 2}
!19 = !{i32 7, !"PIE Level", i32 2}
!20 = !{i32 7, !"uwtable", i32 1}
!21 = !{!"Debian clang version 14.0.6"}
!22 = distinct !DISubprogram(name: "cross", scope: !3, file: !3, line: 8, type: !23, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !30)
!23 = !DISubroutineType(types: !24)
!24 = !{!25, !25, !25}
!25 = !DIDerivedType(tag: DW_TAG_typedef, name: "float4", file: !3, line: 2, baseType: !26)
!26 = !DICompositeType(tag: DW_TAG_array_type, baseType: !27, size: 128, flags: DIFlagVector, elements: !28)
!27 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!28 = !{!29}
!29 = !DISubrange(count: 4)
!30 = !{!31, !32}
!31 = !DILocalVariable(name: "a", arg: 1, scope: !22, file: !3, line: 8, type: !25)
!32 = !DILocalVariable(name: "b", arg: 2, scope: !22, file: !3, line: 8, type: !25)
!33 = !DILocation(line: 0, scope: !22)
!34 = !DILocation(line: 8, column: 43, scope: !22)
!35 = !DILocation(line: 8, column: 52, scope: !22)
!36 = !DILocation(line: 8, column: 61, scope: !22)
!37 = !DILocation(line: 8, column: 70, scope: !22)
!38 = !DILocation(line: 8, column: 59, scope: !22)
!39 = !DILocation(line: 8, column: 36, scope: !22)
!40 = distinct !DISubprogram(name: "quantize", scope: !3, file: !3, line: 10, type: !41, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !46)
!41 = !DISubroutineType(types: !42)
!42 = !{!43, !25, !27}
!43 = !DIDerivedType(tag: DW_TAG_typedef, name: "int4", file: !3, line: 3, baseType: !44)
!44 = !DICompositeType(tag: DW_TAG_array_type, baseType: !45, size: 128, flags: DIFlagVector, elements: !28)
!45 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!46 = !{!47, !48, !49}
!47 = !DILocalVariable(name: "value", arg: 1, scope: !40, file: !3, line: 10, type: !25)
!48 = !DILocalVariable(name: "step", arg: 2, scope: !40, file: !3, line: 10, type: !27)
!49 = !DILocalVariable(name: "level", scope: !40, file: !3, line: 11, type: !43)
!50 = !DILocation(line: 0, scope: !40)
!51 = !DILocation(line: 11, column: 48, scope: !40)
!52 = !DILocation(line: 11, column: 46, scope: !40)
!53 = !DILocation(line: 11, column: 53, scope: !40)
!54 = !DILocation(line: 11, column: 16, scope: !40)
!55 = !DILocation(line: 12, column: 25, scope: !40)
!56 = !DILocation(line: 12, column: 16, scope: !40)
!57 = !DILocation(line: 12, column: 30, scope: !40)
!58 = !DILocation(line: 12, column: 3, scope: !40)
!59 = distinct !DISubprogram(name: "scale", scope: !3, file: !3, line: 15, type: !60, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !67)
!60 = !DISubroutineType(types: !61)
!61 = !{null, !62, !64, !45}
!62 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !63)
!63 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !27, size: 64)
!64 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !65)
!65 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64)
!66 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !27)
!67 = !{!68, !69, !70, !71}
!68 = !DILocalVariable(name: "out", arg: 1, scope: !59, file: !3, line: 15, type: !62)
!69 = !DILocalVariable(name: "in", arg: 2, scope: !59, file: !3, line: 15, type: !64)
!70 = !DILocalVariable(name: "count", arg: 3, scope: !59, file: !3, line: 15, type: !45)
!71 = !DILocalVariable(name: "i", scope: !72, file: !3, line: 17, type: !45)
!72 = distinct !DILexicalBlock(scope: !59, file: !3, line: 17, column: 3)
!73 = !DILocation(line: 0, scope: !59)
!74 = !DILocation(line: 0, scope: !72)
!75 = !DILocation(line: 17, column: 21, scope: !76)
!76 = distinct !DILexicalBlock(scope: !72, file: !3, line: 17, column: 3)
!77 = !DILocation(line: 17, column: 3, scope: !72)
!78 = !DILocation(line: 17, column: 31, scope: !76)
!79 = !DILocation(line: 18, column: 14, scope: !76)
!80 = !{!81, !81, i64 0}
!81 = !{!"float", !82, i64 0}
!82 = !{!"omnipotent char", !83, i64 0}
!83 = !{!"Simple C/C++ TBAA"}
!84 = !DILocation(line: 18, column: 20, scope: !76)
!85 = !DILocation(line: 18, column: 12, scope: !76)
!86 = distinct !{!86, !77, !87, !88, !89, !90}
!87 = !DILocation(line: 18, column: 22, scope: !72)
!88 = !{!"llvm.loop.mustprogress"}
!89 = !{!"llvm.loop.unroll.disable"}
!90 = !{!"llvm.loop.isvectorized", i32 1}
!91 = !DILocation(line: 19, column: 1, scope: !59)
!92 = !DILocation(line: 18, column: 5, scope: !76)
!93 = distinct !{!93, !77, !87, !88, !89, !94, !90}
!94 = !{!"llvm.loop.unroll.runtime.disable"}
!95 = distinct !DISubprogram(name: "energy", scope: !3, file: !3, line: 21, type: !96, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !101)
!96 = !DISubroutineType(types: !97)
!97 = !{!5, !98, !45}
!98 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !99, size: 64)
!99 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !100)
!100 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!101 = !{!102, !103, !104, !105}
!102 = !DILocalVariable(name: "samples", arg: 1, scope: !95, file: !3, line: 21, type: !98)
!103 = !DILocalVariable(name: "count", arg: 2, scope: !95, file: !3, line: 21, type: !45)
!104 = !DILocalVariable(name: "sum", scope: !95, file: !3, line: 23, type: !5)
!105 = !DILocalVariable(name: "i", scope: !106, file: !3, line: 25, type: !45)
!106 = distinct !DILexicalBlock(scope: !95, file: !3, line: 25, column: 3)
!107 = !DILocation(line: 0, scope: !95)
!108 = !DILocation(line: 0, scope: !106)
!109 = !DILocation(line: 25, column: 21, scope: !110)
!110 = distinct !DILexicalBlock(scope: !106, file: !3, line: 25, column: 3)
!111 = !DILocation(line: 25, column: 3, scope: !106)
!112 = !DILocation(line: 26, column: 12, scope: !110)
!113 = !{!114, !114, i64 0}
!114 = !{!"short", !82, i64 0}
!115 = !DILocation(line: 26, column: 23, scope: !110)
!116 = !DILocation(line: 26, column: 9, scope: !110)
!117 = !DILocation(line: 25, column: 31, scope: !110)
!118 = distinct !{!118, !89}
!119 = !DILocation(line: 27, column: 3, scope: !95)
!120 = distinct !{!120, !111, !121, !88, !122, !123}
!121 = !DILocation(line: 26, column: 42, scope: !106)
!122 = !{!"llvm.loop.vectorize.width", i32 1}
!123 = !{!"llvm.loop.vectorize.followup_all", !124}
!124 = distinct !{!124, !111, !121, !88, !125, !126}
!125 = !{!"llvm.loop.isvectorized"}
!126 = !{!"llvm.loop.unroll.count", i32 2}
!127 = distinct !DISubprogram(name: "turns", scope: !3, file: !3, line: 30, type: !128, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !130)
!128 = !DISubroutineType(types: !129)
!129 = !{!14, !14}
!130 = !{!131}
!131 = !DILocalVariable(name: "angle", arg: 1, scope: !127, file: !3, line: 30, type: !14)
!132 = !DILocation(line: 0, scope: !127)
!133 = !DILocation(line: 30, column: 54, scope: !127)
!134 = !DILocation(line: 30, column: 40, scope: !127)
!135 = distinct !DISubprogram(name: "rotate", scope: !3, file: !3, line: 32, type: !136, scopeLine: 32, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !139)
!136 = !DISubroutineType(types: !137)
!137 = !{!138, !138, !138}
!138 = !DIBasicType(name: "complex", size: 128, encoding: DW_ATE_complex_float)
!139 = !{!140, !141}
!140 = !DILocalVariable(name: "point", arg: 1, scope: !135, file: !3, line: 32, type: !138)
!141 = !DILocalVariable(name: "by", arg: 2, scope: !135, file: !3, line: 32, type: !138)
!142 = !DILocation(line: 0, scope: !135)
!143 = !DILocation(line: 32, column: 82, scope: !135)
!144 = !{!"branch_weights", i32 1, i32 1048575}
!145 = !DILocation(line: 32, column: 69, scope: !135)
