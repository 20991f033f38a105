"""A player's status, and what they can do for themself from it."""

from larp.play.history import GameWithHistory
from larp.play.options import Option, legal, option
from larp.play.view import Shown, view
from larp.play.views.calls import options_for
from larp.play.views.fights.health import own_healing
from larp.play.views.traits import traits_shown
from larp.play.views.vitals import dots, vitals
from larp.rules.beast.frenzy import urges
from larp.rules.characters.blood import Boost
from larp.rules.characters.equipment import Hand, Ready
from larp.rules.characters.pools import Spend
from larp.rules.characters.presence import is_here
from larp.rules.characters.totals import total_of
from larp.rules.characters.willpower import Refresh
from larp.rules.core.actor import PLAYERS
from larp.rules.core.staff_text import public
from larp.rules.feeding.blush import LookAlive, cost_of_looking_alive
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.phones.player import as_known
from larp.rules.rulebook.phones import Part
from larp.rules.ruleset import ruleset_of


def own_character(game: Game) -> Character:
    return as_known(game.character(game.actor.id))


def own_skills(character: Character) -> list[str]:
    return sorted(public(skill) for skill, rating in character.sheet.abilities.items() if rating)


@view(PLAYERS, whole=True)
def my_status(game: GameWithHistory, _: str) -> Shown:
    me = own_character(game)
    return {
        "name": me.name,
        "code": me.public_code,
        "night_open": game.open_night is not None,
        "here": is_here(game, me),
        "parts": [part for part in Part if game.rules.phones.uses(part)],
        **vitals(game, me),
        "dies_at": me.death_clock and me.death_clock.ends_at,
        "urges": urges(me),
        "grappling": bool(me.grips),
        "boost": me.boost + me.over_limit,
        "totals": {category.label: total_of(game, me, category).value for category in Category},
        "traits": traits_shown(game, me),
        "restraints": options_for(game, ruleset_of(game).beast.restraints(game, me)),
        "abilities": [dots(me, skill) for skill in own_skills(me)],
        "effects": [
            {"name": effect.name, "note": effect.note, "span": effect.span, "ends_at": effect.ends_at}
            for effect in me.effects
        ],
        "spend_blood": option(game, "Spend blood", Spend(by=me.id, blood=1)),
        "spend_willpower": option(game, "Spend Willpower", Spend(by=me.id, willpower=1)),
        "spend_on_boost": option(game, "Boost", Boost(by=me.id)),
    }


@view(PLAYERS)
def my_healing(game: GameWithHistory, _: str) -> Shown:
    return {"options": own_healing(game, own_character(game))}


@view(PLAYERS)
def my_blush(game: GameWithHistory, _: str) -> Shown:
    me = own_character(game)
    cost = f"{cost_of_looking_alive(me.sheet, game.rules.feeding)} blood, for the scene"
    return {"options": legal(option(game, "Look alive", LookAlive(by=me.id), cost))}


@view(PLAYERS)
def my_refreshing(game: GameWithHistory, _: str) -> Shown:
    me = own_character(game)
    spent = [skill for skill in own_skills(me) if me.dots_left(skill) < me.sheet.ability(skill)]
    pools = ruleset_of(game).pools
    abilities = [] if pools.LOSES_TRAITS else [refreshing(game, me, skill) for skill in spent]
    return {"options": [*abilities, *options_for(game, pools.refreshes(game, me))]}


def refreshing(game: Game, me: Character, skill: str) -> Option:
    return option(game, f"Refresh {skill}", Refresh(by=me.id, ability=skill), "1 Willpower")


@view(PLAYERS)
def my_items(game: GameWithHistory, _: str) -> Shown:
    me = own_character(game)
    places = [*((hand, hand.holds(me)) for hand in Hand), *((None, item) for item in me.sheet.carried)]
    return {
        "items": [
            {
                "name": item.name,
                "summary": item.figures,
                "hand": held and held.label,
                "options": [_readying(game, me, public(item.name), held, hand) for hand in Hand],
            }
            for held, item in places
            if item
        ]
    }


def _readying(game: Game, me: Character, item: str, held: Hand | None, hand: Hand) -> Option:
    if hand is held:
        return option(game, "Put away", Ready(by=me.id, hand=hand))
    return option(game, f"To {hand.label}", Ready(by=me.id, hand=hand, item=item))
