from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from app.frame.invocation import Invocation, add_json_flag, print_json, print_words, typed_path
from app.wording import language, say, tr
from core.base.encodings import ENCODINGS
from core.base.message import Msg, Refusal, Text
from core.games import game_ids

if TYPE_CHECKING:
    from core.content.table import Row
    from core.exchange.importer import Contents

HELP = Msg("importing.cli.help")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=typed_path, help=tr("importing.cli.file"))
    parser.add_argument("--dry-run", action="store_true", help=tr("importing.cli.dry_run"))
    parser.add_argument("--game", metavar="GAME", choices=game_ids(), help=tr("importing.cli.game"))
    parser.add_argument("--party", metavar="NAME", help=tr("importing.cli.party"))
    parser.add_argument("--file-hp", action="store_true", help=tr("importing.cli.file_hp"))
    parser.add_argument("--as", dest="kind", choices=("tables", "creatures"), help=tr("importing.cli.kind"))
    parser.add_argument(
        "--column", action="append", default=[], metavar="HEADER=FIELD", help=tr("importing.cli.column")
    )
    parser.add_argument("--results", choices=("tables", "details"), help=tr("importing.cli.results"))
    parser.add_argument("--all-lists", action="store_true", help=tr("importing.cli.all_lists"))
    parser.add_argument("--encoding", metavar="NAME", help=tr("importing.cli.encoding"))
    add_json_flag(parser)


def run(arguments: Namespace, invocation: Invocation) -> None:
    from core.exchange import importer

    contents = _read(arguments)
    if arguments.party is not None:
        if not contents.characters:
            raise Refusal(Msg("importing.cli.no_character"))
        party = invocation.store.open(invocation.store.find(arguments.party).id)
        importer.check_game(party, contents.characters)
        for found in contents.report.characters:
            contents.report.warnings += found.imported.cautions(party.state)
        if not arguments.dry_run:
            importer.join_party(invocation.store, party, contents.characters)
    elif not arguments.dry_run:
        _store(contents, arguments.file, invocation)
    if arguments.json:
        print_json(_as_json(contents))
    else:
        _print(contents, arguments.dry_run)


def _store(contents: Contents, path: Path, invocation: Invocation) -> None:
    from core.exchange import importer
    from core.exchange.party_file import import_party

    report = contents.report
    creatures = [*report.creatures, *importer.as_creatures(contents.characters)]
    tables = importer.named(report.tables, importer.file_name(path))
    taken = importer.Taken(tables, creatures, report.named_links, worlds=contents.worlds)
    importer.store_taken(invocation.store.library, taken)
    for file in contents.parties:
        stored = import_party(invocation.store, file)
        if stored.name != file.name:
            report.notes.append(Msg("importing.renamed_party", name=stored.name))


def _read(arguments: Namespace) -> Contents:
    from core.exchange import importer
    from core.exchange.readers.creature_list import STAT, targets
    from core.exchange.readers.reading import why_empty
    from core.exchange.readers.report import DEFAULT_GAME, Kind, Options, Results

    game, columns = arguments.game or DEFAULT_GAME, {}
    for choice in arguments.column:
        header, _, field = choice.rpartition("=")
        fields = {target.removeprefix(STAT): target for target in reversed(targets(game))}
        if field not in fields:
            raise Refusal(Msg("importing.cli.no_field", field=field, fields=list(reversed(fields))))
        columns[f"{header}#1"] = fields[field]
    kind = Kind(arguments.kind) if arguments.kind else Kind.CREATURES if columns else None
    encoding, results = _known_encoding(arguments.encoding), arguments.results and Results(arguments.results)
    options = Options(game, arguments.file_hp, kind, columns, encoding, results, arguments.all_lists)
    contents = importer.read_path(arguments.file, options)
    if missing := sorted(columns.keys() - {column.key for column in contents.report.columns}):
        raise Refusal(Msg("importing.cli.no_column", header=missing[0].removesuffix("#1")))
    if contents.is_empty:
        raise Refusal(why_empty(contents.report))
    return contents


def _known_encoding(name: str | None) -> str | None:
    """By any name that Python has for it, or by the one that the report shows."""
    if name is None:
        return None
    name = next((key for key, shown in ENCODINGS.items() if shown.lower() == name.lower()), name)
    try:
        b"a".decode(name, "replace")
    except (LookupError, ValueError) as error:
        raise Refusal(Msg("importing.cli.no_encoding", name=name, names=list(ENCODINGS.values()))) from error
    return name


def _as_json(contents: Contents) -> dict[str, Any]:
    report = contents.report
    values = {id(found): dict(found.imported.characteristics) for found in report.characters}
    names = {table.id: say(table.name) for table in report.tables}
    return {
        "tables": [
            {
                "name": say(table.name) or None,
                "dice": table.dice,
                "rows": [_row(row, names) for row in table.rows],
                "source": table.source,
                "licence": table.licence,
                **({"draws_once": True} if table.draws_once else {}),
            }
            for table in report.tables
        ],
        "creatures": [
            {"name": say(one.name), "gs": one.challenge, "game": one.game, "stats": one.stats}
            for one in report.creatures
        ],
        "characters": [
            {"name": found.name, "characteristics": values.get(id(found), {})}
            for found in contents.characters
        ],
        "parties": [{"name": file.name, "game": file.game} for file in contents.parties],
        **(
            {"worlds": [{"name": say(one.name), "game": one.game} for one in contents.worlds]}
            if contents.worlds
            else {}
        ),
        "warnings": [say(warning) for warning in report.warnings],
        **({"encoding": report.encoding} if report.encoding else {}),
    }


def _row(row: Row, names: dict[str, str]) -> dict[str, Any]:
    links = [names[link] for link in row.links if link in names]
    more = {"description": _whole(row.description), "links": links, "rolls_again": row.rolls_again}
    return {"min": row.min, "max": row.max, "text": _whole(row.text), **{k: v for k, v in more.items() if v}}


def _whole(text: Text) -> str:
    return text.get(language())


def _print(contents: Contents, dry_run: bool) -> None:
    from core.exchange.importer import counted

    report = contents.report
    for table in report.tables:
        size = Msg("importing.table_summary", dice=table.dice, n=len(table.rows))
        print_words(Msg("importing.in_table", table=table.name or Msg("importing.unnamed"), problem=size))
    for found in (*contents.characters, *contents.parties):
        print(found.name)
    for pack in contents.worlds:
        print_words(pack.name)
    for note in report.notes:
        print_words(note)
    for warning in report.warnings:
        print(tr("importing.cli.warning", warning=warning), file=sys.stderr)
    kinds = report.tables, report.creatures, contents.characters, contents.parties, contents.worlds
    what = counted(*(len(things) for things in kinds))
    print_words(Msg("importing.cli.found" if dry_run else "importing.done", what=what))
