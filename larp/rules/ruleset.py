"""A rule set is one book's rulings. The commands are shared, and ask it whatever books disagree on.

Each protocol is met by a module of plain functions in `rulesets/<key>/`.
"""

from __future__ import annotations

import importlib
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Protocol

from larp.rules.rulebook.house import shipped_rules

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from larp.rules.beast.diablerie import Diablerise
    from larp.rules.beast.frenzy import Cause
    from larp.rules.challenge.bid import Stakes
    from larp.rules.challenge.calls import Offer
    from larp.rules.challenge.cancels import Cancel
    from larp.rules.challenge.record import Challenge, GrappleAction, Seat, Side
    from larp.rules.challenge.retests import Retest
    from larp.rules.challenge.throws import Sign, Thrown
    from larp.rules.characters.fresh_blows import FreshBlow
    from larp.rules.characters.totals import Total
    from larp.rules.characters.turn_order import Action, Turn
    from larp.rules.command import Command
    from larp.rules.core.record import Id
    from larp.rules.game import Game
    from larp.rules.model.character import Character, Frenzy, State
    from larp.rules.model.fight import Fighter
    from larp.rules.model.items import Category, Damage, Harm
    from larp.rules.model.results import Soak
    from larp.rules.model.sheet import Sheet, Virtue
    from larp.rules.rulebook.house import HouseRules
    from larp.rules.rulebook.tables import Meets


@dataclass(frozen=True)
class Button:
    """A command that a book offers. A view tries it out, and sends it as an option."""

    label: str
    command: Command
    detail: str = ""


class Challenges(Protocol):
    GRAPPLE_SKILL: str
    DEFENDER_CHOOSES: bool
    """A defender may name the ability that they use."""
    EQUAL_TOTALS: str
    """What a tie that nobody takes comes to, as a sentence."""

    def resisted_with(self, game: Game, action: GrappleAction) -> tuple[str, ...]: ...

    def require_ready(self, game: Game, challenger: Side, rival: Id) -> None:
        """What `opening` asks of a challenger, so far as their own player may be told."""

    def opening(self, game: Game, challenge: Challenge) -> Challenge:
        """The challenge as it will be put on the table. The book may refuse it."""

    def opened(self, game: Game, challenge: Challenge) -> Challenge:
        """It has just been put on the table. The book may close it with no throw."""

    def total(
        self,
        game: Game,
        character: Character,
        category: Category,
        skill: str,
        *,
        defending: bool,
        challenge: Challenge | None,
    ) -> Total:
        """`challenge` is what it is for, if it is for one."""

    def usable_level(self, game: Game, character: Character, rating: int) -> int:
        """How much of a Discipline's rating can be used now."""

    def signs(self, game: Game, challenge: Challenge, seat: Seat) -> tuple[Sign, ...]: ...

    def tie(self, game: Game, challenge: Challenge, ours: int, theirs: int) -> Seat | None:
        """Who takes a tie, given the challenger's number and the other. None is nobody."""

    def settle(self, game: Game, challenge: Challenge, thrown: Thrown) -> None:
        """Every throw comes here, to take what a loss costs and move the challenge on."""

    def calls(self, game: Game, challenge: Challenge, side: Side, caller: Character) -> list[list[Offer]]:
        """All that a side could call in this challenge, legal now or not: a list for each place on screen."""

    def stakes(self, game: Game, challenge: Challenge, side: Side, character: Character) -> Stakes | None:
        """None where nothing is bid."""

    def bidding(self, game: Game, challenge: Challenge, side: Side) -> Mapping[str, list[Button]]:
        """What a side may say about its bid, under headings. Those under one heading are all as legal."""

    def negative_calls(self, game: Game, challenge: Challenge, side: Side) -> list[Button]:
        """The rival's negative traits that a side could name, all as legal. A player gets no hint."""

    def aids(self, game: Game, side: Side, character: Character) -> list[Button]:
        """What a side can spend in mid-challenge, besides a boost and an ability's refresh."""

    def retest(self, game: Game, challenge: Challenge, call: Retest) -> None: ...

    def cancel(self, game: Game, challenge: Challenge, call: Cancel) -> None: ...

    def closed(self, game: Game, challenge: Challenge) -> None:
        """It has a winner, and its consequence is yet to follow."""


class Health(Protocol):
    def blow(self, game: Game, challenge: Challenge, usual: Damage) -> Damage:
        """What a win deals, where the weapon and the attacker's effects alone would deal `usual`."""

    def bearing_on(self, game: Game, challenge: Challenge) -> list[str]:
        """The Potence, Fortitude and armour in a blow, and what the console allows for each."""

    def most_damage(self, rules: HouseRules) -> int | None:
        """In one blow."""

    def as_taken(self, game: Game, target: Character, damage: Damage) -> Damage: ...

    def as_agreed(self, target: Character, damage: Damage) -> Damage:
        """What is marked of a whole fight's damage, which no cap or armour lessens."""

    def strike(self, game: Game, target: Character, damage: Damage, soak: Soak | None) -> int:
        """One blow. Returns how many levels got through."""

    def mark(self, game: Game, target: Character, taken: Damage) -> Character:
        """Put wounds on the track."""

    def put_down(self, game: Game, character: Character) -> None:
        """Torpor for a vampire, and unconsciousness for the living, with no blow struck."""

    def torpor_seconds(self, game: Game, sleeper: Character) -> float | None:
        """None sleeps until woken."""

    def wake(self, game: Game, sleeper: Character) -> Character: ...

    def condition(self, game: Game, before: Character, after: Character) -> State | None:
        """What to store with a change to a character. None lets the wounds tell."""

    def bands(self, rules: HouseRules, sheet: Sheet) -> list[str]:
        """The name of each box of the track. It is empty where the book has no bands."""

    def band(self, rules: HouseRules, character: Character) -> str:
        """The one that they feel. It is empty if their wounds cost them nothing."""

    def fresh_blow(self, game: Game, character: Character) -> FreshBlow | None:
        """What they may still do about the blow that they have just taken."""

    def aids(self, character: Character) -> list[Button]:
        """What the book lets a fighter do at any time, legal now or not."""

    def grown(self, before: Sheet, after: Sheet) -> Sheet:
        """The sheet after a purchase or a refund, with any box that it adds or takes away."""

    def healing_blood(self, harm: Harm, wounds: int) -> int:
        """The price of healing bashing or lethal wounds."""

    def staking(self, game: Game, test: Challenge) -> Challenge:
        """The simple tests of a staking, with the book's ties and retests. It may refuse them."""


class Order(Protocol):
    def actions(self, game: Game, fighter: Fighter, character: Character) -> Iterable[Action]:
        """This round's own actions of someone who can act."""

    def quicken(self, game: Game, character: Character) -> None:
        """Turn Celerity on."""

    def heading(self, turn: Turn) -> str:
        """The part of the round that a turn is listed under."""

    def celerity_gives(self, game: Game, character: Character) -> list[str]:
        """In words."""

    def mob(self, cast: tuple[Id, ...], against: Id) -> Command | None:
        """Several attack one at once, if the book has a rule for it."""


class Pools(Protocol):
    LOSES_TRAITS: bool
    """Traits and virtues are spent for the night, and Willpower brings back no ability."""

    def refreshes(self, game: Game, character: Character) -> list[Button]:
        """Ways to bring back what they are short of, besides an ability's dots."""

    def refilled(self, game: Game, character: Character) -> Mapping[str, object]:
        """The fields that check-in sets, besides blood."""

    def boost(self, game: Game, character: Character, blood: int) -> None: ...

    def refresh(self, game: Game, character: Character, what: Category | str) -> None: ...


class Beast(Protocol):
    def virtue_against(self, kind: Frenzy) -> Virtue: ...

    def rating(self, game: Game, character: Character, virtue: Virtue) -> int:
        """What a tie in a virtue test counts."""

    def hunger_difficulty(self, game: Game, character: Character, meets: Meets) -> int | None:
        """None needs no test."""

    def causes(self, kind: Frenzy) -> Iterable[Cause]: ...

    def failed(self, game: Game, character: Character, kind: Frenzy) -> None: ...

    def restraints(self, game: Game, character: Character) -> list[Button]:
        """What someone in frenzy can do about it."""

    def scars(self, game: Game, test: Challenge) -> list[Button]:
        """What a narrator may add to a sheet once a test has closed."""

    def sins(self, game: Game, character: Character) -> list[Button]: ...

    def ways_to_diablerise(self, game: Game, act: Diablerise) -> list[Button]: ...

    def diablerised(self, game: Game, act: Diablerise, *, rises: bool) -> Id | None:
        """What it gives and costs. Returns the test that follows, if one does."""


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    key: str
    """The name of its folder."""
    title: str
    challenges: Challenges
    health: Health
    order: Order
    pools: Pools
    beast: Beast

    @property
    def tables(self) -> HouseRules:
        return shipped_rules(self.key)


@cache
def ruleset_called(key: str) -> Ruleset:
    """By name, since the books stand above the rules that ask them."""
    ruleset: Ruleset = importlib.import_module(f"larp.rules.rulesets.{key}").RULESET
    return ruleset


def ruleset_of(game: Game) -> Ruleset:
    return ruleset_called(game.rules.ruleset)
