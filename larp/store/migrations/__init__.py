"""Alembic migrations, which `store.database` runs by itself on opening."""
