"""The standard brawl: ten fighters, three of them with Celerity.

It has 23 attacks, 10 of them at a new target, and 21 skill retests. The three land 9 hits, each for 1 more
damage than the weapon's. It is played twice: on one tablet, and from ten phones. It is one round
under the house rules, and runs into a second under a book that gives fewer actions.
"""

from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass

from playwright.sync_api import expect

from tests.hall import pick, tap

STANDARD = {"attacks": 23, "new targets": 10, "retests": 21, "hits": 9}


@dataclass(frozen=True)
class Blow:
    by: str
    against: str
    first: bool
    hits: bool
    retested: bool

    @property
    def winner(self):
        return self.by if self.hits else self.against

    @property
    def loser(self):
        return self.against if self.hits else self.by


class Brawl:
    def __init__(self, tablet, taps, ten, book):
        self.tablet, self.taps, self.ten, self.book = tablet, taps, ten, book
        self.quick = ten[:3]
        self.now, self.result = tablet.locator(".fight-now b"), tablet.get_by_role("group", name="Result")
        tap(tablet, "Start a fight", role="link")
        for name in ten:
            pick(tablet, name)
        tap(tablet, "Start with 10")

    def tile(self, name):
        return self.tablet.get_by_role("group", name="Fighters").get_by_role("group", name=name, exact=True)

    def target_of(self, name):
        return self.ten[(self.ten.index(name) + 3) % 10]

    def blows(self):
        """In the order that the screen calls them. Whoever wins a retested blow lost its first throw."""
        made, played = Counter(), Counter()
        for number in self._turns():
            expect(self.tablet.locator(".fight")).to_have_attribute("data-turns-taken", str(number))
            by = self.now.inner_text()
            made[by] += 1
            retested = by not in self.quick[:2] or made[by] != 2
            hits = by in self.quick and made[by] <= 3
            blow = Blow(by, self.target_of(by), made[by] == 1, hits, retested)
            played.update({"attacks": 1, "new targets": blow.first, "retests": blow.retested, "hits": hits})
            yield blow
            if hits:
                expect(self.tablet.locator(".fight-news")).to_contain_text(self.book.hit)
        assert played == STANDARD

    def _turns(self):
        """How many turns of the round have been taken before each blow."""
        whole_round, *rest = self.book.rounds
        yield from range(whole_round)
        self.next_round()
        yield from range(sum(rest))

    def correct_damage(self, blow):
        if blow.first and blow.hits:
            tap(self.result, "More damage")
            expect(self.result).to_contain_text("Corrected by +1")

    def next_round(self):
        expect(self.now).to_have_text("Round over")
        tap(self.tablet, "Round 2")
        expect(self.tablet.locator(".fight-now")).to_contain_text("Round 2")
        for target in map(self.target_of, self.quick):
            wounds = self.tile(target).get_by_role("img", name=f"Wounds: {self.book.wounds} lethal")
            expect(wounds).to_be_visible()

    def end(self):
        tap(self.tablet, "End…")
        tap(self.tablet, "End the fight and its scene", exact=False)

    def on_one_tablet(self):
        with self.taps.of("brawl_round", self.tablet):
            for name in self.quick:
                tap(self.tile(name), "Celerity", exact=False)
                expect(self.tile(name)).to_contain_text("1 of 1 blood this round")
            for blow in self.blows():
                plain = not (blow.first or blow.retested)
                with self.taps.of("repeat_attack", self.tablet) if plain else nullcontext():
                    self._by_tablet(blow)
        self.end()

    def _by_tablet(self, blow):
        if blow.first:
            self.tile(blow.against).locator(".fighter-face").click()
        self.correct_damage(blow)
        if blow.retested:
            tap(self.result, f"{blow.loser} won")
            tap(self.result, f"{blow.winner} won the retest")
        else:
            tap(self.result, f"{blow.winner} won")
        expect(self.result).to_contain_text("It succeeds" if blow.hits else "It fails")
        tap(self.result, "Accept")

    def on_phones(self, phones):
        """The chronicle must let undisputed hits land by themselves."""
        with self.taps.of("brawl_round_phones", self.tablet):
            for name, phone in phones.items():
                tap(phone, "Fight", role="link")
                tap(phone.get_by_role("group", name="Target"), self.target_of(name))
                if name in self.quick:
                    tap(phone, "Celerity", exact=False)
                tap(phone, "Declare", exact=False)
                expect(self.tile(name)).to_contain_text("“Attack”")
            for blow in self.blows():
                self.correct_damage(blow)
                self._by_phone(blow, phones)
        self.end()

    def _by_phone(self, blow, phones):
        attacker, defender = phones[blow.by], phones[blow.against]
        winner, loser = phones[blow.winner], phones[blow.loser]
        tap(attacker, "Fight", role="link")
        expect(attacker.get_by_role("heading", name="You are up.")).to_be_visible()
        tap(attacker, f"Attack {blow.against}", exact=False)
        tap(defender, "Challenge", role="link")
        tap(defender, "Accept: sealed signs", exact=False)
        if blow.retested:
            tap(loser, "Rock")
            tap(winner, "Scissors")
            tap(winner, "Retest 1", exact=False)
            tap(loser, "Let it stand", exact=False)
        tap(winner, "Rock")
        tap(loser, "Scissors")
        tap(loser, "Accept You lose")
        for phone in (winner, loser):
            tap(phone, "Done")
