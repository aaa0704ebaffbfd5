; ModuleID = 'src/exceptions.cpp'
source_filename = "src/exceptions.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

$_ZN5ErrorD2Ev = comdat any

$__clang_call_terminate = comdat any

$_ZN7TimeoutD0Ev = comdat any

$_ZTI7Timeout = comdat any

$_ZTS7Timeout = comdat any

$_ZTI5Error = comdat any

$_ZTS5Error = comdat any

$_ZTV7Timeout = comdat any

@_ZTI7Timeout = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTS7Timeout, ptr @_ZTI5Error }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTS7Timeout = linkonce_odr dso_local constant [9 x i8] c"7Timeout\00", comdat, align 1
@_ZTI5Error = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTS5Error }, comdat, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTS5Error = linkonce_odr dso_local constant [7 x i8] c"5Error\00", comdat, align 1
@_ZTIi = external constant ptr
@.str = private unnamed_addr constant [10 x i8] c"giving up\00", align 1
@_ZTV7Timeout = linkonce_odr dso_local constant { [4 x ptr] } { [4 x ptr] [ptr null, ptr @_ZTI7Timeout, ptr @_ZN5ErrorD2Ev, ptr @_ZN7TimeoutD0Ev] }, comdat, align 8
@.str.1 = private unnamed_addr constant [9 x i8] c"unlocked\00", align 1

; Function Attrs: mustprogress uwtable
define dso_local noundef range(i32 0, -2147483648) i32 @_Z11read_lockediRi(i32 noundef %0, ptr nofree noundef nonnull align 4 captures(none) dereferenceable(4) %1) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
  %3 = load i32, ptr %1, align 4, !tbaa !9
  %4 = add nsw i32 %3, 1
  store i32 %4, ptr %1, align 4, !tbaa !9
  %5 = invoke noundef i32 @_Z9read_bytei(i32 noundef %0)
          to label %6 unwind label %12

6:                                                ; preds = %2
  %7 = icmp slt i32 %5, 0
  br i1 %7, label %8, label %19

8:                                                ; preds = %6
  %9 = tail call ptr @__cxa_allocate_exception(i64 16) #10
  %10 = sub nsw i32 0, %5
  store ptr getelementptr inbounds nuw inrange(-16, 16) (i8, ptr @_ZTV7Timeout, i64 16), ptr %9, align 8, !tbaa !10
  %11 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i32 %10, ptr %11, align 8, !tbaa !12
  invoke void @__cxa_throw(ptr nonnull %9, ptr nonnull @_ZTI7Timeout, ptr nonnull @_ZN5ErrorD2Ev) #11
          to label %25 unwind label %12

12:                                               ; preds = %8, %2
  %13 = landingpad { ptr, i32 }
          cleanup
  %14 = load i32, ptr %1, align 4, !tbaa !9
  %15 = add nsw i32 %14, -1
  store i32 %15, ptr %1, align 4, !tbaa !9
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %17, label %18

17:                                               ; preds = %12
  tail call void @_Z3logPKc(ptr noundef nonnull @.str.1) #10
  br label %18

18:                                               ; preds = %12, %17
  resume { ptr, i32 } %13

19:                                               ; preds = %6
  %20 = load i32, ptr %1, align 4, !tbaa !9
  %21 = add nsw i32 %20, -1
  store i32 %21, ptr %1, align 4, !tbaa !9
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %23, label %24

23:                                               ; preds = %19
  tail call void @_Z3logPKc(ptr noundef nonnull @.str.1) #10
  br label %24

24:                                               ; preds = %19, %23
  ret i32 %5

25:                                               ; preds = %8
  unreachable
}

declare noundef i32 @_Z9read_bytei(i32 noundef) local_unnamed_addr #1

declare i32 @__gxx_personality_v0(...)

declare ptr @__cxa_allocate_exception(i64) local_unnamed_addr

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN5ErrorD2Ev(ptr noundef nonnull align 8 dead_on_return(12) dereferenceable(12) %0) unnamed_addr #2 comdat align 2 {
  ret void
}

; Function Attrs: cold noreturn
declare void @__cxa_throw(ptr, ptr, ptr) local_unnamed_addr #3

; Function Attrs: mustprogress uwtable
define dso_local noundef i32 @_Z5retryii(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %38, label %4

4:                                                ; preds = %2, %21
  %5 = phi i32 [ %26, %21 ], [ %1, %2 ]
  %6 = invoke noundef i32 @_Z9read_bytei(i32 noundef %0)
          to label %7 unwind label %13

7:                                                ; preds = %4
  %8 = icmp slt i32 %6, 0
  br i1 %8, label %9, label %19

9:                                                ; preds = %7
  %10 = tail call ptr @__cxa_allocate_exception(i64 16) #10
  %11 = sub nsw i32 0, %6
  store ptr getelementptr inbounds nuw inrange(-16, 16) (i8, ptr @_ZTV7Timeout, i64 16), ptr %10, align 8, !tbaa !10
  %12 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i32 %11, ptr %12, align 8, !tbaa !12
  invoke void @__cxa_throw(ptr nonnull %10, ptr nonnull @_ZTI7Timeout, ptr nonnull @_ZN5ErrorD2Ev) #11
          to label %20 unwind label %13

13:                                               ; preds = %9, %4
  %14 = landingpad { ptr, i32 }
          catch ptr @_ZTI7Timeout
          catch ptr @_ZTIi
          catch ptr null
  %15 = extractvalue { ptr, i32 } %14, 0
  %16 = extractvalue { ptr, i32 } %14, 1
  tail call void @_Z3logPKc(ptr noundef nonnull @.str.1) #10
  %17 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTI7Timeout) #10
  %18 = icmp eq i32 %16, %17
  br i1 %18, label %21, label %28

19:                                               ; preds = %7
  tail call void @_Z3logPKc(ptr noundef nonnull @.str.1) #10
  br label %38

20:                                               ; preds = %9
  unreachable

21:                                               ; preds = %13
  %22 = tail call ptr @__cxa_begin_catch(ptr %15) #10
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 8
  %24 = load i32, ptr %23, align 8, !tbaa !12
  %25 = xor i32 %24, -1
  %26 = add i32 %5, %25
  tail call void @__cxa_end_catch()
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %38, label %4, !llvm.loop !14

28:                                               ; preds = %13
  %29 = tail call i32 @llvm.eh.typeid.for.p0(ptr nonnull @_ZTIi) #10
  %30 = icmp eq i32 %16, %29
  %31 = tail call ptr @__cxa_begin_catch(ptr %15) #10
  br i1 %30, label %32, label %34

32:                                               ; preds = %28
  %33 = load i32, ptr %31, align 4, !tbaa !9
  tail call void @__cxa_end_catch() #10
  br label %38

34:                                               ; preds = %28
  tail call void @_Z3logPKc(ptr noundef nonnull @.str) #10
  invoke void @__cxa_rethrow() #11
          to label %43 unwind label %35

35:                                               ; preds = %34
  %36 = landingpad { ptr, i32 }
          cleanup
  invoke void @__cxa_end_catch()
          to label %37 unwind label %40

37:                                               ; preds = %35
  resume { ptr, i32 } %36

38:                                               ; preds = %21, %2, %19, %32
  %39 = phi i32 [ %6, %19 ], [ %33, %32 ], [ -1, %2 ], [ -1, %21 ]
  ret i32 %39

40:                                               ; preds = %35
  %41 = landingpad { ptr, i32 }
          catch ptr null
  %42 = extractvalue { ptr, i32 } %41, 0
  tail call void @__clang_call_terminate(ptr %42) #12
  unreachable

43:                                               ; preds = %34
  unreachable
}

; Function Attrs: nofree nosync nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #4

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

; Function Attrs: nounwind
declare void @_Z3logPKc(ptr noundef) local_unnamed_addr #5

declare void @__cxa_rethrow() local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: noinline noreturn nounwind uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) local_unnamed_addr #6 comdat {
  %2 = tail call ptr @__cxa_begin_catch(ptr %0) #10
  tail call void @_ZSt9terminatev() #12
  unreachable
}

; Function Attrs: cold nofree noreturn
declare void @_ZSt9terminatev() local_unnamed_addr #7

; Function Attrs: mustprogress nounwind uwtable
define dso_local noundef i32 @_Z9must_readi(i32 noundef %0) local_unnamed_addr #2 personality ptr @__gxx_personality_v0 {
  %2 = invoke noundef i32 @_Z9read_bytei(i32 noundef %0)
          to label %3 unwind label %4

3:                                                ; preds = %1
  ret i32 %2

4:                                                ; preds = %1
  %5 = landingpad { ptr, i32 }
          catch ptr null
  %6 = extractvalue { ptr, i32 } %5, 0
  tail call void @__clang_call_terminate(ptr %6) #12
  unreachable
}

; Function Attrs: inlinehint mustprogress nounwind uwtable
define linkonce_odr dso_local void @_ZN7TimeoutD0Ev(ptr noundef nonnull align 8 dereferenceable(12) %0) unnamed_addr #8 comdat align 2 {
  tail call void @_ZdlPvm(ptr noundef nonnull %0, i64 noundef 16) #13
  ret void
}

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPvm(ptr noundef, i64 noundef) local_unnamed_addr #9

attributes #0 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { cold noreturn }
attributes #4 = { nofree nosync nounwind memory(none) }
attributes #5 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { noinline noreturn nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { cold nofree noreturn }
attributes #8 = { inlinehint mustprogress nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #9 = { nobuiltin nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { nounwind }
attributes #11 = { noreturn }
attributes #12 = { noreturn nounwind }
attributes #13 = { builtin nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 7, !"PIE Level", i32 2}
!2 = !{i32 7, !"uwtable", i32 2}
!3 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!4 = !{!5, !6, i64 0}
!5 = !{!"__libc_errno", !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!6, !6, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"vtable pointer", !8, i64 0}
!12 = !{!13, !6, i64 8}
!13 = !{!"_ZTS5Error", !6, i64 8}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
