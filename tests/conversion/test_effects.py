"""What an option of clang does to the machine code survives a conversion, or that is refused."""

import pytest

from tests import judge
from tests.conversion import effects

ROWS = [row[:2] for row in effects.options() if row[2] or judge.IS_EXHAUSTIVE]
QUICK_ROUTES = {22: (14, 9)}


@pytest.mark.parametrize(("target", "option"), ROWS)
def test_an_option_keeps_its_effect(target, option):
    routes = effects.ROUTES if judge.IS_EXHAUSTIVE else QUICK_ROUTES
    routes = {n: [r for r in ends if r in judge.INSTALLED] for n, ends in routes.items()}
    found = effects.outcomes(target, option, routes)
    assert {
        route: it for route, it in found.items() if not it.startswith(("kept", "refused"))
    } == {}
    assert judge.IS_EXHAUSTIVE or set(found.values()) == {"kept"}
