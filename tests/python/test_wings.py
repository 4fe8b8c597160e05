"""The source keeps to the picture in ARCHITECTURE.md."""

import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "src" / "ladders"
FOUNDATION = ["base", "markov", "process", "rules"]
MAY_USE = {
    **{wing: FOUNDATION[:place] for place, wing in enumerate(FOUNDATION)},
    "solving": FOUNDATION,
    "files": FOUNDATION,
    "presentation": [*FOUNDATION, "files"],
    "front": [*FOUNDATION, "solving", "files", "presentation"],
}


@pytest.mark.parametrize("wing", MAY_USE)
def test_a_wing_includes_only_those_below_it(wing):
    text = "".join(path.read_text() for path in (SOURCE / wing).rglob("*.?pp"))
    used = set(re.findall(r'#include "ladders/(\w+)/', text))
    assert wing in used
    assert used <= {wing, *MAY_USE[wing]}
