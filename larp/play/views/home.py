"""The home screen: the night, who is here, and what is going on."""

from larp.play.history import GameWithHistory
from larp.play.options import legal, option
from larp.play.view import Shown, view
from larp.play.views.vitals import vitals
from larp.rules.challenge.record import Challenge
from larp.rules.characters.presence import is_here
from larp.rules.core.actor import NARRATORS, STAFF
from larp.rules.model.character import Character, Player
from larp.rules.model.chronicle import Scene
from larp.rules.night.stage import BringOn, SendOff


@view(STAFF)
def night(game: GameWithHistory, _: str) -> Shown:
    tonight = game.open_night
    return {
        "chronicle": game.chronicle.name,
        "open": tonight is not None,
        "label": tonight and tonight.label,
        "daylight": bool(tonight and tonight.daylight),
    }


@view(NARRATORS, each=Character)
def cast(game: GameWithHistory, id: str) -> Shown | None:
    character = game.character(id)
    if character.sheet.retired:
        return None
    player, clock = game.find(Player, character.player), character.death_clock
    return {
        "id": id,
        "name": character.name,
        "player": player.name if player else "",
        "code": character.public_code,
        "npc": character.sheet.npc,
        "here": is_here(game, character),
        "off_stage": character.off_stage,
        "extra": character.extra,
        "known_as": character.sheet.title or character.sheet.clan,
        "scene": character.scene,
        "vampire": character.sheet.is_vampire,
        "dies_at": clock and clock.ends_at,
        **vitals(game, character),
    }


@view(NARRATORS)
def stage(game: GameWithHistory, id: str) -> Shown:
    moves = option(game, "Bring on", BringOn(character=id)), option(game, "Send off", SendOff(character=id))
    return {"options": legal(*moves)}


@view(NARRATORS, each=Challenge)
def open_challenges(game: GameWithHistory, id: str) -> Shown:
    challenge = game.get(Challenge, id)
    return {
        "id": id,
        "title": challenge.title,
        "narrator": challenge.narrator,
        "narrator_name": challenge.narrator_name,
        "opened_at": challenge.opened_at,
        "involves": challenge.involves,
    }


@view(NARRATORS, each=Scene)
def scenes(game: GameWithHistory, id: str) -> Shown | None:
    scene = game.get(Scene, id)
    return {"id": id, "name": scene.name, "fight": scene.fight} if game.open_night else None
