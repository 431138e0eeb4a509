import pytest

from tutor import Rules, RulesError, Suit
from tutor.rules import PRESETS, SWITCHES, award_for

PRESET_TABLE = {
    "players": (4, 2, 2),
    "deck": (24, 24, 32),
    "ranking": ("ace-high", "ace-high", "king-high"),
    "bowers": (True, True, False),
    "bidding": (True, True, False),
    "pickup": (True, False, False),
    "alone": (True, False, False),
    "exchange": (False, False, True),
    "vulnerability": (False, False, True),
    "king": (False, False, True),
    "first_lead": ("dealer-left", "non-maker", "dealer-left"),
    "target": (10, 10, 5),
}


@pytest.mark.parametrize(("switch", "values"), PRESET_TABLE.items())
def test_presets(switch, values):
    games = ("euchre", "two-handed", "ecarte")
    assert tuple(getattr(Rules.preset(game), switch) for game in games) == values


def test_the_classic_presets_are_mixes_of_the_others():
    two_handed = Rules.preset("two-handed", pickup=True, first_lead="dealer-left")
    ecarte = Rules.preset("ecarte", must_win=True, must_trump=True, ending="at-once")
    assert Rules.preset("two-handed-classic") == two_handed
    assert Rules.preset("ecarte-classic") == ecarte


@pytest.mark.parametrize(
    ("game", "switches", "at_fault"),
    [
        ("two-handed", {"alone": True}, ("alone", "players")),
        ("euchre", {"bidding": False}, ("alone", "bidding")),
        ("two-handed", {"defend_alone": True}, ("defend_alone", "alone")),
        ("euchre", {"alone": False, "canadian_loner": True}, ("canadian_loner", "alone")),
        ("euchre", {"alone": False, "first_lead": "loner-left"}, ("first_lead", "alone")),
        ("ecarte", {"pickup": True}, ("pickup", "bidding")),
        ("ecarte", {"stick_the_dealer": True}, ("stick_the_dealer", "bidding")),
        ("ecarte", {"natural_trump": True}, ("natural_trump", "bidding")),
        ("euchre", {"first_lead": "non-maker"}, ("first_lead", "players")),
        ("ecarte", {"first_lead": "non-maker"}, ("first_lead", "bidding")),
        ("euchre", {"exchange": True}, ("exchange", "players")),
        ("euchre", {"king": True}, ("king", "players")),
        ("ecarte", {"exchange": False}, ("vulnerability", "exchange")),
    ],
)
def test_an_unplayable_mix_names_both_switches(game, switches, at_fault):
    with pytest.raises(RulesError) as refusal:
        Rules.preset(game, **switches)
    assert refusal.value.switches == at_fault
    assert all(switch.replace("_", "-") in str(refusal.value) for switch in at_fault)


@pytest.mark.parametrize(
    ("switches", "cause"),
    [
        ({"target": 0}, "1 to 100"),
        ({"target": "-5"}, "1 to 100"),
        ({"target": True}, "1 to 100"),
        ({"points_sweep": 11}, "1 to 10"),
        ({"deck": 52}, "24, 28 or 32"),
        ({"joker": "maybe"}, "yes or no"),
        ({"joker": None}, "yes or no"),
        ({"stick_the_deeler": True}, "Did you mean stick-the-dealer?"),
    ],
)
def test_bad_switches_name_the_cause(switches, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.preset("euchre", **switches)


@pytest.mark.parametrize("game", PRESETS)
def test_changes_spell_a_mix_from_any_preset(game):
    mix = Rules.preset("two-handed", exchange=True, joker=True, joker_suit="hearts", target=7)
    renamed = Rules.preset(game, **{switch: mix[switch] for switch in SWITCHES})
    assert Rules.preset(game, **renamed.changes) == mix


@pytest.mark.parametrize(
    ("rules", "trumps", "diamonds"),
    [
        (Rules.preset("euchre"), "JH JD AH KH QH 10H 9H", "AD KD QD 10D 9D"),
        (Rules.preset("euchre", joker=True, deck=28), "JK JH JD AH KH QH 10H 9H 8H", None),
        (Rules.preset("ecarte"), "KH QH JH AH 10H 9H 8H 7H", "KD QD JD AD 10D 9D 8D 7D"),
        (Rules.preset("ecarte", bowers=True, deck=24), "JH JD KH QH AH 10H 9H", "KD QD AD 10D 9D"),
    ],
)
def test_card_order(rules, trumps, diamonds):
    order = rules.order(Suit.HEARTS)
    assert " ".join(order.trumps) == trumps
    assert diamonds in (None, " ".join(order.cards_of(Suit.DIAMONDS)))


@pytest.mark.parametrize(
    ("tricks", "facts", "points"),
    [
        (3, {}, 1),
        (4, {"alone": True}, 1),
        (5, {}, 2),
        (5, {"alone": True}, 4),
        (5, {"defending": True}, 2),
        (3, {"defending": True, "alone": True}, 4),
        (3, {"beat_vulnerable": True}, 2),
        (5, {"beat_vulnerable": True, "defending": True}, 2),
    ],
)
def test_the_highest_award_is_paid_never_a_sum(tricks, facts, points):
    assert award_for(Rules(), tricks, **facts).points == points


def test_a_dearer_sweep_outranks_the_euchre():
    award = award_for(Rules(points_sweep=3), 5, defending=True)
    assert (award.switch, award.points) == ("points_sweep", 3)
