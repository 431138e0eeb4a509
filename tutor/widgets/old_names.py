"""Modules that a released manual names, and that have since moved, still import by those names."""

import sys
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

_MOVED = {
    "tutor.widgets.assets": "tutor.widgets.shell.assets",
    "tutor.widgets.browser": "tutor.widgets.shell.browser",
    "tutor.widgets.controls": "tutor.widgets.shell.controls",
    "tutor.widgets.page": "tutor.widgets.shell.page",
    "tutor.widgets.progress_store": "tutor.widgets.stored.progress_store",
    "tutor.widgets.saves": "tutor.widgets.stored.saves",
}


class OldNames(Loader):
    """A finder and loader for `sys.meta_path`. Both names give the same module."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in _MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        # An import gives whatever its loader leaves in sys.modules.
        sys.modules[module.__name__] = import_module(_MOVED[module.__name__])
