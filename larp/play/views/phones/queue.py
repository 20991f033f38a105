"""The tablets' side: what the phones are waiting on a narrator for."""

from larp.play.history import GameWithHistory
from larp.play.options import option
from larp.play.view import Shown, view
from larp.rules.challenge.record import Challenge
from larp.rules.characters.health import preview
from larp.rules.core.actor import NARRATORS
from larp.rules.fight.hits import Hit
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.rules.model.items import Harm
from larp.rules.phones.answers import DismissChallenge, TakeUpChallenge
from larp.rules.phones.notices import EVERYONE, Notice, NoticesRead
from larp.rules.phones.proposals import Proposal
from larp.rules.phones.requests import AnswerRequest, GainRequest
from larp.rules.phones.summons import Summons, standing
from larp.rules.rulebook.generation import limits_now
from larp.rules.ruleset import ruleset_of


@view(NARRATORS)
def calls(game: GameWithHistory, _: str) -> Shown:
    return {"calls": [_call(game, call) for call in standing(game, game.all(Summons))]}


def _call(game: Game, call: Summons) -> Shown:
    character = game.find(Character, call.character) if call.for_help else None
    player = character and game.find(Player, character.player)
    return {
        "id": call.id,
        "name": game.name(call.character),
        "player": player.name if player else "",
        "urgency": call.urgency,
        "where": call.where,
        "note": call.note,
        "at": call.at,
        "narrator": call.narrator,
        "narrator_name": call.narrator_name,
    }


@view(NARRATORS, each=GainRequest)
def gain_requests(game: GameWithHistory, id: str) -> Shown | None:
    if not game.open_night:
        return None
    request = game.get(GainRequest, id)
    character = game.character(request.character)
    pools = {
        f"{character.blood} of {limits_now(character, game.rules).blood_pool} blood": request.blood,
        f"{character.willpower} of {character.sheet.willpower} Willpower": request.willpower,
    }
    return {
        "id": id,
        "name": character.name,
        "amounts": request.amounts,
        "has": ", ".join(pool for pool, asked in pools.items() if asked),
        "note": request.note,
        "at": request.at,
        "approve": option(game, "Approve", AnswerRequest(request=id, approve=True)),
        "decline": option(game, "Decline", AnswerRequest(request=id, approve=False)),
    }


@view(NARRATORS, each=Hit)
def hits(game: GameWithHistory, id: str) -> Shown | None:
    if not game.open_night:
        return None
    hit = game.get(Hit, id)
    target = game.character(hit.target)
    return {
        "id": id,
        "title": f"{game.name(hit.attacker)} hit {target.name}",
        "damage": hit.damage,
        "harms": list(Harm),
        "preview": preview(game, target, hit.damage),
        "notes": ruleset_of(game).health.bearing_on(game, game.get(Challenge, id)),
        "at": hit.at,
    }


@view(NARRATORS, each=Proposal)
def proposals(game: GameWithHistory, id: str) -> Shown | None:
    if not game.open_night:
        return None
    proposal = game.get(Proposal, id)
    defender = game.find(Character, proposal.defender)
    reasons = {
        "No action left this round": proposal.out_of_turn,
        "This power needs a narrator": proposal.staff_only,
        "Against an NPC": defender and defender.sheet.npc,
        "A narrator is called": proposal.referred,
    }
    return {
        "id": id,
        "title": proposal.title,
        "what": proposal.what,
        "needs": next((reason for reason, holds in reasons.items() if holds), None),
        "at": proposal.at,
        "hangs_at": proposal.at + game.rules.phones.hanging_seconds,
        "take_up": option(game, "Take it up", TakeUpChallenge(proposal=id)),
        "dismiss": option(game, "Set aside", DismissChallenge(proposal=id)),
    }


@view(NARRATORS)
def notices(game: GameWithHistory, _: str) -> Shown:
    readers = game.all(NoticesRead)
    return {
        "switched_on": game.rules.phones.notices,
        "notices": [
            {
                "id": notice.id,
                "text": notice.text,
                "audience": notice.audience,
                "sender": notice.sender,
                "at": notice.at,
                "read": sum(notice.id in reader.notices for reader in readers),
                "of": None if EVERYONE in notice.to else len(notice.to),
            }
            for notice in reversed(game.all(Notice))
        ],
    }
