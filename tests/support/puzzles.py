"""Tables that are puzzles, and their addresses."""

from urllib.parse import urlencode

from app.engine import GAMES, Deal, Timeline


def _table(game_id, number, moves):
    return Timeline.parse(Deal(GAMES[game_id], number), moves)


THREE_SHOWING = _table("wish", 730010, "JC-JD KH-KD QS-QH 7D-7C AH-AC 10H-10D KS-KC JS-JH AS-AD")
FOURTEEN_OUT = _table(
    "fourteen-out",
    770007,
    "9H-5C 10C-4S 10D-4D AH-KS 9S-5D 7S-7H JH-3S 6D-8C 9C-5H JD-3D QH-2D QC-2H "
    "KC-AS 9D-5S JS-3C 8S-6S KH-AC",
)
NESTOR = _table(
    "nestor",
    790003,
    "5S-5D JH-JC QC-QS 3C-3H 2C-2H AD-AS JD-JS AC-AH 8C-8S 10D-10S 9D-9C 6C-6S "
    "QD-QH 9H-9S KC-KD 4C-4S 4H-4D 8D-8H",
)
CUNNING_DRAW = _table(
    "cunning-draw",
    750010,
    "AP-AS 5C-5S draw draw draw draw draw 4C-4W draw draw draw 3S-3W draw draw draw "
    "9S-9C 2P-2W 8C-8P KP-KW 2S-2C draw 10W-10P PC-PS 7P-7C 4S-4P AW-AC KS-KC draw "
    "5P-5W draw draw draw NP-NS 9W-9P",
)
PYRAMID = _table(
    "pyramid",
    780009,
    "KC AH-QS draw 3D-10D KD 5C-8D 6C-7H QH-AS draw 2S-JC draw draw draw draw 2D-JH "
    "draw 8C-5H draw 4D-9C QD-AC 10H-3H draw draw draw draw 6H-7D draw",
)


def address_of(timeline):
    deal = timeline.deal
    return f"/practice/{deal.game.id}/{deal.number}?{urlencode({'moves': timeline.notation})}"


def table_asked(player):
    """By the page's hooks."""
    table = player.page.select_one("[data-puzzle]")
    game_id = player.page.select_one("#board")["action"].split("/")[2]
    return _table(game_id, int(table["data-deal"]), table["data-moves"])
