; ModuleID = 'tokens.442762a23835df73-cgu.0'
source_filename = "tokens.442762a23835df73-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@vtable.0 = private unnamed_addr constant <{ [24 x i8], ptr }> <{ [24 x i8] c"\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00", ptr @"_ZN46_$LT$tokens..Total$u20$as$u20$tokens..Sink$GT$6accept17h41abc52a7efe08daE" }>, align 8
@_ZN6tokens8FINISHED17h41ae190a55a214b6E = global [8 x i8] zeroinitializer, align 8

; <tokens::Total as tokens::Sink>::accept
; Function Attrs: mustprogress nofree norecurse nosync nounwind nonlazybind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define internal { i1, i8 } @"_ZN46_$LT$tokens..Total$u20$as$u20$tokens..Sink$GT$6accept17h41abc52a7efe08daE"(ptr noalias noundef align 16 captures(none) dereferenceable(16) %self, ptr dead_on_return noalias noundef readonly align 16 captures(none) dereferenceable(32) %token) unnamed_addr #0 {
start:
  %0 = load i32, ptr %token, align 16, !range !3, !noundef !4
  switch i32 %0, label %default.unreachable3 [
    i32 0, label %bb6
    i32 1, label %bb2
    i32 2, label %bb5
    i32 3, label %bb8
  ]

default.unreachable3:                             ; preds = %start
  unreachable

bb6:                                              ; preds = %start
  %1 = getelementptr inbounds nuw i8, ptr %token, i64 16
  %number = load i128, ptr %1, align 16, !noundef !4
  %_11 = load i128, ptr %self, align 16, !noundef !4
  %_22.0 = add i128 %_11, %number
  %_22.1 = icmp ult i128 %_22.0, %_11
  br i1 %_22.1, label %bb8, label %bb11, !prof !5

bb2:                                              ; preds = %start
  %2 = getelementptr inbounds nuw i8, ptr %token, i64 16
  %_20.1 = load i64, ptr %2, align 16, !noundef !4
  %_5.not = icmp eq i64 %_20.1, 0
  br i1 %_5.not, label %bb8, label %bb4

bb5:                                              ; preds = %start
  %3 = getelementptr inbounds nuw i8, ptr %token, i64 4
  %factor = load float, ptr %3, align 4, !noundef !4
  %_17 = load i128, ptr %self, align 16, !noundef !4
  %_16 = uitofp i128 %_17 to float
  %_15 = fmul float %factor, %_16
  %4 = tail call i128 @llvm.fptoui.sat.i128.f32(float %_15)
  store i128 %4, ptr %self, align 16
  br label %bb8

bb11:                                             ; preds = %bb6
  store i128 %_22.0, ptr %self, align 16
  br label %bb8

bb8:                                              ; preds = %bb2, %bb6, %start, %bb11, %bb5, %bb4
  %_0.sroa.4.0 = phi i8 [ undef, %start ], [ %_19, %bb4 ], [ undef, %bb5 ], [ 1, %bb6 ], [ undef, %bb11 ], [ undef, %bb2 ]
  %_0.sroa.0.0 = phi i1 [ false, %start ], [ true, %bb4 ], [ false, %bb5 ], [ true, %bb6 ], [ false, %bb11 ], [ false, %bb2 ]
  %5 = insertvalue { i1, i8 } poison, i1 %_0.sroa.0.0, 0
  %6 = insertvalue { i1, i8 } %5, i8 %_0.sroa.4.0, 1
  ret { i1, i8 } %6

bb4:                                              ; preds = %bb2
  %7 = getelementptr inbounds nuw i8, ptr %token, i64 8
  %_20.0 = load ptr, ptr %7, align 8, !nonnull !4, !align !6, !noundef !4
  %_19 = load i8, ptr %_20.0, align 1, !noundef !4
  br label %bb8
}

; tokens::feed
; Function Attrs: noinline nonlazybind uwtable
define { i1, i8 } @_ZN6tokens4feed17h84fda34a2daea239E(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %text.0, i64 noundef range(i64 0, -9223372036854775808) %text.1, ptr noundef nonnull align 1 %sink.0, ptr noalias noundef readonly align 8 captures(none) dereferenceable(32) %sink.1) unnamed_addr #1 personality ptr @rust_eh_personality {
start:
  %_11 = alloca [32 x i8], align 16
  %_9 = alloca [32 x i8], align 16
  %0 = getelementptr inbounds nuw i8, ptr %_9, i64 8
  %1 = getelementptr inbounds nuw i8, ptr %_9, i64 16
  %2 = getelementptr inbounds nuw i8, ptr %_9, i64 4
  %3 = getelementptr inbounds nuw i8, ptr %sink.1, i64 24
  %4 = load ptr, ptr %3, align 8, !nonnull !4
  br label %bb1

bb1:                                              ; preds = %bb3, %start
  %iter.sroa.0.0 = phi i64 [ 0, %start ], [ %6, %bb3 ]
  %exitcond.not = icmp eq i64 %iter.sroa.0.0, %text.1
  br i1 %exitcond.not, label %bb9, label %bb8

bb9:                                              ; preds = %bb1
  call void @llvm.lifetime.start.p0(ptr nonnull %_11)
  store i32 3, ptr %_11, align 16
  %5 = invoke { i1, i8 } %4(ptr noundef nonnull align 1 %sink.0, ptr noalias noundef nonnull align 16 captures(address) dereferenceable(32) %_11)
          to label %bb4 unwind label %bb7.loopexit.split-lp

bb8:                                              ; preds = %bb1
  %6 = add nuw i64 %iter.sroa.0.0, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %_9)
  %7 = getelementptr inbounds nuw i8, ptr %text.0, i64 %iter.sroa.0.0
  %8 = load i8, ptr %7, align 1, !noundef !4
  %9 = add i8 %8, -48
  %or.cond = icmp ult i8 %9, 10
  br i1 %or.cond, label %bb13, label %bb14

bb4:                                              ; preds = %bb9
  %10 = extractvalue { i1, i8 } %5, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %_11)
  br label %bb5

bb5:                                              ; preds = %bb3, %bb4
  %.pn = phi { i1, i8 } [ %5, %bb4 ], [ %15, %bb3 ]
  %_0.sroa.0.0 = phi i1 [ %10, %bb4 ], [ true, %bb3 ]
  %11 = atomicrmw add ptr @_ZN6tokens8FINISHED17h41ae190a55a214b6E, i64 1 acq_rel, align 8
  %_0.sroa.3.0 = extractvalue { i1, i8 } %.pn, 1
  %12 = insertvalue { i1, i8 } poison, i1 %_0.sroa.0.0, 0
  %13 = insertvalue { i1, i8 } %12, i8 %_0.sroa.3.0, 1
  ret { i1, i8 } %13

bb14:                                             ; preds = %bb8
  %14 = icmp eq i8 %8, 37
  br i1 %14, label %bb16, label %bb12

bb13:                                             ; preds = %bb8
  %_20 = zext nneg i8 %9 to i128
  store i128 %_20, ptr %1, align 16
  br label %bb10

bb16:                                             ; preds = %bb14
  store float 0x3F847AE140000000, ptr %2, align 4
  br label %bb10

bb12:                                             ; preds = %bb14
  store ptr %text.0, ptr %0, align 8
  store i64 %text.1, ptr %1, align 16
  br label %bb10

bb10:                                             ; preds = %bb13, %bb12, %bb16
  %.sink = phi i32 [ 0, %bb13 ], [ 1, %bb12 ], [ 2, %bb16 ]
  store i32 %.sink, ptr %_9, align 16
  %15 = invoke { i1, i8 } %4(ptr noundef nonnull align 1 %sink.0, ptr noalias noundef nonnull align 16 captures(address) dereferenceable(32) %_9)
          to label %bb3 unwind label %bb7.loopexit

bb3:                                              ; preds = %bb10
  %16 = extractvalue { i1, i8 } %15, 0
  call void @llvm.lifetime.end.p0(ptr nonnull %_9)
  br i1 %16, label %bb5, label %bb1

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
  %17 = atomicrmw add ptr @_ZN6tokens8FINISHED17h41ae190a55a214b6E, i64 1 acq_rel, align 8
  resume { ptr, i32 } %lpad.phi
}

; tokens::total
; Function Attrs: nonlazybind uwtable
define void @_ZN6tokens5total17h6e02c34e7f852a59E(ptr dead_on_unwind noalias noundef writable writeonly sret([32 x i8]) align 16 captures(none) dereferenceable(32) initializes((0, 16)) %_0, ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %text.0, i64 noundef range(i64 0, -9223372036854775808) %text.1) unnamed_addr #2 {
start:
  %total = alloca [16 x i8], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %total)
  store i128 0, ptr %total, align 16
; call tokens::feed
  %0 = call { i1, i8 } @_ZN6tokens4feed17h84fda34a2daea239E(ptr noalias noundef nonnull readonly align 1 captures(address, read_provenance) %text.0, i64 noundef %text.1, ptr noundef nonnull align 1 %total, ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(32) @vtable.0) #6
  %_3.0 = extractvalue { i1, i8 } %0, 0
  br i1 %_3.0, label %bb5, label %bb4

bb4:                                              ; preds = %start
  %_8 = load i128, ptr %total, align 16, !noundef !4
  %1 = getelementptr inbounds nuw i8, ptr %_0, i64 16
  store i128 %_8, ptr %1, align 16
  br label %bb5

bb5:                                              ; preds = %start, %bb4
  %storemerge = phi i128 [ 1, %bb4 ], [ 0, %start ]
  store i128 %storemerge, ptr %_0, align 16
  call void @llvm.lifetime.end.p0(ptr nonnull %total)
  ret void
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

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!3 = !{i32 0, i32 4}
!4 = !{}
!5 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!6 = !{i64 1}
