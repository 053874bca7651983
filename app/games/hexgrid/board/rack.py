"""The stats and feats that can be picked up, or dragged straight onto the board."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from app.games.hexgrid.board.hand import Held, HeldFeat
from app.games.hexgrid.board.scenery import icon_of
from app.games.hexgrid.character.stat_tile import StatTile
from app.widgets.controls import ENTER_KEYS, Button, Field, Label
from app.widgets.layout import STRETCH, Pool, column, row, scrolling
from app.widgets.tile import Tile
from app.wording import say
from core.base.folding import fold
from core.base.message import Msg
from core.games.hexgrid.character.profile import Profile
from core.games.hexgrid.character.stats import Stat
from core.games.hexgrid.character.wording import dotted, effects_in_brief, needs_words, rule_lines, tags
from core.games.hexgrid.content import Feat


class Rack(QWidget):
    picked = Signal(object)  # a stat or a feat
    carried = Signal(QPointF)  # on the screen, while it is dragged
    dropped = Signal(QPointF)

    def __init__(self, new_feat: Callable[[], object]) -> None:
        super().__init__()
        self.stats = {stat: StatTile(stat, key=str(number)) for number, stat in enumerate(Stat, 1)}
        grid = QGridLayout()
        grid.setSpacing(4)
        for index, (stat, tile) in enumerate(self.stats.items()):
            tile.clicked.connect(partial(self._pick, stat))
            tile.installEventFilter(self)
            grid.addWidget(tile, *divmod(index, 3))
        self.search = Field(Msg("hexgrid.grid.find_feat"))
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._list)
        tiles = column(spacing=4)
        self.tiles = Pool(tiles.addWidget, self._new_tile)
        self._nothing = Label(Msg("shell.nothing_found"), "muted")
        new = Button(Msg("hexgrid.editor.new_feat"), new_feat, "plus", icon_only=True)
        self.setLayout(
            column(
                grid,
                row((self.search, 1), new, spacing=4),
                (scrolling(column(tiles, self._nothing, STRETCH)), 1),
            )
        )
        self._feats: list[tuple[Feat, bool]] = []
        self._listed: list[Feat] = []
        self._held: Held = None
        self._dragging = False

    def offer(self, feats: Sequence[Feat], fits: Callable[[Feat], bool]) -> None:
        """Those that fit somewhere come first."""
        self._feats = sorted(((feat, fits(feat)) for feat in feats), key=lambda pair: not pair[1])
        self._list()

    def show_totals(self, profile: Profile, before: Profile) -> None:
        for stat, tile in self.stats.items():
            tile.set(profile.totals[stat], before.totals[stat])

    def show_held(self, held: Held) -> None:
        self._held = held
        for stat, stat_tile in self.stats.items():
            stat_tile.setChecked(stat is held)
        for tile, feat in zip(self.tiles.shown, self._listed, strict=True):
            tile.setChecked(isinstance(held, HeldFeat) and held.feat.id == feat.id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The key must stop here: the board would take it too, and place the feat unseen.
        event.setAccepted(event.key() in ENTER_KEYS and self.search.hasFocus())
        if event.isAccepted() and self._listed:
            self._pick(self._listed[0])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and isinstance(watched, QAbstractButton)):
            return False
        if event.type() == QEvent.Type.MouseMove and event.buttons() & Qt.MouseButton.LeftButton:
            if not self._dragging and not self.rect().contains(
                self.mapFromGlobal(event.globalPosition()).toPoint()
            ):
                self._dragging = True
                watched.setDown(False)
                if not watched.isChecked():
                    watched.click()
            if self._dragging:
                self.carried.emit(event.globalPosition())
        elif event.type() == QEvent.Type.MouseButtonRelease and self._dragging:
            self._dragging = False
            self.dropped.emit(event.globalPosition())
        return self._dragging

    def _new_tile(self) -> Tile:
        tile = Tile()
        tile.setCheckable(True)
        tile.installEventFilter(self)
        return tile

    def _pick(self, what: Stat | Feat) -> None:
        self.picked.emit(what)

    def _list(self) -> None:
        words = fold(self.search.text()).split()

        def found(feat: Feat) -> bool:
            return all(word in fold(say([feat.name, tags(feat), *rule_lines(feat)])) for word in words)

        listed = [(feat, fits) for feat, fits in self._feats if found(feat)]
        listed.sort(key=lambda pair: not all(word in fold(say(pair[0].name)) for word in words))
        self._listed = [feat for feat, _ in listed]
        for tile, (feat, fits) in zip(self.tiles.take(len(listed)), listed, strict=True):
            size = [Msg("hexgrid.fact.size", n=feat.size)] if feat.size > 1 else []
            needs = dotted([*size, needs_words(feat.needs) if feat.needs else ""])
            hint = Msg("hexgrid.grid.feat_lines", effects=effects_in_brief(feat), needs=needs)
            tile.set(
                feat.name,
                partial(self._pick, feat),
                hint=hint,
                tip=feat.description,
                icon=icon_of(feat),
                dimmed=not fits,
                size=13,
            )
        self._nothing.setVisible(not listed)
        self.show_held(self._held)
