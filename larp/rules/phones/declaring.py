"""In a fight, every player declares on their own phone, all at the same time."""

from dataclasses import dataclass
from enum import StrEnum

from larp.rules.characters.blood import Boost
from larp.rules.characters.presence import able
from larp.rules.characters.turn_order import declared_skill, has_acted, spend_turn
from larp.rules.characters.veils import is_hidden_from
from larp.rules.core.limits import Rating, Serial
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.fight.turns import Declare, UseCelerity, fighter_of, require_round
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import Fight, Fighter
from larp.rules.model.items import Category
from larp.rules.permissions import require_permission
from larp.rules.phones.player import PhoneBase, Remark, Skill, as_known, discreetly
from larp.rules.phones.proposals import ProposeChallenge
from larp.rules.rulebook.phones import Part


class Deed(StrEnum):
    ATTACK = "attack"
    GRAPPLE = "grapple"
    POWER = "power"
    FLEE = "flee"
    OTHER = "other"

    @property
    def label(self) -> str:
        return self.value.capitalize()

    @property
    def needs_target(self) -> bool:
        return self in (Deed.ATTACK, Deed.GRAPPLE)


@dataclass(frozen=True, kw_only=True)
class Intent(Record):
    """What a player means to do. Its id is its character's, whose `Fighter` has the skill and the target."""

    ONE_NIGHT = True

    fight: Id
    round: int
    deed: Deed
    note: str = ""

    @property
    def summary(self) -> str:
        return f"{self.deed.label}: {self.note}" if self.note else self.deed.label


def intent_of(game: Game, fighter: Fighter) -> Intent | None:
    """What they have declared by phone for this round."""
    intent, fight = game.find(Intent, fighter.id), game.get(Fight, fighter.fight)
    return intent if intent and (intent.fight, intent.round) == (fight.id, fight.round) else None


def in_sight(game: Game, fight: Fight, viewer: Id) -> list[Character]:
    """The others in a fight, less those who are hidden from the viewer."""
    onlooker, others = game.character(viewer), (game.character(id) for id in fight.members if id != viewer)
    return [one for one in others if not is_hidden_from(game, one, onlooker)]


def seen_in(game: Game, fight: Fight, viewer: Id, id: Id | None) -> Character | None:
    """As `in_sight`, for one fighter."""
    one = game.character(id) if id and id != viewer and id in fight.members else None
    return one if one and not is_hidden_from(game, one, game.character(viewer)) else None


@dataclass(frozen=True, kw_only=True)
class DeclareAction(PhoneBase):
    """All of it, or none. Declaring again changes the action, and spends only what it asks for anew."""

    part = Part.DECLARATIONS
    slip = True

    round: Serial
    deed: Deed = Deed.ATTACK
    category: Category = Category.PHYSICAL
    ability: Skill = ""
    target: Id | None = None
    celerity: bool = False
    boost: Rating = 0
    note: Remark = ""

    def apply(self, game: Game) -> None:
        fighter = fighter_of(game, self.by)
        fight = game.get(Fight, fighter.fight)
        require_round(fight, self.round)
        self._require_target(game.glance(), fight)
        if (self.celerity or self.boost) and game.actor.is_player and not game.rules.phones.spends:
            raise Refusal("switched_off", "In this chronicle a narrator marks blood that is spent.")
        with discreetly(game):
            name = able(game, self.by).name
            Declare(by=self.by, category=self.category, ability=self.ability, target=self.target).apply(game)
            if self.celerity and not fighter.celerity:
                UseCelerity(by=self.by).apply(game)
            if self.boost:
                Boost(by=self.by, blood=self.boost).apply(game)
        intent = game.put(
            Intent(id=self.by, fight=fight.id, round=fight.round, deed=self.deed, note=self.note)
        )
        game.log("intends", f"{name}'s action in round {fight.round}: {intent.summary}.", self.by, told=True)

    def _require_target(self, game: Game, fight: Fight) -> None:
        if self.target is None and self.deed.needs_target:
            raise Refusal("no_target", "Pick a target.")
        if self.target is not None and not seen_in(game, fight, self.by, self.target):
            raise Refusal("not_found", "You see nobody like that in this fight.")


@dataclass(frozen=True, kw_only=True)
class ActAsDeclared(PhoneBase):
    """An attack becomes a challenge to its target. Any other action is played out, and this ends the turn."""

    part = Part.DECLARATIONS

    round: Serial
    taken: Rating
    """How many turns they have had this round, so that two taps on one turn count once."""

    def apply(self, game: Game) -> Id | None:
        fighter, me = fighter_of(game, self.by), able(game, self.by)
        fight, intent = game.get(Fight, fighter.fight), intent_of(game, fighter)
        require_round(fight, self.round)
        if len(fighter.taken) != self.taken or has_acted(game, self.by):
            raise Refusal("stale", "That turn is over.")
        deed = intent.deed if intent else Deed.ATTACK
        if deed is Deed.ATTACK:
            return self._attack(game, fight, fighter).apply(game)
        if deed is Deed.GRAPPLE:
            raise Refusal("not_now", "A narrator runs a grapple, and can see that you have declared one.")
        spend_turn(game, self.by, fight.round)
        game.log("turn_ended", f"{me.name}'s turn is done.", me, told=True)
        return None

    def _attack(self, game: Game, fight: Fight, fighter: Fighter) -> ProposeChallenge:
        target = seen_in(game.glance(), fight, self.by, fighter.target)
        if target is None:
            raise Refusal("no_target", "Pick a target.")
        attack = ProposeChallenge(
            by=self.by,
            against=target.public_code,
            what="To wound",
            category=fighter.category,
            ability=declared_skill(fighter, as_known(game.character(self.by))),
            attack=True,
        )
        require_permission(game, attack)
        return attack
