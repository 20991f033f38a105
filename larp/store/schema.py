"""The database's tables. State is a set of JSON records; history is the journal and the XP ledger."""

from sqlalchemy import Boolean, Column, Date, Float, Index, Integer, MetaData, Table, Text, UniqueConstraint

METADATA = MetaData()

HEAD = Table(
    "head",
    METADATA,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("revision", Integer, nullable=False),
    # Changed by a restore, after which revisions are counted over again.
    Column("epoch", Text, nullable=False),
    Column("secret_key", Text, nullable=False),
)
"""It has one row. A writer locks it first, which puts all commands in one order, across workers too."""

RECORDS = Table(
    "records",
    METADATA,
    # Keeps records in the order in which they were made.
    Column("number", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("id", Text, nullable=False),
    Column("revision", Integer, nullable=False, index=True),
    # Null once removed, so that another worker catching up learns of the removal.
    Column("data", Text),
    UniqueConstraint("kind", "id", name="records_key"),
)

JOURNAL = Table(
    "journal",
    METADATA,
    Column("serial", Integer, primary_key=True, autoincrement=False),
    Column("at", Float, nullable=False),
    Column("night", Text),
    Column("actor_role", Text, nullable=False),
    Column("actor_id", Text, nullable=False),
    Column("actor_name", Text, nullable=False),
    Column("command", Text, nullable=False),
    Column("events", Text, nullable=False),
    Column("undoable", Boolean, nullable=False),
    Column("undone_by", Integer),
    Column("reads", Text, nullable=False),
    Column("images", Text, nullable=False),
    Index("journal_by_night", "night", "serial"),
    Index("journal_by_actor", "actor_id", "serial"),
)

MENTIONS = Table(
    "mentions",
    METADATA,
    Column("character", Text, primary_key=True),
    Column("told", Boolean, primary_key=True),
    Column("serial", Integer, primary_key=True, autoincrement=False),
    sqlite_with_rowid=False,
)
"""Finds one character's entries without reading everyone's."""

ANSWERS = Table(
    "answers",
    METADATA,
    Column("actor_id", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("answer", Text, nullable=False),
    sqlite_with_rowid=False,
)
"""What each keyed command was first answered, for when it is sent again."""

LEDGER = Table(
    "ledger",
    METADATA,
    Column("number", Integer, primary_key=True),
    Column("serial", Integer, nullable=False),
    Column("character", Text, nullable=False, index=True),
    Column("date", Date, nullable=False),
    Column("posting", Text, nullable=False),
    # Decimal text: SQLite has no exact number type.
    Column("amount", Text, nullable=False),
    Column("earned", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("night", Text),
)
