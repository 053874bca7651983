"""Skill rolls, with any number of complementary skills, and first aid."""

from core.base.folding import fold
from core.base.message import Msg, Text
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Option
from core.engine.roll import Roll, Selections, Selector
from core.games.hero.character.checks import check, outcome
from core.games.hero.character.describing import roll_under
from core.games.hero.character.stats import ROLLED
from core.games.hero.character.sums import Sum
from core.games.hero.content import Skill
from core.games.hero.fight.fighter import Fighter, named
from core.games.hero.fight.phases import end_phase, take_phase
from core.games.hero.fight.wounds import bleed
from core.games.hero.state import State

ACTIONS = Actions()
UNTRAINED = 8
NO_HELP = "none"
_MODIFIERS = [str(amount) for amount in range(10, -11, -1)]


def rolls_of(fighter: Fighter) -> dict[str, Skill]:
    """Its skills, then its characteristic rolls."""
    plain = [Skill(id=stat, name=Text(stat), characteristic=stat) for stat in ROLLED]
    return {skill.id: skill for skill in (*fighter.sheet.skills, *plain)}


class _Attempt:
    """The main roll as it is being set up. Picking a complementary skill turns the prompt into that roll."""

    def __init__(self, roller: Fighter, skill: str) -> None:
        self.roller = roller
        self.skill = rolls_of(roller).get(skill) or next(iter(rolls_of(roller).values()))
        self.modifier = "0"
        self.bonuses: dict[str, tuple[Text, int]] = {}
        self.helping: tuple[str, Fighter, Skill] | None = None

    def prompt(self, selections: Selections) -> Roll:
        roller, skills = self.roller, rolls_of(self.roller)
        self.skill = skills.get(selections.get("skill", ""), self.skill)
        skills.setdefault(self.skill.id, self.skill)
        self.modifier = selections.among("modifier", _MODIFIERS, self.modifier)
        helpers = self._helpers()
        picked = selections.among("complementary", helpers, NO_HELP)
        self.helping = (picked, *helpers[picked]) if picked in helpers else None
        own = [Option(key, one.name, roll_under(roller.skill_roll(one))) for key, one in skills.items()]
        amounts = [Option(key, Msg("hero.amount", amount=int(key))) for key in _MODIFIERS]
        helps = [
            Option(key, Msg("hero.skill_of", name=who.name, skill=one.name), roll_under(who.skill_roll(one)))
            for key, (who, one) in helpers.items()
        ]
        selectors = [
            Selector("skill", Msg("hero.skill"), own, self.skill.id),
            Selector("modifier", Msg("hero.modifier_label"), amounts, self.modifier),
            Selector(
                "complementary",
                Msg("hero.complementary"),
                [Option(NO_HELP, Msg("hero.none")), *helps],
                picked,
            ),
        ]
        if self.helping:
            _, helper, skill = self.helping
            what, total = Msg("hero.tries_skill", name=helper.name, skill=skill.name), _base(helper, skill)
            return check("complementary", helper, what, total, (), Msg("hero.complementary.hint"), selectors)
        total = _base(roller, self.skill)
        for name, bonus in self.bonuses.values():
            total = total.plus(name, bonus)
        total = total.plus(Msg("hero.modifier"), int(self.modifier))
        what = Msg("hero.tries_skill", name=roller.name, skill=self.skill.name)
        return check("skill", roller, what, total, selectors=selectors)

    def _helpers(self) -> dict[str, tuple[Fighter, Skill]]:
        friends = [
            self.roller,
            *(one for one in self.roller.allies() if one.able and one.id != self.roller.id),
        ]
        known = {f"{who.id}/{skill.id}": (who, skill) for who in friends for skill in who.sheet.skills}
        spent = {f"{self.roller.id}/{self.skill.id}", *self.bonuses}
        return {key: pair for key, pair in known.items() if key not in spent}


def _base(fighter: Fighter, skill: Skill) -> Sum:
    return Sum(skill.name, fighter.skill_roll(skill))


@ACTIONS.correction
def skill_roll(play: Play[State], fighter: str, skill: str = "") -> None:
    attempt = _Attempt(named(play, fighter), skill)
    while True:
        result = outcome(play.roll(attempt.prompt))
        if attempt.helping is None:
            break
        key, helper, used = attempt.helping
        bonus = result.margin // 2 if result.success else 0
        attempt.bonuses[key] = (used.name, bonus)
        message = Msg(
            "hero.helps_with" if bonus else "hero.no_help", name=helper.name, skill=used.name, bonus=bonus
        )
        play.log(message, Tone.PLAIN, result.detail, result.dice)
    name, margin = attempt.roller.name, result.margin
    verdict = Msg(
        f"hero.roll_{'made' if result.success else 'missed'}{'' if margin else '.just'}",
        name=name,
        skill=attempt.skill.name,
        margin=margin,
    )
    play.log(verdict, Tone.GOOD if result.success else Tone.BAD, result.detail, result.dice)


def paramedics(fighter: Fighter) -> Sum:
    """The skill is known by its name too, so that it counts however it reached the sheet."""
    listed = Skill.catalogue()["paramedics"]
    names = {fold(form) for form in listed.name.forms()}
    for skill in fighter.sheet.skills:
        if skill.id == listed.id or any(fold(form) in names for form in skill.name.forms()):
            return _base(fighter, skill)
    return Sum(Msg("hero.untrained"), UNTRAINED)


@ACTIONS.move
def first_aid(play: Play[State], fighter: str, patient: str) -> None:
    """It takes a phase in a fight. Outside one a try takes a turn, so the dying go on bleeding."""
    medic = take_phase(play, fighter) if play.state.fight else named(play, fighter)
    wounded = named(play, patient)
    play.needs(lambda: wounded.dying)
    what = Msg("hero.tends", name=medic.name, patient=wounded.name)
    result = outcome(play.roll(lambda _: check("first_aid", medic, what, paramedics(medic))))
    if result.success:
        wounded.condition.stable = True
        play.log(Msg("hero.stabilised", name=wounded.name), Tone.GOOD, result.detail, result.dice)
    else:
        play.log(Msg("hero.still_bleeding", name=wounded.name), Tone.BAD, result.detail, result.dice)
    if play.state.fight is None:
        for one in wounded.allies():
            if one.dying:
                bleed(play, one)
    end_phase(play)
