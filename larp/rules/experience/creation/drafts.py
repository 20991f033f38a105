"""A draft: a newcomer is invited, builds a character and sends it, and staff approve it or send it back."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from larp.rules.characters.cards import Card
from larp.rules.characters.roster import AddCharacter
from larp.rules.command import Command
from larp.rules.core.actor import CONSOLE_ONLY, ORGANISERS
from larp.rules.core.limits import Reason
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.experience.creation.budget import budget_of
from larp.rules.experience.creation.choices import Choices, Word, sheet_of
from larp.rules.game import Game


class DraftStage(StrEnum):
    BUILDING = "building"
    SENT = "sent"
    APPROVED = "approved"


@dataclass(frozen=True, kw_only=True)
class Draft(Record):
    link: str
    """The digest of the token in the newcomer's link."""
    expires_at: float
    stage: DraftStage = DraftStage.BUILDING
    choices: Choices = field(default_factory=Choices)
    sendings: int = 0
    answer: str = ""
    """Why it was sent back."""
    character: Id | None = None
    card: str = ""
    """Its first card's issue. The link signs a phone in, so it must stop when that card does."""

    @property
    def finished(self) -> bool:
        return self.stage is DraftStage.APPROVED

    def has_expired(self, now: float) -> bool:
        """Never while it waits for staff."""
        return self.stage is not DraftStage.SENT and self.expires_at <= now


def draft_behind(game: Game, link: str) -> Draft:
    for draft in (*game.all(Draft), *game.finished(Draft)):
        if draft.link == link and not draft.has_expired(game.now):
            card = game.find(Card, draft.character)
            if draft.card == (card.issue if card else ""):
                return draft
    raise Refusal("not_found", "This link has expired or been withdrawn. Ask an organiser for another.")


def _expiry(game: Game) -> float:
    return game.now + game.chronicle_rules.creation.invitation_days * 86_400


def _at_stage(game: Game, id: Id, *stages: DraftStage) -> Draft:
    draft = game.get(Draft, id)
    if draft.stage not in stages:
        where = {
            "building": "is with its player",
            "sent": "is waiting for staff",
            "approved": "has been approved",
        }
        raise Refusal("stale", f"That draft {where[draft.stage]}.")
    return draft


@dataclass(frozen=True, kw_only=True)
class DraftingBase(Command):
    who = ORGANISERS
    needs_night = False
    undoable = False
    on_the_wire = False


@dataclass(frozen=True, kw_only=True)
class InviteNewcomer(DraftingBase):
    link: str
    player: Word = ""
    draft: Id | None = None
    """One whose link was lost, and now stops working."""

    def apply(self, game: Game) -> Id:
        game.log("newcomer_invited", "A newcomer is invited to make a character.")
        if self.draft:
            draft = _at_stage(game, self.draft, DraftStage.BUILDING, DraftStage.SENT)
            return game.change(draft, link=self.link, expires_at=_expiry(game)).id
        choices = Choices(player=self.player)
        return game.put(Draft(id=game.new_id(), link=self.link, expires_at=_expiry(game), choices=choices)).id


@dataclass(frozen=True, kw_only=True)
class SendDraft(DraftingBase):
    """It may be overspent: staff decide."""

    who = CONSOLE_ONLY

    link: str
    choices: Choices

    def apply(self, game: Game) -> None:
        draft, name = draft_behind(game, self.link), public(self.choices.name)
        if draft.stage is DraftStage.SENT and draft.choices == self.choices:
            return  # The answer to the first try was lost on its way.
        _at_stage(game, draft.id, DraftStage.BUILDING)
        if not (name and public(self.choices.player)):
            raise Refusal("no_name", "Give your character's name and your own, in the first step.")
        game.change(
            draft, stage=DraftStage.SENT, choices=self.choices, sendings=draft.sendings + 1, answer=""
        )
        game.log("draft_sent", f"A new character, {name}, waits for approval at the desk.", alert=True)


@dataclass(frozen=True, kw_only=True)
class AnswerDraftBase(DraftingBase):
    draft: Id
    sendings: int | None = None
    """As the organiser saw it, so that an old page can't answer a newer draft."""

    def waiting(self, game: Game) -> Draft:
        draft = _at_stage(game, self.draft, DraftStage.SENT)
        if self.sendings not in (None, draft.sendings):
            raise Refusal("stale", "That draft has been changed since you opened it. Read it again.")
        return draft


@dataclass(frozen=True, kw_only=True)
class ApproveDraft(AnswerDraftBase):
    name: Word = ""
    player: Word = ""
    """These two take the place of what the newcomer typed, if they are given."""

    def apply(self, game: Game) -> Id:
        draft, rules = self.waiting(game), game.chronicle_rules
        sheet = sheet_of(replace(draft.choices, name=self.name or draft.choices.name), rules)
        faults = budget_of(sheet, rules).faults
        game.require(not faults, "over_budget", " ".join(faults))
        id = AddCharacter(sheet=sheet, player=self.player or draft.choices.player).apply(game)
        card = game.get(Card, id).issue
        game.change(
            draft,
            stage=DraftStage.APPROVED,
            choices=Choices(),
            character=id,
            card=card,
            expires_at=_expiry(game),
        )
        return id


@dataclass(frozen=True, kw_only=True)
class SendDraftBack(AnswerDraftBase):
    reason: Reason

    def apply(self, game: Game) -> None:
        draft = game.change(
            self.waiting(game), stage=DraftStage.BUILDING, answer=self.reason, expires_at=_expiry(game)
        )
        game.log("draft_sent_back", f"The draft of {draft.choices.name} is sent back: {self.reason}")


@dataclass(frozen=True, kw_only=True)
class DiscardDraft(DraftingBase):
    draft: Id

    def apply(self, game: Game) -> None:
        game.drop(_at_stage(game, self.draft, DraftStage.BUILDING, DraftStage.SENT))
        game.log("draft_discarded", "A newcomer's invitation is withdrawn, with its draft.")
