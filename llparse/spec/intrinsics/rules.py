"""What the verifier asks of the calls of single intrinsics.

`names` are separated by spaces, and lack `llvm.` and suffixes. Arguments count from 0.
"""

from collections.abc import Container
from typing import NamedTuple

from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.checks import ALWAYS, Rule
from llparse.spec.instructions import PREDICATES


class Immediate(NamedTuple):
    """The values that a constant argument may have."""

    names: str
    at: int
    values: Container[int]
    description: str
    rule: Rule = ALWAYS


class Overload(NamedTuple):
    """A limit on an argument or the result that is narrower than the signature says.

    `constraint` is a word of the notation in `table.py`, or `scalar`, `mask` or `pointers`.
    """

    names: str
    at: int
    constraint: str
    rule: Rule = ALWAYS


class Origin(NamedTuple):
    """What an argument must be, once pointer casts are taken off it."""

    names: str
    at: int
    kind: str
    rule: Rule = ALWAYS


def _within(names: str, at: int, first: int, last: int, rule: Rule = ALWAYS) -> Immediate:
    return Immediate(names, at, range(first, last + 1), f"from {first} to {last}", rule)


def _each(prefix: str, names: str) -> str:
    return " ".join(prefix + name for name in names.split())


RESULT = -1
_POWERS = frozenset(1 << bits for bits in range(33))
_ATOMIC_COPIES = "memcpy.element.unordered.atomic memmove.element.unordered.atomic"
ATOMIC_TRANSFERS = f"{_ATOMIC_COPIES} memset.element.unordered.atomic"
_CONSTRAINED = "experimental.constrained."

IMMEDIATES = (
    _within("prefetch", 1, 0, 1),
    _within("prefetch", 2, 0, 3),
    _within("prefetch", 3, 0, 1, Rule(since=16)),
    _within("aarch64.prefetch", 1, 0, 1),
    _within("aarch64.prefetch", 2, 0, 3),
    _within("aarch64.prefetch", 3, 0, 1),
    _within("aarch64.prefetch", 4, 0, 1),
    _within("aarch64.range.prefetch", 1, 0, 1),
    _within("aarch64.range.prefetch", 2, 0, 1),
    _within("is.fpclass", 1, 0, 1023, Rule(since=16)),
    _within("vp.is.fpclass", 1, 0, 1023),
    _within("experimental.get.vector.length", 1, 1, 2**31 - 1),
    _within("experimental.gc.statepoint", 1, 0, 2**31 - 1),
    _within("experimental.gc.statepoint", 4, 0, 3),
    Immediate(ATOMIC_TRANSFERS, 3, _POWERS, "a power of two"),
    Immediate("masked.load", 1, _POWERS, "a power of two", Rule(9, 21)),
    Immediate("masked.store", 2, _POWERS, "a power of two", Rule(9, 21)),
    Immediate("masked.gather", 1, _POWERS | {0}, "0 or a power of two", Rule(11, 21)),
    Immediate("masked.scatter", 2, _POWERS | {0}, "0 or a power of two", Rule(11, 21)),
    Immediate(
        _each("nvvm.setmaxnreg.", "inc.sync.aligned.u32 dec.sync.aligned.u32"),
        0,
        range(24, 257, 8),
        "a multiple of 8 from 24 to 256",
    ),
)

_ROUNDINGS = "lround llround"
_REDUCTIONS = Rule(since=13)
OVERLOADS = (
    Overload(
        _each("vector.reduce.", "add mul and or xor smax smin umax umin"), 0, "anyint", _REDUCTIONS
    ),
    Overload(_each("vector.reduce.", "fmax fmin"), 0, "anyfloat", _REDUCTIONS),
    Overload(_each("vector.reduce.", "fadd fmul"), 1, "anyfloat", _REDUCTIONS),
    Overload("get.active.lane.mask", RESULT, "mask"),
    Overload("stepvector experimental.stepvector", RESULT, "anyint"),
    Overload(_ROUNDINGS, 0, "scalar", Rule(until=19)),
    Overload("lrint llrint", 0, "scalar", Rule(until=17)),
    Overload(_each(_CONSTRAINED, f"{_ROUNDINGS} lrint llrint"), 0, "scalar"),
    Overload(_each(_CONSTRAINED, f"{_ROUNDINGS} lrint llrint"), RESULT, "scalar"),
    Overload("experimental.gc.relocate ptrmask", RESULT, "pointers"),
    Overload("experimental.vector.match", 0, "anyint"),
    Overload(_each("vp.", "trunc zext sext sitofp uitofp inttoptr"), 0, "anyint"),
    Overload(_each("vp.", "trunc zext sext fptosi fptoui ptrtoint"), RESULT, "anyint"),
    Overload(_each("vp.", "fptrunc fpext fptosi fptoui"), 0, "anyfloat"),
    Overload("vp.lrint vp.llrint", 0, "anyfloat", Rule(since=23)),
    Overload(_each("vp.", "fptrunc fpext sitofp uitofp"), RESULT, "anyfloat"),
    Overload("vp.ptrtoint", 0, "pointers"),
    Overload("vp.inttoptr", RESULT, "pointers"),
)

# The result has as many elements as the first argument.
_CASTS = "fptosi fptoui sitofp uitofp fptrunc fpext"
SAME_LENGTHS = (
    f"{_each(_CONSTRAINED, _CASTS)} {_each('vp.', f'{_CASTS} trunc zext sext ptrtoint inttoptr')}"
    f" scmp ucmp {_ROUNDINGS} lrint llrint"
)
NARROWING = f"vp.trunc vp.fptrunc {_CONSTRAINED}fptrunc"
WIDENING = f"vp.zext vp.sext vp.fpext {_CONSTRAINED}fpext"

ORIGINS = (
    Origin("gcroot", 0, "alloca"),
    Origin("gcroot", 1, "constant"),
    Origin("stackprotector", 1, "alloca"),
    Origin("lifetime.start lifetime.end", 0, "alloca or poison", Rule(since=22)),
    Origin("init.trampoline", 1, "function"),
    Origin("localrecover", 0, "definition"),
    Origin("eh.exceptioncode eh.exceptionpointer", 0, "catchpad"),
    Origin("call.preallocated.arg call.preallocated.teardown", 0, "setup"),
    Origin("threadlocal.address", 0, "thread-local", Rule(since=19)),
    Origin("coro.id", 1, "alloca or null", Rule(since=23)),
    Origin("coro.id", 2, "function or null", Rule(since=23)),
    Origin("coro.id", 3, "coroutine parts"),
)

# A typed pointer that the signature leaves open, and the operand whose type it must point to.
POINTEES = {
    **dict.fromkeys(("masked.load", "vp.load"), (0, RESULT)),
    **dict.fromkeys(("masked.store", "vp.store"), (1, 0)),
    **{f"nvvm.atomic.load.{n}": (0, RESULT) for n in ("add.f32", "add.f64", "inc.32", "dec.32")},
}

# The argument that needs `elementtype`.
ELEMENT_TYPES = (
    ("preserve.array.access.index preserve.struct.access.index", 0, Rule(since=13)),
    ("aarch64.ldxr aarch64.ldaxr arm.ldrex arm.ldaex", 0, Rule(since=15)),
    ("aarch64.stxr aarch64.stlxr arm.strex arm.stlex", 1, Rule(since=15)),
    ("experimental.gc.statepoint", 2, Rule(since=15)),
)

NEED_COLLECTOR = "gcroot gcread gcwrite experimental.gc.statepoint experimental.gc.result"
# The address space of the pointers that each of LLVM's own collectors manages.
MANAGED_SPACES = {"statepoint-example": 1, "coreclr": 1}
MANAGED_POINTERS = Rule(since=16)
# The calling conventions of the functions that may call each.
CALLER_CONVENTIONS = {
    "amdgcn.set.inactive.chain.arg": ("amdgpu_cs_chain", "amdgpu_cs_chain_preserve"),
}

ROUNDING_MODES = tuple(
    _each("round.", "dynamic tonearest tonearestaway downward upward towardzero").split()
)
EXCEPTION_BEHAVIORS = ("fpexcept.ignore", "fpexcept.maytrap", "fpexcept.strict")
FLOAT_PREDICATES = tuple(each for each in PREDICATES["fcmp"] if each not in ("false", "true"))
INTEGER_PREDICATES = PREDICATES["icmp"]

# Before `immarg`, the verifier had its own list of the arguments that must be constants.
FORMER_IMMEDIATES = (
    ("ctlz cttz", 1),
    ("memcpy memmove memset", 3),
    ("prefetch", 1),
    ("prefetch", 2),
    ("lifetime.start lifetime.end invariant.start", 0),
    ("invariant.end", 1),
    ("smul.fix", 2),
    (ATOMIC_TRANSFERS, 3),
    *(("experimental.gc.statepoint", at) for at in (0, 1, 3, 4)),
)
UNMARKED_IMMEDIATES = Rule.before(ATTRIBUTES["immarg"])
# Earlier releases take the transition and deoptimization arguments after their counts.
STATEPOINT_BUNDLES = Rule(since=12)

UNKNOWN_ADDRESSES = Rule(since=13)
# These releases let a "clang.arc.attachedcall" bundle name an intrinsic.
ATTACHED_INTRINSICS = Rule(since=14)

UNCALLED_DECLARATIONS = Rule(since=23)
UNDECLARED_NAMES = Rule(since=19)
UNDECLARED_UPGRADES = Rule(19, 21)
UNDECLARED_OVERLOADS = Rule(until=18)
OTHER_CALL_TYPES = Rule(since=15)
VARIADIC_CALLERS = Rule(since=19)
MATRIX_SHAPES = Rule(since=11)
PART_BOUNDS = Rule(since=13)
LIVE_ARGUMENTS = Rule(until=10)
EVEN_SWAPS = Rule(since=11)
TYPED_CALLEES = Rule(until=14)
SEPARATE_STORAGE = Rule(until=15)
ALIGNED_OPERANDS = Rule(since=12)
FACTOR_SHAPES = Rule(since=17)
WHOLE_ELEMENTS = Rule(until=10)
MASK_SHAPES = Rule(since=18)
SPLICE_BOUNDS = Rule(since=14)
ROUNDING_AWAY = Rule(until=10)
UNDEFINED_RESULT_TOKENS = Rule(until=15)
UNDEFINED_RELOCATION_TOKENS = Rule(until=14)
CONSTANT_ASSUMED_SIZES = {"dereferenceable": Rule(until=20)}
CONSTANT_ALIGNMENTS = Rule(until=11)
CONSTANT_ASSUMPTIONS = Rule(until=22)
FIRST_ENTRIES = Rule(17, 17)
# Later releases turn these calls into debug records without looking at their types.
DEBUG_SIGNATURES = Rule(until=18)
