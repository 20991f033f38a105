"""Wrong guesses at a code or a password are rate-limited, by the address that they come from."""

from flask import current_app, request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from larp.rules.core.refusal import Refusal

WRONG_GUESSES = RateLimitItemPerMinute(10)


class Guesses:
    def __init__(self) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage())

    def require_allowed(self) -> None:
        if not self._limiter.test(WRONG_GUESSES, request.remote_addr or ""):
            raise Refusal("too_many_tries", "Too many wrong tries. Wait a minute, then try again.")

    def wrong(self, sentence: str) -> Refusal:
        self._limiter.hit(WRONG_GUESSES, request.remote_addr or "")
        return Refusal("wrong_guess", sentence)


def guesses() -> Guesses:
    found: Guesses = current_app.extensions["larp.guesses"]
    return found
