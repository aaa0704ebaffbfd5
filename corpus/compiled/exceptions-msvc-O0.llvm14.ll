; ModuleID = 'src/exceptions.cpp'
source_filename = "src/exceptions.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.29.0"

%rtti.TypeDescriptor13 = type { i8**, i8*, [14 x i8] }
%eh.CatchableType = type { i32, i32, i32, i32, i32, i32, i32 }
%rtti.TypeDescriptor11 = type { i8**, i8*, [12 x i8] }
%eh.CatchableTypeArray.2 = type { i32, [2 x i32] }
%eh.ThrowInfo = type { i32, i32, i32, i32 }
%rtti.TypeDescriptor2 = type { i8**, i8*, [3 x i8] }
%rtti.CompleteObjectLocator = type { i32, i32, i32, i32, i32, i32 }
%rtti.ClassHierarchyDescriptor = type { i32, i32, i32, i32 }
%rtti.BaseClassDescriptor = type { i32, i32, i32, i32, i32, i32, i32 }
%class.Lock = type { i32* }
%struct.Timeout = type { %struct.Error }
%struct.Error = type { i32 (...)**, i32 }

$"??0Lock@@QEAA@AEAH@Z" = comdat any

$"??0Timeout@@QEAA@H@Z" = comdat any

$"??0Timeout@@QEAA@AEBU0@@Z" = comdat any

$"??0Error@@QEAA@AEBU0@@Z" = comdat any

$"??1Timeout@@UEAA@XZ" = comdat any

$"??1Lock@@QEAA@XZ" = comdat any

$"??0Error@@QEAA@XZ" = comdat any

$"??_GTimeout@@UEAAPEAXI@Z" = comdat any

$"??_GError@@UEAAPEAXI@Z" = comdat any

$"??1Error@@UEAA@XZ" = comdat any

$"??_R0?AUTimeout@@@8" = comdat any

$"_CT??_R0?AUTimeout@@@8??0Timeout@@QEAA@AEBU0@@Z16" = comdat any

$"??_R0?AUError@@@8" = comdat any

$"_CT??_R0?AUError@@@8??0Error@@QEAA@AEBU0@@Z16" = comdat any

$"_CTA2?AUTimeout@@" = comdat any

$"_TI2?AUTimeout@@" = comdat any

$"??_R0H@8" = comdat any

$"??_C@_09GPEEJHFK@giving?5up?$AA@" = comdat any

$"??_7Timeout@@6B@" = comdat largest

$"??_R4Timeout@@6B@" = comdat any

$"??_R3Timeout@@8" = comdat any

$"??_R2Timeout@@8" = comdat any

$"??_R1A@?0A@EA@Timeout@@8" = comdat any

$"??_R1A@?0A@EA@Error@@8" = comdat any

$"??_R3Error@@8" = comdat any

$"??_R2Error@@8" = comdat any

$"??_7Error@@6B@" = comdat largest

$"??_R4Error@@6B@" = comdat any

$"??_C@_08KOCPJOKL@unlocked?$AA@" = comdat any

@"??_7type_info@@6B@" = external constant i8*
@"??_R0?AUTimeout@@@8" = linkonce_odr global %rtti.TypeDescriptor13 { i8** @"??_7type_info@@6B@", i8* null, [14 x i8] c".?AUTimeout@@\00" }, comdat
@__ImageBase = external dso_local constant i8
@"_CT??_R0?AUTimeout@@@8??0Timeout@@QEAA@AEBU0@@Z16" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor13* @"??_R0?AUTimeout@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 16, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%struct.Timeout* (%struct.Timeout*, %struct.Timeout*)* @"??0Timeout@@QEAA@AEBU0@@Z" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"??_R0?AUError@@@8" = linkonce_odr global %rtti.TypeDescriptor11 { i8** @"??_7type_info@@6B@", i8* null, [12 x i8] c".?AUError@@\00" }, comdat
@"_CT??_R0?AUError@@@8??0Error@@QEAA@AEBU0@@Z16" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor11* @"??_R0?AUError@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 16, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%struct.Error* (%struct.Error*, %struct.Error*)* @"??0Error@@QEAA@AEBU0@@Z" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"_CTA2?AUTimeout@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.2 { i32 2, [2 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%eh.CatchableType* @"_CT??_R0?AUTimeout@@@8??0Timeout@@QEAA@AEBU0@@Z16" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%eh.CatchableType* @"_CT??_R0?AUError@@@8??0Error@@QEAA@AEBU0@@Z16" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI2?AUTimeout@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (void (%struct.Timeout*)* @"??1Timeout@@UEAA@XZ" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%eh.CatchableTypeArray.2* @"_CTA2?AUTimeout@@" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"??_R0H@8" = linkonce_odr global %rtti.TypeDescriptor2 { i8** @"??_7type_info@@6B@", i8* null, [3 x i8] c".H\00" }, comdat
@"??_C@_09GPEEJHFK@giving?5up?$AA@" = linkonce_odr dso_local unnamed_addr constant [10 x i8] c"giving up\00", comdat, align 1
@0 = private unnamed_addr constant { [2 x i8*] } { [2 x i8*] [i8* bitcast (%rtti.CompleteObjectLocator* @"??_R4Timeout@@6B@" to i8*), i8* bitcast (i8* (%struct.Timeout*, i32)* @"??_GTimeout@@UEAAPEAXI@Z" to i8*)] }, comdat($"??_7Timeout@@6B@")
@"??_R4Timeout@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor13* @"??_R0?AUTimeout@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Timeout@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.CompleteObjectLocator* @"??_R4Timeout@@6B@" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R3Timeout@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 2, i32 trunc (i64 sub nuw nsw (i64 ptrtoint ([3 x i32]* @"??_R2Timeout@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R2Timeout@@8" = linkonce_odr constant [3 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.BaseClassDescriptor* @"??_R1A@?0A@EA@Timeout@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.BaseClassDescriptor* @"??_R1A@?0A@EA@Error@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 0], comdat
@"??_R1A@?0A@EA@Timeout@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor13* @"??_R0?AUTimeout@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 1, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Timeout@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R1A@?0A@EA@Error@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor11* @"??_R0?AUError@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 0, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Error@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R3Error@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 1, i32 trunc (i64 sub nuw nsw (i64 ptrtoint ([2 x i32]* @"??_R2Error@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_R2Error@@8" = linkonce_odr constant [2 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.BaseClassDescriptor* @"??_R1A@?0A@EA@Error@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 0], comdat
@1 = private unnamed_addr constant { [2 x i8*] } { [2 x i8*] [i8* bitcast (%rtti.CompleteObjectLocator* @"??_R4Error@@6B@" to i8*), i8* bitcast (i8* (%struct.Error*, i32)* @"??_GError@@UEAAPEAXI@Z" to i8*)] }, comdat($"??_7Error@@6B@")
@"??_R4Error@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.TypeDescriptor11* @"??_R0?AUError@@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.ClassHierarchyDescriptor* @"??_R3Error@@8" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%rtti.CompleteObjectLocator* @"??_R4Error@@6B@" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, comdat
@"??_C@_08KOCPJOKL@unlocked?$AA@" = linkonce_odr dso_local unnamed_addr constant [9 x i8] c"unlocked\00", comdat, align 1

@"??_7Timeout@@6B@" = unnamed_addr alias i8*, getelementptr inbounds ({ [2 x i8*] }, { [2 x i8*] }* @0, i32 0, i32 0, i32 1)
@"??_7Error@@6B@" = unnamed_addr alias i8*, getelementptr inbounds ({ [2 x i8*] }, { [2 x i8*] }* @1, i32 0, i32 0, i32 1)

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local noundef i32 @"?read_locked@@YAHHAEAH@Z"(i32 noundef %0, i32* noundef nonnull align 4 dereferenceable(4) %1) #0 personality i8* bitcast (i32 (...)* @__CxxFrameHandler3 to i8*) {
  %3 = alloca i32*, align 8
  %4 = alloca i32, align 4
  %5 = alloca %class.Lock, align 8
  %6 = alloca i32, align 4
  %7 = alloca %struct.Timeout, align 8
  store i32* %1, i32** %3, align 8
  store i32 %0, i32* %4, align 4
  %8 = load i32*, i32** %3, align 8
  %9 = call noundef %class.Lock* @"??0Lock@@QEAA@AEAH@Z"(%class.Lock* noundef nonnull align 8 dereferenceable(8) %5, i32* noundef nonnull align 4 dereferenceable(4) %8)
  %10 = load i32, i32* %4, align 4
  %11 = invoke noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef %10)
          to label %12 unwind label %23

12:                                               ; preds = %2
  store i32 %11, i32* %6, align 4
  %13 = load i32, i32* %6, align 4
  %14 = icmp slt i32 %13, 0
  br i1 %14, label %15, label %21

15:                                               ; preds = %12
  %16 = load i32, i32* %6, align 4
  %17 = sub nsw i32 0, %16
  %18 = invoke noundef %struct.Timeout* @"??0Timeout@@QEAA@H@Z"(%struct.Timeout* noundef nonnull align 8 dereferenceable(16) %7, i32 noundef %17)
          to label %19 unwind label %23

19:                                               ; preds = %15
  %20 = bitcast %struct.Timeout* %7 to i8*
  invoke void @_CxxThrowException(i8* %20, %eh.ThrowInfo* @"_TI2?AUTimeout@@") #6
          to label %25 unwind label %23

21:                                               ; preds = %12
  %22 = load i32, i32* %6, align 4
  call void @"??1Lock@@QEAA@XZ"(%class.Lock* noundef nonnull align 8 dereferenceable(8) %5) #7
  ret i32 %22

23:                                               ; preds = %19, %15, %2
  %24 = cleanuppad within none []
  call void @"??1Lock@@QEAA@XZ"(%class.Lock* noundef nonnull align 8 dereferenceable(8) %5) #7 [ "funclet"(token %24) ]
  cleanupret from %24 unwind to caller

25:                                               ; preds = %19
  unreachable
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef %class.Lock* @"??0Lock@@QEAA@AEAH@Z"(%class.Lock* noundef nonnull returned align 8 dereferenceable(8) %0, i32* noundef nonnull align 4 dereferenceable(4) %1) unnamed_addr #1 comdat align 2 {
  %3 = alloca i32*, align 8
  %4 = alloca %class.Lock*, align 8
  store i32* %1, i32** %3, align 8
  store %class.Lock* %0, %class.Lock** %4, align 8
  %5 = load %class.Lock*, %class.Lock** %4, align 8
  %6 = getelementptr inbounds %class.Lock, %class.Lock* %5, i32 0, i32 0
  %7 = load i32*, i32** %3, align 8
  store i32* %7, i32** %6, align 8
  %8 = load i32*, i32** %3, align 8
  %9 = load i32, i32* %8, align 4
  %10 = add nsw i32 %9, 1
  store i32 %10, i32* %8, align 4
  ret %class.Lock* %5
}

declare dso_local noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef) #2

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef %struct.Timeout* @"??0Timeout@@QEAA@H@Z"(%struct.Timeout* noundef nonnull returned align 8 dereferenceable(16) %0, i32 noundef %1) unnamed_addr #1 comdat align 2 {
  %3 = alloca i32, align 4
  %4 = alloca %struct.Timeout*, align 8
  store i32 %1, i32* %3, align 4
  store %struct.Timeout* %0, %struct.Timeout** %4, align 8
  %5 = load %struct.Timeout*, %struct.Timeout** %4, align 8
  %6 = bitcast %struct.Timeout* %5 to %struct.Error*
  %7 = call noundef %struct.Error* @"??0Error@@QEAA@XZ"(%struct.Error* noundef nonnull align 8 dereferenceable(16) %6) #7
  %8 = bitcast %struct.Timeout* %5 to i32 (...)***
  store i32 (...)** bitcast (i8** @"??_7Timeout@@6B@" to i32 (...)**), i32 (...)*** %8, align 8
  %9 = load i32, i32* %3, align 4
  %10 = bitcast %struct.Timeout* %5 to %struct.Error*
  %11 = getelementptr inbounds %struct.Error, %struct.Error* %10, i32 0, i32 1
  store i32 %9, i32* %11, align 8
  ret %struct.Timeout* %5
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef %struct.Timeout* @"??0Timeout@@QEAA@AEBU0@@Z"(%struct.Timeout* noundef nonnull returned align 8 dereferenceable(16) %0, %struct.Timeout* noundef nonnull align 8 dereferenceable(16) %1) unnamed_addr #1 comdat align 2 {
  %3 = alloca %struct.Timeout*, align 8
  %4 = alloca %struct.Timeout*, align 8
  store %struct.Timeout* %1, %struct.Timeout** %3, align 8
  store %struct.Timeout* %0, %struct.Timeout** %4, align 8
  %5 = load %struct.Timeout*, %struct.Timeout** %4, align 8
  %6 = bitcast %struct.Timeout* %5 to %struct.Error*
  %7 = load %struct.Timeout*, %struct.Timeout** %3, align 8
  %8 = bitcast %struct.Timeout* %7 to %struct.Error*
  %9 = call noundef %struct.Error* @"??0Error@@QEAA@AEBU0@@Z"(%struct.Error* noundef nonnull align 8 dereferenceable(16) %6, %struct.Error* noundef nonnull align 8 dereferenceable(16) %8) #7
  %10 = bitcast %struct.Timeout* %5 to i32 (...)***
  store i32 (...)** bitcast (i8** @"??_7Timeout@@6B@" to i32 (...)**), i32 (...)*** %10, align 8
  ret %struct.Timeout* %5
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef %struct.Error* @"??0Error@@QEAA@AEBU0@@Z"(%struct.Error* noundef nonnull returned align 8 dereferenceable(16) %0, %struct.Error* noundef nonnull align 8 dereferenceable(16) %1) unnamed_addr #1 comdat align 2 {
  %3 = alloca %struct.Error*, align 8
  %4 = alloca %struct.Error*, align 8
  store %struct.Error* %1, %struct.Error** %3, align 8
  store %struct.Error* %0, %struct.Error** %4, align 8
  %5 = load %struct.Error*, %struct.Error** %4, align 8
  %6 = bitcast %struct.Error* %5 to i32 (...)***
  store i32 (...)** bitcast (i8** @"??_7Error@@6B@" to i32 (...)**), i32 (...)*** %6, align 8
  %7 = getelementptr inbounds %struct.Error, %struct.Error* %5, i32 0, i32 1
  %8 = load %struct.Error*, %struct.Error** %3, align 8
  %9 = getelementptr inbounds %struct.Error, %struct.Error* %8, i32 0, i32 1
  %10 = load i32, i32* %9, align 8
  store i32 %10, i32* %7, align 8
  ret %struct.Error* %5
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @"??1Timeout@@UEAA@XZ"(%struct.Timeout* noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %struct.Timeout*, align 8
  store %struct.Timeout* %0, %struct.Timeout** %2, align 8
  %3 = load %struct.Timeout*, %struct.Timeout** %2, align 8
  %4 = bitcast %struct.Timeout* %3 to %struct.Error*
  call void @"??1Error@@UEAA@XZ"(%struct.Error* noundef nonnull align 8 dereferenceable(16) %4) #7
  ret void
}

declare dso_local void @_CxxThrowException(i8*, %eh.ThrowInfo*)

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @"??1Lock@@QEAA@XZ"(%class.Lock* noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %class.Lock*, align 8
  store %class.Lock* %0, %class.Lock** %2, align 8
  %3 = load %class.Lock*, %class.Lock** %2, align 8
  %4 = getelementptr inbounds %class.Lock, %class.Lock* %3, i32 0, i32 0
  %5 = load i32*, i32** %4, align 8
  %6 = load i32, i32* %5, align 4
  %7 = add nsw i32 %6, -1
  store i32 %7, i32* %5, align 4
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %10

9:                                                ; preds = %1
  call void @"?log@@YAXPEBD@Z"(i8* noundef getelementptr inbounds ([9 x i8], [9 x i8]* @"??_C@_08KOCPJOKL@unlocked?$AA@", i64 0, i64 0)) #7
  br label %10

10:                                               ; preds = %9, %1
  ret void
}

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local noundef i32 @"?retry@@YAHHH@Z"(i32 noundef %0, i32 noundef %1) #0 personality i8* bitcast (i32 (...)* @__CxxFrameHandler3 to i8*) {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca %class.Lock, align 8
  %8 = alloca i32, align 4
  %9 = alloca %struct.Timeout*, align 8
  store i32 %1, i32* %4, align 4
  store i32 %0, i32* %5, align 4
  store i32 0, i32* %6, align 4
  br label %10

10:                                               ; preds = %33, %2
  %11 = load i32, i32* %4, align 4
  %12 = add nsw i32 %11, -1
  store i32 %12, i32* %4, align 4
  %13 = icmp ne i32 %11, 0
  br i1 %13, label %14, label %40

14:                                               ; preds = %10
  %15 = invoke noundef %class.Lock* @"??0Lock@@QEAA@AEAH@Z"(%class.Lock* noundef nonnull align 8 dereferenceable(8) %7, i32* noundef nonnull align 4 dereferenceable(4) %6)
          to label %16 unwind label %22

16:                                               ; preds = %14
  %17 = load i32, i32* %5, align 4
  %18 = invoke noundef i32 @"?read_locked@@YAHHAEAH@Z"(i32 noundef %17, i32* noundef nonnull align 4 dereferenceable(4) %6)
          to label %19 unwind label %20

19:                                               ; preds = %16
  store i32 %18, i32* %3, align 4
  call void @"??1Lock@@QEAA@XZ"(%class.Lock* noundef nonnull align 8 dereferenceable(8) %7) #7
  br label %41

20:                                               ; preds = %16
  %21 = cleanuppad within none []
  call void @"??1Lock@@QEAA@XZ"(%class.Lock* noundef nonnull align 8 dereferenceable(8) %7) #7 [ "funclet"(token %21) ]
  cleanupret from %21 unwind label %22

22:                                               ; preds = %20, %14
  %23 = catchswitch within none [label %24, label %34, label %37] unwind to caller

24:                                               ; preds = %22
  %25 = catchpad within %23 [%rtti.TypeDescriptor13* @"??_R0?AUTimeout@@@8", i32 8, %struct.Timeout** %9]
  %26 = load %struct.Timeout*, %struct.Timeout** %9, align 8
  %27 = bitcast %struct.Timeout* %26 to %struct.Error*
  %28 = getelementptr inbounds %struct.Error, %struct.Error* %27, i32 0, i32 1
  %29 = load i32, i32* %28, align 8
  %30 = load i32, i32* %4, align 4
  %31 = sub nsw i32 %30, %29
  store i32 %31, i32* %4, align 4
  catchret from %25 to label %32

32:                                               ; preds = %24
  br label %33

33:                                               ; preds = %32
  br label %10, !llvm.loop !4

34:                                               ; preds = %22
  %35 = catchpad within %23 [%rtti.TypeDescriptor2* @"??_R0H@8", i32 0, i32* %8]
  %36 = load i32, i32* %8, align 4
  store i32 %36, i32* %3, align 4
  catchret from %35 to label %39

37:                                               ; preds = %22
  %38 = catchpad within %23 [i8* null, i32 64, i8* null]
  call void @"?log@@YAXPEBD@Z"(i8* noundef getelementptr inbounds ([10 x i8], [10 x i8]* @"??_C@_09GPEEJHFK@giving?5up?$AA@", i64 0, i64 0)) #7 [ "funclet"(token %38) ]
  call void @_CxxThrowException(i8* null, %eh.ThrowInfo* null) #6 [ "funclet"(token %38) ]
  unreachable

39:                                               ; preds = %34
  br label %41

40:                                               ; preds = %10
  store i32 -1, i32* %3, align 4
  br label %41

41:                                               ; preds = %40, %39, %19
  %42 = load i32, i32* %3, align 4
  ret i32 %42
}

; Function Attrs: nounwind
declare dso_local void @"?log@@YAXPEBD@Z"(i8* noundef) #3

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define dso_local noundef i32 @"?must_read@@YAHH@Z"(i32 noundef %0) #4 personality i8* bitcast (i32 (...)* @__CxxFrameHandler3 to i8*) {
  %2 = alloca i32, align 4
  store i32 %0, i32* %2, align 4
  %3 = load i32, i32* %2, align 4
  %4 = invoke noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef %3)
          to label %5 unwind label %6

5:                                                ; preds = %1
  ret i32 %4

6:                                                ; preds = %1
  %7 = cleanuppad within none []
  call void @__std_terminate() #8 [ "funclet"(token %7) ]
  unreachable
}

declare dso_local void @__std_terminate()

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef %struct.Error* @"??0Error@@QEAA@XZ"(%struct.Error* noundef nonnull returned align 8 dereferenceable(16) %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %struct.Error*, align 8
  store %struct.Error* %0, %struct.Error** %2, align 8
  %3 = load %struct.Error*, %struct.Error** %2, align 8
  %4 = bitcast %struct.Error* %3 to i32 (...)***
  store i32 (...)** bitcast (i8** @"??_7Error@@6B@" to i32 (...)**), i32 (...)*** %4, align 8
  ret %struct.Error* %3
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef i8* @"??_GTimeout@@UEAAPEAXI@Z"(%struct.Timeout* noundef nonnull align 8 dereferenceable(16) %0, i32 noundef %1) unnamed_addr #1 comdat align 2 {
  %3 = alloca i8*, align 8
  %4 = alloca i32, align 4
  %5 = alloca %struct.Timeout*, align 8
  store i32 %1, i32* %4, align 4
  store %struct.Timeout* %0, %struct.Timeout** %5, align 8
  %6 = load %struct.Timeout*, %struct.Timeout** %5, align 8
  %7 = bitcast %struct.Timeout* %6 to i8*
  store i8* %7, i8** %3, align 8
  %8 = load i32, i32* %4, align 4
  call void @"??1Timeout@@UEAA@XZ"(%struct.Timeout* noundef nonnull align 8 dereferenceable(16) %6) #7
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %12, label %10

10:                                               ; preds = %2
  %11 = bitcast %struct.Timeout* %6 to i8*
  call void @"??3@YAXPEAX@Z"(i8* noundef %11) #9
  br label %12

12:                                               ; preds = %10, %2
  %13 = load i8*, i8** %3, align 8
  ret i8* %13
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local noundef i8* @"??_GError@@UEAAPEAXI@Z"(%struct.Error* noundef nonnull align 8 dereferenceable(16) %0, i32 noundef %1) unnamed_addr #1 comdat align 2 {
  %3 = alloca i8*, align 8
  %4 = alloca i32, align 4
  %5 = alloca %struct.Error*, align 8
  store i32 %1, i32* %4, align 4
  store %struct.Error* %0, %struct.Error** %5, align 8
  %6 = load %struct.Error*, %struct.Error** %5, align 8
  %7 = bitcast %struct.Error* %6 to i8*
  store i8* %7, i8** %3, align 8
  %8 = load i32, i32* %4, align 4
  call void @"??1Error@@UEAA@XZ"(%struct.Error* noundef nonnull align 8 dereferenceable(16) %6) #7
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %12, label %10

10:                                               ; preds = %2
  %11 = bitcast %struct.Error* %6 to i8*
  call void @"??3@YAXPEAX@Z"(i8* noundef %11) #9
  br label %12

12:                                               ; preds = %10, %2
  %13 = load i8*, i8** %3, align 8
  ret i8* %13
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @"??1Error@@UEAA@XZ"(%struct.Error* noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #1 comdat align 2 {
  %2 = alloca %struct.Error*, align 8
  store %struct.Error* %0, %struct.Error** %2, align 8
  %3 = load %struct.Error*, %struct.Error** %2, align 8
  ret void
}

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??3@YAXPEAX@Z"(i8* noundef) #5

attributes #0 = { mustprogress noinline optnone uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { noinline nounwind optnone uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress noinline nounwind optnone uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nobuiltin nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { noreturn }
attributes #7 = { nounwind }
attributes #8 = { noreturn nounwind }
attributes #9 = { builtin nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 2}
!1 = !{i32 7, !"PIC Level", i32 2}
!2 = !{i32 7, !"uwtable", i32 1}
!3 = !{!"Debian clang version 14.0.6"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
