"""Taking pictures of a page and of its dialogs, and noting what is wrong with them."""

import re

import pypdfium2

from tests.hall import LAPTOP, PHONE, TABLET, UPRIGHT_TABLET

SIZES = {"phone": PHONE, "upright": UPRIGHT_TABLET, "tablet": TABLET, "laptop": LAPTOP}
_SERIOUS = """async () => (await axe.run({ preload: false, resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id} at ${nodes[0].target}`)"""
_SIDEWAYS = """[...document.querySelectorAll("html, main, .side, .table, dialog > .stack")]
  .some((one) => one.scrollWidth > one.clientWidth + 1)"""
_STILL = """() => new Promise((resolve) => {
  const done = () => resolve(watcher.disconnect());
  let timer = setTimeout(done, 250);
  const watcher = new MutationObserver(() => { clearTimeout(timer); timer = setTimeout(done, 250) });
  watcher.observe(document.body, { childList: true, subtree: true });
})"""


def slug(text):
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")


class Looker:
    def __init__(self, folder, axe, only, sizes):
        self.folder, self.only, self.sizes = folder, only, {name: SIZES[name] for name in sizes}
        self.axe = axe.read_text(encoding="utf-8") if axe else None
        self.faults, self.screens, self.dialogs = [], 0, 0
        self._opened, self._followed = set(), set()

    def tour(self, page, state, paths):
        """Each path, and each screen that a menu or a row of tabs on one of them leads to."""
        for path in paths:
            page.goto(path)
            page.evaluate(_STILL)
            if path == "/console":
                page.get_by_role("button", name="Menu").click()
            onward = page.locator("nav a").evaluate_all("links => links.map((a) => a.pathname + a.hash)")
            paths += [one for one in dict.fromkeys(onward) if one not in paths]
            if path == "/console":
                page.keyboard.press("Escape")
            self._follow_links(page)
            self.screen(page, f"{state}-{slug(path) or 'front'}")

    def screen(self, page, name, sizes=None):
        """The page as it stands, and then each of its dialogs that no earlier page had."""
        if not re.search(self.only, name):
            return
        before = page.viewport_size
        self.screens += 1
        self._look(page, name, sizes)
        for button in page.locator("[aria-haspopup=dialog]:enabled:visible").element_handles():
            kind = (name.split("-")[1], re.sub(r"\d", "", button.inner_text()).split("\n")[0])
            if kind not in self._opened and button.is_visible():
                self._opened.add(kind)
                button.evaluate("(button) => button.click()")
                self.dialog(page, f"{name}-{slug(kind[1])}")
        page.set_viewport_size(before)

    def dialog(self, page, name):
        """The one that has just been opened. It is closed afterwards."""
        page.locator("dialog[open]").wait_for()
        if re.search(self.only, name):
            self.dialogs += 1
            self._look(page, f"{name}.dialog")
        page.locator("dialog[open]").get_by_role("button", name="Close").first.click()

    def paper(self, pdf, name):
        """Its first page."""
        if re.search(self.only, name):
            (self.folder / f"{name}.pdf").write_bytes(pdf)
            pypdfium2.PdfDocument(pdf)[0].render(scale=2).to_pil().save(self.folder / f"{name}.png")

    def _follow_links(self, page):
        """One of each shape: two characters' pages count as the same."""
        for path in page.locator("main a[href^='/']").evaluate_all("links => links.map((a) => a.pathname)"):
            if (shape := re.sub(r"[^/]*\d[^/]*", "", path)) not in self._followed:
                self._followed.add(shape)
                if not page.evaluate("async (path) => (await fetch(path)).ok", path):
                    self.faults.append(f"{page.url} has a broken link, to {path}")

    def _look(self, page, name, sizes=None):
        page.evaluate(_STILL)
        for label, (width, height) in (sizes or self.sizes).items():
            page.set_viewport_size({"width": width, "height": height})
            page.screenshot(path=self.folder / f"{name}.{label}.png", full_page=not name.endswith(".dialog"))
            found = ["it scrolls sideways"] if page.evaluate(_SIDEWAYS) else []
            if self.axe and label not in ("upright", "laptop"):
                if not page.evaluate("'axe' in window"):
                    page.evaluate(self.axe)
                found += page.evaluate(_SERIOUS)
            self.faults += [f"{name}, {label}: {fault}" for fault in found]
