"""Start `medbot serve` as an operator would, and talk to it over REST."""

import os
import subprocess
import sys
import uuid
from pathlib import Path

import httpx
import psutil

from core.reply import Reply

TOKEN = "a-token-for-the-tests"
MEDBOT = Path(sys.executable).with_name("medbot")


def environment_with(**settings):
    """This process's environment, with no setting but these."""
    return {
        **{name: value for name, value in os.environ.items() if not name.startswith("MEDBOT_")},
        **{f"MEDBOT_{name.upper()}": str(value) for name, value in settings.items()},
    }


class RunningBot:
    def __init__(self, home, *, command=(MEDBOT, "serve"), **settings):
        self.home = home
        self.log = home / "test.log"
        self._command = command
        settings = {"home": home, "port": 0, "api_token": TOKEN, **settings}
        self.environment = environment_with(**settings)

    def __enter__(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self._command,
                env=self.environment,
                cwd=self.home,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        ready = self.process.stdout.readline()
        assert "http://" in ready, self.log.read_text()
        self.url = ready.split()[-1].rstrip("/")
        self.client = httpx.Client(
            base_url=self.url,
            headers={"Authorization": f"Bearer {TOKEN}"},
            trust_env=False,
            timeout=30,
        )
        return self

    def __exit__(self, *_):
        self.client.close()
        self.process.terminate()
        self.process.communicate(timeout=30)

    def medbot(self, *arguments):
        """Run another command on this bot's home, and return what it printed."""
        command = [MEDBOT, *map(str, arguments)]
        return subprocess.check_output(command, env=self.environment, cwd=self.home, text=True)

    def server(self, name):
        """The process of `rasa`, which alone has the conversations' file open, or of `actions`."""
        children = psutil.Process(self.process.pid).children()
        servers = [child for child in children if "spawn_main" in str(child.cmdline())]
        is_rasa = {s: any("conversations" in file.path for file in s.open_files()) for s in servers}
        return next(server for server in servers if is_rasa[server] == (name == "rasa"))

    def patient(self, sender=None):
        """A function that says a message as one sender, and returns the reply."""
        sender = sender or uuid.uuid4().hex

        def say(message):
            body = {"sender": sender, "message": message}
            said, summary = (
                self.client.post("/webhooks/rest/webhook", json=body).raise_for_status().json()
            )
            return Reply(text=said["text"], buttons=said["buttons"], summary=summary["custom"])

        return say
