; Names and strings that need quotes or escapes, or look as if they did.
source_filename = "dir\\na\6Des \22quoted\22"

%"struct with spaces" = type { i8 }
%"i32"  = type { i32 }
%-.$_   = type { %"struct with spaces", %i32 }
%7      = type { %-.$_ }

$"a;b" = comdat any

@"plain"        = global %7 zeroinitializer
@"0"            = global i8 0
@0              = global i8 1
@5              = global ptr @"0"         ; numbers may skip
@"1st"          = global ptr @5
@-1             = global i8 2
@$dollar        = global i8 3
@global         = global ptr @"\67lobal"
@"a;b"          = global i8 4, comdat     ; not a comment inside quotes
@"\01raw"       = global i8 5, section "with \22quotes\22"
@"naïve 名前"    = global i8 6
@"\ff\FE"       = global i8 7
@"back\\slash\" = global i8 8             ; a backslash does not escape the quote

@escapes = constant [9 x i8] c"\00\09\0a\22\5C\\\7F\80~"
@literal = constant [6 x i8] c"\q\4;\"
@unicode = constant [5 x i8] c"é→"
@lines   = constant [25 x i8] c"one
define void @two() {
"

define i32 @"define"(i32 %"an argument", i32 %3) {
"entry block":
  %add = add i32 %"an argument", %3
  %"9" = add i32 %add, 1
  %9 = add i32 %"9", 1
  br label %ret
ret:
  br label %-2
-2:
  br label %"1.5"
1.5:
  br label %20
20:
  br label %"20"
"20":
  br label %a_label_so_long_that_the_comment_after_it_has_no_room_to_line_up
a_label_so_long_that_the_comment_after_it_has_no_room_to_line_up:
  ret i32 %9, !odd\20kind !0
}

!\31st.list = !{!0}
!with-$._ = !{}
!0 = !{!"", !"tab\09 quote\22 \\ é", !"; !0 = !{}"}
