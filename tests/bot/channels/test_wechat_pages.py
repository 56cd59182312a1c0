from hypothesis import given, settings
from hypothesis import strategies as st

from bot.channels.wechat.pages import LONGEST_REPLY_BYTES, Pages, say
from tests.bot.channels.served import reply

seeded = settings(derandomize=True, deadline=None, max_examples=300)
pieces = st.text("痛a1😷。，\n ", min_size=1, max_size=12)
texts = st.lists(st.tuples(pieces, st.integers(1, 150)), max_size=5).map(
    lambda runs: "答" + "".join(piece * times for piece, times in runs)
)


def titles(longest):
    return st.lists(st.integers(1, longest).map(lambda length: "病" * length), max_size=8)


def menu_of(choices):
    lines = [say("choice", number=n, title=title) for n, title in enumerate(choices, 1)]
    return "\n".join([say("choices"), *lines]) if choices else ""


def unspaced(text):
    return "".join(text.split())


@seeded
@given(texts, titles(longest=300))
def test_pages_fit_say_that_more_follows_and_lose_nothing(text, choices):
    pages = Pages.of(reply(text, *choices)).unread
    assert all(0 < len(page.encode()) <= LONGEST_REPLY_BYTES for page in pages)
    assert [page.endswith(say("more")) for page in pages] == [True] * (len(pages) - 1) + [False]
    shown = "".join(page.removesuffix(say("more")) for page in pages)
    assert unspaced(shown) == unspaced(text + menu_of(choices))


@seeded
@given(texts, titles(longest=40))
def test_a_number_is_shown_only_on_the_page_after_which_it_counts(text, choices):
    pages = Pages.of(reply(text, *choices))
    assert pages.unread[-1].endswith(menu_of(choices))
    pages.unread.clear()
    assert [pages.meaning(str(n)) for n in range(1, len(choices) + 1)] == choices
