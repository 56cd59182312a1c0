"""The address that WeChat calls: it proves who is calling, then unwraps and wraps the message."""

import logging
import time

from pydantic import SecretStr, ValidationError
from sanic import HTTPResponse, Request, response
from sanic.exceptions import InvalidUsage, Unauthorized

from bot.channels.channel import Channel, Handler
from bot.channels.messaging import Patient
from bot.channels.wechat.codec import SafeMode, UnreadableError, read_xml, signature, write_xml
from bot.channels.wechat.messages import Message, answer
from bot.conversations import Conversations, Origin
from core.http import require_secret
from core.settings import Settings

_FRESH_SECONDS = 300

_log = logging.getLogger(__name__)


class WeChatChannel(Channel):
    def __init__(self, settings: Settings, conversations: Conversations) -> None:
        super().__init__(settings, conversations)
        assert settings.wechat_token
        self._origin = Origin(self.name(), settings.wechat_emergency_number)
        self._token = settings.wechat_token.get_secret_value()
        self._safe_mode = None
        if settings.wechat_mode == "safe":
            assert settings.wechat_aes_key and settings.wechat_app_id
            key = settings.wechat_aes_key.get_secret_value()
            self._safe_mode = SafeMode(self._token, key, settings.wechat_app_id)

    @classmethod
    def name(cls) -> str:
        return "wechat"

    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        return bool(settings.wechat_token)

    def routes(self) -> dict[str, Handler]:
        return {"GET /webhook": self._verify, "POST /webhook": self._receive}

    async def _verify(self, request: Request) -> HTTPResponse:
        self._require_signature(request, "signature")
        return response.text(request.args.get("echostr", ""))

    async def _receive(self, request: Request) -> HTTPResponse:
        self._require_signature(request, "signature")
        try:
            message = self._read(request)
        except UnreadableError as error:
            # WeChat shows our answer to nobody, so the operator needs it in the log.
            _log.warning("A signed WeChat message was refused: %s", error)
            raise InvalidUsage(str(error)) from None
        hours = self.settings.conversation_hours
        page = await answer(Patient(self.conversations, self._origin, message.user, hours), message)
        if page is None:
            return response.text("success")
        document = write_xml(
            ToUserName=message.user,
            FromUserName=message.account,
            CreateTime=int(time.time()),
            MsgType="text",
            Content=page,
        )
        body = self._safe_mode.seal(document) if self._safe_mode else document
        return HTTPResponse(body, content_type="application/xml; charset=utf-8")

    def _read(self, request: Request) -> Message:
        fields = read_xml(request.body)
        if self._safe_mode:
            if "Encrypt" not in fields:
                raise UnreadableError("it is not encrypted, and MEDBOT_WECHAT_MODE is safe")
            self._require_signature(request, "msg_signature", fields["Encrypt"])
            fields = read_xml(self._safe_mode.decrypt(fields["Encrypt"]))
        elif "Encrypt" in fields and "MsgType" not in fields:
            raise UnreadableError("it is encrypted, and MEDBOT_WECHAT_MODE is plain")
        try:
            return Message.parse_obj(fields)
        except ValidationError as error:
            names = ", ".join(str(fault["loc"][0]) for fault in error.errors())
            raise UnreadableError(f"missing or wrong: {names}") from None

    def _require_signature(self, request: Request, name: str, *covered: str) -> None:
        timestamp, nonce = request.args.get("timestamp", ""), request.args.get("nonce", "")
        expected = SecretStr(signature(self._token, timestamp, nonce, *covered))
        try:
            require_secret(request.args.get(name), expected)
        except Unauthorized:
            raise Unauthorized(f"the {name} is missing or wrong") from None
        if not timestamp.isdecimal() or abs(time.time() - float(timestamp)) > _FRESH_SECONDS:
            _log.warning("A signed WeChat request was stale. Is this machine's clock right?")
            raise Unauthorized(f"the timestamp is over {_FRESH_SECONDS} seconds from now")
