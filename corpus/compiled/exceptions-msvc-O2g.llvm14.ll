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
%struct.Timeout = type { %struct.Error }
%struct.Error = type { i32 (...)**, i32 }
%class.Lock = type { i32* }

$"??0Timeout@@QEAA@AEBU0@@Z" = comdat any

$"??0Error@@QEAA@AEBU0@@Z" = comdat any

$"??1Error@@UEAA@XZ" = comdat any

$"??_GTimeout@@UEAAPEAXI@Z" = comdat any

$"??_GError@@UEAAPEAXI@Z" = comdat any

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
@"_TI2?AUTimeout@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (void (%struct.Error*)* @"??1Error@@UEAA@XZ" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32), i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (%eh.CatchableTypeArray.2* @"_CTA2?AUTimeout@@" to i64), i64 ptrtoint (i8* @__ImageBase to i64)) to i32) }, section ".xdata", comdat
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

; Function Attrs: uwtable
define dso_local noundef i32 @"?read_locked@@YAHHAEAH@Z"(i32 noundef %0, i32* noundef nonnull align 4 dereferenceable(4) %1) local_unnamed_addr #0 personality i8* bitcast (i32 (...)* @__CxxFrameHandler3 to i8*) !dbg !38 {
  %3 = alloca %struct.Timeout, align 8
  call void @llvm.dbg.value(metadata i32* %1, metadata !42, metadata !DIExpression()), !dbg !46
  call void @llvm.dbg.value(metadata i32 %0, metadata !43, metadata !DIExpression()), !dbg !46
  call void @llvm.dbg.value(metadata i32* %1, metadata !47, metadata !DIExpression()), !dbg !52
  call void @llvm.dbg.value(metadata %class.Lock* undef, metadata !50, metadata !DIExpression()), !dbg !52
  call void @llvm.dbg.value(metadata i32* %1, metadata !44, metadata !DIExpression()), !dbg !46
  %4 = load i32, i32* %1, align 4, !dbg !54, !tbaa !56
  %5 = add nsw i32 %4, 1, !dbg !54
  store i32 %5, i32* %1, align 4, !dbg !54, !tbaa !56
  %6 = invoke noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef %0)
          to label %7 unwind label %20, !dbg !60

7:                                                ; preds = %2
  call void @llvm.dbg.value(metadata i32 %6, metadata !45, metadata !DIExpression()), !dbg !46
  %8 = icmp slt i32 %6, 0, !dbg !61
  br i1 %8, label %9, label %14, !dbg !61

9:                                                ; preds = %7
  %10 = sub nsw i32 0, %6, !dbg !62
  call void @llvm.dbg.value(metadata i32 %10, metadata !64, metadata !DIExpression()), !dbg !69
  call void @llvm.dbg.value(metadata %struct.Timeout* %3, metadata !67, metadata !DIExpression()), !dbg !69
  %11 = getelementptr inbounds %struct.Timeout, %struct.Timeout* %3, i64 0, i32 0, i32 0, !dbg !71
  store i32 (...)** bitcast (i8** @"??_7Timeout@@6B@" to i32 (...)**), i32 (...)*** %11, align 8, !dbg !71, !tbaa !72
  %12 = getelementptr inbounds %struct.Timeout, %struct.Timeout* %3, i64 0, i32 0, i32 1, !dbg !74
  store i32 %10, i32* %12, align 8, !dbg !74, !tbaa !76
  %13 = bitcast %struct.Timeout* %3 to i8*, !dbg !62
  invoke void @_CxxThrowException(i8* nonnull %13, %eh.ThrowInfo* nonnull @"_TI2?AUTimeout@@") #9
          to label %27 unwind label %20, !dbg !62

14:                                               ; preds = %7
  call void @llvm.dbg.value(metadata %class.Lock* undef, metadata !78, metadata !DIExpression()) #10, !dbg !81
  %15 = load i32, i32* %1, align 4, !dbg !83, !tbaa !56
  %16 = add nsw i32 %15, -1, !dbg !83
  store i32 %16, i32* %1, align 4, !dbg !83, !tbaa !56
  %17 = icmp eq i32 %16, 0, !dbg !83
  br i1 %17, label %18, label %19, !dbg !83

18:                                               ; preds = %14
  tail call void @"?log@@YAXPEBD@Z"(i8* noundef getelementptr inbounds ([9 x i8], [9 x i8]* @"??_C@_08KOCPJOKL@unlocked?$AA@", i64 0, i64 0)) #10, !dbg !85
  br label %19, !dbg !85

19:                                               ; preds = %14, %18
  ret i32 %6, !dbg !87

20:                                               ; preds = %9, %2
  %21 = cleanuppad within none [], !dbg !87
  call void @llvm.dbg.value(metadata %class.Lock* undef, metadata !78, metadata !DIExpression()) #10, !dbg !88
  %22 = load i32, i32* %1, align 4, !dbg !90, !tbaa !56
  %23 = add nsw i32 %22, -1, !dbg !90
  store i32 %23, i32* %1, align 4, !dbg !90, !tbaa !56
  %24 = icmp eq i32 %23, 0, !dbg !90
  br i1 %24, label %25, label %26, !dbg !90

25:                                               ; preds = %20
  call void @"?log@@YAXPEBD@Z"(i8* noundef getelementptr inbounds ([9 x i8], [9 x i8]* @"??_C@_08KOCPJOKL@unlocked?$AA@", i64 0, i64 0)) #10 [ "funclet"(token %21) ], !dbg !91
  br label %26, !dbg !91

26:                                               ; preds = %20, %25
  cleanupret from %21 unwind to caller, !dbg !87

27:                                               ; preds = %9
  unreachable
}

; Function Attrs: argmemonly mustprogress nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #1

declare dso_local noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef) local_unnamed_addr #2

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local noundef %struct.Timeout* @"??0Timeout@@QEAA@AEBU0@@Z"(%struct.Timeout* noundef nonnull returned align 8 dereferenceable(16) %0, %struct.Timeout* noundef nonnull align 8 dereferenceable(16) %1) unnamed_addr #3 comdat align 2 !dbg !92 {
  call void @llvm.dbg.value(metadata %struct.Timeout* %1, metadata !99, metadata !DIExpression()), !dbg !101
  call void @llvm.dbg.value(metadata %struct.Timeout* %0, metadata !100, metadata !DIExpression()), !dbg !101
  call void @llvm.dbg.value(metadata %struct.Timeout* %1, metadata !102, metadata !DIExpression()), !dbg !112
  call void @llvm.dbg.value(metadata %struct.Timeout* %0, metadata !110, metadata !DIExpression()), !dbg !112
  %3 = getelementptr inbounds %struct.Timeout, %struct.Timeout* %0, i64 0, i32 0, i32 0, !dbg !114
  %4 = getelementptr inbounds %struct.Timeout, %struct.Timeout* %0, i64 0, i32 0, i32 1, !dbg !114
  %5 = getelementptr inbounds %struct.Timeout, %struct.Timeout* %1, i64 0, i32 0, i32 1, !dbg !114
  %6 = load i32, i32* %5, align 8, !dbg !114, !tbaa !76
  store i32 %6, i32* %4, align 8, !dbg !114, !tbaa !76
  store i32 (...)** bitcast (i8** @"??_7Timeout@@6B@" to i32 (...)**), i32 (...)*** %3, align 8, !dbg !115, !tbaa !72
  ret %struct.Timeout* %0, !dbg !115
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local noundef %struct.Error* @"??0Error@@QEAA@AEBU0@@Z"(%struct.Error* noundef nonnull returned align 8 dereferenceable(16) %0, %struct.Error* noundef nonnull align 8 dereferenceable(16) %1) unnamed_addr #3 comdat align 2 !dbg !103 {
  call void @llvm.dbg.value(metadata %struct.Error* %1, metadata !102, metadata !DIExpression()), !dbg !116
  call void @llvm.dbg.value(metadata %struct.Error* %0, metadata !110, metadata !DIExpression()), !dbg !116
  %3 = getelementptr inbounds %struct.Error, %struct.Error* %0, i64 0, i32 0, !dbg !117
  store i32 (...)** bitcast (i8** @"??_7Error@@6B@" to i32 (...)**), i32 (...)*** %3, align 8, !dbg !117, !tbaa !72
  %4 = getelementptr inbounds %struct.Error, %struct.Error* %0, i64 0, i32 1, !dbg !117
  %5 = getelementptr inbounds %struct.Error, %struct.Error* %1, i64 0, i32 1, !dbg !117
  %6 = load i32, i32* %5, align 8, !dbg !117, !tbaa !76
  store i32 %6, i32* %4, align 8, !dbg !117, !tbaa !76
  ret %struct.Error* %0, !dbg !117
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @"??1Error@@UEAA@XZ"(%struct.Error* noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #4 comdat align 2 !dbg !118 {
  call void @llvm.dbg.value(metadata %struct.Error* %0, metadata !120, metadata !DIExpression()), !dbg !121
  ret void, !dbg !122
}

declare dso_local void @_CxxThrowException(i8*, %eh.ThrowInfo*) local_unnamed_addr

; Function Attrs: argmemonly mustprogress nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #1

; Function Attrs: uwtable
define dso_local noundef i32 @"?retry@@YAHHH@Z"(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 personality i8* bitcast (i32 (...)* @__CxxFrameHandler3 to i8*) !dbg !123 {
  %3 = alloca %struct.Timeout, align 8
  %4 = alloca i32, align 4
  %5 = alloca %struct.Timeout*, align 8
  call void @llvm.dbg.value(metadata i32 %1, metadata !127, metadata !DIExpression()), !dbg !135
  call void @llvm.dbg.value(metadata i32 %0, metadata !128, metadata !DIExpression()), !dbg !135
  call void @llvm.dbg.value(metadata i32 0, metadata !129, metadata !DIExpression()), !dbg !135
  call void @llvm.dbg.value(metadata i32 %1, metadata !127, metadata !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value)), !dbg !135
  %6 = icmp eq i32 %1, 0, !dbg !136
  br i1 %6, label %39, label %7, !dbg !136

7:                                                ; preds = %2
  %8 = bitcast %struct.Timeout* %3 to i8*
  %9 = getelementptr inbounds %struct.Timeout, %struct.Timeout* %3, i64 0, i32 0, i32 0
  %10 = getelementptr inbounds %struct.Timeout, %struct.Timeout* %3, i64 0, i32 0, i32 1
  %11 = bitcast %struct.Timeout** %5 to %struct.Error**
  br label %14, !dbg !136

12:                                               ; preds = %27
  call void @llvm.dbg.value(metadata i32 %33, metadata !127, metadata !DIExpression()), !dbg !135
  call void @llvm.dbg.value(metadata i32 %33, metadata !127, metadata !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value)), !dbg !135
  %13 = icmp eq i32 %33, 0, !dbg !136
  br i1 %13, label %39, label %14, !dbg !136, !llvm.loop !137

14:                                               ; preds = %7, %12
  %15 = phi i32 [ %1, %7 ], [ %33, %12 ]
  call void @llvm.dbg.value(metadata i32 %15, metadata !127, metadata !DIExpression()), !dbg !135
  call void @llvm.dbg.value(metadata i32* undef, metadata !130, metadata !DIExpression()), !dbg !140
  call void @llvm.lifetime.start.p0i8(i64 16, i8* nonnull %8), !dbg !141
  call void @llvm.dbg.value(metadata i32* undef, metadata !42, metadata !DIExpression()), !dbg !141
  call void @llvm.dbg.value(metadata i32 %0, metadata !43, metadata !DIExpression()), !dbg !141
  call void @llvm.dbg.value(metadata i32* undef, metadata !44, metadata !DIExpression()), !dbg !141
  %16 = invoke noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef %0)
          to label %17 unwind label %21, !dbg !143

17:                                               ; preds = %14
  call void @llvm.dbg.value(metadata i32 %16, metadata !45, metadata !DIExpression()), !dbg !141
  %18 = icmp slt i32 %16, 0, !dbg !144
  br i1 %18, label %19, label %24, !dbg !144

19:                                               ; preds = %17
  %20 = sub nsw i32 0, %16, !dbg !145
  call void @llvm.dbg.value(metadata i32 %20, metadata !64, metadata !DIExpression()), !dbg !146
  call void @llvm.dbg.value(metadata %struct.Timeout* %3, metadata !67, metadata !DIExpression()), !dbg !146
  store i32 (...)** bitcast (i8** @"??_7Timeout@@6B@" to i32 (...)**), i32 (...)*** %9, align 8, !dbg !148, !tbaa !72
  store i32 %20, i32* %10, align 8, !dbg !149, !tbaa !76
  invoke void @_CxxThrowException(i8* nonnull %8, %eh.ThrowInfo* nonnull @"_TI2?AUTimeout@@") #9
          to label %23 unwind label %21, !dbg !145

21:                                               ; preds = %19, %14
  %22 = cleanuppad within none [], !dbg !150
  call void @llvm.dbg.value(metadata %class.Lock* undef, metadata !78, metadata !DIExpression()) #10, !dbg !151
  call void @llvm.dbg.value(metadata %class.Lock* undef, metadata !78, metadata !DIExpression()) #10, !dbg !153
  call void @"?log@@YAXPEBD@Z"(i8* noundef getelementptr inbounds ([9 x i8], [9 x i8]* @"??_C@_08KOCPJOKL@unlocked?$AA@", i64 0, i64 0)) #10 [ "funclet"(token %22) ], !dbg !155
  cleanupret from %22 unwind label %25, !dbg !156

23:                                               ; preds = %19
  unreachable

24:                                               ; preds = %17
  call void @llvm.dbg.value(metadata %class.Lock* undef, metadata !78, metadata !DIExpression()) #10, !dbg !157
  call void @llvm.lifetime.end.p0i8(i64 16, i8* nonnull %8), !dbg !150
  call void @llvm.dbg.value(metadata %class.Lock* undef, metadata !78, metadata !DIExpression()) #10, !dbg !159
  call void @"?log@@YAXPEBD@Z"(i8* noundef getelementptr inbounds ([9 x i8], [9 x i8]* @"??_C@_08KOCPJOKL@unlocked?$AA@", i64 0, i64 0)) #10, !dbg !161
  br label %39, !dbg !161

25:                                               ; preds = %21
  %26 = catchswitch within none [label %27, label %34, label %37] unwind to caller, !dbg !156

27:                                               ; preds = %25
  %28 = catchpad within %26 [%rtti.TypeDescriptor13* @"??_R0?AUTimeout@@@8", i32 8, %struct.Timeout** %5], !dbg !156
  %29 = load %struct.Error*, %struct.Error** %11, align 8, !dbg !162, !tbaa !164
  call void @llvm.dbg.value(metadata %struct.Timeout* undef, metadata !134, metadata !DIExpression()), !dbg !166
  %30 = getelementptr inbounds %struct.Error, %struct.Error* %29, i64 0, i32 1, !dbg !162
  %31 = load i32, i32* %30, align 8, !dbg !162, !tbaa !76
  %32 = xor i32 %31, -1, !dbg !162
  %33 = add i32 %15, %32, !dbg !162
  call void @llvm.dbg.value(metadata i32 %33, metadata !127, metadata !DIExpression()), !dbg !135
  catchret from %28 to label %12, !dbg !167, !llvm.loop !137

34:                                               ; preds = %25
  %35 = catchpad within %26 [%rtti.TypeDescriptor2* @"??_R0H@8", i32 0, i32* %4], !dbg !156
  %36 = load i32, i32* %4, align 4, !dbg !168, !tbaa !56
  call void @llvm.dbg.value(metadata i32 %36, metadata !133, metadata !DIExpression()), !dbg !166
  catchret from %35 to label %39, !dbg !170

37:                                               ; preds = %25
  %38 = catchpad within %26 [i8* null, i32 64, i8* null], !dbg !156
  call void @"?log@@YAXPEBD@Z"(i8* noundef getelementptr inbounds ([10 x i8], [10 x i8]* @"??_C@_09GPEEJHFK@giving?5up?$AA@", i64 0, i64 0)) #10 [ "funclet"(token %38) ], !dbg !171
  call void @_CxxThrowException(i8* null, %eh.ThrowInfo* null) #9 [ "funclet"(token %38) ], !dbg !173
  unreachable, !dbg !173

39:                                               ; preds = %12, %2, %24, %34
  %40 = phi i32 [ %36, %34 ], [ %16, %24 ], [ -1, %2 ], [ -1, %12 ], !dbg !135
  ret i32 %40, !dbg !174
}

; Function Attrs: nounwind
declare dso_local void @"?log@@YAXPEBD@Z"(i8* noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nounwind uwtable
define dso_local noundef i32 @"?must_read@@YAHH@Z"(i32 noundef %0) local_unnamed_addr #6 personality i8* bitcast (i32 (...)* @__CxxFrameHandler3 to i8*) !dbg !175 {
  call void @llvm.dbg.value(metadata i32 %0, metadata !179, metadata !DIExpression()), !dbg !180
  %2 = invoke noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef %0)
          to label %3 unwind label %4, !dbg !181

3:                                                ; preds = %1
  ret i32 %2, !dbg !181

4:                                                ; preds = %1
  %5 = cleanuppad within none [], !dbg !181
  call void @__std_terminate() #11 [ "funclet"(token %5) ], !dbg !181
  unreachable, !dbg !181
}

declare dso_local void @__std_terminate() local_unnamed_addr

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local noundef i8* @"??_GTimeout@@UEAAPEAXI@Z"(%struct.Timeout* noundef nonnull align 8 dereferenceable(16) %0, i32 noundef %1) unnamed_addr #3 comdat align 2 !dbg !182 {
  call void @llvm.dbg.value(metadata i32 %1, metadata !187, metadata !DIExpression()), !dbg !189
  call void @llvm.dbg.value(metadata %struct.Timeout* %0, metadata !188, metadata !DIExpression()), !dbg !189
  %3 = bitcast %struct.Timeout* %0 to i8*
  %4 = icmp eq i32 %1, 0, !dbg !190
  br i1 %4, label %6, label %5, !dbg !190

5:                                                ; preds = %2
  tail call void @"??3@YAXPEAX@Z"(i8* noundef nonnull %3) #12, !dbg !190
  br label %6, !dbg !190

6:                                                ; preds = %5, %2
  ret i8* %3, !dbg !190
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local noundef i8* @"??_GError@@UEAAPEAXI@Z"(%struct.Error* noundef nonnull align 8 dereferenceable(16) %0, i32 noundef %1) unnamed_addr #4 comdat align 2 !dbg !191 {
  call void @llvm.dbg.value(metadata i32 %1, metadata !193, metadata !DIExpression()), !dbg !195
  call void @llvm.dbg.value(metadata %struct.Error* %0, metadata !194, metadata !DIExpression()), !dbg !195
  %3 = bitcast %struct.Error* %0 to i8*
  %4 = icmp eq i32 %1, 0, !dbg !196
  br i1 %4, label %6, label %5, !dbg !196

5:                                                ; preds = %2
  tail call void @"??3@YAXPEAX@Z"(i8* noundef nonnull %3) #12, !dbg !196
  br label %6, !dbg !196

6:                                                ; preds = %5, %2
  ret i8* %3, !dbg !196
}

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??3@YAXPEAX@Z"(i8* noundef) local_unnamed_addr #7

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.value(metadata, metadata, metadata) #8

attributes #0 = { uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { argmemonly mustprogress nofree nosync nounwind willreturn }
attributes #2 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { inlinehint nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nobuiltin nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #9 = { noreturn }
attributes #10 = { nounwind }
attributes #11 = { noreturn nounwind }
attributes #12 = { builtin nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!32, !33, !34, !35, !36}
!llvm.ident = !{!37}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 14.0.6", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "src/exceptions.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "df1acb6961554655772091da4baf0eba")
!2 = !{!3, !21, !6}
!3 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Timeout", file: !1, line: 10, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !4, vtableHolder: !6, identifier: ".?AUTimeout@@")
!4 = !{!5, !8, !17}
!5 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !3, baseType: !6, extraData: i32 0)
!6 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Error", file: !1, line: 5, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !7, vtableHolder: !6, identifier: ".?AUError@@")
!7 = !{!8, !9, !11, !13}
!8 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: null, size: 64)
!9 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Error", scope: !1, file: !1, baseType: !10, size: 64, flags: DIFlagArtificial)
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !8, size: 64)
!11 = !DIDerivedType(tag: DW_TAG_member, name: "code", scope: !6, file: !1, line: 6, baseType: !12, size: 32, offset: 64)
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DISubprogram(name: "~Error", scope: !6, file: !1, line: 7, type: !14, scopeLine: 7, containingType: !6, virtualIndex: 0, flags: DIFlagPrototyped | DIFlagIntroducedVirtual, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!14 = !DISubroutineType(types: !15)
!15 = !{null, !16}
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!17 = !DISubprogram(name: "Timeout", scope: !3, file: !1, line: 11, type: !18, scopeLine: 11, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!18 = !DISubroutineType(types: !19)
!19 = !{null, !20, !12}
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!21 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Lock", file: !1, line: 14, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !22, identifier: ".?AVLock@@")
!22 = !{!23, !25, !29}
!23 = !DIDerivedType(tag: DW_TAG_member, name: "depth", scope: !21, file: !1, line: 15, baseType: !24, size: 64)
!24 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !12, size: 64)
!25 = !DISubprogram(name: "Lock", scope: !21, file: !1, line: 18, type: !26, scopeLine: 18, flags: DIFlagPublic | DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!26 = !DISubroutineType(types: !27)
!27 = !{null, !28, !24}
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!29 = !DISubprogram(name: "~Lock", scope: !21, file: !1, line: 19, type: !30, scopeLine: 19, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!30 = !DISubroutineType(types: !31)
!31 = !{null, !28}
!32 = !{i32 2, !"CodeView", i32 1}
!33 = !{i32 2, !"Debug Info Version", i32 3}
!34 = !{i32 1, !"wchar_size", i32 2}
!35 = !{i32 7, !"PIC Level", i32 2}
!36 = !{i32 7, !"uwtable", i32 1}
!37 = !{!"Debian clang version 14.0.6"}
!38 = distinct !DISubprogram(name: "read_locked", linkageName: "?read_locked@@YAHHAEAH@Z", scope: !1, file: !1, line: 25, type: !39, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !41)
!39 = !DISubroutineType(types: !40)
!40 = !{!12, !12, !24}
!41 = !{!42, !43, !44, !45}
!42 = !DILocalVariable(name: "depth", arg: 2, scope: !38, file: !1, line: 25, type: !24)
!43 = !DILocalVariable(name: "handle", arg: 1, scope: !38, file: !1, line: 25, type: !12)
!44 = !DILocalVariable(name: "lock", scope: !38, file: !1, line: 26, type: !21)
!45 = !DILocalVariable(name: "byte", scope: !38, file: !1, line: 27, type: !12)
!46 = !DILocation(line: 0, scope: !38)
!47 = !DILocalVariable(name: "depth", arg: 2, scope: !48, file: !1, line: 18, type: !24)
!48 = distinct !DISubprogram(name: "Lock", linkageName: "??0Lock@@QEAA@AEAH@Z", scope: !21, file: !1, line: 18, type: !26, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !25, retainedNodes: !49)
!49 = !{!47, !50}
!50 = !DILocalVariable(name: "this", arg: 1, scope: !48, type: !51, flags: DIFlagArtificial | DIFlagObjectPointer)
!51 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !21, size: 64)
!52 = !DILocation(line: 0, scope: !48, inlinedAt: !53)
!53 = distinct !DILocation(line: 26, scope: !38)
!54 = !DILocation(line: 18, scope: !55, inlinedAt: !53)
!55 = distinct !DILexicalBlock(scope: !48, file: !1, line: 18)
!56 = !{!57, !57, i64 0}
!57 = !{!"int", !58, i64 0}
!58 = !{!"omnipotent char", !59, i64 0}
!59 = !{!"Simple C++ TBAA"}
!60 = !DILocation(line: 27, scope: !38)
!61 = !DILocation(line: 28, scope: !38)
!62 = !DILocation(line: 29, scope: !63)
!63 = distinct !DILexicalBlock(scope: !38, file: !1, line: 28)
!64 = !DILocalVariable(name: "seconds", arg: 2, scope: !65, file: !1, line: 11, type: !12)
!65 = distinct !DISubprogram(name: "Timeout", linkageName: "??0Timeout@@QEAA@H@Z", scope: !3, file: !1, line: 11, type: !18, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !17, retainedNodes: !66)
!66 = !{!64, !67}
!67 = !DILocalVariable(name: "this", arg: 1, scope: !65, type: !68, flags: DIFlagArtificial | DIFlagObjectPointer)
!68 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64)
!69 = !DILocation(line: 0, scope: !65, inlinedAt: !70)
!70 = distinct !DILocation(line: 29, scope: !63)
!71 = !DILocation(line: 11, scope: !65, inlinedAt: !70)
!72 = !{!73, !73, i64 0}
!73 = !{!"vtable pointer", !59, i64 0}
!74 = !DILocation(line: 11, scope: !75, inlinedAt: !70)
!75 = distinct !DILexicalBlock(scope: !65, file: !1, line: 11)
!76 = !{!77, !57, i64 8}
!77 = !{!"?AUError@@", !57, i64 8}
!78 = !DILocalVariable(name: "this", arg: 1, scope: !79, type: !51, flags: DIFlagArtificial | DIFlagObjectPointer)
!79 = distinct !DISubprogram(name: "~Lock", linkageName: "??1Lock@@QEAA@XZ", scope: !21, file: !1, line: 19, type: !30, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !29, retainedNodes: !80)
!80 = !{!78}
!81 = !DILocation(line: 0, scope: !79, inlinedAt: !82)
!82 = distinct !DILocation(line: 31, scope: !38)
!83 = !DILocation(line: 20, scope: !84, inlinedAt: !82)
!84 = distinct !DILexicalBlock(scope: !79, file: !1, line: 19)
!85 = !DILocation(line: 21, scope: !86, inlinedAt: !82)
!86 = distinct !DILexicalBlock(scope: !84, file: !1, line: 20)
!87 = !DILocation(line: 31, scope: !38)
!88 = !DILocation(line: 0, scope: !79, inlinedAt: !89)
!89 = distinct !DILocation(line: 31, scope: !38)
!90 = !DILocation(line: 20, scope: !84, inlinedAt: !89)
!91 = !DILocation(line: 21, scope: !86, inlinedAt: !89)
!92 = distinct !DISubprogram(name: "Timeout", linkageName: "??0Timeout@@QEAA@AEBU0@@Z", scope: !3, file: !1, line: 10, type: !93, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !97, retainedNodes: !98)
!93 = !DISubroutineType(types: !94)
!94 = !{null, !20, !95}
!95 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !96, size: 64)
!96 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !3)
!97 = !DISubprogram(name: "Timeout", scope: !3, type: !93, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!98 = !{!99, !100}
!99 = !DILocalVariable(arg: 2, scope: !92, type: !95)
!100 = !DILocalVariable(name: "this", arg: 1, scope: !92, type: !68, flags: DIFlagArtificial | DIFlagObjectPointer)
!101 = !DILocation(line: 0, scope: !92)
!102 = !DILocalVariable(arg: 2, scope: !103, type: !106)
!103 = distinct !DISubprogram(name: "Error", linkageName: "??0Error@@QEAA@AEBU0@@Z", scope: !6, file: !1, line: 5, type: !104, scopeLine: 5, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !108, retainedNodes: !109)
!104 = !DISubroutineType(types: !105)
!105 = !{null, !16, !106}
!106 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !107, size: 64)
!107 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !6)
!108 = !DISubprogram(name: "Error", scope: !6, type: !104, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!109 = !{!102, !110}
!110 = !DILocalVariable(name: "this", arg: 1, scope: !103, type: !111, flags: DIFlagArtificial | DIFlagObjectPointer)
!111 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64)
!112 = !DILocation(line: 0, scope: !103, inlinedAt: !113)
!113 = distinct !DILocation(line: 10, scope: !92)
!114 = !DILocation(line: 5, scope: !103, inlinedAt: !113)
!115 = !DILocation(line: 10, scope: !92)
!116 = !DILocation(line: 0, scope: !103)
!117 = !DILocation(line: 5, scope: !103)
!118 = distinct !DISubprogram(name: "~Error", linkageName: "??1Error@@UEAA@XZ", scope: !6, file: !1, line: 7, type: !14, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !13, retainedNodes: !119)
!119 = !{!120}
!120 = !DILocalVariable(name: "this", arg: 1, scope: !118, type: !111, flags: DIFlagArtificial | DIFlagObjectPointer)
!121 = !DILocation(line: 0, scope: !118)
!122 = !DILocation(line: 7, scope: !118)
!123 = distinct !DISubprogram(name: "retry", linkageName: "?retry@@YAHHH@Z", scope: !1, file: !1, line: 33, type: !124, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !126)
!124 = !DISubroutineType(types: !125)
!125 = !{!12, !12, !12}
!126 = !{!127, !128, !129, !130, !133, !134}
!127 = !DILocalVariable(name: "attempts", arg: 2, scope: !123, file: !1, line: 33, type: !12)
!128 = !DILocalVariable(name: "handle", arg: 1, scope: !123, file: !1, line: 33, type: !12)
!129 = !DILocalVariable(name: "depth", scope: !123, file: !1, line: 34, type: !12)
!130 = !DILocalVariable(name: "outer", scope: !131, file: !1, line: 37, type: !21)
!131 = distinct !DILexicalBlock(scope: !132, file: !1, line: 36)
!132 = distinct !DILexicalBlock(scope: !123, file: !1, line: 35)
!133 = !DILocalVariable(name: "code", scope: !132, file: !1, line: 41, type: !12)
!134 = !DILocalVariable(name: "timeout", scope: !132, file: !1, line: 39, type: !95)
!135 = !DILocation(line: 0, scope: !123)
!136 = !DILocation(line: 35, scope: !123)
!137 = distinct !{!137, !136, !138, !139}
!138 = !DILocation(line: 47, scope: !123)
!139 = !{!"llvm.loop.mustprogress"}
!140 = !DILocation(line: 0, scope: !131)
!141 = !DILocation(line: 0, scope: !38, inlinedAt: !142)
!142 = distinct !DILocation(line: 38, scope: !131)
!143 = !DILocation(line: 27, scope: !38, inlinedAt: !142)
!144 = !DILocation(line: 28, scope: !38, inlinedAt: !142)
!145 = !DILocation(line: 29, scope: !63, inlinedAt: !142)
!146 = !DILocation(line: 0, scope: !65, inlinedAt: !147)
!147 = distinct !DILocation(line: 29, scope: !63, inlinedAt: !142)
!148 = !DILocation(line: 11, scope: !65, inlinedAt: !147)
!149 = !DILocation(line: 11, scope: !75, inlinedAt: !147)
!150 = !DILocation(line: 31, scope: !38, inlinedAt: !142)
!151 = !DILocation(line: 0, scope: !79, inlinedAt: !152)
!152 = distinct !DILocation(line: 31, scope: !38, inlinedAt: !142)
!153 = !DILocation(line: 0, scope: !79, inlinedAt: !154)
!154 = distinct !DILocation(line: 39, scope: !131)
!155 = !DILocation(line: 21, scope: !86, inlinedAt: !154)
!156 = !DILocation(line: 39, scope: !131)
!157 = !DILocation(line: 0, scope: !79, inlinedAt: !158)
!158 = distinct !DILocation(line: 31, scope: !38, inlinedAt: !142)
!159 = !DILocation(line: 0, scope: !79, inlinedAt: !160)
!160 = distinct !DILocation(line: 39, scope: !131)
!161 = !DILocation(line: 21, scope: !86, inlinedAt: !160)
!162 = !DILocation(line: 40, scope: !163)
!163 = distinct !DILexicalBlock(scope: !132, file: !1, line: 39)
!164 = !{!165, !165, i64 0}
!165 = !{!"any pointer", !58, i64 0}
!166 = !DILocation(line: 0, scope: !132)
!167 = !DILocation(line: 41, scope: !163)
!168 = !DILocation(line: 42, scope: !169)
!169 = distinct !DILexicalBlock(scope: !132, file: !1, line: 41)
!170 = !DILocation(line: 43, scope: !169)
!171 = !DILocation(line: 44, scope: !172)
!172 = distinct !DILexicalBlock(scope: !132, file: !1, line: 43)
!173 = !DILocation(line: 45, scope: !172)
!174 = !DILocation(line: 49, scope: !123)
!175 = distinct !DISubprogram(name: "must_read", linkageName: "?must_read@@YAHH@Z", scope: !1, file: !1, line: 51, type: !176, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !178)
!176 = !DISubroutineType(types: !177)
!177 = !{!12, !12}
!178 = !{!179}
!179 = !DILocalVariable(name: "handle", arg: 1, scope: !175, file: !1, line: 51, type: !12)
!180 = !DILocation(line: 0, scope: !175)
!181 = !DILocation(line: 51, scope: !175)
!182 = distinct !DISubprogram(name: "~Timeout", linkageName: "??_GTimeout@@UEAAPEAXI@Z", scope: !3, file: !1, line: 10, type: !183, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !185, retainedNodes: !186)
!183 = !DISubroutineType(types: !184)
!184 = !{null, !20}
!185 = !DISubprogram(name: "~Timeout", scope: !3, type: !183, containingType: !3, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!186 = !{!187, !188}
!187 = !DILocalVariable(name: "should_call_delete", arg: 2, scope: !182, type: !12, flags: DIFlagArtificial)
!188 = !DILocalVariable(name: "this", arg: 1, scope: !182, type: !68, flags: DIFlagArtificial | DIFlagObjectPointer)
!189 = !DILocation(line: 0, scope: !182)
!190 = !DILocation(line: 10, scope: !182)
!191 = distinct !DISubprogram(name: "~Error", linkageName: "??_GError@@UEAAPEAXI@Z", scope: !6, file: !1, line: 7, type: !14, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !13, retainedNodes: !192)
!192 = !{!193, !194}
!193 = !DILocalVariable(name: "should_call_delete", arg: 2, scope: !191, type: !12, flags: DIFlagArtificial)
!194 = !DILocalVariable(name: "this", arg: 1, scope: !191, type: !111, flags: DIFlagArtificial | DIFlagObjectPointer)
!195 = !DILocation(line: 0, scope: !191)
!196 = !DILocation(line: 7, scope: !191)
