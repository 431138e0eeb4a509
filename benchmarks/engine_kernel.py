"""A notebook kernel's memory and first wait with the engine loaded, beside one without it."""

import subprocess
import sys
import time

import psutil
from jupyter_client.manager import start_new_kernel

STEPS = {
    "widgets and the steady bot": """
import anywidget
from tutor import Bot, Deal, Rules, advise
views = [Deal.new(Rules.preset(game), 1) for game in ("euchre", "ecarte")]
views = [deal.view(deal.turn) for deal in views]
move = Bot("steady").choose(views[0])
""",
    "the first hint": "advice = advise(views[0])",
    "40 more, in two games": "for seed in range(40): advise(views[seed % 2], seed=seed)",
    "proof that nothing was compiled": """
from tutor.engine.kernels import rollouts, sampler
for kernel in (rollouts.roll_out, rollouts.shuffle_deals, sampler.draw_deals):
    assert kernel.stats.cache_hits and not kernel.stats.cache_misses
""",
}


def main() -> None:
    subprocess.run([sys.executable, "-c", "import tutor.engine as e; e.warm_up()"], check=True)
    manager, client = start_new_kernel(stderr=subprocess.DEVNULL)
    try:
        process = psutil.Process(manager.provisioner.pid)
        for name, code in STEPS.items():
            start = time.perf_counter()
            reply = client.execute_interactive(code, timeout=120)
            assert reply["content"]["status"] == "ok", name
            mib = process.memory_info().rss / 2**20
            print(f"{name:32} {time.perf_counter() - start:5.2f} s, then {mib:.0f} MiB")
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


if __name__ == "__main__":
    main()
