"""The nodes that are attached to an instruction or a global, as in `!dbg !7`."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping

from llparse.ir.core.objects import Editable, expect
from llparse.ir.meta.metadata import Attached, DIExpression, Node, NodeLike, as_node
from llparse.messages import EditError


class Attachable(Editable):
    """An instruction or a global, to which nodes can be attached."""

    __slots__ = ()
    _attachments: Attached

    @property
    def attachments(self) -> Attachments:
        """The attached nodes by kind, such as "dbg" or "tbaa"."""
        return Attachments(self)

    @property
    def _debug_attachment(self) -> Attached:
        return tuple(pair for pair in self._attachments if pair[0] == "dbg")

    def _set_debug_node(self, node: Node | None) -> None:
        """Set or remove `!dbg`. A new one comes first, where LLVM prints it."""
        attachments = self.attachments
        if node is None:
            attachments.pop("dbg", None)
        elif "dbg" in attachments:
            attachments["dbg"] = node
        else:
            attachments._store((("dbg", node), *self._attachments))

    def _check_attachments(self, attached: Attached) -> None:
        """Refuse what this kind of owner cannot have."""

    def _contents(self) -> dict[str, object]:
        in_order = sorted(self._attachments, key=lambda pair: pair[0])
        return super()._contents() | {"_attachments": in_order}


class Attachments(MutableMapping[str, Node | DIExpression]):
    """A global can have several nodes of a kind: see `add` and `get_all`."""

    __slots__ = ("_owner",)

    def __init__(self, owner: Attachable) -> None:
        self._owner = owner

    def add(self, kind: str, node: NodeLike) -> None:
        """Attach a node, and keep the others of its kind."""
        self._store((*self._owner._attachments, self._pair(kind, node)))

    def get_all(self, kind: str) -> list[Node | DIExpression]:
        return [node for name, node in self._owner._attachments if name == kind]

    def __getitem__(self, kind: str) -> Node | DIExpression:
        for name, node in self._owner._attachments:
            if name == kind:
                return node
        raise KeyError(kind)

    def __setitem__(self, kind: str, node: NodeLike) -> None:
        attached = self._owner._attachments
        kinds = [name for name, _ in attached]
        at = kinds.index(kind) if kind in kinds else len(kinds)
        rest = (pair for pair in attached[at:] if pair[0] != kind)
        self._store((*attached[:at], self._pair(kind, node), *rest))

    def __delitem__(self, kind: str) -> None:
        if kind not in self:
            raise KeyError(kind)
        self._store(tuple(pair for pair in self._owner._attachments if pair[0] != kind))

    def __iter__(self) -> Iterator[str]:
        return iter(dict(self._owner._attachments))

    def __len__(self) -> int:
        return len(dict(self._owner._attachments))

    def __repr__(self) -> str:
        return repr(dict(self))

    def _pair(self, kind: str, node: NodeLike) -> tuple[str, Node | DIExpression]:
        if not expect(kind, str, "the kind of an attachment"):
            raise EditError("the kind of an attachment cannot be empty")
        return kind, as_node(node)

    def _store(self, attached: Attached) -> None:
        owner = self._owner
        if attached != owner._attachments:
            owner._check_attachments(attached)
            owner._change(attachments=attached)
