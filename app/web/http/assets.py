"""Static files, served from memory under one fingerprint of the whole folder.

With the fingerprint in the path, styles and scripts refer to each other by relative address, and
nothing needs a build step or a writable folder. WhiteNoise would need one or the other, for the
bundles, the generated styles and the compressed copies.
"""

import gzip
import re
from collections.abc import Collection, Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response

from app.engine import GAMES, Game
from app.folders import STATIC
from app.i18n import language
from app.web.http.compression import takes_gzip
from app.web.http.links import absolute_url
from app.web.render.card_letters import card_letter, sprite_name
from app.web.render.table_css import table_css, tutorial_css

# Stated here because the system's table of types differs by machine, and can be wrong on Windows.
_TEXT_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_BINARY_TYPES = {".ico": "image/x-icon", ".png": "image/png", ".woff2": "font/woff2"}
# Style sheets hold up the first paint, so those that go together travel as one file.
_BUNDLES = {
    "css/site.css": ("tokens", "base", "controls", "reading", "sheets", "records", "preferences"),
    "css/table.css": (
        *("places", "frame", "peak", "cards", "feel"),
        *("ceremony", "loss", "daily-ending", "sky"),
    ),
    "css/tutorial.css": ("small-places", "tutorial-frame"),
}
#: Indentation, and a comment that begins a line. They would weigh 17 KB at a table.
_UNREAD = re.compile(rb"^ *(//.*|/\*(?s:.*?)\*/)|^ +", re.MULTILINE)
_FIXED_ADDRESSES = {"/favicon.ico": "art/favicon.ico"}


class _File(NamedTuple):
    mimetype: str
    body: bytes
    zipped: bytes | None


@cache
def _read_folder(folder: Path, places_css: str, small_css: str) -> tuple[dict[str, _File], str]:
    types = _TEXT_TYPES | _BINARY_TYPES
    paths = (path for path in folder.rglob("*") if path.suffix in types)
    bodies = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    bodies["css/places.css"] = places_css.encode()
    bodies["css/small-places.css"] = small_css.encode()
    for bundle, sheets in _BUNDLES.items():
        bodies[bundle] = b"\n".join(bodies[f"css/{sheet}.css"] for sheet in sheets)
    files, digest = {}, sha256()
    for name, body in sorted(bodies.items()):
        suffix = Path(name).suffix
        if name.startswith(("js/", "css/")):  # Each line keeps its number, for the console.
            body = _UNREAD.sub(lambda unread: b"\n" * unread[0].count(b"\n"), body)
        zipped = gzip.compress(body, mtime=0) if suffix in _TEXT_TYPES else None
        files[name] = _File(types[suffix], body, zipped)
        digest.update(name.encode() + body)
    return files, digest.hexdigest()[:10]


class Assets:
    """WSGI middleware, so that a static file touches no session and no database."""

    def __init__(self, site: WSGIApplication, folder: Path) -> None:
        self._site = site
        self._files, self.fingerprint = _read_folder(folder, table_css(), tutorial_css())
        self._prefix = f"/static/{self.fingerprint}/"

    def url(self, name: str) -> str:
        if name not in self._files:
            raise FileNotFoundError(f"static/{name}")
        return self._prefix + name

    def deck_url(self, game: Game) -> str:
        return self.url(sprite_name(game.deck.style))

    def urls_to_keep(self, games: Collection[Game]) -> list[str]:
        """Whatever home or a table may ask for, with the decks of the player's language only."""
        bundled = {f"css/{sheet}.css" for sheets in _BUNDLES.values() for sheet in sheets}
        decks = tuple(f"art/{game.deck.style}" for game in games)
        names = (
            name
            for name in self._files
            if name.endswith((".css", ".js", ".svg", ".woff2"))
            and name not in bundled
            and not name.startswith(decks)
            and ("cyrillic" not in name or language() == "ru")
        )
        return sorted({*map(self.url, names), *map(self.deck_url, games)})

    def preview_url(self, game: Game | None = None) -> str:
        """A game's picture for chat apps. Without one, its family's or the first game's."""
        own = (game.id, game.family) if game else ()
        names = (f"art/preview-{id}.png" for id in (*own, *GAMES))
        return absolute_url(self.url(next(name for name in names if name in self._files)))

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        # Any fingerprint is answered: a page or a link preview may be older than an upgrade.
        name = path.split("/", 3)[-1] if path.startswith("/static/") else _FIXED_ADDRESSES.get(path)
        file = self._files.get(name or "")
        if file is None or environ["REQUEST_METHOD"] not in ("GET", "HEAD"):
            return self._site(environ, start_response)
        for_good = path.startswith(self._prefix)
        headers = {
            "Cache-Control": "public, max-age=31536000, immutable" if for_good else "no-cache",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        body = file.body
        if file.zipped and takes_gzip(environ.get("HTTP_ACCEPT_ENCODING", "")):
            body, headers["Content-Encoding"] = file.zipped, "gzip"
        return Response(body, headers=headers, mimetype=file.mimetype)(environ, start_response)


def init_app(app: Flask) -> None:
    assets = Assets(app.wsgi_app, STATIC)
    app.wsgi_app = assets  # type: ignore[method-assign]
    app.extensions["assets"] = assets
    app.config["RELEASE"] = assets.fingerprint
    app.add_template_global(assets.url, "static")
    app.add_template_global(assets.deck_url)
    app.add_template_global(card_letter)
    app.add_template_global(assets.preview_url)
