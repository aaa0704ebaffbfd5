import itertools
import random
import re

import pytest

from llparse.ir.attrs.effects import (
    check_clauses,
    clauses_text,
    keywords_from_memory,
    memory_from_keywords,
    reduce_clauses,
)
from llparse.spec.effects import (
    ALLOC_KINDS,
    CAPTURE_COMPONENTS,
    FP_CLASSES,
    LEGACY_MEMORY,
    MEMORY_ACCESSES,
    MEMORY_LOCATIONS,
)
from tests import judge

LATEST = judge.REQUIRED_RELEASES[-1]
WITH_MEMORY = [release for release in judge.INSTALLED if release >= 16]


def read(text):
    """Split an attribute into its name and clauses."""
    name, _, argument = text.removesuffix(")").partition("(")
    parts = [part.rpartition(":") for part in argument.strip('"').split(",") if argument]
    return name, tuple(
        (label.strip() or None, tuple(re.findall(r"\w+", words))) for label, _, words in parts
    )


def reduced(text, release):
    name, clauses = read(text)
    return clauses_text(name, reduce_clauses(name, clauses, release))


def module(texts):
    def signature(text):
        type = {"captures": "i8*", "nofpclass": "float"}.get(read(text)[0])
        return f"({type} {text})" if type else f"() {text}"

    return "".join(f"declare void @f{i}{signature(text)}\n" for i, text in enumerate(texts))


def printed(texts, release):
    output = judge.reprint(module(texts), release)
    groups = dict(re.findall(r"attributes (#\d+) = \{ (.*) \}", output))
    found = re.findall(r"declare void @f\d+\((?:\S+ (.*))?\) ?(#\d+)?$", output, re.MULTILINE)
    return [parameter or groups.get(group) for parameter, group in found]


def subsets(words):
    return [c for size in range(len(words) + 1) for c in itertools.combinations(words, size)]


def samples():
    rng = random.Random(0)
    yield from ("uwtable", "uwtable(sync)", "uwtable(async)", "denormal_fpenv(dynamic)")
    yield from ("memory(write, read)", "captures(none)", "captures(none, ret: address)")
    yield from ("captures(ret: none)", "captures(address, ret: none)", "nofpclass(003)")
    yield from ('allockind("free")', 'allockind("zeroed,alloc,alloc")')
    for action, fill in itertools.product(("alloc", "realloc"), ("zeroed", "uninitialized")):
        yield f'allockind("aligned,{fill},{action}")'
    for mask in range(1, 1024):
        yield f"nofpclass({mask})"
    for pair in itertools.product(FP_CLASSES, repeat=2):
        yield f"nofpclass({' '.join(pair)})"
    components = subsets([word for word in reversed(CAPTURE_COMPONENTS) if word != "none"])[1:]
    for other in map(", ".join, components):
        yield from (f"captures({other})", f"captures(ret: {other})")
        yield from (f"captures({other}, ret: {', '.join(ret)})" for ret in components)
    accesses = list(MEMORY_ACCESSES)
    for _ in range(600):
        default = rng.choices(accesses, k=rng.randint(0, 1))
        locations = rng.choices(list(MEMORY_LOCATIONS), k=rng.randint(1 - len(default), 3))
        locations.sort(key="target_mem".__ne__)  # It has to come before the numbered ones.
        parts = default + [f"{location}: {rng.choice(accesses)}" for location in locations]
        yield f"memory({', '.join(parts)})"


SAMPLES = list(dict.fromkeys(samples()))


@pytest.mark.parametrize("release", judge.INSTALLED)
def test_arguments_reduce_as_llvm_prints_them(release):
    texts = [text for text in SAMPLES if check_clauses(*read(text)) <= release]
    assert [reduced(text, release) for text in texts] == printed(texts, release)


def test_unreduced_arguments_keep_their_spelling():
    assert [clauses_text(*read(text)) for text in SAMPLES] == SAMPLES


@pytest.mark.parametrize(
    "text",
    [
        "uwtable(sync)",
        "uwtable(async)",
        'allockind("free")',
        "memory(none)",
        "nofpclass(nan)",
        "nofpclass(3)",
        "captures(none)",
        "denormal_fpenv(dynamic)",
        *(f"memory({location}: read)" for location in MEMORY_LOCATIONS),
    ],
)
def test_the_release_before_the_oldest_refuses(text):
    oldest = check_clauses(*read(text))
    assert not judge.accepts(module([text]), max(n for n in judge.INSTALLED if n < oldest))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("memory()", "needs an argument"),
        ("memory(argmem)", "unexpected 'argmem'"),
        ("memory(stack: read)", "unexpected 'stack'"),
        ("memory(read write)", "expected one word"),
        ("memory(argmem: read, write)", "must come first"),
        ("captures()", "needs an argument"),
        ("captures(address provenance)", "expected one word"),
        ("captures(none, address)", "cannot be combined"),
        ("captures(none, none)", "cannot be combined"),
        ("captures(ret: address, none)", "cannot be combined"),
        ("captures(ret: address, ret: address)", "duplicate 'ret:'"),
        ("captures(other: address)", "unexpected 'other:'"),
        ("nofpclass(0)", "mask from 1 to 1023"),
        ("nofpclass(1024)", "mask from 1 to 1023"),
        ("nofpclass(1 2)", "unexpected '1'"),
        ("nofpclass(nan 4)", "unexpected '4'"),
        ("nofpclass(none)", "unexpected 'none'"),
        ("nofpclass(nan, inf)", "unexpected ','"),
        ('allockind("")', "expected one word"),
        ('allockind("new")', "unexpected 'new'"),
        ("uwtable(always)", "unexpected 'always'"),
        ("uwtable(sync, async)", "unexpected ','"),
        ("denormal_fpenv(flush)", "unexpected 'flush'"),
        ("denormal_fpenv(ieee|ieee|ieee)", "one word, or two"),
        ("denormal_fpenv(double: ieee)", "unexpected 'double:'"),
        ("denormal_fpenv(float: ieee, dynamic)", "both in order"),
    ],
)
def test_bad_arguments_are_refused(text, message):
    with pytest.raises(ValueError, match=message):
        check_clauses(*read(text))
    assert not judge.accepts(module([text]), LATEST)


def test_allocation_kinds_combine_as_the_verifier_allows():
    for kinds in subsets(ALLOC_KINDS)[1:]:
        text = f'allockind("{",".join(kinds)}")'
        if judge.accepts(module([text]), LATEST):
            assert reduced(text, LATEST) == text
        else:
            with pytest.raises(ValueError, match="allockind"):
                check_clauses(*read(text))


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("denormal_fpenv(dynamic|dynamic)", "denormal_fpenv(dynamic)"),
        ("denormal_fpenv(dynamic, float: dynamic)", "denormal_fpenv(dynamic)"),
        ("denormal_fpenv(ieee, float: dynamic|ieee)", "denormal_fpenv(float: dynamic|ieee)"),
        ("denormal_fpenv(dynamic, float: ieee|ieee)", "denormal_fpenv(dynamic, float: ieee)"),
        ("memory(target_mem1: read, target_mem0: read)", "memory(target_mem: read)"),
        ("memory(target_mem: read, target_mem0: none)", "memory(target_mem1: read)"),
    ],
)
def test_release_23_reductions(written, expected):
    """Model-labelled, from the rules of LLVM's printer."""
    assert reduced(written, 23) == expected


def test_a_location_that_the_release_lacks_is_kept():
    assert reduced("memory(errnomem: write)", 16) == "memory(errnomem: write)"


@pytest.mark.parametrize("release", WITH_MEMORY)
def test_old_keywords_become_memory(release):
    combinations = subsets(LEGACY_MEMORY)[1:]
    ours = [clauses_text("memory", memory_from_keywords(c, release)) for c in combinations]
    assert ours == printed(map(" ".join, combinations), release)


def test_memory_becomes_keywords_that_llvm_14_accepts_and_that_upgrade_back_if_exact():
    texts = [t for t in SAMPLES if t.startswith("memory") and check_clauses(*read(t)) <= LATEST]
    results = [keywords_from_memory(read(text)[1]) for text in texts]
    old = [" ".join(keywords) for keywords, _ in results]
    assert judge.accepts(module(old), 14)
    upgraded = [text or "memory(readwrite)" for text in printed(old, LATEST)]
    same = [a == b for a, b in zip(upgraded, printed(texts, LATEST), strict=True)]
    assert [exact for _, exact in results] == same


@pytest.mark.parametrize(
    ("text", "keywords"),
    [
        ("memory(argmem: read, inaccessiblemem: write)", ("inaccessiblemem_or_argmemonly",)),
        ("memory(read, argmem: none)", ("readonly",)),
        ("memory(errnomem: write)", ("writeonly",)),
        ("memory(read, argmem: readwrite)", ()),
    ],
)
def test_inexact_keywords_are_the_strongest_implied(text, keywords):
    assert keywords_from_memory(read(text)[1]) == (keywords, False)
