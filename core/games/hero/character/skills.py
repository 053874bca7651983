"""Skill rolls, with any number of complementary skills, and first aid."""

from core.base.folding import fold
from core.base.message import Msg, Text, Value
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.play import Play
from core.engine.prompts import Option
from core.engine.roll import Roll, Selections, Selector
from core.games.hero.character.checks import check, modifier_selector, outcome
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


def rolls_of(fighter: Fighter) -> dict[str, Skill]:
    """Its skills, then its characteristic rolls."""
    plain = [Skill(id=stat, name=Text(stat), characteristic=stat) for stat in ROLLED]
    return {skill.id: skill for skill in (*fighter.sheet.skills, *plain)}


class Attempt:
    """The main roll as it is being set up. Picking a complementary skill turns the prompt into that roll."""

    def __init__(self, roller: Fighter, skill: Skill, set_by_scene: Sum | None = None) -> None:
        self.roller = roller
        self.skill = skill
        self.set_by_scene = set_by_scene  # the main roll, which cannot then be changed for another
        self.lines: list[Value] = []
        self.next_helper = NO_HELP
        self.modifier = "0"
        self.bonuses: dict[str, tuple[Text, int]] = {}
        self.helping: tuple[str, Fighter, Skill] | None = None

    def prompt(self, selections: Selections) -> Roll:
        roller, skills = self.roller, rolls_of(self.roller)
        self.skill = skills.get(selections.get("skill", ""), self.skill)
        skills.setdefault(self.skill.id, self.skill)
        modifier = modifier_selector(selections, self.modifier)
        self.modifier = modifier.selected
        helpers = self._helpers()
        usual = self.next_helper if self.next_helper in helpers else NO_HELP
        picked = selections.among("complementary", [NO_HELP, *helpers], usual)
        self.helping = (picked, *helpers[picked]) if picked in helpers else None
        own = [Option(key, one.name, roll_under(roller.skill_roll(one))) for key, one in skills.items()]
        helps = [
            Option(key, Msg("hero.skill_of", name=who.name, skill=one.name), roll_under(who.skill_roll(one)))
            for key, (who, one) in helpers.items()
        ]
        selectors = [
            *([] if self.set_by_scene else [Selector("skill", Msg("hero.skill"), own, self.skill.id)]),
            modifier,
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
            return check(
                "complementary", helper, what, total, self.lines, Msg("hero.complementary.hint"), selectors
            )
        total = self.set_by_scene or _base(roller, self.skill)
        for name, bonus in self.bonuses.values():
            total = total.plus(name, bonus)
        total = total.plus(Msg("hero.modifier"), int(self.modifier))
        what = Msg("hero.tries_skill", name=roller.name, skill=self.skill.name)
        return check("skill", roller, what, total, self.lines, selectors=selectors)

    def _helpers(self) -> dict[str, tuple[Fighter, Skill]]:
        friends = [
            self.roller,
            *(one for one in self.roller.allies() if one.able and one.id != self.roller.id),
        ]
        known = {helper_key(who, skill): (who, skill) for who in friends for skill in who.sheet.skills}
        spent = {helper_key(self.roller, self.skill), *self.bonuses}
        return {key: pair for key, pair in known.items() if key not in spent}

    def make(self, play: Play[State]) -> bool:
        while True:
            result = outcome(play.roll(self.prompt))
            if self.helping is None:
                break
            key, helper, used = self.helping
            bonus = result.margin // 2 if result.success else 0
            self.bonuses[key] = (used.name, bonus)
            told = Msg(
                "hero.helps_with" if bonus else "hero.no_help", name=helper.name, skill=used.name, bonus=bonus
            )
            play.log(told, Tone.PLAIN, result.detail, result.dice)
        verdict = Msg(
            f"hero.roll_{'made' if result.success else 'missed'}{'' if result.margin else '.just'}",
            name=self.roller.name,
            skill=self.skill.name,
            margin=result.margin,
        )
        play.log(verdict, Tone.GOOD if result.success else Tone.BAD, result.detail, result.dice)
        return result.success


def helper_key(helper: Fighter, skill: Skill) -> str:
    return f"{helper.id}/{skill.id}"


def _base(fighter: Fighter, skill: Skill) -> Sum:
    return Sum(skill.name, fighter.skill_roll(skill))


@ACTIONS.correction
def skill_roll(play: Play[State], fighter: str, skill: str = "") -> None:
    roller = named(play, fighter)
    Attempt(roller, rolls_of(roller).get(skill) or next(iter(rolls_of(roller).values()))).make(play)


def known_skill(fighter: Fighter, skill_id: str) -> Skill | None:
    """A catalogue skill is known by its name too, so that it counts however it reached the sheet."""
    if own := fighter.sheet.skill(skill_id):
        return own
    listed = Skill.catalogue().get(skill_id)
    names = {fold(form) for form in listed.name.forms()} if listed else set()
    return next(
        (one for one in fighter.sheet.skills if names.intersection(map(fold, one.name.forms()))), None
    )


def paramedics(fighter: Fighter) -> Sum:
    skill = known_skill(fighter, "paramedics")
    return _base(fighter, skill) if skill else Sum(Msg("hero.untrained"), UNTRAINED)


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
