"""The one way to do slow work while a page goes on answering taps."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

# Only one, so that abandoned work is cancelled in the queue and never piles up.
_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="thinking")


async def think(work: Callable[..., T], *args: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work, *args)
