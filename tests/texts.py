"""Text whose length changes if it is folded, trimmed or counted in UTF-16 carelessly."""

from hypothesis import strategies as st

_EMOJI = ["😀", "👨‍👩‍👧", "❤️", "🇨🇳", "𠮷"]
_LATIN = ["ok", "İ", "ß", "ﬁ", "e\u0301"]
_FULL_WIDTH = ["ＡＢ", "１", "㎎", "…", "\u3000"]
_TRADITIONAL = ["請問", "醫師", "謝謝"]
_BLANK = [" ", "\n", "\r\n", "\u200b"]

MIXED_TEXT = st.lists(
    st.sampled_from([*_EMOJI, *_LATIN, *_FULL_WIDTH, *_TRADITIONAL, *_BLANK]), max_size=4
).map("".join)
