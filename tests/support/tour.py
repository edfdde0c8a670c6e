"""A walk through the whole site, for checks that must hold on every screen."""

import re
from datetime import timedelta
from io import BytesIO
from itertools import count
from urllib.parse import urlsplit

from app.coach.reviews.grading import grade
from app.engine import GAMES, Deal
from app.records.people import days
from scripts.hands import first_moves
from tests.support import forms, puzzles
from tests.support.games import ONE_OF_EACH_LOOK
from tests.support.hands import address, losing_hand, winning_hand
from tests.support.player import Player
from tests.support.steady import steady

#: In no language of ours, so that neither is taken for one of the site's own words.
NICKNAME, FRIEND = "ანა", "ნინო"
#: These lead to no screen, or to files that stay English.
_NO_SCREEN = re.compile(r"/static/|/data/export|/healthz")
_UNLINKED = ("/go?deal=0", "/language", "/offline", "/site.webmanifest", "/404", "/wish/0")


class Tourist(Player):
    """Hands every answer to `look`."""

    def __init__(self, app, language, look):
        super().__init__(app)
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
        self.look, self.links, self.reached = look, {}, set()

    def _send_form(self, form, action, data, htmx=False):
        """Only a page's own forms come this way. One that is refused has reached nothing."""
        super()._send_form(form, action, data, htmx)
        if form.get("method") == "post" and self.response.status_code < 400:
            routes = self.client.application.url_map.bind("localhost")
            self.reached.add(routes.match(urlsplit(action).path, "POST", return_rule=True)[0].rule)
        return self

    def _show(self, response):
        super()._show(response)
        self.look(self)
        for link in self.page.select('a[href^="/"], [hx-get^="/"]'):
            path = link.get("href") or link["hx-get"]
            self.links.setdefault(_kind_of(path), path)
        return self

    def send(self, ending, **typed):
        """The page's form whose address ends so."""
        actions = (forms.action_of(self._controls, b) for b in forms.buttons(self._controls))
        paths = (path for path in actions if urlsplit(path).path.endswith(ending))
        return self.submit(next(paths, ending), **typed)

    def address_like(self, start):
        return re.search(re.escape(start) + r"[\w-]{16,}", self.response.text)[0]

    def follow_every_link(self):
        """One of each kind."""
        seen = set()
        while waiting := sorted(self.links.keys() - seen):
            seen.add(waiting[0])
            if not _NO_SCREEN.match(waiting[0]):
                self.open(self.links[waiting[0]])


def _kind_of(path):
    parts = urlsplit(path)
    kind = re.sub(r"[\w-]{20,}|\d[\d-]*", "*", parts.path)
    if not kind.endswith("/rules"):
        kind = re.sub(rf"^/({'|'.join(GAMES)})(?=/|$)", "/game", kind)
    return kind + "?" + "&".join(re.findall(r"(\w+)=", parts.query))


def tour(app, language, look):
    """Returns the rule of each route that took one of the pages' forms."""
    player, friend = Tourist(app, language, look), Tourist(app, language, look)
    player._show(player.client.get("/today", headers={"Accept": "text/html"}))  # Asks for a zone.
    for path in ("/", "/history", *_UNLINKED):
        player.open(path)
    _tutorials(player)
    _tables(player)
    _practice(player, friend)
    _real_cards(player)
    _wish_book(player)
    player.open("/")  # Before there is news from friends, which comes first.
    with steady(days.now() + timedelta(days=1)):  # A spare key is offered on a later day.
        player.open("/")
    link, circle = _sharing(player, friend), _circles(player, friend)
    player.open("/").follow_every_link()
    _undoing(player, friend, link, circle)
    _history(player)
    _data(player, friend)
    _players(player)
    child = _young(Tourist(app, language, look))
    if switch := player.open("/language").page.select_one(f'[name=language][value="{language}"]'):
        player.send("/language", language=switch["value"])
    return player.reached | friend.reached | child.reached


def _tutorials(player):
    for game in GAMES.values():
        player.open(f"/{game.id}/1").click("#show-me")
        while player.page.select_one("[data-hinted]"):
            player.click("[data-hinted]:not([aria-pressed=true])")
        player.click("#leave")


def _tables(player):
    player.prefer(live_odds=True)
    player.open("/pyramid/1").send("/choose").open("/today")
    for game in ONE_OF_EACH_LOOK.values():
        hands = (first_moves(Deal(game, number)) for number in count(1000))
        hand = next(hand for hand in hands if hand.cursor > 2)
        player.sit(hand.deal).press("hint").post(do="nudge").post(do="read")
        player.make(hand.played[:2]).press("undo").press("redo").press("restart")
        player.forge(card=player.cards[0]).forge(card=player.cards[-1])
    for game_id in ("wish", "cunning-draw", "pyramid"):
        player.play(losing_hand(game_id))
        review = player.page.select_one("#review")["href"]
        player.open(player.page.select_one("#verdict")["data-address"]).open(review)
        if player.page.select_one("[data-puzzle]"):
            player.click("button[data-card]")
        if player.open(f"{review}?answer=1").page.select_one("[name=cursor]"):
            player.click("[name=cursor]")
    player.play(winning_hand("wish"))
    player.open("/history").submit("/history/verdicts")


def _wish_book(player):
    player.sit(winning_hand("wish").deal).click("#wish-book")
    won = player.path
    player.send(won, text="W" * 121).send(won, text=NICKNAME)
    player.click("#stored .icon-button").send("/delete")
    player.click("#clear-book").send("/delete")
    player.send("/wishes/move")


def _young(child):
    child.open("/players").submit("/players", nickname=NICKNAME, young=True)
    child.open("/wish").open("/players").open("/404")
    child.play(losing_hand("wish")).play(winning_hand("wish"))
    return child.open("/history").send("/grown-up", answer="1").send("/grown-up", answer="56")


def _history(player):
    player.open("/history").send("/resume").open("/history").send("/again")
    player.open("/history").click(".play-delete").send("/delete")


def _practice(player, friend):
    friend.play(losing_hand("wish-open")).open("/practice").submit("/practice")
    friend.open("/practice").click("button[data-card]")
    for table in (puzzles.THREE_SHOWING, puzzles.NESTOR, puzzles.CUNNING_DRAW):
        graded, path = grade(table), puzzles.address_of(table)
        player.open(path).post(do="hint").post(drag=str(graded.mistakes[0]))
        player.post(drag=str(graded.good[0]))
    player.open("/practice/pyramid/last-partner").open("/practice?choose=1")


def _real_cards(player):
    for path in ("/wish/real?taps=j.9.10.j.7.9.k.8", "/pyramid/real", "/wish/real?taps=x"):
        player.open(path)
    example = player.open("/nestor/real/layout").page.textarea["placeholder"]
    for layout in (example, " ".join(example.split()), "K K K K K", " "):
        player.open("/nestor/real/layout").submit("/nestor/real/layout", layout=layout)


def _sharing(player, friend):
    hand = winning_hand("wish")
    player.open(address(hand.deal))
    player.submit(player.page.select_one("#share-win")["formaction"])
    link = player.address_like("/plays/")
    friend.open(link).play(hand).open(link).send("/add", nickname=FRIEND)
    friend.send("/nickname", nickname=FRIEND)
    player.open(link)
    return link


def _circles(player, friend):
    circle = player.open("/circles").send("/circles", name=NICKNAME, nickname=NICKNAME).path
    friend.open(circle).send("/join")
    _, game_id, number = friend.open("/today").path.split("/")
    todays = first_moves(Deal(GAMES[game_id], int(number)))
    for member in (friend, player):
        member.play(todays)
    player.open(f"{address(todays.deal)}/share")
    player.send("/cards", play=player.page.select_one("[name=play]")["value"])
    player.send("/sign", sign="heart")
    friend.open(circle).open("/")
    return circle


def _undoing(player, friend, link, circle):
    """Taking back all that was shared."""
    friend.open(link).send("/remove")
    player.open(link).send("/withdraw")
    settings = f"{circle}/settings"
    friend.open(settings).send("/nickname").open(settings).send("/leave")
    friend.open(circle).send("/join")
    player.open(settings).send("/rename", name=NICKNAME * 2).open(settings).send("/remove")
    circle = player.open(settings).send("/link").path
    player.open(f"{circle}/settings").send("/end")


def _players(player):
    circle = player.open("/circles").send("/circles", name=FRIEND, nickname=NICKNAME).path
    player.open("/players").send("/players", nickname=FRIEND)
    player.open("/players").send("/change", picture="bee").send("/switch")
    player.open(circle).send("/bring")


def _data(player, friend):
    export = player.client.get("/data/export.json").data
    for file in (b"{", export):
        friend.open("/data").send("/data/import", file=(BytesIO(file), "1.json"))
    key = player.open("/key").send("/key").page.select_one("#key-link")["value"]
    player.click("#save-key").open("/key/replace")
    friend.open("/go").submit("/go", deal=key)
    friend.open("/key/open").submit("/key/open", key="?").submit("/key/open", key=key)
    friend.open("/devices").click(".others a").click("#join button")
    friend.open("/devices/leave")
    player.open("/key/revoke").send("/key/revoke")
    friend.open("/devices/leave")
    player.open("/devices").click(".devices li:not(:has(.badge)) a").send("/unlink")
    link = player.open("/devices").send("/devices/link").address_like("/devices/link/")
    friend.open(link).submit(link)
    friend.open("/data/delete").send("/data/delete")
