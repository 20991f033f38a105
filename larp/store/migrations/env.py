"""Runs inside the transaction that `store.database` hands over, so an upgrade is whole or not at all."""

from alembic import context

from larp.store.schema import METADATA

context.configure(
    connection=context.config.attributes["connection"], target_metadata=METADATA, render_as_batch=True
)
with context.begin_transaction():
    context.run_migrations()
