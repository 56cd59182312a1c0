"""Which channels are on, and whether their settings can work."""

import asyncio
from collections.abc import Iterator
from urllib.parse import urlsplit

from telegram.error import InvalidToken

from bot.channels.telegram.client import REFUSED_TOKEN, new_client
from bot.doctor.findings import Finding, attempt, fault, ok, warning
from bot.doctor.machine import is_loopback
from core.settings import Settings

_TELEGRAMS_OWN_API = Settings.__fields__["telegram_api_url"].default
_WEBHOOK_PATH = "/webhooks/telegram/webhook"
_WEBHOOK_PORTS = (None, 443, 80, 88, 8443)


def check(settings: Settings) -> Iterator[Finding]:
    yield _web(settings)
    yield ok("REST is on." if settings.api_token else "REST is off; MEDBOT_API_TOKEN turns it on.")
    yield _operators_page(settings)
    if settings.wechat_token:
        yield _wechat(settings)
    if settings.telegram_token:
        away = "Telegram does not answer. Check the network, HTTPS_PROXY, MEDBOT_TELEGRAM_API_URL."
        yield attempt(_telegram, settings, otherwise=away)
    if settings.telegram_webhook_url:
        yield _telegram_webhook(settings)


def _web(settings: Settings) -> Finding:
    if any(network.prefixlen == 0 for network in settings.trusted_proxies):
        return fault(
            "MEDBOT_TRUSTED_PROXIES trusts every address, so anyone can escape the rate limit. "
            "List only your proxies."
        )
    if settings.web_origins and is_loopback(settings.host) and not settings.trusted_proxies:
        return warning(
            "Other sites embed the widget through a proxy, so all patients share its rate limit. "
            "Add the proxy's address to MEDBOT_TRUSTED_PROXIES."
        )
    sites = ", ".join(settings.web_origins) or "no other site"
    return ok(f"The chat page is on, and {sites} may embed the widget.")


def _operators_page(settings: Settings) -> Finding:
    if settings.operator_token:
        return ok("The operator's page is on.")
    if settings.reviewed_only:
        return warning(
            "MEDBOT_REVIEWED_ONLY is on, but nobody can review facts here. "
            "Set MEDBOT_OPERATOR_TOKEN."
        )
    return ok("The operator's page is off; MEDBOT_OPERATOR_TOKEN turns it on.")


def _wechat(settings: Settings) -> Finding:
    if settings.wechat_mode == "plain":
        return warning(
            "WeChat's plain mode lets whoever sees one request forge others. "
            "Choose 安全模式 there, and set MEDBOT_WECHAT_MODE=safe."
        )
    return ok("WeChat is on, in safe mode. Only a message from WeChat can prove its keys.")


def _telegram(settings: Settings) -> Finding:
    async def ask() -> Finding:
        bot = new_client(settings)
        async with bot.request:
            try:
                name = (await bot.get_me()).username
            except InvalidToken:
                return fault(REFUSED_TOKEN)
        way = "by webhook" if settings.telegram_webhook_url else "by polling"
        return ok(f"Telegram is on, as @{name}, {way}.")

    return asyncio.run(ask())


def _telegram_webhook(settings: Settings) -> Finding:
    url, name = urlsplit(str(settings.telegram_webhook_url)), "MEDBOT_TELEGRAM_WEBHOOK_URL"
    is_callable = url.port in _WEBHOOK_PORTS and url.scheme == "https"
    if not is_callable and settings.telegram_api_url.rstrip("/") == _TELEGRAMS_OWN_API:
        return fault(f"Telegram calls only https, on port 443, 80, 88 or 8443. Change {name}.")
    if not url.path.endswith(_WEBHOOK_PATH):
        return warning(f"{name} does not end in {_WEBHOOK_PATH}. Have your proxy send it there.")
    return ok(f"{name} is one that Telegram can call.")
