"""Every timing, beside its baseline in the same run, as a Markdown table.

python -m benchmarks [FOLDER]

With FOLDER, the English dumps and their pages.tsv, the miner is timed too. That adds about 35 minutes.
"""

import sys
from functools import partial
from pathlib import Path

from benchmarks import commands, game, mining, quiz

parts = [commands.measure, game.measure, quiz.measure]
parts += [partial(mining.measure, Path(folder)) for folder in sys.argv[1:2]]

if __name__ == "__main__":
    print("| what | measured | baseline | target |\n|---|---|---|---|")
    for measure in parts:
        for timing in measure():
            print(timing, flush=True)
