"""Hashing and checking a password, each of which would otherwise stall every tablet."""

from werkzeug.security import check_password_hash, generate_password_hash

from larp.rules.core.refusal import Refusal
from larp.web.site import off_the_loop

SHORTEST, LONGEST = 8, 200


def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise Refusal("malformed", f"A password has {SHORTEST} to {LONGEST} characters.")
    return off_the_loop(lambda: generate_password_hash(password))


def matches(password_hash: str, password: str) -> bool:
    """With no hash it takes just as long, so that a stranger can't find staff's names by timing it."""
    if not password_hash:
        off_the_loop(lambda: generate_password_hash(password[:LONGEST]))
        return False
    return off_the_loop(lambda: check_password_hash(password_hash, password[: LONGEST + 1]))
