"""The files of one import, read together, and the things in them that can be taken."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from core.base.message import Msg, Refusal
from core.content.creature import Creature
from core.content.table import Table
from core.exchange import importer
from core.exchange.importer import Arrival, Contents
from core.exchange.party_file import PartyFile
from core.exchange.readers.reading import why_empty
from core.exchange.readers.report import FoundCharacter, Options, Progress, Report
from core.exchange.worlds.packing import Pack

T = TypeVar("T")
Thing = Table | Creature | FoundCharacter | PartyFile | Pack


@dataclass(frozen=True)
class Source:
    name: str  # for tables that have none
    content: Path | bytes

    def read(self, options: Options, progress: Progress) -> Contents:
        if isinstance(self.content, Path):
            contents = importer.read_path(self.content, options, progress)
        else:
            contents = importer.read(self.content, options, progress)
        contents.report.tables = importer.named(contents.report.tables, self.name)
        if contents.is_empty and not contents.report.warnings and not contents.report.offers_lists:
            contents.report.warnings.append(why_empty(contents.report))
        return contents


@dataclass
class Find:
    thing: Thing
    taken: bool = True


@dataclass
class Batch:
    contents: Contents = field(default_factory=Contents)
    finds: list[Find] = field(default_factory=list)

    @property
    def report(self) -> Report:
        return self.contents.report

    def ticked(self, kind: type[T]) -> list[T]:
        return [find.thing for find in self.finds if find.taken and isinstance(find.thing, kind)]

    def ticked_parties(self) -> list[PartyFile]:
        return [file for file in self.ticked(PartyFile) if file.character is None]

    def ticked_characters(self) -> list[Arrival]:
        return [*self.ticked(FoundCharacter), *(f for f in self.ticked(PartyFile) if f.character is not None)]

    def counted(self) -> list[Msg]:
        ticked = self.ticked(Table), self.ticked(Creature), self.ticked_characters(), self.ticked_parties()
        return importer.counted(*(len(things) for things in (*ticked, self.ticked(Pack))))


def read_batch(sources: Sequence[Source], options: Options, progress: Progress) -> Batch:
    """Among several files, one that is refused becomes a warning."""
    whole = Contents()
    for place, source in enumerate(sources):

        def advance(done: int, total: int, before: int = place) -> None:
            progress(100 * before + 100 * done // total, 100 * len(sources))

        advance(0, 1)
        try:
            contents = source.read(options, advance)
        except Refusal as refusal:
            if len(sources) == 1:
                raise
            contents = Contents(Report(warnings=[refusal.reason]))
        report = contents.report
        if len(sources) > 1 and isinstance(source.content, Path):
            name = source.content.name
            report.warnings = [Msg("importing.in_table", table=name, problem=one) for one in report.warnings]
        whole.report.add(report)
        whole.own_files += contents.own_files
        whole.worlds += contents.worlds
    things: list[Thing] = [
        *whole.worlds,
        *whole.parties,
        *whole.characters,
        *whole.report.tables,
        *whole.report.creatures,
    ]
    return Batch(whole, [Find(thing) for thing in things])
