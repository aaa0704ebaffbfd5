; ModuleID = 'src/classes.cpp'
source_filename = "src/classes.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.29.0"

%"struct.shapes::Polygon" = type { %"struct.shapes::Shape.base", %"struct.shapes::Named.base", float, %"struct.shapes::Object" }
%"struct.shapes::Shape.base" = type { i32 (...)**, i32* }
%"struct.shapes::Named.base" = type { i32 (...)**, i32* }
%"struct.shapes::Object" = type { i32 (...)**, i32 }
%rtti.TypeDescriptor18 = type { i8**, i8*, [19 x i8] }
%rtti.CompleteObjectLocator = type { i32, i32, i32, i32, i32, i32 }
%rtti.TypeDescriptor27 = type { i8**, i8*, [28 x i8] }
%rtti.ClassHierarchyDescriptor = type { i32, i32, i32, i32 }
%rtti.BaseClassDescriptor = type { i32, i32, i32, i32, i32, i32, i32 }
%rtti.TypeDescriptor19 = type { i8**, i8*, [20 x i8] }
%"struct.shapes::Shape" = type { i32 (...)**, i32*, %"struct.shapes::Object" }
%"struct.shapes::Named" = type { i32 (...)**, i32*, %"struct.shapes::Object" }

$"??__Efirst_id@@YAXXZ" = comdat any

$"?area@?$Polygon@M$03@shapes@@UEBANXZ" = comdat any

$"??_G?$Polygon@M$03@shapes@@UEAAPEAXI@Z" = comdat any

$"?name@?$Polygon@M$03@shapes@@UEBAPEBDXZ" = comdat any

$"??_GObject@shapes@@UEAAPEAXI@Z" = comdat any

$"??_GShape@shapes@@UEAAPEAXI@Z" = comdat any

$"?name@Named@shapes@@UEBAPEBDXZ" = comdat any

$"??_GNamed@shapes@@UEAAPEAXI@Z" = comdat any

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

@"?square@@3U?$Polygon@M$03@shapes@@A" = dso_local local_unnamed_addr global %"struct.shapes::Polygon" zeroinitializer, align 8
@"?first_id@@3HA" = linkonce_odr dso_local global i32 0, comdat, align 4
@"?thread_id@@3HA" = dso_local thread_local local_unnamed_addr global i32 0, align 4
@"??_7type_info@@6B@" = external constant i8*
@"??_R0?AUShape@shapes@@@8" = linkonce_odr global %rtti.TypeDescriptor18 { i8** @"??_7type_info@@6B@", i8* null, [19 x i8] c".?AUShape@shapes@@\00" }, comdat
@"??_R0?AUNamed@shapes@@@8" = linkonce_odr global %rtti.TypeDescriptor18 { i8** @"??_7type_info@@6B@", i8* null, [19 x i8] c".?AUNamed@shapes@@\00" }, comdat
@"?offset@?1??measure@@YANAEBUShape@shapes@@P823@EBANXZPEQObject@3@H@Z@4HA" = internal unnamed_addr global i32 0, align 4
@"?$TSS0@?1??measure@@YANAEBUShape@shapes@@P812@EBANXZPEQObject@2@H@Z@4HA" = internal global i32 0, align 4
@_Init_thread_epoch = external thread_local local_unnamed_addr global i32, align 4
@"??_8?$Polygon@M$03@shapes@@7BShape@1@@" = linkonce_odr unnamed_addr constant [2 x i32] [i32 -8, i32 32], comdat, align 4
@"??_8?$Polygon@M$03@shapes@@7BNamed@1@@" = linkonce_odr unnamed_addr constant [2 x i32] [i32 -8, i32 16], comdat, align 4
@0 = private unnamed_addr constant { [2 x i8*] } { [2 x i8*] [i8* bitcast (%rtti.CompleteObjectLocator* @"??_R4?$Polygon@M$03@shapes@@6BShape@1@@" to i8*), i8* bitcast (double (%"struct.shapes::Polygon"*)* @"?area@?$Polygon@M$03@shapes@@UEBANXZ" to i8*)] }, comdat($"??_7?$Polygon@M$03@shapes@@6BShape@1@@")
@1 = private unnamed_addr constant { [2 x i8*] } { [2 x i8*] [i8* bitcast (%rtti.CompleteObjectLocator* @"??_R4?$Polygon@M$03@shapes@@6BObject@1@@" to i8*), i8* bitcast (i8* (%"struct.shapes::Polygon"*, i32)* @"??_G?$Polygon@M$03@shapes@@UEAAPEAXI@Z" to i8*)] }, comdat($"??_7?$Polygon@M$03@shapes@@6BObject@1@@")
@2 = private unnamed_addr constant { [2 x i8*] } { [2 x i8*] [i8* bitcast (%rtti.CompleteObjectLocator* @"??_R4?$Polygon@M$03@shapes@@6BNamed@1@@" to i8*), i8* bitcast (i8* (i8*)* @"?name@?$Polygon@M$03@shapes@@UEBAPEBDXZ" to i8*)] }, comdat($"??_7?$Polygon@M$03@shapes@@6BNamed@1@@")
@"??_R4?$Polygon@M$03@shapes@@6BShape@1@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor27* @"??_R0?AU?$Polygon@M$03@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3?$Polygon@M$03@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.CompleteObjectLocator* @"??_R4?$Polygon@M$03@shapes@@6BShape@1@@" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R0?AU?$Polygon@M$03@shapes@@@8" = linkonce_odr global %rtti.TypeDescriptor27 { i8** @"??_7type_info@@6B@", i8* null, [28 x i8] c".?AU?$Polygon@M$03@shapes@@\00" }, comdat
@__ImageBase = external dso_local constant i8
@"??_R3?$Polygon@M$03@shapes@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 3, i32 5, i32 trunc (i64 sub nuw nsw (i64 ptrtoint ([6 x i32]* @"??_R2?$Polygon@M$03@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R2?$Polygon@M$03@shapes@@8" = linkonce_odr constant [6 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.BaseClassDescriptor* @"??_R1A@?0A@EA@?$Polygon@M$03@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.BaseClassDescriptor* @"??_R1A@?0A@EA@Shape@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.BaseClassDescriptor* @"??_R1A@73FA@Object@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.BaseClassDescriptor* @"??_R1BA@?0A@EA@Named@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.BaseClassDescriptor* @"??_R1A@73FA@Object@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 0], comdat
@"??_R1A@?0A@EA@?$Polygon@M$03@shapes@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor27* @"??_R0?AU?$Polygon@M$03@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 4, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3?$Polygon@M$03@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R1A@?0A@EA@Shape@shapes@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor18* @"??_R0?AUShape@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 1, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Shape@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R3Shape@shapes@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 2, i32 trunc (i64 sub nuw nsw (i64 ptrtoint ([3 x i32]* @"??_R2Shape@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R2Shape@shapes@@8" = linkonce_odr constant [3 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.BaseClassDescriptor* @"??_R1A@?0A@EA@Shape@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.BaseClassDescriptor* @"??_R1A@73FA@Object@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 0], comdat
@"??_R1A@73FA@Object@shapes@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor19* @"??_R0?AUObject@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 0, i32 0, i32 8, i32 4, i32 80, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Object@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R0?AUObject@shapes@@@8" = linkonce_odr global %rtti.TypeDescriptor19 { i8** @"??_7type_info@@6B@", i8* null, [20 x i8] c".?AUObject@shapes@@\00" }, comdat
@"??_R3Object@shapes@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 1, i32 trunc (i64 sub nuw nsw (i64 ptrtoint ([2 x i32]* @"??_R2Object@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R2Object@shapes@@8" = linkonce_odr constant [2 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.BaseClassDescriptor* @"??_R1A@?0A@EA@Object@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 0], comdat
@"??_R1A@?0A@EA@Object@shapes@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor19* @"??_R0?AUObject@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 0, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Object@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R1BA@?0A@EA@Named@shapes@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor18* @"??_R0?AUNamed@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 1, i32 16, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Named@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R3Named@shapes@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 2, i32 trunc (i64 sub nuw nsw (i64 ptrtoint ([3 x i32]* @"??_R2Named@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R2Named@shapes@@8" = linkonce_odr constant [3 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.BaseClassDescriptor* @"??_R1A@?0A@EA@Named@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.BaseClassDescriptor* @"??_R1A@73FA@Object@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 0], comdat
@"??_R1A@?0A@EA@Named@shapes@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor18* @"??_R0?AUNamed@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 1, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Named@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R4?$Polygon@M$03@shapes@@6BObject@1@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 40, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor27* @"??_R0?AU?$Polygon@M$03@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3?$Polygon@M$03@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.CompleteObjectLocator* @"??_R4?$Polygon@M$03@shapes@@6BObject@1@@" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R4?$Polygon@M$03@shapes@@6BNamed@1@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 16, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor27* @"??_R0?AU?$Polygon@M$03@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3?$Polygon@M$03@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.CompleteObjectLocator* @"??_R4?$Polygon@M$03@shapes@@6BNamed@1@@" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@3 = private unnamed_addr constant { [2 x i8*] } { [2 x i8*] [i8* bitcast (%rtti.CompleteObjectLocator* @"??_R4Object@shapes@@6B@" to i8*), i8* bitcast (i8* (%"struct.shapes::Object"*, i32)* @"??_GObject@shapes@@UEAAPEAXI@Z" to i8*)] }, comdat($"??_7Object@shapes@@6B@")
@"??_R4Object@shapes@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor19* @"??_R0?AUObject@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Object@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.CompleteObjectLocator* @"??_R4Object@shapes@@6B@" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@4 = private unnamed_addr constant { [2 x i8*] } { [2 x i8*] [i8* bitcast (%rtti.CompleteObjectLocator* @"??_R4Shape@shapes@@6B01@@" to i8*), i8* bitcast (void ()* @_purecall to i8*)] }, comdat($"??_7Shape@shapes@@6B01@@")
@5 = private unnamed_addr constant { [2 x i8*] } { [2 x i8*] [i8* bitcast (%rtti.CompleteObjectLocator* @"??_R4Shape@shapes@@6BObject@1@@" to i8*), i8* bitcast (i8* (%"struct.shapes::Shape"*, i32)* @"??_GShape@shapes@@UEAAPEAXI@Z" to i8*)] }, comdat($"??_7Shape@shapes@@6BObject@1@@")
@"??_R4Shape@shapes@@6B01@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor18* @"??_R0?AUShape@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Shape@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.CompleteObjectLocator* @"??_R4Shape@shapes@@6B01@@" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R4Shape@shapes@@6BObject@1@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 16, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor18* @"??_R0?AUShape@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Shape@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.CompleteObjectLocator* @"??_R4Shape@shapes@@6BObject@1@@" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@6 = private unnamed_addr constant { [2 x i8*] } { [2 x i8*] [i8* bitcast (%rtti.CompleteObjectLocator* @"??_R4Named@shapes@@6B01@@" to i8*), i8* bitcast (i8* (%"struct.shapes::Named"*)* @"?name@Named@shapes@@UEBAPEBDXZ" to i8*)] }, comdat($"??_7Named@shapes@@6B01@@")
@7 = private unnamed_addr constant { [2 x i8*] } { [2 x i8*] [i8* bitcast (%rtti.CompleteObjectLocator* @"??_R4Named@shapes@@6BObject@1@@" to i8*), i8* bitcast (i8* (%"struct.shapes::Named"*, i32)* @"??_GNamed@shapes@@UEAAPEAXI@Z" to i8*)] }, comdat($"??_7Named@shapes@@6BObject@1@@")
@"??_R4Named@shapes@@6B01@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor18* @"??_R0?AUNamed@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Named@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.CompleteObjectLocator* @"??_R4Named@shapes@@6B01@@" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R4Named@shapes@@6BObject@1@@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 16, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor18* @"??_R0?AUNamed@shapes@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Named@shapes@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.CompleteObjectLocator* @"??_R4Named@shapes@@6BObject@1@@" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_C@_05KFCIHKGL@shape?$AA@" = linkonce_odr dso_local unnamed_addr constant [6 x i8] c"shape\00", comdat, align 1
@"??_C@_07NOIDMFBL@polygon?$AA@" = linkonce_odr dso_local unnamed_addr constant [8 x i8] c"polygon\00", comdat, align 1
@"__tls_init$initializer$" = internal constant void ()* @__tls_init, section ".CRT$XDU"
@llvm.global_ctors = appending global [2 x { i32, void ()*, i8* }] [{ i32, void ()*, i8* } { i32 65535, void ()* @"??__Efirst_id@@YAXXZ", i8* bitcast (i32* @"?first_id@@3HA" to i8*) }, { i32, void ()*, i8* } { i32 65535, void ()* @_GLOBAL__sub_I_classes.cpp, i8* null }]
@llvm.used = appending global [2 x i8*] [i8* bitcast (i32* @"?first_id@@3HA" to i8*), i8* bitcast (void ()** @"__tls_init$initializer$" to i8*)], section "llvm.metadata"

@"??_7?$Polygon@M$03@shapes@@6BShape@1@@" = unnamed_addr alias i8*, getelementptr inbounds ({ [2 x i8*] }, { [2 x i8*] }* @0, i32 0, i32 0, i32 1)
@"??_7?$Polygon@M$03@shapes@@6BObject@1@@" = unnamed_addr alias i8*, getelementptr inbounds ({ [2 x i8*] }, { [2 x i8*] }* @1, i32 0, i32 0, i32 1)
@"??_7?$Polygon@M$03@shapes@@6BNamed@1@@" = unnamed_addr alias i8*, getelementptr inbounds ({ [2 x i8*] }, { [2 x i8*] }* @2, i32 0, i32 0, i32 1)
@"??_7Object@shapes@@6B@" = unnamed_addr alias i8*, getelementptr inbounds ({ [2 x i8*] }, { [2 x i8*] }* @3, i32 0, i32 0, i32 1)
@"??_7Shape@shapes@@6B01@@" = unnamed_addr alias i8*, getelementptr inbounds ({ [2 x i8*] }, { [2 x i8*] }* @4, i32 0, i32 0, i32 1)
@"??_7Shape@shapes@@6BObject@1@@" = unnamed_addr alias i8*, getelementptr inbounds ({ [2 x i8*] }, { [2 x i8*] }* @5, i32 0, i32 0, i32 1)
@"??_7Named@shapes@@6B01@@" = unnamed_addr alias i8*, getelementptr inbounds ({ [2 x i8*] }, { [2 x i8*] }* @6, i32 0, i32 0, i32 1)
@"??_7Named@shapes@@6BObject@1@@" = unnamed_addr alias i8*, getelementptr inbounds ({ [2 x i8*] }, { [2 x i8*] }* @7, i32 0, i32 0, i32 1)

; Function Attrs: norecurse nounwind readnone uwtable
define internal void @"??__Fsquare@@YAXXZ"() #0 {
  ret void
}

; Function Attrs: nounwind
declare dso_local i32 @atexit(void ()*) local_unnamed_addr #1

; Function Attrs: uwtable
define linkonce_odr dso_local void @"??__Efirst_id@@YAXXZ"() #2 comdat {
  %1 = tail call i32 @"?next_id@@YAHXZ"()
  store i32 %1, i32* @"?first_id@@3HA", align 4, !tbaa !4
  ret void
}

declare dso_local i32 @"?next_id@@YAHXZ"() local_unnamed_addr #3

; Function Attrs: uwtable
define dso_local i8* @"?describe@@YAPEBDPEAUShape@shapes@@@Z"(%"struct.shapes::Shape"* %0) local_unnamed_addr #2 {
  %2 = bitcast %"struct.shapes::Shape"* %0 to i8*
  %3 = tail call i8* @__RTDynamicCast(i8* %2, i32 0, i8* bitcast (%rtti.TypeDescriptor18* @"??_R0?AUShape@shapes@@@8" to i8*), i8* bitcast (%rtti.TypeDescriptor18* @"??_R0?AUNamed@shapes@@@8" to i8*), i32 0)
  %4 = icmp eq i8* %3, null
  br i1 %4, label %11, label %5

5:                                                ; preds = %1
  %6 = bitcast i8* %3 to %"struct.shapes::Named"*
  %7 = bitcast i8* %3 to i8* (%"struct.shapes::Named"*)***
  %8 = load i8* (%"struct.shapes::Named"*)**, i8* (%"struct.shapes::Named"*)*** %7, align 8, !tbaa !8
  %9 = load i8* (%"struct.shapes::Named"*)*, i8* (%"struct.shapes::Named"*)** %8, align 8
  %10 = tail call i8* %9(%"struct.shapes::Named"* nonnull %6)
  br label %11

11:                                               ; preds = %1, %5
  %12 = phi i8* [ %10, %5 ], [ null, %1 ]
  ret i8* %12
}

declare dso_local i8* @__RTDynamicCast(i8*, i32, i8*, i8*, i32) local_unnamed_addr

; Function Attrs: uwtable
define dso_local double @"?measure@@YANAEBUShape@shapes@@P812@EBANXZPEQObject@2@H@Z"(%"struct.shapes::Shape"* dereferenceable(32) %0, { i8*, i32, i32 }* nocapture readonly %1, i32 %2) local_unnamed_addr #2 personality i8* bitcast (i32 (...)* @__CxxFrameHandler3 to i8*) {
  %4 = bitcast { i8*, i32, i32 }* %1 to double (%"struct.shapes::Shape"*)**
  %5 = load double (%"struct.shapes::Shape"*)*, double (%"struct.shapes::Shape"*)** %4, align 8, !tbaa !10
  %6 = getelementptr inbounds { i8*, i32, i32 }, { i8*, i32, i32 }* %1, i64 0, i32 1
  %7 = load i32, i32* %6, align 8, !tbaa !10
  %8 = getelementptr inbounds { i8*, i32, i32 }, { i8*, i32, i32 }* %1, i64 0, i32 2
  %9 = load i32, i32* %8, align 4, !tbaa !10
  %10 = load atomic i32, i32* @"?$TSS0@?1??measure@@YANAEBUShape@shapes@@P812@EBANXZPEQObject@2@H@Z@4HA" unordered, align 4
  %11 = load i32, i32* @_Init_thread_epoch, align 4
  %12 = icmp sgt i32 %10, %11
  br i1 %12, label %13, label %19, !prof !11

13:                                               ; preds = %3
  tail call void @_Init_thread_header(i32* nonnull @"?$TSS0@?1??measure@@YANAEBUShape@shapes@@P812@EBANXZPEQObject@2@H@Z@4HA") #1
  %14 = load atomic i32, i32* @"?$TSS0@?1??measure@@YANAEBUShape@shapes@@P812@EBANXZPEQObject@2@H@Z@4HA" unordered, align 4
  %15 = icmp eq i32 %14, -1
  br i1 %15, label %16, label %19

16:                                               ; preds = %13
  %17 = invoke i32 @"?next_id@@YAHXZ"()
          to label %18 unwind label %51

18:                                               ; preds = %16
  store i32 %17, i32* @"?offset@?1??measure@@YANAEBUShape@shapes@@P823@EBANXZPEQObject@3@H@Z@4HA", align 4, !tbaa !4
  tail call void @_Init_thread_footer(i32* nonnull @"?$TSS0@?1??measure@@YANAEBUShape@shapes@@P812@EBANXZPEQObject@2@H@Z@4HA") #1
  br label %19

19:                                               ; preds = %18, %13, %3
  %20 = load i32, i32* @"?offset@?1??measure@@YANAEBUShape@shapes@@P823@EBANXZPEQObject@3@H@Z@4HA", align 4, !tbaa !4
  %21 = load i32, i32* @"?thread_id@@3HA", align 4, !tbaa !4
  %22 = add nsw i32 %21, %20
  %23 = sitofp i32 %22 to double
  %24 = bitcast %"struct.shapes::Shape"* %0 to i8*
  %25 = getelementptr inbounds %"struct.shapes::Shape", %"struct.shapes::Shape"* %0, i64 0, i32 1
  %26 = bitcast i32** %25 to i8*
  %27 = load i32*, i32** %25, align 8
  %28 = ashr exact i32 %9, 2
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds i32, i32* %27, i64 %29
  %31 = load i32, i32* %30, align 4
  %32 = sext i32 %31 to i64
  %33 = getelementptr inbounds i8, i8* %26, i64 %32
  %34 = sext i32 %7 to i64
  %35 = getelementptr inbounds i8, i8* %33, i64 %34
  %36 = bitcast i8* %35 to %"struct.shapes::Shape"*
  %37 = tail call double %5(%"struct.shapes::Shape"* nonnull %36)
  %38 = fmul double %37, %23
  %39 = load i32*, i32** %25, align 8
  %40 = getelementptr inbounds i32, i32* %39, i64 1
  %41 = load i32, i32* %40, align 4
  %42 = sext i32 %41 to i64
  %43 = add nsw i64 %42, 8
  %44 = getelementptr inbounds i8, i8* %24, i64 %43
  %45 = sext i32 %2 to i64
  %46 = getelementptr inbounds i8, i8* %44, i64 %45
  %47 = bitcast i8* %46 to i32*
  %48 = load i32, i32* %47, align 4, !tbaa !4
  %49 = sitofp i32 %48 to double
  %50 = fadd double %38, %49
  ret double %50

51:                                               ; preds = %16
  %52 = cleanuppad within none []
  call void @_Init_thread_abort(i32* nonnull @"?$TSS0@?1??measure@@YANAEBUShape@shapes@@P812@EBANXZPEQObject@2@H@Z@4HA") #1 [ "funclet"(token %52) ]
  cleanupret from %52 unwind to caller
}

; Function Attrs: nounwind
declare dso_local void @_Init_thread_header(i32*) local_unnamed_addr #1

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: nounwind
declare dso_local void @_Init_thread_abort(i32*) local_unnamed_addr #1

; Function Attrs: nounwind
declare dso_local void @_Init_thread_footer(i32*) local_unnamed_addr #1

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local double @"?area@?$Polygon@M$03@shapes@@UEBANXZ"(%"struct.shapes::Polygon"* %0) unnamed_addr #4 comdat align 2 {
  %2 = getelementptr inbounds %"struct.shapes::Polygon", %"struct.shapes::Polygon"* %0, i64 0, i32 2
  %3 = load float, float* %2, align 8, !tbaa !12
  %4 = fmul float %3, %3
  %5 = fmul float %4, 4.000000e+00
  %6 = fpext float %5 to double
  %7 = fmul double %6, 2.500000e-01
  ret double %7
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local i8* @"??_G?$Polygon@M$03@shapes@@UEAAPEAXI@Z"(%"struct.shapes::Polygon"* %0, i32 %1) unnamed_addr #5 comdat align 2 {
  %3 = getelementptr inbounds %"struct.shapes::Polygon", %"struct.shapes::Polygon"* %0, i64 -1, i32 1
  %4 = bitcast %"struct.shapes::Named.base"* %3 to i8*
  %5 = icmp eq i32 %1, 0
  br i1 %5, label %7, label %6

6:                                                ; preds = %2
  tail call void @"??3@YAXPEAX@Z"(i8* nonnull %4) #8
  br label %7

7:                                                ; preds = %6, %2
  ret i8* %4
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local i8* @"?name@?$Polygon@M$03@shapes@@UEBAPEBDXZ"(i8* %0) unnamed_addr #4 comdat align 2 {
  ret i8* getelementptr inbounds ([8 x i8], [8 x i8]* @"??_C@_07NOIDMFBL@polygon?$AA@", i64 0, i64 0)
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local i8* @"??_GObject@shapes@@UEAAPEAXI@Z"(%"struct.shapes::Object"* %0, i32 %1) unnamed_addr #4 comdat align 2 {
  %3 = bitcast %"struct.shapes::Object"* %0 to i8*
  %4 = icmp eq i32 %1, 0
  br i1 %4, label %6, label %5

5:                                                ; preds = %2
  tail call void @"??3@YAXPEAX@Z"(i8* %3) #8
  br label %6

6:                                                ; preds = %5, %2
  ret i8* %3
}

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??3@YAXPEAX@Z"(i8*) local_unnamed_addr #6

declare dso_local void @_purecall() unnamed_addr

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local i8* @"??_GShape@shapes@@UEAAPEAXI@Z"(%"struct.shapes::Shape"* %0, i32 %1) unnamed_addr #5 comdat align 2 {
  tail call void @llvm.trap() #9
  unreachable
}

; Function Attrs: cold noreturn nounwind
declare void @llvm.trap() #7

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local i8* @"?name@Named@shapes@@UEBAPEBDXZ"(%"struct.shapes::Named"* %0) unnamed_addr #4 comdat align 2 {
  ret i8* getelementptr inbounds ([6 x i8], [6 x i8]* @"??_C@_05KFCIHKGL@shape?$AA@", i64 0, i64 0)
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local i8* @"??_GNamed@shapes@@UEAAPEAXI@Z"(%"struct.shapes::Named"* %0, i32 %1) unnamed_addr #5 comdat align 2 {
  %3 = getelementptr inbounds %"struct.shapes::Named", %"struct.shapes::Named"* %0, i64 -1, i32 2
  %4 = bitcast %"struct.shapes::Object"* %3 to i8*
  %5 = icmp eq i32 %1, 0
  br i1 %5, label %7, label %6

6:                                                ; preds = %2
  tail call void @"??3@YAXPEAX@Z"(i8* nonnull %4) #8
  br label %7

7:                                                ; preds = %6, %2
  ret i8* %4
}

; Function Attrs: nounwind uwtable
define internal void @_GLOBAL__sub_I_classes.cpp() #4 {
  store i32* getelementptr inbounds ([2 x i32], [2 x i32]* @"??_8?$Polygon@M$03@shapes@@7BShape@1@@", i64 0, i64 0), i32** getelementptr inbounds (%"struct.shapes::Polygon", %"struct.shapes::Polygon"* @"?square@@3U?$Polygon@M$03@shapes@@A", i64 0, i32 0, i32 1), align 8
  store i32* getelementptr inbounds ([2 x i32], [2 x i32]* @"??_8?$Polygon@M$03@shapes@@7BNamed@1@@", i64 0, i64 0), i32** getelementptr inbounds (%"struct.shapes::Polygon", %"struct.shapes::Polygon"* @"?square@@3U?$Polygon@M$03@shapes@@A", i64 0, i32 1, i32 1), align 8
  store i32 0, i32* getelementptr inbounds (%"struct.shapes::Polygon", %"struct.shapes::Polygon"* @"?square@@3U?$Polygon@M$03@shapes@@A", i64 0, i32 3, i32 1), align 8, !tbaa !15
  store i32 (...)** bitcast (i8** @"??_7?$Polygon@M$03@shapes@@6BShape@1@@" to i32 (...)**), i32 (...)*** getelementptr inbounds (%"struct.shapes::Polygon", %"struct.shapes::Polygon"* @"?square@@3U?$Polygon@M$03@shapes@@A", i64 0, i32 0, i32 0), align 8, !tbaa !8
  store i32 (...)** bitcast (i8** @"??_7?$Polygon@M$03@shapes@@6BObject@1@@" to i32 (...)**), i32 (...)*** getelementptr inbounds (%"struct.shapes::Polygon", %"struct.shapes::Polygon"* @"?square@@3U?$Polygon@M$03@shapes@@A", i64 0, i32 3, i32 0), align 8, !tbaa !8
  store i32 (...)** bitcast (i8** @"??_7?$Polygon@M$03@shapes@@6BNamed@1@@" to i32 (...)**), i32 (...)*** getelementptr inbounds (%"struct.shapes::Polygon", %"struct.shapes::Polygon"* @"?square@@3U?$Polygon@M$03@shapes@@A", i64 0, i32 1, i32 0), align 8, !tbaa !8
  store float 0x3FF19999A0000000, float* getelementptr inbounds (%"struct.shapes::Polygon", %"struct.shapes::Polygon"* @"?square@@3U?$Polygon@M$03@shapes@@A", i64 0, i32 2), align 8, !tbaa !12
  %1 = tail call i32 @atexit(void ()* nonnull @"??__Fsquare@@YAXXZ") #1
  ret void
}

; Function Attrs: uwtable
define internal void @__tls_init() #2 {
  %1 = tail call i32 @"?next_id@@YAHXZ"()
  store i32 %1, i32* @"?thread_id@@3HA", align 4, !tbaa !4
  ret void
}

attributes #0 = { norecurse nounwind readnone uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #1 = { nounwind }
attributes #2 = { uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #3 = { "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #4 = { nounwind uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #5 = { inlinehint nounwind uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #6 = { nobuiltin nounwind "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #7 = { cold noreturn nounwind }
attributes #8 = { builtin nounwind }
attributes #9 = { noreturn nounwind }

!llvm.linker.options = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{!"/include:__dyn_tls_init"}
!1 = !{i32 1, !"wchar_size", i32 2}
!2 = !{i32 7, !"PIC Level", i32 2}
!3 = !{!"clang version 10.0.0 (https://github.com/conda-forge/clangdev-feedstock 8347e8bce0124aaa9dffffe38bef684d9e5ac232)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !9, i64 0}
!9 = !{!"vtable pointer", !7, i64 0}
!10 = !{!6, !6, i64 0}
!11 = !{!"branch_weights", i32 1, i32 1048575}
!12 = !{!13, !14, i64 32}
!13 = !{!"?AU?$Polygon@M$03@shapes@@", !14, i64 32}
!14 = !{!"float", !6, i64 0}
!15 = !{!16, !5, i64 8}
!16 = !{!"?AUObject@shapes@@", !5, i64 8}
