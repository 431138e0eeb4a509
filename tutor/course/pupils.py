"""Where a pupil has got to, lesson by lesson and skill by skill, for their teacher."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tutor.course.catalogue import LESSONS
from tutor.course.progress import Progress
from tutor.course.skills import Skill, mastery


class Pupil(NamedTuple):
    name: str
    """Empty if they gave none."""
    file: str
    progress: Progress

    def lesson(self, slug: str) -> int | Literal["skipped", "started"] | None:
        """Its stars once it is finished, and None until it is begun."""
        if stars := self.progress.lessons.get(slug):
            return stars
        if slug in _begun(self.progress):
            return "started"
        return "skipped" if stars == 0 else None

    def skill(self, skill: Skill) -> int | None:
        """How full its ring is on their home page, up to 100 for mastered. None if never tried."""
        known = mastery(self.progress, skill)
        if not known.tries:
            return None
        return 100 if known.is_mastered else min(99, round(100 * known.share))


def lessons_of(pupils: Iterable[Pupil]) -> list[str]:
    """The slugs of the course, and then of any other lesson that one of them has begun."""
    met = {slug for one in pupils for slug in (*one.progress.lessons, *_begun(one.progress))}
    return [*LESSONS, *sorted(met - LESSONS.keys())]


def _begun(progress: Progress) -> set[str]:
    return {*progress.places, *(step.partition("/")[0] for step in progress.steps)}
