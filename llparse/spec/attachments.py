"""The kinds of metadata attachment that LLVM numbers itself. Attachments print in that order."""

from functools import cache

# What each release added, in order of number.
_ADDED = {
    7: (
        "dbg",
        "tbaa",
        "prof",
        "fpmath",
        "range",
        "tbaa.struct",
        "invariant.load",
        "alias.scope",
        "noalias",
        "nontemporal",
        "llvm.mem.parallel_loop_access",
        "nonnull",
        "dereferenceable",
        "dereferenceable_or_null",
        "make.implicit",
        "unpredictable",
        "invariant.group",
        "align",
        "llvm.loop",
        "type",
        "section_prefix",
        "absolute_symbol",
        "associated",
        "callees",
        "irr_loop",
    ),
    8: ("llvm.access.group",),
    9: ("callback", "llvm.preserve.access.index"),
    10: ("misexpect", "vcall_visibility"),
    12: ("noundef", "annotation"),
    15: ("nosanitize", "func_sanitize", "exclude", "memprof", "callsite"),
    16: ("kcfi_type", "pcsections", "DIAssignID"),
    18: ("coro.outside.frame",),
    19: ("mmra",),
    20: ("noalias.addrspace",),
    22: ("callee_type", "nofree", "captures", "alloc_token", "implicit.ref"),
    23: (
        "nofpclass",
        "call_target",
        "inline_history",
        "elf_section_properties",
        "guid",
        "mem.cache_hint",
        "block.uniformity.profile",
        "callgraph",
    ),
}

# The last release with each kind that was dropped. The later kinds then moved up.
_LAST = {"misexpect": 11}


@cache
def builtin_kinds(release: int) -> dict[str, int]:
    """Return the number of each fixed kind. Other kinds follow, in order of first mention."""
    names = (name for since, added in _ADDED.items() if since <= release for name in added)
    kept = (name for name in names if release <= _LAST.get(name, release))
    return {name: number for number, name in enumerate(kept)}


ALWAYS_EMPTY = frozenset(
    {
        *("nonnull", "noundef", "nofree", "nosanitize", "unpredictable", "make.implicit"),
        *("invariant.load", "invariant.group", "coro.outside.frame", "exclude"),
    }
)
"""The kinds that are mere marks: their node is always `!{}`."""

SHAPED_BY_NAME = frozenset({"srcloc", "heapallocsite", "reqd_work_group_size"})
"""Kinds without a number of their own, whose nodes LLVM nonetheless looks into."""
