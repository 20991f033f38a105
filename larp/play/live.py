"""Who is watching what, and pushing each stored change to them. It knows nothing of sockets."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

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
        stale = self._feeds.readers_of(touched)
        on_phones = {part for part in stale if part.feed.actor.is_player}
        # Staff first, so that a narrator doesn't wait for a whole fight's phones.
        for parts in filter(None, (stale - on_phones, on_phones)):
            self._push(self._feeds.rebuild(parts))
        if self._trouble != self._engine.trouble:
            self._trouble = self._engine.trouble
            if self.watchers:
                self._send(list(self.watchers), self.pulse())

    def _turn_away(self, ids: list[str], why: str) -> None:
        for id in ids:
            self.leave(id)
            self._drop(id, why)

    def _push(self, changed: list[Part]) -> None:
        """Each watcher gets one message, and those who get the same one share its encoding."""
        parts_of: defaultdict[Feed, list[Part]] = defaultdict(list)
        for part in changed:
            parts_of[part.feed].append(part)
        news_for: defaultdict[str, list[Feed]] = defaultdict(list)
        for feed in parts_of:
            for id in feed.watchers:
                news_for[id].append(feed)
        groups: defaultdict[tuple[tuple[Feed, ...], bool, bool], list[str]] = defaultdict(list)
        for id, news in news_for.items():
            watcher = self.watchers[id]
            groups[tuple(news), watcher.takes_edits, watcher.actor.knows_secrets].append(id)
        edits_to = {
            feed: edits_between(part.before, part.json)
            for feed, (part, *_) in parts_of.items()
            if not (feed.view.each or feed.view.whole)
            and any(self.watchers[id].takes_edits for id in feed.watchers)
        }
        for (feeds, takes_edits, knows_secrets), ids in groups.items():
            views: dict[str, object] = {}
            parts: dict[str, object] = {}
            edits: dict[str, object] = {}
            for feed in feeds:
                if feed.view.each:
                    parts[feed.topic] = {part.id: msgspec.Raw(part.json) for part in parts_of[feed]}
                elif takes_edits and (json := edits_to.get(feed)):
                    edits[feed.topic] = msgspec.Raw(json)
                else:
                    views[feed.topic] = feed.whole
            message = self.pulse() | {"views": views, "parts": parts}
            if edits:
                message["edits"] = edits
            if knows_secrets:
                message["move"] = last_move(self._engine.history)
            self._send(ids, message)
