"""Numbers and yes or no, as people type them."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from larp.exchange.intake.contents import MOST_XP, quoted

FULL_DOTS, EMPTY_DOTS = "•●⚫⬤◉∙·*★■◆♦⦁", "○◯⚪◦☆□◇"
DOTS = rf"[{FULL_DOTS}][{FULL_DOTS}{EMPTY_DOTS} \ufe0f]*|[{EMPTY_DOTS}]+"
ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv", "xv"]

_CARDINALS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_ORDINALS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth"
)
_WORDS = {word: at for words in (_CARDINALS, _ORDINALS) for at, word in enumerate(words.split())}
_WORDS |= {numeral: at for at, numeral in enumerate(ROMAN, start=1) if numeral != "x"}
_NOTHING = re.compile(
    r"(?i)|[-–—−_.?]+|n[/.]?a\.?|none|null|nil|nan|\\n|unknown|tb[acd]|not applicable|\((none|blank)\)"
)
_UNITS = re.compile(
    r"\b(?:gen(?:eration)?|traits?|dots?|points?|pts?|e?xp|level|lvl)\b\.?|(?<=\d)(?:e?xp|pts?|gen)\b|^[x×'+]"
)
_ORDINAL = re.compile(r"(?<=\d)\s*(?:st|nd|rd|th|e|ème|[.ºª°oa])$")
_DECIMAL = re.compile(r"-?(?:\d{1,12}(?:[.,]\d{0,20})?|[.,]\d{1,20})(?:e[-+]?\d{1,2})?")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}([ '.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_FRACTION = re.compile(r"(-?)(?:(\d{1,7}) )?(\d)/([2458])")
_YES = {
    "yes",
    "y",
    "true",
    "t",
    "x",
    "1",
    "1.0",
    "✓",
    "✔",
    "☑",
    "✅",
    "on",
    "ja",
    "oui",
    "si",
    "sí",
    "wahr",
    "vrai",
}
_NO = {"no", "n", "false", "f", "0", "0.0", "☐", "✗", "off", "nein", "non", "falsch", "faux"}


class BadCell(ValueError):
    """Its sentence says what is wrong with one cell."""


def is_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(text))


def yes_or_no(text: str) -> bool | None:
    return True if text.lower() in _YES else False if text.lower() in _NO or is_nothing(text) else None


def flag(text: str) -> bool:
    answer = yes_or_no(text)
    if answer is None:
        raise BadCell(f"{quoted(text)} is neither yes nor no.")
    return answer


def _bare(text: str) -> str:
    """ "10th Gen" is "10", and "4½ XP" is "4 1/2"."""
    text = unicodedata.normalize("NFKC", re.sub("(?<=\\d)(?=[¼½¾])", " ", text[:100])).lower()
    text = _UNITS.sub("", text.translate(str.maketrans("−–⁄’", "--/'"))).strip()
    return re.sub(r"^\((.*)\)$|^(.*\d)-$", lambda found: f"-{found[1] or found[2]}", text)


def whole_number(text: str) -> int:
    """`whole_number("10th")` is 10, and `whole_number("●●●○○")` is 3."""
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    if re.fullmatch(DOTS, text):
        return sum(sign in FULL_DOTS for sign in text)
    bare = _ORDINAL.sub("", _bare(text.strip("()")))
    if bare in _WORDS:
        return _WORDS[bare]
    if not _DECIMAL.fullmatch(bare):
        raise _not_a_number(text)
    number = Decimal(bare.replace(",", "."))
    if number != int(number):
        raise BadCell(f"{quoted(text)} isn't a whole number.")
    return int(number)


def points(text: str, *, point_is_decimal: bool) -> Decimal:
    """XP, exactly. Where commas separate the cells, or in a workbook, a point can only be a decimal point."""
    bare = _bare(text)
    if fraction := _FRACTION.fullmatch(bare):
        exact = int(fraction[2] or 0) + Fraction(int(fraction[3]), int(fraction[4]))
        if int(fraction[3]) < int(fraction[4]):
            bare = f"{fraction[1]}{Decimal(exact.numerator) / exact.denominator}"
    elif grouped := _GROUPED.fullmatch(bare):
        if grouped[1] in " '" or len(re.findall("[.,]", bare)) > 1:
            bare = bare.replace(grouped[1], "")
        elif not (point_is_decimal and grouped[1] == "."):
            either, other = bare.replace(grouped[1], ""), bare + "0"
            raise BadCell(f"{quoted(text)} could be thousands or a fraction. Write {either} or {other}.")
    if not _DECIMAL.fullmatch(bare):
        raise _not_a_number(text)
    number = Decimal(bare.replace(",", "."))
    if abs(number) > MOST_XP:
        raise BadCell(f"{quoted(text)} is over the limit of {MOST_XP:,}.")
    return number if number == round(number, 6) else round(number, 6)


def _not_a_number(text: str) -> BadCell:
    if re.match(r"\d{1,4}[-/.]\d\d?[-/.]\d|\d\d?-[A-Za-z]{3}", text):
        return BadCell(
            f"{quoted(text)} is a date. The spreadsheet may have made it of a number: type that again."
        )
    return BadCell(f"{quoted(text)} isn't a number.")
