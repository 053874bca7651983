"""Pirates made to order."""

from core.engine.actions import Call
from core.games.hexgrid.character.board import Board, Placed
from core.games.hexgrid.character.gear import carry
from core.games.hexgrid.character.model import Character, Paper
from core.games.hexgrid.character.resolve import resolve
from core.games.hexgrid.state import State
from core.games.hexgrid.switches import Switches
from tests.playing import Table

USUAL = Switches()


def on_paper(*items, **paper):
    pirate = Character(id="c1", name="Anne", paper=Paper.checked(paper))
    for item in items:
        carry(pirate, item, USUAL)
    return pirate


def with_feat(feat, cells=((0, 0),), items=(), **points):
    pirate = Character(
        id="c1", name="Anne", board=Board(points=points, feats=[Placed(feat=feat, cells=cells)])
    )
    for item in items:
        carry(pirate, item, USUAL)
    return pirate


def profile(pirate, **switches):
    return resolve(pirate, Switches(**switches))


def ability(pirate, name):
    return next(one for one in profile(pirate).abilities if one.name.get("en") == name)


class Shipyard(Table):
    """A party of one, whose actions are called by name."""

    def __init__(self, pirate=None, experience=30, **switches):
        pirate = pirate or Character(id="c1", name="Anne", experience=experience)
        super().__init__("hexgrid", State(switches=Switches(**switches), characters={"c1": pirate}, serial=1))

    @property
    def pirate(self):
        return self.state.characters["c1"]

    def act(self, action, **args):
        self.do(Call(action, character="c1", **args))
