"""Working out what becomes of each of a file's characters."""

import datetime
from dataclasses import replace
from functools import partial

from larp.exchange.intake.bought import Bought
from larp.exchange.intake.contents import IncomingCharacter
from larp.exchange.intake.experience import (
    Precedent,
    Settlement,
    Totals,
    agrees,
    as_said,
    figures_in,
    readings,
)
from larp.exchange.intake.fields import CharacterFields
from larp.exchange.intake.matching import Match, Matcher
from larp.exchange.intake.merging import Difference, merge_record
from larp.exchange.intake.preview import Answers, Line, Outcome, Question, question_key
from larp.exchange.intake.spelling import Speller
from larp.exchange.intake.starting_point import last_said, plain, remembered, said_by_any
from larp.exchange.intake.versions import Versions
from larp.exchange.sheets.limits import sheet_flags, usual_humanity
from larp.rules.characters.merge import HANDS
from larp.rules.core.points import figure
from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.importing.applying import CharacterIn, fingerprint
from larp.rules.importing.origin import GRAPEVINE, Origin
from larp.rules.model.character import Character
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.generation import limits_of
from larp.store.store import Store

Planned = tuple[Line, CharacterIn | None]


class CharacterPlanner:
    def __init__(self, game: Game, store: Store, *, overwrite: bool, answers: Answers | None = None) -> None:
        self._game, self._store, self._overwrite, self._answers = game, store, overwrite, answers or {}
        self._rules = game.chronicle_rules
        self._today = datetime.date.fromtimestamp(game.now)
        self._versions, self._bought = Versions(game, store), Bought(game)
        self.matcher = Matcher(game, self._versions, self._answers)
        self.speller = Speller(game.rules.defense_skill)

    def matched(self, incoming: list[IncomingCharacter]) -> list[tuple[IncomingCharacter, Character | None]]:
        return [(match.one, match.character) for match in self.matches(incoming)]

    def matches(self, incoming: list[IncomingCharacter]) -> list[Match]:
        matches = self.matcher.match(incoming)
        for match in matches:
            if here := match.character:
                is_mended = match.question is not None and not self._versions.was_called(here, match.one.name)
                name = match.one.name if is_mended else here.sheet.name
                self.speller.know(name, match.one.name, here.sheet.name)
        for name, character in self.matcher.merged_away.items():
            self.speller.know(character.sheet.name, name)
        return matches

    def name_here(self, name: str) -> str:
        """What a character whom the file calls so will be called, once those planned so far have come in."""
        return self.speller.character(name)

    def plan(self, one: IncomingCharacter, character: Character | None) -> Planned:
        game, id = self._game, character.id if character else None
        # Play goes on while a long file is planned, so take the character as they are at this moment.
        character, origin = game.find(Character, id), game.find(Origin, id)
        one = replace(one, fields=dict.fromkeys(HANDS if "carried" in one.fields else ()) | dict(one.fields))
        if character and origin and folded(one.name) in map(folded, origin.aliases):
            one = replace(one, fields={**one.fields, "name": character.sheet.name})
        here = self.speller.as_it_will_be(self._versions.fields(character)) if character else None
        spelt = partial(self.speller.spelt, here)
        start = self._versions.start_of(one, character, origin, spelt) if character else None
        # Staff may have typed a purchase into a file of their own, which is then like the present sheet.
        before_purchases = (None if one.is_export else last_said(origin, one.source)) or start or {}
        bought = self._bought.since(character, spelt(before_purchases))
        merged = merge_record(
            CharacterFields,
            here,
            origin,
            one,
            overwrite=self._overwrite,
            start=start,
            spelt=spelt,
            finished=lambda record: record if self._overwrite else bought.kept_in(record),
        )
        record = merged.record if character else self._filled_in(merged.record, one)
        self.speller.know(record.name, one.name)

        before = Totals(character.xp_unspent, character.xp_earned) if character else Totals()
        # Grapevine writes 0 for XP that is kept elsewhere, which is a blank like any other.
        blank = Totals() if one.source == GRAPEVINE and agrees(one, Totals()) else None
        last = figures_in(before_purchases) or blank or figures_in(said_by_any(origin))
        precedent = Precedent(last, *bought.prices_in(spelt(plain(one.fields))), one.is_export)
        settlement, question = self._settled(one, character, before, precedent)
        after = before.plus(settlement.earnings)
        figures = as_said(settlement.figures) if settlement.figures else {}
        remembers = remembered(merged.origin, one, figures)
        line = replace(
            Line.of(merged, _gist(record, record.player, after, dead=record.dead)),
            remarks=(settlement.remark,) if settlement.remark and not question else (),
            questions=(question,) if question else (),
            keeps_xp=settlement.keeps_xp,
            flags=(*one.flags, *sheet_flags(record, self._rules), *_xp_flags(after)),
        )
        if character and (moved := _xp_differences(before, after)):
            line = replace(line, outcome=Outcome.CHANGED, changed=line.changed + moved)
        if not merged.must_store and not settlement.earnings and remembers == origin:
            return line, None
        return line, CharacterIn(
            character=id,
            seen=fingerprint(character) if character else 0,
            sheet=record.sheet,
            player=record.player,
            dead=record.dead,
            blood=one.blood,
            earnings=settlement.earnings,
            origin=remembers,
            bonds=record.bonds if record.bonds != (here.bonds if here else {}) else None,
        )

    def retire(self, character: Character) -> Planned:
        """For one whom a new character replaces."""
        here = self.speller.as_it_will_be(self._versions.fields(character))
        line = Line(name=here.name, outcome=Outcome.CHANGED, changed=(Difference("Retired", "no", "yes"),))
        return line, CharacterIn(
            character=character.id,
            seen=fingerprint(character),
            sheet=replace(character.sheet, retired=True),
            player=here.player,
            dead=here.dead,
            origin=self._game.find(Origin, character.id) or Origin(id=character.id),
        )

    def _filled_in(self, record: CharacterFields, one: IncomingCharacter) -> CharacterFields:
        """What the book gives a new character, where the file doesn't say."""
        if "willpower" not in one.fields and record.is_vampire:
            record = replace(record, willpower=limits_of(record, self._rules).starting_willpower)
        if "humanity" not in one.fields:
            record = replace(record, humanity=usual_humanity(record, self._rules))
        return record

    def _settled(
        self, one: IncomingCharacter, character: Character | None, here: Totals, precedent: Precedent
    ) -> tuple[Settlement, Question | None]:
        origin = self._game.find(Origin, character.id if character else None)
        if (
            one.history
            and origin
            and one.grapevine
            and origin.grapevine == one.grapevine
            and agrees(one, here)
        ):
            return (
                Settlement(),
                None,
            )  # As for most, when a file comes again. It spares reading their ledgers.
        ledger = self._store.ledger(character.id) if character else []
        found = readings(one, ledger, here, self._today, precedent)
        if self._overwrite or (precedent.last and agrees(one, precedent.last)):
            return found[-1 if self._overwrite else 0], None
        return _chosen(found, here, question_key("xp", one.name), self._answers)


def _chosen(
    found: list[Settlement], here: Totals, key: str, answers: Answers
) -> tuple[Settlement, Question | None]:
    """Each reading is known by the unspent XP that it leaves."""
    ways: dict[str, Settlement] = {}
    for way in found:
        ways.setdefault(figure(here.plus(way.earnings).unspent), way)
    if len(ways) == 1:
        return found[0], None
    labels = {
        total: f"{'Keep what was posted here' if way.keeps_xp else 'As the file has it'}: {total} XP"
        for total, way in ways.items()
    }
    answer = answers[key] if answers.get(key) in ways else next(iter(ways))
    sentence = ways[answer].remark or "The file's XP is taken as it stands."
    return ways[answer], Question(key=key, sentence=sentence, options=labels, answer=answer)


def _gist(sheet: Sheet, player: str, xp: Totals, *, dead: bool) -> str:
    """Enough to see that the columns were read aright."""
    standing = ["NPC"] * sheet.npc + ["retired"] * sheet.retired + ["dead"] * dead
    parts = [
        " ".join(filter(None, (sheet.clan, sheet.kind))),
        f"generation {sheet.generation}" if sheet.generation else "",
        f"traits {sheet.physical}/{sheet.social}/{sheet.mental}",
        *(f"{name} {rating}" for name, rating in sheet.disciplines.items()),
        f"{figure(xp.unspent)} XP",
        *standing,
        f"played by {player}" if player else "",
    ]
    return ", ".join(filter(None, parts))


def _xp_flags(xp: Totals) -> list[str]:
    return [
        f"{title} XP is negative: {figure(amount)}."
        for title, amount in zip(("Unspent", "Earned"), xp, strict=True)
        if amount < 0
    ]


def _xp_differences(before: Totals, after: Totals) -> tuple[Difference, ...]:
    pairs = zip(("XP unspent", "XP earned"), before, after, strict=True)
    return tuple(Difference(title, figure(was), figure(now)) for title, was, now in pairs if was != now)
