"""Watched views: each is built once for its audience, and again only if what it read changes."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

import msgspec

from larp.play.engine import Engine
from larp.play.view import NOTHING, View, view_of
from larp.rules.core.actor import Actor
from larp.rules.core.modules import import_all
from larp.rules.core.record import Id, Key

log = logging.getLogger(__name__)

import_all("larp.play.views")


@dataclass(eq=False)
class Feed:
    """One topic for one audience."""

    topic: str
    view: View
    actor: Actor
    parts: dict[Id, "Part"] = field(default_factory=dict)
    watchers: set[str] = field(default_factory=set)

    @property
    def whole(self) -> object:
        if self.view.each is None:
            return msgspec.Raw(next(iter(self.parts.values())).json)
        return {id: msgspec.Raw(part.json) for id, part in self.parts.items() if part.json != NOTHING}


@dataclass(eq=False)
class Part:
    """What a feed shows of one id. Most feeds have just one."""

    feed: Feed
    id: Id
    json: bytes = NOTHING
    reads: set[Key] = field(default_factory=set)
    before: bytes = NOTHING
    """What it showed until it was last built."""


class Feeds:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._feeds: dict[tuple[str, str], Feed] = {}
        self._readers: defaultdict[Key, set[Part]] = defaultdict(set)
        self._over_kind: defaultdict[str, set[Feed]] = defaultdict(set)

    def open(self, actor: Actor, topic: str) -> Feed:
        view, id = view_of(actor, topic)
        name = (topic, view.audience(actor))
        if name not in self._feeds:
            feed = self._feeds[name] = Feed(topic, view, actor)
            if view.each:
                self._over_kind[view.each.KIND].add(feed)
            for one in list(self._engine.world.live[view.each.KIND]) if view.each else [id]:
                self._build(feed.parts.setdefault(one, Part(feed, one)))
        return self._feeds[name]

    def close(self, feed: Feed) -> None:
        del self._feeds[feed.topic, feed.view.audience(feed.actor)]
        if feed.view.each:
            self._over_kind[feed.view.each.KIND].discard(feed)
        for part in feed.parts.values():
            self._index(part, set())

    def refresh(self, touched: set[Key]) -> list[Part]:
        """Rebuild whatever read any of these. Returns the parts that now show something else."""
        return self.rebuild(self.readers_of(touched))

    def readers_of(self, touched: set[Key]) -> set[Part]:
        stale = {part for key in touched for part in self._readers.get(key, ())}
        for kind, id in touched:
            for feed in self._over_kind.get(kind, ()):
                if id not in feed.parts and id in self._engine.world.live[kind]:
                    stale.add(feed.parts.setdefault(id, Part(feed, id)))
        return stale

    def rebuild(self, stale: Iterable[Part]) -> list[Part]:
        """Returns those that now show something else."""
        return [part for part in stale if self._build(part)]

    def _build(self, part: Part) -> bool:
        feed, game = part.feed, self._engine.look(part.feed.actor)
        part.before, part.json = part.json, NOTHING
        each = feed.view.each
        if each and part.id not in game.world.live[each.KIND]:
            del feed.parts[part.id]
        else:
            if each:
                game.reads.add((each.KIND, part.id))
            try:
                part.json = feed.view.json(game, part.id)
            except Exception:  # One broken view must not hold up the pushes of the others.
                log.exception("The view %s failed.", feed.topic.partition("/")[0])
        if game.reads != part.reads:
            self._index(part, game.reads)
        return part.json != part.before

    def _index(self, part: Part, reads: set[Key]) -> None:
        for key in part.reads - reads:
            self._readers[key].discard(part)
            if not self._readers[key]:
                del self._readers[key]
        for key in reads - part.reads:
            self._readers[key].add(part)
        part.reads = reads


def snapshot(engine: Engine, actor: Actor, topic: str) -> object:
    """A topic as plain data, just as its watcher would be sent it."""
    with engine.lock:
        view, id = view_of(actor, topic)
        if view.each is None:
            return msgspec.json.decode(view.json(engine.look(actor), id))
        each = {id: view.json(engine.look(actor), id) for id in list(engine.world.live[view.each.KIND])}
        return {id: msgspec.json.decode(json) for id, json in each.items() if json != NOTHING}
