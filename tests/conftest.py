"""Settings for all tests. `HYPOTHESIS_PROFILE=long` makes the property tests search for longer."""

import os
from collections import defaultdict
from itertools import count

from hypothesis import HealthCheck, Phase, settings

# Nothing may depend on the machine's speed, or on what an earlier run found.
_UNTIMED = settings(deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow])
# Shrinking a failure can take minutes, so that is left to the long profile.
_UNSHRUNK = settings(_UNTIMED, phases=[Phase.explicit, Phase.generate])
settings.register_profile("quick", _UNSHRUNK, derandomize=True, max_examples=30)
settings.register_profile("long", _UNTIMED, derandomize=False, max_examples=2000, print_blob=True)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE") or "quick")


def pytest_collection_modifyitems(items):
    """Keep half the cases of each `sampled` test: the first and last of every four."""
    if os.environ.get("HYPOTHESIS_PROFILE") == "long" or os.environ.get("LLPARSE_EVERY_RELEASE"):
        return
    counters = defaultdict(count)
    items[:] = [
        item
        for item in items
        if not item.get_closest_marker("sampled") or next(counters[item.function]) % 4 in (0, 3)
    ]
