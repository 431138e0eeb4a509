import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mixes import random_rules
from tutor.rules import Rules, RulesError
from tutor.widgets.game.rules_links import preset_in, query_for, rules_from_query


def test_a_link_names_the_game_and_only_what_differs():
    rules = Rules.preset("two-handed", exchange=True)
    assert query_for(rules) == "?game=two-handed&exchange=yes"


def test_every_mix_survives_its_link():
    rng = random.Random(0)
    for rules in (random_rules(rng) for _ in range(100)):
        read = rules_from_query(query_for(rules))
        assert (read, read.game) == (rules, rules.game)


@pytest.mark.parametrize("search", ["", "?", "?fbclid=1&utm_source=chat", "?show=glossary"])
def test_an_address_may_ask_for_no_rules(search):
    assert rules_from_query(search) is None


@pytest.mark.parametrize(
    ("search", "cause", "offered"),
    [
        ("?game=poker", "no game called “poker”", "euchre"),
        ("?game=ecarte&jokr=yes", "Did it mean “Joker”", "ecarte"),
        ("?game=%C3%89cart%C3%A9&target=0", "“Target” can’t be “0”. It can be 1 to 100", "ecarte"),
        ("?exchange=yes", "It has “Exchange” on with four players, which don’t", "euchre"),
        ("?game=two-handed&joker=yes&Joker=no", "“Joker” twice", "two-handed"),
        ("?game=ecarte&king=", "It can be yes or no", "ecarte"),
        ("?bidding=no&alone=no", "“Dealer picks up” on with “Bidding” off", "euchre"),
        ("?farmers-hands=yes", "no rule called “farmers-hands”", "euchre"),
        ("?targt=7", "Did it mean “Target”", "euchre"),
        pytest.param("?game=ecarte&" + "x" * 2_000, "limit of 2,000", "ecarte", id="long"),
    ],
)
def test_a_bad_link_says_what_is_wrong_and_offers_its_preset(search, cause, offered):
    with pytest.raises(RulesError, match=cause):
        rules_from_query(search)
    assert preset_in(search).game == offered


@pytest.mark.parametrize(
    "ending", [".", "),", "%22", "&ref=chat", "?ref=chat", ".&si=1&s=20", "&feature=share."]
)
def test_a_link_survives_being_sent_in_a_message(ending):
    rules = Rules.preset("two-handed", target=7)
    assert rules_from_query(query_for(rules, "Friday?!") + ending) == rules


@given(st.lists(st.text() | st.sampled_from(["game=", "&", "deck=", "%", "ecarte"])).map("".join))
def test_any_address_gives_rules_or_a_rules_error(search):
    try:
        assert isinstance(rules_from_query(search), Rules | None)
    except RulesError:
        assert not preset_in(search).changes
