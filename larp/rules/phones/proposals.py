"""One player challenges another. Nothing is opened or paid until the other has answered."""

from dataclasses import dataclass
from typing import Annotated

from larp.rules.challenge.opening import challenger_side
from larp.rules.challenge.record import Side
from larp.rules.challenge.skills import striking_skills, ways_to_attack
from larp.rules.characters.pace import forgive, keep_pace
from larp.rules.characters.turn_order import has_acted
from larp.rules.characters.veils import name_seen
from larp.rules.core.limits import Between, Name
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import listed
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import same_skill, skill_name
from larp.rules.phones.naming import named
from larp.rules.phones.player import PhoneBase, Skill, as_known, discreetly
from larp.rules.powers.holding import powers_known_to
from larp.rules.powers.masks import note_faces
from larp.rules.powers.using import UsePower
from larp.rules.rulebook.phones import Part
from larp.rules.rulebook.powers import Power, PowerKey
from larp.rules.ruleset import ruleset_of


@dataclass(frozen=True, kw_only=True)
class Proposal(Record):
    ONE_NIGHT = True

    challenger: Id
    defender: Id
    title: str
    what: str
    category: Category
    ability: str = ""
    attack: bool = False
    power: str | None = None
    staff_only: bool = False
    """It goes straight to a narrator, and the defender's player hears nothing of it."""
    referred: bool = False
    out_of_turn: bool = False
    """Its challenger has no action left in this round, so only a narrator can open it."""
    at: float = 0

    @property
    def involves(self) -> tuple[Id, ...]:
        return (self.challenger,) if self.staff_only else (self.challenger, self.defender)


def aimable_powers(game: Game, character: Character) -> list[Power]:
    """Those of a player's powers that are turned on someone else."""
    return [power for power in powers_known_to(character, game.rules) if power.is_aimed]


def needs_narrator(power: Power) -> bool:
    """Its victim wouldn't notice it, or there is more to settle first than two phones can."""
    takes_time = power.ritual or power.turns or power.casting_minutes
    return bool(power.unnoticed or takes_time or power.variable_pool or power.choices or not power.contested)


def require_able_to_use(game: Game, by: Id, power: Power) -> None:
    """Tried with no target, so that the answer can't depend on who the target is."""
    try:
        UsePower(by=by, power=power.key).apply(game.trial())
    except Refusal as refusal:
        if refusal.code != "target_needed":
            raise


@dataclass(frozen=True, kw_only=True)
class ProposeChallenge(PhoneBase):
    """It is never refused for anything about the defender, whose state is not the challenger's to know."""

    part = Part.CHALLENGES

    against: Name
    """A public code or a public name."""
    what: Annotated[str, Between(1, 140)]
    category: Category = Category.PHYSICAL
    ability: Skill = ""
    attack: bool = False
    power: PowerKey | None = None
    """It brings its own category and skill."""

    def __post_init__(self) -> None:
        if self.attack and (self.power or not self.ability):
            raise ValueError("An attack takes a skill, and no power.")

    def apply(self, game: Game) -> Id:
        if any(other.challenger == self.by for other in game.involving(Proposal, self.by)):
            raise Refusal("already_asked", "Your last challenge is still unanswered. Withdraw it first.")
        # The challenger's state is only looked at: it is checked again when the challenge opens.
        power = self._checked(game.glance())
        rival = named(game, self.against, self.by)
        if rival.id == self.by:
            raise Refusal("self_challenge", "Nobody challenges themself.")
        category = (power and power.category) or self.category
        ability = skill_name(power.retest if power else self.ability, game.rules.defense_skill)
        with discreetly(game):
            side = Side(character=self.by, category=category, skills=(ability,) if ability else ())
            ruleset_of(game).challenges.require_ready(game.glance(), side, rival.id)
        out_of_turn = has_acted(game.glance(), self.by)
        limits = game.rules.phones
        seen = name_seen(game.glance(), rival, game.glance().character(self.by))
        keep_pace(game, self.by, rival.id, limits.challenges_to_one, f"You have asked {seen} enough.")
        keep_pace(game, self.by, "challenge", limits.challenges_in_all, "That is a lot of challenges.")
        does = f"uses {power.name} on" if power else "attacks" if self.attack else "challenges"
        kind = ", ".join(filter(None, (category.label, ability)))
        proposal = Proposal(
            id=game.new_id(),
            challenger=self.by,
            defender=rival.id,
            title=f"{game.name(self.by)} {does} {rival.name} ({kind})",
            what="" if power and self.what == power.name else self.what,  # The title has said that.
            category=category,
            ability=ability,
            attack=self.attack,
            power=power.key if power else None,
            staff_only=power is not None and needs_narrator(power),
            referred=out_of_turn,
            out_of_turn=out_of_turn,
            at=game.now,
        )
        sentence = f"By phone, {proposal.title}" + (f": {proposal.what}" if proposal.what else ".")
        game.log("proposed", sentence, *proposal.involves, told=True)
        note_faces(game, proposal.id, self.by, rival.id)
        return game.put(proposal).id

    def _checked(self, game: Game) -> Power | None:
        powers = aimable_powers(game, game.character(self.by)) if self.power else []
        power = next((one for one in powers if self.power in (one.key, one.name)), None)
        if self.power and power is None:
            raise Refusal("no_power", f"{game.name(self.by)} has no such power.")
        with discreetly(game):
            if power:
                require_able_to_use(game, self.by, power)
            else:
                challenger_side(game, self.by, self.category, self.ability)
        if self.attack:
            self._require_way_to_attack(as_known(game.character(self.by)))
        return power

    def _require_way_to_attack(self, attacker: Character) -> None:
        ways = ways_to_attack(attacker)
        if not any(same_skill(skill, self.ability) and one is self.category for skill, one in ways):
            skills = listed(striking_skills(attacker), "or")
            raise Refusal("no_such_attack", f"An attack is Physical, with {skills}, or Mental with Firearms.")


def waiting_proposal(game: Game, id: Id, party: Id | None = None) -> Proposal:
    """The same words whether it is gone or someone else's."""
    proposal = game.find(Proposal, id)
    if proposal is None or party not in (None, *proposal.involves):
        raise Refusal("stale", "That challenge has been withdrawn or answered.")
    return proposal


def welcome(game: Game, proposal: Proposal) -> None:
    for topic in (proposal.defender, "challenge"):
        forgive(game, proposal.challenger, topic, proposal.at)


@dataclass(frozen=True, kw_only=True)
class WithdrawChallenge(PhoneBase):
    proposal: Id

    def apply(self, game: Game) -> None:
        proposal = waiting_proposal(game, self.proposal, self.by)
        if proposal.challenger != self.by:
            raise Refusal("not_your_call", "Only the challenger can withdraw a challenge.")
        game.drop(proposal)
        game.log("withdrawn", f"Withdrawn: {proposal.title}.", *proposal.involves, told=True)
