"""The container's health check: `python -m app.cli.probe PID` asks that server for `/healthz`.

It reads the process's command line, since an option may have moved the server. Linux only.
"""

import sys
from http.client import HTTPConnection
from pathlib import Path

from app.cli.serve import serve

_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def is_well(command_line: list[str]) -> bool:
    options = serve.make_context(
        "serve", command_line, ignore_unknown_options=True, allow_extra_args=True
    ).params
    site = HTTPConnection(_LOOPBACK.get(options["host"], options["host"]), options["port"])
    try:
        site.request("GET", "/healthz")
        return site.getresponse().status == 200
    except OSError:
        return False
    finally:
        site.close()


if __name__ == "__main__":
    sys.exit(not is_well(Path("/proc", sys.argv[1], "cmdline").read_text().split("\0")))
