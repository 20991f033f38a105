"""Paths and rituals. Which Discipline each belongs to is read from the house rules' list of powers."""

from collections.abc import Iterable
from dataclasses import replace

from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.model.sheet import Sheet
from larp.rules.powers.holding import plain_name
from larp.rules.rulebook.experience import Sorcery
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.powers import Power


def among(names: Iterable[str], wanted: str) -> str | None:
    """How a list spells a name, less anything that is for staff alone."""
    return next((public(name) for name in names if public(name) and same(name, wanted)), None)


def same(one: str, other: str) -> bool:
    return plain_name(one) == plain_name(other)


def sorcery_of(discipline: str, rules: HouseRules) -> Sorcery | None:
    return next((one for one in rules.experience.sorceries if same(one.discipline, discipline)), None)


def listed_paths(rules: HouseRules) -> dict[str, str]:
    """Each path's Discipline."""
    return {power.path: power.discipline for power in rules.powers if power.path}


def discipline_of(path: str, sheet: Sheet, rules: HouseRules) -> str | None:
    """A path that only the sheet knows is taken to belong to the sheet's own sorcery."""
    paths = listed_paths(rules)
    if known := among(paths, path):
        return paths.get(known)
    held = (one.discipline for one in rules.experience.sorceries if sheet.discipline(one.discipline))
    return next(held, None) if among(sheet.paths, path) else None


def first_paths(discipline: str, rules: HouseRules) -> list[str]:
    """Those that a sorcerer may begin with."""
    sorcery = sorcery_of(discipline, rules)
    if sorcery and sorcery.first_path:
        return [sorcery.first_path]
    return [path for path, owner in listed_paths(rules).items() if same(owner, discipline)]


def paths_held(sheet: Sheet, discipline: str, rules: HouseRules) -> dict[str, int]:
    """The first one first. A sheet that names none has the usual first, at the Discipline's rating."""
    known = listed_paths(rules)
    misfiled = {name: rating for name, rating in sheet.disciplines.items() if among(known, name)}
    held = {
        public(path): rating
        for path, rating in {**sheet.paths, **misfiled}.items()
        if rating and public(path) and same(discipline_of(path, sheet, rules) or "", discipline)
    }
    rating = min(sheet.discipline(discipline), rules.experience.most_path)
    return held or dict.fromkeys(first_paths(discipline, rules)[:1] if rating else (), rating)


def with_paths_written(sheet: Sheet, discipline: str, rules: HouseRules) -> Sheet:
    """A first path that was only implied must be written down before any path is raised or added."""
    written = (*sheet.paths, *sheet.disciplines)
    implied = {
        path: n for path, n in paths_held(sheet, discipline, rules).items() if not among(written, path)
    }
    return replace(sheet, paths={**implied, **sheet.paths})


def ritual_called(name: str, rules: HouseRules) -> Power:
    for power in rules.powers:
        if power.ritual and public(power.name) and same(power.name, name):
            return power
    raise Refusal("not_found", f"The rules have no ritual called {name}.")


def require_first_path(game: Game, discipline: str, path: str) -> None:
    allowed = first_paths(discipline, game.rules)
    game.require(among(allowed, path), "first_path", f"{discipline} starts with {listed(allowed, 'or')}.")


def require_further_path(game: Game, sheet: Sheet, path: str) -> None:
    rules = game.rules
    discipline = discipline_of(path, sheet, rules) or "its Discipline"
    held = paths_held(sheet, discipline, rules)
    game.require(sheet.discipline(discipline), "no_discipline", f"{path} needs {discipline} first.")
    if not held:
        return
    (first, mastery), sorcery = next(iter(held.items())), sorcery_of(discipline, rules)
    game.require(not same(first, path), "first_path", f"{path} rises with {discipline}. Buy that instead.")
    if sorcery is None:
        return
    if path not in held:
        needs = sorcery.further_paths[min(len(held), len(sorcery.further_paths)) - 1]
        game.require(mastery >= needs, "path_too_low", f"Another path needs {first} at {needs}.")
    if sorcery.stay_below and mastery < (mastered := rules.experience.most_path):
        game.require(
            held.get(path, 0) + 1 < mastery,
            "path_too_low",
            f"{path} must stay below {first} until that is at {mastered}.",
        )


def require_ritual(game: Game, sheet: Sheet, name: str) -> None:
    ritual = ritual_called(name, game.rules)
    game.require(
        sheet.discipline(ritual.discipline) >= ritual.level,
        "no_discipline",
        f"{name} needs {ritual.discipline} {ritual.level}.",
    )


def sorcery_rating(sheet: Sheet, rules: HouseRules) -> int:
    return max((sheet.discipline(one.discipline) for one in rules.experience.sorceries), default=0)


def require_sorcerer(game: Game, sheet: Sheet, ritual: str, level: int) -> None:
    """No table says whose an unlisted ritual is, so any sorcery serves."""
    any_one = listed((one.discipline for one in game.rules.experience.sorceries), "or")
    game.require(
        sorcery_rating(sheet, game.rules) >= level, "no_discipline", f"{ritual} needs {any_one} at {level}."
    )
