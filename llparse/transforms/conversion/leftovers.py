"""Refuse whatever the steps have left that the target lacks."""

from __future__ import annotations

from llparse.ir.edit.features import Features
from llparse.transforms.conversion.job import Job


def refuse_leftovers(job: Job) -> None:
    features = Features()
    for holder in (*job.module.types, *job.holders()):
        for feature in features.of(holder):
            if not job.has(feature):
                job.refuse_feature(holder, feature.name, feature)
