; ModuleID = 'src/exceptions.cpp'
source_filename = "src/exceptions.cpp"
target datalayout = "e-m:e-p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-n32:64-S128-ni:1:10:20"
target triple = "wasm32-unknown-unknown"

$_ZN5ErrorD2Ev = comdat any

$_ZN7TimeoutD0Ev = comdat any

$_ZTI7Timeout = comdat any

$_ZTS7Timeout = comdat any

$_ZTI5Error = comdat any

$_ZTS5Error = comdat any

$_ZTV7Timeout = comdat any

@_ZTI7Timeout = linkonce_odr hidden constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i32 2), ptr @_ZTS7Timeout, ptr @_ZTI5Error }, comdat, align 4
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS7Timeout = linkonce_odr hidden constant [9 x i8] c"7Timeout\00", comdat, align 1
@_ZTI5Error = linkonce_odr hidden constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i32 2), ptr @_ZTS5Error }, comdat, align 4
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS5Error = linkonce_odr hidden constant [7 x i8] c"5Error\00", comdat, align 1
@_ZTIi = external constant ptr
@.str = private unnamed_addr constant [10 x i8] c"giving up\00", align 1
@_ZTV7Timeout = linkonce_odr hidden constant { [4 x ptr] } { [4 x ptr] [ptr null, ptr @_ZTI7Timeout, ptr @_ZN5ErrorD2Ev, ptr @_ZN7TimeoutD0Ev] }, comdat, align 4
@.str.1 = private unnamed_addr constant [9 x i8] c"unlocked\00", align 1

; Function Attrs: mustprogress
define hidden noundef range(i32 0, -2147483648) i32 @_Z11read_lockediRi(i32 noundef %0, ptr nofree noundef nonnull align 4 captures(none) dereferenceable(4) %1) local_unnamed_addr #0 personality ptr @__gxx_wasm_personality_v0 {
  %3 = load i32, ptr %1, align 4, !tbaa !6
  %4 = add nsw i32 %3, 1
  store i32 %4, ptr %1, align 4, !tbaa !6
  %5 = invoke noundef i32 @_Z9read_bytei(i32 noundef %0)
          to label %6 unwind label %18

6:                                                ; preds = %2
  %7 = icmp slt i32 %5, 0
  br i1 %7, label %8, label %12

8:                                                ; preds = %6
  %9 = tail call ptr @__cxa_allocate_exception(i32 8) #10
  %10 = sub nsw i32 0, %5
  store ptr getelementptr inbounds nuw inrange(-8, 8) (i8, ptr @_ZTV7Timeout, i32 8), ptr %9, align 4, !tbaa !7
  %11 = getelementptr inbounds nuw i8, ptr %9, i32 4
  store i32 %10, ptr %11, align 4, !tbaa !9
  invoke void @__cxa_throw(ptr nonnull %9, ptr nonnull @_ZTI7Timeout, ptr nonnull @_ZN5ErrorD2Ev) #11
          to label %25 unwind label %18

12:                                               ; preds = %6
  %13 = load i32, ptr %1, align 4, !tbaa !6
  %14 = add nsw i32 %13, -1
  store i32 %14, ptr %1, align 4, !tbaa !6
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %16, label %17

16:                                               ; preds = %12
  tail call void @_Z3logPKc(ptr noundef nonnull @.str.1) #10
  br label %17

17:                                               ; preds = %12, %16
  ret i32 %5

18:                                               ; preds = %8, %2
  %19 = cleanuppad within none []
  %20 = load i32, ptr %1, align 4, !tbaa !6
  %21 = add nsw i32 %20, -1
  store i32 %21, ptr %1, align 4, !tbaa !6
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %23, label %24

23:                                               ; preds = %18
  call void @_Z3logPKc(ptr noundef nonnull @.str.1) #10 [ "funclet"(token %19) ]
  br label %24

24:                                               ; preds = %18, %23
  cleanupret from %19 unwind to caller

25:                                               ; preds = %8
  unreachable
}

declare noundef i32 @_Z9read_bytei(i32 noundef) local_unnamed_addr #1

declare i32 @__gxx_wasm_personality_v0(...)

declare ptr @__cxa_allocate_exception(i32) local_unnamed_addr

; Function Attrs: mustprogress nounwind
define linkonce_odr hidden noundef ptr @_ZN5ErrorD2Ev(ptr noundef nonnull returned align 4 dead_on_return(8) dereferenceable(8) %0) unnamed_addr #2 comdat {
  ret ptr %0
}

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #3

; Function Attrs: mustprogress
define hidden noundef i32 @_Z5retryii(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 personality ptr @__gxx_wasm_personality_v0 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %43, label %8

4:                                                ; preds = %29
  %5 = xor i32 %32, -1
  %6 = add i32 %9, %5
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %43, label %8, !llvm.loop !11

8:                                                ; preds = %2, %4
  %9 = phi i32 [ %6, %4 ], [ %1, %2 ]
  %10 = invoke noundef i32 @_Z9read_bytei(i32 noundef %0)
          to label %11 unwind label %18

11:                                               ; preds = %8
  %12 = icmp slt i32 %10, 0
  br i1 %12, label %13, label %17

13:                                               ; preds = %11
  %14 = tail call ptr @__cxa_allocate_exception(i32 8) #10
  %15 = sub nsw i32 0, %10
  store ptr getelementptr inbounds nuw inrange(-8, 8) (i8, ptr @_ZTV7Timeout, i32 8), ptr %14, align 4, !tbaa !7
  %16 = getelementptr inbounds nuw i8, ptr %14, i32 4
  store i32 %15, ptr %16, align 4, !tbaa !9
  invoke void @__cxa_throw(ptr nonnull %14, ptr nonnull @_ZTI7Timeout, ptr nonnull @_ZN5ErrorD2Ev) #11
          to label %20 unwind label %18

17:                                               ; preds = %11
  tail call void @_Z3logPKc(ptr noundef nonnull @.str.1) #10
  br label %43

18:                                               ; preds = %13, %8
  %19 = cleanuppad within none []
  call void @_Z3logPKc(ptr noundef nonnull @.str.1) #10 [ "funclet"(token %19) ]
  cleanupret from %19 unwind label %21

20:                                               ; preds = %13
  unreachable

21:                                               ; preds = %18
  %22 = catchswitch within none [label %23] unwind to caller

23:                                               ; preds = %21
  %24 = catchpad within %22 [ptr @_ZTI7Timeout, ptr @_ZTIi, ptr null]
  %25 = tail call ptr @llvm.wasm.get.exception(token %24)
  %26 = tail call i32 @llvm.wasm.get.ehselector(token %24)
  %27 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI7Timeout) #10
  %28 = icmp eq i32 %26, %27
  br i1 %28, label %29, label %33

29:                                               ; preds = %23
  %30 = call ptr @__cxa_begin_catch(ptr %25) #10 [ "funclet"(token %24) ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i32 4
  %32 = load i32, ptr %31, align 4, !tbaa !9
  call void @__cxa_end_catch() [ "funclet"(token %24) ]
  catchret from %24 to label %4, !llvm.loop !11

33:                                               ; preds = %23
  %34 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTIi) #10
  %35 = icmp eq i32 %26, %34
  %36 = call ptr @__cxa_begin_catch(ptr %25) #10 [ "funclet"(token %24) ]
  br i1 %35, label %37, label %39

37:                                               ; preds = %33
  %38 = load i32, ptr %36, align 4, !tbaa !6
  call void @__cxa_end_catch() #10 [ "funclet"(token %24) ]
  catchret from %24 to label %43

39:                                               ; preds = %33
  call void @_Z3logPKc(ptr noundef nonnull @.str) #10 [ "funclet"(token %24) ]
  invoke void @__cxa_rethrow() #11 [ "funclet"(token %24) ]
          to label %45 unwind label %40

40:                                               ; preds = %39
  %41 = cleanuppad within %24 []
  invoke void @__cxa_end_catch() [ "funclet"(token %41) ]
          to label %42 unwind label %46

42:                                               ; preds = %40
  cleanupret from %41 unwind to caller

43:                                               ; preds = %4, %2, %17, %37
  %44 = phi i32 [ %10, %17 ], [ %38, %37 ], [ -1, %2 ], [ -1, %4 ]
  ret i32 %44

45:                                               ; preds = %39
  unreachable

46:                                               ; preds = %40
  %47 = cleanuppad within %41 []
  call void @_ZSt9terminatev() #12 [ "funclet"(token %47) ]
  unreachable
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare ptr @llvm.wasm.get.exception(token) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare i32 @llvm.wasm.get.ehselector(token) #4

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #5

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

; Function Attrs: nounwind
declare void @_Z3logPKc(ptr noundef) local_unnamed_addr #6

declare void @__cxa_rethrow() local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #7

; Function Attrs: mustprogress nounwind
define hidden noundef i32 @_Z9must_readi(i32 noundef %0) local_unnamed_addr #2 personality ptr @__gxx_wasm_personality_v0 {
  %2 = invoke noundef i32 @_Z9read_bytei(i32 noundef %0)
          to label %3 unwind label %4

3:                                                ; preds = %1
  ret i32 %2

4:                                                ; preds = %1
  %5 = cleanuppad within none []
  call void @_ZSt9terminatev() #12 [ "funclet"(token %5) ]
  unreachable
}

; Function Attrs: inlinehint mustprogress nounwind
define linkonce_odr hidden void @_ZN7TimeoutD0Ev(ptr noundef nonnull align 4 dereferenceable(8) %0) unnamed_addr #8 comdat {
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i32 noundef 8) #13
  ret void
}

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i32 noundef) local_unnamed_addr #9

attributes #0 = { mustprogress "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+exception-handling,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+exception-handling,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #2 = { mustprogress nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+exception-handling,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #3 = { cold noreturn }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { nofree nosync nounwind memory(none) }
attributes #6 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+exception-handling,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #7 = { cold nofree noreturn }
attributes #8 = { inlinehint mustprogress nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+exception-handling,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #9 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+bulk-memory,+bulk-memory-opt,+call-indirect-overlong,+exception-handling,+multivalue,+mutable-globals,+nontrapping-fptoint,+reference-types,+sign-ext" }
attributes #10 = { nounwind }
attributes #11 = { noreturn }
attributes #12 = { noreturn nounwind }
attributes #13 = { builtin nounwind }

!llvm.ident = !{!0}
!llvm.errno.tbaa = !{!1}

!0 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!1 = !{!2, !3, i64 0}
!2 = !{!"__libc_errno", !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C++ TBAA"}
!6 = !{!3, !3, i64 0}
!7 = !{!8, !8, i64 0}
!8 = !{!"vtable pointer", !5, i64 0}
!9 = !{!10, !3, i64 4}
!10 = !{!"_ZTS5Error", !3, i64 4}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
