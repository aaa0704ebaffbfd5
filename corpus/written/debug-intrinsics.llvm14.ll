; Debug info as calls, from before debug records.
source_filename = "debug-intrinsics"

define i32 @twice(i32 %n) !dbg !4 {
  %slot = alloca i32
  call void @llvm.dbg.declare(metadata i32* %slot, metadata !6, metadata !DIExpression()), !dbg !8
  call void @llvm.dbg.addr(metadata i32* %slot, metadata !6, metadata !DIExpression()), !dbg !8
  call void @llvm.dbg.value(metadata i32 %sum, metadata !5, metadata !DIExpression()), !dbg !8
  call void @llvm.dbg.value(metadata !DIArgList(i32 %n, i32 undef), metadata !5,
      metadata !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_minus)), !dbg !8
  call void @llvm.dbg.label(metadata !7), !dbg !8
  %sum = add i32 %n, %n, !dbg !DILocation(line: 3, column: 12, scope: !4)
  ret i32 %sum, !dbg !8
}

declare void @llvm.dbg.declare(metadata, metadata, metadata) #0
declare void @llvm.dbg.addr(metadata, metadata, metadata) #0
declare void @llvm.dbg.value(metadata, metadata, metadata) #0
declare void @llvm.dbg.label(metadata) #0

attributes #0 = { nofree nosync nounwind readnone speculatable willreturn }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "twice.c", directory: ".")
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
; The old booleans are printed as spFlags.
!4 = distinct !DISubprogram(name: "twice", file: !2, line: 1, unit: !0, isLocal: true,
    isDefinition: true, isOptimized: true, type: !DISubroutineType(types: !{!3, !3}))
!5 = !DILocalVariable(name: "n", arg: 1, scope: !4, type: !3)
!6 = !DILocalVariable(name: "slot", scope: !4, type: !3)
!7 = !DILabel(scope: !4, name: "top", file: !2, line: 2)
!8 = !DILocation(line: 1, scope: !4)
