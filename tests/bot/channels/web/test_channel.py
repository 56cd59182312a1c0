"""The widget's API: sessions, origins, limits and refusals."""

import uuid
from contextlib import ExitStack

import httpx
import pytest

from bot.storage.sqlite import SqliteStorage
from core.errors import SettingsError
from core.settings import load_settings
from tests.bot.channels.web.stand import web_bot

EMERGENCY = "我爸突然胸口剧痛，满头冷汗"


class Client:
    def __init__(self, stand, **headers):
        self._url = f"{stand.url}/webhooks/web/"
        self.headers = {name.replace("_", "-"): value for name, value in headers.items()}

    def call(self, method, path, **options):
        return httpx.request(
            method, self._url + path, headers=self.headers, trust_env=False, timeout=30, **options
        )

    def opened(self):
        self.token = self.call("POST", "sessions").raise_for_status().json()["token"]
        self.headers["Authorization"] = f"Bearer {self.token}"
        return self

    def send(self, text="你好", **fields):
        return self.call("POST", "messages", json={"id": uuid.uuid4().hex, "text": text, **fields})


def text_of(response):
    return response.json()["card"]["text"]


@pytest.fixture
def new_stand(tmp_path):
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(web_bot(tmp_path, **settings))


def test_a_resent_message_is_handled_once(stand):
    client = Client(stand).opened()
    first, again = (client.send("只说一次", id="same") for _ in range(2))
    assert first.json() == again.json()
    assert stand.heard.count("只说一次") == 1


def test_a_message_id_belongs_to_its_session(stand):
    Client(stand).opened().send("甲的话", id="same")
    assert "收到乙的话" in text_of(Client(stand).opened().send("乙的话", id="same"))


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer made-up"}])
def test_a_session_that_the_server_did_not_issue_is_refused(stand, headers):
    refused = Client(stand, **headers).send()
    assert refused.status_code == 401
    assert "session" in refused.json()["error"]


def test_the_storage_holds_no_token(stand):
    client = Client(stand).opened()
    client.send().raise_for_status()
    assert stand.stores("web-session")
    assert not stand.stores(client.token)


def test_erasing_ends_the_session(stand):
    client = Client(stand).opened()
    assert client.send().json()["erased"] is False
    assert client.send("请删掉我的聊天记录").json()["erased"] is True
    assert client.send().status_code == 401


def test_replicas_share_sessions_and_counts(new_stand):
    one, other = new_stand(web_session_rate=2), new_stand(web_session_rate=2)
    client = Client(one).opened()
    moved = Client(other, **client.headers)
    assert [each.send().status_code for each in (client, moved, moved)] == [200, 200, 429]


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null"])
@pytest.mark.parametrize(
    "route", [("GET", "setup"), ("POST", "sessions"), ("OPTIONS", "messages"), ("POST", "messages")]
)
def test_an_unlisted_origin_is_refused(stand, origin, route):
    refused = Client(stand, Origin=origin).call(*route)
    assert refused.status_code == 403
    assert "MEDBOT_WEB_ORIGINS" in refused.json()["error"]
    assert "Access-Control-Allow-Origin" not in refused.headers


def test_the_bots_own_page_is_admitted_behind_a_proxy(stand):
    public = "https://bot.example"
    for headers in ({"Host": "bot.example"}, {"Sec-Fetch-Site": "same-origin"}):
        assert Client(stand, Origin=public, **headers).call("POST", "sessions").status_code == 201


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"not json", 400),
        (b'{"id": "1"}', 400),
        (b'{"id": "", "text": "a"}', 400),
        (b'{"id": "1", "text": 7}', 400),
        (b'{"id": "1", "text": "\\ud800"}', 400),
        (b" " * 300_000, 413),
    ],
    ids=["not json", "no text", "no id", "a number", "half a character", "oversized"],
)
def test_a_bad_body_is_refused_in_a_way_that_the_page_can_read(stand, hospital, body, status):
    refused = Client(stand, Origin=hospital).opened().call("POST", "messages", content=body)
    assert refused.status_code == status
    assert refused.json()["error"]
    assert refused.headers["Access-Control-Allow-Origin"] == hospital


def test_refusals_name_the_channels_own_number(new_stand):
    client = Client(new_stand(web_emergency_number="999", web_session_rate=1)).opened()
    too_long, too_fast = client.send("长" * 2001), client.send()
    assert "2000字" in text_of(too_long)
    assert (too_fast.status_code, too_fast.headers["Retry-After"]) == (429, "60")
    for refused in (too_long, too_fast):
        assert "拨打999" in text_of(refused)


def test_an_emergency_is_answered_over_the_limit(new_stand):
    client = Client(new_stand(web_session_rate=1)).opened()
    client.send()
    assert client.send(EMERGENCY).json()["card"]["calls"] == ["120"]


def test_an_emergency_is_answered_without_storage(stand, monkeypatch):
    client = Client(stand).opened()
    monkeypatch.delattr(SqliteStorage, "get")
    assert client.send().status_code == 503
    assert client.send(EMERGENCY).json()["card"]["summary"]["kind"] == "emergency"


def test_an_emergency_is_answered_when_its_address_may_open_no_session(new_stand):
    client = Client(new_stand(web_address_rate=1)).opened()
    refused = client.call("POST", "sessions", json={"text": EMERGENCY})
    assert (refused.status_code, refused.json()["card"]["calls"]) == (429, ["120"])


def test_one_flooding_session_leaves_room_for_its_neighbours(new_stand):
    stand = new_stand(web_session_rate=2, web_address_rate=3)
    flooder, neighbour = Client(stand).opened(), Client(stand).opened()
    assert [flooder.send().status_code for _ in range(5)] == [200, 200, 429, 429, 429]
    assert [neighbour.send().status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize(
    ("proxies", "first", "second", "status"),
    [
        ([], "192.0.2.1", "192.0.2.2", 429),
        (["198.51.100.0/24"], "192.0.2.1", "192.0.2.2", 429),
        (["127.0.0.1"], "192.0.2.1", "192.0.2.2", 201),
        (["127.0.0.1"], "192.0.2.1", "192.0.2.2, 192.0.2.1", 429),
        (["127.0.0.1"], "2001:db8::1", "2001:db8::2", 429),
        (["127.0.0.1"], "2001:db8::1", "2001:db8:0:1::1", 201),
        (["127.0.0.1"], "::ffff:192.0.2.1", "::ffff:192.0.2.2", 201),
    ],
)
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(
    new_stand, proxies, first, second, status
):
    stand = new_stand(trusted_proxies=proxies, web_address_rate=1)
    Client(stand, X_Forwarded_For=first).opened()
    assert Client(stand, X_Forwarded_For=second).call("POST", "sessions").status_code == status


def test_origins_are_listed_with_commas_and_tidied(monkeypatch):
    monkeypatch.setenv("MEDBOT_WEB_ORIGINS", "https://WWW.example.org:443/, http://intranet:8080")
    assert load_settings().web_origins == ["https://www.example.org", "http://intranet:8080"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MEDBOT_WEB_ORIGINS", "www.example.org"),
        ("MEDBOT_WEB_ORIGINS", "https://example.org/page"),
        ("MEDBOT_WEB_ORIGINS", "*"),
        ("MEDBOT_TRUSTED_PROXIES", "nginx"),
        ("MEDBOT_WEB_EMERGENCY_NUMBER", "call us"),
    ],
)
def test_a_wrong_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SettingsError, match=name):
        load_settings()
