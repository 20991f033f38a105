"""The named effects that a power leaves, and when they end."""

from dataclasses import replace

from larp.rules.characters import grips
from larp.rules.characters.effects import add_effect
from larp.rules.characters.power_uses import Use
from larp.rules.characters.turn_order import has_acted, round_of
from larp.rules.characters.veils import face_shown, may_name
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect, Modifiers, Origin, Span
from larp.rules.powers.tending import written_on
from larp.rules.powers.upkeep import SECONDS_IN_A_LOOSE_TURN, keep_going
from larp.rules.powers.wording import effect_in_words, modifiers_in_words
from larp.rules.rulebook.outcomes import Duration, Outcome
from larp.rules.rulebook.powers import Audience, Further

_SPANS = {Duration.TURN: Span.ROUND, Duration.NIGHT: Span.NIGHT, Duration.PERMANENT: Span.LASTING}
_MINUTES = {Duration.HOUR: 60}
_MOST_HELPERS = 20


def make_way(game: Game, use: Use, bearer: Character, outcomes: list[Outcome]) -> None:
    """What the same user's last use of the power left on them gives way, unless the two add up."""
    if any(outcome.adds_up or outcome.helper for outcome in outcomes):
        return
    effects = game.character(bearer.id).effects
    kept = tuple(effect for effect in effects if not left_by(effect, use))
    for lost in (effect for effect in effects if effect not in kept and effect.trigger is not None):
        said = written_on(lost.words, lost.trigger, "")
        sentence = f"The earlier {lost.name} on {bearer.name} is replaced. {said}"
        game.log("effect_replaced", sentence.strip(), bearer)
    if len(kept) < len(effects):
        game.change(bearer, effects=kept)


def left_by(effect: Effect, use: Use) -> bool:
    return effect.origin is not None and (effect.origin.user, effect.origin.power) == (
        use.user,
        use.power.key,
    )


def leave(game: Game, use: Use, outcome: Outcome, bearer: Character, times: int) -> None:
    effect = _timed(game, use, outcome, _effect(game, use, outcome, bearer, times), bearer)
    if outcome.helper:
        taken = {other.name for other in game.character(bearer.id).effects}
        names = (f"{outcome.helper} {number}" for number in range(1, len(taken) + _MOST_HELPERS + 1))
        for name in [name for name in names if name not in taken][: min(times, _MOST_HELPERS)]:
            helper = replace(
                effect, id=game.new_id(), name=name, helper=True, modifiers=Modifiers(), uses=None
            )
            note = f"{outcome.note or use.name} {use.remark}".strip()
            add_effect(game, bearer, replace(helper, note=note, health=outcome.helper_health))
            game.log("helper", f"{bearer.name} has a helper: {name}.", bearer, told=not effect.secret)
    if outcome.modifiers or not outcome.helper:
        effect = replace(effect, id=game.new_id())
        bearer = add_effect(game, bearer, effect)
        sentence = f"{bearer.name} is under the effect of {effect.name}."
        game.log("affected", sentence, bearer, told=not effect.secret)
        if effect.modifiers.intangible:
            grips.free(game, bearer)
        keep_going(game, use, outcome, bearer.id, effect, times)


def _effect(game: Game, use: Use, outcome: Outcome, bearer: Character, times: int) -> Effect:
    power = use.power
    modifiers = _scaled(outcome.modifiers or Modifiers(), times)
    changes = "; ".join(modifiers_in_words(modifiers))
    described = effect_in_words(power, game.rules)
    own = described if outcome.note == power.effect else outcome.note
    note = (
        changes and f"{changes[0].upper()}{changes[1:]}.",
        own or ("" if changes or use.words else described),
        f"{use.successes} successes." if use.successes > 1 else "",
        use.remark,
    )
    user_knows = power.seen_by is not Audience.STAFF
    # Its user is later told no more of who bears it than they can see now.
    looking = game.glance()
    noticed = bearer.id == use.user or (may_name(game, bearer.id, to=use.user) and not power.result_hidden)
    return Effect(
        id="",
        name=use.name,
        modifiers=modifiers,
        note=" ".join(filter(None, note)),
        uses=outcome.uses and outcome.uses * times,
        secret=not user_knows if bearer.id == use.user else power.unnoticed,
        words=use.words,
        trigger=use.trigger if use.trigger or power.until_fired else None,
        scenes_paid=use.extra if power.further is Further.SCENES else 0,
        face=use.face if modifiers.disguise else "",
        origin=Origin(
            user=use.user,
            power=power.key,
            discipline=power.discipline,
            user_knows=user_knows and noticed,
            bearer_seen_as=face_shown(looking, bearer, looking.character(use.user)) or "",
            survives_frenzy=power.usable_in_frenzy or power.duration is Duration.PERMANENT,
        ),
    )


def _scaled(modifiers: Modifiers, times: int) -> Modifiers:
    numbers = ("physical", "social", "mental", "frenzy_difficulty", "fear_difficulty", "generations")
    return replace(modifiers, **{name: getattr(modifiers, name) * times for name in numbers})


def _timed(game: Game, use: Use, outcome: Outcome, effect: Effect, bearer: Character) -> Effect:
    duration = outcome.lasts or use.power.duration
    by_successes = outcome.minutes[: use.successes]
    minutes = use.minutes or (by_successes[-1] if by_successes else _MINUTES.get(duration))
    if minutes:
        return replace(effect, span=Span.LASTING, ends_at=game.now + minutes * 60)
    span = Span.LASTING if effect.trigger is not None else _SPANS.get(duration, Span.SCENE)
    if span is not Span.ROUND:
        return replace(effect, span=span)
    if round_of(game, bearer.id) is None:
        return replace(effect, span=span, ends_at=game.now + SECONDS_IN_A_LOOSE_TURN)
    return replace(effect, span=span, through_next_round=has_acted(game, bearer.id))
