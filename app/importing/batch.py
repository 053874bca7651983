"""The files of one import, read together, and the things in them that can be taken."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from core import importer
from core.content.creature import Creature
from core.content.importing.reading import why_empty
from core.content.importing.report import FoundCharacter, Options, Progress, Report
from core.content.table import Table
from core.message import Msg, Refusal, Value

Thing = Table | Creature | FoundCharacter


@dataclass(frozen=True)
class Source:
    name: str  # for tables that have none
    content: Path | bytes

    def read(self, options: Options, progress: Progress) -> Report:
        data = importer.file_bytes(self.content) if isinstance(self.content, Path) else self.content
        report = importer.read(data, options, progress)
        report.tables = importer.named(report.tables, self.name)
        return report


@dataclass
class Find:
    thing: Thing
    taken: bool = True

    @property
    def name(self) -> Value:
        thing = self.thing
        return thing.imported.character.name if isinstance(thing, FoundCharacter) else thing.name


@dataclass
class Batch:
    report: Report = field(default_factory=Report)
    finds: list[Find] = field(default_factory=list)

    def counted(self) -> list[Msg]:
        """Of what is ticked."""
        kinds = [type(find.thing) for find in self.finds if find.taken]
        return importer.counted(*map(kinds.count, (Table, Creature, FoundCharacter)))


def read_batch(sources: Sequence[Source], options: Options, progress: Progress) -> Batch:
    """Among several files, one that is refused becomes a warning."""
    whole = Report()
    for place, source in enumerate(sources):

        def advance(done: int, total: int, before: int = place) -> None:
            progress(100 * before + 100 * done // total, 100 * len(sources))

        advance(0, 1)
        try:
            report = source.read(options, advance)
        except Refusal as refusal:
            if len(sources) == 1:
                raise
            report = Report(warnings=[refusal.reason])
        if report.is_empty and not report.warnings:
            report.warnings.append(why_empty(report))
        if len(sources) > 1 and isinstance(source.content, Path):
            name = source.content.name
            report.warnings = [Msg("importing.in_table", table=name, problem=one) for one in report.warnings]
        whole.add(report)
    things: list[Thing] = [*whole.characters, *whole.tables, *whole.creatures]
    return Batch(whole, [Find(thing) for thing in things])
