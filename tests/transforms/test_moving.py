"""Inlining, outlining and copying. LLVM judges each result, and programs must print the same."""

import re
from collections import Counter

import pytest

import llparse
from llparse import ir
from tests import corpus, judge
from tests.transforms.sweeps import compiled, inline_all, outline_all

SAMPLES = [
    path
    for path in corpus.COMPILED
    if re.match(r"(exceptions|classes|machine-x86)", path.name)
    and corpus.release_of(path) in (14, 22)
]


def accepted(module):
    """Return what LLVM prints. It must give no warning, as it does when it drops debug info."""
    assert llparse.verify(module) == []
    return judge.reprint(str(module), module.llvm)


def calls_in(function, name=None):
    calls = (each for each in function.instructions if isinstance(each, ir.CallSite))
    return [each for each in calls if name in (None, getattr(each.callee, "name", None))]


def inlined(text, caller="f", callee="g", release=19):
    module = llparse.parse(text, llvm=release)
    for call in calls_in(module.functions[caller], callee):
        llparse.inline(call)
    accepted(module)
    return module.functions[caller]


@corpus.over(SAMPLES)
def test_compiler_output(path):
    module = llparse.load(path, llvm=corpus.release_of(path))
    callees = [each.called_function for f in module.functions for each in calls_in(f)]
    outcomes = inline_all(module)
    assert outcomes.pop("done", 0) >= sum(bool(each and each.blocks) for each in callees)
    assert not outcomes
    loops = sum(len(llparse.loops(each)) for each in module.functions)
    outcomes = outline_all(module)
    # The loops of the other targets have a funclet that leads out of them.
    assert "x86_64" not in path.name or outcomes == Counter(done=loops)
    accepted(module)


BUILDS = [(14, "-O2"), (22, "-O0"), (14, "-O0"), (22, "-O2")]


@pytest.mark.parametrize("name", ["program.c", "program.cpp"])
@pytest.mark.parametrize(("release", "level"), BUILDS if judge.IS_EXHAUSTIVE else BUILDS[:2])
def test_programs_print_the_same(name, release, level, tmp_path):
    text = compiled(name, release, level, "-g")
    expected = corpus.output_of(text, release, tmp_path)
    for sweeps in [(inline_all, outline_all), (outline_all, inline_all)]:
        module = llparse.parse(text, llvm=release)
        with pytest.raises(KeyError), module.transaction():  # noqa: PT012
            sweeps[0](module)
            raise KeyError
        assert str(module) == text
        for sweep in sweeps:
            outcomes = sweep(module)
            assert outcomes.pop("done") > 1
            assert [each for each in outcomes if "va_start" not in each] == []
        assert corpus.output_of(str(module), release, tmp_path) == expected


def test_straight_code_stays_in_its_block_and_allocas_go_to_the_entry():
    f = inlined("""
define i32 @g(i32 %x) noinline {
  %slot = alloca i32
  store i32 %x, ptr %slot
  %y = load i32, ptr %slot
  ret i32 %y
}
define i32 @f() {
entry:
  br label %body
body:
  %one = call i32 @g(i32 1)
  %two = call i32 @g(i32 %one) ; second
  ret i32 %two
}""")
    assert [[each.opcode for each in block.instructions] for block in f.blocks] == [
        ["alloca", "alloca", "br"],
        ["store", "load", "store", "load", "ret"],
    ]
    assert "; second" in str(f.module)


def test_each_call_site_gets_its_own_scopes_and_passes_on_its_groups():
    f = inlined("""
define void @g(ptr %p, ptr %q) {
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %v = load i8, ptr %p, !alias.scope !0
  store i8 %v, ptr %q, !noalias !0, !llvm.access.group !4
  ret void
}
define void @f(ptr %p, ptr %q, i1 %more) {
  br label %loop
loop:
  call void @g(ptr %p, ptr %q), !llvm.access.group !3
  call void @g(ptr %q, ptr %p), !llvm.access.group !3
  br i1 %more, label %loop, label %done, !llvm.loop !5
done:
  ret void
}
!0 = !{!1}
!1 = !{!"by name", !2}
!2 = !{!"domain"}
!3 = distinct !{}
!4 = distinct !{}
!5 = distinct !{!5, !{!"llvm.loop.parallel_accesses", !3}}
""")
    printed = accepted(f.module)
    declared = re.findall(r"scope.decl\(metadata (!\d+)", printed)
    assert len(set(declared)) == 3
    assert (
        declared
        == re.findall(r"!alias.scope (!\d+)", printed)
        == re.findall(r"!noalias (!\d+)", printed)
    )
    assert llparse.loops(f)[0].is_annotated_parallel


@pytest.mark.parametrize(
    ("site", "kinds"),
    [("", [None, None]), ("tail", ["tail", "tail"]), ("musttail", ["tail", "musttail"])],
)
def test_tail_calls_are_no_stronger_than_the_inlined_call(site, kinds):
    f = inlined(f"""
declare i8 @h(i1)
define i8 @g(i1 %c) {{
  br i1 %c, label %a, label %b
a:
  %x = tail call i8 @h(i1 0)
  ret i8 %x
b:
  %y = musttail call i8 @h(i1 1)
  ret i8 %y
}}
define i8 @f(i1 %c) {{
  %r = {site} call i8 @g(i1 %c)
  ret i8 %r
}}""")
    assert [each.tail for each in calls_in(f)] == kinds


def test_a_function_that_never_returns_and_one_that_calls_itself():
    f = inlined("""
define i8 @g() {
  unreachable
}
define i8 @f(i1 %c) {
  %a = call i8 @g()
  br i1 %c, label %again, label %done
again:
  %b = call i8 @f(i1 0)
  ret i8 %b
done:
  ret i8 %a
}""")
    llparse.inline(*calls_in(f, "f"))
    accepted(f.module)
    assert len(calls_in(f, "f")) == 1


def test_many_invokes_share_one_landing_pad():
    invokes = "".join(
        f"b{at}:\n  invoke void @g() to label %b{at + 1} unwind label %pad\n" for at in range(300)
    )
    f = inlined(f"""
declare void @h()
define void @g() personality ptr @h {{
  invoke void @h() to label %done unwind label %pad
pad:
  %e = landingpad {{ ptr, i32 }} cleanup
  resume {{ ptr, i32 }} %e
done:
  ret void
}}
define void @f() personality ptr @h {{
{invokes}b300:
  ret void
pad:
  %e = landingpad {{ ptr, i32 }} catch ptr null
  resume {{ ptr, i32 }} %e
}}""")
    assert len(f.blocks["pad"].predecessors) == 300


def test_the_caller_loses_the_promises_that_the_callee_does_not_make():
    f = inlined("""
define void @g() null_pointer_is_valid sspstrong "min-legal-vector-width"="256" { ret void }
define void @f() mustprogress ssp "no-nans-fp-math"="true" "min-legal-vector-width"="0" {
  call void @g()
  ret void
}""")
    assert set(f.attributes) == {"null_pointer_is_valid", "sspstrong"}
    assert dict(f.attributes.strings) == {"min-legal-vector-width": "256"}


def test_inlined_locations_lead_to_their_call_and_loops_get_new_ids():
    module = llparse.parse(compiled("program.c", 22, "-O0", "-g"), llvm=22)
    main, spoil = module.functions["main"], module.functions["spoil"]
    lines = [each.attachments["dbg"].line for each in calls_in(main, "spoil")]
    for call in calls_in(main, "spoil"):
        llparse.inline(call)
    accepted(module)
    first, second = [each.id for each in llparse.loops(main) if each.id and each.id[1].inlined_at]
    assert first[1].inlined_at is not second[1].inlined_at
    assert [each[1].inlined_at.line for each in (first, second)] == lines
    assert llparse.loops(spoil)[0].id[1].inlined_at is None


@pytest.mark.parametrize(
    ("callee", "call", "reason"),
    [
        ("declare void @g()", "call void @g()", "no body"),
        ("define void @g(i8) { ret void }", "call void @g()", "is called as"),
        ("define void @g() { ret void }", "call void %p()", "directly"),
        ("define void @g() { ret void }", 'call void @g() ["deopt"()]', '"deopt" bundle'),
        ("define void @g() personality ptr @f { ret void }", "call void @g()", "personality"),
        ('define void @g() "target-features"="+avx" { ret void }', "call void @g()", "'+avx'"),
        (
            'define void @g() "denormal-fp-math"="preserve-sign" { ret void }',
            "call void @g()",
            "denormal",
        ),
        (
            "declare i8 @s() returns_twice define void @g() { call i8 @s() ret void }",
            "call void @g()",
            "returns twice",
        ),
    ],
)
def test_what_cannot_be_inlined(callee, call, reason):
    header = 'define void @f(ptr %p) "target-features"="+sse" personality ptr @p'
    text = f"declare void @p()\n{callee}\n{header} {{\n  {call}\n  ret void\n}}\n"
    module = llparse.parse(text)
    with pytest.raises(llparse.EditError, match=re.escape(reason)):
        llparse.inline(module.functions["f"].instructions[0])
    assert str(module) == text


BRANCHES = """\
define i32 @f(i32 %n) {
entry:
  %slot = alloca i32
  store i32 %n, ptr %slot
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %step ]
  ; the way out
  switch i32 %i, label %step [ i32 7, label %seven  i32 9, label %done ] ; three ways
step:
  %next = add i32 %i, %n
  %far = icmp sgt i32 %next, 20
  br i1 %far, label %done, label %test
seven:
  %v = load i32, ptr %slot
  ret i32 %v
done:
  %r = phi i32 [ %i, %test ], [ %next, %step ]
  ret i32 %r
}
@format = constant [4 x i8] c"%d \\00"
declare i32 @printf(ptr, ...)
define i32 @main() {
  %a = call i32 @f(i32 7)
  call i32 (ptr, ...) @printf(ptr @format, i32 %a)
  %b = call i32 @f(i32 3)
  call i32 (ptr, ...) @printf(ptr @format, i32 %b)
  %c = call i32 @f(i32 5)
  call i32 (ptr, ...) @printf(ptr @format, i32 %c)
  ret i32 0
}
"""


@pytest.mark.parametrize(
    "names", ["test step", "step", "entry", "entry test step seven done", "test step seven", "done"]
)
def test_any_region_with_one_entry(names):
    module = llparse.parse(BRANCHES, llvm=19)
    blocks = [module.functions["f"].blocks[each] for each in names.split()]
    part = llparse.outline(blocks, name="part")
    assert part is module.functions["part"] is blocks[0].function
    assert judge.run("lli", 19, stdin=accepted(module).encode()) == b"7 9 25 "
    assert [str(module).count(each) for each in ("; the way out\n  switch", "; three ways")] == [
        1,
        1,
    ]


@pytest.mark.parametrize(
    ("names", "change", "reason"),
    [
        ("step done", str, "control enters at %step and at %done"),
        ("", str, "no blocks"),
        ("step", lambda text: text.replace("  %far", "  alloca i8, i32 %n\n  %far", 1), "freed"),
        (
            "seven",
            lambda text: text.replace("load i32, ptr %slot", "musttail call i32 @f(i32 1)"),
            "musttail",
        ),
    ],
)
def test_what_cannot_be_outlined(names, change, reason):
    module = llparse.parse(change(BRANCHES))
    with pytest.raises(llparse.EditError, match=reason):
        llparse.outline([module.functions["f"].blocks[each] for each in names.split()])
    assert str(module) == change(BRANCHES)


@pytest.mark.parametrize("release", [14, 22])
def test_a_saved_stack_stays_in_one_function(release):
    """At -O0 it passes through memory on its way to `llvm.stackrestore`."""
    module = llparse.parse(compiled("program.c", release, "-O0", "-g"), llvm=release)
    function = module.functions["scratch"]
    for name in ("stacksave", "stackrestore"):
        (call,) = (each for each in calls_in(function) if name in each.callee.name)
        with pytest.raises(llparse.EditError, match="stack"):
            llparse.outline([call.block])
    llparse.outline(function.blocks)
    accepted(module)


def test_a_block_that_never_runs_is_no_entry():
    module = llparse.parse(BRANCHES.replace("seven:", "dead:\n  br label %step\nseven:"), llvm=19)
    llparse.outline(llparse.loops(module.functions["f"])[0].blocks)
    assert judge.run("lli", 19, stdin=accepted(module).encode()) == b"7 9 25 "


def test_copies_of_instructions_and_of_blocks():
    module = llparse.parse(BRANCHES, llvm=19)
    f, main = module.functions["f"], module.functions["main"]
    build, values = llparse.Builder(module), f.locals
    place = build.at_start(main.blocks[0])
    with pytest.raises(llparse.EditError, match=r"%i belongs to @f.*'mapping'"):
        place.copy([values["next"]])
    assert str(module) == BRANCHES
    one = build.constant("i32 1")
    copies = place.copy([values["next"], values["far"]], {values["i"]: one, values["n"]: one})
    assert copies[values["far"]].lhs is copies[values["next"]] is main.instructions[0]
    assert place.add("xor %far, true").previous is copies[values["far"]]

    step = build.at_start(values["step"]).copy([values["step"]])[values["step"]]
    values["test"].terminator.cases.append((3, step))
    assert values["r"].value_for(step) is step.instructions[0] is values["i"].value_for(step)
    assert judge.run("lli", 19, stdin=accepted(module).encode()) == b"7 9 25 "


@pytest.mark.parametrize("release", [14, 22])
def test_a_copy_from_another_function_keeps_debug_info_valid(release):
    module = llparse.parse(compiled("program.c", release, "-O0", "-g"), llvm=release)
    build, source = llparse.Builder(module), module.functions["fibonacci"]
    plain = build.add("define void @plain(i32 %n) {\n  ret void\n}")
    for target in (module.functions["main"], plain):
        code = source.blocks[0].instructions[:-1]
        build.at_start(target.blocks[0]).copy(code, {source.params[0]: target.params[0]})
    assert "!dbg" not in str(plain)
    assert "inlinedAt" in accepted(module)


def test_a_new_call_in_a_funclet_gets_its_bundle():
    module = llparse.load(corpus.CORPUS / "compiled/exceptions-msvc-O0.llvm22.ll")
    build = llparse.Builder(module)
    trace, checked = build.declare("void @trace()"), set()
    for function in list(module.functions):
        for call in calls_in(function):
            if not call.called_function or not call.called_function.is_intrinsic:
                new = build.before(call).add("call %it()", it=trace)
                assert list(new.bundles) == list(call.bundles)
                checked.add(len(new.bundles))
    assert checked == {0, 1}
    accepted(module)
