"""The words that describe variables, functions, aliases and comdats."""

from typing import Literal, get_args

from llparse.spec.releases import Feature, by_name

LOCAL_LINKAGES = ("private", "internal")
MERGED_LINKAGES = ("linkonce", "linkonce_odr", "weak", "weak_odr")
"""Other object files may define the same name, and the linker keeps one definition."""
DISCARDABLE_LINKAGES = (*LOCAL_LINKAGES, "linkonce", "linkonce_odr", "available_externally")
"""The optimizer deletes such a global if the IR has no use for it."""
INTERPOSABLE_LINKAGES = ("weak", "linkonce", "common", "extern_weak")
"""With these, the linker may choose a definition that does something else."""
DECLARATION_LINKAGES = ("external", "extern_weak")
Linkage = Literal[
    "external", "extern_weak", "private", "internal", "available_externally", "linkonce",
    "linkonce_odr", "weak", "weak_odr", "common", "appending",
]  # fmt: skip
LINKAGES: tuple[Linkage, ...] = get_args(Linkage)
# The linkages that a definition of each kind cannot have in any release. Besides these, 14 and 15
# refuse an `available_externally` alias, and from 15 an ifunc can have neither that linkage nor
# those refused for an alias.
REFUSED_LINKAGES = {
    "variable": DECLARATION_LINKAGES[1:],
    "function": ("extern_weak", "common", "appending"),
    "alias": ("extern_weak", "common", "appending"),
    "ifunc": (),
}

PREEMPTIONS = ("dso_preemptable", "dso_local")
Visibility = Literal["default", "hidden", "protected"]
VISIBILITIES: tuple[Visibility, ...] = get_args(Visibility)
DllStorage = Literal["dllimport", "dllexport"]
DLL_STORAGES: tuple[DllStorage, ...] = get_args(DllStorage)
TlsModel = Literal["generaldynamic", "localdynamic", "initialexec", "localexec"]
TLS_MODELS: tuple[TlsModel, ...] = get_args(TlsModel)
UnnamedAddr = Literal["unnamed_addr", "local_unnamed_addr"]
UNNAMED_ADDRS: tuple[UnnamedAddr, ...] = get_args(UnnamedAddr)
ComdatSelection = Literal["any", "exactmatch", "largest", "nodeduplicate", "samesize"]
COMDAT_SELECTIONS: tuple[ComdatSelection, ...] = get_args(ComdatSelection)

PREFERRED_ALIGNMENT = Feature("'prefalign'", since=23)
# What `module asm` can say of the machine that it is for, in the order that llvm-dis prints.
ASM_PROPERTIES = ("target_features", "target_cpu")

CODE_MODEL = Feature("'code_model'", since=18)
CodeModel = Literal["tiny", "small", "kernel", "medium", "large"]
CODE_MODELS: tuple[CodeModel, ...] = get_args(CodeModel)

# In the order that llvm-dis prints.
SANITIZER_FLAGS = by_name(
    Feature("no_sanitize_address", since=15),
    Feature("no_sanitize_hwaddress", since=15),
    Feature("sanitize_memtag", since=15),
    Feature("sanitize_address_dyninit", since=15),
)

# What `!llvm.module.flags` does when two modules with the same flag are linked, by number.
FLAG_BEHAVIORS = {
    1: Feature("error"),
    2: Feature("warning"),
    3: Feature("require"),
    4: Feature("override"),
    5: Feature("append"),
    6: Feature("append_unique"),
    7: Feature("max"),
    8: Feature("min", since=15),
}
