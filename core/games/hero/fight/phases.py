"""The clock of a fight: phases begin and end, segments pass, and everyone recovers after the twelfth."""

from core.base.message import Msg, Refusal
from core.engine.actions import Actions
from core.engine.play import Play
from core.games.hero.fight.fighter import Fighter, everyone, find, named
from core.games.hero.fight.order import LAST_SEGMENT, still_to_act
from core.games.hero.fight.wounds import bleed, regain_stun, telling_changes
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


@ACTIONS.move
def advance(play: Play[State]) -> None:
    """On to the next phase in which someone can act, or to the end of the turn."""
    fight = play.state.fight
    if fight is None:
        return
    end_phase(play)
    while True:
        for fighter in still_to_act(play.state):
            fight.acted.append(fighter.id)
            if _begin_phase(play, fighter):
                fight.acting = fighter.id
                return
        fight.acted = []
        if fight.segment == LAST_SEGMENT:
            _end_turn(play, fight)
            return
        fight.segment += 1
        _pass_time(play, 1)


def _begin_phase(play: Play[State], fighter: Fighter) -> bool:
    footing = fighter.footing
    if footing.aborted:
        footing.aborted = False
        play.log(Msg("hero.phase_spent", name=fighter.name))
        return False
    footing.stance = Stance()
    if footing.stunned:
        footing.stunned = False
        play.log(Msg("hero.shakes_it_off", name=fighter.name))
        return False
    if fighter.holder is None:
        footing.hold = None
        if footing.prone:
            footing.prone = False
            play.log(Msg("hero.stands_up", name=fighter.name))
    return True


def _end_turn(play: Play[State], fight: Fight) -> None:
    simple = play.state.switches.simple_order
    living = [one for one in everyone(play.state) if not one.dead]
    recovering = [one for one in living if one.condition.stun_lost and one.stun >= TOO_FAR_GONE]
    gains = [
        Msg("hero.gain", name=one.name, stun=min(one.value("REC"), one.condition.stun_lost))
        for one in recovering
    ]
    play.log(
        Msg("hero.round_ends" if simple else "hero.turn_ends", number=fight.turn),
        detail=Msg("hero.facts", facts=gains) if gains else None,
    )
    for fighter in recovering:
        with telling_changes(play, fighter):
            regain_stun(fighter)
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
        for effect in fighter.condition.effects:
            effect.segments -= segments
            if effect.segments <= over and not fighter.dead:
                play.log(
                    Msg(
                        "hero.effect_ends" if effect.name else "hero.modifier_ends",
                        name=fighter.name,
                        effect=effect.name,
                    )
                )
        fighter.condition.effects = [one for one in fighter.condition.effects if one.segments > over]
