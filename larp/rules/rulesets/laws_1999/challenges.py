"""Challenges: the opening bid, the Bomb, ties and draws."""

from dataclasses import replace

from larp.rules.challenge.closing import close
from larp.rules.challenge.record import Challenge, GrappleAction, Level, Seat
from larp.rules.challenge.steps import name_of
from larp.rules.challenge.throws import USUAL_SIGNS, Sign, Thrown, take_lead
from larp.rules.characters.effects import add_effect, end_effects
from larp.rules.characters.virtues import virtue_now
from larp.rules.game import Game
from larp.rules.model.character import PAST_THE_PAIN
from larp.rules.model.effects import Effect
from larp.rules.model.fight import Fighter
from larp.rules.model.items import Category
from larp.rules.model.results import Result
from larp.rules.model.sheet import BRAWL, Virtue
from larp.rules.rulebook.tables import EqualTotals
from larp.rules.rulesets.laws_1999.bands import Band, band_felt
from larp.rules.rulesets.laws_1999.bids import bid_of, forfeit, free_traits, rebid
from larp.rules.rulesets.laws_1999.disciplines import QUICKENED, Celerity, Potence, has_celerity, has_potence
from larp.rules.rulesets.laws_1999.limits import count_attacker, note_failure, require_fresh_try
from larp.rules.rulesets.laws_1999.retests import calls as calls
from larp.rules.rulesets.laws_1999.retests import cancel as cancel
from larp.rules.rulesets.laws_1999.retests import retest as retest
from larp.rules.rulesets.laws_1999.totals import total as total
from larp.rules.rulesets.laws_1999.totals import usable_level as usable_level

GRAPPLE_SKILL = BRAWL
DEFENDER_CHOOSES = True


def resisted_with(game: Game, action: GrappleAction) -> tuple[str, ...]:
    return (game.rules.defense_skill, BRAWL)


def opening(game: Game, challenge: Challenge) -> Challenge:
    side, defender = challenge.challenger, challenge.defender
    if side.category is None:
        return challenge
    challenger, free = game.character(side.character), free_traits(game, challenge, side)
    wounded = band_felt(game.rules, challenger) is Band.WOUNDED
    lacks = f"no {side.category.label} trait left to bid"
    if wounded and free:
        lacks = f"only 1 {side.category.label} trait, and the Wounded must bid 2"
    game.require(free >= 1 + wounded, "no_traits", f"{challenger.name} has {lacks}.")
    challenge = rebid(challenge.but(difficulty_retests=0), Seat.CHALLENGER, risked=min(free, 1 + wounded))
    if defender is None:
        return challenge
    require_fresh_try(game, challenge)
    count_attacker(game, challenge)
    if not defender.skills and game.rules.defender_shares_ability:
        challenge = challenge.but(defender=replace(defender, skills=side.skills))
    return rebid(challenge, Seat.DEFENDER, risked=min(1, free_traits(game, challenge, defender)))


def opened(game: Game, challenge: Challenge) -> Challenge:
    defender, challenger = challenge.defender, game.character(challenge.challenger.character)
    if defender and defender.category and not bid_of(defender).risked:
        why = f"{game.name(defender.character)} has no {defender.category.label} trait to bid."
        return close(game, challenge, Seat.CHALLENGER, why)
    by_instinct = challenge.frenzy and challenge.virtue is Virtue.SELF_CONTROL and challenger.sheet.instinct
    if by_instinct and virtue_now(challenger, Virtue.SELF_CONTROL) <= 2 * (challenge.difficulty or 0):
        return close(game, challenge, Seat.DEFENDER, "Instinct takes no test.")
    return challenge


def signs(game: Game, challenge: Challenge, seat: Seat) -> tuple[Sign, ...]:
    side = challenge.side(seat)
    bomb = side and (
        has_potence(game, side, Potence.VIGOR) or has_celerity(game, challenge, side, Celerity.RAPIDITY)
    )
    return (*USUAL_SIGNS, Sign.BOMB) if bomb else USUAL_SIGNS


def edge_in_ties(game: Game, challenge: Challenge, seat: Seat) -> int:
    """+1 for a power that wins ties, and −1 for being Wounded."""
    side = challenge.side(seat)
    if side is None or side.category is None:
        return 0
    wins = has_potence(game, side, Potence.PUISSANCE) or has_celerity(
        game, challenge, side, Celerity.FLEETNESS
    )
    return wins - (band_felt(game.rules, game.character(side.character)) is Band.WOUNDED)


def tie(game: Game, challenge: Challenge, ours: int, theirs: int) -> Seat | None:
    if challenge.virtue:
        return Seat.CHALLENGER if ours >= theirs else Seat.DEFENDER
    first, second = (edge_in_ties(game, challenge, seat) for seat in Seat)
    if (first, ours) > (second, theirs):
        return Seat.CHALLENGER
    is_draw = (first, ours) == (second, theirs) and game.rules.equal_totals is EqualTotals.DRAW
    return None if is_draw else Seat.DEFENDER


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
