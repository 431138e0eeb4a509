"""Filling the hint engine's cache before a learner waits on it: `python -m tutor.app.warming`."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from concurrent import futures
from contextlib import contextmanager

from tqdm import tqdm

# Loading a full cache takes less than this, and needs no remark.
_QUIET_SECONDS = 5


@contextmanager
def warming(*, skip: bool, wait: bool) -> Iterator[None]:
    """Warm up beside the block, or before it. Another process keeps Numba out of the server."""
    if skip:
        yield
        return
    with subprocess.Popen([sys.executable, "-P", "-m", __name__]) as process:
        try:
            if wait:
                process.wait()
            yield
        finally:
            process.terminate()


def main() -> None:
    # Ctrl+C reaches this process too, and a compilation can't be interrupted politely.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        os.nice(10)
    from tutor.engine import warm_up

    line = "Preparing the hints, which happens only once: {elapsed}{desc}"
    with futures.ThreadPoolExecutor() as pool, tqdm(bar_format=line, delay=_QUIET_SECONDS) as bar:
        work = pool.submit(warm_up)
        while futures.wait([work], timeout=1).not_done:
            bar.update()
        work.result()
        bar.set_description_str(", done.", refresh=False)


if __name__ == "__main__":
    main()
