"""The wall: what everyone in the room may know, and a narrator's controls for it."""

from larp.play.history import GameWithHistory
from larp.play.options import option
from larp.play.view import Shown, view
from larp.rules.characters.turn_order import turns_of_round
from larp.rules.characters.veils import name_seen
from larp.rules.core.actor import NARRATORS
from larp.rules.core.staff_text import public
from larp.rules.game import Game
from larp.rules.model.fight import OWN_ACTION, Fight
from larp.rules.night.wall import OpenWall, RevokeWall, ShowOnWall, is_on_wall, wall_of
from larp.rules.phones.notices import EVERYONE, Notice

_NOTICES_SHOWN = 3


def on_the_wall(game: Game) -> Shown:
    """It has no viewer, so it is no topic: its page is drawn from it, for whoever has the link."""
    notices = game.involving(Notice, EVERYONE) if game.open_night else []
    return {
        "chronicle": public(game.chronicle.name),
        "wifi": game.chronicle.wifi_name,
        "notices": [public(one.text) for one in sorted(notices, key=lambda one: -one.at)[:_NOTICES_SHOWN]],
        "fights": [
            shown for one in game.all(Fight) if is_on_wall(game, one) and (shown := _fight(game, one))
        ],
    }


def _fight(game: Game, fight: Fight) -> Shown | None:
    """Hiders, bombs and minions are left out. Extra turns would tell of Celerity, so they wait."""
    fighters = map(game.character, fight.members)
    names = {
        one.id: name_seen(game, one, None)
        for one in fighters
        if not any(effect.modifiers.hidden for effect in one.effects)
    }
    if not names:
        return None
    turns = [turn for turn in turns_of_round(game, fight) if turn.own and turn.owner in names]
    first = [turn for turn in turns if turn.id == OWN_ACTION and not turn.taken]
    coming = [turn for turn in first if not turn.held] or [
        turn for turn in turns if not (turn.taken or turn.held)
    ][:2]
    return {
        "round": fight.round,
        "coming": [names[id] for id in dict.fromkeys(turn.owner for turn in coming)],
        "holding": [names[turn.owner] for turn in first if turn.held],
    }


@view(NARRATORS)
def wall(game: GameWithHistory, _: str) -> Shown:
    secret = wall_of(game).secret
    return {
        "path": secret and f"/wall/{secret[:5]}-{secret[5:]}",
        "link": option(game, "Revoke the link", RevokeWall())
        if secret
        else option(game, "Make a link", OpenWall()),
        "fights": [_choice(game, one) for one in game.all(Fight)],
    }


def _choice(game: Game, fight: Fight) -> Shown:
    shown = is_on_wall(game, fight)
    change = option(game, "Keep it off" if shown else "Show it", ShowOnWall(fight=fight.id, shown=not shown))
    return {"name": fight.name, "shown": shown, "change": change}
