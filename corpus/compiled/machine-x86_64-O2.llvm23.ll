; ModuleID = 'src/machine.c'
source_filename = "src/machine.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.constant = type <{ i8, %union.anon }>
%union.anon = type { i64 }
%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@.str = private unnamed_addr constant [10 x i8] c"caf\C3\A9 \22\\\0A\00", align 1
@pool = dso_local local_unnamed_addr constant <{ %struct.constant, <{ i8, { ptr } }> }> <{ %struct.constant <{ i8 105, %union.anon { i64 -1 } }>, <{ i8, { ptr } }> <{ i8 115, { ptr } { ptr @.str } }> }>, align 16
@run.handlers = internal unnamed_addr constant [4 x ptr] [ptr blockaddress(@run, %8), ptr blockaddress(@run, %15), ptr blockaddress(@run, %24), ptr blockaddress(@run, %37)], align 16
@.str.1 = private unnamed_addr constant [14 x i8] c"jump %d at %f\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @run(ptr nofree noundef readonly captures(none) %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = zext i32 %1 to i64
  %4 = alloca i32, i64 %3, align 16
  br label %5

5:                                                ; preds = %12, %2
  %6 = phi ptr [ %0, %2 ], [ %14, %12 ]
  %7 = phi ptr [ %4, %2 ], [ %13, %12 ]
  br label %40

8:                                                ; preds = %40
  %9 = ashr i16 %42, 3
  %10 = sext i16 %9 to i32
  %11 = getelementptr inbounds nuw i8, ptr %7, i64 4
  store i32 %10, ptr %7, align 4, !tbaa !9
  br label %12

12:                                               ; preds = %15, %8
  %13 = phi ptr [ %11, %8 ], [ %16, %15 ]
  %14 = getelementptr inbounds nuw i8, ptr %41, i64 4
  br label %5

15:                                               ; preds = %40
  %16 = getelementptr inbounds i8, ptr %7, i64 -4
  %17 = getelementptr inbounds i8, ptr %7, i64 -8
  %18 = load i32, ptr %17, align 4, !tbaa !9
  %19 = load i32, ptr %16, align 4, !tbaa !9
  %20 = tail call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %18, i32 %19)
  %21 = extractvalue { i32, i1 } %20, 1
  %22 = extractvalue { i32, i1 } %20, 0
  store i32 %22, ptr %17, align 4
  br i1 %21, label %23, label %12, !prof !10

23:                                               ; preds = %15
  tail call void @llvm.trap()
  unreachable

24:                                               ; preds = %40
  %25 = and i16 %42, 4
  %26 = icmp eq i16 %25, 0
  br i1 %26, label %31, label %27

27:                                               ; preds = %24
  %28 = ashr i16 %42, 3
  %29 = sext i16 %28 to i32
  tail call void (ptr, ...) @trace(ptr noundef nonnull @.str.1, i32 noundef %29, double noundef 5.000000e-01) #7
  %30 = load i16, ptr %41, align 4
  br label %31

31:                                               ; preds = %27, %24
  %32 = phi i16 [ %30, %27 ], [ %42, %24 ]
  %33 = ashr i16 %32, 3
  %34 = sext i16 %33 to i64
  %35 = getelementptr inbounds [4 x i8], ptr %41, i64 %34
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 4
  br label %40

37:                                               ; preds = %40
  %38 = getelementptr inbounds i8, ptr %7, i64 -4
  %39 = load i32, ptr %38, align 4, !tbaa !9
  ret i32 %39

40:                                               ; preds = %5, %31
  %41 = phi ptr [ %36, %31 ], [ %6, %5 ]
  %42 = load i16, ptr %41, align 4
  %43 = and i16 %42, 3
  %44 = zext nneg i16 %43 to i64
  %45 = getelementptr inbounds nuw [8 x i8], ptr @run.handlers, i64 %44
  %46 = load ptr, ptr %45, align 8, !tbaa !11
  indirectbr ptr %46, [label %8, label %15, label %24, label %37]
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #1

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #2

declare void @trace(ptr noundef, ...) local_unnamed_addr #3

; Function Attrs: nofree norecurse nosync nounwind uwtable
define dso_local double @sum(ptr nofree noundef readonly captures(none) %0, ...) local_unnamed_addr #4 {
  %2 = alloca [1 x %struct.__va_list_tag], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #7
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load i32, ptr %2, align 16
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 4
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %7 = load ptr, ptr %6, align 16
  %8 = load ptr, ptr %4, align 8
  %9 = load i32, ptr %5, align 4
  br label %10

10:                                               ; preds = %51, %1
  %11 = phi i32 [ %9, %1 ], [ %52, %51 ]
  %12 = phi ptr [ %8, %1 ], [ %53, %51 ]
  %13 = phi i32 [ %3, %1 ], [ %54, %51 ]
  %14 = phi double [ 0.000000e+00, %1 ], [ %55, %51 ]
  %15 = phi ptr [ %0, %1 ], [ %56, %51 ]
  %16 = load i8, ptr %15, align 1, !tbaa !13
  switch i8 %16, label %51 [
    i8 0, label %57
    i8 99, label %17
    i8 105, label %17
    i8 102, label %32
    i8 107, label %46
  ]

17:                                               ; preds = %10, %10
  %18 = icmp ult i32 %13, 41
  br i1 %18, label %19, label %23

19:                                               ; preds = %17
  %20 = zext nneg i32 %13 to i64
  %21 = getelementptr i8, ptr %7, i64 %20
  %22 = add nuw nsw i32 %13, 8
  store i32 %22, ptr %2, align 16
  br label %25

23:                                               ; preds = %17
  %24 = getelementptr i8, ptr %12, i64 8
  store ptr %24, ptr %4, align 8
  br label %25

25:                                               ; preds = %23, %19
  %26 = phi ptr [ %12, %19 ], [ %24, %23 ]
  %27 = phi i32 [ %22, %19 ], [ %13, %23 ]
  %28 = phi ptr [ %21, %19 ], [ %12, %23 ]
  %29 = load i32, ptr %28, align 4, !tbaa !9
  %30 = sitofp i32 %29 to double
  %31 = fadd double %14, %30
  br label %51

32:                                               ; preds = %10
  %33 = icmp ult i32 %11, 161
  br i1 %33, label %34, label %38

34:                                               ; preds = %32
  %35 = zext nneg i32 %11 to i64
  %36 = getelementptr i8, ptr %7, i64 %35
  %37 = add nuw nsw i32 %11, 16
  store i32 %37, ptr %5, align 4
  br label %40

38:                                               ; preds = %32
  %39 = getelementptr i8, ptr %12, i64 8
  store ptr %39, ptr %4, align 8
  br label %40

40:                                               ; preds = %38, %34
  %41 = phi i32 [ %37, %34 ], [ %11, %38 ]
  %42 = phi ptr [ %12, %34 ], [ %39, %38 ]
  %43 = phi ptr [ %36, %34 ], [ %12, %38 ]
  %44 = load double, ptr %43, align 8, !tbaa !14
  %45 = fadd double %14, %44
  br label %51

46:                                               ; preds = %10
  %47 = getelementptr i8, ptr %12, i64 16
  store ptr %47, ptr %4, align 8
  %48 = getelementptr inbounds nuw i8, ptr %12, i64 1
  %49 = load double, ptr %48, align 1, !tbaa !13
  %50 = fadd double %14, %49
  br label %51

51:                                               ; preds = %10, %25, %40, %46
  %52 = phi i32 [ %11, %10 ], [ %11, %25 ], [ %41, %40 ], [ %11, %46 ]
  %53 = phi ptr [ %12, %10 ], [ %26, %25 ], [ %42, %40 ], [ %47, %46 ]
  %54 = phi i32 [ %13, %10 ], [ %27, %25 ], [ %13, %40 ], [ %13, %46 ]
  %55 = phi double [ %14, %10 ], [ %31, %25 ], [ %45, %40 ], [ %50, %46 ]
  %56 = getelementptr inbounds nuw i8, ptr %15, i64 1
  br label %10, !llvm.loop !16

57:                                               ; preds = %10
  call void @llvm.va_end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #7
  ret double %14
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #6

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nofree norecurse nosync nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #7 = { nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 7, !"PIE Level", i32 2}
!2 = !{i32 7, !"uwtable", i32 2}
!3 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!4 = !{!5, !6, i64 0}
!5 = !{!"__libc_errno", !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!6, !6, i64 0}
!10 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!11 = !{!12, !12, i64 0}
!12 = !{!"any pointer", !7, i64 0}
!13 = !{!7, !7, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"double", !7, i64 0}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
