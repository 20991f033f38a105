"""Blood: paying it, taking it in, losing it, and boosting with it."""

from dataclasses import dataclass, replace

from larp.rules.characters.presence import able
from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.limits import Amount
from larp.rules.core.record import Id
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import Fighter
from larp.rules.model.sheet import Kind
from larp.rules.rulebook.generation import limits_now
from larp.rules.rulebook.phones import Part
from larp.rules.ruleset import ruleset_of


def pay_blood(game: Game, character: Character, amount: int) -> Character:
    """Every spend of blood comes through here, so that all of them share a round's limit."""
    character = game.character(character.id)
    if not amount:
        return character
    name = character.name
    game.require(character.sheet.kind is not Kind.MORTAL, "mortal", f"{name} is mortal and spends no blood.")
    # A refused command pays nothing, so its refusal counts from before its earlier spends.
    stored = Game(game.world, game.actor, game.now)
    had = max(character.blood, (stored.find(Character, character.id) or character).blood)
    has, takes = f"only {had}" if had else "no", had - character.blood + amount
    game.require(had >= takes, "not_enough_blood", f"{name} has {has} blood, and this takes {takes}.")
    if fighter := game.find(Fighter, character.id):
        most = limits_now(character, game.rules).blood_per_round
        spent = min(fighter.blood_spent, (stored.find(Fighter, character.id) or fighter).blood_spent)
        takes = fighter.blood_spent - spent + amount
        limit = (
            f"has spent {spent} of {most} blood this round" if spent else f"may spend {most} blood a round"
        )
        game.require(spent + takes <= most, "round_limit", f"{name} {limit}, and this takes {takes}.")
        game.change(fighter, blood_spent=fighter.blood_spent + amount)
    return _lower(game, character, amount, tainted=amount)


def lose_blood(game: Game, character: Character, amount: int) -> Character:
    """Blood that is taken, not spent. The clean goes first."""
    character = game.character(character.id)
    clean = max(0, character.blood - sum(effect.tainted for effect in character.effects))
    return _lower(game, character, amount, tainted=max(0, amount - clean))


def room_for_blood(game: Game, character: Character) -> int:
    return max(0, limits_now(character, game.rules).blood_pool - character.blood)


def gain_blood(game: Game, character: Character, amount: int) -> int:
    """Stops at a full pool. Returns how much went in."""
    character = game.character(character.id)
    gained = min(amount, room_for_blood(game, character))
    game.change(character, blood=character.blood + gained)
    return gained


def boost_physical(game: Game, character: Character, blood: int, traits: int, over_lasts: str) -> int:
    """`traits` are those that count toward the limit so far. Returns how many go over it."""
    within = min(blood, max(0, limits_now(character, game.rules).traits - traits))
    over = blood - within
    spans = [f"+{within} for the scene"] * bool(within) + [f"+{over} for {over_lasts}"] * bool(over)
    sentence = f"{character.name} boosts Physical with {blood} blood: {listed(spans)}."
    game.log("boosted", sentence, character, told=True)
    pay_blood(game, character, blood)
    game.change(character, boost=character.boost + within, over_limit=character.over_limit + over)
    return over


def _lower(game: Game, character: Character, amount: int, *, tainted: int) -> Character:
    """Tainted blood goes oldest dose first, and a drug ends when its blood is gone."""
    effects = []
    for effect in character.effects:
        burnt = min(tainted, effect.tainted)
        tainted -= burnt
        if burnt and burnt == effect.tainted:
            game.log(
                "effect_ended",
                f"{effect.name} burns out of {character.name}.",
                character,
                told=not effect.secret,
            )
        else:
            effects.append(replace(effect, tainted=effect.tainted - burnt) if burnt else effect)
    blood = max(0, character.blood - amount)
    if character.blood and not blood and character.sheet.is_vampire:
        game.log("empty", f"{character.name} is out of blood.", character, told=True, alert=True)
    return game.change(character, blood=blood, effects=tuple(effects))


@dataclass(frozen=True, kw_only=True)
class Boost(Command):
    """Each blood adds a Physical trait: for the scene up to the trait limit, and for one action past it."""

    who = NARRATORS | PLAYERS
    part = Part.SPENDS
    slip = True

    by: Id
    blood: Amount = 1

    def apply(self, game: Game) -> None:
        ruleset_of(game).pools.boost(game, able(game, self.by), self.blood)
