"""Dates as players read them."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from flask import Blueprint

from app.web.http.visitors import current_visitor

blueprint = Blueprint("dates", __name__)


@blueprint.app_template_filter()
def long_date(day: date) -> str:
    return f"{day.day} {day:%B}{_year(day)}"


@blueprint.app_template_filter()
def short_date(day: date) -> str:
    return f"{day.day} {day:%b}{_year(day)}"


@blueprint.app_template_filter()
def local_date(moment: datetime) -> str:
    return short_date(_local(moment))


@blueprint.app_template_filter()
def local_time(moment: datetime) -> str:
    return f"{local_date(moment)}, {_local(moment):%H:%M}"


def _local(moment: datetime) -> datetime:
    return moment.astimezone(ZoneInfo(current_visitor().zone))


def _year(day: date) -> str:
    """This year goes without saying."""
    return "" if day.year == current_visitor().today.year else f" {day.year}"
