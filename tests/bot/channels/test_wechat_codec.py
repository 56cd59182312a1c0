import pytest
import xmltodict
from hypothesis import given, settings
from hypothesis import strategies as st
from wechatpy.crypto import WeChatCrypto

from bot.channels.wechat.codec import (
    SafeMode,
    UnreadableError,
    as_text,
    read_xml,
    signature,
    write_xml,
)
from tests.bot.channels.fake_wechat import AES_KEY, APP_ID, TOKEN

seeded = settings(derandomize=True, deadline=None, max_examples=200)
keys = st.text("abcxyzABCXYZ0123456789", min_size=43, max_size=43)
awkward = st.lists(st.sampled_from(["]]>", "]", "<a ", "&amp;", "\r", "\0"]) | st.text()).map(
    "".join
)


def test_the_signature_matches_the_official_vector():
    expected = "f464b24fc39322e44b38aa78f5edd27bd1441696"
    assert signature("AAAAA", "1714036504", "1514711492") == expected


def test_the_official_safe_mode_example_is_opened():
    encrypted = (
        "+qdx1OKCy+5JPCBFWw70tm0fJGb2Jmeia4FCB7kao+/Q5c/ohsOzQHi8khUOb05JCpj0JB4RvQMkUyus8TPxLKJGQq"
        "cvZqzDpVzazhZv6JsXUnnR8XGT740XgXZUXQ7vJVnAG+tE8NUd4yFyjPy7GgiaviNrlCTj+l5kdfMuFUPpRSrfMZuM"
        "cp3Fn2Pede2IuQrKEYwKSqFIZoNqJ4M8EajAsjLY2km32IIjdf8YL/P50F7mStwntrA2cPDrM1kb6mOcfBgRtWygb3"
        "VIYnSeOBrebufAlr7F9mFUPAJGj04="
    )
    parts = ("AAAAA", "1714112445", "415670741")
    assert signature(*parts) == "6c5c811b55cc85e0e1b54100749188c20beb3f5d"
    assert signature(*parts, encrypted) == "046e02f8204d34f8ba5fa3b1db94908f3df2e9b3"
    assert b"hello world" in SafeMode("AAAAA", "A" * 43, "wxba5fad812f8e6fb9").decrypt(encrypted)


@seeded
@given(keys, st.text())
def test_wechatpy_opens_what_is_sealed(key, text):
    sealed = SafeMode(TOKEN, key, APP_ID).seal(text.encode())
    fields = xmltodict.parse(sealed)["xml"]
    proof = (fields[name] for name in ("MsgSignature", "TimeStamp", "Nonce"))
    assert WeChatCrypto(TOKEN, key, APP_ID).decrypt_message(sealed, *proof) == text


@seeded
@given(keys, st.text())
def test_what_wechatpy_seals_is_opened(key, text):
    fields = read_xml(WeChatCrypto(TOKEN, key, APP_ID).encrypt_message(text, "7").encode())
    assert SafeMode(TOKEN, key, APP_ID).decrypt(fields["Encrypt"]).decode() == text
    assert signature(TOKEN, fields["TimeStamp"], "7", fields["Encrypt"]) == fields["MsgSignature"]


@seeded
@given(st.text() | st.text("AQgw", min_size=128, max_size=128))
def test_noise_is_unreadable(noise):
    with pytest.raises(UnreadableError):
        SafeMode(TOKEN, AES_KEY, APP_ID).decrypt(noise)


@seeded
@given(awkward)
def test_any_text_survives_xml(text):
    shown = as_text(text)
    parsed = xmltodict.parse(write_xml(Content=shown), strip_whitespace=False)
    assert parsed == {"xml": {"Content": shown or None}}
    assert "<a" not in shown


@seeded
@given(awkward)
def test_whatever_a_follower_pastes_is_read(text):
    content = read_xml(write_xml(Content=text))["Content"]
    assert [*filter(str.isprintable, content)] == [*filter(str.isprintable, text)]


@seeded
@given(st.binary())
def test_a_document_cut_short_is_unreadable(rest):
    with pytest.raises(UnreadableError):
        read_xml(b"<xml><Content>" + rest)


def test_a_comparison_is_not_a_tag():
    assert as_text("空腹血糖<6.1，血压 < 140") == "空腹血糖<6.1，血压 < 140"
