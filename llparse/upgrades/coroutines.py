"""What newer releases expect of a coroutine. LLVM itself upgrades almost none of this."""

from __future__ import annotations

from functools import partial

from llparse import ir
from llparse.ir.attrs.attributes import Attribute
from llparse.ir.semantics.intrinsics import find_intrinsic
from llparse.spec import conversion as spec
from llparse.upgrades.attributes import with_same_meaning
from llparse.upgrades.calls import coroutine_end
from llparse.upgrades.intrinsics import Upgrader
from llparse.upgrades.rewriter import Rewriter

_IDS = ("llvm.coro.id", "llvm.coro.id.retcon", "llvm.coro.id.retcon.once", "llvm.coro.id.async")
ENDS = ("llvm.coro.end", "llvm.coro.end.async")


def upgrade_coroutines(rewriter: Rewriter) -> None:
    functions, upgrader = rewriter.module.functions, Upgrader(rewriter)
    for function in filter(None, map(functions.get, _IDS)):
        for call in upgrader.calls[function]:
            _upgrade_id(rewriter, call, is_switched=function.name == "llvm.coro.id")
    for name in ENDS:
        end, intrinsic = functions.get(name), find_intrinsic(name, rewriter.target)
        if (
            end
            and intrinsic
            and len(end.params) in (2, 3)
            and intrinsic.match(end.value_type) is None
        ):
            upgrader.upgrade(end, partial(coroutine_end, intrinsic.stem))


def _upgrade_id(rewriter: Rewriter, call: ir.CallSite, is_switched: bool) -> None:
    if is_switched and len(call.args) != 4:
        return
    # The last argument of `llvm.coro.id` is null until the coroutine has been split.
    is_whole = not is_switched or isinstance(call.args[3], ir.ConstantNull)
    if is_whole and call.function and rewriter.may_gain(spec.MARKED_COROUTINES):
        mark = Attribute(*spec.FORMER_STRINGS["presplitcoroutine"], True)
        if mark.name not in call.function.attributes.strings:
            marked = with_same_meaning((*call.function._attributes, mark), "f", rewriter.target)
            rewriter.editor.set_attributes(call.function, marked)
    if is_switched and rewriter.accepts(spec.UNCAST_PROMISES):
        promise = call.args[1].strip_pointer_casts()
        if isinstance(promise, ir.Alloca) and not promise.addrspace:
            rewriter.editor.splice(call, "operands", 2, 3, [promise])
