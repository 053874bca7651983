"""A creature as the bestiary shows it, with the party's chances against it."""

from core.base.message import Msg, Value
from core.content.creature import Creature
from core.engine.overview import CreatureCard
from core.games.hero.character.checks import chance_of
from core.games.hero.character.describing import (
    facts,
    level_words,
    power_words,
    protection_words,
    roll_under,
    weapon_words,
)
from core.games.hero.character.sheet import Sheet
from core.games.hero.character.stats import DEFENCES, PRIMARY, Stat
from core.games.hero.fight.fighter import Fighter, side
from core.games.hero.fight.plans import BARE_HANDS, attack_name
from core.games.hero.fight.tactics import best, plans_against
from core.games.hero.state import Condition, Opponent, State

_HEADLINE: tuple[Stat, ...] = ("OCV", "DCV", "SPD", "STUN", "BODY")
_OUTMATCHED = 1.0  # of challenge for each character


def creature_card(creature: Creature, state: State) -> CreatureCard:
    sheet, switches = Sheet.checked(creature.stats), state.switches
    foe = Fighter(Opponent(id="", name=creature.name, sheet=sheet), state)
    numbers: list[tuple[Msg, Value]] = [(_named(stat), foe.value(stat)) for stat in _HEADLINE]
    others = [
        Msg("hero.term", label=stat, amount=sheet.primary(stat))
        for stat in PRIMARY
        if stat not in ("BODY", "COM")
    ]
    defences = [
        Msg("hero.term", label=defence, amount=protection_words(protection))
        for defence in DEFENCES
        if (protection := sheet.protection(defence, switches)).total
    ]
    traits: list[tuple[Msg, Value]] = [
        *(
            (_named(attack_name(one)), weapon_words(one, sheet.strength))
            for one in sheet.weapons or [BARE_HANDS]
        ),
        *((_named(one.name), power_words(one, sheet)) for one in sheet.powers),
        *((_named(art.name), [one.name for one in art.manoeuvres]) for art in sheet.arts),
        *((_named(one.name), level_words(one, sheet)) for one in sheet.levels),
        (Msg("hero.creature.resistant"), facts(*defences)),
        (
            Msg("hero.characteristics"),
            facts(
                *others,
                Msg("hero.term", label="REC", amount=foe.value("REC")),
                Msg("hero.runs", metres=foe.value("RUN")),
            ),
        ),
    ]
    if sheet.skills:
        skills = [
            Msg("hero.term", label=one.name, amount=roll_under(sheet.skill_roll(one))) for one in sheet.skills
        ]
        traits.append((Msg("hero.creature.skills"), skills))
    tactics = facts(Msg(f"hero.tactics.{sheet.tactics}"), Msg("hero.lifeless") if sheet.lifeless else None)
    traits.append((Msg("hero.creature.tactics"), tactics))
    heroes = [
        Fighter(one.who.model_copy(update={"condition": Condition()}), state) for one in side(state, True)
    ]
    outmatched = heroes and (creature.challenge or 0) > _OUTMATCHED * len(heroes)
    return CreatureCard(
        numbers=numbers,
        traits=traits,
        chances=[_chances(hero, foe) for hero in heroes],
        warning=Msg("hero.outmatched") if outmatched else None,
    )


def _named(name: Value) -> Msg:
    return Msg("hero.named", name=name)


def _chances(hero: Fighter, foe: Fighter) -> Msg:
    hits, is_hit = (
        best(plans_against(one, other)).to_hit().total for one, other in ((hero, foe), (foe, hero))
    )
    return Msg(
        "hero.chances",
        name=hero.name,
        hits=hits,
        chance=chance_of(hits),
        is_hit=is_hit,
        risk=chance_of(is_hit),
    )
