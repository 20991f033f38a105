"""A file's words as the chronicle has them, so that another spelling of one thing is no change."""

from collections.abc import Callable
from dataclasses import replace

from larp.exchange.intake.fields import CharacterFields
from larp.exchange.intake.starting_point import Plain
from larp.rules.core.words import folded
from larp.rules.model.sheet import Sheet, match_key, skill_name

_TABLES = ("disciplines", "paths", "backgrounds", "influences", "status", "attributes")


class Speller:
    def __init__(self, defense: str) -> None:
        self._defense = defense
        self._characters: dict[str, str] = {}
        self.player: Callable[[str], str] = str
        """What a player will be called once the file is in."""

    def know(self, name: str, *others: str) -> None:
        """A character who will have this name goes by the others in the file, or here so far."""
        self._characters |= dict.fromkeys(map(folded, others), name)

    def character(self, name: str) -> str:
        return self._characters.get(folded(name), name)

    def as_it_will_be(self, here: CharacterFields) -> CharacterFields:
        """With its player and its regnants under their mended names."""
        bonds = {self.character(name): steps for name, steps in here.bonds.items()}
        return replace(here, player=self.player(here.player), bonds=bonds)

    def spelt(self, here: CharacterFields | None, fields: Plain) -> Plain:
        fields = dict(fields)
        skills = {name: fields[name] for name in ("abilities", "specialities") if name in fields}
        if any(_needs_tidying(table, self._defense) for table in skills.values()):
            tidied = Sheet(name="Anyone", **skills).tidied(self._defense)
            fields |= {name: getattr(tidied, name) for name in skills}
        if "player" in fields:
            fields["player"] = self.player(fields["player"])
        if "bonds" in fields:
            fields["bonds"] = {self.character(name): steps for name, steps in fields["bonds"].items()}
        if here is None:
            return fields
        if "clan" in fields and folded(fields["clan"]) == folded(here.clan):
            fields["clan"] = here.clan
        for table in fields.keys() & {*_TABLES, "bonds"}:
            spellings = {folded(name): name for name in getattr(here, table) if name not in fields[table]}
            fields[table] = {spellings.get(folded(name), name): dots for name, dots in fields[table].items()}
        return fields


def _needs_tidying(skills: Plain, defense: str) -> bool:
    """Few do, and every sheet is asked several times."""
    is_respelt = any(skill_name(name, defense) != name for name in skills)
    return is_respelt or len(set(map(match_key, skills))) < len(skills)
