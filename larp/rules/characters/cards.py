"""A character's card: a public code on the outside, and a secret and a private code within."""

from dataclasses import dataclass

from larp.rules.command import Command
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.game import Chance, Game
from larp.rules.model.character import Character

# No 0, O, 1, I, L or U: codes are read out and typed in the dark.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
PUBLIC_LENGTH = 4
PRIVATE_LENGTH = 10
SECRET_LENGTH = 22


@dataclass(frozen=True, kw_only=True)
class Card(Record):
    """Its id is its character's."""

    secret: str
    """In the QR."""
    private_code: str
    issue: str
    """What a phone signed in with. A reissue changes it, which signs out every such phone."""

    @property
    def typed_code(self) -> str:
        return f"{self.private_code[:5]}-{self.private_code[5:]}"

    def link(self, base_url: str) -> str:
        return f"{base_url.rstrip('/')}/c/{self.secret}"


def code(chance: Chance, length: int) -> str:
    return "".join(_ALPHABET[chance.randrange(len(_ALPHABET))] for _ in range(length))


def as_printed(typed: str) -> str:
    """A code as a person typed it, or a card's link as a scanner sent it, in the form that is stored."""
    return "".join(filter(str.isalnum, typed.strip().rstrip("/").rpartition("/")[2])).upper()


def issue_card(game: Game, character: Id) -> Card:
    secret, private_code = code(game.chance, SECRET_LENGTH), code(game.chance, PRIVATE_LENGTH)
    return game.put(Card(id=character, secret=secret, private_code=private_code, issue=code(game.chance, 12)))


def find_card(game: Game, typed: str) -> Card | None:
    """By its secret, its link or its private code. Never by the public code, which any rival has seen."""
    wanted = as_printed(typed)
    return next((card for card in game.all(Card) if wanted in (card.secret, card.private_code)), None)


def find_by_code(game: Game, typed: str) -> Character:
    """For staff: by anything on a card, inside or out."""
    if card := find_card(game, typed):
        return game.character(card.id)
    wanted = as_printed(typed)
    for character in game.all(Character):
        if character.public_code == wanted:
            return character
    raise Refusal("unknown_card", "No card has that code. It may have been reissued.")


@dataclass(frozen=True, kw_only=True)
class ReissueCard(Command):
    """The old QR, the old private code and every phone that used them stop at once."""

    needs_night = False
    undoable = False

    character: Id

    def apply(self, game: Game) -> None:
        character = game.character(self.character)
        issue_card(game, character.id)
        game.log("reissued", f"{character.name}'s card is reissued. The old one no longer works.", character)
