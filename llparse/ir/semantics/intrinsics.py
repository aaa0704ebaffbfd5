"""The intrinsics of a release: their signatures, full names and attributes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from llparse.ir.attrs.attributes import Attribute, Attributes, keyword_attribute
from llparse.ir.semantics.mangling import mangled
from llparse.ir.semantics.patterns import (
    CONSTRAINTS,
    Instance,
    Pattern,
    TypePatterns,
    bind,
    overloads_in,
    parse_signature,
    pattern_text,
)
from llparse.ir.typesystem.types import FunctionType, IntType, PointerType, Type, types_within
from llparse.messages import EditError
from llparse.spec.intrinsics.rules import POINTEES
from llparse.spec.intrinsics.table import Definition, history, look_up, table, target_of
from llparse.spec.intrinsics.upgrades import NAMED_RESULTS
from llparse.spec.releases import MIXED_POINTERS, Feature

_ATTRIBUTE = re.compile(r"align (\d+)|(\w+)(?:\(([^)]*)\))?")


class DeclaredAttributes(NamedTuple):
    """The attributes in each place of a function's header."""

    function: Attributes
    result: Attributes
    params: tuple[Attributes, ...]


class Intrinsic(NamedTuple):
    """One intrinsic as one release defines it. Its name has no suffixes: `llvm.umax`."""

    name: str
    release: int
    definition: Definition

    @property
    def stem(self) -> str:
        """The name without `llvm.`, by which the rows in `spec/` know it."""
        return self.name.removeprefix("llvm.")

    @property
    def signature(self) -> TypePatterns:
        return parse_signature(self.definition.signature)

    @property
    def constraints(self) -> dict[int, Pattern]:
        """What each overloaded type may be, in the order of the suffixes."""
        result, params, _ = self.signature
        return dict(sorted(overloads_in(Pattern("struct", (result, *params))).items()))

    @property
    def immediates(self) -> tuple[int, ...]:
        """The places of the parameters that have `immarg`."""
        places = self._attribute_texts().items()
        return tuple(int(place) for place, text in places if place and "immarg" in text)

    def bounds(self, at: int) -> tuple[int, int] | None:
        """Return those of a parameter's `range`. The upper one is left out of it."""
        found = re.search(r"range\((.*?), (.*?)\)", self._attribute_texts().get(str(at), ""))
        return (int(found[1]), int(found[2])) if found else None

    def match(self, type: FunctionType) -> tuple[Type, ...] | None:
        """Return the overloaded types of a declaration, or None if it has a wrong type."""
        result, params, is_vararg = self.signature
        if len(params) != len(type.params) or is_vararg != type.is_vararg:
            return None
        instance = self._instance(type)
        allows_named = NAMED_RESULTS.holds_in(self.release)
        if not instance.fits(result, type.return_type, allows_named):
            return None
        if not all(map(instance.fits, params, type.params)):
            return None
        return tuple(instance.overloads[at] for at in sorted(instance.overloads))

    def function_type(self, overloads: Sequence[Type], has_pointees: bool = False) -> FunctionType:
        """Return the type for these overloaded types, or raise EditError if they do not suit."""
        count = len(self.constraints)
        if len(overloads) != count:
            need = f"{count} overloaded type{'s' * (count != 1)}, not {len(overloads)}"
            raise EditError(f"'{self.name}' takes {need}: it is {self.expected(has_pointees)}")
        result, params, is_vararg = self.signature
        instance = Instance(dict(enumerate(overloads)), has_pointees)
        try:
            type = FunctionType(instance.type(result), map(instance.type, params), is_vararg)
        except EditError:
            type = None
        if type is None or self.match(type) is None:
            given = ", ".join(f"'{each}'" for each in overloads)
            expected = self.expected(has_pointees)
            raise EditError(f"'{self.name}' is not defined for {given}: it is {expected}")
        return type

    def with_pointees(self, type: FunctionType) -> FunctionType:
        """Return a type in which each typed pointer points to what this intrinsic needs."""
        result, params, _ = self.signature
        if len(params) != len(type.params):
            return type
        instance = Instance(self._instance(type).overloads, has_pointees=True)
        patterns, given = (*params, result), (*type.params, type.return_type)
        types = list(map(instance.with_pointee, patterns, given))
        if self.stem in POINTEES:
            at, data = POINTEES[self.stem]
            if isinstance(pointer := types[at], PointerType):
                types[at] = PointerType(types[data], pointer.addrspace)
        return FunctionType(types[-1], types[:-1], type.is_vararg)

    def mangled_name(self, overloads: Sequence[Type]) -> str:
        erases_pointees = MIXED_POINTERS.holds_in(self.release)
        return ".".join([self.name, *(mangled(each, erases_pointees) for each in overloads)])

    def expected(self, has_pointees: bool = False, given: FunctionType | None = None) -> str:
        """Return the signature for a message, with those overloaded types of `given` that suit."""
        constraints = self.constraints
        chosen: dict[int, Type] = {}
        if given is not None and len(given.params) == len(self.signature.params):
            found = self._instance(given)
            chosen = {at: t for at, t in found.overloads.items() if found.fits(constraints[at], t)}
        instance = Instance(chosen, has_pointees)
        result, params, is_vararg = self.signature
        texts = [pattern_text(each, instance) for each in params] + ["..."] * is_vararg
        text = f"'{pattern_text(result, instance)} ({', '.join(texts)})'"
        unknowns = [
            f"T{at} is {CONSTRAINTS[each.kind].description}"
            for at, each in constraints.items()
            if at not in chosen
        ]
        return f"{text}, where {' and '.join(unknowns)}" if unknowns else text

    def attributes(self, type: FunctionType) -> DeclaredAttributes:
        """Return what LLVM gives a declaration of a matching type, in place of its own."""
        texts = self._attribute_texts()
        return DeclaredAttributes(
            _attributes(texts[""], type),
            _attributes(texts.get("result", ""), type.return_type),
            tuple(_attributes(texts.get(str(at), ""), each) for at, each in enumerate(type.params)),
        )

    def _attribute_texts(self) -> dict[str, str]:
        function, *others = self.definition.attributes.split("| ")
        return {"": function, **dict(each.split(": ", 1) for each in others)}

    def _instance(self, type: FunctionType) -> Instance:
        overloads: dict[int, Type] = {}
        result, params, _ = self.signature
        for pattern, each in zip((result, *params), type._parts(), strict=True):
            bind(pattern, each, overloads)
        return Instance(
            overloads, not MIXED_POINTERS.holds_in(self.release) and _has_pointees(type)
        )


def _has_pointees(type: Type) -> bool:
    pointers = (each for each in types_within([type]) if isinstance(each, PointerType))
    return all(each.pointee is not None for each in pointers)


def _attributes(text: str, type: Type) -> Attributes:
    attributes = []
    for align, name, argument in _ATTRIBUTE.findall(text):
        if name != "range":
            value = int(align or argument) if (align or argument).isdigit() else argument or None
            attributes.append(Attribute(name or "align", value))
        elif isinstance(type.scalar, IntType):
            # LLVM cuts the bounds down to the width of an overloaded type.
            lower, upper = (int(each) % (1 << type.scalar.width) for each in argument.split(","))
            if lower != upper:
                attributes.append(keyword_attribute(name, (type.scalar, lower, upper)))
    return tuple(attributes)


@lru_cache(maxsize=4096)
def find_intrinsic(name: str, release: int) -> Intrinsic | None:
    """Return the intrinsic that a release takes a function of this name for."""
    found = look_up(name, release)
    return found and Intrinsic(found[0], release, found[1])


def exact_intrinsic(name: str, release: int) -> Intrinsic:
    """The name has no suffixes. Raise EditError if the release has no such intrinsic."""
    found = find_intrinsic(name, release)
    if found is None:
        raise EditError(f"'{name}' {absence(name, release)}")
    if found.name != name:
        raise EditError(f"give '{found.name}' and its types, in place of '{name}'")
    return found


def absence(name: str, release: int) -> str:
    """Say that a name is no intrinsic, and what might have been meant."""
    lead = f"is no intrinsic of LLVM {release}"
    if elsewhere := next(intrinsics_by_nearness(name, release), None):
        relation = "came with" if elsewhere.release > release else "was last in"
        return f"{lead}: '{elsewhere.name}' {relation} LLVM {elsewhere.release}"
    from difflib import get_close_matches  # it is slow to import, and seldom needed

    # Up to three of the last components may be type suffixes.
    stem = re.sub(r"(\.(nx)?[vpif]\d\w*){1,3}$", "", name)[:100]
    for close in get_close_matches(stem, table(target_of(name)).names, cutoff=0.85):
        if release in history(close):
            return f"{lead}; did you mean '{close}'?"
    return lead


def intrinsics_by_nearness(name: str, release: int) -> Iterator[Intrinsic]:
    """Yield what each release in the table takes the name for, starting from this one."""
    if name.startswith("llvm."):
        releases = sorted(history("llvm.trap"), key=lambda each: (abs(each - release), -each))
        yield from filter(None, (find_intrinsic(name, each) for each in releases))


def intrinsic_feature(name: str) -> Feature:
    """Return the first and the last release that have an intrinsic. The name has no suffixes."""
    releases = history(name)
    return Feature(f"'@{name}'", min(releases), max(releases))
