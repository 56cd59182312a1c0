"""The page and the files that a browser loads."""

import re

import httpx

from core.datafiles import PROJECT
from core.wording import wording
from tests.bot.channels.web.stand import web_bot

WIDGET = PROJECT / "bot" / "widget"


def get(stand, path, **headers):
    return httpx.get(stand.url + path, headers=headers, trust_env=False)


def test_everything_together_is_under_30_kb_on_the_wire(stand):
    files = [f"/widget/{path.name}" for path in WIDGET.iterdir() if path.name != "page.html"]
    paths = ["/", "/webhooks/web/setup", *files]
    assert sum(get(stand, path).raise_for_status().num_bytes_downloaded for path in paths) < 30_000


def test_an_unchanged_file_is_not_sent_again(stand):
    tag = get(stand, "/widget.js").headers["ETag"]
    assert get(stand, "/widget.js", **{"If-None-Match": tag}).status_code == 304
    assert get(stand, "/widget/chat.js", **{"If-None-Match": tag}).status_code == 200


def test_only_the_widgets_files_are_served(stand):
    for path in ("/widget/page.html", "/widget/..%2Fserver.py", "/widget/"):
        assert get(stand, path).status_code == 404


def test_the_page_has_a_strict_policy_and_the_operators_words_as_text(tmp_path):
    with web_bot(tmp_path, web_title="<i>仁济</i>", web_emergency_number="112") as stand:
        page = get(stand, "/")
    assert "<title>&lt;i&gt;仁济&lt;/i&gt;</title>" in page.text
    assert "拨打112" in page.text
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert "unsafe" not in page.headers["Content-Security-Policy"]


def test_every_phrase_that_the_scripts_say_is_written():
    scripts = "".join(path.read_text() for path in WIDGET.glob("*.js"))
    said = re.findall(r'say\("([\w.]+)"', scripts)
    assert said
    assert [phrase for phrase in said if phrase not in wording("widget")] == []
