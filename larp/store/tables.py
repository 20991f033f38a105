"""The database's tables. State is a set of JSON records; history is the journal and the XP ledger."""

import datetime

from sqlalchemy import Index, Text, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    type_annotation_map = {str: Text}  # noqa: RUF012


class HeadRow(Base):
    """The only row. A writer locks it first, which puts all commands in one order, across workers too."""

    __tablename__ = "head"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    revision: Mapped[int]
    epoch: Mapped[str]
    """Changed by a restore, after which revisions are counted over again."""
    secret_key: Mapped[str]


class RecordRow(Base):
    __tablename__ = "records"
    __table_args__ = (UniqueConstraint("kind", "id", name="records_key"),)

    number: Mapped[int] = mapped_column(primary_key=True)
    """Keeps records in the order in which they were made."""
    kind: Mapped[str]
    id: Mapped[str]
    revision: Mapped[int] = mapped_column(index=True)
    data: Mapped[str | None]
    """Null once removed, so that another worker catching up learns of the removal."""


class EntryRow(Base):
    __tablename__ = "journal"
    __table_args__ = (
        Index("journal_by_night", "night", "serial"),
        Index("journal_by_actor", "actor_id", "serial"),
    )

    serial: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    at: Mapped[float]
    night: Mapped[str | None]
    actor_role: Mapped[str]
    actor_id: Mapped[str]
    actor_name: Mapped[str]
    command: Mapped[str]
    events: Mapped[str]
    undoable: Mapped[bool]
    undone_by: Mapped[int | None]
    reads: Mapped[str]
    images: Mapped[str]


class MentionRow(Base):
    """Finds one character's entries without reading everyone's."""

    __tablename__ = "mentions"
    __table_args__ = ({"sqlite_with_rowid": False},)

    character: Mapped[str] = mapped_column(primary_key=True)
    told: Mapped[bool] = mapped_column(primary_key=True)
    serial: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)


class AnswerRow(Base):
    """What each keyed command was first answered, for when it is sent again."""

    __tablename__ = "answers"
    __table_args__ = ({"sqlite_with_rowid": False},)

    actor_id: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    answer: Mapped[str]


class LedgerRow(Base):
    __tablename__ = "ledger"

    number: Mapped[int] = mapped_column(primary_key=True)
    serial: Mapped[int]
    character: Mapped[str] = mapped_column(index=True)
    date: Mapped[datetime.date]
    posting: Mapped[str]
    amount: Mapped[str]
    """Decimal text: SQLite has no exact number type."""
    earned: Mapped[str]
    reason: Mapped[str]
    night: Mapped[str | None]
