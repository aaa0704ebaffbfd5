; ModuleID = 'src/kernel.cl'
source_filename = "src/kernel.cl"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@weights = hidden local_unnamed_addr addrspace(4) constant [3 x half] [half 0xH3400, half 0xH3800, half 0xH2E66], align 2, !dbg !0
@blur.tile = internal unnamed_addr addrspace(3) global [66 x half] undef, align 2, !dbg !5
@__oclc_ABI_version = weak_odr hidden local_unnamed_addr addrspace(4) constant i32 500

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @blur(ptr addrspace(1) noalias nocapture noundef readonly align 2 %0, ptr addrspace(1) nocapture noundef writeonly align 2 %1, ptr addrspace(1) nocapture noundef align 4 %2) local_unnamed_addr #0 !dbg !7 !kernel_arg_addr_space !40 !kernel_arg_access_qual !41 !kernel_arg_type !42 !kernel_arg_base_type !42 !kernel_arg_type_qual !43 !reqd_work_group_size !44 {
    #dbg_value(ptr addrspace(1) %0, !19, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
    #dbg_value(ptr addrspace(1) %1, !20, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
    #dbg_value(ptr addrspace(1) %2, !21, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
  %4 = tail call i32 @lane() #3, !dbg !46
    #dbg_value(i32 %4, !22, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
  %5 = zext i32 %4 to i64, !dbg !47
  %6 = getelementptr inbounds half, ptr addrspace(1) %0, i64 %5, !dbg !47
  %7 = load half, ptr addrspace(1) %6, align 2, !dbg !47, !tbaa !48, !amdgpu.noclobber !52
  %8 = add i32 %4, 1, !dbg !53
  %9 = getelementptr inbounds [66 x half], ptr addrspace(3) @blur.tile, i32 0, i32 %8, !dbg !54
  store half %7, ptr addrspace(3) %9, align 2, !dbg !55, !tbaa !48
  tail call void @wait_for_group() #3, !dbg !56
    #dbg_value(half 0xH0000, !24, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
    #dbg_value(i32 0, !25, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !57)
    #dbg_value(i32 0, !25, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !57)
    #dbg_value(half 0xH0000, !24, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
  %10 = getelementptr inbounds [66 x half], ptr addrspace(3) @blur.tile, i32 0, i32 %4, !dbg !58
  %11 = load half, ptr addrspace(3) %10, align 2, !dbg !58, !tbaa !48
  %12 = tail call half @llvm.fmuladd.f16(half %11, half 0xH3400, half 0xH0000), !dbg !60
    #dbg_value(half %12, !24, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
    #dbg_value(i32 1, !25, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !57)
  %13 = load half, ptr addrspace(3) %9, align 2, !dbg !58, !tbaa !48
  %14 = tail call half @llvm.fmuladd.f16(half %13, half 0xH3800, half %12), !dbg !60
    #dbg_value(half %14, !24, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
    #dbg_value(i32 2, !25, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !57)
  %15 = add i32 %4, 2, !dbg !61
  %16 = getelementptr inbounds [66 x half], ptr addrspace(3) @blur.tile, i32 0, i32 %15, !dbg !58
  %17 = load half, ptr addrspace(3) %16, align 2, !dbg !58, !tbaa !48
  %18 = tail call half @llvm.fmuladd.f16(half %17, half 0xH2E66, half %14), !dbg !60
    #dbg_value(half %18, !24, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !45)
    #dbg_value(i32 3, !25, !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef), !57)
  %19 = getelementptr inbounds half, ptr addrspace(1) %1, i64 %5, !dbg !62
  store half %18, ptr addrspace(1) %19, align 2, !dbg !63, !tbaa !48
  %20 = atomicrmw add ptr addrspace(1) %2, i32 1 seq_cst, align 4, !dbg !64
  ret void, !dbg !65
}

; Function Attrs: convergent nounwind
declare !dbg !66 hidden i32 @lane() local_unnamed_addr #1

; Function Attrs: convergent nounwind
declare !dbg !69 hidden void @wait_for_group() local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare half @llvm.fmuladd.f16(half, half, half) #2

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="64,64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx900" "target-features"="+16-bit-insts,+ci-insts,+dpp,+gfx8-insts,+gfx9-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #1 = { convergent nounwind "amdgpu-waves-per-eu"="4,10" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx900" "target-features"="+16-bit-insts,+ci-insts,+dpp,+gfx8-insts,+gfx9-insts,+s-memrealtime,+s-memtime-inst,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!33, !34, !35, !36, !37}
!opencl.ocl.version = !{!38}
!llvm.ident = !{!39}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "weights", scope: !2, file: !3, line: 7, type: !30, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !3, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/kernel.cl", directory: ".", checksumkind: CSK_MD5, checksum: "0954018f6e4e0fc7bfb19568db46de77")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression(DW_OP_constu, 2, DW_OP_swap, DW_OP_xderef))
!6 = distinct !DIGlobalVariable(name: "tile", scope: !7, file: !3, line: 11, type: !27, isLocal: true, isDefinition: true)
!7 = distinct !DISubprogram(name: "blur", scope: !3, file: !3, line: 10, type: !8, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !18)
!8 = !DISubroutineType(cc: DW_CC_LLVM_OpenCLKernel, types: !9)
!9 = !{null, !10, !14, !15}
!10 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !11)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!12 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!13 = !DIBasicType(name: "half", size: 16, encoding: DW_ATE_float)
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !17)
!17 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!18 = !{!19, !20, !21, !22, !24, !25}
!19 = !DILocalVariable(name: "in", arg: 1, scope: !7, file: !3, line: 10, type: !10)
!20 = !DILocalVariable(name: "out", arg: 2, scope: !7, file: !3, line: 10, type: !14)
!21 = !DILocalVariable(name: "done", arg: 3, scope: !7, file: !3, line: 10, type: !15)
!22 = !DILocalVariable(name: "i", scope: !7, file: !3, line: 12, type: !23)
!23 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!24 = !DILocalVariable(name: "sum", scope: !7, file: !3, line: 15, type: !13)
!25 = !DILocalVariable(name: "tap", scope: !26, file: !3, line: 16, type: !17)
!26 = distinct !DILexicalBlock(scope: !7, file: !3, line: 16, column: 3)
!27 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, size: 1056, elements: !28)
!28 = !{!29}
!29 = !DISubrange(count: 66)
!30 = !DICompositeType(tag: DW_TAG_array_type, baseType: !13, size: 48, elements: !31)
!31 = !{!32}
!32 = !DISubrange(count: 3)
!33 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!34 = !{i32 7, !"Dwarf Version", i32 5}
!35 = !{i32 2, !"Debug Info Version", i32 3}
!36 = !{i32 1, !"wchar_size", i32 4}
!37 = !{i32 8, !"PIC Level", i32 2}
!38 = !{i32 1, i32 2}
!39 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!40 = !{i32 1, i32 1, i32 1}
!41 = !{!"none", !"none", !"none"}
!42 = !{!"half*", !"half*", !"int*"}
!43 = !{!"restrict const", !"", !"volatile"}
!44 = !{i32 64, i32 1, i32 1}
!45 = !DILocation(line: 0, scope: !7)
!46 = !DILocation(line: 12, column: 16, scope: !7)
!47 = !DILocation(line: 13, column: 17, scope: !7)
!48 = !{!49, !49, i64 0}
!49 = !{!"half", !50, i64 0}
!50 = !{!"omnipotent char", !51, i64 0}
!51 = !{!"Simple C/C++ TBAA"}
!52 = !{}
!53 = !DILocation(line: 13, column: 10, scope: !7)
!54 = !DILocation(line: 13, column: 3, scope: !7)
!55 = !DILocation(line: 13, column: 15, scope: !7)
!56 = !DILocation(line: 14, column: 3, scope: !7)
!57 = !DILocation(line: 0, scope: !26)
!58 = !DILocation(line: 17, column: 12, scope: !59)
!59 = distinct !DILexicalBlock(scope: !26, file: !3, line: 16, column: 3)
!60 = !DILocation(line: 17, column: 9, scope: !59)
!61 = !DILocation(line: 17, column: 19, scope: !59)
!62 = !DILocation(line: 18, column: 3, scope: !7)
!63 = !DILocation(line: 18, column: 10, scope: !7)
!64 = !DILocation(line: 19, column: 3, scope: !7)
!65 = !DILocation(line: 20, column: 1, scope: !7)
!66 = !DISubprogram(name: "lane", scope: !3, file: !3, line: 4, type: !67, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!67 = !DISubroutineType(types: !68)
!68 = !{!23}
!69 = !DISubprogram(name: "wait_for_group", scope: !3, file: !3, line: 5, type: !70, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!70 = !DISubroutineType(types: !71)
!71 = !{null}
