"""Links as people paste them, and numbers as people type them."""

import pytest

from app.web.http.network import Reach, reach_of

DEAL = "/wish/482913507"


@pytest.mark.parametrize(
    "path",
    [
        f"{DEAL}/",
        f"{DEAL}.",
        f"{DEAL}/.",
        f"{DEAL}).",
        "/WISH/482913507",
        "/Wish/482,913,507/",
        "/wish/0482913507",
        f"{DEAL}?utm_source=chat&fbclid=x",
        f"{DEAL}/?utm_source=chat",
        f"{DEAL}&utm_source=chat",
        f"{DEAL}%20",
    ],
)
def test_a_mangled_link_finds_its_deal(player, path):
    assert (player.open(path).response.status_code, player.path) == (200, DEAL)


@pytest.mark.parametrize(
    ("path", "meant"),
    [("/Wish/Rules/", "/wish/rules"), ("/odds/", "/odds"), ("/wish/1/GUIDE.", "/wish/1/guide")],
)
def test_other_pages_are_as_forgiving(player, path, meant):
    assert (player.open(path).response.status_code, player.path) == (200, meant)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/wish/0", "out of range"),
        ("/wish/1000000000", "out of range"),
        ("/wish/-3", "out of range"),
        ("/wish/" + "9" * 5000, "out of range"),
        ("/wish/seven", "“seven” is not a deal number"),
        ("/poker/1", "no game called “poker”"),
        ("/wish/1/nowhere", "no page at this address"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_address_names_the_cause(player, path, cause):
    assert player.open(path).response.status_code == 404
    assert cause in player.read("main")


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("482913507", DEAL),
        ("#482,913,507", DEAL),
        ("482 913 507", DEAL),
        ("482.913.507", DEAL),
        ("４８２９１３５０７", DEAL),
        ("Deal #482,913,507", DEAL),
        ("The Wish, open deal #482,913,507", "/wish-open/482913507"),
        ("monte carlo 7", "/monte-carlo/7"),
        ("Play The Cunning Draw #1,234 on Wishdeck.", "/cunning-draw/1234"),
        ("http://192.168.1.5:8000/Fourteen-Out/7/?utm=1", "/fourteen-out/7"),
        ("try this: https://cards.example/monte-carlo/12.", "/monte-carlo/12"),
    ],
)
def test_go_to_deal_takes_what_people_type(player, typed, path):
    assert player.client.get("/go", query_string={"game": "wish", "deal": typed}).location == path


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "out of range"),
        ("1.5", "not a deal number"),
        ('"><script>', "not a deal number"),
        ("https://cards.example/poker/12", "no game called"),
        ("https://cards.example/", "not a deal's link"),
    ],
)
def test_go_to_deal_names_the_cause_and_keeps_what_was_typed(player, typed, cause):
    player.open(f"/go?game=monte-carlo&deal={typed}")
    assert player.response.status_code == 400
    assert cause in player.read("[role=alert]")
    assert player.page.select_one("[name=deal]")["value"] == typed
    assert player.read("option[selected]") == "Monte Carlo"


@pytest.mark.parametrize(
    ("host", "reach"),
    [
        ("localhost", Reach.THIS_DEVICE),
        ("127.0.0.1", Reach.THIS_DEVICE),
        ("::1", Reach.THIS_DEVICE),
        ("192.168.1.5", Reach.THIS_NETWORK),
        ("kitchen.local", Reach.THIS_NETWORK),
        ("cards.example.org", Reach.ANYONE),
    ],
)
def test_who_can_open_a_link(host, reach):
    assert reach_of(host) is reach


@pytest.mark.parametrize(
    ("host", "note"), [("localhost", "only on this computer"), ("192.168.1.5:8000", "your network")]
)
def test_a_private_link_says_who_can_open_it_and_gives_the_name_and_number(player, host, note):
    page = player.client.get(f"{DEAL}/share", base_url=f"http://{host}").text
    assert all(part in page for part in (note, f"http://{host}{DEAL}", "The Wish #482,913,507"))
