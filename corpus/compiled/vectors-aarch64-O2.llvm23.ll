; ModuleID = 'src/vectors.c'
source_filename = "src/vectors.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@tau = dso_local local_unnamed_addr constant fp128 f0x4001921FB54442D184698936199A1F20, align 16
@limits = dso_local local_unnamed_addr constant [6 x double] [double 1.000000e-01, double f0x3FE6666666666666, double -0.000000e+00, double 1.000000e-310, double +inf, double +nan(0x2A)], align 8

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
define dso_local void @scale(ptr noalias nofree noundef writeonly captures(none) %0, ptr noalias nofree noundef readonly captures(none) %1, i32 noundef %2) local_unnamed_addr #2 {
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
  %12 = getelementptr inbounds nuw [4 x i8], ptr %1, i64 %11
  %13 = load <4 x float>, ptr %12, align 4, !tbaa !16
  %14 = fmul <4 x float> %13, splat (float 3.000000e-01)
  %15 = getelementptr inbounds nuw [4 x i8], ptr %0, i64 %11
  store <4 x float> %14, ptr %15, align 4, !tbaa !16
  %16 = add nuw i64 %11, 4
  %17 = icmp eq i64 %16, %9
  br i1 %17, label %18, label %10, !llvm.loop !18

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
  %25 = getelementptr inbounds nuw [4 x i8], ptr %1, i64 %24
  %26 = load float, ptr %25, align 4, !tbaa !16
  %27 = fmul float %26, 3.000000e-01
  %28 = getelementptr inbounds nuw [4 x i8], ptr %0, i64 %24
  store float %27, ptr %28, align 4, !tbaa !16
  %29 = add nuw nsw i64 %24, 1
  %30 = icmp eq i64 %29, %6
  br i1 %30, label %22, label %23, !llvm.loop !23
}

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local double @energy(ptr nofree noundef readonly captures(none) %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = icmp sgt i32 %1, 0
  br i1 %3, label %4, label %72

4:                                                ; preds = %2
  %5 = zext nneg i32 %1 to i64
  %6 = icmp ult i32 %1, 4
  br i1 %6, label %54, label %7

7:                                                ; preds = %4
  %8 = and i64 %5, 2147483644
  %9 = add nsw i64 %5, -4
  %10 = lshr i64 %9, 2
  %11 = add nuw nsw i64 %10, 1
  %12 = icmp eq i64 %10, 0
  br i1 %12, label %36, label %13

13:                                               ; preds = %7
  %14 = and i64 %11, 9223372036854775806
  br label %15

15:                                               ; preds = %15, %13
  %16 = phi i64 [ 0, %13 ], [ %30, %15 ]
  %17 = phi <4 x double> [ <double 0.000000e+00, double -0.000000e+00, double -0.000000e+00, double -0.000000e+00>, %13 ], [ %29, %15 ]
  %18 = phi i64 [ 0, %13 ], [ %31, %15 ]
  %19 = getelementptr inbounds nuw [2 x i8], ptr %0, i64 %16
  %20 = load <4 x i16>, ptr %19, align 2, !tbaa !24
  %21 = sitofp <4 x i16> %20 to <4 x double>
  %22 = fmul reassoc nnan contract <4 x double> %21, %21
  %23 = fadd reassoc contract <4 x double> %17, %22
  %24 = getelementptr inbounds nuw [2 x i8], ptr %0, i64 %16
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 8
  %26 = load <4 x i16>, ptr %25, align 2, !tbaa !24
  %27 = sitofp <4 x i16> %26 to <4 x double>
  %28 = fmul reassoc nnan contract <4 x double> %27, %27
  %29 = fadd reassoc contract <4 x double> %23, %28
  %30 = add nuw i64 %16, 8
  %31 = add i64 %18, 2
  %32 = icmp eq i64 %31, %14
  br i1 %32, label %33, label %15, !llvm.loop !26

33:                                               ; preds = %15
  %34 = and i64 %9, 4
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %36, label %45

36:                                               ; preds = %33, %7
  %37 = phi i64 [ 0, %7 ], [ %30, %33 ]
  %38 = phi <4 x double> [ <double 0.000000e+00, double -0.000000e+00, double -0.000000e+00, double -0.000000e+00>, %7 ], [ %29, %33 ]
  %39 = trunc i64 %11 to i1
  tail call void @llvm.assume(i1 %39)
  %40 = getelementptr inbounds nuw [2 x i8], ptr %0, i64 %37
  %41 = load <4 x i16>, ptr %40, align 2, !tbaa !24
  %42 = sitofp <4 x i16> %41 to <4 x double>
  %43 = fmul reassoc nnan contract <4 x double> %42, %42
  %44 = fadd reassoc contract <4 x double> %38, %43
  br label %45

45:                                               ; preds = %33, %36
  %46 = phi <4 x double> [ %29, %33 ], [ %44, %36 ]
  %47 = shufflevector <4 x double> %46, <4 x double> poison, <2 x i32> <i32 0, i32 1>
  %48 = tail call reassoc contract double @llvm.vector.reduce.fadd.v2f64(double -0.000000e+00, <2 x double> %47)
  %49 = extractelement <4 x double> %46, i64 2
  %50 = fadd reassoc contract double %49, %48
  %51 = extractelement <4 x double> %46, i64 3
  %52 = fadd reassoc contract double %51, %50
  %53 = icmp eq i64 %8, %5
  br i1 %53, label %72, label %54

54:                                               ; preds = %4, %45
  %55 = phi i64 [ 0, %4 ], [ %8, %45 ]
  %56 = phi double [ 0.000000e+00, %4 ], [ %52, %45 ]
  %57 = and i64 %5, 1
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %66, label %59

59:                                               ; preds = %54
  %60 = getelementptr inbounds nuw [2 x i8], ptr %0, i64 %55
  %61 = load i16, ptr %60, align 2, !tbaa !24
  %62 = sitofp i16 %61 to double
  %63 = fmul reassoc nnan contract double %62, %62
  %64 = fadd reassoc contract double %56, %63
  %65 = or disjoint i64 %55, 1
  br label %66

66:                                               ; preds = %59, %54
  %67 = phi double [ poison, %54 ], [ %64, %59 ]
  %68 = phi i64 [ %55, %54 ], [ %65, %59 ]
  %69 = phi double [ %56, %54 ], [ %64, %59 ]
  %70 = add nsw i64 %5, -1
  %71 = icmp eq i64 %55, %70
  br i1 %71, label %72, label %74

72:                                               ; preds = %66, %74, %45, %2
  %73 = phi double [ 0.000000e+00, %2 ], [ %52, %45 ], [ %67, %66 ], [ %87, %74 ]
  ret double %73

74:                                               ; preds = %66, %74
  %75 = phi i64 [ %88, %74 ], [ %68, %66 ]
  %76 = phi double [ %87, %74 ], [ %69, %66 ]
  %77 = getelementptr inbounds nuw [2 x i8], ptr %0, i64 %75
  %78 = load i16, ptr %77, align 2, !tbaa !24
  %79 = sitofp i16 %78 to double
  %80 = fmul reassoc nnan contract double %79, %79
  %81 = fadd reassoc contract double %76, %80
  %82 = getelementptr inbounds nuw [2 x i8], ptr %0, i64 %75
  %83 = getelementptr inbounds nuw i8, ptr %82, i64 2
  %84 = load i16, ptr %83, align 2, !tbaa !24
  %85 = sitofp i16 %84 to double
  %86 = fmul reassoc nnan contract double %85, %85
  %87 = fadd reassoc contract double %81, %86
  %88 = add nuw nsw i64 %75, 2
  %89 = icmp eq i64 %88, %5
  br i1 %89, label %72, label %74, !llvm.loop !28
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local noundef fp128 @turns(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = fdiv fp128 %0, f0xC001921FB54442D184698936199A1F20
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
  br i1 %13, label %14, label %20, !prof !29

14:                                               ; preds = %2
  %15 = fcmp uno double %12, 0.000000e+00
  br i1 %15, label %16, label %20, !prof !29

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

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.vector.reduce.fadd.v2f64(double, <2 x double>) #5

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

!llvm.module.flags = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9}
!llvm.ident = !{!10}
!llvm.errno.tbaa = !{!11}

!0 = !{i32 1, !"ptrauth-elf-got", i32 0}
!1 = !{i32 1, !"ptrauth-init-fini", i32 0}
!2 = !{i32 1, !"ptrauth-init-fini-address-discrimination", i32 0}
!3 = !{i32 1, !"ptrauth-sign-personality", i32 0}
!4 = !{i32 1, !"aarch64-elf-pauthabi-platform", i32 268435458}
!5 = !{i32 1, !"aarch64-elf-pauthabi-version", i32 0}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 7, !"PIE Level", i32 2}
!8 = !{i32 7, !"uwtable", i32 2}
!9 = !{i32 7, !"frame-pointer", i32 4}
!10 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!11 = !{!12, !13, i64 0}
!12 = !{!"__libc_errno", !13, i64 0}
!13 = !{!"int", !14, i64 0}
!14 = !{!"omnipotent char", !15, i64 0}
!15 = !{!"Simple C/C++ TBAA"}
!16 = !{!17, !17, i64 0}
!17 = !{!"float", !14, i64 0}
!18 = distinct !{!18, !19, !20, !21, !22}
!19 = !{!"llvm.loop.mustprogress"}
!20 = !{!"llvm.loop.unroll.disable"}
!21 = !{!"llvm.loop.isvectorized", i32 1}
!22 = !{!"llvm.loop.unroll.runtime.disable"}
!23 = distinct !{!23, !19, !20, !22, !21}
!24 = !{!25, !25, i64 0}
!25 = !{!"short", !14, i64 0}
!26 = distinct !{!26, !19, !27, !21, !20}
!27 = !{!"llvm.loop.isvectorized"}
!28 = distinct !{!28, !19, !27, !21, !20}
!29 = !{!"branch_weights", i32 1, i32 1048575}
