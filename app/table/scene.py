"""The scene: its name, how far the evening has come, and who is in it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRect, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.frame.page import Command, views_of
from app.journal.recap import Recap
from app.table.card_layout import gauge_in_words
from app.table.cards import Cards, preselected
from app.table.corrections import add_steps
from app.widgets.controls import Button
from app.widgets.icons import paint_icon
from app.widgets.menus import Menu
from app.widgets.painted import Painted
from app.widgets.painting import paint_box
from app.widgets.plan import Piece, Plan, Stage, needed_height
from app.widgets.scroller import Scroller, keep_on_resize
from app.widgets.theme import colour, px
from app.widgets.words import LARGE, MUTED, SMALL, TITLE, Words, WordsLabel
from app.wording import say
from core.base.message import Msg
from core.engine.actions import Call
from core.engine.moment import Moment
from core.engine.overview import Gauge, Overview

_EMBLEM, _BAR = 180, 8
_PICTURE = 120  # a game's own widget that is taller than this shows the fight better than the cards do


class _Emblem(NamedTuple):
    icon: str

    def draw(self, painter: QPainter, rect: QRect) -> None:
        paint_icon(painter, rect, self.icon, colour("accent", 0.16))


class _Progress(NamedTuple):
    share: float

    def draw(self, painter: QPainter, rect: QRect) -> None:
        paint_box(painter, rect, _BAR / 2, colour("raised"))
        paint_box(painter, QRect(0, 0, round(rect.width() * self.share), _BAR), _BAR / 2, colour("accent"))


def scene_words(overview: Overview) -> list[str]:
    """Its title, and then its story."""
    return [say(overview.title, "dots"), *filter(None, map(say, overview.story))]


class Scene(QWidget):
    changed = Signal()  # it needs a new plan

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._views = views_of(context.party.game.id)
        self.title, self._story, self._progress_label = WordsLabel(), WordsLabel(), WordsLabel()
        self._progress, self._emblem = Painted[_Progress](), Painted[_Emblem]()
        self._oracle = Button(Msg("shell.oracle"), self._ask_oracle, "crystal-ball", "flat")
        self.drawer = Button(Msg("shell.drawer"), icon="dock-right", role="flat")
        self.drawer.setCheckable(True)
        self._menu = Button(Msg("shell.table_menu"), self._open_menu, "dots-vertical", "flat", icon_only=True)
        self.recap = Recap(context)
        self.recap.closed.connect(self.changed)
        self.game_widget = self._views.scene_widget(context) if self._views.scene_widget else None
        words = (self.title, self._progress, self._progress_label, self._story, self._emblem)
        own = [self.game_widget] if self.game_widget else []
        self._stage = Stage(self, *words, self._oracle, self.drawer, self._menu, self.recap, *own)
        self.cards = Cards(context, self)
        self.area = Scroller(keep_on_resize(self))

    def plan(self, moment: Moment[Any], words: Sequence[str], with_drawer: bool, width: int) -> Plan:
        plan, overview = Plan(width, spacing=5), moment.position.overview
        self._add_heading(plan, words[0], with_drawer)
        if overview.progress:
            self._add_progress(plan, overview.progress)
        # The story is large while it is all there is to see.
        self._story.add_to(plan, "\n".join(words[1:]), MUTED if overview.scene else LARGE)
        if self.recap.belongs_to(moment):
            plan.add(Piece(self.recap), needed_height(self.recap, width))
        if self.game_widget:
            self.game_widget.add_to(plan, moment)
        self.cards.add_to(plan, overview.scene, moment.position.prompt, cell=185)
        return plan

    def piece(self, moment: Moment[Any], plan: Plan, height: int) -> Piece:
        """Of its scroll area. That shows the target's card, unless the game's own picture fills it."""
        overview = moment.position.overview
        if not overview.scene and self.recap not in plan.boxes:
            self._add_emblem(plan, overview.icon or self._views.icon, height)
        picked = preselected(moment.position.prompt)
        target = self.cards.box_of(plan, overview.scene, lambda figure: figure.id in picked)
        if self.game_widget in plan.boxes and plan.boxes[self.game_widget][3] > px(_PICTURE):
            target = None
        from_top = target is not None or not overview.scene
        return self.area.piece(self._stage.piece(plan), plan, height, target, from_top)

    def commands(self) -> list[Command]:
        own = self.game_widget.commands() if self.game_widget else ()
        return [Command(Msg("shell.ask_oracle"), self._ask_oracle, ["O"], "crystal-ball"), *own]

    def _add_heading(self, plan: Plan, title: str, with_drawer: bool) -> None:
        buttons = (self._menu, self.drawer, self._oracle) if with_drawer else (self._menu, self._oracle)
        sizes = [(hint.width(), hint.height()) for hint in (button.sizeHint() for button in buttons)]
        words = Words(title, TITLE, plan.width - sum(wide + 2 for wide, _ in sizes))
        height, right = max(words.size[1], *(tall for _, tall in sizes)), plan.width
        plan.put(self.title.piece(words), (0, (height - words.size[1]) // 2, *words.size))
        for button, (wide, tall) in zip(buttons, sizes, strict=True):
            plan.put(Piece(button), (right - wide, (height - tall) // 2, wide, tall))
            right -= wide + 2
        plan.advance(height)

    def _add_progress(self, plan: Plan, progress: Gauge) -> None:
        words = Words(say(gauge_in_words(progress)), SMALL, plan.width)
        wide, tall = words.size
        bar = self._progress.piece(_Progress(min(1, max(0, progress.value / (progress.maximum or 1)))))
        plan.put(bar, (0, plan.top + (tall - _BAR) // 2, max(0, plan.width - wide - 8), _BAR))
        plan.put(self._progress_label.piece(words), (plan.width - wide, plan.top, wide, tall))
        plan.advance(tall)

    def _add_emblem(self, plan: Plan, icon: str, height: int) -> None:
        """Faint, and only where the words leave room for it."""
        side = min(px(_EMBLEM), height - plan.top - px(16))
        if side >= px(_EMBLEM) // 3:
            place = ((plan.width - side) // 2, (height + plan.top - side) // 2, side, side)
            plan.put(self._emblem.piece(_Emblem(icon)), place)

    def _ask_oracle(self) -> None:
        self._context.do(Call("ask_oracle"), Msg("shell.ask_oracle"))

    def _open_menu(self) -> None:
        context, menu = self._context, Menu(self)
        add_steps(menu, context, context.party.position.corrections())
        menu.addSeparator()
        menu.add(Msg("shell.add_opponent"), lambda: context.show_page("bestiary"), "paw")
        menu.add(Msg("shell.page.settings"), lambda: context.show_page("settings"), "tune")
        menu.below(self._menu)
