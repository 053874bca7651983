"""Short descriptions that several prompts share."""

from core.base.message import Msg, Value
from core.games.hexgrid.character.effects import Area, Effect
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.character.resolve import FIST
from core.games.hexgrid.character.wording import dotted
from core.games.hexgrid.fight.field import Combatant
from core.games.hexgrid.fight.readiness import distinct


def ability_label(ability: Ability) -> Value:
    if ability.source == FIST:
        return Msg("hexgrid.fight.fist")
    if not ability.has_own_name:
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


def threat(one: Combatant) -> Msg:
    """Such as "Cut 10 · Shot 8, range 6 · move 4"."""
    attacks = [a for a in distinct(one) if a.effect is Effect.DAMAGE and a.uses != 0 and not a.blocked]
    lines = [
        Msg(
            "hexgrid.battle.ranged" if attack.range > 1 else "hexgrid.battle.melee",
            ability=Msg("hexgrid.fight.fist") if attack.source == FIST else attack.name,
            n=attack.amount,
            range=attack.range,
        )
        for attack in attacks
        if attack.source != FIST or not any(other.melee and other is not attack for other in attacks)
    ]
    return dotted([*lines, Msg("hexgrid.battle.move", n=one.move)])
