; ModuleID = 'src/atomics.c'
source_filename = "src/atomics.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.node = type { ptr, i32 }

@top = internal global ptr null, align 8
@status = dso_local global i8 0, align 1
@last_error = external thread_local(initialexec) global i32, align 4
@pushes = dso_local thread_local global i32 0, align 4
@total = dso_local global float 0.000000e+00, align 4

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @push(ptr noundef %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i8, align 1
  store ptr %0, ptr %2, align 8
  %6 = load atomic ptr, ptr @top monotonic, align 8
  store ptr %6, ptr %3, align 8
  %7 = load ptr, ptr %3, align 8
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds nuw %struct.node, ptr %8, i32 0, i32 0
  store ptr %7, ptr %9, align 8
  br label %10

10:                                               ; preds = %25, %1
  %11 = load ptr, ptr %2, align 8
  %12 = getelementptr inbounds nuw %struct.node, ptr %11, i32 0, i32 0
  %13 = load ptr, ptr %2, align 8
  store ptr %13, ptr %4, align 8
  %14 = load ptr, ptr %12, align 8
  %15 = load ptr, ptr %4, align 8
  %16 = cmpxchg weak ptr @top, ptr %14, ptr %15 release monotonic, align 8
  %17 = extractvalue { ptr, i1 } %16, 0
  %18 = extractvalue { ptr, i1 } %16, 1
  br i1 %18, label %20, label %19

19:                                               ; preds = %10
  store ptr %17, ptr %12, align 8
  br label %20

20:                                               ; preds = %19, %10
  %21 = zext i1 %18 to i8
  store i8 %21, ptr %5, align 1
  %22 = load i8, ptr %5, align 1
  %23 = icmp ne i8 %22, 0
  %24 = xor i1 %23, true
  br i1 %24, label %25, label %29

25:                                               ; preds = %20
  %26 = load volatile i8, ptr @status, align 1
  %27 = zext i8 %26 to i32
  %28 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @last_error)
  store i32 %27, ptr %28, align 4
  br label %10, !llvm.loop !5

29:                                               ; preds = %20
  %30 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @pushes)
  %31 = load i32, ptr %30, align 4
  %32 = add i32 %31, 1
  store i32 %32, ptr %30, align 4
  %33 = load ptr, ptr %2, align 8
  %34 = getelementptr inbounds nuw %struct.node, ptr %33, i32 0, i32 1
  %35 = load i32, ptr %34, align 8
  %36 = sitofp i32 %35 to float
  %37 = load atomic float, ptr @total seq_cst, align 4
  br label %38

38:                                               ; preds = %38, %29
  %39 = phi float [ %37, %29 ], [ %46, %38 ]
  %40 = fadd float %39, %36
  %41 = bitcast float %39 to i32
  %42 = bitcast float %40 to i32
  %43 = cmpxchg ptr @total, i32 %41, i32 %42 seq_cst seq_cst, align 4
  %44 = extractvalue { i32, i1 } %43, 0
  %45 = extractvalue { i32, i1 } %43, 1
  %46 = bitcast i32 %44 to float
  br i1 %45, label %47, label %38

47:                                               ; preds = %38
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr @take_all() #0 {
  %1 = alloca ptr, align 8
  %2 = alloca ptr, align 8
  store ptr null, ptr %1, align 8
  %3 = load ptr, ptr %1, align 8
  %4 = atomicrmw xchg ptr @top, ptr %3 acq_rel, align 8
  store ptr %4, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  ret ptr %5
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @update(ptr noundef %0, ptr noundef %1, i32 noundef %2) #0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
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
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %17 = load ptr, ptr %4, align 8
  %18 = load i32, ptr %6, align 4
  store i32 %18, ptr %8, align 4
  %19 = load i32, ptr %8, align 4
  %20 = atomicrmw or ptr %17, i32 %19 acquire, align 4
  store i32 %20, ptr %9, align 4
  %21 = load i32, ptr %9, align 4
  store i32 %21, ptr %7, align 4
  %22 = load ptr, ptr %4, align 8
  %23 = load i32, ptr %6, align 4
  store i32 %23, ptr %10, align 4
  %24 = load i32, ptr %10, align 4
  %25 = atomicrmw nand ptr %22, i32 %24 seq_cst, align 4
  store i32 %25, ptr %11, align 4
  %26 = load i32, ptr %11, align 4
  %27 = load i32, ptr %7, align 4
  %28 = add nsw i32 %27, %26
  store i32 %28, ptr %7, align 4
  %29 = load ptr, ptr %4, align 8
  %30 = load i32, ptr %7, align 4
  store i32 %30, ptr %12, align 4
  %31 = load i32, ptr %12, align 4
  %32 = atomicrmw min ptr %29, i32 %31 monotonic, align 4
  store i32 %32, ptr %13, align 4
  %33 = load i32, ptr %13, align 4
  %34 = load i32, ptr %7, align 4
  %35 = add nsw i32 %34, %33
  store i32 %35, ptr %7, align 4
  fence seq_cst
  %36 = load ptr, ptr %5, align 8
  store i32 7, ptr %14, align 4
  %37 = load i32, ptr %14, align 4
  %38 = atomicrmw umax ptr %36, i32 %37 monotonic, align 4
  store i32 %38, ptr %15, align 4
  %39 = load i32, ptr %15, align 4
  fence syncscope("singlethread") acquire
  %40 = load ptr, ptr %4, align 8
  %41 = load i32, ptr %7, align 4
  store i32 %41, ptr %16, align 4
  %42 = load i32, ptr %16, align 4
  store atomic i32 %42, ptr %40 release, align 4
  %43 = load i32, ptr %7, align 4
  ret i32 %43
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 7, !"PIE Level", i32 2}
!2 = !{i32 7, !"uwtable", i32 2}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!5 = distinct !{!5, !6}
!6 = !{!"llvm.loop.mustprogress"}
