"""Opcodes, and the words that go with them."""

from llparse.spec.releases import Feature, by_name, table_row


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


INTEGER_BINARY = _words("add sub mul udiv sdiv urem srem shl lshr ashr and or xor")
FLOAT_BINARY = _words("fadd fsub fmul fdiv frem")
CASTS = _words(
    "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp"
    " ptrtoint ptrtoaddr inttoptr bitcast addrspacecast"
)
TERMINATORS = frozenset(
    _words("ret br switch indirectbr invoke callbr resume unreachable")
    + _words("catchswitch catchret cleanupret")
)
# What must come first in a block, phis before the rest.
BLOCK_LEADERS = frozenset(_words("phi landingpad catchpad cleanuppad catchswitch"))
HAVE_SIDE_EFFECTS = frozenset(
    _words("store fence cmpxchg atomicrmw va_arg landingpad catchpad cleanuppad")
)
_OTHERS = _words(
    "fneg freeze icmp fcmp select phi call va_arg landingpad catchpad cleanuppad"
    " extractelement insertelement shufflevector extractvalue insertvalue"
    " alloca load store fence cmpxchg atomicrmw getelementptr"
)

OPCODES = by_name(
    *map(Feature, (*INTEGER_BINARY, *FLOAT_BINARY, *CASTS, *sorted(TERMINATORS), *_OTHERS)),
    Feature("fneg", since=8),
    Feature("callbr", since=9),
    Feature("freeze", since=10),
    Feature("ptrtoaddr", since=22),
)

# The opcodes that also make constant expressions.
EXPRESSIONS = by_name(
    *map(Feature, _words("add sub xor trunc ptrtoint inttoptr bitcast addrspacecast")),
    *map(Feature, _words("getelementptr extractelement insertelement shufflevector")),
    Feature("dso_local_equivalent", since=13),
    Feature("no_cfi", since=14),
    *(Feature(name, until=14) for name in (*FLOAT_BINARY, "extractvalue", "insertvalue")),
    *(Feature(name, until=14) for name in _words("udiv sdiv urem srem")),
    Feature("fneg", 8, 15),
    Feature("select", until=16),
    *(Feature(name, until=17) for name in _words("lshr ashr and or zext sext fpext fptrunc")),
    *(Feature(name, until=17) for name in _words("fptoui fptosi uitofp sitofp")),
    *(Feature(name, until=18) for name in _words("shl icmp fcmp")),
    Feature("mul", until=20),
    Feature("ptrauth", since=19),
    Feature("ptrtoaddr", since=22),
)


@table_row
class FlagRow(Feature):
    """A keyword that follows the opcodes in `on`."""

    on: tuple[str, ...]


FAST_MATH = _words("reassoc nnan ninf nsz arcp contract afn")
FAST_MATH_FLAGS = frozenset({"fast", *FAST_MATH})
_FAST_MATH_PLACES = (
    FlagRow("fast", (*FLOAT_BINARY, "fcmp", "call")),
    FlagRow("fast", ("fneg",), since=8),
    FlagRow("fast", ("select",), since=9),
    FlagRow("fast", ("phi",), since=10),
    FlagRow("fast", ("fpext", "fptrunc"), since=20),
    FlagRow("fast", ("uitofp", "sitofp"), since=23),
)

# In the order that llvm-dis prints.
_FLAGS = (
    *(
        FlagRow(name, row.on, since=row.since)
        for row in _FAST_MATH_PLACES
        for name in ("fast", *FAST_MATH)
    ),
    FlagRow("inbounds", ("getelementptr",)),
    FlagRow("nusw", ("getelementptr",), since=19),
    FlagRow("nuw", ("add", "sub", "mul", "shl")),
    FlagRow("nuw", ("trunc", "getelementptr"), since=19),
    FlagRow("nsw", ("add", "sub", "mul", "shl")),
    FlagRow("nsw", ("trunc",), since=19),
    FlagRow("exact", ("udiv", "sdiv", "lshr", "ashr")),
    FlagRow("disjoint", ("or",), since=18),
    FlagRow("nneg", ("zext",), since=18),
    FlagRow("nneg", ("uitofp",), since=19),
    FlagRow("samesign", ("icmp",), since=20),
    FlagRow("inalloca", ("alloca",)),
    FlagRow("swifterror", ("alloca",)),
    FlagRow("weak", ("cmpxchg",)),
    FlagRow("volatile", ("load", "store", "cmpxchg", "atomicrmw")),
    FlagRow("elementwise", ("atomicrmw",), since=23),
)

FLAGS: dict[str, dict[str, FlagRow]] = {
    opcode: {flag.name: flag for flag in _FLAGS if opcode in flag.on}
    for opcode in (*OPCODES, *EXPRESSIONS)
}
"""For each opcode, its flags in the order that llvm-dis prints."""

PREDICATES = {
    "icmp": _words("eq ne ugt uge ult ule sgt sge slt sle"),
    "fcmp": _words("false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true"),
}

ORDERINGS = _words("unordered monotonic acquire release acq_rel seq_cst")
# The orderings that make no sense for an opcode. A cmpxchg's second is that of a failure.
REFUSED_ORDERINGS = {
    "load": ("release", "acq_rel"),
    "store": ("acquire", "acq_rel"),
    "fence": ("unordered", "monotonic"),
    "atomicrmw": ("unordered",),
    "cmpxchg": ("unordered",),
}
REFUSED_FAILURE_ORDERINGS = ("unordered", "release", "acq_rel")
# For each failure ordering, the orderings of success that are weaker.
WEAKER_ORDERINGS = {
    "acquire": ("monotonic",),
    "seq_cst": ("monotonic", "acquire", "release", "acq_rel"),
}

ATOMIC_OPERATIONS = by_name(
    *map(Feature, _words("xchg add sub and nand or xor max min umax umin")),
    *(Feature(name, since=9) for name in ("fadd", "fsub")),
    *(Feature(name, since=15) for name in ("fmax", "fmin")),
    *(Feature(name, since=16) for name in ("uinc_wrap", "udec_wrap")),
    *(Feature(name, since=20) for name in ("usub_cond", "usub_sat")),
    *(Feature(name, since=21) for name in ("fmaximum", "fminimum")),
    *(Feature(name, since=23) for name in ("fmaximumnum", "fminimumnum")),
)

TAIL_KINDS = ("tail", "musttail", "notail")
ASM_FLAGS = ("sideeffect", "alignstack", "inteldialect", "unwind")

DEBUG_RECORDS = by_name(
    *(Feature(f"#dbg_{kind}", since=19) for kind in ("value", "declare", "assign", "label")),
    Feature("#dbg_declare_value", since=22),
)
# For each record, whether each operand must be a node. The last is its location.
DEBUG_RECORD_OPERANDS = {
    "#dbg_value": (False, True, True, True),
    "#dbg_declare": (False, True, True, True),
    "#dbg_declare_value": (False, True, True, True),
    "#dbg_assign": (False, True, True, True, False, True, True),
    "#dbg_label": (True, True),
}

MAX_ALIGNMENT = 1 << 32
FORMER_MAX_ALIGNMENT = 1 << 29
MAX_INTEGER_BITS = 1 << 23
FORMER_MAX_INTEGER_BITS = (1 << 24) - 1
MAX_ADDRESS_SPACE = (1 << 24) - 1
MAX_LOCAL_NAME_BYTES = 1024
