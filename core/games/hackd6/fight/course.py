"""How a fight begins, goes round and ends."""

from typing import Any

from core.base.message import Msg, Refusal
from core.content.creature import Creature
from core.engine.actions import Actions
from core.engine.endings import FightResult, SceneResult
from core.engine.events import Tone
from core.games.hackd6.character.checks import Check, best_check, follow_up, plain_attempt
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import Condition, Stat, Tag, Turn
from core.games.hackd6.fight.attack import less_highest
from core.games.hackd6.fight.enemy import THREAT_FROM, Enemy
from core.games.hackd6.fight.health import afflict, die, healing_for, inflict, lift, recover, wear_off
from core.games.hackd6.fight.turns import acting, finish_turn
from core.games.hackd6.scenes.mission import conclude, twist_is
from core.games.hackd6.scenes.purse import suffer_loss
from core.games.hackd6.scenes.telling import STANDOFFS
from core.games.hackd6.state import Fight, Scene, SceneKind, State, Table

ACTIONS = Actions()
MOST_AT_ONCE = 99
STEALTH = (Stat.DEXTERITY, Stat.INSTINCT)


def bring(state: State, creature: Creature, count: int) -> None:
    """Put creatures in sight, numbering those that share a name."""
    for _ in range(count):
        enemy = Enemy.of(state.new_id("e"), creature, state.switches)
        if twins := [
            other for other in state.enemies.values() if other.name == enemy.name and not other.trick
        ]:
            twins[0].number = twins[0].number or 1
            enemy.number = max(twin.number for twin in twins) + 1
        state.enemies[enemy.id] = enemy
        if state.fight:
            state.fight.enemy_hp += enemy.hp


def warning(state: State) -> Msg | None:
    worst = max((enemy.challenge for enemy in state.enemies.values()), default=0)
    return Msg("hackd6.fight.warning", challenge=worst) if worst >= THREAT_FROM else None


@ACTIONS.correction
def add_creature(play: Table, creature: dict[str, Any], count: int) -> None:
    state, copied = play.state, Creature.checked(creature)
    if not 1 <= count <= MOST_AT_ONCE:
        raise Refusal(Msg("engine.number_between", low=1, high=MOST_AT_ONCE))
    bring(state, copied, count)
    if not state.fight and (state.scene is None or state.scene.over):
        state.scene, state.spent = Scene(kind=SceneKind.FIGHT), []
    arrival = Msg("hackd6.fight.arrives", enemies=copied.noun.counted(count))
    play.log(arrival, Tone.STORY if state.fight else Tone.SCENE)
    if (copied.challenge or 0) >= THREAT_FROM and (danger := warning(state)):
        play.log(danger, Tone.BAD)
    start_fight(play)


def start_fight(play: Table) -> Fight:
    state = play.state
    if state.fight:
        return state.fight
    state.fight = Fight(party_hp=sum(one.max_hp for one in state.playing()) or 1)
    state.fight.enemy_hp = sum(enemy.hp for enemy in state.enemies.values())
    play.log(Msg("hackd6.fight.begins"), Tone.STORY)
    finale = state.scene is not None and state.scene.kind is SceneKind.FINALE and not state.scene.over
    if state.evening and (state.evening.alarm or (finale and twist_is(state, Turn.EXPECTED))):
        state.evening.alarm = False
        for character in state.able():
            afflict(state, character, Condition.SURPRISED)
        play.log(Msg("hackd6.fight.party_surprised"), Tone.BAD, Msg("hackd6.effect.surprised"))
    if finale and twist_is(state, Turn.UNEXPECTED):
        surprise_enemies(play)
    return state.fight


def surprise_enemies(play: Table) -> None:
    if all(Condition.SURPRISED in enemy.conditions for enemy in play.state.enemies.values()):
        return
    for enemy in play.state.enemies.values():
        afflict(play.state, enemy, Condition.SURPRISED)
    play.log(Msg("hackd6.fight.enemies_surprised"), Tone.GOOD)


@ACTIONS.move
def next_round(play: Table) -> None:
    fight = play.state.current_fight()
    for character in play.state.playing():
        if character.conditions:
            wear_off(character, play.state.stance(character).fresh)
    for stance in fight.stances.values():
        if stance.tank or stance.raised or stance.fresh:
            stance.tank, stance.tanked, stance.raised, stance.fresh = max(0, stance.tank - 1), False, {}, []
    fight.round += 1
    fight.acted = []
    play.log(Msg("hackd6.fight.round", round=fight.round))


def hide_check(state: State, character: Character) -> Check:
    return best_check(state, character, STEALTH, [Tag.HIDE])


def flee_check(state: State, character: Character) -> Check:
    attacks = [(enemy, enemy.attack) for enemy in state.enemies.values()]
    return less_highest(Check(state, character, Stat.DEXTERITY), attacks, Msg("hackd6.fight.attack"))


@ACTIONS.move
def hide(play: Table, character: str) -> None:
    state, fight = play.state, play.state.current_fight()
    actor = acting(play, character)
    what = Msg("hackd6.tactic.hide.tries", name=actor.noun)
    tried = plain_attempt(play, "hide", what, lambda: hide_check(state, actor))
    fight.stance(actor).hidden = tried.success
    tried.tell(play, Msg("hackd6.fight.hides" if tried.success else "hackd6.fight.seen", name=actor.noun))
    finish_turn(play, actor)


@ACTIONS.move
def flee(play: Table, character: str) -> None:
    state, fight = play.state, play.state.current_fight()
    actor = acting(play, character)
    what = Msg("hackd6.tactic.flee.tries", name=actor.noun)
    tried = plain_attempt(play, "flee", what, lambda: flee_check(state, actor))
    tried.tell(play, Msg("hackd6.fight.flees" if tried.success else "hackd6.fight.cut_off", name=actor.noun))
    finish_turn(play, actor)
    if tried.success:
        fight.fled.append(actor.id)
        for fallen in [one for one in state.present() if not one.hp]:
            fight.fled.append(fallen.id)
            play.log(Msg("hackd6.fight.carried", name=actor.noun, other=fallen.noun))


@ACTIONS.move
def retreat(play: Table) -> None:
    play.state.current_fight()
    play.log(Msg("hackd6.fight.retreats"), Tone.STORY)
    loss = suffer_loss(play)
    _close(play, [Msg("hackd6.fight.retreats"), loss], fled=True)


@ACTIONS.move
def end_fight(play: Table) -> None:
    """When no enemy is left, or no character."""
    state, fight = play.state, play.state.current_fight()
    if not state.enemies:
        told = Msg("hackd6.fight.won", n=fight.round)
    else:
        told = Msg("hackd6.fight.escaped" if state.playing() else "hackd6.fight.nobody_left")
    play.log(told, Tone.STORY)
    _close(play, [told], won=not state.enemies, fled=bool(state.enemies and state.playing()))


@ACTIONS.move
def come_round(play: Table) -> None:
    """Everyone is down, and the table chooses life."""
    told = Msg("hackd6.fight.come_round")
    play.log(told, Tone.STORY)
    loss = suffer_loss(play)
    for character in play.state.playing():
        character.hp = max(1, character.hp)
    _close(play, [told, loss])


@ACTIONS.move
def perish(play: Table) -> None:
    """Everyone is down, and the table chooses death."""
    for character in play.state.playing():
        die(play, character)
    _close(play, [Msg("hackd6.fight.nobody_left")])


def _close(play: Table, told: list[Msg], won: bool = False, fled: bool = False) -> None:
    state, fight, scene = play.state, play.state.fight, play.state.scene
    beaten = not (won or fled)
    state.fight, state.enemies = None, {}
    for character in state.characters.values():
        if character.conditions or character.mending:
            # A slow cure runs its course once there is time for it.
            if state.is_here(character):
                recover(play, character, healing_for(state, character, sum(character.mending.values())))
            character.conditions, character.mending = {}, {}
    decisive = scene is not None and scene.kind is SceneKind.FINALE and not scene.over
    if scene and (scene.over or scene.kind in STANDOFFS or beaten):
        scene.told, scene.over = told, True
    if beaten and state.evening:
        state.evening.played = len(state.evening.track)
    if not beaten:
        _catch_breath(play)
    if decisive or beaten:
        conclude(play, won)
    if fight:
        lost = fight.damage_taken / fight.party_hp
        play.fight_over(FightResult(won, fight.round, lost, beaten, fled, fight.someone_dropped or beaten))
    if scene and scene.over:
        play.announce(SceneResult(won))


def _catch_breath(play: Table) -> None:
    if not play.state.switches.rest_after_fight:
        return
    for character in play.state.seated():
        if character.hp < character.max_hp:
            rolled = follow_up(play, "rest", Msg("hackd6.health.rest_roll", name=character.noun), character)
            gained = min(rolled.total, character.max_hp - character.hp)
            play.log(Msg("hackd6.health.rests", name=character.noun, hp=gained), dice=rolled.dice)
            recover(play, character, gained)


@ACTIONS.move
def hold_support(play: Table, character: str) -> None:
    play.state.current_fight().stance(play.state.character(character)).holds_support = True


@ACTIONS.correction
def set_condition(play: Table, figure: str, condition: str, present: bool) -> None:
    fighter = play.state.fighter(figure)
    if present:
        inflict(play, fighter, Condition(condition))
    else:
        lift(play, fighter, Condition(condition))


@ACTIONS.correction
def remove_enemy(play: Table, enemy: str) -> None:
    leaving = play.state.fighter(enemy)
    play.state.enemies.pop(enemy, None)
    play.log(Msg("hackd6.fix.removed", enemy=leaving.noun), Tone.CORRECTION)
