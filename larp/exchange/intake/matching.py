"""Finding each of a file's characters in the chronicle, even where the file has mended a name."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache, lru_cache

from larp.exchange.intake.contents import IncomingCharacter
from larp.exchange.intake.preview import Answers, Question, question_key
from larp.exchange.intake.starting_point import last_said, said_by_each
from larp.exchange.intake.versions import Versions
from larp.rules.core.staff_text import public
from larp.rules.core.words import alphabetical, folded
from larp.rules.game import Game
from larp.rules.importing.applying import residents
from larp.rules.importing.origin import Origin
from larp.rules.model.character import Character, Player

SAME, NEW, BOTH = "same", "new", "both"

_NEAR = 0.8
_MOST_OTHER_LETTERS = 4
_NUMBERING = re.compile(r"\d+|\w|[ivx]+|jr|sr")
_MOST_PAIRS = 10_000
"""Beyond so many pairs of a new row and a missing character, only one player's are compared."""


@dataclass(frozen=True)
class Match:
    one: IncomingCharacter
    character: Character | None = None
    question: Question | None = None
    replaces: Character | None = None


def loosely(name: str) -> str:
    """Word processors curl quotation marks, and staff add notes to names."""
    return folded(public(name) or name).translate(str.maketrans("‘’“”–", "''\"\"-"))


@lru_cache(maxsize=4096)
def _parts(name: str) -> tuple[str, frozenset[str], frozenset[str]]:
    """Its letters, its words, and those of them that tell one of a series from the next."""
    words = re.findall(r"\w+", alphabetical(public(name) or name).replace("'", ""))
    return "".join(words), frozenset(words), frozenset(filter(_NUMBERING.fullmatch, words))


def nearness(one: str, other: str) -> float:
    """0 unless one could be the other, mended. "Guard 1" and "Guard 2" are two people."""
    (letters, words, numbers), (their_letters, their_words, their_numbers) = _parts(one), _parts(other)
    if not (words and their_words) or (numbers and their_numbers and numbers != their_numbers):
        return 0
    if words <= their_words or their_words <= words:
        return _NEAR
    if len(set(letters) ^ set(their_letters)) > _MOST_OTHER_LETTERS:
        return 0
    ratio = SequenceMatcher(None, letters, their_letters).ratio()
    return ratio if ratio >= _NEAR else 0


def names_imported(origin: Origin | None) -> list[str]:
    return [said["name"] for said in said_by_each(origin).values() if "name" in said]


class Matcher:
    def __init__(self, game: Game, versions: Versions, answers: Answers) -> None:
        self._game, self._versions, self._answers = game, versions, answers
        self._free = {one.id: one for one in residents(game)}
        self._found: dict[str, Match] = {}
        self._names_imported = cache(lambda id: names_imported(game.find(Origin, id)))
        self.merged_away: dict[str, Character] = {}
        """Rows for someone who has been merged into another, who has a row too."""

    def match(self, incoming: list[IncomingCharacter]) -> list[Match]:
        """By name; then by a name imported before, for one renamed here; then loosely; then by nearness."""
        self._by_name(incoming, lambda one: [one.sheet.name], folded)
        self._by_name(incoming, lambda one: self._names_imported(one.id), folded)
        self._by_name(incoming, self._aliases, folded)
        self._by_name(incoming, lambda one: [one.sheet.name], loosely)
        taken = [match.character for match in self._found.values() if match.character]
        aliases = {folded(name): one for one in taken for name in self._aliases(one)}
        left = [one for one in incoming if one.name not in self._found]
        self.merged_away = {
            one.name: aliases[folded(one.name)] for one in left if folded(one.name) in aliases
        }
        self._doubt([one for one in left if one.name not in self.merged_away])
        return [
            self._found.get(one.name) or Match(one) for one in incoming if one.name not in self.merged_away
        ]

    def missing(self, source: str) -> list[Character]:
        return [one for one in self._free.values() if one.in_play and last_said(self._origin(one), source)]

    def _origin(self, character: Character) -> Origin | None:
        return self._game.find(Origin, character.id)

    def _aliases(self, character: Character) -> Iterable[str]:
        origin = self._origin(character)
        return origin.aliases if origin else ()

    def _by_name(
        self,
        incoming: list[IncomingCharacter],
        names_of: Callable[[Character], Iterable[str]],
        key: Callable[[str], str],
    ) -> None:
        """Only where one row fits one character."""
        left = [one for one in incoming if one.name not in self._found]
        keys = [
            (name, one.id) for one in self._free.values() if left for name in set(map(key, names_of(one)))
        ]
        here, file = Counter(name for name, _ in keys), Counter(key(one.name) for one in left)
        only = {name: id for name, id in keys if here[name] == file[name] == 1}
        for one in left:
            if character := self._free.pop(only.get(key(one.name), ""), None):
                self._found[one.name] = Match(one, character)

    def _doubt(self, new: list[IncomingCharacter]) -> None:
        """The likeliest pairs first, and each row and character in one pair only."""
        by_player = defaultdict(list)
        for character in self._free.values():
            by_player[folded(self._player(character))].append(character)
        by_player.pop("", None)
        are_few = len(new) * len(self._free) <= _MOST_PAIRS
        pairs = [
            (likeness, one, character)
            for one in new
            for character in (self._free.values() if are_few else by_player[folded(_player_in(one))][:20])
            if any(likeness := self._likeness(one, character))
        ]
        asked = set()
        for (is_same, *_), one, character in sorted(pairs, key=lambda pair: pair[0], reverse=True):
            if one.name not in self._found and character.id not in asked:
                asked.add(character.id)
                self._ask(one, character, SAME if is_same else BOTH)

    def _player(self, character: Character) -> str:
        player = self._game.find(Player, character.player)
        return player.name if player else ""

    def _likeness(self, one: IncomingCharacter, character: Character) -> tuple[bool, float, bool]:
        """Whether they are taken for one, how near their names are, and whether one player has both."""
        origin, player, theirs = self._origin(character), _player_in(one), self._player(character)
        is_theirs = folded(player) == folded(theirs) or bool(nearness(player, theirs))
        if self._versions.was_called(character, one.name):
            return is_theirs, 1, is_theirs
        near = max(
            nearness(one.name, name) for name in (character.sheet.name, *self._names_imported(character.id))
        )
        said = last_said(origin, one.source) if (player and is_theirs) or near else None
        if near and said and not (player and theirs):
            # With no player to go by, the rest of the row must be as it was.
            rest = [
                said.get(name) == value for name, value in one.fields.items() if isinstance(value, int | str)
            ]
            return rest.count(False) == 1 and len(rest) > 2, near, False
        has_its_player = bool(player) and is_theirs and origin is not None
        return has_its_player and bool(near), near, has_its_player and bool(said) and character.in_play

    def _ask(self, one: IncomingCharacter, character: Character, likeliest: str) -> None:
        key, old = question_key("who", one.name), character.sheet.name
        options = {SAME: "The same", NEW: f"New, and retire {old}", BOTH: "Keep both"}
        answer = self._answers[key] if self._answers.get(key) in options else likeliest
        sentence = {
            SAME: f"Taken to be {old}, who is missing from the file. The card and the XP are kept.",
            NEW: f"Taken to be new, in place of {old}, who is retired.",
            BOTH: f"Taken to be new, but could be {old}, who isn't in the file. Both are kept.",
        }[answer]
        question = Question(key=key, sentence=sentence, options=options, answer=answer)
        if answer != BOTH:
            del self._free[character.id]
        self._found[one.name] = Match(
            one, character if answer == SAME else None, question, character if answer == NEW else None
        )


def _player_in(one: IncomingCharacter) -> str:
    return str(one.fields.get("player", ""))
