import pytest

from kg.cleaning.prose import crawled_prose


@pytest.mark.parametrize(
    ("relation", "page", "shown"),
    [
        (
            "cause",
            "(一)发病原因\n多由受凉引起(图1)\n(二)发病机制\n尚不清楚。",
            "多由受凉引起。尚不清楚。",
        ),
        ("care", "日常护理<br>1、 多休息；<br/>2、少吃&nbsp;辣。[详细]", "多休息；少吃辣。"),
        ("cause", "1.2型糖尿病；2.血糖高于7.0。", "2型糖尿病；血糖高于7.0。"),
        ("cause", "白细胞<4而体温>38时要警惕。", "白细胞<4而体温>38时要警惕。"),
        ("description", "一种皮肤病。好发于夏...", "一种皮肤病。"),
        ("description", "一种皮肤病。本病不会传染。五年生存率为30%。", "一种皮肤病。"),
        ("prevention", "勤洗手。可口服阿莫西林预防。点击咨询。", "勤洗手。"),
        ("prevention", "多走动。也可以改用华法林。", "多走动。"),
        ("care", "别抓挠。痒时搽些云杉软膏。", "别抓挠。"),
        ("susceptible", "长期服用泼尼松的人。", "长期服用泼尼松的人。"),
        ("description", "一种肿块。约70%的人最终死于转移。中位生存期为9个月。", "一种肿块。"),
        ("description", "一种肿块。病死率可达三成。", "一种肿块。"),
        ("cause", "是否遗传尚无相关资料。", "是否遗传尚无相关资料。"),
        ("cause", "常因服用氯霉素引起。", "常因服用氯霉素引起。"),
        ("care", "多喝水。止痛药每次两片。", "多喝水。"),
        ("transmission", "无传染性", ""),
        ("transmission", "非传染性疾病", ""),
        ("transmission", "飞沫传播", "飞沫传播。"),
        ("cure_rate", "85%", "治愈率约85%。"),
        ("duration", "7--14天", "治疗周期约7～14天。"),
        ("prevalence", "0.012", ""),
        ("cost", "暂无相关资料", ""),
    ],
)
def test_what_a_patient_may_read_of_a_page(relation, page, shown, tally):
    assert crawled_prose(page, relation, tally) == shown
