"""The worlds in the library: play one, add its threads to a campaign, or remove it."""

from functools import partial

from PySide6.QtWidgets import QFrame

from app.campaign.starting import start_campaign
from app.frame.context import Context
from app.frame.page import Page, lazily
from app.widgets.controls import Button, Label, Prose
from app.widgets.layout import STRETCH, clear, column, panel, row, scrolling
from app.widgets.live import tipped
from app.widgets.pictures import Portrait
from core.base.message import Msg
from core.campaign.naming import description_of
from core.campaign.verbs import plays_campaigns
from core.campaign.worlds import shipped_id
from core.content.drawings import emblem
from core.content.world import WORLD, World
from core.content.worlds import has_world, shipped_world
from core.engine.actions import Call
from core.games import load_game

_choose_and_import = lazily("app.importing.flow:choose_and_import")


class WorldsPage(Page):
    edits_library = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._cards = column(spacing=10)
        bring = Button(Msg("shell.import"), lambda: context.spawn(_choose_and_import(context)), "import")
        head = row(Label(Msg("campaign.worlds"), "title", wrap=False), STRETCH, bring)
        help_ = Prose("muted")
        help_.set(Msg("campaign.worlds.help"))
        self.setLayout(column(head, help_, (scrolling(column(self._cards, STRETCH)), 1), margin=16))

    def refresh(self) -> None:
        party = self.context.open_party
        shipped = [shipped_world(party.game.id)] if party and has_world(party.game.id) else []
        clear(self._cards)
        for world in (*self.context.store.library.items(WORLD, World).values(), *shipped):
            self._cards.addWidget(self._card(world))

    def _card(self, world: World) -> QFrame:
        party, portrait = self.context.open_party, Portrait(72)
        portrait.set(None, emblem(world.drawing, "earth"))
        size = Msg("campaign.world.size", scenes=len(world.scene), threads=len(world.thread))
        facts = Msg(
            "campaign.card.facts", facts=[Msg(f"{world.game}.name"), size, world.source, world.licence]
        )
        buttons = row()
        if party and party.game.id == world.game and plays_campaigns(party.game):
            campaign, label = party.state.campaign, Msg("campaign.step.start")
            start = Msg("campaign.step.start_again") if campaign else label
            buttons.addWidget(
                Button(
                    start,
                    lambda: self.context.spawn(start_campaign(self.context, world.id, start)),
                    "play",
                    "" if campaign else "primary",
                )
            )
            if campaign and world.id not in campaign.worlds:
                add = Msg("campaign.worlds.add")
                buttons.addWidget(
                    tipped(
                        Button(add, partial(self._add, world, add), "plus"),
                        Msg("campaign.worlds.add.hint"),
                    )
                )
        else:
            buttons.addWidget(
                Label(Msg("campaign.worlds.needs_party", game=Msg(f"{world.game}.name")), "muted", wrap=False)
            )
        buttons.addStretch(1)
        if world.id != shipped_id(world.game):
            buttons.addWidget(
                Button(Msg("campaign.worlds.remove"), partial(self._remove, world), "delete-outline", "flat")
            )
        state = party.state if party and party.game.id == world.game else None
        description = Label(description_of(world, load_game(world.game), state))
        words = column(Label(world.name, "heading"), Label(facts, "small"), description, buttons, spacing=6)
        return panel(row(column(portrait, STRETCH), (words, 1), spacing=14))

    def _add(self, world: World, label: Msg) -> None:
        if self.context.do(Call("add_world", world=world.id), label):
            self.context.show_page("table")

    def _remove(self, world: World) -> None:
        self.context.edit_library(Msg("campaign.worlds.removed", name=world.name), {(WORLD, world.id): None})
