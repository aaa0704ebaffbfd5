; ModuleID = 'src/atomics.c'
source_filename = "src/atomics.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.node = type { %struct.node*, i32 }

@top = internal global %struct.node* null, align 8
@status = dso_local global i8 0, align 1
@last_error = external thread_local(initialexec) global i32, align 4
@pushes = dso_local thread_local global i32 0, align 4
@total = dso_local global float 0.000000e+00, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @push(%struct.node* noundef %0) #0 {
  %2 = alloca %struct.node*, align 8
  %3 = alloca %struct.node*, align 8
  %4 = alloca %struct.node*, align 8
  %5 = alloca i8, align 1
  store %struct.node* %0, %struct.node** %2, align 8
  %6 = bitcast %struct.node** %3 to i64*
  %7 = load atomic i64, i64* bitcast (%struct.node** @top to i64*) monotonic, align 8
  store i64 %7, i64* %6, align 8
  %8 = bitcast i64* %6 to %struct.node**
  %9 = load %struct.node*, %struct.node** %8, align 8
  %10 = load %struct.node*, %struct.node** %2, align 8
  %11 = getelementptr inbounds %struct.node, %struct.node* %10, i32 0, i32 0
  store %struct.node* %9, %struct.node** %11, align 8
  br label %12

12:                                               ; preds = %29, %1
  %13 = load %struct.node*, %struct.node** %2, align 8
  %14 = getelementptr inbounds %struct.node, %struct.node* %13, i32 0, i32 0
  %15 = load %struct.node*, %struct.node** %2, align 8
  store %struct.node* %15, %struct.node** %4, align 8
  %16 = bitcast %struct.node** %14 to i64*
  %17 = bitcast %struct.node** %4 to i64*
  %18 = load i64, i64* %16, align 8
  %19 = load i64, i64* %17, align 8
  %20 = cmpxchg weak i64* bitcast (%struct.node** @top to i64*), i64 %18, i64 %19 release monotonic, align 8
  %21 = extractvalue { i64, i1 } %20, 0
  %22 = extractvalue { i64, i1 } %20, 1
  br i1 %22, label %24, label %23

23:                                               ; preds = %12
  store i64 %21, i64* %16, align 8
  br label %24

24:                                               ; preds = %23, %12
  %25 = zext i1 %22 to i8
  store i8 %25, i8* %5, align 1
  %26 = load i8, i8* %5, align 1
  %27 = trunc i8 %26 to i1
  %28 = xor i1 %27, true
  br i1 %28, label %29, label %32

29:                                               ; preds = %24
  %30 = load volatile i8, i8* @status, align 1
  %31 = zext i8 %30 to i32
  store i32 %31, i32* @last_error, align 4
  br label %12, !llvm.loop !6

32:                                               ; preds = %24
  %33 = load i32, i32* @pushes, align 4
  %34 = add i32 %33, 1
  store i32 %34, i32* @pushes, align 4
  %35 = load %struct.node*, %struct.node** %2, align 8
  %36 = getelementptr inbounds %struct.node, %struct.node* %35, i32 0, i32 1
  %37 = load i32, i32* %36, align 8
  %38 = sitofp i32 %37 to float
  %39 = load atomic i32, i32* bitcast (float* @total to i32*) seq_cst, align 4
  %40 = bitcast i32 %39 to float
  br label %41

41:                                               ; preds = %41, %32
  %42 = phi float [ %40, %32 ], [ %49, %41 ]
  %43 = fadd float %42, %38
  %44 = bitcast float %42 to i32
  %45 = bitcast float %43 to i32
  %46 = cmpxchg i32* bitcast (float* @total to i32*), i32 %44, i32 %45 seq_cst seq_cst, align 4
  %47 = extractvalue { i32, i1 } %46, 0
  %48 = extractvalue { i32, i1 } %46, 1
  %49 = bitcast i32 %47 to float
  br i1 %48, label %50, label %41

50:                                               ; preds = %41
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local %struct.node* @take_all() #0 {
  %1 = alloca %struct.node*, align 8
  %2 = alloca %struct.node*, align 8
  store %struct.node* null, %struct.node** %1, align 8
  %3 = bitcast %struct.node** %1 to i64*
  %4 = bitcast %struct.node** %2 to i64*
  %5 = load i64, i64* %3, align 8
  %6 = atomicrmw xchg i64* bitcast (%struct.node** @top to i64*), i64 %5 acq_rel, align 8
  store i64 %6, i64* %4, align 8
  %7 = bitcast i64* %4 to %struct.node**
  %8 = load %struct.node*, %struct.node** %7, align 8
  ret %struct.node* %8
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @update(i32* noundef %0, i32* noundef %1, i32 noundef %2) #0 {
  %4 = alloca i32*, align 8
  %5 = alloca i32*, align 8
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  store i32* %0, i32** %4, align 8
  store i32* %1, i32** %5, align 8
  store i32 %2, i32* %6, align 4
  %17 = load i32*, i32** %4, align 8
  %18 = load i32, i32* %6, align 4
  store i32 %18, i32* %8, align 4
  %19 = load i32, i32* %8, align 4
  %20 = atomicrmw or i32* %17, i32 %19 acquire, align 4
  store i32 %20, i32* %9, align 4
  %21 = load i32, i32* %9, align 4
  store i32 %21, i32* %7, align 4
  %22 = load i32*, i32** %4, align 8
  %23 = load i32, i32* %6, align 4
  store i32 %23, i32* %10, align 4
  %24 = load i32, i32* %10, align 4
  %25 = atomicrmw nand i32* %22, i32 %24 seq_cst, align 4
  store i32 %25, i32* %11, align 4
  %26 = load i32, i32* %11, align 4
  %27 = load i32, i32* %7, align 4
  %28 = add nsw i32 %27, %26
  store i32 %28, i32* %7, align 4
  %29 = load i32*, i32** %4, align 8
  %30 = load i32, i32* %7, align 4
  store i32 %30, i32* %12, align 4
  %31 = load i32, i32* %12, align 4
  %32 = atomicrmw min i32* %29, i32 %31 monotonic, align 4
  store i32 %32, i32* %13, align 4
  %33 = load i32, i32* %13, align 4
  %34 = load i32, i32* %7, align 4
  %35 = add nsw i32 %34, %33
  store i32 %35, i32* %7, align 4
  fence seq_cst
  %36 = load i32*, i32** %5, align 8
  store i32 7, i32* %14, align 4
  %37 = load i32, i32* %14, align 4
  %38 = atomicrmw umax i32* %36, i32 %37 monotonic, align 4
  store i32 %38, i32* %15, align 4
  %39 = load i32, i32* %15, align 4
  fence syncscope("singlethread") acquire
  %40 = load i32*, i32** %4, align 8
  %41 = load i32, i32* %7, align 4
  store i32 %41, i32* %16, align 4
  %42 = load i32, i32* %16, align 4
  store atomic i32 %42, i32* %40 release, align 4
  %43 = load i32, i32* %7, align 4
  ret i32 %43
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 1}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 14.0.6"}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
