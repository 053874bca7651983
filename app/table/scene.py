"""The scene: its name, how far the evening has come, and who is in it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from app.frame.context import Context
from app.frame.page import Command, views_of
from app.journal.recap import Recap
from app.table.card_layout import Detail, gauge_in_words
from app.table.cards import Cards
from app.table.corrections import add_steps, correct_in_place
from app.table.feed import Feed
from app.table.tale import TaleView
from app.widgets.areas import lay_out_now
from app.widgets.clock import Clock
from app.widgets.controls import Button, Label, Prose
from app.widgets.icons import paint_icon
from app.widgets.layout import boxed, column, row
from app.widgets.live import named
from app.widgets.menus import Menu
from app.widgets.painting import smooth_painter
from app.widgets.theme import colour, px
from app.wording import say
from core.base.message import Msg
from core.engine.actions import Call
from core.engine.overview import Gauge
from core.engine.position import Position

_EMBLEM = 180
_PICTURE = 120  # a game's own widget that is taller than this shows the fight better than the cards do


class _Emblem(QWidget):
    """Faint, and only where the words leave room for it."""

    icon = ""

    def set(self, icon: str) -> None:
        if icon != self.icon:
            self.icon = icon
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(px(_EMBLEM), self.height() - px(16))
        if self.icon and side >= px(_EMBLEM) // 3:
            place = QRect((self.width() - side) // 2, (self.height() - side) // 2, side, side)
            with smooth_painter(self) as painter:
                paint_icon(painter, place, self.icon, colour("accent", 0.16))


class Scene(QWidget):
    def __init__(self, context: Context, controls: bool = True) -> None:
        """Without controls, it is for the second screen."""
        super().__init__()
        self._context, self._controls = context, controls
        self._views = views_of(context.party.game.id)
        self.words: list[str] = []  # its title and its story, as shown
        self.title, self.story, self._emblem = Prose("title"), Prose("large"), _Emblem()
        self._bar, self._progress_label = QProgressBar(textVisible=False), Label(role="small", wrap=False)
        self._progress_label.setMinimumWidth(1)  # a long name must not push the buttons out of sight
        self._progress = boxed(row((self._bar, 1), self._progress_label))
        self.clock, self._clock_label = Clock(30), Label(role="small", wrap=False)
        self.clock.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clock.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clock.clicked.connect(self._correct_clock)
        self._danger = boxed(row(self._clock_label, self.clock, spacing=5))
        self.tale = TaleView(context, controls)
        self.tale.setContentsMargins(0, 8, 0, 0)
        oracle = Button(Msg("shell.oracle"), self._ask_oracle, "crystal-ball", "flat")
        self.drawer = Button(Msg("shell.drawer"), icon="dock-right", role="flat")
        self.drawer.setCheckable(True)
        self._menu = Button(Msg("shell.table_menu"), self._open_menu, "dots-vertical", "flat", icon_only=True)
        self.recap = Recap(context)
        make = (None if controls else self._views.second_screen_widget) or self._views.scene_widget
        self.game_widget = make(context) if make else None
        self.cards = Cards(context, cell=185, controls=controls)
        buttons = (oracle, self.drawer, self._menu) if controls else ()
        heading = row((self.title, 1), self._danger, *buttons, spacing=2)
        self.feed = Feed()  # beside a map or chart that has taken the journal's column
        self.feed.hide()
        self._own = row(*([(self.game_widget, 7)] if self.game_widget else []), (self.feed, 3))
        self._above = column(
            heading, self._progress, self.story, self.recap, self._own, self.cards, spacing=5
        )
        self.setLayout(column(self._above, (self._emblem, 1), (self.tale, 1), spacing=0))

    def set(self, position: Position[Any]) -> None:
        overview = position.overview
        self.words = [say(overview.title, "dots"), *filter(None, map(say, overview.story))]
        tale, icon = overview.tale, overview.icon or self._views.icon
        filled = self.is_filled(position)
        if own := self.game_widget:
            own.hide() if tale else own.refresh()
            self._above.setStretchFactor(self._own, int(filled and not self._controls))
        detail = Detail.FULL if self._controls else Detail.BRIEF
        self.cards.set(() if tale or filled else overview.scene, position.prompt, detail=detail)
        self.recap.hide() if tale or not self._controls else self.recap.refresh()
        self.title.set(self.words[0])
        # The story is large while it is all there is to see.
        self.story.set_role("muted" if overview.scene else "large")
        self.story.set_or_hide(None if tale else "\n".join(self.words[1:]))
        self._show_progress(overview.progress)
        self._show_clock(overview.clock)
        self._emblem.set(icon if not (overview.scene or filled) and self.recap.isHidden() else "")
        self._emblem.setVisible(not tale and (self._controls or not filled))
        if tale:
            self.tale.set(position, tale, icon)
            self.words += self.tale.words
        self.tale.setVisible(tale is not None)

    def is_filled(self, position: Position[Any]) -> bool:
        """By the game's own picture."""
        return not position.overview.tale and self.game_widget is not None and self.game_widget.fills()

    def fit(self, position: Position[Any], excess: Callable[[], int]) -> None:
        """`excess` is by how much the scene, as laid out, is taller than its place."""
        if self.game_widget and self.is_filled(position):
            self.game_widget.fit(self._own_height() - excess())
            lay_out_now()
        else:
            self.cards.squeeze(lambda: excess() > 0)

    def _own_height(self) -> int:
        own = self._own
        return own.heightForWidth(self.width()) if own.hasHeightForWidth() else own.sizeHint().height()

    def focal_point(self) -> QWidget | None:
        """What a scene too tall for its place keeps in view. None leaves that to the players."""
        if not self.cards.shown:
            return self.title
        own = self.game_widget
        if own and own.isVisible() and own.height() > px(_PICTURE):
            return None
        return next((card for card in self.cards.shown if card.face.picked), None)

    def commands(self) -> list[Command]:
        own = self.game_widget.commands() if self.game_widget else ()
        return [Command(Msg("shell.ask_oracle"), self._ask_oracle, ["O"], "crystal-ball"), *own]

    def _show_progress(self, progress: Gauge | None) -> None:
        self._progress.setVisible(progress is not None)
        if progress:
            self._progress_label.set(gauge_in_words(progress))
            named(self._bar, progress.label).setRange(0, progress.maximum or 1)
            self._bar.setValue(min(max(0, progress.value), self._bar.maximum()))

    def _show_clock(self, clock: Gauge | None) -> None:
        self._danger.setVisible(clock is not None)
        if clock:
            self._clock_label.set(clock.label)
            self.clock.set(clock.value, clock.maximum or 1)

    def _correct_clock(self) -> None:
        if gauge := self._context.party.position.overview.clock:
            correct_in_place(self._context, self.clock, self.clock.rect(), gauge)

    def _ask_oracle(self) -> None:
        self._context.do(Call("ask_oracle"), Msg("shell.ask_oracle"))

    def _open_menu(self) -> None:
        context, menu = self._context, Menu(self)
        add_steps(menu, context, context.party.position.corrections())
        menu.addSeparator()
        menu.add(Msg("shell.add_opponent"), lambda: context.show_page("bestiary"), "paw")
        menu.add(Msg("shell.page.settings"), lambda: context.show_page("settings"), "tune")
        menu.below(self._menu)
