"""What the screens show of a bid, and the buttons that change it. None has to be tapped."""

from collections.abc import Mapping

from larp.rules.challenge.bid import Stakes
from larp.rules.challenge.record import Challenge, Side
from larp.rules.challenge.steps import seat_of
from larp.rules.characters.traits import BLOOD, in_order_of_loss, traits_in_words
from larp.rules.core.staff_text import public
from larp.rules.core.words import alphabetical
from larp.rules.fight.attacks import damage_of
from larp.rules.fight.turns import UseCelerity
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import match_key
from larp.rules.phones.player import as_known
from larp.rules.ruleset import Button
from larp.rules.rulesets.laws_1999.bids import at_risk, bid_of, rebid
from larp.rules.rulesets.laws_1999.declarations import (
    CallNegative,
    ShapeBid,
    defences,
    negative_traits_of,
    speciality_in,
)
from larp.rules.rulesets.laws_1999.disciplines import by_strength, is_surprised
from larp.rules.rulesets.laws_1999.pools import refreshes_in
from larp.rules.rulesets.laws_1999.ties import edges_of

_NOW = "As it stands"


def stakes(game: Game, challenge: Challenge, side: Side, character: Character) -> Stakes | None:
    if side.category is None:
        return None

    def worded(names: list[str] | tuple[str, ...], category: Category) -> str:
        return traits_in_words(names if game.actor.knows_secrets else map(public, names), category)

    manner = "by strength" if by_strength(side) else "by speed"
    return Stakes(
        at_risk="" if challenge.finished else worded(at_risk(game, character, side), side.category),
        lost=worded(bid_of(side).lost, side.category),
        manner=manner if side.category is Category.PHYSICAL else "",
        marks=() if challenge.finished else tuple(edges_of(game, challenge, side)),
    )


def negative_calls(game: Game, challenge: Challenge, side: Side) -> list[Button]:
    rival = challenge.side(seat_of(game, challenge, side.character)[0].other)
    if rival is None or rival.category is None or challenge.leader:
        return []
    lists = (one for one in game.rules.trait_lists if one.negative and one.category is rival.category)
    words = [word for one in lists for word in one.words]
    if challenge.is_physical:
        words += [word for item in game.rules.armoury for word in item.negative_traits if public(item.name)]
    if game.actor.knows_secrets:
        words += negative_traits_of(game, rival)
    called = set(map(match_key, bid_of(side).negatives))
    offered = {match_key(word): word for word in reversed(words) if match_key(word) not in called}
    step = {"challenge": challenge.id, "by": side.character}
    return [
        Button(word, CallNegative(trait=word, prompt=challenge.prompt, **step))
        for word in sorted(offered.values(), key=alphabetical)
    ]


def bidding(game: Game, challenge: Challenge, side: Side) -> Mapping[str, list[Button]]:
    if side.category is None:
        return {}
    for_staff, bid = game.actor.knows_secrets, bid_of(side)
    character = game.character(side.character) if for_staff else as_known(game.character(side.character))
    shape = ShapeBid(challenge=challenge.id, prompt=challenge.prompt, by=side.character)

    def one_of(field: str, now: object, labels: Mapping[str, object]) -> list[Button]:
        return [
            Button(label, shape.but(**{field: value}), _NOW * (value == now))
            for label, value in labels.items()
        ]

    groups = {}
    order = in_order_of_loss(game, character, side.category, bid.first)
    named = sorted({one for one in order if (one if for_staff else public(one))}, key=alphabetical)
    if len(set(order)) > 1 and named:
        labels = {"A blood trait" if one == BLOOD else one: one for one in named}
        groups["Trait to risk first"] = one_of("adjective", order[0], labels)
    if side is challenge.defender and challenge.is_physical and not challenge.leader:
        abilities = {one: one for one in defences(game, challenge, character)}
        if len(abilities) > 1:
            groups["Defends with"] = one_of("ability", side.skill, abilities)
    if for_staff and side.category is Category.PHYSICAL:
        groups["Acts by"] = one_of("by_strength", by_strength(side), {"Strength": True, "Speed": False})
    if for_staff and (speciality := speciality_in(character, side.skill)):
        uses = {"It applies: +1": True, "It doesn't apply": False}
        groups[f"Speciality: {speciality}"] = one_of("speciality", bid.speciality, uses)
    if side is challenge.challenger and _may_pull_blow(game, challenge):
        groups["Prowess"] = one_of("pulls_blow", bid.pulls_blow, {"Lethal": False, "Pull the blow": True})
    return groups


def _may_pull_blow(game: Game, challenge: Challenge) -> bool:
    seat, _ = seat_of(game, challenge, challenge.challenger.character)
    return len({damage_of(game, rebid(challenge, seat, pulls_blow=pulls)) for pulls in (True, False)}) > 1


def aids(game: Game, side: Side, character: Character) -> list[Button]:
    buttons = refreshes_in(game, character, side.category) if side.category else []
    surprised = any(is_surprised(one, side) for one in game.involving(Challenge, character.id))
    if side.category is Category.PHYSICAL and character.sheet.discipline("Celerity") and not surprised:
        buttons.insert(0, Button("Celerity", UseCelerity(by=character.id), "1 blood"))
    return buttons
