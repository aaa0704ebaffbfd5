source_filename = "dir\\names \22quoted\22"

%0 = type { %"-.$_" }
%"-.$_" = type { %"struct with spaces", %i32 }
%"struct with spaces" = type { i8 }
%i32 = type { i32 }

$"a;b" = comdat any

@plain = global %0 zeroinitializer
@"0" = global i8 0
@0 = global i8 1
@1 = global ptr @"0"
@"1st" = global ptr @1
@-1 = global i8 2
@"$dollar" = global i8 3
@global = global ptr @global
@"a;b" = global i8 4, comdat
@"\01raw" = global i8 5, section "with \22quotes\22"
@"na\C3\AFve \E5\90\8D\E5\89\8D" = global i8 6
@"\FF\FE" = global i8 7
@"back\\slash\\" = global i8 8
@escapes = constant [9 x i8] c"\00\09\0A\22\\\\\7F\80~"
@literal = constant [6 x i8] c"\\q\\4;\\"
@unicode = constant [5 x i8] c"\C3\A9\E2\86\92"
@lines = constant [25 x i8] c"one\0Adefine void @two() {\0A"

define i32 @define(i32 %"an argument", i32 %0) {
"entry block":
  %add = add i32 %"an argument", %0
  %"9" = add i32 %add, 1
  %1 = add i32 %"9", 1
  br label %ret

ret:                                              ; preds = %"entry block"
  br label %-2

-2:                                               ; preds = %ret
  br label %"1.5"

"1.5":                                            ; preds = %-2
  br label %2

2:                                                ; preds = %"1.5"
  br label %"20"

"20":                                             ; preds = %2
  br label %a_label_so_long_that_the_comment_after_it_has_no_room_to_line_up

a_label_so_long_that_the_comment_after_it_has_no_room_to_line_up: ; preds = %"20"
  ret i32 %1, !odd\20kind !0
}

!\31st.list = !{!0}
!with-$._ = !{}

!0 = !{!"", !"tab\09 quote\22 \\ \C3\A9", !"; !0 = !{}"}
