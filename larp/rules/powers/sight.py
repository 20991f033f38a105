"""Looking at someone veiled: a whole scene at once, and the challenge to see through it."""

from dataclasses import dataclass, replace

from larp.rules.challenge.closing import consequence
from larp.rules.challenge.opening import begin, challenger_side
from larp.rules.challenge.record import Challenge, Purpose, Side
from larp.rules.challenge.steps import contenders
from larp.rules.characters.effects import add_effect
from larp.rules.characters.presence import on_stage, present
from larp.rules.characters.totals import Part
from larp.rules.characters.veils import Sight, Sighting, sighting, strength_of, veils_on
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import alphabetical
from larp.rules.fight.scenes import in_scene
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect
from larp.rules.model.items import Category
from larp.rules.model.sheet import match_key
from larp.rules.rulebook.house import HouseRules


def sightings(game: Game, hider: Character, veil: Effect) -> list[Sighting]:
    """For everyone in the hider's scene who is in a state to look, those who see first."""
    others = [
        one
        for one in in_scene(game, game.scene_of(hider))
        if one.id != hider.id and one.can_act and on_stage(game, one)
    ]
    found = [sighting(game, onlooker, veil) for onlooker in others]
    return sorted(found, key=lambda one: (list(Sight).index(one.sight), alphabetical(one.onlooker.name)))


@dataclass(frozen=True, kw_only=True)
class LookThrough(Command):
    """A Mental challenge, whose result holds for as long as the veil does."""

    by: Id
    against: Id
    effect: Id

    def apply(self, game: Game) -> Id:
        hider = present(game, self.against)
        veil = next((veil for veil in veils_on(hider) if veil.id == self.effect), None)
        if veil is None:
            raise Refusal("stale", f"{hider.name} is no longer under that veil.")
        looks_with, hides_with = _skills(game.rules, veil)
        challenger = challenger_side(game, self.by, Category.MENTAL, looks_with)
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
            defender=Side(
                character=hider.id, category=Category.MENTAL, skills=(hides_with,) * bool(hides_with)
            ),
            purpose=Purpose.SIGHT,
            subject=veil.id,
        )
        return begin(game, challenge, takes_turn=False).id


def _skills(rules: HouseRules, veil: Effect) -> tuple[str, str]:
    """Where sight is always thrown for, each side retests with its Discipline's ability."""

    def of(discipline: str) -> str:
        powers = (one for one in rules.powers if match_key(one.discipline) == match_key(discipline))
        return next((one.retest for one in powers if one.retest and rules.sight_by_challenge), "")

    return of(rules.sight_discipline), of(veil.origin.discipline if veil.origin else "")


def sight_edge(game: Game, challenge: Challenge, character: Character) -> Part:
    """In a challenge to pierce a veil, the higher rating adds the difference."""
    onlooker, hider = contenders(game, challenge)
    veil = next((veil for veil in veils_on(hider) if veil.id == challenge.subject), None)
    ahead = sighting(game, onlooker, veil).rating - strength_of(game, veil) if veil else 0
    return Part("The higher Discipline", max(0, ahead if character.id == onlooker.id else -ahead))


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
