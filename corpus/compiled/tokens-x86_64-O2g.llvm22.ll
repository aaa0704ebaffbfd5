; ModuleID = 'tokens.442762a23835df73-cgu.0'
source_filename = "tokens.442762a23835df73-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@vtable.0 = private constant <{ [24 x i8], ptr }> <{ [24 x i8] c"\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00", ptr @"_ZN46_$LT$tokens..Total$u20$as$u20$tokens..Sink$GT$6accept17h41abc52a7efe08daE" }>, align 8, !dbg !0
@_ZN6tokens8FINISHED17h41ae190a55a214b6E = global [8 x i8] zeroinitializer, align 8, !dbg !18

; <tokens::Total as tokens::Sink>::accept
; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal { i1, i8 } @"_ZN46_$LT$tokens..Total$u20$as$u20$tokens..Sink$GT$6accept17h41abc52a7efe08daE"(ptr noalias noundef align 16 captures(none) dereferenceable(16) %self, ptr dead_on_return noalias noundef readonly align 16 captures(none) dereferenceable(32) %token) unnamed_addr #0 !dbg !50 {
start:
    #dbg_value(ptr %self, !99, !DIExpression(), !130)
    #dbg_declare(ptr %token, !100, !DIExpression(), !131)
  %0 = load i32, ptr %token, align 16, !dbg !132, !range !133, !noundef !17
  switch i32 %0, label %default.unreachable10 [
    i32 0, label %bb6
    i32 1, label %bb2
    i32 2, label %bb5
    i32 3, label %bb8
  ], !dbg !134

default.unreachable10:                            ; preds = %start
  unreachable

bb6:                                              ; preds = %start
  %1 = getelementptr inbounds nuw i8, ptr %token, i64 16, !dbg !135
  %number = load i128, ptr %1, align 16, !dbg !135, !noundef !17
    #dbg_value(i128 %number, !101, !DIExpression(), !136)
    #dbg_value(i128 %number, !137, !DIExpression(), !160)
  %self3 = load i128, ptr %self, align 16, !dbg !162, !noundef !17
    #dbg_value(i128 %self3, !159, !DIExpression(), !160)
  %_22.0 = add i128 %self3, %number, !dbg !163
  %_22.1 = icmp ult i128 %_22.0, %self3, !dbg !163
    #dbg_value(i1 %_22.1, !164, !DIExpression(DW_OP_LLVM_convert, 1, DW_ATE_unsigned, DW_OP_LLVM_convert, 8, DW_ATE_unsigned, DW_OP_stack_value), !172)
  br i1 %_22.1, label %bb8, label %bb11, !dbg !174, !prof !175

bb2:                                              ; preds = %start
  %2 = getelementptr inbounds nuw i8, ptr %token, i64 16, !dbg !176
  %_20.1 = load i64, ptr %2, align 16, !dbg !176, !noundef !17
  %_5.not = icmp eq i64 %_20.1, 0, !dbg !176
  br i1 %_5.not, label %bb8, label %bb4, !dbg !176

bb5:                                              ; preds = %start
  %3 = getelementptr inbounds nuw i8, ptr %token, i64 4, !dbg !177
  %factor = load float, ptr %3, align 4, !dbg !177, !noundef !17
    #dbg_value(float %factor, !125, !DIExpression(), !178)
  %_17 = load i128, ptr %self, align 16, !dbg !179, !noundef !17
  %_16 = uitofp i128 %_17 to float, !dbg !179
  %_15 = fmul float %factor, %_16, !dbg !180
  %4 = tail call i128 @llvm.fptoui.sat.i128.f32(float %_15), !dbg !181
  store i128 %4, ptr %self, align 16, !dbg !181
  br label %bb8, !dbg !182

bb11:                                             ; preds = %bb6
  store i128 %_22.0, ptr %self, align 16, !dbg !183
  br label %bb8, !dbg !184

bb8:                                              ; preds = %bb2, %bb6, %start, %bb11, %bb5, %bb4
  %_0.sroa.4.0 = phi i8 [ undef, %start ], [ %_19, %bb4 ], [ undef, %bb5 ], [ 1, %bb6 ], [ undef, %bb11 ], [ undef, %bb2 ], !dbg !130
  %_0.sroa.0.0 = phi i1 [ false, %start ], [ true, %bb4 ], [ false, %bb5 ], [ true, %bb6 ], [ false, %bb11 ], [ false, %bb2 ], !dbg !130
  %5 = insertvalue { i1, i8 } poison, i1 %_0.sroa.0.0, 0, !dbg !185
  %6 = insertvalue { i1, i8 } %5, i8 %_0.sroa.4.0, 1, !dbg !185
  ret { i1, i8 } %6, !dbg !185

bb4:                                              ; preds = %bb2
  %7 = getelementptr inbounds nuw i8, ptr %token, i64 8, !dbg !176
  %_20.0 = load ptr, ptr %7, align 8, !dbg !176, !nonnull !17, !align !186, !noundef !17
    #dbg_value(ptr %_20.0, !127, !DIExpression(), !187)
  %_19 = load i8, ptr %_20.0, align 1, !dbg !188, !noundef !17
  br label %bb8, !dbg !130
}

; tokens::feed
; Function Attrs: noinline nonlazybind uwtable
define { i1, i8 } @_ZN6tokens4feed17h84fda34a2daea239E(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %text.0, i64 noundef range(i64 0, -9223372036854775808) %text.1, ptr noundef nonnull align 1 %sink.0, ptr noalias noundef readonly align 8 captures(none) dereferenceable(32) %sink.1) unnamed_addr #1 personality ptr @rust_eh_personality !dbg !189 {
start:
  %_13 = alloca [32 x i8], align 16
  %_11 = alloca [32 x i8], align 16
    #dbg_value(ptr poison, !230, !DIExpression(), !241)
    #dbg_value(ptr poison, !264, !DIExpression(), !276)
    #dbg_value(ptr poison, !271, !DIExpression(), !277)
    #dbg_value(ptr %text.0, !203, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !278)
    #dbg_value(ptr %text.0, !208, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !279)
    #dbg_value(ptr %text.0, !280, !DIExpression(DW_OP_deref), !289)
    #dbg_value(i64 %text.1, !203, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !278)
    #dbg_value(i64 %text.1, !208, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !279)
    #dbg_value(ptr %sink.0, !204, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !278)
    #dbg_value(ptr %sink.1, !204, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !278)
    #dbg_declare(ptr poison, !205, !DIExpression(), !291)
    #dbg_value(i64 1, !292, !DIExpression(), !299)
    #dbg_value(i64 1, !301, !DIExpression(), !336)
    #dbg_value(i64 0, !214, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !338)
    #dbg_value(i64 %text.1, !214, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !338)
  %0 = getelementptr inbounds nuw i8, ptr %_11, i64 8
  %1 = getelementptr inbounds nuw i8, ptr %_11, i64 16
  %2 = getelementptr inbounds nuw i8, ptr %_11, i64 4
  %3 = getelementptr inbounds nuw i8, ptr %sink.1, i64 24
  %4 = load ptr, ptr %3, align 8, !nonnull !17
  br label %bb1, !dbg !339

bb1:                                              ; preds = %bb3, %start
  %iter.sroa.0.0 = phi i64 [ 0, %start ], [ %_18, %bb3 ], !dbg !340
    #dbg_value(i64 %iter.sroa.0.0, !214, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !338)
    #dbg_value(ptr undef, !271, !DIExpression(), !277)
    #dbg_value(ptr undef, !264, !DIExpression(), !276)
    #dbg_value(ptr undef, !230, !DIExpression(), !241)
    #dbg_value(ptr undef, !240, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_stack_value), !341)
  %exitcond.not = icmp eq i64 %iter.sroa.0.0, %text.1, !dbg !342
  br i1 %exitcond.not, label %bb9, label %bb8, !dbg !242

bb9:                                              ; preds = %bb1
  call void @llvm.lifetime.start.p0(ptr nonnull %_13), !dbg !343
  store i32 3, ptr %_13, align 16, !dbg !343
  %5 = invoke { i1, i8 } %4(ptr noundef nonnull align 1 %sink.0, ptr noalias noundef nonnull align 16 captures(address) dereferenceable(32) %_13)
          to label %bb4 unwind label %bb7.loopexit.split-lp, !dbg !344

bb8:                                              ; preds = %bb1
    #dbg_value(i64 %iter.sroa.0.0, !265, !DIExpression(), !345)
    #dbg_value(i64 %iter.sroa.0.0, !298, !DIExpression(), !299)
    #dbg_value(i64 %iter.sroa.0.0, !335, !DIExpression(), !336)
  %_18 = add nuw i64 %iter.sroa.0.0, 1, !dbg !346
    #dbg_value(i64 %_18, !214, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !338)
    #dbg_value(i64 %iter.sroa.0.0, !224, !DIExpression(), !347)
    #dbg_value(i64 %iter.sroa.0.0, !286, !DIExpression(), !289)
  call void @llvm.lifetime.start.p0(ptr nonnull %_11), !dbg !290
  %6 = getelementptr inbounds nuw i8, ptr %text.0, i64 %iter.sroa.0.0, !dbg !348
  %7 = load i8, ptr %6, align 1, !dbg !348, !noundef !17
  %8 = add i8 %7, -48, !dbg !348
  %or.cond = icmp ult i8 %8, 10, !dbg !348
  br i1 %or.cond, label %bb13, label %bb14, !dbg !348

bb4:                                              ; preds = %bb9
  %9 = extractvalue { i1, i8 } %5, 0, !dbg !349
  call void @llvm.lifetime.end.p0(ptr nonnull %_13), !dbg !350
    #dbg_value(ptr poison, !351, !DIExpression(), !360)
    #dbg_value(ptr poison, !362, !DIExpression(), !369)
    #dbg_value(i64 1, !371, !DIExpression(), !381)
    #dbg_value(i8 3, !380, !DIExpression(), !381)
    #dbg_value(i64 1, !383, !DIExpression(), !393)
    #dbg_value(i8 3, !390, !DIExpression(), !393)
    #dbg_value(ptr @_ZN6tokens8FINISHED17h41ae190a55a214b6E, !379, !DIExpression(), !381)
    #dbg_value(ptr @_ZN6tokens8FINISHED17h41ae190a55a214b6E, !389, !DIExpression(), !393)
  br label %bb5, !dbg !395

bb5:                                              ; preds = %bb3, %bb4
  %.pn = phi { i1, i8 } [ %5, %bb4 ], [ %14, %bb3 ]
  %_0.sroa.0.0 = phi i1 [ %9, %bb4 ], [ true, %bb3 ], !dbg !279
  %10 = atomicrmw add ptr @_ZN6tokens8FINISHED17h41ae190a55a214b6E, i64 1 acq_rel, align 8, !dbg !396
  %_0.sroa.3.0 = extractvalue { i1, i8 } %.pn, 1, !dbg !279
  %11 = insertvalue { i1, i8 } poison, i1 %_0.sroa.0.0, 0, !dbg !400
  %12 = insertvalue { i1, i8 } %11, i8 %_0.sroa.3.0, 1, !dbg !400
  ret { i1, i8 } %12, !dbg !400

bb14:                                             ; preds = %bb8
  %13 = icmp eq i8 %7, 37, !dbg !401
  br i1 %13, label %bb16, label %bb12, !dbg !401

bb13:                                             ; preds = %bb8
    #dbg_value(i8 %7, !287, !DIExpression(), !402)
  %_25 = zext nneg i8 %8 to i128, !dbg !403
  store i128 %_25, ptr %1, align 16, !dbg !404
  br label %bb10, !dbg !405

bb16:                                             ; preds = %bb14
  store float 0x3F847AE140000000, ptr %2, align 4, !dbg !406
  br label %bb10, !dbg !406

bb12:                                             ; preds = %bb14
  store ptr %text.0, ptr %0, align 8, !dbg !407
  store i64 %text.1, ptr %1, align 16, !dbg !407
  br label %bb10, !dbg !408

bb10:                                             ; preds = %bb13, %bb12, %bb16
  %.sink = phi i32 [ 0, %bb13 ], [ 1, %bb12 ], [ 2, %bb16 ]
  store i32 %.sink, ptr %_11, align 16, !dbg !289
  %14 = invoke { i1, i8 } %4(ptr noundef nonnull align 1 %sink.0, ptr noalias noundef nonnull align 16 captures(address) dereferenceable(32) %_11)
          to label %bb3 unwind label %bb7.loopexit, !dbg !409

bb3:                                              ; preds = %bb10
  %15 = extractvalue { i1, i8 } %14, 0, !dbg !410
    #dbg_value(i1 %15, !411, !DIExpression(DW_OP_LLVM_convert, 1, DW_ATE_unsigned, DW_OP_LLVM_convert, 8, DW_ATE_unsigned, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 8), !439)
    #dbg_value(i8 poison, !411, !DIExpression(DW_OP_LLVM_fragment, 8, 8), !439)
  call void @llvm.lifetime.end.p0(ptr nonnull %_11), !dbg !440
  br i1 %15, label %bb5, label %bb1, !dbg !441

bb7.loopexit:                                     ; preds = %bb10
  %lpad.loopexit = landingpad { ptr, i32 }
          cleanup
  br label %bb7

bb7.loopexit.split-lp:                            ; preds = %bb9
  %lpad.loopexit.split-lp = landingpad { ptr, i32 }
          cleanup
  br label %bb7

bb7:                                              ; preds = %bb7.loopexit.split-lp, %bb7.loopexit
  %lpad.phi = phi { ptr, i32 } [ %lpad.loopexit, %bb7.loopexit ], [ %lpad.loopexit.split-lp, %bb7.loopexit.split-lp ]
    #dbg_value(ptr poison, !351, !DIExpression(), !442)
    #dbg_value(ptr poison, !362, !DIExpression(), !444)
    #dbg_value(i64 1, !371, !DIExpression(), !446)
    #dbg_value(i8 3, !380, !DIExpression(), !446)
    #dbg_value(i64 1, !383, !DIExpression(), !448)
    #dbg_value(i8 3, !390, !DIExpression(), !448)
    #dbg_value(ptr @_ZN6tokens8FINISHED17h41ae190a55a214b6E, !379, !DIExpression(), !446)
    #dbg_value(ptr @_ZN6tokens8FINISHED17h41ae190a55a214b6E, !389, !DIExpression(), !448)
  %16 = atomicrmw add ptr @_ZN6tokens8FINISHED17h41ae190a55a214b6E, i64 1 acq_rel, align 8, !dbg !450
  resume { ptr, i32 } %lpad.phi, !dbg !451
}

; tokens::total
; Function Attrs: nonlazybind uwtable
define void @_ZN6tokens5total17h6e02c34e7f852a59E(ptr dead_on_unwind noalias noundef writable writeonly sret([32 x i8]) align 16 captures(none) dereferenceable(32) initializes((0, 16)) %_0, ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %text.0, i64 noundef range(i64 0, -9223372036854775808) %text.1) unnamed_addr #2 !dbg !452 {
start:
  %total = alloca [16 x i8], align 16
    #dbg_value(ptr %text.0, !456, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !459)
    #dbg_value(i64 %text.1, !456, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !459)
    #dbg_declare(ptr %total, !457, !DIExpression(), !460)
    #dbg_declare(ptr poison, !461, !DIExpression(), !491)
  call void @llvm.lifetime.start.p0(ptr nonnull %total), !dbg !493
  store i128 0, ptr %total, align 16, !dbg !494
; call tokens::feed
  %0 = call { i1, i8 } @_ZN6tokens4feed17h84fda34a2daea239E(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %text.0, i64 noundef %text.1, ptr noundef nonnull align 1 %total, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(32) @vtable.0) #6, !dbg !495
  %self.0 = extractvalue { i1, i8 } %0, 0, !dbg !495
    #dbg_value(i1 %self.0, !496, !DIExpression(DW_OP_LLVM_convert, 1, DW_ATE_unsigned, DW_OP_LLVM_convert, 8, DW_ATE_unsigned, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 8), !504)
    #dbg_value(i8 poison, !496, !DIExpression(DW_OP_LLVM_fragment, 8, 8), !504)
  br i1 %self.0, label %bb5, label %bb4, !dbg !506

bb4:                                              ; preds = %start
    #dbg_value(i8 1, !489, !DIExpression(), !507)
    #dbg_value(ptr %total, !490, !DIExpression(), !507)
    #dbg_value(ptr poison, !508, !DIExpression(DW_OP_deref, DW_OP_LLVM_fragment, 0, 64), !513)
  %_9 = load i128, ptr %total, align 16, !dbg !515, !noundef !17
  %1 = getelementptr inbounds nuw i8, ptr %_0, i64 16, !dbg !516
  store i128 %_9, ptr %1, align 16, !dbg !516
  br label %bb5, !dbg !517

bb5:                                              ; preds = %start, %bb4
  %storemerge = phi i128 [ 1, %bb4 ], [ 0, %start ], !dbg !507
  store i128 %storemerge, ptr %_0, align 16, !dbg !507
  call void @llvm.lifetime.end.p0(ptr nonnull %total), !dbg !518
  ret void, !dbg !519
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.fptoui.sat.i128.f32(float) #4

; Function Attrs: nonlazybind
declare i32 @rust_eh_personality(...) unnamed_addr #5

attributes #0 = { mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { noinline nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #2 = { nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nonlazybind "target-cpu"="x86-64" }
attributes #6 = { noinline }

!llvm.module.flags = !{!33, !34, !35, !36}
!llvm.ident = !{!37}
!llvm.dbg.cu = !{!38}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "<tokens::Total as tokens::Sink>::{vtable}", scope: null, file: !2, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "<unknown>", directory: "")
!3 = !DICompositeType(tag: DW_TAG_structure_type, name: "<tokens::Total as tokens::Sink>::{vtable_type}", file: !2, size: 256, align: 64, flags: DIFlagArtificial, elements: !4, vtableHolder: !12, templateParams: !17, identifier: "8d13036dceaef9f65e4eb7f91054a89")
!4 = !{!5, !8, !10, !11}
!5 = !DIDerivedType(tag: DW_TAG_member, name: "drop_in_place", scope: !3, file: !2, baseType: !6, size: 64, align: 64)
!6 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*const ()", baseType: !7, size: 64, align: 64, dwarfAddressSpace: 0)
!7 = !DIBasicType(name: "()", encoding: DW_ATE_unsigned)
!8 = !DIDerivedType(tag: DW_TAG_member, name: "size", scope: !3, file: !2, baseType: !9, size: 64, align: 64, offset: 64)
!9 = !DIBasicType(name: "usize", size: 64, encoding: DW_ATE_unsigned)
!10 = !DIDerivedType(tag: DW_TAG_member, name: "align", scope: !3, file: !2, baseType: !9, size: 64, align: 64, offset: 128)
!11 = !DIDerivedType(tag: DW_TAG_member, name: "__method3", scope: !3, file: !2, baseType: !6, size: 64, align: 64, offset: 192)
!12 = !DICompositeType(tag: DW_TAG_structure_type, name: "Total", scope: !13, file: !2, size: 128, align: 128, flags: DIFlagPublic, elements: !14, templateParams: !17, identifier: "42b4c8cb131f1959bd175779161a7d6b")
!13 = !DINamespace(name: "tokens", scope: null)
!14 = !{!15}
!15 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !12, file: !2, baseType: !16, size: 128, align: 128, flags: DIFlagPublic)
!16 = !DIBasicType(name: "u128", size: 128, encoding: DW_ATE_unsigned)
!17 = !{}
!18 = !DIGlobalVariableExpression(var: !19, expr: !DIExpression())
!19 = distinct !DIGlobalVariable(name: "FINISHED", linkageName: "_ZN6tokens8FINISHED17h41ae190a55a214b6E", scope: !13, file: !20, line: 30, type: !21, isLocal: false, isDefinition: true, align: 64)
!20 = !DIFile(filename: "src/tokens.rs", directory: ".", checksumkind: CSK_MD5, checksum: "d9a2579aff0307db7926456c35956513")
!21 = !DICompositeType(tag: DW_TAG_structure_type, name: "AtomicUsize", scope: !22, file: !2, size: 64, align: 64, flags: DIFlagPublic, elements: !25, templateParams: !17, identifier: "4d473d2171783819ad804082894a3856")
!22 = !DINamespace(name: "atomic", scope: !23)
!23 = !DINamespace(name: "sync", scope: !24)
!24 = !DINamespace(name: "core", scope: null)
!25 = !{!26}
!26 = !DIDerivedType(tag: DW_TAG_member, name: "v", scope: !21, file: !2, baseType: !27, size: 64, align: 64, flags: DIFlagPrivate)
!27 = !DICompositeType(tag: DW_TAG_structure_type, name: "UnsafeCell<usize>", scope: !28, file: !2, size: 64, align: 64, flags: DIFlagPublic, elements: !29, templateParams: !31, identifier: "39a99da3e6158f476ae51abf051b55a8")
!28 = !DINamespace(name: "cell", scope: !24)
!29 = !{!30}
!30 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !27, file: !2, baseType: !9, size: 64, align: 64, flags: DIFlagPrivate)
!31 = !{!32}
!32 = !DITemplateTypeParameter(name: "T", type: !9)
!33 = !{i32 8, !"PIC Level", i32 2}
!34 = !{i32 2, !"RtLibUseGOT", i32 1}
!35 = !{i32 7, !"Dwarf Version", i32 4}
!36 = !{i32 2, !"Debug Info Version", i32 3}
!37 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!38 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !39, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !40, globals: !49, splitDebugInlining: false, nameTableKind: None)
!39 = !DIFile(filename: "src/tokens.rs/@/tokens.442762a23835df73-cgu.0", directory: ".")
!40 = !{!41}
!41 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Ordering", scope: !22, file: !2, baseType: !42, size: 8, align: 8, flags: DIFlagEnumClass, elements: !43)
!42 = !DIBasicType(name: "u8", size: 8, encoding: DW_ATE_unsigned)
!43 = !{!44, !45, !46, !47, !48}
!44 = !DIEnumerator(name: "Relaxed", value: 0, isUnsigned: true)
!45 = !DIEnumerator(name: "Release", value: 1, isUnsigned: true)
!46 = !DIEnumerator(name: "Acquire", value: 2, isUnsigned: true)
!47 = !DIEnumerator(name: "AcqRel", value: 3, isUnsigned: true)
!48 = !DIEnumerator(name: "SeqCst", value: 4, isUnsigned: true)
!49 = !{!0, !18}
!50 = distinct !DISubprogram(name: "accept", linkageName: "_ZN46_$LT$tokens..Total$u20$as$u20$tokens..Sink$GT$6accept17h41abc52a7efe08daE", scope: !51, file: !20, line: 19, type: !52, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !17, retainedNodes: !98)
!51 = !DINamespace(name: "{impl#0}", scope: !13)
!52 = !DISubroutineType(types: !53)
!53 = !{!54, !71, !72}
!54 = !DICompositeType(tag: DW_TAG_structure_type, name: "Result<(), u8>", scope: !55, file: !2, size: 16, align: 8, flags: DIFlagPublic, elements: !56, templateParams: !17, identifier: "b6c1fc8acdbb0ed19521caf4ea5ed9ac")
!55 = !DINamespace(name: "result", scope: !24)
!56 = !{!57}
!57 = !DICompositeType(tag: DW_TAG_variant_part, scope: !54, file: !2, size: 16, align: 8, elements: !58, templateParams: !17, identifier: "38f8a1a858410d3c6dee541797356909", discriminator: !70)
!58 = !{!59, !66}
!59 = !DIDerivedType(tag: DW_TAG_member, name: "Ok", scope: !57, file: !2, baseType: !60, size: 16, align: 8, extraData: i8 0)
!60 = !DICompositeType(tag: DW_TAG_structure_type, name: "Ok", scope: !54, file: !2, size: 16, align: 8, flags: DIFlagPublic, elements: !61, templateParams: !63, identifier: "48e9b378407a16a2830f69a9b3148a57")
!61 = !{!62}
!62 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !60, file: !2, baseType: !7, align: 8, offset: 8, flags: DIFlagPublic)
!63 = !{!64, !65}
!64 = !DITemplateTypeParameter(name: "T", type: !7)
!65 = !DITemplateTypeParameter(name: "E", type: !42)
!66 = !DIDerivedType(tag: DW_TAG_member, name: "Err", scope: !57, file: !2, baseType: !67, size: 16, align: 8, extraData: i8 1)
!67 = !DICompositeType(tag: DW_TAG_structure_type, name: "Err", scope: !54, file: !2, size: 16, align: 8, flags: DIFlagPublic, elements: !68, templateParams: !63, identifier: "6acc28c21a606829d03a5186e6e84476")
!68 = !{!69}
!69 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !67, file: !2, baseType: !42, size: 8, align: 8, offset: 8, flags: DIFlagPublic)
!70 = !DIDerivedType(tag: DW_TAG_member, scope: !54, file: !2, baseType: !42, size: 8, align: 8, flags: DIFlagArtificial)
!71 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut tokens::Total", baseType: !12, size: 64, align: 64, dwarfAddressSpace: 0)
!72 = !DICompositeType(tag: DW_TAG_structure_type, name: "Token", scope: !13, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !73, templateParams: !17, identifier: "4831d216574106da1e2136dc53b7ccca")
!73 = !{!74}
!74 = !DICompositeType(tag: DW_TAG_variant_part, scope: !72, file: !2, size: 256, align: 128, elements: !75, templateParams: !17, identifier: "e69a7cab7c2a74fcb1e87dce2a9d72f4", discriminator: !96)
!75 = !{!76, !80, !89, !94}
!76 = !DIDerivedType(tag: DW_TAG_member, name: "Number", scope: !74, file: !2, baseType: !77, size: 256, align: 128, extraData: i32 0)
!77 = !DICompositeType(tag: DW_TAG_structure_type, name: "Number", scope: !72, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !78, templateParams: !17, identifier: "8d49c2c1b138f714856ebabd195a2ce9")
!78 = !{!79}
!79 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !77, file: !2, baseType: !16, size: 128, align: 128, offset: 128, flags: DIFlagPublic)
!80 = !DIDerivedType(tag: DW_TAG_member, name: "Word", scope: !74, file: !2, baseType: !81, size: 256, align: 128, extraData: i32 1)
!81 = !DICompositeType(tag: DW_TAG_structure_type, name: "Word", scope: !72, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !82, templateParams: !17, identifier: "c0704ebbe6ff06fb3f7c52f0cd445355")
!82 = !{!83}
!83 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !81, file: !2, baseType: !84, size: 128, align: 64, offset: 64, flags: DIFlagPublic)
!84 = !DICompositeType(tag: DW_TAG_structure_type, name: "&[u8]", file: !2, size: 128, align: 64, elements: !85, templateParams: !17, identifier: "31681e0c10b314f1f33e38b2779acbb4")
!85 = !{!86, !88}
!86 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !84, file: !2, baseType: !87, size: 64, align: 64)
!87 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !42, size: 64, align: 64, dwarfAddressSpace: 0)
!88 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !84, file: !2, baseType: !9, size: 64, align: 64, offset: 64)
!89 = !DIDerivedType(tag: DW_TAG_member, name: "Scale", scope: !74, file: !2, baseType: !90, size: 256, align: 128, extraData: i32 2)
!90 = !DICompositeType(tag: DW_TAG_structure_type, name: "Scale", scope: !72, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !91, templateParams: !17, identifier: "b67fadab19dd322fd4910c10d4f366bc")
!91 = !{!92}
!92 = !DIDerivedType(tag: DW_TAG_member, name: "factor", scope: !90, file: !2, baseType: !93, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!93 = !DIBasicType(name: "f32", size: 32, encoding: DW_ATE_float)
!94 = !DIDerivedType(tag: DW_TAG_member, name: "End", scope: !74, file: !2, baseType: !95, size: 256, align: 128, extraData: i32 3)
!95 = !DICompositeType(tag: DW_TAG_structure_type, name: "End", scope: !72, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !17, identifier: "7ac0f1994abd301556242066f70f78f2")
!96 = !DIDerivedType(tag: DW_TAG_member, scope: !72, file: !2, baseType: !97, size: 32, align: 32, flags: DIFlagArtificial)
!97 = !DIBasicType(name: "u32", size: 32, encoding: DW_ATE_unsigned)
!98 = !{!99, !100, !101, !103, !123, !125, !127}
!99 = !DILocalVariable(name: "self", arg: 1, scope: !50, file: !20, line: 19, type: !71)
!100 = !DILocalVariable(name: "token", arg: 2, scope: !50, file: !20, line: 19, type: !72)
!101 = !DILocalVariable(name: "number", scope: !102, file: !20, line: 21, type: !16, align: 128)
!102 = distinct !DILexicalBlock(scope: !50, file: !20, line: 21, column: 13)
!103 = !DILocalVariable(name: "residual", scope: !104, file: !20, line: 21, type: !105, align: 8)
!104 = distinct !DILexicalBlock(scope: !102, file: !20, line: 21, column: 82)
!105 = !DICompositeType(tag: DW_TAG_structure_type, name: "Result<core::convert::Infallible, u8>", scope: !55, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !106, templateParams: !17, identifier: "47ecbee0619c21eb6153a7578e6928d")
!106 = !{!107}
!107 = !DICompositeType(tag: DW_TAG_variant_part, scope: !105, file: !2, size: 8, align: 8, elements: !108, templateParams: !17, identifier: "e431c5cc759265caebf4161a4e47c82e")
!108 = !{!109, !119}
!109 = !DIDerivedType(tag: DW_TAG_member, name: "Ok", scope: !107, file: !2, baseType: !110, size: 8, align: 8)
!110 = !DICompositeType(tag: DW_TAG_structure_type, name: "Ok", scope: !105, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !111, templateParams: !117, identifier: "eab79fde02abb1f950c2f6cbb25cba11")
!111 = !{!112}
!112 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !110, file: !2, baseType: !113, align: 8, flags: DIFlagPublic)
!113 = !DICompositeType(tag: DW_TAG_structure_type, name: "Infallible", scope: !114, file: !2, align: 8, flags: DIFlagPublic, elements: !115, templateParams: !17, identifier: "78cfd968ca0619bc6721ef3bf8e03805")
!114 = !DINamespace(name: "convert", scope: !24)
!115 = !{!116}
!116 = !DICompositeType(tag: DW_TAG_variant_part, scope: !113, file: !2, align: 8, elements: !17, identifier: "820520e070d3f01e1d1c030b6bcc9c0e")
!117 = !{!118, !65}
!118 = !DITemplateTypeParameter(name: "T", type: !113)
!119 = !DIDerivedType(tag: DW_TAG_member, name: "Err", scope: !107, file: !2, baseType: !120, size: 8, align: 8)
!120 = !DICompositeType(tag: DW_TAG_structure_type, name: "Err", scope: !105, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !121, templateParams: !117, identifier: "d28842a85e60e60c764c03e1fd8b4457")
!121 = !{!122}
!122 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !120, file: !2, baseType: !42, size: 8, align: 8, flags: DIFlagPublic)
!123 = !DILocalVariable(name: "val", scope: !124, file: !20, line: 21, type: !16, align: 128)
!124 = distinct !DILexicalBlock(scope: !102, file: !20, line: 21, column: 82)
!125 = !DILocalVariable(name: "factor", scope: !126, file: !20, line: 22, type: !93, align: 32)
!126 = distinct !DILexicalBlock(scope: !50, file: !20, line: 22, column: 13)
!127 = !DILocalVariable(name: "first", scope: !128, file: !20, line: 23, type: !129, align: 64)
!128 = distinct !DILexicalBlock(scope: !50, file: !20, line: 23, column: 13)
!129 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&u8", baseType: !42, size: 64, align: 64, dwarfAddressSpace: 0)
!130 = !DILocation(line: 0, scope: !50)
!131 = !DILocation(line: 19, column: 26, scope: !50)
!132 = !DILocation(line: 20, column: 15, scope: !50)
!133 = !{i32 0, i32 4}
!134 = !DILocation(line: 20, column: 9, scope: !50)
!135 = !DILocation(line: 21, column: 27, scope: !50)
!136 = !DILocation(line: 0, scope: !102)
!137 = !DILocalVariable(name: "rhs", arg: 2, scope: !138, file: !139, line: 761, type: !16)
!138 = distinct !DISubprogram(name: "checked_add", linkageName: "_RNvMs8_NtCsgEmfK2I1SDS_4core3numo11checked_add", scope: !140, file: !139, line: 761, type: !142, scopeLine: 761, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !17, retainedNodes: !158)
!139 = !DIFile(filename: "library/core/src/num/uint_macros.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "de2f29a3485fc28d710ba6c3062e6efa")
!140 = !DINamespace(name: "{impl#10}", scope: !141)
!141 = !DINamespace(name: "num", scope: !24)
!142 = !DISubroutineType(types: !143)
!143 = !{!144, !16, !16}
!144 = !DICompositeType(tag: DW_TAG_structure_type, name: "Option<u128>", scope: !145, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !146, templateParams: !17, identifier: "6c540ef19038260aecb24f9b766517eb")
!145 = !DINamespace(name: "option", scope: !24)
!146 = !{!147}
!147 = !DICompositeType(tag: DW_TAG_variant_part, scope: !144, file: !2, size: 256, align: 128, elements: !148, templateParams: !17, identifier: "f94cc78e203963ec2583b537d9f7d802", discriminator: !157)
!148 = !{!149, !153}
!149 = !DIDerivedType(tag: DW_TAG_member, name: "None", scope: !147, file: !2, baseType: !150, size: 256, align: 128, extraData: i128 0)
!150 = !DICompositeType(tag: DW_TAG_structure_type, name: "None", scope: !144, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !17, templateParams: !151, identifier: "59ce0306b829d981db013cb97241665f")
!151 = !{!152}
!152 = !DITemplateTypeParameter(name: "T", type: !16)
!153 = !DIDerivedType(tag: DW_TAG_member, name: "Some", scope: !147, file: !2, baseType: !154, size: 256, align: 128, extraData: i128 1)
!154 = !DICompositeType(tag: DW_TAG_structure_type, name: "Some", scope: !144, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !155, templateParams: !151, identifier: "e67d12a1321a9dc47b32a0866c4bef60")
!155 = !{!156}
!156 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !154, file: !2, baseType: !16, size: 128, align: 128, offset: 128, flags: DIFlagPublic)
!157 = !DIDerivedType(tag: DW_TAG_member, scope: !144, file: !2, baseType: !16, size: 128, align: 128, flags: DIFlagArtificial)
!158 = !{!159, !137}
!159 = !DILocalVariable(name: "self", arg: 1, scope: !138, file: !139, line: 761, type: !16)
!160 = !DILocation(line: 0, scope: !138, inlinedAt: !161)
!161 = !DILocation(line: 21, column: 54, scope: !102)
!162 = !DILocation(line: 21, column: 47, scope: !102)
!163 = !DILocation(line: 769, column: 37, scope: !138, inlinedAt: !161)
!164 = !DILocalVariable(name: "b", arg: 1, scope: !165, file: !166, line: 456, type: !170)
!165 = distinct !DISubprogram(name: "unlikely", linkageName: "_RNvNtCsgEmfK2I1SDS_4core10intrinsics8unlikely", scope: !167, file: !166, line: 456, type: !168, scopeLine: 456, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !17, retainedNodes: !171)
!166 = !DIFile(filename: "library/core/src/intrinsics/mod.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "b1b7915c1b8b57766c20270acae549ce")
!167 = !DINamespace(name: "intrinsics", scope: !24)
!168 = !DISubroutineType(types: !169)
!169 = !{!170, !170}
!170 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!171 = !{!164}
!172 = !DILocation(line: 0, scope: !165, inlinedAt: !173)
!173 = !DILocation(line: 769, column: 16, scope: !138, inlinedAt: !161)
!174 = !DILocation(line: 457, column: 8, scope: !165, inlinedAt: !173)
!175 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!176 = !DILocation(line: 23, column: 25, scope: !50)
!177 = !DILocation(line: 22, column: 28, scope: !50)
!178 = !DILocation(line: 0, scope: !126)
!179 = !DILocation(line: 22, column: 50, scope: !126)
!180 = !DILocation(line: 22, column: 49, scope: !126)
!181 = !DILocation(line: 22, column: 40, scope: !126)
!182 = !DILocation(line: 22, column: 80, scope: !50)
!183 = !DILocation(line: 21, column: 38, scope: !102)
!184 = !DILocation(line: 21, column: 82, scope: !50)
!185 = !DILocation(line: 27, column: 6, scope: !50)
!186 = !{i64 1}
!187 = !DILocation(line: 23, column: 26, scope: !128)
!188 = !DILocation(line: 23, column: 52, scope: !128)
!189 = distinct !DISubprogram(name: "feed", linkageName: "_ZN6tokens4feed17h84fda34a2daea239E", scope: !13, file: !20, line: 41, type: !190, scopeLine: 41, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !17, retainedNodes: !202)
!190 = !DISubroutineType(types: !191)
!191 = !{!54, !84, !192}
!192 = !DICompositeType(tag: DW_TAG_structure_type, name: "&mut dyn tokens::Sink", file: !2, size: 128, align: 64, elements: !193, templateParams: !17, identifier: "46a96a0cae621bc8c981f15dc01d2695")
!193 = !{!194, !197}
!194 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !192, file: !2, baseType: !195, size: 64, align: 64)
!195 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !196, size: 64, align: 64, dwarfAddressSpace: 0)
!196 = !DICompositeType(tag: DW_TAG_structure_type, name: "dyn tokens::Sink", file: !2, align: 8, elements: !17, identifier: "34e4a24fcb92edc831349efc5ff7dc77")
!197 = !DIDerivedType(tag: DW_TAG_member, name: "vtable", scope: !192, file: !2, baseType: !198, size: 64, align: 64, offset: 64)
!198 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&[usize; 4]", baseType: !199, size: 64, align: 64, dwarfAddressSpace: 0)
!199 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, size: 256, align: 64, elements: !200)
!200 = !{!201}
!201 = !DISubrange(count: 4, lowerBound: 0)
!202 = !{!203, !204, !205, !208, !214, !224, !226, !228}
!203 = !DILocalVariable(name: "text", arg: 1, scope: !189, file: !20, line: 41, type: !84)
!204 = !DILocalVariable(name: "sink", arg: 2, scope: !189, file: !20, line: 41, type: !192)
!205 = !DILocalVariable(name: "_guard", scope: !206, file: !20, line: 42, type: !207, align: 8)
!206 = distinct !DILexicalBlock(scope: !189, file: !20, line: 42, column: 5)
!207 = !DICompositeType(tag: DW_TAG_structure_type, name: "Guard", scope: !13, file: !2, align: 8, flags: DIFlagPrivate, elements: !17, identifier: "c5f34936c1579eaf835cc47aba1e7aec")
!208 = !DILocalVariable(name: "classify", scope: !209, file: !20, line: 43, type: !210, align: 64)
!209 = distinct !DILexicalBlock(scope: !206, file: !20, line: 43, column: 5)
!210 = !DICompositeType(tag: DW_TAG_structure_type, name: "{closure_env#0}", scope: !211, file: !2, size: 128, align: 64, elements: !212, templateParams: !17, identifier: "23ca8594d85edc2ed85bfc4fc5cf1c5")
!211 = !DINamespace(name: "feed", scope: !13)
!212 = !{!213}
!213 = !DIDerivedType(tag: DW_TAG_member, name: "_ref__text", scope: !210, file: !2, baseType: !84, size: 128, align: 64)
!214 = !DILocalVariable(name: "iter", scope: !215, file: !20, line: 48, type: !216, align: 64)
!215 = distinct !DILexicalBlock(scope: !209, file: !20, line: 48, column: 5)
!216 = !DICompositeType(tag: DW_TAG_structure_type, name: "Range<usize>", scope: !217, file: !2, size: 128, align: 64, flags: DIFlagPublic, elements: !219, templateParams: !222, identifier: "53448c16a7a0802d59f963f67d6d8fdf")
!217 = !DINamespace(name: "range", scope: !218)
!218 = !DINamespace(name: "ops", scope: !24)
!219 = !{!220, !221}
!220 = !DIDerivedType(tag: DW_TAG_member, name: "start", scope: !216, file: !2, baseType: !9, size: 64, align: 64, flags: DIFlagPublic)
!221 = !DIDerivedType(tag: DW_TAG_member, name: "end", scope: !216, file: !2, baseType: !9, size: 64, align: 64, offset: 64, flags: DIFlagPublic)
!222 = !{!223}
!223 = !DITemplateTypeParameter(name: "Idx", type: !9)
!224 = !DILocalVariable(name: "at", scope: !225, file: !20, line: 48, type: !9, align: 64)
!225 = distinct !DILexicalBlock(scope: !215, file: !20, line: 48, column: 5)
!226 = !DILocalVariable(name: "residual", scope: !227, file: !20, line: 49, type: !105, align: 8)
!227 = distinct !DILexicalBlock(scope: !225, file: !20, line: 49, column: 34)
!228 = !DILocalVariable(name: "val", scope: !229, file: !20, line: 49, type: !7, align: 8)
!229 = distinct !DILexicalBlock(scope: !225, file: !20, line: 49, column: 34)
!230 = !DILocalVariable(name: "self", arg: 1, scope: !231, file: !232, line: 1916, type: !238)
!231 = distinct !DISubprogram(name: "lt", linkageName: "_RNvXsU_NtNtCsgEmfK2I1SDS_4core3cmp5implsjNtB7_10PartialOrd2lt", scope: !233, file: !232, line: 1916, type: !236, scopeLine: 1916, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !17, retainedNodes: !239)
!232 = !DIFile(filename: "library/core/src/cmp.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "9b875f3ee90b4abbf50efdba3db39504")
!233 = !DINamespace(name: "{impl#58}", scope: !234)
!234 = !DINamespace(name: "impls", scope: !235)
!235 = !DINamespace(name: "cmp", scope: !24)
!236 = !DISubroutineType(types: !237)
!237 = !{!170, !238, !238}
!238 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&usize", baseType: !9, size: 64, align: 64, dwarfAddressSpace: 0)
!239 = !{!230, !240}
!240 = !DILocalVariable(name: "other", arg: 2, scope: !231, file: !232, line: 1916, type: !238)
!241 = !DILocation(line: 1916, column: 19, scope: !231, inlinedAt: !242)
!242 = !DILocation(line: 772, column: 12, scope: !243, inlinedAt: !267)
!243 = distinct !DISubprogram(name: "spec_next<usize>", linkageName: "_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17hcdde9da056eda964E", scope: !245, file: !244, line: 771, type: !248, scopeLine: 771, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !31, retainedNodes: !263)
!244 = !DIFile(filename: "library/core/src/iter/range.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "e302cc3146df1591d87c4742d277fd2d")
!245 = !DINamespace(name: "{impl#5}", scope: !246)
!246 = !DINamespace(name: "range", scope: !247)
!247 = !DINamespace(name: "iter", scope: !24)
!248 = !DISubroutineType(types: !249)
!249 = !{!250, !262}
!250 = !DICompositeType(tag: DW_TAG_structure_type, name: "Option<usize>", scope: !145, file: !2, size: 128, align: 64, flags: DIFlagPublic, elements: !251, templateParams: !17, identifier: "6f59025219977f466509bd4ae79a2945")
!251 = !{!252}
!252 = !DICompositeType(tag: DW_TAG_variant_part, scope: !250, file: !2, size: 128, align: 64, elements: !253, templateParams: !17, identifier: "57fdcff454be91893aca78d2b2510f66", discriminator: !260)
!253 = !{!254, !256}
!254 = !DIDerivedType(tag: DW_TAG_member, name: "None", scope: !252, file: !2, baseType: !255, size: 128, align: 64, extraData: i64 0)
!255 = !DICompositeType(tag: DW_TAG_structure_type, name: "None", scope: !250, file: !2, size: 128, align: 64, flags: DIFlagPublic, elements: !17, templateParams: !31, identifier: "5f402b7d82062085bb94b01d172ca4ec")
!256 = !DIDerivedType(tag: DW_TAG_member, name: "Some", scope: !252, file: !2, baseType: !257, size: 128, align: 64, extraData: i64 1)
!257 = !DICompositeType(tag: DW_TAG_structure_type, name: "Some", scope: !250, file: !2, size: 128, align: 64, flags: DIFlagPublic, elements: !258, templateParams: !31, identifier: "c70f2dfad93186ce146b7e80830727")
!258 = !{!259}
!259 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !257, file: !2, baseType: !9, size: 64, align: 64, offset: 64, flags: DIFlagPublic)
!260 = !DIDerivedType(tag: DW_TAG_member, scope: !250, file: !2, baseType: !261, size: 64, align: 64, flags: DIFlagArtificial)
!261 = !DIBasicType(name: "u64", size: 64, encoding: DW_ATE_unsigned)
!262 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut core::ops::range::Range<usize>", baseType: !216, size: 64, align: 64, dwarfAddressSpace: 0)
!263 = !{!264, !265}
!264 = !DILocalVariable(name: "self", arg: 1, scope: !243, file: !244, line: 771, type: !262)
!265 = !DILocalVariable(name: "old", scope: !266, file: !244, line: 773, type: !9, align: 64)
!266 = distinct !DILexicalBlock(scope: !243, file: !244, line: 773, column: 13)
!267 = !DILocation(line: 857, column: 14, scope: !268, inlinedAt: !274)
!268 = distinct !DISubprogram(name: "next<usize>", linkageName: "_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h1d0c5065f19da096E", scope: !269, file: !244, line: 856, type: !248, scopeLine: 856, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !272, retainedNodes: !270)
!269 = !DINamespace(name: "{impl#6}", scope: !246)
!270 = !{!271}
!271 = !DILocalVariable(name: "self", arg: 1, scope: !268, file: !244, line: 856, type: !262)
!272 = !{!273}
!273 = !DITemplateTypeParameter(name: "A", type: !9)
!274 = !DILocation(line: 48, column: 15, scope: !275)
!275 = !DILexicalBlockFile(scope: !215, file: !20, discriminator: 2)
!276 = !DILocation(line: 771, column: 18, scope: !243, inlinedAt: !267)
!277 = !DILocation(line: 856, column: 13, scope: !268, inlinedAt: !274)
!278 = !DILocation(line: 0, scope: !189)
!279 = !DILocation(line: 0, scope: !209)
!280 = !DILocalVariable(name: "text", scope: !281, file: !20, line: 41, type: !42, align: 8)
!281 = distinct !DISubprogram(name: "{closure#0}", linkageName: "_ZN6tokens4feed28_$u7b$$u7b$closure$u7d$$u7d$17h604a21460b2d21acE", scope: !211, file: !20, line: 43, type: !282, scopeLine: 43, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !17, retainedNodes: !285)
!282 = !DISubroutineType(types: !283)
!283 = !{!72, !284, !9}
!284 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&tokens::feed::{closure_env#0}", baseType: !210, size: 64, align: 64, dwarfAddressSpace: 0)
!285 = !{!286, !280, !287}
!286 = !DILocalVariable(name: "at", arg: 2, scope: !281, file: !20, line: 43, type: !9)
!287 = !DILocalVariable(name: "digit", scope: !288, file: !20, line: 44, type: !42, align: 8)
!288 = distinct !DILexicalBlock(scope: !281, file: !20, line: 44, column: 9)
!289 = !DILocation(line: 0, scope: !281, inlinedAt: !290)
!290 = !DILocation(line: 49, column: 21, scope: !225)
!291 = !DILocation(line: 42, column: 9, scope: !206)
!292 = !DILocalVariable(name: "n", scope: !293, file: !244, line: 211, type: !9, align: 64)
!293 = distinct !DISubprogram(name: "forward_unchecked", linkageName: "_RNvXsF_NtNtCsgEmfK2I1SDS_4core4iter5rangejNtB5_4Step17forward_unchecked", scope: !294, file: !244, line: 211, type: !295, scopeLine: 211, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !17, retainedNodes: !297)
!294 = !DINamespace(name: "{impl#43}", scope: !246)
!295 = !DISubroutineType(types: !296)
!296 = !{!9, !9, !9}
!297 = !{!298, !292}
!298 = !DILocalVariable(name: "start", arg: 1, scope: !293, file: !244, line: 211, type: !9)
!299 = !DILocation(line: 0, scope: !293, inlinedAt: !300)
!300 = !DILocation(line: 775, column: 35, scope: !266, inlinedAt: !267)
!301 = !DILocalVariable(name: "rhs", scope: !302, file: !139, line: 832, type: !9, align: 64)
!302 = distinct !DISubprogram(name: "unchecked_add", linkageName: "_RNvMs9_NtCsgEmfK2I1SDS_4core3numj13unchecked_add", scope: !303, file: !139, line: 832, type: !304, scopeLine: 832, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !17, retainedNodes: !334)
!303 = !DINamespace(name: "{impl#11}", scope: !141)
!304 = !DISubroutineType(types: !305)
!305 = !{!9, !9, !9, !306}
!306 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::panic::location::Location", baseType: !307, size: 64, align: 64, dwarfAddressSpace: 0)
!307 = !DICompositeType(tag: DW_TAG_structure_type, name: "Location", scope: !308, file: !2, size: 192, align: 64, flags: DIFlagPublic, elements: !310, templateParams: !17, identifier: "c23b7de1297af8f4a89df3da49f37ee6")
!308 = !DINamespace(name: "location", scope: !309)
!309 = !DINamespace(name: "panic", scope: !24)
!310 = !{!311, !323, !324, !325}
!311 = !DIDerivedType(tag: DW_TAG_member, name: "filename", scope: !307, file: !2, baseType: !312, size: 128, align: 64, flags: DIFlagPrivate)
!312 = !DICompositeType(tag: DW_TAG_structure_type, name: "NonNull<str>", scope: !313, file: !2, size: 128, align: 64, flags: DIFlagPublic, elements: !315, templateParams: !321, identifier: "cc7383b2ce73f6838bfb6ae828fb6ae6")
!313 = !DINamespace(name: "non_null", scope: !314)
!314 = !DINamespace(name: "ptr", scope: !24)
!315 = !{!316}
!316 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !312, file: !2, baseType: !317, size: 128, align: 64, flags: DIFlagPrivate)
!317 = !DICompositeType(tag: DW_TAG_structure_type, name: "*const str", file: !2, size: 128, align: 64, elements: !318, templateParams: !17, identifier: "238a44609877474087c05adf26cd41fa")
!318 = !{!319, !320}
!319 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !317, file: !2, baseType: !87, size: 64, align: 64)
!320 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !317, file: !2, baseType: !9, size: 64, align: 64, offset: 64)
!321 = !{!322}
!322 = !DITemplateTypeParameter(name: "T", type: !42)
!323 = !DIDerivedType(tag: DW_TAG_member, name: "line", scope: !307, file: !2, baseType: !97, size: 32, align: 32, offset: 128, flags: DIFlagPrivate)
!324 = !DIDerivedType(tag: DW_TAG_member, name: "col", scope: !307, file: !2, baseType: !97, size: 32, align: 32, offset: 160, flags: DIFlagPrivate)
!325 = !DIDerivedType(tag: DW_TAG_member, name: "_filename", scope: !307, file: !2, baseType: !326, align: 8, offset: 192, flags: DIFlagPrivate)
!326 = !DICompositeType(tag: DW_TAG_structure_type, name: "PhantomData<&str>", scope: !327, file: !2, align: 8, flags: DIFlagPublic, elements: !17, templateParams: !328, identifier: "e16ac355808b6aef9fb50b5f125fee05")
!327 = !DINamespace(name: "marker", scope: !24)
!328 = !{!329}
!329 = !DITemplateTypeParameter(name: "T", type: !330)
!330 = !DICompositeType(tag: DW_TAG_structure_type, name: "&str", file: !2, size: 128, align: 64, elements: !331, templateParams: !17, identifier: "9277eecd40495f85161460476aacc992")
!331 = !{!332, !333}
!332 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !330, file: !2, baseType: !87, size: 64, align: 64)
!333 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !330, file: !2, baseType: !9, size: 64, align: 64, offset: 64)
!334 = !{!335, !301}
!335 = !DILocalVariable(name: "self", arg: 1, scope: !302, file: !139, line: 832, type: !9)
!336 = !DILocation(line: 0, scope: !302, inlinedAt: !337)
!337 = !DILocation(line: 213, column: 28, scope: !293, inlinedAt: !300)
!338 = !DILocation(line: 0, scope: !215)
!339 = !DILocation(line: 48, column: 5, scope: !215)
!340 = !DILocation(line: 48, column: 15, scope: !209)
!341 = !DILocation(line: 1916, column: 26, scope: !231, inlinedAt: !242)
!342 = !DILocation(line: 1916, column: 50, scope: !231, inlinedAt: !242)
!343 = !DILocation(line: 51, column: 17, scope: !209)
!344 = !DILocation(line: 51, column: 10, scope: !209)
!345 = !DILocation(line: 0, scope: !266, inlinedAt: !267)
!346 = !DILocation(line: 844, column: 17, scope: !302, inlinedAt: !337)
!347 = !DILocation(line: 0, scope: !225)
!348 = !DILocation(line: 44, column: 17, scope: !281, inlinedAt: !290)
!349 = !DILocation(line: 51, column: 5, scope: !209)
!350 = !DILocation(line: 51, column: 27, scope: !209)
!351 = !DILocalVariable(arg: 1, scope: !352, file: !353, line: 805, type: !356)
!352 = distinct !DISubprogram(name: "drop_in_place<tokens::Guard>", linkageName: "_ZN4core3ptr34drop_in_place$LT$tokens..Guard$GT$17hf7a05ed918c7c6f4E", scope: !314, file: !353, line: 805, type: !354, scopeLine: 805, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !358, retainedNodes: !357)
!353 = !DIFile(filename: "library/core/src/ptr/mod.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "8f706ae0a0620120e6e931983ef127f1")
!354 = !DISubroutineType(types: !355)
!355 = !{null, !356}
!356 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*mut tokens::Guard", baseType: !207, size: 64, align: 64, dwarfAddressSpace: 0)
!357 = !{!351}
!358 = !{!359}
!359 = !DITemplateTypeParameter(name: "T", type: !207)
!360 = !DILocation(line: 0, scope: !352, inlinedAt: !361)
!361 = distinct !DILocation(line: 52, column: 1, scope: !189)
!362 = !DILocalVariable(name: "self", arg: 1, scope: !363, file: !20, line: 35, type: !367)
!363 = distinct !DISubprogram(name: "drop", linkageName: "_ZN55_$LT$tokens..Guard$u20$as$u20$core..ops..drop..Drop$GT$4drop17h339fdfc749d005f4E", scope: !364, file: !20, line: 35, type: !365, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !17, retainedNodes: !368)
!364 = !DINamespace(name: "{impl#1}", scope: !13)
!365 = !DISubroutineType(types: !366)
!366 = !{null, !367}
!367 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut tokens::Guard", baseType: !207, size: 64, align: 64, dwarfAddressSpace: 0)
!368 = !{!362}
!369 = !DILocation(line: 0, scope: !363, inlinedAt: !370)
!370 = distinct !DILocation(line: 805, column: 1, scope: !352, inlinedAt: !361)
!371 = !DILocalVariable(name: "val", scope: !372, file: !373, line: 3134, type: !9, align: 64)
!372 = distinct !DISubprogram(name: "fetch_add", linkageName: "_RNvMs1v_NtNtCsgEmfK2I1SDS_4core4sync6atomicNtB6_11AtomicUsize9fetch_add", scope: !21, file: !373, line: 3134, type: !374, scopeLine: 3134, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !17, declaration: !377, retainedNodes: !378)
!373 = !DIFile(filename: "library/core/src/sync/atomic.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "efd884d336fd52cdd46abf1cb836765b")
!374 = !DISubroutineType(types: !375)
!375 = !{!9, !376, !9, !41}
!376 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::sync::atomic::AtomicUsize", baseType: !21, size: 64, align: 64, dwarfAddressSpace: 0)
!377 = !DISubprogram(name: "fetch_add", linkageName: "_RNvMs1v_NtNtCsgEmfK2I1SDS_4core4sync6atomicNtB6_11AtomicUsize9fetch_add", scope: !21, file: !373, line: 3134, type: !374, scopeLine: 3134, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !17)
!378 = !{!379, !371, !380}
!379 = !DILocalVariable(name: "self", arg: 1, scope: !372, file: !373, line: 3134, type: !376)
!380 = !DILocalVariable(name: "order", scope: !372, file: !373, line: 3134, type: !41, align: 8)
!381 = !DILocation(line: 0, scope: !372, inlinedAt: !382)
!382 = distinct !DILocation(line: 36, column: 18, scope: !363, inlinedAt: !370)
!383 = !DILocalVariable(name: "val", scope: !384, file: !373, line: 3919, type: !9, align: 64)
!384 = distinct !DISubprogram(name: "atomic_add<usize, usize>", linkageName: "_ZN4core4sync6atomic10atomic_add17ha98b0594e658c4ffE", scope: !22, file: !373, line: 3919, type: !385, scopeLine: 3919, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !391, retainedNodes: !388)
!385 = !DISubroutineType(types: !386)
!386 = !{!9, !387, !9, !41}
!387 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*mut usize", baseType: !9, size: 64, align: 64, dwarfAddressSpace: 0)
!388 = !{!389, !383, !390}
!389 = !DILocalVariable(name: "dst", arg: 1, scope: !384, file: !373, line: 3919, type: !387)
!390 = !DILocalVariable(name: "order", scope: !384, file: !373, line: 3919, type: !41, align: 8)
!391 = !{!32, !392}
!392 = !DITemplateTypeParameter(name: "U", type: !9)
!393 = !DILocation(line: 0, scope: !384, inlinedAt: !394)
!394 = distinct !DILocation(line: 3136, column: 26, scope: !372, inlinedAt: !382)
!395 = !DILocation(line: 52, column: 1, scope: !189)
!396 = !DILocation(line: 3926, column: 23, scope: !384, inlinedAt: !397)
!397 = !DILocation(line: 3136, column: 26, scope: !372, inlinedAt: !398)
!398 = !DILocation(line: 36, column: 18, scope: !363, inlinedAt: !399)
!399 = !DILocation(line: 805, column: 1, scope: !352, inlinedAt: !395)
!400 = !DILocation(line: 52, column: 2, scope: !189)
!401 = !DILocation(line: 43, column: 32, scope: !281, inlinedAt: !290)
!402 = !DILocation(line: 0, scope: !288, inlinedAt: !290)
!403 = !DILocation(line: 44, column: 46, scope: !288, inlinedAt: !290)
!404 = !DILocation(line: 44, column: 32, scope: !288, inlinedAt: !290)
!405 = !DILocation(line: 44, column: 68, scope: !281, inlinedAt: !290)
!406 = !DILocation(line: 45, column: 17, scope: !281, inlinedAt: !290)
!407 = !DILocation(line: 46, column: 14, scope: !281, inlinedAt: !290)
!408 = !DILocation(line: 46, column: 30, scope: !281, inlinedAt: !290)
!409 = !DILocation(line: 49, column: 14, scope: !225)
!410 = !DILocation(line: 49, column: 9, scope: !225)
!411 = !DILocalVariable(name: "self", arg: 1, scope: !412, file: !413, line: 2172, type: !54)
!412 = distinct !DISubprogram(name: "branch<(), u8>", linkageName: "_ZN79_$LT$core..result..Result$LT$T$C$E$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17ha30d5a87a81b49f7E", scope: !414, file: !413, line: 2172, type: !415, scopeLine: 2172, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !63, retainedNodes: !434)
!413 = !DIFile(filename: "library/core/src/result.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "7ebc974a4b69a504d7e902d792c422dd")
!414 = !DINamespace(name: "{impl#27}", scope: !55)
!415 = !DISubroutineType(types: !416)
!416 = !{!417, !54}
!417 = !DICompositeType(tag: DW_TAG_structure_type, name: "ControlFlow<core::result::Result<core::convert::Infallible, u8>, ()>", scope: !418, file: !2, size: 16, align: 8, flags: DIFlagPublic, elements: !419, templateParams: !17, identifier: "1648946dce5aab4a89183747b3c2b17f")
!418 = !DINamespace(name: "control_flow", scope: !218)
!419 = !{!420}
!420 = !DICompositeType(tag: DW_TAG_variant_part, scope: !417, file: !2, size: 16, align: 8, elements: !421, templateParams: !17, identifier: "71136ee1b2c8b85bfb6821b8dd3cc709", discriminator: !433)
!421 = !{!422, !429}
!422 = !DIDerivedType(tag: DW_TAG_member, name: "Continue", scope: !420, file: !2, baseType: !423, size: 16, align: 8, extraData: i8 0)
!423 = !DICompositeType(tag: DW_TAG_structure_type, name: "Continue", scope: !417, file: !2, size: 16, align: 8, flags: DIFlagPublic, elements: !424, templateParams: !426, identifier: "5fe8ced1810d8fb5f6a56ab984beff57")
!424 = !{!425}
!425 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !423, file: !2, baseType: !7, align: 8, offset: 8, flags: DIFlagPublic)
!426 = !{!427, !428}
!427 = !DITemplateTypeParameter(name: "B", type: !105)
!428 = !DITemplateTypeParameter(name: "C", type: !7)
!429 = !DIDerivedType(tag: DW_TAG_member, name: "Break", scope: !420, file: !2, baseType: !430, size: 16, align: 8, extraData: i8 1)
!430 = !DICompositeType(tag: DW_TAG_structure_type, name: "Break", scope: !417, file: !2, size: 16, align: 8, flags: DIFlagPublic, elements: !431, templateParams: !426, identifier: "78c719890bc021e7c12a1f8432e0767b")
!431 = !{!432}
!432 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !430, file: !2, baseType: !105, size: 8, align: 8, offset: 8, flags: DIFlagPublic)
!433 = !DIDerivedType(tag: DW_TAG_member, scope: !417, file: !2, baseType: !42, size: 8, align: 8, flags: DIFlagArtificial)
!434 = !{!411, !435, !437}
!435 = !DILocalVariable(name: "v", scope: !436, file: !413, line: 2174, type: !7, align: 8)
!436 = distinct !DILexicalBlock(scope: !412, file: !413, line: 2174, column: 13)
!437 = !DILocalVariable(name: "e", scope: !438, file: !413, line: 2175, type: !42, align: 8)
!438 = distinct !DILexicalBlock(scope: !412, file: !413, line: 2175, column: 13)
!439 = !DILocation(line: 0, scope: !412, inlinedAt: !410)
!440 = !DILocation(line: 49, column: 33, scope: !225)
!441 = !DILocation(line: 2173, column: 9, scope: !412, inlinedAt: !410)
!442 = !DILocation(line: 0, scope: !352, inlinedAt: !443)
!443 = distinct !DILocation(line: 52, column: 1, scope: !189)
!444 = !DILocation(line: 0, scope: !363, inlinedAt: !445)
!445 = distinct !DILocation(line: 805, column: 1, scope: !352, inlinedAt: !443)
!446 = !DILocation(line: 0, scope: !372, inlinedAt: !447)
!447 = distinct !DILocation(line: 36, column: 18, scope: !363, inlinedAt: !445)
!448 = !DILocation(line: 0, scope: !384, inlinedAt: !449)
!449 = distinct !DILocation(line: 3136, column: 26, scope: !372, inlinedAt: !447)
!450 = !DILocation(line: 3926, column: 23, scope: !384, inlinedAt: !449)
!451 = !DILocation(line: 41, column: 1, scope: !189)
!452 = distinct !DISubprogram(name: "total", linkageName: "_ZN6tokens5total17h6e02c34e7f852a59E", scope: !13, file: !20, line: 54, type: !453, scopeLine: 54, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !17, retainedNodes: !455)
!453 = !DISubroutineType(types: !454)
!454 = !{!144, !84}
!455 = !{!456, !457}
!456 = !DILocalVariable(name: "text", arg: 1, scope: !452, file: !20, line: 54, type: !84)
!457 = !DILocalVariable(name: "total", scope: !458, file: !20, line: 55, type: !12, align: 128)
!458 = distinct !DILexicalBlock(scope: !452, file: !20, line: 55, column: 5)
!459 = !DILocation(line: 0, scope: !452)
!460 = !DILocation(line: 55, column: 9, scope: !458)
!461 = !DILocalVariable(name: "x", scope: !462, file: !463, line: 1165, type: !7, align: 8)
!462 = distinct !DILexicalBlock(scope: !464, file: !463, line: 1165, column: 13)
!463 = !DIFile(filename: "library/core/src/option.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "3f12dd837a95e960b90752f70f5ddc0e")
!464 = distinct !DISubprogram(name: "map<(), u128, tokens::total::{closure_env#0}>", linkageName: "_ZN4core6option15Option$LT$T$GT$3map17hba0dde0c486e8561E", scope: !465, file: !463, line: 1160, type: !477, scopeLine: 1160, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !485, declaration: !484, retainedNodes: !488)
!465 = !DICompositeType(tag: DW_TAG_structure_type, name: "Option<()>", scope: !145, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !466, templateParams: !17, identifier: "f54dcb1d3c3e119d97b861effd68bb23")
!466 = !{!467}
!467 = !DICompositeType(tag: DW_TAG_variant_part, scope: !465, file: !2, size: 8, align: 8, elements: !468, templateParams: !17, identifier: "e0cd901ae03ca2066fb22c1e6fa7ea60", discriminator: !476)
!468 = !{!469, !472}
!469 = !DIDerivedType(tag: DW_TAG_member, name: "None", scope: !467, file: !2, baseType: !470, size: 8, align: 8, extraData: i8 0)
!470 = !DICompositeType(tag: DW_TAG_structure_type, name: "None", scope: !465, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !17, templateParams: !471, identifier: "c50e260c69e759975098bd02dad56d0e")
!471 = !{!64}
!472 = !DIDerivedType(tag: DW_TAG_member, name: "Some", scope: !467, file: !2, baseType: !473, size: 8, align: 8, extraData: i8 1)
!473 = !DICompositeType(tag: DW_TAG_structure_type, name: "Some", scope: !465, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !474, templateParams: !471, identifier: "993243635bcd631aa5eed68be6ca828b")
!474 = !{!475}
!475 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !473, file: !2, baseType: !7, align: 8, offset: 8, flags: DIFlagPublic)
!476 = !DIDerivedType(tag: DW_TAG_member, scope: !465, file: !2, baseType: !42, size: 8, align: 8, flags: DIFlagArtificial)
!477 = !DISubroutineType(types: !478)
!478 = !{!144, !465, !479}
!479 = !DICompositeType(tag: DW_TAG_structure_type, name: "{closure_env#0}", scope: !480, file: !2, size: 64, align: 64, elements: !481, templateParams: !17, identifier: "d604ecfd851dd5224a4b9fc40d86413e")
!480 = !DINamespace(name: "total", scope: !13)
!481 = !{!482}
!482 = !DIDerivedType(tag: DW_TAG_member, name: "_ref__total__0", scope: !479, file: !2, baseType: !483, size: 64, align: 64)
!483 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&u128", baseType: !16, size: 64, align: 64, dwarfAddressSpace: 0)
!484 = !DISubprogram(name: "map<(), u128, tokens::total::{closure_env#0}>", linkageName: "_ZN4core6option15Option$LT$T$GT$3map17hba0dde0c486e8561E", scope: !465, file: !463, line: 1160, type: !477, scopeLine: 1160, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !485)
!485 = !{!64, !486, !487}
!486 = !DITemplateTypeParameter(name: "U", type: !16)
!487 = !DITemplateTypeParameter(name: "F", type: !479)
!488 = !{!489, !490, !461}
!489 = !DILocalVariable(name: "self", arg: 1, scope: !464, file: !463, line: 1160, type: !465)
!490 = !DILocalVariable(name: "f", scope: !464, file: !463, line: 1160, type: !479, align: 64)
!491 = !DILocation(line: 1165, column: 18, scope: !462, inlinedAt: !492)
!492 = !DILocation(line: 56, column: 33, scope: !458)
!493 = !DILocation(line: 55, column: 9, scope: !452)
!494 = !DILocation(line: 55, column: 21, scope: !452)
!495 = !DILocation(line: 56, column: 5, scope: !458)
!496 = !DILocalVariable(name: "self", arg: 1, scope: !497, file: !413, line: 708, type: !54)
!497 = distinct !DISubprogram(name: "ok<(), u8>", linkageName: "_ZN4core6result19Result$LT$T$C$E$GT$2ok17hab2f91f9249b6ef6E", scope: !54, file: !413, line: 708, type: !498, scopeLine: 708, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !63, declaration: !500, retainedNodes: !501)
!498 = !DISubroutineType(types: !499)
!499 = !{!465, !54}
!500 = !DISubprogram(name: "ok<(), u8>", linkageName: "_ZN4core6result19Result$LT$T$C$E$GT$2ok17hab2f91f9249b6ef6E", scope: !54, file: !413, line: 708, type: !498, scopeLine: 708, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized, templateParams: !63)
!501 = !{!496, !502}
!502 = !DILocalVariable(name: "x", scope: !503, file: !413, line: 714, type: !7, align: 8)
!503 = distinct !DILexicalBlock(scope: !497, file: !413, line: 714, column: 13)
!504 = !DILocation(line: 0, scope: !497, inlinedAt: !505)
!505 = !DILocation(line: 56, column: 28, scope: !458)
!506 = !DILocation(line: 713, column: 9, scope: !497, inlinedAt: !505)
!507 = !DILocation(line: 0, scope: !464, inlinedAt: !492)
!508 = !DILocalVariable(name: "total__0", scope: !509, file: !20, line: 55, type: !16, align: 128)
!509 = distinct !DISubprogram(name: "{closure#0}", linkageName: "_ZN6tokens5total28_$u7b$$u7b$closure$u7d$$u7d$17h64858433f40837eeE", scope: !480, file: !20, line: 56, type: !510, scopeLine: 56, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !38, templateParams: !17, retainedNodes: !512)
!510 = !DISubroutineType(types: !511)
!511 = !{!16, !479, !7}
!512 = !{!508}
!513 = !DILocation(line: 0, scope: !509, inlinedAt: !514)
!514 = !DILocation(line: 1165, column: 29, scope: !462, inlinedAt: !492)
!515 = !DILocation(line: 56, column: 42, scope: !509, inlinedAt: !514)
!516 = !DILocation(line: 1165, column: 24, scope: !462, inlinedAt: !492)
!517 = !DILocation(line: 1168, column: 6, scope: !464, inlinedAt: !492)
!518 = !DILocation(line: 57, column: 1, scope: !452)
!519 = !DILocation(line: 57, column: 2, scope: !452)
