"""The narrators' notes on one character."""

from larp.play.history import GameWithHistory
from larp.play.view import Shown, view
from larp.rules.characters.notes import notes_about
from larp.rules.core.actor import NARRATORS


@view(NARRATORS)
def notes_on(game: GameWithHistory, character: str) -> Shown:
    return {
        "notes": [
            {
                "id": note.id,
                "text": note.text,
                "author": note.author,
                "date": note.date,
                "others": [game.name(id) for id in note.about if id != character],
            }
            for note in notes_about(game, character)
        ]
    }
