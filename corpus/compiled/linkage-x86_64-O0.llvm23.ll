; ModuleID = 'src/linkage.c'
source_filename = "src/linkage.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

module asm(target_features: "+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87", target_cpu: "x86-64")
    ".section .note.corpus, \22a\22"
    "\09.long 1"
    "\09.previous"

@tuning = weak dso_local global i32 3, section ".data.tuning", align 64
@version = internal constant [4 x i8] c"1.0\00", align 1
@optional = extern_weak global i32, align 4
@shared = common dso_local global i32 0, align 4
@"odd name$1" = protected global i32 0, align 4
@.str = private unnamed_addr constant [5 x i8] c"kept\00", section "llvm.metadata"
@.str.1 = private unnamed_addr constant [14 x i8] c"src/linkage.c\00", section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 200, ptr @start, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @stop, ptr null }]
@llvm.global.annotations = appending global [1 x { ptr, ptr, ptr, i32, ptr }] [{ ptr, ptr, ptr, i32, ptr } { ptr @"odd name$1", ptr @.str, ptr @.str.1, i32 8, ptr null }], section "llvm.metadata"
@llvm.compiler.used = appending global [1 x ptr] [ptr @version], section "llvm.metadata"

@setting = dso_local alias i32, ptr @tuning
@finish = weak dso_local alias void (), ptr @stop

@count = dso_local ifunc i32 (i32), ptr @choose_count

; Function Attrs: disable_sanitizer_instrumentation noinline nounwind optnone uwtable
define dso_local ptr @choose_count() #0 {
  %1 = icmp ne ptr @optional, null
  %2 = zext i1 %1 to i64
  %3 = select i1 %1, ptr @count_quickly, ptr @count_slowly
  ret ptr %3
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @count_quickly(i32 noundef %0) #1 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = call i32 @llvm.ctpop.i32(i32 %3)
  ret i32 %4
}

; Function Attrs: noinline nounwind optnone uwtable
define internal i32 @count_slowly(i32 noundef %0) #2 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp ne i32 %3, 0
  br i1 %4, label %5, label %12

5:                                                ; preds = %1
  %6 = load i32, ptr %2, align 4
  %7 = and i32 %6, 1
  %8 = load i32, ptr %2, align 4
  %9 = lshr i32 %8, 1
  %10 = call i32 @count_slowly(i32 noundef %9)
  %11 = add i32 %7, %10
  br label %13

12:                                               ; preds = %1
  br label %13

13:                                               ; preds = %12, %5
  %14 = phi i32 [ %11, %5 ], [ 0, %12 ]
  ret i32 %14
}

; Function Attrs: cold noinline nounwind optnone uwtable
define internal void @start() #3 {
  %1 = load i32, ptr @tuning, align 64
  %2 = call i32 @count(i32 noundef %1)
  store i32 %2, ptr @shared, align 4
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define hidden void @stop() #2 {
  store i32 0, ptr @shared, align 4
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local win64cc i64 @ticks() #2 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = call { i32, i32 } asm sideeffect "rdtsc", "={ax},={dx},~{memory},~{dirflag},~{fpsr},~{flags}"() #5, !srcloc !5
  %4 = extractvalue { i32, i32 } %3, 0
  %5 = extractvalue { i32, i32 } %3, 1
  store i32 %4, ptr %1, align 4
  store i32 %5, ptr %2, align 4
  %6 = load i32, ptr %2, align 4
  %7 = zext i32 %6 to i128
  %8 = shl i128 %7, 32
  %9 = load i32, ptr %1, align 4
  %10 = zext i32 %9 to i128
  %11 = or i128 %8, %10
  %12 = trunc i128 %11 to i64
  ret i64 %12
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @release(ptr noundef %0) #2 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  %4 = load ptr, ptr %3, align 8
  callbr void asm sideeffect "lock decl $0\0A\09jz ${1:l}", "*m,!i,~{cc},~{memory},~{dirflag},~{fpsr},~{flags}"(ptr elementtype(i32) %4) #5
          to label %5 [label %6], !srcloc !6

5:                                                ; preds = %1
  store i32 0, ptr %2, align 4
  br label %7

6:                                                ; preds = %1
  store i32 1, ptr %2, align 4
  br label %7

7:                                                ; preds = %6, %5
  %8 = load i32, ptr %2, align 4
  ret i32 %8
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #4

attributes #0 = { disable_sanitizer_instrumentation noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+popcnt,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { cold noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 7, !"PIE Level", i32 2}
!2 = !{i32 7, !"uwtable", i32 2}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!5 = !{i64 1236}
!6 = !{i64 1378, i64 1393}
