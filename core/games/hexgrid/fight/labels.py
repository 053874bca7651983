"""Short descriptions that several prompts share."""

from core.base.message import Msg, Value
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.character.resolve import FIST
from core.games.hexgrid.character.wording import dotted
from core.games.hexgrid.fight.field import Combatant


def ability_label(ability: Ability) -> Value:
    if ability.source == FIST:
        return Msg("hexgrid.fight.fist")
    if ability.name == ability.source_name:
        return ability.name
    return Msg("hexgrid.fight.ability_of", ability=ability.name, source=ability.source_name)


def health(one: Combatant) -> Msg:
    hp = Msg("hexgrid.fight.hp_of", hp=one.hp, most=one.profile.max_hp)
    return dotted([hp, Msg("hexgrid.fight.absorb_of", n=one.absorb)]) if one.absorb else hp
