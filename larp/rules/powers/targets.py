"""Whom a power can be turned on."""

from dataclasses import replace

from larp.rules.challenge.opening import defender_side, require_substance
from larp.rules.challenge.record import Side
from larp.rules.characters.power_uses import Use
from larp.rules.characters.presence import present
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import match_key
from larp.rules.rulebook.generation import generation_now
from larp.rules.rulebook.powers import Power


def aimed(game: Game, use: Use) -> tuple[Use, tuple[str, ...]]:
    """Of a room, those whom it can't touch are passed over. Returns the use without them, and why."""
    _require_number(game, use)
    objections = {id: _objection(game, use, id) for id in use.targets}
    reached = tuple(id for id, objection in objections.items() if objection is None)
    if reached and not game.overruling:
        return replace(use, targets=reached), tuple(filter(None, objections.values()))
    for id in use.targets:
        _require_reach(game, use, id)
    return use, ()


def side_of_target(game: Game, power: Power, id: Id, category: Category) -> Side:
    return defender_side(game, id, category, reaches_frenzy=_among(power, game.rules.reaches_frenzy))


def _require_number(game: Game, use: Use) -> None:
    power, user = use.power, game.character(use.user)
    if not power.takes_targets(use.choice):
        if use.targets:
            raise Refusal("no_target", f"{use.name} takes no target.")
        return
    if not use.targets and (not power.category or (power.contested and use.difficulty is None)):
        raise Refusal("target_needed", f"Say whom {use.name} is used on.")
    game.require(power.many_targets or len(use.targets) <= 1, "one_target", f"{use.name} takes one target.")
    if power.most_targets:
        most = user.sheet.ability(power.most_targets)
        game.require(
            len(use.targets) <= most,
            "too_many_targets",
            f"{use.name} takes a target for each dot of {power.most_targets}, and {user.name} has {most}.",
        )


def _objection(game: Game, use: Use, id: Id) -> str | None:
    try:
        _require_reach(game.trial(), use, id)
    except Refusal as refusal:
        if not refusal.overrulable:
            raise
        return refusal.sentence
    return None


def _require_reach(game: Game, use: Use, id: Id) -> None:
    power, user, target = use.power, game.character(use.user), present(game, id)
    if power.contested and power.category:
        if id == use.user:
            raise Refusal("self_challenge", "Nobody challenges themself.")
        side_of_target(game, power, id, power.category)
        if power.category is Category.PHYSICAL:
            require_substance(game, user, target)
    game.require(
        not (_among(power, game.rules.fails_on_elders) and _is_elder(game, target, than=user)),
        "elder",
        f"{power.discipline} fails on {target.name}, who is of lower generation.",
    )


def _is_elder(game: Game, character: Character, *, than: Character) -> bool:
    rules = game.rules
    return character.sheet.is_vampire and generation_now(character, rules) < generation_now(than, rules)


def _among(power: Power, disciplines: tuple[str, ...]) -> bool:
    return match_key(power.discipline) in map(match_key, disciplines)
