"""The table of debug-info nodes, and the fields that we print, against each release of LLVM."""

import random
import re
from dataclasses import replace
from typing import NamedTuple

import pytest

from llparse.printer.spelling.difields import children, fields_text
from llparse.source import quote
from llparse.spec.checks import NAMELESS_VARIABLES
from llparse.spec.debuginfo import (
    ARGUMENT_LISTS,
    NEVER_DISTINCT,
    NODE_LOWER_BOUNDS,
    NODE_SIZES,
    NODES,
    UNCOUNTED_SUBRANGES,
    WIDE_ENUMERATORS,
)
from llparse.spec.dwarf import ENUMS
from llparse.spec.releases import UNTYPED_SUBPROGRAMS
from tests import judge
from tests.spec.di_probes import accepted, reprinted

each_release = pytest.mark.parametrize("release", judge.INSTALLED)


class Child(NamedTuple):
    """Stands for a node that is told from others by its label."""

    label: str

    def __str__(self):
        return f'!{{!"{self.label}"}}'


def within(rows, release):
    return [row for row in rows.values() if row.holds_in(release)]


def samples(field, release):
    """Return values that the field accepts. The first is not its default."""
    nodes = [Child(field.name), *[None] * field.nullable]
    match field.kind:
        case "node":
            return nodes
        case "nodes":
            return [(Child("first"), None, "text", Child("last")), ()]
        case "string":
            return [f'{field.name} "é"', *[""] * field.nullable]
        case "bool":
            return [not field.default, field.default]
        case "unsigned":
            return [1, 0, field.limit]
        case "signed":
            return [-3, 0, field.limit, -field.limit - 1]
        case "bigint":
            return [5, 0, *[2**70 + 1] * WIDE_ENUMERATORS.holds_in(release)]
        case "signed_or_node":
            takes_nodes = field.name != "lowerBound" or NODE_LOWER_BOUNDS.holds_in(release)
            return [*(nodes if takes_nodes else []), -1, 0, field.limit]
        case "unsigned_or_node":
            return [*(nodes if NODE_SIZES.holds_in(release) else []), 8, 0, field.limit]
    names = within(ENUMS[field.family], release)
    if field.kind == "flags":
        words = [name.name for name in names]
        return [frozenset(words[2:7]), frozenset({0}), frozenset({1, words[-1]})]
    numbers = [] if field.family == "checksum kind" else [names[1].number]
    return [names[1].name, names[0].name, *numbers]


def spelled(field, value):
    if field.kind == "nodes":
        return "{" + ", ".join(spelled(replace(field, kind="node"), item) for item in value) + "}"
    if field.kind == "flags":
        return " | ".join(sorted(map(str, value)))
    if field.kind == "bool":
        return str(value).lower()
    if isinstance(value, str) and field.kind != "enum":
        return quote(value) if field.kind == "string" else "!" + quote(value)
    return "null" if value is None else str(value)


def written(row, values):
    fields = (f"{name}: {spelled(row.fields[name], value)}" for name, value in values.items())
    return f"distinct !{row.name}({', '.join(fields)})"


def ours(row, values, release):
    fields = fields_text(
        row, values, release, lambda each: spelled(NODES["DILocation"].fields["scope"], each)
    )
    distinct = "" if row.name in NEVER_DISTINCT else "distinct "
    return f"{distinct}!{row.name}({fields})"


def theirs(probes, release):
    nodes, numbered = reprinted([written(row, values) for row, values in probes], release)
    return [re.sub(r"!\d+", lambda match: numbered[match[0]], node) for node in nodes]


def completed(row, values, release):
    """Add the required fields, and those that the given ones need beside them."""
    needed = [field.name for field in row.fields.values() if field.required]
    if row.name == "DIGlobalVariable" and release <= NAMELESS_VARIABLES.until:
        needed.append("name")
    if row.name == "DISubrange" and not UNCOUNTED_SUBRANGES.holds_in(release):
        needed.append("count")
    if row.name == "DISubprogram" and not UNTYPED_SUBPROGRAMS.holds_in(release):
        needed.append("type")
        values = {name: value for name, value in values.items() if (name, value) != ("type", None)}
    if "checksum" in values or "checksumkind" in values:
        needed += ["checksum", "checksumkind"]
    if "sourceLanguageName" in values or "sourceLanguageVersion" in values:
        needed.append("sourceLanguageName")
        values = {name: value for name, value in values.items() if name != "language"}
    elif row.name == "DICompileUnit":
        needed.append("language")
    release = max([release, *(row.fields[name].since for name in needed)])
    return {name: samples(row.fields[name], release)[0] for name in needed} | values


def probes_of(row, release):
    """Yield each field alone with each of its samples, then mixtures in any order."""
    choices = {field.name: samples(field, release) for field in within(row.fields, release)}
    yield {}
    for name, values in choices.items():
        yield from ({name: value} for value in values)
    yield {name: values[0] for name, values in choices.items()}
    rng = random.Random(row.name)
    for _ in range(20):
        names = rng.sample(list(choices), rng.randint(0, len(choices)))
        yield {name: rng.choice(choices[name]) for name in names}


# The last release whose llvm-dis drops a field.
LOST_UNTIL = {("DICompositeType", "discriminator"): 7, ("DICompileUnit", "debugBaseAddress"): 10}
# Until this release, it drops a `count` that is neither a number nor a variable.
ODD_COUNTS_LOST_UNTIL = 12


def llvm_loses_meaning(row, values, release):
    """Tell the nodes for which llvm-dis drops or alters a field, and we do not."""
    if any(release <= LOST_UNTIL.get((row.name, name), 0) for name in values):
        return True
    if row.name == "DISubrange" and isinstance(values.get("count"), Child):
        return release <= ODD_COUNTS_LOST_UNTIL
    if row.name == "DISubprogram":  # It takes this flag for the one that had its bit before.
        return "DIFlagArgumentNotModified" in values.get("flags", ())
    stored_bits = {"atomGroup": 61, "atomRank": 3, "factor": 31, "coroSuspendIdx": 32}
    if any(abs(values.get(name, 0)) >> bits for name, bits in stored_bits.items()):
        return True
    if row.name == "DIMacroFile":
        return "type" in values
    if row.name == "DIFixedPointType":
        return any(values.get(name) for name in ("numerator", "denominator"))
    if row.name == "DIDerivedType":  # On any other tag, the schema prints as an alignment.
        return bool(values.get("ptrAuthKey"))
    fragile = {
        "DILabel": ("name", "file", "line"),
        "DIMacro": ("name",),
        "DIModule": ("name",),
        "DIGlobalVariableExpression": ("var", "expr"),
    }
    return not all(values[name] for name in fragile.get(row.name, ()))


def assert_printed_alike(probes, release):
    pairs = zip((ours(*probe, release) for probe in probes), theirs(probes, release), strict=True)
    assert [pair for pair in pairs if pair[0] != pair[1]] == []


@each_release
def test_fields_print_as_llvm_prints_them(release):
    probes = [
        (row, completed(row, values, release))
        for row in within(NODES, release)
        for values in probes_of(row, release)
        if release >= 16 or values.get("source") != ""  # That crashes llvm-dis.
    ]
    kept = [probe for probe in probes if not llvm_loses_meaning(*probe, release)]
    assert_printed_alike(kept, release)


@pytest.mark.parametrize("release", [n for n in judge.INSTALLED if n >= 16])
def test_pointer_authentication_prints_as_llvm_prints_it(release):
    row = NODES["DIDerivedType"]
    signed = {"tag": "DW_TAG_LLVM_ptrauth_type", "baseType": None}
    # Without a key, llvm-dis reads the alignment as a schema.
    probes = [v for v in probes_of(row, release) if v.get("ptrAuthKey") or not v.get("align")]
    assert_printed_alike([(row, values | signed) for values in probes], release)


@each_release
def test_old_spellings_print_as_llvm_upgrades_them(release):
    row = NODES["DISubprogram"]
    probes = [{"flags": frozenset({1 << 21 | 1, "DIFlagThunk"})}]
    probes += [{"virtuality": value} for value in (*ENUMS["virtuality"], 2)]
    assert_printed_alike([(row, completed(row, values, release)) for values in probes], release)


@each_release
def test_children_come_in_the_order_that_llvm_numbers_them(release):
    probes = []
    for row in within(NODES, release):
        values = {
            field.name: samples(field, release)[0]
            for field in within(row.fields, release)
            if release > LOST_UNTIL.get((row.name, field.name), 0)
        }
        for name, value in values.items():
            if isinstance(value, Child):
                values[name] = Child(f"{row.name}.{name}")
        probes.append((row, completed(row, values, release)))
    _, numbered = reprinted([written(*probe) for probe in probes], release)
    expected = [text for text in numbered.values() if text.startswith('!{!"')]
    assert [str(child) for probe in probes for child in children(*probe)] == expected


@each_release
def test_nodes_and_fields_are_refused_just_before_their_release(release):
    early = [
        written(row, completed(row, {}, release + 1))
        for row in NODES.values()
        if row.since == release + 1
    ]
    early += [
        written(row, completed(row, {field.name: samples(field, field.since)[0]}, release))
        for row in within(NODES, release)
        for field in row.fields.values()
        if field.since == release + 1
    ]
    if release == NODE_SIZES.since - 1:
        early.append("!DIBasicType(size: !{})")
    for feature, node in (
        (NODE_LOWER_BOUNDS, "!DISubrange(count: 1, lowerBound: !{})"),
        (UNCOUNTED_SUBRANGES, "!DISubrange()"),
        (ARGUMENT_LISTS, "!DIArgList()"),
    ):
        early += [node] * (release == feature.since - 1)
    assert [node for node in early if accepted(node, release)] == []


@pytest.mark.parametrize("row", within(NODES, 22), ids=lambda row: row.name)
def test_what_the_table_forbids_is_refused(row):
    least = completed(row, {}, 22)
    wrong = []
    for field in within(row.fields, 22):
        if field.required:
            wrong.append({name: value for name, value in least.items() if name != field.name})
        if not field.nullable:
            wrong.append(least | {field.name: "" if field.kind == "string" else None})
        if field.limit is not None and field.kind != "flags":
            wrong.append(completed(row, {field.name: field.limit + 1}, 22))
    assert [values for values in wrong if accepted(written(row, values), 22)] == []
    # A subprogram is a definition unless it says otherwise, and those must be distinct.
    uniqued = written(row, least | ({"spFlags": {0}} if row.name == "DISubprogram" else {}))
    assert accepted(uniqued.removeprefix("distinct "), 22) != row.distinct


@each_release
def test_what_llvm_dis_would_lose_still_assembles_alike(release):
    probes = [
        (row, values)
        for row in within(NODES, release)
        for values in (completed(row, some, release) for some in probes_of(row, release))
        if llvm_loses_meaning(row, values, release)
        and row.name not in NEVER_DISTINCT
        # A zero size is stored differently from an absent one, but means the same.
        and 0 not in (values.get("size"), values.get("offset"))
    ]
    # Equal bitcode shows that nothing was lost, which llvm-dis's text cannot.
    modules = (
        "\n".join(f"!{index} = {node}\n!all = !{{!{index}}}" for index, node in enumerate(nodes))
        for nodes in ([written(*p) for p in probes], [ours(*p, release) for p in probes])
    )
    source, printed = (judge.assemble(text, release, "--disable-verify") for text in modules)
    assert source == printed


def test_a_field_that_the_release_lacks_is_printed_unless_default():
    values = {"line": 1, "scope": None, "atomGroup": 2, "atomRank": 0, "future": 1}
    assert fields_text(NODES["DILocation"], values, 14, str) == "line: 1, scope: null, atomGroup: 2"
