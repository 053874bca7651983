"""The switch for the players' phones. Until it is thrown, nothing of app.sharing is imported."""

from __future__ import annotations

import asyncio
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from app.frame.context import Context
from app.widgets.dialogs import accepted
from core.base.message import Msg, Refusal

if TYPE_CHECKING:
    from app.sharing.server import Server

# An evening survives a restart, but a laptop that is opened elsewhere next week does not listen.
_STAYS_ON_SECONDS = 12 * 3600
_RETRY_SECONDS = 3.0


class Phones:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._mark = context.store.folder / "phones.on"  # dated when they were last invited
        self._resuming: asyncio.Task[None] | None = None
        self.server: Server | None = None

    @property
    def are_on(self) -> bool:
        return self.server is not None and self.server.listening

    @property
    def were_invited_tonight(self) -> bool:
        try:
            return abs(time.time() - self._mark.stat().st_mtime) < _STAYS_ON_SECONDS
        except OSError:
            return False

    async def invite(self) -> None:
        from app.sharing.dialog import InvitationDialog

        self._stop_resuming()
        dialog = InvitationDialog(self._made(), self.switch_off)
        await dialog.listen()
        self._mark.touch()
        await accepted(dialog)
        if not self.are_on:
            self.switch_off()

    async def share(self, host: str, port: int) -> str:
        """For this launch only. It gives the invitation's URL."""
        self._stop_resuming()
        self.switch_off()
        await self._made().listen(host, port)
        return self._made().url

    def resume(self) -> None:
        self._resuming = asyncio.ensure_future(self._listen_as_before())

    def switch_off(self) -> None:
        if self.server:
            self.server.stop()
        self._mark.unlink(missing_ok=True)

    async def close(self) -> None:
        self._stop_resuming()
        if self.server:
            await self.server.close()

    async def _listen_as_before(self) -> None:
        """After a restart, the network may come up later than the window."""
        server = self._made()
        invitation = server.room.invitation
        while invitation.host and invitation.port:
            with suppress(Refusal):
                await server.listen(invitation.host, invitation.port)
                self._context.tell(Msg("phones.on_again"))
                return
            await asyncio.sleep(_RETRY_SECONDS)

    def _stop_resuming(self) -> None:
        if self._resuming:
            self._resuming.cancel()

    def _made(self) -> Server:
        from app.sharing.server import Server

        self.server = self.server or Server(self._context)
        return self.server
