"""Start this bot, or a baseline, on loopback for as long as a benchmark needs it."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx

from tests.running import MEDBOT, TOKEN, RunningBot, environment_with
from tests.servers import eventually, free_port

BASELINE = Path(__file__).with_name("baseline")
IMPORTS = ["xywy-2020-full", "39net-disease", "drug-labels.tar.gz"]
HEADERS = {"Authorization": f"Bearer {TOKEN}"}
_QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def full_home(data, folder):
    """A new home in `folder`, with the three largest public sources imported."""
    home = folder / "home"
    for name in IMPORTS:
        command = [MEDBOT, "kg", "import", data / "kg" / name]
        subprocess.run(command, env=environment_with(home=home), check=True, capture_output=True)
    return home


@contextmanager
def medbot(home, **settings):
    """Yields the running bot, with `start_seconds`."""
    started = time.perf_counter()
    with RunningBot(home, **settings) as bot:
        bot.start_seconds = time.perf_counter() - started
        yield bot


@contextmanager
def baseline(folder, *, recogniser):
    """Yields the address of stock Rasa with SQLite conversations and its stock action server."""
    port, action_port = free_port(), free_port()
    environment = os.environ | {
        "RASA_TELEMETRY_ENABLED": "false",
        "SANIC_HOST": "127.0.0.1",
        "PYTHONPATH": str(BASELINE),
        "BASELINE_RECOGNISER": "1" if recogniser else "",
    }
    options = {"cwd": folder, "env": environment, **_QUIET}
    rasa = [sys.executable, "-m", "rasa"]
    if not (folder / "models").exists():
        files = ["-c", "config.yml", "-d", "domain.yml", "--data", "training.yml"]
        files = [BASELINE / part if part.endswith(".yml") else part for part in files]
        subprocess.run([*rasa, "train", *files], check=True, **options)
    (folder / "credentials.yml").write_text("rest:\n")
    (folder / "endpoints.yml").write_text(
        f"action_endpoint: {{url: 'http://127.0.0.1:{action_port}/webhook'}}\n"
        f"tracker_store: {{type: SQL, dialect: sqlite, db: '{port}.sqlite'}}\n"
    )
    commands = {
        action_port: [sys.executable, "-m", "rasa_sdk", "--actions", "action", "-p"],
        port: [*rasa, "run", "-i", "127.0.0.1", "-p"],
    }
    with ExitStack() as stack:
        for own_port, command in commands.items():
            stack.callback(subprocess.Popen([*command, str(own_port)], **options).kill)
        eventually(lambda: _answers(f"http://127.0.0.1:{port}"), seconds=600)
        yield f"http://127.0.0.1:{port}"


def _answers(url):
    try:
        message = {"sender": "ready", "message": "你好"}
        return httpx.post(
            f"{url}/webhooks/rest/webhook", json=message, trust_env=False, timeout=60
        ).json()
    except (httpx.HTTPError, ValueError):
        return False
