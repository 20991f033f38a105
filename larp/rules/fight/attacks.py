"""An attack is a Physical challenge that deals damage if it is won."""

from dataclasses import dataclass

from larp.rules.challenge.closing import consequence
from larp.rules.challenge.opening import begin, challenger_side, defender_side, defending_with, described
from larp.rules.challenge.record import Challenge, GrappleAction, Purpose, Shot
from larp.rules.challenge.steps import StepBase, advance, contenders
from larp.rules.characters.effects import use_up
from larp.rules.characters.totals import weapon_of
from larp.rules.characters.willpower import pay_dot
from larp.rules.command import Command
from larp.rules.core.limits import Name, Rating
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.fight.hits import Hit, deal
from larp.rules.fight.turns import out_of_turn
from larp.rules.game import Game
from larp.rules.model.character import Character, dots_key
from larp.rules.model.effects import Blow, Effect
from larp.rules.model.fight import Correction, Fighter
from larp.rules.model.items import Category, Damage, Harm, Item
from larp.rules.model.sheet import BRAWL, FIREARMS, same_skill
from larp.rules.ruleset import ruleset_of

_AIMS = {None: "attacks {}", Shot.DISARM: "tries to disarm {}", Shot.LEGS: "strikes at {}'s legs"}


@dataclass(frozen=True, kw_only=True)
class Attack(Command):
    by: Id
    against: Id
    ability: Name
    category: Category = Category.PHYSICAL
    """The attacker's. The defender always tests Physical."""
    against_ability: str = ""
    surprise: bool = False
    shot: Shot | None = None
    damage: Damage | None = None
    """The narrator's figure. A helpless target loses at once, which leaves no later step to set it in."""

    def apply(self, game: Game) -> Id:
        return open_blow(game, self.drafted(game)).id

    def drafted(self, game: Game) -> Challenge:
        """Paid for, and ready to be put on the table."""
        challenger = challenger_side(game, self.by, self.category, self.ability)
        defender = defending_with(
            game, defender_side(game, self.against, Category.PHYSICAL), self.against_ability
        )
        attacker = game.character(self.by)
        if self.surprise:
            _spend_surprise(game, attacker)
        if self.shot:
            pay_dot(game, attacker, challenger.skill)
            game.tell(
                "spent", f"{attacker.name} spends a dot of {challenger.skill} on a called shot.", attacker
            )
        aim = _AIMS[self.shot].format(game.name(self.against))
        return Challenge(
            id=game.new_id(),
            title=f"{attacker.name} {aim}{' by surprise' if self.surprise else ''} ({described(challenger)})",
            challenger=challenger,
            defender=defender,
            purpose=Purpose.ATTACK,
            surprise=self.surprise,
            shot=self.shot,
            damage=self.damage,
        )


def open_blow(game: Game, drafted: Challenge) -> Challenge:
    """As a narrator runs an attack or a grapple. In a fight, its target stands for the attacker's next."""
    by, against = drafted.involves
    warning, challenge = out_of_turn(game.glance(), by), begin(game, drafted)
    if warning:
        game.log("warning", warning, by)
    fighter = game.glance().find(Fighter, by)
    if fighter and fighter.target != against:
        game.change(fighter, target=against)
    return challenge


def _spend_surprise(game: Game, attacker: Character) -> None:
    scene = game.scene_of(attacker)
    game.require(not scene.fight, "no_surprise", "There is no surprise once rounds have begun.")
    game.require(not scene.surprise_spent, "no_surprise", "There can be no more surprise in this scene.")
    game.change(scene, surprise_spent=True)


def weapon_used(attacker: Character, skill: str) -> Item | None:
    weapon = weapon_of(attacker)
    return weapon if weapon and same_skill(weapon.skill, skill) else None


def is_hand_to_hand(skill: str) -> bool:
    return same_skill(skill, BRAWL) or same_skill(skill, "Melee")


def unarmed_damage(game: Game, attacker: Character) -> Damage:
    return Damage(game.rules.unarmed_damage, Harm.BASHING)


def damage_of(game: Game, challenge: Challenge) -> Damage | None:
    """What a win would deal, before the target's nature changes it. None if it would deal nothing."""
    usual = uncorrected_damage(game, challenge)
    if usual is None or challenge.damage:
        return usual and challenge.damage
    fighter = game.find(Fighter, challenge.challenger.character)
    correction = fighter.corrections.get(kind_of_blow(challenge), Correction()) if fighter else Correction()
    return Damage(max(0, usual.amount + correction.more), correction.harm or usual.harm)


def kind_of_blow(challenge: Challenge) -> str:
    """What is right for a fighter's fists isn't for their pistol or their bite."""
    by_skill = challenge.purpose is Purpose.ATTACK or not challenge.grapple
    return dots_key(challenge.challenger.skill) if by_skill else str(challenge.grapple)


def uncorrected_damage(game: Game, challenge: Challenge) -> Damage | None:
    attacker = game.character(challenge.challenger.character)
    if challenge.grapple is GrappleAction.BITE:
        usual = Damage(game.rules.bite_damage, Harm.AGGRAVATED)
    elif challenge.purpose is Purpose.ATTACK:
        weapon = weapon_used(attacker, challenge.challenger.skill)
        usual = Damage(weapon.damage, weapon.harm) if weapon else unarmed_damage(game, attacker)
    elif challenge.hits_something:
        usual = unarmed_damage(game, attacker)
    else:
        return None
    usual = _sharpened(usual, _edges(attacker, challenge))
    return ruleset_of(game).health.blow(game, challenge, usual)


def _edges(attacker: Character, challenge: Challenge) -> list[Effect]:
    """The effects that change this blow's damage. Of two coats of one venom, only the first is used."""
    if challenge.grapple is GrappleAction.BITE:
        blow = Blow.BITE
    elif challenge.purpose is not Purpose.ATTACK:
        return []
    elif weapon := weapon_used(attacker, challenge.challenger.skill):
        blow = Blow.GUN if same_skill(weapon.skill, FIREARMS) else Blow.BLADE
    else:
        blow = Blow.UNARMED
    fitting = [effect for effect in reversed(attacker.effects) if blow in effect.modifiers.blows]
    return list({effect.name: effect for effect in fitting}.values())


def _sharpened(damage: Damage, edges: list[Effect]) -> Damage:
    harms = [damage.harm, *filter(None, (edge.modifiers.harm for edge in edges))]
    more = sum(edge.modifiers.more_damage for edge in edges)
    return Damage(damage.amount + more, max(harms, key=list(Harm).index))


def dull_edges(game: Game, challenge: Challenge) -> None:
    """Every hit uses one dose of what coats the blade, and a miss none."""
    attacker = game.character(challenge.challenger.character)
    for edge in _edges(attacker, challenge):
        use_up(game, attacker, edge)


@dataclass(frozen=True, kw_only=True)
class SetDamage(StepBase):
    """The narrator's figure for armour, Potence or Fortitude, before the damage lands."""

    amount: Rating
    harm: Harm

    def apply(self, game: Game) -> None:
        challenge = self.answered(game)
        if damage_of(game, challenge) is None:
            raise Refusal("no_damage", "This challenge deals no damage.")
        damage = Damage(self.amount, self.harm)
        advance(game, challenge, "damage_set", f"The damage is set at {damage}.", damage=damage)


@consequence(Purpose.ATTACK)
def land(game: Game, challenge: Challenge) -> None:
    if not challenge.won or (damage := damage_of(game, challenge)) is None:
        return
    attacker, target = contenders(game, challenge)
    weapon = weapon_used(attacker, challenge.challenger.skill)
    stakes = bool(weapon and weapon.wooden)
    hit = Hit(
        id=challenge.id, attacker=attacker.id, target=target.id, damage=damage, stakes=stakes, at=game.now
    )
    if challenge.damage_waits and challenge.damage is None and not game.rules.phones.hits_land:
        game.put(hit)
        sentence = f"{attacker.name} hits {target.name}. The damage waits for a narrator."
        game.log("hit", sentence, attacker, target, told=True)
    else:
        deal(game, hit, challenge.shot, challenge.soak)
    dull_edges(game, challenge)
