"""A fight set up by hand, with every die typed."""

from app.wording import say
from core.content.creature import shipped_creatures
from core.engine.actions import Call
from core.engine.answers import Select
from core.games import load_game
from core.games.hero.fight.fighter import find
from core.games.hero.switches import PRESETS
from tests.playing import Table

HERO, FOE, SECOND_FOE = "c1", "o2", "o3"


def creature(name):
    return next(one for one in shipped_creatures("hero") if one.id == f"hero.{name}")


class Arena(Table):
    """One character, who acts first, against opponents that the table plays."""

    def __init__(self, hero=None, foe=None, foes=1, distance=2, preset="house", by_hand=True, **switches):
        state = load_game("hero").new_state()
        state.switches = PRESETS[preset].model_copy(update=switches)
        super().__init__("hero", state)
        self.do(Call("add_character", character={"name": "Ada", "sheet": hero or {}}))
        if foes:
            stats = {"id": "foe", "game": "hero", "name": "Foe", "stats": foe or {}}
            self.do(Call("add_creature", creature=stats, count=foes))
            self.do(Call("take_over", figures=list(self.state.opponents), by_hand=by_hand))
            self.roll(distance)

    @property
    def hero(self):
        return find(self.state, HERO)

    @property
    def foe(self):
        return find(self.state, FOE)

    @property
    def acting(self):
        return self.state.fight.acting

    @property
    def sum(self):
        return say(self.prompt.lines[0])

    @property
    def told(self):
        return [say(event.message) for event in self.news]

    @property
    def details(self):
        return "\n".join(say(event.detail or "") for event in self.news)

    def select(self, **selections):
        for selector, option in selections.items():
            self.answer(Select(selector, option))

    def options(self, selector):
        return {o.id: o for one in self.prompt.selectors if one.key == selector for o in one.options}

    def act(self, action, **args):
        self.do(Call(action, fighter=self.acting, **args))

    def wait_until(self, condition):
        for _ in range(100):
            if condition():
                return
            self.act("wait")
        raise AssertionError("it never happened")

    def correct(self, gauge, figure, value):
        self.do(Call(f"set_{gauge}", figure=figure, value=value))
