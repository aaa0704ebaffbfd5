"""The older names and signatures of intrinsics that LLVM still reads, and rewrites.

`names` is a regular expression for a name without `llvm.`, which type suffixes may follow.
"""

from __future__ import annotations

import re
from typing import TypeVar

from llparse.spec.releases import NEWEST, OLDEST, Feature, table_row

# Later releases read a named or packed struct as the literal one with the same fields.
NAMED_RESULTS = Feature("an intrinsic that returns a named struct", until=14)
KEEPS_TRANSFER_ATTRIBUTES = Feature("keeping the attributes of an old 'llvm.memcpy'", since=15)
FLOAT_PAIRWISE_ADDS = Feature("'faddp' for 'llvm.aarch64.neon.addp' on floats", since=9)
BFLOAT_DOT_PRODUCTS = Feature("'bfloat' lanes for the bytes of 'bfdot'", since=12)
# To correct the suffix of these, LLVM makes a new call, which lacks the hints of the old one.
REMADE_WHEN_RENAMED = ("llvm.objectsize.",)
# LLVM declares the new intrinsic for the type of the size by mistake, and leaves that behind.
STRAY_LIFETIME_DECLARATIONS = Feature("'llvm.lifetime.start.i64'", since=22, until=22)
# LLVM's upgrade of these takes more than casts, so the canonical style leaves it to LLVM.
UPGRADED_BY_LLVM_ALONE = ("x86.sse41.ptest", "x86.avx512.mask.cmp.p")


@table_row
class OldName(Feature):
    """Releases `since` to `until` replace a call by one of `successor`, with the same arguments.

    `successor` may refer to the groups in `name`, a pattern. With none, LLVM does more than
    rename: it changes the arguments, picks a successor by their types, or writes instructions.
    """

    successor: str | None = None


@table_row
class OldSignature(Feature):
    """Releases `since` to `until` adapt calls whose type no longer suits the name.

    `counts` are the numbers of parameters that LLVM takes for the older form. With none, the older
    form is what an earlier release in the table has.
    """

    counts: tuple[int, ...] = ()


def _renamed(prefix: str, pairs: str, since: int = OLDEST, until: int = NEWEST) -> list[OldName]:
    """Each pair is `old=new`, and the prefix goes before `old`."""
    split = (pair.split("=") for pair in pairs.split())
    return [OldName(re.escape(prefix + old), new, since=since, until=until) for old, new in split]


def _x86(extensions: str, operations: str) -> OldName:
    """The operations are beginnings of names. Of those, the ones that a release has are kept."""
    return OldName(rf"x86\.({extensions})\.({'|'.join(operations.split())}).*")


# The renamings that can be undone too: each older name, the newer, and its first release.
RENAMED = {
    "flt.rounds": ("get.rounding", 16),
    "x86.seh.recoverfp": ("eh.recoverfp", 8),
    **{
        f"experimental.{name}": (name, since)
        for since, names in (
            (15, "vector.extract vector.insert"),
            (19, "vector.reverse vector.splice vector.interleave2 vector.deinterleave2"),
            (20, "stepvector"),
            (22, "vector.partial.reduce.add"),
        )
        for name in names.split()
    },
}

OLD_NAMES = (
    # ---- No target
    OldName(
        r"experimental\.vector\.reduce\.(add|mul|and|x?or|[suf]m(?:ax|in))",
        r"vector.reduce.\1",
        since=12,
    ),
    OldName(r"experimental\.vector\.reduce\.v2\.(fadd|fmul)", r"vector.reduce.\1", since=12),
    OldName(r"experimental\.vector\.reduce\.(fadd|fmul)", since=9, until=11),
    OldName(r"(experimental\.)?vector\.splice(?!\.left|\.right)", since=22),
    # `experimental.vector.extract.last.active` is another intrinsic.
    *(
        OldName(rf"{re.escape(old)}(?!\.last)", new, since=since)
        for old, (new, since) in RENAMED.items()
    ),
    OldName(r"invariant\.group\.barrier", "launder.invariant.group"),
    OldName(r"dbg\.addr", since=17),
    OldName(r"convert\.(from|to)\.fp16", since=23),
    OldName("stackprotectorcheck"),
    # ---- Arm
    OldName(r"(arm|aarch64)\.thread\.pointer", "thread.pointer"),
    OldName(r"(arm|aarch64)\.rbit", "bitreverse"),
    *_renamed("aarch64.neon.", "frintn=roundeven rbit=bitreverse", since=13),
    *_renamed("arm.neon.", "vcnt=ctpop"),
    *_renamed("arm.neon.", "vqadds=sadd.sat vqaddu=uadd.sat", since=10),
    *_renamed("arm.neon.", "vqsubs=ssub.sat vqsubu=usub.sat", since=10),
    *_renamed("arm.neon.vrint", "a=round m=floor n=roundeven p=ceil x=rint z=trunc", since=21),
    *_renamed("arm.mve.", "vrintn=roundeven", since=21, until=21),
    *_renamed("aarch64.sve.", "bfmmla=aarch64.sve.fmmla", since=23),
    OldName(r"arm\.neon\.vclz"),
    OldName(r"(arm|aarch64)\.neon\.bf(mmla|mlal[bt])\.v4f32\.v16i8", since=12),
    OldName(r"aarch64\.sve\.(bfdot|bfmlal[bt])\.lane(?!\.v2)", since=16),
    OldName(r"aarch64\.sve\.(tuple\.(get|set|create[234])|ld[234](?!\.sret))", since=16),
    OldName(r"aarch64\.(neon\.bfcvt(n2?)?|sve\.fcvt(nt)?\.bf16f32(?!\.v2))", since=20),
    OldName(r"aarch64\.neon\.vcvt(fp2hf|hf2fp)", since=23),
    # ---- GPUs
    *_renamed("amdgcn.", "alignbit=fshr", since=14),
    *_renamed("amdgcn.", "ldexp=ldexp", since=18),
    OldName(r"amdgcn\.atomic\.(inc|dec)", since=17),
    OldName(r"amdgcn\.ds\.f(add|min|max)", since=19),
    OldName(r"amdgcn\.(flat|global)\.atomic\.f(add|min|max)(?!\.num)", since=20),
    OldName(r"amdgcn\.atomic\.(cond\.sub|csub)", since=22),
    *_renamed("nvvm.", "brev32=bitreverse brev64=bitreverse popc.i=ctpop"),
    OldName(r"nvvm\.((abs|clz)\.(i|ll)|popc\.ll|m(ax|in)\.u?(i|ll)|h2f)"),
    OldName(r"nvvm\.m(ax|in)\.u?s", since=18),
    OldName(r"nvvm\.atomic\.load\.add\.f(32|64)", since=9),
    OldName(r"nvvm\.(bitcast|rotate|ldg\.global)", since=20),
    OldName(r"nvvm\.ptr\.(gen\.to\.)?(constant|global|local|shared)", since=20),
    OldName(r"nvvm\.(ptr\.(gen\.to\.)?param|swap\.lo\.hi\.b64|atomic\.load\.(inc|dec))", since=21),
    OldName(r"nvvm\.(abs\.bf16(x2)?|fabs\.(d|f|ftz\.f)|barrier0|barrier(\.n)?)$", since=21),
    OldName(r"nvvm\.(bar|barrier)\.sync", since=21),
    OldName(r"nvvm\.(barrier0\.(and|or|popc)|ex2\.approx\.(d|f|f16x2|ftz\.f))", since=22),
    OldName(r"nvvm\.atomic\.\w+\.gen\.[if]\.(cta|sys)", since=23),
    # ---- Others
    OldName(r"(ppc\.test\.data\.class)\.[df]", r"\1", since=16),
    OldName(r"(riscv\.vsetvli(?:max)?)\.opt", r"\1", since=17),
    OldName(r"riscv\.(sm4(ed|ks)|sm3p[01]|sha256s(ig|um)[01])\.i(32|64)", since=17),
    *_renamed("wasm.", "fma=wasm.relaxed.madd fms=wasm.relaxed.nmadd", since=16),
    OldName(
        r"wasm\.(laneselect|dot\.i8x16\.i7x16(?:\.add)?\.signed)", r"wasm.relaxed.\1", since=16
    ),
    OldName(r"x86\.bmi\.(pdep|pext)", since=23),
    OldName(r"x86\.(addcarryx?|subborrow)\.u(32|64)", since=8),
    OldName(r"x86\.vcvtph2ps\.(128|256)", since=11),
    _x86("fma4?", "vfn?m(add|sub)"),
    _x86("xop", "vpcmov vpcom vprot"),
    _x86("sse42", r"crc32\.64\.8 pcmpgtq"),
    _x86(
        r"s?sse[23]?|sse41|sse4a|avx2?|avx512",
        r"(add|sub|mul|div)\.s blend broadcastm cmp\.p cvt k(and|not|or|unpck|xn?or) movnt pabs"
        " p(add|sub)u?s pavg pblend pbroadcast pcmp(eq|gt) pm(ax|in) pmov[sz]x pmulu?.?dq pro[lr]"
        r" pshuf ps[lr]l\.dq ptestn?m sqrt store vbroadcast vextract vinsert vperm(2|il\.)"
        " vpsh[lr]d",
    ),
    _x86(
        r"avx512\.mask[3z]?",
        r"(add|sub|mul|div|max|min|sqrt|fpclass)\.p andn?\. x?or\. broadcast u?cmp\. compress"
        " conflict cvt dbpsadbw expand insert load lzcnt mov pabs pack padd palignr pand pavg"
        " pbroadcast pcmp perm pmadd pm(ax|in) pmov pmul px?or pro[lr] pshuf ps(ll|ra|rl) psub"
        " pternlog p?unpck shuf store valign vcvtph2ps vextract vfn?m(add|sub) vpdp vperm vpmadd52"
        " vpsh",
    ),
)

OLD_SIGNATURES = (
    OldSignature("ctlz|cttz", (1,)),
    OldSignature("memcpy|memmove|memset", (5,)),
    OldSignature("objectsize", (2,)),
    OldSignature("objectsize", (3,), since=9),
    OldSignature(r"(ptr|var)\.annotation", (4,), since=12),
    OldSignature(r"dbg\.value", (4,)),
    OldSignature(r"coro\.end", (2,), since=18),
    OldSignature(r"lifetime\.(start|end)", (2,), since=22),
    OldSignature(r"masked\.(load|store|gather|scatter)", since=22),
    OldSignature(r"(arm|aarch64)\.neon\.bfdot", (3,), since=12),
    OldSignature(r"arm\.(mve|cde)", since=14),
    OldSignature(r"amdgcn\.s?wmmac?", since=22),
    OldSignature(r"nvvm\.(abs|neg|fma|fmax|fmin)", since=17),
    OldSignature(r"nvvm\.(cp\.async\.bulk|mapa\.shared\.cluster)", since=21),
    OldSignature(r"riscv\.(aes32[de]sm?i|sm4(ed|ks)|sm3p[01]|sha256s(ig|um)[01])", since=17),
    OldSignature(r"x86\.rdtscp", (1,), since=8),
    OldSignature(r"x86\.(sse41\.ptest\w+|xop\.vfrcz\.s[sd])", (2,)),
    OldSignature(r"x86\.(sse41\.(insertps|dpp[sd]|mpsadbw)|avx\.dp\.ps|avx2\.mpsadbw)", (3,)),
    OldSignature(r"x86\.(xop\.vpermil2\w+|avx512\.mask\.cmp\.p[sd])", (4, 5)),
    OldSignature(r"x86\.avx512bf16", since=16),
    OldSignature(r"x86\.avx(2|10|512)\.vpdp\w+", since=22),
)

_Row = TypeVar("_Row", OldName, OldSignature)


def upgrades_of(name: str, rows: tuple[_Row, ...]) -> list[_Row]:
    """Return the rows for a function's name, in whichever releases they hold."""
    stem = name.removeprefix("llvm.")
    return [row for row in rows if re.match(rf"(?:{row.name})(?![^.])", stem)]
