"""Throwing for a power: against a difficulty, a target, or everyone in a room."""

from dataclasses import dataclass, replace
from typing import Annotated

from larp.rules.challenge.closing import consequence
from larp.rules.challenge.opening import begin, challenger_side, described
from larp.rules.challenge.record import Challenge, Purpose, Seat, Side
from larp.rules.challenge.steps import StepBase, advance
from larp.rules.characters.effects import add_effect
from larp.rules.characters.power_uses import Contest, Use
from larp.rules.characters.veils import may_name, veils_on
from larp.rules.core.limits import Between
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.items import Category
from larp.rules.powers.lasting import left_by
from larp.rules.powers.targets import side_of_target
from larp.rules.powers.working import tell_user, work
from larp.rules.rulebook.outcomes import Recipient

Successes = Annotated[int, Between(1, 20)]


def side_of_user(game: Game, use: Use, category: Category) -> Side:
    power, user = use.power, game.character(use.user)
    held = bool(use.targets) and all(map(user.grip_with, use.targets))
    return challenger_side(
        game,
        user.id,
        category,
        power.retest,
        grappling=power.usable_in_grapple and held,
        frenzied=power.usable_in_frenzy,
    )


def open_contest(game: Game, use: Use, category: Category, passed_over: tuple[str, ...] = ()) -> Id:
    """Returns the challenge's id or, where it was turned on several, the contest's."""
    power, challenger = use.power, side_of_user(game, use, category)
    defenders = [side_of_target(game, power, id, category) for id in use.targets] if use.is_opposed else []
    ids = tuple(game.new_id() for _ in defenders) or (game.new_id(),)
    contest = game.put(Contest(id=game.new_id(), use=use, challenges=ids, passed_over=passed_over))
    said = f"{game.name(use.user)} uses {use.name}"
    if not defenders and len(use.targets) == 1:
        said += f" on {game.name(use.targets[0])}"
    kind = described(challenger) + (f" against {power.against.label}" if power.against and defenders else "")
    for index, id in enumerate(ids):
        defender = defenders[index] if defenders else None
        aim = f"on {game.name(defender.character)}" if defender else f"at difficulty {use.difficulty}"
        challenge = Challenge(
            id=id,
            title=f"{said} {aim} ({kind})",
            challenger=challenger,
            defender=defender,
            difficulty=None if defender else use.difficulty,
            willpower_withheld=power.withholds_willpower,
            unnoticed=power.unnoticed,
            purpose=Purpose.POWER,
            subject=contest.id,
            successes=use.successes,
        )
        begin(game, challenge, takes_turn=index == 0)
    return contest.id if defenders and len(defenders) + len(passed_over) > 1 else ids[0]


@consequence(Purpose.POWER)
def take_hold(game: Game, challenge: Challenge) -> None:
    contest = game.get(Contest, challenge.subject or "")
    use = replace(contest.use, successes=challenge.successes)
    target = challenge.defender.character if challenge.defender else None
    on = f" on {game.name(target)}" if target else ""
    verdict = "works" if challenge.won else "fails" if challenge.leader else "is called off"
    sentence = f"{game.name(use.user)}'s {use.name} {verdict}{on}."
    game.log("power_worked" if challenge.won else "power_failed", sentence, *challenge.involves)
    if target is None or may_name(game, target, to=use.user):
        tell_user(game, use, "power", sentence)
    if target and not use.power.unnoticed:
        unseen = f"{use.name} {verdict}{on}."
        game.tell("power", sentence if may_name(game, use.user, to=target) else unseen, target)
    if challenge.won:
        on_user = not contest.worked and any(outcome.to is Recipient.USER for outcome in use.outcomes)
        if on_user:
            game.change(contest, worked=True)
        work(game, use, (target,) if target else use.targets, on_user=on_user)
    if target and game.rules.sight_by_challenge:
        _settle_who_sees(game, contest)


def _settle_who_sees(game: Game, contest: Contest) -> None:
    """Whoever has thrown against a veil as it was made needs no second challenge."""
    user = game.character(contest.use.user)
    veils = [veil for veil in veils_on(user) if left_by(veil, contest.use)]
    if not (veils and game.get(Contest, contest.id).worked):
        return
    thrown = [one for id in contest.challenges if (one := game.find(Challenge, id)) and one.finished]
    seen, missed = (
        tuple(one.involves[-1] for one in thrown if one.leader is seat) for seat in reversed(Seat)
    )
    add_effect(game, user, replace(veils[-1], seen_by=seen, missed_by=missed))


@dataclass(frozen=True, kw_only=True)
class GrantSuccesses(StepBase):
    """A won challenge counts as one success, and the narrator may grant more before it closes."""

    successes: Successes

    def apply(self, game: Game) -> None:
        challenge = self.answered(game)
        if challenge.purpose is not Purpose.POWER:
            raise Refusal("not_a_power", "Only a power's challenge counts successes.")
        worth = count(self.successes, "success", "successes")
        advance(game, challenge, "successes", f"A win is worth {worth}.", successes=self.successes)
