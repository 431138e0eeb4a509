"""The lessons, in the order taught.

A slug names saved progress, and with the number a page's address, so neither ever changes. A new
lesson takes an unused number, wherever it goes in the order.
"""

from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path

from tutor.course.progress import Progress

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the notebooks inside the package; a checkout has them beside it.
FOLDER = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "lessons"


@dataclass(frozen=True)
class Entry:
    number: int
    slug: str
    title: str
    blurb: str

    @property
    def notebook(self) -> str:
        return f"{self.number:02}-{self.slug}.ipynb"


@dataclass(frozen=True)
class Part:
    title: str
    blurb: str
    lessons: tuple[Entry, ...]


def _part(title: str, blurb: str, *lessons: tuple[int, str, str, str]) -> Part:
    return Part(title, blurb, tuple(Entry(*lesson) for lesson in lessons))


PARTS = (
    _part(
        "Learn Euchre",
        "From your first trick to your first game.",
        (1, "tricks", "Tricks", "Win a trick, and follow suit."),
        (2, "trump", "Trump", "The deck, the deal, and the suit that beats the rest."),
        (3, "bowers", "The bowers", "Two jacks that outrank the ace."),
        (4, "left-bower", "The left bower", "Following suit with the jack that changes suit."),
        (5, "ordering-up", "Ordering up", "Round one of the bidding, and the dealer’s discard."),
        (6, "calling-trump", "Calling trump", "Round two, and sticking the dealer."),
        (7, "scoring", "Scoring", "Points, marches and getting euchred."),
        (8, "going-alone", "Going alone", "Leave your partner out and play for more."),
        (9, "first-game", "Your first game", "Put it all together, with a coach beside you."),
    ),
    _part(
        "Play it well",
        "What good players know, measured.",
        (10, "judging-a-hand", "Judging a hand", "What is worth a bid, seat by seat."),
        (11, "next", "Next and reverse next", "What a turned-down card tells you."),
        (12, "discarding", "Discarding", "What to throw, and making voids."),
        (13, "leading", "Leading as makers", "When to draw trump, and when to stop."),
        (14, "defending", "Defending", "Beat the makers with your partner."),
        (15, "counting", "Counting trumps", "Keep track, and read the table."),
        (16, "loners", "Loners", "When to go alone, and how to stop a loner."),
        (17, "the-score", "Playing to the score", "The same cards, a different bid."),
    ),
    _part(
        "Two players",
        "Euchre for two, and its French cousin.",
        (18, "two-handed", "Two-handed Euchre", "No partner, and the joker."),
        (19, "ecarte", "Écarté", "Ranks, tricks and the king."),
        (20, "proposing", "Proposing and refusing", "The exchange, and vulnerability."),
        (21, "jeux-de-regle", "Hands to stand on", "The jeux de règle."),
    ),
    _part(
        "Make it yours",
        "Bend the rules, or look under the bonnet.",
        (22, "house-rules", "House rules", "Every table’s variations, and your own hybrids."),
        (23, "python", "Explore with Python", "Odds, simulations and your own bot."),
    ),
)
LESSONS = {entry.slug: entry for part in PARTS for entry in part.lessons}
STEPPED = tuple(slug for slug in LESSONS if slug != "python")
"""The lessons that the app shows a step at a time. The Python lesson shows its code instead."""


def _onward(slug: str) -> list[Entry]:
    """This lesson and those after it."""
    return list(dropwhile(lambda entry: entry.slug != slug, LESSONS.values()))


def following(slug: str) -> Entry | None:
    """The lesson after this one, if it is in the course and not the last."""
    return next(iter(_onward(slug)[1:]), None)


def up_next(progress: Progress) -> Entry | None:
    """The first lesson still to do, from wherever the learner last was."""
    visited = [slug for slug in progress.places if slug in LESSONS]
    last = max(visited, key=progress.places.__getitem__, default="")
    entries = (*_onward(last), *LESSONS.values())
    return next((entry for entry in entries if entry.slug not in progress.lessons), None)
