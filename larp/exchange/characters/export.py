"""Every character as a file that can be imported again."""

import msgspec

from larp.rules.character import Character, Player
from larp.rules.game import Game

FORMATS = ("json",)


def export(game: Game, store: object, format: str) -> bytes:
    entries = []
    for character in game.all(Character):
        if not character.extra:
            player = game.find(Player, character.player)
            entries.append(
                msgspec.to_builtins(character.sheet)
                | {
                    "player": player.name if player else "",
                    "dead": character.dead,
                    "xp_earned": character.xp_earned,
                    "xp_unspent": character.xp_unspent,
                }
            )
    return msgspec.json.Encoder(decimal_format="number").encode({"characters": entries})
