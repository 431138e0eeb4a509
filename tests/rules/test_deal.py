import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tutor import Card, Deal, IllegalMove, Match, RecordError, Rules, View, read_records
from tutor.rules import PRESETS, goal_at, winner_at
from tutor.rules.play import reasons

EUCHRE = """Game: euchre
Rules: {rules}
Dealer: W
N: AH AD 9C 10S 9S
E: JD QS KC AC 10D
S: KH JH QD AS 10C
W: QH JS KS JC 9D
Up: 9H
Moves: {moves}
"""
ECARTE = """Game: ecarte
Rules: {rules}
Score: {score}
Dealer: N
N: KH AH 7H 9C 7D
S: QH KS QC KD 8S
Up: 9H
Moves: {moves}
"""


def euchre(moves="", rules=""):
    return Deal.parse(EUCHRE.format(moves=moves, rules=rules))


def ecarte(moves="", rules="", score=""):
    return Deal.parse(ECARTE.format(moves=moves, rules=rules, score=score))


def swap_everything(deal, times):
    for _ in range(times):
        deal = deal.play("propose").play("accept")
        for seat in "SN":
            deal = deal.play(f"discard {deal.hands[seat]}")
    return deal


@pytest.mark.parametrize(
    ("deal", "move", "rule"),
    [
        (euchre(), "AH", "wrong-phase"),
        (euchre(), "shuffle", "unreadable"),
        (euchre(), "call spades", "only-up-suit"),
        (euchre("pass " * 4), "call hearts", "turned-down"),
        (euchre("pass " * 4), "order", "turned-down"),
        (euchre("pass " * 7, "stick the dealer"), "pass", "stick-the-dealer"),
        (euchre("pass " * 8), "pass", "deal-over"),
        (euchre("", "alone=no"), "order alone", "alone"),
        (euchre("pass", "canadian loner"), "order", "canadian-loner"),
        (euchre("pass", "natural trump"), "order", "natural-trump"),
        (euchre("order"), "discard 9D JC", "discard-count"),
        (euchre("order"), "discard ?", "unnamed-discard"),
        (euchre("order"), "discard 7D", "not-in-deck"),
        (euchre("order", "discard-up-card=no"), "discard 9H", "discard-up-card"),
        (euchre("order, discard 9D"), "JH", "not-in-hand"),
        (euchre("order, discard 9D, AD"), "JD", "follow-suit"),
        (ecarte("propose, accept"), "discard none", "discard-count"),
        (ecarte("propose, accept"), "discard 8S 8S", "repeated-card"),
        (ecarte("propose, accept"), "discard 8S draw AS", "wrong-draw"),
        (ecarte("stand, KS", "must trump"), "9C", "must-trump"),
        (ecarte("stand, QH", "must win"), "AH", "must-win"),
    ],
)
def test_a_refusal_names_the_rule(deal, move, rule):
    with pytest.raises(IllegalMove) as refusal:
        deal.play(move)
    assert refusal.value.reason.rule == rule


def test_the_wrong_kind_of_argument_is_named():
    with pytest.raises(TypeError, match=r"Rules\.preset"):
        Match.new("euchre")
    with pytest.raises(TypeError, match="text, or the bytes of a file"):
        Deal.parse(Path("friday.txt"))


def test_a_seed_gives_the_same_cards_in_every_release():
    assert str(Deal.new(Rules.preset("euchre"), seed=7, dealer="W")) == (
        "Game: euchre\nDealer: W\nN: 10D 9D KD QC 10C\nE: JC AS JD AH AC\n"
        "S: 9S 10S QH AD KH\nW: QS JS KS QD KC\nUp: 10H\nStock: JH 9C 9H\n"
    )
    match = Match.new(Rules.preset("euchre"), seed=7)
    assert match.deal == Deal.new(Rules.preset("euchre"), seed=7)
    for _ in range(8):
        match = match.play("pass")
    assert str(match.next_deal().deal.hands["S"]) == "JD QD JC 9D QH"


def test_a_stuck_dealer_needs_no_natural_trump():
    record = EUCHRE.format(rules="stick the dealer, natural trump", moves="pass " * 7)
    deal = Deal.parse(record.replace("JC 9D", "JC QC"))
    assert "call diamonds" in deal.legal_moves()


def test_a_turned_up_joker_stands_for_its_suit():
    record = EUCHRE.format(rules="joker, joker-suit=clubs", moves="").replace("Up: 9H", "Up: JK")
    deal = Deal.parse(record)
    assert deal.play("order").trump == "C"
    for _ in range(4):
        deal = deal.play("pass")
    assert deal.check("call clubs").rule == "turned-down"


def test_a_lone_defender_faces_the_loner_and_scores_four():
    deal = euchre("order alone, discard 9D, defend alone", "defend alone")
    assert (deal.sitting_out, deal.turn) == (("S", "W"), "N")
    for card in ["9C", "KC", "AC", "AH", "9S", "QS", "JD", "10S", "10D", "AD"]:
        deal = deal.play(card)
    assert (deal.tricks["E"], deal.points["E"], deal.points["N"]) == (3, 4, 0)


def test_must_win_binds_a_trump_only_when_the_trump_is_forced():
    moves = "order, discard JC, 9C KC 10C"
    assert len(euchre(moves, "must win").legal_moves()) == 5
    assert set(euchre(moves, "must win, must trump").legal_moves()) == {"QH", "9H"}


def test_nobody_discards_more_than_the_stock_holds():
    deal = swap_everything(ecarte(), 2).play("propose").play("accept")
    assert deal.stock_size == 1
    assert {move.size for move in deal.legal_moves()} == {1}
    last = deal.play(deal.legal_moves()[0])
    assert (last.phase, last.turn, last.vulnerable) == ("play", "S", None)


def test_only_the_first_stand_or_refusal_is_vulnerable():
    assert ecarte("stand").vulnerable == "S"
    assert ecarte("propose, refuse").vulnerable == "N"
    again = "propose, accept, discard 8S, discard none, "
    assert ecarte(again + "stand").vulnerable is None
    assert ecarte(again + "propose, refuse").vulnerable is None


def test_a_discarded_king_scores_nothing():
    assert ecarte("propose, accept, discard 8S, discard KH, stand").points == {"N": 0, "S": 0}


def test_a_turned_up_king_scores_once_and_only_as_trump():
    record = ECARTE.format(rules="bidding, pickup", score="", moves="")
    deal = Deal.parse(record.replace("N: KH", "N: 9H").replace("Up: 9H", "Up: KH"))
    assert deal.points["N"] == 0
    assert deal.play("order").play("discard 7D").play("stand").points["N"] == 1
    assert deal.play("pass").play("pass").play("call clubs").play("stand").points["N"] == 0


def test_the_goal_grows_when_both_reach_it():
    match = Match.of([ecarte("stand, QH 7H QC 9C KD 7D KS AH KH 8S", score="N 4, S 4")])
    assert (match.score, match.goal, match.winner) == ({"N": 5, "S": 5}, 10, None)
    assert match.next_deal().deal.dealer == "S"
    assert goal_at(match.rules, {"N": 9, "S": 6}) == 10
    assert winner_at(match.rules, {"N": 10, "S": 6}) == ("N",)


def test_a_shown_king_can_win_on_the_spot():
    deal = ecarte("stand", "ending=at-once", "N 4, S 4")
    match = Match.of([deal])
    assert (deal.turn, match.winner, match.score[match.winner]) == (None, "N", 5)
    assert View.parse(str(deal.view("S"))).is_over
    with pytest.raises(IllegalMove) as refusal:
        match.next_deal()
    assert refusal.value.reason == reasons.MatchOver()


def test_a_deal_must_end_before_the_next():
    with pytest.raises(IllegalMove, match="must be finished"):
        Match.new(Rules()).next_deal()
    with pytest.raises(RecordError, match="Deal 2 doesn't follow"):
        Match.of([euchre("pass " * 8), euchre()])


def test_undo_goes_back_to_a_seats_last_decision():
    match = Match.of([euchre("pass, pass, order, discard 9D, AH")])
    assert match.undo("S").deal == euchre("pass, pass")
    assert match.undo("S").undo("S") is None


def test_a_view_writes_only_what_it_saw():
    deal = ecarte("propose, accept, discard 8S QC, discard 7D 9C AH, stand")
    assert str(deal.view("S")) == (
        "Game: ecarte\nDealer: N\nS: QH KS QC KD 8S\nUp: 9H\nKing: N\n"
        "Moves: propose, accept, discard QC 8S draw 7C 8C, discard ? ? ?, stand\n"
    )


def test_a_view_knows_where_the_up_card_can_be():
    hands = euchre("order, discard 9D").view("S").hidden.hands
    assert [seat for seat in hands if "9H" in hands[seat].may_hold] == ["W"]
    assert not hands["W"].must_hold
    kept = euchre("order, discard 9D", "discard-up-card=no").view("S")
    assert kept.hidden.hands["W"].must_hold == {"9H"}


def test_a_led_left_bower_shows_voids_in_trump_not_in_its_printed_suit():
    record = EUCHRE.format(rules="", moves="order, discard 9D, JD 10D")
    view = Deal.parse(record.replace("N: AH", "N: JD").replace("E: JD", "E: KD")).view("S")
    assert view.hidden.hands["E"].voids == {"H"}
    assert "AH" not in view.hidden.hands["E"].may_hold
    assert "KD" in view.hidden.hands["E"].may_hold


def test_a_view_refuses_a_history_that_no_deal_fits():
    view = euchre("order, discard 9D, AH JD KH", "discard-up-card=no").view("S")
    assert view.check("KS").rule == "impossible"  # West must still have the 9♥
    assert set(view.possible_moves()) == {"9H", "10H", "QH"}


@pytest.mark.parametrize("game", PRESETS)
def test_things_draw_themselves_and_have_a_short_repr(game):
    match = Match.new(Rules.preset(game), seed=1)
    view = match.deal.view("S")
    assert ElementTree.fromstring(view.hand._repr_svg_()).tag.endswith("svg")
    assert ElementTree.fromstring(Card("JK")._repr_svg_()).tag.endswith("svg")
    assert "<th>South" in match.deal._repr_html_()
    assert "<th>North" not in view._repr_html_()
    assert all(len(repr(thing)) < 100 for thing in (match, match.deal, view, view.rules))
    assert [record.position for record in read_records(f"{view}{match}")] == [view, match.deal]


def test_importing_the_package_loads_no_engine_or_widget():
    heavy = "{'numba', 'numpy', 'ipywidgets'}"
    code = f"import sys, tutor; sys.exit(len({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
