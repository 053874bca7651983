"""The invitation: a QR code, who has come, and what to try if nobody gets through."""

from collections.abc import Callable
from functools import partial

import segno
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from app.sharing.addresses import addresses
from app.sharing.server import Server
from app.widgets.controls import Button, Label, Picker
from app.widgets.dialogs import Dialog
from app.widgets.layout import STRETCH, boxed, clear, column, row, scrolling
from app.widgets.live import named
from app.widgets.theme import px
from core.base.message import Msg, Refusal

PATIENCE_MS = 20_000
_QUIET_ZONE = 4  # modules


class QrCode(QWidget):
    """Black on white in either theme, since not every camera reads the reverse."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[list[int]] = []
        named(self, Msg("phones.code")).setFixedSize(px(300), px(300))

    def set(self, text: str) -> None:
        self._rows = [list(line) for line in segno.make_qr(text, error="m").matrix_iter(border=_QUIET_ZONE)]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.width() // max(1, len(self._rows))
        edge = (self.width() - side * len(self._rows)) // 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            for y, line in enumerate(self._rows):
                for x in (x for x, dark in enumerate(line) if dark):
                    painter.fillRect(edge + x * side, edge + y * side, side, side, Qt.GlobalColor.black)


class InvitationDialog(Dialog):
    """Closing it leaves the phones on."""

    def __init__(self, server: Server, switch_off: Callable[[], object]) -> None:
        self._server, self._room = server, server.room
        context = self._room.context
        self.code, self.link = QrCode(), Label(role="small")
        self.link.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        copy = Button(Msg("phones.copy"), self._copy, "content-copy", "flat")
        self._invitation = boxed(column(self.code, self.link, row(copy, STRETCH), STRETCH, spacing=4))
        self._invitation.setFixedWidth(self.code.width())
        self.address = Picker(Msg("phones.address"), on_change=lambda host: context.spawn(self.listen(host)))
        self._several = boxed(column(Label(Msg("phones.several"), "muted"), self.address, spacing=4))
        self._retry = Button(Msg("phones.try_again"), lambda: context.spawn(self.listen()), "refresh")
        self._how, self._count = Label(Msg("phones.how"), "large"), Label(role="heading")
        self._seats = column(spacing=0)
        self._advice = Label(Msg("phones.advice"), "warning")
        self._patience = QTimer(singleShot=True, interval=PATIENCE_MS)
        self.trouble = Label(role="bad")
        words = column(
            self.trouble,
            row(self._retry, STRETCH),
            self._how,
            self._several,
            self._advice,
            self._count,
            self._seats,
            STRETCH,
        )
        super().__init__(
            context.window,
            Msg("phones.invite"),
            (row(self._invitation, (scrolling(words), 1), spacing=18), 1),
            Label(Msg("phones.not_encrypted"), "muted"),
            size=(820, 500),
        )
        renew = Button(
            Msg("phones.renew"), partial(context.attempt, self._room.renew_invitation), "key-change"
        )
        off = Button(Msg("phones.switch_off"), switch_off, "cellphone-off")
        off.clicked.connect(self.reject)
        self.buttons.insertWidget(0, renew)
        self.buttons.insertWidget(1, off)
        self.close_button.setFocus()
        self._patience.setParent(self)
        self._patience.timeout.connect(self._refresh)
        self._room.seating_changed.connect(self._refresh)

    async def listen(self, host: str = "") -> None:
        """With no host, where it listens already, or did last time, or else at the likeliest address."""
        server, found, last = self._server, addresses(), self._room.invitation.host
        hosts = [one.host for one in found]
        self.trouble.hide()
        if host or not server.has_its_address:
            server.stop()
            try:
                if not hosts:
                    raise Refusal(Msg("phones.no_network"))
                await server.listen(host or (last if last in hosts else hosts[0]), 0)
            except Refusal as refusal:
                self.trouble.set_or_hide(refusal.reason)
        self.address.offer([(one.host, f"{one.host} ({one.adapter})") for one in found])
        self.address.select(self._room.invitation.host)
        self._several.setVisible(len(hosts) > 1 and self._room.invitation.host in hosts)
        self._patience.start()
        self._refresh()

    def _refresh(self) -> None:
        listening, here = self._server.listening, self._room.streams.phones
        for part in (self._invitation, self._how, self._count):
            part.setVisible(listening)
        self._retry.setVisible(not listening)
        self._advice.setVisible(listening and not here and not self._patience.isActive())
        clear(self._seats)
        if not listening:
            return
        url = self._server.url
        self.code.set(url)
        self.link.set(url.replace("?", "\n?"))
        self._count.set(Msg("phones.connected", n=len(here)) if here else Msg("phones.nobody_yet"))
        for key, phone in self._room.seats.items():
            name = self._room.context.party.state.characters[key].noun
            label = Label(name, "strong") if phone in here else Label(Msg("phones.away", name=name), "muted")
            free = Button(Msg("phones.free", name=name), partial(self._room.free, key), "close", "flat", True)
            self._seats.addLayout(row((label, 1), free))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._server.url)
