"""Advice and reviews as rows, for pandas or JSON."""

import json

from tutor import View, advise, review

BID = "Game: euchre\nDealer: E\nS: JH JD AH KH QH\nUp: 9H\n"


def plain(rows):
    assert json.loads(json.dumps(rows, allow_nan=False)) == rows
    assert {type(value) for row in rows for value in row.values()} <= {str, int, float}
    assert len({tuple(row) for row in rows}) == 1
    return rows


def test_advice_has_a_row_for_each_move():
    rows = plain(advise(View.parse(BID)).rows())
    # The five top trumps take every trick.
    alone, order = rows[0], next(row for row in rows if row["move"] == "order")
    assert (len(rows), alone["move"], alone["grade"], alone["loss"]) == (
        3,
        "order alone",
        "best",
        0,
    )
    assert (alone["points"], order["points"]) == (4, 2)
    assert (order["grade"], order["topic"]) == ("blunder", "alone")


def test_a_review_has_a_row_for_each_decision():
    first, second = plain(review([BID + "Moves: pass", BID + "Moves: order alone"]).rows())
    assert (first["deal"], first["seat"], first["hand"]) == (1, "S", "AH KH QH JH JD")
    assert (first["move"], first["best"], first["grade"]) == ("pass", "order alone", "blunder")
    assert (second["deal"], second["grade"], second["topic"]) == (2, "best", "alone")
    assert first["cost"] > second["cost"] == 0
    assert View.parse(first["view"]) == View.parse(BID)
