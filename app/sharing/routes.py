"""All that a phone can ask for."""

import asyncio
from functools import partial

from aiohttp import web
from pydantic import ValidationError

from app.sharing import assets, limits
from app.sharing.feed import Feed
from app.sharing.guard import KEY, PHONE, Guard, add_headers, wording_for
from app.sharing.room import Room
from app.sharing.taps import TAP
from app.widgets.background import in_background
from core.base.message import Refusal
from core.engine.view import serialised


def application(room: Room) -> web.Application:
    made = web.Application(middlewares=[Guard(room.invitation).admit], client_max_size=limits.MAX_BODY_BYTES)
    made.on_response_prepare.append(add_headers)
    routes = _Routes(room)
    made.add_routes(
        [
            web.get("/", assets.page_file),
            web.get("/page/{name}", assets.page_file),
            web.get("/emblem/{name}", assets.emblem),
            web.get("/picture/{id}", routes.picture),
            web.get("/knock", routes.knock),
            web.get("/events", routes.events, allow_head=False),
            web.get("/sheet", routes.sheet),
            web.get("/lore", routes.lore),
            web.get("/history", routes.history),
            web.get("/story", routes.story),
            web.get("/pointing/{cell:[0-9]{1,6}}", routes.pointing),
            web.post("/tap", routes.tap),
        ]
    )
    return made


class _Routes:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._reading = asyncio.Lock()

    @property
    def _feed(self) -> Feed:
        if feed := self._room.feed:
            return feed
        raise web.HTTPNotFound

    async def knock(self, request: web.Request) -> web.Response:
        """A browser never says why a stream failed, so the page asks here."""
        full = len(self._room.streams.phones | {request[PHONE]}) > limits.MAX_PHONES
        return web.json_response(
            {"full": full and wording_for(request).tr("phones.full", most=limits.MAX_PHONES)}
        )

    async def events(self, request: web.Request) -> web.StreamResponse:
        phone = request[PHONE]
        parts = partial(self._room.parts, phone, wording_for(request))
        return await self._room.streams.serve(request, phone, parts)

    async def tap(self, request: web.Request) -> web.Response:
        try:
            tap = TAP.validate_json(await request.read())
        except ValidationError:
            raise web.HTTPBadRequest from None
        # The invitation may have been replaced while the body was on its way.
        if not self._room.invitation.opens(request[KEY]):
            raise web.HTTPForbidden
        try:
            in_time = self._room.enter(request[PHONE], tap)
        except Refusal as refusal:
            return web.json_response({"problem": wording_for(request).say(refusal.reason)}, status=422)
        if in_time:
            return web.json_response({})
        return web.json_response({"problem": wording_for(request).tr("phones.too_late")}, status=409)

    async def sheet(self, request: web.Request) -> web.Response:
        seat = self._room.seat_of(request[PHONE])
        return web.json_response(self._feed.sheet(seat, wording_for(request)) if seat else [])

    async def lore(self, request: web.Request) -> web.Response:
        return web.json_response(serialised(self._feed.lore, wording_for(request).say))

    async def history(self, request: web.Request) -> web.Response:
        events = self._feed.history(request.query.get("of", ""), wording_for(request))
        if events is None:
            raise web.HTTPNotFound
        return web.json_response(events)

    async def story(self, request: web.Request) -> web.Response:
        # One at a time, so that phones never take all of the window's workers.
        async with self._reading:
            feed, wording = self._feed, wording_for(request)
            return web.json_response(await in_background(lambda _: feed.story(wording)))

    async def pointing(self, request: web.Request) -> web.Response:
        return web.json_response(self._feed.pointing(int(request.match_info["cell"]), wording_for(request)))

    async def picture(self, request: web.Request) -> web.Response:
        wanted = request.match_info["id"]
        picture = self._room.context.picture(wanted) if self._feed.shows_picture(wanted) else None
        if picture is None:
            raise web.HTTPNotFound
        data = picture.data()
        kind = "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"
        return web.Response(body=data, content_type=kind, headers=assets.KEPT)
