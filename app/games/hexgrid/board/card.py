"""Explains what is held or pointed at."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from app.games.hexgrid.board.bench import Preview
from app.games.hexgrid.board.hand import Tool
from app.games.hexgrid.character.lines import Line, Lines, source_lines
from app.widgets.layout import STRETCH, column
from core.base.message import Msg
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.character.wording import ability_facts, bonus_words, dotted
from core.games.hexgrid.content import Feat


class Card(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines = Lines()
        self.setLayout(column(self.lines, STRETCH))

    def explain(self, preview: Preview, feats: Sequence[Feat]) -> None:
        subject = preview.subject
        news = [Line(preview.objection, "bad", 600, icon="alert-circle")] if preview.objection else []
        if isinstance(subject, Feat):
            if outcome := preview.outcome:
                gives = [ability_facts(ability) for ability in outcome.abilities]
                gives += [bonus_words(bonus, amount) for bonus, amount in outcome.bonuses if amount]
                news += [Line(line, "good", 600, icon="check-circle") for line in gives]
                news += [Line(a.blocked, "warning", icon="alert") for a in outcome.abilities if a.blocked]
            if preview.measures and preview.outcome:
                news.append(Line(dotted(preview.measures), size=12, icon="vector-polyline"))
            lines = source_lines(subject)
            rules = [line._replace(ink="muted") for line in lines[2:]] if news else lines[2:]
            self.lines.set([*lines[:2], *news, *rules])
        elif isinstance(subject, Stat):
            fed = [feat.name for feat in feats if any(measure.stat is subject for measure in feat.measures)]
            heading = Line.heading(subject.label, subject.icon)
            feeds = Line(Msg("hexgrid.grid.feeds", feats=fed), "muted", size=12)
            self.lines.set([heading, *news, Line(Msg(f"hexgrid.stat_use.{subject}")), feeds])
        elif subject is Tool.ERASER:
            self.lines.set(
                [Line.heading(Msg("hexgrid.grid.clear"), "eraser"), Line(Msg("hexgrid.grid.no_refund"))]
            )
        else:
            heading = Line.heading(Msg("hexgrid.grid.title"), "hexagon-multiple")
            self.lines.set(
                [
                    heading,
                    Line(Msg("hexgrid.grid.intro")),
                    Line(Msg("hexgrid.grid.intro_keys"), "muted", size=12),
                ]
            )
