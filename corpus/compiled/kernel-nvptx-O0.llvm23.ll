; ModuleID = 'src/kernel.cl'
source_filename = "src/kernel.cl"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@weights = dso_local addrspace(4) constant [3 x half] [half 2.500000e-01, half 5.000000e-01, half 9.997550e-02], align 2
@blur.tile = internal addrspace(3) global [66 x half] undef, align 2

; Function Attrs: convergent noinline norecurse nounwind optnone
define dso_local ptx_kernel void @blur(ptr addrspace(1) noalias noundef align 2 %0, ptr addrspace(1) noundef align 2 %1, ptr addrspace(1) noundef align 4 %2) #0 !kernel_arg_addr_space !3 !kernel_arg_access_qual !4 !kernel_arg_type !5 !kernel_arg_base_type !5 !kernel_arg_type_qual !6 !reqd_work_group_size !7 {
  %4 = alloca ptr addrspace(1), align 8
  %5 = alloca ptr addrspace(1), align 8
  %6 = alloca ptr addrspace(1), align 8
  store ptr addrspace(1) %0, ptr %4, align 8
  store ptr addrspace(1) %1, ptr %5, align 8
  store ptr addrspace(1) %2, ptr %6, align 8
  %7 = load ptr addrspace(1), ptr %4, align 8
  %8 = load ptr addrspace(1), ptr %5, align 8
  %9 = load ptr addrspace(1), ptr %6, align 8
  call void @__clang_ocl_kern_imp_blur(ptr addrspace(1) noundef align 2 %7, ptr addrspace(1) noundef align 2 %8, ptr addrspace(1) noundef align 4 %9) #3
  ret void
}

; Function Attrs: convergent noinline norecurse nounwind optnone
define dso_local void @__clang_ocl_kern_imp_blur(ptr addrspace(1) noalias noundef align 2 %0, ptr addrspace(1) noundef align 2 %1, ptr addrspace(1) noundef align 4 %2) #0 !kernel_arg_addr_space !3 !kernel_arg_access_qual !4 !kernel_arg_type !5 !kernel_arg_base_type !5 !kernel_arg_type_qual !6 !reqd_work_group_size !7 {
  %4 = alloca ptr addrspace(1), align 8
  %5 = alloca ptr addrspace(1), align 8
  %6 = alloca ptr addrspace(1), align 8
  %7 = alloca i32, align 4
  %8 = alloca half, align 2
  %9 = alloca i32, align 4
  store ptr addrspace(1) %0, ptr %4, align 8
  store ptr addrspace(1) %1, ptr %5, align 8
  store ptr addrspace(1) %2, ptr %6, align 8
  %10 = call i32 @lane() #3
  store i32 %10, ptr %7, align 4
  %11 = load ptr addrspace(1), ptr %4, align 8
  %12 = load i32, ptr %7, align 4
  %13 = zext i32 %12 to i64
  %14 = getelementptr inbounds nuw half, ptr addrspace(1) %11, i64 %13
  %15 = load half, ptr addrspace(1) %14, align 2
  %16 = load i32, ptr %7, align 4
  %17 = add i32 %16, 1
  %18 = zext i32 %17 to i64
  %19 = getelementptr inbounds nuw [66 x half], ptr addrspace(3) @blur.tile, i64 0, i64 %18
  store half %15, ptr addrspace(3) %19, align 2
  call void @wait_for_group() #3
  store half 0.000000e+00, ptr %8, align 2
  store i32 0, ptr %9, align 4
  br label %20

20:                                               ; preds = %36, %3
  %21 = load i32, ptr %9, align 4
  %22 = icmp slt i32 %21, 3
  br i1 %22, label %23, label %39

23:                                               ; preds = %20
  %24 = load i32, ptr %7, align 4
  %25 = load i32, ptr %9, align 4
  %26 = add i32 %24, %25
  %27 = zext i32 %26 to i64
  %28 = getelementptr inbounds nuw [66 x half], ptr addrspace(3) @blur.tile, i64 0, i64 %27
  %29 = load half, ptr addrspace(3) %28, align 2
  %30 = load i32, ptr %9, align 4
  %31 = sext i32 %30 to i64
  %32 = getelementptr inbounds [3 x half], ptr addrspace(4) @weights, i64 0, i64 %31
  %33 = load half, ptr addrspace(4) %32, align 2
  %34 = load half, ptr %8, align 2
  %35 = call half @llvm.fmuladd.f16(half %29, half %33, half %34)
  store half %35, ptr %8, align 2
  br label %36

36:                                               ; preds = %23
  %37 = load i32, ptr %9, align 4
  %38 = add nsw i32 %37, 1
  store i32 %38, ptr %9, align 4
  br label %20

39:                                               ; preds = %20
  %40 = load half, ptr %8, align 2
  %41 = load ptr addrspace(1), ptr %5, align 8
  %42 = load i32, ptr %7, align 4
  %43 = zext i32 %42 to i64
  %44 = getelementptr inbounds nuw half, ptr addrspace(1) %41, i64 %43
  store half %40, ptr addrspace(1) %44, align 2
  %45 = load ptr addrspace(1), ptr %6, align 8
  %46 = atomicrmw add ptr addrspace(1) %45, i32 1 seq_cst, align 4
  ret void
}

; Function Attrs: convergent nounwind
declare dso_local i32 @lane() #1

; Function Attrs: convergent nounwind
declare dso_local void @wait_for_group() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare half @llvm.fmuladd.f16(half, half, half) #2

attributes #0 = { convergent noinline norecurse nounwind optnone "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx90,+sm_70" "uniform-work-group-size" }
attributes #1 = { convergent nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_70" "target-features"="+ptx90,+sm_70" "uniform-work-group-size" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nounwind "uniform-work-group-size" }

!opencl.ocl.version = !{!0}
!llvm.module.flags = !{!1}
!llvm.ident = !{!2}

!0 = !{i32 1, i32 2}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!3 = !{i32 1, i32 1, i32 1}
!4 = !{!"none", !"none", !"none"}
!5 = !{!"half*", !"half*", !"int*"}
!6 = !{!"restrict const", !"", !"volatile"}
!7 = !{i32 64, i32 1, i32 1}
