"""The cards of characters and opponents."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from app.frame.context import Context
from app.table.card_layout import CardFace
from app.table.corrections import add_steps, correct_in_place
from app.widgets.controls import ENTER_KEYS
from app.widgets.faces import cover_with
from app.widgets.flow import Box, Flowing
from app.widgets.live import plain_tip
from app.widgets.menus import Menu
from app.widgets.plan import Piece, Plan, Spares
from app.wording import say
from core.base.message import Msg
from core.engine.answers import Answer, Chosen, Select
from core.engine.overview import Figure
from core.engine.prompts import Choice, Prompt
from core.engine.roll import Roll

_DESCRIBED_UP_TO = 2  # with more cards, descriptions move to tooltips


class Card(QWidget):
    """A click picks the figure where the question is about it, corrects a number, or opens the menu."""

    figure: Figure
    face: CardFace

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._worn: tuple[CardFace, str] | None = None
        self._picture: QPixmap | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def flowing(self, figure: Figure, picked: bool, described: bool) -> tuple[Piece, Flowing]:
        face = CardFace.of(figure, picked, described)
        tip = "" if described else plain_tip(say(figure.description))
        return Piece(self, partial(self._wear, figure, face, face.spoken(), tip), face), Flowing(
            0, face.height
        )

    def gauge_place(self, index: int) -> QRect:
        return self.face.layout(self.width()).gauge_places[index]

    def paintEvent(self, event: QPaintEvent) -> None:
        self._picture = cover_with(self, self.face._replace(focused=True) if self.hasFocus() else self.face)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        layout, point = self.face.layout(self.width()), event.position().toPoint()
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

    def _wear(self, figure: Figure, face: CardFace, spoken: str, tip: str) -> None:
        self.figure, self.face = figure, face
        if (face, tip) != self._worn:
            self._worn = face, tip
            self.setAccessibleName(spoken)
            self.setToolTip(tip)
            self.update()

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
        add_steps(menu, context, context.party.position.corrections(figure.id))
        menu.below(self) if not menu.isEmpty() else menu.deleteLater()

    def _open_sheet(self) -> None:
        self._context.selected_character = self.figure.id
        self._context.show_page("characters")


class Cards:
    """The cards on one widget."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        self._spares = Spares(parent, partial(Card, context))

    @property
    def cards(self) -> list[Card]:
        return self._spares.shown

    def add_to(self, plan: Plan, figures: Sequence[Figure], prompt: Prompt | None, cell: int) -> None:
        picked, cards = preselected(prompt), []
        for figure in figures:
            twin = figure is not figures[0] and figure.description == figures[0].description
            described = len(figures) <= _DESCRIBED_UP_TO and not twin
            cards.append(plan.take(self._spares).flowing(figure, figure.id in picked, described))
        plan.add_rows(cards, spacing=7, centred=False, cell=cell)

    def box_of(self, plan: Plan, figures: Sequence[Figure], wanted: Callable[[Figure], bool]) -> Box | None:
        return next((plan.boxes[self._spares[i]] for i, figure in enumerate(figures) if wanted(figure)), None)


def preselected(prompt: Prompt | None) -> set[str]:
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
