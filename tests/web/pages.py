"""Reading a page, and filling in its form as a browser would."""

import html
import re
from html.parser import HTMLParser


class _Editor(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self._inside, self._open = {}, False, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self._inside = "data-editor" in attrs
        if not self._inside:
            return
        if tag == "input" and (attrs.get("type") != "checkbox" or "checked" in attrs):
            self.values[attrs["name"]] = attrs.get("value", "on")
        elif tag in ("select", "textarea"):
            self._open = (tag, attrs["name"])
            if tag == "textarea":
                self.values[attrs["name"]] = ""
        elif tag == "option" and self._open and ("selected" in attrs or self._open[1] not in self.values):
            self.values[self._open[1]] = attrs["value"]

    def handle_data(self, data):
        if self._open and self._open[0] == "textarea":
            self.values[self._open[1]] += data.replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if self._open and tag == self._open[0]:
            self._open = None


def words(response):
    """A page as it reads."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def inputs(response):
    """What the page's editor would send if it were saved untouched."""
    editor = _Editor()
    editor.feed(response.text)
    return editor.values


def save(client, path, opened=None, /, **typed):
    """Type over some inputs and save. None unticks a box."""
    sent = inputs(opened or client.get(path)) | typed
    return client.post(path, data={name: text for name, text in sent.items() if text is not None})
