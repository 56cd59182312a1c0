"""A Bot API on loopback that holds a bot to Telegram's limits, and users who talk through it."""

import itertools
import json
import queue
import re
import threading
import time
from collections import defaultdict
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

TOKEN = "123456:token-of-the-tests"
BOT = {"id": 123456, "is_bot": True, "first_name": "medbot", "username": "clinic_bot"}
PATH = "/webhooks/telegram/webhook"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
SECRET = "secret-of-the-tests"
WEBHOOK = {"telegram_webhook_url": f"https://example.org{PATH}", "telegram_webhook_secret": SECRET}
LONG_PAYLOAD = "抗中性粒细胞胞质抗体相关性血管炎肾损害有哪些症状"
PATIENCE_SECONDS = 60

_BURST = 8  # Messages to one chat within a second. Telegram allows one, and short bursts.


class RefusalError(Exception):
    def __init__(self, status, description, **parameters):
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


class FakeTelegram(ThreadingHTTPServer):
    """Leaving it fails the test if the bot broke a rule, or left a pressed button spinning."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.settings = {
            "telegram_token": TOKEN,
            "telegram_api_url": f"http://127.0.0.1:{self.server_port}",
        }
        self.webhook = None
        self.webhook_client = None  # Stands for the proxy between the public address and the bot.
        self.wanted = None
        self.outage = 0  # So many calls get their connection dropped, or a 502, in turn.
        self.refusals = {}  # What sending to a chat raises.
        self.closed_until = {}
        self.floods = set()
        self.faults = []
        self.ids = itertools.count(700_000)
        self.inboxes = defaultdict(queue.Queue)
        self.presses = {}
        self.changed = threading.Condition()
        self.pending = []
        self.idle_polls = 0
        self._sent_at = defaultdict(list)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, failure, *_):
        self.shutdown()
        self.server_close()
        assert failure or not self.faults, self.faults
        assert failure or not self.presses, "a callback query was never answered"

    def deliver(self, update):
        (kind,) = update.keys() - {"update_id"}
        assert self.wanted is None or kind in self.wanted
        if self.webhook:
            headers = {SECRET_HEADER: self.webhook["secret_token"]}
            self.webhook_client.post(PATH, json=update, headers=headers).raise_for_status()
            return
        with self.changed:
            self.pending.append(update)
            self.changed.notify_all()

    def wait_until_idle(self):
        """Until a poll has come back empty, with every update confirmed."""
        with self.changed:
            polls = self.idle_polls
            assert self.changed.wait_for(
                lambda: self.idle_polls > polls and not self.pending, PATIENCE_SECONDS
            )

    def require(self, condition, rule, status=400):
        if not condition:
            self.faults.append(rule)
            raise RefusalError(status, rule)

    def get_me(self):
        return BOT

    def set_webhook(self, url, secret_token, allowed_updates):
        if not url.startswith("https://"):
            raise RefusalError(400, "Bad Request: bad webhook: An HTTPS URL must be provided")
        self.require(re.fullmatch(r"[\w-]{1,256}", secret_token, re.ASCII), "the secret's form")
        self.webhook = {"url": url, "secret_token": secret_token}
        self.wanted = json.loads(allowed_updates)
        return True

    def delete_webhook(self):
        self.webhook = None
        return True

    def get_updates(self, timeout, allowed_updates, offset="0"):
        self.require(not self.webhook, "no polling while a webhook is set", 409)
        self.require(int(timeout) > 0, "short polling is for trying things out")
        self.wanted = json.loads(allowed_updates)
        with self.changed:
            self.pending = [u for u in self.pending if u["update_id"] >= int(offset)]
            self.changed.wait_for(lambda: self.pending, 0.2)
            self.idle_polls += not self.pending
            self.changed.notify_all()
            return [u for u in self.pending if u["update_id"] >= int(offset)][:100]

    def send_message(self, chat_id, text, link_preview_options, reply_markup="{}"):
        """A `parse_mode` is refused like any other parameter that isn't listed."""
        chat, markup = int(chat_id), json.loads(reply_markup)
        if chat in self.refusals:
            raise self.refusals[chat]
        self._control_floods(chat)
        self.require(text.strip(), "message text is empty")
        self.require(len(text.encode("utf-16-le")) <= 2 * 4096, "message is too long")
        self.require(json.loads(link_preview_options)["is_disabled"], "a link would be fetched")
        rows = markup.get("inline_keyboard", [])
        self.require(all(1 <= len(row) <= 8 for row in rows), "a row holds 1 to 8 buttons")
        buttons = {key["text"]: key["callback_data"] for row in rows for key in row}
        self.require(all(1 <= len(d.encode()) <= 64 for d in buttons.values()), "button data")
        message = {"message_id": next(self.ids), "date": int(time.time()), "from": BOT}
        message |= {"chat": {"id": chat, "type": "private"}, "text": text}
        self.inboxes[chat].put(Received(message, buttons))
        return message

    def answer_callback_query(self, callback_query_id, show_alert, text=""):
        self.require(callback_query_id in self.presses, "query id is invalid")
        self.require(len(text) <= 200, "the alert is too long")
        chat = self.presses.pop(callback_query_id)
        if text:
            self.inboxes[chat].put(Received({"text": text}, {}))
        return True

    def _control_floods(self, chat):
        now = time.monotonic()
        self.require(now >= self.closed_until.get(chat, 0), "retry_after was not obeyed", 429)
        if chat in self.floods or sum(now - at < 1 for at in self._sent_at[chat]) >= _BURST:
            self.floods.discard(chat)
            self.closed_until[chat] = now + 1
            raise RefusalError(429, "Too Many Requests: retry after 1", retry_after=1)
        self._sent_at[chat].append(now)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        telegram = self.server
        fields = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        if telegram.outage:
            telegram.outage -= 1
            if telegram.outage % 2:
                self._respond(502, b"<html>Bad Gateway</html>")
            return
        try:
            status, body = 200, {"ok": True, "result": self._call(fields)}
        except RefusalError as refusal:
            status, body = refusal.status, refusal.body
        self._respond(status, json.dumps(body).encode())

    def _call(self, fields):
        _, token, name = self.path.split("/")
        if token != f"bot{TOKEN}":
            raise RefusalError(401, "Unauthorized")
        try:
            return getattr(self.server, re.sub("([A-Z])", r"_\1", name).lower())(**fields)
        except (AttributeError, TypeError) as error:
            return self.server.require(False, str(error))

    def _respond(self, status, body):
        with suppress(ConnectionError):  # A bot that stops hangs up on its poll.
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


class Received(str):
    """A message's text, with the data of its buttons by their titles."""

    def __new__(cls, message, buttons):
        received = super().__new__(cls, message["text"])
        received.message, received.buttons = message, buttons
        return received


class User:
    """A new user. Calling it types a message and returns the next one that comes back."""

    def __init__(self, telegram, chat_type="private"):
        self.telegram = telegram
        self.person = {"id": next(telegram.ids), "is_bot": False, "first_name": "患者"}
        self.id = self.person["id"] if chat_type == "private" else -self.person["id"]
        self.chat = {"id": self.id, "type": chat_type}

    def __call__(self, text):
        return self.send(self.message(text=text))

    def update(self, **content):
        return {"update_id": next(self.telegram.ids), **content}

    def message(self, kind="message", **content):
        head = {"message_id": next(self.telegram.ids), "date": int(time.time()), "chat": self.chat}
        return self.update(**{kind: {**head, "from": self.person, **content}})

    def press(self, received, title):
        query = {"id": str(next(self.telegram.ids)), "from": self.person, "chat_instance": "1"}
        query |= {
            "message": received.message | {"chat": self.chat},
            "data": received.buttons[title],
        }
        self.telegram.presses[query["id"]] = self.id
        return self.send(self.update(callback_query=query))

    def send(self, update):
        self.telegram.deliver(update)
        return self.read()

    def read(self):
        return self.telegram.inboxes[self.id].get(timeout=PATIENCE_SECONDS)
