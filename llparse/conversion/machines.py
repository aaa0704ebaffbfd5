"""CPUs, target features, and the flags and attributes that single targets spell in several ways."""

from __future__ import annotations

from llparse import ir
from llparse.conversion.profiling import insert_profiling_calls
from llparse.conversion.state import Conversion
from llparse.conversion.unread import readers_if_lost
from llparse.ir.attrs.attributes import Attribute, Attributes, merged
from llparse.memo import Memo
from llparse.spec import conversion as spec
from llparse.spec import targets
from llparse.spec.meanings.flags import FLAGS
from llparse.spec.releases import NEWEST, OLDEST
from llparse.spec.upgrades import PROTECTION_DEFAULTS, PROTECTION_SWITCHES, SIGNING_FLAGS
from llparse.upgrades.branch_protection import are_defaults, protection_flags, protection_of
from llparse.upgrades.rewriter import Site

_CPU, _FEATURES, _TUNING = "target-cpu", "target-features", "tune-cpu"


def convert_machines(job: Conversion) -> None:
    if job.source_releases.named != job.target:
        _convert_features(job)
    if job.may_go_down:
        _convert_branch_protection(job)
        _convert_code_object_version(job)
    insert_profiling_calls(job)


def _convert_features(job: Conversion) -> None:
    triple, source = job.module.triple, job.source_releases.named
    # A part that was split off a feature matters only to its intrinsics and to assembly.
    names_instructions = any(
        (each.name or "").startswith(f"llvm.{job.machine}.") for each in job.module.functions
    ) or any(isinstance(call.callee, ir.InlineAsm) for call in job.calls())

    def respell(cpu: str, features: str) -> targets.Respelling:
        new = targets.respelt_for(triple, cpu, features, source, job.target)
        if not (names_instructions and (cpu or features) and job.target >= job.source):
            return new
        parts = targets.split_features(triple, new.cpu, new.features, source or OLDEST, job.target)
        return new._replace(features=",".join(filter(None, (new.features, *parts))))

    respelt = Memo(lambda key: respell(*key))

    def change(attributes: Attributes, site: Site) -> Attributes:
        strings = {each.name: each.value for each in attributes if each.is_string}
        if strings.keys().isdisjoint((_CPU, _FEATURES, _TUNING)):
            return attributes
        new = respelt[strings.get(_CPU, ""), strings.get(_FEATURES, "")]
        values = {_CPU: new.cpu, _FEATURES: new.features}
        if _TUNING in strings:
            values[_TUNING] = targets.nearest_cpu(triple, strings[_TUNING], job.target) or ""
        if isinstance(site.owner, ir.Function) and not site.owner.is_declaration:
            for word in new.dropped:
                if word.startswith("+"):
                    job.drop(f"the target feature '{word}'", site.owner)
            for word in new.lost:
                what = f"the {'target feature' if word[:1] in '+-' else 'CPU'} '{word}'"
                since = targets.first_release(triple, word) or NEWEST
                readers = [since] if since > job.target else [job.source]
                job.refuse_loss(word.lstrip("+-"), what, site.owner, readers)
        changed = {name: value for name, value in values.items() if value != strings.get(name, "")}
        return _with_strings(attributes, {name: value or None for name, value in changed.items()})

    job.change_attributes(change)


def _with_strings(attributes: Attributes, strings: dict[str, str | None]) -> Attributes:
    """Set some string attributes. None removes one."""
    if not strings:
        return attributes
    new = (Attribute(name, value, is_string=True) for name, value in strings.items())
    return tuple(
        each for each in merged([*attributes, *new]) if each.value is not None or not each.is_string
    )


def _convert_branch_protection(job: Conversion) -> None:
    """In releases 12 to 18, Arm's module flags are the default for a function that says nothing."""
    if job.machine not in ("aarch64", "arm") or job.target > PROTECTION_DEFAULTS.until:
        return
    flags, pads, signs = protection_flags(job.module), PROTECTION_SWITCHES[0], SIGNING_FLAGS[0]
    definitions = [function for function in job.module.functions if not function.is_declaration]
    had_defaults = are_defaults(job, definitions) and 2 not in flags.values()
    for function in definitions:
        said: dict[str, str | None] = {}
        if not job.accepts(PROTECTION_DEFAULTS):
            said = protection_of(function, set(flags) if had_defaults else set())
        elif not had_defaults:
            unsaid = flags.keys() - function.attributes.strings.keys()
            said = {name: off for name, off in ((pads, "false"), (signs, "none")) if name in unsaid}
        job.editor.set_attributes(function, _with_strings(function._attributes, said))
    for name in () if job.accepts(PROTECTION_DEFAULTS) else (pads, *SIGNING_FLAGS):
        if name in job.module.flags:
            del job.module.flags[name]  # The functions say it all now.


def _convert_code_object_version(job: Conversion) -> None:
    """AMDGPU's version was an option of llc at first. It decides where implicit arguments lie."""
    module = job.module
    for flag, node in list(module.flags._entries()):
        if flag.name in spec.CODE_OBJECT_FLAGS and readers_if_lost(job, FLAGS[flag.name]):
            names = (e for e in spec.CODE_OBJECT_FLAGS if FLAGS[e].is_read(job.target))
            if name := next(names, None):
                node[1] = name
            elif module.get("llvm.amdgcn.implicitarg.ptr") is None:
                job.drop(f'the module flag "{flag.name}"', node)
                del module.flags[flag.name]
