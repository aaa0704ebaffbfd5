"""What LLVM's back ends know: triples, CPUs, target features and default data layouts."""

from llparse.spec.targets.facts import is_binding, is_tuning
from llparse.spec.targets.features import enabled_features, first_release, inlining_obstacle
from llparse.spec.targets.layouts import default_layout
from llparse.spec.targets.respelling import Respelling, nearest_cpu, respelt_for, split_features
from llparse.spec.targets.triples import target_of

__all__ = [
    "Respelling",
    "default_layout",
    "enabled_features",
    "first_release",
    "inlining_obstacle",
    "is_binding",
    "is_tuning",
    "nearest_cpu",
    "respelt_for",
    "split_features",
    "target_of",
]
