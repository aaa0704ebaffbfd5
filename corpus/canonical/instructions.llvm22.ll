source_filename = "instructions"

%pair = type { i32, [2 x float] }

@targets = constant [2 x ptr] [ptr blockaddress(@control, %loop), ptr blockaddress(@control, %0)]

declare i32 @print(ptr, ...)

declare fastcc float @halve(float)

define i32 @integers(i32 %a, i32 %b, <2 x i8> %v) {
  %add = add nuw nsw i32 %a, %b
  %sub = sub nuw i32 %add, 1
  %mul = mul nsw i32 %sub, -3
  %udiv = udiv exact i32 %mul, 4
  %sdiv = sdiv exact i32 %udiv, %b
  %urem = urem i32 %sdiv, -1
  %srem = srem i32 %urem, 16
  %shl = shl nuw nsw i32 %srem, 2
  %lshr = lshr exact i32 %shl, 1
  %ashr = ashr exact i32 %lshr, 1
  %and = and i32 %ashr, 255
  %or = or disjoint i32 %and, 256
  %xor = xor i32 %or, -1
  %lanes = add <2 x i8> %v, splat (i8 1)
  %frozen = freeze i32 %xor
  ret i32 %frozen
}

define float @reals(float %x, float %y, <2 x half> %v) {
  %neg = fneg nnan float %x
  %add = fadd ninf nsz float %neg, 1.000000e+00
  %sub = fsub arcp contract float %add, %y
  %mul = fmul reassoc afn float %sub, 2.500000e-01
  %div = fdiv fast float %mul, %y, !fpmath !0
  %rem = frem fast float %div, %x
  %lanes = fneg <2 x half> %v
  %half = tail call nnan fastcc float @halve(float %rem)
  ret float %half
}

define void @comparisons(i8 %a, ptr %p, double %x, <4 x i32> %v) {
  %1 = icmp eq i8 %a, 0
  %2 = icmp ne ptr %p, null
  %3 = icmp samesign ugt i8 %a, 1
  %4 = icmp uge i8 %a, 2
  %5 = icmp ult i8 %a, 3
  %6 = icmp ule i8 %a, 4
  %7 = icmp sgt i8 %a, 5
  %8 = icmp sge i8 %a, 6
  %9 = icmp slt i8 %a, 7
  %mask = icmp sle <4 x i32> %v, zeroinitializer
  %10 = fcmp false double %x, %x
  %11 = fcmp oeq double %x, %x
  %12 = fcmp ogt double %x, %x
  %13 = fcmp oge double %x, %x
  %14 = fcmp olt double %x, %x
  %15 = fcmp ole double %x, %x
  %16 = fcmp one double %x, %x
  %17 = fcmp ord double %x, %x
  %18 = fcmp ueq double %x, %x
  %19 = fcmp ugt double %x, %x
  %20 = fcmp uge double %x, %x
  %21 = fcmp ult double %x, %x
  %22 = fcmp ule double %x, %x
  %23 = fcmp une double %x, %x
  %24 = fcmp uno double %x, %x
  %always = fcmp ninf true double %x, %x
  %25 = select <4 x i1> %mask, <4 x i32> %v, <4 x i32> poison
  %26 = select nsz i1 %always, double %x, double -0.000000e+00
  ret void
}

define void @casts(i64 %n, double %x, ptr %p) {
  %byte = trunc nuw nsw i64 %n to i8
  %1 = zext nneg i8 %byte to i128
  %2 = sext i8 %byte to i17
  %3 = fptrunc contract double %x to bfloat
  %4 = fpext nnan double %x to fp128
  %5 = fptoui double %x to i1
  %6 = fptosi double %x to i64
  %7 = uitofp nneg i64 %n to x86_fp80
  %8 = sitofp i64 %n to ppc_fp128
  %9 = ptrtoint ptr %p to i32
  %10 = ptrtoaddr ptr %p to i64
  %11 = inttoptr i64 %n to ptr addrspace(3)
  %12 = bitcast double %x to <8 x i8>
  %13 = addrspacecast ptr %p to ptr addrspace(1)
  ret void
}

define void @memory(ptr %p, i32 %n, <2 x ptr> %pointers) {
  %one = alloca i64, align 8
  %also = alloca i64, align 8
  %many = alloca %pair, i32 %n, align 32
  %far = alloca i8, align 1, addrspace(5)
  %error = alloca swifterror ptr, align 8
  %frame = alloca inalloca <{ i32, i8 }>, align 4
  %plain = load i64, ptr %one, align 4
  %ranged = load volatile i8, ptr %p, align 2, !range !1, !noundef !2
  %seen = load atomic volatile ptr, ptr %p syncscope("agent") acquire, align 8, !nonnull !2
  store i64 %plain, ptr %also, align 4
  store volatile i8 %ranged, ptr addrspace(5) %far, align 1, !nontemporal !3
  store atomic float 0.000000e+00, ptr %p unordered, align 4
  %1 = getelementptr i8, ptr %p
  %2 = getelementptr inbounds %pair, ptr %many, i32 %n, i32 1, i64 1
  %3 = getelementptr nusw nuw i8, ptr %p, i64 4
  %4 = getelementptr inbounds nuw i32, <2 x ptr> %pointers, i64 1
  %5 = getelementptr %pair, ptr %p, <2 x i64> <i64 0, i64 1>, i32 0
  ret void
}

define void @atomics(ptr %p) {
  fence acquire
  fence syncscope("singlethread") seq_cst
  fence acq_rel
  %1 = cmpxchg ptr %p, i32 0, i32 1 monotonic monotonic, align 4
  %2 = cmpxchg weak volatile ptr %p, ptr null, ptr %p syncscope("agent") acq_rel acquire, align 16
  %3 = atomicrmw volatile xchg ptr %p, ptr null seq_cst, align 8
  %4 = atomicrmw add ptr %p, i8 1 monotonic, align 1
  %5 = atomicrmw sub ptr %p, i16 1 acquire, align 2
  %6 = atomicrmw and ptr %p, i32 1 release, align 4
  %7 = atomicrmw nand ptr %p, i64 1 acq_rel, align 8
  %8 = atomicrmw or ptr %p, i128 1 seq_cst, align 16
  %9 = atomicrmw xor ptr %p, i32 1 syncscope("singlethread") monotonic, align 8
  %10 = atomicrmw max ptr %p, i32 1 monotonic, align 4
  %11 = atomicrmw min ptr %p, i32 1 monotonic, align 4
  %12 = atomicrmw umax ptr %p, i32 1 monotonic, align 4
  %13 = atomicrmw umin ptr %p, i32 1 monotonic, align 4
  %14 = atomicrmw uinc_wrap ptr %p, i32 9 monotonic, align 4
  %15 = atomicrmw udec_wrap ptr %p, i32 9 monotonic, align 4
  %16 = atomicrmw usub_cond ptr %p, i32 9 monotonic, align 4
  %17 = atomicrmw usub_sat ptr %p, i32 9 monotonic, align 4
  %18 = atomicrmw fadd ptr %p, <2 x half> <half 0xH3C00, half 0xH4000> monotonic, align 4
  %19 = atomicrmw fsub ptr %p, float 1.000000e+00 monotonic, align 4
  %20 = atomicrmw fmax ptr %p, double 1.000000e+00 monotonic, align 8
  %21 = atomicrmw fmin ptr %p, double 1.000000e+00 monotonic, align 8
  %22 = atomicrmw fmaximum ptr %p, float 1.000000e+00 monotonic, align 4
  %23 = atomicrmw fminimum ptr %p, float 1.000000e+00 monotonic, align 4
  ret void
}

define %pair @aggregates(<4 x float> %v, <vscale x 2 x i64> %s, %pair %whole) {
  %lane = extractelement <4 x float> %v, i8 3
  %put = insertelement <4 x float> poison, float %lane, i64 0
  %mixed = shufflevector <4 x float> %v, <4 x float> %put, <3 x i32> <i32 4, i32 poison, i32 0>
  %splat = shufflevector <vscale x 2 x i64> %s, <vscale x 2 x i64> poison, <vscale x 4 x i32> zeroinitializer
  %inner = extractvalue %pair %whole, 1, 0
  %built = insertvalue %pair undef, float %inner, 1, 1
  ret %pair %built
}

define i32 @forward(ptr %format, ...) {
  %list = alloca ptr, align 8
  %next = va_arg ptr %list, double
  %1 = notail call i32 (ptr, ...) @print(ptr %format, double %next)
  call void %format(i32 inreg 7)
  %2 = call i32 asm sideeffect alignstack inteldialect "mov $0, 1", "=r,~{flags}"()
  %result = musttail call i32 (ptr, ...) @print(ptr %format, ...)
  ret i32 %result
}

define float @control(i8 %key, ptr %target) {
entry:
  switch i8 %key, label %jump [
    i8 0, label %loop
    i8 -1, label %loop
    i8 2, label %assembly
  ]

loop:                                             ; preds = %jump, %loop, %entry, %entry
  %sum = phi nnan float [ 0.000000e+00, %entry ], [ 0.000000e+00, %entry ], [ %next, %loop ], [ 1.000000e+00, %jump ]
  %next = fadd float %sum, 1.000000e+00
  %more = fcmp olt float %next, 8.000000e+00
  br i1 %more, label %loop, label %done, !prof !4, !llvm.loop !5

jump:                                             ; preds = %entry
  indirectbr ptr %target, [label %loop, label %0]

assembly:                                         ; preds = %entry
  %out = callbr i32 asm "jmp ${1:l}", "=r,!i"()
          to label %done [label %0]

0:                                                ; preds = %assembly, %jump
  switch i1 true, label %done [
  ]

dead:                                             ; No predecessors!
  indirectbr ptr null, []

done:                                             ; preds = %0, %assembly, %loop
  ret float 0.000000e+00

never:                                            ; No predecessors!
  unreachable
}

!0 = !{float 2.500000e+00}
!1 = !{i8 0, i8 2}
!2 = !{}
!3 = !{i32 1}
!4 = !{!"branch_weights", i32 7, i32 1}
!5 = distinct !{!5, !6}
!6 = !{!"llvm.loop.unroll.count", i32 4}
