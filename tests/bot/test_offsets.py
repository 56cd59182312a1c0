from hypothesis import given, settings
from hypothesis import strategies as st

from tests.texts import MIXED_TEXT

QUESTIONS = [
    ("過敏性鼻炎", "有什麼症狀", "过敏性鼻炎"),
    ("２型糖尿病", "怎么治疗", "2型糖尿病"),
    ("糖化血红蛋白", "的正常范围是多少", "糖化血红蛋白"),
]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(before=MIXED_TEXT, question=st.sampled_from(QUESTIONS), after=MIXED_TEXT)
def test_a_summarys_entities_point_into_the_message_as_sent(bot, before, question, after):
    typed, asked, name = question
    message = f"{before}，{typed}{asked}？{after}"
    entities = bot.patient()(message).summary.entities
    assert [message[e.start : e.end] for e in entities] == [e.text for e in entities]
    assert (len(before) + 1, typed, name) in [(e.start, e.text, e.name) for e in entities]
