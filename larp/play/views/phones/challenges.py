"""A challenge as one of its players sees it.

Nothing here comes from the challenge's title, story or outcome, which are written for staff, and nothing
of the other side but a name, who leads, what was called and whether they have the Bomb.
"""

from larp.play.history import GameWithHistory
from larp.play.view import Shown, view
from larp.play.views.calls import bid_shown
from larp.play.views.phones.moves import moves
from larp.play.views.phones.status import own_character
from larp.play.views.vitals import dots
from larp.rules.challenge.record import Challenge, Purpose, Seat, Side
from larp.rules.challenge.steps import name_of, seat_of
from larp.rules.challenge.throws import has_bomb
from larp.rules.characters.totals import total_of
from larp.rules.core.actor import PLAYERS
from larp.rules.core.staff_text import public
from larp.rules.fight.hits import Hit
from larp.rules.game import Game
from larp.rules.phones.hands import Hands, Stage
from larp.rules.powers.masks import UNSEEN, as_met
from larp.rules.ruleset import ruleset_of

_RESULTS_KEPT = 12
_AIMED = (Purpose.ATTACK, Purpose.GRAPPLE, Purpose.POWER)


@view(PLAYERS)
def my_challenges(game: GameWithHistory, _: str) -> Shown:
    """Those that are open, and the latest results, which the phone shows until they are put away."""
    mine = game.involving(Hands, game.actor.id) if game.open_night else []
    pairs = [(hands, game.get(Challenge, hands.id)) for hands in mine]
    closed = sorted((pair for pair in pairs if pair[1].finished), key=lambda pair: pair[1].prompt)
    together: dict[str, list[tuple[Hands, Challenge]]] = {}
    for hands, challenge in pairs:
        if not challenge.finished:
            together.setdefault(hands.step_at(challenge).room or hands.id, []).append((hands, challenge))
    return {
        "open": [_open(game, *first, others=[one for _, one in rest]) for first, *rest in together.values()],
        "closed": [_told(game, *pair) for pair in closed[-_RESULTS_KEPT:]],
    }


def _told(game: Game, hands: Hands, challenge: Challenge) -> dict[str, object]:
    seat, side = seat_of(game, challenge, game.actor.id)
    stakes = ruleset_of(game).challenges.stakes(game, challenge, side, own_character(game))
    names = {seat.value: game.name(game.actor.id), seat.other.value: _rival(game, hands, challenge, seat)}
    return {
        "id": hands.id,
        "prompt": challenge.prompt,
        "title": as_met(game, hands.id, hands.title),
        "what": hands.what,
        "rival": names[seat.other],
        "leader": challenge.leader and ("me" if challenge.leader is seat else "rival"),
        "lines": [line.format_map(names) for line in hands.lines],
        "lost": stakes.lost if stakes else "",
        "at": hands.moved_at,
        "hit": game.find(Hit, hands.id) is not None,
    }


def _rival(game: Game, hands: Hands, challenge: Challenge, seat: Seat) -> str:
    picked_by_me = seat is Seat.CHALLENGER and challenge.purpose in _AIMED
    known = hands.named or challenge.defender is None or picked_by_me
    return as_met(game, challenge.id, name_of(game, challenge, seat.other)) if known else UNSEEN


def _open(game: Game, hands: Hands, challenge: Challenge, others: list[Challenge]) -> Shown:
    """One who faces a room or a mob throws once, and so sees all its challenges as one."""
    seat, side = seat_of(game, challenge, game.actor.id)
    stage, step = hands.stage(challenge), hands.step_at(challenge)
    pick = step.pick_of(game.actor.id)
    shown = _told(game, hands, challenge) | {
        "stage": stage,
        "mine_to_answer": game.actor.id in hands.awaited(challenge),
        "narrator": challenge.narrator_name if challenge.narrator else "",
        "called": step.disputed or step.called_by is not None,
        "retest": stage is Stage.THROW and challenge.pending is not None,
        "by_hand": hands.by_hand,
        "picked": pick and (pick.sign or pick.result),
        "bomb": any(has_bomb(game, one, seat.other) for one in (challenge, *others)),
        "bid": bid_shown(game, challenge, side, own_character(game)),
        "own": _own_side(game, challenge, seat, side),
        **moves(game, hands, challenge, seat, side),
    }
    if not others:
        return shown
    seen = sum(as_met(game, one.id, name_of(game, one, seat.other)) != UNSEEN for one in (challenge, *others))
    many = f"A {'mob' if challenge.mob else 'room'} of {seen}"
    return shown | {"rival": many, "leave": [], "bid": None}


def _own_side(game: Game, challenge: Challenge, seat: Seat, side: Side) -> Shown:
    me = own_character(game)
    skills = [dots(me, public(skill)) for skill in side.skills if public(skill)]
    shown = {"skills": skills, "may_declare": side.category is not None}
    if challenge.virtue:
        return shown | {
            "tests": me.sheet.virtue_name(challenge.virtue),
            "number": ruleset_of(game).beast.rating(game, me, challenge.virtue),
        }
    if side.category is None:
        return shown | {"tests": "No traits", "number": None}
    if side.bid:
        # A bonus would tell how often the rival holds a negative trait, and how few traits they have left.
        challenge = challenge.with_side(seat, side.but(bid=side.bid.but(bonus=0)))
    total = total_of(
        game, me, side.category, side.skill, defending=seat is Seat.DEFENDER, challenge=challenge
    )
    return shown | {"tests": side.category.label, "number": total.value}
