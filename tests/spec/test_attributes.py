import os
import re
import subprocess

import pytest

from llparse.spec.attributes import ARGUMENT_SINCE, ATTRIBUTES, ON_RETURN_SINCE, print_order
from llparse.spec.effects import LEGACY_MEMORY
from tests import judge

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

each_release = pytest.mark.parametrize("release", judge.INSTALLED)


def rows_of(release):
    return [row for row in ATTRIBUTES.values() if row.since <= release <= row.until]


def spell(row):
    return row.name + ARGUMENTS[row.argument]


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
        rows = [row for row in rows if release >= ON_RETURN_SINCE.get(row.name, 0)]
    elif release >= NOCAPTURE_UPGRADED:
        rows = [row for row in rows if row.name != "nocapture"]
    text = declare(place, " ".join(map(spell, reversed(rows))))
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
    absent = [row for row in ATTRIBUTES.values() if row not in rows_of(release)]
    texts = [declare(row.on[0], spell(row)) for row in absent]
    assert [text for text in texts if judge.accepts(text, release, "-disable-verify")] == []


@each_release
@pytest.mark.parametrize(
    ("place", "name", "argument"), [("f", "uwtable", "sync"), ("p", "dead_on_return", 4)]
)
def test_optional_arguments_arrive_in_their_release(release, place, name, argument):
    accepted = judge.accepts(declare(place, f"{name}({argument})"), release)
    assert accepted == (release >= ARGUMENT_SINCE[name])


@each_release
def test_return_values_gain_attributes_in_their_release(release):
    for name, since in ON_RETURN_SINCE.items():
        assert judge.accepts(declare("r", spell(ATTRIBUTES[name])), release) == (release >= since)


@each_release
def test_attributes_apply_to_the_types_that_the_verifier_allows(release):
    # These have further rules, which no plain declaration meets.
    special = ("elementtype", "immarg", "returned", "swifterror")
    rows = [row for row in rows_of(release) if "p" in row.on and row.name not in special]
    types = sorted(TYPES["any"])
    text = "".join(
        declare("p", spell(row), type, f"{row.name}.{index}")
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
    assert allowed == {row.name: TYPES[row.applies_to] for row in rows}


def test_attributes_are_refused_in_other_places():
    release = judge.REQUIRED_RELEASES[-1]
    texts = [
        declare(place, spell(row))
        for row in rows_of(release)
        for place in PLACES
        if place not in row.on and (row.name, place) != ("nocapture", "r")
    ]
    assert [text for text in texts if judge.accepts(text, release, "-disable-verify")] == []
    # The parser lets this one through, as it upgrades it to `captures`.
    assert not judge.accepts(declare("r", "nocapture"), release)
