; ModuleID = 'src/kernel.cl'
source_filename = "src/kernel.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@weights = hidden local_unnamed_addr addrspace(4) constant [3 x half] [half 2.500000e-01, half 5.000000e-01, half 9.997550e-02], align 2, !dbg !0
@blur.tile = internal unnamed_addr addrspace(3) global [66 x half] undef, align 2, !dbg !9

; Function Attrs: convergent norecurse nounwind uwtable
define protected amdgpu_kernel void @blur(ptr addrspace(1) noalias nofree noundef readonly align 2 captures(none) %0, ptr addrspace(1) nofree noundef writeonly align 2 captures(none) %1, ptr addrspace(1) nofree noundef align 4 captures(none) %2) local_unnamed_addr #0 !dbg !45 !kernel_arg_addr_space !50 !kernel_arg_access_qual !51 !kernel_arg_type !52 !kernel_arg_base_type !52 !kernel_arg_type_qual !53 !reqd_work_group_size !54 {
    #dbg_value(ptr addrspace(1) %0, !47, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !55)
    #dbg_value(ptr addrspace(1) %1, !48, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !55)
    #dbg_value(ptr addrspace(1) %2, !49, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !55)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !56), !dbg !59
    #dbg_value(ptr addrspace(1) %0, !22, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !60)
    #dbg_value(ptr addrspace(1) %1, !23, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !60)
    #dbg_value(ptr addrspace(1) %2, !24, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !60)
  %4 = tail call i32 @lane() #5, !dbg !62, !noalias !56
    #dbg_value(i32 %4, !25, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !60)
  %5 = zext i32 %4 to i64, !dbg !63
  %6 = getelementptr inbounds nuw [2 x i8], ptr addrspace(1) %0, i64 %5, !dbg !63
  %7 = load half, ptr addrspace(1) %6, align 2, !dbg !63, !tbaa !64, !alias.scope !56, !amdgpu.noclobber !66
  %8 = getelementptr [2 x i8], ptr addrspace(3) @blur.tile, i32 %4, !dbg !67
  %9 = getelementptr i8, ptr addrspace(3) %8, i32 2, !dbg !67
  store half %7, ptr addrspace(3) %9, align 2, !dbg !68, !tbaa !64, !noalias !56
  tail call void @wait_for_group() #5, !dbg !69, !noalias !56
    #dbg_value(half 0.000000e+00, !27, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !60)
    #dbg_value(i32 0, !28, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !70)
    #dbg_value(i32 0, !28, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !70)
    #dbg_value(half 0.000000e+00, !27, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !60)
  %10 = load half, ptr addrspace(3) %8, align 2, !dbg !71, !tbaa !64, !noalias !56
  %11 = tail call half @llvm.fmuladd.f16(half %10, half 2.500000e-01, half 0.000000e+00), !dbg !73
    #dbg_value(half %11, !27, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !60)
    #dbg_value(i32 1, !28, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !70)
  %12 = load half, ptr addrspace(3) %9, align 2, !dbg !71, !tbaa !64, !noalias !56
  %13 = tail call half @llvm.fmuladd.f16(half %12, half 5.000000e-01, half %11), !dbg !73
    #dbg_value(half %13, !27, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !60)
    #dbg_value(i32 2, !28, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !70)
  %14 = getelementptr i8, ptr addrspace(3) %8, i32 4, !dbg !71
  %15 = load half, ptr addrspace(3) %14, align 2, !dbg !71, !tbaa !64, !noalias !56
  %16 = tail call half @llvm.fmuladd.f16(half %15, half 9.997550e-02, half %13), !dbg !73
    #dbg_value(half %16, !27, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !60)
    #dbg_value(i32 3, !28, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !70)
  %17 = getelementptr inbounds nuw [2 x i8], ptr addrspace(1) %1, i64 %5, !dbg !74
  store half %16, ptr addrspace(1) %17, align 2, !dbg !75, !tbaa !64, !noalias !56
  %18 = atomicrmw add ptr addrspace(1) %2, i32 1 seq_cst, align 4, !dbg !76, !noalias !56
  ret void, !dbg !77
}

; Function Attrs: alwaysinline convergent norecurse nounwind uwtable
define protected void @__clang_ocl_kern_imp_blur(ptr addrspace(1) noalias nofree noundef readonly align 2 captures(none) %0, ptr addrspace(1) nofree noundef writeonly align 2 captures(none) %1, ptr addrspace(1) nofree noundef align 4 captures(none) %2) local_unnamed_addr #1 !dbg !11 !kernel_arg_addr_space !50 !kernel_arg_access_qual !51 !kernel_arg_type !52 !kernel_arg_base_type !52 !kernel_arg_type_qual !53 !reqd_work_group_size !54 {
    #dbg_value(ptr addrspace(1) %0, !22, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !78)
    #dbg_value(ptr addrspace(1) %1, !23, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !78)
    #dbg_value(ptr addrspace(1) %2, !24, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !78)
  %4 = tail call i32 @lane() #5, !dbg !79
    #dbg_value(i32 %4, !25, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !78)
  %5 = zext i32 %4 to i64, !dbg !80
  %6 = getelementptr inbounds nuw [2 x i8], ptr addrspace(1) %0, i64 %5, !dbg !80
  %7 = load half, ptr addrspace(1) %6, align 2, !dbg !80, !tbaa !64
  %8 = getelementptr [2 x i8], ptr addrspace(3) @blur.tile, i32 %4, !dbg !81
  %9 = getelementptr i8, ptr addrspace(3) %8, i32 2, !dbg !81
  store half %7, ptr addrspace(3) %9, align 2, !dbg !82, !tbaa !64
  tail call void @wait_for_group() #5, !dbg !83
    #dbg_value(half 0.000000e+00, !27, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !78)
    #dbg_value(i32 0, !28, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !84)
    #dbg_value(i32 0, !28, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !84)
    #dbg_value(half 0.000000e+00, !27, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !78)
  %10 = load half, ptr addrspace(3) %8, align 2, !dbg !85, !tbaa !64
  %11 = tail call half @llvm.fmuladd.f16(half %10, half 2.500000e-01, half 0.000000e+00), !dbg !86
    #dbg_value(half %11, !27, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !78)
    #dbg_value(i32 1, !28, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !84)
  %12 = load half, ptr addrspace(3) %9, align 2, !dbg !85, !tbaa !64
  %13 = tail call half @llvm.fmuladd.f16(half %12, half 5.000000e-01, half %11), !dbg !86
    #dbg_value(half %13, !27, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !78)
    #dbg_value(i32 2, !28, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !84)
  %14 = getelementptr i8, ptr addrspace(3) %8, i32 4, !dbg !85
  %15 = load half, ptr addrspace(3) %14, align 2, !dbg !85, !tbaa !64
  %16 = tail call half @llvm.fmuladd.f16(half %15, half 9.997550e-02, half %13), !dbg !86
    #dbg_value(half %16, !27, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !78)
    #dbg_value(i32 3, !28, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !84)
  %17 = getelementptr inbounds nuw [2 x i8], ptr addrspace(1) %1, i64 %5, !dbg !87
  store half %16, ptr addrspace(1) %17, align 2, !dbg !88, !tbaa !64
  %18 = atomicrmw add ptr addrspace(1) %2, i32 1 seq_cst, align 4, !dbg !89
  ret void, !dbg !90
}

; Function Attrs: convergent nounwind
declare !dbg !91 hidden i32 @lane() local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare !dbg !94 hidden void @wait_for_group() local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare half @llvm.fmuladd.f16(half, half, half) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent norecurse nounwind uwtable "amdgpu-flat-work-group-size"="64,64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx900" "uniform-work-group-size" }
attributes #1 = { alwaysinline convergent norecurse nounwind uwtable "amdgpu-flat-work-group-size"="64,64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx900" "uniform-work-group-size" }
attributes #2 = { convergent nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx900" "uniform-work-group-size" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #5 = { convergent nounwind "uniform-work-group-size" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!33, !34, !35, !36, !37}
!opencl.ocl.version = !{!38}
!llvm.ident = !{!39}
!llvm.errno.tbaa = !{!40}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "weights", scope: !2, file: !3, line: 7, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !3, producer: "clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/kernel.cl", directory: ".", checksumkind: CSK_MD5, checksum: "0954018f6e4e0fc7bfb19568db46de77")
!4 = !{!0}
!5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 48, elements: !7)
!6 = !DIBasicType(name: "half", size: 16, encoding: DW_ATE_float)
!7 = !{!8}
!8 = !DISubrange(count: 3)
!9 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression(DW_OP_constu, 3, DW_OP_swap, DW_OP_xderef))
!10 = distinct !DIGlobalVariable(name: "tile", scope: !11, file: !3, line: 11, type: !30, isLocal: true, isDefinition: true)
!11 = distinct !DISubprogram(name: "blur", linkageName: "__clang_ocl_kern_imp_blur", scope: !3, file: !3, line: 10, type: !12, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !21)
!12 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !13)
!13 = !{null, !14, !17, !18}
!14 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !15)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !6)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64)
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!19 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !20)
!20 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!21 = !{!22, !23, !24, !9, !25, !27, !28}
!22 = !DILocalVariable(name: "in", arg: 1, scope: !11, file: !3, line: 10, type: !14)
!23 = !DILocalVariable(name: "out", arg: 2, scope: !11, file: !3, line: 10, type: !17)
!24 = !DILocalVariable(name: "done", arg: 3, scope: !11, file: !3, line: 10, type: !18)
!25 = !DILocalVariable(name: "i", scope: !11, file: !3, line: 12, type: !26)
!26 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!27 = !DILocalVariable(name: "sum", scope: !11, file: !3, line: 15, type: !6)
!28 = !DILocalVariable(name: "tap", scope: !29, file: !3, line: 16, type: !20)
!29 = distinct !DILexicalBlock(scope: !11, file: !3, line: 16, column: 3)
!30 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 1056, elements: !31)
!31 = !{!32}
!32 = !DISubrange(count: 66)
!33 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!34 = !{i32 7, !"Dwarf Version", i32 5}
!35 = !{i32 2, !"Debug Info Version", i32 3}
!36 = !{i32 8, !"PIC Level", i32 2}
!37 = !{i32 7, !"uwtable", i32 2}
!38 = !{i32 1, i32 2}
!39 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!40 = !{!41, !42, i64 0}
!41 = !{!"__libc_errno", !42, i64 0}
!42 = !{!"int", !43, i64 0}
!43 = !{!"omnipotent char", !44, i64 0}
!44 = !{!"Simple C/C++ TBAA"}
!45 = distinct !DISubprogram(name: "blur", scope: !3, file: !3, line: 10, type: !12, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !46)
!46 = !{!47, !48, !49}
!47 = !DILocalVariable(name: "in", arg: 1, scope: !45, file: !3, line: 10, type: !14)
!48 = !DILocalVariable(name: "out", arg: 2, scope: !45, file: !3, line: 10, type: !17)
!49 = !DILocalVariable(name: "done", arg: 3, scope: !45, file: !3, line: 10, type: !18)
!50 = !{i32 1, i32 1, i32 1}
!51 = !{!"none", !"none", !"none"}
!52 = !{!"half*", !"half*", !"int*"}
!53 = !{!"restrict const", !"", !"volatile"}
!54 = !{i32 64, i32 1, i32 1}
!55 = !DILocation(line: 0, scope: !45)
!56 = !{!57}
!57 = distinct !{!57, !58, !"__clang_ocl_kern_imp_blur: argument 0"}
!58 = distinct !{!58, !"__clang_ocl_kern_imp_blur"}
!59 = !DILocation(line: 10, column: 95, scope: !45)
!60 = !DILocation(line: 0, scope: !11, inlinedAt: !61)
!61 = distinct !DILocation(line: 10, column: 95, scope: !45)
!62 = !DILocation(line: 12, column: 16, scope: !11, inlinedAt: !61)
!63 = !DILocation(line: 13, column: 17, scope: !11, inlinedAt: !61)
!64 = !{!65, !65, i64 0}
!65 = !{!"half", !43, i64 0}
!66 = !{}
!67 = !DILocation(line: 13, column: 3, scope: !11, inlinedAt: !61)
!68 = !DILocation(line: 13, column: 15, scope: !11, inlinedAt: !61)
!69 = !DILocation(line: 14, column: 3, scope: !11, inlinedAt: !61)
!70 = !DILocation(line: 0, scope: !29, inlinedAt: !61)
!71 = !DILocation(line: 17, column: 12, scope: !72, inlinedAt: !61)
!72 = distinct !DILexicalBlock(scope: !29, file: !3, line: 16, column: 3)
!73 = !DILocation(line: 17, column: 9, scope: !72, inlinedAt: !61)
!74 = !DILocation(line: 18, column: 3, scope: !11, inlinedAt: !61)
!75 = !DILocation(line: 18, column: 10, scope: !11, inlinedAt: !61)
!76 = !DILocation(line: 19, column: 3, scope: !11, inlinedAt: !61)
!77 = !DILocation(line: 20, column: 1, scope: !45)
!78 = !DILocation(line: 0, scope: !11)
!79 = !DILocation(line: 12, column: 16, scope: !11)
!80 = !DILocation(line: 13, column: 17, scope: !11)
!81 = !DILocation(line: 13, column: 3, scope: !11)
!82 = !DILocation(line: 13, column: 15, scope: !11)
!83 = !DILocation(line: 14, column: 3, scope: !11)
!84 = !DILocation(line: 0, scope: !29)
!85 = !DILocation(line: 17, column: 12, scope: !72)
!86 = !DILocation(line: 17, column: 9, scope: !72)
!87 = !DILocation(line: 18, column: 3, scope: !11)
!88 = !DILocation(line: 18, column: 10, scope: !11)
!89 = !DILocation(line: 19, column: 3, scope: !11)
!90 = !DILocation(line: 20, column: 1, scope: !11)
!91 = !DISubprogram(name: "lane", scope: !3, file: !3, line: 4, type: !92, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!92 = !DISubroutineType(types: !93)
!93 = !{!26}
!94 = !DISubprogram(name: "wait_for_group", scope: !3, file: !3, line: 5, type: !95, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!95 = !DISubroutineType(types: !96)
!96 = !{null}
