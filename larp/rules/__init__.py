"""The game, pure: state and a command go in; new state and events, or a refusal, come out.

Nothing here knows Flask, a database, a clock or a source of chance. `game.Game` brings the last two.
"""
