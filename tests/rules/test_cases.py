import tomllib
from pathlib import Path

import pytest

from tutor import Deal

CASES = tomllib.loads((Path(__file__).parents[1] / "cases/rules.toml").read_text("utf-8"))["case"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_known_position(case):
    deal = Deal.parse(case["record"])
    assert deal.turn == case.get("turn")
    if "legal" in case:
        assert sorted(map(str, deal.legal_moves())) == sorted(case["legal"])
    for seat, points in case.get("points", {}).items():
        assert deal.points[seat] == points
