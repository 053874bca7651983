"""An opponent's phase, played by the app."""

from core.base.message import Msg
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.games.hero.content import Power
from core.games.hero.fight.attacking import carry_out, opening_check
from core.games.hero.fight.fighter import Fighter
from core.games.hero.fight.grappling import break_free
from core.games.hero.fight.incoming import table_lets_it_stand
from core.games.hero.fight.moving import close_in, pick_up, recover
from core.games.hero.fight.phases import end_phase, take_phase
from core.games.hero.fight.spells import cast_on, neediest
from core.games.hero.fight.tactics import pick_plan
from core.games.hero.fight.worth import weapon_in_hand
from core.games.hero.state import State

ACTIONS = Actions()


@ACTIONS.move
def opponent_acts(play: Play[State], fighter: str) -> None:
    opponent = take_phase(play, fighter)
    wary = opponent.sheet.tactics == "wary"
    if opponent.holder:
        break_free(play, fighter)
    elif wary and opponent.body <= 0:
        play.log(Msg("hero.flees", name=opponent.name), Tone.GOOD)
        del play.state.opponents[fighter]
        end_phase(play)
    elif opponent.footing.dropped and weapon_in_hand(opponent) is None:
        pick_up(play, fighter)
    elif (power := _useful_power(opponent)) and _half_the_time(play, "helps"):
        cast_on(play, opponent, power, opponent.allies() if power.radius else [neediest(opponent, power)])
        end_phase(play)
    elif wary and 4 * opponent.stun <= opponent.value("STUN") and _half_the_time(play, "recovers"):
        recover(play, fighter)
    else:
        _attack(play, opponent)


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
    elif play.state.fight:
        play.state.fight.overruled = True


def _useful_power(opponent: Fighter) -> Power | None:
    for power in opponent.sheet.powers:
        if power.effect == "bonus" and all(one.name != power.name for one in opponent.condition.effects):
            return power
        if power.effect == "healing":
            patient = neediest(opponent, power)
            if 2 * patient.stun < patient.value("STUN") or 2 * patient.body < patient.sheet.body:
                return power
    return None


def _half_the_time(play: Play[State], key: str) -> bool:
    return play.pick(key, ["yes", "no"]) == "yes"
