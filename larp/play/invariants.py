"""What commands keep true across records. Undo puts records back one by one, so it checks these itself."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from larp.rules.challenge.record import Challenge, Purpose, Test
from larp.rules.characters.power_uses import Casting
from larp.rules.core.record import Id
from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.rules.model.fight import Fight, Fighter
from larp.rules.phones.proposals import Proposal
from larp.rules.phones.requests import GainRequest
from larp.rules.phones.summons import Summons

Breaches = dict[tuple[Id, ...], str]
"""By the records at fault. Each is worded to follow "That would leave"."""


def breaches(game: Game) -> Breaches:
    """A narrator can overrule some of these into being, so compare with those that there were before."""
    holders: defaultdict[Hashable, set[Id]] = defaultdict(set)
    found: Breaches = {}
    for id, claim, words in _claims(game):
        found |= {(min(id, other), max(id, other)): words for other in holders[claim] - {id}}
        holders[claim].add(id)
    return found | dict(_loose_ends(game))


def _claims(game: Game) -> Iterator[tuple[Id, Hashable, str]]:
    """What no two records may share."""
    for one in game.all(Character):
        yield one.id, ("code", one.public_code), "two characters with one code"
        if not one.extra:
            yield one.id, ("name", folded(one.sheet.name)), f"two characters called {one.name}"
    for player in game.all(Player):
        yield player.id, ("player", folded(player.name)), f"two players called {player.name}"

    def only(id: Id, character: Id, what: str) -> tuple[Id, Hashable, str]:
        return id, (character, what), f"{game.name(character)} with two {what}"

    for challenge in game.all(Challenge):
        by = challenge.challenger.character
        if challenge.purpose is Purpose.FRENZY:
            yield only(challenge.id, by, "frenzy tests")
        elif challenge.test is Test.TRAITS:
            # A power that is turned on a room is one action, with a challenge for each target.
            action = challenge.subject if challenge.purpose is Purpose.POWER else None
            yield only(action or challenge.id, by, "open challenges")
    for proposal in game.all(Proposal):
        yield only(proposal.id, proposal.challenger, "challenges waiting for an answer")
    for request in game.all(GainRequest):
        yield only(request.id, request.character, "requests waiting")
    for call in game.all(Summons):
        if call.night == game.chronicle.latest_night:
            yield only(call.id, call.character, "calls for a narrator")
    for casting in game.all(Casting):
        yield only(casting.id, casting.use.user, f"castings of {casting.use.power.name}")


def _loose_ends(game: Game) -> Iterator[tuple[tuple[Id, ...], str]]:
    for fighter in game.all(Fighter):
        fight = game.find(Fight, fighter.fight)
        if fight is None or fighter.id not in fight.members:
            yield (fighter.id, fighter.fight), f"{game.name(fighter.id)} in a fight that is over"
    for one in game.all(Character):
        for grip in one.grips:
            other = game.find(Character, grip.other)
            if other is None or not other.grip_with(one.id):
                yield (one.id, grip.other), f"{one.name} in a grapple that is over"
