"""What a night came to, gathered from its log. Nothing that was undone counts."""

import datetime
from collections import Counter, defaultdict
from dataclasses import dataclass
from decimal import Decimal

from larp.exchange.log import entries_of, local_time
from larp.exchange.period import Period
from larp.exchange.progress import Progress, unwatched
from larp.rules.core.points import NOTHING
from larp.rules.core.record import Id
from larp.rules.core.words import alphabetical
from larp.rules.game import Game
from larp.rules.model.character import Character, Player, State
from larp.rules.model.chronicle import Attendance, Night
from larp.rules.model.events import Event, LedgerLine
from larp.store.journal import Entry
from larp.store.store import Store

_MOST_BARS = 32
_BAR_MINUTES = (5, 10, 15, 30, 60)
_LONGEST_LULL = 6 * 3600
_HOUSEKEEPING = {"close_night", "reopen_night", "undo"}


@dataclass(frozen=True)
class Moment:
    time: datetime.datetime
    sentence: str


@dataclass(kw_only=True)
class Contest:
    time: datetime.datetime
    title: str
    narrator: str
    """Or the player who began it from a phone."""
    retests: int = 0
    result: str = "Still open."


@dataclass(frozen=True, kw_only=True)
class Guest:
    name: str
    player: str
    arrived: datetime.datetime
    challenges: int
    earnings: tuple[LedgerLine, ...]

    @property
    def xp(self) -> Decimal:
        return sum((line.earned for line in self.earnings), NOTHING)


@dataclass(frozen=True, kw_only=True)
class Bar:
    start: datetime.datetime
    challenges: int
    actions: int
    """Every entry in the log, those that open a challenge included."""


@dataclass(frozen=True, kw_only=True)
class Report:
    guests: list[Guest]
    challenges: list[Contest]
    frenzies: list[Moment]
    torpors: list[Moment]
    deaths: list[Moment]
    diableries: list[Moment]
    overrulings: list[Moment]
    xp: Decimal
    bar_minutes: int
    bars: list[Bar]


def report_of(game: Game, store: Store, night: Night, progress: Progress = unwatched) -> Report:
    entries = [
        entry for entry in entries_of(store, Period(nights=(night,)), progress) if entry.undone_by is None
    ]
    events = [(entry, event) for entry in entries for event in entry.events if event.for_staff]
    earnings = [line for line in store.ledger(night=night.id) if line.earned]

    def moments(*codes: str) -> list[Moment]:
        return [
            Moment(local_time(entry.at), event.sentence) for entry, event in events if event.code in codes
        ]

    minutes, bars = _activity(entries)
    return Report(
        guests=_guests(game, night, [event for _, event in events], earnings),
        challenges=_contests(events),
        frenzies=moments("frenzy"),
        torpors=moments(State.TORPOR, State.STAKED),
        deaths=moments(State.DEAD),
        diableries=moments("diablerie"),
        overrulings=moments("overruled"),
        xp=sum((line.earned for line in earnings), NOTHING),
        bar_minutes=minutes,
        bars=bars,
    )


def _guests(game: Game, night: Night, events: list[Event], earnings: list[LedgerLine]) -> list[Guest]:
    challenges = Counter(id for event in events if event.code == "challenged" for id in event.about)
    guests = []
    for came in game.all(Attendance):
        if came.night == night.id and (character := game.find(Character, came.character)):
            player = game.find(Player, character.player)
            guest = Guest(
                name=character.name,
                player=player.name if player else "",
                arrived=local_time(came.arrived_at),
                challenges=challenges[character.id],
                earnings=tuple(line for line in earnings if line.character == character.id),
            )
            guests.append(guest)
    return sorted(guests, key=lambda guest: alphabetical(guest.name))


def _contests(events: list[tuple[Entry, Event]]) -> list[Contest]:
    """A step belongs to the latest challenge that is still open between the same characters."""
    contests: list[Contest] = []
    still_open: defaultdict[tuple[Id, ...], list[Contest]] = defaultdict(list)
    for entry, event in events:
        theirs = still_open[event.about]
        if event.code == "challenged":
            theirs.append(Contest(time=local_time(entry.at), title=event.sentence, narrator=entry.actor.name))
            contests.append(theirs[-1])
        elif theirs and event.code == "retested":
            theirs[-1].retests += 1
        elif theirs and event.code in ("closed", "called_off"):
            theirs.pop().result = event.sentence if event.code == "closed" else "Called off."
    return contests


def _activity(entries: list[Entry]) -> tuple[int, list[Bar]]:
    """The minutes that a bar stands for, and the bars, which begin on round times of the hall's clock."""
    evening = _evening([entry for entry in entries if entry.command not in _HOUSEKEEPING])
    if not evening:
        return _BAR_MINUTES[0], []
    times = [entry.at for entry in evening]
    span = (max(times) - min(times)) / 60
    minutes = next((width for width in _BAR_MINUTES if span < width * _MOST_BARS), _BAR_MINUTES[-1])
    first = local_time(min(times))
    origin = first.replace(minute=first.minute - first.minute % minutes, second=0).timestamp()
    slots = [int((at - origin) // (minutes * 60)) for at in times]
    actions = Counter(slots)
    challenges = Counter(
        slot
        for slot, entry in zip(slots, evening, strict=True)
        for event in entry.events
        if event.code == "challenged"
    )
    return minutes, [
        Bar(
            start=local_time(origin + slot * minutes * 60), challenges=challenges[slot], actions=actions[slot]
        )
        for slot in range(max(slots) + 1)
    ]


def _evening(entries: list[Entry]) -> list[Entry]:
    """The busiest sitting: a night opened days ahead, or mended days after, must not flatten the chart."""
    sittings: list[list[Entry]] = []
    for entry in entries:
        if not sittings or abs(entry.at - sittings[-1][-1].at) > _LONGEST_LULL:
            sittings.append([])
        sittings[-1].append(entry)
    return max(sittings, key=len, default=[])
