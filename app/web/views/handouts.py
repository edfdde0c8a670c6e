"""Remembering how the visitor came by a deal, where no address can claim it or pass it on.

Looking at cards makes no player. Until there is one, the session holds the latest few.
"""

from flask import g, session

from app.engine import Deal
from app.records.db.models.plays import Handout
from app.records.db.transactions import transaction
from app.records.play import handouts
from app.web.http.visitors import current_visitor

MAX_IN_SESSION = 12
NOTHING_KNOWN = Handout()


def remember(deal: Deal, **facts: object) -> None:
    """The facts are columns of `Handout`."""
    g.pop("recalled", None)
    visitor, known = current_visitor(), _in_session(deal)
    others = [held for held in session.get("handouts", []) if held != known]
    handed = [*others, {"game": deal.game.id, "number": deal.number, **known, **facts}]
    if visitor.player_id is None:
        session["handouts"] = handed[-MAX_IN_SESSION:]
        session.permanent = True
    else:
        _store(handed)


def recall(deal: Deal) -> Handout:
    """A request reads it only once."""
    recalled: dict[Deal, Handout] = g.setdefault("recalled", {})
    if deal not in recalled:
        recalled[deal] = _find(deal)
    return recalled[deal]


def _find(deal: Deal) -> Handout:
    player_id = current_visitor().player_id
    if (held := _in_session(deal)) or player_id is None:
        return Handout(**held)
    return handouts.find(player_id, deal) or NOTHING_KNOWN


def move_to_database() -> None:
    if "handouts" in session and current_visitor().player_id is not None:
        _store(session["handouts"])


def _store(handed: list[handouts.Facts]) -> None:
    with transaction():
        handouts.add(current_visitor().lock(), handed)
    session.pop("handouts", None)


def _in_session(deal: Deal) -> handouts.Facts:
    for held in session.get("handouts", []):
        if (held["game"], held["number"]) == (deal.game.id, deal.number):
            return dict(held)
    return {}
