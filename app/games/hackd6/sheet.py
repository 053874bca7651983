"""The HackD6 sheet. It lists the abilities still to come too, so that one printout lasts several levels."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.printing.columns import Columns, Spread
from app.printing.layout import Block, Drawing, Padded, Row, Stack
from app.printing.parts import Field, Look, Ruled, Ticks, entry, pair, tick
from app.printing.shapes import Corner, circle, frame, icon, trace
from app.printing.sheets import Design, Sheet
from app.printing.text import CENTRE, FAINT, GREY, INK, LEFT, SMALL, Paragraph, Style, words, write
from core.base.message import Msg, Value
from core.games.hackd6.character.gear import Item, Ware
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import ANCESTRIES, KNACKS, Condition, Stat, abilities_of
from core.games.hackd6.state import State

LOOK = Look("#0b5563", "#e9f4f5", Corner.CUT, "rocket-launch-outline", weight=0.8)
CrewSheet = Sheet[State, Character]
_ICONS = {
    Stat.TOUGHNESS: "arm-flex-outline",
    Stat.DEXTERITY: "run-fast",
    Stat.MIND: "head-cog-outline",
    Stat.INSTINCT: "eye-outline",
}
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))  # places in a 3 × 3 grid
_GAP = 8


def _body(sheet: CrewSheet) -> Block:
    tr, say, who = sheet.wording.tr, sheet.wording.say, sheet.character
    head = sheet.head(
        (Field(tr("print.hackd6.ancestry"), say(who.ancestry_name) if who else ""), 1),
        (Field(tr("print.hackd6.profession"), say(who.profession_name) if who else ""), 1.4),
        (Field(tr("hackd6.number.level"), say(who.level) if who else ""), 0.5),
        height=66,
    )
    return Stack(
        [
            head,
            Row([_stat(sheet, stat) for stat in Stat], gap=_GAP),
            Row([_health(sheet), _conditions(sheet)], gap=_GAP),
            Spread([_abilities(sheet), _arms(sheet), _pack(sheet)], _GAP, uneven=200),
            _reminders(sheet),
            sheet.notes(),
        ],
        _GAP,
    )


def _stat(sheet: CrewSheet, stat: Stat) -> Block:
    value = sheet.character.stats[stat] if sheet.character else None

    def draw(painter: QPainter, width: float, _height: float) -> None:
        icon(painter, _ICONS[stat], QRectF(1, 0, 16, 16), LOOK.accent)
        write(painter, QRectF(1, 18, width - 40, 14), sheet.wording.say(stat.label), Style(11.5, 700), LEFT)
        box = QRectF(width - 34, 0, 34, 32)
        trace(painter, frame(box, Corner.CUT, 4), INK, 1.3)
        write(painter, box, "" if value is None else str(value), Style(22, 700))
        for face in range(1, 7):
            _die(painter, QRectF((face - 1) * (width - 14) / 5, 38, 14, 14), face, face <= (value or 0))

    use = words(sheet.wording.tr(f"print.hackd6.use.{stat}"), Style(6.6, colour=GREY), CENTRE)
    return Padded(Stack([Drawing(53, draw), use], 3), 7, 6, LOOK.outline)


def _die(painter: QPainter, box: QRectF, face: int, reached: bool) -> None:
    colour = INK if reached else FAINT
    trace(painter, frame(box, Corner.ROUND, 2.6), colour, 0.9 if reached else 0.35)
    for place in _PIPS[face - 1]:
        x, y = box.center().x() + (place % 3 - 1) * 3.6, box.center().y() + (place // 3 - 1) * 3.6
        trace(painter, circle(x, y, 1.25 if reached else 0.8), None, fill=colour)


def _health(sheet: CrewSheet) -> Block:
    tr, say, who = sheet.wording.tr, sheet.wording.say, sheet.character
    maximum = LOOK.figure(tr("print.maximum"), say(who.max_hp) if who else "")
    pet = who.pet if who else None
    animal = Field(tr("print.hackd6.pet"), say(pet.name) if pet else "", Style(8.5, 600))
    blocks = [
        Row([maximum, Ticks(who.max_hp if who else None, rows=3)], [44, 1], 7, centred=True),
        Row([animal, Ticks(pet.max_hp if pet else None, size=8.5)], [1, 108], 7, centred=True),
    ]
    now = tr("print.hackd6.hp_now", n=who.hp) if who and who.hp != who.max_hp else ""
    return LOOK.panel(tr("print.hit_points"), "heart-pulse", *blocks, aside=now)


def _conditions(sheet: CrewSheet) -> Block:
    say, who = sheet.wording.say, sheet.character
    held = who.conditions if who else {}
    lines = [
        tick(
            condition in held,
            Paragraph(
                (
                    say(condition.label_for(who.noun) if who else condition.label).capitalize() + "  ",
                    Style(8, 600),
                ),
                (say(Msg(f"hackd6.effect.{condition}")), Style(7.1, colour=GREY)),
            ),
        )
        for condition in Condition
    ]
    return LOOK.panel(sheet.wording.tr("print.hackd6.conditions"), "alert-rhombus-outline", *lines, gap=1)


def _abilities(sheet: CrewSheet) -> Block:
    tr, say, who = sheet.wording.tr, sheet.wording.say, sheet.character
    title = tr("print.hackd6.abilities")
    if who is None:
        return LOOK.panel(title, "star-four-points-outline", Ruled(14))
    known, ancestry, lines = who.abilities(sheet.state.switches), ANCESTRIES[who.ancestry], []
    if ancestry.tag:
        lines.append(tick(True, entry(say(ancestry.name), tr("print.hackd6.knack", tag=ancestry.tag.label))))
    for ability in abilities_of(who.profession):
        aside: list[Value] = [Msg("print.hackd6.from_level", level=ability.level)]
        if ability.id == "cyborg" and who.implant:
            aside.append(who.implant.label)
        lines.append(
            tick(ability.id in known, entry(say(ability.name), say(ability.description), say(aside, "dots")))
        )
    if who.knacks:
        knacks: list[Value] = [KNACKS[knack].name for knack in who.knacks]
        lines.append(tick(True, entry(tr("hackd6.pane.knacks"), say(knacks))))
    unspent = tr("print.hackd6.stat_points", n=who.stat_points) if who.stat_points else ""
    return LOOK.panel(title, "star-four-points-outline", Stack(lines, 3.5), Ruled(), gap=0, aside=unspent)


def _item(sheet: CrewSheet, item: Item) -> Block:
    return pair(sheet.wording.say(item.name), sheet.wording.say(item.summary), 8.3)


def _arms(sheet: CrewSheet) -> Block:
    tr, who = sheet.wording.tr, sheet.character
    items = [*who.carried(Ware.WEAPON), *who.carried(Ware.ARMOUR)] if who else []
    lines = Stack([tick(item.equipped, _item(sheet, item)) for item in items], 3)
    spare = Ruled(max(1, 4 - len(items)))
    return LOOK.panel(tr("print.hackd6.arms"), "pistol", lines, spare, gap=0)


def _pack(sheet: CrewSheet) -> Block:
    tr, say, who = sheet.wording.tr, sheet.wording.say, sheet.character
    counts = [
        Field(tr("hackd6.number.medkits"), say(who.medkits) if who else ""),
        Field(tr("print.hackd6.credits"), say(sheet.state.credits) if who else ""),
    ]
    items = (
        [*who.carried(Ware.ARTEFACT), *who.carried(Ware.RESOURCE), *who.carried(Ware.KEEPSAKE)] if who else []
    )
    lines = Stack([Row(counts, gap=12), *(_item(sheet, item) for item in items)], 3)
    return LOOK.panel(
        tr("print.hackd6.pack"), "bag-personal-outline", lines, Ruled(max(1, 3 - len(items))), gap=0
    )


def _reminders(sheet: CrewSheet) -> Block:
    tr = sheet.wording.tr
    lines = [
        pair(tr(f"print.hackd6.how.{topic}"), tr(f"print.hackd6.how.{topic}.text"), SMALL.size)
        for topic in ("test", "extremes", "edge", "attack", "defence", "down")
        if topic != "extremes" or sheet.state.switches.ones_and_sixes
    ]
    return LOOK.panel(tr("print.hackd6.how_to_play"), "dice-5-outline", Columns(Stack(lines, 2.5), 2, 22))


DESIGN = Design(LOOK, _body)
