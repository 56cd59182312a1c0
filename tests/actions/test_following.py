"""Messages that only make sense with the turns before them."""

import pytest


def subjects(reply):
    return {fact.subject for fact in reply.summary.facts}


@pytest.mark.parametrize("correction", ["口误，风疹", "我听岔了，人家说的风疹"])
async def test_a_slip_keeps_the_question(talk, correction):
    _, reply = await talk("麻疹挂什么科", correction)
    assert (reply.summary.relations, subjects(reply)) == (["department"], {"风疹"})


async def test_a_question_taken_back_is_not_answered(talk):
    _, reply = await talk("银屑病的症状", "不是问症状，想问怎么预防")
    assert reply.summary.relations == ["prevention"]


@pytest.mark.parametrize(("word", "meant"), [("前一个", "麻疹"), ("后者", "风疹")])
async def test_one_of_two_names_is_picked_by_its_place(talk, word, meant):
    _, reply = await talk("麻疹和风疹有什么区别", f"{word}怎么预防")
    assert subjects(reply) == {meant}


async def test_side_effects_after_a_list_of_drugs_ask_which(talk):
    _, which, reply = await talk("痛风吃什么药", "有副作用吗", "别嘌醇")
    assert which.summary.kind == "clarify"
    assert reply.summary.relations == ["adverse_reaction"]


async def test_a_kind_of_medicine_is_asked_of_the_topic(talk):
    _, reply = await talk("干眼症是什么", "滴哪种滴眼液好")
    assert (reply.summary.kind, reply.summary.relations) == ("answer", ["drug"])


@pytest.mark.parametrize("told", [["大夫让我吃华法林"], ["华法林有什么用", "我一直在吃它"]])
async def test_a_medicine_is_remembered_however_it_was_told(talk, told):
    *_, reply = await talk(*told, "牙疼可以吃双氯芬酸吗")
    assert reply.summary.verdict == "no"
    assert "华法林" in reply.text


async def test_one_persons_disease_is_not_held_against_another(talk):
    _, mine, hers = await talk("我姐有哮喘", "我可以吃普萘洛尔吗", "那她呢")
    assert mine.summary.verdict != "no"
    assert hers.summary.verdict == "no"
