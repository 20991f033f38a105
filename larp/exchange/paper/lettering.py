"""Setting anyone's text in type. It is drawn as it stands: nothing here reads markup."""

import unicodedata
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby

from anyascii import anyascii
from arabic_reshaper import reshape
from bidi.algorithm import get_display
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from larp.assets import STATIC

# PDF's standard East Asian fonts, each with the encoding whose characters it has. They aren't embedded:
# the viewer uses the machine's own, which whoever types such a name has.
_EAST_ASIAN = {"HeiseiKakuGo-W5": "shift_jis", "STSong-Light": "gbk", "HYGothic-Medium": "cp949"}

Run = tuple[str, str]
"""A font's name, and text to draw in it."""


@dataclass(frozen=True)
class Type:
    size: float
    bold: bool = False

    @property
    def leading(self) -> float:
        return self.size * 1.3

    def width(self, text: str) -> float:
        return _width(text, self.bold) * self.size

    def clipped(self, text: str, width: float) -> str:
        """One line, ending in an ellipsis if it had to be cut."""
        text = " ".join(text.split())
        if self.width(text) <= width:
            return text
        return text[: self._fitting(text, width - self.width("…"))].rstrip() + "…"

    def shrunk(self, text: str, width: float, least: float) -> "Type":
        """The largest size, up to this one, at which the text fits on one line."""
        return replace(self, size=max(least, min(self.size, 0.999 * width / (_width(text, self.bold) or 1))))

    def wrapped(self, text: str, width: float, most: int | None = None) -> list[str]:
        """Lines broken between words, and within one that is too long: after a hyphen, if it has one."""
        lines = [line for paragraph in text.splitlines() for line in self._broken(paragraph, width)]
        if most is None or len(lines) <= most:
            return lines
        return [*lines[: most - 1], self.clipped(lines[most - 1] + "…", width)] if most > 0 else []

    def _broken(self, paragraph: str, width: float) -> list[str]:
        lines = [""]
        for word in paragraph.split():
            if lines[-1] and self.width(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
                continue
            if not lines[-1]:
                lines.pop()
            while word:
                cut = self._fitting(word, width)
                if cut < len(word):
                    cut = word.rfind("-", 1, cut) + 1 or cut
                lines.append(word[:cut])
                word = word[cut:]
        return lines

    def _fitting(self, text: str, width: float) -> int:
        """How many characters fit, and at least one."""
        used = 0.0
        for position, character in enumerate(text):
            used += self.width(character)
            if used > width:
                return max(1, position)
        return len(text)


@lru_cache(maxsize=20_000)
def runs(text: str, bold: bool) -> tuple[Run, ...]:
    """One line from left to right, each stretch in a font that has its letters."""
    face = _face(bold)
    if text.isascii() and text.isprintable():
        return ((face.fontName, text),)
    text = "".join(map(_visible, unicodedata.normalize("NFC", text)))
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        text = get_display(reshape(text))
    fallbacks = _fallbacks(text)
    letters = (_letter(character, face, fallbacks) for character in text)
    return tuple(
        (font, "".join(letter for _, letter in run)) for font, run in groupby(letters, lambda one: one[0])
    )


@lru_cache(maxsize=20_000)
def _width(text: str, bold: bool) -> float:
    return sum(pdfmetrics.stringWidth(run, font, 1) for font, run in runs(text, bold))


def _visible(character: str) -> str:
    if character.isspace():
        return " "
    return {"Cc": "", "Cf": "", "Cn": "?"}.get(unicodedata.category(character), character)


def _letter(character: str, face: TTFont, fallbacks: list[str]) -> Run:
    """What no font has is spelt in Latin letters, which can at least be read aloud."""
    for font in (face, _face(bold=False)):
        if ord(character) in font.face.charToGlyph:
            return font.fontName, character
    for name in fallbacks:
        if character.encode(_EAST_ASIAN[name], "ignore"):
            return _east_asian(name), character
    return face.fontName, anyascii(character) or ("" if unicodedata.category(character)[0] == "M" else "?")


def _fallbacks(text: str) -> list[str]:
    """The font that has most of the text comes first, so that one name is set in one style."""
    return sorted(
        _EAST_ASIAN, key=lambda name: -sum(bool(c.encode(_EAST_ASIAN[name], "ignore")) for c in text)
    )


@cache
def _face(bold: bool) -> TTFont:
    name = "DejaVuSans-Bold" if bold else "DejaVuSans"
    font = TTFont(name, str(STATIC / "vendor" / "dejavu" / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


@cache
def _east_asian(name: str) -> str:
    pdfmetrics.registerFont(UnicodeCIDFont(name))
    return name
