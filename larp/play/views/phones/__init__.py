"""What a player's phone is sent, and what the tablets see of the phones.

A player's view is an allow-list: it names each field, and is always about `game.actor.id`.
"""
