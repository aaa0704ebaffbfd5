; ModuleID = 'src/classes.cpp'
source_filename = "src/classes.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%"struct.shapes::Polygon" = type <{ %"struct.shapes::Shape.base", %"struct.shapes::Named.base", float, [4 x i8], %"struct.shapes::Object.base", [4 x i8] }>
%"struct.shapes::Shape.base" = type { i32 (...)** }
%"struct.shapes::Named.base" = type { i32 (...)** }
%"struct.shapes::Object.base" = type <{ i32 (...)**, i32 }>
%"struct.shapes::Shape" = type { i32 (...)**, %"struct.shapes::Object.base" }
%"struct.shapes::Named" = type { i32 (...)**, %"struct.shapes::Object.base" }
%class.anon = type { %"struct.shapes::Shape"*, { i64, i64 }*, i64* }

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

@square = dso_local local_unnamed_addr global %"struct.shapes::Polygon" <{ %"struct.shapes::Shape.base" { i32 (...)** bitcast (i8** getelementptr inbounds ({ [7 x i8*], [6 x i8*], [5 x i8*] }, { [7 x i8*], [6 x i8*], [5 x i8*] }* @_ZTVN6shapes7PolygonIfLi4EEE, i64 0, inrange i32 0, i64 3) to i32 (...)**) }, %"struct.shapes::Named.base" { i32 (...)** bitcast (i8** getelementptr inbounds ({ [7 x i8*], [6 x i8*], [5 x i8*] }, { [7 x i8*], [6 x i8*], [5 x i8*] }* @_ZTVN6shapes7PolygonIfLi4EEE, i64 0, inrange i32 1, i64 3) to i32 (...)**) }, float 0x3FF19999A0000000, [4 x i8] zeroinitializer, %"struct.shapes::Object.base" <{ i32 (...)** bitcast (i8** getelementptr inbounds ({ [7 x i8*], [6 x i8*], [5 x i8*] }, { [7 x i8*], [6 x i8*], [5 x i8*] }* @_ZTVN6shapes7PolygonIfLi4EEE, i64 0, inrange i32 2, i64 3) to i32 (...)**), i32 0 }>, [4 x i8] zeroinitializer }>, align 8, !dbg !0
@first_id = linkonce_odr dso_local global i32 0, comdat, align 4, !dbg !72
@_ZGV8first_id = linkonce_odr dso_local global i64 0, comdat($first_id), align 8
@thread_id = dso_local thread_local global i32 0, align 4, !dbg !74
@_ZTVN10__cxxabiv121__vmi_class_type_infoE = external global i8*
@_ZTSN6shapes5ShapeE = linkonce_odr dso_local constant [16 x i8] c"N6shapes5ShapeE\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external global i8*
@_ZTSN6shapes6ObjectE = linkonce_odr dso_local constant [17 x i8] c"N6shapes6ObjectE\00", comdat, align 1
@_ZTIN6shapes6ObjectE = linkonce_odr dso_local constant { i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv117__class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([17 x i8], [17 x i8]* @_ZTSN6shapes6ObjectE, i32 0, i32 0) }, comdat, align 8
@_ZTIN6shapes5ShapeE = linkonce_odr dso_local constant { i8*, i8*, i32, i32, i8*, i64 } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv121__vmi_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([16 x i8], [16 x i8]* @_ZTSN6shapes5ShapeE, i32 0, i32 0), i32 0, i32 1, i8* bitcast ({ i8*, i8* }* @_ZTIN6shapes6ObjectE to i8*), i64 -6141 }, comdat, align 8
@_ZTSN6shapes5NamedE = linkonce_odr dso_local constant [16 x i8] c"N6shapes5NamedE\00", comdat, align 1
@_ZTIN6shapes5NamedE = linkonce_odr dso_local constant { i8*, i8*, i32, i32, i8*, i64 } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv121__vmi_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([16 x i8], [16 x i8]* @_ZTSN6shapes5NamedE, i32 0, i32 0), i32 0, i32 1, i8* bitcast ({ i8*, i8* }* @_ZTIN6shapes6ObjectE to i8*), i64 -6141 }, comdat, align 8
@_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset = internal unnamed_addr global i32 0, align 4, !dbg !76
@_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset = internal global i64 0, align 8
@_ZTVN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local unnamed_addr constant { [7 x i8*], [6 x i8*], [5 x i8*] } { [7 x i8*] [i8* inttoptr (i64 24 to i8*), i8* null, i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64, i8*, i64 }* @_ZTIN6shapes7PolygonIfLi4EEE to i8*), i8* bitcast (double (%"struct.shapes::Polygon"*)* @_ZNK6shapes7PolygonIfLi4EE4areaEv to i8*), i8* bitcast (void (%"struct.shapes::Polygon"*)* @_ZN6shapes7PolygonIfLi4EED1Ev to i8*), i8* bitcast (void (%"struct.shapes::Polygon"*)* @_ZN6shapes7PolygonIfLi4EED0Ev to i8*), i8* bitcast (i8* (%"struct.shapes::Polygon"*)* @_ZNK6shapes7PolygonIfLi4EE4nameEv to i8*)], [6 x i8*] [i8* inttoptr (i64 16 to i8*), i8* inttoptr (i64 -8 to i8*), i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64, i8*, i64 }* @_ZTIN6shapes7PolygonIfLi4EEE to i8*), i8* bitcast (i8* (%"struct.shapes::Polygon"*)* @_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv to i8*), i8* bitcast (void (%"struct.shapes::Polygon"*)* @_ZThn8_N6shapes7PolygonIfLi4EED1Ev to i8*), i8* bitcast (void (%"struct.shapes::Polygon"*)* @_ZThn8_N6shapes7PolygonIfLi4EED0Ev to i8*)], [5 x i8*] [i8* inttoptr (i64 -24 to i8*), i8* inttoptr (i64 -24 to i8*), i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64, i8*, i64 }* @_ZTIN6shapes7PolygonIfLi4EEE to i8*), i8* bitcast (void (%"struct.shapes::Polygon"*)* @_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev to i8*), i8* bitcast (void (%"struct.shapes::Polygon"*)* @_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev to i8*)] }, comdat, align 8
@_ZTSN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local constant [25 x i8] c"N6shapes7PolygonIfLi4EEE\00", comdat, align 1
@_ZTIN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local constant { i8*, i8*, i32, i32, i8*, i64, i8*, i64 } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv121__vmi_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([25 x i8], [25 x i8]* @_ZTSN6shapes7PolygonIfLi4EEE, i32 0, i32 0), i32 2, i32 2, i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5ShapeE to i8*), i64 2, i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5NamedE to i8*), i64 2050 }, comdat, align 8
@.str.3 = private unnamed_addr constant [8 x i8] c"polygon\00", align 1
@__tls_guard = internal thread_local global i8 0, align 1
@llvm.global_ctors = appending global [1 x { i32, void ()*, i8* }] [{ i32, void ()*, i8* } { i32 65535, void ()* @__cxx_global_var_init.1, i8* bitcast (i32* @first_id to i8*) }]
@llvm.used = appending global [1 x i8*] [i8* bitcast (i32* @first_id to i8*)], section "llvm.metadata"

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes7PolygonIfLi4EED1Ev(%"struct.shapes::Polygon"* noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #0 comdat align 2 !dbg !105 {
  call void @llvm.dbg.value(metadata %"struct.shapes::Polygon"* %0, metadata !110, metadata !DIExpression()), !dbg !112
  ret void, !dbg !113
}

; Function Attrs: uwtable
define internal void @__cxx_global_var_init.1() #1 section ".text.startup" comdat($first_id) personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !114 {
  %1 = load atomic i8, i8* bitcast (i64* @_ZGV8first_id to i8*) acquire, align 8, !dbg !119
  %2 = icmp eq i8 %1, 0, !dbg !119
  br i1 %2, label %3, label %9, !dbg !119

3:                                                ; preds = %0
  %4 = tail call i32 @__cxa_guard_acquire(i64* nonnull @_ZGV8first_id) #12, !dbg !119
  %5 = icmp eq i32 %4, 0, !dbg !119
  br i1 %5, label %9, label %6, !dbg !119

6:                                                ; preds = %3
  %7 = invoke noundef i32 @_Z7next_idv()
          to label %8 unwind label %10, !dbg !120

8:                                                ; preds = %6
  store i32 %7, i32* @first_id, align 4, !dbg !119, !tbaa !122
  tail call void @__cxa_guard_release(i64* nonnull @_ZGV8first_id) #12, !dbg !119
  br label %9, !dbg !119

9:                                                ; preds = %8, %3, %0
  ret void, !dbg !126

10:                                               ; preds = %6
  %11 = landingpad { i8*, i32 }
          cleanup, !dbg !126
  tail call void @__cxa_guard_abort(i64* nonnull @_ZGV8first_id) #12, !dbg !119
  resume { i8*, i32 } %11, !dbg !119
}

; Function Attrs: nofree nounwind
declare i32 @__cxa_guard_acquire(i64*) local_unnamed_addr #2

declare !dbg !127 noundef i32 @_Z7next_idv() local_unnamed_addr #3

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nofree nounwind
declare void @__cxa_guard_abort(i64*) local_unnamed_addr #2

; Function Attrs: nofree nounwind
declare void @__cxa_guard_release(i64*) local_unnamed_addr #2

; Function Attrs: mustprogress uwtable
define dso_local noundef i8* @_Z8describePN6shapes5ShapeE(%"struct.shapes::Shape"* noundef %0) local_unnamed_addr #4 !dbg !128 {
  call void @llvm.dbg.value(metadata %"struct.shapes::Shape"* %0, metadata !133, metadata !DIExpression()), !dbg !135
  %2 = icmp eq %"struct.shapes::Shape"* %0, null, !dbg !136
  br i1 %2, label %13, label %3, !dbg !136

3:                                                ; preds = %1
  %4 = bitcast %"struct.shapes::Shape"* %0 to i8*, !dbg !136
  %5 = tail call i8* @__dynamic_cast(i8* nonnull %4, i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5ShapeE to i8*), i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5NamedE to i8*), i64 -2) #12, !dbg !136
  call void @llvm.dbg.value(metadata i8* %5, metadata !134, metadata !DIExpression()), !dbg !135
  %6 = icmp eq i8* %5, null, !dbg !137
  br i1 %6, label %13, label %7, !dbg !137

7:                                                ; preds = %3
  %8 = bitcast i8* %5 to %"struct.shapes::Named"*, !dbg !136
  call void @llvm.dbg.value(metadata %"struct.shapes::Named"* %8, metadata !134, metadata !DIExpression()), !dbg !135
  %9 = bitcast i8* %5 to i8* (%"struct.shapes::Named"*)***, !dbg !138
  %10 = load i8* (%"struct.shapes::Named"*)**, i8* (%"struct.shapes::Named"*)*** %9, align 8, !dbg !138, !tbaa !139
  %11 = load i8* (%"struct.shapes::Named"*)*, i8* (%"struct.shapes::Named"*)** %10, align 8, !dbg !138
  %12 = tail call noundef i8* %11(%"struct.shapes::Named"* noundef nonnull align 8 dereferenceable(8) %8), !dbg !138
  br label %13, !dbg !137

13:                                               ; preds = %1, %3, %7
  %14 = phi i8* [ %12, %7 ], [ null, %3 ], [ null, %1 ], !dbg !137
  ret i8* %14, !dbg !141
}

; Function Attrs: nofree nounwind readonly
declare i8* @__dynamic_cast(i8*, i8*, i8*, i64) local_unnamed_addr #5

; Function Attrs: uwtable
define dso_local noundef double @_Z7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEi(%"struct.shapes::Shape"* noundef nonnull align 8 dereferenceable(8) %0, i64 %1, i64 %2, i64 %3) local_unnamed_addr #6 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !78 {
  call void @llvm.dbg.value(metadata %"struct.shapes::Shape"* %0, metadata !85, metadata !DIExpression()), !dbg !142
  call void @llvm.dbg.value(metadata i64 %1, metadata !86, metadata !DIExpression(DW_OP_LLVM_fragment, 0, 64)), !dbg !142
  call void @llvm.dbg.value(metadata i64 %2, metadata !86, metadata !DIExpression(DW_OP_LLVM_fragment, 64, 64)), !dbg !142
  call void @llvm.dbg.value(metadata i64 %3, metadata !87, metadata !DIExpression()), !dbg !142
  %5 = load atomic i8, i8* bitcast (i64* @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset to i8*) acquire, align 8, !dbg !143
  %6 = icmp eq i8 %5, 0, !dbg !143
  br i1 %6, label %7, label %13, !dbg !143, !prof !144

7:                                                ; preds = %4
  %8 = tail call i32 @__cxa_guard_acquire(i64* nonnull @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #12, !dbg !143
  %9 = icmp eq i32 %8, 0, !dbg !143
  br i1 %9, label %13, label %10, !dbg !143

10:                                               ; preds = %7
  %11 = invoke noundef i32 @_Z7next_idv()
          to label %12 unwind label %54, !dbg !145

12:                                               ; preds = %10
  store i32 %11, i32* @_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset, align 4, !dbg !143, !tbaa !122
  tail call void @__cxa_guard_release(i64* nonnull @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #12, !dbg !143
  br label %13, !dbg !143

13:                                               ; preds = %12, %7, %4
  call void @llvm.dbg.value(metadata %"struct.shapes::Shape"* %0, metadata !88, metadata !DIExpression(DW_OP_LLVM_fragment, 0, 64)), !dbg !142
  call void @llvm.dbg.value(metadata { i64, i64 }* undef, metadata !88, metadata !DIExpression(DW_OP_LLVM_fragment, 64, 64)), !dbg !142
  call void @llvm.dbg.value(metadata i64* undef, metadata !88, metadata !DIExpression(DW_OP_LLVM_fragment, 128, 64)), !dbg !142
  %14 = load i32, i32* @_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset, align 4, !dbg !146, !tbaa !122
  %15 = load i8, i8* @__tls_guard, align 1, !dbg !147
  %16 = icmp eq i8 %15, 0, !dbg !147
  br i1 %16, label %19, label %17, !dbg !147, !prof !151

17:                                               ; preds = %13
  %18 = load i32, i32* @thread_id, align 4, !dbg !152, !tbaa !122
  br label %22, !dbg !147

19:                                               ; preds = %13
  store i8 1, i8* @__tls_guard, align 1, !dbg !147
  %20 = tail call {}* @llvm.invariant.start.p0i8(i64 1, i8* nonnull @__tls_guard), !dbg !147
  %21 = tail call noundef i32 @_Z7next_idv(), !dbg !153
  store i32 %21, i32* @thread_id, align 4, !dbg !157, !tbaa !122
  br label %22, !dbg !147

22:                                               ; preds = %17, %19
  %23 = phi i32 [ %18, %17 ], [ %21, %19 ], !dbg !152
  call void @llvm.dbg.value(metadata %class.anon* undef, metadata !158, metadata !DIExpression()), !dbg !171
  call void @llvm.dbg.value(metadata double undef, metadata !169, metadata !DIExpression()), !dbg !171
  %24 = bitcast %"struct.shapes::Shape"* %0 to i8*, !dbg !173
  %25 = getelementptr inbounds i8, i8* %24, i64 %2, !dbg !174
  %26 = and i64 %1, 1, !dbg !174
  %27 = icmp eq i64 %26, 0, !dbg !174
  br i1 %27, label %35, label %28, !dbg !174

28:                                               ; preds = %22
  %29 = bitcast i8* %25 to i8**, !dbg !174
  %30 = load i8*, i8** %29, align 8, !dbg !174, !tbaa !139
  %31 = add i64 %1, -1, !dbg !174
  %32 = getelementptr i8, i8* %30, i64 %31, !dbg !174, !nosanitize !118
  %33 = bitcast i8* %32 to double (%"struct.shapes::Shape"*)**, !dbg !174, !nosanitize !118
  %34 = load double (%"struct.shapes::Shape"*)*, double (%"struct.shapes::Shape"*)** %33, align 8, !dbg !174, !nosanitize !118
  br label %37, !dbg !174

35:                                               ; preds = %22
  %36 = inttoptr i64 %1 to double (%"struct.shapes::Shape"*)*, !dbg !174
  br label %37, !dbg !174

37:                                               ; preds = %28, %35
  %38 = phi double (%"struct.shapes::Shape"*)* [ %34, %28 ], [ %36, %35 ], !dbg !174
  %39 = add nsw i32 %23, %14, !dbg !175
  %40 = sitofp i32 %39 to double, !dbg !146
  call void @llvm.dbg.value(metadata double %40, metadata !169, metadata !DIExpression()), !dbg !171
  %41 = bitcast i8* %25 to %"struct.shapes::Shape"*, !dbg !174
  %42 = tail call noundef double %38(%"struct.shapes::Shape"* noundef nonnull align 8 dereferenceable(8) %41), !dbg !174
  %43 = bitcast %"struct.shapes::Shape"* %0 to i8**, !dbg !176
  %44 = load i8*, i8** %43, align 8, !dbg !176, !tbaa !139
  %45 = getelementptr i8, i8* %44, i64 -24, !dbg !176
  %46 = bitcast i8* %45 to i64*, !dbg !176
  %47 = load i64, i64* %46, align 8, !dbg !176
  %48 = getelementptr inbounds i8, i8* %24, i64 %47, !dbg !176
  %49 = getelementptr inbounds i8, i8* %48, i64 %3, !dbg !177
  %50 = bitcast i8* %49 to i32*, !dbg !177
  %51 = load i32, i32* %50, align 4, !dbg !177, !tbaa !122
  %52 = sitofp i32 %51 to double, !dbg !176
  %53 = tail call double @llvm.fmuladd.f64(double %42, double %40, double %52), !dbg !178
  ret double %53, !dbg !179

54:                                               ; preds = %10
  %55 = landingpad { i8*, i32 }
          cleanup, !dbg !180
  tail call void @__cxa_guard_abort(i64* nonnull @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #12, !dbg !143
  resume { i8*, i32 } %55, !dbg !143
}

; Function Attrs: uwtable
define weak_odr hidden noundef i32* @_ZTW9thread_id() local_unnamed_addr #6 comdat {
  %1 = load i8, i8* @__tls_guard, align 1, !dbg !181
  %2 = icmp eq i8 %1, 0, !dbg !181
  br i1 %2, label %3, label %6, !dbg !181, !prof !151

3:                                                ; preds = %0
  store i8 1, i8* @__tls_guard, align 1, !dbg !181
  %4 = tail call {}* @llvm.invariant.start.p0i8(i64 1, i8* nonnull @__tls_guard), !dbg !181
  %5 = tail call noundef i32 @_Z7next_idv(), !dbg !182
  store i32 %5, i32* @thread_id, align 4, !dbg !184, !tbaa !122
  br label %6, !dbg !181

6:                                                ; preds = %0, %3
  ret i32* @thread_id
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZThn8_N6shapes7PolygonIfLi4EED1Ev(%"struct.shapes::Polygon"* noundef %0) unnamed_addr #0 comdat align 2 !dbg !185 {
  ret void, !dbg !186
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev(%"struct.shapes::Polygon"* noundef %0) unnamed_addr #0 comdat align 2 !dbg !187 {
  ret void, !dbg !188
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef double @_ZNK6shapes7PolygonIfLi4EE4areaEv(%"struct.shapes::Polygon"* noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #7 comdat align 2 !dbg !189 {
  call void @llvm.dbg.value(metadata %"struct.shapes::Polygon"* %0, metadata !191, metadata !DIExpression()), !dbg !193
  %2 = getelementptr inbounds %"struct.shapes::Polygon", %"struct.shapes::Polygon"* %0, i64 0, i32 2, !dbg !194
  %3 = load float, float* %2, align 8, !dbg !194, !tbaa !195
  %4 = fmul float %3, %3, !dbg !198
  %5 = fmul float %4, 4.000000e+00, !dbg !199
  %6 = fpext float %5 to double, !dbg !194
  %7 = fmul double %6, 2.500000e-01, !dbg !200
  ret double %7, !dbg !201
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes7PolygonIfLi4EED0Ev(%"struct.shapes::Polygon"* noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #0 comdat align 2 !dbg !202 {
  call void @llvm.dbg.value(metadata %"struct.shapes::Polygon"* %0, metadata !204, metadata !DIExpression()), !dbg !205
  %2 = bitcast %"struct.shapes::Polygon"* %0 to i8*, !dbg !206
  tail call void @_ZdlPv(i8* noundef nonnull %2) #13, !dbg !206
  ret void, !dbg !206
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef i8* @_ZNK6shapes7PolygonIfLi4EE4nameEv(%"struct.shapes::Polygon"* noundef nonnull align 8 dereferenceable(40) %0) unnamed_addr #7 comdat align 2 !dbg !207 {
  call void @llvm.dbg.value(metadata %"struct.shapes::Polygon"* %0, metadata !209, metadata !DIExpression()), !dbg !210
  ret i8* getelementptr inbounds ([8 x i8], [8 x i8]* @.str.3, i64 0, i64 0), !dbg !211
}

; Function Attrs: uwtable
define linkonce_odr dso_local noundef i8* @_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv(%"struct.shapes::Polygon"* noundef %0) unnamed_addr #1 comdat align 2 !dbg !212 {
  ret i8* getelementptr inbounds ([8 x i8], [8 x i8]* @.str.3, i64 0, i64 0), !dbg !213
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZThn8_N6shapes7PolygonIfLi4EED0Ev(%"struct.shapes::Polygon"* noundef %0) unnamed_addr #0 comdat align 2 !dbg !214 {
  %2 = getelementptr inbounds %"struct.shapes::Polygon", %"struct.shapes::Polygon"* %0, i64 -1, i32 4, i32 1, !dbg !215
  %3 = bitcast i32* %2 to i8*, !dbg !216
  call void @llvm.dbg.value(metadata i8* %3, metadata !204, metadata !DIExpression()) #12, !dbg !218
  tail call void @_ZdlPv(i8* noundef nonnull %3) #13, !dbg !216
  ret void, !dbg !215
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev(%"struct.shapes::Polygon"* noundef %0) unnamed_addr #0 comdat align 2 !dbg !219 {
  %2 = bitcast %"struct.shapes::Polygon"* %0 to i8*, !dbg !220
  %3 = bitcast %"struct.shapes::Polygon"* %0 to i8**, !dbg !220
  %4 = load i8*, i8** %3, align 8, !dbg !220
  %5 = getelementptr inbounds i8, i8* %4, i64 -24, !dbg !220
  %6 = bitcast i8* %5 to i64*, !dbg !220
  %7 = load i64, i64* %6, align 8, !dbg !220
  %8 = getelementptr inbounds i8, i8* %2, i64 %7, !dbg !220
  call void @llvm.dbg.value(metadata i8* %8, metadata !204, metadata !DIExpression()) #12, !dbg !221
  tail call void @_ZdlPv(i8* noundef nonnull %8) #13, !dbg !223
  ret void, !dbg !220
}

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPv(i8* noundef) local_unnamed_addr #8

; Function Attrs: mustprogress nofree nosync nounwind readnone speculatable willreturn
declare double @llvm.fmuladd.f64(double, double, double) #9

; Function Attrs: uwtable
define dso_local void @_ZTH9thread_id() local_unnamed_addr #1 !dbg !148 {
  %1 = load i8, i8* @__tls_guard, align 1, !dbg !181
  %2 = icmp eq i8 %1, 0, !dbg !181
  br i1 %2, label %3, label %6, !dbg !181, !prof !151

3:                                                ; preds = %0
  store i8 1, i8* @__tls_guard, align 1, !dbg !181
  %4 = tail call {}* @llvm.invariant.start.p0i8(i64 1, i8* nonnull @__tls_guard), !dbg !181
  %5 = tail call noundef i32 @_Z7next_idv(), !dbg !182
  store i32 %5, i32* @thread_id, align 4, !dbg !184, !tbaa !122
  br label %6, !dbg !181

6:                                                ; preds = %3, %0
  ret void
}

; Function Attrs: argmemonly mustprogress nofree nosync nounwind willreturn
declare {}* @llvm.invariant.start.p0i8(i64 immarg, i8* nocapture) #10

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.value(metadata, metadata, metadata) #11

attributes #0 = { inlinehint nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nofree nounwind }
attributes #3 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nofree nounwind readonly }
attributes #6 = { uwtable "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { mustprogress nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nobuiltin nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { mustprogress nofree nosync nounwind readnone speculatable willreturn }
attributes #10 = { argmemonly mustprogress nofree nosync nounwind willreturn }
attributes #11 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #12 = { nounwind }
attributes #13 = { builtin nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!98, !99, !100, !101, !102, !103}
!llvm.ident = !{!104}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "square", scope: !2, file: !3, line: 30, type: !38, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !11, globals: !71, imports: !96, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "src/classes.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "85f5074771b87fd0acc898d2c751cfe0")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Unit", scope: !6, file: !3, line: 3, baseType: !7, size: 8, flags: DIFlagEnumClass, elements: !8, identifier: "_ZTSN6shapes4UnitE")
!6 = !DINamespace(name: "shapes", scope: null)
!7 = !DIBasicType(name: "unsigned char", size: 8, encoding: DW_ATE_unsigned_char)
!8 = !{!9, !10}
!9 = !DIEnumerator(name: "metre", value: 0, isUnsigned: true)
!10 = !DIEnumerator(name: "foot", value: 1, isUnsigned: true)
!11 = !{!12, !38, !16, !41, !13}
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
!38 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Polygon<float, 4>", scope: !6, file: !3, line: 18, size: 320, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !39, vtableHolder: !41, templateParams: !68, identifier: "_ZTSN6shapes7PolygonIfLi4EEE")
!39 = !{!40, !51, !52, !54, !56, !60, !65}
!40 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !38, baseType: !41, extraData: i32 0)
!41 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", scope: !6, file: !3, line: 10, size: 192, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !42, vtableHolder: !41, identifier: "_ZTSN6shapes5ShapeE")
!42 = !{!43, !44, !45}
!43 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !41, baseType: !16, offset: 24, flags: DIFlagVirtual, extraData: i32 0)
!44 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Shape", scope: !3, file: !3, baseType: !19, size: 64, flags: DIFlagArtificial)
!45 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes5Shape4areaEv", scope: !41, file: !3, line: 11, type: !46, scopeLine: 11, containingType: !41, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagPureVirtual | DISPFlagOptimized)
!46 = !DISubroutineType(types: !47)
!47 = !{!48, !49}
!48 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!49 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !50, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!50 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !41)
!51 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !38, baseType: !13, offset: 64, extraData: i32 0)
!52 = !DIDerivedType(tag: DW_TAG_member, name: "unit", scope: !38, file: !3, line: 19, baseType: !53, flags: DIFlagStaticMember)
!53 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!54 = !DIDerivedType(tag: DW_TAG_member, name: "side", scope: !38, file: !3, line: 20, baseType: !55, size: 32, offset: 128)
!55 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!56 = !DISubprogram(name: "Polygon", scope: !38, file: !3, line: 21, type: !57, scopeLine: 21, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!57 = !DISubroutineType(types: !58)
!58 = !{null, !59, !55}
!59 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !38, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!60 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes7PolygonIfLi4EE4areaEv", scope: !38, file: !3, line: 22, type: !61, scopeLine: 22, containingType: !38, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!61 = !DISubroutineType(types: !62)
!62 = !{!48, !63}
!63 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !64, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!64 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !38)
!65 = !DISubprogram(name: "name", linkageName: "_ZNK6shapes7PolygonIfLi4EE4nameEv", scope: !38, file: !3, line: 23, type: !66, scopeLine: 23, containingType: !38, virtualIndex: 3, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!66 = !DISubroutineType(types: !67)
!67 = !{!33, !63}
!68 = !{!69, !70}
!69 = !DITemplateTypeParameter(name: "T", type: !55)
!70 = !DITemplateValueParameter(name: "Sides", type: !23, value: i32 4)
!71 = !{!0, !72, !74, !76}
!72 = !DIGlobalVariableExpression(var: !73, expr: !DIExpression())
!73 = distinct !DIGlobalVariable(name: "first_id", scope: !2, file: !3, line: 31, type: !23, isLocal: false, isDefinition: true)
!74 = !DIGlobalVariableExpression(var: !75, expr: !DIExpression())
!75 = distinct !DIGlobalVariable(name: "thread_id", scope: !2, file: !3, line: 32, type: !23, isLocal: false, isDefinition: true)
!76 = !DIGlobalVariableExpression(var: !77, expr: !DIExpression())
!77 = distinct !DIGlobalVariable(name: "offset", scope: !78, file: !3, line: 40, type: !23, isLocal: true, isDefinition: true)
!78 = distinct !DISubprogram(name: "measure", linkageName: "_Z7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEi", scope: !3, file: !3, line: 39, type: !79, scopeLine: 39, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !84)
!79 = !DISubroutineType(types: !80)
!80 = !{!48, !81, !82, !83}
!81 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !50, size: 64)
!82 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !46, size: 128, extraData: !41)
!83 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !23, size: 64, extraData: !16)
!84 = !{!85, !86, !87, !88}
!85 = !DILocalVariable(name: "shape", arg: 1, scope: !78, file: !3, line: 39, type: !81)
!86 = !DILocalVariable(name: "method", arg: 2, scope: !78, file: !3, line: 39, type: !82)
!87 = !DILocalVariable(name: "field", arg: 3, scope: !78, file: !3, line: 39, type: !83)
!88 = !DILocalVariable(name: "scaled", scope: !78, file: !3, line: 41, type: !89)
!89 = distinct !DICompositeType(tag: DW_TAG_class_type, scope: !78, file: !3, line: 41, size: 192, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !90)
!90 = !{!91, !92, !94}
!91 = !DIDerivedType(tag: DW_TAG_member, name: "shape", scope: !89, file: !3, line: 41, baseType: !81, size: 64)
!92 = !DIDerivedType(tag: DW_TAG_member, name: "method", scope: !89, file: !3, line: 41, baseType: !93, size: 64, offset: 64)
!93 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !82, size: 64)
!94 = !DIDerivedType(tag: DW_TAG_member, name: "field", scope: !89, file: !3, line: 41, baseType: !95, size: 64, offset: 128)
!95 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !83, size: 64)
!96 = !{!97}
!97 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !2, entity: !6, file: !3, line: 27)
!98 = !{i32 7, !"Dwarf Version", i32 5}
!99 = !{i32 2, !"Debug Info Version", i32 3}
!100 = !{i32 1, !"wchar_size", i32 4}
!101 = !{i32 7, !"PIC Level", i32 2}
!102 = !{i32 7, !"PIE Level", i32 2}
!103 = !{i32 7, !"uwtable", i32 1}
!104 = !{!"Debian clang version 14.0.6"}
!105 = distinct !DISubprogram(name: "~Polygon", linkageName: "_ZN6shapes7PolygonIfLi4EED1Ev", scope: !38, file: !3, line: 18, type: !106, scopeLine: 18, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !108, retainedNodes: !109)
!106 = !DISubroutineType(types: !107)
!107 = !{null, !59}
!108 = !DISubprogram(name: "~Polygon", scope: !38, type: !106, containingType: !38, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!109 = !{!110}
!110 = !DILocalVariable(name: "this", arg: 1, scope: !105, type: !111, flags: DIFlagArtificial | DIFlagObjectPointer)
!111 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !38, size: 64)
!112 = !DILocation(line: 0, scope: !105)
!113 = !DILocation(line: 18, column: 41, scope: !105)
!114 = distinct !DISubprogram(name: "__cxx_global_var_init.1", scope: !115, file: !115, type: !116, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !118)
!115 = !DIFile(filename: "src/classes.cpp", directory: ".")
!116 = !DISubroutineType(types: !117)
!117 = !{null}
!118 = !{}
!119 = !DILocation(line: 0, scope: !114)
!120 = !DILocation(line: 31, column: 23, scope: !121)
!121 = !DILexicalBlockFile(scope: !114, file: !3, discriminator: 0)
!122 = !{!123, !123, i64 0}
!123 = !{!"int", !124, i64 0}
!124 = !{!"omnipotent char", !125, i64 0}
!125 = !{!"Simple C++ TBAA"}
!126 = !DILocation(line: 31, column: 1, scope: !121)
!127 = !DISubprogram(name: "next_id", linkageName: "_Z7next_idv", scope: !3, file: !3, line: 28, type: !21, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !118)
!128 = distinct !DISubprogram(name: "describe", linkageName: "_Z8describePN6shapes5ShapeE", scope: !3, file: !3, line: 34, type: !129, scopeLine: 34, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !132)
!129 = !DISubroutineType(types: !130)
!130 = !{!33, !131}
!131 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !41, size: 64)
!132 = !{!133, !134}
!133 = !DILocalVariable(name: "shape", arg: 1, scope: !128, file: !3, line: 34, type: !131)
!134 = !DILocalVariable(name: "named", scope: !128, file: !3, line: 35, type: !12)
!135 = !DILocation(line: 0, scope: !128)
!136 = !DILocation(line: 35, column: 17, scope: !128)
!137 = !DILocation(line: 36, column: 10, scope: !128)
!138 = !DILocation(line: 36, column: 25, scope: !128)
!139 = !{!140, !140, i64 0}
!140 = !{!"vtable pointer", !125, i64 0}
!141 = !DILocation(line: 36, column: 3, scope: !128)
!142 = !DILocation(line: 0, scope: !78)
!143 = !DILocation(line: 40, column: 3, scope: !78)
!144 = !{!"branch_weights", i32 1, i32 1048575}
!145 = !DILocation(line: 40, column: 23, scope: !78)
!146 = !DILocation(line: 42, column: 17, scope: !78)
!147 = !DILocation(line: 0, scope: !148, inlinedAt: !150)
!148 = distinct !DISubprogram(linkageName: "__tls_init", scope: !115, file: !115, type: !149, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !118)
!149 = !DISubroutineType(types: !118)
!150 = distinct !DILocation(line: 42, column: 26, scope: !78)
!151 = !{!"branch_weights", i32 1, i32 1023}
!152 = !DILocation(line: 42, column: 26, scope: !78)
!153 = !DILocation(line: 32, column: 30, scope: !154, inlinedAt: !156)
!154 = !DILexicalBlockFile(scope: !155, file: !3, discriminator: 0)
!155 = distinct !DISubprogram(name: "__cxx_global_var_init.2", scope: !115, file: !115, type: !116, flags: DIFlagArtificial | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !118)
!156 = distinct !DILocation(line: 0, scope: !148, inlinedAt: !150)
!157 = !DILocation(line: 0, scope: !155, inlinedAt: !156)
!158 = !DILocalVariable(name: "this", arg: 1, scope: !159, type: !170, flags: DIFlagArtificial | DIFlagObjectPointer)
!159 = distinct !DISubprogram(name: "operator()", linkageName: "_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiENK3$_0clEd", scope: !89, file: !3, line: 41, type: !160, scopeLine: 41, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !164, retainedNodes: !168)
!160 = !DISubroutineType(types: !161)
!161 = !{!48, !162, !48}
!162 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !163, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!163 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !89)
!164 = !DISubprogram(name: "operator()", scope: !89, file: !3, line: 41, type: !165, scopeLine: 41, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized)
!165 = !DISubroutineType(types: !166)
!166 = !{!167, !162, !48}
!167 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "auto")
!168 = !{!158, !169}
!169 = !DILocalVariable(name: "factor", arg: 2, scope: !159, file: !3, line: 41, type: !48)
!170 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !163, size: 64)
!171 = !DILocation(line: 0, scope: !159, inlinedAt: !172)
!172 = distinct !DILocation(line: 42, column: 10, scope: !78)
!173 = !DILocation(line: 41, column: 46, scope: !159, inlinedAt: !172)
!174 = !DILocation(line: 41, column: 45, scope: !159, inlinedAt: !172)
!175 = !DILocation(line: 42, column: 24, scope: !78)
!176 = !DILocation(line: 41, column: 74, scope: !159, inlinedAt: !172)
!177 = !DILocation(line: 41, column: 79, scope: !159, inlinedAt: !172)
!178 = !DILocation(line: 41, column: 72, scope: !159, inlinedAt: !172)
!179 = !DILocation(line: 42, column: 3, scope: !78)
!180 = !DILocation(line: 43, column: 1, scope: !78)
!181 = !DILocation(line: 0, scope: !148)
!182 = !DILocation(line: 32, column: 30, scope: !154, inlinedAt: !183)
!183 = distinct !DILocation(line: 0, scope: !148)
!184 = !DILocation(line: 0, scope: !155, inlinedAt: !183)
!185 = distinct !DISubprogram(linkageName: "_ZThn8_N6shapes7PolygonIfLi4EED1Ev", scope: !3, file: !3, line: 18, type: !149, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !118)
!186 = !DILocation(line: 0, scope: !185)
!187 = distinct !DISubprogram(linkageName: "_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev", scope: !3, file: !3, line: 18, type: !149, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !118)
!188 = !DILocation(line: 0, scope: !187)
!189 = distinct !DISubprogram(name: "area", linkageName: "_ZNK6shapes7PolygonIfLi4EE4areaEv", scope: !38, file: !3, line: 22, type: !61, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !60, retainedNodes: !190)
!190 = !{!191}
!191 = !DILocalVariable(name: "this", arg: 1, scope: !189, type: !192, flags: DIFlagArtificial | DIFlagObjectPointer)
!192 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !64, size: 64)
!193 = !DILocation(line: 0, scope: !189)
!194 = !DILocation(line: 22, column: 41, scope: !189)
!195 = !{!196, !197, i64 16}
!196 = !{!"_ZTSN6shapes7PolygonIfLi4EEE", !197, i64 16}
!197 = !{!"float", !124, i64 0}
!198 = !DILocation(line: 22, column: 46, scope: !189)
!199 = !DILocation(line: 22, column: 53, scope: !189)
!200 = !DILocation(line: 22, column: 61, scope: !189)
!201 = !DILocation(line: 22, column: 34, scope: !189)
!202 = distinct !DISubprogram(name: "~Polygon", linkageName: "_ZN6shapes7PolygonIfLi4EED0Ev", scope: !38, file: !3, line: 18, type: !106, scopeLine: 18, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !108, retainedNodes: !203)
!203 = !{!204}
!204 = !DILocalVariable(name: "this", arg: 1, scope: !202, type: !111, flags: DIFlagArtificial | DIFlagObjectPointer)
!205 = !DILocation(line: 0, scope: !202)
!206 = !DILocation(line: 18, column: 41, scope: !202)
!207 = distinct !DISubprogram(name: "name", linkageName: "_ZNK6shapes7PolygonIfLi4EE4nameEv", scope: !38, file: !3, line: 23, type: !66, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !65, retainedNodes: !208)
!208 = !{!209}
!209 = !DILocalVariable(name: "this", arg: 1, scope: !207, type: !192, flags: DIFlagArtificial | DIFlagObjectPointer)
!210 = !DILocation(line: 0, scope: !207)
!211 = !DILocation(line: 23, column: 39, scope: !207)
!212 = distinct !DISubprogram(linkageName: "_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv", scope: !3, file: !3, line: 23, type: !149, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !118)
!213 = !DILocation(line: 0, scope: !212)
!214 = distinct !DISubprogram(linkageName: "_ZThn8_N6shapes7PolygonIfLi4EED0Ev", scope: !3, file: !3, line: 18, type: !149, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !118)
!215 = !DILocation(line: 0, scope: !214)
!216 = !DILocation(line: 18, column: 41, scope: !202, inlinedAt: !217)
!217 = distinct !DILocation(line: 0, scope: !214)
!218 = !DILocation(line: 0, scope: !202, inlinedAt: !217)
!219 = distinct !DISubprogram(linkageName: "_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev", scope: !3, file: !3, line: 18, type: !149, flags: DIFlagArtificial | DIFlagThunk | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !118)
!220 = !DILocation(line: 0, scope: !219)
!221 = !DILocation(line: 0, scope: !202, inlinedAt: !222)
!222 = distinct !DILocation(line: 0, scope: !219)
!223 = !DILocation(line: 18, column: 41, scope: !202, inlinedAt: !222)
