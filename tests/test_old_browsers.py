"""Our stylesheets and scripts keep to what Safari 16.0 has. Chromium can't be made to lack it."""

import re
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "tutor"
# Things that are easy to reach for, and that break a page rather than merely go unused.
TOO_NEW = {
    "css": r"light-dark\(|@scope|@property|\(from |^\s*&|:popover-open|:user-(in)?valid|\dr?lh\b",
    "js": r"\(\?<[=!]|\.(toSpliced|withResolvers|groupBy|fromAsync|canParse|checkVisibility)\("
    r"|requestIdleCallback|showPopover|startViewTransition|\.(union|intersection|difference)\(",
}


def sources(kind):
    for path in PACKAGE.rglob(f"*.{kind}"):
        yield path.name, re.sub(r"(?s)/\*.*?\*/", "", path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("kind", TOO_NEW)
def test_nothing_is_too_new(kind):
    too_new = re.compile(TOO_NEW[kind], re.MULTILINE)
    assert not {name: found[0] for name, text in sources(kind) if (found := too_new.search(text))}


def test_a_mixed_colour_has_a_plain_one_to_fall_back_on():
    mixing = {name: text for name, text in sources("css") if "color-mix(" in text}
    assert not [name for name, text in mixing.items() if "@supports not (color: " not in text]
