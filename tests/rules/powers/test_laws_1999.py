"""The powers of the 1999 book."""

import pytest

from larp.play.feeds import snapshot
from larp.rules.challenge.record import Challenge
from larp.rules.characters.power_uses import Casting
from larp.rules.characters.totals import total_of
from larp.rules.characters.traits import traits_left
from larp.rules.characters.veils import is_hidden_from
from larp.rules.model.character import Wounds
from larp.rules.model.fight import Fighter
from larp.rules.model.items import Category
from larp.rules.powers.holding import find_power, powers_of
from larp.rules.rulebook.house import shipped_rules
from tests.screens import press, seen

pytestmark = pytest.mark.usefixtures("laws")

RULES = shipped_rules("laws_1999")


def left(table, id, category):
    return traits_left(table[id], Category(category))


def test_every_discipline_and_path_has_its_five_levels():
    levels = {}
    for power in (one for one in RULES.powers if not one.ritual):
        levels.setdefault(power.path or power.discipline, []).append(power.level)
    assert len(levels) == 26
    assert all(found == [1, 2, 3, 4, 5] for found in levels.values())


def test_every_power_is_paid_for_and_worked_by_someone_who_has_it(table):
    for number, power in enumerate(RULES.powers):
        ana = table.add(
            f"Ana {number}",
            generation=8,
            disciplines={power.discipline: power.level},
            paths={power.path: power.level} if power.path else {},
            rituals=[power.name] * power.ritual,
        )
        aimed = power.takes_targets(next(iter(power.choices), ""))
        targets = [table.add(f"Bo {number}", kind=next(iter(power.only_on), "vampire"))] if aimed else []
        blood, willpower = table[ana].blood, table[ana].willpower
        if power.passive:
            with table.refused("passive"):
                table.do("use_power", by=ana, power=power.key)
            continue
        table.do("use_power", by=ana, power=power.key, targets=targets)
        paid = (blood - table[ana].blood, willpower - table[ana].willpower)
        paid += (5 - left(table, ana, "social"), 5 - left(table, ana, "mental"))
        assert paid == (power.blood, power.willpower, power.social, power.mental), power.name
        for casting in table.game.all(Casting):
            table.do("finish_casting", casting=casting.id, difficulty=5, overrule="Time passes")
        thrown = table.game.involving(Challenge, ana)
        assert len(thrown) == (power.category is not None), power.name
        for challenge in thrown:
            table.step("rule_result", challenge=challenge.id, winner="challenger", reason="It works")


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Wolf Claws", "Feral Claws"),
        ("Form of Mist", "Mist Form"),
        ("Form of the Beast", "Shape of the Beast"),
        ("Soul Mask", "Vanish from the Mind's Eye"),
        ("Shadow Body", "Tenebrous Form"),
        ("Song of Serenity", "Quell the Beast"),
        ("Beast Within", "Drawing Out the Beast"),
        ("Level III: The Forgetful Mind", "Forgetful Mind"),
        ("Master: Majesty", "Majesty"),
        ("Heightend Sences", "Heightened Senses"),
        ("Puisance", "Puissance"),
        ("Chimerstry: Permanency", "Permanency"),
    ],
)
def test_a_power_is_found_as_sheets_write_it(written, name):
    assert find_power(RULES, written).name == name


def test_a_level_that_was_skipped_is_not_held(table):
    ana = table.add("Ana", disciplines={"Protean": 3}, skipped_levels={"Protean": [2]})
    assert [one.name for one in powers_of(table[ana], RULES)] == ["Eyes of the Beast", "Earth Meld"]
    with table.refused("no_power"):
        table.do("use_power", by=ana, power="Feral Claws")


def test_traits_are_spent_for_each_extra_up_to_its_cap(table):
    ana = table.add("Ana", mental=7, disciplines={"Thaumaturgy": 3})
    with table.refused("too_much_extra"):
        table.do("use_power", by=ana, power="Blood of Potency", extra=3)
    table.do("use_power", by=ana, power="Blood of Potency", extra=2)
    assert (left(table, ana, "mental"), table[ana].effects[0].modifiers.generations) == (1, 3)


def test_a_power_needs_its_trait_and_another_to_bid(table):
    ana, bo = table.cast(Ana={"mental": 1, "disciplines": {"Auspex": 4}}, Bo={})
    with table.refused("no_traits"):
        table.do("use_power", by=ana, power="Telepathy", targets=[bo])
    table.do("use_power", by=ana, power="Telepathy", targets=[table.add("Cy", kind="mortal")])
    with table.refused("no_traits"):
        table.do("use_power", by=ana, power="Spirit's Touch")


def test_cloak_the_gathering_costs_a_trait_for_each_companion(table):
    ana, bo, cy = table.cast(Ana={"disciplines": {"Obfuscate": 5}}, Bo={}, Cy={})
    table.do("use_power", by=ana, power="Cloak the Gathering", targets=[bo, cy])
    assert left(table, ana, "mental") == 3


def test_a_flame_bolt_is_mental_against_physical(table):
    ana, bo = table.cast(Ana={"disciplines": {"Thaumaturgy": 2}, "paths": {"Lure of Flames": 2}}, Bo={})
    table.do("use_power", by=ana, power="Flame Bolt", targets=[bo])
    assert [side.category for side in table.challenge.sides] == ["mental", "physical"]
    table.win()
    assert (table[bo].wounds, left(table, bo, "physical")) == (Wounds(aggravated=1), 4)


def test_aura_perception_is_static_at_the_targets_mental(table):
    ana, bo = table.cast(Ana={"disciplines": {"Auspex": 2}}, Bo={"mental": 8})
    with table.refused("target_needed"):
        table.do("use_power", by=ana, power="Aura Perception")
    table.do("use_power", by=ana, power="Aura Perception", targets=[bo])
    assert (table.challenge.difficulty, table.challenge.defender) == (8, None)


@pytest.mark.parametrize(
    ("ritual", "difficulty"),
    [
        ("Ward vs. Gouls", 5),
        ("Pavis of Foul Presence", 7),
        ("Umbra Walk", 9),
        ("Basic: Blood Walk", 5),
        ("Odd", None),
    ],
)
def test_a_ritual_is_thrown_at_its_tier_whether_or_not_it_is_listed(table, ritual, difficulty):
    ana = table.add("Ana", disciplines={"Thaumaturgy": 5}, rituals=[ritual], ritual_levels={"Umbra Walk": 5})
    (own,) = (
        one
        for one in snapshot(table.engine, table.player(ana), "my_powers")["powers"]
        if "rituals" in one["group"]
    )
    table.do("use_own_power", table.player(ana), by=ana, power=own["key"])
    assert table.game.all(Casting)[0].use.difficulty == difficulty


def test_a_static_power_from_a_phone_waits_for_a_narrator(table):
    ana = table.add("Ana", disciplines={"Necromancy": 4}, paths={"Ash Path": 4})
    table.do("use_own_power", table.player(ana), by=ana, power="Ex Nihilo")
    assert not table.game.all(Challenge)
    table.do("finish_casting", casting=table.game.all(Casting)[0].id)
    assert table.challenge.difficulty == 8


@pytest.mark.parametrize(("auspex", "totals"), [(1, [5, 7]), (3, [5, 5]), (5, [7, 5])])
def test_any_auspex_throws_against_obfuscate_and_the_higher_adds_the_difference(table, auspex, totals):
    ana, bo = table.cast(Ana={"disciplines": {"Auspex": auspex}}, Bo={"disciplines": {"Obfuscate": 3}})
    table.do("use_power", by=bo, power="Unseen Presence")
    assert is_hidden_from(table.game, table[bo], table[ana])
    table.do("look_through", by=ana, against=bo, effect=table[bo].effects[0].id)
    challenge = table.challenge
    assert [side.skill for side in challenge.sides] == ["Investigation", "Stealth"]
    assert totals == [
        total_of(table.game, table[id], Category.MENTAL, challenge=challenge).value for id in (ana, bo)
    ]
    table.win()
    assert not is_hidden_from(table.game, table[bo], table[ana])


def test_whoever_wins_against_a_vanishing_still_sees(table):
    ana, bo, cy = table.cast(Ana={"disciplines": {"Obfuscate": 4}}, Bo={}, Cy={})
    table.do("use_power", by=ana, power="Vanish from the Mind's Eye", targets=[bo, cy])
    for challenge, winner in zip(table.game.all(Challenge), ("defender", "challenger"), strict=True):
        table.step("rule_result", challenge=challenge.id, winner=winner, reason="As thrown")
    assert [is_hidden_from(table.game, table[ana], table[id]) for id in (bo, cy)] == [False, True]


def test_a_room_passes_over_someone_who_was_tried_too_lately(table):
    ana, bo, cy = table.cast(Ana={"disciplines": {"Melpominee": 3}}, Bo={}, Cy={})
    table.do("use_power", by=ana, power="Madrigal", targets=[bo])
    table.lose()
    table.do("use_power", by=ana, power="Madrigal", targets=[bo, cy])
    assert [one.involves for one in table.game.all(Challenge)] == [(ana, cy)]


def test_majesty_needs_no_throw_and_defying_it_costs_willpower(table):
    ana, bo = table.cast(Ana={"disciplines": {"Presence": 5}}, Bo={})
    with table.refused("nothing_to_defy"):
        table.do("use_power", by=bo, power="Defy Majesty", targets=[ana])
    table.do("use_power", by=ana, power="Majesty")
    (defy,) = seen(table, f"powers/{bo}/{ana}")["powers"]
    press(table, defy["use"])
    table.win()
    assert (table[bo].willpower, table[bo].effects[0].note) == (1, "Free of Majesty.")


def test_a_summoner_is_not_told_whether_it_worked(table):
    ana, bo = table.cast(Ana={"disciplines": {"Presence": 4}}, Bo={})
    table.do("use_power", by=ana, power="Summon", targets=[bo])
    table.win()
    assert snapshot(table.engine, table.player(ana), "my_powers")["on_others"] == []
    table.do("end_effect", character=bo, effect=table[bo].effects[0].id)
    assert [line for line in table.told(ana) if "Summon" in line] == ["Ana uses Summon."]


def test_scorpions_touch_takes_a_second_trait_and_corpore_sano_heals_the_worst(table):
    ana, bo = table.cast(Ana={"disciplines": {"Quietus": 2, "Obeah": 3}, "blood": 8}, Bo={})
    table.do("use_power", by=ana, power="Scorpion's Touch", targets=[bo])
    table.win()
    table.do("adjust", character=bo, wounds={"aggravated": 1, "lethal": 2}, reason="Hurt")
    table.do("use_power", by=ana, power="Corpore Sano", targets=[bo], extra=1)
    assert (left(table, bo, "physical"), table[bo].wounds) == (3, Wounds(lethal=1))


@pytest.mark.parametrize("has_acted", [False, True])
def test_a_force_bolt_takes_the_next_action(table, has_acted):
    ana, bo = table.cast(Ana={"disciplines": {"Thaumaturgy": 1}, "paths": {"Movement of the Mind": 1}}, Bo={})
    fight = table.do("start_fight", cast=[ana, bo])
    if has_acted:
        table.do("end_turn", by=bo, round=1, turn="action")
    table.do("use_power", by=ana, power="Force Bolt", targets=[bo])
    table.win()
    assert table.game.get(Fighter, bo).taken == ("action",)
    table.do("next_round", fight=fight, round=1)
    assert table.game.get(Fighter, bo).taken == ("action",) * has_acted


def test_alacrity_turns_celerity_on_and_a_second_tap_pays_nothing(table):
    ana = table.add("Ana", disciplines={"Celerity": 2}, blood=5)
    table.do("use_own_power", table.player(ana), by=ana, power="Alacrity")
    with table.refused("already_active"):
        table.do("use_power", by=ana, power="Alacrity")
    assert (table[ana].blood, [one.name for one in table[ana].effects]) == (4, ["Celerity"])


def test_the_look_up_has_this_books_rulings_and_not_the_houses(table):
    titles = [entry["title"] for entry in seen(table, "reference")["rules"]]
    assert {"The bid", "The Bomb", "Hunger", "Blood bond"} <= set(titles)
    assert "Faking a skill" not in titles
    assert titles.count("Hunger") == 1


def test_the_one_bid_for_a_room_leaves_the_other_traits_free(table):
    ana, bo, cy, di = table.cast(Ana={"disciplines": {"Melpominee": 3}, "social": 2}, Bo={}, Cy={}, Di={})
    table.do("use_power", by=ana, power="Madrigal", targets=[bo, cy])
    heckle = table.game.get(Challenge, table.do("open_challenge", by=di, against=ana, category="social"))
    assert (heckle.finished, heckle.defender.bid.risked) == (False, 1)
