"""What a file's sheets hold that the console keeps, but won't play."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from larp.rules.core.words import count, listed
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet, match_key
from larp.rules.rulebook.house import HouseRules

_MOST_NAMED = 8


def unplayed(sheets: Sequence[Sheet], rules: HouseRules) -> Iterator[str]:
    known = {match_key(name) for power in rules.powers for name in (power.discipline, power.path)}
    rated = (name for one in sheets for name in (*one.disciplines, *one.paths))
    if names := _commonest(name for name in rated if match_key(name) not in known):
        yield f"These ratings are kept, but this book's table has no powers for them: {names}."
    if names := _commonest(name for one in sheets for name in one.other_powers):
        yield f"These powers are kept as text, for a narrator to apply: {names}."
    gaps = (
        f"{one.name}'s {name} {listed(map(str, levels))}"
        for one in sheets
        for name, levels in one.skipped_levels.items()
    )
    if names := _commonest(gaps):
        yield f"These levels are skipped, so their powers aren't given: {names}."
    worded = [
        one
        for one in sheets
        if any(one.adjectives.of(kind) or one.negative_traits.of(kind) for kind in Category)
    ]
    if worded and not rules.trait_lists:
        yield (
            f"Adjectives and negative traits ({count(len(worded), 'sheet')}) are kept and shown, "
            "but the rules in use play only the number of traits."
        )


def _commonest(names: Iterable[str]) -> str:
    tally = Counter(names)
    more = [count(len(tally) - _MOST_NAMED, "other")] * (len(tally) > _MOST_NAMED)
    return listed([name for name, _ in tally.most_common(_MOST_NAMED)] + more)
