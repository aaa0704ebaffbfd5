; ModuleID = 'src/kernel.cl'
source_filename = "src/kernel.cl"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@weights = hidden local_unnamed_addr addrspace(4) constant [3 x half] [half 0xH3400, half 0xH3800, half 0xH2E66], align 2, !dbg !0
@blur.tile = internal unnamed_addr addrspace(3) global [66 x half] undef, align 2, !dbg !5

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @blur(ptr addrspace(1) noalias noundef readonly align 2 captures(none) %0, ptr addrspace(1) noundef writeonly align 2 captures(none) %1, ptr addrspace(1) noundef align 4 captures(none) %2) local_unnamed_addr #0 !dbg !44 !kernel_arg_addr_space !49 !kernel_arg_access_qual !50 !kernel_arg_type !51 !kernel_arg_base_type !51 !kernel_arg_type_qual !52 !reqd_work_group_size !53 {
    #dbg_value(ptr addrspace(1) %0, !46, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !54)
    #dbg_value(ptr addrspace(1) %1, !47, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !54)
    #dbg_value(ptr addrspace(1) %2, !48, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !54)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !55), !dbg !58
    #dbg_value(ptr addrspace(1) %0, !19, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(ptr addrspace(1) %1, !20, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(ptr addrspace(1) %2, !21, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !59)
  %4 = tail call i32 @lane() #5, !dbg !61, !noalias !55
    #dbg_value(i32 %4, !22, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !59)
  %5 = zext i32 %4 to i64, !dbg !62
  %6 = getelementptr inbounds nuw half, ptr addrspace(1) %0, i64 %5, !dbg !62
  %7 = load half, ptr addrspace(1) %6, align 2, !dbg !62, !tbaa !63, !alias.scope !55, !amdgpu.noclobber !65
  %8 = getelementptr half, ptr addrspace(3) @blur.tile, i32 %4, !dbg !66
  %9 = getelementptr i8, ptr addrspace(3) %8, i32 2, !dbg !66
  store half %7, ptr addrspace(3) %9, align 2, !dbg !67, !tbaa !63, !noalias !55
  tail call void @wait_for_group() #5, !dbg !68, !noalias !55
    #dbg_value(half 0xH0000, !24, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(i32 0, !25, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !69)
    #dbg_value(i32 0, !25, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !69)
    #dbg_value(half 0xH0000, !24, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !59)
  %10 = load half, ptr addrspace(3) %8, align 2, !dbg !70, !tbaa !63, !noalias !55
  %11 = tail call half @llvm.fmuladd.f16(half %10, half 0xH3400, half 0xH0000), !dbg !72
    #dbg_value(half %11, !24, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(i32 1, !25, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !69)
  %12 = load half, ptr addrspace(3) %9, align 2, !dbg !70, !tbaa !63, !noalias !55
  %13 = tail call half @llvm.fmuladd.f16(half %12, half 0xH3800, half %11), !dbg !72
    #dbg_value(half %13, !24, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(i32 2, !25, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !69)
  %14 = getelementptr i8, ptr addrspace(3) %8, i32 4, !dbg !70
  %15 = load half, ptr addrspace(3) %14, align 2, !dbg !70, !tbaa !63, !noalias !55
  %16 = tail call half @llvm.fmuladd.f16(half %15, half 0xH2E66, half %13), !dbg !72
    #dbg_value(half %16, !24, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !59)
    #dbg_value(i32 3, !25, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !69)
  %17 = getelementptr inbounds nuw half, ptr addrspace(1) %1, i64 %5, !dbg !73
  store half %16, ptr addrspace(1) %17, align 2, !dbg !74, !tbaa !63, !noalias !55
  %18 = atomicrmw add ptr addrspace(1) %2, i32 1 seq_cst, align 4, !dbg !75, !noalias !55
  ret void, !dbg !76
}

; Function Attrs: alwaysinline convergent norecurse nounwind
define protected void @__clang_ocl_kern_imp_blur(ptr addrspace(1) noalias noundef readonly align 2 captures(none) %0, ptr addrspace(1) noundef writeonly align 2 captures(none) %1, ptr addrspace(1) noundef align 4 captures(none) %2) local_unnamed_addr #1 !dbg !7 !kernel_arg_addr_space !49 !kernel_arg_access_qual !50 !kernel_arg_type !51 !kernel_arg_base_type !51 !kernel_arg_type_qual !52 !reqd_work_group_size !53 {
    #dbg_value(ptr addrspace(1) %0, !19, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !77)
    #dbg_value(ptr addrspace(1) %1, !20, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !77)
    #dbg_value(ptr addrspace(1) %2, !21, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !77)
  %4 = tail call i32 @lane() #5, !dbg !78
    #dbg_value(i32 %4, !22, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !77)
  %5 = zext i32 %4 to i64, !dbg !79
  %6 = getelementptr inbounds nuw half, ptr addrspace(1) %0, i64 %5, !dbg !79
  %7 = load half, ptr addrspace(1) %6, align 2, !dbg !79, !tbaa !63
  %8 = getelementptr half, ptr addrspace(3) @blur.tile, i32 %4, !dbg !80
  %9 = getelementptr i8, ptr addrspace(3) %8, i32 2, !dbg !80
  store half %7, ptr addrspace(3) %9, align 2, !dbg !81, !tbaa !63
  tail call void @wait_for_group() #5, !dbg !82
    #dbg_value(half 0xH0000, !24, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !77)
    #dbg_value(i32 0, !25, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !83)
    #dbg_value(i32 0, !25, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !83)
    #dbg_value(half 0xH0000, !24, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !77)
  %10 = load half, ptr addrspace(3) %8, align 2, !dbg !84, !tbaa !63
  %11 = tail call half @llvm.fmuladd.f16(half %10, half 0xH3400, half 0xH0000), !dbg !85
    #dbg_value(half %11, !24, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !77)
    #dbg_value(i32 1, !25, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !83)
  %12 = load half, ptr addrspace(3) %9, align 2, !dbg !84, !tbaa !63
  %13 = tail call half @llvm.fmuladd.f16(half %12, half 0xH3800, half %11), !dbg !85
    #dbg_value(half %13, !24, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !77)
    #dbg_value(i32 2, !25, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !83)
  %14 = getelementptr i8, ptr addrspace(3) %8, i32 4, !dbg !84
  %15 = load half, ptr addrspace(3) %14, align 2, !dbg !84, !tbaa !63
  %16 = tail call half @llvm.fmuladd.f16(half %15, half 0xH2E66, half %13), !dbg !85
    #dbg_value(half %16, !24, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !77)
    #dbg_value(i32 3, !25, !DIExpression(DW_OP_constu, 5, DW_OP_swap, DW_OP_xderef), !83)
  %17 = getelementptr inbounds nuw half, ptr addrspace(1) %1, i64 %5, !dbg !86
  store half %16, ptr addrspace(1) %17, align 2, !dbg !87, !tbaa !63
  %18 = atomicrmw add ptr addrspace(1) %2, i32 1 seq_cst, align 4, !dbg !88
  ret void, !dbg !89
}

; Function Attrs: convergent nounwind
declare !dbg !90 hidden i32 @lane() local_unnamed_addr #2

; Function Attrs: convergent nounwind
declare !dbg !93 hidden void @wait_for_group() local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare half @llvm.fmuladd.f16(half, half, half) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="64,64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx900" "target-features"="+16-bit-insts,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dpp,+gfx8-insts,+gfx9-insts,+lerp-inst,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="true" }
attributes #1 = { alwaysinline convergent norecurse nounwind "amdgpu-flat-work-group-size"="64,64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx900" "target-features"="+16-bit-insts,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dpp,+gfx8-insts,+gfx9-insts,+lerp-inst,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #2 = { convergent nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx900" "target-features"="+16-bit-insts,+ci-insts,+cube-insts,+cvt-pknorm-vop2-insts,+dpp,+gfx8-insts,+gfx9-insts,+lerp-inst,+qsad-insts,+s-memrealtime,+s-memtime-inst,+sad-insts,+wavefrontsize64" "uniform-work-group-size"="false" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #5 = { convergent nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!33, !34, !35, !36, !37}
!opencl.ocl.version = !{!38}
!llvm.ident = !{!39}
!llvm.errno.tbaa = !{!40}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "weights", scope: !2, file: !3, line: 7, type: !30, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/kernel.cl", directory: ".", checksumkind: CSK_MD5, checksum: "0954018f6e4e0fc7bfb19568db46de77")
!4 = !{!0, !5}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression(DW_OP_constu, 3, DW_OP_swap, DW_OP_xderef))
!6 = distinct !DIGlobalVariable(name: "tile", scope: !7, file: !3, line: 11, type: !27, isLocal: true, isDefinition: true)
!7 = distinct !DISubprogram(name: "blur", linkageName: "__clang_ocl_kern_imp_blur", scope: !3, file: !3, line: 10, type: !8, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !18)
!8 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !9)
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
!33 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!34 = !{i32 7, !"Dwarf Version", i32 5}
!35 = !{i32 2, !"Debug Info Version", i32 3}
!36 = !{i32 1, !"wchar_size", i32 4}
!37 = !{i32 8, !"PIC Level", i32 2}
!38 = !{i32 1, i32 2}
!39 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!40 = !{!41, !41, i64 0}
!41 = !{!"int", !42, i64 0}
!42 = !{!"omnipotent char", !43, i64 0}
!43 = !{!"Simple C/C++ TBAA"}
!44 = distinct !DISubprogram(name: "blur", scope: !3, file: !3, line: 10, type: !8, scopeLine: 10, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !45)
!45 = !{!46, !47, !48}
!46 = !DILocalVariable(name: "in", arg: 1, scope: !44, file: !3, line: 10, type: !10)
!47 = !DILocalVariable(name: "out", arg: 2, scope: !44, file: !3, line: 10, type: !14)
!48 = !DILocalVariable(name: "done", arg: 3, scope: !44, file: !3, line: 10, type: !15)
!49 = !{i32 1, i32 1, i32 1}
!50 = !{!"none", !"none", !"none"}
!51 = !{!"half*", !"half*", !"int*"}
!52 = !{!"restrict const", !"", !"volatile"}
!53 = !{i32 64, i32 1, i32 1}
!54 = !DILocation(line: 0, scope: !44)
!55 = !{!56}
!56 = distinct !{!56, !57, !"__clang_ocl_kern_imp_blur: argument 0"}
!57 = distinct !{!57, !"__clang_ocl_kern_imp_blur"}
!58 = !DILocation(line: 10, column: 95, scope: !44)
!59 = !DILocation(line: 0, scope: !7, inlinedAt: !60)
!60 = distinct !DILocation(line: 10, column: 95, scope: !44)
!61 = !DILocation(line: 12, column: 16, scope: !7, inlinedAt: !60)
!62 = !DILocation(line: 13, column: 17, scope: !7, inlinedAt: !60)
!63 = !{!64, !64, i64 0}
!64 = !{!"half", !42, i64 0}
!65 = !{}
!66 = !DILocation(line: 13, column: 3, scope: !7, inlinedAt: !60)
!67 = !DILocation(line: 13, column: 15, scope: !7, inlinedAt: !60)
!68 = !DILocation(line: 14, column: 3, scope: !7, inlinedAt: !60)
!69 = !DILocation(line: 0, scope: !26, inlinedAt: !60)
!70 = !DILocation(line: 17, column: 12, scope: !71, inlinedAt: !60)
!71 = distinct !DILexicalBlock(scope: !26, file: !3, line: 16, column: 3)
!72 = !DILocation(line: 17, column: 9, scope: !71, inlinedAt: !60)
!73 = !DILocation(line: 18, column: 3, scope: !7, inlinedAt: !60)
!74 = !DILocation(line: 18, column: 10, scope: !7, inlinedAt: !60)
!75 = !DILocation(line: 19, column: 3, scope: !7, inlinedAt: !60)
!76 = !DILocation(line: 20, column: 1, scope: !44)
!77 = !DILocation(line: 0, scope: !7)
!78 = !DILocation(line: 12, column: 16, scope: !7)
!79 = !DILocation(line: 13, column: 17, scope: !7)
!80 = !DILocation(line: 13, column: 3, scope: !7)
!81 = !DILocation(line: 13, column: 15, scope: !7)
!82 = !DILocation(line: 14, column: 3, scope: !7)
!83 = !DILocation(line: 0, scope: !26)
!84 = !DILocation(line: 17, column: 12, scope: !71)
!85 = !DILocation(line: 17, column: 9, scope: !71)
!86 = !DILocation(line: 18, column: 3, scope: !7)
!87 = !DILocation(line: 18, column: 10, scope: !7)
!88 = !DILocation(line: 19, column: 3, scope: !7)
!89 = !DILocation(line: 20, column: 1, scope: !7)
!90 = !DISubprogram(name: "lane", scope: !3, file: !3, line: 4, type: !91, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!91 = !DISubroutineType(types: !92)
!92 = !{!23}
!93 = !DISubprogram(name: "wait_for_group", scope: !3, file: !3, line: 5, type: !94, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!94 = !DISubroutineType(types: !95)
!95 = !{null}
