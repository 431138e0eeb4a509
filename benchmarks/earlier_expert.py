"""Run by `against_release` in an earlier checkout: a view comes in, and a timed move goes out."""

import ast
import sys
import time

from tutor import Bot, View
from tutor.engine import warm_up

if __name__ == "__main__":
    warm_up()
    for line in sys.stdin:
        view = View.parse(ast.literal_eval(line))
        start = time.process_time()
        move = Bot("expert").choose(view)
        print(time.process_time() - start, move, flush=True)
