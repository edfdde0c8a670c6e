"""A finished play behind a link."""

import re
from urllib.parse import urlsplit

from tests.support.hands import address, losing_hand, winning_hand
from tests.support.histories import hand_lost_on, keep, run_sql, send
from tests.support.player import stored_plays

WON, LOST = winning_hand("wish"), losing_hand("wish")


def share(player, uid):
    send(player, f"/history/{uid}/share")
    return urlsplit(player.page.select_one("#result-link")["value"]).path


def results(player):
    return [card["data-result"] for card in player.page.select(".scorecard")]


def test_the_share_page_offers_a_finished_plays_link_but_does_not_make_it(player, app):
    assert not player.open(f"{address(WON.deal)}/share").page.select("main form")
    uid = keep(player, WON)
    player.open(f"{address(WON.deal)}/share")
    assert player.page.select_one("main form")["action"] == f"/history/{uid}/share"
    assert run_sql(app, "SELECT token FROM shares") == []


def test_share_leads_with_one_send_and_folds_the_rest_away(player):
    def in_sight():
        controls = player.page.select("main :is(button, input:not([type=hidden]), .qr)")
        return [control.text.strip() for control in controls if not control.find_parent("details")]

    player.open(f"{address(WON.deal)}/share")
    assert in_sight() == ["Send"]
    uid = keep(player, WON)
    player.open(f"{address(WON.deal)}/share")
    assert in_sight() == ["", "Send"]  # The field asks for a nickname, until there is one.
    player.submit(f"/history/{uid}/share", nickname="Mo")
    assert in_sight() == ["Send"]


def test_sharing_twice_gives_one_link_that_says_nothing_of_the_play(player):
    uid = keep(player, WON)
    second_tab = player.open(f"/history/{uid}/share").another_tab()
    link = share(player, uid)
    assert re.fullmatch("/plays/[0-9a-f]{32}", link)
    assert uid not in link
    assert second_tab.submit(f"/history/{uid}/share").page.select(f'[value$="{link}"]')


def test_an_unfinished_play_has_no_result_to_share(player):
    uid = keep(player, WON.rewind(3))
    assert player.forge(f"/history/{uid}/share").response.status_code == 409
    [button] = player.open(f"/history/{uid}/share").page.select("[data-send]")
    assert button["data-url"].endswith(address(WON.deal))


def test_a_friend_sees_the_result_and_no_card_and_nothing_else(player, stranger, app, clock):
    clock("2026-02-17T12:34Z")
    keep(player, LOST)
    uid = keep(player, WON, hints=2)
    stranger.open(share(player, uid))

    assert stranger.read(".scorecard-outcome") == "Won"
    assert [cell.text for cell in stranger.page.select(".scorecard dd")] == ["0", "16", "2 hints"]
    assert urlsplit(stranger.page.select_one("main .primary")["href"]).path == address(WON.deal)
    assert "The Wish" in stranger.page.select_one('[property="og:title"]')["content"]
    assert stranger.page.select_one('[property="og:image"]')["content"].endswith("wish.png")
    [(device,)] = run_sql(app, "SELECT id FROM devices")
    for secret in (uid, device, "#card-", str(WON.played[0]), "Feb", "2026-", "12:34", "/withdraw"):
        assert secret not in stranger.response.text
    assert len(stored_plays(app)) == 2


def test_the_replay_is_one_press_further(player, stranger):
    uid = keep(player, WON)
    replay = stranger.open(share(player, uid)).page.select_one("[href$=replay]")["href"]
    assert set(stranger.open(replay).cards) >= {card.code for card in WON.played[0].cards}
    assert uid not in stranger.response.text


def test_a_friend_who_finishes_the_deal_is_led_to_both_results(player, stranger):
    link = share(player, keep(player, WON))
    stranger.open(stranger.open(link).page.select_one("main .primary")["href"]).press("wish")
    assert not stranger.page.select("#compare")
    stranger.make(hand_lost_on(WON.deal).played)
    assert stranger.page.select_one("#compare")["href"] == link
    assert results(stranger.open(link)) == ["won", "lost"]
    assert results(player.open(link)) == ["won"]


def test_a_link_keeps_its_result_when_the_play_goes_on(player, stranger):
    uid = keep(player, LOST)
    link = share(player, uid)
    player.sit(LOST.deal).press("undo")
    assert results(stranger.open(link)) == ["lost"]
    assert "earlier result" in player.open(f"/history/{uid}/share").read(".share-links")


def test_a_withdrawn_link_never_opens_again(player, stranger):
    uid = keep(player, WON)
    link = share(player, uid)
    assert stranger.forge(f"{link}/withdraw").response.status_code == 403
    assert stranger.open(link).response.status_code == 200
    second_tab = player.open(link).another_tab()
    assert player.submit(f"{link}/withdraw").news == "link-withdrawn"
    assert second_tab.submit(f"{link}/withdraw").response.status_code == 404
    assert share(player, uid) != link
    for path in (link, f"{link}/replay"):
        assert stranger.open(path).response.status_code == 404
        assert "not shared any more" in stranger.read("main")


def test_stopping_one_link_of_a_play_leaves_the_other_and_its_results(player, stranger):
    uid = keep(player, LOST)
    first = share(player, uid)
    keep(stranger, LOST)
    send(stranger, f"{first}/add")
    player.sit(LOST.deal).press("undo").press("redo")
    second = share(player, uid)
    player.open(second).click("[action$=withdraw] button")
    assert stranger.open(second).response.status_code == 404
    assert results(player.open(first)) == ["lost", "lost"]


def test_deleting_a_play_withdraws_its_link(player, stranger):
    uid = keep(player, WON)
    link = share(player, uid)
    send(player, f"/history/{uid}/delete")
    assert stranger.open(link).response.status_code == 404


def test_a_play_whose_moves_are_damaged_is_not_shared(player, app):
    uid = keep(player, WON)
    run_sql(app, "UPDATE plays SET moves = 'nonsense'")
    assert player.forge(f"/history/{uid}/share").response.status_code == 422


def test_a_withdrawn_result_gives_the_friend_their_review_back(player, stranger):
    uid = keep(player, WON)
    link = share(player, uid)
    stranger.open(link).play(hand_lost_on(WON.deal))
    send(player, f"{link}/withdraw")
    stranger.open(address(WON.deal))
    assert [link["id"] for link in stranger.page.select("#voice a")] == ["review"]


def test_an_abandoned_second_go_does_not_replace_a_friends_win(player, stranger):
    link = share(player, keep(player, WON))
    stranger.open(link).play(WON).press("restart").press("new")
    assert results(stranger.open(link)) == ["won", "won"]
