"""Which of a question's names each relation is asked of."""

from actions.interview.rules import rules
from actions.knowledge import Knowledge
from actions.memory import Question
from core.person import Person
from kg.facts import Node
from kg.schema import Relation, load_relations

Reading = tuple[Node, Relation]

_MOST_SUBJECTS = 3


def readings(nodes: list[Node], asked: str) -> list[Reading]:
    """The names of the relation's first subject type that is present.

    Of a name that it doesn't fit, its stand-in is read: the cause of a symptom is its diseases.
    """
    table = load_relations().by_id()
    for relation in (
        (table[name] for name in (asked, *table[asked].instead)) if asked in table else ()
    ):
        for node_type in relation.subjects:
            if subjects := [node for node in nodes if node.type == node_type]:
                return [(subject, relation) for subject in subjects[:_MOST_SUBJECTS]]
    return []


def wanted(knowledge: Knowledge, question: Question, person: Person) -> list[Reading]:
    """Each once. In a story, a disease or drug in the question itself outranks the background."""
    nodes = telling(knowledge, question.nodes)
    if any(node.type == "drug" for node in nodes):  # Then no one asks which diseases forbid a food.
        nodes = [node for node in nodes if node.type != "food"]
    found: dict[tuple[Node, str], Relation] = {}
    for asked in question.relations:
        chosen = _after_a_procedure(question, _in_focus(question, nodes, asked))
        for subject, relation in chosen + _complaint_beside(knowledge, question, chosen):
            found[_for_age(knowledge, subject, relation, person), relation.id] = relation
    return [(subject, relation) for (subject, _), relation in found.items()]


def telling(knowledge: Knowledge, nodes: list[Node]) -> list[Node]:
    """Without 胃病 beside 胃窦炎, or 出血 beside 便血."""
    dropped = {kind for node in nodes for kind in knowledge.lineage(node)[1:]}
    symptoms = {node for node in nodes if node.type == "symptom"}
    vague = {node for node in symptoms if not knowledge.casebook.is_specific(node.name)}
    return [
        node for node in nodes if node not in dropped and (node not in vague or vague == symptoms)
    ]


def _in_focus(question: Question, nodes: list[Node], asked: str) -> list[Reading]:
    focus = [node for node in question.focus if node.type in ("disease", "drug")]
    if asked == "compare":
        return readings(focus if len(focus) > 1 else question.nodes, asked)
    everyone = readings(nodes, asked) or readings(question.nodes, asked)
    narrowed = readings([node for node in focus if node in nodes] or focus, asked)
    if not narrowed:
        return everyone
    subject, usual = narrowed[0][0], everyone[0][0]
    is_a_disease_and_its_sign = (subject.type, usual.type) == ("disease", "symptom")
    return narrowed if subject.type == usual.type or is_a_disease_and_its_sign else everyone


def _after_a_procedure(question: Question, chosen: list[Reading]) -> list[Reading]:
    """拔牙后出血怎么办 needs the procedure's aftercare, not advice on bleeding in general."""
    if not chosen or chosen[0][0].type != "symptom" or chosen[0][1].id not in ("treatment", "care"):
        return chosen
    earlier = question.nodes[: question.nodes.index(chosen[0][0])]
    return readings([node for node in earlier if node.type == "treatment"], "care") or chosen


def _complaint_beside(
    knowledge: Knowledge, question: Question, chosen: list[Reading]
) -> list[Reading]:
    """糖尿病人便秘怎么办 is also about the 便秘, which treating the disease would not answer."""
    if not chosen or chosen[0][0].type != "disease" or chosen[0][1].id != "treatment":
        return []
    return [
        (node, chosen[0][1])
        for node in question.focus
        if node.type == "symptom" and knowledge.casebook.is_specific(node.name)
        if not any(node.name in d.name or knowledge.is_usual(node, d) for d, _ in chosen)
    ][:1]


def _for_age(knowledge: Knowledge, subject: Node, relation: Relation, person: Person) -> Node:
    """A baby's 便秘 is 婴儿便秘, where the graph has such an entry: adults' advice could harm."""
    for prefix, ages in rules().own_entries.items():
        own = person.is_aged(ages) and knowledge.linker.exactly(prefix + subject.name)
        node = own.node if own else None
        if (
            node
            and node.name.startswith(prefix)
            and node.type in relation.subjects
            and knowledge.has_entry(node)
        ):
            return node
    return subject
