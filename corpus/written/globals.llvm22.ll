; Linkage, comdats, aliases, ifuncs, and every clause of a variable or a function.
source_filename = "globals"
target triple = "riscv64-unknown-linux-gnu"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"

module asm "first line\0Asecond line"
module asm "\09.ascii \22third\22"

$unused  = comdat any
$largest = comdat largest
$exact   = comdat exactmatch
$"same size" = comdat samesize
$kept    = comdat nodeduplicate
$inlined = comdat any

@alias       = alias i32, ptr @common_target
@inside      = weak_odr hidden unnamed_addr alias i8, getelementptr (i8, ptr @common_target, i64 2)
@per_thread  = internal thread_local(localexec) alias i32, ptr @local_exec
@alias_twice = dllexport alias i32, ptr @alias, partition "extra"
@chosen      = weak dso_local ifunc void (), ptr @resolve, partition "extra"

@common_target = dso_preemptable default global i32 1
@0          = private unnamed_addr constant i8 0
@1          = internal dso_local local_unnamed_addr global ptr @0
@elsewhere  = available_externally constant i8 1
@largest    = linkonce global i8 2, comdat
@exact      = linkonce_odr protected global i8 3, comdat($exact)
@weak       = weak global i8 4, comdat($"same size")
@weak_odr   = weak_odr dllexport global i8 5, comdat($kept)
@common     = common global i64 0, align 4294967296
@list       = appending global [1 x ptr] [ptr @1]
@maybe      = extern_weak hidden global i8
@imported   = external dllimport global i8
@general    = thread_local global i32 0
@dynamic    = thread_local(localdynamic) global i32 0
@initial    = external thread_local(initialexec) global i32
@local_exec = thread_local(localexec) global i32 0
@device     = addrspace(1) externally_initialized global i32 undef
@clauses    = addrspace(0) global i32 0, align 8, code_model "large", partition "extra",
              section ".data.odd", !type !0, !type !{i64 4, !"second"} "role"="table" #0
@unchecked  = global i32 0, no_sanitize_address, no_sanitize_hwaddress
@checked    = global i32 0, sanitize_address_dyninit, sanitize_memtag

define internal ptr @resolve() { ret ptr @inlined }

define linkonce_odr hidden void @inlined() unnamed_addr addrspace(0) nounwind
    section ".text.odd" partition "extra" comdat align 64 gc "shadow-stack"
    prefix { i32, ptr } { i32 7, ptr @0 } prologue i8 19 personality ptr @resolve !type !0 {
  ret void
}

define private void @2(i32, i32 %named, i32 %1) addrspace(1) { ret void }
declare !type !0 extern_weak void @optional(i32 %name_is_dropped) local_unnamed_addr

declare ccc void @c()
declare cc 8 void @fast()
declare coldcc void @cold()
declare ghccc void @ghc()
declare cc 11 void @hipe()
declare anyregcc void @anyreg()
declare preserve_mostcc void @most()
declare preserve_allcc void @all()
declare preserve_nonecc void @none()
declare swiftcc void @swift()
declare swifttailcc void @swifttail()
declare cxx_fast_tlscc void @tls()
declare tailcc void @tail()
declare cfguard_checkcc void @guard()
declare x86_stdcallcc void @stdcall()
declare x86_vectorcallcc void @vectorcall()
declare win64cc void @win64()
declare arm_aapcs_vfpcc void @vfp()
declare aarch64_sve_vector_pcs void @sve()
declare avr_intrcc void @avr()
declare ptx_kernel void @ptx()
declare spir_func void @spir()
declare amdgpu_ps void @pixel()
declare riscv_vls_cc(256) void @fixed_vectors()
declare cc1000 void @numbered()

attributes #0 = { "bss-section"=".bss.odd" }
!0 = !{i64 0, !"first"}
