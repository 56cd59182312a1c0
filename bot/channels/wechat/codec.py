"""WeChat's signatures, XML and safe-mode encryption."""

import base64
import hashlib
import re
import secrets
import time
from dataclasses import dataclass

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.padding import PKCS7
from defusedxml import ElementTree

_PADDING = PKCS7(32 * 8)  # Twice AES's block.
_RANDOM_BYTES = 16
_LENGTH_BYTES = 4
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_TAG_START = re.compile("<(?=[A-Za-z/])")


class UnreadableError(Exception):
    """Its message quotes nothing from the request."""


def signature(*parts: str) -> str:
    return hashlib.sha1("".join(sorted(parts)).encode()).hexdigest()


def read_xml(document: bytes) -> dict[str, str]:
    """WeChat passes on the control characters that a follower pastes, though XML forbids them."""
    text = _NOT_XML.sub("", document.decode(errors="replace"))
    try:
        root = ElementTree.fromstring(text, forbid_dtd=True)
    except (ElementTree.ParseError, ValueError):
        raise UnreadableError("the body must be XML without a DTD or entities") from None
    return {field.tag: field.text or "" for field in root}


def write_xml(**fields: str | int) -> bytes:
    elements = (f"<{name}>{_content(value)}</{name}>" for name, value in fields.items())
    return f"<xml>{''.join(elements)}</xml>".encode()


def _content(value: str | int) -> str:
    if isinstance(value, int):
        return str(value)
    return "<![CDATA[" + value.replace("]]>", "]]]]><![CDATA[>") + "]]>"


def as_text(text: str) -> str:
    """WeChat shows `<a href=…>` as a link and has no escape for it, so a tag's < is widened."""
    return _TAG_START.sub("＜", _NOT_XML.sub("", text))


@dataclass(frozen=True, repr=False)
class SafeMode:
    token: str
    aes_key: str
    app_id: str

    def decrypt(self, encrypted: str) -> bytes:
        """Check the signature first, or the errors here tell a stranger about the padding."""
        decryptor, unpadder = self._cipher().decryptor(), _PADDING.unpadder()
        try:
            padded = decryptor.update(base64.b64decode(encrypted)) + decryptor.finalize()
            plain = (unpadder.update(padded) + unpadder.finalize())[_RANDOM_BYTES:]
        except ValueError:
            raise UnreadableError("it cannot be decrypted with MEDBOT_WECHAT_AES_KEY") from None
        end = _LENGTH_BYTES + int.from_bytes(plain[:_LENGTH_BYTES], "big")
        if plain[end:] != self.app_id.encode():
            raise UnreadableError("it is not for the account in MEDBOT_WECHAT_APP_ID")
        return plain[_LENGTH_BYTES:end]

    def seal(self, document: bytes) -> bytes:
        """The encrypted and signed XML that carries `document`."""
        length = len(document).to_bytes(_LENGTH_BYTES, "big")
        plain = secrets.token_bytes(_RANDOM_BYTES) + length + document + self.app_id.encode()
        encryptor, padder = self._cipher().encryptor(), _PADDING.padder()
        padded = padder.update(plain) + padder.finalize()
        encrypted = base64.b64encode(encryptor.update(padded) + encryptor.finalize()).decode()
        now, nonce = int(time.time()), secrets.token_hex(8)
        return write_xml(
            Encrypt=encrypted,
            MsgSignature=signature(self.token, str(now), nonce, encrypted),
            TimeStamp=now,
            Nonce=nonce,
        )

    def _cipher(self) -> Cipher[modes.CBC]:
        key = base64.b64decode(self.aes_key + "=")
        return Cipher(algorithms.AES(key), modes.CBC(key[:16]))
