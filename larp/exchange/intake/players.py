"""Finding a file's players in the chronicle, whether it has records of them or only their names."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from larp.exchange.intake.contents import Incoming
from larp.exchange.intake.fields import PlayerFields
from larp.exchange.intake.matching import BOTH, SAME, Match, names_imported, nearness
from larp.exchange.intake.merging import Merged, merge_record
from larp.exchange.intake.preview import Answers, Line, Question, question_key
from larp.exchange.progress import Progress, tracked
from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.importing.applying import PlayerIn
from larp.rules.importing.origin import Origin
from larp.rules.model.character import Player


class PlayerPlanner:
    def __init__(self, game: Game, answers: Answers, *, overwrite: bool) -> None:
        self._game, self._answers, self._overwrite = game, answers, overwrite
        self._here: dict[str, Player] = {}
        for player in game.all(Player):
            origin = game.find(Origin, player.id)
            others = (*names_imported(origin), *(origin.aliases if origin else ()))
            self._here |= dict.fromkeys(map(folded, others), player)
        self._here |= {folded(player.name): player for player in game.all(Player)}
        self._planned: dict[str, tuple[Incoming, Merged[PlayerFields]]] = {}
        """By the player's id or, for a new one, their folded name."""
        self._questions: dict[str, Question] = {}

    def match(self, records: list[Incoming], matches: list[Match], progress: Progress) -> None:
        incoming = {folded(one.name): one for one in records}
        played: defaultdict[str, list[str | None]] = defaultdict(list)
        for match in matches:
            if name := match.one.fields.get("player"):
                bare = Incoming(where=match.one.where, fields={"name": name}, source=match.one.source)
                incoming.setdefault(folded(name), bare)
                played[folded(name)].append(match.character.player if match.character else None)
        named = {self._here[key].id for key in incoming if key in self._here}
        missing = {one.id: one for one in self._game.all(Player) if one.id not in named}
        by_email = {folded(one.email): one.id for one in missing.values() if one.email}
        for key, one in incoming.items():
            if key not in self._here:
                same_email = by_email.get(folded(one.fields.get("email", "")))
                self._doubt(
                    one, [id for id in (same_email, *played[key]) if id in missing], missing, same_email
                )
        # Where two of the file's names are one player's, the record under their present name is the one.
        for one in tracked(
            sorted(incoming.values(), key=self._goes_by_another_name), "Comparing players", progress
        ):
            self._plan(one)

    def _goes_by_another_name(self, one: Incoming) -> bool:
        here = self._here.get(folded(one.name))
        return here is not None and folded(here.name) != folded(one.name)

    def _doubt(
        self, one: Incoming, ids: list[str], missing: dict[str, Player], same_email: str | None
    ) -> None:
        """A player who is missing from the file may be this one, if they had the email or a character."""
        near = next((id for id in ids if nearness(one.name, missing[id].name)), None)
        if not (old := missing.get(near or same_email or "")):
            return
        key, options = question_key("player", one.name), {SAME: "The same", BOTH: "Keep both"}
        answer = self._answers[key] if self._answers.get(key) in options else SAME if near else BOTH
        sentence = f"Taken to be new, but could be {old.name}, who isn't in the file. Both are kept."
        if answer == SAME:
            sentence = f"Taken to be {old.name}, who is missing from the file."
            self._here[folded(one.name)] = missing.pop(old.id)
        self._questions[one.name] = Question(key=key, sentence=sentence, options=options, answer=answer)

    def _key(self, name: str) -> str:
        here = self._here.get(folded(name))
        return here.id if here else folded(name)

    def _plan(self, one: Incoming) -> None:
        if self._key(one.name) in self._planned:
            return
        here, was, origin = self._here.get(folded(one.name)), None, None
        if here:
            was = PlayerFields(name=here.name, email=here.email, phone=here.phone, notes=here.notes)
            origin = self._game.find(Origin, here.id)

        def spelt(fields: dict[str, str]) -> dict[str, str]:
            """Only a mended name renames a player."""
            return fields | {"name": here.name} if here and one.name not in self._questions else fields

        merged = merge_record(PlayerFields, was, origin, one, overwrite=self._overwrite, spelt=spelt)
        self._planned[self._key(one.name)] = one, merged

    def name_here(self, name: str) -> str:
        """What the player will be called once the file is in."""
        if planned := self._planned.get(self._key(name)):
            return planned[1].record.name
        here = self._here.get(folded(name))
        return here.name if here else name

    def plan(self, playing: Iterable[str]) -> list[tuple[Line, PlayerIn | None]]:
        """A mere name makes a player only for a character who will have them."""
        needed, planned = set(map(self._key, playing)), []
        for key, (one, merged) in self._planned.items():
            if len(one.fields) == 1 and merged.is_new and key not in needed:
                continue
            line = Line.of(merged, merged.record.email)
            line = replace(line, questions=tuple(filter(None, [self._questions.get(one.name)])))
            change = PlayerIn(
                player=Player(id="" if merged.is_new else key, **vars(merged.record)), origin=merged.origin
            )
            planned.append((line, change if merged.must_store else None))
        return planned
