"""`xvfb-run python -m tests.webkit`: in Safari's engine, each role loads and a challenge is played.

It drives Debian's `webkit2gtk-driver` by WebDriver, and so is run by CI and not by pytest.
"""

import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress

import requests

from tests.demo_server import demo
from tests.safety.devices import eventually
from tests.server import free_port


class Browser:
    def __init__(self, driver_url):
        self._http, self._url = requests.Session(), driver_url
        self._http.trust_env = False
        eventually(lambda: self._try("GET", "/status"))
        self._url += f"/session/{self.ask('POST', '/session', capabilities={})['sessionId']}"

    def ask(self, method, path, /, **fields):
        answer = self._http.request(
            method, self._url + path, json=fields if method == "POST" else None, timeout=90
        )
        if not answer.ok:
            raise requests.HTTPError(answer.text)
        return answer.json()["value"]

    def _try(self, method, path, /, **fields):
        with suppress(requests.RequestException):
            return self.ask(method, path, **fields) or True
        return False

    def open(self, link):
        self.ask("POST", "/url", url=link)

    def run(self, script):
        return self.ask("POST", "/execute/sync", script=script, args=[])

    def see(self, words):
        try:
            eventually(lambda: words in self.run("return document.body.textContent"))
        except AssertionError:
            raise AssertionError(f"No {words!r} in: {self.run('return document.body.innerText')}") from None

    def tap(self, words, within=""):
        """As soon as there is such a button that can be tapped."""
        path = f"{within}//button[contains(., '{words}') and not(@disabled or @aria-disabled='true')]"

        def tapped():
            found = self.ask("POST", "/elements", using="xpath", value=path)
            return found and self._try("POST", f"/element/{next(iter(found[0].values()))}/click")

        eventually(tapped)


@contextmanager
def webkit():
    port = free_port()
    with subprocess.Popen(["WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"]) as driver:
        try:
            browser = Browser(f"http://127.0.0.1:{port}")
            try:
                yield browser
            finally:
                browser.ask("DELETE", "")
        finally:
            driver.terminate()


def play(browser, links):
    for role, words in (("Organiser", "The address"), ("Door", "Marcus Hale"), ("Player", "Willpower")):
        browser.open(links[role])
        browser.see(words)
    browser.open(links["Narrator"])
    browser.tap("Marcus Hale")
    browser.tap("Dante Reyes")
    browser.tap("Brawl", within="//*[@aria-label='Physical']")
    browser.tap("won")
    browser.see("Marcus Hale leads")
    browser.tap("Accept")
    browser.see("Marcus Hale wins")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        demo([sys.executable, "-m", "larp"], cwd=scratch) as links,
        webkit() as browser,
    ):
        play(browser, links)
    print("In WebKit, each role's screen loads and a challenge is played.")
