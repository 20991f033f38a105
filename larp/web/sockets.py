"""The Socket.IO events. They skip Flask's request hooks, so the engine checks each command's giver itself."""

import json
import logging
from types import SimpleNamespace
from typing import Any

import msgspec
from flask import Flask, request
from flask_socketio import ConnectionRefusedError, SocketIO
from gevent import monkey

from larp.play.answer import Answer
from larp.play.engine import Engine
from larp.play.live import MOST_TOPICS, Live
from larp.web.site import visitor

log = logging.getLogger(__name__)

MOST_MESSAGE = 1_000_000
_MOST_TOPIC_LENGTH = 300
_SIGNED_OUT = Answer(ok=False, code="signed_out", sentence="This device has been signed out.")

# Views are kept as finished JSON, which only msgspec can splice into a message.
_JSON = SimpleNamespace(dumps=lambda value, **_: msgspec.json.encode(value).decode(), loads=json.loads)


def serve(app: Flask, engine: Engine) -> Live:
    socketio = SocketIO(
        app,
        async_mode="gevent" if monkey.is_module_patched("socket") else "threading",
        # One socket's events are taken in order, and a flood on it holds up only itself.
        async_handlers=False,
        transports=["websocket"],
        max_http_buffer_size=MOST_MESSAGE,
        json=_JSON,
    )
    server: Any = socketio.server

    def drop(sid: str, why: str) -> None:
        server.emit(why, to=sid)
        server.disconnect(sid)

    live = Live(engine, lambda sids, message: server.emit("views", message, to=sids), drop)

    def connect(auth: object = None) -> None:
        token = auth.get("token") if isinstance(auth, dict) else None
        actor = visitor(token if isinstance(token, str) else None)
        if actor is None:
            raise ConnectionRefusedError("signed_out")
        live.join(request.sid, actor)  # type: ignore[attr-defined]

    socketio.on_event("connect", connect)

    # The rest need no Flask request, and so are spared the cost of making one.
    def command(sid: str, message: object = None, *_: object) -> Answer:
        watcher = live.watchers.get(sid)
        return engine.handle(watcher.actor, message) if watcher else _SIGNED_OUT

    def abandon(sid: str, key: object = None, *_: object) -> Answer:
        watcher = live.watchers.get(sid)
        if not _is_short_text(key, 100):
            return Answer(ok=False, code="malformed", sentence="Give the key of the command.")
        return engine.abandon(watcher.actor, str(key)) if watcher else _SIGNED_OUT

    server.on("command", command)
    server.on("abandon", abandon)
    server.on("watch", lambda sid, topics=None, *_: live.watch(sid, _topics(topics)))
    server.on("unwatch", lambda sid, topics=None, *_: live.unwatch(sid, _topics(topics)))
    server.on("beat", lambda sid, *_: live.pulse())
    server.on("disconnect", lambda sid, *_: live.leave(sid))
    return live


def _is_short_text(value: object, most: int) -> bool:
    return isinstance(value, str) and 0 < len(value) <= most and value.isprintable()


def _topics(given: object) -> list[str]:
    topics = given[: MOST_TOPICS + 1] if isinstance(given, list) else [given]
    return [str(topic) for topic in topics if _is_short_text(topic, _MOST_TOPIC_LENGTH)]
