"""One way to attack one target, and the numbers that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.base.message import Msg, Noun, Text, Value
from core.dice.damage import Damage
from core.games.hero.character.describing import facts, signed, with_strength
from core.games.hero.character.sheet import UNARMED
from core.games.hero.character.stats import Stat, share
from core.games.hero.character.sums import Sum
from core.games.hero.content import MAX_LEVELS, CombatLevel, Manoeuvre, Power, Weapon, standard_manoeuvres
from core.games.hero.fight.fighter import Fighter
from core.games.hero.fight.locations import Location
from core.games.hero.fight.wounds import Blow

Attack = Weapon | Power

REACH = 2  # metres
RUN_UP = 4  # the least that Move By and Move Through need
AREA_DCV = 3
BARE_HANDS = Weapon(
    id=UNARMED,
    name=Text({"en": "Punch", "it": "Pugno", "fi": "Nyrkki"}),
    grammar={"en": {}, "it": {"gender": "m"}, "fi": {"gen": "nyrkin", "par": "nyrkkiä", "ill": "nyrkkiin"}},
    damage="0N",
    natural=True,
)
_TOO_WEAK = Msg("hero.too_weak")
_MELEE = ("strike", "killing", "throw", "disarm", "grab", "move_by", "move_through", "brace")


def range_penalty(metres: int) -> int:
    """Nothing up to 8 m, then 2 for each doubling."""
    return 2 * (max(metres - 1, 0) // 8).bit_length()


def attack_name(attack: Attack) -> Value:
    return Msg("hero.unarmed") if attack is BARE_HANDS else attack.name


def attacks_of(fighter: Fighter) -> list[Attack]:
    weapons = [weapon for weapon in fighter.sheet.weapons if weapon.id not in fighter.footing.dropped]
    known: list[Attack] = [*weapons, *(power for power in fighter.sheet.powers if power.is_attack)]
    return [*(one for one in known if not fighter.why_not_use(one)), BARE_HANDS]


def manoeuvres_with(fighter: Fighter, attack: Attack) -> list[Manoeuvre]:
    standard = standard_manoeuvres()
    braces = attack.ranged or not fighter.state.switches.brace_only_against_range
    if attack.ranged or isinstance(attack, Power):
        return [standard["strike"], standard["brace"]] if braces else [standard["strike"]]
    arts = (art for art in fighter.sheet.arts if art.with_weapons or attack.natural)
    known = [*(manoeuvre for art in arts for manoeuvre in art.manoeuvres), *standard.values()]
    return [one for one in known if one.kind in _MELEE and (braces or one.kind != "brace")]


class Split(NamedTuple):
    """Combat Skill Levels as assigned."""

    ocv: int = 0
    dcv: int = 0
    classes: int = 0  # each costs two levels

    @property
    def id(self) -> str:
        return f"{self.ocv}/{self.dcv}/{self.classes}"

    def words(self) -> Msg:
        return facts(
            *(signed(name, count) for name, count in zip(("OCV", "DCV", "DC"), self, strict=True) if count)
        )


NO_LEVELS = Split()


def levels_for(fighter: Fighter, attack: Attack | None, manoeuvre: Manoeuvre) -> Sequence[CombatLevel]:
    """The levels that cover an attack, or with None a dodge or a block."""
    sheet = fighter.sheet
    at_hand = [attack] if attack else [one for one in attacks_of(fighter) if not one.ranged]
    ids = {manoeuvre.id, *(one.id for one in at_hand)}
    covers = {
        "all": True,
        "skills": False,
        # For a spell they have gone into the casting roll.
        "overall": not (isinstance(attack, Power) and attack.skill),
        "melee": not (attack and attack.ranged),
        "ranged": bool(attack and attack.ranged),
        "powers": isinstance(attack, Power),
        "martial": manoeuvre.id not in standard_manoeuvres(),
    }
    if attack is None and manoeuvre.kind != "block":
        ids = {manoeuvre.id}
    return [
        level
        for level in sheet.levels
        if (not ids.isdisjoint(level.attacks) if level.scope == "attacks" else covers[level.scope])
    ]


def count_levels(levels: Sequence[CombatLevel], *serving: str) -> int:
    return min(sum(level.count for level in levels if level.serves in serving), MAX_LEVELS)


@dataclass(slots=True)
class Plan:
    attacker: Fighter
    target: Fighter
    attack: Attack
    manoeuvre: Manoeuvre
    split: Split = NO_LEVELS
    modifier: int = 0  # the table's, for this attack alone
    placed: Location | None = None

    @property
    def power(self) -> Power | None:
        return self.attack if isinstance(self.attack, Power) else None

    @property
    def radius(self) -> int:
        return self.power.radius if self.power else 0

    @property
    def name(self) -> Noun:
        """What the blow is dealt with."""
        by_technique = self.attack is BARE_HANDS and self.manoeuvre.id not in ("strike", "brace")
        return (self.manoeuvre if by_technique else self.attack).noun

    def told(self, moment: str) -> Msg:
        """The attack as a sentence, at its `threat`, `hit` or `miss`."""
        kind = self.manoeuvre.kind
        way = "area" if self.radius else kind if kind in ("grab", "disarm") else "blow"
        return Msg(f"hero.{way}.{moment}", name=self.attacker.name, target=self.target.name, attack=self.name)

    @property
    def run(self) -> int:
        """The metres to cover before striking."""
        return 0 if self.attack.ranged else max(self.attacker.distance_to(self.target) - REACH, 0)

    @property
    def at_full_speed(self) -> bool:
        return self.manoeuvre.kind in ("move_by", "move_through")

    @property
    def reaches(self) -> bool:
        """An attack leaves half a move, unless the move is the attack."""
        run = self.run
        if self.at_full_speed:
            running = self.attacker.value("RUN")
            return min(RUN_UP, running // 2 + 1) <= run <= running and not self.attacker.footing.half_spent
        if not run:
            return True
        return run <= self.attacker.run_before(self.attack)

    @property
    def velocity(self) -> int:
        """In hexes of 2 m."""
        if self.at_full_speed:
            return self.attacker.value("RUN") // 2
        return max(self.run, self.target.footing.stance.moved) // 2

    @property
    def does_damage(self) -> bool:
        return self.power.effect == "damage" if self.power else self.manoeuvre.kind not in ("disarm", "grab")

    @property
    def mental(self) -> bool:
        return self.attack.against == "MD" and self.attacker.state.switches.mental_combat_value

    @property
    def values(self) -> tuple[Stat, Stat]:
        return ("OMCV", "DMCV") if self.mental else ("OCV", "DCV")

    @property
    def has_location(self) -> bool:
        attack = self.attack
        bodily = attack.against in ("PD", "ED") and not attack.ignores_defences and not self.radius
        return self.attacker.state.switches.hit_locations and self.does_damage and bodily

    @property
    def shortfall(self) -> int:
        """The OCV and the damage classes that too little STR for the weapon costs."""
        if not (self.attacker.state.switches.strength_minimums and isinstance(self.attack, Weapon)):
            return 0
        return max(-((self.attacker.value("STR") - self.attack.strength_minimum) // 5), 0)

    def splits(self) -> list[Split]:
        """Every way to assign the levels that apply, with all on OCV first."""
        levels = levels_for(self.attacker, self.attack, self.manoeuvre)
        free, total = count_levels(levels, "both"), count_levels(levels, "both", "ocv")
        # Levels for DCV alone count by themselves, unless they hang on the attack in use.
        fixed = count_levels([one for one in levels if one.scope not in ("all", "melee", "ranged")], "dcv")
        return [
            Split(total - 2 * classes - dcv, dcv + fixed, classes)
            for classes in range(total // 2 + 1 if self.does_damage else 1)
            for dcv in range(min(free, total - 2 * classes) + 1)
        ]

    @property
    def range_penalty(self) -> int:
        counts = self.attack.ranged and not self.mental
        return range_penalty(self.attacker.distance_to(self.target)) if counts else 0

    def ocv(self, casting_margin: int = 0) -> Sum:
        manoeuvre, switches = self.manoeuvre, self.attacker.state.switches
        bonus = manoeuvre.ocv
        if manoeuvre.kind == "brace" and switches.brace_only_against_range:
            bonus = min(bonus, self.range_penalty)
        elif manoeuvre.kind == "move_through":
            bonus -= share(self.velocity, 5)
        total = self.attacker.combat_value(self.values[0]).plus(manoeuvre.name, bonus)
        if isinstance(self.attack, Weapon) and manoeuvre.kind != "grab":
            total = total.plus(self.attack.name, self.attack.ocv).plus(_TOO_WEAK, -self.shortfall)
        if self.attacker.footing.aimed and self.attack.ranged:
            aiming = standard_manoeuvres()["set"]
            total = total.plus(aiming.name, aiming.ocv)
        total = total.plus(Msg("hero.levels_term"), self.split.ocv)
        total = total.plus(Msg("hero.casting_margin"), casting_margin * switches.casting_margin_adds_ocv)
        if not self.attacker.footing.blind_for or total.total <= 0:
            return total
        return Sum(Msg("hero.blind"), 0) if self.attack.ranged else total.half()

    def dcv(self) -> Sum:
        if self.radius:
            return Sum(None, AREA_DCV)
        if self.mental and self.target.conscious:
            return self.target.combat_value("DMCV")
        return self.target.dcv(self.attack.ranged)

    def to_hit(self, casting_margin: int = 0) -> Sum:
        offence, defence = self.values
        total = Sum(None, 11).add(offence, self.ocv(casting_margin).total)
        total = total.add(defence, self.dcv().total, minus=True).plus(Msg("hero.modifier"), self.modifier)
        if self.placed:
            total = total.plus(self.placed.name, self.placed.to_hit)
        return total.plus(
            Msg("hero.range_term", metres=self.attacker.distance_to(self.target)), -self.range_penalty
        )

    def to_cast(self) -> Sum | None:
        return casting_sum(self.attacker, self.power) if self.power else None

    def damage_parts(self) -> tuple[Damage, list[tuple[Value, int]]]:
        """The dice to start from, and the damage classes that are added to them."""
        attack, manoeuvre = self.attack, self.manoeuvre
        levels = (Msg("hero.levels_term"), self.split.classes)
        if isinstance(attack, Power):
            return attack.effect_dice, [levels]
        strength = self.attacker.value("STR")
        if manoeuvre.kind == "move_by":
            strength = share(strength, 2)
        per = {"move_by": 5, "throw": 5, "move_through": 3}.get(manoeuvre.kind)
        added: list[tuple[Value, int]] = [
            levels,
            (_TOO_WEAK, -self.shortfall),
            (Msg("hero.speed_term"), share(self.velocity, per) if per else 0),
        ]
        if manoeuvre.kind == "killing" and not attack.dice.killing:
            base = Damage.of_classes(manoeuvre.classes, killing=True)
            return base, [("STR", strength // 5), *added]
        added.insert(0, (manoeuvre.name, manoeuvre.classes))
        if not attack.dice.killing:
            return with_strength(attack, strength), added
        if attack.adds_strength and not attack.ranged:
            added.insert(0, ("STR", max(strength - attack.strength_minimum, 0) // 5))
        return attack.dice, added

    def damage(self) -> Damage:
        base, added = self.damage_parts()
        return base.plus_classes(sum(classes for _, classes in added))

    @property
    def blow(self) -> Blow:
        attack, stun_only = self.attack, self.power is not None and self.power.stun_only
        return Blow(self.damage(), attack.against, stun_only, attack.piercing, attack.ignores_defences)


def casting_sum(caster: Fighter, power: Power) -> Sum | None:
    skill = caster.sheet.skill(power.skill)
    if skill is None:
        return None
    total = Sum(skill.name, caster.skill_roll(skill))
    return total.plus(Msg("hero.active_term", active=power.active), -power.casting_penalty)
