"""The Bot API's client. It needs no Rasa, so that `medbot doctor` can use it too."""

import logging

from telegram import Bot
from telegram.request import HTTPXRequest

from core.settings import Settings

REFUSED_TOKEN = "MEDBOT_TELEGRAM_TOKEN: Telegram refuses it. Ask @BotFather for the current one."


def new_client(settings: Settings) -> Bot:
    assert settings.telegram_token
    # httpx logs each address, which holds the token, and telegram quotes what it can't parse.
    for library in ("httpx", "telegram"):
        logging.getLogger(library).setLevel(logging.CRITICAL + 1)
    request = HTTPXRequest()
    return Bot(
        settings.telegram_token.get_secret_value(),
        base_url=f"{settings.telegram_api_url.rstrip('/')}/bot",
        request=request,
        get_updates_request=request,
    )
