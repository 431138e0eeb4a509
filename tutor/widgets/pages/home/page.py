"""The home page: the course, the learner's progress, and the ways to keep that progress."""

from datetime import date

import ipywidgets

from tutor.course.progress import MAX_BYTES, Progress, ProgressError, now
from tutor.rules.basics.errors import quoted
from tutor.widgets.pages.home.markup import home_html
from tutor.widgets.shell.controls import Text, UploadButton, column, row, set_visible
from tutor.widgets.shell.page import Page, Tone
from tutor.widgets.stored.progress_store import ProgressStore

_WHERE_KEPT = (
    "Your progress is kept in this browser, and nowhere else. To move it to another device, "
    "export it here and import it there."
)
_SURE = "Erase all your stars and skills? This can’t be undone. Saved games are kept."


def home() -> Page:
    """The course, the learner's progress, and the way in to every other page."""
    return HomePage()


class HomePage(Page):
    def __init__(self) -> None:
        super().__init__("Euchre Tutor", wide=True)
        self.store = self.kept(ProgressStore)
        self.overview = ipywidgets.HTML().add_class("hm-home")
        self.upload = UploadButton(
            "Import", self.guard(self._import), self._refuse, limit=MAX_BYTES
        )
        self._keeping = column().add_class("hm-keeping")
        self._confirming: ipywidgets.Widget | None = None
        self.store.on_change(self._draw)
        self.on_ready(self._open)

    def _open(self) -> None:
        self._draw()
        self._buttons = row(
            self.button("Export", self._export),
            self.upload,
            self.button("Reset", self._ask_to_reset),
        )
        self._keeping.children = [Text(_WHERE_KEPT, "et-muted"), self._buttons]
        self.use_styles("page/stars.css", "pages/home/home.css", "pages/home/path.css")
        self.show(self.overview, self._keeping)

    def _draw(self) -> None:
        self.overview.value = home_html(self.store.progress, now())

    def _export(self) -> None:
        name = f"euchre-tutor-progress-{date.today()}.json"
        self.browser.download(name, self.store.progress.export(), "application/json")

    def _import(self, name: str, file: bytes) -> None:
        try:
            imported = Progress.from_export(file)
        except ProgressError as error:
            self._refuse(f"{quoted(name)} can’t be imported: {error}.")
            return
        before = self.store.progress
        self.store.update(lambda progress: progress.including(imported))
        if self.store.progress == before:
            self._tell(f"You already have everything in {quoted(name)}.", "info")
        else:
            self._tell(f"{quoted(name)} has been added to your progress.", "good")

    def _refuse(self, cause: str) -> None:
        self._tell(f"{cause} Nothing has changed.", "bad")

    def _ask_to_reset(self) -> None:
        if self._confirming is None:
            choices = row(
                self.button("Keep my progress", lambda: self._confirm(False), "primary"),
                self.button("Erase it", self._reset, "danger"),
            )
            self._confirming = column(Text(_SURE), choices).add_class("et-panel")
            self._keeping.children = [*self._keeping.children, self._confirming]
        self._confirm(True)

    def _confirm(self, asking: bool) -> None:
        set_visible(self._confirming, asking)
        set_visible(self._buttons, not asking)

    def _reset(self) -> None:
        self.store.update(Progress.reset)
        self._confirm(False)
        self._tell("Your progress has been reset.", "good")

    def _tell(self, text: str, tone: Tone) -> None:
        # Only the latest outcome should show, but a warning about storage must stay.
        if self.browser.remembers:
            self.clear_notices()
        self.notify(text, tone)
