"""A narrator and the phones: stepping into their challenge, and asking them to throw in one's own."""

from dataclasses import dataclass, replace

from larp.rules.challenge.opening import TakeOver
from larp.rules.challenge.record import Challenge, Purpose, Test
from larp.rules.challenge.steps import still_open
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.fight.attacks import damage_of
from larp.rules.game import Game
from larp.rules.phones.hands import Hands, Step, note
from larp.rules.phones.hits import as_opened_today
from larp.rules.phones.throws import all_in, show_signs, thrown_with


@dataclass(frozen=True, kw_only=True)
class StepIn(Command):
    """The challenge is now this narrator's, at the step it had reached. The phones only watch."""

    challenge: Id

    def apply(self, game: Game) -> Id:
        challenge = still_open(game, self.challenge)
        hands = game.get(Hands, challenge.id)
        if challenge.purpose is Purpose.PHONE:
            game.put(as_opened_today(challenge, hands))
        if challenge.narrator != game.actor.id:
            TakeOver(challenge=challenge.id).apply(game)
        else:
            game.log("stepped_in", f"{game.actor.name} takes back from the phones: {challenge.title}.")
        game.change(hands, asked=False, step=Step(), moved_at=game.now)
        return challenge.id


def room_of(game: Game, challenge: Challenge) -> list[Challenge]:
    """The open challenges that one command made, as a power against ten does, or a fire."""
    entry = challenge.id.partition("-")[0]
    return [other for other in game.glance().all(Challenge) if other.id.partition("-")[0] == entry]


@dataclass(frozen=True, kw_only=True)
class AskForThrows(Command):
    """Every throw from here on is sealed on the players' phones. The console throws for an NPC."""

    challenge: Id
    whole_room: bool = False
    calls: bool = False
    """The players also make their own calls, except where damage would land unseen by a narrator."""
    unaware_too: bool = False
    """Also ask a victim who wouldn't notice the power. Their phone names neither it nor its user."""

    def apply(self, game: Game) -> None:
        if not game.rules.phones.sealed_throws:
            raise Refusal("switched_off", "This chronicle has switched sealed throws off.")
        first = still_open(game, self.challenge)
        in_room = room_of(game, first) if self.whole_room else [first]
        asked = [one for one in in_room if self._cast(game, one)]
        if not asked:
            raise Refusal("no_players", "No player in this challenge could be asked.")
        room = game.new_id() if len(asked) > 1 else None
        for challenge in asked:
            self._ask(game, game.get(Challenge, challenge.id), room)
        what = f"{len(asked)} challenges" if room else asked[0].title
        cast = dict.fromkeys(id for one in asked for id in one.involves)
        game.log("throws_asked", f"{game.actor.name} asks for sealed throws: {what}.", *cast)

    def _cast(self, game: Game, challenge: Challenge) -> tuple[Id, ...]:
        sides = challenge.sides[:1] if challenge.unnoticed and not self.unaware_too else challenge.sides
        return tuple(side.character for side in sides if not game.character(side.character).sheet.npc)

    def _ask(self, game: Game, challenge: Challenge, room: Id | None) -> None:
        if challenge.narrator != game.actor.id:
            game.change(challenge, narrator=game.actor.id, narrator_name=game.actor.name)
        cast = self._cast(game, challenge)
        hands = game.find(Hands, challenge.id) or Hands(
            id=challenge.id, cast=cast, title=_title(challenge), named=False
        )
        lands_unseen = not challenge.damage_waits and damage_of(game, challenge) is not None
        game.put(
            replace(
                hands,
                cast=cast,
                asked=True,
                by_hand=False,
                calls=self.calls and not challenge.surprise and not lands_unseen,
                step=Step(prompt=challenge.prompt, room=room),
                moved_at=game.now,
            )
        )


def _title(challenge: Challenge) -> str:
    """The challenge's own title may name a power, a difficulty or someone hidden."""
    if challenge.frenzy:
        return f"A test against {challenge.frenzy}"
    return "A challenge" if challenge.test is Test.TRAITS else "A test"


@dataclass(frozen=True, kw_only=True)
class RevealThrows(Command):
    """Stop waiting for a room's stragglers. They throw afresh, since the shared sign is now known."""

    challenge: Id

    def apply(self, game: Game) -> None:
        challenge = still_open(game, self.challenge)
        together = thrown_with(game, challenge)
        ready = [one for one in together if all_in(game, one)]
        if not ready:
            raise Refusal("not_sealed", "No pair of signs is in yet.")
        for late in together:
            if late not in ready:
                note(game, late, picks=(), room=None)
        show_signs(game, ready)
