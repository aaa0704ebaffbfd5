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
@run.handlers = internal unnamed_addr constant [4 x i8*] [i8* blockaddress(@run, %10), i8* blockaddress(@run, %20), i8* blockaddress(@run, %29), i8* blockaddress(@run, %45)], align 16
@.str.1 = private unnamed_addr constant [14 x i8] c"jump %d at %f\00", align 1

; Function Attrs: nounwind uwtable
define dso_local i32 @run(%struct.instruction* nocapture readonly %0, i32 %1) #0 {
  %3 = zext i32 %1 to i64
  %4 = alloca i32, i64 %3, align 16
  %5 = getelementptr %struct.instruction, %struct.instruction* %0, i64 0, i32 0
  br label %6

6:                                                ; preds = %16, %2
  %7 = phi %struct.instruction* [ %0, %2 ], [ %18, %16 ]
  %8 = phi i32* [ %4, %2 ], [ %17, %16 ]
  %9 = phi i16* [ %5, %2 ], [ %19, %16 ]
  br label %48

10:                                               ; preds = %48
  %11 = getelementptr %struct.instruction, %struct.instruction* %49, i64 0, i32 0
  %12 = load i16, i16* %11, align 4
  %13 = ashr i16 %12, 3
  %14 = sext i16 %13 to i32
  %15 = getelementptr inbounds i32, i32* %8, i64 1
  store i32 %14, i32* %8, align 4, !tbaa !2
  br label %16

16:                                               ; preds = %20, %10
  %17 = phi i32* [ %15, %10 ], [ %21, %20 ]
  %18 = getelementptr inbounds %struct.instruction, %struct.instruction* %49, i64 1
  %19 = getelementptr inbounds %struct.instruction, %struct.instruction* %49, i64 1, i32 0
  br label %6

20:                                               ; preds = %48
  %21 = getelementptr inbounds i32, i32* %8, i64 -1
  %22 = getelementptr inbounds i32, i32* %8, i64 -2
  %23 = load i32, i32* %22, align 4, !tbaa !2
  %24 = load i32, i32* %21, align 4, !tbaa !2
  %25 = tail call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %23, i32 %24)
  %26 = extractvalue { i32, i1 } %25, 1
  %27 = extractvalue { i32, i1 } %25, 0
  store i32 %27, i32* %22, align 4
  br i1 %26, label %28, label %16, !prof !6, !misexpect !7

28:                                               ; preds = %20
  tail call void @llvm.trap()
  unreachable

29:                                               ; preds = %48
  %30 = getelementptr %struct.instruction, %struct.instruction* %49, i64 0, i32 0
  %31 = load i16, i16* %30, align 4
  %32 = and i16 %31, 4
  %33 = icmp eq i16 %32, 0
  br i1 %33, label %38, label %34

34:                                               ; preds = %29
  %35 = ashr i16 %31, 3
  %36 = sext i16 %35 to i32
  tail call void (i8*, ...) @trace(i8* getelementptr inbounds ([14 x i8], [14 x i8]* @.str.1, i64 0, i64 0), i32 %36, double 5.000000e-01) #5
  %37 = load i16, i16* %30, align 4
  br label %38

38:                                               ; preds = %29, %34
  %39 = phi i16 [ %31, %29 ], [ %37, %34 ]
  %40 = ashr i16 %39, 3
  %41 = sext i16 %40 to i64
  %42 = getelementptr inbounds %struct.instruction, %struct.instruction* %49, i64 1
  %43 = getelementptr inbounds %struct.instruction, %struct.instruction* %42, i64 %41
  %44 = getelementptr %struct.instruction, %struct.instruction* %43, i64 0, i32 0
  br label %48

45:                                               ; preds = %48
  %46 = getelementptr inbounds i32, i32* %8, i64 -1
  %47 = load i32, i32* %46, align 4, !tbaa !2
  ret i32 %47

48:                                               ; preds = %6, %38
  %49 = phi %struct.instruction* [ %43, %38 ], [ %7, %6 ]
  %50 = phi i16* [ %44, %38 ], [ %9, %6 ]
  %51 = load i16, i16* %50, align 4
  %52 = and i16 %51, 3
  %53 = zext i16 %52 to i64
  %54 = getelementptr inbounds [4 x i8*], [4 x i8*]* @run.handlers, i64 0, i64 %53
  %55 = load i8*, i8** %54, align 8, !tbaa !8
  indirectbr i8* %55, [label %10, label %20, label %29, label %45]
}

; Function Attrs: nounwind readnone speculatable willreturn
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #1

; Function Attrs: cold noreturn nounwind
declare void @llvm.trap() #2

declare dso_local void @trace(i8*, ...) local_unnamed_addr #3

; Function Attrs: nounwind uwtable
define dso_local double @sum(i8* nocapture readonly %0, ...) local_unnamed_addr #0 {
  %2 = alloca [1 x %struct.__va_list_tag], align 16
  %3 = bitcast [1 x %struct.__va_list_tag]* %2 to i8*
  call void @llvm.lifetime.start.p0i8(i64 24, i8* nonnull %3) #5
  call void @llvm.va_start(i8* nonnull %3)
  %4 = load i8, i8* %0, align 1, !tbaa !10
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
  %53 = load double, double* %52, align 1, !tbaa.struct !11
  %54 = fadd double %15, %53
  br label %55

55:                                               ; preds = %27, %43, %12, %48
  %56 = phi double [ %15, %12 ], [ %54, %48 ], [ %47, %43 ], [ %32, %27 ]
  %57 = getelementptr inbounds i8, i8* %14, i64 1
  %58 = load i8, i8* %57, align 1, !tbaa !10
  %59 = icmp eq i8 %58, 0
  br i1 %59, label %60, label %12

60:                                               ; preds = %55, %1
  %61 = phi double [ 0.000000e+00, %1 ], [ %56, %55 ]
  call void @llvm.va_end(i8* nonnull %3)
  call void @llvm.lifetime.end.p0i8(i64 24, i8* nonnull %3) #5
  ret double %61
}

; Function Attrs: argmemonly nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #4

; Function Attrs: nounwind
declare void @llvm.va_start(i8*) #5

; Function Attrs: nounwind
declare void @llvm.va_end(i8*) #5

; Function Attrs: argmemonly nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #4

attributes #0 = { nounwind uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #1 = { nounwind readnone speculatable willreturn }
attributes #2 = { cold noreturn nounwind }
attributes #3 = { "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #4 = { argmemonly nounwind willreturn }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"clang version 10.0.0 (https://github.com/conda-forge/clangdev-feedstock 8347e8bce0124aaa9dffffe38bef684d9e5ac232)"}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!"branch_weights", i32 1, i32 2000}
!7 = !{!"misexpect", i64 1, i64 2000, i64 1}
!8 = !{!9, !9, i64 0}
!9 = !{!"any pointer", !4, i64 0}
!10 = !{!4, !4, i64 0}
!11 = !{i64 0, i64 1, !10, i64 1, i64 8, !12, i64 1, i64 8, !14, i64 1, i64 8, !8}
!12 = !{!13, !13, i64 0}
!13 = !{!"long long", !4, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"double", !4, i64 0}
