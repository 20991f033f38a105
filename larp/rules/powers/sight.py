"""Looking at someone veiled: a whole scene at once, and the challenge that equal ratings make."""

from dataclasses import dataclass, replace

from larp.rules.challenge.closing import consequence
from larp.rules.challenge.opening import begin, challenger_side
from larp.rules.challenge.record import Challenge, Purpose, Side
from larp.rules.challenge.steps import contenders
from larp.rules.characters.effects import add_effect
from larp.rules.characters.presence import present
from larp.rules.characters.veils import Sight, Sighting, sighting, veils_on
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import alphabetical
from larp.rules.fight.scenes import in_scene
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect
from larp.rules.model.items import Category


def sightings(game: Game, hider: Character, veil: Effect) -> list[Sighting]:
    """For everyone in the hider's scene who is in a state to look, those who see first."""
    others = [one for one in in_scene(game, game.scene_of(hider)) if one.id != hider.id and one.can_act]
    found = [sighting(game, onlooker, veil) for onlooker in others]
    return sorted(found, key=lambda one: (list(Sight).index(one.sight), alphabetical(one.onlooker.name)))


@dataclass(frozen=True, kw_only=True)
class LookThrough(Command):
    """Equal ratings make a Mental challenge, whose result holds for as long as the veil does."""

    by: Id
    against: Id
    effect: Id

    def apply(self, game: Game) -> Id:
        hider = present(game, self.against)
        veil = next((veil for veil in veils_on(hider) if veil.id == self.effect), None)
        if veil is None:
            raise Refusal("stale", f"{hider.name} is no longer under that veil.")
        challenger = challenger_side(game, self.by, Category.MENTAL, "")
        onlooker = game.character(self.by)
        game.require(
            sighting(game, onlooker, veil).sight is Sight.CHALLENGE,
            "no_contest",
            f"It is already settled whether {onlooker.name} sees through {veil.name}.",
        )
        challenge = Challenge(
            id=game.new_id(),
            title=f"{onlooker.name} tries to see through {hider.name}'s {veil.name} (Mental)",
            challenger=challenger,
            defender=Side(character=hider.id, category=Category.MENTAL),
            purpose=Purpose.SIGHT,
            subject=veil.id,
        )
        return begin(game, challenge, takes_turn=False).id


@consequence(Purpose.SIGHT)
def settle_sight(game: Game, challenge: Challenge) -> None:
    onlooker, hider = contenders(game, challenge)
    veil = next((veil for veil in veils_on(hider) if veil.id == challenge.subject), None)
    if veil is None or challenge.leader is None:
        return
    seen, missed = (tuple(id for id in ids if id != onlooker.id) for ids in (veil.seen_by, veil.missed_by))
    if challenge.won:
        add_effect(game, hider, replace(veil, seen_by=(*seen, onlooker.id), missed_by=missed))
    else:
        add_effect(game, hider, replace(veil, seen_by=seen, missed_by=(*missed, onlooker.id)))
    verdict = "sees through" if challenge.won else "is fooled by"
    game.log("sight", f"{onlooker.name} {verdict} {hider.name}'s {veil.name}.", onlooker, hider)
