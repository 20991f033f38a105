"""Making a challenge on a phone, and answering one."""

from larp.play.history import GameWithHistory
from larp.play.options import option
from larp.play.view import Shown, view
from larp.play.views.kinds import skills_of
from larp.play.views.phones.status import own_character
from larp.play.views.vitals import dots
from larp.rules.challenge.skills import ways_to_attack
from larp.rules.characters.turn_order import has_acted
from larp.rules.core.actor import PLAYERS
from larp.rules.core.staff_text import public
from larp.rules.game import Game
from larp.rules.phones.answers import Answer, AnswerChallenge
from larp.rules.phones.proposals import Proposal, WithdrawChallenge, aimable_powers, needs_narrator
from larp.rules.powers.masks import as_met
from larp.rules.powers.wording import least_cost_in_words


def skill_choices(game: Game) -> Shown:
    """The player's own skills under the category that each is offered with, and every skill by name."""
    me = own_character(game)
    return {
        "skills": {
            category: [dots(me, public(skill)) for skill in skills]
            for category, skills in skills_of(game, me).items()
        },
        "all_skills": sorted({*map(public, game.rules.skills), *map(public, me.sheet.abilities)} - {""}),
    }


@view(PLAYERS)
def my_means(game: GameWithHistory, _: str) -> Shown:
    """What a challenge can be made with. It lists no rivals: who else there is, play must tell."""
    powers = [
        {
            "key": power.key,
            "name": power.name,
            "cost": least_cost_in_words(power),
            "needs_narrator": needs_narrator(power),
        }
        for power in aimable_powers(game, game.character(game.actor.id))
    ]
    attacks = [
        {"category": category, "ability": skill} for skill, category in ways_to_attack(own_character(game))
    ]
    return {**skill_choices(game), "powers": powers, "attacks": attacks}


@view(PLAYERS)
def my_proposals(game: GameWithHistory, _: str) -> Shown:
    proposals = game.involving(Proposal, game.actor.id) if game.open_night else []
    return {"proposals": [_proposal(game, one) for one in proposals]}


def _proposal(game: Game, proposal: Proposal) -> Shown:
    me = game.actor.id
    shown = {
        "id": proposal.id,
        "title": as_met(game, proposal.id, proposal.title),
        "what": proposal.what,
        "with_staff": proposal.referred or proposal.staff_only,
    }
    rival = proposal.defender if proposal.challenger == me else proposal.challenger
    shown["rival"] = as_met(game, proposal.id, game.name(rival))
    if proposal.challenger == me:
        withdraw = option(game, "Withdraw", WithdrawChallenge(by=me, proposal=proposal.id))
        return shown | {"mine": True, "options": [withdraw], "out_of_turn": has_acted(game, me)}
    answers = {
        Answer.SEALED: ("Accept: sealed signs", "Each picks a sign on their phone"),
        Answer.BY_HAND: ("Accept: throw by hand", "Both confirm who won"),
        Answer.RELENT: ("Relent", "You lose, with no throw"),
        Answer.NARRATOR: ("Call a narrator", ""),
    }
    if not game.rules.phones.sealed_throws:
        del answers[Answer.SEALED]
    options = [
        option(game, label, AnswerChallenge(by=me, proposal=proposal.id, answer=answer), detail)
        for answer, (label, detail) in answers.items()
    ]
    return shown | {"mine": False, "options": options}
