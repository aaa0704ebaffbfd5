; Every instruction but those of exception handling, with each flag that it takes.
source_filename = "instructions"

%pair = type { i32, [2 x float] }

declare i32 @print(ptr, ...)
declare fastcc float @halve(float)

define i32 @integers(i32 %a, i32 %b, <2 x i8> %v) {
  %add  = add nsw nuw i32 %a, %b      ; flags in either order
  %sub  = sub nuw i32 %add, 1
  %mul  = mul nsw i32 %sub, -3
  %udiv = udiv exact i32 %mul, 4
  %sdiv = sdiv exact i32 %udiv, %b
  %urem = urem i32 %sdiv, 4294967295
  %srem = srem i32 %urem, u0x10
  %shl  = shl nuw nsw i32 %srem, 2
  %lshr = lshr exact i32 %shl, 1
  %ashr = ashr exact i32 %lshr, 1
  %and  = and i32 %ashr, 255
  %or   = or disjoint i32 %and, 256
  %xor  = xor i32 %or, -1
  %lanes = add <2 x i8> %v, <i8 1, i8 1>
  %frozen = freeze i32 %xor
  ret i32 %frozen
}

define float @reals(float %x, float %y, <2 x half> %v) {
  %neg = fneg nnan float %x
  %add = fadd nsz ninf float %neg, 1.0
  %sub = fsub arcp contract float %add, %y
  %mul = fmul afn reassoc float %sub, 0.25
  %div = fdiv fast float %mul, %y, !fpmath !{float 2.5}
  %rem = frem nnan ninf nsz arcp contract afn reassoc float %div, %x   ; all seven make `fast`
  %lanes = fneg <2 x half> %v
  %half = tail call nnan fastcc float @halve(float %rem)
  ret float %half
}

define void @comparisons(i8 %a, ptr %p, double %x, <4 x i32> %v) {
  icmp eq i8 %a, 0      icmp ne ptr %p, null   icmp samesign ugt i8 %a, 1
  icmp uge i8 %a, 2     icmp ult i8 %a, 3      icmp ule i8 %a, 4
  icmp sgt i8 %a, 5     icmp sge i8 %a, 6      icmp slt i8 %a, 7
  %mask = icmp sle <4 x i32> %v, zeroinitializer

  fcmp false double %x, %x   fcmp oeq double %x, %x   fcmp ogt double %x, %x
  fcmp oge double %x, %x     fcmp olt double %x, %x   fcmp ole double %x, %x
  fcmp one double %x, %x     fcmp ord double %x, %x   fcmp ueq double %x, %x
  fcmp ugt double %x, %x     fcmp uge double %x, %x   fcmp ult double %x, %x
  fcmp ule double %x, %x     fcmp une double %x, %x   fcmp uno double %x, %x
  %always = fcmp ninf true double %x, %x

  select <4 x i1> %mask, <4 x i32> %v, <4 x i32> poison
  select nsz i1 %always, double %x, double -0.0
  ret void
}

define void @casts(i64 %n, double %x, ptr %p) {
  %byte = trunc nuw nsw i64 %n to i8
  zext nneg i8 %byte to i128
  sext i8 %byte to i17
  fptrunc contract double %x to bfloat
  fpext nnan double %x to fp128
  fptoui double %x to i1
  fptosi double %x to i64
  uitofp nneg i64 %n to x86_fp80
  sitofp i64 %n to ppc_fp128
  ptrtoint ptr %p to i32
  ptrtoaddr ptr %p to i64
  inttoptr i64 %n to ptr addrspace(3)
  bitcast double %x to <8 x i8>
  addrspacecast ptr %p to ptr addrspace(1)
  ret void
}

define void @memory(ptr %p, i32 %n, <2 x ptr> %pointers) {
  %one    = alloca i64
  %also   = alloca i64, i32 1
  %many   = alloca %pair, i32 %n, align 32
  %far    = alloca i8, align 1, addrspace(5)
  %error  = alloca swifterror ptr
  %frame  = alloca inalloca <{ i32, i8 }>, align 4
  %plain  = load i64, ptr %one
  %ranged = load volatile i8, ptr %p, align 2, !noundef !{}, !range !{i8 0, i8 2}
  %seen   = load atomic volatile ptr, ptr %p syncscope("agent") acquire, align 8, !nonnull !{}
  store i64 %plain, ptr %also
  store volatile i8 %ranged, ptr addrspace(5) %far, !nontemporal !{i32 1}
  store atomic float 0.0, ptr %p unordered, align 4
  getelementptr i8, ptr %p
  getelementptr inbounds %pair, ptr %many, i32 %n, i32 1, i64 1
  getelementptr nuw nusw i8, ptr %p, i64 4
  getelementptr nuw inbounds i32, <2 x ptr> %pointers, i64 1
  getelementptr %pair, ptr %p, <2 x i64> <i64 0, i64 1>, i32 0
  ret void
}

define void @atomics(ptr %p) {
  fence acquire
  fence syncscope("singlethread") seq_cst
  fence syncscope("") acq_rel
  cmpxchg ptr %p, i32 0, i32 1 monotonic monotonic
  cmpxchg weak volatile ptr %p, ptr null, ptr %p syncscope("agent") acq_rel acquire, align 16
  atomicrmw volatile xchg ptr %p, ptr null seq_cst
  atomicrmw add ptr %p, i8 1 monotonic
  atomicrmw sub ptr %p, i16 1 acquire
  atomicrmw and ptr %p, i32 1 release
  atomicrmw nand ptr %p, i64 1 acq_rel
  atomicrmw or ptr %p, i128 1 seq_cst
  atomicrmw xor ptr %p, i32 1 syncscope("singlethread") monotonic, align 8
  atomicrmw max ptr %p, i32 1 monotonic
  atomicrmw min ptr %p, i32 1 monotonic
  atomicrmw umax ptr %p, i32 1 monotonic
  atomicrmw umin ptr %p, i32 1 monotonic
  atomicrmw uinc_wrap ptr %p, i32 9 monotonic
  atomicrmw udec_wrap ptr %p, i32 9 monotonic
  atomicrmw usub_cond ptr %p, i32 9 monotonic
  atomicrmw usub_sat ptr %p, i32 9 monotonic
  atomicrmw fadd ptr %p, <2 x half> <half 1.0, half 2.0> monotonic
  atomicrmw fsub ptr %p, float 1.0 monotonic
  atomicrmw fmax ptr %p, double 1.0 monotonic
  atomicrmw fmin ptr %p, double 1.0 monotonic
  atomicrmw fmaximum ptr %p, float 1.0 monotonic
  atomicrmw fminimum ptr %p, float 1.0 monotonic
  ret void
}

define %pair @aggregates(<4 x float> %v, <vscale x 2 x i64> %s, %pair %whole) {
  %lane  = extractelement <4 x float> %v, i8 3
  %put   = insertelement <4 x float> poison, float %lane, i64 0
  %mixed = shufflevector <4 x float> %v, <4 x float> %put, <3 x i32> <i32 4, i32 poison, i32 0>
  %splat = shufflevector <vscale x 2 x i64> %s, <vscale x 2 x i64> poison,
                         <vscale x 4 x i32> zeroinitializer
  %inner = extractvalue %pair %whole, 1, 0
  %built = insertvalue %pair undef, float %inner, 1, 1
  ret %pair %built
}

define i32 @forward(ptr %format, ...) {
  %list = alloca ptr
  %next = va_arg ptr %list, double
  notail call i32 (ptr, ...) @print(ptr %format, double %next)
  call void (i32) %format(i32 inreg 7)
  call i32 asm sideeffect alignstack inteldialect "mov $0, 1", "=r,~{flags}"()
  %result = musttail call i32 (ptr, ...) @print(ptr %format, ...)
  ret i32 %result
}

@targets = constant [2 x ptr] [ptr blockaddress(@control, %loop), ptr blockaddress(@control, %0)]

define float @control(i8 %key, ptr %target) {
entry:
  switch i8 %key, label %jump [ i8 0, label %loop   i8 255, label %loop   i8 2, label %assembly ]
loop:
  %sum = phi nnan float [ 0.0, %entry ], [ 0.0, %entry ], [ %next, %loop ], [ 1.0, %jump ]
  %next = fadd float %sum, 1.0
  %more = fcmp olt float %next, 8.0
  br i1 %more, label %loop, label %done, !llvm.loop !0, !prof !{!"branch_weights", i32 7, i32 1}
jump:
  indirectbr ptr %target, [label %loop, label %0]
assembly:
  %out = callbr i32 asm "jmp ${1:l}", "=r,!i"() to label %done [label %0]
0:
  switch i1 true, label %done []
dead:
  indirectbr ptr null, []
done:
  ret float 0.0
never:
  unreachable
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.count", i32 4}}
