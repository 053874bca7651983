"""What every request must pass, and the headers of every answer."""

import re
from collections.abc import Awaitable, Callable
from html import escape
from time import monotonic

from aiohttp import web

from app.sharing.addresses import authority
from app.sharing.invitation import Invitation, new_secret
from app.sharing.limits import REQUESTS_A_SECOND, REQUESTS_AT_ONCE
from app.wording import Wording
from core.base.message import FALLBACK_LANGUAGE, LANGUAGES

PHONE = web.RequestKey("phone", str)  # the secret by which the laptop knows it
KEY = web.RequestKey("key", str)  # of the invitation that let it in

_COOKIE_SECONDS = 365 * 24 * 3600
_MOST_CALLERS = 256
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Ciurma",
}
_SHUT_OUT = (
    '<!doctype html><html lang="{language}"><meta name="viewport" content="width=device-width">'
    '<meta name="color-scheme" content="light dark"><title>Ciurma</title><h1>Ciurma</h1><p>{words}</p></html>'
)


class Guard:
    def __init__(self, invitation: Invitation) -> None:
        self._invitation = invitation
        self._allowances: dict[str, tuple[float, float]] = {}  # requests left, and when

    @web.middleware
    async def admit(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        address, port, *_ = request.get_extra_info("sockname", ("", 0))
        # Two programs on one host share its cookies, whatever their ports.
        cookie = f"ciurma{port}"
        key, _dot, phone = request.cookies.get(cookie, "").partition(".")
        known = self._invitation.opens(key) and bool(re.fullmatch("[0-9a-f]{32}", phone))
        self._count(phone if known else request.remote or "")
        own = {authority(address, port), authority(self._invitation.host, port)}
        host = request.headers.get("Host", "").lower()
        if host not in own or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden
        if not (known or self._invitation.opens(request.query.get("key", ""))):
            wording = wording_for(request)
            page = _SHUT_OUT.format(
                language=wording.language, words=escape(wording.tr("phones.page.shut_out"))
            )
            raise web.HTTPForbidden(text=page, content_type="text/html")
        request[KEY], request[PHONE] = self._invitation.key, phone if known else new_secret()
        response = await handler(request)
        if not (known or response.prepared):
            granted = f"{request[KEY]}.{request[PHONE]}"
            response.set_cookie(cookie, granted, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response

    def _count(self, caller: str) -> None:
        now = monotonic()
        left, then = self._allowances.pop(caller, (REQUESTS_AT_ONCE, now))
        left = min(REQUESTS_AT_ONCE, left + (now - then) * REQUESTS_A_SECOND)
        self._allowances[caller] = (left - 1 if left >= 1 else left), now
        if len(self._allowances) > _MOST_CALLERS:
            del self._allowances[next(iter(self._allowances))]
        if left < 1:
            raise web.HTTPTooManyRequests(headers={"Retry-After": "1"})


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


def wording_for(request: web.Request) -> Wording:
    """In the language that the player picked, or else the first of the phone's own that Ciurma speaks."""
    wanted = [request.query.get("lang", ""), *request.headers.get("Accept-Language", "").split(",")]
    codes = (re.split("[-;]", one.strip().lower())[0] for one in wanted)
    return Wording(next((code for code in codes if code in LANGUAGES), FALLBACK_LANGUAGE))
