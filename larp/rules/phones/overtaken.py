"""What waits on an answer or on a narrator, and has been overtaken meanwhile."""

from larp.rules.challenge.overtaken import has_fallen, has_left_fight
from larp.rules.fight.hits import Hit
from larp.rules.game import Game
from larp.rules.phones.proposals import Proposal


def mind_proposals_and_hits(game: Game) -> None:
    """After every command.

    Nothing about a proposal's defender counts, since that is not its challenger's to know. A hit was won
    before whatever has happened since, and so is lost only to an agreed outcome, which covers all wounds.
    """
    for proposal in game.all(Proposal):
        by = proposal.challenger
        if has_fallen(game, by) or ((proposal.attack or proposal.power) and has_left_fight(game, by)):
            game.drop(proposal)
            game.log("withdrawn", f"Called off: {proposal.title}.", *proposal.involves, told=True)
    agreed = {id for event in game.events if event.code == "agreed" for id in event.about}
    for hit in game.all(Hit) if agreed else ():
        if hit.target in agreed:
            game.drop(hit)
            sentence = (
                f"The agreed outcome covers {game.name(hit.attacker)}'s hit on {game.name(hit.target)}."
            )
            game.log("no_harm", sentence, *hit.involves)
