"""The clock of a fight: phases begin and end, segments pass, and everyone recovers after the twelfth."""

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.play import Play
from core.games.hero.fight.fighter import AWED, Fighter, everyone, find, named
from core.games.hero.fight.order import LAST_SEGMENT, phases, still_to_act
from core.games.hero.fight.wounds import bleed, take_recovery, telling_changes
from core.games.hero.state import Fight, Stance, State

ACTIONS = Actions()
TOO_FAR_GONE = -20  # below this STUN nothing is regained in a fight


def acting(state: State) -> Fighter | None:
    fighter = find(state, state.fight.acting) if state.fight else None
    return fighter if fighter and fighter.able and not fighter.footing.stunned else None


def take_phase(play: Play[State], figure: str) -> Fighter:
    """The fighter whose phase it is. Its action ends if a correction takes the phase away."""
    actor = named(play, figure)

    def has_the_phase() -> bool:
        now = acting(play.state)
        return now is not None and now.who is actor.who

    if not has_the_phase():
        raise Refusal(Msg("hero.not_its_phase", name=actor.name))
    play.needs(has_the_phase)
    return actor


def end_phase(play: Play[State]) -> None:
    if play.state.fight:
        play.state.fight.acting = None
        play.state.fight.overruled = False


def spend_half(play: Play[State], actor: Fighter) -> None:
    """With half phases, the first of two leaves the phase open."""
    if actor.footing.half_spent or not play.state.switches.half_phases:
        end_phase(play)
    actor.footing.half_spent = True


@ACTIONS.move
def hold_action(play: Play[State], fighter: str) -> None:
    actor = take_phase(play, fighter)
    actor.footing.holding = True
    play.log(Msg("hero.holds_action", name=actor.name))
    end_phase(play)


def holders(state: State) -> list[Fighter]:
    """Those who could use a held action now. One cannot cut into another."""
    if state.fight is None or state.fight.interrupted:
        return []
    return [one for one in everyone(state) if one.footing.holding and one.able]


@ACTIONS.move
def use_held_action(play: Play[State], fighter: str) -> None:
    actor, fight = named(play, fighter), play.state.fight
    if fight is None or all(one.id != fighter for one in holders(play.state)):
        raise Refusal(Msg("hero.not_its_phase", name=actor.name))
    actor.footing.holding = False
    fight.interrupted, fight.acting, fight.overruled = fight.acting, fighter, False
    if fighter not in fight.acted:
        fight.acted.append(fighter)  # a phase of its own in this segment goes with it
    play.log(Msg("hero.uses_held_action", name=actor.name))


@ACTIONS.move
def advance(play: Play[State]) -> None:
    """On to the next phase in which someone can act, or to the end of the turn."""
    fight = play.state.fight
    if fight is None:
        return
    end_phase(play)
    fight.acting, fight.interrupted = fight.interrupted, None
    if acting(play.state):
        return
    fight.acting = None
    while True:
        for fighter in still_to_act(play.state):
            fight.acted.append(fighter.id)
            if _begin_phase(play, fighter):
                fight.acting = fighter.id
                return
        for fighter in everyone(play.state):
            if fighter.footing.aborted and fighter.id not in fight.acted and fight.segment in phases(fighter):
                fighter.footing.aborted = False  # it could not act in the phase that it gave up
        fight.acted = []
        if fight.segment == LAST_SEGMENT:
            _end_turn(play, fight)
            return
        fight.segment += 1
        _pass_time(play, 1)


def _begin_phase(play: Play[State], fighter: Fighter) -> bool:
    footing = fighter.footing
    daunted, surprised = footing.daunted, footing.surprised
    footing.holding, footing.surprised, footing.daunted = False, False, 0
    footing.half_spent = daunted == AWED - 1
    if footing.aborted:
        footing.aborted = False
        play.log(Msg("hero.phase_spent", name=fighter.name))
        return False
    footing.stance = Stance()
    if footing.stunned:
        footing.stunned = False
        play.log(Msg("hero.shakes_it_off", name=fighter.name))
        return False
    if surprised or daunted >= AWED:
        play.log(Msg("hero.caught_out" if surprised else "hero.frozen", name=fighter.name))
        return False
    if fighter.holder is None:
        footing.hold = None
        if footing.prone and not footing.bonds:
            footing.prone = False
            footing.half_spent |= play.state.switches.half_phases
            play.log(Msg("hero.stands_up", name=fighter.name))
    return True


def _end_turn(play: Play[State], fight: Fight) -> None:
    simple = play.state.switches.simple_order
    living = [one for one in everyone(play.state) if not one.dead]
    spent = (one for one in living if one.condition.stun_lost or one.condition.end_lost)
    recovering = [one for one in spent if one.stun >= TOO_FAR_GONE]
    gains = [
        Msg("hero.gain", name=one.name, stun=min(one.value("REC"), one.condition.stun_lost))
        for one in recovering
        if one.condition.stun_lost
    ]
    play.log(
        Msg("hero.round_ends" if simple else "hero.turn_ends", number=fight.turn),
        detail=Msg("hero.facts", facts=gains) if gains else None,
    )
    for fighter in recovering:
        with telling_changes(play, fighter):
            take_recovery(fighter)
    for fighter in living:
        if fighter.dying:
            bleed(play, fighter)
    fight.turn += 1
    fight.segment = LAST_SEGMENT if simple else 1
    _pass_time(play, LAST_SEGMENT if simple else 1)


def _pass_time(play: Play[State], segments: int) -> None:
    # With no segments to count, an effect sees out the round in which it would have run out.
    over = -1 if play.state.switches.simple_order else 0
    for fighter in everyone(play.state):
        if 0 < fighter.footing.blind_for <= segments and fighter.conscious:
            play.log(Msg("hero.no_longer.blinded", name=fighter.name))
        fighter.footing.blind_for = max(fighter.footing.blind_for - segments, 0)
        for effect in fighter.condition.effects:
            effect.segments -= segments
        for name in dict.fromkeys(one.name for one in fighter.condition.effects if one.segments <= over):
            if not fighter.dead:
                play.log(
                    Msg(
                        "hero.effect_ends" if name else "hero.modifier_ends",
                        name=fighter.name,
                        effect=name,
                    )
                )
        fighter.condition.effects = [one for one in fighter.condition.effects if one.segments > over]
