"""A player with no browser, who presses the page's own buttons through Flask's test client.

Whatever a browser could not send from the page raises `NotOnThePage`. To test a guard, `forge` it.
"""

import re
from copy import copy
from functools import cached_property
from urllib.parse import urlsplit

from bs4 import BeautifulSoup
from sqlalchemy import select

from app.records.db.database import db
from app.records.db.models.plays import Play
from app.web.http.device_cookie import current_device
from scripts.driving import selectors
from tests.support import forms
from tests.support.forms import NotOnThePage
from tests.support.hands import address

_BOARD = re.compile(r'<form id="board"[^>]*>(.*?)</form>', re.DOTALL)
#: What the table's script adds to a click: see docs/developers/clicks.md.
_SCRIPTED = ("selected", "click", "earlier", "age", "kept")


def stored_plays(app):
    with app.app_context():
        return list(db.session.scalars(select(Play).order_by(Play.id)))


class Player:
    """`page` is what the tab shows, and `response` the last answer."""

    def __init__(self, app, htmx=True):
        self.client = app.test_client()
        self.htmx = htmx
        self._html = ""  # The whole tab. After a click with htmx, `page` is only the board.

    @property
    def cookies(self):
        """By name. The test client tells them only as it sends them."""
        return dict(self.client.head("/healthz").request.cookies)

    @property
    def cookie(self):
        """One that names this device, for another browser. It opens under the name `wishdeck`."""
        return self.client.application.extensions["device_signer"].dumps({"device": self.device})

    @property
    def device(self):
        header = "; ".join(map("=".join, self.cookies.items()))
        with self.client.application.test_request_context(headers={"Cookie": header}):
            return current_device()

    @cached_property
    def page(self):
        return BeautifulSoup(self.response.text, "html.parser")

    @cached_property
    def _controls(self):
        return forms.bare_controls(self._html)

    def another_tab(self):
        return copy(self)

    def open(self, path):
        return self._show(self.client.get(path, follow_redirects=True))

    def click(self, selector, **typed):
        """Follow a link, or press a button after typing these values into its form."""
        page = self._controls
        if not (control := page.select_one(selector)):
            page = BeautifulSoup(self._html, "html.parser")
            control = page.select_one(selector)
        if control and control.name == "a":
            return self.open(control["href"])
        if not control or not forms.sends(page, control):
            raise NotOnThePage(f"{self.path} has no {selector} that can be pressed.")
        return self._press(page, control, typed)

    def press(self, action, **typed):
        return self.click(f'[data-action="{action}"]', **typed)

    def pick(self, code, **typed):
        return self.click(f'button[data-card="{code}"]', **typed)

    def post(self, **values):
        """Press the board's button that has this name and value, such as `do="nudge"`."""
        for button in forms.buttons(self._controls):
            name = button.get("name")
            if name == "drag" and name in values:
                button["value"] = values[name]  # As the script does when a card is dropped.
            if name in values and button.get("value") == str(values[name]):
                return self._press(self._controls, button, values)
        raise NotOnThePage(f"{self.path} has no button for {values}.")

    def submit(self, path, **typed):
        """Send the page's form that goes to `path`, as a browser without JavaScript would.

        Of several, it is the first whose hidden fields and button agree with the values.
        """
        page, refusal = self._controls, NotOnThePage(f"{self.path} has no form for {path}.")
        for button in forms.buttons(page):
            action = forms.action_of(page, button) or self.path
            if path.removeprefix("http://localhost") in (action, urlsplit(action).path):
                try:
                    data = forms.filled_in(page, button, typed)
                except NotOnThePage as reason:
                    refusal = reason
                else:
                    return self._send_form(forms.form_of(page, button), action, data)
        for form in page.select("form[hx-post][hx-trigger^=load]"):  # It needs no button.
            if urlsplit(form["action"]).path == path:
                data = {field["name"]: field["value"] for field in form.select("input")}
                return self._send_form(form, form["action"], data)
        raise refusal

    def resend(self):
        """Send the last form once more, as a double tap does."""
        return self._post(*self._last_post)

    def forge(self, path=None, /, **values):
        """Post what no page offers, to test a guard. With no path, change the board's fields."""
        if path:
            if not self.cookies:
                self.client.get("/devices")  # It gives a newcomer their session.
            return self._post(path, values)
        board = self._controls.find("form", id="board")
        fields = forms.fields_of(self._controls, board)
        data = {name: group[0]["value"] for name, group in fields.items()}
        return self._post(board["action"], data | values, self.htmx)

    def prefer(self, **switches):
        return self.open("/preferences").submit("/preferences", **switches)

    def sit(self, deal):
        """Open the deal, and make the wish if it asks for one."""
        self.open(address(deal))
        return self.press("wish") if self.status == "ready" else self

    def make(self, moves):
        for selector in selectors(moves):
            self.click(selector)
        return self

    def play(self, hand):
        """Like `make`, but as the script does it: a selection needs no request of its own."""
        self.sit(hand.deal)
        for move in hand.played:
            *_, last = selectors([move])
            self.click(last, selected=" ".join(map(str, move.presses[:-1])))
        return self

    def read(self, selector):
        return " ".join(self.page.select_one(selector).get_text().split())

    def counter(self, name):
        return int(self.read(f'[data-counter="{name}"]'))

    def can(self, action):
        return self.page.select_one(f'[data-action="{action}"]:not([disabled])') is not None

    @property
    def status(self):
        return self.page.select_one("[data-status]")["data-status"]

    @property
    def tally(self):
        return int(self.read('[data-tally="wins"]')), int(self.read('[data-tally="losses"]'))

    @property
    def cards(self):
        return [card["data-card"] for card in self.page.select("[data-card]")]

    @property
    def selected(self):
        return [card["data-card"] for card in self.page.select('[aria-pressed="true"]')]

    @property
    def message(self):
        return self.read("#message")

    @property
    def spoken(self):
        return self.page.select_one("#voice")["data-spoken"]

    @property
    def news(self):
        """The kind of what the page says was just done."""
        news = self.page.select_one("[data-news]")
        return news and news["data-news"]

    def _press(self, page, button, typed):
        form, action = forms.form_of(page, button), forms.action_of(page, button) or self.path
        is_click = form.get("id") == "board" and not button.has_attr("formaction")
        scripted = {name: typed.pop(name) for name in _SCRIPTED if is_click and name in typed}
        data = forms.filled_in(page, button, typed) | scripted
        return self._send_form(form, action, data, self.htmx and is_click)

    def _send_form(self, form, action, data, htmx=False):
        if form.get("method") == "post":
            return self._post(action, data, htmx)
        path = urlsplit(action).path
        return self._show(self.client.get(path, query_string=data, follow_redirects=True))

    def _post(self, path, data, htmx=False):
        self._last_post = path, data, htmx
        headers = {"HX-Request": "true"} if htmx else {}
        response = self.client.post(path, data=data, headers=headers, follow_redirects=True)
        if "HX-Redirect" in response.headers:
            return self.open(response.headers["HX-Redirect"])
        return self._show(response)

    def _show(self, response):
        response.make_sequence()  # A stream that is left unread would keep its request open.
        self.response, self.path = response, response.request.path
        html = response.text if response.mimetype == "text/html" else ""
        if "HX-Request" not in response.request.headers or "<html" in html:
            self._html = html
        elif (board := _BOARD.search(self._html)) and '<input type="hidden"' in html:
            self._html = self._html[: board.start(1)] + html + self._html[board.end(1) :]
        vars(self).pop("page", None)
        vars(self).pop("_controls", None)
        return self
