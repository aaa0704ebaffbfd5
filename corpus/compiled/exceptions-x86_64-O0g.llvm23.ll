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
@_ZTV7Timeout = linkonce_odr dso_local constant { [4 x ptr] } { [4 x ptr] [ptr null, ptr @_ZTI7Timeout, ptr @_ZN7TimeoutD2Ev, ptr @_ZN7TimeoutD0Ev] }, comdat, align 8, !dbg !8
@_ZTV5Error = linkonce_odr dso_local constant { [4 x ptr] } { [4 x ptr] [ptr null, ptr @_ZTI5Error, ptr @_ZN5ErrorD2Ev, ptr @_ZN5ErrorD0Ev] }, comdat, align 8, !dbg !44
@.str.1 = private unnamed_addr constant [9 x i8] c"unlocked\00", align 1, !dbg !48

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local noundef i32 @_Z11read_lockediRi(i32 noundef %0, ptr noundef nonnull align 4 dereferenceable(4) %1) #0 personality ptr @__gxx_personality_v0 !dbg !61 {
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  %5 = alloca %class.Lock, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
    #dbg_declare(ptr %3, !65, !DIExpression(), !66)
  store ptr %1, ptr %4, align 8
    #dbg_declare(ptr %4, !67, !DIExpression(), !68)
    #dbg_declare(ptr %5, !69, !DIExpression(), !70)
  %9 = load ptr, ptr %4, align 8, !dbg !71, !nonnull !64, !align !72
  call void @_ZN4LockC2ERi(ptr noundef nonnull align 8 dereferenceable(8) %5, ptr noundef nonnull align 4 dereferenceable(4) %9), !dbg !70
    #dbg_declare(ptr %6, !73, !DIExpression(), !74)
  %10 = load i32, ptr %3, align 4, !dbg !75
  %11 = invoke noundef i32 @_Z9read_bytei(i32 noundef %10)
          to label %12 unwind label %20, !dbg !76

12:                                               ; preds = %2
  store i32 %11, ptr %6, align 4, !dbg !74
  %13 = load i32, ptr %6, align 4, !dbg !77
  %14 = icmp slt i32 %13, 0, !dbg !79
  br i1 %14, label %15, label %28, !dbg !79

15:                                               ; preds = %12
  %16 = call ptr @__cxa_allocate_exception(i64 16) #7, !dbg !80
  %17 = load i32, ptr %6, align 4, !dbg !81
  %18 = sub nsw i32 0, %17, !dbg !82
  invoke void @_ZN7TimeoutC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %16, i32 noundef %18)
          to label %19 unwind label %24, !dbg !83

19:                                               ; preds = %15
  invoke void @__cxa_throw(ptr %16, ptr @_ZTI7Timeout, ptr @_ZN7TimeoutD2Ev) #8
          to label %36 unwind label %20, !dbg !80

20:                                               ; preds = %19, %2
  %21 = landingpad { ptr, i32 }
          cleanup, !dbg !84
  %22 = extractvalue { ptr, i32 } %21, 0, !dbg !84
  store ptr %22, ptr %7, align 8, !dbg !84
  %23 = extractvalue { ptr, i32 } %21, 1, !dbg !84
  store i32 %23, ptr %8, align 4, !dbg !84
  br label %30, !dbg !84

24:                                               ; preds = %15
  %25 = landingpad { ptr, i32 }
          cleanup, !dbg !85
  %26 = extractvalue { ptr, i32 } %25, 0, !dbg !85
  store ptr %26, ptr %7, align 8, !dbg !85
  %27 = extractvalue { ptr, i32 } %25, 1, !dbg !85
  store i32 %27, ptr %8, align 4, !dbg !85
  call void @__cxa_free_exception(ptr %16) #7, !dbg !80
  br label %30, !dbg !80

28:                                               ; preds = %12
  %29 = load i32, ptr %6, align 4, !dbg !86
  call void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %5) #7, !dbg !84
  ret i32 %29, !dbg !84

30:                                               ; preds = %24, %20
  call void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %5) #7, !dbg !84
  br label %31, !dbg !84

31:                                               ; preds = %30
  %32 = load ptr, ptr %7, align 8, !dbg !84
  %33 = load i32, ptr %8, align 4, !dbg !84
  %34 = insertvalue { ptr, i32 } poison, ptr %32, 0, !dbg !84
  %35 = insertvalue { ptr, i32 } %34, i32 %33, 1, !dbg !84
  resume { ptr, i32 } %35, !dbg !84

36:                                               ; preds = %19
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN4LockC2ERi(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 4 dereferenceable(4) %1) unnamed_addr #1 comdat align 2 !dbg !87 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !88, !DIExpression(), !90)
  store ptr %1, ptr %4, align 8
    #dbg_declare(ptr %4, !91, !DIExpression(), !92)
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %class.Lock, ptr %5, i32 0, i32 0, !dbg !93
  %7 = load ptr, ptr %4, align 8, !dbg !94, !nonnull !64, !align !72
  store ptr %7, ptr %6, align 8, !dbg !93
  %8 = load ptr, ptr %4, align 8, !dbg !95, !nonnull !64, !align !72
  %9 = load i32, ptr %8, align 4, !dbg !97
  %10 = add nsw i32 %9, 1, !dbg !97
  store i32 %10, ptr %8, align 4, !dbg !97
  ret void, !dbg !98
}

declare noundef i32 @_Z9read_bytei(i32 noundef) #2

declare i32 @__gxx_personality_v0(...)

declare ptr @__cxa_allocate_exception(i64)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutC2Ei(ptr noundef nonnull align 8 dereferenceable(12) %0, i32 noundef %1) unnamed_addr #1 comdat align 2 !dbg !99 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
    #dbg_declare(ptr %3, !100, !DIExpression(), !102)
  store i32 %1, ptr %4, align 4
    #dbg_declare(ptr %4, !103, !DIExpression(), !104)
  %5 = load ptr, ptr %3, align 8
  call void @_ZN5ErrorC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %5) #7, !dbg !105
  store ptr getelementptr inbounds inrange(-16, 16) ({ [4 x ptr] }, ptr @_ZTV7Timeout, i32 0, i32 0, i32 2), ptr %5, align 8, !dbg !106
  %6 = load i32, ptr %4, align 4, !dbg !107
  %7 = getelementptr inbounds nuw %struct.Error, ptr %5, i32 0, i32 1, !dbg !109
  store i32 %6, ptr %7, align 8, !dbg !110
  ret void, !dbg !111
}

declare void @__cxa_free_exception(ptr)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutD2Ev(ptr noundef nonnull align 8 dead_on_return(12) dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !112 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !116, !DIExpression(), !117)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5ErrorD2Ev(ptr noundef nonnull align 8 dead_on_return(12) dereferenceable(12) %3) #7, !dbg !118
  ret void, !dbg !120
}

declare void @__cxa_throw(ptr, ptr, ptr)

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %0) unnamed_addr #1 comdat align 2 !dbg !121 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !122, !DIExpression(), !123)
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %class.Lock, ptr %3, i32 0, i32 0, !dbg !124
  %5 = load ptr, ptr %4, align 8, !dbg !124, !nonnull !64, !align !72
  %6 = load i32, ptr %5, align 4, !dbg !127
  %7 = add nsw i32 %6, -1, !dbg !127
  store i32 %7, ptr %5, align 4, !dbg !127
  %8 = icmp eq i32 %7, 0, !dbg !128
  br i1 %8, label %9, label %10, !dbg !128

9:                                                ; preds = %1
  call void @_Z3logPKc(ptr noundef @.str.1) #7, !dbg !129
  br label %10, !dbg !129

10:                                               ; preds = %9, %1
  ret void, !dbg !130
}

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local noundef i32 @_Z5retryii(i32 noundef %0, i32 noundef %1) #0 personality ptr @__gxx_personality_v0 !dbg !131 {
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
    #dbg_declare(ptr %4, !134, !DIExpression(), !135)
  store i32 %1, ptr %5, align 4
    #dbg_declare(ptr %5, !136, !DIExpression(), !137)
    #dbg_declare(ptr %6, !138, !DIExpression(), !139)
  store i32 0, ptr %6, align 4, !dbg !139
  br label %12, !dbg !140

12:                                               ; preds = %41, %2
  %13 = load i32, ptr %5, align 4, !dbg !141
  %14 = add nsw i32 %13, -1, !dbg !141
  store i32 %14, ptr %5, align 4, !dbg !141
  %15 = icmp ne i32 %13, 0, !dbg !142
  br i1 %15, label %16, label %58, !dbg !140

16:                                               ; preds = %12
    #dbg_declare(ptr %7, !143, !DIExpression(), !146)
  invoke void @_ZN4LockC2ERi(ptr noundef nonnull align 8 dereferenceable(8) %7, ptr noundef nonnull align 4 dereferenceable(4) %6)
          to label %17 unwind label %21, !dbg !146

17:                                               ; preds = %16
  %18 = load i32, ptr %4, align 4, !dbg !147
  %19 = invoke noundef i32 @_Z11read_lockediRi(i32 noundef %18, ptr noundef nonnull align 4 dereferenceable(4) %6)
          to label %20 unwind label %25, !dbg !148

20:                                               ; preds = %17
  store i32 %19, ptr %3, align 4, !dbg !149
  call void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %7) #7, !dbg !150
  br label %59

21:                                               ; preds = %16
  %22 = landingpad { ptr, i32 }
          catch ptr @_ZTI7Timeout
          catch ptr @_ZTIi
          catch ptr null, !dbg !151
  %23 = extractvalue { ptr, i32 } %22, 0, !dbg !151
  store ptr %23, ptr %8, align 8, !dbg !151
  %24 = extractvalue { ptr, i32 } %22, 1, !dbg !151
  store i32 %24, ptr %9, align 4, !dbg !151
  br label %29, !dbg !151

25:                                               ; preds = %17
  %26 = landingpad { ptr, i32 }
          catch ptr @_ZTI7Timeout
          catch ptr @_ZTIi
          catch ptr null, !dbg !151
  %27 = extractvalue { ptr, i32 } %26, 0, !dbg !151
  store ptr %27, ptr %8, align 8, !dbg !151
  %28 = extractvalue { ptr, i32 } %26, 1, !dbg !151
  store i32 %28, ptr %9, align 4, !dbg !151
  call void @_ZN4LockD2Ev(ptr noundef nonnull align 8 dead_on_return(8) dereferenceable(8) %7) #7, !dbg !150
  br label %29, !dbg !150

29:                                               ; preds = %25, %21
  %30 = load i32, ptr %9, align 4, !dbg !152
  %31 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTI7Timeout) #7, !dbg !152
  %32 = icmp eq i32 %30, %31, !dbg !152
  br i1 %32, label %33, label %42, !dbg !152

33:                                               ; preds = %29
    #dbg_declare(ptr %11, !153, !DIExpression(), !156)
  %34 = load ptr, ptr %8, align 8, !dbg !157
  %35 = call ptr @__cxa_begin_catch(ptr %34) #7, !dbg !157
  store ptr %35, ptr %11, align 8, !dbg !157
  %36 = load ptr, ptr %11, align 8, !dbg !159, !nonnull !64, !align !161
  %37 = getelementptr inbounds nuw %struct.Error, ptr %36, i32 0, i32 1, !dbg !162
  %38 = load i32, ptr %37, align 8, !dbg !162
  %39 = load i32, ptr %5, align 4, !dbg !163
  %40 = sub nsw i32 %39, %38, !dbg !163
  store i32 %40, ptr %5, align 4, !dbg !163
  call void @__cxa_end_catch(), !dbg !164
  br label %41, !dbg !164

41:                                               ; preds = %33
  br label %12, !dbg !140, !llvm.loop !165

42:                                               ; preds = %29
  %43 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi) #7, !dbg !152
  %44 = icmp eq i32 %30, %43, !dbg !152
  br i1 %44, label %45, label %50, !dbg !152

45:                                               ; preds = %42
    #dbg_declare(ptr %10, !168, !DIExpression(), !169)
  %46 = load ptr, ptr %8, align 8, !dbg !170
  %47 = call ptr @__cxa_begin_catch(ptr %46) #7, !dbg !170
  %48 = load i32, ptr %47, align 4, !dbg !170
  store i32 %48, ptr %10, align 4, !dbg !170
  %49 = load i32, ptr %10, align 4, !dbg !172
  store i32 %49, ptr %3, align 4, !dbg !173
  call void @__cxa_end_catch() #7, !dbg !157
  br label %59

50:                                               ; preds = %42
  %51 = load ptr, ptr %8, align 8, !dbg !152
  %52 = call ptr @__cxa_begin_catch(ptr %51) #7, !dbg !152
  call void @_Z3logPKc(ptr noundef @.str) #7, !dbg !174
  invoke void @__cxa_rethrow() #8
          to label %69 unwind label %53, !dbg !175

53:                                               ; preds = %50
  %54 = landingpad { ptr, i32 }
          cleanup, !dbg !176
  %55 = extractvalue { ptr, i32 } %54, 0, !dbg !176
  store ptr %55, ptr %8, align 8, !dbg !176
  %56 = extractvalue { ptr, i32 } %54, 1, !dbg !176
  store i32 %56, ptr %9, align 4, !dbg !176
  invoke void @__cxa_end_catch()
          to label %57 unwind label %66, !dbg !170

57:                                               ; preds = %53
  br label %61, !dbg !170

58:                                               ; preds = %12
  store i32 -1, ptr %3, align 4, !dbg !177
  br label %59, !dbg !177

59:                                               ; preds = %58, %45, %20
  %60 = load i32, ptr %3, align 4, !dbg !178
  ret i32 %60, !dbg !178

61:                                               ; preds = %57
  %62 = load ptr, ptr %8, align 8, !dbg !170
  %63 = load i32, ptr %9, align 4, !dbg !170
  %64 = insertvalue { ptr, i32 } poison, ptr %62, 0, !dbg !170
  %65 = insertvalue { ptr, i32 } %64, i32 %63, 1, !dbg !170
  resume { ptr, i32 } %65, !dbg !170

66:                                               ; preds = %53
  %67 = landingpad { ptr, i32 }
          catch ptr null, !dbg !170
  %68 = extractvalue { ptr, i32 } %67, 0, !dbg !170
  call void @__clang_call_terminate(ptr %68) #9, !dbg !170
  unreachable, !dbg !170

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
define dso_local noundef i32 @_Z9must_readi(i32 noundef %0) #1 personality ptr @__gxx_personality_v0 !dbg !179 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
    #dbg_declare(ptr %2, !182, !DIExpression(), !183)
  %3 = load i32, ptr %2, align 4, !dbg !184
  %4 = invoke noundef i32 @_Z9read_bytei(i32 noundef %3)
          to label %5 unwind label %6, !dbg !185

5:                                                ; preds = %1
  ret i32 %4, !dbg !186

6:                                                ; preds = %1
  %7 = landingpad { ptr, i32 }
          catch ptr null, !dbg !185
  %8 = extractvalue { ptr, i32 } %7, 0, !dbg !185
  call void @__clang_call_terminate(ptr %8) #9, !dbg !185
  unreachable, !dbg !185
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorC2Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !187 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !189, !DIExpression(), !191)
  %3 = load ptr, ptr %2, align 8
  store ptr getelementptr inbounds inrange(-16, 16) ({ [4 x ptr] }, ptr @_ZTV5Error, i32 0, i32 0, i32 2), ptr %3, align 8, !dbg !192
  ret void, !dbg !192
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutD0Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !193 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !194, !DIExpression(), !195)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN7TimeoutD2Ev(ptr noundef nonnull align 8 dead_on_return(12) dereferenceable(12) %3) #7, !dbg !196
  call void @_ZdlPvm(ptr noundef %3, i64 noundef 16) #10, !dbg !196
  ret void, !dbg !196
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorD2Ev(ptr noundef nonnull align 8 dead_on_return(12) dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !197 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !198, !DIExpression(), !199)
  %3 = load ptr, ptr %2, align 8
  ret void, !dbg !200
}

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorD0Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #1 comdat align 2 !dbg !201 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !202, !DIExpression(), !203)
  %3 = load ptr, ptr %2, align 8
  call void @_ZN5ErrorD2Ev(ptr noundef nonnull align 8 dead_on_return(12) dereferenceable(12) %3) #7, !dbg !204
  call void @_ZdlPvm(ptr noundef %3, i64 noundef 16) #10, !dbg !204
  ret void, !dbg !205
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
!llvm.module.flags = !{!54, !55, !56, !57, !58, !59}
!llvm.ident = !{!60}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(scope: null, file: !2, line: 44, type: !3, isLocal: true, isDefinition: true)
!2 = !DIFile(filename: "src/exceptions.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "df1acb6961554655772091da4baf0eba")
!3 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 80, elements: !6)
!4 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !5)
!5 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!6 = !{!7}
!7 = !DISubrange(count: 10)
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(name: "__clang_vtable", linkageName: "_ZTV7Timeout", scope: !10, file: !2, type: !46, isLocal: false, isDefinition: true, declaration: !53, align: 64)
!10 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !2, producer: "clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !11, globals: !43, splitDebugInlining: false, nameTableKind: None)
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
!45 = distinct !DIGlobalVariable(name: "__clang_vtable", linkageName: "_ZTV5Error", scope: !10, file: !2, type: !46, isLocal: false, isDefinition: true, declaration: !47, align: 64)
!46 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!47 = !DIDerivedType(tag: DW_TAG_variable, name: "__clang_vtable", scope: !15, file: !2, baseType: !46, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!48 = !DIGlobalVariableExpression(var: !49, expr: !DIExpression())
!49 = distinct !DIGlobalVariable(scope: null, file: !2, line: 21, type: !50, isLocal: true, isDefinition: true)
!50 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 72, elements: !51)
!51 = !{!52}
!52 = !DISubrange(count: 9)
!53 = !DIDerivedType(tag: DW_TAG_variable, name: "__clang_vtable", scope: !12, file: !2, baseType: !46, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!54 = !{i32 7, !"Dwarf Version", i32 5}
!55 = !{i32 2, !"Debug Info Version", i32 3}
!56 = !{i32 8, !"PIC Level", i32 2}
!57 = !{i32 7, !"PIE Level", i32 2}
!58 = !{i32 7, !"uwtable", i32 2}
!59 = !{i32 7, !"frame-pointer", i32 2}
!60 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!61 = distinct !DISubprogram(name: "read_locked", linkageName: "_Z11read_lockediRi", scope: !2, file: !2, line: 25, type: !62, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, retainedNodes: !64)
!62 = !DISubroutineType(types: !63)
!63 = !{!22, !22, !35}
!64 = !{}
!65 = !DILocalVariable(name: "handle", arg: 1, scope: !61, file: !2, line: 25, type: !22)
!66 = !DILocation(line: 25, column: 21, scope: !61)
!67 = !DILocalVariable(name: "depth", arg: 2, scope: !61, file: !2, line: 25, type: !35)
!68 = !DILocation(line: 25, column: 34, scope: !61)
!69 = !DILocalVariable(name: "lock", scope: !61, file: !2, line: 26, type: !32)
!70 = !DILocation(line: 26, column: 8, scope: !61)
!71 = !DILocation(line: 26, column: 13, scope: !61)
!72 = !{i64 4}
!73 = !DILocalVariable(name: "byte", scope: !61, file: !2, line: 27, type: !22)
!74 = !DILocation(line: 27, column: 7, scope: !61)
!75 = !DILocation(line: 27, column: 24, scope: !61)
!76 = !DILocation(line: 27, column: 14, scope: !61)
!77 = !DILocation(line: 28, column: 7, scope: !78)
!78 = distinct !DILexicalBlock(scope: !61, file: !2, line: 28, column: 7)
!79 = !DILocation(line: 28, column: 12, scope: !78)
!80 = !DILocation(line: 29, column: 5, scope: !78)
!81 = !DILocation(line: 29, column: 20, scope: !78)
!82 = !DILocation(line: 29, column: 19, scope: !78)
!83 = !DILocation(line: 29, column: 11, scope: !78)
!84 = !DILocation(line: 31, column: 1, scope: !61)
!85 = !DILocation(line: 31, column: 1, scope: !78)
!86 = !DILocation(line: 30, column: 10, scope: !61)
!87 = distinct !DISubprogram(name: "Lock", linkageName: "_ZN4LockC2ERi", scope: !32, file: !2, line: 18, type: !37, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !36, retainedNodes: !64)
!88 = !DILocalVariable(name: "this", arg: 1, scope: !87, type: !89, flags: DIFlagArtificial | DIFlagObjectPointer)
!89 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !32, size: 64)
!90 = !DILocation(line: 0, scope: !87)
!91 = !DILocalVariable(name: "depth", arg: 2, scope: !87, file: !2, line: 18, type: !35)
!92 = !DILocation(line: 18, column: 22, scope: !87)
!93 = !DILocation(line: 18, column: 31, scope: !87)
!94 = !DILocation(line: 18, column: 37, scope: !87)
!95 = !DILocation(line: 18, column: 48, scope: !96)
!96 = distinct !DILexicalBlock(scope: !87, file: !2, line: 18, column: 44)
!97 = !DILocation(line: 18, column: 46, scope: !96)
!98 = !DILocation(line: 18, column: 55, scope: !87)
!99 = distinct !DISubprogram(name: "Timeout", linkageName: "_ZN7TimeoutC2Ei", scope: !12, file: !2, line: 11, type: !29, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !28, retainedNodes: !64)
!100 = !DILocalVariable(name: "this", arg: 1, scope: !99, type: !101, flags: DIFlagArtificial | DIFlagObjectPointer)
!101 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64)
!102 = !DILocation(line: 0, scope: !99)
!103 = !DILocalVariable(name: "seconds", arg: 2, scope: !99, file: !2, line: 11, type: !22)
!104 = !DILocation(line: 11, column: 24, scope: !99)
!105 = !DILocation(line: 11, column: 12, scope: !99)
!106 = !DILocation(line: 11, column: 33, scope: !99)
!107 = !DILocation(line: 11, column: 42, scope: !108)
!108 = distinct !DILexicalBlock(scope: !99, file: !2, line: 11, column: 33)
!109 = !DILocation(line: 11, column: 35, scope: !108)
!110 = !DILocation(line: 11, column: 40, scope: !108)
!111 = !DILocation(line: 11, column: 51, scope: !99)
!112 = distinct !DISubprogram(name: "~Timeout", linkageName: "_ZN7TimeoutD2Ev", scope: !12, file: !2, line: 10, type: !113, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !115, retainedNodes: !64)
!113 = !DISubroutineType(types: !114)
!114 = !{null, !31}
!115 = !DISubprogram(name: "~Timeout", linkageName: "_ZN7TimeoutD4Ev", scope: !12, type: !113, containingType: !12, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual)
!116 = !DILocalVariable(name: "this", arg: 1, scope: !112, type: !101, flags: DIFlagArtificial | DIFlagObjectPointer)
!117 = !DILocation(line: 0, scope: !112)
!118 = !DILocation(line: 10, column: 8, scope: !119)
!119 = distinct !DILexicalBlock(scope: !112, file: !2, line: 10, column: 8)
!120 = !DILocation(line: 10, column: 8, scope: !112)
!121 = distinct !DISubprogram(name: "~Lock", linkageName: "_ZN4LockD2Ev", scope: !32, file: !2, line: 19, type: !41, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !40, retainedNodes: !64)
!122 = !DILocalVariable(name: "this", arg: 1, scope: !121, type: !89, flags: DIFlagArtificial | DIFlagObjectPointer)
!123 = !DILocation(line: 0, scope: !121)
!124 = !DILocation(line: 20, column: 11, scope: !125)
!125 = distinct !DILexicalBlock(scope: !126, file: !2, line: 20, column: 9)
!126 = distinct !DILexicalBlock(scope: !121, file: !2, line: 19, column: 11)
!127 = !DILocation(line: 20, column: 9, scope: !125)
!128 = !DILocation(line: 20, column: 17, scope: !125)
!129 = !DILocation(line: 21, column: 7, scope: !125)
!130 = !DILocation(line: 22, column: 3, scope: !121)
!131 = distinct !DISubprogram(name: "retry", linkageName: "_Z5retryii", scope: !2, file: !2, line: 33, type: !132, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, retainedNodes: !64)
!132 = !DISubroutineType(types: !133)
!133 = !{!22, !22, !22}
!134 = !DILocalVariable(name: "handle", arg: 1, scope: !131, file: !2, line: 33, type: !22)
!135 = !DILocation(line: 33, column: 15, scope: !131)
!136 = !DILocalVariable(name: "attempts", arg: 2, scope: !131, file: !2, line: 33, type: !22)
!137 = !DILocation(line: 33, column: 27, scope: !131)
!138 = !DILocalVariable(name: "depth", scope: !131, file: !2, line: 34, type: !22)
!139 = !DILocation(line: 34, column: 7, scope: !131)
!140 = !DILocation(line: 35, column: 3, scope: !131)
!141 = !DILocation(line: 35, column: 18, scope: !131)
!142 = !DILocation(line: 35, column: 10, scope: !131)
!143 = !DILocalVariable(name: "outer", scope: !144, file: !2, line: 37, type: !32)
!144 = distinct !DILexicalBlock(scope: !145, file: !2, line: 36, column: 9)
!145 = distinct !DILexicalBlock(scope: !131, file: !2, line: 35, column: 22)
!146 = !DILocation(line: 37, column: 12, scope: !144)
!147 = !DILocation(line: 38, column: 26, scope: !144)
!148 = !DILocation(line: 38, column: 14, scope: !144)
!149 = !DILocation(line: 38, column: 7, scope: !144)
!150 = !DILocation(line: 39, column: 5, scope: !145)
!151 = !DILocation(line: 49, column: 1, scope: !144)
!152 = !DILocation(line: 39, column: 5, scope: !144)
!153 = !DILocalVariable(name: "timeout", scope: !145, file: !2, line: 39, type: !154)
!154 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !155, size: 64)
!155 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!156 = !DILocation(line: 39, column: 29, scope: !145)
!157 = !DILocation(line: 43, column: 5, scope: !158)
!158 = distinct !DILexicalBlock(scope: !145, file: !2, line: 41, column: 24)
!159 = !DILocation(line: 40, column: 19, scope: !160)
!160 = distinct !DILexicalBlock(scope: !145, file: !2, line: 39, column: 38)
!161 = !{i64 8}
!162 = !DILocation(line: 40, column: 27, scope: !160)
!163 = !DILocation(line: 40, column: 16, scope: !160)
!164 = !DILocation(line: 41, column: 5, scope: !160)
!165 = distinct !{!165, !140, !166, !167}
!166 = !DILocation(line: 47, column: 3, scope: !131)
!167 = !{!"llvm.loop.mustprogress"}
!168 = !DILocalVariable(name: "code", scope: !145, file: !2, line: 41, type: !22)
!169 = !DILocation(line: 41, column: 18, scope: !145)
!170 = !DILocation(line: 46, column: 5, scope: !171)
!171 = distinct !DILexicalBlock(scope: !145, file: !2, line: 43, column: 19)
!172 = !DILocation(line: 42, column: 14, scope: !158)
!173 = !DILocation(line: 42, column: 7, scope: !158)
!174 = !DILocation(line: 44, column: 7, scope: !171)
!175 = !DILocation(line: 45, column: 7, scope: !171)
!176 = !DILocation(line: 49, column: 1, scope: !171)
!177 = !DILocation(line: 48, column: 3, scope: !131)
!178 = !DILocation(line: 49, column: 1, scope: !131)
!179 = distinct !DISubprogram(name: "must_read", linkageName: "_Z9must_readi", scope: !2, file: !2, line: 51, type: !180, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, retainedNodes: !64)
!180 = !DISubroutineType(types: !181)
!181 = !{!22, !22}
!182 = !DILocalVariable(name: "handle", arg: 1, scope: !179, file: !2, line: 51, type: !22)
!183 = !DILocation(line: 51, column: 19, scope: !179)
!184 = !DILocation(line: 51, column: 55, scope: !179)
!185 = !DILocation(line: 51, column: 45, scope: !179)
!186 = !DILocation(line: 51, column: 38, scope: !179)
!187 = distinct !DISubprogram(name: "Error", linkageName: "_ZN5ErrorC2Ev", scope: !15, file: !2, line: 5, type: !25, scopeLine: 5, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !188, retainedNodes: !64)
!188 = !DISubprogram(name: "Error", linkageName: "_ZN5ErrorC4Ev", scope: !15, type: !25, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: 0)
!189 = !DILocalVariable(name: "this", arg: 1, scope: !187, type: !190, flags: DIFlagArtificial | DIFlagObjectPointer)
!190 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !15, size: 64)
!191 = !DILocation(line: 0, scope: !187)
!192 = !DILocation(line: 5, column: 8, scope: !187)
!193 = distinct !DISubprogram(name: "~Timeout", linkageName: "_ZN7TimeoutD0Ev", scope: !12, file: !2, line: 10, type: !113, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !115, retainedNodes: !64)
!194 = !DILocalVariable(name: "this", arg: 1, scope: !193, type: !101, flags: DIFlagArtificial | DIFlagObjectPointer)
!195 = !DILocation(line: 0, scope: !193)
!196 = !DILocation(line: 10, column: 8, scope: !193)
!197 = distinct !DISubprogram(name: "~Error", linkageName: "_ZN5ErrorD2Ev", scope: !15, file: !2, line: 7, type: !25, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !24, retainedNodes: !64)
!198 = !DILocalVariable(name: "this", arg: 1, scope: !197, type: !190, flags: DIFlagArtificial | DIFlagObjectPointer)
!199 = !DILocation(line: 0, scope: !197)
!200 = !DILocation(line: 7, column: 21, scope: !197)
!201 = distinct !DISubprogram(name: "~Error", linkageName: "_ZN5ErrorD0Ev", scope: !15, file: !2, line: 7, type: !25, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !10, declaration: !24, retainedNodes: !64)
!202 = !DILocalVariable(name: "this", arg: 1, scope: !201, type: !190, flags: DIFlagArtificial | DIFlagObjectPointer)
!203 = !DILocation(line: 0, scope: !201)
!204 = !DILocation(line: 7, column: 20, scope: !201)
!205 = !DILocation(line: 7, column: 21, scope: !201)
