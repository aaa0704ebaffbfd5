"""Which features a function has, given its "target-cpu" and its "target-features"."""

from collections.abc import Iterable
from functools import lru_cache

from llparse.spec.targets import facts
from llparse.spec.targets.table import Rows, measured_releases, releases_of, rows
from llparse.spec.targets.triples import listed_architecture, target_of

# Those of a triple's default features that stay on with any CPU.
_MODES = {
    "x86": ("32bit-mode", "64bit-mode"),
    "arm": ("thumb-mode",),
    "ppc": ("64bit",),
    "amdgcn": (
        "trap-handler",
        "unaligned-access-mode",
        "enable-prt-strict-null",
        "fp64-fp16-denormals",
    ),
}
# With these CPUs, an AVX-512 feature brings "evex512" along in the releases that have it.
_PLAIN_X86_CPUS = ("", "generic", "pentium4", "x86-64")
_WAVE_SIZES = frozenset({"wavefrontsize16", "wavefrontsize32", "wavefrontsize64"})


def words_of(features: str) -> list[str]:
    """Split a list such as "+a,-b"."""
    return [word for word in features.split(",") if word]


def name_of(word: str) -> str:
    """Return the feature that a word such as "+avx" switches."""
    return word[1:] if word.startswith(("+", "-")) else word


def nearest_measured(target: str, release: int) -> int:
    """Return the release whose rows stand for one that was built without the target."""
    return min(measured_releases(target), key=lambda n: (abs(n - release), n), default=release)


def with_implied(features: Iterable[str], implied: Rows) -> set[str]:
    """Return the features and all that they imply."""
    found, pending = set[str](), list(features)
    while pending:
        if (feature := pending.pop()) not in found:
            found.add(feature)
            pending += implied.get(feature, ())
    return found


@lru_cache(maxsize=4096)
def dependents(target: str, feature: str, release: int) -> frozenset[str]:
    """Return a feature and all that imply it, which go off with it."""
    direct = (name for name, needs in rows(target, "feature", release).items() if feature in needs)
    return frozenset({feature}).union(*(dependents(target, name, release) for name in direct))


def _initial_features(target: str, triple: str, cpu: str, release: int) -> set[str]:
    cpus, architecture = rows(target, "cpu", release), listed_architecture(triple)
    default = rows(target, "default", release).get(architecture, frozenset())
    if target == "arm" and architecture.startswith("thumb"):
        default |= {"thumb-mode"}
    # Arm's generic CPU is that of the version in the triple.
    if cpu not in cpus or (target, cpu) == ("arm", "generic"):
        return set(default)
    named = {*cpus[cpu], *rows(target, "tuning", release).get(cpu, ())}
    named |= default.intersection(_MODES.get(target, ()))
    if "64bit-mode" in named:
        named.add("sse2")
    if "thumb-mode" in named:
        named.add("v4t")
    return with_implied(named, rows(target, "feature", release))


@lru_cache(maxsize=1024)
def enabled_features(triple: str, cpu: str, features: str, release: int) -> frozenset[str]:
    """Return the features that are on for a function with this CPU and this list of features.

    An empty or unknown CPU counts as the triple's default. Then each word of the list switches a
    feature on with all that it implies, or off with all that imply it. Unknown features that are
    switched on are in the result too.
    """
    target = target_of(triple)
    release = nearest_measured(target, release) if target else release
    implied = rows(target, "feature", release) if target else {}
    enabled = _initial_features(target, triple, cpu, release) if target else set()
    for word in words_of(features):
        name = name_of(word)
        if not word.startswith("-"):
            enabled |= with_implied([name], implied)
        else:
            enabled -= dependents(target, name, release) if target else {name}
    is_plain = "evex512" in implied and cpu in _PLAIN_X86_CPUS and "evex512" not in features
    if is_plain and "avx512f" in enabled and "+avx512" in features:
        enabled.add("evex512")
    if target == "amdgcn":
        _choose_wave_size(enabled, features, has_cpu=bool(cpu))
    return frozenset(enabled)


def _choose_wave_size(enabled: set[str], features: str, *, has_cpu: bool) -> None:
    """Let a size of wavefronts in the list replace the CPU's, and supply one if neither has any."""
    if named := _WAVE_SIZES & enabled & set(map(name_of, words_of(features))):
        enabled -= _WAVE_SIZES - named
    elif has_cpu and not enabled & _WAVE_SIZES:
        enabled.add("wavefrontsize32" if "gfx10-insts" in enabled else "wavefrontsize64")


def first_release(triple: str, word: str) -> int | None:
    """Return the first release that knows a CPU or a feature, or None if none does.

    A word with a sign is a feature. One without is a CPU, or else a feature.
    """
    if (target := target_of(triple)) is None:
        return None
    as_feature = releases_of(target, "feature").get(name_of(word), ())
    return min(releases_of(target, "cpu").get(word, as_feature), default=None)


def inlining_obstacle(
    triple: str, caller: tuple[str, str], callee: tuple[str, str], release: int
) -> str | None:
    """Return the feature or the CPU for which LLVM's inliner keeps two functions apart, or None.

    Each function is given as its CPU and its list of features, which are empty if it has none. Most
    targets want the caller to have all that the callee has, and the others want equal strings.
    Where features are compared, those that only tune code never count, though some inliners of LLVM
    mind them. A feature or a CPU that the release does not know always counts.
    """
    if caller == callee:
        return None
    target = target_of(triple)
    comparison = facts.inliner_comparison(target, release)
    if target is None or comparison == "same strings":
        return _first_difference(caller, callee)
    if comparison == "anything":
        return None
    if callee[0] not in ("", caller[0], *rows(target, "cpu", nearest_measured(target, release))):
        return callee[0]
    outer, inner = (enabled_features(triple, *function, release) for function in (caller, callee))
    ignored = facts.IGNORED_BY_INLINER.get(target, {})
    lacking = {f for f in inner - outer if not (f in ignored and ignored[f].holds_in(release))}
    surplus = {f for f in outer - inner if facts.is_inverse(target, f, release)}
    obstacles = {f for f in lacking | surplus if not facts.is_tuning(target, f)}
    # The feature that implies most is the one that the user will have asked for.
    implied = rows(target, "feature", nearest_measured(target, release))
    return min(obstacles, key=lambda f: (-len(with_implied([f], implied)), f), default=None)


def _first_difference(caller: tuple[str, str], callee: tuple[str, str]) -> str:
    if caller[0] != callee[0]:
        return callee[0] or caller[0]
    outer, inner = words_of(caller[1]), words_of(callee[1])
    unshared = (word for word in inner + outer if word not in outer or word not in inner)
    return name_of(next(unshared, "")) or callee[1] or caller[1]
