; ModuleID = 'src/vectors.c'
source_filename = "src/vectors.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@tau = dso_local local_unnamed_addr constant fp128 0xL84698936199A1F204001921FB54442D1, align 16
@limits = dso_local local_unnamed_addr constant [6 x double] [double 1.000000e-01, double 0x3FE6666666666666, double -0.000000e+00, double 1.000000e-310, double 0x7FF0000000000000, double 0x7FF800000000002A], align 8

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local <4 x float> @cross(<4 x float> noundef %0, <4 x float> noundef %1) local_unnamed_addr #0 {
  %3 = shufflevector <4 x float> %0, <4 x float> poison, <4 x i32> <i32 1, i32 2, i32 0, i32 3>
  %4 = shufflevector <4 x float> %1, <4 x float> poison, <4 x i32> <i32 2, i32 0, i32 1, i32 3>
  %5 = shufflevector <4 x float> %0, <4 x float> poison, <4 x i32> <i32 2, i32 0, i32 1, i32 3>
  %6 = fneg <4 x float> %1
  %7 = shufflevector <4 x float> %6, <4 x float> poison, <4 x i32> <i32 1, i32 2, i32 0, i32 3>
  %8 = fmul <4 x float> %5, %7
  %9 = tail call <4 x float> @llvm.fmuladd.v4f32(<4 x float> %3, <4 x float> %4, <4 x float> %8)
  ret <4 x float> %9
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local range(i32 0, 256) <4 x i32> @quantize(<4 x float> noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = insertelement <4 x float> poison, float %1, i64 0
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <4 x i32> zeroinitializer
  %5 = fdiv <4 x float> %0, %4
  %6 = fadd <4 x float> %5, splat (float 5.000000e-01)
  %7 = fptosi <4 x float> %6 to <4 x i32>
  %8 = tail call <4 x i32> @llvm.smax.v4i32(<4 x i32> %7, <4 x i32> zeroinitializer)
  %9 = and <4 x i32> %8, splat (i32 255)
  ret <4 x i32> %9
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @scale(ptr noalias noundef writeonly captures(none) %0, ptr noalias noundef readonly captures(none) %1, i32 noundef %2) local_unnamed_addr #2 {
  %4 = icmp sgt i32 %2, 0
  br i1 %4, label %5, label %22

5:                                                ; preds = %3
  %6 = zext nneg i32 %2 to i64
  %7 = icmp ult i32 %2, 4
  br i1 %7, label %20, label %8

8:                                                ; preds = %5
  %9 = and i64 %6, 2147483644
  br label %10

10:                                               ; preds = %10, %8
  %11 = phi i64 [ 0, %8 ], [ %16, %10 ]
  %12 = getelementptr inbounds nuw float, ptr %1, i64 %11
  %13 = load <4 x float>, ptr %12, align 4, !tbaa !10
  %14 = fmul <4 x float> %13, splat (float 0x3FD3333340000000)
  %15 = getelementptr inbounds nuw float, ptr %0, i64 %11
  store <4 x float> %14, ptr %15, align 4, !tbaa !10
  %16 = add nuw i64 %11, 4
  %17 = icmp eq i64 %16, %9
  br i1 %17, label %18, label %10, !llvm.loop !12

18:                                               ; preds = %10
  %19 = icmp eq i64 %9, %6
  br i1 %19, label %22, label %20

20:                                               ; preds = %5, %18
  %21 = phi i64 [ 0, %5 ], [ %9, %18 ]
  br label %23

22:                                               ; preds = %23, %18, %3
  ret void

23:                                               ; preds = %20, %23
  %24 = phi i64 [ %29, %23 ], [ %21, %20 ]
  %25 = getelementptr inbounds nuw float, ptr %1, i64 %24
  %26 = load float, ptr %25, align 4, !tbaa !10
  %27 = fmul float %26, 0x3FD3333340000000
  %28 = getelementptr inbounds nuw float, ptr %0, i64 %24
  store float %27, ptr %28, align 4, !tbaa !10
  %29 = add nuw nsw i64 %24, 1
  %30 = icmp eq i64 %29, %6
  br i1 %30, label %22, label %23, !llvm.loop !17
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local double @energy(ptr noundef readonly captures(none) %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = icmp sgt i32 %1, 0
  br i1 %3, label %4, label %88

4:                                                ; preds = %2
  %5 = zext nneg i32 %1 to i64
  %6 = icmp eq i32 %1, 1
  br i1 %6, label %70, label %7

7:                                                ; preds = %4
  %8 = and i64 %5, 2147483646
  %9 = add nsw i64 %5, -2
  %10 = lshr i64 %9, 1
  %11 = add nuw i64 %10, 1
  %12 = and i64 %11, 1
  %13 = icmp eq i64 %10, 0
  br i1 %13, label %49, label %14

14:                                               ; preds = %7
  %15 = and i64 %11, -2
  br label %16

16:                                               ; preds = %16, %14
  %17 = phi i64 [ 0, %14 ], [ %44, %16 ]
  %18 = phi double [ 0.000000e+00, %14 ], [ %42, %16 ]
  %19 = phi double [ -0.000000e+00, %14 ], [ %43, %16 ]
  %20 = phi i64 [ 0, %14 ], [ %45, %16 ]
  %21 = getelementptr inbounds nuw i16, ptr %0, i64 %17
  %22 = getelementptr inbounds nuw i16, ptr %0, i64 %17
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 2
  %24 = load i16, ptr %21, align 2, !tbaa !18
  %25 = load i16, ptr %23, align 2, !tbaa !18
  %26 = sitofp i16 %24 to double
  %27 = sitofp i16 %25 to double
  %28 = fmul reassoc contract double %26, %26
  %29 = fmul reassoc contract double %27, %27
  %30 = fadd reassoc contract double %18, %28
  %31 = fadd reassoc contract double %19, %29
  %32 = or disjoint i64 %17, 2
  %33 = getelementptr inbounds nuw i16, ptr %0, i64 %32
  %34 = getelementptr inbounds nuw i16, ptr %0, i64 %32
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 2
  %36 = load i16, ptr %33, align 2, !tbaa !18
  %37 = load i16, ptr %35, align 2, !tbaa !18
  %38 = sitofp i16 %36 to double
  %39 = sitofp i16 %37 to double
  %40 = fmul reassoc contract double %38, %38
  %41 = fmul reassoc contract double %39, %39
  %42 = fadd reassoc contract double %30, %40
  %43 = fadd reassoc contract double %31, %41
  %44 = add nuw i64 %17, 4
  %45 = add nuw i64 %20, 2
  %46 = icmp eq i64 %45, %15
  br i1 %46, label %47, label %16, !llvm.loop !20

47:                                               ; preds = %16
  %48 = icmp eq i64 %12, 0
  br i1 %48, label %65, label %49

49:                                               ; preds = %47, %7
  %50 = phi i64 [ 0, %7 ], [ %44, %47 ]
  %51 = phi double [ 0.000000e+00, %7 ], [ %42, %47 ]
  %52 = phi double [ -0.000000e+00, %7 ], [ %43, %47 ]
  %53 = icmp ne i64 %12, 0
  tail call void @llvm.assume(i1 %53)
  %54 = getelementptr inbounds nuw i16, ptr %0, i64 %50
  %55 = getelementptr inbounds nuw i16, ptr %0, i64 %50
  %56 = getelementptr inbounds nuw i8, ptr %55, i64 2
  %57 = load i16, ptr %54, align 2, !tbaa !18
  %58 = load i16, ptr %56, align 2, !tbaa !18
  %59 = sitofp i16 %57 to double
  %60 = sitofp i16 %58 to double
  %61 = fmul reassoc contract double %59, %59
  %62 = fmul reassoc contract double %60, %60
  %63 = fadd reassoc contract double %51, %61
  %64 = fadd reassoc contract double %52, %62
  br label %65

65:                                               ; preds = %47, %49
  %66 = phi double [ %42, %47 ], [ %63, %49 ]
  %67 = phi double [ %43, %47 ], [ %64, %49 ]
  %68 = fadd reassoc contract double %67, %66
  %69 = icmp eq i64 %8, %5
  br i1 %69, label %88, label %70

70:                                               ; preds = %4, %65
  %71 = phi i64 [ 0, %4 ], [ %8, %65 ]
  %72 = phi double [ 0.000000e+00, %4 ], [ %68, %65 ]
  %73 = and i64 %5, 1
  %74 = icmp eq i64 %73, 0
  br i1 %74, label %82, label %75

75:                                               ; preds = %70
  %76 = getelementptr inbounds nuw i16, ptr %0, i64 %71
  %77 = load i16, ptr %76, align 2, !tbaa !18
  %78 = sitofp i16 %77 to double
  %79 = fmul reassoc contract double %78, %78
  %80 = fadd reassoc contract double %72, %79
  %81 = or disjoint i64 %71, 1
  br label %82

82:                                               ; preds = %75, %70
  %83 = phi double [ poison, %70 ], [ %80, %75 ]
  %84 = phi i64 [ %71, %70 ], [ %81, %75 ]
  %85 = phi double [ %72, %70 ], [ %80, %75 ]
  %86 = add nsw i64 %5, -1
  %87 = icmp eq i64 %71, %86
  br i1 %87, label %88, label %90

88:                                               ; preds = %82, %90, %65, %2
  %89 = phi double [ 0.000000e+00, %2 ], [ %68, %65 ], [ %83, %82 ], [ %103, %90 ]
  ret double %89

90:                                               ; preds = %82, %90
  %91 = phi i64 [ %104, %90 ], [ %84, %82 ]
  %92 = phi double [ %103, %90 ], [ %85, %82 ]
  %93 = getelementptr inbounds nuw i16, ptr %0, i64 %91
  %94 = load i16, ptr %93, align 2, !tbaa !18
  %95 = sitofp i16 %94 to double
  %96 = fmul reassoc contract double %95, %95
  %97 = fadd reassoc contract double %92, %96
  %98 = getelementptr inbounds nuw i16, ptr %0, i64 %91
  %99 = getelementptr inbounds nuw i8, ptr %98, i64 2
  %100 = load i16, ptr %99, align 2, !tbaa !18
  %101 = sitofp i16 %100 to double
  %102 = fmul reassoc contract double %101, %101
  %103 = fadd reassoc contract double %97, %102
  %104 = add nuw nsw i64 %91, 2
  %105 = icmp eq i64 %104, %5
  br i1 %105, label %88, label %90, !llvm.loop !22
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

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.smax.v4i32(<4 x i32>, <4 x i32>) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #6

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #3 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #4 = { nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #7 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}
!llvm.errno.tbaa = !{!6}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 4}
!5 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!6 = !{!7, !7, i64 0}
!7 = !{!"int", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C/C++ TBAA"}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !8, i64 0}
!12 = distinct !{!12, !13, !14, !15, !16}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!"llvm.loop.unroll.disable"}
!15 = !{!"llvm.loop.isvectorized", i32 1}
!16 = !{!"llvm.loop.unroll.runtime.disable"}
!17 = distinct !{!17, !13, !14, !16, !15}
!18 = !{!19, !19, i64 0}
!19 = !{!"short", !8, i64 0}
!20 = distinct !{!20, !13, !21, !15, !14}
!21 = !{!"llvm.loop.isvectorized"}
!22 = distinct !{!22, !13, !21, !15, !14}
!23 = !{!"branch_weights", i32 1, i32 1048575}
