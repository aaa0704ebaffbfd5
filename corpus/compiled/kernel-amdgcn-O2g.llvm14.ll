; ModuleID = 'src/kernel.cl'
source_filename = "src/kernel.cl"
target datalayout = "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7"
target triple = "amdgcn-amd-amdhsa"

@weights = hidden local_unnamed_addr addrspace(4) constant [3 x half] [half 0xH3400, half 0xH3800, half 0xH2E66], align 2, !dbg !0
@blur.tile = internal unnamed_addr addrspace(3) global [66 x half] undef, align 2, !dbg !5

; Function Attrs: convergent norecurse nounwind
define protected amdgpu_kernel void @blur(half addrspace(1)* noalias nocapture noundef readonly %0, half addrspace(1)* nocapture noundef writeonly %1, i32 addrspace(1)* nocapture noundef %2) local_unnamed_addr #0 !dbg !7 !kernel_arg_addr_space !39 !kernel_arg_access_qual !40 !kernel_arg_type !41 !kernel_arg_base_type !41 !kernel_arg_type_qual !42 !reqd_work_group_size !43 {
  call void @llvm.dbg.value(metadata half addrspace(1)* %0, metadata !19, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !44
  call void @llvm.dbg.value(metadata half addrspace(1)* %1, metadata !20, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !44
  call void @llvm.dbg.value(metadata i32 addrspace(1)* %2, metadata !21, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !44
  %4 = tail call i32 @lane() #4, !dbg !45
  call void @llvm.dbg.value(metadata i32 %4, metadata !22, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !44
  %5 = zext i32 %4 to i64, !dbg !46
  %6 = getelementptr inbounds half, half addrspace(1)* %0, i64 %5, !dbg !46
  %7 = load half, half addrspace(1)* %6, align 2, !dbg !46, !tbaa !47
  %8 = add i32 %4, 1, !dbg !51
  %9 = getelementptr inbounds [66 x half], [66 x half] addrspace(3)* @blur.tile, i32 0, i32 %8, !dbg !52
  store half %7, half addrspace(3)* %9, align 2, !dbg !53, !tbaa !47
  tail call void @wait_for_group() #4, !dbg !54
  call void @llvm.dbg.value(metadata half 0xH0000, metadata !24, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !44
  call void @llvm.dbg.value(metadata i32 0, metadata !25, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !55
  call void @llvm.dbg.value(metadata i32 0, metadata !25, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !55
  call void @llvm.dbg.value(metadata half 0xH0000, metadata !24, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !44
  %10 = getelementptr inbounds [66 x half], [66 x half] addrspace(3)* @blur.tile, i32 0, i32 %4, !dbg !56
  %11 = load half, half addrspace(3)* %10, align 2, !dbg !56, !tbaa !47
  %12 = tail call half @llvm.fmuladd.f16(half %11, half 0xH3400, half 0xH0000), !dbg !58
  call void @llvm.dbg.value(metadata half %12, metadata !24, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !44
  call void @llvm.dbg.value(metadata i32 1, metadata !25, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !55
  call void @llvm.dbg.value(metadata i32 1, metadata !25, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !55
  call void @llvm.dbg.value(metadata half %12, metadata !24, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !44
  %13 = load half, half addrspace(3)* %9, align 2, !dbg !56, !tbaa !47
  %14 = tail call half @llvm.fmuladd.f16(half %13, half 0xH3800, half %12), !dbg !58
  call void @llvm.dbg.value(metadata half %14, metadata !24, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !44
  call void @llvm.dbg.value(metadata i32 2, metadata !25, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !55
  call void @llvm.dbg.value(metadata i32 2, metadata !25, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !55
  call void @llvm.dbg.value(metadata half %14, metadata !24, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !44
  %15 = add i32 %4, 2, !dbg !59
  %16 = getelementptr inbounds [66 x half], [66 x half] addrspace(3)* @blur.tile, i32 0, i32 %15, !dbg !56
  %17 = load half, half addrspace(3)* %16, align 2, !dbg !56, !tbaa !47
  %18 = tail call half @llvm.fmuladd.f16(half %17, half 0xH2E66, half %14), !dbg !58
  call void @llvm.dbg.value(metadata half %18, metadata !24, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !44
  call void @llvm.dbg.value(metadata i32 3, metadata !25, metadata !DIExpression(DW_OP_constu, 1, DW_OP_swap, DW_OP_xderef)), !dbg !55
  %19 = getelementptr inbounds half, half addrspace(1)* %1, i64 %5, !dbg !60
  store half %18, half addrspace(1)* %19, align 2, !dbg !61, !tbaa !47
  %20 = atomicrmw add i32 addrspace(1)* %2, i32 1 seq_cst, align 4, !dbg !62
  ret void, !dbg !63
}

; Function Attrs: convergent
declare !dbg !64 hidden i32 @lane() local_unnamed_addr #1

; Function Attrs: convergent
declare !dbg !68 hidden void @wait_for_group() local_unnamed_addr #1

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare half @llvm.fmuladd.f16(half, half, half) #2

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.value(metadata, metadata, metadata) #3

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="64,64" "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx900" "target-features"="+16-bit-insts,+ci-insts,+dpp,+flat-address-space,+gfx8-insts,+gfx9-insts,+s-memrealtime,+s-memtime-inst" "uniform-work-group-size"="true" }
attributes #1 = { convergent "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="gfx900" "target-features"="+16-bit-insts,+ci-insts,+dpp,+flat-address-space,+gfx8-insts,+gfx9-insts,+s-memrealtime,+s-memtime-inst" }
attributes #2 = { mustprogress nofree nosync nounwind readnone speculatable willreturn }
attributes #3 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #4 = { convergent nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!33, !34, !35, !36}
!opencl.ocl.version = !{!37}
!llvm.ident = !{!38}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "weights", scope: !2, file: !3, line: 7, type: !30, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !3, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !4, splitDebugInlining: false, nameTableKind: None)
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
!33 = !{i32 7, !"Dwarf Version", i32 5}
!34 = !{i32 2, !"Debug Info Version", i32 3}
!35 = !{i32 1, !"wchar_size", i32 4}
!36 = !{i32 7, !"PIC Level", i32 1}
!37 = !{i32 1, i32 2}
!38 = !{!"Debian clang version 14.0.6"}
!39 = !{i32 1, i32 1, i32 1}
!40 = !{!"none", !"none", !"none"}
!41 = !{!"half*", !"half*", !"int*"}
!42 = !{!"restrict const", !"", !"volatile"}
!43 = !{i32 64, i32 1, i32 1}
!44 = !DILocation(line: 0, scope: !7)
!45 = !DILocation(line: 12, column: 16, scope: !7)
!46 = !DILocation(line: 13, column: 17, scope: !7)
!47 = !{!48, !48, i64 0}
!48 = !{!"half", !49, i64 0}
!49 = !{!"omnipotent char", !50, i64 0}
!50 = !{!"Simple C/C++ TBAA"}
!51 = !DILocation(line: 13, column: 10, scope: !7)
!52 = !DILocation(line: 13, column: 3, scope: !7)
!53 = !DILocation(line: 13, column: 15, scope: !7)
!54 = !DILocation(line: 14, column: 3, scope: !7)
!55 = !DILocation(line: 0, scope: !26)
!56 = !DILocation(line: 17, column: 12, scope: !57)
!57 = distinct !DILexicalBlock(scope: !26, file: !3, line: 16, column: 3)
!58 = !DILocation(line: 17, column: 9, scope: !57)
!59 = !DILocation(line: 17, column: 19, scope: !57)
!60 = !DILocation(line: 18, column: 3, scope: !7)
!61 = !DILocation(line: 18, column: 10, scope: !7)
!62 = !DILocation(line: 19, column: 3, scope: !7)
!63 = !DILocation(line: 20, column: 1, scope: !7)
!64 = !DISubprogram(name: "lane", scope: !3, file: !3, line: 4, type: !65, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !67)
!65 = !DISubroutineType(types: !66)
!66 = !{!23}
!67 = !{}
!68 = !DISubprogram(name: "wait_for_group", scope: !3, file: !3, line: 5, type: !69, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !67)
!69 = !DISubroutineType(types: !70)
!70 = !{null}
