import pytest


@pytest.fixture
def ana(table):
    attributes = {"Strength": 3, "Dexterity": 2, "Stamina": 3, "Intelligence": 4}
    abilities = {"Athletics": 2, "Computer": 3, "Investigation": 1, "Medicine": 2}
    return table.add("Ana", attributes=attributes, abilities=abilities, willpower=4)
