"""A character's abilities: those known, those that may be picked, and those still to come."""

from functools import partial

from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.games.hackd6.character.drawn import Emblem
from app.games.hackd6.character.part import SheetPart
from app.games.hackd6.character.preview import lines
from app.widgets.controls import Button, Label, Picker
from app.widgets.layout import STRETCH, Pool, column, row
from app.widgets.live import named
from core.base.message import Msg, Value
from core.games.hackd6.content import KNACKS, Ability, Condition, abilities_of


class AbilityRow(QWidget):
    def __init__(self, part: SheetPart) -> None:
        super().__init__()
        self._id = ""
        self._emblem = Emblem(28)
        self._name, self._rule, self._level = Label(role="strong"), Label(role="small"), Label(role="tag")
        self._pick = Button(
            Msg("hackd6.pane.learn"), lambda: part.do("pick_ability", ability=self._id), role="primary"
        )
        words = column(self._name, self._rule, spacing=0)
        level = column(STRETCH, self._level, STRETCH, spacing=0)
        self.setLayout(row(self._emblem, (words, 1), self._pick, level, spacing=10))

    def set(self, ability: Ability, known: bool, offered: bool) -> None:
        self._id = ability.id
        self._emblem.set(
            "check-bold" if known else "lock-open-variant" if offered else "lock", known or offered
        )
        named(self._emblem, Msg("hackd6.pane.known" if known else "hackd6.pane.unknown", name=ability.name))
        self._name.set(ability.name)
        self._rule.set(ability.description)
        self._level.set(Msg("hackd6.pane.level", level=ability.level))
        self._pick.setVisible(offered)
        named(self._pick, Msg("hackd6.pane.learn_this", name=ability.name))


class Abilities(SheetPart):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        known, later = column(spacing=7), column(spacing=7)
        self._known = Pool(known.addWidget, partial(AbilityRow, self))
        self._later = Pool(later.addWidget, partial(AbilityRow, self))
        self._none = Label(Msg("hackd6.pane.no_abilities"), "muted")
        self._later_title = Label(Msg("hackd6.pane.to_come"), "section")
        self.implant = Picker(Msg("hackd6.pane.no_implant"), on_change=self._pick_implant)
        self.knacks = Label(role="small")
        title = Label(Msg("hackd6.pane.abilities"), "section")
        self.setLayout(
            column(
                title,
                self._none,
                known,
                self.implant,
                self.knacks,
                self._later_title,
                later,
                STRETCH,
                margin=12,
            )
        )

    def refresh(self) -> None:
        character, switches = self.character, self.state.switches
        known, offered = character.abilities(switches), character.abilities_to_pick(switches)
        every = abilities_of(character.profession)
        now = [ability for ability in every if ability.id in known or ability in offered]
        later = [ability for ability in every if ability not in now]
        for pool, listed in ((self._known, now), (self._later, later)):
            for line, ability in zip(pool.take(len(listed)), listed, strict=True):
                line.set(ability, ability.id in known, ability in offered)
        knacks = [KNACKS[knack] for knack in character.knacks]
        told: list[Value] = [
            Msg("hackd6.trick.named", trick=one.name, rule=one.description) for one in knacks
        ]
        self.knacks.set_or_hide(lines(told) if told else None)
        self._none.setVisible(not now)
        self._later_title.setVisible(bool(later))
        implants = [(one, Msg("hackd6.pane.implant", condition=one.label)) for one in Condition]
        self.implant.offer(
            implants if character.implant else [(None, Msg("hackd6.pane.no_implant")), *implants]
        )
        self.implant.select(character.implant)
        self.implant.setVisible("cyborg" in known)

    def _pick_implant(self, condition: Condition | None) -> None:
        if condition and condition is not self.character.implant:
            self.do("pick_implant", condition=condition.value)
