import pytest

from tutor.rules import Deal, Rules, Unnamed


def test_trump_not_yet_named_is_told_from_a_deal_thrown_in():
    start = deal = Deal.new(Rules(), seed=7)
    for _ in range(8):
        deal = deal.play("pass")
    assert (start.trump_status, deal.trump_status) == (Unnamed.NOT_YET, Unnamed.THROWN_IN)
    for unnamed in (start, deal):
        assert (unnamed.trump, unnamed.order.trump) == (None, "H")
        with pytest.raises(ValueError, match="No suit is trump"):
            _ = unnamed.trump_order
    assert start.play("order").trump_order.trump == "H"
