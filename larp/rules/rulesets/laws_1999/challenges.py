"""Challenges: the opening bid, the Bomb, and what a throw settles."""

from dataclasses import replace

from larp.rules.challenge.closing import close
from larp.rules.challenge.record import Challenge, GrappleAction, Level, Seat, Side
from larp.rules.challenge.steps import name_of
from larp.rules.challenge.throws import USUAL_SIGNS, Sign, Thrown, take_lead
from larp.rules.characters.effects import add_effect, end_effects
from larp.rules.characters.virtues import virtue_now
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.character import PAST_THE_PAIN
from larp.rules.model.effects import Effect
from larp.rules.model.fight import Fighter
from larp.rules.model.items import Category
from larp.rules.model.results import Result
from larp.rules.model.sheet import BRAWL, Virtue
from larp.rules.rulesets.laws_1999.bidding import aids as aids
from larp.rules.rulesets.laws_1999.bidding import bidding as bidding
from larp.rules.rulesets.laws_1999.bidding import negative_calls as negative_calls
from larp.rules.rulesets.laws_1999.bidding import stakes as stakes
from larp.rules.rulesets.laws_1999.bids import bid_of, forfeit, free_traits, opening_bid, rebid
from larp.rules.rulesets.laws_1999.disciplines import QUICKENED, Celerity, Potence, has_celerity, has_potence
from larp.rules.rulesets.laws_1999.mobs import count_attacker
from larp.rules.rulesets.laws_1999.retests import calls as calls
from larp.rules.rulesets.laws_1999.retests import cancel as cancel
from larp.rules.rulesets.laws_1999.retests import retest as retest
from larp.rules.rulesets.laws_1999.ties import edge_in_ties
from larp.rules.rulesets.laws_1999.ties import tie as tie
from larp.rules.rulesets.laws_1999.totals import total as total
from larp.rules.rulesets.laws_1999.totals import usable_level as usable_level
from larp.rules.rulesets.laws_1999.trying_again import (
    note_failure,
    require_fresh_try,
    require_no_known_failure,
)

GRAPPLE_SKILL = BRAWL
DEFENDER_CHOOSES = True
EQUAL_TOTALS = "A tie is a draw, which both lose."


def resisted_with(game: Game, action: GrappleAction) -> tuple[str, ...]:
    return (game.rules.defense_skill, BRAWL)


def require_ready(game: Game, challenger: Side, rival: Id) -> None:
    opening_bid(game, None, challenger)
    require_no_known_failure(game, challenger, rival)


def opening(game: Game, challenge: Challenge) -> Challenge:
    side, defender = challenge.challenger, challenge.defender
    if side.category is None:
        return challenge
    risked = opening_bid(game, challenge, side)
    challenge = rebid(challenge.but(difficulty_retests=0), Seat.CHALLENGER, risked=risked)
    if defender is None:
        return challenge
    require_fresh_try(game, challenge)
    count_attacker(game, challenge)
    if not defender.skills and game.rules.defender_shares_ability:
        challenge = challenge.but(defender=defender.but(skills=side.skills))
    return rebid(challenge, Seat.DEFENDER, risked=min(1, free_traits(game, challenge, defender)))


def opened(game: Game, challenge: Challenge) -> Challenge:
    defender, challenger = challenge.defender, game.character(challenge.challenger.character)
    if defender and defender.category and not bid_of(defender).risked:
        why = f"{game.name(defender.character)} has no {defender.category.label} trait to bid."
        return close(game, challenge, Seat.CHALLENGER, why)
    by_instinct = challenge.frenzy and challenge.virtue is Virtue.SELF_CONTROL and challenger.sheet.instinct
    if by_instinct and virtue_now(challenger, Virtue.SELF_CONTROL) <= 2 * (challenge.difficulty or 0):
        return close(game, challenge, Seat.DEFENDER, "With Instinct, the frenzy comes without a test.")
    return challenge


def signs(game: Game, challenge: Challenge, seat: Seat) -> tuple[Sign, ...]:
    side = challenge.side(seat)
    bomb = side and (
        has_potence(game, side, Potence.VIGOR) or has_celerity(game, challenge, side, Celerity.RAPIDITY)
    )
    return (*USUAL_SIGNS, Sign.BOMB) if bomb else USUAL_SIGNS


def settle(game: Game, challenge: Challenge, thrown: Thrown) -> None:
    """A draw costs both, and leaves the challenger behind."""
    said, winner = thrown.said, thrown.winner
    if winner is None:
        said += " It is a draw."
    elif thrown.result is Result.TIE and _decided_by_edge(game, challenge):
        said += f" Ties go to {name_of(game, challenge, winner)}."
    for seat in Seat:
        if seat is not winner:
            challenge, lost = forfeit(game, challenge, seat)
            said += lost
    if challenge.pending and challenge.pending.level is Level.VIRTUE and winner is not Seat.CHALLENGER:
        tested = game.character(challenge.challenger.character)
        add_effect(
            game, tested, Effect(id=game.new_id(), name="Temporary derangement", note="Ask a narrator which.")
        )
        said += f" {tested.name} gains a temporary derangement."
    take_lead(game, challenge, winner or Seat.DEFENDER, replace(thrown, said=said))


def _decided_by_edge(game: Game, challenge: Challenge) -> bool:
    return len({edge_in_ties(game, challenge, seat) for seat in Seat}) > 1


def closed(game: Game, challenge: Challenge) -> None:
    """Outside a fight, one challenge stands for a turn."""
    note_failure(game, challenge)
    for side in challenge.sides:
        character = game.character(side.character)
        if side.category is Category.PHYSICAL:
            if character.over_limit:
                game.change(character, over_limit=0)
            end_effects(game, character, lambda effect: effect.id == QUICKENED)
        if side.category and character.has_effect(PAST_THE_PAIN) and not game.find(Fighter, character.id):
            end_effects(game, character, lambda effect: effect.id == PAST_THE_PAIN)
