"""A hall with a real server and real browsers in it, on a host name that isn't localhost.

A page on plain HTTP lacks much that one on localhost has, so Chromium maps a made-up name to loopback.
"""

import os
import shutil
import time

from playwright.sync_api import Error, expect

from larp.play.engine import Engine
from larp.rules.characters.cards import Card
from larp.rules.model.character import Character
from tests.server import Server, cookie_signer, token_for
from tests.table import Table

HOST = "hall.test"
LAPTOP, TABLET, UPRIGHT_TABLET, PHONE = (1366, 860), (1024, 768), (768, 1024), (360, 740)
PATIENCE_MS = 30_000
NO_BROWSER = "No Chrome or Chromium found. Install either, or name its program in LARP_TEST_BROWSER."
_UNWANTED = (
    # Each device's window would load its own address bar, which costs more than our page does.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # Playwright turns these off too, in a list that ours replaces.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "DestroyProfileOnBrowserClose"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "MediaRouter", "OptimizationHints", "LensOverlay"),
    *("NetworkTimeServiceQuerying", "PreconnectToSearch", "AimEnabled"),
)
_ALL_ANSWERED = """() => Object.entries(sessionStorage).every(
  ([name, kept]) => !name.startsWith("outbox ") || kept === "{}"
)"""


def launch(playwright):
    """The Chrome or Chromium on this machine, or None."""
    names = (os.environ.get("LARP_TEST_BROWSER", ""), "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    arguments = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
    arguments.append(f"--disable-features={','.join(_UNWANTED)}")
    expect.set_options(timeout=PATIENCE_MS)
    if path:
        return playwright.chromium.launch(executable_path=path, args=arguments)
    for channel in ("chrome", "msedge"):
        try:
            return playwright.chromium.launch(channel=channel, args=arguments)
        except Error:
            continue
    return None


class Hall:
    """
    ana, bo = hall.table.cast(Ana={}, Bo={})    # Set the scene first: the first device starts the server.
    tablet, phone = hall.tablet(), hall.phone(ana)
    hall.do("spend", by=ana, blood=1)           # From then on, commands go through the server.
    assert hall[ana].blood == 9
    """

    STAFF = (("organiser", "Olga"), ("narrator", "Nadia"), ("narrator", "Niko"), ("door", "Dot"))

    def __init__(self, browser, folder, store, parent=None):
        self.browser, self.folder, self.store = browser, folder, store
        self.table = Table(store)
        self.table.now = time.time()
        self.server = Server(folder, host=HOST, parent=parent)
        self.url = self.server.public_url
        self.tokens = {}
        self.faults = []
        """Console errors and requests to anywhere else. Any of them fails the test."""
        self._contexts = []

    def start(self, *, staffed=True):
        if self.server.process is None:
            if staffed:
                self.tokens = {name: token_for(self.table.engine, role, name) for role, name in self.STAFF}
            self.server.start()
        return self

    def close(self):
        for context in self._contexts:
            context.close()
        self.server.stop()

    # Devices

    def device(self, size=TABLET):
        """A browser that has never been here."""
        viewport = dict(zip(("width", "height"), size, strict=True))
        context = self.browser.new_context(viewport=viewport, has_touch=size != LAPTOP, base_url=self.url)
        context.set_default_timeout(PATIENCE_MS)
        self._contexts.append(context)
        context.on("request", self._check_request)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._check_message)
        return page

    def staff(self, name, size, path):
        self.start()
        cookie = cookie_signer(self.store)({"device": self.tokens[name]})
        page = self.device(size)
        page.context.add_cookies([{"name": "larp", "value": cookie, "url": self.url}])
        page.goto(path)
        return page

    def laptop(self, path="/desk/", size=LAPTOP):
        return self.staff("Olga", size, path)

    def tablet(self, name="Nadia", size=TABLET, path="/console"):
        return self.staff(name, size, path)

    def door(self, size=PHONE):
        return self.staff("Dot", size, "/door")

    def phone(self, character, size=PHONE):
        self.start()
        page = self.device(size)
        page.goto(self.game.get(Card, character).link(self.url))
        return page

    def _check_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.faults.append(f"A request left the hall: {request.url}")

    def _check_message(self, message):
        # A refused form and a cut connection are reported this way too, and neither is a fault.
        expected = (
            "status of 400",
            "status of 401",
            "status of 409",
            "status of 422",
            "WebSocket connection",
            "net::ERR_",
        )
        if message.type == "error" and not any(text in message.text for text in expected):
            self.faults.append(f"{message.text} ({message.location.get('url')})")

    # Behind the scenes

    def do(self, do, name="Olga", /, **fields):
        answer = self.start().server.send(self.tokens[name], do, **fields)
        assert answer["ok"], answer
        return answer["made"]

    @property
    def game(self):
        """What is on disk now."""
        return Engine(self.store).look()

    def __getitem__(self, id):
        return self.game.get(Character, id)


def tap(page, name, *, exact=True, role="button"):
    """And wait for the answer, as a person would: the next button may be there already, and greyed."""
    control = page.get_by_role(role, name=name, exact=exact)
    control.click()
    control.page.wait_for_function(_ALL_ANSWERED)


def pick(page, name):
    """Tap a character's tile."""
    page.locator(
        ".tile", has=(page if hasattr(page, "goto") else page.page).get_by_text(name, exact=True)
    ).click()


def choose_file(page, name, content):
    page.wait_for_load_state()  # It is the page's script that sends the file.
    page.get_by_label("Choose a file").set_input_files({"name": name, "mimeType": "", "buffer": content})


def downloaded(page, button):
    with page.expect_download() as download:
        tap(page, button)
    return download.value.path().read_bytes()
