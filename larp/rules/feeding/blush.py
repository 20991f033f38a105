"""Looking alive: breath, warmth and colour for a scene, bought with blood."""

from dataclasses import dataclass

from larp.rules.characters.blood import pay_blood
from larp.rules.characters.effects import add_effect
from larp.rules.characters.presence import able
from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.effects import Effect, Span
from larp.rules.model.sheet import Sheet, match_key
from larp.rules.rulebook.feeding import FeedingRules
from larp.rules.rulebook.phones import Part

_LOOKS_ALIVE: Id = "looks-alive"


def cost_of_looking_alive(sheet: Sheet, rules: FeedingRules) -> int:
    return max(0, rules.looking_alive - sheet.humanity * 10 // rules.humanity_scale)


@dataclass(frozen=True, kw_only=True)
class LookAlive(Command):
    who = NARRATORS | PLAYERS
    part = Part.SPENDS
    slip = True

    by: Id

    def apply(self, game: Game) -> None:
        character = able(game, self.by)
        name, sheet = character.name, character.sheet
        if not sheet.is_vampire:
            raise Refusal("not_vampire", f"{name} is alive already.")
        if any(effect.id == _LOOKS_ALIVE for effect in character.effects):
            raise Refusal("already_active", f"{name} already looks alive for this scene.")
        game.require(
            match_key(sheet.path) in ("", "humanity"),
            "on_a_path",
            f"{name} is on a Path and can't look alive.",
        )
        cost = cost_of_looking_alive(sheet, game.rules.feeding)
        price = f"for {cost} blood" if cost else "at no cost"
        game.log("looks_alive", f"{name} looks alive for the scene, {price}.", character, told=True)
        pay_blood(game, character, cost)
        add_effect(game, character, Effect(id=_LOOKS_ALIVE, name="Looks alive", span=Span.SCENE))
