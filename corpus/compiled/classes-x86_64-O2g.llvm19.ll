; ModuleID = 'src/classes.cpp'
source_filename = "src/classes.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%"struct.shapes::Polygon" = type <{ %"struct.shapes::Shape.base", %"struct.shapes::Named.base", float, [4 x i8], %"struct.shapes::Object.base", [4 x i8] }>
%"struct.shapes::Shape.base" = type { ptr }
%"struct.shapes::Named.base" = type { ptr }
%"struct.shapes::Object.base" = type <{ ptr, i32 }>

$_ZN6shapes7PolygonIfLi4EED1Ev = comdat any

$first_id = comdat any

$_ZTW9thread_id = comdat any

$_ZThn8_N6shapes7PolygonIfLi4EED1Ev = comdat any

$_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev = comdat any

$_ZNK6shapes7PolygonIfLi4EE4areaEv = comdat any

$_ZN6shapes7PolygonIfLi4EED0Ev = comdat any

$_ZNK6shapes7PolygonIfLi4EE4nameEv = comdat any

$_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv = comdat any

$_ZThn8_N6shapes7PolygonIfLi4EED0Ev = comdat any

$_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev = comdat any

$_ZTSN6shapes5ShapeE = comdat any

$_ZTSN6shapes6ObjectE = comdat any

$_ZTIN6shapes6ObjectE = comdat any

$_ZTIN6shapes5ShapeE = comdat any

$_ZTSN6shapes5NamedE = comdat any

$_ZTIN6shapes5NamedE = comdat any

$_ZTVN6shapes7PolygonIfLi4EEE = comdat any

$_ZTSN6shapes7PolygonIfLi4EEE = comdat any

$_ZTIN6shapes7PolygonIfLi4EEE = comdat any

@square = dso_local local_unnamed_addr global %"struct.shapes::Polygon" <{ %"struct.shapes::Shape.base" { ptr getelementptr inbounds inrange(-24, 32) (i8, ptr @_ZTVN6shapes7PolygonIfLi4EEE, i64 24) }, %"struct.shapes::Named.base" { ptr getelementptr inbounds inrange(-24, 24) (i8, ptr @_ZTVN6shapes7PolygonIfLi4EEE, i64 80) }, float 0x3FF19999A0000000, [4 x i8] zeroinitializer, %"struct.shapes::Object.base" <{ ptr getelementptr inbounds inrange(-24, 16) (i8, ptr @_ZTVN6shapes7PolygonIfLi4EEE, i64 128), i32 0 }>, [4 x i8] zeroinitializer }>, align 8, !dbg !0
@first_id = linkonce_odr dso_local global i32 0, comdat, align 4, !dbg !39
@_ZGV8first_id = linkonce_odr dso_local global i64 0, comdat($first_id), align 8
@thread_id = dso_local thread_local global i32 0, align 4, !dbg !41
@_ZTVN10__cxxabiv121__vmi_class_type_infoE = external global [0 x ptr]
@_ZTSN6shapes5ShapeE = linkonce_odr dso_local constant [16 x i8] c"N6shapes5ShapeE\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTSN6shapes6ObjectE = linkonce_odr dso_local constant [17 x i8] c"N6shapes6ObjectE\00", comdat, align 1
@_ZTIN6shapes6ObjectE = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTSN6shapes6ObjectE }, comdat, align 8
@_ZTIN6shapes5ShapeE = linkonce_odr dso_local constant { ptr, ptr, i32, i32, ptr, i64 } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv121__vmi_class_type_infoE, i64 2), ptr @_ZTSN6shapes5ShapeE, i32 0, i32 1, ptr @_ZTIN6shapes6ObjectE, i64 -6141 }, comdat, align 8
@_ZTSN6shapes5NamedE = linkonce_odr dso_local constant [16 x i8] c"N6shapes5NamedE\00", comdat, align 1
@_ZTIN6shapes5NamedE = linkonce_odr dso_local constant { ptr, ptr, i32, i32, ptr, i64 } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv121__vmi_class_type_infoE, i64 2), ptr @_ZTSN6shapes5NamedE, i32 0, i32 1, ptr @_ZTIN6shapes6ObjectE, i64 -6141 }, comdat, align 8
@_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset = internal unnamed_addr global i32 0, align 4, !dbg !43
@_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset = internal global i64 0, align 8
@_ZTVN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local unnamed_addr constant { [7 x ptr], [6 x ptr], [5 x ptr] } { [7 x ptr] [ptr inttoptr (i64 24 to ptr), ptr null, ptr @_ZTIN6shapes7PolygonIfLi4EEE, ptr @_ZNK6shapes7PolygonIfLi4EE4areaEv, ptr @_ZN6shapes7PolygonIfLi4EED1Ev, ptr @_ZN6shapes7PolygonIfLi4EED0Ev, ptr @_ZNK6shapes7PolygonIfLi4EE4nameEv], [6 x ptr] [ptr inttoptr (i64 16 to ptr), ptr inttoptr (i64 -8 to ptr), ptr @_ZTIN6shapes7PolygonIfLi4EEE, ptr @_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv, ptr @_ZThn8_N6shapes7PolygonIfLi4EED1Ev, ptr @_ZThn8_N6shapes7PolygonIfLi4EED0Ev], [5 x ptr] [ptr inttoptr (i64 -24 to ptr), ptr inttoptr (i64 -24 to ptr), ptr @_ZTIN6shapes7PolygonIfLi4EEE, ptr @_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev, ptr @_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev] }, comdat, align 8
@_ZTSN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local constant [25 x i8] c"N6shapes7PolygonIfLi4EEE\00", comdat, align 1
@_ZTIN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local constant { ptr, ptr, i32, i32, ptr, i64, ptr, i64 } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv121__vmi_class_type_infoE, i64 2), ptr @_ZTSN6shapes7PolygonIfLi4EEE, i32 2, i32 2, ptr @_ZTIN6shapes5ShapeE, i64 2, ptr @_ZTIN6shapes5NamedE, i64 2050 }, comdat, align 8
@.str.3 = private unnamed_addr constant [8 x i8] c"polygon\00", align 1, !dbg !78
@__tls_guard = internal thread_local global i8 0, align 1
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @__cxx_global_var_init.1, ptr @first_id }]
@llvm.used = appending global [1 x ptr] [ptr @first_id], section "llvm.metadata"

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes7PolygonIfLi4EED1Ev(ptr noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #0 comdat align 2 !dbg !116 {
    #dbg_value(ptr %0, !121, !DIExpression(), !123)
  ret void, !dbg !124
}

; Function Attrs: uwtable
define internal void @__cxx_global_var_init.1() #1 section ".text.startup" comdat($first_id) personality ptr @__gxx_personality_v0 !dbg !125 {
  %1 = load atomic i8, ptr @_ZGV8first_id acquire, align 8, !dbg !128
  %2 = icmp eq i8 %1, 0, !dbg !128
  br i1 %2, label %3, label %9, !dbg !128

3:                                                ; preds = %0
  %4 = tail call i32 @__cxa_guard_acquire(ptr nonnull @_ZGV8first_id) #12, !dbg !128
  %5 = icmp eq i32 %4, 0, !dbg !128
  br i1 %5, label %9, label %6, !dbg !128

6:                                                ; preds = %3
  %7 = invoke noundef i32 @_Z7next_idv()
          to label %8 unwind label %10, !dbg !129

8:                                                ; preds = %6
  store i32 %7, ptr @first_id, align 4, !dbg !128, !tbaa !130
  tail call void @__cxa_guard_release(ptr nonnull @_ZGV8first_id) #12, !dbg !128
  br label %9, !dbg !128

9:                                                ; preds = %8, %3, %0
  ret void, !dbg !134

10:                                               ; preds = %6
  %11 = landingpad { ptr, i32 }
          cleanup, !dbg !134
  tail call void @__cxa_guard_abort(ptr nonnull @_ZGV8first_id) #12, !dbg !128
  resume { ptr, i32 } %11, !dbg !128
}

; Function Attrs: nofree nounwind
declare i32 @__cxa_guard_acquire(ptr) local_unnamed_addr #2

declare !dbg !135 noundef i32 @_Z7next_idv() local_unnamed_addr #3

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nofree nounwind
declare void @__cxa_guard_abort(ptr) local_unnamed_addr #2

; Function Attrs: nofree nounwind
declare void @__cxa_guard_release(ptr) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #4

; Function Attrs: mustprogress uwtable
define dso_local noundef ptr @_Z8describePN6shapes5ShapeE(ptr noundef %0) local_unnamed_addr #5 !dbg !136 {
    #dbg_value(ptr %0, !141, !DIExpression(), !143)
  %2 = icmp eq ptr %0, null, !dbg !144
  br i1 %2, label %10, label %3, !dbg !144

3:                                                ; preds = %1
  %4 = tail call ptr @__dynamic_cast(ptr nonnull %0, ptr nonnull @_ZTIN6shapes5ShapeE, ptr nonnull @_ZTIN6shapes5NamedE, i64 -2) #12, !dbg !144
    #dbg_value(ptr %4, !142, !DIExpression(), !143)
  %5 = icmp eq ptr %4, null, !dbg !145
  br i1 %5, label %10, label %6, !dbg !145

6:                                                ; preds = %3
  %7 = load ptr, ptr %4, align 8, !dbg !146, !tbaa !147
  %8 = load ptr, ptr %7, align 8, !dbg !146
  %9 = tail call noundef ptr %8(ptr noundef nonnull align 8 dereferenceable(8) %4), !dbg !146
  br label %10, !dbg !145

10:                                               ; preds = %1, %3, %6
  %11 = phi ptr [ %9, %6 ], [ null, %3 ], [ null, %1 ], !dbg !145
  ret ptr %11, !dbg !149
}

; Function Attrs: mustprogress nofree nounwind willreturn memory(read)
declare ptr @__dynamic_cast(ptr, ptr, ptr, i64) local_unnamed_addr #6

; Function Attrs: uwtable
define dso_local noundef double @_Z7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEi(ptr noundef nonnull align 8 dereferenceable(8) %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #7 personality ptr @__gxx_personality_v0 !dbg !45 {
    #dbg_value(ptr %0, !62, !DIExpression(), !150)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !150)
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !150)
    #dbg_value(i64 %3, !64, !DIExpression(), !150)
  %5 = load atomic i8, ptr @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset acquire, align 8, !dbg !151
  %6 = icmp eq i8 %5, 0, !dbg !151
  br i1 %6, label %7, label %13, !dbg !151, !prof !152

7:                                                ; preds = %4
  %8 = tail call i32 @__cxa_guard_acquire(ptr nonnull @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #12, !dbg !151
  %9 = icmp eq i32 %8, 0, !dbg !151
  br i1 %9, label %13, label %10, !dbg !151

10:                                               ; preds = %7
  %11 = invoke noundef i32 @_Z7next_idv()
          to label %12 unwind label %49, !dbg !153

12:                                               ; preds = %10
  store i32 %11, ptr @_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset, align 4, !dbg !151, !tbaa !130
  tail call void @__cxa_guard_release(ptr nonnull @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #12, !dbg !151
  br label %13, !dbg !151

13:                                               ; preds = %12, %7, %4
    #dbg_value(ptr %0, !65, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !150)
    #dbg_value(ptr undef, !65, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !150)
    #dbg_value(ptr undef, !65, !DIExpression(DW_OP_LLVM_fragment, 128, 64), !150)
  %14 = load i32, ptr @_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset, align 4, !dbg !154, !tbaa !130
  %15 = load i8, ptr @__tls_guard, align 1, !dbg !155
  %16 = icmp eq i8 %15, 0, !dbg !155
  br i1 %16, label %20, label %17, !dbg !155, !prof !160

17:                                               ; preds = %13
  %18 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id), !dbg !161
  %19 = load i32, ptr %18, align 4, !dbg !161, !tbaa !130
  br label %24, !dbg !155

20:                                               ; preds = %13
  store i8 1, ptr @__tls_guard, align 1, !dbg !155
  %21 = tail call ptr @llvm.invariant.start.p0(i64 1, ptr nonnull @__tls_guard), !dbg !155
  %22 = tail call noundef i32 @_Z7next_idv(), !dbg !162
  %23 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id), !dbg !165
  store i32 %22, ptr %23, align 4, !dbg !165, !tbaa !130
  br label %24, !dbg !155

24:                                               ; preds = %17, %20
  %25 = phi i32 [ %19, %17 ], [ %22, %20 ], !dbg !161
    #dbg_value(ptr undef, !166, !DIExpression(), !176)
    #dbg_value(double poison, !174, !DIExpression(), !176)
  %26 = getelementptr inbounds i8, ptr %0, i64 %2, !dbg !178
  %27 = and i64 %1, 1, !dbg !178
  %28 = icmp eq i64 %27, 0, !dbg !178
  br i1 %28, label %34, label %29, !dbg !178

29:                                               ; preds = %24
  %30 = load ptr, ptr %26, align 8, !dbg !178, !tbaa !147
  %31 = getelementptr i8, ptr %30, i64 %1, !dbg !178
  %32 = getelementptr i8, ptr %31, i64 -1, !dbg !178
  %33 = load ptr, ptr %32, align 8, !dbg !178, !nosanitize !158
  br label %36, !dbg !178

34:                                               ; preds = %24
  %35 = inttoptr i64 %1 to ptr, !dbg !178
  br label %36, !dbg !178

36:                                               ; preds = %29, %34
  %37 = phi ptr [ %33, %29 ], [ %35, %34 ], !dbg !178
  %38 = add nsw i32 %25, %14, !dbg !179
  %39 = sitofp i32 %38 to double, !dbg !154
    #dbg_value(double %39, !174, !DIExpression(), !176)
  %40 = tail call noundef double %37(ptr noundef nonnull align 8 dereferenceable(8) %26), !dbg !178
  %41 = load ptr, ptr %0, align 8, !dbg !180, !tbaa !147
  %42 = getelementptr i8, ptr %41, i64 -24, !dbg !180
  %43 = load i64, ptr %42, align 8, !dbg !180
  %44 = getelementptr inbounds i8, ptr %0, i64 %43, !dbg !180
  %45 = getelementptr inbounds i8, ptr %44, i64 %3, !dbg !181
  %46 = load i32, ptr %45, align 4, !dbg !181, !tbaa !130
  %47 = sitofp i32 %46 to double, !dbg !180
  %48 = tail call noundef double @llvm.fmuladd.f64(double %40, double %39, double %47), !dbg !182
  ret double %48, !dbg !183

49:                                               ; preds = %10
  %50 = landingpad { ptr, i32 }
          cleanup, !dbg !184
  tail call void @__cxa_guard_abort(ptr nonnull @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #12, !dbg !151
  resume { ptr, i32 } %50, !dbg !151
}

; Function Attrs: uwtable
define weak_odr hidden noundef ptr @_ZTW9thread_id() local_unnamed_addr #7 comdat {
  %1 = load i8, ptr @__tls_guard, align 1, !dbg !185
  %2 = icmp eq i8 %1, 0, !dbg !185
  br i1 %2, label %5, label %3, !dbg !185, !prof !160

3:                                                ; preds = %0
  %4 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id)
  br label %9, !dbg !185

5:                                                ; preds = %0
  store i8 1, ptr @__tls_guard, align 1, !dbg !185
  %6 = tail call ptr @llvm.invariant.start.p0(i64 1, ptr nonnull @__tls_guard), !dbg !185
  %7 = tail call noundef i32 @_Z7next_idv(), !dbg !186
  %8 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id), !dbg !188
  store i32 %7, ptr %8, align 4, !dbg !188, !tbaa !130
  br label %9, !dbg !185

9:                                                ; preds = %3, %5
  %10 = phi ptr [ %4, %3 ], [ %8, %5 ]
  ret ptr %10
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZThn8_N6shapes7PolygonIfLi4EED1Ev(ptr noundef %0) unnamed_addr #8 comdat align 2 !dbg !189 {
  ret void, !dbg !190
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev(ptr noundef %0) unnamed_addr #8 comdat align 2 !dbg !191 {
  ret void, !dbg !192
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef double @_ZNK6shapes7PolygonIfLi4EE4areaEv(ptr noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #9 comdat align 2 !dbg !193 {
    #dbg_value(ptr %0, !195, !DIExpression(), !197)
  %2 = getelementptr inbounds i8, ptr %0, i64 16, !dbg !198
  %3 = load float, ptr %2, align 8, !dbg !198, !tbaa !199
  %4 = fmul float %3, %3, !dbg !204
  %5 = fmul float %4, 4.000000e+00, !dbg !205
  %6 = fpext float %5 to double, !dbg !198
  %7 = fmul double %6, 2.500000e-01, !dbg !206
  ret double %7, !dbg !207
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes7PolygonIfLi4EED0Ev(ptr noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #0 comdat align 2 !dbg !208 {
    #dbg_value(ptr %0, !210, !DIExpression(), !211)
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i64 noundef 40) #13, !dbg !212
  ret void, !dbg !212
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @_ZNK6shapes7PolygonIfLi4EE4nameEv(ptr noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #9 comdat align 2 !dbg !213 {
    #dbg_value(ptr %0, !215, !DIExpression(), !216)
  ret ptr @.str.3, !dbg !217
}

; Function Attrs: uwtable
define linkonce_odr dso_local noundef ptr @_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv(ptr noundef %0) unnamed_addr #1 comdat align 2 !dbg !218 {
  ret ptr @.str.3, !dbg !219
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZThn8_N6shapes7PolygonIfLi4EED0Ev(ptr noundef %0) unnamed_addr #8 comdat align 2 !dbg !220 {
  %2 = getelementptr inbounds i8, ptr %0, i64 -8, !dbg !221
    #dbg_value(ptr %2, !210, !DIExpression(), !222)
  tail call void @_ZdlPvm(ptr noundef nonnull %2, i64 noundef 40) #13, !dbg !224
  ret void, !dbg !221
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev(ptr noundef %0) unnamed_addr #8 comdat align 2 !dbg !225 {
  %2 = load ptr, ptr %0, align 8, !dbg !226, !tbaa !147
  %3 = getelementptr inbounds i8, ptr %2, i64 -24, !dbg !226
  %4 = load i64, ptr %3, align 8, !dbg !226
  %5 = getelementptr inbounds i8, ptr %0, i64 %4, !dbg !226
    #dbg_value(ptr %5, !210, !DIExpression(), !227)
  tail call void @_ZdlPvm(ptr noundef nonnull %5, i64 noundef 40) #13, !dbg !229
  ret void, !dbg !226
}

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #10

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #4

; Function Attrs: uwtable
define dso_local void @_ZTH9thread_id() local_unnamed_addr #1 !dbg !156 {
  %1 = load i8, ptr @__tls_guard, align 1, !dbg !185
  %2 = icmp eq i8 %1, 0, !dbg !185
  br i1 %2, label %3, label %7, !dbg !185, !prof !160

3:                                                ; preds = %0
  store i8 1, ptr @__tls_guard, align 1, !dbg !185
  %4 = tail call ptr @llvm.invariant.start.p0(i64 1, ptr nonnull @__tls_guard), !dbg !185
  %5 = tail call noundef i32 @_Z7next_idv(), !dbg !186
  %6 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id), !dbg !188
  store i32 %5, ptr %6, align 4, !dbg !188, !tbaa !130
  br label %7, !dbg !185

7:                                                ; preds = %3, %0
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare ptr @llvm.invariant.start.p0(i64 immarg, ptr nocapture) #11

attributes #0 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree nounwind }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nofree nounwind willreturn memory(read) }
attributes #7 = { uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { inlinehint nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #11 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #12 = { nounwind }
attributes #13 = { builtin nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!108, !109, !110, !111, !112, !113, !114}
!llvm.ident = !{!115}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "square", scope: !2, file: !3, line: 30, type: !85, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !11, globals: !38, imports: !83, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/classes.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "85f5074771b87fd0acc898d2c751cfe0")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Unit", scope: !6, file: !3, line: 3, baseType: !7, size: 8, flags: DIFlagEnumClass, elements: !8, identifier: "_ZTSN6shapes4UnitE")
!6 = !DINamespace(name: "shapes", scope: null)
!7 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!8 = !{!9, !10}
!9 = !DIEnumerator(name: "metre", value: 0, isUnsigned: true)
!10 = !DIEnumerator(name: "foot", value: 1, isUnsigned: true)
!11 = !{!12}
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 64)
!13 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Named", scope: !6, file: !3, line: 14, size: 192, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !14, vtableHolder: !13, identifier: "_ZTSN6shapes5NamedE")
!14 = !{!15, !29, !30}
!15 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !13, baseType: !16, offset: 24, flags: DIFlagVirtual, extraData: i32 0)
!16 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Object", scope: !6, file: !3, line: 5, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !17, vtableHolder: !16, identifier: "_ZTSN6shapes6ObjectE")
!17 = !{!18, !24, !25}
!18 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Object", scope: !3, file: !3, baseType: !19, size: 64, flags: DIFlagArtificial)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !21, size: 64)
!21 = !DISubroutineType(types: !22)
!22 = !{!23}
!23 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!24 = !DIDerivedType(tag: DW_TAG_member, name: "id", scope: !16, file: !3, line: 7, baseType: !23, size: 32, offset: 64)
!25 = !DISubprogram(name: "~Object", scope: !16, file: !3, line: 6, type: !26, scopeLine: 6, containingType: !16, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!26 = !DISubroutineType(types: !27)
!27 = !{null, !28}
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!29 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Named", scope: !3, file: !3, baseType: !19, size: 64, flags: DIFlagArtificial)
!30 = !DISubprogram(name: "name", linkageName: "_ZNK6shapes5Named4nameEv", scope: !13, file: !3, line: 15, type: !31, scopeLine: 15, containingType: !13, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!31 = !DISubroutineType(types: !32)
!32 = !{!33, !36}
!33 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64)
!34 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !35)
!35 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!36 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!37 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !13)
!38 = !{!0, !39, !41, !43, !73, !78}
!39 = !DIGlobalVariableExpression(var: !40, expr: !DIExpression())
!40 = distinct !DIGlobalVariable(name: "first_id", scope: !2, file: !3, line: 31, type: !23, isLocal: false, isDefinition: true)
!41 = !DIGlobalVariableExpression(var: !42, expr: !DIExpression())
!42 = distinct !DIGlobalVariable(name: "thread_id", scope: !2, file: !3, line: 32, type: !23, isLocal: false, isDefinition: true)
!43 = !DIGlobalVariableExpression(var: !44, expr: !DIExpression())
!44 = distinct !DIGlobalVariable(name: "offset", scope: !45, file: !3, line: 40, type: !23, isLocal: true, isDefinition: true)
!45 = distinct !DISubprogram(name: "measure", linkageName: "_Z7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEi", scope: !3, file: !3, line: 39, type: !46, scopeLine: 39, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !61)
!46 = !DISubroutineType(types: !47)
!47 = !{!48, !49, !59, !60}
!48 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!49 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !50, size: 64)
!50 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !51)
!51 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", scope: !6, file: !3, line: 10, size: 192, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !52, vtableHolder: !51, identifier: "_ZTSN6shapes5ShapeE")
!52 = !{!53, !54, !55}
!53 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !51, baseType: !16, offset: 24, flags: DIFlagVirtual, extraData: i32 0)
!54 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Shape", scope: !3, file: !3, baseType: !19, size: 64, flags: DIFlagArtificial)
!55 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes5Shape4areaEv", scope: !51, file: !3, line: 11, type: !56, scopeLine: 11, containingType: !51, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagPureVirtual | DISPFlagOptimized)
!56 = !DISubroutineType(types: !57)
!57 = !{!48, !58}
!58 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !50, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!59 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !56, size: 128, extraData: !51)
!60 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !23, size: 64, extraData: !16)
!61 = !{!62, !63, !64, !65}
!62 = !DILocalVariable(name: "shape", arg: 1, scope: !45, file: !3, line: 39, type: !49)
!63 = !DILocalVariable(name: "method", arg: 2, scope: !45, file: !3, line: 39, type: !59)
!64 = !DILocalVariable(name: "field", arg: 3, scope: !45, file: !3, line: 39, type: !60)
!65 = !DILocalVariable(name: "scaled", scope: !45, file: !3, line: 41, type: !66)
!66 = distinct !DICompositeType(tag: DW_TAG_class_type, scope: !45, file: !3, line: 41, size: 192, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !67)
!67 = !{!68, !69, !71}
!68 = !DIDerivedType(tag: DW_TAG_member, name: "shape", scope: !66, file: !3, line: 41, baseType: !49, size: 64)
!69 = !DIDerivedType(tag: DW_TAG_member, name: "method", scope: !66, file: !3, line: 41, baseType: !70, size: 64, offset: 64)
!70 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !59, size: 64)
!71 = !DIDerivedType(tag: DW_TAG_member, name: "field", scope: !66, file: !3, line: 41, baseType: !72, size: 64, offset: 128)
!72 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !60, size: 64)
!73 = !DIGlobalVariableExpression(var: !74, expr: !DIExpression())
!74 = distinct !DIGlobalVariable(scope: null, file: !3, line: 15, type: !75, isLocal: true, isDefinition: true)
!75 = !DICompositeType(tag: DW_TAG_array_type, baseType: !34, size: 48, elements: !76)
!76 = !{!77}
!77 = !DISubrange(count: 6)
!78 = !DIGlobalVariableExpression(var: !79, expr: !DIExpression())
!79 = distinct !DIGlobalVariable(scope: null, file: !3, line: 23, type: !80, isLocal: true, isDefinition: true)
!80 = !DICompositeType(tag: DW_TAG_array_type, baseType: !34, size: 64, elements: !81)
!81 = !{!82}
!82 = !DISubrange(count: 8)
!83 = !{!84}
!84 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !2, entity: !6, file: !3, line: 27)
!85 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Polygon<float, 4>", scope: !6, file: !3, line: 18, size: 320, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !86, vtableHolder: !51, templateParams: !105, identifier: "_ZTSN6shapes7PolygonIfLi4EEE")
!86 = !{!87, !88, !89, !91, !93, !97, !102}
!87 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !85, baseType: !51, extraData: i32 0)
!88 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !85, baseType: !13, offset: 64, extraData: i32 0)
!89 = !DIDerivedType(tag: DW_TAG_variable, name: "unit", scope: !85, file: !3, line: 19, baseType: !90, flags: DIFlagStaticMember)
!90 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!91 = !DIDerivedType(tag: DW_TAG_member, name: "side", scope: !85, file: !3, line: 20, baseType: !92, size: 32, offset: 128)
!92 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!93 = !DISubprogram(name: "Polygon", scope: !85, file: !3, line: 21, type: !94, scopeLine: 21, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!94 = !DISubroutineType(types: !95)
!95 = !{null, !96, !92}
!96 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !85, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!97 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes7PolygonIfLi4EE4areaEv", scope: !85, file: !3, line: 22, type: !98, scopeLine: 22, containingType: !85, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!98 = !DISubroutineType(types: !99)
!99 = !{!48, !100}
!100 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !101, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!101 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !85)
!102 = !DISubprogram(name: "name", linkageName: "_ZNK6shapes7PolygonIfLi4EE4nameEv", scope: !85, file: !3, line: 23, type: !103, scopeLine: 23, containingType: !85, virtualIndex: 3, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!103 = !DISubroutineType(types: !104)
!104 = !{!33, !100}
!105 = !{!106, !107}
!106 = !DITemplateTypeParameter(name: "T", type: !92)
!107 = !DITemplateValueParameter(name: "Sides", type: !23, value: i32 4)
!108 = !{i32 7, !"Dwarf Version", i32 5}
!109 = !{i32 2, !"Debug Info Version", i32 3}
!110 = !{i32 1, !"wchar_size", i32 4}
!111 = !{i32 8, !"PIC Level", i32 2}
!112 = !{i32 7, !"PIE Level", i32 2}
!113 = !{i32 7, !"uwtable", i32 2}
!114 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!115 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!116 = distinct !DISubprogram(name: "~Polygon", linkageName: "_ZN6shapes7PolygonIfLi4EED1Ev", scope: !85, file: !3, line: 18, type: !117, scopeLine: 18, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !119, retainedNodes: !120)
!117 = !DISubroutineType(types: !118)
!118 = !{null, !96}
!119 = !DISubprogram(name: "~Polygon", scope: !85, type: !117, containingType: !85, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!120 = !{!121}
!121 = !DILocalVariable(name: "this", arg: 1, scope: !116, type: !122, flags: DIFlagArtificial | DIFlagObjectPointer)
!122 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !85, size: 64)
!123 = !DILocation(line: 0, scope: !116)
!124 = !DILocation(line: 18, column: 41, scope: !116)
!125 = distinct !DISubprogram(name: "__cxx_global_var_init.1", scope: !3, file: !3, type: !126, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!126 = !DISubroutineType(types: !127)
!127 = !{null}
!128 = !DILocation(line: 0, scope: !125)
!129 = !DILocation(line: 31, column: 23, scope: !125)
!130 = !{!131, !131, i64 0}
!131 = !{!"int", !132, i64 0}
!132 = !{!"omnipotent char", !133, i64 0}
!133 = !{!"Simple C++ TBAA"}
!134 = !DILocation(line: 31, column: 1, scope: !125)
!135 = !DISubprogram(name: "next_id", linkageName: "_Z7next_idv", scope: !3, file: !3, line: 28, type: !21, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!136 = distinct !DISubprogram(name: "describe", linkageName: "_Z8describePN6shapes5ShapeE", scope: !3, file: !3, line: 34, type: !137, scopeLine: 34, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !140)
!137 = !DISubroutineType(types: !138)
!138 = !{!33, !139}
!139 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !51, size: 64)
!140 = !{!141, !142}
!141 = !DILocalVariable(name: "shape", arg: 1, scope: !136, file: !3, line: 34, type: !139)
!142 = !DILocalVariable(name: "named", scope: !136, file: !3, line: 35, type: !12)
!143 = !DILocation(line: 0, scope: !136)
!144 = !DILocation(line: 35, column: 17, scope: !136)
!145 = !DILocation(line: 36, column: 10, scope: !136)
!146 = !DILocation(line: 36, column: 25, scope: !136)
!147 = !{!148, !148, i64 0}
!148 = !{!"vtable pointer", !133, i64 0}
!149 = !DILocation(line: 36, column: 3, scope: !136)
!150 = !DILocation(line: 0, scope: !45)
!151 = !DILocation(line: 40, column: 3, scope: !45)
!152 = !{!"branch_weights", i32 1, i32 1048575}
!153 = !DILocation(line: 40, column: 23, scope: !45)
!154 = !DILocation(line: 42, column: 17, scope: !45)
!155 = !DILocation(line: 0, scope: !156, inlinedAt: !159)
!156 = distinct !DISubprogram(linkageName: "__tls_init", scope: !3, file: !3, type: !157, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!157 = !DISubroutineType(types: !158)
!158 = !{}
!159 = distinct !DILocation(line: 42, column: 26, scope: !45)
!160 = !{!"branch_weights", i32 1, i32 1023}
!161 = !DILocation(line: 42, column: 26, scope: !45)
!162 = !DILocation(line: 32, column: 30, scope: !163, inlinedAt: !164)
!163 = distinct !DISubprogram(name: "__cxx_global_var_init.2", scope: !3, file: !3, type: !126, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!164 = distinct !DILocation(line: 0, scope: !156, inlinedAt: !159)
!165 = !DILocation(line: 0, scope: !163, inlinedAt: !164)
!166 = !DILocalVariable(name: "this", arg: 1, scope: !167, type: !175, flags: DIFlagArtificial | DIFlagObjectPointer)
!167 = distinct !DISubprogram(name: "operator()", linkageName: "_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiENK3$_0clEd", scope: !66, file: !3, line: 41, type: !168, scopeLine: 41, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !172, retainedNodes: !173)
!168 = !DISubroutineType(types: !169)
!169 = !{!48, !170, !48}
!170 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !171, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!171 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !66)
!172 = !DISubprogram(name: "operator()", scope: !66, file: !3, line: 41, type: !168, scopeLine: 41, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized)
!173 = !{!166, !174}
!174 = !DILocalVariable(name: "factor", arg: 2, scope: !167, file: !3, line: 41, type: !48)
!175 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !171, size: 64)
!176 = !DILocation(line: 0, scope: !167, inlinedAt: !177)
!177 = distinct !DILocation(line: 42, column: 10, scope: !45)
!178 = !DILocation(line: 41, column: 45, scope: !167, inlinedAt: !177)
!179 = !DILocation(line: 42, column: 24, scope: !45)
!180 = !DILocation(line: 41, column: 74, scope: !167, inlinedAt: !177)
!181 = !DILocation(line: 41, column: 79, scope: !167, inlinedAt: !177)
!182 = !DILocation(line: 41, column: 72, scope: !167, inlinedAt: !177)
!183 = !DILocation(line: 42, column: 3, scope: !45)
!184 = !DILocation(line: 43, column: 1, scope: !45)
!185 = !DILocation(line: 0, scope: !156)
!186 = !DILocation(line: 32, column: 30, scope: !163, inlinedAt: !187)
!187 = distinct !DILocation(line: 0, scope: !156)
!188 = !DILocation(line: 0, scope: !163, inlinedAt: !187)
!189 = distinct !DISubprogram(linkageName: "_ZThn8_N6shapes7PolygonIfLi4EED1Ev", scope: !3, file: !3, line: 18, type: !157, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!190 = !DILocation(line: 0, scope: !189)
!191 = distinct !DISubprogram(linkageName: "_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev", scope: !3, file: !3, line: 18, type: !157, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!192 = !DILocation(line: 0, scope: !191)
!193 = distinct !DISubprogram(name: "area", linkageName: "_ZNK6shapes7PolygonIfLi4EE4areaEv", scope: !85, file: !3, line: 22, type: !98, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !97, retainedNodes: !194)
!194 = !{!195}
!195 = !DILocalVariable(name: "this", arg: 1, scope: !193, type: !196, flags: DIFlagArtificial | DIFlagObjectPointer)
!196 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !101, size: 64)
!197 = !DILocation(line: 0, scope: !193)
!198 = !DILocation(line: 22, column: 41, scope: !193)
!199 = !{!200, !203, i64 16}
!200 = !{!"_ZTSN6shapes7PolygonIfLi4EEE", !201, i64 0, !202, i64 8, !203, i64 16}
!201 = !{!"_ZTSN6shapes5ShapeE"}
!202 = !{!"_ZTSN6shapes5NamedE"}
!203 = !{!"float", !132, i64 0}
!204 = !DILocation(line: 22, column: 46, scope: !193)
!205 = !DILocation(line: 22, column: 53, scope: !193)
!206 = !DILocation(line: 22, column: 61, scope: !193)
!207 = !DILocation(line: 22, column: 34, scope: !193)
!208 = distinct !DISubprogram(name: "~Polygon", linkageName: "_ZN6shapes7PolygonIfLi4EED0Ev", scope: !85, file: !3, line: 18, type: !117, scopeLine: 18, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !119, retainedNodes: !209)
!209 = !{!210}
!210 = !DILocalVariable(name: "this", arg: 1, scope: !208, type: !122, flags: DIFlagArtificial | DIFlagObjectPointer)
!211 = !DILocation(line: 0, scope: !208)
!212 = !DILocation(line: 18, column: 41, scope: !208)
!213 = distinct !DISubprogram(name: "name", linkageName: "_ZNK6shapes7PolygonIfLi4EE4nameEv", scope: !85, file: !3, line: 23, type: !103, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !102, retainedNodes: !214)
!214 = !{!215}
!215 = !DILocalVariable(name: "this", arg: 1, scope: !213, type: !196, flags: DIFlagArtificial | DIFlagObjectPointer)
!216 = !DILocation(line: 0, scope: !213)
!217 = !DILocation(line: 23, column: 39, scope: !213)
!218 = distinct !DISubprogram(linkageName: "_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv", scope: !3, file: !3, line: 23, type: !157, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!219 = !DILocation(line: 0, scope: !218)
!220 = distinct !DISubprogram(linkageName: "_ZThn8_N6shapes7PolygonIfLi4EED0Ev", scope: !3, file: !3, line: 18, type: !157, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!221 = !DILocation(line: 0, scope: !220)
!222 = !DILocation(line: 0, scope: !208, inlinedAt: !223)
!223 = distinct !DILocation(line: 0, scope: !220)
!224 = !DILocation(line: 18, column: 41, scope: !208, inlinedAt: !223)
!225 = distinct !DISubprogram(linkageName: "_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev", scope: !3, file: !3, line: 18, type: !157, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2)
!226 = !DILocation(line: 0, scope: !225)
!227 = !DILocation(line: 0, scope: !208, inlinedAt: !228)
!228 = distinct !DILocation(line: 0, scope: !225)
!229 = !DILocation(line: 18, column: 41, scope: !208, inlinedAt: !228)
