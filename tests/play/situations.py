"""States of play that chance alone would seldom reach, for random commands to start from.

Each is given three new characters that have `SHEET`, and stops just short of the commands that it is for.
"""

from larp.rules.characters.clocks import RingClock
from larp.rules.core.actor import CONSOLE
from tests.table import ORGANISER

SHEET = {
    "abilities": {"Brawl": 3, "Melee": 2, "Defense": 2, "Occult": 2},
    "disciplines": {"Auspex": 2, "Celerity": 2, "Obfuscate": 2, "Presence": 2, "Thaumaturgy": 1},
    "influences": {"Occult": 3},
    "rituals": ["Wake with Evening's Freshness"],
    "main_hand": {"name": "Stake", "traits": 1, "skill": "Melee", "damage": 1, "wooden": True},
    "carried": [{"name": "Dagger", "traits": 1, "skill": "Melee", "damage": 1}],
}
SITUATIONS = []
LAWS_SITUATIONS = []
"""For the commands that only the 1999 book has. Its characters have `LAWS_SHEET`."""
LAWS_SHEET = SHEET | {
    "adjectives": {"physical": ["Brawny", "Tough", "Enduring", "Rugged", "Quick"]},
    "negative_traits": {"physical": ["Clumsy"]},
    "specialities": {"Melee": "Stakes"},
    "backgrounds": {"Herd": 2},
    "merits": ["Lucky"],
    "disciplines": SHEET["disciplines"] | {"Celerity": 5, "Potence": 3, "Fortitude": 5},
}


def situation(function):
    SITUATIONS.append(function)
    return function


def laws_situation(function):
    LAWS_SITUATIONS.append(function)
    return function


def by_phone(table, id, do, **fields):
    return table.do(do, table.player(id), by=id, **fields)


def step_by_phone(table, id, do, **fields):
    table.step(do, table.player(id), by=id, **fields)


def lay_low(table, id):
    table.do("adjust", character=id, wounds={"lethal": table[id].sheet.health_levels}, reason="Cut down")


@situation
def a_retest_is_called(table, one, other, _):
    table.do("attack", by=one, against=other, ability="Melee")
    table.step("throw", result="win")
    table.step("retest", by=other, level="skill")


@situation
def an_attacker_leads(table, one, other, _):
    table.do("attack", by=one, against=other, ability="Melee")
    table.step("throw", result="win")


@situation
def a_stake_has_hit(table, one, other, _):
    table.do("attack", by=one, against=other, ability="Melee")
    table.win()


@situation
def someone_is_staked(table, one, other, third):
    a_stake_has_hit(table, one, other, third)
    table.do("stake", by=one, against=other)
    table.step("rule_result", winner="challenger", reason="It goes in")


@situation
def three_are_hurt(table, one, other, third):
    table.do("adjust", character=one, wounds={"bashing": 1, "aggravated": 1}, willpower=1, reason="A fall")
    table.do("adjust", character=third, dots_left={"Brawl": 0}, blood=5, reason="A long night")
    table.do("adjust", character=other, blood=0, reason="Drained")
    lay_low(table, other)


@situation
def a_note_is_made(table, one, *_):
    table.do("add_note", text="Left early", about=[one])


@situation
def three_are_hungry(table, *cast):
    for id in cast:
        table.do("spend", by=id, blood=3)


@situation
def a_mortal_is_dying(table, *_):
    lay_low(table, table.add(f"Passer-by {table.engine.world.revision}", kind="mortal", npc=True))


@situation
def the_laptop_slept_on_the_dying(table, *_):
    mortal = table.add(f"Bystander {table.engine.world.revision}", kind="mortal", npc=True)
    lay_low(table, mortal)
    clock = table[mortal].death_clock  # Nobody lies dying under the 1999 book.
    stopped_at, table.now = table.now, (clock and clock.ends_at) or table.now + 1
    table.now -= 1
    table.send(RingClock(kind="character", id=mortal, stopped_at=stopped_at), CONSOLE)


@situation
def a_body_is_thrown(table, one, other, _):
    table.do("grapple", by=one, against=other, action="start")
    table.win()
    table.do("grapple", by=one, against=other, action="throw")


@situation
def a_fight_is_on(table, one, other, _):
    table.do("start_fight", cast=[one, other])
    for id in (one, other):
        table.do("add_turn", by=id, label="Hound", tick="helpers")


@situation
def a_phone_has_declared(table, one, other, _):
    table.do("start_fight", cast=[one, other])
    by_phone(table, one, "declare_action", round=1, target=other)


@situation
def the_beast_stirs(table, one, other, _):
    table.do("frenzy_test", cast=[other], kind="rage", difficulty=4)
    table.lose()
    challenge = table.do("frenzy_test", cast=[one], kind="fear", difficulty=4)
    table.do("ask_for_throws", challenge=challenge, calls=True)


@situation
def powers_are_at_work(table, one, other, third):
    table.do("use_power", by=one, power="Unseen Presence")
    table.do("use_power", by=other, power="Heightened Senses")
    table.do("use_power", by=third, power="Wake with Evening's Freshness")
    table.wait(5)


@situation
def a_room_is_half_sealed(table, one, other, third):
    table.do("use_power", by=one, power="Awe", targets=[other, third])
    challenge = table.challenge
    table.do("ask_for_throws", challenge=challenge.id, whole_room=True, unaware_too=True)
    for id in challenge.involves:
        step_by_phone(table, id, "seal_sign", sign="rock")


@situation
def a_room_has_thrown(table, one, other, third):
    table.do("use_power", by=one, power="Awe", targets=[other, third])
    table.step("throw", result="win")


@situation
def a_phone_proposes(table, one, other, _):
    against = table[other].name
    return by_phone(
        table, one, "propose_challenge", against=against, what="Pow", ability="Brawl", attack=True
    )


@situation
def phones_throw_by_hand(table, one, other, third):
    proposal = a_phone_proposes(table, one, other, third)
    by_phone(table, other, "answer_challenge", proposal=proposal, answer="by_hand")


@situation
def a_phone_calls_a_narrator(table, one, other, third):
    phones_throw_by_hand(table, one, other, third)
    step_by_phone(table, one, "refer_challenge")


@situation
def a_phone_is_behind(table, one, other, third):
    phones_throw_by_hand(table, one, other, third)
    table.step("throw", result="win")


@situation
def a_phone_retests(table, one, other, third):
    a_phone_is_behind(table, one, other, third)
    step_by_phone(table, other, "call_retest", level="skill")


@situation
def a_hit_waits(table, one, other, third):
    a_phone_is_behind(table, one, other, third)
    step_by_phone(table, other, "accept_loss")


@situation
def players_wait_for_staff(table, one, other, _):
    table.add(f"Latecomer {table.engine.world.revision}", check_in=False)
    by_phone(table, one, "request_gain", willpower=1)
    by_phone(table, other, "call_narrator")
    table.do("send_notice", text="Court is in five minutes.")


@situation
def a_task_is_under_way(table, one, other, _):
    table.do("start_task", preset="Research", team=[{"character": one}, {"character": other}])


@situation
def boons_are_owed_and_paid(table, one, other, _):
    boon = {"debtor": {"character": one}, "creditor": {"character": other}, "kind": "Minor"}
    table.do("pay_boon", boon=table.do("record_boon", **boon))
    table.do("record_boon", **boon)
    for id in (one, other):
        table.do("grant_status", character=id, trait="Feared")
        table.do("spend_influence", by=id, influence="Occult")


@situation
def xp_is_earned_and_spent(table, one, other, _):
    table.do("nominate", character=other, award="Learning")
    table.do("award_xp", ORGANISER, character=one, amount=50, reason="A history")
    table.do("buy", ORGANISER, character=one, ware="ability", name="Occult")
    by_phone(table, one, "ask_to_buy", ware="ability", name="Brawl")


@situation
def a_player_is_entered_twice(table, *_):
    for name in ("Maya", "Maia"):
        table.send("save_player", ORGANISER, name=f"{name} {table.engine.world.revision}")


@situation
def the_night_is_over(table, *_):
    table.settings(experience={"schedule": "monthly"})
    table.do("close_night", ORGANISER)


@situation
def the_stage_is_set(table, *_):
    _, used = (table.add(f"{role} {table.engine.world.revision}", npc=True) for role in ("Prince", "Harpy"))
    table.do("bring_on", character=used)
    table.send("open_wall")


@laws_situation
def bids_are_down(table, one, other, _):
    table.do("attack", by=one, against=other, ability="Melee")


@laws_situation
def phones_have_bid(table, *cast):
    phones_throw_by_hand(table, *cast)


@laws_situation
def all_are_worn(table, *cast):
    for id in cast:
        table.do("open_challenge", by=id, category="physical", difficulty=9)
        table.lose()
        table.do("spend", by=id, blood=3)
        table.do("deal_damage", to=id, amount=4, harm="lethal")


@laws_situation
def all_are_in_frenzy(table, *cast):
    for id in cast:
        table.do("frenzy_test", cast=[id], kind="rage", difficulty=4)
        table.lose()


@situation
def powers_have_left_things_to_tend(table, one, other, third):
    anyway = {"overrule": "Setting the scene"}
    for by, power, target in ((one, "Mesmerize", other), (one, "Candle", third)):
        table.do("use_power", by=by, power=power, targets=[target], **anyway)
        table.win()
    table.do("use_power", by=other, power="Arms of the Abyss", difficulty=5, **anyway)
    table.win()
