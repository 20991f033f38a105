from tests.rules.fights.brawl import *  # noqa: F403
