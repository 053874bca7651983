"""A sheet's items in a few words each, for the window, the bestiary and paper."""

from collections.abc import Sequence
from itertools import groupby

from core.base.message import Msg, Value
from core.dice.damage import Damage
from core.games.hero.character.sheet import UNARMED, Protection, Sheet
from core.games.hero.character.stats import DEFENCES, stat_name
from core.games.hero.content import (
    Armour,
    CombatLevel,
    Complication,
    Gear,
    Manoeuvre,
    Power,
    Skill,
    Trait,
    Usable,
    Weapon,
    standard_manoeuvres,
)


def facts(*parts: "Value | None") -> Msg:
    return Msg("hero.facts", facts=[part for part in parts if part])


def roll_under(target: int) -> Msg:
    return Msg("hero.roll_under", target=target)


def signed(label: Value, amount: int) -> Msg:
    return Msg("hero.signed", label=label, amount=amount)


def damage_words(damage: Damage) -> Msg:
    return Msg("hero.killing_dice" if damage.killing else "hero.normal_dice", dice=damage.formula)


def protection_words(protection: Protection) -> Value:
    if not protection.resistant:
        return protection.normal
    return Msg("hero.protection", normal=protection.normal, resistant=protection.resistant)


def with_strength(weapon: Weapon, strength: int) -> Damage:
    dice = weapon.dice
    if weapon.ranged or not weapon.adds_strength:
        return dice
    added = Damage.of_strength(strength - weapon.strength_minimum)
    if dice.killing:
        return dice.plus_classes(added.classes)
    halves = dice.half + added.half
    return Damage(dice.dice, halves == 1, dice.pips).plus_classes(added.dice + halves // 2)


def weapon_words(weapon: Weapon, strength: int) -> Msg:
    return facts(
        damage_words(with_strength(weapon, strength)),
        Msg("hero.against", defence=weapon.against) if weapon.against != "PD" else None,
        signed("OCV", weapon.ocv) if weapon.ocv else None,
        Msg("hero.ranged") if weapon.ranged else None,
        *_advantages(weapon),
        _charges(weapon),
    )


def _advantages(item: Usable) -> list[Msg]:
    marks = (Msg("hero.piercing"), item.piercing), (Msg("hero.nnd"), item.ignores_defences)
    return [words for words, has in marks if has]


def _charges(item: Usable) -> Msg | None:
    return Msg(f"hero.charges.{item.recharge}", n=item.charges) if item.charges else None


def end_cost(item: Weapon | Power, strength: int) -> int:
    """1 for every 10 active points, or 10 STR behind a blow. What has charges costs none."""
    if item.endurance is not None:
        return item.endurance
    if isinstance(item, Power):
        return 0 if item.charges or not item.active else max((item.active + 4) // 10, 1)
    return 1 if item.ranged else max((strength + 4) // 10, 1)


def armour_words(armour: Armour) -> Msg:
    return facts(
        *(signed(defence, armour.defences[defence]) for defence in DEFENCES if armour.defences.get(defence)),
        Msg("hero.resistant" if armour.resistant else "hero.normal"),
        Msg("hero.covers", rolls=spans(armour.covers)) if armour.covers else None,
        None if armour.worn else Msg("hero.not_worn"),
    )


def spans(numbers: Sequence[int]) -> str:
    """As in "3–5, 9"."""
    runs = groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0])
    ends = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in ends)


def trait_words(trait: Trait) -> Msg:
    kind = trait.kind if isinstance(trait, Complication) and trait.kind != "other" else None
    if not isinstance(trait, Gear):
        return facts(Msg(f"hero.trouble.{kind}") if kind else None, trait.description)
    helped = [skill.name for key in trait.helps if (skill := Skill.catalogue().get(key))]
    return facts(
        Msg("hero.count", count=trait.count) if trait.count > 1 else None,
        signed(helped, 1) if helped else None,
        trait.description,
    )


def attack_names(sheet: Sheet) -> dict[str, Value]:
    """All that a Combat Skill Level can be bought for, by id."""
    standard = [one for one in standard_manoeuvres().values() if one.kind not in ("set", "recover", "dive")]
    items = [*sheet.weapons, *(one for one in sheet.powers if one.is_attack), *sheet.manoeuvres, *standard]
    return {UNARMED: Msg("hero.unarmed"), **{item.id: item.name for item in items}}


def level_words(level: CombatLevel, sheet: Sheet) -> Msg:
    names = attack_names(sheet)
    covered = [names[attack] for attack in level.attacks if attack in names]
    if level.scope in ("skills", "overall"):
        return signed(Msg(f"hero.scope.{level.scope}"), level.count)
    return facts(
        signed(Msg(f"hero.serves.{level.serves}"), level.count),
        covered if level.scope == "attacks" else Msg(f"hero.scope.{level.scope}"),
    )


def manoeuvre_words(manoeuvre: Manoeuvre) -> Msg:
    return facts(
        signed("OCV", manoeuvre.ocv) if manoeuvre.ocv else None,
        signed("DCV", manoeuvre.dcv) if manoeuvre.dcv else None,
        Msg("hero.half_dcv") if manoeuvre.halves_dcv else None,
        manoeuvre_effect(manoeuvre),
    )


def named_manoeuvre(manoeuvre: Manoeuvre) -> Msg:
    return facts(manoeuvre.name, manoeuvre_words(manoeuvre))


def manoeuvre_effect(manoeuvre: Manoeuvre) -> Msg:
    """Without its OCV and DCV."""
    classes = manoeuvre.classes
    if manoeuvre.kind == "killing":
        does = Msg("hero.plus_strength", dice=damage_words(Damage.of_classes(classes, killing=True)))
        return facts(does, Msg("hero.fells") if manoeuvre.fells else None)
    return facts(
        signed("DC", classes) if classes else None,
        None if manoeuvre.kind in ("strike", "brace") else Msg(f"hero.does.{manoeuvre.kind}"),
        signed("STR", manoeuvre.strength) if manoeuvre.strength else None,
        Msg("hero.fells") if manoeuvre.fells else None,
    )


def points_words(power: Power) -> Msg:
    return Msg("hero.points", active=power.active, real=power.real)


def effect_words(power: Power) -> Msg:
    dice = power.effect_dice
    return facts(
        Msg(
            f"hero.effect_of.{power.effect}",
            dice=damage_words(dice) if power.effect == "damage" else dice.formula,
            defence=power.against,
            stat=stat_name(power.stat),
            defences=[signed(defence, amount) for defence, amount in power.defences.items()],
        ),
        *_advantages(power),
        Msg("hero.stun_only") if power.stun_only and power.effect == "damage" else None,
        Msg("hero.turns", n=power.turns)
        if power.effect in ("threshold", "bonus", "penalty", "shield")
        else None,
        Msg("hero.radius", metres=power.radius) if power.radius else None,
    )


def power_words(power: Power, sheet: Sheet) -> Msg:
    casting = sheet.casting_roll(power)
    return facts(
        points_words(power) if power.active or power.real else None,
        None if casting is None else Msg("hero.casts_on", target=casting),
        effect_words(power),
        Msg("hero.self_only") if power.self_only else None,
        Msg("hero.touch") if power.helps and not (power.ranged or power.self_only or power.radius) else None,
        Msg(f"hero.time.{power.time}") if power.time != "half" else None,
        Msg(f"hero.concentration.{power.concentration}") if power.concentration != "none" else None,
        Msg("hero.backlash", dice=power.backlash_dice.formula) if power.backlash_dice != Damage() else None,
        _charges(power),
    )
