"""The tables of `schema.py` as mapped classes, for other people's code. The ORM is slow to import."""

from sqlalchemy import Text
from sqlalchemy.orm import DeclarativeBase

from larp.store import schema


class Base(DeclarativeBase):
    metadata = schema.METADATA
    type_annotation_map = {str: Text}  # noqa: RUF012


class HeadRow(Base):
    __table__ = schema.HEAD


class RecordRow(Base):
    __table__ = schema.RECORDS


class EntryRow(Base):
    __table__ = schema.JOURNAL


class MentionRow(Base):
    __table__ = schema.MENTIONS


class AnswerRow(Base):
    __table__ = schema.ANSWERS


class LedgerRow(Base):
    __table__ = schema.LEDGER
