"""Whose record it is: the Seat, Names and Bot moves lines."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.rules import BySeat, Deal, Record, RecordError, Rules, Seat, read_records, write_records

DEAL = Deal.new(Rules.preset("euchre"), seed=3).play("pass").play("pass")
NAMES = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=40)


def with_lines(lines, position=DEAL):
    return f"{position}{lines}\n"


def test_the_lines_are_read_as_people_type_them():
    (record,) = read_records(with_lines("seat: west\nNames: S Ann Lee, w = Bob\nBot moves: 1 2"))
    assert record.position == DEAL
    assert (record.owner, record.bot_moves) == ("W", {1, 2})
    assert dict(record.names) == {"S": "Ann Lee", "W": "Bob"}


def test_a_view_belongs_to_its_hand_and_a_bare_deal_to_nobody():
    assert [one.owner for one in read_records(f"{DEAL.view('E')}\n{DEAL}")] == ["E", None]


@given(NAMES, NAMES)
def test_any_name_comes_back_as_it_was_written(north, south):
    names = BySeat({Seat.NORTH: north, Seat.SOUTH: south})
    record = Record(DEAL, "Friday", ("close",), 0, Seat.SOUTH, names, frozenset({2}))
    assert [replace(one, line=0) for one in read_records(write_records([record] * 2))] == [
        record
    ] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (with_lines("Seat: N", DEAL.view("S")), "North's, but doesn't have that hand"),
        (with_lines("Seat: by the fire"), "Seat line can't be read"),
        (with_lines("Names: S Ann, S Bob"), "Names line can't be read"),
        (with_lines("Bot moves: 0"), "Bot moves line can't be read"),
        (with_lines("Seat: W", Deal.new(Rules.preset("ecarte"), seed=1)), "no seat “W”"),
    ],
)
def test_a_line_that_does_not_fit_is_refused(text, cause):
    with pytest.raises(RecordError, match=cause):
        read_records(text)


def test_a_title_that_starts_like_one_of_the_lines_is_still_a_title():
    (record,) = read_records(f"Names: the usual crowd\n{DEAL}")
    assert (record.title, dict(record.names)) == ("Names: the usual crowd", {})
