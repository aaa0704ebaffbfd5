"""What NVPTX kernels said in `!nvvm.annotations`, and now say in attributes."""

from __future__ import annotations

from collections.abc import Iterator

from llparse import ir
from llparse.ir.attrs.attributes import Attribute, merged
from llparse.ir.core.comparison import new_among
from llparse.ir.core.sequences import spliced
from llparse.ir.meta.metadata import Metadata
from llparse.spec import nvptx as spec
from llparse.upgrades.rewriter import Rewriter


def upgrade_annotations(rewriter: Rewriter) -> Iterator[object]:
    listed = rewriter.module.named_metadata.get(spec.ANNOTATIONS)
    if listed is None or not rewriter.accepts(spec.KERNEL_ATTRIBUTES):
        return
    yield listed
    kept: list[ir.Node | ir.DIExpression] = []
    for node in new_among((), listed):
        function = node[0] if isinstance(node, ir.MDTuple) and len(node) % 2 else None
        if not (isinstance(node, ir.MDTuple) and isinstance(function, ir.Function)):
            kept.append(node)
            continue
        pairs = zip(node[1::2], node[2::2], strict=True)
        left = [each for pair in pairs if not _upgrade(rewriter, function, *pair) for each in pair]
        if left:
            kept.append(node if len(left) == len(node) - 1 else ir.MDTuple([function, *left]))
    rewriter.editor.splice(listed, "nodes", 0, len(listed), kept)


def _upgrade(rewriter: Rewriter, function: ir.Function, key: Metadata, value: Metadata) -> bool:
    """Turn one annotation into an attribute, or return False if it stays as it is."""
    strings, params = function.attributes.strings, function.params
    if (
        key == "grid_constant"
        and isinstance(value, ir.MDTuple)
        and rewriter.accepts(spec.GRID_CONSTANTS)
    ):
        for each in value:
            if isinstance(each, ir.ConstantInt) and 0 < each.value <= len(params):
                params[each.value - 1].attributes.strings[spec.GRID_CONSTANT] = ""
        return True
    if not (isinstance(key, str) and isinstance(value, ir.ConstantInt)):
        return False
    number = value.unsigned
    if key == "kernel":
        if number:
            function.calling_convention = "ptx_kernel"
    elif key == "align" and number >> 16 <= len(params) and (number & 0xFFFF).bit_count() == 1:
        at = number >> 16  # The result is 0, and the parameters count from 1.
        align = Attribute("alignstack", number & 0xFFFF)
        if at:
            rewriter.editor.set_attributes(
                params[at - 1], merged((*params[at - 1]._attributes, align))
            )
        else:
            rewriter.editor.set(
                function, return_attributes=merged((*function._return_attributes, align))
            )
    elif key in spec.SCALAR_BOUNDS:
        strings[spec.SCALAR_BOUNDS[key]] = str(number)
    elif key[:-1] in spec.VECTOR_BOUNDS and key[-1] in spec.AXES:
        name, axis = spec.VECTOR_BOUNDS[key[:-1]], spec.AXES.index(key[-1])
        extents = strings[name].split(",") if name in strings else []
        extents += ["1"] * (axis + 1 - len(extents))
        strings[name] = ",".join(spliced(extents, axis, axis + 1, [str(number)]))
    else:
        return False
    return True
