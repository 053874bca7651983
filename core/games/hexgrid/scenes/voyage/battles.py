"""A campaign's fights: what the ship brings to them, and what is won and lost."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import Field

from core.base.message import Msg, Noun, Text
from core.base.model import Model
from core.campaign.state import not_now
from core.content.base import load
from core.content.creature import Creature
from core.content.world import Fight as Written
from core.content.world import Size
from core.engine.actions import Actions, Call, Step
from core.engine.endings import FightResult
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.shelf import Shelf
from core.games.hexgrid.fight.encounter import Goal, Opponent
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.harm import revive
from core.games.hexgrid.fight.maps import Setting
from core.games.hexgrid.fight.requests import CREATURES, FightRequest, start_fight
from core.games.hexgrid.scenes.voyage import goods
from core.games.hexgrid.scenes.voyage.chart import NAVY
from core.games.hexgrid.scenes.voyage.model import Engagement
from core.games.hexgrid.scenes.voyage.ship import Fitting, act_of, as_news, has, ship_noun, voyage_of
from core.games.hexgrid.state import State

ACTIONS = Actions()
OBJECTIVES = {"defeat_all": Goal.ROUT, **{goal.value: goal for goal in Goal}}
HANDS_TO_A_FIGHTER = 3  # the others work the ship
_STRENGTH = {"easy": 0.97, "fair": 1.04, "hard": 1.09}
_PER_STEP = 0.05
_PER_ACT = 0.05  # upgrades and consumables pile up, and the scaling counts neither in full
_ONE_HAND = 0.3  # of a pirate. Foes allow for the one with whom the ship starts, so that a second tells.
_PLUNDER = 10  # gold, for each act
_RANSOM = 3  # a defeat costs one part of the gold in so many
_HEAD_START = 2  # damage on a first attack, for each act
_BROADSIDE = 0.15  # of each foe's HP
_AFLOAT = (Setting.DECK, Setting.DOCK)
_IN_RANGE = (*_AFLOAT, Setting.FORT, Setting.BEACH)
_CAPTAINS = {
    "hexgrid.rival_captain": "leandro",
    "hexgrid.commodore": "severa",
    "hexgrid.ghost_admiral": "almira",
}


class Trouble(Model):
    """One of the game's own encounters on a voyage."""

    id: str
    text: Text
    fight: Written
    act: int = 1  # the first in which it comes
    sail: str = ""  # it comes when that ship is near
    loot: Size | None = None
    topics: list[str] = Field(default_factory=list)


def troubles() -> Sequence[Trouble]:
    return load("hexgrid", "troubles", Trouble)


def meet_trouble(play: Play[State], near: Sequence[str]) -> None:
    """A ship that is near comes first, and nothing comes twice while there is anything new."""
    state, voyage = play.state, voyage_of(play.state)
    vetoed = state.current_campaign().vetoed
    fitting = [one for one in troubles() if one.act <= act_of(state) and set(one.topics).isdisjoint(vetoed)]
    new = [one for one in fitting if one.id not in voyage.troubles]
    chase, plain = [one for one in new if one.sail in near], [one for one in new if not one.sail]
    by_id = {one.id: one for one in chase or plain or [one for one in fitting if not one.sail]}
    trouble = by_id[play.pick("trouble", list(by_id), [one.act**2 for one in by_id.values()])]
    voyage.troubles.append(trouble.id)
    begin(play, trouble.fight, 0, trouble)


def begin(play: Play[State], written: Written, edge: int, trouble: Trouble | None = None) -> None:
    state, voyage, act = play.state, voyage_of(play.state), act_of(play.state)
    known = _creatures(play, [*written.foes, written.leader])
    strength = _STRENGTH[written.strength] - _PER_STEP * edge + _PER_ACT * (act - 1)
    request = FightRequest(
        foes=[known[key] for key in written.foes if key in known],
        boss=known.get(written.leader),
        boss_name=_present(state, _CAPTAINS.get(written.leader, "")),
        strength=strength * (1 + _ONE_HAND / max(2, len(state.playing()))),
        objective=OBJECTIVES.get(written.objective, ""),
        place=written.map,
        ward_name=_present(state, state.tonight.patron) if state.tonight else None,
        hands=voyage.hands // HANDS_TO_A_FIGHTER,
        experience=0,
    )
    start_fight(play, replace(request, story=trouble.text, own_scene=True) if trouble else request)
    # A scene's own outcome gives its reward.
    voyage.engagement = Engagement(
        gold=_PLUNDER * (act + 2 * bool(trouble)),
        loot=trouble.loot if trouble else None,
        surgeon=has(state, Fitting.SICK_BAY),
    )
    voyage.news, voyage.sails[NAVY].trail = [], voyage.at
    fight = Fight(state)
    for one in fight.combatants.values():
        if one.pirate:
            one.fighter.wounds = voyage.wounds.pop(one.id, 0)
        elif one.crew and isinstance(one.who, Opponent) and one.id != fight.encounter.objective.figure:
            one.who.rank = act - 1
    _surprise(play, written.surprised)
    _bring_fittings_to_bear(play)


def _creatures(play: Play[State], ids: Sequence[str]) -> dict[str, Creature]:
    """Those of them that still exist. Only a world's own are looked for in the library."""
    # Tables bring in the dice grammar, which most evenings never need.
    from core.tables.catalogue import find_creature

    def copy(_dice: object, shelf: Shelf) -> dict[str, Any]:
        found = {key: find_creature(shelf, "hexgrid", key) for key in ids if key and key not in CREATURES}
        return {key: one.as_json() for key, one in found.items() if one}

    own = {key: Creature.checked(one) for key, one in play.draw("foes", copy).items()}
    return own | {key: CREATURES[key] for key in ids if key in CREATURES}


def _present(state: State, person: str) -> Noun | None:
    return state.people[person].noun if state.stage and person in state.stage.shown else None


def _side(state: State, crew: bool) -> list[Combatant]:
    return [one for one in Fight(state).combatants.values() if (one.pirate if crew else not one.crew)]


def _spur(state: State, crew: bool) -> int:
    more = _HEAD_START * act_of(state)
    for one in _side(state, crew):
        one.fighter.inspired += more
    return more


def _surprise(play: Play[State], surprised: str) -> None:
    if surprised == "party" and has(play.state, Fitting.CROWS_NEST):
        play.log(Msg("hexgrid.voyage.fitting.crows_nest"), Tone.GOOD)
    elif surprised != "nobody":
        told = Msg(f"hexgrid.voyage.surprised.{surprised}", n=_spur(play.state, crew=surprised == "foes"))
        play.log(told, Tone.GOOD if surprised == "foes" else Tone.BAD)


def _bring_fittings_to_bear(play: Play[State]) -> None:
    state, encounter = play.state, Fight(play.state).encounter
    setting, foes = state.battle_map.setting if state.battle_map else None, _side(state, crew=False)

    def tell(fitting: Fitting, n: int = 0) -> None:
        play.log(Msg(f"hexgrid.voyage.fitting.{fitting}", ship=ship_noun(state.voyage), n=n), Tone.GOOD)

    if has(state, Fitting.BOARDING_ROPES) and setting in _AFLOAT:
        tell(Fitting.BOARDING_ROPES, _spur(state, crew=True))
    guns = [(one, ability.source) for one in foes for ability in one.profile.abilities if ability.reload]
    if has(state, Fitting.FALSE_COLOURS) and guns:
        for one, gun in guns:
            one.fighter.loads[gun] = "empty"
        tell(Fitting.FALSE_COLOURS)
    if has(state, Fitting.LONG_NINES) and setting in _IN_RANGE:
        for one in foes:
            one.fighter.wounds = round(_BROADSIDE * one.profile.max_hp)
        tell(Fitting.LONG_NINES)
    objective = encounter.objective
    if has(state, Fitting.COPPER_BOTTOM) and objective.goal is Goal.HOLD and objective.last_round:
        objective.last_round -= 1
        tell(Fitting.COPPER_BOTTOM, objective.last_round)


def _patient(state: State) -> tuple[Combatant, Combatant] | None:
    """A fallen pirate whom the sick bay can still help, and a shipmate to rise beside."""
    engagement = voyage_of(state).engagement
    if not (state.encounter and engagement and engagement.surgeon and state.encounter.someone_dropped):
        return None
    fight = Fight(state)
    fallen, standing = [one for one in _side(state, crew=True) if one.fighter.down], fight.pirates()
    return (fallen[0], standing[0]) if fallen and standing else None


def surgeon_step(state: State) -> Step | None:
    label = Msg("hexgrid.voyage.fitting.sick_bay")
    return Step(label, Call("send_surgeon"), automatic=True) if _patient(state) else None


@ACTIONS.move
def send_surgeon(play: Play[State]) -> None:
    found, engagement = _patient(play.state), voyage_of(play.state).engagement
    if not (found and engagement):
        raise not_now()
    (patient, shipmate), engagement.surgeon = found, False
    play.log(Msg("hexgrid.voyage.fitting.sick_bay"), Tone.GOOD)
    revive(play, Fight(play.state), patient, max(1, patient.profile.max_hp // 4), shipmate)


def settle(play: Play[State], result: FightResult) -> None:
    """A fight that the table set up by hand has no stakes."""
    voyage = voyage_of(play.state)
    engagement, voyage.engagement = voyage.engagement, None
    if engagement is None:
        return
    with as_news(play):
        if result.won:
            play.log(Msg("hexgrid.voyage.plunder"), Tone.STORY)
            goods.change_gold(play, engagement.gold)
            if engagement.loot:
                goods.give(play, "gear", engagement.loot)
            play.run(Call("award_experience", amount=1))
        else:
            play.log(Msg("hexgrid.voyage.ransom"), Tone.STORY)
            goods.change_gold(play, -(voyage.gold // _RANSOM))
            goods.change_hands(play, -result.everyone_down)
