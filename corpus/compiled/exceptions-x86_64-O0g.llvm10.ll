; ModuleID = 'src/exceptions.cpp'
source_filename = "src/exceptions.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%class.Lock = type { i32* }
%struct.Timeout = type { %struct.Error.base, [4 x i8] }
%struct.Error.base = type <{ i32 (...)**, i32 }>
%struct.Error = type <{ i32 (...)**, i32, [4 x i8] }>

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

@_ZTVN10__cxxabiv120__si_class_type_infoE = external dso_local global i8*
@_ZTS7Timeout = linkonce_odr dso_local constant [9 x i8] c"7Timeout\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external dso_local global i8*
@_ZTS5Error = linkonce_odr dso_local constant [7 x i8] c"5Error\00", comdat, align 1
@_ZTI5Error = linkonce_odr dso_local constant { i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv117__class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([7 x i8], [7 x i8]* @_ZTS5Error, i32 0, i32 0) }, comdat, align 8
@_ZTI7Timeout = linkonce_odr dso_local constant { i8*, i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([9 x i8], [9 x i8]* @_ZTS7Timeout, i32 0, i32 0), i8* bitcast ({ i8*, i8* }* @_ZTI5Error to i8*) }, comdat, align 8
@_ZTIi = external dso_local constant i8*
@.str = private unnamed_addr constant [10 x i8] c"giving up\00", align 1
@_ZTV7Timeout = linkonce_odr dso_local unnamed_addr constant { [4 x i8*] } { [4 x i8*] [i8* null, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*), i8* bitcast (void (%struct.Timeout*)* @_ZN7TimeoutD2Ev to i8*), i8* bitcast (void (%struct.Timeout*)* @_ZN7TimeoutD0Ev to i8*)] }, comdat, align 8
@_ZTV5Error = linkonce_odr dso_local unnamed_addr constant { [4 x i8*] } { [4 x i8*] [i8* null, i8* bitcast ({ i8*, i8* }* @_ZTI5Error to i8*), i8* bitcast (void (%struct.Error*)* @_ZN5ErrorD2Ev to i8*), i8* bitcast (void (%struct.Error*)* @_ZN5ErrorD0Ev to i8*)] }, comdat, align 8
@.str.1 = private unnamed_addr constant [9 x i8] c"unlocked\00", align 1

; Function Attrs: noinline optnone uwtable
define dso_local i32 @_Z11read_lockediRi(i32 %0, i32* dereferenceable(4) %1) #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !28 {
  %3 = alloca i32, align 4
  %4 = alloca i32*, align 8
  %5 = alloca %class.Lock, align 8
  %6 = alloca i32, align 4
  %7 = alloca i8*
  %8 = alloca i32
  store i32 %0, i32* %3, align 4
  call void @llvm.dbg.declare(metadata i32* %3, metadata !32, metadata !DIExpression()), !dbg !33
  store i32* %1, i32** %4, align 8
  call void @llvm.dbg.declare(metadata i32** %4, metadata !34, metadata !DIExpression()), !dbg !35
  call void @llvm.dbg.declare(metadata %class.Lock* %5, metadata !36, metadata !DIExpression()), !dbg !47
  %9 = load i32*, i32** %4, align 8, !dbg !48
  call void @_ZN4LockC2ERi(%class.Lock* %5, i32* dereferenceable(4) %9), !dbg !47
  call void @llvm.dbg.declare(metadata i32* %6, metadata !49, metadata !DIExpression()), !dbg !50
  %10 = load i32, i32* %3, align 4, !dbg !51
  %11 = invoke i32 @_Z9read_bytei(i32 %10)
          to label %12 unwind label %21, !dbg !52

12:                                               ; preds = %2
  store i32 %11, i32* %6, align 4, !dbg !50
  %13 = load i32, i32* %6, align 4, !dbg !53
  %14 = icmp slt i32 %13, 0, !dbg !55
  br i1 %14, label %15, label %29, !dbg !56

15:                                               ; preds = %12
  %16 = call i8* @__cxa_allocate_exception(i64 16) #8, !dbg !57
  %17 = bitcast i8* %16 to %struct.Timeout*, !dbg !57
  %18 = load i32, i32* %6, align 4, !dbg !58
  %19 = sub nsw i32 0, %18, !dbg !59
  invoke void @_ZN7TimeoutC2Ei(%struct.Timeout* %17, i32 %19)
          to label %20 unwind label %25, !dbg !60

20:                                               ; preds = %15
  invoke void @__cxa_throw(i8* %16, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*), i8* bitcast (void (%struct.Timeout*)* @_ZN7TimeoutD2Ev to i8*)) #9
          to label %37 unwind label %21, !dbg !57

21:                                               ; preds = %20, %2
  %22 = landingpad { i8*, i32 }
          cleanup, !dbg !61
  %23 = extractvalue { i8*, i32 } %22, 0, !dbg !61
  store i8* %23, i8** %7, align 8, !dbg !61
  %24 = extractvalue { i8*, i32 } %22, 1, !dbg !61
  store i32 %24, i32* %8, align 4, !dbg !61
  br label %31, !dbg !61

25:                                               ; preds = %15
  %26 = landingpad { i8*, i32 }
          cleanup, !dbg !62
  %27 = extractvalue { i8*, i32 } %26, 0, !dbg !62
  store i8* %27, i8** %7, align 8, !dbg !62
  %28 = extractvalue { i8*, i32 } %26, 1, !dbg !62
  store i32 %28, i32* %8, align 4, !dbg !62
  call void @__cxa_free_exception(i8* %16) #8, !dbg !57
  br label %31, !dbg !57

29:                                               ; preds = %12
  %30 = load i32, i32* %6, align 4, !dbg !63
  call void @_ZN4LockD2Ev(%class.Lock* %5) #8, !dbg !61
  ret i32 %30, !dbg !61

31:                                               ; preds = %25, %21
  call void @_ZN4LockD2Ev(%class.Lock* %5) #8, !dbg !61
  br label %32, !dbg !61

32:                                               ; preds = %31
  %33 = load i8*, i8** %7, align 8, !dbg !61
  %34 = load i32, i32* %8, align 4, !dbg !61
  %35 = insertvalue { i8*, i32 } undef, i8* %33, 0, !dbg !61
  %36 = insertvalue { i8*, i32 } %35, i32 %34, 1, !dbg !61
  resume { i8*, i32 } %36, !dbg !61

37:                                               ; preds = %20
  unreachable
}

; Function Attrs: nounwind readnone speculatable willreturn
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN4LockC2ERi(%class.Lock* %0, i32* dereferenceable(4) %1) unnamed_addr #2 comdat align 2 !dbg !64 {
  %3 = alloca %class.Lock*, align 8
  %4 = alloca i32*, align 8
  store %class.Lock* %0, %class.Lock** %3, align 8
  call void @llvm.dbg.declare(metadata %class.Lock** %3, metadata !65, metadata !DIExpression()), !dbg !67
  store i32* %1, i32** %4, align 8
  call void @llvm.dbg.declare(metadata i32** %4, metadata !68, metadata !DIExpression()), !dbg !69
  %5 = load %class.Lock*, %class.Lock** %3, align 8
  %6 = getelementptr inbounds %class.Lock, %class.Lock* %5, i32 0, i32 0, !dbg !70
  %7 = load i32*, i32** %4, align 8, !dbg !71
  store i32* %7, i32** %6, align 8, !dbg !70
  %8 = load i32*, i32** %4, align 8, !dbg !72
  %9 = load i32, i32* %8, align 4, !dbg !74
  %10 = add nsw i32 %9, 1, !dbg !74
  store i32 %10, i32* %8, align 4, !dbg !74
  ret void, !dbg !75
}

declare dso_local i32 @_Z9read_bytei(i32) #3

declare dso_local i32 @__gxx_personality_v0(...)

declare dso_local i8* @__cxa_allocate_exception(i64)

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutC2Ei(%struct.Timeout* %0, i32 %1) unnamed_addr #2 comdat align 2 !dbg !76 {
  %3 = alloca %struct.Timeout*, align 8
  %4 = alloca i32, align 4
  store %struct.Timeout* %0, %struct.Timeout** %3, align 8
  call void @llvm.dbg.declare(metadata %struct.Timeout** %3, metadata !77, metadata !DIExpression()), !dbg !79
  store i32 %1, i32* %4, align 4
  call void @llvm.dbg.declare(metadata i32* %4, metadata !80, metadata !DIExpression()), !dbg !81
  %5 = load %struct.Timeout*, %struct.Timeout** %3, align 8
  %6 = bitcast %struct.Timeout* %5 to %struct.Error*, !dbg !82
  call void @_ZN5ErrorC2Ev(%struct.Error* %6) #8, !dbg !83
  %7 = bitcast %struct.Timeout* %5 to i32 (...)***, !dbg !82
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [4 x i8*] }, { [4 x i8*] }* @_ZTV7Timeout, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %7, align 8, !dbg !82
  %8 = load i32, i32* %4, align 4, !dbg !84
  %9 = bitcast %struct.Timeout* %5 to %struct.Error*, !dbg !86
  %10 = getelementptr inbounds %struct.Error, %struct.Error* %9, i32 0, i32 1, !dbg !86
  store i32 %8, i32* %10, align 8, !dbg !87
  ret void, !dbg !88
}

declare dso_local void @__cxa_free_exception(i8*)

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutD2Ev(%struct.Timeout* %0) unnamed_addr #2 comdat align 2 !dbg !89 {
  %2 = alloca %struct.Timeout*, align 8
  store %struct.Timeout* %0, %struct.Timeout** %2, align 8
  call void @llvm.dbg.declare(metadata %struct.Timeout** %2, metadata !93, metadata !DIExpression()), !dbg !94
  %3 = load %struct.Timeout*, %struct.Timeout** %2, align 8
  %4 = bitcast %struct.Timeout* %3 to %struct.Error*, !dbg !95
  call void @_ZN5ErrorD2Ev(%struct.Error* %4) #8, !dbg !95
  ret void, !dbg !97
}

declare dso_local void @__cxa_throw(i8*, i8*, i8*)

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN4LockD2Ev(%class.Lock* %0) unnamed_addr #2 comdat align 2 !dbg !98 {
  %2 = alloca %class.Lock*, align 8
  store %class.Lock* %0, %class.Lock** %2, align 8
  call void @llvm.dbg.declare(metadata %class.Lock** %2, metadata !99, metadata !DIExpression()), !dbg !100
  %3 = load %class.Lock*, %class.Lock** %2, align 8
  %4 = getelementptr inbounds %class.Lock, %class.Lock* %3, i32 0, i32 0, !dbg !101
  %5 = load i32*, i32** %4, align 8, !dbg !101
  %6 = load i32, i32* %5, align 4, !dbg !104
  %7 = add nsw i32 %6, -1, !dbg !104
  store i32 %7, i32* %5, align 4, !dbg !104
  %8 = icmp eq i32 %7, 0, !dbg !105
  br i1 %8, label %9, label %10, !dbg !106

9:                                                ; preds = %1
  call void @_Z3logPKc(i8* getelementptr inbounds ([9 x i8], [9 x i8]* @.str.1, i64 0, i64 0)) #8, !dbg !107
  br label %10, !dbg !107

10:                                               ; preds = %9, %1
  ret void, !dbg !108
}

; Function Attrs: noinline optnone uwtable
define dso_local i32 @_Z5retryii(i32 %0, i32 %1) #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !109 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca %class.Lock, align 8
  %8 = alloca i8*
  %9 = alloca i32
  %10 = alloca i32, align 4
  %11 = alloca %struct.Timeout*, align 8
  store i32 %0, i32* %4, align 4
  call void @llvm.dbg.declare(metadata i32* %4, metadata !112, metadata !DIExpression()), !dbg !113
  store i32 %1, i32* %5, align 4
  call void @llvm.dbg.declare(metadata i32* %5, metadata !114, metadata !DIExpression()), !dbg !115
  call void @llvm.dbg.declare(metadata i32* %6, metadata !116, metadata !DIExpression()), !dbg !117
  store i32 0, i32* %6, align 4, !dbg !117
  br label %12, !dbg !118

12:                                               ; preds = %43, %2
  %13 = load i32, i32* %5, align 4, !dbg !119
  %14 = add nsw i32 %13, -1, !dbg !119
  store i32 %14, i32* %5, align 4, !dbg !119
  %15 = icmp ne i32 %13, 0, !dbg !120
  br i1 %15, label %16, label %61, !dbg !118

16:                                               ; preds = %12
  call void @llvm.dbg.declare(metadata %class.Lock* %7, metadata !121, metadata !DIExpression()), !dbg !124
  invoke void @_ZN4LockC2ERi(%class.Lock* %7, i32* dereferenceable(4) %6)
          to label %17 unwind label %21, !dbg !124

17:                                               ; preds = %16
  %18 = load i32, i32* %4, align 4, !dbg !125
  %19 = invoke i32 @_Z11read_lockediRi(i32 %18, i32* dereferenceable(4) %6)
          to label %20 unwind label %25, !dbg !126

20:                                               ; preds = %17
  store i32 %19, i32* %3, align 4, !dbg !127
  call void @_ZN4LockD2Ev(%class.Lock* %7) #8, !dbg !128
  br label %62

21:                                               ; preds = %16
  %22 = landingpad { i8*, i32 }
          catch i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*)
          catch i8* bitcast (i8** @_ZTIi to i8*)
          catch i8* null, !dbg !129
  %23 = extractvalue { i8*, i32 } %22, 0, !dbg !129
  store i8* %23, i8** %8, align 8, !dbg !129
  %24 = extractvalue { i8*, i32 } %22, 1, !dbg !129
  store i32 %24, i32* %9, align 4, !dbg !129
  br label %29, !dbg !129

25:                                               ; preds = %17
  %26 = landingpad { i8*, i32 }
          catch i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*)
          catch i8* bitcast (i8** @_ZTIi to i8*)
          catch i8* null, !dbg !129
  %27 = extractvalue { i8*, i32 } %26, 0, !dbg !129
  store i8* %27, i8** %8, align 8, !dbg !129
  %28 = extractvalue { i8*, i32 } %26, 1, !dbg !129
  store i32 %28, i32* %9, align 4, !dbg !129
  call void @_ZN4LockD2Ev(%class.Lock* %7) #8, !dbg !128
  br label %29, !dbg !128

29:                                               ; preds = %25, %21
  %30 = load i32, i32* %9, align 4, !dbg !130
  %31 = call i32 @llvm.eh.typeid.for(i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*)) #8, !dbg !130
  %32 = icmp eq i32 %30, %31, !dbg !130
  br i1 %32, label %33, label %44, !dbg !130

33:                                               ; preds = %29
  call void @llvm.dbg.declare(metadata %struct.Timeout** %11, metadata !131, metadata !DIExpression()), !dbg !134
  %34 = load i8*, i8** %8, align 8, !dbg !135
  %35 = call i8* @__cxa_begin_catch(i8* %34) #8, !dbg !135
  %36 = bitcast i8* %35 to %struct.Timeout*, !dbg !135
  store %struct.Timeout* %36, %struct.Timeout** %11, align 8, !dbg !135
  %37 = load %struct.Timeout*, %struct.Timeout** %11, align 8, !dbg !137
  %38 = bitcast %struct.Timeout* %37 to %struct.Error*, !dbg !137
  %39 = getelementptr inbounds %struct.Error, %struct.Error* %38, i32 0, i32 1, !dbg !139
  %40 = load i32, i32* %39, align 8, !dbg !139
  %41 = load i32, i32* %5, align 4, !dbg !140
  %42 = sub nsw i32 %41, %40, !dbg !140
  store i32 %42, i32* %5, align 4, !dbg !140
  call void @__cxa_end_catch(), !dbg !141
  br label %43, !dbg !141

43:                                               ; preds = %33
  br label %12, !dbg !118, !llvm.loop !142

44:                                               ; preds = %29
  %45 = call i32 @llvm.eh.typeid.for(i8* bitcast (i8** @_ZTIi to i8*)) #8, !dbg !130
  %46 = icmp eq i32 %30, %45, !dbg !130
  br i1 %46, label %47, label %53, !dbg !130

47:                                               ; preds = %44
  call void @llvm.dbg.declare(metadata i32* %10, metadata !144, metadata !DIExpression()), !dbg !145
  %48 = load i8*, i8** %8, align 8, !dbg !146
  %49 = call i8* @__cxa_begin_catch(i8* %48) #8, !dbg !146
  %50 = bitcast i8* %49 to i32*, !dbg !146
  %51 = load i32, i32* %50, align 4, !dbg !146
  store i32 %51, i32* %10, align 4, !dbg !146
  %52 = load i32, i32* %10, align 4, !dbg !148
  store i32 %52, i32* %3, align 4, !dbg !149
  call void @__cxa_end_catch() #8, !dbg !135
  br label %62

53:                                               ; preds = %44
  %54 = load i8*, i8** %8, align 8, !dbg !130
  %55 = call i8* @__cxa_begin_catch(i8* %54) #8, !dbg !130
  call void @_Z3logPKc(i8* getelementptr inbounds ([10 x i8], [10 x i8]* @.str, i64 0, i64 0)) #8, !dbg !150
  invoke void @__cxa_rethrow() #9
          to label %72 unwind label %56, !dbg !151

56:                                               ; preds = %53
  %57 = landingpad { i8*, i32 }
          cleanup, !dbg !152
  %58 = extractvalue { i8*, i32 } %57, 0, !dbg !152
  store i8* %58, i8** %8, align 8, !dbg !152
  %59 = extractvalue { i8*, i32 } %57, 1, !dbg !152
  store i32 %59, i32* %9, align 4, !dbg !152
  invoke void @__cxa_end_catch()
          to label %60 unwind label %69, !dbg !146

60:                                               ; preds = %56
  br label %64, !dbg !146

61:                                               ; preds = %12
  store i32 -1, i32* %3, align 4, !dbg !153
  br label %62, !dbg !153

62:                                               ; preds = %61, %47, %20
  %63 = load i32, i32* %3, align 4, !dbg !154
  ret i32 %63, !dbg !154

64:                                               ; preds = %60
  %65 = load i8*, i8** %8, align 8, !dbg !146
  %66 = load i32, i32* %9, align 4, !dbg !146
  %67 = insertvalue { i8*, i32 } undef, i8* %65, 0, !dbg !146
  %68 = insertvalue { i8*, i32 } %67, i32 %66, 1, !dbg !146
  resume { i8*, i32 } %68, !dbg !146

69:                                               ; preds = %56
  %70 = landingpad { i8*, i32 }
          catch i8* null, !dbg !146
  %71 = extractvalue { i8*, i32 } %70, 0, !dbg !146
  call void @__clang_call_terminate(i8* %71) #10, !dbg !146
  unreachable, !dbg !146

72:                                               ; preds = %53
  unreachable
}

; Function Attrs: nounwind readnone
declare i32 @llvm.eh.typeid.for(i8*) #4

declare dso_local i8* @__cxa_begin_catch(i8*)

; Function Attrs: nounwind
declare dso_local void @_Z3logPKc(i8*) #5

declare dso_local void @__cxa_rethrow()

declare dso_local void @__cxa_end_catch()

; Function Attrs: noinline noreturn nounwind
define linkonce_odr hidden void @__clang_call_terminate(i8* %0) #6 comdat {
  %2 = call i8* @__cxa_begin_catch(i8* %0) #8
  call void @_ZSt9terminatev() #10
  unreachable
}

declare dso_local void @_ZSt9terminatev()

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @_Z9must_readi(i32 %0) #2 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !155 {
  %2 = alloca i32, align 4
  store i32 %0, i32* %2, align 4
  call void @llvm.dbg.declare(metadata i32* %2, metadata !158, metadata !DIExpression()), !dbg !159
  %3 = load i32, i32* %2, align 4, !dbg !160
  %4 = invoke i32 @_Z9read_bytei(i32 %3)
          to label %5 unwind label %6, !dbg !161

5:                                                ; preds = %1
  ret i32 %4, !dbg !162

6:                                                ; preds = %1
  %7 = landingpad { i8*, i32 }
          catch i8* null, !dbg !161
  %8 = extractvalue { i8*, i32 } %7, 0, !dbg !161
  call void @__clang_call_terminate(i8* %8) #10, !dbg !161
  unreachable, !dbg !161
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorC2Ev(%struct.Error* %0) unnamed_addr #2 comdat align 2 !dbg !163 {
  %2 = alloca %struct.Error*, align 8
  store %struct.Error* %0, %struct.Error** %2, align 8
  call void @llvm.dbg.declare(metadata %struct.Error** %2, metadata !165, metadata !DIExpression()), !dbg !167
  %3 = load %struct.Error*, %struct.Error** %2, align 8
  %4 = bitcast %struct.Error* %3 to i32 (...)***, !dbg !168
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [4 x i8*] }, { [4 x i8*] }* @_ZTV5Error, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %4, align 8, !dbg !168
  ret void, !dbg !168
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutD0Ev(%struct.Timeout* %0) unnamed_addr #2 comdat align 2 !dbg !169 {
  %2 = alloca %struct.Timeout*, align 8
  store %struct.Timeout* %0, %struct.Timeout** %2, align 8
  call void @llvm.dbg.declare(metadata %struct.Timeout** %2, metadata !170, metadata !DIExpression()), !dbg !171
  %3 = load %struct.Timeout*, %struct.Timeout** %2, align 8
  call void @_ZN7TimeoutD2Ev(%struct.Timeout* %3) #8, !dbg !172
  %4 = bitcast %struct.Timeout* %3 to i8*, !dbg !172
  call void @_ZdlPv(i8* %4) #11, !dbg !172
  ret void, !dbg !172
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorD2Ev(%struct.Error* %0) unnamed_addr #2 comdat align 2 !dbg !173 {
  %2 = alloca %struct.Error*, align 8
  store %struct.Error* %0, %struct.Error** %2, align 8
  call void @llvm.dbg.declare(metadata %struct.Error** %2, metadata !174, metadata !DIExpression()), !dbg !175
  %3 = load %struct.Error*, %struct.Error** %2, align 8
  ret void, !dbg !176
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorD0Ev(%struct.Error* %0) unnamed_addr #2 comdat align 2 !dbg !177 {
  %2 = alloca %struct.Error*, align 8
  store %struct.Error* %0, %struct.Error** %2, align 8
  call void @llvm.dbg.declare(metadata %struct.Error** %2, metadata !178, metadata !DIExpression()), !dbg !179
  %3 = load %struct.Error*, %struct.Error** %2, align 8
  call void @_ZN5ErrorD2Ev(%struct.Error* %3) #8, !dbg !180
  %4 = bitcast %struct.Error* %3 to i8*, !dbg !180
  call void @_ZdlPv(i8* %4) #11, !dbg !180
  ret void, !dbg !181
}

; Function Attrs: nobuiltin nounwind
declare dso_local void @_ZdlPv(i8*) #7

attributes #0 = { noinline optnone uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #1 = { nounwind readnone speculatable willreturn }
attributes #2 = { noinline nounwind optnone uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #3 = { "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #4 = { nounwind readnone }
attributes #5 = { nounwind "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #6 = { noinline noreturn nounwind }
attributes #7 = { nobuiltin nounwind "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #8 = { nounwind }
attributes #9 = { noreturn }
attributes #10 = { noreturn nounwind }
attributes #11 = { builtin nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!24, !25, !26}
!llvm.ident = !{!27}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "clang version 10.0.0 (https://github.com/conda-forge/clangdev-feedstock 8347e8bce0124aaa9dffffe38bef684d9e5ac232)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !2, retainedTypes: !3, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "src/exceptions.cpp", directory: ".")
!2 = !{}
!3 = !{!4}
!4 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Timeout", file: !1, line: 10, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !5, vtableHolder: !7, identifier: "_ZTS7Timeout")
!5 = !{!6, !20}
!6 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !4, baseType: !7, extraData: i32 0)
!7 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Error", file: !1, line: 5, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !8, vtableHolder: !7, identifier: "_ZTS5Error")
!8 = !{!9, !15, !16}
!9 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Error", scope: !1, file: !1, baseType: !10, size: 64, flags: DIFlagArtificial)
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !12, size: 64)
!12 = !DISubroutineType(types: !13)
!13 = !{!14}
!14 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!15 = !DIDerivedType(tag: DW_TAG_member, name: "code", scope: !7, file: !1, line: 6, baseType: !14, size: 32, offset: 64)
!16 = !DISubprogram(name: "~Error", scope: !7, file: !1, line: 7, type: !17, scopeLine: 7, containingType: !7, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual)
!17 = !DISubroutineType(types: !18)
!18 = !{null, !19}
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!20 = !DISubprogram(name: "Timeout", scope: !4, file: !1, line: 11, type: !21, scopeLine: 11, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!21 = !DISubroutineType(types: !22)
!22 = !{null, !23, !14}
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!24 = !{i32 7, !"Dwarf Version", i32 4}
!25 = !{i32 2, !"Debug Info Version", i32 3}
!26 = !{i32 1, !"wchar_size", i32 4}
!27 = !{!"clang version 10.0.0 (https://github.com/conda-forge/clangdev-feedstock 8347e8bce0124aaa9dffffe38bef684d9e5ac232)"}
!28 = distinct !DISubprogram(name: "read_locked", linkageName: "_Z11read_lockediRi", scope: !1, file: !1, line: 25, type: !29, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !2)
!29 = !DISubroutineType(types: !30)
!30 = !{!14, !14, !31}
!31 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !14, size: 64)
!32 = !DILocalVariable(name: "handle", arg: 1, scope: !28, file: !1, line: 25, type: !14)
!33 = !DILocation(line: 25, column: 21, scope: !28)
!34 = !DILocalVariable(name: "depth", arg: 2, scope: !28, file: !1, line: 25, type: !31)
!35 = !DILocation(line: 25, column: 34, scope: !28)
!36 = !DILocalVariable(name: "lock", scope: !28, file: !1, line: 26, type: !37)
!37 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Lock", file: !1, line: 14, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !38, identifier: "_ZTS4Lock")
!38 = !{!39, !40, !44}
!39 = !DIDerivedType(tag: DW_TAG_member, name: "depth", scope: !37, file: !1, line: 15, baseType: !31, size: 64)
!40 = !DISubprogram(name: "Lock", scope: !37, file: !1, line: 18, type: !41, scopeLine: 18, flags: DIFlagPublic | DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!41 = !DISubroutineType(types: !42)
!42 = !{null, !43, !31}
!43 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!44 = !DISubprogram(name: "~Lock", scope: !37, file: !1, line: 19, type: !45, scopeLine: 19, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!45 = !DISubroutineType(types: !46)
!46 = !{null, !43}
!47 = !DILocation(line: 26, column: 8, scope: !28)
!48 = !DILocation(line: 26, column: 13, scope: !28)
!49 = !DILocalVariable(name: "byte", scope: !28, file: !1, line: 27, type: !14)
!50 = !DILocation(line: 27, column: 7, scope: !28)
!51 = !DILocation(line: 27, column: 24, scope: !28)
!52 = !DILocation(line: 27, column: 14, scope: !28)
!53 = !DILocation(line: 28, column: 7, scope: !54)
!54 = distinct !DILexicalBlock(scope: !28, file: !1, line: 28, column: 7)
!55 = !DILocation(line: 28, column: 12, scope: !54)
!56 = !DILocation(line: 28, column: 7, scope: !28)
!57 = !DILocation(line: 29, column: 5, scope: !54)
!58 = !DILocation(line: 29, column: 20, scope: !54)
!59 = !DILocation(line: 29, column: 19, scope: !54)
!60 = !DILocation(line: 29, column: 11, scope: !54)
!61 = !DILocation(line: 31, column: 1, scope: !28)
!62 = !DILocation(line: 31, column: 1, scope: !54)
!63 = !DILocation(line: 30, column: 10, scope: !28)
!64 = distinct !DISubprogram(name: "Lock", linkageName: "_ZN4LockC2ERi", scope: !37, file: !1, line: 18, type: !41, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !40, retainedNodes: !2)
!65 = !DILocalVariable(name: "this", arg: 1, scope: !64, type: !66, flags: DIFlagArtificial | DIFlagObjectPointer)
!66 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!67 = !DILocation(line: 0, scope: !64)
!68 = !DILocalVariable(name: "depth", arg: 2, scope: !64, file: !1, line: 18, type: !31)
!69 = !DILocation(line: 18, column: 22, scope: !64)
!70 = !DILocation(line: 18, column: 31, scope: !64)
!71 = !DILocation(line: 18, column: 37, scope: !64)
!72 = !DILocation(line: 18, column: 48, scope: !73)
!73 = distinct !DILexicalBlock(scope: !64, file: !1, line: 18, column: 44)
!74 = !DILocation(line: 18, column: 46, scope: !73)
!75 = !DILocation(line: 18, column: 55, scope: !64)
!76 = distinct !DISubprogram(name: "Timeout", linkageName: "_ZN7TimeoutC2Ei", scope: !4, file: !1, line: 11, type: !21, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !20, retainedNodes: !2)
!77 = !DILocalVariable(name: "this", arg: 1, scope: !76, type: !78, flags: DIFlagArtificial | DIFlagObjectPointer)
!78 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
!79 = !DILocation(line: 0, scope: !76)
!80 = !DILocalVariable(name: "seconds", arg: 2, scope: !76, file: !1, line: 11, type: !14)
!81 = !DILocation(line: 11, column: 24, scope: !76)
!82 = !DILocation(line: 11, column: 33, scope: !76)
!83 = !DILocation(line: 11, column: 12, scope: !76)
!84 = !DILocation(line: 11, column: 42, scope: !85)
!85 = distinct !DILexicalBlock(scope: !76, file: !1, line: 11, column: 33)
!86 = !DILocation(line: 11, column: 35, scope: !85)
!87 = !DILocation(line: 11, column: 40, scope: !85)
!88 = !DILocation(line: 11, column: 51, scope: !76)
!89 = distinct !DISubprogram(name: "~Timeout", linkageName: "_ZN7TimeoutD2Ev", scope: !4, file: !1, line: 10, type: !90, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !92, retainedNodes: !2)
!90 = !DISubroutineType(types: !91)
!91 = !{null, !23}
!92 = !DISubprogram(name: "~Timeout", scope: !4, type: !90, containingType: !4, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual)
!93 = !DILocalVariable(name: "this", arg: 1, scope: !89, type: !78, flags: DIFlagArtificial | DIFlagObjectPointer)
!94 = !DILocation(line: 0, scope: !89)
!95 = !DILocation(line: 10, column: 8, scope: !96)
!96 = distinct !DILexicalBlock(scope: !89, file: !1, line: 10, column: 8)
!97 = !DILocation(line: 10, column: 8, scope: !89)
!98 = distinct !DISubprogram(name: "~Lock", linkageName: "_ZN4LockD2Ev", scope: !37, file: !1, line: 19, type: !45, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !44, retainedNodes: !2)
!99 = !DILocalVariable(name: "this", arg: 1, scope: !98, type: !66, flags: DIFlagArtificial | DIFlagObjectPointer)
!100 = !DILocation(line: 0, scope: !98)
!101 = !DILocation(line: 20, column: 11, scope: !102)
!102 = distinct !DILexicalBlock(scope: !103, file: !1, line: 20, column: 9)
!103 = distinct !DILexicalBlock(scope: !98, file: !1, line: 19, column: 11)
!104 = !DILocation(line: 20, column: 9, scope: !102)
!105 = !DILocation(line: 20, column: 17, scope: !102)
!106 = !DILocation(line: 20, column: 9, scope: !103)
!107 = !DILocation(line: 21, column: 7, scope: !102)
!108 = !DILocation(line: 22, column: 3, scope: !98)
!109 = distinct !DISubprogram(name: "retry", linkageName: "_Z5retryii", scope: !1, file: !1, line: 33, type: !110, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !2)
!110 = !DISubroutineType(types: !111)
!111 = !{!14, !14, !14}
!112 = !DILocalVariable(name: "handle", arg: 1, scope: !109, file: !1, line: 33, type: !14)
!113 = !DILocation(line: 33, column: 15, scope: !109)
!114 = !DILocalVariable(name: "attempts", arg: 2, scope: !109, file: !1, line: 33, type: !14)
!115 = !DILocation(line: 33, column: 27, scope: !109)
!116 = !DILocalVariable(name: "depth", scope: !109, file: !1, line: 34, type: !14)
!117 = !DILocation(line: 34, column: 7, scope: !109)
!118 = !DILocation(line: 35, column: 3, scope: !109)
!119 = !DILocation(line: 35, column: 18, scope: !109)
!120 = !DILocation(line: 35, column: 10, scope: !109)
!121 = !DILocalVariable(name: "outer", scope: !122, file: !1, line: 37, type: !37)
!122 = distinct !DILexicalBlock(scope: !123, file: !1, line: 36, column: 9)
!123 = distinct !DILexicalBlock(scope: !109, file: !1, line: 35, column: 22)
!124 = !DILocation(line: 37, column: 12, scope: !122)
!125 = !DILocation(line: 38, column: 26, scope: !122)
!126 = !DILocation(line: 38, column: 14, scope: !122)
!127 = !DILocation(line: 38, column: 7, scope: !122)
!128 = !DILocation(line: 39, column: 5, scope: !123)
!129 = !DILocation(line: 49, column: 1, scope: !122)
!130 = !DILocation(line: 39, column: 5, scope: !122)
!131 = !DILocalVariable(name: "timeout", scope: !123, file: !1, line: 39, type: !132)
!132 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !133, size: 64)
!133 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
!134 = !DILocation(line: 39, column: 29, scope: !123)
!135 = !DILocation(line: 43, column: 5, scope: !136)
!136 = distinct !DILexicalBlock(scope: !123, file: !1, line: 41, column: 24)
!137 = !DILocation(line: 40, column: 19, scope: !138)
!138 = distinct !DILexicalBlock(scope: !123, file: !1, line: 39, column: 38)
!139 = !DILocation(line: 40, column: 27, scope: !138)
!140 = !DILocation(line: 40, column: 16, scope: !138)
!141 = !DILocation(line: 41, column: 5, scope: !138)
!142 = distinct !{!142, !118, !143}
!143 = !DILocation(line: 47, column: 3, scope: !109)
!144 = !DILocalVariable(name: "code", scope: !123, file: !1, line: 41, type: !14)
!145 = !DILocation(line: 41, column: 18, scope: !123)
!146 = !DILocation(line: 46, column: 5, scope: !147)
!147 = distinct !DILexicalBlock(scope: !123, file: !1, line: 43, column: 19)
!148 = !DILocation(line: 42, column: 14, scope: !136)
!149 = !DILocation(line: 42, column: 7, scope: !136)
!150 = !DILocation(line: 44, column: 7, scope: !147)
!151 = !DILocation(line: 45, column: 7, scope: !147)
!152 = !DILocation(line: 49, column: 1, scope: !147)
!153 = !DILocation(line: 48, column: 3, scope: !109)
!154 = !DILocation(line: 49, column: 1, scope: !109)
!155 = distinct !DISubprogram(name: "must_read", linkageName: "_Z9must_readi", scope: !1, file: !1, line: 51, type: !156, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !2)
!156 = !DISubroutineType(types: !157)
!157 = !{!14, !14}
!158 = !DILocalVariable(name: "handle", arg: 1, scope: !155, file: !1, line: 51, type: !14)
!159 = !DILocation(line: 51, column: 19, scope: !155)
!160 = !DILocation(line: 51, column: 55, scope: !155)
!161 = !DILocation(line: 51, column: 45, scope: !155)
!162 = !DILocation(line: 51, column: 38, scope: !155)
!163 = distinct !DISubprogram(name: "Error", linkageName: "_ZN5ErrorC2Ev", scope: !7, file: !1, line: 5, type: !17, scopeLine: 5, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !164, retainedNodes: !2)
!164 = !DISubprogram(name: "Error", scope: !7, type: !17, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: 0)
!165 = !DILocalVariable(name: "this", arg: 1, scope: !163, type: !166, flags: DIFlagArtificial | DIFlagObjectPointer)
!166 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64)
!167 = !DILocation(line: 0, scope: !163)
!168 = !DILocation(line: 5, column: 8, scope: !163)
!169 = distinct !DISubprogram(name: "~Timeout", linkageName: "_ZN7TimeoutD0Ev", scope: !4, file: !1, line: 10, type: !90, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !92, retainedNodes: !2)
!170 = !DILocalVariable(name: "this", arg: 1, scope: !169, type: !78, flags: DIFlagArtificial | DIFlagObjectPointer)
!171 = !DILocation(line: 0, scope: !169)
!172 = !DILocation(line: 10, column: 8, scope: !169)
!173 = distinct !DISubprogram(name: "~Error", linkageName: "_ZN5ErrorD2Ev", scope: !7, file: !1, line: 7, type: !17, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !16, retainedNodes: !2)
!174 = !DILocalVariable(name: "this", arg: 1, scope: !173, type: !166, flags: DIFlagArtificial | DIFlagObjectPointer)
!175 = !DILocation(line: 0, scope: !173)
!176 = !DILocation(line: 7, column: 21, scope: !173)
!177 = distinct !DISubprogram(name: "~Error", linkageName: "_ZN5ErrorD0Ev", scope: !7, file: !1, line: 7, type: !17, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !16, retainedNodes: !2)
!178 = !DILocalVariable(name: "this", arg: 1, scope: !177, type: !166, flags: DIFlagArtificial | DIFlagObjectPointer)
!179 = !DILocation(line: 0, scope: !177)
!180 = !DILocation(line: 7, column: 20, scope: !177)
!181 = !DILocation(line: 7, column: 21, scope: !177)
