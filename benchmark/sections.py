"""What the benchmark compares, and the targets."""

import shutil
from statistics import geometric_mean

from benchmark.extremes import EXTREMES
from benchmark.stage import HERE

CPP = ("-O2", "-O0", "-O2 -g")
LARGEST = "-O2 -g"
RUST = ("Rust -g",) if shutil.which("rustc") else ()
FIVE_LINES = "define i32 @f(i32 %a) {\nentry:\n  %b = add i32 %a, 1\n  ret i32 %b\n}\n"
SECTIONS = {}
TABLE = []
"""The rows that run by default. The other sections check growth, or only measure."""


def section(function):
    SECTIONS[function.__name__] = function
    return function


def row(function):
    TABLE.append(function.__name__)
    return section(function)


def reprint(path):
    return "sh", "-c", 'llvm-as-22 <"$0" | llvm-dis-22 >out.ll', path


def compare(stage, label, commands, target=None):
    ours, theirs = (cost.seconds for cost in stage.time(*commands))
    stage.show(label, f"{ours:.3f} s / {theirs:.3f} s", ours / theirs, target)
    return ours / theirs


def labelled(name, path):
    return f"{name}, {path.stat().st_size / 1e6:.1f} MB"


def compare_on(stage, name, commands, target=None):
    """`commands` gives ours and the peer's for the path of a compiled input."""
    path = stage.compiled(name)
    return compare(stage, labelled(name, path), commands(path), target)


def saving(stage):
    return lambda path: (stage.job("canonical", path, "out.ll"), reprint(path))


def checking(stage):
    return lambda path: ((*stage.llparse, "check", path), ("llvm-as-22", path, "-o", "out.bc"))


@row
def flag(stage):
    """load lazily, add a module flag, save / opt -S"""
    peer = ("opt-22", "-S", "-o", "out.ll")
    compare_on(stage, LARGEST, lambda p: (stage.job("flag", p, "out.ll"), (*peer, p)), 0.4)


@row
def check(stage):
    """llparse check / llvm-as"""
    path = stage.compiled(LARGEST)
    costs = stage.time(*checking(stage)(path), ("llvm-as-22", "--disable-output", path))
    ours, usual, bare = (cost.seconds for cost in costs)
    stage.show(labelled(LARGEST, path), f"{ours:.3f} s / {usual:.3f} s", ours / usual, 3.0)
    stage.show("if that writes no bitcode", f"{ours:.3f} s / {bare:.3f} s", ours / bare)


@row
def canonical(stage):
    """load, then save canonically / llvm-as | llvm-dis"""
    compare_on(stage, LARGEST, saving(stage), 2.8)


@row
def memory(stage):
    """the peak of load and canonical save / llvmlite's parse and print"""
    path = stage.compiled(LARGEST)
    jobs = (stage.job(job, path, "out.ll") for job in ("canonical", "llvmlite_print"))
    ours, theirs = (cost.megabytes for cost in stage.time(*jobs, runs=1))
    stage.show(labelled(LARGEST, path), f"{ours:.0f} MB / {theirs:.0f} MB", ours / theirs, 1.0)


@row
def strip(stage):
    """llparse strip-debug / opt -strip-debug"""
    ours, peer = (*stage.llparse, "strip-debug"), ("opt-22", "-strip-debug", "-S")
    compare_on(stage, LARGEST, lambda p: [(*e, p, "-o", "out.ll") for e in (ours, peer)], 4.5)


def _compare_diffs(stage, name, job, target=None):
    old = stage.compiled(LARGEST)
    new = stage.derived(name, job, old)
    commands = (*stage.llparse, "diff", old, new), ("llvm-diff-22", old, new)
    # Whether a tool finds a difference is not what is measured. llvm-diff overlooks flags.
    commands = [("sh", "-c", '"$@"; test $? -le 1', "sh", *each) for each in commands]
    compare(stage, labelled(LARGEST, old), commands, target)


@row
def diff(stage):
    """llparse diff, with one flag of one instruction changed / llvm-diff"""
    _compare_diffs(stage, "one-flag.ll", "drop_one_flag", 2.5)


@row
def diff_renumbered(stage):
    """the same, with every node renumbered too / llvm-diff"""
    _compare_diffs(stage, "renumbered.ll", "renumber")


@row
def walk(stage):
    """load lazily, read each opcode and each operand's type / llvmlite"""

    def commands(path):
        return stage.job("walk", path), stage.job("llvmlite_walk", path)

    ratios = [compare_on(stage, name, commands) for name in CPP]
    stage.show("geometric mean", "", geometric_mean(ratios), 0.85)


@row
def build(stage):
    """build 40,000 instructions and print them / llvmlite.ir"""
    compare(stage, "build", [stage.job(job, "40000") for job in ("build", "llvmlite_build")], 2.0)


@row
def keystroke(stage):
    """the language server's work from a keystroke in a body to diagnostics and hover / check"""
    path, count = stage.compiled("-O2"), 10
    sessions = [(stage.python, HERE / "typist.py", path, str(each)) for each in (0, count)]
    check, idle, typing = stage.time((*stage.llparse, "check", path), *sessions)
    seconds = (typing.seconds - idle.seconds) / count
    figures = f"{seconds:.3f} s / {check.seconds:.3f} s"
    stage.show(labelled("-O2", path), figures, seconds / check.seconds, 0.15)


@row
def parse_tree(stage):
    """llparse.parse_tree / Lark with the same grammar"""
    jobs = ("parse_tree", "lark_tree")
    compare_on(stage, "-O2", lambda path: [stage.job(job, path) for job in jobs], 0.25)


@section
def other_inputs(stage):
    """check, and load and canonical save, on the other inputs / LLVM's tools"""
    for name in (*CPP[:2], *RUST):
        path = stage.compiled(name)
        compare(stage, f"check, {labelled(name, path)}", checking(stage)(path))
        compare(stage, f"canonical, {labelled(name, path)}", saving(stage)(path))


@section
def startup(stage):
    """llparse check on five lines / python -c 'import lark'"""
    check = (*stage.llparse, "check", stage.written("five.ll", FIVE_LINES))
    compare(stage, "start-up", (check, (stage.python, "-c", "import lark")))


@section
def small(stage):
    """llparse check, in one process, on 400 small files / llvm-as on each"""
    texts = [p.read_text() for p in sorted(HERE.parent.glob("corpus/compiled/*.llvm22.ll"))]
    stage.time(
        stage.job(
            "split",
            "small",
            "400",
            *(stage.written(f"whole{at}.ll", text) for at, text in enumerate(texts)),
        ),
        runs=1,
    )
    each = 'for file in small/*.ll; do llvm-as-22 --disable-output "$file" || exit; done'
    compare(
        stage, "400 files", ((*stage.llparse, "check", "--jobs=1", "small"), ("sh", "-c", each))
    )


@section
def equal_nodes(stage):
    """load and canonical save of two joined copies that share their types / that share no node"""
    paths = [stage.folder / name for name in ("equal.ll", "unequal.ll")]
    for path, nodes in zip(paths, ("equal", "unequal"), strict=True):
        stage.time(stage.job("multiply", stage.compiled(LARGEST), "2", path, nodes), runs=1)
    compare(stage, "equal nodes", [stage.job("canonical", p, "out.ll") for p in paths])


def _commands(stage, path, other):
    """Each command and its peer. `other` is for linking and comparing."""
    ours, text = stage.llparse, ("-S", "-o", "out.ll")
    return {
        "convert": ((*ours, "convert", "--to", "14", path, "-o", "out.ll"), None),
        "strip-debug": (
            (*ours, "strip-debug", path, "-o", "out.ll"),
            ("opt-22", "-strip-debug", path, *text),
        ),
        "link": (
            (*ours, "link", path, other, "-o", "out.ll"),
            ("llvm-link-22", path, other, *text),
        ),
        "diff": ((*ours, "diff", path, path), ("sh", "-c", 'llvm-diff-22 "$0" "$0"; true', path)),
    }


@section
def commands(stage):
    """convert and link on the largest input / LLVM's tool for the job"""
    path, other = stage.compiled(LARGEST), stage.folder / "other.ll"
    stage.time(stage.job("multiply", path, "1", other), runs=1)
    for name in ("convert", "link"):
        ours, peer = _commands(stage, path, other)[name]
        if peer is None:
            stage.show(name, f"{stage.time(ours)[0].seconds:.3f} s")
        else:
            compare(stage, name, (ours, peer))


@section
def command_growth(stage):
    """convert, strip-debug, link and diff on 200 joined copies of a small file with -g / on 20"""
    seed, sizes = HERE.parent / "corpus/compiled/classes-x86_64-O2g.llvm22.ll", []
    for count in ("20", "200"):
        path, other = stage.folder / f"copies{count}.ll", stage.folder / f"others{count}.ll"
        stage.time(
            stage.job("multiply", seed, count, path),
            stage.job("multiply", path, "1", other),
            runs=1,
        )
        sizes.append(_commands(stage, path, other))
    for name in sizes[0]:
        grow(stage, name, [each[name][0] for each in sizes])


def grow(stage, label, commands, status=0):
    """Compare the costs of a job and of ten times that job."""
    small, large = stage.time(*commands, runs=min(stage.runs, 3), status=status)
    times = f"{large.seconds:.2f} s / {small.seconds:.2f} s"
    sizes = f"{large.megabytes:.0f} MB / {small.megabytes:.0f} MB"
    stage.show(f"{label}, time", times, large.seconds / small.seconds, 12)
    stage.show(f"{label}, memory", sizes, large.megabytes / small.megabytes, 12)
    return large


@section
def scale(stage):
    """load and canonical save of ten copies of the largest input in one module / of one"""
    one, ten = stage.compiled(LARGEST), stage.folder / "ten.ll"
    stage.time(stage.job("multiply", one, "10", ten), runs=1)
    label = f"{ten.stat().st_size / 1e6:.0f} MB"
    grow(stage, label, [stage.job("canonical", path, "out.ll") for path in (one, ten)])


@section
def edits(stage):
    """100,000 edits in one function / 10,000"""
    for kind in ("insert", "rename", "replace", "erase"):
        grow(stage, kind, [stage.job("edit", kind, count) for count in ("10000", "100000")])


@section
def extremes(stage):
    """check and print a text that is extreme in one way, at 100,000 / at 10,000"""
    for name, make in EXTREMES.items():
        paths = [stage.written(f"extreme-{n}.ll", make(n)) for n in (10_000, 100_000)]
        large = grow(stage, name, [stage.job("check_and_print", path) for path in paths])
        stage.missed += [f"{name}, over 2 GB"] * (large.megabytes > 2000)
