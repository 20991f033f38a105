"""Tapping what a view offers, as a tablet or a phone would."""

from larp.play.feeds import snapshot
from tests.play.test_random_play import options_in
from tests.table import NARRATOR


class Screen:
    def __init__(self, table, topic, actor=NARRATOR):
        self.table, self.topic, self.actor = table, topic, actor

    @property
    def shown(self):
        return snapshot(self.table.engine, self.actor, self.topic)

    @property
    def legal(self):
        return [option["label"] for option in options_in(self.shown) if not option["refusal"]]

    def option(self, label, by=None):
        labelled = (one for one in options_in(self.shown) if one["label"] == label)
        return next(one for one in labelled if by in (None, one["command"].get("by")))

    def tap(self, label, by=None):
        return self.table.engine.handle(self.actor, self.option(label, by)["command"]).or_raise().made
