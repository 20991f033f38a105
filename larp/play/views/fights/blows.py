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
from larp.rules.characters.grips import tangle
from larp.rules.characters.health import preview
from larp.rules.characters.totals import weapon_of
from larp.rules.characters.turn_order import declared_skill
from larp.rules.core.actor import NARRATORS
from larp.rules.core.refusal import Refusal
from larp.rules.fight.attacks import Attack, damage_of, weapon_used
from larp.rules.fight.grapples import Grapple, LetGo
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import Fighter
from larp.rules.model.items import Category, Damage
from larp.rules.model.sheet import BRAWL, FIREARMS, same_skill
from larp.rules.phones.declaring import Deed, intent_of

_STRIKING_SKILLS = (BRAWL, "Melee", FIREARMS)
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
    category, skill, deed = _declaration(game, attacker)
    strikes = deed is Deed.ATTACK or any(same_skill(skill, one) for one in _striking_skills(attacker))
    expected = Attack(by=by, against=against, ability=_striking_skills(attacker)[0])
    if strikes:
        # Only a gun is aimed with anything but Physical traits.
        aimed = category is Category.MENTAL and same_skill(skill, FIREARMS)
        expected = replace(expected, ability=skill, category=category if aimed else Category.PHYSICAL)
    attack, variants, rare = (
        _striking(game, "Attack", expected),
        _variants(game, expected),
        _others(game, expected),
    )
    start = option(game, "Grapple", Grapple(by=by, against=against, action=GrappleAction.START), "Athletics")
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
        "care": legal(*care(game, target)),
        "diablerie": diablerie(game, attacker, target),
        "holds": holds_on(game, map(game.character, sorted(tangle(game, attacker) | tangle(game, target)))),
    }


def _declaration(game: Game, attacker: Character) -> tuple[Category, str, Deed | None]:
    """Outside a fight, and in a frenzy, it is a blow with whatever is to hand."""
    fighter = game.find(Fighter, attacker.id)
    if fighter is None or attacker.frenzy:
        return Category.PHYSICAL, _striking_skills(attacker)[0], None
    intent = intent_of(game, fighter)
    return fighter.category, declared_skill(fighter, attacker), intent.deed if intent else None


def _striking_skills(attacker: Character) -> list[str]:
    """The main-hand weapon's first."""
    weapon = weapon_of(attacker)
    return list(dict.fromkeys((weapon.skill, *_STRIKING_SKILLS) if weapon else _STRIKING_SKILLS))


def _variants(game: Game, attack: Attack) -> list[Option]:
    dot = f"1 {attack.ability}"
    return [
        option(game, "Disarm", replace(attack, shot=Shot.DISARM), dot),
        option(game, "Legs", replace(attack, shot=Shot.LEGS), dot),
        option(game, "Surprise", replace(attack, surprise=True), "Once a scene"),
    ]


def _others(game: Game, expected: Attack) -> list[Option]:
    """Attacks with another skill or category."""
    ways = [(skill, Category.PHYSICAL) for skill in _striking_skills(game.character(expected.by))]
    attacks = (
        replace(expected, ability=skill, category=category)
        for skill, category in (*ways, (FIREARMS, Category.MENTAL))
    )
    return [_striking(game, f"Attack with {one.ability}", one) for one in attacks if one != expected]


def _other_damage(game: Game, attack: Attack) -> list[Option]:
    """An attack that is won at once has no screen on which to allow for armour, Potence or Fortitude."""
    target = game.character(attack.against)
    if target.can_act and not game.rules.triple_wins_against_players:
        return []
    challenge = _tried(game, attack)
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


def _tried(game: Game, command: Attack | Grapple) -> Challenge | None:
    """The very challenge, opened in a copy of the game."""
    trial = game.trial()
    try:
        return trial.get(Challenge, command.apply(trial))
    except Refusal:
        return None


def _foreseen(game: Game, command: Attack | Grapple) -> str:
    """What a win would deal."""
    challenge = _tried(game, command)
    damage = damage_of(game, challenge) if challenge else None
    return preview(game, game.character(command.against), damage) if damage else ""
