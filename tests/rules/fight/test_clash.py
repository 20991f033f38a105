"""An attack as the fight screen settles it, and as a phone makes it."""

import pytest

from larp.play.live import Live
from larp.play.views.fights import line_up
from larp.rules.fight.hits import Hit
from larp.rules.phones.proposals import Proposal
from tests.rules.fight.brawl import PISTOL, SWORD, Brawl
from tests.screens import labelled, press, seen

ARMED = {"physical": 9, "main_hand": SWORD, "abilities": {"Melee": 1}}
MAIL = {"name": "Mail", "armour": 1}
both_books = pytest.mark.parametrize("book", ["house", "laws_1999"])


def tap(table, by, against, label):
    clash = seen(table, "clash", by, against)
    press(table, labelled(filter(None, [*clash["results"], clash["accept"]]))[label])


def on_phone(table, id, topic):
    return seen(table, topic, actor=table.player(id))


def declares(table, id, **fields):
    table.do("declare_action", table.player(id), by=id, round=1, **fields)


def lands_by_phone(table, by, against):
    proposal = press(table, on_phone(table, by, "my_action")["act"], table.player(by))
    table.do("answer_challenge", table.player(against), by=against, proposal=proposal, answer="relent")


@both_books
def test_an_attack_and_a_retest_each_come_with_their_result(table, book):
    table.book(book)
    ana, bo = table.cast(Ana=ARMED, Bo={})
    brawl = Brawl(table, ana, bo)
    tap(table, ana, bo, "Bo won")
    assert seen(table, "clash", ana, bo)["asks"] == "Bo leads. After a retest with 1 Melee:"
    tap(table, ana, bo, "Ana won")
    assert seen(table, "clash", ana, bo)["results"] == []  # Bo could only fake one.
    tap(table, ana, bo, "Accept")
    assert (table[bo].wounds.lethal, table[ana].dots_left("Melee")) == (2, 0)
    assert (brawl.order, brawl.fighter(ana)["target"]) == (["Bo"], bo)
    table.do("undo")
    table.do("undo")
    assert (table[ana].dots_left("Melee"), table.challenge.leader) == (1, "defender")


def test_a_helpless_target_is_struck_with_no_result(table):
    ana, bo = table.cast(Ana=ARMED, Bo={"kind": "mortal"})
    table.do("adjust", character=bo, wounds={"bashing": 7}, reason="Knocked out")
    Brawl(table, ana, bo)
    assert seen(table, "clash", ana, bo)["results"] == []
    tap(table, ana, bo, "Strike")
    assert table[bo].wounds.lethal == 2


@both_books
def test_a_correction_stands_for_that_attacker_and_skill_until_the_fight_ends(table, book):
    table.book(book)
    ana, bo, cy = table.cast(Ana=ARMED, Bo={}, Cy=ARMED)
    brawl = Brawl(table, ana, bo, cy)
    press(table, {"command": seen(table, "clash", ana, bo)["damage"]["correct"] | {"amount": 3}})
    brawl.next_round()
    assert [seen(table, "clash", *pair)["damage"]["amount"] for pair in ((ana, cy), (cy, bo))] == [3, 2]
    assert "Unarmed: 1 " in labelled(seen(table, "blows", ana, bo)["rest"])["Attack with Brawl"]["detail"]
    table.do("end_fight", fight=brawl.id)
    assert seen(table, "clash", ana, bo)["damage"]["amount"] == 2


def test_a_correction_replaces_a_figure_that_was_set_on_the_challenge(table):
    ana, bo = table.cast(Ana=ARMED, Bo={})
    Brawl(table, ana, bo)
    tap(table, ana, bo, "Ana won")
    table.step("set_damage", amount=5, harm="lethal")
    table.do("correct_damage", by=ana, against=bo, ability="Melee", amount=4, harm="aggravated")
    tap(table, ana, bo, "Accept")
    assert table[bo].wounds.aggravated == 4


def test_potence_and_fortitude_are_shown_and_count_only_if_the_house_has_figures(table):
    strong = {"disciplines": {"Potence": 3}}
    ana, bo, cy = table.cast(
        Ana=ARMED | strong,
        Bo={"disciplines": {"Fortitude": 1}, "carried": [MAIL]},
        Cy=strong | {"main_hand": PISTOL},
    )

    def damage(by):
        shown = seen(table, "clash", by, bo)["damage"]
        return shown["amount"], shown["notes"]

    assert damage(ana) == (2, ["Potence 3", "Fortitude 1", "Mail, armour 1"])
    table.settings(potence_damage={"3": 2}, fortitude_soak={"1": 1})
    assert damage(ana) == (3, ["Potence 3: +2", "Fortitude 1: −1", "Mail, armour 1"])
    assert damage(cy) == (1, ["Fortitude 1: −1", "Mail, armour 1"])


@both_books
def test_a_phones_hit_waits_and_the_narrators_correction_is_remembered(table, book):
    table.book(book)
    ana, bo = table.cast(Ana=ARMED, Bo={})
    brawl = Brawl(table, ana, bo)
    declares(table, ana, target=bo)
    assert on_phone(table, ana, "my_action")["act"]["detail"] == "Melee, Sword"
    lands_by_phone(table, ana, bo)
    (hit,) = seen(table, "hits")
    table.do("settle_hit", hit=hit, amount=3, harm="lethal", remember=True)
    brawl.next_round()
    table.settings(phones={"hits_land": True})
    lands_by_phone(table, ana, bo)
    assert (table[bo].wounds.lethal, table.game.all(Hit)) == (6, [])
    press(table, {"command": seen(table, "fight_news", brawl.id)["undo"]})
    assert table[bo].wounds.lethal == 3


def test_a_phone_ends_a_turn_once_and_attacks_only_where_phones_may(table):
    ana, bo = table.cast(Ana=ARMED | {"disciplines": {"Celerity": 1}}, Bo={})
    brawl = Brawl(table, ana, bo)
    declares(table, ana, deed="flee", celerity=True)
    done = on_phone(table, ana, "my_action")["act"]
    press(table, done, table.player(ana))
    with table.refused("stale"):
        press(table, done, table.player(ana))
    assert brawl.order == ["Bo", "Ana"]
    declares(table, ana, target=bo)
    attack = on_phone(table, ana, "my_action")["act"]
    table.settings(phones={"challenges": False})
    assert on_phone(table, ana, "my_action")["act"] is None
    with table.refused("switched_off"):
        press(table, attack, table.player(ana))
    assert table.game.all(Proposal) == []


@pytest.mark.parametrize("spend", [{"celerity": True}, {"boost": 1}])
def test_a_declaration_spends_no_blood_where_phones_may_not(table, spend):
    ana, bo = table.cast(Ana={"disciplines": {"Celerity": 1}}, Bo={})
    Brawl(table, ana, bo)
    table.settings(phones={"spends": False})
    assert on_phone(table, ana, "my_action")["switches"] == []
    with table.refused("switched_off"):
        declares(table, ana, target=bo, **spend)
    declares(table, ana, target=bo)


def test_the_order_is_worked_out_once_however_many_phones_watch(table, monkeypatch):
    cast = table.cast(Ana={}, Bo={}, Cy={}, Di={})
    brawl, live, asked = Brawl(table, *cast), Live(table.engine, lambda *_: None, lambda *_: None), []
    for id in cast:
        live.join(id, table.player(id))
        live.watch(id, ["my_turn"])
    real = line_up.turns_of_round
    monkeypatch.setattr(line_up, "turns_of_round", lambda *given: asked.append(given) or real(*given))
    brawl.now("end_turn")
    assert len(asked) == 1
    assert [on_phone(table, id, "my_turn")["turns_ahead"] for id in cast] == [None, 0, 1, 2]


def test_an_item_is_looted_into_an_empty_hand_and_neither_phone_names_the_other(table):
    ana, bo = table.cast(Ana={}, Bo={"main_hand": SWORD, "carried": [PISTOL]})
    sword, pistol = seen(table, "belongings", bo, ana)["items"]
    for item in (sword, pistol):
        press(table, item)
    with table.refused("not_found"):
        press(table, sword)
    taker, giver = table[ana].sheet, table[bo].sheet
    assert (taker.main_hand.name, [one.name for one in taker.carried]) == ("Sword", ["Pistol"])
    assert (giver.main_hand, giver.carried) == (None, ())
    assert table.told(bo)[-1] == "Bo no longer has Pistol."


@both_books
def test_an_extra_action_is_a_blow_though_the_first_was_social(table, book):
    table.book(book)
    ana, bo = table.cast(Ana=ARMED | {"disciplines": {"Celerity": 2}}, Bo={})
    brawl = Brawl(table, ana, bo)
    table.do("declare", by=ana, category="social", ability="Leadership")
    table.do("use_celerity", by=ana)
    assert seen(table, "clash", ana, bo) is None
    brawl.now("end_turn")
    assert seen(table, "clash", ana, bo)["asks"] == "Attack with Melee, Sword. Who won?"


def test_each_of_a_mob_attacks_as_they_declared(table):
    table.book("laws_1999")
    ana, bo, cy = table.cast(Ana={"main_hand": PISTOL}, Bo={}, Cy={"main_hand": PISTOL})
    table.do("start_fight", cast=[ana, bo, cy])
    table.do("declare", by=cy, category="physical", ability="Brawl")
    table.do("mob", cast=[ana, cy], against=bo)
    assert [seen(table, "clash", one, bo)["asks"] for one in (ana, cy)] == [
        "Ana attacks Bo (Physical, Firearms). Bo throws once against the mob.",
        "Cy attacks Bo (Physical, Brawl). Bo throws once against the mob.",
    ]


@both_books
def test_no_two_other_attacks_have_the_same_label(table, book):
    table.book(book)
    ana, bo = table.cast(Ana={}, Bo={})
    labels = [one["label"] for one in seen(table, "blows", ana, bo)["rest"]]
    assert len(set(labels)) == len(labels)


def test_a_pulled_blow_is_not_said_to_be_lethal(table):
    table.book("laws_1999")
    ana, bo = table.cast(Ana={"disciplines": {"Potence": 1}}, Bo={})
    table.do("attack", by=ana, against=bo, ability="Brawl")
    assert seen(table, "clash", ana, bo)["damage"]["notes"] == ["Prowess: bashing is lethal"]
    table.step("shape_bid", by=ana, pulls_blow=True)
    assert seen(table, "clash", ana, bo)["damage"]["notes"] == []
