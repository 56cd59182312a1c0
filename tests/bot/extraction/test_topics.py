import re

import pytest

from bot.extraction import reading
from bot.extraction.topics import with_topics


def first_disease(text):
    found = re.search("痛风|哮喘|肺炎|高血压", text)
    return found and found.span()


@pytest.fixture
def topics(tmp_path):
    def of(text):
        (tmp_path / "a.txt").write_text(text, "utf-8")
        return {
            sentence.text: topic + section
            for document in reading.documents(tmp_path / "a.txt", "a.txt", lambda _: None)
            for sentence, topic, section in with_topics(document, first_disease)
        }

    return of


def test_a_chapter_keeps_its_topic_past_other_diseases_and_lesser_headings(topics):
    found = topics("第一章 哮喘\n肺炎可诱发。可有喘息。\n## 并发症\n- 肺炎\n第二章 总则\n应戒烟。")
    assert (found["可有喘息。"], found["- 肺炎"], found["应戒烟。"]) == ("哮喘", "哮喘并发症:", "")


def test_a_records_complaint_belongs_to_its_own_later_diagnosis(topics):
    found = topics(
        "主诉：咳嗽。\n既往有高血压。服药控制。\n出院诊断：\n1. 肺炎\n2. 高血压\n予头孢。\n"
        "主诉：脚痛。\n初步诊断：痛风。\n主诉：头晕。"
    )
    assert found["主诉：咳嗽。"] == found["予头孢。"] == "肺炎"
    assert (found["主诉：脚痛。"], found["主诉：头晕。"], found["服药控制。"]) == ("痛风", "", "")


def test_plain_prose_follows_the_disease_that_opens_a_paragraph(topics):
    found = topics("痛风很常见。常合并高血压。要查尿酸。\n哮喘多见于儿童。要查肺功能。")
    assert (found["要查尿酸。"], found["要查肺功能。"]) == ("痛风", "哮喘")


@pytest.mark.parametrize("heading", ["## 3 治疗原则", "## 二、诊断标准", "## 流行病学"])
def test_a_guidelines_usual_sections_keep_its_topic(topics, heading):
    assert topics(f"# 哮喘诊疗指南\n{heading}\n合并肺炎时加重。")["合并肺炎时加重。"] == "哮喘"


def test_another_patients_name_and_age_end_the_last_ones_topic(topics):
    found = topics("初步诊断：痛风。\n患者张某某，56岁，农民。予头孢。")
    assert found["予头孢。"] == ""
