"""Sharing a deal."""

from flask import Blueprint, render_template, url_for

from app.engine import Deal
from app.web.links import link_to
from app.web.visitors import is_htmx

blueprint = Blueprint("sharing", __name__)


@blueprint.get("/<deal:deal>/share")
def deal(deal: Deal) -> str:
    return render_template(
        "share/deal.html" if is_htmx() else "share/page.html",
        deal=deal,
        link=link_to(url_for("table.show", deal=deal)),
    )
