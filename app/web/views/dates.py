"""Dates as players read them, in their language and their time zone."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_skeleton, format_time
from flask import Blueprint

from app.i18n import _, language, locale_of
from app.web.http.visitors import current_visitor

blueprint = Blueprint("dates", __name__)


@blueprint.app_template_filter()
def date_as(day: date, skeleton: str) -> str:
    """The parts that a CLDR skeleton names, such as `yMMMM`, in the language's own order."""
    return format_skeleton(skeleton, datetime.combine(day, time()), locale=locale_of(language()))


@blueprint.app_template_filter()
def long_date(day: date) -> str:
    return (
        date_as(day, "MMMMd")
        if _is_this_year(day)
        else format_date(day, "long", locale_of(language()))
    )


@blueprint.app_template_filter()
def short_date(day: date) -> str:
    return date_as(day, "MMMd" if _is_this_year(day) else "yMMMd")


@blueprint.app_template_filter()
def local_date(moment: datetime) -> str:
    return short_date(_local(moment).date())


@blueprint.app_template_filter()
def local_time(moment: datetime) -> str:
    clock = format_time(_local(moment).time(), "short", locale=locale_of(language()))
    # Translators: a moment, like "2 Jul, 01:30".
    return _("{date}, {time}", date=local_date(moment), time=clock)


def _local(moment: datetime) -> datetime:
    return moment.astimezone(ZoneInfo(current_visitor().zone))


def _is_this_year(day: date) -> bool:
    return day.year == current_visitor().today.year
