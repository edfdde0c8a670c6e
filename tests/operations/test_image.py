"""The Dockerfile, built and run by Buildah in a chroot, which needs no container engine.

The base is a bare Debian from this machine's own apt source, so no image registry is asked.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from ast import literal_eval
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from scripts.servers import ROOT
from tests.browser.webkit import is_listening, until
from tests.operations.checks import make
from tests.support.hands import address, winning_hand

pytestmark = pytest.mark.slow

PIP_SETTINGS = {"index-url", "trusted-host", "proxy", "cert", "default-timeout"}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=1800, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def install_debian(folder):
    release = run("sh", "-c", ". /etc/os-release && echo $VERSION_CODENAME")
    wanted = "Label: Debian", f"Codename: {release}"
    sources = run("apt-get", "indextargets", "--format", "$(REPO_URI)", *wanted).split()
    assert sources, "apt knows no Debian source. Run apt-get update."
    proxy = run("apt-config", "dump", "--format", "%v", "Acquire::http::Proxy")
    run(
        *("debootstrap", "--variant=minbase", "--include=python3-venv"),
        *(release, folder, sources[0]),
        env=os.environ | ({"http_proxy": proxy} if proxy else {}),
    )


def copy_pip_settings(folder):
    """So that pip reaches its index from inside as it does from outside."""
    listed = run(sys.executable, "-m", "pip", "config", "list")
    lines = (line.split("=", 1) for line in listed.splitlines())
    found = {name.rpartition(".")[2]: literal_eval(value) for name, value in lines}
    settings = {name: found[name] for name in PIP_SETTINGS & found.keys()}
    if "cert" in settings:
        shutil.copy(settings["cert"], folder / "etc/pip.pem")
        settings["cert"] = "/etc/pip.pem"
    text = "".join(f"{name} = {value}\n" for name, value in settings.items())
    (folder / "etc/pip.conf").write_text(f"[global]\n{text}")


@pytest.fixture
def buildah(tmp_path, monkeypatch):
    """The command, with a store of its own."""
    if not (shutil.which("buildah") and shutil.which("debootstrap") and os.geteuid() == 0):
        reason = "It needs root, buildah and debootstrap."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    monkeypatch.setenv("BUILDAH_ISOLATION", "chroot")
    store = tmp_path / "store"
    yield "buildah", "--storage-driver=vfs", f"--root={store}/root", f"--runroot={store}/run"
    shutil.rmtree(store, ignore_errors=True)  # It holds several copies of Debian.


@pytest.fixture
def container(buildah):
    base = run(*buildah, "from", "scratch")
    folder = Path(run(*buildah, "mount", base))
    install_debian(folder)
    shutil.rmtree(folder / "var/cache/apt")
    copy_pip_settings(folder)
    run(*buildah, "config", "--env", "PATH=/usr/sbin:/usr/bin", base)
    run(*buildah, "commit", "--rm", base, "localhost/base")
    options = "--pull-never", "--format=docker", "--build-arg=BASE=localhost/base"
    run(*buildah, "build", *options, "--tag=localhost/wishdeck", ROOT)
    return run(*buildah, "from", "--pull-never", "localhost/wishdeck")


def test_the_image_builds_and_serves_a_game(buildah, container, visit):
    config = json.loads(run(*buildah, "inspect", container))["Docker"]["config"]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address_options = "--env=WISHDECK_HOST=127.0.0.1", f"--env=WISHDECK_PORT={port}"
    inside = *buildah, "run", *address_options, container, "--"
    server = subprocess.Popen([*inside, *config["Entrypoint"]], start_new_session=True)
    try:
        until(lambda: server.poll() is not None or is_listening(port), 300)
        assert server.poll() is None
        site, hand = SimpleNamespace(port=port), winning_hand("wish")
        tab = visit(site, address(hand.deal))
        assets = re.findall(r'"(/static/[^"#]+)', tab.page)
        assert {tab.request("GET", path).status for path in assets} == {200}
        assert 'data-status="won"' in make(tab, hand.moves).page
    finally:
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGTERM)
        server.wait(120)
    owners = run(*inside, "find", "/data", "-type", "f", "-printf", "%u ")
    assert set(owners.split()) == {"wishdeck"}
