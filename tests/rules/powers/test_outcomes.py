"""A scene for each kind of effect."""

from larp.rules.characters.power_uses import Casting
from larp.rules.characters.totals import total_of
from larp.rules.characters.turn_order import turns_of_round
from larp.rules.model.character import State, Wounds
from larp.rules.model.fight import Fight
from larp.rules.model.items import Category
from larp.rules.rulebook.generation import limits_now

STAKE = {"name": "Stake", "skill": "Melee", "damage": 1, "wooden": True}
SWORD = {"name": "Sword", "skill": "Melee", "damage": 2}


def total(table, id, category, skill=""):
    return total_of(table.game, table[id], Category(category), skill).value


def hit(table, by, against, ability="Brawl"):
    table.do("attack", by=by, against=against, ability=ability)
    table.win()


def order(table, fight):
    turns = turns_of_round(table.game, table.game.get(Fight, fight))
    return [(turn.label or table[turn.owner].name, turn.tick) for turn in turns]


def enrage(table, id, kind="rage"):
    table.do("frenzy_test", cast=[id], kind=kind, difficulty=3)
    table.lose()


def invent(table, **power):
    table.settings(powers=[{"name": "Gift", "discipline": "Fortune", **power}])


def is_hidden(character):
    return any(effect.modifiers.hidden for effect in character.effects)


def test_horrid_form_adds_physical_and_leaves_no_social(table):
    ana, bo = table.cast(Ana={"disciplines": {"Vicissitude": 4}}, Bo={"kind": "mortal"})
    assert total(table, ana, "physical") == 5
    table.do("use_power", by=ana, power="Horrid Form")
    assert (total(table, ana, "physical"), total(table, ana, "social")) == (8, 0)
    hit(table, ana, bo)
    assert table[bo].wounds == Wounds(bashing=2)


def test_a_bonus_may_count_only_with_some_skills(table):
    ana = table.add("Ana", disciplines={"Obtenebration": 1})
    table.do("use_power", by=ana, power="Shadow Play", choice="Cloak")
    assert [total(table, ana, "social", skill) for skill in ("Intimidation", "Empathy")] == [6, 5]


def test_dread_gaze_takes_a_trait_for_each_success_granted(table):
    ana, bo = table.cast(Ana={"disciplines": {"Presence": 2}}, Bo={})
    table.do("use_power", by=ana, power="Dread Gaze", targets=[bo])
    table.step("grant_successes", successes=3)
    table.win()
    assert [total(table, bo, category) for category in Category] == [2, 2, 2]


def test_a_turns_effect_on_one_who_has_acted_covers_their_next_turn(table):
    ana, bo = table.cast(Ana={"disciplines": {"Presence": 2}}, Bo={})
    fight = table.do("start_fight", cast=[ana, bo])
    table.do("end_turn", by=bo, round=1, turn="action")
    table.do("use_power", by=ana, power="Dread Gaze", targets=[bo])
    table.win()
    table.do("next_round", fight=fight, round=1)
    assert total(table, bo, "physical") == 4
    table.do("next_round", fight=fight, round=2)
    assert total(table, bo, "physical") == 5


def test_claws_change_unarmed_damage_and_no_other(table):
    ana, bo = table.cast(Ana={"disciplines": {"Protean": 2}, "main_hand": SWORD}, Bo={})
    table.do("use_power", by=ana, power="Feral Claws")
    hit(table, ana, bo)
    hit(table, ana, bo, "Melee")
    assert table[bo].wounds == Wounds(lethal=2, aggravated=2)


def test_baals_caress_uses_a_dose_for_each_hit_and_none_for_a_miss(table):
    ana, bo = table.cast(Ana={"disciplines": {"Quietus": 4}, "main_hand": SWORD}, Bo={})
    for _ in range(2):
        table.do("use_power", by=ana, power="Baal's Caress")
    table.do("attack", by=ana, against=bo, ability="Melee")
    table.lose()
    for _ in range(3):
        hit(table, ana, bo, "Melee")
    assert (table[bo].wounds, table[ana].effects) == (Wounds(lethal=2, aggravated=4), ())


def test_mist_slips_a_grapple_and_neither_strikes_nor_is_struck_but_burns(table):
    ana, bo = table.cast(Ana={"disciplines": {"Protean": 5}}, Bo={"disciplines": {"Quietus": 5}})
    table.do("grapple", by=bo, against=ana, action="start")
    table.win()
    table.do("use_power", by=ana, power="Mist Form")
    assert table[ana].grips == table[bo].grips == ()
    for by, against in ((ana, bo), (bo, ana)):
        with table.refused("intangible"):
            table.do("attack", by=by, against=against, ability="Brawl")
    with table.refused("intangible"):
        table.do("grapple", by=bo, against=ana, action="start")
    with table.refused("intangible"):
        table.do("use_power", by=bo, power="Taste of Death", targets=[ana])
    table.do("deal_damage", to=ana, amount=1, harm="aggravated")
    assert table[ana].wounds.aggravated == 1


def test_an_attack_gives_away_the_hider_and_all_under_the_cloak(table):
    ana, bo, cy = table.cast(Ana={"disciplines": {"Obfuscate": 5}, "abilities": {"Stealth": 1}}, Bo={}, Cy={})
    with table.refused("too_many_targets"):
        table.do("use_power", by=ana, power="Cloak the Gathering", targets=[bo, cy])
    table.do("use_power", by=ana, power="Cloak the Gathering", targets=[bo])
    assert [is_hidden(table[id]) for id in (ana, bo, cy)] == [True, True, False]
    table.do("attack", by=ana, against=cy, ability="Brawl", surprise=True)
    assert not any(is_hidden(table[id]) for id in (ana, bo))


def test_frenzy_ends_obfuscate_but_not_earth_meld(table):
    ana, bo = table.cast(Ana={"disciplines": {"Obfuscate": 2}}, Bo={"disciplines": {"Protean": 3}})
    for id, power in ((ana, "Unseen Presence"), (bo, "Earth Meld")):
        table.do("use_power", by=id, power=power)
        enrage(table, id)
    assert [is_hidden(table[id]) for id in (ana, bo)] == [False, True]


def test_taste_of_death_deals_two_aggravated_for_each_blood(table):
    ana, bo = table.cast(Ana={"disciplines": {"Quietus": 5}, "generation": 9}, Bo={})
    table.do("use_power", by=ana, power="Taste of Death", targets=[bo], extra=1)
    table.win()
    assert (table[ana].blood, table[bo].wounds) == (12, Wounds(aggravated=4))


def test_cauldron_of_blood_burns_a_vampires_blood_and_kills_a_mortal(table):
    ana, bo, cy = table.cast(Ana={"disciplines": {"Thaumaturgy": 5}}, Bo={}, Cy={"kind": "mortal"})
    for target in (bo, cy):
        table.do("use_power", by=ana, power="Cauldron of Blood", targets=[target], successes=2)
        table.win()
    assert (table[bo].blood, table[bo].wounds, table[cy].state) == (8, Wounds(aggravated=2), State.DEAD)


def test_theft_of_vitae_moves_blood(table):
    ana, bo = table.cast(Ana={"disciplines": {"Thaumaturgy": 4}, "blood": 4}, Bo={})
    table.do("use_power", by=ana, power="Theft of Vitae", targets=[bo], successes=3)
    table.win()
    assert (table[ana].blood, table[bo].blood) == (6, 7)


def test_blood_of_potency_lowers_generation_for_an_hour_and_the_surplus_is_lost(table):
    ana, bo = table.cast(
        Ana={"generation": 10, "disciplines": {"Thaumaturgy": 3}},
        Bo={"generation": 9, "disciplines": {"Dominate": 1}},
    )
    table.do("use_power", by=ana, power="Blood of Potency", choice="Deeper", difficulty=1, successes=2)
    limits = limits_now(table[ana], table.game.rules)
    assert (limits.traits, limits.blood_pool, limits.blood_per_round) == (14, 15, 3)
    with table.refused("elder"):
        table.do("use_power", by=bo, power="Command", targets=[ana])
    table.do("gain", by=ana, blood=9)
    assert table[ana].blood == 15
    table.wait(60)
    assert (table[ana].blood, table[ana].sheet.generation) == (13, 10)


def test_a_weaker_blood_of_potency_spills_what_the_stronger_held(table):
    ana = table.add("Ana", generation=10, disciplines={"Thaumaturgy": 3})
    table.do("use_power", by=ana, power="Blood of Potency", difficulty=1, successes=3)
    table.do("gain", by=ana, blood=20)
    table.do("use_power", by=ana, power="Blood of Potency", difficulty=1, overrule="Once more")
    assert table[ana].blood == 14


def test_drawing_out_the_beast_passes_a_frenzy_on(table):
    ana, bo = table.cast(Ana={"disciplines": {"Animalism": 5}}, Bo={})
    enrage(table, ana, "fear")
    table.do("use_power", by=ana, power="Drawing Out the Beast", targets=[bo])
    table.win()
    assert (table[ana].frenzy, table[bo].frenzy) == (None, "fear")


def test_only_animalism_reaches_a_frenzy_and_quelling_ends_it(table):
    ana, bo = table.cast(Ana={"disciplines": {"Animalism": 3, "Presence": 2}}, Bo={})
    enrage(table, bo)
    with table.refused("in_frenzy"):
        table.do("use_power", by=ana, power="Dread Gaze", targets=[bo])
    table.do("use_power", by=ana, power="Quell the Beast", targets=[bo])
    table.win()
    assert table[bo].frenzy is None
    with table.refused("quelled"):
        table.do("spend", by=bo, willpower=1)


def test_blood_rage_burns_blood_and_makes_frenzy_harder_to_resist(table):
    ana, bo = table.cast(Ana={"disciplines": {"Thaumaturgy": 2}}, Bo={})
    table.do("use_power", by=ana, power="Blood Rage", targets=[bo], successes=2)
    table.win()
    table.do("frenzy_test", cast=[bo], kind="rage", difficulty=1)
    assert (table[bo].blood, table.challenge.difficulty) == (8, 3)


def test_shadow_fears_fire_the_more(table):
    ana = table.add("Ana", disciplines={"Obtenebration": 5})
    table.do("use_power", by=ana, power="Tenebrous Form")
    for kind, difficulty in (("rage", 2), ("fear", 3)):
        table.do("frenzy_test", cast=[ana], kind=kind, difficulty=2)
        assert table.challenge.difficulty == difficulty
        table.win()


def test_helpers_act_on_their_tick_until_they_fall(table):
    ana, bo = table.cast(Ana={"disciplines": {"Obtenebration": 3}}, Bo={})
    table.do("use_power", by=ana, power="Arms of the Abyss", difficulty=1, successes=2)
    fight = table.do("start_fight", cast=[ana, bo])
    assert order(table, fight)[2:] == [("Tentacle 1", "helpers"), ("Tentacle 2", "helpers")]
    table.do("drop_turn", by=ana, turn=table[ana].effects[0].id)
    table.do("next_round", fight=fight, round=1)
    assert order(table, fight)[2:] == [("Tentacle 2", "helpers")]


def test_black_metamorphosis_gives_an_extra_action(table):
    ana, bo = table.cast(Ana={"disciplines": {"Obtenebration": 4}}, Bo={})
    table.do("use_power", by=ana, power="Black Metamorphosis", difficulty=1)
    fight = table.do("start_fight", cast=[ana, bo])
    assert order(table, fight)[2:] == [("Ana", "extra")]


def test_heart_of_darkness_forbids_a_stake(table):
    ana, bo = table.cast(Ana={"disciplines": {"Serpentis": 5}}, Bo={"main_hand": STAKE})
    table.do("use_power", by=ana, power="The Heart of Darkness")
    hit(table, bo, ana, "Melee")
    with table.refused("stake_stopped"):
        table.do("stake", by=bo, against=ana)


def test_deflection_of_wooden_doom_stops_one_stake(table):
    ritual = "Deflection of Wooden Doom"
    ana, bo = table.cast(
        Ana={"disciplines": {"Thaumaturgy": 1}, "rituals": [ritual]}, Bo={"main_hand": STAKE}
    )
    table.do("use_power", by=ana, power=ritual, difficulty=1)
    table.do("finish_casting", casting=table.game.all(Casting)[0].id, overrule="Cast before the game")
    for staked in (False, True):
        hit(table, bo, ana, "Melee")
        table.do("stake", by=bo, against=ana)
        table.step("throw", result="win")
        table.win()
        assert table[ana].staked is staked


def test_a_granted_retest_has_its_uses_a_night(table):
    ana, bo = table.cast(Ana={"disciplines": {"Fortune": 1}}, Bo={})
    invent(table, duration="night", uses_a_night=1, outcomes=[{"modifiers": {"retest": "social"}, "uses": 2}])
    table.do("use_power", by=ana, power="Gift")
    for left in (True, True, False):
        table.do("open_challenge", by=ana, against=bo, category="social")
        table.step("throw", result="lose")
        answer = table.send(
            "retest", challenge=table.challenge.id, prompt=table.challenge.prompt, by=ana, level="discipline"
        )
        assert answer.ok is left
        table.step("relent", by=ana)
    with table.refused("used_up"):
        table.do("use_power", by=ana, power="Gift")


def test_a_power_may_withhold_the_willpower_retest(table):
    ana, bo = table.cast(Ana={"disciplines": {"Fortune": 1}}, Bo={})
    invent(table, contested=True, category="mental", withholds_willpower=True)
    table.do("use_power", by=ana, power="Gift", targets=[bo])
    table.step("throw", result="win")
    with table.refused("withheld"):
        table.step("retest", by=bo, level="willpower")


def test_keywords_alone_hide_an_invented_powers_user_and_make_a_helper(table):
    ana = table.add("Ana", disciplines={"Fortune": 1})
    invent(table, keywords=["stealth", "helper"])
    table.do("use_power", by=ana, power="Gift")
    assert is_hidden(table[ana])
    assert [effect.name for effect in table[ana].effects if effect.helper] == ["Helper 1"]


def test_dominate_leaves_a_note_that_its_victim_never_sees(table):
    ana, bo = table.cast(Ana={"disciplines": {"Dominate": 2}}, Bo={})
    heard = table.told(bo)
    table.do("use_power", by=ana, power="Mesmerize", targets=[bo], remark="Open the gate.", minutes=30)
    table.win()
    (note,) = table[bo].effects
    assert note.secret and table.challenge.unnoticed
    assert note.note.endswith("Open the gate.")
    table.wait(30)
    assert (table[bo].effects, table.told(bo)) == ((), heard)
    assert table.told(ana)[-2:] == ["Ana's Mesmerize works on Bo.", "Mesmerize ends for Bo."]


def test_a_power_for_staffs_eyes_shows_its_user_only_the_cost(table):
    ana = table.add("Ana", disciplines={"Fortune": 1})
    invent(table, blood=1, seen_by="staff")
    table.do("use_power", by=ana, power="Gift")
    assert table[ana].effects[0].secret
    assert table.told(ana)[1:] == ["Ana spends 1 blood."]


def test_successes_set_how_long_entrancement_lasts(table):
    ana, bo = table.cast(Ana={"disciplines": {"Presence": 3}}, Bo={})
    table.do("use_power", by=ana, power="Entrancement", targets=[bo], successes=2)
    table.win()
    assert table[bo].effects[0].ends_at == table.now + 24 * 3600


def test_dawn_ends_a_power_that_lasts_the_night(table):
    ana = table.add("Ana", disciplines={"Protean": 4})
    table.do("use_power", by=ana, power="Shape of the Beast")
    table.do("set_daylight", daylight=True)
    assert table[ana].effects == ()
