; ModuleID = 'src/vectors.c'
source_filename = "src/vectors.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@tau = dso_local local_unnamed_addr constant x86_fp80 0xK4001C90FDAA22168C235, align 16, !dbg !0
@limits = dso_local local_unnamed_addr constant [6 x double] [double 1.000000e-01, double 0x3FE6666666666666, double -0.000000e+00, double 1.000000e-310, double 0x7FF0000000000000, double 0x7FF800000000002A], align 16, !dbg !7

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local <4 x float> @cross(<4 x float> noundef %0, <4 x float> noundef %1) local_unnamed_addr #0 !dbg !23 {
    #dbg_value(<4 x float> %0, !32, !DIExpression(), !34)
    #dbg_value(<4 x float> %1, !33, !DIExpression(), !34)
  %3 = shufflevector <4 x float> %0, <4 x float> poison, <4 x i32> <i32 1, i32 2, i32 0, i32 3>, !dbg !35
  %4 = shufflevector <4 x float> %1, <4 x float> poison, <4 x i32> <i32 2, i32 0, i32 1, i32 3>, !dbg !36
  %5 = shufflevector <4 x float> %0, <4 x float> poison, <4 x i32> <i32 2, i32 0, i32 1, i32 3>, !dbg !37
  %6 = shufflevector <4 x float> %1, <4 x float> poison, <4 x i32> <i32 1, i32 2, i32 0, i32 3>, !dbg !38
  %7 = fneg <4 x float> %5, !dbg !39
  %8 = fmul <4 x float> %6, %7, !dbg !39
  %9 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %3, <4 x float> %4, <4 x float> %8), !dbg !39
  ret <4 x float> %9, !dbg !40
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local range(i32 0, 256) <4 x i32> @quantize(<4 x float> noundef %0, float noundef %1) local_unnamed_addr #0 !dbg !41 {
    #dbg_value(<4 x float> %0, !48, !DIExpression(), !51)
    #dbg_value(float %1, !49, !DIExpression(), !51)
  %3 = insertelement <4 x float> poison, float %1, i64 0, !dbg !52
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !52
  %5 = fdiv <4 x float> %0, %4, !dbg !53
  %6 = fadd <4 x float> %5, <float 5.000000e-01, float 5.000000e-01, float 5.000000e-01, float 5.000000e-01>, !dbg !54
  %7 = fptosi <4 x float> %6 to <4 x i32>, !dbg !55
    #dbg_value(<4 x i32> %7, !50, !DIExpression(), !51)
  %8 = tail call <4 x i32> @llvm.smax.v4i32(<4 x i32> %7, <4 x i32> zeroinitializer), !dbg !56
  %9 = and <4 x i32> %8, <i32 255, i32 255, i32 255, i32 255>, !dbg !57
  ret <4 x i32> %9, !dbg !58
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @scale(ptr noalias nocapture noundef writeonly %0, ptr noalias nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #2 !dbg !59 {
    #dbg_value(ptr %0, !68, !DIExpression(), !73)
    #dbg_value(ptr %1, !69, !DIExpression(), !73)
    #dbg_value(i32 %2, !70, !DIExpression(), !73)
    #dbg_value(i32 0, !71, !DIExpression(), !74)
  %4 = icmp sgt i32 %2, 0, !dbg !75
  br i1 %4, label %5, label %22, !dbg !77

5:                                                ; preds = %3
  %6 = zext nneg i32 %2 to i64, !dbg !75
  %7 = icmp ult i32 %2, 4, !dbg !77
  br i1 %7, label %8, label %10, !dbg !77

8:                                                ; preds = %20, %5
  %9 = phi i64 [ 0, %5 ], [ %11, %20 ]
  br label %23, !dbg !77

10:                                               ; preds = %5
  %11 = and i64 %6, 2147483644, !dbg !77
  br label %12, !dbg !77

12:                                               ; preds = %12, %10
  %13 = phi i64 [ 0, %10 ], [ %18, %12 ], !dbg !78
  %14 = getelementptr inbounds float, ptr %1, i64 %13, !dbg !79
  %15 = load <4 x float>, ptr %14, align 4, !dbg !79, !tbaa !80
  %16 = fmul <4 x float> %15, <float 0x3FD3333340000000, float 0x3FD3333340000000, float 0x3FD3333340000000, float 0x3FD3333340000000>, !dbg !84
  %17 = getelementptr inbounds float, ptr %0, i64 %13, !dbg !85
  store <4 x float> %16, ptr %17, align 4, !dbg !86, !tbaa !80
  %18 = add nuw i64 %13, 4, !dbg !78
  %19 = icmp eq i64 %18, %11, !dbg !78
  br i1 %19, label %20, label %12, !dbg !78, !llvm.loop !87

20:                                               ; preds = %12
  %21 = icmp eq i64 %11, %6, !dbg !77
  br i1 %21, label %22, label %8, !dbg !77

22:                                               ; preds = %23, %20, %3
  ret void, !dbg !93

23:                                               ; preds = %8, %23
  %24 = phi i64 [ %29, %23 ], [ %9, %8 ]
    #dbg_value(i64 %24, !71, !DIExpression(), !74)
  %25 = getelementptr inbounds float, ptr %1, i64 %24, !dbg !79
  %26 = load float, ptr %25, align 4, !dbg !79, !tbaa !80
  %27 = fmul float %26, 0x3FD3333340000000, !dbg !84
  %28 = getelementptr inbounds float, ptr %0, i64 %24, !dbg !85
  store float %27, ptr %28, align 4, !dbg !86, !tbaa !80
  %29 = add nuw nsw i64 %24, 1, !dbg !78
    #dbg_value(i64 %29, !71, !DIExpression(), !74)
  %30 = icmp eq i64 %29, %6, !dbg !75
  br i1 %30, label %22, label %23, !dbg !77, !llvm.loop !94
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local double @energy(ptr nocapture noundef readonly %0, i32 noundef %1) local_unnamed_addr #3 !dbg !95 {
    #dbg_value(ptr %0, !102, !DIExpression(), !107)
    #dbg_value(i32 %1, !103, !DIExpression(), !107)
    #dbg_value(double 0.000000e+00, !104, !DIExpression(), !107)
    #dbg_value(i32 0, !105, !DIExpression(), !108)
  %3 = icmp sgt i32 %1, 0, !dbg !109
  br i1 %3, label %4, label %27, !dbg !111

4:                                                ; preds = %2
  %5 = zext nneg i32 %1 to i64, !dbg !109
  %6 = and i64 %5, 3, !dbg !111
  %7 = icmp ult i32 %1, 4, !dbg !111
  br i1 %7, label %10, label %8, !dbg !111

8:                                                ; preds = %4
  %9 = and i64 %5, 2147483644, !dbg !111
  br label %29, !dbg !111

10:                                               ; preds = %29, %4
  %11 = phi double [ poison, %4 ], [ %55, %29 ]
  %12 = phi i64 [ 0, %4 ], [ %56, %29 ]
  %13 = phi double [ 0.000000e+00, %4 ], [ %55, %29 ]
  %14 = icmp eq i64 %6, 0, !dbg !111
  br i1 %14, label %27, label %15, !dbg !111

15:                                               ; preds = %10, %15
  %16 = phi i64 [ %24, %15 ], [ %12, %10 ]
  %17 = phi double [ %23, %15 ], [ %13, %10 ]
  %18 = phi i64 [ %25, %15 ], [ 0, %10 ]
    #dbg_value(i64 %16, !105, !DIExpression(), !108)
    #dbg_value(double %17, !104, !DIExpression(), !107)
  %19 = getelementptr inbounds i16, ptr %0, i64 %16, !dbg !112
  %20 = load i16, ptr %19, align 2, !dbg !112, !tbaa !113
  %21 = sitofp i16 %20 to double, !dbg !112
  %22 = fmul reassoc contract double %21, %21, !dbg !115
  %23 = fadd reassoc contract double %17, %22, !dbg !116
    #dbg_value(double %23, !104, !DIExpression(), !107)
  %24 = add nuw nsw i64 %16, 1, !dbg !117
    #dbg_value(i64 %24, !105, !DIExpression(), !108)
  %25 = add i64 %18, 1, !dbg !111
  %26 = icmp eq i64 %25, %6, !dbg !111
  br i1 %26, label %27, label %15, !dbg !111, !llvm.loop !118

27:                                               ; preds = %10, %15, %2
  %28 = phi double [ 0.000000e+00, %2 ], [ %11, %10 ], [ %23, %15 ], !dbg !107
  ret double %28, !dbg !119

29:                                               ; preds = %29, %8
  %30 = phi i64 [ 0, %8 ], [ %56, %29 ]
  %31 = phi double [ 0.000000e+00, %8 ], [ %55, %29 ]
  %32 = phi i64 [ 0, %8 ], [ %57, %29 ]
    #dbg_value(i64 %30, !105, !DIExpression(), !108)
    #dbg_value(double %31, !104, !DIExpression(), !107)
  %33 = getelementptr inbounds i16, ptr %0, i64 %30, !dbg !112
  %34 = load i16, ptr %33, align 2, !dbg !112, !tbaa !113
  %35 = sitofp i16 %34 to double, !dbg !112
  %36 = fmul reassoc contract double %35, %35, !dbg !115
  %37 = fadd reassoc contract double %31, %36, !dbg !116
    #dbg_value(double %37, !104, !DIExpression(), !107)
  %38 = or disjoint i64 %30, 1, !dbg !117
    #dbg_value(i64 %38, !105, !DIExpression(), !108)
  %39 = getelementptr inbounds i16, ptr %0, i64 %38, !dbg !112
  %40 = load i16, ptr %39, align 2, !dbg !112, !tbaa !113
  %41 = sitofp i16 %40 to double, !dbg !112
  %42 = fmul reassoc contract double %41, %41, !dbg !115
  %43 = fadd reassoc contract double %37, %42, !dbg !116
    #dbg_value(double %43, !104, !DIExpression(), !107)
  %44 = or disjoint i64 %30, 2, !dbg !117
    #dbg_value(i64 %44, !105, !DIExpression(), !108)
  %45 = getelementptr inbounds i16, ptr %0, i64 %44, !dbg !112
  %46 = load i16, ptr %45, align 2, !dbg !112, !tbaa !113
  %47 = sitofp i16 %46 to double, !dbg !112
  %48 = fmul reassoc contract double %47, %47, !dbg !115
  %49 = fadd reassoc contract double %43, %48, !dbg !116
    #dbg_value(double %49, !104, !DIExpression(), !107)
  %50 = or disjoint i64 %30, 3, !dbg !117
    #dbg_value(i64 %50, !105, !DIExpression(), !108)
  %51 = getelementptr inbounds i16, ptr %0, i64 %50, !dbg !112
  %52 = load i16, ptr %51, align 2, !dbg !112, !tbaa !113
  %53 = sitofp i16 %52 to double, !dbg !112
  %54 = fmul reassoc contract double %53, %53, !dbg !115
  %55 = fadd reassoc contract double %49, %54, !dbg !116
    #dbg_value(double %55, !104, !DIExpression(), !107)
  %56 = add nuw nsw i64 %30, 4, !dbg !117
    #dbg_value(i64 %56, !105, !DIExpression(), !108)
  %57 = add i64 %32, 4, !dbg !111
  %58 = icmp eq i64 %57, %9, !dbg !111
  br i1 %58, label %10, label %29, !dbg !111, !llvm.loop !120
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local noundef x86_fp80 @turns(x86_fp80 noundef %0) local_unnamed_addr #4 !dbg !127 {
    #dbg_value(x86_fp80 %0, !131, !DIExpression(DW_OP_LLVM_fragment, 0, 80), !132)
  %2 = fdiv x86_fp80 %0, 0xKC001C90FDAA22168C235, !dbg !133
  ret x86_fp80 %2, !dbg !134
}

; Function Attrs: nounwind uwtable
define dso_local { double, double } @rotate(double noundef %0, double noundef %1, double noundef %2, double noundef %3) local_unnamed_addr #5 !dbg !135 {
    #dbg_value(double %0, !140, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !142)
    #dbg_value(double %1, !140, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !142)
    #dbg_value(double %2, !141, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !142)
    #dbg_value(double %3, !141, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !142)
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
  %15 = tail call { double, double } @__muldc3(double noundef %0, double noundef %1, double noundef %2, double noundef %3) #7, !dbg !143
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

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>) #6

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!15, !16, !17, !18, !19, !20, !21}
!llvm.ident = !{!22}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "tau", scope: !2, file: !3, line: 5, type: !13, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !4, globals: !6, splitDebugInlining: false, nameTableKind: None)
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
!18 = !{i32 8, !"PIC Level", i32 2}
!19 = !{i32 7, !"PIE Level", i32 2}
!20 = !{i32 7, !"uwtable", i32 2}
!21 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!22 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!23 = distinct !DISubprogram(name: "cross", scope: !3, file: !3, line: 8, type: !24, scopeLine: 8, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !31)
!24 = !DISubroutineType(types: !25)
!25 = !{!26, !26, !26}
!26 = !DIDerivedType(tag: DW_TAG_typedef, name: "float4", file: !3, line: 2, baseType: !27)
!27 = !DICompositeType(tag: DW_TAG_array_type, baseType: !28, size: 128, flags: DIFlagVector, elements: !29)
!28 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!29 = !{!30}
!30 = !DISubrange(count: 4)
!31 = !{!32, !33}
!32 = !DILocalVariable(name: "a", arg: 1, scope: !23, file: !3, line: 8, type: !26)
!33 = !DILocalVariable(name: "b", arg: 2, scope: !23, file: !3, line: 8, type: !26)
!34 = !DILocation(line: 0, scope: !23)
!35 = !DILocation(line: 8, column: 43, scope: !23)
!36 = !DILocation(line: 8, column: 52, scope: !23)
!37 = !DILocation(line: 8, column: 61, scope: !23)
!38 = !DILocation(line: 8, column: 70, scope: !23)
!39 = !DILocation(line: 8, column: 59, scope: !23)
!40 = !DILocation(line: 8, column: 36, scope: !23)
!41 = distinct !DISubprogram(name: "quantize", scope: !3, file: !3, line: 10, type: !42, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !47)
!42 = !DISubroutineType(types: !43)
!43 = !{!44, !26, !28}
!44 = !DIDerivedType(tag: DW_TAG_typedef, name: "int4", file: !3, line: 3, baseType: !45)
!45 = !DICompositeType(tag: DW_TAG_array_type, baseType: !46, size: 128, flags: DIFlagVector, elements: !29)
!46 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!47 = !{!48, !49, !50}
!48 = !DILocalVariable(name: "value", arg: 1, scope: !41, file: !3, line: 10, type: !26)
!49 = !DILocalVariable(name: "step", arg: 2, scope: !41, file: !3, line: 10, type: !28)
!50 = !DILocalVariable(name: "level", scope: !41, file: !3, line: 11, type: !44)
!51 = !DILocation(line: 0, scope: !41)
!52 = !DILocation(line: 11, column: 48, scope: !41)
!53 = !DILocation(line: 11, column: 46, scope: !41)
!54 = !DILocation(line: 11, column: 53, scope: !41)
!55 = !DILocation(line: 11, column: 16, scope: !41)
!56 = !DILocation(line: 12, column: 16, scope: !41)
!57 = !DILocation(line: 12, column: 30, scope: !41)
!58 = !DILocation(line: 12, column: 3, scope: !41)
!59 = distinct !DISubprogram(name: "scale", scope: !3, file: !3, line: 15, type: !60, scopeLine: 15, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !67)
!60 = !DISubroutineType(types: !61)
!61 = !{null, !62, !64, !46}
!62 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !63)
!63 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !28, size: 64)
!64 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !65)
!65 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64)
!66 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !28)
!67 = !{!68, !69, !70, !71}
!68 = !DILocalVariable(name: "out", arg: 1, scope: !59, file: !3, line: 15, type: !62)
!69 = !DILocalVariable(name: "in", arg: 2, scope: !59, file: !3, line: 15, type: !64)
!70 = !DILocalVariable(name: "count", arg: 3, scope: !59, file: !3, line: 15, type: !46)
!71 = !DILocalVariable(name: "i", scope: !72, file: !3, line: 17, type: !46)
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
!85 = !DILocation(line: 18, column: 5, scope: !76)
!86 = !DILocation(line: 18, column: 12, scope: !76)
!87 = distinct !{!87, !77, !88, !89, !90, !91, !92}
!88 = !DILocation(line: 18, column: 22, scope: !72)
!89 = !{!"llvm.loop.mustprogress"}
!90 = !{!"llvm.loop.unroll.disable"}
!91 = !{!"llvm.loop.isvectorized", i32 1}
!92 = !{!"llvm.loop.unroll.runtime.disable"}
!93 = !DILocation(line: 19, column: 1, scope: !59)
!94 = distinct !{!94, !77, !88, !89, !90, !92, !91}
!95 = distinct !DISubprogram(name: "energy", scope: !3, file: !3, line: 21, type: !96, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !101)
!96 = !DISubroutineType(types: !97)
!97 = !{!5, !98, !46}
!98 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !99, size: 64)
!99 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !100)
!100 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!101 = !{!102, !103, !104, !105}
!102 = !DILocalVariable(name: "samples", arg: 1, scope: !95, file: !3, line: 21, type: !98)
!103 = !DILocalVariable(name: "count", arg: 2, scope: !95, file: !3, line: 21, type: !46)
!104 = !DILocalVariable(name: "sum", scope: !95, file: !3, line: 23, type: !5)
!105 = !DILocalVariable(name: "i", scope: !106, file: !3, line: 25, type: !46)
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
!118 = distinct !{!118, !90}
!119 = !DILocation(line: 27, column: 3, scope: !95)
!120 = distinct !{!120, !111, !121, !89, !122, !123}
!121 = !DILocation(line: 26, column: 42, scope: !106)
!122 = !{!"llvm.loop.vectorize.width", i32 1}
!123 = !{!"llvm.loop.vectorize.followup_all", !124}
!124 = distinct !{!124, !111, !121, !89, !125, !126}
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
