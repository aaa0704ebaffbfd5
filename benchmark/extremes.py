"""Texts that are extreme in one way each, at any size."""


def _lines(template, count):
    return "".join(
        template.replace("THIS", str(at)).replace("NEXT", str(at + 1)) for at in range(count)
    )


def _function(code):
    return "define void @f() {\n" + code + "  ret void\n}\n"


EXTREMES = {
    "chain of nodes": lambda n: (
        "!n = !{!0}\n" + _lines("!THIS = !{!NEXT}\n", n) + f"!{n} = !{{}}\n"
    ),
    "chain of blocks": lambda n: _function(_lines("bTHIS:\n  br label %bNEXT\n", n) + f"b{n}:\n"),
    "chain of structs": lambda n: (
        _lines("%sTHIS = type { %sNEXT }\n", n) + f"%s{n} = type {{}}\n@g = external global %s0\n"
    ),
    "long array": lambda n: f"@g = global [{n + 1} x i32] [{_lines('i32 THIS, ', n)}i32 -1]\n",
    "huge zeroinitializer": lambda n: f"@g = global [{n * 40_000} x i8] zeroinitializer\n",
    "wide integer": lambda n: f"@g = global i32768 {'7' * (n * 9 // 100)}\n",
    "syntax errors": lambda n: _function(_lines("  %vTHIS = ad i8 1, THIS\n", n)),
    "verifier errors": lambda n: _lines("declare void @fTHIS(i8 nonnull)\n", n),
}
