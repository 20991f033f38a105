"""One character, as a narrator sees them."""

from larp.play.history import GameWithHistory
from larp.play.options import Option, option
from larp.play.view import Shown, view
from larp.play.views.calls import options_for
from larp.play.views.powers.effects import described_effect
from larp.play.views.traits import sheet_in_words, traits_shown
from larp.play.views.vitals import dots, vitals
from larp.rules.beast.frenzy import urges
from larp.rules.characters.arrival import CheckIn
from larp.rules.characters.blood import Boost
from larp.rules.characters.cards import Card
from larp.rules.characters.equipment import Discard, Hand, Ready
from larp.rules.characters.pools import Gain, Spend
from larp.rules.characters.presence import is_here
from larp.rules.characters.totals import total_of
from larp.rules.characters.willpower import Refresh
from larp.rules.core.actor import NARRATORS
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.rules.model.items import Category
from larp.rules.model.sheet import Virtue
from larp.rules.rulebook.generation import flags
from larp.rules.ruleset import ruleset_of


@view(NARRATORS)
def character(game: GameWithHistory, id: str) -> Shown:
    one = game.character(id)
    player, sheet = game.find(Player, one.player), one.sheet
    generation = f"generation {sheet.generation}" if sheet.generation and sheet.is_vampire else ""
    about = (sheet.pronouns, sheet.clan or sheet.kind.capitalize(), generation, "NPC" if sheet.npc else "")
    return {
        "id": id,
        "name": one.name,
        "about": " · ".join(filter(None, (*about, player.name if player else ""))),
        "check_in": None if is_here(game, one) else option(game, "Check in", CheckIn(character=id)),
        "has_card": game.find(Card, id) is not None,
        "boost": one.boost + one.over_limit,
        "urges": urges(one),
        "pools": {
            "spend_blood": option(game, "Spend", Spend(by=id, blood=1)),
            "gain_blood": option(game, "Gain", Gain(by=id, blood=1)),
            "boost": option(game, "Boost", Boost(by=id)),
            "spend_willpower": option(game, "Spend", Spend(by=id, willpower=1)),
            "gain_willpower": option(game, "Gain", Gain(by=id, willpower=1)),
        },
        **vitals(game, one),
    }


@view(NARRATORS)
def in_play(game: GameWithHistory, id: str) -> Shown:
    one = game.character(id)
    totals = {category: total_of(game, one, category) for category in Category}
    pools = ruleset_of(game).pools
    return {
        "traits": traits_shown(game, one),
        "refreshes": options_for(game, pools.refreshes(game, one)),
        "virtues": [
            {
                "virtue": virtue,
                "name": one.sheet.virtue_name(virtue),
                "left": max(0, one.sheet.virtue(virtue) - one.spent_virtues.get(virtue, 0)),
                "rating": one.sheet.virtue(virtue),
            }
            for virtue in (Virtue if pools.LOSES_TRAITS else ())
        ],
        "totals": [
            {"category": key, "value": total.value, "parts": total.parts} for key, total in totals.items()
        ],
        "abilities": [
            {
                **dots(one, skill),
                "refresh": option(game, "Refresh", Refresh(by=id, ability=skill), "1 Willpower"),
            }
            for skill in sorted(one.sheet.abilities)
        ],
        "effects": [described_effect(game, one, effect) for effect in one.effects],
    }


@view(NARRATORS)
def equipment(game: GameWithHistory, id: str) -> Shown:
    one = game.character(id)
    return {
        "hands": [_hand(game, one, hand) for hand in Hand],
        "carried": [
            {
                "name": item.name,
                "summary": item.figures,
                "options": [
                    *(_ready(game, one, hand, item.name) for hand in Hand),
                    option(game, "Discard", Discard(by=id, item=item.name)),
                ],
            }
            for item in one.sheet.carried
        ],
        "armoury": [{"name": item.name, "summary": item.figures} for item in game.rules.armoury],
    }


def _ready(game: Game, character: Character, hand: Hand, item: str) -> Option:
    return option(game, f"To {hand.label}", Ready(by=character.id, hand=hand, item=item))


def _hand(game: Game, character: Character, hand: Hand) -> Shown:
    item = hand.holds(character)
    if item is None:
        return {"hand": hand.label, "name": "Empty", "summary": "", "options": []}
    options = [
        _ready(game, character, hand.other, item.name),
        option(game, "Put away", Ready(by=character.id, hand=hand)),
    ]
    return {"hand": hand.label, "name": item.name, "summary": item.figures, "options": options}


@view(NARRATORS)
def sheet(game: GameWithHistory, id: str) -> Shown:
    one = game.character(id)
    return {
        "sheet": one.sheet,
        "in_words": sheet_in_words(game, one.sheet),
        "merits": one.sheet.merits_in_full,
        "flaws": one.sheet.flaws_in_full,
        "flags": flags(one.sheet, game.rules),
        "code": one.public_code,
        "xp_earned": one.xp_earned,
        "xp_unspent": one.xp_unspent,
    }
