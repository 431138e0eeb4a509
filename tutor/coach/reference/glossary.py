"""The players' words, and where they occur in the coach's sentences."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import NamedTuple

from tutor.rules import Rules


class Term(NamedTuple):
    name: str
    meaning: str
    forms: tuple[str, ...]
    """The spellings by which it is spotted in a sentence."""
    needs: str | None
    """The switch without which the word has no place at the table."""


def _load() -> dict[str, Term]:
    entries = tomllib.loads(files(__package__).joinpath("glossary.toml").read_text("utf-8"))
    return {
        name: Term(name, entry["meaning"], tuple(entry.get("forms", [name])), entry.get("needs"))
        for name, entry in sorted(entries.items(), key=lambda item: item[0].casefold())
    }


GLOSSARY = _load()
_BY_FORM = {form.lower(): term for term in GLOSSARY.values() for form in term.forms}
_FORMS = re.compile(
    rf"\b({'|'.join(map(re.escape, sorted(_BY_FORM, key=len, reverse=True)))})\b",
    re.IGNORECASE,
)


def terms_for(rules: Rules) -> list[Term]:
    return [term for term in GLOSSARY.values() if term.needs is None or rules[term.needs]]


def split_terms(text: str, rules: Rules | None = None) -> Iterator[tuple[str, Term | None]]:
    """A sentence in pieces, with the first use of each term marked so that it can be tapped."""
    unused = set(terms_for(rules) if rules else GLOSSARY.values())
    done = 0
    for found in _FORMS.finditer(text):
        term = _BY_FORM.get(found[0].lower())
        if term in unused:
            unused.remove(term)
            if found.start() > done:
                yield text[done : found.start()], None
            yield found[0], term
            done = found.end()
    if done < len(text):
        yield text[done:], None
