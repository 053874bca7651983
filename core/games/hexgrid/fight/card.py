"""A creature as the bestiary shows it."""

from collections.abc import Iterator
from fractions import Fraction

from core.base.message import Msg, Value
from core.content.creature import Creature
from core.engine.overview import CreatureCard
from core.games.hexgrid.character.effects import Effect
from core.games.hexgrid.character.profile import Ability
from core.games.hexgrid.character.resolve import resolve
from core.games.hexgrid.character.wording import ability_facts, dotted, passive_lines
from core.games.hexgrid.content import item_of
from core.games.hexgrid.fight.blows import Blow, blow
from core.games.hexgrid.fight.encounter import Encounter, Fighter, Opponent, OpponentStats
from core.games.hexgrid.fight.field import Combatant, Fight
from core.games.hexgrid.fight.labels import ability_label
from core.games.hexgrid.fight.readiness import distinct
from core.games.hexgrid.state import State


def creature_card(creature: Creature, state: State) -> CreatureCard:
    stats = OpponentStats.checked(creature.stats)
    profile = resolve(stats, state.switches)
    fight = _trial(state, Opponent(name=creature.name, grammar=creature.grammar, stats=stats))
    numbers: list[tuple[Msg, Value]] = [
        (Msg("hexgrid.fight.hp"), profile.max_hp),
        (Msg("hexgrid.fight.absorb"), profile.absorb),
        (Msg("hexgrid.fight.initiative"), profile.initiative),
        (Msg("hexgrid.fight.move"), profile.move),
    ]
    if any(ability.mana for ability in profile.abilities):
        numbers.append((Msg("hexgrid.fight.mana"), profile.max_mana))
    traits: list[tuple[Msg, Value]] = [
        (dotted([ability_label(ability)]), ability.blocked or ability_facts(ability))
        for ability in distinct(fight[""])
        if ability.amount or ability.effect is not Effect.DAMAGE
    ]
    if passives := passive_lines(profile):
        traits.append((Msg("hexgrid.fight.card.passives"), dotted(passives)))
    if stats.size > 1:
        numbers.append((Msg("hexgrid.creature.size"), f"{stats.size} × {stats.size}"))
    for phase in stats.phases:
        gains: list[Value] = [
            Msg("hexgrid.battle.badge.rank", rank=phase.ranks),
            *(item_of(item).name for item in phase.items),
        ]
        traits.append((Msg("hexgrid.battle.card.phase", share=Fraction(phase.at, 100)), dotted(gains)))
    traits.append((Msg("hexgrid.creature.prey"), Msg(f"hexgrid.creature.prey.{stats.prey}")))
    harmless = not any(_hurts(ability) for ability in profile.abilities)
    return CreatureCard(
        numbers=numbers,
        traits=traits,
        chances=list(_chances(fight)),
        warning=Msg("hexgrid.fight.card.harmless") if harmless else None,
    )


def _hurts(ability: Ability) -> bool:
    return ability.effect is Effect.DAMAGE and ability.amount > 0 and not ability.blocked


def _trial(state: State, opponent: Opponent) -> Fight:
    fighters = {"": Fighter(kind="card"), **{pirate.id: Fighter() for pirate in state.playing()}}
    trial = {"encounter": Encounter(fighters=fighters), "opponents": {"card": opponent}, "battle_map": None}
    return Fight(state.model_copy(update=trial))


def _chances(fight: Fight) -> Iterator[Msg]:
    """Each pirate's best opening blow against it, and its best against them, with nobody in cover."""
    for pirate in fight.standing(crew=True):
        dealt, taken = _best(fight, pirate, fight[""]), _best(fight, fight[""], pirate)
        yield Msg(
            "hexgrid.fight.card.chances",
            name=pirate.name,
            dealt=round(dealt.average, 1) if dealt else 0,
            chance=dealt.knock_out if dealt else Fraction(0),
            taken=round(taken.average, 1) if taken else 0,
        )


def _best(fight: Fight, attacker: Combatant, target: Combatant) -> Blow | None:
    abilities = [a for a in attacker.profile.abilities if _hurts(a) and not a.shrapnel]
    return max((blow(fight, attacker, a, target) for a in abilities), key=lambda b: b.average, default=None)
