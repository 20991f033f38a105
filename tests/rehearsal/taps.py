"""Counting the clicks that really reach the pages."""

from contextlib import contextmanager

BUDGETS = {
    "check_in": 1,
    "challenge": 5,
    "static": 5,
    "retest": 2,
    "cancel": 1,
    "attack": 4,
    "repeat_attack": 2,
    "brawl_round": 90,
    "brawl_round_phones": 10,
    "loot": 3,
    "four_npcs": 3,
    "frenzy": 5,
    "undo": 1,
    "overrule": 2,
    "player_spend": 1,
    "reissue": 3,
}
_COUNT = "window.taps = 0; addEventListener('click', (event) => { window.taps += event.isTrusted }, true)"


class Taps:
    def __init__(self):
        self.counted = {}

    @staticmethod
    def listen(page):
        page.add_init_script(_COUNT)
        return page

    @contextmanager
    def of(self, moment, page):
        """A moment that is played more than once is given its worst count."""
        before = page.evaluate("taps")
        yield
        self.counted[moment] = max(self.counted.get(moment, 0), page.evaluate("taps") - before)

    def faults(self):
        return [
            f"{moment} took {self.counted.get(moment, 0)} taps, with a budget of {budget}"
            for moment, budget in BUDGETS.items()
            if not 0 < self.counted.get(moment, 0) <= budget
        ]
