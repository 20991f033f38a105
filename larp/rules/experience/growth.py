"""Whether something may rise now, and raising it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from larp.rules.core.record import Record
from larp.rules.core.refusal import Refusal
from larp.rules.experience import sorcery
from larp.rules.experience.prices import ceiling_of
from larp.rules.experience.stories import current_story
from larp.rules.experience.wares import Goods, Ware
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.sheet import Kind
from larp.rules.ruleset import ruleset_of


@dataclass(frozen=True, kw_only=True)
class Growth(Record):
    """How far each thing has risen in one story, under its character's id."""

    story: int
    rises: Mapping[str, int] = field(default_factory=dict)


def growth_of(game: Game, character: Character) -> Growth:
    growth, story = game.find(Growth, character.id), current_story(game)
    return growth if growth and growth.story == story else Growth(id=character.id, story=story)


def needs_teacher(game: Game, character: Character, goods: Goods) -> bool:
    is_new = goods.ware.is_learned and not goods.rating(character.sheet)
    return is_new and game.rules.experience.needs_teacher


def require_may_rise(game: Game, character: Character, goods: Goods) -> None:
    sheet, rules = character.sheet, game.rules
    label, held = goods.label(sheet), goods.rating(sheet)
    game.require(character.in_play, "not_in_play", f"{character.name} is no longer in play.")
    if goods.ware is Ware.RITUAL and held:
        raise Refusal("already_known", f"{character.name} already knows {label}.")
    if goods.ware.is_entry and held >= (0 if goods.ware.is_removal else 1):
        raise Refusal("already_known", f"{character.name} already has this: {label}.")
    if goods.ware in (Ware.DISCIPLINE, Ware.PATH, Ware.RITUAL):
        game.require(sheet.kind is not Kind.MORTAL, "mortal", f"A mortal can't learn {label}.")
    ceiling = ceiling_of(goods.ware, sheet, rules)
    game.require(held < ceiling, "at_limit", f"{label} is at its limit of {ceiling}.")
    if goods.ware is Ware.RITUAL and goods.level:
        sorcery.require_sorcerer(game, sheet, goods.name, goods.level)
    elif goods.ware is Ware.RITUAL:
        sorcery.require_ritual(game, sheet, goods.name)
    elif goods.ware is Ware.SPECIALITY:
        game.require(sheet.ability(goods.name), "no_ability", f"A speciality needs {goods.name} first.")
    elif goods.ware is Ware.PATH:
        sorcery.require_further_path(game, sheet, goods.name)
    elif goods.path and not held:
        sorcery.require_first_path(game, goods.name, goods.path)
    most = rules.experience.rise_per_story
    game.require(
        most is None or growth_of(game, character).rises.get(goods.key, 0) < most,
        "risen_this_story",
        f"{label} has risen as far as it may until this story ends.",
    )


def move(game: Game, character: Character, goods: Goods, by: int, story: int) -> None:
    """Up a dot, or back down. A virtue's rise changes neither Humanity nor Willpower."""
    sheet, rules = game.character(character.id).sheet, game.rules
    if goods.path or goods.ware is Ware.PATH:
        discipline = goods.name if goods.path else sorcery.discipline_of(goods.name, sheet, rules)
        sheet = sorcery.with_paths_written(sheet, discipline or "", rules)
    raised = game.change(character, sheet=ruleset_of(game).health.grown(sheet, goods.moved(sheet, by)))
    if goods.ware is Ware.WILLPOWER:  # A new dot comes filled.
        game.change(raised, willpower=min(raised.willpower + max(0, by), raised.sheet.willpower))
    growth = growth_of(game, character)
    if growth.story == story:
        rises = {**growth.rises, goods.key: max(0, growth.rises.get(goods.key, 0) + by)}
        game.put(Growth(id=character.id, story=story, rises=rises))
