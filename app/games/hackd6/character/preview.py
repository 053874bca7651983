"""The sheet that follows the picks while a character is being made."""

from PySide6.QtWidgets import QFrame, QWidget

from app.games.hackd6.character.drawn import Emblem, HpBar, StatDie, centred, item_icon
from app.widgets.controls import Label
from app.widgets.layout import STRETCH, Pool, column, row
from core.base.message import Msg, Value
from core.games.hackd6.character.gear import Item
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import ANCESTRIES, PROFESSIONS, Stat, abilities_of
from core.games.hackd6.fight.attack import means_of
from core.games.hackd6.state import State


def background(character: Character) -> Msg:
    return Msg("hackd6.pane.pair", first=character.ancestry_name, second=character.profession_name)


def summary(state: State, character: Character, item: Item) -> Msg:
    """A weapon at hand is told as this character wields it, such as a pirate's blades with Dexterity."""
    for means in means_of(state, character):
        if means.id == item.id:
            return Msg("hackd6.gear.weapon", stat=means.stat.label, damage=means.damage)
    return item.summary


def lines(values: list[Value]) -> Value:
    first, *rest = values
    return Msg("hackd6.pane.lines", first=first, rest=lines(rest)) if rest else first


class KitLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._emblem, self._name, self._note = Emblem(30), Label(role="strong"), Label(role="small")
        self.setLayout(row(self._emblem, (column(self._name, self._note, spacing=0), 1)))

    def set(self, icon: str, name: Value, note: Value) -> None:
        self._emblem.set(icon)
        self._name.set(name)
        self._note.set(note)


class Preview(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "question")
        self._emblem = Emblem(48)
        self._name, self._background = Label(role="title"), Label(role="muted")
        self.dice = {stat: StatDie(stat, 48) for stat in Stat}
        self._hp, self._bar = Label(role="strong", wrap=False), HpBar()
        self._story, self._later = Label(role="story"), Label()
        kit = column(Label(Msg("hackd6.pane.kit"), "section"), spacing=4)
        self._kit = Pool(kit.addWidget, KitLine)
        stats = [(column(die, centred(stat.label, "small"), spacing=4), 1) for stat, die in self.dice.items()]
        self.setLayout(
            column(
                row(self._emblem, (column(self._name, self._background, spacing=0), 1), spacing=12),
                self._story,
                row(*stats, spacing=2),
                row(self._hp, (self._bar, 1)),
                kit,
                column(Label(Msg("hackd6.pane.to_come"), "section"), self._later, spacing=3),
                STRETCH,
                spacing=10,
                margin=14,
            )
        )

    def show_character(self, state: State, character: Character) -> None:
        ancestry, profession = ANCESTRIES[character.ancestry], PROFESSIONS[character.profession]
        self._emblem.set(profession.icon)
        self._name.set(character.name)
        self._background.set(background(character))
        self._story.set(lines([ancestry.description, profession.description]))
        for stat, die in self.dice.items():
            die.set(character.stats[stat])
        self._hp.set(Msg("hackd6.pane.hp", hp=character.max_hp))
        self._bar.set(character.hp, character.max_hp)
        kit: list[tuple[str, Value, Value]] = [
            (item_icon(one), one.name, summary(state, character, one)) for one in character.items
        ]
        kit.append(("medical-bag", Msg("hackd6.gear.medkit"), Msg("hackd6.pane.medkit_use")))
        if character.pet:
            kit.append((character.pet.icon, character.pet.name, Msg("hackd6.pane.pet")))
        for line, entry in zip(self._kit.take(len(kit)), kit, strict=True):
            line.set(*entry)
        by_level: dict[int, list[Value]] = {}
        for ability in abilities_of(character.profession):
            by_level.setdefault(ability.level, []).append(ability.name)
        self._later.set(
            lines(
                [Msg("hackd6.pane.at_level", level=level, names=names) for level, names in by_level.items()]
            )
        )
