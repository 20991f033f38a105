"""Where the bars of a night's activity chart stand. The report's template draws them as SVG."""

import math
from dataclasses import dataclass

from larp.exchange.report import Bar

_MOST_TIMES = 9
_MOST_RULES = 4


@dataclass(frozen=True)
class Column:
    bar: Bar
    x: float
    labelled: bool


@dataclass(frozen=True, kw_only=True)
class Chart:
    left: int = 36
    right: int = 704
    top: int = 12
    bottom: int = 190
    columns: list[Column]
    column_width: float
    rules: range
    """The counts that have a line across."""

    def y(self, count: int) -> float:
        return round(self.bottom - (self.bottom - self.top) * count / self.rules[-1], 1)


def chart_of(bars: list[Bar]) -> Chart | None:
    if not bars:
        return None
    tallest = max(max(bar.actions, bar.challenges) for bar in bars)
    step = _round_step(tallest / _MOST_RULES)
    width = (Chart.right - Chart.left) / max(len(bars), _MOST_TIMES)
    every = math.ceil(len(bars) / _MOST_TIMES)
    return Chart(
        columns=[
            Column(bar, round(Chart.left + index * width, 1), index % every == 0)
            for index, bar in enumerate(bars)
        ],
        column_width=round(width * 0.85, 1),
        rules=range(0, tallest + step, step),
    )


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is large enough."""
    scale: int = 10 ** max(0, math.floor(math.log10(least)))
    return next(scale * digit for digit in (1, 2, 5, 10) if scale * digit >= least)
