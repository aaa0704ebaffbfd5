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

@_ZTVN10__cxxabiv120__si_class_type_infoE = external global i8*
@_ZTS7Timeout = linkonce_odr dso_local constant [9 x i8] c"7Timeout\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external global i8*
@_ZTS5Error = linkonce_odr dso_local constant [7 x i8] c"5Error\00", comdat, align 1
@_ZTI5Error = linkonce_odr dso_local constant { i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv117__class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([7 x i8], [7 x i8]* @_ZTS5Error, i32 0, i32 0) }, comdat, align 8
@_ZTI7Timeout = linkonce_odr dso_local constant { i8*, i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([9 x i8], [9 x i8]* @_ZTS7Timeout, i32 0, i32 0), i8* bitcast ({ i8*, i8* }* @_ZTI5Error to i8*) }, comdat, align 8
@_ZTIi = external constant i8*
@.str = private unnamed_addr constant [10 x i8] c"giving up\00", align 1
@_ZTV7Timeout = linkonce_odr dso_local unnamed_addr constant { [4 x i8*] } { [4 x i8*] [i8* null, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*), i8* bitcast (void (%struct.Timeout*)* @_ZN7TimeoutD2Ev to i8*), i8* bitcast (void (%struct.Timeout*)* @_ZN7TimeoutD0Ev to i8*)] }, comdat, align 8
@_ZTV5Error = linkonce_odr dso_local unnamed_addr constant { [4 x i8*] } { [4 x i8*] [i8* null, i8* bitcast ({ i8*, i8* }* @_ZTI5Error to i8*), i8* bitcast (void (%struct.Error*)* @_ZN5ErrorD2Ev to i8*), i8* bitcast (void (%struct.Error*)* @_ZN5ErrorD0Ev to i8*)] }, comdat, align 8
@.str.1 = private unnamed_addr constant [9 x i8] c"unlocked\00", align 1

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local noundef i32 @_Z11read_lockediRi(i32 noundef %0, i32* noundef nonnull align 4 dereferenceable(4) %1) #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !42 {
  %3 = alloca i32, align 4
  %4 = alloca i32*, align 8
  %5 = alloca %class.Lock, align 8
  %6 = alloca i32, align 4
  %7 = alloca i8*, align 8
  %8 = alloca i32, align 4
  store i32 %0, i32* %3, align 4
  call void @llvm.dbg.declare(metadata i32* %3, metadata !46, metadata !DIExpression()), !dbg !47
  store i32* %1, i32** %4, align 8
  call void @llvm.dbg.declare(metadata i32** %4, metadata !48, metadata !DIExpression()), !dbg !49
  call void @llvm.dbg.declare(metadata %class.Lock* %5, metadata !50, metadata !DIExpression()), !dbg !51
  %9 = load i32*, i32** %4, align 8, !dbg !52
  call void @_ZN4LockC2ERi(%class.Lock* noundef nonnull align 8 dereferenceable(8) %5, i32* noundef nonnull align 4 dereferenceable(4) %9), !dbg !51
  call void @llvm.dbg.declare(metadata i32* %6, metadata !53, metadata !DIExpression()), !dbg !54
  %10 = load i32, i32* %3, align 4, !dbg !55
  %11 = invoke noundef i32 @_Z9read_bytei(i32 noundef %10)
          to label %12 unwind label %21, !dbg !56

12:                                               ; preds = %2
  store i32 %11, i32* %6, align 4, !dbg !54
  %13 = load i32, i32* %6, align 4, !dbg !57
  %14 = icmp slt i32 %13, 0, !dbg !59
  br i1 %14, label %15, label %29, !dbg !60

15:                                               ; preds = %12
  %16 = call i8* @__cxa_allocate_exception(i64 16) #9, !dbg !61
  %17 = bitcast i8* %16 to %struct.Timeout*, !dbg !61
  %18 = load i32, i32* %6, align 4, !dbg !62
  %19 = sub nsw i32 0, %18, !dbg !63
  invoke void @_ZN7TimeoutC2Ei(%struct.Timeout* noundef nonnull align 8 dereferenceable(12) %17, i32 noundef %19)
          to label %20 unwind label %25, !dbg !64

20:                                               ; preds = %15
  invoke void @__cxa_throw(i8* %16, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*), i8* bitcast (void (%struct.Timeout*)* @_ZN7TimeoutD2Ev to i8*)) #10
          to label %37 unwind label %21, !dbg !61

21:                                               ; preds = %20, %2
  %22 = landingpad { i8*, i32 }
          cleanup, !dbg !65
  %23 = extractvalue { i8*, i32 } %22, 0, !dbg !65
  store i8* %23, i8** %7, align 8, !dbg !65
  %24 = extractvalue { i8*, i32 } %22, 1, !dbg !65
  store i32 %24, i32* %8, align 4, !dbg !65
  br label %31, !dbg !65

25:                                               ; preds = %15
  %26 = landingpad { i8*, i32 }
          cleanup, !dbg !66
  %27 = extractvalue { i8*, i32 } %26, 0, !dbg !66
  store i8* %27, i8** %7, align 8, !dbg !66
  %28 = extractvalue { i8*, i32 } %26, 1, !dbg !66
  store i32 %28, i32* %8, align 4, !dbg !66
  call void @__cxa_free_exception(i8* %16) #9, !dbg !61
  br label %31, !dbg !61

29:                                               ; preds = %12
  %30 = load i32, i32* %6, align 4, !dbg !67
  call void @_ZN4LockD2Ev(%class.Lock* noundef nonnull align 8 dereferenceable(8) %5) #9, !dbg !65
  ret i32 %30, !dbg !65

31:                                               ; preds = %25, %21
  call void @_ZN4LockD2Ev(%class.Lock* noundef nonnull align 8 dereferenceable(8) %5) #9, !dbg !65
  br label %32, !dbg !65

32:                                               ; preds = %31
  %33 = load i8*, i8** %7, align 8, !dbg !65
  %34 = load i32, i32* %8, align 4, !dbg !65
  %35 = insertvalue { i8*, i32 } undef, i8* %33, 0, !dbg !65
  %36 = insertvalue { i8*, i32 } %35, i32 %34, 1, !dbg !65
  resume { i8*, i32 } %36, !dbg !65

37:                                               ; preds = %20
  unreachable
}

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.declare(metadata, metadata, metadata) #1

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN4LockC2ERi(%class.Lock* noundef nonnull align 8 dereferenceable(8) %0, i32* noundef nonnull align 4 dereferenceable(4) %1) unnamed_addr #2 comdat align 2 !dbg !68 {
  %3 = alloca %class.Lock*, align 8
  %4 = alloca i32*, align 8
  store %class.Lock* %0, %class.Lock** %3, align 8
  call void @llvm.dbg.declare(metadata %class.Lock** %3, metadata !69, metadata !DIExpression()), !dbg !71
  store i32* %1, i32** %4, align 8
  call void @llvm.dbg.declare(metadata i32** %4, metadata !72, metadata !DIExpression()), !dbg !73
  %5 = load %class.Lock*, %class.Lock** %3, align 8
  %6 = getelementptr inbounds %class.Lock, %class.Lock* %5, i32 0, i32 0, !dbg !74
  %7 = load i32*, i32** %4, align 8, !dbg !75
  store i32* %7, i32** %6, align 8, !dbg !74
  %8 = load i32*, i32** %4, align 8, !dbg !76
  %9 = load i32, i32* %8, align 4, !dbg !78
  %10 = add nsw i32 %9, 1, !dbg !78
  store i32 %10, i32* %8, align 4, !dbg !78
  ret void, !dbg !79
}

declare noundef i32 @_Z9read_bytei(i32 noundef) #3

declare i32 @__gxx_personality_v0(...)

declare i8* @__cxa_allocate_exception(i64)

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutC2Ei(%struct.Timeout* noundef nonnull align 8 dereferenceable(12) %0, i32 noundef %1) unnamed_addr #2 comdat align 2 !dbg !80 {
  %3 = alloca %struct.Timeout*, align 8
  %4 = alloca i32, align 4
  store %struct.Timeout* %0, %struct.Timeout** %3, align 8
  call void @llvm.dbg.declare(metadata %struct.Timeout** %3, metadata !81, metadata !DIExpression()), !dbg !83
  store i32 %1, i32* %4, align 4
  call void @llvm.dbg.declare(metadata i32* %4, metadata !84, metadata !DIExpression()), !dbg !85
  %5 = load %struct.Timeout*, %struct.Timeout** %3, align 8
  %6 = bitcast %struct.Timeout* %5 to %struct.Error*, !dbg !86
  call void @_ZN5ErrorC2Ev(%struct.Error* noundef nonnull align 8 dereferenceable(12) %6) #9, !dbg !87
  %7 = bitcast %struct.Timeout* %5 to i32 (...)***, !dbg !86
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [4 x i8*] }, { [4 x i8*] }* @_ZTV7Timeout, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %7, align 8, !dbg !86
  %8 = load i32, i32* %4, align 4, !dbg !88
  %9 = bitcast %struct.Timeout* %5 to %struct.Error*, !dbg !90
  %10 = getelementptr inbounds %struct.Error, %struct.Error* %9, i32 0, i32 1, !dbg !90
  store i32 %8, i32* %10, align 8, !dbg !91
  ret void, !dbg !92
}

declare void @__cxa_free_exception(i8*)

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutD2Ev(%struct.Timeout* noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #2 comdat align 2 !dbg !93 {
  %2 = alloca %struct.Timeout*, align 8
  store %struct.Timeout* %0, %struct.Timeout** %2, align 8
  call void @llvm.dbg.declare(metadata %struct.Timeout** %2, metadata !97, metadata !DIExpression()), !dbg !98
  %3 = load %struct.Timeout*, %struct.Timeout** %2, align 8
  %4 = bitcast %struct.Timeout* %3 to %struct.Error*, !dbg !99
  call void @_ZN5ErrorD2Ev(%struct.Error* noundef nonnull align 8 dereferenceable(12) %4) #9, !dbg !99
  ret void, !dbg !101
}

declare void @__cxa_throw(i8*, i8*, i8*)

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN4LockD2Ev(%class.Lock* noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #2 comdat align 2 !dbg !102 {
  %2 = alloca %class.Lock*, align 8
  store %class.Lock* %0, %class.Lock** %2, align 8
  call void @llvm.dbg.declare(metadata %class.Lock** %2, metadata !103, metadata !DIExpression()), !dbg !104
  %3 = load %class.Lock*, %class.Lock** %2, align 8
  %4 = getelementptr inbounds %class.Lock, %class.Lock* %3, i32 0, i32 0, !dbg !105
  %5 = load i32*, i32** %4, align 8, !dbg !105
  %6 = load i32, i32* %5, align 4, !dbg !108
  %7 = add nsw i32 %6, -1, !dbg !108
  store i32 %7, i32* %5, align 4, !dbg !108
  %8 = icmp eq i32 %7, 0, !dbg !109
  br i1 %8, label %9, label %10, !dbg !110

9:                                                ; preds = %1
  call void @_Z3logPKc(i8* noundef getelementptr inbounds ([9 x i8], [9 x i8]* @.str.1, i64 0, i64 0)) #9, !dbg !111
  br label %10, !dbg !111

10:                                               ; preds = %9, %1
  ret void, !dbg !112
}

; Function Attrs: mustprogress noinline optnone uwtable
define dso_local noundef i32 @_Z5retryii(i32 noundef %0, i32 noundef %1) #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !113 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca %class.Lock, align 8
  %8 = alloca i8*, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca %struct.Timeout*, align 8
  store i32 %0, i32* %4, align 4
  call void @llvm.dbg.declare(metadata i32* %4, metadata !116, metadata !DIExpression()), !dbg !117
  store i32 %1, i32* %5, align 4
  call void @llvm.dbg.declare(metadata i32* %5, metadata !118, metadata !DIExpression()), !dbg !119
  call void @llvm.dbg.declare(metadata i32* %6, metadata !120, metadata !DIExpression()), !dbg !121
  store i32 0, i32* %6, align 4, !dbg !121
  br label %12, !dbg !122

12:                                               ; preds = %43, %2
  %13 = load i32, i32* %5, align 4, !dbg !123
  %14 = add nsw i32 %13, -1, !dbg !123
  store i32 %14, i32* %5, align 4, !dbg !123
  %15 = icmp ne i32 %13, 0, !dbg !124
  br i1 %15, label %16, label %61, !dbg !122

16:                                               ; preds = %12
  call void @llvm.dbg.declare(metadata %class.Lock* %7, metadata !125, metadata !DIExpression()), !dbg !128
  invoke void @_ZN4LockC2ERi(%class.Lock* noundef nonnull align 8 dereferenceable(8) %7, i32* noundef nonnull align 4 dereferenceable(4) %6)
          to label %17 unwind label %21, !dbg !128

17:                                               ; preds = %16
  %18 = load i32, i32* %4, align 4, !dbg !129
  %19 = invoke noundef i32 @_Z11read_lockediRi(i32 noundef %18, i32* noundef nonnull align 4 dereferenceable(4) %6)
          to label %20 unwind label %25, !dbg !130

20:                                               ; preds = %17
  store i32 %19, i32* %3, align 4, !dbg !131
  call void @_ZN4LockD2Ev(%class.Lock* noundef nonnull align 8 dereferenceable(8) %7) #9, !dbg !132
  br label %62

21:                                               ; preds = %16
  %22 = landingpad { i8*, i32 }
          catch i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*)
          catch i8* bitcast (i8** @_ZTIi to i8*)
          catch i8* null, !dbg !133
  %23 = extractvalue { i8*, i32 } %22, 0, !dbg !133
  store i8* %23, i8** %8, align 8, !dbg !133
  %24 = extractvalue { i8*, i32 } %22, 1, !dbg !133
  store i32 %24, i32* %9, align 4, !dbg !133
  br label %29, !dbg !133

25:                                               ; preds = %17
  %26 = landingpad { i8*, i32 }
          catch i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*)
          catch i8* bitcast (i8** @_ZTIi to i8*)
          catch i8* null, !dbg !133
  %27 = extractvalue { i8*, i32 } %26, 0, !dbg !133
  store i8* %27, i8** %8, align 8, !dbg !133
  %28 = extractvalue { i8*, i32 } %26, 1, !dbg !133
  store i32 %28, i32* %9, align 4, !dbg !133
  call void @_ZN4LockD2Ev(%class.Lock* noundef nonnull align 8 dereferenceable(8) %7) #9, !dbg !132
  br label %29, !dbg !132

29:                                               ; preds = %25, %21
  %30 = load i32, i32* %9, align 4, !dbg !134
  %31 = call i32 @llvm.eh.typeid.for(i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*)) #9, !dbg !134
  %32 = icmp eq i32 %30, %31, !dbg !134
  br i1 %32, label %33, label %44, !dbg !134

33:                                               ; preds = %29
  call void @llvm.dbg.declare(metadata %struct.Timeout** %11, metadata !135, metadata !DIExpression()), !dbg !138
  %34 = load i8*, i8** %8, align 8, !dbg !139
  %35 = call i8* @__cxa_begin_catch(i8* %34) #9, !dbg !139
  %36 = bitcast i8* %35 to %struct.Timeout*, !dbg !139
  store %struct.Timeout* %36, %struct.Timeout** %11, align 8, !dbg !139
  %37 = load %struct.Timeout*, %struct.Timeout** %11, align 8, !dbg !141
  %38 = bitcast %struct.Timeout* %37 to %struct.Error*, !dbg !141
  %39 = getelementptr inbounds %struct.Error, %struct.Error* %38, i32 0, i32 1, !dbg !143
  %40 = load i32, i32* %39, align 8, !dbg !143
  %41 = load i32, i32* %5, align 4, !dbg !144
  %42 = sub nsw i32 %41, %40, !dbg !144
  store i32 %42, i32* %5, align 4, !dbg !144
  call void @__cxa_end_catch(), !dbg !145
  br label %43, !dbg !145

43:                                               ; preds = %33
  br label %12, !dbg !122, !llvm.loop !146

44:                                               ; preds = %29
  %45 = call i32 @llvm.eh.typeid.for(i8* bitcast (i8** @_ZTIi to i8*)) #9, !dbg !134
  %46 = icmp eq i32 %30, %45, !dbg !134
  br i1 %46, label %47, label %53, !dbg !134

47:                                               ; preds = %44
  call void @llvm.dbg.declare(metadata i32* %10, metadata !149, metadata !DIExpression()), !dbg !150
  %48 = load i8*, i8** %8, align 8, !dbg !151
  %49 = call i8* @__cxa_begin_catch(i8* %48) #9, !dbg !151
  %50 = bitcast i8* %49 to i32*, !dbg !151
  %51 = load i32, i32* %50, align 4, !dbg !151
  store i32 %51, i32* %10, align 4, !dbg !151
  %52 = load i32, i32* %10, align 4, !dbg !153
  store i32 %52, i32* %3, align 4, !dbg !154
  call void @__cxa_end_catch() #9, !dbg !139
  br label %62

53:                                               ; preds = %44
  %54 = load i8*, i8** %8, align 8, !dbg !134
  %55 = call i8* @__cxa_begin_catch(i8* %54) #9, !dbg !134
  call void @_Z3logPKc(i8* noundef getelementptr inbounds ([10 x i8], [10 x i8]* @.str, i64 0, i64 0)) #9, !dbg !155
  invoke void @__cxa_rethrow() #10
          to label %72 unwind label %56, !dbg !156

56:                                               ; preds = %53
  %57 = landingpad { i8*, i32 }
          cleanup, !dbg !157
  %58 = extractvalue { i8*, i32 } %57, 0, !dbg !157
  store i8* %58, i8** %8, align 8, !dbg !157
  %59 = extractvalue { i8*, i32 } %57, 1, !dbg !157
  store i32 %59, i32* %9, align 4, !dbg !157
  invoke void @__cxa_end_catch()
          to label %60 unwind label %69, !dbg !151

60:                                               ; preds = %56
  br label %64, !dbg !151

61:                                               ; preds = %12
  store i32 -1, i32* %3, align 4, !dbg !158
  br label %62, !dbg !158

62:                                               ; preds = %61, %47, %20
  %63 = load i32, i32* %3, align 4, !dbg !159
  ret i32 %63, !dbg !159

64:                                               ; preds = %60
  %65 = load i8*, i8** %8, align 8, !dbg !151
  %66 = load i32, i32* %9, align 4, !dbg !151
  %67 = insertvalue { i8*, i32 } undef, i8* %65, 0, !dbg !151
  %68 = insertvalue { i8*, i32 } %67, i32 %66, 1, !dbg !151
  resume { i8*, i32 } %68, !dbg !151

69:                                               ; preds = %56
  %70 = landingpad { i8*, i32 }
          catch i8* null, !dbg !151
  %71 = extractvalue { i8*, i32 } %70, 0, !dbg !151
  call void @__clang_call_terminate(i8* %71) #11, !dbg !151
  unreachable, !dbg !151

72:                                               ; preds = %53
  unreachable
}

; Function Attrs: nounwind readnone
declare i32 @llvm.eh.typeid.for(i8*) #4

declare i8* @__cxa_begin_catch(i8*)

; Function Attrs: nounwind
declare void @_Z3logPKc(i8* noundef) #5

declare void @__cxa_rethrow()

declare void @__cxa_end_catch()

; Function Attrs: noinline noreturn nounwind
define linkonce_odr hidden void @__clang_call_terminate(i8* %0) #6 comdat {
  %2 = call i8* @__cxa_begin_catch(i8* %0) #9
  call void @_ZSt9terminatev() #11
  unreachable
}

declare void @_ZSt9terminatev()

; Function Attrs: mustprogress noinline nounwind optnone uwtable
define dso_local noundef i32 @_Z9must_readi(i32 noundef %0) #7 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) !dbg !160 {
  %2 = alloca i32, align 4
  store i32 %0, i32* %2, align 4
  call void @llvm.dbg.declare(metadata i32* %2, metadata !163, metadata !DIExpression()), !dbg !164
  %3 = load i32, i32* %2, align 4, !dbg !165
  %4 = invoke noundef i32 @_Z9read_bytei(i32 noundef %3)
          to label %5 unwind label %6, !dbg !166

5:                                                ; preds = %1
  ret i32 %4, !dbg !167

6:                                                ; preds = %1
  %7 = landingpad { i8*, i32 }
          catch i8* null, !dbg !166
  %8 = extractvalue { i8*, i32 } %7, 0, !dbg !166
  call void @__clang_call_terminate(i8* %8) #11, !dbg !166
  unreachable, !dbg !166
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorC2Ev(%struct.Error* noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #2 comdat align 2 !dbg !168 {
  %2 = alloca %struct.Error*, align 8
  store %struct.Error* %0, %struct.Error** %2, align 8
  call void @llvm.dbg.declare(metadata %struct.Error** %2, metadata !170, metadata !DIExpression()), !dbg !172
  %3 = load %struct.Error*, %struct.Error** %2, align 8
  %4 = bitcast %struct.Error* %3 to i32 (...)***, !dbg !173
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [4 x i8*] }, { [4 x i8*] }* @_ZTV5Error, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %4, align 8, !dbg !173
  ret void, !dbg !173
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN7TimeoutD0Ev(%struct.Timeout* noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #2 comdat align 2 !dbg !174 {
  %2 = alloca %struct.Timeout*, align 8
  store %struct.Timeout* %0, %struct.Timeout** %2, align 8
  call void @llvm.dbg.declare(metadata %struct.Timeout** %2, metadata !175, metadata !DIExpression()), !dbg !176
  %3 = load %struct.Timeout*, %struct.Timeout** %2, align 8
  call void @_ZN7TimeoutD2Ev(%struct.Timeout* noundef nonnull align 8 dereferenceable(12) %3) #9, !dbg !177
  %4 = bitcast %struct.Timeout* %3 to i8*, !dbg !177
  call void @_ZdlPv(i8* noundef %4) #12, !dbg !177
  ret void, !dbg !177
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorD2Ev(%struct.Error* noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #2 comdat align 2 !dbg !178 {
  %2 = alloca %struct.Error*, align 8
  store %struct.Error* %0, %struct.Error** %2, align 8
  call void @llvm.dbg.declare(metadata %struct.Error** %2, metadata !179, metadata !DIExpression()), !dbg !180
  %3 = load %struct.Error*, %struct.Error** %2, align 8
  ret void, !dbg !181
}

; Function Attrs: noinline nounwind optnone uwtable
define linkonce_odr dso_local void @_ZN5ErrorD0Ev(%struct.Error* noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #2 comdat align 2 !dbg !182 {
  %2 = alloca %struct.Error*, align 8
  store %struct.Error* %0, %struct.Error** %2, align 8
  call void @llvm.dbg.declare(metadata %struct.Error** %2, metadata !183, metadata !DIExpression()), !dbg !184
  %3 = load %struct.Error*, %struct.Error** %2, align 8
  call void @_ZN5ErrorD2Ev(%struct.Error* noundef nonnull align 8 dereferenceable(12) %3) #9, !dbg !185
  %4 = bitcast %struct.Error* %3 to i8*, !dbg !185
  call void @_ZdlPv(i8* noundef %4) #12, !dbg !185
  ret void, !dbg !186
}

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPv(i8* noundef) #8

attributes #0 = { mustprogress noinline optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #2 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind readnone }
attributes #5 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { noinline noreturn nounwind }
attributes #7 = { mustprogress noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { nobuiltin nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nounwind }
attributes #10 = { noreturn }
attributes #11 = { noreturn nounwind }
attributes #12 = { builtin nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!34, !35, !36, !37, !38, !39, !40}
!llvm.ident = !{!41}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 14.0.6", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "src/exceptions.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "df1acb6961554655772091da4baf0eba")
!2 = !{!3, !23, !6}
!3 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Timeout", file: !1, line: 10, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !4, vtableHolder: !6, identifier: "_ZTS7Timeout")
!4 = !{!5, !19}
!5 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !3, baseType: !6, extraData: i32 0)
!6 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Error", file: !1, line: 5, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !7, vtableHolder: !6, identifier: "_ZTS5Error")
!7 = !{!8, !14, !15}
!8 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Error", scope: !1, file: !1, baseType: !9, size: 64, flags: DIFlagArtificial)
!9 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !11, size: 64)
!11 = !DISubroutineType(types: !12)
!12 = !{!13}
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DIDerivedType(tag: DW_TAG_member, name: "code", scope: !6, file: !1, line: 6, baseType: !13, size: 32, offset: 64)
!15 = !DISubprogram(name: "~Error", scope: !6, file: !1, line: 7, type: !16, scopeLine: 7, containingType: !6, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual)
!16 = !DISubroutineType(types: !17)
!17 = !{null, !18}
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!19 = !DISubprogram(name: "Timeout", scope: !3, file: !1, line: 11, type: !20, scopeLine: 11, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!20 = !DISubroutineType(types: !21)
!21 = !{null, !22, !13}
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!23 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Lock", file: !1, line: 14, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !24, identifier: "_ZTS4Lock")
!24 = !{!25, !27, !31}
!25 = !DIDerivedType(tag: DW_TAG_member, name: "depth", scope: !23, file: !1, line: 15, baseType: !26, size: 64)
!26 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !13, size: 64)
!27 = !DISubprogram(name: "Lock", scope: !23, file: !1, line: 18, type: !28, scopeLine: 18, flags: DIFlagPublic | DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!28 = !DISubroutineType(types: !29)
!29 = !{null, !30, !26}
!30 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !23, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!31 = !DISubprogram(name: "~Lock", scope: !23, file: !1, line: 19, type: !32, scopeLine: 19, flags: DIFlagPublic | DIFlagPrototyped, spFlags: 0)
!32 = !DISubroutineType(types: !33)
!33 = !{null, !30}
!34 = !{i32 7, !"Dwarf Version", i32 5}
!35 = !{i32 2, !"Debug Info Version", i32 3}
!36 = !{i32 1, !"wchar_size", i32 4}
!37 = !{i32 7, !"PIC Level", i32 2}
!38 = !{i32 7, !"PIE Level", i32 2}
!39 = !{i32 7, !"uwtable", i32 1}
!40 = !{i32 7, !"frame-pointer", i32 2}
!41 = !{!"Debian clang version 14.0.6"}
!42 = distinct !DISubprogram(name: "read_locked", linkageName: "_Z11read_lockediRi", scope: !1, file: !1, line: 25, type: !43, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !45)
!43 = !DISubroutineType(types: !44)
!44 = !{!13, !13, !26}
!45 = !{}
!46 = !DILocalVariable(name: "handle", arg: 1, scope: !42, file: !1, line: 25, type: !13)
!47 = !DILocation(line: 25, column: 21, scope: !42)
!48 = !DILocalVariable(name: "depth", arg: 2, scope: !42, file: !1, line: 25, type: !26)
!49 = !DILocation(line: 25, column: 34, scope: !42)
!50 = !DILocalVariable(name: "lock", scope: !42, file: !1, line: 26, type: !23)
!51 = !DILocation(line: 26, column: 8, scope: !42)
!52 = !DILocation(line: 26, column: 13, scope: !42)
!53 = !DILocalVariable(name: "byte", scope: !42, file: !1, line: 27, type: !13)
!54 = !DILocation(line: 27, column: 7, scope: !42)
!55 = !DILocation(line: 27, column: 24, scope: !42)
!56 = !DILocation(line: 27, column: 14, scope: !42)
!57 = !DILocation(line: 28, column: 7, scope: !58)
!58 = distinct !DILexicalBlock(scope: !42, file: !1, line: 28, column: 7)
!59 = !DILocation(line: 28, column: 12, scope: !58)
!60 = !DILocation(line: 28, column: 7, scope: !42)
!61 = !DILocation(line: 29, column: 5, scope: !58)
!62 = !DILocation(line: 29, column: 20, scope: !58)
!63 = !DILocation(line: 29, column: 19, scope: !58)
!64 = !DILocation(line: 29, column: 11, scope: !58)
!65 = !DILocation(line: 31, column: 1, scope: !42)
!66 = !DILocation(line: 31, column: 1, scope: !58)
!67 = !DILocation(line: 30, column: 10, scope: !42)
!68 = distinct !DISubprogram(name: "Lock", linkageName: "_ZN4LockC2ERi", scope: !23, file: !1, line: 18, type: !28, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !27, retainedNodes: !45)
!69 = !DILocalVariable(name: "this", arg: 1, scope: !68, type: !70, flags: DIFlagArtificial | DIFlagObjectPointer)
!70 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !23, size: 64)
!71 = !DILocation(line: 0, scope: !68)
!72 = !DILocalVariable(name: "depth", arg: 2, scope: !68, file: !1, line: 18, type: !26)
!73 = !DILocation(line: 18, column: 22, scope: !68)
!74 = !DILocation(line: 18, column: 31, scope: !68)
!75 = !DILocation(line: 18, column: 37, scope: !68)
!76 = !DILocation(line: 18, column: 48, scope: !77)
!77 = distinct !DILexicalBlock(scope: !68, file: !1, line: 18, column: 44)
!78 = !DILocation(line: 18, column: 46, scope: !77)
!79 = !DILocation(line: 18, column: 55, scope: !68)
!80 = distinct !DISubprogram(name: "Timeout", linkageName: "_ZN7TimeoutC2Ei", scope: !3, file: !1, line: 11, type: !20, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !19, retainedNodes: !45)
!81 = !DILocalVariable(name: "this", arg: 1, scope: !80, type: !82, flags: DIFlagArtificial | DIFlagObjectPointer)
!82 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64)
!83 = !DILocation(line: 0, scope: !80)
!84 = !DILocalVariable(name: "seconds", arg: 2, scope: !80, file: !1, line: 11, type: !13)
!85 = !DILocation(line: 11, column: 24, scope: !80)
!86 = !DILocation(line: 11, column: 33, scope: !80)
!87 = !DILocation(line: 11, column: 12, scope: !80)
!88 = !DILocation(line: 11, column: 42, scope: !89)
!89 = distinct !DILexicalBlock(scope: !80, file: !1, line: 11, column: 33)
!90 = !DILocation(line: 11, column: 35, scope: !89)
!91 = !DILocation(line: 11, column: 40, scope: !89)
!92 = !DILocation(line: 11, column: 51, scope: !80)
!93 = distinct !DISubprogram(name: "~Timeout", linkageName: "_ZN7TimeoutD2Ev", scope: !3, file: !1, line: 10, type: !94, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !96, retainedNodes: !45)
!94 = !DISubroutineType(types: !95)
!95 = !{null, !22}
!96 = !DISubprogram(name: "~Timeout", scope: !3, type: !94, containingType: !3, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual)
!97 = !DILocalVariable(name: "this", arg: 1, scope: !93, type: !82, flags: DIFlagArtificial | DIFlagObjectPointer)
!98 = !DILocation(line: 0, scope: !93)
!99 = !DILocation(line: 10, column: 8, scope: !100)
!100 = distinct !DILexicalBlock(scope: !93, file: !1, line: 10, column: 8)
!101 = !DILocation(line: 10, column: 8, scope: !93)
!102 = distinct !DISubprogram(name: "~Lock", linkageName: "_ZN4LockD2Ev", scope: !23, file: !1, line: 19, type: !32, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !31, retainedNodes: !45)
!103 = !DILocalVariable(name: "this", arg: 1, scope: !102, type: !70, flags: DIFlagArtificial | DIFlagObjectPointer)
!104 = !DILocation(line: 0, scope: !102)
!105 = !DILocation(line: 20, column: 11, scope: !106)
!106 = distinct !DILexicalBlock(scope: !107, file: !1, line: 20, column: 9)
!107 = distinct !DILexicalBlock(scope: !102, file: !1, line: 19, column: 11)
!108 = !DILocation(line: 20, column: 9, scope: !106)
!109 = !DILocation(line: 20, column: 17, scope: !106)
!110 = !DILocation(line: 20, column: 9, scope: !107)
!111 = !DILocation(line: 21, column: 7, scope: !106)
!112 = !DILocation(line: 22, column: 3, scope: !102)
!113 = distinct !DISubprogram(name: "retry", linkageName: "_Z5retryii", scope: !1, file: !1, line: 33, type: !114, scopeLine: 33, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !45)
!114 = !DISubroutineType(types: !115)
!115 = !{!13, !13, !13}
!116 = !DILocalVariable(name: "handle", arg: 1, scope: !113, file: !1, line: 33, type: !13)
!117 = !DILocation(line: 33, column: 15, scope: !113)
!118 = !DILocalVariable(name: "attempts", arg: 2, scope: !113, file: !1, line: 33, type: !13)
!119 = !DILocation(line: 33, column: 27, scope: !113)
!120 = !DILocalVariable(name: "depth", scope: !113, file: !1, line: 34, type: !13)
!121 = !DILocation(line: 34, column: 7, scope: !113)
!122 = !DILocation(line: 35, column: 3, scope: !113)
!123 = !DILocation(line: 35, column: 18, scope: !113)
!124 = !DILocation(line: 35, column: 10, scope: !113)
!125 = !DILocalVariable(name: "outer", scope: !126, file: !1, line: 37, type: !23)
!126 = distinct !DILexicalBlock(scope: !127, file: !1, line: 36, column: 9)
!127 = distinct !DILexicalBlock(scope: !113, file: !1, line: 35, column: 22)
!128 = !DILocation(line: 37, column: 12, scope: !126)
!129 = !DILocation(line: 38, column: 26, scope: !126)
!130 = !DILocation(line: 38, column: 14, scope: !126)
!131 = !DILocation(line: 38, column: 7, scope: !126)
!132 = !DILocation(line: 39, column: 5, scope: !127)
!133 = !DILocation(line: 49, column: 1, scope: !126)
!134 = !DILocation(line: 39, column: 5, scope: !126)
!135 = !DILocalVariable(name: "timeout", scope: !127, file: !1, line: 39, type: !136)
!136 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !137, size: 64)
!137 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !3)
!138 = !DILocation(line: 39, column: 29, scope: !127)
!139 = !DILocation(line: 43, column: 5, scope: !140)
!140 = distinct !DILexicalBlock(scope: !127, file: !1, line: 41, column: 24)
!141 = !DILocation(line: 40, column: 19, scope: !142)
!142 = distinct !DILexicalBlock(scope: !127, file: !1, line: 39, column: 38)
!143 = !DILocation(line: 40, column: 27, scope: !142)
!144 = !DILocation(line: 40, column: 16, scope: !142)
!145 = !DILocation(line: 41, column: 5, scope: !142)
!146 = distinct !{!146, !122, !147, !148}
!147 = !DILocation(line: 47, column: 3, scope: !113)
!148 = !{!"llvm.loop.mustprogress"}
!149 = !DILocalVariable(name: "code", scope: !127, file: !1, line: 41, type: !13)
!150 = !DILocation(line: 41, column: 18, scope: !127)
!151 = !DILocation(line: 46, column: 5, scope: !152)
!152 = distinct !DILexicalBlock(scope: !127, file: !1, line: 43, column: 19)
!153 = !DILocation(line: 42, column: 14, scope: !140)
!154 = !DILocation(line: 42, column: 7, scope: !140)
!155 = !DILocation(line: 44, column: 7, scope: !152)
!156 = !DILocation(line: 45, column: 7, scope: !152)
!157 = !DILocation(line: 49, column: 1, scope: !152)
!158 = !DILocation(line: 48, column: 3, scope: !113)
!159 = !DILocation(line: 49, column: 1, scope: !113)
!160 = distinct !DISubprogram(name: "must_read", linkageName: "_Z9must_readi", scope: !1, file: !1, line: 51, type: !161, scopeLine: 51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !45)
!161 = !DISubroutineType(types: !162)
!162 = !{!13, !13}
!163 = !DILocalVariable(name: "handle", arg: 1, scope: !160, file: !1, line: 51, type: !13)
!164 = !DILocation(line: 51, column: 19, scope: !160)
!165 = !DILocation(line: 51, column: 55, scope: !160)
!166 = !DILocation(line: 51, column: 45, scope: !160)
!167 = !DILocation(line: 51, column: 38, scope: !160)
!168 = distinct !DISubprogram(name: "Error", linkageName: "_ZN5ErrorC2Ev", scope: !6, file: !1, line: 5, type: !16, scopeLine: 5, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !169, retainedNodes: !45)
!169 = !DISubprogram(name: "Error", scope: !6, type: !16, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: 0)
!170 = !DILocalVariable(name: "this", arg: 1, scope: !168, type: !171, flags: DIFlagArtificial | DIFlagObjectPointer)
!171 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64)
!172 = !DILocation(line: 0, scope: !168)
!173 = !DILocation(line: 5, column: 8, scope: !168)
!174 = distinct !DISubprogram(name: "~Timeout", linkageName: "_ZN7TimeoutD0Ev", scope: !3, file: !1, line: 10, type: !94, scopeLine: 10, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !96, retainedNodes: !45)
!175 = !DILocalVariable(name: "this", arg: 1, scope: !174, type: !82, flags: DIFlagArtificial | DIFlagObjectPointer)
!176 = !DILocation(line: 0, scope: !174)
!177 = !DILocation(line: 10, column: 8, scope: !174)
!178 = distinct !DISubprogram(name: "~Error", linkageName: "_ZN5ErrorD2Ev", scope: !6, file: !1, line: 7, type: !16, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !15, retainedNodes: !45)
!179 = !DILocalVariable(name: "this", arg: 1, scope: !178, type: !171, flags: DIFlagArtificial | DIFlagObjectPointer)
!180 = !DILocation(line: 0, scope: !178)
!181 = !DILocation(line: 7, column: 21, scope: !178)
!182 = distinct !DISubprogram(name: "~Error", linkageName: "_ZN5ErrorD0Ev", scope: !6, file: !1, line: 7, type: !16, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, declaration: !15, retainedNodes: !45)
!183 = !DILocalVariable(name: "this", arg: 1, scope: !182, type: !171, flags: DIFlagArtificial | DIFlagObjectPointer)
!184 = !DILocation(line: 0, scope: !182)
!185 = !DILocation(line: 7, column: 20, scope: !182)
!186 = !DILocation(line: 7, column: 21, scope: !182)
