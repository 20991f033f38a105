"""A form that was open while play went on changes only what was typed into it."""

from dataclasses import replace

from larp.rules.characters.merge import merged
from larp.rules.characters.roster import EditCharacter
from larp.rules.model.items import Item
from larp.rules.model.sheet import Sheet, Words
from tests.table import DOOR, ORGANISER

SWORD, LAMP = Item(name="Sword", traits=3, skill="Melee", damage=2), Item(name="Lamp")


def ana(**fields):
    return Sheet(name="Ana", **fields)


def save(table, id, was, **fields):
    table.do(EditCharacter(character=id, sheet=replace(was, **fields), was=was), ORGANISER)


def test_a_dot_bought_while_the_form_was_open_stays_and_can_be_refunded(table):
    id = table.add("Ana", abilities={"Brawl": 2, "Law": 1})
    table.do("award_xp", ORGANISER, character=id, amount=10, reason="A good night")
    was = table[id].sheet
    purchase = table.do("buy", ORGANISER, character=id, ware="ability", name="Brawl")
    save(table, id, was, abilities={"Brawl": 2, "Occult": 1})
    assert table[id].sheet.abilities == {"Brawl": 3, "Occult": 1}
    table.do("refund_purchase", ORGANISER, purchase=purchase, reason="A slip")
    assert (table[id].sheet.abilities["Brawl"], table[id].xp_unspent) == (2, 10)


def test_of_two_rises_in_one_rating_the_higher_stands(table):
    id = table.add("Ana", abilities={"Brawl": 2})
    was = table[id].sheet
    save(table, id, was, abilities={"Brawl": 4})
    save(table, id, was, abilities={"Brawl": 3})
    assert table[id].sheet.abilities == {"Brawl": 4}
    save(table, id, table[id].sheet, abilities={"Brawl": 1})
    assert table[id].sheet.abilities == {"Brawl": 1}


def test_a_player_who_is_left_out_stays(table):
    id = table.do("add_character", ORGANISER, sheet={"name": "Ana"}, player="Sam")
    table.do("edit_character", ORGANISER, character=id, sheet={"name": "Ana", "clan": "Brujah"})
    assert table[id].player
    table.do("edit_character", ORGANISER, character=id, sheet={"name": "Ana"}, player="")
    assert table[id].player is None


def test_dodge_and_defense_are_one_rating():
    here, start = ana(abilities={"Defense": 3}), ana(abilities={"Dodge": 2})
    assert merged(here, start, ana(abilities={"dodge": 2, "Law": 1})).ability("Dodge") == 3
    assert list(merged(here, start, ana(abilities={"Dodge": 4})).abilities.items()) == [("Defense", 4)]


def test_a_weapon_that_was_readied_is_still_one_weapon():
    here, start, sharper = ana(main_hand=SWORD), ana(carried=(SWORD,)), replace(SWORD, damage=3)
    assert merged(here, start, ana(carried=(sharper, LAMP))) == ana(main_hand=sharper, carried=(LAMP,))
    assert merged(here, ana(), start) == here
    assert merged(here, start, ana()) == ana()


def test_a_trait_added_on_each_side_makes_two():
    def quick_and(*words):
        return ana(physical=1 + len(words), adjectives=Words(physical=("Quick", *words)))

    assert merged(quick_and("Tough"), quick_and(), quick_and("Wiry")) == quick_and("Tough", "Wiry")
    assert merged(quick_and("Tough"), quick_and(), quick_and("Tough")) == quick_and("Tough")


def test_paths_can_be_put_in_another_order():
    start = ana(paths={"Ash Path": 2, "Bone Path": 2})
    swapped = merged(start, start, ana(paths={"Bone Path": 2, "Ash Path": 2}))
    assert list(swapped.paths) == ["Bone Path", "Ash Path"]


def test_a_walk_in_with_an_npcs_name_tells_the_door_nothing(table):
    table.do("add_character", ORGANISER, sheet={"name": "The Stranger", "npc": True})
    table.open_night()
    template = next(one.name for one in table.game.rules.templates if not one.npc)
    id = table.do("walk_in", DOOR, name="the stranger", template=template)
    assert table[id].name == "the stranger"
    with table.refused("name_taken"):
        table.do("walk_in", DOOR, name="the stranger", template=template)
