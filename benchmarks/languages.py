"""What a click costs in each language, beside English: `python -m benchmarks.languages`."""

from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from app.i18n import ENGLISH, LANGUAGES
from benchmarks.report import Figure, benchmark, ms
from benchmarks.sites import click_costs, serve
from scripts.client import Client


@benchmark
def main(size: float) -> Iterator[Figure]:
    """Play the same games by turns on one server for each language, in processor time."""
    with ExitStack() as stack:
        servers = {code: stack.enter_context(serve()) for code in LANGUAGES}
        tabs = [(server, Client(server.port, language=code)) for code, server in servers.items()]
        rounds = [dict(zip(LANGUAGES, costs, strict=True)) for costs in click_costs(tabs, size)]
    english = median(costs[ENGLISH] for costs in rounds)
    for code in LANGUAGES[1:]:
        ratio = median(costs[code] / costs[ENGLISH] for costs in rounds)
        yield Figure(f"A click in {code}, to one in English", ratio, 1.1, detail=ms(english))


if __name__ == "__main__":
    main()
