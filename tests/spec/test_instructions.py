import re

import pytest

from llparse.spec import instructions as spec
from llparse.spec.releases import HUGE_ALIGNMENTS, STRONG_FAILURES, UNWINDING_ASM, WIDE_INTEGERS
from tests import judge
from tests.spec.probes import (
    accepted,
    check,
    check_rows,
    each_release,
    function,
    printed,
    refused,
    some_releases,
)

NEWEST_INSTALLED = judge.INSTALLED[-1]

# What follows each opcode and its flags.
OPERANDS = {
    **dict.fromkeys(spec.INTEGER_BINARY, "i32 %i, %i"),
    **dict.fromkeys(spec.FLOAT_BINARY, "float %x, %x"),
    **dict.fromkeys(["zext", "sext"], "i32 %i to i64"),
    **dict.fromkeys(["fptoui", "fptosi"], "float %x to i32"),
    **dict.fromkeys(["uitofp", "sitofp", "bitcast"], "i32 %i to float"),
    **dict.fromkeys(["ptrtoint", "ptrtoaddr"], "i8* %b to i64"),
    **dict.fromkeys(["fneg", "freeze"], "float %x"),
    "trunc": "i32 %i to i8",
    "fptrunc": "double %d to float",
    "fpext": "float %x to double",
    "inttoptr": "i32 %i to i8*",
    "addrspacecast": "i8* %b to i8 addrspace(1)*",
    "icmp": "eq i32 %i, %i",
    "fcmp": "oeq float %x, %x",
    "select": "i1 %c, float %x, float %x",
    "phi": "float [ %x, %0 ]",
    "call": "float null()",
    "va_arg": "i8* %b, i32",
    "extractelement": "<2 x i32> %v, i32 %i",
    "insertelement": "<2 x i32> %v, i32 %i, i32 %i",
    "shufflevector": "<2 x i32> %v, <2 x i32> %v, <2 x i32> zeroinitializer",
    "extractvalue": "{i32} undef, 0",
    "insertvalue": "{i32} undef, i32 %i, 0",
    "alloca": "i8*",
    "load": "i32, i32* %p",
    "store": "i32 %i, i32* %p",
    "fence": "seq_cst",
    "cmpxchg": "i32* %p, i32 %i, i32 %i seq_cst seq_cst",
    "atomicrmw": "add i32* %p, i32 %i seq_cst",
    "getelementptr": "i8, i8* %b, i32 %i",
    "landingpad": "i8 cleanup",
    "catchpad": "within %switch []",
    "cleanuppad": "within none []",
    "ret": "void",
    "br": "label %next",
    "switch": "i32 %i, label %next []",
    "indirectbr": "i8* %b, [label %next]",
    "invoke": "void null() to label %next unwind label %next",
    "callbr": 'void asm "", ""() to label %next []',
    "resume": "i32 %i",
    "unreachable": "",
    "catchswitch": "within none [label %next] unwind to caller",
    "catchret": "from %catch to label %next",
    "cleanupret": "from %cleanup unwind to caller",
}
PADS = """next:
%switch = catchswitch within none [label %pads] unwind to caller
pads:
%catch = catchpad within %switch []
%cleanup = cleanuppad within none []
ret void"""


def instruction(opcode, *flags):
    """Only a terminator may end a block, so this also tests which opcodes are one."""
    operands = "add ptr %p, <2 x i32> %v monotonic" if "elementwise" in flags else OPERANDS[opcode]
    line = " ".join([opcode, *flags, operands])
    end = "" if opcode in spec.TERMINATORS else "ret void\n"
    return function(f"br label %probe\nprobe:\n{line}", end + PADS)


@each_release
def test_opcodes(release):
    probes = {opcode: instruction(opcode) for opcode in OPERANDS}
    check_rows(spec.OPCODES, probes, release, "-disable-verify")


INTEGER = "i32 ptrtoint (i8* @g$$ to i32)"
FLOAT = f"float bitcast ({INTEGER} to float)"
WIDE = "i64 ptrtoint (i8* @g$$ to i64)"
VECTOR = f"<2 x i32> bitcast ({WIDE} to <2 x i32>)"
EXPRESSIONS = {
    **{name: f"i32 {name} ({INTEGER}, i32 3)" for name in spec.INTEGER_BINARY},
    **{name: f"float {name} ({FLOAT}, float 3.0)" for name in spec.FLOAT_BINARY},
    **{name: f"i64 {name} ({INTEGER} to i64)" for name in ("zext", "sext")},
    **{name: f"i32 {name} ({FLOAT} to i32)" for name in ("fptoui", "fptosi")},
    **{name: f"float {name} ({INTEGER} to float)" for name in ("uitofp", "sitofp", "bitcast")},
    **{name: f"i64 {name} (i8* @g$$ to i64)" for name in ("ptrtoint", "ptrtoaddr")},
    **{name: f"void ()* {name} @f$$" for name in ("dso_local_equivalent", "no_cfi")},
    "trunc": f"i8 trunc ({INTEGER} to i8)",
    "fptrunc": f"half fptrunc ({FLOAT} to half)",
    "fpext": f"double fpext ({FLOAT} to double)",
    "inttoptr": "i8* inttoptr (i32 1 to i8*)",
    "addrspacecast": "i8 addrspace(1)* addrspacecast (i8* @g$$ to i8 addrspace(1)*)",
    "fneg": f"float fneg ({FLOAT})",
    "icmp": f"i1 icmp eq ({INTEGER}, i32 3)",
    "fcmp": f"i1 fcmp oeq ({FLOAT}, float 3.0)",
    "select": "i32 select (i1 true, i32 1, i32 2)",
    "getelementptr": "i8* getelementptr (i8, i8* @g$$, i32 1)",
    "extractelement": f"i32 extractelement ({VECTOR}, i32 0)",
    "insertelement": f"<2 x i32> insertelement ({VECTOR}, i32 1, i32 0)",
    "shufflevector": f"<2 x i32> shufflevector ({VECTOR}, {VECTOR}, <2 x i32> zeroinitializer)",
    "extractvalue": "i32 extractvalue ({i32} {i32 1}, 0)",
    "insertvalue": "{i32} insertvalue ({i32} undef, i32 1, 0)",
    "ptrauth": "i8* ptrauth (i8* @g$$, i32 0)",
}


@each_release
def test_constant_expressions(release):
    template = "@g$$ = global i8 0\ndeclare void @f$$()\n@probe$$ = global "
    probes = {name: template + text for name, text in EXPRESSIONS.items()}
    check_rows(spec.EXPRESSIONS, probes, release)


def flags_of(opcode, release):
    return [name for name, row in spec.FLAGS[opcode].items() if row.holds_in(release)]


@each_release
def test_flags(release):
    rows = {
        (opcode, name): row for opcode, flags in spec.FLAGS.items() for name, row in flags.items()
    }
    check_rows(rows, {key: instruction(*key) for key in rows}, release, "-disable-verify")


def test_flags_are_refused_on_similar_opcodes():
    candidates = {
        "nuw": (*spec.INTEGER_BINARY, "zext", "sext"),
        "exact": (*spec.INTEGER_BINARY, "trunc"),
        "disjoint": ("add", "and", "xor"),
        "nneg": ("sext", "sitofp", "trunc"),
        "nnan": ("fptoui", "fptosi", "uitofp", "sitofp", "freeze", "invoke"),
        "samesign": ("fcmp",),
        "nsw": ("getelementptr",),
        "weak": ("atomicrmw",),
        "volatile": ("fence",),
    }
    probes = {
        (opcode, name): instruction(opcode, name)
        for name, opcodes in candidates.items()
        for opcode in opcodes
        if name not in flags_of(opcode, NEWEST_INSTALLED)
    }
    assert accepted(probes, NEWEST_INSTALLED, "-disable-verify") == []


@each_release
def test_flags_print_in_order(release):
    # `fast` stands for all the other fast-math flags, and `inbounds` for `nusw`.
    lines = []
    for opcode in OPERANDS:
        flags = flags_of(opcode, release)
        if "fast" in flags:
            choices = [["fast"]]
            choices += [[n for n in flags if n not in ("fast", each)] for each in spec.FAST_MATH]
        else:
            choices = [[n for n in flags if n != omitted] for omitted in ("inbounds", "nusw")]
        lines += [(opcode, *choice) for choice in choices if choice]
    # llvm-as reads these only in one order.
    fixed = ("alloca", "cmpxchg", "atomicrmw", "uitofp")
    probes = [instruction(op, *(each if op in fixed else reversed(each))) for op, *each in lines]
    found = re.findall(r"^probe:.*\n +(?:%\d+ = )?(.*)", printed(probes, release), re.MULTILINE)
    words = [text.split() for text in found]
    assert [(op, *(w for w in rest if w in spec.FLAGS[op])) for op, *rest in words] == lines


@each_release
def test_predicates(release):
    operands = {"icmp": "i32 %i, %i", "fcmp": "float %x, %x"}
    pairs = [(opcode, name) for opcode, names in spec.PREDICATES.items() for name in names]
    output = printed([function(f"{op} {name} {operands[op]}") for op, name in pairs], release)
    assert re.findall(r"= ([if]cmp) (\w+)", output) == pairs


ATOMICS = {
    "load": "load atomic i32, i32* %p {}, align 4",
    "store": "store atomic i32 %i, i32* %p {}, align 4",
    "fence": "fence {}",
    "atomicrmw": "atomicrmw add i32* %p, i32 %i {}",
    "cmpxchg": "cmpxchg i32* %p, i32 %i, i32 %i {} monotonic",
    "failure": "cmpxchg i32* %p, i32 %i, i32 %i seq_cst {}",
}


@some_releases
def test_orderings(release):
    refusals = spec.REFUSED_ORDERINGS | {"failure": spec.REFUSED_FAILURE_ORDERINGS}
    probes = {
        (place, ordering): function(ATOMICS[place].format(ordering))
        for place in refusals
        for ordering in spec.ORDERINGS
    }
    check(probes, [(place, each) for place, each in probes if each not in refusals[place]], release)


def test_the_orderings_that_were_too_weak_for_a_failure():
    successes, failures = spec.ORDERINGS[1:], ("monotonic", "acquire", "seq_cst")
    probes = {
        (success, failure): function(f"cmpxchg i32* %p, i32 %i, i32 %i {success} {failure}")
        for success in successes
        for failure in failures
    }
    strong = [pair for pair in probes if pair[0] not in spec.WEAKER_ORDERINGS.get(pair[1], ())]
    for release in judge.around(STRONG_FAILURES.since):
        check(probes, probes if STRONG_FAILURES.holds_in(release) else strong, release)


@each_release
def test_atomic_operations(release):
    operands = {True: "float* %q, float %x", False: "i32* %p, i32 %i"}
    probes = {
        name: function(f"atomicrmw {name} {operands[name.startswith('f')]} seq_cst")
        for name in spec.ATOMIC_OPERATIONS
    }
    check_rows(spec.ATOMIC_OPERATIONS, probes, release)


@each_release
def test_tail_kinds_and_the_order_of_asm_flags(release):
    calls = [f"{kind} call void null()" for kind in spec.TAIL_KINDS]
    flags = [each for each in spec.ASM_FLAGS if each != "unwind" or UNWINDING_ASM.holds_in(release)]
    calls.append(f'call void asm {" ".join(flags)} "", ""()')
    assert re.findall(r"  (.*call .*)", printed(map(function, calls), release)) == calls


def record(name, operands):
    return function(f"{name}({', '.join(operands)})") + "\n!$$ = distinct !DILocation(scope: !{})"


@each_release
def test_debug_records(release):
    probes = {
        name: record(name, ["!$$" if is_node else "i32 %i" for is_node in operands])
        for name, operands in spec.DEBUG_RECORD_OPERANDS.items()
    }
    check_rows(spec.DEBUG_RECORDS, probes, release, "-disable-verify", "-disable-output")


def test_debug_records_refuse_a_value_in_place_of_a_node():
    probes = {
        (name, at): record(name, ["i32 %i" if n == at else "!$$" for n in range(len(operands))])
        for name, operands in spec.DEBUG_RECORD_OPERANDS.items()
        for at in range(len(operands))
    }
    expected = [(name, at) for name, at in probes if not spec.DEBUG_RECORD_OPERANDS[name][at]]
    check(probes, expected, NEWEST_INSTALLED, "-disable-verify", "-disable-output")


@some_releases
def test_limits(release):
    alignment = (
        spec.MAX_ALIGNMENT if HUGE_ALIGNMENTS.holds_in(release) else spec.FORMER_MAX_ALIGNMENT
    )

    bits = (
        spec.FORMER_MAX_INTEGER_BITS if WIDE_INTEGERS.holds_in(release) else spec.MAX_INTEGER_BITS
    )

    def probes(excess):
        name = "n" * (spec.MAX_LOCAL_NAME_BYTES + excess)
        return {
            "alignment": f"@g$$ = external global i8, align {alignment << excess}",
            "integer": f"@g$$ = external global i{bits + excess}",
            "name": function(f"%{name} = add i32 %i, %i"),
        }

    assert refused(probes(0), release) == []
    # conda-forge's builds of these releases carry a patch that lifts LLVM's limit on names.
    assert set(accepted(probes(1), release)) <= ({"name"} if 8 <= release <= 12 else set())


@some_releases
@pytest.mark.parametrize("space", [spec.MAX_ADDRESS_SPACE, spec.MAX_ADDRESS_SPACE + 1])
def test_the_largest_address_space(release, space):
    # Some releases cut a larger one short, where others refuse it.
    text = f"@g = external addrspace({space}) global i8"
    kept = judge.accepts(text, release) and f"({space})" in judge.reprint(text, release)
    assert kept == (space <= spec.MAX_ADDRESS_SPACE)
