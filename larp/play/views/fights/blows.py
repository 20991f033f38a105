"""What one character can do to another by force: attack, grapple, and diablerise."""

from dataclasses import replace

from larp.play.history import GameWithHistory
from larp.play.options import Option, legal, option
from larp.play.view import Shown, view
from larp.play.views.fights.health import care
from larp.play.views.fights.holds import holds_on
from larp.rules.challenge.opening import OpenChallenge
from larp.rules.challenge.record import Challenge, GrappleAction, Shot
from larp.rules.character import Character, State
from larp.rules.core.actor import NARRATORS
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import folded
from larp.rules.diablerie import Diablerise, Tempt
from larp.rules.feeding.drinking import Drink
from larp.rules.fight.attacks import Attack, damage_of, weapon_used
from larp.rules.fight.grapples import Grapple, LetGo
from larp.rules.fight.grips import tangle
from larp.rules.fight.records import Fighter
from larp.rules.game import Game
from larp.rules.health import preview
from larp.rules.items import Category
from larp.rules.phones.declaring import Deed, intent_of
from larp.rules.sheet import BRAWL, same_skill
from larp.rules.totals import weapon_of

_STRIKING_SKILLS = (BRAWL, "Melee", "Firearms")
_GRAPPLE_ACTIONS = {
    GrappleAction.BITE: ("Bite", ""),
    GrappleAction.FEED: ("Feed", "No damage"),
    GrappleAction.PRONE: ("Make prone", ""),
    GrappleAction.PIN: ("Pin", "Leaves no Defense"),
    GrappleAction.MOVE: ("Move", ""),
    GrappleAction.THROW: ("Throw", "Ends this grapple"),
    GrappleAction.CARRY: ("Carry", "If they relent"),
    GrappleAction.BREAK: ("Break free", ""),
    GrappleAction.SHIV: ("Shiv", ""),
}


@view(NARRATORS)
def blows(game: GameWithHistory, pair: str) -> Shown:
    """For `attacker/target`. `main` leads the panel, `usual` is legal too, and `rest` waits behind a tap."""
    by, _, against = pair.partition("/")
    attacker, target = game.character(by), game.character(against)
    fighter = game.find(Fighter, by)
    attack, variants, rare = _attacks(game, attacker, target, fighter)
    start = option(game, "Grapple", Grapple(by=by, against=against, action=GrappleAction.START), "Athletics")
    if attacker.grips:
        main, offered, rare = None, _grappling(game, attacker, target), [attack, start]
    elif fighter and (intent := intent_of(game, fighter)) and intent.deed is Deed.GRAPPLE:
        main, offered = start, [attack, *variants]
    elif declared := _declared(game, attacker, target, fighter):
        main, offered = declared, [attack, start, *variants]
    else:
        main, offered = attack, [start, *variants]
    usual = legal(*offered)
    return {
        "main": main,
        "usual": usual,
        "rest": [*rare, *(one for one in offered if one not in usual)],
        "care": legal(*care(game, target)),
        "diablerie": _diablerie(game, attacker, target),
        "holds": holds_on(game, map(game.character, sorted(tangle(game, attacker) | tangle(game, target)))),
    }


def _attacks(
    game: Game, attacker: Character, target: Character, fighter: Fighter | None
) -> tuple[Option, list[Option], list[Option]]:
    """The attack that is expected, its variants, and those with another skill or category."""
    weapon = weapon_of(attacker)
    skills = list(dict.fromkeys((weapon.skill, *_STRIKING_SKILLS) if weapon else _STRIKING_SKILLS))
    plain = [Attack(by=attacker.id, against=target.id, ability=skill) for skill in skills]
    plain += [replace(one, category=Category.MENTAL) for one in plain if same_skill(one.ability, "Firearms")]
    declared = (
        one
        for one in plain
        if fighter and one.category is fighter.category and _fits(one, fighter, skills[0])
    )
    expected = next(declared, plain[0])
    dot = f"1 {expected.ability}"
    variants = [
        option(game, "Disarm", replace(expected, shot=Shot.DISARM), dot),
        option(game, "Legs", replace(expected, shot=Shot.LEGS), dot),
        option(game, "Surprise", replace(expected, surprise=True), "Once a scene"),
    ]
    others = [_striking(game, f"Attack with {one.ability}", one) for one in plain if one is not expected]
    return _striking(game, "Attack", expected), variants, others


def _fits(attack: Attack, fighter: Fighter, usual_skill: str) -> bool:
    return same_skill(attack.ability, fighter.skill or usual_skill)


def _declared(game: Game, attacker: Character, target: Character, fighter: Fighter | None) -> Option | None:
    """A Social or Mental action that they have declared, unless it is a shot."""
    if fighter is None or fighter.category is Category.PHYSICAL or attacker.frenzy:
        return None
    if not fighter.skill or same_skill(fighter.skill, "Firearms"):
        return None
    command = OpenChallenge(
        by=attacker.id, against=target.id, category=fighter.category, ability=fighter.skill
    )
    return option(game, "Challenge", command, f"{fighter.category.label}, {fighter.skill}")


def _grappling(game: Game, actor: Character, target: Character) -> list[Option]:
    def action(kind: GrappleAction) -> Grapple:
        return Grapple(by=actor.id, against=target.id, action=kind)

    options = [
        option(game, label, action(kind), detail or _foreseen(game, action(kind)))
        for kind, (label, detail) in _GRAPPLE_ACTIONS.items()
    ]
    if (weapon := weapon_of(actor)) and not same_skill(weapon.skill, BRAWL):
        shiv = replace(action(GrappleAction.SHIV), ability=weapon.skill)
        options.append(option(game, f"Shiv with {weapon.name}", shiv, _foreseen(game, shiv)))
    if len(actor.grips) > 1:
        this_one = replace(action(GrappleAction.BREAK), this_grip_only=True)
        options.append(option(game, "Break this hold", this_one, "The others stay"))
    return [*options, option(game, "Let go", LetGo(by=actor.id, of=target.id), "Both agree")]


def _striking(game: Game, label: str, attack: Attack) -> Option:
    weapon = weapon_used(game.character(attack.by), attack.ability)
    means = weapon.name if weapon else "Unarmed"
    if attack.category is not Category.PHYSICAL:
        means += f", {attack.category.label} traits"
    return option(game, label, attack, f"{means}: {_foreseen(game, attack)}")


def _foreseen(game: Game, command: Attack | Grapple) -> str:
    """What a win would deal, found by opening the very challenge in a copy of the game."""
    trial = game.trial()
    try:
        challenge = trial.get(Challenge, command.apply(trial))
    except Refusal:
        return ""
    damage = damage_of(game, challenge)
    return preview(game, game.character(command.against), damage) if damage else ""


def _diablerie(game: Game, finder: Character, victim: Character) -> list[Option]:
    """Only over a vampire who lies helpless."""
    if not finder.sheet.is_vampire or victim.state not in (State.TORPOR, State.STAKED):
        return []
    rules, act = game.rules, Diablerise(by=finder.id, victim=victim.id)
    drink = Drink(by=finder.id, victim=victim.id, blood=rules.feeding_per_round)
    ways = [
        ("Diablerise", act, "For XP, at a cost in Humanity or Path"),
        ("With Amaranth or Bitter Rose", replace(act, rite=True), "No XP. A simple test avoids the loss"),
    ]
    if "caine" in folded(finder.sheet.path).split():
        ways.append(("With a Vaulderie partner here", replace(act, vaulderie_partner=True), "Wins ties"))
    tempt = Tempt(by=finder.id, victim=victim.id)
    return [
        option(game, "Temptation", tempt, f"If known for an elder: difficulty {rules.temptation_difficulty}"),
        option(game, "Drain", drink, f"{victim.name} has {victim.blood} blood"),
        *(option(game, *way) for way in ways),
    ]
