"""One creature: its numbers, the party's chances against it, and a forecast of the fight."""

import asyncio
import time
from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from app.bestiary.creature_list import icon_of
from app.frame.context import Context
from app.frame.page import View
from app.widgets.background import Progress, in_background
from app.widgets.controls import Button, Label, Number
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, clear, column, form, panel, row
from app.widgets.pictures import Portrait
from app.wording import say
from core.base.message import Msg, Value
from core.content.base import Origin
from core.content.creature import Creature
from core.dice.fair import FairRandom
from core.engine.actions import Call
from core.engine.endings import FightResult
from core.engine.forecast import Forecast, trial_fights
from core.games import load_game
from core.saves.party import Party

MOST_AT_ONCE = 12
_TRIALS, _LEAST_TRIALS, _TRIAL_SECONDS = 300, 20, 2.0


class StatCard(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.creature: Creature | None = None
        self._forecasting: asyncio.Task[Any] | None = None
        self.portrait = Portrait(104)
        self.name, self._facts, self._line = Label(role="display"), Label(role="muted"), Label(role="large")
        self._numbers, self._traits = Flow(), column()
        self._warning, self._source = Label(role="warning"), Label(role="small")
        self.chances, self.forecast = Label(), Label(role="strong")
        self.count = Number(Msg("bestiary.how_many"), 1, MOST_AT_ONCE, 1, lambda _: self._forecast())
        self.fight = Button(Msg("bestiary.fight"), self.send_into_fight, "sword-cross", "primary")
        controls = row(Label(Msg("bestiary.how_many"), "muted", wrap=False), self.count, self.fight, STRETCH)
        title = Label(Msg("bestiary.against_party"), "section")
        self._versus = panel(title, controls, self._warning, self.forecast, self.chances, role="inset")
        self._no_party = Label(role="small")
        heading = row(
            column(self.portrait, STRETCH),
            (column(self.name, self._facts, self._line, STRETCH, spacing=3), 1),
            spacing=16,
        )
        self.setLayout(
            column(
                heading,
                self._numbers,
                self._traits,
                self._versus,
                self._no_party,
                self._source,
                STRETCH,
                spacing=10,
            )
        )

    def set(self, creature: Creature) -> None:
        self.creature = creature
        game, party = load_game(creature.game), self._party()
        card = game.creature_card(creature, party.state if party else game.new_state())
        self.portrait.set(self.context.picture(creature.picture), icon_of(creature))
        self.name.set(creature.name)
        origin = Msg("bestiary.own" if creature.origin is Origin.USER else "bestiary.original")
        self._facts.set(say([game.name, creature.habitat, origin], "dots"))
        self._line.set_or_hide(creature.description)
        self._numbers.clear()
        for label, value in card.numbers:
            self._numbers.add(_number(label, value))
        clear(self._traits)
        self._traits.addLayout(form(*((label, Label(value)) for label, value in card.traits)))
        self._warning.set_or_hide(card.warning)
        self.chances.set_or_hide("\n".join(map(say, card.chances)))
        self._versus.setVisible(party is not None)
        self._no_party.set_or_hide(None if party else Msg("bestiary.needs_party", game=game.name))
        self._source.set_or_hide(say([creature.source, creature.licence], "dots"))
        self._forecast()

    def send_into_fight(self) -> None:
        if self.creature and self._party():
            self.count.interpretText()
            call = Call("add_creature", creature=self.creature.as_json(), count=self.count.value())
            if self.context.do(call, Msg("bestiary.sent", name=self.creature.name)):
                self.context.show_page("table")

    def showEvent(self, event: QShowEvent) -> None:
        self._forecast()

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop_forecast()

    def _party(self) -> Party[Any] | None:
        party = self.context.open_party
        return (
            party
            if party and self.creature and party.game.id == self.creature.game and party.state.playing()
            else None
        )

    def _stop_forecast(self) -> None:
        if self._forecasting:
            self._forecasting.cancel()

    def _forecast(self) -> None:
        self._stop_forecast()
        party = self._party()
        if party and self.creature and self.isVisible():
            self.forecast.set(Msg("bestiary.forecasting"))
            fights = trial_fights(
                party.game, party.position.documents, self.creature, self.count.value(), FairRandom()
            )
            self._forecasting = self.context.spawn(self._show_forecast(fights))

    async def _show_forecast(self, fights: Iterator[FightResult]) -> None:
        # Someone who is only passing through the list starts no work.
        await asyncio.sleep(0.25)
        results = await in_background(partial(_sample, fights))
        if not results:
            self.forecast.set(Msg("bestiary.no_forecast"))
            return
        forecast = Forecast.of(results)
        self.forecast.set(
            Msg(
                "bestiary.forecast",
                win=forecast.win_chance,
                n=forecast.median_rounds,
                lost=forecast.hp_lost,
                fights=forecast.fights,
            )
        )


def _sample(fights: Iterator[FightResult], progress: Progress) -> list[FightResult]:
    results, deadline = [], time.monotonic() + _TRIAL_SECONDS
    for result in fights:
        results.append(result)
        progress(len(results), _TRIALS)
        if len(results) >= (_TRIALS if time.monotonic() < deadline else _LEAST_TRIALS):
            break
    return results


def _number(label: Msg, value: Value) -> QWidget:
    lines = (Label(value, "title", wrap=False), Label(label, "small", wrap=False))
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    box = panel(*lines, role="inset", spacing=0, margin=8)
    box.setMinimumWidth(66)
    return box
