from playwright.sync_api import expect

from larp.rules.model.character import Character
from larp.rules.model.fight import Fight
from larp.rules.phones.proposals import Proposal
from tests.hall import PHONE, TABLET, UPRIGHT_TABLET, pick, tap
from tests.rules.fight.brawl import STAKE, SWORD, Brawl

COUNTING = """
    window.used = {click: 0, keydown: 0};
    for (const kind in used) addEventListener(kind, () => used[kind]++, true);
"""


class Narrator:
    """A tablet on a fight. The page itself counts its taps and keys."""

    def __init__(self, page):
        self.page = page
        page.evaluate(COUNTING)
        self.now, self.news = page.locator(".fight-now b"), page.locator(".fight-news")

    def used(self):
        """Taps and keys since this was last asked."""
        return self.page.evaluate("[used.click, used.keydown, used.click = used.keydown = 0].slice(0, 2)")

    def tap(self, *names):
        for name in names:
            tap(self.page, name)

    def fighter(self, name):
        return self.page.get_by_role("group", name="Fighters").get_by_role("group", name=name, exact=True)

    def aim(self, name):
        self.fighter(name).locator(".fighter-face").click()

    def take_up(self, name):
        self.page.locator(".fight-turn", has_text=name).first.click()
        expect(self.now).to_have_text(name)

    def strike(self, action):
        self.page.get_by_role("group", name="Attacks").locator(
            f"button:has(span:text-is('{action}'))"
        ).click()

    def wins(self, name):
        self.tap(f"{name} won")
        expect(self.page.locator(".standing, .clash-asks")).to_contain_text(f"{name} leads.")
        self.tap("Accept")

    def turn(self, name, action, target=None):
        """It is their turn, and they win it."""
        expect(self.now).to_have_text(name)
        if target:
            self.aim(target)
        if action != "Attack":
            self.strike(action)
            expect(self.page.locator(".clash-calls")).to_be_visible()
        self.wins(name)

    def passes(self, *names):
        for name in names:
            expect(self.now).to_have_text(name)
            self.tap("Done")


def on_the_fight(hall, *cast, size=TABLET):
    fight = Brawl(hall.table, *cast).id
    return Narrator(hall.tablet(size=size, path=f"/console#/fight/{fight}"))


def test_a_brawl_of_twelve_runs_three_rounds_under_two_narrators_with_no_typing(hall):
    sheets = {
        "Ana": {"physical": 10, "main_hand": SWORD},
        "Bo": {"generation": 8, "physical": 12},
        "Cy": {"physical": 10, "main_hand": STAKE},
        "Di": {"physical": 10},
        "Ed": {"physical": 9, "disciplines": {"Celerity": 1}},
        "Flo": {"physical": 8},
        "Gus": {"physical": 7},
        "Hal": {"physical": 6},
    }
    ids = dict(zip(sheets, hall.table.cast(**sheets), strict=True))
    thugs = [f"Thug {number}" for number in range(1, 5)]
    nadia, niko = Narrator(hall.tablet()), Narrator(hall.tablet("Niko", UPRIGHT_TABLET))
    tap(nadia.page, "Start a fight", role="link")
    for name in sheets:
        pick(nadia.page, name)
    nadia.tap("Start with 8")
    tap(niko.page, "Ana's fight", exact=False, role="link")
    assert nadia.used() == [10, 0]

    nadia.tap("Add…", "4", "Thug")
    expect(niko.page.locator(".fighter")).to_have_count(12)
    assert nadia.used() == [3, 0]
    tap(nadia.fighter("Ed"), "Celerity 1")
    expect(niko.fighter("Ed")).to_contain_text("1 of 1 blood this round")
    assert nadia.used() == [1, 0]

    # Round 1: a plain attack, and then two pairs at once, one of them a grapple.
    nadia.turn("Ed", "Attack", "Hal")
    expect(nadia.news).to_contain_text("Hal takes 1 lethal (from 1 bashing).")
    assert nadia.used() == [3, 0]
    nadia.aim("Thug 1")
    nadia.tap("Ana won")
    expect(niko.page.get_by_role("link", name="Ana attacks Thug 1")).to_contain_text("With Nadia")
    niko.turn("Bo", "Grapple", "Gus")
    nadia.tap("Accept")
    for narrator in (nadia, niko):
        expect(narrator.page.get_by_role("img", name="Bo holds Gus.")).to_be_visible()
    nadia.passes("Cy", "Di", "Flo", *thugs, "Hal", "Gus", "Ed")
    nadia.tap("Round 2")

    # Round 2: last round's targets stand, and Di sees red.
    nadia.used()
    nadia.turn("Ana", "Attack")
    assert nadia.used() == [2, 0]
    expect(nadia.news).to_contain_text("Thug 1 takes 2 lethal.")
    niko.take_up("Di")
    niko.tap("Frenzy…")
    tap(niko.page.get_by_role("group", name="Rage"), "4")
    niko.wins("The Beast")
    expect(nadia.page.locator(".alerts")).to_contain_text("Di is in a rage frenzy.")
    tap(niko.page, "Back to the fight", role="link")
    nadia.passes("Cy")
    niko.turn("Bo", "Bite")
    expect(niko.now).to_have_text("Di")
    expect(niko.page.get_by_role("region", name="Actions")).to_contain_text(
        "attack the cause with every action"
    )
    niko.passes("Di", "Ed", "Flo", *thugs, "Hal", "Gus")
    niko.tap("Round 3")

    # Round 3: a staking takes Flo out of the order, and nobody else.
    nadia.passes("Ana")
    nadia.turn("Cy", "Attack", "Flo")
    nadia.tap("Stake Flo", "Cy won")
    expect(nadia.page.locator(".clash-asks")).to_contain_text("1 test to win")
    nadia.wins("Cy")
    expect(nadia.news).to_contain_text("Flo is staked.")
    niko.passes("Bo", "Di", "Ed", *thugs, "Hal", "Gus")
    expect(nadia.now).to_have_text("Round over")
    assert (hall[ids["Di"]].frenzy, hall[ids["Gus"]].wounds.aggravated) == ("rage", 1)

    nadia.tap("End…")
    tap(nadia.page, "End the fight and its scene", exact=False)
    expect(niko.page.locator("main")).to_contain_text("That fight is over.")
    assert [one.name for one in hall.game.all(Character) if one.frenzy or one.grips or not one.can_act] == [
        "Flo"
    ]
    assert nadia.used()[1] == niko.used()[1] == 0


def test_the_fight_fits_each_screen_with_large_targets_and_attack_in_view(hall):
    long_name = "Marcus Aurelius Lindqvist-Featherstonehaugh"
    sheet = {"physical": 9, "health_levels": 10, "disciplines": {"Celerity": 1}}
    cast = hall.table.cast(**{long_name: sheet}, Bo={})
    nadia = on_the_fight(hall, *cast)
    nadia.aim("Bo")
    for width, height in (TABLET, UPRIGHT_TABLET, PHONE):
        nadia.page.set_viewport_size({"width": width, "height": height})
        for row in (".clash-results", ".clash-ending"):
            expect(nadia.page.locator(row)).to_be_in_viewport(ratio=1)
        uncut = nadia.page.locator(".fighter-face :is(b, .track), .fight-turn span, .fight-now b")
        assert uncut.evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth + 1)")
        buttons = nadia.page.locator(".fight :is(button, .button)")
        for box in buttons.evaluate_all("all => all.map(one => one.getBoundingClientRect().toJSON())"):
            assert min(box["width"], box["height"]) >= 48
            assert box["right"] <= width


def test_turns_are_tied_held_added_and_lost_only_when_confirmed(hall):
    nadia = on_the_fight(hall, *hall.table.cast(Ana={}, Bo={}, Cy={"physical": 3, "social": 9}))
    order = nadia.page.locator(".fight-turn span")
    nadia.tap("Bo first")
    expect(nadia.now).to_have_text("Bo")
    nadia.tap("Hold")
    expect(nadia.now).to_have_text("Ana")
    nadia.tap("Turns…", "An explosive")
    nadia.take_up("Cy")
    nadia.tap("Declare…", "Intimidation Total 9")
    expect(order).to_have_text(["Bo", "Cy", "Ana", "Ana's explosive"])
    nadia.tap("Round 2")
    expect(nadia.page.get_by_role("dialog")).to_contain_text("4 turns haven't been taken")
    nadia.tap("Yes, do it")
    expect(order).to_have_text(["Cy", "Ana", "Bo"])


def test_a_turn_that_another_narrator_takes_up_is_not_passed_on_under_the_finger(hall):
    ana, bo, cy = hall.table.cast(Ana={"physical": 9}, Bo={"physical": 7}, Cy={})
    nadia = on_the_fight(hall, ana, bo, cy)
    nadia.aim("Cy")
    hall.do("attack", "Niko", by=ana, against=bo, ability="Brawl")
    expect(nadia.page.locator(".clash-asks")).to_contain_text("Ana has a challenge open with Niko")
    nadia.take_up("Bo")


def test_undo_brings_a_closed_attack_back_into_view(hall):
    ana, bo = hall.table.cast(Ana={"physical": 9}, Bo={})
    nadia = on_the_fight(hall, ana, bo)
    nadia.turn("Ana", "Attack", "Bo")
    expect(nadia.now).to_have_text("Bo")
    nadia.page.locator(".undo").click()
    expect(nadia.page.locator(".clash-asks")).to_contain_text("Ana leads.")
    assert hall[bo].wounds.total == 0
    nadia.tap("Accept")
    expect(nadia.news).to_contain_text("Bo takes 1 lethal")


def test_a_latecomer_joins_and_an_agreed_outcome_ends_it(hall):
    ana, bo = hall.table.cast(Ana={}, Bo={})
    nadia = on_the_fight(hall, ana, size=PHONE)
    nadia.tap("Add…")
    pick(nadia.page, "Bo")
    nadia.tap("Bring them in", "End…")
    tap(nadia.page, "Agreed outcome", exact=False, role="link")
    tap(nadia.page.get_by_role("group", name="Ana"), "More Blood spent")
    tap(nadia.page.get_by_role("group", name="Bo", exact=True), "Torpor")
    nadia.tap("So agreed")
    expect(nadia.page.get_by_role("link", name="Bo torpor")).to_be_visible()
    assert (hall[ana].blood, hall[bo].state, hall.game.all(Fight)) == (9, "torpor", [])


def test_a_fight_by_the_1999_book_runs_from_a_phone_through_fortitude_to_a_mob(hall):
    hall.table.book("laws_1999")
    ana, bo, cy = hall.table.cast(
        Ana={"physical": 9, "main_hand": SWORD, "disciplines": {"Celerity": 4}},
        Bo={"disciplines": {"Fortitude": 4}},
        Cy={"physical": 7, "abilities": {"Brawl": 1}},
    )
    nadia, phone = on_the_fight(hall, ana, bo, cy), hall.phone(ana)
    page, waiting = nadia.page, nadia.page.get_by_role("group", name="Waiting")

    # The phone says only what the game holds, and keeps an unsent pick through a look at another tab.
    tap(phone, "Fight", role="link")
    tap(phone, "Cy")
    tap(phone, "Celerity", exact=False)
    tap(phone, "Declare", exact=False)
    expect(phone.get_by_role("button", name="Attack Cy")).to_be_visible()
    expect(page.locator(".fight-turn", has_text="×2")).to_contain_text("Ana")
    tap(phone, "Flee")
    tap(phone, "Status", role="link")
    tap(phone, "Fight", role="link")
    expect(phone.get_by_role("button", name="Send the change")).to_be_visible()
    tap(phone, "Attack")
    hall.do("declare", by=ana, target=bo)
    tap(phone, "Attack Bo Melee, Sword")
    expect(phone.get_by_text("Waiting for Bo.")).to_be_visible()
    hall.do("answer_challenge", by=bo, proposal=hall.game.all(Proposal)[0].id, answer="relent")

    tap(waiting, "More damage")
    tap(waiting, "Deal it")
    tap(waiting.get_by_role("group", name="Bo took 3 lethal"), "Won")
    expect(nadia.fighter("Bo").get_by_role("img", name="Wounds: 2 lethal, of 8")).to_be_visible()

    expect(nadia.now).to_have_text("Cy")
    nadia.aim("Bo")
    nadia.tap("Mob…")
    pick(page.get_by_role("dialog"), "Ana")
    nadia.tap("Attack with 2")
    expect(page.locator(".clash-calls")).to_be_visible()
    nadia.tap("Bo won", "Cy won the retest", "Accept")
    expect(nadia.now).to_have_text("Ana")
    expect(page.locator(".clash")).to_contain_text("Corrected by +1")
    nadia.wins("Bo")
    expect(nadia.fighter("Bo")).to_contain_text("Bruised")
    assert (hall[bo].wounds.total, hall[cy].dots_left("Brawl")) == (3, 0)


def test_each_pair_of_a_mob_stays_on_screen_until_it_is_accepted(hall):
    hall.table.book("laws_1999")
    ana, bo, cy = hall.table.cast(Ana={"physical": 7}, Bo={"physical": 7}, Cy={"physical": 5})
    nadia = on_the_fight(hall, ana, bo, cy)
    hall.do("mob", "Nadia", cast=[ana, bo], against=cy)
    expect(nadia.page.locator(".clash-calls")).to_be_visible()
    nadia.wins("Cy")  # Ana loses a trait, and drops below Bo in the order.
    expect(nadia.now).to_have_text("Bo")
    tap(nadia.page, "Undo", exact=False)
    expect(nadia.now).to_have_text("Ana")


def test_a_dialogs_tabs_stay_under_the_finger_as_its_height_changes(hall):
    nadia = on_the_fight(hall, *hall.table.cast(Ana={"physical": 9}, Bo={}), size=UPRIGHT_TABLET)
    nadia.tap("Health…")
    dialog = nadia.page.get_by_role("dialog")
    expect(dialog).to_contain_text("1 lethal")
    before = dialog.bounding_box()
    dialog.get_by_text("Powers", exact=True).click()
    expect(dialog).not_to_contain_text("1 lethal")
    after = dialog.bounding_box()
    assert after["height"] != before["height"]
    assert after["y"] == before["y"]
