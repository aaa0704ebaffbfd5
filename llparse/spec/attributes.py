"""The keyword attributes of functions, parameters and return values."""

from functools import cache

from llparse.spec.releases import Feature, by_name, table_row


@table_row
class AttributeRow(Feature):
    """One keyword attribute, which llvm-as accepts from release `since` to release `until`.

    `argument` is the shape of what follows the name:

    - "none", "type" (`byval(i32)`), "int" (`dereferenceable(8)`), "align" (`align 8`);
    - "optional_int" (`dead_on_return`, or `dead_on_return(4)` from release 23);
    - "ints", one or two (`allocsize(0, 1)`);
    - otherwise the attribute's own name, as its syntax is its own.

    `on` has a letter for each place where it is valid: function, parameter, return value.
    On a function, `align` is not kept as an attribute but sets the function's alignment.

    `applies_to` is what the verifier requires of the type of the parameter or return value:

    - "any", or "value" for anything but `void`;
    - "pointer" or "integer", scalars only;
    - "pointers" or "integers", which also allow a vector of them;
    - "float": floating point, or vectors, arrays or uniform literal structs of it.

    Where releases differ, `on` and `applies_to` give what the most lenient one allows.
    """

    argument: str
    on: str
    applies_to: str = "any"


# In the order that the newest llvm-dis prints, which follows LLVM's internal names.
_ROWS = (
    AttributeRow("allocalign", "none", "p", "integer", since=15),
    AttributeRow("allocptr", "none", "p", "pointer", since=15),
    AttributeRow("alwaysinline", "none", "f"),
    AttributeRow("argmemonly", "none", "f"),
    AttributeRow("builtin", "none", "f"),
    AttributeRow("cold", "none", "f"),
    AttributeRow("convergent", "none", "f"),
    AttributeRow("coro_only_destroy_when_complete", "none", "f", since=18),
    AttributeRow("coro_elide_safe", "none", "f", since=20),
    AttributeRow("dead_on_unwind", "none", "p", "pointer", since=18),
    AttributeRow("disable_sanitizer_instrumentation", "none", "f", since=14),
    AttributeRow("flatten", "none", "f", since=23),
    AttributeRow("fn_ret_thunk_extern", "none", "f", since=15),
    AttributeRow("hot", "none", "f", since=12),
    AttributeRow("hybrid_patchable", "none", "f", since=19),
    AttributeRow("immarg", "none", "p", since=9),
    AttributeRow("inreg", "none", "pr"),
    AttributeRow("inaccessiblememonly", "none", "f"),
    AttributeRow("inaccessiblemem_or_argmemonly", "none", "f"),
    AttributeRow("inlinehint", "none", "f"),
    AttributeRow("jumptable", "none", "f"),
    AttributeRow("minsize", "none", "f"),
    AttributeRow("mustprogress", "none", "f", since=12),
    AttributeRow("naked", "none", "f"),
    AttributeRow("nest", "none", "p", "pointer"),
    AttributeRow("noalias", "none", "pr", "pointer"),
    AttributeRow("nobuiltin", "none", "f"),
    AttributeRow("nocallback", "none", "f", since=12),
    AttributeRow("nocapture", "none", "p", "pointer"),
    AttributeRow("nocf_check", "none", "f"),
    AttributeRow("nocreateundeforpoison", "none", "f", since=22),
    AttributeRow("nodivergencesource", "none", "f", since=20),
    AttributeRow("noduplicate", "none", "f"),
    AttributeRow("noext", "none", "pr", since=20),
    AttributeRow("nofree", "none", "fp", since=9),
    AttributeRow("noipa", "none", "f", since=23),
    AttributeRow("noimplicitfloat", "none", "f"),
    AttributeRow("noinline", "none", "f"),
    AttributeRow("nomerge", "none", "f", since=11),
    AttributeRow("nooutline", "none", "f", since=23),
    AttributeRow("noprofile", "none", "f", since=12),
    AttributeRow("norecurse", "none", "f"),
    AttributeRow("noredzone", "none", "f"),
    AttributeRow("noreturn", "none", "f"),
    AttributeRow("nosanitize_bounds", "none", "f", since=15),
    AttributeRow("nosanitize_coverage", "none", "f", since=13),
    AttributeRow("nosync", "none", "f", since=9),
    AttributeRow("noundef", "none", "pr", "value", since=11),
    AttributeRow("nounwind", "none", "f"),
    AttributeRow("nonlazybind", "none", "f"),
    AttributeRow("nonnull", "none", "pr", "pointer"),
    AttributeRow("null_pointer_is_valid", "none", "f", since=11),
    AttributeRow("optforfuzzing", "none", "f"),
    AttributeRow("optdebug", "none", "f", since=18),
    AttributeRow("optsize", "none", "f"),
    AttributeRow("optnone", "none", "f"),
    AttributeRow("presplitcoroutine", "none", "f", since=15),
    AttributeRow("readnone", "none", "fp", "pointer"),
    AttributeRow("readonly", "none", "fp", "pointer"),
    AttributeRow("returned", "none", "p"),
    AttributeRow("returns_twice", "none", "f"),
    AttributeRow("signext", "none", "pr", "integer"),
    AttributeRow("safestack", "none", "f"),
    AttributeRow("sanitize_address", "none", "f"),
    AttributeRow("sanitize_alloc_token", "none", "f", since=22),
    AttributeRow("sanitize_hwaddress", "none", "f"),
    AttributeRow("sanitize_memtag", "none", "f", since=9),
    AttributeRow("sanitize_memory", "none", "f"),
    AttributeRow("sanitize_numerical_stability", "none", "f", since=19),
    AttributeRow("sanitize_realtime", "none", "f", since=20),
    AttributeRow("sanitize_realtime_blocking", "none", "f", since=20),
    AttributeRow("sanitize_thread", "none", "f"),
    AttributeRow("sanitize_type", "none", "f", since=20),
    AttributeRow("shadowcallstack", "none", "f"),
    AttributeRow("skipprofile", "none", "f", since=16),
    AttributeRow("speculatable", "none", "f"),
    AttributeRow("speculative_load_hardening", "none", "f", since=8),
    AttributeRow("ssp", "none", "f"),
    AttributeRow("sspreq", "none", "f"),
    AttributeRow("sspstrong", "none", "f"),
    AttributeRow("strictfp", "none", "f"),
    AttributeRow("swiftasync", "none", "p", since=13),
    AttributeRow("swifterror", "none", "p", "pointer"),
    AttributeRow("swiftself", "none", "p"),
    AttributeRow("willreturn", "none", "f", since=9),
    AttributeRow("writable", "none", "p", "pointer", since=18),
    AttributeRow("writeonly", "none", "fp"),
    AttributeRow("zeroext", "none", "pr", "integer"),
    AttributeRow("byref", "type", "p", "pointer", since=12),
    AttributeRow("byval", "type", "p", "pointer"),
    AttributeRow("elementtype", "type", "p", "pointer", since=13),
    AttributeRow("inalloca", "type", "p", "pointer"),
    AttributeRow("preallocated", "type", "fp", "pointer", since=11),
    AttributeRow("sret", "type", "p", "pointer"),
    AttributeRow("align", "align", "fpr", "pointers"),
    AttributeRow("allockind", "allockind", "f", since=15),
    AttributeRow("allocsize", "ints", "f"),
    AttributeRow("captures", "captures", "p", "pointer", since=20),
    AttributeRow("dead_on_return", "optional_int", "p", "pointer", since=21),
    AttributeRow("denormal_fpenv", "denormal_fpenv", "f", since=23),
    AttributeRow("dereferenceable", "int", "pr", "pointer"),
    AttributeRow("dereferenceable_or_null", "int", "pr", "pointer"),
    AttributeRow("memory", "memory", "f", since=16),
    AttributeRow("nofpclass", "nofpclass", "pr", "float", since=17),
    AttributeRow("alignstack", "int", "fpr"),
    AttributeRow("uwtable", "uwtable", "f"),
    AttributeRow("vscale_range", "ints", "f", since=13),
    AttributeRow("range", "range", "pr", "integers", since=19),
    AttributeRow("initializes", "initializes", "p", "pointer", since=19),
)

ATTRIBUTES: dict[str, AttributeRow] = {row.name: row for row in _ROWS}

ARGUMENTS = by_name(
    Feature("byval", since=9),
    Feature("sret", since=12),
    Feature("inalloca", since=13),
    Feature("uwtable", since=15),
    Feature("dead_on_return", since=23),
)
"""The attributes that gained an argument, and the releases that accept it."""
UNTYPED = by_name(
    Feature("byval", until=11), Feature("sret", until=11), Feature("inalloca", until=12)
)
"""Those that could leave out their type, which is then the pointee."""
# Those that only newer releases accept on a return value, or on a parameter.
ON_RETURN = by_name(Feature("alignstack", since=21))
ON_PARAMETER = by_name(Feature("nofree", since=10), Feature("alignstack", since=13))

# Before it took an argument, each was printed among the argument-free ones, ahead of this one.
_FORMERLY_BEFORE = {
    "uwtable": "willreturn",
    "dead_on_return": "dead_on_unwind",
    "byval": "cold",
    "sret": "swiftasync",
    "inalloca": "inreg",
}
_MUSTPROGRESS_LAST = Feature("printing 'mustprogress' last", until=12)


@cache
def print_order(release: int) -> dict[str, int]:
    """Return each name's rank in what llvm-dis prints. Names that it lacks have a rank too."""
    names = list(ATTRIBUTES)
    for name, successor in _FORMERLY_BEFORE.items():
        if not ARGUMENTS[name].holds_in(release):
            names.remove(name)
            names.insert(names.index(successor), name)
    if _MUSTPROGRESS_LAST.holds_in(release):
        names.remove("mustprogress")
        names.insert(names.index("zeroext") + 1, "mustprogress")
    return {name: rank for rank, name in enumerate(names)}
