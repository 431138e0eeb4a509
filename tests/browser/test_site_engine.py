"""The kernels in WebAssembly, against the same kernels compiled for this machine."""

import pickle

import pytest

from benchmarks.games import decisions
from tests.hosting import run_python
from tutor.rules import PRESETS, Rules

DECISIONS = 300
SAMPLES = 20

# Both sides run this. The match tables are left to each side's own kernels too.
JUDGE = """
import json, pickle
from tutor.engine import evaluate, sample_deal, solve
from tutor.rules import Phase
found = []
for seed, view in enumerate(pickle.loads({views!r})):
    options = evaluate(view, seed=seed, samples={samples}).options
    values = {{o.move: [o.points, o.error, o.win_chance, o.win_error] for o in options}}
    solved = seed % 10 == 0 and view.phase is Phase.PLAY and solve(sample_deal(view, seed))
    found.append([values, solved])
"""


@pytest.fixture
def served_by():
    return "site"


def test_both_engines_judge_alike_in_every_preset(phone, subtests):
    phone.open("friends.ipynb")
    for game in PRESETS:
        views = decisions(Rules.preset(game), DECISIONS)
        code, native = JUDGE.format(views=pickle.dumps(views), samples=SAMPLES), {}
        exec(code, native)
        site = run_python(phone, f"{code}print(json.dumps(found))")
        with subtests.test(game):
            assert len(site) == DECISIONS
            for view, ours, theirs in zip(views, site, native["found"], strict=True):
                assert_alike(view, ours, theirs)


def assert_alike(view, site, native):
    (ours, our_tricks), (theirs, their_tricks) = site, native
    assert our_tricks == their_tricks, view
    assert next(iter(ours)) == next(iter(theirs)), view
    for move, (points, error, chance, chance_error) in theirs.items():
        assert ours[move][0] == pytest.approx(points, abs=error + 1e-6), view
        assert ours[move][2] == pytest.approx(chance, abs=chance_error + 1e-6), view
