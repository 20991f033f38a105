"""A narrator's view of challenges that are played by phone. It never holds a sign that is still sealed."""

from larp.play.history import GameWithHistory
from larp.play.options import Option, legal, option
from larp.play.view import Shown, view
from larp.rules.challenge.record import Challenge
from larp.rules.core.actor import NARRATORS
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.phones.hands import Hands, Stage
from larp.rules.phones.narrating import AskForThrows, RevealThrows, StepIn, room_of
from larp.rules.phones.retests import LetRetestStand
from larp.rules.phones.throws import SealSign

_OWES = {Stage.THROW: "to throw", Stage.CANCEL: "to cancel or not", Stage.CALL: "to retest or accept"}


@view(NARRATORS, each=Hands)
def on_phones(game: GameWithHistory, id: str) -> Shown | None:
    hands, challenge = game.get(Hands, id), game.get(Challenge, id)
    if challenge.finished or hands.on_tablet(challenge):
        return None
    step = hands.step_at(challenge)
    return {
        "id": id,
        "title": challenge.title,
        "what": hands.what,
        "state": _state(game, hands, challenge),
        "needs": step.disputed or step.called_by is not None,
        "at": hands.moved_at,
        "hangs_at": hands.moved_at + game.rules.phones.hanging_seconds,
    }


def _state(game: Game, hands: Hands, challenge: Challenge) -> str:
    stage, step = hands.stage(challenge), hands.step_at(challenge)
    if step.disputed:
        return "They disagree about the throw."
    if step.called_by:
        return f"{game.name(step.called_by)} calls a narrator."
    if stage is Stage.NARRATOR:
        return "The calls are the narrator's to enter."
    awaited = listed(map(game.name, hands.awaited(challenge)))
    return (
        f"Waiting for {awaited} {_OWES[stage]}." if awaited else "Sealed. Waiting for the rest of the room."
    )


@view(NARRATORS)
def phones_of(game: GameWithHistory, id: str) -> Shown | None:
    """For the challenge screen: what its phones are doing, and what a narrator can ask of them."""
    hands, challenge = game.find(Hands, id), game.get(Challenge, id)
    if challenge.finished:
        return None
    shown = {
        "what": hands.what if hands else "",
        "attack": bool(
            hands and hands.attack and challenge.damage is None and not game.rules.phones.hits_land
        ),
    }
    if hands is None or hands.on_tablet(challenge):
        return shown | {"state": "", "options": _asking(game, hands, challenge)}
    return shown | {"state": _state(game, hands, challenge), "options": _running(game, hands, challenge)}


def _asking(game: Game, hands: Hands | None, challenge: Challenge) -> list[Option]:
    id, room = challenge.id, len(room_of(game, challenge))
    if challenge.unnoticed and challenge.defender:
        user, victim = map(game.name, challenge.involves)
        both = AskForThrows(challenge=id, unaware_too=True)
        options = [
            option(game, f"Sealed throw from {user}", AskForThrows(challenge=id), f"{victim} sees nothing"),
            option(game, "Sealed throws from both", both, "No phone names the power"),
        ]
    else:
        options = [option(game, "Sealed throws", AskForThrows(challenge=id))]
    if room > 1:
        everyone = AskForThrows(challenge=id, whole_room=True, calls=True, unaware_too=True)
        label = "One sealed sign against the mob" if challenge.mob else f"Sealed throws from all {room}"
        options.append(option(game, label, everyone))
    if hands and hands.named:
        options.append(option(game, "Hand back to the phones", AskForThrows(challenge=id, calls=True)))
    return legal(*options)


def _running(game: Game, hands: Hands, challenge: Challenge) -> list[Option]:
    """A narrator can answer for a phone that is flat, and must for an NPC."""
    options = [option(game, "Reveal those that are in", RevealThrows(challenge=challenge.id))]
    for id in hands.awaited(challenge):
        name = game.name(id)
        throw = SealSign(by=id, challenge=challenge.id, prompt=challenge.prompt)
        stand = LetRetestStand(by=id, challenge=challenge.id, prompt=challenge.prompt)
        options += [
            option(game, f"Console throws for {name}", throw),
            option(game, f"{name} lets it stand", stand),
        ]
    if hands.asked:
        options.append(option(game, "Take back from the phones", StepIn(challenge=challenge.id)))
    return legal(*options)
