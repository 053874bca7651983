"""The cards of characters and opponents."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QImage, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.frame.context import Context
from app.table.card_layout import CardFace, Detail
from app.table.corrections import add_steps, correct_in_place
from app.widgets.areas import lay_out_now
from app.widgets.controls import ENTER_KEYS
from app.widgets.flow import ONE_COLUMN, FlowOf
from app.widgets.live import set_tip
from app.widgets.menus import Menu
from app.widgets.painting import smooth_painter
from app.widgets.pictures import image_of
from app.widgets.theme import Theme, theme
from app.wording import say
from core.base.message import Msg
from core.content.world import about_person
from core.engine.answers import Answer, Chosen, Select
from core.engine.overview import Figure
from core.engine.prompts import Choice, Prompt
from core.engine.roll import Roll

_SLIM_CELL = 156
_DESCRIBED_UP_TO = 2  # with more cards, descriptions move to tooltips


class Card(QWidget):
    """A click picks the figure where the question is about it, corrects a number, or opens the menu."""

    def __init__(self, context: Context, controls: bool) -> None:
        super().__init__()
        self._context, self._controls = context, controls
        self.figure = Figure(id="", name="")
        self.face = CardFace.of(self.figure, picked=False, described=False)
        self._theme: Theme | None = None
        self._image = QImage()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set(self, figure: Figure, picked: bool, described: bool, detail: Detail) -> None:
        self.figure, face = figure, CardFace.of(figure, picked, described)._replace(has_menu=self._controls)
        self.setAccessibleName(face.spoken())
        left_out = "" if detail is Detail.FULL else self.accessibleName()
        face = face.cut_to(detail)
        set_tip(
            self, "\n".join(filter(None, (left_out, "" if face.description else say(figure.description))))
        )
        if face.picture != self.face.picture:
            self._image = image_of(self._context.picture(face.picture))
        if (face, theme()) != (self.face, self._theme):
            self.face, self._theme = face, theme()
            self.updateGeometry()
            self.update()

    def heightForWidth(self, width: int) -> int:
        return self.face.layout(width).height

    def gauge_place(self, index: int) -> QRect:
        return self.face.layout(self.width()).gauge_places.get(index, self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.face.draw(painter, self.rect(), self.hasFocus(), self._image)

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

    def _correct(self, index: int) -> None:
        correct_in_place(self._context, self, self.gauge_place(index), self.figure.gauges[index])

    def _open_menu(self) -> None:
        context, figure, menu = self._context, self.figure, Menu(self)
        if pick := _picking(context.party.position.prompt, figure.id):
            menu.add(Msg("shell.pick_figure"), partial(context.answer, pick), "crosshairs")
        if figure.id in context.party.state.characters:
            menu.add(Msg("shell.open_sheet"), self._open_sheet, "card-account-details-outline")
        if figure.id.startswith(about_person("")):
            menu.add(Msg("campaign.who_is_this"), self._open_person, "book-open-page-variant")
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

    def _open_person(self) -> None:
        self._context.selected_entry = self.figure.id
        self._context.show_page("campaign")


class Cards(FlowOf[Card]):
    def __init__(self, context: Context, cell: int, controls: bool = True) -> None:
        super().__init__(partial(Card, context, controls), spacing=7, centred=False, cell=cell)
        self._context, self._full_cell = context, cell
        self._last: tuple[Sequence[Figure], Prompt | None, bool] = ((), None, True)
        self._squeezed, self._squeezed_in = Detail.FULL, (QSize(), theme())
        self.detail = Detail.FULL

    def set(
        self,
        figures: Sequence[Figure],
        prompt: Prompt | None,
        described: bool = True,
        detail: Detail = Detail.FULL,
    ) -> None:
        """Squeezed cards stay so until their company or the window changes, or they would keep jumping."""
        before, window = {figure.id for figure in self._last[0]}, (self._context.window.size(), theme())
        if window != self._squeezed_in or not before <= {figure.id for figure in figures}:
            self._squeezed, self._squeezed_in = Detail.FULL, window
        self._last, self.detail = (figures, prompt, described), max(detail, self._squeezed)
        slim = self.detail is Detail.SLIM
        self.set_cell(
            _SLIM_CELL if slim and self._full_cell != ONE_COLUMN else self._full_cell, 4 if slim else 7
        )
        picked, described = preselected(prompt), described and len(figures) <= _DESCRIBED_UP_TO
        for card, figure in zip(self.take(len(figures)), figures, strict=True):
            twin = figure is not figures[0] and figure.description == figures[0].description
            card.set(figure, figure.id in picked, described and not twin, self.detail)

    def squeeze(self, too_tall: Callable[[], bool]) -> None:
        """Gives up detail for as long as that is true."""
        while self.shown and self.detail is not Detail.SLIM and too_tall():
            self._squeezed = Detail(self.detail + 1)
            self.set(*self._last)
            lay_out_now()

    @property
    def cards(self) -> list[Card]:
        return self.shown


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
