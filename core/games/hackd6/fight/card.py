"""A creature's card, with the party's real chances against it."""

from math import ceil

from core.base.message import Msg, Value
from core.content.creature import Creature
from core.engine.overview import CreatureCard
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import TRICKS, CreatureStats
from core.games.hackd6.fight.attack import attack_check, best_means, means_of
from core.games.hackd6.fight.enemy import THREAT_FROM, Enemy
from core.games.hackd6.fight.forecast import Profile, blow
from core.games.hackd6.state import State


def creature_card(creature: Creature, state: State) -> CreatureCard:
    stats, enemy = CreatureStats.checked(creature.stats), Enemy.of("", creature, state.switches)
    numbers: list[tuple[Msg, Value]] = [
        (Msg("hackd6.fight.challenge"), "—" if creature.challenge is None else creature.challenge),
        (Msg("hackd6.number.hp"), enemy.max_hp),
        (Msg("hackd6.number.attack"), enemy.attack),
        (Msg("hackd6.number.defence"), enemy.defence),
        (Msg("hackd6.number.damage"), enemy.damage),
        (Msg("hackd6.number.armour"), enemy.armour),
    ]
    traits: list[tuple[Msg, Value]] = [(Msg("hackd6.card.being"), enemy.being.label)]
    if enemy.weapon:
        weapon = Msg("hackd6.gear.enhanced", name=enemy.weapon) if stats.enhanced else enemy.weapon
        traits.append((Msg("hackd6.fight.weapon"), weapon))
    if enemy.effect:
        effect = Msg(
            "hackd6.card.effect_is", condition=enemy.effect.label, effect=Msg(f"hackd6.effect.{enemy.effect}")
        )
        traits.append((Msg("hackd6.card.effect"), effect))
    if enemy.trait:
        traits.append((enemy.trait.label, enemy.trait.rule))
    if trick := TRICKS.get(creature.id):
        traits.append(
            (Msg("hackd6.card.as_leader"), Msg("hackd6.trick.named", trick=trick.name, rule=trick.rule))
        )
    if enemy.overwhelming:
        traits.append((Msg("hackd6.card.overwhelming"), Msg("hackd6.card.overwhelming_is")))
    if stats.attack is not None and stats.defence is not None:
        columns = Msg("hackd6.card.columns_are", attack=stats.attack, defence=stats.defence)
        traits.append((Msg("hackd6.card.columns"), columns))
    chances = [_chances(state, character, enemy) for character in state.seated()]
    danger = (
        Msg("hackd6.fight.warning", challenge=enemy.challenge) if enemy.challenge >= THREAT_FROM else None
    )
    return CreatureCard(numbers=numbers, traits=traits, chances=chances, warning=danger)


def _chances(state: State, character: Character, enemy: Enemy) -> Msg:
    means = best_means(state, character, means_of(state, character), enemy)
    profile = Profile.of(state, character)
    return Msg(
        "hackd6.card.chances",
        name=character.noun,
        chance=attack_check(state, character, means.stat, enemy).chance,
        n=ceil(enemy.max_hp / max(1, means.damage - enemy.armour)),
        damage=round(blow(profile.guards, profile.ones_and_sixes, enemy.attack, enemy.damage), 1),
    )
