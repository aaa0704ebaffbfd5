"""The older flags, sections and runtime calls of Objective-C."""

from __future__ import annotations

from collections.abc import Iterator

from llparse import ir
from llparse.ir.contents.flags import behavior_number, decode_flag
from llparse.ir.semantics.intrinsics import find_intrinsic
from llparse.ir.typesystem.types import I8, I32
from llparse.spec.intrinsics.table import GENERIC, table
from llparse.spec.linking import COLLECTION_BYTES, MARKER_FLAGS, RUNTIME_INTRINSICS
from llparse.spec.upgrades import NAMED_ATTACHED_CALLS
from llparse.upgrades.calls import call_anew
from llparse.upgrades.rewriter import Rewriter

_SECTION_FLAG = "Objective-C Image Info Section"
_COLLECTION_FLAG = "Objective-C Garbage Collection"
_PROPERTIES_FLAG = "Objective-C Class Properties"
_CATEGORY_SECTION = "__DATA, __objc_catlist"
_MARKER = "clang.arc.retainAutoreleasedReturnValueMarker"


def upgrade_objc(rewriter: Rewriter) -> Iterator[object]:
    yield from _upgrade_flags(rewriter)
    for variable in rewriter.module.globals:
        if variable.section and variable.section.startswith(_CATEGORY_SECTION):
            yield variable
            variable.section = ",".join(each.strip() for each in variable.section.split(","))
    module = rewriter.module
    if (older := module.named_metadata.get(_MARKER, module.get("clang.arc.use"))) is None:
        return
    yield older
    if not rewriter.accepts(RUNTIME_INTRINSICS):
        # Some earlier releases upgrade these calls in other ways, for which they need the marker.
        if not any((each.name or "").startswith("objc_") for each in rewriter.module.functions):
            _upgrade_marker(rewriter)
        return
    _upgrade_call(rewriter, "clang.arc.use", "objc.clang.arc.use")
    if _upgrade_marker(rewriter):
        for name in table(GENERIC).starting_with("llvm.objc."):
            runtime_name = name.removeprefix("llvm.").replace(".", "_")
            _upgrade_call(rewriter, runtime_name, name.removeprefix("llvm."))


def _upgrade_flags(rewriter: Rewriter) -> Iterator[object]:
    module, has_bytes = rewriter.module, rewriter.accepts(COLLECTION_BYTES)
    listed, flags = module.named_metadata.get("llvm.module.flags"), module.flags
    swift: dict[str, ir.ConstantInt] = {}
    for at, node in enumerate(listed or ()):
        if (
            listed is None
            or (flag := decode_flag(node)) is None
            or not isinstance(node, ir.MDTuple)
        ):
            continue
        name, value, _ = flag
        if name == _SECTION_FLAG and isinstance(value, str) and " " in value:
            yield node
            listed[at] = ir.MDTuple([*node[:2], value.replace(" ", "")])
        elif (
            has_bytes
            and name == _COLLECTION_FLAG
            and isinstance(value, ir.ConstantInt)
            and value.type is not I8
        ):
            yield node
            listed[at] = ir.MDTuple(
                [behavior_number("error"), name, ir.ConstantInt(I8, value.unsigned)]
            )
            if bits := value.unsigned >> 8:  # Swift kept its versions in the upper bytes.
                swift["Swift ABI Version"] = ir.ConstantInt(I32, bits & 0xFF)
                swift["Swift Major Version"] = ir.ConstantInt(I8, bits >> 16)
                swift["Swift Minor Version"] = ir.ConstantInt(I8, bits >> 8)
    if "Objective-C Image Info Version" in flags and _PROPERTIES_FLAG not in flags:
        yield module
        flags.set(_PROPERTIES_FLAG, 0, "override")
    for name, version in swift.items():
        flags.set(name, version, "error")


def _upgrade_marker(rewriter: Rewriter) -> bool:
    """The marker was named metadata in the modules that call the runtime without intrinsics."""
    module = rewriter.module
    node = next(iter(module.named_metadata.get(_MARKER, ())), None)
    if not (isinstance(node, ir.MDTuple) and node and isinstance(text := node[0], str)):
        return False
    corrected = text.replace("#", ";") if text.count("#") == 1 else text
    if not rewriter.accepts(MARKER_FLAGS):
        if corrected != text:
            module.named_metadata[_MARKER][0] = ir.MDTuple([corrected])
        return False
    module.flags.set(_MARKER, corrected, "error")
    del module.named_metadata[_MARKER]
    return True


def _upgrade_call(rewriter: Rewriter, name: str, stem: str) -> None:
    old = rewriter.module.functions.get(name)
    if old is None or find_intrinsic(f"llvm.{stem}", rewriter.target) is None:
        return
    new = rewriter.intrinsic(stem)
    for call in old.users if rewriter.has_signature(old, new.value_type) else ():
        if isinstance(call, ir.Call) and call.callee is old:
            tail = call.tail
            call_anew(rewriter, call, new, call.args)
            rewriter.editor.set_form(call, tail=tail)
    if not rewriter.is_used(old):
        rewriter.remove(old)


def drop_empty_attached_calls(rewriter: Rewriter) -> None:
    """A bundle that names no function only marked its call for an optimization."""
    for call in rewriter.calls() if rewriter.may_gain(NAMED_ATTACHED_CALLS) else ():
        bundles = call._form.bundles
        if (empty := ("clang.arc.attachedcall", 0)) in bundles:
            rewriter.editor.set_form(call, bundles=tuple(each for each in bundles if each != empty))
