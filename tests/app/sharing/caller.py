"""A phone with no browser: plain requests to the window's own server, made on its loop."""

import asyncio
import json
from typing import NamedTuple
from urllib.parse import urlsplit


def finished(ui, coroutine):
    task = asyncio.ensure_future(coroutine)
    ui.wait_until(task.done)
    return task.result()


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Caller:
    def __init__(self, ui, url, language="en"):
        self.ui, self.address, self.present, self._stream = ui, urlsplit(url), {}, None
        assert self.address.hostname == "127.0.0.1"
        self.headers = {"Host": self.address.netloc, "Accept-Language": language}

    def join(self, character=None):
        self.headers["Cookie"] = self.ask(f"/?{self.address.query}").headers["Set-Cookie"].partition(";")[0]
        if character:
            assert self.tap(kind="sit", character=character).status == 200
        return self

    def ask(self, path, body=None, **headers):
        async def exchange():
            reader, writer = await self.send(path, body, **headers)
            head, _, content = (await reader.read()).partition(b"\r\n\r\n")
            writer.close()
            status, *fields = head.decode().split("\r\n")
            return Reply(int(status.split()[1]), dict(one.split(": ", 1) for one in fields), content)

        return finished(self.ui, exchange())

    def tap(self, **tap):
        moment = {"party": self.ui.party.id, "revision": self.ui.party.revision}
        return self.ask("/tap", json.dumps(moment | tap).encode())

    def listen(self):
        self._stream = finished(self.ui, self.send("/events"))
        return self

    def hears(self, holds):
        """The present, once it is as wanted."""

        async def read_on():
            while not (self.present and holds(self.present)):
                said = await self._stream[0].readline()
                assert said, "the stream has ended"
                if said.startswith(b"data: "):
                    self.present |= json.loads(said[6:])

        finished(self.ui, read_on())
        return self.present

    def rest_of_stream(self):
        return finished(self.ui, self._stream[0].read())

    def hang_up(self):
        self._stream[1].close()

    async def send(self, path, body=None, **headers):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.address.port, limit=2**20)
        fields = self.headers | {"Content-Length": len(body or b"")} | headers
        lines = [
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.0",
            *map("{}: {}".format, fields, fields.values()),
        ]
        writer.write("\r\n".join([*lines, "", ""]).encode() + (body or b""))
        return reader, writer
