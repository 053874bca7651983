"""With no map: what the table must say about a blow, asked only where it changes the sum."""

from core.base.message import Msg
from core.engine.prompts import Option
from core.engine.roll import Selections, Selector
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.fight.blows import Blow, blow, fellow_flankers
from core.games.hexgrid.fight.field import Combatant, Fight

STANCE = "stance"
MAX_NEIGHBOURS = 6


def told_blow(
    fight: Fight,
    attacker: Combatant,
    ability: Ability,
    target: Combatant,
    selections: Selections,
    splash: bool = False,
) -> tuple[Blow, list[Selector]]:
    def given(covered: bool, flankers: int | None) -> Blow:
        return blow(fight, attacker, ability, target, covered, flankers, splash)

    stances: dict[str, tuple[Msg, Blow]] = {}
    if ability.range > 1:
        stances["open"] = Msg("hexgrid.fight.stance.open"), given(False, None)
        if not ability.ignores_cover:
            stances["cover"] = Msg("hexgrid.fight.stance.cover"), given(True, None)
    adjacent = given(False, 0)
    if adjacent.flanking or not stances:
        stances["adjacent"] = Msg("hexgrid.fight.stance.adjacent"), adjacent
    if adjacent.flanking:
        for count in range(2, min(len(fellow_flankers(fight, attacker)), MAX_NEIGHBOURS) + 1):
            stances[f"flankers{count}"] = Msg("hexgrid.fight.stance.flankers", n=count), given(False, count)
    usual = "cover" if target.fighter.in_cover and "cover" in stances else next(iter(stances))
    selected = selections.among(STANCE, stances, usual)
    options = [Option(key, label) for key, (label, _) in stances.items()]
    selector = Selector(STANCE, Msg("hexgrid.fight.stance"), options, selected)
    return stances[selected][1], [selector] if len(options) > 1 else []


def remember(blow: Blow) -> None:
    """Miniatures tend to stay where they are, so the next question starts from this answer."""
    if blow.ability.range > 1 and not blow.ability.ignores_cover:
        blow.target.fighter.in_cover = blow.covered
    blow.attacker.fighter.engaged = blow.target.id if blow.ability.melee else None
