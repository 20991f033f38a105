"""Changing the chronicle's name, its venue and its house rules."""

from dataclasses import dataclass, replace

from larp.rules.command import Command
from larp.rules.core.actor import ORGANISERS
from larp.rules.core.limits import Name
from larp.rules.game import Game
from larp.rules.night.books import change_book, respell_sheets, rules_on_adopting
from larp.rules.rulebook.house import CHRONICLE_RULES, NIGHT_RULES, HouseRules, Rulebook


@dataclass(frozen=True, kw_only=True)
class SettingsBase(Command):
    who = ORGANISERS
    needs_night = False
    undoable = False


@dataclass(frozen=True, kw_only=True)
class DescribeChronicle(SettingsBase):
    name: Name
    wifi_name: str = ""
    wifi_password: str = ""

    def apply(self, game: Game) -> None:
        game.put(
            replace(
                game.chronicle, name=self.name, wifi_name=self.wifi_name, wifi_password=self.wifi_password
            )
        )
        game.log("settings", "The chronicle's details are saved.")


@dataclass(frozen=True, kw_only=True)
class SetHouseRules(SettingsBase):
    """From the next night on: an open night keeps the rules that it opened with, unless told otherwise."""

    rules: HouseRules
    tonight_too: bool = False

    def apply(self, game: Game) -> None:
        if self.rules.ruleset != game.chronicle_rules.ruleset:
            change_book(game, rules_on_adopting(game, self.rules))
            return
        defense = game.rules.defense_skill
        game.put(Rulebook(id=CHRONICLE_RULES, rules=self.rules))
        tonight = self.tonight_too and game.open_night
        if tonight:
            game.put(Rulebook(id=NIGHT_RULES, rules=self.rules))
        if game.rules.defense_skill != defense:
            respell_sheets(game)
        game.log("settings", f"The rules are changed{', tonight included' if tonight else ''}.")
