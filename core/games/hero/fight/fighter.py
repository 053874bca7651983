"""A character or an opponent as it stands now: its sheet, with its wounds and effects."""

from dataclasses import dataclass

from core.base.message import Msg, Noun, Refusal
from core.engine.play import Play
from core.engine.state import Status
from core.games.hero.character.sheet import Protection, Sheet, combat_value
from core.games.hero.character.stats import CHEST, Defence, Stat, characteristic_roll
from core.games.hero.character.sums import Sum
from core.games.hero.content import Power, Skill, Usable
from core.games.hero.state import Character, Condition, Footing, Opponent, State

AWED = 3  # of `Footing.daunted`


@dataclass(eq=False, slots=True)
class Fighter:
    who: Character | Opponent
    state: State

    @property
    def id(self) -> str:
        return self.who.id

    @property
    def name(self) -> Noun:
        return self.who.noun

    @property
    def sheet(self) -> Sheet:
        return self.who.sheet

    @property
    def condition(self) -> Condition:
        return self.who.condition

    @property
    def footing(self) -> Footing:
        return self.who.condition.footing

    @property
    def is_hero(self) -> bool:
        return isinstance(self.who, Character)

    @property
    def by_app(self) -> bool:
        fight = self.state.fight
        overruled = fight is not None and fight.overruled and fight.acting == self.id
        return isinstance(self.who, Opponent) and not self.who.by_hand and not overruled

    def adjustment(self, stat: Stat) -> int:
        effects = self.who.condition.effects
        return sum(effect.amount for effect in effects if effect.stat == stat)

    def value(self, stat: Stat) -> int:
        value = self.who.sheet.value(stat, self.state.switches)
        return max(value + self.adjustment(stat) if self.who.condition.effects else value, 0)

    def protection(self, defence: Defence, location: int = CHEST) -> Protection:
        """A bonus adds to the normal part, unless it is a shield; a penalty takes that part first."""
        normal, resistant = self.sheet.protection(defence, self.state.switches, location)
        shield = sum(one.amount for one in self.condition.effects if one.stat == defence and one.resistant)
        normal, resistant = normal + self.adjustment(defence) - shield, resistant + shield
        return Protection(max(normal, 0), max(resistant + min(normal, 0), 0))

    def skill_roll(self, skill: Skill) -> int:
        if skill.characteristic:
            base = characteristic_roll(self.value(skill.characteristic))
            return base + skill.levels + self.sheet.skill_bonus(skill.id)
        return self.sheet.skill_roll(skill)

    @property
    def stun(self) -> int:
        return self.value("STUN") - self.condition.stun_lost

    @property
    def body(self) -> int:
        return self.sheet.body - self.condition.body_lost

    @property
    def end(self) -> int:
        return max(self.value("END") - self.condition.end_lost, 0)

    def charges_left(self, item: Usable) -> int | None:
        """None where they are not counted. What never comes back always is."""
        counted = item.charges and (self.state.switches.endurance or item.recharge == "never")
        return max(item.charges - self.condition.spent.get(item.id, 0), 0) if counted else None

    def why_not_use(self, item: Usable) -> Msg | None:
        if item.charges and self.charges_left(item) == 0:
            return Msg("hero.no_charges")
        if isinstance(item, Power) and item.time != "half" and self.state.fight:
            if item.time == "long":
                return Msg("hero.too_slow")
            if self.footing.half_spent:
                return Msg("hero.needs_whole_phase")
        return None

    def run_before(self, item: Usable) -> int:
        """The metres that it can cover and still use this in the phase."""
        slow = isinstance(item, Power) and item.time != "half"
        return 0 if slow or self.footing.half_spent else self.value("RUN") // 2

    @property
    def present(self) -> bool:
        if isinstance(self.who, Character):
            return self.state.characters.get(self.id) is self.who and self.who.status is Status.PLAYING
        return self.state.opponents.get(self.id) is self.who

    @property
    def dead(self) -> bool:
        if isinstance(self.who, Character):
            return self.who.status is Status.DEAD
        return self.body <= -self.sheet.body

    @property
    def dying(self) -> bool:
        return self.body <= 0 and not self.dead and not self.condition.stable

    @property
    def conscious(self) -> bool:
        return (not self.who.condition.stun_lost or self.stun > 0) and not self.dead

    @property
    def subdued(self) -> bool:
        effects = self.who.condition.effects
        return bool(effects) and any(effect.stat is None for effect in effects)

    @property
    def able(self) -> bool:
        """Still in the fight."""
        return self.present and self.conscious and not self.subdued and not self.footing.surrendered

    @property
    def holder(self) -> "Fighter | None":
        hold = self.footing.hold
        holder = find(self.state, hold.by) if hold else None
        return holder if holder and holder.able and not holder.footing.stunned else None

    @property
    def restrained(self) -> bool:
        return self.footing.bonds is not None or self.holder is not None

    def distance_to(self, other: "Fighter") -> int:
        return abs(self.footing.place - other.footing.place)

    def allies(self) -> list["Fighter"]:
        """The living on its side, itself included."""
        return [one for one in side(self.state, self.is_hero) if not one.dead]

    def enemies(self) -> list["Fighter"]:
        return [one for one in side(self.state, not self.is_hero) if not one.dead]

    def combat_value(self, stat: Stat) -> Sum:
        """OCV or DCV, or the mental ones, before any manoeuvre."""
        switches, sheet = self.state.switches, self.sheet
        value = sheet.value(stat, switches)
        if sheet.edition == 5 and self.condition.effects:
            base: Stat = "EGO" if "M" in stat else "DEX"
            value += combat_value(self.value(base), switches) - combat_value(
                sheet.value(base, switches), switches
            )
        total = Sum("CV", value)
        for effect in self.condition.effects:
            if effect.stat == stat:
                total = total.plus(effect.name or Msg("hero.modifier"), effect.amount)
        return total

    def dcv(self, ranged: bool | None = None) -> Sum:
        """Against a melee or a ranged attack, or with None against any."""
        if not self.conscious:
            return Sum(Msg("hero.unconscious"), 0)
        footing, stance = self.footing, self.footing.stance
        if footing.bonds or stance.no_dcv:
            return Sum(footing.bonds.name if footing.bonds else stance.name, 0)
        scopes = ("all", {None: "all", True: "ranged", False: "melee"}[ranged])
        fixed = sum(one.count for one in self.sheet.levels if one.serves == "dcv" and one.scope in scopes)
        total = self.combat_value("DCV").plus(stance.name, stance.dcv)
        total = total.plus(Msg("hero.levels_term"), stance.dcv_levels + fixed)
        off_guard = footing.stunned or footing.surprised or footing.blind_for or footing.daunted >= AWED
        hampered = off_guard or stance.halves_dcv or footing.prone or self.holder is not None
        return total.half() if hampered and total.total > 0 else total


def side(state: State, heroes: bool) -> list[Fighter]:
    if heroes:
        return [Fighter(character, state) for character in state.playing()]
    return [Fighter(opponent, state) for opponent in state.opponents.values()]


def everyone(state: State) -> list[Fighter]:
    return side(state, True) + side(state, False)


def find(state: State, figure: str | None) -> Fighter | None:
    who = state.characters.get(figure or "") or state.opponents.get(figure or "")
    return Fighter(who, state) if who else None


def named(play: Play[State], figure: str) -> Fighter:
    """The one an action is about. The action ends if a correction takes it away."""
    fighter = find(play.state, figure)
    if fighter is None:
        raise Refusal(Msg("engine.no_such_character"))
    was_present = fighter.present
    play.needs(lambda: fighter.present == was_present and find(play.state, figure) is not None)
    return fighter
