"""Looking after what a power has left: its words, its trigger, a mask's name and a helper's wounds."""

from dataclasses import dataclass, replace
from typing import Annotated

from larp.rules.characters.effects import add_effect, effect_of, end_effects
from larp.rules.command import Command
from larp.rules.core.limits import Between, Rating
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.effects import Span

Face = Annotated[str, Between(0, 200)]


@dataclass(frozen=True, kw_only=True)
class EffectBase(Command):
    character: Id
    effect: Id


@dataclass(frozen=True, kw_only=True)
class RewordEffect(EffectBase):
    """Sets whatever is given, since typing can wait until the throw is over."""

    words: str | None = None
    trigger: str | None = None
    face: Face | None = None

    def apply(self, game: Game) -> None:
        bearer, was = effect_of(game, self.character, self.effect)
        effect = replace(
            was,
            words=was.words if self.words is None else self.words.strip(),
            face=was.face if self.face is None else self.face.strip(),
        )
        if self.trigger is not None and (self.trigger.strip() or was.trigger is not None):
            effect = replace(effect, trigger=self.trigger.strip(), span=Span.LASTING)
        if effect == was:
            raise Refusal("no_change", "That changes nothing.")
        add_effect(game, bearer, effect)
        said = written_on(effect.words, effect.trigger, effect.face) or "Its words are cleared."
        game.log("effect_worded", f"{effect.name} on {bearer.name}. {said}", bearer)


def written_on(words: str, trigger: str | None, face: str) -> str:
    parts = (
        words and f"“{words}”",
        trigger and f"Trigger: {trigger.rstrip('.')}.",
        face and f"Seen as {face}.",
    )
    return " ".join(filter(None, parts))


@dataclass(frozen=True, kw_only=True)
class FireEffect(EffectBase):
    """Its trigger has come."""

    def apply(self, game: Game) -> None:
        bearer, effect = effect_of(game, self.character, self.effect)
        if effect.trigger is None:
            raise Refusal("no_trigger", f"{effect.name} waits for no trigger.")
        about = (bearer.id, *([effect.origin.user] if effect.origin else []))
        said = written_on(effect.words, effect.trigger, "")
        game.log("effect_fired", f"{effect.name} fires for {bearer.name}. {said}".strip(), *about)
        end_effects(game, bearer, lambda other: other.id == effect.id)


@dataclass(frozen=True, kw_only=True)
class WoundHelper(EffectBase):
    wounds: Rating
    """All that it now has, so that two narrators who mark one blow mark it once."""

    def apply(self, game: Game) -> None:
        master, helper = effect_of(game, self.character, self.effect)
        if helper.health is None:
            raise Refusal("no_health", f"{helper.name} has no health levels.")
        wounds = min(self.wounds, helper.health)
        if wounds == helper.wounds:
            raise Refusal("stale", f"{helper.name} already has {count(wounds, 'wound')}.")
        sentence = (
            f"{master.name}'s {helper.name} has {helper.health - wounds} of {helper.health} health left."
        )
        game.log("helper_wounded", sentence, master, told=not helper.secret)
        add_effect(game, master, replace(helper, wounds=wounds))
        if wounds == helper.health:
            end_effects(game, master, lambda other: other.id == helper.id)
