"""The chronicle's time. It is the laptop's, except that it never runs backwards while a night is open."""

from collections.abc import Callable

GAP_SECONDS = 30
"""A server reads its clock several times a second, so a longer step is a sleep, a stop or a new setting."""


class SteadyClock:
    """Timers are stored as the time at which they end, so setting a clock back would lengthen them all."""

    def __init__(self, laptop: Callable[[], float], night_is_open: Callable[[], bool]) -> None:
        self._laptop, self._night_is_open = laptop, night_is_open
        self._last = laptop()
        self.ahead = 0.0
        """Of the laptop's clock, in seconds."""

    def __call__(self) -> float:
        now = self._laptop()
        step, self._last = now - self._last, now
        # A leap forward that makes up most of the difference is the clock being put right again.
        if step < 0 or step > max(GAP_SECONDS, self.ahead / 2):
            self.ahead = max(0.0, self.ahead - step)
        if self.ahead and not self._night_is_open():
            self.ahead = 0.0
        return now + self.ahead

    def go_on_from(self, moment: float) -> None:
        """For a start, since the clock may have been set back while the server was stopped."""
        behind = moment - self()
        self.ahead += max(0.0, behind)
