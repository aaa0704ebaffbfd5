; ModuleID = 'src/machine.c'
source_filename = "src/machine.c"
target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-unknown"

%struct.constant = type <{ i8, %union.anon }>
%union.anon = type { i64 }
%struct.instruction = type { i16, [2 x i8] }

@.str = private unnamed_addr constant [10 x i8] c"caf\C3\A9 \22\\\0A\00", align 1
@pool = hidden constant <{ %struct.constant, <{ i8, { i8*, [4 x i8] } }> }> <{ %struct.constant <{ i8 105, %union.anon { i64 -1 } }>, <{ i8, { i8*, [4 x i8] } }> <{ i8 115, { i8*, [4 x i8] } { i8* getelementptr inbounds ([10 x i8], [10 x i8]* @.str, i32 0, i32 0), [4 x i8] undef } }> }>, align 16
@run.handlers = internal constant [4 x i8*] [i8* blockaddress(@run, %18), i8* blockaddress(@run, %34), i8* blockaddress(@run, %57), i8* blockaddress(@run, %87)], align 16
@.str.1 = private unnamed_addr constant [14 x i8] c"jump %d at %f\00", align 1

; Function Attrs: noinline nounwind optnone
define hidden i32 @run(%struct.instruction* noundef %0, i32 noundef %1) #0 {
  %3 = alloca %struct.instruction*, align 4
  %4 = alloca i32, align 4
  %5 = alloca i8*, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32*, align 4
  store %struct.instruction* %0, %struct.instruction** %3, align 4
  store i32 %1, i32* %4, align 4
  %8 = load i32, i32* %4, align 4
  %9 = call i8* @llvm.stacksave()
  store i8* %9, i8** %5, align 4
  %10 = alloca i32, i32 %8, align 16
  store i32 %8, i32* %6, align 4
  store i32* %10, i32** %7, align 4
  %11 = load %struct.instruction*, %struct.instruction** %3, align 4
  %12 = bitcast %struct.instruction* %11 to i16*
  %13 = load i16, i16* %12, align 4
  %14 = and i16 %13, 3
  %15 = zext i16 %14 to i32
  %16 = getelementptr inbounds [4 x i8*], [4 x i8*]* @run.handlers, i32 0, i32 %15
  %17 = load i8*, i8** %16, align 4
  br label %92

18:                                               ; preds = %92
  %19 = load %struct.instruction*, %struct.instruction** %3, align 4
  %20 = bitcast %struct.instruction* %19 to i16*
  %21 = load i16, i16* %20, align 4
  %22 = ashr i16 %21, 3
  %23 = sext i16 %22 to i32
  %24 = load i32*, i32** %7, align 4
  %25 = getelementptr inbounds i32, i32* %24, i32 1
  store i32* %25, i32** %7, align 4
  store i32 %23, i32* %24, align 4
  %26 = load %struct.instruction*, %struct.instruction** %3, align 4
  %27 = getelementptr inbounds %struct.instruction, %struct.instruction* %26, i32 1
  store %struct.instruction* %27, %struct.instruction** %3, align 4
  %28 = bitcast %struct.instruction* %27 to i16*
  %29 = load i16, i16* %28, align 4
  %30 = and i16 %29, 3
  %31 = zext i16 %30 to i32
  %32 = getelementptr inbounds [4 x i8*], [4 x i8*]* @run.handlers, i32 0, i32 %31
  %33 = load i8*, i8** %32, align 4
  br label %92

34:                                               ; preds = %92
  %35 = load i32*, i32** %7, align 4
  %36 = getelementptr inbounds i32, i32* %35, i32 -1
  store i32* %36, i32** %7, align 4
  %37 = load i32*, i32** %7, align 4
  %38 = getelementptr inbounds i32, i32* %37, i32 -1
  %39 = load i32, i32* %38, align 4
  %40 = load i32*, i32** %7, align 4
  %41 = load i32, i32* %40, align 4
  %42 = load i32*, i32** %7, align 4
  %43 = getelementptr inbounds i32, i32* %42, i32 -1
  %44 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %39, i32 %41)
  %45 = extractvalue { i32, i1 } %44, 1
  %46 = extractvalue { i32, i1 } %44, 0
  store i32 %46, i32* %43, align 4
  br i1 %45, label %47, label %48

47:                                               ; preds = %34
  call void @llvm.trap()
  br label %48

48:                                               ; preds = %47, %34
  %49 = load %struct.instruction*, %struct.instruction** %3, align 4
  %50 = getelementptr inbounds %struct.instruction, %struct.instruction* %49, i32 1
  store %struct.instruction* %50, %struct.instruction** %3, align 4
  %51 = bitcast %struct.instruction* %50 to i16*
  %52 = load i16, i16* %51, align 4
  %53 = and i16 %52, 3
  %54 = zext i16 %53 to i32
  %55 = getelementptr inbounds [4 x i8*], [4 x i8*]* @run.handlers, i32 0, i32 %54
  %56 = load i8*, i8** %55, align 4
  br label %92

57:                                               ; preds = %92
  %58 = load %struct.instruction*, %struct.instruction** %3, align 4
  %59 = bitcast %struct.instruction* %58 to i16*
  %60 = load i16, i16* %59, align 4
  %61 = lshr i16 %60, 2
  %62 = and i16 %61, 1
  %63 = zext i16 %62 to i32
  %64 = icmp ne i32 %63, 0
  br i1 %64, label %65, label %71

65:                                               ; preds = %57
  %66 = load %struct.instruction*, %struct.instruction** %3, align 4
  %67 = bitcast %struct.instruction* %66 to i16*
  %68 = load i16, i16* %67, align 4
  %69 = ashr i16 %68, 3
  %70 = sext i16 %69 to i32
  call void (i8*, ...) @trace(i8* noundef getelementptr inbounds ([14 x i8], [14 x i8]* @.str.1, i32 0, i32 0), i32 noundef %70, double noundef 5.000000e-01)
  br label %71

71:                                               ; preds = %65, %57
  %72 = load %struct.instruction*, %struct.instruction** %3, align 4
  %73 = bitcast %struct.instruction* %72 to i16*
  %74 = load i16, i16* %73, align 4
  %75 = ashr i16 %74, 3
  %76 = sext i16 %75 to i32
  %77 = load %struct.instruction*, %struct.instruction** %3, align 4
  %78 = getelementptr inbounds %struct.instruction, %struct.instruction* %77, i32 %76
  store %struct.instruction* %78, %struct.instruction** %3, align 4
  %79 = load %struct.instruction*, %struct.instruction** %3, align 4
  %80 = getelementptr inbounds %struct.instruction, %struct.instruction* %79, i32 1
  store %struct.instruction* %80, %struct.instruction** %3, align 4
  %81 = bitcast %struct.instruction* %80 to i16*
  %82 = load i16, i16* %81, align 4
  %83 = and i16 %82, 3
  %84 = zext i16 %83 to i32
  %85 = getelementptr inbounds [4 x i8*], [4 x i8*]* @run.handlers, i32 0, i32 %84
  %86 = load i8*, i8** %85, align 4
  br label %92

87:                                               ; preds = %92
  %88 = load i32*, i32** %7, align 4
  %89 = getelementptr inbounds i32, i32* %88, i32 -1
  %90 = load i32, i32* %89, align 4
  %91 = load i8*, i8** %5, align 4
  call void @llvm.stackrestore(i8* %91)
  ret i32 %90

92:                                               ; preds = %71, %48, %18, %2
  %93 = phi i8* [ %17, %2 ], [ %33, %18 ], [ %56, %48 ], [ %86, %71 ]
  indirectbr i8* %93, [label %18, label %34, label %57, label %87]
}

; Function Attrs: nofree nosync nounwind willreturn
declare i8* @llvm.stacksave() #1

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #2

; Function Attrs: cold noreturn nounwind
declare void @llvm.trap() #3

declare void @trace(i8* noundef, ...) #4

; Function Attrs: nofree nosync nounwind willreturn
declare void @llvm.stackrestore(i8*) #1

; Function Attrs: noinline nounwind optnone
define hidden double @sum(i8* noundef %0, ...) #0 {
  %2 = alloca i8*, align 4
  %3 = alloca i8*, align 4
  %4 = alloca double, align 8
  %5 = alloca %struct.constant, align 1
  store i8* %0, i8** %2, align 4
  %6 = bitcast i8** %3 to i8*
  call void @llvm.va_start(i8* %6)
  store double 0.000000e+00, double* %4, align 8
  br label %7

7:                                                ; preds = %47, %1
  %8 = load i8*, i8** %2, align 4
  %9 = load i8, i8* %8, align 1
  %10 = icmp ne i8 %9, 0
  br i1 %10, label %11, label %50

11:                                               ; preds = %7
  %12 = load i8*, i8** %2, align 4
  %13 = load i8, i8* %12, align 1
  %14 = sext i8 %13 to i32
  switch i32 %14, label %46 [
    i32 99, label %15
    i32 105, label %15
    i32 102, label %23
    i32 107, label %34
  ]

15:                                               ; preds = %11, %11
  %16 = load i8*, i8** %3, align 4
  %17 = getelementptr inbounds i8, i8* %16, i32 4
  store i8* %17, i8** %3, align 4
  %18 = bitcast i8* %16 to i32*
  %19 = load i32, i32* %18, align 4
  %20 = sitofp i32 %19 to double
  %21 = load double, double* %4, align 8
  %22 = fadd double %21, %20
  store double %22, double* %4, align 8
  br label %46

23:                                               ; preds = %11
  %24 = load i8*, i8** %3, align 4
  %25 = ptrtoint i8* %24 to i32
  %26 = add i32 %25, 7
  %27 = and i32 %26, -8
  %28 = inttoptr i32 %27 to i8*
  %29 = getelementptr inbounds i8, i8* %28, i32 8
  store i8* %29, i8** %3, align 4
  %30 = bitcast i8* %28 to double*
  %31 = load double, double* %30, align 8
  %32 = load double, double* %4, align 8
  %33 = fadd double %32, %31
  store double %33, double* %4, align 8
  br label %46

34:                                               ; preds = %11
  %35 = load i8*, i8** %3, align 4
  %36 = getelementptr inbounds i8, i8* %35, i32 4
  store i8* %36, i8** %3, align 4
  %37 = bitcast i8* %35 to %struct.constant**
  %38 = load %struct.constant*, %struct.constant** %37, align 4
  %39 = bitcast %struct.constant* %5 to i8*
  %40 = bitcast %struct.constant* %38 to i8*
  call void @llvm.memcpy.p0i8.p0i8.i32(i8* align 1 %39, i8* align 1 %40, i32 9, i1 false)
  %41 = getelementptr inbounds %struct.constant, %struct.constant* %5, i32 0, i32 1
  %42 = bitcast %union.anon* %41 to double*
  %43 = load double, double* %42, align 1
  %44 = load double, double* %4, align 8
  %45 = fadd double %44, %43
  store double %45, double* %4, align 8
  br label %46

46:                                               ; preds = %34, %11, %23, %15
  br label %47

47:                                               ; preds = %46
  %48 = load i8*, i8** %2, align 4
  %49 = getelementptr inbounds i8, i8* %48, i32 1
  store i8* %49, i8** %2, align 4
  br label %7, !llvm.loop !2

50:                                               ; preds = %7
  %51 = bitcast i8** %3 to i8*
  call void @llvm.va_end(i8* %51)
  %52 = load double, double* %4, align 8
  ret double %52
}

; Function Attrs: nofree nosync nounwind willreturn
declare void @llvm.va_start(i8*) #1

; Function Attrs: argmemonly nofree nounwind willreturn
declare void @llvm.memcpy.p0i8.p0i8.i32(i8* noalias nocapture writeonly, i8* noalias nocapture readonly, i32, i1 immarg) #5

; Function Attrs: nofree nosync nounwind willreturn
declare void @llvm.va_end(i8*) #1

attributes #0 = { noinline nounwind optnone "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+exception-handling" }
attributes #1 = { nofree nosync nounwind willreturn }
attributes #2 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #3 = { cold noreturn nounwind }
attributes #4 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+exception-handling" }
attributes #5 = { argmemonly nofree nounwind willreturn }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"Debian clang version 14.0.6"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.mustprogress"}
