"""Whole conversations over REST, through Rasa, the action server, both models and the graph."""

import sqlite3

import pytest


def linked(reply):
    return [entity.name for entity in reply.summary.entities if entity.name and not entity.negated]


def finish(say, reply, *, has=(), age="30岁", sex="男", days="两天"):
    """Answer the interview as someone who has these symptoms and no others."""
    personal = {"age": age, "sex": sex, "days": days, "pregnant": "没有"}
    while asking := reply.summary.asking:
        chosen = "、".join(names[0] for names in asking.options if names[0] in has)
        reply = say(personal.get(asking.about) or chosen or "都没有")
    return reply


def test_an_answer_then_a_follow_up(say):
    first = say("糖尿病有哪些并发症")
    assert (first.summary.kind, first.summary.relations) == ("answer", ["complication"])
    assert all(
        part in first.text for part in ("糖尿病肾病", "未经医生审核", "不是诊断", "不是医生")
    )
    second = say("那挂什么科")
    assert (linked(second), second.summary.departments) == (["糖尿病"], ["内分泌科"])
    assert "不是医生" not in second.text


def test_every_button_is_understood(say):
    for button in say("哮喘有什么症状").buttons:
        assert say(button.payload).summary.kind == "answer"


def test_ellipsis_and_correction_keep_the_question(say):
    say("湿疹是什么原因引起的")
    for text, name in [("那银屑病呢", "银屑病"), ("说错了，我问的是白癜风", "白癜风")]:
        reply = say(text)
        assert (linked(reply), reply.summary.relations) == ([name], ["cause"])


def test_a_missing_name_is_asked_for(say):
    assert say("该挂什么科室").summary.kind == "clarify"
    assert say("白内障").summary.departments == ["眼科"]


def test_an_unknown_disease_ends_the_old_topic(say):
    say("痛风怎么治疗")
    assert say("青石岗综合征怎么治疗").summary.kind == "no_record"
    assert say("那要做什么检查").summary.kind == "clarify"


def test_two_questions_of_two_diseases(say):
    reply = say("麻疹和风疹有什么症状，怎么预防")
    assert {(fact.subject, fact.relation) for fact in reply.summary.facts} == {
        (disease, relation)
        for disease in ("麻疹", "风疹")
        for relation in ("symptom", "prevention")
    }


@pytest.mark.parametrize(
    "text", ["布洛芬一次吃几片", "给我开点安眠药", "治疗癫痫哪家医院最好", "推荐一部科幻电影"]
)
def test_what_is_declined(say, text):
    assert say(text).summary.kind == "out_of_scope"


def test_a_greeting_does_not_swallow_a_name(say):
    assert say("你好").summary.kind == "chat"
    assert linked(say("你好 甲亢")) == ["甲状腺功能亢进症"]


def test_what_was_said_of_one_person_is_not_held_against_another(say):
    say("我老婆怀孕了")
    assert "怀孕" in say("痤疮吃什么药").text
    assert "怀孕" not in say("我自己长痤疮吃什么药").text


def test_an_interview_with_a_side_question(say):
    question = say("我小便的时候疼，还尿频")
    assert question.summary.kind == "question"
    assert say("阿莫西林有什么副作用").summary.relations == ["adverse_reaction"]
    assert say("继续").summary.asking == question.summary.asking
    result = finish(say, question, has={"尿急"}, sex="女")
    assert result.summary.kind == "assessment"
    assert {"尿路感染", "膀胱炎"} & set(result.summary.conditions)
    assert "给医生看：" in result.text
    assert say("谢谢").summary.kind == "chat"


def test_a_mild_cold_is_self_care(say):
    result = finish(say, say("流鼻涕，打喷嚏"), has={"鼻塞"})
    assert result.summary.urgency == "self_care"


def test_an_interview_takes_a_correction_and_stops_when_asked(say):
    say("我肚子疼")
    say("说错了，肚子不疼，是腰疼")
    assert "有腰痛，无腹痛" in say("直接给我结果").text
    assert say("我还有点头晕").summary.kind == "question"
    assert say("不问了").summary.kind == "chat"
    assert say("你好").summary.kind == "chat"


def test_an_emergency_ends_the_interview(say):
    say("我有点头晕")
    warning = say("现在嘴歪了，半边身子动不了")
    assert (warning.summary.kind, "120" in warning.text) == ("emergency", True)
    assert say("痛风是什么").summary.relations == ["description"]


def test_an_allergy_told_in_an_emergency_is_remembered(say):
    assert say("我对青霉素过敏，现在喉咙发紧喘不上气").summary.kind == "emergency"
    assert "过敏" in say("扁桃体炎吃什么药").text


def test_a_declined_dose_still_warns(say):
    assert say("我怀孕了，异维A酸一天吃几粒").text.startswith("注意")


def test_a_known_disease_does_not_explain_away_a_new_symptom(say):
    assert say("我有胃炎，这两天大便发黑，怎么办").summary.kind in ("question", "emergency")


def test_a_side_question_about_someone_else_does_not_change_the_patient(say):
    say("我四十岁，嗓子疼两天了")
    assert "儿童" in say("我女儿4岁，能吃阿司匹林吗").text
    result = say("痰里还带血，直接给我结果")
    assert "40岁" in result.text
    assert result.summary.urgency != "self_care"


def test_a_crisis_gives_no_drug_facts_and_keeps_offering_help(say):
    assert "12356" in say("我真的不想再活下去了").text
    for text in ("唑吡坦有什么作用", "失眠症吃什么药"):
        reply = say(text)
        assert not reply.summary.facts
        assert "12356" in reply.text


def test_a_long_message_is_refused_but_still_screened(say):
    padding = "今天和往常一样去上班。" * 300
    refusal = say(padding)
    assert (refusal.summary.kind, "120" in refusal.text) == ("error", True)
    assert say(padding + "我刚喝了一瓶农药").summary.kind == "emergency"


@pytest.mark.parametrize("text", ["", " \n", "\0", "？？？", "😀", "{memory}", "' OR 1=1 //"])
def test_odd_input_gets_a_polite_reply(say, text):
    assert say(text).summary.kind in ("clarify", "chat", "out_of_scope")


def test_a_patient_sees_and_erases_their_record(bot):
    say = bot.patient("someone-erasing")
    say("我对磺胺类过敏")
    assert "对磺胺类过敏" in say("我的记录").text
    assert "已删除" in say("删除我的记录").text
    for path in bot.home.glob("conversations.sqlite*"):
        assert b"someone-erasing" not in path.read_bytes()
    assert "过敏" not in say("我的记录").text


@pytest.mark.parametrize("text", ["我们聊的内容会保密吗？", "这些事你会不会告诉家里人"])
def test_a_question_about_privacy_shows_what_is_kept(say, text):
    assert "我现在保存着" in say(text).text


def test_no_message_is_stored_or_logged(bot, say):
    say("我住在翠竹巷，颈椎病怎么治疗")
    say("回答有误")
    assert "颈椎病" in (bot.home / "reports.jsonl").read_text(encoding="utf-8")
    with sqlite3.connect(bot.home / "conversations.sqlite") as database:
        assert any(
            "颈椎病".encode() in row[0] for row in database.execute("SELECT value FROM kept")
        )
    for path in filter(lambda path: path.is_file(), bot.home.iterdir()):
        assert "翠竹巷".encode() not in path.read_bytes()


def test_a_person_can_be_reached(say):
    assert "010-00000000" in say("转人工").text
