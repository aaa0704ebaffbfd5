"""Refuse whatever the steps have left that the target lacks."""

from __future__ import annotations

from llparse.conversion.state import Conversion
from llparse.ir.edit.features import Features
from llparse.spec.releases import EARLY_OPAQUE_POINTERS


def refuse_leftovers(job: Conversion) -> None:
    features = Features()
    for holder in (*job.module.types, *job.holders()):
        for feature in features.of(holder):
            if not job.accepts(feature):
                job.refuse_feature(holder, feature.name, feature)


def refuse_early_opaque_pointers(job: Conversion) -> None:
    """Release 13 has `ptr` beside typed pointers, and the steps expect one kind or the other."""
    if EARLY_OPAQUE_POINTERS in job.module._written.spellings:
        job.refuse(None, "'ptr' cannot be converted as LLVM 13 reads it; read this as LLVM 16")
