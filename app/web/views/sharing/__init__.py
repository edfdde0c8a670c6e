"""Sharing a deal or a result, comparing results with friends, and circles."""

from flask import request

from app.records.sharing import nicknames
from app.web.http.visitors import current_visitor


def typed_nickname() -> str:
    return nicknames.read_nickname(request.form.get("nickname", ""))


def own_nickname() -> str:
    return nicknames.nickname_of(current_visitor().player_id)
