"""Listens for phones, on the window's own event loop."""

import asyncio
import errno
import logging
import socket
from contextlib import suppress

from aiohttp import web

from app.frame.context import Context
from app.sharing.addresses import addresses, authority
from app.sharing.limits import MAX_CONNECTIONS
from app.sharing.room import Room
from app.sharing.routes import application
from core.base.message import Msg, Refusal

log = logging.getLogger(__name__)

_EVERYWHERE = ("0.0.0.0", "::")
_REASONS = {
    errno.EADDRINUSE: "phones.cannot_listen.in_use",
    errno.EADDRNOTAVAIL: "phones.cannot_listen.not_ours",
}
_IDLE_SECONDS = 30


class Server:
    def __init__(self, context: Context) -> None:
        self.room = Room(context)
        self._listener: asyncio.Server | None = None
        self._handlers: web.Server | None = None
        self._beat: asyncio.Task[None] | None = None

    @property
    def listening(self) -> bool:
        return self._listener is not None

    @property
    def has_its_address(self) -> bool:
        """False too once the computer has moved to another network."""
        if self.listening:
            with suppress(Refusal), _bound(self.room.invitation.host, 0):
                return True
        return False

    @property
    def url(self) -> str:
        invitation = self.room.invitation
        host = invitation.host
        if host in _EVERYWHERE:
            host = next((one.host for one in addresses()), "127.0.0.1")
        return f"http://{authority(host, invitation.port)}/?key={invitation.key}"

    async def listen(self, host: str, port: int) -> None:
        """On that address alone. Port 0 is the last one used, which phones know, or else any free one."""
        self.stop()
        invitation = self.room.invitation
        bound = None
        if port == 0:
            with suppress(Refusal):
                bound = _bound(host, invitation.port)
        bound = bound or _bound(host, port)
        try:
            invitation.host, invitation.port = host, bound.getsockname()[1]
            invitation.write(self.room.context.store.folder)
            runner = web.AppRunner(
                application(self.room),
                access_log=None,  # it would hold the key
                logger=log,
                handler_cancellation=True,
                keepalive_timeout=_IDLE_SECONDS,
                auto_decompress=False,
            )
            await runner.setup()
            self._handlers = runner.server
            self._listener = await asyncio.get_running_loop().create_server(self._connection, sock=bound)
        except BaseException:
            bound.close()
            raise
        self._beat = asyncio.create_task(self.room.streams.keep_beating())

    def stop(self) -> None:
        """At once: no phone is waited for."""
        if self._listener and self._beat and self._handlers:
            self._listener.close()
            self._beat.cancel()
            self.room.streams.cut_all()
            self.room.clear_votes()
            for connection in self._handlers.connections:
                _drop(connection)
        self._listener = None

    async def close(self) -> None:
        self.stop()
        if self._handlers and self._beat:
            await asyncio.gather(self._beat, self._handlers.shutdown(1), return_exceptions=True)

    def _connection(self) -> web.RequestHandler:
        """Past the limit the oldest goes, unless it is a stream. So idle callers can keep nobody out."""
        assert self._handlers
        open_ones = [one for one in self._handlers.connections if one.transport]
        streams = self.room.streams.connections
        for connection in [one for one in open_ones if one not in streams][
            : max(0, len(open_ones) + 1 - MAX_CONNECTIONS)
        ]:
            _drop(connection)
        return self._handlers()


def _drop(connection: web.RequestHandler) -> None:
    if connection.transport:
        connection.transport.abort()


def _bound(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        reason = _REASONS.get(error.errno or 0, "phones.cannot_listen")
        raise Refusal(Msg(reason, address=authority(host, port), cause=error.strerror or "")) from error
