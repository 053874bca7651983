"""What comes next: the evening's track, and the d6 of encounters."""

from collections.abc import Sequence

from core.base.message import Msg, Refusal
from core.dice.die import Die
from core.engine.actions import Actions
from core.engine.roll import Roll
from core.games.hackd6.character.model import Character
from core.games.hackd6.fight.budget import Menace
from core.games.hackd6.fight.course import bring
from core.games.hackd6.fight.turns import acting, finish_turn
from core.games.hackd6.scenes.finds import find_artefact, find_resource
from core.games.hackd6.scenes.market import meet_trader
from core.games.hackd6.scenes.obstacles import meet_obstacle
from core.games.hackd6.scenes.standoffs import meet_enemies, meet_finale, meet_stranger, sight
from core.games.hackd6.scenes.telling import close_scene, open_scene
from core.games.hackd6.state import Beat, Scene, SceneKind, Table

ACTIONS = Actions()
_FIXED = {
    Beat.GUARDS: (SceneKind.GUARDS, Menace.WEAK),
    Beat.THREAT: (SceneKind.THREAT, Menace.THREAT),
}


@ACTIONS.move
def next_scene(play: Table, character: str) -> None:
    evening = play.state.evening
    if evening is None or evening.played >= len(evening.track) or play.state.fight:
        raise Refusal(Msg("hackd6.why.not_now"))
    beat, actor = evening.track[evening.played], acting(play, character)
    if beat is Beat.ENCOUNTER:
        roll_encounter_for(play, actor)
    elif beat is Beat.OBSTACLE:
        meet_obstacle(play)
    elif beat is Beat.FINALE:
        meet_finale(play)
    else:
        meet_enemies(play, *_FIXED[beat])
    evening.played += 1


@ACTIONS.move
def extra_encounter(play: Table, character: str) -> None:
    """One more, which leaves the track where it is."""
    if play.state.fight:
        raise Refusal(Msg("hackd6.why.in_fight"))
    roll_encounter_for(play, acting(play, character))


def roll_encounter_for(play: Table, actor: Character) -> None:
    if play.state.has_own_table and _own_encounter(play, actor):
        return
    title = Msg("hackd6.scene.encounter_roll", name=actor.noun)
    rolled = play.roll(
        Roll(key="encounter", title=title, lines=[Msg("hackd6.scene.encounters")], actor=actor.id)
    )
    _meet(play, actor, rolled.total, rolled.dice)


def _meet(play: Table, actor: Character, face: int, dice: Sequence[Die]) -> None:
    if face == 1:
        find_artefact(play, actor, dice)
    elif face == 2:
        find_resource(play, actor, dice)
    elif face == 3:
        meet_trader(play, dice)
    elif face == 4 and play.pick("entity", ["stranger", "wild"]) == "stranger":
        meet_stranger(play, dice)
    elif face == 4:
        meet_enemies(play, SceneKind.WILD, Menace.WILD, dice)
    elif face == 5:
        meet_enemies(play, SceneKind.WEAK, Menace.WEAK, dice)
    else:
        meet_enemies(play, SceneKind.DANGEROUS, Menace.DANGEROUS, dice)


def _own_encounter(play: Table, actor: Character) -> bool:
    """False if the party's table is gone."""
    # Tables bring in the dice grammar, which most evenings never need.
    from core.common.encounters import roll_encounter

    result = roll_encounter(play, None, by_app=False)
    if result.table is None:
        return False
    scene = open_scene(play, Scene(kind=SceneKind.OWN_TABLE))
    scene.told = [Msg("hackd6.scene.text", text=hit.text) for hit in result.hits if hit.text]
    for creature, count in result.creatures:
        bring(play.state, creature, count)
    if result.creatures:
        sight(play, [creature.noun.counted(count) for creature, count in result.creatures])
    else:
        finish_turn(play, actor)
        close_scene(play, scene)
    return True
