"""Phones in a real Chromium. Playwright waits on a thread of its own, while the window's loop goes on."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect, sync_playwright
from PySide6.QtCore import QEventLoop, QMetaObject, Qt

# It reaches for nothing but the page: no proxy, and no name resolves.
_ARGUMENTS = [
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu",
]
_PATIENCE_MS = 30_000
_SETTLE_MS = 300
expect.set_options(timeout=_PATIENCE_MS)


class Browser:
    def __init__(self, program):
        self._thread = ThreadPoolExecutor(1)
        self._playwright = self.run(lambda: sync_playwright().start())
        self.chromium = self.run(
            lambda: self._playwright.chromium.launch(executable_path=program, args=_ARGUMENTS)
        )

    def run(self, work):
        waiting, future = QEventLoop(), self._thread.submit(work)
        future.add_done_callback(
            lambda _: QMetaObject.invokeMethod(waiting, "quit", Qt.ConnectionType.QueuedConnection)
        )
        waiting.exec()
        return future.result()

    def close(self):
        self.run(self.chromium.close)
        self.run(self._playwright.stop)
        self._thread.shutdown()


class Phone:
    def __init__(self, browser, locale="en-GB", theme="light"):
        self.run, self.faults, self.fetched = browser.run, [], []

        def switch_on():
            self.context = browser.chromium.new_context(
                viewport={"width": 360, "height": 660},
                is_mobile=True,
                has_touch=True,
                locale=locale,
                color_scheme=theme,
            )
            self.context.set_default_timeout(_PATIENCE_MS)
            self.context.clock.install()
            self.page = self.context.new_page()
            self.page.on("pageerror", lambda error: self.faults.append(error.stack))
            self.page.on(
                "console", lambda said: "Content Security" in said.text and self.faults.append(said.text)
            )
            self.page.on("request", lambda request: self.fetched.append(request.url))

        self.run(switch_on)

    def open(self, url):
        return self.run(lambda: self.page.goto(url).status)

    def tap(self, selector, text=None, nth=0):
        self.run(lambda: self.page.locator(selector, has_text=text).nth(nth).tap())

    def type(self, selector, text):
        self.run(lambda: self.page.locator(selector).fill(text))

    def count(self, selector):
        return self.run(lambda: self.page.locator(selector).count())

    def shows(self, selector, text):
        self.run(lambda: expect(self.page.locator(selector).first).to_contain_text(text))

    def lacks(self, selector):
        self.run(lambda: expect(self.page.locator(selector)).to_have_count(0))

    def reaches(self, revision):
        """And skips the moment in which a new question takes no tap."""
        self.run(lambda: self.page.wait_for_selector(f'body[data-revision="{revision}"]:not(.adrift)'))
        self.run(lambda: self.context.clock.fast_forward(_SETTLE_MS))

    def fits(self):
        """Nothing scrolls sideways."""
        script = "[...document.querySelectorAll('html, main, #question')].every(e => e.scrollWidth <= 360)"
        return self.run(lambda: self.page.evaluate(script))

    def close(self):
        self.run(self.context.close)
