"""Measure which operations each llc cannot build, and write llparse/spec/selection/tables.

    python -m tools.selection

There is one small function for each operation and type. It is converted with no triple, so that
`convert` does not consult the tables. This needs every llc from 7 on, and some minutes.
"""

import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

import llparse
from llparse.conversion.selection import operation_of
from llparse.spec.releases import OLDEST
from llparse.spec.selection import FOLDER, LAST_MEASURED

SOURCE = LAST_MEASURED
TRIPLES = {"x86": "x86_64-unknown-linux-gnu", "aarch64": "aarch64-unknown-linux-gnu"}
INTEGERS = ("i8", "i32", "i64", "i128", "i256", "i37", "<16 x i8>", "<3 x i32>", "<2 x i64>")
FLOATS = ("half", "bfloat", "float", "double", "x86_fp80", "fp128")
FLOAT_VECTORS = ("<4 x half>", "<4 x bfloat>", "<4 x float>", "<2 x double>")
ON_INTEGERS = {
    "T": "bitreverse ctpop",
    "T, i1 false": "abs ctlz cttz",
    "T, T": "smax umin sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat",
    "T, T, T": "fshl fshr",
    "T, T, i32 3": "smul.fix umul.fix smul.fix.sat umul.fix.sat "
    "sdiv.fix udiv.fix sdiv.fix.sat udiv.fix.sat",
}
ON_FLOATS = {
    "T": "sqrt sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10 fabs floor "
    "ceil trunc rint nearbyint round roundeven canonicalize arithmetic.fence",
    "T, T": "pow atan2 copysign minnum maxnum minimum maximum minimumnum maximumnum",
    "T, T, T": "fma fmuladd",
    "T, i32": "powi",
}
ROUNDS, TRAPS = 'metadata !"round.dynamic"', 'metadata !"fpexcept.strict"'
CONSTRAINED = {
    f"T, {ROUNDS}": "sqrt sin exp rint nearbyint",
    "T": "floor ceil round trunc roundeven",
    f"T, T, {ROUNDS}": "fadd fsub fmul fdiv frem pow",
    "T, T": "maxnum minnum maximum minimum",
    f"T, T, T, {ROUNDS}": "fma fmuladd",
}
INTRINSIC = r"@llvm[\w.]+\("
# What neither glibc nor libgcc has.
MISSING = r"__mulo[sdt]i4|__(u?(div|mod)|mul)ei4|__sync_\w+_16|__gnu_\w+_ieee|\(null\)"


Operation = tuple[str, str, str]
"""A name, the type of the result, and the instruction's text."""
Failures = dict[str, set[str]]
"""For each machine, the functions that its llc cannot build."""


def like(type: str, lane: str) -> str:
    return re.sub(r"\w+(?=>?$)", lane, type)


def call(result: str, name: str, args: str, type: str = "") -> str:
    return f"call {result} @llvm.{name}({re.sub('T', type, args)})"


def each_of(table: dict[str, str]) -> Iterator[tuple[str, str]]:
    return ((name, args) for args, names in table.items() for name in names.split())


def integer_operations(t: str) -> Iterator[Operation]:
    for opcode in ("mul", "udiv", "sdiv", "urem", "srem", "shl", "ashr"):
        yield opcode, t, f"{opcode} {t} %a, %b"
    for name, args in each_of(ON_INTEGERS):
        yield name, t, call(t, name, args, t)
    for name in ("sadd", "uadd", "ssub", "usub", "smul", "umul"):
        pair = f"{{ {t}, {like(t, 'i1')} }}"
        yield f"{name}.with.overflow", pair, call(pair, f"{name}.with.overflow", "T, T", t)
    yield "scmp", like(t, "i8"), call(like(t, "i8"), "scmp", "T, T", t)
    for name in ("add", "mul", "xor", "smax", "umin") if "<" in t else ():
        lane = t.split()[-1][:-1]
        yield f"vector.reduce.{name}", lane, call(lane, f"vector.reduce.{name}", "T", t)


def float_operations(t: str) -> Iterator[Operation]:
    for opcode in ("fadd", "fdiv", "frem"):
        yield opcode, t, f"{opcode} {t} %a, %b"
    yield "fneg", t, f"fneg {t} %a"
    yield "fcmp", like(t, "i1"), f"fcmp olt {t} %a, %b"
    yield "select", t, f"select i1 %flag, {t} %a, {t} %b"
    yield "call", t, f"call {t} %out({t} %a)"
    for name, args in each_of(ON_FLOATS):
        yield name, t, call(t, name, args, t)
    whole = like(t, "i32")
    yield "ldexp", t, call(t, "ldexp", f"T, {whole}", t)
    for name, second in (("frexp", whole), ("modf", t), ("sincos", t)):
        yield name, f"{{ {t}, {second} }}", call(f"{{ {t}, {second} }}", name, "T", t)
    yield "is.fpclass", like(t, "i1"), call(like(t, "i1"), "is.fpclass", "T, i32 519", t)
    for name in ("lround", "llround", "lrint", "llrint"):
        yield name, like(t, "i64"), call(like(t, "i64"), name, "T", t)
    for lane in ("i32", "i64", "i128", "i256"):
        other = like(t, lane)
        for sign in "su":
            yield f"fpto{sign}i>{lane}", other, f"fpto{sign}i {t} %a to {other}"
            yield f"{sign}itofp<{lane}", t, f"{sign}itofp {other} %x to {t}"
            yield f"fpto{sign}i.sat>{lane}", other, call(other, f"fpto{sign}i.sat", "T", t)
    for lane in FLOATS[max(2, FLOATS.index(t.split()[-1].strip(">")) + 1) :]:
        yield f"fpext>{lane}", like(t, lane), f"fpext {t} %a to {like(t, lane)}"
        yield f"fptrunc<{lane}", t, f"fptrunc {like(t, lane)} %x to {t}"
    lane = t.split()[-1][:-1]
    for name in ("fadd", "fmul", "fmax", "fmin", "fmaximum", "fminimum") if "<" in t else ():
        args = f"{lane}, T" if name in ("fadd", "fmul") else "T"
        yield f"vector.reduce.{name}", lane, call(lane, f"vector.reduce.{name}", args, t)


def strict_operations(t: str) -> Iterator[Operation]:
    def strict(result: str, name: str, args: str) -> Operation:
        text = call(result, f"experimental.constrained.{name}", f"{args}, {TRAPS}", t)
        return f"experimental.constrained.{name}", result, f"{text} strictfp"

    for name, args in each_of(CONSTRAINED):
        yield strict(t, name, args)
    for name in ("fcmp", "fcmps"):
        yield strict(like(t, "i1"), name, 'T, T, metadata !"olt"')
    for sign in "su":
        yield strict(like(t, "i64"), f"fpto{sign}i", "T")
        yield strict(t, f"{sign}itofp", f"{like(t, 'i64')}, {ROUNDS}")
    if t != "float" and "half" not in t and "<" not in t:
        yield strict("float", "fptrunc", f"T, {ROUNDS}")
    elif "double" not in t:
        yield strict(like(t, "double"), "fpext", "T")
    if "<" not in t:
        yield strict("i64", "lrint", f"T, {ROUNDS}")
        yield strict("i64", "lround", "T")


def atomic_operations(t: str) -> Iterator[Operation]:
    order = "seq_cst, align 16"
    yield "load atomic", t, f"load atomic {t}, ptr %in {order}"
    yield "store atomic", t, f"load {t}, ptr %in\n  store atomic {t} %a, ptr %in {order}"
    names = "add nand umax uinc_wrap" if t[0] == "i" else "fadd fsub fmax fmaximum"
    for name in ("xchg", *names.split()):
        yield f"atomicrmw {name}", t, f"atomicrmw {name} ptr %in, {t} %a {order}"


def memory_operations(t: str) -> Iterator[Operation]:
    mask, pointers = like(t, "i1"), like(t, "ptr")
    yield "masked.load", t, call(t, "masked.load", f"ptr, {mask}, T", t)
    yield "masked.gather", t, call(t, "masked.gather", f"{pointers}, {mask}, T", t)
    yield "masked.expandload", t, call(t, "masked.expandload", f"ptr, {mask}, T", t)
    yield "masked.store", "void", call("void", "masked.store", f"T, ptr, {mask}", t)
    yield "masked.scatter", "void", call("void", "masked.scatter", f"T, {pointers}, {mask}", t)
    yield "masked.compressstore", "void", call("void", "masked.compressstore", f"T, ptr, {mask}", t)
    yield "vector.reverse", t, call(t, "vector.reverse", "T", t)
    yield "get.active.lane.mask", mask, call(mask, "get.active.lane.mask", "i64, i64")
    yield "vp.select", t, call(t, "vp.select", f"{mask}, T, T, i32", t)


OTHERS = {
    "void": "debugtrap() ubsantrap(i8 3) set.rounding(i32) clear_cache(ptr, ptr) reset.fpenv() "
    "prefetch(ptr, i32 0, i32 3, i32 1) memcpy.inline(ptr, ptr, i64 40, i1 false) "
    "memset.inline(ptr, i8, i64 40, i1 false) memset.inline(ptr, i8, i64, i1 false) "
    "memcpy.inline(ptr, ptr, i64, i1 false) reset.fpmode() stackrestore(ptr)",
    "ptr": "returnaddress(i32 0) frameaddress(i32 0) addressofreturnaddress() sponentry() "
    "thread.pointer() stacksave() ptrmask(ptr, i64) eh.dwarf.cfa(i32 0) "
    "launder.invariant.group(ptr)",
    "i64": "readcyclecounter() readsteadycounter() objectsize(ptr, i1 false, i1 true, i1 true) "
    "expect.with.probability(i64, i64 1, double 0.5) bswap(i64)",
    "i32": "get.rounding() get.fpmode()",
    "i1": "is.constant(i32) allow.ubsan.check(i8 1) experimental.widenable.condition()",
}


def operations() -> Iterator[tuple[str, str, str, str]]:
    """Yield an operation's name, the type that it works on, that of its result, and its text."""
    families = (
        (integer_operations, INTEGERS),
        (float_operations, FLOATS + FLOAT_VECTORS),
        (strict_operations, ("half", *FLOATS[2:], "<4 x float>")),
        (atomic_operations, ("i8", "i64", "i128", "half", "bfloat", "float", "double", "fp128")),
        (memory_operations, ("<16 x i8>", "<3 x i32>", "<4 x float>", "<4 x half>")),
    )
    for family, types in families:
        for type in types:
            yield from ((name, type, result, text) for name, result, text in family(type))
    for result, calls in OTHERS.items():
        for name, args in re.findall(r"(\S+)\((.*?)\)", calls):
            yield name, "", result, call(result, name, args)
    for t in ("half", "bfloat", "<4 x half>", "<4 x bfloat>"):
        yield "freeze", t, t, f"freeze {t} %a"
        yield "bitcast", t, like(t, "i16"), f"bitcast {t} %a to {like(t, 'i16')}"
    for t in ("i64", "i128"):
        yield "cmpxchg", t, f"{{ {t}, i1 }}", f"cmpxchg ptr %in, {t} %a, {t} %b seq_cst seq_cst"
    for name in ("sub", "and", "or", "xor", "max", "min", "umin"):
        yield name, "i128", "i128", f"atomicrmw {name} ptr %in, i128 %a seq_cst, align 16"
    for t in ("half", "bfloat", "fp128"):
        for name in ("fmin", "fminimum"):
            yield name, t, t, f"atomicrmw {name} ptr %in, {t} %a seq_cst, align 16"
    for t in FLOATS + FLOAT_VECTORS:
        yield from ((name, t, t, f"{name} {t} %a, %b") for name in ("fsub", "fmul"))
    for t in INTEGERS:
        yield from ((name, t, t, call(t, name, "T, T", t)) for name in ("smin", "umax"))


def define(number: int, type: str, result: str, text: str) -> str:
    """Operands are loaded and the result is stored, so that no calling convention takes part."""
    loads = [(f"%{name}", type) for name in "ab" if f"%{name}" in text]
    loads += [("%x", found) for found in re.findall(r"^\w+ (.*) %x", text)]

    def argument(match: re.Match[str]) -> str:
        loads.append((f"%v{len(loads)}", match[0]))
        return f"{match[0]} {loads[-1][0]}"

    text = re.sub(r"(?:(?<=\()|(?<=, ))(<\d+ x \w+>|\w+)(?=\)|, .*\))", argument, text)
    lines = [f"{name} = load volatile {loaded}, ptr %in" for name, loaded in loads]
    lines += [text] if result == "void" else [f"%r = {text}", f"store {result} %r, ptr %out"]
    mode = "strictfp " if "strictfp" in text else ""
    body = "".join(f"  {line}\n" for line in (*lines, "ret void"))
    return f"define void @f{number}(ptr %in, ptr %out, i1 %flag) nounwind {mode}{{\n{body}}}\n"


@cache
def cases(machine: str) -> dict[str, tuple[tuple[str, str], str]]:
    """Map the name of each function to what it tries, and to its text."""
    return {
        f"f{number}": ((name, type), define(number, type, result, text))
        for number, (name, type, result, text) in enumerate(operations())
        if machine == "x86" or "x86_fp80" not in text
    }


def functions_in(text: str) -> tuple[dict[str, str], str]:
    """Split a module into its definitions by name, and the rest."""
    pattern = r"(?ms)^define void @(f\d+)\(.*?^}\n"
    return {m[1]: m[0] for m in re.finditer(pattern, text)}, re.sub(pattern, "", text)


def converted(names: Iterable[str], release: int, header: str = "") -> str:
    """Return the text for a release, without the functions that `convert` refuses."""
    texts = {name: cases("x86")[name][1] for name in names}
    while True:
        module = llparse.parse(header + "".join(texts.values()), llvm=SOURCE)
        try:
            llparse.convert(module, llvm=release)
        except llparse.ConvertError as error:
            owners: list[str | None] = [None] * (1 + header.count("\n"))
            owners += [name for name, text in texts.items() for _ in range(text.count("\n"))]
            refused = {owners[found.line or 0] for found in error.diagnostics} - {None}
            if not refused:
                raise
            texts = {name: text for name, text in texts.items() if name not in refused}
        else:
            return str(module)


def built(text: str, release: int) -> dict[str, set[str] | None]:
    """Map each function to the symbols that it calls, or to None if llc fails on it."""
    functions, rest = functions_in(text)
    found: dict[str, set[str] | None] = {}
    lines = [(line, set(re.findall(INTRINSIC, line))) for line in rest.split("\n")]
    names, passed = list(functions), list[str]()
    batches = [names[at : at + 60] for at in range(0, len(names), 60)]
    # On some operations llc never ends, and fills the memory.
    limits = ["prlimit", "--core=0", "--cpu=4:5", f"--data={200 << 20}"]
    command = [*limits, f"llc-{release}", "-disable-symbolication"]
    while batches or passed:
        batch, passed = (batches.pop(), passed) if batches else (passed[:60], passed[60:])
        code = "".join(functions[name] for name in batch)
        used = set(re.findall(INTRINSIC, code))
        code = "\n".join([*(line for line, declared in lines if declared <= used), code])
        done = subprocess.run(
            command, input=code, capture_output=True, errors="replace", check=False
        )
        if not done.returncode:
            parts = re.split(r"(?m)^(f\d+):", done.stdout)
            for name, body in zip(parts[1::2], parts[2::2], strict=True):
                found[name] = set(re.findall(r"\t(?:callq?|bl)\t([\w(][\w.)]+)", body))
        elif len(batch) == 1:
            found[batch[0]] = None
        elif blamed := re.search(r"function:? '?@?(f\d+)", done.stderr):
            found[blamed[1]], at = None, batch.index(blamed[1])
            passed += batch[:at]
            batches += filter(None, [batch[at + 1 :]])
        else:
            batches += [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
    return found


def fails(symbols: set[str] | None, text: str, machine: str, release: int) -> bool:
    """Tell if a function was not built, or cannot be linked and called."""
    # Before 15, x86 passed `half` in an integer register, where libgcc does not look for it.
    wrong = [MISSING]
    if machine == "x86" and release < 15:
        wrong.append(r".*hf.*")
    if machine == "x86" and "fp128" in text:  # These routines are for `x86_fp80`.
        wrong.append(r"(?!ceil$)[a-z0-9]+l")
    return symbols is None or any(re.fullmatch("|".join(wrong), name) for name in symbols)


@cache
def keys() -> dict[str, tuple[str, str]]:
    """Map the name of each function to the operation that it tries."""
    module = llparse.parse("".join(text for _, text in cases("x86").values()), llvm=SOURCE)
    found = {}
    for name in cases("x86"):
        code = module.functions[name].instructions
        found[name] = operation_of(code[-3] if code[-2].opcode == "store" else code[-2])
    return found


def failing(names: Iterable[str], release: int) -> Failures:
    """Map each machine to those of the functions on which its llc fails."""
    names = [n for n in names if release >= 11 or "bfloat" not in cases("x86")[n][1]]
    functions, rest = functions_in(converted(names, release))
    found = {}
    for machine, triple in TRIPLES.items():
        code = "".join(text for name, text in functions.items() if name in cases(machine))
        results = built(f'target triple = "{triple}"\n{rest}{code}', release)
        found[machine] = {
            n for n, symbols in results.items() if fails(symbols, functions[n], machine, release)
        }
    return found


def spans(releases: Iterable[int]) -> str:
    runs = groupby(enumerate(sorted(releases)), lambda pair: pair[1] - pair[0])
    bounds = ([release for _, release in run] for _, run in runs)
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in bounds)


def write_tables(failures: dict[int, Failures]) -> None:
    """`failures` has the result of `failing` for each release."""
    for machine in TRIPLES:
        releases, lines = defaultdict(set), defaultdict(list)
        for release, found in failures.items():
            for name in found[machine]:
                releases[keys()[name]].add(release)
        for (name, types), numbers in sorted(releases.items()):
            lines[types, spans(numbers)].append(name)
        rows = (
            f"{span}|{types}|{' '.join(names)}\n" for (types, span), names in sorted(lines.items())
        )
        Path(FOLDER, f"{machine}.txt").write_text("".join(rows))


if __name__ == "__main__":
    write_tables({n: failing(cases("x86"), n) for n in range(OLDEST, SOURCE + 1)})
