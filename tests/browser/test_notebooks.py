"""Every page opens on a phone with something to press, no error and no sideways scroll."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.driving import PHONE

FOLDER = Path(__file__).parents[2] / "lessons"
NOTEBOOKS = {path.name for path in FOLDER.glob("*.ipynb")}


@pytest.mark.parametrize("notebook", sorted(NOTEBOOKS))
def test_a_page_is_usable_on_a_phone(phone, notebook):
    phone.open(notebook)
    expect(phone.locator(".et-bar h1")).not_to_contain_text("can’t be opened")
    controls = phone.locator("button:enabled:visible, a[href]:visible")
    expect(controls.and_(phone.locator(":not(.et-top *, .et-dots *)")).first).to_be_visible()
    assert phone.locator(".et-notice").all_inner_texts() == []
    # A phone zooms out to fit a wide page, so its own idea of its width proves nothing.
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
