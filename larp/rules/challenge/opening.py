"""Opening a challenge, and who may."""

from dataclasses import dataclass
from typing import Annotated

from larp.rules.challenge.closing import close
from larp.rules.challenge.record import Challenge, Purpose, Seat, Side, Test
from larp.rules.challenge.steps import advance, contenders, seated, still_open
from larp.rules.characters.hiding import reveal
from larp.rules.characters.presence import able, present
from larp.rules.characters.turn_order import round_of
from larp.rules.command import Command
from larp.rules.core.limits import Amount, Between
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import skill_name
from larp.rules.ruleset import ruleset_of


def challenger_side(
    game: Game, id: Id, category: Category, skill: str, *, grappling: bool = False, frenzied: bool = False
) -> Side:
    """`grappling` and `frenzied` are for an act that a grapple, or a frenzy, allows."""
    character = able(game, id)
    name = character.name
    game.require(
        not character.frenzy or category is Category.PHYSICAL or frenzied,
        "in_frenzy",
        f"{name} is in frenzy and makes no {category.label} challenge.",
    )
    game.require(
        grappling or not character.grips, "in_grapple", f"{name} is in a grapple and can only grapple."
    )
    for other in game.involving(Challenge, id):
        # A narrator may be running it without the player's knowledge.
        which = f" with {other.narrator_name}: {other.title}" if game.actor.knows_secrets else ""
        game.require(
            other.test is not Test.TRAITS or other.challenger.character != id,
            "already_challenging",
            f"{name} has a challenge open{which}.",
        )
    return Side(
        character=id,
        category=category,
        skills=(skill_name(skill, game.rules.defense_skill),) if skill else (),
    )


def defender_side(game: Game, id: Id, category: Category, *, reaches_frenzy: bool = False) -> Side:
    character = present(game, id)
    game.require(
        not character.frenzy or category is Category.PHYSICAL or reaches_frenzy,
        "in_frenzy",
        f"{character.name} is in frenzy and can't be made to defend with {category.label} traits.",
    )
    skills = (game.rules.defense_skill,) if category is Category.PHYSICAL else ()
    return Side(character=id, category=category, skills=skills)


def defending_with(game: Game, side: Side, ability: str) -> Side:
    """With the ability that the defender names, if they name one and the book lets them."""
    if not ability:
        return side
    skill = skill_name(ability, game.rules.defense_skill)
    allowed = skill in side.skills or ruleset_of(game).challenges.DEFENDER_CHOOSES
    game.require(allowed, "wrong_skill", f"{game.name(side.character)} can't defend with {skill}.")
    return side.but(skills=(skill,))


def require_substance(game: Game, *characters: Character) -> None:
    """Mist, shadow and blood neither strike nor are struck."""
    for character in characters:
        form = next((effect.name for effect in character.effects if effect.modifiers.intangible), None)
        game.require(
            form is None, "intangible", f"{character.name} is in {form}, and beyond all physical attack."
        )


def come_to_blows(game: Game, challenge: Challenge) -> None:
    attacker, target = contenders(game, challenge)
    require_substance(game, attacker, target)
    reveal(game, attacker)


def begin(game: Game, challenge: Challenge, *, takes_turn: bool = True) -> Challenge:
    """Put a new challenge on the table. It may close at once, with no throw."""
    if len(set(challenge.involves)) < len(challenge.involves):
        raise Refusal("self_challenge", "Nobody challenges themself.")
    challenge = challenge.but(narrator=game.actor.id, narrator_name=game.actor.name, opened_at=game.now)
    if challenge.test is Test.TRAITS and takes_turn:
        challenge = challenge.but(round=round_of(game, challenge.challenger.character))
    challenge = ruleset_of(game).challenges.opening(game, challenge)
    challenge = advance(game, challenge, "challenged", f"{challenge.title}.")
    if challenge.purpose in (Purpose.ATTACK, Purpose.GRAPPLE):
        come_to_blows(game, challenge)
    defender = seated(game, challenge, Seat.DEFENDER)
    if defender and not defender.can_act:
        why = f"{defender.name} is {defender.state.phrase} and can't defend."
        return close(game, challenge, Seat.CHALLENGER, why)
    return ruleset_of(game).challenges.opened(game, challenge)


def described(side: Side) -> str:
    """Such as "Physical, Brawl"."""
    return ", ".join(filter(None, (side.category and side.category.label, side.skill)))


@dataclass(frozen=True, kw_only=True)
class OpenChallenge(Command):
    """Against a character, or, with a difficulty, against the environment. It deals no damage."""

    by: Id
    category: Category
    ability: str = ""
    against: Id | None = None
    against_category: Category | None = None
    against_ability: str = ""
    difficulty: Amount | None = None
    difficulty_retests: Annotated[int, Between(0, 6)] = 0

    def __post_init__(self) -> None:
        if (self.against is None) == (self.difficulty is None):
            raise ValueError("Give either a defender or a difficulty.")

    def apply(self, game: Game) -> Id:
        return begin(game, self.drafted(game)).id

    def drafted(self, game: Game) -> Challenge:
        challenger = challenger_side(game, self.by, self.category, self.ability)
        name, kind = game.name(self.by), described(challenger)
        challenge = Challenge(id=game.new_id(), title="", challenger=challenger)
        if self.against is None:
            challenge = challenge.but(difficulty=self.difficulty, difficulty_retests=self.difficulty_retests)
            title = f"{name} tests {kind} at difficulty {self.difficulty}"
        else:
            category = self.against_category or self.category
            defender = defender_side(game, self.against, category)
            challenge = challenge.but(defender=defending_with(game, defender, self.against_ability))
            kind += "" if category is self.category else f" against {category.label}"
            title = f"{name} challenges {game.name(self.against)} ({kind})"
        return challenge.but(title=title)


@dataclass(frozen=True, kw_only=True)
class TakeOver(Command):
    """Any narrator may answer any step. This only says whose challenge it now is."""

    challenge: Id

    def apply(self, game: Game) -> None:
        challenge = still_open(game, self.challenge)
        game.change(challenge, narrator=game.actor.id, narrator_name=game.actor.name)
        game.log("taken_over", f"{game.actor.name} takes over: {challenge.title}.", *challenge.involves)
