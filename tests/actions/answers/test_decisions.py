"""How answers put what the operator has approved, and what nobody has reviewed."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from actions.answers.draft import say
from actions.departments import Departments
from actions.interview.assessment import Assessment
from actions.interview.state import Interview
from actions.knowledge import LiveKnowledge
from core.person import Person
from kg.build import add_source
from kg.review.journal import Decision
from kg.schema import load_relations
from kg.stores.embedded import EmbeddedStore
from tests.actions.answers.test_answerer import ask, objects
from tests.kg.making import fact, source
from tests.kg.review.making import record

CRAWL = source(
    "crawl",
    "disease:星河热 symptom symptom:皮疹",
    "disease:星河热 food_good food:苹果",
    "disease:云母病 symptom symptom:指甲发亮",
)
APPROVED = [
    "disease:星河热 symptom symptom:指甲发亮",
    "disease:星河热 food_good food:梨",
    "disease:星河热 check check:血常规",
    "disease:急性痛风 check check:双能CT",
    "disease:普通感冒 symptom symptom:胸痛",
]
REVIEWED = ["disease:痛风 drug drug:布洛芬", "disease:痛风 drug drug:秋水仙碱"]


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    """The graph as every bot answers from it, and as one limited to reviewed facts does."""
    home = tmp_path_factory.mktemp("decided")
    record(home, *(Decision("approve", adds=fact(written)) for written in APPROVED))
    record(home, *(Decision("add", adds=fact(f), clinician="乙医生") for f in REVIEWED))

    async def load():
        store = EmbeddedStore(home / "graph")
        await add_source(home, store, CRAWL)
        return [
            (await LiveKnowledge.load(store, Departments(home), reviewed_only=only)).current
            for only in (False, True)
        ]

    with ThreadPoolExecutor() as apart:  # `asyncio.run` would unset this thread's loop.
        return apart.submit(asyncio.run, load()).result()


@pytest.fixture
def usual(both):
    return both[0]


@pytest.fixture
def limited(both):
    return both[1]


async def test_an_approval_adds_to_a_crawls_list_from_either_end(usual):
    assert objects(await ask(usual, "disease:星河热", relation="symptom")) == ["指甲发亮", "皮疹"]
    causes = await ask(usual, "symptom:指甲发亮", relation="possible_disease")
    assert {shown.subject for shown in causes.summary.facts} == {"星河热", "云母病"}
    foods = await ask(usual, "disease:星河热", relation="food_good")
    assert say("food_good.crawled") in foods.text


async def test_a_list_made_only_of_approvals_says_that_it_is_partial(usual):
    reply = await ask(usual, "disease:星河热", relation="check")
    assert say("partial", subject="星河热", relation="检查") in reply.text
    assert reply.summary.facts[0].source == "本院资料"


async def test_an_approval_does_not_hide_what_a_subtype_inherits(usual):
    reply = await ask(usual, "disease:急性痛风", relation="check")
    pairs = [(shown.subject, shown.object) for shown in reply.summary.facts]
    assert pairs[0] == ("急性痛风", "双能CT")
    assert ("痛风", "血尿酸") in pairs
    assert say("broader", typed="急性痛风", name="痛风") in reply.text


def test_a_symptom_approved_without_a_frequency_leaves_the_interview_alone(usual, knowledge):
    frequencies = {k.casebook.frequency("胸痛", "普通感冒") for k in (usual, knowledge)}
    assert len(frequencies) == 1


async def test_only_reviewed_facts_are_listed_and_the_rest_is_owned_up_to(limited):
    drugs = await ask(limited, "disease:痛风", relation="drug")
    assert objects(drugs) == ["布洛芬", "秋水仙碱"]
    assert "本院资料中经乙医生审核的内容" in drugs.text
    assert say("withheld.some", subject="痛风", relation="用药") in drugs.text
    cause = await ask(limited, "disease:痛风", relation="cause")
    assert cause.text == say("withheld.all", subject="痛风", relation="病因")


@pytest.mark.parametrize("name", ["disease:高血压", "drug:华法林", "symptom:头痛", "check:血常规"])
async def test_no_question_shows_an_unreviewed_fact_but_when_to_seek_care(limited, name):
    fitting = [r.id for r in load_relations().relations if name.split(":")[0] in r.subjects]
    replies = [await ask(limited, name, relation=relation) for relation in fitting]
    assert replies
    assert {shown.relation for reply in replies for shown in reply.summary.facts} <= {"seek_care"}


@pytest.mark.parametrize(
    ("names", "relation"),
    [
        (("drug:布洛芬", "drug:华法林"), "interaction"),
        (("drug:布洛芬", "group:孕妇"), "contraindication"),
        (("disease:痛风", "food:啤酒"), "food_avoid"),
    ],
)
async def test_a_hidden_warning_keeps_its_verdict(usual, limited, names, relation):
    shown, hidden = [
        await ask(graph, *names, relation=relation, yes_or_no=True) for graph in (usual, limited)
    ]
    assert hidden.summary.verdict == shown.summary.verdict
    assert hidden.summary.verdict in ("no", "caution")
    assert (hidden.summary.kind, hidden.summary.facts) == ("answer", [])
    assert "没有查到" not in hidden.text


async def test_a_hidden_list_of_warnings_says_that_there_are_some(limited):
    reply = await ask(limited, "drug:布洛芬", relation="contraindication")
    assert reply.text == say("withheld.warning", subject="布洛芬", relation="禁忌")
    assert reply.summary.kind == "answer"


async def test_a_hidden_warning_still_keeps_a_reviewed_drug_from_a_patient(limited):
    drugs = await ask(limited, "disease:痛风", relation="drug", conditions=["消化性溃疡"])
    assert "布洛芬" not in objects(drugs)
    named = await ask(limited, "drug:布洛芬", relation="indication", conditions=["消化性溃疡"])
    assert "不应自行使用布洛芬" in named.text
    assert {shown.relation for shown in named.summary.facts} == {"drug"}


async def test_the_interview_gives_the_same_urgency_and_departments_but_no_diagnosis(both):
    interview = Interview(patient="self", findings={"咳嗽": "present", "流鼻涕": "present"}, days=2)
    usual, limited = [await Assessment(k, interview, Person(age=30)).reply() for k in both]
    assert usual.summary.conditions
    assert limited.summary.conditions == []
    assert limited.summary.urgency == usual.summary.urgency
    assert limited.summary.departments == usual.summary.departments
    assert {shown.relation for shown in limited.summary.facts} == {"seek_care"}
