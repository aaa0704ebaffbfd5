; Attributes of each kind, out of order and in their longer spellings.
source_filename = "attributes"

%state = type { i64, i64 }

declare noundef zeroext range(i8 0, 2) i8 @integers(i16 signext inreg, i32 noext, i8 returned)
declare nonnull noalias align 16 dereferenceable_or_null(8) ptr @allocate(i64 allocalign, i64, i64)
    allocsize(1, 2) allockind("zeroed,alloc,aligned") "alloc-family"="pool"
declare void @release(ptr allocptr captures(none)) allockind("free") "alloc-family"="pool"
declare void @typed(ptr sret(%state) writable, ptr byval(%state) align(8), ptr byref([4 x i8]),
                    ptr inalloca(%state))
declare void @access(ptr readonly nofree, ptr writeonly dead_on_unwind initializes((0, 4), (8, 12)),
                     ptr readnone nest, ptr dead_on_return dereferenceable(4) alignstack(8))
declare void @escapes(ptr captures(provenance, address), ptr captures(address_is_null),
                      ptr captures(read_provenance, ret: address, provenance))
declare swiftcc void @swift(ptr swiftself, ptr swifterror, ptr swiftasync)
declare nofpclass(qnan snan) float @classes(float nofpclass(pinf ninf nzero), double nofpclass(sub pnorm),
                                            half nofpclass(1023) "unit"="metre")

declare void @pure() memory(none)
declare void @reads() memory(read, argmem: read)
declare void @mixed() memory(inaccessiblemem: write, errnomem: write, argmem: readwrite)
declare void @most() memory(readwrite, argmem: none)

declare void @tables() uwtable(async) vscale_range(4) alignstack(16)
declare void @more_tables() uwtable(sync) vscale_range(1, 16)
declare void @strings() "z" "a"="" "escaped"="quote\22 line\0A" "B"="1"

declare void @calm() willreturn nosync nounwind nofree norecurse nocallback mustprogress speculatable
declare void @small() optsize minsize cold noinline nomerge noduplicate nonlazybind noredzone
declare void @eager() alwaysinline hot inlinehint convergent nobuiltin noimplicitfloat nocf_check
declare void @plain() optnone noinline naked noreturn returns_twice null_pointer_is_valid strictfp
declare void @guarded() sanitize_address sanitize_thread sanitize_memory sanitize_hwaddress
    sanitize_memtag safestack shadowcallstack sspstrong speculative_load_hardening
declare void @unobserved() noprofile nosanitize_bounds nosanitize_coverage
    disable_sanitizer_instrumentation fn_ret_thunk_extern optforfuzzing

; Groups are merged with what is written beside them, and renumbered by first use.
define void @caller(ptr %p) #7 norecurse #3 {
  call void @pure() #3
  call void @pure() builtin "site"
  call void asm "", "=*m"(ptr elementtype(%state) %p) nounwind
  ret void
}

attributes #3 = { nounwind }
attributes #7 = { alignstack=32 ssp "frame-pointer"="all" }
attributes #9 = { cold }
