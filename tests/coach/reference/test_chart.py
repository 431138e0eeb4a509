from statistics import fmean

import pytest

from benchmarks.games import decisions
from tests.coach.positions import seen
from tutor import Rules
from tutor.coach.reference.chart import Shape, bidding_chart
from tutor.engine import evaluate
from tutor.rules import Move


def test_a_dealer_counts_the_up_card_and_the_left_bower():
    view = seen("JD 9H AS AH 10C", "JH", "pass, pass, pass", dealer="S")
    assert Shape.of(view, Move("order")) == ("order", "Dealer", 4, "both bowers", 1)
    later = seen("JD 9H AS AH 10C", "JH", "pass, pass, pass, pass", dealer="E")
    assert Shape.of(later, Move("call diamonds")) == ("next", "1st", 1, "right", 2)


@pytest.mark.parametrize("name", ["chart", "count"])
def test_following_it_loses_about_what_the_page_says(name):
    chart = bidding_chart()
    guide = chart if name == "chart" else chart.count
    bids = [view for view in decisions(Rules.preset(), 700) if not view.trump]
    values = [(evaluate(view, samples=150), guide.bid(view)) for view in bids]
    lost = fmean(
        max(o.points for o in found.options) - found.option(bid).points for found, bid in values
    )
    assert lost < 2 * chart.loses[name] + 0.01
