; ModuleID = 'src/exceptions.cpp'
source_filename = "src/exceptions.cpp"
target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc19.29.0"

%rtti.TypeDescriptor13 = type { ptr, ptr, [14 x i8] }
%eh.CatchableType = type { i32, i32, i32, i32, i32, i32, i32 }
%rtti.TypeDescriptor11 = type { ptr, ptr, [12 x i8] }
%eh.CatchableTypeArray.2 = type { i32, [2 x i32] }
%eh.ThrowInfo = type { i32, i32, i32, i32 }
%rtti.TypeDescriptor2 = type { ptr, ptr, [3 x i8] }
%rtti.CompleteObjectLocator = type { i32, i32, i32, i32, i32, i32 }
%rtti.ClassHierarchyDescriptor = type { i32, i32, i32, i32 }
%rtti.BaseClassDescriptor = type { i32, i32, i32, i32, i32, i32, i32 }
%struct.Timeout = type { %struct.Error }
%struct.Error = type { ptr, i32 }

$"??0Timeout@@QEAA@AEBU0@@Z" = comdat any

$"??0Error@@QEAA@AEBU0@@Z" = comdat any

$"??1Error@@UEAA@XZ" = comdat any

$"??_GError@@UEAAPEAXI@Z" = comdat any

$"??_GTimeout@@UEAAPEAXI@Z" = comdat any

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

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUTimeout@@@8" = linkonce_odr global %rtti.TypeDescriptor13 { ptr @"??_7type_info@@6B@", ptr null, [14 x i8] c".?AUTimeout@@\00" }, comdat
@__ImageBase = external dso_local constant i8
@"_CT??_R0?AUTimeout@@@8??0Timeout@@QEAA@AEBU0@@Z16" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUTimeout@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 16, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??0Timeout@@QEAA@AEBU0@@Z" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"??_R0?AUError@@@8" = linkonce_odr global %rtti.TypeDescriptor11 { ptr @"??_7type_info@@6B@", ptr null, [12 x i8] c".?AUError@@\00" }, comdat
@"_CT??_R0?AUError@@@8??0Error@@QEAA@AEBU0@@Z16" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 16, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??0Error@@QEAA@AEBU0@@Z" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"_CTA2?AUTimeout@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.2 { i32 2, [2 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUTimeout@@@8??0Timeout@@QEAA@AEBU0@@Z16" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUError@@@8??0Error@@QEAA@AEBU0@@Z16" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI2?AUTimeout@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??1Error@@UEAA@XZ" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CTA2?AUTimeout@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"??_R0H@8" = linkonce_odr global %rtti.TypeDescriptor2 { ptr @"??_7type_info@@6B@", ptr null, [3 x i8] c".H\00" }, comdat
@"??_C@_09GPEEJHFK@giving?5up?$AA@" = linkonce_odr dso_local unnamed_addr constant [10 x i8] c"giving up\00", comdat, align 8, !dbg !0
@0 = private constant { [2 x ptr] } { [2 x ptr] [ptr @"??_R4Timeout@@6B@", ptr @"??_ETimeout@@UEAAPEAXI@Z"] }, comdat($"??_7Timeout@@6B@")
@"??_R4Timeout@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUTimeout@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Timeout@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4Timeout@@6B@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R3Timeout@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 2, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2Timeout@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R2Timeout@@8" = linkonce_odr constant [3 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Timeout@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0], comdat
@"??_R1A@?0A@EA@Timeout@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUTimeout@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 1, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Timeout@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R1A@?0A@EA@Error@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R3Error@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 1, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R2Error@@8" = linkonce_odr constant [2 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0], comdat
@1 = private constant { [2 x ptr] } { [2 x ptr] [ptr @"??_R4Error@@6B@", ptr @"??_EError@@UEAAPEAXI@Z"] }, comdat($"??_7Error@@6B@")
@"??_R4Error@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4Error@@6B@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_C@_08KOCPJOKL@unlocked?$AA@" = linkonce_odr dso_local unnamed_addr constant [9 x i8] c"unlocked\00", comdat, align 8, !dbg !8

@"??_7Timeout@@6B@" = alias ptr, getelementptr inbounds ({ [2 x ptr] }, ptr @0, i32 0, i32 0, i32 1)
@"??_7Error@@6B@" = alias ptr, getelementptr inbounds ({ [2 x ptr] }, ptr @1, i32 0, i32 0, i32 1)
@"??_EError@@UEAAPEAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GError@@UEAAPEAXI@Z"
@"??_ETimeout@@UEAAPEAXI@Z" = weak dso_local unnamed_addr alias ptr (ptr, i32), ptr @"??_GTimeout@@UEAAPEAXI@Z"

; Function Attrs: mustprogress uwtable
define dso_local noundef range(i32 0, -2147483648) i32 @"?read_locked@@YAHHAEAH@Z"(i32 noundef %0, ptr nofree noundef nonnull align 4 captures(none) dereferenceable(4) %1) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 !dbg !52 {
    #dbg_value(ptr poison, !60, !DIExpression(), !64)
    #dbg_value(ptr poison, !60, !DIExpression(), !66)
    #dbg_value(ptr poison, !68, !DIExpression(), !72)
  %3 = alloca %struct.Timeout, align 8
    #dbg_value(ptr %1, !56, !DIExpression(), !74)
    #dbg_value(i32 %0, !57, !DIExpression(), !74)
    #dbg_value(ptr %1, !71, !DIExpression(), !72)
    #dbg_value(ptr undef, !68, !DIExpression(), !72)
    #dbg_value(ptr %1, !58, !DIExpression(), !74)
  %4 = load i32, ptr %1, align 4, !dbg !75
  %5 = add i32 %4, 1, !dbg !75
  store i32 %5, ptr %1, align 4, !dbg !75
  %6 = invoke noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef %0)
          to label %7 unwind label %18, !dbg !77

7:                                                ; preds = %2
    #dbg_value(i32 %6, !59, !DIExpression(), !74)
  %8 = icmp slt i32 %6, 0, !dbg !78
  br i1 %8, label %9, label %12, !dbg !78

9:                                                ; preds = %7
  %10 = sub i32 0, %6, !dbg !79
    #dbg_value(i32 %10, !81, !DIExpression(), !86)
    #dbg_value(ptr %3, !84, !DIExpression(), !86)
  store ptr @"??_7Timeout@@6B@", ptr %3, align 8, !dbg !88
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 8, !dbg !89
  store i32 %10, ptr %11, align 8, !dbg !89
  invoke void @_CxxThrowException(ptr nonnull %3, ptr nonnull @"_TI2?AUTimeout@@") #7
          to label %25 unwind label %18, !dbg !79

12:                                               ; preds = %7
    #dbg_value(ptr undef, !60, !DIExpression(), !66)
  %13 = load i32, ptr %1, align 4, !dbg !91
  %14 = add i32 %13, -1, !dbg !91
  store i32 %14, ptr %1, align 4, !dbg !91
  %15 = icmp eq i32 %14, 0, !dbg !91
  br i1 %15, label %16, label %17, !dbg !91

16:                                               ; preds = %12
  tail call void @"?log@@YAXPEBD@Z"(ptr noundef nonnull @"??_C@_08KOCPJOKL@unlocked?$AA@") #8, !dbg !93
  br label %17, !dbg !93

17:                                               ; preds = %12, %16
  ret i32 %6, !dbg !95

18:                                               ; preds = %9, %2
  %19 = cleanuppad within none [], !dbg !95
    #dbg_value(ptr undef, !60, !DIExpression(), !64)
  %20 = load i32, ptr %1, align 4, !dbg !96
  %21 = add i32 %20, -1, !dbg !96
  store i32 %21, ptr %1, align 4, !dbg !96
  %22 = icmp eq i32 %21, 0, !dbg !96
  br i1 %22, label %23, label %24, !dbg !96

23:                                               ; preds = %18
  call void @"?log@@YAXPEBD@Z"(ptr noundef nonnull @"??_C@_08KOCPJOKL@unlocked?$AA@") #8 [ "funclet"(token %19) ], !dbg !97
  br label %24, !dbg !97

24:                                               ; preds = %18, %23
  cleanupret from %19 unwind to caller, !dbg !95

25:                                               ; preds = %9
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef) local_unnamed_addr #2

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??0Timeout@@QEAA@AEBU0@@Z"(ptr noundef nonnull returned align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %1) unnamed_addr #3 comdat align 2 !dbg !98 {
    #dbg_value(ptr %1, !105, !DIExpression(), !107)
    #dbg_value(ptr %0, !106, !DIExpression(), !107)
    #dbg_value(ptr %1, !108, !DIExpression(), !118)
    #dbg_value(ptr %0, !116, !DIExpression(), !118)
  store ptr @"??_7Error@@6B@", ptr %0, align 8, !dbg !120
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8, !dbg !120
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 8, !dbg !120
  %5 = load i32, ptr %4, align 8, !dbg !120
  store i32 %5, ptr %3, align 8, !dbg !120
  store ptr @"??_7Timeout@@6B@", ptr %0, align 8, !dbg !121
  ret ptr %0, !dbg !121
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??0Error@@QEAA@AEBU0@@Z"(ptr noundef nonnull returned align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %1) unnamed_addr #3 comdat align 2 !dbg !109 {
    #dbg_value(ptr %1, !108, !DIExpression(), !122)
    #dbg_value(ptr %0, !116, !DIExpression(), !122)
  store ptr @"??_7Error@@6B@", ptr %0, align 8, !dbg !123
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8, !dbg !123
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 8, !dbg !123
  %5 = load i32, ptr %4, align 8, !dbg !123
  store i32 %5, ptr %3, align 8, !dbg !123
  ret ptr %0, !dbg !123
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @"??1Error@@UEAA@XZ"(ptr noundef nonnull align 8 dead_on_return(16) dereferenceable(16) %0) unnamed_addr #4 comdat align 2 !dbg !124 {
    #dbg_value(ptr %0, !126, !DIExpression(), !127)
  ret void, !dbg !128
}

declare dso_local void @_CxxThrowException(ptr, ptr) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @"?retry@@YAHHH@Z"(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 !dbg !129 {
  %3 = alloca %struct.Timeout, align 8
    #dbg_value(ptr poison, !60, !DIExpression(), !141)
    #dbg_value(ptr poison, !60, !DIExpression(), !143)
    #dbg_value(ptr poison, !68, !DIExpression(), !145)
  %4 = alloca i32, align 4, !DIAssignID !147
    #dbg_assign(i1 poison, !139, !DIExpression(), !147, ptr %4, !DIExpression(), !148)
  %5 = alloca ptr, align 8, !DIAssignID !149
    #dbg_assign(i1 poison, !140, !DIExpression(), !149, ptr %5, !DIExpression(), !148)
    #dbg_value(i32 %0, !134, !DIExpression(), !150)
    #dbg_value(i32 0, !135, !DIExpression(), !150)
    #dbg_value(i32 %1, !133, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value), !150)
  %6 = icmp eq i32 %1, 0, !dbg !151
  br i1 %6, label %36, label %7, !dbg !151

7:                                                ; preds = %2
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  br label %13, !dbg !151

9:                                                ; preds = %26
  %10 = xor i32 %30, -1, !dbg !152
    #dbg_value(!DIArgList(i32 %14, i32 %10), !133, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !150)
  %11 = add i32 %14, %10, !dbg !152
    #dbg_value(i32 0, !135, !DIExpression(), !150)
    #dbg_value(i32 %11, !133, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value), !150)
  %12 = icmp eq i32 %11, 0, !dbg !151
  br i1 %12, label %36, label %13, !dbg !151, !llvm.loop !154

13:                                               ; preds = %7, %9
  %14 = phi i32 [ %1, %7 ], [ %11, %9 ]
    #dbg_value(i32 %14, !133, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value), !150)
    #dbg_value(ptr poison, !71, !DIExpression(), !145)
    #dbg_value(ptr undef, !68, !DIExpression(), !145)
    #dbg_value(ptr poison, !136, !DIExpression(), !157)
    #dbg_value(i32 1, !135, !DIExpression(), !150)
  call void @llvm.lifetime.start.p0(ptr nonnull %3), !dbg !158
    #dbg_value(ptr poison, !60, !DIExpression(), !161)
    #dbg_value(ptr poison, !60, !DIExpression(), !163)
    #dbg_value(ptr poison, !56, !DIExpression(), !165)
    #dbg_value(i32 %0, !57, !DIExpression(), !165)
    #dbg_value(ptr poison, !71, !DIExpression(), !166)
    #dbg_value(ptr undef, !68, !DIExpression(), !166)
    #dbg_value(ptr poison, !58, !DIExpression(), !165)
    #dbg_value(i32 1, !135, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !150)
  %15 = invoke noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef %0)
          to label %16 unwind label %20, !dbg !167

16:                                               ; preds = %13
    #dbg_value(i32 %15, !59, !DIExpression(), !165)
  %17 = icmp slt i32 %15, 0, !dbg !168
  br i1 %17, label %18, label %23, !dbg !168

18:                                               ; preds = %16
  %19 = sub i32 0, %15, !dbg !169
    #dbg_value(i32 %19, !81, !DIExpression(), !170)
    #dbg_value(ptr %3, !84, !DIExpression(), !170)
  store ptr @"??_7Timeout@@6B@", ptr %3, align 8, !dbg !172
  store i32 %19, ptr %8, align 8, !dbg !173
  invoke void @_CxxThrowException(ptr nonnull %3, ptr nonnull @"_TI2?AUTimeout@@") #7
          to label %22 unwind label %20, !dbg !169

20:                                               ; preds = %18, %13
  %21 = cleanuppad within none [], !dbg !174
    #dbg_value(ptr undef, !60, !DIExpression(), !161)
    #dbg_value(ptr undef, !60, !DIExpression(), !141)
    #dbg_value(i32 0, !135, !DIExpression(), !150)
  call void @"?log@@YAXPEBD@Z"(ptr noundef nonnull @"??_C@_08KOCPJOKL@unlocked?$AA@") #8 [ "funclet"(token %21) ], !dbg !175
  cleanupret from %21 unwind label %24, !dbg !176

22:                                               ; preds = %18
  unreachable

23:                                               ; preds = %16
    #dbg_value(ptr undef, !60, !DIExpression(), !163)
    #dbg_value(i32 1, !135, !DIExpression(), !150)
  call void @llvm.lifetime.end.p0(ptr nonnull %3), !dbg !174
    #dbg_value(ptr undef, !60, !DIExpression(), !143)
    #dbg_value(i32 0, !135, !DIExpression(), !150)
  call void @"?log@@YAXPEBD@Z"(ptr noundef nonnull @"??_C@_08KOCPJOKL@unlocked?$AA@") #8, !dbg !177
  br label %36, !dbg !177

24:                                               ; preds = %20
  %25 = catchswitch within none [label %26, label %31, label %34] unwind to caller, !dbg !176

26:                                               ; preds = %24
  %27 = catchpad within %25 [ptr @"??_R0?AUTimeout@@@8", i32 8, ptr %5], !dbg !176
  %28 = load ptr, ptr %5, align 8, !dbg !152, !nonnull !178, !align !179
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 8, !dbg !152
  %30 = load i32, ptr %29, align 8, !dbg !152
    #dbg_value(!DIArgList(i32 %14, i32 %30), !133, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_constu, 18446744073709551615, DW_OP_xor, DW_OP_plus, DW_OP_stack_value), !150)
  catchret from %27 to label %9, !dbg !180, !llvm.loop !154

31:                                               ; preds = %24
  %32 = catchpad within %25 [ptr @"??_R0H@8", i32 0, ptr %4], !dbg !176
  %33 = load i32, ptr %4, align 4, !dbg !181
  catchret from %32 to label %36, !dbg !183

34:                                               ; preds = %24
  %35 = catchpad within %25 [ptr null, i32 64, ptr null], !dbg !176
  call void @"?log@@YAXPEBD@Z"(ptr noundef nonnull @"??_C@_09GPEEJHFK@giving?5up?$AA@") #8 [ "funclet"(token %35) ], !dbg !184
  call void @_CxxThrowException(ptr null, ptr null) #7 [ "funclet"(token %35) ], !dbg !186
  unreachable, !dbg !186

36:                                               ; preds = %9, %2, %23, %31
  %37 = phi i32 [ %15, %23 ], [ %33, %31 ], [ -1, %2 ], [ -1, %9 ], !dbg !150
  ret i32 %37, !dbg !187
}

; Function Attrs: nounwind
declare dso_local void @"?log@@YAXPEBD@Z"(ptr noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nounwind uwtable
define dso_local noundef i32 @"?must_read@@YAHH@Z"(i32 noundef %0) local_unnamed_addr #4 personality ptr @__CxxFrameHandler3 !dbg !188 {
    #dbg_value(i32 %0, !192, !DIExpression(), !193)
  %2 = invoke noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef %0)
          to label %3 unwind label %4, !dbg !194

3:                                                ; preds = %1
  ret i32 %2, !dbg !194

4:                                                ; preds = %1
  %5 = cleanuppad within none [], !dbg !194
  call void @__std_terminate() #9 [ "funclet"(token %5) ], !dbg !194
  unreachable, !dbg !194
}

declare dso_local void @__std_terminate() local_unnamed_addr

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??_GError@@UEAAPEAXI@Z"(ptr noundef nonnull align 8 dereferenceable(16) %0, i32 noundef %1) unnamed_addr #4 comdat align 2 !dbg !195 {
    #dbg_value(i32 %1, !200, !DIExpression(), !202)
    #dbg_value(ptr %0, !201, !DIExpression(), !202)
  %3 = and i32 %1, 1, !dbg !203
  %4 = icmp eq i32 %3, 0, !dbg !203
  br i1 %4, label %6, label %5, !dbg !203

5:                                                ; preds = %2
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %0, i64 noundef 16) #10, !dbg !203
  br label %6, !dbg !203

6:                                                ; preds = %5, %2
  ret ptr %0, !dbg !203
}

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??3@YAXPEAX_K@Z"(ptr noundef, i64 noundef) local_unnamed_addr #6

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??_GTimeout@@UEAAPEAXI@Z"(ptr noundef nonnull align 8 dereferenceable(16) %0, i32 noundef %1) unnamed_addr #3 comdat align 2 !dbg !204 {
    #dbg_value(i32 %1, !211, !DIExpression(), !213)
    #dbg_value(ptr %0, !212, !DIExpression(), !213)
  %3 = and i32 %1, 1, !dbg !214
  %4 = icmp eq i32 %3, 0, !dbg !214
  br i1 %4, label %6, label %5, !dbg !214

5:                                                ; preds = %2
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %0, i64 noundef 16) #10, !dbg !214
  br label %6, !dbg !214

6:                                                ; preds = %5, %2
  ret ptr %0, !dbg !214
}

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { noreturn }
attributes #8 = { nounwind }
attributes #9 = { noreturn nounwind }
attributes #10 = { builtin nounwind }

!llvm.dbg.cu = !{!13}
!llvm.module.flags = !{!45, !46, !47, !48, !49, !50}
!llvm.ident = !{!51}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 44, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "src/exceptions.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "df1acb6961554655772091da4baf0eba")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 80, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!5 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!6 = !{!7}
!7 = !DISubrange(count: 10)
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(scope: null, file: !2, line: 21, type: !10, isLocal: true, isDefinition: true)
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 72, elements: !11)
!11 = !{!12}
!12 = !DISubrange(count: 9)
!13 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !14, globals: !44, splitDebugInlining: false, nameTableKind: None)
!14 = !{!15, !33}
!15 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Timeout", file: !2, line: 10, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !16, vtableHolder: !18, identifier: ".?AUTimeout@@")
!16 = !{!17, !20, !29}
!17 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !15, baseType: !18, extraData: i32 0)
!18 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Error", file: !2, line: 5, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !19, vtableHolder: !18, identifier: ".?AUError@@")
!19 = !{!20, !21, !23, !25}
!20 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: null, size: 64)
!21 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Error", scope: !2, file: !2, baseType: !22, size: 64, flags: DIFlagArtificial)
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !20, size: 64)
!23 = !DIDerivedType(tag: DW_TAG_member, name: "code", scope: !18, file: !2, line: 6, baseType: !24, size: 32, offset: 64)
!24 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!25 = !DISubprogram(name: "~Error", scope: !18, file: !2, line: 7, type: !26, scopeLine: 7, containingType: !18, virtualIndex: 0, flags: DIFlagPrototyped | DIFlagIntroducedVirtual, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!26 = !DISubroutineType(types: !27)
!27 = !{null, !28}
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!29 = !DISubprogram(name: "Timeout", scope: !15, file: !2, line: 11, type: !30, scopeLine: 11, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!30 = !DISubroutineType(types: !31)
!31 = !{null, !32, !24}
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!33 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Lock", file: !2, line: 14, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !34, identifier: ".?AVLock@@")
!34 = !{!35, !37, !41}
!35 = !DIDerivedType(tag: DW_TAG_member, name: "depth", scope: !33, file: !2, line: 15, baseType: !36, size: 64)
!36 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !24, size: 64)
!37 = !DISubprogram(name: "Lock", scope: !33, file: !2, line: 18, type: !38, scopeLine: 18, flags: DIFlagPublic | DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!38 = !DISubroutineType(types: !39)
!39 = !{null, !40, !36}
!40 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!41 = !DISubprogram(name: "~Lock", scope: !33, file: !2, line: 19, type: !42, scopeLine: 19, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!42 = !DISubroutineType(types: !43)
!43 = !{null, !40}
!44 = !{!0, !8}
!45 = !{i32 2, !"CodeView", i32 1}
!46 = !{i32 2, !"Debug Info Version", i32 3}
!47 = !{i32 8, !"PIC Level", i32 2}
!48 = !{i32 7, !"uwtable", i32 2}
!49 = !{i32 1, !"MaxTLSAlign", i32 65536}
!50 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!51 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!52 = distinct !DISubprogram(name: "read_locked", linkageName: "?read_locked@@YAHHAEAH@Z", scope: !2, file: !2, line: 25, type: !53, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !55)
!53 = !DISubroutineType(types: !54)
!54 = !{!24, !24, !36}
!55 = !{!56, !57, !58, !59}
!56 = !DILocalVariable(name: "depth", arg: 2, scope: !52, file: !2, line: 25, type: !36)
!57 = !DILocalVariable(name: "handle", arg: 1, scope: !52, file: !2, line: 25, type: !24)
!58 = !DILocalVariable(name: "lock", scope: !52, file: !2, line: 26, type: !33)
!59 = !DILocalVariable(name: "byte", scope: !52, file: !2, line: 27, type: !24)
!60 = !DILocalVariable(name: "this", arg: 1, scope: !61, type: !63, flags: DIFlagArtificial | DIFlagObjectPointer)
!61 = distinct !DISubprogram(name: "~Lock", linkageName: "??1Lock@@QEAA@XZ", scope: !33, file: !2, line: 19, type: !42, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !41, retainedNodes: !62)
!62 = !{!60}
!63 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64)
!64 = !DILocation(line: 0, scope: !61, inlinedAt: !65)
!65 = distinct !DILocation(line: 31, scope: !52)
!66 = !DILocation(line: 0, scope: !61, inlinedAt: !67)
!67 = distinct !DILocation(line: 31, scope: !52)
!68 = !DILocalVariable(name: "this", arg: 1, scope: !69, type: !63, flags: DIFlagArtificial | DIFlagObjectPointer)
!69 = distinct !DISubprogram(name: "Lock", linkageName: "??0Lock@@QEAA@AEAH@Z", scope: !33, file: !2, line: 18, type: !38, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !37, retainedNodes: !70)
!70 = !{!71, !68}
!71 = !DILocalVariable(name: "depth", arg: 2, scope: !69, file: !2, line: 18, type: !36)
!72 = !DILocation(line: 0, scope: !69, inlinedAt: !73)
!73 = distinct !DILocation(line: 26, scope: !52)
!74 = !DILocation(line: 0, scope: !52)
!75 = !DILocation(line: 18, scope: !76, inlinedAt: !73)
!76 = distinct !DILexicalBlock(scope: !69, file: !2, line: 18)
!77 = !DILocation(line: 27, scope: !52)
!78 = !DILocation(line: 28, scope: !52)
!79 = !DILocation(line: 29, scope: !80)
!80 = distinct !DILexicalBlock(scope: !52, file: !2, line: 28)
!81 = !DILocalVariable(name: "seconds", arg: 2, scope: !82, file: !2, line: 11, type: !24)
!82 = distinct !DISubprogram(name: "Timeout", linkageName: "??0Timeout@@QEAA@H@Z", scope: !15, file: !2, line: 11, type: !30, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !29, retainedNodes: !83)
!83 = !{!81, !84}
!84 = !DILocalVariable(name: "this", arg: 1, scope: !82, type: !85, flags: DIFlagArtificial | DIFlagObjectPointer)
!85 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!86 = !DILocation(line: 0, scope: !82, inlinedAt: !87)
!87 = distinct !DILocation(line: 29, scope: !80)
!88 = !DILocation(line: 11, scope: !82, inlinedAt: !87)
!89 = !DILocation(line: 11, scope: !90, inlinedAt: !87)
!90 = distinct !DILexicalBlock(scope: !82, file: !2, line: 11)
!91 = !DILocation(line: 20, scope: !92, inlinedAt: !67)
!92 = distinct !DILexicalBlock(scope: !61, file: !2, line: 19)
!93 = !DILocation(line: 21, scope: !94, inlinedAt: !67)
!94 = distinct !DILexicalBlock(scope: !92, file: !2, line: 20)
!95 = !DILocation(line: 31, scope: !52)
!96 = !DILocation(line: 20, scope: !92, inlinedAt: !65)
!97 = !DILocation(line: 21, scope: !94, inlinedAt: !65)
!98 = distinct !DISubprogram(name: "Timeout", linkageName: "??0Timeout@@QEAA@AEBU0@@Z", scope: !15, file: !2, line: 10, type: !99, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !103, retainedNodes: !104)
!99 = !DISubroutineType(types: !100)
!100 = !{null, !32, !101}
!101 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !102, size: 64)
!102 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!103 = !DISubprogram(name: "Timeout", scope: !15, type: !99, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!104 = !{!105, !106}
!105 = !DILocalVariable(arg: 2, scope: !98, type: !101, flags: DIFlagArtificial)
!106 = !DILocalVariable(name: "this", arg: 1, scope: !98, type: !85, flags: DIFlagArtificial | DIFlagObjectPointer)
!107 = !DILocation(line: 0, scope: !98)
!108 = !DILocalVariable(arg: 2, scope: !109, type: !112, flags: DIFlagArtificial)
!109 = distinct !DISubprogram(name: "Error", linkageName: "??0Error@@QEAA@AEBU0@@Z", scope: !18, file: !2, line: 5, type: !110, scopeLine: 5, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !114, retainedNodes: !115)
!110 = !DISubroutineType(types: !111)
!111 = !{null, !28, !112}
!112 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !113, size: 64)
!113 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!114 = !DISubprogram(name: "Error", scope: !18, type: !110, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!115 = !{!108, !116}
!116 = !DILocalVariable(name: "this", arg: 1, scope: !109, type: !117, flags: DIFlagArtificial | DIFlagObjectPointer)
!117 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!118 = !DILocation(line: 0, scope: !109, inlinedAt: !119)
!119 = distinct !DILocation(line: 10, scope: !98)
!120 = !DILocation(line: 5, scope: !109, inlinedAt: !119)
!121 = !DILocation(line: 10, scope: !98)
!122 = !DILocation(line: 0, scope: !109)
!123 = !DILocation(line: 5, scope: !109)
!124 = distinct !DISubprogram(name: "~Error", linkageName: "??1Error@@UEAA@XZ", scope: !18, file: !2, line: 7, type: !26, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !25, retainedNodes: !125)
!125 = !{!126}
!126 = !DILocalVariable(name: "this", arg: 1, scope: !124, type: !117, flags: DIFlagArtificial | DIFlagObjectPointer)
!127 = !DILocation(line: 0, scope: !124)
!128 = !DILocation(line: 7, scope: !124)
!129 = distinct !DISubprogram(name: "retry", linkageName: "?retry@@YAHHH@Z", scope: !2, file: !2, line: 33, type: !130, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !132)
!130 = !DISubroutineType(types: !131)
!131 = !{!24, !24, !24}
!132 = !{!133, !134, !135, !136, !139, !140}
!133 = !DILocalVariable(name: "attempts", arg: 2, scope: !129, file: !2, line: 33, type: !24)
!134 = !DILocalVariable(name: "handle", arg: 1, scope: !129, file: !2, line: 33, type: !24)
!135 = !DILocalVariable(name: "depth", scope: !129, file: !2, line: 34, type: !24)
!136 = !DILocalVariable(name: "outer", scope: !137, file: !2, line: 37, type: !33)
!137 = distinct !DILexicalBlock(scope: !138, file: !2, line: 36)
!138 = distinct !DILexicalBlock(scope: !129, file: !2, line: 35)
!139 = !DILocalVariable(name: "code", scope: !138, file: !2, line: 41, type: !24)
!140 = !DILocalVariable(name: "timeout", scope: !138, file: !2, line: 39, type: !101)
!141 = !DILocation(line: 0, scope: !61, inlinedAt: !142)
!142 = distinct !DILocation(line: 39, scope: !137)
!143 = !DILocation(line: 0, scope: !61, inlinedAt: !144)
!144 = distinct !DILocation(line: 39, scope: !137)
!145 = !DILocation(line: 0, scope: !69, inlinedAt: !146)
!146 = distinct !DILocation(line: 37, scope: !137)
!147 = distinct !DIAssignID()
!148 = !DILocation(line: 0, scope: !138)
!149 = distinct !DIAssignID()
!150 = !DILocation(line: 0, scope: !129)
!151 = !DILocation(line: 35, scope: !129)
!152 = !DILocation(line: 40, scope: !153)
!153 = distinct !DILexicalBlock(scope: !138, file: !2, line: 39)
!154 = distinct !{!154, !151, !155, !156}
!155 = !DILocation(line: 47, scope: !129)
!156 = !{!"llvm.loop.mustprogress"}
!157 = !DILocation(line: 0, scope: !137)
!158 = !DILocation(line: 18, scope: !76, inlinedAt: !159)
!159 = distinct !DILocation(line: 26, scope: !52, inlinedAt: !160)
!160 = distinct !DILocation(line: 38, scope: !137)
!161 = !DILocation(line: 0, scope: !61, inlinedAt: !162)
!162 = distinct !DILocation(line: 31, scope: !52, inlinedAt: !160)
!163 = !DILocation(line: 0, scope: !61, inlinedAt: !164)
!164 = distinct !DILocation(line: 31, scope: !52, inlinedAt: !160)
!165 = !DILocation(line: 0, scope: !52, inlinedAt: !160)
!166 = !DILocation(line: 0, scope: !69, inlinedAt: !159)
!167 = !DILocation(line: 27, scope: !52, inlinedAt: !160)
!168 = !DILocation(line: 28, scope: !52, inlinedAt: !160)
!169 = !DILocation(line: 29, scope: !80, inlinedAt: !160)
!170 = !DILocation(line: 0, scope: !82, inlinedAt: !171)
!171 = distinct !DILocation(line: 29, scope: !80, inlinedAt: !160)
!172 = !DILocation(line: 11, scope: !82, inlinedAt: !171)
!173 = !DILocation(line: 11, scope: !90, inlinedAt: !171)
!174 = !DILocation(line: 31, scope: !52, inlinedAt: !160)
!175 = !DILocation(line: 21, scope: !94, inlinedAt: !142)
!176 = !DILocation(line: 39, scope: !137)
!177 = !DILocation(line: 21, scope: !94, inlinedAt: !144)
!178 = !{}
!179 = !{i64 8}
!180 = !DILocation(line: 41, scope: !153)
!181 = !DILocation(line: 42, scope: !182)
!182 = distinct !DILexicalBlock(scope: !138, file: !2, line: 41)
!183 = !DILocation(line: 43, scope: !182)
!184 = !DILocation(line: 44, scope: !185)
!185 = distinct !DILexicalBlock(scope: !138, file: !2, line: 43)
!186 = !DILocation(line: 45, scope: !185)
!187 = !DILocation(line: 49, scope: !129)
!188 = distinct !DISubprogram(name: "must_read", linkageName: "?must_read@@YAHH@Z", scope: !2, file: !2, line: 51, type: !189, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !191)
!189 = !DISubroutineType(types: !190)
!190 = !{!24, !24}
!191 = !{!192}
!192 = !DILocalVariable(name: "handle", arg: 1, scope: !188, file: !2, line: 51, type: !24)
!193 = !DILocation(line: 0, scope: !188)
!194 = !DILocation(line: 51, scope: !188)
!195 = distinct !DISubprogram(name: "~Error", linkageName: "??_GError@@UEAAPEAXI@Z", scope: !18, file: !2, line: 7, type: !196, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !25, retainedNodes: !199)
!196 = !DISubroutineType(types: !197)
!197 = !{!198, !28, !24}
!198 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!199 = !{!200, !201}
!200 = !DILocalVariable(name: "should_call_delete", arg: 2, scope: !195, type: !24, flags: DIFlagArtificial)
!201 = !DILocalVariable(name: "this", arg: 1, scope: !195, type: !117, flags: DIFlagArtificial | DIFlagObjectPointer)
!202 = !DILocation(line: 0, scope: !195)
!203 = !DILocation(line: 7, scope: !195)
!204 = distinct !DISubprogram(name: "~Timeout", linkageName: "??_GTimeout@@UEAAPEAXI@Z", scope: !15, file: !2, line: 10, type: !205, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !207, retainedNodes: !210)
!205 = !DISubroutineType(types: !206)
!206 = !{!198, !32, !24}
!207 = !DISubprogram(name: "~Timeout", scope: !15, type: !208, containingType: !15, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!208 = !DISubroutineType(types: !209)
!209 = !{null, !32}
!210 = !{!211, !212}
!211 = !DILocalVariable(name: "should_call_delete", arg: 2, scope: !204, type: !24, flags: DIFlagArtificial)
!212 = !DILocalVariable(name: "this", arg: 1, scope: !204, type: !85, flags: DIFlagArtificial | DIFlagObjectPointer)
!213 = !DILocation(line: 0, scope: !204)
!214 = !DILocation(line: 10, scope: !204)
