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

@square = dso_local local_unnamed_addr global %"struct.shapes::Polygon" <{ %"struct.shapes::Shape.base" { ptr getelementptr inbounds nuw inrange(-24, 32) (i8, ptr @_ZTVN6shapes7PolygonIfLi4EEE, i64 24) }, %"struct.shapes::Named.base" { ptr getelementptr inbounds nuw inrange(-24, 24) (i8, ptr @_ZTVN6shapes7PolygonIfLi4EEE, i64 80) }, float 0x3FF19999A0000000, [4 x i8] zeroinitializer, %"struct.shapes::Object.base" <{ ptr getelementptr inbounds nuw inrange(-24, 16) (i8, ptr @_ZTVN6shapes7PolygonIfLi4EEE, i64 128), i32 0 }>, [4 x i8] zeroinitializer }>, align 8, !dbg !0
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
@_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset = internal unnamed_addr global i32 0, align 4, !dbg !43
@_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset = internal global i64 0, align 8
@_ZTVN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local unnamed_addr constant { [7 x ptr], [6 x ptr], [5 x ptr] } { [7 x ptr] [ptr inttoptr (i64 24 to ptr), ptr null, ptr @_ZTIN6shapes7PolygonIfLi4EEE, ptr @_ZNK6shapes7PolygonIfLi4EE4areaEv, ptr @_ZN6shapes7PolygonIfLi4EED1Ev, ptr @_ZN6shapes7PolygonIfLi4EED0Ev, ptr @_ZNK6shapes7PolygonIfLi4EE4nameEv], [6 x ptr] [ptr inttoptr (i64 16 to ptr), ptr inttoptr (i64 -8 to ptr), ptr @_ZTIN6shapes7PolygonIfLi4EEE, ptr @_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv, ptr @_ZThn8_N6shapes7PolygonIfLi4EED1Ev, ptr @_ZThn8_N6shapes7PolygonIfLi4EED0Ev], [5 x ptr] [ptr inttoptr (i64 -24 to ptr), ptr inttoptr (i64 -24 to ptr), ptr @_ZTIN6shapes7PolygonIfLi4EEE, ptr @_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev, ptr @_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev] }, comdat, align 8, !dbg !73
@_ZTIN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local constant { ptr, ptr, i32, i32, ptr, i64, ptr, i64 } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv121__vmi_class_type_infoE, i64 2), ptr @_ZTSN6shapes7PolygonIfLi4EEE, i32 2, i32 2, ptr @_ZTIN6shapes5ShapeE, i64 2, ptr @_ZTIN6shapes5NamedE, i64 2050 }, comdat, align 8
@_ZTSN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local constant [25 x i8] c"N6shapes7PolygonIfLi4EEE\00", comdat, align 1
@.str.3 = private unnamed_addr constant [8 x i8] c"polygon\00", align 1, !dbg !108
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
  store i32 %7, ptr @first_id, align 4, !dbg !142, !tbaa !126
  tail call void @__cxa_guard_release(ptr nonnull @_ZGV8first_id) #13, !dbg !142
  br label %9, !dbg !142

9:                                                ; preds = %8, %3, %0
  ret void, !dbg !144

10:                                               ; preds = %6
  %11 = landingpad { ptr, i32 }
          cleanup, !dbg !145
  tail call void @__cxa_guard_abort(ptr nonnull @_ZGV8first_id) #13, !dbg !142
  resume { ptr, i32 } %11, !dbg !142
}

; Function Attrs: nofree nounwind
declare i32 @__cxa_guard_acquire(ptr) local_unnamed_addr #2

declare !dbg !146 noundef i32 @_Z7next_idv() local_unnamed_addr #3

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nofree nounwind
declare void @__cxa_guard_abort(ptr) local_unnamed_addr #2

; Function Attrs: nofree nounwind
declare void @__cxa_guard_release(ptr) local_unnamed_addr #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #4

; Function Attrs: mustprogress uwtable
define dso_local noundef ptr @_Z8describePN6shapes5ShapeE(ptr noundef %0) local_unnamed_addr #5 !dbg !147 {
    #dbg_value(ptr %0, !152, !DIExpression(), !154)
  %2 = icmp eq ptr %0, null, !dbg !155
  br i1 %2, label %10, label %3, !dbg !155

3:                                                ; preds = %1
  %4 = tail call ptr @__dynamic_cast(ptr nonnull %0, ptr nonnull @_ZTIN6shapes5ShapeE, ptr nonnull @_ZTIN6shapes5NamedE, i64 -2) #13, !dbg !155
    #dbg_value(ptr %4, !153, !DIExpression(), !154)
  %5 = icmp eq ptr %4, null, !dbg !156
  br i1 %5, label %10, label %6, !dbg !157

6:                                                ; preds = %3
  %7 = load ptr, ptr %4, align 8, !dbg !158, !tbaa !159
  %8 = load ptr, ptr %7, align 8, !dbg !158
  %9 = tail call noundef ptr %8(ptr noundef nonnull align 8 dereferenceable(8) %4), !dbg !158
  br label %10, !dbg !161

10:                                               ; preds = %1, %3, %6
  %11 = phi ptr [ %9, %6 ], [ null, %3 ], [ null, %1 ], !dbg !162
  ret ptr %11, !dbg !163
}

; Function Attrs: mustprogress nofree nounwind willreturn memory(read)
declare ptr @__dynamic_cast(ptr, ptr, ptr, i64) local_unnamed_addr #6

; Function Attrs: uwtable
define dso_local noundef double @_Z7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEi(ptr noundef nonnull align 8 dereferenceable(8) %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #7 personality ptr @__gxx_personality_v0 !dbg !45 {
    #dbg_value(ptr poison, !65, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !164)
    #dbg_value(ptr poison, !165, !DIExpression(), !175)
    #dbg_value(ptr %0, !62, !DIExpression(), !164)
    #dbg_value(i64 %1, !63, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !164)
    #dbg_value(i64 %2, !63, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !164)
    #dbg_value(i64 %3, !64, !DIExpression(), !164)
  %5 = load atomic i8, ptr @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset acquire, align 8, !dbg !177
  %6 = icmp eq i8 %5, 0, !dbg !177
  br i1 %6, label %7, label %13, !dbg !177, !prof !178

7:                                                ; preds = %4
  %8 = tail call i32 @__cxa_guard_acquire(ptr nonnull @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #13, !dbg !177
  %9 = icmp eq i32 %8, 0, !dbg !177
  br i1 %9, label %13, label %10, !dbg !177

10:                                               ; preds = %7
  %11 = invoke noundef i32 @_Z7next_idv()
          to label %12 unwind label %49, !dbg !179

12:                                               ; preds = %10
  store i32 %11, ptr @_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset, align 4, !dbg !180, !tbaa !126
  tail call void @__cxa_guard_release(ptr nonnull @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #13, !dbg !177
  br label %13, !dbg !177

13:                                               ; preds = %12, %7, %4
    #dbg_value(ptr %0, !65, !DIExpression(DW_OP_LLVM_fragment, 0, 64), !164)
    #dbg_value(ptr undef, !65, !DIExpression(DW_OP_LLVM_fragment, 64, 64), !164)
    #dbg_value(ptr poison, !65, !DIExpression(DW_OP_LLVM_fragment, 128, 64), !164)
  %14 = load i32, ptr @_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset, align 4, !dbg !181, !tbaa !126
  %15 = load i8, ptr @__tls_guard, align 1, !dbg !182
  %16 = icmp eq i8 %15, 0, !dbg !182
  br i1 %16, label %20, label %17, !dbg !182, !prof !187

17:                                               ; preds = %13
  %18 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id), !dbg !188
  %19 = load i32, ptr %18, align 4, !dbg !188, !tbaa !126
  br label %24, !dbg !182

20:                                               ; preds = %13
  store i8 1, ptr @__tls_guard, align 1, !dbg !182
  %21 = tail call ptr @llvm.invariant.start.p0(i64 1, ptr nonnull @__tls_guard), !dbg !182
  %22 = tail call noundef i32 @_Z7next_idv(), !dbg !189
  %23 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id), !dbg !192
  store i32 %22, ptr %23, align 4, !dbg !192, !tbaa !126
  br label %24, !dbg !182

24:                                               ; preds = %17, %20
  %25 = phi i32 [ %19, %17 ], [ %22, %20 ], !dbg !188
    #dbg_value(ptr undef, !165, !DIExpression(), !175)
    #dbg_value(double poison, !173, !DIExpression(), !175)
  %26 = getelementptr inbounds i8, ptr %0, i64 %2, !dbg !193
  %27 = and i64 %1, 1, !dbg !193
  %28 = icmp eq i64 %27, 0, !dbg !193
  br i1 %28, label %34, label %29, !dbg !193

29:                                               ; preds = %24
  %30 = load ptr, ptr %26, align 8, !dbg !193, !tbaa !159
  %31 = getelementptr i8, ptr %30, i64 %1, !dbg !193
  %32 = getelementptr i8, ptr %31, i64 -1, !dbg !193
  %33 = load ptr, ptr %32, align 8, !dbg !193, !nosanitize !185
  br label %36, !dbg !193

34:                                               ; preds = %24
  %35 = inttoptr i64 %1 to ptr, !dbg !193
  br label %36, !dbg !193

36:                                               ; preds = %29, %34
  %37 = phi ptr [ %33, %29 ], [ %35, %34 ], !dbg !193
  %38 = add nsw i32 %25, %14, !dbg !194
  %39 = sitofp i32 %38 to double, !dbg !181
    #dbg_value(double %39, !173, !DIExpression(), !175)
  %40 = tail call noundef double %37(ptr noundef nonnull align 8 dereferenceable(8) %26), !dbg !193
  %41 = load ptr, ptr %0, align 8, !dbg !195, !tbaa !159
  %42 = getelementptr i8, ptr %41, i64 -24, !dbg !195
  %43 = load i64, ptr %42, align 8, !dbg !195
  %44 = getelementptr inbounds i8, ptr %0, i64 %43, !dbg !195
  %45 = getelementptr inbounds i8, ptr %44, i64 %3, !dbg !196
  %46 = load i32, ptr %45, align 4, !dbg !196, !tbaa !126
  %47 = sitofp i32 %46 to double, !dbg !195
  %48 = tail call noundef double @llvm.fmuladd.f64(double %40, double %39, double %47), !dbg !197
  ret double %48, !dbg !198

49:                                               ; preds = %10
  %50 = landingpad { ptr, i32 }
          cleanup, !dbg !199
  tail call void @__cxa_guard_abort(ptr nonnull @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #13, !dbg !177
  resume { ptr, i32 } %50, !dbg !177
}

; Function Attrs: uwtable
define weak_odr hidden noundef ptr @_ZTW9thread_id() local_unnamed_addr #7 comdat {
  %1 = load i8, ptr @__tls_guard, align 1, !dbg !200
  %2 = icmp eq i8 %1, 0, !dbg !200
  br i1 %2, label %5, label %3, !dbg !200, !prof !187

3:                                                ; preds = %0
  %4 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id)
  br label %9, !dbg !200

5:                                                ; preds = %0
  store i8 1, ptr @__tls_guard, align 1, !dbg !200
  %6 = tail call ptr @llvm.invariant.start.p0(i64 1, ptr nonnull @__tls_guard), !dbg !200
  %7 = tail call noundef i32 @_Z7next_idv(), !dbg !201
  %8 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id), !dbg !203
  store i32 %7, ptr %8, align 4, !dbg !203, !tbaa !126
  br label %9, !dbg !200

9:                                                ; preds = %3, %5
  %10 = phi ptr [ %4, %3 ], [ %8, %5 ]
  ret ptr %10
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZThn8_N6shapes7PolygonIfLi4EED1Ev(ptr noundef %0) unnamed_addr #8 comdat align 2 !dbg !204 {
  ret void, !dbg !205
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev(ptr noundef %0) unnamed_addr #8 comdat align 2 !dbg !206 {
  ret void, !dbg !207
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef double @_ZNK6shapes7PolygonIfLi4EE4areaEv(ptr noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #9 comdat align 2 !dbg !208 {
    #dbg_value(ptr %0, !210, !DIExpression(), !212)
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16, !dbg !213
  %3 = load float, ptr %2, align 8, !dbg !213, !tbaa !214
  %4 = fmul float %3, %3, !dbg !219
  %5 = fmul float %4, 4.000000e+00, !dbg !220
  %6 = fpext float %5 to double, !dbg !213
  %7 = fmul double %6, 2.500000e-01, !dbg !221
  ret double %7, !dbg !222
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes7PolygonIfLi4EED0Ev(ptr noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #0 comdat align 2 !dbg !223 {
    #dbg_value(ptr %0, !225, !DIExpression(), !226)
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i64 noundef 40) #14, !dbg !227
  ret void, !dbg !228
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @_ZNK6shapes7PolygonIfLi4EE4nameEv(ptr noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #9 comdat align 2 !dbg !229 {
    #dbg_value(ptr %0, !231, !DIExpression(), !232)
  ret ptr @.str.3, !dbg !233
}

; Function Attrs: uwtable
define linkonce_odr dso_local noundef ptr @_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv(ptr noundef %0) unnamed_addr #1 comdat align 2 !dbg !234 {
  ret ptr @.str.3, !dbg !235
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZThn8_N6shapes7PolygonIfLi4EED0Ev(ptr noundef %0) unnamed_addr #8 comdat align 2 !dbg !236 {
  %2 = getelementptr inbounds i8, ptr %0, i64 -8, !dbg !237
    #dbg_value(ptr %2, !225, !DIExpression(), !238)
  tail call void @_ZdlPvm(ptr noundef nonnull align 8 dereferenceable(40) %2, i64 noundef 40) #14, !dbg !240
  ret void, !dbg !237
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev(ptr noundef %0) unnamed_addr #8 comdat align 2 !dbg !241 {
  %2 = load ptr, ptr %0, align 8, !dbg !242, !tbaa !159
  %3 = getelementptr inbounds i8, ptr %2, i64 -24, !dbg !242
  %4 = load i64, ptr %3, align 8, !dbg !242
  %5 = getelementptr inbounds i8, ptr %0, i64 %4, !dbg !242
    #dbg_value(ptr %5, !225, !DIExpression(), !243)
  tail call void @_ZdlPvm(ptr noundef nonnull align 8 dereferenceable(40) %5, i64 noundef 40) #14, !dbg !245
  ret void, !dbg !242
}

; Function Attrs: nobuiltin nounwind
declare !dbg !246 void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #10

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #11

; Function Attrs: uwtable
define dso_local void @_ZTH9thread_id() local_unnamed_addr #1 !dbg !183 {
  %1 = load i8, ptr @__tls_guard, align 1, !dbg !200
  %2 = icmp eq i8 %1, 0, !dbg !200
  br i1 %2, label %3, label %7, !dbg !200, !prof !187

3:                                                ; preds = %0
  store i8 1, ptr @__tls_guard, align 1, !dbg !200
  %4 = tail call ptr @llvm.invariant.start.p0(i64 1, ptr nonnull @__tls_guard), !dbg !200
  %5 = tail call noundef i32 @_Z7next_idv(), !dbg !201
  %6 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @thread_id), !dbg !203
  store i32 %5, ptr %6, align 4, !dbg !203, !tbaa !126
  br label %7, !dbg !200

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
!llvm.module.flags = !{!118, !119, !120, !121, !122, !123, !124}
!llvm.ident = !{!125}
!llvm.errno.tbaa = !{!126}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "square", scope: !2, file: !3, line: 30, type: !77, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !11, globals: !38, imports: !116, splitDebugInlining: false, nameTableKind: None)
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
!38 = !{!0, !39, !41, !43, !73, !100, !105, !108, !113}
!39 = !DIGlobalVariableExpression(var: !40, expr: !DIExpression())
!40 = distinct !DIGlobalVariable(name: "first_id", scope: !2, file: !3, line: 31, type: !23, isLocal: false, isDefinition: true)
!41 = !DIGlobalVariableExpression(var: !42, expr: !DIExpression())
!42 = distinct !DIGlobalVariable(name: "thread_id", scope: !2, file: !3, line: 32, type: !23, isLocal: false, isDefinition: true)
!43 = !DIGlobalVariableExpression(var: !44, expr: !DIExpression())
!44 = distinct !DIGlobalVariable(name: "offset", scope: !45, file: !3, line: 40, type: !23, isLocal: true, isDefinition: true)
!45 = distinct !DISubprogram(name: "measure", linkageName: "_Z7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEi", scope: !3, file: !3, line: 39, type: !46, scopeLine: 39, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !61, keyInstructions: true)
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
!74 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTVN6shapes7PolygonIfLi4EEE", scope: !2, file: !3, type: !75, isLocal: false, isDefinition: true, declaration: !76, align: 64)
!75 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!76 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !77, file: !3, baseType: !75, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!77 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Polygon<float, 4>", scope: !6, file: !3, line: 18, size: 320, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !78, vtableHolder: !51, templateParams: !97, identifier: "_ZTSN6shapes7PolygonIfLi4EEE")
!78 = !{!79, !80, !81, !83, !85, !89, !94}
!79 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !77, baseType: !51, extraData: i32 0)
!80 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !77, baseType: !13, offset: 64, extraData: i32 0)
!81 = !DIDerivedType(tag: DW_TAG_variable, name: "unit", scope: !77, file: !3, line: 19, baseType: !82, flags: DIFlagStaticMember)
!82 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!83 = !DIDerivedType(tag: DW_TAG_member, name: "side", scope: !77, file: !3, line: 20, baseType: !84, size: 32, offset: 128)
!84 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!85 = !DISubprogram(name: "Polygon", linkageName: "_ZN6shapes7PolygonIfLi4EEC4Ef", scope: !77, file: !3, line: 21, type: !86, scopeLine: 21, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!86 = !DISubroutineType(types: !87)
!87 = !{null, !88, !84}
!88 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !77, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!89 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes7PolygonIfLi4EE4areaEv", scope: !77, file: !3, line: 22, type: !90, scopeLine: 22, containingType: !77, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!90 = !DISubroutineType(types: !91)
!91 = !{!48, !92}
!92 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !93, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!93 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !77)
!94 = !DISubprogram(name: "name", linkageName: "_ZNK6shapes7PolygonIfLi4EE4nameEv", scope: !77, file: !3, line: 23, type: !95, scopeLine: 23, containingType: !77, virtualIndex: 3, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!95 = !DISubroutineType(types: !96)
!96 = !{!33, !92}
!97 = !{!98, !99}
!98 = !DITemplateTypeParameter(name: "T", type: !84)
!99 = !DITemplateValueParameter(name: "Sides", type: !23, value: i32 4)
!100 = !DIGlobalVariableExpression(var: !101, expr: !DIExpression())
!101 = distinct !DIGlobalVariable(scope: null, file: !3, line: 15, type: !102, isLocal: true, isDefinition: true)
!102 = !DICompositeType(tag: DW_TAG_array_type, baseType: !34, size: 48, elements: !103)
!103 = !{!104}
!104 = !DISubrange(count: 6)
!105 = !DIGlobalVariableExpression(var: !106, expr: !DIExpression())
!106 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTVN6shapes5NamedE", scope: !2, file: !3, type: !75, isLocal: false, isDefinition: true, declaration: !107, align: 64)
!107 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !13, file: !3, baseType: !75, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!108 = !DIGlobalVariableExpression(var: !109, expr: !DIExpression())
!109 = distinct !DIGlobalVariable(scope: null, file: !3, line: 23, type: !110, isLocal: true, isDefinition: true)
!110 = !DICompositeType(tag: DW_TAG_array_type, baseType: !34, size: 64, elements: !111)
!111 = !{!112}
!112 = !DISubrange(count: 8)
!113 = !DIGlobalVariableExpression(var: !114, expr: !DIExpression())
!114 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTVN6shapes6ObjectE", scope: !2, file: !3, type: !75, isLocal: false, isDefinition: true, declaration: !115, align: 64)
!115 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !16, file: !3, baseType: !75, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!116 = !{!117}
!117 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !2, entity: !6, file: !3, line: 27)
!118 = !{i32 7, !"Dwarf Version", i32 5}
!119 = !{i32 2, !"Debug Info Version", i32 3}
!120 = !{i32 1, !"wchar_size", i32 4}
!121 = !{i32 8, !"PIC Level", i32 2}
!122 = !{i32 7, !"PIE Level", i32 2}
!123 = !{i32 7, !"uwtable", i32 2}
!124 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!125 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!126 = !{!127, !127, i64 0}
!127 = !{!"int", !128, i64 0}
!128 = !{!"omnipotent char", !129, i64 0}
!129 = !{!"Simple C++ TBAA"}
!130 = distinct !DISubprogram(name: "~Polygon", linkageName: "_ZN6shapes7PolygonIfLi4EED1Ev", scope: !77, file: !3, line: 18, type: !131, scopeLine: 18, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !133, retainedNodes: !134, keyInstructions: true)
!131 = !DISubroutineType(types: !132)
!132 = !{null, !88}
!133 = !DISubprogram(name: "~Polygon", linkageName: "_ZN6shapes7PolygonIfLi4EED4Ev", scope: !77, type: !131, containingType: !77, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!134 = !{!135}
!135 = !DILocalVariable(name: "this", arg: 1, scope: !130, type: !136, flags: DIFlagArtificial | DIFlagObjectPointer)
!136 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !77, size: 64)
!137 = !DILocation(line: 0, scope: !130)
!138 = !DILocation(line: 18, column: 41, scope: !130, atomGroup: 1, atomRank: 1)
!139 = distinct !DISubprogram(name: "__cxx_global_var_init.1", scope: !3, file: !3, type: !140, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!140 = !DISubroutineType(types: !141)
!141 = !{null}
!142 = !DILocation(line: 0, scope: !139)
!143 = !DILocation(line: 31, column: 23, scope: !139)
!144 = !DILocation(line: 31, column: 1, scope: !139, atomGroup: 2, atomRank: 1)
!145 = !DILocation(line: 31, column: 1, scope: !139)
!146 = !DISubprogram(name: "next_id", linkageName: "_Z7next_idv", scope: !3, file: !3, line: 28, type: !21, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!147 = distinct !DISubprogram(name: "describe", linkageName: "_Z8describePN6shapes5ShapeE", scope: !3, file: !3, line: 34, type: !148, scopeLine: 34, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !151, keyInstructions: true)
!148 = !DISubroutineType(types: !149)
!149 = !{!33, !150}
!150 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !51, size: 64)
!151 = !{!152, !153}
!152 = !DILocalVariable(name: "shape", arg: 1, scope: !147, file: !3, line: 34, type: !150)
!153 = !DILocalVariable(name: "named", scope: !147, file: !3, line: 35, type: !12)
!154 = !DILocation(line: 0, scope: !147)
!155 = !DILocation(line: 35, column: 17, scope: !147)
!156 = !DILocation(line: 36, column: 10, scope: !147, atomGroup: 6, atomRank: 2)
!157 = !DILocation(line: 36, column: 10, scope: !147, atomGroup: 6, atomRank: 1)
!158 = !DILocation(line: 36, column: 25, scope: !147)
!159 = !{!160, !160, i64 0}
!160 = !{!"vtable pointer", !129, i64 0}
!161 = !DILocation(line: 36, column: 10, scope: !147)
!162 = !DILocation(line: 36, column: 10, scope: !147, atomGroup: 7, atomRank: 2)
!163 = !DILocation(line: 36, column: 3, scope: !147, atomGroup: 7, atomRank: 1)
!164 = !DILocation(line: 0, scope: !45)
!165 = !DILocalVariable(name: "this", arg: 1, scope: !166, type: !174, flags: DIFlagArtificial | DIFlagObjectPointer)
!166 = distinct !DISubprogram(name: "operator()", linkageName: "_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiENK3$_0clEd", scope: !66, file: !3, line: 41, type: !167, scopeLine: 41, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !171, retainedNodes: !172, keyInstructions: true)
!167 = !DISubroutineType(types: !168)
!168 = !{!48, !169, !48}
!169 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !170, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!170 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !66)
!171 = !DISubprogram(name: "operator()", scope: !66, file: !3, line: 41, type: !167, scopeLine: 41, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized)
!172 = !{!165, !173}
!173 = !DILocalVariable(name: "factor", arg: 2, scope: !166, file: !3, line: 41, type: !48)
!174 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !170, size: 64)
!175 = !DILocation(line: 0, scope: !166, inlinedAt: !176)
!176 = distinct !DILocation(line: 42, column: 10, scope: !45)
!177 = !DILocation(line: 40, column: 3, scope: !45)
!178 = !{!"branch_weights", i32 1, i32 1048575}
!179 = !DILocation(line: 40, column: 23, scope: !45, atomGroup: 1, atomRank: 2)
!180 = !DILocation(line: 40, column: 3, scope: !45, atomGroup: 1, atomRank: 1)
!181 = !DILocation(line: 42, column: 17, scope: !45)
!182 = !DILocation(line: 0, scope: !183, inlinedAt: !186)
!183 = distinct !DISubprogram(linkageName: "__tls_init", scope: !3, file: !3, type: !184, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!184 = !DISubroutineType(types: !185)
!185 = !{}
!186 = distinct !DILocation(line: 42, column: 26, scope: !45)
!187 = !{!"branch_weights", i32 1, i32 1023}
!188 = !DILocation(line: 42, column: 26, scope: !45)
!189 = !DILocation(line: 32, column: 30, scope: !190, inlinedAt: !191)
!190 = distinct !DISubprogram(name: "__cxx_global_var_init.2", scope: !3, file: !3, type: !140, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!191 = distinct !DILocation(line: 0, scope: !183, inlinedAt: !186)
!192 = !DILocation(line: 0, scope: !190, inlinedAt: !191)
!193 = !DILocation(line: 41, column: 45, scope: !166, inlinedAt: !176)
!194 = !DILocation(line: 42, column: 24, scope: !45)
!195 = !DILocation(line: 41, column: 74, scope: !166, inlinedAt: !176)
!196 = !DILocation(line: 41, column: 79, scope: !166, inlinedAt: !176)
!197 = !DILocation(line: 41, column: 72, scope: !166, inlinedAt: !176, atomGroup: 1, atomRank: 2)
!198 = !DILocation(line: 42, column: 3, scope: !45, atomGroup: 4, atomRank: 1)
!199 = !DILocation(line: 43, column: 1, scope: !45)
!200 = !DILocation(line: 0, scope: !183)
!201 = !DILocation(line: 32, column: 30, scope: !190, inlinedAt: !202)
!202 = distinct !DILocation(line: 0, scope: !183)
!203 = !DILocation(line: 0, scope: !190, inlinedAt: !202)
!204 = distinct !DISubprogram(linkageName: "_ZThn8_N6shapes7PolygonIfLi4EED1Ev", scope: !3, file: !3, line: 18, type: !184, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!205 = !DILocation(line: 0, scope: !204)
!206 = distinct !DISubprogram(linkageName: "_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev", scope: !3, file: !3, line: 18, type: !184, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!207 = !DILocation(line: 0, scope: !206)
!208 = distinct !DISubprogram(name: "area", linkageName: "_ZNK6shapes7PolygonIfLi4EE4areaEv", scope: !77, file: !3, line: 22, type: !90, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !89, retainedNodes: !209, keyInstructions: true)
!209 = !{!210}
!210 = !DILocalVariable(name: "this", arg: 1, scope: !208, type: !211, flags: DIFlagArtificial | DIFlagObjectPointer)
!211 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !93, size: 64)
!212 = !DILocation(line: 0, scope: !208)
!213 = !DILocation(line: 22, column: 41, scope: !208)
!214 = !{!215, !218, i64 16}
!215 = !{!"_ZTSN6shapes7PolygonIfLi4EEE", !216, i64 0, !217, i64 8, !218, i64 16}
!216 = !{!"_ZTSN6shapes5ShapeE"}
!217 = !{!"_ZTSN6shapes5NamedE"}
!218 = !{!"float", !128, i64 0}
!219 = !DILocation(line: 22, column: 46, scope: !208)
!220 = !DILocation(line: 22, column: 53, scope: !208)
!221 = !DILocation(line: 22, column: 61, scope: !208, atomGroup: 1, atomRank: 2)
!222 = !DILocation(line: 22, column: 34, scope: !208, atomGroup: 1, atomRank: 1)
!223 = distinct !DISubprogram(name: "~Polygon", linkageName: "_ZN6shapes7PolygonIfLi4EED0Ev", scope: !77, file: !3, line: 18, type: !131, scopeLine: 18, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !133, retainedNodes: !224, keyInstructions: true)
!224 = !{!225}
!225 = !DILocalVariable(name: "this", arg: 1, scope: !223, type: !136, flags: DIFlagArtificial | DIFlagObjectPointer)
!226 = !DILocation(line: 0, scope: !223)
!227 = !DILocation(line: 18, column: 41, scope: !223)
!228 = !DILocation(line: 18, column: 41, scope: !223, atomGroup: 1, atomRank: 1)
!229 = distinct !DISubprogram(name: "name", linkageName: "_ZNK6shapes7PolygonIfLi4EE4nameEv", scope: !77, file: !3, line: 23, type: !95, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !94, retainedNodes: !230, keyInstructions: true)
!230 = !{!231}
!231 = !DILocalVariable(name: "this", arg: 1, scope: !229, type: !211, flags: DIFlagArtificial | DIFlagObjectPointer)
!232 = !DILocation(line: 0, scope: !229)
!233 = !DILocation(line: 23, column: 39, scope: !229, atomGroup: 1, atomRank: 1)
!234 = distinct !DISubprogram(linkageName: "_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv", scope: !3, file: !3, line: 23, type: !184, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!235 = !DILocation(line: 0, scope: !234)
!236 = distinct !DISubprogram(linkageName: "_ZThn8_N6shapes7PolygonIfLi4EED0Ev", scope: !3, file: !3, line: 18, type: !184, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!237 = !DILocation(line: 0, scope: !236)
!238 = !DILocation(line: 0, scope: !223, inlinedAt: !239)
!239 = distinct !DILocation(line: 0, scope: !236)
!240 = !DILocation(line: 18, column: 41, scope: !223, inlinedAt: !239)
!241 = distinct !DISubprogram(linkageName: "_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev", scope: !3, file: !3, line: 18, type: !184, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, keyInstructions: true)
!242 = !DILocation(line: 0, scope: !241)
!243 = !DILocation(line: 0, scope: !223, inlinedAt: !244)
!244 = distinct !DILocation(line: 0, scope: !241)
!245 = !DILocation(line: 18, column: 41, scope: !223, inlinedAt: !244)
!246 = !DISubprogram(name: "operator delete", linkageName: "_ZdlPvm", scope: !3, file: !3, type: !247, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!247 = !DISubroutineType(types: !248)
!248 = !{null, !75, !249}
!249 = !DIBasicType(name: "unsigned long", size: 64, encoding: DW_ATE_unsigned)
