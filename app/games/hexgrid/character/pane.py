"""A pirate's sheet on the Characters page."""

from functools import partial
from typing import Any

from app.frame.context import Context
from app.frame.page import CharacterPane
from app.games.hexgrid.board.scenery import pieces
from app.games.hexgrid.character.awarding import ask_award
from app.games.hexgrid.character.gear_list import GearList
from app.games.hexgrid.character.miniature import Miniature
from app.games.hexgrid.character.paper_form import PaperForm
from app.games.hexgrid.character.stat_tile import StatTile
from app.games.hexgrid.character.summary import Summary
from app.widgets.controls import Button, Check, Label, Number
from app.widgets.flow import Flow
from app.widgets.layout import STRETCH, boxed, column, panel, row
from core.base.message import Msg
from core.engine.actions import Call
from core.games.hexgrid.character.model import MAX_EXPERIENCE, Character
from core.games.hexgrid.character.outfitting import copied_to_paper
from core.games.hexgrid.character.resolve import resolve
from core.games.hexgrid.character.stats import Stat


class PiratePane(CharacterPane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.stats = {stat: StatTile(stat) for stat in Stat}
        self.summary, self.gear = Summary(), GearList(context)
        self.paper = PaperForm(context, self._set_paper)
        open_board, opening = partial(context.show_page, "hex_grid"), Msg("hexgrid.sheet.open_board")
        self.miniature = Miniature(Msg("hexgrid.grid.title"), 290)
        self.miniature.clicked.connect(lambda: open_board())
        self._board = boxed(
            column(self.miniature, Button(opening, open_board, "hexagon-multiple", "primary"))
        )
        experience = Msg("hexgrid.sheet.experience")
        self.experience = Number(
            experience, 0, MAX_EXPERIENCE, on_change=lambda value: self._do("set_experience", value=value)
        )
        award = Button(Msg("hexgrid.grid.award"), lambda: context.spawn(ask_award(context)), "star-plus")
        self.on_paper = Check(Msg("hexgrid.paper.on_paper"), self._keep_on_paper)
        spending = row(Label(experience, "section", wrap=False), self.experience, award, STRETCH)
        build = panel(spending, self._board, self.paper, self.on_paper, STRETCH)
        numbers = column(panel(self.gear), panel(self.summary, STRETCH), STRETCH, spacing=10)
        totals = Flow(*self.stats.values(), spacing=4, cell=80)
        self.setLayout(
            column(totals, (row((column(build, STRETCH), 1), (numbers, 1), spacing=10), 1), spacing=10)
        )

    @property
    def _pirate(self) -> Character:
        pirate: Character = self.context.party.state.characters[self.context.selected_character]
        return pirate

    def refresh(self) -> None:
        pirate, switches = self._pirate, self.context.party.state.switches
        profile = resolve(pirate, switches)
        for stat, tile in self.stats.items():
            tile.set(profile.totals[stat], profile.totals[stat])
        self.summary.set(profile)
        self.gear.refresh()
        self.experience.set(pirate.experience)
        self.on_paper.setChecked(pirate.paper is not None)
        self._board.setVisible(pirate.paper is None)
        self.paper.setVisible(pirate.paper is not None)
        if pirate.paper:
            self.paper.set(pirate.paper, profile, switches)
        else:
            self.miniature.set(pirate.rings(switches), list(pieces(pirate.board, profile.inactive)))

    def _keep_on_paper(self, wanted: bool) -> None:
        paper = copied_to_paper(self._pirate, self.context.party.state.switches) if wanted else None
        self._do("set_paper", paper=paper and paper.as_json())

    def _set_paper(self, paper: dict[str, Any]) -> None:
        self._do("set_paper", Msg("shell.edit_character", name=self._pirate.name), paper=paper)

    def _do(self, action: str, label: Msg | None = None, **args: object) -> None:
        if not self.context.do(Call(action, character=self._pirate.id, **args), label):
            self.refresh()
