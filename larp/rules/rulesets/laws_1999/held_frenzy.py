"""Holding off a frenzy with Willpower."""

from dataclasses import dataclass

from larp.rules.beast.frenzy import fall_into_frenzy
from larp.rules.characters.clocks import ring
from larp.rules.characters.effects import add_effect, end_effects
from larp.rules.characters.presence import able
from larp.rules.characters.willpower import pay_willpower
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.character import Character, Frenzy
from larp.rules.model.effects import Effect, Span
from larp.rules.rulesets.laws_1999.spends import SpendBase


@dataclass(frozen=True, kw_only=True)
class HeldFrenzy(Record):
    """Its id is its character's. It returns unless its effect has been ended, as the scene's end does."""

    ONE_NIGHT = True

    kind: Frenzy
    until: float

    @property
    def due(self) -> float:
        return self.until


_HELD: Id = "held-frenzy"


@dataclass(frozen=True, kw_only=True)
class HoldFrenzy(SpendBase):
    """1 Willpower holds a frenzy off for some minutes."""

    slip = True

    def apply(self, game: Game) -> None:
        character, minutes = able(game, self.by), game.rules.frenzy_hold_minutes
        if not character.frenzy:
            raise Refusal("not_in_frenzy", f"{character.name} isn't in frenzy.")
        sentence = (
            f"{character.name} spends 1 Willpower to hold off the frenzy for {count(minutes, 'minute')}."
        )
        game.log("frenzy_held", sentence, character, told=True)
        pay_willpower(game, character)
        game.put(HeldFrenzy(id=character.id, kind=character.frenzy, until=game.now + minutes * 60))
        note = f"It returns after {count(minutes, 'minute')}."
        add_effect(game, character, Effect(id=_HELD, name="Holding off a frenzy", note=note, span=Span.SCENE))
        game.change(character, frenzy=None)


@ring.register
def _(held: HeldFrenzy, game: Game) -> None:
    game.drop(held)
    character = game.find(Character, held.id)
    if character and character.has_effect(_HELD):
        fall_into_frenzy(game, end_effects(game, character, lambda effect: effect.id == _HELD), held.kind)
