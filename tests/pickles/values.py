"""One of each kind of thing that users can pickle.

`format-1.pickle` is what commit a275cff made of `values()`, and `format-2.pickle` what 58550db made
of `values() | later_values()`. They are never made again: each later release must load them.
"""

import llparse
from llparse import ir

TEXT = """\
target datalayout = "e-p:32:32-i64:64"
%pair = type { i8, ptr }  ; a comment
@g = global <2 x i64> splat (i64 ptrtoint (ptr getelementptr inbounds (i8, ptr null, i8 1) to i64))
@s = constant { [2 x i8], half, [9 x i1] } { [2 x i8] c"a\\00", half 1.5, [9 x i1] zeroinitializer }
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] zeroinitializer
define void @f(i8 range(i8 0, 2) %x, target("t", i8, 1) %t) {
  call void @f(i8 undef, target("t", i8, 1) poison) [ "deopt"(i8 1) ]
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"answer", i32 42}
^0 = module: (path: "a.o", hash: (0, 0, 0, 0, 0))
"""


def values():
    module = llparse.parse(TEXT, llvm=22)
    function, variables = module.functions["f"], module.globals
    call = function.instructions[0]
    try:
        llparse.parse("nonsense")
    except llparse.ParseError as error:
        failure = error
    return {
        "module": module,
        "error": failure,
        "diagnostic": failure.diagnostics[0],
        "layout": module.datalayout,
        "types": (function.value_type, ir.PointerType(ir.FloatType("fp128"), 3)),
        "constants": (variables["g"].initializer, variables["s"].initializer, *call.args),
        "elements": variables["s"].initializer.elements[2].elements,
        "range": function.params[0].attributes["range"],
        "bundle": call.bundles[0],
        "expression": ir.DIExpression(["DW_OP_plus_uconst", 4]),
        "flag": module.flags["answer"],
        "structor": module.ctors[0],
        "summary": module.summary[0].field,
    }


def later_values():
    old, new = (llparse.parse(f'target triple = "{name}"\n', llvm=19) for name in ("x86_64", "arm"))
    finding = llparse.Diagnostic("error", "no", "a.ll", 1, 2, "x", code="too-deep", end_line=3)
    return {
        "finding": finding,
        "result": llparse.FileResult("a.ll", [finding], None),
        "difference": llparse.diff(old, new)[0],
        "refusal": llparse.EditError,
        "asm": ir.InlineAsm(ir.PointerType(), ir.FunctionType(ir.IntType(8), []), "nop", "=r"),
        "jobs": (llparse.check_file, llparse.verify, llparse.convert, llparse.strip_debug_info),
    }
