; ModuleID = 'src/machine.c'
source_filename = "src/machine.c"
target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-unknown"

%struct.constant = type <{ i8, %union.anon }>
%union.anon = type { i64 }
%struct.instruction = type { i16, [2 x i8] }

@.str = private unnamed_addr constant [10 x i8] c"caf\C3\A9 \22\\\0A\00", align 1
@pool = hidden constant <{ %struct.constant, <{ i8, { ptr, [4 x i8] } }> }> <{ %struct.constant <{ i8 105, %union.anon { i64 -1 } }>, <{ i8, { ptr, [4 x i8] } }> <{ i8 115, { ptr, [4 x i8] } { ptr @.str, [4 x i8] zeroinitializer } }> }>, align 16
@run.handlers = internal constant [4 x ptr] [ptr blockaddress(@run, %17), ptr blockaddress(@run, %31), ptr blockaddress(@run, %53), ptr blockaddress(@run, %79)], align 16
@.str.1 = private unnamed_addr constant [14 x i8] c"jump %d at %f\00", align 1

; Function Attrs: noinline nounwind optnone
define hidden i32 @run(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 4
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 4
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 4
  store ptr %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %8 = load i32, ptr %4, align 4
  %9 = call ptr @llvm.stacksave.p0()
  store ptr %9, ptr %5, align 4
  %10 = alloca i32, i32 %8, align 16
  store i32 %8, ptr %6, align 4
  store ptr %10, ptr %7, align 4
  %11 = load ptr, ptr %3, align 4
  %12 = load i16, ptr %11, align 4
  %13 = and i16 %12, 3
  %14 = zext i16 %13 to i32
  %15 = getelementptr inbounds nuw [4 x ptr], ptr @run.handlers, i32 0, i32 %14
  %16 = load ptr, ptr %15, align 4
  br label %84

17:                                               ; preds = %84
  %18 = load ptr, ptr %3, align 4
  %19 = load i16, ptr %18, align 4
  %20 = ashr i16 %19, 3
  %21 = sext i16 %20 to i32
  %22 = load ptr, ptr %7, align 4
  %23 = getelementptr inbounds nuw i32, ptr %22, i32 1
  store ptr %23, ptr %7, align 4
  store i32 %21, ptr %22, align 4
  %24 = load ptr, ptr %3, align 4
  %25 = getelementptr inbounds nuw %struct.instruction, ptr %24, i32 1
  store ptr %25, ptr %3, align 4
  %26 = load i16, ptr %25, align 4
  %27 = and i16 %26, 3
  %28 = zext i16 %27 to i32
  %29 = getelementptr inbounds nuw [4 x ptr], ptr @run.handlers, i32 0, i32 %28
  %30 = load ptr, ptr %29, align 4
  br label %84

31:                                               ; preds = %84
  %32 = load ptr, ptr %7, align 4
  %33 = getelementptr inbounds i32, ptr %32, i32 -1
  store ptr %33, ptr %7, align 4
  %34 = load ptr, ptr %7, align 4
  %35 = getelementptr inbounds i32, ptr %34, i32 -1
  %36 = load i32, ptr %35, align 4
  %37 = load ptr, ptr %7, align 4
  %38 = load i32, ptr %37, align 4
  %39 = load ptr, ptr %7, align 4
  %40 = getelementptr inbounds i32, ptr %39, i32 -1
  %41 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %36, i32 %38)
  %42 = extractvalue { i32, i1 } %41, 1
  %43 = extractvalue { i32, i1 } %41, 0
  store i32 %43, ptr %40, align 4
  br i1 %42, label %44, label %45

44:                                               ; preds = %31
  call void @llvm.trap()
  br label %45

45:                                               ; preds = %44, %31
  %46 = load ptr, ptr %3, align 4
  %47 = getelementptr inbounds nuw %struct.instruction, ptr %46, i32 1
  store ptr %47, ptr %3, align 4
  %48 = load i16, ptr %47, align 4
  %49 = and i16 %48, 3
  %50 = zext i16 %49 to i32
  %51 = getelementptr inbounds nuw [4 x ptr], ptr @run.handlers, i32 0, i32 %50
  %52 = load ptr, ptr %51, align 4
  br label %84

53:                                               ; preds = %84
  %54 = load ptr, ptr %3, align 4
  %55 = load i16, ptr %54, align 4
  %56 = lshr i16 %55, 2
  %57 = and i16 %56, 1
  %58 = zext i16 %57 to i32
  %59 = icmp ne i32 %58, 0
  br i1 %59, label %60, label %65

60:                                               ; preds = %53
  %61 = load ptr, ptr %3, align 4
  %62 = load i16, ptr %61, align 4
  %63 = ashr i16 %62, 3
  %64 = sext i16 %63 to i32
  call void (ptr, ...) @trace(ptr noundef @.str.1, i32 noundef %64, double noundef 5.000000e-01)
  br label %65

65:                                               ; preds = %60, %53
  %66 = load ptr, ptr %3, align 4
  %67 = load i16, ptr %66, align 4
  %68 = ashr i16 %67, 3
  %69 = sext i16 %68 to i32
  %70 = load ptr, ptr %3, align 4
  %71 = getelementptr inbounds %struct.instruction, ptr %70, i32 %69
  store ptr %71, ptr %3, align 4
  %72 = load ptr, ptr %3, align 4
  %73 = getelementptr inbounds nuw %struct.instruction, ptr %72, i32 1
  store ptr %73, ptr %3, align 4
  %74 = load i16, ptr %73, align 4
  %75 = and i16 %74, 3
  %76 = zext i16 %75 to i32
  %77 = getelementptr inbounds nuw [4 x ptr], ptr @run.handlers, i32 0, i32 %76
  %78 = load ptr, ptr %77, align 4
  br label %84

79:                                               ; preds = %84
  %80 = load ptr, ptr %7, align 4
  %81 = getelementptr inbounds i32, ptr %80, i32 -1
  %82 = load i32, ptr %81, align 4
  %83 = load ptr, ptr %5, align 4
  call void @llvm.stackrestore.p0(ptr %83)
  ret i32 %82

84:                                               ; preds = %65, %45, %17, %2
  %85 = phi ptr [ %16, %2 ], [ %30, %17 ], [ %52, %45 ], [ %78, %65 ]
  indirectbr ptr %85, [label %17, label %31, label %53, label %79]
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare ptr @llvm.stacksave.p0() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #2

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #3

declare void @trace(ptr noundef, ...) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.stackrestore.p0(ptr) #1

; Function Attrs: noinline nounwind optnone
define hidden double @sum(ptr noundef %0, ...) #0 {
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  %4 = alloca double, align 8
  %5 = alloca %struct.constant, align 1
  store ptr %0, ptr %2, align 4
  call void @llvm.va_start.p0(ptr %3)
  store double 0.000000e+00, ptr %4, align 8
  br label %6

6:                                                ; preds = %38, %1
  %7 = load ptr, ptr %2, align 4
  %8 = load i8, ptr %7, align 1
  %9 = icmp ne i8 %8, 0
  br i1 %9, label %10, label %41

10:                                               ; preds = %6
  %11 = load ptr, ptr %2, align 4
  %12 = load i8, ptr %11, align 1
  %13 = sext i8 %12 to i32
  switch i32 %13, label %37 [
    i32 99, label %14
    i32 105, label %14
    i32 102, label %21
    i32 107, label %29
  ]

14:                                               ; preds = %10, %10
  %15 = load ptr, ptr %3, align 4
  %16 = getelementptr inbounds i8, ptr %15, i32 4
  store ptr %16, ptr %3, align 4
  %17 = load i32, ptr %15, align 4
  %18 = sitofp i32 %17 to double
  %19 = load double, ptr %4, align 8
  %20 = fadd double %19, %18
  store double %20, ptr %4, align 8
  br label %37

21:                                               ; preds = %10
  %22 = load ptr, ptr %3, align 4
  %23 = getelementptr inbounds i8, ptr %22, i32 7
  %24 = call ptr @llvm.ptrmask.p0.i32(ptr %23, i32 -8)
  %25 = getelementptr inbounds i8, ptr %24, i32 8
  store ptr %25, ptr %3, align 4
  %26 = load double, ptr %24, align 8
  %27 = load double, ptr %4, align 8
  %28 = fadd double %27, %26
  store double %28, ptr %4, align 8
  br label %37

29:                                               ; preds = %10
  %30 = load ptr, ptr %3, align 4
  %31 = getelementptr inbounds i8, ptr %30, i32 4
  store ptr %31, ptr %3, align 4
  %32 = load ptr, ptr %30, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %5, ptr align 1 %32, i32 9, i1 false)
  %33 = getelementptr inbounds nuw %struct.constant, ptr %5, i32 0, i32 1
  %34 = load double, ptr %33, align 1
  %35 = load double, ptr %4, align 8
  %36 = fadd double %35, %34
  store double %36, ptr %4, align 8
  br label %37

37:                                               ; preds = %29, %10, %21, %14
  br label %38

38:                                               ; preds = %37
  %39 = load ptr, ptr %2, align 4
  %40 = getelementptr inbounds nuw i8, ptr %39, i32 1
  store ptr %40, ptr %2, align 4
  br label %6, !llvm.loop !1

41:                                               ; preds = %6
  call void @llvm.va_end.p0(ptr %3)
  %42 = load double, ptr %4, align 8
  ret double %42
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.ptrmask.p0.i32(ptr, i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #1

attributes #0 = { noinline nounwind optnone "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+exception-handling,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #1 = { nocallback nofree nosync nounwind willreturn }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+exception-handling,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!llvm.ident = !{!0}

!0 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
