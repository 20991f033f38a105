"""A Grapevine vampire or mortal as a sheet, and a sheet written back into one."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from larp.exchange.grapevine import details, gear, ratings
from larp.exchange.grapevine.disciplines import Powers, ritual_name
from larp.exchange.grapevine.fitting import line, name_text, prose, rating
from larp.exchange.grapevine.folio import LISTS, Folio, Trait, blank_list, is_yes
from larp.exchange.intake.npcs import marks_of
from larp.exchange.intake.standing import DEAD, RETIRED, standing_of
from larp.rules.core.limits import ANY_LIST
from larp.rules.model.items import Category
from larp.rules.model.sheet import Kind, Sheet
from larp.rules.rulebook.generation import limits_of
from larp.rules.rulebook.house import HouseRules

_TEXTS = {
    "vampire": ("clan", "sect", "sire", "title", "nature", "demeanor"),
    "mortal": ("title", "nature", "demeanor"),
}
_SHARED_NUMBERS = {
    "willpower": "willpower",
    "conscience": "conscience",
    "self_control": "selfcontrol",
    "courage": "courage",
}
_NUMBERS = {
    "vampire": _SHARED_NUMBERS | {"generation": "generation", "humanity": "pathtraits"},
    "mortal": _SHARED_NUMBERS | {"humanity": "humanity"},
}
_RATED = {
    "abilities": ("Abilities", ratings.by_skill),
    "backgrounds": ("Backgrounds", ratings.by_name),
    "influences": ("Influences", ratings.by_name),
    "status": ("Status", ratings.by_name),
}
_NAMED: dict[str, tuple[str, Callable[[Trait], str]]] = {
    "merits": ("Merits", attrgetter("name")),
    "flaws": ("Flaws", attrgetter("name")),
    "derangements": ("Derangements", attrgetter("name")),
    "rituals": ("Rituals", ritual_name),
}
_VAMPIRES_ONLY = ("status", "status_notes", "rituals", "ritual_levels", "bonds")
_EVERYONES = ("id", "narrator", "startdate", "status")
_POWERS = ("disciplines", "paths", "other_powers", "skipped_levels")


class Sheets:
    """Make one for a whole file."""

    def __init__(self, rules: HouseRules, armoury: gear.Armoury) -> None:
        self._rules = rules
        self._armoury = armoury
        self._powers = Powers(rules)

    def read(self, folio: Folio) -> dict[str, Any]:
        """The fields of a sheet that Grapevine has a place for, with `player`, `dead` and `bonds`."""
        is_vampire, standing = folio.tag == "vampire", standing_of(folio.get("status"))
        fields: dict[str, Any] = {
            "name": name_text(folio.get("name")),
            "player": name_text(folio.get("player")),
            "npc": is_yes(folio.get("npc")),
            "retired": standing == RETIRED,
            "dead": standing == DEAD,
            "health_levels": ratings.health_levels(folio.traits("Health Levels")),
            "carried": gear.carried(folio.traits("Equipment"), self._armoury),
            "notes": prose(folio.texts.get("notes", "")),
        }
        fields |= {name: line(folio.get(name)) for name in _TEXTS[folio.tag]}
        fields |= {name: rating(folio.get(attribute)) for name, attribute in _NUMBERS[folio.tag].items()}
        for category in Category:
            fields[category.value] = sum(
                ratings.totals(ratings.as_one(folio.traits(category.label))).values()
            )
        fields |= {
            name: ratings.totals(named(folio.traits(title))) for name, (title, named) in _RATED.items()
        }
        fields |= {
            name: ratings.names(folio.traits(title), name_of) for name, (title, name_of) in _NAMED.items()
        }
        fields |= self._powers_of(folio) | details.read(folio, self._rules)
        fields |= marks_of(fields["name"], fields["player"], folio.get("status"))
        if is_vampire:
            return fields | self._vampire_fields(folio, fields["generation"])
        is_ghoul = (
            folio.get("regnant") or fields["disciplines"] or "ghoul" in folio.get("association").lower()
        )
        mortal = {name: value for name, value in fields.items() if name not in _VAMPIRES_ONLY}
        return mortal | {"kind": Kind.GHOUL if is_ghoul else Kind.MORTAL}

    def flags(self, folio: Folio) -> tuple[str, ...]:
        """Where reading it took a guess."""
        return gear.guesses(folio.traits("Equipment"), self._armoury)

    def _powers_of(self, folio: Folio) -> dict[str, Any]:
        listed = folio.traits(_powers_list(folio))[: ANY_LIST.most], folio.tag == "mortal"
        disciplines, paths, others = self._powers.ratings(*listed)
        found = (disciplines, paths, tuple(map(name_text, others)), self._powers.skipped(*listed))
        return dict(zip(_POWERS, found, strict=True))

    def _vampire_fields(self, folio: Folio, generation: int) -> dict[str, Any]:
        """A pool that agrees with the table follows the table, should the generation change."""
        pool, path = rating(folio.get("blood")), line(folio.get("path"))
        usual = limits_of(Sheet(name="Anyone", generation=generation), self._rules).blood_pool
        return {
            "kind": Kind.VAMPIRE,
            "blood_pool": None if pool in (0, usual) else pool,
            "path": "" if path.lower() in ("humanity", "path of humanity") else path,
        }

    def write(self, folio: Folio, sheet: Sheet, player: str, *, dead: bool) -> None:
        """Change only what reads otherwise, so that the rest goes back in Grapevine's own words."""
        was = self.read(folio)
        now: dict[str, Any] = vars(sheet.tidied()) | {"player": player, "dead": dead}
        changed = {name for name, value in was.items() if value != now.get(name, value)}
        self._write_attributes(folio, sheet, now, changed)
        for name in changed.intersection(_RATED):
            title, by = _RATED[name]
            folio.set_traits(title, ratings.with_totals(by(folio.traits(title)), now[name]))
        for name in changed.intersection(_NAMED):
            title, name_of = _NAMED[name]
            folio.set_traits(title, ratings.with_names(folio.traits(title), name_of, now[name]))
        if changed.intersection(_POWERS):
            title = _powers_list(folio)
            folio.set_traits(title, self._powers.rewritten(folio.traits(title), sheet, folio.tag == "mortal"))
        details.write(folio, sheet.tidied(), changed)
        if "notes" in changed:
            folio.texts["notes"] = sheet.notes
        if changed & {"dead", "retired"} or not folio.get("status"):
            folio.attributes["status"] = "Dead" if dead else "Inactive" if sheet.retired else "Active"
        folio.set_traits("Equipment", gear.equipment_for(sheet.belongings, folio.traits("Equipment")))

    def _write_attributes(self, folio: Folio, sheet: Sheet, now: dict[str, Any], changed: set[str]) -> None:
        limits, attributes = limits_of(sheet, self._rules), folio.attributes
        attributes |= {name: now[name] for name in ("name", "player", *_TEXTS[folio.tag]) if name in changed}
        for name, attribute in _NUMBERS[folio.tag].items():
            if name in changed or attribute not in attributes:
                attributes[attribute] = str(now[name] or 0)
                attributes.pop(f"temp{attribute}", None)
        if "npc" in changed:
            attributes["npc"] = "yes" if sheet.npc else "no"
        attributes.setdefault("physicalmax", str(limits.traits))
        if not sheet.is_vampire:
            attributes.setdefault("blood", "0")
            attributes.setdefault("truefaith", "0")
            return
        if changed & {"blood_pool", "generation"} or "blood" not in attributes:
            attributes["blood"] = str(limits.blood_pool)
        if "path" in changed:
            attributes["path"] = sheet.path or "Humanity"


def _powers_list(folio: Folio) -> str:
    return "Disciplines" if folio.tag == "vampire" else "Numina"


def blank(tag: str, like: Folio | None = None) -> Folio:
    """A new character. One whose kind has changed keeps all that both kinds have a place for."""
    folio = Folio(tag, {"path": "Humanity"} if tag == "vampire" else {})
    folio.lists = [blank_list(name, like.traits(name) if like else []) for name in LISTS[tag]]
    if like:
        shared = {name: value for name, value in like.attributes.items() if name in _EVERYONES}
        folio.attributes |= shared
        folio.experience, folio.texts = like.experience, like.texts
    folio.set_traits("Health Levels", ratings.health_track(Sheet.health_levels, tag == "vampire"))
    return folio
