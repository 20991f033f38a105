"""A fight as one player sees it: whom they can see, who is up, and how long until they are."""

from larp.play.history import GameWithHistory
from larp.play.messages import written
from larp.play.options import option
from larp.play.view import Shown, view
from larp.play.views.fights.line_up import LineUp, line_up
from larp.play.views.phones.proposals import skill_choices
from larp.play.views.phones.status import own_character
from larp.rules.challenge.skills import ways_to_attack
from larp.rules.characters.turn_order import declared_skill
from larp.rules.characters.veils import is_hidden_from, name_seen
from larp.rules.core.actor import PLAYERS
from larp.rules.core.record import Id
from larp.rules.fight.attacks import weapon_used
from larp.rules.fight.turns import celerity_cost, fighter_of
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import Fight, Fighter
from larp.rules.phones.declaring import ActAsDeclared, DeclareAction, Deed, intent_of, seen_in
from larp.rules.rulebook.generation import limits_now


@view(PLAYERS)
def my_turn(game: GameWithHistory, _: str) -> Shown | None:
    """The order itself stays back, since it would rank everyone's totals."""
    me = game.actor.id
    fighter = game.find(Fighter, me)
    if fighter is None or not game.rules.phones.declarations:
        return None
    fight = game.get(Fight, fighter.fight)
    line = line_up(game, fight.id)
    viewer = game.character(me)
    hidden = {one.id for _, one in line.veiled if is_hidden_from(game, one, viewer)}
    coming = _turns_seen(line, me, hidden)
    up = game.character(coming[0]) if coming and coming[0] != me else None
    return {
        "fight": fight.id,
        "round": fight.round,
        "up": up and name_seen(game, up, viewer),
        "turns_ahead": coming.index(me) if me in coming else None,
        "holding": me in line.holding,
        "declared": intent_of(game, fighter) is not None,
        "others": _others_seen(game, line, viewer, fight.members.index(me), hidden),
    }


def _turns_seen(line: LineUp, me: Id, hidden: set[Id]) -> list[Id]:
    """Someone else's added turn may be a bomb or a minion that nobody has noticed."""
    coming = line.coming.copy()
    for place in reversed(line.added):
        if coming[place] != me:
            del coming[place]
    return [id for id in coming if id not in hidden] if hidden else coming


def _others_seen(game: Game, line: LineUp, viewer: Character, own_row: int, hidden: set[Id]) -> list[Shown]:
    rows, unseen = line.rows.copy(), {own_row}
    for row, one in line.veiled:
        rows[row] = {"id": one.id, "name": name_seen(game, one, viewer)}
        if one.id in hidden:
            unseen.add(row)
    for row in sorted(unseen, reverse=True):
        del rows[row]
    return rows


@view(PLAYERS)
def my_action(game: GameWithHistory, _: str) -> Shown:
    me = own_character(game)
    fighter = fighter_of(game, me.id)
    intent, round = intent_of(game, fighter), game.get(Fight, fighter.fight).round
    quicken = DeclareAction(by=me.id, round=round, deed=Deed.OTHER, celerity=True)
    cost = f"{celerity_cost(game.rules)} blood"
    celerity = option(game, "Celerity", quicken, cost) if me.sheet.discipline("Celerity") else None
    target = seen_in(game, game.get(Fight, fighter.fight), me.id, fighter.target)
    spends, deed = game.rules.phones.spends, intent.deed if intent else Deed.ATTACK
    return {
        **skill_choices(game),
        "round": round,
        "deeds": [{"deed": deed, "label": deed.label, "aimed": deed.needs_target} for deed in Deed],
        "deed": deed,
        "act": _acting(game, me, fighter, deed, target),
        "spends": spends,
        "note": intent.note if intent else "",
        "category": fighter.category,
        "skill": declared_skill(fighter, me),
        "target": target.id if target else None,
        "switches": [{"field": "celerity", "option": celerity, "on": fighter.celerity}]
        if celerity and spends
        else [],
        "celerity": celerity,
        "quickened": fighter.celerity,
        "blood_spent": fighter.blood_spent,
        "blood_per_round": limits_now(me, game.rules).blood_per_round,
    }


def _acting(
    game: Game, me: Character, fighter: Fighter, deed: Deed, target: Character | None
) -> Shown | None:
    """The one button for their turn. It isn't tried out, since a refusal could be about someone else."""
    round = game.get(Fight, fighter.fight).round
    command = written(ActAsDeclared(by=me.id, round=round, taken=len(fighter.taken)))
    if not deed.needs_target:
        return {"label": "I have acted", "detail": "Ends your turn", "command": command}
    if deed is not Deed.ATTACK or target is None or not game.rules.phones.challenges:
        return None
    skill = declared_skill(fighter, me)
    if (skill, fighter.category) not in ways_to_attack(me):
        return None
    weapon = weapon_used(me, skill)
    return {
        "label": f"Attack {name_seen(game, target, game.character(me.id))}",
        "detail": f"{skill}, {weapon.name if weapon else 'unarmed'}",
        "command": command,
    }
