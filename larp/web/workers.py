"""Several workers on one PostgreSQL database. Each learns what the others stored by reading it from there.

Redis carries only the news that there is something to read, so a lost or late signal loses nothing.
"""

import logging
import threading
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from larp.play.engine import Engine
from larp.rules.core.refusal import Refusal
from larp.store.folder import Config
from larp.web.ticking import repeat

log = logging.getLogger(__name__)

POLL_SECONDS = 2.0
POLL_SECONDS_WITHOUT_REDIS = 0.25


def keep_in_step(app: Flask, engine: Engine, config: Config) -> None:
    if not config.database_url:
        return
    _catch_up_before_requests(app, engine)
    if config.redis_url:
        _Signals(engine, config.redis_url).start()
    repeat(
        "Reading the database",
        engine.catch_up,
        POLL_SECONDS if config.redis_url else POLL_SECONDS_WITHOUT_REDIS,
    )


def _catch_up_before_requests(app: Flask, engine: Engine) -> None:
    """A redirect from the worker that signed someone in may reach this one before any signal does."""
    inner = app.wsgi_app

    def caught_up(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if not environ.get("PATH_INFO", "").startswith("/static/"):
            with suppress(SQLAlchemyError):  # Sheets can still be read while the database is away.
                engine.catch_up()
        return inner(environ, start_response)

    app.wsgi_app = caught_up  # type: ignore[method-assign]


class _Signals:
    def __init__(self, engine: Engine, url: str) -> None:
        try:
            import redis

            self._redis = redis.Redis.from_url(url, socket_connect_timeout=2, health_check_interval=15)
        except ImportError:
            raise Refusal("no_driver", "Redis needs more packages: install larp[hosted].") from None
        except ValueError:
            raise Refusal("bad_config", "redis_url must look like redis://host:6379/0.") from None
        self._engine = engine
        self._channel = f"larp:{engine.store.engine.url.database}"
        self._changed = threading.Event()
        self._heard = b""

    def start(self) -> None:
        self._engine.listeners.append(lambda _: self._changed.set())
        repeat("Telling other workers", self._tell, 0)
        repeat("Hearing from other workers", self._listen, 0)

    @property
    def _position(self) -> bytes:
        return f"{self._engine.epoch} {self._engine.world.revision}".encode()

    def _tell(self) -> None:
        """Apart from the tap, which must not wait for Redis. News that came from others isn't passed on."""
        self._changed.wait()
        self._changed.clear()
        if self._position != self._heard:
            self._redis.publish(self._channel, self._position)

    def _listen(self) -> None:
        with self._redis.pubsub(ignore_subscribe_messages=True) as subscription:
            subscription.subscribe(self._channel)
            while True:
                signal = subscription.get_message(timeout=POLL_SECONDS)
                if signal and signal["data"] != self._position:
                    self._heard = signal["data"]
                    self._engine.catch_up()
