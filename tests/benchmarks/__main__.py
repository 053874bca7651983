"""Measures every figure beside its baseline, and prints the table of `docs/performance.md`.

xvfb-run -a -s "-screen 0 2600x900x24" uv run python -m tests.benchmarks [PART ...]
"""

import os
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import dice, keys, processes, transfers
from tests.benchmarks.folders import Folders

PARTS = {
    "launch": processes.launch,
    "memory": processes.memory,
    "keys": keys.key_presses,
    "scale": keys.at_scale,
    "transfers": transfers.at_ten_times_the_size,
    "dice": dice.against_d20,
}

if __name__ == "__main__":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    print("| What | Ciurma | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as root:
        folders = Folders(Path(root))
        for part in sys.argv[1:] or PARTS:
            for figure in PARTS[part](folders):
                print(figure, flush=True)
