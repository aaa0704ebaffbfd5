; ModuleID = 'tokens.442762a23835df73-cgu.0'
source_filename = "tokens.442762a23835df73-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@alloc_066ccbd17a36aa5a0a5de3b03a32e917 = private unnamed_addr constant [14 x i8] c"src/tokens.rs\00", align 1
@alloc_35c5d3156acb86e7af9bc34b85e4ca2d = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_066ccbd17a36aa5a0a5de3b03a32e917, [16 x i8] c"\0D\00\00\00\00\00\00\00\15\00\00\00/\00\00\00" }>, align 8
@alloc_59149eeb649f39d9180425e3764054a3 = private unnamed_addr constant [79 x i8] c"/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/iter/range.rs\00", align 1
@alloc_8a7813f1a038cd71090e4a0dcbf8eae3 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_59149eeb649f39d9180425e3764054a3, [16 x i8] c"N\00\00\00\00\00\00\00\B2\01\00\00\01\00\00\00" }>, align 8
@anon.50cad8698e4aa482e2796ce3d1933aa3.0 = private unnamed_addr constant <{ [16 x i8], [16 x i8] }> <{ [16 x i8] zeroinitializer, [16 x i8] undef }>, align 16
@alloc_3e1ebac14318b612ab4efabc52799932 = private unnamed_addr constant [186 x i8] c"unsafe precondition(s) violated: usize::unchecked_add cannot overflow\0A\0AThis indicates a bug in the program. This Undefined Behavior check is optional, and cannot be relied on for safety.", align 1
@alloc_9cb7a62340ffd88fa8e2ba60a80f9e8c = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_066ccbd17a36aa5a0a5de3b03a32e917, [16 x i8] c"\0D\00\00\00\00\00\00\001\00\00\00\09\00\00\00" }>, align 8
@alloc_a434c245aad996a1ce77f16e3c8d19c3 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_066ccbd17a36aa5a0a5de3b03a32e917, [16 x i8] c"\0D\00\00\00\00\00\00\00+\00\00\00&\00\00\00" }>, align 8
@alloc_9f05fd07f2899e4fc959832685005615 = private unnamed_addr constant <{ ptr, [16 x i8] }> <{ ptr @alloc_066ccbd17a36aa5a0a5de3b03a32e917, [16 x i8] c"\0D\00\00\00\00\00\00\00,\00\00\00.\00\00\00" }>, align 8
@vtable.0 = private unnamed_addr constant <{ [24 x i8], ptr }> <{ [24 x i8] c"\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00", ptr @"_ZN46_$LT$tokens..Total$u20$as$u20$tokens..Sink$GT$6accept17h41abc52a7efe08daE" }>, align 8
@_ZN6tokens8FINISHED17h41ae190a55a214b6E = internal global [8 x i8] zeroinitializer, align 8

; <core::result::Result<T,F> as core::ops::try_trait::FromResidual<core::result::Result<core::convert::Infallible,E>>>::from_residual
; Function Attrs: inlinehint nonlazybind uwtable
define { i1, i8 } @"_ZN153_$LT$core..result..Result$LT$T$C$F$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..result..Result$LT$core..convert..Infallible$C$E$GT$$GT$$GT$13from_residual17h5fc30dfb117aaed4E"(i8 %residual, ptr align 8 %0) unnamed_addr #0 {
start:
  %1 = insertvalue { i1, i8 } { i1 true, i8 poison }, i8 %residual, 1
  ret { i1, i8 } %1
}

; <tokens::Total as tokens::Sink>::accept
; Function Attrs: nonlazybind uwtable
define { i1, i8 } @"_ZN46_$LT$tokens..Total$u20$as$u20$tokens..Sink$GT$6accept17h41abc52a7efe08daE"(ptr align 16 %self, ptr align 16 %token) unnamed_addr #1 {
start:
  %0 = alloca [32 x i8], align 16
  %_12 = alloca [32 x i8], align 16
  %_11 = alloca [32 x i8], align 16
  %_0 = alloca [2 x i8], align 1
  %1 = load i32, ptr %token, align 16
  %_9 = zext i32 %1 to i64
  switch i64 %_9, label %bb1 [
    i64 0, label %bb6
    i64 1, label %bb2
    i64 2, label %bb5
    i64 3, label %bb12
  ]

bb1:                                              ; preds = %bb3, %start
  unreachable

bb6:                                              ; preds = %start
  %2 = getelementptr inbounds i8, ptr %token, i64 16
  %number = load i128, ptr %2, align 16
  %_14 = load i128, ptr %self, align 16
; call core::num::<impl u128>::checked_add
  call void @"_ZN4core3num22_$LT$impl$u20$u128$GT$11checked_add17h5bee3101f7afac42E"(ptr sret([32 x i8]) align 16 %0, i128 %_14, i128 %number) #11
  %_13.0 = load i128, ptr %0, align 16
  %3 = getelementptr inbounds i8, ptr %0, i64 16
  %_13.1 = load i128, ptr %3, align 16
; call core::option::Option<T>::ok_or
  call void @"_ZN4core6option15Option$LT$T$GT$5ok_or17hee1b7fe1903c34e6E"(ptr sret([32 x i8]) align 16 %_12, i128 %_13.0, i128 %_13.1, i8 1) #11
; call <core::result::Result<T,E> as core::ops::try_trait::Try>::branch
  call void @"_ZN79_$LT$core..result..Result$LT$T$C$E$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h305b415813f2ac7aE"(ptr sret([32 x i8]) align 16 %_11, ptr align 16 %_12) #11
  %4 = load i8, ptr %_11, align 16
  %5 = trunc nuw i8 %4 to i1
  %_15 = zext i1 %5 to i64
  %6 = trunc nuw i64 %_15 to i1
  br i1 %6, label %bb11, label %bb10

bb2:                                              ; preds = %start
  %7 = getelementptr inbounds i8, ptr %token, i64 8
  %_24.0 = load ptr, ptr %7, align 8
  %8 = getelementptr inbounds i8, ptr %7, i64 8
  %_24.1 = load i64, ptr %8, align 8
  %_8 = icmp uge i64 %_24.1, 1
  br i1 %_8, label %bb4, label %bb3

bb5:                                              ; preds = %start
  %9 = getelementptr inbounds i8, ptr %token, i64 4
  %factor = load float, ptr %9, align 4
  %_21 = load i128, ptr %self, align 16
  %_20 = uitofp i128 %_21 to float
  %_19 = fmul float %_20, %factor
  %10 = call i128 @llvm.fptoui.sat.i128.f32(float %_19)
  store i128 %10, ptr %self, align 16
  br label %bb12

bb12:                                             ; preds = %bb5, %bb3, %bb10, %start
  store i8 0, ptr %_0, align 1
  br label %bb13

bb11:                                             ; preds = %bb6
  %11 = getelementptr inbounds i8, ptr %_11, i64 1
  %residual = load i8, ptr %11, align 1
; call <core::result::Result<T,F> as core::ops::try_trait::FromResidual<core::result::Result<core::convert::Infallible,E>>>::from_residual
  %12 = call { i1, i8 } @"_ZN153_$LT$core..result..Result$LT$T$C$F$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..result..Result$LT$core..convert..Infallible$C$E$GT$$GT$$GT$13from_residual17h5fc30dfb117aaed4E"(i8 %residual, ptr align 8 @alloc_35c5d3156acb86e7af9bc34b85e4ca2d) #11
  %13 = extractvalue { i1, i8 } %12, 0
  %14 = extractvalue { i1, i8 } %12, 1
  %15 = zext i1 %13 to i8
  store i8 %15, ptr %_0, align 1
  %16 = getelementptr inbounds i8, ptr %_0, i64 1
  store i8 %14, ptr %16, align 1
  br label %bb13

bb10:                                             ; preds = %bb6
  %17 = getelementptr inbounds i8, ptr %_11, i64 16
  %val = load i128, ptr %17, align 16
  store i128 %val, ptr %self, align 16
  br label %bb12

bb13:                                             ; preds = %bb12, %bb4, %bb11
  %18 = load i8, ptr %_0, align 1
  %19 = trunc nuw i8 %18 to i1
  %20 = getelementptr inbounds i8, ptr %_0, i64 1
  %21 = load i8, ptr %20, align 1
  %22 = insertvalue { i1, i8 } poison, i1 %19, 0
  %23 = insertvalue { i1, i8 } %22, i8 %21, 1
  ret { i1, i8 } %23

bb3:                                              ; preds = %bb2
  %24 = getelementptr inbounds i8, ptr %token, i64 8
  %_25.0 = load ptr, ptr %24, align 8
  %25 = getelementptr inbounds i8, ptr %24, i64 8
  %_25.1 = load i64, ptr %25, align 8
  %_5 = icmp eq i64 %_25.1, 0
  br i1 %_5, label %bb12, label %bb1

bb4:                                              ; preds = %bb2
  %26 = getelementptr inbounds i8, ptr %token, i64 8
  %_26.0 = load ptr, ptr %26, align 8
  %27 = getelementptr inbounds i8, ptr %26, i64 8
  %_26.1 = load i64, ptr %27, align 8
  %first = getelementptr inbounds nuw i8, ptr %_26.0, i64 0
  %_23 = load i8, ptr %first, align 1
  %28 = getelementptr inbounds i8, ptr %_0, i64 1
  store i8 %_23, ptr %28, align 1
  store i8 1, ptr %_0, align 1
  br label %bb13
}

; <usize as core::iter::range::Step>::forward_unchecked
; Function Attrs: inlinehint nonlazybind uwtable
define internal i64 @"_ZN49_$LT$usize$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17h45519421f35f12dcE"(i64 %start1, i64 %n) unnamed_addr #0 {
start:
  br label %bb1

bb1:                                              ; preds = %start
; call core::num::<impl usize>::unchecked_add::precondition_check
  call void @"_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add18precondition_check17h3528254f5c68892fE"(i64 %start1, i64 %n, ptr align 8 @alloc_8a7813f1a038cd71090e4a0dcbf8eae3) #12
  br label %bb2

bb2:                                              ; preds = %bb1
  %_0 = add nuw i64 %start1, %n
  ret i64 %_0
}

; core::intrinsics::cold_path
; Function Attrs: cold nounwind nonlazybind uwtable
define internal void @_ZN4core10intrinsics9cold_path17he32e98baacb4e284E() unnamed_addr #2 {
start:
  ret void
}

; core::num::<impl u128>::checked_add
; Function Attrs: inlinehint nonlazybind uwtable
define internal void @"_ZN4core3num22_$LT$impl$u20$u128$GT$11checked_add17h5bee3101f7afac42E"(ptr sret([32 x i8]) align 16 %_0, i128 %self, i128 %rhs) unnamed_addr #0 {
start:
  %_4.0 = add i128 %self, %rhs
  %_4.1 = icmp ult i128 %_4.0, %self
  br i1 %_4.1, label %bb2, label %bb4

bb4:                                              ; preds = %start
  %_5 = add nuw i128 %self, %rhs
  %0 = getelementptr inbounds i8, ptr %_0, i64 16
  store i128 %_5, ptr %0, align 16
  store i128 1, ptr %_0, align 16
  br label %bb1

bb2:                                              ; preds = %start
  %1 = load i128, ptr @anon.50cad8698e4aa482e2796ce3d1933aa3.0, align 16
  %2 = load i128, ptr getelementptr inbounds (i8, ptr @anon.50cad8698e4aa482e2796ce3d1933aa3.0, i64 16), align 16
  store i128 %1, ptr %_0, align 16
  %3 = getelementptr inbounds i8, ptr %_0, i64 16
  store i128 %2, ptr %3, align 16
  br label %bb1

bb1:                                              ; preds = %bb2, %bb4
  ret void
}

; core::num::<impl usize>::unchecked_add::precondition_check
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @"_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add18precondition_check17h3528254f5c68892fE"(i64 %lhs, i64 %rhs, ptr align 8 %0) unnamed_addr #3 {
start:
  %_7.0 = add i64 %lhs, %rhs
  %_7.1 = icmp ult i64 %_7.0, %lhs
  br i1 %_7.1, label %bb1, label %bb2

bb2:                                              ; preds = %start
  ret void

bb1:                                              ; preds = %start
; call core::panicking::panic_nounwind_fmt
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_nounwind_fmt(ptr @alloc_3e1ebac14318b612ab4efabc52799932, ptr inttoptr (i64 373 to ptr), i1 zeroext false, ptr align 8 %0) #13
  unreachable
}

; core::ptr::drop_in_place<tokens::Guard>
; Function Attrs: nonlazybind uwtable
define void @"_ZN4core3ptr34drop_in_place$LT$tokens..Guard$GT$17hf7a05ed918c7c6f4E"(ptr align 1 %_1) unnamed_addr #1 {
start:
; call <tokens::Guard as core::ops::drop::Drop>::drop
  call void @"_ZN55_$LT$tokens..Guard$u20$as$u20$core..ops..drop..Drop$GT$4drop17h339fdfc749d005f4E"(ptr align 1 %_1)
  ret void
}

; core::iter::range::<impl core::iter::traits::iterator::Iterator for core::ops::range::Range<A>>::next
; Function Attrs: inlinehint nonlazybind uwtable
define { i64, i64 } @"_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h1d0c5065f19da096E"(ptr align 8 %self) unnamed_addr #0 {
start:
; call <core::ops::range::Range<T> as core::iter::range::RangeIteratorImpl>::spec_next
  %0 = call { i64, i64 } @"_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17hcdde9da056eda964E"(ptr align 8 %self) #11
  %_0.0 = extractvalue { i64, i64 } %0, 0
  %_0.1 = extractvalue { i64, i64 } %0, 1
  %1 = insertvalue { i64, i64 } poison, i64 %_0.0, 0
  %2 = insertvalue { i64, i64 } %1, i64 %_0.1, 1
  ret { i64, i64 } %2
}

; core::sync::atomic::AtomicUsize::fetch_add
; Function Attrs: inlinehint nonlazybind uwtable
define internal i64 @_ZN4core4sync6atomic11AtomicUsize9fetch_add17hc3257aa82fe70cfeE(ptr align 8 %self, i64 %val, i8 %order) unnamed_addr #0 {
start:
  %_0 = alloca [8 x i8], align 8
  %_7 = zext i8 %order to i64
  switch i64 %_7, label %bb2 [
    i64 0, label %bb7
    i64 1, label %bb5
    i64 2, label %bb6
    i64 3, label %bb4
    i64 4, label %bb3
  ]

bb2:                                              ; preds = %start
  unreachable

bb7:                                              ; preds = %start
  %0 = atomicrmw add ptr %self, i64 %val monotonic, align 8
  store i64 %0, ptr %_0, align 8
  br label %bb1

bb5:                                              ; preds = %start
  %1 = atomicrmw add ptr %self, i64 %val release, align 8
  store i64 %1, ptr %_0, align 8
  br label %bb1

bb6:                                              ; preds = %start
  %2 = atomicrmw add ptr %self, i64 %val acquire, align 8
  store i64 %2, ptr %_0, align 8
  br label %bb1

bb4:                                              ; preds = %start
  %3 = atomicrmw add ptr %self, i64 %val acq_rel, align 8
  store i64 %3, ptr %_0, align 8
  br label %bb1

bb3:                                              ; preds = %start
  %4 = atomicrmw add ptr %self, i64 %val seq_cst, align 8
  store i64 %4, ptr %_0, align 8
  br label %bb1

bb1:                                              ; preds = %bb3, %bb4, %bb6, %bb5, %bb7
  %5 = load i64, ptr %_0, align 8
  ret i64 %5
}

; core::option::Option<T>::map
; Function Attrs: inlinehint nonlazybind uwtable
define void @"_ZN4core6option15Option$LT$T$GT$3map17hba0dde0c486e8561E"(ptr sret([32 x i8]) align 16 %_0, i1 zeroext %0, ptr align 16 %f) unnamed_addr #0 {
start:
  %self = alloca [1 x i8], align 1
  %1 = zext i1 %0 to i8
  store i8 %1, ptr %self, align 1
  %2 = load i8, ptr %self, align 1
  %3 = trunc nuw i8 %2 to i1
  %_3 = zext i1 %3 to i64
  %4 = trunc nuw i64 %_3 to i1
  br i1 %4, label %bb3, label %bb2

bb3:                                              ; preds = %start
; call tokens::total::{{closure}}
  %_5 = call i128 @"_ZN6tokens5total28_$u7b$$u7b$closure$u7d$$u7d$17h64858433f40837eeE"(ptr align 16 %f) #11
  %5 = getelementptr inbounds i8, ptr %_0, i64 16
  store i128 %_5, ptr %5, align 16
  store i128 1, ptr %_0, align 16
  br label %bb5

bb2:                                              ; preds = %start
  store i128 0, ptr %_0, align 16
  br label %bb5

bb5:                                              ; preds = %bb3, %bb2
  ret void

bb1:                                              ; No predecessors!
  unreachable
}

; core::option::Option<T>::ok_or
; Function Attrs: inlinehint nonlazybind uwtable
define void @"_ZN4core6option15Option$LT$T$GT$5ok_or17hee1b7fe1903c34e6E"(ptr sret([32 x i8]) align 16 %_0, i128 %0, i128 %1, i8 %err) unnamed_addr #0 {
start:
  %self = alloca [32 x i8], align 16
  store i128 %0, ptr %self, align 16
  %2 = getelementptr inbounds i8, ptr %self, i64 16
  store i128 %1, ptr %2, align 16
  %3 = load i128, ptr %self, align 16
  %4 = getelementptr inbounds i8, ptr %self, i64 16
  %5 = load i128, ptr %4, align 16
  %_3 = trunc i128 %3 to i64
  %6 = trunc nuw i64 %_3 to i1
  br i1 %6, label %bb3, label %bb2

bb3:                                              ; preds = %start
  %7 = getelementptr inbounds i8, ptr %self, i64 16
  %v = load i128, ptr %7, align 16
  %8 = getelementptr inbounds i8, ptr %_0, i64 16
  store i128 %v, ptr %8, align 16
  store i8 0, ptr %_0, align 16
  br label %bb4

bb2:                                              ; preds = %start
  %9 = getelementptr inbounds i8, ptr %_0, i64 1
  store i8 %err, ptr %9, align 1
  store i8 1, ptr %_0, align 16
  br label %bb4

bb4:                                              ; preds = %bb3, %bb2
  ret void

bb1:                                              ; No predecessors!
  unreachable
}

; core::result::Result<T,E>::ok
; Function Attrs: inlinehint nonlazybind uwtable
define zeroext i1 @"_ZN4core6result19Result$LT$T$C$E$GT$2ok17hab2f91f9249b6ef6E"(i1 zeroext %0, i8 %1) unnamed_addr #0 {
start:
  %_0 = alloca [1 x i8], align 1
  %self = alloca [2 x i8], align 1
  %2 = zext i1 %0 to i8
  store i8 %2, ptr %self, align 1
  %3 = getelementptr inbounds i8, ptr %self, i64 1
  store i8 %1, ptr %3, align 1
  %4 = load i8, ptr %self, align 1
  %5 = trunc nuw i8 %4 to i1
  %6 = getelementptr inbounds i8, ptr %self, i64 1
  %7 = load i8, ptr %6, align 1
  %_2 = zext i1 %5 to i64
  %8 = trunc nuw i64 %_2 to i1
  br i1 %8, label %bb2, label %bb3

bb2:                                              ; preds = %start
  store i8 0, ptr %_0, align 1
  br label %bb6

bb3:                                              ; preds = %start
  store i8 1, ptr %_0, align 1
  br label %bb6

bb6:                                              ; preds = %bb2, %bb3
  %9 = load i8, ptr %self, align 1
  %10 = trunc nuw i8 %9 to i1
  %11 = getelementptr inbounds i8, ptr %self, i64 1
  %12 = load i8, ptr %11, align 1
  %_4 = zext i1 %10 to i64
  %13 = trunc nuw i64 %_4 to i1
  br i1 %13, label %bb5, label %bb4

bb5:                                              ; preds = %bb6
  br label %bb4

bb4:                                              ; preds = %bb5, %bb6
  %14 = load i8, ptr %_0, align 1
  %15 = trunc nuw i8 %14 to i1
  ret i1 %15

bb1:                                              ; No predecessors!
  unreachable
}

; <tokens::Guard as core::ops::drop::Drop>::drop
; Function Attrs: nonlazybind uwtable
define void @"_ZN55_$LT$tokens..Guard$u20$as$u20$core..ops..drop..Drop$GT$4drop17h339fdfc749d005f4E"(ptr align 1 %self) unnamed_addr #1 {
start:
; call core::sync::atomic::AtomicUsize::fetch_add
  %_2 = call i64 @_ZN4core4sync6atomic11AtomicUsize9fetch_add17hc3257aa82fe70cfeE(ptr align 8 @_ZN6tokens8FINISHED17h41ae190a55a214b6E, i64 1, i8 3) #11
  ret void
}

; <I as core::iter::traits::collect::IntoIterator>::into_iter
; Function Attrs: inlinehint nonlazybind uwtable
define { i64, i64 } @"_ZN63_$LT$I$u20$as$u20$core..iter..traits..collect..IntoIterator$GT$9into_iter17h815ff410e05034a2E"(i64 %self.0, i64 %self.1) unnamed_addr #0 {
start:
  %0 = insertvalue { i64, i64 } poison, i64 %self.0, 0
  %1 = insertvalue { i64, i64 } %0, i64 %self.1, 1
  ret { i64, i64 } %1
}

; tokens::feed
; Function Attrs: noinline nonlazybind uwtable
define { i1, i8 } @_ZN6tokens4feed17h84fda34a2daea239E(ptr align 1 %text.0, i64 %text.1, ptr align 1 %sink.0, ptr align 8 %sink.1) unnamed_addr #4 personality ptr @rust_eh_personality {
start:
  %0 = alloca [16 x i8], align 8
  %_20 = alloca [32 x i8], align 16
  %_15 = alloca [32 x i8], align 16
  %_13 = alloca [2 x i8], align 1
  %_9 = alloca [16 x i8], align 8
  %iter = alloca [16 x i8], align 8
  %classify = alloca [16 x i8], align 8
  %_3 = alloca [0 x i8], align 1
  %_0 = alloca [2 x i8], align 1
  store ptr %text.0, ptr %classify, align 8
  %1 = getelementptr inbounds i8, ptr %classify, i64 8
  store i64 %text.1, ptr %1, align 8
; invoke <I as core::iter::traits::collect::IntoIterator>::into_iter
  %2 = invoke { i64, i64 } @"_ZN63_$LT$I$u20$as$u20$core..iter..traits..collect..IntoIterator$GT$9into_iter17h815ff410e05034a2E"(i64 0, i64 %text.1)
          to label %bb1 unwind label %cleanup

bb14:                                             ; preds = %cleanup
; invoke core::ptr::drop_in_place<tokens::Guard>
  invoke void @"_ZN4core3ptr34drop_in_place$LT$tokens..Guard$GT$17hf7a05ed918c7c6f4E"(ptr align 1 %_3) #14
          to label %bb15 unwind label %terminate

cleanup:                                          ; preds = %bb10, %bb8, %bb7, %bb5, %bb6, %bb2, %start
  %3 = landingpad { ptr, i32 }
          cleanup
  %4 = extractvalue { ptr, i32 } %3, 0
  %5 = extractvalue { ptr, i32 } %3, 1
  store ptr %4, ptr %0, align 8
  %6 = getelementptr inbounds i8, ptr %0, i64 8
  store i32 %5, ptr %6, align 8
  br label %bb14

bb1:                                              ; preds = %start
  %_5.0 = extractvalue { i64, i64 } %2, 0
  %_5.1 = extractvalue { i64, i64 } %2, 1
  store i64 %_5.0, ptr %iter, align 8
  %7 = getelementptr inbounds i8, ptr %iter, i64 8
  store i64 %_5.1, ptr %7, align 8
  br label %bb2

bb2:                                              ; preds = %bb9, %bb1
; invoke core::iter::range::<impl core::iter::traits::iterator::Iterator for core::ops::range::Range<A>>::next
  %8 = invoke { i64, i64 } @"_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h1d0c5065f19da096E"(ptr align 8 %iter)
          to label %bb3 unwind label %cleanup

bb3:                                              ; preds = %bb2
  %9 = extractvalue { i64, i64 } %8, 0
  %10 = extractvalue { i64, i64 } %8, 1
  store i64 %9, ptr %_9, align 8
  %11 = getelementptr inbounds i8, ptr %_9, i64 8
  store i64 %10, ptr %11, align 8
  %_11 = load i64, ptr %_9, align 8
  %12 = getelementptr inbounds i8, ptr %_9, i64 8
  %13 = load i64, ptr %12, align 8
  %14 = trunc nuw i64 %_11 to i1
  br i1 %14, label %bb5, label %bb6

bb5:                                              ; preds = %bb3
  %15 = getelementptr inbounds i8, ptr %_9, i64 8
  %at = load i64, ptr %15, align 8
; invoke tokens::feed::{{closure}}
  invoke void @"_ZN6tokens4feed28_$u7b$$u7b$closure$u7d$$u7d$17h604a21460b2d21acE"(ptr sret([32 x i8]) align 16 %_15, ptr align 8 %classify, i64 %at)
          to label %bb7 unwind label %cleanup

bb6:                                              ; preds = %bb3
  store i32 3, ptr %_20, align 16
  %16 = getelementptr inbounds i8, ptr %sink.1, i64 24
  %17 = load ptr, ptr %16, align 8, !invariant.load !3, !nonnull !3
  %18 = invoke { i1, i8 } %17(ptr align 1 %sink.0, ptr align 16 %_20)
          to label %bb12 unwind label %cleanup

bb12:                                             ; preds = %bb6
  %19 = extractvalue { i1, i8 } %18, 0
  %20 = extractvalue { i1, i8 } %18, 1
  %21 = zext i1 %19 to i8
  store i8 %21, ptr %_0, align 1
  %22 = getelementptr inbounds i8, ptr %_0, i64 1
  store i8 %20, ptr %22, align 1
; call core::ptr::drop_in_place<tokens::Guard>
  call void @"_ZN4core3ptr34drop_in_place$LT$tokens..Guard$GT$17hf7a05ed918c7c6f4E"(ptr align 1 %_3)
  br label %bb13

bb13:                                             ; preds = %bb11, %bb12
  %23 = load i8, ptr %_0, align 1
  %24 = trunc nuw i8 %23 to i1
  %25 = getelementptr inbounds i8, ptr %_0, i64 1
  %26 = load i8, ptr %25, align 1
  %27 = insertvalue { i1, i8 } poison, i1 %24, 0
  %28 = insertvalue { i1, i8 } %27, i8 %26, 1
  ret { i1, i8 } %28

bb7:                                              ; preds = %bb5
  %29 = getelementptr inbounds i8, ptr %sink.1, i64 24
  %30 = load ptr, ptr %29, align 8, !invariant.load !3, !nonnull !3
  %31 = invoke { i1, i8 } %30(ptr align 1 %sink.0, ptr align 16 %_15)
          to label %bb8 unwind label %cleanup

bb8:                                              ; preds = %bb7
  %_14.0 = extractvalue { i1, i8 } %31, 0
  %_14.1 = extractvalue { i1, i8 } %31, 1
; invoke <core::result::Result<T,E> as core::ops::try_trait::Try>::branch
  %32 = invoke { i1, i8 } @"_ZN79_$LT$core..result..Result$LT$T$C$E$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17ha30d5a87a81b49f7E"(i1 zeroext %_14.0, i8 %_14.1)
          to label %bb9 unwind label %cleanup

bb9:                                              ; preds = %bb8
  %33 = extractvalue { i1, i8 } %32, 0
  %34 = extractvalue { i1, i8 } %32, 1
  %35 = zext i1 %33 to i8
  store i8 %35, ptr %_13, align 1
  %36 = getelementptr inbounds i8, ptr %_13, i64 1
  store i8 %34, ptr %36, align 1
  %37 = load i8, ptr %_13, align 1
  %38 = trunc nuw i8 %37 to i1
  %39 = getelementptr inbounds i8, ptr %_13, i64 1
  %40 = load i8, ptr %39, align 1
  %_18 = zext i1 %38 to i64
  %41 = trunc nuw i64 %_18 to i1
  br i1 %41, label %bb10, label %bb2

bb10:                                             ; preds = %bb9
  %42 = getelementptr inbounds i8, ptr %_13, i64 1
  %residual = load i8, ptr %42, align 1
; invoke <core::result::Result<T,F> as core::ops::try_trait::FromResidual<core::result::Result<core::convert::Infallible,E>>>::from_residual
  %43 = invoke { i1, i8 } @"_ZN153_$LT$core..result..Result$LT$T$C$F$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..result..Result$LT$core..convert..Infallible$C$E$GT$$GT$$GT$13from_residual17h5fc30dfb117aaed4E"(i8 %residual, ptr align 8 @alloc_9cb7a62340ffd88fa8e2ba60a80f9e8c)
          to label %bb11 unwind label %cleanup

bb11:                                             ; preds = %bb10
  %44 = extractvalue { i1, i8 } %43, 0
  %45 = extractvalue { i1, i8 } %43, 1
  %46 = zext i1 %44 to i8
  store i8 %46, ptr %_0, align 1
  %47 = getelementptr inbounds i8, ptr %_0, i64 1
  store i8 %45, ptr %47, align 1
; call core::ptr::drop_in_place<tokens::Guard>
  call void @"_ZN4core3ptr34drop_in_place$LT$tokens..Guard$GT$17hf7a05ed918c7c6f4E"(ptr align 1 %_3)
  br label %bb13

bb4:                                              ; No predecessors!
  unreachable

terminate:                                        ; preds = %bb14
  %48 = landingpad { ptr, i32 }
          filter [0 x ptr] zeroinitializer
; call core::panicking::panic_in_cleanup
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking16panic_in_cleanup() #15
  unreachable

bb15:                                             ; preds = %bb14
  %49 = load ptr, ptr %0, align 8
  %50 = getelementptr inbounds i8, ptr %0, i64 8
  %51 = load i32, ptr %50, align 8
  %52 = insertvalue { ptr, i32 } poison, ptr %49, 0
  %53 = insertvalue { ptr, i32 } %52, i32 %51, 1
  resume { ptr, i32 } %53
}

; tokens::feed::{{closure}}
; Function Attrs: inlinehint nonlazybind uwtable
define internal void @"_ZN6tokens4feed28_$u7b$$u7b$closure$u7d$$u7d$17h604a21460b2d21acE"(ptr sret([32 x i8]) align 16 %_0, ptr align 8 %_1, i64 %at) unnamed_addr #0 {
start:
  %_12.0 = load ptr, ptr %_1, align 8
  %0 = getelementptr inbounds i8, ptr %_1, i64 8
  %_12.1 = load i64, ptr %0, align 8
  %_5 = icmp ult i64 %at, %_12.1
  br i1 %_5, label %bb1, label %panic

bb1:                                              ; preds = %start
  %_13.0 = load ptr, ptr %_1, align 8
  %1 = getelementptr inbounds i8, ptr %_1, i64 8
  %_13.1 = load i64, ptr %1, align 8
  %2 = getelementptr inbounds nuw i8, ptr %_13.0, i64 %at
  %3 = load i8, ptr %2, align 1
  %_6 = icmp ule i8 48, %3
  br i1 %_6, label %bb5, label %bb4

panic:                                            ; preds = %start
; call core::panicking::panic_bounds_check
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 %at, i64 %_12.1, ptr align 8 @alloc_a434c245aad996a1ce77f16e3c8d19c3) #16
  unreachable

bb4:                                              ; preds = %bb5, %bb1
  %_16.0 = load ptr, ptr %_1, align 8
  %4 = getelementptr inbounds i8, ptr %_1, i64 8
  %_16.1 = load i64, ptr %4, align 8
  %5 = getelementptr inbounds nuw i8, ptr %_16.0, i64 %at
  %6 = load i8, ptr %5, align 1
  %7 = icmp eq i8 %6, 37
  br i1 %7, label %bb6, label %bb2

bb5:                                              ; preds = %bb1
  %_17.0 = load ptr, ptr %_1, align 8
  %8 = getelementptr inbounds i8, ptr %_1, i64 8
  %_17.1 = load i64, ptr %8, align 8
  %9 = getelementptr inbounds nuw i8, ptr %_17.0, i64 %at
  %10 = load i8, ptr %9, align 1
  %_7 = icmp ule i8 %10, 57
  br i1 %_7, label %bb3, label %bb4

bb3:                                              ; preds = %bb5
  %_15.0 = load ptr, ptr %_1, align 8
  %11 = getelementptr inbounds i8, ptr %_1, i64 8
  %_15.1 = load i64, ptr %11, align 8
  %12 = getelementptr inbounds nuw i8, ptr %_15.0, i64 %at
  %digit = load i8, ptr %12, align 1
  %_11.0 = sub i8 %digit, 48
  %_11.1 = icmp ult i8 %digit, 48
  br i1 %_11.1, label %panic1, label %bb7

bb6:                                              ; preds = %bb4
  %13 = getelementptr inbounds i8, ptr %_0, i64 4
  store float 0x3F847AE140000000, ptr %13, align 4
  store i32 2, ptr %_0, align 16
  br label %bb8

bb2:                                              ; preds = %bb4
  %_14.0 = load ptr, ptr %_1, align 8
  %14 = getelementptr inbounds i8, ptr %_1, i64 8
  %_14.1 = load i64, ptr %14, align 8
  %15 = getelementptr inbounds i8, ptr %_0, i64 8
  store ptr %_14.0, ptr %15, align 8
  %16 = getelementptr inbounds i8, ptr %15, i64 8
  store i64 %_14.1, ptr %16, align 8
  store i32 1, ptr %_0, align 16
  br label %bb8

bb8:                                              ; preds = %bb7, %bb2, %bb6
  ret void

bb7:                                              ; preds = %bb3
  %_9 = zext i8 %_11.0 to i128
  %17 = getelementptr inbounds i8, ptr %_0, i64 16
  store i128 %_9, ptr %17, align 16
  store i32 0, ptr %_0, align 16
  br label %bb8

panic1:                                           ; preds = %bb3
; call core::panicking::panic_const::panic_const_sub_overflow
  call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_sub_overflow(ptr align 8 @alloc_9f05fd07f2899e4fc959832685005615) #16
  unreachable
}

; tokens::total
; Function Attrs: nonlazybind uwtable
define void @_ZN6tokens5total17h6e02c34e7f852a59E(ptr sret([32 x i8]) align 16 %_0, ptr align 1 %text.0, i64 %text.1) unnamed_addr #1 {
start:
  %total = alloca [16 x i8], align 16
  store i128 0, ptr %total, align 16
; call tokens::feed
  %0 = call { i1, i8 } @_ZN6tokens4feed17h84fda34a2daea239E(ptr align 1 %text.0, i64 %text.1, ptr align 1 %total, ptr align 8 @vtable.0) #17
  %_4.0 = extractvalue { i1, i8 } %0, 0
  %_4.1 = extractvalue { i1, i8 } %0, 1
; call core::result::Result<T,E>::ok
  %_3 = call zeroext i1 @"_ZN4core6result19Result$LT$T$C$E$GT$2ok17hab2f91f9249b6ef6E"(i1 zeroext %_4.0, i8 %_4.1) #11
; call core::option::Option<T>::map
  call void @"_ZN4core6option15Option$LT$T$GT$3map17hba0dde0c486e8561E"(ptr sret([32 x i8]) align 16 %_0, i1 zeroext %_3, ptr align 16 %total) #11
  ret void
}

; tokens::total::{{closure}}
; Function Attrs: inlinehint nonlazybind uwtable
define internal i128 @"_ZN6tokens5total28_$u7b$$u7b$closure$u7d$$u7d$17h64858433f40837eeE"(ptr align 16 %_1) unnamed_addr #0 {
start:
  %_0 = load i128, ptr %_1, align 16
  ret i128 %_0
}

; <core::result::Result<T,E> as core::ops::try_trait::Try>::branch
; Function Attrs: inlinehint nonlazybind uwtable
define void @"_ZN79_$LT$core..result..Result$LT$T$C$E$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h305b415813f2ac7aE"(ptr sret([32 x i8]) align 16 %_0, ptr align 16 %self) unnamed_addr #0 {
start:
  %0 = load i8, ptr %self, align 16
  %1 = trunc nuw i8 %0 to i1
  %_2 = zext i1 %1 to i64
  %2 = trunc nuw i64 %_2 to i1
  br i1 %2, label %bb2, label %bb3

bb2:                                              ; preds = %start
  %3 = getelementptr inbounds i8, ptr %self, i64 1
  %e = load i8, ptr %3, align 1
  %4 = getelementptr inbounds i8, ptr %_0, i64 1
  store i8 %e, ptr %4, align 1
  store i8 1, ptr %_0, align 16
  br label %bb4

bb3:                                              ; preds = %start
  %5 = getelementptr inbounds i8, ptr %self, i64 16
  %v = load i128, ptr %5, align 16
  %6 = getelementptr inbounds i8, ptr %_0, i64 16
  store i128 %v, ptr %6, align 16
  store i8 0, ptr %_0, align 16
  br label %bb4

bb4:                                              ; preds = %bb2, %bb3
  ret void

bb1:                                              ; No predecessors!
  unreachable
}

; <core::result::Result<T,E> as core::ops::try_trait::Try>::branch
; Function Attrs: inlinehint nonlazybind uwtable
define { i1, i8 } @"_ZN79_$LT$core..result..Result$LT$T$C$E$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17ha30d5a87a81b49f7E"(i1 zeroext %0, i8 %1) unnamed_addr #0 {
start:
  %_0 = alloca [2 x i8], align 1
  %self = alloca [2 x i8], align 1
  %2 = zext i1 %0 to i8
  store i8 %2, ptr %self, align 1
  %3 = getelementptr inbounds i8, ptr %self, i64 1
  store i8 %1, ptr %3, align 1
  %4 = load i8, ptr %self, align 1
  %5 = trunc nuw i8 %4 to i1
  %6 = getelementptr inbounds i8, ptr %self, i64 1
  %7 = load i8, ptr %6, align 1
  %_2 = zext i1 %5 to i64
  %8 = trunc nuw i64 %_2 to i1
  br i1 %8, label %bb2, label %bb3

bb2:                                              ; preds = %start
  %9 = getelementptr inbounds i8, ptr %self, i64 1
  %e = load i8, ptr %9, align 1
  %10 = getelementptr inbounds i8, ptr %_0, i64 1
  store i8 %e, ptr %10, align 1
  store i8 1, ptr %_0, align 1
  br label %bb4

bb3:                                              ; preds = %start
  store i8 0, ptr %_0, align 1
  br label %bb4

bb4:                                              ; preds = %bb2, %bb3
  %11 = load i8, ptr %_0, align 1
  %12 = trunc nuw i8 %11 to i1
  %13 = getelementptr inbounds i8, ptr %_0, i64 1
  %14 = load i8, ptr %13, align 1
  %15 = insertvalue { i1, i8 } poison, i1 %12, 0
  %16 = insertvalue { i1, i8 } %15, i8 %14, 1
  ret { i1, i8 } %16

bb1:                                              ; No predecessors!
  unreachable
}

; <core::ops::range::Range<T> as core::iter::range::RangeIteratorImpl>::spec_next
; Function Attrs: inlinehint nonlazybind uwtable
define { i64, i64 } @"_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17hcdde9da056eda964E"(ptr align 8 %self) unnamed_addr #0 {
start:
  %_0 = alloca [16 x i8], align 8
  %_4 = getelementptr inbounds i8, ptr %self, i64 8
  %_3.i = load i64, ptr %self, align 8
  %_4.i = load i64, ptr %_4, align 8
  %_0.i = icmp ult i64 %_3.i, %_4.i
  br i1 %_0.i, label %bb2, label %bb4

bb4:                                              ; preds = %start
  store i64 0, ptr %_0, align 8
  br label %bb5

bb2:                                              ; preds = %start
  %old = load i64, ptr %self, align 8
; call <usize as core::iter::range::Step>::forward_unchecked
  %_6 = call i64 @"_ZN49_$LT$usize$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17h45519421f35f12dcE"(i64 %old, i64 1) #11
  store i64 %_6, ptr %self, align 8
  %0 = getelementptr inbounds i8, ptr %_0, i64 8
  store i64 %old, ptr %0, align 8
  store i64 1, ptr %_0, align 8
  br label %bb5

bb5:                                              ; preds = %bb2, %bb4
  %1 = load i64, ptr %_0, align 8
  %2 = getelementptr inbounds i8, ptr %_0, i64 8
  %3 = load i64, ptr %2, align 8
  %4 = insertvalue { i64, i64 } poison, i64 %1, 0
  %5 = insertvalue { i64, i64 } %4, i64 %3, 1
  ret { i64, i64 } %5
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i128 @llvm.fptoui.sat.i128.f32(float) #5

; core::panicking::panic_nounwind_fmt
; Function Attrs: cold noinline noreturn nounwind nonlazybind uwtable
declare void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_nounwind_fmt(ptr, ptr, i1 zeroext, ptr align 8) unnamed_addr #6

; Function Attrs: nonlazybind
declare i32 @rust_eh_personality(...) unnamed_addr #7

; core::panicking::panic_in_cleanup
; Function Attrs: cold minsize noinline noreturn nounwind nonlazybind optsize uwtable
declare void @_RNvNtCsgEmfK2I1SDS_4core9panicking16panic_in_cleanup() unnamed_addr #8

; core::panicking::panic_bounds_check
; Function Attrs: cold minsize noinline noreturn nonlazybind optsize uwtable
declare void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64, i64, ptr align 8) unnamed_addr #9

; core::panicking::panic_const::panic_const_sub_overflow
; Function Attrs: cold noinline noreturn nonlazybind uwtable
declare void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_sub_overflow(ptr align 8) unnamed_addr #10

attributes #0 = { inlinehint nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #1 = { nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #2 = { cold nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #3 = { inlinehint nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #4 = { noinline nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { cold noinline noreturn nounwind nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #7 = { nonlazybind "target-cpu"="x86-64" }
attributes #8 = { cold minsize noinline noreturn nounwind nonlazybind optsize uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #9 = { cold minsize noinline noreturn nonlazybind optsize uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #10 = { cold noinline noreturn nonlazybind uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }
attributes #11 = { inlinehint }
attributes #12 = { inlinehint nounwind }
attributes #13 = { noinline noreturn nounwind }
attributes #14 = { cold }
attributes #15 = { cold noreturn nounwind }
attributes #16 = { noinline noreturn }
attributes #17 = { noinline }

!llvm.module.flags = !{!0, !1}
!llvm.ident = !{!2}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!3 = !{}
