source_filename = "use-lists"

@shared = global i32 0
@first = global ptr @shared
@second = global ptr @shared

define i32 @square(i32 %x) {
  %a = mul i32 %x, %x
  %b = add i32 %a, %x
  %c = sub i32 %b, %a
  ret i32 %c
}
