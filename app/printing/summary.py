"""A game's rules on one page."""

from app.printing.columns import Columns
from app.printing.layout import Block, Keep, Padded, Stack
from app.printing.pages import Section
from app.printing.parts import heading
from app.printing.sheets import credit, design_of
from app.printing.text import GREY, Paragraph, Style, words
from app.wording import Wording
from core.base.message import Msg, Value
from core.content.base import Origin
from core.content.reference import Rule
from core.engine.game import AnyGame
from core.engine.state import AnyState

_DETAIL = Style(9.8)
_TEXT, _NAME, _MARK = Style(11), Style(11, 700), Style(8.6, colour=GREY, italic=True)


def rules_summary(game: AnyGame, state: AnyState, wording: Wording) -> list[Section]:
    look = design_of(game).look
    blocks: list[Block] = []
    for chapter in game.reference():
        rules = [_rule(rule, wording) for rule in chapter.rules if rule.summary]
        if rules:
            blocks += [heading(look, wording.say(chapter.title), 13), *rules]
    changed = _changed_switches(game, state)
    if changed:
        blocks.append(heading(look, wording.tr("print.party_switches"), 13))
        blocks += [words(wording.say(switch), _TEXT) for switch in changed]
    title = wording.tr("print.rules_summary")
    body = Stack([look.masthead(wording.say(game.name), title), Columns(Stack(blocks, 5.5), 2, 18)], 6)
    return [Section(title, body, credit(game, wording), smallest=0.56)]


def _rule(rule: Rule, wording: Wording) -> Block:
    name = wording.say(rule.name)
    marks = {Origin.READING: Msg("print.origin.reading"), Origin.HOUSE: Msg("print.origin.house")}
    mark = f"  {wording.say(marks[rule.origin])}" if rule.origin in marks else ""
    text = Paragraph((name and f"{name}  ", _NAME), (wording.say(rule.text), _TEXT), (mark, _MARK))
    return Keep(Stack([text, *(Padded(words(wording.say(line), _DETAIL), 8) for line in rule.lines)], 1), 70)


def _changed_switches(game: AnyGame, state: AnyState) -> list[Msg]:
    """The summary tells the rules as they come; these are where the party departs from them."""
    usual = game.new_state().switches.as_json()
    changed = []
    for name, setting in state.switches.as_json().items():
        if setting != usual[name]:
            value: Value = setting
            if isinstance(setting, bool):
                value = Msg("print.on" if setting else "print.off")
            elif isinstance(setting, str):
                value = Msg(f"{game.id}.switch.{name}.{setting}")
            changed.append(Msg("print.setting", name=Msg(f"{game.id}.switch.{name}"), value=value))
    return changed
