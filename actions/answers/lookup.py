"""The facts that answer for a node, its own or inherited in the direction that is true."""

from actions.knowledge import Knowledge
from kg.facts import Node
from kg.graph import Known
from kg.schema import Relation


async def facts_of(knowledge: Knowledge, node: Node, relation: Relation) -> list[Known]:
    """Warnings add up along the lineage. Anything else comes from the nearest entry.

    A node with an entry of its own inherits nothing else: that 甲型肝炎 lists no drug is a fact.
    What was approved one fact at a time adds to a list, and never stands in for it.
    """
    found: list[Known] = []
    added: list[Known] = []
    for member in knowledge.lineage(node):
        facts = await knowledge.graph.facts_from(member, relation.id)
        if relation.merge == "warning":
            found += facts
            continue
        if relation.merge == "list":
            added += [known for known in facts if known.decided]
            facts = [known for known in facts if not known.decided]
        if facts and not facts[0].crawled:
            return added + facts
        found = found or facts
        if knowledge.has_entry(member):
            break
    return added + found


async def facts_about(knowledge: Knowledge, node: Node, relation: Relation) -> list[Known]:
    """The facts that point at a node, such as the diseases that have a symptom."""
    found: list[Known] = []
    for member in knowledge.lineage(node):
        for stored in relation.backwards:
            found += await knowledge.graph.facts_to(member, stored)
        answered = any(map(_is_of_a_whole_list, found)) or knowledge.has_entry(member)
        # A class's uses are not each member's; a warning about it holds for each.
        if relation.merge != "warning" and node.type != "food" and answered:
            break
    outranked = any(map(_is_of_a_whole_list, found))
    return [known for known in found if not (outranked and known.crawled)]


def _is_of_a_whole_list(known: Known) -> bool:
    return not known.crawled and not known.decided
