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

$_ZTIN6shapes5ShapeE = comdat any

$_ZTSN6shapes5ShapeE = comdat any

$_ZTIN6shapes6ObjectE = comdat any

$_ZTSN6shapes6ObjectE = comdat any

$_ZTIN6shapes5NamedE = comdat any

$_ZTSN6shapes5NamedE = comdat any

$_ZTVN6shapes7PolygonIfLi4EEE = comdat any

$_ZTIN6shapes7PolygonIfLi4EEE = comdat any

$_ZTSN6shapes7PolygonIfLi4EEE = comdat any

@square = dso_local local_unnamed_addr global %"struct.shapes::Polygon" <{ %"struct.shapes::Shape.base" { ptr getelementptr inbounds nuw inrange(-24, 32) (i8, ptr @_ZTVN6shapes7PolygonIfLi4EEE, i64 24) }, %"struct.shapes::Named.base" { ptr getelementptr inbounds nuw inrange(-24, 24) (i8, ptr @_ZTVN6shapes7PolygonIfLi4EEE, i64 80) }, float 1.100000e+00, [4 x i8] zeroinitializer, %"struct.shapes::Object.base" <{ ptr getelementptr inbounds nuw inrange(-24, 16) (i8, ptr @_ZTVN6shapes7PolygonIfLi4EEE, i64 128), i32 0 }>, [4 x i8] zeroinitializer }>, align 8, !dbg !0
@first_id = linkonce_odr dso_local global i32 0, comdat, align 4, !dbg !39
@_ZGV8first_id = linkonce_odr dso_local global i64 0, comdat($first_id), align 8
@thread_id = dso_local thread_local global i32 0, align 4, !dbg !41
@_ZTIN6shapes5ShapeE = linkonce_odr dso_local constant { ptr, ptr, i32, i32, ptr, i64 } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv121__vmi_class_type_infoE, i64 2), ptr @_ZTSN6shapes5ShapeE, i32 0, i32 1, ptr @_ZTIN6shapes6ObjectE, i64 -6141 }, comdat, align 8
@_ZTVN10__cxxabiv121__vmi_class_type_infoE = external global [0 x ptr]
@_ZTSN6shapes5ShapeE = linkonce_odr dso_local constant [16 x i8] c"N6shapes5ShapeE\00", comdat, align 1
@_ZTIN6shapes6ObjectE = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTSN6shapes6ObjectE }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTSN6shapes6ObjectE = linkonce_odr dso_local constant [17 x i8] c"N6shapes6ObjectE\00", comdat, align 1
@_ZTIN6shapes5NamedE = linkonce_odr dso_local constant { ptr, ptr, i32, i32, ptr, i64 } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv121__vmi_class_type_infoE, i64 2), ptr @_ZTSN6shapes5NamedE, i32 0, i32 1, ptr @_ZTIN6shapes6ObjectE, i64 -6141 }, comdat, align 8
@_ZTSN6shapes5NamedE = linkonce_odr dso_local constant [16 x i8] c"N6shapes5NamedE\00", comdat, align 1
@_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset = internal unnamed_addr global i32 0, align 4, !dbg !98
@_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset = internal global i64 0, align 8
@_ZTVN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local constant { [7 x ptr], [6 x ptr], [5 x ptr] } { [7 x ptr] [ptr inttoptr (i64 24 to ptr), ptr null, ptr @_ZTIN6shapes7PolygonIfLi4EEE, ptr @_ZNK6shapes7PolygonIfLi4EE4areaEv, ptr @_ZN6shapes7PolygonIfLi4EED1Ev, ptr @_ZN6shapes7PolygonIfLi4EED0Ev, ptr @_ZNK6shapes7PolygonIfLi4EE4nameEv], [6 x ptr] [ptr inttoptr (i64 16 to ptr), ptr inttoptr (i64 -8 to ptr), ptr @_ZTIN6shapes7PolygonIfLi4EEE, ptr @_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv, ptr @_ZThn8_N6shapes7PolygonIfLi4EED1Ev, ptr @_ZThn8_N6shapes7PolygonIfLi4EED0Ev], [5 x ptr] [ptr inttoptr (i64 -24 to ptr), ptr inttoptr (i64 -24 to ptr), ptr @_ZTIN6shapes7PolygonIfLi4EEE, ptr @_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev, ptr @_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev] }, comdat, align 8, !dbg !43
@_ZTIN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local constant { ptr, ptr, i32, i32, ptr, i64, ptr, i64 } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv121__vmi_class_type_infoE, i64 2), ptr @_ZTSN6shapes7PolygonIfLi4EEE, i32 2, i32 2, ptr @_ZTIN6shapes5ShapeE, i64 2, ptr @_ZTIN6shapes5NamedE, i64 2050 }, comdat, align 8
@_ZTSN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local constant [25 x i8] c"N6shapes7PolygonIfLi4EEE\00", comdat, align 1
@.str.3 = private unnamed_addr constant [8 x i8] c"polygon\00", align 1, !dbg !88
@__tls_guard = internal thread_local global i8 0, align 1
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @__cxx_global_var_init.1, ptr @first_id }]
@llvm.used = appending global [1 x ptr] [ptr @first_id], section "llvm.metadata"

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes7PolygonIfLi4EED1Ev(ptr noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #0 comdat align 2 !dbg !130 {
    #dbg_value(ptr %0, !135, !DIExpression(), !137)
  ret void, !dbg !138
}

; Function Attrs: uwtable
define internal void @__cxx_global_var_init.1() #1 section ".text.startup" comdat($first_id) personality ptr @__gxx_personality_v0 !dbg !139 {
  %1 = load atomic i8, ptr @_ZGV8first_id acquire, align 8, !dbg !142
  %2 = icmp eq i8 %1, 0, !dbg !142
  br i1 %2, label %3, label %9, !dbg !142

3:                                                ; preds = %0
  %4 = tail call i32 @__cxa_guard_acquire(ptr nonnull @_ZGV8first_id) #13, !dbg !142
  %5 = icmp eq i32 %4, 0, !dbg !142
  br i1 %5, label %9, label %6, !dbg !142

6:                                                ; preds = %3
  %7 = invoke noundef i32 @_Z7next_idv()
          to label %8 unwind label %10, !dbg !143

8:                                                ; preds = %6
  store i32 %7, ptr @first_id, align 4, !dbg !142, !tbaa !144
  tail call void @__cxa_guard_release(ptr nonnull @_ZGV8first_id) #13, !dbg !142
  br label %9, !dbg !142

9:                                                ; preds = %8, %3, %0
  ret void, !dbg !145

10:                                               ; preds = %6
  %11 = landingpad { ptr, i32 }
          cleanup, !dbg !146
  tail call void @__cxa_guard_abort(ptr nonnull @_ZGV8first_id) #13, !dbg !142
  resume { ptr, i32 } %11, !dbg !142
}

; Function Attrs: nofree nounwind
declare i32 @__cxa_guard_acquire(ptr) local_unnamed_addr #2

declare !dbg !147 noundef i32 @_Z7next_idv() local_unnamed_addr #3

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nofree nounwind
declare void @__cxa_guard_abort(ptr) local_unnamed_addr #2

; Function Attrs: nofree nounwind
declare void @__cxa_guard_release(ptr) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #4

; Function Attrs: mustprogress uwtable
define dso_local noundef ptr @_Z8describePN6shapes5ShapeE(ptr noundef %0) local_unnamed_addr #5 !dbg !148 {
    #dbg_value(ptr %0, !153, !DIExpression(), !155)
  %2 = icmp eq ptr %0, null, !dbg !156
  br i1 %2, label %10, label %3, !dbg !156

3:                                                ; preds = %1
  %4 = tail call ptr @__dynamic_cast(ptr nonnull %0, ptr nonnull @_ZTIN6shapes5ShapeE, ptr nonnull @_ZTIN6shapes5NamedE, i64 -2) #13, !dbg !156
    #dbg_value(ptr %4, !154, !DIExpression(), !155)
  %5 = icmp eq ptr %4, null, !dbg !157
  br i1 %5, label %10, label %6, !dbg !158

6:                                                ; preds = %3
  %7 = load ptr, ptr %4, align 8, !dbg !159, !tbaa !160
  %8 = load ptr, ptr %7, align 8, !dbg !159
  %9 = tail call noundef ptr %8(ptr noundef nonnull align 8 dereferenceable(8) %4), !dbg !159, !call_target !30
  br label %10, !dbg !162

10:                                               ; preds = %1, %3, %6
  %11 = phi ptr [ %9, %6 ], [ null, %3 ], [ null, %1 ], !dbg !163
  ret ptr %11, !dbg !164
}

; Function Attrs: mustprogress nofree nounwind willreturn memory(read)
declare ptr @__dynamic_cast(ptr, ptr, ptr, i64) local_unnamed_addr #6

; Function Attrs: uwtable
define dso_local noundef double @_Z7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEi(ptr noundef nonnull align 8 dereferenceable(8) %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #7 personality ptr @__gxx_personality_v0 !dbg !100 {
    #dbg_value(ptr poison, !117, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !165)
    #dbg_value(ptr poison, !166, !DIExpression(), !176)
    #dbg_value(ptr %0, !107, !DIExpression(), !165)
    #dbg_value(i64 %1, !108, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !165)
    #dbg_value(i64 %2, !108, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !165)
    #dbg_value(i64 %3, !109, !DIExpression(), !165)
  %5 = load atomic i8, ptr @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset acquire, align 8, !dbg !178
  %6 = icmp eq i8 %5, 0, !dbg !178
  br i1 %6, label %7, label %13, !dbg !178, !prof !179

7:                                                ; preds = %4
  %8 = tail call i32 @__cxa_guard_acquire(ptr nonnull @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #13, !dbg !178
  %9 = icmp eq i32 %8, 0, !dbg !178
  br i1 %9, label %13, label %10, !dbg !178

10:                                               ; preds = %7
  %11 = invoke noundef i32 @_Z7next_idv()
          to label %12 unwind label %49, !dbg !180

12:                                               ; preds = %10
  store i32 %11, ptr @_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset, align 4, !dbg !181, !tbaa !144
  tail call void @__cxa_guard_release(ptr nonnull @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #13, !dbg !178
  br label %13, !dbg !178

13:                                               ; preds = %12, %7, %4
    #dbg_value(ptr %0, !117, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !165)
    #dbg_value(ptr undef, !117, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !165)
    #dbg_value(ptr poison, !117, !DIExpression(DW_OP_LLVM_fragment, 128, 64), !165)
  %14 = load i32, ptr @_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset, align 4, !dbg !182, !tbaa !144
  %15 = load i8, ptr @__tls_guard, align 1, !dbg !183
  %16 = icmp eq i8 %15, 0, !dbg !183
  br i1 %16, label %20, label %17, !dbg !183, !prof !188

17:                                               ; preds = %13
  %18 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id), !dbg !189
  %19 = load i32, ptr %18, align 4, !dbg !189, !tbaa !144
  br label %24, !dbg !183

20:                                               ; preds = %13
  store i8 1, ptr @__tls_guard, align 1, !dbg !183
  %21 = tail call ptr @llvm.invariant.start.p0(i64 1, ptr nonnull @__tls_guard), !dbg !183
  %22 = tail call noundef i32 @_Z7next_idv(), !dbg !190
  %23 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id), !dbg !193
  store i32 %22, ptr %23, align 4, !dbg !193, !tbaa !144
  br label %24, !dbg !183

24:                                               ; preds = %17, %20
  %25 = phi i32 [ %19, %17 ], [ %22, %20 ], !dbg !189
    #dbg_value(ptr undef, !166, !DIExpression(), !176)
    #dbg_value(double poison, !174, !DIExpression(), !176)
  %26 = getelementptr inbounds i8, ptr %0, i64 %2, !dbg !194
  %27 = and i64 %1, 1, !dbg !194
  %28 = icmp eq i64 %27, 0, !dbg !194
  br i1 %28, label %34, label %29, !dbg !194

29:                                               ; preds = %24
  %30 = load ptr, ptr %26, align 8, !dbg !194, !tbaa !160
  %31 = getelementptr i8, ptr %30, i64 %1, !dbg !194
  %32 = getelementptr i8, ptr %31, i64 -1, !dbg !194
  %33 = load ptr, ptr %32, align 8, !dbg !194, !nosanitize !186
  br label %36, !dbg !194

34:                                               ; preds = %24
  %35 = inttoptr i64 %1 to ptr, !dbg !194
  br label %36, !dbg !194

36:                                               ; preds = %29, %34
  %37 = phi ptr [ %33, %29 ], [ %35, %34 ], !dbg !194
  %38 = add nsw i32 %25, %14, !dbg !195
  %39 = sitofp i32 %38 to double, !dbg !182
    #dbg_value(double %39, !174, !DIExpression(), !176)
  %40 = tail call noundef double %37(ptr noundef nonnull align 8 dereferenceable(8) %26), !dbg !194, !inline_history !196
  %41 = load ptr, ptr %0, align 8, !dbg !197, !tbaa !160
  %42 = getelementptr i8, ptr %41, i64 -24, !dbg !197
  %43 = load i64, ptr %42, align 8, !dbg !197
  %44 = getelementptr inbounds i8, ptr %0, i64 %43, !dbg !197
  %45 = getelementptr inbounds i8, ptr %44, i64 %3, !dbg !198
  %46 = load i32, ptr %45, align 4, !dbg !198, !tbaa !144
  %47 = sitofp i32 %46 to double, !dbg !197
  %48 = tail call noundef double @llvm.fmuladd.f64(double %40, double %39, double %47), !dbg !199
  ret double %48, !dbg !200

49:                                               ; preds = %10
  %50 = landingpad { ptr, i32 }
          cleanup, !dbg !201
  tail call void @__cxa_guard_abort(ptr nonnull @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #13, !dbg !178
  resume { ptr, i32 } %50, !dbg !178
}

; Function Attrs: uwtable
define weak_odr hidden noundef ptr @_ZTW9thread_id() local_unnamed_addr #7 comdat {
  %1 = load i8, ptr @__tls_guard, align 1, !dbg !202
  %2 = icmp eq i8 %1, 0, !dbg !202
  br i1 %2, label %5, label %3, !dbg !202, !prof !188

3:                                                ; preds = %0
  %4 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id)
  br label %9, !dbg !202

5:                                                ; preds = %0
  store i8 1, ptr @__tls_guard, align 1, !dbg !202
  %6 = tail call ptr @llvm.invariant.start.p0(i64 1, ptr nonnull @__tls_guard), !dbg !202
  %7 = tail call noundef i32 @_Z7next_idv(), !dbg !203
  %8 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id), !dbg !205
  store i32 %7, ptr %8, align 4, !dbg !205, !tbaa !144
  br label %9, !dbg !202

9:                                                ; preds = %3, %5
  %10 = phi ptr [ %4, %3 ], [ %8, %5 ]
  ret ptr %10
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZThn8_N6shapes7PolygonIfLi4EED1Ev(ptr noundef %0) unnamed_addr #8 comdat align 2 !dbg !206 {
  ret void, !dbg !207
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev(ptr noundef %0) unnamed_addr #8 comdat align 2 !dbg !208 {
  ret void, !dbg !209
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef double @_ZNK6shapes7PolygonIfLi4EE4areaEv(ptr noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #9 comdat align 2 !dbg !210 {
    #dbg_value(ptr %0, !212, !DIExpression(), !214)
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16, !dbg !215
  %3 = load float, ptr %2, align 8, !dbg !215, !tbaa !216
  %4 = fmul float %3, %3, !dbg !221
  %5 = fmul float %4, 4.000000e+00, !dbg !222
  %6 = fpext float %5 to double, !dbg !215
  %7 = fmul double %6, 2.500000e-01, !dbg !223
  ret double %7, !dbg !224
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes7PolygonIfLi4EED0Ev(ptr noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #0 comdat align 2 !dbg !225 {
    #dbg_value(ptr %0, !227, !DIExpression(), !228)
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i64 noundef 40) #14, !dbg !229
  ret void, !dbg !230
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @_ZNK6shapes7PolygonIfLi4EE4nameEv(ptr noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #9 comdat align 2 !dbg !231 {
    #dbg_value(ptr %0, !233, !DIExpression(), !234)
  ret ptr @.str.3, !dbg !235
}

; Function Attrs: uwtable
define linkonce_odr dso_local noundef ptr @_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv(ptr noundef %0) unnamed_addr #1 comdat align 2 !dbg !236 {
  ret ptr @.str.3, !dbg !237
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZThn8_N6shapes7PolygonIfLi4EED0Ev(ptr noundef %0) unnamed_addr #8 comdat align 2 !dbg !238 {
  %2 = getelementptr inbounds i8, ptr %0, i64 -8, !dbg !239
    #dbg_value(ptr %2, !227, !DIExpression(), !240)
  tail call void @_ZdlPvm(ptr noundef nonnull align 8 dereferenceable(40) %2, i64 noundef 40) #14, !dbg !242, !inline_history !243
  ret void, !dbg !239
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev(ptr noundef %0) unnamed_addr #8 comdat align 2 !dbg !244 {
  %2 = load ptr, ptr %0, align 8, !dbg !245, !tbaa !160
  %3 = getelementptr inbounds i8, ptr %2, i64 -24, !dbg !245
  %4 = load i64, ptr %3, align 8, !dbg !245
  %5 = getelementptr inbounds i8, ptr %0, i64 %4, !dbg !245
    #dbg_value(ptr %5, !227, !DIExpression(), !246)
  tail call void @_ZdlPvm(ptr noundef nonnull align 8 dereferenceable(40) %5, i64 noundef 40) #14, !dbg !248, !inline_history !243
  ret void, !dbg !245
}

; Function Attrs: nobuiltin nounwind
declare !dbg !249 void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #10

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #11

; Function Attrs: uwtable
define dso_local void @_ZTH9thread_id() local_unnamed_addr #1 !dbg !184 {
  %1 = load i8, ptr @__tls_guard, align 1, !dbg !202
  %2 = icmp eq i8 %1, 0, !dbg !202
  br i1 %2, label %3, label %7, !dbg !202, !prof !188

3:                                                ; preds = %0
  store i8 1, ptr @__tls_guard, align 1, !dbg !202
  %4 = tail call ptr @llvm.invariant.start.p0(i64 1, ptr nonnull @__tls_guard), !dbg !202
  %5 = tail call noundef i32 @_Z7next_idv(), !dbg !203
  %6 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id), !dbg !205
  store i32 %5, ptr %6, align 4, !dbg !205, !tbaa !144
  br label %7, !dbg !202

7:                                                ; preds = %3, %0
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare ptr @llvm.invariant.start.p0(i64 immarg, ptr captures(none)) #12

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
attributes #11 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #13 = { nounwind }
attributes #14 = { builtin nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!118, !119, !120, !121, !122, !123}
!llvm.ident = !{!124}
!llvm.errno.tbaa = !{!125}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "square", scope: !2, file: !3, line: 30, type: !47, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, producer: "clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !11, globals: !38, imports: !96, splitDebugInlining: false, nameTableKind: None)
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
!25 = !DISubprogram(name: "~Object", linkageName: "_ZN6shapes6ObjectD4Ev", scope: !16, file: !3, line: 6, type: !26, scopeLine: 6, containingType: !16, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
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
!38 = !{!0, !39, !41, !43, !80, !85, !88, !93}
!39 = !DIGlobalVariableExpression(var: !40, expr: !DIExpression())
!40 = distinct !DIGlobalVariable(name: "first_id", scope: !2, file: !3, line: 31, type: !23, isLocal: false, isDefinition: true)
!41 = !DIGlobalVariableExpression(var: !42, expr: !DIExpression())
!42 = distinct !DIGlobalVariable(name: "thread_id", scope: !2, file: !3, line: 32, type: !23, isLocal: false, isDefinition: true)
!43 = !DIGlobalVariableExpression(var: !44, expr: !DIExpression())
!44 = distinct !DIGlobalVariable(name: "__clang_vtable", linkageName: "_ZTVN6shapes7PolygonIfLi4EEE", scope: !2, file: !3, type: !45, isLocal: false, isDefinition: true, declaration: !46, align: 64)
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!46 = !DIDerivedType(tag: DW_TAG_variable, name: "__clang_vtable", scope: !47, file: !3, baseType: !45, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!47 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Polygon<float, 4>", scope: !6, file: !3, line: 18, size: 320, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !48, vtableHolder: !50, templateParams: !77, identifier: "_ZTSN6shapes7PolygonIfLi4EEE")
!48 = !{!49, !60, !61, !63, !65, !69, !74}
!49 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !47, baseType: !50, extraData: i32 0)
!50 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", scope: !6, file: !3, line: 10, size: 192, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !51, vtableHolder: !50, identifier: "_ZTSN6shapes5ShapeE")
!51 = !{!52, !53, !54}
!52 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !50, baseType: !16, offset: 24, flags: DIFlagVirtual, extraData: i32 0)
!53 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Shape", scope: !3, file: !3, baseType: !19, size: 64, flags: DIFlagArtificial)
!54 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes5Shape4areaEv", scope: !50, file: !3, line: 11, type: !55, scopeLine: 11, containingType: !50, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagPureVirtual | DISPFlagOptimized)
!55 = !DISubroutineType(types: !56)
!56 = !{!57, !58}
!57 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!58 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !59, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!59 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !50)
!60 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !47, baseType: !13, offset: 64, extraData: i32 0)
!61 = !DIDerivedType(tag: DW_TAG_variable, name: "unit", scope: !47, file: !3, line: 19, baseType: !62, flags: DIFlagStaticMember)
!62 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!63 = !DIDerivedType(tag: DW_TAG_member, name: "side", scope: !47, file: !3, line: 20, baseType: !64, size: 32, offset: 128)
!64 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!65 = !DISubprogram(name: "Polygon", linkageName: "_ZN6shapes7PolygonIfLi4EEC4Ef", scope: !47, file: !3, line: 21, type: !66, scopeLine: 21, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!66 = !DISubroutineType(types: !67)
!67 = !{null, !68, !64}
!68 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !47, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!69 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes7PolygonIfLi4EE4areaEv", scope: !47, file: !3, line: 22, type: !70, scopeLine: 22, containingType: !47, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!70 = !DISubroutineType(types: !71)
!71 = !{!57, !72}
!72 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !73, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!73 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !47)
!74 = !DISubprogram(name: "name", linkageName: "_ZNK6shapes7PolygonIfLi4EE4nameEv", scope: !47, file: !3, line: 23, type: !75, scopeLine: 23, containingType: !47, virtualIndex: 3, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!75 = !DISubroutineType(types: !76)
!76 = !{!33, !72}
!77 = !{!78, !79}
!78 = !DITemplateTypeParameter(name: "T", type: !64)
!79 = !DITemplateValueParameter(name: "Sides", type: !23, value: i32 4)
!80 = !DIGlobalVariableExpression(var: !81, expr: !DIExpression())
!81 = distinct !DIGlobalVariable(scope: null, file: !3, line: 15, type: !82, isLocal: true, isDefinition: true)
!82 = !DICompositeType(tag: DW_TAG_array_type, baseType: !34, size: 48, elements: !83)
!83 = !{!84}
!84 = !DISubrange(count: 6)
!85 = !DIGlobalVariableExpression(var: !86, expr: !DIExpression())
!86 = distinct !DIGlobalVariable(name: "__clang_vtable", linkageName: "_ZTVN6shapes5NamedE", scope: !2, file: !3, type: !45, isLocal: false, isDefinition: true, declaration: !87, align: 64)
!87 = !DIDerivedType(tag: DW_TAG_variable, name: "__clang_vtable", scope: !13, file: !3, baseType: !45, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!88 = !DIGlobalVariableExpression(var: !89, expr: !DIExpression())
!89 = distinct !DIGlobalVariable(scope: null, file: !3, line: 23, type: !90, isLocal: true, isDefinition: true)
!90 = !DICompositeType(tag: DW_TAG_array_type, baseType: !34, size: 64, elements: !91)
!91 = !{!92}
!92 = !DISubrange(count: 8)
!93 = !DIGlobalVariableExpression(var: !94, expr: !DIExpression())
!94 = distinct !DIGlobalVariable(name: "__clang_vtable", linkageName: "_ZTVN6shapes6ObjectE", scope: !2, file: !3, type: !45, isLocal: false, isDefinition: true, declaration: !95, align: 64)
!95 = !DIDerivedType(tag: DW_TAG_variable, name: "__clang_vtable", scope: !16, file: !3, baseType: !45, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!96 = !{!97}
!97 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !2, entity: !6, file: !3, line: 27)
!98 = !DIGlobalVariableExpression(var: !99, expr: !DIExpression())
!99 = distinct !DIGlobalVariable(name: "offset", scope: !100, file: !3, line: 40, type: !23, isLocal: true, isDefinition: true)
!100 = distinct !DISubprogram(name: "measure", linkageName: "_Z7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEi", scope: !3, file: !3, line: 39, type: !101, scopeLine: 39, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !106, keyInstructions: true)
!101 = !DISubroutineType(types: !102)
!102 = !{!57, !103, !104, !105}
!103 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !59, size: 64)
!104 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !55, size: 128, extraData: !50)
!105 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !23, size: 64, extraData: !16)
!106 = !{!107, !108, !109, !98, !110, !117}
!107 = !DILocalVariable(name: "shape", arg: 1, scope: !100, file: !3, line: 39, type: !103)
!108 = !DILocalVariable(name: "method", arg: 2, scope: !100, file: !3, line: 39, type: !104)
!109 = !DILocalVariable(name: "field", arg: 3, scope: !100, file: !3, line: 39, type: !105)
!110 = distinct !DICompositeType(tag: DW_TAG_class_type, scope: !100, file: !3, line: 41, size: 192, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !111)
!111 = !{!112, !113, !115}
!112 = !DIDerivedType(tag: DW_TAG_member, name: "shape", scope: !110, file: !3, line: 41, baseType: !103, size: 64)
!113 = !DIDerivedType(tag: DW_TAG_member, name: "method", scope: !110, file: !3, line: 41, baseType: !114, size: 64, offset: 64)
!114 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !104, size: 64)
!115 = !DIDerivedType(tag: DW_TAG_member, name: "field", scope: !110, file: !3, line: 41, baseType: !116, size: 64, offset: 128)
!116 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !105, size: 64)
!117 = !DILocalVariable(name: "scaled", scope: !100, file: !3, line: 41, type: !110)
!118 = !{i32 7, !"Dwarf Version", i32 5}
!119 = !{i32 2, !"Debug Info Version", i32 3}
!120 = !{i32 8, !"PIC Level", i32 2}
!121 = !{i32 7, !"PIE Level", i32 2}
!122 = !{i32 7, !"uwtable", i32 2}
!123 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!124 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!125 = !{!126, !127, i64 0}
!126 = !{!"__libc_errno", !127, i64 0}
!127 = !{!"int", !128, i64 0}
!128 = !{!"omnipotent char", !129, i64 0}
!129 = !{!"Simple C++ TBAA"}
!130 = distinct !DISubprogram(name: "~Polygon", linkageName: "_ZN6shapes7PolygonIfLi4EED1Ev", scope: !47, file: !3, line: 18, type: !131, scopeLine: 18, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !133, retainedNodes: !134, keyInstructions: true)
!131 = !DISubroutineType(types: !132)
!132 = !{null, !68}
!133 = !DISubprogram(name: "~Polygon", linkageName: "_ZN6shapes7PolygonIfLi4EED4Ev", scope: !47, type: !131, containingType: !47, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!134 = !{!135}
!135 = !DILocalVariable(name: "this", arg: 1, scope: !130, type: !136, flags: DIFlagArtificial | DIFlagObjectPointer)
!136 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !47, size: 64)
!137 = !DILocation(line: 0, scope: !130)
!138 = !DILocation(line: 18, column: 41, scope: !130, atomGroup: 1, atomRank: 1)
!139 = distinct !DISubprogram(name: "__cxx_global_var_init.1", scope: !3, file: !3, type: !140, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!140 = !DISubroutineType(types: !141)
!141 = !{null}
!142 = !DILocation(line: 0, scope: !139)
!143 = !DILocation(line: 31, column: 23, scope: !139)
!144 = !{!127, !127, i64 0}
!145 = !DILocation(line: 31, column: 1, scope: !139, atomGroup: 2, atomRank: 1)
!146 = !DILocation(line: 31, column: 1, scope: !139)
!147 = !DISubprogram(name: "next_id", linkageName: "_Z7next_idv", scope: !3, file: !3, line: 28, type: !21, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!148 = distinct !DISubprogram(name: "describe", linkageName: "_Z8describePN6shapes5ShapeE", scope: !3, file: !3, line: 34, type: !149, scopeLine: 34, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !152, keyInstructions: true)
!149 = !DISubroutineType(types: !150)
!150 = !{!33, !151}
!151 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !50, size: 64)
!152 = !{!153, !154}
!153 = !DILocalVariable(name: "shape", arg: 1, scope: !148, file: !3, line: 34, type: !151)
!154 = !DILocalVariable(name: "named", scope: !148, file: !3, line: 35, type: !12)
!155 = !DILocation(line: 0, scope: !148)
!156 = !DILocation(line: 35, column: 17, scope: !148)
!157 = !DILocation(line: 36, column: 10, scope: !148, atomGroup: 6, atomRank: 2)
!158 = !DILocation(line: 36, column: 10, scope: !148, atomGroup: 6, atomRank: 1)
!159 = !DILocation(line: 36, column: 25, scope: !148)
!160 = !{!161, !161, i64 0}
!161 = !{!"vtable pointer", !129, i64 0}
!162 = !DILocation(line: 36, column: 10, scope: !148)
!163 = !DILocation(line: 36, column: 10, scope: !148, atomGroup: 7, atomRank: 2)
!164 = !DILocation(line: 36, column: 3, scope: !148, atomGroup: 7, atomRank: 1)
!165 = !DILocation(line: 0, scope: !100)
!166 = !DILocalVariable(name: "this", arg: 1, scope: !167, type: !175, flags: DIFlagArtificial | DIFlagObjectPointer)
!167 = distinct !DISubprogram(name: "operator()", linkageName: "_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiENK3$_0clEd", scope: !110, file: !3, line: 41, type: !168, scopeLine: 41, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !172, retainedNodes: !173, keyInstructions: true)
!168 = !DISubroutineType(types: !169)
!169 = !{!57, !170, !57}
!170 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !171, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!171 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !110)
!172 = !DISubprogram(name: "operator()", scope: !110, file: !3, line: 41, type: !168, scopeLine: 41, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized)
!173 = !{!166, !174}
!174 = !DILocalVariable(name: "factor", arg: 2, scope: !167, file: !3, line: 41, type: !57)
!175 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !171, size: 64)
!176 = !DILocation(line: 0, scope: !167, inlinedAt: !177)
!177 = distinct !DILocation(line: 42, column: 10, scope: !100)
!178 = !DILocation(line: 40, column: 3, scope: !100)
!179 = !{!"branch_weights", i32 1, i32 1048575}
!180 = !DILocation(line: 40, column: 23, scope: !100, atomGroup: 1, atomRank: 2)
!181 = !DILocation(line: 40, column: 3, scope: !100, atomGroup: 1, atomRank: 1)
!182 = !DILocation(line: 42, column: 17, scope: !100)
!183 = !DILocation(line: 0, scope: !184, inlinedAt: !187)
!184 = distinct !DISubprogram(linkageName: "__tls_init", scope: !3, file: !3, type: !185, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!185 = !DISubroutineType(types: !186)
!186 = !{}
!187 = distinct !DILocation(line: 42, column: 26, scope: !100)
!188 = !{!"branch_weights", i32 1, i32 1023}
!189 = !DILocation(line: 42, column: 26, scope: !100)
!190 = !DILocation(line: 32, column: 30, scope: !191, inlinedAt: !192)
!191 = distinct !DISubprogram(name: "__cxx_global_var_init.2", scope: !3, file: !3, type: !140, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!192 = distinct !DILocation(line: 0, scope: !184, inlinedAt: !187)
!193 = !DILocation(line: 0, scope: !191, inlinedAt: !192)
!194 = !DILocation(line: 41, column: 45, scope: !167, inlinedAt: !177)
!195 = !DILocation(line: 42, column: 24, scope: !100)
!196 = distinct !{null}
!197 = !DILocation(line: 41, column: 74, scope: !167, inlinedAt: !177)
!198 = !DILocation(line: 41, column: 79, scope: !167, inlinedAt: !177)
!199 = !DILocation(line: 41, column: 72, scope: !167, inlinedAt: !177, atomGroup: 1, atomRank: 2)
!200 = !DILocation(line: 42, column: 3, scope: !100, atomGroup: 4, atomRank: 1)
!201 = !DILocation(line: 43, column: 1, scope: !100)
!202 = !DILocation(line: 0, scope: !184)
!203 = !DILocation(line: 32, column: 30, scope: !191, inlinedAt: !204)
!204 = distinct !DILocation(line: 0, scope: !184)
!205 = !DILocation(line: 0, scope: !191, inlinedAt: !204)
!206 = distinct !DISubprogram(linkageName: "_ZThn8_N6shapes7PolygonIfLi4EED1Ev", scope: !3, file: !3, line: 18, type: !185, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!207 = !DILocation(line: 0, scope: !206)
!208 = distinct !DISubprogram(linkageName: "_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev", scope: !3, file: !3, line: 18, type: !185, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!209 = !DILocation(line: 0, scope: !208)
!210 = distinct !DISubprogram(name: "area", linkageName: "_ZNK6shapes7PolygonIfLi4EE4areaEv", scope: !47, file: !3, line: 22, type: !70, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !69, retainedNodes: !211, keyInstructions: true)
!211 = !{!212}
!212 = !DILocalVariable(name: "this", arg: 1, scope: !210, type: !213, flags: DIFlagArtificial | DIFlagObjectPointer)
!213 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !73, size: 64)
!214 = !DILocation(line: 0, scope: !210)
!215 = !DILocation(line: 22, column: 41, scope: !210)
!216 = !{!217, !220, i64 16}
!217 = !{!"_ZTSN6shapes7PolygonIfLi4EEE", !218, i64 0, !219, i64 8, !220, i64 16}
!218 = !{!"_ZTSN6shapes5ShapeE"}
!219 = !{!"_ZTSN6shapes5NamedE"}
!220 = !{!"float", !128, i64 0}
!221 = !DILocation(line: 22, column: 46, scope: !210)
!222 = !DILocation(line: 22, column: 53, scope: !210)
!223 = !DILocation(line: 22, column: 61, scope: !210, atomGroup: 1, atomRank: 2)
!224 = !DILocation(line: 22, column: 34, scope: !210, atomGroup: 1, atomRank: 1)
!225 = distinct !DISubprogram(name: "~Polygon", linkageName: "_ZN6shapes7PolygonIfLi4EED0Ev", scope: !47, file: !3, line: 18, type: !131, scopeLine: 18, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !133, retainedNodes: !226, keyInstructions: true)
!226 = !{!227}
!227 = !DILocalVariable(name: "this", arg: 1, scope: !225, type: !136, flags: DIFlagArtificial | DIFlagObjectPointer)
!228 = !DILocation(line: 0, scope: !225)
!229 = !DILocation(line: 18, column: 41, scope: !225)
!230 = !DILocation(line: 18, column: 41, scope: !225, atomGroup: 1, atomRank: 1)
!231 = distinct !DISubprogram(name: "name", linkageName: "_ZNK6shapes7PolygonIfLi4EE4nameEv", scope: !47, file: !3, line: 23, type: !75, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !74, retainedNodes: !232, keyInstructions: true)
!232 = !{!233}
!233 = !DILocalVariable(name: "this", arg: 1, scope: !231, type: !213, flags: DIFlagArtificial | DIFlagObjectPointer)
!234 = !DILocation(line: 0, scope: !231)
!235 = !DILocation(line: 23, column: 39, scope: !231, atomGroup: 1, atomRank: 1)
!236 = distinct !DISubprogram(linkageName: "_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv", scope: !3, file: !3, line: 23, type: !185, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!237 = !DILocation(line: 0, scope: !236)
!238 = distinct !DISubprogram(linkageName: "_ZThn8_N6shapes7PolygonIfLi4EED0Ev", scope: !3, file: !3, line: 18, type: !185, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!239 = !DILocation(line: 0, scope: !238)
!240 = !DILocation(line: 0, scope: !225, inlinedAt: !241)
!241 = distinct !DILocation(line: 0, scope: !238)
!242 = !DILocation(line: 18, column: 41, scope: !225, inlinedAt: !241)
!243 = !{ptr @_ZN6shapes7PolygonIfLi4EED0Ev}
!244 = distinct !DISubprogram(linkageName: "_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev", scope: !3, file: !3, line: 18, type: !185, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!245 = !DILocation(line: 0, scope: !244)
!246 = !DILocation(line: 0, scope: !225, inlinedAt: !247)
!247 = distinct !DILocation(line: 0, scope: !244)
!248 = !DILocation(line: 18, column: 41, scope: !225, inlinedAt: !247)
!249 = !DISubprogram(name: "operator delete", linkageName: "_ZdlPvm", scope: !3, file: !3, type: !250, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!250 = !DISubroutineType(types: !251)
!251 = !{null, !45, !252}
!252 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
