"""What every command from a phone shares: whose it is, and how little a refusal may say."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Annotated

from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.limits import Between
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Item

Remark = Annotated[str, Between(0, 140)]
Skill = Annotated[str, Between(0, 60)]

# The rules word their refusals for staff. These speak only of the player's own sheet, or of the rules.
_FIT_TO_READ = {
    "already_active", "already_called", "already_thrown", "cannot_act", "cannot_cancel", "daylight",
    "has_skill", "in_frenzy", "in_grapple", "leading", "level_shut", "mortal", "no_discipline", "no_dots",
    "no_more_retests", "no_skill", "no_such_retest", "not_checked_in", "not_enough_blood",
    "not_enough_willpower", "nothing_to_cancel", "over_limit", "pinned", "round_limit", "throw_first",
    "used_up", "wrong_skill", "no_traits", "too_soon", "too_late", "once_a_night", "quelled",
}  # fmt: skip
_REWORDED = {
    "already_challenging": "You have a challenge open. Finish it first, or call a narrator.",
    "withheld": "There is no Willpower retest here.",
}


@dataclass(frozen=True, kw_only=True)
class PhoneBase(Command):
    """Phones are optional, so a narrator may give it for the player."""

    who = NARRATORS | PLAYERS

    by: Id


@contextmanager
def discreetly(game: Game) -> Iterator[None]:
    """Wrap a narrator's command that is given for a player, as their own character and nobody else."""
    try:
        yield
    except Refusal as refusal:
        if game.actor.knows_secrets or refusal.code in _FIT_TO_READ:
            raise
        if refusal.code in _REWORDED:
            raise Refusal("not_now", _REWORDED[refusal.code]) from None
        raise Refusal("not_now", "That can't be done from a phone just now. Ask a narrator.") from None


def as_known(character: Character) -> Character:
    """The character as their own player knows them, so that no sum gives away what staff keep back."""

    def known(item: Item | None) -> Item | None:
        return item if item and public(item.name) else None

    sheet = character.sheet
    names = [*sheet.abilities, *(item.name for item in sheet.belongings)]
    if not character.effects and all(map(public, names)):
        return character
    return character.but(
        effects=tuple(effect for effect in character.effects if not effect.secret and public(effect.name)),
        sheet=replace(
            sheet,
            abilities={name: rating for name, rating in sheet.abilities.items() if public(name)},
            main_hand=known(sheet.main_hand),
            off_hand=known(sheet.off_hand),
            carried=tuple(filter(known, sheet.carried)),
        ),
    )
