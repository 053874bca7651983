"""Whatever a player thinks of: any action, with the stat that fits."""

from textwrap import shorten

from core.base.message import Msg
from core.engine.actions import Actions
from core.engine.events import Tone
from core.engine.prompts import Option, Question
from core.engine.roll import Selections, Selector
from core.games.hackd6.character.checks import Check, attempt, follow_up
from core.games.hackd6.character.model import Character
from core.games.hackd6.content import Stat, Tag
from core.games.hackd6.fight.turns import acting
from core.games.hackd6.scenes.stakes import pay_for_it, raise_the_stakes, reap
from core.games.hackd6.state import Table

ACTIONS = Actions()
BRIBES = {5: 1, 15: 2}  # credits, and the bonus that they buy
_SHOWN = 80  # characters of a deed, in the title of its roll
_UNTAGGED = "none"
_MODIFIERS = ("1", "0", "-1", "-2")


@ACTIONS.move
def try_something(play: Table, character: str) -> None:
    """As the character's turn, and with stakes."""
    actor = acting(play, character)
    if _declare(play, actor, with_stakes=True):
        reap(play, actor)
    else:
        pay_for_it(play, actor)


@ACTIONS.correction
def declare_action(play: Table, character: str) -> None:
    """Out of turn, even while another roll waits. What follows is left to the table."""
    _declare(play, acting(play, character), with_stakes=False)


def _offer_bribe(check: Check, selections: Selections) -> None:
    offers = {str(price): bonus for price, bonus in BRIBES.items() if price <= check.state.credits}
    if not offers:
        return
    options = [
        Option(key, Msg("hackd6.declare.bribe_of", n=int(key), bonus=bonus)) for key, bonus in offers.items()
    ]
    offered = selections.among("bribe", offers, "0")
    nothing = Option("0", Msg("hackd6.test.no_boost"))
    check.selectors.append(Selector("bribe", Msg("hackd6.declare.bribe"), [nothing, *options], offered))
    check.add(Msg("hackd6.declare.bribe_term"), offers.get(offered, 0))


def _declare(play: Table, actor: Character, with_stakes: bool) -> bool:
    """Whether it succeeds."""
    state = play.state
    title = Msg("hackd6.declare.what", name=actor.noun)
    deed = play.text(
        Question(key="deed", title=title, placeholder=Msg("hackd6.declare.example"), actor=actor.id)
    )

    def build(selections: Selections) -> tuple[Check, Msg]:
        stat = Stat(selections.among("stat", tuple(Stat), actor.best_stat))
        tag = selections.among("tag", tuple(Tag), _UNTAGGED)
        modifier = selections.among("modifier", _MODIFIERS, "0")
        check = Check(state, actor, stat, () if tag == _UNTAGGED else [Tag(tag)])
        check.add(Msg("hackd6.test.difficulty"), int(modifier))
        stats = [
            Option(
                one.value,
                Msg("hackd6.test.stat", stat=one.label, value=value),
                Msg(f"hackd6.declare.use.{one}"),
            )
            for one, value in actor.stats.items()
        ]
        tags = [
            Option(_UNTAGGED, Msg("hackd6.declare.untagged")),
            *(Option(one.value, one.label) for one in Tag),
        ]
        modifiers = [Option(one, Msg(f"hackd6.declare.modifier.{one}")) for one in _MODIFIERS]
        check.selectors += [
            Selector("stat", Msg("hackd6.declare.stat"), stats, stat.value),
            Selector("tag", Msg("hackd6.declare.tag"), tags, tag),
            Selector("modifier", Msg("hackd6.declare.modifier"), modifiers, modifier),
        ]
        if with_stakes:
            raise_the_stakes(check)
            _offer_bribe(check, selections)
        check.offer_boosts(selections)
        if deed:
            return check, Msg(
                "hackd6.obstacle.tries", name=actor.noun, approach=shorten(deed, _SHOWN, placeholder="…")
            )
        return check, Msg("hackd6.declare.tries", name=actor.noun)

    tried = attempt(play, "declared", build)
    if bribe := next((int(one.selected) for one in tried.check.selectors if one.key == "bribe"), 0):
        state.credits -= bribe
        play.log(Msg("hackd6.declare.bribes", name=actor.noun, n=bribe))
    outcome = "success" if tried.success else "failure"
    if deed:
        tried.tell(play, Msg(f"hackd6.declare.deed.{outcome}", name=actor.noun, deed=deed), Tone.STORY)
    else:
        tried.tell(play, Msg(f"hackd6.declare.bare.{outcome}", name=actor.noun, stat=tried.check.stat.label))
    if tried.success and Tag.PERSUADE in tried.check.tags and state.knows(actor, "authority"):
        turns = follow_up(play, "obeyed", Msg("hackd6.power.how_long"), actor)
        play.log(Msg("hackd6.declare.obeyed", name=actor.noun, n=turns.total), Tone.GOOD, dice=turns.dice)
    return tried.success
