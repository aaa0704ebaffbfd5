source_filename = "exceptions"

@kind = external constant ptr

declare i32 @itanium(...)

declare i32 @__CxxFrameHandler3(...)

declare i32 @work(i32)

declare void @clean()

define i32 @pads() personality ptr @itanium {
  %first = invoke i32 @work(i32 1)
          to label %again unwind label %any

again:                                            ; preds = %0
  %second = invoke noundef i32 @work(i32 signext %first) #0 [ "deopt"(i32 %first, ptr null) ]
          to label %assembly unwind label %filtered

assembly:                                         ; preds = %again
  invoke void asm sideeffect unwind "call clean", ""()
          to label %done unwind label %any

done:                                             ; preds = %assembly
  ret i32 %second

any:                                              ; preds = %assembly, %0
  %caught = landingpad { ptr, i32 }
          cleanup
  resume { ptr, i32 } %caught

filtered:                                         ; preds = %again
  %1 = landingpad { ptr, i32 }
          cleanup
          catch ptr @kind
          catch ptr null
          filter [1 x ptr] [ptr @kind]
          filter [0 x ptr] zeroinitializer
  ret i32 -1
}

define void @funclets() personality ptr @__CxxFrameHandler3 {
entry:
  %slot = alloca ptr, align 8
  invoke void @clean()
          to label %done unwind label %dispatch

dispatch:                                         ; preds = %entry
  %switch = catchswitch within none [label %typed, label %rest] unwind label %last

typed:                                            ; preds = %dispatch
  %catch = catchpad within %switch [ptr @kind, i32 8, ptr %slot]
  invoke void @clean() [ "funclet"(token %catch) ]
          to label %handled unwind label %nested

handled:                                          ; preds = %typed
  catchret from %catch to label %done

nested:                                           ; preds = %typed
  %inner = cleanuppad within %catch [i32 1]
  cleanupret from %inner unwind label %last

rest:                                             ; preds = %dispatch
  %all = catchpad within %switch []
  catchret from %all to label %done

last:                                             ; preds = %nested, %dispatch
  %outer = cleanuppad within none []
  call void @clean() [ "funclet"(token %outer) ]
  cleanupret from %outer unwind to caller

done:                                             ; preds = %rest, %handled, %entry
  ret void
}

define void @to_caller() personality ptr @__CxxFrameHandler3 {
  invoke void @clean()
          to label %5 unwind label %1

1:                                                ; preds = %0
  %2 = catchswitch within none [label %3] unwind to caller

3:                                                ; preds = %1
  %4 = catchpad within %2 [ptr null, i32 64, ptr null]
  catchret from %4 to label %5

5:                                                ; preds = %3, %0
  ret void
}

define void @bundles(ptr %callee) {
  call void @clean() [ "empty"(), "two words"(float 1.000000e+00, ptr @kind), "empty"() ]
  call void %callee() #1 [ "kcfi"(i32 1234) ]
  call void %callee() [ "ptrauth"(i32 0, i64 42) ]
  ret void
}

attributes #0 = { cold }
attributes #1 = { nounwind }
