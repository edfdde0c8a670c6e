"""The `wishdeck` command."""

import click

from app.cli.deal import deal
from app.cli.serve import serve


class _ServesByDefault(click.Group):
    """`wishdeck` and `wishdeck --port 9000` mean `wishdeck serve`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_ServesByDefault)
@click.version_option(package_name="wishdeck")
def main() -> None:
    """Five pairing solitaires in the browser. With no command, it serves them."""


main.add_command(serve)
main.add_command(deal)
