"""Typed pointers that say what they point to: the options `infer_pointees` and `like`.

`inference` guesses a pointee for each pointer. No guess can make the code wrong: `indices` keeps
every address the same to the byte, and `retyping` casts wherever two types do not meet.
"""

from __future__ import annotations

from llparse import ir
from llparse.conversion.pointees.indices import restore_indices
from llparse.conversion.pointees.inference import PointeeInference
from llparse.conversion.pointees.like import given_types
from llparse.conversion.pointees.retyping import InformedRetyper
from llparse.conversion.pointers import Retyper, convert_types, ends_typed
from llparse.conversion.state import Conversion
from llparse.spec import releases


def convert_pointees(job: Conversion, infers: bool, like: ir.Module | None) -> None:
    """Do the work of `convert_types`, with better pointees than `i8`."""
    if like is None and (job.module.has_typed_pointers or not ends_typed(job)):
        convert_types(job)
        return
    if not ends_typed(job):
        last = releases.OPAQUE_POINTERS.since - 1
        job.refuse(
            None,
            f"'like' gives typed pointers, but they stay opaque in LLVM {job.target};"
            f" convert to {last} or earlier",
        )
    given = given_types(job, like) if like is not None and ends_typed(job) else None
    if like is not None and given is None:
        convert_types(job)
        return
    if job.module.has_typed_pointers:
        # What the module's own headers said is now in `given`, and its locals are inferred anew.
        Retyper(job, is_typed=False).run()
        infers = True
    Retyper(job, is_typed=True).remove_empty_casts()
    inference = PointeeInference(job, given, follows_uses=infers)
    if infers:
        restore_indices(job, inference)
    InformedRetyper(job, inference).run()
