"""The wheel, installed into a new environment with only the dependencies that it declares."""

import shutil
import subprocess
import sys

import pytest

from core.datafiles import PROJECT
from tests.running import RunningBot, environment_with

PACKAGES = ("actions", "bot", "core", "kg", "medbot_files", "models")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment's folder. The lock only chooses versions, so uv's cache has them all."""
    folder = tmp_path_factory.mktemp("wheel")
    uv = shutil.which("uv") or PROJECT / ".tools" / "bin" / "uv"
    for step in (
        ["build", "--wheel", "--out-dir", folder, PROJECT],
        ["venv", "--python", sys.executable, folder / "env"],
    ):
        subprocess.run([uv, "--quiet", *step], check=True)
    [wheel] = folder.glob("*.whl")
    into = ["--quiet", "--python", folder / "env"]
    lock = ["--constraint", PROJECT / "requirements.lock"]
    subprocess.run([uv, "pip", "install", *into, *lock, wheel], check=True)
    subprocess.run([uv, "pip", "check", *into], check=True)
    yield folder / "env"
    shutil.rmtree(folder)


@pytest.fixture(autouse=True)
def _outside_the_checkout(monkeypatch, tmp_path):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)


def package_files(installed):
    return {
        path: path.stat().st_mtime_ns
        for package in PACKAGES
        for path in installed.glob(f"lib/*/site-packages/{package}/**/*")
        if path.is_file() and path.suffix != ".pyc"
    }


def test_it_answers_from_an_empty_folder_and_writes_nothing_to_itself(installed, tmp_path):
    medbot, before = installed / "bin" / "medbot", package_files(installed)
    with RunningBot(tmp_path, command=(medbot, "serve")) as bot:
        assert bot.patient()("近视挂什么科").summary.departments == ["眼科"]
        assert bot.client.get("/widget.js").is_success
        subprocess.run([medbot, "doctor"], env=bot.environment, check=True)
    assert any(path.suffix == ".onnx" for path in before)
    assert package_files(installed) == before


def test_training_says_how_to_get_its_extra(installed, tmp_path):
    command = [installed / "bin" / "medbot", "train", "ner", tmp_path]
    run = subprocess.run(command, env=environment_with(), capture_output=True, text=True)
    assert run.returncode == 1
    assert run.stderr.startswith("medbot: this command needs the train extra")
