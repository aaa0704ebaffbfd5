import re

import pytest

from llparse.spec import globals as spec
from llparse.spec.releases import NODUPLICATES
from tests import judge
from tests.spec.probes import OLD_AND_NEW, check, check_rows, each_release, module, printed, refused

TARGET = "define {} void ()* @target$$() {{\nunreachable\n}}\n"
DEFINITIONS = {
    "variable": "@g$$ = {} global [1 x i8] zeroinitializer",
    "function": "define {} void @g$$() {{\nunreachable\n}}",
    "alias": "@g$$ = {} alias void ()* (), void ()* ()* @target$$",
    "ifunc": "@g$$ = {} ifunc void (), void ()* ()* @target$$",
}


def definition(kind, linkage):
    # Only a function that is itself `available_externally` can have such an alias.
    target = TARGET.format(linkage if (kind, linkage) == ("alias", "available_externally") else "")
    # On a variable, the word `external` makes a declaration.
    return target + DEFINITIONS[kind].format("" if linkage == "external" else linkage)


@pytest.mark.parametrize("kind", DEFINITIONS)
def test_refused_linkages_are_those_that_old_and_new_releases_refuse(kind):
    probes = {name: definition(kind, name) for name in spec.LINKAGES}
    for release in OLD_AND_NEW:
        probes = {name: probes[name] for name in refused(probes, release)}
    assert set(probes) == set(spec.REFUSED_LINKAGES[kind])


def test_linkages_of_declarations():
    probes = {name: f"declare {name} void @f$$()" for name in spec.LINKAGES}
    check(probes, spec.DECLARATION_LINKAGES, OLD_AND_NEW[1])


def test_only_local_linkages_refuse_a_visibility():
    probes = {
        name: f"@g$$ = {name} hidden global [1 x i8] zeroinitializer"
        for name in spec.LINKAGES
        if name not in spec.DECLARATION_LINKAGES
    }
    check(probes, [name for name in probes if name not in spec.LOCAL_LINKAGES], OLD_AND_NEW[1])


@each_release
def test_prefixes_print_as_written_unless_they_are_the_default(release):
    words = [*spec.PREEMPTIONS, *spec.VISIBILITIES, *spec.DLL_STORAGES, *spec.UNNAMED_ADDRS]
    models = spec.TLS_MODELS[1:]
    words += ["thread_local", *(f"thread_local({model})" for model in models)]
    output = printed([f"@g$$ = external {word} global i8" for word in words], release)
    defaults = (spec.PREEMPTIONS[0], spec.VISIBILITIES[0])
    expected = ["" if word in defaults else word for word in words]
    assert re.findall(r"= external (\S*) ?global", output) == expected


def test_the_default_tls_model_has_no_spelling():
    text = f"@g = external thread_local({spec.TLS_MODELS[0]}) global i8"
    assert not judge.accepts(text, OLD_AND_NEW[1])


@each_release
def test_comdat_selections(release):
    respelt = {"nodeduplicate": "noduplicates"} if NODUPLICATES.holds_in(release) else {}
    names = [respelt.get(name, name) for name in spec.COMDAT_SELECTIONS]
    probes = [f"$c$$ = comdat {name}\n@c$$ = global i8 0, comdat" for name in names]
    assert re.findall(r"= comdat (\w+)", printed(probes, release)) == names


@each_release
def test_code_models(release):
    probes = {name: f'@g$$ = global i8 0, code_model "{name}"' for name in spec.CODE_MODELS}
    check_rows(dict.fromkeys(probes, spec.CODE_MODEL), probes, release)


@each_release
def test_sanitizer_flags_are_accepted_and_print_in_order(release):
    probes = {name: f"@g$$ = global i8 0, {name}" for name in spec.SANITIZER_FLAGS}
    check_rows(spec.SANITIZER_FLAGS, probes, release)
    flags = [name for name, row in spec.SANITIZER_FLAGS.items() if row.holds_in(release)]
    output = printed([", ".join(["@g = global i8 0", *reversed(flags)])], release)
    assert output.strip() == ", ".join(["@g = global i8 0", *flags])


def module_flag(behavior, value):
    return f'!llvm.module.flags = !{{!$$}}\n!$$ = !{{i32 {behavior}, !"flag$$", {value}}}'


@each_release
def test_module_flag_behaviors(release):
    values = {"require": '!{!"flag0", i32 1}', "append": "!{}", "append_unique": "!{}"}
    rows = spec.FLAG_BEHAVIORS
    probes = {n: module_flag(n, values.get(row.name, "i32 1")) for n, row in rows.items()}
    check_rows(rows, probes, release)
    assert not judge.accepts(module([module_flag(max(rows) + 1, "i32 1")]), release)
