"""The player's day, which runs to 4 a.m. so that an evening is not cut at midnight."""

from datetime import UTC, date, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

DAY_STARTS = timedelta(hours=4)
DEFAULT_ZONE = "UTC"
#: Where each day begins first.
FIRST_ZONE = "Pacific/Kiritimati"


def now() -> datetime:
    return datetime.now(UTC)


def day_of(moment: datetime, zone: str) -> date:
    # Arithmetic on a local time moves the wall clock, which is what a clock change needs.
    return (moment.astimezone(ZoneInfo(zone)) - DAY_STARTS).date()


def is_zone(name: str) -> bool:
    return name == DEFAULT_ZONE or name in _zones()


@cache
def _zones() -> frozenset[str]:
    return frozenset(available_timezones())
