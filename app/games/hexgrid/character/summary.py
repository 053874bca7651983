"""A profile's numbers and abilities, with what a change would do to them."""

from collections.abc import Iterator

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.games.hexgrid.character.lines import Line, Lines
from app.games.hexgrid.character.stat_tile import change_ink
from app.widgets.layout import column
from app.widgets.live import named
from app.widgets.painting import CENTRED, elided, paint_box, paint_text, smooth_painter
from app.widgets.theme import colour, px
from app.wording import say
from core.base.message import Msg
from core.games.hexgrid.character.profile import Profile
from core.games.hexgrid.character.wording import ability_facts, passive_lines

_VITALS = ("max_hp", "max_mana", "absorb", "move", "initiative")


class Vitals(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.numbers: dict[str, tuple[int, int]] = {}
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set(self, profile: Profile, before: Profile) -> None:
        numbers = {name: (getattr(profile, name), getattr(before, name)) for name in _VITALS}
        if numbers != self.numbers:
            self.numbers = numbers
            named(
                self,
                [Msg("hexgrid.fact.named", name=_label(name), facts=n) for name, (n, _) in numbers.items()],
            )
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(56))

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width() // len(_VITALS)
        with smooth_painter(self) as painter:
            paint_box(painter, self.rect(), 9, colour("panel"), colour("border"))
            for index, (name, (now, before)) in enumerate(self.numbers.items()):
                left, ink = index * width, change_ink(now, before)
                paint_text(painter, QRect(left, px(9), width, px(26)), str(now), 21, 700, ink, CENTRED)
                label = elided(say(_label(name)), 10, 400, width)
                paint_text(painter, QRect(left, px(35), width, px(15)), label, 10, 400, "muted", CENTRED)
                if now != before:
                    change = f"{now - before:+}".replace("-", "−")
                    paint_text(
                        painter,
                        QRect(left + width // 2, 1, width // 2, px(13)),
                        change,
                        10,
                        700,
                        ink,
                        CENTRED,
                    )


def _label(name: str) -> Msg:
    return Msg(f"hexgrid.vital.{name}")


class Summary(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.vitals, self.lines = Vitals(), Lines()
        self.setLayout(column(self.vitals, self.lines))

    def set(self, profile: Profile, before: Profile | None = None) -> None:
        """What differs from `before` stands out."""
        self.vitals.set(profile, before or profile)
        self.lines.set(list(_lines(profile, before or profile)))


def _lines(profile: Profile, before: Profile) -> Iterator[Line]:
    earlier = {ability.id: ability for ability in before.abilities}
    for ability in profile.abilities:
        was = earlier.get(ability.id)
        worse = was and (ability.amount < was.amount or ability.cooldown > was.cooldown)
        ink = "muted" if ability.blocked or ability == was else "bad" if worse else "good"
        name = [ability.name] if not ability.has_own_name else [ability.name, ability.source_name]
        title = Msg("hexgrid.fact.all", facts=name)
        yield Line(
            title, "muted" if ability.blocked else "text", 600, icon=ability.icon or "star-four-points"
        )
        yield Line(ability_facts(ability), ink, 400 if ink == "muted" else 600, 12, follows=True)
        yield Line(ability.blocked or "", "warning", size=12, follows=True)
    had = passive_lines(before)
    for line in passive_lines(profile):
        yield Line(line, "text" if line in had else "good", size=13, icon="rhombus-medium")
