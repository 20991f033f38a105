"""What one character can do to another by force: attack, grapple, and diablerise."""

from dataclasses import replace

from larp.play.history import GameWithHistory
from larp.play.messages import written
from larp.play.options import Option, legal, option
from larp.play.view import Shown, view
from larp.play.views.fights.diablerie import diablerie
from larp.play.views.fights.health import amounts_of_damage, care
from larp.play.views.fights.holds import holds_on
from larp.rules.challenge.opening import OpenChallenge
from larp.rules.challenge.record import Challenge, GrappleAction, Shot
from larp.rules.challenge.skills import ways_to_attack
from larp.rules.characters.grips import tangle
from larp.rules.characters.health import preview
from larp.rules.characters.totals import weapon_of
from larp.rules.core.actor import NARRATORS
from larp.rules.core.refusal import Refusal
from larp.rules.fight.attacks import Attack, damage_of, weapon_used
from larp.rules.fight.grapples import Grapple, LetGo
from larp.rules.fight.turns import out_of_turn
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category, Damage
from larp.rules.model.sheet import BRAWL, same_skill
from larp.rules.phones.declaring import Deed
from larp.rules.phones.expected_attack import declaration_of, expected_attack, is_a_blow
from larp.rules.ruleset import ruleset_of

_GRAPPLE_ACTIONS = {
    GrappleAction.BITE: ("Bite", ""),
    GrappleAction.FEED: ("Feed", "No damage"),
    GrappleAction.PRONE: ("Make prone", ""),
    GrappleAction.PIN: ("Pin", "Leaves no {defense}"),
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
    category, skill, deed = declaration_of(game, attacker)
    expected, strikes = expected_attack(game, attacker, against), is_a_blow(attacker, skill, deed)
    attack, variants, rare = (
        _striking(game, "Attack", expected),
        _variants(game, expected),
        _others(game, expected),
    )
    book = ruleset_of(game)
    grab = Grapple(by=by, against=against, action=GrappleAction.START)
    start = option(game, "Grapple", grab, book.challenges.GRAPPLE_SKILL)
    if attacker.grips:
        main, offered, rare = None, _grappling(game, attacker, target), [attack, start]
    elif deed is Deed.GRAPPLE:
        main, offered = start, [attack, *variants]
    elif not strikes:
        challenge = OpenChallenge(by=by, against=against, category=category, ability=skill)
        main, offered = (
            option(game, "Challenge", challenge, f"{category.label}, {skill}"),
            [attack, start, *variants],
        )
    else:
        main, offered = attack, [start, *variants]
    usual = legal(*offered)
    return {
        "main": main,
        "usual": usual,
        "rest": [*_other_damage(game, expected), *rare, *(one for one in offered if one not in usual)],
        "warning": out_of_turn(game, by),
        "mobs": book.order.mob((by,), against) is not None and not attacker.grips,
        "care": legal(*care(game, target)),
        "diablerie": diablerie(game, attacker, target),
        "holds": holds_on(game, map(game.character, sorted(tangle(game, attacker) | tangle(game, target)))),
    }


@view(NARRATORS)
def mob(game: GameWithHistory, named: str) -> Shown | None:
    """For `target/attacker/attacker…`."""
    against, *cast = named.split("/")
    command = ruleset_of(game).order.mob(tuple(cast), against) if len(cast) > 1 else None
    return {"attack": option(game, f"Attack with {len(cast)}", command)} if command else None


def _variants(game: Game, attack: Attack) -> list[Option]:
    dot = f"1 {attack.ability}"
    return [
        option(game, "Disarm", replace(attack, shot=Shot.DISARM), dot),
        option(game, "Legs", replace(attack, shot=Shot.LEGS), dot),
        option(game, "Surprise", replace(attack, surprise=True), "Once a scene"),
    ]


def _others(game: Game, expected: Attack) -> list[Option]:
    """Attacks with another skill or category."""
    ways = ways_to_attack(game.character(expected.by))
    attacks = (replace(expected, ability=skill, category=category) for skill, category in ways)
    return [_striking(game, _attack_label(one), one) for one in attacks if one != expected]


def _attack_label(attack: Attack) -> str:
    sort = "Attack" if attack.category is Category.PHYSICAL else f"{attack.category.label} attack"
    return f"{sort} with {attack.ability}"


def _other_damage(game: Game, attack: Attack) -> list[Option]:
    """An attack that is won at once has no screen on which to allow for armour, Potence or Fortitude."""
    target = game.character(attack.against)
    if target.can_act and not game.rules.triple_wins_against_players:
        return []
    _, challenge = opened_in_trial(game, attack)
    usual = damage_of(game, challenge) if challenge and challenge.finished else None
    if usual is None:
        return []
    # No figure can make it illegal, so the one trial serves for all.
    figures = (Damage(amount, usual.harm) for amount in (0, *amounts_of_damage(game)))
    return [
        Option(
            f"Attack for {damage}",
            preview(game, target, damage),
            written(replace(attack, damage=damage)),
            None,
        )
        for damage in figures
        if damage != usual
    ]


def _grappling(game: Game, actor: Character, target: Character) -> list[Option]:
    def action(kind: GrappleAction) -> Grapple:
        return Grapple(by=actor.id, against=target.id, action=kind)

    defense = game.rules.defense_skill
    options = [
        option(game, label, action(kind), detail.format(defense=defense) or _foreseen(game, action(kind)))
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


def opened_in_trial(game: Game, command: Attack | Grapple) -> tuple[Game, Challenge | None]:
    """A copy of the game, and the very challenge in it."""
    trial = game.trial()
    try:
        return trial, trial.get(Challenge, command.apply(trial))
    except Refusal:
        return game, None


def _foreseen(game: Game, command: Attack | Grapple) -> str:
    """What a win would deal."""
    _, challenge = opened_in_trial(game, command)
    damage = damage_of(game, challenge) if challenge else None
    return preview(game, game.character(command.against), damage) if damage else ""
