"""The learner's progress as every page shares it: in the browser, and in step with other tabs."""

from collections.abc import Callable

from tutor.course.progress import VERSION, Outcome, Progress, Source
from tutor.course.skills import skill_for_rule
from tutor.rules import Reason
from tutor.widgets.shell.page import Page
from tutor.widgets.stored.saves import Save


class ProgressStore:
    """It is empty until the page is ready."""

    def __init__(self, page: Page) -> None:
        self.progress = Progress()
        self._listeners: list[Callable[[], object]] = []
        self._save = Save(
            page,
            "progress",
            what="progress",
            version=VERSION,
            read=lambda data, _version: Progress.from_json(data),
        )
        self._save.on_change(self._hear)
        page.on_ready(lambda: self._hear(self._save.load()))

    def update(self, change: Callable[[Progress], Progress]) -> None:
        """Apply a change, such as `Progress.reset`, and save the result."""
        # A panel may have a store of its own on this page, and no event tells of its writes.
        self._hear(self._save.load())
        changed = change(self.progress)
        if changed != self.progress:
            self._save.store(changed.to_json())
            self._become(changed)

    def record(self, skill: str, outcome: Outcome, source: Source, at: int | None = None) -> None:
        self.update(lambda progress: progress.with_result(skill, outcome, source, at))

    def count_refusal(self, reason: Reason) -> None:
        """Count a rule broken in a real game against its skill."""
        if skill := skill_for_rule(reason):
            self.record(skill, Outcome.WRONG, Source.GAME)

    def on_change(self, callback: Callable[[], object]) -> None:
        """Call after every change, whether made here or in another tab."""
        self._listeners.append(callback)

    def _hear(self, theirs: Progress | None) -> None:
        if theirs is None:
            return
        merged = self.progress.merge(theirs)
        if merged != theirs:
            # Two tabs wrote at once, and theirs landed last.
            self._save.store(merged.to_json())
        if merged != self.progress:
            self._become(merged)

    def _become(self, progress: Progress) -> None:
        self.progress = progress
        for listener in self._listeners:
            listener()
