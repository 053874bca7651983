"""How an encounter and a game session end. HP and mana go with the encounter, so everybody is whole again."""

from core.base.message import Msg, Text
from core.engine.actions import Actions, Call
from core.engine.endings import FightResult, SceneResult
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Amount
from core.games.hexgrid.character.model import Character
from core.games.hexgrid.content import ItemKind, item_of
from core.games.hexgrid.fight import objectives
from core.games.hexgrid.fight.encounter import Goal, Opponent
from core.games.hexgrid.fight.field import Fight
from core.games.hexgrid.fight.maps import OWN_MAP
from core.games.hexgrid.scenes.starting import own_table
from core.games.hexgrid.state import State
from core.tables.rolling import roll_on

ACTIONS = Actions()
DEFEAT = "hexgrid.defeat"
EXPERIENCE_PER_CHALLENGE = 2  # shared among the crew
# Rows of the defeat table that the app carries out. The others are for the story.
STRIPPED, ROBBED, SHAMED = 1, 2, 3


def earned(fight: Fight) -> int:
    if fight.encounter.experience is not None:
        return fight.encounter.experience
    opponents = [
        one.who for one in fight.combatants.values() if isinstance(one.who, Opponent) and not one.crew
    ]
    challenge = sum(1 if opponent.challenge is None else opponent.challenge for opponent in opponents)
    return min(99, max(1, round(EXPERIENCE_PER_CHALLENGE * challenge / max(1, len(fight.state.playing())))))


@ACTIONS.move
def win(play: Play[State]) -> None:
    usual = earned(Fight(play.state))
    _close(play, Msg("hexgrid.fight.won"), won=True)
    if not usual:
        return
    title, hint = Msg("hexgrid.fight.award"), Msg("hexgrid.fight.award_hint")
    if amount := play.amount(Amount(key="experience", title=title, hint=hint, default=usual, maximum=99)):
        play.run(Call("award_experience", amount=amount))


@ACTIONS.move
def break_off(play: Play[State]) -> None:
    _close(play, Msg("hexgrid.fight.broken_off"), won=False, fled=True)


@ACTIONS.move
def lose(play: Play[State]) -> None:
    fight = Fight(play.state)
    # A crew that fails at its objective, but is still on its feet, has paid enough.
    penalised = fight.encounter.penalty and objectives.ending(fight, won=False) is None
    _close(play, Msg("hexgrid.fight.lost"), won=False)
    if not (penalised and play.state.switches.defeat_table):
        return
    for hit in roll_on(play, own_table(DEFEAT)).hits:
        play.state.story = hit.text
        for pirate in play.state.playing():
            _penalise(play, pirate, hit.row.min)


def _penalise(play: Play[State], pirate: Character, row: int) -> None:
    if row == SHAMED and pirate.experience:
        play.log(Msg("hexgrid.fight.loses_experience", name=pirate.noun, n=pirate.experience), Tone.BAD)
        pirate.experience = 0
    taken = {STRIPPED: ItemKind.ARMOUR, ROBBED: ItemKind.CONSUMABLE}.get(row)
    keys = [key for key, gear in pirate.gear.items() if item_of(gear.item).kind is taken]
    if keys:
        names = [item_of(pirate.gear.pop(key).item).noun for key in keys]
        play.log(Msg("hexgrid.fight.loses_gear", name=pirate.noun, items=names), Tone.BAD)


def _close(play: Play[State], told: Msg, won: bool, fled: bool = False) -> None:
    state = play.state
    fight = Fight(state)
    most = sum(one.profile.max_hp for one in fight.combatants.values() if one.pirate)
    lost = fight.encounter.hp_lost / most if most else 0
    everyone_down, dropped = (
        all(one.fighter.down for one in fight.combatants.values() if one.pirate),
        fight.encounter.someone_dropped,
    )
    if ending := None if fled else objectives.ending(fight, won):
        play.log(ending, Tone.STORY)
    play.log(told, Tone.STORY if fled else Tone.GOOD if won else Tone.BAD)
    state.encounter, state.opponents, state.story = None, {}, Text()
    # A map that somebody drew is not thrown away.
    state.map_chosen = bool(state.battle_map and state.battle_map.id == OWN_MAP)
    goal = fight.encounter.objective.goal
    objective = "defeat_all" if goal is Goal.ROUT else goal.value
    play.fight_over(FightResult(won, fight.encounter.round, lost, everyone_down, fled, dropped, objective))
    if fight.encounter.own_scene:
        play.announce(SceneResult(went_well=won))


def wind_down(play: Play[State]) -> None:
    play.state.encounters, play.state.story = 0, Text()
