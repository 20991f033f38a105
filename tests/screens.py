"""Reading a view and tapping what it offers, as a tablet or a phone would."""

from larp.play.feeds import snapshot
from larp.play.view import View
from tests.table import NARRATOR


def views_for(role):
    return [name for name, view in View.KNOWN.items() if role in view.who]


def seen(table, *topic, actor=NARRATOR):
    return snapshot(table.engine, actor, "/".join(topic))


def options_in(shown):
    if isinstance(shown, dict):
        if {"command", "refusal", "label"} <= set(shown):
            yield shown
        else:
            yield from options_in(list(shown.values()))
    elif isinstance(shown, list):
        for inner in shown:
            yield from options_in(inner)


def labelled(options):
    return {option["label"]: option for option in options}


def press(table, option, actor=NARRATOR):
    return table.engine.handle(actor, option["command"]).or_raise().made


class Screen:
    def __init__(self, table, topic, actor=NARRATOR):
        self.table, self.topic, self.actor = table, topic, actor

    @property
    def shown(self):
        return seen(self.table, self.topic, actor=self.actor)

    @property
    def legal(self):
        return [option["label"] for option in options_in(self.shown) if not option["refusal"]]

    def option(self, label, by=None):
        labelled = (one for one in options_in(self.shown) if one["label"] == label)
        return next(one for one in labelled if by in (None, one["command"].get("by")))

    def tap(self, label, by=None):
        return press(self.table, self.option(label, by), self.actor)
