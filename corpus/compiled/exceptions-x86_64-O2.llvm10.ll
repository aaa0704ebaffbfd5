; ModuleID = 'src/exceptions.cpp'
source_filename = "src/exceptions.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Error = type <{ i32 (...)**, i32, [4 x i8] }>
%struct.Timeout = type { %struct.Error.base, [4 x i8] }
%struct.Error.base = type <{ i32 (...)**, i32 }>

$_ZN5ErrorD2Ev = comdat any

$__clang_call_terminate = comdat any

$_ZN7TimeoutD0Ev = comdat any

$_ZTS7Timeout = comdat any

$_ZTS5Error = comdat any

$_ZTI5Error = comdat any

$_ZTI7Timeout = comdat any

$_ZTV7Timeout = comdat any

@_ZTVN10__cxxabiv120__si_class_type_infoE = external dso_local global i8*
@_ZTS7Timeout = linkonce_odr dso_local constant [9 x i8] c"7Timeout\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external dso_local global i8*
@_ZTS5Error = linkonce_odr dso_local constant [7 x i8] c"5Error\00", comdat, align 1
@_ZTI5Error = linkonce_odr dso_local constant { i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv117__class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([7 x i8], [7 x i8]* @_ZTS5Error, i32 0, i32 0) }, comdat, align 8
@_ZTI7Timeout = linkonce_odr dso_local constant { i8*, i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2) to i8*), i8* getelementptr inbounds ([9 x i8], [9 x i8]* @_ZTS7Timeout, i32 0, i32 0), i8* bitcast ({ i8*, i8* }* @_ZTI5Error to i8*) }, comdat, align 8
@_ZTIi = external dso_local constant i8*
@.str = private unnamed_addr constant [10 x i8] c"giving up\00", align 1
@_ZTV7Timeout = linkonce_odr dso_local unnamed_addr constant { [4 x i8*] } { [4 x i8*] [i8* null, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*), i8* bitcast (void (%struct.Error*)* @_ZN5ErrorD2Ev to i8*), i8* bitcast (void (%struct.Timeout*)* @_ZN7TimeoutD0Ev to i8*)] }, comdat, align 8
@.str.1 = private unnamed_addr constant [9 x i8] c"unlocked\00", align 1

; Function Attrs: uwtable
define dso_local i32 @_Z11read_lockediRi(i32 %0, i32* dereferenceable(4) %1) local_unnamed_addr #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) {
  %3 = load i32, i32* %1, align 4, !tbaa !2
  %4 = add nsw i32 %3, 1
  store i32 %4, i32* %1, align 4, !tbaa !2
  %5 = invoke i32 @_Z9read_bytei(i32 %0)
          to label %6 unwind label %14

6:                                                ; preds = %2
  %7 = icmp slt i32 %5, 0
  br i1 %7, label %8, label %21

8:                                                ; preds = %6
  %9 = tail call i8* @__cxa_allocate_exception(i64 16) #8
  %10 = sub nsw i32 0, %5
  %11 = bitcast i8* %9 to i32 (...)***
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [4 x i8*] }, { [4 x i8*] }* @_ZTV7Timeout, i64 0, inrange i32 0, i64 2) to i32 (...)**), i32 (...)*** %11, align 8, !tbaa !6
  %12 = getelementptr inbounds i8, i8* %9, i64 8
  %13 = bitcast i8* %12 to i32*
  store i32 %10, i32* %13, align 8, !tbaa !8
  invoke void @__cxa_throw(i8* %9, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*), i8* bitcast (void (%struct.Error*)* @_ZN5ErrorD2Ev to i8*)) #9
          to label %27 unwind label %14

14:                                               ; preds = %8, %2
  %15 = landingpad { i8*, i32 }
          cleanup
  %16 = load i32, i32* %1, align 4, !tbaa !2
  %17 = add nsw i32 %16, -1
  store i32 %17, i32* %1, align 4, !tbaa !2
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %20

19:                                               ; preds = %14
  tail call void @_Z3logPKc(i8* getelementptr inbounds ([9 x i8], [9 x i8]* @.str.1, i64 0, i64 0)) #8
  br label %20

20:                                               ; preds = %14, %19
  resume { i8*, i32 } %15

21:                                               ; preds = %6
  %22 = load i32, i32* %1, align 4, !tbaa !2
  %23 = add nsw i32 %22, -1
  store i32 %23, i32* %1, align 4, !tbaa !2
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %25, label %26

25:                                               ; preds = %21
  tail call void @_Z3logPKc(i8* getelementptr inbounds ([9 x i8], [9 x i8]* @.str.1, i64 0, i64 0)) #8
  br label %26

26:                                               ; preds = %21, %25
  ret i32 %5

27:                                               ; preds = %8
  unreachable
}

declare dso_local i32 @_Z9read_bytei(i32) local_unnamed_addr #1

declare dso_local i32 @__gxx_personality_v0(...)

declare dso_local i8* @__cxa_allocate_exception(i64) local_unnamed_addr

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN5ErrorD2Ev(%struct.Error* %0) unnamed_addr #2 comdat align 2 {
  ret void
}

declare dso_local void @__cxa_throw(i8*, i8*, i8*) local_unnamed_addr

; Function Attrs: uwtable
define dso_local i32 @_Z5retryii(i32 %0, i32 %1) local_unnamed_addr #0 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %44, label %4

4:                                                ; preds = %2, %22
  %5 = phi i32 [ %29, %22 ], [ %1, %2 ]
  %6 = invoke i32 @_Z9read_bytei(i32 %0)
          to label %7 unwind label %15

7:                                                ; preds = %4
  %8 = icmp slt i32 %6, 0
  br i1 %8, label %9, label %20

9:                                                ; preds = %7
  %10 = tail call i8* @__cxa_allocate_exception(i64 16) #8
  %11 = sub nsw i32 0, %6
  %12 = bitcast i8* %10 to i32 (...)***
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [4 x i8*] }, { [4 x i8*] }* @_ZTV7Timeout, i64 0, inrange i32 0, i64 2) to i32 (...)**), i32 (...)*** %12, align 8, !tbaa !6
  %13 = getelementptr inbounds i8, i8* %10, i64 8
  %14 = bitcast i8* %13 to i32*
  store i32 %11, i32* %14, align 8, !tbaa !8
  invoke void @__cxa_throw(i8* %10, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*), i8* bitcast (void (%struct.Error*)* @_ZN5ErrorD2Ev to i8*)) #9
          to label %21 unwind label %15

15:                                               ; preds = %9, %4
  %16 = landingpad { i8*, i32 }
          catch i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*)
          catch i8* bitcast (i8** @_ZTIi to i8*)
          catch i8* null
  %17 = extractvalue { i8*, i32 } %16, 1
  tail call void @_Z3logPKc(i8* getelementptr inbounds ([9 x i8], [9 x i8]* @.str.1, i64 0, i64 0)) #8
  %18 = tail call i32 @llvm.eh.typeid.for(i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*)) #8
  %19 = icmp eq i32 %17, %18
  br i1 %19, label %22, label %31

20:                                               ; preds = %7
  tail call void @_Z3logPKc(i8* getelementptr inbounds ([9 x i8], [9 x i8]* @.str.1, i64 0, i64 0)) #8
  br label %44

21:                                               ; preds = %9
  unreachable

22:                                               ; preds = %15
  %23 = extractvalue { i8*, i32 } %16, 0
  %24 = tail call i8* @__cxa_begin_catch(i8* %23) #8
  %25 = getelementptr inbounds i8, i8* %24, i64 8
  %26 = bitcast i8* %25 to i32*
  %27 = load i32, i32* %26, align 8, !tbaa !8
  %28 = xor i32 %27, -1
  %29 = add i32 %5, %28
  tail call void @__cxa_end_catch()
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %44, label %4

31:                                               ; preds = %15
  %32 = extractvalue { i8*, i32 } %16, 1
  %33 = extractvalue { i8*, i32 } %16, 0
  %34 = tail call i32 @llvm.eh.typeid.for(i8* bitcast (i8** @_ZTIi to i8*)) #8
  %35 = icmp eq i32 %32, %34
  %36 = tail call i8* @__cxa_begin_catch(i8* %33) #8
  br i1 %35, label %37, label %40

37:                                               ; preds = %31
  %38 = bitcast i8* %36 to i32*
  %39 = load i32, i32* %38, align 4, !tbaa !2
  tail call void @__cxa_end_catch() #8
  br label %44

40:                                               ; preds = %31
  tail call void @_Z3logPKc(i8* getelementptr inbounds ([10 x i8], [10 x i8]* @.str, i64 0, i64 0)) #8
  invoke void @__cxa_rethrow() #9
          to label %49 unwind label %41

41:                                               ; preds = %40
  %42 = landingpad { i8*, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %43 unwind label %46

43:                                               ; preds = %41
  resume { i8*, i32 } %42

44:                                               ; preds = %22, %2, %20, %37
  %45 = phi i32 [ %39, %37 ], [ %6, %20 ], [ -1, %2 ], [ -1, %22 ]
  ret i32 %45

46:                                               ; preds = %41
  %47 = landingpad { i8*, i32 }
          catch i8* null
  %48 = extractvalue { i8*, i32 } %47, 0
  tail call void @__clang_call_terminate(i8* %48) #10
  unreachable

49:                                               ; preds = %40
  unreachable
}

; Function Attrs: nounwind readnone
declare i32 @llvm.eh.typeid.for(i8*) #3

declare dso_local i8* @__cxa_begin_catch(i8*) local_unnamed_addr

; Function Attrs: nounwind
declare dso_local void @_Z3logPKc(i8*) local_unnamed_addr #4

declare dso_local void @__cxa_rethrow() local_unnamed_addr

declare dso_local void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind
define linkonce_odr hidden void @__clang_call_terminate(i8* %0) local_unnamed_addr #5 comdat {
  %2 = tail call i8* @__cxa_begin_catch(i8* %0) #8
  tail call void @_ZSt9terminatev() #10
  unreachable
}

declare dso_local void @_ZSt9terminatev() local_unnamed_addr

; Function Attrs: nounwind uwtable
define dso_local i32 @_Z9must_readi(i32 %0) local_unnamed_addr #2 personality i8* bitcast (i32 (...)* @__gxx_personality_v0 to i8*) {
  %2 = invoke i32 @_Z9read_bytei(i32 %0)
          to label %3 unwind label %4

3:                                                ; preds = %1
  ret i32 %2

4:                                                ; preds = %1
  %5 = landingpad { i8*, i32 }
          catch i8* null
  %6 = extractvalue { i8*, i32 } %5, 0
  tail call void @__clang_call_terminate(i8* %6) #10
  unreachable
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN7TimeoutD0Ev(%struct.Timeout* %0) unnamed_addr #6 comdat align 2 {
  %2 = bitcast %struct.Timeout* %0 to i8*
  tail call void @_ZdlPv(i8* %2) #11
  ret void
}

; Function Attrs: nobuiltin nounwind
declare dso_local void @_ZdlPv(i8*) local_unnamed_addr #7

attributes #0 = { uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #1 = { "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #2 = { nounwind uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #3 = { nounwind readnone }
attributes #4 = { nounwind "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #5 = { noinline noreturn nounwind }
attributes #6 = { inlinehint nounwind uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #7 = { nobuiltin nounwind "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="false" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #8 = { nounwind }
attributes #9 = { noreturn }
attributes #10 = { noreturn nounwind }
attributes #11 = { builtin nounwind }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"clang version 10.0.0 (https://github.com/conda-forge/clangdev-feedstock 8347e8bce0124aaa9dffffe38bef684d9e5ac232)"}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"vtable pointer", !5, i64 0}
!8 = !{!9, !3, i64 8}
!9 = !{!"_ZTS5Error", !3, i64 8}
