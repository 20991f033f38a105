"""The attack to expect of someone: the one that they declared, on a phone or to a narrator."""

from larp.rules.challenge.skills import striking_skills, ways_to_attack
from larp.rules.characters.turn_order import declared_skill, has_acted
from larp.rules.core.record import Id
from larp.rules.fight.attacks import Attack
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import OWN_ACTION, Fighter
from larp.rules.model.items import Category
from larp.rules.model.sheet import same_skill
from larp.rules.phones.declaring import Deed, intent_of


def declaration_of(game: Game, attacker: Character) -> tuple[Category, str, Deed | None]:
    """Outside a fight and in a frenzy it is a blow with what is to hand. Extra actions are physical."""
    fighter = game.find(Fighter, attacker.id)
    if fighter is None or attacker.frenzy:
        return Category.PHYSICAL, striking_skills(attacker)[0], None
    intent = intent_of(game, fighter)
    category, skill = fighter.category, declared_skill(fighter, attacker)
    physical = category is Category.PHYSICAL or (skill, category) in ways_to_attack(attacker)
    if not physical and OWN_ACTION in fighter.taken and not has_acted(game, attacker.id):
        return Category.PHYSICAL, striking_skills(attacker)[0], None
    return category, skill, intent.deed if intent else None


def is_a_blow(attacker: Character, skill: str, deed: Deed | None) -> bool:
    return deed is Deed.ATTACK or any(same_skill(skill, one) for one in striking_skills(attacker))


def expected_attack(game: Game, attacker: Character, against: Id) -> Attack:
    """As they have declared it, or else with whatever is to hand."""
    category, skill, deed = declaration_of(game, attacker)
    if not is_a_blow(attacker, skill, deed):
        return Attack(by=attacker.id, against=against, ability=striking_skills(attacker)[0])
    if (skill, category) not in ways_to_attack(attacker):
        category = Category.PHYSICAL
    return Attack(by=attacker.id, against=against, ability=skill, category=category)


def leads_with_attack(game: Game, attacker: Character) -> bool:
    _, skill, deed = declaration_of(game, attacker)
    return not attacker.grips and deed is not Deed.GRAPPLE and is_a_blow(attacker, skill, deed)
