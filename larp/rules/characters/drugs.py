"""Drugs ride on tainted blood. Different ones add up, and the same one again only restarts its clock."""

from dataclasses import dataclass, replace
from typing import Annotated

from larp.rules.characters.effects import add_effect
from larp.rules.characters.presence import present
from larp.rules.characters.virtues import self_control_shift
from larp.rules.command import Command
from larp.rules.core.limits import Amount, Between, Name
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.rows import row_called
from larp.rules.game import Game
from larp.rules.model.effects import Effect, Modifiers
from larp.rules.model.items import Category
from larp.rules.model.sheet import Kind
from larp.rules.rulebook.tables import Drug


@dataclass(frozen=True, kw_only=True)
class Dose(Command):
    to: Id
    drug: Name
    blood: Amount = 1
    spread: Annotated[tuple[Category, ...], Between(0, 3)] = ()
    """For a drug whose penalties staff share out: the categories, worst hit first."""

    def apply(self, game: Game) -> None:
        character = present(game, self.to)
        drug = row_called(game.rules.drugs, self.drug, "drug")
        ends_at = game.now + drug.minutes * 60 if drug.minutes else None
        earlier = next((e for e in character.effects if e.is_drug and e.name == drug.name), None)
        if earlier:
            add_effect(game, character, replace(earlier, ends_at=ends_at))
            game.log(
                "drugged",
                f"{character.name} takes more {drug.name}: its clock restarts.",
                character,
                told=True,
            )
            return
        modifiers = self._modifiers(drug)
        clean = max(0, character.blood - sum(effect.tainted for effect in character.effects))
        has = f"only {clean}" if clean else "no"
        game.require(
            clean >= self.blood or character.sheet.kind is Kind.GHOUL,  # Only their vitae is counted.
            "not_enough_blood",
            f"{character.name} has {has} clean blood, and this dose taints {self.blood}.",
        )
        effect = Effect(
            id=game.new_id(),
            name=drug.name,
            modifiers=modifiers,
            note=drug.note,
            ends_at=ends_at,
            tainted=max(1, min(self.blood, clean)),
        )
        character = add_effect(game, character, effect)
        game.log("drugged", f"{character.name} is under the effect of {drug.name}.", character, told=True)
        if modifiers.self_control < 0 and character.sheet.self_control + self_control_shift(character) <= 0:
            game.log("blackout", f"{character.name} blacks out.", character, told=True, alert=True)

    def _modifiers(self, drug: Drug) -> Modifiers:
        if len(set(self.spread)) < len(drug.spread):
            raise Refusal("spread_needed", f"Say which category takes each of {drug.name}'s penalties.")
        shares = zip(dict.fromkeys(self.spread), drug.spread, strict=False)
        lowered = {category.value: drug.modifiers.traits(category) - share for category, share in shares}
        return replace(drug.modifiers, **lowered)  # type: ignore[arg-type]
