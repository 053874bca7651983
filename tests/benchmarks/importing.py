"""How the time to read a file grows with its rows: CPU time, the best of three.

uv run python -m tests.benchmarks.importing
"""

import json
import time

from core.exchange.readers.reading import read_content
from tests.core.exchange.readers.files import workbook

SIZES = (5_000, 50_000)


def foundry(rolls):
    results = [{"range": [n, n], "text": f"<p>[[1d6]] of thing {n}</p>"} for n in rolls]
    return json.dumps({"name": "Loot", "formula": f"1d{len(rolls)}", "results": results})


def datasworn(rolls):
    rows = [{"roll": {"min": n, "max": n}, "text": f"Thing {n}"} for n in rolls]
    return json.dumps({"oracles": {"loot": {"name": "Loot", "dice": f"1d{len(rolls)}", "rows": rows}}})


FILES = {
    "CSV table": lambda rolls: "Roll,Result\n" + "".join(f"{n},Thing {n}\n" for n in rolls),
    "Text": lambda rolls: "".join(f"{n}. Thing {n}\n" for n in rolls),
    "Markdown": lambda rolls: "|Roll|Result|\n|-|-|\n" + "".join(f"|{n}|**Thing** {n}|\n" for n in rolls),
    "Foundry": foundry,
    "Datasworn": datasworn,
    "CSV creatures": lambda rolls: "Name,CR,ATK,DEF,HP\n" + "".join(f"Rat {n},1/4,1,2,{n}\n" for n in rolls),
    "xlsx creatures": lambda rolls: workbook(
        Foes=[["Name", "CR", "ATK"], *([f"Rat {n}", 0.25, 1] for n in rolls)]
    ),
}


def seconds(data, size):
    start = time.process_time()
    report = read_content(data)
    spent = time.process_time() - start
    assert len(report.creatures or report.tables[0].rows) == size
    return spent


def main():
    for name, make in FILES.items():
        files = {size: make(range(1, size + 1)) for size in SIZES}
        files = {size: data.encode() if isinstance(data, str) else data for size, data in files.items()}
        rounds = [[seconds(data, size) for size, data in files.items()] for _ in range(3)]
        small, large = map(min, zip(*rounds, strict=True))
        print(f"| {name} | {small:.2f} s | {large:.2f} s | {large / small:.1f} |", flush=True)


if __name__ == "__main__":
    main()
