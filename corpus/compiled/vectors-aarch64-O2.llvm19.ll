; ModuleID = 'src/vectors.c'
source_filename = "src/vectors.c"
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@tau = dso_local local_unnamed_addr constant fp128 0xL84698936199A1F204001921FB54442D1, align 16
@limits = dso_local local_unnamed_addr constant [6 x double] [double 1.000000e-01, double 0x3FE6666666666666, double -0.000000e+00, double 1.000000e-310, double 0x7FF0000000000000, double 0x7FF800000000002A], align 8

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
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

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local range(i32 0, 256) <4 x i32> @quantize(<4 x float> noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = insertelement <4 x float> poison, float %1, i64 0
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <4 x i32> zeroinitializer
  %5 = fdiv <4 x float> %0, %4
  %6 = fadd <4 x float> %5, <float 5.000000e-01, float 5.000000e-01, float 5.000000e-01, float 5.000000e-01>
  %7 = fptosi <4 x float> %6 to <4 x i32>
  %8 = tail call <4 x i32> @llvm.smax.v4i32(<4 x i32> %7, <4 x i32> zeroinitializer)
  %9 = and <4 x i32> %8, <i32 255, i32 255, i32 255, i32 255>
  ret <4 x i32> %9
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @scale(ptr noalias nocapture noundef writeonly %0, ptr noalias nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #2 {
  %4 = icmp sgt i32 %2, 0
  br i1 %4, label %5, label %22

5:                                                ; preds = %3
  %6 = zext nneg i32 %2 to i64
  %7 = icmp ult i32 %2, 4
  br i1 %7, label %8, label %10

8:                                                ; preds = %20, %5
  %9 = phi i64 [ 0, %5 ], [ %11, %20 ]
  br label %23

10:                                               ; preds = %5
  %11 = and i64 %6, 2147483644
  br label %12

12:                                               ; preds = %12, %10
  %13 = phi i64 [ 0, %10 ], [ %18, %12 ]
  %14 = getelementptr inbounds float, ptr %1, i64 %13
  %15 = load <4 x float>, ptr %14, align 4, !tbaa !6
  %16 = fmul <4 x float> %15, <float 0x3FD3333340000000, float 0x3FD3333340000000, float 0x3FD3333340000000, float 0x3FD3333340000000>
  %17 = getelementptr inbounds float, ptr %0, i64 %13
  store <4 x float> %16, ptr %17, align 4, !tbaa !6
  %18 = add nuw i64 %13, 4
  %19 = icmp eq i64 %18, %11
  br i1 %19, label %20, label %12, !llvm.loop !10

20:                                               ; preds = %12
  %21 = icmp eq i64 %11, %6
  br i1 %21, label %22, label %8

22:                                               ; preds = %23, %20, %3
  ret void

23:                                               ; preds = %8, %23
  %24 = phi i64 [ %29, %23 ], [ %9, %8 ]
  %25 = getelementptr inbounds float, ptr %1, i64 %24
  %26 = load float, ptr %25, align 4, !tbaa !6
  %27 = fmul float %26, 0x3FD3333340000000
  %28 = getelementptr inbounds float, ptr %0, i64 %24
  store float %27, ptr %28, align 4, !tbaa !6
  %29 = add nuw nsw i64 %24, 1
  %30 = icmp eq i64 %29, %6
  br i1 %30, label %22, label %23, !llvm.loop !15
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local double @energy(ptr nocapture noundef readonly %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = icmp sgt i32 %1, 0
  br i1 %3, label %4, label %32

4:                                                ; preds = %2
  %5 = zext nneg i32 %1 to i64
  %6 = icmp eq i32 %1, 1
  br i1 %6, label %7, label %10

7:                                                ; preds = %29, %4
  %8 = phi i64 [ 0, %4 ], [ %11, %29 ]
  %9 = phi double [ 0.000000e+00, %4 ], [ %30, %29 ]
  br label %34

10:                                               ; preds = %4
  %11 = and i64 %5, 2147483646
  br label %12

12:                                               ; preds = %12, %10
  %13 = phi i64 [ 0, %10 ], [ %27, %12 ]
  %14 = phi double [ 0.000000e+00, %10 ], [ %25, %12 ]
  %15 = phi double [ -0.000000e+00, %10 ], [ %26, %12 ]
  %16 = or disjoint i64 %13, 1
  %17 = getelementptr inbounds i16, ptr %0, i64 %13
  %18 = getelementptr inbounds i16, ptr %0, i64 %16
  %19 = load i16, ptr %17, align 2, !tbaa !16
  %20 = load i16, ptr %18, align 2, !tbaa !16
  %21 = sitofp i16 %19 to double
  %22 = sitofp i16 %20 to double
  %23 = fmul reassoc contract double %21, %21
  %24 = fmul reassoc contract double %22, %22
  %25 = fadd reassoc contract double %14, %23
  %26 = fadd reassoc contract double %15, %24
  %27 = add nuw i64 %13, 2
  %28 = icmp eq i64 %27, %11
  br i1 %28, label %29, label %12, !llvm.loop !18

29:                                               ; preds = %12
  %30 = fadd reassoc contract double %26, %25
  %31 = icmp eq i64 %11, %5
  br i1 %31, label %32, label %7

32:                                               ; preds = %34, %29, %2
  %33 = phi double [ 0.000000e+00, %2 ], [ %30, %29 ], [ %41, %34 ]
  ret double %33

34:                                               ; preds = %7, %34
  %35 = phi i64 [ %42, %34 ], [ %8, %7 ]
  %36 = phi double [ %41, %34 ], [ %9, %7 ]
  %37 = getelementptr inbounds i16, ptr %0, i64 %35
  %38 = load i16, ptr %37, align 2, !tbaa !16
  %39 = sitofp i16 %38 to double
  %40 = fmul reassoc contract double %39, %39
  %41 = fadd reassoc contract double %36, %40
  %42 = add nuw nsw i64 %35, 1
  %43 = icmp eq i64 %42, %5
  br i1 %43, label %32, label %34, !llvm.loop !22
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local noundef fp128 @turns(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = fdiv fp128 %0, 0xL84698936199A1F20C001921FB54442D1
  ret fp128 %2
}

; Function Attrs: nounwind uwtable
define dso_local { double, double } @rotate([2 x double] noundef alignstack(8) %0, [2 x double] noundef alignstack(8) %1) local_unnamed_addr #4 {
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
  br i1 %13, label %14, label %20, !prof !23

14:                                               ; preds = %2
  %15 = fcmp uno double %12, 0.000000e+00
  br i1 %15, label %16, label %20, !prof !23

16:                                               ; preds = %14
  %17 = tail call { double, double } @__muldc3(double noundef %3, double noundef %4, double noundef %5, double noundef %6) #6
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

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>) #5

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #3 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #4 = { nounwind uwtable "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 1}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!6 = !{!7, !7, i64 0}
!7 = !{!"float", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C/C++ TBAA"}
!10 = distinct !{!10, !11, !12, !13, !14}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!"llvm.loop.unroll.disable"}
!13 = !{!"llvm.loop.isvectorized", i32 1}
!14 = !{!"llvm.loop.unroll.runtime.disable"}
!15 = distinct !{!15, !11, !12, !14, !13}
!16 = !{!17, !17, i64 0}
!17 = !{!"short", !8, i64 0}
!18 = distinct !{!18, !19, !14}
!19 = distinct !{!19, !11, !20, !21}
!20 = !{!"llvm.loop.isvectorized"}
!21 = !{!"llvm.loop.unroll.count", i32 2}
!22 = distinct !{!22, !19}
!23 = !{!"branch_weights", i32 1, i32 1048575}
