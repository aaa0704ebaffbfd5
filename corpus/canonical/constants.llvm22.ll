source_filename = "constants"

%0 = type { i1, {} }
%hidden = type opaque
%node = type { ptr, %0, %packed }
%packed = type <{ i8, i32 }>

@base = global [8 x i32] zeroinitializer
@other = external global %hidden
@wrapped = global [4 x i8] c"\FF\80A\00"
@truths = global [3 x i1] [i1 true, i1 false, i1 true]
@hex = global { i32, i32, i64 } { i32 -1, i32 -1, i64 -9223372036854775808 }
@wide = global i256 -57896044618658097711785492504343953926634992332820282019728792003956564819968
@zeros = global { i32, ptr, [2 x float] } zeroinitializer
@signed = global [1 x float] [float -0.000000e+00]
@empty = global {} zeroinitializer
@nothing = global [0 x i32] poison
@no_text = global [0 x i8] zeroinitializer
@unknown = global [2 x i16] undef
@poisoned = global <2 x i16> poison
@partly = global [3 x i8] [i8 1, i8 undef, i8 poison]
@nested = global %node { ptr @nested, %0 { i1 true, {} zeroinitializer }, %packed <{ i8 1, i32 2 }> }
@uniform = global <4 x float> splat (float 5.000000e-01)
@splat = global <3 x i16> splat (i16 7)
@pointers = global <2 x ptr> <ptr @base, ptr @base>
@element = global ptr getelementptr inbounds ([8 x i32], ptr @base, i64 0, i64 3)
@bytes = global ptr getelementptr nusw nuw (i8, ptr @base, i64 12)
@limited = global ptr getelementptr inbounds inrange(-4, 8) (i32, ptr @base, i64 1)
@lanes = global <2 x ptr> getelementptr (i32, ptr @base, <2 x i64> <i64 1, i64 2>)
@distance = global i32 trunc (i64 sub nsw (i64 ptrtoint (ptr @other to i64), i64 ptrtoint (ptr @base to i64)) to i32)
@tagged = global ptr inttoptr (i64 add nuw (i64 ptrtoint (ptr @base to i64), i64 1) to ptr)
@masked = global i64 xor (i64 ptrtoint (ptr @base to i64), i64 -1)
@address = global i64 ptrtoaddr (ptr @base to i64)
@as_real = global double bitcast (i64 ptrtoint (ptr @base to i64) to double)
@far = global ptr addrspace(2) addrspacecast (ptr @base to ptr addrspace(2))
@lane = global i32 extractelement (<2 x i32> bitcast (i64 ptrtoint (ptr @base to i64) to <2 x i32>), i32 1)
@local = global ptr dso_local_equivalent @callee
@direct = global ptr no_cfi @callee
@key = global ptr ptrauth (ptr @callee, i32 1)
@blended = global ptr ptrauth (ptr @callee, i32 2, i64 1234, ptr @blended)

declare void @callee()

declare void @rare_types(target("spirv.Image", float, 1, 0), <vscale x 1 x ptr>, i8388608)

define <vscale x 4 x i32> @scalable(ptr %p) {
  store target("spirv.Event") zeroinitializer, ptr %p, align 8
  ret <vscale x 4 x i32> splat (i32 -1)
}
