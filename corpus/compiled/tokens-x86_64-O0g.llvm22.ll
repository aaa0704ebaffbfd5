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
@vtable.0 = private constant <{ [24 x i8], ptr }> <{ [24 x i8] c"\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00", ptr @"_ZN46_$LT$tokens..Total$u20$as$u20$tokens..Sink$GT$6accept17h41abc52a7efe08daE" }>, align 8, !dbg !0
@_ZN6tokens8FINISHED17h41ae190a55a214b6E = internal global [8 x i8] zeroinitializer, align 8, !dbg !18

; <core::result::Result<T,F> as core::ops::try_trait::FromResidual<core::result::Result<core::convert::Infallible,E>>>::from_residual
; Function Attrs: inlinehint nonlazybind uwtable
define { i1, i8 } @"_ZN153_$LT$core..result..Result$LT$T$C$F$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..result..Result$LT$core..convert..Infallible$C$E$GT$$GT$$GT$13from_residual17h5fc30dfb117aaed4E"(i8 %residual, ptr align 8 %0) unnamed_addr #0 !dbg !50 {
start:
  %t.dbg.spill.i = alloca [1 x i8], align 1
  %e.dbg.spill = alloca [1 x i8], align 1
  %residual.dbg.spill = alloca [1 x i8], align 1
  store i8 %residual, ptr %residual.dbg.spill, align 1
    #dbg_declare(ptr %residual.dbg.spill, !121, !DIExpression(), !126)
  store i8 %residual, ptr %e.dbg.spill, align 1, !dbg !127
    #dbg_declare(ptr %e.dbg.spill, !122, !DIExpression(), !128)
  store i8 %residual, ptr %t.dbg.spill.i, align 1
    #dbg_declare(ptr %t.dbg.spill.i, !129, !DIExpression(), !136)
  %1 = insertvalue { i1, i8 } { i1 true, i8 poison }, i8 %residual, 1, !dbg !138
  ret { i1, i8 } %1, !dbg !138
}

; <tokens::Total as tokens::Sink>::accept
; Function Attrs: nonlazybind uwtable
define { i1, i8 } @"_ZN46_$LT$tokens..Total$u20$as$u20$tokens..Sink$GT$6accept17h41abc52a7efe08daE"(ptr align 16 %self, ptr align 16 %token) unnamed_addr #1 !dbg !139 {
start:
  %factor.dbg.spill = alloca [4 x i8], align 4
  %first.dbg.spill = alloca [8 x i8], align 8
  %residual.dbg.spill = alloca [1 x i8], align 1
  %val.dbg.spill = alloca [16 x i8], align 16
  %0 = alloca [32 x i8], align 16
  %number.dbg.spill = alloca [16 x i8], align 16
  %self.dbg.spill = alloca [8 x i8], align 8
  %_12 = alloca [32 x i8], align 16
  %_11 = alloca [32 x i8], align 16
  %_0 = alloca [2 x i8], align 1
  store ptr %self, ptr %self.dbg.spill, align 8
    #dbg_declare(ptr %self.dbg.spill, !169, !DIExpression(), !182)
    #dbg_declare(ptr %token, !170, !DIExpression(), !183)
  %1 = load i32, ptr %token, align 16, !dbg !184
  %_9 = zext i32 %1 to i64, !dbg !184
  switch i64 %_9, label %bb1 [
    i64 0, label %bb6
    i64 1, label %bb2
    i64 2, label %bb5
    i64 3, label %bb12
  ], !dbg !185

bb1:                                              ; preds = %bb3, %start
  unreachable, !dbg !186

bb6:                                              ; preds = %start
  %2 = getelementptr inbounds i8, ptr %token, i64 16, !dbg !187
  %number = load i128, ptr %2, align 16, !dbg !187
  store i128 %number, ptr %number.dbg.spill, align 16, !dbg !187
    #dbg_declare(ptr %number.dbg.spill, !171, !DIExpression(), !188)
  %_14 = load i128, ptr %self, align 16, !dbg !189
; call core::num::<impl u128>::checked_add
  call void @"_ZN4core3num22_$LT$impl$u20$u128$GT$11checked_add17h5bee3101f7afac42E"(ptr sret([32 x i8]) align 16 %0, i128 %_14, i128 %number) #11, !dbg !190
  %_13.0 = load i128, ptr %0, align 16, !dbg !190
  %3 = getelementptr inbounds i8, ptr %0, i64 16, !dbg !190
  %_13.1 = load i128, ptr %3, align 16, !dbg !190
; call core::option::Option<T>::ok_or
  call void @"_ZN4core6option15Option$LT$T$GT$5ok_or17hee1b7fe1903c34e6E"(ptr sret([32 x i8]) align 16 %_12, i128 %_13.0, i128 %_13.1, i8 1) #11, !dbg !191
; call <core::result::Result<T,E> as core::ops::try_trait::Try>::branch
  call void @"_ZN79_$LT$core..result..Result$LT$T$C$E$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h305b415813f2ac7aE"(ptr sret([32 x i8]) align 16 %_11, ptr align 16 %_12) #11, !dbg !189
  %4 = load i8, ptr %_11, align 16, !dbg !189
  %5 = trunc nuw i8 %4 to i1, !dbg !189
  %_15 = zext i1 %5 to i64, !dbg !189
  %6 = trunc nuw i64 %_15 to i1, !dbg !189
  br i1 %6, label %bb11, label %bb10, !dbg !189

bb2:                                              ; preds = %start
  %7 = getelementptr inbounds i8, ptr %token, i64 8, !dbg !192
  %_24.0 = load ptr, ptr %7, align 8, !dbg !192
  %8 = getelementptr inbounds i8, ptr %7, i64 8, !dbg !192
  %_24.1 = load i64, ptr %8, align 8, !dbg !192
  %_8 = icmp uge i64 %_24.1, 1, !dbg !192
  br i1 %_8, label %bb4, label %bb3, !dbg !192

bb5:                                              ; preds = %start
  %9 = getelementptr inbounds i8, ptr %token, i64 4, !dbg !193
  %factor = load float, ptr %9, align 4, !dbg !193
  store float %factor, ptr %factor.dbg.spill, align 4, !dbg !193
    #dbg_declare(ptr %factor.dbg.spill, !177, !DIExpression(), !194)
  %_21 = load i128, ptr %self, align 16, !dbg !195
  %_20 = uitofp i128 %_21 to float, !dbg !195
  %_19 = fmul float %_20, %factor, !dbg !196
  %10 = call i128 @llvm.fptoui.sat.i128.f32(float %_19), !dbg !197
  store i128 %10, ptr %self, align 16, !dbg !197
  br label %bb12, !dbg !198

bb12:                                             ; preds = %bb5, %bb3, %bb10, %start
  store i8 0, ptr %_0, align 1, !dbg !199
  br label %bb13, !dbg !200

bb11:                                             ; preds = %bb6
  %11 = getelementptr inbounds i8, ptr %_11, i64 1, !dbg !201
  %residual = load i8, ptr %11, align 1, !dbg !201
  store i8 %residual, ptr %residual.dbg.spill, align 1, !dbg !201
    #dbg_declare(ptr %residual.dbg.spill, !173, !DIExpression(), !202)
; call <core::result::Result<T,F> as core::ops::try_trait::FromResidual<core::result::Result<core::convert::Infallible,E>>>::from_residual
  %12 = call { i1, i8 } @"_ZN153_$LT$core..result..Result$LT$T$C$F$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..result..Result$LT$core..convert..Infallible$C$E$GT$$GT$$GT$13from_residual17h5fc30dfb117aaed4E"(i8 %residual, ptr align 8 @alloc_35c5d3156acb86e7af9bc34b85e4ca2d) #11, !dbg !203
  %13 = extractvalue { i1, i8 } %12, 0, !dbg !203
  %14 = extractvalue { i1, i8 } %12, 1, !dbg !203
  %15 = zext i1 %13 to i8, !dbg !203
  store i8 %15, ptr %_0, align 1, !dbg !203
  %16 = getelementptr inbounds i8, ptr %_0, i64 1, !dbg !203
  store i8 %14, ptr %16, align 1, !dbg !203
  br label %bb13, !dbg !203

bb10:                                             ; preds = %bb6
  %17 = getelementptr inbounds i8, ptr %_11, i64 16, !dbg !189
  %val = load i128, ptr %17, align 16, !dbg !189
  store i128 %val, ptr %val.dbg.spill, align 16, !dbg !189
    #dbg_declare(ptr %val.dbg.spill, !175, !DIExpression(), !204)
  store i128 %val, ptr %self, align 16, !dbg !205
  br label %bb12, !dbg !206

bb13:                                             ; preds = %bb12, %bb4, %bb11
  %18 = load i8, ptr %_0, align 1, !dbg !200
  %19 = trunc nuw i8 %18 to i1, !dbg !200
  %20 = getelementptr inbounds i8, ptr %_0, i64 1, !dbg !200
  %21 = load i8, ptr %20, align 1, !dbg !200
  %22 = insertvalue { i1, i8 } poison, i1 %19, 0, !dbg !200
  %23 = insertvalue { i1, i8 } %22, i8 %21, 1, !dbg !200
  ret { i1, i8 } %23, !dbg !200

bb3:                                              ; preds = %bb2
  %24 = getelementptr inbounds i8, ptr %token, i64 8, !dbg !207
  %_25.0 = load ptr, ptr %24, align 8, !dbg !207
  %25 = getelementptr inbounds i8, ptr %24, i64 8, !dbg !207
  %_25.1 = load i64, ptr %25, align 8, !dbg !207
  %_5 = icmp eq i64 %_25.1, 0, !dbg !207
  br i1 %_5, label %bb12, label %bb1, !dbg !207

bb4:                                              ; preds = %bb2
  %26 = getelementptr inbounds i8, ptr %token, i64 8, !dbg !208
  %_26.0 = load ptr, ptr %26, align 8, !dbg !208
  %27 = getelementptr inbounds i8, ptr %26, i64 8, !dbg !208
  %_26.1 = load i64, ptr %27, align 8, !dbg !208
  %first = getelementptr inbounds nuw i8, ptr %_26.0, i64 0, !dbg !208
  store ptr %first, ptr %first.dbg.spill, align 8, !dbg !208
    #dbg_declare(ptr %first.dbg.spill, !179, !DIExpression(), !209)
  %_23 = load i8, ptr %first, align 1, !dbg !210
  %28 = getelementptr inbounds i8, ptr %_0, i64 1, !dbg !211
  store i8 %_23, ptr %28, align 1, !dbg !211
  store i8 1, ptr %_0, align 1, !dbg !211
  br label %bb13, !dbg !186
}

; <usize as core::iter::range::Step>::forward_unchecked
; Function Attrs: inlinehint nonlazybind uwtable
define internal i64 @"_ZN49_$LT$usize$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17h45519421f35f12dcE"(i64 %start1, i64 %n) unnamed_addr #0 !dbg !212 {
start:
  %n.dbg.spill = alloca [8 x i8], align 8
  %start.dbg.spill = alloca [8 x i8], align 8
  store i64 %start1, ptr %start.dbg.spill, align 8
    #dbg_declare(ptr %start.dbg.spill, !220, !DIExpression(), !222)
    #dbg_declare(ptr %start.dbg.spill, !223, !DIExpression(), !232)
  store i64 %n, ptr %n.dbg.spill, align 8
    #dbg_declare(ptr %n.dbg.spill, !221, !DIExpression(), !234)
    #dbg_declare(ptr %n.dbg.spill, !231, !DIExpression(), !235)
  br label %bb1, !dbg !236

bb1:                                              ; preds = %start
; call core::num::<impl usize>::unchecked_add::precondition_check
  call void @"_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add18precondition_check17h3528254f5c68892fE"(i64 %start1, i64 %n, ptr align 8 @alloc_8a7813f1a038cd71090e4a0dcbf8eae3) #12, !dbg !239
  br label %bb2, !dbg !239

bb2:                                              ; preds = %bb1
  %_0 = add nuw i64 %start1, %n, !dbg !240
  ret i64 %_0, !dbg !241
}

; core::intrinsics::cold_path
; Function Attrs: cold nounwind nonlazybind uwtable
define internal void @_ZN4core10intrinsics9cold_path17he32e98baacb4e284E() unnamed_addr #2 !dbg !242 {
start:
  ret void, !dbg !247
}

; core::num::<impl u128>::checked_add
; Function Attrs: inlinehint nonlazybind uwtable
define internal void @"_ZN4core3num22_$LT$impl$u20$u128$GT$11checked_add17h5bee3101f7afac42E"(ptr sret([32 x i8]) align 16 %_0, i128 %self, i128 %rhs) unnamed_addr #0 !dbg !248 {
start:
  %b.dbg.spill = alloca [1 x i8], align 1
  %rhs.dbg.spill = alloca [16 x i8], align 16
  %self.dbg.spill = alloca [16 x i8], align 16
  store i128 %self, ptr %self.dbg.spill, align 16
    #dbg_declare(ptr %self.dbg.spill, !267, !DIExpression(), !269)
  store i128 %rhs, ptr %rhs.dbg.spill, align 16
    #dbg_declare(ptr %rhs.dbg.spill, !268, !DIExpression(), !270)
  %_4.0 = add i128 %self, %rhs, !dbg !271
  %_4.1 = icmp ult i128 %_4.0, %self, !dbg !271
  %0 = zext i1 %_4.1 to i8, !dbg !271
  store i8 %0, ptr %b.dbg.spill, align 1, !dbg !271
    #dbg_declare(ptr %b.dbg.spill, !272, !DIExpression(), !278)
  br i1 %_4.1, label %bb2, label %bb4, !dbg !280

bb4:                                              ; preds = %start
  %_5 = add nuw i128 %self, %rhs, !dbg !281
  %1 = getelementptr inbounds i8, ptr %_0, i64 16, !dbg !282
  store i128 %_5, ptr %1, align 16, !dbg !282
  store i128 1, ptr %_0, align 16, !dbg !282
  br label %bb1, !dbg !283

bb2:                                              ; preds = %start
  %2 = load i128, ptr @anon.50cad8698e4aa482e2796ce3d1933aa3.0, align 16, !dbg !284
  %3 = load i128, ptr getelementptr inbounds (i8, ptr @anon.50cad8698e4aa482e2796ce3d1933aa3.0, i64 16), align 16, !dbg !284
  store i128 %2, ptr %_0, align 16, !dbg !284
  %4 = getelementptr inbounds i8, ptr %_0, i64 16, !dbg !284
  store i128 %3, ptr %4, align 16, !dbg !284
  br label %bb1, !dbg !283

bb1:                                              ; preds = %bb2, %bb4
  ret void, !dbg !285
}

; core::num::<impl usize>::unchecked_add::precondition_check
; Function Attrs: inlinehint nounwind nonlazybind uwtable
define internal void @"_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add18precondition_check17h3528254f5c68892fE"(i64 %lhs, i64 %rhs, ptr align 8 %0) unnamed_addr #3 !dbg !286 {
start:
  %msg.dbg.spill = alloca [16 x i8], align 8
  %rhs.dbg.spill = alloca [8 x i8], align 8
  %lhs.dbg.spill = alloca [8 x i8], align 8
  store i64 %lhs, ptr %lhs.dbg.spill, align 8
    #dbg_declare(ptr %lhs.dbg.spill, !291, !DIExpression(), !295)
    #dbg_declare(ptr %lhs.dbg.spill, !296, !DIExpression(), !306)
  store i64 %rhs, ptr %rhs.dbg.spill, align 8
    #dbg_declare(ptr %rhs.dbg.spill, !292, !DIExpression(), !295)
    #dbg_declare(ptr %rhs.dbg.spill, !305, !DIExpression(), !309)
  %_7.0 = add i64 %lhs, %rhs, !dbg !310
  %_7.1 = icmp ult i64 %_7.0, %lhs, !dbg !310
  br i1 %_7.1, label %bb1, label %bb2, !dbg !311

bb2:                                              ; preds = %start
  ret void, !dbg !312

bb1:                                              ; preds = %start
  store ptr @alloc_3e1ebac14318b612ab4efabc52799932, ptr %msg.dbg.spill, align 8, !dbg !313
  %1 = getelementptr inbounds i8, ptr %msg.dbg.spill, i64 8, !dbg !313
  store i64 186, ptr %1, align 8, !dbg !313
    #dbg_declare(ptr %msg.dbg.spill, !293, !DIExpression(), !314)
    #dbg_declare(ptr %msg.dbg.spill, !315, !DIExpression(), !405)
    #dbg_declare(ptr %msg.dbg.spill, !407, !DIExpression(), !415)
    #dbg_declare(ptr %msg.dbg.spill, !417, !DIExpression(), !422)
    #dbg_declare(ptr %msg.dbg.spill, !424, !DIExpression(), !429)
; call core::panicking::panic_nounwind_fmt
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_nounwind_fmt(ptr @alloc_3e1ebac14318b612ab4efabc52799932, ptr inttoptr (i64 373 to ptr), i1 zeroext false, ptr align 8 %0) #13, !dbg !431
  unreachable, !dbg !431
}

; core::ptr::drop_in_place<tokens::Guard>
; Function Attrs: nonlazybind uwtable
define void @"_ZN4core3ptr34drop_in_place$LT$tokens..Guard$GT$17hf7a05ed918c7c6f4E"(ptr align 1 %_1) unnamed_addr #1 !dbg !432 {
start:
  %_1.dbg.spill = alloca [8 x i8], align 8
  store ptr %_1, ptr %_1.dbg.spill, align 8
    #dbg_declare(ptr %_1.dbg.spill, !439, !DIExpression(), !442)
; call <tokens::Guard as core::ops::drop::Drop>::drop
  call void @"_ZN55_$LT$tokens..Guard$u20$as$u20$core..ops..drop..Drop$GT$4drop17h339fdfc749d005f4E"(ptr align 1 %_1), !dbg !442
  ret void, !dbg !442
}

; core::iter::range::<impl core::iter::traits::iterator::Iterator for core::ops::range::Range<A>>::next
; Function Attrs: inlinehint nonlazybind uwtable
define { i64, i64 } @"_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h1d0c5065f19da096E"(ptr align 8 %self) unnamed_addr #0 !dbg !443 {
start:
  %self.dbg.spill = alloca [8 x i8], align 8
  store ptr %self, ptr %self.dbg.spill, align 8
    #dbg_declare(ptr %self.dbg.spill, !468, !DIExpression(), !471)
; call <core::ops::range::Range<T> as core::iter::range::RangeIteratorImpl>::spec_next
  %0 = call { i64, i64 } @"_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17hcdde9da056eda964E"(ptr align 8 %self) #11, !dbg !472
  %_0.0 = extractvalue { i64, i64 } %0, 0, !dbg !472
  %_0.1 = extractvalue { i64, i64 } %0, 1, !dbg !472
  %1 = insertvalue { i64, i64 } poison, i64 %_0.0, 0, !dbg !473
  %2 = insertvalue { i64, i64 } %1, i64 %_0.1, 1, !dbg !473
  ret { i64, i64 } %2, !dbg !473
}

; core::sync::atomic::AtomicUsize::fetch_add
; Function Attrs: inlinehint nonlazybind uwtable
define internal i64 @_ZN4core4sync6atomic11AtomicUsize9fetch_add17hc3257aa82fe70cfeE(ptr align 8 %self, i64 %val, i8 %order) unnamed_addr #0 !dbg !474 {
start:
  %dst.dbg.spill = alloca [8 x i8], align 8
  %order.dbg.spill = alloca [1 x i8], align 1
  %val.dbg.spill = alloca [8 x i8], align 8
  %self.dbg.spill = alloca [8 x i8], align 8
  %_0 = alloca [8 x i8], align 8
  store ptr %self, ptr %self.dbg.spill, align 8
    #dbg_declare(ptr %self.dbg.spill, !481, !DIExpression(), !484)
  store i64 %val, ptr %val.dbg.spill, align 8
    #dbg_declare(ptr %val.dbg.spill, !482, !DIExpression(), !485)
    #dbg_declare(ptr %val.dbg.spill, !486, !DIExpression(), !496)
  store i8 %order, ptr %order.dbg.spill, align 1
    #dbg_declare(ptr %order.dbg.spill, !483, !DIExpression(), !498)
    #dbg_declare(ptr %order.dbg.spill, !493, !DIExpression(), !499)
    #dbg_value(ptr %self, !500, !DIExpression(), !508)
  store ptr %self, ptr %dst.dbg.spill, align 8, !dbg !510
    #dbg_declare(ptr %dst.dbg.spill, !492, !DIExpression(), !511)
  %_7 = zext i8 %order to i64, !dbg !512
  switch i64 %_7, label %bb2 [
    i64 0, label %bb7
    i64 1, label %bb5
    i64 2, label %bb6
    i64 3, label %bb4
    i64 4, label %bb3
  ], !dbg !513

bb2:                                              ; preds = %start
  unreachable, !dbg !512

bb7:                                              ; preds = %start
  %0 = atomicrmw add ptr %self, i64 %val monotonic, align 8, !dbg !514
  store i64 %0, ptr %_0, align 8, !dbg !514
  br label %bb1, !dbg !514

bb5:                                              ; preds = %start
  %1 = atomicrmw add ptr %self, i64 %val release, align 8, !dbg !515
  store i64 %1, ptr %_0, align 8, !dbg !515
  br label %bb1, !dbg !515

bb6:                                              ; preds = %start
  %2 = atomicrmw add ptr %self, i64 %val acquire, align 8, !dbg !516
  store i64 %2, ptr %_0, align 8, !dbg !516
  br label %bb1, !dbg !516

bb4:                                              ; preds = %start
  %3 = atomicrmw add ptr %self, i64 %val acq_rel, align 8, !dbg !517
  store i64 %3, ptr %_0, align 8, !dbg !517
  br label %bb1, !dbg !517

bb3:                                              ; preds = %start
  %4 = atomicrmw add ptr %self, i64 %val seq_cst, align 8, !dbg !518
  store i64 %4, ptr %_0, align 8, !dbg !518
  br label %bb1, !dbg !518

bb1:                                              ; preds = %bb3, %bb4, %bb6, %bb5, %bb7
  %5 = load i64, ptr %_0, align 8, !dbg !519
  ret i64 %5, !dbg !519
}

; core::option::Option<T>::map
; Function Attrs: inlinehint nonlazybind uwtable
define void @"_ZN4core6option15Option$LT$T$GT$3map17hba0dde0c486e8561E"(ptr sret([32 x i8]) align 16 %_0, i1 zeroext %0, ptr align 16 %f) unnamed_addr #0 !dbg !520 {
start:
  %x.dbg.spill = alloca [0 x i8], align 1
  %f.dbg.spill = alloca [8 x i8], align 8
  %self = alloca [1 x i8], align 1
  %1 = zext i1 %0 to i8
  store i8 %1, ptr %self, align 1
    #dbg_declare(ptr %self, !545, !DIExpression(), !549)
  store ptr %f, ptr %f.dbg.spill, align 8
    #dbg_declare(ptr %f.dbg.spill, !546, !DIExpression(), !550)
    #dbg_declare(ptr %x.dbg.spill, !547, !DIExpression(), !551)
  %2 = load i8, ptr %self, align 1, !dbg !552
  %3 = trunc nuw i8 %2 to i1, !dbg !552
  %_3 = zext i1 %3 to i64, !dbg !552
  %4 = trunc nuw i64 %_3 to i1, !dbg !553
  br i1 %4, label %bb3, label %bb2, !dbg !553

bb3:                                              ; preds = %start
; call tokens::total::{{closure}}
  %_5 = call i128 @"_ZN6tokens5total28_$u7b$$u7b$closure$u7d$$u7d$17h64858433f40837eeE"(ptr align 16 %f) #11, !dbg !554
  %5 = getelementptr inbounds i8, ptr %_0, i64 16, !dbg !555
  store i128 %_5, ptr %5, align 16, !dbg !555
  store i128 1, ptr %_0, align 16, !dbg !555
  br label %bb5, !dbg !556

bb2:                                              ; preds = %start
  store i128 0, ptr %_0, align 16, !dbg !557
  br label %bb5, !dbg !558

bb5:                                              ; preds = %bb3, %bb2
  ret void, !dbg !559

bb1:                                              ; No predecessors!
  unreachable, !dbg !552
}

; core::option::Option<T>::ok_or
; Function Attrs: inlinehint nonlazybind uwtable
define void @"_ZN4core6option15Option$LT$T$GT$5ok_or17hee1b7fe1903c34e6E"(ptr sret([32 x i8]) align 16 %_0, i128 %0, i128 %1, i8 %err) unnamed_addr #0 !dbg !560 {
start:
  %v.dbg.spill = alloca [16 x i8], align 16
  %err.dbg.spill = alloca [1 x i8], align 1
  %self = alloca [32 x i8], align 16
  store i128 %0, ptr %self, align 16
  %2 = getelementptr inbounds i8, ptr %self, i64 16
  store i128 %1, ptr %2, align 16
    #dbg_declare(ptr %self, !579, !DIExpression(), !583)
  store i8 %err, ptr %err.dbg.spill, align 1
    #dbg_declare(ptr %err.dbg.spill, !580, !DIExpression(), !584)
  %3 = load i128, ptr %self, align 16, !dbg !585
  %4 = getelementptr inbounds i8, ptr %self, i64 16, !dbg !585
  %5 = load i128, ptr %4, align 16, !dbg !585
  %_3 = trunc i128 %3 to i64, !dbg !585
  %6 = trunc nuw i64 %_3 to i1, !dbg !586
  br i1 %6, label %bb3, label %bb2, !dbg !586

bb3:                                              ; preds = %start
  %7 = getelementptr inbounds i8, ptr %self, i64 16, !dbg !587
  %v = load i128, ptr %7, align 16, !dbg !587
  store i128 %v, ptr %v.dbg.spill, align 16, !dbg !587
    #dbg_declare(ptr %v.dbg.spill, !581, !DIExpression(), !588)
  %8 = getelementptr inbounds i8, ptr %_0, i64 16, !dbg !589
  store i128 %v, ptr %8, align 16, !dbg !589
  store i8 0, ptr %_0, align 16, !dbg !589
  br label %bb4, !dbg !590

bb2:                                              ; preds = %start
  %9 = getelementptr inbounds i8, ptr %_0, i64 1, !dbg !591
  store i8 %err, ptr %9, align 1, !dbg !591
  store i8 1, ptr %_0, align 16, !dbg !591
  br label %bb4, !dbg !592

bb4:                                              ; preds = %bb3, %bb2
  ret void, !dbg !593

bb1:                                              ; No predecessors!
  unreachable, !dbg !585
}

; core::result::Result<T,E>::ok
; Function Attrs: inlinehint nonlazybind uwtable
define zeroext i1 @"_ZN4core6result19Result$LT$T$C$E$GT$2ok17hab2f91f9249b6ef6E"(i1 zeroext %0, i8 %1) unnamed_addr #0 !dbg !594 {
start:
  %x.dbg.spill = alloca [0 x i8], align 1
  %_0 = alloca [1 x i8], align 1
  %self = alloca [2 x i8], align 1
  %2 = zext i1 %0 to i8
  store i8 %2, ptr %self, align 1
  %3 = getelementptr inbounds i8, ptr %self, i64 1
  store i8 %1, ptr %3, align 1
    #dbg_declare(ptr %self, !599, !DIExpression(), !602)
    #dbg_declare(ptr %x.dbg.spill, !600, !DIExpression(), !603)
  %4 = load i8, ptr %self, align 1, !dbg !604
  %5 = trunc nuw i8 %4 to i1, !dbg !604
  %6 = getelementptr inbounds i8, ptr %self, i64 1, !dbg !604
  %7 = load i8, ptr %6, align 1, !dbg !604
  %_2 = zext i1 %5 to i64, !dbg !604
  %8 = trunc nuw i64 %_2 to i1, !dbg !605
  br i1 %8, label %bb2, label %bb3, !dbg !605

bb2:                                              ; preds = %start
  store i8 0, ptr %_0, align 1, !dbg !606
  br label %bb6, !dbg !606

bb3:                                              ; preds = %start
  store i8 1, ptr %_0, align 1, !dbg !607
  br label %bb6, !dbg !608

bb6:                                              ; preds = %bb2, %bb3
  %9 = load i8, ptr %self, align 1, !dbg !609
  %10 = trunc nuw i8 %9 to i1, !dbg !609
  %11 = getelementptr inbounds i8, ptr %self, i64 1, !dbg !609
  %12 = load i8, ptr %11, align 1, !dbg !609
  %_4 = zext i1 %10 to i64, !dbg !609
  %13 = trunc nuw i64 %_4 to i1, !dbg !609
  br i1 %13, label %bb5, label %bb4, !dbg !609

bb5:                                              ; preds = %bb6
  br label %bb4, !dbg !609

bb4:                                              ; preds = %bb5, %bb6
  %14 = load i8, ptr %_0, align 1, !dbg !610
  %15 = trunc nuw i8 %14 to i1, !dbg !610
  ret i1 %15, !dbg !610

bb1:                                              ; No predecessors!
  unreachable, !dbg !604
}

; <tokens::Guard as core::ops::drop::Drop>::drop
; Function Attrs: nonlazybind uwtable
define void @"_ZN55_$LT$tokens..Guard$u20$as$u20$core..ops..drop..Drop$GT$4drop17h339fdfc749d005f4E"(ptr align 1 %self) unnamed_addr #1 !dbg !611 {
start:
  %self.dbg.spill = alloca [8 x i8], align 8
  store ptr %self, ptr %self.dbg.spill, align 8
    #dbg_declare(ptr %self.dbg.spill, !617, !DIExpression(), !618)
; call core::sync::atomic::AtomicUsize::fetch_add
  %_2 = call i64 @_ZN4core4sync6atomic11AtomicUsize9fetch_add17hc3257aa82fe70cfeE(ptr align 8 @_ZN6tokens8FINISHED17h41ae190a55a214b6E, i64 1, i8 3) #11, !dbg !619
  ret void, !dbg !620
}

; <I as core::iter::traits::collect::IntoIterator>::into_iter
; Function Attrs: inlinehint nonlazybind uwtable
define { i64, i64 } @"_ZN63_$LT$I$u20$as$u20$core..iter..traits..collect..IntoIterator$GT$9into_iter17h815ff410e05034a2E"(i64 %self.0, i64 %self.1) unnamed_addr #0 !dbg !621 {
start:
  %self.dbg.spill = alloca [16 x i8], align 8
  store i64 %self.0, ptr %self.dbg.spill, align 8
  %0 = getelementptr inbounds i8, ptr %self.dbg.spill, i64 8
  store i64 %self.1, ptr %0, align 8
    #dbg_declare(ptr %self.dbg.spill, !629, !DIExpression(), !632)
  %1 = insertvalue { i64, i64 } poison, i64 %self.0, 0, !dbg !633
  %2 = insertvalue { i64, i64 } %1, i64 %self.1, 1, !dbg !633
  ret { i64, i64 } %2, !dbg !633
}

; tokens::feed
; Function Attrs: noinline nonlazybind uwtable
define { i1, i8 } @_ZN6tokens4feed17h84fda34a2daea239E(ptr align 1 %text.0, i64 %text.1, ptr align 1 %sink.0, ptr align 8 %sink.1) unnamed_addr #4 personality ptr @rust_eh_personality !dbg !634 {
start:
  %residual.dbg.spill = alloca [1 x i8], align 1
  %at.dbg.spill = alloca [8 x i8], align 8
  %0 = alloca [16 x i8], align 8
  %val.dbg.spill = alloca [0 x i8], align 1
  %_guard.dbg.spill = alloca [0 x i8], align 1
  %sink.dbg.spill = alloca [16 x i8], align 8
  %text.dbg.spill = alloca [16 x i8], align 8
  %_20 = alloca [32 x i8], align 16
  %_15 = alloca [32 x i8], align 16
  %_13 = alloca [2 x i8], align 1
  %_9 = alloca [16 x i8], align 8
  %iter = alloca [16 x i8], align 8
  %classify = alloca [16 x i8], align 8
  %_3 = alloca [0 x i8], align 1
  %_0 = alloca [2 x i8], align 1
  store ptr %text.0, ptr %text.dbg.spill, align 8
  %1 = getelementptr inbounds i8, ptr %text.dbg.spill, i64 8
  store i64 %text.1, ptr %1, align 8
    #dbg_declare(ptr %text.dbg.spill, !648, !DIExpression(), !666)
  store ptr %sink.0, ptr %sink.dbg.spill, align 8
  %2 = getelementptr inbounds i8, ptr %sink.dbg.spill, i64 8
  store ptr %sink.1, ptr %2, align 8
    #dbg_declare(ptr %sink.dbg.spill, !649, !DIExpression(), !667)
    #dbg_declare(ptr %classify, !652, !DIExpression(), !668)
    #dbg_declare(ptr %iter, !658, !DIExpression(), !669)
    #dbg_declare(ptr %_guard.dbg.spill, !650, !DIExpression(), !670)
    #dbg_declare(ptr %val.dbg.spill, !664, !DIExpression(), !671)
  store ptr %text.0, ptr %classify, align 8, !dbg !672
  %3 = getelementptr inbounds i8, ptr %classify, i64 8, !dbg !672
  store i64 %text.1, ptr %3, align 8, !dbg !672
; invoke <I as core::iter::traits::collect::IntoIterator>::into_iter
  %4 = invoke { i64, i64 } @"_ZN63_$LT$I$u20$as$u20$core..iter..traits..collect..IntoIterator$GT$9into_iter17h815ff410e05034a2E"(i64 0, i64 %text.1)
          to label %bb1 unwind label %cleanup, !dbg !673

bb14:                                             ; preds = %cleanup
; invoke core::ptr::drop_in_place<tokens::Guard>
  invoke void @"_ZN4core3ptr34drop_in_place$LT$tokens..Guard$GT$17hf7a05ed918c7c6f4E"(ptr align 1 %_3) #14
          to label %bb15 unwind label %terminate, !dbg !674

cleanup:                                          ; preds = %bb10, %bb8, %bb7, %bb5, %bb6, %bb2, %start
  %5 = landingpad { ptr, i32 }
          cleanup
  %6 = extractvalue { ptr, i32 } %5, 0
  %7 = extractvalue { ptr, i32 } %5, 1
  store ptr %6, ptr %0, align 8
  %8 = getelementptr inbounds i8, ptr %0, i64 8
  store i32 %7, ptr %8, align 8
  br label %bb14

bb1:                                              ; preds = %start
  %_5.0 = extractvalue { i64, i64 } %4, 0, !dbg !673
  %_5.1 = extractvalue { i64, i64 } %4, 1, !dbg !673
  store i64 %_5.0, ptr %iter, align 8, !dbg !673
  %9 = getelementptr inbounds i8, ptr %iter, i64 8, !dbg !673
  store i64 %_5.1, ptr %9, align 8, !dbg !673
  br label %bb2, !dbg !675

bb2:                                              ; preds = %bb9, %bb1
; invoke core::iter::range::<impl core::iter::traits::iterator::Iterator for core::ops::range::Range<A>>::next
  %10 = invoke { i64, i64 } @"_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h1d0c5065f19da096E"(ptr align 8 %iter)
          to label %bb3 unwind label %cleanup, !dbg !669

bb3:                                              ; preds = %bb2
  %11 = extractvalue { i64, i64 } %10, 0, !dbg !669
  %12 = extractvalue { i64, i64 } %10, 1, !dbg !669
  store i64 %11, ptr %_9, align 8, !dbg !669
  %13 = getelementptr inbounds i8, ptr %_9, i64 8, !dbg !669
  store i64 %12, ptr %13, align 8, !dbg !669
  %_11 = load i64, ptr %_9, align 8, !dbg !669
  %14 = getelementptr inbounds i8, ptr %_9, i64 8, !dbg !669
  %15 = load i64, ptr %14, align 8, !dbg !669
  %16 = trunc nuw i64 %_11 to i1, !dbg !669
  br i1 %16, label %bb5, label %bb6, !dbg !669

bb5:                                              ; preds = %bb3
  %17 = getelementptr inbounds i8, ptr %_9, i64 8, !dbg !676
  %at = load i64, ptr %17, align 8, !dbg !676
  store i64 %at, ptr %at.dbg.spill, align 8, !dbg !676
    #dbg_declare(ptr %at.dbg.spill, !660, !DIExpression(), !677)
; invoke tokens::feed::{{closure}}
  invoke void @"_ZN6tokens4feed28_$u7b$$u7b$closure$u7d$$u7d$17h604a21460b2d21acE"(ptr sret([32 x i8]) align 16 %_15, ptr align 8 %classify, i64 %at)
          to label %bb7 unwind label %cleanup, !dbg !678

bb6:                                              ; preds = %bb3
  store i32 3, ptr %_20, align 16, !dbg !679
  %18 = getelementptr inbounds i8, ptr %sink.1, i64 24, !dbg !680
  %19 = load ptr, ptr %18, align 8, !dbg !680, !invariant.load !17, !nonnull !17
  %20 = invoke { i1, i8 } %19(ptr align 1 %sink.0, ptr align 16 %_20)
          to label %bb12 unwind label %cleanup, !dbg !681

bb12:                                             ; preds = %bb6
  %21 = extractvalue { i1, i8 } %20, 0, !dbg !680
  %22 = extractvalue { i1, i8 } %20, 1, !dbg !680
  %23 = zext i1 %21 to i8, !dbg !680
  store i8 %23, ptr %_0, align 1, !dbg !680
  %24 = getelementptr inbounds i8, ptr %_0, i64 1, !dbg !680
  store i8 %22, ptr %24, align 1, !dbg !680
; call core::ptr::drop_in_place<tokens::Guard>
  call void @"_ZN4core3ptr34drop_in_place$LT$tokens..Guard$GT$17hf7a05ed918c7c6f4E"(ptr align 1 %_3), !dbg !674
  br label %bb13, !dbg !674

bb13:                                             ; preds = %bb11, %bb12
  %25 = load i8, ptr %_0, align 1, !dbg !682
  %26 = trunc nuw i8 %25 to i1, !dbg !682
  %27 = getelementptr inbounds i8, ptr %_0, i64 1, !dbg !682
  %28 = load i8, ptr %27, align 1, !dbg !682
  %29 = insertvalue { i1, i8 } poison, i1 %26, 0, !dbg !682
  %30 = insertvalue { i1, i8 } %29, i8 %28, 1, !dbg !682
  ret { i1, i8 } %30, !dbg !682

bb7:                                              ; preds = %bb5
  %31 = getelementptr inbounds i8, ptr %sink.1, i64 24, !dbg !683
  %32 = load ptr, ptr %31, align 8, !dbg !683, !invariant.load !17, !nonnull !17
  %33 = invoke { i1, i8 } %32(ptr align 1 %sink.0, ptr align 16 %_15)
          to label %bb8 unwind label %cleanup, !dbg !684

bb8:                                              ; preds = %bb7
  %_14.0 = extractvalue { i1, i8 } %33, 0, !dbg !683
  %_14.1 = extractvalue { i1, i8 } %33, 1, !dbg !683
; invoke <core::result::Result<T,E> as core::ops::try_trait::Try>::branch
  %34 = invoke { i1, i8 } @"_ZN79_$LT$core..result..Result$LT$T$C$E$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17ha30d5a87a81b49f7E"(i1 zeroext %_14.0, i8 %_14.1)
          to label %bb9 unwind label %cleanup, !dbg !683

bb9:                                              ; preds = %bb8
  %35 = extractvalue { i1, i8 } %34, 0, !dbg !683
  %36 = extractvalue { i1, i8 } %34, 1, !dbg !683
  %37 = zext i1 %35 to i8, !dbg !683
  store i8 %37, ptr %_13, align 1, !dbg !683
  %38 = getelementptr inbounds i8, ptr %_13, i64 1, !dbg !683
  store i8 %36, ptr %38, align 1, !dbg !683
  %39 = load i8, ptr %_13, align 1, !dbg !683
  %40 = trunc nuw i8 %39 to i1, !dbg !683
  %41 = getelementptr inbounds i8, ptr %_13, i64 1, !dbg !683
  %42 = load i8, ptr %41, align 1, !dbg !683
  %_18 = zext i1 %40 to i64, !dbg !683
  %43 = trunc nuw i64 %_18 to i1, !dbg !683
  br i1 %43, label %bb10, label %bb2, !dbg !683

bb10:                                             ; preds = %bb9
  %44 = getelementptr inbounds i8, ptr %_13, i64 1, !dbg !685
  %residual = load i8, ptr %44, align 1, !dbg !685
  store i8 %residual, ptr %residual.dbg.spill, align 1, !dbg !685
    #dbg_declare(ptr %residual.dbg.spill, !662, !DIExpression(), !686)
; invoke <core::result::Result<T,F> as core::ops::try_trait::FromResidual<core::result::Result<core::convert::Infallible,E>>>::from_residual
  %45 = invoke { i1, i8 } @"_ZN153_$LT$core..result..Result$LT$T$C$F$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..result..Result$LT$core..convert..Infallible$C$E$GT$$GT$$GT$13from_residual17h5fc30dfb117aaed4E"(i8 %residual, ptr align 8 @alloc_9cb7a62340ffd88fa8e2ba60a80f9e8c)
          to label %bb11 unwind label %cleanup, !dbg !687

bb11:                                             ; preds = %bb10
  %46 = extractvalue { i1, i8 } %45, 0, !dbg !687
  %47 = extractvalue { i1, i8 } %45, 1, !dbg !687
  %48 = zext i1 %46 to i8, !dbg !687
  store i8 %48, ptr %_0, align 1, !dbg !687
  %49 = getelementptr inbounds i8, ptr %_0, i64 1, !dbg !687
  store i8 %47, ptr %49, align 1, !dbg !687
; call core::ptr::drop_in_place<tokens::Guard>
  call void @"_ZN4core3ptr34drop_in_place$LT$tokens..Guard$GT$17hf7a05ed918c7c6f4E"(ptr align 1 %_3), !dbg !674
  br label %bb13, !dbg !674

bb4:                                              ; No predecessors!
  unreachable, !dbg !688

terminate:                                        ; preds = %bb14
  %50 = landingpad { ptr, i32 }
          filter [0 x ptr] zeroinitializer
; call core::panicking::panic_in_cleanup
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking16panic_in_cleanup() #15, !dbg !689
  unreachable, !dbg !689

bb15:                                             ; preds = %bb14
  %51 = load ptr, ptr %0, align 8, !dbg !689
  %52 = getelementptr inbounds i8, ptr %0, i64 8, !dbg !689
  %53 = load i32, ptr %52, align 8, !dbg !689
  %54 = insertvalue { ptr, i32 } poison, ptr %51, 0, !dbg !689
  %55 = insertvalue { ptr, i32 } %54, i32 %53, 1, !dbg !689
  resume { ptr, i32 } %55, !dbg !689
}

; tokens::feed::{{closure}}
; Function Attrs: inlinehint nonlazybind uwtable
define internal void @"_ZN6tokens4feed28_$u7b$$u7b$closure$u7d$$u7d$17h604a21460b2d21acE"(ptr sret([32 x i8]) align 16 %_0, ptr align 8 %_1, i64 %at) unnamed_addr #0 !dbg !690 {
start:
  %digit.dbg.spill = alloca [1 x i8], align 1
  %at.dbg.spill = alloca [8 x i8], align 8
  %_1.dbg.spill = alloca [8 x i8], align 8
  store ptr %_1, ptr %_1.dbg.spill, align 8
    #dbg_declare(ptr %_1.dbg.spill, !696, !DIExpression(DW_OP_deref, DW_OP_deref), !699)
  store i64 %at, ptr %at.dbg.spill, align 8
    #dbg_declare(ptr %at.dbg.spill, !695, !DIExpression(), !700)
  %_12.0 = load ptr, ptr %_1, align 8, !dbg !701
  %0 = getelementptr inbounds i8, ptr %_1, i64 8, !dbg !701
  %_12.1 = load i64, ptr %0, align 8, !dbg !701
  %_5 = icmp ult i64 %at, %_12.1, !dbg !701
  br i1 %_5, label %bb1, label %panic, !dbg !701

bb1:                                              ; preds = %start
  %_13.0 = load ptr, ptr %_1, align 8, !dbg !702
  %1 = getelementptr inbounds i8, ptr %_1, i64 8, !dbg !702
  %_13.1 = load i64, ptr %1, align 8, !dbg !702
  %2 = getelementptr inbounds nuw i8, ptr %_13.0, i64 %at, !dbg !702
  %3 = load i8, ptr %2, align 1, !dbg !702
  %_6 = icmp ule i8 48, %3, !dbg !702
  br i1 %_6, label %bb5, label %bb4, !dbg !702

panic:                                            ; preds = %start
; call core::panicking::panic_bounds_check
  call void @_RNvNtCsgEmfK2I1SDS_4core9panicking18panic_bounds_check(i64 %at, i64 %_12.1, ptr align 8 @alloc_a434c245aad996a1ce77f16e3c8d19c3) #16, !dbg !701
  unreachable, !dbg !701

bb4:                                              ; preds = %bb5, %bb1
  %_16.0 = load ptr, ptr %_1, align 8, !dbg !703
  %4 = getelementptr inbounds i8, ptr %_1, i64 8, !dbg !703
  %_16.1 = load i64, ptr %4, align 8, !dbg !703
  %5 = getelementptr inbounds nuw i8, ptr %_16.0, i64 %at, !dbg !703
  %6 = load i8, ptr %5, align 1, !dbg !703
  %7 = icmp eq i8 %6, 37, !dbg !703
  br i1 %7, label %bb6, label %bb2, !dbg !703

bb5:                                              ; preds = %bb1
  %_17.0 = load ptr, ptr %_1, align 8, !dbg !702
  %8 = getelementptr inbounds i8, ptr %_1, i64 8, !dbg !702
  %_17.1 = load i64, ptr %8, align 8, !dbg !702
  %9 = getelementptr inbounds nuw i8, ptr %_17.0, i64 %at, !dbg !702
  %10 = load i8, ptr %9, align 1, !dbg !702
  %_7 = icmp ule i8 %10, 57, !dbg !702
  br i1 %_7, label %bb3, label %bb4, !dbg !702

bb3:                                              ; preds = %bb5
  %_15.0 = load ptr, ptr %_1, align 8, !dbg !704
  %11 = getelementptr inbounds i8, ptr %_1, i64 8, !dbg !704
  %_15.1 = load i64, ptr %11, align 8, !dbg !704
  %12 = getelementptr inbounds nuw i8, ptr %_15.0, i64 %at, !dbg !704
  %digit = load i8, ptr %12, align 1, !dbg !704
  store i8 %digit, ptr %digit.dbg.spill, align 1, !dbg !704
    #dbg_declare(ptr %digit.dbg.spill, !697, !DIExpression(), !705)
  %_11.0 = sub i8 %digit, 48, !dbg !706
  %_11.1 = icmp ult i8 %digit, 48, !dbg !706
  br i1 %_11.1, label %panic1, label %bb7, !dbg !706

bb6:                                              ; preds = %bb4
  %13 = getelementptr inbounds i8, ptr %_0, i64 4, !dbg !707
  store float 0x3F847AE140000000, ptr %13, align 4, !dbg !707
  store i32 2, ptr %_0, align 16, !dbg !707
  br label %bb8, !dbg !707

bb2:                                              ; preds = %bb4
  %_14.0 = load ptr, ptr %_1, align 8, !dbg !708
  %14 = getelementptr inbounds i8, ptr %_1, i64 8, !dbg !708
  %_14.1 = load i64, ptr %14, align 8, !dbg !708
  %15 = getelementptr inbounds i8, ptr %_0, i64 8, !dbg !709
  store ptr %_14.0, ptr %15, align 8, !dbg !709
  %16 = getelementptr inbounds i8, ptr %15, i64 8, !dbg !709
  store i64 %_14.1, ptr %16, align 8, !dbg !709
  store i32 1, ptr %_0, align 16, !dbg !709
  br label %bb8, !dbg !710

bb8:                                              ; preds = %bb7, %bb2, %bb6
  ret void, !dbg !711

bb7:                                              ; preds = %bb3
  %_9 = zext i8 %_11.0 to i128, !dbg !706
  %17 = getelementptr inbounds i8, ptr %_0, i64 16, !dbg !712
  store i128 %_9, ptr %17, align 16, !dbg !712
  store i32 0, ptr %_0, align 16, !dbg !712
  br label %bb8, !dbg !713

panic1:                                           ; preds = %bb3
; call core::panicking::panic_const::panic_const_sub_overflow
  call void @_RNvNtNtCsgEmfK2I1SDS_4core9panicking11panic_const24panic_const_sub_overflow(ptr align 8 @alloc_9f05fd07f2899e4fc959832685005615) #16, !dbg !706
  unreachable, !dbg !706
}

; tokens::total
; Function Attrs: nonlazybind uwtable
define void @_ZN6tokens5total17h6e02c34e7f852a59E(ptr sret([32 x i8]) align 16 %_0, ptr align 1 %text.0, i64 %text.1) unnamed_addr #1 !dbg !714 {
start:
  %text.dbg.spill = alloca [16 x i8], align 8
  %total = alloca [16 x i8], align 16
  store ptr %text.0, ptr %text.dbg.spill, align 8
  %0 = getelementptr inbounds i8, ptr %text.dbg.spill, i64 8
  store i64 %text.1, ptr %0, align 8
    #dbg_declare(ptr %text.dbg.spill, !718, !DIExpression(), !721)
    #dbg_declare(ptr %total, !719, !DIExpression(), !722)
  store i128 0, ptr %total, align 16, !dbg !723
; call tokens::feed
  %1 = call { i1, i8 } @_ZN6tokens4feed17h84fda34a2daea239E(ptr align 1 %text.0, i64 %text.1, ptr align 1 %total, ptr align 8 @vtable.0) #17, !dbg !724
  %_4.0 = extractvalue { i1, i8 } %1, 0, !dbg !724
  %_4.1 = extractvalue { i1, i8 } %1, 1, !dbg !724
; call core::result::Result<T,E>::ok
  %_3 = call zeroext i1 @"_ZN4core6result19Result$LT$T$C$E$GT$2ok17hab2f91f9249b6ef6E"(i1 zeroext %_4.0, i8 %_4.1) #11, !dbg !725
; call core::option::Option<T>::map
  call void @"_ZN4core6option15Option$LT$T$GT$3map17hba0dde0c486e8561E"(ptr sret([32 x i8]) align 16 %_0, i1 zeroext %_3, ptr align 16 %total) #11, !dbg !726
  ret void, !dbg !727
}

; tokens::total::{{closure}}
; Function Attrs: inlinehint nonlazybind uwtable
define internal i128 @"_ZN6tokens5total28_$u7b$$u7b$closure$u7d$$u7d$17h64858433f40837eeE"(ptr align 16 %_1) unnamed_addr #0 !dbg !728 {
start:
  %_2.dbg.spill = alloca [0 x i8], align 1
  %_1.dbg.spill = alloca [8 x i8], align 8
  store ptr %_1, ptr %_1.dbg.spill, align 8
    #dbg_declare(ptr %_1.dbg.spill, !732, !DIExpression(DW_OP_deref), !734)
    #dbg_declare(ptr %_2.dbg.spill, !733, !DIExpression(), !735)
  %_0 = load i128, ptr %_1, align 16, !dbg !736
  ret i128 %_0, !dbg !737
}

; <core::result::Result<T,E> as core::ops::try_trait::Try>::branch
; Function Attrs: inlinehint nonlazybind uwtable
define void @"_ZN79_$LT$core..result..Result$LT$T$C$E$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h305b415813f2ac7aE"(ptr sret([32 x i8]) align 16 %_0, ptr align 16 %self) unnamed_addr #0 !dbg !738 {
start:
  %e.dbg.spill = alloca [1 x i8], align 1, !dbg !765
  %v.dbg.spill = alloca [16 x i8], align 16, !dbg !765
    #dbg_declare(ptr %self, !760, !DIExpression(), !766)
  %0 = load i8, ptr %self, align 16, !dbg !765
  %1 = trunc nuw i8 %0 to i1, !dbg !765
  %_2 = zext i1 %1 to i64, !dbg !765
  %2 = trunc nuw i64 %_2 to i1, !dbg !767
  br i1 %2, label %bb2, label %bb3, !dbg !767

bb2:                                              ; preds = %start
  %3 = getelementptr inbounds i8, ptr %self, i64 1, !dbg !768
  %e = load i8, ptr %3, align 1, !dbg !768
  store i8 %e, ptr %e.dbg.spill, align 1, !dbg !768
    #dbg_declare(ptr %e.dbg.spill, !763, !DIExpression(), !769)
  %4 = getelementptr inbounds i8, ptr %_0, i64 1, !dbg !770
  store i8 %e, ptr %4, align 1, !dbg !770
  store i8 1, ptr %_0, align 16, !dbg !770
  br label %bb4, !dbg !771

bb3:                                              ; preds = %start
  %5 = getelementptr inbounds i8, ptr %self, i64 16, !dbg !772
  %v = load i128, ptr %5, align 16, !dbg !772
  store i128 %v, ptr %v.dbg.spill, align 16, !dbg !772
    #dbg_declare(ptr %v.dbg.spill, !761, !DIExpression(), !773)
  %6 = getelementptr inbounds i8, ptr %_0, i64 16, !dbg !774
  store i128 %v, ptr %6, align 16, !dbg !774
  store i8 0, ptr %_0, align 16, !dbg !774
  br label %bb4, !dbg !775

bb4:                                              ; preds = %bb2, %bb3
  ret void, !dbg !776

bb1:                                              ; No predecessors!
  unreachable, !dbg !765
}

; <core::result::Result<T,E> as core::ops::try_trait::Try>::branch
; Function Attrs: inlinehint nonlazybind uwtable
define { i1, i8 } @"_ZN79_$LT$core..result..Result$LT$T$C$E$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17ha30d5a87a81b49f7E"(i1 zeroext %0, i8 %1) unnamed_addr #0 !dbg !777 {
start:
  %e.dbg.spill = alloca [1 x i8], align 1
  %v.dbg.spill = alloca [0 x i8], align 1
  %_0 = alloca [2 x i8], align 1
  %self = alloca [2 x i8], align 1
  %2 = zext i1 %0 to i8
  store i8 %2, ptr %self, align 1
  %3 = getelementptr inbounds i8, ptr %self, i64 1
  store i8 %1, ptr %3, align 1
    #dbg_declare(ptr %self, !796, !DIExpression(), !801)
    #dbg_declare(ptr %v.dbg.spill, !797, !DIExpression(), !802)
  %4 = load i8, ptr %self, align 1, !dbg !803
  %5 = trunc nuw i8 %4 to i1, !dbg !803
  %6 = getelementptr inbounds i8, ptr %self, i64 1, !dbg !803
  %7 = load i8, ptr %6, align 1, !dbg !803
  %_2 = zext i1 %5 to i64, !dbg !803
  %8 = trunc nuw i64 %_2 to i1, !dbg !804
  br i1 %8, label %bb2, label %bb3, !dbg !804

bb2:                                              ; preds = %start
  %9 = getelementptr inbounds i8, ptr %self, i64 1, !dbg !805
  %e = load i8, ptr %9, align 1, !dbg !805
  store i8 %e, ptr %e.dbg.spill, align 1, !dbg !805
    #dbg_declare(ptr %e.dbg.spill, !799, !DIExpression(), !806)
  %10 = getelementptr inbounds i8, ptr %_0, i64 1, !dbg !807
  store i8 %e, ptr %10, align 1, !dbg !807
  store i8 1, ptr %_0, align 1, !dbg !807
  br label %bb4, !dbg !808

bb3:                                              ; preds = %start
  store i8 0, ptr %_0, align 1, !dbg !809
  br label %bb4, !dbg !810

bb4:                                              ; preds = %bb2, %bb3
  %11 = load i8, ptr %_0, align 1, !dbg !811
  %12 = trunc nuw i8 %11 to i1, !dbg !811
  %13 = getelementptr inbounds i8, ptr %_0, i64 1, !dbg !811
  %14 = load i8, ptr %13, align 1, !dbg !811
  %15 = insertvalue { i1, i8 } poison, i1 %12, 0, !dbg !811
  %16 = insertvalue { i1, i8 } %15, i8 %14, 1, !dbg !811
  ret { i1, i8 } %16, !dbg !811

bb1:                                              ; No predecessors!
  unreachable, !dbg !803
}

; <core::ops::range::Range<T> as core::iter::range::RangeIteratorImpl>::spec_next
; Function Attrs: inlinehint nonlazybind uwtable
define { i64, i64 } @"_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17hcdde9da056eda964E"(ptr align 8 %self) unnamed_addr #0 !dbg !812 {
start:
  %other.dbg.spill.i = alloca [8 x i8], align 8
  %self.dbg.spill.i = alloca [8 x i8], align 8
  %old.dbg.spill = alloca [8 x i8], align 8
  %self.dbg.spill = alloca [8 x i8], align 8
  %_0 = alloca [16 x i8], align 8
  store ptr %self, ptr %self.dbg.spill, align 8
    #dbg_declare(ptr %self.dbg.spill, !815, !DIExpression(), !818)
  %_4 = getelementptr inbounds i8, ptr %self, i64 8, !dbg !819
  store ptr %self, ptr %self.dbg.spill.i, align 8
    #dbg_declare(ptr %self.dbg.spill.i, !820, !DIExpression(), !831)
  store ptr %_4, ptr %other.dbg.spill.i, align 8
    #dbg_declare(ptr %other.dbg.spill.i, !830, !DIExpression(), !833)
  %_3.i = load i64, ptr %self, align 8, !dbg !834
  %_4.i = load i64, ptr %_4, align 8, !dbg !835
  %_0.i = icmp ult i64 %_3.i, %_4.i, !dbg !834
  br i1 %_0.i, label %bb2, label %bb4, !dbg !836

bb4:                                              ; preds = %start
  store i64 0, ptr %_0, align 8, !dbg !837
  br label %bb5, !dbg !838

bb2:                                              ; preds = %start
  %old = load i64, ptr %self, align 8, !dbg !839
  store i64 %old, ptr %old.dbg.spill, align 8, !dbg !839
    #dbg_declare(ptr %old.dbg.spill, !816, !DIExpression(), !840)
; call <usize as core::iter::range::Step>::forward_unchecked
  %_6 = call i64 @"_ZN49_$LT$usize$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17h45519421f35f12dcE"(i64 %old, i64 1) #11, !dbg !841
  store i64 %_6, ptr %self, align 8, !dbg !842
  %0 = getelementptr inbounds i8, ptr %_0, i64 8, !dbg !843
  store i64 %old, ptr %0, align 8, !dbg !843
  store i64 1, ptr %_0, align 8, !dbg !843
  br label %bb5, !dbg !838

bb5:                                              ; preds = %bb2, %bb4
  %1 = load i64, ptr %_0, align 8, !dbg !844
  %2 = getelementptr inbounds i8, ptr %_0, i64 8, !dbg !844
  %3 = load i64, ptr %2, align 8, !dbg !844
  %4 = insertvalue { i64, i64 } poison, i64 %1, 0, !dbg !844
  %5 = insertvalue { i64, i64 } %4, i64 %3, 1, !dbg !844
  ret { i64, i64 } %5, !dbg !844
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
!19 = distinct !DIGlobalVariable(name: "FINISHED", linkageName: "_ZN6tokens8FINISHED17h41ae190a55a214b6E", scope: !13, file: !20, line: 30, type: !21, isLocal: true, isDefinition: true, align: 64)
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
!38 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !39, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !40, globals: !49, splitDebugInlining: false, nameTableKind: None)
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
!50 = distinct !DISubprogram(name: "from_residual<(), u8, u8>", linkageName: "_ZN153_$LT$core..result..Result$LT$T$C$F$GT$$u20$as$u20$core..ops..try_trait..FromResidual$LT$core..result..Result$LT$core..convert..Infallible$C$E$GT$$GT$$GT$13from_residual17h5fc30dfb117aaed4E", scope: !52, file: !51, line: 2187, type: !54, scopeLine: 2187, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !124, retainedNodes: !120)
!51 = !DIFile(filename: "library/core/src/result.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "7ebc974a4b69a504d7e902d792c422dd")
!52 = !DINamespace(name: "{impl#28}", scope: !53)
!53 = !DINamespace(name: "result", scope: !24)
!54 = !DISubroutineType(types: !55)
!55 = !{!56, !72, !90}
!56 = !DICompositeType(tag: DW_TAG_structure_type, name: "Result<(), u8>", scope: !53, file: !2, size: 16, align: 8, flags: DIFlagPublic, elements: !57, templateParams: !17, identifier: "b6c1fc8acdbb0ed19521caf4ea5ed9ac")
!57 = !{!58}
!58 = !DICompositeType(tag: DW_TAG_variant_part, scope: !56, file: !2, size: 16, align: 8, elements: !59, templateParams: !17, identifier: "38f8a1a858410d3c6dee541797356909", discriminator: !71)
!59 = !{!60, !67}
!60 = !DIDerivedType(tag: DW_TAG_member, name: "Ok", scope: !58, file: !2, baseType: !61, size: 16, align: 8, extraData: i8 0)
!61 = !DICompositeType(tag: DW_TAG_structure_type, name: "Ok", scope: !56, file: !2, size: 16, align: 8, flags: DIFlagPublic, elements: !62, templateParams: !64, identifier: "48e9b378407a16a2830f69a9b3148a57")
!62 = !{!63}
!63 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !61, file: !2, baseType: !7, align: 8, offset: 8, flags: DIFlagPublic)
!64 = !{!65, !66}
!65 = !DITemplateTypeParameter(name: "T", type: !7)
!66 = !DITemplateTypeParameter(name: "E", type: !42)
!67 = !DIDerivedType(tag: DW_TAG_member, name: "Err", scope: !58, file: !2, baseType: !68, size: 16, align: 8, extraData: i8 1)
!68 = !DICompositeType(tag: DW_TAG_structure_type, name: "Err", scope: !56, file: !2, size: 16, align: 8, flags: DIFlagPublic, elements: !69, templateParams: !64, identifier: "6acc28c21a606829d03a5186e6e84476")
!69 = !{!70}
!70 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !68, file: !2, baseType: !42, size: 8, align: 8, offset: 8, flags: DIFlagPublic)
!71 = !DIDerivedType(tag: DW_TAG_member, scope: !56, file: !2, baseType: !42, size: 8, align: 8, flags: DIFlagArtificial)
!72 = !DICompositeType(tag: DW_TAG_structure_type, name: "Result<core::convert::Infallible, u8>", scope: !53, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !73, templateParams: !17, identifier: "47ecbee0619c21eb6153a7578e6928d")
!73 = !{!74}
!74 = !DICompositeType(tag: DW_TAG_variant_part, scope: !72, file: !2, size: 8, align: 8, elements: !75, templateParams: !17, identifier: "e431c5cc759265caebf4161a4e47c82e")
!75 = !{!76, !86}
!76 = !DIDerivedType(tag: DW_TAG_member, name: "Ok", scope: !74, file: !2, baseType: !77, size: 8, align: 8)
!77 = !DICompositeType(tag: DW_TAG_structure_type, name: "Ok", scope: !72, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !78, templateParams: !84, identifier: "eab79fde02abb1f950c2f6cbb25cba11")
!78 = !{!79}
!79 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !77, file: !2, baseType: !80, align: 8, flags: DIFlagPublic)
!80 = !DICompositeType(tag: DW_TAG_structure_type, name: "Infallible", scope: !81, file: !2, align: 8, flags: DIFlagPublic, elements: !82, templateParams: !17, identifier: "78cfd968ca0619bc6721ef3bf8e03805")
!81 = !DINamespace(name: "convert", scope: !24)
!82 = !{!83}
!83 = !DICompositeType(tag: DW_TAG_variant_part, scope: !80, file: !2, align: 8, elements: !17, identifier: "820520e070d3f01e1d1c030b6bcc9c0e")
!84 = !{!85, !66}
!85 = !DITemplateTypeParameter(name: "T", type: !80)
!86 = !DIDerivedType(tag: DW_TAG_member, name: "Err", scope: !74, file: !2, baseType: !87, size: 8, align: 8)
!87 = !DICompositeType(tag: DW_TAG_structure_type, name: "Err", scope: !72, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !88, templateParams: !84, identifier: "d28842a85e60e60c764c03e1fd8b4457")
!88 = !{!89}
!89 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !87, file: !2, baseType: !42, size: 8, align: 8, flags: DIFlagPublic)
!90 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::panic::location::Location", baseType: !91, size: 64, align: 64, dwarfAddressSpace: 0)
!91 = !DICompositeType(tag: DW_TAG_structure_type, name: "Location", scope: !92, file: !2, size: 192, align: 64, flags: DIFlagPublic, elements: !94, templateParams: !17, identifier: "c23b7de1297af8f4a89df3da49f37ee6")
!92 = !DINamespace(name: "location", scope: !93)
!93 = !DINamespace(name: "panic", scope: !24)
!94 = !{!95, !108, !110, !111}
!95 = !DIDerivedType(tag: DW_TAG_member, name: "filename", scope: !91, file: !2, baseType: !96, size: 128, align: 64, flags: DIFlagPrivate)
!96 = !DICompositeType(tag: DW_TAG_structure_type, name: "NonNull<str>", scope: !97, file: !2, size: 128, align: 64, flags: DIFlagPublic, elements: !99, templateParams: !106, identifier: "cc7383b2ce73f6838bfb6ae828fb6ae6")
!97 = !DINamespace(name: "non_null", scope: !98)
!98 = !DINamespace(name: "ptr", scope: !24)
!99 = !{!100}
!100 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !96, file: !2, baseType: !101, size: 128, align: 64, flags: DIFlagPrivate)
!101 = !DICompositeType(tag: DW_TAG_structure_type, name: "*const str", file: !2, size: 128, align: 64, elements: !102, templateParams: !17, identifier: "238a44609877474087c05adf26cd41fa")
!102 = !{!103, !105}
!103 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !101, file: !2, baseType: !104, size: 64, align: 64)
!104 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !42, size: 64, align: 64, dwarfAddressSpace: 0)
!105 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !101, file: !2, baseType: !9, size: 64, align: 64, offset: 64)
!106 = !{!107}
!107 = !DITemplateTypeParameter(name: "T", type: !42)
!108 = !DIDerivedType(tag: DW_TAG_member, name: "line", scope: !91, file: !2, baseType: !109, size: 32, align: 32, offset: 128, flags: DIFlagPrivate)
!109 = !DIBasicType(name: "u32", size: 32, encoding: DW_ATE_unsigned)
!110 = !DIDerivedType(tag: DW_TAG_member, name: "col", scope: !91, file: !2, baseType: !109, size: 32, align: 32, offset: 160, flags: DIFlagPrivate)
!111 = !DIDerivedType(tag: DW_TAG_member, name: "_filename", scope: !91, file: !2, baseType: !112, align: 8, offset: 192, flags: DIFlagPrivate)
!112 = !DICompositeType(tag: DW_TAG_structure_type, name: "PhantomData<&str>", scope: !113, file: !2, align: 8, flags: DIFlagPublic, elements: !17, templateParams: !114, identifier: "e16ac355808b6aef9fb50b5f125fee05")
!113 = !DINamespace(name: "marker", scope: !24)
!114 = !{!115}
!115 = !DITemplateTypeParameter(name: "T", type: !116)
!116 = !DICompositeType(tag: DW_TAG_structure_type, name: "&str", file: !2, size: 128, align: 64, elements: !117, templateParams: !17, identifier: "9277eecd40495f85161460476aacc992")
!117 = !{!118, !119}
!118 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !116, file: !2, baseType: !104, size: 64, align: 64)
!119 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !116, file: !2, baseType: !9, size: 64, align: 64, offset: 64)
!120 = !{!121, !122}
!121 = !DILocalVariable(name: "residual", arg: 1, scope: !50, file: !51, line: 2187, type: !72)
!122 = !DILocalVariable(name: "e", scope: !123, file: !51, line: 2189, type: !42, align: 8)
!123 = distinct !DILexicalBlock(scope: !50, file: !51, line: 2189, column: 13)
!124 = !{!65, !66, !125}
!125 = !DITemplateTypeParameter(name: "F", type: !42)
!126 = !DILocation(line: 2187, column: 22, scope: !50)
!127 = !DILocation(line: 2189, column: 17, scope: !50)
!128 = !DILocation(line: 2189, column: 17, scope: !123)
!129 = !DILocalVariable(name: "t", arg: 1, scope: !130, file: !131, line: 788, type: !42)
!130 = distinct !DISubprogram(name: "from<u8>", linkageName: "_ZN50_$LT$T$u20$as$u20$core..convert..From$LT$T$GT$$GT$4from17habd83a831f3be439E", scope: !132, file: !131, line: 788, type: !133, scopeLine: 788, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !106, retainedNodes: !135)
!131 = !DIFile(filename: "library/core/src/convert/mod.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "895b07ad419949eb0829369911de237b")
!132 = !DINamespace(name: "{impl#4}", scope: !81)
!133 = !DISubroutineType(types: !134)
!134 = !{!42, !42}
!135 = !{!129}
!136 = !DILocation(line: 788, column: 13, scope: !130, inlinedAt: !137)
!137 = distinct !DILocation(line: 2189, column: 27, scope: !123)
!138 = !DILocation(line: 2191, column: 6, scope: !50)
!139 = distinct !DISubprogram(name: "accept", linkageName: "_ZN46_$LT$tokens..Total$u20$as$u20$tokens..Sink$GT$6accept17h41abc52a7efe08daE", scope: !140, file: !20, line: 19, type: !141, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !168)
!140 = !DINamespace(name: "{impl#0}", scope: !13)
!141 = !DISubroutineType(types: !142)
!142 = !{!56, !143, !144}
!143 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut tokens::Total", baseType: !12, size: 64, align: 64, dwarfAddressSpace: 0)
!144 = !DICompositeType(tag: DW_TAG_structure_type, name: "Token", scope: !13, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !145, templateParams: !17, identifier: "4831d216574106da1e2136dc53b7ccca")
!145 = !{!146}
!146 = !DICompositeType(tag: DW_TAG_variant_part, scope: !144, file: !2, size: 256, align: 128, elements: !147, templateParams: !17, identifier: "e69a7cab7c2a74fcb1e87dce2a9d72f4", discriminator: !167)
!147 = !{!148, !152, !160, !165}
!148 = !DIDerivedType(tag: DW_TAG_member, name: "Number", scope: !146, file: !2, baseType: !149, size: 256, align: 128, extraData: i32 0)
!149 = !DICompositeType(tag: DW_TAG_structure_type, name: "Number", scope: !144, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !150, templateParams: !17, identifier: "8d49c2c1b138f714856ebabd195a2ce9")
!150 = !{!151}
!151 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !149, file: !2, baseType: !16, size: 128, align: 128, offset: 128, flags: DIFlagPublic)
!152 = !DIDerivedType(tag: DW_TAG_member, name: "Word", scope: !146, file: !2, baseType: !153, size: 256, align: 128, extraData: i32 1)
!153 = !DICompositeType(tag: DW_TAG_structure_type, name: "Word", scope: !144, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !154, templateParams: !17, identifier: "c0704ebbe6ff06fb3f7c52f0cd445355")
!154 = !{!155}
!155 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !153, file: !2, baseType: !156, size: 128, align: 64, offset: 64, flags: DIFlagPublic)
!156 = !DICompositeType(tag: DW_TAG_structure_type, name: "&[u8]", file: !2, size: 128, align: 64, elements: !157, templateParams: !17, identifier: "31681e0c10b314f1f33e38b2779acbb4")
!157 = !{!158, !159}
!158 = !DIDerivedType(tag: DW_TAG_member, name: "data_ptr", scope: !156, file: !2, baseType: !104, size: 64, align: 64)
!159 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !156, file: !2, baseType: !9, size: 64, align: 64, offset: 64)
!160 = !DIDerivedType(tag: DW_TAG_member, name: "Scale", scope: !146, file: !2, baseType: !161, size: 256, align: 128, extraData: i32 2)
!161 = !DICompositeType(tag: DW_TAG_structure_type, name: "Scale", scope: !144, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !162, templateParams: !17, identifier: "b67fadab19dd322fd4910c10d4f366bc")
!162 = !{!163}
!163 = !DIDerivedType(tag: DW_TAG_member, name: "factor", scope: !161, file: !2, baseType: !164, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!164 = !DIBasicType(name: "f32", size: 32, encoding: DW_ATE_float)
!165 = !DIDerivedType(tag: DW_TAG_member, name: "End", scope: !146, file: !2, baseType: !166, size: 256, align: 128, extraData: i32 3)
!166 = !DICompositeType(tag: DW_TAG_structure_type, name: "End", scope: !144, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !17, identifier: "7ac0f1994abd301556242066f70f78f2")
!167 = !DIDerivedType(tag: DW_TAG_member, scope: !144, file: !2, baseType: !109, size: 32, align: 32, flags: DIFlagArtificial)
!168 = !{!169, !170, !171, !173, !175, !177, !179}
!169 = !DILocalVariable(name: "self", arg: 1, scope: !139, file: !20, line: 19, type: !143)
!170 = !DILocalVariable(name: "token", arg: 2, scope: !139, file: !20, line: 19, type: !144)
!171 = !DILocalVariable(name: "number", scope: !172, file: !20, line: 21, type: !16, align: 128)
!172 = distinct !DILexicalBlock(scope: !139, file: !20, line: 21, column: 13)
!173 = !DILocalVariable(name: "residual", scope: !174, file: !20, line: 21, type: !72, align: 8)
!174 = distinct !DILexicalBlock(scope: !172, file: !20, line: 21, column: 82)
!175 = !DILocalVariable(name: "val", scope: !176, file: !20, line: 21, type: !16, align: 128)
!176 = distinct !DILexicalBlock(scope: !172, file: !20, line: 21, column: 82)
!177 = !DILocalVariable(name: "factor", scope: !178, file: !20, line: 22, type: !164, align: 32)
!178 = distinct !DILexicalBlock(scope: !139, file: !20, line: 22, column: 13)
!179 = !DILocalVariable(name: "first", scope: !180, file: !20, line: 23, type: !181, align: 64)
!180 = distinct !DILexicalBlock(scope: !139, file: !20, line: 23, column: 13)
!181 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&u8", baseType: !42, size: 64, align: 64, dwarfAddressSpace: 0)
!182 = !DILocation(line: 19, column: 15, scope: !139)
!183 = !DILocation(line: 19, column: 26, scope: !139)
!184 = !DILocation(line: 20, column: 15, scope: !139)
!185 = !DILocation(line: 20, column: 9, scope: !139)
!186 = !DILocation(line: 0, scope: !139)
!187 = !DILocation(line: 21, column: 27, scope: !139)
!188 = !DILocation(line: 21, column: 27, scope: !172)
!189 = !DILocation(line: 21, column: 47, scope: !172)
!190 = !DILocation(line: 21, column: 54, scope: !172)
!191 = !DILocation(line: 21, column: 74, scope: !172)
!192 = !DILocation(line: 23, column: 25, scope: !139)
!193 = !DILocation(line: 22, column: 28, scope: !139)
!194 = !DILocation(line: 22, column: 28, scope: !178)
!195 = !DILocation(line: 22, column: 50, scope: !178)
!196 = !DILocation(line: 22, column: 49, scope: !178)
!197 = !DILocation(line: 22, column: 40, scope: !178)
!198 = !DILocation(line: 22, column: 80, scope: !139)
!199 = !DILocation(line: 26, column: 9, scope: !139)
!200 = !DILocation(line: 27, column: 6, scope: !139)
!201 = !DILocation(line: 21, column: 82, scope: !172)
!202 = !DILocation(line: 21, column: 82, scope: !174)
!203 = !DILocation(line: 21, column: 47, scope: !174)
!204 = !DILocation(line: 21, column: 47, scope: !176)
!205 = !DILocation(line: 21, column: 38, scope: !172)
!206 = !DILocation(line: 21, column: 82, scope: !139)
!207 = !DILocation(line: 24, column: 25, scope: !139)
!208 = !DILocation(line: 23, column: 26, scope: !139)
!209 = !DILocation(line: 23, column: 26, scope: !180)
!210 = !DILocation(line: 23, column: 52, scope: !180)
!211 = !DILocation(line: 23, column: 48, scope: !180)
!212 = distinct !DISubprogram(name: "forward_unchecked", linkageName: "_ZN49_$LT$usize$u20$as$u20$core..iter..range..Step$GT$17forward_unchecked17h45519421f35f12dcE", scope: !214, file: !213, line: 211, type: !217, scopeLine: 211, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !219)
!213 = !DIFile(filename: "library/core/src/iter/range.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "e302cc3146df1591d87c4742d277fd2d")
!214 = !DINamespace(name: "{impl#43}", scope: !215)
!215 = !DINamespace(name: "range", scope: !216)
!216 = !DINamespace(name: "iter", scope: !24)
!217 = !DISubroutineType(types: !218)
!218 = !{!9, !9, !9}
!219 = !{!220, !221}
!220 = !DILocalVariable(name: "start", arg: 1, scope: !212, file: !213, line: 211, type: !9)
!221 = !DILocalVariable(name: "n", arg: 2, scope: !212, file: !213, line: 211, type: !9)
!222 = !DILocation(line: 211, column: 37, scope: !212)
!223 = !DILocalVariable(name: "self", arg: 1, scope: !224, file: !225, line: 832, type: !9)
!224 = distinct !DISubprogram(name: "unchecked_add", linkageName: "_RNvMs9_NtCsgEmfK2I1SDS_4core3numj13unchecked_add", scope: !226, file: !225, line: 832, type: !228, scopeLine: 832, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !230)
!225 = !DIFile(filename: "library/core/src/num/uint_macros.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "de2f29a3485fc28d710ba6c3062e6efa")
!226 = !DINamespace(name: "{impl#11}", scope: !227)
!227 = !DINamespace(name: "num", scope: !24)
!228 = !DISubroutineType(types: !229)
!229 = !{!9, !9, !9, !90}
!230 = !{!223, !231}
!231 = !DILocalVariable(name: "rhs", arg: 2, scope: !224, file: !225, line: 832, type: !9)
!232 = !DILocation(line: 832, column: 43, scope: !224, inlinedAt: !233)
!233 = !DILocation(line: 213, column: 28, scope: !212)
!234 = !DILocation(line: 211, column: 50, scope: !212)
!235 = !DILocation(line: 832, column: 49, scope: !224, inlinedAt: !233)
!236 = !DILocation(line: 77, column: 35, scope: !237, inlinedAt: !233)
!237 = !DILexicalBlockFile(scope: !224, file: !238, discriminator: 0)
!238 = !DIFile(filename: "library/core/src/ub_checks.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "8a26eb599fa825194a3e796d4688d4db")
!239 = !DILocation(line: 78, column: 17, scope: !237, inlinedAt: !233)
!240 = !DILocation(line: 844, column: 17, scope: !224, inlinedAt: !233)
!241 = !DILocation(line: 214, column: 10, scope: !212)
!242 = distinct !DISubprogram(name: "cold_path", linkageName: "_ZN4core10intrinsics9cold_path17he32e98baacb4e284E", scope: !244, file: !243, line: 417, type: !245, scopeLine: 417, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17)
!243 = !DIFile(filename: "library/core/src/intrinsics/mod.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "b1b7915c1b8b57766c20270acae549ce")
!244 = !DINamespace(name: "intrinsics", scope: !24)
!245 = !DISubroutineType(types: !246)
!246 = !{null}
!247 = !DILocation(line: 417, column: 28, scope: !242)
!248 = distinct !DISubprogram(name: "checked_add", linkageName: "_ZN4core3num22_$LT$impl$u20$u128$GT$11checked_add17h5bee3101f7afac42E", scope: !249, file: !225, line: 761, type: !250, scopeLine: 761, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !266)
!249 = !DINamespace(name: "{impl#10}", scope: !227)
!250 = !DISubroutineType(types: !251)
!251 = !{!252, !16, !16}
!252 = !DICompositeType(tag: DW_TAG_structure_type, name: "Option<u128>", scope: !253, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !254, templateParams: !17, identifier: "6c540ef19038260aecb24f9b766517eb")
!253 = !DINamespace(name: "option", scope: !24)
!254 = !{!255}
!255 = !DICompositeType(tag: DW_TAG_variant_part, scope: !252, file: !2, size: 256, align: 128, elements: !256, templateParams: !17, identifier: "f94cc78e203963ec2583b537d9f7d802", discriminator: !265)
!256 = !{!257, !261}
!257 = !DIDerivedType(tag: DW_TAG_member, name: "None", scope: !255, file: !2, baseType: !258, size: 256, align: 128, extraData: i128 0)
!258 = !DICompositeType(tag: DW_TAG_structure_type, name: "None", scope: !252, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !17, templateParams: !259, identifier: "59ce0306b829d981db013cb97241665f")
!259 = !{!260}
!260 = !DITemplateTypeParameter(name: "T", type: !16)
!261 = !DIDerivedType(tag: DW_TAG_member, name: "Some", scope: !255, file: !2, baseType: !262, size: 256, align: 128, extraData: i128 1)
!262 = !DICompositeType(tag: DW_TAG_structure_type, name: "Some", scope: !252, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !263, templateParams: !259, identifier: "e67d12a1321a9dc47b32a0866c4bef60")
!263 = !{!264}
!264 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !262, file: !2, baseType: !16, size: 128, align: 128, offset: 128, flags: DIFlagPublic)
!265 = !DIDerivedType(tag: DW_TAG_member, scope: !252, file: !2, baseType: !16, size: 128, align: 128, flags: DIFlagArtificial)
!266 = !{!267, !268}
!267 = !DILocalVariable(name: "self", arg: 1, scope: !248, file: !225, line: 761, type: !16)
!268 = !DILocalVariable(name: "rhs", arg: 2, scope: !248, file: !225, line: 761, type: !16)
!269 = !DILocation(line: 761, column: 34, scope: !248)
!270 = !DILocation(line: 761, column: 40, scope: !248)
!271 = !DILocation(line: 769, column: 37, scope: !248)
!272 = !DILocalVariable(name: "b", arg: 1, scope: !273, file: !243, line: 456, type: !276)
!273 = distinct !DISubprogram(name: "unlikely", linkageName: "_RNvNtCsgEmfK2I1SDS_4core10intrinsics8unlikely", scope: !244, file: !243, line: 456, type: !274, scopeLine: 456, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !277)
!274 = !DISubroutineType(types: !275)
!275 = !{!276, !276}
!276 = !DIBasicType(name: "bool", size: 8, encoding: DW_ATE_boolean)
!277 = !{!272}
!278 = !DILocation(line: 456, column: 23, scope: !273, inlinedAt: !279)
!279 = !DILocation(line: 769, column: 16, scope: !248)
!280 = !DILocation(line: 457, column: 8, scope: !273, inlinedAt: !279)
!281 = !DILocation(line: 773, column: 31, scope: !248)
!282 = !DILocation(line: 773, column: 17, scope: !248)
!283 = !DILocation(line: 769, column: 13, scope: !248)
!284 = !DILocation(line: 770, column: 17, scope: !248)
!285 = !DILocation(line: 775, column: 10, scope: !248)
!286 = distinct !DISubprogram(name: "precondition_check", linkageName: "_ZN4core3num23_$LT$impl$u20$usize$GT$13unchecked_add18precondition_check17h3528254f5c68892fE", scope: !287, file: !238, line: 68, type: !288, scopeLine: 68, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !290)
!287 = !DINamespace(name: "unchecked_add", scope: !226)
!288 = !DISubroutineType(types: !289)
!289 = !{null, !9, !9, !90}
!290 = !{!291, !292, !293}
!291 = !DILocalVariable(name: "lhs", arg: 1, scope: !286, file: !238, line: 68, type: !9)
!292 = !DILocalVariable(name: "rhs", arg: 2, scope: !286, file: !238, line: 68, type: !9)
!293 = !DILocalVariable(name: "msg", scope: !294, file: !238, line: 70, type: !116, align: 64)
!294 = distinct !DILexicalBlock(scope: !286, file: !238, line: 70, column: 21)
!295 = !DILocation(line: 68, column: 43, scope: !286)
!296 = !DILocalVariable(name: "self", arg: 1, scope: !297, file: !225, line: 2828, type: !9)
!297 = distinct !DISubprogram(name: "overflowing_add", linkageName: "_RNvMs9_NtCsgEmfK2I1SDS_4core3numj15overflowing_add", scope: !226, file: !225, line: 2828, type: !298, scopeLine: 2828, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !304)
!298 = !DISubroutineType(types: !299)
!299 = !{!300, !9, !9}
!300 = !DICompositeType(tag: DW_TAG_structure_type, name: "(usize, bool)", file: !2, size: 128, align: 64, elements: !301, templateParams: !17, identifier: "d571287e27d8be874e95a2f698798cc6")
!301 = !{!302, !303}
!302 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !300, file: !2, baseType: !9, size: 64, align: 64)
!303 = !DIDerivedType(tag: DW_TAG_member, name: "__1", scope: !300, file: !2, baseType: !276, size: 8, align: 8, offset: 64)
!304 = !{!296, !305}
!305 = !DILocalVariable(name: "rhs", arg: 2, scope: !297, file: !225, line: 2828, type: !9)
!306 = !DILocation(line: 2828, column: 38, scope: !297, inlinedAt: !307)
!307 = !DILocation(line: 839, column: 27, scope: !308)
!308 = !DILexicalBlockFile(scope: !286, file: !225, discriminator: 0)
!309 = !DILocation(line: 2828, column: 44, scope: !297, inlinedAt: !307)
!310 = !DILocation(line: 2829, column: 26, scope: !297, inlinedAt: !307)
!311 = !DILocation(line: 839, column: 23, scope: !308)
!312 = !DILocation(line: 75, column: 14, scope: !286)
!313 = !DILocation(line: 70, column: 31, scope: !286)
!314 = !DILocation(line: 70, column: 25, scope: !294)
!315 = !DILocalVariable(name: "s", arg: 1, scope: !316, file: !317, line: 815, type: !116)
!316 = distinct !DISubprogram(name: "from_str", linkageName: "_ZN4core3fmt9Arguments8from_str17h7f1f0c800a19e9b3E", scope: !318, file: !317, line: 815, type: !401, scopeLine: 815, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, declaration: !403, retainedNodes: !404)
!317 = !DIFile(filename: "library/core/src/fmt/mod.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "66c54229528687a22c80807f245fa4df")
!318 = !DICompositeType(tag: DW_TAG_structure_type, name: "Arguments", scope: !319, file: !2, size: 128, align: 64, flags: DIFlagPublic, elements: !320, templateParams: !17, identifier: "e5c67bbe046da39973c72077c7f66185")
!319 = !DINamespace(name: "fmt", scope: !24)
!320 = !{!321, !326}
!321 = !DIDerivedType(tag: DW_TAG_member, name: "template", scope: !318, file: !2, baseType: !322, size: 64, align: 64, flags: DIFlagPrivate)
!322 = !DICompositeType(tag: DW_TAG_structure_type, name: "NonNull<u8>", scope: !97, file: !2, size: 64, align: 64, flags: DIFlagPublic, elements: !323, templateParams: !106, identifier: "ff3cb4cecc4ed13dfb833309b96ea529")
!323 = !{!324}
!324 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !322, file: !2, baseType: !325, size: 64, align: 64, flags: DIFlagPrivate)
!325 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*const u8", baseType: !42, size: 64, align: 64, dwarfAddressSpace: 0)
!326 = !DIDerivedType(tag: DW_TAG_member, name: "args", scope: !318, file: !2, baseType: !327, size: 64, align: 64, offset: 64, flags: DIFlagPrivate)
!327 = !DICompositeType(tag: DW_TAG_structure_type, name: "NonNull<core::fmt::rt::Argument>", scope: !97, file: !2, size: 64, align: 64, flags: DIFlagPublic, elements: !328, templateParams: !399, identifier: "2e7cb7ba6db6aae8a5c20264d17cea0a")
!328 = !{!329}
!329 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !327, file: !2, baseType: !330, size: 64, align: 64, flags: DIFlagPrivate)
!330 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*const core::fmt::rt::Argument", baseType: !331, size: 64, align: 64, dwarfAddressSpace: 0)
!331 = !DICompositeType(tag: DW_TAG_structure_type, name: "Argument", scope: !332, file: !2, size: 128, align: 64, flags: DIFlagPublic, elements: !333, templateParams: !17, identifier: "1d5f7550f7e7e04cbc4d2cf57c27606b")
!332 = !DINamespace(name: "rt", scope: !319)
!333 = !{!334}
!334 = !DIDerivedType(tag: DW_TAG_member, name: "ty", scope: !331, file: !2, baseType: !335, size: 128, align: 64, flags: DIFlagPrivate)
!335 = !DICompositeType(tag: DW_TAG_structure_type, name: "ArgumentType", scope: !332, file: !2, size: 128, align: 64, flags: DIFlagPrivate, elements: !336, templateParams: !17, identifier: "b1cfb4618f1c38c3f96eab6c02edf448")
!336 = !{!337}
!337 = !DICompositeType(tag: DW_TAG_variant_part, scope: !335, file: !2, size: 128, align: 64, elements: !338, templateParams: !17, identifier: "fbd384083752b747f8b252853b979154", discriminator: !397)
!338 = !{!339, !393}
!339 = !DIDerivedType(tag: DW_TAG_member, name: "Placeholder", scope: !337, file: !2, baseType: !340, size: 128, align: 64)
!340 = !DICompositeType(tag: DW_TAG_structure_type, name: "Placeholder", scope: !335, file: !2, size: 128, align: 64, flags: DIFlagPrivate, elements: !341, templateParams: !17, identifier: "91d44a8fdafb90acd8f4961dbde4212b")
!341 = !{!342, !347, !388}
!342 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !340, file: !2, baseType: !343, size: 64, align: 64, flags: DIFlagPrivate)
!343 = !DICompositeType(tag: DW_TAG_structure_type, name: "NonNull<()>", scope: !97, file: !2, size: 64, align: 64, flags: DIFlagPublic, elements: !344, templateParams: !346, identifier: "f4e496144210c619b96aa08326287b92")
!344 = !{!345}
!345 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !343, file: !2, baseType: !6, size: 64, align: 64, flags: DIFlagPrivate)
!346 = !{!65}
!347 = !DIDerivedType(tag: DW_TAG_member, name: "formatter", scope: !340, file: !2, baseType: !348, size: 64, align: 64, offset: 64, flags: DIFlagPrivate)
!348 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "unsafe fn(core::ptr::non_null::NonNull<()>, &mut core::fmt::Formatter) -> core::result::Result<(), core::fmt::Error>", baseType: !349, size: 64, align: 64, dwarfAddressSpace: 0)
!349 = !DISubroutineType(types: !350)
!350 = !{!351, !343, !367}
!351 = !DICompositeType(tag: DW_TAG_structure_type, name: "Result<(), core::fmt::Error>", scope: !53, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !352, templateParams: !17, identifier: "1c6752419820cdc3961061cc58b31873")
!352 = !{!353}
!353 = !DICompositeType(tag: DW_TAG_variant_part, scope: !351, file: !2, size: 8, align: 8, elements: !354, templateParams: !17, identifier: "92c1f85eaa1d7dab2e3165ee2fc4946", discriminator: !366)
!354 = !{!355, !362}
!355 = !DIDerivedType(tag: DW_TAG_member, name: "Ok", scope: !353, file: !2, baseType: !356, size: 8, align: 8, extraData: i8 0)
!356 = !DICompositeType(tag: DW_TAG_structure_type, name: "Ok", scope: !351, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !357, templateParams: !359, identifier: "1d7115f6c7f9f62c2100933bba0c76f9")
!357 = !{!358}
!358 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !356, file: !2, baseType: !7, align: 8, offset: 8, flags: DIFlagPublic)
!359 = !{!65, !360}
!360 = !DITemplateTypeParameter(name: "E", type: !361)
!361 = !DICompositeType(tag: DW_TAG_structure_type, name: "Error", scope: !319, file: !2, align: 8, flags: DIFlagPublic, elements: !17, identifier: "5a24300cdda31093f5fe20c939b4885")
!362 = !DIDerivedType(tag: DW_TAG_member, name: "Err", scope: !353, file: !2, baseType: !363, size: 8, align: 8, extraData: i8 1)
!363 = !DICompositeType(tag: DW_TAG_structure_type, name: "Err", scope: !351, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !364, templateParams: !359, identifier: "27094aa3bc4c448bf12b8530386fdeb2")
!364 = !{!365}
!365 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !363, file: !2, baseType: !361, align: 8, offset: 8, flags: DIFlagPublic)
!366 = !DIDerivedType(tag: DW_TAG_member, scope: !351, file: !2, baseType: !42, size: 8, align: 8, flags: DIFlagArtificial)
!367 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut core::fmt::Formatter", baseType: !368, size: 64, align: 64, dwarfAddressSpace: 0)
!368 = !DICompositeType(tag: DW_TAG_structure_type, name: "Formatter", scope: !319, file: !2, size: 192, align: 64, flags: DIFlagPublic, elements: !369, templateParams: !17, identifier: "c45a1f7f7c29ecbbdbd29c835fac516c")
!369 = !{!370, !377}
!370 = !DIDerivedType(tag: DW_TAG_member, name: "options", scope: !368, file: !2, baseType: !371, size: 64, align: 32, offset: 128, flags: DIFlagPrivate)
!371 = !DICompositeType(tag: DW_TAG_structure_type, name: "FormattingOptions", scope: !319, file: !2, size: 64, align: 32, flags: DIFlagPublic, elements: !372, templateParams: !17, identifier: "ca2f5547247cd95c514a47d5800e09e")
!372 = !{!373, !374, !376}
!373 = !DIDerivedType(tag: DW_TAG_member, name: "flags", scope: !371, file: !2, baseType: !109, size: 32, align: 32, flags: DIFlagPrivate)
!374 = !DIDerivedType(tag: DW_TAG_member, name: "width", scope: !371, file: !2, baseType: !375, size: 16, align: 16, offset: 32, flags: DIFlagPrivate)
!375 = !DIBasicType(name: "u16", size: 16, encoding: DW_ATE_unsigned)
!376 = !DIDerivedType(tag: DW_TAG_member, name: "precision", scope: !371, file: !2, baseType: !375, size: 16, align: 16, offset: 48, flags: DIFlagPrivate)
!377 = !DIDerivedType(tag: DW_TAG_member, name: "buf", scope: !368, file: !2, baseType: !378, size: 128, align: 64, flags: DIFlagPrivate)
!378 = !DICompositeType(tag: DW_TAG_structure_type, name: "&mut dyn core::fmt::Write", file: !2, size: 128, align: 64, elements: !379, templateParams: !17, identifier: "effe97114690fc58a8e246cb04e37234")
!379 = !{!380, !383}
!380 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !378, file: !2, baseType: !381, size: 64, align: 64)
!381 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !382, size: 64, align: 64, dwarfAddressSpace: 0)
!382 = !DICompositeType(tag: DW_TAG_structure_type, name: "dyn core::fmt::Write", file: !2, align: 8, elements: !17, identifier: "64328679825f9c73b507edbfd5b86b47")
!383 = !DIDerivedType(tag: DW_TAG_member, name: "vtable", scope: !378, file: !2, baseType: !384, size: 64, align: 64, offset: 64)
!384 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&[usize; 6]", baseType: !385, size: 64, align: 64, dwarfAddressSpace: 0)
!385 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, size: 384, align: 64, elements: !386)
!386 = !{!387}
!387 = !DISubrange(count: 6, lowerBound: 0)
!388 = !DIDerivedType(tag: DW_TAG_member, name: "_lifetime", scope: !340, file: !2, baseType: !389, align: 8, offset: 128, flags: DIFlagPrivate)
!389 = !DICompositeType(tag: DW_TAG_structure_type, name: "PhantomData<&()>", scope: !113, file: !2, align: 8, flags: DIFlagPublic, elements: !17, templateParams: !390, identifier: "efa596960370766459fc018866dc4048")
!390 = !{!391}
!391 = !DITemplateTypeParameter(name: "T", type: !392)
!392 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&()", baseType: !7, size: 64, align: 64, dwarfAddressSpace: 0)
!393 = !DIDerivedType(tag: DW_TAG_member, name: "Count", scope: !337, file: !2, baseType: !394, size: 128, align: 64, extraData: i64 0)
!394 = !DICompositeType(tag: DW_TAG_structure_type, name: "Count", scope: !335, file: !2, size: 128, align: 64, flags: DIFlagPrivate, elements: !395, templateParams: !17, identifier: "1d9161ed3114ac1c26d36137fc96704d")
!395 = !{!396}
!396 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !394, file: !2, baseType: !375, size: 16, align: 16, offset: 64, flags: DIFlagPrivate)
!397 = !DIDerivedType(tag: DW_TAG_member, scope: !335, file: !2, baseType: !398, size: 64, align: 64, flags: DIFlagArtificial)
!398 = !DIBasicType(name: "u64", size: 64, encoding: DW_ATE_unsigned)
!399 = !{!400}
!400 = !DITemplateTypeParameter(name: "T", type: !331)
!401 = !DISubroutineType(types: !402)
!402 = !{!318, !116}
!403 = !DISubprogram(name: "from_str", linkageName: "_ZN4core3fmt9Arguments8from_str17h7f1f0c800a19e9b3E", scope: !318, file: !317, line: 815, type: !401, scopeLine: 815, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit, templateParams: !17)
!404 = !{!315}
!405 = !DILocation(line: 815, column: 27, scope: !316, inlinedAt: !406)
!406 = !DILocation(line: 73, column: 59, scope: !294)
!407 = !DILocalVariable(name: "self", arg: 1, scope: !408, file: !409, line: 578, type: !116)
!408 = distinct !DISubprogram(name: "as_ptr", linkageName: "_RNvMNtCsgEmfK2I1SDS_4core3stre6as_ptr", scope: !410, file: !409, line: 578, type: !412, scopeLine: 578, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !414)
!409 = !DIFile(filename: "library/core/src/str/mod.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "b67baab1b9aefdbe1feb84767953c83d")
!410 = !DINamespace(name: "{impl#0}", scope: !411)
!411 = !DINamespace(name: "str", scope: !24)
!412 = !DISubroutineType(types: !413)
!413 = !{!325, !116}
!414 = !{!407}
!415 = !DILocation(line: 578, column: 25, scope: !408, inlinedAt: !416)
!416 = !DILocation(line: 819, column: 44, scope: !316, inlinedAt: !406)
!417 = !DILocalVariable(name: "self", arg: 1, scope: !418, file: !409, line: 157, type: !116)
!418 = distinct !DISubprogram(name: "len", linkageName: "_ZN4core3str21_$LT$impl$u20$str$GT$3len17h7a3b309374ac1974E", scope: !410, file: !409, line: 157, type: !419, scopeLine: 157, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !421)
!419 = !DISubroutineType(types: !420)
!420 = !{!9, !116}
!421 = !{!417}
!422 = !DILocation(line: 157, column: 22, scope: !418, inlinedAt: !423)
!423 = !DILocation(line: 820, column: 40, scope: !316, inlinedAt: !406)
!424 = !DILocalVariable(name: "self", arg: 1, scope: !425, file: !409, line: 502, type: !116)
!425 = distinct !DISubprogram(name: "as_bytes", linkageName: "_RNvMNtCsgEmfK2I1SDS_4core3stre8as_bytes", scope: !410, file: !409, line: 502, type: !426, scopeLine: 502, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !428)
!426 = !DISubroutineType(types: !427)
!427 = !{!156, !116}
!428 = !{!424}
!429 = !DILocation(line: 502, column: 27, scope: !425, inlinedAt: !430)
!430 = !DILocation(line: 158, column: 14, scope: !418, inlinedAt: !423)
!431 = !DILocation(line: 73, column: 21, scope: !294)
!432 = distinct !DISubprogram(name: "drop_in_place<tokens::Guard>", linkageName: "_ZN4core3ptr34drop_in_place$LT$tokens..Guard$GT$17hf7a05ed918c7c6f4E", scope: !98, file: !433, line: 805, type: !434, scopeLine: 805, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !440, retainedNodes: !438)
!433 = !DIFile(filename: "library/core/src/ptr/mod.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "8f706ae0a0620120e6e931983ef127f1")
!434 = !DISubroutineType(types: !435)
!435 = !{null, !436}
!436 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*mut tokens::Guard", baseType: !437, size: 64, align: 64, dwarfAddressSpace: 0)
!437 = !DICompositeType(tag: DW_TAG_structure_type, name: "Guard", scope: !13, file: !2, align: 8, flags: DIFlagPrivate, elements: !17, identifier: "c5f34936c1579eaf835cc47aba1e7aec")
!438 = !{!439}
!439 = !DILocalVariable(arg: 1, scope: !432, file: !433, line: 805, type: !436)
!440 = !{!441}
!441 = !DITemplateTypeParameter(name: "T", type: !437)
!442 = !DILocation(line: 805, column: 1, scope: !432)
!443 = distinct !DISubprogram(name: "next<usize>", linkageName: "_ZN4core4iter5range101_$LT$impl$u20$core..iter..traits..iterator..Iterator$u20$for$u20$core..ops..range..Range$LT$A$GT$$GT$4next17h1d0c5065f19da096E", scope: !444, file: !213, line: 856, type: !445, scopeLine: 856, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !469, retainedNodes: !467)
!444 = !DINamespace(name: "{impl#6}", scope: !215)
!445 = !DISubroutineType(types: !446)
!446 = !{!447, !458}
!447 = !DICompositeType(tag: DW_TAG_structure_type, name: "Option<usize>", scope: !253, file: !2, size: 128, align: 64, flags: DIFlagPublic, elements: !448, templateParams: !17, identifier: "6f59025219977f466509bd4ae79a2945")
!448 = !{!449}
!449 = !DICompositeType(tag: DW_TAG_variant_part, scope: !447, file: !2, size: 128, align: 64, elements: !450, templateParams: !17, identifier: "57fdcff454be91893aca78d2b2510f66", discriminator: !457)
!450 = !{!451, !453}
!451 = !DIDerivedType(tag: DW_TAG_member, name: "None", scope: !449, file: !2, baseType: !452, size: 128, align: 64, extraData: i64 0)
!452 = !DICompositeType(tag: DW_TAG_structure_type, name: "None", scope: !447, file: !2, size: 128, align: 64, flags: DIFlagPublic, elements: !17, templateParams: !31, identifier: "5f402b7d82062085bb94b01d172ca4ec")
!453 = !DIDerivedType(tag: DW_TAG_member, name: "Some", scope: !449, file: !2, baseType: !454, size: 128, align: 64, extraData: i64 1)
!454 = !DICompositeType(tag: DW_TAG_structure_type, name: "Some", scope: !447, file: !2, size: 128, align: 64, flags: DIFlagPublic, elements: !455, templateParams: !31, identifier: "c70f2dfad93186ce146b7e80830727")
!455 = !{!456}
!456 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !454, file: !2, baseType: !9, size: 64, align: 64, offset: 64, flags: DIFlagPublic)
!457 = !DIDerivedType(tag: DW_TAG_member, scope: !447, file: !2, baseType: !398, size: 64, align: 64, flags: DIFlagArtificial)
!458 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut core::ops::range::Range<usize>", baseType: !459, size: 64, align: 64, dwarfAddressSpace: 0)
!459 = !DICompositeType(tag: DW_TAG_structure_type, name: "Range<usize>", scope: !460, file: !2, size: 128, align: 64, flags: DIFlagPublic, elements: !462, templateParams: !465, identifier: "53448c16a7a0802d59f963f67d6d8fdf")
!460 = !DINamespace(name: "range", scope: !461)
!461 = !DINamespace(name: "ops", scope: !24)
!462 = !{!463, !464}
!463 = !DIDerivedType(tag: DW_TAG_member, name: "start", scope: !459, file: !2, baseType: !9, size: 64, align: 64, flags: DIFlagPublic)
!464 = !DIDerivedType(tag: DW_TAG_member, name: "end", scope: !459, file: !2, baseType: !9, size: 64, align: 64, offset: 64, flags: DIFlagPublic)
!465 = !{!466}
!466 = !DITemplateTypeParameter(name: "Idx", type: !9)
!467 = !{!468}
!468 = !DILocalVariable(name: "self", arg: 1, scope: !443, file: !213, line: 856, type: !458)
!469 = !{!470}
!470 = !DITemplateTypeParameter(name: "A", type: !9)
!471 = !DILocation(line: 856, column: 13, scope: !443)
!472 = !DILocation(line: 857, column: 14, scope: !443)
!473 = !DILocation(line: 858, column: 6, scope: !443)
!474 = distinct !DISubprogram(name: "fetch_add", linkageName: "_ZN4core4sync6atomic11AtomicUsize9fetch_add17hc3257aa82fe70cfeE", scope: !21, file: !475, line: 3134, type: !476, scopeLine: 3134, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, declaration: !479, retainedNodes: !480)
!475 = !DIFile(filename: "library/core/src/sync/atomic.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "efd884d336fd52cdd46abf1cb836765b")
!476 = !DISubroutineType(types: !477)
!477 = !{!9, !478, !9, !41}
!478 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::sync::atomic::AtomicUsize", baseType: !21, size: 64, align: 64, dwarfAddressSpace: 0)
!479 = !DISubprogram(name: "fetch_add", linkageName: "_ZN4core4sync6atomic11AtomicUsize9fetch_add17hc3257aa82fe70cfeE", scope: !21, file: !475, line: 3134, type: !476, scopeLine: 3134, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit, templateParams: !17)
!480 = !{!481, !482, !483}
!481 = !DILocalVariable(name: "self", arg: 1, scope: !474, file: !475, line: 3134, type: !478)
!482 = !DILocalVariable(name: "val", arg: 2, scope: !474, file: !475, line: 3134, type: !9)
!483 = !DILocalVariable(name: "order", arg: 3, scope: !474, file: !475, line: 3134, type: !41)
!484 = !DILocation(line: 3134, column: 30, scope: !474)
!485 = !DILocation(line: 3134, column: 37, scope: !474)
!486 = !DILocalVariable(name: "val", arg: 2, scope: !487, file: !475, line: 3919, type: !9)
!487 = distinct !DISubprogram(name: "atomic_add<usize, usize>", linkageName: "_ZN4core4sync6atomic10atomic_add17ha98b0594e658c4ffE", scope: !22, file: !475, line: 3919, type: !488, scopeLine: 3919, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !494, retainedNodes: !491)
!488 = !DISubroutineType(types: !489)
!489 = !{!9, !490, !9, !41}
!490 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "*mut usize", baseType: !9, size: 64, align: 64, dwarfAddressSpace: 0)
!491 = !{!492, !486, !493}
!492 = !DILocalVariable(name: "dst", arg: 1, scope: !487, file: !475, line: 3919, type: !490)
!493 = !DILocalVariable(name: "order", arg: 3, scope: !487, file: !475, line: 3919, type: !41)
!494 = !{!32, !495}
!495 = !DITemplateTypeParameter(name: "U", type: !9)
!496 = !DILocation(line: 3919, column: 53, scope: !487, inlinedAt: !497)
!497 = !DILocation(line: 3136, column: 26, scope: !474)
!498 = !DILocation(line: 3134, column: 53, scope: !474)
!499 = !DILocation(line: 3919, column: 61, scope: !487, inlinedAt: !497)
!500 = !DILocalVariable(name: "self", arg: 1, scope: !501, file: !502, line: 2443, type: !505)
!501 = distinct !DISubprogram(name: "get<usize>", linkageName: "_ZN4core4cell19UnsafeCell$LT$T$GT$3get17hb46bf571e782d3e5E", scope: !27, file: !502, line: 2443, type: !503, scopeLine: 2443, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !31, declaration: !506, retainedNodes: !507)
!502 = !DIFile(filename: "library/core/src/cell.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "96404e804c6faf0fea9fa631bcb8d1d2")
!503 = !DISubroutineType(types: !504)
!504 = !{!490, !505}
!505 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&core::cell::UnsafeCell<usize>", baseType: !27, size: 64, align: 64, dwarfAddressSpace: 0)
!506 = !DISubprogram(name: "get<usize>", linkageName: "_ZN4core4cell19UnsafeCell$LT$T$GT$3get17hb46bf571e782d3e5E", scope: !27, file: !502, line: 2443, type: !503, scopeLine: 2443, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit, templateParams: !31)
!507 = !{!500}
!508 = !DILocation(line: 2443, column: 22, scope: !501, inlinedAt: !509)
!509 = !DILocation(line: 3136, column: 44, scope: !474)
!510 = !DILocation(line: 2447, column: 9, scope: !501, inlinedAt: !509)
!511 = !DILocation(line: 3919, column: 40, scope: !487, inlinedAt: !497)
!512 = !DILocation(line: 3922, column: 15, scope: !487, inlinedAt: !497)
!513 = !DILocation(line: 3922, column: 9, scope: !487, inlinedAt: !497)
!514 = !DILocation(line: 3923, column: 24, scope: !487, inlinedAt: !497)
!515 = !DILocation(line: 3925, column: 24, scope: !487, inlinedAt: !497)
!516 = !DILocation(line: 3924, column: 24, scope: !487, inlinedAt: !497)
!517 = !DILocation(line: 3926, column: 23, scope: !487, inlinedAt: !497)
!518 = !DILocation(line: 3927, column: 23, scope: !487, inlinedAt: !497)
!519 = !DILocation(line: 3137, column: 14, scope: !474)
!520 = distinct !DISubprogram(name: "map<(), u128, tokens::total::{closure_env#0}>", linkageName: "_ZN4core6option15Option$LT$T$GT$3map17hba0dde0c486e8561E", scope: !522, file: !521, line: 1160, type: !533, scopeLine: 1160, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !541, declaration: !540, retainedNodes: !544)
!521 = !DIFile(filename: "library/core/src/option.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "3f12dd837a95e960b90752f70f5ddc0e")
!522 = !DICompositeType(tag: DW_TAG_structure_type, name: "Option<()>", scope: !253, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !523, templateParams: !17, identifier: "f54dcb1d3c3e119d97b861effd68bb23")
!523 = !{!524}
!524 = !DICompositeType(tag: DW_TAG_variant_part, scope: !522, file: !2, size: 8, align: 8, elements: !525, templateParams: !17, identifier: "e0cd901ae03ca2066fb22c1e6fa7ea60", discriminator: !532)
!525 = !{!526, !528}
!526 = !DIDerivedType(tag: DW_TAG_member, name: "None", scope: !524, file: !2, baseType: !527, size: 8, align: 8, extraData: i8 0)
!527 = !DICompositeType(tag: DW_TAG_structure_type, name: "None", scope: !522, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !17, templateParams: !346, identifier: "c50e260c69e759975098bd02dad56d0e")
!528 = !DIDerivedType(tag: DW_TAG_member, name: "Some", scope: !524, file: !2, baseType: !529, size: 8, align: 8, extraData: i8 1)
!529 = !DICompositeType(tag: DW_TAG_structure_type, name: "Some", scope: !522, file: !2, size: 8, align: 8, flags: DIFlagPublic, elements: !530, templateParams: !346, identifier: "993243635bcd631aa5eed68be6ca828b")
!530 = !{!531}
!531 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !529, file: !2, baseType: !7, align: 8, offset: 8, flags: DIFlagPublic)
!532 = !DIDerivedType(tag: DW_TAG_member, scope: !522, file: !2, baseType: !42, size: 8, align: 8, flags: DIFlagArtificial)
!533 = !DISubroutineType(types: !534)
!534 = !{!252, !522, !535}
!535 = !DICompositeType(tag: DW_TAG_structure_type, name: "{closure_env#0}", scope: !536, file: !2, size: 64, align: 64, elements: !537, templateParams: !17, identifier: "d604ecfd851dd5224a4b9fc40d86413e")
!536 = !DINamespace(name: "total", scope: !13)
!537 = !{!538}
!538 = !DIDerivedType(tag: DW_TAG_member, name: "_ref__total__0", scope: !535, file: !2, baseType: !539, size: 64, align: 64)
!539 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&u128", baseType: !16, size: 64, align: 64, dwarfAddressSpace: 0)
!540 = !DISubprogram(name: "map<(), u128, tokens::total::{closure_env#0}>", linkageName: "_ZN4core6option15Option$LT$T$GT$3map17hba0dde0c486e8561E", scope: !522, file: !521, line: 1160, type: !533, scopeLine: 1160, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit, templateParams: !541)
!541 = !{!65, !542, !543}
!542 = !DITemplateTypeParameter(name: "U", type: !16)
!543 = !DITemplateTypeParameter(name: "F", type: !535)
!544 = !{!545, !546, !547}
!545 = !DILocalVariable(name: "self", arg: 1, scope: !520, file: !521, line: 1160, type: !522)
!546 = !DILocalVariable(name: "f", arg: 2, scope: !520, file: !521, line: 1160, type: !535)
!547 = !DILocalVariable(name: "x", scope: !548, file: !521, line: 1165, type: !7, align: 8)
!548 = distinct !DILexicalBlock(scope: !520, file: !521, line: 1165, column: 13)
!549 = !DILocation(line: 1160, column: 28, scope: !520)
!550 = !DILocation(line: 1160, column: 34, scope: !520)
!551 = !DILocation(line: 1165, column: 18, scope: !548)
!552 = !DILocation(line: 1164, column: 15, scope: !520)
!553 = !DILocation(line: 1164, column: 9, scope: !520)
!554 = !DILocation(line: 1165, column: 29, scope: !548)
!555 = !DILocation(line: 1165, column: 24, scope: !548)
!556 = !DILocation(line: 1165, column: 33, scope: !520)
!557 = !DILocation(line: 1166, column: 21, scope: !520)
!558 = !DILocation(line: 1168, column: 5, scope: !520)
!559 = !DILocation(line: 1168, column: 6, scope: !520)
!560 = distinct !DISubprogram(name: "ok_or<u128, u8>", linkageName: "_ZN4core6option15Option$LT$T$GT$5ok_or17hee1b7fe1903c34e6E", scope: !252, file: !521, line: 1337, type: !561, scopeLine: 1337, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !571, declaration: !577, retainedNodes: !578)
!561 = !DISubroutineType(types: !562)
!562 = !{!563, !252, !42}
!563 = !DICompositeType(tag: DW_TAG_structure_type, name: "Result<u128, u8>", scope: !53, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !564, templateParams: !17, identifier: "c7a89dc224259ba8474c20f65fec769a")
!564 = !{!565}
!565 = !DICompositeType(tag: DW_TAG_variant_part, scope: !563, file: !2, size: 256, align: 128, elements: !566, templateParams: !17, identifier: "939271c18917958a07aeba7217909c7", discriminator: !576)
!566 = !{!567, !572}
!567 = !DIDerivedType(tag: DW_TAG_member, name: "Ok", scope: !565, file: !2, baseType: !568, size: 256, align: 128, extraData: i8 0)
!568 = !DICompositeType(tag: DW_TAG_structure_type, name: "Ok", scope: !563, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !569, templateParams: !571, identifier: "5a9efedf71ca0ea236075b72d70b8fac")
!569 = !{!570}
!570 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !568, file: !2, baseType: !16, size: 128, align: 128, offset: 128, flags: DIFlagPublic)
!571 = !{!260, !66}
!572 = !DIDerivedType(tag: DW_TAG_member, name: "Err", scope: !565, file: !2, baseType: !573, size: 256, align: 128, extraData: i8 1)
!573 = !DICompositeType(tag: DW_TAG_structure_type, name: "Err", scope: !563, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !574, templateParams: !571, identifier: "91448a482487027c3b3205fb2c77c9a0")
!574 = !{!575}
!575 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !573, file: !2, baseType: !42, size: 8, align: 8, offset: 8, flags: DIFlagPublic)
!576 = !DIDerivedType(tag: DW_TAG_member, scope: !563, file: !2, baseType: !42, size: 8, align: 8, flags: DIFlagArtificial)
!577 = !DISubprogram(name: "ok_or<u128, u8>", linkageName: "_ZN4core6option15Option$LT$T$GT$5ok_or17hee1b7fe1903c34e6E", scope: !252, file: !521, line: 1337, type: !561, scopeLine: 1337, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit, templateParams: !571)
!578 = !{!579, !580, !581}
!579 = !DILocalVariable(name: "self", arg: 1, scope: !560, file: !521, line: 1337, type: !252)
!580 = !DILocalVariable(name: "err", arg: 2, scope: !560, file: !521, line: 1337, type: !42)
!581 = !DILocalVariable(name: "v", scope: !582, file: !521, line: 1339, type: !16, align: 128)
!582 = distinct !DILexicalBlock(scope: !560, file: !521, line: 1339, column: 13)
!583 = !DILocation(line: 1337, column: 45, scope: !560)
!584 = !DILocation(line: 1337, column: 51, scope: !560)
!585 = !DILocation(line: 1338, column: 15, scope: !560)
!586 = !DILocation(line: 1338, column: 9, scope: !560)
!587 = !DILocation(line: 1339, column: 18, scope: !560)
!588 = !DILocation(line: 1339, column: 18, scope: !582)
!589 = !DILocation(line: 1339, column: 24, scope: !582)
!590 = !DILocation(line: 1342, column: 5, scope: !560)
!591 = !DILocation(line: 1340, column: 21, scope: !560)
!592 = !DILocation(line: 1340, column: 28, scope: !560)
!593 = !DILocation(line: 1342, column: 6, scope: !560)
!594 = distinct !DISubprogram(name: "ok<(), u8>", linkageName: "_ZN4core6result19Result$LT$T$C$E$GT$2ok17hab2f91f9249b6ef6E", scope: !56, file: !51, line: 708, type: !595, scopeLine: 708, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !64, declaration: !597, retainedNodes: !598)
!595 = !DISubroutineType(types: !596)
!596 = !{!522, !56}
!597 = !DISubprogram(name: "ok<(), u8>", linkageName: "_ZN4core6result19Result$LT$T$C$E$GT$2ok17hab2f91f9249b6ef6E", scope: !56, file: !51, line: 708, type: !595, scopeLine: 708, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit, templateParams: !64)
!598 = !{!599, !600}
!599 = !DILocalVariable(name: "self", arg: 1, scope: !594, file: !51, line: 708, type: !56)
!600 = !DILocalVariable(name: "x", scope: !601, file: !51, line: 714, type: !7, align: 8)
!601 = distinct !DILexicalBlock(scope: !594, file: !51, line: 714, column: 13)
!602 = !DILocation(line: 708, column: 21, scope: !594)
!603 = !DILocation(line: 714, column: 16, scope: !601)
!604 = !DILocation(line: 713, column: 15, scope: !594)
!605 = !DILocation(line: 713, column: 9, scope: !594)
!606 = !DILocation(line: 715, column: 23, scope: !594)
!607 = !DILocation(line: 714, column: 22, scope: !601)
!608 = !DILocation(line: 714, column: 28, scope: !594)
!609 = !DILocation(line: 717, column: 5, scope: !594)
!610 = !DILocation(line: 717, column: 6, scope: !594)
!611 = distinct !DISubprogram(name: "drop", linkageName: "_ZN55_$LT$tokens..Guard$u20$as$u20$core..ops..drop..Drop$GT$4drop17h339fdfc749d005f4E", scope: !612, file: !20, line: 35, type: !613, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !616)
!612 = !DINamespace(name: "{impl#1}", scope: !13)
!613 = !DISubroutineType(types: !614)
!614 = !{null, !615}
!615 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&mut tokens::Guard", baseType: !437, size: 64, align: 64, dwarfAddressSpace: 0)
!616 = !{!617}
!617 = !DILocalVariable(name: "self", arg: 1, scope: !611, file: !20, line: 35, type: !615)
!618 = !DILocation(line: 35, column: 13, scope: !611)
!619 = !DILocation(line: 36, column: 18, scope: !611)
!620 = !DILocation(line: 37, column: 6, scope: !611)
!621 = distinct !DISubprogram(name: "into_iter<core::ops::range::Range<usize>>", linkageName: "_ZN63_$LT$I$u20$as$u20$core..iter..traits..collect..IntoIterator$GT$9into_iter17h815ff410e05034a2E", scope: !623, file: !622, line: 322, type: !626, scopeLine: 322, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !630, retainedNodes: !628)
!622 = !DIFile(filename: "library/core/src/iter/traits/collect.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "35d2b5f35e8dd294396f20d1a263fa6f")
!623 = !DINamespace(name: "{impl#0}", scope: !624)
!624 = !DINamespace(name: "collect", scope: !625)
!625 = !DINamespace(name: "traits", scope: !216)
!626 = !DISubroutineType(types: !627)
!627 = !{!459, !459}
!628 = !{!629}
!629 = !DILocalVariable(name: "self", arg: 1, scope: !621, file: !622, line: 322, type: !459)
!630 = !{!631}
!631 = !DITemplateTypeParameter(name: "I", type: !459)
!632 = !DILocation(line: 322, column: 18, scope: !621)
!633 = !DILocation(line: 324, column: 6, scope: !621)
!634 = distinct !DISubprogram(name: "feed", linkageName: "_ZN6tokens4feed17h84fda34a2daea239E", scope: !13, file: !20, line: 41, type: !635, scopeLine: 41, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !647)
!635 = !DISubroutineType(types: !636)
!636 = !{!56, !156, !637}
!637 = !DICompositeType(tag: DW_TAG_structure_type, name: "&mut dyn tokens::Sink", file: !2, size: 128, align: 64, elements: !638, templateParams: !17, identifier: "46a96a0cae621bc8c981f15dc01d2695")
!638 = !{!639, !642}
!639 = !DIDerivedType(tag: DW_TAG_member, name: "pointer", scope: !637, file: !2, baseType: !640, size: 64, align: 64)
!640 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !641, size: 64, align: 64, dwarfAddressSpace: 0)
!641 = !DICompositeType(tag: DW_TAG_structure_type, name: "dyn tokens::Sink", file: !2, align: 8, elements: !17, identifier: "34e4a24fcb92edc831349efc5ff7dc77")
!642 = !DIDerivedType(tag: DW_TAG_member, name: "vtable", scope: !637, file: !2, baseType: !643, size: 64, align: 64, offset: 64)
!643 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&[usize; 4]", baseType: !644, size: 64, align: 64, dwarfAddressSpace: 0)
!644 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, size: 256, align: 64, elements: !645)
!645 = !{!646}
!646 = !DISubrange(count: 4, lowerBound: 0)
!647 = !{!648, !649, !650, !652, !658, !660, !662, !664}
!648 = !DILocalVariable(name: "text", arg: 1, scope: !634, file: !20, line: 41, type: !156)
!649 = !DILocalVariable(name: "sink", arg: 2, scope: !634, file: !20, line: 41, type: !637)
!650 = !DILocalVariable(name: "_guard", scope: !651, file: !20, line: 42, type: !437, align: 8)
!651 = distinct !DILexicalBlock(scope: !634, file: !20, line: 42, column: 5)
!652 = !DILocalVariable(name: "classify", scope: !653, file: !20, line: 43, type: !654, align: 64)
!653 = distinct !DILexicalBlock(scope: !651, file: !20, line: 43, column: 5)
!654 = !DICompositeType(tag: DW_TAG_structure_type, name: "{closure_env#0}", scope: !655, file: !2, size: 128, align: 64, elements: !656, templateParams: !17, identifier: "23ca8594d85edc2ed85bfc4fc5cf1c5")
!655 = !DINamespace(name: "feed", scope: !13)
!656 = !{!657}
!657 = !DIDerivedType(tag: DW_TAG_member, name: "_ref__text", scope: !654, file: !2, baseType: !156, size: 128, align: 64)
!658 = !DILocalVariable(name: "iter", scope: !659, file: !20, line: 48, type: !459, align: 64)
!659 = distinct !DILexicalBlock(scope: !653, file: !20, line: 48, column: 5)
!660 = !DILocalVariable(name: "at", scope: !661, file: !20, line: 48, type: !9, align: 64)
!661 = distinct !DILexicalBlock(scope: !659, file: !20, line: 48, column: 5)
!662 = !DILocalVariable(name: "residual", scope: !663, file: !20, line: 49, type: !72, align: 8)
!663 = distinct !DILexicalBlock(scope: !661, file: !20, line: 49, column: 34)
!664 = !DILocalVariable(name: "val", scope: !665, file: !20, line: 49, type: !7, align: 8)
!665 = distinct !DILexicalBlock(scope: !661, file: !20, line: 49, column: 34)
!666 = !DILocation(line: 41, column: 13, scope: !634)
!667 = !DILocation(line: 41, column: 26, scope: !634)
!668 = !DILocation(line: 43, column: 9, scope: !653)
!669 = !DILocation(line: 48, column: 15, scope: !659)
!670 = !DILocation(line: 42, column: 9, scope: !651)
!671 = !DILocation(line: 49, column: 9, scope: !665)
!672 = !DILocation(line: 43, column: 20, scope: !651)
!673 = !DILocation(line: 48, column: 15, scope: !653)
!674 = !DILocation(line: 52, column: 1, scope: !634)
!675 = !DILocation(line: 48, column: 5, scope: !659)
!676 = !DILocation(line: 48, column: 9, scope: !659)
!677 = !DILocation(line: 48, column: 9, scope: !661)
!678 = !DILocation(line: 49, column: 21, scope: !661)
!679 = !DILocation(line: 51, column: 17, scope: !653)
!680 = !DILocation(line: 51, column: 5, scope: !653)
!681 = !DILocation(line: 51, column: 10, scope: !653)
!682 = !DILocation(line: 52, column: 2, scope: !634)
!683 = !DILocation(line: 49, column: 9, scope: !661)
!684 = !DILocation(line: 49, column: 14, scope: !661)
!685 = !DILocation(line: 49, column: 34, scope: !661)
!686 = !DILocation(line: 49, column: 34, scope: !663)
!687 = !DILocation(line: 49, column: 9, scope: !663)
!688 = !DILocation(line: 0, scope: !634)
!689 = !DILocation(line: 41, column: 1, scope: !634)
!690 = distinct !DISubprogram(name: "{closure#0}", linkageName: "_ZN6tokens4feed28_$u7b$$u7b$closure$u7d$$u7d$17h604a21460b2d21acE", scope: !655, file: !20, line: 43, type: !691, scopeLine: 43, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !694)
!691 = !DISubroutineType(types: !692)
!692 = !{!144, !693, !9}
!693 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&tokens::feed::{closure_env#0}", baseType: !654, size: 64, align: 64, dwarfAddressSpace: 0)
!694 = !{!695, !696, !697}
!695 = !DILocalVariable(name: "at", arg: 2, scope: !690, file: !20, line: 43, type: !9)
!696 = !DILocalVariable(name: "text", scope: !690, file: !20, line: 41, type: !42, align: 8)
!697 = !DILocalVariable(name: "digit", scope: !698, file: !20, line: 44, type: !42, align: 8)
!698 = distinct !DILexicalBlock(scope: !690, file: !20, line: 44, column: 9)
!699 = !DILocation(line: 41, column: 13, scope: !690)
!700 = !DILocation(line: 43, column: 21, scope: !690)
!701 = !DILocation(line: 43, column: 38, scope: !690)
!702 = !DILocation(line: 44, column: 17, scope: !690)
!703 = !DILocation(line: 43, column: 32, scope: !690)
!704 = !DILocation(line: 44, column: 9, scope: !690)
!705 = !DILocation(line: 44, column: 9, scope: !698)
!706 = !DILocation(line: 44, column: 46, scope: !698)
!707 = !DILocation(line: 45, column: 17, scope: !690)
!708 = !DILocation(line: 46, column: 26, scope: !690)
!709 = !DILocation(line: 46, column: 14, scope: !690)
!710 = !DILocation(line: 46, column: 30, scope: !690)
!711 = !DILocation(line: 47, column: 6, scope: !690)
!712 = !DILocation(line: 44, column: 32, scope: !698)
!713 = !DILocation(line: 44, column: 68, scope: !690)
!714 = distinct !DISubprogram(name: "total", linkageName: "_ZN6tokens5total17h6e02c34e7f852a59E", scope: !13, file: !20, line: 54, type: !715, scopeLine: 54, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !717)
!715 = !DISubroutineType(types: !716)
!716 = !{!252, !156}
!717 = !{!718, !719}
!718 = !DILocalVariable(name: "text", arg: 1, scope: !714, file: !20, line: 54, type: !156)
!719 = !DILocalVariable(name: "total", scope: !720, file: !20, line: 55, type: !12, align: 128)
!720 = distinct !DILexicalBlock(scope: !714, file: !20, line: 55, column: 5)
!721 = !DILocation(line: 54, column: 14, scope: !714)
!722 = !DILocation(line: 55, column: 9, scope: !720)
!723 = !DILocation(line: 55, column: 21, scope: !714)
!724 = !DILocation(line: 56, column: 5, scope: !720)
!725 = !DILocation(line: 56, column: 28, scope: !720)
!726 = !DILocation(line: 56, column: 33, scope: !720)
!727 = !DILocation(line: 57, column: 2, scope: !714)
!728 = distinct !DISubprogram(name: "{closure#0}", linkageName: "_ZN6tokens5total28_$u7b$$u7b$closure$u7d$$u7d$17h64858433f40837eeE", scope: !536, file: !20, line: 56, type: !729, scopeLine: 56, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !731)
!729 = !DISubroutineType(types: !730)
!730 = !{!16, !535, !7}
!731 = !{!732, !733}
!732 = !DILocalVariable(name: "total__0", scope: !728, file: !20, line: 55, type: !16, align: 128)
!733 = !DILocalVariable(arg: 2, scope: !728, file: !20, line: 56, type: !7)
!734 = !DILocation(line: 55, column: 13, scope: !728)
!735 = !DILocation(line: 56, column: 38, scope: !728)
!736 = !DILocation(line: 56, column: 42, scope: !728)
!737 = !DILocation(line: 56, column: 49, scope: !728)
!738 = distinct !DISubprogram(name: "branch<u128, u8>", linkageName: "_ZN79_$LT$core..result..Result$LT$T$C$E$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17h305b415813f2ac7aE", scope: !739, file: !51, line: 2172, type: !740, scopeLine: 2172, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !571, retainedNodes: !759)
!739 = !DINamespace(name: "{impl#27}", scope: !53)
!740 = !DISubroutineType(types: !741)
!741 = !{!742, !563}
!742 = !DICompositeType(tag: DW_TAG_structure_type, name: "ControlFlow<core::result::Result<core::convert::Infallible, u8>, u128>", scope: !743, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !744, templateParams: !17, identifier: "d6c7227c320f85bd2c866d2abf3851a3")
!743 = !DINamespace(name: "control_flow", scope: !461)
!744 = !{!745}
!745 = !DICompositeType(tag: DW_TAG_variant_part, scope: !742, file: !2, size: 256, align: 128, elements: !746, templateParams: !17, identifier: "e85a8915450aa7109c15286d14435388", discriminator: !758)
!746 = !{!747, !754}
!747 = !DIDerivedType(tag: DW_TAG_member, name: "Continue", scope: !745, file: !2, baseType: !748, size: 256, align: 128, extraData: i8 0)
!748 = !DICompositeType(tag: DW_TAG_structure_type, name: "Continue", scope: !742, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !749, templateParams: !751, identifier: "a0cf57d575e9f1f68965e0c0e9671a5d")
!749 = !{!750}
!750 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !748, file: !2, baseType: !16, size: 128, align: 128, offset: 128, flags: DIFlagPublic)
!751 = !{!752, !753}
!752 = !DITemplateTypeParameter(name: "B", type: !72)
!753 = !DITemplateTypeParameter(name: "C", type: !16)
!754 = !DIDerivedType(tag: DW_TAG_member, name: "Break", scope: !745, file: !2, baseType: !755, size: 256, align: 128, extraData: i8 1)
!755 = !DICompositeType(tag: DW_TAG_structure_type, name: "Break", scope: !742, file: !2, size: 256, align: 128, flags: DIFlagPublic, elements: !756, templateParams: !751, identifier: "85c768c36389b8e3f7cbff3e97b47be5")
!756 = !{!757}
!757 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !755, file: !2, baseType: !72, size: 8, align: 8, offset: 8, flags: DIFlagPublic)
!758 = !DIDerivedType(tag: DW_TAG_member, scope: !742, file: !2, baseType: !42, size: 8, align: 8, flags: DIFlagArtificial)
!759 = !{!760, !761, !763}
!760 = !DILocalVariable(name: "self", arg: 1, scope: !738, file: !51, line: 2172, type: !563)
!761 = !DILocalVariable(name: "v", scope: !762, file: !51, line: 2174, type: !16, align: 128)
!762 = distinct !DILexicalBlock(scope: !738, file: !51, line: 2174, column: 13)
!763 = !DILocalVariable(name: "e", scope: !764, file: !51, line: 2175, type: !42, align: 8)
!764 = distinct !DILexicalBlock(scope: !738, file: !51, line: 2175, column: 13)
!765 = !DILocation(line: 2173, column: 15, scope: !738)
!766 = !DILocation(line: 2172, column: 15, scope: !738)
!767 = !DILocation(line: 2173, column: 9, scope: !738)
!768 = !DILocation(line: 2175, column: 17, scope: !738)
!769 = !DILocation(line: 2175, column: 17, scope: !764)
!770 = !DILocation(line: 2175, column: 23, scope: !764)
!771 = !DILocation(line: 2175, column: 48, scope: !738)
!772 = !DILocation(line: 2174, column: 16, scope: !738)
!773 = !DILocation(line: 2174, column: 16, scope: !762)
!774 = !DILocation(line: 2174, column: 22, scope: !762)
!775 = !DILocation(line: 2174, column: 45, scope: !738)
!776 = !DILocation(line: 2177, column: 6, scope: !738)
!777 = distinct !DISubprogram(name: "branch<(), u8>", linkageName: "_ZN79_$LT$core..result..Result$LT$T$C$E$GT$$u20$as$u20$core..ops..try_trait..Try$GT$6branch17ha30d5a87a81b49f7E", scope: !739, file: !51, line: 2172, type: !778, scopeLine: 2172, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !64, retainedNodes: !795)
!778 = !DISubroutineType(types: !779)
!779 = !{!780, !56}
!780 = !DICompositeType(tag: DW_TAG_structure_type, name: "ControlFlow<core::result::Result<core::convert::Infallible, u8>, ()>", scope: !743, file: !2, size: 16, align: 8, flags: DIFlagPublic, elements: !781, templateParams: !17, identifier: "1648946dce5aab4a89183747b3c2b17f")
!781 = !{!782}
!782 = !DICompositeType(tag: DW_TAG_variant_part, scope: !780, file: !2, size: 16, align: 8, elements: !783, templateParams: !17, identifier: "71136ee1b2c8b85bfb6821b8dd3cc709", discriminator: !794)
!783 = !{!784, !790}
!784 = !DIDerivedType(tag: DW_TAG_member, name: "Continue", scope: !782, file: !2, baseType: !785, size: 16, align: 8, extraData: i8 0)
!785 = !DICompositeType(tag: DW_TAG_structure_type, name: "Continue", scope: !780, file: !2, size: 16, align: 8, flags: DIFlagPublic, elements: !786, templateParams: !788, identifier: "5fe8ced1810d8fb5f6a56ab984beff57")
!786 = !{!787}
!787 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !785, file: !2, baseType: !7, align: 8, offset: 8, flags: DIFlagPublic)
!788 = !{!752, !789}
!789 = !DITemplateTypeParameter(name: "C", type: !7)
!790 = !DIDerivedType(tag: DW_TAG_member, name: "Break", scope: !782, file: !2, baseType: !791, size: 16, align: 8, extraData: i8 1)
!791 = !DICompositeType(tag: DW_TAG_structure_type, name: "Break", scope: !780, file: !2, size: 16, align: 8, flags: DIFlagPublic, elements: !792, templateParams: !788, identifier: "78c719890bc021e7c12a1f8432e0767b")
!792 = !{!793}
!793 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !791, file: !2, baseType: !72, size: 8, align: 8, offset: 8, flags: DIFlagPublic)
!794 = !DIDerivedType(tag: DW_TAG_member, scope: !780, file: !2, baseType: !42, size: 8, align: 8, flags: DIFlagArtificial)
!795 = !{!796, !797, !799}
!796 = !DILocalVariable(name: "self", arg: 1, scope: !777, file: !51, line: 2172, type: !56)
!797 = !DILocalVariable(name: "v", scope: !798, file: !51, line: 2174, type: !7, align: 8)
!798 = distinct !DILexicalBlock(scope: !777, file: !51, line: 2174, column: 13)
!799 = !DILocalVariable(name: "e", scope: !800, file: !51, line: 2175, type: !42, align: 8)
!800 = distinct !DILexicalBlock(scope: !777, file: !51, line: 2175, column: 13)
!801 = !DILocation(line: 2172, column: 15, scope: !777)
!802 = !DILocation(line: 2174, column: 16, scope: !798)
!803 = !DILocation(line: 2173, column: 15, scope: !777)
!804 = !DILocation(line: 2173, column: 9, scope: !777)
!805 = !DILocation(line: 2175, column: 17, scope: !777)
!806 = !DILocation(line: 2175, column: 17, scope: !800)
!807 = !DILocation(line: 2175, column: 23, scope: !800)
!808 = !DILocation(line: 2175, column: 48, scope: !777)
!809 = !DILocation(line: 2174, column: 22, scope: !798)
!810 = !DILocation(line: 2174, column: 45, scope: !777)
!811 = !DILocation(line: 2177, column: 6, scope: !777)
!812 = distinct !DISubprogram(name: "spec_next<usize>", linkageName: "_ZN89_$LT$core..ops..range..Range$LT$T$GT$$u20$as$u20$core..iter..range..RangeIteratorImpl$GT$9spec_next17hcdde9da056eda964E", scope: !813, file: !213, line: 771, type: !445, scopeLine: 771, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !31, retainedNodes: !814)
!813 = !DINamespace(name: "{impl#5}", scope: !215)
!814 = !{!815, !816}
!815 = !DILocalVariable(name: "self", arg: 1, scope: !812, file: !213, line: 771, type: !458)
!816 = !DILocalVariable(name: "old", scope: !817, file: !213, line: 773, type: !9, align: 64)
!817 = distinct !DILexicalBlock(scope: !812, file: !213, line: 773, column: 13)
!818 = !DILocation(line: 771, column: 18, scope: !812)
!819 = !DILocation(line: 772, column: 25, scope: !812)
!820 = !DILocalVariable(name: "self", arg: 1, scope: !821, file: !822, line: 1916, type: !828)
!821 = distinct !DISubprogram(name: "lt", linkageName: "_RNvXsU_NtNtCsgEmfK2I1SDS_4core3cmp5implsjNtB7_10PartialOrd2lt", scope: !823, file: !822, line: 1916, type: !826, scopeLine: 1916, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !38, templateParams: !17, retainedNodes: !829)
!822 = !DIFile(filename: "library/core/src/cmp.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "9b875f3ee90b4abbf50efdba3db39504")
!823 = !DINamespace(name: "{impl#58}", scope: !824)
!824 = !DINamespace(name: "impls", scope: !825)
!825 = !DINamespace(name: "cmp", scope: !24)
!826 = !DISubroutineType(types: !827)
!827 = !{!276, !828, !828}
!828 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&usize", baseType: !9, size: 64, align: 64, dwarfAddressSpace: 0)
!829 = !{!820, !830}
!830 = !DILocalVariable(name: "other", arg: 2, scope: !821, file: !822, line: 1916, type: !828)
!831 = !DILocation(line: 1916, column: 19, scope: !821, inlinedAt: !832)
!832 = distinct !DILocation(line: 772, column: 12, scope: !812)
!833 = !DILocation(line: 1916, column: 26, scope: !821, inlinedAt: !832)
!834 = !DILocation(line: 1916, column: 50, scope: !821, inlinedAt: !832)
!835 = !DILocation(line: 1916, column: 59, scope: !821, inlinedAt: !832)
!836 = !DILocation(line: 772, column: 12, scope: !812)
!837 = !DILocation(line: 778, column: 13, scope: !812)
!838 = !DILocation(line: 772, column: 9, scope: !812)
!839 = !DILocation(line: 773, column: 23, scope: !812)
!840 = !DILocation(line: 773, column: 17, scope: !817)
!841 = !DILocation(line: 775, column: 35, scope: !817)
!842 = !DILocation(line: 775, column: 13, scope: !817)
!843 = !DILocation(line: 776, column: 13, scope: !817)
!844 = !DILocation(line: 780, column: 6, scope: !812)
