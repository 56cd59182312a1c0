import pytest

from bot.extraction.masking import Masker


def masked(text):
    return Masker().masked(text)


@pytest.mark.parametrize(
    ("before", "secret"),
    [
        ("身份证", "11010119900307001X"),
        ("证件", "110101 19900307 001x"),
        ("手机", "+86 139-0000-0000"),
        ("手机", "１３９００００００００"),
        ("座机", "(010)5555-0100"),
        ("座机", "55550100"),
        ("住院号：", "ZY20417"),
        ("来信", "a.b@example.org"),
        ("姓名：", "某某某"),
        ("家住", "某市某路1号"),
        ("手机", "139.0000.0000"),
        ("来信", "a+b@example.org"),
        ("微信：", "wxid_a1b2"),
        ("【住院号】", "20417"),
        ("出生日期：", "1990年3月7"),
        ("工作单位：", "某市第二纺织厂"),
        ("现住址：", "某市 某区 某路1号"),
        ("姓名 ", "某某某"),
        ("| 姓名 | ", "某某"),
        ("**姓名**：", "某某"),
        ("姓　名：", "某　某"),
        ("姓名：", "某某某·某某某某某"),
        ("姓名：", "Jane Doe"),
        ("护士：", "某某"),
    ],
)
def test_what_identifies_a_patient_is_masked(before, secret):
    assert masked(f"{before}{secret}，痛风") == f"{before}{'*' * len(secret)}，痛风"


@pytest.mark.parametrize(
    "text",
    [
        "2024-03-08查CA199为1200U/ml，血压180/105mmHg，痛风@CT",
        "现住院治疗，予头孢曲松",
        "高血压，男性多见",
        "黄疸，3岁以下少见",
        "姓名：  性别：男",
        "uric acid 53000",
    ],
)
def test_medical_words_and_numbers_are_not_masked(text):
    assert masked(text) == text


@pytest.mark.parametrize(
    "opening",
    ["姓名：张某某性别：男", "患者张某某，56岁，农民", "张某某，男，56岁", "联系人：張某某"],
)
def test_a_name_is_masked_wherever_the_document_repeats_it(opening):
    masker = Masker()
    assert "某" not in masker.masked(opening)
    assert masker.masked("嘱张某某戒酒") == "嘱***戒酒"


def test_what_a_doctor_says_is_not_remembered_as_a_name():
    masker = Masker()
    masker.masked("医生：痛风")
    assert masker.masked("痛风宜戒酒") == "痛风宜戒酒"


def test_the_latest_name_is_remembered_however_many_came_before():
    masker = Masker()
    for character in map(chr, range(0x4E30, 0x4E60)):
        masker.masked(f"姓名：张{character}")
        assert masker.masked(f"嘱张{character}戒酒") == "嘱**戒酒"
