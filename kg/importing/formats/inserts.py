"""What one package insert says, as prose and as warnings for groups of people."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from core.datafiles import DATA, Entry, load
from core.patterns import Regex
from core.text import sentences
from kg.cleaning.prose import closed, dose_free, lines_of, tidy
from kg.facts import Fact, Node, prose
from kg.importing.sheets import key
from kg.tally import Tally

CHILDREN = Node("group", "儿童")
_LONGEST_WHY = 60


class _Foreign(Entry):
    mentions: int
    ratio: float


class InsertRules(Entry):
    sections: dict[str, list[str]]
    about_groups: list[str]
    pregnancy_categories: dict[Regex, str]
    marks: Regex
    forms: Regex
    solvents: list[str]
    foreign: _Foreign
    local_uses: dict[Regex, Regex]
    whole: Regex
    leftovers: dict[str, Regex]
    next_section: Regex
    says_nothing: Regex
    groups: dict[str, Regex]
    mentions_group: Regex
    under_age: Regex
    verdicts: dict[str, Regex]
    joiners: Regex


@cache
def insert_rules() -> InsertRules:
    return load(DATA / "import" / "labels.yml", InsertRules)


def product_name(written: str) -> str:
    marks = insert_rules().marks
    return marks.sub("", marks.sub("", written)).strip()  # Twice, for the 5% of (甲)5%….


def insert_facts(drug: Node, fields: dict[str, Any], tally: Tally) -> Iterator[Fact]:
    rules = insert_rules()
    for relation, names in rules.sections.items():
        said = [sentence for name in names for sentence in _section(fields, name, tally)[0]]
        if relation == "contraindication":
            said += _about_groups(fields)
        if text := closed(dose_free("".join(dict.fromkeys(said)), tally, of_drug=True)):
            yield Fact(drug, relation, prose(text))
            if relation == "contraindication":
                yield from _group_warnings(drug, text)


def _about_groups(fields: dict[str, Any]) -> list[str]:
    """What the label says of pregnancy, children or the old, outside its contraindications."""
    rules = insert_rules()
    own = rules.sections["contraindication"]
    parts = [
        *(part for name in own for part in _section(fields, name, Tally())[1:]),
        *(part for name in rules.about_groups for part in _section(fields, name, Tally())),
    ]
    category = str(fields.get("pregnancycategory") or "").strip()
    return [
        *(closed(s) for part in parts for s in part if rules.mentions_group.search(s)),
        *(said for written, said in rules.pregnancy_categories.items() if written.search(category)),
    ]


def _section(fields: dict[str, Any], name: str, tally: Tally) -> list[list[str]]:
    """The field's own sentences, then those of each section of the page that it runs into."""
    rules = insert_rules()
    text = "\n".join(lines_of(str(fields.get(key(name)) or "")))
    if leftover := rules.leftovers.get(name):
        text = leftover.sub("", text)
    parts = [part for part in rules.next_section.split(text) if part.strip()] or [""]
    found = [sentences(tidy(part)) for part in parts]
    # A short field may just lack its full stop.
    if len(found[-1]) > 1 and not rules.whole.search(parts[-1].strip()):
        tally.drop("last sentence cut off", found[-1].pop())
        found[-1][-1] = closed(found[-1][-1])
    return [[s for s in part if not rules.says_nothing.search(s)] for part in found]


def _group_warnings(drug: Node, text: str) -> Iterator[Fact]:
    """Only from a plain list with one verdict: 孕妇、哺乳期妇女及3岁以下小儿禁用."""
    rules = insert_rules()
    for sentence in map(closed, sentences(text)):
        for level, verdict in rules.verdicts.items():
            plain = re.fullmatch(
                rf"([^：:]+?)[均应须]*(?:{verdict.pattern})(?:本[品药])?。", sentence
            )
            if not plain or any(v.search(plain[1]) for v in rules.verdicts.values()):
                continue
            # What comes before a comma may be a condition on what follows.
            if "，" not in plain[1]:
                yield from _warned(drug, plain[1], level, sentence)


def _warned(drug: Node, people: str, level: str, sentence: str) -> Iterator[Fact]:
    rules = insert_rules()
    for member in filter(None, rules.joiners.split(people)):
        shortened = closed(member + sentence[len(people) :])
        why = sentence if len(sentence) <= _LONGEST_WHY else shortened
        warning = Fact(drug, "contraindication", CHILDREN, level, why)
        # In 肾功能不全的孕妇和儿童, the second may share the first's condition.
        if "的" in people.partition(member)[0].rpartition("者")[2]:
            continue
        if age := rules.under_age.fullmatch(member):
            yield warning._replace(under_age=float(age[1]))
        for group, words in rules.groups.items():
            if words.fullmatch(member) and not (group == CHILDREN.name and "岁" in people):
                yield warning._replace(object=Node("group", group))
