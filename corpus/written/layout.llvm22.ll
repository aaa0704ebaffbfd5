; Line breaks mean nothing, and spaces are needed only between words.
source_filename="layout"@a=global i32 1@b=global[2 x i8]c"hi"@c=global<{i8,ptr}><{i8 -1,ptr@a}>

@spread
  =
    internal ; a comment between any two tokens
  constant /* or one of these,
define void @not_a_function() {
  which may span lines */ [ 2
  x
  i16 ] [ i16 007 , i16 -0 ]
	,	align	2

declare void@f(i32,...)declare void@g()#0 attributes#0={nounwind"key"="value"}

define i32@tight(i32%x,i1%c){br i1%c,label%yes,label%no yes:%y=add i32%x,-1 ret i32%y no:ret i32 0}

define
void
@loose
(
)
{ call
      void ( i32 , ... )
      @f ( i32 1 ; }
         , [ 1 x i8 ] c "}" )
ret
void }
!named=!{!0,! 1}!0=!{! "spaced",! { }}! 1=distinct!{}
; The file ends in a comment, with no line break.