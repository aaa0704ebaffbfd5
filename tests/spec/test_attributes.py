import os
import re
import subprocess

import pytest

from llparse.spec import checks
from llparse.spec.attributes import ARGUMENTS as GAINED_ARGUMENTS
from llparse.spec.attributes import (
    ATTRIBUTES,
    ON_PARAMETER,
    ON_RETURN,
    UNTYPED,
    print_order,
)
from llparse.spec.effects import LEGACY_MEMORY
from tests import judge
from tests.spec.probes import borders, each_release

ARGUMENTS = {
    "none": "",
    "type": "(i8)",
    "int": "(8)",
    "optional_int": "",
    "align": " 8",
    "ints": "(1)",
    "uwtable": "",
    "allockind": '("free")',
    "memory": "(read)",
    "captures": "(address)",
    "nofpclass": "(nan)",
    "range": "(i8 1, 2)",
    "initializes": "((0, 1))",
    "denormal_fpenv": "(dynamic)",
}
PLACES = {
    "f": "define void @{name}() {{\n  call void @{name}() {attributes}\n  ret void\n}}\n",
    "p": "declare void @{name}({type} {attributes})\n",
    "r": "declare {attributes} {type} @{name}()\n",
}
TYPES = {
    "pointer": {"i8*"},
    "pointers": {"i8*", "<2 x i8*>"},
    "integer": {"i8"},
    "integers": {"i8", "<2 x i8>"},
    "float": {"float", "[2 x <2 x half>]"},
}
TYPES["any"] = TYPES["value"] = set().union(*TYPES.values())

NOCAPTURE_UPGRADED = 21


def rows_of(release):
    return [row for row in ATTRIBUTES.values() if row.holds_in(release)]


def spell(row, release):
    is_bare = row.argument == "type" and not GAINED_ARGUMENTS.get(row.name, row).holds_in(release)
    return row.name + ("" if is_bare else ARGUMENTS[row.argument])


def parameter_rows(release):
    rows = [row for row in rows_of(release) if "p" in row.on]
    return [row for row in rows if ON_PARAMETER.get(row.name, row).holds_in(release)]


def declare(place, attributes, type="i8*", name="f"):
    return PLACES[place].format(name=name, attributes=attributes, type=type)


@each_release
@pytest.mark.parametrize("place", "fpr")
def test_attributes_are_accepted_and_print_in_order(release, place):
    rows = [row for row in rows_of(release) if place in row.on]
    if place == "f":
        upgraded = LEGACY_MEMORY if release >= ATTRIBUTES["memory"].since else ()
        rows = [row for row in rows if row.name not in (*upgraded, "align")]
    elif place == "r":
        rows = [row for row in rows if ON_RETURN.get(row.name, row).holds_in(release)]
    else:
        upgraded = ("nocapture",) if release >= NOCAPTURE_UPGRADED else ()
        rows = [row for row in parameter_rows(release) if row.name not in upgraded]
    text = declare(place, " ".join(spell(row, release) for row in reversed(rows)))
    # Not llvm-dis, which drops attributes of the wrong type and cannot read `hybrid_patchable`.
    output = judge.reprint_unverified(text, release)
    printed = [word for word in re.findall(r"\w+", output) if word in ATTRIBUTES]
    assert printed == sorted((row.name for row in rows), key=print_order(release).get)


@each_release
def test_replaced_attributes_are_still_accepted(release):
    lines = [declare("f", name, name=name) for name in LEGACY_MEMORY]
    assert judge.accepts("".join(lines) + declare("p", "nocapture"), release)


@each_release
def test_attributes_are_refused_outside_their_releases(release):
    absent = [row for row in ATTRIBUTES.values() if borders(row, release)]
    texts = [declare(row.on[0], spell(row, release)) for row in absent]
    assert [text for text in texts if judge.accepts(text, release, "-disable-verify")] == []


@pytest.mark.parametrize(
    ("place", "name", "argument"),
    [
        ("f", "uwtable", "sync"),
        ("p", "dead_on_return", 4),
        *(("p", n, "i8") for n in UNTYPED),
    ],
)
def test_optional_arguments_arrive_in_their_release(place, name, argument):
    text = declare(place, f"{name}({argument})")
    for release in judge.around(GAINED_ARGUMENTS[name].since):
        assert judge.accepts(text, release) == GAINED_ARGUMENTS[name].holds_in(release)


@pytest.mark.parametrize("name", UNTYPED)
def test_types_can_be_left_out_until_their_release(name):
    for release in judge.around(UNTYPED[name].until + 1):
        assert judge.accepts(declare("p", name), release) == UNTYPED[name].holds_in(release)


@pytest.mark.parametrize(("place", "gains"), [("r", ON_RETURN), ("p", ON_PARAMETER)])
def test_places_gain_attributes_in_their_release(place, gains):
    for name, row in gains.items():
        for release in judge.around(row.since):
            text = declare(place, spell(ATTRIBUTES[name], release))
            assert judge.accepts(text, release) == row.holds_in(release)


@each_release
def test_attributes_apply_to_the_types_that_the_verifier_allows(release):
    # These have further rules, which no plain declaration meets.
    special = ("elementtype", "immarg", "returned", "swifterror")
    rows = [row for row in parameter_rows(release) if row.name not in special]
    types = sorted(TYPES["any"])
    # The older verifiers look only at definitions once they have found a fault.
    text = "".join(
        f"define void @{row.name}.{index}({type} {spell(row, release)}) {{ ret void }}\n"
        for row in rows
        for index, type in enumerate(types)
    )
    # The verifier lists every faulty function, at more length than the judge keeps.
    command = [judge.tool("llvm-as", release), "-o", os.devnull]
    errors = subprocess.run(command, input=text, capture_output=True, text=True, check=False).stderr
    allowed = {
        row.name: {type for index, type in enumerate(types) if f"@{row.name}.{index}" not in errors}
        for row in rows
    }
    expected = {row.name: TYPES[row.applies_to] for row in rows}
    if release < checks.ALIGNED_POINTERS.since:
        expected["align"] = TYPES["any"]
    elif checks.ALIGNED_VECTORS.holds_in(release):
        expected["align"] = TYPES["pointer"]
    assert allowed == expected


def test_attributes_are_refused_in_other_places():
    release = judge.REQUIRED_RELEASES[-1]
    texts = [
        declare(place, spell(row, release))
        for row in rows_of(release)
        for place in PLACES
        if place not in row.on and (row.name, place) != ("nocapture", "r")
    ]
    texts = texts if judge.IS_EXHAUSTIVE else texts[::5]
    assert [text for text in texts if judge.accepts(text, release, "-disable-verify")] == []
    # The parser lets this one through, as it upgrades it to `captures`.
    assert not judge.accepts(declare("r", "nocapture"), release)
