from tests.rules.phones.phone import *  # noqa: F403
