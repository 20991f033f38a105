"""An effect on a character, as every narrator's screen that lists one is sent it."""

from larp.play.history import GameWithHistory
from larp.play.options import Option, option
from larp.play.view import Shown, view
from larp.rules.characters.effects import EndEffect, effect_of
from larp.rules.characters.veils import masks_on
from larp.rules.core.actor import NARRATORS
from larp.rules.core.record import Id
from larp.rules.core.words import alphabetical, count
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect
from larp.rules.powers.tending import FireEffect
from larp.rules.powers.upkeep import AnotherTurn, Ongoing
from larp.rules.powers.wording import price_in_words
from larp.rules.rulebook.powers import Further


def described_effect(game: Game, bearer: Character, effect: Effect) -> Shown:
    origin, ongoing = effect.origin, game.find(Ongoing, effect.id)
    power = next((one for one in game.rules.powers if one.key == origin.power), None) if origin else None
    named = {"character": bearer.id, "effect": effect.id}
    return {
        "id": effect.id,
        "name": effect.name,
        "note": effect.note,
        "span": effect.span,
        "ends_at": effect.ends_at,
        "secret": effect.secret,
        "uses": effect.uses,
        "cause": game.name(origin.user) if origin and origin.user != bearer.id else "",
        "bearer": bearer.id,
        "bearer_name": bearer.name,
        "words": effect.words,
        "asks": power.words if power else "",
        "trigger": effect.trigger,
        "face": effect.face if effect in masks_on(bearer) else None,
        "health": effect.health,
        "wounds": effect.wounds,
        "upkeep": _upkeep(ongoing, effect),
        "again": another_turn(game, effect),
        "fire": None if effect.trigger is None else option(game, "Fire it", FireEffect(**named)),
        "end": option(game, "End", EndEffect(**named)),
    }


def _upkeep(ongoing: Ongoing | None, effect: Effect) -> str:
    if ongoing and ongoing.paid_ahead:
        return f"{count(ongoing.paid_ahead, 'more turn')} paid for"
    if ongoing and ongoing.bought:
        goes_on = ongoing.use.power.further is Further.UPKEEP
        return f"{price_in_words(ongoing.price)} a turn" if goes_on else "its last turn"
    return f"{count(effect.scenes_paid, 'more scene')} paid for" if effect.scenes_paid else ""


def another_turn(game: Game, effect: Effect) -> Option | None:
    ongoing = game.find(Ongoing, effect.id)
    if ongoing is None or ongoing.round:
        return None
    detail = ", ".join(filter(None, (price_in_words(ongoing.price), str(ongoing.damage or ""))))
    return option(
        game, "Another turn", AnotherTurn(by=ongoing.bearer, effect=effect.id, turns=ongoing.turns), detail
    )


def left_on_others(game: Game, user: Id) -> list[tuple[Character, Effect]]:
    bearers = sorted(game.involving(Character, user), key=lambda one: alphabetical(one.name))
    return [
        (bearer, effect)
        for bearer in bearers
        for effect in bearer.effects
        if bearer.id != user and effect.origin and effect.origin.user == user
    ]


@view(NARRATORS)
def helper(game: GameWithHistory, ids: str) -> Shown:
    """For `master/effect`, on its row in a fight."""
    master, _, id = ids.partition("/")
    return described_effect(game, *effect_of(game, master, id))
