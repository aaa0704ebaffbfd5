"""Property tests for your own passes. This needs the `testing` extra, which brings Hypothesis."""

try:
    import hypothesis  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "llparse.testing needs Hypothesis: pip install 'llparse[testing]'", name=error.name
    ) from error

from llparse.testing.assertions import assert_same_ir
from llparse.testing.strategies import modules

__all__ = ["assert_same_ir", "modules"]
