"""The cards of characters and opponents."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.shell.context import Context
from app.shell.table.card_layout import CardFace, CardLayout, laid_out
from app.shell.table.corrections import add_steps, correct_in_place
from app.widgets.controls import ENTER_KEYS
from app.widgets.flow import Flow
from app.widgets.layout import Pool
from app.widgets.live import plain_tip
from app.widgets.menus import Menu
from app.widgets.painting import paint_box, paint_cached
from app.widgets.theme import blend, colour, px
from app.wording import say
from core.engine.answers import Answer, Chosen, Select
from core.engine.overview import Figure
from core.engine.prompts import Choice, Prompt
from core.engine.roll import Roll
from core.message import Msg

_DESCRIBED_UP_TO = 2  # with more cards, descriptions move to tooltips


class Card(QWidget):
    """A click picks the figure where the question is about it, corrects a number, or opens the menu."""

    figure: Figure

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._face: CardFace | None = None
        self._layouts: dict[int, CardLayout] = {}
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set(self, figure: Figure, picked: bool, described: bool) -> bool:
        """Tells whether anything changed."""
        self.figure = figure
        face = CardFace.of(figure, picked, described)
        if face == self._face:
            return False
        self._face, self._layouts = face, {}
        self.setAccessibleName(face.spoken())
        self.setToolTip("" if described else plain_tip(say(figure.description)))
        self.update()
        return True

    @property
    def picked(self) -> bool:
        return self._face is not None and self._face.picked

    def gauge_place(self, index: int) -> QRect:
        return self._layout(self.width()).gauge_places[index]

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self._layout(width).height if self._face else 0

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(60))

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_cached(self, (self._face, self.hasFocus()), self._draw)

    def _draw(self, painter: QPainter) -> None:
        layout = self._layout(self.width())
        face = layout.face
        marked = face.active or face.picked
        fill = blend("accent", "panel", 0.1) if face.active else "window" if face.down else "panel"
        edge = "text" if self.hasFocus() else "accent" if marked else "border"
        paint_box(painter, self.rect(), 10, colour(fill), colour(edge), 2 if marked or self.hasFocus() else 1)
        for stroke in layout.strokes:
            stroke(painter)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        layout, point = self._layout(self.width()), event.position().toPoint()
        if event.button() != Qt.MouseButton.LeftButton or not self.rect().contains(point):
            return
        gauge = next((index for index, place in layout.gauge_places.items() if place.contains(point)), None)
        pick = _picking(self._context.party.position.prompt, self.figure.id)
        if pick and not layout.face.picked and not layout.menu_place.contains(point):
            self._context.answer(pick)
        elif gauge is not None and self.figure.gauges[gauge].correct:
            self._correct(gauge)
        elif isinstance(pick, Chosen) and not layout.menu_place.contains(point):
            self._context.answer(pick)
        else:
            self._open_menu()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._open_menu()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._open_menu() if event.key() in ENTER_KEYS else event.ignore()

    def _layout(self, width: int) -> CardLayout:
        assert self._face is not None
        if width not in self._layouts:
            self._layouts[width] = laid_out(self._face, width)
        return self._layouts[width]

    def _correct(self, index: int) -> None:
        correct_in_place(self._context, self, self.gauge_place(index), self.figure.gauges[index])

    def _open_menu(self) -> None:
        context, figure, menu = self._context, self.figure, Menu(self)
        if pick := _picking(context.party.position.prompt, figure.id):
            menu.add(Msg("shell.pick_figure"), partial(context.answer, pick), "crosshairs")
        if figure.id in context.party.state.characters:
            menu.add(Msg("shell.open_sheet"), self._open_sheet, "card-account-details-outline")
        numbers = [(index, gauge) for index, gauge in enumerate(figure.gauges) if gauge.correct]
        holder = menu.submenu(Msg("shell.correct_a_number"), "pencil") if len(numbers) > 2 else menu
        for index, gauge in numbers:
            holder.add(Msg("shell.correct", what=gauge.label), partial(self._correct, index), "pencil")
        menu.addSeparator()
        add_steps(menu, context, figure.corrections())
        menu.below(self) if not menu.isEmpty() else menu.deleteLater()

    def _open_sheet(self) -> None:
        self._context.selected_character = self.figure.id
        self._context.show_page("characters")


class Cards(Flow):
    def __init__(self, context: Context, cell: int) -> None:
        super().__init__(spacing=7, cell=cell)
        self._context = context
        self._pool = Pool(self.add, partial(Card, context))

    @property
    def cards(self) -> list[Card]:
        return self._pool.shown

    def set(self, figures: Sequence[Figure]) -> None:
        picked = _preselected(self._context.party.position.prompt)
        changed = len(figures) != len(self.cards)
        for card, figure in zip(self._pool.take(len(figures)), figures, strict=True):
            twin = figure is not figures[0] and figure.description == figures[0].description
            changed |= card.set(figure, figure.id in picked, len(figures) <= _DESCRIBED_UP_TO and not twin)
        if changed:
            self.rearrange()


def _preselected(prompt: Prompt | None) -> set[str]:
    if isinstance(prompt, Roll):
        return {selector.selected for selector in prompt.selectors}
    return set(prompt.default()) if isinstance(prompt, Choice) and not prompt.several else set()


def _picking(prompt: Prompt | None, figure_id: str) -> Answer | None:
    if isinstance(prompt, Roll):
        for selector in prompt.selectors:
            if any(option.id == figure_id for option in selector.options):
                return Select(selector.key, figure_id)
    if isinstance(prompt, Choice) and not prompt.several and any(o.id == figure_id for o in prompt.options):
        return Chosen((figure_id,))
    return None
