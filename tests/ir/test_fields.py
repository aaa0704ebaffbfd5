"""The field table, the comparison that is built on it, and the rule on writing to slots."""

import ast
from pathlib import Path

import pytest

import llparse
from llparse.ir.core.comparison import mismatch
from llparse.ir.core.fields import FieldRole, field_table, fields_of
from llparse.ir.core.objects import Printable, parts_in
from tests import corpus

PACKAGE = Path(llparse.__file__).parent


def subclasses(cls):
    children = [each for each in cls.__subclasses__() if each.__module__.startswith("llparse.ir.")]
    return [each for child in children for each in (child, *subclasses(child))]


def test_every_slot_has_a_role():
    for cls in subclasses(Printable):
        assert not cls.__dictoffset__, cls
        assert all(isinstance(role, FieldRole) for role in field_table(cls).values()), cls


@corpus.over(corpus.WRITTEN)
def test_the_roles_are_true_and_the_fast_paths_agree_with_them(path):
    for holder in llparse.load(path)._editor.uses.holders():
        references = [
            getattr(holder, slot) for slot in fields_of(type(holder), FieldRole.REFERENCES)
        ]
        assert parts_in(list(holder._parts())) == parts_in(references)
        assert not parts_in([getattr(holder, s) for s in fields_of(type(holder), FieldRole.SCALAR)])
        types = parts_in(
            [getattr(holder, slot) for slot in fields_of(type(holder), FieldRole.TYPES)]
        )
        assert all(isinstance(each, llparse.ir.Type) for each in types)


TEXT = """%pair = type { i32, ptr }
@g = global %pair { i32 1, ptr @f }, align 4
define i32 @f(i32 noundef %a, i32 %b) cold nounwind {
  %x = add nsw i32 %a, %a, !note !0
  ret i32 %x
}
!0 = distinct !{!0, !1, !2}
!1 = !DIBasicType(name: "int", size: 32)
!2 = !{i8 1}
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("i32 1", "i32 2"), ("align 4", "align 8"), ("noundef", "signext"), ("cold", "hot")),
        *(("nsw", "nuw"), ("%a, %a", "%a, %b"), ("!note", "!other"), ("size: 32", "size: 8")),
        *(("{!0, !1", "{!2, !1"), ("distinct ", ""), ("ptr @f", "ptr @g"), ("%pair", "%duo")),
    ],
)
def test_every_change_is_a_mismatch(old, new):
    assert mismatch(llparse.parse(TEXT), llparse.parse(TEXT.replace(old, new))) is not None


@pytest.mark.parametrize(
    ("old", "new"),
    [("!2", "!7"), ("cold nounwind", "nounwind cold"), ("size: 32", "align: 0, size: 32")],
)
def test_spelling_is_no_mismatch(old, new):
    assert mismatch(llparse.parse(TEXT), llparse.parse(TEXT.replace(old, new), lazy=True)) is None


def test_only_the_model_and_the_reader_write_to_private_slots():
    """Everything else goes through the editor's primitives, or it could not be undone."""
    slots = {slot for cls in subclasses(Printable) for slot in field_table(cls) if slot[0] == "_"}
    found = []
    for path in PACKAGE.rglob("*.py"):
        if path.relative_to(PACKAGE).parts[0] not in ("ir", "lower") and path.stem != "snippets":
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
                    target = node.value if isinstance(node, ast.Subscript) else node
                    is_slot = isinstance(target, ast.Attribute) and target.attr in slots
                    if is_slot and ast.unparse(target.value) != "self":
                        found.append(f"{path.name}:{node.lineno}")
    assert found == []
