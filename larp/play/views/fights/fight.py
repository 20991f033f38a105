"""The fight screen: whose turn it is, who is in it, and who holds whom."""

from larp.play.history import GameWithHistory
from larp.play.messages import written
from larp.play.options import option
from larp.play.undo import Undo
from larp.play.view import Shown, view
from larp.play.views.fights.holds import holds_on
from larp.play.views.fights.line_up import line_up
from larp.play.views.vitals import vitals
from larp.rules.challenge.record import BLOWS, Challenge
from larp.rules.characters.turn_order import Turn, declared_skill
from larp.rules.core.actor import NARRATORS
from larp.rules.core.record import Id
from larp.rules.fight.rounds import NextRound
from larp.rules.fight.turns import UseCelerity
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import OWN_ACTION, Fight, Fighter
from larp.rules.model.items import Harm
from larp.rules.model.sheet import Kind
from larp.rules.phones.declaring import intent_of
from larp.rules.rulebook.generation import limits_now
from larp.rules.ruleset import ruleset_of

_NEWS = {"closed", "called_off", "armour", "damaged", "no_harm", "withstood", "aegis", "handed_over"}


@view(NARRATORS, each=Fight)
def fights(game: GameWithHistory, id: str) -> Shown:
    one = game.get(Fight, id)
    return {"id": id, "name": one.name, "round": one.round, "members": one.members}


@view(NARRATORS)
def fight(game: GameWithHistory, id: str) -> Shown:
    one = game.get(Fight, id)
    members = [game.character(member) for member in one.members]
    challenges = game.involving_any(Challenge, one.members)
    ending = NextRound(fight=id, round=one.round, keep_declarations=True)
    return {
        "id": id,
        "name": one.name,
        "round": one.round,
        "turns": _turns(game, one, challenges),
        "fighters": [_fighter(game, member) for member in members],
        "blows": [
            blow.id
            for blow in challenges
            if blow.purpose in BLOWS and blow.challenger.character in one.members
        ],
        "harms": list(Harm),
        "usual_harm": Harm.LETHAL,
        "holds": holds_on(game, members),
        "next_round": option(game, f"Round {one.round + 1}", ending),
        "templates": [template.name for template in game.rules.templates if template.npc],
    }


@view(NARRATORS)
def fight_news(game: GameWithHistory, id: str) -> Shown | None:
    """How the last blow ended. One that phones landed by themselves can be undone from here."""
    for entry in game.recent_entries_about(set(game.get(Fight, id).members)):
        if any(event.code == "fight" for event in entry.events):
            break  # What they did before it began is no news of this fight.
        events = [event for event in entry.events if event.for_staff]
        first = next((index for index, event in enumerate(events) if event.code in _NEWS), None)
        if first is not None and entry.undone_by is None:
            by_phone = entry.actor.is_player and any(event.code == "damaged" for event in events)
            return {
                "sentences": [event.sentence for event in events[first:]],
                "undo": written(Undo(entry=entry.serial)) if by_phone else None,
            }
    return None


def _turns(game: Game, fight: Fight, challenges: list[Challenge]) -> list[Shown]:
    """A turn is `waiting` unless it is over, held, or its owner's challenge is still being thrown."""
    line, heading = line_up(game, fight.id), ruleset_of(game).order.heading
    thrown_for = {
        challenge.challenger.character: challenge.id
        for challenge in challenges
        if challenge.round is not None
    }

    def waits(turn: Turn) -> bool:
        return not (turn.taken or turn.held or _challenge(turn, thrown_for))

    due = next(filter(waits, line.turns), None)
    return [
        {
            "key": f"{turn.owner} {turn.id}",
            "step": {"by": turn.owner, "round": fight.round, "turn": turn.id},
            "name": line.names[turn.owner],
            "label": turn.label,
            "tick": heading(turn),
            "total": turn.total,
            "taken": turn.taken,
            "held": turn.held,
            "challenge": _challenge(turn, thrown_for),
            "extra": turn.own and turn.id != OWN_ACTION,
            "waiting": waits(turn),
            "tied": due is not None and waits(turn) and _tied(due, turn),
        }
        for turn in line.turns
    ]


def _challenge(turn: Turn, thrown_for: dict[Id, Id]) -> Id | None:
    return thrown_for.get(turn.owner) if turn.own and not turn.taken else None


def _tied(first: Turn, other: Turn) -> bool:
    """Level with the turn that is due, and no throw has yet put that one ahead."""
    return first.owner != other.owner and first.place[:3] == other.place[:3] and not first.moved_from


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
        "quickened": ruleset_of(game).order.celerity_gives(game, character) if fighter.celerity else [],
        "switches": [{"option": celerity, "on": fighter.celerity, "again": fighter.had_celerity}]
        if celerity
        else [],
        "celerity": celerity,
        "celerity_on": fighter.celerity,
        "had_celerity": fighter.had_celerity,
        **vitals(game, character),
    }
