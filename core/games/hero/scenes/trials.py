"""A scene's test as a skill roll, with another way for those who lack the skill."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from core.base.message import Msg, Text, Value
from core.campaign.verbs import Trial
from core.dice.chance import chance
from core.engine.play import Play
from core.games.hero.character.checks import THREE_DICE, chance_of, passing
from core.games.hero.character.skills import Attempt, helper_key, known_skill
from core.games.hero.character.stats import ROLLED, Primary
from core.games.hero.character.sums import Sum
from core.games.hero.content import Skill
from core.games.hero.fight.fighter import Fighter, named, side
from core.games.hero.state import State

PERCEPTION = Skill(
    id="perception",
    name=Text({"en": "Perception", "it": "Percezione", "fi": "Havainto"}),
    characteristic="INT",
)
# What everyone can roll.
PLAIN = {stat.lower(): Skill(id=stat, name=Text(stat), characteristic=stat) for stat in ROLLED}
PLAIN[PERCEPTION.id] = PERCEPTION
_LUCK = Skill(id="luck", name=Text({"en": "Luck", "it": "Fortuna", "fi": "Onni"}), roll=10)

# Each of the campaign's approaches: its characteristic, and the skills that serve it and so stand in for
# one another.
_KINDRED: dict[str, tuple[Primary, tuple[str, ...]]] = {
    "force": ("STR", ()),
    "endure": ("CON", ("survival",)),
    "agility": ("DEX", ("acrobatics", "climbing", "breakfall", "contortionist")),
    "sneak": ("DEX", ("stealth", "shadowing", "concealment", "sleight_of_hand")),
    "steer": ("DEX", ("riding", "boating", "navigation", "animal_handler")),
    "tinker": ("DEX", ("lockpicking", "mechanics", "security_systems", "weaponsmith")),
    "know": ("INT", ("deduction", "arcane_lore", "history", "religion", "local_lore", "cryptography")),
    "notice": ("INT", ("tracking", "concealment", "deduction")),
    "persuade": (
        "PRE",
        ("persuasion", "conversation", "oratory", "trading", "interrogation", "high_society"),
    ),
    "deceive": ("PRE", ("acting", "persuasion", "disguise", "mimicry", "bribery", "streetwise", "forgery")),
}
_FAMILIES = (
    *(skills for _, skills in _KINDRED.values()),
    ("paramedics", "herbalism", "forensic_medicine"),
    ("survival", "tracking", "navigation", "herbalism"),
    ("mana", "prayer", "wildcraft", "arcane_lore"),
)
_BY_NATURE = ("force", "endure", "notice")  # these need no training
_DIFFICULTY = {"easy": 2, "fair": 0, "hard": -2}
_A_STEP, _RELATED, _UNTRAINED = 2, -2, -3


def approach_name(approach: str) -> Value:
    skill = PLAIN.get(approach) or Skill.catalogue().get(approach)
    return (
        skill.name
        if skill
        else Msg(f"campaign.approach.{approach}")
        if approach in (*_KINDRED, "luck")
        else approach
    )


def _ways(hero: Fighter, approach: str) -> Iterator[tuple[Skill, Sum]]:
    def rolled(skill: Skill, why: str = "", change: int = 0) -> tuple[Skill, Sum]:
        return skill, Sum(skill.name, hero.skill_roll(skill)).plus(Msg(f"hero.trial.{why}"), change)

    if approach == "luck":
        yield _LUCK, Sum(_LUCK.name, _LUCK.roll)
    elif approach in PLAIN:
        yield rolled(PLAIN[approach])
    elif approach in _KINDRED:
        stat, serving = _KINDRED[approach]
        yield from (rolled(skill) for key in serving if (skill := known_skill(hero, key)))
        plain = PERCEPTION if approach == "notice" else PLAIN[stat.lower()]
        yield rolled(plain, "untrained", 0 if approach in _BY_NATURE else _RELATED)
    else:
        related = dict.fromkeys(key for family in _FAMILIES if approach in family for key in family)
        for key in (approach, *related):
            if skill := known_skill(hero, key):
                yield rolled(skill, "related", 0 if key == approach else _RELATED)
        stat = Skill.catalogue()[approach].characteristic or "INT"
        yield rolled(PLAIN.get(stat.lower(), PERCEPTION), "untrained", _UNTRAINED)


def _main_roll(hero: Fighter, trial: Trial) -> tuple[Skill, Sum]:
    skill, total = max(_ways(hero, trial.approach), key=lambda way: way[1].total)
    total = total.plus(Msg(f"hero.trial.{trial.difficulty}"), _DIFFICULTY[trial.difficulty])
    for reason, steps in trial.modifiers:
        total = total.plus(reason, _A_STEP * steps)
    return skill, total


def _helper(hero: Fighter, main: Skill, trial: Trial) -> tuple[Fighter, Skill] | None:
    """The best in the party at the scene's complementary skill."""
    able = (one for one in hero.allies() if one.able and trial.complement)
    known = [(one, skill) for one in able if (skill := known_skill(one, trial.complement or ""))]
    others = [(one, skill) for one, skill in known if (one.id, skill.id) != (hero.id, main.id)]
    return max(others, key=lambda pair: pair[0].skill_roll(pair[1]), default=None)


def chance_in(state: State, trial: Trial) -> Fraction:
    hero = Fighter(state.character(trial.hero), state)
    skill, total = _main_roll(hero, trial)
    helper = _helper(hero, skill, trial)
    if helper is None:
        return chance_of(total.total)
    target = helper[0].skill_roll(helper[1])
    helped = (
        chance(THREE_DICE, [rolled]) * chance_of(total.total + max(target - rolled, 0) // 2)
        for rolled in passing(target)
    )
    return sum(helped, (1 - chance_of(target)) * chance_of(total.total))


def attempt(play: Play[State], trial: Trial) -> bool:
    hero = named(play, trial.hero)
    skill, total = _main_roll(hero, trial)
    made = Attempt(hero, skill, total)
    made.lines = [trial.what]
    if helper := _helper(hero, skill, trial):
        made.next_helper = helper_key(*helper)
    return made.make(play)


def by_the_best(state: State, trial: Trial) -> Trial:
    trials = [replace(trial, hero=one.id) for one in side(state, heroes=True) if one.conscious]
    return max(trials or [trial], key=lambda one: chance_in(state, one) if one.hero else 0)
