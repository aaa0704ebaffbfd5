"""The entries of `!llvm.module.flags`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from llparse.docstrings import documented
from llparse.ir.core.objects import expect, expect_word
from llparse.ir.meta.metadata import DIExpression, MDTuple, Metadata, MetadataLike, Node, as_member
from llparse.ir.operands.constants import ConstantInt
from llparse.ir.typesystem.types import I32
from llparse.messages import EditError
from llparse.spec.globals import FLAG_BEHAVIORS

if TYPE_CHECKING:
    from llparse.ir.module import Module

_FLAGS = "llvm.module.flags"
_BEHAVIOR_NUMBERS = {row.name: number for number, row in FLAG_BEHAVIORS.items()}


@documented
class ModuleFlag(NamedTuple):
    """An entry of `!llvm.module.flags`."""

    name: str
    """The flag's key, such as "PIC Level"."""
    value: Metadata
    """The flag's value."""
    behavior: str
    """How linking merges it.

    It is "error", "warning", "require", "override", "append", "append_unique", "max" or "min".
    """


class ModuleFlags(Mapping[str, ModuleFlag]):
    """The entries of `!llvm.module.flags`, by name."""

    __slots__ = ("_module",)

    def __init__(self, module: Module) -> None:
        self._module = module

    def set(self, name: str, value: int | MetadataLike, behavior: str | None = None) -> None:
        """Add or replace a flag. A Python integer is an `i32`.

        Without `behavior`, a flag keeps the one that it has, and a new one gets "error".
        """
        old = self.get(expect(name, str, "the name of a flag"))
        behavior = behavior or (old.behavior if old else "error")
        number = _BEHAVIOR_NUMBERS[expect_word(behavior, _BEHAVIOR_NUMBERS, "behavior")]
        member = ConstantInt(I32, value) if isinstance(value, int) else as_member(value)
        if behavior in ("max", "min") and not isinstance(member, ConstantInt):
            raise EditError(f"a flag with the behavior '{behavior}' needs an integer")
        if behavior.startswith(("append", "require")) and not isinstance(member, MDTuple):
            raise EditError(f"a flag with the behavior '{behavior}' needs a tuple")
        members: list[Metadata] = [ConstantInt(I32, number), name, member]
        feature = FLAG_BEHAVIORS[number].called(f"the behavior '{behavior}'")
        self._module._editor.inference.require([feature])
        if old is not None:
            next(node for flag, node in self._entries() if flag.name == name)[:] = members
        elif _FLAGS in self._module._named:
            self._module._named[_FLAGS].append(MDTuple(members))
        else:
            self._module.named_metadata[_FLAGS] = [MDTuple(members)]

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        if kept := [node for node in self._nodes() if _flag_name(node) != name]:
            self._module.named_metadata[_FLAGS] = kept
        else:
            del self._module.named_metadata[_FLAGS]

    def _nodes(self) -> list[Node | DIExpression]:
        return list(self._module._named.get(_FLAGS, ()))

    def __getitem__(self, name: str) -> ModuleFlag:
        for flag, _ in self._entries():
            if flag.name == name:
                return flag
        raise KeyError(name)

    def _entries(self) -> Iterator[tuple[ModuleFlag, MDTuple]]:
        tuples = (node for node in self._nodes() if isinstance(node, MDTuple))
        return ((flag, node) for node in tuples if (flag := decode_flag(node)))

    def __iter__(self) -> Iterator[str]:
        names = (name for node in self._nodes() if (name := _flag_name(node)) is not None)
        return iter(dict.fromkeys(names))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))


def decode_flag(node: Metadata) -> ModuleFlag | None:
    """Return None for a malformed flag, which `verify` reports."""
    if not isinstance(node, MDTuple) or len(node) != 3:
        return None
    number, name, value = node
    if not (isinstance(number, ConstantInt) and isinstance(name, str)):
        return None
    row = FLAG_BEHAVIORS.get(number.unsigned)
    return ModuleFlag(name, value, row.name if row else str(number.unsigned))


def behavior_number(behavior: str) -> ConstantInt:
    return ConstantInt(I32, _BEHAVIOR_NUMBERS[behavior])


def _flag_name(node: Metadata) -> str | None:
    return flag.name if (flag := decode_flag(node)) else None
