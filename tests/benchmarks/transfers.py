"""Import and export, at one size and at ten times that."""

import contextlib
import io
from functools import partial
from random import Random

from app.cli.main import main
from core.exchange import exporting
from core.saves.store import Store
from core.storage import journal
from tests.benchmarks.figures import Figure, interleaved, milliseconds
from tests.benchmarks.folders import creatures, journal_entries


def ciurma(folder, *words):
    with contextlib.redirect_stdout(io.StringIO()):
        assert main(["--data", str(folder), "--lang", "en", *map(str, words)]) == 0


def jobs(folders, size):
    """Each gives the time of one run. An import goes into a folder that is made beforehand."""
    files, beasts = folders.empty(), creatures(size)
    (files / "creatures.csv").write_text(
        "name,CR,ATK,DEF\n" + "".join(f"Beast {n},{n % 7},1,2\n" for n in range(size))
    )
    (files / "table.md").write_text(
        f"| d{size} | Loot |\n|---|---|\n" + "".join(f"| {n + 1} | Thing {n} |\n" for n in range(size))
    )
    with Store(folders.empty(), Random(1)) as store:
        party = store.create("hackd6", "Crew")
        with store.database.writing() as connection:
            journal.append(connection, party.id, 0, journal_entries(10 * size))

    def importing(name):
        return lambda: milliseconds(partial(ciurma, folders.new_party("hackd6"), "import", files / name))

    def exporting_to(name):
        return lambda: milliseconds(partial(ciurma, store.folder, "export", "Crew", files / name))

    return {
        "Import 10,000 creatures": importing("creatures.csv"),
        "Export 10,000 creatures": lambda: milliseconds(partial(exporting.creatures_as_csv, beasts)),
        "Import a table of 10,000 rows": importing("table.md"),
        "Export a journal of 100,000 entries": exporting_to("journal.md"),
        "Export that party": exporting_to("crew.ciurma"),
        "Import that party": importing("crew.ciurma"),
    }


def at_ten_times_the_size(folders, options):
    small, large = jobs(folders, 1_000), jobs(folders, 10_000)
    for what in large:
        ours, baseline = interleaved(1 if options.quick else 5, large[what], small[what])
        yield Figure.paired(f"{what}, against a tenth", ours, baseline, "ms", 12)
