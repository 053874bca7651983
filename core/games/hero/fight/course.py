"""The start and the end of a fight."""

from typing import Any

from core.base.message import Msg, Refusal
from core.content.creature import Creature
from core.engine.actions import Actions
from core.engine.endings import FightResult, SceneResult
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Amount
from core.games.hero.character.describing import facts
from core.games.hero.character.purse import share_out
from core.games.hero.character.sheet import Sheet
from core.games.hero.character.stats import Stat
from core.games.hero.fight.effort import recharge
from core.games.hero.fight.fighter import side
from core.games.hero.fight.sizing import BOSS, scaled
from core.games.hero.state import Fight, Footing, Opponent, State

ACTIONS = Actions()
MAX_OPPONENTS = 40
MAX_DISTANCE = 999
USUAL_DISTANCE = 8  # no range penalty yet, and within a half move
_SILVER_A_CHALLENGE = 4
_SCALED: tuple[Stat, ...] = ("SPD", "STUN", "BODY")


@ACTIONS.correction
def add_creature(play: Play[State], creature: dict[str, Any], count: int) -> None:
    if len(play.state.opponents) + count > MAX_OPPONENTS:
        raise Refusal(Msg("hero.too_many_opponents", limit=MAX_OPPONENTS))
    if play.state.fight is None:
        play.state.story = []
    bring_in(play, Creature.checked(creature), count)


def bring_in(play: Play[State], creature: Creature, count: int) -> None:
    state = play.state
    sheet = Sheet.checked(creature.stats)
    if state.fight is None:
        state.fight, state.wayside = Fight(), None
        play.log(Msg("hero.fight_begins"), Tone.SCENE)
    for _ in range(count):
        namesakes = [one for one in state.opponents.values() if one.name == creature.name]
        for first in namesakes[:1]:
            first.number = first.number or 1
        opponent = Opponent(
            id=state.new_id("o"),
            name=creature.name,
            grammar=creature.grammar,
            number=max(one.number for one in namesakes) + 1 if namesakes else 0,
            description=creature.description,
            icon=creature.icon,
            drawing=creature.drawing,
            picture=creature.picture,
            challenge=creature.challenge or 0,
            sheet=sheet,
        )
        opponent.condition.footing.place = (
            USUAL_DISTANCE if state.fight.distance is None else state.fight.distance
        )
        state.opponents[opponent.id] = opponent
    play.log(Msg("hero.arrive", name=creature.noun.counted(count), n=count), Tone.STORY)


@ACTIONS.move
def face_off(play: Play[State]) -> None:
    fight = play.state.fight
    if fight is None:
        return
    play.needs(lambda: play.state.fight is fight and bool(play.state.opponents))
    distance = play.amount(
        Amount(
            key="distance",
            title=Msg("hero.how_far"),
            lines=[Msg("hero.how_far.range")],
            hint=Msg("hero.how_far.hint"),
            default=USUAL_DISTANCE,
            maximum=MAX_DISTANCE,
        )
    )
    line_up(play, fight, distance)
    if play.state.switches.lone_boss and len(play.state.opponents) == 1:
        _match_the_party(play, *play.state.opponents.values())


def line_up(play: Play[State], fight: Fight, distance: int) -> None:
    fight.distance = distance
    for opponent in play.state.opponents.values():
        opponent.condition.footing.place = distance
    play.log(Msg("hero.apart", metres=distance))


def _match_the_party(play: Play[State], boss: Opponent) -> None:
    size, switches = len(play.state.playing()), play.state.switches
    if boss.challenge >= BOSS and size and size != boss.challenge:
        boss.sheet, boss.challenge = scaled(boss.sheet, size / boss.challenge, switches), size
        numbers = [Msg("hero.term", label=stat, amount=boss.sheet.value(stat, switches)) for stat in _SCALED]
        play.log(Msg("hero.boss_scaled", name=boss.noun, n=size), detail=facts(*numbers))


def is_won(state: State) -> bool:
    return not any(one.able for one in side(state, heroes=False))


def is_lost(state: State) -> bool:
    return not any(one.conscious for one in side(state, heroes=True))


def _loot(play: Play[State]) -> None:
    """Those who carry weapons carry silver too."""
    armed = (one for one in play.state.opponents.values() if not all(w.natural for w in one.sheet.weapons))
    if silver := round(_SILVER_A_CHALLENGE * sum(one.challenge for one in armed)):
        share_out(play.state, silver)
        play.log(Msg("hero.loot", n=silver), Tone.GOOD)


@ACTIONS.correction
def end_fight(play: Play[State]) -> None:
    """STUN returns and BODY does not."""
    state, fight = play.state, play.state.fight
    if fight is None:
        return
    lost = is_lost(state)
    won = is_won(state) and not lost
    if won:
        play.log(Msg("hero.victory"), Tone.GOOD)
        _loot(play)
    else:
        play.log(Msg("hero.defeat" if lost else "hero.broken_off"), Tone.BAD if lost else Tone.STORY)
    full = sum(character.sheet.body for character in state.playing()) or 1
    result = FightResult(
        won,
        fight.turn,
        fight.body_lost / full,
        everyone_down=lost,
        fled=not won and not lost,
        someone_dropped=fight.someone_dropped or lost,
    )
    state.fight, state.opponents, state.story = None, {}, []
    for character in state.characters.values():
        condition = character.condition
        condition.stun_lost, condition.effects, condition.footing = 0, [], Footing()
        condition.end_lost = 0
        condition.habits.pop("target", None)
        recharge(character, "fight")
    play.fight_over(result)
    play.announce(SceneResult(won))
