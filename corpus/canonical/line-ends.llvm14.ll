source_filename = "line-ends"

@after = global i8 1
@inside = constant [5 x i8] c"a\0D\0A\E9b"

define i8 @"caf\E9"() {
entry:
  %v = load i8, i8* @after, align 1
  ret i8 %v
}
