"""A round: each dot of Celerity acts a tick earlier, and gives an extra action."""

from collections.abc import Iterator

from larp.rules.characters.turn_order import Action, Turn, is_fast
from larp.rules.characters.virtues import usable_discipline
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.core.words import count
from larp.rules.fight.turns import fighter_of
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import OWN_ACTION, Fighter, Tick

_TICKS = {
    Tick.FIRST: "Powers that go first",
    Tick.CELERITY: "Celerity tick {}",
    Tick.NORMAL: "Normal actions",
    Tick.EXTRA: "Extra action {}",
    Tick.FOCUSED_MIND: "Focused Mind",
    Tick.HELPERS: "Helpers",
    Tick.EXPLOSIVES: "Explosives",
}


def actions(game: Game, fighter: Fighter, character: Character) -> Iterator[Action]:
    celerity = usable_discipline(game, character, "Celerity") if fighter.celerity else 0
    early = celerity + is_fast(character)
    yield Action(OWN_ACTION, Tick.CELERITY if early else Tick.NORMAL, -early)
    extras = _extra_actions(game, celerity)
    extras += sum(effect.modifiers.extra_actions for effect in character.effects)
    for extra in range(1, extras + 1):
        yield Action(f"extra-{extra}", Tick.EXTRA, extra)


def _extra_actions(game: Game, celerity: int) -> int:
    return game.rules.celerity_extra_actions.get(celerity, celerity)


def celerity_gives(game: Game, character: Character) -> list[str]:
    celerity = usable_discipline(game, character, "Celerity")
    extras = count(_extra_actions(game, celerity), "extra action")
    return [
        f"acts on tick {celerity + is_fast(character)}",
        extras,
    ]


def mob(cast: tuple[Id, ...], against: Id) -> Command | None:
    return None


def quicken(game: Game, character: Character) -> None:
    game.change(fighter_of(game, character.id), celerity=True)


def heading(turn: Turn) -> str:
    return _TICKS[turn.tick].format(turn.rank)
