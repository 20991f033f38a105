"""A power works: its outcomes happen. Nothing here refuses, since a challenge must be able to close."""

from contextlib import suppress

from larp.rules.beast.frenzy import calm, could_test, fall_into_frenzy, open_frenzy_test
from larp.rules.characters.blood import lose_blood
from larp.rules.characters.effects import spill
from larp.rules.characters.health import shifted, suffer, wound
from larp.rules.characters.hiding import reveal
from larp.rules.characters.power_uses import Use
from larp.rules.characters.traits import lose_traits, traits_in_words
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.feeding.drinking import drink_from
from larp.rules.game import Game
from larp.rules.model.character import Character, Frenzy, State
from larp.rules.model.items import Category, Damage, Harm
from larp.rules.powers.lasting import leave, make_way
from larp.rules.powers.upkeep import is_bought
from larp.rules.rulebook.outcomes import Outcome, Recipient, Scale
from larp.rules.rulebook.powers import Audience
from larp.rules.ruleset import ruleset_of


def work(game: Game, use: Use, targets: tuple[Id, ...], *, on_user: bool = True) -> None:
    """Targets come first, so that a frenzy is passed on before its owner is calmed."""
    for id in targets:
        _befall(game, use, id, Recipient.TARGET)
    if on_user:
        _befall(game, use, use.user, Recipient.USER)


def tell_user(game: Game, use: Use, code: str, sentence: str) -> None:
    if use.power.seen_by is not Audience.STAFF and not use.power.result_hidden:
        game.tell(code, sentence, use.user)


def _befall(game: Game, use: Use, id: Id, recipient: Recipient) -> None:
    outcomes = [outcome for outcome in use.outcomes if outcome.to is recipient]
    # An extra is gone by the time a ritual of several nights is done.
    character = game.find(Character, id) if outcomes else None
    if character is None:
        return
    make_way(game, use, character, outcomes)
    for outcome in outcomes:
        times = {
            Scale.USE: 1,
            Scale.SUCCESS: use.successes,
            Scale.BLOOD: use.blood,
            Scale.EXTRA: 1 + use.extra,
        }[outcome.per]
        _stir(game, use, outcome, game.character(id))
        _bleed(game, use, outcome, game.character(id), times)
        _hurt(game, use, outcome, game.character(id), times)
        _mend(game, outcome.heals * times, game.character(id))
        if outcome.quickens:
            with suppress(Refusal):  # Outside a fight, the book may have no use for it.
                ruleset_of(game).order.quicken(game, game.character(id))
        if (outcome.lingers or is_bought(use, outcome)) and times:
            leave(game, use, outcome, game.character(id), times)
    # It may have taken the place of a use that lowered the generation further.
    if any(outcome.modifiers and outcome.modifiers.generations for outcome in outcomes):
        spill(game, game.character(id))


def _stir(game: Game, use: Use, outcome: Outcome, character: Character) -> None:
    if outcome.calms and character.frenzy:
        calm(game, character)
    # With no frenzy yet to pass on, it is the rage that was about to break.
    kind = game.character(use.user).frenzy or Frenzy.RAGE if outcome.passes_frenzy else outcome.frenzy
    if kind is None:
        return
    if outcome.frenzy_test and character.sheet.is_vampire:
        if could_test(game, game.character(character.id)):
            open_frenzy_test(game, character.id, kind, outcome.frenzy_test)
    elif game.character(character.id).frenzy is None:
        fall_into_frenzy(game, character, kind)


def _bleed(game: Game, use: Use, outcome: Outcome, character: Character, times: int) -> None:
    if outcome.steals_blood and character.id != use.user:
        drink_from(game, game.character(use.user), character, outcome.steals_blood * times)
    if burnt := min(outcome.burns_blood * times, game.character(character.id).blood):
        game.log("drained", f"{character.name} loses {burnt} blood.", character, told=True)
        lose_blood(game, character, burnt)


def _hurt(game: Game, use: Use, outcome: Outcome, character: Character, times: int) -> None:
    if outcome.damage:
        character = wound(game, character, Damage(outcome.damage * times, outcome.harm))
        if character.id != use.user:
            reveal(game, game.character(use.user))
    if lost := lose_traits(game, character, Category.PHYSICAL, outcome.takes_traits * times):
        sentence = f"{character.name} loses {traits_in_words(lost, Category.PHYSICAL)}."
        game.log("traits_lost", sentence, character, told=True)
    if outcome.kills_the_living and not character.sheet.is_vampire and character.state is not State.DEAD:
        suffer(game, character, dead=True)


def _mend(game: Game, most: int, character: Character) -> None:
    for harm in reversed(Harm):
        if character.state is not State.DEAD and (healed := min(most, character.wounds.of(harm))):
            game.log("healed", f"{character.name} heals {healed} {harm}.", character, told=True)
            character = suffer(game, character, wounds=shifted(character.wounds, harm, -healed))
            most -= healed
