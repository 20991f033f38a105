"""Whom a power can be turned on."""

from dataclasses import replace

from larp.rules.challenge.opening import defender_side, require_substance
from larp.rules.challenge.record import Challenge, Purpose, Side
from larp.rules.characters.power_uses import Use
from larp.rules.characters.presence import present
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import match_key
from larp.rules.powers.improvised import defiances
from larp.rules.rulebook.generation import generation_now
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.outcomes import Recipient
from larp.rules.rulebook.powers import Keyword, Power
from larp.rules.ruleset import ruleset_of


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
    reaches = _among(power, game.rules.reaches_frenzy)
    return defender_side(game, id, power.against or category, reaches_frenzy=reaches)


def is_attack(rules: HouseRules, use: Use) -> bool:
    """It is forced on someone, whether or not it wounds. Watching, hiding and working from afar are not."""
    power = use.power
    quiet = power.ritual or Keyword.STEALTH in power.keywords or _among(power, (rules.sight_discipline,))
    harms = any(outcome.to is Recipient.TARGET and outcome.harms for outcome in use.outcomes)
    return bool(use.targets) and (power.contested or harms) and not (quiet or power.covert)


def _require_number(game: Game, use: Use) -> None:
    power, user = use.power, game.character(use.user)
    if not power.takes_targets(use.choice):
        if use.targets:
            raise Refusal("no_target", f"{use.name} takes no target.")
        return
    needs_one = power.contested or not power.many_targets
    if not use.targets and (not power.category or (needs_one and use.difficulty is None)):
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
        if len(use.targets) > 1:
            _require_opening(game.trial(), use, id)
    except Refusal as refusal:
        if not refusal.overrulable:
            raise
        return refusal.sentence
    return None


def _require_opening(game: Game, use: Use, id: Id) -> None:
    """The book may bar one challenge of a room, as it does so soon after a failure."""
    power = use.power
    if power.contested and power.category:
        user = Side(character=use.user, category=power.category, skills=(power.retest,) * bool(power.retest))
        target = side_of_target(game, power, id, power.category)
        draft = Challenge(id="", title="", challenger=user, defender=target, purpose=Purpose.POWER)
        ruleset_of(game).challenges.opening(game, draft)


def _require_reach(game: Game, use: Use, id: Id) -> None:
    power, user, target = use.power, game.character(use.user), present(game, id)
    if power.contested and power.category:
        if id == use.user:
            raise Refusal("self_challenge", "Nobody challenges themself.")
        side_of_target(game, power, id, power.category)
        if power.category is Category.PHYSICAL:
            require_substance(game, user, target)
    game.require(
        not power.only_on or target.sheet.kind in power.only_on,
        "wrong_kind",
        f"{power.name} needs a {listed(power.only_on, 'or')}, and {target.name} is a {target.sheet.kind}.",
    )
    for key, defiance in defiances(game.rules).items():
        worn = any(effect.origin and effect.origin.power == key for effect in target.effects)
        game.require(power != defiance or worn, "nothing_to_defy", f"{target.name} has no such power in use.")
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
