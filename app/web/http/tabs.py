"""A tab belongs to the player for whom its page was opened, whoever is playing by now.

Tabs share the device's cookie, so each page carries its player's tag: every form that posts has it
in a hidden field, and scripts send it in a header. A request that names nobody, such as a link, is
for whoever is playing.
"""

import re

from flask import Flask, Response, g, request
from jinja2.ext import Extension

from app.records.db.models.people import FIRST_TAG
from app.records.people import players
from app.web.http.visitors import current_visitor

HEADER = "Wishdeck-Player"
#: A board's inside is replaced after every press, so its own template has the field.
_FORM = re.compile(r'<form (?!id="board")(?=[^>]*method="post")(?:[^>"]|"[^"]*")*>')
_FIELD = '<input type="hidden" name="player" value="{{ player_tag() }}">'
_TAG = re.compile("[0-9a-z]{0,16}")


class PlayerField(Extension):
    """Adds the field as a template is compiled, so that no form can forget it."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return _FORM.sub(lambda form: form[0] + _FIELD, source)


def init_app(app: Flask) -> None:
    app.jinja_env.add_extension(PlayerField)
    app.jinja_env.globals["player_tag"] = player_tag
    app.before_request(_follow_the_tab)
    app.after_request(_stay_with_the_tab)


def player_tag() -> str:
    """An error page may not have read who is playing, and then names nobody."""
    return current_visitor().tag or ("" if "preferences" in g else FIRST_TAG)


def _follow_the_tab() -> None:
    tag = request.headers.get(HEADER, "")
    if not tag and request.endpoint and request.method == "POST":
        tag = request.form.get("player", "")
    if tag:
        g.names_player = True
        current_visitor().become(tag if _TAG.fullmatch(tag) else "nobody")


def _stay_with_the_tab(response: Response) -> Response:
    """The page that a form leads to must be its player's too, so they become the one who plays."""
    leads_on = response.status_code == 303 or "HX-Redirect" in response.headers
    if leads_on and "names_player" in g and request.method == "POST":
        players.switch(current_visitor(), current_visitor().tag)
    return response
