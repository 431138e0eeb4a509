import subprocess
import sys

import pytest

from tests.engine.positions import silly_positions, view
from tutor import Bot, Deal, Rules
from tutor.engine import LEVELS, arena
from tutor.engine.book import Maxim, by_the_book
from tutor.rules import PRESETS

ECARTE = {"game": "ecarte", "dealer": "N"}
BOOK = [
    (view("JH AH 10H AS 9C", seat="N"), "order", Maxim.NAME_TRUMP),
    (view("JH JD AH AS AC", seat="N"), "order alone", Maxim.GO_ALONE),
    (view("JH JD AH AS AC", seat="N", score="NS 8, EW 0"), "order", Maxim.NO_NEED_TO_GO_ALONE),
    (view("9C 10C QS 9D KD", seat="N"), "pass", Maxim.TOO_WEAK),
    (view("AH KH QH AS 9S", "pass, pass", up="JH"), "pass", Maxim.UP_CARD_HELPS_THEM),
    (
        view("9C 10H QC 9D 9S", "pass, " * 7, seat="W", rules="stick-the-dealer=yes"),
        "call clubs",
        Maxim.STUCK,
    ),
    (
        view("JH JD AH AS AC", "order alone, discard ?", seat="E", rules="defend-alone=yes"),
        "defend alone",
        Maxim.DEFEND_ALONE,
    ),
    (view("JH AH AS 9S KC", "order", seat="W"), "discard KC", Maxim.MAKE_A_VOID),
    (view("JH JD 10H AS 9C", "order, discard ?", seat="N"), "JH", Maxim.DRAW_TRUMPS),
    (
        view("JD 9S QS AC 10D", "pass, pass, order, discard ?", seat="N"),
        "JD",
        Maxim.LEAD_TRUMP_TO_PARTNER,
    ),
    (view("JD 9S QS AC 10D", "pass, order, discard ?", seat="N"), "AC", Maxim.CASH_TOP_CARD),
    # Two tricks down: leading the side card lets a low trump take the deal.
    (
        view("JH 7D KC 8S 7S", "stand, 8S AS, KS 7S, 7C KC", **ECARTE),
        "JH",
        Maxim.NEED_EVERY_TRICK,
    ),
    (
        view("JH 9D AC 9S 10S", "order, discard ?, QS AS 9S KS, JS 10S 9C QD, KC AC QC 10C"),
        "JH",
        Maxim.NEED_EVERY_TRICK,
    ),
    (view("KC QS JS 8D 7H", "stand", **ECARTE), "QS", Maxim.LEAD_LONG_SUIT),
    (view("10H 9C QD AD KC", "order, discard ?, AS 9S"), "9C", Maxim.PARTNER_IS_WINNING),
    (view("10H JH QD KD AC", "order, discard ?, 9S AS"), "10H", Maxim.TRUMP_IT),
    (view("KH QH 8H 7C 8S", **ECARTE), "propose", Maxim.PROPOSE_WITH_THE_KING),
    (view("JH QH 8H KC 8S", **ECARTE), "stand", Maxim.STRONG_ENOUGH_TO_PLAY),
    (
        view("7H KC AS 8S 9D", "propose, accept", **ECARTE),
        "discard 9D 8S AS",
        Maxim.KEEP_TRUMPS_AND_TOP_CARDS,
    ),
]


@pytest.mark.parametrize(("seen", "move", "maxim"), BOOK, ids=[maxim.name for *_, maxim in BOOK])
def test_the_book_makes_the_standard_move_for_the_standard_reason(seen, move, maxim):
    assert by_the_book(seen) == (move, maxim)


def test_every_level_makes_a_legal_move_in_every_mix_and_the_same_one_again():
    for number, position in enumerate(silly_positions(80, seed=11)):
        seen = position.view(position.turn)
        for level in LEVELS[: 2 if number % 10 else 3]:
            move = Bot(level, seed=3).choose(seen)
            assert move in seen.legal_moves(), seen
            assert Bot(level, seed=3).choose(seen) == move


@pytest.mark.parametrize(
    ("seen", "mistake"),
    [
        (view("JH JD AH AS AC", seat="N"), "order"),
        (view("JD AH 10H AS 9C", seat="N"), "pass"),
        (view("10H 9C QD AD KC", "order, discard ?, AS 9S"), "10H"),
        (view("JD 9S QS AC 10D", "pass, order, discard ?", seat="N"), "JD"),
        (view("JD 9S QS AC 10D", "pass, pass, order, discard ?", seat="N"), "AC"),
        (view("7H KC AS 8S 9D", "propose, accept", **ECARTE), "discard 9D 8S"),
    ],
)
def test_the_beginner_makes_the_usual_mistakes(seen, mistake):
    assert mistake in {Bot("beginner", seed).choose(seen) for seed in range(10)}
    assert Bot("steady").choose(seen) != mistake


def test_the_plain_bots_load_nothing_compiled():
    script = (
        "import sys; from tutor import Bot, Rules; from tutor.engine import arena;"
        "arena(Bot('steady'), Bot('beginner'), Rules.preset(), pairs=2);"
        "assert not {'numpy', 'numba'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_bad_requests_name_their_cause():
    deal = Deal.new(Rules.preset(), seed=1)
    with pytest.raises(ValueError, match="beginner, steady, expert"):
        Bot("genius")
    with pytest.raises(TypeError, match="only its own cards"):
        Bot().choose(deal)
    with pytest.raises(ValueError, match="North's turn"):
        Bot().choose(deal.view("S"))
    with pytest.raises(ValueError, match="at least one pair"):
        arena(Bot(), Bot(), deal.rules, pairs=0)


@pytest.mark.parametrize("game", PRESETS)
def test_duplicate_deals_cancel_the_luck_between_equal_players(game):
    ticks = []
    result = arena(Bot(), Bot(), Rules.preset(game), pairs=5, progress=lambda *t: ticks.append(t))
    assert (result.mean, result.error) == (0, 0)
    assert ticks == [(done, 5) for done in range(1, 6)]
    assert arena(Bot(), Bot(), Rules.preset(game, target=3), pairs=2, matches=True).mean == 0.5


class Reckless:
    def choose(self, view):
        return str(view.legal_moves()[-1])


def test_any_object_that_chooses_can_enter_the_arena():
    result = arena(Reckless(), Bot(), Rules.preset(), pairs=30)
    assert result.interval[1] < 0
    assert "points a hand, over 30 pairs" in str(result)
