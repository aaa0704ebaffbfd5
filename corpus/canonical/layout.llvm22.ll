source_filename = "layout"

@a = global i32 1
@b = global [2 x i8] c"hi"
@c = global <{ i8, ptr }> <{ i8 -1, ptr @a }>
@spread = internal constant [2 x i16] [i16 7, i16 0], align 2

declare void @f(i32, ...)

; Function Attrs: nounwind
declare void @g() #0

define i32 @tight(i32 %x, i1 %c) {
  br i1 %c, label %yes, label %no

yes:                                              ; preds = %0
  %y = add i32 %x, -1
  ret i32 %y

no:                                               ; preds = %0
  ret i32 0
}

define void @loose() {
  call void (i32, ...) @f(i32 1, [1 x i8] c"}")
  ret void
}

attributes #0 = { nounwind "key"="value" }

!named = !{!0, !2}

!0 = !{!"spaced", !1}
!1 = !{}
!2 = distinct !{}
