"""One reply of every shape, in the real templates, keyed by the message that gets it."""

from core.reply import Asking, Button, Reply, ShownFact, Summary
from core.wording import listed, wording

answers, interview = wording("answers"), wording("interview")

MARKUP = '<img src=x onerror="window.ran=1"><b>粗</b>&amp;'
SIGNS = ["呼吸困难", "咯血", "胸痛", "高热"]
SOURCE = answers("footer", sources="示例资料")


def reply(lines, kind, *, buttons=(), **summary):
    return Reply(
        text="\n".join(lines),
        summary=Summary(kind=kind, **summary),
        buttons=[Button(title=title, payload=title) for title in buttons],
    )


def facts(subjects, relation, objects):
    return [
        ShownFact(subject=subject, relation=relation, object=name, source="示例资料")
        for subject in subjects
        for name in objects
    ]


def listing(subject, names):
    lines = [answers("symptom.names", subject=subject, names=listed(names)), SOURCE]
    shown = facts([subject], "symptom", names)
    return reply(lines, "answer", facts=shown, buttons=["检查", "治疗", "就诊科室"])


def question(names):
    numbered = [interview("option", number=i, name=name) for i, name in enumerate(names, 1)]
    return reply(
        [interview("ask.danger"), *numbered, interview("ask.how")],
        "question",
        asking=Asking(about="symptom", options=[[name, "别名"] for name in names]),
        buttons=[*names, "都没有", "不清楚"],
    )


def assessment(urgency):
    lines = [
        interview(f"urgency.{urgency}"),
        interview("departments", names="呼吸内科"),
        interview("conditions"),
        interview("condition", name="感冒", likelihood="有可能", present="咳嗽", against=""),
        interview("seek_care", text="咳嗽超过三周，或痰里带血。"),
        interview("for_doctor", parts="35岁，病程约3天，有咳嗽"),
        answers("booking", name="呼吸内科", link="https://hospital.example/book"),
        SOURCE,
    ]
    return reply(lines, "assessment", urgency=urgency, departments=["呼吸内科"])


_DISEASES = ["偏头痛", "感冒", "鼻窦炎"]
_WARNING = answers("warning", name="消化性溃疡", verdict="应避免", why="可能引起出血。")
_PROSE = "尿酸结晶沉积在关节里，引起突然发作的红肿和疼痛。"

SAMPLES = {
    "names": listing(
        "感冒", ["鼻塞", "流涕", "打喷嚏", "咽痛", "咳嗽", "低热", "乏力", "声音嘶哑"]
    ),
    "backwards": reply(
        [answers("possible_disease.backwards", subject="头痛", names=listed(_DISEASES)), SOURCE],
        "answer",
        facts=facts(_DISEASES, "symptom", ["头痛"]),
    ),
    "prose": reply([_PROSE, SOURCE], "answer", facts=facts(["痛风"], "description", [_PROSE])),
    "warnings": reply(
        [answers("contraindication.warnings", subject="布洛芬"), _WARNING, SOURCE],
        "answer",
        facts=facts(["布洛芬"], "contraindication", ["消化性溃疡"]),
    ),
    "withheld": reply(["这条提醒还在等待审核。"], "answer"),
    "nothing": reply([answers("unknown_name", typed="某某病")], "no_record"),
    "consent": reply([interview("consent")], "question", buttons=["同意", "不用了"]),
    "choices": question(SIGNS),
    **{urgency: assessment(urgency) for urgency in ("emergency", "urgent", "routine", "self_care")},
    "markup": listing(MARKUP, [MARKUP]),
    "markup choices": question([MARKUP, "咯血"]),
}
