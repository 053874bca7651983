from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from app.cli.invocation import Invocation, add_json_flag, print_json, print_words
from app.wording import say, tr
from core.games import game_ids
from core.message import Msg, Refusal

if TYPE_CHECKING:
    from core.content.importing.report import Report
    from core.content.table import Row

HELP = Msg("importing.cli.help")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=tr("importing.cli.file"))
    parser.add_argument("--dry-run", action="store_true", help=tr("importing.cli.dry_run"))
    parser.add_argument("--game", metavar="GAME", choices=game_ids(), help=tr("importing.cli.game"))
    parser.add_argument("--party", metavar="NAME", help=tr("importing.cli.party"))
    parser.add_argument("--file-hp", action="store_true", help=tr("importing.cli.file_hp"))
    parser.add_argument("--as", dest="kind", choices=("tables", "creatures"), help=tr("importing.cli.kind"))
    parser.add_argument(
        "--column", action="append", default=[], metavar="HEADER=FIELD", help=tr("importing.cli.column")
    )
    add_json_flag(parser)


def run(arguments: Namespace, invocation: Invocation) -> None:
    from core import importer

    report = _read(arguments)
    if arguments.party is not None:
        if not report.characters:
            raise Refusal(Msg("importing.cli.no_character"))
        party = invocation.store.open(invocation.store.find(arguments.party).id)
        (importer.check_game if arguments.dry_run else importer.join_party)(party, report.characters)
    elif not arguments.dry_run:
        creatures = [*report.creatures, *(found.imported.creature for found in report.characters)]
        tables = importer.named(report.tables, importer.file_name(arguments.file))
        importer.store_taken(invocation.store.library, importer.Taken(tables, creatures, report.named_links))
    if arguments.json:
        print_json(_as_json(report))
    else:
        _print(report, arguments.dry_run)


def _read(arguments: Namespace) -> Report:
    from core import importer
    from core.content.importing.creature_list import STAT, targets
    from core.content.importing.reading import why_empty
    from core.content.importing.report import DEFAULT_GAME, Kind, Options

    game, columns = arguments.game or DEFAULT_GAME, {}
    for choice in arguments.column:
        header, _, field = choice.rpartition("=")
        fields = {target.removeprefix(STAT): target for target in reversed(targets(game))}
        if field not in fields:
            raise Refusal(Msg("importing.cli.no_field", field=field, fields=list(reversed(fields))))
        columns[f"{header}#1"] = fields[field]
    kind = Kind(arguments.kind) if arguments.kind else Kind.CREATURES if columns else None
    report = importer.read(
        importer.file_bytes(arguments.file), Options(game, arguments.file_hp, kind, columns)
    )
    if missing := sorted(columns.keys() - {column.key for column in report.columns}):
        raise Refusal(Msg("importing.cli.no_column", header=missing[0].removesuffix("#1")))
    if report.is_empty:
        raise Refusal(why_empty(report))
    return report


def _as_json(report: Report) -> dict[str, Any]:
    names = {table.id: say(table.name) for table in report.tables}
    return {
        "tables": [
            {
                "name": say(table.name) or None,
                "dice": table.dice,
                "rows": [_row(row, names) for row in table.rows],
                "source": table.source,
                "licence": table.licence,
            }
            for table in report.tables
        ],
        "creatures": [
            {"name": say(one.name), "gs": one.challenge, "game": one.game, "stats": one.stats}
            for one in report.creatures
        ],
        "characters": [
            {"name": found.imported.character.name, "characteristics": dict(found.imported.characteristics)}
            for found in report.characters
        ],
        "parties": [],
        "warnings": [say(warning) for warning in report.warnings],
    }


def _row(row: Row, names: dict[str, str]) -> dict[str, Any]:
    links = [names[link] for link in row.links if link in names]
    more = {"description": say(row.description), "links": links, "rolls_again": row.rolls_again}
    return {"min": row.min, "max": row.max, "text": say(row.text), **{k: v for k, v in more.items() if v}}


def _print(report: Report, dry_run: bool) -> None:
    from core.importer import counted

    for table in report.tables:
        size = Msg("importing.table_summary", dice=table.dice, n=len(table.rows))
        print_words(Msg("importing.in_table", table=table.name or Msg("importing.unnamed"), problem=size))
    for name in [found.imported.character.name for found in report.characters]:
        print(name)
    for note in report.notes:
        print_words(note)
    for warning in report.warnings:
        print(tr("importing.cli.warning", warning=warning), file=sys.stderr)
    what = counted(len(report.tables), len(report.creatures), len(report.characters))
    print_words(Msg("importing.cli.found" if dry_run else "importing.done", what=what))
