"""One thread for the engine, so that the page answers taps and abandoned work never piles up."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="engine")


async def think(work: Callable[..., T], *args: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work, *args)
