"""Where the first release's manual says that `ProgressStore` is."""

from tutor.widgets.stored.progress_store import ProgressStore

__all__ = ["ProgressStore"]
