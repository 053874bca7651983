"""Nerve: Presence attacks, and opponents who flee or surrender."""

from core.base.message import Msg
from core.dice.damage import Damage
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Option
from core.engine.roll import Roll, Selections, Selector
from core.games.hero.character.checks import chance_to_exceed, check, effect_roll, outcome
from core.games.hero.character.stats import characteristic_roll
from core.games.hero.character.sums import Sum
from core.games.hero.fight.fighter import AWED, Fighter, side
from core.games.hero.fight.phases import take_phase
from core.games.hero.fight.plans import REACH
from core.games.hero.fight.wounds import fortune, lose_footing
from core.games.hero.state import State

ACTIONS = Actions()
_EXTRA_DICE = {str(dice): Option(str(dice), Msg("hero.extra_dice", dice=dice)) for dice in range(4, -3, -1)}
_DEGREE = 10  # points of the roll


def _nerve(fighter: Fighter) -> int:
    return max(fighter.value("PRE"), fighter.value("EGO"))


def dauntable(actor: Fighter) -> list[Fighter]:
    return [one for one in actor.enemies() if one.able and not one.sheet.lifeless]


@ACTIONS.move
def presence_attack(play: Play[State], fighter: str) -> None:
    """It takes no time, and works once in a fight."""
    actor = take_phase(play, fighter)
    losses = any(not one.able for one in side(play.state, not actor.is_hero))

    def roll(selections: Selections) -> Roll:
        extra = selections.among("dice", _EXTRA_DICE, "1" if losses else "0")
        dice = Damage(max(actor.value("PRE") // 5 + int(extra), 1))
        nerves = sorted({_nerve(one) for one in dauntable(actor)})
        lines = [Msg("hero.against_nerve", nerve=n, chance=chance_to_exceed(dice, n - 1)) for n in nerves]
        title = Msg("hero.presence_roll", name=actor.name, dice=dice.formula)
        asked = effect_roll("presence", actor, title, dice, lines, by_total=True)
        asked.hint = Msg("hero.presence.hint")
        asked.selectors = [Selector("dice", Msg("hero.circumstances"), list(_EXTRA_DICE.values()), extra)]
        return asked

    rolled = play.roll(roll)
    actor.footing.has_daunted = True
    play.log(Msg("hero.looms", name=actor.name, total=rolled.total), dice=rolled.dice)
    for enemy in dauntable(actor):
        degree = max((rolled.total - _nerve(enemy)) // _DEGREE + 1, 0)
        if degree > AWED and not enemy.is_hero:
            surrender(play, enemy)
            continue
        degree = min(degree, AWED)
        enemy.footing.daunted = max(enemy.footing.daunted, degree)
        play.log(Msg(f"hero.daunted.{degree}", name=enemy.name), fortune(actor) if degree else Tone.PLAIN)


def loses_heart(play: Play[State], opponent: Fighter) -> bool:
    """Nearly out, or hurt with half its side gone, it needs an EGO roll to fight on."""
    fight, comrades = play.state.fight, side(play.state, heroes=False)
    assert fight is not None
    standing = sum(one.able for one in comrades)
    losing = 2 * standing <= len(comrades) + fight.fled and 2 * opponent.stun <= opponent.value("STUN")
    if not losing and 4 * opponent.stun > opponent.value("STUN"):
        return False
    will = Sum("EGO", characteristic_roll(opponent.value("EGO")))
    what = Msg("hero.tries_skill", name=opponent.name, skill="EGO")
    result = outcome(play.roll(check("morale", opponent, what, will)))
    if result.success:
        return False
    cornered = any(one.able and one.distance_to(opponent) <= REACH for one in opponent.enemies())
    if cornered:
        surrender(play, opponent, result.detail)
    else:
        flee(play, opponent, Msg("hero.runs_away", name=opponent.name), result.detail)
    return True


def surrender(play: Play[State], opponent: Fighter, why: Msg | None = None) -> None:
    lose_footing(opponent)
    opponent.footing.surrendered = True
    play.log(Msg("hero.now.surrendered", name=opponent.name), Tone.GOOD, why)


def flee(play: Play[State], opponent: Fighter, told: Msg, why: Msg | None = None) -> None:
    play.log(told, Tone.GOOD, why)
    del play.state.opponents[opponent.id]
    if play.state.fight:
        play.state.fight.fled += 1
