"""Starting a grapple, and the nine actions within one. `totals.grapple_penalty` has the penalty."""

from dataclasses import dataclass

from larp.rules.challenge.closing import close, consequence
from larp.rules.challenge.opening import challenger_side, defender_side, defending_with
from larp.rules.challenge.record import Challenge, GrappleAction, Purpose, Seat
from larp.rules.challenge.steps import StepBase, advance, contenders
from larp.rules.characters import grips
from larp.rules.characters.health import wound
from larp.rules.characters.presence import present
from larp.rules.characters.virtues import usable_discipline
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count, listed
from larp.rules.feeding.drinking import feed_on
from larp.rules.fight.attacks import damage_of, dull_edges, open_blow
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import BRAWL, same_skill
from larp.rules.ruleset import ruleset_of

Action = GrappleAction

_TITLES = {
    Action.START: "grapples {}",
    Action.BITE: "bites {}",
    Action.FEED: "feeds on {}",
    Action.PRONE: "tries to put {} down",
    Action.PIN: "tries to pin {}",
    Action.MOVE: "tries to move {}",
    Action.THROW: "tries to throw {}",
    Action.CARRY: "picks {} up",
    Action.BREAK: "tries to break from {}",
    Action.SHIV: "shivs {}",
}
_SKILLS = {Action.BITE: BRAWL, Action.FEED: BRAWL, Action.SHIV: BRAWL, Action.CARRY: ""}


@dataclass(frozen=True, kw_only=True)
class Grapple(Command):
    """A carry has no throw: give it only once the target has relented."""

    by: Id
    against: Id
    action: GrappleAction
    ability: str = ""
    """For a shiv: Brawl unless said."""
    against_ability: str = ""
    this_grip_only: bool = False
    """For a break."""

    def apply(self, game: Game) -> Id:
        action, rulings = self.action, ruleset_of(game).challenges
        skill = (action is Action.SHIV and self.ability) or _SKILLS.get(action, rulings.GRAPPLE_SKILL)
        challenger = challenger_side(
            game, self.by, Category.PHYSICAL, skill, grappling=action is not Action.START
        )
        defender = defender_side(game, self.against, Category.PHYSICAL)
        actor, target = game.character(self.by), game.character(self.against)
        if action is not Action.START:
            _require_reach(game, actor, target, action)
            _require_means(game, actor, target, action, skill)
        resisted_with = rulings.resisted_with(game, action)
        named = not self.against_ability or any(
            same_skill(self.against_ability, one) for one in resisted_with
        )
        game.require(named, "wrong_skill", f"That is resisted only with {listed(resisted_with, 'or')}.")
        challenge = Challenge(
            id=game.new_id(),
            title=f"{actor.name} {_TITLES[action].format(target.name)}",
            challenger=challenger,
            defender=defending_with(game, defender.but(skills=resisted_with), self.against_ability),
            purpose=Purpose.ATTACK if action is Action.SHIV else Purpose.GRAPPLE,
            grapple=action,
            this_grip_only=self.this_grip_only,
        )
        challenge = open_blow(game, challenge)
        if action is Action.CARRY and not challenge.finished:
            close(game, challenge, Seat.CHALLENGER, f"{target.name} relents.")
        return challenge.id


def _require_reach(game: Game, actor: Character, target: Character, action: GrappleAction) -> None:
    reached = target.id in grips.tangle(game, actor) if action is Action.SHIV else actor.grip_with(target.id)
    game.require(reached, "not_grappling", f"{actor.name} isn't grappling with {target.name}.")
    on_top = [grip.other for grip in actor.grips if grip.prone]
    game.require(
        not on_top or target.id in on_top,
        "prone",
        f"{actor.name} is prone and may act only against {listed(map(game.name, on_top), 'or')}.",
    )


def _require_means(
    game: Game, actor: Character, target: Character, action: GrappleAction, skill: str
) -> None:
    if action in (Action.BITE, Action.FEED):
        game.require(actor.sheet.is_vampire or actor.sheet.fangs, "no_fangs", f"{actor.name} has no fangs.")
    elif action is Action.PIN:
        grip = target.grip_with(actor.id)
        game.require(grip and grip.prone, "not_prone", f"{actor.name} must first make {target.name} prone.")
    elif action is Action.SHIV and not same_skill(skill, BRAWL):
        weapon = actor.sheet.main_hand
        fits = weapon and weapon.pocket and same_skill(weapon.skill, skill)
        game.require(
            fits, "not_pocket", "A shiv takes Brawl, or the skill of a pocket-sized main-hand weapon."
        )


@dataclass(frozen=True, kw_only=True)
class AimThrow(StepBase):
    """Say what a thrown body will hit: something, someone, or, with neither, nothing."""

    something: bool = False
    someone: Id | None = None

    def apply(self, game: Game) -> None:
        challenge = self.answered(game)
        if challenge.grapple is not Action.THROW:
            raise Refusal("not_a_throw", "Nobody is being thrown in this challenge.")
        if self.someone in challenge.involves:
            raise Refusal("self_challenge", "A thrown body must hit someone else.")
        hit = (
            present(game, self.someone).name if self.someone else "something" if self.something else "nothing"
        )
        hits = self.something or self.someone is not None
        advance(
            game,
            challenge,
            "aimed",
            f"The throw is aimed at {hit}.",
            hits_something=hits,
            subject=self.someone,
        )


@consequence(Purpose.GRAPPLE)
def follow_through(game: Game, challenge: Challenge) -> None:
    if not challenge.won:
        return
    actor, target = contenders(game, challenge)
    if said := _outcome(game, challenge, actor, target):
        # A number of steps would tell one side the other's Potence or wounds.
        game.log("grappled", said, actor, target, told=challenge.grapple not in (Action.MOVE, Action.THROW))
    if damage := damage_of(game, challenge):
        for id in filter(None, (target.id, challenge.subject)):
            wound(game, game.character(id), damage, challenge.soak if id == target.id else None)
        dull_edges(game, challenge)


def _outcome(game: Game, challenge: Challenge, actor: Character, target: Character) -> str | None:
    match challenge.grapple:
        case Action.START if actor.can_act and target.can_act:
            grips.join(game, actor, target)
            return f"{actor.name} has hold of {target.name}."
        case Action.FEED:
            feed_on(game, actor, target)
        case Action.PRONE:
            grips.mark(game, target, actor, prone=True)
            return f"{target.name} is prone under {actor.name}."
        case Action.PIN:
            grips.mark(game, target, actor, pinned=True)
            return f"{target.name} is pinned by {actor.name}."
        case Action.MOVE:
            return f"{actor.name} moves {target.name} up to {count(actor.steps, 'step')}."
        case Action.CARRY:
            grips.mark(game, actor, target, carried=False)
            grips.mark(game, target, actor, carried=True)
            return f"{actor.name} carries {target.name}, and moves in full."
        case Action.THROW:
            grips.part(game, actor.id, target.id)
            steps = game.rules.throw_steps + usable_discipline(game, actor, "Potence")
            return f"{actor.name} throws {target.name} up to {count(steps, 'step')}."
        case Action.BREAK if challenge.this_grip_only:
            grips.part(game, actor.id, target.id)
            return f"{actor.name} breaks from {target.name}."
        case Action.BREAK:
            grips.free(game, actor)
            return f"{actor.name} breaks free."
    return None


@dataclass(frozen=True, kw_only=True)
class LetGo(Command):
    """Both agree that the grapple between them is over."""

    by: Id
    of: Id

    def apply(self, game: Game) -> None:
        actor, other = game.character(self.by), game.character(self.of)
        if not actor.grip_with(other.id):
            raise Refusal("not_grappling", f"{actor.name} isn't grappling with {other.name}.")
        grips.part(game, actor.id, other.id)
        game.log("let_go", f"{actor.name} and {other.name} let go.", actor, other, told=True)
