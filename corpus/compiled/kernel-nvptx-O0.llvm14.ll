; ModuleID = 'src/kernel.cl'
source_filename = "src/kernel.cl"
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@weights = dso_local addrspace(4) constant [3 x half] [half 0xH3400, half 0xH3800, half 0xH2E66], align 2
@blur.tile = internal addrspace(3) global [66 x half] undef, align 2

; Function Attrs: convergent noinline norecurse nounwind optnone
define dso_local spir_kernel void @blur(half addrspace(1)* noalias noundef %0, half addrspace(1)* noundef %1, i32 addrspace(1)* noundef %2) #0 !kernel_arg_addr_space !5 !kernel_arg_access_qual !6 !kernel_arg_type !7 !kernel_arg_base_type !7 !kernel_arg_type_qual !8 !reqd_work_group_size !9 {
  %4 = alloca half addrspace(1)*, align 8
  %5 = alloca half addrspace(1)*, align 8
  %6 = alloca i32 addrspace(1)*, align 8
  %7 = alloca i32, align 4
  %8 = alloca half, align 2
  %9 = alloca i32, align 4
  store half addrspace(1)* %0, half addrspace(1)** %4, align 8
  store half addrspace(1)* %1, half addrspace(1)** %5, align 8
  store i32 addrspace(1)* %2, i32 addrspace(1)** %6, align 8
  %10 = call i32 @lane() #3
  store i32 %10, i32* %7, align 4
  %11 = load half addrspace(1)*, half addrspace(1)** %4, align 8
  %12 = load i32, i32* %7, align 4
  %13 = zext i32 %12 to i64
  %14 = getelementptr inbounds half, half addrspace(1)* %11, i64 %13
  %15 = load half, half addrspace(1)* %14, align 2
  %16 = load i32, i32* %7, align 4
  %17 = add i32 %16, 1
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds [66 x half], [66 x half] addrspace(3)* @blur.tile, i64 0, i64 %18
  store half %15, half addrspace(3)* %19, align 2
  call void @wait_for_group() #3
  store half 0xH0000, half* %8, align 2
  store i32 0, i32* %9, align 4
  br label %20

20:                                               ; preds = %36, %3
  %21 = load i32, i32* %9, align 4
  %22 = icmp slt i32 %21, 3
  br i1 %22, label %23, label %39

23:                                               ; preds = %20
  %24 = load i32, i32* %7, align 4
  %25 = load i32, i32* %9, align 4
  %26 = add i32 %24, %25
  %27 = zext i32 %26 to i64
  %28 = getelementptr inbounds [66 x half], [66 x half] addrspace(3)* @blur.tile, i64 0, i64 %27
  %29 = load half, half addrspace(3)* %28, align 2
  %30 = load i32, i32* %9, align 4
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds [3 x half], [3 x half] addrspace(4)* @weights, i64 0, i64 %31
  %33 = load half, half addrspace(4)* %32, align 2
  %34 = load half, half* %8, align 2
  %35 = call half @llvm.fmuladd.f16(half %29, half %33, half %34)
  store half %35, half* %8, align 2
  br label %36

36:                                               ; preds = %23
  %37 = load i32, i32* %9, align 4
  %38 = add nsw i32 %37, 1
  store i32 %38, i32* %9, align 4
  br label %20

39:                                               ; preds = %20
  %40 = load half, half* %8, align 2
  %41 = load half addrspace(1)*, half addrspace(1)** %5, align 8
  %42 = load i32, i32* %7, align 4
  %43 = zext i32 %42 to i64
  %44 = getelementptr inbounds half, half addrspace(1)* %41, i64 %43
  store half %40, half addrspace(1)* %44, align 2
  %45 = load i32 addrspace(1)*, i32 addrspace(1)** %6, align 8
  %46 = atomicrmw add i32 addrspace(1)* %45, i32 1 seq_cst, align 4
  ret void
}

; Function Attrs: convergent
declare dso_local i32 @lane() #1

; Function Attrs: convergent
declare dso_local void @wait_for_group() #1

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare half @llvm.fmuladd.f16(half, half, half) #2

attributes #0 = { convergent noinline norecurse nounwind optnone "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx32,+sm_70" "uniform-work-group-size"="true" }
attributes #1 = { convergent "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx32,+sm_70" }
attributes #2 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #3 = { convergent }

!nvvm.annotations = !{!0}
!llvm.module.flags = !{!1, !2}
!opencl.ocl.version = !{!3}
!llvm.ident = !{!4}

!0 = !{void (half addrspace(1)*, half addrspace(1)*, i32 addrspace(1)*)* @blur, !"kernel", i32 1}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{i32 1, i32 2}
!4 = !{!"Debian clang version 14.0.6"}
!5 = !{i32 1, i32 1, i32 1}
!6 = !{!"none", !"none", !"none"}
!7 = !{!"half*", !"half*", !"int*"}
!8 = !{!"restrict const", !"", !"volatile"}
!9 = !{i32 64, i32 1, i32 1}
