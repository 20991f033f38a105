"""The fight screen: whose turn it is, who is in it, and who holds whom."""

from larp.play.history import GameWithHistory
from larp.play.options import option
from larp.play.view import Shown, view
from larp.play.views.fights.holds import holds_on
from larp.play.views.vitals import vitals
from larp.rules.challenge.record import Challenge
from larp.rules.characters.turn_order import Turn, declared_skill, turns_of_round
from larp.rules.core.actor import NARRATORS
from larp.rules.core.record import Id
from larp.rules.fight.rounds import NextRound
from larp.rules.fight.turns import UseCelerity
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import Fight, Fighter
from larp.rules.model.items import Harm
from larp.rules.model.sheet import Kind
from larp.rules.phones.declaring import intent_of
from larp.rules.rulebook.generation import limits_now
from larp.rules.ruleset import ruleset_of


@view(NARRATORS, each=Fight)
def fights(game: GameWithHistory, id: str) -> Shown:
    one = game.get(Fight, id)
    return {"id": id, "name": one.name, "round": one.round, "members": one.members}


@view(NARRATORS)
def fight(game: GameWithHistory, id: str) -> Shown:
    one = game.get(Fight, id)
    members = [game.character(member) for member in one.members]
    ending = NextRound(fight=id, round=one.round, keep_declarations=True)
    return {
        "id": id,
        "name": one.name,
        "round": one.round,
        "turns": _turns(game, one),
        "fighters": [_fighter(game, member) for member in members],
        "harms": list(Harm),
        "usual_harm": Harm.LETHAL,
        "holds": holds_on(game, members),
        "next_round": option(game, f"Round {one.round + 1}", ending),
        "templates": [template.name for template in game.rules.templates if template.npc],
    }


def _turns(game: Game, fight: Fight) -> list[Shown]:
    """A turn is `waiting` unless it is over, held, or its owner's challenge is still being thrown."""
    turns, heading = turns_of_round(game, fight), ruleset_of(game).order.heading
    thrown_for = {
        id: challenge.id
        for id in fight.members
        for challenge in game.involving(Challenge, id)
        if challenge.challenger.character == id and challenge.round is not None
    }
    waiting = [turn for turn in turns if not (turn.taken or turn.held or _challenge(turn, thrown_for))]
    return [
        {
            "key": f"{turn.owner} {turn.id}",
            "step": {"by": turn.owner, "round": fight.round, "turn": turn.id},
            "name": game.name(turn.owner),
            "label": turn.label,
            "tick": heading(turn),
            "total": turn.total,
            "taken": turn.taken,
            "held": turn.held,
            "challenge": _challenge(turn, thrown_for),
            "waiting": turn in waiting,
            "tied": turn in waiting[1:] and _tied(game, waiting[0], turn),
        }
        for turn in turns
    ]


def _challenge(turn: Turn, thrown_for: dict[Id, Id]) -> Id | None:
    return thrown_for.get(turn.owner) if turn.own and not turn.taken else None


def _tied(game: Game, first: Turn, other: Turn) -> bool:
    """Level with the turn that is due, and no throw has yet put that one ahead."""
    settled = first.id in game.get(Fighter, first.owner).moved
    return first.owner != other.owner and first.place[:3] == other.place[:3] and not settled


def _fighter(game: Game, character: Character) -> Shown:
    fighter = game.get(Fighter, character.id)
    intent, weapon = intent_of(game, fighter), character.sheet.main_hand
    rating = character.sheet.discipline("Celerity")
    most = limits_now(character, game.rules).blood_per_round
    budget = f"{fighter.blood_spent} of {most} blood this round"
    offered = rating and character.can_act
    celerity = option(game, f"Celerity {rating}", UseCelerity(by=character.id), budget) if offered else None
    return {
        "id": character.id,
        "name": character.name,
        "spends": character.sheet.kind is not Kind.MORTAL,
        "vampire": character.sheet.is_vampire,
        "weapon": weapon and weapon.name,
        "declared": f"{fighter.category.label}, {declared_skill(fighter, character)}",
        "intent": intent and intent.summary,
        "target": fighter.target,
        "within_reach": [grip.other for grip in character.grips if grip.prone or not character.prone],
        "budget": budget,
        "switches": [{"option": celerity, "on": fighter.celerity, "again": fighter.had_celerity}]
        if celerity
        else [],
        "celerity": celerity,
        "celerity_on": fighter.celerity,
        "had_celerity": fighter.had_celerity,
        **vitals(game, character),
    }
