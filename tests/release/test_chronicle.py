"""A chronicle that the release wrote opens whole, plays on and is undone. See `write_chronicle.py`."""

import json

import msgspec

from larp.play.feeds import snapshot
from larp.play.view import View
from larp.store.restoring import checked
from tests.release.stored import FILE, differences
from tests.table import DOOR, NARRATOR, ORGANISER, OTHER_NARRATOR


def released(what):
    lines = FILE.with_name("surface.txt").read_text(encoding="utf-8").splitlines()
    (names,) = (line.removeprefix(what).split() for line in lines if line.startswith(what))
    return names


def plain(value):
    return json.loads(msgspec.json.encode(value))


def records(table):
    return {key: plain(record) for key, record in table.state().items()}


def record(table, kind, id):
    return plain(table.state().get((kind, id)))


def wounds(table, id):
    return {harm: amount for harm, amount in plain(table[id].wounds).items() if amount}


def on_phone(table, by, do, challenge, **fields):
    table.step(do, table.player(by), by=by, challenge=challenge, **fields)


def deal(table, hit):
    """At the figure that the narrator's queue suggests."""
    damage = snapshot(table.engine, NARRATOR, "hits")[hit]["damage"]
    table.do("settle_hit", hit=hit, amount=damage["amount"], harm=damage["harm"])


# It opens whole


def test_it_holds_every_kind_of_record_that_the_release_had(stored):
    assert sorted({kind for kind, _ in stored.records}) == released("record kinds")


def test_every_record_has_every_value_that_was_stored(table, stored):
    assert list(differences(stored.records, records(table))) == []


def test_the_journal_and_the_ledger_say_what_they_said(table, stored):
    then = [[row["serial"], row["command"], json.loads(row["events"])] for row in stored.journal]
    now = [[entry.serial, entry.command, plain(entry.events)] for entry in table.store.entries()]
    assert list(differences(then, now[: len(then)])) == []
    assert [(str(line.amount), line.reason) for line in table.store.ledger()] == [
        (row["amount"], row["reason"]) for row in stored.ledger
    ]


def test_the_grapevine_originals_are_kept(table, stored):
    (mirela,) = stored.ids("Mirela Dragan")
    original = record(table, "origin", mirela)["grapevine"]
    said = ["Graceful", "Condescending", "Bruised", "Embraced in Iasi", "Her sire", "Only when she sings"]
    assert [words for words in said if words not in original] == []


def test_it_passes_as_a_backup():
    with checked(FILE) as backup:
        assert "The First Release" in backup.summary


def test_every_view_is_built_on_it(table, stored):
    """Each view is given every id that there is. One that the release had must show something for some."""
    fay, gus, wes = stored.ids("Fay", "Gus", "Wes")
    paths = [f"{fay}/{gus}", f"{fay}/{gus}/1", f"{wes}/0/Adult", f"{wes}/ability", "ability"]
    others = [str(stored.journal[-1]["serial"]), stored.all("card")[0]["secret"]]
    ids = ["", *dict.fromkeys(id for _, id in stored.records), *paths, *others]
    phones = [table.player(one["id"]) for one in stored.all("character") if not one["sheet"]["npc"]]
    shown = set()
    for name, view in View.KNOWN.items():
        staff = next((actor for actor in (NARRATOR, ORGANISER) if actor.role in view.who), None)
        asked = [(staff, id) for id in ([""] if view.each else ids) if staff]
        asked += [
            (actor, id) for actor in (DOOR, *phones) if actor.role in view.who for id in ("", "ability")
        ]
        answers = [snapshot(table.engine, actor, f"{name}/{id}") for actor, id in asked]
        nothing = {} if view.each else None
        if any(answer != nothing for answer in answers):
            shown.add(name)
    assert [name for name in released("view names") if name not in shown] == []


# It plays on


def test_the_tablets_attack_lands_and_the_fight_goes_on(table, stored):
    fay, gus, jon = stored.ids("Fay", "Gus", "Jon")
    (fight,) = stored.all("fight")
    table.step("accept", challenge=stored.challenge_by(fay))
    assert wounds(table, gus) == {"lethal": 2, "aggravated": 1}
    table.do("next_round", fight=fight["id"], round=2)
    assert [effect.name for effect in table[jon].effects] == ["Feral Claws"]
    table.do("end_fight", fight=fight["id"])
    assert snapshot(table.engine, NARRATOR, "fights") == {}


def test_the_grapple_still_holds_for_a_bite(table, stored):
    hal, ida = stored.ids("Hal", "Ida")
    table.do("next_round", fight=stored.all("fight")[0]["id"], round=2)
    table.do("grapple", by=hal, against=ida, action="bite")
    table.win()
    assert wounds(table, ida) == {"aggravated": 1}


def test_a_phones_hit_that_was_waiting_is_dealt_once(table, stored):
    kit, lea = stored.ids("Kit", "Lea")
    hit = stored.challenge_by(kit)
    assert wounds(table, lea) == {}
    deal(table, hit)
    with table.refused("stale"):
        table.do("settle_hit", hit=hit, amount=2, harm="lethal")
    assert wounds(table, lea) == {"lethal": 2}


def test_a_phones_open_attack_is_won_and_waits_for_a_narrator(table, stored):
    max, nia = stored.ids("Max", "Nia")
    attack = stored.challenge_by(max)
    on_phone(table, nia, "seal_sign", attack, sign="scissors")  # The release sealed Max's rock.
    on_phone(table, nia, "accept_loss", attack)
    assert wounds(table, nia) == {}
    deal(table, attack)
    assert (wounds(table, max), wounds(table, nia)) == ({}, {"lethal": 2})


def test_a_phones_open_attack_is_lost_and_hurts_nobody(table, stored):
    max, nia = stored.ids("Max", "Nia")
    attack = stored.challenge_by(max)
    on_phone(table, nia, "seal_sign", attack, sign="paper")
    on_phone(table, max, "accept_loss", attack)
    assert attack not in snapshot(table.engine, NARRATOR, "hits")
    assert (wounds(table, max), wounds(table, nia)) == ({}, {})


def test_a_narrator_steps_in_to_a_phones_open_attack(table, stored):
    max, nia = stored.ids("Max", "Nia")
    attack = stored.challenge_by(max)
    table.do("step_in", challenge=attack)
    table.step("throw", challenge=attack, result="win")
    table.step("accept", challenge=attack)
    # The damage may land at once or wait in the queue. Either way it lands, and only once.
    if attack in snapshot(table.engine, NARRATOR, "hits"):
        deal(table, attack)
    assert wounds(table, nia) == {"lethal": 2}


def test_a_challenge_between_phones_closes(table, stored):
    oda, pia = stored.ids("Oda", "Pia")
    challenge = stored.challenge_by(oda)
    on_phone(table, pia, "accept_loss", challenge)
    assert table.told(pia)[-1].endswith("Oda wins.")
    assert wounds(table, pia) == {} and challenge not in snapshot(table.engine, NARRATOR, "hits")


def test_the_chance_to_stake_is_taken(table, stored):
    rex, sol = stored.ids("Rex", "Sol")
    table.do("stake", OTHER_NARRATOR, by=rex, against=sol)
    table.step("relent", OTHER_NARRATOR, by=sol)
    assert table[sol].staked


def test_the_frenzy_ends(table, stored):
    (quin,) = stored.ids("Quin")
    assert table[quin].frenzy
    table.do("end_frenzy", character=quin)
    assert not table[quin].frenzy


def test_the_rituals_clock_rings_and_it_is_cast(table, stored):
    (uma,) = stored.ids("Uma")
    (casting,) = (one for one in stored.all("casting") if one["use"]["user"] == uma)
    table.wait(10)
    assert "Uma's Ward Versus Ghouls is ready, and needs a narrator." in table.log
    table.do("finish_casting", casting=casting["id"], difficulty=5)
    table.win()
    assert [effect.name for effect in table[uma].effects] == ["Ward Versus Ghouls"]


def test_the_power_against_a_room_takes_hold(table, stored):
    (contest,) = (one for one in stored.all("contest") if one["use"]["power"]["name"] == "Awe")
    for challenge, target in zip(contest["challenges"], stored.ids("Tia", "Wes"), strict=True):
        table.step("relent", challenge=challenge, by=target)
        assert "Awe" in [effect.name for effect in table[target].effects]


def test_the_task_goes_on(table, stored):
    (task,) = stored.all("task")
    table.do("attempt", task=task["id"], turn=1, worker=1, manner={"successes": 1})
    assert record(table, "task", task["id"])["doer"]["successes"] == 2


def test_the_waiting_purchase_is_approved(table, stored):
    (tia,) = stored.ids("Tia")
    before = table[tia].xp_unspent
    waiting = stored.all("purchase")[-1]
    table.do("approve_purchase", purchase=waiting["id"])
    assert table[tia].sheet.abilities == {"Occult": 1, "Politics": 1}
    assert before - table[tia].xp_unspent == int(waiting["price"]) > 0


def test_the_night_closes_and_the_next_opens(table, stored):
    (gus,) = stored.ids("Gus")
    table.do("close_night", ORGANISER)
    table.open_night("2027-02-06")
    table.do("check_in", character=gus)
    for topic in ("fights", "open_challenges", "hits"):
        assert snapshot(table.engine, NARRATOR, topic) == {}
    assert wounds(table, gus) == {"aggravated": 1}


# It is undone


def test_the_releases_entries_are_undone_one_by_one(table, stored):
    """Back to the last XP that was posted. Each puts back what the release said was there before it."""
    last_posting = max(row["serial"] for row in stored.journal if not row["undoable"])
    entries = [row for row in stored.journal if row["serial"] > last_posting]
    assert len(entries) > 35
    for row in reversed(entries):
        table.do("undo", ORGANISER, entry=row["serial"])
        for kind, id, before, _ in json.loads(row["images"]):
            assert list(differences(before, record(table, kind, id), f"{row['command']}: {kind}")) == []


def test_a_releases_entry_is_undone_along_with_todays_that_depends_on_it(table, stored):
    fay, gus = stored.ids("Fay", "Gus")
    attack = stored.challenge_by(fay)
    throw = [row["serial"] for row in stored.journal if row["command"] == "throw"][-1]
    table.step("accept", challenge=attack)
    with table.refused("in_the_way"):
        table.do("undo", entry=throw)
    table.do("undo", entry=throw, with_later=[table.engine.world.revision])
    table.step("throw", challenge=attack, result="lose")
    table.step("accept", challenge=attack)
    assert wounds(table, gus) == {"aggravated": 1}
