; ModuleID = 'src/vectors.c'
source_filename = "src/vectors.c"
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@tau = dso_local local_unnamed_addr constant fp128 0xL84698936199A1F204001921FB54442D1, align 16
@limits = dso_local local_unnamed_addr constant [6 x double] [double 1.000000e-01, double 0x3FE6666666666666, double -0.000000e+00, double 1.000000e-310, double 0x7FF0000000000000, double 0x7FF800000000002A], align 8

; Function Attrs: mustprogress nofree nosync nounwind readnone uwtable willreturn
define dso_local <4 x float> @cross(<4 x float> noundef %0, <4 x float> noundef %1) local_unnamed_addr #0 {
  %3 = shufflevector <4 x float> %0, <4 x float> poison, <4 x i32> <i32 1, i32 2, i32 0, i32 3>
  %4 = shufflevector <4 x float> %1, <4 x float> poison, <4 x i32> <i32 2, i32 0, i32 1, i32 3>
  %5 = shufflevector <4 x float> %0, <4 x float> poison, <4 x i32> <i32 2, i32 0, i32 1, i32 3>
  %6 = shufflevector <4 x float> %1, <4 x float> poison, <4 x i32> <i32 1, i32 2, i32 0, i32 3>
  %7 = fneg <4 x float> %5
  %8 = fmul <4 x float> %6, %7
  %9 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %3, <4 x float> %4, <4 x float> %8)
  ret <4 x float> %9
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone uwtable willreturn
define dso_local <4 x i32> @quantize(<4 x float> noundef %0, float noundef %1) local_unnamed_addr #2 {
  %3 = insertelement <4 x float> poison, float %1, i64 0
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <4 x i32> zeroinitializer
  %5 = fdiv <4 x float> %0, %4
  %6 = fadd <4 x float> %5, <float 5.000000e-01, float 5.000000e-01, float 5.000000e-01, float 5.000000e-01>
  %7 = fptosi <4 x float> %6 to <4 x i32>
  %8 = icmp sgt <4 x i32> %7, zeroinitializer
  %9 = select <4 x i1> %8, <4 x i32> %7, <4 x i32> zeroinitializer
  %10 = and <4 x i32> %9, <i32 255, i32 255, i32 255, i32 255>
  ret <4 x i32> %10
}

; Function Attrs: nofree norecurse nosync nounwind uwtable
define dso_local void @scale(float* noalias nocapture noundef writeonly %0, float* noalias nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #3 {
  %4 = icmp sgt i32 %2, 0
  br i1 %4, label %5, label %24

5:                                                ; preds = %3
  %6 = zext i32 %2 to i64
  %7 = icmp ult i32 %2, 4
  br i1 %7, label %22, label %8

8:                                                ; preds = %5
  %9 = and i64 %6, 4294967292
  br label %10

10:                                               ; preds = %10, %8
  %11 = phi i64 [ 0, %8 ], [ %18, %10 ]
  %12 = getelementptr inbounds float, float* %1, i64 %11
  %13 = bitcast float* %12 to <4 x float>*
  %14 = load <4 x float>, <4 x float>* %13, align 4, !tbaa !10
  %15 = fmul <4 x float> %14, <float 0x3FD3333340000000, float 0x3FD3333340000000, float 0x3FD3333340000000, float 0x3FD3333340000000>
  %16 = getelementptr inbounds float, float* %0, i64 %11
  %17 = bitcast float* %16 to <4 x float>*
  store <4 x float> %15, <4 x float>* %17, align 4, !tbaa !10
  %18 = add nuw i64 %11, 4
  %19 = icmp eq i64 %18, %9
  br i1 %19, label %20, label %10, !llvm.loop !14

20:                                               ; preds = %10
  %21 = icmp eq i64 %9, %6
  br i1 %21, label %24, label %22

22:                                               ; preds = %5, %20
  %23 = phi i64 [ 0, %5 ], [ %9, %20 ]
  br label %25

24:                                               ; preds = %25, %20, %3
  ret void

25:                                               ; preds = %22, %25
  %26 = phi i64 [ %31, %25 ], [ %23, %22 ]
  %27 = getelementptr inbounds float, float* %1, i64 %26
  %28 = load float, float* %27, align 4, !tbaa !10
  %29 = fmul float %28, 0x3FD3333340000000
  %30 = getelementptr inbounds float, float* %0, i64 %26
  store float %29, float* %30, align 4, !tbaa !10
  %31 = add nuw nsw i64 %26, 1
  %32 = icmp eq i64 %31, %6
  br i1 %32, label %24, label %25, !llvm.loop !18
}

; Function Attrs: nofree norecurse nosync nounwind readonly uwtable
define dso_local double @energy(i16* nocapture noundef readonly %0, i32 noundef %1) local_unnamed_addr #4 {
  %3 = icmp sgt i32 %1, 0
  br i1 %3, label %4, label %32

4:                                                ; preds = %2
  %5 = zext i32 %1 to i64
  %6 = icmp eq i32 %1, 1
  br i1 %6, label %29, label %7

7:                                                ; preds = %4
  %8 = and i64 %5, 4294967294
  br label %9

9:                                                ; preds = %9, %7
  %10 = phi i64 [ 0, %7 ], [ %24, %9 ]
  %11 = phi double [ 0.000000e+00, %7 ], [ %22, %9 ]
  %12 = phi double [ -0.000000e+00, %7 ], [ %23, %9 ]
  %13 = or i64 %10, 1
  %14 = getelementptr inbounds i16, i16* %0, i64 %10
  %15 = getelementptr inbounds i16, i16* %0, i64 %13
  %16 = load i16, i16* %14, align 2, !tbaa !20
  %17 = load i16, i16* %15, align 2, !tbaa !20
  %18 = sitofp i16 %16 to double
  %19 = sitofp i16 %17 to double
  %20 = fmul reassoc contract double %18, %18
  %21 = fmul reassoc contract double %19, %19
  %22 = fadd reassoc contract double %11, %20
  %23 = fadd reassoc contract double %12, %21
  %24 = add nuw i64 %10, 2
  %25 = icmp eq i64 %24, %8
  br i1 %25, label %26, label %9, !llvm.loop !22

26:                                               ; preds = %9
  %27 = fadd reassoc contract double %23, %22
  %28 = icmp eq i64 %8, %5
  br i1 %28, label %32, label %29

29:                                               ; preds = %4, %26
  %30 = phi i64 [ 0, %4 ], [ %8, %26 ]
  %31 = phi double [ 0.000000e+00, %4 ], [ %27, %26 ]
  br label %34

32:                                               ; preds = %34, %26, %2
  %33 = phi double [ 0.000000e+00, %2 ], [ %27, %26 ], [ %41, %34 ]
  ret double %33

34:                                               ; preds = %29, %34
  %35 = phi i64 [ %42, %34 ], [ %30, %29 ]
  %36 = phi double [ %41, %34 ], [ %31, %29 ]
  %37 = getelementptr inbounds i16, i16* %0, i64 %35
  %38 = load i16, i16* %37, align 2, !tbaa !20
  %39 = sitofp i16 %38 to double
  %40 = fmul reassoc contract double %39, %39
  %41 = fadd reassoc contract double %36, %40
  %42 = add nuw nsw i64 %35, 1
  %43 = icmp eq i64 %42, %5
  br i1 %43, label %32, label %34, !llvm.loop !26
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone uwtable willreturn
define dso_local fp128 @turns(fp128 noundef %0) local_unnamed_addr #5 {
  %2 = fdiv fp128 %0, 0xL84698936199A1F20C001921FB54442D1
  ret fp128 %2
}

; Function Attrs: nounwind uwtable
define dso_local { double, double } @rotate([2 x double] noundef %0, [2 x double] noundef %1) local_unnamed_addr #6 {
  %3 = extractvalue [2 x double] %0, 0
  %4 = extractvalue [2 x double] %0, 1
  %5 = extractvalue [2 x double] %1, 0
  %6 = extractvalue [2 x double] %1, 1
  %7 = fmul double %3, %5
  %8 = fmul double %4, %6
  %9 = fmul double %3, %6
  %10 = fmul double %4, %5
  %11 = fsub double %7, %8
  %12 = fadd double %9, %10
  %13 = fcmp uno double %11, 0.000000e+00
  br i1 %13, label %14, label %20, !prof !27

14:                                               ; preds = %2
  %15 = fcmp uno double %12, 0.000000e+00
  br i1 %15, label %16, label %20, !prof !27

16:                                               ; preds = %14
  %17 = tail call { double, double } @__muldc3(double noundef %3, double noundef %4, double noundef %5, double noundef %6) #7
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  br label %20

20:                                               ; preds = %16, %14, %2
  %21 = phi double [ %11, %2 ], [ %11, %14 ], [ %18, %16 ]
  %22 = phi double [ %12, %2 ], [ %12, %14 ], [ %19, %16 ]
  %23 = insertvalue { double, double } poison, double %21, 0
  %24 = insertvalue { double, double } %23, double %22, 1
  ret { double, double } %24
}

declare { double, double } @__muldc3(double, double, double, double) local_unnamed_addr

attributes #0 = { mustprogress nofree nosync nounwind readnone uwtable willreturn "frame-pointer"="non-leaf" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #1 = { mustprogress nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { mustprogress nofree norecurse nosync nounwind readnone uwtable willreturn "frame-pointer"="non-leaf" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #3 = { nofree norecurse nosync nounwind uwtable "frame-pointer"="non-leaf" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #4 = { nofree norecurse nosync nounwind readonly uwtable "frame-pointer"="non-leaf" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind readnone uwtable willreturn "frame-pointer"="non-leaf" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #6 = { nounwind uwtable "frame-pointer"="non-leaf" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #7 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"branch-target-enforcement", i32 0}
!2 = !{i32 1, !"sign-return-address", i32 0}
!3 = !{i32 1, !"sign-return-address-all", i32 0}
!4 = !{i32 1, !"sign-return-address-with-bkey", i32 0}
!5 = !{i32 7, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{i32 7, !"frame-pointer", i32 1}
!9 = !{!"Debian clang version 14.0.6"}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !12, i64 0}
!12 = !{!"omnipotent char", !13, i64 0}
!13 = !{!"Simple C/C++ TBAA"}
!14 = distinct !{!14, !15, !16, !17}
!15 = !{!"llvm.loop.mustprogress"}
!16 = !{!"llvm.loop.unroll.disable"}
!17 = !{!"llvm.loop.isvectorized", i32 1}
!18 = distinct !{!18, !15, !16, !19, !17}
!19 = !{!"llvm.loop.unroll.runtime.disable"}
!20 = !{!21, !21, i64 0}
!21 = !{!"short", !12, i64 0}
!22 = distinct !{!22, !23}
!23 = distinct !{!23, !15, !24, !25}
!24 = !{!"llvm.loop.isvectorized"}
!25 = !{!"llvm.loop.unroll.count", i32 2}
!26 = distinct !{!26, !23}
!27 = !{!"branch_weights", i32 1, i32 1048575}
