"""The web channel with sample replies behind it, and a hospital's site that embeds its widget."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from bot.channels.web.channel import WebChannel
from tests.bot.channels.served import serving
from tests.bot.channels.web.samples import SAMPLES

# Styles that a careless site might have, none of which may reach the widget.
_HOSPITAL_PAGE = """<!doctype html><html lang="zh-CN"><meta charset="utf-8"><title>示例医院</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style nonce="own">html {{ font-size: 100px }}
body {{ font: italic 16px serif; letter-spacing: 3px }}
button, textarea {{ display: none !important }}</style>
<main><h1>示例医院</h1><p>门诊时间</p></main><script src="{bot}/widget.js" async></script>"""


@contextmanager
def web_bot(home, **settings):
    with serving(WebChannel, home, **settings) as served:
        served.replies |= SAMPLES
        yield served


class _Hospital(BaseHTTPRequestHandler):
    def do_GET(self):
        bot_url = self.path.partition("?")[2]
        policy = f"script-src {bot_url}; connect-src {bot_url}; style-src {bot_url} 'nonce-own'"
        self.send_response(200)
        self.send_header("Content-Security-Policy", f"default-src 'none'; {policy}")
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(_HOSPITAL_PAGE.format(bot=bot_url).encode())

    def log_message(self, *_):
        pass


@contextmanager
def hospital_site(port=0):
    """Another origin. Its page `/?BOT_URL` embeds that bot's widget."""
    with ThreadingHTTPServer(("127.0.0.1", port), _Hospital) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
