"""A table at which the coach says “Ann passes”, where it would say “South passes”."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from tutor.rules import Seat
from tutor.widgets.table import Facts, Scene, Table


def by_name(text: str, names: Mapping[Seat, str]) -> str:
    # A name stands for itself, so that the West in "Mae West" isn't taken for the seat.
    said = {seat.word: name for seat, name in names.items()} | {n: n for n in names.values()}
    words = "|".join(map(re.escape, sorted(said, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)({words})(?!\w)", lambda found: said[found[1]], text) if said else text


class NamedTable(Table):
    def show(self, scene: Scene) -> None:
        reword, panel = partial(by_name, names=scene.names), scene.panel
        if isinstance(panel, Facts):
            facts = [(reword(heading), reword(text)) for heading, text in panel.facts]
            panel = replace(panel, facts=facts)
        goal, banner, words = map(reword, (scene.goal, scene.banner, scene.words))
        super().show(
            replace(scene, goal=goal, banner=banner, words=words, panel=panel, reword=reword)
        )
