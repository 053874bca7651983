import asyncio
import json
import re
import socket
from pathlib import Path

import pytest

import resources
from app.sharing import limits
from app.sharing.feed import page_words
from core.base.limits import MAX_TEXT_LENGTH
from core.base.message import Msg
from core.campaign.editing import known_people
from core.content.picture import PICTURE, Picture
from core.content.world import about_person
from core.engine.actions import Call
from core.engine.roll import Roll
from core.engine.seats import prompt_owner
from tests.app.sharing.caller import Caller, finished

PATHS = ["/", "/page/main.js", "/emblem/sword", "/events", "/sheet", "/lore", "/story", "/knock", "/nowhere"]


@pytest.fixture
def roller(ui, url):
    """The phone of a character who is asked for a roll."""
    ui.start("hackd6")
    while not (isinstance(ui.prompt, Roll) and prompt_owner(ui.party.position)):
        ui.context.proceed()
    return Caller(ui, url).join(ui.prompt.actor)


def streams(ui):
    return ui.window.workspace.phones.server.room.streams


def test_nothing_is_served_without_the_key_or_to_another_site(ui, url, roller):
    stranger, revision = Caller(ui, url, "fi-FI,en;q=0.8"), ui.party.revision
    name = roller.headers["Cookie"].partition("=")[0]
    for path in PATHS:
        assert stranger.ask(path).status == 403
    assert stranger.ask("/", Cookie=f"{name}={'0' * 32}.{'0' * 32}").status == 403
    assert "kutsu ei ole voimassa" in stranger.ask("/?key=%C3%A4").body.decode()
    tap = json.dumps({"party": ui.party.id, "revision": revision, "kind": "default"}).encode()
    assert stranger.ask("/tap", tap).status == 403
    for foreign in ({"Host": "other.invalid"}, {"Origin": "http://other.invalid"}, {"Origin": "null"}):
        assert roller.ask("/", **foreign).status == roller.ask("/tap", tap, **foreign).status == 403
    assert ui.party.revision == revision
    assert roller.ask("/tap", tap, Origin=f"http://{roller.address.netloc}").status == 200


def test_the_page_comes_under_a_strict_policy_and_no_other_file_comes_at_all(ui, url):
    phone = Caller(ui, url)
    page = phone.ask(f"/?{phone.address.query}")
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and not re.search(r"unsafe|\*|http|data:", policy)
    assert "HttpOnly" in page.headers["Set-Cookie"]
    phone.join()
    for path in (
        "/page/..%2F..%2Fpyproject.toml",
        "/page/../phones.json",
        "/emblem/drawing:..%2FCREDITS",
        "/emblem/x",
    ):
        assert phone.ask(path).status == 404


def test_a_phone_answers_once_in_time_and_only_for_its_own_character(ui, url, roller):
    other = Caller(ui, url, "it").join(next(key for key in ui.state.characters if key != ui.prompt.actor))
    revision = ui.party.revision
    assert other.tap(kind="default").json == {"problem": "Questo non tocca al vostro personaggio."}
    assert Caller(ui, url).join().tap(kind="default").status == 422
    assert roller.tap(kind="numbers", values=[0]).status == 422
    assert roller.tap(kind="default", revision=revision - 1).status == 409
    assert roller.tap(kind="default", party="another").status == 409
    for tap in ({"kind": "undo"}, {"kind": "overrule"}, {"kind": "default", "action": "remove_character"}):
        assert roller.tap(**tap).status == 400
    for body in (b"", b"[" * 5000, b"\xff", b'{"kind": "typed", "text": "\\ud800"}'):
        assert roller.ask("/tap", body).status == 400
    assert ui.party.revision == revision and "vostro" not in ui.notice
    assert [roller.tap(kind="default", revision=revision).status for _ in range(2)] == [200, 409]
    assert ui.party.revision == revision + 1


def test_a_seat_is_kept_while_its_phone_is_here(ui, url, roller):
    seat, rival = ui.prompt.actor, Caller(ui, url).join()
    assert roller.listen().hears(bool)["seats"]["own"] == seat
    assert (
        rival.tap(kind="sit", character=seat).status
        == rival.tap(kind="sit", character="nobody").status
        == 422
    )
    roller.hang_up()
    ui.wait_until(lambda: not streams(ui).phones)
    assert rival.tap(kind="sit", character=seat).status == 200
    assert roller.tap(kind="default").status == 422


def test_a_phone_is_shown_nothing_unrevealed_and_only_the_open_party(ui, url):
    ui.start("hackd6", "Secret society").context.do(Call("note", text="The butler did it."))
    ui.start("hackd6").context.do(Call("start_campaign"))
    while not (ui.state.tonight and ui.state.stage and ui.state.stage.scene):
        ui.party.proceed()
    hidden, portrait = Picture.of(b"\x89PNG hidden"), Picture.of(b"\x89PNG shown")
    ui.context.edit_library(Msg("engine.a_change"), {(PICTURE, one.id): one for one in (hidden, portrait)})
    met = known_people(ui.state)
    unmet = [one for one in ui.state.people.values() if one not in met]
    for person, picture in ((unmet[0], hidden), (met[0], portrait)):
        ui.context.do(Call("edit_person", person=person.id, picture=picture.id))
    phone = Caller(ui, url).join(next(iter(ui.state.characters)))
    read = [phone.ask(path).json for path in ("/lore", "/story", "/sheet")]
    shown = json.dumps([phone.listen().hears(bool), read], ensure_ascii=False)
    assert met[0].description.get("en") in shown
    secrets = [
        *(one.description.get("en") for one in unmet),
        *(one.success.text.get("en").partition("{")[0] for one in ui.state.stage.scene.choice),
        *(
            form
            for one in met
            if one.epilogue
            for text in vars(one.epilogue).values()
            for form in text.forms()
        ),
    ]
    assert not [one for one in secrets if len(one) > 15 and one in shown]
    assert "butler" not in shown and "Secret society" not in shown
    assert [phone.ask(f"/history?of={about_person(one.id)}").status for one in (met[0], unmet[0])] == [
        200,
        404,
    ]
    assert [phone.ask(f"/picture/{one.id}").status for one in (portrait, hidden)] == [200, 404]


def test_size_and_rate_have_limits(ui, url, roller, monkeypatch):
    longest = json.dumps({"text": "\x01" * MAX_TEXT_LENGTH})
    assert len(longest) + 1000 < limits.MAX_BODY_BYTES
    assert roller.ask("/tap", b" " * (limits.MAX_BODY_BYTES + 1)).status == 413
    clock = [10.0**9]
    monkeypatch.setattr("app.sharing.guard.monotonic", lambda: clock[0])
    monkeypatch.setattr("app.sharing.guard.REQUESTS_AT_ONCE", 3)
    assert [roller.ask("/knock").status for _ in range(4)] == [200, 200, 200, 429]
    clock[0] += 1.5 / limits.REQUESTS_A_SECOND
    assert [roller.ask("/knock").status for _ in range(2)] == [200, 429]


def test_phones_streams_and_connections_have_limits(ui, url, roller, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PHONES", 1)
    monkeypatch.setattr("app.sharing.server.MAX_CONNECTIONS", 6)
    tabs = [Caller(ui, url) for _ in range(limits.MAX_STREAMS_A_PHONE + 1)]
    for tab in tabs:
        tab.headers = roller.headers
        tab.listen().hears(bool)
    assert b"view" not in tabs[0].rest_of_stream()
    late = Caller(ui, url).join()
    assert late.ask("/events").status == 503 and "all places are taken" in late.ask("/knock").json["full"]
    idle = [finished(ui, asyncio.open_connection("127.0.0.1", roller.address.port)) for _ in range(5)]
    assert finished(ui, idle[0][0].read()) == b""
    assert roller.tap(kind="default").status == 200
    tabs[-1].hears(lambda present: present["view"]["revision"] == ui.party.revision)


def test_a_phone_that_stops_reading_holds_up_nobody_and_is_dropped(ui, monkeypatch):
    monkeypatch.setattr(limits, "BEAT_SECONDS", 0.05)
    url = finished(ui, ui.start("hackd6").window.workspace.phones.share("127.0.0.1", 0))
    asleep, awake = Caller(ui, url).join(), Caller(ui, url).join()
    with socket.socket() as frozen:
        frozen.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        frozen.connect(("127.0.0.1", asleep.address.port))
        fields = "".join(f"{name}: {value}\r\n" for name, value in asleep.headers.items())
        frozen.sendall(f"GET /events HTTP/1.0\r\n{fields}\r\n".encode())
        ui.wait_until(lambda: streams(ui).phones)
        (connection,) = streams(ui).connections
        connection.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        awake.listen().hears(bool)
        for number in range(12):
            ui.context.do(Call("note", text=f"{number} " + "long " * 1900))
            awake.hears(lambda present: present["view"]["revision"] == ui.party.revision)
        ui.wait_until(lambda: len(streams(ui).phones) == 1)
        assert connection not in streams(ui).connections


def test_the_page_uses_each_of_its_words_and_nothing_from_elsewhere():
    source = "".join(path.read_text("utf-8") for path in Path(resources.__path__[0], "phone").iterdir())
    words = json.loads(page_words("en")).keys()
    assert set(re.findall(r'word\("(\w+)"', source)) <= words
    assert not [one for one in words if f'"{one}"' not in source and not one.startswith("tab_")]
    assert set(re.findall(r"https?://[^\"']+", source)) == {
        "http://www.w3.org/2000/svg"
    }  # a name, not a link
    assert "innerHTML" not in source
