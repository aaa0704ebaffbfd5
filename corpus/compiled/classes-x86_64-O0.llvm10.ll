; ModuleID = 'src/classes.cpp'
source_filename = "src/classes.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%"struct.shapes::Polygon" = type <{ %"struct.shapes::Shape.base", %"struct.shapes::Named.base", float, [4 x i8], %"struct.shapes::Object.base", [4 x i8] }>
%"struct.shapes::Shape.base" = type { i32 (...)** }
%"struct.shapes::Named.base" = type { i32 (...)** }
%"struct.shapes::Object.base" = type <{ i32 (...)**, i32 }>
%"struct.shapes::Object" = type <{ i32 (...)**, i32, [4 x i8] }>
%"struct.shapes::Shape" = type { i32 (...)**, %"struct.shapes::Object.base" }
%"struct.shapes::Named" = type { i32 (...)**, %"struct.shapes::Object.base" }
%class.anon = type { %"struct.shapes::Shape"*, { i64, i64 }*, i64* }

$_ZN6shapes7PolygonIfLi4EEC1Ef = comdat any

$_ZN6shapes7PolygonIfLi4EED1Ev = comdat any

$_ZTW9thread_id = comdat any

$_ZN6shapes7PolygonIfLi4EED2Ev = comdat any

$_ZThn8_N6shapes7PolygonIfLi4EED1Ev = comdat any

$_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev = comdat any

$_ZN6shapes5ShapeD1Ev = comdat any

$_ZN6shapes5ShapeD0Ev = comdat any

$_ZTv0_n24_N6shapes5ShapeD1Ev = comdat any

$_ZTv0_n24_N6shapes5ShapeD0Ev = comdat any

$_ZNK6shapes5Named4nameEv = comdat any

$_ZN6shapes5NamedD1Ev = comdat any

$_ZN6shapes5NamedD0Ev = comdat any

$_ZTv0_n24_N6shapes5NamedD1Ev = comdat any

$_ZTv0_n24_N6shapes5NamedD0Ev = comdat any

$_ZNK6shapes7PolygonIfLi4EE4areaEv = comdat any

$_ZN6shapes7PolygonIfLi4EED0Ev = comdat any

$_ZNK6shapes7PolygonIfLi4EE4nameEv = comdat any

$_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv = comdat any

$_ZThn8_N6shapes7PolygonIfLi4EED0Ev = comdat any

$_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev = comdat any

$_ZN6shapes5NamedD2Ev = comdat any

$_ZN6shapes5ShapeD2Ev = comdat any

$_ZN6shapes6ObjectC2Ev = comdat any

$_ZN6shapes5ShapeC2Ev = comdat any

$_ZN6shapes5NamedC2Ev = comdat any

$_ZN6shapes6ObjectD2Ev = comdat any

$_ZN6shapes6ObjectD0Ev = comdat any

$first_id = comdat any

$_ZTSN6shapes5ShapeE = comdat any

$_ZTSN6shapes6ObjectE = comdat any

$_ZTIN6shapes6ObjectE = comdat any

$_ZTIN6shapes5ShapeE = comdat any

$_ZTSN6shapes5NamedE = comdat any

$_ZTIN6shapes5NamedE = comdat any

$_ZTVN6shapes7PolygonIfLi4EEE = comdat any

$_ZTTN6shapes7PolygonIfLi4EEE = comdat any

$_ZTCN6shapes7PolygonIfLi4EEE0_NS_5ShapeE = comdat any

$_ZTCN6shapes7PolygonIfLi4EEE8_NS_5NamedE = comdat any

$_ZTSN6shapes7PolygonIfLi4EEE = comdat any

$_ZTIN6shapes7PolygonIfLi4EEE = comdat any

$_ZTVN6shapes5NamedE = comdat any

$_ZTTN6shapes5NamedE = comdat any

$_ZTVN6shapes6ObjectE = comdat any

@square = dso_local global %"struct.shapes::Polygon" zeroinitializer, align 8
@__dso_handle = external hidden global i8
@first_id = linkonce_odr dso_local global i32 0, comdat, align 4
@_ZGV8first_id = linkonce_odr dso_local global i64 0, comdat($first_id), align 8
@thread_id = dso_local thread_local global i32 0, align 4
@_ZTVN10__cxxabiv121__vmi_class_type_infoE = external dso_local global i8*
@_ZTSN6shapes5ShapeE = linkonce_odr dso_local constant [16 x i8] c"N6shapes5ShapeE\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external dso_local global i8*
@_ZTSN6shapes6ObjectE = linkonce_odr dso_local constant [17 x i8] c"N6shapes6ObjectE\00", comdat, align 1
@_ZTIN6shapes6ObjectE = linkonce_odr dso_local constant { i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv117__class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([17 x i8], [17 x i8]* @_ZTSN6shapes6ObjectE, i32 0, i32 0) }, comdat, align 8
@_ZTIN6shapes5ShapeE = linkonce_odr dso_local constant { i8*, i8*, i32, i32, i8*, i64 } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv121__vmi_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([16 x i8], [16 x i8]* @_ZTSN6shapes5ShapeE, i32 0, i32 0), i32 0, i32 1, i8* bitcast ({ i8*, i8* }* @_ZTIN6shapes6ObjectE to i8*), i64 -6141 }, comdat, align 8
@_ZTSN6shapes5NamedE = linkonce_odr dso_local constant [16 x i8] c"N6shapes5NamedE\00", comdat, align 1
@_ZTIN6shapes5NamedE = linkonce_odr dso_local constant { i8*, i8*, i32, i32, i8*, i64 } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv121__vmi_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([16 x i8], [16 x i8]* @_ZTSN6shapes5NamedE, i32 0, i32 0), i32 0, i32 1, i8* bitcast ({ i8*, i8* }* @_ZTIN6shapes6ObjectE to i8*), i64 -6141 }, comdat, align 8
@_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset = internal global i32 0, align 4
@_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset = internal global i64 0, align 8
@_ZTVN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local unnamed_addr constant { [7 x i8*], [6 x i8*], [5 x i8*] } { [7 x i8*] [i8* inttoptr (i64 24 to i8*), i8* null, i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64, i8*, i64 }* @_ZTIN6shapes7PolygonIfLi4EEE to i8*), i8* bitcast (double (%"struct.shapes::Polygon"*)* @_ZNK6shapes7PolygonIfLi4EE4areaEv to i8*), i8* bitcast (void (%"struct.shapes::Polygon"*)* @_ZN6shapes7PolygonIfLi4EED1Ev to i8*), i8* bitcast (void (%"struct.shapes::Polygon"*)* @_ZN6shapes7PolygonIfLi4EED0Ev to i8*), i8* bitcast (i8* (%"struct.shapes::Polygon"*)* @_ZNK6shapes7PolygonIfLi4EE4nameEv to i8*)], [6 x i8*] [i8* inttoptr (i64 16 to i8*), i8* inttoptr (i64 -8 to i8*), i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64, i8*, i64 }* @_ZTIN6shapes7PolygonIfLi4EEE to i8*), i8* bitcast (i8* (%"struct.shapes::Polygon"*)* @_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv to i8*), i8* bitcast (void (%"struct.shapes::Polygon"*)* @_ZThn8_N6shapes7PolygonIfLi4EED1Ev to i8*), i8* bitcast (void (%"struct.shapes::Polygon"*)* @_ZThn8_N6shapes7PolygonIfLi4EED0Ev to i8*)], [5 x i8*] [i8* inttoptr (i64 -24 to i8*), i8* inttoptr (i64 -24 to i8*), i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64, i8*, i64 }* @_ZTIN6shapes7PolygonIfLi4EEE to i8*), i8* bitcast (void (%"struct.shapes::Polygon"*)* @_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev to i8*), i8* bitcast (void (%"struct.shapes::Polygon"*)* @_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev to i8*)] }, comdat, align 8
@_ZTTN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local unnamed_addr constant [7 x i8*] [i8* bitcast (i8** getelementptr inbounds ({ [7 x i8*], [6 x i8*], [5 x i8*] }, { [7 x i8*], [6 x i8*], [5 x i8*] }* @_ZTVN6shapes7PolygonIfLi4EEE, i32 0, inrange i32 0, i32 3) to i8*), i8* bitcast (i8** getelementptr inbounds ({ [6 x i8*], [5 x i8*] }, { [6 x i8*], [5 x i8*] }* @_ZTCN6shapes7PolygonIfLi4EEE0_NS_5ShapeE, i32 0, inrange i32 0, i32 3) to i8*), i8* bitcast (i8** getelementptr inbounds ({ [6 x i8*], [5 x i8*] }, { [6 x i8*], [5 x i8*] }* @_ZTCN6shapes7PolygonIfLi4EEE0_NS_5ShapeE, i32 0, inrange i32 1, i32 3) to i8*), i8* bitcast (i8** getelementptr inbounds ({ [6 x i8*], [5 x i8*] }, { [6 x i8*], [5 x i8*] }* @_ZTCN6shapes7PolygonIfLi4EEE8_NS_5NamedE, i32 0, inrange i32 0, i32 3) to i8*), i8* bitcast (i8** getelementptr inbounds ({ [6 x i8*], [5 x i8*] }, { [6 x i8*], [5 x i8*] }* @_ZTCN6shapes7PolygonIfLi4EEE8_NS_5NamedE, i32 0, inrange i32 1, i32 3) to i8*), i8* bitcast (i8** getelementptr inbounds ({ [7 x i8*], [6 x i8*], [5 x i8*] }, { [7 x i8*], [6 x i8*], [5 x i8*] }* @_ZTVN6shapes7PolygonIfLi4EEE, i32 0, inrange i32 2, i32 3) to i8*), i8* bitcast (i8** getelementptr inbounds ({ [7 x i8*], [6 x i8*], [5 x i8*] }, { [7 x i8*], [6 x i8*], [5 x i8*] }* @_ZTVN6shapes7PolygonIfLi4EEE, i32 0, inrange i32 1, i32 3) to i8*)], comdat, align 8
@_ZTCN6shapes7PolygonIfLi4EEE0_NS_5ShapeE = linkonce_odr dso_local unnamed_addr constant { [6 x i8*], [5 x i8*] } { [6 x i8*] [i8* inttoptr (i64 24 to i8*), i8* null, i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5ShapeE to i8*), i8* bitcast (void ()* @__cxa_pure_virtual to i8*), i8* bitcast (void (%"struct.shapes::Shape"*)* @_ZN6shapes5ShapeD1Ev to i8*), i8* bitcast (void (%"struct.shapes::Shape"*)* @_ZN6shapes5ShapeD0Ev to i8*)], [5 x i8*] [i8* inttoptr (i64 -24 to i8*), i8* inttoptr (i64 -24 to i8*), i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5ShapeE to i8*), i8* bitcast (void (%"struct.shapes::Shape"*)* @_ZTv0_n24_N6shapes5ShapeD1Ev to i8*), i8* bitcast (void (%"struct.shapes::Shape"*)* @_ZTv0_n24_N6shapes5ShapeD0Ev to i8*)] }, comdat, align 8
@_ZTCN6shapes7PolygonIfLi4EEE8_NS_5NamedE = linkonce_odr dso_local unnamed_addr constant { [6 x i8*], [5 x i8*] } { [6 x i8*] [i8* inttoptr (i64 16 to i8*), i8* null, i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5NamedE to i8*), i8* bitcast (i8* (%"struct.shapes::Named"*)* @_ZNK6shapes5Named4nameEv to i8*), i8* bitcast (void (%"struct.shapes::Named"*)* @_ZN6shapes5NamedD1Ev to i8*), i8* bitcast (void (%"struct.shapes::Named"*)* @_ZN6shapes5NamedD0Ev to i8*)], [5 x i8*] [i8* inttoptr (i64 -16 to i8*), i8* inttoptr (i64 -16 to i8*), i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5NamedE to i8*), i8* bitcast (void (%"struct.shapes::Named"*)* @_ZTv0_n24_N6shapes5NamedD1Ev to i8*), i8* bitcast (void (%"struct.shapes::Named"*)* @_ZTv0_n24_N6shapes5NamedD0Ev to i8*)] }, comdat, align 8
@_ZTSN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local constant [25 x i8] c"N6shapes7PolygonIfLi4EEE\00", comdat, align 1
@_ZTIN6shapes7PolygonIfLi4EEE = linkonce_odr dso_local constant { i8*, i8*, i32, i32, i8*, i64, i8*, i64 } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv121__vmi_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([25 x i8], [25 x i8]* @_ZTSN6shapes7PolygonIfLi4EEE, i32 0, i32 0), i32 2, i32 2, i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5ShapeE to i8*), i64 2, i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5NamedE to i8*), i64 2050 }, comdat, align 8
@.str = private unnamed_addr constant [6 x i8] c"shape\00", align 1
@_ZTVN6shapes5NamedE = linkonce_odr dso_local unnamed_addr constant { [6 x i8*], [5 x i8*] } { [6 x i8*] [i8* inttoptr (i64 8 to i8*), i8* null, i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5NamedE to i8*), i8* bitcast (i8* (%"struct.shapes::Named"*)* @_ZNK6shapes5Named4nameEv to i8*), i8* bitcast (void (%"struct.shapes::Named"*)* @_ZN6shapes5NamedD1Ev to i8*), i8* bitcast (void (%"struct.shapes::Named"*)* @_ZN6shapes5NamedD0Ev to i8*)], [5 x i8*] [i8* inttoptr (i64 -8 to i8*), i8* inttoptr (i64 -8 to i8*), i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5NamedE to i8*), i8* bitcast (void (%"struct.shapes::Named"*)* @_ZTv0_n24_N6shapes5NamedD1Ev to i8*), i8* bitcast (void (%"struct.shapes::Named"*)* @_ZTv0_n24_N6shapes5NamedD0Ev to i8*)] }, comdat, align 8
@_ZTTN6shapes5NamedE = linkonce_odr dso_local unnamed_addr constant [2 x i8*] [i8* bitcast (i8** getelementptr inbounds ({ [6 x i8*], [5 x i8*] }, { [6 x i8*], [5 x i8*] }* @_ZTVN6shapes5NamedE, i32 0, inrange i32 0, i32 3) to i8*), i8* bitcast (i8** getelementptr inbounds ({ [6 x i8*], [5 x i8*] }, { [6 x i8*], [5 x i8*] }* @_ZTVN6shapes5NamedE, i32 0, inrange i32 1, i32 3) to i8*)], comdat, align 8
@.str.3 = private unnamed_addr constant [8 x i8] c"polygon\00", align 1
@_ZTVN6shapes6ObjectE = linkonce_odr dso_local unnamed_addr constant { [4 x i8*] } { [4 x i8*] [i8* null, i8* bitcast ({ i8*, i8* }* @_ZTIN6shapes6ObjectE to i8*), i8* bitcast (void (%"struct.shapes::Object"*)* @_ZN6shapes6ObjectD2Ev to i8*), i8* bitcast (void (%"struct.shapes::Object"*)* @_ZN6shapes6ObjectD0Ev to i8*)] }, comdat, align 8
@__tls_guard = internal thread_local global i8 0, align 1
@llvm.global_ctors = appending global [2 x { i32, void ()*, i8* }] [{ i32, void ()*, i8* } { i32 65535, void ()* @__cxx_global_var_init.1, i8* bitcast (i32* @first_id to i8*) }, { i32, void ()*, i8* } { i32 65535, void ()* @_GLOBAL__sub_I_classes.cpp, i8* null }]

@_ZTH9thread_id = dso_local alias void (), void ()* @__tls_init

; Function Attrs: noinline uwtable
define internal void @__cxx_global_var_init() #0 section ".text.startup" {
  call void @_ZN6shapes7PolygonIfLi4EEC1Ef(%"struct.shapes::Polygon"* @square, float 0x3FF19999A0000000)
  %1 = call i32 @__cxa_atexit(void (i8*)* bitcast (void (%"struct.shapes::Polygon"*)* @_ZN6shapes7PolygonIfLi4EED1Ev to void (i8*)*), i8* bitcast (%"struct.shapes::Polygon"* @square to i8*), i8* @__dso_handle) #2
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes7PolygonIfLi4EEC1Ef(%"struct.shapes::Polygon"* %0, float %1) unnamed_addr #1 comdat align 2 {
  %3 = alloca %"struct.shapes::Polygon"*, align 8
  %4 = alloca float, align 4
  store %"struct.shapes::Polygon"* %0, %"struct.shapes::Polygon"** %3, align 8
  store float %1, float* %4, align 4
  %5 = load %"struct.shapes::Polygon"*, %"struct.shapes::Polygon"** %3, align 8
  %6 = bitcast %"struct.shapes::Polygon"* %5 to i8*
  %7 = getelementptr inbounds i8, i8* %6, i64 24
  %8 = bitcast i8* %7 to %"struct.shapes::Object"*
  call void @_ZN6shapes6ObjectC2Ev(%"struct.shapes::Object"* %8) #2
  %9 = bitcast %"struct.shapes::Polygon"* %5 to %"struct.shapes::Shape"*
  call void @_ZN6shapes5ShapeC2Ev(%"struct.shapes::Shape"* %9, i8** getelementptr inbounds ([7 x i8*], [7 x i8*]* @_ZTTN6shapes7PolygonIfLi4EEE, i64 0, i64 1)) #2
  %10 = bitcast %"struct.shapes::Polygon"* %5 to i8*
  %11 = getelementptr inbounds i8, i8* %10, i64 8
  %12 = bitcast i8* %11 to %"struct.shapes::Named"*
  call void @_ZN6shapes5NamedC2Ev(%"struct.shapes::Named"* %12, i8** getelementptr inbounds ([7 x i8*], [7 x i8*]* @_ZTTN6shapes7PolygonIfLi4EEE, i64 0, i64 3)) #2
  %13 = bitcast %"struct.shapes::Polygon"* %5 to i32 (...)***
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [7 x i8*], [6 x i8*], [5 x i8*] }, { [7 x i8*], [6 x i8*], [5 x i8*] }* @_ZTVN6shapes7PolygonIfLi4EEE, i32 0, inrange i32 0, i32 3) to i32 (...)**), i32 (...)*** %13, align 8
  %14 = bitcast %"struct.shapes::Polygon"* %5 to i8*
  %15 = getelementptr inbounds i8, i8* %14, i64 24
  %16 = bitcast i8* %15 to i32 (...)***
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [7 x i8*], [6 x i8*], [5 x i8*] }, { [7 x i8*], [6 x i8*], [5 x i8*] }* @_ZTVN6shapes7PolygonIfLi4EEE, i32 0, inrange i32 2, i32 3) to i32 (...)**), i32 (...)*** %16, align 8
  %17 = bitcast %"struct.shapes::Polygon"* %5 to i8*
  %18 = getelementptr inbounds i8, i8* %17, i64 8
  %19 = bitcast i8* %18 to i32 (...)***
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [7 x i8*], [6 x i8*], [5 x i8*] }, { [7 x i8*], [6 x i8*], [5 x i8*] }* @_ZTVN6shapes7PolygonIfLi4EEE, i32 0, inrange i32 1, i32 3) to i32 (...)**), i32 (...)*** %19, align 8
  %20 = getelementptr inbounds %"struct.shapes::Polygon", %"struct.shapes::Polygon"* %5, i32 0, i32 2
  %21 = load float, float* %4, align 4
  store float %21, float* %20, align 8
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes7PolygonIfLi4EED1Ev(%"struct.shapes::Polygon"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Polygon"*, align 8
  store %"struct.shapes::Polygon"* %0, %"struct.shapes::Polygon"** %2, align 8
  %3 = load %"struct.shapes::Polygon"*, %"struct.shapes::Polygon"** %2, align 8
  call void @_ZN6shapes7PolygonIfLi4EED2Ev(%"struct.shapes::Polygon"* %3, i8** getelementptr inbounds ([7 x i8*], [7 x i8*]* @_ZTTN6shapes7PolygonIfLi4EEE, i64 0, i64 0)) #2
  %4 = bitcast %"struct.shapes::Polygon"* %3 to i8*
  %5 = getelementptr inbounds i8, i8* %4, i64 24
  %6 = bitcast i8* %5 to %"struct.shapes::Object"*
  call void @_ZN6shapes6ObjectD2Ev(%"struct.shapes::Object"* %6) #2
  ret void
}

; Function Attrs: nounwind
declare dso_local i32 @__cxa_atexit(void (i8*)*, i8*, i8*) #2

; Function Attrs: noinline uwtable
define internal void @__cxx_global_var_init.1() #0 section ".text.startup" personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) {
  %1 = alloca i8*
  %2 = alloca i32
  %3 = load atomic i8, i8* bitcast (i64* @_ZGV8first_id to i8*) acquire, align 8
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %5, label %11

5:                                                ; preds = %0
  %6 = call i32 @__cxa_guard_acquire(i64* @_ZGV8first_id) #2
  %7 = icmp ne i32 %6, 0
  br i1 %7, label %8, label %11

8:                                                ; preds = %5
  %9 = invoke i32 @_Z7next_idv()
          to label %10 unwind label %12

10:                                               ; preds = %8
  store i32 %9, i32* @first_id, align 4
  call void @__cxa_guard_release(i64* @_ZGV8first_id) #2
  br label %11

11:                                               ; preds = %10, %5, %0
  ret void

12:                                               ; preds = %8
  %13 = landingpad { i8*, i32 }
          cleanup
  %14 = extractvalue { i8*, i32 } %13, 0
  store i8* %14, i8** %1, align 8
  %15 = extractvalue { i8*, i32 } %13, 1
  store i32 %15, i32* %2, align 4
  call void @__cxa_guard_abort(i64* @_ZGV8first_id) #2
  br label %16

16:                                               ; preds = %12
  %17 = load i8*, i8** %1, align 8
  %18 = load i32, i32* %2, align 4
  %19 = insertvalue { i8*, i32 } undef, i8* %17, 0
  %20 = insertvalue { i8*, i32 } %19, i32 %18, 1
  resume { i8*, i32 } %20
}

; Function Attrs: nounwind
declare dso_local i32 @__cxa_guard_acquire(i64*) #2

declare dso_local i32 @_Z7next_idv() #3

declare dso_local i32 @__gxx_personality_v0(...)

; Function Attrs: nounwind
declare dso_local void @__cxa_guard_abort(i64*) #2

; Function Attrs: nounwind
declare dso_local void @__cxa_guard_release(i64*) #2

; Function Attrs: noinline uwtable
define internal void @__cxx_global_var_init.2() #0 section ".text.startup" {
  %1 = call i32 @_Z7next_idv()
  store i32 %1, i32* @thread_id, align 4
  ret void
}

; Function Attrs: noinline optnone uwtable
define dso_local i8* @_Z8describePN6shapes5ShapeE(%"struct.shapes::Shape"* %0) #4 {
  %2 = alloca %"struct.shapes::Shape"*, align 8
  %3 = alloca %"struct.shapes::Named"*, align 8
  store %"struct.shapes::Shape"* %0, %"struct.shapes::Shape"** %2, align 8
  %4 = load %"struct.shapes::Shape"*, %"struct.shapes::Shape"** %2, align 8
  %5 = icmp eq %"struct.shapes::Shape"* %4, null
  br i1 %5, label %10, label %6

6:                                                ; preds = %1
  %7 = bitcast %"struct.shapes::Shape"* %4 to i8*
  %8 = call i8* @__dynamic_cast(i8* %7, i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5ShapeE to i8*), i8* bitcast ({ i8*, i8*, i32, i32, i8*, i64 }* @_ZTIN6shapes5NamedE to i8*), i64 -2) #2
  %9 = bitcast i8* %8 to %"struct.shapes::Named"*
  br label %11

10:                                               ; preds = %1
  br label %11

11:                                               ; preds = %10, %6
  %12 = phi %"struct.shapes::Named"* [ %9, %6 ], [ null, %10 ]
  store %"struct.shapes::Named"* %12, %"struct.shapes::Named"** %3, align 8
  %13 = load %"struct.shapes::Named"*, %"struct.shapes::Named"** %3, align 8
  %14 = icmp ne %"struct.shapes::Named"* %13, null
  br i1 %14, label %15, label %22

15:                                               ; preds = %11
  %16 = load %"struct.shapes::Named"*, %"struct.shapes::Named"** %3, align 8
  %17 = bitcast %"struct.shapes::Named"* %16 to i8* (%"struct.shapes::Named"*)***
  %18 = load i8* (%"struct.shapes::Named"*)**, i8* (%"struct.shapes::Named"*)*** %17, align 8
  %19 = getelementptr inbounds i8* (%"struct.shapes::Named"*)*, i8* (%"struct.shapes::Named"*)** %18, i64 0
  %20 = load i8* (%"struct.shapes::Named"*)*, i8* (%"struct.shapes::Named"*)** %19, align 8
  %21 = call i8* %20(%"struct.shapes::Named"* %16)
  br label %23

22:                                               ; preds = %11
  br label %23

23:                                               ; preds = %22, %15
  %24 = phi i8* [ %21, %15 ], [ null, %22 ]
  ret i8* %24
}

; Function Attrs: nounwind readonly
declare dso_local i8* @__dynamic_cast(i8*, i8*, i8*, i64) #5

; Function Attrs: noinline optnone uwtable
define dso_local double @_Z7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEi(%"struct.shapes::Shape"* dereferenceable(24) %0, i64 %1, i64 %2, i64 %3) #4 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) {
  %5 = alloca { i64, i64 }, align 8
  %6 = alloca %"struct.shapes::Shape"*, align 8
  %7 = alloca { i64, i64 }, align 8
  %8 = alloca i64, align 8
  %9 = alloca i8*
  %10 = alloca i32
  %11 = alloca %class.anon, align 8
  %12 = getelementptr inbounds { i64, i64 }, { i64, i64 }* %5, i32 0, i32 0
  store i64 %1, i64* %12, align 8
  %13 = getelementptr inbounds { i64, i64 }, { i64, i64 }* %5, i32 0, i32 1
  store i64 %2, i64* %13, align 8
  %14 = load { i64, i64 }, { i64, i64 }* %5, align 8
  store %"struct.shapes::Shape"* %0, %"struct.shapes::Shape"** %6, align 8
  store { i64, i64 } %14, { i64, i64 }* %7, align 8
  store i64 %3, i64* %8, align 8
  %15 = load atomic i8, i8* bitcast (i64* @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset to i8*) acquire, align 8
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %17, label %23, !prof !2

17:                                               ; preds = %4
  %18 = call i32 @__cxa_guard_acquire(i64* @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #2
  %19 = icmp ne i32 %18, 0
  br i1 %19, label %20, label %23

20:                                               ; preds = %17
  %21 = invoke i32 @_Z7next_idv()
          to label %22 unwind label %34

22:                                               ; preds = %20
  store i32 %21, i32* @_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset, align 4
  call void @__cxa_guard_release(i64* @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #2
  br label %23

23:                                               ; preds = %22, %17, %4
  %24 = getelementptr inbounds %class.anon, %class.anon* %11, i32 0, i32 0
  %25 = load %"struct.shapes::Shape"*, %"struct.shapes::Shape"** %6, align 8
  store %"struct.shapes::Shape"* %25, %"struct.shapes::Shape"** %24, align 8
  %26 = getelementptr inbounds %class.anon, %class.anon* %11, i32 0, i32 1
  store { i64, i64 }* %7, { i64, i64 }** %26, align 8
  %27 = getelementptr inbounds %class.anon, %class.anon* %11, i32 0, i32 2
  store i64* %8, i64** %27, align 8
  %28 = load i32, i32* @_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset, align 4
  %29 = call i32* @_ZTW9thread_id()
  %30 = load i32, i32* %29, align 4
  %31 = add nsw i32 %28, %30
  %32 = sitofp i32 %31 to double
  %33 = call double @"_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiENK3$_0clEd"(%class.anon* %11, double %32)
  ret double %33

34:                                               ; preds = %20
  %35 = landingpad { i8*, i32 }
          cleanup
  %36 = extractvalue { i8*, i32 } %35, 0
  store i8* %36, i8** %9, align 8
  %37 = extractvalue { i8*, i32 } %35, 1
  store i32 %37, i32* %10, align 4
  call void @__cxa_guard_abort(i64* @_ZGVZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiE6offset) #2
  br label %38

38:                                               ; preds = %34
  %39 = load i8*, i8** %9, align 8
  %40 = load i32, i32* %10, align 4
  %41 = insertvalue { i8*, i32 } undef, i8* %39, 0
  %42 = insertvalue { i8*, i32 } %41, i32 %40, 1
  resume { i8*, i32 } %42
}

; Function Attrs: noinline optnone uwtable
define internal double @"_ZZ7measureRKN6shapes5ShapeEMS0_KFdvEMNS_6ObjectEiENK3$_0clEd"(%class.anon* %0, double %1) #4 align 2 {
  %3 = alloca %class.anon*, align 8
  %4 = alloca double, align 8
  store %class.anon* %0, %class.anon** %3, align 8
  store double %1, double* %4, align 8
  %5 = load %class.anon*, %class.anon** %3, align 8
  %6 = getelementptr inbounds %class.anon, %class.anon* %5, i32 0, i32 0
  %7 = load %"struct.shapes::Shape"*, %"struct.shapes::Shape"** %6, align 8
  %8 = getelementptr inbounds %class.anon, %class.anon* %5, i32 0, i32 1
  %9 = load { i64, i64 }*, { i64, i64 }** %8, align 8
  %10 = load { i64, i64 }, { i64, i64 }* %9, align 8
  %11 = extractvalue { i64, i64 } %10, 1
  %12 = bitcast %"struct.shapes::Shape"* %7 to i8*
  %13 = getelementptr inbounds i8, i8* %12, i64 %11
  %14 = bitcast i8* %13 to %"struct.shapes::Shape"*
  %15 = extractvalue { i64, i64 } %10, 0
  %16 = and i64 %15, 1
  %17 = icmp ne i64 %16, 0
  br i1 %17, label %18, label %25

18:                                               ; preds = %2
  %19 = bitcast %"struct.shapes::Shape"* %14 to i8**
  %20 = load i8*, i8** %19, align 8
  %21 = sub i64 %15, 1
  %22 = getelementptr i8, i8* %20, i64 %21, !nosanitize !3
  %23 = bitcast i8* %22 to double (%"struct.shapes::Shape"*)**, !nosanitize !3
  %24 = load double (%"struct.shapes::Shape"*)*, double (%"struct.shapes::Shape"*)** %23, align 8, !nosanitize !3
  br label %27

25:                                               ; preds = %2
  %26 = inttoptr i64 %15 to double (%"struct.shapes::Shape"*)*
  br label %27

27:                                               ; preds = %25, %18
  %28 = phi double (%"struct.shapes::Shape"*)* [ %24, %18 ], [ %26, %25 ]
  %29 = call double %28(%"struct.shapes::Shape"* %14)
  %30 = load double, double* %4, align 8
  %31 = fmul double %29, %30
  %32 = getelementptr inbounds %class.anon, %class.anon* %5, i32 0, i32 0
  %33 = load %"struct.shapes::Shape"*, %"struct.shapes::Shape"** %32, align 8
  %34 = bitcast %"struct.shapes::Shape"* %33 to i8**
  %35 = load i8*, i8** %34, align 8
  %36 = getelementptr i8, i8* %35, i64 -24
  %37 = bitcast i8* %36 to i64*
  %38 = load i64, i64* %37, align 8
  %39 = bitcast %"struct.shapes::Shape"* %33 to i8*
  %40 = getelementptr inbounds i8, i8* %39, i64 %38
  %41 = bitcast i8* %40 to %"struct.shapes::Object"*
  %42 = getelementptr inbounds %class.anon, %class.anon* %5, i32 0, i32 2
  %43 = load i64*, i64** %42, align 8
  %44 = load i64, i64* %43, align 8
  %45 = bitcast %"struct.shapes::Object"* %41 to i8*
  %46 = getelementptr inbounds i8, i8* %45, i64 %44
  %47 = bitcast i8* %46 to i32*
  %48 = load i32, i32* %47, align 4
  %49 = sitofp i32 %48 to double
  %50 = fadd double %31, %49
  ret double %50
}

; Function Attrs: noinline uwtable
define weak_odr hidden i32* @_ZTW9thread_id() #6 comdat {
  call void @_ZTH9thread_id()
  ret i32* @thread_id
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes7PolygonIfLi4EED2Ev(%"struct.shapes::Polygon"* %0, i8** %1) unnamed_addr #1 comdat align 2 {
  %3 = alloca %"struct.shapes::Polygon"*, align 8
  %4 = alloca i8**, align 8
  store %"struct.shapes::Polygon"* %0, %"struct.shapes::Polygon"** %3, align 8
  store i8** %1, i8*** %4, align 8
  %5 = load %"struct.shapes::Polygon"*, %"struct.shapes::Polygon"** %3, align 8
  %6 = load i8**, i8*** %4, align 8
  %7 = bitcast %"struct.shapes::Polygon"* %5 to i8*
  %8 = getelementptr inbounds i8, i8* %7, i64 8
  %9 = bitcast i8* %8 to %"struct.shapes::Named"*
  %10 = getelementptr inbounds i8*, i8** %6, i64 3
  call void @_ZN6shapes5NamedD2Ev(%"struct.shapes::Named"* %9, i8** %10) #2
  %11 = bitcast %"struct.shapes::Polygon"* %5 to %"struct.shapes::Shape"*
  %12 = getelementptr inbounds i8*, i8** %6, i64 1
  call void @_ZN6shapes5ShapeD2Ev(%"struct.shapes::Shape"* %11, i8** %12) #2
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZThn8_N6shapes7PolygonIfLi4EED1Ev(%"struct.shapes::Polygon"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Polygon"*, align 8
  store %"struct.shapes::Polygon"* %0, %"struct.shapes::Polygon"** %2, align 8
  %3 = load %"struct.shapes::Polygon"*, %"struct.shapes::Polygon"** %2, align 8
  %4 = bitcast %"struct.shapes::Polygon"* %3 to i8*
  %5 = getelementptr inbounds i8, i8* %4, i64 -8
  %6 = bitcast i8* %5 to %"struct.shapes::Polygon"*
  tail call void @_ZN6shapes7PolygonIfLi4EED1Ev(%"struct.shapes::Polygon"* %6) #2
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes7PolygonIfLi4EED1Ev(%"struct.shapes::Polygon"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Polygon"*, align 8
  store %"struct.shapes::Polygon"* %0, %"struct.shapes::Polygon"** %2, align 8
  %3 = load %"struct.shapes::Polygon"*, %"struct.shapes::Polygon"** %2, align 8
  %4 = bitcast %"struct.shapes::Polygon"* %3 to i8*
  %5 = bitcast i8* %4 to i8**
  %6 = load i8*, i8** %5, align 8
  %7 = getelementptr inbounds i8, i8* %6, i64 -24
  %8 = bitcast i8* %7 to i64*
  %9 = load i64, i64* %8, align 8
  %10 = getelementptr inbounds i8, i8* %4, i64 %9
  %11 = bitcast i8* %10 to %"struct.shapes::Polygon"*
  tail call void @_ZN6shapes7PolygonIfLi4EED1Ev(%"struct.shapes::Polygon"* %11) #2
  ret void
}

declare dso_local void @__cxa_pure_virtual() unnamed_addr

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes5ShapeD1Ev(%"struct.shapes::Shape"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Shape"*, align 8
  store %"struct.shapes::Shape"* %0, %"struct.shapes::Shape"** %2, align 8
  %3 = load %"struct.shapes::Shape"*, %"struct.shapes::Shape"** %2, align 8
  call void @llvm.trap() #9
  unreachable
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes5ShapeD0Ev(%"struct.shapes::Shape"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Shape"*, align 8
  store %"struct.shapes::Shape"* %0, %"struct.shapes::Shape"** %2, align 8
  %3 = load %"struct.shapes::Shape"*, %"struct.shapes::Shape"** %2, align 8
  call void @llvm.trap() #9
  unreachable
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes5ShapeD1Ev(%"struct.shapes::Shape"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Shape"*, align 8
  store %"struct.shapes::Shape"* %0, %"struct.shapes::Shape"** %2, align 8
  %3 = load %"struct.shapes::Shape"*, %"struct.shapes::Shape"** %2, align 8
  %4 = bitcast %"struct.shapes::Shape"* %3 to i8*
  %5 = bitcast i8* %4 to i8**
  %6 = load i8*, i8** %5, align 8
  %7 = getelementptr inbounds i8, i8* %6, i64 -24
  %8 = bitcast i8* %7 to i64*
  %9 = load i64, i64* %8, align 8
  %10 = getelementptr inbounds i8, i8* %4, i64 %9
  %11 = bitcast i8* %10 to %"struct.shapes::Shape"*
  tail call void @_ZN6shapes5ShapeD1Ev(%"struct.shapes::Shape"* %11) #2
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes5ShapeD0Ev(%"struct.shapes::Shape"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Shape"*, align 8
  store %"struct.shapes::Shape"* %0, %"struct.shapes::Shape"** %2, align 8
  %3 = load %"struct.shapes::Shape"*, %"struct.shapes::Shape"** %2, align 8
  %4 = bitcast %"struct.shapes::Shape"* %3 to i8*
  %5 = bitcast i8* %4 to i8**
  %6 = load i8*, i8** %5, align 8
  %7 = getelementptr inbounds i8, i8* %6, i64 -24
  %8 = bitcast i8* %7 to i64*
  %9 = load i64, i64* %8, align 8
  %10 = getelementptr inbounds i8, i8* %4, i64 %9
  %11 = bitcast i8* %10 to %"struct.shapes::Shape"*
  tail call void @_ZN6shapes5ShapeD0Ev(%"struct.shapes::Shape"* %11) #2
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local i8* @_ZNK6shapes5Named4nameEv(%"struct.shapes::Named"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Named"*, align 8
  store %"struct.shapes::Named"* %0, %"struct.shapes::Named"** %2, align 8
  %3 = load %"struct.shapes::Named"*, %"struct.shapes::Named"** %2, align 8
  ret i8* getelementptr inbounds ([6 x i8], [6 x i8]* @.str, i64 0, i64 0)
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes5NamedD1Ev(%"struct.shapes::Named"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Named"*, align 8
  store %"struct.shapes::Named"* %0, %"struct.shapes::Named"** %2, align 8
  %3 = load %"struct.shapes::Named"*, %"struct.shapes::Named"** %2, align 8
  call void @_ZN6shapes5NamedD2Ev(%"struct.shapes::Named"* %3, i8** getelementptr inbounds ([2 x i8*], [2 x i8*]* @_ZTTN6shapes5NamedE, i64 0, i64 0)) #2
  %4 = bitcast %"struct.shapes::Named"* %3 to i8*
  %5 = getelementptr inbounds i8, i8* %4, i64 8
  %6 = bitcast i8* %5 to %"struct.shapes::Object"*
  call void @_ZN6shapes6ObjectD2Ev(%"struct.shapes::Object"* %6) #2
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes5NamedD0Ev(%"struct.shapes::Named"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Named"*, align 8
  store %"struct.shapes::Named"* %0, %"struct.shapes::Named"** %2, align 8
  %3 = load %"struct.shapes::Named"*, %"struct.shapes::Named"** %2, align 8
  call void @_ZN6shapes5NamedD1Ev(%"struct.shapes::Named"* %3) #2
  %4 = bitcast %"struct.shapes::Named"* %3 to i8*
  call void @_ZdlPv(i8* %4) #10
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes5NamedD1Ev(%"struct.shapes::Named"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Named"*, align 8
  store %"struct.shapes::Named"* %0, %"struct.shapes::Named"** %2, align 8
  %3 = load %"struct.shapes::Named"*, %"struct.shapes::Named"** %2, align 8
  %4 = bitcast %"struct.shapes::Named"* %3 to i8*
  %5 = bitcast i8* %4 to i8**
  %6 = load i8*, i8** %5, align 8
  %7 = getelementptr inbounds i8, i8* %6, i64 -24
  %8 = bitcast i8* %7 to i64*
  %9 = load i64, i64* %8, align 8
  %10 = getelementptr inbounds i8, i8* %4, i64 %9
  %11 = bitcast i8* %10 to %"struct.shapes::Named"*
  tail call void @_ZN6shapes5NamedD1Ev(%"struct.shapes::Named"* %11) #2
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes5NamedD0Ev(%"struct.shapes::Named"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Named"*, align 8
  store %"struct.shapes::Named"* %0, %"struct.shapes::Named"** %2, align 8
  %3 = load %"struct.shapes::Named"*, %"struct.shapes::Named"** %2, align 8
  %4 = bitcast %"struct.shapes::Named"* %3 to i8*
  %5 = bitcast i8* %4 to i8**
  %6 = load i8*, i8** %5, align 8
  %7 = getelementptr inbounds i8, i8* %6, i64 -24
  %8 = bitcast i8* %7 to i64*
  %9 = load i64, i64* %8, align 8
  %10 = getelementptr inbounds i8, i8* %4, i64 %9
  %11 = bitcast i8* %10 to %"struct.shapes::Named"*
  tail call void @_ZN6shapes5NamedD0Ev(%"struct.shapes::Named"* %11) #2
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local double @_ZNK6shapes7PolygonIfLi4EE4areaEv(%"struct.shapes::Polygon"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Polygon"*, align 8
  store %"struct.shapes::Polygon"* %0, %"struct.shapes::Polygon"** %2, align 8
  %3 = load %"struct.shapes::Polygon"*, %"struct.shapes::Polygon"** %2, align 8
  %4 = getelementptr inbounds %"struct.shapes::Polygon", %"struct.shapes::Polygon"* %3, i32 0, i32 2
  %5 = load float, float* %4, align 8
  %6 = getelementptr inbounds %"struct.shapes::Polygon", %"struct.shapes::Polygon"* %3, i32 0, i32 2
  %7 = load float, float* %6, align 8
  %8 = fmul float %5, %7
  %9 = fmul float %8, 4.000000e+00
  %10 = fpext float %9 to double
  %11 = fdiv double %10, 4.000000e+00
  ret double %11
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes7PolygonIfLi4EED0Ev(%"struct.shapes::Polygon"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Polygon"*, align 8
  store %"struct.shapes::Polygon"* %0, %"struct.shapes::Polygon"** %2, align 8
  %3 = load %"struct.shapes::Polygon"*, %"struct.shapes::Polygon"** %2, align 8
  call void @_ZN6shapes7PolygonIfLi4EED1Ev(%"struct.shapes::Polygon"* %3) #2
  %4 = bitcast %"struct.shapes::Polygon"* %3 to i8*
  call void @_ZdlPv(i8* %4) #10
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local i8* @_ZNK6shapes7PolygonIfLi4EE4nameEv(%"struct.shapes::Polygon"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Polygon"*, align 8
  store %"struct.shapes::Polygon"* %0, %"struct.shapes::Polygon"** %2, align 8
  %3 = load %"struct.shapes::Polygon"*, %"struct.shapes::Polygon"** %2, align 8
  ret i8* getelementptr inbounds ([8 x i8], [8 x i8]* @.str.3, i64 0, i64 0)
}

; Function Attrs: noinline optnone uwtable
define linkonce_odr dso_local i8* @_ZThn8_NK6shapes7PolygonIfLi4EE4nameEv(%"struct.shapes::Polygon"* %0) unnamed_addr #4 comdat align 2 {
  %2 = alloca %"struct.shapes::Polygon"*, align 8
  store %"struct.shapes::Polygon"* %0, %"struct.shapes::Polygon"** %2, align 8
  %3 = load %"struct.shapes::Polygon"*, %"struct.shapes::Polygon"** %2, align 8
  %4 = bitcast %"struct.shapes::Polygon"* %3 to i8*
  %5 = getelementptr inbounds i8, i8* %4, i64 -8
  %6 = bitcast i8* %5 to %"struct.shapes::Polygon"*
  %7 = tail call i8* @_ZNK6shapes7PolygonIfLi4EE4nameEv(%"struct.shapes::Polygon"* %6)
  ret i8* %7
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZThn8_N6shapes7PolygonIfLi4EED0Ev(%"struct.shapes::Polygon"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Polygon"*, align 8
  store %"struct.shapes::Polygon"* %0, %"struct.shapes::Polygon"** %2, align 8
  %3 = load %"struct.shapes::Polygon"*, %"struct.shapes::Polygon"** %2, align 8
  %4 = bitcast %"struct.shapes::Polygon"* %3 to i8*
  %5 = getelementptr inbounds i8, i8* %4, i64 -8
  %6 = bitcast i8* %5 to %"struct.shapes::Polygon"*
  tail call void @_ZN6shapes7PolygonIfLi4EED0Ev(%"struct.shapes::Polygon"* %6) #2
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZTv0_n24_N6shapes7PolygonIfLi4EED0Ev(%"struct.shapes::Polygon"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Polygon"*, align 8
  store %"struct.shapes::Polygon"* %0, %"struct.shapes::Polygon"** %2, align 8
  %3 = load %"struct.shapes::Polygon"*, %"struct.shapes::Polygon"** %2, align 8
  %4 = bitcast %"struct.shapes::Polygon"* %3 to i8*
  %5 = bitcast i8* %4 to i8**
  %6 = load i8*, i8** %5, align 8
  %7 = getelementptr inbounds i8, i8* %6, i64 -24
  %8 = bitcast i8* %7 to i64*
  %9 = load i64, i64* %8, align 8
  %10 = getelementptr inbounds i8, i8* %4, i64 %9
  %11 = bitcast i8* %10 to %"struct.shapes::Polygon"*
  tail call void @_ZN6shapes7PolygonIfLi4EED0Ev(%"struct.shapes::Polygon"* %11) #2
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes5NamedD2Ev(%"struct.shapes::Named"* %0, i8** %1) unnamed_addr #1 comdat align 2 {
  %3 = alloca %"struct.shapes::Named"*, align 8
  %4 = alloca i8**, align 8
  store %"struct.shapes::Named"* %0, %"struct.shapes::Named"** %3, align 8
  store i8** %1, i8*** %4, align 8
  %5 = load %"struct.shapes::Named"*, %"struct.shapes::Named"** %3, align 8
  %6 = load i8**, i8*** %4, align 8
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes5ShapeD2Ev(%"struct.shapes::Shape"* %0, i8** %1) unnamed_addr #1 comdat align 2 {
  %3 = alloca %"struct.shapes::Shape"*, align 8
  %4 = alloca i8**, align 8
  store %"struct.shapes::Shape"* %0, %"struct.shapes::Shape"** %3, align 8
  store i8** %1, i8*** %4, align 8
  %5 = load %"struct.shapes::Shape"*, %"struct.shapes::Shape"** %3, align 8
  %6 = load i8**, i8*** %4, align 8
  ret void
}

; Function Attrs: cold noreturn nounwind
declare void @llvm.trap() #7

; Function Attrs: nobuiltin nounwind
declare dso_local void @_ZdlPv(i8*) #8

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes6ObjectC2Ev(%"struct.shapes::Object"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Object"*, align 8
  store %"struct.shapes::Object"* %0, %"struct.shapes::Object"** %2, align 8
  %3 = load %"struct.shapes::Object"*, %"struct.shapes::Object"** %2, align 8
  %4 = bitcast %"struct.shapes::Object"* %3 to i32 (...)***
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [4 x i8*] }, { [4 x i8*] }* @_ZTVN6shapes6ObjectE, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %4, align 8
  %5 = getelementptr inbounds %"struct.shapes::Object", %"struct.shapes::Object"* %3, i32 0, i32 1
  store i32 0, i32* %5, align 8
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes5ShapeC2Ev(%"struct.shapes::Shape"* %0, i8** %1) unnamed_addr #1 comdat align 2 {
  %3 = alloca %"struct.shapes::Shape"*, align 8
  %4 = alloca i8**, align 8
  store %"struct.shapes::Shape"* %0, %"struct.shapes::Shape"** %3, align 8
  store i8** %1, i8*** %4, align 8
  %5 = load %"struct.shapes::Shape"*, %"struct.shapes::Shape"** %3, align 8
  %6 = load i8**, i8*** %4, align 8
  %7 = load i8*, i8** %6, align 8
  %8 = bitcast %"struct.shapes::Shape"* %5 to i32 (...)***
  %9 = bitcast i8* %7 to i32 (...)**
  store i32 (...)** %9, i32 (...)*** %8, align 8
  %10 = getelementptr inbounds i8*, i8** %6, i64 1
  %11 = load i8*, i8** %10, align 8
  %12 = bitcast %"struct.shapes::Shape"* %5 to i8**
  %13 = load i8*, i8** %12, align 8
  %14 = getelementptr i8, i8* %13, i64 -24
  %15 = bitcast i8* %14 to i64*
  %16 = load i64, i64* %15, align 8
  %17 = bitcast %"struct.shapes::Shape"* %5 to i8*
  %18 = getelementptr inbounds i8, i8* %17, i64 %16
  %19 = bitcast i8* %18 to i32 (...)***
  %20 = bitcast i8* %11 to i32 (...)**
  store i32 (...)** %20, i32 (...)*** %19, align 8
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes5NamedC2Ev(%"struct.shapes::Named"* %0, i8** %1) unnamed_addr #1 comdat align 2 {
  %3 = alloca %"struct.shapes::Named"*, align 8
  %4 = alloca i8**, align 8
  store %"struct.shapes::Named"* %0, %"struct.shapes::Named"** %3, align 8
  store i8** %1, i8*** %4, align 8
  %5 = load %"struct.shapes::Named"*, %"struct.shapes::Named"** %3, align 8
  %6 = load i8**, i8*** %4, align 8
  %7 = load i8*, i8** %6, align 8
  %8 = bitcast %"struct.shapes::Named"* %5 to i32 (...)***
  %9 = bitcast i8* %7 to i32 (...)**
  store i32 (...)** %9, i32 (...)*** %8, align 8
  %10 = getelementptr inbounds i8*, i8** %6, i64 1
  %11 = load i8*, i8** %10, align 8
  %12 = bitcast %"struct.shapes::Named"* %5 to i8**
  %13 = load i8*, i8** %12, align 8
  %14 = getelementptr i8, i8* %13, i64 -24
  %15 = bitcast i8* %14 to i64*
  %16 = load i64, i64* %15, align 8
  %17 = bitcast %"struct.shapes::Named"* %5 to i8*
  %18 = getelementptr inbounds i8, i8* %17, i64 %16
  %19 = bitcast i8* %18 to i32 (...)***
  %20 = bitcast i8* %11 to i32 (...)**
  store i32 (...)** %20, i32 (...)*** %19, align 8
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes6ObjectD2Ev(%"struct.shapes::Object"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Object"*, align 8
  store %"struct.shapes::Object"* %0, %"struct.shapes::Object"** %2, align 8
  %3 = load %"struct.shapes::Object"*, %"struct.shapes::Object"** %2, align 8
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN6shapes6ObjectD0Ev(%"struct.shapes::Object"* %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %"struct.shapes::Object"*, align 8
  store %"struct.shapes::Object"* %0, %"struct.shapes::Object"** %2, align 8
  %3 = load %"struct.shapes::Object"*, %"struct.shapes::Object"** %2, align 8
  call void @_ZN6shapes6ObjectD2Ev(%"struct.shapes::Object"* %3) #2
  %4 = bitcast %"struct.shapes::Object"* %3 to i8*
  call void @_ZdlPv(i8* %4) #10
  ret void
}

; Function Attrs: noinline uwtable
define internal void @_GLOBAL__sub_I_classes.cpp() #0 section ".text.startup" {
  call void @__cxx_global_var_init()
  ret void
}

; Function Attrs: noinline uwtable
define internal void @__tls_init() #0 {
  %1 = load i8, i8* @__tls_guard, align 1
  %2 = icmp eq i8 %1, 0
  br i1 %2, label %3, label %4, !prof !4

3:                                                ; preds = %0
  store i8 1, i8* @__tls_guard, align 1
  call void @__cxx_global_var_init.2()
  br label %4

4:                                                ; preds = %3, %0
  ret void
}

attributes #0 = { noinline uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #1 = { noinline nounwind optnone uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #2 = { nounwind }
attributes #3 = { "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #4 = { noinline optnone uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #5 = { nounwind readonly }
attributes #6 = { noinline uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #7 = { cold noreturn nounwind }
attributes #8 = { nobuiltin nounwind "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #9 = { noreturn nounwind }
attributes #10 = { builtin nounwind }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"clang version 10.0.0 (https://github.com/conda-forge/clangdev-feedstock 8347e8bce0124aaa9dffffe38bef684d9e5ac232)"}
!2 = !{!"branch_weights", i32 1, i32 1048575}
!3 = !{}
!4 = !{!"branch_weights", i32 1, i32 1023}
