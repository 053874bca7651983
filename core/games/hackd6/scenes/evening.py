"""A game session, from the roll for turn order to the new level."""

from collections import defaultdict

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.roll import Roll
from core.games.hackd6 import content
from core.games.hackd6.character.model import MAX_LEVEL, Character
from core.games.hackd6.scenes.mission import roll_mission
from core.games.hackd6.scenes.roll_call import call_the_roll, worth_asking
from core.games.hackd6.scenes.telling import open_scene, tell
from core.games.hackd6.state import Beat, Evening, Scene, SceneKind, State, Table

ACTIONS = Actions()
_E, _O, _G, _T, _F = Beat.ENCOUNTER, Beat.OBSTACLE, Beat.GUARDS, Beat.THREAT, Beat.FINALE
# Each length has several shapes, so that no evening can be learnt by heart.
TRACKS = {
    "usual": (
        (_O, _E, _G, _E, _O, _E, _T, _E, _F),
        (_O, _G, _E, _O, _E, _E, _O, _E, _F),
        (_O, _E, _E, _O, _G, _E, _O, _E, _F),
        (_O, _E, _T, _E, _G, _O, _E, _E, _F),
    ),
    "short": ((_O, _E, _E, _O, _F), (_O, _E, _O, _E, _F)),
    "long": (
        (_O, _E, _G, _E, _O, _E, _T, _E, _O, _G, _E, _O, _E, _F),
        (_O, _G, _E, _O, _E, _E, _O, _G, _E, _T, _E, _E, _O, _F),
    ),
}


@ACTIONS.move
def begin_session(play: Table, length: str = "usual", roll_call: bool = False) -> None:
    state = play.state
    if length not in TRACKS:
        raise Refusal(Msg("hackd6.why.not_now"))
    order = sit_down(play, roll_call)
    if state.unfinished and state.unfinished.mission:
        play.log(
            Msg("hackd6.scene.text", text=content.GOALS[state.unfinished.mission.goal].failure), Tone.STORY
        )
    state.unfinished = None
    track = list(TRACKS[length][play.draw("track", lambda dice, _: dice.randrange(len(TRACKS[length])))])
    mission = roll_mission(play) if state.switches.missions else None
    state.evening = Evening(order=order, track=track if mission else [_E] * len(track), mission=mission)
    open_scene(play, Scene(kind=SceneKind.BRIEFING, over=True))


@ACTIONS.move
def resume_mission(play: Table) -> None:
    state, evening = play.state, play.state.unfinished
    if evening is None:
        raise Refusal(Msg("hackd6.why.not_now"))
    evening.order, evening.tinkered = sit_down(play, worth_asking(state)), []
    state.evening, state.unfinished = evening, None
    open_scene(play, Scene(kind=SceneKind.BRIEFING, over=True))


def sit_down(play: Table, roll_call: bool) -> list[str]:
    """How every evening begins. Gives the turn order."""
    state = play.state
    if state.evening or state.fight or not state.playing():
        raise Refusal(Msg("hackd6.why.not_now"))
    play.needs(lambda: bool(state.playing()) and not state.fight)
    if state.running is None:  # a campaign heads its own evenings
        play.log(Msg("hackd6.evening.begins", number=state.session), Tone.SCENE)
    if roll_call:
        call_the_roll(play)
    order = [one for one in _roll_for_order(play, state.playing(), again=False) if state.is_here(one)]
    play.log(Msg("hackd6.evening.order", names=[one.noun for one in order]))
    state.turn = order[0].id if order else None
    return [one.id for one in order]


def _roll_for_order(play: Table, characters: list[Character], again: bool) -> list[Character]:
    """Lowest first. Those who tie roll again among themselves."""
    if len(characters) < 2:
        return characters
    by_face = defaultdict(list)
    for character in characters:
        if not play.state.is_here(character):
            continue
        roll = Roll(
            key="tie" if again else "order",
            title=Msg(
                "hackd6.evening.tie_roll" if again else "hackd6.evening.order_roll", name=character.noun
            ),
            lines=[Msg("hackd6.evening.lowest_first")],
            hint=None if play.state.taught else Msg("hackd6.lesson.dice"),
            actor=character.id,
            by_app=again and not play.state.switches.roll_follow_ups,
        )
        rolled = play.roll(roll)
        told = "hackd6.evening.rolled_again" if again else "hackd6.evening.rolled"
        play.log(Msg(told, name=character.noun, face=rolled.total), dice=rolled.dice)
        by_face[rolled.total].append(character)
    return [one for face in sorted(by_face) for one in _roll_for_order(play, by_face[face], again=True)]


def mission_is_open(state: State) -> bool:
    return state.mission is not None and state.mission.won is None


def wind_down(play: Table) -> None:
    state = play.state
    evening, scene = state.evening, state.scene
    carried = evening if mission_is_open(state) else None
    if carried:
        # An obstacle or enemies that the party had not got past will be in the way again.
        in_the_way = scene and not scene.over and (state.enemies or scene.kind is SceneKind.OBSTACLE)
        carried.played = max(0, min(carried.played - bool(in_the_way), len(carried.track) - 1))
        state.unfinished = carried
    else:
        state.leads = []
    state.evening, state.turn, state.upper_hand = None, None, False
    open_scene(play, Scene(kind=SceneKind.HOMECOMING, over=True))
    if carried:
        tell(play, Msg("hackd6.mission.carried_over", n=len(carried.track) - carried.played))
    for character in state.playing():
        _level_up(play, character)


def _level_up(play: Table, character: Character) -> None:
    switches = play.state.switches
    known, points = character.abilities(switches), character.stat_points
    character.level = min(MAX_LEVEL, character.level + 1)
    character.hp, character.conditions, character.mending = character.max_hp, {}, {}
    if character.pet:
        character.pet.hp = character.pet.max_hp
    new = character.abilities(switches) - known
    learnt = [ability.name for ability in content.abilities_of(character.profession) if ability.id in new]
    gains = [Msg("hackd6.evening.gains_hp", hp=character.max_hp)]
    if character.stat_points > points:
        gains.append(Msg("hackd6.evening.gains_point"))
    if character.knacks_to_pick(switches):
        gains.append(Msg("hackd6.evening.gains_knack"))
    if learnt:
        gains.append(Msg("hackd6.evening.gains_abilities", abilities=learnt, n=len(learnt)))
    tell(
        play, Msg("hackd6.evening.rises", name=character.noun, level=character.level, gains=gains), Tone.GOOD
    )
