"""Refuse whatever the steps have left that the target lacks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from llparse.ir.attrs.attributes import Attributes, attribute_feature
from llparse.ir.code.function import Function
from llparse.ir.code.instruction import Instruction
from llparse.ir.edit.erasing import mentioned_by
from llparse.ir.edit.validation import own_features
from llparse.ir.operands import rules
from llparse.ir.symbols.globals import GlobalObject, GlobalVariable
from llparse.memory import Memo
from llparse.spec.attributes import ATTRIBUTES
from llparse.spec.globals import CODE_MODEL, SANITIZER_FLAGS
from llparse.spec.releases import Feature
from llparse.transforms.conversion.job import Job


def refuse_leftovers(job: Job) -> None:
    lacking: Memo[list[Feature]] = Memo(
        lambda part: [f for f in own_features(part) if not job.has(f)]
    )
    for holder in (*job.module.types, *job.holders()):
        features = {feature for part in mentioned_by(holder) for feature in lacking[part]}
        features.update(each for each in _own_features(holder) if not job.has(each))
        for feature in features:
            job.refuse_feature(holder, feature.name, feature)


def _own_features(holder: Any) -> Iterator[Feature]:
    if isinstance(holder, Instruction):
        yield from rules.features(holder._form, holder._operands)
        yield from _attribute_features(holder._form.attributes)
    if isinstance(holder, GlobalObject):
        yield from _attribute_features(holder._attributes)
    if isinstance(holder, Function):
        yield from rules.convention_features(holder._convention)
    if isinstance(holder, GlobalVariable):
        yield from (
            SANITIZER_FLAGS[each]._replace(name=f"'{each}'") for each in holder._sanitizer_flags
        )
        yield from [CODE_MODEL] * (holder._code_model is not None)


def _attribute_features(attributes: Attributes) -> Iterator[Feature]:
    known = (each for each in attributes if not each.is_string and each.name in ATTRIBUTES)
    return map(attribute_feature, known)
