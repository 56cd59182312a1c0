from actions.answers.classes import with_its_class
from kg.facts import Node, prose


async def test_a_class_adds_only_what_the_drug_has_not_said(talk):
    [reply] = await talk("硝苯地平有什么副作用")
    assert reply.text.count("脸红") == 1
    assert "同类药（钙通道阻滞剂）：长期用可有牙龈增生" in reply.text


async def test_a_sign_that_calls_for_a_doctor_is_never_thinned(knowledge):
    own, wider = [
        (await knowledge.graph.facts_from(Node("drug", name), "adverse_reaction"))[0]
        for name in ("辛伐他汀", "他汀类")
    ]
    _, added = with_its_class(
        [
            own.showing(prose("可有皮疹和头晕。")),
            wider.showing(prose("常见头晕、口干和皮疹；皮疹、发热要就医。")),
        ]
    )
    assert added.fact.object.name.endswith("：常见口干；皮疹、发热要就医。")
