"""Every route that takes a form has a page whose form it takes, and tests send no others."""

import pytest

from tests.support.forms import NotOnThePage
from tests.support.tour import tour

pytestmark = pytest.mark.sqlite_only

#: No form has it. In tests/browser/test_no_connection.py, the page's own script sends it.
SENT_BY_A_SCRIPT = {"/offline/plan"}


def test_the_tour_reaches_every_post_route_through_a_pages_own_form(app):
    routes = {rule.rule for rule in app.url_map.iter_rules() if "POST" in rule.methods}
    assert routes - tour(app, "en", look=lambda _: None) == SENT_BY_A_SCRIPT


@pytest.mark.parametrize(
    ("page", "action", "typed", "complaint"),
    [
        ("/privacy", "/circles", {}, "no form"),
        ("/circles", "/circles", {"name": "Us", "nickname": "Mo", "member": 2}, "no field"),
        ("/circles", "/circles", {"nickname": "Mo"}, "to be filled in"),
        ("/key", "/key", {"form_key": "mine"}, "offers"),
        ("/preferences", "/preferences", {"cloth": "velvet"}, "offers"),
        ("/wish/1", "/wish/1", {"do": "fly"}, "'do'"),
    ],
)
def test_the_player_sends_nothing_that_a_browser_could_not(player, page, action, typed, complaint):
    with pytest.raises(NotOnThePage, match=complaint):
        player.open(page).submit(action, **typed)
