"""The names of the intrinsics that belong to no one target, without `llvm.` and type suffixes."""

from llparse.spec.releases import NEWEST, OLDEST, Feature, by_name


def _rows(names: str, prefix: str = "", since: int = OLDEST, until: int = NEWEST) -> list[Feature]:
    return [Feature(prefix + name, since, until) for name in names.split()]


INTRINSICS = by_name(
    *_rows(
        "abs addressofreturnaddress adjust.trampoline annotation arithmetic.fence"
        " asan.check.memaccess assume bitreverse bswap call.preallocated.arg"
        " call.preallocated.setup call.preallocated.teardown canonicalize ceil clear_cache"
        " codeview.annotation convert.from.fp16 convert.to.fp16 copysign cos ctlz ctpop cttz"
        " dbg.declare dbg.label dbg.value debugtrap donothing exp exp2 expect"
        " expect.with.probability fabs floor fma fmuladd fptosi.sat fptoui.sat frameaddress fshl"
        " fshr gcread gcroot gcwrite get.active.lane.mask get.dynamic.area.offset"
        " hwasan.check.memaccess hwasan.check.memaccess.shortgranules icall.branch.funnel"
        " init.trampoline instrprof.cover instrprof.increment instrprof.increment.step"
        " instrprof.value.profile invariant.end invariant.start is.constant"
        " launder.invariant.group lifetime.end lifetime.start llrint llround load.relative"
        " localaddress localescape localrecover log log10 log2 loop.decrement loop.decrement.reg"
        " lrint lround masked.compressstore masked.expandload masked.gather masked.load"
        " masked.scatter masked.store matrix.column.major.load matrix.column.major.store"
        " matrix.multiply matrix.transpose maximum maxnum memcpy memcpy.element.unordered.atomic"
        " memcpy.inline memmove memmove.element.unordered.atomic memset"
        " memset.element.unordered.atomic minimum minnum nearbyint objectsize pcmarker pow powi"
        " prefetch preserve.array.access.index preserve.struct.access.index"
        " preserve.union.access.index pseudoprobe ptr.annotation ptrauth.auth ptrauth.blend"
        " ptrauth.resign ptrauth.sign ptrauth.sign.generic ptrauth.strip ptrmask read_register"
        " read_volatile_register readcyclecounter returnaddress rint round roundeven sadd.sat"
        " sadd.with.overflow sdiv.fix sdiv.fix.sat seh.scope.begin seh.scope.end seh.try.begin"
        " seh.try.end set.loop.iterations set.rounding sideeffect sin smax smin smul.fix"
        " smul.fix.sat smul.with.overflow sponentry sqrt ssa.copy sshl.sat ssub.sat"
        " ssub.with.overflow stackguard stackprotector stackrestore stacksave"
        " start.loop.iterations strip.invariant.group swift.async.context.addr"
        " test.set.loop.iterations test.start.loop.iterations thread.pointer trap trunc"
        " type.checked.load type.test uadd.sat uadd.with.overflow ubsantrap udiv.fix udiv.fix.sat"
        " umax umin umul.fix umul.fix.sat umul.with.overflow ushl.sat usub.sat usub.with.overflow"
        " va_copy va_end va_start var.annotation vscale write_register xray.customevent"
        " xray.typedevent"
    ),
    *_rows(
        "align alloc alloca.alloc alloca.free alloca.get async.context.alloc"
        " async.context.dealloc async.resume async.size.replace begin destroy done end end.async"
        " frame free id id.async id.retcon id.retcon.once noop prepare.async prepare.retcon"
        " promise resume save size subfn.addr suspend suspend.async suspend.retcon",
        prefix="coro.",
    ),
    *_rows(
        "dwarf.cfa exceptioncode exceptionpointer recoverfp return.i32 return.i64 sjlj.callsite"
        " sjlj.functioncontext sjlj.longjmp sjlj.lsda sjlj.setjmp sjlj.setup.dispatch typeid.for"
        " unwind.init",
        prefix="eh.",
    ),
    *_rows(
        "deoptimize gc.get.pointer.base gc.get.pointer.offset gc.relocate gc.result gc.statepoint"
        " guard noalias.scope.decl patchpoint.void stackmap vp.splice widenable.condition",
        prefix="experimental.",
    ),
    *_rows(
        "ceil cos exp exp2 fadd fcmp fcmps fdiv floor fma fmul fmuladd fpext fptosi fptoui"
        " fptrunc frem fsub llrint llround log log10 log2 lrint lround maximum maxnum minimum"
        " minnum nearbyint pow powi rint round roundeven sin sitofp sqrt trunc uitofp",
        prefix="experimental.constrained.",
    ),
    *_rows(
        "arc.annotation.bottomup.bbend arc.annotation.bottomup.bbstart"
        " arc.annotation.topdown.bbend arc.annotation.topdown.bbstart autorelease"
        " autoreleasePoolPop autoreleasePoolPush autoreleaseReturnValue clang.arc.noop.use"
        " clang.arc.use copyWeak destroyWeak initWeak loadWeak loadWeakRetained moveWeak release"
        " retain retain.autorelease retainAutorelease retainAutoreleaseReturnValue"
        " retainAutoreleasedReturnValue retainBlock retainedObject storeStrong storeWeak"
        " sync.enter sync.exit unretainedObject unretainedPointer"
        " unsafeClaimAutoreleasedReturnValue",
        prefix="objc.",
    ),
    *_rows(
        "reduce.add reduce.and reduce.fadd reduce.fmax reduce.fmin reduce.fmul reduce.mul"
        " reduce.or reduce.smax reduce.smin reduce.umax reduce.umin reduce.xor",
        prefix="vector.",
    ),
    *_rows(
        "add and ashr fadd fdiv fmul frem fsub gather load lshr merge mul or reduce.add"
        " reduce.and reduce.fadd reduce.fmax reduce.fmin reduce.fmul reduce.mul reduce.or"
        " reduce.smax reduce.smin reduce.umax reduce.umin reduce.xor scatter sdiv select shl srem"
        " store sub udiv urem xor",
        prefix="vp.",
    ),
    *_rows(
        "experimental.vp.strided.load experimental.vp.strided.store fptrunc.round is.fpclass"
        " memset.inline public.type.test vector.extract vector.insert",
        since=15,
    ),
    *_rows(
        "fcmp fma fneg fpext fptosi fptoui fptrunc icmp inttoptr ptrtoint sext sitofp trunc"
        " uitofp zext",
        prefix="vp.",
        since=15,
    ),
    *_rows("dbg.assign get.rounding threadlocal.address", since=16),
    *_rows(
        "abs bitreverse bswap ceil copysign ctlz ctpop cttz fabs floor fmuladd fshl fshr maxnum"
        " minnum nearbyint rint round roundeven roundtozero smax smin sqrt umax umin",
        prefix="vp.",
        since=16,
    ),
    *_rows(
        "callbr.landingpad frexp get.fpenv instrprof.timestamp ldexp reset.fpenv set.fpenv"
        " type.checked.load.relative vector.reduce.fmaximum vector.reduce.fminimum",
        since=17,
    ),
    *_rows(
        "constrained.ldexp convergence.anchor convergence.entry convergence.loop get.vector.length",
        prefix="experimental.",
        since=17,
    ),
    *_rows(
        "coro.end.results exp10 experimental.cttz.elts experimental.vp.reverse get.fpmode"
        " instrprof.mcdc.parameters instrprof.mcdc.tvbitmap.update preserve.static.offset"
        " reset.fpmode set.fpmode vp.is.fpclass vp.maximum vp.minimum",
        since=18,
    ),
    *_rows(
        "acos allow.runtime.check allow.ubsan.check asin atan coro.await.suspend.bool"
        " coro.await.suspend.handle coro.await.suspend.void cosh"
        " hwasan.check.memaccess.fixedshadow hwasan.check.memaccess.shortgranules.fixedshadow"
        " instrprof.callsite readsteadycounter scmp sinh tan tanh ucmp vector.deinterleave2"
        " vector.interleave2 vector.reverse",
        since=19,
    ),
    *_rows("patchpoint vector.compress vector.histogram.add", prefix="experimental.", since=19),
    *_rows("acos asin atan cosh sinh tan tanh", prefix="experimental.constrained.", since=19),
    *_rows(
        "cttz.elts llrint lrint reduce.fmaximum reduce.fminimum sadd.sat ssub.sat uadd.sat"
        " usub.sat",
        prefix="vp.",
        since=19,
    ),
    *_rows(
        "atan2 coro.begin.custom.abi fake.use maximumnum minimumnum sincos stepvector", since=20
    ),
    *_rows(
        "constrained.atan2 memset.pattern vector.extract.last.active vector.match",
        prefix="experimental.",
        since=20,
    ),
    *_rows(
        "experimental.vector.histogram.uadd.sat experimental.vector.histogram.umax"
        " experimental.vector.histogram.umin modf objc.claimAutoreleasedReturnValue sincospi",
        since=21,
    ),
    *_rows(
        "deinterleave3 deinterleave4 deinterleave5 deinterleave6 deinterleave7 deinterleave8"
        " interleave3 interleave4 interleave5 interleave6 interleave7 interleave8",
        prefix="vector.",
        since=21,
    ),
    *_rows(
        "alloc.token.id allow.sanitize.address allow.sanitize.hwaddress allow.sanitize.memory"
        " allow.sanitize.thread clmul coro.is_in_ramp loop.dependence.raw.mask"
        " loop.dependence.war.mask protected.field.ptr reloc.none stackaddress vp.load.ff",
        since=22,
    ),
    *_rows(
        "partial.reduce.add partial.reduce.fadd splice.left splice.right",
        prefix="vector.",
        since=22,
    ),
    *_rows("experimental.vector.extract experimental.vector.insert", until=14),
    *_rows("flt.rounds", until=15),
    *_rows("dbg.addr", until=16),
    *_rows(
        "experimental.vector.reverse experimental.vector.splice experimental.patchpoint.i64",
        until=18,
    ),
    *_rows("experimental.stepvector", until=19),
    *_rows("experimental.vector.deinterleave2 experimental.vector.interleave2", since=17, until=18),
    *_rows("instrprof.mcdc.condbitmap.update", since=18, until=18),
    *_rows(
        "experimental.vector.partial.reduce.add experimental.vp.splat vector.splice",
        since=19,
        until=21,
    ),
)

TARGETS = frozenset(
    {"aarch64", "amdgcn", "arm", "bpf", "dx", "hexagon", "loongarch", "mips", "nvvm", "ppc"}
    | {"r600", "riscv", "s390", "spv", "ve", "wasm", "x86", "xcore"}
)

LISTED_UNTIL = 22
"""A later release has intrinsics that are not listed."""

INVOKABLE = (
    *("donothing", "seh.", "coro.resume", "coro.destroy", "coro.await.suspend.", "wasm."),
    *("experimental.patchpoint", "experimental.gc.statepoint"),
)


def intrinsic_row(name: str, release: int | None = None) -> Feature | None:
    """Return the row for a function's name, among those of one release or of all."""
    stem = name[len("llvm.") :] if name.startswith("llvm.") else ""
    while stem:
        row = INTRINSICS.get(stem)
        if row and (release is None or row.holds_in(release)):
            return row
        stem = stem.rpartition(".")[0]
    return None


def is_unknown_intrinsic(name: str, release: int) -> bool:
    """Tell if a release surely has no intrinsic by a name that starts with `llvm.`."""
    family = name.split(".")[1]
    if family in TARGETS or intrinsic_row(name, release):
        return False
    return release <= LISTED_UNTIL or not any(each.split(".")[0] == family for each in INTRINSICS)
