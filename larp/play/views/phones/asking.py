"""What passes between one player and staff: their request, their calls, and notices."""

from larp.play.history import GameWithHistory
from larp.play.messages import written
from larp.play.options import option
from larp.play.view import Shown, view
from larp.rules.core.actor import PLAYERS
from larp.rules.phones.notices import ReadNotice, has_read, notices_for
from larp.rules.phones.requests import GainRequest, WithdrawRequest
from larp.rules.phones.summons import Summons, WithdrawCall, standing


@view(PLAYERS)
def my_asks(game: GameWithHistory, _: str) -> Shown:
    me = game.actor.id
    requests = game.involving(GainRequest, me) if game.open_night else []
    return {
        "requests": [
            {
                "amounts": one.amounts,
                "withdraw": option(game, "Withdraw", WithdrawRequest(by=me, request=one.id)),
            }
            for one in requests
        ],
        "calls": [
            {
                "id": call.id,
                "for_help": call.for_help,
                "where": call.where,
                "note": call.note,
                "coming": call.narrator_name,
                "withdraw": option(game, "Withdraw", WithdrawCall(by=me, call=call.id)),
            }
            for call in standing(game, game.involving(Summons, me))
        ],
    }


@view(PLAYERS)
def my_notices(game: GameWithHistory, _: str) -> Shown:
    """A notice's audience stays back: a scene's name is for staff, as is who else was told."""
    me = game.actor.id
    return {
        "notices": [
            {
                "id": one.id,
                "text": one.text,
                "sender": one.sender,
                "at": one.at,
                "read": has_read(game, me, one),
                "mark": written(ReadNotice(by=me, notice=one.id)),
            }
            for one in notices_for(game, me)
        ]
    }
