; ModuleID = 'src/atomics.c'
source_filename = "src/atomics.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@top = internal global ptr null, align 8
@status = dso_local global i8 0, align 4
@last_error = external thread_local(initialexec) local_unnamed_addr global i32, align 4
@pushes = dso_local thread_local local_unnamed_addr global i32 0, align 4
@total = dso_local global float 0.000000e+00, align 4

; Function Attrs: norecurse nounwind uwtable
define dso_local void @push(ptr noundef initializes((0, 8)) %0) local_unnamed_addr #0 {
  %2 = load atomic ptr, ptr @top monotonic, align 8
  store ptr %2, ptr %0, align 8, !tbaa !16
  %3 = cmpxchg weak ptr @top, ptr %2, ptr %0 release monotonic, align 8
  %4 = extractvalue { ptr, i1 } %3, 1
  br i1 %4, label %15, label %5

5:                                                ; preds = %1
  %6 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @last_error)
  br label %7

7:                                                ; preds = %5, %7
  %8 = phi { ptr, i1 } [ %3, %5 ], [ %13, %7 ]
  %9 = extractvalue { ptr, i1 } %8, 0
  store ptr %9, ptr %0, align 8
  %10 = load volatile i8, ptr @status, align 4, !tbaa !20
  %11 = zext i8 %10 to i32
  store i32 %11, ptr %6, align 4, !tbaa !21
  %12 = load ptr, ptr %0, align 8
  %13 = cmpxchg weak ptr @top, ptr %12, ptr %0 release monotonic, align 8
  %14 = extractvalue { ptr, i1 } %13, 1
  br i1 %14, label %15, label %7, !llvm.loop !22

15:                                               ; preds = %7, %1
  %16 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @pushes)
  %17 = load i32, ptr %16, align 4, !tbaa !21
  %18 = add i32 %17, 1
  store i32 %18, ptr %16, align 4, !tbaa !21
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load i32, ptr %19, align 8, !tbaa !24
  %21 = sitofp i32 %20 to float
  %22 = load atomic float, ptr @total seq_cst, align 4, !tbaa !20
  br label %23

23:                                               ; preds = %23, %15
  %24 = phi float [ %22, %15 ], [ %31, %23 ]
  %25 = fadd float %24, %21
  %26 = bitcast float %24 to i32
  %27 = bitcast float %25 to i32
  %28 = cmpxchg ptr @total, i32 %26, i32 %27 seq_cst seq_cst, align 4
  %29 = extractvalue { i32, i1 } %28, 0
  %30 = extractvalue { i32, i1 } %28, 1
  %31 = bitcast i32 %29 to float
  br i1 %30, label %32, label %23

32:                                               ; preds = %23
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #1

; Function Attrs: mustprogress norecurse nounwind willreturn uwtable
define dso_local ptr @take_all() local_unnamed_addr #2 {
  %1 = atomicrmw xchg ptr @top, ptr null acq_rel, align 8
  ret ptr %1
}

; Function Attrs: mustprogress norecurse nounwind willreturn uwtable
define dso_local i32 @update(ptr nofree noundef captures(none) %0, ptr nofree noundef captures(none) %1, i32 noundef %2) local_unnamed_addr #2 {
  %4 = atomicrmw or ptr %0, i32 %2 acquire, align 4
  %5 = atomicrmw nand ptr %0, i32 %2 seq_cst, align 4
  %6 = add nsw i32 %5, %4
  %7 = atomicrmw min ptr %0, i32 %6 monotonic, align 4
  %8 = add nsw i32 %6, %7
  fence seq_cst
  %9 = atomicrmw umax ptr %1, i32 7 monotonic, align 4
  fence syncscope("singlethread") acquire
  store atomic i32 %8, ptr %0 release, align 4
  ret i32 %8
}

attributes #0 = { norecurse nounwind uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress norecurse nounwind willreturn uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }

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
!16 = !{!17, !18, i64 0}
!17 = !{!"node", !18, i64 0, !13, i64 8}
!18 = !{!"p1 _ZTS4node", !19, i64 0}
!19 = !{!"any pointer", !14, i64 0}
!20 = !{!14, !14, i64 0}
!21 = !{!13, !13, i64 0}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = !{!17, !13, i64 8}
