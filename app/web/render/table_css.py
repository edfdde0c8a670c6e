"""The style sheet that puts each game's places where the game declares them.

It is made at start, because the Content-Security-Policy allows no inline style. It holds numbers
only; `static/css/cards.css` turns them into lengths.
"""

from app.coach.tutorial import tutorial_of
from app.engine import GAMES, Game
from app.web.render import geometry
from app.web.render.geometry import Screen

#: The windows in which `frame.css` puts the buttons beside an upright table.
_LANDSCAPE = "@media (orientation: landscape) and (min-width: 34rem)"
#: How far a fan may open into spare height.
_WIDEST_FAN = {"wide": 0.45, "tall": 0.85}


def table_css() -> str:
    return "\n".join(map(_of_game, GAMES.values()))


def tutorial_css() -> str:
    return "\n".join(_of_game(tutorial_of(game).game) for game in GAMES.values())


def _of_game(game: Game) -> str:
    page = f".layout-{game.id}"
    wide, tall = geometry.extent(game, "wide"), geometry.extent(game, "tall")
    # Where the two arrangements give cards of the same size.
    is_wide = f"@container table (min-aspect-ratio: {wide.across / tall.down * 100:.0f}/100)"
    return "\n".join(
        (
            _rule(page, row=geometry.row_of(game), slack=0.2 if geometry.is_fanned(game) else 0),
            _rule(page, tall_across=tall.across, tall_down=tall.down, tall_fans=tall.fans),
            _rule(page, wide_down=wide.down, wide_fans=wide.fans),
            # A card that is picked from under its partner must not rise and hide it.
            f"{page} .place{{isolation:isolate}}" if game.pairs_overlap else "",
            _arrangement(game, page, "tall"),
            f"{_LANDSCAPE if geometry.is_upright(game) else is_wide} {{",
            _arrangement(game, page, "wide"),
            "}",
        )
    )


def _arrangement(game: Game, page: str, screen: Screen) -> str:
    columns, rows, fans, *_ = geometry.extent(game, screen)
    spots = list(geometry.spots(game, screen))
    bars = sum(not spot.height for _, spot, _ in spots)
    whole = {"columns": columns, "rows": rows, "fans": fans, "bars": bars}
    rules = [_rule(f"{page} .spread", **whole, widest_fan=_WIDEST_FAN[screen])]
    for id, (x, y, above, width, height), depth in spots:
        size = {"wide": width, "high": height, "depth": depth}
        rules.append(_rule(f"{page} #{id}", x=x, y=y, above=above, **size))
    return "\n".join(rules)


def _rule(selector: str, **numbers: float) -> str:
    declared = (f"--{name.replace('_', '-')}:{round(n, 3):g}" for name, n in numbers.items())
    return f"{selector}{{{';'.join(declared)}}}"
