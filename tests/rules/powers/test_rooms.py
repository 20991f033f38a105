"""One power against a whole room, and one hider against a whole scene."""

from larp.play.feeds import snapshot
from larp.rules.challenge.record import Challenge
from larp.rules.characters.power_uses import Contest
from larp.rules.characters.veils import is_hidden_from
from larp.rules.model.fight import Fighter
from larp.rules.powers.rooms import challenges_of
from larp.rules.powers.sight import sightings


def room(table, id):
    return challenges_of(table.game, table.game.get(Contest, id))


def settle(table, do, contest):
    table.do(do, contest=contest, prompt=max(challenge.prompt for challenge in room(table, contest)))


def who_sees(table, id):
    hider = table[id]
    return {one.onlooker.name: one.sight for one in sightings(table.game, hider, hider.effects[0])}


def test_a_room_is_paid_for_once_and_each_target_throws_or_relents(table):
    ana, *others = table.cast(Ana={"disciplines": {"Presence": 5}}, Bo={}, Cy={}, Di={}, Ed={})
    contest = table.do("use_power", by=ana, power="Majesty", targets=others)
    bo, cy, *_ = room(table, contest)
    table.step("throw", challenge=bo.id, result="win")
    table.step("throw", challenge=cy.id, result="lose")
    with table.refused("stale"):
        table.do("accept_room", contest=contest, prompt=bo.prompt)
    settle(table, "room_relents", contest)
    settle(table, "accept_room", contest)
    assert table[ana].willpower == 1
    assert [len(table[id].effects) for id in (ana, *others)] == [1, 1, 0, 1, 1]
    assert table.game.all(Challenge) == []


def test_calling_a_room_off_spares_only_those_not_yet_settled(table):
    ana, bo, cy = table.cast(Ana={"disciplines": {"Presence": 1}}, Bo={}, Cy={})
    contest = table.do("use_power", by=ana, power="Awe", targets=[bo, cy])
    table.step("relent", challenge=room(table, contest)[0].id, by=bo)
    settle(table, "call_off_room", contest)
    assert (len(table[bo].effects), table[cy].effects, table.game.all(Challenge)) == (1, (), [])


def test_those_whom_a_power_cant_touch_are_passed_over(table):
    ana, bo, cy = table.cast(Ana={"disciplines": {"Presence": 1}}, Bo={}, Cy={})
    table.do("frenzy_test", cast=[cy], kind="rage", difficulty=3)
    table.lose()
    table.do("use_power", by=ana, power="Awe", targets=[bo, cy])
    assert [challenge.involves for challenge in table.game.all(Challenge)] == [(ana, bo)]
    assert "Cy is in frenzy and can't be made to defend with Social traits." in table.log


def test_a_room_takes_one_action(table):
    ana, bo, cy = table.cast(Ana={"disciplines": {"Presence": 1, "Celerity": 2}}, Bo={}, Cy={})
    table.do("start_fight", cast=[ana, bo, cy])
    table.do("use_celerity", by=ana)
    settle(table, "room_relents", table.do("use_power", by=ana, power="Awe", targets=[bo, cy]))
    assert table.game.get(Fighter, ana).taken == ("action",)


def test_voice_of_madness_tests_vampires_and_its_user_and_panics_mortals(table):
    ana, bo, cy = table.cast(Ana={"disciplines": {"Dementation": 4}}, Bo={}, Cy={"kind": "mortal"})
    contest = table.do("use_power", by=ana, power="Voice of Madness", choice="Fear", targets=[bo, cy])
    settle(table, "room_relents", contest)
    tests = {one.challenger.character: (one.frenzy, one.difficulty) for one in table.game.all(Challenge)}
    assert (tests, table[cy].frenzy) == ({ana: ("fear", 2), bo: ("fear", 5)}, "fear")


def test_auspex_above_sees_below_does_not_and_equal_makes_a_challenge(table):
    ana, bo, cy, _, _, away = table.cast(
        Ana={"disciplines": {"Obfuscate": 2}},
        Bo={"disciplines": {"Auspex": 3}},
        Cy={"disciplines": {"Auspex": 2}},
        Di={"disciplines": {"Auspex": 1}},
        Ed={},
        Away={"disciplines": {"Auspex": 5}},
    )
    table.do("move_to_scene", cast=[away], name="The crypt")
    table.do("use_power", by=ana, power="Unseen Presence")
    assert who_sees(table, ana) == {"Bo": "sees", "Cy": "challenge", "Di": "fooled", "Ed": "fooled"}
    assert [is_hidden_from(table.game, table[ana], table[id]) for id in (ana, bo, cy)] == [False, False, True]

    veil = table[ana].effects[0].id
    table.do("look_through", by=cy, against=ana, effect=veil)
    assert table.challenge.challenger.category == table.challenge.defender.category == "mental"
    table.win()
    assert who_sees(table, ana)["Cy"] == "sees"
    with table.refused("no_contest"):
        table.do("look_through", by=cy, against=ana, effect=veil)


def test_an_illusion_is_weighed_by_chimerstry(table):
    ana, _ = table.cast(
        Ana={"disciplines": {"Chimerstry": 3, "Obfuscate": 1}}, Bo={"disciplines": {"Auspex": 2}}
    )
    table.do("use_power", by=ana, power="Ignis Fatuus")
    assert who_sees(table, ana) == {"Bo": "fooled"}


def test_frenzy_and_daylight_dim_auspex(table):
    ana, bo = table.cast(
        Ana={"disciplines": {"Obfuscate": 2}},
        Bo={"disciplines": {"Auspex": 4}, "conscience": 1, "self_control": 1},
    )
    table.do("use_power", by=ana, power="Cloak of Shadows")
    table.do("frenzy_test", cast=[bo], kind="rage", difficulty=3)
    table.lose()
    assert who_sees(table, ana) == {"Bo": "if_focus"}
    table.do("set_daylight", daylight=True)
    assert who_sees(table, ana) == {"Bo": "fooled"}


def test_a_power_on_a_room_never_names_to_its_user_someone_who_hides_there(table):
    ana, bo, cy = table.cast(
        Ana={"disciplines": {"Presence": 5}}, Bo={}, Cyprian={"disciplines": {"Obfuscate": 2}}
    )
    table.do("use_power", by=cy, power="Unseen Presence")
    contest = table.do("use_power", by=ana, power="Majesty", targets=[bo, cy])
    table.do("ask_for_throws", challenge=table.challenge.id, whole_room=True)
    settle(table, "room_relents", contest)
    shown = str(snapshot(table.engine, table.player(ana), "my_challenges"))
    table.do("end_effect", character=cy, effect=table[cy].effects[-1].id)
    table.do("end_scene")
    for seen in (shown, str(table.told(ana))):
        assert "Bo" in seen
        assert "Cyprian" not in seen
