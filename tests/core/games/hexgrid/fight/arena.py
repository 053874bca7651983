"""A fight set up to order. Figures act in the order given, and stand on their letters of the map."""

from app.wording import say
from core.base.message import Text
from core.engine.actions import Call
from core.engine.answers import Select
from core.games import load_game
from core.games.hexgrid.character.gear import carry
from core.games.hexgrid.character.model import Character, Paper
from core.games.hexgrid.fight.encounter import Encounter, Fighter, Objective, Opponent, OpponentStats, Turn
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.fight.maps import BattleMap
from core.games.hexgrid.switches import Switches
from tests.playing import Table


def pirate(*items, feats=(), **stats):
    return {"crew": True, "items": list(items), "feats": list(feats), **stats}


def foe(*items, feats=(), base_hp=50, **stats):
    return {"crew": False, "items": list(items), "feats": list(feats), "base_hp": base_hp, **stats}


def fed(feat, **measures):
    """As in fed("burn", adjacent_charisma=2)."""
    return {"feat": feat, "measures": {"{}({})".format(*key.split("_")): n for key, n in measures.items()}}


def arranged(picture, switches=None, objective=None, setting="plain", **figures):
    """Rows are split at spaces, and padded with open ground. With no picture there is no map."""
    state = load_game("hexgrid").new_state()
    state.switches = Switches(**{"opponents": "table", "battle_map": bool(picture), **(switches or {})})
    rows = (picture or "").split()
    cells = {mark: (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in figures}
    if rows:
        width = max(4, *map(len, rows))
        bare = ["".join("." if mark in figures else mark for mark in row).ljust(width, ".") for row in rows]
        state.battle_map = BattleMap(
            id="own", name=Text(), setting=setting, rows=bare + ["." * width] * (4 - len(rows))
        )
    state.encounter = Encounter(round=1, turn=Turn(fighter=next(iter(figures)), initiative=[100]))
    state.encounter.objective = Objective(**objective or {})
    for place, (key, numbers) in enumerate(figures.items()):
        numbers, fighter = dict(numbers), Fighter(initiative=[100 - place], cell=cells.get(key))
        for field in Fighter.model_fields.keys() & numbers.keys():
            setattr(fighter, field, numbers.pop(field))
        if numbers.pop("crew"):
            items = numbers.pop("items")
            state.characters[key] = Character(id=key, name=key, paper=Paper.checked(numbers))
            for item in items:
                carry(state.characters[key], Character.checked(_holding(item)).gear["g"].item, state.switches)
        else:
            fighter.kind = key
            grade = numbers.pop("grade", "ordinary")
            state.opponents[key] = Opponent(name=Text(key), grade=grade, stats=OpponentStats.checked(numbers))
        state.encounter.fighters[key] = fighter
    return state


def _holding(item):
    return {"id": "", "name": "", "gear": {"g": {"item": item}}}


class Arena(Table):
    def __init__(self, picture, switches=None, **figures):
        super().__init__("hexgrid", arranged(picture, switches, **figures))

    def __getitem__(self, key):
        return Fight(self.state)[key]

    @property
    def actor(self):
        return self.state.encounter.turn.fighter

    @property
    def told(self):
        return [say(event.message) for event in self.news]

    def ability(self, name):
        return next(
            a.id for a in self[self.actor].profile.abilities if name in (say(a.name), say(a.source_name))
        )

    def attack(self, target="", name=None):
        self.do(Call("attack", fighter=self.actor, ability=self.ability(name) if name else "", target=target))
        return self.prompt

    def use(self, name):
        self.take(self.step(name))

    def step(self, words):
        return next(step for step in self.position.steps if words.lower() in say(step.label).lower())

    def select(self, selector, option):
        self.answer(Select(selector, option))

    def options(self, selector):
        found = next(one for one in self.prompt.selectors if one.key == selector)
        return {say(option.label): say(option.blocked or "") for option in found.options}

    def move(self, x, y):
        self.do(Call("move", fighter=self.actor, cell=[x, y]))

    def skip_to(self, key):
        """End turns until this figure's next one."""
        self.do(Call("end_turn"))
        while self.actor != key:
            self.do(Call("end_turn"))
