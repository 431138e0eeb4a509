"""CSS that Chromium accepts and Safari drops, which the browser tests can't see."""

import re
from pathlib import Path

import pytest

import tutor

SHEETS = {path: path.read_text("utf-8") for path in Path(tutor.__file__).parent.rglob("*.css")}


def values_of(name):
    pattern = rf"(?<![\w-]){name}:\s*([^;}}]+)"
    return [(path.name, v) for path, css in SHEETS.items() for v in re.findall(pattern, css)]


def test_text_decoration_is_given_one_value_at_a_time():
    assert {value for _, value in values_of("text-decoration")} == {"none", "underline"}


@pytest.mark.parametrize("name", ["user-select", "text-size-adjust"])
def test_a_property_that_safari_knows_only_by_its_prefix_has_both_names(name):
    assert values_of(f"-webkit-{name}") == values_of(name) != []
