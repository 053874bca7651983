"""The Hero System sheet: every number that a roll needs, already worked out."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.printing.columns import Spread
from app.printing.grid import Cell, Grid
from app.printing.layout import Block, Drawing, Keep, Row, Stack
from app.printing.parts import Field, Look, Ruled, Ticks, entry, pair
from app.printing.shapes import Corner, circle, trace
from app.printing.sheets import Design, Sheet
from app.printing.text import FAINT, GREY, INK, STRONG, Style, words, write
from core.base.message import Msg, Value
from core.dice.damage import Damage
from core.games.hero.character import describing
from core.games.hero.character.stats import DEFENCES, PRIMARY, ROLLED, Stat, characteristic_roll, stat_name
from core.games.hero.content import Manoeuvre, Trait, standard_manoeuvres
from core.games.hero.fight.order import segments
from core.games.hero.state import Character, State

LOOK = Look("#9b1c22", "#fbeeee", Corner.SQUARE, "shield-sword-outline", weight=1.1)
HeroSheet = Sheet[State, Character]
_COMBAT: tuple[Stat, ...] = ("OCV", "DCV", "OMCV", "DMCV", "SPD", "REC", "END", "RUN")
_TRAITS = ("complications", "perks", "languages", "gear")
_EFFECT = Style(7.4)


def _body(sheet: HeroSheet) -> Block:
    who = sheet.character
    concept = Field(sheet.wording.tr("print.hero.concept"), sheet.wording.say(who.concept) if who else "")
    numbers = Row([_characteristics(sheet), _combat(sheet), _defences(sheet)], [112, 1, 128], 7)
    lists = [_skills(sheet), _levels(sheet), _weapons(sheet), _armour(sheet), _powers(sheet), *_arts(sheet)]
    flowing = Spread([*lists, _background(sheet), _standard_manoeuvres(sheet)], 7)
    return Stack([sheet.head((concept, 1), *_assets(sheet), height=66), numbers, flowing, sheet.notes()], 7)


def _value(sheet: HeroSheet, stat: Stat) -> int | None:
    return sheet.character.sheet.value(stat, sheet.state.switches) if sheet.character else None


def _said(sheet: HeroSheet, value: "Value | None") -> str:
    return "" if value is None else sheet.wording.say(value)


def _characteristics(sheet: HeroSheet) -> Block:
    tr = sheet.wording.tr
    rows = []
    sixth = sheet.character is not None and sheet.character.sheet.edition == 6
    for stat in (stat for stat in PRIMARY if stat != "COM" or not sixth):
        value = _value(sheet, stat)
        roll = describing.roll_under(characteristic_roll(value)) if value is not None else None
        rows.append([stat, _said(sheet, value), _said(sheet, roll) if stat in ROLLED else ""])
    head = ["", tr("print.hero.value"), tr("print.hero.roll")]
    grid = Grid(head, rows, [1.1, 1, 1], centred=[1, 2], strong=[0, 1], padding=2.6)
    return LOOK.panel(tr("print.hero.characteristics"), "account-outline", grid)


def _combat(sheet: HeroSheet) -> Block:
    tr, speed = sheet.wording.tr, _value(sheet, "SPD")
    shown = [stat for stat in _COMBAT if "MCV" not in stat or sheet.state.switches.mental_combat_value]
    figures = [LOOK.figure(_said(sheet, stat_name(s)), _said(sheet, _value(sheet, s)), 13) for s in shown]
    lost = sheet.character.condition.body_lost if sheet.character else 0
    phases = _phases(segments(speed) if speed else ())
    return LOOK.panel(
        tr("print.hero.combat"),
        "sword-cross",
        Row(figures, gap=4),
        Row([words(tr("print.hero.phases"), Style(6.8, 600, GREY)), phases], [42, 1], 4, centred=True),
        _track(sheet, "STUN", rows=3),
        _track(sheet, "BODY", rows=2),
        gap=5,
        aside=tr("print.hero.body_lost", n=lost) if lost else "",
    )


def _phases(own: Sequence[int]) -> Block:
    def draw(painter: QPainter, width: float, height: float) -> None:
        for segment in range(1, 13):
            x, acts = (segment - 0.5) * width / 12, segment in own
            trace(painter, circle(x, height / 2, 7), INK if acts else FAINT, 1.4 if acts else 0.4)
            style = Style(7.5, 700) if acts else Style(6.5, colour=GREY)
            write(painter, QRectF(x - 7, 0, 14, height), str(segment), style)

    return Drawing(16, draw)


def _track(sheet: HeroSheet, stat: Stat, rows: int) -> Block:
    value = _value(sheet, stat)
    ticks = Ticks(value, size=8.2, rows=rows)
    return Row([LOOK.figure(stat, _said(sheet, value), 11), ticks], [38, 1], 6, centred=True)


def _defences(sheet: HeroSheet) -> Block:
    tr, who = sheet.wording.tr, sheet.character
    rows = []
    for defence in DEFENCES:
        parts = who.sheet.protection(defence, sheet.state.switches) if who else (None, None)
        rows.append([defence, *(_said(sheet, part) for part in parts)])
    head = ["", tr("print.hero.normal"), tr("print.hero.resistant")]
    grid = Grid(head, rows, [26, 1, 1], centred=[1, 2], strong=[0, 1, 2], padding=2.6)
    reminder = words(tr("print.hero.reminder"), Style(6.8, colour=GREY))
    return LOOK.panel(tr("print.hero.defences"), "shield-outline", grid, reminder)


def _list(sheet: HeroSheet, title: Msg, emblem: str, blocks: Sequence[Block], blank: int) -> Block | None:
    """A blank sheet has lines instead. A filled one leaves out what the character lacks."""
    if sheet.character and not blocks:
        return None
    listed = Stack(blocks, 3) if sheet.character else Ruled(blank)
    return LOOK.panel(sheet.wording.say(title), emblem, listed, Ruled(), gap=0)


def _skills(sheet: HeroSheet) -> Block | None:
    who, say = sheet.character, sheet.wording.say
    rows = [
        [say(skill.name), skill.characteristic or "", say(describing.roll_under(who.sheet.skill_roll(skill)))]
        for skill in (who.sheet.skills if who else ())
        if who
    ]
    grid = [Grid((), rows, [1, 30, 28], centred=[1, 2], strong=[2], padding=1.6) if rows else Ruled(3)]
    return _list(sheet, Msg("print.hero.skills"), "school-outline", grid, blank=6)


def _levels(sheet: HeroSheet) -> Block | None:
    who, say = sheet.character, sheet.wording.say
    lines = (
        [pair(say(x.name), say(describing.level_words(x, who.sheet))) for x in who.sheet.levels]
        if who
        else []
    )
    return _list(sheet, Msg("print.hero.levels"), "target", lines, blank=2)


def _weapons(sheet: HeroSheet) -> Block | None:
    say, lines = sheet.wording.say, []
    if sheet.character:
        own = sheet.character.sheet
        lines = [pair(say(x.name), say(describing.weapon_words(x, own.strength))) for x in own.weapons]
        bare = describing.damage_words(Damage.of_strength(own.strength))
        lines.append(pair(sheet.wording.tr("hero.unarmed"), say(bare)))
    return _list(sheet, Msg("print.hero.weapons"), "sword", lines, blank=4)


def _armour(sheet: HeroSheet) -> Block | None:
    say, worn = sheet.wording.say, sheet.character.sheet.armour if sheet.character else ()
    lines = [pair(say(piece.name), say(describing.armour_words(piece))) for piece in worn]
    return _list(sheet, Msg("print.hero.armour"), "shield-half-full", lines, blank=2)


def _powers(sheet: HeroSheet) -> Block | None:
    say, entries = sheet.wording.say, []
    if sheet.character:
        own = sheet.character.sheet
        for power in own.powers:
            text = [say(describing.power_words(power, own)), say(power.description)]
            entries.append(entry(say(power.name), "\n".join(filter(None, text))))
    return _list(sheet, Msg("print.hero.powers"), "flare", entries, blank=4)


def _background(sheet: HeroSheet) -> Block:
    """A line for each section, so that a usual character still fits one page."""
    say, lines = sheet.wording.say, list[Block]()
    for field in _TRAITS:
        title = say(Msg(f"hero.creature.{field}"))
        if sheet.character is None:
            lines.append(words(title, Style(6.8, 600, GREY)))
        elif traits := getattr(sheet.character.sheet, field):
            lines.append(pair(title, "; ".join(say(_with_details(one, say)) for one in traits)))
    listed = Stack(lines, 3 if sheet.character else 8)
    return LOOK.panel(
        sheet.wording.tr("print.hero.background"), "bag-personal-outline", listed, Ruled(), gap=0
    )


def _with_details(trait: Trait, say: Callable[[Value], str]) -> Value:
    details = say(describing.trait_words(trait))
    return Msg("print.hero.detailed", name=trait.name, details=details) if details else trait.name


def _assets(sheet: HeroSheet) -> list[tuple[Block, float]]:
    tr, who = sheet.wording.tr, sheet.character
    points = tr("print.hero.points_left", unspent=who.unspent, earned=who.earned) if who else ""
    money = Field(tr("print.hero.silver"), _said(sheet, who.money if who else None))
    return [(money, 50), (Field(tr("print.hero.experience"), points), 120)]


def _arts(sheet: HeroSheet) -> list[Block]:
    tr, say = sheet.wording.tr, sheet.wording.say
    panels = []
    for art in sheet.character.sheet.arts if sheet.character else ():
        name = entry(say(art.name), "", tr("print.hero.cost", n=art.cost))
        name.leads = True
        panels.append(
            LOOK.panel(
                tr("print.hero.martial_art"),
                "karate",
                name,
                _manoeuvres(sheet, art.manoeuvres),
                Ruled(),
                gap=2,
            )
        )
    return panels


def _standard_manoeuvres(sheet: HeroSheet) -> Block:
    grid = _manoeuvres(sheet, list(standard_manoeuvres().values()))
    return Keep(LOOK.panel(sheet.wording.tr("print.hero.manoeuvres"), "run-fast", grid), 330)


def _manoeuvres(sheet: HeroSheet, manoeuvres: Sequence[Manoeuvre]) -> Block:
    say = sheet.wording.say
    rows: list[list[Cell]] = [
        [
            words(say(one.name), Style(7.6, STRONG.weight)),
            say(one.ocv, "+") if one.ocv else "–",
            "½" if one.halves_dcv else say(one.dcv, "+") if one.dcv else "–",
            words(say(describing.manoeuvre_effect(one)), _EFFECT),
        ]
        for one in manoeuvres
    ]
    head = ["", "OCV", "DCV", sheet.wording.tr("print.hero.effect")]
    return Grid(head, rows, [1, 17, 17, 1.75], centred=[1, 2], padding=1.2)


DESIGN = Design(LOOK, _body)
