; Use-list orders. Those of blocks are left out: LLVM's text for them changes on a second pass.
source_filename = "use-lists"

@shared = global i32 0
@first  = global ptr @shared
@second = global ptr @shared

define i32 @square(i32 %x) {
  %a = mul i32 %x, %x
  %b = add i32 %a, %x
  %c = sub i32 %b, %a
  ret i32 %c

  uselistorder i32 %x, { 2, 0, 1 }
  uselistorder i32 %a, { 1, 0 }
}

uselistorder ptr @shared, { 1, 0 }
