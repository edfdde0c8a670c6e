"""The `wishdeck` command."""

import click

from app import __version__
from app.cli.backup import backup, move, rekey, restore
from app.cli.deal import deal
from app.cli.odds import odds, odds_table
from app.cli.serve import serve
from app.cli.solve import solve


class _ServesByDefault(click.Group):
    """`wishdeck` and `wishdeck --port 9000` mean `wishdeck serve`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_ServesByDefault)
@click.version_option(__version__)
def main() -> None:
    """Pairing solitaires in the browser. With no command, it serves them."""


main.add_command(serve)
main.add_command(backup)
main.add_command(restore)
main.add_command(move)
main.add_command(rekey)
main.add_command(deal)
main.add_command(solve)
main.add_command(odds)
main.add_command(odds_table)
