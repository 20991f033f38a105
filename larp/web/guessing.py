"""Limits on wrong guesses at a card's code or a password.

A whole hall may share one address. So the tight limits are on one browser and on one name, and the limit on
an address, which catches whoever throws their cookies away, is more than a hall of clumsy thumbs reaches.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import current_app, request, session
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from larp.rules.core.refusal import Refusal
from larp.rules.core.words import folded

FROM_A_BROWSER = RateLimitItemPerMinute(10)
AT_A_NAME_FROM_AN_ADDRESS = RateLimitItemPerMinute(20)
PASSWORDS_FROM_AN_ADDRESS = RateLimitItemPerMinute(60)
CODES_FROM_AN_ADDRESS = RateLimitItemPerMinute(120)

_Count = tuple[RateLimitItem, str]


class Guesses:
    """Within either `with`, a `WrongGuess` is counted. Once there are too many, neither is entered."""

    def __init__(self) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        self._hashing = threading.Lock()

    @contextmanager
    def at_a_code(self) -> Iterator[None]:
        with self._counting("code", (CODES_FROM_AN_ADDRESS, _address())):
            yield

    @contextmanager
    def at_the_password_of(self, name: str) -> Iterator[None]:
        """One at a time: guesses sent together would all start before any was counted."""
        counts = (
            (PASSWORDS_FROM_AN_ADDRESS, _address()),
            (AT_A_NAME_FROM_AN_ADDRESS, f"{_address()} {folded(name)}"),
        )
        with self._hashing, self._counting("password", *counts):
            yield

    @contextmanager
    def _counting(self, kind: str, *counts: _Count) -> Iterator[None]:
        # A form can't be sent without this token. Those who have none, as with a bare link, count as one.
        counts = (*counts, (FROM_A_BROWSER, str(session.get("csrf_token") or _address())))
        if not all(self._limiter.test(limit, kind, whose) for limit, whose in counts):
            raise Refusal("too_many_tries", "Too many wrong tries. Wait a minute, then try again.")
        try:
            yield
        except WrongGuess:
            for limit, whose in counts:
                self._limiter.hit(limit, kind, whose)
            raise


class WrongGuess(Refusal):
    def __init__(self, sentence: str) -> None:
        super().__init__("wrong_guess", sentence)


def guesses() -> Guesses:
    found: Guesses = current_app.extensions["larp.guesses"]
    return found


def _address() -> str:
    return request.remote_addr or ""
