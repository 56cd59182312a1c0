"""The command line, as someone meets it who gets things wrong."""

import os
import re
import shlex
import shutil
import signal
import socket
import subprocess
import sys

import pytest
import typer

from bot.cli import app
from bot.commands.extras import TRAINING_MODULES
from bot.dialogue.training import is_whole, model_path
from tests.bot.channels.fake_telegram import FakeTelegram
from tests.running import MEDBOT, environment_with

HEAVY = {"httpx", "ladybug", "numpy", "onnxruntime", "pydantic", "rasa", "torch", "yaml"}


def commands(command=None, path=()):
    command = command or typer.main.get_command(app)
    yield pytest.param(path, command, id=" ".join(["medbot", *path]))
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, (*path, name))


@pytest.fixture
def medbot(tmp_path):
    def run(line, *, program=(MEDBOT,), stdout=subprocess.PIPE, **settings):
        done = subprocess.run(
            [*program, *shlex.split(line)],
            env=environment_with(**{"home": tmp_path / "home", "port": 0, **settings}),
            cwd=tmp_path,
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
            timeout=300,
        )
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.mark.parametrize(("path", "command"), commands())
def test_help_has_an_example_that_the_command_accepts(path, command):
    example = re.search(r"Example: .*?medbot (.*)", f"{command.help}\n{command.epilog}")
    words = shlex.split(example[1])
    assert words[: len(path)] == list(path)
    if not hasattr(command, "commands"):
        options = {option for parameter in command.params for option in parameter.opts}
        assert {word for word in words if word.startswith("--")} <= options
    assert all(parameter.help for parameter in command.params)


def test_help_imports_nothing_heavy(medbot):
    done = medbot("--help", program=(sys.executable, "-X", "importtime", MEDBOT))
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "doctor" in done.stdout
    assert "typer" in imported
    assert not imported & HEAVY


@pytest.mark.parametrize("line", ["train ner .", "train lcn .", "evaluate ner-variants ."])
def test_without_the_extra_training_says_how_to_get_it(medbot, line):
    absent = f"import sys; sys.modules.update(dict.fromkeys({TRAINING_MODULES}))"
    done = medbot(line, program=(sys.executable, "-c", f"{absent}; import bot.cli; bot.cli.main()"))
    assert done.returncode == 1
    assert "medkg-bot[train]" in done.stderr


def test_chat_reads_broken_text_and_leaves_telegram_to_the_serving_bot(prepared_home):
    with FakeTelegram() as telegram:
        telegram.webhook = serving = {"url": "https://example.org"}
        run = subprocess.run(
            [MEDBOT, "chat"],
            input="痔".encode()[:2] + "\n痔疮有什么症状\n挂哪个科\n".encode(),
            env=environment_with(home=prepared_home, **telegram.settings),
            capture_output=True,
        )
    assert run.returncode == 0, run.stderr
    assert "肛肠科" in run.stdout.decode()
    assert telegram.webhook == serving


@pytest.mark.parametrize(
    ("line", "settings", "named"),
    [
        ("serve", {"conversation_hours": "soon"}, "MEDBOT_CONVERSATION_HOURS"),
        ("serve", {"conversation_hours": "inf"}, "MEDBOT_CONVERSATION_HOURS"),
        ("serve", {"actions_url": "http://127.0.0.1:70000"}, "MEDBOT_ACTIONS_URL"),
        ("serve", {"home": "junk"}, "MEDBOT_HOME"),
        ("serve --host 门诊..部", {}, "--host"),
        ("kg import absent.csv", {}, "absent.csv"),
        ("kg import ''", {}, "blank"),
        ("kg import http://[::1/a.csv", {}, "write a URL like"),
        ("kg export absent/graph.csv", {}, "Check the path"),
        ("train interview empty.json", {}, "no train cases"),
        ("evaluate danger junk --weights .", {}, "classifier.npz: is damaged"),
    ],
)
def test_a_mistake_is_named(medbot, tmp_path, line, settings, named):
    for name in ("junk", "classifier.npz"):
        (tmp_path / name).write_bytes(b"\xff\x00")
    (tmp_path / "empty.json").write_text("[]")
    done = medbot(line, **settings)
    assert done.returncode
    assert named in done.stderr


def test_a_taken_port_is_named(medbot):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = medbot("serve", port=taken.getsockname()[1])
    assert done.returncode == 1
    assert "another --host or --port" in done.stderr


def test_settings_in_another_encoding_are_named(medbot, tmp_path):
    (tmp_path / ".env").write_text("MEDBOT_WEB_TITLE=门诊助手", encoding="gb18030")
    assert ".env cannot be read: it is not in UTF-8" in medbot("serve").stderr


@pytest.mark.parametrize("line", ["--help", "kg stats", "kg export"])
def test_a_closed_pipe_ends_it_quietly(medbot, line):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as closed:
        assert medbot(line, stdout=closed).stderr == ""


def test_ctrl_c_while_starting_ends_it_quietly(tmp_path):
    with subprocess.Popen(
        [MEDBOT, "serve"],
        env=environment_with(home=tmp_path, port=0),
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        assert "graph" in process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)  # A terminal signals the whole group.
        assert process.stderr.read() == ""
    assert process.returncode == 0


def test_a_dialogue_model_that_was_cut_short_counts_as_untrained(prepared_home, tmp_path):
    model = shutil.copy(model_path(prepared_home), tmp_path / "model.tar.gz")
    assert is_whole(model)
    os.truncate(model, 1000)
    assert not is_whole(model)
