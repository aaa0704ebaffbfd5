"""What LLVM's back ends know: triples, CPUs, target features and default data layouts."""

from llparse.spec.targets.triples import target_of

__all__ = ["target_of"]
