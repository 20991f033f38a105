"""Two phones and a tablet."""

import re

from playwright.sync_api import expect

from tests.browser.phone import headline, propose, take_up
from tests.hall import pick, tap

ANA = {"generation": 8, "physical": 9, "social": 7, "abilities": {"Brawl": 2, "Intimidation": 1}}
BO = {"generation": 10, "physical": 6, "social": 4, "abilities": {"Defense": 1}}


def throw(first, first_sign, second, second_sign):
    tap(first, first_sign)
    headline(first).to_have_text("Sealed.")
    tap(second, second_sign)


def waiting(tablet, title):
    return tablet.get_by_role("group", name=title)


def test_sealed_challenges_through_retest_cancel_and_willpower(hall):
    ana_id, bo_id = hall.table.cast(Ana=ANA, Bo=BO)
    ana, bo, tablet = hall.phone(ana_id), hall.phone(bo_id), hall.tablet(path="/console#/phones")

    propose(ana, hall[bo_id].public_code.lower(), "Attack")
    expect(bo.get_by_role("link", name="Ana challenges you.")).to_be_visible()
    take_up(bo)
    throw(ana, "Rock", bo, "Paper")
    headline(ana).to_have_text("Bo leads.")
    expect(waiting(tablet, "Ana attacks Bo")).to_contain_text("Waiting for Ana to retest or accept")
    tap(ana, "Retest 1 Brawl")
    tap(bo, "Cancel 1 Defense")
    tap(ana, "Retest 1 Brawl")
    expect(bo.get_by_role("button", name="Cancel")).to_contain_text("Bo has no Defense left.")
    headline(ana).to_have_text("They may cancel.")
    tap(bo, "Let it stand", exact=False)
    throw(bo, "Scissors", ana, "Scissors")
    expect(bo.get_by_role("list", name="So far")).to_contain_text("A tie. Ana leads.")
    expect(bo.locator("main")).not_to_contain_text("9")
    tap(bo, "Accept You lose")
    headline(ana).to_have_text("You win.")
    tap(waiting(tablet, "Ana hit Bo"), "Deal it")
    for phone in (ana, bo):
        tap(phone, "Done")

    propose(ana, "bo", "Social", what="To make him kneel")
    take_up(bo)
    throw(ana, "Rock", bo, "Scissors")
    tap(bo, "Willpower 1 Willpower")
    throw(ana, "Rock", bo, "Paper")
    expect(ana.get_by_role("button", name="Retest", exact=False).first).to_contain_text("shuts Skill")
    tap(ana, "Accept You lose")
    headline(bo).to_have_text("You win.")
    assert (hall[ana_id].dots_left("Brawl"), hall[bo_id].dots_left("Defense")) == (0, 0)
    assert (hall[bo_id].willpower, hall[bo_id].wounds.lethal) == (3, 1)


def test_a_disagreement_goes_to_a_narrator(hall):
    ana_id, bo_id = hall.table.cast(Ana=ANA, Bo=BO)
    ana, bo, tablet = hall.phone(ana_id), hall.phone(bo_id), hall.tablet()
    propose(ana, "Bo")
    take_up(bo, "Accept: throw by hand")
    tap(ana, "I won")
    tap(bo, "I won")
    headline(ana).to_have_text("A narrator has been called.")
    dispute = waiting(tablet, "Ana challenges Bo")
    expect(dispute).to_contain_text("They disagree")
    tap(dispute, "Step in")
    tap(tablet, "Bo won")
    expect(ana.locator("main footer")).to_contain_text("Nadia is running this.")
    tap(tablet, "Accept")
    headline(bo).to_have_text("You win.")


def test_a_phone_that_drops_mid_throw_comes_back_on_the_right_step(hall):
    ana_id, bo_id = hall.table.cast(Ana=ANA, Bo=BO)
    hall.table.settings(phones={"hanging_seconds": 0})
    ana, bo, tablet = hall.phone(ana_id), hall.phone(bo_id), hall.tablet()
    propose(ana, "Bo")
    take_up(bo)
    tap(ana, "Rock")
    headline(ana).to_have_text("Sealed.")
    ana.reload()
    headline(ana).to_have_text("Sealed.")

    ana.context.set_offline(True)
    ana.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ana.get_by_text("Reconnecting")).to_be_visible()
    tap(bo, "Paper")
    expect(waiting(tablet, "Ana challenges Bo")).to_contain_text(re.compile("Hanging.*Waiting for Ana"))
    ana.context.set_offline(False)
    headline(ana).to_have_text("Bo leads.")

    ana.close()
    scanned_again = hall.phone(ana_id)
    tap(scanned_again, "Accept You lose")
    headline(bo).to_have_text("You win.")


def test_a_fight_declared_from_phones(hall):
    knife = {"name": "Knife", "skill": "Melee", "damage": 2}
    ana_id, bo_id, cy_id = hall.table.cast(
        Ana=ANA,
        Bo=BO | {"disciplines": {"Celerity": 1}, "main_hand": knife},
        Cy={"physical": 10, "disciplines": {"Obfuscate": 2}},
    )
    hall.table.do("use_power", by=cy_id, power="Unseen Presence")
    fight = hall.table.do("start_fight", cast=[ana_id, bo_id, cy_id])
    ana, bo, tablet = hall.phone(ana_id), hall.phone(bo_id), hall.tablet(path=f"/console#/fight/{fight}")

    for phone in (ana, bo):
        tap(phone, "Round 1: declare your action.", role="link")
    expect(ana.get_by_role("group", name="Target").get_by_role("button")).to_have_text(["Bo"])
    tap(ana, "Bo")
    tap(bo, "Ana")
    tap(ana, "More Boost")
    tap(bo, "Celerity 1 blood")
    for phone in (ana, bo):
        tap(phone, "Declare", exact=False)
    headline(bo).to_have_text("You are up.")
    expect(ana.locator(".turn")).to_contain_text(re.compile("You are next.*Now: Bo"))

    expect(tablet.get_by_role("group", name="Result")).to_contain_text("Attack with Melee, Knife.")
    tap(tablet, "Bo won")
    tap(tablet, "Accept")
    headline(ana).to_have_text("You are up.")
    assert (hall[ana_id].boost, hall[ana_id].wounds.lethal, hall[bo_id].blood) == (1, 2, 12)


def test_a_narrator_asks_a_whole_room_for_sealed_throws(hall):
    ana_id, bo_id, di_id = hall.table.cast(Ana=ANA, Bo=BO, Di={"npc": True})
    hall.table.do("frenzy_test", cast=[ana_id, bo_id, di_id], kind="fear", difficulty=3)
    ana, bo = hall.phone(ana_id), hall.phone(bo_id)
    tablet = hall.tablet(path=f"/console#/challenge/{hall.table.challenge.id}")
    tap(tablet, "Sealed throws from all", exact=False)
    for phone in (ana, bo):
        tap(phone, "A challenge is waiting for you.", role="link")
        expect(phone.locator("main")).to_contain_text(
            re.compile("A test against fear.*Nadia asks for your throw")
        )
        tap(phone, "Rock")
        expect(phone.get_by_role("list", name="So far")).to_contain_text("The Beast throws")


def test_requests_calls_and_notices(hall):
    ana_id, bo_id = hall.table.cast(Ana=ANA | {"blood": 5}, Bo=BO)
    ana, bo, tablet = hall.phone(ana_id), hall.phone(bo_id), hall.tablet()

    tap(ana, "Gain")
    tap(ana, "More Blood")
    tap(ana, "Ask a narrator")
    tap(waiting(tablet, "Ana asks for 2 blood"), "Approve")
    expect(ana.get_by_role("img", name="Blood 7 of 15")).to_be_visible()

    tap(ana, "Call")
    ana.get_by_label("Where are you?").fill("<b>The crypt</b>")
    tap(ana, "When free")
    expect(waiting(tablet, "Ana")).to_contain_text("<b>The crypt</b>")
    tap(waiting(tablet, "Ana"), "I'm coming")
    expect(ana.locator(".attention")).to_have_text("Nadia is coming.")

    pick(tablet, "Ana")
    tap(tablet, "Notice…", role="link")
    tap(bo, "Call")
    tap(bo, "I need help", exact=False)
    expect(tablet.locator(".phones-help")).to_contain_text("Bo")
    tablet.get_by_role("textbox", name="Notice").fill("You are followed. [ST]By Bo.[/ST]")
    tap(tablet, "Send to Ana")
    expect(ana.locator(".from-staff p")).to_have_text("From NadiaYou are followed.")
    expect(bo.locator(".from-staff")).to_have_count(0)
    tap(ana, "Got it")
    expect(waiting(tablet, "You are followed.")).to_contain_text("Read by 1 of 1")
