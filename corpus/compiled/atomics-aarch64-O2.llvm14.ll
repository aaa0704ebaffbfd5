; ModuleID = 'src/atomics.c'
source_filename = "src/atomics.c"
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

%struct.node = type { %struct.node*, i32 }

@top = internal global %struct.node* null, align 8
@status = dso_local global i8 0, align 4
@last_error = external thread_local(initialexec) local_unnamed_addr global i32, align 4
@pushes = dso_local thread_local local_unnamed_addr global i32 0, align 4
@total = dso_local global float 0.000000e+00, align 4

; Function Attrs: nofree norecurse nounwind uwtable
define dso_local void @push(%struct.node* noundef %0) local_unnamed_addr #0 {
  %2 = load atomic i64, i64* bitcast (%struct.node** @top to i64*) monotonic, align 8
  %3 = inttoptr i64 %2 to %struct.node*
  %4 = getelementptr inbounds %struct.node, %struct.node* %0, i64 0, i32 0
  store %struct.node* %3, %struct.node** %4, align 8, !tbaa !10
  %5 = bitcast %struct.node* %0 to i64*
  %6 = ptrtoint %struct.node* %0 to i64
  %7 = cmpxchg weak i64* bitcast (%struct.node** @top to i64*), i64 %2, i64 %6 release monotonic, align 8
  %8 = extractvalue { i64, i1 } %7, 1
  br i1 %8, label %17, label %9

9:                                                ; preds = %1, %9
  %10 = phi { i64, i1 } [ %15, %9 ], [ %7, %1 ]
  %11 = extractvalue { i64, i1 } %10, 0
  store i64 %11, i64* %5, align 8
  %12 = load volatile i8, i8* @status, align 4, !tbaa !16
  %13 = zext i8 %12 to i32
  store i32 %13, i32* @last_error, align 4, !tbaa !17
  %14 = load i64, i64* %5, align 8
  %15 = cmpxchg weak i64* bitcast (%struct.node** @top to i64*), i64 %14, i64 %6 release monotonic, align 8
  %16 = extractvalue { i64, i1 } %15, 1
  br i1 %16, label %17, label %9, !llvm.loop !18

17:                                               ; preds = %9, %1
  %18 = load i32, i32* @pushes, align 4, !tbaa !17
  %19 = add i32 %18, 1
  store i32 %19, i32* @pushes, align 4, !tbaa !17
  %20 = getelementptr inbounds %struct.node, %struct.node* %0, i64 0, i32 1
  %21 = load i32, i32* %20, align 8, !tbaa !20
  %22 = sitofp i32 %21 to float
  %23 = load atomic i32, i32* bitcast (float* @total to i32*) seq_cst, align 4, !tbaa !16
  br label %24

24:                                               ; preds = %24, %17
  %25 = phi i32 [ %23, %17 ], [ %30, %24 ]
  %26 = bitcast i32 %25 to float
  %27 = fadd float %22, %26
  %28 = bitcast float %27 to i32
  %29 = cmpxchg i32* bitcast (float* @total to i32*), i32 %25, i32 %28 seq_cst seq_cst, align 4
  %30 = extractvalue { i32, i1 } %29, 0
  %31 = extractvalue { i32, i1 } %29, 1
  br i1 %31, label %32, label %24

32:                                               ; preds = %24
  ret void
}

; Function Attrs: mustprogress nofree norecurse nounwind uwtable willreturn
define dso_local %struct.node* @take_all() local_unnamed_addr #1 {
  %1 = atomicrmw xchg i64* bitcast (%struct.node** @top to i64*), i64 0 acq_rel, align 8
  %2 = inttoptr i64 %1 to %struct.node*
  ret %struct.node* %2
}

; Function Attrs: mustprogress nofree norecurse nounwind uwtable willreturn
define dso_local i32 @update(i32* nocapture noundef %0, i32* nocapture noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = atomicrmw or i32* %0, i32 %2 acquire, align 4
  %5 = atomicrmw nand i32* %0, i32 %2 seq_cst, align 4
  %6 = add nsw i32 %5, %4
  %7 = atomicrmw min i32* %0, i32 %6 monotonic, align 4
  %8 = add nsw i32 %6, %7
  fence seq_cst
  %9 = atomicrmw umax i32* %1, i32 7 monotonic, align 4
  fence syncscope("singlethread") acquire
  store atomic i32 %8, i32* %0 release, align 4
  ret i32 %8
}

attributes #0 = { nofree norecurse nounwind uwtable "frame-pointer"="non-leaf" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }
attributes #1 = { mustprogress nofree norecurse nounwind uwtable willreturn "frame-pointer"="non-leaf" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+neon,+v8a" }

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
!10 = !{!11, !12, i64 0}
!11 = !{!"node", !12, i64 0, !15, i64 8}
!12 = !{!"any pointer", !13, i64 0}
!13 = !{!"omnipotent char", !14, i64 0}
!14 = !{!"Simple C/C++ TBAA"}
!15 = !{!"int", !13, i64 0}
!16 = !{!13, !13, i64 0}
!17 = !{!15, !15, i64 0}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
!20 = !{!11, !15, i64 8}
