"""The lists on a sheet: how each item reads, and the form that edits it."""

from collections.abc import Iterable
from typing import get_args

from app.frame.context import Context
from app.games.hero.character.editor.form import ItemForm
from app.games.hero.character.editor.item_list import ItemList, Kind
from app.widgets.controls import Check, Label
from app.widgets.flow import Flow
from app.widgets.layout import boxed, column
from core.base.message import Msg, Value
from core.games.hero.character import describing
from core.games.hero.character.sheet import Sheet
from core.games.hero.character.stats import ADJUSTABLE, DEFENCES, LIMIT, PRIMARY, stat_name
from core.games.hero.content import (
    MAX_LEVELS,
    Armour,
    CastingTime,
    CombatLevel,
    Complication,
    Concentration,
    Effect,
    Gear,
    Item,
    Manoeuvre,
    MartialArt,
    MartialKind,
    Power,
    Recharge,
    Scope,
    Serves,
    Skill,
    Trait,
    Trouble,
    Weapon,
)
from core.games.hero.fight.locations import LOCATIONS


def _plain(keys: Iterable[str]) -> list[tuple[str | None, Value]]:
    return [(key, key) for key in keys]


_DEFENCES = [(defence, Msg(f"hero.defence_name.{defence}")) for defence in DEFENCES]


def _skill(skill: Skill, _: Sheet, __: Context) -> ItemForm:
    fields = ItemForm(skill)
    based_on = [*_plain(PRIMARY), (None, Msg("hero.field.typed_roll"))]
    fields.pick("characteristic", Msg("hero.field.based_on"), based_on)
    fields.number("roll", Msg("hero.field.roll"), 0, 99)
    fields.number("levels", Msg("hero.levels"), -99, 99)
    fields.only_if("roll", "characteristic", lambda stat: stat is None)
    return fields


def _level(level: CombatLevel, sheet: Sheet, _: Context) -> ItemForm:
    fields = ItemForm(level)
    fields.number("count", Msg("hero.levels"), 1, MAX_LEVELS)
    fields.pick("serves", Msg("hero.field.serves"), [(k, Msg(f"hero.serves.{k}")) for k in get_args(Serves)])
    fields.pick("scope", Msg("hero.field.scope"), [(k, Msg(f"hero.scope.{k}")) for k in get_args(Scope)])
    boxes = {key: Check(name) for key, name in describing.attack_names(sheet).items()}
    for key, box in boxes.items():
        box.setChecked(key in level.attacks)
    ticked = Flow(*boxes.values(), cell=220)
    fields.add("attacks", None, ticked, lambda: [key for key, box in boxes.items() if box.isChecked()])
    fields.only_if("serves", "scope", lambda scope: scope not in ("skills", "overall"))
    fields.only_if("attacks", "scope", lambda scope: scope == "attacks")
    return fields


def _manoeuvre(manoeuvre: Manoeuvre, _: Sheet, __: Context) -> ItemForm:
    fields = ItemForm(manoeuvre)
    fields.pick("kind", Msg("hero.field.effect"), [(k, Msg(f"hero.kind.{k}")) for k in get_args(MartialKind)])
    fields.number("ocv", "OCV", -99, 99)
    fields.number("dcv", "DCV", -99, 99)
    fields.number("classes", Msg("hero.field.classes"), 0, 99)
    fields.number("strength", Msg("hero.field.strength"), 0, LIMIT)
    fields.check("fells", Msg("hero.field.fells"))
    fields.number("cost", Msg("hero.field.cost"), 0, LIMIT)
    fields.only_if("ocv", "kind", lambda kind: kind != "dodge")
    fields.only_if("classes", "kind", lambda kind: kind in ("strike", "killing", "throw"))
    fields.only_if("strength", "kind", lambda kind: kind in ("disarm", "grab"))
    fields.only_if("fells", "kind", lambda kind: kind not in ("dodge", "block"))
    return fields


def _manoeuvre_words(manoeuvre: Manoeuvre, _: Sheet | None = None) -> Value:
    return describing.facts(describing.manoeuvre_words(manoeuvre), Msg("hero.cost", points=manoeuvre.cost))


_MANOEUVRES = Kind("manoeuvres", Msg("hero.manoeuvres"), Manoeuvre, _manoeuvre_words, _manoeuvre)


def _art(art: MartialArt, sheet: Sheet, context: Context) -> ItemForm:
    def show(items: list[Item]) -> None:
        manoeuvres.set(items, sheet, editing=True)

    fields = ItemForm(art)
    fields.check("with_weapons", Msg("hero.field.with_weapons"))
    manoeuvres = ItemList(context, _MANOEUVRES, show)
    show(list(art.manoeuvres))
    fields.add("manoeuvres", None, manoeuvres, lambda: [one.as_json() for one in manoeuvres.items])
    return fields


def _weapon(weapon: Weapon, _: Sheet, __: Context) -> ItemForm:
    fields = ItemForm(weapon)
    fields.dice("damage", Msg("hero.damage"), Msg("hero.field.damage.hint"))
    fields.pick("against", Msg("hero.field.against"), _DEFENCES)
    fields.number("ocv", Msg("hero.field.ocv"), -99, 99)
    fields.check("ranged", Msg("hero.field.ranged"))
    fields.check("natural", Msg("hero.field.natural"))
    fields.check("adds_strength", Msg("hero.field.adds_strength"))
    fields.number("strength_minimum", Msg("hero.field.strength_minimum"), 0, LIMIT)
    _use(fields)
    fields.only_if("adds_strength", "ranged", lambda ranged: not ranged)
    return fields


def _armour(armour: Armour, _: Sheet, __: Context) -> ItemForm:
    fields = ItemForm(armour)
    fields.numbers("defences", _DEFENCES, LIMIT)
    fields.check("resistant", Msg("hero.field.resistant"))
    fields.check("worn", Msg("hero.field.worn"))
    boxes = {
        one: Check(describing.facts(one.name, describing.spans(one.rolls))) for one in LOCATIONS.values()
    }
    for location, box in boxes.items():
        box.setChecked(location.rolls[0] in armour.covers)
    ticked = boxed(column(Label(Msg("hero.field.covers"), "muted"), Flow(*boxes.values(), cell=160)))
    fields.add(
        "covers",
        None,
        ticked,
        lambda: [n for one, box in boxes.items() if box.isChecked() for n in one.rolls],
    )
    return fields


def _power(power: Power, sheet: Sheet, _: Context) -> ItemForm:
    fields = ItemForm(power)
    fields.text("description", Msg("hero.field.description"))
    fields.number("active", Msg("hero.field.active"), 0, LIMIT)
    fields.number("real", Msg("hero.field.real"), 0, LIMIT)
    skills: list[tuple[str | None, Value]] = [
        (None, Msg("hero.field.no_roll")),
        *((skill.id, skill.name) for skill in sheet.skills),
    ]
    fields.pick("skill", Msg("hero.field.cast_with"), skills)
    fields.pick("effect", Msg("hero.field.effect"), [(k, Msg(f"hero.effect.{k}")) for k in get_args(Effect)])
    fields.dice("dice", Msg("hero.field.dice"), Msg("hero.field.dice.hint"))
    fields.pick("stat", Msg("hero.field.stat"), [(stat, stat_name(stat)) for stat in ADJUSTABLE])
    fields.pick("against", Msg("hero.field.against"), _DEFENCES)
    fields.number("turns", Msg("hero.field.turns"), 1, 99)
    fields.number("radius", Msg("hero.field.radius"), 0, LIMIT)
    fields.check("ranged", Msg("hero.field.ranged"))
    fields.check("stun_only", Msg("hero.field.stun_only"))
    fields.numbers("defences", _DEFENCES, LIMIT)
    fields.check("self_only", Msg("hero.field.self_only"))
    fields.pick("time", Msg("hero.field.time"), [(k, Msg(f"hero.time.{k}")) for k in get_args(CastingTime)])
    degrees = [(k, Msg(f"hero.concentration.{k}")) for k in get_args(Concentration)]
    fields.pick("concentration", Msg("hero.field.concentration"), degrees)
    _use(fields)
    helping, timed = ("bonus", "healing", "shield"), ("threshold", "penalty", "bonus")
    fields.only_if("radius ranged", "effect", lambda effect: effect != "other")
    fields.only_if("dice dice_hint", "effect", lambda effect: effect not in ("other", "shield"))
    fields.only_if("stat", "effect", lambda effect: effect in timed)
    fields.only_if("turns", "effect", lambda effect: effect in (*timed, "shield"))
    fields.only_if("against", "effect", lambda effect: effect in ("damage", "threshold", "penalty"))
    fields.only_if("stun_only piercing ignores_defences", "effect", lambda effect: effect == "damage")
    fields.only_if("defences", "effect", lambda effect: effect == "shield")
    fields.only_if("self_only", "effect", lambda effect: effect in helping)
    return fields


def _use(fields: ItemForm) -> None:
    fields.check("piercing", Msg("hero.field.piercing"))
    fields.check("ignores_defences", Msg("hero.field.nnd"))
    fields.number_or_usual("endurance", Msg("hero.field.endurance"), LIMIT)
    fields.number("charges", Msg("hero.field.charges"), 0, LIMIT)
    fields.pick(
        "recharge", Msg("hero.field.recharge"), [(k, Msg(f"hero.recharge.{k}")) for k in get_args(Recharge)]
    )


def _trait(trait: Trait, _: Sheet, __: Context) -> ItemForm:
    fields = ItemForm(trait)
    if isinstance(trait, Complication):
        fields.pick(
            "kind", Msg("hero.field.kind"), [(k, Msg(f"hero.trouble.{k}")) for k in get_args(Trouble)]
        )
    if isinstance(trait, Gear):
        fields.number("count", Msg("hero.field.count"), 1, LIMIT)
    fields.text("description", Msg("hero.field.description"))
    return fields


def _traits(field: str, title: Msg, model: type[Trait]) -> Kind:
    return Kind(field, title, model, lambda trait, _: describing.trait_words(trait), _trait)


KINDS = (
    Kind(
        "skills",
        Msg("hero.creature.skills"),
        Skill,
        lambda skill, sheet: describing.roll_under(sheet.skill_roll(skill)),
        _skill,
        blank=(("characteristic", "INT"),),
    ),
    Kind(
        "weapons",
        Msg("hero.creature.weapons"),
        Weapon,
        lambda weapon, sheet: describing.weapon_words(weapon, sheet.strength),
        _weapon,
    ),
    Kind(
        "powers",
        Msg("hero.creature.powers"),
        Power,
        describing.power_words,
        _power,
        lambda power: [power.description] if power.description else [],
    ),
    Kind(
        "arts",
        Msg("hero.creature.arts"),
        MartialArt,
        lambda art, _: Msg("hero.art_summary", n=len(art.manoeuvres), points=art.cost),
        _art,
        lambda art: [Msg("hero.entry", name=one.name, words=_manoeuvre_words(one)) for one in art.manoeuvres],
    ),
    Kind("levels", Msg("hero.creature.levels"), CombatLevel, describing.level_words, _level),
    Kind(
        "armour",
        Msg("hero.creature.armour"),
        Armour,
        lambda armour, _: describing.armour_words(armour),
        _armour,
    ),
    _traits("complications", Msg("hero.creature.complications"), Complication),
    _traits("perks", Msg("hero.creature.perks"), Trait),
    _traits("languages", Msg("hero.creature.languages"), Trait),
    _traits("gear", Msg("hero.creature.gear"), Gear),
)
