"""Retests come in any order, once from each source for each side."""

from larp.rules.challenge.calls import Move, Offer, await_rethrow
from larp.rules.challenge.cancels import Cancel
from larp.rules.challenge.record import Challenge, Level, Seat, Side, Test, Waiting
from larp.rules.challenge.retests import Retest
from larp.rules.challenge.skills import use_skill
from larp.rules.challenge.steps import advance, outnumbers, seat_of
from larp.rules.characters.effects import use_up
from larp.rules.characters.willpower import pay_willpower
from larp.rules.experience.stories import current_story
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.powers.holding import plain_name
from larp.rules.rulesets.laws_1999.bids import bid_of, free_traits, give_up, rebid
from larp.rules.rulesets.laws_1999.disciplines import Potence, has_potence
from larp.rules.rulesets.laws_1999.tally import tally_of

MIGHT, AWE = "Might", "Awe"
_TOLD = {
    Level.SKILL: "calls an ability retest",
    Level.DISCIPLINE: "calls a Discipline retest",
    Level.WILLPOWER: "retests with Willpower",
    Level.OVERBID: "overbids",
    Level.SURPRISE: "retests with Surprise",
    Level.LUCK: "calls a retest",
    Level.VIRTUE: "retests with a point of virtue",
}
_POWER_NEEDS = {
    Category.PHYSICAL: "Might needs Potence 2, acting by strength.",
    Category.SOCIAL: "Awe needs Presence 1.",
}
_CANCEL = Offer(move=Move.CANCEL, level=Level.SKILL, label="Cancel", told="cancels it, and still leads")


def calls(game: Game, challenge: Challenge, side: Side, caller: Character) -> list[list[Offer]]:
    places = [_offers(game, challenge, side, caller, level) for level in _levels(challenge, side, caller)]
    if challenge.test is Test.TRAITS and challenge.defender:
        places.append(_by_ability(_CANCEL.but(used_up=Level.SKILL in side.called), side))
    return places


def _levels(challenge: Challenge, side: Side, caller: Character) -> list[Level]:
    if challenge.test is not Test.TRAITS:
        return [Level.VIRTUE] if challenge.virtue else []
    opens = side.character == challenge.challenger.character
    lucky = any(plain_name(merit).split()[:1] in (["lucky"], ["luck"]) for merit in caller.sheet.merits)
    offered = {
        Level.SKILL: True,
        Level.DISCIPLINE: True,
        Level.WILLPOWER: not opens and not challenge.is_physical,
        Level.OVERBID: True,
        Level.LUCK: lucky,
        Level.SURPRISE: opens and challenge.surprise,
    }
    return [level for level, is_offered in offered.items() if is_offered]


def _offers(game: Game, challenge: Challenge, side: Side, caller: Character, level: Level) -> list[Offer]:
    label, cost = level.label, "Risks 1 trait"
    if level is Level.DISCIPLINE:
        usual = {Category.PHYSICAL: MIGHT, Category.SOCIAL: AWE}.get(side.category or Category.MENTAL, label)
        label = _power_held(game, side, caller) or usual
        cost = {AWE: "1 Social trait", MIGHT: "Free; no more after it"}.get(label, "Free")
    elif level is Level.WILLPOWER:
        cost = "1 Willpower"
    elif level is Level.LUCK:
        cost = f"{_luck_left(game, caller)} left this story"
    elif challenge.virtue:
        label, cost = "Retest", f"1 {caller.sheet.virtue_name(challenge.virtue)}"
    offer = Offer(move=Move.RETEST, level=level, label=label, cost=cost, told=_TOLD[level])
    return _by_ability(offer.but(label="Retest", cost=""), side) if level is Level.SKILL else [offer]


def _by_ability(offer: Offer, side: Side) -> list[Offer]:
    return [offer.but(source=skill, cost=f"1 {skill}") for skill in side.skills] or [offer]


def _power_held(game: Game, side: Side, caller: Character) -> str | None:
    if has_potence(game, side, Potence.MIGHT):
        return MIGHT
    if (
        side.category is Category.SOCIAL
        and caller.sheet.discipline("Presence")
        and not caller.sheet.skips("Presence", 1)
    ):
        return AWE
    if side.category in caller.sheet.discipline_retests:
        return Level.DISCIPLINE.label
    return next(
        (one.name for one in caller.effects if side.category and one.modifiers.retest is side.category), None
    )


def _luck_left(game: Game, caller: Character) -> int:
    tally = tally_of(game, caller.id)
    return max(0, game.rules.lucky_retests - (tally.luck if tally.story == current_story(game) else 0))


def retest(game: Game, challenge: Challenge, call: Retest) -> None:
    seat, side = seat_of(game, challenge, call.by)
    caller, level = game.character(call.by), call.level
    there = level in _levels(challenge, side, caller)
    game.require(there, "no_such_retest", f"{caller.name} has no {level.label} retest here.")
    _require_unused(game, side, level)
    power = _power_held(game, side, caller) if level is Level.DISCIPLINE else None
    mighty = any(bid_of(one).used_might for one in challenge.sides)
    game.require(not mighty or power == MIGHT, "level_shut", "After Might, the only retest is Might.")

    said = f"{caller.name} retests with {power or level.label}."
    if level is Level.SKILL:
        side, paid = _use_ability(game, side, call.ability, call.fake)
        said = f"{caller.name} retests with {paid}."
    challenge = challenge.with_side(seat, side.but(called=(*side.called, level)))
    if level is Level.DISCIPLINE:
        challenge, spent = _use_power(game, challenge, seat, side, power)
        said += spent
    elif level in (Level.OVERBID, Level.SURPRISE):
        _require_free_trait(game, challenge, side)
        if level is Level.OVERBID and not outnumbers(game, challenge, seat, game.rules.overbid_multiple):
            challenge, lost = give_up(game, challenge, seat, int(game.rules.lose_traits), "loses")
            advance(game, challenge, "retested", f"{caller.name} overbids. It doesn't hold.{lost}")
            return
        challenge = rebid(challenge, seat, risked=bid_of(side).risked + 1)
        said = f"{caller.name} overbids. It holds." if level is Level.OVERBID else said
    elif level is not Level.SKILL:
        said = f"{caller.name} retests with {_pay(game, challenge, caller, level)}."
    await_rethrow(game, challenge, seat, level, said)


def _require_unused(game: Game, side: Side, level: Level) -> None:
    source = "ability" if level is Level.SKILL else level.label
    sentence = f"{game.name(side.character)} has used their {source} retest."
    game.require(level not in side.called, "already_called", sentence)


def _require_free_trait(game: Game, challenge: Challenge, side: Side) -> None:
    sentence = f"{game.name(side.character)} has no trait left for that."
    game.require(free_traits(game, challenge, side), "no_traits", sentence)


def _use_ability(game: Game, side: Side, named: str, fake: bool) -> tuple[Side, str]:
    game.require(not fake, "no_dots", "Willpower can't stand in for an ability.")
    return use_skill(game, side, named, fake=fake)


def _use_power(
    game: Game, challenge: Challenge, seat: Seat, side: Side, power: str | None
) -> tuple[Challenge, str]:
    caller = game.character(side.character)
    why = side.category and _POWER_NEEDS.get(side.category)
    game.require(power, "no_discipline", why or f"{caller.name} has no Discipline retest here.")
    if power == AWE:
        _require_free_trait(game, challenge, side)
        return give_up(game, challenge, seat, 1, "spends")
    if granted := next((one for one in caller.effects if one.name == power and one.modifiers.retest), None):
        use_up(game, caller, granted)
    return rebid(challenge, seat, used_might=power == MIGHT), ""


def _pay(game: Game, challenge: Challenge, caller: Character, level: Level) -> str:
    """Returns what was paid, in words."""
    if level is Level.WILLPOWER:
        game.require(not challenge.willpower_withheld, "withheld", "This power allows no Willpower retest.")
        pay_willpower(game, caller)
        paid = "1 Willpower"
    elif level is Level.VIRTUE and (virtue := challenge.virtue):
        spent, paid = caller.spent_virtues.get(virtue, 0), f"1 {caller.sheet.virtue_name(virtue)}"
        sentence = f"{caller.name} has no {caller.sheet.virtue_name(virtue)} left."
        game.require(spent < caller.sheet.virtue(virtue), "no_dots", sentence)
        game.change(caller, spent_virtues={**caller.spent_virtues, virtue.value: spent + 1})
    else:
        left, paid = _luck_left(game, caller), "Luck"
        game.require(left, "used_up", f"{caller.name} has no Luck left in this story.")
        used = game.rules.lucky_retests - left + 1
        game.put(tally_of(game, caller.id).but(story=current_story(game), luck=used))
    game.tell("spent", f"{caller.name} spends {paid} on a retest.", caller)
    return paid


def cancel(game: Game, challenge: Challenge, call: Cancel) -> None:
    """It uses up the canceller's own ability retest."""
    seat, side = seat_of(game, challenge, call.by)
    level = challenge.pending.level if challenge.pending else Level.SKILL
    game.require(level is Level.SKILL, "cannot_cancel", f"{level.label} can't be cancelled.")
    _require_unused(game, side, Level.SKILL)
    side, paid = _use_ability(game, side, call.ability, call.fake)
    challenge = challenge.with_side(seat, side.but(called=(*side.called, Level.SKILL)))
    sentence = f"{game.name(call.by)} cancels with {paid}, and still leads."
    advance(game, challenge, "cancelled", sentence, waiting=Waiting.CALL, pending=None)
