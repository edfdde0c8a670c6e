"""The settings as options. Each is also a `WISHDECK_…` variable."""

from collections.abc import Callable
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from app.settings import SHORTEST_KEY, Settings, SetupError


class SiteCommand(click.Command):
    """A command that stops with one line, and no usage text, when a setting is at fault."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.BadParameter as error:
            raise click.ClickException(error.format_message()) from error

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SetupError as error:
            raise click.ClickException(str(error)) from error


def _option(name: str, kind: Any, metavar: str, help: str) -> click.Option:
    default = getattr(Settings(), name)
    return click.Option(
        [f"--{name.replace('_', '-')}"],
        envvar=f"WISHDECK_{name.upper()}",
        type=kind,
        is_flag=kind is bool,
        default=default,
        metavar=metavar,
        help=help,
        show_default=True,
        show_envvar=True,
    )


def _count(name: str, help: str, minimum: int = 1, maximum: int | None = None) -> click.Option:
    return _option(name, click.IntRange(minimum, maximum), "N", help)


def _checked(read: Callable[[str], str], wanted: str) -> Callable[[str], str]:
    """The message leaves out the value, which may be a secret."""

    def convert(text: str) -> str:
        try:
            return read(text.strip())
        except ValueError:
            raise click.BadParameter(f"it must be {wanted}.") from None

    return convert


def _key(text: str) -> str:
    if len(text) < SHORTEST_KEY:
        raise ValueError
    return text


def _origin(text: str) -> str:
    url = urlsplit(text)
    has_more = url.path.strip("/") or url.query or url.fragment or url.username
    if url.scheme not in ("http", "https") or not url.hostname or url.port == 0 or has_more:
        raise ValueError
    return f"{url.scheme}://{url.netloc}"


def _proxy(text: str) -> str:
    return text if text == "*" else str(ip_network(text, strict=False))


STORAGE: list[click.Parameter] = [
    _option("data_dir", click.Path(path_type=Path), "FOLDER", "Holds SQLite and the secret key."),
    _option("database", str, "URL", "postgresql://USER:PASSWORD@HOST/NAME, instead of SQLite."),
    _option(
        "secret_key",
        _checked(_key, f"at least {SHORTEST_KEY} characters long"),
        "TEXT",
        "Signs cookies. Needed with PostgreSQL; else made once and kept in the data folder.",
    ),
]

SERVING: list[click.Parameter] = [
    _option("host", str, "ADDRESS", "0.0.0.0 lets other devices in."),
    _count("port", "0 takes any free port.", 0, 65535),
    _option(
        "public_url",
        _checked(_origin, "an address with no path, such as https://cards.example.org"),
        "URL",
        "The address in shared links. With https://, cookies are sent over HTTPS only.",
    ),
    _option(
        "trusted_proxy",
        _checked(_proxy, "an IP address, a network such as 172.18.0.0/16, or *"),
        "ADDRESS",
        "The peer or network whose X-Forwarded-For and X-Forwarded-Proto are believed; * for any.",
    ),
    _count("proxy_count", "How many proxies a request passes through."),
    _count("threads", "Clicks worked on at once on PostgreSQL; on SQLite, one.", maximum=64),
    _count("connections", "Connections held open at once.", minimum=10),
    _option("log_requests", bool, "", "Log every request, by its route and not its address."),
    _count("keep_backups", "Daily backups of SQLite that are kept; 0 makes none.", minimum=0),
    _count("max_request_bytes", "The size of any request but an import.", minimum=4096),
    _count("max_import_bytes", "The size of an import.", minimum=4096),
    _count("max_moves", "Moves in one play.", 100, Settings.max_moves),
    _count("clicks_per_minute", "From one address."),
    _count("searches_per_minute", "Hints, reviews and all else that searches, from one address."),
    _count("new_players_per_hour", "From one address."),
    _count("imports_per_hour", "From one address."),
    _count("circles_per_hour", "Made or joined, from one address."),
]
