"""Module flags, sections and attachments that other releases say in another way."""

from __future__ import annotations

from llparse import ir
from llparse.conversion.state import Conversion
from llparse.conversion.unread import readers_if_lost
from llparse.graphs import reachable
from llparse.ir.attrs.attributes import Attribute, Attributes
from llparse.ir.typesystem.types import I32, I64
from llparse.spec import conversion as spec
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.meanings import STRING_ATTRIBUTES
from llparse.spec.meanings.flags import FLAGS
from llparse.upgrades.rewriter import Site


def convert_former_words(job: Conversion) -> None:
    _convert_flags(job)
    _convert_swift_versions(job)
    _drop_idle_exemptions(job)
    for function in job.module.functions:
        if "func_sanitize" in function.attachments:
            _convert_type_check(job, function)
    if readers_if_lost(job, STRING_ATTRIBUTES["relro-section"]):
        for variable in job.module.globals:
            _name_relro_section(job, variable)


def _convert_flags(job: Conversion) -> None:
    module = job.module
    for flag, node in list(module.flags._entries()):
        name, value = flag.name, flag.value
        text = str(value.unsigned) if isinstance(value, ir.ConstantInt) else value
        if not (name in FLAGS and isinstance(text, str)):
            continue
        if not readers_if_lost(job, FLAGS[name], text):
            continue
        if (twin := spec.TWIN_FLAGS.get((name, text))) and twin not in module.flags:
            node[1] = twin
        elif name == "target-abi" and text in spec.DEFAULT_RISCV_ABIS:
            del module.flags[name]
        elif name == spec.ARC_MARKER:
            module.named_metadata[name] = [ir.MDTuple([text])]
            del module.flags[name]


def _convert_swift_versions(job: Conversion) -> None:
    """Swift's versions were the upper bytes of the flag for Objective-C's garbage collection."""
    flags = job.module.flags
    for name, shift in spec.SWIFT_VERSION_SHIFTS.items():
        if name in flags and readers_if_lost(job, FLAGS[name]):
            old = flags[spec.COLLECTION_FLAG].value if spec.COLLECTION_FLAG in flags else None
            if isinstance(version := flags[name].value, ir.ConstantInt):
                bits = old.unsigned if isinstance(old, ir.ConstantInt) else 0
                flags.set(spec.COLLECTION_FLAG, bits | version.unsigned << shift, "override")
                del flags[name]


def _drop_idle_exemptions(job: Conversion) -> None:
    """An exemption from sanitizers says nothing in a module that is built with none."""
    word, functions = "disable_sanitizer_instrumentation", job.module.functions

    def without(attributes: Attributes, site: Site) -> Attributes:
        if Attribute(word) in attributes and site.owner is not None:
            job.drop(f"'{word}', with no sanitizer in use,", site.owner)
        return tuple([each for each in attributes if each != Attribute(word)])

    if not job.accepts(ATTRIBUTES[word]):
        names = {name for function in functions for name in function.attributes}
        if word in names and not any(name.startswith("sanitize_") for name in names):
            job.change_attributes(without)


def _convert_type_check(job: Conversion, function: ir.Function) -> None:
    """Write out the data of `-fsanitize=function`, where the target would put it elsewhere.

    A hash of the type lies before the function. The older offset of its RTTI lies at the entry.
    """
    node, has_hashes = function.attachments["func_sanitize"], job.accepts(spec.TYPE_HASHES)
    match list(node) if isinstance(node, ir.MDTuple) else None:
        case [ir.ConstantInt() as mark, ir.ConstantInt() as hash] if not has_hashes:
            has_nops = function.attributes.strings.get("patchable-function-prefix", "0") != "0"
            if function.prefix or has_nops or "kcfi_type" in function.attachments:
                job.refuse_loss(
                    "func_sanitize", "'!func_sanitize'", function, [spec.TYPE_HASHES.since]
                )
            else:
                function.prefix = _packed(mark, hash)
        case [ir.ConstantInt() as mark, ir.GlobalVariable() as proxy] if not function.prologue:
            if job.accepts(spec.TYPE_PROXIES):
                return
            ends = [ir.ConstantExpr("ptrtoint", [end], I64) for end in (proxy, function)]
            offset = ir.ConstantExpr("trunc", [ir.ConstantExpr("sub", ends)], I32)
            function.prologue = _packed(mark, offset)
        case _:
            return
    del function.attachments["func_sanitize"]


def _packed(*members: ir.Constant) -> ir.Constant:
    return ir.ConstantAggregate(ir.StructType([m.type for m in members], packed=True), members)


def _name_relro_section(job: Conversion, variable: ir.GlobalVariable) -> None:
    """The section is for constants that hold addresses, in position-independent code."""
    strings, value = variable.attributes.strings, variable.initializer
    if "relro-section" not in strings or variable.section:
        return
    section = strings.pop("relro-section")
    if value is not None and variable.is_constant and "PIC Level" in job.module.flags:
        parts = reachable([value], _constants_in)
        if any(isinstance(part, (ir.GlobalValue, ir.BlockAddress)) for part in parts):
            variable.section = section
            strings.pop("rodata-section", None)  # llc would prefer it, without `-fPIC`.


def _constants_in(constant: ir.Constant) -> list[ir.Constant]:
    if isinstance(constant, ir.ConstantAggregate):
        return list(constant.elements)
    operands = constant.operands if isinstance(constant, ir.ConstantExpr) else ()
    return [operand for operand in operands if isinstance(operand, ir.Constant)]
