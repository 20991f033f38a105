"""What is offered between two characters, and the rules of attacks and grapples that scenes can't reach."""

from larp.rules.characters.totals import total_of
from larp.rules.model.items import Category
from tests.rules.fight.brawl import PISTOL, STAKE, SWORD, Brawl, grapple
from tests.screens import labelled, press, seen


def offered(table, by, against):
    return labelled(seen(table, "blows", by, against)["usual"])


def physical(table, id):
    return total_of(table.game, table[id], Category.PHYSICAL).value


def test_an_attack_is_previewed_as_the_target_will_take_it(table):
    club = {"name": "Club", "traits": 1, "skill": "Melee", "damage": 3, "harm": "bashing"}
    ana, bo, cy = table.cast(Ana={"main_hand": club}, Bo={}, Cy={"kind": "mortal"})
    assert seen(table, "blows", ana, bo)["main"]["detail"] == "Club: 3 bashing becomes 1 lethal"
    assert seen(table, "blows", ana, cy)["main"]["detail"] == "Club: 3 bashing"
    assert (
        labelled(seen(table, "blows", ana, cy)["rest"])["Attack with Brawl"]["detail"] == "Unarmed: 1 bashing"
    )


def test_the_narrator_changes_damage_before_the_cap_and_the_halving(table):
    ana, bo = table.cast(Ana={}, Bo={})
    table.do("attack", by=ana, against=bo, ability="Brawl")
    table.step("set_damage", amount=9, harm="bashing")
    table.win()
    assert table[bo].wounds.lethal == 3


def test_a_stake_that_armour_stopped_or_that_waited_too_long_cannot_be_driven_in(table):
    ana, bo = table.cast(Ana={"main_hand": STAKE}, Bo={})
    for damage, minutes in ((0, 0), (1, 1)):
        table.do("attack", by=ana, against=bo, ability="Melee")
        table.step("set_damage", amount=damage, harm="lethal")
        table.win()
        table.wait(minutes)
        with table.refused("no_opening"):
            table.do("stake", by=ana, against=bo)


def test_surprise_is_offered_only_before_rounds_and_a_called_shot_only_with_a_dot(table):
    ana, bo = table.cast(Ana={"abilities": {"Brawl": 1}}, Bo={})
    assert list(offered(table, ana, bo)) == ["Grapple", "Disarm", "Legs", "Surprise"]
    Brawl(table, ana, bo)
    assert list(offered(table, bo, ana)) == ["Grapple"]
    assert labelled(seen(table, "blows", bo, ana)["rest"])["Surprise"]["refusal"]["overrulable"]


def test_the_declared_action_leads_the_panel(table):
    ana, bo = table.cast(Ana={"main_hand": PISTOL}, Bo={})
    Brawl(table, ana, bo)

    def leading(**declared):
        table.do("declare", by=ana, **declared)
        command = seen(table, "blows", ana, bo)["main"]["command"]
        return command["do"], command.get("category", "physical"), command["ability"]

    assert leading() == ("attack", "physical", "Firearms")
    assert leading(category="mental") == ("attack", "mental", "Firearms")
    assert leading(ability="Brawl") == ("attack", "physical", "Brawl")
    assert leading(category="social", ability="Leadership") == ("open_challenge", "social", "Leadership")
    assert leading(ability="Stealth") == ("open_challenge", "physical", "Stealth")


def test_only_legal_grapple_actions_are_offered_and_the_rest_can_be_overruled(table):
    ana, bo = table.cast(Ana={"kind": "mortal", "main_hand": SWORD}, Bo={})
    grapple(table, ana, bo, "start")
    assert list(offered(table, ana, bo)) == [
        "Make prone",
        "Move",
        "Throw",
        "Carry",
        "Break free",
        "Shiv",
        "Let go",
    ]
    bite = labelled(seen(table, "blows", ana, bo)["rest"])["Bite"]
    assert bite["refusal"]["sentence"] == "Ana has no fangs."
    press(table, {"command": bite["command"] | {"overrule": "A power allows it"}})
    table.win()
    assert table[bo].wounds.aggravated == 1


def test_the_picture_says_who_holds_whom_and_who_is_on_top(table):
    ana, bo, cy = table.cast(Ana={}, Bo={}, Cy={})
    brawl = Brawl(table, ana, bo, cy)
    grapple(table, ana, bo, "start")
    grapple(table, cy, bo, "start")
    grapple(table, bo, cy, "prone")
    grapple(table, ana, bo, "prone", "pin")
    holders = [
        {"name": "Ana", "does": "pins", "suffers": ""},
        {"name": "Cy", "does": "holds", "suffers": "floors"},
    ]
    assert brawl.view["holds"] == [{"id": bo, "name": "Bo", "holders": holders}]


def test_a_carriers_penalty_passes_to_whoever_they_carry(table):
    ana, bo = table.cast(Ana={"physical": 8}, Bo={"physical": 8})
    grapple(table, ana, bo, "start")
    press(table, offered(table, ana, bo)["Carry"])
    assert (physical(table, ana), physical(table, bo)) == (8, 4)
    press(table, offered(table, ana, bo)["Let go"])
    assert (physical(table, ana), physical(table, bo)) == (8, 8)


def test_a_thrown_body_and_whoever_it_hits_both_take_unarmed_damage(table):
    ana, bo, cy = table.cast(
        Ana={"disciplines": {"Potence": 3}, "main_hand": SWORD}, Bo={}, Cy={"kind": "mortal"}
    )
    grapple(table, ana, bo, "start")
    table.do("grapple", by=ana, against=bo, action="throw")
    table.step("aim_throw", someone=cy)
    table.win()
    assert table.challenge.outcome == (
        "Ana throws Bo up to 5 steps.",
        "Bo takes 1 lethal (from 1 bashing).",
        "Cy takes 1 bashing.",
    )


def test_a_break_may_be_from_one_grapple_only(table):
    ana, bo, cy = table.cast(Ana={}, Bo={}, Cy={})
    grapple(table, ana, bo, "start")
    grapple(table, cy, bo, "start")
    press(table, offered(table, bo, ana)["Break this hold"])
    table.win()
    assert [grip.other for grip in table[bo].grips] == [cy]


def test_the_damage_to_a_helpless_target_can_be_chosen_before_it_lands(table):
    ana, bo = table.cast(Ana={"main_hand": SWORD}, Bo={"kind": "mortal"})
    assert "Attack for 1 lethal" not in labelled(seen(table, "blows", ana, bo)["rest"])
    table.do("adjust", character=bo, wounds={"bashing": 7}, reason="Knocked out")
    press(table, labelled(seen(table, "blows", ana, bo)["rest"])["Attack for 5 lethal"])
    assert table.challenge.finished
    assert (table[bo].wounds.bashing, table[bo].wounds.lethal) == (2, 5)


def test_two_who_agree_to_let_go_are_free_of_each_other_alone(table):
    ana, bo, cy = table.cast(Ana={}, Bo={}, Cy={})
    grapple(table, ana, bo, "start")
    grapple(table, cy, bo, "start")
    table.do("let_go", by=bo, of=ana)
    assert [grip.other for grip in table[bo].grips] == [cy]
    with table.refused("not_grappling"):
        table.do("let_go", by=ana, of=bo)
