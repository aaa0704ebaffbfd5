"""Metadata that leads to missing nodes: kept where any node will do, and dropped elsewhere."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from llparse.fragments.patches import Patch
from llparse.graphs import reachable
from llparse.messages import counted
from llparse.source import unescape
from llparse.spec.attachments import ALWAYS_EMPTY, SHAPED_BY_NAME, builtin_kinds
from llparse.spec.linking import DEBUG_ATTACHMENTS, is_debug_list
from llparse.spec.releases import RELEASES
from llparse.syntax.names import Entry, Mention, Name
from llparse.syntax.statements import text_of
from llparse.syntax.tree import Tree

_SHAPED = SHAPED_BY_NAME.union(*map(builtin_kinds, RELEASES)) - ALWAYS_EMPTY
_SCOPE_DECLARATION = "llvm.experimental.noalias.scope.decl"
_VERSION_FLAG = '"Debug Info Version"'


class _Root(NamedTuple):
    """A part of the program that leads to metadata, and that the program can do without."""

    entry: Entry
    tree: Tree
    """An attachment, a member of named metadata, or a whole statement."""
    label: str
    is_debug_info: bool
    is_shaped: bool
    """Whether LLVM expects something of the node, so that an empty one cannot stand in."""

    @property
    def metadata(self) -> Tree:
        """The attachments of a call are roots by themselves."""
        is_call = self.tree.kind == "instruction"
        return self.tree.children[0].child("call_site") if is_call else self.tree

    @property
    def keys(self) -> list[str]:
        return _node_keys(self.entry, self.metadata)


class MetadataRepair:
    def __init__(self, patch: Patch, mentions: Sequence[Mention], defined: Container[Name]) -> None:
        self._patch = patch
        self._roots = [root for entry in patch.names.entries for root in _roots_in(entry)]
        self._keys = {each.name.key for each in mentions if each.name.kind == "node"}
        holders: dict[str, list[str]] = defaultdict(list)
        self._debug_nodes: dict[str, str] = {}
        """The kind of each, such as `!DICompileUnit`."""
        for entry in patch.names.entries:
            if entry.shape.kind == "metadata_definition":
                key, *members = _node_keys(entry, entry.shape.tree)
                for member in members:
                    holders[member].append(key)
                if kind := _debug_kind(entry.shape.tree):
                    self._debug_nodes[key] = kind
        missing = (key for key in self._keys if Name("node", key) not in defined)
        self._incomplete = set(reachable(missing, holders.__getitem__))
        self._with_debug_info = set(reachable(self._debug_nodes, holders.__getitem__))
        # Debug info holds together, so a gap anywhere in it costs all of it.
        self._loses_debug_info = any(
            e.is_debug_info and self._is_incomplete(e) for e in self._roots
        )

    def drop_what_cannot_be_valid(self) -> None:
        by_label: dict[str, list[_Root]] = defaultdict(list)
        members: dict[Entry, list[Tree]] = defaultdict(list)
        for root in filter(self._must_go, self._roots):
            if self._patch.removes(root.entry):
                continue
            is_debug_info = root.is_debug_info and self._loses_debug_info
            by_label["debug info" if is_debug_info else root.label].append(root)
            if root.tree is root.entry.shape.tree:
                self._patch.remove_statement(root.entry)
            elif root.tree.kind == "attachment":
                self._patch.remove_part(root.entry, root.tree)
            else:
                members[root.entry].append(root.tree)
        for entry, going in members.items():
            self._shorten_list(entry, going)
        for label, roots in by_label.items():
            message = f"dropped {label} in {counted(len(roots), 'place')}: its nodes are missing"
            self._patch.warn(roots[0].entry, roots[0].tree, message, "dropped-metadata")

    def define_nodes(self, missing: Mapping[Name, Mention]) -> None:
        patch = self._patch
        marks = (root for root in self._roots if root.label[2:-1] in ALWAYS_EMPTY)
        certain = {key for root in marks for key in root.keys}
        for name, mention in missing.items():
            if name.kind == "node" and name.key.isdigit():
                patch.add(patch.bottom, f"{name} = !{{}}", mention)
                if name.key not in certain:
                    patch.guess(mention, f"'{name}' is not defined; it is taken to be empty")
        if not self._loses_debug_info and any(root.is_debug_info for root in self._roots):
            self._announce_debug_info()

    def _announce_debug_info(self) -> None:
        """LLVM ignores debug info unless the module has its version and lists its units."""
        patch = self._patch
        units = [key for key, kind in self._debug_nodes.items() if kind == "!DICompileUnit"]
        kept = [root for root in self._roots if not self._must_go(root)]
        if units and not any(root.label == "'!llvm.dbg.cu'" for root in kept):
            patch.add(patch.bottom, f"!llvm.dbg.cu = !{{!{', !'.join(units)}}}", None)
        flags = (root for root in kept if root.label == "'!llvm.module.flags'")
        listed = {key for root in flags for key in root.keys}
        if units and not any(self._is_version_flag(e, listed) for e in patch.names.entries):
            number = max(int(key) for key in self._keys if key.isdigit()) + 1
            patch.add(patch.bottom, f"!llvm.module.flags = !{{!{number}}}", None)
            patch.add(patch.bottom, f"!{number} = !{{i32 2, !{_VERSION_FLAG}, i32 3}}", None)

    def _is_version_flag(self, entry: Entry, listed: Container[str]) -> bool:
        tree = entry.shape.tree
        if entry.shape.kind != "metadata_definition" or _node_keys(entry, tree)[0] not in listed:
            return False
        strings = (each for each in tree.walk() if each.kind == "STRING")
        return any(text_of(each, entry.holes) == _VERSION_FLAG for each in strings)

    def _is_incomplete(self, root: _Root) -> bool:
        return not self._incomplete.isdisjoint(root.keys)

    def _must_go(self, root: _Root) -> bool:
        leads_to_debug_info = not self._with_debug_info.isdisjoint(root.keys)
        if root.is_debug_info or leads_to_debug_info or _debug_kind(root.metadata):
            return self._loses_debug_info or self._is_incomplete(root)
        return root.is_shaped and self._is_incomplete(root)

    def _shorten_list(self, entry: Entry, going: Sequence[Tree]) -> None:
        members = entry.shape.tree.children[1:]
        first_kept = next((each for each in members if each not in going), None)
        if first_kept is None:
            self._patch.remove_statement(entry)
            return
        for each in going:
            self._patch.remove_part(entry, each, is_first=each.index < first_kept.index)


def _roots_in(entry: Entry) -> Iterator[_Root]:
    tree = entry.shape.tree
    if tree.kind == "named_metadata":
        name = unescape(tree.children[0].text[1:])
        for member in tree.children[1:]:
            yield _Root(entry, member, f"'!{name}'", is_debug_list(name), name.startswith("llvm."))
    elif tree.kind != "metadata_definition":
        callee = _void_callee(entry)
        if tree.kind == "debug_record" or callee.startswith("llvm.dbg."):
            yield _Root(entry, tree, "debug info", is_debug_info=True, is_shaped=True)
        elif callee == _SCOPE_DECLARATION:
            yield _Root(entry, tree, f"'@{callee}'", is_debug_info=False, is_shaped=True)
        for each in tree.walk():
            if each.kind == "attachment":
                kind = unescape(each.children[0].text[1:])
                yield _Root(entry, each, f"'!{kind}'", kind in DEBUG_ATTACHMENTS, kind in _SHAPED)


def _void_callee(entry: Entry) -> str:
    """Return the function that a statement calls, if the call has no result that others use."""
    first = entry.shape.tree.children[:1]
    if not first or first[0].kind != "call":
        return ""
    _, result, callee, *_ = first[0].child("call_site").children
    return entry.key(callee) if result.kind == "void" and callee.kind == "GLOBAL" else ""


def _node_keys(entry: Entry, tree: Tree) -> list[str]:
    return [entry.key(each.children[0]) for each in tree.walk() if each.kind == "node_id"]


def _debug_kind(tree: Tree) -> str | None:
    """Return the kind of the first debug-info node that is written out in a tree."""
    return next((each.children[0].text for each in tree.walk() if each.kind == "debug_node"), None)
