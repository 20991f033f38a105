"""The 1999 book's bids, Bomb and mobs, as the tablet and the phones offer them."""

import re

import pytest

from larp.rules.challenge.record import Challenge
from tests.rules.phones.phone import Phone
from tests.screens import Screen


@pytest.fixture
def ana(table):
    table.book("laws_1999")
    return Phone(
        table,
        "Ana",
        physical=4,
        adjectives={"physical": ["Brawny", "Quick", "Agile", "Agile"]},
        abilities={"Brawl": 2},
        specialities={"Brawl": "Throws"},
        disciplines={"Potence": 3},
        backgrounds={"Herd": 2},
    )


@pytest.fixture
def bo(table, ana):
    return Phone(
        table,
        "Bo",
        negative_traits={"physical": ["Clumsy", "Clumsy", "[ST]Wheezy[/ST]"]},
        abilities={"Dodge": 1, "Melee": 1},
        disciplines={"Celerity": 3},
    )


def tablet(table):
    return Screen(table, f"challenge/{table.challenge.id}")


def screen(phone, topic="my_challenges"):
    return Screen(phone.table, topic, phone.actor)


def playing(phone):
    return screen(phone).shown["open"][0]


def test_the_tablet_shows_what_is_at_risk_and_lost_and_calls_negatives_without_typing(table, ana, bo):
    table.do("attack", by=ana.id, against=bo.id, ability="Brawl")
    tablet(table).tap("Clumsy", ana.id)
    tablet(table).tap("Wheezy", ana.id)
    tablet(table).tap("Lame", ana.id)
    tablet(table).tap("Brawny", ana.id)
    shown = tablet(table).shown
    assert [side["bid"]["at_risk"] for side in shown["sides"]] == ["Brawny and Agile", "4 Physical traits"]
    assert shown["warnings"] == ["Say that Ana may throw the Bomb."]
    assert shown["briefing"] == ["Bo would win a tie."]
    tablet(table).tap("Bo won")
    shown = tablet(table).shown
    assert [shown["sides"][0]["bid"][key] for key in ("at_risk", "lost", "negatives")] == [
        "",
        "Brawny and Agile",
        [],
    ]
    assert shown["briefing"][-1] == "An overbid would fail: it needs a total of 10."
    tablet(table).tap("Prowess")
    assert ana.character.spent_traits.physical == ("Agile",)
    tablet(table).tap("Refresh Physical")
    assert ana.character.spent_traits.physical == ()


def test_a_narrator_rules_on_speed_and_specialities_and_a_blow_can_be_pulled(table, ana, bo):
    table.do("attack", by=ana.id, against=bo.id, ability="Brawl")
    for label in ("It applies: +1", "Speed", "Pull the blow"):
        tablet(table).tap(label, ana.id)
    tablet(table).tap("Melee", bo.id)
    shown = tablet(table).shown
    assert (shown["sides"][0]["number"], shown["warnings"], shown["damage"]["harm"]) == (5, [], "bashing")
    assert shown["sides"][1]["bid"]["manner"] == "by strength"
    assert shown["briefing"] == ["A tie is a draw, which both lose."]


def test_a_phone_makes_no_narrators_ruling_and_is_offered_no_word_from_the_rivals_sheet(table, ana, bo):
    ana.challenge(bo, ability="Brawl")
    assert {"Clumsy", "Brawny"} <= set(screen(ana).legal)
    assert {"Wheezy", "Speed", "It applies: +1"}.isdisjoint(screen(ana).legal)
    for phone, ruling in (
        (ana, {"speciality": True}),
        (ana, {"by_strength": False}),
        (bo, {"ability": "Law"}),
    ):
        with table.refused("not_now"):
            phone.step("shape_bid", **ruling)
    table.do("open_challenge", by=bo.id, against=ana.id, category="mental")
    with table.refused("not_found"):
        ana.step("call_negative", trait="Witless")


def test_a_call_leaves_a_rivals_sign_sealed_and_comes_before_ones_own(table, ana, bo):
    ana.challenge(bo, ability="Brawl")
    bo.step("seal_sign", sign="paper")
    with table.refused("already_sealed"):
        bo.step("call_negative", trait="Lame")
    ana.step("call_negative", trait="{defender}")
    ana.step("call_negative", trait="clumsy")
    assert playing(bo)["lines"][-2:] == ["Ana calls {defender}, wrongly.", "Ana calls clumsy, rightly."]
    assert playing(bo)["bomb"] and not playing(ana)["bomb"]
    screen(ana).tap("Bomb")
    assert (playing(bo)["leader"], playing(bo)["lost"]) == ("rival", "3 Physical traits")


def test_one_who_sealed_before_the_rival_had_the_bomb_picks_again(table, ana, bo):
    ana.challenge(bo, ability="Brawl")
    ana.step("seal_sign", sign="rock")
    table.do("use_celerity", by=bo.id)
    screen(bo).tap("Bomb")
    assert playing(ana)["mine_to_answer"] and playing(ana)["bomb"]
    screen(ana).tap("Scissors")
    assert playing(ana)["leader"] == "me"


def test_a_draw_and_a_failed_overbid_are_told_and_the_challenge_goes_on(table, ana, bo):
    ana.challenge(bo, category="social")
    for phone in (ana, bo):
        phone.step("seal_sign", sign="rock")
    assert playing(ana)["lines"][-1] == "A tie, and a draw. Bo leads."
    screen(ana).tap("Overbid")
    assert playing(bo)["lines"][-2:] == ["Ana overbids.", "It doesn't hold. Nobody throws."]
    assert (playing(ana)["lost"], playing(ana)["stage"]) == ("2 Social traits", "call")


def test_a_players_own_refusals_reach_their_phone(table, ana, bo):
    ana.challenge(bo, category="social")
    ana.step("give_in")
    with table.refused("too_soon"):
        ana.propose(bo, category="social")
    table.do("adjust", character=ana.id, traits_lost={"mental": [""] * 5}, reason="A long night")
    with table.refused("no_traits"):
        ana.propose(bo, category="mental")
    table.wait(5)
    ana.propose(bo, category="social")


def test_a_mobs_defender_seals_one_sign_against_them_all(table, ana, bo):
    cy = Phone(table, "Cy")
    table.do("mob", cast=[ana.id, cy.id], against=bo.id)
    assert [one["name"] for one in tablet(table).shown["mob"]] == ["Ana", "Cy"]
    Screen(table, f"phones_of/{table.challenge.id}").tap("One sealed sign against the mob")
    assert (playing(bo)["rival"], playing(bo)["bomb"]) == ("A mob of 2", True)
    screen(bo).tap("Rock")
    screen(ana).tap("Paper")
    assert playing(ana)["leader"] is None
    screen(cy).tap("Scissors")
    assert [playing(one)["leader"] for one in (ana, cy)] == ["me", "rival"]


@pytest.mark.parametrize("sealed", [True, False])
def test_the_console_too_throws_one_sign_against_a_mob(table, ana, sealed):
    mob = [ana, *(Phone(table, name) for name in ("Cy", "Di", "Ed", "Flo"))]
    table.do("mob", cast=[one.id for one in mob], against=table.add("Brute", npc=True))
    pairs = table.game.all(Challenge)
    if sealed:
        table.do("ask_for_throws", challenge=pairs[0].id, whole_room=True)
    for phone, pair in zip(mob, pairs, strict=True):
        if sealed:
            phone.step("seal_sign", challenge=pair.id, sign="rock")
        else:
            table.step("throw", challenge=pair.id, signs=["rock", None])
    signs = [re.search(r"\(rock against (\w+)\)", one.story[1])[1] for one in table.game.all(Challenge)]
    assert signs == [signs[0]] * len(mob)


def test_a_phone_shows_its_own_traits_and_brings_them_back(table, ana, bo):
    table.do(
        "adjust", character=ana.id, blood=1, traits_lost={"physical": ["Agile", "Brawny"]}, reason="Paper"
    )
    physical = screen(ana, "my_status").shown["traits"][0]
    assert [(row["name"], row["left"]) for row in physical["rows"]] == [
        ("Brawny", 0),
        ("Quick", 1),
        ("Agile", 1),
    ]
    assert screen(ana, "my_refreshing").legal == ["Refresh Physical", "Prowess", "Feed from the Herd"]
    screen(ana, "my_refreshing").tap("Feed from the Herd")
    assert ana.character.blood == 3
    assert screen(bo, "my_sheet").shown["in_words"]["Negative Physical"] == ["Clumsy ×2"]
    assert "Wheezy" in str(Screen(table, f"sheet/{bo.id}").shown["in_words"])


@pytest.mark.parametrize("surprise", [False, True])
def test_the_surprised_are_offered_no_celerity_to_waste_blood_on(table, ana, surprise):
    cy = table.add("Cy", disciplines={"Celerity": 3})
    id = table.do("attack", by=ana.id, against=cy, ability="Brawl", surprise=surprise)
    assert ("Celerity" in Screen(table, f"challenge/{id}").legal) is not surprise


def test_an_adjustment_calls_dodge_what_the_book_does(table, bo):
    table.do("adjust", character=bo.id, dots_left={"Dodge": 0}, reason="Paper")
    assert table.log[-1] == "Bo is adjusted to 0 Dodge left: Paper"
