"""The open server-sent-event streams.

Nothing is queued. A stream that is ready is sent what differs from the last that it had, so a slow phone
skips to the present, and a new stream starts with all of it.
"""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from app.sharing import limits


@dataclass(eq=False)
class _Stream:
    phone: str
    request: web.Request
    due: asyncio.Event = field(default_factory=asyncio.Event)
    missed_beats: int = 0


class Streams:
    def __init__(self, on_change: Callable[[], None]) -> None:
        """`on_change` hears of each phone that comes or goes."""
        self._open: list[_Stream] = []
        self._on_change = on_change

    @property
    def phones(self) -> set[str]:
        return {stream.phone for stream in self._open}

    @property
    def connections(self) -> set[object]:
        return {stream.request.protocol for stream in self._open}

    @property
    def are_up_to_date(self) -> bool:
        return not any(stream.due.is_set() for stream in self._open)

    async def serve(
        self, request: web.Request, phone: str, parts: Callable[[], Mapping[str, str]]
    ) -> web.StreamResponse:
        """`parts` gives the present, as JSON texts by name."""
        if len(self.phones | {phone}) > limits.MAX_PHONES:
            raise web.HTTPServiceUnavailable
        stream = _Stream(phone, request)
        self._open.append(stream)
        for old in [one for one in self._open if one.phone == phone][: -limits.MAX_STREAMS_A_PHONE]:
            self._cut(old)
        self._on_change()
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        try:
            with suppress(ConnectionError):
                await response.prepare(request)
                await self._follow(stream, response, parts)
        finally:
            self._forget(stream)
        return response

    def wake(self) -> None:
        for stream in self._open:
            stream.due.set()

    def cut_all(self) -> None:
        for stream in list(self._open):
            self._cut(stream)

    async def keep_beating(self) -> None:
        """The beat tells a phone that its link is alive, and the laptop that a phone has stopped reading."""
        while True:
            await asyncio.sleep(limits.BEAT_SECONDS)
            for stream in list(self._open):
                stream.missed_beats += 1
                if stream.missed_beats > limits.MAX_MISSED_BEATS:
                    self._cut(stream)
            self.wake()

    async def _follow(
        self, stream: _Stream, response: web.StreamResponse, parts: Callable[[], Mapping[str, str]]
    ) -> None:
        sent: Mapping[str, str] = {}
        while stream in self._open:
            stream.due.clear()
            present = parts()
            changed = ",".join(f'"{name}":{part}' for name, part in present.items() if sent.get(name) != part)
            await response.write(f"data: {{{changed}}}\n\n".encode())
            sent, stream.missed_beats = present, 0
            await stream.due.wait()

    def _cut(self, stream: _Stream) -> None:
        if transport := stream.request.transport:
            transport.abort()
        self._forget(stream)

    def _forget(self, stream: _Stream) -> None:
        if stream in self._open:
            self._open.remove(stream)
            self._on_change()
