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

$_ZTI7Timeout = comdat any

$_ZTS7Timeout = comdat any

$_ZTI5Error = comdat any

$_ZTS5Error = comdat any

$_ZTV7Timeout = comdat any

$_ZTV5Error = comdat any

@_ZTI7Timeout = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS7Timeout, ptr @_ZTI5Error }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS7Timeout = linkonce_odr dso_local constant [9 x i8] c"7Timeout\00", comdat, align 1
@_ZTI5Error = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS5Error }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS5Error = linkonce_odr dso_local constant [7 x i8] c"5Error\00", comdat, align 1
@_ZTIi = external constant ptr
@.str = private unnamed_addr constant [10 x i8] c"giving up\00", align 1, !dbg !0
@_ZTV7Timeout = linkonce_odr dso_local unnamed_addr constant { [4 x ptr] } { [4 x ptr] [ptr null, ptr @_ZTI7Timeout, ptr @_ZN7TimeoutD2Ev, ptr @_ZN7TimeoutD0Ev] }, comdat, align 8, !dbg !8
@_ZTV5Error = linkonce_odr dso_local unnamed_addr constant { [4 x ptr] } { [4 x ptr] [ptr null, ptr @_ZTI5Error, ptr @_ZN5ErrorD2Ev, ptr @_ZN5ErrorD0Ev] }, comdat, align 8, !dbg !44
@.str.1 = private unnamed_addr constant [9 x i8] c"unlocked\00", align 1, !dbg !48

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local noundef i32 @_Z11read_lockediRi(i32 noundef %0, ptr noundef nonnull align 4 dereferenceable(4) %1) #0 personality ptr @__gxx_personality_v0 !dbg !62 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca %class.Lock, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
    #dbg_declare(ptr %3, !66, !DIExpression(), !67)
  store ptr %1, ptr %4, align 8
    #dbg_declare(ptr %4, !68, !DIExpression(), !69)
    #dbg_declare(ptr %5, !70, !DIExpression(), !71)
  %9 = load ptr, ptr %4, align 8, !dbg !72, !nonnull !65, !align !73
  call void @_ZN4LockC2ERi(ptr noundef nonnull align 8 dereferenceable(8) %5, ptr noundef nonnull align 4 dereferenceable(4) %9), !dbg !71
    #dbg_declare(ptr %6, !74, !DIExpression(), !75)
  %10 = load i32, ptr %3, align 4, !dbg !76
  %11 = invoke noundef i32 @_Z9read_bytei(i32 noundef %10)
          to label %12 unwind label %20, !dbg !77

12:                                               ; preds = %2
  store i32 %11, ptr %6, align 4, !dbg !75
  %13 = load i32, ptr %6, align 4, !dbg !78
  %14 = icmp slt i32 %13, 0, !dbg !80
  br i1 %14, label %15, label %28, !dbg !80

15:                                               ; preds = %12
  %16 = call ptr @__cxa_allocate_exception(i64 16) #7, !dbg !81
  %17 = load i32, ptr %6, align 4, !dbg !82
  %18 = sub nsw i32 0, %17, !dbg !83
  invoke void @_ZN7TimeoutC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %16, i32 noundef %18)
          to label %19 unwind label %24, !dbg !84

19:                                               ; preds = %15
  invoke void @__cxa_throw(ptr %16, ptr @_ZTI7Timeout, ptr @_ZN7TimeoutD2Ev) #8
          to label %36 unwind label %20, !dbg !81

20:                                               ; preds = %19, %2
  %21 = landingpad { ptr, i32 }
          cleanup, !dbg !85
  %22 = extractvalue { ptr, i32 } %21, 0, !dbg !85
  store ptr %22, ptr %7, align 8, !dbg !85
  %23 = extractvalue { ptr, i32 } %21, 1, !dbg !85
  store i32 %23, ptr %8, align 4, !dbg !85
  br label %30, !dbg !85

24:                                               ; preds = %15
  %25 = landingpad { ptr, i32 }
          cleanup, !dbg !86
  %26 = extractvalue { ptr, i32 } %25, 0, !dbg !86
  store ptr %26, ptr %7, align 8, !dbg !86
  %27 = extractvalue { ptr, i32 } %25, 1, !dbg !86
  store i32 %27, ptr %8, align 4, !dbg !86
  call void @__cxa_free_exception(ptr %16) #7, !dbg !81
  br label %30, !dbg !81

28:                                               ; preds = %12
  %29 = load i32, ptr %6, align 4, !dbg !87
  call void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #7, !dbg !85
  ret i32 %29, !dbg !85

30:                                               ; preds = %24, %20
  call void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #7, !dbg !85
  br label %31, !dbg !85

31:                                               ; preds = %30
  %32 = load ptr, ptr %7, align 8, !dbg !85
  %33 = load i32, ptr %8, align 4, !dbg !85
  %34 = insertvalue { ptr, i32 } poison, ptr %32, 0, !dbg !85
  %35 = insertvalue { ptr, i32 } %34, i32 %33, 1, !dbg !85
  resume { ptr, i32 } %35, !dbg !85

36:                                               ; preds = %19
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN4LockC2ERi(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 4 dereferenceable(4) %1) unnamed_addr #1 comdat align 2 !dbg !88 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !89, !DIExpression(), !91)
  store ptr %1, ptr %4, align 8
    #dbg_declare(ptr %4, !92, !DIExpression(), !93)
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %class.Lock, ptr %5, i32 0, i32 0, !dbg !94
  %7 = load ptr, ptr %4, align 8, !dbg !95, !nonnull !65, !align !73
  store ptr %7, ptr %6, align 8, !dbg !94
  %8 = load ptr, ptr %4, align 8, !dbg !96, !nonnull !65, !align !73
  %9 = load i32, ptr %8, align 4, !dbg !98
  %10 = add nsw i32 %9, 1, !dbg !98
  store i32 %10, ptr %8, align 4, !dbg !98
  ret void, !dbg !99
}

declare noundef i32 @_Z9read_bytei(i32 noundef) #2

declare i32 @__gxx_personality_v0(...)

declare ptr @__cxa_allocate_exception(i64)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %0, i32 noundef %1) unnamed_addr #1 comdat align 2 !dbg !100 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !101, !DIExpression(), !103)
  store i32 %1, ptr %4, align 4
    #dbg_declare(ptr %4, !104, !DIExpression(), !105)
  %5 = load ptr, ptr %3, align 8
  call void @_ZN5ErrorC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %5) #7, !dbg !106
  store ptr getelementptr inbounds inrange(-16, 16) ({ [4 x ptr] }, ptr @_ZTV7Timeout, i32 0, i32 0, i32 2), ptr %5, align 8, !dbg !107
  %6 = load i32, ptr %4, align 4, !dbg !108
  %7 = getelementptr inbounds nuw %struct.Error, ptr %5, i32 0, i32 1, !dbg !110
  store i32 %6, ptr %7, align 8, !dbg !111
  ret void, !dbg !112
}

declare void @__cxa_free_exception(ptr)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !113 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !117, !DIExpression(), !118)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5ErrorD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %3) #7, !dbg !119
  ret void, !dbg !121
}

declare void @__cxa_throw(ptr, ptr, ptr)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #1 comdat align 2 !dbg !122 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !123, !DIExpression(), !124)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %class.Lock, ptr %3, i32 0, i32 0, !dbg !125
  %5 = load ptr, ptr %4, align 8, !dbg !125, !nonnull !65, !align !73
  %6 = load i32, ptr %5, align 4, !dbg !128
  %7 = add nsw i32 %6, -1, !dbg !128
  store i32 %7, ptr %5, align 4, !dbg !128
  %8 = icmp eq i32 %7, 0, !dbg !129
  br i1 %8, label %9, label %10, !dbg !129

9:                                                ; preds = %1
  call void @_Z3logPKc(ptr noundef @.str.1) #7, !dbg !130
  br label %10, !dbg !130

10:                                               ; preds = %9, %1
  ret void, !dbg !131
}

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local noundef i32 @_Z5retryii(i32 noundef %0, i32 noundef %1) #0 personality ptr @__gxx_personality_v0 !dbg !132 {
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
    #dbg_declare(ptr %4, !135, !DIExpression(), !136)
  store i32 %1, ptr %5, align 4
    #dbg_declare(ptr %5, !137, !DIExpression(), !138)
    #dbg_declare(ptr %6, !139, !DIExpression(), !140)
  store i32 0, ptr %6, align 4, !dbg !140
  br label %12, !dbg !141

12:                                               ; preds = %41, %2
  %13 = load i32, ptr %5, align 4, !dbg !142
  %14 = add nsw i32 %13, -1, !dbg !142
  store i32 %14, ptr %5, align 4, !dbg !142
  %15 = icmp ne i32 %13, 0, !dbg !143
  br i1 %15, label %16, label %58, !dbg !141

16:                                               ; preds = %12
    #dbg_declare(ptr %7, !144, !DIExpression(), !147)
  invoke void @_ZN4LockC2ERi(ptr noundef nonnull align 8 dereferenceable(8) %7, ptr noundef nonnull align 4 dereferenceable(4) %6)
          to label %17 unwind label %21, !dbg !147

17:                                               ; preds = %16
  %18 = load i32, ptr %4, align 4, !dbg !148
  %19 = invoke noundef i32 @_Z11read_lockediRi(i32 noundef %18, ptr noundef nonnull align 4 dereferenceable(4) %6)
          to label %20 unwind label %25, !dbg !149

20:                                               ; preds = %17
  store i32 %19, ptr %3, align 4, !dbg !150
  call void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #7, !dbg !151
  br label %59

21:                                               ; preds = %16
  %22 = landingpad { ptr, i32 }
          catch ptr @_ZTI7Timeout
          catch ptr @_ZTIi
          catch ptr null, !dbg !152
  %23 = extractvalue { ptr, i32 } %22, 0, !dbg !152
  store ptr %23, ptr %8, align 8, !dbg !152
  %24 = extractvalue { ptr, i32 } %22, 1, !dbg !152
  store i32 %24, ptr %9, align 4, !dbg !152
  br label %29, !dbg !152

25:                                               ; preds = %17
  %26 = landingpad { ptr, i32 }
          catch ptr @_ZTI7Timeout
          catch ptr @_ZTIi
          catch ptr null, !dbg !152
  %27 = extractvalue { ptr, i32 } %26, 0, !dbg !152
  store ptr %27, ptr %8, align 8, !dbg !152
  %28 = extractvalue { ptr, i32 } %26, 1, !dbg !152
  store i32 %28, ptr %9, align 4, !dbg !152
  call void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #7, !dbg !151
  br label %29, !dbg !151

29:                                               ; preds = %25, %21
  %30 = load i32, ptr %9, align 4, !dbg !153
  %31 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI7Timeout) #7, !dbg !153
  %32 = icmp eq i32 %30, %31, !dbg !153
  br i1 %32, label %33, label %42, !dbg !153

33:                                               ; preds = %29
    #dbg_declare(ptr %11, !154, !DIExpression(), !157)
  %34 = load ptr, ptr %8, align 8, !dbg !158
  %35 = call ptr @__cxa_begin_catch(ptr %34) #7, !dbg !158
  store ptr %35, ptr %11, align 8, !dbg !158
  %36 = load ptr, ptr %11, align 8, !dbg !160, !nonnull !65, !align !162
  %37 = getelementptr inbounds nuw %struct.Error, ptr %36, i32 0, i32 1, !dbg !163
  %38 = load i32, ptr %37, align 8, !dbg !163
  %39 = load i32, ptr %5, align 4, !dbg !164
  %40 = sub nsw i32 %39, %38, !dbg !164
  store i32 %40, ptr %5, align 4, !dbg !164
  call void @__cxa_end_catch(), !dbg !165
  br label %41, !dbg !165

41:                                               ; preds = %33
  br label %12, !dbg !141, !llvm.loop !166

42:                                               ; preds = %29
  %43 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi) #7, !dbg !153
  %44 = icmp eq i32 %30, %43, !dbg !153
  br i1 %44, label %45, label %50, !dbg !153

45:                                               ; preds = %42
    #dbg_declare(ptr %10, !169, !DIExpression(), !170)
  %46 = load ptr, ptr %8, align 8, !dbg !171
  %47 = call ptr @__cxa_begin_catch(ptr %46) #7, !dbg !171
  %48 = load i32, ptr %47, align 4, !dbg !171
  store i32 %48, ptr %10, align 4, !dbg !171
  %49 = load i32, ptr %10, align 4, !dbg !173
  store i32 %49, ptr %3, align 4, !dbg !174
  call void @__cxa_end_catch() #7, !dbg !158
  br label %59

50:                                               ; preds = %42
  %51 = load ptr, ptr %8, align 8, !dbg !153
  %52 = call ptr @__cxa_begin_catch(ptr %51) #7, !dbg !153
  call void @_Z3logPKc(ptr noundef @.str) #7, !dbg !175
  invoke void @__cxa_rethrow() #8
          to label %69 unwind label %53, !dbg !176

53:                                               ; preds = %50
  %54 = landingpad { ptr, i32 }
          cleanup, !dbg !177
  %55 = extractvalue { ptr, i32 } %54, 0, !dbg !177
  store ptr %55, ptr %8, align 8, !dbg !177
  %56 = extractvalue { ptr, i32 } %54, 1, !dbg !177
  store i32 %56, ptr %9, align 4, !dbg !177
  invoke void @__cxa_end_catch()
          to label %57 unwind label %66, !dbg !171

57:                                               ; preds = %53
  br label %61, !dbg !171

58:                                               ; preds = %12
  store i32 -1, ptr %3, align 4, !dbg !178
  br label %59, !dbg !178

59:                                               ; preds = %58, %45, %20
  %60 = load i32, ptr %3, align 4, !dbg !179
  ret i32 %60, !dbg !179

61:                                               ; preds = %57
  %62 = load ptr, ptr %8, align 8, !dbg !171
  %63 = load i32, ptr %9, align 4, !dbg !171
  %64 = insertvalue { ptr, i32 } poison, ptr %62, 0, !dbg !171
  %65 = insertvalue { ptr, i32 } %64, i32 %63, 1, !dbg !171
  resume { ptr, i32 } %65, !dbg !171

66:                                               ; preds = %53
  %67 = landingpad { ptr, i32 }
          catch ptr null, !dbg !171
  %68 = extractvalue { ptr, i32 } %67, 0, !dbg !171
  call void @__clang_call_terminate(ptr %68) #9, !dbg !171
  unreachable, !dbg !171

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
define dso_local noundef i32 @_Z9must_readi(i32 noundef %0) #1 personality ptr @__gxx_personality_v0 !dbg !180 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
    #dbg_declare(ptr %2, !183, !DIExpression(), !184)
  %3 = load i32, ptr %2, align 4, !dbg !185
  %4 = invoke noundef i32 @_Z9read_bytei(i32 noundef %3)
          to label %5 unwind label %6, !dbg !186

5:                                                ; preds = %1
  ret i32 %4, !dbg !187

6:                                                ; preds = %1
  %7 = landingpad { ptr, i32 }
          catch ptr null, !dbg !186
  %8 = extractvalue { ptr, i32 } %7, 0, !dbg !186
  call void @__clang_call_terminate(ptr %8) #9, !dbg !186
  unreachable, !dbg !186
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !188 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !190, !DIExpression(), !192)
  %3 = load ptr, ptr %2, align 8
  store ptr getelementptr inbounds inrange(-16, 16) ({ [4 x ptr] }, ptr @_ZTV5Error, i32 0, i32 0, i32 2), ptr %3, align 8, !dbg !193
  ret void, !dbg !193
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutD0Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !194 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !195, !DIExpression(), !196)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN7TimeoutD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %3) #7, !dbg !197
  call void @_ZdlPvm(ptr noundef %3, i64 noundef 16) #10, !dbg !197
  ret void, !dbg !197
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !198 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !199, !DIExpression(), !200)
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !201
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorD0Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !202 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !203, !DIExpression(), !204)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5ErrorD2Ev(ptr noundef nonnull align 8 dereferenceable(12) %3) #7, !dbg !205
  call void @_ZdlPvm(ptr noundef %3, i64 noundef 16) #10, !dbg !205
  ret void, !dbg !206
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

!llvm.dbg.cu = !{!10}
!llvm.module.flags = !{!54, !55, !56, !57, !58, !59, !60}
!llvm.ident = !{!61}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 44, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "src/exceptions.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "df1acb6961554655772091da4baf0eba")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 80, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!5 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!6 = !{!7}
!7 = !DISubrange(count: 10)
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV7Timeout", scope: !10, file: !2, type: !46, isLocal: false, isDefinition: true, declaration: !53, align: 64)
!10 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !11, globals: !43, splitDebugInlining: false, nameTableKind: None)
!11 = !{!12, !32}
!12 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Timeout", file: !2, line: 10, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !13, vtableHolder: !15, identifier: "_ZTS7Timeout")
!13 = !{!14, !28}
!14 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !12, baseType: !15, extraData: i32 0)
!15 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Error", file: !2, line: 5, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !16, vtableHolder: !15, identifier: "_ZTS5Error")
!16 = !{!17, !23, !24}
!17 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Error", scope: !2, file: !2, baseType: !18, size: 64, flags: DIFlagArtificial)
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !19, size: 64)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !20, size: 64)
!20 = !DISubroutineType(types: !21)
!21 = !{!22}
!22 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!23 = !DIDerivedType(tag: DW_TAG_member, name: "code", scope: !15, file: !2, line: 6, baseType: !22, size: 32, offset: 64)
!24 = !DISubprogram(name: "~Error", linkageName: "_ZN5ErrorD4Ev", scope: !15, file: !2, line: 7, type: !25, scopeLine: 7, containingType: !15, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual)
!25 = !DISubroutineType(types: !26)
!26 = !{null, !27}
!27 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!28 = !DISubprogram(name: "Timeout", linkageName: "_ZN7TimeoutC4Ei", scope: !12, file: !2, line: 11, type: !29, scopeLine: 11, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!29 = !DISubroutineType(types: !30)
!30 = !{null, !31, !22}
!31 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!32 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Lock", file: !2, line: 14, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !33, identifier: "_ZTS4Lock")
!33 = !{!34, !36, !40}
!34 = !DIDerivedType(tag: DW_TAG_member, name: "depth", scope: !32, file: !2, line: 15, baseType: !35, size: 64)
!35 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !22, size: 64)
!36 = !DISubprogram(name: "Lock", linkageName: "_ZN4LockC4ERi", scope: !32, file: !2, line: 18, type: !37, scopeLine: 18, flags: DIFlagPublic | DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!37 = !DISubroutineType(types: !38)
!38 = !{null, !39, !35}
!39 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !32, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!40 = !DISubprogram(name: "~Lock", linkageName: "_ZN4LockD4Ev", scope: !32, file: !2, line: 19, type: !41, scopeLine: 19, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!41 = !DISubroutineType(types: !42)
!42 = !{null, !39}
!43 = !{!0, !8, !44, !48}
!44 = !DIGlobalVariableExpression(var: !45, expr: !DIExpression())
!45 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTV5Error", scope: !10, file: !2, type: !46, isLocal: false, isDefinition: true, declaration: !47, align: 64)
!46 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!47 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !15, file: !2, baseType: !46, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!48 = !DIGlobalVariableExpression(var: !49, expr: !DIExpression())
!49 = distinct !DIGlobalVariable(scope: null, file: !2, line: 21, type: !50, isLocal: true, isDefinition: true)
!50 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 72, elements: !51)
!51 = !{!52}
!52 = !DISubrange(count: 9)
!53 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !12, file: !2, baseType: !46, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!54 = !{i32 7, !"Dwarf Version", i32 5}
!55 = !{i32 2, !"Debug Info Version", i32 3}
!56 = !{i32 1, !"wchar_size", i32 4}
!57 = !{i32 8, !"PIC Level", i32 2}
!58 = !{i32 7, !"PIE Level", i32 2}
!59 = !{i32 7, !"uwtable", i32 2}
!60 = !{i32 7, !"frame-pointer", i32 2}
!61 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!62 = distinct !DISubprogram(name: "read_locked", linkageName: "_Z11read_lockediRi", scope: !2, file: !2, line: 25, type: !63, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, retainedNodes: !65)
!63 = !DISubroutineType(types: !64)
!64 = !{!22, !22, !35}
!65 = !{}
!66 = !DILocalVariable(name: "handle", arg: 1, scope: !62, file: !2, line: 25, type: !22)
!67 = !DILocation(line: 25, column: 21, scope: !62)
!68 = !DILocalVariable(name: "depth", arg: 2, scope: !62, file: !2, line: 25, type: !35)
!69 = !DILocation(line: 25, column: 34, scope: !62)
!70 = !DILocalVariable(name: "lock", scope: !62, file: !2, line: 26, type: !32)
!71 = !DILocation(line: 26, column: 8, scope: !62)
!72 = !DILocation(line: 26, column: 13, scope: !62)
!73 = !{i64 4}
!74 = !DILocalVariable(name: "byte", scope: !62, file: !2, line: 27, type: !22)
!75 = !DILocation(line: 27, column: 7, scope: !62)
!76 = !DILocation(line: 27, column: 24, scope: !62)
!77 = !DILocation(line: 27, column: 14, scope: !62)
!78 = !DILocation(line: 28, column: 7, scope: !79)
!79 = distinct !DILexicalBlock(scope: !62, file: !2, line: 28, column: 7)
!80 = !DILocation(line: 28, column: 12, scope: !79)
!81 = !DILocation(line: 29, column: 5, scope: !79)
!82 = !DILocation(line: 29, column: 20, scope: !79)
!83 = !DILocation(line: 29, column: 19, scope: !79)
!84 = !DILocation(line: 29, column: 11, scope: !79)
!85 = !DILocation(line: 31, column: 1, scope: !62)
!86 = !DILocation(line: 31, column: 1, scope: !79)
!87 = !DILocation(line: 30, column: 10, scope: !62)
!88 = distinct !DISubprogram(name: "Lock", linkageName: "_ZN4LockC2ERi", scope: !32, file: !2, line: 18, type: !37, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !36, retainedNodes: !65)
!89 = !DILocalVariable(name: "this", arg: 1, scope: !88, type: !90, flags: DIFlagArtificial | DIFlagObjectPointer)
!90 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !32, size: 64)
!91 = !DILocation(line: 0, scope: !88)
!92 = !DILocalVariable(name: "depth", arg: 2, scope: !88, file: !2, line: 18, type: !35)
!93 = !DILocation(line: 18, column: 22, scope: !88)
!94 = !DILocation(line: 18, column: 31, scope: !88)
!95 = !DILocation(line: 18, column: 37, scope: !88)
!96 = !DILocation(line: 18, column: 48, scope: !97)
!97 = distinct !DILexicalBlock(scope: !88, file: !2, line: 18, column: 44)
!98 = !DILocation(line: 18, column: 46, scope: !97)
!99 = !DILocation(line: 18, column: 55, scope: !88)
!100 = distinct !DISubprogram(name: "Timeout", linkageName: "_ZN7TimeoutC2Ei", scope: !12, file: !2, line: 11, type: !29, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !28, retainedNodes: !65)
!101 = !DILocalVariable(name: "this", arg: 1, scope: !100, type: !102, flags: DIFlagArtificial | DIFlagObjectPointer)
!102 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!103 = !DILocation(line: 0, scope: !100)
!104 = !DILocalVariable(name: "seconds", arg: 2, scope: !100, file: !2, line: 11, type: !22)
!105 = !DILocation(line: 11, column: 24, scope: !100)
!106 = !DILocation(line: 11, column: 12, scope: !100)
!107 = !DILocation(line: 11, column: 33, scope: !100)
!108 = !DILocation(line: 11, column: 42, scope: !109)
!109 = distinct !DILexicalBlock(scope: !100, file: !2, line: 11, column: 33)
!110 = !DILocation(line: 11, column: 35, scope: !109)
!111 = !DILocation(line: 11, column: 40, scope: !109)
!112 = !DILocation(line: 11, column: 51, scope: !100)
!113 = distinct !DISubprogram(name: "~Timeout", linkageName: "_ZN7TimeoutD2Ev", scope: !12, file: !2, line: 10, type: !114, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !116, retainedNodes: !65)
!114 = !DISubroutineType(types: !115)
!115 = !{null, !31}
!116 = !DISubprogram(name: "~Timeout", linkageName: "_ZN7TimeoutD4Ev", scope: !12, type: !114, containingType: !12, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual)
!117 = !DILocalVariable(name: "this", arg: 1, scope: !113, type: !102, flags: DIFlagArtificial | DIFlagObjectPointer)
!118 = !DILocation(line: 0, scope: !113)
!119 = !DILocation(line: 10, column: 8, scope: !120)
!120 = distinct !DILexicalBlock(scope: !113, file: !2, line: 10, column: 8)
!121 = !DILocation(line: 10, column: 8, scope: !113)
!122 = distinct !DISubprogram(name: "~Lock", linkageName: "_ZN4LockD2Ev", scope: !32, file: !2, line: 19, type: !41, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !40, retainedNodes: !65)
!123 = !DILocalVariable(name: "this", arg: 1, scope: !122, type: !90, flags: DIFlagArtificial | DIFlagObjectPointer)
!124 = !DILocation(line: 0, scope: !122)
!125 = !DILocation(line: 20, column: 11, scope: !126)
!126 = distinct !DILexicalBlock(scope: !127, file: !2, line: 20, column: 9)
!127 = distinct !DILexicalBlock(scope: !122, file: !2, line: 19, column: 11)
!128 = !DILocation(line: 20, column: 9, scope: !126)
!129 = !DILocation(line: 20, column: 17, scope: !126)
!130 = !DILocation(line: 21, column: 7, scope: !126)
!131 = !DILocation(line: 22, column: 3, scope: !122)
!132 = distinct !DISubprogram(name: "retry", linkageName: "_Z5retryii", scope: !2, file: !2, line: 33, type: !133, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, retainedNodes: !65)
!133 = !DISubroutineType(types: !134)
!134 = !{!22, !22, !22}
!135 = !DILocalVariable(name: "handle", arg: 1, scope: !132, file: !2, line: 33, type: !22)
!136 = !DILocation(line: 33, column: 15, scope: !132)
!137 = !DILocalVariable(name: "attempts", arg: 2, scope: !132, file: !2, line: 33, type: !22)
!138 = !DILocation(line: 33, column: 27, scope: !132)
!139 = !DILocalVariable(name: "depth", scope: !132, file: !2, line: 34, type: !22)
!140 = !DILocation(line: 34, column: 7, scope: !132)
!141 = !DILocation(line: 35, column: 3, scope: !132)
!142 = !DILocation(line: 35, column: 18, scope: !132)
!143 = !DILocation(line: 35, column: 10, scope: !132)
!144 = !DILocalVariable(name: "outer", scope: !145, file: !2, line: 37, type: !32)
!145 = distinct !DILexicalBlock(scope: !146, file: !2, line: 36, column: 9)
!146 = distinct !DILexicalBlock(scope: !132, file: !2, line: 35, column: 22)
!147 = !DILocation(line: 37, column: 12, scope: !145)
!148 = !DILocation(line: 38, column: 26, scope: !145)
!149 = !DILocation(line: 38, column: 14, scope: !145)
!150 = !DILocation(line: 38, column: 7, scope: !145)
!151 = !DILocation(line: 39, column: 5, scope: !146)
!152 = !DILocation(line: 49, column: 1, scope: !145)
!153 = !DILocation(line: 39, column: 5, scope: !145)
!154 = !DILocalVariable(name: "timeout", scope: !146, file: !2, line: 39, type: !155)
!155 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !156, size: 64)
!156 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!157 = !DILocation(line: 39, column: 29, scope: !146)
!158 = !DILocation(line: 43, column: 5, scope: !159)
!159 = distinct !DILexicalBlock(scope: !146, file: !2, line: 41, column: 24)
!160 = !DILocation(line: 40, column: 19, scope: !161)
!161 = distinct !DILexicalBlock(scope: !146, file: !2, line: 39, column: 38)
!162 = !{i64 8}
!163 = !DILocation(line: 40, column: 27, scope: !161)
!164 = !DILocation(line: 40, column: 16, scope: !161)
!165 = !DILocation(line: 41, column: 5, scope: !161)
!166 = distinct !{!166, !141, !167, !168}
!167 = !DILocation(line: 47, column: 3, scope: !132)
!168 = !{!"llvm.loop.mustprogress"}
!169 = !DILocalVariable(name: "code", scope: !146, file: !2, line: 41, type: !22)
!170 = !DILocation(line: 41, column: 18, scope: !146)
!171 = !DILocation(line: 46, column: 5, scope: !172)
!172 = distinct !DILexicalBlock(scope: !146, file: !2, line: 43, column: 19)
!173 = !DILocation(line: 42, column: 14, scope: !159)
!174 = !DILocation(line: 42, column: 7, scope: !159)
!175 = !DILocation(line: 44, column: 7, scope: !172)
!176 = !DILocation(line: 45, column: 7, scope: !172)
!177 = !DILocation(line: 49, column: 1, scope: !172)
!178 = !DILocation(line: 48, column: 3, scope: !132)
!179 = !DILocation(line: 49, column: 1, scope: !132)
!180 = distinct !DISubprogram(name: "must_read", linkageName: "_Z9must_readi", scope: !2, file: !2, line: 51, type: !181, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, retainedNodes: !65)
!181 = !DISubroutineType(types: !182)
!182 = !{!22, !22}
!183 = !DILocalVariable(name: "handle", arg: 1, scope: !180, file: !2, line: 51, type: !22)
!184 = !DILocation(line: 51, column: 19, scope: !180)
!185 = !DILocation(line: 51, column: 55, scope: !180)
!186 = !DILocation(line: 51, column: 45, scope: !180)
!187 = !DILocation(line: 51, column: 38, scope: !180)
!188 = distinct !DISubprogram(name: "Error", linkageName: "_ZN5ErrorC2Ev", scope: !15, file: !2, line: 5, type: !25, scopeLine: 5, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !189, retainedNodes: !65)
!189 = !DISubprogram(name: "Error", linkageName: "_ZN5ErrorC4Ev", scope: !15, type: !25, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: 0)
!190 = !DILocalVariable(name: "this", arg: 1, scope: !188, type: !191, flags: DIFlagArtificial | DIFlagObjectPointer)
!191 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!192 = !DILocation(line: 0, scope: !188)
!193 = !DILocation(line: 5, column: 8, scope: !188)
!194 = distinct !DISubprogram(name: "~Timeout", linkageName: "_ZN7TimeoutD0Ev", scope: !12, file: !2, line: 10, type: !114, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !116, retainedNodes: !65)
!195 = !DILocalVariable(name: "this", arg: 1, scope: !194, type: !102, flags: DIFlagArtificial | DIFlagObjectPointer)
!196 = !DILocation(line: 0, scope: !194)
!197 = !DILocation(line: 10, column: 8, scope: !194)
!198 = distinct !DISubprogram(name: "~Error", linkageName: "_ZN5ErrorD2Ev", scope: !15, file: !2, line: 7, type: !25, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !24, retainedNodes: !65)
!199 = !DILocalVariable(name: "this", arg: 1, scope: !198, type: !191, flags: DIFlagArtificial | DIFlagObjectPointer)
!200 = !DILocation(line: 0, scope: !198)
!201 = !DILocation(line: 7, column: 21, scope: !198)
!202 = distinct !DISubprogram(name: "~Error", linkageName: "_ZN5ErrorD0Ev", scope: !15, file: !2, line: 7, type: !25, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !24, retainedNodes: !65)
!203 = !DILocalVariable(name: "this", arg: 1, scope: !202, type: !191, flags: DIFlagArtificial | DIFlagObjectPointer)
!204 = !DILocation(line: 0, scope: !202)
!205 = !DILocation(line: 7, column: 20, scope: !202)
!206 = !DILocation(line: 7, column: 21, scope: !202)
