"""How the kernels are compiled and where the machine code is kept."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# No kernel allocates, so Numba's reference counting (_nrt) would be pure cost.
_OPTIONS: dict[str, Any] = {
    "fastmath": True,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "_nrt": False,
}


def _cache_folder() -> Path:
    # Numba checks only a function's own file for edits, though its callees are compiled into it.
    # A folder named after all of the sources can't go stale.
    here = Path(__file__).parent
    sources = b"".join(path.read_bytes() for path in sorted(here.glob("*.py")))
    base = Path(os.environ.get("NUMBA_CACHE_DIR") or here / "__pycache__")
    return base / f"numba-{hashlib.sha256(sources).hexdigest()[:12]}"


_CACHE_FOLDER = _cache_folder()


def inner(function: Function) -> Function:
    """Compile a function that only other kernels call."""
    options: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True}
    return cast(Function, numba.njit(**options)(function))


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It is cached on disk, and releases the GIL."""
    config: Any = numba.config
    usual, config.CACHE_DIR = config.CACHE_DIR, str(_CACHE_FOLDER)
    try:
        return cast(Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    finally:
        config.CACHE_DIR = usual
