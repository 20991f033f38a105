"""Whether a character is still in play, as a roster's or Grapevine's free text puts it."""

import re

ACTIVE, RETIRED, DEAD = "active", "retired", "dead"

_WORDS = {
    DEAD: "dead|deceased|destroyed|killed|(final|true) death|diableri[sz]ed|ashed",
    RETIRED: "retired|inactive|shelved|archived",
    ACTIVE: "active|alive|undead|playing|in play|absent|torpor|in torpor|staked|approved|pending|new",
}


def standing_of(text: str) -> str | None:
    """`standing_of("Destroyed (2009)")` is `DEAD`."""
    return next((name for name, words in _WORDS.items() if re.match(rf"(?i)\W*({words})\b", text)), None)
