"""Fresh deals of each kind, and what the table says and offers about them."""

from typing import NamedTuple

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from app.engine import Deal, Game
from app.i18n import _, pgettext
from app.records.db.models.plays import Handout, Origin
from app.records.people.preferences import DealKind
from app.records.play import dealing, results
from app.records.play.seat import Seat
from app.web.http.limits import Rate, spend
from app.web.http.visitors import current_visitor
from app.web.views import handouts

blueprint = Blueprint("dealing", __name__)

_LOSSES_BEFORE_OFFER = 3
CHOSEN_KINDS = {origin: kind for kind, origin in dealing.ORIGINS.items() if kind != DealKind.ANY}


class KindInWords(NamedTuple):
    name: str
    about: str
    #: Its step on the scale, from 1 to 3. Random cards may lie anywhere on it.
    level: int | None = None


@blueprint.app_template_global()
def kinds_of_deal(game: Game) -> dict[DealKind, KindInWords]:
    if game.has_luck:
        winnable = _("There is a way to win, but you need luck too.")
    else:
        winnable = _("There is always a way to win.")
    return {
        DealKind.GENTLE: KindInWords(_("Easy"), _("Even guessing often wins."), 1),
        DealKind.WINNABLE: KindInWords(pgettext("kind of deal", "Medium"), winnable, 2),
        DealKind.TRICKY: KindInWords(
            _("Hard"), _("It can be won, but almost never by guessing."), 3
        ),
        DealKind.ANY: KindInWords(pgettext("kind of deal", "Random"), _("Some cannot be won.")),
    }


@blueprint.get("/<game:game>/<any(gentle, tricky):kind>")
def fresh(game: Game, kind: str) -> Response:
    return redirect(fresh_address(game, DealKind(kind)))


def fresh_address(game: Game, kind: DealKind | None = None) -> str:
    """Where a new deal lies. Without a kind, it is of the one that the player has chosen."""
    visitor = current_visitor()
    if (kind or visitor.preferences.deal_kind(game)) is not DealKind.ANY:
        spend(Rate.SEARCHES)
    deal, origin = (
        dealing.deal_of_kind(visitor, game, kind) if kind else dealing.new_deal(visitor, game)
    )
    return hand_out(deal, origin, kind)


def hand_out(
    deal: Deal, origin: Origin, asked: DealKind | None = None, left: Deal | None = None
) -> str:
    """Remember how a new deal was come by and which was given up for it. Returns its address."""
    asked = asked or current_visitor().preferences.deal_kind(deal.game)
    handouts.remember(
        deal,
        origin=origin.value,
        is_substitute=asked is not DealKind.ANY and origin is not dealing.ORIGINS[asked],
        left_game=left and left.game.id,
        left_number=left and left.number,
    )
    return url_for("table.show", deal=deal)


def apology(handout: Handout) -> str:
    """If the deal is not of the kind that was asked for."""
    if not handout.is_substitute:
        return ""
    if handout.origin == Origin.WINNABLE:
        return _("We found no cards of the difficulty that you chose, but these can be won.")
    return _("We found no cards of the difficulty that you chose, so these are random.")


def offers_gentle(seat: Seat) -> bool:
    """At the first loss and at every third in a row, unless deals are easy now."""
    visitor, game = seat.visitor, seat.deal.game
    if visitor.preferences.deal_kind(game) is DealKind.GENTLE:
        return False
    if seat.play and seat.origin is Origin.FRESH and results.is_first_loss(seat.play):
        return True
    losses = results.losses_in_a_row(visitor, game)
    return losses > 0 and losses % _LOSSES_BEFORE_OFFER == 0
