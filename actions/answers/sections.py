"""Write what the graph says of one subject and one relation."""

from collections import defaultdict
from collections.abc import Iterator
from typing import get_args

from actions.answers.classes import with_its_class
from actions.answers.draft import Draft, say
from actions.answers.lookup import facts_about, facts_of
from actions.answers.suitability import Suitability
from actions.interview.casebook import applies, is_possible
from actions.knowledge import Knowledge
from core.text import sentences
from core.wording import listed
from kg.facts import Fact, Node, prose
from kg.graph import Known
from kg.schema import Relation
from kg.starter.entries import Commonness, Frequency, Who

_NAMES_A_PAGE = 12
_WARNINGS_A_PAGE = 6
_CHARACTERS_A_PAGE = 200
_LIKELIEST_FIRST = {
    word: rank for scale in (Commonness, Frequency) for rank, word in enumerate(get_args(scale))
}


def object_name(fact: Fact) -> str:
    if fact.under_age:
        phrase = "under_years" if fact.under_age >= 1 else "under_months"
        return say(phrase, years=fact.under_age, months=fact.under_age * 12, group=fact.object.name)
    return fact.object.name


class Sections:
    """Adds sections to a draft, showing one page of each."""

    def __init__(self, knowledge: Knowledge, suitability: Suitability, draft: Draft, page: int = 0):
        self._knowledge = knowledge
        self._suitability = suitability
        self._draft = draft
        self._page = page

    async def write(self, subject: Node, relation: Relation, *, brief: bool = False) -> bool:
        """False when the graph has nothing. A `brief` one lists no diseases after its prose."""
        facts = await facts_of(self._knowledge, subject, relation) if relation.objects else []
        is_enough = brief and facts and relation.merge != "warning"
        pointing = [] if is_enough else await facts_about(self._knowledge, subject, relation)
        if not facts and not pointing:
            return False
        withheld = [known for known in facts + pointing if known.withheld]
        is_partial = all(known.decided for known in facts + pointing)
        facts, pointing = ([k for k in found if not k.withheld] for found in (facts, pointing))
        if relation.merge == "warning":
            texts, links = _parted(facts)
            self._warnings(subject, relation, links, pointing)
            self._prose(subject, relation, with_its_class(texts))
        else:
            for member in self._knowledge.lineage(subject):
                if own := [known for known in facts if known.fact.subject == member]:
                    await self._plain(subject, relation, own)
            self._backwards(subject, relation, pointing)
        if (caveat := f"{relation.id}.crawled") in say and any(k.crawled for k in facts + pointing):
            self._draft.add(say(caveat))
        if withheld:
            self._say_withheld(subject, relation, is_all=not facts and not pointing)
        elif is_partial and relation.merge == "list" and (pointing or _parted(facts)[1]):
            self._draft.add(say("partial", subject=subject.name, relation=relation.wording[0]))
        return True

    async def _plain(self, asked: Node, relation: Relation, facts: list[Known]) -> None:
        """Facts of one subject, which is the one asked about or something broader."""
        if (subject := facts[0].fact.subject) != asked:
            self._draft.add(say("broader", typed=asked.name, name=subject.name))
        texts, links = _parted(facts)
        if relation.id == "department":
            own = self._draft.departments(
                [k.fact.object.name for k in links], self._knowledge.departments
            )
            links = [k.showing(Node("department", n)) for k, n in zip(links, own, strict=True)]
        self._prose(subject, relation, texts)
        self._names(subject, f"{relation.id}.names", await self._suitable(links))

    def _say_withheld(self, subject: Node, relation: Relation, *, is_all: bool) -> None:
        warns = relation.merge == "warning" or relation.id == "food_avoid"
        phrase = "withheld.warning" if warns else "withheld.all" if is_all else "withheld.some"
        self._draft.add(say(phrase, subject=subject.name, relation=relation.wording[0]))
        self._draft.hides_a_warning |= warns

    def _paged(self, items: list[Known], size: int) -> list[Known]:
        self._draft.has_more |= len(items) > (self._page + 1) * size
        return items[self._page * size : (self._page + 1) * size]

    def _prose(self, subject: Node, relation: Relation, texts: list[Known]) -> None:
        if relation.id == "alias":
            self._names(subject, "alias.names", texts)
            return
        pages = list(_pages(texts))
        self._draft.has_more |= len(pages) > self._page + 1
        for page in pages[self._page : self._page + 1]:
            text = "".join(known.fact.object.name for known in page)
            if any(line.endswith(text) for line in self._draft.lines):
                continue  # A drug's description may also be its use.
            self._draft.add(say(f"{relation.id}.prose", subject=subject.name, text=text), page)

    def _names(self, subject: Node, template: str, links: list[Known]) -> None:
        if shown := self._paged(links, _NAMES_A_PAGE):
            names = listed(known.fact.object.name for known in shown)
            self._draft.add(say(template, subject=subject.name, names=names), shown)

    def _backwards(self, subject: Node, relation: Relation, pointing: list[Known]) -> None:
        specific = [
            k for k in pointing if not self._knowledge.profile(k.fact.subject).get("general")
        ]
        pointing = specific or pointing
        if relation.id == "possible_disease":
            person = self._suitability.person
            # A crawl lists the rarest cancer beside the common cold.
            usual = [k for k in pointing if self._knowledge.has_entry(k.fact.subject)]
            pointing = usual or pointing
            pointing = [k for k in pointing if is_possible(self._who(k), person)] or pointing
        each_once = {known.fact.subject: known for known in reversed(pointing)}.values()
        if shown := self._paged(sorted(each_once, key=self._likelihood), _NAMES_A_PAGE):
            names = listed(known.fact.subject.name for known in shown)
            kinds = dict.fromkeys(k.fact.object.name for k in shown if k.fact.object != subject)
            targets = (
                say("as_kind", name=subject.name, kinds=listed(kinds)) if kinds else subject.name
            )
            self._draft.add(say(f"{relation.id}.backwards", subject=targets, names=names), shown)

    def _who(self, known: Known) -> Who:
        return Who.construct(**self._knowledge.profile(known.fact.subject).get("who", {}))

    def _likelihood(self, known: Known) -> tuple[bool, int, str]:
        """Last come the diseases of infancy or pregnancy, unless that is the person's case."""
        profile, person = self._knowledge.profile(known.fact.subject), self._suitability.person
        is_remote = not applies(self._who(known).copy(update={"sex": "any"}), person)
        rarity = _LIKELIEST_FIRST[profile.get("commonness", "rare")]
        rank = 2 * rarity + _LIKELIEST_FIRST.get(known.fact.level, 0)
        return is_remote, rank, known.fact.subject.name

    def _warnings(
        self, subject: Node, relation: Relation, links: list[Known], pointing: list[Known]
    ) -> None:
        turned = [
            known._replace(fact=known.fact._replace(subject=subject, object=known.fact.subject))
            for known in pointing
        ]
        strictest: dict[str, Known] = {}
        for known in sorted(links + turned, key=lambda known: known.fact.level == "caution"):
            strictest.setdefault(object_name(known.fact), known)
        if shown := self._paged(list(strictest.values()), _WARNINGS_A_PAGE):
            self._draft.add(say(f"{relation.id}.warnings", subject=subject.name))
        for known in shown:
            verdict = say(f"warning.{known.fact.level or 'avoid'}")
            line = say("warning", name=object_name(known.fact), verdict=verdict, why=known.fact.why)
            self._draft.add(line, [known])

    async def _suitable(self, links: list[Known]) -> list[Known]:
        """Without the drugs that this person must not take. The reply says which, and why."""
        kept = []
        remarks: dict[tuple[str, str], list[str]] = defaultdict(list)
        for known in links:
            drug = known.fact.object
            objections = await self._suitability.objections(drug) if drug.type == "drug" else []
            for objection in objections:
                phrase = "left_out" if objection.forbids else "needs_doctor"
                remarks[phrase, objection.reason].append(drug.name)
            if not any(objection.forbids for objection in objections):
                kept.append(known)
        for (phrase, reason), names in remarks.items():
            self._draft.remarks.append(say(phrase, reason=reason, names=listed(names)))
        return kept


def _parted(facts: list[Known]) -> tuple[list[Known], list[Known]]:
    """The prose, and the links to other names."""
    texts = [known for known in facts if known.fact.object.type == "text"]
    return texts, [known for known in facts if known.fact.object.type != "text"]


def _pages(texts: list[Known]) -> Iterator[list[Known]]:
    """Prose cut at sentences into pages. Each page holds a fact for each source on it."""
    page: list[Known] = []
    room = _CHARACTERS_A_PAGE
    for known in texts:
        taken = ""
        for sentence in sentences(known.fact.object.name):
            if len(sentence) > room < _CHARACTERS_A_PAGE:
                yield [*page, known.showing(prose(taken.strip()))] if taken else page
                page, taken, room = [], "", _CHARACTERS_A_PAGE
            taken += sentence
            room -= len(sentence)
        page.append(known.showing(prose(taken.strip())))
    if page:
        yield page
