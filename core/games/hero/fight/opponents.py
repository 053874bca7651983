"""An opponent's phase, played by the app."""

from core.base.message import Msg
from core.engine.actions import Actions
from core.engine.play import Play
from core.games.hero.content import Power
from core.games.hero.fight.attacking import carry_out, opening_check
from core.games.hero.fight.defending import best_defence, defend
from core.games.hero.fight.fighter import Fighter
from core.games.hero.fight.grappling import break_free
from core.games.hero.fight.incoming import table_lets_it_stand
from core.games.hero.fight.morale import flee, loses_heart
from core.games.hero.fight.moving import close_in, pick_up, recover
from core.games.hero.fight.phases import end_phase, take_phase
from core.games.hero.fight.plans import REACH
from core.games.hero.fight.spells import cast_on, neediest, within_range
from core.games.hero.fight.tactics import pick_plan, threats
from core.games.hero.fight.worth import weapon_in_hand
from core.games.hero.state import State

ACTIONS = Actions()


@ACTIONS.move
def opponent_acts(play: Play[State], fighter: str) -> None:
    opponent = take_phase(play, fighter)
    wary = opponent.sheet.tactics == "wary"
    cunning = wary and play.state.switches.opponent_tactics
    if opponent.restrained:
        break_free(play, fighter)
    elif wary and opponent.body <= 0:
        flee(play, opponent, Msg("hero.flees", name=opponent.name))
        end_phase(play)
    elif cunning and loses_heart(play, opponent):
        end_phase(play)
    elif opponent.footing.dropped and weapon_in_hand(opponent) is None:
        pick_up(play, fighter)
    elif (power := _useful_power(opponent)) and _half_the_time(play, "helps"):
        cast_on(
            play,
            opponent,
            power,
            within_range(opponent, power) if power.radius else [neediest(opponent, power)],
        )
        end_phase(play)
    elif _winded(opponent) and _half_the_time(play, "recovers"):
        recover(play, fighter)
    elif cunning and _hard_pressed(opponent) and _half_the_time(play, "dodges"):
        defend(play, fighter, best_defence(opponent, "dodge").id)
    else:
        _attack(play, opponent)


def _winded(opponent: Fighter) -> bool:
    """The fierce stop for breath only where nobody can reach them."""
    switches, spent = opponent.state.switches, 4 * opponent.stun <= opponent.value("STUN")
    if switches.endurance and opponent.end <= 1:
        return True
    if opponent.sheet.tactics == "wary":
        return spent
    return (
        spent
        and switches.opponent_tactics
        and all(one.distance_to(opponent) > REACH for one in threats(opponent))
    )


def _hard_pressed(opponent: Fighter) -> bool:
    """Blind, or hurt and beset by two while its friends fight on."""
    beset = sum(one.distance_to(opponent) <= REACH for one in threats(opponent)) > 1
    covered = sum(one.able for one in opponent.allies()) > 1
    return opponent.footing.blind_for > 0 or (
        beset and covered and 2 * opponent.stun <= opponent.value("STUN")
    )


def _attack(play: Play[State], opponent: Fighter) -> None:
    plan = pick_plan(play, opponent)
    if plan is None:
        close_in(play, opponent.id)
        return
    rolling = False
    play.needs(lambda: rolling or (opponent.by_app and plan.target.present and plan.reaches))
    if table_lets_it_stand(play, plan):
        rolling = True
        carry_out(play, plan, play.roll(opening_check(plan)))


def _useful_power(opponent: Fighter) -> Power | None:
    for power in opponent.sheet.powers:
        if opponent.why_not_use(power):
            continue
        if power.effect in ("bonus", "shield") and all(
            one.name != power.name for one in opponent.condition.effects
        ):
            return power
        if power.effect == "healing":
            patient = neediest(opponent, power)
            if 2 * patient.stun < patient.value("STUN") or 2 * patient.body < patient.sheet.body:
                return power
    return None


def _half_the_time(play: Play[State], key: str) -> bool:
    return play.pick(key, ["yes", "no"]) == "yes"
