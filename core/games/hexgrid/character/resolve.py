"""Works out a profile from stats, feats and equipment."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from core.base.message import Msg
from core.games.hexgrid.character.board import feeding
from core.games.hexgrid.character.effects import Area, Bonus, Effect, Power, areas_for, cover_roll
from core.games.hexgrid.character.formula import Count, Measure, Reading
from core.games.hexgrid.character.hexes import Hex
from core.games.hexgrid.character.loadout import Loadout, lacking, loadout
from core.games.hexgrid.character.model import Character, Gear, Paper, Picked, Statblock
from core.games.hexgrid.character.profile import Ability, Profile
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.content import ITEMS, Feat, ItemKind, Source, feat_of, item_of
from core.games.hexgrid.switches import Switches

PER_POINT = 3  # HP for Health, and mana for Spirit
_FIXED_RANGES = {Area.SELF: 0, Area.CONE: 2}
FIST = "fist"  # the source of the attack that needs no item
_PROFILES: dict[tuple[str, str, int], Profile] = {}
_MOST_PROFILES = 256


@dataclass(slots=True)
class Holding:
    """A feat or an item that a figure has, with the measures that feed it."""

    key: str
    source: Source
    read: Reading
    lacks: Msg | None = None
    uses: int | None = None


def resolve(who: Character | Statblock, switches: Switches, flanking: int = 0) -> Profile:
    """`flanking` is added to Might and Magic where they make damage."""
    kit = loadout_of(who, switches)
    feats = list(feats_of(who, kit.totals))
    holdings = [*_items(gear_of(who), kit, _has_hands(who, kit)), *feats]
    bonuses = _bonuses(holdings)
    cannot_cast = kit.cannot_cast(armour_allowed=bool(bonuses[Bonus.ARMOURED_CASTING]))
    base_hp = (who.base_hp if isinstance(who, Statblock) else None) or switches.base_hp
    return Profile(
        totals=kit.totals,
        max_hp=base_hp + PER_POINT * kit.totals[Stat.HEALTH] + bonuses[Bonus.MAX_HP],
        max_mana=switches.base_mana + PER_POINT * kit.totals[Stat.SPIRIT] + bonuses[Bonus.MAX_MANA],
        initiative=kit.totals[Stat.QUICKNESS] + bonuses[Bonus.INITIATIVE],
        absorb=bonuses[Bonus.ABSORB],
        move=switches.move + bonuses[Bonus.MOVE],
        diagonal_cost=1 if bonuses[Bonus.SHORT_DIAGONALS] else 2,
        cover_roll=cover_roll(bonuses[Bonus.COVER_ROLL]),
        shield=any(item.kind is ItemKind.SHIELD for item in kit.in_use.values()),
        regeneration=bonuses[Bonus.REGENERATION],
        mana_flow=bonuses[Bonus.MANA_FLOW],
        riposte=bonuses[Bonus.RIPOSTE],
        flanker=bonuses[Bonus.FLANKER],
        juggernaut=bool(bonuses[Bonus.JUGGERNAUT]),
        trample=bool(bonuses[Bonus.TRAMPLE]),
        quick_reload=bool(bonuses[Bonus.QUICK_RELOAD]),
        abilities=tuple(_abilities(holdings, kit, bonuses, cannot_cast, flanking)),
        cannot_cast=cannot_cast,
        inactive={**kit.inactive, **{feat.key: feat.lacks for feat in feats if feat.lacks}},
    )


def profile_of(who: Character | Statblock, switches: Switches, flanking: int = 0) -> Profile:
    """As `resolve`. Every input reads the state afresh several times, and nearly always finds the same."""
    key = who.model_dump_json(exclude={"notes", "plan", "phases"}), switches.model_dump_json(), flanking
    if key not in _PROFILES:
        if len(_PROFILES) >= _MOST_PROFILES:
            _PROFILES.clear()
        _PROFILES[key] = resolve(who, switches, flanking)
    return _PROFILES[key]


def gear_of(who: Character | Statblock) -> Mapping[str, Gear]:
    if isinstance(who, Character):
        return who.gear
    return {f"g{n}": Gear.model_construct(item=item, equipped=True) for n, item in enumerate(who.items, 1)}


def loadout_of(who: Character | Statblock, switches: Switches) -> Loadout:
    if isinstance(who, Statblock):
        own = who.by_stat()
    else:
        own = who.paper.by_stat() if who.paper else {s: len(who.board.points.get(s, ())) for s in Stat}
    return loadout(own, gear_of(who), switches)


def feats_of(who: Character | Statblock, totals: Mapping[Stat, int]) -> Iterator[Holding]:
    paper: Paper | None = who if isinstance(who, Statblock) else who.paper
    if paper:
        found = [(paper_key(n), p.feat, paper_reading(p, totals)) for n, p in enumerate(paper.feats)]
    else:
        assert isinstance(who, Character)
        stats = who.board.stats()
        found = [(p.key, p.feat, board_reading(stats, p.cells, totals)) for p in who.board.feats]
    working = set()
    for key, named, read in found:
        feat = feat_of(named)
        lacks = lacking(feat.needs, read)
        if not lacks and feat.once and feat.id in working:
            lacks = Msg("hexgrid.board.only_once", feat=feat.name)
        if not lacks:
            working.add(feat.id)
        yield Holding(key, feat, read, lacks)


def paper_key(place: int) -> str:
    return f"p{place}"


def board_reading(stats: Mapping[Hex, Stat], cells: Collection[Hex], totals: Mapping[Stat, int]) -> Reading:
    return lambda m: totals[m.stat] if m.count is Count.TOTAL else len(feeding(stats, cells, m))


def paper_reading(picked: Picked, totals: Mapping[Stat, int]) -> Reading:
    needs = [need for need in feat_of(picked.feat).needs if need.measure.count is not Count.TOTAL]

    def read(measure: Measure) -> int:
        if measure.count is Count.TOTAL:
            return totals[measure.stat]
        # A neighbour is also a row of one, and a row starts with a neighbour.
        implied = (n.least if n.measure == measure else 1 for n in needs if n.measure.stat is measure.stat)
        return picked.measures.get(measure, max(implied, default=0))

    return read


def _has_hands(who: Character | Statblock, kit: Loadout) -> bool:
    """A creature that fights with its own teeth or tentacles makes no fist."""
    return isinstance(who, Character) or not any(
        item.powers and not item.hands for item in kit.in_use.values()
    )


def _items(gear: Mapping[str, Gear], kit: Loadout, has_hands: bool) -> Iterator[Holding]:
    def read(measure: Measure) -> int:
        return kit.totals[measure.stat]

    for key, item in kit.in_use.items():
        yield Holding(key, item, read)
    # With both hands full and no blade, a gun's butt or a staff is the improvised weapon.
    armed = any(_is_melee(power, read) for item in kit.in_use.values() for power in item.powers)
    fist = ITEMS["improvised"]
    if (
        has_hands
        and (kit.free_hands or not armed)
        and fist not in kit.in_use.values()
        and any(power.amount.value(read) for power in fist.powers)
    ):
        yield Holding(FIST, fist, read)
    for key, carried in gear.items():
        item = item_of(carried.item)
        if item.kind is ItemKind.CONSUMABLE:
            hands = Msg("hexgrid.gear.needs_hands", n=item.hands) if item.hands > kit.free_hands else None
            yield Holding(key, item, read, lacking(item.needs, read) or hands, carried.count)


def _bonuses(holdings: list[Holding]) -> Counter[Bonus]:
    bonuses: Counter[Bonus] = Counter()
    for held in holdings:
        for passive in () if held.lacks or held.uses else held.source.passives:
            if all(need.met(held.read) for need in passive.needs):
                bonuses[passive.bonus] += passive.amount.value(held.read) if passive.bonus.has_amount else 1
    return bonuses


def _is_melee(power: Power, read: Reading) -> bool:
    close = power.area in (Area.ONE, Area.AROUND) and power.range.value(read) <= 1
    return power.effect is Effect.DAMAGE and close and not power.reload


def _abilities(
    holdings: list[Holding], kit: Loadout, bonuses: Counter[Bonus], cannot_cast: Msg | None, flanking: int
) -> Iterator[Ability]:
    best_blow = 0  # weapons come before the feats that build on them
    for held in holdings:
        for index, power in enumerate(held.source.powers):
            ability = _ability(held, index, cannot_cast, flanking)
            weapon = held.key in kit.in_use or held.key == FIST
            if weapon and ability.melee and not ability.blocked:
                best_blow = max(best_blow, ability.amount)
            if power.with_weapon:
                ability = replace(ability, amount=ability.amount + best_blow)
            yield _improved(ability, bonuses, weapon)


def _improved(ability: Ability, bonuses: Counter[Bonus], weapon: bool) -> Ability:
    if ability.effect in (Effect.HEAL, Effect.REVIVE):
        more = bonuses[Bonus.HEALING]
    elif ability.effect is not Effect.DAMAGE:
        more = 0
    elif ability.spell or ability.melee:
        more = bonuses[Bonus.SPELL_DAMAGE if ability.spell else Bonus.MELEE_DAMAGE]
    elif weapon:
        return replace(
            ability,
            amount=ability.amount + bonuses[Bonus.SHOT_DAMAGE],
            range=ability.range + (bonuses[Bonus.SHOT_RANGE] if ability.area is Area.ONE else 0),
            ignores_cover=ability.ignores_cover or bool(bonuses[Bonus.SHOTS_IGNORE_COVER]),
        )
    else:
        more = 0
    return replace(ability, amount=ability.amount + more) if more else ability


def _ability(held: Holding, index: int, cannot_cast: Msg | None, flanking: int) -> Ability:
    source, read = held.source, held.read
    power = source.powers[index]
    spell = isinstance(source, Feat) and source.spell
    damage = power.effect is Effect.DAMAGE

    def flanked(measure: Measure) -> int:
        raised = damage and measure.count is Count.TOTAL and measure.stat in (Stat.MIGHT, Stat.MAGIC)
        return read(measure) + (flanking if raised else 0)

    area = _area(power)
    return Ability(
        id=f"{held.key}:{index}",
        source=held.key,
        name=power.name or source.name,
        source_name=source.noun,
        icon=source.icon,
        effect=power.effect,
        area=area,
        amount=power.amount.value(flanked),
        splash=power.splash.value(flanked),
        range=_FIXED_RANGES.get(area, max(1, power.range.value(read))),
        melee=not spell and _is_melee(power, read),
        spell=spell,
        cooldown=power.cooldown.value(read),
        mana=power.mana.value(read),
        boost=power.boost.value(read),
        pierce=power.pierce.value(read),
        push=power.push.value(read),
        reload=power.reload or power.shrapnel,
        shrapnel=power.shrapnel,
        uses=held.uses,
        fire=power.fire,
        ignores_cover=power.ignores_cover,
        drain=power.drain,
        pin=power.pin,
        quick=power.quick,
        blocked=held.lacks or lacking(power.needs, read) or (cannot_cast if spell else None),
    )


def _area(power: Power) -> Area:
    sensible = areas_for(power.effect)
    return power.area if power.area in sensible else sensible[0]
