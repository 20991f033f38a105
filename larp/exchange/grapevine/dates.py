"""Grapevine writes dates as the saving PC's regional settings have them. A bad one never fails an import."""

import datetime
import re
from collections.abc import Iterable
from functools import lru_cache

NEVER = "00:00:00"

_DATE = re.compile(r"(\d{1,4})([-/. ]) ?(\d{1,2}|[^\W\d]{3,9})[-/. ,]{1,2}(\d{1,4})\.?")
_MONTH_FIRST = re.compile(r"([A-Za-z]{3,9})\.? (\d{1,2}),? (\d{2,4})")
_TIME = re.compile(r"(\d{1,2})[:.](\d\d)(?:[:.](\d\d))?\s*(?:([ap])\.? ?m)?", re.IGNORECASE)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DAY_ZERO = datetime.datetime(1899, 12, 30)


def day_comes_first(dates: Iterable[str]) -> bool | None:
    """Settled once for a whole file. None if it matters, and nothing in the file tells."""
    matters = twelve_hours = twenty_four_hours = month_first = False
    for text in dates:
        match = _DATE.match(text)
        if not match or len(match[1]) > 2 or not match[3].isdigit():
            continue
        first, second = int(match[1]), int(match[3])
        if (13 <= first <= 31 and second <= 12) or match[2] == ".":
            return True
        month_first |= second > 12
        matters |= first != second
        if time := _TIME.search(text, match.end()):
            twelve_hours, twenty_four_hours = twelve_hours or bool(time[4]), twenty_four_hours or not time[4]
    if month_first or twelve_hours or not matters:
        return False
    # American settings, which put the month first, also have AM and PM.
    return True if twenty_four_hours else None


@lru_cache(maxsize=4096)
def iso(text: str, day_first: bool) -> str:
    """`iso("8/2/2007 8:20:11 AM", False)` is "2007-08-02 08:20:11". Empty if it isn't a date."""
    try:
        if match := _MONTH_FIRST.match(text):
            month, day, year = match.groups()
        elif match := _DATE.match(text):
            day, _, month, year = match.groups()
            if len(day) > 2:
                year, day = day, year
            elif month.isdigit() and (int(month) > 12 or not (day_first or int(day) > 12)):
                # A date that can be read only one way is read that way, whatever the rest of the file does.
                day, month = month, day
        else:
            return NEVER if _TIME.match(text) else ""
        century = 0 if len(year) > 2 else 2000 if int(year) < 50 else 1900
        number = int(month) if month.isdigit() else _MONTHS.index(month[:3].lower()) + 1
        date = datetime.datetime(century + int(year), number, int(day))
        return stamp(date + _time_of_day(text[match.end() :]))
    except (ValueError, OverflowError):
        return ""


def _time_of_day(text: str) -> datetime.timedelta:
    match = _TIME.search(text)
    if not match:
        return datetime.timedelta()
    hours = int(match[1])
    if match[4] and hours <= 12:  # Another program writes "18:21:12 PM".
        hours = hours % 12 + (12 if match[4].lower() == "p" else 0)
    return datetime.timedelta(hours=hours, minutes=int(match[2]), seconds=int(match[3] or 0))


@lru_cache(maxsize=4096)
def from_days(days: float) -> str:
    """A date as a binary file has it."""
    try:
        return stamp(_DAY_ZERO + datetime.timedelta(seconds=round(days * 86_400))) if days else NEVER
    except (ValueError, OverflowError):
        return ""


def stamp(moment: datetime.datetime) -> str:
    """The form that Windows reads alike in every region."""
    return moment.isoformat(" ", "seconds").removesuffix(" 00:00:00")


def day_of(stamped: str) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(stamped[:10])
    except ValueError:
        return None
