; ModuleID = 'src/atomics.c'
source_filename = "src/atomics.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@top = internal global ptr null, align 8
@status = dso_local global i8 0, align 4
@last_error = external thread_local(initialexec) local_unnamed_addr global i32, align 4
@pushes = dso_local thread_local local_unnamed_addr global i32 0, align 4
@total = dso_local global float 0.000000e+00, align 4

; Function Attrs: nofree norecurse nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable
define dso_local void @push(ptr noundef initializes((0, 8)) %0) local_unnamed_addr #0 {
  %2 = load atomic i64, ptr @top monotonic, align 8
  %3 = inttoptr i64 %2 to ptr
  store ptr %3, ptr %0, align 8, !tbaa !10
  %4 = ptrtoint ptr %0 to i64
  %5 = cmpxchg weak ptr @top, i64 %2, i64 %4 release monotonic, align 8
  %6 = extractvalue { i64, i1 } %5, 1
  br i1 %6, label %17, label %7

7:                                                ; preds = %1
  %8 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @last_error)
  br label %9

9:                                                ; preds = %7, %9
  %10 = phi { i64, i1 } [ %5, %7 ], [ %15, %9 ]
  %11 = extractvalue { i64, i1 } %10, 0
  store i64 %11, ptr %0, align 8
  %12 = load volatile i8, ptr @status, align 4, !tbaa !14
  %13 = zext i8 %12 to i32
  store i32 %13, ptr %8, align 4, !tbaa !6
  %14 = load i64, ptr %0, align 8
  %15 = cmpxchg weak ptr @top, i64 %14, i64 %4 release monotonic, align 8
  %16 = extractvalue { i64, i1 } %15, 1
  br i1 %16, label %17, label %9, !llvm.loop !15

17:                                               ; preds = %9, %1
  %18 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @pushes)
  %19 = load i32, ptr %18, align 4, !tbaa !6
  %20 = add i32 %19, 1
  store i32 %20, ptr %18, align 4, !tbaa !6
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %22 = load i32, ptr %21, align 8, !tbaa !17
  %23 = sitofp i32 %22 to float
  %24 = load atomic float, ptr @total seq_cst, align 4, !tbaa !14
  br label %25

25:                                               ; preds = %25, %17
  %26 = phi float [ %24, %17 ], [ %33, %25 ]
  %27 = fadd float %26, %23
  %28 = bitcast float %26 to i32
  %29 = bitcast float %27 to i32
  %30 = cmpxchg ptr @total, i32 %28, i32 %29 seq_cst seq_cst, align 4
  %31 = extractvalue { i32, i1 } %30, 0
  %32 = extractvalue { i32, i1 } %30, 1
  %33 = bitcast i32 %31 to float
  br i1 %32, label %34, label %25

34:                                               ; preds = %25
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #1

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local ptr @take_all() local_unnamed_addr #2 {
  %1 = atomicrmw xchg ptr @top, i64 0 acq_rel, align 8
  %2 = inttoptr i64 %1 to ptr
  ret ptr %2
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn uwtable
define dso_local i32 @update(ptr noundef captures(none) %0, ptr noundef captures(none) %1, i32 noundef %2) local_unnamed_addr #3 {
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

attributes #0 = { nofree norecurse nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }
attributes #3 = { mustprogress nofree norecurse nounwind willreturn uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+v8a,-fmv" }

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
!10 = !{!11, !12, i64 0}
!11 = !{!"node", !12, i64 0, !7, i64 8}
!12 = !{!"p1 _ZTS4node", !13, i64 0}
!13 = !{!"any pointer", !8, i64 0}
!14 = !{!8, !8, i64 0}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!11, !7, i64 8}
