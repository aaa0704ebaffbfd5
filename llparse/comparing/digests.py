"""Each statement of a module in two parts: what it says by itself, and what it refers to.

The parts come from the field table, so no field can be overlooked. What goes by a name, such as a
function, counts as that name. What goes by a number or a local name is a *reference*, and it is for
the matching to find what corresponds to it.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from operator import itemgetter
from typing import Literal, NamedTuple, get_args

from llparse.graphs import reachable
from llparse.ir.attrs.attributes import WORD_LISTS, clauses_of
from llparse.ir.attrs.effects import reduce_clauses
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.code.operations import implied_alignment
from llparse.ir.contents.flags import decode_flag
from llparse.ir.core.fields import FieldRole, fields_of
from llparse.ir.core.objects import Editable, Immutable, Part, Printable, fill_inner_parts, words_in
from llparse.ir.meta.debuginfo import DILocation
from llparse.ir.meta.metadata import MDTuple, NamedMetadata, Node
from llparse.ir.operands.constants import Constant, ConstantInt
from llparse.ir.operands.rules import convention_name
from llparse.ir.operands.values import Local, Value
from llparse.ir.symbols.globals import GlobalObject, GlobalValue, GlobalVariable
from llparse.ir.typesystem.types import I32, NamedStruct
from llparse.memo import Memo
from llparse.printer.spelling.speller import Speller
from llparse.spec.linking import DEBUG_ATTACHMENTS, DEBUG_FLAGS, DEBUG_INTRINSICS, is_debug_list
from llparse.spec.releases import NEWEST

Ignorable = Literal["debug", "metadata", "attributes"]
_ATTRIBUTE_FIELDS = ("attributes", "return_attributes", "arg_attributes")
_PLAIN = frozenset({str, int, bool, bytes, frozenset, range, type(None)})


def ignored_in(ignore: Iterable[Ignorable]) -> frozenset[str]:
    ignored = words_in(ignore)
    if unknown := sorted(ignored.difference(get_args(Ignorable))):
        raise ValueError(
            f"cannot ignore {unknown[0]!r}; expected 'debug', 'metadata' or 'attributes'"
        )
    return ignored


def is_literal(entity: Editable) -> bool:
    """Tell if something is a constant whose name and address mean nothing, such as `@.str`."""
    if not isinstance(entity, GlobalVariable) or not entity.is_constant:
        return False
    return entity.linkage == "private" and entity.unnamed_addr == "unnamed_addr"


class Digest(NamedTuple):
    content: int
    """It is equal, in either module, for all that differ at most in their references."""
    references: tuple[Editable, ...]


class _ConstantSpeller(Speller):
    def struct_number(self, struct: NamedStruct) -> str:
        """A constant with no references has one only in the type of a global that it mentions."""
        return "?"


class Digests:
    """The digests of the objects of both modules."""

    def __init__(
        self,
        ignored: Collection[str],
        stem_of: Callable[[Editable], str | None],
        nodes_by_number: bool = False,
    ) -> None:
        """`stem_of` gives what counts of the name of an entity that goes by its content, or None.

        With `nodes_by_number`, the caller knows that both modules define the same nodes.
        """
        self.stem_of, self._nodes_by_number = stem_of, nodes_by_number
        self._block_places: Memo[dict[Value, int]] = Memo(
            lambda function: {block: at for at, block in enumerate(function.blocks)}
        )
        self._numbers: dict[Hashable, int] = {}
        self._skipped = {*(_ATTRIBUTE_FIELDS if "attributes" in ignored else ())}
        self._skipped |= {"attachments"} if "metadata" in ignored else set()
        self._hides_debug_info = "debug" in ignored or "metadata" in ignored
        self._debug_nodes: Memo[bool] = Memo(_is_only_debug_info)
        self._digests: Memo[Digest] = Memo(self._digest)
        self._forms: Memo[Digest] = Memo(
            lambda form: self._of_value(self._compared(form.contents()))
        )
        self._speller = _ConstantSpeller(NEWEST, is_canonical=True)
        self.of = self._digests.__getitem__
        self._fingerprints: dict[Editable, int] = {}
        self._survivors: dict[Hashable, Editable] = {}
        self._merged: dict[Editable, Editable] = {}

    def counts(self, item: Editable) -> bool:
        """Tell if a statement is compared at all. Debug info is not, if it is ignored."""
        if not self._hides_debug_info:
            return True
        if isinstance(item, NamedMetadata):
            return not is_debug_list(item._name) and bool(self._without_debug_info(item._nodes))
        is_intrinsic = isinstance(item, Function) and item._name in DEBUG_INTRINSICS
        return not (is_intrinsic or item._is_debug_info)

    def _without_debug_info(self, members: Iterable[Part]) -> list[Part]:
        """Leave out locations, as a loop's ID has them, and the module flags for debuggers."""
        return [e for e in members if not (isinstance(e, Node) and self._debug_nodes[e])]

    def _attachments(self, attached: Iterable[tuple[str, Part]]) -> list[tuple[str, Part]]:
        if self._hides_debug_info:
            kept = (pair for pair in attached if pair[0] not in DEBUG_ATTACHMENTS)
            attached = (pair for pair in kept if self._without_debug_info(pair[1:]))
        return sorted(attached, key=itemgetter(0))

    def number(self, key: Hashable) -> int:
        return self._numbers.setdefault(key, len(self._numbers))

    def fingerprint(self, item: Editable) -> int:
        """Return a content that also covers the nodes below, as far as the next distinct ones."""
        if not isinstance(item, Node):
            return self.of(item).content
        if item not in self._fingerprints:
            self._summarize(item)
        return self._fingerprints[item]

    def survivor(self, item: Editable) -> Editable:
        """Return the one node that LLVM would keep of a node and its equals."""
        if isinstance(item, Node) and item not in self._fingerprints:
            self._summarize(item)
        return self._merged.get(item, item)

    def _summarize(self, start: Node) -> None:
        """Go through the nodes below one, children first. A cycle is cut where it closes."""
        prints, merged, of = self._fingerprints, self._merged, self.of
        waiting: list[tuple[Editable, bool]] = [(start, False)]
        while waiting:
            node, is_ready = waiting.pop()
            content, below = of(node)
            if is_ready:
                inner = (of(e).content if e._has_identity else prints[e] for e in below)
                prints[node] = self.number((content, *inner))
                if not node._has_identity and node not in below:
                    key = node.module, content, *(merged.get(each, each) for each in below)
                    if (survivor := self._survivors.setdefault(key, node)) is not node:
                        merged[node] = survivor
            elif node not in prints:
                prints[node] = content
                waiting.append((node, True))
                waiting += ((e, False) for e in below if not e._has_identity and e not in prints)

    def _digest(self, item: Printable) -> Digest:
        if isinstance(item, Instruction):
            return self._of_instruction(item)
        fill_inner_parts(item, self._digests)
        contents = item._contents() if isinstance(item, Node) else self._compared(item._contents())
        for slot in fields_of(item.__class__, FieldRole.CHILDREN):
            del contents[slot]
        if self._hides_debug_info:
            if isinstance(item, MDTuple):
                contents["members"] = self._without_debug_info(item)
            elif isinstance(item, NamedMetadata):
                contents["_nodes"] = self._without_debug_info(item)
            elif isinstance(item, GlobalObject) and "_attachments" in contents:
                contents["_attachments"] = self._attachments(item._attachments)
        if isinstance(item, Local):
            del contents["_name"]
        elif isinstance(item, Editable) and (stem := self.stem_of(item)) is not None:
            contents["_name"] = stem
        if isinstance(item, GlobalValue):  # Its text is the same with typed and opaque pointers.
            contents["_type"] = item.addrspace
        if isinstance(item, Function):
            contents["_convention"] = convention_name(item._convention)
            params = [self.of(each) for each in item._params]
            contents["params"] = [(each.content, each.references) for each in params]
            contents["is_declaration"] = item.is_declaration
        digest = self._of_value((item.__class__.__name__, contents))
        if isinstance(item, Constant) and isinstance(item, Immutable) and not digest.references:
            # A constant has several spellings, such as `zeroinitializer`, but one canonical text.
            return Digest(self.number(self._speller.typed(item)), ())
        return digest

    def _of_instruction(self, instruction: Instruction) -> Digest:
        """The most numerous class has a faster way, which also fills in what may be left out."""
        form, operands = instruction._form, instruction._operands
        if form.align is None and (
            align := implied_alignment(instruction, instruction._home()._layout)
        ):
            form = form._replace(align=align)
        if form.convention.startswith("cc "):
            form = form._replace(convention=convention_name(form.convention))
        if form.opcode == "alloca" and operands == [ConstantInt(I32, 1)]:
            operands = []
        if form.opcode == "phi":  # The order of its entries means nothing.
            places, pairs = (
                self._block_places[instruction._body],
                zip(operands[::2], operands[1::2], strict=True),
            )
            operands = [
                e for pair in sorted(pairs, key=lambda p: places.get(p[1], 0)) for e in pair
            ]
        attached = self._attachments(instruction._attachments)
        shared = self._forms[form]
        content, references = self._of_value(
            (
                shared.content,
                None if form.opcode == "alloca" else instruction._type,
                operands,
                () if "attachments" in self._skipped else attached,
            )
        )
        return Digest(content, references + shared.references)

    def _compared(self, fields: dict[str, object]) -> dict[str, object]:
        return {k: value for k, value in fields.items() if k.lstrip("_") not in self._skipped}

    def _of_value(self, value: object) -> Digest:
        references: list[Editable] = []
        return Digest(self.number(self._key(value, references)), tuple(references))

    def _key(self, value: object, references: list[Editable]) -> Hashable:
        if value.__class__ in _PLAIN:
            return value
        if isinstance(value, Immutable):
            content, inner = self.of(value)
            references += inner
            return Immutable, content
        if isinstance(value, Editable):
            if self._nodes_by_number and isinstance(value, Node) and value._number is not None:
                return Node, value._number
            is_reference = isinstance(value, (Local, Node)) or self.stem_of(value) is not None
            name = None if is_reference else getattr(value, "_name", None)
            if name is None:
                references.append(value)
            return Editable, name
        if isinstance(value, Mapping):
            return tuple([(k, self._key(_reduced(k, value[k]), references)) for k in sorted(value)])
        if isinstance(value, Iterable):
            return tuple([self._key(each, references) for each in value])
        return value


def _is_only_debug_info(node: Node) -> bool:
    """Tell if a node is a flag for debuggers, a location, or tuples that hold only locations."""
    if (flag := decode_flag(node)) is not None:
        return flag.name in DEBUG_FLAGS
    starts: list[Part] = [node]
    within = reachable(starts, lambda outer: outer if isinstance(outer, MDTuple) else ())
    has_location = False
    for member in within:
        if not isinstance(member, (MDTuple, DILocation)):
            return False
        has_location |= isinstance(member, DILocation)
    return has_location


def _reduced(key: object, value: object) -> object:
    """An attribute such as `memory` has several spellings too. Its key says it is no string."""
    if isinstance(key, tuple) and key[0] in WORD_LISTS and not key[1] and isinstance(value, str):
        return reduce_clauses(key[0], clauses_of(key[0], value), NEWEST)
    return value
