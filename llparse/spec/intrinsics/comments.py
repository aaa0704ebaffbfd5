"""The comments that llvm-dis writes before some constant arguments of intrinsics."""

from typing import NamedTuple

from llparse.spec.releases import ReleaseRange


class ArgumentComment(NamedTuple):
    """`/* label=word */`, where the argument picks the word. With no label, it is a class mask."""

    at: int
    label: str | None
    words: tuple[str, ...] = ()
    releases: ReleaseRange = ReleaseRange(22)


def _replaced(field: str, words: str) -> dict[str, tuple[ArgumentComment, ...]]:
    row = ArgumentComment(1, field.replace(".", "_"), tuple(words.split(",")))
    return {f"nvvm.tensormap.replace.{field}": (row,)}


ARGUMENT_COMMENTS: dict[str, tuple[ArgumentComment, ...]] = {
    "is.fpclass": (ArgumentComment(1, None, releases=ReleaseRange(23)),),
    "nvvm.st.async.gpu": (ArgumentComment(2, "isMultimem", releases=ReleaseRange(23)),),
    "nvvm.st.async.sys": (ArgumentComment(2, "isMultimem", releases=ReleaseRange(23)),),
    "nvvm.tcgen05.mma.tensor": (
        ArgumentComment(5, "kind", ("f16", "tf32", "f8f6f4", "i8")),
        ArgumentComment(6, "cta_group"),
        ArgumentComment(7, "collector", ("discard", "lastuse", "fill", "use")),
    ),
    **_replaced(
        "elemtype",
        "u8,u16,u32,s32,u64,s64,f16,f32,f32.ftz,f64,bf16,tf32,tf32.ftz,b4x16,b4x16_p64,b6x16_p32",
    ),
    **_replaced("fill.mode", "Zero fill,OOB-NaN fill"),
    **_replaced("interleave.layout", "No interleave,16B interleave,32B interleave"),
    **_replaced("swizzle.atomicity", "16B,32B,32B + 8B flip,64B"),
    **_replaced(
        "swizzle.mode", "No swizzling,32B swizzling,64B swizzling,128B swizzling,96B swizzling"
    ),
}
