; ModuleID = 'src/machine.c'
source_filename = "src/machine.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.constant = type <{ i8, %union.anon }>
%union.anon = type { i64 }
%struct.instruction = type { i16, [2 x i8] }
%struct.__va_list_tag = type { i32, i32, i8*, i8* }

@.str = private unnamed_addr constant [10 x i8] c"caf\C3\A9 \22\\\0A\00", align 1
@pool = dso_local local_unnamed_addr constant <{ %struct.constant, <{ i8, { i8* } }> }> <{ %struct.constant <{ i8 105, %union.anon { i64 -1 } }>, <{ i8, { i8* } }> <{ i8 115, { i8* } { i8* getelementptr inbounds ([10 x i8], [10 x i8]* @.str, i32 0, i32 0) } }> }>, align 16
@run.handlers = internal unnamed_addr constant [4 x i8*] [i8* blockaddress(@run, %8), i8* blockaddress(@run, %15), i8* blockaddress(@run, %24), i8* blockaddress(@run, %37)], align 16
@.str.1 = private unnamed_addr constant [14 x i8] c"jump %d at %f\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @run(%struct.instruction* nocapture noundef readonly %0, i32 noundef %1) #0 {
  %3 = zext i32 %1 to i64
  %4 = alloca i32, i64 %3, align 16
  br label %5

5:                                                ; preds = %12, %2
  %6 = phi %struct.instruction* [ %0, %2 ], [ %14, %12 ]
  %7 = phi i32* [ %4, %2 ], [ %13, %12 ]
  br label %40

8:                                                ; preds = %40
  %9 = ashr i16 %43, 3
  %10 = sext i16 %9 to i32
  %11 = getelementptr inbounds i32, i32* %7, i64 1
  store i32 %10, i32* %7, align 4, !tbaa !5
  br label %12

12:                                               ; preds = %15, %8
  %13 = phi i32* [ %11, %8 ], [ %16, %15 ]
  %14 = getelementptr inbounds %struct.instruction, %struct.instruction* %41, i64 1
  br label %5

15:                                               ; preds = %40
  %16 = getelementptr inbounds i32, i32* %7, i64 -1
  %17 = getelementptr inbounds i32, i32* %7, i64 -2
  %18 = load i32, i32* %17, align 4, !tbaa !5
  %19 = load i32, i32* %16, align 4, !tbaa !5
  %20 = tail call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %18, i32 %19)
  %21 = extractvalue { i32, i1 } %20, 1
  %22 = extractvalue { i32, i1 } %20, 0
  store i32 %22, i32* %17, align 4
  br i1 %21, label %23, label %12, !prof !9

23:                                               ; preds = %15
  tail call void @llvm.trap()
  unreachable

24:                                               ; preds = %40
  %25 = and i16 %43, 4
  %26 = icmp eq i16 %25, 0
  br i1 %26, label %31, label %27

27:                                               ; preds = %24
  %28 = ashr i16 %43, 3
  %29 = sext i16 %28 to i32
  tail call void (i8*, ...) @trace(i8* noundef getelementptr inbounds ([14 x i8], [14 x i8]* @.str.1, i64 0, i64 0), i32 noundef %29, double noundef 5.000000e-01) #7
  %30 = load i16, i16* %42, align 4
  br label %31

31:                                               ; preds = %27, %24
  %32 = phi i16 [ %30, %27 ], [ %43, %24 ]
  %33 = ashr i16 %32, 3
  %34 = sext i16 %33 to i64
  %35 = getelementptr inbounds %struct.instruction, %struct.instruction* %41, i64 1
  %36 = getelementptr inbounds %struct.instruction, %struct.instruction* %35, i64 %34
  br label %40

37:                                               ; preds = %40
  %38 = getelementptr inbounds i32, i32* %7, i64 -1
  %39 = load i32, i32* %38, align 4, !tbaa !5
  ret i32 %39

40:                                               ; preds = %5, %31
  %41 = phi %struct.instruction* [ %36, %31 ], [ %6, %5 ]
  %42 = getelementptr %struct.instruction, %struct.instruction* %41, i64 0, i32 0
  %43 = load i16, i16* %42, align 4
  %44 = and i16 %43, 3
  %45 = zext i16 %44 to i64
  %46 = getelementptr inbounds [4 x i8*], [4 x i8*]* @run.handlers, i64 0, i64 %45
  %47 = load i8*, i8** %46, align 8, !tbaa !10
  indirectbr i8* %47, [label %8, label %15, label %24, label %37]
}

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #1

; Function Attrs: cold noreturn nounwind
declare void @llvm.trap() #2

declare void @trace(i8* noundef, ...) local_unnamed_addr #3

; Function Attrs: nofree nosync nounwind uwtable
define dso_local double @sum(i8* nocapture noundef readonly %0, ...) local_unnamed_addr #4 {
  %2 = alloca [1 x %struct.__va_list_tag], align 16
  %3 = bitcast [1 x %struct.__va_list_tag]* %2 to i8*
  call void @llvm.lifetime.start.p0i8(i64 24, i8* nonnull %3) #7
  call void @llvm.va_start(i8* nonnull %3)
  %4 = load i8, i8* %0, align 1, !tbaa !12
  %5 = icmp eq i8 %4, 0
  br i1 %5, label %60, label %6

6:                                                ; preds = %1
  %7 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %2, i64 0, i64 0, i32 2
  %8 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %2, i64 0, i64 0, i32 1
  %9 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %2, i64 0, i64 0, i32 3
  %10 = load i8*, i8** %9, align 16
  %11 = getelementptr inbounds [1 x %struct.__va_list_tag], [1 x %struct.__va_list_tag]* %2, i64 0, i64 0, i32 0
  br label %12

12:                                               ; preds = %6, %55
  %13 = phi i8 [ %4, %6 ], [ %58, %55 ]
  %14 = phi i8* [ %0, %6 ], [ %57, %55 ]
  %15 = phi double [ 0.000000e+00, %6 ], [ %56, %55 ]
  %16 = sext i8 %13 to i32
  switch i32 %16, label %55 [
    i32 99, label %17
    i32 105, label %17
    i32 102, label %33
    i32 107, label %48
  ]

17:                                               ; preds = %12, %12
  %18 = load i32, i32* %11, align 16
  %19 = icmp ult i32 %18, 41
  br i1 %19, label %20, label %24

20:                                               ; preds = %17
  %21 = zext i32 %18 to i64
  %22 = getelementptr i8, i8* %10, i64 %21
  %23 = add nuw nsw i32 %18, 8
  store i32 %23, i32* %11, align 16
  br label %27

24:                                               ; preds = %17
  %25 = load i8*, i8** %7, align 8
  %26 = getelementptr i8, i8* %25, i64 8
  store i8* %26, i8** %7, align 8
  br label %27

27:                                               ; preds = %24, %20
  %28 = phi i8* [ %22, %20 ], [ %25, %24 ]
  %29 = bitcast i8* %28 to i32*
  %30 = load i32, i32* %29, align 4
  %31 = sitofp i32 %30 to double
  %32 = fadd double %15, %31
  br label %55

33:                                               ; preds = %12
  %34 = load i32, i32* %8, align 4
  %35 = icmp ult i32 %34, 161
  br i1 %35, label %36, label %40

36:                                               ; preds = %33
  %37 = zext i32 %34 to i64
  %38 = getelementptr i8, i8* %10, i64 %37
  %39 = add nuw nsw i32 %34, 16
  store i32 %39, i32* %8, align 4
  br label %43

40:                                               ; preds = %33
  %41 = load i8*, i8** %7, align 8
  %42 = getelementptr i8, i8* %41, i64 8
  store i8* %42, i8** %7, align 8
  br label %43

43:                                               ; preds = %40, %36
  %44 = phi i8* [ %38, %36 ], [ %41, %40 ]
  %45 = bitcast i8* %44 to double*
  %46 = load double, double* %45, align 8
  %47 = fadd double %15, %46
  br label %55

48:                                               ; preds = %12
  %49 = load i8*, i8** %7, align 8
  %50 = getelementptr i8, i8* %49, i64 16
  store i8* %50, i8** %7, align 8
  %51 = getelementptr inbounds i8, i8* %49, i64 1
  %52 = bitcast i8* %51 to double*
  %53 = load double, double* %52, align 1, !tbaa.struct !13
  %54 = fadd double %15, %53
  br label %55

55:                                               ; preds = %27, %43, %12, %48
  %56 = phi double [ %15, %12 ], [ %54, %48 ], [ %47, %43 ], [ %32, %27 ]
  %57 = getelementptr inbounds i8, i8* %14, i64 1
  %58 = load i8, i8* %57, align 1, !tbaa !12
  %59 = icmp eq i8 %58, 0
  br i1 %59, label %60, label %12, !llvm.loop !18

60:                                               ; preds = %55, %1
  %61 = phi double [ 0.000000e+00, %1 ], [ %56, %55 ]
  call void @llvm.va_end(i8* nonnull %3)
  call void @llvm.lifetime.end.p0i8(i64 24, i8* nonnull %3) #7
  ret double %61
}

; Function Attrs: argmemonly mustprogress nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #5

; Function Attrs: mustprogress nofree nosync nounwind willreturn
declare void @llvm.va_start(i8*) #6

; Function Attrs: mustprogress nofree nosync nounwind willreturn
declare void @llvm.va_end(i8*) #6

; Function Attrs: argmemonly mustprogress nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #5

attributes #0 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { cold noreturn nounwind }
attributes #3 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nofree nosync nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { argmemonly mustprogress nofree nosync nounwind willreturn }
attributes #6 = { mustprogress nofree nosync nounwind willreturn }
attributes #7 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 1}
!4 = !{!"Debian clang version 14.0.6"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!"branch_weights", i32 1, i32 2000}
!10 = !{!11, !11, i64 0}
!11 = !{!"any pointer", !7, i64 0}
!12 = !{!7, !7, i64 0}
!13 = !{i64 0, i64 8, !14, i64 0, i64 8, !16, i64 0, i64 8, !10}
!14 = !{!15, !15, i64 0}
!15 = !{!"long long", !7, i64 0}
!16 = !{!17, !17, i64 0}
!17 = !{!"double", !7, i64 0}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
