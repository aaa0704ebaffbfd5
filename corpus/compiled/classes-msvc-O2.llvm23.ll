; ModuleID = 'src/classes.cpp'
source_filename = "src/classes.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.29.0"

%"struct.shapes::Polygon" = type { %"struct.shapes::Shape.base", %"struct.shapes::Named.base", float, %"struct.shapes::Object" }
%"struct.shapes::Shape.base" = type { ptr, ptr }
%"struct.shapes::Named.base" = type { ptr, ptr }
%"struct.shapes::Object" = type { ptr, i32 }
%rtti.TypeDescriptor18 = type { ptr, ptr, [19 x i8] }
%rtti.CompleteObjectLocator = type { i32, i32, i32, i32, i32, i32 }
%rtti.TypeDescriptor27 = type { ptr, ptr, [28 x i8] }
%rtti.ClassHierarchyDescriptor = type { i32, i32, i32, i32 }
%rtti.BaseClassDescriptor = type { i32, i32, i32, i32, i32, i32, i32 }
%rtti.TypeDescriptor19 = type { ptr, ptr, [20 x i8] }

$"??__Efirst_id@@YAXXZ" = comdat any

$"?area@?$Polygon@M$03@shapes@@UEBANXZ" = comdat any

$"?name@?$Polygon@M$03@shapes@@UEBAPEBDXZ" = comdat any

$"??_GObject@shapes@@UEAAPEAXI@Z" = comdat any

$"??_GShape@shapes@@UEAAPEAXI@Z" = comdat any

$"?name@Named@shapes@@UEBAPEBDXZ" = comdat any

$"??_GNamed@shapes@@UEAAPEAXI@Z" = comdat any

$"??_G?$Polygon@M$03@shapes@@UEAAPEAXI@Z" = comdat any

$"?first_id@@3HA" = comdat any

$"??_R0?AUShape@shapes@@@8" = comdat any

$"??_R0?AUNamed@shapes@@@8" = comdat any

$"??_8?$Polygon@M$03@shapes@@7BShape@1@@" = comdat any

$"??_8?$Polygon@M$03@shapes@@7BNamed@1@@" = comdat any

$"??_7?$Polygon@M$03@shapes@@6BShape@1@@" = comdat largest

$"??_7?$Polygon@M$03@shapes@@6BObject@1@@" = comdat largest

$"??_7?$Polygon@M$03@shapes@@6BNamed@1@@" = comdat largest

$"??_R4?$Polygon@M$03@shapes@@6BShape@1@@" = comdat any

$"??_R0?AU?$Polygon@M$03@shapes@@@8" = comdat any

$"??_R3?$Polygon@M$03@shapes@@8" = comdat any

$"??_R2?$Polygon@M$03@shapes@@8" = comdat any

$"??_R1A@?0A@EA@?$Polygon@M$03@shapes@@8" = comdat any

$"??_R1A@?0A@EA@Shape@shapes@@8" = comdat any

$"??_R3Shape@shapes@@8" = comdat any

$"??_R2Shape@shapes@@8" = comdat any

$"??_R1A@73FA@Object@shapes@@8" = comdat any

$"??_R0?AUObject@shapes@@@8" = comdat any

$"??_R3Object@shapes@@8" = comdat any

$"??_R2Object@shapes@@8" = comdat any

$"??_R1A@?0A@EA@Object@shapes@@8" = comdat any

$"??_R1BA@?0A@EA@Named@shapes@@8" = comdat any

$"??_R3Named@shapes@@8" = comdat any

$"??_R2Named@shapes@@8" = comdat any

$"??_R1A@?0A@EA@Named@shapes@@8" = comdat any

$"??_R4?$Polygon@M$03@shapes@@6BObject@1@@" = comdat any

$"??_R4?$Polygon@M$03@shapes@@6BNamed@1@@" = comdat any

$"??_7Object@shapes@@6B@" = comdat largest

$"??_R4Object@shapes@@6B@" = comdat any

$"??_7Shape@shapes@@6B01@@" = comdat largest

$"??_7Shape@shapes@@6BObject@1@@" = comdat largest

$"??_R4Shape@shapes@@6B01@@" = comdat any

$"??_R4Shape@shapes@@6BObject@1@@" = comdat any

$"??_7Named@shapes@@6B01@@" = comdat largest

$"??_7Named@shapes@@6BObject@1@@" = comdat largest

$"??_R4Named@shapes@@6B01@@" = comdat any

$"??_R4Named@shapes@@6BObject@1@@" = comdat any

$"??_C@_05KFCIHKGL@shape?$AA@" = comdat any

$"??_C@_07NOIDMFBL@polygon?$AA@" = comdat any

@"?square@@3U?$Polygon@M$03@shapes@@A" = dso_local local_unnamed_addr global %"struct.shapes::Polygon" { %"struct.shapes::Shape.base" { ptr @"??_7?$Polygon@M$03@shapes@@6BShape@1@@", ptr @"??_8?$Polygon@M$03@shapes@@7BShape@1@@" }, %"struct.shapes::Named.base" { ptr @"??_7?$Polygon@M$03@shapes@@6BNamed@1@@", ptr @"??_8?$Polygon@M$03@shapes@@7BNamed@1@@" }, float 1.100000e+00, %"struct.shapes::Object" { ptr @"??_7?$Polygon@M$03@shapes@@6BObject@1@@", i32 0 } }, align 8
@"?first_id@@3HA" = linkonce_odr dso_local global i32 0, comdat, align 4
@"?thread_id@@3HA" = dso_local thread_local local_unnamed_addr global i32 0, align 4
@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUShape@shapes@@@8" = linkonce_odr global %rtti.TypeDescriptor18 { ptr @"??_7type_info@@6B@", ptr null, [19 x i8] c".?AUShape@shapes@@\00" }, comdat
@"??_R0?AUNamed@shapes@@@8" = linkonce_odr global %rtti.TypeDescriptor18 { ptr @"??_7type_info@@6B@", ptr null, [19 x i8] c".?AUNamed@shapes@@\00" }, comdat
@"?offset@?1??measure@@YANAEBUShape@shapes@@P823@EBANXZPEQObject@3@H@Z@4HA" = internal unnamed_addr global i32 0, align 4
@"?$TSS0@?1??measure@@YANAEBUShape@shapes@@P823@EBANXZPEQObject@3@H@Z@4HA" = internal global i32 0, align 4
@_Init_thread_epoch = external thread_local local_unnamed_addr global i32, align 4
@__tls_guard = external dso_local thread_local local_unnamed_addr global i8
@"??_8?$Polygon@M$03@shapes@@7BShape@1@@" = linkonce_odr unnamed_addr constant [2 x i32] [i32 -8, i32 32], comdat, align 4
@"??_8?$Polygon@M$03@shapes@@7BNamed@1@@" = linkonce_odr unnamed_addr constant [2 x i32] [i32 -8, i32 16], comdat, align 4
@0 = private constant { [2 x ptr] } { [2 x ptr] [ptr @"??_R4?$Polygon@M$03@shapes@@6BShape@1@@", ptr @"?area@?$Polygon@M$03@shapes@@UEBANXZ"] }, comdat($"??_7?$Polygon@M$03@shapes@@6BShape@1@@")
@1 = private constant { [2 x ptr] } { [2 x ptr] [ptr @"??_R4?$Polygon@M$03@shapes@@6BObject@1@@", ptr @"??_E?$Polygon@M$03@shapes@@UEAAPEAXI@Z"] }, comdat($"??_7?$Polygon@M$03@shapes@@6BObject@1@@")
@2 = private constant { [2 x ptr] } { [2 x ptr] [ptr @"??_R4?$Polygon@M$03@shapes@@6BNamed@1@@", ptr @"?name@?$Polygon@M$03@shapes@@UEBAPEBDXZ"] }, comdat($"??_7?$Polygon@M$03@shapes@@6BNamed@1@@")
@"??_R4?$Polygon@M$03@shapes@@6BShape@1@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AU?$Polygon@M$03@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3?$Polygon@M$03@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4?$Polygon@M$03@shapes@@6BShape@1@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R0?AU?$Polygon@M$03@shapes@@@8" = linkonce_odr global %rtti.TypeDescriptor27 { ptr @"??_7type_info@@6B@", ptr null, [28 x i8] c".?AU?$Polygon@M$03@shapes@@\00" }, comdat
@__ImageBase = external dso_local constant i8
@"??_R3?$Polygon@M$03@shapes@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 3, i32 5, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2?$Polygon@M$03@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R2?$Polygon@M$03@shapes@@8" = linkonce_odr constant [6 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@?$Polygon@M$03@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Shape@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@73FA@Object@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1BA@?0A@EA@Named@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@73FA@Object@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0], comdat
@"??_R1A@?0A@EA@?$Polygon@M$03@shapes@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AU?$Polygon@M$03@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 4, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3?$Polygon@M$03@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R1A@?0A@EA@Shape@shapes@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUShape@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 1, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Shape@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R3Shape@shapes@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 2, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2Shape@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R2Shape@shapes@@8" = linkonce_odr constant [3 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Shape@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@73FA@Object@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0], comdat
@"??_R1A@73FA@Object@shapes@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUObject@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 0, i32 8, i32 4, i32 80, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Object@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R0?AUObject@shapes@@@8" = linkonce_odr global %rtti.TypeDescriptor19 { ptr @"??_7type_info@@6B@", ptr null, [20 x i8] c".?AUObject@shapes@@\00" }, comdat
@"??_R3Object@shapes@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 1, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2Object@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R2Object@shapes@@8" = linkonce_odr constant [2 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Object@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0], comdat
@"??_R1A@?0A@EA@Object@shapes@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUObject@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Object@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R1BA@?0A@EA@Named@shapes@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUNamed@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 1, i32 16, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Named@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R3Named@shapes@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 2, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2Named@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R2Named@shapes@@8" = linkonce_odr constant [3 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Named@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@73FA@Object@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0], comdat
@"??_R1A@?0A@EA@Named@shapes@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUNamed@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 1, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Named@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R4?$Polygon@M$03@shapes@@6BObject@1@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 40, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AU?$Polygon@M$03@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3?$Polygon@M$03@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4?$Polygon@M$03@shapes@@6BObject@1@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R4?$Polygon@M$03@shapes@@6BNamed@1@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 16, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AU?$Polygon@M$03@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3?$Polygon@M$03@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4?$Polygon@M$03@shapes@@6BNamed@1@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@3 = private constant { [2 x ptr] } { [2 x ptr] [ptr @"??_R4Object@shapes@@6B@", ptr @"??_EObject@shapes@@UEAAPEAXI@Z"] }, comdat($"??_7Object@shapes@@6B@")
@"??_R4Object@shapes@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUObject@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Object@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4Object@shapes@@6B@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@4 = private constant { [2 x ptr] } { [2 x ptr] [ptr @"??_R4Shape@shapes@@6B01@@", ptr @_purecall] }, comdat($"??_7Shape@shapes@@6B01@@")
@5 = private constant { [2 x ptr] } { [2 x ptr] [ptr @"??_R4Shape@shapes@@6BObject@1@@", ptr @"??_EShape@shapes@@UEAAPEAXI@Z"] }, comdat($"??_7Shape@shapes@@6BObject@1@@")
@"??_R4Shape@shapes@@6B01@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUShape@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Shape@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4Shape@shapes@@6B01@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R4Shape@shapes@@6BObject@1@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 16, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUShape@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Shape@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4Shape@shapes@@6BObject@1@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@6 = private constant { [2 x ptr] } { [2 x ptr] [ptr @"??_R4Named@shapes@@6B01@@", ptr @"?name@Named@shapes@@UEBAPEBDXZ"] }, comdat($"??_7Named@shapes@@6B01@@")
@7 = private constant { [2 x ptr] } { [2 x ptr] [ptr @"??_R4Named@shapes@@6BObject@1@@", ptr @"??_ENamed@shapes@@UEAAPEAXI@Z"] }, comdat($"??_7Named@shapes@@6BObject@1@@")
@"??_R4Named@shapes@@6B01@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUNamed@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Named@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4Named@shapes@@6B01@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R4Named@shapes@@6BObject@1@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 16, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUNamed@shapes@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Named@shapes@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4Named@shapes@@6BObject@1@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_C@_05KFCIHKGL@shape?$AA@" = linkonce_odr dso_local unnamed_addr constant [6 x i8] c"shape\00", comdat, align 4
@"??_C@_07NOIDMFBL@polygon?$AA@" = linkonce_odr dso_local unnamed_addr constant [8 x i8] c"polygon\00", comdat, align 8
@"__tls_init$initializer$" = internal constant ptr @__tls_init, section ".CRT$XDU"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"??__Efirst_id@@YAXXZ", ptr @"?first_id@@3HA" }]
@llvm.used = appending global [2 x ptr] [ptr @"?first_id@@3HA", ptr @"__tls_init$initializer$"], section "llvm.metadata"

@"??_7?$Polygon@M$03@shapes@@6BShape@1@@" = alias ptr, getelementptr inbounds ({ [2 x ptr] }, ptr @0, i32 0, i32 0, i32 1)
@"??_7?$Polygon@M$03@shapes@@6BObject@1@@" = alias ptr, getelementptr inbounds ({ [2 x ptr] }, ptr @1, i32 0, i32 0, i32 1)
@"??_7?$Polygon@M$03@shapes@@6BNamed@1@@" = alias ptr, getelementptr inbounds ({ [2 x ptr] }, ptr @2, i32 0, i32 0, i32 1)
@"??_7Object@shapes@@6B@" = alias ptr, getelementptr inbounds ({ [2 x ptr] }, ptr @3, i32 0, i32 0, i32 1)
@"??_EObject@shapes@@UEAAPEAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GObject@shapes@@UEAAPEAXI@Z"
@"??_7Shape@shapes@@6B01@@" = alias ptr, getelementptr inbounds ({ [2 x ptr] }, ptr @4, i32 0, i32 0, i32 1)
@"??_7Shape@shapes@@6BObject@1@@" = alias ptr, getelementptr inbounds ({ [2 x ptr] }, ptr @5, i32 0, i32 0, i32 1)
@"??_EShape@shapes@@UEAAPEAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GShape@shapes@@UEAAPEAXI@Z"
@"??_7Named@shapes@@6B01@@" = alias ptr, getelementptr inbounds ({ [2 x ptr] }, ptr @6, i32 0, i32 0, i32 1)
@"??_7Named@shapes@@6BObject@1@@" = alias ptr, getelementptr inbounds ({ [2 x ptr] }, ptr @7, i32 0, i32 0, i32 1)
@"??_ENamed@shapes@@UEAAPEAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GNamed@shapes@@UEAAPEAXI@Z"
@"??_E?$Polygon@M$03@shapes@@UEAAPEAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_G?$Polygon@M$03@shapes@@UEAAPEAXI@Z"

; Function Attrs: uwtable
define linkonce_odr dso_local void @"??__Efirst_id@@YAXXZ"() #0 comdat {
  %1 = tail call noundef i32 @"?next_id@@YAHXZ"()
  store i32 %1, ptr @"?first_id@@3HA", align 4
  ret void
}

declare dso_local noundef i32 @"?next_id@@YAHXZ"() local_unnamed_addr #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #2

; Function Attrs: mustprogress uwtable
define dso_local noundef ptr @"?describe@@YAPEBDPEAUShape@shapes@@@Z"(ptr noundef %0) local_unnamed_addr #3 {
  %2 = tail call ptr @__RTDynamicCast(ptr %0, i32 0, ptr nonnull @"??_R0?AUShape@shapes@@@8", ptr nonnull @"??_R0?AUNamed@shapes@@@8", i32 0)
  %3 = icmp eq ptr %2, null
  br i1 %3, label %8, label %4

4:                                                ; preds = %1
  %5 = load ptr, ptr %2, align 8
  %6 = load ptr, ptr %5, align 8
  %7 = tail call noundef ptr %6(ptr noundef nonnull align 8 dereferenceable(16) %2)
  br label %8

8:                                                ; preds = %1, %4
  %9 = phi ptr [ %7, %4 ], [ null, %1 ]
  ret ptr %9
}

declare dso_local ptr @__RTDynamicCast(ptr, i32, ptr, ptr, i32) local_unnamed_addr

; Function Attrs: mustprogress uwtable
define dso_local noundef double @"?measure@@YANAEBUShape@shapes@@P812@EBANXZPEQObject@2@H@Z"(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr nofree noundef readonly align 8 captures(none) dead_on_return %1, i32 %2) local_unnamed_addr #3 personality ptr @__CxxFrameHandler3 {
  %4 = load ptr, ptr %1, align 8
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %6 = load i32, ptr %5, align 8
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 12
  %8 = load i32, ptr %7, align 4
  %9 = load atomic i32, ptr @"?$TSS0@?1??measure@@YANAEBUShape@shapes@@P823@EBANXZPEQObject@3@H@Z@4HA" unordered, align 4
  %10 = load i32, ptr @_Init_thread_epoch, align 4
  %11 = icmp sgt i32 %9, %10
  br i1 %11, label %12, label %18, !prof !8

12:                                               ; preds = %3
  tail call void @_Init_thread_header(ptr nonnull @"?$TSS0@?1??measure@@YANAEBUShape@shapes@@P823@EBANXZPEQObject@3@H@Z@4HA") #4
  %13 = load atomic i32, ptr @"?$TSS0@?1??measure@@YANAEBUShape@shapes@@P823@EBANXZPEQObject@3@H@Z@4HA" unordered, align 4
  %14 = icmp eq i32 %13, -1
  br i1 %14, label %15, label %18

15:                                               ; preds = %12
  %16 = invoke noundef i32 @"?next_id@@YAHXZ"()
          to label %17 unwind label %22

17:                                               ; preds = %15
  store i32 %16, ptr @"?offset@?1??measure@@YANAEBUShape@shapes@@P823@EBANXZPEQObject@3@H@Z@4HA", align 4
  tail call void @_Init_thread_footer(ptr nonnull @"?$TSS0@?1??measure@@YANAEBUShape@shapes@@P823@EBANXZPEQObject@3@H@Z@4HA") #4
  br label %18

18:                                               ; preds = %17, %12, %3
  %19 = load i32, ptr @"?offset@?1??measure@@YANAEBUShape@shapes@@P823@EBANXZPEQObject@3@H@Z@4HA", align 4
  %20 = load i8, ptr @__tls_guard, align 1
  %21 = icmp eq i8 %20, 0
  br i1 %21, label %24, label %25

22:                                               ; preds = %15
  %23 = cleanuppad within none []
  call void @_Init_thread_abort(ptr nonnull @"?$TSS0@?1??measure@@YANAEBUShape@shapes@@P823@EBANXZPEQObject@3@H@Z@4HA") #4 [ "funclet"(token %23) ]
  cleanupret from %23 unwind to caller

24:                                               ; preds = %18
  tail call void @__dyn_tls_on_demand_init()
  br label %25

25:                                               ; preds = %24, %18
  %26 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @"?thread_id@@3HA")
  %27 = load i32, ptr %26, align 4
  %28 = add i32 %27, %19
  %29 = sitofp i32 %28 to double
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %31 = load ptr, ptr %30, align 8
  %32 = ashr exact i32 %8, 2
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds [4 x i8], ptr %31, i64 %33
  %35 = load i32, ptr %34, align 4
  %36 = sext i32 %35 to i64
  %37 = getelementptr inbounds i8, ptr %30, i64 %36
  %38 = sext i32 %6 to i64
  %39 = getelementptr inbounds i8, ptr %37, i64 %38
  %40 = tail call noundef double %4(ptr noundef nonnull align 8 dereferenceable(16) %39), !inline_history !9
  %41 = load ptr, ptr %30, align 8
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 4
  %43 = load i32, ptr %42, align 4
  %44 = sext i32 %43 to i64
  %45 = getelementptr i8, ptr %0, i64 %44
  %46 = getelementptr i8, ptr %45, i64 8
  %47 = sext i32 %2 to i64
  %48 = getelementptr inbounds i8, ptr %46, i64 %47
  %49 = load i32, ptr %48, align 4
  %50 = sitofp i32 %49 to double
  %51 = tail call noundef double @llvm.fmuladd.f64(double %40, double %29, double %50)
  ret double %51
}

; Function Attrs: nounwind
declare dso_local void @_Init_thread_header(ptr) local_unnamed_addr #4

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: nounwind
declare dso_local void @_Init_thread_abort(ptr) local_unnamed_addr #4

; Function Attrs: nounwind
declare dso_local void @_Init_thread_footer(ptr) local_unnamed_addr #4

; Function Attrs: nounwind
declare dso_local void @__dyn_tls_on_demand_init() local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #5

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef double @"?area@?$Polygon@M$03@shapes@@UEBANXZ"(ptr noundef nonnull align 8 dereferenceable(56) %0) unnamed_addr #6 comdat align 2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load float, ptr %2, align 8
  %4 = fmul float %3, %3
  %5 = fmul float %4, 4.000000e+00
  %6 = fpext float %5 to double
  %7 = fmul double %6, 2.500000e-01
  ret double %7
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"?name@?$Polygon@M$03@shapes@@UEBAPEBDXZ"(ptr noundef %0) unnamed_addr #6 comdat align 2 {
  ret ptr @"??_C@_07NOIDMFBL@polygon?$AA@"
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??_GObject@shapes@@UEAAPEAXI@Z"(ptr noundef nonnull align 8 dereferenceable(16) %0, i32 noundef %1) unnamed_addr #6 comdat align 2 {
  %3 = and i32 %1, 1
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %6, label %5

5:                                                ; preds = %2
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %0, i64 noundef 16) #10
  br label %6

6:                                                ; preds = %5, %2
  ret ptr %0
}

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??3@YAXPEAX_K@Z"(ptr noundef, i64 noundef) local_unnamed_addr #7

declare dso_local void @_purecall() unnamed_addr

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??_GShape@shapes@@UEAAPEAXI@Z"(ptr noundef %0, i32 noundef %1) unnamed_addr #8 comdat align 2 {
  tail call void @llvm.trap() #11
  unreachable
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #9

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"?name@Named@shapes@@UEBAPEBDXZ"(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #6 comdat align 2 {
  ret ptr @"??_C@_05KFCIHKGL@shape?$AA@"
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??_GNamed@shapes@@UEAAPEAXI@Z"(ptr noundef %0, i32 noundef %1) unnamed_addr #8 comdat align 2 {
  %3 = getelementptr inbounds i8, ptr %0, i64 -16
  %4 = and i32 %1, 1
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %7, label %6

6:                                                ; preds = %2
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %3, i64 noundef 32) #10
  br label %7

7:                                                ; preds = %6, %2
  ret ptr %3
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??_G?$Polygon@M$03@shapes@@UEAAPEAXI@Z"(ptr noundef %0, i32 noundef %1) unnamed_addr #8 comdat align 2 {
  %3 = getelementptr inbounds i8, ptr %0, i64 -40
  %4 = and i32 %1, 1
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %7, label %6

6:                                                ; preds = %2
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %3, i64 noundef 56) #10
  br label %7

7:                                                ; preds = %6, %2
  ret ptr %3
}

; Function Attrs: uwtable
define internal void @__tls_init() #0 {
  %1 = tail call noundef i32 @"?next_id@@YAHXZ"()
  %2 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @"?thread_id@@3HA")
  store i32 %1, ptr %2, align 4
  ret void
}

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #10 = { builtin nounwind }
attributes #11 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.linker.options = !{!2}
!llvm.module.flags = !{!3, !4, !5, !6}
!llvm.ident = !{!7}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)", isOptimized: true, runtimeVersion: 0, emissionKind: NoDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "src/classes.cpp", directory: ".")
!2 = !{!"/include:__dyn_tls_init"}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"uwtable", i32 2}
!6 = !{i32 1, !"MaxTLSAlign", i32 65536}
!7 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!8 = !{!"branch_weights", i32 1, i32 1048575}
!9 = distinct !{null}
