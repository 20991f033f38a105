"""Plays the demo's past through the write path: a night that is paid and closed, then one that is open."""

import datetime

from larp.demo.troupe import troupe
from larp.play.engine import Engine
from larp.play.staffing import AddStaff
from larp.rules.challenge.record import Challenge
from larp.rules.core.actor import COMMAND_LINE, Actor, Role
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.model.character import Character
from larp.store.access import Staff

CHRONICLE = "Ashes of Saint Brannock"
_STAFF = {Role.ORGANISER: "Olga", Role.NARRATOR: "Nadia", Role.DOOR: "Dot"}
_PLAYED = "Marcus Hale"
_STILL_TO_ARRIVE = 5
_BOONS = (
    ("Dante Reyes", _PLAYED, "Minor Boon", "The brawl at the Winter Court went unreported."),
    (_PLAYED, "Isolde Marsh", "Trivial Boon", "An introduction. [ST]She means to call it in tonight.[/ST]"),
    ("Edmund Thorne", "Lucrezia Giovanni", "Major Boon", "A body that was never found."),
)
_CLUES = ("The wax is a century old.", "The seal was cut from another letter. [ST]By the Seneschal.[/ST]")


def load_demo(engine: Engine, ruleset: str | None = None) -> tuple[list[Staff], Id]:
    """Returns a member of staff for each role, and the character whose phone is offered."""
    game = engine.look()
    if game.chronicle.name != CHRONICLE:
        # The demo's links sign anyone in, again and again, so they must never open a real chronicle.
        if any((game.all(Character), game.all(Staff))):
            raise Refusal("not_empty", "That folder holds a real chronicle. Give the demo an empty one.")
        _Story(engine).play(ruleset or game.chronicle_rules.ruleset)
    elif ruleset not in (None, played_by := game.chronicle_rules.ruleset):
        raise Refusal("other_book", f"The demo in that folder plays by {played_by}. Give it an empty one.")
    game = engine.look()
    staff = [one for one in game.all(Staff) if _STAFF[one.role] == one.name]
    played = [one for one in game.all(Character) if not one.sheet.npc]
    return staff, next((one for one in played if one.name == _PLAYED), played[0]).id


class _Story:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._actor = COMMAND_LINE
        self._ids: dict[str, Id] = {}

    def play(self, ruleset: str) -> None:
        self._do("choose_book", ruleset=ruleset)
        self._do("describe_chronicle", name=CHRONICLE, wifi_name="Elysium", wifi_password="bring-a-boon")
        for role, name in _STAFF.items():
            made = self._engine.execute(COMMAND_LINE, AddStaff(name=name, role=role)).or_raise().made
            if role is Role.ORGANISER:
                organiser = Actor(role, made or "", name)
        self._actor = organiser
        played = self._gather()
        today = datetime.date.fromtimestamp(self._engine.clock())
        self._earlier_night(today - datetime.timedelta(days=28), played)
        self._do("open_night", date=today.isoformat(), title="The Archon's Visit")
        for id in played[:-_STILL_TO_ARRIVE]:
            self._do("check_in", character=id)
        self._business_in_hand()

    def _gather(self) -> list[Id]:
        played = []
        for sheet, player in troupe(self._engine.look().rules):
            self._ids[sheet["name"]] = self._do("add_character", sheet=sheet, player=player)
            if player:
                played.append(self._ids[sheet["name"]])
        return played

    def _earlier_night(self, date: datetime.date, played: list[Id]) -> None:
        ids = self._ids
        night = self._do("open_night", date=date.isoformat(), title="The Winter Court")
        for id in played:
            self._do("check_in", character=id)
        sheriff, rival = ids[_PLAYED], ids["Dante Reyes"]
        self._do("boost", by=sheriff)
        self._win(self._do("attack", by=rival, against=sheriff, ability="Brawl"))
        harpy, seneschal = ids["Isolde Marsh"], ids["Edmund Thorne"]
        self._win(
            self._do("open_challenge", by=harpy, against=seneschal, category="social", ability="Etiquette")
        )
        self._do("spend", by=ids["Wren"], blood=4, note="hunting")
        self._do("close_night")
        praised = (ids["Yuki Arakawa"], harpy, sheriff)
        merits = self._engine.look().rules.experience.night_awards
        awards = {id: {award.name: str(award.most)} for id, award in zip(praised, merits, strict=False)}
        self._do("award_night", night=night, awards=awards)
        self._do("award_xp", character=sheriff, amount="12", reason="A background story")

    def _business_in_hand(self) -> None:
        """Something for each ledger and queue to show."""
        ids = self._ids
        for debtor, creditor, kind, description in _BOONS:
            parties = {"debtor": {"character": ids[debtor]}, "creditor": {"character": ids[creditor]}}
            self._do("record_boon", kind=kind, description=description, **parties)
        team = [{"character": ids[name]} for name in ("Dr Emeric Sandor", _PLAYED)]
        task = self._do("start_task", preset="Research", title="The Archon's seal", team=team, clues=_CLUES)
        for worker, successes in enumerate((1, 0)):
            self._do("attempt", task=task, turn=1, worker=worker, manner={"successes": successes})
        harpy = ids["Isolde Marsh"]
        self._do("award_xp", character=harpy, amount="4", reason="Writing the court's newsletter")
        self._actor = Actor(Role.PLAYER, harpy, "Isolde Marsh")
        self._do("ask_to_buy", by=harpy, ware="ability", name="Politics")

    def _win(self, challenge: Id) -> None:
        for step, fields in (("throw", {"result": "win"}), ("accept", {})):
            self._do(
                step,
                challenge=challenge,
                prompt=self._engine.look().get(Challenge, challenge).prompt,
                **fields,
            )

    def _do(self, command: str, /, **fields: object) -> Id:
        return self._engine.handle(self._actor, {"do": command, **fields}).or_raise().made or ""
