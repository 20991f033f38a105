import pytest

from tests.rules.phones.phone import Phone


@pytest.fixture
def ana(table):
    abilities = {"Brawl": 2, "Intimidation": 2, "Melee": 1}
    return Phone(table, "Ana", generation=10, physical=9, social=6, abilities=abilities)


@pytest.fixture
def bo(table):
    return Phone(table, "Bo", generation=10, physical=6, social=6, abilities={"Defense": 2})


@pytest.fixture
def cy(table):
    return Phone(table, "Cy")
