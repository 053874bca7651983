"""A leader's trick, which it plays before its attack in every other round."""

from core.base.message import Msg, Passage
from core.engine.actions import Actions
from core.engine.events import Tone
from core.games.hackd6.character.checks import Check, plain_attempt
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import TRICKS, Condition, Ruse, Trick
from core.games.hackd6.fight.enemy import Enemy
from core.games.hackd6.fight.health import inflict
from core.games.hackd6.state import State, Table

ACTIONS = Actions()
_HELPLESS = frozenset({Condition.PARALYSED, Condition.PRONE, Condition.FRIGHTENED})


def trick_is_due(state: State, enemy: Enemy) -> bool:
    if enemy.trick is None or enemy.stood_down or not _HELPLESS.isdisjoint(enemy.conditions):
        return False
    rested = not enemy.trick_round or state.current_fight().round - enemy.trick_round >= 2
    return rested and (TRICKS[enemy.trick].kind is not Ruse.REWIND or enemy.last_wound > 0)


@ACTIONS.move
def play_trick(play: Table, enemy: str) -> None:
    state, fight = play.state, play.state.current_fight()
    leader = state.enemies[enemy]
    play.needs(lambda: state.fight is fight and enemy in state.enemies)
    trick, leader.trick_round = TRICKS[leader.trick or ""], fight.round
    able = {one.id: one for one in state.able()}
    targets = [able.pop(play.pick("tricked", list(able))) for _ in range(min(trick.targets, len(able)))]
    names = [one.noun for one in targets]
    told = Passage(trick.description, leader=leader.noun, name=names if trick.targets > 1 else names[0])
    play.log(
        Msg("hackd6.scene.text", text=told), Tone.STORY, None if trick.kind is Ruse.SNARE else trick.rule
    )
    if trick.kind is Ruse.SNARE:
        for target in targets:
            _snare(play, leader, trick, target, told)
    elif trick.kind is Ruse.WARD:
        leader.warded = True
    elif trick.kind is Ruse.REWIND:
        leader.hp, leader.last_wound = min(leader.max_hp, leader.hp + leader.last_wound), 0


def _snare(play: Table, leader: Enemy, trick: Trick, target: Character, told: Passage) -> None:
    state, fight = play.state, play.state.current_fight()
    fight.defender = target.id

    def check() -> Check:
        made = Check(state, target, trick.stat)
        risk = trick.condition.label_for(target.noun)
        made.notes += [told, Msg("hackd6.fight.effect_at_stake", name=target.noun, condition=risk)]
        return made

    tried = plain_attempt(
        play, "trick", Msg("hackd6.trick.resists", trick=trick.name, name=target.noun), check
    )
    fight.defender = None
    tried.tell(
        play, Msg("hackd6.trick.escaped" if tried.success else "hackd6.trick.caught", name=target.noun)
    )
    if not tried.success and state.can_act(target):
        inflict(play, target, trick.condition, cause=leader)
