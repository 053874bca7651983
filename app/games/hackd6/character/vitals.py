"""The top of the sheet: who the character is, with level, HP and stats."""

from functools import partial

from app.frame.context import Context
from app.games.hackd6.character.drawn import Emblem, HpBar, StatDie, centred
from app.games.hackd6.character.part import SheetPart
from app.games.hackd6.character.preview import background
from app.widgets.controls import Button, Label
from app.widgets.layout import STRETCH, column, row
from app.widgets.live import tipped
from core.base.message import Msg
from core.games.hackd6.character.checks import needed, odds
from core.games.hackd6.character.corrections import number_label
from core.games.hackd6.character.growth import stats_to_raise
from core.games.hackd6.content import ANCESTRIES, PROFESSIONS, Stat


class Vitals(SheetPart):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._emblem, self._bar = Emblem(48), HpBar()
        self._background, self._knack = Label(role="title"), Label(role="muted")
        self._story = Label(role="story")
        self._conditions = Label(role="warning")
        numbers = row(
            Label(number_label("hp"), "strong", wrap=False),
            self.number("hp"),
            Label("/", "muted", wrap=False),
            self.number("max_hp"),
            STRETCH,
            Label(number_label("level"), "strong", wrap=False),
            self.number("level"),
        )
        title = row(self._emblem, (column(self._background, self._knack, spacing=0), 1), spacing=12)
        self.setLayout(column(title, self._story, STRETCH, numbers, self._bar, self._conditions, margin=12))

    def refresh(self) -> None:
        character = self.character
        tag = ANCESTRIES[character.ancestry].tag
        self._emblem.set(PROFESSIONS[character.profession].icon)
        self._background.set(background(character))
        self._story.set(PROFESSIONS[character.profession].description)
        self._knack.set_or_hide(tag and Msg("hackd6.pane.knack", tag=tag.label))
        for name in self.numbers:
            self.show_number(name, getattr(character, name))
        self._bar.set(character.hp, character.max_hp)
        labels = [condition.label_for(character.noun) for condition in character.conditions]
        self._conditions.set_or_hide(Msg("hackd6.pane.conditions", names=labels) if labels else None)


class Stats(SheetPart):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.dice = {stat: StatDie(stat, 50) for stat in Stat}
        self.raisers: dict[Stat, Button] = {}
        self._chances = {stat: centred(role="small") for stat in Stat}
        self._points = centred(role="good")
        columns = row(spacing=4)
        for stat, die in self.dice.items():
            spend = partial(self.do, "spend_stat_point", stat=stat.value)
            raiser = Button(
                Msg("hackd6.pane.spend", stat=stat.label), spend, "plus", "primary", icon_only=True
            )
            self.raisers[stat] = raiser
            tipped(die, Msg(f"hackd6.pane.use.{stat}"))
            field = row(STRETCH, self.number(stat.value), STRETCH, spacing=0)
            spending = row(STRETCH, raiser, STRETCH, spacing=0)
            columns.addLayout(
                column(centred(stat.label, "strong"), die, self._chances[stat], field, spending, spacing=4), 1
            )
        self.setLayout(column(columns, self._points, margin=12))

    def refresh(self) -> None:
        character = self.character
        raisable = stats_to_raise(self.state, character)
        for stat, die in self.dice.items():
            die.set(character.stats[stat])
            self.show_number(stat.value, character.stats[stat])
            self._chances[stat].set(odds(needed(character.stats[stat], self.state.switches.ones_and_sixes)))
            self.raisers[stat].setVisible(stat in raisable)
        self._points.set_or_hide(Msg("hackd6.pane.points", n=character.stat_points) if raisable else None)
