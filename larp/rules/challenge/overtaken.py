"""An open challenge that something else has overtaken: a fall, a frenzy, the end of a grapple or a fight.

Only a change counts. So a challenge that a narrator opened against the rules stays open. So does one
whose defender falls, since hands may have been thrown already.
"""

from larp.rules.challenge.closing import call_off
from larp.rules.challenge.record import BLOWS, Challenge, GrappleAction, Purpose
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import Fighter
from larp.rules.model.items import Category

_NEED_NO_GRIP = (None, GrappleAction.START, GrappleAction.SHIV)


def before(game: Game) -> Game:
    """As it stood before this command."""
    return Game(game.world, game.actor, game.now)


def has_fallen(game: Game, id: Id) -> bool:
    """In this command."""
    was, now = (one.find(Character, id) for one in (before(game), game.glance()))
    return bool(was and was.can_act and not (now and now.can_act))


def has_left_fight(game: Game, id: Id) -> bool:
    """In this command, or their fight has ended."""
    return bool(before(game).find(Fighter, id) and not game.glance().find(Fighter, id))


def mind_challenges(game: Game) -> None:
    """After every command, so that no way of falling or of ending a fight can be missed."""
    touched = {id for kind, id in game.changes if kind in (Character.KIND, Fighter.KIND)}
    for challenge in game.all(Challenge) if touched else ():
        if touched.isdisjoint(challenge.involves) or not before(game).find(Challenge, challenge.id):
            continue
        if not all(game.glance().find(Character, id) for id in challenge.involves):
            continue
        earlier = _obstacles(before(game), challenge)
        reasons = [one for one in _obstacles(game.glance(), challenge) if one not in earlier]
        if challenge.defender and challenge.purpose in (*BLOWS, Purpose.POWER):
            left = (id for id in challenge.involves if has_left_fight(game, id))
            reasons += [f"{game.name(id)} is no longer in the fight" for id in left]
        if reasons:
            call_off(game, challenge, f"Called off, since {reasons[0]}: {challenge.title}.")


def _obstacles(game: Game, challenge: Challenge) -> list[str]:
    challenger, *defenders = cast = [game.character(id) for id in challenge.involves]
    name = challenger.name
    reasons = [] if challenger.can_act else [f"{name} can't act"]
    thinks = challenge.challenger.category not in (None, Category.PHYSICAL)
    if challenger.frenzy and (challenge.frenzy or (thinks and challenge.purpose is not Purpose.POWER)):
        reasons.append(f"{name} is in frenzy")
    if challenge.purpose is Purpose.PLAIN and not challenge.is_physical:
        reasons += [f"{one.name} is in frenzy" for one in defenders if one.frenzy]
    let_go = any(one.can_act and not challenger.grip_with(one.id) for one in defenders)
    if challenge.grapple not in _NEED_NO_GRIP and let_go:
        reasons.append("the grapple is over")
    for one in cast if challenge.purpose in BLOWS else ():
        reasons += [f"{one.name} is in {form.name}" for form in one.effects if form.modifiers.intangible]
    return reasons
