"""Sharing a deal or a result, comparing results with friends, and circles."""

from flask import Blueprint, request

from app.records.db.models.circles import LONGEST_CIRCLE_NAME
from app.records.sharing import nicknames
from app.web.http.visitors import current_visitor

blueprint = Blueprint("sharing", __name__)


def typed_nickname() -> str:
    return nicknames.read_nickname(request.form.get("nickname", ""))


def own_nickname() -> str:
    return nicknames.nickname_of(current_visitor().player_id)


@blueprint.app_template_global()
def as_typed(field: str) -> str:
    """What a refused form gives back."""
    return request.form.get(field, "")[: nicknames.LONGEST_LETTER * LONGEST_CIRCLE_NAME]
