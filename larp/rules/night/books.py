"""Changing the book that is played. Each book keeps its own edited settings for when it is played again."""

from collections.abc import Iterable
from dataclasses import dataclass

from larp.rules.command import Command
from larp.rules.core.actor import ORGANISERS
from larp.rules.core.limits import Name
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count, listed
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.powers.holding import powers_of
from larp.rules.rulebook.generation import flags
from larp.rules.rulebook.house import CHRONICLE_RULES, RULESETS, HouseRules, Rulebook, shipped_rules
from larp.rules.ruleset import ruleset_called

_MOST_NAMED = 6


def _shelf(book: str) -> str:
    return f"book:{book}"


def rules_under(game: Game, book: str) -> HouseRules:
    """As this chronicle has them or last had them, or else as shipped."""
    if book not in RULESETS:
        raise Refusal("not_found", f"There is no book called {book}. Choose {listed(RULESETS, 'or')}.")
    if book == game.chronicle_rules.ruleset:
        return game.chronicle_rules
    shelved = game.find(Rulebook, _shelf(book))
    return shelved.rules if shelved else shipped_rules(book)


def rules_on_adopting(game: Game, rules: HouseRules) -> HouseRules:
    """Another book's rules with nothing edited only choose that book, so its earlier edits come back."""
    only_chooses = rules.ruleset != game.chronicle_rules.ruleset and rules == shipped_rules(rules.ruleset)
    return rules_under(game, rules.ruleset) if only_chooses else rules


def change_book(game: Game, rules: HouseRules) -> None:
    if night := game.open_night:
        raise Refusal("night_open", f"The book changes only between nights. Close {night.label} first.")
    old = game.chronicle_rules
    if old != shipped_rules(old.ruleset):
        game.put(Rulebook(id=_shelf(old.ruleset), rules=old))
    if shelved := game.find(Rulebook, _shelf(rules.ruleset)):
        game.drop(shelved)
    game.put(Rulebook(id=CHRONICLE_RULES, rules=rules))
    respell_sheets(game)
    game.log("settings", f"The chronicle now plays by {ruleset_called(rules.ruleset).title}.")


def respell_sheets(game: Game) -> None:
    """Dodge and Defense are one ability, which each book calls by its own name."""
    for character in game.all(Character):
        if (sheet := character.sheet.tidied(game.rules.defense_skill)) != character.sheet:
            game.change(character, sheet=sheet)


def consequences(game: Game, rules: HouseRules) -> list[str]:
    """What changing to another book's rules would do, in sentences."""
    old, title = game.chronicle_rules, ruleset_called(rules.ruleset).title
    if rules == shipped_rules(rules.ruleset):
        source = "at their defaults"
    else:
        source = "as you last had them" if rules == rules_under(game, rules.ruleset) else "from the file"
    said = [f"The next night is played by {title}, with its settings, powers, items and prices {source}."]
    if old != shipped_rules(old.ruleset):
        old_title = ruleset_called(old.ruleset).title
        said.append(f"Your changes to {old_title} are put aside, and come back if you return.")
    cast = [one for one in game.all(Character) if not one.extra]
    if cast:
        said.append("Every sheet, card, boon and point of XP stays.")
    if respelt := sum(one.sheet.tidied(rules.defense_skill) != one.sheet for one in cast):
        said.append(f"{old.defense_skill} is called {rules.defense_skill} on {count(respelt, 'sheet')}.")
    playing = [one for one in cast if one.in_play]
    if lost := _power_names(playing, old) - _power_names(playing, rules):
        said.append(f"The ratings stay, but this book has no power called {_some(lost, 'or')}.")
    if flagged := [one.name for one in playing if flags(one.sheet, rules) and not flags(one.sheet, old)]:
        said.append(f"This book's tables flag {_some(flagged)}. A flagged sheet is played as it stands.")
    most = rules.experience.most_humanity
    if most and (above := sum(one.sheet.humanity > most for one in playing)):
        said.append(
            f"Humanity runs to {most} in this book. It is higher on {count(above, 'sheet')}, and stays so."
        )
    if wounded := [one.name for one in playing if one.wounds.total]:
        said.append(f"Wounds carry over to this book's health track: {_some(wounded)}.")
    return said + _changes_of_state(game, playing, rules)


def _changes_of_state(game: Game, cast: list[Character], rules: HouseRules) -> list[str]:
    """The same wounds may fill one book's track and not another's."""
    under, health = game.trial(), ruleset_called(rules.ruleset).health
    under.put(game.chronicle.but(latest_night=None))
    under.put(Rulebook(id=CHRONICLE_RULES, rules=rules))
    states = ((one, one.but(condition=health.condition(under, one, one)).state) for one in cast)
    return [
        f"{one.name} is {one.state.phrase}, and on that track is {state.phrase}. Check their wounds."
        for one, state in states
        if state is not one.state
    ]


def _power_names(cast: list[Character], rules: HouseRules) -> set[str]:
    return {power.name for one in cast for power in powers_of(one, rules)}


def _some(names: Iterable[str], last: str = "and") -> str:
    every = sorted(names)
    more = [count(len(every) - _MOST_NAMED, "other")] if len(every) > _MOST_NAMED else []
    return listed(every[:_MOST_NAMED] + more, last)


@dataclass(frozen=True, kw_only=True)
class ChooseBook(Command):
    """Between nights only. Choosing the book that is already played keeps its settings as they are."""

    who = ORGANISERS
    needs_night = False
    undoable = False

    ruleset: Name

    def apply(self, game: Game) -> None:
        rules = rules_under(game, self.ruleset)
        if rules.ruleset != game.chronicle_rules.ruleset:
            change_book(game, rules)
        else:
            game.put(Rulebook(id=CHRONICLE_RULES, rules=rules))
            game.log("settings", f"The chronicle plays by {ruleset_called(rules.ruleset).title}.")
