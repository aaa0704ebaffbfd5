"""Write the types, comdats, globals and attribute groups that a fragment lacks."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from itertools import chain, repeat

from llparse.fragments.evidence import CallShape, Evidence, Symbol, likeliest
from llparse.fragments.patches import Patch
from llparse.fragments.structs import Bodies, is_plain_data
from llparse.ir.core.names import unused_name
from llparse.ir.typesystem.types import (
    I8,
    ArrayType,
    FunctionType,
    IntType,
    NamedStruct,
    PointerType,
    StructType,
    Type,
)
from llparse.lower.context import MixedPointersError
from llparse.lower.loader import has_typed_pointers
from llparse.source import name_key, read_integer, unescape
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.releases import GLOBAL_NUMBER_GAPS
from llparse.syntax.names import Entry, Kind, Mention, Name, Names
from llparse.syntax.statements import text_of

_FUNCTION_ATTRS = re.compile(r"; Function Attrs:((?: \w+(?:\([^()\r\n]*\))?)+)[ \t]*[\r\n]+\Z")
# LLVM refuses a group with nothing in it, and gives this attribute no meaning.
_NO_ATTRIBUTES = '"unknown"'
# A longer run of unused numbers is left as a gap, which only the newer releases allow.
_MOST_FILLERS = 10_000


def declare(patch: Patch, missing: Mapping[Name, Mention], llvm: int | None) -> None:
    """`missing` has the first use of each name."""

    def of_kind(kind: Kind) -> list[Mention]:
        return [mention for name, mention in missing.items() if name.kind == kind]

    types, symbols = of_kind("type"), of_kind("global")
    numbered = numbered_globals(patch.names)
    # Where no release that can read the text allows gaps, those before a definition are filled too.
    is_typed = has_typed_pointers(patch.source, llvm)
    refuses_gaps = not GLOBAL_NUMBER_GAPS.holds_in(llvm) if llvm else is_typed
    has_gaps = len(numbered) <= max(numbered, default=-1)
    if types or symbols or (has_gaps and refuses_gaps):
        try:
            evidence = _gathered(patch, types, llvm, is_typed)
        except MixedPointersError:
            evidence = _gathered(patch, types, llvm, is_typed=False)
        declarations = _Declarations(patch, evidence, _layout(patch, evidence, symbols))
        declarations.write(types, [each for each in symbols if not each.name.key.isdigit()])
        wanted = {read_integer(e.name.key): e for e in symbols if e.name.key.isdigit()}
        if wanted or (has_gaps and refuses_gaps):
            declarations.write_numbered(numbered, wanted, fills_gaps=refuses_gaps or not llvm)
    for mention in of_kind("comdat"):
        patch.add(patch.top, f"{mention.name} = comdat any", mention)
        patch.guess(mention, f"'{mention.name}' is not defined; it is taken to be 'comdat any'")
    _define_groups(patch, of_kind("group"))


def numbered_globals(names: Names) -> dict[int, Entry]:
    """Find those that the text defines. One that is written `@""` takes the next number."""
    found: dict[int, Entry] = {}
    for name, is_definition, entry, _ in names.mentions_in(names.entries, "global"):
        if is_definition and name.key.isdigit():
            found[read_integer(name.key)] = entry
        elif is_definition and name.key == name_key(""):
            found[next(reversed(found), -1) + 1] = entry
    return found


def _gathered(patch: Patch, types: list[Mention], llvm: int | None, is_typed: bool) -> Evidence:
    evidence = Evidence(patch.names, (each.name.key for each in types), llvm, is_typed)
    evidence.gather(each for each in patch.names.entries if not patch.removes(each))
    return evidence


def _layout(patch: Patch, evidence: Evidence, symbols: list[Mention]) -> str:
    """Return the text's data layout, or else add one if the default will not do.

    The mask of `llvm.ptrmask` must be as wide as a pointer, which by default has 64 bits.
    """
    for entry in reversed(patch.names.entries):
        if entry.shape.kind == "datalayout":
            return unescape(text_of(entry.shape.tree.children[0], entry.holes)[1:-1])
    causes: dict[str, Mention] = {}
    for mention in (each for each in symbols if each.name.key.startswith("llvm.ptrmask.")):
        for call in evidence.symbols[mention.name.key].calls:
            match [each.scalar for each in call.type.params]:
                case [PointerType(addrspace=space), IntType(width=width)] if width in (16, 32):
                    causes.setdefault(f"p{space or ''}:{width}:{width}", mention)
    if layout := "-".join(causes):
        cause = next(iter(causes.values()))
        patch.add(patch.top, f'target datalayout = "{layout}"', cause)
        patch.guess(cause, f"there is no data layout; this mask suggests '{layout}'")
    return layout


class _Declarations:
    def __init__(self, patch: Patch, evidence: Evidence, layout: str) -> None:
        self._patch, self._evidence, self._layout = patch, evidence, layout
        self._bodies = Bodies(evidence.structs.values())
        self._bodies.fit(evidence.accesses)
        self._bodies.suggest(evidence.hints)

    def write(self, types: list[Mention], symbols: list[Mention]) -> None:
        patch, evidence = self._patch, self._evidence
        defined = (each for each in evidence.symbols.values() if each.needs_definition)
        initialized = filter(None, (each.pointer and each.pointer.pointee for each in defined))
        fields = chain.from_iterable(map(self._bodies.fields, evidence.structs.values()))
        sized = self._bodies.held_by_value((*evidence.sized, *initialized, *fields))
        for mention in types:
            struct = evidence.structs[mention.name.key]
            body = self._body(struct, mention) if struct in sized else "opaque"
            patch.add(patch.top, f"{mention.name} = type {body}", mention)
        for mention in symbols:
            if text := self._global(mention):
                patch.add(patch.top if text.startswith("@") else patch.bottom, text, mention)

    def write_numbered(
        self, defined: Mapping[int, Entry], missing: Mapping[int, Mention], fills_gaps: bool
    ) -> None:
        """Numbered globals must come in order, and in older releases with no number left out."""
        patch, order, last = self._patch, sorted(defined), max((*defined, *missing))
        fills = fills_gaps and last <= len(defined) + len(missing) + _MOST_FILLERS
        for number in range(last + 1) if fills else sorted(missing):
            if number not in defined:
                at, mention = bisect_right(order, number), missing.get(number)
                place = patch.before(defined[order[at]]) if at < len(order) else patch.bottom
                text = self._global(mention) if mention else f"@{number} = external global i8"
                patch.add(place, text, mention)

    def _body(self, struct: NamedStruct, mention: Mention) -> str:
        fields, constants = self._bodies.fields(struct), self._evidence.constants
        if struct in constants:
            return str(StructType(fields, packed=constants[struct]))
        padding = self._evidence.sizes.padding(struct, fields, self._layout)
        body = StructType(fields + padding or [I8])
        doubt = "its size and offsets are a guess, so accesses may be out of bounds"
        self._patch.guess(mention, f"'{mention.name}' is not defined; {doubt}: {body}")
        return str(body)

    def _global(self, mention: Mention) -> str:
        """Return nothing for an intrinsic that LLVM must declare anew for each call."""
        name, symbol = mention.name, self._evidence.symbols[mention.name.key]
        pointer = symbol.pointer or PointerType()
        space = f"addrspace({pointer.addrspace})" * bool(pointer.addrspace)
        if symbol.calls:
            call = symbol.calls[0]
            if name.key.startswith("llvm."):
                if any(each.type is not call.type for each in symbol.calls):
                    return ""
            elif not all(map(call.agrees_with, symbol.calls)):
                header = _header(name, call, repeat(""))
                message = f"the calls of '{name}' disagree; it is taken to be '{header}'"
                self._patch.guess(mention, message)
        elif isinstance(pointer.pointee, FunctionType):
            call = CallShape(pointer.pointee, address_space=space)
        elif symbol.likely_signature and not pointer.pointee:
            call = CallShape(symbol.likely_signature, address_space=space)
            self._patch.guess(mention, f"'{name}' is not declared; it is taken to be '{call.type}'")
        else:
            return self._variable(mention, symbol, pointer.pointee, space)
        if not symbol.needs_definition:
            linkage = self._linkage(mention, symbol, usual="")
            return _joined("declare", linkage, _header(name, call, repeat("")))
        self._patch.guess(mention, f"'{name}' must be defined, and gets a body that cannot run")
        return "\n".join(_stub(name, call, symbol.labels))

    def _variable(self, mention: Mention, symbol: Symbol, type: Type | None, space: str) -> str:
        name = mention.name
        if type is None:
            type = likeliest([*filter(self._suits_variable, symbol.contents), I8])
            message = f"'{name}' is not declared; it is taken to be a variable of the type '{type}'"
            self._patch.guess(mention, message)
        if symbol.needs_definition:
            self._patch.guess(mention, f"'{name}' must be defined, and gets a made-up value")
        value = "zeroinitializer"
        if (
            symbol.lists_coroutine_parts
            and isinstance(type, ArrayType)
            and type.count < _MOST_FILLERS
        ):
            part = f"{type.element} inttoptr (i64 1 to {type.element})"  # LLVM refuses all zeros.
            value = f"[{', '.join([part] * type.count)}]"
        words = (
            "" if symbol.needs_definition else self._linkage(mention, symbol, usual="external"),
            "thread_local" * symbol.is_thread_local,
            space,
            "constant" if symbol.lists_coroutine_parts else "global",
            str(type),
            value * symbol.needs_definition,
        )
        return f"{name} = {_joined(*words)}"

    def _linkage(self, mention: Mention, symbol: Symbol, usual: str) -> str:
        """LLVM removes a test for null of any global that is not `extern_weak`."""
        if not symbol.is_compared_with_null:
            return usual
        message = f"'{mention.name}' is compared with null; it is taken to be 'extern_weak'"
        self._patch.guess(mention, message)
        return "extern_weak"

    def _suits_variable(self, type: Type) -> bool:
        inner = self._bodies.held_by_value([type])
        return all(isinstance(e, (StructType, ArrayType)) or is_plain_data(e) for e in inner)


def _header(name: Name, call: CallShape, parameter_names: Iterator[str]) -> str:
    attributes = chain(call.attributes, repeat(()))
    params = [
        _joined(str(each), *next(attributes), next(parameter_names)) for each in call.type.params
    ]
    listed = ", ".join(params + ["..."] * call.type.is_vararg)
    return _joined(
        *call.prefix, str(call.type.return_type), f"{name}({listed})", call.address_space
    )


def _stub(name: Name, call: CallShape, labels: list[str]) -> Iterator[str]:
    """Yield the lines of a function that has these blocks.

    Its parameters and its entry block get names, which leaves every number free for a block.
    """
    taken = set(labels)

    def fresh(stem: str) -> str:
        taken.add(found := unused_name(stem, taken))
        return found

    yield f"define {_header(name, call, ('%' + fresh(each) for each in repeat('arg')))} {{"
    yield f"{fresh('start')}:"
    last = max((read_integer(each) for each in labels if each.isdigit()), default=-1)
    yield from repeat("  unreachable", min(last, _MOST_FILLERS) + 2)
    for label in dict.fromkeys(each for each in labels if not each.isdigit()):
        yield f"{str(Name('local', label))[1:]}:\n  unreachable"
    yield "}"


def _define_groups(patch: Patch, groups: list[Mention]) -> None:
    """LLVM prints a function's attributes in a comment above it, except for the strings."""
    names, source = patch.names, patch.source
    commented: dict[Name, str] = {}
    for entry in names.entries if groups else ():
        if entry.shape.kind in ("definition", "declaration"):
            above = source.text[patch.before(entry) : source.skip_blanks(entry.origin)]
            comment = _FUNCTION_ATTRS.search(above)
            if comment and _are_function_attributes(comment[1]):
                for each in names.mentions_in([entry], "group"):
                    commented[each.name] = re.sub(
                        r"alignstack\((\d+)\)", r"alignstack=\1", comment[1]
                    )
    for mention in groups:
        attributes = commented.get(mention.name, _NO_ATTRIBUTES).strip()
        patch.add(patch.bottom, f"attributes {mention.name} = {{ {attributes} }}", mention)
        what = f"gets only the meaningless attribute {_NO_ATTRIBUTES}"
        if mention.name in commented:
            what = "has only what the comment shows"
        patch.guess(mention, f"'{mention.name}' is not defined; it {what}")


def _are_function_attributes(text: str) -> bool:
    words = re.sub(r"\([^()]*\)", "", text).split()
    return all(word in ATTRIBUTES and "f" in ATTRIBUTES[word].on for word in words)


def _joined(*words: str) -> str:
    return " ".join(filter(None, words))
