; CRLF line ends, a lone CR, tabs, and a byte that is not UTF-8: café.
source_filename = "line-ends"

; A lone CR ends a comment.@after = global i8 1
@inside = constant [5 x i8] c"a
éb"

define i8 @"café"() {
entry:		; trailing space 
	%v = load i8, i8* @after 
	ret i8 %v
}
