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

@"??_7type_info@@6B@" = external constant ptr
@"??_R0?AUTimeout@@@8" = linkonce_odr global %rtti.TypeDescriptor13 { ptr @"??_7type_info@@6B@", ptr null, [14 x i8] c".?AUTimeout@@\00" }, comdat
@__ImageBase = external dso_local constant i8
@"_CT??_R0?AUTimeout@@@8??0Timeout@@QEAA@AEBU0@@Z16" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUTimeout@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 16, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??0Timeout@@QEAA@AEBU0@@Z" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"??_R0?AUError@@@8" = linkonce_odr global %rtti.TypeDescriptor11 { ptr @"??_7type_info@@6B@", ptr null, [12 x i8] c".?AUError@@\00" }, comdat
@"_CT??_R0?AUError@@@8??0Error@@QEAA@AEBU0@@Z16" = linkonce_odr unnamed_addr constant %eh.CatchableType { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 -1, i32 0, i32 16, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??0Error@@QEAA@AEBU0@@Z" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"_CTA2?AUTimeout@@" = linkonce_odr unnamed_addr constant %eh.CatchableTypeArray.2 { i32 2, [2 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUTimeout@@@8??0Timeout@@QEAA@AEBU0@@Z16" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CT??_R0?AUError@@@8??0Error@@QEAA@AEBU0@@Z16" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32)] }, section ".xdata", comdat
@"_TI2?AUTimeout@@" = linkonce_odr unnamed_addr constant %eh.ThrowInfo { i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??1Error@@UEAA@XZ" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"_CTA2?AUTimeout@@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, section ".xdata", comdat
@"??_R0H@8" = linkonce_odr global %rtti.TypeDescriptor2 { ptr @"??_7type_info@@6B@", ptr null, [3 x i8] c".H\00" }, comdat
@"??_C@_09GPEEJHFK@giving?5up?$AA@" = linkonce_odr dso_local unnamed_addr constant [10 x i8] c"giving up\00", comdat, align 1, !dbg !0
@0 = private unnamed_addr constant { [2 x ptr] } { [2 x ptr] [ptr @"??_R4Timeout@@6B@", ptr @"??_GTimeout@@UEAAPEAXI@Z"] }, comdat($"??_7Timeout@@6B@")
@"??_R4Timeout@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUTimeout@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Timeout@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4Timeout@@6B@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R3Timeout@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 2, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2Timeout@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R2Timeout@@8" = linkonce_odr constant [3 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Timeout@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0], comdat
@"??_R1A@?0A@EA@Timeout@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUTimeout@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 1, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Timeout@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R1A@?0A@EA@Error@@8" = linkonce_odr constant %rtti.BaseClassDescriptor { i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0, i32 0, i32 -1, i32 0, i32 64, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R3Error@@8" = linkonce_odr constant %rtti.ClassHierarchyDescriptor { i32 0, i32 0, i32 1, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R2Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_R2Error@@8" = linkonce_odr constant [2 x i32] [i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R1A@?0A@EA@Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 0], comdat
@1 = private unnamed_addr constant { [2 x ptr] } { [2 x ptr] [ptr @"??_R4Error@@6B@", ptr @"??_GError@@UEAAPEAXI@Z"] }, comdat($"??_7Error@@6B@")
@"??_R4Error@@6B@" = linkonce_odr constant %rtti.CompleteObjectLocator { i32 1, i32 0, i32 0, i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R0?AUError@@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R3Error@@8" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32), i32 trunc (i64 sub nuw nsw (i64 ptrtoint (ptr @"??_R4Error@@6B@" to i64), i64 ptrtoint (ptr @__ImageBase to i64)) to i32) }, comdat
@"??_C@_08KOCPJOKL@unlocked?$AA@" = linkonce_odr dso_local unnamed_addr constant [9 x i8] c"unlocked\00", comdat, align 1, !dbg !8

@"??_7Timeout@@6B@" = unnamed_addr alias ptr, getelementptr inbounds ({ [2 x ptr] }, ptr @0, i32 0, i32 0, i32 1)
@"??_7Error@@6B@" = unnamed_addr alias ptr, getelementptr inbounds ({ [2 x ptr] }, ptr @1, i32 0, i32 0, i32 1)

; Function Attrs: mustprogress uwtable
define dso_local noundef range(i32 0, -2147483648) i32 @"?read_locked@@YAHHAEAH@Z"(i32 noundef %0, ptr nocapture noundef nonnull align 4 dereferenceable(4) %1) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 !dbg !53 {
  %3 = alloca %struct.Timeout, align 8
    #dbg_value(ptr %1, !57, !DIExpression(), !61)
    #dbg_value(i32 %0, !58, !DIExpression(), !61)
    #dbg_value(ptr %1, !62, !DIExpression(), !67)
    #dbg_value(ptr undef, !65, !DIExpression(), !67)
    #dbg_value(ptr %1, !59, !DIExpression(), !61)
  %4 = load i32, ptr %1, align 4, !dbg !69
  %5 = add nsw i32 %4, 1, !dbg !69
  store i32 %5, ptr %1, align 4, !dbg !69
  %6 = invoke noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef %0)
          to label %7 unwind label %18, !dbg !71

7:                                                ; preds = %2
    #dbg_value(i32 %6, !60, !DIExpression(), !61)
  %8 = icmp slt i32 %6, 0, !dbg !72
  br i1 %8, label %9, label %12, !dbg !72

9:                                                ; preds = %7
  %10 = sub nsw i32 0, %6, !dbg !73
    #dbg_value(i32 %10, !75, !DIExpression(), !80)
    #dbg_value(ptr %3, !78, !DIExpression(), !80)
  store ptr @"??_7Timeout@@6B@", ptr %3, align 8, !dbg !82
  %11 = getelementptr inbounds i8, ptr %3, i64 8, !dbg !83
  store i32 %10, ptr %11, align 8, !dbg !83
  invoke void @_CxxThrowException(ptr nonnull %3, ptr nonnull @"_TI2?AUTimeout@@") #7
          to label %25 unwind label %18, !dbg !73

12:                                               ; preds = %7
    #dbg_value(ptr undef, !85, !DIExpression(), !88)
  %13 = load i32, ptr %1, align 4, !dbg !90
  %14 = add nsw i32 %13, -1, !dbg !90
  store i32 %14, ptr %1, align 4, !dbg !90
  %15 = icmp eq i32 %14, 0, !dbg !90
  br i1 %15, label %16, label %17, !dbg !90

16:                                               ; preds = %12
  tail call void @"?log@@YAXPEBD@Z"(ptr noundef nonnull @"??_C@_08KOCPJOKL@unlocked?$AA@") #8, !dbg !92
  br label %17, !dbg !92

17:                                               ; preds = %12, %16
  ret i32 %6, !dbg !94

18:                                               ; preds = %9, %2
  %19 = cleanuppad within none [], !dbg !94
    #dbg_value(ptr undef, !85, !DIExpression(), !95)
  %20 = load i32, ptr %1, align 4, !dbg !97
  %21 = add nsw i32 %20, -1, !dbg !97
  store i32 %21, ptr %1, align 4, !dbg !97
  %22 = icmp eq i32 %21, 0, !dbg !97
  br i1 %22, label %23, label %24, !dbg !97

23:                                               ; preds = %18
  call void @"?log@@YAXPEBD@Z"(ptr noundef nonnull @"??_C@_08KOCPJOKL@unlocked?$AA@") #8 [ "funclet"(token %19) ], !dbg !98
  br label %24, !dbg !98

24:                                               ; preds = %18, %23
  cleanupret from %19 unwind to caller, !dbg !94

25:                                               ; preds = %9
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef) local_unnamed_addr #2

declare dso_local i32 @__CxxFrameHandler3(...)

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??0Timeout@@QEAA@AEBU0@@Z"(ptr noundef nonnull returned align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %1) unnamed_addr #3 comdat align 2 !dbg !99 {
    #dbg_value(ptr %1, !106, !DIExpression(), !108)
    #dbg_value(ptr %0, !107, !DIExpression(), !108)
    #dbg_value(ptr %1, !109, !DIExpression(), !119)
    #dbg_value(ptr %0, !117, !DIExpression(), !119)
  store ptr @"??_7Error@@6B@", ptr %0, align 8, !dbg !121
  %3 = getelementptr inbounds i8, ptr %0, i64 8, !dbg !121
  %4 = getelementptr inbounds i8, ptr %1, i64 8, !dbg !121
  %5 = load i32, ptr %4, align 8, !dbg !121
  store i32 %5, ptr %3, align 8, !dbg !121
  store ptr @"??_7Timeout@@6B@", ptr %0, align 8, !dbg !122
  ret ptr %0, !dbg !122
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??0Error@@QEAA@AEBU0@@Z"(ptr noundef nonnull returned align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %1) unnamed_addr #3 comdat align 2 !dbg !110 {
    #dbg_value(ptr %1, !109, !DIExpression(), !123)
    #dbg_value(ptr %0, !117, !DIExpression(), !123)
  store ptr @"??_7Error@@6B@", ptr %0, align 8, !dbg !124
  %3 = getelementptr inbounds i8, ptr %0, i64 8, !dbg !124
  %4 = getelementptr inbounds i8, ptr %1, i64 8, !dbg !124
  %5 = load i32, ptr %4, align 8, !dbg !124
  store i32 %5, ptr %3, align 8, !dbg !124
  ret ptr %0, !dbg !124
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @"??1Error@@UEAA@XZ"(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #4 comdat align 2 !dbg !125 {
    #dbg_value(ptr %0, !127, !DIExpression(), !128)
  ret void, !dbg !129
}

declare dso_local void @_CxxThrowException(ptr, ptr) local_unnamed_addr

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @"?retry@@YAHHH@Z"(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 personality ptr @__CxxFrameHandler3 !dbg !130 {
  %3 = alloca %struct.Timeout, align 8
  %4 = alloca i32, align 4, !DIAssignID !142
    #dbg_assign(i1 undef, !140, !DIExpression(), !142, ptr %4, !DIExpression(), !143)
  %5 = alloca ptr, align 8, !DIAssignID !144
    #dbg_assign(i1 undef, !141, !DIExpression(), !144, ptr %5, !DIExpression(), !143)
    #dbg_value(i32 %1, !134, !DIExpression(), !145)
    #dbg_value(i32 %0, !135, !DIExpression(), !145)
    #dbg_value(i32 0, !136, !DIExpression(), !145)
    #dbg_value(i32 %1, !134, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value), !145)
  %6 = icmp eq i32 %1, 0, !dbg !146
  br i1 %6, label %36, label %7, !dbg !146

7:                                                ; preds = %2
  %8 = getelementptr inbounds i8, ptr %3, i64 8
  br label %13, !dbg !146

9:                                                ; preds = %26
  %10 = xor i32 %30, -1, !dbg !147
    #dbg_value(!DIArgList(i32 %14, i32 %10), !134, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !145)
  %11 = add i32 %14, %10, !dbg !147
    #dbg_value(i32 %11, !134, !DIExpression(), !145)
    #dbg_value(i32 0, !136, !DIExpression(), !145)
    #dbg_value(i32 %11, !134, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value), !145)
  %12 = icmp eq i32 %11, 0, !dbg !146
  br i1 %12, label %36, label %13, !dbg !146, !llvm.loop !149

13:                                               ; preds = %7, %9
  %14 = phi i32 [ %1, %7 ], [ %11, %9 ]
    #dbg_value(i32 %14, !134, !DIExpression(DW_OP_constu, 1, DW_OP_minus, DW_OP_stack_value), !145)
    #dbg_value(ptr undef, !62, !DIExpression(), !152)
    #dbg_value(ptr undef, !65, !DIExpression(), !152)
    #dbg_value(ptr undef, !137, !DIExpression(), !154)
    #dbg_value(i32 1, !136, !DIExpression(), !145)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3), !dbg !155
    #dbg_value(ptr undef, !57, !DIExpression(), !158)
    #dbg_value(i32 %0, !58, !DIExpression(), !158)
    #dbg_value(ptr undef, !62, !DIExpression(), !159)
    #dbg_value(ptr undef, !65, !DIExpression(), !159)
    #dbg_value(ptr undef, !59, !DIExpression(), !158)
    #dbg_value(i32 1, !136, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !145)
  %15 = invoke noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef %0)
          to label %16 unwind label %20, !dbg !160

16:                                               ; preds = %13
    #dbg_value(i32 %15, !60, !DIExpression(), !158)
  %17 = icmp slt i32 %15, 0, !dbg !161
  br i1 %17, label %18, label %23, !dbg !161

18:                                               ; preds = %16
  %19 = sub nsw i32 0, %15, !dbg !162
    #dbg_value(i32 %19, !75, !DIExpression(), !163)
    #dbg_value(ptr %3, !78, !DIExpression(), !163)
  store ptr @"??_7Timeout@@6B@", ptr %3, align 8, !dbg !165
  store i32 %19, ptr %8, align 8, !dbg !166
  invoke void @_CxxThrowException(ptr nonnull %3, ptr nonnull @"_TI2?AUTimeout@@") #7
          to label %22 unwind label %20, !dbg !162

20:                                               ; preds = %18, %13
  %21 = cleanuppad within none [], !dbg !167
    #dbg_value(ptr undef, !85, !DIExpression(), !168)
    #dbg_value(i32 1, !136, !DIExpression(), !145)
    #dbg_value(ptr undef, !85, !DIExpression(), !170)
    #dbg_value(i32 0, !136, !DIExpression(), !145)
  call void @"?log@@YAXPEBD@Z"(ptr noundef nonnull @"??_C@_08KOCPJOKL@unlocked?$AA@") #8 [ "funclet"(token %21) ], !dbg !172
  cleanupret from %21 unwind label %24, !dbg !173

22:                                               ; preds = %18
  unreachable

23:                                               ; preds = %16
    #dbg_value(ptr undef, !85, !DIExpression(), !174)
    #dbg_value(i32 1, !136, !DIExpression(), !145)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3), !dbg !167
    #dbg_value(ptr undef, !85, !DIExpression(), !176)
    #dbg_value(i32 0, !136, !DIExpression(), !145)
  call void @"?log@@YAXPEBD@Z"(ptr noundef nonnull @"??_C@_08KOCPJOKL@unlocked?$AA@") #8, !dbg !178
  br label %36, !dbg !178

24:                                               ; preds = %20
  %25 = catchswitch within none [label %26, label %31, label %34] unwind to caller, !dbg !173

26:                                               ; preds = %24
  %27 = catchpad within %25 [ptr @"??_R0?AUTimeout@@@8", i32 8, ptr %5], !dbg !173
  %28 = load ptr, ptr %5, align 8, !dbg !147
  %29 = getelementptr inbounds i8, ptr %28, i64 8, !dbg !147
  %30 = load i32, ptr %29, align 8, !dbg !147
    #dbg_value(!DIArgList(i32 %14, i32 %30), !134, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_constu, 18446744073709551615, DW_OP_xor, DW_OP_plus, DW_OP_stack_value), !145)
  catchret from %27 to label %9, !dbg !179, !llvm.loop !149

31:                                               ; preds = %24
  %32 = catchpad within %25 [ptr @"??_R0H@8", i32 0, ptr %4], !dbg !173
  %33 = load i32, ptr %4, align 4, !dbg !180
  catchret from %32 to label %36, !dbg !182

34:                                               ; preds = %24
  %35 = catchpad within %25 [ptr null, i32 64, ptr null], !dbg !173
  call void @"?log@@YAXPEBD@Z"(ptr noundef nonnull @"??_C@_09GPEEJHFK@giving?5up?$AA@") #8 [ "funclet"(token %35) ], !dbg !183
  call void @_CxxThrowException(ptr null, ptr null) #7 [ "funclet"(token %35) ], !dbg !185
  unreachable, !dbg !185

36:                                               ; preds = %9, %2, %23, %31
  %37 = phi i32 [ %33, %31 ], [ %15, %23 ], [ -1, %2 ], [ -1, %9 ], !dbg !145
  ret i32 %37, !dbg !186
}

; Function Attrs: nounwind
declare dso_local void @"?log@@YAXPEBD@Z"(ptr noundef) local_unnamed_addr #5

; Function Attrs: mustprogress nounwind uwtable
define dso_local noundef i32 @"?must_read@@YAHH@Z"(i32 noundef %0) local_unnamed_addr #4 personality ptr @__CxxFrameHandler3 !dbg !187 {
    #dbg_value(i32 %0, !191, !DIExpression(), !192)
  %2 = invoke noundef i32 @"?read_byte@@YAHH@Z"(i32 noundef %0)
          to label %3 unwind label %4, !dbg !193

3:                                                ; preds = %1
  ret i32 %2, !dbg !193

4:                                                ; preds = %1
  %5 = cleanuppad within none [], !dbg !193
  call void @__std_terminate() #9 [ "funclet"(token %5) ], !dbg !193
  unreachable, !dbg !193
}

declare dso_local void @__std_terminate() local_unnamed_addr

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??_GTimeout@@UEAAPEAXI@Z"(ptr noundef nonnull align 8 dereferenceable(16) %0, i32 noundef %1) unnamed_addr #3 comdat align 2 !dbg !194 {
    #dbg_value(i32 %1, !199, !DIExpression(), !201)
    #dbg_value(ptr %0, !200, !DIExpression(), !201)
  %3 = icmp eq i32 %1, 0, !dbg !202
  br i1 %3, label %5, label %4, !dbg !202

4:                                                ; preds = %2
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %0, i64 noundef 16) #10, !dbg !202
  br label %5, !dbg !202

5:                                                ; preds = %4, %2
  ret ptr %0, !dbg !202
}

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef ptr @"??_GError@@UEAAPEAXI@Z"(ptr noundef nonnull align 8 dereferenceable(16) %0, i32 noundef %1) unnamed_addr #4 comdat align 2 !dbg !203 {
    #dbg_value(i32 %1, !205, !DIExpression(), !207)
    #dbg_value(ptr %0, !206, !DIExpression(), !207)
  %3 = icmp eq i32 %1, 0, !dbg !208
  br i1 %3, label %5, label %4, !dbg !208

4:                                                ; preds = %2
  tail call void @"??3@YAXPEAX_K@Z"(ptr noundef nonnull %0, i64 noundef 16) #10, !dbg !208
  br label %5, !dbg !208

5:                                                ; preds = %4, %2
  ret ptr %0, !dbg !208
}

; Function Attrs: nobuiltin nounwind
declare dso_local void @"??3@YAXPEAX_K@Z"(ptr noundef, i64 noundef) local_unnamed_addr #6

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
!llvm.module.flags = !{!45, !46, !47, !48, !49, !50, !51}
!llvm.ident = !{!52}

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
!13 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !14, globals: !44, splitDebugInlining: false, nameTableKind: None)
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
!47 = !{i32 1, !"wchar_size", i32 2}
!48 = !{i32 8, !"PIC Level", i32 2}
!49 = !{i32 7, !"uwtable", i32 2}
!50 = !{i32 1, !"MaxTLSAlign", i32 65536}
!51 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!52 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!53 = distinct !DISubprogram(name: "read_locked", linkageName: "?read_locked@@YAHHAEAH@Z", scope: !2, file: !2, line: 25, type: !54, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !56)
!54 = !DISubroutineType(types: !55)
!55 = !{!24, !24, !36}
!56 = !{!57, !58, !59, !60}
!57 = !DILocalVariable(name: "depth", arg: 2, scope: !53, file: !2, line: 25, type: !36)
!58 = !DILocalVariable(name: "handle", arg: 1, scope: !53, file: !2, line: 25, type: !24)
!59 = !DILocalVariable(name: "lock", scope: !53, file: !2, line: 26, type: !33)
!60 = !DILocalVariable(name: "byte", scope: !53, file: !2, line: 27, type: !24)
!61 = !DILocation(line: 0, scope: !53)
!62 = !DILocalVariable(name: "depth", arg: 2, scope: !63, file: !2, line: 18, type: !36)
!63 = distinct !DISubprogram(name: "Lock", linkageName: "??0Lock@@QEAA@AEAH@Z", scope: !33, file: !2, line: 18, type: !38, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !37, retainedNodes: !64)
!64 = !{!62, !65}
!65 = !DILocalVariable(name: "this", arg: 1, scope: !63, type: !66, flags: DIFlagArtificial | DIFlagObjectPointer)
!66 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64)
!67 = !DILocation(line: 0, scope: !63, inlinedAt: !68)
!68 = distinct !DILocation(line: 26, scope: !53)
!69 = !DILocation(line: 18, scope: !70, inlinedAt: !68)
!70 = distinct !DILexicalBlock(scope: !63, file: !2, line: 18)
!71 = !DILocation(line: 27, scope: !53)
!72 = !DILocation(line: 28, scope: !53)
!73 = !DILocation(line: 29, scope: !74)
!74 = distinct !DILexicalBlock(scope: !53, file: !2, line: 28)
!75 = !DILocalVariable(name: "seconds", arg: 2, scope: !76, file: !2, line: 11, type: !24)
!76 = distinct !DISubprogram(name: "Timeout", linkageName: "??0Timeout@@QEAA@H@Z", scope: !15, file: !2, line: 11, type: !30, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !29, retainedNodes: !77)
!77 = !{!75, !78}
!78 = !DILocalVariable(name: "this", arg: 1, scope: !76, type: !79, flags: DIFlagArtificial | DIFlagObjectPointer)
!79 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!80 = !DILocation(line: 0, scope: !76, inlinedAt: !81)
!81 = distinct !DILocation(line: 29, scope: !74)
!82 = !DILocation(line: 11, scope: !76, inlinedAt: !81)
!83 = !DILocation(line: 11, scope: !84, inlinedAt: !81)
!84 = distinct !DILexicalBlock(scope: !76, file: !2, line: 11)
!85 = !DILocalVariable(name: "this", arg: 1, scope: !86, type: !66, flags: DIFlagArtificial | DIFlagObjectPointer)
!86 = distinct !DISubprogram(name: "~Lock", linkageName: "??1Lock@@QEAA@XZ", scope: !33, file: !2, line: 19, type: !42, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !41, retainedNodes: !87)
!87 = !{!85}
!88 = !DILocation(line: 0, scope: !86, inlinedAt: !89)
!89 = distinct !DILocation(line: 31, scope: !53)
!90 = !DILocation(line: 20, scope: !91, inlinedAt: !89)
!91 = distinct !DILexicalBlock(scope: !86, file: !2, line: 19)
!92 = !DILocation(line: 21, scope: !93, inlinedAt: !89)
!93 = distinct !DILexicalBlock(scope: !91, file: !2, line: 20)
!94 = !DILocation(line: 31, scope: !53)
!95 = !DILocation(line: 0, scope: !86, inlinedAt: !96)
!96 = distinct !DILocation(line: 31, scope: !53)
!97 = !DILocation(line: 20, scope: !91, inlinedAt: !96)
!98 = !DILocation(line: 21, scope: !93, inlinedAt: !96)
!99 = distinct !DISubprogram(name: "Timeout", linkageName: "??0Timeout@@QEAA@AEBU0@@Z", scope: !15, file: !2, line: 10, type: !100, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !104, retainedNodes: !105)
!100 = !DISubroutineType(types: !101)
!101 = !{null, !32, !102}
!102 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !103, size: 64)
!103 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!104 = !DISubprogram(name: "Timeout", scope: !15, type: !100, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!105 = !{!106, !107}
!106 = !DILocalVariable(arg: 2, scope: !99, type: !102)
!107 = !DILocalVariable(name: "this", arg: 1, scope: !99, type: !79, flags: DIFlagArtificial | DIFlagObjectPointer)
!108 = !DILocation(line: 0, scope: !99)
!109 = !DILocalVariable(arg: 2, scope: !110, type: !113)
!110 = distinct !DISubprogram(name: "Error", linkageName: "??0Error@@QEAA@AEBU0@@Z", scope: !18, file: !2, line: 5, type: !111, scopeLine: 5, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !115, retainedNodes: !116)
!111 = !DISubroutineType(types: !112)
!112 = !{null, !28, !113}
!113 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !114, size: 64)
!114 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!115 = !DISubprogram(name: "Error", scope: !18, type: !111, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!116 = !{!109, !117}
!117 = !DILocalVariable(name: "this", arg: 1, scope: !110, type: !118, flags: DIFlagArtificial | DIFlagObjectPointer)
!118 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!119 = !DILocation(line: 0, scope: !110, inlinedAt: !120)
!120 = distinct !DILocation(line: 10, scope: !99)
!121 = !DILocation(line: 5, scope: !110, inlinedAt: !120)
!122 = !DILocation(line: 10, scope: !99)
!123 = !DILocation(line: 0, scope: !110)
!124 = !DILocation(line: 5, scope: !110)
!125 = distinct !DISubprogram(name: "~Error", linkageName: "??1Error@@UEAA@XZ", scope: !18, file: !2, line: 7, type: !26, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !25, retainedNodes: !126)
!126 = !{!127}
!127 = !DILocalVariable(name: "this", arg: 1, scope: !125, type: !118, flags: DIFlagArtificial | DIFlagObjectPointer)
!128 = !DILocation(line: 0, scope: !125)
!129 = !DILocation(line: 7, scope: !125)
!130 = distinct !DISubprogram(name: "retry", linkageName: "?retry@@YAHHH@Z", scope: !2, file: !2, line: 33, type: !131, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !133)
!131 = !DISubroutineType(types: !132)
!132 = !{!24, !24, !24}
!133 = !{!134, !135, !136, !137, !140, !141}
!134 = !DILocalVariable(name: "attempts", arg: 2, scope: !130, file: !2, line: 33, type: !24)
!135 = !DILocalVariable(name: "handle", arg: 1, scope: !130, file: !2, line: 33, type: !24)
!136 = !DILocalVariable(name: "depth", scope: !130, file: !2, line: 34, type: !24)
!137 = !DILocalVariable(name: "outer", scope: !138, file: !2, line: 37, type: !33)
!138 = distinct !DILexicalBlock(scope: !139, file: !2, line: 36)
!139 = distinct !DILexicalBlock(scope: !130, file: !2, line: 35)
!140 = !DILocalVariable(name: "code", scope: !139, file: !2, line: 41, type: !24)
!141 = !DILocalVariable(name: "timeout", scope: !139, file: !2, line: 39, type: !102)
!142 = distinct !DIAssignID()
!143 = !DILocation(line: 0, scope: !139)
!144 = distinct !DIAssignID()
!145 = !DILocation(line: 0, scope: !130)
!146 = !DILocation(line: 35, scope: !130)
!147 = !DILocation(line: 40, scope: !148)
!148 = distinct !DILexicalBlock(scope: !139, file: !2, line: 39)
!149 = distinct !{!149, !146, !150, !151}
!150 = !DILocation(line: 47, scope: !130)
!151 = !{!"llvm.loop.mustprogress"}
!152 = !DILocation(line: 0, scope: !63, inlinedAt: !153)
!153 = distinct !DILocation(line: 37, scope: !138)
!154 = !DILocation(line: 0, scope: !138)
!155 = !DILocation(line: 18, scope: !70, inlinedAt: !156)
!156 = distinct !DILocation(line: 26, scope: !53, inlinedAt: !157)
!157 = distinct !DILocation(line: 38, scope: !138)
!158 = !DILocation(line: 0, scope: !53, inlinedAt: !157)
!159 = !DILocation(line: 0, scope: !63, inlinedAt: !156)
!160 = !DILocation(line: 27, scope: !53, inlinedAt: !157)
!161 = !DILocation(line: 28, scope: !53, inlinedAt: !157)
!162 = !DILocation(line: 29, scope: !74, inlinedAt: !157)
!163 = !DILocation(line: 0, scope: !76, inlinedAt: !164)
!164 = distinct !DILocation(line: 29, scope: !74, inlinedAt: !157)
!165 = !DILocation(line: 11, scope: !76, inlinedAt: !164)
!166 = !DILocation(line: 11, scope: !84, inlinedAt: !164)
!167 = !DILocation(line: 31, scope: !53, inlinedAt: !157)
!168 = !DILocation(line: 0, scope: !86, inlinedAt: !169)
!169 = distinct !DILocation(line: 31, scope: !53, inlinedAt: !157)
!170 = !DILocation(line: 0, scope: !86, inlinedAt: !171)
!171 = distinct !DILocation(line: 39, scope: !138)
!172 = !DILocation(line: 21, scope: !93, inlinedAt: !171)
!173 = !DILocation(line: 39, scope: !138)
!174 = !DILocation(line: 0, scope: !86, inlinedAt: !175)
!175 = distinct !DILocation(line: 31, scope: !53, inlinedAt: !157)
!176 = !DILocation(line: 0, scope: !86, inlinedAt: !177)
!177 = distinct !DILocation(line: 39, scope: !138)
!178 = !DILocation(line: 21, scope: !93, inlinedAt: !177)
!179 = !DILocation(line: 41, scope: !148)
!180 = !DILocation(line: 42, scope: !181)
!181 = distinct !DILexicalBlock(scope: !139, file: !2, line: 41)
!182 = !DILocation(line: 43, scope: !181)
!183 = !DILocation(line: 44, scope: !184)
!184 = distinct !DILexicalBlock(scope: !139, file: !2, line: 43)
!185 = !DILocation(line: 45, scope: !184)
!186 = !DILocation(line: 49, scope: !130)
!187 = distinct !DISubprogram(name: "must_read", linkageName: "?must_read@@YAHH@Z", scope: !2, file: !2, line: 51, type: !188, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, retainedNodes: !190)
!188 = !DISubroutineType(types: !189)
!189 = !{!24, !24}
!190 = !{!191}
!191 = !DILocalVariable(name: "handle", arg: 1, scope: !187, file: !2, line: 51, type: !24)
!192 = !DILocation(line: 0, scope: !187)
!193 = !DILocation(line: 51, scope: !187)
!194 = distinct !DISubprogram(name: "~Timeout", linkageName: "??_GTimeout@@UEAAPEAXI@Z", scope: !15, file: !2, line: 10, type: !195, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !197, retainedNodes: !198)
!195 = !DISubroutineType(types: !196)
!196 = !{null, !32}
!197 = !DISubprogram(name: "~Timeout", scope: !15, type: !195, containingType: !15, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!198 = !{!199, !200}
!199 = !DILocalVariable(name: "should_call_delete", arg: 2, scope: !194, type: !24, flags: DIFlagArtificial)
!200 = !DILocalVariable(name: "this", arg: 1, scope: !194, type: !79, flags: DIFlagArtificial | DIFlagObjectPointer)
!201 = !DILocation(line: 0, scope: !194)
!202 = !DILocation(line: 10, scope: !194)
!203 = distinct !DISubprogram(name: "~Error", linkageName: "??_GError@@UEAAPEAXI@Z", scope: !18, file: !2, line: 7, type: !26, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !13, declaration: !25, retainedNodes: !204)
!204 = !{!205, !206}
!205 = !DILocalVariable(name: "should_call_delete", arg: 2, scope: !203, type: !24, flags: DIFlagArtificial)
!206 = !DILocalVariable(name: "this", arg: 1, scope: !203, type: !118, flags: DIFlagArtificial | DIFlagObjectPointer)
!207 = !DILocation(line: 0, scope: !203)
!208 = !DILocation(line: 7, scope: !203)
