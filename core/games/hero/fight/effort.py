"""What acting costs: END and charges."""

from core.base.message import Msg
from core.dice.damage import Damage, Harm
from core.engine.play import Play
from core.games.hero.character.checks import app_rolls
from core.games.hero.character.describing import end_cost
from core.games.hero.content import Power, Recharge, Weapon
from core.games.hero.fight.fighter import Fighter
from core.games.hero.fight.wounds import misfortune, suffer
from core.games.hero.state import Character, State

_METRES_AN_END = 10


def pay_for(play: Play[State], user: Fighter, used: Weapon | Power, metres: int = 0) -> None:
    if (left := user.charges_left(used)) is not None:
        user.condition.spent[used.id] = used.charges - left + 1
        if left == 1:
            play.log(Msg("hero.last_charge", name=user.name, item=used.noun))
    _spend(play, user, end_cost(used, user.value("STR")) + _for_running(metres))


def pay_for_running(play: Play[State], runner: Fighter, metres: int) -> None:
    _spend(play, runner, _for_running(metres))


def _for_running(metres: int) -> int:
    return -(-metres // _METRES_AN_END)


def _spend(play: Play[State], fighter: Fighter, cost: int) -> None:
    """With none left it costs 1d6 STUN for every 2 END."""
    if not (play.state.switches.endurance and play.state.fight and fighter.conscious):
        return
    short = cost - fighter.end
    fighter.condition.end_lost = min(fighter.condition.end_lost + cost, fighter.value("END"))
    if short > 0:
        lose_stun(play, fighter, "overexertion", Damage(-(-short // 2)))


def lose_stun(play: Play[State], fighter: Fighter, cause: str, dice: Damage) -> None:
    """To `overexertion` or a `backlash`. No defence helps."""
    rolled = app_rolls(play, cause, dice.dice_count)
    stun = dice.total(rolled.faces)
    play.log(
        Msg(f"hero.loses_to.{cause}", name=fighter.name, stun=stun), misfortune(fighter), dice=rolled.dice
    )
    suffer(play, fighter, Harm(stun, 0))


def recharge(character: Character, *when: Recharge) -> None:
    sheet, spent = character.sheet, character.condition.spent
    kept = {one.id for one in (*sheet.weapons, *sheet.powers) if one.recharge not in when}
    character.condition.spent = {key: count for key, count in spent.items() if key in kept}
