"""Time and memory to read files of growing size, beside playing the same moves directly."""

import time
import tracemalloc

from tutor import Bot, Deal, Rules, read_records


def played(seed):
    deal, bot = Deal.new(Rules.preset("euchre", stick_the_dealer=True), seed), Bot("steady")
    while deal.turn:
        deal = deal.play(bot.choose(deal.view(deal.turn)))
    return deal


def cpu_time(work, *args):
    start = time.process_time()
    work(*args)
    return time.process_time() - start


def play_again(deals):
    for deal in deals:
        again = next(deal.replay())
        for step in deal.history:
            again = again.play(step.move)


def peak_memory(text):
    tracemalloc.start()
    read_records(text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def main():
    deals = [played(seed) for seed in range(2000)]
    print("records  playing only  reading deals  reading views  peak, deals")
    for count in (500, 1000, 2000):
        some = deals[:count]
        whole = "\n".join(map(str, some))
        views = "\n".join(str(deal.view("S")) for deal in some)
        times = (
            cpu_time(play_again, some),
            cpu_time(read_records, whole),
            cpu_time(read_records, views),
        )
        print(f"{count:7}", *(f"{t:11.2f} s" for t in times), f"{peak_memory(whole):9.1f} MiB")


if __name__ == "__main__":
    main()
