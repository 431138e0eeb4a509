"""A phone held sideways shows the table, the hand and the coach together."""

import pytest
from playwright.sync_api import expect

from tests.driving import PHONE


def assert_in_sight(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector).first).to_be_visible()
        for part in page.locator(selector).all():
            expect(part).to_be_in_viewport(ratio=0.99, timeout=5000)
    felt = page.locator(".tb-felt")
    assert felt.evaluate("felt => felt.scrollHeight <= felt.clientHeight + 1")
    assert felt.bounding_box()["width"] <= page.locator(".tb-coach").bounding_box()["x"]
    assert page.evaluate("document.documentElement.scrollWidth <= screen.width")


@pytest.mark.parametrize(("width", "height"), [(740, 360), (844, 390)])
def test_a_hint_and_a_crowded_lesson_fit(new_page, width, height):
    page = new_page(
        PHONE | {"viewport": {"width": width, "height": height}}, reduced_motion="reduce"
    )
    page.open("10-judging-a-hand.ipynb")
    page.get_by_role("button", name="Hint").click()
    assert_in_sight(page, '.et-words[data-tone="hint"]', ".tb-plate", ".tb-hand .tb-card")

    # A score, a whole trick, a hand, the order of trumps and a row of answers.
    page.open("09-first-game.ipynb")
    assert_in_sight(page, ".tb-answers button", ".tb-score", ".tb-card", ".et-goal", ".et-words")
