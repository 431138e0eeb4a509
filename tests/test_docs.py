"""The examples in the README and the manual run as written, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from tutor import read_records

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def pages_with(marker):
    pages = [page for page in PAGES if marker in page.read_text("utf-8")]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with(">>> ")
def test_python_examples(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted > result.failed == 0


@pages_with("```record")
def test_record_examples(page):
    for text in re.findall(r"```record\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        assert len(read_records(text)) == 1


@pages_with("](")
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (path or page.name)
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
            assert anchor in slugs


@pages_with("`")
def test_the_files_and_folders_named_are_there(page):
    """A path may start anywhere, as `kernels/` does on the engine's page."""
    named = re.findall(r"`((?:[\w.-]+/)+(?:[\w-]+\.\w+)?)`", page.read_text("utf-8"))
    missing = [
        name
        for name in set(named) - {"kernels/__pycache__/", "lessons/NN-slug.ipynb"}
        if not (ROOT / name).exists() and not any((ROOT / "tutor").rglob(name))
    ]
    assert not missing
