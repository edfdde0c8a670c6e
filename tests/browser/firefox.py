"""Driving Debian's Firefox by Marionette, which is built in, so there is no driver to fetch."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager

import pytest

from tests.browser.webkit import until

PREFERENCES = {
    "marionette.port": 0,  # Any free one.
    # It looks up no name, so it reaches only the test's own site.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "app.update.disabledForTesting": True,
}


class Firefox:
    """As much of a Marionette client as the tests need. A message is `length:JSON`."""

    def __init__(self, line):
        self.line = line
        self._read()  # Its greeting.
        self.ask("NewSession")

    def _read(self):
        length = b""
        while (byte := self.line.read(1)) != b":":
            assert byte, "Firefox hung up."
            length += byte
        return json.loads(self.line.read(int(length)))

    def ask(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters])
        self.line.write(f"{len(message)}:{message}".encode())
        self.line.flush()
        _, _, error, answer = self._read()
        assert not error, f"Firefox refused {command} {parameters}: {error}"
        return answer

    def evaluate(self, expression, *args):
        return self.ask("ExecuteScript", script=f"return {expression}", args=args)["value"]

    def press(self, selector):
        """At a point on the screen, as a mouse would."""
        find = "document.querySelector(arguments[0] + ':enabled')?.getBoundingClientRect().toJSON()"
        box = until(lambda: self.evaluate(find, selector))
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.ask("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


@contextmanager
def running(home, screen=None):
    """Headless, unless `screen` gives the variables of a desktop."""
    if not shutil.which("firefox-esr"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("firefox-esr is not installed")
    profile = home / "profile"
    profile.mkdir()
    settings = PREFERENCES | {"ui.prefersReducedMotion": 1}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (profile / "user.js").write_text("".join(lines))
    process = subprocess.Popen(
        ["firefox-esr", "--marionette", "--no-remote", "--profile", profile],
        env=os.environ | {"HOME": str(home)} | (screen or {"MOZ_HEADLESS": "1"}),
        start_new_session=True,
    )
    try:
        note = profile / "MarionetteActivePort"
        port = int(until(lambda: note.exists() and note.read_text(), 300))
        with (
            socket.create_connection(("127.0.0.1", port), timeout=300) as connection,
            connection.makefile("rwb") as line,
        ):
            yield Firefox(line)
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
