"""The character builder. Its link is all that a newcomer has, and it tells them nothing of anyone else."""
