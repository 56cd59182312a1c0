"""What is wrong with settings that `Settings` accepts: misspelt names, and weak secrets."""

import os
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import combinations

from dotenv import dotenv_values
from pydantic import SecretStr

from bot.doctor.findings import Finding, fault, variable, warning
from bot.doctor.machine import is_loopback
from core.settings import Settings

_PREFIX = Settings.Config.env_prefix
_FOR_THE_TESTS = f"{_PREFIX}TEST_"
_SHORTEST_SECRET = 16
_FEWEST_DISTINCT = 6
_NOT_CHOSEN_HERE = {"telegram_token"}
_ALWAYS_PUBLIC = {"wechat_token", "telegram_webhook_secret"}
_NEW_SECRET = "Make a new one with `openssl rand -hex 16`."


def check_names() -> Iterator[Finding]:
    for name, place in sorted(_variables().items()):
        setting = name.removeprefix(_PREFIX).lower()
        if setting not in Settings.__fields__:
            meant = get_close_matches(setting, Settings.__fields__, n=1)
            remedy = f"Did you mean {variable(meant[0])}?" if meant else "Remove it."
            yield fault(f"{name}, in {place}, is not a setting and has no effect. {remedy}")


def check_secrets(settings: Settings) -> Iterator[Finding]:
    secrets = {
        name: value.get_secret_value()
        for name, value in settings
        if isinstance(value, SecretStr) and value
        if name.endswith(("_token", "_secret")) and name not in _NOT_CHOSEN_HERE
    }
    is_public = not is_loopback(settings.host) or settings.trusted_proxies or settings.web_origins
    for name, secret in secrets.items():
        report = fault if is_public or name in _ALWAYS_PUBLIC else warning
        if not (secret.isascii() and secret.isprintable() and secret == secret.strip()):
            yield fault(f"{variable(name)} has characters that no header can carry. {_NEW_SECRET}")
        elif len(secret) < _SHORTEST_SECRET or len(set(secret)) < _FEWEST_DISTINCT:
            yield report(f"{variable(name)} is short or repetitive enough to guess. {_NEW_SECRET}")
    for one, other in combinations(secrets, 2):
        if secrets[one] == secrets[other]:
            both = f"{variable(one)} and {variable(other)}"
            yield warning(f"{both} are the same, so whoever has one has both. {_NEW_SECRET}")


def _variables() -> dict[str, str]:
    """The name of each variable that is meant for medbot, and where it is set."""
    config, places = Settings.Config, {}
    with suppress(OSError, UnicodeError):  # Loading the settings reports these.
        written = dotenv_values(config.env_file, encoding=config.env_file_encoding)
        places = dict.fromkeys(written, config.env_file)
    places |= dict.fromkeys(os.environ, "the environment")
    return {
        name.upper(): place
        for name, place in places.items()
        if name.upper().startswith(_PREFIX) and not name.startswith(_FOR_THE_TESTS)
    }
