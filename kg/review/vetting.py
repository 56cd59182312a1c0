"""A fact from the operator's page passes the checks of a row of the operator's table."""

from kg.cleaning.prose import visible
from kg.facts import Fact, Source
from kg.importing.formats.rows import Row, RowError
from kg.importing.formats.table import TableReader
from kg.naming import Naming
from kg.schema import load_relations
from kg.tally import Tally


def vetted(fact: Fact, naming: Naming) -> Fact:
    """The fact between the nodes that it means, or a `RowError`.

    An import cuts a dose out of a text. Here it is refused, since someone is there to reword it.
    """
    subject, other, why = (
        visible(t).strip() for t in (fact.subject.name, fact.object.name, fact.why)
    )
    if not subject or not other:
        raise RowError("a name is empty", "empty")
    if fact.relation not in load_relations().by_id():
        raise RowError(f"{fact.relation!r} is not a relation")
    row = Row(
        "", 0, subject, fact.relation, other, "add", fact.subject.type, fact.object.type,
        fact.level, why, f"{fact.under_age:g}", origin="operator",
    )  # fmt: skip
    tally, source = Tally(), Source("", "operator", "")
    TableReader(lambda: naming, tally).apply(row, source)
    if tally.dropped or not source.facts:
        raise RowError("a text holds a dose, which patients never see", "dose")
    [checked] = source.facts
    ends = naming.meant(checked.subject), naming.meant(checked.object)
    if ends[0] == ends[1]:
        raise RowError("both names mean one entry", "same")
    return checked._replace(subject=ends[0], object=ends[1])
