"""The book of granted wishes. The browser fills it in: the server never sees a wish."""

from flask import Blueprint, render_template

from app.i18n import language, locale_of

blueprint = Blueprint("wishes", __name__)


@blueprint.get("/wishes")
def show() -> str:
    return render_template("wishes.html", locale=str(locale_of(language())).replace("_", "-"))
