"""What notebooks display. Each page loads on first use, so a kernel holds only its own."""

from importlib import import_module
from typing import Any

# A module must not share its page's name: importing it would hide the function.
_PAGES: dict[str, str] = {
    "Page": "page",
    "Workbench": "workbench",
    "friends": "friends_page",
    "play": "play_page",
    "analyse": "analyse_page",
    "home": "home_page",
    "lesson": "lesson_page",
    "practice": "practice_page",
    "reference": "reference_page",
}

__all__ = list(_PAGES)


def __getattr__(name: str) -> Any:
    if name not in _PAGES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_PAGES[name]}"), name)
