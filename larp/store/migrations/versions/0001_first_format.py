"""The first format."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _text(name: str, *, nullable: bool = False, key: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=nullable, primary_key=key)


def upgrade() -> None:
    head = op.create_table(
        "head",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("revision", sa.Integer, nullable=False),
        _text("epoch"),
        _text("secret_key"),
    )
    op.bulk_insert(
        head, [{"id": 1, "revision": 0, "epoch": secrets.token_hex(8), "secret_key": secrets.token_hex(32)}]
    )
    op.create_table(
        "records",
        sa.Column("number", sa.Integer, primary_key=True),
        _text("kind"),
        _text("id"),
        sa.Column("revision", sa.Integer, nullable=False, index=True),
        _text("data", nullable=True),
        sa.UniqueConstraint("kind", "id", name="records_key"),
    )
    op.create_table(
        "journal",
        sa.Column("serial", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Float, nullable=False),
        _text("night", nullable=True),
        *map(_text, ("actor_role", "actor_id", "actor_name", "command", "events")),
        sa.Column("undoable", sa.Boolean, nullable=False),
        sa.Column("undone_by", sa.Integer),
        _text("reads"),
        _text("images"),
        sa.Index("journal_by_night", "night", "serial"),
        sa.Index("journal_by_actor", "actor_id", "serial"),
    )
    op.create_table(
        "mentions",
        _text("character", key=True),
        sa.Column("told", sa.Boolean, primary_key=True),
        sa.Column("serial", sa.Integer, primary_key=True, autoincrement=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "answers",
        _text("actor_id", key=True),
        _text("key", key=True),
        _text("answer"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "ledger",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("serial", sa.Integer, nullable=False),
        sa.Column("character", sa.Text, nullable=False, index=True),
        sa.Column("date", sa.Date, nullable=False),
        *map(_text, ("posting", "amount", "earned", "reason")),
        _text("night", nullable=True),
    )
