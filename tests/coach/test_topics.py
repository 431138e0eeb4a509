import pytest

from tests.coach.positions import seen
from tutor.coach.topics import Topic, topic_of

HAND = "JH 10H AC 9C 10S"


@pytest.mark.parametrize(
    ("moves", "dealer", "game", "topic"),
    [
        ("", "E", "euchre", "bidding"),
        ("pass, pass, pass, pass", "E", "euchre", "round-two"),
        ("order", "S", "euchre", "discard"),
        ("order, discard ?", "E", "euchre", "maker-lead"),
        ("pass, pass, pass, order, discard ?", "E", "euchre", "defence"),
        ("order alone, discard ?", "E", "euchre", "alone"),
        ("order, discard ?, KC QC", "W", "euchre", "following"),
        ("order, discard ?, AS 9S", "W", "euchre", "counting"),
        ("", "N", "two-handed", "two-handed"),
        ("", "N", "ecarte", "standing"),
        ("propose", "S", "ecarte", "exchange"),
        ("stand", "N", "ecarte", "ecarte-play"),
    ],
)
def test_each_decision_has_its_topic(moves, dealer, game, topic):
    assert topic_of(seen(HAND, "9H", moves, dealer, game)) is Topic(topic)


def test_the_topics_cover_the_strategy_lessons():
    assert {topic.lesson for topic in Topic} == set(range(10, 22))
