; ModuleID = 'src/exceptions.cpp'
source_filename = "src/exceptions.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%class.Lock = type { ptr }
%struct.Error = type <{ ptr, i32, [4 x i8] }>

$_ZN4LockC2ERi = comdat any

$_ZN7TimeoutC2Ei = comdat any

$_ZN7TimeoutD2Ev = comdat any

$_ZN4LockD2Ev = comdat any

$__clang_call_terminate = comdat any

$_ZN5ErrorC2Ev = comdat any

$_ZN7TimeoutD0Ev = comdat any

$_ZN5ErrorD2Ev = comdat any

$_ZN5ErrorD0Ev = comdat any

$_ZTS7Timeout = comdat any

$_ZTS5Error = comdat any

$_ZTI5Error = comdat any

$_ZTI7Timeout = comdat any

$_ZTV7Timeout = comdat any

$_ZTV5Error = comdat any

@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS7Timeout = linkonce_odr dso_local constant [9 x i8] c"7Timeout\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS5Error = linkonce_odr dso_local constant [7 x i8] c"5Error\00", comdat, align 1
@_ZTI5Error = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS5Error }, comdat, align 8
@_ZTI7Timeout = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS7Timeout, ptr @_ZTI5Error }, comdat, align 8
@_ZTIi = external constant ptr
@.str = private unnamed_addr constant [10 x i8] c"giving up\00", align 1, !dbg !0
@_ZTV7Timeout = linkonce_odr dso_local unnamed_addr constant { [4 x ptr] } { [4 x ptr] [ptr null, ptr @_ZTI7Timeout, ptr @_ZN7TimeoutD2Ev, ptr @_ZN7TimeoutD0Ev] }, comdat, align 8
@_ZTV5Error = linkonce_odr dso_local unnamed_addr constant { [4 x ptr] } { [4 x ptr] [ptr null, ptr @_ZTI5Error, ptr @_ZN5ErrorD2Ev, ptr @_ZN5ErrorD0Ev] }, comdat, align 8
@.str.1 = private unnamed_addr constant [9 x i8] c"unlocked\00", align 1, !dbg !8

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local noundef i32 @_Z11read_lockediRi(i32 noundef %0, ptr noundef nonnull align 4 dereferenceable(4) %1) #0 personality ptr @__gxx_personality_v0 !dbg !55 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca %class.Lock, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
    #dbg_declare(ptr %3, !59, !DIExpression(), !60)
  store ptr %1, ptr %4, align 8
    #dbg_declare(ptr %4, !61, !DIExpression(), !62)
    #dbg_declare(ptr %5, !63, !DIExpression(), !64)
  %9 = load ptr, ptr %4, align 8, !dbg !65
  call void @_ZN4LockC2ERi(ptr noundef nonnull align 8 dereferenceable(8) %5, ptr noundef nonnull align 4 dereferenceable(4) %9), !dbg !64
    #dbg_declare(ptr %6, !66, !DIExpression(), !67)
  %10 = load i32, ptr %3, align 4, !dbg !68
  %11 = invoke noundef i32 @_Z9read_bytei(i32 noundef %10)
          to label %12 unwind label %20, !dbg !69

12:                                               ; preds = %2
  store i32 %11, ptr %6, align 4, !dbg !67
  %13 = load i32, ptr %6, align 4, !dbg !70
  %14 = icmp slt i32 %13, 0, !dbg !72
  br i1 %14, label %15, label %28, !dbg !73

15:                                               ; preds = %12
  %16 = call ptr @__cxa_allocate_exception(i64 16) #7, !dbg !74
  %17 = load i32, ptr %6, align 4, !dbg !75
  %18 = sub nsw i32 0, %17, !dbg !76
  invoke void @_ZN7TimeoutC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %16, i32 noundef %18)
          to label %19 unwind label %24, !dbg !77

19:                                               ; preds = %15
  invoke void @__cxa_throw(ptr %16, ptr @_ZTI7Timeout, ptr @_ZN7TimeoutD2Ev) #8
          to label %36 unwind label %20, !dbg !74

20:                                               ; preds = %19, %2
  %21 = landingpad { ptr, i32 }
          cleanup, !dbg !78
  %22 = extractvalue { ptr, i32 } %21, 0, !dbg !78
  store ptr %22, ptr %7, align 8, !dbg !78
  %23 = extractvalue { ptr, i32 } %21, 1, !dbg !78
  store i32 %23, ptr %8, align 4, !dbg !78
  br label %30, !dbg !78

24:                                               ; preds = %15
  %25 = landingpad { ptr, i32 }
          cleanup, !dbg !79
  %26 = extractvalue { ptr, i32 } %25, 0, !dbg !79
  store ptr %26, ptr %7, align 8, !dbg !79
  %27 = extractvalue { ptr, i32 } %25, 1, !dbg !79
  store i32 %27, ptr %8, align 4, !dbg !79
  call void @__cxa_free_exception(ptr %16) #7, !dbg !74
  br label %30, !dbg !74

28:                                               ; preds = %12
  %29 = load i32, ptr %6, align 4, !dbg !80
  call void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #7, !dbg !78
  ret i32 %29, !dbg !78

30:                                               ; preds = %24, %20
  call void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #7, !dbg !78
  br label %31, !dbg !78

31:                                               ; preds = %30
  %32 = load ptr, ptr %7, align 8, !dbg !78
  %33 = load i32, ptr %8, align 4, !dbg !78
  %34 = insertvalue { ptr, i32 } poison, ptr %32, 0, !dbg !78
  %35 = insertvalue { ptr, i32 } %34, i32 %33, 1, !dbg !78
  resume { ptr, i32 } %35, !dbg !78

36:                                               ; preds = %19
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN4LockC2ERi(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 4 dereferenceable(4) %1) unnamed_addr #1 comdat align 2 !dbg !81 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !82, !DIExpression(), !84)
  store ptr %1, ptr %4, align 8
    #dbg_declare(ptr %4, !85, !DIExpression(), !86)
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds %class.Lock, ptr %5, i32 0, i32 0, !dbg !87
  %7 = load ptr, ptr %4, align 8, !dbg !88
  store ptr %7, ptr %6, align 8, !dbg !87
  %8 = load ptr, ptr %4, align 8, !dbg !89
  %9 = load i32, ptr %8, align 4, !dbg !91
  %10 = add nsw i32 %9, 1, !dbg !91
  store i32 %10, ptr %8, align 4, !dbg !91
  ret void, !dbg !92
}

declare noundef i32 @_Z9read_bytei(i32 noundef) #2

declare i32 @__gxx_personality_v0(...)

declare ptr @__cxa_allocate_exception(i64)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %0, i32 noundef %1) unnamed_addr #1 comdat align 2 !dbg !93 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !94, !DIExpression(), !96)
  store i32 %1, ptr %4, align 4
    #dbg_declare(ptr %4, !97, !DIExpression(), !98)
  %5 = load ptr, ptr %3, align 8
  call void @_ZN5ErrorC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %5) #7, !dbg !99
  store ptr getelementptr inbounds inrange(-16, 16) ({ [4 x ptr] }, ptr @_ZTV7Timeout, i32 0, i32 0, i32 2), ptr %5, align 8, !dbg !100
  %6 = load i32, ptr %4, align 4, !dbg !101
  %7 = getelementptr inbounds %struct.Error, ptr %5, i32 0, i32 1, !dbg !103
  store i32 %6, ptr %7, align 8, !dbg !104
  ret void, !dbg !105
}

declare void @__cxa_free_exception(ptr)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !106 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !110, !DIExpression(), !111)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5ErrorD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %3) #7, !dbg !112
  ret void, !dbg !114
}

declare void @__cxa_throw(ptr, ptr, ptr)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #1 comdat align 2 !dbg !115 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !116, !DIExpression(), !117)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds %class.Lock, ptr %3, i32 0, i32 0, !dbg !118
  %5 = load ptr, ptr %4, align 8, !dbg !118
  %6 = load i32, ptr %5, align 4, !dbg !121
  %7 = add nsw i32 %6, -1, !dbg !121
  store i32 %7, ptr %5, align 4, !dbg !121
  %8 = icmp eq i32 %7, 0, !dbg !122
  br i1 %8, label %9, label %10, !dbg !123

9:                                                ; preds = %1
  call void @_Z3logPKc(ptr noundef @.str.1) #7, !dbg !124
  br label %10, !dbg !124

10:                                               ; preds = %9, %1
  ret void, !dbg !125
}

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local noundef i32 @_Z5retryii(i32 noundef %0, i32 noundef %1) #0 personality ptr @__gxx_personality_v0 !dbg !126 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca %class.Lock, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  store i32 %0, ptr %4, align 4
    #dbg_declare(ptr %4, !129, !DIExpression(), !130)
  store i32 %1, ptr %5, align 4
    #dbg_declare(ptr %5, !131, !DIExpression(), !132)
    #dbg_declare(ptr %6, !133, !DIExpression(), !134)
  store i32 0, ptr %6, align 4, !dbg !134
  br label %12, !dbg !135

12:                                               ; preds = %41, %2
  %13 = load i32, ptr %5, align 4, !dbg !136
  %14 = add nsw i32 %13, -1, !dbg !136
  store i32 %14, ptr %5, align 4, !dbg !136
  %15 = icmp ne i32 %13, 0, !dbg !137
  br i1 %15, label %16, label %58, !dbg !135

16:                                               ; preds = %12
    #dbg_declare(ptr %7, !138, !DIExpression(), !141)
  invoke void @_ZN4LockC2ERi(ptr noundef nonnull align 8 dereferenceable(8) %7, ptr noundef nonnull align 4 dereferenceable(4) %6)
          to label %17 unwind label %21, !dbg !141

17:                                               ; preds = %16
  %18 = load i32, ptr %4, align 4, !dbg !142
  %19 = invoke noundef i32 @_Z11read_lockediRi(i32 noundef %18, ptr noundef nonnull align 4 dereferenceable(4) %6)
          to label %20 unwind label %25, !dbg !143

20:                                               ; preds = %17
  store i32 %19, ptr %3, align 4, !dbg !144
  call void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #7, !dbg !145
  br label %59

21:                                               ; preds = %16
  %22 = landingpad { ptr, i32 }
          catch ptr @_ZTI7Timeout
          catch ptr @_ZTIi
          catch ptr null, !dbg !146
  %23 = extractvalue { ptr, i32 } %22, 0, !dbg !146
  store ptr %23, ptr %8, align 8, !dbg !146
  %24 = extractvalue { ptr, i32 } %22, 1, !dbg !146
  store i32 %24, ptr %9, align 4, !dbg !146
  br label %29, !dbg !146

25:                                               ; preds = %17
  %26 = landingpad { ptr, i32 }
          catch ptr @_ZTI7Timeout
          catch ptr @_ZTIi
          catch ptr null, !dbg !146
  %27 = extractvalue { ptr, i32 } %26, 0, !dbg !146
  store ptr %27, ptr %8, align 8, !dbg !146
  %28 = extractvalue { ptr, i32 } %26, 1, !dbg !146
  store i32 %28, ptr %9, align 4, !dbg !146
  call void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #7, !dbg !145
  br label %29, !dbg !145

29:                                               ; preds = %25, %21
  %30 = load i32, ptr %9, align 4, !dbg !147
  %31 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI7Timeout) #7, !dbg !147
  %32 = icmp eq i32 %30, %31, !dbg !147
  br i1 %32, label %33, label %42, !dbg !147

33:                                               ; preds = %29
    #dbg_declare(ptr %11, !148, !DIExpression(), !151)
  %34 = load ptr, ptr %8, align 8, !dbg !152
  %35 = call ptr @__cxa_begin_catch(ptr %34) #7, !dbg !152
  store ptr %35, ptr %11, align 8, !dbg !152
  %36 = load ptr, ptr %11, align 8, !dbg !154
  %37 = getelementptr inbounds %struct.Error, ptr %36, i32 0, i32 1, !dbg !156
  %38 = load i32, ptr %37, align 8, !dbg !156
  %39 = load i32, ptr %5, align 4, !dbg !157
  %40 = sub nsw i32 %39, %38, !dbg !157
  store i32 %40, ptr %5, align 4, !dbg !157
  call void @__cxa_end_catch(), !dbg !158
  br label %41, !dbg !158

41:                                               ; preds = %33
  br label %12, !dbg !135, !llvm.loop !159

42:                                               ; preds = %29
  %43 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi) #7, !dbg !147
  %44 = icmp eq i32 %30, %43, !dbg !147
  br i1 %44, label %45, label %50, !dbg !147

45:                                               ; preds = %42
    #dbg_declare(ptr %10, !162, !DIExpression(), !163)
  %46 = load ptr, ptr %8, align 8, !dbg !164
  %47 = call ptr @__cxa_begin_catch(ptr %46) #7, !dbg !164
  %48 = load i32, ptr %47, align 4, !dbg !164
  store i32 %48, ptr %10, align 4, !dbg !164
  %49 = load i32, ptr %10, align 4, !dbg !166
  store i32 %49, ptr %3, align 4, !dbg !167
  call void @__cxa_end_catch() #7, !dbg !152
  br label %59

50:                                               ; preds = %42
  %51 = load ptr, ptr %8, align 8, !dbg !147
  %52 = call ptr @__cxa_begin_catch(ptr %51) #7, !dbg !147
  call void @_Z3logPKc(ptr noundef @.str) #7, !dbg !168
  invoke void @__cxa_rethrow() #8
          to label %69 unwind label %53, !dbg !169

53:                                               ; preds = %50
  %54 = landingpad { ptr, i32 }
          cleanup, !dbg !170
  %55 = extractvalue { ptr, i32 } %54, 0, !dbg !170
  store ptr %55, ptr %8, align 8, !dbg !170
  %56 = extractvalue { ptr, i32 } %54, 1, !dbg !170
  store i32 %56, ptr %9, align 4, !dbg !170
  invoke void @__cxa_end_catch()
          to label %57 unwind label %66, !dbg !164

57:                                               ; preds = %53
  br label %61, !dbg !164

58:                                               ; preds = %12
  store i32 -1, ptr %3, align 4, !dbg !171
  br label %59, !dbg !171

59:                                               ; preds = %58, %45, %20
  %60 = load i32, ptr %3, align 4, !dbg !172
  ret i32 %60, !dbg !172

61:                                               ; preds = %57
  %62 = load ptr, ptr %8, align 8, !dbg !164
  %63 = load i32, ptr %9, align 4, !dbg !164
  %64 = insertvalue { ptr, i32 } poison, ptr %62, 0, !dbg !164
  %65 = insertvalue { ptr, i32 } %64, i32 %63, 1, !dbg !164
  resume { ptr, i32 } %65, !dbg !164

66:                                               ; preds = %53
  %67 = landingpad { ptr, i32 }
          catch ptr null, !dbg !164
  %68 = extractvalue { ptr, i32 } %67, 0, !dbg !164
  call void @__clang_call_terminate(ptr %68) #9, !dbg !164
  unreachable, !dbg !164

69:                                               ; preds = %50
  unreachable
}

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #3

declare ptr @__cxa_begin_catch(ptr)

; Function Attrs: nounwind
declare void @_Z3logPKc(ptr noundef) #4

declare void @__cxa_rethrow()

declare void @__cxa_end_catch()

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #5 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #7
  call void @_ZSt9terminatev() #9
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define dso_local noundef i32 @_Z9must_readi(i32 noundef %0) #1 personality ptr @__gxx_personality_v0 !dbg !173 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
    #dbg_declare(ptr %2, !176, !DIExpression(), !177)
  %3 = load i32, ptr %2, align 4, !dbg !178
  %4 = invoke noundef i32 @_Z9read_bytei(i32 noundef %3)
          to label %5 unwind label %6, !dbg !179

5:                                                ; preds = %1
  ret i32 %4, !dbg !180

6:                                                ; preds = %1
  %7 = landingpad { ptr, i32 }
          catch ptr null, !dbg !179
  %8 = extractvalue { ptr, i32 } %7, 0, !dbg !179
  call void @__clang_call_terminate(ptr %8) #9, !dbg !179
  unreachable, !dbg !179
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !181 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !183, !DIExpression(), !185)
  %3 = load ptr, ptr %2, align 8
  store ptr getelementptr inbounds inrange(-16, 16) ({ [4 x ptr] }, ptr @_ZTV5Error, i32 0, i32 0, i32 2), ptr %3, align 8, !dbg !186
  ret void, !dbg !186
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutD0Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !187 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !188, !DIExpression(), !189)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN7TimeoutD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %3) #7, !dbg !190
  call void @_ZdlPvm(ptr noundef %3, i64 noundef 16) #10, !dbg !190
  ret void, !dbg !190
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !191 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !192, !DIExpression(), !193)
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !194
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorD0Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !195 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !196, !DIExpression(), !197)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5ErrorD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %3) #7, !dbg !198
  call void @_ZdlPvm(ptr noundef %3, i64 noundef 16) #10, !dbg !198
  ret void, !dbg !199
}

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) #6

attributes #0 = { mustprogress noinline optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind memory(none) }
attributes #4 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { noinline noreturn nounwind uwtable "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nobuiltin nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nounwind }
attributes #8 = { noreturn }
attributes #9 = { noreturn nounwind }
attributes #10 = { builtin nounwind }

!llvm.dbg.cu = !{!13}
!llvm.module.flags = !{!47, !48, !49, !50, !51, !52, !53}
!llvm.ident = !{!54}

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
!13 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "Debian clang version 19.1.7 (3~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !14, globals: !46, splitDebugInlining: false, nameTableKind: None)
!14 = !{!15, !35}
!15 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Timeout", file: !2, line: 10, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !16, vtableHolder: !18, identifier: "_ZTS7Timeout")
!16 = !{!17, !31}
!17 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !15, baseType: !18, extraData: i32 0)
!18 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Error", file: !2, line: 5, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !19, vtableHolder: !18, identifier: "_ZTS5Error")
!19 = !{!20, !26, !27}
!20 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Error", scope: !2, file: !2, baseType: !21, size: 64, flags: DIFlagArtificial)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64)
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !23, size: 64)
!23 = !DISubroutineType(types: !24)
!24 = !{!25}
!25 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!26 = !DIDerivedType(tag: DW_TAG_member, name: "code", scope: !18, file: !2, line: 6, baseType: !25, size: 32, offset: 64)
!27 = !DISubprogram(name: "~Error", scope: !18, file: !2, line: 7, type: !28, scopeLine: 7, containingType: !18, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual)
!28 = !DISubroutineType(types: !29)
!29 = !{null, !30}
!30 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!31 = !DISubprogram(name: "Timeout", scope: !15, file: !2, line: 11, type: !32, scopeLine: 11, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!32 = !DISubroutineType(types: !33)
!33 = !{null, !34, !25}
!34 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!35 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Lock", file: !2, line: 14, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !36, identifier: "_ZTS4Lock")
!36 = !{!37, !39, !43}
!37 = !DIDerivedType(tag: DW_TAG_member, name: "depth", scope: !35, file: !2, line: 15, baseType: !38, size: 64)
!38 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !25, size: 64)
!39 = !DISubprogram(name: "Lock", scope: !35, file: !2, line: 18, type: !40, scopeLine: 18, flags: DIFlagPublic | DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!40 = !DISubroutineType(types: !41)
!41 = !{null, !42, !38}
!42 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !35, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!43 = !DISubprogram(name: "~Lock", scope: !35, file: !2, line: 19, type: !44, scopeLine: 19, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!44 = !DISubroutineType(types: !45)
!45 = !{null, !42}
!46 = !{!0, !8}
!47 = !{i32 7, !"Dwarf Version", i32 5}
!48 = !{i32 2, !"Debug Info Version", i32 3}
!49 = !{i32 1, !"wchar_size", i32 4}
!50 = !{i32 8, !"PIC Level", i32 2}
!51 = !{i32 7, !"PIE Level", i32 2}
!52 = !{i32 7, !"uwtable", i32 2}
!53 = !{i32 7, !"frame-pointer", i32 2}
!54 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
!55 = distinct !DISubprogram(name: "read_locked", linkageName: "_Z11read_lockediRi", scope: !2, file: !2, line: 25, type: !56, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13, retainedNodes: !58)
!56 = !DISubroutineType(types: !57)
!57 = !{!25, !25, !38}
!58 = !{}
!59 = !DILocalVariable(name: "handle", arg: 1, scope: !55, file: !2, line: 25, type: !25)
!60 = !DILocation(line: 25, column: 21, scope: !55)
!61 = !DILocalVariable(name: "depth", arg: 2, scope: !55, file: !2, line: 25, type: !38)
!62 = !DILocation(line: 25, column: 34, scope: !55)
!63 = !DILocalVariable(name: "lock", scope: !55, file: !2, line: 26, type: !35)
!64 = !DILocation(line: 26, column: 8, scope: !55)
!65 = !DILocation(line: 26, column: 13, scope: !55)
!66 = !DILocalVariable(name: "byte", scope: !55, file: !2, line: 27, type: !25)
!67 = !DILocation(line: 27, column: 7, scope: !55)
!68 = !DILocation(line: 27, column: 24, scope: !55)
!69 = !DILocation(line: 27, column: 14, scope: !55)
!70 = !DILocation(line: 28, column: 7, scope: !71)
!71 = distinct !DILexicalBlock(scope: !55, file: !2, line: 28, column: 7)
!72 = !DILocation(line: 28, column: 12, scope: !71)
!73 = !DILocation(line: 28, column: 7, scope: !55)
!74 = !DILocation(line: 29, column: 5, scope: !71)
!75 = !DILocation(line: 29, column: 20, scope: !71)
!76 = !DILocation(line: 29, column: 19, scope: !71)
!77 = !DILocation(line: 29, column: 11, scope: !71)
!78 = !DILocation(line: 31, column: 1, scope: !55)
!79 = !DILocation(line: 31, column: 1, scope: !71)
!80 = !DILocation(line: 30, column: 10, scope: !55)
!81 = distinct !DISubprogram(name: "Lock", linkageName: "_ZN4LockC2ERi", scope: !35, file: !2, line: 18, type: !40, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13, declaration: !39, retainedNodes: !58)
!82 = !DILocalVariable(name: "this", arg: 1, scope: !81, type: !83, flags: DIFlagArtificial | DIFlagObjectPointer)
!83 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !35, size: 64)
!84 = !DILocation(line: 0, scope: !81)
!85 = !DILocalVariable(name: "depth", arg: 2, scope: !81, file: !2, line: 18, type: !38)
!86 = !DILocation(line: 18, column: 22, scope: !81)
!87 = !DILocation(line: 18, column: 31, scope: !81)
!88 = !DILocation(line: 18, column: 37, scope: !81)
!89 = !DILocation(line: 18, column: 48, scope: !90)
!90 = distinct !DILexicalBlock(scope: !81, file: !2, line: 18, column: 44)
!91 = !DILocation(line: 18, column: 46, scope: !90)
!92 = !DILocation(line: 18, column: 55, scope: !81)
!93 = distinct !DISubprogram(name: "Timeout", linkageName: "_ZN7TimeoutC2Ei", scope: !15, file: !2, line: 11, type: !32, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13, declaration: !31, retainedNodes: !58)
!94 = !DILocalVariable(name: "this", arg: 1, scope: !93, type: !95, flags: DIFlagArtificial | DIFlagObjectPointer)
!95 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!96 = !DILocation(line: 0, scope: !93)
!97 = !DILocalVariable(name: "seconds", arg: 2, scope: !93, file: !2, line: 11, type: !25)
!98 = !DILocation(line: 11, column: 24, scope: !93)
!99 = !DILocation(line: 11, column: 12, scope: !93)
!100 = !DILocation(line: 11, column: 33, scope: !93)
!101 = !DILocation(line: 11, column: 42, scope: !102)
!102 = distinct !DILexicalBlock(scope: !93, file: !2, line: 11, column: 33)
!103 = !DILocation(line: 11, column: 35, scope: !102)
!104 = !DILocation(line: 11, column: 40, scope: !102)
!105 = !DILocation(line: 11, column: 51, scope: !93)
!106 = distinct !DISubprogram(name: "~Timeout", linkageName: "_ZN7TimeoutD2Ev", scope: !15, file: !2, line: 10, type: !107, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13, declaration: !109, retainedNodes: !58)
!107 = !DISubroutineType(types: !108)
!108 = !{null, !34}
!109 = !DISubprogram(name: "~Timeout", scope: !15, type: !107, containingType: !15, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual)
!110 = !DILocalVariable(name: "this", arg: 1, scope: !106, type: !95, flags: DIFlagArtificial | DIFlagObjectPointer)
!111 = !DILocation(line: 0, scope: !106)
!112 = !DILocation(line: 10, column: 8, scope: !113)
!113 = distinct !DILexicalBlock(scope: !106, file: !2, line: 10, column: 8)
!114 = !DILocation(line: 10, column: 8, scope: !106)
!115 = distinct !DISubprogram(name: "~Lock", linkageName: "_ZN4LockD2Ev", scope: !35, file: !2, line: 19, type: !44, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13, declaration: !43, retainedNodes: !58)
!116 = !DILocalVariable(name: "this", arg: 1, scope: !115, type: !83, flags: DIFlagArtificial | DIFlagObjectPointer)
!117 = !DILocation(line: 0, scope: !115)
!118 = !DILocation(line: 20, column: 11, scope: !119)
!119 = distinct !DILexicalBlock(scope: !120, file: !2, line: 20, column: 9)
!120 = distinct !DILexicalBlock(scope: !115, file: !2, line: 19, column: 11)
!121 = !DILocation(line: 20, column: 9, scope: !119)
!122 = !DILocation(line: 20, column: 17, scope: !119)
!123 = !DILocation(line: 20, column: 9, scope: !120)
!124 = !DILocation(line: 21, column: 7, scope: !119)
!125 = !DILocation(line: 22, column: 3, scope: !115)
!126 = distinct !DISubprogram(name: "retry", linkageName: "_Z5retryii", scope: !2, file: !2, line: 33, type: !127, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13, retainedNodes: !58)
!127 = !DISubroutineType(types: !128)
!128 = !{!25, !25, !25}
!129 = !DILocalVariable(name: "handle", arg: 1, scope: !126, file: !2, line: 33, type: !25)
!130 = !DILocation(line: 33, column: 15, scope: !126)
!131 = !DILocalVariable(name: "attempts", arg: 2, scope: !126, file: !2, line: 33, type: !25)
!132 = !DILocation(line: 33, column: 27, scope: !126)
!133 = !DILocalVariable(name: "depth", scope: !126, file: !2, line: 34, type: !25)
!134 = !DILocation(line: 34, column: 7, scope: !126)
!135 = !DILocation(line: 35, column: 3, scope: !126)
!136 = !DILocation(line: 35, column: 18, scope: !126)
!137 = !DILocation(line: 35, column: 10, scope: !126)
!138 = !DILocalVariable(name: "outer", scope: !139, file: !2, line: 37, type: !35)
!139 = distinct !DILexicalBlock(scope: !140, file: !2, line: 36, column: 9)
!140 = distinct !DILexicalBlock(scope: !126, file: !2, line: 35, column: 22)
!141 = !DILocation(line: 37, column: 12, scope: !139)
!142 = !DILocation(line: 38, column: 26, scope: !139)
!143 = !DILocation(line: 38, column: 14, scope: !139)
!144 = !DILocation(line: 38, column: 7, scope: !139)
!145 = !DILocation(line: 39, column: 5, scope: !140)
!146 = !DILocation(line: 49, column: 1, scope: !139)
!147 = !DILocation(line: 39, column: 5, scope: !139)
!148 = !DILocalVariable(name: "timeout", scope: !140, file: !2, line: 39, type: !149)
!149 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !150, size: 64)
!150 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !15)
!151 = !DILocation(line: 39, column: 29, scope: !140)
!152 = !DILocation(line: 43, column: 5, scope: !153)
!153 = distinct !DILexicalBlock(scope: !140, file: !2, line: 41, column: 24)
!154 = !DILocation(line: 40, column: 19, scope: !155)
!155 = distinct !DILexicalBlock(scope: !140, file: !2, line: 39, column: 38)
!156 = !DILocation(line: 40, column: 27, scope: !155)
!157 = !DILocation(line: 40, column: 16, scope: !155)
!158 = !DILocation(line: 41, column: 5, scope: !155)
!159 = distinct !{!159, !135, !160, !161}
!160 = !DILocation(line: 47, column: 3, scope: !126)
!161 = !{!"llvm.loop.mustprogress"}
!162 = !DILocalVariable(name: "code", scope: !140, file: !2, line: 41, type: !25)
!163 = !DILocation(line: 41, column: 18, scope: !140)
!164 = !DILocation(line: 46, column: 5, scope: !165)
!165 = distinct !DILexicalBlock(scope: !140, file: !2, line: 43, column: 19)
!166 = !DILocation(line: 42, column: 14, scope: !153)
!167 = !DILocation(line: 42, column: 7, scope: !153)
!168 = !DILocation(line: 44, column: 7, scope: !165)
!169 = !DILocation(line: 45, column: 7, scope: !165)
!170 = !DILocation(line: 49, column: 1, scope: !165)
!171 = !DILocation(line: 48, column: 3, scope: !126)
!172 = !DILocation(line: 49, column: 1, scope: !126)
!173 = distinct !DISubprogram(name: "must_read", linkageName: "_Z9must_readi", scope: !2, file: !2, line: 51, type: !174, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13, retainedNodes: !58)
!174 = !DISubroutineType(types: !175)
!175 = !{!25, !25}
!176 = !DILocalVariable(name: "handle", arg: 1, scope: !173, file: !2, line: 51, type: !25)
!177 = !DILocation(line: 51, column: 19, scope: !173)
!178 = !DILocation(line: 51, column: 55, scope: !173)
!179 = !DILocation(line: 51, column: 45, scope: !173)
!180 = !DILocation(line: 51, column: 38, scope: !173)
!181 = distinct !DISubprogram(name: "Error", linkageName: "_ZN5ErrorC2Ev", scope: !18, file: !2, line: 5, type: !28, scopeLine: 5, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13, declaration: !182, retainedNodes: !58)
!182 = !DISubprogram(name: "Error", scope: !18, type: !28, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: 0)
!183 = !DILocalVariable(name: "this", arg: 1, scope: !181, type: !184, flags: DIFlagArtificial | DIFlagObjectPointer)
!184 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!185 = !DILocation(line: 0, scope: !181)
!186 = !DILocation(line: 5, column: 8, scope: !181)
!187 = distinct !DISubprogram(name: "~Timeout", linkageName: "_ZN7TimeoutD0Ev", scope: !15, file: !2, line: 10, type: !107, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13, declaration: !109, retainedNodes: !58)
!188 = !DILocalVariable(name: "this", arg: 1, scope: !187, type: !95, flags: DIFlagArtificial | DIFlagObjectPointer)
!189 = !DILocation(line: 0, scope: !187)
!190 = !DILocation(line: 10, column: 8, scope: !187)
!191 = distinct !DISubprogram(name: "~Error", linkageName: "_ZN5ErrorD2Ev", scope: !18, file: !2, line: 7, type: !28, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13, declaration: !27, retainedNodes: !58)
!192 = !DILocalVariable(name: "this", arg: 1, scope: !191, type: !184, flags: DIFlagArtificial | DIFlagObjectPointer)
!193 = !DILocation(line: 0, scope: !191)
!194 = !DILocation(line: 7, column: 21, scope: !191)
!195 = distinct !DISubprogram(name: "~Error", linkageName: "_ZN5ErrorD0Ev", scope: !18, file: !2, line: 7, type: !28, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13, declaration: !27, retainedNodes: !58)
!196 = !DILocalVariable(name: "this", arg: 1, scope: !195, type: !184, flags: DIFlagArtificial | DIFlagObjectPointer)
!197 = !DILocation(line: 0, scope: !195)
!198 = !DILocation(line: 7, column: 20, scope: !195)
!199 = !DILocation(line: 7, column: 21, scope: !195)
