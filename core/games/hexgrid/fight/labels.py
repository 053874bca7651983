"""Short descriptions that several prompts share."""

from core.base.message import Msg, Value
from core.games.hexgrid.character.effects import Area
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.character.resolve import FIST
from core.games.hexgrid.character.wording import dotted
from core.games.hexgrid.fight.field import Combatant


def ability_label(ability: Ability) -> Value:
    if ability.source == FIST:
        return Msg("hexgrid.fight.fist")
    if ability.name.raw == ability.source_name.raw:
        return ability.name
    return Msg("hexgrid.fight.ability_of", ability=ability.name, source=ability.source_name)


def health(one: Combatant) -> Msg:
    hp = Msg("hexgrid.fight.hp_of", hp=one.hp, most=one.profile.max_hp)
    return dotted([hp, Msg("hexgrid.fight.absorb_of", n=one.absorb)]) if one.absorb else hp


def use_of(actor: Combatant, ability: Ability) -> Msg:
    """Such as "Aino throws a grenade", for an ability that is not a plain attack."""
    if ability.uses is not None:
        thrown = ability.area is Area.CROSS
        return Msg(
            "hexgrid.fight.throws" if thrown else "hexgrid.fight.uses_item",
            name=actor.name,
            item=ability.source_name,
        )
    if ability.reload:
        return Msg("hexgrid.fight.fires", name=actor.name, gun=ability.source_name)
    return Msg(
        "hexgrid.fight.casts" if ability.spell else "hexgrid.fight.uses_ability",
        name=actor.name,
        ability=ability.name,
    )
