"""Experience: the ledger, and what its points buy. docs/hero.md says where each cost comes from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from core.base.message import Msg, Refusal, Text, Value
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Amount, Choice, Option
from core.games.hero.character.creation import changed
from core.games.hero.character.describing import facts, manoeuvre_words, power_words
from core.games.hero.character.sheet import FIELDS, Sheet
from core.games.hero.character.stats import LIMIT, Stat, stat_name
from core.games.hero.content import MAX_LEVELS, CombatLevel, Item, Manoeuvre, MartialArt, Power, Skill
from core.games.hero.state import Character, Experience, State
from core.games.hero.switches import Switches

ACTIONS = Actions()
GROUPS = ("characteristics", "new_skills", "better_skills", "levels", "manoeuvres", "spells")
SKILL_COST, SKILL_LEVEL_COST = 3, 2

# By edition: how much is bought at a time, and for how many points.
_STEPS: dict[int, dict[Stat, tuple[int, int]]] = {
    5: {
        **{"STR": (1, 1), "DEX": (1, 3), "CON": (1, 2), "BODY": (1, 2), "INT": (1, 1), "EGO": (1, 2)},
        **{"PRE": (1, 1), "COM": (2, 1), "PD": (1, 1), "ED": (1, 1), "SPD": (1, 10), "REC": (1, 2)},
        **{"END": (2, 1), "STUN": (1, 1), "RUN": (2, 2)},
    },
    6: {
        **{"STR": (1, 1), "DEX": (1, 2), "CON": (1, 1), "BODY": (1, 1), "INT": (1, 1), "EGO": (1, 1)},
        **{"PRE": (1, 1), "OCV": (1, 5), "DCV": (1, 5), "OMCV": (1, 3), "DMCV": (1, 3), "PD": (1, 1)},
        **{"ED": (1, 1), "SPD": (1, 10), "REC": (1, 1), "END": (5, 1), "STUN": (2, 1), "RUN": (1, 1)},
    },
}
# Past these, or else past 20, a mortal pays double.
_MAXIMA = dict.fromkeys(("PD", "ED", "OCV", "DCV", "OMCV", "DMCV"), 8) | {
    "SPD": 4,
    "REC": 10,
    "END": 50,
    "STUN": 50,
}
_LEVEL_COSTS = {
    5: {"melee": 5, "ranged": 5, "martial": 3, "powers": 5, "all": 8, "skills": 8, "overall": 10},
    6: {"melee": 8, "ranged": 8, "martial": 5, "powers": 8, "all": 10, "skills": 10, "overall": 12},
}
_ONE_ATTACK, _FEW_ATTACKS = 2, 3
_OWN_STYLE = Text({"en": "Own style", "it": "Stile personale", "fi": "Oma tyyli"})


@dataclass(frozen=True)
class Advance:
    id: str
    group: str
    what: Msg
    cost: int
    basis: Msg  # where the cost comes from
    changes: dict[str, Any]  # to the sheet's fields
    words: "Value | None" = None

    @property
    def hint(self) -> Msg:
        return facts(Msg("hero.cost", points=self.cost), self.basis, self.words)


def advances(sheet: Sheet, switches: Switches) -> list[Advance]:
    return [
        *_characteristics(sheet, switches),
        *_skills(sheet),
        *_levels(sheet),
        *_manoeuvres(sheet),
        *_spells(sheet),
    ]


def _edition(sheet: Sheet) -> Msg:
    return Msg("hero.basis.edition", edition=sheet.edition)


def _characteristics(sheet: Sheet, switches: Switches) -> Iterator[Advance]:
    for stat, (step, cost) in _STEPS[sheet.edition].items():
        raised, usual = sheet.value(stat, switches) + step, _MAXIMA.get(stat, 20)
        if raised > (12 if stat == "SPD" else LIMIT):
            continue
        changes: dict[str, Any] = {field: raised for key, field in FIELDS.items() if key == stat}
        changes = changes or {
            "bought": {**sheet.bought, stat: dict[str, int](sheet.bought.items()).get(stat, 0) + step}
        }
        what = Msg("hero.advance.stat", stat=stat_name(stat), value=raised)
        basis = (
            Msg("hero.basis.doubled", edition=sheet.edition, usual=usual)
            if raised > usual
            else _edition(sheet)
        )
        yield Advance(f"stat/{stat}", "characteristics", what, cost * (1 + (raised > usual)), basis, changes)


def _replacing(items: list[Any], old: Item, **fields: Any) -> list[Item]:
    return [one.model_copy(update=fields) if one is old else one for one in items]


def _skills(sheet: Sheet) -> Iterator[Advance]:
    for skill in (one for one in Skill.catalogue().values() if not sheet.skill(one.id)):
        what = Msg("hero.advance.skill", skill=skill.name, roll=sheet.skill_roll(skill))
        changes: dict[str, Any] = {"skills": [*sheet.skills, skill]}
        yield Advance(f"skill/{skill.id}", "new_skills", what, SKILL_COST, _edition(sheet), changes)
    for skill in sheet.skills:
        what = Msg("hero.advance.skill", skill=skill.name, roll=sheet.skill_roll(skill) + 1)
        changes = {"skills": _replacing(sheet.skills, skill, levels=skill.levels + 1)}
        cost = SKILL_LEVEL_COST if skill.characteristic else 1
        yield Advance(f"better/{skill.id}", "better_skills", what, cost, _edition(sheet), changes)


def _levels(sheet: Sheet) -> Iterator[Advance]:
    costs = _LEVEL_COSTS[sheet.edition]
    for place, level in enumerate(sheet.levels):
        if level.count < MAX_LEVELS:
            cost = costs.get(level.scope, _ONE_ATTACK if level.serves == "ocv" else _FEW_ATTACKS)
            changes = {"levels": _replacing(sheet.levels, level, count=level.count + 1)}
            what = Msg("hero.advance.level", name=level.name, count=level.count + 1)
            yield Advance(f"level/{place}", "levels", what, cost, _edition(sheet), changes)
    attacks: list[Item] = [*sheet.weapons, *(one for one in sheet.powers if one.is_attack)]
    new = [
        *(
            (CombatLevel(name=one.name, scope="attacks", attacks=[one.id], serves="ocv"), _ONE_ATTACK)
            for one in attacks
        ),
        *((level, costs[level.scope]) for level in CombatLevel.catalogue().values()),
    ]
    for level, cost in new:
        if all((one.scope, one.attacks) != (level.scope, level.attacks) for one in sheet.levels):
            what, changes = (
                Msg("hero.advance.level", name=level.name, count=1),
                {"levels": [*sheet.levels, level]},
            )
            key = f"new_level/{level.scope}/{''.join(level.attacks)}"
            yield Advance(key, "levels", what, cost, _edition(sheet), changes)


def _manoeuvres(sheet: Sheet) -> Iterator[Advance]:
    """They join the first art on the sheet."""
    known = {one.id for one in sheet.manoeuvres}
    art = sheet.arts[0] if sheet.arts else MartialArt(name=_OWN_STYLE, with_weapons=True)
    for one in (one for one in Manoeuvre.catalogue().values() if one.id not in known):
        arts = [art.model_copy(update={"manoeuvres": [*art.manoeuvres, one]}), *sheet.arts[1:]]
        what, basis = Msg("hero.named", name=one.name), Msg("hero.basis.edition", edition=5)
        yield Advance(
            f"manoeuvre/{one.id}", "manoeuvres", what, one.cost, basis, {"arts": arts}, manoeuvre_words(one)
        )


def _spells(sheet: Sheet) -> Iterator[Advance]:
    """The first of a school brings its skill along."""
    known = {one.name for one in sheet.powers}
    for power in (one for one in Power.catalogue().values() if one.name not in known):
        school = None if sheet.skill(power.skill) else Skill.catalogue().get(power.skill or "")
        basis = Msg("hero.basis.real_and_skill", skill=school.name) if school else Msg("hero.basis.real")
        changes = {"powers": [*sheet.powers, power], "skills": [*sheet.skills, *filter(None, [school])]}
        what, cost = Msg("hero.named", name=power.name), power.real + SKILL_COST * bool(school)
        yield Advance(f"spell/{power.id}", "spells", what, cost, basis, changes, power_words(power, sheet))


def too_dear(character: Character, advance: Advance) -> Msg | None:
    short = advance.cost > character.unspent
    return Msg("hero.too_few_points", cost=advance.cost, unspent=character.unspent) if short else None


@ACTIONS.correction
def buy_advance(play: Play[State], character: str, advance: str) -> None:
    buyer = play.state.character(character)
    bought = next((one for one in advances(buyer.sheet, play.state.switches) if one.id == advance), None)
    if bought is None:
        raise Refusal(Msg("engine.pick_an_option"))
    if reason := too_dear(buyer, bought):
        raise Refusal(reason)
    buyer.sheet = changed(buyer.sheet, **buyer.sheet.model_copy(update=bought.changes).as_json())
    buyer.ledger.append(Experience(session=play.state.session, points=-bought.cost, what=bought.what))
    play.log(Msg("hero.learns", name=buyer.noun, n=bought.cost, what=bought.what), Tone.GOOD, bought.basis)


@ACTIONS.correction
def spend_experience(play: Play[State], character: str) -> None:
    buyer = play.state.character(character)
    before = (buyer.sheet, buyer.unspent)
    play.needs(lambda: character in play.state.characters and (buyer.sheet, buyer.unspent) == before)
    within_means = [one for one in advances(buyer.sheet, play.state.switches) if not too_dear(buyer, one)]
    nothing = Option("", Msg("hero.save_points"))
    title = Msg("hero.spend_on", name=buyer.noun, n=buyer.unspent)
    groups = [
        Option(key, Msg(f"hero.advances.{key}"))
        for key in GROUPS
        if any(a.group == key for a in within_means)
    ]
    if group := play.choose(Choice(key="group", title=title, options=[nothing, *groups], actor=character)):
        options = [Option(one.id, one.what, one.hint) for one in within_means if one.group == group]
        if chosen := play.choose(
            Choice(key="advance", title=title, options=[nothing, *options], actor=character)
        ):
            buy_advance(play, character, chosen)


def award(play: Play[State], characters: list[Character], points: int, why: Msg) -> None:
    for character in characters:
        character.ledger.append(Experience(session=play.state.session, points=points, what=why))
    if characters:
        told = Msg(
            "hero.earn" if characters[1:] else "hero.earns", names=[one.noun for one in characters], n=points
        )
        play.log(told, Tone.GOOD, why)


@ACTIONS.correction
def award_experience(play: Play[State], character: str | None = None) -> None:
    """To one character, or to all who are playing."""
    points = play.amount(Amount(key="points", title=Msg("hero.how_many_points"), default=1, maximum=99))
    if points:
        chosen = [one for one in play.state.characters.values() if one.id == character]
        award(play, chosen if character else play.state.playing(), points, Msg("hero.experience.by_table"))
