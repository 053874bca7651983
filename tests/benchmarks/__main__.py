"""Measures every figure beside its baseline, and prints the table of `docs/performance.md`.

xvfb-run -a -s "-screen 0 2600x900x24" uv run python -m tests.benchmarks [--quick] [--release DIR] [PART ...]
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import dice, growth, keys, phones, processes, transfers
from tests.benchmarks.folders import Folders

PARTS = {
    "launch": processes.launch,
    "memory": processes.memory,
    "keys": keys.key_presses,
    "cpu": processes.against_release,
    "growth": growth.with_a_large_collection,
    "campaign": growth.late_in_a_campaign,
    "scale": keys.at_scale,
    "phones": phones.with_six_phones,
    "transfers": transfers.at_ten_times_the_size,
    "dice": dice.against_d20,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--quick", action="store_true", help="fewer runs, so rougher figures")
    parser.add_argument("--release", type=Path, metavar="DIR", help="a checkout of 58ddf44, for the part cpu")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    if "cpu" in options.parts and not options.release:
        parser.error("the part cpu needs --release")
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    print("| What | Ciurma | Baseline | Ratio | Target | Met |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as root:
        folders = Folders(Path(root))
        for part in options.parts or [part for part in PARTS if part != "cpu" or options.release]:
            for figure in PARTS[part](folders, options):
                print(figure, flush=True)
