"""Column types that the models share."""

from enum import StrEnum

from sqlalchemy import (
    BigInteger,
    Enum,
    Integer,
    String,
    Text,
)

# SQLite numbers rows by itself only in a column called INTEGER, which is 64 bits there anyway.
RowId = BigInteger().with_variant(Integer, "sqlite")


def typed_name(letters: int) -> Text:
    """A letter can be many characters. PostgreSQL would count those, and SQLite counts nothing."""
    return Text().with_variant(String(letters), "sqlite")


def stored_as_text(choices: type[StrEnum]) -> Enum:
    return Enum(choices, native_enum=False, length=16, values_callable=lambda e: list(map(str, e)))
