"""The Socket.IO events. They skip Flask's request hooks, so the engine checks each command's giver itself."""

import json
import logging
import threading
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

import msgspec
from flask import Flask, request
from flask_socketio import ConnectionRefusedError, SocketIO
from gevent import monkey

from larp.play.answer import Answer
from larp.play.engine import RESTORING, Engine
from larp.play.live import MOST_TOPICS, Live
from larp.rules.core.actor import Actor
from larp.rules.core.record import Id
from larp.web import websocket
from larp.web.pacing import PHONE_ALLOWANCE, STAFF_ALLOWANCE, Allowance, Pace
from larp.web.pushing import push
from larp.web.site import visitor

log = logging.getLogger(__name__)

_MOST_TOPIC_LENGTH = 300
_LINGER_SECONDS = 2
"""After a restore a socket stays open so long, to answer the taps that were already on their way."""
_SIGNED_OUT = Answer(ok=False, code="signed_out", sentence="This device has been signed out.")
_UNREADABLE = Answer(ok=False, code="malformed", sentence="That isn't JSON, or is nested far too deep.")
_NO_KEY = Answer(ok=False, code="malformed", sentence="Give the key of the command.")
_FAULT = Answer(
    ok=False,
    code="fault",
    sentence="The console hit a fault of its own. Nothing was half done; the log shows whether that counted.",
)


def serve(app: Flask, engine: Engine) -> Live:
    server = socket_server(app)
    commands_of: defaultdict[Id, Pace] = defaultdict(Pace)
    lingering: set[str] = set()

    def drop(sid: str, why: str) -> None:
        server.emit(why, to=sid)
        if why != "restored":
            server.disconnect(sid)
            return
        lingering.add(sid)
        closing = threading.Timer(_LINGER_SECONDS, close, [sid])
        closing.daemon = True
        closing.start()

    def close(sid: str) -> None:
        server.disconnect(sid)
        lingering.discard(sid)

    live = Live(engine, partial(push, server, "views"), drop)

    def connect(auth: object = None) -> None:
        sid: str = request.sid  # type: ignore[attr-defined]
        if sid in live.watchers or sid in lingering:  # A client can send an event of this name at any time.
            return
        token = auth.get("token") if isinstance(auth, dict) else None
        actor = visitor(token if isinstance(token, str) else None)
        if actor is None:
            raise ConnectionRefusedError("signed_out")
        if socket := request.environ.get(websocket.ENVIRON_KEY):
            socket.allow(_allowance_of(actor))
        live.join(sid, actor, edits=isinstance(auth, dict) and auth.get("edits") is True)

    app.extensions["socketio"].on_event("connect", connect)

    # The rest need no Flask request, and so are spared the cost of making one.
    def answer(sid: str, work: Callable[[Actor], Answer]) -> Answer:
        """Always an answer: a tap that got none would be waited for all night."""
        watcher = live.watchers.get(sid)
        if watcher is None:
            return RESTORING if sid in lingering else _SIGNED_OUT
        commands_of[watcher.actor.id].keep(_allowance_of(watcher.actor).commands)
        try:
            return work(watcher.actor)
        except Exception:
            log.exception("A command failed.")
            return _FAULT

    def command(sid: str, message: object = None, *_: object) -> Answer:
        return answer(sid, lambda actor: engine.handle(actor, message))

    def abandon(sid: str, key: object = None, *_: object) -> Answer:
        if not _is_short_text(key, 100):
            return _NO_KEY
        return answer(sid, lambda actor: engine.abandon(actor, str(key).strip()))

    def watch(sid: str, given: object = None, *_: object) -> None:
        watcher, topics = live.watchers.get(sid), _topics(given)
        if watcher is None:
            return
        socket = (server.get_environ(sid) or {}).get(websocket.ENVIRON_KEY)
        most = _allowance_of(watcher.actor).views_in_a_turn
        for part in [topics[start : start + most] for start in range(0, len(topics), most)] or [[]]:
            if socket:
                socket.charge(len(part))
            live.watch(sid, part)

    server.on("command", command)
    server.on("abandon", abandon)
    server.on("watch", watch)
    server.on("unwatch", lambda sid, topics=None, *_: live.unwatch(sid, _topics(topics)))
    server.on("beat", lambda sid, *_: live.pulse())
    server.on("unreadable", lambda *_: _UNREADABLE)
    server.on("disconnect", lambda sid, *_: live.leave(sid))
    return live


def socket_server(app: Flask) -> Any:
    """Tuned and guarded, with no events yet."""
    is_served = monkey.is_module_patched("socket")
    server = SocketIO(
        app,
        async_mode="gevent" if is_served else "threading",
        # One socket's events are taken in order, and a flood on it holds up only itself.
        async_handlers=False,
        transports=["websocket"],
        max_http_buffer_size=STAFF_ALLOWANCE.largest_message,
        # Views are kept as finished JSON, which only msgspec can splice into a message.
        json=SimpleNamespace(dumps=lambda value, **_: msgspec.json.encode(value).decode(), loads=_loads),
    ).server
    if is_served:
        server.eio._async = server.eio._async | {"websocket": websocket.Driver}
    take = server.eio.handlers["message"]

    def take_or_ignore(connection: str, packet: object) -> None:
        """Otherwise each garbled packet would print a traceback over the organiser's terminal."""
        try:
            take(connection, packet)
        except (ValueError, TypeError, LookupError, ConnectionRefusedError):
            log.debug("A garbled packet is ignored.", exc_info=True)

    server.eio.on("message", take_or_ignore)
    return server


def _loads(text: str) -> object:
    """An event that can't be read becomes one that says so, and so its sender still gets an answer."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        if text.startswith("["):
            return ["unreadable"]
        raise ValueError from None


def _allowance_of(actor: Actor) -> Allowance:
    return PHONE_ALLOWANCE if actor.is_player else STAFF_ALLOWANCE


def _is_short_text(value: object, most: int) -> bool:
    return isinstance(value, str) and 0 < len(value) <= most and value.isprintable()


def _topics(given: object) -> list[str]:
    topics = given[: MOST_TOPICS + 1] if isinstance(given, list) else [given]
    return [str(topic) for topic in topics if _is_short_text(topic, _MOST_TOPIC_LENGTH)]
