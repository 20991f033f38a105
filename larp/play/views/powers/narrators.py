"""A character's powers, those that are waiting, and who sees through a veil."""

from larp.play.history import GameWithHistory
from larp.play.options import Option, option
from larp.play.view import Shown, view
from larp.play.views.powers.describing import described_for_staff, progress
from larp.play.views.powers.effects import described_effect, left_on_others
from larp.rules.characters.power_uses import Casting
from larp.rules.characters.veils import Sight, strength_of, veils_on
from larp.rules.core.actor import NARRATORS
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect
from larp.rules.powers.casting import AbandonCasting, FinishCasting
from larp.rules.powers.costs import most_extra
from larp.rules.powers.holding import powers_of
from larp.rules.powers.improvised import defiances
from larp.rules.powers.sight import LookThrough, sightings
from larp.rules.powers.using import UsePower
from larp.rules.powers.wording import effect_in_words
from larp.rules.rulebook.powers import Power


@view(NARRATORS)
def powers(game: GameWithHistory, ids: str) -> Shown:
    """For `user`, all that they have. For `user/target`, those that can be turned on someone."""
    by, _, against = ids.partition("/")
    user, rules = game.character(by), game.rules
    targets = (against,) if against else ()
    return {
        "name": user.name,
        "scene": user.scene,
        "difficulties": rules.difficulties,
        "powers": [
            described_for_staff(power, rules)
            | {"use": _use(game, by, power, targets, ways[0]), "most_extra": most_extra(power, user, rules)}
            for power in (*powers_of(user, rules), *_defiable(game, against))
            if (ways := [way for way in power.choices or [""] if not against or power.takes_targets(way)])
        ],
        "as_text": () if against else user.sheet.other_powers,
        "active": [
            described_effect(game, user, effect)
            for effect in user.effects
            if effect.origin and effect.origin.user == by and not against
        ],
        "on_others": [] if against else [described_effect(game, *pair) for pair in left_on_others(game, by)],
    }


def _defiable(game: Game, target: str) -> list[Power]:
    effects = game.character(target).effects if target else ()
    worn = {effect.origin.power for effect in effects if effect.origin and effect.origin.user == target}
    return [defiance for key, defiance in defiances(game.rules).items() if key in worn]


def _use(game: Game, by: str, power: Power, targets: tuple[str, ...], choice: str) -> Option | None:
    """None where all that it lacks is a target, which the screen goes on to ask for."""
    offered = option(game, power.name, UsePower(by=by, power=power.key, targets=targets, choice=choice))
    return None if offered.refusal and offered.refusal.code == "target_needed" else offered


@view(NARRATORS)
def powers_in_brief(game: GameWithHistory, id: str) -> Shown:
    character = game.character(id)
    return {"any": bool(powers_of(character, game.rules)), "veiled": bool(veils_on(character))}


@view(NARRATORS, each=Casting)
def castings(game: GameWithHistory, id: str) -> Shown:
    casting = game.get(Casting, id)
    use = casting.use
    asks = use.is_static and use.difficulty is None
    return {
        **progress(casting),
        "user": use.user,
        "user_name": game.name(use.user),
        "effect": effect_in_words(use.power, game.rules),
        "room": use.is_opposed and len(use.targets) > 1,
        "counts_successes": use.power.counts_successes,
        "successes": use.successes,
        "difficulties": (use.power.ritual and game.rules.ritual_difficulties) or game.rules.difficulties
        if asks
        else (),
        "finish": option(game, "Go on", FinishCasting(casting=id, difficulty=1 if asks else None)),
        "abandon": option(game, "Abandon", AbandonCasting(by=use.user, casting=id), "Nothing is given back"),
    }


@view(NARRATORS)
def sight(game: GameWithHistory, id: str) -> Shown:
    hider = game.character(id)
    return {
        "name": hider.name,
        "scene": game.scene_of(hider).name,
        "discipline": game.rules.sight_discipline,
        "veils": [_veil(game, hider, veil) for veil in veils_on(hider)],
    }


def _veil(game: Game, hider: Character, veil: Effect) -> Shown:
    def look(onlooker: Character) -> Option:
        command = LookThrough(by=onlooker.id, against=hider.id, effect=veil.id)
        return option(game, "Challenge", command, "Mental")

    return {
        "id": veil.id,
        "name": veil.name,
        "strength": f"{veil.origin.discipline} {strength_of(game, veil)}" if veil.origin else "",
        "onlookers": [
            {
                "id": one.onlooker.id,
                "name": one.onlooker.name,
                "rating": one.rating,
                "sight": one.sight,
                "challenge": look(one.onlooker) if one.sight is Sight.CHALLENGE else None,
            }
            for one in sightings(game, hider, veil)
        ],
    }
