"""The scene: its name, how far the evening has come, and who is in it."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QProgressBar

from app.journal.recap import Recap
from app.shell.context import Context
from app.shell.page import Command, View, views_of
from app.shell.table.card_layout import gauge_in_words
from app.shell.table.cards import Cards
from app.shell.table.corrections import add_steps
from app.widgets.controls import Button, Label
from app.widgets.icons import paint_icon
from app.widgets.layout import STRETCH, column, row
from app.widgets.live import named
from app.widgets.menus import Menu
from app.widgets.painting import smooth_painter
from app.widgets.theme import colour, px
from app.wording import say
from core.engine.actions import Call
from core.message import Msg

_EMBLEM = 180


class Scene(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = Label(role="title")
        self.story = Label(role="large")  # while it is all there is to see
        self._backdrop = Label(role="muted")
        self._picture = ""
        self._story: list[str] = []
        self.words: list[str] = []
        self.drawer = Button(Msg("shell.drawer"), icon="dock-right", role="flat")
        self.drawer.setCheckable(True)
        self.progress = QProgressBar(textVisible=False)
        self._progress_label = Label(role="small", wrap=False)
        self._oracle = Button(Msg("shell.oracle"), self._ask_oracle, "crystal-ball", "flat")
        self._menu = Button(Msg("shell.table_menu"), self._open_menu, "dots-vertical", "flat", icon_only=True)
        self.cards = Cards(context, cell=185)
        make = views_of(context.party.game.id).scene_widget
        self.game_widget = make(context) if make else None
        self.recap: View | None = Recap(context)
        self._opened_at = context.party.revision
        extras = [widget for widget in (self.recap, self.game_widget) if widget]
        heading = row((self.title, 1), self._oracle, self.drawer, self._menu, spacing=2)
        self.setLayout(
            column(
                heading,
                row((self.progress, 1), self._progress_label),
                self.story,
                self._backdrop,
                *extras,
                self.cards,
                STRETCH,
                spacing=5,
            )
        )

    def refresh(self) -> None:
        overview = self.context.party.position.overview
        self.title.set(say(overview.title, "dots"))
        story = [line for line in map(say, overview.story) if line]
        self.words = [self.title.text(), *story]
        self.story.set_or_hide("" if overview.scene else "\n".join(story))
        self._backdrop.set_or_hide("\n".join(story) if overview.scene else "")
        picture = "" if overview.scene else overview.icon or views_of(self.context.party.game.id).icon
        if (picture, story) != (self._picture, self._story):
            self._picture, self._story = picture, story
            self.update()
        progress = overview.progress
        self.progress.setVisible(progress is not None)
        self._progress_label.set_or_hide(gauge_in_words(progress) if progress else None)
        if progress:
            named(self.progress, progress.label)
            self.progress.setRange(0, progress.maximum or 1)
            self.progress.setValue(min(progress.value, self.progress.maximum()))
        if self.recap and self.context.party.revision != self._opened_at:
            self.recap.deleteLater()
            self.recap.hide()
            self.recap = None
            self.update()
        for widget in (self.recap, self.game_widget):
            if widget:
                widget.refresh()
        self.cards.set(overview.scene)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A faint emblem, where the words leave room for it."""
        top = self.cards.y()
        side = min(px(_EMBLEM), self.height() - top - px(16))
        recapping = self.recap is not None and self.recap.isVisible()
        if self._picture and not recapping and side >= px(_EMBLEM) // 3:
            with smooth_painter(self) as painter:
                place = QRect((self.width() - side) // 2, (self.height() + top - side) // 2, side, side)
                paint_icon(painter, place, self._picture, colour("accent", 0.16))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._picture:
            self.update()

    def commands(self) -> list[Command]:
        own = self.game_widget.commands() if self.game_widget else ()
        return [Command(Msg("shell.ask_oracle"), self._ask_oracle, ["O"], "crystal-ball"), *own]

    def _ask_oracle(self) -> None:
        self.context.do(Call("ask_oracle"), Msg("shell.ask_oracle"))

    def _open_menu(self) -> None:
        context, menu = self.context, Menu(self)
        add_steps(menu, context, context.party.position.overview.corrections())
        menu.addSeparator()
        menu.add(Msg("shell.add_opponent"), lambda: context.show_page("bestiary"), "paw")
        menu.add(Msg("shell.page.settings"), lambda: context.show_page("settings"), "tune")
        menu.below(self._menu)
