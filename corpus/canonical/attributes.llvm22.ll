source_filename = "attributes"

%state = type { i64, i64 }

declare noundef zeroext range(i8 0, 2) i8 @integers(i16 inreg signext, i32 noext, i8 returned)

; Function Attrs: allockind("alloc,zeroed,aligned") allocsize(1,2)
declare noalias nonnull align 16 dereferenceable_or_null(8) ptr @allocate(i64 allocalign, i64, i64) #0

; Function Attrs: allockind("free")
declare void @release(ptr allocptr captures(none)) #1

declare void @typed(ptr writable sret(%state), ptr byval(%state) align 8, ptr byref([4 x i8]), ptr inalloca(%state))

declare void @access(ptr nofree readonly, ptr dead_on_unwind writeonly initializes((0, 4), (8, 12)), ptr nest readnone, ptr dead_on_return dereferenceable(4) alignstack(8))

declare void @escapes(ptr captures(address, provenance), ptr captures(address_is_null), ptr captures(read_provenance, ret: address, provenance))

declare swiftcc void @swift(ptr swiftself, ptr swifterror, ptr swiftasync)

declare nofpclass(nan) float @classes(float nofpclass(inf nzero), double nofpclass(sub pnorm), half nofpclass(all) "unit"="metre")

; Function Attrs: memory(none)
declare void @pure() #2

; Function Attrs: memory(read)
declare void @reads() #3

; Function Attrs: memory(argmem: readwrite, inaccessiblemem: write, errnomem: write)
declare void @mixed() #4

; Function Attrs: memory(readwrite, argmem: none)
declare void @most() #5

; Function Attrs: alignstack(16) uwtable vscale_range(4,4)
declare void @tables() #6

; Function Attrs: uwtable(sync) vscale_range(1,16)
declare void @more_tables() #7

declare void @strings() #8

; Function Attrs: mustprogress nocallback nofree norecurse nosync nounwind speculatable willreturn
declare void @calm() #9

; Function Attrs: cold minsize noduplicate noinline nomerge noredzone nonlazybind optsize
declare void @small() #10

; Function Attrs: alwaysinline convergent hot inlinehint nobuiltin nocf_check noimplicitfloat
declare void @eager() #11

; Function Attrs: naked noinline noreturn null_pointer_is_valid optnone returns_twice strictfp
declare void @plain() #12

; Function Attrs: safestack sanitize_address sanitize_hwaddress sanitize_memtag sanitize_memory sanitize_thread shadowcallstack speculative_load_hardening sspstrong
declare void @guarded() #13

; Function Attrs: disable_sanitizer_instrumentation fn_ret_thunk_extern noprofile nosanitize_bounds nosanitize_coverage optforfuzzing
declare void @unobserved() #14

; Function Attrs: norecurse nounwind ssp alignstack(32)
define void @caller(ptr %p) #15 {
  call void @pure() #16
  call void @pure() #17
  call void asm "", "=*m"(ptr elementtype(%state) %p) #16
  ret void
}

attributes #0 = { allockind("alloc,zeroed,aligned") allocsize(1,2) "alloc-family"="pool" }
attributes #1 = { allockind("free") "alloc-family"="pool" }
attributes #2 = { memory(none) }
attributes #3 = { memory(read) }
attributes #4 = { memory(argmem: readwrite, inaccessiblemem: write, errnomem: write) }
attributes #5 = { memory(readwrite, argmem: none) }
attributes #6 = { alignstack=16 uwtable vscale_range(4,4) }
attributes #7 = { uwtable(sync) vscale_range(1,16) }
attributes #8 = { "B"="1" "a" "escaped"="quote\22 line\0A" "z" }
attributes #9 = { mustprogress nocallback nofree norecurse nosync nounwind speculatable willreturn }
attributes #10 = { cold minsize noduplicate noinline nomerge noredzone nonlazybind optsize }
attributes #11 = { alwaysinline convergent hot inlinehint nobuiltin nocf_check noimplicitfloat }
attributes #12 = { naked noinline noreturn null_pointer_is_valid optnone returns_twice strictfp }
attributes #13 = { safestack sanitize_address sanitize_hwaddress sanitize_memtag sanitize_memory sanitize_thread shadowcallstack speculative_load_hardening sspstrong }
attributes #14 = { disable_sanitizer_instrumentation fn_ret_thunk_extern noprofile nosanitize_bounds nosanitize_coverage optforfuzzing }
attributes #15 = { norecurse nounwind ssp alignstack=32 "frame-pointer"="all" }
attributes #16 = { nounwind }
attributes #17 = { builtin "site" }
