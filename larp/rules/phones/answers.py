"""Answering a player's challenge: accept, relent or call a narrator. Or a narrator takes it up."""

from dataclasses import dataclass, replace
from enum import StrEnum

from larp.rules.challenge.closing import Relent
from larp.rules.challenge.opening import (
    OpenChallenge,
    begin,
)
from larp.rules.challenge.record import Challenge
from larp.rules.characters.presence import able, present
from larp.rules.characters.turn_order import fight_of, has_acted
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.fight.attacks import Attack
from larp.rules.game import Game
from larp.rules.phones.hands import Hands, say
from larp.rules.phones.player import PhoneBase
from larp.rules.phones.proposals import Proposal, waiting_proposal, welcome
from larp.rules.powers.using import UsePower
from larp.rules.rulebook.phones import Part

THE_PHONES = "the phones"


class Answer(StrEnum):
    SEALED = "sealed"
    BY_HAND = "by_hand"
    RELENT = "relent"
    NARRATOR = "narrator"


@dataclass(frozen=True, kw_only=True)
class AnswerChallenge(PhoneBase):
    """If the rules won't open it, it goes to a narrator, and neither phone is told whose state is why."""

    part = Part.CHALLENGES

    proposal: Id
    answer: Answer

    def apply(self, game: Game) -> Id | None:
        proposal = waiting_proposal(game, self.proposal, self.by)
        if proposal.defender != self.by:
            raise Refusal("not_your_call", "That is the other side's to answer.")
        if self.answer is Answer.SEALED and not game.rules.phones.sealed_throws:
            raise Refusal("switched_off", "In this chronicle hands are thrown.")
        if self.answer is Answer.NARRATOR:
            if proposal.referred:
                raise Refusal("already_asked", "A narrator has been called.")
        elif self._opens(game, proposal):
            return self._take_on(game, proposal)
        game.change(proposal, referred=True, out_of_turn=_is_out_of_turn(game, proposal))
        game.log("referred", f"A narrator is called: {proposal.title}.", *proposal.involves, told=True)
        return None

    def _opens(self, game: Game, proposal: Proposal) -> bool:
        (present if self.answer is Answer.RELENT else able)(game, self.by)
        if _is_out_of_turn(game, proposal):
            return False
        try:
            _open_on_phones(game.trial(), proposal, by_hand=False)
        except Refusal:
            return False
        return True

    def _take_on(self, game: Game, proposal: Proposal) -> Id:
        game.drop(proposal)
        challenge = _open_on_phones(game, proposal, by_hand=self.answer is Answer.BY_HAND)
        if self.answer is not Answer.RELENT or challenge.round is not None:
            welcome(game, proposal)
        if self.answer is Answer.RELENT:
            say(game, challenge.id, "{defender} relents.")
            if not challenge.finished:
                Relent(challenge=challenge.id, prompt=challenge.prompt, by=self.by).apply(game)
        else:
            outright = " No throw is needed." if challenge.finished else ""
            say(game, challenge.id, "{defender} takes up the challenge." + outright)
        return challenge.id


def _is_out_of_turn(game: Game, proposal: Proposal) -> bool:
    """Someone who isn't in a fight has no action in it either."""
    look = game.glance()
    ours, theirs = (fight_of(look, id) for id in (proposal.challenger, proposal.defender))
    return has_acted(look, proposal.challenger) or (proposal.attack and theirs not in (None, ours))


def _hands(game: Game, id: Id, proposal: Proposal, *, by_hand: bool = False) -> Hands:
    return Hands(
        id=id,
        cast=proposal.involves,
        title=proposal.title,
        what=proposal.what,
        by_hand=by_hand,
        attack=proposal.attack,
        moved_at=game.now,
    )


def _open_on_phones(game: Game, proposal: Proposal, *, by_hand: bool) -> Challenge:
    command = _as_a_narrator_would(proposal)
    if isinstance(command, UsePower):
        challenge = game.get(Challenge, command.apply(game) or "")
    else:
        drafted = command.drafted(game)
        challenge = begin(game, drafted.but(public_title=proposal.title, damage_waits=proposal.attack))
    game.put(_hands(game, challenge.id, proposal, by_hand=by_hand))
    return game.change(challenge, narrator="", narrator_name=THE_PHONES)


def _as_a_narrator_would(proposal: Proposal) -> UsePower | Attack | OpenChallenge:
    by, against = proposal.challenger, proposal.defender
    if proposal.power:
        return UsePower(by=by, power=proposal.power, targets=(against,))
    if proposal.attack:
        return Attack(by=by, against=against, ability=proposal.ability, category=proposal.category)
    return OpenChallenge(by=by, against=against, ability=proposal.ability, category=proposal.category)


@dataclass(frozen=True, kw_only=True)
class TakeUpChallenge(Command):
    """A narrator opens it on the tablet, as it was proposed. Returns the challenge, if one opens at once."""

    proposal: Id

    def apply(self, game: Game) -> Id | None:
        proposal = waiting_proposal(game, self.proposal)
        game.drop(proposal)
        game.tell("taken_up", f"{game.actor.name} takes it up: {proposal.title}.", *proposal.involves)
        made = _as_a_narrator_would(proposal).apply(game)
        if made and not proposal.staff_only and game.find(Challenge, made):
            game.put(replace(_hands(game, made, proposal), attack=False))
        return made


@dataclass(frozen=True, kw_only=True)
class DismissChallenge(Command):
    proposal: Id

    def apply(self, game: Game) -> None:
        proposal = waiting_proposal(game, self.proposal)
        game.drop(proposal)
        sentence = f"{game.actor.name} sets it aside: {proposal.title}."
        game.log("dismissed", sentence, *proposal.involves, told=True)
