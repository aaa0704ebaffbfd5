; Typed pointers, and the constant expressions that later releases removed.
source_filename = "typed-pointers"

%list    = type { i32, %list* }
%visitor = type { void (%list*, ...)*, i8 addrspace(1)* addrspace(2)* }
%file    = type opaque

@head   = global %list { i32 1, %list* @head }
@words  = global [4 x i32] zeroinitializer
@maybe  = extern_weak global i8
@stream = external global %file*
@table  = constant { [2 x i8*] } zeroinitializer
@raw    = alias i8, bitcast (%list* @head to i8*)
@chosen = ifunc i32 (i32), i32 (i32)* ()* @resolve

@second  = global i32* getelementptr inbounds ([4 x i32], [4 x i32]* @words, i64 0, i64 1)
@slot    = global i8** getelementptr inbounds ({ [2 x i8*] }, { [2 x i8*] }* @table, i32 0, inrange i32 0, i32 1)
@far     = global i8 addrspace(1)* addrspacecast (i8* @maybe to i8 addrspace(1)*)
@present = global i1 icmp ne (i8* @maybe, i8* null)
@picked  = global i32 select (i1 icmp eq (i8* @maybe, i8* null), i32 1, i32 2)
@widened = global i64 zext (i1 icmp eq (i8* @maybe, i8* null) to i64)
@signed  = global i64 sext (i32 ptrtoint (i8* @maybe to i32) to i64)
@product = global i64 mul nuw (i64 ptrtoint (i8* @maybe to i64), i64 3)
@divided = global i64 sdiv exact (i64 udiv (i64 ptrtoint (i8* @maybe to i64), i64 3), i64 5)
@rest    = global i64 srem (i64 urem (i64 ptrtoint (i8* @maybe to i64), i64 7), i64 5)
@shifted = global i64 ashr (i64 lshr exact (i64 shl nsw (i64 ptrtoint (i8* @maybe to i64), i64 3), i64 2), i64 1)
@bits    = global i64 or (i64 and (i64 ptrtoint (i8* @maybe to i64), i64 -16), i64 1)
@sum     = global float fadd (float uitofp (i32 ptrtoint (i8* @maybe to i32) to float), float 1.0)
@less    = global float fsub (float 1.0, float fneg (float sitofp (i32 ptrtoint (i8* @maybe to i32) to float)))
@scaled  = global double fmul (double fpext (float bitcast (i32 ptrtoint (i8* @maybe to i32) to float) to double), double 2.0)
@ratio   = global i8 fptoui (double fdiv (double 1.0, double bitcast (i64 ptrtoint (i8* @maybe to i64) to double)) to i8)
@modulo  = global i8 fptosi (float frem (float fptrunc (double bitcast (i64 ptrtoint (i8* @maybe to i64) to double) to float), float 3.0) to i8)
@ordered = global i1 fcmp olt (float bitcast (i32 ptrtoint (i8* @maybe to i32) to float), float 1.0)
@lanes   = global <2 x i8> insertelement (<2 x i8> <i8 1, i8 1>, i8 2, i32 ptrtoint (i8* @maybe to i32))
@uniform = global <2 x i8> <i8 3, i8 3>
@nothing = global [0 x i8] []

declare i32 @print(i8* nocapture readonly, ...) argmemonly nounwind uwtable
declare x86_mmx @legacy(x86_mmx) inaccessiblememonly writeonly
declare i32 @double(i32) readnone

define i32 (i32)* @resolve() { ret i32 (i32)* @double }

define <vscale x 2 x i8> @ones() {
  ret <vscale x 2 x i8> shufflevector (
      <vscale x 2 x i8> insertelement (<vscale x 2 x i8> poison, i8 1, i32 0),
      <vscale x 2 x i8> poison, <vscale x 2 x i32> zeroinitializer)
}

define void @walk(%list* byval(%list) %from, %visitor* %visitor, <2 x %list*> %both) {
entry:
  %field = getelementptr %visitor, %visitor* %visitor, i32 0, i32 0
  %visit = load void (%list*, ...)*, void (%list*, ...)** %field
  %slot = alloca %list*
  %values = getelementptr %list, <2 x %list*> %both, i32 0, i32 0
  %swapped = shufflevector <2 x i32*> %values, <2 x i32*> undef, <2 x i32> <i32 1, i32 undef>
  br label %loop
loop:
  %item = phi %list* [ %from, %entry ], [ %next, %advance ]
  call void (%list*, ...) %visit(%list* %item, i8* blockaddress(@walk, %done))
  call i32 bitcast (i32 (i8*, ...)* @print to i32 (%list*)*)(%list* %item)
  callbr void asm "jmp ${0:l}", "i"(i8* blockaddress(@walk, %done)) to label %advance [label %done]
advance:
  %link = getelementptr inbounds %list, %list* %item, i64 0, i32 1
  %next = load atomic %list*, %list** %link acquire, align 8
  cmpxchg %list** %slot, %list* null, %list* %next seq_cst seq_cst
  br label %loop
done:
  ret void
}
