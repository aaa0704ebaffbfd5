; ModuleID = 'src/exceptions.cpp'
source_filename = "src/exceptions.cpp"
target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-unknown"

%struct.Error = type { i32 (...)**, i32 }
%struct.Timeout = type { %struct.Error }

$_ZN5ErrorD2Ev = comdat any

$_ZN7TimeoutD0Ev = comdat any

$_ZTS7Timeout = comdat any

$_ZTS5Error = comdat any

$_ZTI5Error = comdat any

$_ZTI7Timeout = comdat any

$_ZTV7Timeout = comdat any

@_ZTVN10__cxxabiv120__si_class_type_infoE = external global i8*
@_ZTS7Timeout = linkonce_odr hidden constant [9 x i8] c"7Timeout\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external global i8*
@_ZTS5Error = linkonce_odr hidden constant [7 x i8] c"5Error\00", comdat, align 1
@_ZTI5Error = linkonce_odr hidden constant { i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv117__class_type_infoE, i32 2) to i8*), i8* getelementptr inbounds ([7 x i8], [7 x i8]* @_ZTS5Error, i32 0, i32 0) }, comdat, align 4
@_ZTI7Timeout = linkonce_odr hidden constant { i8*, i8*, i8* } { i8* bitcast (i8** getelementptr inbounds (i8*, i8** @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2) to i8*), i8* getelementptr inbounds ([9 x i8], [9 x i8]* @_ZTS7Timeout, i32 0, i32 0), i8* bitcast ({ i8*, i8* }* @_ZTI5Error to i8*) }, comdat, align 4
@_ZTIi = external constant i8*
@.str = private unnamed_addr constant [10 x i8] c"giving up\00", align 1
@_ZTV7Timeout = linkonce_odr hidden unnamed_addr constant { [4 x i8*] } { [4 x i8*] [i8* null, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*), i8* bitcast (%struct.Error* (%struct.Error*)* @_ZN5ErrorD2Ev to i8*), i8* bitcast (void (%struct.Timeout*)* @_ZN7TimeoutD0Ev to i8*)] }, comdat, align 4
@.str.1 = private unnamed_addr constant [9 x i8] c"unlocked\00", align 1

define hidden noundef i32 @_Z11read_lockediRi(i32 noundef %0, i32* noundef nonnull align 4 dereferenceable(4) %1) local_unnamed_addr #0 personality i8* bitcast (i32 (...)* @__gxx_wasm_personality_v0 to i8*) {
  %3 = load i32, i32* %1, align 4, !tbaa !2
  %4 = add nsw i32 %3, 1
  store i32 %4, i32* %1, align 4, !tbaa !2
  %5 = invoke noundef i32 @_Z9read_bytei(i32 noundef %0)
          to label %6 unwind label %20

6:                                                ; preds = %2
  %7 = icmp slt i32 %5, 0
  br i1 %7, label %8, label %14

8:                                                ; preds = %6
  %9 = tail call i8* @__cxa_allocate_exception(i32 8) #3
  %10 = sub nsw i32 0, %5
  %11 = bitcast i8* %9 to i32 (...)***
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [4 x i8*] }, { [4 x i8*] }* @_ZTV7Timeout, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %11, align 4, !tbaa !6
  %12 = getelementptr inbounds i8, i8* %9, i32 4
  %13 = bitcast i8* %12 to i32*
  store i32 %10, i32* %13, align 4, !tbaa !8
  invoke void @__cxa_throw(i8* nonnull %9, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*), i8* bitcast (%struct.Error* (%struct.Error*)* @_ZN5ErrorD2Ev to i8*)) #9
          to label %27 unwind label %20

14:                                               ; preds = %6
  %15 = load i32, i32* %1, align 4, !tbaa !2
  %16 = add nsw i32 %15, -1
  store i32 %16, i32* %1, align 4, !tbaa !2
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %19

18:                                               ; preds = %14
  tail call void @_Z3logPKc(i8* noundef getelementptr inbounds ([9 x i8], [9 x i8]* @.str.1, i32 0, i32 0)) #3
  br label %19

19:                                               ; preds = %14, %18
  ret i32 %5

20:                                               ; preds = %8, %2
  %21 = cleanuppad within none []
  %22 = load i32, i32* %1, align 4, !tbaa !2
  %23 = add nsw i32 %22, -1
  store i32 %23, i32* %1, align 4, !tbaa !2
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %25, label %26

25:                                               ; preds = %20
  call void @_Z3logPKc(i8* noundef getelementptr inbounds ([9 x i8], [9 x i8]* @.str.1, i32 0, i32 0)) #3 [ "funclet"(token %21) ]
  br label %26

26:                                               ; preds = %20, %25
  cleanupret from %21 unwind to caller

27:                                               ; preds = %8
  unreachable
}

declare noundef i32 @_Z9read_bytei(i32 noundef) local_unnamed_addr #1

declare i32 @__gxx_wasm_personality_v0(...)

declare i8* @__cxa_allocate_exception(i32) local_unnamed_addr

; Function Attrs: nounwind
define linkonce_odr hidden noundef %struct.Error* @_ZN5ErrorD2Ev(%struct.Error* noundef nonnull returned align 4 dereferenceable(8) %0) unnamed_addr #2 comdat {
  ret %struct.Error* %0
}

declare void @__cxa_throw(i8*, i8*, i8*) local_unnamed_addr

define hidden noundef i32 @_Z5retryii(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 personality i8* bitcast (i32 (...)* @__gxx_wasm_personality_v0 to i8*) {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %47, label %6

4:                                                ; preds = %29
  %5 = icmp eq i32 %35, 0
  br i1 %5, label %47, label %6, !llvm.loop !10

6:                                                ; preds = %2, %4
  %7 = phi i32 [ %35, %4 ], [ %1, %2 ]
  %8 = invoke noundef i32 @_Z9read_bytei(i32 noundef %0)
          to label %9 unwind label %17

9:                                                ; preds = %6
  %10 = icmp slt i32 %8, 0
  br i1 %10, label %11, label %20

11:                                               ; preds = %9
  %12 = tail call i8* @__cxa_allocate_exception(i32 8) #3
  %13 = sub nsw i32 0, %8
  %14 = bitcast i8* %12 to i32 (...)***
  store i32 (...)** bitcast (i8** getelementptr inbounds ({ [4 x i8*] }, { [4 x i8*] }* @_ZTV7Timeout, i32 0, inrange i32 0, i32 2) to i32 (...)**), i32 (...)*** %14, align 4, !tbaa !6
  %15 = getelementptr inbounds i8, i8* %12, i32 4
  %16 = bitcast i8* %15 to i32*
  store i32 %13, i32* %16, align 4, !tbaa !8
  invoke void @__cxa_throw(i8* nonnull %12, i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*), i8* bitcast (%struct.Error* (%struct.Error*)* @_ZN5ErrorD2Ev to i8*)) #9
          to label %19 unwind label %17

17:                                               ; preds = %11, %6
  %18 = cleanuppad within none []
  call void @_Z3logPKc(i8* noundef getelementptr inbounds ([9 x i8], [9 x i8]* @.str.1, i32 0, i32 0)) #3 [ "funclet"(token %18) ]
  cleanupret from %18 unwind label %21

19:                                               ; preds = %11
  unreachable

20:                                               ; preds = %9
  tail call void @_Z3logPKc(i8* noundef getelementptr inbounds ([9 x i8], [9 x i8]* @.str.1, i32 0, i32 0)) #3
  br label %47

21:                                               ; preds = %17
  %22 = catchswitch within none [label %23] unwind to caller

23:                                               ; preds = %21
  %24 = catchpad within %22 [i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*), i8* bitcast (i8** @_ZTIi to i8*), i8* null]
  %25 = tail call i8* @llvm.wasm.get.exception(token %24)
  %26 = tail call i32 @llvm.wasm.get.ehselector(token %24)
  %27 = tail call i32 @llvm.eh.typeid.for(i8* bitcast ({ i8*, i8*, i8* }* @_ZTI7Timeout to i8*)) #3
  %28 = icmp eq i32 %26, %27
  br i1 %28, label %29, label %36

29:                                               ; preds = %23
  %30 = call i8* @__cxa_begin_catch(i8* %25) #3 [ "funclet"(token %24) ]
  %31 = getelementptr inbounds i8, i8* %30, i32 4
  %32 = bitcast i8* %31 to i32*
  %33 = load i32, i32* %32, align 4, !tbaa !8
  %34 = xor i32 %33, -1
  %35 = add i32 %7, %34
  call void @__cxa_end_catch() [ "funclet"(token %24) ]
  catchret from %24 to label %4, !llvm.loop !10

36:                                               ; preds = %23
  %37 = tail call i32 @llvm.eh.typeid.for(i8* bitcast (i8** @_ZTIi to i8*)) #3
  %38 = icmp eq i32 %26, %37
  %39 = call i8* @__cxa_begin_catch(i8* %25) #3 [ "funclet"(token %24) ]
  br i1 %38, label %40, label %43

40:                                               ; preds = %36
  %41 = bitcast i8* %39 to i32*
  %42 = load i32, i32* %41, align 4, !tbaa !2
  call void @__cxa_end_catch() #3 [ "funclet"(token %24) ]
  catchret from %24 to label %47

43:                                               ; preds = %36
  call void @_Z3logPKc(i8* noundef getelementptr inbounds ([10 x i8], [10 x i8]* @.str, i32 0, i32 0)) #3 [ "funclet"(token %24) ]
  invoke void @__cxa_rethrow() #9 [ "funclet"(token %24) ]
          to label %49 unwind label %44

44:                                               ; preds = %43
  %45 = cleanuppad within %24 []
  invoke void @__cxa_end_catch() [ "funclet"(token %45) ]
          to label %46 unwind label %50

46:                                               ; preds = %44
  cleanupret from %45 unwind to caller

47:                                               ; preds = %4, %2, %20, %40
  %48 = phi i32 [ %42, %40 ], [ %8, %20 ], [ -1, %2 ], [ -1, %4 ]
  ret i32 %48

49:                                               ; preds = %43
  unreachable

50:                                               ; preds = %44
  %51 = cleanuppad within %45 []
  call void @_ZSt9terminatev() #10 [ "funclet"(token %51) ]
  unreachable
}

; Function Attrs: nounwind
declare i8* @llvm.wasm.get.exception(token) #3

; Function Attrs: nounwind
declare i32 @llvm.wasm.get.ehselector(token) #3

; Function Attrs: nofree nosync nounwind readnone
declare i32 @llvm.eh.typeid.for(i8*) #4

declare i8* @__cxa_begin_catch(i8*) local_unnamed_addr

; Function Attrs: nounwind
declare void @_Z3logPKc(i8* noundef) local_unnamed_addr #5

declare void @__cxa_rethrow() local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

declare void @_ZSt9terminatev() local_unnamed_addr

; Function Attrs: mustprogress nounwind
define hidden noundef i32 @_Z9must_readi(i32 noundef %0) local_unnamed_addr #6 personality i8* bitcast (i32 (...)* @__gxx_wasm_personality_v0 to i8*) {
  %2 = invoke noundef i32 @_Z9read_bytei(i32 noundef %0)
          to label %3 unwind label %4

3:                                                ; preds = %1
  ret i32 %2

4:                                                ; preds = %1
  %5 = cleanuppad within none []
  call void @_ZSt9terminatev() #10 [ "funclet"(token %5) ]
  unreachable
}

; Function Attrs: inlinehint nounwind
define linkonce_odr hidden void @_ZN7TimeoutD0Ev(%struct.Timeout* noundef nonnull align 4 dereferenceable(8) %0) unnamed_addr #7 comdat {
  %2 = bitcast %struct.Timeout* %0 to i8*
  tail call void @_ZdlPv(i8* noundef nonnull %2) #11
  ret void
}

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPv(i8* noundef) local_unnamed_addr #8

attributes #0 = { "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+exception-handling" }
attributes #1 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+exception-handling" }
attributes #2 = { nounwind "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+exception-handling" }
attributes #3 = { nounwind }
attributes #4 = { nofree nosync nounwind readnone }
attributes #5 = { nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+exception-handling" }
attributes #6 = { mustprogress nounwind "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+exception-handling" }
attributes #7 = { inlinehint nounwind "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+exception-handling" }
attributes #8 = { nobuiltin nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+exception-handling" }
attributes #9 = { noreturn }
attributes #10 = { noreturn nounwind }
attributes #11 = { builtin nounwind }

!llvm.module.flags = !{!0}
!llvm.ident = !{!1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"Debian clang version 14.0.6"}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"vtable pointer", !5, i64 0}
!8 = !{!9, !3, i64 4}
!9 = !{!"_ZTS5Error", !3, i64 4}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
