"""A turn: Alacrity, ordinary actions, Swiftness, then Legerity."""

from collections.abc import Iterator

from larp.rules.characters.effects import add_effect
from larp.rules.characters.turn_order import Action, Turn, is_fast
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect, Span
from larp.rules.model.fight import OWN_ACTION, Fighter, Tick
from larp.rules.rulesets.laws_1999.disciplines import QUICKENED, Celerity
from larp.rules.rulesets.laws_1999.mobs import Mob

_HEADINGS = {
    Tick.FIRST: "Powers that go first",
    Tick.CELERITY: "Alacrity",
    Tick.NORMAL: "Ordinary actions",
    Tick.EXTRA: "Other extra actions",
    Tick.FOCUSED_MIND: "Focused Mind",
    Tick.HELPERS: "Helpers",
    Tick.EXPLOSIVES: "Explosives",
}
_GIFTS = {
    Celerity.ALACRITY: "acts first",
    Celerity.SWIFTNESS: "an extra action",
    Celerity.RAPIDITY: "the Bomb, by speed",
    Celerity.LEGERITY: "a second extra action",
    Celerity.FLEETNESS: "wins ties, by speed",
}
_EXTRAS = (Celerity.SWIFTNESS, Celerity.LEGERITY)


def actions(game: Game, fighter: Fighter, character: Character) -> Iterator[Action]:
    celerity = character.sheet.discipline("Celerity") if fighter.celerity else 0
    early = (celerity if Celerity.ALACRITY.held_by(character.sheet) else 0) + is_fast(character)
    yield Action(OWN_ACTION, Tick.CELERITY if early else Tick.NORMAL, -early)
    ranks = [rank for rank, power in enumerate(_EXTRAS, 1) if celerity and power.held_by(character.sheet)]
    more = sum(effect.modifiers.extra_actions for effect in character.effects)
    for rank in (*ranks, *range(len(_EXTRAS) + 1, len(_EXTRAS) + 1 + more)):
        yield Action(f"extra-{rank}", Tick.EXTRA, rank)


def celerity_gives(game: Game, character: Character) -> list[str]:
    return [words for power, words in _GIFTS.items() if power.held_by(character.sheet)]


def mob(cast: tuple[Id, ...], against: Id) -> Command | None:
    return Mob(cast=cast, against=against)


def quicken(game: Game, character: Character) -> None:
    """Outside a fight it lasts one Physical challenge."""
    if fighter := game.find(Fighter, character.id):
        game.change(fighter, celerity=True)
    elif character.has_effect(QUICKENED):
        raise Refusal("already_active", f"{character.name}'s Celerity is already active.")
    else:
        note = "For the next Physical challenge."
        add_effect(game, character, Effect(id=QUICKENED, name="Celerity", note=note, span=Span.SCENE))


def heading(turn: Turn) -> str:
    if turn.tick is Tick.EXTRA and 0 < turn.rank <= len(_EXTRAS):
        return f"{_EXTRAS[turn.rank - 1].name.capitalize()}, physical only"
    return _HEADINGS[turn.tick]
