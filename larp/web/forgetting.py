"""Forgetting a player, step by step, for the desk and for `larp forget`."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from larp.play.engine import Engine
from larp.rules.core.actor import Actor
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.rules.upkeep.players import UnlinkPlayer
from larp.rules.upkeep.redacting import Redactor, names_of_the_game
from larp.store.access import Staff
from larp.store.backups import Occasion
from larp.store.folder import DataFolder
from larp.store.forgetting import Person, compact, wipe


def redactor_for(game: Game, person: Person) -> Redactor:
    """A name that they once had, and that is now another player's, is that player's."""
    others = [one for one in game.all(Player) if one.id not in person.ids]
    spared = {text for one in others for text in (one.name, one.email, one.phone)}
    details = person.details - {one.name for one in others}
    spared |= {one.name for one in game.all(Staff)}
    spared |= {name for one in game.all(Character) for name in (one.name, one.sheet.name)}
    if any(name.isalpha() for name in person.names):
        spared.update(names_of_the_game(game))
    return Redactor(details, spared)


def forget(engine: Engine, folder: DataFolder, actor: Actor, person: Person) -> str:
    """Returns a warning if the database's files couldn't be cleared, and otherwise nothing."""
    with engine.restoring():
        wipe(engine.store, person, redactor_for(engine.look(), person))
    for id in person.ids & {one.id for one in engine.look().all(Player)}:
        engine.execute(actor, UnlinkPlayer(player=id)).or_raise()
    # A workbook can't be searched as text, and none of these is needed once it has been imported.
    if (uploads := folder.path / "uploads").exists():
        shutil.rmtree(uploads)
    with engine.lock:
        cleared = compact(engine.store)
    return "" if cleared else "Something else was reading the database. Stop larp, to clear its files too."


def delete_copies(folder: DataFolder, files: Iterable[Path]) -> None:
    """A new backup comes first, so that the chronicle is never without one."""
    folder.backups.make(Occasion.ASKED)
    for file in files:
        try:
            file.unlink(missing_ok=True)
        except OSError as error:
            raise Refusal("not_deleted", f"{file} can't be deleted: {error.strerror}.") from None
