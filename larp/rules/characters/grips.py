"""Who holds whom. Each of the two in a grapple has a grip on the other."""

from dataclasses import replace

from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.character import Character, Grip


def join(game: Game, holder: Character, held: Character) -> None:
    for one, grip in ((holder, Grip(held.id)), (held, Grip(holder.id, held=True))):
        current = game.character(one.id)
        if not current.grip_with(grip.other):
            game.change(current, grips=(*current.grips, grip))


def mark(game: Game, target: Character, by: Character, **done: bool) -> None:
    """Note what `by` has done to `target`. It lasts as long as the grapple between the two."""
    grips = game.character(target.id).grips
    marked = tuple(replace(grip, **done) if grip.other == by.id else grip for grip in grips)  # type: ignore[arg-type]
    game.change(target, grips=marked)


def part(game: Game, one: Id, other: Id) -> None:
    for me, them in ((one, other), (other, one)):
        character = game.character(me)
        game.change(character, grips=tuple(grip for grip in character.grips if grip.other != them))


def free(game: Game, character: Character) -> None:
    for grip in game.character(character.id).grips:
        part(game, character.id, grip.other)


def tangle(game: Game, character: Character) -> set[Id]:
    """Everyone linked to the character by a chain of grapples, the character included."""
    reached, frontier = {character.id}, [character]
    while frontier:
        for grip in frontier.pop().grips:
            if grip.other not in reached:
                reached.add(grip.other)
                frontier.append(game.character(grip.other))
    return reached
