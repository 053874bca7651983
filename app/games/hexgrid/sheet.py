"""The Hexgrid Pirates sheet: the grid itself, and all that follows from it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.games.hexgrid.map.printed import printed_map
from app.games.hexgrid.sheet_board import PrintedBoard
from app.printing.columns import Spread
from app.printing.layout import Block, Drawing, Keep, Row, Stack
from app.printing.parts import Field, Look, Ruled, Ticks, entry, pair, tick
from app.printing.shapes import Corner, hexagon, icon, trace
from app.printing.sheets import Design, Sheet
from app.printing.text import GREY, INK, LEFT, RIGHT, Style, words, write
from core.base.message import Msg, Value
from core.games.hexgrid.character.board import Board
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.character.profile import Profile
from core.games.hexgrid.character.resolve import feats_of, resolve
from core.games.hexgrid.character.stats import PRIMARY, SECONDARY, Stat
from core.games.hexgrid.character.wording import ability_facts, passive_lines, rule_lines, tags
from core.games.hexgrid.content import Feat, Source, item_of
from core.games.hexgrid.state import State

LOOK = Look("#6b3d0c", "#f8f0e1", Corner.ROUND, "sail-boat", weight=0.8)
PirateSheet = Sheet[State, Character]
_GAP = 7
_RINGS_BESIDE_STATS = 6  # a larger grid takes the page's whole width


def _body(sheet: PirateSheet) -> Block:
    tr, who, switches = sheet.wording.tr, sheet.character, sheet.state.switches
    profile = resolve(who, switches) if who else None
    rings = who.rings(switches) if who else switches.starting_rings

    def number(label: str, value: int | None) -> tuple[Block, float]:
        return Field(label, "" if value is None else sheet.wording.say(value)), 1

    head = sheet.head(
        number(tr("print.hexgrid.experience"), who.experience if who else None),
        number(tr("print.hexgrid.initiative"), profile.initiative if profile else None),
        number(tr("print.hexgrid.move"), profile.move if profile else None),
        number(tr("print.hexgrid.absorb"), profile.absorb if profile else None),
        height=66,
    )
    stats, pools = _stats(sheet, profile), _pools(sheet, profile)
    lists = Spread([_actions(sheet, profile), _feats(sheet, profile), _equipment(sheet, profile)], _GAP)
    if rings > _RINGS_BESIDE_STATS:
        large = _board(sheet, profile, rings, 505)
        return Stack([head, Row([stats, pools], gap=_GAP), lists, large, sheet.notes(1)], _GAP)
    # A blank grid is at the size of the hex paper. A filled one leaves room for its feats.
    width = 338 if who is None or rings > 4 else 286
    top = Row([_board(sheet, profile, rings, width), Stack([stats, pools], _GAP)], [width + 14, 1], _GAP)
    return Stack([head, top, lists, sheet.notes(1)], _GAP)


def _board(sheet: PirateSheet, profile: Profile | None, rings: int, width: float) -> Block:
    tr, who = sheet.wording.tr, sheet.character
    board, plan = (who.board, who.plan) if who and not who.paper else (Board(), Board())
    drawn = PrintedBoard(rings, width, LOOK, sheet.wording).block(
        board, plan, profile.inactive if profile else ()
    )
    key = tr("print.hexgrid.planned") if plan.cells() else ""
    return LOOK.panel(tr("print.hexgrid.grid"), "hexagon-multiple-outline", drawn, aside=key)


def _stats(sheet: PirateSheet, profile: Profile | None) -> Block:
    def line(stat: Stat, side: float, style: Style) -> Block:
        total = str(profile.totals[stat]) if profile else ""

        def draw(painter: QPainter, width: float, height: float) -> None:
            trace(painter, hexagon(10.5, height / 2, side), INK, side / 12)
            write(painter, QRectF(12 - side, 0, 2 * side - 3, height), total, Style(side, 700))
            icon(painter, stat.icon, QRectF(27, 0, 11, height), LOOK.accent)
            write(painter, QRectF(43, 0, width - 66, height), sheet.wording.say(stat.label), style, LEFT)
            short = sheet.wording.say(stat.short)
            write(painter, QRectF(width - 22, 0, 22, height), short, Style(6.8, 600, GREY), RIGHT)

        return Drawing(2 * side, draw)

    lines = [line(stat, 9.2, Style(9.5, 600)) for stat in PRIMARY]
    lines += [line(stat, 7, Style(8.3)) for stat in SECONDARY]
    return LOOK.panel(sheet.wording.tr("print.hexgrid.stats"), "compass-rose", *lines, gap=0.8)


def _pools(sheet: PirateSheet, profile: Profile | None) -> Block:
    tr = sheet.wording.tr

    def pool(label: str, maximum: int | None, rows: int) -> Block:
        figure = LOOK.figure(label, "" if maximum is None else sheet.wording.say(maximum), 10)
        return Row([figure, Ticks(maximum, size=8.6, rows=rows)], [34, 1], 6, centred=True)

    rows = (3, 2) if profile else (4, 3)
    hp = pool(tr("print.hexgrid.hp"), profile.max_hp if profile else None, rows[0])
    mana = pool(tr("print.hexgrid.mana"), profile.max_mana if profile else None, rows[1])
    return LOOK.panel(tr("print.hexgrid.pools"), "heart-pulse", hp, mana)


def _actions(sheet: PirateSheet, profile: Profile | None) -> Block:
    say, title = sheet.wording.say, sheet.wording.tr("print.hexgrid.actions")
    if profile is None:
        return LOOK.panel(title, "sword-cross", Ruled(4))
    lines = []
    for ability in profile.abilities:
        facts: list[Value] = [ability_facts(ability), ability.blocked or ""]
        lines.append(pair(say(ability.name), say(facts, "dots"), 8))
    lines += [words(say(line), Style(8)) for line in passive_lines(profile)]
    return LOOK.panel(title, "sword-cross", Stack(lines, 2.5), Ruled(), gap=0)


def _rules(sheet: PirateSheet, name: str, source: Source, lacks: Msg | None) -> Block:
    say = sheet.wording.say
    lines: list[Value] = [*rule_lines(source, sheet.state.switches)] or [source.description]
    if lacks:
        lines.append(Msg("print.hexgrid.inactive", reason=lacks))
    between = "\n" if isinstance(source, Feat) else " · "
    return entry(name, between.join(map(say, lines)), say(tags(source)))


def _feats(sheet: PirateSheet, profile: Profile | None) -> Block:
    who, entries = sheet.character, []
    for number, held in enumerate(feats_of(who, profile.totals) if who and profile else (), 1):
        name = f"{number}  {sheet.wording.say(held.source.name)}"
        entries.append(_rules(sheet, name, held.source, held.lacks))
    spare = Ruled(0 if entries else 2 if who else 4)
    return LOOK.panel(
        sheet.wording.tr("print.hexgrid.feats"), "star-outline", Stack(entries, 3.5), spare, gap=0
    )


def _equipment(sheet: PirateSheet, profile: Profile | None) -> Block:
    tr, who, lines = sheet.wording.tr, sheet.character, []
    for key, gear in who.gear.items() if who else ():
        item = item_of(gear.item)
        name = (
            tr("print.appearance", count=gear.count, name=item.name)
            if gear.count > 1
            else sheet.wording.say(item.name)
        )
        lines.append(
            tick(gear.equipped, _rules(sheet, name, item, profile.inactive.get(key) if profile else None))
        )
    spare = Ruled(0 if lines else 2 if who else 10)
    return Keep(
        LOOK.panel(tr("print.hexgrid.equipment"), "treasure-chest", Stack(lines, 3), spare, gap=0), 200
    )


DESIGN = Design(LOOK, _body, hex_paper=True, battle_map=printed_map)
