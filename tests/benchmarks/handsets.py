"""The phones of the part `phones`, as a process of their own on loopback.

The first line of input lists each phone's headers. Each later one names a revision, and perhaps a tap that
leads to it. The reply is the milliseconds until all the other phones have that revision.
"""

import json
import sys
from http.client import HTTPConnection
from time import perf_counter


class Handset:
    def __init__(self, headers):
        self._headers, self._revision = headers, -1
        port = int(headers["Host"].rpartition(":")[2])
        self._taps, events = (HTTPConnection("127.0.0.1", port, timeout=60) for _ in range(2))
        events.request("GET", "/events", headers=headers)
        self._stream = events.getresponse()

    def send(self, tap):
        self._taps.request("POST", "/tap", json.dumps(tap).encode(), self._headers)

    def check_reply(self):
        reply = self._taps.getresponse()
        assert (reply.status, reply.read()) == (200, b"{}")

    def reach(self, revision):
        while self._revision < revision:
            line = self._stream.readline()
            assert line, "the stream has ended"
            # Phones parse side by side, so parsing it all here, one after another, would be unfair.
            if after := line.partition(b'"view":{"revision":')[2]:
                self._revision = int(after[: after.index(b",")])


if __name__ == "__main__":
    phones = [Handset(headers) for headers in json.loads(input())]
    print(0, flush=True)
    for order in map(json.loads, sys.stdin):
        tapping = phones[order["phone"]] if "tap" in order else None
        start = perf_counter()
        if tapping:
            tapping.send(order["tap"])
        for phone in phones:
            if phone is not tapping:
                phone.reach(order["revision"])
        elapsed = perf_counter() - start
        if tapping:
            tapping.check_reply()
            tapping.reach(order["revision"])
        print(elapsed * 1000, flush=True)
