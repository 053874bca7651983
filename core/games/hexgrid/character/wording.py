"""Abilities, bonuses and formulas as messages, for the window, the table and the printed sheet."""

from collections.abc import Iterator, Sequence

from core.base.message import Msg, Value
from core.games.hexgrid.character.effects import Area, Bonus, Effect, Passive, Power, cover_roll, fields_for
from core.games.hexgrid.character.formula import Formula, Need, Term
from core.games.hexgrid.character.loadout import additions
from core.games.hexgrid.character.profile import Ability, Profile
from core.games.hexgrid.content import Feat, Item, ItemKind, Source
from core.games.hexgrid.switches import Switches

_NUMBERS = ("splash", "cooldown", "mana", "boost", "pierce", "push")
_FLAGS = ("fire", "ignores_cover", "drain", "pin", "quick", "reload", "shrapnel")


def dotted(facts: Sequence[Value]) -> Msg:
    return Msg("hexgrid.fact.all", facts=list(facts))


def formula_words(formula: Formula) -> Value:
    if not formula.terms:
        return formula.base
    parts: list[Value] = [formula.base] if formula.base else []
    for term in formula.terms:
        parts += ["−"] if term.times < 0 else ["+"] if parts else []
        parts += _term_words(term)
    return Msg("hexgrid.fact.sum", parts=parts)


def _term_words(term: Term) -> list[Value]:
    parts: list[Value] = [abs(term.times)] if abs(term.times) != 1 else []
    for measure in term.factors:
        parts += ["×", measure.label] if parts else [measure.label]
    return [*parts, "/", term.divisor] if term.divisor > 1 else parts


def ability_facts(ability: Ability | Power) -> Msg:
    """Such as "Damage 8 · range 6 · reload". A power that is not resolved shows its formulas."""

    def number(field: str) -> Value:
        value: int | Formula = getattr(ability, field)
        return value if isinstance(value, int) else formula_words(value)

    facts: list[Value] = [Msg(f"hexgrid.fact.{ability.effect}", value=number("amount"))]
    if isinstance(ability, Power) and ability.effect is Effect.DAMAGE and ability.amount.terms:
        facts = [Msg("hexgrid.fact.damage_equals", value=number("amount"))]
    if isinstance(ability, Power) and ability.with_weapon:
        extra = Msg("hexgrid.fact.weapon_plus", value=number("amount"))
        facts = [extra if ability.amount else Msg("hexgrid.fact.weapon")]
    if ability.area is not Area.ONE and ability.effect is not Effect.MOVE:
        around = "enemies" if ability.effect is Effect.DAMAGE else "allies"
        facts.append(Msg(f"hexgrid.fact.{around if ability.area is Area.AROUND else ability.area}"))
    if "range" in fields_for(ability.effect, ability.area):
        facts.append(Msg("hexgrid.fact.range", value=number("range")))
    facts += [
        Msg(f"hexgrid.fact.{field}", value=number(field)) for field in _NUMBERS if getattr(ability, field)
    ]
    facts += [Msg(f"hexgrid.fact.{flag}") for flag in _FLAGS if getattr(ability, flag)]
    if isinstance(ability, Ability) and ability.uses:
        facts.append(Msg("hexgrid.fact.uses", n=ability.uses))
    return dotted(facts)


def bonus_words(bonus: Bonus, amount: Value) -> Msg:
    return Msg(f"hexgrid.gives.{bonus}", value=amount)


def passive_lines(profile: Profile) -> list[Msg]:
    """What a profile has that no ability and no headline number shows."""
    had = {
        Bonus.SHORT_DIAGONALS: profile.diagonal_cost == 1,
        Bonus.REGENERATION: profile.regeneration,
        Bonus.MANA_FLOW: profile.mana_flow,
        Bonus.RIPOSTE: profile.riposte,
        Bonus.FLANKER: profile.flanker,
        Bonus.JUGGERNAUT: profile.juggernaut,
        Bonus.TRAMPLE: profile.trample,
        Bonus.QUICK_RELOAD: profile.quick_reload,
    }
    cover = [Msg("hexgrid.fact.cover_roll", value=profile.cover_roll)] if profile.cover_roll else []
    return cover + [bonus_words(bonus, int(amount)) for bonus, amount in had.items() if amount]


def feat_kind(feat: Feat) -> Msg:
    return Msg(f"hexgrid.feat_kind.{'spell' if feat.spell else 'ability' if feat.powers else 'passive'}")


def tags(source: Source) -> Msg:
    """Such as "Spell · Size 2", or "Weapon · 2 hands"."""
    if isinstance(source, Item):
        hands = [Msg("hexgrid.fact.hands", n=source.hands)] if source.hands else []
        return dotted([Msg(f"hexgrid.item_kind.{source.kind}"), *hands])
    assert isinstance(source, Feat)
    size = [Msg("hexgrid.fact.size", n=source.size)] if source.size > 1 else []
    return dotted([feat_kind(source), *size, *([Msg("hexgrid.fact.once")] if source.once else [])])


def needs_words(needs: Sequence[Need]) -> Msg:
    return Msg("hexgrid.need.lacks", needs=[need.label for need in needs])


def rule_lines(source: Source, switches: Switches | None = None) -> list[Msg]:
    """A feat's or an item's requirements and effects, with their formulas."""
    lines = [needs_words(source.needs)] if source.needs else []
    if isinstance(source, Item):
        added = additions(source, switches or Switches())
        lines += [Msg("hexgrid.fact.adds", value=n, stat=stat.label) for stat, n in added.items() if n]
    return lines + list(_effect_lines(source))


def effects_in_brief(source: Source) -> Msg:
    """What it does, without its requirements and extra effects."""
    plain = source.model_copy(
        update={
            "needs": [],
            "powers": [power for power in source.powers if not power.needs],
            "passives": [passive for passive in source.passives if not passive.needs],
        }
    )
    return dotted(rule_lines(plain))


def _effect_lines(source: Source) -> Iterator[Msg]:
    consumable = isinstance(source, Item) and source.kind is ItemKind.CONSUMABLE
    parts: list[Power | Passive] = [*source.powers, *(() if consumable else source.passives)]
    for part in parts:
        if isinstance(part, Passive) and part.bonus is Bonus.COVER_ROLL and not part.amount.terms:
            line = Msg("hexgrid.fact.cover_roll", value=cover_roll(part.amount.base) or 7)
        elif isinstance(part, Passive):
            line = bonus_words(part.bonus, formula_words(part.amount))
        else:
            facts = ability_facts(part)
            line = Msg("hexgrid.fact.named", name=part.name, facts=facts) if part.name else facts
        yield (
            Msg("hexgrid.fact.extra", needs=[n.label for n in part.needs], effect=line)
            if part.needs
            else line
        )
