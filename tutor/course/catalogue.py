"""The lessons in order. A slug names a file, a notebook and saved progress, so it never changes."""

from dataclasses import dataclass
from itertools import count

from tutor.course.progress import Progress

_numbers = count(1)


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


def _part(title: str, blurb: str, *lessons: tuple[str, str, str]) -> Part:
    return Part(title, blurb, tuple(Entry(next(_numbers), *lesson) for lesson in lessons))


PARTS = (
    _part(
        "Learn Euchre",
        "From your first trick to your first game.",
        ("tricks", "Tricks", "Win a trick, and follow suit."),
        ("trump", "Trump", "The deck, the deal, and the suit that beats the rest."),
        ("bowers", "The bowers", "Two jacks that outrank the ace."),
        ("left-bower", "The left bower", "Following suit with the jack that changes suit."),
        ("ordering-up", "Ordering up", "Round one of the bidding, and the dealer’s discard."),
        ("calling-trump", "Calling trump", "Round two, and sticking the dealer."),
        ("scoring", "Scoring", "Points, marches and getting euchred."),
        ("going-alone", "Going alone", "Leave your partner out and play for more."),
        ("first-game", "Your first game", "Put it all together, with a coach beside you."),
    ),
    _part(
        "Play it well",
        "What good players know, measured.",
        ("judging-a-hand", "Judging a hand", "What is worth a bid, seat by seat."),
        ("next", "Next and reverse next", "What a turned-down card tells you."),
        ("discarding", "Discarding", "What to throw, and making voids."),
        ("leading", "Leading as makers", "When to draw trump, and when to stop."),
        ("defending", "Defending", "Beat the makers with your partner."),
        ("counting", "Counting trumps", "Keep track, and read the table."),
        ("loners", "Loners", "When to go alone, and how to stop a loner."),
        ("the-score", "Playing to the score", "The same cards, a different bid."),
    ),
    _part(
        "Two players",
        "Euchre for two, and its French cousin.",
        ("two-handed", "Two-handed Euchre", "No partner, and the joker."),
        ("ecarte", "Écarté", "Ranks, tricks and the king."),
        ("proposing", "Proposing and refusing", "The exchange, and vulnerability."),
        ("jeux-de-regle", "Hands to stand on", "The jeux de règle."),
    ),
    _part(
        "Make it yours",
        "Bend the rules, or look under the bonnet.",
        ("house-rules", "House rules", "Every table’s variations, and your own hybrids."),
        ("python", "Explore with Python", "Odds, simulations and your own bot."),
    ),
)
LESSONS = {entry.slug: entry for part in PARTS for entry in part.lessons}


def following(slug: str) -> Entry | None:
    """The lesson after this one, if it is in the course and not the last."""
    entries = list(LESSONS.values())
    after = entries[LESSONS[slug].number :] if slug in LESSONS else []
    return after[0] if after else None


def up_next(progress: Progress) -> Entry | None:
    """The first lesson still to do, from wherever the learner last was."""
    visited = [slug for slug in progress.places if slug in LESSONS]
    last = LESSONS[max(visited, key=progress.places.__getitem__)].number if visited else 1
    to_do = [entry for entry in LESSONS.values() if entry.slug not in progress.lessons]
    return min(to_do, key=lambda entry: (entry.number < last, entry.number), default=None)
