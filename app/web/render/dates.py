"""Dates as players read them, in their language and their time zone."""

import re
from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_date, format_time, match_skeleton

from app import i18n
from app.i18n import _, pgettext
from app.web.http.visitors import current_visitor


def date_as(day: date, skeleton: str) -> str:
    """A heading or a label, with the parts that a CLDR skeleton such as `yMMMM` names."""
    return i18n.capital(_written(day, _pattern_for(skeleton)))


def long_date(day: date) -> str:
    with_year = _locale().date_formats["long"].pattern
    return _written(day, _pattern_for("MMMMd") if _is_this_year(day) else with_year)


def local_date(moment: datetime) -> str:
    day = _local(moment).date()
    return _written(day, _pattern_for("MMMd" if _is_this_year(day) else "yMMMd"))


def local_time(moment: datetime) -> str:
    clock = format_time(_local(moment).time(), "short", locale=_locale())
    # Translators: a moment, like "2 Jul, 01:30".
    return _("{date}, {time}", date=local_date(moment), time=clock)


def _pattern_for(skeleton: str) -> str:
    return _nearest_pattern(skeleton, _locale())


@cache  # The search is slow, and History makes it twice for each game in its list.
def _nearest_pattern(skeleton: str, locale: Locale) -> str:
    """Babel finds the nearest pattern, and leaves it to us to spell out a weekday in full."""
    patterns = locale.datetime_skeletons
    nearest: str = patterns[match_skeleton(skeleton, patterns)].pattern
    return re.sub(r"\b(E+|c+)\b", "EEEE", nearest) if "EEEE" in skeleton else nearest


def _written(day: date, pattern: str) -> str:
    if day.day == 1:
        # Translators: as in "1 January". French writes "1er", though not "2e" for the next day.
        first = pgettext("first day of a month", "1")
        pattern = re.sub(r"\bd\b(?= )", f"'{first}'", pattern)
    return format_date(day, pattern, _locale())


def _locale() -> Locale:
    return i18n.locale_of(i18n.language())


def _local(moment: datetime) -> datetime:
    return moment.astimezone(ZoneInfo(current_visitor().zone))


def _is_this_year(day: date) -> bool:
    return day.year == current_visitor().today.year
