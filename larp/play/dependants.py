"""Which later entries stand in the way of undoing an earlier one, and putting records back as they were."""

from collections.abc import Callable
from dataclasses import fields

from larp.play.history import GameWithHistory
from larp.rules.characters.cards import ReissueCard
from larp.rules.core.record import Key, Record
from larp.rules.core.refusal import Refusal
from larp.rules.fight.scenes import EndScene, SetDaylight
from larp.rules.game import Game
from larp.store.codec import decode_record
from larp.store.journal import Footprint, Image

# An undo and what it took back cancel out. A new card is as good whatever else is undone.
_NEVER_IN_THE_WAY = {"undo", ReissueCard.NAME}
# By the code of their event. These leave alone whoever has nothing to end, and so rely on its being ended.
_SWEEPS: dict[str, Callable[[Game], object]] = {
    "scene_ended": EndScene().apply,
    "dawn": SetDaylight(daylight=True).apply,
}
_BEARS_ON_WOUNDS = {"sheet", "effects", "wounds"}


def with_dependants(game: GameWithHistory, serial: int) -> list[Footprint]:
    """An entry, and then each later one that wrote or relied on what it, or another of these, wrote."""
    standing = game.store.standing_from(serial)
    if not standing or standing[0].entry.serial != serial:
        raise Refusal("stale", "That has already been undone, or never happened.")
    target = standing[0]
    if target.entry.night != game.tonight.id:
        raise Refusal("not_tonight", "Only what happened tonight can be undone.")
    chain, written = [target], target.writes
    for later in standing[1:]:
        if later.entry.command in _NEVER_IN_THE_WAY or _is_unrelated_wound(game, target, later):
            continue
        relies = written & (later.reads | later.writes) or target.reads & later.removals
        if relies or _would_have_ended(game, chain, later):
            chain.append(later)
            written |= later.writes
    return chain


def put_back(game: Game, chain: list[Footprint]) -> None:
    """Only the fields that each entry changed, since a slip may have been taken back from under a wound."""
    for undone in reversed(chain):
        for image in undone.images:
            key = (image.kind, image.id)
            before, after = _versions(image)
            now = game.changes.get(key, game.world.find(key))
            if before and after and now and now != after:
                before = now.but(**{name: getattr(before, name) for name in _changed(image)})
            game.changes[key] = before


def _would_have_ended(game: Game, chain: list[Footprint], later: Footprint) -> bool:
    """Whether undoing the chain would bring back something, such as a frenzy, that `later` was the end of."""
    for code in _SWEEPS.keys() & {event.code for event in later.entry.events}:
        if code == "scene_ended" and ("scene", EndScene.scene) not in later.writes:
            continue  # A side room's end moves all who were in it, and so has written to them.
        trial = game.glance()
        put_back(trial, chain)
        restored = dict(trial.changes)
        _SWEEPS[code](trial)
        if any(trial.changes[key] != record for key, record in restored.items()):
            return True
    return False


def _is_unrelated_wound(game: Game, slip: Footprint, later: Footprint) -> bool:
    """A player who is hit may still take back a spend that made no difference to the blow."""
    me = game.actor.id
    if not (game.actor.is_player and any(e.code == "damaged" and me in e.about for e in later.entry.events)):
        return False
    theirs: dict[Key, set[str]] = {(image.kind, image.id): _changed(image) for image in later.images}
    return not any(
        _changed(image) & (_BEARS_ON_WOUNDS | theirs.get((image.kind, image.id), set()))
        for image in slip.images
    )


def _versions(image: Image) -> tuple[Record | None, Record | None]:
    return decode_record(image.kind, image.before), decode_record(image.kind, image.after)


def _changed(image: Image) -> set[str]:
    before, after = _versions(image)
    names = {field.name for field in fields(Record.KINDS[image.kind])}
    return {name for name in names if not (before and after) or getattr(before, name) != getattr(after, name)}
