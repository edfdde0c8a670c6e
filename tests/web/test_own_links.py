"""Every link that Wishdeck makes opens, from a message and from Go to a deal."""

from datetime import date

import pytest

from app import i18n
from app.engine import GAMES, Deal
from app.records.people import days
from app.web.render.dates import long_date

TOKEN, WISH = "5a" * 16, GAMES["wish"]
#: For each field of a route, by its name or else by its converter.
SAMPLES = {
    "day": "2026-03-01",
    "GameConverter": WISH,
    "DealConverter": Deal(WISH, 17),
    "TokenConverter": TOKEN,
    "IntegerConverter": 3,
    "AnyConverter": "gentle",
    "UnicodeConverter": "word",
    "WordsConverter": "last-partner",
}
ENDINGS = ["", "」", "）。", "です", "🙂", "!!!", "...", "/", "\u200b", "—see?", ".Come", "|x>"]


def links(app, token=TOKEN):
    """A path for each route that can be opened."""
    samples = SAMPLES | {"TokenConverter": token}
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and rule.rule != "/":
            fields = rule._converters.items()
            values = {name: samples.get(name) or samples[type(c).__name__] for name, c in fields}
            yield rule.build(values)[1]


def go(player, typed):
    return player.client.get("/go", query_string={"deal": typed})


@pytest.mark.parametrize("ending", ENDINGS[1:])
def test_a_whole_link_opens_whatever_follows_it(app, player, ending):
    for path in links(app):
        assert player.client.get(path + ending).location == path


@pytest.mark.parametrize("ending", ["」", ".Come"])
def test_every_link_opens_from_go_to_a_deal(app, player, ending):
    for path in links(app):
        # Its button says Play, so a page about a deal or a result leads to the thing itself.
        meant = next((p for p in ("/wish/17", f"/plays/{TOKEN}") if path.startswith(p)), path)
        answer = go(player, f"Look!「http://localhost{path}{ending} Bye.")
        if meant.startswith("/plays/"):
            assert "not shared any more" in answer.text
        elif meant == f"/key/{TOKEN}":
            assert "spare key does not work" in answer.text
        else:
            assert answer.location == meant


@pytest.mark.parametrize("ending", ["Come", "2", "-"])
def test_a_token_ends_after_its_last_letter(player, ending):
    path = f"/circles/{TOKEN}"
    assert player.client.get(path + ending).location == go(player, path + ending).location == path


@pytest.mark.parametrize("ending", ENDINGS[:-2])
def test_the_link_to_real_cards_keeps_its_cards(player, ending):
    path = "/wish/real?taps=q.k.10"
    assert player.open(path + ending).cards == ["Q", "K", "10"]
    pasted = go(player, f"https://cards.example{path}{ending}")
    assert player.open(pasted.location).cards == ["Q", "K", "10"]


@pytest.mark.parametrize("token", [TOKEN[:-1], TOKEN[:5], f"{TOKEN[:20]}…", f"o{TOKEN[1:]}"])
def test_a_damaged_token_gets_the_answer_of_its_own_page(player, token):
    assert "spare key" in player.open(f"/key/{token}").read("h1")
    assert "spare key" in player.open(f"/go?deal=localhost/key/{token}").read("h1")


def test_no_route_fails_on_a_token_that_is_cut_short(app, player):
    for whole, cut in zip(links(app), links(app, TOKEN[:9]), strict=True):
        if whole != cut:
            assert player.client.get(cut).status_code == player.client.get(whole).status_code


def test_a_private_link_to_another_wishdeck_is_called_that(player):
    player.open(f"/go?deal=https://cards.example/key/{TOKEN}")
    assert "another Wishdeck, at “cards.example”" in player.read("[role=alert]")


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_a_daily_message_opens_by_its_link_and_its_date_is_never_a_deal(app, player, language):
    player.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
    for day in (date(2025, 3, 1), days.now().date()):
        with app.test_request_context(), i18n.use_language(language):
            opening = i18n._("{game} on Wishdeck, {date}", game=WISH.name, date=long_date(day))
        message = f"{opening}\n⭐⭐⭐🌑🌑 💡\nI had 12 cards left."
        assert go(player, f"{message} http://localhost/wish/17").location == "/wish/17"
        assert go(player, message).status_code == go(player, opening).status_code == 400
