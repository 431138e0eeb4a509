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
    assert rules_from_query(search, ignore={"show"}) is None


@pytest.mark.parametrize(
    ("search", "cause", "offered"),
    [
        ("?game=poker", "no game called “poker”", "euchre"),
        ("?game=ecarte&jokr=yes", "Did you mean joker", "ecarte"),
        ("?game=%C3%89cart%C3%A9&target=0", "target can't be “0”", "ecarte"),
        ("?exchange=yes", "exchange=yes can't be played with players=4", "euchre"),
        ("?game=two-handed&joker=yes&Joker=no", "joker twice", "two-handed"),
        ("?game=ecarte&king=", "king can't be", "ecarte"),
        pytest.param("?game=ecarte&" + "x" * 2_000, "limit of 2,000", "ecarte", id="long"),
    ],
)
def test_a_bad_link_says_what_is_wrong_and_offers_its_preset(search, cause, offered):
    with pytest.raises(RulesError, match=cause):
        rules_from_query(search)
    assert preset_in(search).game == offered


@given(st.lists(st.text() | st.sampled_from(["game=", "&", "deck=", "%", "ecarte"])).map("".join))
def test_any_address_gives_rules_or_a_rules_error(search):
    try:
        assert isinstance(rules_from_query(search), Rules | None)
    except RulesError:
        assert not preset_in(search).changes
