"""An entry in few words: a sentence that it repeats for many characters is said once, as "46 relent"."""

import re
from collections import Counter
from functools import lru_cache

from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.model.events import Event
from larp.store.journal import Entry

_MANY = 3
_MOST_LISTED = 6
_NAME = "\0"
_SUBJECT = re.compile(rf"(^|[.:] ){_NAME} (\w+s)\b")
_OBJECT = re.compile(rf"\b(on|to|for|from|against) {_NAME}(?!')")
_PLURALS = {"is": "are", "has": "have", "was": "were", "dies": "die"}


def summary(game: Game, entry: Entry) -> list[str]:
    """Its sentences for staff, in order, with those that are alike as one."""
    events = [event for event in entry.events if event.for_staff]
    if len(events) < _MANY:
        return [_counted(game, event) for event in events]
    look = game.glance()
    patterns = [_patterns(look, event) for event in events]
    # "Ana's Awe works on Bo" is like others but for Bo's name, not but for Ana's.
    likeness = Counter(pattern for options in dict.fromkeys(patterns) for pattern in options)
    chosen = [max(options, key=likeness.__getitem__) for options in patterns]
    times = Counter(chosen)
    said: dict[object, str] = {}
    for place, (event, pattern) in enumerate(zip(events, chosen, strict=True)):
        if times[pattern] < _MANY:
            said[place] = _counted(game, event)
        elif pattern not in said:
            said[pattern] = _of_many(pattern, times[pattern], event.sentence)
    return list(said.values())


def headline(game: Game, entry: Entry) -> str:
    """What a sentence about the entry calls it."""
    return next(iter(summary(game, entry)), entry.headline)


def _counted(game: Game, event: Event) -> str:
    """With a long list of names as a count."""
    if len(event.about) <= _MOST_LISTED:
        return event.sentence
    names = listed(map(game.glance().name, event.about))
    return event.sentence.replace(names, f"{len(event.about)} characters")


def _patterns(game: Game, event: Event) -> tuple[str, ...]:
    """The sentence as it is, and then without each name in turn."""
    nameless = (_without(event.sentence, game.name(id)) for id in event.about[:_MANY])
    return tuple(dict.fromkeys((event.sentence, *nameless)))


@lru_cache(maxsize=4096)
def _without(sentence: str, name: str) -> str:
    return re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", _NAME, sentence)


def _of_many(pattern: str, number: int, first: str) -> str:
    worded = _SUBJECT.sub(lambda found: f"{found[1]}{number} {_plural(found[2])}", pattern, count=1)
    if worded == pattern:
        worded = _OBJECT.sub(rf"\1 {number} characters", pattern, count=1)
    return worded if worded != pattern and _NAME not in worded else f"{first} {number - 1} more like it."


def _plural(verb: str) -> str:
    return _PLURALS.get(verb) or re.sub(r"(?:(?<=ss|sh|ch)e|(?<=[ox])e)?s$", "", re.sub("ies$", "y", verb))
