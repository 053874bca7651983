"""The painted parts of a sheet: an emblem, a stat shown as a die, and the HP bar."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from app.widgets.controls import Label
from app.widgets.dice import paint_die
from app.widgets.icons import paint_icon
from app.widgets.live import follow, named
from app.widgets.painting import paint_box, smooth_painter
from app.widgets.theme import colour, px
from core.base.message import Msg, Value
from core.games.hackd6.character.gear import Item, Ware
from core.games.hackd6.content import WEAPONS, Stat

_MOST_CELLS = 40
_ICONS = {
    Ware.ARMOUR: "shield-half-full",
    Ware.ARTEFACT: "creation",
    Ware.RESOURCE: "package-variant-closed",
    Ware.KEEPSAKE: "tag-outline",
}
_WEAPON_ICONS = {"toughness": "hammer", "dexterity": "pistol", "mind": "flash", "instinct": "paw"}


def item_icon(item: Item) -> str:
    if item.ware is not Ware.WEAPON:
        return _ICONS[item.ware]
    weapon = WEAPONS[item.kind]
    return ("", "sword", "sword-cross")[weapon.blades] or _WEAPON_ICONS[weapon.stat]


def centred(value: Value = "", role: str = "") -> Label:
    label = Label(value, role)
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


class Emblem(QWidget):
    """An icon on a tinted square. It only decorates the words beside it."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self._icon, self._ink = "", "accent"
        follow(self, "size", lambda emblem: emblem.setFixedSize(px(size), px(size)))

    def set(self, icon: str, lit: bool = True) -> None:
        self._icon, self._ink = icon, "accent" if lit else "muted"
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = self.width() // 6
        with smooth_painter(self) as painter:
            paint_box(painter, self.rect(), self.width() / 4, colour(self._ink, 0.15))
            if self._icon:
                paint_icon(
                    painter, self.rect().adjusted(inset, inset, -inset, -inset), self._icon, colour(self._ink)
                )


class StatDie(QWidget):
    """A stat is the highest face that succeeds, so it is drawn as that face."""

    def __init__(self, stat: Stat, size: int) -> None:
        super().__init__()
        self.stat, self.value = stat, 1
        self._size = size
        follow(self, "size", lambda die: die.setMinimumSize(px(size), px(size)))

    def set(self, value: int) -> None:
        self.value = value
        named(self, Msg("hackd6.pane.stat_is", stat=self.stat.label, value=value))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = px(self._size)
        place = QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)
        with smooth_painter(self) as painter:
            paint_die(painter, place, 6, self.value)


class HpBar(QWidget):
    """One cell a point, while they are few enough to count."""

    def __init__(self) -> None:
        super().__init__()
        self._hp, self._most = 1, 1
        follow(self, "size", lambda bar: bar.setFixedHeight(px(12)))

    def set(self, hp: int, most: int) -> None:
        self._hp, self._most = hp, most
        named(self, Msg("hackd6.pane.hp_of", hp=hp, most=most))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        share = self._hp / self._most
        ink = colour("good" if share > 0.5 else "warning" if share > 0.25 else "bad")
        empty, width = colour("muted", 0.25), self.width() / self._most
        with smooth_painter(self) as painter:
            if self._most > _MOST_CELLS:
                paint_box(painter, self.rect(), 3, empty)
                paint_box(painter, QRectF(0, 0, self.width() * share, self.height()), 3, ink)
                return
            for index in range(self._most):
                cell = QRectF(index * width, 0, width - 2, self.height())
                paint_box(painter, cell, 3, ink if index < self._hp else empty)
