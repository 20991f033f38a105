"""Who takes a tie: first by powers and wounds, and then by totals."""

from larp.rules.challenge.record import Challenge, Seat, Side
from larp.rules.game import Game
from larp.rules.rulebook.tables import EqualTotals
from larp.rules.rulesets.laws_1999.bands import Band, band_felt
from larp.rules.rulesets.laws_1999.disciplines import Celerity, Potence, has_celerity, has_potence


def edges_of(game: Game, challenge: Challenge, side: Side) -> dict[str, int]:
    """+1 for a power that wins ties, and −1 for being Wounded."""
    if side.category is None:
        return {}
    edges = {
        "Puissance wins ties": +has_potence(game, side, Potence.PUISSANCE),
        "Fleetness wins ties": +has_celerity(game, challenge, side, Celerity.FLEETNESS),
        "Wounded: loses ties": -(band_felt(game.rules, game.character(side.character)) is Band.WOUNDED),
    }
    return {reason: edge for reason, edge in edges.items() if edge}


def edge_in_ties(game: Game, challenge: Challenge, seat: Seat) -> int:
    side = challenge.side(seat)
    return sum(edges_of(game, challenge, side).values()) if side else 0


def tie(game: Game, challenge: Challenge, ours: int, theirs: int) -> Seat | None:
    if challenge.virtue:
        return Seat.CHALLENGER if ours >= theirs else Seat.DEFENDER
    first, second = (edge_in_ties(game, challenge, seat) for seat in Seat)
    if (first, ours) > (second, theirs):
        return Seat.CHALLENGER
    is_draw = (first, ours) == (second, theirs) and game.rules.equal_totals is EqualTotals.DRAW
    return None if is_draw else Seat.DEFENDER
