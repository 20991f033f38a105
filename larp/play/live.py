"""Who is watching what, and pushing each stored change to them. It knows nothing of sockets."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from larp.play.credentials import still_holds
from larp.play.edits import edits_between
from larp.play.engine import Engine
from larp.play.feeds import Feed, Feeds, Part
from larp.play.late_taps import last_move
from larp.rules.characters.cards import Card
from larp.rules.core.actor import Actor
from larp.rules.core.record import Key
from larp.rules.core.refusal import Refusal
from larp.store.access import Device, Staff

MOST_TOPICS = 64
_CREDENTIALS = {(kind.KIND, "*") for kind in (Card, Device, Staff)}

Send = Callable[[list[str], dict[str, object]], None]
Drop = Callable[[str, str], None]
"""Takes a watcher, and why: "signed_out" or "restored"."""


@dataclass
class Watcher:
    actor: Actor
    feeds: dict[str, Feed] = field(default_factory=dict)
    takes_edits: bool = False
    """It has asked for only what changes in a large view."""


class _Need(NamedTuple):
    """All that decides a watcher's next message."""

    feeds: tuple[Feed, ...]
    takes_edits: bool
    knows_secrets: bool


class _News(NamedTuple):
    content: object
    edits: bytes | None = None


class Live:
    def __init__(self, engine: Engine, send: Send, drop: Drop) -> None:
        self._engine = engine
        self._send = send
        self._drop = drop
        self._feeds = Feeds(engine)
        self._trouble = ""
        self.watchers: dict[str, Watcher] = {}
        engine.listeners.append(self._changed)

    def join(self, id: str, actor: Actor, *, edits: bool = False) -> None:
        self.watchers[id] = Watcher(actor, takes_edits=edits)

    def leave(self, id: str) -> None:
        with self._engine.lock:
            if watcher := self.watchers.get(id):
                self.unwatch(id, list(watcher.feeds))
                del self.watchers[id]

    def watch(self, id: str, topics: list[str]) -> None:
        """The first sight is pushed like any change, under the lock, so that no change can overtake it."""
        with self._engine.lock:
            watcher = self.watchers.get(id)
            if watcher is None:
                return
            views: dict[str, object] = dict.fromkeys(topics)
            refused = {}
            for topic in topics:
                try:
                    views[topic] = self._open(id, watcher, topic).whole
                except Refusal as refusal:
                    refused[topic] = refusal.sentence
            self._send([id], self.pulse() | {"views": views, "refused": refused})

    def unwatch(self, id: str, topics: list[str]) -> None:
        with self._engine.lock:
            watcher = self.watchers.get(id)
            for topic in topics:
                if feed := watcher and watcher.feeds.pop(topic, None):
                    feed.watchers.discard(id)
                    if not feed.watchers:
                        self._feeds.close(feed)

    def pulse(self) -> dict[str, object]:
        """What every push and heartbeat says."""
        engine = self._engine
        return {"revision": engine.world.revision, "now": engine.clock(), "trouble": engine.trouble}

    def _open(self, id: str, watcher: Watcher, topic: str) -> Feed:
        if topic not in watcher.feeds and len(watcher.feeds) >= MOST_TOPICS:
            raise Refusal("too_many_topics", f"A device may watch at most {MOST_TOPICS} topics.")
        feed = watcher.feeds[topic] = self._feeds.open(watcher.actor, topic)
        feed.watchers.add(id)
        return feed

    def _changed(self, touched: set[Key] | None) -> None:
        if touched is None:
            self._turn_away(list(self.watchers), "restored")
            return
        if touched & _CREDENTIALS:
            game = self._engine.look()
            revoked = [id for id, watcher in self.watchers.items() if not still_holds(game, watcher.actor)]
            self._turn_away(revoked, "signed_out")
        self._push(self._feeds.readers_of(touched))
        if self._trouble != self._engine.trouble:
            self._trouble = self._engine.trouble
            if self.watchers:
                self._send(list(self.watchers), self.pulse())

    def _turn_away(self, ids: list[str], why: str) -> None:
        for id in ids:
            self.leave(id)
            self._drop(id, why)

    def _push(self, stale: set[Part]) -> None:
        """Each watcher gets one message, as soon as its own views are built."""
        parts_of: defaultdict[Feed, list[Part]] = defaultdict(list)
        for part in stale:
            parts_of[part.feed].append(part)
        news_of: dict[Feed, _News | None] = {}
        for need, ids in self._in_turn(parts_of):
            sections: dict[str, dict[str, object]] = {"views": {}, "parts": {}}
            for feed in need.feeds:
                if feed not in news_of:
                    news_of[feed] = self._news(feed, self._feeds.rebuild(parts_of[feed]))
                news = news_of[feed]
                if news and news.edits and need.takes_edits:
                    sections.setdefault("edits", {})[feed.topic] = msgspec.Raw(news.edits)
                elif news:
                    sections["parts" if feed.view.each else "views"][feed.topic] = news.content
            if any(sections.values()):
                move = {"move": last_move(self._engine.history)} if need.knows_secrets else {}
                self._send(ids, self.pulse() | sections | move)

    def _in_turn(self, stale: Iterable[Feed]) -> list[tuple[_Need, list[str]]]:
        """Those who share a message. Narrators come first, and of them those with least to wait for."""
        feeds_of: defaultdict[str, list[Feed]] = defaultdict(list)
        for feed in stale:
            for id in feed.watchers:
                feeds_of[id].append(feed)
        groups: defaultdict[_Need, list[str]] = defaultdict(list)
        for id, feeds in feeds_of.items():
            watcher = self.watchers[id]
            groups[_Need(tuple(feeds), watcher.takes_edits, watcher.actor.knows_secrets)].append(id)
        return sorted(groups.items(), key=lambda group: (not group[0].knows_secrets, len(group[0].feeds)))

    def _news(self, feed: Feed, changed: list[Part]) -> _News | None:
        if not changed:
            return None
        if feed.view.each:
            return _News({part.id: msgspec.Raw(part.json) for part in changed})
        if feed.view.whole or not any(self.watchers[id].takes_edits for id in feed.watchers):
            return _News(feed.whole)
        return _News(feed.whole, edits_between(changed[0].before, changed[0].json))
